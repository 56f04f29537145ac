// CodeRunner's own question types that Juiz can judge in the same way.

import type { Language } from "../../languages/language.ts";
import { languageById } from "../../languages/languages.ts";

export interface QuestionType {
  language: Language;
  /** The language's name in a question's `language`. */
  sandboxName: string;
  /** What the answer is. The tests of a `program` have no code that runs, and those of a `script` may have some. */
  answer: "script" | "program" | "function" | "method" | "class";
  /** It prints each line that `input()` reads. */
  echoesInput?: boolean;
  /** The headers that are included above the answer. */
  headers?: string[];
  /** The compiler's flags where the question names none. These are the defaults of Jobe, CodeRunner's sandbox. */
  flags?: string[];
  /** Jobe's default memory limit. It applies none to Java, whose heap is a little smaller than Juiz's default. */
  megabytes?: number;
}

const language = (id: string): Language => languageById(id) as Language;

const PYTHON = { language: language("python"), sandboxName: "python3", megabytes: 1000 };
const C = { language: language("c"), sandboxName: "c", flags: ["-Wall", "-Werror", "-std=c99"], megabytes: 400 };
const CPP = { language: language("cpp"), sandboxName: "cpp", flags: ["-Wall", "-Werror"], megabytes: 400 };
const JAVA = { language: language("java"), sandboxName: "java", flags: [] };
const C_HEADERS = ["ctype.h", "math.h", "stdbool.h", "stdio.h", "stdlib.h", "string.h"];
const CPP_HEADERS = ["algorithm", "cmath", "fstream", "iostream", "string", "vector"];

export const QUESTION_TYPES = new Map<string, QuestionType>([
  ["python3", { ...PYTHON, answer: "script" }],
  ["python3_w_input", { ...PYTHON, answer: "script", echoesInput: true }],
  ["c_function", { ...C, answer: "function", headers: C_HEADERS }],
  ["c_program", { ...C, answer: "program" }],
  ["cpp_function", { ...CPP, answer: "function", headers: CPP_HEADERS }],
  ["cpp_program", { ...CPP, answer: "program" }],
  ["java_method", { ...JAVA, answer: "method" }],
  ["java_class", { ...JAVA, answer: "class" }],
  ["java_program", { ...JAVA, answer: "program" }],
  ["nodejs", { language: language("javascript"), sandboxName: "nodejs", answer: "script", megabytes: 1000 }],
]);
