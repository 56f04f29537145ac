import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { SandboxError } from "../../grader/sandbox/sandbox.ts";
import { folderWith } from "../support/scratch.ts";
import { isAlive } from "./processes.ts";
import { bytesOf, describeBoth, LIMITS, line, NO_INPUT, script, textsOf, trying, warm } from "./programs.ts";

const mayWrite = true;
const mayStartProcesses = true;
const SMALL = { writtenBytes: 10_000, writtenFiles: 5 };

const loading = (body) => line({ load: `import os\ndef f():\n    ${body}`, names: ["f"] });
const CALL = line({ call: "f", args: [] });
const returned = ({ reply }) => JSON.parse(reply).returns;

function emptyTemporaryFolder() {
  const folder = folderWith({});
  vi.stubEnv("TMPDIR", folder);
  onTestFinished(() => vi.unstubAllEnvs());
  return folder;
}

describeBoth("a run's folder", ({ isConfined, open, execute }) => {
  it("takes files in and out, and carries nothing to the next run", async () => {
    const code = `print(sorted(os.listdir()), os.path.getsize("code/main.py") > 0)
if os.path.exists("in"):
    os.mkdir("out"); open("out/é", "w").write(open("in/a").read().upper()); os.remove("gone")
    open("log", "a").write("!"); open("code/main.py", "w")`;
    const session = await open(script(code, { mayWrite }));
    const files = bytesOf({ "in/a": "text", gone: "", log: "old" });
    const [given] = await session.execute([{ stdin: NO_INPUT, files }], LIMITS);
    expect(textsOf(given.files)).toEqual({ "in/a": "text", "out/é": "TEXT", log: "old!" });
    expect(await session.execute([{ stdin: NO_INPUT }], LIMITS)).toMatchObject([{ stdout: "['code'] True\n" }]);
  });

  it("gives files to a program that may not write, and brings none back", async () => {
    const run = await execute(script('print(open("a").read())'), { files: bytesOf({ a: "text" }) });
    expect(run.stdout).toBe("text\n");
    expect(run).not.toHaveProperty("files");
  });

  it("lasts as long as a runner's process, in warm Python too", async () => {
    const session = await open(warm({ mayWrite }));
    const call = async (batch) => (await session.run({ restart: false, limits: LIMITS, ...batch })).at(-1);
    const load = loading('with open("log", "a") as log: log.write("x")');
    await call({ restart: true, requests: [load], files: bytesOf({ log: "given " }) });
    await call({ requests: [CALL] });
    expect(textsOf((await call({ requests: [CALL] })).files)).toEqual({ log: "given xx" });
    expect((await call({ restart: true, requests: [load] })).files).toEqual({});
    await expect(call({ requests: [CALL], files: {} })).rejects.toThrow(/restarts/);
  });

  it.each([
    ["one endless file", 'f = open("a", "w")\nwhile True: f.write("x" * 999)'],
    ["a refusal that is ignored", 'try: open("a", "wb", 0).write(b"x" * 50_000)\nexcept OSError: pass'],
    ["several files", 'for name in "abc": open(name, "w").write("x" * 4000)'],
    ["a file with a hole", 'f = open("a", "wb", 0); f.seek(10_000); f.write(b"x")'],
    ["too many files, while it runs on", 'for name in "abcdef": open(name, "w")\ntime.sleep(60)'],
    ["too many folders", 'os.makedirs("a/b/c/d/e/f")'],
  ])("ends a run that writes %s", async (_, code) => {
    const { ending, files } = await execute(script(code, { mayWrite }), {}, SMALL);
    expect({ ending, files }).toEqual({ ending: "files", files: {} });
  });

  it("allows exactly its limits, beyond what was given", async () => {
    const program = script('for name in "abcde": open(name, "w").write("x" * 2000)', { mayWrite });
    const run = await execute(program, { files: { "big/file": Buffer.alloc(50_000) } }, SMALL);
    expect(run.ending).toBe("exited");
    expect(Object.keys(run.files).sort()).toEqual(["a", "b", "big/file", "c", "d", "e"]);
  });

  it("brings back no link and no special file", async () => {
    const outside = folderWith({ secret: "text" });
    const attempts = {
      file: `os.symlink("${outside}/secret", "file")`,
      folder: `os.symlink("${outside}", "folder")`,
      hard: `os.link("${outside}/secret", "hard")`,
      pipe: 'os.mkfifo("pipe")',
    };
    const run = await execute(script(trying(attempts), { mayWrite }));
    expect(run.stdout).toBe(isConfined ? "" : "file\nfolder\nhard\npipe\n");
    expect([run.status, run.files]).toEqual([0, {}]);
    expect(readdirSync(outside)).toEqual(["secret"]);
  });

  it("keeps what a program wrote before it crashed, and is then removed", async () => {
    const run = await execute(script('print(os.getcwd()); open("a", "wb", 0).write(b"x"); os.abort()', { mayWrite }));
    expect([run.ending, textsOf(run.files)]).toEqual(["signalled", { a: "x" }]);
    expect(existsSync(run.stdout.trim())).toBe(false);
  });

  it.each(["../up", "/absolute", "code/main.py"])("refuses to be given %s", async (name) => {
    await expect(execute(script("pass"), { files: { [name]: NO_INPUT } })).rejects.toThrow(SandboxError);
  });

  if (!isConfined) return;

  it("is new for each request that is run apart", async () => {
    const session = await open(warm({ mayWrite }));
    const load = loading('seen = os.listdir(); open("made", "w"); return seen');
    const files = [bytesOf({ one: "" }), {}, bytesOf({ three: "" })];
    const all = [];
    while (all.length < 6) {
      const left = files.slice(all.length / 2);
      all.push(...(await session.runApart(load, Array(left.length).fill(CALL), LIMITS, left)));
    }
    const calls = all.filter((_, index) => index % 2 === 1);
    expect(calls.map(returned)).toEqual([["one"], [], ["three"]]);
    expect(calls.map((call) => Object.keys(call.files).sort().join())).toEqual(["made,one", "made", "made,three"]);
  });

  it.each([
    [{}, ""],
    [{ mayWrite }, "create\nchange\nmkdir\nremove\n"],
    [{ mayStartProcesses }, "fork\nspawn\n"],
    [{ mayWrite, mayStartProcesses }, "create\nchange\nmkdir\nremove\nfork\nspawn\n"],
  ])("grants %j and nothing more", async (permissions, allowed) => {
    const outside = folderWith({ secret: "text" });
    const code = `import os, socket, subprocess, sys\n${trying({
      create: 'open("new", "w")',
      change: 'open("given", "a")',
      mkdir: 'os.mkdir("folder")',
      remove: 'os.remove("spare")',
      fork: "os.fork() or os._exit(0)",
      spawn: 'subprocess.run([sys.executable, "-S", "-c", ""], check=True)',
      "read outside": `open("${outside}/secret")`,
      "write outside": `open("${outside}/secret", "a")`,
      "truncate outside": `os.truncate("${outside}/secret", 0)`,
      "remove outside": `os.remove("${outside}/secret")`,
      "move in": `os.rename("${outside}/secret", "moved")`,
      "move out": `os.rename("given", "${outside}/given")`,
      "list above": 'os.listdir("..")',
      "write above": 'open("../new", "w")',
      "leave the group": "os.setsid()",
      "signal the supervisor": "os.kill(os.getppid(), 0)",
      socket: "socket.socket()",
    })}`;
    const files = bytesOf({ given: "", spare: "" });
    expect(await execute(script(code, permissions), { files })).toMatchObject({ status: 0, stdout: allowed });
    const request = line({ program: code });
    expect(await execute(warm(permissions), { files, request })).toMatchObject({ status: 0, stdout: allowed });
    expect([readdirSync(outside), readFileSync(join(outside, "secret"), "utf8")]).toEqual([["secret"], "text"]);
  });

  it("does not let a process that a program starts write, and ends it with a runner", async () => {
    const session = await open(warm({ mayStartProcesses }));
    const body = `out, into = os.pipe(); pid = os.fork()
    if pid: return [pid, os.read(out, 99).decode()]
    try: open("new", "w")
    except PermissionError: os.write(into, b"denied"); __import__("time").sleep(30)
    os._exit(0)`;
    await session.run({ restart: true, requests: [loading(body)], files: bytesOf({ a: "" }), limits: LIMITS });
    const [pid, said] = returned((await session.run({ restart: false, requests: [CALL], limits: LIMITS }))[0]);
    expect([said, isAlive(pid)]).toEqual(["denied", true]);
    await session.close();
    expect(isAlive(pid)).toBe(false);
  });

  it("lets a file be copied with its mode and dates, and changes neither outside", async () => {
    const secret = join(folderWith({ secret: "text" }), "secret");
    const { mode, mtimeMs } = statSync(secret);
    const code = `import shutil; shutil.copy2("a", "b"); os.chmod("${secret}", 0o777); os.utime("${secret}", (0, 0))`;
    const run = await execute(script(code, { mayWrite }), { files: bytesOf({ a: "x" }) });
    expect([run.status, textsOf(run.files)]).toEqual([0, { a: "x", b: "x" }]);
    expect(statSync(secret)).toMatchObject({ mode, mtimeMs });
  });

  it("counts files that were deleted and are still open", async () => {
    const code = `held = [open(name, "wb", 0) for name in "abc"]
for file in held: os.remove(file.name); file.write(b"x" * 4000)
time.sleep(60)`;
    expect((await execute(script(code, { mayWrite }), {}, SMALL)).ending).toBe("files");
  });

  it("is removed however deep and shut the program made it", async () => {
    const temporary = emptyTemporaryFolder();
    const code = 'os.mkdir("shut", 0)\nfor _ in range(1500): os.mkdir("deep"); os.chdir("deep")';
    expect((await execute(script(code, { mayWrite }), {}, { writtenFiles: 5000 })).ending).toBe("files");
    expect(readdirSync(temporary, { recursive: true })).toHaveLength(1);
  });

  it("is removed when the supervisor has been killed", async () => {
    const session = await open(warm({ mayWrite }));
    await session.run({ restart: true, requests: [loading("return [os.getcwd(), os.getppid()]")], limits: LIMITS });
    const [folder, supervisor] = returned((await session.run({ restart: false, requests: [CALL], limits: LIMITS }))[0]);
    process.kill(supervisor, "SIGKILL");
    await session.close();
    expect(existsSync(dirname(folder))).toBe(false);
  });

  it("is not made for a run that has no use for one", async () => {
    const temporary = emptyTemporaryFolder();
    const run = await execute(warm(), { request: line({ program: "import os; print(os.getcwd())" }) });
    expect([run.stdout, readdirSync(temporary)]).toEqual(["/\n", []]);
  });
});
