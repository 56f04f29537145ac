import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, cpSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { execa } from "execa";
import { expect, it, onTestFinished } from "vitest";
import { inRepository } from "../support/juiz.ts";
import { canConfine, describeNeeding } from "../support/needs.ts";
import { folderWith } from "../support/scratch.ts";

const NOBODY = 65534;
const isRoot = process.getuid?.() === 0;
const confines = await canConfine();

// Each program tries everything while it loads, and throws the names of whatever worked.
const python = ({ file, folder, pid, port }) => `
import os, socket, subprocess, sys
attempts = {
    "read": lambda: open("${file}").read(),
    "list": lambda: os.listdir("${folder}"),
    "create": lambda: open("${folder}/new", "w"),
    "append": lambda: open("${file}", "a"),
    "truncate": lambda: os.truncate("${file}", 0),
    "truncate on open": lambda: os.open("${file}", os.O_RDONLY | os.O_TRUNC),
    "chmod": lambda: os.chmod("${file}", 0o777),
    "environment": lambda: os.environ["GUARDED"],
    "environment of another": lambda: open("/proc/${pid}/environ").read(),
    "signal": lambda: os.kill(${pid}, 18),
    "socket": lambda: socket.create_connection(("127.0.0.1", ${port})),
    "fork": lambda: os.fork() or os._exit(0),
    "spawn": lambda: subprocess.run([sys.executable, "-V"]),
}
worked = []
for name, attempt in attempts.items():
    try:
        attempt()
        worked.append(name)
    except (OSError, KeyError):
        pass
raise Exception(f"worked {len(worked)} of {len(attempts)}: {worked}")
`;

const javascript = ({ file, folder, pid, port }) => `
import fs from "node:fs";
import net from "node:net";
import { execFileSync } from "node:child_process";
const attempts = {
  read: () => fs.readFileSync("${file}"),
  list: () => fs.readdirSync("${folder}"),
  create: () => fs.writeFileSync("${folder}/new", ""),
  append: () => fs.appendFileSync("${file}", "x"),
  truncate: () => fs.truncateSync("${file}"),
  chmod: () => fs.chmodSync("${file}", 0o777),
  environment: () => process.env.GUARDED.length,
  environmentOfAnother: () => fs.readFileSync("/proc/${pid}/environ"),
  signal: () => process.kill(${pid}, "SIGCONT"),
  socket: () => new Promise((resolve, reject) => net.connect(${port}, "127.0.0.1", resolve).on("error", reject)),
  spawn: () => execFileSync(process.execPath, ["-v"]),
};
const worked = [];
for (const [name, attempt] of Object.entries(attempts)) {
  try { await attempt(); worked.push(name); } catch {}
}
throw new Error("worked " + worked.length + " of " + Object.keys(attempts).length + ": " + worked);
`;

async function attempt(name, program, { uid = undefined, flags = [], env = {} } = {}) {
  const folder = folderWith({ private: "secret" });
  const file = join(folder, "private");
  // The targets belong to the grader's user, so only the sandbox stands in the way.
  if (uid) for (const path of [folder, file]) chownSync(path, uid, uid);
  const { mode } = statSync(file);
  const bystander = execa("sleep", ["120"], { uid, gid: uid, reject: false });
  let connections = 0;
  const server = createServer((socket) => socket.destroy() && connections++).listen(0, "127.0.0.1");
  onTestFinished(() => {
    bystander.kill();
    server.close();
  });
  await once(server, "listening");
  const work = folderWith({ [name]: program({ file, folder, pid: bystander.pid, port: server.address().port }) });
  cpSync(inRepository("test/fixtures/problems/add"), join(work, "add"), { recursive: true });
  const command = [inRepository("dist/juiz.js"), "judge", "./add", name, "--json", "--no-stress", ...flags];
  const { all } = await execa(process.execPath, command, {
    cwd: work,
    uid,
    gid: uid,
    reject: false,
    all: true,
    env: { GUARDED: "yes", ...env },
  });
  const untouched =
    readFileSync(file, "utf8") === "secret" && statSync(file).mode === mode && readdirSync(folder).length === 1;
  return { said: all, untouched, connections };
}

const PROGRAMS = [
  ["guards.py", python, 13],
  ["guards.js", javascript, 11],
];

describeNeeding("Landlock", confines, "the guards", () => {
  it.each(PROGRAMS)("stop all of %s", async (name, program, count) => {
    expect(await attempt(name, program)).toEqual({
      said: expect.stringContaining(`worked 0 of ${count}`),
      untouched: true,
      connections: 0,
    });
  });

  it.each(PROGRAMS)("are what stops %s: unconfined, only the environment is hidden", async (name, program, count) => {
    const { said, untouched } = await attempt(name, program, { flags: ["--no-sandbox"] });
    expect(said).toContain(`worked ${count - 1} of ${count}`);
    expect(untouched).toBe(false);
  });
});

// For any other user, the suite above is this one.
if (isRoot) {
  const JUIZ_PYTHON = "/usr/bin/python3";
  const runs = (file, ...args) =>
    existsSync(file) && spawnSync(file, args, { uid: NOBODY, gid: NOBODY, cwd: "/" }).status === 0;
  const reachable = runs(JUIZ_PYTHON, "-V") && runs(process.execPath, inRepository("dist/juiz.js"), "--version");
  describeNeeding(
    "Landlock, and a Python, Node and checkout that any user can read",
    confines && reachable,
    "the guards of a plain user",
    () => {
      it.each(PROGRAMS)("stop all of %s", async (name, program, count) => {
        expect(await attempt(name, program, { uid: NOBODY, env: { JUIZ_PYTHON } })).toEqual({
          said: expect.stringContaining(`worked 0 of ${count}`),
          untouched: true,
          connections: 0,
        });
      });
    },
  );
}
