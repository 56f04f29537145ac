import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import * as z from "zod";
import { ProblemFiles } from "./files.ts";
import { type LanguageSetting, type LanguageSettings, ProblemError } from "./problem.ts";
import { strict } from "./schema.ts";
import { foldersUpFrom, searchesSubfolders } from "./subfolders.ts";
import { validate } from "./validate.ts";
import type { YamlNode } from "./yaml/node.ts";
import { entriesOf, textOf } from "./yaml/node.ts";
import { listOf } from "./yaml-tree.ts";

export const LANGUAGES_FILE = "languages.yaml";

const word = z.union([z.string().regex(/^[^\0]*$/, "text"), z.number(), z.boolean()], { error: "text" });
const command = (example: string) => z.array(word, { error: `a list of words, such as ${example}` }).min(1);
const extension = z.string().regex(/^\.?[\w+]+$/, "an extension such as .pas");
const absolute = z.string().regex(/^(\/|[A-Za-z]:\\)[^\0]*$/, "an absolute path");

export const languagesSchema = z
  .record(
    z.string().regex(/^[a-z][a-z\d_+-]*$/, "an id in lower case, such as pascal"),
    strict({
      flags: z
        .union([z.array(word), z.string()], { error: "a list such as [-ansi, -pedantic]" })
        .optional()
        .describe("For c, cpp and java: the compiler's flags, in place of the usual ones"),
      name: z.string().min(1).optional(),
      extensions: z.array(extension).min(1).optional().describe("The source is saved as main, with the first of these"),
      compile: command("[fpc, main.pas]").optional(),
      run: command("[./main]").optional(),
      readable: z.array(absolute).optional().describe("More files and folders that the toolchain needs"),
      package: z.string().optional().describe("The Debian package that provides it"),
      sample: z.string().optional().describe("A program that prints 42, to prove the settings"),
    }),
  )
  .nullable();

/** The course's settings, which lie beside the problems, under the problem's own. */
export function readLanguageSettings(folder: string): LanguageSettings {
  const course = courseSettingsFolder(folder);
  const settings: LanguageSettings = new Map();
  for (const files of [...(course ? [course] : []), folder].map((path) => new ProblemFiles(path)))
    if (files.has(LANGUAGES_FILE)) addSettings(files.yaml(LANGUAGES_FILE), settings);
  return settings;
}

/**
 * Where the course's languages.yaml is, if it has one. It lies beside the problem. Where subfolders are searched, it is
 * the nearest one on the way up to the folder of problems.
 */
export function courseSettingsFolder(folder: string): string | undefined {
  const above = foldersUpFrom(dirname(resolve(folder)));
  // The file is looked for by name, because a folder above may be one that cannot be listed.
  const names = [LANGUAGES_FILE, "languages.yml", `${LANGUAGES_FILE}.txt`];
  const nearest = above.findIndex((path) => names.some((name) => existsSync(join(path, name))));
  return nearest <= 0 || above.slice(nearest).some(searchesSubfolders) ? above[nearest] : undefined;
}

/** What one languages.yaml would have to hold to say the same. */
export function plainSettings(settings: LanguageSettings = new Map()): Record<string, LanguageSetting> {
  return Object.fromEntries([...settings].map(([id, { setting }]) => [id, setting]));
}

function addSettings(root: YamlNode, settings: LanguageSettings): void {
  validate(languagesSchema, root);
  for (const [key, node] of entriesOf(root)) {
    const id = textOf(key);
    const own = Object.fromEntries(entriesOf(node).map(([name, value]) => [textOf(name), read(textOf(name), value)]));
    if (id === "default") throw new ProblemError(key, "expected a language's id, found default. Rename it.");
    settings.set(id, { setting: { ...settings.get(id)?.setting, ...own }, place: { file: key.file, line: key.line } });
  }
}

function read(key: string, node: YamlNode): string | string[] {
  if (key === "extensions") return listOf(node).map((item) => textOf(item).toLowerCase().replace(/^\.?/, "."));
  if (key !== "flags") return node.kind === "list" ? node.items.map(textOf) : textOf(node);
  // Bare items are split at spaces, because without commas [-ansi -pedantic] is one item.
  return (node.kind === "list" ? node.items : [node]).flatMap((item) =>
    item.kind === "scalar" && (item.bare || item === node) ? (item.text.match(/\S+/g) ?? []) : textOf(item),
  );
}
