// A PostgreSQL of our own, on loopback, in a temporary folder. The benchmarks use it too, so it imports no vitest.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import pg from "pg";

const DEBIAN = "/usr/lib/postgresql";
const NOBODY = 65_534;
const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
const folders = [...versions.map((version) => join(DEBIAN, version, "bin")), ...process.env.PATH.split(":")];
const programs = folders.find((folder) => existsSync(join(folder, "initdb")));

export const hasPostgres = programs !== undefined;
export const PASSWORD = "a-sample-password";

export async function startCluster(settings = []) {
  const folder = mkdtempSync(join(tmpdir(), "postgres-of-juiz-"));
  // Root runs it as nobody, because PostgreSQL refuses to run as root.
  const asUser = { cwd: folder, ...(process.getuid() === 0 && { uid: NOBODY, gid: NOBODY }) };
  if (asUser.uid) chownSync(folder, NOBODY, NOBODY);
  writeFileSync(join(folder, "password"), PASSWORD, { mode: 0o644 });
  const setUp = ["-U", "juiz", "--pwfile=password", "--auth=scram-sha-256", "-E", "UTF8", "--no-locale", "--no-sync"];
  execFileSync(join(programs, "initdb"), ["-D", "data", ...setUp], asUser);
  const port = await freePort();
  const url = `postgres://juiz:${PASSWORD}@127.0.0.1:${port}/postgres`;
  const all = [`port=${port}`, "listen_addresses=127.0.0.1", "unix_socket_directories=", ...settings];
  let server: ChildProcess;
  let ended: Promise<unknown>;
  const start = async () => {
    const args = ["-D", "data", ...all.flatMap((setting) => ["-c", setting])];
    server = spawn(join(programs, "postgres"), args, { ...asUser, stdio: "ignore" });
    ended = once(server, "close");
    while (!(await query(url, "select 1").catch(() => false))) {
      if (server.exitCode !== null) throw new Error("PostgreSQL did not start");
      await delay(50);
    }
  };
  /** Stops the server with no checkpoint, so that the next start recovers as after a crash. */
  const crash = () => server.kill("SIGQUIT") && ended;
  await start();
  const remove = async () => {
    await crash();
    rmSync(folder, { recursive: true, force: true });
  };
  return { url, port, start, crash, remove };
}

/** The URL of a new database beside the given one. */
export async function databaseBeside(url, how = "") {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await query(url, `create database ${name} ${how}`);
  return url.replace(/\w+$/, name);
}

export async function query(url, text) {
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  return client
    .query(text)
    .then(({ rows }) => rows)
    .finally(() => client.end());
}

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}
