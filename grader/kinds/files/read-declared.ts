// The keys `files` and `writes` of problem.yaml.

import { posix } from "node:path";
import { ProblemError } from "../../problem/problem.ts";
import { readType } from "../../problem/read-type.ts";
import type { DeclaredFile, DeclaredName, TaskFiles } from "../../problem/run-files.ts";
import type { Task } from "../../problem/task.ts";
import type { YamlNode } from "../../problem/yaml/node.ts";
import { child, entriesOf, listOf, nearest, textOf, unexpected } from "../../problem/yaml-tree.ts";
import type { Parameter, Type } from "../../values/type.ts";
import { choicesOf, someType } from "../../values/type.ts";
import { kindOfTask } from "../kinds.ts";
import { checkedName } from "./names.ts";

const WRITABLE_TYPES: Type["kind"][] = [
  ...(["int", "bigint", "float", "bool", "str"] as const),
  ...(["list", "set", "tuple", "dict", "grid", "optional"] as const),
];

/** Gives each task the files that are declared for it. One that a parameter names is for the tasks with that parameter. */
export function declareFiles(root: YamlNode, tasks: Task[], hasStressFile: boolean): void {
  const files = entriesOf(child(root, "files"));
  const writes = listOf(child(root, "writes"));
  const namers = new Set(tasks.flatMap(namingParameters).map(({ name }) => name));
  for (const task of tasks) {
    const own = namingParameters(task);
    const isOwn = (key: YamlNode): boolean => !namers.has(textOf(key)) || own.some(({ name }) => name === textOf(key));
    const declared: TaskFiles = { files: [], writes: [] };
    for (const [key, node] of files.filter(([one]) => isOwn(one)))
      declared.files.push(readFile(declaredName(key, own, child(node, "name")), node, task, declared, hasStressFile));
    declared.writes = writes
      .filter(isOwn)
      .map((key) => declared.files.find(({ param }) => param === textOf(key)) ?? declaredName(key, own));
    if (declared.files.length + declared.writes.length > 0) task.files = declared;
  }
}

/** The parameters that may hold a file's name. Those of a task that needs an arbitrary are not the instructor's. */
function namingParameters(task: Task): Parameter[] {
  const { parameters, needsArbitrary } = kindOfTask(task).inputs;
  return needsArbitrary ? [] : parameters(task).filter(({ type }) => type.kind === "str");
}

function declaredName(key: YamlNode, namers: Parameter[], given?: YamlNode): DeclaredName {
  const param = namers.find(({ name }) => name === textOf(key));
  if (!param && given) throw unexpected(given, "`name` only for a file that a parameter names", "Remove it.");
  if (!param) return { name: checkedName(textOf(key), key) };
  const name = given ? textOf(given) : String(choicesOf(param.type)?.[0] ?? `${param.name}.txt`);
  return { name: checkedName(name, given ?? key), param: param.name };
}

function readFile(
  named: DeclaredName,
  node: YamlNode,
  task: Task,
  { files }: TaskFiles,
  hasStressFile: boolean,
): DeclaredFile {
  const params = kindOfTask(task).inputs.parameters(task);
  const earlier = named.param
    ? params.slice(
        0,
        params.findIndex(({ name }) => name === named.param),
      )
    : params;
  const holds = nearest(node, ["holds"]);
  const type = readType(
    holds,
    earlier.filter(({ name }) => !files.some(({ param }) => param === name)),
  );
  if (someType(type, ({ kind }) => !WRITABLE_TYPES.includes(kind)))
    throw new ProblemError(holds, "a file can hold only numbers, text and collections of them. Change the type.");
  const extension = posix.extname(named.name).toLowerCase();
  const separator = child(node, "separator");
  const inner = separator?.kind === "list" ? separator.items : separator && [separator];
  const header = child(node, "header");
  const file: DeclaredFile = {
    ...named,
    type,
    isJson: extension === ".json",
    header: header && textOf(header),
    separators: [textOf(child(node, "between")) || "\n", ...(inner?.map(textOf) ?? [extension === ".csv" ? "," : " "])],
  };
  if (!hasStressFile && !file.isJson) refuseAmbiguousText(file, holds);
  return file;
}

/** Refuses text that may hold a separator. Right programs could read such a file in different ways. */
function refuseAmbiguousText({ type, separators }: DeclaredFile, place: YamlNode): void {
  const whole = type.kind === "optional" ? type.of : type;
  if (whole.kind === "str") return;
  const isLine = (whole.kind === "list" || whole.kind === "set") && whole.of.kind === "str";
  const used = isLine ? separators.slice(0, 1) : separators;
  const isAmbiguous = (part: Type): boolean => {
    if (part.kind !== "str") return false;
    const pieces = part.oneOf ?? part.chars;
    return !pieces || pieces.some((piece) => used.some((separator) => separator && String(piece).includes(separator)));
  };
  if (someType(whole, isAmbiguous))
    throw new ProblemError(
      place,
      "text in this file could hold a separator or a line end. Give each str `chars` or `oneOf` without them.",
    );
}
