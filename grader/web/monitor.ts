import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createAdaptorServer } from "@hono/node-server";
import { Hono } from "hono";
import type { Service } from "../service/service.ts";
import { ping } from "../service/storage/database.ts";

/** Health and metrics, on a port of their own, which no student is given. What it returns closes that port. */
export async function startMonitor({ db, metrics, log }: Service, host: string, port: number): Promise<() => void> {
  const app = new Hono();
  app.get("/healthz", (context) => ping(db).then(() => context.json({ status: "ok" })));
  app.get("/metrics", async (context) =>
    context.body(await metrics.text(), 200, { "Content-Type": metrics.contentType }),
  );
  app.onError((_, context) => context.json({ status: "unavailable" }, 503));
  const server = createAdaptorServer({ fetch: app.fetch }) as Server;
  await once(server.listen({ host, port }), "listening");
  log("info", "monitoring", { host, port: (server.address() as AddressInfo).port });
  return () => server.close().closeAllConnections();
}
