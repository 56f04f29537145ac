// A class of 600 comes from a platform, and its marks go back.
import { setTimeout as delay } from "node:timers/promises";
import { issueToken } from "../../../grader/service/accounts/tokens.ts";
import { addUser } from "../../../grader/service/accounts/users.ts";
import { openDatabase } from "../../../grader/service/storage/database.ts";
import { fromNow } from "../../../grader/service/storage/tables.ts";
import { startPlatform } from "../../support/platform.ts";
import type { Figure } from "../figure.ts";
import { doublingProblems, serve, timed } from "../server.ts";
import { folderWith } from "../work.ts";

const STUDENTS = 600;
const MOST_MS = 300_000;

export async function platform(): Promise<Figure[]> {
  const data = folderWith();
  const db = await openDatabase({ data });
  const { url, stop } = await serve(["--data", data, "--problems", doublingProblems(["double"]), "--port", "0"]);
  const moodle = await startPlatform(url, 100);
  try {
    const tokenOf = async (role) =>
      (await issueToken(db, "api", (await addUser(db, { username: role, role })).id)).token;
    const [admin, student] = [await tokenOf("admin"), await tokenOf("student")];
    const make = async (path, body) => JSON.parse((await timed(`${url}/api/v1${path}`, admin, body)).body).id;
    const times = { opensAt: fromNow(-7_200_000), closesAt: fromNow(-3_600_000), timeZone: "UTC" };
    const assignment = await make("/assignments", { title: "Closed", problems: [{ problem: "double" }], ...times });
    const providerId = await make("/providers", moodle.settings);
    for (let count = 0; count < STUDENTS; count++) moodle.person();
    moodle.lineItems = [{ id: `${moodle.url}/items/1`, resourceId: assignment }];
    await timed(`${url}/problems/double`, student);

    const services = { rosterUrl: `${moodle.url}/members`, lineItemsUrl: `${moodle.url}/items`, leftOut: "[]" };
    const context = { id: "1", providerId, courseId: "default", title: "Sample", dueAt: fromNow(0), failures: 0 };
    await db
      .insertInto("ltiContexts")
      .values({ ...context, ...services })
      .execute();
    const pages: number[] = [];
    const secondsUntil = async (isDone: () => unknown): Promise<number> => {
      const began = performance.now();
      while (!(await isDone())) {
        if (performance.now() - began > MOST_MS) throw new Error("the platform was not served");
        pages.push((await timed(`${url}/problems/double`, student)).ms);
        await delay(20);
      }
      return (performance.now() - began) / 1000;
    };
    const roster = await secondsUntil(() => db.selectFrom("ltiLinks").select("id").executeTakeFirst());
    const marks = await secondsUntil(() => moodle.scores.length === STUDENTS);
    return [
      { name: `enrolling ${STUDENTS} new students`, value: roster, unit: "s" },
      { name: "sending their marks", value: marks, unit: "s" },
      { name: "a student's slowest page meanwhile", value: Math.max(...pages), unit: "ms", atMost: 200 },
    ];
  } finally {
    await Promise.all([stop(), moodle.close(), db.destroy()]);
  }
}
