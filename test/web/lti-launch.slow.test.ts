import { SignJWT, UnsecuredJWT } from "jose";
import { describe, expect, it, onTestFinished } from "vitest";
import { issueToken } from "../../grader/service/accounts/tokens.ts";
import { connectedCourse, registeredPlatform, soon } from "../support/connected.ts";
import { beginLaunch, cookieBrowser, launched } from "../support/cookie-browser.ts";
import { departmentSite, unique } from "../support/courses.ts";
import { DEEP_LINKING, LTI, newKey, ROLE, signedWith, startPlatform } from "../support/platform.ts";
import { client } from "../support/web.ts";

const department = await departmentSite();
const { site, admin, course } = department;
const LAUNCH = `${site.url}/lti/launch`;
const ROSTER = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice";
const seconds = (offset) => Math.floor(Date.now() / 1000) + offset;

describe("a launch", () => {
  it("makes the account, enrols it and opens the assignment; and finds that account the next time", async () => {
    const { id, platform, assign, roles, teaching } = await connectedCourse(department);
    const [lab, person] = [await assign(), platform.person()];
    const first = await launched(platform, { person, assignment: lab.id });
    expect(first).toMatchObject({ status: 200, path: `/courses/${id}#${lab.id}`, who: person.ext_user_username });
    expect((await roles())[first.who]).toBe("student");
    const renamed = { ...person, ext_user_username: "another", name: "New Name" };
    expect(await launched(platform, { person: renamed })).toMatchObject({
      who: first.who,
      text: expect.stringContaining("New Name"),
    });
    expect((await launched(platform, { person: teaching, assignment: lab.id })).path).toBe(
      `/courses/${id}/manage/assignments/${lab.id}`,
    );
  });

  it.each([
    ["an instructor", ["Instructor"], undefined, "instructor"],
    ["Canvas's assistant", ["Instructor", `${ROLE}/Instructor#TeachingAssistant`], undefined, "assistant"],
    ["Moodle's non-editing teacher", ["Instructor"], ["Learner"], "assistant"],
    [
      "a student who teaches elsewhere",
      ["Learner", "http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor"],
      undefined,
      "student",
    ],
    ["an observer", ["Mentor"], undefined, undefined],
  ])("gives %s the right role", async (_, claimed, listedAs, role) => {
    const { platform, roles, sync } = await connectedCourse(department);
    const person = Object.assign(platform.person(claimed), { listedAs });
    expect((await launched(platform, { person })).status).toBe(role ? 200 : 403);
    await sync();
    expect((await roles())[person.ext_user_username]).toBe(role);
  });

  it("takes back a role that it gave, when a later launch or the roster says less", async () => {
    const { platform, roles, sync } = await connectedCourse(department);
    const helper = Object.assign(platform.person("Instructor"), { listedAs: ["Learner"] });
    await sync();
    await launched(platform, { person: helper, claims: { [ROSTER]: undefined } });
    expect((await roles())[helper.ext_user_username]).toBe("assistant");
    await launched(platform, { person: { ...helper, roles: ["Learner"] } });
    const [demoted, gone] = [platform.person("Instructor"), platform.person("Instructor")];
    for (const person of [demoted, gone]) await launched(platform, { person });
    demoted.roles = ["Learner"];
    platform.members.pop();
    await sync();
    const now = await roles();
    expect([helper, demoted, gone].map((one) => now[one.ext_user_username])).toEqual(["student", "student", undefined]);
  });

  it("does not demote an instructor who looks as a student", async () => {
    const { platform, teaching, roles, teacher } = await connectedCourse(department);
    await launched(platform, { person: { ...teaching, roles: ["Learner"] } });
    expect((await roles())[teacher.username]).toBe("instructor");
  });

  it("connects only a course that the teacher has here, or a new one if the platform may make those", async () => {
    const [platform, other] = [await registeredPlatform(department), await course()];
    expect(await launched(platform, { person: platform.person() })).toMatchObject({ status: 403, who: undefined });
    const { path, text, browser, who } = await launched(platform, { person: platform.person("Instructor") });
    expect(text).toContain(`with ${who} as its instructor`);
    const connect = async (body) =>
      (await (await browser.api(site.url)).ask("POST", `${path}/connection`, body)).status;
    const fresh = { id: unique("made"), title: "Made" };
    expect([await connect({ course: other.id }), await connect(fresh)]).toEqual([403, 403]);
    expect((await other.teacher.in().ask("POST", `${path}/connection`, { course: other.id })).status).toBe(404);
    await platform.change({ makesCourses: true });
    platform.members.at(-1).listedAs = ["Learner"];
    expect(await connect(fresh)).toBe(403);
    platform.members.at(-1).listedAs = undefined;
    expect(await connect(fresh)).toBe(204);
    expect((await browser.go(site.url + path)).url).toBe(`${site.url}/courses/${fresh.id}/manage`);
  });

  it("opens the copy of an assignment, from a link that was copied to a new term", async () => {
    const old = await course();
    const lab = await old.assign();
    const { id } = await admin.must("POST", `/courses/${old.id}/copies`, {
      id: unique("next"),
      title: "Next",
      shiftDays: 0,
    });
    const platform = await registeredPlatform(department);
    const person = platform.person("Instructor", old.teacher.username);
    const { path, browser } = await launched(platform, { person, assignment: lab.id });
    await (await browser.api(site.url)).must("POST", `${path}/connection`, { course: id });
    const [copy] = await admin.in(id).must("GET", "/assignments");
    expect((await launched(platform, { person, assignment: lab.id })).path).toBe(
      `/courses/${id}/manage/assignments/${copy.id}`,
    );
  });

  it("keeps an exam's addresses and lockdown, and the session that has the exam", async () => {
    const { id, platform, assign } = await connectedCourse(department);
    const exam = await assign({
      problems: [{ problem: "secret" }],
      exam: true,
      lockdown: true,
      addresses: ["10.0.0.0/24"],
    });
    const launch = { person: platform.person(), assignment: exam.id };
    const statusIn = async (browser) => (await (await browser.api(site.url, id)).ask("GET", "/problems/secret")).status;
    const home = (await launched(platform, launch, cookieBrowser("192.0.2.1"))).browser;
    expect((await (await home.api(site.url, id)).ask("POST", `${exam.path}/start`, {})).status).toBe(403);
    const { browser } = await launched(platform, launch);
    await (await browser.api(site.url, id)).must("POST", `${exam.path}/start`, {});
    await launched(platform, launch, browser);
    const beside = (await launched(platform, launch)).browser;
    expect([await statusIn(browser), await statusIn(beside), await statusIn(home)]).toEqual([200, 403, 403]);
  });
});

describe("an existing account", () => {
  it.each([
    ["none", "student", false],
    ["students", "student", true],
    ["students", "assistant", false],
    ["staff", "instructor", true],
    ["staff", "admin", false],
    ["everyone", "admin", true],
  ])("under the rule %s, as %s, is linked: %s", async (links, role, isLinked) => {
    const { platform } = await connectedCourse(department);
    await platform.change({ links });
    const { username } = await site.user(unique("sample"), role);
    expect((await launched(platform, { person: platform.person("Learner", username) })).who).toBe(
      isLinked ? username : undefined,
    );
  });

  it("is never linked by an email, by a field that was not chosen, or to a second person", async () => {
    const { platform, student } = await connectedCourse(department, { usernameFrom: "number" });
    const { username } = await student();
    const namesake = Object.assign(platform.person("Learner", username), { email: username });
    expect((await launched(platform, { person: namesake })).who).toMatch(/^~/);
    const numbered = () => ({ ...platform.person(), user_id: unique("id"), lis_person_sourcedid: username });
    expect((await launched(platform, { person: numbered() })).who).toBe(username);
    const second = numbered();
    expect(await launched(platform, { person: second })).toMatchObject({ status: 403, who: undefined });
    await admin.must("DELETE", `/people/${username}/identities`);
    expect((await launched(platform, { person: second })).who).toBe(username);
  });

  it.each(["a launch", "a promotion by the roster"])(
    "loses a password that an instructor may have set, at %s",
    async (how) => {
      const [{ platform, sync }, { teacher }] = [await connectedCourse(department), await course()];
      const [username, password, anyone] = [unique("sample"), "the planter's own", client(site.url)];
      const { id, link } = await teacher.must("POST", "/users", { username, role: "student" });
      await anyone.must("POST", "/invitation", { token: link.split("#")[1], password });
      const planted = client(site.url, (await issueToken(site.service.db, "api", id)).token);
      await teacher.must("PUT", `/members/${username}`, { role: "assistant" });
      const person = platform.person(how === "a launch" ? "Learner" : "Instructor", username);
      await (how === "a launch" ? launched(platform, { person }) : sync());
      expect((await planted.ask("GET", "/account")).status).toBe(401);
      expect((await anyone.ask("POST", "/session", { username, password })).status).toBe(401);
    },
  );

  it("gets no link from an instructor once it is linked", async () => {
    const { id: courseId, learner, teacher } = await connectedCourse(department);
    const { id } = await learner();
    expect((await teacher.ask("POST", `/users/${id}/link`)).status).toBe(403);
    expect((await admin.in(courseId).ask("POST", `/users/${id}/link`)).status).toBeLessThan(300);
  });

  it("is not one for all of Canvas's people who have no number", async () => {
    const { platform } = await connectedCourse(department, { usernameFrom: "number" });
    for (const person of [platform.person(), platform.person()])
      expect(
        (await launched(platform, { person: { ...person, lis_person_sourcedid: "$Person.sourcedId" } })).who,
      ).toMatch(/^~/);
  });

  it("cannot be entered by a second platform that has the same issuer and other keys", async () => {
    const { settings, url } = await registeredPlatform(department);
    const add = async (keysUrl) =>
      (await admin.ask("POST", "/providers", { ...settings, clientId: "second", keysUrl })).status;
    expect(await add(`${url}/other-keys`)).toBe(409);
  });

  it("is not entered while it is disabled", async () => {
    const { platform, learner, teacher } = await connectedCourse(department);
    const { id, person } = await learner();
    await teacher.must("PATCH", `/users/${id}`, { disabled: true });
    expect(await launched(platform, { person })).toMatchObject({ status: 403, who: undefined });
  });
});

describe("a launch is refused", () => {
  const stranger = newKey();
  const publicText = ({ publicKey }) => Buffer.from(publicKey.export({ type: "spki", format: "pem" }));
  const forgeries = (platform) => ({
    "not registered": { claims: { iss: "https://other.example.edu" } },
    "not registered in": { claims: { aud: "another-client" } },
    "another audience": { claims: { aud: ["juiz-client", "another-client"], azp: "juiz-client" } },
    "another audience)": { claims: { azp: "another-client" } },
    "The deployment 2": { claims: { [`${LTI}/deployment_id`]: "2" } },
    "wrong nonce": { claims: { nonce: "another" } },
    "wrong nonce)": { claims: { nonce: undefined } },
    "exp&#34; claim timestamp": { claims: { iat: seconds(-200), exp: seconds(-100) } },
    "missing required &#34;exp": { claims: { exp: undefined } },
    "too far in the past": { claims: { iat: seconds(-3600) } },
    "should be in the past": { claims: { iat: seconds(3600), exp: seconds(3700) } },
    "signature verification": { sign: (claims) => signedWith({ ...stranger, kid: platform.key.kid }, claims) },
    "no applicable key": { sign: (claims) => signedWith(stranger, claims) },
    "value not allowed": { sign: (claims) => new UnsecuredJWT(claims).encode() },
    "not allowed": {
      sign: (claims) => new SignJWT(claims).setProtectedHeader({ alg: "HS256" }).sign(publicText(platform.key)),
    },
    "Parameter value not": { sign: (claims) => signedWith(platform.key, claims, "RS512") },
    "Invalid JWT": { sign: () => "nonsense" },
    "claim sub": { claims: { sub: undefined } },
    "claim/version": { claims: { [`${LTI}/version`]: "1.1" } },
    "claim/message_type": { claims: { [`${LTI}/message_type`]: "Other" } },
    "claim resource_link": { claims: { [`${LTI}/resource_link`]: undefined } },
    target_link_uri: { claims: { [`${LTI}/target_link_uri`]: "https://other.example.edu/" } },
    deep_link_return_url: {
      deepLink: true,
      claims: { [`${DEEP_LINKING}/deep_linking_settings`]: { deep_link_return_url: "https://other.example.edu/" } },
    },
  });

  it("for each fault of its token, which the page names", async () => {
    const { platform, teaching } = await connectedCourse(department);
    for (const [said, forgery] of Object.entries(forgeries(platform))) {
      const { status, who, text } = await launched(platform, { person: teaching, ...forgery });
      expect([status, who, /role="alert">(.*?)</s.exec(text)?.[1]]).toEqual([
        401,
        undefined,
        expect.stringContaining(said),
      ]);
    }
    expect((await launched(platform, { person: teaching })).status).toBe(200);
  });

  it("with another state, or in a browser that did not begin it", async () => {
    const { platform, teaching } = await connectedCourse(department);
    const [own, other] = [cookieBrowser(), cookieBrowser()];
    const [answer, others] = [
      await beginLaunch(own, platform, { person: teaching }),
      await beginLaunch(other, platform, { person: teaching }),
    ];
    const tries = [
      [other, answer],
      [other, { ...answer, state: others.state }],
      [own, { ...answer, state: "" }],
    ];
    for (const [browser, form] of tries)
      expect([(await browser.go(LAUNCH, form)).status, await browser.whoAt(site.url)]).toEqual([401, undefined]);
    const { url: entering } = await own.go(LAUNCH, answer, () => false);
    expect([(await other.go(entering)).status, (await own.go(entering)).status]).toEqual([401, 200]);
  });

  it("a second time, even with the first browser's cookie", async () => {
    const { platform, teaching } = await connectedCourse(department);
    const [own, copy] = [cookieBrowser(), cookieBrowser()];
    const answer = await beginLaunch(own, platform, { person: teaching });
    copy.copyOf(own, site.url);
    expect((await own.go(LAUNCH, answer)).status).toBe(200);
    expect(await copy.go(LAUNCH, answer)).toMatchObject({ status: 401, text: expect.stringContaining("used already") });
    expect((await copy.go(`${site.url}/lti/enter?state=${answer.state}`)).status).toBe(401);
  });

  it("at its login, for an unknown platform, one that is turned off, or a link to another site", async () => {
    const platform = await registeredPlatform(department);
    const fields = platform.loginFields({ person: platform.person() });
    const login = async (changes) =>
      (await cookieBrowser().go(`${site.url}/lti/login`, { ...fields, ...changes }, () => false)).status;
    const faults = [
      { iss: "https://other.example.edu" },
      { client_id: "other" },
      { target_link_uri: `${site.url}.example.edu/` },
    ];
    expect(await Promise.all([{}, ...faults, { login_hint: "x".repeat(70_000) }].map(login))).toEqual([
      303, 401, 401, 400, 413,
    ]);
    await platform.change({ enabled: false });
    expect(await login({})).toBe(401);
  });
});

it("follows a platform to its new key, and drops the old one", async () => {
  const { platform, teaching: person } = await connectedCourse(department);
  const old = platform.key;
  platform.key = newKey();
  await soon(async () => expect((await launched(platform, { person })).status).toBe(200));
  expect((await launched(platform, { person, sign: (claims) => signedWith(old, claims) })).status).toBe(401);
});

it("publishes a new key before it signs with it, and never a private part", async () => {
  const { platform, sync } = await connectedCourse(department);
  const published = async () => (await (await fetch(`${site.url}/lti/keys`)).json()).keys;
  const [old] = await admin.must("GET", "/signing-keys");
  const { id } = await admin.must("POST", "/signing-keys");
  expect((await published()).map((key) => Object.keys(key).sort().join())).toEqual(
    Array(2).fill("alg,e,kid,kty,n,use"),
  );
  expect((await admin.ask("DELETE", `/signing-keys/${old.id}`)).status).toBe(409);
  await sync();
  await admin.must("POST", `/signing-keys/${id}/choice`);
  await admin.must("DELETE", `/signing-keys/${old.id}`);
  platform.tokens.clear();
  await sync();
  expect([platform.signers[0], platform.signers.at(-1), (await published()).length]).toEqual([old.id, id, 1]);
});

it("lets only a platform that is turned on frame a page, and never an administrator's", async () => {
  const ancestors = async (path, destination = "iframe") => {
    const { headers } = await fetch(site.url + path, {
      headers: { "sec-fetch-dest": destination },
      redirect: "manual",
    });
    return [/frame-ancestors (.*)/.exec(headers.get("content-security-policy"))[1], headers.get("x-frame-options")];
  };
  const closed = ["'none'", "SAMEORIGIN"];
  const platform = await registeredPlatform(department);
  expect(await ancestors("/login")).toEqual([platform.url, null]);
  for (const asked of [["/login", "document"], ["/admin"], ["/invitation"]])
    expect(await ancestors(...asked)).toEqual(closed);
  await platform.change({ enabled: false });
  expect(await ancestors("/login")).toEqual(closed);
});

describe("registration", () => {
  it("takes one platform for each link, turned off and with no claim on any account", async () => {
    const platform = await startPlatform(site.url);
    onTestFinished(platform.close);
    const { link } = await admin.must("POST", "/registration-links");
    const register = async (query = "", token = "once", start = link) => {
      const fields = { openid_configuration: `${platform.url}/configuration${query}`, registration_token: token };
      return (await fetch(`${start}&${new URLSearchParams(fields)}`)).status;
    };
    expect(await register("", "once", `${link}x`)).toBe(403);
    expect([await register("?issuer=https://moodle.example.edu"), await register("", "wrong")]).toEqual([409, 409]);
    expect(await register("?issuer=https://canvas.instructure.com")).toBe(409);
    expect([await register(), await register()]).toEqual([200, 403]);
    expect(platform.registered).toMatchObject({ redirect_uris: [LAUNCH], jwks_uri: `${site.url}/lti/keys` });
    const [{ id, ...settings }] = await admin.must("GET", "/providers");
    onTestFinished(() => admin.must("DELETE", `/providers/${id}`));
    expect(settings).toMatchObject({ ...platform.settings, name: expect.any(String), enabled: false, links: "none" });
    await admin.must("PUT", `/providers/${id}`, { ...settings, enabled: true });
    expect((await launched(platform, { person: platform.person("Instructor") })).path).toMatch(/^\/launches\//);
  });

  it.each([
    "http://moodle.example.edu",
    "https://a.example.edu;script-src",
    "https://user@moodle.example.edu",
    "moodle",
  ])("refuses the address %s", async (url) => {
    const urls = { issuer: url, authUrl: url, tokenUrl: url, keysUrl: url };
    const { status, body } = await admin.ask("POST", "/providers", {
      kind: "lti",
      name: "A",
      clientId: "a",
      deployments: [],
      ...urls,
    });
    expect([status, body.error]).toEqual([400, expect.stringContaining("https://")]);
  });
});
