// A run's files, for statements and results.

import type { FailedCall } from "../../findings/failed-call.ts";
import { outputDifference } from "../../findings/output-difference.ts";
import type { Language } from "../../languages/language.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import type { FileTexts } from "../../problem/run-files.ts";
import type { Input, Task, Trial } from "../../problem/task.ts";
import { showBytes } from "../../support/bytes.ts";
import { clip } from "../../values/literal.ts";
import { DEFAULT_COMPARISON } from "../../values/output.ts";
import { constraintWords } from "../function/constraint-words.ts";
import { namedValues } from "../function/failed-call.ts";
import type { AssessedRun } from "../kind.ts";
import { type Room, titled } from "../program/lines.ts";
import { textIn } from "./assess.ts";
import { fileDiff, hexRows, isBinary } from "./compare.ts";

const EXAMPLE_ROOM: Room = { lines: 40, columns: 400 };
/** A result keeps this much of each file. */
const TEXT_ROOM = 4000;

/** The start of a file, as valid text. */
function readable(text: string): string {
  return isBinary(text) ? clip(hexRows(text.slice(0, TEXT_ROOM)).join("\n"), TEXT_ROOM) : clip(text, TEXT_ROOM);
}

export function givenLines(files: FileTexts, room: Room, say: Catalogue): string[] {
  return Object.entries(files).flatMap(([name, text]) => titled(say.files.given(name), readable(text), room, say));
}

/** What stands before an example's call. */
export function linesBefore({ folder }: Input, say: Catalogue): string[] {
  return [...(folder?.earlier ? [say.files.continues] : []), ...givenLines(folder?.files ?? {}, EXAMPLE_ROOM, say)];
}

/** What stands after an example's answer. That a file is not made goes without saying. */
export function linesAfter({ input, expected }: Trial, say: Catalogue): string[] {
  return Object.entries(expected.writes ?? {}).flatMap(([name, text]) => {
    const given = input.folder?.files[name];
    if (text === null) return typeof given === "string" ? [say.files.removes(name)] : [];
    return text === given ? [say.files.keeps(name)] : titled(say.files.leaves(name), readable(text), EXAMPLE_ROOM, say);
  });
}

/** The constraints on each generated file. */
export function fileRules({ files }: Task, { notation, functionName }: Language, say: Catalogue): string[] {
  return (files?.files ?? []).map(({ name, param, type }) => {
    const words = constraintWords(type.kind === "optional" ? type.of : type, notation, say.statement);
    const file = param ? say.files.namedBy(functionName(param)) : name;
    const all = [words, type.kind === "optional" && say.files.mayBeAbsent].filter(Boolean).join("; ");
    return all && `${file}: ${all}.`;
  });
}

/** Adds a run's files to what its kind shows of it. `earlier` are the runs that it goes on from, each on a line. */
export function withShownFiles(shown: FailedCall, failure: AssessedRun, earlier: string[]): FailedCall {
  const { input, expected, observation, finding } = failure;
  const declared = input.folder?.values ? (input.task.files?.files ?? []) : [];
  const values = declared.map(({ name }) => input.folder?.values?.[name] ?? null);
  const files = {
    given: Object.fromEntries(Object.entries(firstFolder(input)).map(([name, text]) => [name, readable(text)])),
    ...(earlier.length > 0 && { earlier }),
  };
  const whole = { ...shown, args: { ...shown.args, ...namedValues(declared, values) }, files };
  if (finding.kind !== "file" && finding.kind !== "file-presentation") return whole;
  const { name } = finding;
  const wanted = expected.writes?.[name] ?? null;
  const actual = textIn(observation.folder, name);
  const kept = (text: string | null) => ({ writes: { [name]: text && showBytes(readable(text)) } });
  return {
    ...whole,
    expected: { ...shown.expected, ...kept(wanted) },
    actual: { ...shown.actual, ...kept(actual) },
    files: { ...files, ...(wanted !== null && actual && differences(name, wanted, actual, finding.kind !== "file")) },
  };
}

/** The files that the cases give, from the first of the runs to this one. */
function firstFolder({ folder }: Input): FileTexts {
  return { ...(folder?.earlier && firstFolder(folder.earlier)), ...folder?.files };
}

/** The diff; and the first difference too, where it is one of spacing or may lie past the end of a line that is cut. */
function differences(name: string, wanted: string, actual: string, isSubtle: boolean): Partial<FailedCall["files"]> {
  const diff = fileDiff(name, wanted, actual);
  const needsMore = isSubtle || diff.some(({ side, text }) => side !== "both" && text.endsWith("…"));
  return { diff, ...(needsMore && { difference: outputDifference(wanted, actual, DEFAULT_COMPARISON) }) };
}
