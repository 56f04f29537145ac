// The keys `files`, `writes` and `continues` of a case.

import type { ProblemFiles } from "../../problem/files.ts";
import { readPrinted } from "../../problem/lost-text.ts";
import { type Case, ProblemError } from "../../problem/problem.ts";
import type { FileTexts, WrittenTexts } from "../../problem/run-files.ts";
import type { Input, Trial } from "../../problem/task.ts";
import type { YamlNode } from "../../problem/yaml/node.ts";
import { child, entriesOf, isTrue, listOf, nearest, textOf, unexpected } from "../../problem/yaml-tree.ts";
import { MOST_WRITTEN } from "../../sandbox/sandbox.ts";
import { sum } from "../../support/arithmetic.ts";
import { byName } from "../../values/type.ts";
import type { CaseEntry } from "../kind.ts";
import { kindOfTask } from "../kinds.ts";
import { checkedName } from "./names.ts";

const MOST_GIVEN_MEGABYTES = 32;

/** The same cases, each with the files that its entry and problem.yaml give it. */
export function withCaseFiles(cases: Case[], entries: CaseEntry[], files: ProblemFiles): Case[] {
  const read = new Map(cases.map((one) => [one.name, one]));
  const nodes = new Map(entries.map(({ heading, node }) => [heading.name, node]));
  let above: Case | undefined;
  // The entries come first and in their order, so that each finds the case above it complete.
  for (const name of new Set([...nodes.keys(), ...read.keys()])) {
    const one = read.get(name);
    above = one && withFolder(one, nodes.get(name), above, files);
    if (above) read.set(name, above);
  }
  return [...read.values()];
}

function withFolder(one: Case, node: YamlNode | undefined, above: Case | undefined, files: ProblemFiles): Case {
  const given = child(node, "files");
  const writes = child(node, "writes");
  const earlier = node && isTrue(child(node, "continues")) ? continued(one, above, node) : undefined;
  if (!given && !writes && !earlier && !one.input.task.files) return one;
  const stated = writes?.kind === "map" ? readWritten(writes, files) : undefined;
  const listed = writes && listOf(writes).map((item) => checkedName(textOf(item), item));
  const names = stated ? Object.keys(stated) : (listed ?? declaredWrites(one));
  const folder = { files: readGiven(given, files), writes: [...new Set(names)], ...(earlier && { earlier }) };
  return { ...one, input: { ...one.input, folder }, stated: { ...one.stated, ...(stated && { writes: stated }) } };
}

/** The input of the case above. It gets a folder if it has none, so that what it leaves is seen. */
function continued(one: Case, above: Case | undefined, node: YamlNode): Input {
  const place = nearest(node, ["continues"]);
  if (above?.input.task !== one.input.task)
    throw new ProblemError(place, `continues: there is no case of ${one.input.task.name} just above. Move this one.`);
  if (one.example && !above.example)
    throw new ProblemError(
      place,
      `continues: an example would show what the hidden case "${above.name}" left. Make both examples, or neither.`,
    );
  return { folder: { files: {}, writes: [] }, ...above.input };
}

function declaredWrites({ input, place }: Case): string[] {
  const { parameters, toValues } = kindOfTask(input.task).inputs;
  const args = byName(parameters(input.task), toValues(input));
  return (input.task.files?.writes ?? []).map(({ name, param }) =>
    param ? checkedName(String(args[param]), place) : name,
  );
}

function readGiven(node: YamlNode | undefined, files: ProblemFiles): FileTexts {
  const entries = entriesOf(node).map(
    ([key, text]) => [checkedName(textOf(key), key), readText(key, text, files)] as const,
  );
  if (node) refuseTooMuch(node, entries, MOST_GIVEN_MEGABYTES * 2 ** 20);
  return Object.fromEntries(entries);
}

function readWritten(node: YamlNode, files: ProblemFiles): WrittenTexts {
  const entries = entriesOf(node).map(([key, text]) => {
    const name = checkedName(textOf(key), key);
    if (text.kind !== "scalar" || text.value !== null) return [name, readText(key, text, files)] as const;
    if (text.text !== "") return [name, null] as const;
    throw unexpected(
      text,
      `the text of ${name}`,
      'Write "" for an empty file, or null for one that must not be there.',
    );
  });
  refuseTooMuch(node, entries, MOST_WRITTEN.bytes);
  return Object.fromEntries(entries);
}

/** Text without quotes stands for a whole line. */
function readText(key: YamlNode, node: YamlNode, files: ProblemFiles): string {
  if (child(node, "file")) return files.text(textOf(child(node, "file")), node);
  if (child(node, "binary")) return files.verbatim(textOf(child(node, "binary")), node);
  const text = readPrinted(node, textOf(key));
  return node.kind === "scalar" && node.bare && text !== "" ? `${text}\n` : text;
}

function refuseTooMuch(node: YamlNode, entries: (readonly [string, string | null])[], mostBytes: number): void {
  const bytes = sum(entries.map(([, text]) => Buffer.byteLength(text ?? "")));
  if (bytes <= mostBytes && entries.length <= MOST_WRITTEN.files) return;
  const limit = `${MOST_WRITTEN.files} files and ${mostBytes / 2 ** 20} MB`;
  throw new ProblemError(node, `this is over the limit of ${limit} for one case. Make it smaller.`);
}

/** Refuses a name that a case lists and the reference leaves unwritten. It may be misspelt, and would check nothing. */
export function refuseUnwritten({ name, input, stated, place }: Case, { expected }: Trial): void {
  if (stated.writes || expected.raises !== undefined || input.task.files?.writes.length) return;
  const unwritten = input.folder?.writes.find(
    (file) => expected.writes?.[file] === null && !Object.hasOwn(input.folder?.files ?? {}, file),
  );
  if (unwritten === undefined) return;
  const fix = `Mend the name, or write \`writes: { ${unwritten}: null }\` if it must not be there.`;
  throw new ProblemError(place, `the case "${name}" lists ${unwritten}, but the reference leaves no such file. ${fix}`);
}
