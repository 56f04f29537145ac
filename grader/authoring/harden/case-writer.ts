// A call with its right answer, as an item of cases.yaml: the inverse of problem/read-cases.ts.
import type { Trial } from "../../judge/assess.ts";
import { stepOutcome } from "../../judge/steps.ts";
import { ownParams } from "../../problem/calls.ts";
import type { Input, Method, Outcome, Signature } from "../../problem/problem.ts";
import { programRun } from "../../problem/program.ts";
import { ANY, itemType, type Parameter, type Type } from "../../values/type.ts";
import { hasTag, itemsOf, type Value } from "../../values/value.ts";

/** A key with its value in flow style, or with a list of such values. */
export type Field = [key: string, value: string | string[]];

export interface NewCase extends Trial {
  /** False leaves the answer to the reference. */
  statesAnswer: boolean;
}

export function caseFields({ input, expected, statesAnswer }: NewCase, functions: Signature[]): Field[] {
  const { signature, args } = input;
  const answer = statesAnswer ? expected : {};
  if (signature.isProgram) return programFields(input, answer);
  const fields: Field[] = functions.length > 1 ? [["call", signature.name]] : [];
  fields.push(["args", argumentsText(ownParams(signature), args)]);
  if (!signature.methods) return [...fields, ...outcomeFields(signature, answer)];
  const steps = itemsOf(args.at(-1) ?? null).map((step, index) =>
    stepText(signature.methods ?? [], step, answer.returns === undefined ? {} : stepOutcome(answer.returns, index)),
  );
  return [...fields, ["steps", steps], ...outcomeFields(signature, { ...answer, returns: undefined })];
}

export function flowMap(fields: Field[]): string {
  const entries = fields.map(([key, value]) => `${key}: ${Array.isArray(value) ? `[${value.join(", ")}]` : value}`);
  return entries.length > 0 ? `{ ${entries.join(", ")} }` : "{}";
}

export function blockMap(fields: Field[]): string[] {
  return fields.flatMap(([key, value]) => {
    if (!Array.isArray(value)) return [`${key}: ${value}`];
    return value.length > 0 ? [`${key}:`, ...value.map((item) => `  - ${item}`)] : [`${key}: []`];
  });
}

function programFields(input: Input, { prints }: Outcome): Field[] {
  const { text, args } = programRun(input);
  const fields: Field[] = args.length > 0 ? [["args", valueText(ANY, args)]] : [];
  fields.push(["input", quoted(text)]);
  return prints === undefined ? fields : [...fields, ["output", quoted(prints)]];
}

function stepText(methods: Method[], step: Value, outcome: Outcome): string {
  const [name, args = []] = itemsOf(step);
  const method = methods.find((one) => one.name === name) as Method;
  const given: Field[] = method.params.length > 0 ? [["args", argumentsText(method.params, itemsOf(args))]] : [];
  return flowMap([["call", method.name], ...given, ...outcomeFields(method, outcome)]);
}

function outcomeFields(callee: Method, { returns, prints, after, raises }: Outcome): Field[] {
  const fields: Field[] = [];
  // Where a call may raise, `expect: null` is how a case says that this one does not.
  const goesWithoutSaying = callee.returns.kind === "none" && callee.raises.length === 0;
  if (returns !== undefined && !goesWithoutSaying) fields.push(["expect", valueText(callee.returns, returns)]);
  if (prints !== undefined) fields.push(["prints", quoted(prints)]);
  if (after) {
    const changed = callee.params.filter(({ name }) => Object.hasOwn(after, name));
    fields.push(["after", flowMap(changed.map(({ name, type }) => [name, valueText(type, after[name] ?? null)]))]);
  }
  if (raises !== undefined) fields.push(["raises", raises]);
  return fields;
}

function argumentsText(params: Parameter[], args: Value[]): string {
  return flowMap(params.map(({ name, type }, index) => [name, valueText(type, args[index] ?? null)]));
}

function valueText(type: Type, value: Value): string {
  if (typeof value === "string") return quoted(value);
  if (value === null || typeof value !== "object") return String(value);
  if (type.kind === "optional") return valueText(type.of, value);
  if (hasTag(value, "$int")) return value.$int;
  if (hasTag(value, "$float")) return value.$float.replace(/inf|nan/, ".$&");
  if (hasTag(value, "$dict")) {
    const [keys, values] = type.kind === "dict" ? [type.keys, type.values] : [ANY, ANY];
    return flowMap(value.$dict.map(([key, item]) => [valueText(keys, key), valueText(values, item)]));
  }
  const items = itemsOf(value).map((item, index) => valueText(itemType(type, index), item));
  if (type.kind === "tuple" && type.fields) return flowMap(type.fields.map((field, at) => [field, items[at] ?? ""]));
  return `[${items.join(", ")}]`;
}

// JSON's strings are YAML's too. What an editor would hide or change is escaped as well.
function quoted(text: string): string {
  return escaped(JSON.stringify(text), /(?! )[\p{C}\p{Z}]/gu);
}

/** Writes the characters that match as escapes, which is right only inside double quotes. */
export function escaped(text: string, characters: RegExp): string {
  return text.replace(characters, (character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16);
    return code.length > 4 ? `\\U${code.padStart(8, "0")}` : `\\u${code.padStart(4, "0")}`;
  });
}
