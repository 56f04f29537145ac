// How long a student waits while staff open every page and export of a course with 100,000 submissions.
import { randomUUID } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { issueToken } from "../../../grader/service/accounts/tokens.ts";
import { addUser } from "../../../grader/service/accounts/users.ts";
import { DOWNLOADS } from "../../../grader/service/downloads/downloads.ts";
import { type Db, openDatabase } from "../../../grader/service/storage/database.ts";
import { fromNow } from "../../../grader/service/storage/tables.ts";
import { API_ROUTES, PAGE_ROUTES } from "../../../grader/web/routes.ts";
import { query } from "../../support/cluster.ts";
import type { Figure } from "../figure.ts";
import { doublingProblems, onBothDatabases, percentile, serve, timed } from "../server.ts";
import { folderWith } from "../work.ts";

const SUBMISSIONS = 100_000;
const STUDENTS = 600;
const ASSIGNMENTS = 10;
const PROBLEMS = Array.from({ length: 3 * ASSIGNMENTS }, (_, index) => `double-${index}`);
const SOURCES = ["return 2 * n", "return n * n", "return abs(2 * n)"].map((line) => `def double(n):\n    ${line}\n`);
/** The section `department` has courses, teams, reviews and problems that are written on the site. A launch needs a platform. */
const NOT_SEEDED =
  /\/why$|\/runs\/|:course|\/(team|teams|rubric|reviews?|launches)\b|(own-problems|manage\/problems)\/:id/;
const AT_A_TIME = 500;

export const staff = (): Promise<Figure[]> => onBothDatabases(measure);

async function measure(engine: string, database: string | undefined): Promise<Figure[]> {
  const data = folderWith();
  const db = await openDatabase({ data, database });
  const flags = ["--data", data, "--problems", doublingProblems(PROBLEMS), "--port", "0"];
  const { url, stop } = await serve([...flags, ...(database ? ["--database", database] : [])]);
  try {
    const course = await seed(db, url);
    if (database) await query(database, "analyze");
    const studentPage = async (): Promise<number> =>
      (await expectDone(`${url}/problems/${PROBLEMS[0]}`, course.student)).ms;
    const idle = [];
    for (let count = 0; count < 200; count++) idle.push(await studentPage());
    const usual = percentile(idle, 50);
    const reads = [];
    for (const path of staffPaths(course))
      reads.push({ path, ...(await whileAsking(studentPage, () => expectDone(url + path, course.teacher))) });
    const links = await whileAsking(studentPage, () => expectDone(`${url}/api/v1/roster/links`, course.teacher, {}));
    reads.push({ path: "/api/v1/roster/links", ...links });
    const worst = (key: "longest" | "ms", some = reads) => some.toSorted((a, b) => b[key] - a[key])[0];
    const named = ({ path }, ms: number) => ({ [`${path.replace(/[\da-f-]{36}/g, "ID")} ms`]: ms });
    const [holding, slowest] = [
      worst("longest"),
      worst(
        "ms",
        reads.filter(({ path }) => !path.startsWith("/api/")),
      ),
    ];
    const from = { reads: reads.length, "usual ms": usual, ...named(holding, holding.ms) };
    return [
      {
        name: `${engine}: a student is held up by at most`,
        value: holding.longest - usual,
        unit: "ms",
        atMost: 100,
        from,
      },
      { name: `${engine}: /manage`, value: reads.findLast(({ path }) => path === "/manage").ms, unit: "ms" },
      { name: `${engine}: the slowest staff page`, value: slowest.ms, unit: "ms", from: named(slowest, slowest.ms) },
    ];
  } finally {
    await Promise.all([stop(), db.destroy()]);
  }
}

async function expectDone(url: string, token: string, json?: object) {
  const answer = await timed(url, token, json);
  if (answer.status >= 300) throw new Error(`${url} answered ${answer.status}: ${answer.body.slice(0, 300)}`);
  return answer;
}

/** A student asks again as soon as they are answered, so that one of their requests meets any pause of the server's. */
async function whileAsking(studentPage: () => Promise<number>, read: () => Promise<{ ms: number }>) {
  let isDone = false;
  const reading = read().finally(() => (isDone = true));
  reading.catch(() => {});
  let longest = 0;
  while (!isDone) longest = Math.max(longest, await studentPage());
  return { longest, ms: (await reading).ms };
}

/** Every route that reads, so that a new one is measured too. `/manage` is there twice, since the first starts a thread. */
export function staffPaths({ assignment, submission, user }): string[] {
  const ids = {
    assignments: assignment,
    rankings: assignment,
    submissions: submission,
    users: user,
    gradebook: user,
    problems: PROBLEMS[0],
  };
  const routes = [...PAGE_ROUTES, ...API_ROUTES.filter(({ method }) => method === "get")];
  const paths = routes
    .filter(({ needs, path }) => !["nothing", "administer"].includes(needs) && !NOT_SEEDED.test(path))
    .map(({ path }) => path.replace(/(\w+)\/:id/, (_, kind) => `${kind}/${ids[kind]}`))
    .flatMap((path) =>
      path.includes(":file") ? Object.keys(DOWNLOADS).map((file) => path.replace(":file", file)) : path,
    );
  return ["/manage", "/manage/submissions?verdict=time-limit-exceeded", ...paths];
}

/** Three submissions are really judged, and then copied. Half of the copies go to the first assignment. */
async function seed(db: Db, url: string) {
  const users = await db.transaction().execute(async (tx) => {
    const added = [];
    for (let index = 0; index <= STUDENTS; index++)
      added.push(await addUser(tx, { username: `sample-${index}`, role: index ? "student" : "instructor" }));
    return added;
  });
  const [teacher, student] = await Promise.all(
    users.slice(0, 2).map(async ({ id }) => (await issueToken(db, "api", id)).token),
  );
  const assignments = [];
  for (let index = 0; index < ASSIGNMENTS; index++) {
    const problems = PROBLEMS.slice(3 * index, 3 * index + 3).map((problem) => ({ problem }));
    const times = { opensAt: fromNow(-2 * SUBMISSIONS * 1000), closesAt: fromNow(86_400_000), timeZone: "UTC" };
    const settings = { title: `Sheet ${index}`, problems, ranking: "ioi", exam: index === 0, ...times };
    assignments.push(JSON.parse((await expectDone(`${url}/api/v1/assignments`, teacher, settings)).body).id);
  }
  for (const source of SOURCES)
    await expectDone(`${url}/api/v1/submissions`, student, { problem: PROBLEMS[0], filename: "a.py", source });
  while (await db.selectFrom("jobs").select("id").where("finishedAt", "is", null).executeTakeFirst()) await delay(100);
  const judged = await db.selectFrom("submissions").selectAll().execute();
  const job = await db.selectFrom("jobs").selectAll().executeTakeFirstOrThrow();
  for (let first = 0; first < SUBMISSIONS; first += AT_A_TIME) {
    const rows = Array.from({ length: AT_A_TIME }, (_, offset) => {
      const index = first + offset;
      const round = Math.floor(index / STUDENTS);
      const sheet = round % 2 ? 1 + (Math.floor(round / 2) % (ASSIGNMENTS - 1)) : 0;
      const model = judged[(index + Math.floor(index / 7)) % judged.length];
      const place = { assignmentId: assignments[sheet], problem: PROBLEMS[3 * sheet + (Math.floor(round / 18) % 3)] };
      const own = { id: randomUUID(), jobId: randomUUID(), userId: users[1 + (index % STUDENTS)].id };
      const source = Buffer.from(`${Buffer.from(model.source)}# ${index}\n`);
      return { ...model, ...place, ...own, source, receivedAt: fromNow((index - SUBMISSIONS) * 1000) };
    });
    const jobs = rows.map(({ id, jobId, userId }) => ({
      ...job,
      id: jobId,
      submissionId: id,
      owner: userId,
      source: Buffer.alloc(0),
    }));
    await db.insertInto("submissions").values(rows).execute();
    await db.insertInto("jobs").values(jobs).execute();
  }
  return { teacher, student, assignment: assignments[0], submission: judged[0].id, user: users[1].id };
}
