import axe from "axe-core";
import { expect, onTestFinished } from "vitest";
import { issueToken } from "../../grader/service/accounts/tokens.ts";
import { newContext } from "./browser.ts";

/**
 * A browser on a `sharedSite`, signed in as `user` if there is one. The test fails if a page throws, breaks the content
 * security policy, logs anything but a refused request or Chromium's advice, or asks another host for anything.
 */
export async function visit(site, user, path = "/", options = {}) {
  const context = await newContext({ baseURL: site.url, ...options });
  const complaints = [];
  const refused = /^\[DOM\] |^Failed to load resource: (.*status of 4\d\d|net::ERR_(INTERNET_DISCONNECTED|FAILED))/;
  context.on("console", (message) => refused.test(message.text()) || complaints.push(message.text()));
  context.on("weberror", (error) => complaints.push(error.error().message));
  context.on("request", (request) => request.url().includes(`${site.url}/`) || complaints.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(complaints).toEqual([]);
  });
  if (user) await signInAs(context, site, user);
  const page = await context.newPage();
  await page.goto(path);
  return page;
}

export async function signInAs(context, site, user) {
  const { token } = await issueToken(site.service.db, "session", user.id);
  await context.addCookies([{ name: "juiz", value: token, url: site.url, httpOnly: true }]);
}

/** What axe finds wrong with the page as it stands: every rule in light colours, and contrast again in dark ones. */
export async function axeFaults(page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const faults = [];
  for (const [colorScheme, runOnly] of [["dark", ["color-contrast", "link-in-text-block"]], ["light"]]) {
    await page.emulateMedia({ colorScheme });
    // Preloading is off, because it fetches the style sheets again for rules that do not apply here.
    const options = { preload: false, resultTypes: ["violations"], ...(runOnly && { runOnly }) };
    const found = await page.evaluate(async (given) => (await window.axe.run(given)).violations, options);
    faults.push(...found.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`)));
  }
  return faults;
}
