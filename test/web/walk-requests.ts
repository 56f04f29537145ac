// For every route: the least role that may use it, said again here on purpose, and what to ask of it.
// `ok` lists requests that must succeed for that role, and `barred` those that it must be refused if it is a student's or
// an assistant's. One with `only` must succeed for that role alone.
// A request is the values of the path's `:names`, with perhaps a `query` and a `body`, or a function of the user that
// makes one.
import { randomUUID } from "node:crypto";
import { issueToken } from "../../grader/service/accounts/tokens.ts";
import { DOWNLOADS } from "../../grader/service/downloads/downloads.ts";
import { fromNow } from "../../grader/service/storage/tables.ts";
import { inviteToken, RIGHT } from "../support/web.ts";
import { platformRequests } from "./walk-platforms.ts";
import {
  COURSE,
  contest,
  exam,
  farQuestion,
  farWork,
  foreign,
  foreignRun,
  item,
  make,
  member,
  other,
  own,
  released,
  reviewed,
  settings,
  site,
  unreleased,
  upcoming,
  users,
  written,
} from "./walk-world.ts";

const { db } = site.service;
const byRole =
  (role) =>
  (ok = [{}], barred = []) => ({ role, ok, barred });
const [anyone, student, assistant, staff, admin] = ["anyone", "student", "assistant", "instructor", "admin"].map(
  byRole,
);
const studentsOnly = (ok, barred) => ({ ...student(ok, barred), only: "student" });
const ids = (...all) => all.map((id) => ({ id }));
const bodies = (...all) => all.map((body) => ({ body }));
const someone = () => member(randomUUID());
const work = (problem) => ({ problem, filename: "a.py", source: RIGHT });
const question = () => make("/questions", { text: "?" }, other);
const extension = () => ({ username: other.username, closesAt: fromNow(86_400_000) });

const PASSWORD = "a password";
const UNSEEN = ["mark-unopened", "mark-hidden"];
const assignments = ids(contest, exam, upcoming);
const opened = assistant(ids(contest, exam), ids(upcoming));
const problems = student(ids("open", "exam", "contest"), ids(...UNSEEN));
const submissions = student(ids(...own.map(({ id }) => id), unreleased.id), ids(foreign.id, farWork.id));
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

const newId = () => `c${randomUUID().slice(0, 8)}`;
const newTeam = async () => ({ name: newId(), members: [(await someone()).username] });
const team = async () => ({
  id: released,
  team: await make(`/assignments/${released}/teams`, await newTeam()),
  body: await newTeam(),
});
const rubricItem = async () => ({
  id: contest,
  item: await make(`/assignments/${contest}/rubric`, WORDING),
  body: WORDING,
});
const inReview = (more) => assistant([{ id: foreign.id, ...more }], [{ id: farWork.id, ...more }]);
const secondLook = async () => {
  const id = await reviewed();
  return {
    id,
    look: await make(`/submissions/${id}/review/second-looks`, { text: "Again?" }, users.student),
    body: { text: "No." },
  };
};
const ownProblem = async () => ({ id: await make("/own-problems", { id: newId() }) });
const preview = async () => {
  const { id } = await ownProblem();
  return { id, check: await make(`/own-problems/${id}/checks`, { kind: "preview" }) };
};
const gradeOverride = { username: other.username, grade: 2, reason: "MARK-override" };
const WORDING = { text: "Style", points: -5 };
const WORKSHEET = { file: btoa(`Identifier,ID number,Grade,Maximum Grade\nParticipant 1,${other.username},,20\n`) };

export const REQUESTS = {
  ...platformRequests({ student, staff, admin }),
  "GET /api/v1/courses": student(),
  "POST /api/v1/courses": admin([() => ({ body: { id: newId(), title: "New" } })]),
  "GET /api/v1/courses/:course": student(),
  "PATCH /api/v1/courses/:course": staff(bodies({ scale: 20 })),
  "POST /api/v1/courses/:course/copies": admin([() => ({ body: { id: newId(), title: "Copy", shiftDays: 364 } })]),
  "PATCH /api/v1/terms/:term": admin([{ term: "2030", body: { archived: false } }]),
  "GET /api/v1/people": admin(),
  "GET /api/v1/people/:username/export": admin([{ username: other.username }]),
  "POST /api/v1/people/:username/erasure": admin([
    () => someone().then(({ username }) => ({ username, body: { confirm: username } })),
  ]),
  "GET /api/v1/folder-problems": admin(),
  "PUT /api/v1/folder-problems/:id": admin([{ id: UNSEEN[0], body: { course: COURSE } }]),
  "GET /api/v1/server-log": admin(),
  "GET /api/v1/log": staff(),
  "GET /api/v1/members": staff(),
  "PUT /api/v1/members/:username": staff([
    () => someone().then(({ username }) => ({ username, body: { role: "student", section: "near" } })),
  ]),
  "DELETE /api/v1/members/:username": staff([someone]),
  "GET /api/v1/sections": assistant(),

  "GET /api/v1/deleted-assignments": staff(),
  "POST /api/v1/assignments/:id/restore": staff(ids(contest)),
  "POST /api/v1/assignments/:id/submissions": staff([
    { id: exam, body: { ...work("exam"), username: other.username } },
  ]),
  "GET /api/v1/assignments/:id/grade-overrides": staff(assignments),
  "POST /api/v1/assignments/:id/grade-overrides": staff([{ id: exam, body: gradeOverride }]),
  "POST /api/v1/assignments/:id/worksheet": staff([{ id: exam, body: WORKSHEET }]),
  "POST /api/v1/assignments/:id/moodle-feedback": staff([{ id: exam, body: WORKSHEET }]),
  "GET /api/v1/gradebook": staff(),
  "GET /api/v1/gradebook/export": staff(),
  "GET /api/v1/gradebook/overrides": staff(),
  "POST /api/v1/gradebook/overrides": staff(bodies(gradeOverride)),
  "POST /api/v1/gradebook/worksheet": staff(bodies(WORKSHEET)),
  "GET /api/v1/grades": student(),

  "GET /api/v1/assignments/:id/team": studentsOnly(ids(released, upcoming)),
  "POST /api/v1/assignments/:id/team": studentsOnly([{ id: upcoming, body: { name: "Ours" } }]),
  "DELETE /api/v1/assignments/:id/team": studentsOnly(ids(upcoming)),
  "GET /api/v1/assignments/:id/teams": staff(ids(released)),
  "POST /api/v1/assignments/:id/teams": staff([async () => ({ id: released, body: await newTeam() })]),
  "PUT /api/v1/assignments/:id/teams/:team": staff([team]),
  "DELETE /api/v1/assignments/:id/teams/:team": staff([team]),
  "POST /api/v1/assignments/:id/team-imports": staff([{ id: upcoming, body: { from: released } }]),

  "GET /api/v1/assignments/:id/rubric": assistant(ids(contest), ids(upcoming)),
  "POST /api/v1/assignments/:id/rubric": staff([{ id: contest, body: WORDING }]),
  "PUT /api/v1/assignments/:id/rubric/:item": staff([rubricItem]),
  "DELETE /api/v1/assignments/:id/rubric/:item": staff([rubricItem]),
  "GET /api/v1/assignments/:id/reviews": assistant(ids(contest, released), ids(upcoming)),
  "PATCH /api/v1/assignments/:id/reviews": staff([{ id: released, body: { released: true } }]),
  "PUT /api/v1/assignments/:id/graders": staff([{ id: released, body: { graders: [users.assistant.username] } }]),
  "GET /api/v1/submissions/:id/review": student(
    [async () => ({ id: await reviewed() })],
    ids(unreleased.id, foreign.id, farWork.id),
  ),
  "PATCH /api/v1/submissions/:id/review": inReview({ body: { done: true } }),
  "PUT /api/v1/submissions/:id/review/items/:item": assistant(
    [{ id: foreign.id, item, body: { applied: true, alsoFor: [unreleased.id] } }],
    [
      { id: farWork.id, item, body: { applied: true } },
      { id: foreign.id, item, body: { applied: true, alsoFor: [farWork.id] } },
    ],
  ),
  "POST /api/v1/submissions/:id/review/comments": inReview({ body: { text: "MARK-review" } }),
  "DELETE /api/v1/submissions/:id/review/comments/:comment": assistant(
    ...[foreign, farWork].map(({ id }) => [
      async () => ({ id, comment: await make(`/submissions/${id}/review/comments`, { text: "?" }) }),
    ]),
  ),
  "POST /api/v1/submissions/:id/review/second-looks": studentsOnly(
    [async () => ({ id: await reviewed(), body: { text: "Again?" } })],
    [unreleased, foreign].map(({ id }) => ({ id, body: { text: "Again?" } })),
  ),
  "PUT /api/v1/submissions/:id/review/second-looks/:look/answer": assistant([secondLook]),

  "GET /api/v1/own-problems": staff(),
  "POST /api/v1/own-problems": staff([() => ({ body: { id: newId() } })]),
  "POST /api/v1/problem-uploads": staff([
    () => ({ body: { files: [{ filename: `${newId()}/problem.yaml`, source: btoa("title: A") }] } }),
  ]),
  "GET /api/v1/own-problems/:id": staff(ids(written)),
  "DELETE /api/v1/own-problems/:id": staff([ownProblem]),
  "POST /api/v1/own-problems/:id/restore": staff([{ id: written, body: {} }]),
  "GET /api/v1/own-problems/:id/file": staff([{ id: written, query: "?path=problem.yaml" }]),
  "PUT /api/v1/own-problems/:id/file": staff([{ id: written, body: { path: "notes.txt", source: "A note" } }]),
  "DELETE /api/v1/own-problems/:id/file": staff([async () => ({ ...(await ownProblem()), query: "?path=cases.yaml" })]),
  "POST /api/v1/own-problems/:id/checks": staff([async () => ({ ...(await ownProblem()), body: { kind: "preview" } })]),
  "GET /api/v1/own-problems/:id/checks/:check": staff([preview]),
  "GET /api/v1/problems/:id/download": staff([{ id: UNSEEN[1] }, { id: written, query: "?version=working" }]),

  "GET /courses": student(),
  "GET /admin": admin(),
  "GET /admin/people": admin([{ query: "?search=mark" }]),
  "GET /admin/problems": admin(),
  "GET /admin/log": admin(),
  "GET /grades": student(),
  "GET /teams/:id": studentsOnly(ids(released, upcoming)),
  "GET /manage/course": staff(),
  "GET /manage/log": staff(),
  "GET /manage/gradebook": staff(),
  "GET /manage/gradebook/:id": staff(ids(other.id)),
  "GET /manage/problems": staff(),
  "GET /manage/problems/:id": staff(ids(written)),
  "GET /manage/reviews/:id": inReview(),
  ...Object.fromEntries(["", "/mistakes", "/review"].map((tab) => [`GET /manage/assignments/:id${tab}`, opened])),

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
  "PUT /api/v1/questions/:id/answer": assistant(
    [async () => ({ id: await question(), body: { text: "No." } })],
    [{ id: farQuestion, body: { text: "No." } }],
  ),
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
  "POST /api/v1/assignments": staff(bodies(settings("open", { title: "New" }))),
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
  "GET /api/v1/assignments/:id/former-sections": staff(assignments),
  "DELETE /api/v1/assignments/:id/former-sections/:username": staff([{ id: exam, username: other.username }]),
  "POST /api/v1/assignments/:id/start": student([{ id: exam, body: {} }], [{ id: upcoming, body: {} }]),
  "GET /api/v1/assignments/:id/sittings": staff(assignments),
  "PUT /api/v1/assignments/:id/sittings/:username/extra-time": staff([
    { id: exam, username: other.username, body: { minutes: 5 } },
  ]),
  "DELETE /api/v1/assignments/:id/sittings/:username/session": staff([{ id: exam, username: other.username }]),
  "GET /api/v1/assignments/:id/marks": student(ids(contest, exam), ids(upcoming)),
  "GET /api/v1/assignments/:id/mistakes": opened,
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
  "GET /manage": assistant(),
  "GET /manage/users": staff(),
  "GET /manage/users/:id": staff(ids(other.id, users.admin.id)),
  "GET /manage/questions": assistant([{}, { query: "?section=far" }]),
  "GET /manage/submissions": assistant([{}, { query: "?section=far" }, { query: "?username=mark-far" }]),
  "GET /manage/submissions/:id": assistant(ids(foreign.id, own[1].id), ids(farWork.id)),
  "GET /manage/assignments/new": staff(),
  ...Object.fromEntries(
    ["/invigilation", "/teams", "/extensions", "/overrides", "/downloads", "/settings"].map((tab) => [
      `GET /manage/assignments/:id${tab}`,
      staff(assignments),
    ]),
  ),
};
