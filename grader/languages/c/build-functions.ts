import { clip } from "../../values/literal.ts";
import type { Build } from "../build.ts";
import type { Target } from "../language.ts";
import { requestLine } from "../protocol.ts";
import { singleFile } from "../sources.ts";
import type { SyntaxFault } from "../syntax-fault.ts";
import { type Compiled, compile, prove } from "./compile.ts";
import { type Binding, type CallSource, functionsInput, hasLibraryName, identifier } from "./functions.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { codeOnly, definitionsIn } from "./reading.ts";
import { runnable } from "./runnable.ts";
import type { Driver } from "./toolchain.ts";

const MOST_DEFINITIONS = 200;

/** Compiles the sources with a call to each function. Where that fails, each call is tried alone to learn which fit. */
export async function buildFunctions(
  driver: Driver,
  binding: Binding,
  layout: Layout,
  target: Target,
): Promise<Build | { syntax: SyntaxFault }> {
  const attempt = (calls: CallSource[]): Promise<Compiled> =>
    compile(driver, target, functionsInput(driver, layout, calls));
  const texts = Object.values(layout.texts);
  const words = new Set(texts.flatMap((text) => codeOnly(text).match(/[\p{L}\d_]+/gu) ?? []));
  const headers = headersIn(texts);
  // A function of the library's name must be defined, or the library's own would answer in its place.
  const isWritten = (name: string): boolean => texts.flatMap(definitionsIn).some((one) => one.name === name);
  const named = target.functions.filter(
    (one) => words.has(identifier(one.name)) && (!hasLibraryName(one) || isWritten(one.name)),
  );
  const ways = named.map((signature) => binding.calls(signature, { texts, largest: target.largest }));
  let calls = ways.map(([usual]) => usual);
  let made = await attempt(calls);
  if ("refused" in made) {
    const isTheirs = calls.length === 0 || made.refused.limit || !/juiz-call|^juiz-main|juiz\.h|juiz_/m.test(made.said);
    made = isTheirs ? made : await attempt([]);
    if ("refused" in made) {
      await proveRunner(driver, binding, target);
      return { syntax: made.refused };
    }
    const fitting = await fittingCalls(ways, attempt);
    calls = fitting.map(({ call }) => call);
    if (calls.length < named.length) await proveRunner(driver, binding, target);
    made = calls.length > 1 ? await attempt(calls) : (fitting[0]?.made ?? made);
    if ("refused" in made) return { syntax: made.refused };
  }
  const found = calls.map(({ signature }) => signature.name);
  return {
    ...(await runnable(driver, made, layout, target)),
    load: requestLine({ found, defined: [...headers.keys()] }),
    fresh: "process",
    written: new Map(named.map(({ name }) => [name, headers.get(identifier(name)) ?? ""])),
  };
}

async function fittingCalls(
  ways: CallSource[][],
  attempt: (calls: CallSource[]) => Promise<Compiled>,
): Promise<{ call: CallSource; made: Compiled }[]> {
  const fitting: { call: CallSource; made: Compiled }[] = [];
  for (const calls of ways) {
    // With one function its usual call is skipped, since that is what has just failed.
    for (const call of calls.slice(ways.length === 1 ? 1 : 0)) {
      const made = await attempt([call]);
      if ("refused" in made && !made.refused.limit) continue;
      fitting.push({ call, made });
      break;
    }
  }
  return fitting;
}

/** Compiles the calls with functions declared just as the statement says. */
function proveRunner(driver: Driver, binding: Binding, target: Target): Promise<void> {
  const calls = target.functions.map((signature) => binding.calls(signature, { texts: [] })[0]);
  const bodies = target.functions.map((signature) => `${binding.header(signature)} { __builtin_abort(); }`);
  const above = [...binding.preamble(target.functions), ...new Set(target.functions.flatMap(binding.definitions))];
  const source = ["#pragma GCC system_header", ...above, ...bodies, ""].join("\n");
  const given = (target.functions[0]?.given?.cpp ?? []).filter(({ name }) => name !== "");
  const others = given.map((file) => ({ ...file, owner: "problem" as const }));
  const layout = layoutOf(driver, { ...singleFile(driver.file, source), others });
  return prove(driver, target, functionsInput(driver, layout, calls));
}

/** By its name, how each function but `main` seems to be declared. It is a guess, and serves for hints alone. */
function headersIn(texts: string[]): Map<string, string> {
  const definitions = texts.flatMap(definitionsIn).filter(({ name }) => name !== "main");
  return new Map(definitions.slice(0, MOST_DEFINITIONS).map(({ name, header }) => [name, clip(header, 300)]));
}
