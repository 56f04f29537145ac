// Real servers and workers on one database. The benchmarks use it too, so it imports no vitest.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
import { issueToken } from "../../grader/service/accounts/tokens.ts";
import { addUser } from "../../grader/service/accounts/users.ts";
import { installed } from "../../grader/support/install.ts";

const DOUBLE = {
  "problem.yaml": `{ title: Double, statement: Twice., visibility: open, stress: { runs: 20 },
    functions: { double: { params: { n: { type: int, range: 0..1000 } }, returns: int } } }`,
  "cases.yaml": "[{ example: true, args: { n: 1 } }, { args: { n: 777 } }]",
  "reference.ts": "export const double = (n: number) => 2 * n;",
};

export async function until(what, check, patienceMs = 100_000) {
  for (const last = Date.now() + patienceMs; Date.now() < last; await delay(20)) {
    const found = await check();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** Starts processes on demand, each with a data folder of its own. The servers have the problem `double`. */
export function newFleet(database, flags = []) {
  const root = mkdtempSync(join(tmpdir(), "fleet-of-juiz-"));
  const problems = join(root, "problems");
  mkdirSync(join(problems, "double"), { recursive: true });
  for (const [name, text] of Object.entries(DOUBLE)) writeFileSync(join(problems, "double", name), text);
  const members = [];
  const start = (args, url) => {
    const all = [installed("dist/juiz.js"), ...args, "--data", join(root, `data-${members.length}`), ...flags];
    const child = spawn(process.execPath, all, { env: { ...process.env, JUIZ_DATABASE: url } });
    const member = { child, lines: [], events: [], ended: once(child, "close") };
    for (const stream of [child.stdout, child.stderr])
      createInterface(stream).on("line", (line) => {
        member.lines.push(line);
        if (line.startsWith("{")) member.events.push(JSON.parse(line));
      });
    member.said = (match) =>
      until(String(match), () => {
        const found = member.events.find(match);
        if (!found && child.exitCode !== null) throw new Error(member.lines.join("\n"));
        return found;
      });
    members.push(member);
    return member;
  };
  return {
    members,
    async server(more = ["--jobs", "0"]) {
      const member = start(["serve", "--problems", problems, "--port", "0", "--json", ...more], database);
      return Object.assign(member, { url: (await member.said(({ url }) => url)).url });
    },
    async worker(more = ["--jobs", "1"], url = database) {
      const member = start(["worker", ...more], url);
      await member.said(({ event }) => event === "working");
      return member;
    },
    async close() {
      for (const { child } of members) child.kill("SIGKILL");
      await Promise.all(members.map(({ ended }) => ended));
      rmSync(root, { recursive: true, force: true });
    },
  };
}

export function studentTokens(db, count) {
  const add = async (_, index) => {
    const { id } = await addUser(db, { username: `sample-${index}`, role: "student" });
    return (await issueToken(db, "api", id)).token;
  };
  return Promise.all(Array.from({ length: count }, add));
}

/** Sends a request. The status is 0 when the server is not there. */
export function post({ url }, token, source) {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const body = JSON.stringify({ problem: "double", filename: "answer.py", source });
  return fetch(`${url}/api/v1/submissions`, { method: "POST", headers, body })
    .then(async (response) => ({ status: response.status, id: (await response.json()).id }))
    .catch(() => ({ status: 0 }));
}
