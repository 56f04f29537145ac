import { clip } from "../../values/literal.ts";
import type { Build } from "../build.ts";
import type { Target } from "../language.ts";
import { requestLine } from "../protocol.ts";
import type { SyntaxFault } from "../syntax-fault.ts";
import { classCall } from "./classes/call.ts";
import { type Compiled, compile } from "./compile.ts";
import { type Binding, type CallSource, functionsInput, hasLibraryName, identifier } from "./functions.ts";
import type { Layout } from "./layout.ts";
import { proveCalls } from "./prove-calls.ts";
import { codeOnly, definesClass, definitionsIn } from "./reading.ts";
import { runnable } from "./runnable.ts";
import type { Driver } from "./toolchain.ts";

const MOST_DEFINITIONS = 200;
/** A reference that overflowed in silence would give a wrong answer, and fail right programs in other languages. */
const TRAPS = ["-fsanitize=signed-integer-overflow", "-fsanitize-undefined-trap-on-error"];

/** Compiles the sources with a call to each function and class. Where that fails, each call is tried alone to learn which fit. */
export async function buildFunctions(
  driver: Driver,
  binding: Binding,
  layout: Layout,
  target: Target,
): Promise<Build | { syntax: SyntaxFault }> {
  const attempt = (calls: CallSource[]): Promise<Compiled> => {
    const input = functionsInput(driver, layout, calls);
    return compile(driver, target, { ...input, flags: [...(input.flags ?? []), ...(target.isReference ? TRAPS : [])] });
  };
  const texts = Object.values(layout.texts);
  const words = new Set(texts.flatMap((text) => codeOnly(text).match(/[\p{L}\d_]+/gu) ?? []));
  const headers = headersIn(texts);
  // A function of the library's name must be defined, or the library's own would answer in its place.
  const isWritten = (name: string): boolean => texts.flatMap(definitionsIn).some((one) => one.name === name);
  const named = target.functions.filter(
    (one) => words.has(identifier(one.name)) && (!hasLibraryName(one) || isWritten(one.name)),
  );
  const classes = target.classes.filter(({ name }) => words.has(identifier(name)));
  const ways: [CallSource, ...CallSource[]][] = [
    ...named.map((signature) => binding.calls(signature, { texts, largest: target.largest })),
    ...classes.map((signature): [CallSource] => [classCall(signature)]),
  ];
  const usual = ways.map(([first]) => first);
  const together = await attempt(usual);
  let calls = usual;
  let made = together;
  if ("refused" in made) {
    const isTheirs = calls.length === 0 || made.refused.limit || !/juiz-call|^juiz-main|juiz\.h|juiz_/m.test(made.said);
    made = isTheirs ? made : await attempt([]);
    if ("refused" in made) {
      await proveCalls(driver, binding, target);
      return { syntax: made.refused };
    }
    // A lone usual call is not compiled again, since that is what has just failed.
    const attemptOnce: typeof attempt = async (one) =>
      ways.length === 1 && one[0] === usual[0] ? together : attempt(one);
    const fitting: { call: CallSource; made: Compiled }[] = [];
    for (const way of ways) {
      const fit = await fittingCall(way, attemptOnce);
      if (fit) fitting.push(fit);
    }
    calls = fitting.map(({ call }) => call);
    if (calls.length < ways.length || classes.length > 0) await proveCalls(driver, binding, target);
    made = calls.length > 1 ? await attempt(calls) : (fitting[0]?.made ?? made);
    if ("refused" in made) return { syntax: made.refused };
  }
  const found = calls.map(({ signature }) => signature.name);
  return {
    ...(await runnable(driver, made, layout, target)),
    load: requestLine({ found, defined: [...headers.keys()] }),
    fresh: "process",
    written: new Map([
      ...named.map(({ name }): [string, string] => [name, headers.get(identifier(name)) ?? ""]),
      ...classes.map(({ name }): [string, string] => [name, constructorIn(texts, identifier(name))]),
    ]),
  };
}

/** The first of these calls that compiles alone. One that can do without the parts that failed is tried again so. */
async function fittingCall(
  [call, ...others]: CallSource[],
  attempt: (calls: CallSource[]) => Promise<Compiled>,
): Promise<{ call: CallSource; made: Compiled } | undefined> {
  if (!call) return undefined;
  const made = await attempt([call]);
  if (!("refused" in made) || made.refused.limit) return { call, made };
  const narrowed = call.narrowed?.(made.said);
  return fittingCall(narrowed ? [narrowed] : others, attempt);
}

/** How a class's constructor is named in a message, or nothing if no such class is defined. */
function constructorIn(texts: string[], name: string): string {
  return texts.some((text) => definesClass(text, name)) ? `${name}::${name}` : "";
}

/** By its name, how each function but `main` seems to be declared. It is a guess, and serves for hints alone. */
function headersIn(texts: string[]): Map<string, string> {
  const definitions = texts.flatMap(definitionsIn).filter(({ name }) => name !== "main");
  return new Map(definitions.slice(0, MOST_DEFINITIONS).map(({ name, header }) => [name, clip(header, 300)]));
}
