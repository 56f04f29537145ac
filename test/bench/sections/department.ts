// How long every page takes in each role, in the largest of a department's three courses.
import { openDatabase } from "../../../grader/service/storage/database.ts";
import { PAGE_ROUTES } from "../../../grader/web/routes.ts";
import { query } from "../../support/cluster.ts";
import { PROBLEMS, seedDepartment } from "../department-seed.ts";
import type { Figure } from "../figure.ts";
import { doublingProblems, onBothDatabases, percentile, serve, timed } from "../server.ts";
import { folderWith } from "../work.ts";

const ROLES = ["student", "assistant", "teacher", "admin"];
const REPEATS = 5;

export const department = (): Promise<Figure[]> => onBothDatabases(measure);

async function measure(engine: string, database: string | undefined): Promise<Figure[]> {
  const data = folderWith();
  const db = await openDatabase({ data, database });
  const flags = ["--data", data, "--problems", doublingProblems(PROBLEMS), "--port", "0"];
  const { url, stop } = await serve([...flags, ...(database ? ["--database", database] : [])]);
  try {
    const seeded = await seedDepartment(db, url);
    if (database) await query(database, "analyze");
    const { count } = await db
      .selectFrom("submissions")
      .select(({ fn }) => fn.countAll().as("count"))
      .executeTakeFirstOrThrow();
    const paths = await pagePaths(seeded);
    const figures = [];
    for (const role of ROLES)
      figures.push(
        figureOf(`${engine}: the slowest page, as ${role}`, await timesOf(url, paths, seeded[role]), Number(count)),
      );
    return figures;
  } finally {
    await Promise.all([stop(), db.destroy()]);
  }
}

/** The median of a few requests for each page that this user may open, the slowest first. */
export async function timesOf(url: string, paths: string[], token: string) {
  const pages = [];
  for (const path of paths) {
    const times = [];
    for (let count = 0; count < REPEATS; count++) {
      const { status, ms, body } = await timed(url + path, token);
      if (status >= 500) throw new Error(`${path} answered ${status}: ${body.slice(0, 300)}`);
      if (status === 200) times.push(ms);
    }
    if (times.length > 0) pages.push({ path, ms: percentile(times, 50), first: times[0] });
  }
  return pages.sort((one, other) => other.ms - one.ms);
}

function figureOf(name: string, pages, submissions: number): Figure {
  const [{ path, ms }] = pages;
  const from = {
    submissions,
    pages: pages.length,
    "median page ms": pages[pages.length >> 1].ms,
    [`${path.replace(/[\da-f-]{36}/g, "ID")} ms`]: ms,
  };
  return { name, value: ms, unit: "ms", atMost: 200, from };
}

/** Every page in the table of routes, so that a new one is measured too. An assignment's are asked of one of each kind. */
export async function pagePaths({ course, student, students, assignments, ask }): Promise<string[]> {
  const kinds = [assignments[5], assignments.at(-2), assignments.at(-1)].map(({ id }) => id);
  const own = await ask("GET", `/submissions?assignment=${assignments[2].id}`, undefined, student);
  const failing = (await ask("GET", `/assignments/${kinds[1]}/reviews?section=PL1`)).find(({ judged }) => judged < 100);
  await ask("POST", "/own-problems", { id: "written" });
  const ids = {
    ...{ assignments: kinds, rankings: kinds, teams: kinds, submissions: [own[0].id], reviews: [failing.submission] },
    ...{ users: [students[0].id], gradebook: [students[0].id], problems: [PROBLEMS.at(-1), "written"] },
  };
  const routes = PAGE_ROUTES.filter(
    ({ path, outsideCourses }) =>
      (outsideCourses || path.includes(":course")) && !/\/why$|\/(runs|launches|sign-in)\//.test(path),
  );
  const paths = routes.flatMap(({ path }) => {
    const inCourse = path.replace(":course", course);
    const kind = /(\w+)\/:id/.exec(inCourse)?.[1];
    return kind ? ids[kind].map((id) => inCourse.replace(":id", id)) : inCourse;
  });
  const filtered = [
    "section=PL3",
    `assignment=${assignments[0].id}`,
    `username=${students[0].username}`,
    "verdict=time-limit-exceeded",
    "section=PL3&verdict=accepted",
    `problem=${PROBLEMS[0]}&section=PL3`,
  ];
  return [
    ...paths,
    ...filtered.map((filter) => `/courses/${course}/manage/submissions?${filter}`),
    "/admin/people?search=sample",
  ];
}
