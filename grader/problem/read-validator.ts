import { readdirSync, statSync } from "node:fs";
import { posix } from "node:path";
import { encodeBytes } from "../support/bytes.ts";
import type { ProblemFiles } from "./files.ts";
import type { ValidatorSource } from "./problem.ts";
import { ProblemError } from "./problem.ts";
import type { YamlNode } from "./yaml/node.ts";
import { textOf } from "./yaml/node.ts";
import { child, listOf } from "./yaml-tree.ts";

const MOST_FILES = 200;

/** The validator or the interactor that the `program` of problem.yaml names. */
export function readValidator(program: YamlNode | undefined, files: ProblemFiles): ValidatorSource | undefined {
  const role = child(program, "interactor") ? "interactor" : "validator";
  const node = child(program, role);
  if (!node) return undefined;
  const place = { file: node.file, line: node.line };
  const source = posix.normalize(textOf(child(node, "source") ?? node)).replace(/\/$/, "");
  if (/^(\.\.?|)($|\/)/.test(source))
    throw new ProblemError(place, `${role}: expected a file or a folder inside the problem's, found ${source}.`);
  const isFolder = statSync(files.path(source), { throwIfNoEntry: false })?.isDirectory();
  const folder = isFolder ? source : posix.dirname(source);
  const names = isFolder ? filesUnder(files.path(source)) : [posix.basename(source)];
  if (names.length === 0 || names.length > MOST_FILES)
    throw new ProblemError(place, `${role}: expected 1 to ${MOST_FILES} files in ${source}, found ${names.length}.`);
  const main = textOf(child(node, "main")) || undefined;
  if (main && !names.includes(main))
    throw new ProblemError(place, `${role}: there is no ${main} in ${source}. Mend main.`);
  return {
    role,
    protocol: textOf(child(node, "protocol")) === "mooshak" ? "mooshak" : "kattis",
    args: listOf(child(node, "args")).map(textOf),
    folder,
    files: Object.fromEntries(names.map((name) => [name, encodeBytes(files.verbatim(`${folder}/${name}`, place))])),
    main,
    place,
  };
}

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !/^\.|~$|^__pycache__$/.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? filesUnder(`${folder}/${entry.name}`).map((name) => `${entry.name}/${name}`) : entry.name,
    )
    .sort();
}
