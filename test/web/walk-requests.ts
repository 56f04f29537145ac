// For every route: the least role that may use it, said again here on purpose, and what to ask of it.
// `ok` lists requests that must succeed for that role, and `barred` those that a student must be refused.
// A request is the values of the path's `:names`, with perhaps a `query` and a `body`, or a function of the user that
// makes one.
import { randomUUID } from "node:crypto";
import { inviteToken } from "../../grader/service/accounts/links.ts";
import { issueToken } from "../../grader/service/accounts/tokens.ts";
import { DOWNLOADS } from "../../grader/service/downloads/downloads.ts";
import { fromNow } from "../../grader/service/storage/tables.ts";
import { RIGHT } from "../support/web.ts";
import { contest, exam, foreign, foreignRun, make, other, own, settings, site, upcoming, users } from "./walk-world.ts";

const { db } = site.service;
const byRole =
  (role) =>
  (ok = [{}], barred = []) => ({ role, ok, barred });
const [anyone, student, staff] = ["anyone", "student", "instructor"].map(byRole);
const ids = (...all) => all.map((id) => ({ id }));
const bodies = (...all) => all.map((body) => ({ body }));
const someone = () => site.user(randomUUID());
const work = (problem) => ({ problem, filename: "a.py", source: RIGHT });
const question = () => make("/questions", { text: "?" }, other);
const extension = () => ({ username: other.username, closesAt: fromNow(86_400_000) });

const PASSWORD = "a password";
const UNSEEN = ["mark-unopened", "mark-hidden"];
const assignments = ids(contest, exam, upcoming);
const problems = student(ids("open", "exam", "contest"), ids(...UNSEEN));
const submissions = student(ids(...own.map(({ id }) => id)), ids(foreign.id));
const histories = student(
  ["", "?username=mark-other", `?assignment=${contest}`, `?after=${foreign.id}`].map((query) => ({ query })),
);
const rankings = student(ids(contest, exam), ids(upcoming));
const ownRun = async (who) => {
  const { id } = (await who.submit(own[0].source, "exam", "/runs")).body;
  await who.done(id, "/runs");
  return { id };
};
const runs = student([ownRun], ids(foreignRun));
const ownWhy = async (who) => {
  await who.ask("POST", `/submissions/${own[0].id}/why`);
  await who.done(`${own[0].id}/why`);
  return { id: own[0].id };
};
const whys = student([ownWhy], ids(foreign.id, own[1].id));
const draft = (problem, assignment = null) => ({
  id: "walk",
  body: {
    ...{ problem, assignment, language: "python", revision: 1, submitted: false, editedAt: fromNow(0), replaces: [] },
    files: [{ filename: "a.py", source: RIGHT }],
  },
});
const drafts = student([{}, { query: "?problem=contest" }]);
const invited = async () => ({ body: { token: await inviteToken(db, (await someone()).id), password: PASSWORD } });

export const REQUESTS = {
  "GET /api/v1/openapi.json": anyone(),
  "POST /api/v1/invitation": anyone([invited]),
  "POST /api/v1/session": anyone([], bodies({ username: other.username, password: "wrong" })),
  "DELETE /api/v1/session": anyone(),
  "POST /api/v1/setup": anyone([], bodies({ token: users.student.token, username: "new", password: PASSWORD })),

  "GET /api/v1/account": student(),
  "PATCH /api/v1/account": student(bodies({ lang: "en" })),
  "PUT /api/v1/account/password": student([], bodies({ current: "wrong", password: PASSWORD })),
  "GET /api/v1/account/tokens": student(),
  "POST /api/v1/account/tokens": student(bodies({ label: "laptop" })),
  "DELETE /api/v1/account/tokens/:id": student(
    [(who) => issueToken(db, "api", who.id)],
    [() => issueToken(db, "api", other.id)],
  ),
  "GET /api/v1/users": staff(),
  "POST /api/v1/users": staff([() => ({ body: { username: randomUUID() } })]),
  "PATCH /api/v1/users/:id": staff([{ id: other.id, body: { disabled: false } }]),
  "POST /api/v1/users/:id/link": staff([someone]),
  "DELETE /api/v1/users/:id/tokens": staff([someone]),
  "POST /api/v1/roster": staff(bodies({ file: btoa("Number,Name\n1,Sample\n") })),
  "POST /api/v1/roster/links": staff(bodies({})),

  "GET /api/v1/questions": student(),
  "POST /api/v1/questions": student(
    bodies({ text: "?" }),
    bodies({ text: "?", problem: UNSEEN[0] }, { text: "?", assignment: upcoming }),
  ),
  "POST /api/v1/questions/reads": student(bodies({ read: [] })),
  "PUT /api/v1/questions/:id/answer": staff([async () => ({ id: await question(), body: { text: "No." } })]),
  "DELETE /api/v1/questions/:id": staff([async () => ({ id: await question() })]),
  "POST /api/v1/announcements": staff(bodies({ text: "News" })),

  "GET /api/v1/pulse": student(),
  "PUT /api/v1/drafts/:id": student([draft("open")], [...UNSEEN.map((id) => draft(id)), draft(UNSEEN[0], upcoming)]),
  "GET /api/v1/drafts": drafts,
  "GET /api/v1/problems": student(),
  "GET /api/v1/problems/:id": problems,
  "GET /api/v1/problem-states": staff(),
  "POST /api/v1/submissions": student(bodies(work("open")), bodies(...UNSEEN.map(work))),
  "GET /api/v1/submissions": histories,
  "GET /api/v1/submissions/:id": submissions,
  "POST /api/v1/decodings": student(bodies({ source: "b2zh" })),
  "POST /api/v1/unpackings": student(bodies(work("open")), bodies(...UNSEEN.map(work))),
  "POST /api/v1/submissions/:id/why": whys,
  "GET /api/v1/submissions/:id/why": whys,
  "POST /api/v1/runs": student(bodies(work("open")), bodies(...UNSEEN.map(work))),
  "GET /api/v1/runs/:id": runs,
  "POST /api/v1/rejudgings": staff(bodies({ only: "failed" })),

  "GET /api/v1/assignments": student(),
  "POST /api/v1/assignments": staff(bodies(settings("open"))),
  "GET /api/v1/assignments/:id": student(assignments),
  "PUT /api/v1/assignments/:id": staff([
    async () => ({ id: await make("/assignments", settings("open")), body: settings("open") }),
  ]),
  "DELETE /api/v1/assignments/:id": staff([async () => ({ id: await make("/assignments", settings("open")) })]),
  "GET /api/v1/assignments/:id/extensions": staff(assignments),
  "POST /api/v1/assignments/:id/extensions": staff([{ id: exam, body: extension() }]),
  "DELETE /api/v1/assignments/:id/extensions/:username": staff([
    () => make(`/assignments/${exam}/extensions`, extension()).then(() => ({ id: exam, username: other.username })),
  ]),
  "POST /api/v1/assignments/:id/start": student([{ id: exam, body: {} }], [{ id: upcoming, body: {} }]),
  "GET /api/v1/assignments/:id/sittings": staff(assignments),
  "PUT /api/v1/assignments/:id/sittings/:username/extra-time": staff([
    { id: exam, username: other.username, body: { minutes: 5 } },
  ]),
  "DELETE /api/v1/assignments/:id/sittings/:username/session": staff([{ id: exam, username: other.username }]),
  "GET /api/v1/assignments/:id/marks": student(ids(contest, exam), ids(upcoming)),
  "GET /api/v1/assignments/:id/mistakes": staff(assignments),
  "GET /api/v1/assignments/:id/overrides": staff(assignments),
  "POST /api/v1/assignments/:id/overrides": staff([
    { id: exam, body: { username: other.username, problem: "exam", score: 2, reason: "MARK-override" } },
  ]),
  "GET /api/v1/assignments/:id/downloads/:file": staff(Object.keys(DOWNLOADS).map((file) => ({ id: exam, file }))),
  "GET /api/v1/assignments/:id/ranking": rankings,
  "PATCH /api/v1/assignments/:id/ranking": staff([{ id: contest, body: { unfrozen: false } }]),

  "GET /login": anyone(),
  "GET /setup": anyone(),
  "GET /invitation": anyone(),
  "GET /": student(),
  "GET /problems/:id": problems,
  "GET /submissions": histories,
  "GET /submissions/:id": submissions,
  "GET /submissions/:id/why": student([ownWhy], ids(own[1].id)),
  "GET /runs/:id": runs,
  "GET /rankings/:id": rankings,
  "GET /questions": student([{}, { query: `?problem=${UNSEEN[0]}` }]),
  "GET /drafts": drafts,
  "GET /account": student(),
  "GET /manage": staff(),
  "GET /manage/users": staff(),
  "GET /manage/users/:id": staff(ids(other.id, users.admin.id)),
  "GET /manage/questions": staff(),
  "GET /manage/submissions": staff(),
  "GET /manage/submissions/:id": staff(ids(foreign.id, own[1].id)),
  "GET /manage/assignments/new": staff(),
  ...Object.fromEntries(
    ["", "/invigilation", "/mistakes", "/extensions", "/overrides", "/downloads", "/settings"].map((tab) => [
      `GET /manage/assignments/:id${tab}`,
      staff(assignments),
    ]),
  ),
};
