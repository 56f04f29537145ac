import { readdirSync } from "node:fs";
import * as z from "zod";
import { LANGUAGES, languageOfFile } from "../../languages/languages.ts";
import type { ProblemFiles } from "../../problem/files.ts";
import { readPrinted } from "../../problem/lost-text.ts";
import { type Case, type Place, ProblemError } from "../../problem/problem.ts";
import { text } from "../../problem/schema.ts";
import type { CodeInput, CodeTask } from "../../problem/task.ts";
import { refuseUntested } from "../../problem/tested-languages.ts";
import { entriesOf, textOf, type YamlNode } from "../../problem/yaml/node.ts";
import { child, listOf, nearest, unexpected } from "../../problem/yaml-tree.ts";
import { textField } from "../function/write-call.ts";
import type { CaseEntry, Reading } from "../kind.ts";

const CODE_KEY = /(^|[\s{,])["']?code["']?\s*:/;
const MOST_CHARACTERS = 100_000;
const BY_LANGUAGE = "code: { python: …, java: … }";

const places = new WeakMap<CodeInput, Place>();

/** Where the case with this input is written. */
export function placeOfCase(input: CodeInput): Place | undefined {
  return places.get(input);
}

export const codeReading: Reading<CodeTask, CodeInput> = {
  problemKeys: {},
  caseKeys: {
    code: z
      .union([text, z.record(z.string(), text)], { error: "code, or a map from each language to its code" })
      .optional()
      .describe("Runs with the student's definitions in scope; what it prints is the answer"),
    prints: text.optional().describe("What the call or the code prints; left out, the reference's"),
  },
  tasks: readTask,
  owns: (entry) => child(entry, "code") !== undefined,
  cases: (task, entries) => entries.map((entry) => readCase(task, entry)),
  lackOfAnswer: (_, { prints }) =>
    prints === undefined ? "has no prints, and there is no reference in its language" : undefined,
  // A mistake in a case's own code would otherwise be taken for something that every student lacks.
  wantsReference: () => true,
  declaredTypes: () => [],
  write: ({ input, expected: { prints } }) => [
    ["code", { fields: Object.entries(input.code).map(([language, code]) => textField(language, code)) }],
    ...(prints === undefined ? [] : [textField("prints", prints)]),
  ],
};

/** The task has no key in problem.yaml. It is there if a case has code, and in the languages of the first such case. */
function readTask(root: YamlNode, files: ProblemFiles): CodeTask[] {
  const mayHaveCode = files.has("cases.yaml") && CODE_KEY.test(files.text("cases.yaml"));
  const [first] = listOf(mayHaveCode ? files.yaml("cases.yaml") : undefined).flatMap((one) => child(one, "code") ?? []);
  if (!first) return [];
  if (child(root, "program"))
    throw new ProblemError(first, "code: a whole program has no such cases. Remove `program`, or write a driver.");
  const languages = first.kind === "map" ? languagesIn(first) : soleLanguage(first, root, files);
  refuseUntested(root, languages, "the cases have no code in it. Add that");
  return [{ kind: "code", name: "code-cases", languages }];
}

function languagesIn(code: YamlNode): string[] {
  const known = LANGUAGES.map(({ id }) => id);
  const keys = entriesOf(code).map(([key]) => key);
  const unknown = keys.find((key) => !known.includes(textOf(key)));
  if (unknown || keys.length === 0) {
    const fix = "Code that holds a colon or a brace needs `code: |`, with its lines below.";
    throw unexpected(unknown ?? code, `one of the languages ${known.join(", ")}`, fix);
  }
  return keys.map(textOf);
}

/** The language of code that names none: the one in `languages`, with its superset if that is there, or the reference's. */
function soleLanguage(code: YamlNode, root: YamlNode, files: ProblemFiles): string[] {
  const listed = listOf(child(root, "languages")).map((node) => textOf(node).toLowerCase());
  const references = readdirSync(files.folder).filter((name) => /^reference\.[^.]+$/.test(name));
  const ids = listed.length > 0 ? listed : references.flatMap((name) => languageOfFile(name)?.id ?? []);
  const languages = LANGUAGES.map(({ id }) => id).filter((id) => ids.includes(id));
  if (areOneFamily(languages)) return languages;
  const fix = `Name just one in problem.yaml, as in languages: [python], or write ${BY_LANGUAGE}.`;
  throw new ProblemError(code, `code: it is not known which language this is in. ${fix}`);
}

function readCase(task: CodeTask, { node, heading }: CaseEntry): Case<CodeInput> {
  const stray = ["call", "args"].find((key) => child(node, key));
  if (stray) throw new ProblemError(nearest(node, [stray]), `${stray}: a case with code has none. Remove it.`);
  const code = child(node, "code");
  if (!code)
    throw new ProblemError(node, "code: this key is missing, and the problem has no functions to call. Add it.");
  const input = { task, code: readCode(code, task) };
  const prints = child(node, "prints");
  places.set(input, heading.place);
  return { ...heading, input, stated: prints ? { prints: readPrinted(prints, "prints") } : {} };
}

function readCode(node: YamlNode, { languages }: CodeTask): Record<string, string> {
  const found = node.kind === "map" ? languagesIn(node) : languages;
  if (found.toSorted().join() !== languages.toSorted().join()) {
    const cause = `expected code in ${languages.join(", ")}, as the first such case has, found ${found.join(", ")}`;
    throw new ProblemError(node, `code: ${cause}. Give every case the same languages.`);
  }
  if (node.kind !== "map" && !areOneFamily(languages))
    throw new ProblemError(node, `code: this problem has several languages. Write ${BY_LANGUAGE}.`);
  return Object.fromEntries(languages.map((id) => [id, readText(child(node, id) ?? node)]));
}

/** Whether one text can serve them all, as it does C and C++. */
function areOneFamily(ids: string[]): boolean {
  return new Set(ids.map((id) => LANGUAGES.find((language) => language.id === id)?.supersetOf ?? id)).size === 1;
}

function readText(node: YamlNode): string {
  const code = textOf(node).trimEnd();
  if (code === "" || code.length > MOST_CHARACTERS)
    throw new ProblemError(node, `code: expected 1 to ${MOST_CHARACTERS} characters, found ${code.length}. Mend it.`);
  return `${code}\n`;
}
