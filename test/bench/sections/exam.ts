// An exam under lockdown, on PostgreSQL and behind nginx, while the server is killed and started again.
import { setTimeout as delay } from "node:timers/promises";
import { hashPassword } from "../../../grader/service/accounts/passwords.ts";
import { addUser } from "../../../grader/service/accounts/users.ts";
import { createAssignment } from "../../../grader/service/assignments/edit.ts";
import { actorIn } from "../../../grader/service/courses/permissions.ts";
import { type Db, openPostgres } from "../../../grader/service/storage/database.ts";
import { fromNow } from "../../../grader/service/storage/tables.ts";
import { freePort, startCluster } from "../../support/cluster.ts";
import { until } from "../../support/fleet.ts";
import { Examinee } from "../examinee.ts";
import type { Figure } from "../figure.ts";
import { startProxy } from "../proxy.ts";
import { doublingProblems, percentile, serve } from "../server.ts";
import { folderWith } from "../work.ts";

const STUDENTS = 200;
const SITTING_MS = 180_000;
const KILLS = 4;
export const PASSWORD = "a sample password";
/** Each student uses every attempt, so one that was counted twice would have a later submission refused. */
export const EXAM = { id: "exam", password: "room", problems: ["first", "second", "third"], attempts: 2 };

export async function examSite() {
  const cluster = await startCluster();
  const db = await openPostgres(cluster.url);
  const port = await freePort();
  const proxy = await startProxy(port);
  const folders = ["--data", folderWith(), "--problems", doublingProblems(EXAM.problems)];
  const flags = [...folders, "--database", cluster.url, "--port", `${port}`, "--url", proxy.url, "--proxies", "1"];
  let server = await serve(flags);
  const { id, password, problems, attempts } = EXAM;
  const times = { opensAt: fromNow(0), closesAt: fromNow(3_600_000), timeZone: "UTC", minutes: 30 };
  const rules = {
    exam: true,
    lockdown: true,
    password,
    maxAttempts: attempts,
    counts: "best",
    addresses: ["127.0.0.0/8"],
  };
  const rest = { title: "Rehearsal", ranking: "none", freezesAt: null, scale: 20 };
  await createAssignment(
    db,
    await actorIn(db, await addUser(db, { username: "sample-teacher", role: "instructor" }), "default"),
    { problems: problems.map((problem) => ({ problem, weight: 1 })), ...times, ...rules, ...rest },
    id,
  );
  const restart = async (downMs: number): Promise<void> => {
    await server.stop("SIGKILL");
    await delay(downMs);
    server = await serve(flags);
  };
  const close = async (): Promise<void> => {
    await Promise.all([server.stop(), proxy.stop(), db.destroy()]);
    await cluster.remove();
  };
  return { db, proxy, restart, close };
}

export async function exam(): Promise<Figure[]> {
  const { db, proxy, restart, close } = await examSite();
  try {
    const passwordHash = await hashPassword(PASSWORD);
    const students = Array.from(
      { length: STUDENTS },
      (_, index) => new Examinee(`sample-${index}`, proxy, `127.0.1.${index + 1}`),
    );
    for (const { username } of students) await addUser(db, { username, role: "student", passwordHash });
    await Promise.all(students.map((student) => student.signIn(PASSWORD)));
    for (const { times } of students) times.length = 0;
    const killing = async (): Promise<void> => {
      for (let kill = 0; kill < KILLS; kill++) await delay(SITTING_MS / (KILLS + 2)).then(() => restart(3000));
    };
    const sitting = students.map((student) => delay(Math.random() * 10_000).then(() => student.sit(EXAM, SITTING_MS)));
    await Promise.all([killing(), ...sitting]);
    const waiting = db.selectFrom("submissions").select("id").where("verdict", "is", null);
    await until("the verdicts", async () => !(await waiting.executeTakeFirst()), 900_000);
    return await figuresOf(db, students);
  } finally {
    await close();
  }
}

async function figuresOf(db: Db, students: Examinee[]): Promise<Figure[]> {
  const stored = await db.selectFrom("submissions").select(["source", "verdict", "assignmentId", "address"]).execute();
  const meant = students.flatMap(({ submitted }) => submitted);
  const counted = stored.filter(({ verdict, assignmentId }) => verdict === "accepted" && assignmentId === EXAM.id);
  const sources = new Set(counted.map(({ source }) => Buffer.from(source).toString()));
  const drafts = (await db.selectFrom("drafts").select("files").execute()).map(
    ({ files }) => JSON.parse(files)[0].source,
  );
  const typed = students.flatMap((student) => [...student.typed.values()]);
  const times = students.flatMap((student) => student.times);
  const from = { kills: KILLS, "sent again": students.reduce((sum, { sentAgain }) => sum + sentAgain, 0) };
  const none = (name: string, value: number, unit: string): Figure => ({ name, value, unit, atMost: 0 });
  return [
    {
      ...none(
        `lost or not accepted, of ${meant.length}`,
        meant.filter((one) => !sources.has(one)).length,
        "submissions",
      ),
      from,
    },
    none(
      "stored twice",
      stored.length - new Set(stored.map(({ source }) => Buffer.from(source).toString())).size,
      "submissions",
    ),
    none(`lost or out of date, of ${typed.length}`, typed.filter((one) => !drafts.includes(one)).length, "drafts"),
    none("stored twice", Math.max(0, drafts.length - typed.length), "drafts"),
    {
      name: "recorded",
      value: new Set(stored.map(({ address }) => address)).size,
      unit: "addresses",
      atLeast: STUDENTS,
    },
    {
      name: "a request, 95th percentile",
      value: percentile(times, 95),
      unit: "ms",
      from: { requests: times.length, "median ms": percentile(times, 50) },
    },
  ];
}
