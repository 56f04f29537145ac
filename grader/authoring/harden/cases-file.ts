import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { inputKey } from "../../kinds/kinds.ts";
import { readCases } from "../../load/read-cases.ts";
import { type Case, type Problem, ProblemError } from "../../problem/problem.ts";
import type { Outcome, Trial } from "../../problem/task.ts";
import { decodeText } from "../../support/encoding.ts";
import { Draft, replaceFile } from "../edit/draft.ts";
import { appendItems } from "./append-items.ts";
import { caseFields, type Field, flowMap, type NewCase } from "./case-writer.ts";

const NAME = "cases.yaml";

export const casesPath = ({ folder }: Problem): string => join(folder, NAME);

/** The trial as a case that reads back exactly; without its answer if only that does not. */
export function writable(trial: Trial, problem: Problem): NewCase | undefined {
  return [true, false]
    .map((statesAnswer) => ({ ...trial, statesAnswer }))
    .find((one) => isSame(tryReading(`- ${flowMap(caseFields(one, problem.tasks))}\n`, problem)?.[0], one));
}

/** Appends the cases and returns their fields. It writes nothing unless the old and the new all read back exactly. */
export async function appendCases(problem: Problem, added: NewCase[], dryRun = false): Promise<Field[][]> {
  if (added.length === 0) return [];
  const file = casesPath(problem);
  const bytes = existsSync(file) ? readFileSync(file) : Buffer.alloc(0);
  const old = readCases(new Draft(problem.folder, NAME, decodeText(bytes)), problem.tasks);
  const names = freshNames(new Set([...old, ...problem.cases].map(({ name }) => name)), added.length);
  const items = added.map((one, index): Field[] => [["name", names[index] ?? ""], ...caseFields(one, problem.tasks)]);
  const longer = appendItems(bytes, items);
  const read = tryReading(decodeText(longer), problem) ?? [];
  const fresh = read.filter(({ name }) => names.includes(name));
  const isKept = isDeepStrictEqual(
    read.filter((one) => !fresh.includes(one)),
    old,
  );
  if (!isKept || !added.every((one, index) => isSame(fresh[index], one))) {
    const lines = items.map((fields) => `- ${flowMap(fields)}`).join("\n");
    throw new ProblemError({ file }, `adding to this layout would change what it says. Add these by hand:\n${lines}`);
  }
  if (!dryRun) await replaceFile(file, longer);
  return items;
}

function tryReading(text: string, { folder, tasks }: Problem): Case[] | undefined {
  try {
    return readCases(new Draft(folder, NAME, text), tasks);
  } catch (error) {
    if (error instanceof ProblemError) return undefined;
    throw error;
  }
}

function isSame(read: Case | undefined, { input, expected, statesAnswer }: NewCase): boolean {
  if (!read) return false;
  const parts = statesAnswer ? (Object.keys(read.stated) as (keyof Outcome)[]) : [];
  const facts = (call: Trial["input"], outcome: Outcome): string =>
    JSON.stringify([inputKey(call), parts.map((part) => outcome[part])]);
  return facts(read.input, read.stated) === facts(input, expected);
}

function freshNames(taken: Set<string>, count: number): string[] {
  const names = Array.from({ length: taken.size + count }, (_, index) => `hardened-${index + 1}`);
  return names.filter((name) => !taken.has(name)).slice(0, count);
}
