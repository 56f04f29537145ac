import * as z from "zod";
import type { ProblemFiles } from "../../problem/files.ts";
import { ProblemError } from "../../problem/problem.ts";
import { readType } from "../../problem/read-type.ts";
import { readValue } from "../../problem/read-value.ts";
import {
  identifierSchema,
  paramsSchema,
  printsSchema,
  raisesSchema,
  strict,
  text,
  typeSchema,
} from "../../problem/schema.ts";
import type { Signature } from "../../problem/signature.ts";
import type { FunctionInput, FunctionTask, Outcome } from "../../problem/task.ts";
import type { YamlNode } from "../../problem/yaml/node.ts";
import { entriesOf, textOf } from "../../problem/yaml/node.ts";
import { child, isTrue, listOf, nearest, unexpected } from "../../problem/yaml-tree.ts";
import { violation } from "../../values/constraints.ts";
import { outerClass } from "../../values/layout.ts";
import { isItemKey, namesInBounds } from "../../values/links.ts";
import type { Parameter, Type } from "../../values/type.ts";
import { byName, layoutOf } from "../../values/type.ts";
import type { CaseField, DeclaredType, Reading } from "../kind.ts";
import { readArguments, readOutcome, refuseProgramKeys } from "./read-call.ts";
import { argumentsField, outcomeFields } from "./write-call.ts";

const functionSchema = strict({
  params: paramsSchema,
  returns: typeSchema.optional(),
  prints: printsSchema,
  changes: z.array(identifierSchema).optional().describe("The parameters that the function must change in place"),
  consumes: z
    .array(identifierSchema)
    .optional()
    .describe("The parameters that the function may change, and whose nodes it must free or return under rules.leaks"),
  raises: raisesSchema,
  random: z.boolean().optional().describe("It uses chance: a checker rules on every answer, and the answers must vary"),
  methodOf: identifierSchema
    .optional()
    .describe("The first parameter, a linked list or a tree whose class has this as a method"),
  c: z.string().optional().describe("Its prototype in C, such as int sum(int v[], int n). Parameters pair by name"),
  into: identifierSchema.optional().describe("The parameter of that prototype in which the answer is left"),
  java: z.string().optional().describe("Its first line in Java, such as public T get(int pos)"),
});

export const functionReading: Reading<FunctionTask, FunctionInput> = {
  problemKeys: { functions: z.record(identifierSchema, functionSchema).optional() },
  caseKeys: {
    expect: z.unknown().optional().describe("The return value; left out, the reference's"),
    prints: text.optional(),
    after: z.record(z.string(), z.unknown()).optional(),
    raises: z.string().optional(),
    varies: z
      .boolean()
      .optional()
      .describe("With random: whether its answers must vary; left out, if the reference's do"),
  },
  tasks: (root, files) =>
    entriesOf(child(root, "functions")).map(([key, node]) => readFunction(textOf(key), node, files)),
  cases: (task, entries, files) => entries.map(({ node, heading }) => ({ ...heading, ...readCase(task, node, files) })),
  lackOfAnswer: ({ task }, stated) => (isComplete(task, stated) ? undefined : NOTHING_TO_EXPECT),
  declaredTypes: (task) => declaredBy(task, ["functions", task.name]),
  write: ({ input: { task, args }, expected: { varies, ...expected } }) => [
    ["call", { name: task.name }],
    argumentsField(task.params, args),
    ...outcomeFields(task, expected, Object.keys(expected).length === 1),
    ...(varies === undefined ? [] : [["varies", { name: String(varies) }] satisfies CaseField]),
  ],
};

export const NOTHING_TO_EXPECT = "does not say what to expect, and there is no reference";

function readCase(task: FunctionTask, node: YamlNode, files: ProblemFiles): { input: FunctionInput; stated: Outcome } {
  refuseProgramKeys(node);
  const args = readArguments(node, task.params, files);
  const stated = readOutcome(node, task, byName(task.params, args), files);
  if (child(node, "steps")) throw unexpected(nearest(node, ["steps"]), `no steps, because ${task.name} is a function`);
  const varies = child(node, "varies");
  if (varies && !task.random)
    throw unexpected(varies, "`varies` only for a function with `random: true`", "Remove it.");
  return { input: { task, args }, stated: varies ? { ...stated, varies: isTrue(varies) } : stated };
}

function isComplete({ returns, prints, changes }: Signature, stated: Outcome): boolean {
  if (stated.raises !== undefined) return true;
  const saysReturn = stated.returns !== undefined || (returns.kind === "none" && Object.keys(stated).length > 0);
  return (
    saysReturn && (!prints || stated.prints !== undefined) && changes.every((name) => name in (stated.after ?? {}))
  );
}

/** The types of the parameters and of the answer of what is declared at this path in problem.yaml. */
export function declaredBy({ params, returns }: Signature, path: string[]): DeclaredType[] {
  return [
    ...params.map(({ name, type, default: usual }) => ({ type, path: [...path, "params", name], default: usual })),
    { type: returns, path: [...path, "returns"] },
  ];
}

function readFunction(name: string, node: YamlNode, files: ProblemFiles): FunctionTask {
  const params = readParams(child(node, "params"), files);
  const [changes = [], consumes = []] = ["changes", "consumes"].map((key) => readChangeable(node, key, params));
  const raises = listOf(child(node, "raises")).map(textOf);
  const prints = isTrue(child(node, "prints"));
  const returns = child(node, "returns");
  if (!returns && !prints && changes.length + consumes.length === 0) {
    throw new ProblemError(node, `functions.${name}.returns: this key is missing. Add it, with a type or none.`);
  }
  return {
    kind: "function",
    name,
    params,
    returns: returns ? readType(returns, params, true) : { kind: "none" },
    prints,
    changes,
    ...(consumes.length > 0 && { consumes }),
    raises,
    ...readRandom(node),
    ...readOwner(child(node, "methodOf"), params),
    ...readHeaders(node),
  };
}

/** The names under a key that lists parameters which a call can change. */
function readChangeable(node: YamlNode, key: string, params: Parameter[]): string[] {
  return listOf(child(node, key)).map((item, index) => {
    const param = params.find(({ name }) => name === textOf(item));
    if (param && canChange(param.type)) return param.name;
    const isAnswer = param && key === "changes" && child(node, "c");
    const fix = isAnswer && `Declare its new value under \`returns\`, and write \`into: ${param.name}\`.`;
    throw unexpected(nearest(node, [key, index]), "a parameter that is a list, set, dict, grid or tree", fix || "");
  });
}

function readRandom(node: YamlNode): Pick<Signature, "random"> {
  const random = child(node, "random");
  if (!random || !isTrue(random)) return {};
  if (textOf(child(node, "returns")) !== "none" && child(node, "returns")) return { random: true };
  throw new ProblemError(random, "random: only what a function returns may go by chance. Make it return its answer.");
}

function readHeaders(node: YamlNode): Pick<Signature, "headers" | "into"> {
  const into = child(node, "into");
  if (into && !child(node, "c")) throw unexpected(into, "`into` only beside a prototype under `c`", "Add one.");
  const headers = ["c", "java"].flatMap((id) =>
    child(node, id) ? [[id, textOf(child(node, id)).trimEnd().replace(/[;{]$/, "").trimEnd()]] : [],
  );
  return { ...(headers.length > 0 && { headers: Object.fromEntries(headers) }), ...(into && { into: textOf(into) }) };
}

function readOwner(node: YamlNode | undefined, [first]: Parameter[]): Pick<Signature, "owner"> {
  if (!node) return {};
  const layout = first?.name === textOf(node) ? layoutOf(first.type) : undefined;
  if (layout) return { owner: outerClass(layout) };
  throw unexpected(node, "the name of the first parameter, which is a linked list or a tree", "Put that one first.");
}

/**
 * A bound that names another parameter has no value outside a call. A type with a field or a choice called `argument`
 * is let off too, because stored problems have been accepted with any default for one, and must keep opening.
 */
function holdsDefaultToConstraints(type: Type): boolean {
  const written = JSON.stringify(type, (_, part) => (typeof part === "bigint" ? "" : part));
  return namesInBounds(type).every(isItemKey) && !/"argument"(?!:)/.test(written);
}

export function readParams(node: YamlNode | undefined, files: ProblemFiles): Parameter[] {
  const params: Parameter[] = [];
  for (const [key, declared] of entriesOf(node)) {
    const type = readType(declared, params);
    const given = child(declared, "default");
    const param = {
      name: textOf(key),
      type,
      keyword: isTrue(child(declared, "keyword")),
      default: given && readValue(type, given, files),
    };
    const broken = param.default === undefined ? undefined : violation(type, param.default, {});
    if (given && broken && holdsDefaultToConstraints(type)) {
      throw unexpected(given, `a default that is ${broken.expected}`);
    }
    if (!param.keyword && params.some(({ keyword }) => keyword))
      throw unexpected(key, "keyword parameters to come last", "Reorder them.");
    if (!param.keyword && !given && params.some((other) => other.default !== undefined)) {
      throw unexpected(key, "parameters with a default to come last", "Reorder them.");
    }
    params.push(param);
  }
  return params;
}

function canChange(type: Type): boolean {
  if (type.kind === "optional") return canChange(type.of);
  if (type.kind === "tuple") return type.fields !== undefined || type.items.some(canChange);
  if (type.kind === "list" && type.eitherForm) return false;
  if (type.kind === "list" || type.kind === "grid") return !type.asTuple || canChange(type.of);
  return type.kind === "tree" || type.kind === "set" || type.kind === "dict" || type.kind === "any";
}
