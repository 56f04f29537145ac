import { sep } from "node:path";
import { stringify } from "yaml";
import { loadProblem } from "../load/load.ts";
import { importing } from "../messages/import.ts";
import type { Lang } from "../messages/lang.ts";
import { ProblemError } from "../problem/problem.ts";
import { escapeControls } from "../support/text.ts";
import { type Content, type ImportedCase, type ImportedProblem, Unusable } from "./imported.ts";
import { writeFolder } from "./staging.ts";

const NOTES_FILE = "import-notes.txt";

/** Writes a problem's folder, which appears only once it has been loaded back without a fault. */
export function writeProblem(problem: ImportedProblem, folder: string, lang: Lang): Promise<void> {
  const { title, statement, settings, cases, codeCases, files, notes } = problem;
  const list = notes.map((note) => `- ${escapeControls(note(lang))}\n`).join("");
  const contents: [string, Content | undefined][] = [
    ["problem.yaml", toYaml({ title, statement, program: codeCases ? undefined : {}, ...settings })],
    ["cases.yaml", toYaml(codeCases?.map((one) => ({ ...one, ...entryOf(one) })) ?? cases.map(entryOf))],
    [NOTES_FILE, list ? `${importing[lang].notCarried}\n\n${list}` : undefined],
    ...cases.flatMap(({ name, input, output, otherFiles = {} }): [string, Content | undefined][] => [
      [`cases/${name}.in`, input],
      [`cases/${name}.out`, output],
      ...Object.entries(otherFiles).map(([ending, content]): [string, Content] => [`cases/${name}.${ending}`, content]),
    ]),
    ...Object.entries(files),
  ];
  return writeFolder(
    folder,
    contents.filter((entry): entry is [string, Content] => entry[1] !== undefined),
    checkLoads,
  );
}

/** Writes YAML with its long lines left whole, so that a statement reads as it was written. */
export function toYaml(value: unknown): string {
  return stringify(value, { lineWidth: 0, aliasDuplicateObjects: false });
}

function entryOf({ name, example, points, group, args, feedback }: Omit<ImportedCase, "input">): object {
  return {
    name,
    example: example || undefined,
    points: points === 1 ? undefined : points,
    group,
    args: args?.length ? args : undefined,
    feedback: feedback || undefined,
  };
}

function checkLoads(folder: string): void {
  try {
    loadProblem(folder);
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    throw new Unusable((lang) => importing[lang].invalid(error.message.replaceAll(folder + sep, "")));
  }
}
