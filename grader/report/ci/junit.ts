import type { Mark } from "../../classroom/grades/mark.ts";
import type { ClassResults, StudentResult } from "../../classroom/results.ts";
import { catalogue } from "../../messages/catalogue.ts";
import { gradeWords } from "../../messages/grades.ts";
import type { Lang } from "../../messages/lang.ts";
import { escapeControls } from "../../support/text.ts";
import { headlineFacts } from "../feedback.ts";
import { resultText } from "../terminal.ts";

/** A suite for each problem and a test for each student, in pieces. Work that was not handed in is skipped. */
export function* junitXml({ problems, students, results, grades }: ClassResults, lang: Lang): Iterable<string> {
  const names = uniqueNames(students.map(({ id }) => id));
  const marksOf = new Map(grades.map(({ student, marks }) => [student, marks]));
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield `<testsuites${attributes({ name: "juiz", ...totals(results, problems.length * students.length) })}>\n`;
  for (const { id: problem } of problems) {
    const answers = results.filter((result) => result.problem === problem);
    const byStudent = new Map(answers.map((result) => [result.student, result]));
    yield `  <testsuite${attributes({ name: problem, ...totals(answers, students.length) })}>\n`;
    for (const [student, name] of names) {
      const result = byStudent.get(student);
      const time = seconds(result ? [result] : []);
      const body = outcome(result, marksOf.get(student)?.[problem], lang);
      yield `    <testcase${attributes({ classname: problem, name, time })}>${body}</testcase>\n`;
    }
    yield "  </testsuite>\n";
  }
  yield "</testsuites>\n";
}

function outcome(result: StudentResult | undefined, mark: Mark | undefined, lang: Lang): string {
  const say = catalogue(lang);
  const absence = mark?.held ? gradeWords(lang).held[mark.held] : say.report.notHandedIn;
  if (!result) return `<skipped${attributes({ message: absence })}/>`;
  if (result.verdict === "accepted") return "";
  const tag = result.verdict === "requires-reevaluation" ? "error" : "failure";
  const message = [say.verdict[result.verdict], ...headlineFacts(result, lang)].join(", ");
  return `<${tag}${attributes({ type: result.verdict, message })}>${text(resultText(result, lang))}</${tag}>`;
}

function totals(results: StudentResult[], tests: number): Record<string, string | number> {
  const errors = results.filter(({ verdict }) => verdict === "requires-reevaluation").length;
  const failures = results.filter(({ verdict }) => verdict !== "accepted").length - errors;
  return { tests, failures, errors, skipped: tests - results.length, time: seconds(results) };
}

function seconds(results: StudentResult[]): string {
  return (results.flatMap(({ cases }) => cases).reduce((total, { timeMs }) => total + timeMs, 0) / 1000).toFixed(3);
}

/**
 * Gives each id a name of its own. GitLab drops a repeated name, and two ids can read the same once their control
 * characters are spelt out.
 */
function uniqueNames(ids: string[]): Map<string, string> {
  const used = new Set<string>();
  return new Map(
    ids.map((id) => {
      let name = escapeControls(id);
      for (let copy = 2; used.has(name); copy++) name = `${escapeControls(id)} (${copy})`;
      used.add(name);
      return [id, name];
    }),
  );
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${text(String(value)).replace(/["\t\n]/g, reference)}"`)
    .join("");
}

function text(raw: string): string {
  return escapeControls(raw).replace(/[&<>]/g, reference);
}

/** A numeric character reference, which means the same in XML, HTML and Markdown. */
export function reference(char: string): string {
  return `&#${char.charCodeAt(0)};`;
}
