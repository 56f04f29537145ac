// A question's own template can do anything, so only one that plainly does what its type does is accepted.
import type { QuestionType } from "./question-types.ts";

/** Matches the lines that only keep the tests apart, or keep the answer's text. Their spaces are removed first. */
const PLUMBING = [
  /^(var)?SEPARATOR="[^"]*";?$/,
  /^(print|console\.log)\(SEPARATOR\);?$/,
  /^\{%(forTESTinTESTCASES|ifnotloop\.last|endif|endfor)%\}$/,
  /^__student_answer__="""\{\{[^{}]*\}\}"""$/,
];
/** Matches a Python `input` that prints the line which it read. */
const ECHO = /^(\w+)=input\ndefinput\((\w+)=(?:''|"")\):\n(\w+)=\1\(\2\)\nprint\(\3\)\nreturn\3\n/;
const ANSWER = "{{STUDENT_ANSWER}}";

/** Gives the type as a template changes it, or undefined if Juiz cannot tell what the template does. */
export function typeWithTemplate(type: QuestionType, template: string): QuestionType | undefined {
  if (template.trim() === "") return type;
  const steps = template
    .split("\n")
    .map((line) => line.replace(/\s/g, ""))
    .filter((line) => line !== "" && !PLUMBING.some((pattern) => pattern.test(line)))
    .join("\n");
  if (type.answer === "program") return steps === ANSWER ? type : undefined;
  if (type.answer !== "script") return undefined;
  const rest = steps.replace(ECHO, "");
  const plain = { ...type, echoesInput: rest !== steps };
  if (rest === ANSWER) return { ...plain, answer: "program" };
  return rest === `${ANSWER}\n{{TEST.testcode}}` ? plain : undefined;
}
