import { randomUUID } from "node:crypto";
import { buffer } from "node:stream/consumers";
import yauzl from "yauzl";
import { inMinutes } from "./exams.ts";
import { problemFiles, sharedSite } from "./web.ts";

/** It passes the example, and fails the hidden case: half the cases' points. */
export const HALF = "def double(n):\n    return 2\n";

export const base64 = (text) => Buffer.from(text).toString("base64");
export const unique = (name) => `${name}-${randomUUID().slice(0, 8)}`;

/** A site behind one proxy, with the open problems `double` and `second`, the hidden `secret`, and any others. */
export async function departmentSite(files = {}) {
  const plain = (id, visibility) =>
    problemFiles(id, { problem: { title: `Title of ${id}`, visibility, stress: false } });
  const site = await sharedSite(
    { ...plain("double", "open"), ...plain("second", "open"), ...plain("secret", "hidden"), ...files },
    { proxies: 1 },
  );
  const admin = await site.user("admin", "admin");

  /** A new course, with an instructor. */
  async function course(given = {}) {
    const { id } = await admin.must("POST", "/courses", { id: unique("course"), title: "Sample course", ...given });
    const add = (role, ...sections) => site.user(unique(`sample-${role}`), role, { course: id, sections });
    const teacher = await add("instructor");

    async function assign(more = {}) {
      const times = { opensAt: inMinutes(-60), closesAt: inMinutes(60), timeZone: "UTC" };
      let settings = { title: "Lab", problems: [{ problem: "double" }], ...times, ...more };
      const made = await teacher.must("POST", "/assignments", settings);
      const path = `/assignments/${made.id}`;
      const edit = (changes) => {
        settings = { ...settings, ...changes };
        return teacher.must("PUT", path, settings);
      };
      /** By username, as the instructor has them. */
      const marks = async (query = "") =>
        Object.fromEntries((await teacher.must("GET", `${path}/marks${query}`)).map((one) => [one.username, one]));
      const grades = async (...users) => marks().then((all) => users.map(({ username }) => all[username]?.grade));
      return { id: made.id, path, edit, marks, grades };
    }

    /** Enrols someone from another course, and gives their client for this one. */
    async function enrol(user, role, ...sections) {
      await admin.in(id).must("PUT", `/members/${user.username}`, { role, sections });
      return { ...user, ...user.in(id) };
    }

    const log = (query = "") => teacher.must("GET", `/log?${query}`);
    return { id, teacher, add, assign, enrol, log, student: (...sections) => add("student", ...sections) };
  }

  /** Fetches any path of the site with a user's token. */
  const get = (user, path, options = {}) =>
    fetch(site.url + path, {
      redirect: "manual",
      ...options,
      headers: { authorization: `Bearer ${user.token}`, "content-type": "application/json" },
    });

  return { site, admin, course, get };
}

/** The texts in a response's zip, by path. */
export async function unzipped(response) {
  const zip = await yauzl.fromBufferPromise(Buffer.from(await response.arrayBuffer()), { lazyEntries: true });
  const files = {};
  for await (const entry of zip.eachEntry())
    files[entry.fileName] = String(await buffer(await zip.openReadStreamPromise(entry)));
  return files;
}
