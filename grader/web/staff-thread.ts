// The thread that answers what staff read, with the same routes as the server. See staff-reads.ts.

import { parentPort, type TransferListItem, workerData } from "node:worker_threads";
import type { Log } from "../service/log.ts";
import { openService } from "../service/service.ts";
import { createApp } from "./app.ts";
import type { HandedRequest, HandedResponse, ThreadSettings } from "./staff-reads.ts";

const settings: ThreadSettings = workerData;

/** The server logs each request itself. */
const log: Log = (...line) => line[1] !== "request" && parentPort?.postMessage(line);
const service = await openService({ ...settings.service, log, onlyReads: true });
const app = createApp({ service, url: () => settings.url, proxies: 0 });

async function answer({ url, address, reply, ...sent }: HandedRequest): Promise<void> {
  const connection = { incoming: { socket: { remoteAddress: address } } };
  const response = await app.fetch(new Request(url, sent), connection);
  // A download goes in pieces, as fast as it is taken. Anything else is small enough to go whole.
  const body = (response.headers.has("content-disposition") && response.body) || (await response.arrayBuffer());
  const handed: HandedResponse = { status: response.status, headers: [...response.headers], body };
  reply.postMessage(handed, [body as TransferListItem]);
}

async function stop(): Promise<void> {
  await service.close();
  process.exit();
}

parentPort?.on("message", (request: HandedRequest | null) => void (request ? answer(request) : stop()));
