import { fitsIntegers } from "../../problem/integer-bits.ts";
import type { Call, Outcome } from "../../problem/task.ts";
import { literal, type Notation } from "../../values/literal.ts";
import { cellsOf, someType, type Type } from "../../values/type.ts";
import { itemsOf, type Value } from "../../values/value.ts";
import type { Language } from "../language.ts";
import { build } from "./build.ts";
import { calls } from "./c-calls.ts";
import { callCode, cannotExpress, header, parameterNames } from "./c-signature.ts";
import { likelyCause } from "./causes.ts";
import { classDeclaration } from "./classes/declaration.ts";
import { memberIdentifier } from "./classes/members.ts";
import { CPP_OBJECTS, withCharacters } from "./cpp-code.ts";
import * as cppSignature from "./cpp-signature.ts";
import { driving } from "./driving.ts";
import { plainFault } from "./faults/index.ts";
import { type Binding, identifier } from "./functions.ts";
import { ioFault } from "./io-faults.ts";
import { linking } from "./linking.ts";
import { MEMORY_SAMPLES } from "./memory/checked.ts";
import { withPlans, withPrototypes } from "./prototype/binding.ts";
import { settlePrototypes } from "./prototype/settle.ts";
import { C_SIGNS, CPP_SIGNS, reading } from "./reading.ts";
import { programStarter, starter } from "./starter.ts";
import { cppSyntax, cSyntax } from "./syntax/index.ts";
import { type Driver, findCompiler, GCC, GXX } from "./toolchain.ts";

const braces = (items: string[]): string => `{${items.join(", ")}}`;
const NOT_FINITE: Record<string, string> = { nan: "NAN", inf: "INFINITY", "-inf": "-INFINITY" };

function notation(none: string, str: string, list: string): Notation {
  return {
    none,
    bool: String,
    bigint: (digits) => digits,
    float: (text) => NOT_FINITE[text] ?? (/[.e]/.test(text) ? text : `${text}.0`),
    list: braces,
    tuple: braces,
    set: braces,
    dict: (entries) => braces(entries.map(braces)),
    record: (_, fields) => braces(fields.map(([, value]) => value)),
    construct: (variable, call) => `auto ${variable} = ${call}`,
    kinds: { none, bool: "bool", int: "int", float: "double", str, list, tuple: "tuple", set: "set", dict: "map" },
  };
}

function compiledBy(
  driver: Driver,
  binding: Binding,
): Omit<Language, "id" | "name" | "extensions" | "notation" | "speedRank"> {
  return {
    editorMode: "cpp",
    dialect: "arrays",
    functionName: identifier,
    declaration: (signature) => binding.header(signature) + binding.remark(signature),
    definitions: (signature) => binding.definitions(signature),
    callCode: binding.callCode,
    outcomeCode: binding.outcomeCode,
    answerHolders: binding.answerHolders,
    answerRules: binding.answerRules,
    inspect: binding.inspect,
    cannotExpress: binding.cannotExpress,
    typeDefinitions: binding.definitions,
    holds: binding.holds,
    starter: (plan) => starter(plan, binding),
    ...reading,
    linking: linking(driver),
    toolchain: () => findCompiler(driver),
    build: (sources, target) => build(driver, binding, sources, target),
    driving: driving(driver),
    samples: { function: "int double_(int n) { return 2 * n; }\n", program: driver.sample },
    memorySamples: MEMORY_SAMPLES,
    takesFlags: true,
    plainFault,
    likelyCause: (error) => likelyCause(error, driver.language === "c++"),
    ioFault,
  };
}

/** In C a text ends at its first NUL, and an array that is changed in place keeps its size. */
function holdsInC(call: Call, expected: Outcome): boolean {
  const { signature, args } = call;
  const size = (type: Type, value: Value): string =>
    `${itemsOf(value).length} ${type.kind === "grid" && cellsOf(value)[0]?.length}`;
  const keepsSizes = signature.params.every(({ name, type }, index) => {
    const after = expected.after?.[name];
    return after === undefined || size(type, after) === size(type, args[index] ?? null);
  });
  return keepsSizes && fitsIntegers(call, expected) && !hasNul([args, expected.returns ?? null]);
}

function hasNul(value: Value): boolean {
  return typeof value === "string" ? value.includes("\0") : Array.isArray(value) && value.some(hasNul);
}

const C = withPlans({
  cannotExpress,
  header,
  parameterNames,
  calls,
  callCode,
  holds: holdsInC,
  definitions: () => [],
  remark: () => "",
  fail: (quoted) => `assert(!${quoted});`,
  preamble(functions) {
    const types = functions.flatMap(({ params, returns }) => [returns, ...params.map(({ type }) => type)]);
    const hasBool = types.some((type) => someType(type, ({ kind }) => kind === "bool"));
    return ["assert", ...(hasBool ? ["stdbool"] : []), "stdlib"].map((name) => `#include <${name}.h>`);
  },
});

const CPP = withPrototypes({ ...cppSignature, holds: fitsIntegers, fail: (quoted) => `throw logic_error(${quoted});` });

export const c: Language = {
  id: "c",
  syntax: cSyntax,
  name: "C",
  extensions: [".c"],
  headerExtensions: [".h"],
  notation: notation("NULL", "char *", "array"),
  ...compiledBy(GCC, C),
  settle: settlePrototypes,
  programStarter: (header, todo) => programStarter(["#include <stdio.h>", "", "int main(void) {"], header, todo),
  signs: C_SIGNS,
  speedRank: 20,
};

const CPP_NOTATION: Notation = {
  ...notation("nullopt", "string", "vector"),
  noNode: "nullptr",
  objects: CPP_OBJECTS,
  argument: (type, value, most) => literal(CPP_NOTATION, withCharacters(type, value), most),
};

export const cpp: Language = {
  id: "cpp",
  syntax: cppSyntax,
  name: "C++",
  // By GCC's custom, a capital C is C++.
  extensions: [".cpp", ".cc", ".cxx", ".c++", ".C"],
  headerExtensions: [".h", ".hpp", ".hh", ".hxx", ".tpp"],
  supersetOf: "c",
  notation: CPP_NOTATION,
  ...compiledBy(GXX, CPP),
  functionName: memberIdentifier,
  classDeclaration,
  classes: { scope: "::", hasGetters: true },
  programStarter: (header, todo) => programStarter(["#include <iostream>", "", "int main() {"], header, todo),
  signs: CPP_SIGNS,
  speedRank: 10,
};
