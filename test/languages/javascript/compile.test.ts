import { describe, expect, it } from "vitest";
import { javascript, typescript } from "../../../grader/languages/javascript/index.ts";
import { openCaller } from "../../../grader/languages/open-caller.ts";
import { runRequest } from "../../../grader/languages/request.ts";
import { NO_NEEDS } from "../../../grader/problem/signature.ts";
import { sharedJudge } from "../../support/juiz.ts";
import { doubleProblem } from "../../support/problems.ts";
import { callOf, LIMITS } from "../source.ts";

const judge = await sharedJudge();
const { sandbox } = judge;

describe.runIf(process.platform === "linux")("a file that would exhaust esbuild", () => {
  const problem = doubleProblem();
  const doubling = Array.from({ length: 32 }, (_, index) => `a${index + 1}=a${index}+a${index}`);
  const verdictOf = (source) => judge.judge(problem, { filename: "a.ts", source }, { stress: false });

  it.each([
    ["10,000 nested blocks", "{".repeat(10_000) + "}".repeat(10_000)],
    ["an enum whose strings double", `enum E {a0="x",${doubling}}`],
  ])("is refused for %s, and the next is judged", async (_, source) => {
    expect(await verdictOf(source)).toMatchObject({
      verdict: "compile-time-error",
      message: "Your file takes too much memory to compile.",
    });
    expect((await verdictOf("export const double = (n: number) => 2 * n;")).verdict).toBe("accepted");
  });
});

it("starts Node without the module behind the global crypto, which still works", async () => {
  const source = `const wasLoaded = process.moduleLoadList.includes("NativeModule crypto");
    const double = (n) => (wasLoaded || !crypto.randomUUID() ? -1 : 2 * n);`;
  const cases = [{ example: true, args: { n: 1 }, expect: 2 }];
  const result = await judge.judge(doubleProblem({ cases }), { filename: "a.js", source }, { stress: false });
  expect(result.verdict).toBe("accepted");
});

describe("a student's several files", () => {
  const functions = [{ name: "f", params: [], returns: { kind: "any" } }];

  /** The first file is the entry. */
  async function outcome(texts, request = callOf("f", 1)) {
    const [entry, ...others] = Object.entries(texts).map(([name, text]) => ({ name, text, owner: "student" }));
    const needs = request.name === "f" ? { functions } : { main: true };
    const language = entry.name.endsWith(".ts") ? typescript : javascript;
    const build = await language.build({ entry, others }, { ...NO_NEEDS, ...needs, limits: LIMITS, sandbox });
    if ("syntax" in build) return build.syntax;
    const caller = await openCaller(sandbox, build, LIMITS);
    try {
      const loaded = await caller.load();
      return loaded.event.kind === "loaded" ? await caller.next(request) : loaded;
    } finally {
      await caller.close();
    }
  }

  it("import each other, and keep their own names", async () => {
    const { event } = await outcome({
      "src/main.ts": 'import { g } from "./lib/g.js";\nimport more from "..";\nfunction f(x) { return g(x) + more; }',
      "src/lib/g.ts": 'import data from "../../data.json";\nconst f = () => data.n;\nexport const g = (x) => x + f();',
      "index.js": 'require("./src/main");\nmodule.exports = 100;',
      "data.json": '{"n": 10}',
      "notes.txt": "not code",
    });
    expect(event).toMatchObject({ kind: "returned", value: 111 });
  });

  it("make a whole program, in which only the entry is the main module", async () => {
    const texts = {
      "main.js": 'const { word } = require("./word");\nif (require.main === module) console.log(word);',
      "word.js": 'exports.word = "olá";\nif (require.main === module) console.log("alone");',
    };
    expect((await outcome(texts, runRequest("main", "", []))).printed).toBe("olá\n");
  });

  it("are named in a trace", async () => {
    const { event } = await outcome({
      "main.js": 'import { g } from "./g.js";\nawait 0;\nexport function f() {\n  return g();\n}',
      "g.js": '// Calls h.\nimport { h } from "./h.js";\n\nexport const g = () => h();',
      "h.js": "export function h() {\n  throw new Error('no');\n}",
    });
    expect(event.frames.map(({ file, line }) => `${file}:${line}`)).toEqual(["main.js:4", "g.js:4", "h.js:2"]);
  });

  it("are named in a syntax error", async () => {
    const fault = await outcome({ "main.js": 'require("./g");', "g.js": "\nfunction g( {" });
    expect(fault).toMatchObject({ file: "g.js", line: 2 });
  });

  it.each([import.meta.filename, "fast-check", "../main.js"])("cannot import %s", async (name) => {
    const { event } = await outcome({ "main.js": 'require("./g");', "g.js": `require(${JSON.stringify(name)});` });
    expect(event).toMatchObject({ kind: "raised", message: `Cannot find module '${name}'` });
  });
});
