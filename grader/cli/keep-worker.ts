import { type ChildProcess, fork } from "node:child_process";
import { constants, getPriority, setPriority } from "node:os";
import { setSessionNiceness } from "../sandbox/priority.ts";
import type { JudgingStats } from "../service/metrics.ts";
import type { Service, ServiceOptions } from "../service/service.ts";
import { installed } from "../support/install.ts";

const RESTART_MS = 1000;

/**
 * Keeps a `juiz worker` running beside a server, at a lower priority, so that judging never holds up a page. What it
 * returns lets the worker finish its jobs and end.
 */
export function keepWorker(
  { data, database, sandbox, jobs }: ServiceOptions & { jobs: number },
  { log, metrics }: Service,
): () => Promise<void> {
  const args = ["worker", "--data", data, "--jobs", String(jobs), ...(sandbox === false ? ["--no-sandbox"] : [])];
  // The database's URL goes in the environment, because any user of the machine can read a process's arguments.
  const env = { ...process.env, JUIZ_DATABASE: database };
  let child: ChildProcess;
  let ended: Promise<void>;
  let restart: NodeJS.Timeout | undefined;
  let isStopping = false;
  const start = (): void => {
    // Detached, or Ctrl-C and the server's own signal would count as two.
    child = fork(installed("dist/juiz.js"), args, {
      env,
      detached: true,
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    child.on("message", (judging: JudgingStats) => metrics.judged(judging));
    child.on("error", (error) => log("error", "worker", { error }));
    const niceness = Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL);
    if (child.pid) setPriority(child.pid, niceness);
    setSessionNiceness(child, niceness);
    ended = new Promise((resolve) => {
      child.once("close", (status, signal) => {
        resolve();
        if (isStopping) return;
        log("error", "worker-ended", { status, signal });
        restart = setTimeout(start, RESTART_MS);
      });
    });
  };
  start();
  return () => {
    isStopping = true;
    clearTimeout(restart);
    child.kill("SIGTERM");
    return ended;
  };
}
