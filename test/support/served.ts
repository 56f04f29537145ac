import { once } from "node:events";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { juiz } from "./juiz.ts";
import { canConfine } from "./needs.ts";
import { client } from "./web.ts";

export const SANDBOX_FLAGS = (await canConfine()) ? [] : ["--no-sandbox"];

/** The real `juiz serve`, on loopback, until the test ends. `events` fills with its log and its worker's. */
export async function serve(data, problems, flags = []) {
  const args = ["serve", "--data", data, "--problems", problems, "--port", "0", "--json", ...SANDBOX_FLAGS, ...flags];
  const process = juiz(args);
  onTestFinished(async () => {
    process.kill();
    await process;
  });
  const events = [];
  createInterface(process.stderr).on("line", (line) => line.startsWith("{") && events.push(JSON.parse(line)));
  const [line] = await Promise.race([
    once(createInterface(process.stdout), "line"),
    process.then(({ stderr }) => [JSON.stringify({ stderr })]),
  ]);
  const { url, setup, stderr } = JSON.parse(line);
  if (!url) throw new Error(stderr);
  return { url, setup, process, events, as: ({ token }) => client(url, token) };
}

export async function addedUser(data, name, role = "student") {
  return JSON.parse((await juiz(["user", "add", name, "--role", role, "--data", data, "--json"])).stdout);
}
