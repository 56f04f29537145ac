import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { setTimeout as delay } from "node:timers/promises";
import { issueToken } from "../../../grader/service/accounts/tokens.ts";
import { addUser } from "../../../grader/service/accounts/users.ts";
import { openDatabase } from "../../../grader/service/storage/database.ts";
import { fromNow } from "../../../grader/service/storage/tables.ts";
import type { Figure } from "../figure.ts";
import { percentile, serve, timed } from "../server.ts";
import { folderWith, STONES, stonesProblems } from "../work.ts";

const STUDENTS = 300;
const RUSH_MS = 10_000;
/** The last student presses the button this long before the deadline. */
const MARGIN_MS = 500;
const BROWSE_MS = 100;
const PATIENCE_MS = 600_000;

interface Served {
  url: string;
  pid: number;
  /** Tokens. */
  teacher: string;
  students: string[];
  /** How many submissions have been accepted in the contest. */
  counted(): Promise<number>;
}

export async function deadline(): Promise<Figure[]> {
  const data = folderWith();
  const db = await openDatabase({ data });
  const [teacher, ...students] = await db.transaction().execute(async (tx) => {
    const tokens = [];
    for (let index = 0; index <= STUDENTS; index++) {
      const { id } = await addUser(tx, { username: `sample-${index}`, role: index ? "student" : "instructor" });
      tokens.push((await issueToken(tx, "api", id)).token);
    }
    return tokens;
  });
  const { url, pid, stop } = await serve(["--data", data, "--problems", stonesProblems(), "--port", "0"]);
  try {
    const accepted = db.selectFrom("submissions").select("id").where("verdict", "=", "accepted");
    const counted = async () => (await accepted.where("assignmentId", "is not", null).execute()).length;
    return await rush({ url, pid, teacher, students, counted });
  } finally {
    await Promise.all([stop(), db.destroy()]);
  }
}

async function rush({ url, pid, teacher, students, counted }: Served): Promise<Figure[]> {
  const [pages, acknowledgements] = [[], []];
  const open = async (token: string, path: string): Promise<string> => {
    const { status, body, ms } = await timed(url + path, token);
    if (status !== 200) throw new Error(`${path} answered ${status}.`);
    pages.push(ms);
    return body;
  };
  await timed(`${url}/problems/${STONES}`, teacher);
  const cpuBefore = cpuMs(pid);
  const closesAt = fromNow(RUSH_MS + 1000);
  const settings = { title: "Rush", problems: [{ problem: STONES }], timeZone: "UTC", ranking: "icpc" };
  const made = await timed(`${url}/api/v1/assignments`, teacher, { ...settings, opensAt: fromNow(-60_000), closesAt });
  const contest = JSON.parse(made.body).id;
  const source = readFileSync("test/bench/stones.py", "utf8");
  const isPatient = (): boolean => Date.now() < Date.parse(closesAt) + PATIENCE_MS;

  // Each student submits, and then asks for the verdict as often as its page tells a browser to.
  const waiting = students.map(async (token, index) => {
    await delay(Date.parse(closesAt) - RUSH_MS + (index * (RUSH_MS - MARGIN_MS)) / STUDENTS - Date.now());
    const work = { problem: STONES, filename: "a.py", source: source.replaceAll("count", `count${index}`) };
    const { status, body, ms } = await timed(`${url}/api/v1/submissions`, token, work);
    acknowledgements.push(ms);
    while (status === 202 && isPatient()) {
      const seconds = /data-refresh="([\d.]+)"/.exec(await open(token, `/submissions/${JSON.parse(body).id}`))?.[1];
      if (!seconds) break;
      await delay(Number(seconds) * 1000);
    }
  });
  let isDrained = false;
  const drained = Promise.all(waiting).finally(() => (isDrained = true));
  // Meanwhile other pages are asked for at a steady rate, whether or not the earlier ones have come.
  const paths = ["/", `/problems/${STONES}`, "/submissions", `/rankings/${contest}`, "/questions"];
  const browsing = [drained];
  for (let turn = 0; !isDrained; turn++) {
    const isTeacher = turn % 50 === 49;
    const path = isTeacher ? `/manage/assignments/${contest}` : paths[turn % paths.length];
    browsing.push(open(isTeacher ? teacher : students[turn % STUDENTS], path));
    await Promise.race([browsing.at(-1).then(() => drained), delay(BROWSE_MS)]);
  }
  await Promise.all(browsing);
  const drainSeconds = (Date.now() - Date.parse(closesAt)) / 1000;
  const from = { pages: pages.length, "median ms": percentile(pages, 50), load: loadavg()[0] };
  return [
    { name: `lost or refused, of ${STUDENTS}`, value: STUDENTS - (await counted()), unit: "submissions", atMost: 0 },
    { name: "a page, 95th percentile", value: percentile(pages, 95), unit: "ms", atMost: 200, from },
    { name: "an acknowledgement, 95th percentile", value: percentile(acknowledgements, 95), unit: "ms" },
    { name: "the server's CPU for a request", value: (cpuMs(pid) - cpuBefore) / (pages.length + STUDENTS), unit: "ms" },
    { name: "the last verdict, after the deadline", value: drainSeconds, unit: "s" },
  ];
}

function cpuMs(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ");
  return (Number(fields[11]) + Number(fields[12])) * 10;
}
