// A department near the end of a term: three courses, 600 sample students and about 100,000 submissions.
import { randomUUID } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { issueToken } from "../../grader/service/accounts/tokens.ts";
import { addUser, findUser } from "../../grader/service/accounts/users.ts";
import type { Db } from "../../grader/service/storage/database.ts";
import { fromNow } from "../../grader/service/storage/tables.ts";

/** Each takes the students from `first` on, so some are in two. */
export const COURSES = [
  { id: "prog", title: "Programming", first: 0, students: 400 },
  { id: "aed", title: "Data Structures", first: 400, students: 200 },
  { id: "poo", title: "Object-Oriented Programming", first: 300, students: 150 },
];
const WEEKS = 12;
export const PROBLEMS = Array.from({ length: 3 * WEEKS }, (_, index) => `double-${index}`);
const BODIES = ["return 2 * n", "return n * n", "return abs(2 * n)", "return n + 2"];
const SECTION_SIZE = 25;
const DAY = 86_400_000;
const AT_A_TIME = 500;

const usernameOf = (index: number): string => String(20_260_000 + index);

export async function seedDepartment(db: Db, url: string) {
  const tokenOf = async (username: string) => (await issueToken(db, "api", (await findUser(db, username)).id)).token;
  await addUser(db, { username: "sample-admin", name: "Sample Administrator", role: "admin" });
  const admin = await tokenOf("sample-admin");
  const ask = async (method: string, path: string, body?: object, token = admin) => {
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    const response = await fetch(`${url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.status === 204 ? undefined : response.json();
  };
  const seeded = [];
  for (const course of COURSES) seeded.push(await seedCourse(db, course, ask, tokenOf));
  return { admin, ...seeded[0] };
}

async function seedCourse(db: Db, { id, title, first, students: count }, askSite, tokenOf) {
  await askSite("POST", "/courses", { id, title, term: "2026/27 S1", scale: 20 });
  const ask = (method, path, body, token) => askSite(method, `/courses/${id}${path}`, body, token);
  const sections = Array.from({ length: count / SECTION_SIZE }, (_, index) => `PL${index + 1}`);
  const rows = Array.from(
    { length: count },
    (_, index) => `${usernameOf(first + index)},Sample Student ${first + index},${sections[index % sections.length]}`,
  );
  await ask("POST", "/roster", { file: btoa(["Number,Name,Groups", ...rows].join("\n")) });
  await ask("POST", "/users", { username: `${id}-teacher`, name: "Sample Instructor", role: "instructor" });
  await ask("POST", "/users", {
    username: `${id}-assistant`,
    name: "Sample Assistant",
    role: "assistant",
    sections: sections.slice(0, 2),
  });
  const [teacher, assistant, student] = await Promise.all(
    [`${id}-teacher`, `${id}-assistant`, usernameOf(first)].map(tokenOf),
  );
  const models = await judgedModels(db, (body) => ask("POST", "/submissions", body, teacher));
  const students = (await ask("GET", "/users")).filter(({ role }) => role === "student");
  const assignments = [];
  for (let week = 0; week < WEEKS; week++) {
    const assignment = await ask("POST", "/assignments", settingsOf(week, sections));
    const path = `/assignments/${assignment.id}`;
    const pairs = students.map(({ username }, index) => `${username},Team ${Math.floor(index / 2) + 1}`);
    if (assignment.teamSize > 1)
      await ask("POST", `${path}/team-imports`, { file: btoa(["Number,Team", ...pairs].join("\n")) });
    await handIn(db, id, assignment, students, models);
    if (assignment.review) await review(db, path, ask, `${id}-teacher`, week);
    assignments.push(assignment);
  }
  for (const [index, { username }] of students.slice(0, 60).entries())
    await ask(
      "POST",
      "/questions",
      { text: `Sample question ${index}?`, problem: PROBLEMS[index % 3] },
      await tokenOf(username),
    );
  return { course: id, teacher, assistant, student, students, assignments, ask };
}

/** A sheet each week, the last still open. Every fourth is a project for teams that is reviewed, and one is an exam. */
function settingsOf(week: number, sections: string[]): object {
  const opensAt = (week - WEEKS + 0.5) * 7 * DAY;
  const problems = PROBLEMS.slice(3 * week, 3 * week + 3).map((problem) => ({ problem }));
  const usual = {
    problems,
    opensAt: fromNow(opensAt),
    closesAt: fromNow(opensAt + 6 * DAY),
    timeZone: "Europe/Lisbon",
    scale: 20,
  };
  const schedules = sections.map((section, index) => ({
    section,
    closesAt: fromNow(opensAt + (6 + (index % 2)) * DAY),
    room: `Lab ${index + 1}`,
  }));
  if (week === 5) return { ...usual, title: "Mid-term exam", exam: true, weight: 6, schedules };
  const late = { daily: "10%", cutoff: "2d" };
  if (week % 4 === 2)
    return { ...usual, title: `Project ${(week + 2) / 4}`, weight: 4, teamSize: 2, review: { weight: 30 }, late };
  return { ...usual, title: `Sheet ${week + 1}`, ranking: "ioi", schedules, late };
}

/** These are really judged. All other submissions are copies of them. */
async function judgedModels(db: Db, submit) {
  const ids = [];
  for (const body of BODIES)
    ids.push((await submit({ problem: PROBLEMS[0], filename: "a.py", source: `def double(n):\n    ${body}\n` })).id);
  while (await db.selectFrom("jobs").select("id").where("finishedAt", "is", null).executeTakeFirst()) await delay(100);
  const judged = await db.selectFrom("submissions").selectAll().where("id", "in", ids).execute();
  return ids.map((id) => judged.find((one) => one.id === id));
}

/** Each student tries each problem up to eight times, and two in three get it right in the end. A few are late. */
async function handIn(db: Db, courseId: string, assignment, students, models): Promise<void> {
  const job = await db.selectFrom("jobs").selectAll().where("id", "=", models[0].jobId).executeTakeFirstOrThrow();
  const versions = new Map(
    (await db.selectFrom("problems").selectAll().execute()).map(({ id, version }) => [id, version]),
  );
  const members = await db.selectFrom("teamMembers").selectAll().where("assignmentId", "=", assignment.id).execute();
  const teams = new Map(members.map(({ userId, teamId }) => [userId, teamId]));
  const opensAt = Date.parse(assignment.opensAt);
  const span = Math.min(Date.now() - opensAt, (assignment.late ? 7.5 : 6) * DAY);
  const rows = students.flatMap(({ id: userId }, place) =>
    assignment.problems.flatMap(({ problem }, column) => {
      const mix = place * 7 + column * 5 + Math.floor(opensAt / DAY);
      const tries = mix % 9;
      return Array.from({ length: tries }, (_, attempt) => {
        const model = models[attempt === tries - 1 && mix % 4 > 0 ? 0 : 1 + ((mix + attempt) % 3)];
        const receivedAt = new Date(opensAt + (span * (((mix * 37) % 90) + attempt)) / 100).toISOString();
        const result = JSON.stringify({ ...JSON.parse(model.result), problem });
        const whose = { courseId, userId, teamId: teams.get(userId) ?? null, assignmentId: assignment.id };
        return {
          ...model,
          ...whose,
          id: randomUUID(),
          jobId: randomUUID(),
          source: Buffer.from(model.source),
          problem,
          version: versions.get(problem),
          receivedAt,
          result,
        };
      });
    }),
  );
  for (let start = 0; start < rows.length; start += AT_A_TIME) {
    const some = rows.slice(start, start + AT_A_TIME);
    await db.insertInto("submissions").values(some).execute();
    const jobs = some.map(({ id, jobId, userId }) => ({
      ...job,
      id: jobId,
      submissionId: id,
      owner: userId,
      source: Buffer.alloc(0),
    }));
    await db.insertInto("jobs").values(jobs).execute();
  }
}

/** The earlier projects are reviewed and released. Of the last, half is done. */
async function review(db: Db, path: string, ask, grader: string, week: number): Promise<void> {
  const items = [];
  for (const [text, points] of [
    ["Unclear names", -10],
    ["Repeated code", -15],
    ["No comments", -5],
  ])
    items.push((await ask("POST", `${path}/rubric`, { text, points })).id);
  const isLast = week + 4 >= WEEKS;
  const tasks = (await ask("GET", `${path}/reviews`)).filter((_, index) => !isLast || index % 2 === 0);
  const { id: authorId } = await findUser(db, grader);
  const at = fromNow(0);
  const reviewed = {
    assignmentId: path.split("/").at(-1),
    done: 1,
    adjustment: 0,
    summary: "",
    graderId: authorId,
    changedAt: at,
  };
  const ids = tasks.map(({ submission }) => submission);
  await db
    .insertInto("reviews")
    .values(ids.map((submissionId) => ({ ...reviewed, submissionId })))
    .execute();
  await db
    .insertInto("reviewItems")
    .values(ids.map((submissionId, index) => ({ submissionId, itemId: items[index % 3] })))
    .execute();
  const comments = ids.map((submissionId, index) => ({
    id: randomUUID(),
    submissionId,
    line: 2,
    text: `Sample comment ${index % 40}`,
    authorId,
    at,
  }));
  await db.insertInto("reviewComments").values(comments).execute();
  if (!isLast) await ask("PATCH", `${path}/reviews`, { released: true });
}
