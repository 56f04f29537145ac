// A site in which everything that a student must not see carries a mark.
import { fromNow } from "../../grader/service/storage/tables.ts";
import { problemFiles, RIGHT, sharedSite } from "../support/web.ts";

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
});

export const users = {
  student: await site.user("sample"),
  instructor: await site.user("teacher", "instructor"),
  admin: await site.user("admin", "admin"),
};
export const other = await site.user("mark-other");
await users.instructor.ask("PATCH", `/users/${other.id}`, { name: "Another Sample" });

/** Makes something as the instructor, or as `who`, and gives its id. */
export async function make(path, body, who = users.instructor) {
  const answer = await who.ask("POST", path, body);
  if (answer.status >= 300) throw new Error(`${path}: ${answer.body.error}`);
  return answer.body.id;
}

export function settings(problem, more = {}) {
  const times = { opensAt: fromNow(-HOUR), closesAt: fromNow(2 * HOUR), timeZone: "UTC" };
  return { title: "Sample", problems: problem ? [{ problem }] : [], ...times, ...more };
}

const frozen = { ranking: "ioi", freezesAt: fromNow(-HOUR / 2), problems: [{ problem: "contest", weight: 4321.5 }] };
export const contest = await make("/assignments", settings("contest", frozen));
export const exam = await make("/assignments", settings("exam", { exam: true, ranking: "icpc" }));
export const upcoming = await make(
  "/assignments",
  settings("mark-unopened", { opensAt: fromNow(HOUR), ranking: "ioi", password: "MARK-password" }),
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
