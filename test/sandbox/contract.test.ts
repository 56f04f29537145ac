import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { openSandbox } from "../../grader/judge/open-sandbox.ts";
import { findInterpreter } from "../../grader/languages/python/interpreter.ts";
import { type Sandbox, SandboxError } from "../../grader/sandbox/sandbox.ts";
import { canConfine, describeNeeding } from "../support/needs.ts";
import { descendants, isAlive } from "./processes.ts";

// Runs each request as a line of Python, and replies with the variable `r`.
const SCRIPT = `
import os, sys, time
r = ""
os.write(4, b"ready\\n")
for line in open(3):
    exec(line)
    sys.stdout.flush()
    open(4, "w", closefd=False).write(f"{r}\\n")
`;
const LIMITS = {
  cpuMs: 5000,
  idleMs: 5000,
  memoryBytes: 64 << 20,
  outputBytes: 1000,
  replyBytes: 1 << 20,
  keptBytes: 10,
};

function contract(choice) {
  let sandbox: Sandbox;
  beforeAll(async () => {
    ({ sandbox } = await openSandbox(choice));
  });
  afterAll(() => sandbox.close());

  async function open(command = undefined) {
    const python = await findInterpreter();
    const readable = [...python.readable, python.command[0]];
    const session = await sandbox.open({
      command: command ?? [python.command[0], "-S", "-c", SCRIPT],
      env: python.env,
      readable,
    });
    onTestFinished(() => session.close());
    const ask = async (line, limits = {}, restart = false) =>
      (await session.run({ restart, requests: [Buffer.from(`${line}\n`)], limits: { ...LIMITS, ...limits } }))[0];
    return { session, ask };
  }

  it("keeps a process between batches, until asked to restart", async () => {
    const { ask } = await open();
    await ask("r = 7");
    expect(await ask("r += 1")).toMatchObject({ ending: "replied", reply: "8\n" });
    expect((await ask("pass", {}, true)).reply).toBe("\n");
  });

  if (choice === "required")
    it("runs requests apart, stops at one that ends, and leaves no process", async () => {
      const { session } = await open();
      const lines = (...texts) => texts.map((text) => Buffer.from(`${text}\n`));
      const apart = async (...requests) => {
        const all = [];
        while (all.length < 2 * requests.length && (all.at(-1)?.ending ?? "replied") === "replied")
          all.push(...(await session.runApart(lines("r = 7")[0], lines(...requests.slice(all.length / 2)), LIMITS)));
        return all.map(({ ending, reply }) => reply.trim() || ending);
      };
      expect(await apart("r += 1", "r += 1", "os._exit(3)", "r += 2")).toEqual(["7", "8", "7", "8", "7", "exited"]);
      const [, first, , second] = await apart("r = os.getpid()", "r = os.getppid()", "os._exit(0)", "pass", "pass");
      expect(isAlive(Number(first))).toBe(false);
      const spares = descendants(Number(second));
      expect(spares).not.toEqual([]);
      await session.close();
      expect(spares.filter(isAlive)).toEqual([]);
    });

  it("gives each request its own output, cut to what is kept", async () => {
    const { ask } = await open();
    expect((await ask("print('a' * 50)")).stdout).toBe("a".repeat(10));
    expect((await ask("print('b')")).stdout).toBe("b\n");
  });

  it("carries a request and a reply larger than a pipe", async () => {
    const text = "x".repeat(300_000);
    expect((await (await open()).ask(`r = "${text}"`)).reply).toBe(`${text}\n`);
  });

  it.each([
    ["sys.exit('last words')", {}, { ending: "exited", status: 1, stderr: "last words\n" }],
    ["os.abort()", {}, { ending: "signalled", status: 6 }],
    ["while True: pass", { cpuMs: 100 }, { ending: "cpu" }],
    ["time.sleep(60)", { cpuMs: 100, idleMs: 100 }, { ending: choice === "none" ? "cpu" : "idle" }],
    ["while True: print('x' * 100)", {}, { ending: "output" }],
    ["r = 'x' * 2000", { replyBytes: 1000 }, { ending: "reply" }],
    ...(process.platform === "linux" ? [["kept = b'x' * (100 << 20)", {}, { ending: "memory" }]] : []),
  ])("reports how `%s` ends, and then starts afresh", async (line, limits, expected) => {
    const { ask } = await open();
    expect(await ask(line, limits)).toMatchObject(expected);
    expect((await ask("r = 1")).reply).toBe("1\n");
  });

  it.each(["SIGKILL", "SIGTERM"])("takes a %s between batches as the machine's fault", async (signal) => {
    const { ask } = await open();
    process.kill(Number((await ask("r = os.getpid()")).reply), signal);
    await expect(ask("time.sleep(1)")).rejects.toThrow(SandboxError);
  });

  it("takes a program that cannot start as the machine's fault", async () => {
    await expect((await open(["/no/such/program"])).ask("pass")).rejects.toThrow(/did not start/);
  });

  it("ends the process with the session, and a second close harms nobody", async () => {
    const { session, ask } = await open();
    const pid = Number((await ask("r = os.getpid()")).reply);
    await session.close();
    expect(isAlive(pid)).toBe(false);
    const next = await open();
    await next.ask("r = 5");
    await session.close();
    await expect(ask("r = 6")).rejects.toThrow(SandboxError);
    expect((await next.ask("pass")).reply).toBe("5\n");
  });

  if (choice === "none") return;

  it("is not fooled by the name that a program takes", async () => {
    const line = "import ctypes; ctypes.CDLL(None).prctl(15, b'State: R', 0, 0, 0); time.sleep(3)";
    expect((await (await open()).ask(line, { idleMs: 100 })).ending).toBe("idle");
  });

  it("still sees memory after the first thread has ended", async () => {
    const hog =
      "threading.Thread(target=lambda: (time.sleep(0.1), b'x' * (time.time() and 100 << 20), time.sleep(9))).start()";
    const line = `import ctypes, threading; ${hog}; ctypes.CDLL(None).pthread_exit(0)`;
    const { ask } = await open();
    expect((await ask(line)).ending).toBe("memory");
  });
}

describe("the portable sandbox", () => contract("none"));
describeNeeding("Landlock", await canConfine(), "the confined sandbox", () => contract("required"));
