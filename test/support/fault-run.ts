// Submissions keep coming to two servers while a worker is killed, another is cut off, a server is killed and
// PostgreSQL crashes. They come faster than they are judged, so that a job which is taken up again has a queue to pass.
import { setTimeout as delay } from "node:timers/promises";
import { type Db, openPostgres } from "../../grader/service/storage/database.ts";
import { startCluster } from "./cluster.ts";
import { newFleet, post, studentTokens, until } from "./fleet.ts";
import { startRelay } from "./relay.ts";

const PAUSE_MS = 20;
const SPARSE_MS = 5000;
const DOWN_MS = 2000;
const PATIENCE_MS = 900_000;

export async function faultRun(count, flags = []) {
  const cluster = await startCluster();
  const fleet = newFleet(cluster.url, flags);
  const relay = await startRelay(cluster.port);
  let db: Db | undefined;
  try {
    // The processes start all at once, so that they race to set up the empty database.
    const [first, second, doomed, remote] = await Promise.all([
      fleet.server(),
      fleet.server(),
      fleet.worker(),
      fleet.worker(undefined, cluster.url.replace(`:${cluster.port}/`, `:${relay.port}/`)),
      fleet.worker(),
    ]);
    db = await openPostgres(cluster.url);
    const servers = [first, second];
    const expected = new Map();
    const statuses = new Set();
    const tokens = await studentTokens(db, Math.ceil(count / 10));
    const send = async (more) => {
      const upTo = expected.size + more;
      for (let turn = 0; expected.size < upTo; turn++, await delay(PAUSE_MS)) {
        const isRight = expected.size % 3 > 0;
        const source = `import time\ntime.sleep(0.02)\ndef double(n):\n    return ${isRight ? "2 * n" : "2"}\n`;
        const { status, id } = await post(servers[turn % 2], tokens[expected.size % tokens.length], source);
        statuses.add(status);
        if (status === 202) expected.set(id, isRight ? "accepted" : "wrong-answer");
        else if (turn > count + 3000) throw new Error(`The servers keep answering ${status}.`);
      }
    };
    const during = async (fault) => (await Promise.all([fault(), send(count * 0.2)]))[0];
    // The other workers may take all of a phase's jobs, so a few more come now and then until this one has started one.
    const striking = async (worker, strike) => {
      const struck = midJob(worker, strike);
      await send(count * 0.2);
      while (!(await Promise.race([struck, delay(SPARSE_MS)]))) await send(3);
      return struck;
    };

    await send(count * 0.1);
    const killed = await striking(doomed, () => doomed.child.kill("SIGKILL"));
    const cut = await striking(remote, relay.cut);
    await during(async () => {
      await delay(10);
      first.child.kill("SIGKILL");
    });
    await during(async () => {
      await cluster.crash();
      await delay(DOWN_MS);
      await cluster.start();
    });
    await send(count * 0.1);

    const events = () => fleet.members.flatMap((member) => member.events);
    const again = ({ job }) =>
      until("a job to be taken up", () => events().find((one) => one.job === job && one.attempts > 1));
    const secondsTo = async (fault) => (Date.parse((await again(fault)).time) - fault.at) / 1000;
    const takenUp = { killed: await secondsTo(killed), cut: await secondsTo(cut) };
    const late = ({ event, job }) => event === "judged" && job === cut.job;
    await until("its result", () => events().some(late));
    relay.mend();
    await remote.said(late);
    const unfinished = db.selectFrom("jobs").select("id").where("finishedAt", "is", null).limit(1);
    await until("the queue to empty", async () => !(await delay(200, unfinished.executeTakeFirst())), PATIENCE_MS);

    const survivors = fleet.members.filter((member) => member !== doomed && member !== first);
    for (const { child } of survivors) child.kill();
    const exits = await Promise.all(survivors.map(async ({ ended }) => (await ended)[0]));
    const rows = await db.selectFrom("submissions").select(["id", "verdict"]).execute();
    const verdicts = new Map(rows.map(({ id, verdict }) => [id, verdict]));
    const kept = events().filter((one) => one.kept);
    return {
      acknowledged: expected.size,
      amiss: [...expected].filter(([id, verdict]) => verdicts.get(id) !== verdict).length,
      keptTwice: kept.length - new Set(kept.map(({ submissionId }) => submissionId)).size,
      lateWasKept: remote.events.find(late).kept,
      mostAttempts: Math.max(...events().map(({ attempts = 0 }) => attempts)),
      statuses: [...statuses].sort(),
      takenUp,
      exits,
      lines: fleet.members.flatMap((member) => member.lines),
    };
  } finally {
    relay.close();
    await Promise.all([fleet.close(), db?.destroy()]);
    await cluster.remove();
  }
}

/** Strikes as a worker starts a job. It is held still meanwhile, so that the job is surely not done. */
async function midJob({ child, events }, strike) {
  for (;;) {
    const seen = events.length;
    const { job } = await until("a job", () => events.slice(seen).find(({ event }) => event === "judging"));
    child.kill("SIGSTOP");
    await delay(50);
    const last = events.findLast((one) => one.job === job);
    const at = Date.now();
    const isEarly = last.event === "judging" && at - Date.parse(last.time) < 200;
    if (isEarly) strike();
    child.kill("SIGCONT");
    if (isEarly) return { job, at };
  }
}
