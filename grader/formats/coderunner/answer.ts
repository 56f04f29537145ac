// Makes whole files of a question's answer and of its starting text, which CodeRunner pastes into a template.
import { replaceInCode } from "../../languages/java/beside-given.ts";
import type { Words } from "./notes.ts";
import type { Question } from "./question.ts";
import type { QuestionType } from "./question-types.ts";
import { type Test, withLineEnd } from "./tests.ts";

/** The class in which students write the methods of a java_method question. */
export const METHOD_CLASS = "Solution";
export const USING_STD = "using namespace std;";

const PUBLIC_CLASS = /\bpublic\s+(?=class\s)/g;
const ECHOING_INPUT = `import builtins


def input(prompt: object = "") -> str:
    """Reads a line and prints it back, so you need not print it yourself."""
    line = builtins.input(prompt)
    print(line)
    return line
`;

/** Adds the reference, the starter and the prelude to the question's files. */
export function keepAnswer(question: Question): void {
  const { type, xml, files } = question;
  const [extension] = type.language.extensions;
  if (xml.setting("answer")) files[`reference${extension}`] = wholeFile(type, xml.text("answer"));
  else question.note((say) => say.noAnswer);
  const rule = ruleForStudents(question);
  if (xml.setting("answerpreload") || rule) files[`starter${extension}`] = wholeFile(type, xml.text("answerpreload"));
  if (rule) question.addRule(rule);
  if (type.echoesInput) files["prelude.py"] = ECHOING_INPUT;
}

/** Tells whether the expected output has prompts. With no answer, a type that echoes is taken to have them. */
export function asksForInput({ type, xml }: Question, tests: Test[]): boolean {
  if (!xml.setting("answer")) return type.echoesInput === true;
  const { asked, beforeReading } = type.language.prompts(xml.text("answer"));
  const prompts = [...asked, ...beforeReading].map((text) => text.replaceAll("\\n", "\n").trim());
  const isPrinted = (text: string): boolean => tests.some(({ input, expected }) => input && expected.includes(text));
  return prompts.some((text) => /\p{L}/u.test(text) && isPrinted(text));
}

/** Gives what students must do here that CodeRunner's template did for them. */
function ruleForStudents({ type, xml }: Question): Words | undefined {
  if (type.answer === "method") return (say) => say.writeInClass(METHOD_CLASS);
  if (hasSeveralPublicClasses(type, xml.text("answer"))) return (say) => say.noPublicClasses;
  return isCppFunction(type) ? (say) => say.startWith(USING_STD) : undefined;
}

function wholeFile(type: QuestionType, code: string): string {
  if (type.answer === "method")
    return `class ${METHOD_CLASS} {\n${indented(replaceInCode(code, /\bprivate\s+/g, () => "").trimEnd())}\n}\n`;
  if (hasSeveralPublicClasses(type, code)) return withLineEnd(replaceInCode(code, PUBLIC_CLASS, () => ""));
  return withLineEnd(isCppFunction(type) && !code.includes(USING_STD) ? `${USING_STD}\n\n${code}` : code);
}

const isCppFunction = ({ answer, language }: QuestionType): boolean => answer === "function" && language.id === "cpp";

function hasSeveralPublicClasses({ answer, language }: QuestionType, code: string): boolean {
  return answer === "class" && (language.codeOnly(code).match(PUBLIC_CLASS)?.length ?? 0) > 1;
}

export function indented(code: string): string {
  return code.replace(/^(?=.)/gm, "    ");
}
