import { availableParallelism } from "node:os";
import { UsageError } from "../messages/errors.ts";
import type { Lang } from "../messages/lang.ts";
import { serving } from "../messages/serving.ts";
import { setupToken } from "../service/accounts/links.ts";
import { Worker } from "../service/queue/worker.ts";
import { openService, type ServiceOptions } from "../service/service.ts";
import { type ServerOptions, startServer } from "../web/server.ts";
import { keepWorker } from "./keep-worker.ts";
import { print } from "./output.ts";

export interface WorkerOptions extends ServiceOptions {
  jobs?: number;
}

export interface ServeOptions extends WorkerOptions, ServerOptions {
  json?: boolean;
}

export async function runServe(options: ServeOptions, lang: Lang): Promise<void> {
  const { jobs = availableParallelism(), host, port } = options;
  const say = serving[lang];
  const service = await openService(options);
  try {
    const token = await setupToken(service.db);
    const server = await startServer(service, options).catch((error: NodeJS.ErrnoException) => {
      const isAddress = error.syscall === "listen" || error.syscall === "getaddrinfo";
      throw isAddress ? new UsageError(say.cannotListen(`${host}:${port}`, error.code ?? "")) : error;
    });
    const stopped = stopSignal();
    const stopWorker = jobs > 0 ? keepWorker({ ...options, jobs }, service.log) : undefined;
    // In the fragment, which reaches no log.
    const setup = token ? `${server.url}/setup#${token}` : null;
    if (options.json) print(`${JSON.stringify({ url: server.url, port: server.port, setup })}\n`);
    else print(`${say.listening(server.url)}\n${setup ? `\n${say.setup(setup)}\n` : ""}`);
    await stopped;
    service.log("info", "stopping");
    await Promise.all([server.close(), stopWorker?.()]);
  } finally {
    await service.close();
  }
}

export async function runWorker({ jobs = availableParallelism(), ...options }: WorkerOptions): Promise<void> {
  // The channel of the server that started this worker closes when that server is killed.
  process.once("disconnect", () => process.exit(1));
  if (process.send && !process.connected) process.exit(1);
  process.channel?.unref();
  const stopped = stopSignal();
  const { db, versions, judge, queue, log, close } = await openService(options);
  const worker = new Worker(db, versions, judge, log);
  const stop = queue.work(jobs, (id) => worker.run(id));
  log("info", "working", { jobs, pid: process.pid });
  await stopped;
  await stop();
  await close();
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
