import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { diagnose } from "../../grader/judge/doctor.ts";
import { languagesOf } from "../../grader/languages/languages.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { plainSettings } from "../../grader/problem/language-settings.ts";
import { sharedJudge } from "../support/juiz.ts";
import { canConfine, describeNeeding, succeeds } from "../support/needs.ts";
import { folderWith } from "../support/scratch.ts";

const judge = await sharedJudge();
const pascal = {
  name: "Pascal",
  extensions: [".pas"],
  compile: ["fpc", "-O2", "main.pas"],
  run: ["./main"],
  package: "fp-compiler",
  sample: "begin writeln(42) end.",
};
const perl = { extensions: ["PL"], compile: ["perl", "-c", "main.pl"], run: ["perl", "main.pl"] };

function course(languages, files = {}) {
  return folderWith({
    "languages.yaml": typeof languages === "string" ? languages : stringify(languages),
    "twice/problem.yaml": "title: Twice\nstatement: Double it.\nprogram: {}\n",
    "twice/cases.yaml": '- { example: true, input: "2\\n", output: "4\\n" }\n',
    ...files,
  });
}
const twice = (languages, files) => loadProblem(join(course(languages, files), "twice"));
const inPascal = (body) => ({ filename: "a.pas", source: `var n: longint;\nbegin\n  readln(n);\n  ${body}\nend.\n` });

describe("languages.yaml", () => {
  it("lets the problem's keys win over the course's, one by one", () => {
    const { languageSettings } = twice({ perl }, { "twice/languages.yaml": "perl: { run: [perl, -w, 007] }" });
    const setting = { ...perl, extensions: [".pl"], run: ["perl", "-w", "007"] };
    expect(plainSettings(languageSettings)).toEqual({ perl: setting });
  });

  it.each(["-ansi -Werror", "[-ansi, -Werror]", "[-ansi -Werror]"])("reads the flags %s", (flags) => {
    expect(twice(`c:\n  flags: ${flags}`).languageSettings.get("c").setting.flags).toEqual(["-ansi", "-Werror"]);
  });

  it("counts in the problem's hash", () => {
    const folder = course({ perl });
    const before = loadProblem(join(folder, "twice")).hash;
    writeFileSync(join(folder, "languages.yaml"), stringify({ perl: { ...perl, run: ["perl", "-w", "main.pl"] } }));
    expect(loadProblem(join(folder, "twice")).hash).not.toBe(before);
  });

  it.each([
    ["perl: { run: perl main.pl }", "expected a list of words"],
    ["perl: { extentions: [.pl] }", 'Did you mean "extensions"'],
    ["cc: { flags: [-ansi] }", "cc is not one of Juiz's languages"],
    ["python: { flags: [-O] }", "python takes no settings"],
    ["pypy: { extensions: [.py], run: [pypy] }", "belongs to Python"],
    ["ada: { extensions: [.adb], run: [./main] }", "Add compile"],
  ])("refuses %s", (text, cause) => {
    expect(() => languagesOf(twice(text))).toThrow(new RegExp(`languages.yaml:1: .*${cause}`));
  });

  it("gives no score when the toolchain is missing, and doctor names the package", async () => {
    const problem = twice({ pascal: { ...pascal, compile: ["absent-fpc"] } });
    const result = await judge.judge(problem, inPascal("writeln(2 * n)"));
    expect(result).toMatchObject({ verdict: "requires-reevaluation", score: null });
    const { ok, detail } = (await diagnose("en", true, [problem])).at(-1);
    expect([ok, detail]).toEqual([false, expect.stringContaining("apt install fp-compiler")]);
  });
});

describeNeeding("fpc and Landlock", succeeds("fpc", "-iV") && (await canConfine()), "Pascal", () => {
  const problem = twice({ pascal });

  it.each([
    ["writeln(2 * n)", "accepted", null],
    ["writeln(3 * n)", "wrong-answer", null],
    ["writeln(1 div (n - 2))", "runtime-error", null],
    ["writeln(m)", "compile-time-error", 4],
    [`{$I ${join(folderWith({ "x.inc": "writeln(4)" }), "x.inc")}}`, "compile-time-error", 4],
  ])("judges %s", async (body, verdict, line) => {
    expect(await judge.judge(problem, inPascal(body))).toMatchObject({ language: "pascal", verdict, line });
  });

  it("never blames a student for a flag that the compiler rejects", async () => {
    const broken = { ...pascal, compile: ["fpc", "-zzz", "main.pas"] };
    const right = inPascal("writeln(2 * n)");
    await expect(judge.judge(twice({ pascal: broken }), right)).rejects.toThrow(/languages.yaml:1: .*-zzz/);
    const unproved = await judge.judge(twice({ pascal: { ...broken, sample: undefined } }), right);
    expect(unproved.verdict).toBe("requires-reevaluation");
  });

  it("refuses a readable folder that holds the problem", async () => {
    const exposed = twice({ pascal: { ...pascal, readable: [join(folderWith(), "..")] } });
    await expect(judge.judge(exposed, inPascal(""))).rejects.toThrow(exposed.folder);
  });
});

describeNeeding("perl", succeeds("perl", "-v"), "Perl", () => {
  it.each([
    ["use strict; use List::Util 'sum'; my $n = <STDIN>; print sum($n, $n);", "accepted", null],
    ["print 1;\nprint (;", "compile-time-error", 2],
    ["die;", "runtime-error", null],
  ])("judges %s", async (source, verdict, line) => {
    expect(await judge.judge(twice({ perl }), { filename: "a.pl", source })).toMatchObject({ verdict, line });
  });

  it.each([[["perl", "mian.pl"]], [["perl", "--fast", "main.pl"]], [["perl"]], [["./main"]]])(
    "gives no score when run is %j and there is no sample",
    async (run) => {
      const result = await judge.judge(twice({ perl: { ...perl, run } }), { filename: "a.pl", source: "print 4;" });
      expect(result).toMatchObject({ verdict: "requires-reevaluation", score: null });
      expect(result.message).toContain("Mend run in languages.yaml");
    },
  );
});

describeNeeding("gcc", succeeds("gcc", "-v"), "the flags of C", () => {
  const c99 = { filename: "a.c", source: '#include <stdio.h>\n// twice\nint main(void) { puts("4"); return 0; }\n' };

  it("decide what compiles", async () => {
    expect((await judge.judge(twice({}), c99)).verdict).toBe("accepted");
    const strict = twice({ c: { flags: ["-ansi", "-pedantic", "-Werror"] } });
    expect(await judge.judge(strict, c99)).toMatchObject({ verdict: "compile-time-error", line: 2 });
  });

  it("are the problem's fault if the compiler rejects them", async () => {
    await expect(judge.judge(twice({ c: { flags: ["-ansii"] } }), c99)).rejects.toThrow(/languages.yaml:1: .*-ansii/);
  });
});
