import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createAdaptorServer } from "@hono/node-server";
import { keepPlatformsInStep } from "../service/lti/upkeep.ts";
import { Holdings } from "../service/problems/holdings.ts";
import { Publisher } from "../service/problems/publisher.ts";
import { repeat } from "../service/repeat.ts";
import type { Service } from "../service/service.ts";
import { tidy } from "../service/tidy.ts";
import { createApp } from "./app.ts";
import { noteConnection } from "./request-turns.ts";
import type { Site } from "./route.ts";
import { StaffReads } from "./staff-reads.ts";

export interface ServerOptions {
  problems: string;
  host: string;
  port: number;
  /** Where users reach it, if not at its own host and port. */
  url?: string;
  proxies?: number;
}

export interface RunningServer {
  url: string;
  port: number;
  /** Takes no more requests, and waits for those under way. */
  close(): Promise<void>;
}

const LOOK_MS = 1000;
const TIDY_MS = 3_600_000;
const REQUEST_MS = 120_000;
const KEEP_ALIVE_MS = 75_000;
const DRAIN_MS = 10_000;

/** It listens only once the problems are in service. */
export async function startServer(service: Service, options: ServerOptions): Promise<RunningServer> {
  const { db, engine, versions, judge, log } = service;
  const { problems, host, proxies = 0 } = options;
  await judge.refuseIfReadable(problems);
  const holdings = new Holdings(db, engine, problems);
  const publisher = new Publisher(db, versions, judge, problems, holdings, log);
  await publisher.look();
  await publisher.withdrawMissing();
  const tidyUp = (): Promise<void> => holdings.settle().then(() => tidy(db));
  await tidyUp();
  let url = "";
  const site: Site = { service, url: () => url, proxies, readForStaff: (context) => staffReads.answer(context) };
  const staffReads = new StaffReads(site);
  const server = createAdaptorServer({ fetch: createApp(site).fetch }) as Server;
  server.on("connection", noteConnection);
  server.requestTimeout = REQUEST_MS;
  // Idle connections are kept for longer than a proxy keeps them, or a submission could be sent down one that is just
  // closing.
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  await once(server.listen({ host, port: options.port, backlog: 4096 }), "listening");
  const { port } = server.address() as AddressInfo;
  url = options.url?.replace(/\/+$/, "") ?? `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
  const complain = (error: unknown): void => log("error", "upkeep", { error });
  const upkeep = [
    repeat(LOOK_MS, () => publisher.look(), complain),
    repeat(TIDY_MS, tidyUp, complain),
    keepPlatformsInStep(db, complain),
  ];
  const close = async (): Promise<void> => {
    // Each answer now closes its connection, which would otherwise go on bringing requests and be cut in the middle of
    // one.
    server.prependListener("request", (_, response) => response.setHeader("Connection", "close"));
    const closingIdle = setInterval(() => server.closeIdleConnections(), 100);
    const impatience = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
    await Promise.all([new Promise((resolve) => server.close(resolve)), ...upkeep.map((stop) => stop())]);
    clearTimeout(impatience);
    clearInterval(closingIdle);
    await staffReads.close();
  };
  return { url, port, close };
}
