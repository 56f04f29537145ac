// A course in which everything that a student, an assistant or another course must not see carries a mark.
import { fromNow } from "../../grader/service/storage/tables.ts";
import { problemFiles, RIGHT, sharedSite, WRONG } from "../support/web.ts";

const HOUR = 3_600_000;
const HIDDEN_INPUT = 918273645;

export const MARKS = {
  "another's work": /MARK-work/,
  "another's username": /mark-other/,
  "another's question": /MARK-question/,
  "another's override": /MARK-override/,
  "a room's password": /MARK-password/,
  "a hidden case": new RegExp(`\\b(${HIDDEN_INPUT}|${2 * HIDDEN_INPUT})\\b`),
  "a reference": /MARK-reference/,
  "an unopened problem": /mark-unopened/i,
  "a hidden problem": /mark-hidden/i,
  "an exam's feedback": /MARK-exam/,
  // The other student's 100, times the problem's weight.
  "a frozen result": /\b432\W?150\b/,
  "a password's hash": /scrypt\$/,
  "a review that is not released": /MARK-review/,
  "another's team": /MARK-team/,
  "a problem that is being written": /mark-written/i,
  "another section's student": /mark-far/i,
};

/** Of those, what an assistant may see: the work of their section, in what has opened. */
export const FOR_ASSISTANTS = [
  ...["another's work", "another's username", "another's question", "an exam's feedback"],
  ...["a frozen result", "a review that is not released", "another's team"],
];

/** What all the course's members see, and nobody in another course. */
export const OF_THE_COURSE = {
  "the course's title": /MARK-course/,
  "an assignment": /MARK-assignment/,
  "a member": /\bwalk-(student|assistant|teacher)\b/,
  "a question for all": /For all\?/,
};

function marked(id, problem = {}, feedback = undefined) {
  const functions = { double: { params: { n: { type: "int", range: "0..1000000000" } }, returns: "int" } };
  return problemFiles(id, {
    problem: { title: `Title of ${id}`, functions, ...problem },
    cases: [
      { example: true, args: { n: 1 } },
      { args: { n: HIDDEN_INPUT }, feedback },
    ],
    "reference.ts": 'export const double = (n: number) => 2 * n + 0 * "MARK-reference".length;',
  });
}

export const site = await sharedSite({
  ...marked("open"),
  ...marked("mark-unopened", { statement: "MARK-unopened statement" }),
  ...marked("mark-hidden", { visibility: "hidden" }),
  ...marked("exam", {}, "MARK-exam feedback"),
  ...marked("contest"),
  ...marked("reviewed", { stress: false }),
});

export const COURSE = "walked";

const root = await site.user("root", "admin");
await root.must("POST", "/courses", { id: COURSE, title: "MARK-course", term: "2030" });
for (const problem of ["mark-unopened", "mark-hidden"])
  await root.must("PUT", `/folder-problems/${problem}`, { course: COURSE });

export const member = (username, role = "student", sections = ["near"]) =>
  site.user(username, role, { course: COURSE, sections });

export const users = {
  student: await member("walk-student"),
  assistant: await member("walk-assistant", "assistant"),
  instructor: await member("walk-teacher", "instructor"),
  admin: await member("admin", "admin"),
};
/** They are in the course `default` alone. */
export const outsiders = {
  student: await site.user("outside-student"),
  assistant: await site.user("outside-assistant", "assistant"),
  instructor: await site.user("outside-teacher", "instructor"),
};
export const other = await member("mark-other");
const far = await member("mark-far", "student", ["far"]);
await users.instructor.must("PATCH", `/users/${far.id}`, { name: "Far Sample" });
await users.instructor.ask("PATCH", `/users/${other.id}`, { name: "Another Sample" });

/** Makes something as the instructor, or as `who`, and gives its id. */
export const make = async (path, body, who = users.instructor) => (await who.must("POST", path, body)).id;

export function settings(problem, more = {}) {
  const times = { opensAt: fromNow(-HOUR), closesAt: fromNow(2 * HOUR), timeZone: "UTC" };
  return { title: "MARK-assignment", problems: problem ? [{ problem }] : [], ...times, ...more };
}

const frozen = { ranking: "ioi", freezesAt: fromNow(-HOUR / 2), problems: [{ problem: "contest", weight: 4321.5 }] };
export const contest = await make("/assignments", settings("contest", { ...frozen, review: { weight: 0 } }));
export const exam = await make("/assignments", settings("exam", { exam: true, ranking: "icpc" }));
export const upcoming = await make(
  "/assignments",
  settings("mark-unopened", {
    opensAt: fromNow(HOUR),
    ranking: "ioi",
    password: "MARK-password",
    teamSize: 2,
    review: { weight: 0 },
  }),
);

// It tries to carry out the hidden input by every way that a program has.
const PRYING = "def double(n):\n    print(n)\n    raise ValueError(n)\n";
const IN_EXAM = 'def double(n):\n    raise ValueError("MARK" + "-exam")\n';
export const own = [await users.student.judged(PRYING, "open"), await users.student.judged(IN_EXAM, "exam")];
export const foreign = await other.judged(`# MARK-work\n${RIGHT}`, "contest");
export const foreignRun = (await other.submit('raise ValueError("MARK-work")', "open", "/runs")).body.id;
await other.done(foreignRun, "/runs");

await other.ask("PUT", "/drafts/walk", {
  ...{ problem: "contest", assignment: contest, language: "python", revision: 1, submitted: false, replaces: [] },
  ...{ editedAt: fromNow(0), files: [{ filename: "a.py", source: "# MARK-work" }] },
});
await make("/questions", { text: "MARK-question" }, other);
await make("/announcements", { text: "MARK-unopened news", problem: "mark-unopened" });
await make("/announcements", { text: "MARK-unopened news", assignment: upcoming });
const shared = await make("/questions", { text: "For all?" }, other);
await users.instructor.ask("PUT", `/questions/${shared}/answer`, { text: "Yes.", forAll: true });
await make(`/assignments/${exam}/overrides`, {
  username: other.username,
  problem: "exam",
  score: 1,
  reason: "MARK-override",
});
await make(`/assignments/${exam}/grade-overrides`, { username: other.username, grade: 1, reason: "MARK-override" });
await make("/gradebook/overrides", {
  username: users.student.username,
  grade: 1,
  reason: "MARK-override",
  note: "A note",
});

export const farWork = await far.judged(`# MARK-far\n${RIGHT}`, "contest");
export const farQuestion = await make("/questions", { text: "MARK-far" }, far);
await make(`/submissions/${farWork.id}/review/comments`, { text: "Of use to every grader" });

export const item = await make(`/assignments/${contest}/rubric`, { text: "MARK-review item", points: -10 });
await make(`/assignments/${upcoming}/rubric`, { text: "MARK-unopened item", points: -10 });
export const unreleased = await users.student.judged(WRONG, "contest");
for (const { id } of [unreleased, foreign]) {
  await make(`/submissions/${id}/review/comments`, { text: "MARK-review comment", line: 1 });
  await users.instructor.must("PUT", `/submissions/${id}/review/items/${item}`, { applied: true });
  await users.instructor.must("PATCH", `/submissions/${id}/review`, { done: true, summary: "MARK-review summary" });
}

export const released = await make("/assignments", settings("reviewed", { teamSize: 2, review: { weight: 50 } }));
await make(`/assignments/${released}/team`, { name: "MARK-team" }, other);
await users.instructor.must("PATCH", `/assignments/${released}/reviews`, { released: true });

/** A submission of the student's whose review is out. */
export async function reviewed() {
  const { id } = await users.student.judged(RIGHT, "reviewed");
  await users.instructor.must("PATCH", `/submissions/${id}/review`, { done: true });
  return id;
}

export const written = await make("/own-problems", { id: "mark-written" });
