// The real `juiz serve`, and requests to it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { startCluster } from "../support/cluster.ts";
import type { Figure } from "./figure.ts";
import { folderWith, JUIZ } from "./work.ts";

export async function serve(flags: string[]) {
  const server = spawn(JUIZ[0], [...JUIZ.slice(1), "serve", "--json", ...flags], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const ended = once(server, "close");
  const [line] = await Promise.race([once(createInterface(server.stdout), "line"), ended]);
  const { url } = JSON.parse(line);
  if (!url) throw new Error(`juiz serve did not start: ${line}`);
  const stop = (signal: NodeJS.Signals = "SIGTERM"): Promise<unknown> => {
    server.kill(signal);
    return ended;
  };
  return { url, pid: server.pid, stop };
}

/** A folder of problems that ask for twice a number, and so cost little to judge. */
export function doublingProblems(ids: string[]): string {
  const problem = {
    title: "Double",
    statement: "Return twice the number.",
    functions: { double: { params: { n: "int" }, returns: "int" } },
  };
  const files = ids.flatMap((id) => [
    [`${id}/problem.yaml`, JSON.stringify({ ...problem, stress: { runs: 20 } })],
    [`${id}/cases.yaml`, JSON.stringify(Array.from({ length: 10 }, (_, n) => ({ args: { n }, example: n === 1 })))],
    [`${id}/reference.py`, "def double(n):\n    return 2 * n\n"],
  ]);
  return folderWith(Object.fromEntries(files));
}

/** Not `fetch`, which would take more of the cores that the server needs. */
export async function timed(
  url: string,
  token: string,
  json?: object,
): Promise<{ status: number; body: string; ms: number }> {
  const started = performance.now();
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const sent = request(url, { method: json ? "POST" : "GET", headers }).end(json && JSON.stringify(json));
  const [response] = await once(sent, "response");
  return { status: response.statusCode, body: await text(response), ms: performance.now() - started };
}

export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

/** `measure` is given the engine's name, and for PostgreSQL the URL of a new cluster. */
export async function onBothDatabases(
  measure: (engine: string, url: string | undefined) => Promise<Figure[]>,
): Promise<Figure[]> {
  const cluster = await startCluster();
  try {
    return [...(await measure("SQLite", undefined)), ...(await measure("PostgreSQL", cluster.url))];
  } finally {
    await cluster.remove();
  }
}
