import { readFileSync, statSync } from "node:fs";
import { UsageError } from "../../messages/errors.ts";
import { type Place, ProblemError } from "../../problem/problem.ts";
import type { YamlNode } from "../../problem/yaml/node.ts";
import { parseYaml } from "../../problem/yaml-tree.ts";
import { decodeText } from "../../support/encoding.ts";
import { escapeControls } from "../../support/text.ts";

const MAX_BYTES = 4 * 2 ** 20;

/** Lets `read` interpret an instructor's YAML file. Any fault in it is a wrong call, not an invalid problem. */
export function readSettings<Settings>(path: string, read: (root: YamlNode) => Settings): Settings {
  try {
    const root = parseYaml(path, decodeText(bytesOf(path, MAX_BYTES)));
    const isEmpty = root.kind === "scalar" && root.bare && root.text === "";
    return read(isEmpty ? { ...root, kind: "map", entries: [] } : root);
  } catch (error) {
    throw error instanceof ProblemError ? new UsageError(escapeControls(error.message)) : error;
  }
}

export function bytesOf(file: string, mostBytes: number): Buffer {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw faultAt({ file }, "this is not a file. Check the path.");
    if (stats.size > mostBytes)
      throw faultAt({ file }, `this is over the limit of ${mostBytes / 2 ** 20} MB. Is it the right file?`);
    return readFileSync(file);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    const cause = code === "ENOENT" ? "there is no such file" : `cannot read it (${code})`;
    throw faultAt({ file }, `${cause}. Check the path.`);
  }
}

export function faultAt({ file, line }: Place, cause: string): UsageError {
  return new UsageError(escapeControls(`${file}${line ? `:${line}` : ""}: ${cause}`));
}

/** A node's file and line, without the file's text that it carries too. */
export function placeOf({ file, line }: Place): Place {
  return { file, line };
}
