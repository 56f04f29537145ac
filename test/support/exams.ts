import { createHmac, randomUUID } from "node:crypto";
import { onTestFinished } from "vitest";
import { issueToken } from "../../grader/service/accounts/tokens.ts";
import { fromNow } from "../../grader/service/storage/tables.ts";
import { client, problemFiles, sharedSite } from "./web.ts";

const csrfOf = (session) => createHmac("sha256", session).update("csrf").digest("base64url");

export const inMinutes = (count) => fromNow(count * 60_000);

/** A site with the given open and hidden problems, behind one proxy, and an instructor who sets assignments on it. */
export async function examSite(open, hidden = []) {
  const filesOf = (id, visibility) =>
    problemFiles(id, { problem: { title: `Title of ${id}`, visibility, stress: false } });
  const files = [...open.map((id) => filesOf(id, "open")), ...hidden.map((id) => filesOf(id, "hidden"))];
  const site = await sharedSite(Object.assign({}, ...files), { proxies: 1 });
  const teacher = await site.user("teacher", "instructor");

  async function assign(problems, given = {}) {
    const times = { opensAt: inMinutes(-1), closesAt: inMinutes(60), timeZone: "Europe/Lisbon" };
    let settings = { title: "Sample", problems: [problems].flat().map((problem) => ({ problem })), ...times, ...given };
    const { body } = await teacher.ask("POST", "/assignments", settings);
    if (!body.id) throw new Error(body.error);
    const path = `/assignments/${body.id}`;
    const edit = (changes) => {
      settings = { ...settings, ...changes };
      return teacher.ask("PUT", path, settings);
    };
    // It is moved out of the way afterwards, since an exam shows on every page of every student.
    onTestFinished(() => edit({ opensAt: "2020-01-01T09:00", closesAt: "2020-01-01T10:00" }));
    return { id: body.id, path, settings, edit };
  }

  const sessionOf = (user, address) => browserOf(site, user, address);

  return { site, teacher, assign, sessionOf, student: () => site.user(`sample-${randomUUID().slice(0, 8)}`) };
}

/** A client that is signed in as a browser is, at the given address. */
export async function browserOf(site, user, address = "10.0.0.1") {
  const { token } = await issueToken(site.service.db, "session", user.id);
  const headers = { cookie: `juiz=${token}`, "x-csrf-token": csrfOf(token), "x-forwarded-for": address };
  const page = (path) => fetch(site.url + path, { headers });
  return { ...client(site.url, undefined, headers), page };
}

export function draftOf(problem, assignment, source, changes = {}) {
  const files = [{ filename: "a.py", source }];
  return {
    problem,
    assignment,
    language: "python",
    revision: 1,
    files,
    submitted: false,
    editedAt: fromNow(0),
    replaces: [],
    ...changes,
  };
}
