import { expect, it, onTestFinished } from "vitest";
import { hasChromium, newContext, overflowOf, PHONE } from "../support/browser.ts";
import { connectedCourse, soon } from "../support/connected.ts";
import { departmentSite } from "../support/courses.ts";
import { describeNeeding } from "../support/needs.ts";
import { startOidc } from "../support/oidc.ts";
import { editorOf, press, sees } from "../support/pages.ts";
import { DEEP_LINKING, startPlatform } from "../support/platform.ts";
import { axeFaults, visit } from "../support/visit.ts";
import { RIGHT } from "../support/web.ts";

describeNeeding("Chromium", hasChromium, "signing in from another site, with third-party cookies blocked", async () => {
  const department = await departmentSite();
  const { site, admin, course } = department;

  async function open(url) {
    const context = await newContext();
    onTestFinished(() => context.close());
    const page = await context.newPage();
    await page.goto(url);
    return page;
  }

  async function inFrame(platform, launch) {
    const page = await open(platform.page(launch));
    await press(page, "Open");
    return page.frame("tool");
  }

  async function isSound(page) {
    expect(await axeFaults(page)).toEqual([]);
    await page.setViewportSize(PHONE.viewport);
    expect(await overflowOf(page)).toBe(0);
  }

  it("goes from registration to a mark in the platform's gradebook, all in frames", async () => {
    const [platform, { id, teacher, assign }] = [await startPlatform(site.url), await course()];
    onTestFinished(platform.close);
    const lab = await assign({ title: "Lab <1>", scale: 20 });
    const settings = await visit(site, admin, "/admin/sign-in");
    await press(settings, "Make a registration link");
    await settings.getByLabel("Registration link").waitFor();
    const fields = new URLSearchParams({
      openid_configuration: `${platform.url}/configuration`,
      registration_token: "once",
    });
    const src = `${await settings.getByLabel("Registration link").inputValue()}&${fields}`;
    await sees(
      (await open(`${platform.url}/frame?${new URLSearchParams({ src })}`)).frame("tool"),
      "h1",
      "Juiz is registered",
    );
    await settings.reload();
    await isSound(settings);
    await settings.getByRole("link", { name: "127.0.0.2" }).click();
    await settings.locator("[name=links]").selectOption("staff");
    await settings.getByLabel("Turned on").check();
    await Promise.all([settings.waitForEvent("load"), press(settings, "Save")]);

    const choosing = await inFrame(platform, {
      person: platform.person("Instructor", teacher.username),
      deepLink: true,
    });
    await sees(choosing, "h1", "Connect “Sample <course>”");
    await choosing.locator("[name=course]").selectOption(id);
    await press(choosing, "Connect");
    await press(choosing, "Choose");
    await sees(choosing, "main", "Added");
    expect(platform.chosen).toMatchObject([
      {
        [`${DEEP_LINKING}/data`]: "echo",
        [`${DEEP_LINKING}/content_items`]: [
          { title: "Lab <1>", custom: { assignment: lab.id }, lineItem: { scoreMaximum: 20 } },
        ],
      },
    ]);

    const [person, absent] = [platform.person(), platform.person()];
    const working = await inFrame(platform, { person, assignment: lab.id });
    await working.getByRole("link", { name: "Title of double" }).click();
    await editorOf(working).fill(RIGHT);
    await press(working, "Submit");
    await sees(working, "main", "Accepted");
    await soon(() => expect(platform.grades(lab.id)).toEqual({ [person.user_id]: 20 }));
    expect(await teacher.must("GET", "/members")).toContainEqual(expect.objectContaining({ name: absent.name }));
    await isSound(await visit(site, teacher, `/courses/${id}/manage/platforms?lang=pt`));

    const ordinary = await working.evaluate(
      () => Object.assign(document, { cookie: "a=b; SameSite=None; Secure" }).cookie,
    );
    expect(ordinary).toBe("");
    const alone = await working.page().context().newPage();
    await alone.goto(`${site.url}/courses/${id}`);
    expect(alone.url()).toContain("/login");
    await press(working, "Sign out");
    await sees(working, "main", "You are not signed in");
  });

  it("opens in a new window, and a second click keeps that window's session", async () => {
    const { platform, assign } = await connectedCourse(department);
    const launch = { person: platform.person(), assignment: (await assign()).id };
    const page = await open("about:blank");
    const sessionAfterClick = async () => {
      await page.goto(platform.page(launch, "_blank"));
      const [tool] = await Promise.all([page.context().waitForEvent("page"), press(page, "Open")]);
      await sees(tool, "main", "Title of double");
      return (await page.context().cookies()).filter(({ name }) => name.startsWith("juiz"));
    };
    const first = await sessionAfterClick();
    expect(first).toMatchObject([{ name: "juiz", sameSite: "Lax", httpOnly: true }]);
    expect(await sessionAfterClick()).toEqual(first);
  });

  it("offers a new window where a frame keeps no cookie at all", async () => {
    const { platform } = await connectedCourse(department);
    const fields = platform.loginFields({ person: platform.person() });
    // This is where such a browser arrives, without the cookie that the login has just set.
    const src = `${site.url}/lti/authenticate?${new URLSearchParams({ ...fields, state: "lost" })}`;
    const page = await open(`${platform.url}/frame?${new URLSearchParams({ src })}`);
    const [tool] = await Promise.all([
      page.context().waitForEvent("page"),
      page.frame("tool").getByText("in a new window").click(),
    ]);
    await sees(tool, "main", "Title of double");
  });

  it("adds the university's sign-in, and signs in with it", async () => {
    const oidc = await startOidc(site.url);
    onTestFinished(oidc.close);
    const settings = await visit(site, admin, "/admin/sign-in");
    await settings.getByText("(OpenID Connect)").click();
    const { kind, ...typed } = oidc.settings;
    for (const [name, value] of Object.entries(typed)) await settings.locator(`#oidc [name=${name}]`).fill(value);
    await settings.locator("#oidc [name=links]").selectOption("students");
    await isSound(settings);
    await Promise.all([settings.waitForEvent("load"), settings.locator("#oidc button").click()]);

    const { id, student } = await course();
    const page = await open(`${site.url}/courses/${id}/grades`);
    await isSound(page);
    await page.getByText("Sign in with Sample University").click();
    await page.locator("[name=login]").fill((await student()).username);
    await page.locator("[name=password]").fill("any");
    await press(page, "Sign-in");
    await press(page, "Continue");
    await sees(page, "h1", "Grades");
  });
});
