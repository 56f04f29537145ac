// Hands what staff read to a thread with a database connection of its own. The embedded database stops its thread for as
// long as a query takes, and a report on a large class is much unbroken work on any database.

import { once, setMaxListeners } from "node:events";
import { MessageChannel, type MessagePort, Worker } from "node:worker_threads";
import type { Context } from "hono";
import type { Log } from "../service/log.ts";
import type { ServiceOptions } from "../service/service.ts";
import { installed } from "../support/install.ts";
import type { Site } from "./route.ts";
import { addressOf } from "./session.ts";

export interface ThreadSettings {
  service: Omit<ServiceOptions, "log">;
  url: string;
}

export interface HandedRequest {
  url: string;
  method: string;
  headers: [string, string][];
  body?: string;
  address: string;
  /** It takes one `HandedResponse`. */
  reply: MessagePort;
}

export interface HandedResponse {
  status: number;
  headers: [string, string][];
  body: ArrayBuffer | ReadableStream;
}

interface Running {
  thread: Worker;
  ended: AbortSignal;
}

/** The thread starts at the first read, and again after it has failed. */
export class StaffReads {
  private running?: Running;

  constructor(private readonly site: Site) {}

  async answer(context: Context): Promise<Response> {
    const method = context.req.method === "POST" ? "POST" : "GET";
    const sentBody = method === "POST" ? await context.req.text() : undefined;
    this.running ??= this.start();
    const { thread, ended } = this.running;
    const { port1: answers, port2: reply } = new MessageChannel();
    const { url, headers: sent } = context.req.raw;
    const request: HandedRequest = {
      url,
      method,
      headers: [...sent],
      body: sentBody,
      address: addressOf(context, this.site),
      reply,
    };
    thread.postMessage(request, [reply]);
    try {
      const [{ body, status, headers }] = (await once(answers, "message", { signal: ended })) as [HandedResponse];
      return new Response(body, { status, headers });
    } finally {
      answers.close();
    }
  }

  /** The thread closes its database and its sandbox, and then ends by itself. */
  async close(): Promise<void> {
    if (!this.running) return;
    const { thread, ended } = this.running;
    thread.postMessage(null);
    await once(ended, "abort");
  }

  private start(): Running {
    const { service, url } = this.site;
    const workerData: ThreadSettings = { service: service.options, url: url() };
    const thread = new Worker(installed("dist/staff-thread.js"), { workerData });
    const ending = new AbortController();
    setMaxListeners(0, ending.signal);
    thread.on("message", (line: Parameters<Log>) => service.log(...line));
    thread.on("error", (error) => service.log("error", "staff-thread", { error }));
    thread.on("exit", () => {
      this.running = undefined;
      ending.abort();
    });
    return { thread, ended: ending.signal };
  }
}
