import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { UsageError } from "../messages/errors.ts";
import type { Lang } from "../messages/lang.ts";
import { serving } from "../messages/serving.ts";
import { unsearchedError } from "../problem/find.ts";
import { setupToken } from "../service/accounts/links.ts";
import type { JudgingStats } from "../service/metrics.ts";
import { folderProblems } from "../service/problems/offered.ts";
import { Worker } from "../service/queue/worker.ts";
import { openService, type Service, type ServiceOptions } from "../service/service.ts";
import { DATABASE_FILE } from "../service/storage/database.ts";
import { startMonitor } from "../web/monitor.ts";
import { type ServerOptions, startServer } from "../web/server.ts";
import { keepWorker } from "./keep-worker.ts";
import { print } from "./output.ts";

export interface WorkerOptions extends ServiceOptions {
  jobs?: number;
  metricsPort?: number;
  metricsHost: string;
}

export interface ServeOptions extends Omit<WorkerOptions, "problems">, ServerOptions {
  json?: boolean;
}

export async function runServe(options: ServeOptions, lang: Lang): Promise<void> {
  const { jobs = availableParallelism(), host, port } = options;
  const say = serving[lang];
  await withService(options, lang, async (service) => {
    const token = await setupToken(service.db);
    const server = await startServer(service, options).catch(
      unlistenable((code) => say.cannotListen(`${host}:${port}`, code)),
    );
    const stopped = stopSignal();
    const stopWorker = jobs > 0 ? keepWorker({ ...options, jobs }, service) : undefined;
    // The token goes in the URL's fragment, which reaches no log.
    const setup = token ? `${server.url}/setup#${token}` : null;
    if (options.json) print(`${JSON.stringify({ url: server.url, port: server.port, setup })}\n`);
    else print(`${say.listening(server.url)}\n${setup ? `\n${say.setup(setup)}\n` : ""}`);
    // The notice goes by all the problems in service, because one of several servers may have none of its own.
    if (!options.json && (await folderProblems(service.db)).length === 0)
      print(`\n${unsearchedError(options.problems)?.in(lang) ?? say.noProblems(options.problems)}\n`);
    await stopped;
    service.log("info", "stopping");
    await Promise.all([server.close(), stopWorker?.()]);
  });
}

export async function runWorker(
  { jobs = availableParallelism(), ...options }: WorkerOptions,
  lang: Lang,
): Promise<void> {
  // A worker ends with the server that started it, whose channel closes even when that server is killed.
  process.once("disconnect", () => process.exit(1));
  if (process.send && !process.connected) process.exit(1);
  process.channel?.unref();
  const stopped = stopSignal();
  // A folder with no database is accepted, though it may be mistyped, because a worker may start before its server.
  const isNew = options.database === undefined && !existsSync(join(options.data, DATABASE_FILE));
  await withService(options, lang, async ({ db, versions, judge, queue, log, metrics }) => {
    // A server's own worker has its figures shown by that server.
    const onJudged = (judging: JudgingStats): unknown =>
      process.send ? process.send(judging) : metrics.judged(judging);
    const worker = new Worker(db, versions, judge, log, onJudged, jobs);
    const stop = queue.work(jobs, (id) => worker.run(id));
    if (isNew) log("warn", "new-database", { message: serving[lang].newDatabase(options.data) });
    log("info", "working", { jobs, pid: process.pid });
    await stopped;
    log("info", "stopping", { pid: process.pid });
    await stop();
  });
}

async function withService(
  options: WorkerOptions,
  lang: Lang,
  task: (service: Service) => Promise<void>,
): Promise<void> {
  const { metricsHost: host, metricsPort: port } = options;
  const service = await openService(options);
  let stopMonitor: (() => void) | undefined;
  try {
    const refuse = unlistenable((code) => serving[lang].cannotMonitor(`${host}:${port}`, code));
    if (port !== undefined) stopMonitor = await startMonitor(service, host, port).catch(refuse);
    await task(service);
  } finally {
    stopMonitor?.();
    await service.close();
  }
}

function unlistenable(words: (code: string) => string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    const isAddress = error.syscall === "listen" || error.syscall === "getaddrinfo";
    throw isAddress ? new UsageError(words(error.code ?? "")) : error;
  };
}

/** A second signal ends the process at once. */
function stopSignal(): Promise<void> {
  const signals = ["SIGINT", "SIGTERM"];
  return new Promise((resolve) => {
    const stop = (): void => {
      for (const signal of signals) process.off(signal, stop);
      resolve();
    };
    for (const signal of signals) process.on(signal, stop);
  });
}
