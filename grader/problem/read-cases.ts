import type * as z from "zod";
import { closest } from "../support/text.ts";
import { UNSTATED } from "../values/compare.ts";
import { argumentsViolation, type Violation, violation } from "../values/constraints.ts";
import { byName, type Parameter, type Type } from "../values/type.ts";
import type { Arguments, Value } from "../values/value.ts";
import { ownParams } from "./calls.ts";
import type { ProblemFiles } from "./files.ts";
import { readPrinted } from "./lost-text.ts";
import { type Case, type Method, type Outcome, ProblemError, RAISES, type Signature } from "./problem.ts";
import { type Heading, readProgramCases, refuseFunctionKeys } from "./read-program.ts";
import { readTranslated } from "./read-settings.ts";
import { readValue } from "./read-value.ts";
import { casesSchema } from "./schema.ts";
import { validate } from "./validate.ts";
import { child, entriesOf, listOf, nearest, textOf, unexpected, type YamlNode } from "./yaml-tree.ts";

type CaseData = z.output<typeof casesSchema>[number];

export function readCases(files: ProblemFiles, functions: Signature[]): Case[] {
  const file = files.has("cases.yaml") ? files.yaml("cases.yaml") : undefined;
  const root = file?.kind === "scalar" && file.text === "" ? undefined : file;
  if (functions[0]?.isProgram) listOf(root).forEach(refuseFunctionKeys);
  const data = root ? validate(casesSchema, root) : [];
  const entries = listOf(root).map((node, index): [YamlNode, Heading] => [
    node,
    readHeading(node, data[index] as CaseData, index),
  ]);
  refuseRepeatedNames(entries.map(([, heading]) => heading));
  if (functions[0]?.isProgram) return readProgramCases(entries, functions[0], files);
  return entries.map(([node, heading]) => ({ ...heading, ...readCall(node, calledFunction(node, functions), files) }));
}

function refuseRepeatedNames(cases: Heading[]): void {
  const lines = new Map<string, number | undefined>();
  for (const { name, place } of cases) {
    if (lines.has(name))
      throw new ProblemError(place, `the name "${name}" is taken by the case on line ${lines.get(name)}. Rename one.`);
    lines.set(name, place.line);
  }
}

function readCall(node: YamlNode, signature: Signature, files: ProblemFiles): Pick<Case, "input" | "stated"> {
  const stray = child(node, "input") ?? child(node, "output");
  if (stray) throw unexpected(stray, "`args` and `expect`, because `input` and `output` are for a whole program");
  const args = readArguments(nearest(node, ["args"]), child(node, "args"), ownParams(signature), files);
  const stated = readOutcome(node, signature, byName(signature.params, args), files);
  if (signature.methods) {
    const { calls, answers } = readSteps(node, signature.methods, byName(signature.params, args), files);
    args.push(calls);
    if (stated.raises === undefined) stated.returns = answers;
  } else if (child(node, "steps"))
    throw unexpected(nearest(node, ["steps"]), `no steps, because ${signature.name} is a function`);
  return { input: { signature, args }, stated };
}

function readHeading(node: YamlNode, data: CaseData, index: number): Heading {
  const [feedback, note] = [child(node, "feedback"), child(child(node, "picture"), "note")];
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

function calledFunction(node: YamlNode, functions: Signature[]): Signature {
  const call = child(node, "call");
  const found = call ? functions.find(({ name }) => name === textOf(call)) : functions.length === 1 && functions[0];
  if (found) return found;
  const names = functions.map(({ name }) => name).join(", ");
  if (call) throw unexpected(call, `one of the functions ${names}`);
  throw new ProblemError(
    node,
    `call: this key is missing, and there are several functions. Add it, with one of ${names}.`,
  );
}

function readSteps(
  node: YamlNode,
  methods: Method[],
  scope: Arguments,
  files: ProblemFiles,
): { calls: Value[]; answers: Value[] } {
  if (child(node, "expect"))
    throw unexpected(nearest(node, ["expect"]), "each `expect` of a class inside one of its `steps`");
  const steps = listOf(child(node, "steps")).map((step): [Value, Value] => {
    const method = methods.find(({ name }) => name === textOf(child(step, "call")));
    if (!method) throw unexpected(nearest(step, ["call"]), `one of ${methods.map(({ name }) => name).join(", ")}`);
    const args = readArguments(nearest(step, ["args"]), child(step, "args"), method.params, files, scope);
    const { returns, raises } = readOutcome(step, { ...method, prints: false, changes: [] }, scope, files);
    const isStated = returns !== undefined || (method.returns.kind === "none" && method.raises.length === 0);
    return [
      [method.name, args],
      raises === undefined ? [isStated ? method.name : UNSTATED, returns ?? null] : [RAISES, raises],
    ];
  });
  return { calls: steps.map(([call]) => call), answers: steps.map(([, answer]) => answer) };
}

function readArguments(
  place: YamlNode,
  given: YamlNode | undefined,
  params: Parameter[],
  files: ProblemFiles,
  outer: Arguments = {},
): Value[] {
  const node = given?.kind === "scalar" && given.value !== null ? files.yaml(given.text, given) : given;
  refuseUnknownKeys(
    node,
    "parameter",
    params.map(({ name }) => name),
  );
  const nodes = params.map(({ name }) => child(node, name));
  const args = params.map((param, index) => {
    const argument = nodes[index];
    if (argument) return readValue(param.type, argument, files);
    if (param.default !== undefined) return param.default;
    throw new ProblemError(node ?? place, `args: the parameter "${param.name}" has no value. Add it.`);
  });
  const broken = argumentsViolation(params, args, outer);
  if (!broken) return args;
  const [position = 0, ...path] = broken.path;
  throw constraintError(params[position]?.name ?? "", nodes[position] ?? place, { ...broken, path });
}

function readOutcome(node: YamlNode, signature: Signature, scope: Arguments, files: ProblemFiles): Outcome {
  const [expect, prints, after, raises] = ["expect", "prints", "after", "raises"].map((key) => child(node, key));
  if (raises && !signature.raises.includes(textOf(raises))) {
    throw unexpected(
      raises,
      `an exception listed in the \`raises\` of ${signature.name}`,
      "Add it there, in problem.yaml.",
    );
  }
  if (raises && expect) throw unexpected(expect, "no `expect` in a case that raises", "Remove one of them.");
  if (prints && !signature.prints) {
    throw unexpected(prints, "no `prints`", `Declare \`prints: true\` for ${signature.name} in problem.yaml first.`);
  }
  const outcome: Outcome = {};
  if (expect) outcome.returns = readChecked("expect", signature.returns, expect, scope, files);
  if (prints) outcome.prints = readPrinted(prints);
  if (raises) outcome.raises = textOf(raises);
  if (after) outcome.after = readAfter(after, signature, files);
  return outcome;
}

// A changed argument keeps its type but need not keep its constraints: a sorted list may come back reversed.
function readAfter(node: YamlNode, { params, changes }: Signature, files: ProblemFiles): Arguments {
  refuseUnknownKeys(node, "parameter listed in `changes`", changes);
  const given = params.filter(({ name }) => child(node, name));
  return Object.fromEntries(given.map(({ name, type }) => [name, readValue(type, nearest(node, [name]), files)]));
}

function readChecked(label: string, type: Type, node: YamlNode, scope: Arguments, files: ProblemFiles): Value {
  const value = readValue(type, node, files);
  const broken = violation(type, value, scope);
  if (broken) throw constraintError(label, node, broken);
  return value;
}

function refuseUnknownKeys(node: YamlNode | undefined, what: string, known: string[]): void {
  const stray = entriesOf(node).find(([key]) => !known.includes(textOf(key)))?.[0];
  if (!stray) return;
  const suggestion = closest(textOf(stray), known);
  const fix = suggestion ? `Did you mean "${suggestion}"?` : `Those are: ${known.join(", ") || "none"}.`;
  throw unexpected(stray, `the name of a ${what}`, fix);
}

function constraintError(label: string, node: YamlNode, { path, expected, found }: Violation): ProblemError {
  const part = label + path.map((index) => `[${index}]`).join("");
  return new ProblemError(
    nearest(node, path),
    `${part}: expected ${expected}, found ${found}. Mend the case or the constraint.`,
  );
}
