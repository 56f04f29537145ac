import { readdirSync } from "node:fs";
import fc from "fast-check";
import { expect, it, onTestFinished, vi } from "vitest";
import { SandboxError } from "../../grader/sandbox/sandbox.ts";
import { runTool } from "../../grader/sandbox/tool.ts";
import { decodeBytes, encodeBytes } from "../../grader/support/bytes.ts";
import { folderWith } from "../support/scratch.ts";
import { isAlive } from "./processes.ts";
import { describeBoth, script } from "./programs.ts";

describeBoth("whole programs", ({ isConfined, sandbox, execute }) => {
  const tool = async (code, limits = {}) => runTool(sandbox(), { ...script(code), limits });

  it("gives a program its input and arguments, and brings back its bytes and status", async () => {
    const code = 'os.write(1, open("/dev/stdin", "rb").read() + sys.argv[1].encode()); sys.exit(3)';
    const run = await execute(script(code), { stdin: Buffer.of(0xe3, 0x0a), args: ["a $b"] });
    expect(run).toMatchObject({ ending: "exited", status: 3, stdout: "\udce3\na $b" });
  });

  it.each([
    ["while True: pass", { cpuMs: 200 }, "cpu"],
    ["while True: print('x' * 999)", {}, "output"],
    ["x = b'x' * (200 << 20); time.sleep(9)", { memoryBytes: 64 << 20 }, "memory"],
  ])("ends %s", async (code, limits, ending) => {
    expect((await execute(script(code), {}, limits)).ending).toBe(ending);
  });

  it("does not blame a program that cannot be started", async () => {
    await expect(execute({ command: ["/no/such/program"], env: {}, readable: [] })).rejects.toThrow(SandboxError);
  });

  it("collects what a tool makes, and ends the processes that it leaves", async () => {
    const code = `os.mkdir("out"); open("out/a", "w").write("made")
pid = os.fork()
if pid == 0: time.sleep(20); os._exit(0)
print(pid, file=sys.stderr)`;
    const { files, stdout } = await tool(code);
    expect(files).toEqual({ "out/a": Buffer.from("made") });
    expect(Number(stdout)).toBeGreaterThan(1);
    await vi.waitFor(() => expect(isAlive(Number(stdout))).toBe(false), 10_000);
  });

  if (!isConfined) return;

  it("lets a program reserve addresses only when it may, and still limits what it touches", async () => {
    const reserve = "import mmap\nheld = mmap.mmap(-1, 8 << 30, mmap.MAP_PRIVATE | 0x4000)";
    const limits = { memoryBytes: 64 << 20 };
    const reserving = (code) => script(`${reserve}\n${code}`, { reservesAddresses: true });
    const touching = reserving("for at in range(0, 200 << 20, 4096): held[at] = 1\ntime.sleep(0.1)");
    expect(await execute(script(reserve), {}, limits)).toMatchObject({ ending: "exited", status: 1 });
    expect(await execute(reserving(""), {}, limits)).toMatchObject({ ending: "exited", status: 0 });
    expect((await execute(touching, {}, limits)).ending).toBe("memory");
  });

  it("charges a tool for its children", async () => {
    const child = (work) => `if os.fork() == 0:\n    ${work}\nos.wait()`;
    expect((await tool(child("while True: pass"), { cpuMs: 300 })).ending).toBe("cpu");
    expect((await tool(child("x = b'x' * (200 << 20); time.sleep(9)"), { memoryBytes: 64 << 20 })).ending).toBe(
      "memory",
    );
  });

  it("keeps a tool to its folder and its group, and removes the folder", async () => {
    const outside = folderWith({ secret: "text" });
    const temp = folderWith({});
    vi.stubEnv("TMPDIR", temp);
    onTestFinished(() => vi.unstubAllEnvs());
    const tries = [`open("${outside}/secret")`, `open("${outside}/new", "w")`, `os.symlink("${outside}/secret", "l")`];
    const code = [...tries, "os.setsid()", "os.setpgid(0, 0)"]
      .map((line) => `try: ${line}; print("allowed")\nexcept PermissionError: print("denied")`)
      .join("\n");
    const { stdout } = await tool(`${code}\nos.mkdir("shut", 0); print(os.getcwd())`);
    expect(stdout).toContain(`${"denied\n".repeat(5)}${temp}/juiz-`);
    expect(readdirSync(temp)).toEqual([]);
  });

  it("gives a tool the pair of sockets that rustc needs, which leads to no address", async () => {
    const code = `from socket import *
one, other = socketpair(AF_UNIX, SOCK_SEQPACKET)
one.sendto(b"to its pair", "absent")
print(other.recv(99).decode())
for attempt in (lambda: one.connect("absent"), lambda: socketpair(AF_UNIX, SOCK_DGRAM)):
    try: attempt()
    except PermissionError: print("denied")`;
    expect((await tool(code)).stdout).toBe("to its pair\ndenied\ndenied\n");
  });

  it("does not let a program write in its folder", async () => {
    expect((await execute(script('open("new", "w")'))).stderr).toContain("PermissionError");
  });
});

it("turns any bytes into text and back", () => {
  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.string({ unit: "binary" }).map((text) => Buffer.from(text)),
  );
  const bytes = fc.array(piece).map((pieces) => Buffer.concat(pieces));
  fc.assert(
    fc.property(bytes, (all) => encodeBytes(decodeBytes(all)).equals(all)),
    { seed: 1 },
  );
});
