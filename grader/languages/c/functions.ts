// The entry, the runner and the generated calls become one translation unit, so `static` functions are found.

import type { Signature } from "../../problem/signature.ts";
import type { Call, Outcome } from "../../problem/task.ts";
import type { Type } from "../../values/type.ts";
import type { Value } from "../../values/value.ts";
import type { Language, Target } from "../language.ts";
import { type CompilerInput, runnerFile } from "./compile.ts";
import type { Layout } from "./layout.ts";
import { IN_LIBRARY } from "./linking.ts";
import type { Driver } from "./toolchain.ts";

/** How C or C++ declares and calls a problem's functions. */
export interface Binding extends Pick<Language, "inspect" | "outcomeCode" | "answerHolders" | "answerRules"> {
  cannotExpress(signature: Signature): string | undefined;
  /** The function's first line, without its brace. */
  header(signature: Signature): string;
  /** The types that `header` needs and that a student must define, as code. */
  definitions(signature: Signature): string[];
  /** As `header` names them. */
  parameterNames(signature: Signature): string[];
  /** What else a student must know to write it, in code. */
  remark(signature: Signature): string;
  /** The lines that the headers and a starter's body need before them. */
  preamble(functions: Signature[]): string[];
  /** A statement that fails with this text. */
  fail(quoted: string): string;
  /** The ways to call it, the usual one first. None compiles with a wrong signature. */
  calls(signature: Signature, context: CallContext): [CallSource, ...CallSource[]];
  callCode(call: Call, write: (value: Value) => string, most: number): string;
  /** The lines of the functions that `callCode` uses. */
  helpers?(functions: Signature[]): string[];
  holds(call: Call, expected: Outcome): boolean;
}

export interface CallContext extends Pick<Target, "largest"> {
  /** The code that the calls are compiled with, which may define their structs. */
  texts: string[];
}

export interface CallSource {
  signature: Signature;
  /** Reads the arguments, calls and answers. */
  code: string;
  /** Declarations that fail to compile where `code` would only be warned about. */
  check?: string;
  /** What `code` needs at the top level. */
  definitions?: string;
  /** It uses runner/typed.c. */
  isTyped?: boolean;
  /** The same without the parts that the compiler complained of, if it can do without them. */
  narrowed?(said: string): CallSource | undefined;
}

const KEYWORDS = new Set(
  `alignas alignof and asm auto bool break case catch char class compl const constexpr continue default delete do double
  else enum explicit export extern false float for friend goto if inline int long main mutable namespace new not operator
  or private protected public register requires restrict return short signed sizeof static struct switch template this
  throw true try typedef typename typeof union unsigned using virtual void volatile while xor`.split(/\s+/),
);

/** A keyword gets an underscore after it. */
export function identifier(name: string): string {
  return KEYWORDS.has(name) ? `${name}_` : name;
}

/** A type as problem.yaml would say it. */
export function typeWords(type: Type): string {
  if (type.kind === "list" && type.take !== undefined) return "generator";
  if (type.kind === "list" && type.layout) return `linked<${typeWords(type.of)}>`;
  if (type.kind === "str" && type.isChar) return "char";
  if (type.kind === "tuple" && type.fields) return type.object ? "class" : "record";
  return "of" in type ? `${type.kind}<${typeWords(type.of)}>` : type.kind;
}

/** Writes control characters in octal, because C has no \u for them. */
export function withOctalEscapes(code: string): string {
  return code.replace(/\\(?:u00([0-9][0-9a-f])|.)/g, (whole, digits?: string) => {
    const bytes = digits ? [...Buffer.from(String.fromCharCode(Number.parseInt(digits, 16)))] : [];
    return bytes.map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("") || whole;
  });
}

/** Tells runner/heap.c where the stack stood before the call. */
export const NOTE_FRAME = "juiz_call_frame = (const juiz_char *)__builtin_frame_address(0);";

export const IN_PLACE_OF_MAIN =
  process.platform === "darwin" ? ["-Wl,-e,___wrap_main"] : ["-ffunction-sections", "-Wl,--gc-sections,--wrap=main"];

export function functionsInput(driver: Driver, layout: Layout, calls: CallSource[]): CompilerInput {
  const isC = driver.language === "c";
  const wrapper = `juiz-main.${isC ? "c" : "cpp"}`;
  const isTyped = calls.some((call) => call.isTyped);
  const typedHeader = isC ? "juiz-typed.h" : "juiz-typed.hpp";
  const included = [isC ? "juiz.h" : "juiz.hpp", ...(isTyped ? [typedHeader] : []), layout.entry, "juiz-calls.h"];
  const checks = calls.flatMap(({ check }) => (check ? ['#line 1 "juiz-calls.h"', check] : []));
  return {
    layout,
    // With no calls the entry is compiled by itself, so that an error at its end has one of the student's lines.
    wrapper: calls.length > 0 ? wrapper : undefined,
    generated: {
      [wrapper]: [...included.map((name) => `#include "${name}"`), ...checks, ""].join("\n"),
      "juiz.h": runnerFile("juiz.h"),
      "juiz.hpp": runnerFile("juiz.hpp"),
      ...(isTyped && { "juiz-typed.h": runnerFile("juiz-typed.h"), "juiz-typed.hpp": runnerFile("juiz-typed.hpp") }),
      "juiz-calls.h": dispatcher(calls),
    },
    support: [
      "crash.c",
      "runner.c",
      ...(isTyped ? ["typed.c"] : []),
      ...(calls.some(({ signature }) => signature.random) ? ["leaping-clock.c"] : []),
      ...(calls.some(({ signature }) => signature.raises.length > 0) ? ["exception.cpp"] : []),
    ],
    flags: ["-Wno-unused-function", ...IN_PLACE_OF_MAIN, ...libraryNameFlags(calls)],
  };
}

/** Whether a course's prototype asks for a function that the library has too. */
export function hasLibraryName({ name, headers }: Signature): boolean {
  return headers?.c !== undefined && IN_LIBRARY.test(name);
}

/** Without these flags the optimiser turns the loop of a student's strlen into a call to strlen, which never ends. */
function libraryNameFlags(calls: CallSource[]): string[] {
  const isNeeded = calls.some(({ signature }) => hasLibraryName(signature));
  return isNeeded
    ? ["-fno-builtin", ...(process.platform === "darwin" ? [] : ["-fno-tree-loop-distribute-patterns"])]
    : [];
}

// These names in the calls are undefined first, because a student may have used one for a macro.
const OWN_NAMES = `Function run None Int Real Bool Text List Set Dict Optional Tuple int long cout flush
  Char Nodes Record Nullable Callback Consumed Given Watched Rank type max min`.split(/\s+/);

/** The code that calls the function named in a request. As a system header, it is free of the warnings that a course turns into errors. */
function dispatcher(calls: CallSource[]): string {
  const branches = calls.map(
    ({ signature, code }) => `if (juiz_is(juiz_name, ${JSON.stringify(signature.name)})) {\n${code}\n}`,
  );
  return `#pragma GCC system_header
${OWN_NAMES.map((name) => `#undef ${name}`).join("\n")}
${calls.flatMap(({ definitions }) => definitions ?? []).join("\n")}
void juiz_flush(void) {
#if defined _GLIBCXX_IOSTREAM || defined _LIBCPP_IOSTREAM
std::cout.flush();
#endif
}
void juiz_call(const juiz_char *juiz_name) {
${branches.join("\n")}
}
`;
}
