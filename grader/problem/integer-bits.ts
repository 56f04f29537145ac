// How wide an `int` is in C, C++ and Java. It is decided once, so that every declaration of a problem agrees.

import type { Bound } from "../values/interval.ts";
import { linkedFields } from "../values/links.ts";
import { afterType } from "../values/objects.ts";
import { type IntegerType, itemType, type Parameter, someType, type Type } from "../values/type.ts";
import { itemsOf, type Numeric, toNumeric, type Value } from "../values/value.ts";
import type { Needs } from "./signature.ts";
import { membersOf } from "./signature.ts";
import type { Call, ExpectedCall, Outcome } from "./task.ts";

/** 32, 64, or infinity for a type that no machine integer holds. */
export function integerBits(type: IntegerType): number {
  return type.kind === "bigint" ? Number.POSITIVE_INFINITY : (type.bits ?? 32);
}

/**
 * The width of an integer in a language with none larger than 64 bits. A `bigint` has one only if its range fits those.
 */
export function machineBits(type: IntegerType): 32 | 64 | undefined {
  if (integerBits(type) <= 64) return integerBits(type) === 32 ? 32 : 64;
  const fits = (bound?: Bound): boolean => bound !== undefined && !bound.argument && bitsFor(bound.constant) <= 64;
  return fits(type.range?.min) && fits(type.range?.max) ? 64 : undefined;
}

/**
 * An `int` has 32 bits unless it asks for more, or its range, choices, default or a stated case needs more. One in an
 * answer that has no bounds of its own is as wide as the widest argument, up to 64 bits.
 */
export function settleIntegerBits({ functions, classes }: Needs, stated: ExpectedCall[]): void {
  for (const { call, expected } of stated) everyInteger(call, expected, widen);
  for (const members of [...functions.map((signature) => [signature]), ...classes.map(membersOf)]) {
    const params = members.flatMap((member) => member.params);
    const nameable = [
      ...params,
      ...[...params.map(({ type }) => type), ...members.map(({ returns }) => returns)].flatMap(linkedIn),
    ];
    const widest = (types: Type[]): number => Math.max(32, ...types.flatMap(integersIn).map(integerBits));
    const bitsOfBound = (bound?: Bound): number =>
      bound?.argument?.measure === "value"
        ? widest(nameable.filter(({ name }) => name === bound.argument?.name).map(({ type }) => type))
        : bitsFor(bound?.constant ?? 0);
    const settle = (type: IntegerType): void => {
      atLeast(type, Math.max(bitsOfBound(type.range?.min), bitsOfBound(type.range?.max)));
      for (const choice of type.oneOf ?? []) widen(type, toNumeric(choice) ?? 0);
    };
    for (const param of params) {
      integersIn(param.type).forEach(settle);
      everyIn(param.type, param.default ?? null, widen);
    }
    const given = Math.min(64, widest(params.map(({ type }) => type)));
    for (const type of members.flatMap(({ returns }) => integersIn(returns))) {
      settle(type);
      if (!type.oneOf && !(type.range?.min && type.range.max)) atLeast(type, given);
    }
  }
}

/** Whether every integer of a call and of its right answer fits the type that a student is told to declare. */
export function fitsIntegers(call: Call, expected: Outcome): boolean {
  return everyInteger(call, expected, (type, integer) => bitsFor(integer) <= integerBits(type));
}

type Test = (type: IntegerType, integer: Numeric) => boolean;

function everyInteger({ signature, args }: Call, { returns, after }: Outcome, test: Test): boolean {
  return (
    everyIn(signature.returns, returns ?? null, test) &&
    signature.params.every(
      (param, index) =>
        everyIn(param.type, args[index] ?? null, test) && everyIn(afterType(param), after?.[param.name] ?? null, test),
    )
  );
}

function everyIn(type: Type, value: Value, test: Test): boolean {
  if (value === null || type.kind === "str") return true;
  if (type.kind === "int") return test(type, toNumeric(value) ?? 0);
  // Texts end the descent, which would not end otherwise: the only item of a one-character text is that text.
  if (typeof value === "string") return true;
  if (type.kind === "optional") return everyIn(type.of, value, test);
  return itemsOf(value).every((item, index) => everyIn(itemType(type, index), item, test));
}

function integersIn(type: Type): IntegerType[] {
  const found: IntegerType[] = [];
  someType(type, (part) => {
    if (part.kind === "int") found.push(part);
    return false;
  });
  return found;
}

/** The items inside a type that bounds may name. */
function linkedIn(type: Type): Parameter[] {
  const found: Parameter[] = [];
  someType(type, (part) => {
    found.push(...(linkedFields(part) ?? []));
    return false;
  });
  return found;
}

function bitsFor(integer: Numeric): number {
  if (integer >= -(2 ** 31) && integer < 2 ** 31) return 32;
  return integer >= -(2 ** 63) && integer < 2 ** 63 ? 64 : Number.POSITIVE_INFINITY;
}

function widen(type: IntegerType, integer: Numeric): boolean {
  atLeast(type, bitsFor(integer));
  return true;
}

function atLeast(type: IntegerType, bits: number): void {
  if (bits > integerBits(type)) type.bits = bits;
}
