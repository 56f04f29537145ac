// What is wrong with the files that a run left.

import { posix } from "node:path";
import type { Finding } from "../../findings/finding.ts";
import type { FileFault } from "../../findings/wrong-file.ts";
import type { Observation, ObservedFolder } from "../../languages/observation.ts";
import type { Trial } from "../../problem/task.ts";
import { decodeBytes, encodeBytes, showBytes } from "../../support/bytes.ts";
import { closest } from "../../support/text.ts";
import { clip } from "../../values/literal.ts";
import type { Arbiter } from "../arbiter.ts";
import { compareFile, isBrokenJson } from "./compare.ts";

/** Every library's buffer is a multiple of this many bytes. */
const BUFFER_UNIT = 512;

/** Null if the run left no such file. */
export function textIn(folder: ObservedFolder | undefined, name: string): string | null {
  const bytes = folder?.files.get(name);
  return bytes ? decodeBytes(bytes) : null;
}

/** The first file that is wrong, or else the first that differs only in its spacing. */
export async function wrongFile(trial: Trial, { folder }: Observation, arbiter: Arbiter): Promise<Finding | undefined> {
  let presentation: Finding | undefined;
  for (const [name, expected] of Object.entries(trial.expected.writes ?? {})) {
    const actual = textIn(folder, name);
    const match = compareFile(name, expected, actual);
    if (match === "same") continue;
    if (expected === null) return { kind: "file", name, fault: "unwanted" };
    if (actual === null || !folder) return missing(name, expected, trial, folder);
    const ruling = await arbiter.ruleOnFile?.(trial, name, actual);
    if (ruling?.kind === "accepted") continue;
    const why = ruling?.kind === "checker" ? ruling.why : undefined;
    if (match === "presentation" && !why) presentation ??= { kind: "file-presentation", name };
    else return { kind: "file", name, fault: faultOf(name, expected, actual, trial, folder), ...(why && { why }) };
  }
  return presentation;
}

function missing(name: string, expected: string, { input }: Trial, folder: ObservedFolder | undefined): Finding {
  const known = [...(input.folder?.writes ?? []), ...Object.keys(input.folder?.files ?? {})];
  const strays = folder?.written.filter((other) => !known.includes(other)) ?? [];
  const stemOf = (path: string): string => posix.basename(path.replaceAll("\\", "/")).replace(/\..*/, "").toLowerCase();
  const other =
    strays.find((stray) => stemOf(stray) === stemOf(name)) ??
    closest(name, strays) ??
    strays.find((stray) => expected !== "" && compareFile(name, expected, textIn(folder, stray)) === "same");
  if (other === undefined) return { kind: "file", name, fault: "missing" };
  return { kind: "file", name, fault: "misnamed", other: showBytes(clip(other, 80)) };
}

/** The usual mistake that gives these contents, if there is one. */
function faultOf(name: string, expected: string, actual: string, { input }: Trial, folder: ObservedFolder): FileFault {
  const given = Object.hasOwn(input.folder?.files ?? {}, name) ? input.folder?.files[name] : undefined;
  const isLike = (first: string, second: string): boolean => compareFile(name, first, second) === "same";
  const isCutAtBuffer =
    actual !== "" && encodeBytes(actual).length % BUFFER_UNIT === 0 && expected.length > actual.length;
  if (expected.startsWith(actual) && (folder.open.includes(name) || isCutAtBuffer)) return "unclosed";
  if (actual === "") return "empty";
  if (actual === given || !folder.written.includes(name)) return "unchanged";
  if (given && isLike(expected, given + actual)) return "replaced";
  if (given && isLike(given + expected, actual)) return "appended";
  if (given === expected) return "changed";
  return isBrokenJson(name, expected, actual) ? "not-json" : "different";
}
