// Each explanation is checked against what a real compiler says of a real slip.

import { expect, it } from "vitest";
import { compilerFaults } from "../../grader/messages/compiler-faults.ts";
import { resultText } from "../../grader/report/terminal.ts";
import { sharedJudge } from "../support/juiz.ts";
import { canConfine, describeNeeding, succeeds } from "../support/needs.ts";
import { programProblem } from "../support/programs.ts";
import { describeCompiled } from "./c/support.ts";
import { describeJava } from "./java/support.ts";

const judge = await sharedJudge();
const problemWith = (languages) => programProblem({}, [{ input: "", output: "1" }], { "languages.yaml": languages });
const STRICT = problemWith(`
c: { flags: [-Wall, -Wextra, -Werror, -ansi, -pedantic] }
java: { flags: [-Werror, -Xlint:unchecked] }
pascal: { name: Pascal, extensions: [.pas], compile: [fpc, -Sew, -v0w, -oprog, main.pas], run: [./prog], sample: begin writeln(42) end. }`);

// A body starts on line 4. A source with its own main is taken as it is.
const c = (body) =>
  /main/.test(body)
    ? body
    : `#include <stdio.h>\nint main(void) {\nint a = 1, v[2] = {0, 0}; float x = 1; char s[9] = "";\n${body}\nreturn a + v[0] + (int) x + s[0];\n}\n`;
const before = (code) => `${code}\nint main(void) { return 0; }\n`;
const cpp = (body) =>
  /main/.test(body) ? body : `#include <iostream>\nusing namespace std;\nint main() { int a = 1;\n${body}\n}\n`;
const java = (body) =>
  /class Main/.test(body)
    ? body
    : `import java.util.*;\npublic class Main {\npublic static void main(String[] args) { int a = 1;\n${body}\n}\n}\n`;
const pascal = (body) => (/program/.test(body) ? body : `program p;\nvar a: integer; x: real;\nbegin\n${body}\nend.\n`);

/** Each is the code, then the sort with what it quotes. */
const C = [
  ["a = 2\na = 3;", "missingSemicolon 4"],
  ["{ int b\na = b; }", "missingSemicolon 4"],
  ["{ int b c; }", "separatorExpected"],
  ["a = 2 a = 3;", "expectedBefore ; a"],
  ["a = 2 + ;", "valueExpected ;"],
  ["if ((a > 1) {\n}", "unclosedBracket 4"],
  ["if (a) {", "unclosedBrace"],
  ["int main", "unfinishedFile"],
  ["int main(void) {\nint a;\n}\nreturn a;\n}", "outsideFunction"],
  ["int f(void) {\nreturn 1;\nint main(void) { return 0; }", "nestedFunction"],
  ["for (a = 0, a < 2, a++) x++;", "forCommas"],
  ["if a > 1 x = 2;", "conditionBrackets"],
  ["if (a) x = 1; else (a > 2) { x = 2; }", "elseCondition"],
  ["x = 3;\nelse x = 2;", "elseWithoutIf"],
  ["if (a > 1 or a < 0) x = 1;", "wordOperator or ||"],
  ["if (a => 1) x = 1;", "reversedSign => >="],
  ['scanf("%d", %a);', "percentForAddress"],
  ["a = [a + 1] * 2;", "squareBrackets"],
  ["a = int + 1;", "typeInValue int"],
  ["a = 2a;", "nameStartsWithDigit"],
  ['puts("a);', "unclosedText"],
  ["/* a", "unclosedComment"],
  ["a = 1 @ 2;", "strayCharacter"],
  ["a = 'yes';", "singleQuotes"],
  ["<<<<<<< HEAD", "conflictMarker"],
  ["break;", "jumpOutsideLoop break"],
  ["for (int i = 0; i < 2; i++) a++;", "declarationInFor"],
  ["a++; int b = a; a = b;", "lateDeclaration"],
  ["// a", "slashComment"],
  ["int w[a]; w[0] = 1; a = w[0];", "variableSize w"],
  ["long long b = 1; a = b;", "notInOldC long long"],
  ["if (a)\n    x = 1;\n    x = 2;", "misleadingIndentation if"],
  ["if (a);", "emptyBody if"],
  ["if (a) if (x) a = 1; else a = 2;", "danglingElse"],
  ["if (a && x || v[0]) a = 2;", "mixedLogic"],
  ["if (a < x < v[0]) a = 2;", "chainedComparison"],
  ["if (a = 2) x = 2;", "assignmentInTest"],
  ["a == 2;", "comparisonAsStatement"],
  ["if (a > 1 & x > 1) a = 2;", "singleAmpersand &"],
  ["if (a > 1, x > 1) a = 2;", "commaInTest"],
  ["for (a; a < 2; a++) x++;", "idleForStart a"],
  ["a * 2;", "noEffect"],
  ["switch (a) { case 1: x = 2;\ncase 2: x = 3; }", "fallsThrough"],
  ["switch (a) { case 1: break; case 1: break; }", "repeatedCase"],
  ["total = 1;", "undeclared total"],
  ['prinft("a");', "misspelt prinft printf"],
  ["a = triple(a);", "unknownFunction triple"],
  ["int main(void) { return half(2); }\nint half(int n) { return n / 2; }", "definedLater half"],
  ["a = strlen(s);", "missingInclude strlen string.h"],
  ["a = INT_MAX;", "missingInclude INT_MAX limits.h"],
  ["#include <math.h>\nint main(void) { return INFINITY > 0; }", "notInThisC INFINITY"],
  [before("#include <studio.h>"), "noSuchHeader studio.h"],
  [before("#include <>"), "emptyInclude"],
  ["Rectangle p;", "unknownType Rectangle"],
  ["int a = 2;", "declaredTwice a"],
  [before("int f(int a);\nfloat f(int a) { return a; }"), "conflictingTypes f"],
  ["struct { int w; } p; p.h = 1;", "noMember h"],
  ["int b;", "unusedVariable b"],
  ["int b; b = 1;", "unusedValue b"],
  [before("int f(int n) { return 1; }"), "unusedParameter n"],
  ["int main(int argc, char **argv) { return 0; }", "unusedArguments"],
  [before("static int f(void) { return 1; }"), "unusedFunction f"],
  ["int b; a = b;", "unset b"],
  ["a = a++;", "changedTwice a"],
  ["int f(void) { return 1; }\nint main(void) {\nf();\n}", "mainReturn"],
  ["int main(void) { return 0; }\nint f(int n) {\nif (n) return 1;\n}", "missingReturn"],
  [before("void f(void) { return 1; }"), "valueFromVoid"],
  [before("int f(void) { return; }"), "bareReturn"],
  ["void main(void) {}", "mainType"],
  ["main(void) { return 0; }", "missingReturnType"],
  [before("int f(n) { return n; }"), "missingParameterType n"],
  ["puts();", "tooFewArguments puts"],
  ['puts("a", "b");', "tooManyArguments puts"],
  ["x = a(2);", "notFunction a"],
  ['scanf("%d", a);', "scanfAddress"],
  ['printf("%d", &a);', "printfAddress"],
  ['scanf("%s", &s);', "arrayAddress"],
  ['scanf("%d", &x);', "wrongConversion %d float %f"],
  ['double d; scanf("%f", &d);', "wrongConversion %f double %lf"],
  ['printf("%d", x);', "wrongConversion %d float/double %f"],
  ['short b; scanf("%d", &b);', "wrongFormatType %d int * short int *"],
  ['scanf("%d", "%d");', "twoFormats"],
  ['printf("%d");', "fewerValues %d"],
  ['printf("a", a);', "moreValues"],
  ['printf("");', "emptyFormat"],
  ['printf("100%");', "unknownConversion"],
  ['printf("%lf", x);', "formatNotInOldC %lf %f"],
  ["printf(a);", "missingFormat printf"],
  ["a = x % 2;", "remainderOfReal"],
  ["a = s * 2;", "wrongOperands *"],
  ['s[0] = "a";', "textForNumber char"],
  ["a = v;", "pointerForNumber"],
  ["puts(a);", "numberForPointer"],
  ["if (s == 'a') a = 2;", "pointerAgainstNumber"],
  ['if (s == "a") a = 2;', "textComparison"],
  ["puts(v);", "wrongPointer"],
  ["x = s;", "wrongType char * float"],
  ["float y = s; x = y;", "wrongTypeHere"],
  ["if (a < sizeof s) a = 2;", "signedAgainstUnsigned"],
  ["if (a % 2 = 0) a = 2;", "notAssignable"],
  ["const int b = 1; b = 2;", "constantChanged b"],
  ['s = "a";', "arrayAssigned"],
  ["a[0] = 1;", "notArray"],
  ["v[x] = 1;", "realIndex"],
  ["v[s[0]] = 1;", "charIndex"],
  ["int w[1] = {1, 2}; a = w[0];", "tooManyItems"],
  ["int w[];", "missingSize w"],
  ["struct p { int w; } *p = 0; p.w = 1;", "arrowNeeded"],
  ["struct { int w; } p; p->w = 1;", "dotNeeded"],
  ["a = s.length;", "noMembers"],
  ["void f(void); a = f();", "voidUsed"],
  [before("int *f(void) { int n = 1; return &n; }"), "localAddress"],
  ["a = a / 0;", "divisionByZero"],
  ["a = 100000 * 100000;", "tooLarge"],
  [before("int f(void) __attribute__((warn_unused_result));\nvoid g(void) { f(); }"), "ignoredResult f"],
];
const CPP = [
  ["cin << a;", "streamDirection"],
  ["char\ncin >> a;", "unfinishedLine 4"],
  ["total = 1;", "undeclared total"],
  ['a = "one";', "textForNumber int"],
  ["string s; a = s;", "wrongType std::string int"],
  ["max(a);", "wrongArguments max"],
  ["class P { int w; } p; a = p.w;", "notAccessible w"],
  ["int main() { std::vector<int> v; }", "missingInclude vector vector"],
  ["int a;\na = 1;\nint main() {}", "outsideFunction"],
];
const JAVA = [
  ["a = 2", "missingSemicolon 4"],
  ["a = 2 a = 3;", "expectedHere ;"],
  ["a = * 2;", "badStart"],
  ["\ttotal = 1;", "undeclared total"],
  ['a = "a".size();', "noMember size"],
  ['system.out.println("a");', "misspelt system System"],
  ["a + 1;", "notStatement"],
  ["a = 1.5;", "lossyConversion double int"],
  ['a = "1";', "wrongType String int"],
  ["if (a = 1) a = 2;", "assignmentInTest"],
  ["int b; a = b;", "maybeUnset b"],
  ["return; a = 1;", "unreachable"],
  ["Thread.sleep(1);", "uncaught InterruptedException"],
  ["List<Integer> v = new ArrayList();", "rawType"],
  ["class Main {\nint f() { return 1; }\npublic static void main(String[] x) { f(); }\n}", "needsObject f"],
  ["class Main implements Runnable {\n}", "unimplemented Main run()"],
  ["class Main {\nint _;\n}", "reservedName _"],
];
const PASCAL = [
  ["a := 1\nwriteln(a);", "missingSemicolon 4"],
  ["program my sum;\nbegin end.", "spaceInName sum"],
  ["x := 1; a := x div 2;", "divOfReal div"],
  ["a := a + 1;", "maybeUnset a"],
  ["total := 1;", "undeclared total"],
  ["a := 1; if a => 1 then a := 2;", "reversedSign => >="],
  ["for a := 1 to 2; writeln(a);", "expectedBefore do ;"],
];

const judged = (filename, source) => judge.judge(STRICT, { filename, source });
const explains = (filename, wrap, rows) =>
  it.each(rows)(`${filename}: %j is %s`, async (code, expected) => {
    const { finding } = await judged(filename, wrap(code));
    const { sort, quoted = [] } = finding.plain ?? {};
    expect([sort, ...quoted].join(" "), finding.error?.message).toBe(expected);
    for (const lang of ["en", "pt"]) expect(compilerFaults[lang][sort](...quoted)).not.toContain("undefined");
  });

it("has a sample for every explanation", () => {
  const sampled = [...C, ...CPP, ...JAVA, ...PASCAL].map(([, expected]) => expected.split(" ")[0]);
  expect(Object.keys(compilerFaults.en).filter((sort) => !sampled.includes(sort))).toEqual([]);
});

describeCompiled("C and C++", () => {
  explains("a.c", c, C);
  explains("a.cpp", cpp, CPP);

  it("the explanation stands above the compiler's first error, and its echoes are left out", async () => {
    const result = await judged("a.c", c('scanf("%d", a);\nscanf("%f", x);\nb = 1;'));
    const text = resultText(result, "en").replace(/\s+/g, " ");
    expect(text).toMatch(
      /stops at line 4\. scanf must be told[\s\S]*warning counts as an error[\s\S]*The compiler says:[\s\S]*expects argument/,
    );
    expect(text.match(/error: /g)).toHaveLength(1);
    expect(result.message).toContain("expects argument of type 'int *'");
    expect(resultText(result, "pt")).toMatch(/O scanf precisa de saber[\s\S]*O compilador diz:/);
  });

  it("an error that has no explanation keeps the compiler's words", async () => {
    const { finding, message } = await judged("a.c", c("goto nowhere;"));
    expect([finding.plain, message]).toEqual([undefined, expect.stringContaining("on line 4: label 'nowhere' used")]);
  });
});

describeJava("Java", () => explains("Main.java", java, JAVA));
describeNeeding("fpc and Landlock", succeeds("fpc", "-iV") && (await canConfine()), "Pascal", () =>
  explains("a.pas", pascal, PASCAL),
);
