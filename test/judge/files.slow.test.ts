import { describe, expect, it } from "vitest";
import { sharedJudge } from "../support/juiz.ts";
import { DIE, DIE_FILES, KEEP_PASSED, problemWith } from "../support/run-files.ts";

const judge = await sharedJudge();
const judged = (problem, filename, source) => judge.judge(problem, { filename, source });

const C = (end) => `#include <stdio.h>
void keep_passed(const char *name) {
  FILE *in = fopen(name, "r"), *out = fopen("passed.txt", "w");
  for (int mark; fscanf(in, "%d", &mark) == 1; ) if (mark >= 10) fprintf(out, "%d\\n", mark);
  ${end}
}`;
const CPP = `#include <fstream>
#include <string>
void keep_passed(std::string name) {
  std::ifstream in(name);
  std::ofstream out("passed.txt");
  for (int mark; in >> mark; ) if (mark >= 10) out << mark << "\\n";
}`;
const JAVA = (end) => `public class Marks {
  public static void keepPassed(String name) throws Exception {
    var in = new java.util.Scanner(new java.io.File(name));
    var out = new java.io.PrintWriter("passed.txt");
    while (in.hasNextInt()) { int mark = in.nextInt(); if (mark >= 10) out.println(mark); }
    ${end}
  }
}`;
const NODE = (write) => `const fs = require("node:fs");
function keepPassed(name) {
  const text = fs.readFileSync(name, "utf8").split("\\n").filter((mark) => mark >= 10).join("\\n");
  ${write};
}`;

describe("files in every language", () => {
  const problem = problemWith(
    {
      ...KEEP_PASSED,
      files: { name: { holds: { type: "list", of: { type: "int", range: "0..20" }, length: "0..8" } } },
      writes: ["passed.txt"],
      stress: { runs: 10 },
    },
    [{ example: true, args: { name: "marks.txt" }, files: { "marks.txt": "9\n10\n17\n" } }],
    {
      "reference.ts": `export ${NODE('fs.writeFileSync("passed.txt", text)').split(";\n").slice(1).join(";\n")}\nimport fs from "node:fs";`,
    },
  );

  it.each([
    ["C that closes nothing", "a.c", C("")],
    ["C++", "a.cpp", CPP],
    ["Java that leaves its reader open", "Marks.java", JAVA("out.close();")],
    ["JavaScript with a stream", "a.js", NODE('fs.createWriteStream("passed.txt").end(text)')],
    ["TypeScript with a promise", "a.ts", NODE('fs.promises.writeFile("passed.txt", text)')],
    [
      "Python that opens its file at the top level",
      "a.py",
      'out = open("passed.txt", "w")\ndef keep_passed(name): out.writelines(m for m in open(name) if int(m) >= 10)',
    ],
  ])("accepts %s", async (_, filename, source) => {
    expect(await judged(problem, filename, source)).toMatchObject({
      verdict: "accepted",
      stress: { counterexample: null },
    });
  });

  it("tells Java that a file was never closed, since it is as empty at home", async () => {
    expect((await judged(problem, "Marks.java", JAVA(""))).finding).toMatchObject({ kind: "file", fault: "unclosed" });
  });

  it("stops a write that never ends", async () => {
    const endless = C('for (long n = 0; n < 4000000; n++) fputs("0123456789", out);');
    const result = await judge.judge(problem, { filename: "a.c", source: endless }, { stress: false });
    expect(result).toMatchObject({ verdict: "output-limit-exceeded", finding: { kind: "wrote-too-much" } });
  });
});

describe("chance in every language", () => {
  const problem = problemWith(DIE, [{ example: true, args: { sides: 6 } }], DIE_FILES);
  const inC = (seeding) =>
    `#include <stdlib.h>\n#include <time.h>\nint roll(int sides) { ${seeding} return 1 + rand() % sides; }`;

  it.each([
    ["rand() with no seed", "a.c", inC(""), "accepted"],
    ["srand(time(0)) at every call", "a.c", inC("srand(time(0));"), "accepted"],
    ["a fixed seed at every call", "a.c", inC("srand(7);"), "wrong-answer"],
    [
      "an engine that is seeded from the clock at every call",
      "a.cpp",
      "#include <ctime>\n#include <random>\nint roll(int sides) { std::default_random_engine e(time(0)); return std::uniform_int_distribution<>(1, sides)(e); }",
      "accepted",
    ],
    // With a bound that is a power of two, Java's first number is the same for seconds on end.
    [
      "a Random that is seeded from the clock at every call",
      "Die.java",
      "class Die { static int roll(int sides) { return 1 + new java.util.Random(System.currentTimeMillis()).nextInt(1001) % sides; } }",
      "accepted",
    ],
    ["a roll that can give 0", "a.js", "const roll = (sides) => Math.round(Math.random() * sides);", "wrong-answer"],
  ])("judges %s", async (_, filename, source, verdict) => {
    expect((await judged(problem, filename, source)).verdict).toBe(verdict);
  });
});
