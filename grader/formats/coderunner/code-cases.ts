// Turns tests into cases that are code.
import type { ImportedCodeCase } from "../imported.ts";
import { indented, METHOD_CLASS, USING_STD } from "./answer.ts";
import { unusable } from "./notes.ts";
import type { Question } from "./question.ts";
import type { Test } from "./tests.ts";

/** A case that is code has no standard input, so it reads this file in its place. */
const INPUT_FILE = "stdin.txt";
const C_REDIRECTION = `if (!freopen("${INPUT_FILE}", "r", stdin)) return 1;`;
const REDIRECTIONS: Record<string, string> = {
  python: `import sys; sys.stdin = open("${INPUT_FILE}", encoding="utf-8")`,
  c: C_REDIRECTION,
  cpp: C_REDIRECTION,
  java: `System.setIn(new java.io.FileInputStream("${INPUT_FILE}"));`,
};
const JAVA_IMPORT = /\bimport\s+(?!java\.util\.)[^;]+;|\bimport\s+java\.util\.\w+\.[^;]+;/g;
const PYTHON_DEFINITION = /^(def|async def|class|import|from)\b|^@/;

export function codeCasesOf(question: Question, tests: Test[]): ImportedCodeCase[] {
  if (question.type.answer === "script") refuseScript(question, tests);
  // A stream that Python code keeps at its top level is not the one that the case opens afterwards.
  if (question.type.language.id === "python" && tests.some(({ input }) => input))
    question.addRule((say) => say.readWithInput);
  return tests.map((test) => ({
    ...test.heading,
    files: test.input ? { [INPUT_FILE]: test.input } : undefined,
    code: `${linesOf(question, test).join("\n")}\n`,
    prints: test.expected,
  }));
}

function linesOf({ type: { answer, language }, xml }: Question, { code, input }: Test): string[] {
  const redirection = input ? REDIRECTIONS[language.id] : "";
  if (redirection === undefined) throw unusable((say) => say.codeWithInput(language.name));
  // In CodeRunner a Java test is in the answer's file, so it has the answer's imports.
  const imports = answer === "class" ? (language.codeOnly(xml.text("answer")).match(JAVA_IMPORT) ?? []) : [];
  const body = answer === "method" ? insideMethodClass(code) : code || (language.id === "python" ? "pass" : ";");
  return [...imports, language.id === "cpp" ? USING_STD : "", redirection, body].filter(Boolean);
}

/** The code runs in a subclass of the student's class, where it can call any method by its bare name. */
function insideMethodClass(code: string): string {
  return `new ${METHOD_CLASS}() { void runTest() throws Exception {\n${indented(code)}\n} }.runTest();`;
}

/** Refuses the tests that depend on more than the answer's definitions, which are all that a case's code is given. */
function refuseScript({ type: { language }, xml }: Question, tests: Test[]): void {
  if (tests.some(({ code }) => code.includes("__student_answer__"))) throw unusable((say) => say.readsAnswer);
  if (language.id === "python" && tests.some(showsAnswerInMain)) throw unusable((say) => say.mainModule);
  const answer = language.codeOnly(xml.setting("answer") || xml.setting("answerpreload"));
  const runsByItself = language.id === "python" ? pythonRunsByItself(answer) : /^console\.log\(/m.test(answer);
  if (runsByItself || tests.some(({ code, expected }) => code === "" && expected.trim() !== ""))
    throw unusable((say) => say.scriptAndCode);
}

/** Only a class that the test itself defines is in `__main__` here. The student's classes are in a module of their own. */
function showsAnswerInMain({ code, expected }: Test): boolean {
  const own = Array.from(code.matchAll(/\b(?:class|def)\s+(\w+)/g), ([, name]) => name);
  return Array.from(expected.matchAll(/\b__main__\.(\w+)/g)).some(([, name]) => !own.includes(name));
}

/** Tells whether code outside any definition reads, prints, or calls a function of its own as a statement. */
function pythonRunsByItself(code: string): boolean {
  const functions = Array.from(code.matchAll(/^def\s+(\w+)/gm), ([, name]) => name);
  const use = new RegExp(
    String.raw`\b(print|input)\s*\(|\bstd(in|out)\s*\.|(^|:)\s*(${["print", ...functions].join("|")})\(`,
    "m",
  );
  return code.split(/\n(?=[\p{L}_@])/u).some((block) => !PYTHON_DEFINITION.test(block.trimStart()) && use.test(block));
}
