import fc from "fast-check";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { openSandbox } from "../../grader/judge/open-sandbox.ts";
import { javascript } from "../../grader/languages/javascript/index.ts";
import { LANGUAGES } from "../../grader/languages/languages.ts";
import { openCaller } from "../../grader/languages/open-caller.ts";
import { singleFile } from "../../grader/languages/sources.ts";
import { NO_NEEDS } from "../../grader/problem/signature.ts";
import { conform } from "../../grader/values/conform.ts";
import { fromFloat, fromInteger } from "../../grader/values/value.ts";
import { callOf, LIMITS } from "./source.ts";

const { sandbox } = await openSandbox("preferred");
afterAll(() => sandbox.close());

const NODE = {
  echo: "function f(x) { return x; }",
  counts: "let calls = 0;\nfunction f(x) { return ++calls; }",
  effects: "function f(x) { console.log('olá'); x.push(2); }",
  raises: "function f(x) {\n  throw new Error('no');\n}",
  broken: "\nfunction f(x) { return ) }",
};
const SAMPLES = {
  python: {
    echo: "def f(x): return x",
    counts: "calls = []\ndef f(x):\n    calls.append(x)\n    return len(calls)",
    effects: "def f(x):\n    print('olá')\n    x.append(2)",
    raises: "def f(x):\n    raise ValueError('no')",
    broken: "\ndef f(x): return )",
  },
  javascript: NODE,
  typescript: NODE,
};

const built = (language, source, names = ["f"]) =>
  language.build(singleFile(`answer${language.extensions[0]}`, source), {
    ...NO_NEEDS,
    functions: names.map((name) => ({ name, params: [] })),
    limits: LIMITS,
    sandbox,
  });

async function callerOf(language, source, names) {
  const caller = await openCaller(sandbox, await built(language, source, names), LIMITS);
  onTestFinished(() => caller.close());
  return caller;
}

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

// A compiled language declares its types, so it has a suite of its own.
describe.each(LANGUAGES.filter(({ id }) => id in SAMPLES))("$name", (language) => {
  const samples = SAMPLES[language.id];

  it("passes its own self-test, and says which functions it found", async () => {
    const caller = await callerOf(language, language.selfTest, ["double", "absent"]);
    expect((await caller.load()).event).toMatchObject({ kind: "loaded", found: ["double"] });
    expect((await caller.alone(callOf("double", 21))).event).toMatchObject({ kind: "returned", value: 42 });
  });

  it("gives back any value as it was sent", async () => {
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

  it("starts a lone call from fresh state, and shares state in a sequence", async () => {
    const caller = await callerOf(language, samples.counts);
    const input = callOf("f", 0);
    const seen = [await caller.alone(input), await caller.alone(input)];
    for await (const observation of caller.inSequence([input, input])) seen.push(observation);
    expect(seen.map(({ event }) => event.value)).toEqual([1, 1, 1, 2]);
  });

  it("reports what a call printed and changed", async () => {
    const observation = await (await callerOf(language, samples.effects)).alone(callOf("f", [1]));
    expect(observation).toMatchObject({ printed: "olá\n", event: { value: null, changed: { 0: [1, 2] } } });
  });

  it("reports an error with the student's frames alone", async () => {
    const { event } = await (await callerOf(language, samples.raises)).alone(callOf("f", 0));
    expect(event).toMatchObject({ kind: "raised", message: "no", frames: [{ line: 2, name: "f" }] });
  });

  it("gives the line of a syntax error", async () => {
    const fault =
      (await built(language, samples.broken)).syntax ??
      (await (await callerOf(language, samples.broken)).load()).event.fault;
    expect(fault.line).toBe(2);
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
