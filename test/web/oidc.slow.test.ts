import { decodeJwt, UnsecuredJWT } from "jose";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { hashPassword } from "../../grader/service/accounts/passwords.ts";
import { cookieBrowser } from "../support/cookie-browser.ts";
import { departmentSite, unique } from "../support/courses.ts";
import { startOidc } from "../support/oidc.ts";
import { newKey, signedWith } from "../support/platform.ts";
import { client, inviteToken } from "../support/web.ts";

const { site, admin, course } = await departmentSite();
const oidc = await startOidc(site.url);
afterAll(oidc.close);
const CALLBACK = `${site.url}/oidc/callback`;

async function added(given = {}) {
  const { id } = await admin.must("POST", "/providers", { ...oidc.settings, links: "students", ...given });
  onTestFinished(() => admin.must("DELETE", `/providers/${id}`));

  /** Goes through the provider's pages, and gives the address that they send the browser back to. */
  async function begin(login, browser, next = "/") {
    const go = (url, form) => browser.go(url, form, (to) => !to.startsWith(CALLBACK));
    let { url } = await go(`${site.url}/oidc/login/${id}?${new URLSearchParams({ next })}`);
    for (const form of [{ prompt: "login", login, password: "any" }, { prompt: "consent" }])
      if (!url.startsWith(CALLBACK)) ({ url } = await go(url, form));
    return url;
  }

  async function signIn(login, browser = cookieBrowser(), next = undefined) {
    const page = await browser.go(await begin(login, browser, next));
    return { ...page, browser, who: await browser.whoAt(site.url) };
  }

  return { id, begin, signIn };
}

it("signs a student in to the account that the roster made, and goes on to the page that they wanted", async () => {
  const [{ signIn }, { id, student }] = [await added(), await course()];
  const { username } = await student();
  const wanted = `/courses/${id}/questions`;
  expect(await signIn(username, undefined, wanted)).toMatchObject({
    status: 200,
    who: username,
    url: site.url + wanted,
  });
  oidc.claims[username] = { preferred_username: "renamed" };
  expect((await signIn(username)).who).toBe(username);
});

it("makes an account only if it may, and claims one only by its rule", async () => {
  const { id, signIn } = await added();
  const [stranger, { teacher }] = [unique("sample"), await course()];
  for (const login of [stranger, teacher.username])
    expect(await signIn(login)).toMatchObject({ status: 403, who: undefined });
  const { clientSecret, ...settings } = oidc.settings;
  const saved = await admin.must("PUT", `/providers/${id}`, { ...settings, makesAccounts: true, links: "staff" });
  for (const login of [stranger, teacher.username]) expect((await signIn(login)).who).toBe(login);
  expect(JSON.stringify([saved, await admin.must("GET", "/server-log")])).not.toContain(clientSecret);
});

it("takes an email only if it is verified, and of the university's domain", async () => {
  const { signIn } = await added({ usernameClaim: "email", domain: "@Example.edu" });
  const { username } = await (await course()).student();
  const whoWith = async (email, verified) => {
    const login = unique("subject");
    oidc.claims[login] = { email, email_verified: verified };
    return (await signIn(login)).who;
  };
  for (const verified of [false, undefined, "true"])
    expect(await whoWith(`${username}@example.edu`, verified)).toBeUndefined();
  expect(await whoWith(`${username}@notexample.edu`, true)).toBeUndefined();
  expect(await whoWith(`${username}@EXAMPLE.edu`, true)).toBe(username);
});

it("refuses a token with a wrong issuer, audience, nonce, time, algorithm or signature", async () => {
  const { signIn } = await added({ makesAccounts: true });
  onTestFinished(() => Object.assign(oidc, { forge: undefined }));
  const changed = (changes) => (token) => signedWith(oidc.key, { ...decodeJwt(token), ...changes });
  const forgeries = [
    ...[{ iss: "https://other.example.edu" }, { aud: "other" }, { nonce: "other" }, { exp: 1_000_000_000 }].map(
      changed,
    ),
    (token) => new UnsecuredJWT(decodeJwt(token)).encode(),
    (token) => signedWith(oidc.key, decodeJwt(token), "RS512"),
    (token) => signedWith({ ...newKey(), kid: oidc.key.kid }, decodeJwt(token)),
  ];
  for (const forge of forgeries) {
    oidc.forge = forge;
    expect(await signIn(unique("sample"))).toMatchObject({ status: 401, who: undefined });
  }
  oidc.forge = changed({});
  expect((await signIn("sample-sound")).who).toBe("sample-sound");
});

it("refuses an answer in another browser, with another state or issuer, or a second time", async () => {
  const { begin } = await added({ makesAccounts: true });
  const [own, other, copy] = [cookieBrowser(), cookieBrowser(), cookieBrowser()];
  const [answer, others] = [await begin("sample-own", own), await begin("sample-other", other)];
  const withField = (name, value) => answer.replace(new RegExp(`${name}=[^&]*`), `${name}=${value}`);
  const statusWithCookie = async (url) => {
    copy.copyOf(own, site.url);
    return (await copy.go(url)).status;
  };
  expect((await other.go(answer)).status).toBe(401);
  for (const url of [withField("state", "other"), withField("iss", "other")])
    expect(await statusWithCookie(url)).toBe(401);
  expect(
    (await other.go(others.replace(/code=[^&]*/, /code=[^&]*/.exec(await begin("sample-third", cookieBrowser()))[0])))
      .status,
  ).toBe(401);
  expect([await statusWithCookie(answer), await statusWithCookie(answer)]).toEqual([200, 401]);
});

it.each(["https://other.example.edu/", "//other.example.edu", "/\\other.example.edu"])(
  "stays on the site after %s",
  async (next) => {
    const { signIn } = await added({ makesAccounts: true });
    expect(new URL((await signIn(unique("sample"), undefined, next)).url).origin).toBe(site.url);
  },
);

it("keeps an exam's addresses and lockdown", async () => {
  const [{ signIn }, { id, student, assign }] = [await added(), await course()];
  const exam = await assign({
    problems: [{ problem: "secret" }],
    exam: true,
    lockdown: true,
    addresses: ["10.0.0.0/24"],
  });
  const { username } = await student();
  const apiAt = async (address) => (await signIn(username, cookieBrowser(address))).browser.api(site.url, id);
  const own = await apiAt("10.0.0.1");
  await own.must("POST", `${exam.path}/start`, {});
  const all = [own, await apiAt("10.0.0.2"), await apiAt("192.0.2.1")];
  expect(await Promise.all(all.map(async (one) => (await one.ask("GET", "/problems/secret")).status))).toEqual([
    200, 403, 403,
  ]);
});

it("says so at once if the issuer is no provider", async () => {
  const { status, body } = await admin.ask("POST", "/providers", { ...oidc.settings, issuer: site.url });
  expect([status, body.error]).toEqual([409, expect.stringContaining("did not answer as")]);
});

it("turns passwords off for all but the rescue administrator, who then cannot be removed", async () => {
  const password = "a long password";
  const passwordHash = await hashPassword(password);
  const [rescue, ana] = await Promise.all(
    ["admin", "student"].map((role) => site.user(unique("sample"), role, { passwordHash })),
  );
  const turn = async (who, on) => (await who.ask("PUT", "/passwords", { on })).status;
  const anyone = client(site.url);
  const logins = () =>
    Promise.all(
      [rescue, ana].map(async ({ username }) => (await anyone.ask("POST", "/session", { username, password })).status),
    );
  expect(await turn(rescue, false)).toBe(409);
  const { signIn } = await added();
  expect([await turn(admin, false), await turn(rescue, false)]).toEqual([409, 204]);
  expect(await logins()).toEqual([200, 403]);
  expect(
    (await anyone.ask("POST", "/invitation", { token: await inviteToken(site.service.db, ana.id), password })).status,
  ).toBe(403);
  expect((await signIn(ana.username)).who).toBe(ana.username);
  for (const change of [{ disabled: true }, { role: "instructor" }])
    expect((await admin.ask("PATCH", `/users/${rescue.id}`, change)).status).toBe(409);
  await turn(admin, true);
  expect(await logins()).toEqual([200, 200]);
});
