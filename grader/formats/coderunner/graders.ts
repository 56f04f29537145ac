// CodeRunner's ways to compare output. Its usual one forgives trailing white space alone, as Juiz's default does.
import { unusable } from "./notes.ts";
import type { Question } from "./question.ts";
import type { Test } from "./tests.ts";

const NEAR_CHECKER = String.raw`// Accepts output that differs only in empty lines, in the number of spaces, or in the case of A to Z.
const simplified = (text: string): string =>
  text
    .split("\n")
    .map((line) => line.trimEnd().replace(/ +/g, " "))
    .filter((line) => line !== "")
    .join("\n")
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase());

export default (output: string, _input: string, expected: string): boolean =>
  simplified(output) === simplified(expected);
`;
const REGEX_VALIDATOR = `// Accepts output that holds a match of the regular expression in the case's .out file.
import { readFileSync } from "node:fs";

const pattern = new RegExp(readFileSync(process.argv[3], "utf8").trimEnd(), "ms");
process.exit(pattern.test(readFileSync(0, "utf8")) ? 42 : 43);
`;
const VALIDATOR_FILE = "validator.mjs";
/** Matches what JavaScript would accept in a pattern, and read in another way than PHP does. */
const ONLY_IN_PHP = /\\(?![dDsSwWbBnrtf]|x[\da-fA-F]{2})[a-zA-Z]|\[:\^?[a-z]+:\]|\[\^?\]/;

/** Gives the `program` of problem.yaml, and adds any checker or validator to the question's files. */
export function readGrader(question: Question, tests: Test[], isProgram: boolean): object | undefined {
  const grader = question.xml.setting("grader") || "EqualityGrader";
  if (grader === "EqualityGrader") return isProgram ? {} : undefined;
  if (grader !== "NearEqualityGrader" && grader !== "RegexGrader") throw unusable((say) => say.grader(grader));
  if (!isProgram) throw unusable((say) => say.graderWithCode(grader));
  if (grader === "NearEqualityGrader") {
    question.files["checker.ts"] = NEAR_CHECKER;
    return {};
  }
  const foreign = tests.find(({ expected }) => !isPortable(expected.trimEnd()));
  if (foreign) throw unusable((say) => say.pattern(foreign.heading.name));
  question.files[VALIDATOR_FILE] = REGEX_VALIDATOR;
  question.note((say) => say.patterns);
  return { validator: VALIDATOR_FILE };
}

function isPortable(pattern: string): boolean {
  try {
    new RegExp(pattern, "ms");
    return !ONLY_IN_PHP.test(pattern.replace(/\\[^a-zA-Z]/g, "_"));
  } catch {
    return false;
  }
}
