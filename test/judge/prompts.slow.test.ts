import { expect, it } from "vitest";
import { sharedJudge } from "../support/juiz.ts";
import { canConfine, describeNeeding, succeeds } from "../support/needs.ts";
import { programProblem } from "../support/programs.ts";

const judge = await sharedJudge();
const LANGUAGES = `pascal: { extensions: [.pas], compile: [fpc, main.pas], run: [./main] }
perl: { extensions: [.pl], run: [perl, main.pl] }`;
const REFERENCE = 'while n := int(input("Number: ")):\n    print(2 * n)';
// The output is longer than Pascal's buffer.
const CASES = [{ example: true, input: `${"1234\n".repeat(40)}0\n` }];
const problem = programProblem({ prompts: "ignore" }, CASES, {
  "reference.py": REFERENCE,
  "languages.yaml": LANGUAGES,
});

const java = (reader, loop) =>
  `import java.io.*; import java.util.*;
class A { public static void main(String[] a) throws Exception { var in = ${reader}; for (int n; ; ) { ${loop} if (n == 0) break; System.out.println(2 * n); } } }`;
const readline = (next) =>
  `const lines = require("readline").createInterface({ input: process.stdin, output: process.stdout });
const ask = () => lines.question("n? ", (n) => { if (n == 0) return lines.close(); console.log(2 * n); ${next} }); ask();`;
const pascal = (uses) =>
  `${uses} var n, i: longint; begin for i := 1 to 99 do begin write('Number ', i, ' please '); readln(n); if n = 0 then break; writeln(2 * n) end end.`;

const hasAll = succeeds("fpc", "-iV") && succeeds("javac", "-version") && (await canConfine());

describeNeeding("fpc, a JDK and Landlock", hasAll, "every language", () => {
  it.each([
    [
      "printf.c",
      '#include <stdio.h>\nint main() { int n; while (printf("n "), scanf("%d", &n), n) printf("%d\\n", 2 * n); }',
    ],
    [
      "cin.cpp",
      '#include <iostream>\nint main() { int n; while (std::cout << "n = ", std::cin >> n, n) std::cout << 2 * n << "\\n"; }',
    ],
    ["Scanner.java", java("new Scanner(System.in)", 'System.out.print("Next? "); n = in.nextInt();')],
    [
      "Reader.java",
      java(
        "new BufferedReader(new InputStreamReader(System.in))",
        'System.out.println("Next number"); n = Integer.parseInt(in.readLine());',
      ),
    ],
    ["question.js", readline("ask();")],
    ["timer.js", readline("setTimeout(ask);")],
    [
      "whole.js",
      'console.log("Numbers:"); for (const n of require("fs").readFileSync(0, "utf8").split("\\n")) if (+n) console.log(2 * n);',
    ],
    ["whole.py", 'print("Numbers:")\nfor n in map(int, open(0)):\n    if n: print(2 * n)'],
    ["plain.pas", pascal("")],
    ["screen.pas", pascal("uses crt;")],
    ["held.pl", 'while (print("n? "), ($n = <STDIN>) != 0) { print 2 * $n, "\\n" }'],
  ])("ignores the prompts of %s", async (filename, source) => {
    expect((await judge.judge(problem, { filename, source })).verdict).toBe("accepted");
  });
});

it("shrinks a failing input, and shows it as two dialogues", async () => {
  const stress =
    'import fc from "fast-check";\nexport default fc.array(fc.integer({ min: 1, max: 99 })).map((list) => [...list, "0\\n"].join("\\n"));';
  const stressed = programProblem({ prompts: "ignore" }, CASES, { "reference.py": REFERENCE, "stress.ts": stress });
  const source = 'while n := int(input("> ")):\n    print(2 * n)\n    if 20 < n < 99: print("Too big", end="")';
  const { counterexample } = (await judge.judge(stressed, { filename: "a.py", source })).stress;
  expect(counterexample.args.input).toBe("21\n0\n");
  expect(counterexample.run.dialogue.actual.at(-1)).toEqual({ printed: "Too big> ", typed: "0" });
});
