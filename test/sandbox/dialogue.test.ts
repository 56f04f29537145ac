import { expect, it } from "vitest";
import { nodeToolchain } from "../../grader/languages/javascript/node.ts";
import { SandboxError } from "../../grader/sandbox/sandbox.ts";
import { memoryScanner } from "./processes.ts";
import { bytesOf, describeBoth, LIMITS, line, script, textsOf, trying, warm } from "./programs.ts";

const node = (code) => ({
  command: [process.execPath, "--openssl-config=/dev/null", "-e", code],
  env: { UV_USE_IO_URING: "0" },
  readable: nodeToolchain().readable,
});

describeBoth("input that arrives line by line", ({ isConfined, execute }) => {
  const typed = (program, text, execution = {}, limits = {}) =>
    execute(program, { stdin: Buffer.from(text), lineByLine: true, ...execution }, limits);
  const ASKS_TWICE = 'a = input("É: "); b = input("Other: "); print(int(a) + int(b))';

  it("reports how many bytes had been printed at each wait", async () => {
    const expected = { status: 0, stdout: "É: Other: 3\n", printedAtWaits: [4, 11] };
    expect(await typed(script(ASKS_TWICE), "1\n2\nunread\n")).toMatchObject(expected);
    expect(await typed(warm(), "1\n2\n", { request: line({ program: ASKS_TWICE }) })).toMatchObject(expected);
  });

  it("ends the input at the wait after the last line, which needs no newline", async () => {
    const run = await typed(script("for text in sys.stdin: print(len(text))"), "ab\nc");
    expect(run).toMatchObject({ stdout: "3\n1\n", printedAtWaits: [0, 2, 2] });
  });

  it("sends several lines at one wait, if they are one piece", async () => {
    const run = await typed(script("for text in sys.stdin: print()"), "a\nb\nc\nd", { pieceEnds: [2, 6, 7] });
    expect(run).toMatchObject({ stdout: "\n\n\n\n", printedAtWaits: [0, 1, 3, 3] });
  });

  it("serves an event loop", async () => {
    const code = 'console.log("?"); process.stdin.on("data", (data) => console.log(data.length))';
    expect(await typed(node(code), "a\nbcd\n")).toMatchObject({ stdout: "?\n2\n4\n", printedAtWaits: [2, 4, 6] });
  });

  it("carries a line that is larger than a pipe", async () => {
    const run = await typed(script("print(len(input()), input())"), `${"x".repeat(200_000)}\nend\n`);
    expect(run).toMatchObject({ stdout: "200000 end\n", printedAtWaits: [0, 0] });
  });

  it("still ends a program that never reads", async () => {
    expect((await typed(script("while True: pass"), "1\n", {}, { cpuMs: 200 })).ending).toBe("cpu");
  });

  if (!isConfined) return;

  it.each([
    ["a read", script('time.sleep(0.1); input("late")')],
    ["a read of /dev/stdin", script('time.sleep(0.1); print(end="late"); open("/dev/stdin").readline()')],
    ["a thread's read", node('setTimeout(() => fs.writeSync(1, "late") && fs.read(0, () => {}), 100)')],
    [
      "an event loop",
      node('setTimeout(() => fs.writeSync(1, "late") && process.stdin.once("data", () => process.exit()), 100)'),
    ],
    [
      "a child's read",
      script('os.wait() if os.fork() else (time.sleep(0.1), input("late"))', { mayStartProcesses: true }),
    ],
  ])("tells a sleep from %s", async (_, program) => {
    expect(await typed(program, "1\n")).toMatchObject({ ending: "exited", status: 0, printedAtWaits: [4] });
  });

  it("lets an event loop's timer run first, unless it ticks for ever", async () => {
    const reading = 'process.stdin.once("data", () => process.exit());';
    const late = await typed(node(`${reading} setTimeout(() => console.log("late"), 50)`), "1\n");
    expect(late).toMatchObject({ status: 0, printedAtWaits: [5] });
    expect(await typed(node(`${reading} setInterval(() => {}, 50)`), "1\n")).toMatchObject({ ending: "exited" });
  });

  it("passes standard output, and nothing else, for a terminal if asked to", async () => {
    const code = "print([os.isatty(descriptor) for descriptor in range(3)])";
    expect((await typed(script(code, { seesTerminal: true }), "")).stdout).toBe("[False, True, False]\n");
    expect((await typed(script(code), "")).stdout).toBe("[False, False, False]\n");
  });

  it("serves a program with a thread that never rests", async () => {
    const spinning = `import threading
def spin():
    while True: pass
threading.Thread(target=spin, daemon=True).start()`;
    expect((await typed(script(`${spinning}\nprint(input())`), "1\n")).stdout).toBe("1\n");
  });

  it("charges a sleep as idle time, but not a wait for a line", async () => {
    const limits = { idleMs: 100 };
    expect((await typed(script("time.sleep(60)"), "1\n", {}, limits)).ending).toBe("idle");
    const many = await typed(script("for text in sys.stdin: print()"), "1\n".repeat(2000), {}, limits);
    expect(many.ending).toBe("exited");
    expect(many.printedAtWaits).toEqual([...Array(2001).keys()]);
  });
});

describeBoth("a run with a peer", ({ isConfined, sandbox }) => {
  const party = (code, limits = {}, permissions = {}) => ({
    program: script(code, permissions),
    limits: { ...LIMITS, ...limits },
  });
  const warmParty = (code) => ({ program: warm(), request: line({ program: code }), limits: LIMITS });

  it("plays a guessing game, each side with its own files, arguments and status", async () => {
    const guesser = `low, high = 0, 7
while low < high:
    print((low + high) // 2)
    low, high = ((low + high) // 2 + 1, high) if input() == "more" else (low, (low + high) // 2)
print("is", low)`;
    const validator = `secret = int(open(sys.argv[1]).read())
for guess in sys.stdin:
    if guess.startswith("is"): open("said", "w").write(guess)
    else: print("more" if secret > int(guess) else "not")
print("done", file=sys.stderr); sys.exit(42)`;
    const { first, peer, peerEndedFirst, turns } = await sandbox().interact(warmParty(guesser), {
      ...party(validator, {}, { mayWrite: true }),
      args: ["answer"],
      files: bytesOf({ answer: "5" }),
    });
    expect(first).toMatchObject({ ending: "exited", status: 0, stdout: "3\n5\n4\nis 5\n" });
    expect(peer).toMatchObject({ ending: "exited", status: 42, stdout: "more\nnot\nmore\n", stderr: "done\n" });
    expect(turns).toEqual([
      [2, 5],
      [4, 9],
      [6, 14],
    ]);
    expect([textsOf(peer.files), first.files, peerEndedFirst]).toEqual([
      { answer: "5", said: "is 5\n" },
      undefined,
      false,
    ]);
  });

  it("tells that the peer ended first, and lets the other print on to nobody", async () => {
    const code =
      "import signal; signal.signal(13, signal.SIG_DFL); sys.stdin.read(); print('x' * 200_000); sys.exit(1)";
    expect(await sandbox().interact(party(code), party("sys.exit(43)"))).toMatchObject({
      first: { ending: "exited", status: 1 },
      peer: { status: 43 },
      peerEndedFirst: true,
    });
  });

  it("carries more than a pipe holds, both ways at once", async () => {
    const code = "print('x' * 300_000); sys.exit(len(input()) != 300_000)";
    const ended = { ending: "exited", status: 0 };
    expect(await sandbox().interact(party(code), party(code))).toMatchObject({ first: ended, peer: ended });
  });

  it("ends a deadlock", async () => {
    const limits = isConfined ? { idleMs: 200 } : { cpuMs: 500 };
    expect(await sandbox().interact(party("input()", limits), party("sys.stdin.read(); sys.exit(43)"))).toMatchObject({
      first: { ending: "idle" },
      peer: { ending: "exited", status: 43 },
      peerEndedFirst: false,
    });
  });

  it.each([
    ["while True: pass", { cpuMs: 200 }, "cpu"],
    ["while True: print('x' * 99)", { outputBytes: 1000 }, "output"],
  ])("holds the peer to its own limits: %s", async (code, limits, ending) => {
    expect(await sandbox().interact(party("sys.stdin.read()"), party(code, limits))).toMatchObject({
      first: { ending: "exited", status: 0 },
      peer: { ending },
      peerEndedFirst: true,
    });
  });

  it("takes a peer that cannot start as the machine's fault", async () => {
    const absent = { program: { command: ["/no/such/program"], env: {}, readable: [] }, limits: LIMITS };
    await expect(sandbox().interact(party("input()"), absent)).rejects.toThrow(SandboxError);
  });

  if (!isConfined) return;

  it("charges neither for the other's work, nor for the relay", async () => {
    const asker = party("for n in range(2000): print(n); input()", { idleMs: 100 });
    const slow = party("while time.process_time() < 0.4: pass\nfor text in sys.stdin: print()", { idleMs: 100 });
    const { first, peer } = await sandbox().interact(asker, slow);
    expect([first.ending, first.status, peer.ending]).toEqual(["exited", 0, "exited"]);
    expect(peer.cpuMs).toBeGreaterThanOrEqual(400);
  });

  it("lets the peer rule on what was said before it hears that the other has ended", async () => {
    const slow = party("while time.process_time() < 0.15: pass\ninput(); sys.exit(43)");
    expect((await sandbox().interact(party("print(1); sys.exit(1)"), slow)).peerEndedFirst).toBe(true);
    expect((await sandbox().interact(party("sys.exit(1)"), slow)).peerEndedFirst).toBe(false);
  });

  it("keeps the peer's files, process and permissions from the other", async () => {
    const attempts = {
      read: 'open(f"{folder}/answer")',
      list: "os.listdir(folder)",
      plant: 'open(f"{folder}/new", "w")',
      memory: 'open(f"/proc/{pid}/mem", "rb")',
      output: 'open(f"/proc/{pid}/fd/1", "w")',
      signal: "os.kill(int(pid), 0)",
      fork: "os.fork() or os._exit(0)",
    };
    const code = `folder, pid = input(), input()\n${trying(attempts)}`;
    const teller = party(
      "print(os.getcwd()); print(os.getpid()); sys.stdin.read()",
      {},
      { mayWrite: true, mayStartProcesses: true },
    );
    const { first } = await sandbox().interact(party(code, {}, { mayWrite: true }), {
      ...teller,
      files: bytesOf({ answer: "5" }),
    });
    expect(first).toMatchObject({ status: 0, stdout: "" });
  });

  it("leaves nothing of the peer's in the memory of a warm fork, then or later", async () => {
    const files = (word) => bytesOf({ answer: `${word} `.repeat(100) });
    const scanning = warmParty(memoryScanner("the-answer", "print"));
    const printed = async (first, peer) =>
      (await sandbox().interact(first, { ...party("pass"), files: peer })).first.stdout;
    expect(await printed(scanning, files("the-answer"))).toBe("found: False\n");
    expect(await printed(scanning, {})).toBe("found: False\n");
    expect(await printed({ ...scanning, files: files("the-answer") }, {})).toBe("found: True\n");
  });
});
