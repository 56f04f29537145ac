import { coderunner } from "../../messages/coderunner.ts";
import type { ImportedProblem } from "../imported.ts";
import { likelyLang } from "../likely-lang.ts";
import { asksForInput, keepAnswer } from "./answer.ts";
import { codeCasesOf } from "./code-cases.ts";
import { readGrader } from "./graders.ts";
import { Question } from "./question.ts";
import { readSandbox } from "./sandbox.ts";
import { readStatement } from "./statement.ts";
import { readTests } from "./tests.ts";
import type { Element } from "./xml.ts";

/** A question whose tests run code gets cases that are code. Any other is a whole program. */
export function readProblem(xml: Element): ImportedProblem {
  const question = new Question(xml);
  const { type, files, notes } = question;
  const tests = readTests(question);
  const isProgram = type.answer === "program" || (type.answer === "script" && tests.every(({ code }) => code === ""));
  const program = readGrader(question, tests, isProgram);
  const settings = {
    // Without `prompts`, the statement would tell students to print none.
    program: program && { ...program, prompts: asksForInput(question, tests) ? "keep" : undefined },
    languages: [type.language.id],
    limits: readSandbox(question),
    // Without this, `juiz verify` would ask for a declaration of the file that holds a test's input.
    stress: !isProgram && tests.some(({ input }) => input) ? false : undefined,
  };
  const cases = isProgram
    ? { cases: tests.map(({ heading, input, expected }) => ({ ...heading, input, output: expected })) }
    : { cases: [], codeCases: codeCasesOf(question, tests) };
  keepAnswer(question);
  const title = xml.setting("name").replace(/\s+/g, " ") || xml.setting("coderunnertype");
  const text = readStatement(question, title);
  const lang = likelyLang(text);
  const statement = `${[text, ...question.rules.map((rule) => rule(coderunner[lang]))].join("\n\n")}\n`;
  noteTheRest(question);
  return {
    id: idOf(title),
    title: { [lang]: title },
    statement: { [lang]: statement },
    settings,
    ...cases,
    files,
    notes,
  };
}

/** Keeps what the site allows in an id, which starts with a letter or a digit. */
function idOf(title: string): string {
  return title
    .normalize("NFKC")
    .replace(/[^\p{L}\d_]+/gu, " ")
    .replace(/^[ _]+/, "");
}

function noteTheRest(question: Question): void {
  const { xml } = question;
  const [penalties, marks] = [xml.setting("penaltyregime"), Number(xml.setting("defaultgrade") || 1)];
  if (/[1-9]/.test(penalties)) question.note((say) => say.penalties(penalties));
  if (marks !== 1) question.note((say) => say.marks(marks));
  if (xml.setting("generalfeedback")) question.note((say) => say.generalFeedback);
}
