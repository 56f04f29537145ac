import type * as z from "zod";
import { withCaseFiles } from "../kinds/files/read-case.ts";
import type { CaseEntry, CaseHeading } from "../kinds/kind.ts";
import { KINDS, kindOfTask } from "../kinds/kinds.ts";
import type { ProblemFiles } from "../problem/files.ts";
import type { Case } from "../problem/problem.ts";
import { ProblemError } from "../problem/problem.ts";
import { readTranslated } from "../problem/read-settings.ts";
import type { Task } from "../problem/task.ts";
import { validate } from "../problem/validate.ts";
import type { YamlNode } from "../problem/yaml/node.ts";
import { textOf } from "../problem/yaml/node.ts";
import { child, listOf, nearest, unexpected } from "../problem/yaml-tree.ts";
import { casesSchema } from "./schema.ts";

type CaseData = z.output<typeof casesSchema>[number];

/** A problem's cases, in the order of cases.yaml. The kind of each case's task reads its input and its answer. */
export function readCases(files: ProblemFiles, tasks: Task[]): Case[] {
  const file = files.has("cases.yaml") ? files.yaml("cases.yaml") : undefined;
  const root = file?.kind === "scalar" && file.text === "" ? undefined : file;
  const [kind, otherKind] = new Set(tasks.map(kindOfTask));
  if (!otherKind) for (const node of listOf(root)) kind?.read.checkEntry?.(node);
  const data = root ? validate(casesSchema, root) : [];
  const entries = listOf(root).map((node, index) => ({
    node,
    heading: readHeading(node, data[index] as CaseData, index),
  }));
  refuseRepeatedNames(entries.map(({ heading }) => heading));
  const read = byTask(entries, tasks).flatMap(([task, own]) => {
    const cases = kindOfTask(task).read.cases(task, own, files);
    for (const { node } of own) refuseOtherKindsKeys(node, task);
    return cases;
  });
  return withCaseFiles(read, entries, files);
}

/** The schema allows the keys of every kind in any case, so one that its own kind does not read would be lost. */
function refuseOtherKindsKeys(node: YamlNode, task: Task): void {
  const stray = strayKey(node, task);
  if (stray)
    throw new ProblemError(
      nearest(node, [stray]),
      `${stray}: this key is for another kind of exercise than ${task.name}. Remove it.`,
    );
}

function strayKey(node: YamlNode, task: Task): string | undefined {
  const own = kindOfTask(task).read.caseKeys;
  return KINDS.flatMap(({ read }) => Object.keys(read.caseKeys)).find((key) => !(key in own) && child(node, key));
}

/** Groups the entries that follow each other and are of one task. A task with no entry gets an empty group. */
function byTask(entries: CaseEntry[], tasks: Task[]): [Task, CaseEntry[]][] {
  const groups: [Task, CaseEntry[]][] = [];
  for (const entry of entries) {
    const task = taskOf(entry.node, tasks);
    const last = kindOfTask(task).read.takesUnnamed ? groups.find(([grouped]) => grouped === task) : groups.at(-1);
    if (last?.[0] === task) last[1].push(entry);
    else groups.push([task, [entry]]);
  }
  const without = tasks.filter((task) => !groups.some(([grouped]) => grouped === task));
  return [...groups, ...without.map((task): [Task, CaseEntry[]] => [task, []])];
}

function taskOf(node: YamlNode, tasks: Task[]): Task {
  const owner = tasks.find((task) => kindOfTask(task).read.owns?.(node));
  if (owner) return owner;
  const others = tasks.filter((task) => !kindOfTask(task).read.owns);
  return namedTask(node, others.length > 0 ? others : tasks);
}

function namedTask(node: YamlNode, tasks: Task[]): Task {
  const call = child(node, "call");
  const found = call ? tasks.find(({ name }) => name === textOf(call)) : unnamedTask(node, tasks);
  if (found) return found;
  const names = tasks.map(({ name }) => name).join(", ");
  if (call) throw unexpected(call, `one of the functions ${names}`);
  throw new ProblemError(
    node,
    `call: this key is missing, and there are several functions. Add it, with one of ${names}.`,
  );
}

/** The only task, or else the one that takes entries without a `call`, unless this is plainly meant for another. */
function unnamedTask(node: YamlNode, tasks: Task[]): Task | undefined {
  if (tasks.length === 1) return tasks[0];
  const task = tasks.find((one) => kindOfTask(one).read.takesUnnamed);
  return task && child(node, "args")?.kind !== "map" && !strayKey(node, task) ? task : undefined;
}

function refuseRepeatedNames(cases: CaseHeading[]): void {
  const lines = new Map<string, number | undefined>();
  for (const { name, place } of cases) {
    if (lines.has(name))
      throw new ProblemError(place, `the name "${name}" is taken by the case on line ${lines.get(name)}. Rename one.`);
    lines.set(name, place.line);
  }
}

function readHeading(node: YamlNode, data: CaseData, index: number): CaseHeading {
  const feedback = child(node, "feedback");
  const note = child(child(node, "picture"), "note");
  return {
    name: textOf(child(node, "name")) || `case-${index + 1}`,
    example: data.example,
    points: data.points,
    group: textOf(child(node, "group")) || undefined,
    feedback: feedback && readTranslated(feedback),
    picture: data.picture && { lines: data.picture.lines, note: note && readTranslated(note) },
    place: { file: node.file, line: node.line },
  };
}
