import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { loadProblem } from "../../../grader/load/load.ts";
import { juiz, sharedJudge } from "../../support/juiz.ts";
import { python } from "../../support/problems.ts";
import { folderWith } from "../../support/scratch.ts";
import { imported, twice } from "./support.ts";

const judge = await sharedJudge();

async function marks(problem, sources) {
  const results = [];
  for (const source of sources) results.push(await judge.judge(problem, python(source)));
  return results.map(({ verdict, score }) => `${verdict} ${score}`);
}

describe("an imported problem", () => {
  it("compares as Mooshak does", async () => {
    const { problem } = await imported(twice());
    const sources = [
      'print("Twice 4")',
      'print("Twice 4", end="")',
      'print(" twice  4")',
      'print("Twice4")',
      'print("Twice 5")',
    ];
    expect(await marks(problem, sources)).toEqual([
      "accepted 100",
      "presentation-error 0",
      "presentation-error 0",
      "presentation-error 0",
      "wrong-answer 0",
    ]);
  });

  it("runs its dynamic corrector, with the files that it names", async () => {
    const { problem } = await imported({
      ...twice("", { Dynamic_corrector: "/bin/sh $home/data/contests/old/problems/A/check $obtained" }),
      check: 'grep -qf words.txt "$1" || exit 2',
      "words.txt": "four\n",
    });
    expect(await marks(problem, ['print("four")', 'print("five")'])).toEqual(["accepted 100", "wrong-answer 0"]);
  });

  it.each(["/usr/bin/absent $obtained", "check $solution", "binary"])("names the corrector %s", async (command) => {
    const { problem, notes } = await imported({
      ...twice("", { Dynamic_corrector: command }),
      check: "#!/bin/sh",
      binary: "\x7fELF\0",
    });
    expect([problem.validator, notes]).toEqual([
      undefined,
      expect.stringContaining("cannot run the dynamic corrector"),
    ]);
  });
});

describe("a round trip", async () => {
  const source = folderWith({
    "half/problem.yaml": stringify({
      title: { en: "Half {of} it", pt: "Metade" },
      statement: { en: "Print $n / 2$, **à la** ![a line](figures/a.png).\n" },
      program: { compare: "tokens", tolerance: 0.01 },
      limits: { time: "1500ms" },
    }),
    "half/cases.yaml": stringify([
      { name: "one", example: true, input: "1\n", points: 0.5, feedback: "Is a < b?" },
      { input: "4\n", args: ["-v"], group: "even" },
      { input: "8\n", output: "4\n", group: "even" },
    ]),
    "half/reference.ts": "export default (text: string) => String(Number(text) / 2);",
    "half/figures/a.png": "image",
  });
  const out = folderWith();
  const run = () => juiz(["export", "half", "--problems", source, "--to", "mooshak", "--out", out, "--json"]);
  const report = JSON.parse((await run()).stdout);

  it("fills in the answers, names what Mooshak cannot hold, and never overwrites", async () => {
    expect(readFileSync(join(report.folder, "tests/T1/out.txt"), "utf8")).toBe("0.5\n");
    expect(report.notes.join("\n")).toMatch(/exact bytes.*tolerance.*groups.*rounded up to 2 s/s);
    expect((await run()).exitCode).toBe(2);
  });

  it("does not pass off a reference that only maps text as a right program", async () => {
    expect((await imported(report.zip)).problem.solutions).toEqual([]);
  });

  it("keeps the verdicts and scores", async () => {
    const sources = ["print(int(input()) / 2 + 0.001)", "print(int(input()) // 2)", "print(2)", "1 / 0"];
    const expected = ["accepted 100", "wrong-answer 80", "wrong-answer 0", "runtime-error 0"];
    expect(await marks(loadProblem(join(source, "half")), sources)).toEqual(expected);
    expect(await marks((await imported(report.zip)).problem, sources)).toEqual(expected);
  });

  it("gives the same problem from the folder, the zip and Content.xml", async () => {
    const ways = [report.folder, report.zip, join(report.folder, "Content.xml")];
    const [first, ...others] = await Promise.all(ways.map(async (way) => (await imported(way)).problem));
    expect(others.map(({ hash }) => hash)).toEqual([first.hash, first.hash]);
    expect(first).toMatchObject({ title: { en: "Half {of} it" }, limits: { timeMs: 1500 } });
    expect(first.statement.en).toBe("Print $n / 2$, **à la** ![a line](images/a.png).\n");
    expect(first.cases[0]).toMatchObject({ example: true, feedback: { en: "Is a < b?" } });
  });

  it("prefers a time limit changed in Mooshak, and works without Juiz's own file", async () => {
    const data = join(report.folder, ".data.tcl");
    writeFileSync(data, readFileSync(data, "utf8").replace("Timeout 2", "Timeout 3"));
    expect((await imported(report.folder)).problem.limits.timeMs).toBe(3000);
    rmSync(join(report.folder, "juiz.yaml"));
    const { problem } = await imported(report.folder);
    expect(await marks(problem, ["print(f'{int(input()) / 2:g}')"])).toEqual(["accepted 100"]);
  });

  it("refuses a problem with functions", async () => {
    const { exitCode, stderr } = await juiz(["export", "courtyards", "--to", "mooshak", "--out", out]);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("only whole programs")]);
  });
});
