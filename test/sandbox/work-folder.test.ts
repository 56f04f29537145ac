import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { withWorkFolder } from "../../grader/languages/work-folder.ts";
import { folderWith } from "../support/scratch.ts";
import { bytesOf, describeBoth, LIMITS, line, NO_INPUT, script, textsOf, trying, warm } from "./programs.ts";

const LOAD = line({
  load: `import os, shutil
def seen():
    return {os.path.join(at, name)[2:]: open(os.path.join(at, name)).read() for at, _, names in os.walk(".") for name in names}
held = []
def f(code):
    exec(code)
    return sorted(seen().items())`,
  names: ["f"],
});
const calling = (code = "") => line({ call: "f", args: [code] });
const seenIn = ({ reply }) => Object.fromEntries(JSON.parse(reply).returns.map((pair) => pair.$tuple ?? pair));

describeBoth("a folder that is renewed", ({ isConfined, open }) => {
  /** Loads the runner, and gives a function that makes one call in that process. */
  const started = async (own = {}, load = LOAD) => {
    const session = await open(withWorkFolder(warm({ files: bytesOf(own) })));
    await session.run({ restart: true, opens: true, requests: [load], limits: LIMITS });
    return async (code, files = undefined, limits = {}) => {
      const batch = { requests: [calling(code)], filesEach: [files && bytesOf(files)] };
      return (await session.run({ restart: false, ...batch, limits: { ...LIMITS, ...limits } }))[0];
    };
  };

  it("is put back after whatever a call does to it", async () => {
    const own = { a: "1", b: "2", "in/c": "3" };
    const call = await started(own);
    for (const damage of [
      'open("a", "r+").write("9")',
      'open("in/c", "a").write("!"); open("in/new", "w")',
      'os.rename("a", "x"); os.rename("b", "a"); os.rename("x", "b")',
      'shutil.rmtree("in"); open("in", "w")',
      'os.remove("a"); os.makedirs("a/deep/er"); os.mkdir("a/shut", 0)',
      'shutil.copy("a", "copy"); shutil.copy2("b", "a")',
      'os.environ["TMPDIR"] = "/elsewhere"; shutil.copy("a", "copy")',
    ]) {
      expect(seenIn(await call(damage))).not.toEqual(own);
      expect(seenIn(await call(""))).toEqual(own);
    }
  });

  it("holds only each request's own files, and reports what was written and removed", async () => {
    const call = await started({ words: "own" });
    const first = await call('open("log", "a").write("!"); os.remove("gone")', { log: "x", gone: "", words: "given" });
    expect(seenIn(first)).toEqual({ log: "x!", words: "given" });
    expect([textsOf(first.files), first.removedFiles]).toEqual([{ log: "x!" }, ["gone"]]);
    expect(seenIn(await call("", { log: "y" }))).toEqual({ log: "y", words: "own" });
    expect(seenIn(await call("", { log: "z" }))).toEqual({ log: "z", words: "own" });
    expect(seenIn(await call(""))).toEqual({ words: "own" });
  });

  it("gives what the load wrote to each call that has no files", async () => {
    const { load } = JSON.parse(`${LOAD}`);
    const call = await started({}, line({ load: `open("made", "w").write("0")\n${load}`, names: ["f"] }));
    await call('open("made", "a").write("1")');
    expect(seenIn(await call(""))).toEqual({ made: "0" });
    expect(seenIn(await call("", {}))).toEqual({});
  });

  it("allows each call the limits afresh, and ends one that passes them", async () => {
    const call = await started();
    const limits = { writtenBytes: 1000, writtenFiles: 3 };
    for (const _ of [1, 2]) expect((await call('open("a", "w").write("x" * 900)', {}, limits)).ending).toBe("replied");
    expect((await call('for name in "abcd": open(name, "w")', {}, limits)).ending).toBe("files");
    expect((await (await started())('open("a", "w").write("x" * 1001)', {}, limits)).ending).toBe("files");
  });

  it.runIf(isConfined)("counts a file that never had a name, though the folder looks untouched", async () => {
    const code = 'import time; os.write(os.open(".", os.O_TMPFILE | os.O_WRONLY), b"x" * 1001); time.sleep(60)';
    expect((await (await started())(code, undefined, { writtenBytes: 1000 })).ending).toBe("files");
  });

  it("carries nothing from one whole program's run to the next", async () => {
    const session = await open(withWorkFolder(script('print(sorted(os.listdir())); open("left", "w")')));
    const run = async (files) => (await session.execute([{ stdin: NO_INPUT, files }], LIMITS))[0].stdout;
    expect(await run(bytesOf({ secret: "" }))).toBe("['code', 'secret']\n");
    expect(await run(undefined)).toBe("['code']\n");
  });

  it.runIf(isConfined)("names the files that are open for writing, and a process that hoards them", async () => {
    const call = await started({ words: "" });
    expect((await call('held.extend([open("out", "w"), open("words")])')).openFiles).toEqual(["out"]);
    expect((await call('held.extend(open("words") for _ in range(9))')).isCluttered).toBeUndefined();
    expect((await call('held.extend(open("words") for _ in range(30))')).isCluttered).toBe(true);
  });

  it.runIf(isConfined)("lets a program change nothing outside it, and make nothing that leads out", async () => {
    const outside = folderWith({ private: "secret" });
    const file = JSON.stringify(join(outside, "private"));
    const attempts = trying({
      create: `open(${JSON.stringify(join(outside, "new"))}, "w")`,
      parent: 'open("../new", "w")',
      "list the parent": 'os.listdir("..")',
      "rename the folder": 'os.rename(os.getcwd(), "../other")',
      append: `open(${file}, "a")`,
      remove: `os.remove(${file})`,
      "move in": `os.rename(${file}, "taken")`,
      chmod: `os.chmod(${file}, 0o777)`,
      symlink: `os.symlink(${file}, "link")`,
      link: `os.link(${file}, "link")`,
      pipe: 'os.mkfifo("pipe")',
      fork: "os.fork() or os._exit(0)",
      own: 'open("own", "w")',
    }).replaceAll("PermissionError", "OSError");
    const session = await open(withWorkFolder(script(attempts)));
    expect(await session.execute([{ stdin: NO_INPUT }], LIMITS)).toMatchObject([{ stdout: "own\n", status: 0 }]);
    expect([readdirSync(outside), readFileSync(join(outside, "private"), "utf8")]).toEqual([["private"], "secret"]);
  });

  it("cannot hide a write by setting the date back, and is removed with its session", async () => {
    const session = await open(withWorkFolder(script("print(os.getcwd())")));
    const [{ stdout }] = await session.execute([{ stdin: NO_INPUT }], LIMITS);
    await session.close();
    expect(existsSync(stdout.trim())).toBe(false);
    if (!isConfined) return;
    const call = await started({ a: "1" });
    await call('was = os.stat("a"); open("a", "r+").write("2"); os.utime("a", ns=(was.st_atime_ns, was.st_mtime_ns))');
    expect(seenIn(await call(""))).toEqual({ a: "1" });
  });
});
