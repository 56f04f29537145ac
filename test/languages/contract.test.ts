// What every language must do when it builds and runs. samples.ts says what each must supply.
import fc from "fast-check";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { openSandbox } from "../../grader/judge/open-sandbox.ts";
import { javascript } from "../../grader/languages/javascript/index.ts";
import { openCaller } from "../../grader/languages/open-caller.ts";
import { callRequest, runRequest } from "../../grader/languages/request.ts";
import { singleFile } from "../../grader/languages/sources.ts";
import { NO_NEEDS } from "../../grader/problem/signature.ts";
import { runTool } from "../../grader/sandbox/tool.ts";
import { conform } from "../../grader/values/conform.ts";
import { fromFloat, fromInteger } from "../../grader/values/value.ts";
import { describeNeeding } from "../support/needs.ts";
import { folderWith } from "../support/scratch.ts";
import { SAMPLED } from "./samples.ts";
import { callOf, LIMITS } from "./source.ts";

const { sandbox } = await openSandbox("preferred");
afterAll(() => sandbox.close());

const INT = { kind: "int" };
const signatureOf = (name) => ({
  name,
  params: [{ name: "n", type: INT }],
  returns: INT,
  prints: true,
  changes: [],
  raises: [],
});
const callWith = (name, n) => callRequest({ signature: signatureOf(name), args: [n] });
const targetFor = (needs) => ({ ...NO_NEEDS, limits: LIMITS, sandbox, ...needs });
const defining = (...names) => targetFor({ functions: names.map(signatureOf) });
const PROGRAM = targetFor({ main: true });

function sourcesOf(language, text, others = {}) {
  return {
    ...singleFile(`answer${language.extensions[0]}`, text),
    others: Object.entries(others).map(([name, text]) => ({ name, text, owner: "student" })),
  };
}

async function open(language, sources, target) {
  const build = await language.build(sources, target);
  expect(build.syntax).toBeUndefined();
  const caller = await openCaller(sandbox, build, LIMITS);
  onTestFinished(() => caller.close());
  return caller;
}

const callerOf = (language, text, names = ["f"]) => open(language, sourcesOf(language, text), defining(...names));

/** Where a syntax fault lies, whether the build or the first load found it. */
async function faultIn(language, sources, target) {
  const { syntax } = await language.build(sources, target);
  const { file = sources.entry.name, line } =
    syntax ?? (await (await open(language, sources, target)).load()).event.fault;
  return { file, line };
}

const isInstalled = (language) => language.toolchain().then(Boolean, () => false);

const text = fc.string({ unit: "binary" });
const { typed } = fc.letrec((tie) => {
  const around = (make) => tie("typed").map(([type, values]) => make(type, values));
  return {
    typed: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(
        [{ kind: "int" }, fc.maxSafeInteger()],
        [{ kind: "bigint" }, fc.bigInt().map(fromInteger)],
        [{ kind: "float" }, fc.double().map(fromFloat)],
        [{ kind: "bool" }, fc.boolean()],
        [{ kind: "str" }, text],
        [{ kind: "set", of: { kind: "str" } }, fc.uniqueArray(text, { maxLength: 1 }).map(($set) => ({ $set }))],
      ),
      around((of, values) => [{ kind: "list", of }, fc.array(values, { maxLength: 4 })]),
      around((of, values) => [{ kind: "optional", of }, fc.option(values)]),
      around((of, values) => [{ kind: "tuple", items: [of, { kind: "str" }] }, fc.tuple(values, text)]),
      around((of, values) => [
        { kind: "dict", keys: { kind: "str" }, values: of },
        fc.tuple(fc.constantFrom("__proto__", "$int", "1", ""), values).map((entry) => ({ $dict: [entry] })),
      ]),
    ),
  };
});

for (const { name, language, samples } of SAMPLED) {
  const entry = `answer${language.extensions[0]}`;
  const withData = {
    ...sourcesOf(language, samples.program, samples.helpers),
    data: { "data/word.txt": Buffer.from("word\n") },
  };

  describeNeeding(name, await isInstalled(language), "the contract of a language", () => {
    it("passes its own sample, and says which functions it found", async () => {
      const caller = await callerOf(language, language.samples.function, ["double", "absent"]);
      expect((await caller.load()).event).toMatchObject({ kind: "loaded", found: ["double"] });
      expect((await caller.alone(callWith("double", 21))).event).toMatchObject({ kind: "returned", value: 42 });
    });

    it("starts a lone call from fresh state, and reports what a call printed and where it failed", async () => {
      const caller = await callerOf(language, samples.functions, ["fails", "counts", "says"]);
      const input = callWith("counts", 0);
      const seen = [await caller.alone(input), await caller.alone(input)];
      for await (const observation of caller.inSequence([input, input])) seen.push(observation);
      expect(seen.map(({ event }) => event.value)).toEqual([1, 1, 1, 2]);
      expect(await caller.alone(callWith("says", 3))).toMatchObject({ printed: "olá\n", event: { value: 3 } });
      expect((await caller.alone(callWith("fails", 0))).event.frames).toMatchObject([{ file: entry, line: 2 }]);
    });

    it("gives the place of a syntax error, in the entry and in another file", async () => {
      expect(await faultIn(language, sourcesOf(language, samples.broken), defining("f"))).toEqual({
        file: entry,
        line: 2,
      });
      const others = { ...samples.helpers, [samples.failing]: samples.broken };
      const fault = await faultIn(language, sourcesOf(language, samples.caller, others), defining("twice"));
      expect(fault).toEqual({ file: samples.failing, line: 2 });
    });

    it("builds a function from several files, and places each frame in its own", async () => {
      const caller = await open(language, sourcesOf(language, samples.caller, samples.helpers), defining("twice"));
      expect((await caller.load()).event).toMatchObject({ found: ["twice"] });
      expect((await caller.alone(callWith("twice", 21))).event).toMatchObject({ value: 42 });
      expect((await caller.alone(callWith("twice", 0))).event.frames.at(-1)).toMatchObject({
        file: samples.failing,
        line: 2,
      });
    });

    it("builds a whole program from several files, with its data beside it", async () => {
      const caller = await open(language, withData, PROGRAM);
      expect(await caller.alone(runRequest("", "21\n", []))).toMatchObject({
        printed: "42\nword\n",
        event: { kind: "returned" },
      });
      expect((await caller.alone(runRequest("", "0\n", []))).event.frames.at(-1)).toMatchObject({
        file: samples.failing,
        line: 2,
      });
    });

    it("builds a tool, which runs with no runner", async () => {
      const { program } = await language.build({ ...withData, folder: folderWith() }, { ...PROGRAM, isTool: true });
      expect(await runTool(sandbox, { ...program, stdin: Buffer.from("21\n") })).toMatchObject({
        status: 0,
        stdout: "42\nword\n",
      });
    });

    it("writes a whole program's starter that runs, whatever its comments hold", async () => {
      const starter = language.programStarter(["*/ /* \\u000a \\unknown ??/ \"'` \\"], "*/ to do");
      const caller = await open(language, sourcesOf(language, starter), PROGRAM);
      expect(await caller.alone(runRequest("", "", []))).toMatchObject({ printed: "", event: { kind: "returned" } });
    });
  });
}

// A language that declares its types needs a program for each of them, so it has a suite of its own for values.
describe.each(SAMPLED.filter(({ samples }) => samples.echo))("values in $name", ({ language, samples }) => {
  it("come back as they were sent", async () => {
    const pairs = fc.sample(
      typed.chain(([type, values]) => values.map((value) => [type, value])),
      300,
    );
    const caller = await callerOf(language, samples.echo);
    const answers = [];
    for await (const { event } of caller.inSequence(pairs.map(([type, value]) => callOf("f", value, type)))) {
      expect(event.changed).toEqual({});
      answers.push(conform(pairs[answers.length][0], event.value, language.dialect).value);
    }
    expect(answers).toEqual(pairs.map(([, value]) => value));
  });

  it("are reported when a call changes them", async () => {
    const { event } = await (await callerOf(language, samples.appends)).alone(callOf("f", [1]));
    expect(event).toMatchObject({ value: null, changed: { 0: [1, 2] } });
  });

  it("give way to an error with its message and its function", async () => {
    const { event } = await (await callerOf(language, samples.functions, ["fails"])).alone(callOf("fails", 0));
    expect(event).toMatchObject({ kind: "raised", message: "no", frames: [{ line: 2, name: "fails" }] });
  });
});

describe("what one JavaScript case changes does not reach the next", () => {
  it.each([
    "globalThis",
    "Array.prototype",
    "Reflect",
    "parseInt",
    "Uint8Array.prototype",
    "Object.getPrototypeOf([].values())",
    "console",
    "process",
    "process.env",
    "process.stdout",
    "require('fs')",
    "require('util').types",
    "require('events').prototype",
  ])("%s", async (holder) => {
    const caller = await callerOf(
      javascript,
      `function f() { const o = ${holder}; return o.n = Number(o.n ?? 0) + 1; }`,
    );
    for (const _ of [1, 2]) expect((await caller.alone(callOf("f", 0))).event.value).toBe(1);
  });

  it("the console's counters and groups", async () => {
    const caller = await callerOf(javascript, "function f() { console.count(); console.group(); }");
    for (const _ of [1, 2]) expect((await caller.alone(callOf("f", 0))).printed).toBe("default: 1\n");
  });

  it("and a tidy program keeps its process", async () => {
    const caller = await callerOf(
      javascript,
      "const assert = require('assert');\nfunction f() { console.log(1); assert.ok(1); return process.pid; }",
    );
    const pids = new Set();
    for (const _ of [1, 2, 3]) pids.add((await caller.alone(callOf("f", 0))).event.value);
    expect([...pids]).toEqual([expect.any(Number)]);
  });
});
