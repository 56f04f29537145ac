import { onTestFinished, vi } from "vitest";
import { launched } from "./cookie-browser.ts";
import { startPlatform } from "./platform.ts";

export const soon = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });

/** A platform that is registered with a `departmentSite` until the test ends. */
export async function registeredPlatform({ site, admin }, given = {}) {
  const platform = await startPlatform(site.url);
  const settings = { ...platform.settings, links: "staff", ...given };
  const { id } = await admin.must("POST", "/providers", settings);
  onTestFinished(async () => {
    await admin.ask("DELETE", `/providers/${id}`);
    await platform.close();
  });
  const change = (changes) => admin.must("PUT", `/providers/${id}`, { ...settings, ...changes });
  return Object.assign(platform, { change });
}

/** A new course, connected by its instructor to a new platform's. */
export async function connectedCourse(department, given = {}) {
  const [course, platform] = [await department.course(), await registeredPlatform(department, given)];
  const { teacher } = course;
  const teaching = Object.assign(platform.person("Instructor", teacher.username), {
    lis_person_sourcedid: teacher.username,
  });
  const { path, browser } = await launched(platform, { person: teaching });
  await (await browser.api(platform.toolUrl)).must("POST", `${path}/connection`, { course: course.id });
  const status = async () => (await teacher.must("GET", "/connections")).connections[0];

  /** Waits until no reading of the roster is due or under way, and gives the connection's row. */
  const rosterRead = () =>
    soon(async () => {
      const contexts = department.site.service.db.selectFrom("ltiContexts").where("courseId", "=", course.id);
      const row = await contexts.selectAll().executeTakeFirstOrThrow();
      if (row.holder || row.dueAt <= new Date().toISOString()) throw new Error("the roster is being read");
      return row;
    });

  /** Has the roster read afresh, and waits for that to succeed or fail. */
  async function sync() {
    await teacher.must("POST", `/connections/${(await rosterRead()).id}/syncs`);
    await rosterRead();
    return status();
  }

  const roles = async () =>
    Object.fromEntries((await teacher.must("GET", "/members")).map((one) => [one.username, one.role]));

  /** A student of the course and of the platform, who has opened this assignment's link. No roster has listed them yet. */
  async function learner(assignment = undefined) {
    const user = await course.student();
    const person = platform.person("Learner", user.username);
    await launched(platform, { person, assignment });
    return { ...user, person, subject: person.user_id };
  }

  // Connecting starts a reading in the background. Whom that finds must not be a matter of timing.
  await rosterRead();
  return { ...course, platform, teaching, status, sync, roles, learner };
}
