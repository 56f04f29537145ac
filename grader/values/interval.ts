import { type Arguments, itemsOf, type Numeric, toNumeric } from "./value.ts";

/** Both ends are included; an absent end is open. */
export interface Interval {
  min?: Bound;
  max?: Bound;
}

export interface Bound {
  /** As the instructor wrote it. */
  text: string;
  /** The bound itself, or what is added to the measure of an earlier argument. */
  constant: Numeric;
  argument?: { name: string; measure: Measure };
}

export type Measure = "value" | "length" | "width";

const NUMBER = String.raw`\d[\d_]*(?:\.\d+)?(?:e[+-]?\d+)?`;
const NAME = String.raw`[\p{L}_][\p{L}\d_]*`;
const CONSTANT = new RegExp(String.raw`^([+-]?)(?:(\d+)\*(?!\*))?(${NUMBER})(?:(?:\^|\*\*)(\d{1,4}))?([+-]\d+)?$`, "i");
const REFERENCE = new RegExp(String.raw`^(?:len\((${NAME})(\[0\])?\)|(${NAME}))([+-]\d+)?$`, "u");

/** Reads `5`, `-5..5`, `1..`, `0..10^9` or `0..len(items)-1`. Undefined means that the text is none of these. */
export function parseInterval(text: string): Interval | undefined {
  // "1-10" and "1 10" are refused. They are slips for 1..10, and would otherwise be read as -9 and 110.
  if (/^[+-]?[\d._]+\s*-\s*\d+$/.test(text) && !text.includes("..")) return undefined;
  if (/\d\s+\d/.test(text)) return undefined;
  const ends = text.replace(/\s/g, "").split("..");
  if (ends.length > 2 || ends.every((end) => end === "") || text.includes("...")) return undefined;
  const bounds = ends.map((end) => (end === "" ? undefined : parseBound(end)));
  if (bounds.some((bound, index) => !bound && ends[index] !== "")) return undefined;
  return { min: bounds[0], max: bounds.at(-1) };
}

function parseBound(text: string): Bound | undefined {
  const reference = REFERENCE.exec(text);
  if (reference) {
    const [, measured, firstRow, named, offset = "0"] = reference;
    const measure = named ? "value" : firstRow ? "width" : "length";
    return { text, constant: BigInt(offset), argument: { name: named ?? measured ?? "", measure } };
  }
  const [, sign, factor = "1", digits, power = "1", offset = "0"] = CONSTANT.exec(text) ?? [];
  if (digits === undefined) return undefined;
  const base = parseNumber(digits.replaceAll("_", ""));
  const multiplier = `${sign}${factor}`;
  if (typeof base === "bigint") return { text, constant: BigInt(multiplier) * base ** BigInt(power) + BigInt(offset) };
  return { text, constant: Number(multiplier) * base ** Number(power) + Number(offset) };
}

function parseNumber(text: string): Numeric {
  const [, whole, exponent = "0"] = /^(\d+)(?:e\+?(\d{1,3}))?$/i.exec(text) ?? [];
  return whole === undefined ? Number(text) : BigInt(whole) * 10n ** BigInt(exponent);
}

export function intervalText({ min, max }: Interval): string {
  return min && min.text === max?.text ? min.text : `${min?.text ?? ""}..${max?.text ?? ""}`;
}

/** The interval's ends, given the earlier arguments. */
export function resolve(interval: Interval | undefined, scope: Arguments): { min?: Numeric; max?: Numeric } {
  return { min: interval?.min && evaluate(interval.min, scope), max: interval?.max && evaluate(interval.max, scope) };
}

export function contains(interval: Interval | undefined, number: Numeric, scope: Arguments): boolean {
  if (!interval) return true;
  const { min, max } = resolve(interval, scope);
  return (min === undefined || number >= min) && (max === undefined || number <= max);
}

function evaluate({ constant, argument }: Bound, scope: Arguments): Numeric {
  if (!argument) return constant;
  const value = scope[argument.name] ?? null;
  if (argument.measure === "value") return add(toNumeric(value) ?? 0, constant);
  const items = itemsOf(value);
  return add((argument.measure === "length" ? items : itemsOf(items[0] ?? null)).length, constant);
}

function add(a: Numeric, b: Numeric): Numeric {
  const whole = [a, b].every((term) => typeof term === "bigint" || Number.isInteger(term));
  return whole ? BigInt(a) + BigInt(b) : Number(a) + Number(b);
}
