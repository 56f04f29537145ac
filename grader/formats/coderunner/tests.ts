import { type ImportedCase, shortList } from "../imported.ts";
import { unusable } from "./notes.ts";
import type { Question } from "./question.ts";
import type { Element } from "./xml.ts";

export interface Test {
  heading: Pick<ImportedCase, "name" | "example" | "points" | "group">;
  /** The code that runs after the answer. It is empty where there is none, or there are only comments. */
  code: string;
  input: string;
  expected: string;
}

/** The `precheck` under which a test may be only for the Precheck button, and the `testtype` of such a test. */
const PRECHECK = { selected: "3", only: "1" };

/** Reads the tests that count for the mark. Each is named by its number in Moodle. */
export function readTests(question: Question): Test[] {
  const { xml } = question;
  const all = xml.child("testcases").all("testcase");
  const nameOf = (test: Element): string => `test-${all.indexOf(test) + 1}`;
  const isMarked = ({ attributes }: Element): boolean =>
    xml.setting("precheck") !== PRECHECK.selected || attributes.testtype !== PRECHECK.only;
  const marked = all.filter(isMarked);
  if (marked.length === 0) throw unusable((say) => say.noTests);
  const unmarked = all.filter((test) => !isMarked(test)).map(nameOf);
  if (unmarked.length > 0) question.note((say) => say.precheckTests(shortList(unmarked)));
  const shown = marked.filter((test) => !isExample(test) && test.setting("display") !== "HIDE").map(nameOf);
  if (shown.length > 0) question.note((say) => say.shownTests(shortList(shown)));
  return marked.map((test) => readTest(question, test, nameOf(test)));
}

const isExample = ({ attributes }: Element): boolean => attributes.useasexample === "1";

function readTest(question: Question, test: Element, name: string): Test {
  const { mark = "1" } = test.attributes;
  if (!/^\s*\d+(\.\d*)?\s*$/.test(mark)) throw unusable((say) => say.badNumber(`${name}: mark`, mark));
  const isAllOrNothing = question.xml.setting("allornothing") !== "0";
  return {
    heading: {
      name,
      example: isExample(test),
      ...(isAllOrNothing ? { group: "all" } : { points: Number(mark) }),
    },
    code: codeOf(question, test),
    input: withLineEnd(test.text("stdin")),
    // Old exports have the expected text under `output`.
    expected: withLineEnd(test.text("expected") || test.text("output")),
  };
}

/** Of the usual types, only cpp_function runs a test's `extra`, which comes before its code. */
function codeOf({ type: { answer, language } }: Question, test: Element): string {
  const fields = language.id === "cpp" ? ["extra", "testcode"] : ["testcode"];
  const isScript = answer === "script";
  return (answer === "program" ? [] : fields)
    .map((field) =>
      test
        .text(field)
        .replace(/^\s*\n/, "")
        .trimEnd(),
    )
    .filter((code) => !isOnlyComments(code, isScript && language.id === "python"))
    .map((code) => (isScript || isEnded(language.codeOnly(code)) ? code : `${code};`))
    .join("\n");
}

/** Tells whether code has its last semicolon. CodeRunner adds one, so authors often leave it out. */
const isEnded = (code: string): boolean => /;[\s}]*$/.test(code);

function isOnlyComments(code: string, isPython: boolean): boolean {
  return code.replace(isPython ? /^\s*#.*/gm : /^\s*(\/\/.*|\/\*[\s\S]*?\*\/)/gm, "").trim() === "";
}

export function withLineEnd(text: string): string {
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}
