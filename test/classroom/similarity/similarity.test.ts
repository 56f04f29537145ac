import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { findSimilar, similarityKey } from "../../../grader/classroom/similarity/similarity.ts";
import { languageOfFile } from "../../../grader/languages/languages.ts";
import { inRepository, knownProblem, sharedJudge } from "../../support/juiz.ts";
import { folderWith } from "../../support/scratch.ts";
import { problemIn, program, similarAmong } from "./programs.ts";

const { sandbox } = await sharedJudge();
const among = (sources, files = {}, language = "python") => similarAmong(sandbox, sources, folderWith(files), language);
const who = (pairs) => pairs.map(({ students }) => students.join(" "));
const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const body = (source) => source.replace(/.*\n/, "");

it("finds the renamed copy in the sample class, and no one else", async () => {
  const results = readdirSync(inRepository("submissions")).flatMap((student) =>
    readdirSync(inRepository(`submissions/${student}`)).map((file) => ({
      student,
      file,
      problem: file.split(".")[0],
      language: languageOfFile(file)?.id ?? null,
    })),
  );
  const sourceOf = async ({ student, problem }) => {
    const { file } = results.find((one) => one.student === student && one.problem === problem);
    return readFileSync(inRepository(`submissions/${student}/${file}`), "utf8");
  };
  const problems = ["accessible-stones", "count-neighbours", "courtyards"].map(knownProblem);
  const pairs = await findSimilar(results, sourceOf, problems, sandbox);
  expect(pairs.map(({ students, similarity }) => [...students, similarity])).toEqual(
    many(3, () => ["sample-09", "sample-10", 1]),
  );
  expect(pairs.find(({ problem }) => problem === "courtyards").fragments.join(" ")).toBe("1,21,1,22");
});

it("sees through docstrings, annotations and brackets", async () => {
  const copy = program(1, 12, "w")
    .replace("(w):\n", '(w: list[int]) -> int:\n    """Mine."""\n')
    .replace(/= (.*)\n$/, "= (\n$1\n)  # done\n");
  expect(await among([program(1), copy])).toMatchObject([{ similarity: 1 }]);
});

it.each(["javascript", "typescript"])("sees through names and semicolons in %s", async (language) => {
  const source = readFileSync(inRepository("submissions/sample-11/accessible-stones.js"), "utf8");
  const copy = `/* mine */\n${source.replaceAll(";\n", "\n").replaceAll("grid", "mapa")}`;
  expect(await among([source, copy], {}, language)).toMatchObject([{ similarity: 1 }]);
});

it("gives the lines of a passage that moved", async () => {
  const [pair] = await among([`${program(1)}while x: pass\n`, `import a\nimport b\n\n${program(1)}`]);
  expect(pair.similarity).toBeLessThan(1);
  expect(pair.fragments.join(" ")).toBe("1,13,4,16");
});

it("ignores starter code, untouched or added to", async () => {
  const starter = program(0, 40);
  const sources = [starter, starter, starter + program(1, 8), starter + program(2, 8), starter + program(2, 8, "w")];
  expect(who(await among(sources))).toContain("s2 s3");
  const pairs = await among(sources, { "starter.py": `\ufeff${starter.replaceAll("\n", "\r\n")}` });
  expect(who(pairs)).toEqual(["s3 s4"]);
  expect(pairs[0].fragments[0][0][0]).toBeGreaterThanOrEqual(40);
});

it("ignores what most of a large class shares", async () => {
  const sources = many(30, (i) => program(0, 40) + program(i + 1, 8));
  expect(who(await among([...sources, program(0, 40) + program(7, 8, "w")]))).toEqual(["s6 s30"]);
});

it("does not list programs that can only be written one way", async () => {
  const short = "def mean(xs):\n    total = sum(x for x in xs)\n    return total / len(xs)\n";
  expect(await among(many(10, () => short))).toEqual([]);
});

it("ranks identical files first though most share them, and keeps room for others", async () => {
  const pairs = await among([program(1, 30), program(1, 30, "w"), ...many(300, () => program(2))]);
  expect(who(pairs)).toEqual([...many(99, (i) => `s2 s${i + 3}`), "s0 s1"]);
});

it("finds an edited copy far from its original in a large class", async () => {
  const sources = [...many(400, (i) => program(i)), program(123, 10, "w") + body(program(999, 2))];
  expect(who(await among(sources))).toEqual(["s123 s400"]);
});

it("goes on past files that do not parse or cannot be read", async () => {
  const odd = ["", "def (:\n\0\ud800", "(".repeat(20_000), `x = ${"-".repeat(20_000)}1`, new Error("unreadable")];
  expect(who(await among([...odd, program(1), `${program(1)}    if if (\n`]))).toEqual(["s5 s6"]);
});

it("has a key that follows the files, their owners and the starter code", async () => {
  const key = (student, sourceHash, files = {}) =>
    similarityKey(
      ["first", student].map((student) => ({ student, problem: "p", language: "python", judgedWith: { sourceHash } })),
      [problemIn(folderWith(files))],
    );
  const keys = await Promise.all([key("a", "1"), key("b", "1"), key("a", "2"), key("a", "1", { "starter.py": "x" })]);
  expect(new Set(keys).size).toBe(4);
  expect(await key("a", "1")).toBe(keys[0]);
});
