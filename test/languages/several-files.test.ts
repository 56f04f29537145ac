// What is particular to one language when it builds several files. contract.test.ts has what they all share.
import { afterAll, expect, it } from "vitest";
import { openSandbox } from "../../grader/judge/open-sandbox.ts";
import { c } from "../../grader/languages/c/index.ts";
import { customLanguage } from "../../grader/languages/custom/index.ts";
import { runAlone } from "../../grader/languages/custom/sample.ts";
import { python } from "../../grader/languages/python/index.ts";
import { NO_NEEDS } from "../../grader/problem/signature.ts";
import { describeNeeding, succeeds } from "../support/needs.ts";
import { describeCompiled } from "./c/support.ts";
import { LIMITS } from "./source.ts";

const { sandbox } = await openSandbox("preferred");
afterAll(() => sandbox.close());

/** The first file is the entry. One whose name starts with `given` is the problem's. */
function build(language, files, data?) {
  const [entry, ...others] = Object.entries(files).map(([name, text]) => ({
    name,
    text,
    owner: name.startsWith("given") ? "problem" : "student",
  }));
  return language.build({ entry, others, data }, { ...NO_NEEDS, main: true, limits: LIMITS, sandbox });
}

async function printedBy(language, files, data?) {
  const built = await build(language, files, data);
  expect(built.syntax).toBeUndefined();
  return (await runAlone(built, sandbox)).stdout;
}

it("runs a Python entry that lies in a folder, beside its modules and its data", async () => {
  const files = {
    "src/main.py":
      'import os, near\nfrom pack import a\nprint(near.N, a.N, open(os.path.dirname(__file__) + "/n.txt").read())',
    "src/near.py": "N = 1",
    "pack/a.py": "from .b import N",
    "pack/b.py": "N = 2",
  };
  expect(await printedBy(python, files, { "src/n.txt": Buffer.from("3") })).toBe("1 2 3\n");
});

describeCompiled("several files in C", () => {
  const MAIN = '#include <stdio.h>\nint one(void);\nint main(void) { printf("%d", one()); }\n';
  const ONE = "int one(void) { return 1; }\n";

  it("compiles an included .c file once, under names that could be taken for something else", async () => {
    const files = { "-o.c": `#include "program/one.c"\n${MAIN}`, "program/one.c": ONE, "solution.c": "int other;" };
    expect(await printedBy(c, files)).toBe("1");
  });

  it.each([
    [{ "a.c": `#include "lib/a.h"\n${MAIN}`, "lib/a.h": '#include "../b.h"', "b.h": "\nint x = ;" }, "b.h", 2],
    [{ "a.c": MAIN, "lib/a.c": "int two(void);\nint one(void) { return two(); }" }, "lib/a.c", 2],
    [{ "a.c": MAIN, "b.c": ONE, "lib/b.c": `\n\n${ONE}` }, "lib/b.c", 3],
  ])("places the fault of %j", async (files, file, line) => {
    expect((await build(c, files)).syntax).toMatchObject({ file, line });
  });

  it("quotes no line of the problem's to a student", async () => {
    const { syntax } = await build(c, {
      "given.c": '#include "a.h"\nint main(void) { return one(7771); }',
      "a.h": ONE,
    });
    expect(syntax).toMatchObject({ file: "given.c", line: 2, output: expect.stringContaining("int one(void)") });
    expect(JSON.stringify(syntax)).not.toContain("7771");
  });
});

describeNeeding("perl", succeeds("perl", "-v"), "several files in a language from languages.yaml", () => {
  const setting = { extensions: [".pl"], compile: ["perl", "-I.", "-c", "main.pl"], run: ["perl", "-I.", "main.pl"] };
  const perl = customLanguage("perl", setting, { file: "languages.yaml" });
  const MAIN = 'use Lib::One; open(my $f, "<", "n.txt"); print Lib::One::one(), <$f>;';

  it("runs them with their data", async () => {
    const files = { "a.pl": MAIN, "Lib/One.pm": "package Lib::One; sub one { 1 } 1;" };
    expect(await printedBy(perl, files, { "n.txt": Buffer.from("2") })).toBe("12");
  });

  it.each([
    [{ "a.pl": MAIN, "Lib/One.pm": "\nprint (;" }, "Lib/One.pm", 2],
    [{ "a.pl": "\n\nprint (;", "Lib/One.pm": "1;" }, "a.pl", 3],
    [{ "a.pl": "1;", "main.pl": "1;" }, "main.pl", undefined],
  ])("places the fault of %j", async (files, file, line) => {
    const { syntax } = await build(perl, files);
    expect([syntax.file, syntax.line]).toEqual([file, line]);
  });
});
