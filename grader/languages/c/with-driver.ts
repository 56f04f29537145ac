// Builds a student's files with the problem's driver. Here `Driver` is the compiler, and the problem's is `main`.

import type { Built } from "../build.ts";
import { apartFromDriver } from "../driver.ts";
import type { Target } from "../language.ts";
import { allFiles, type SourceFile, type Sources } from "../sources.ts";
import type { SyntaxFault } from "../syntax-fault.ts";
import { buildProgram } from "./build-program.ts";
import { translate } from "./compile.ts";
import { layoutOf } from "./layout.ts";
import { definitionsIn } from "./reading.ts";
import type { Driver } from "./toolchain.ts";

const INCLUDES_SOLUTION = /^([ \t]*#[ \t]*include[ \t]*)"solution\.(?:c|cpp)"/m;
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm;
const ERROR = /^(.+?):(\d+):\d+: error: (.*)$/gm;
/** A main that has another name may lack its return, its prototype and its callers. */
const WARNINGS_OF_A_RENAMED_MAIN = ["return-type", "missing-declarations", "unused-function"];

export async function buildWithDriver(driver: Driver, sources: Sources, target: Target): Promise<Built> {
  const driven = startingAtDriver(driver, sources);
  const built = await buildProgram(driver, layoutOf(driver, driven), target);
  if ("syntax" in built || driver.language !== "c") return built;
  const syntax = await wrongSignature(driver, sources, driven, target);
  return syntax ? { syntax } : built;
}

/** The driver is the entry. Every other file with a main is compiled through one that renames it. */
function startingAtDriver(driver: Driver, sources: Sources): Sources {
  const { own, driver: main = sources.entry } = apartFromDriver(sources);
  const { otherUnits } = layoutOf(driver, own);
  const units = [own.entry, ...own.others.filter((file) => otherUnits.includes(file.name) && hasMain(file))];
  const wrappers = units.map((file, index) => withoutMain(driver, file, index));
  const text = main.text.replace(INCLUDES_SOLUTION, `$1"${wrappers[0]?.name}"`);
  return { ...sources, entry: { ...main, text }, others: [...allFiles(own), ...wrappers] };
}

function hasMain({ text }: SourceFile): boolean {
  return definitionsIn(text).some(({ name }) => name === "main");
}

function withoutMain({ language, file: usual }: Driver, file: SourceFile, index: number): SourceFile {
  const quiet = hasMain(file)
    ? [...WARNINGS_OF_A_RENAMED_MAIN, ...(language === "c" ? ["missing-prototypes"] : [])]
    : [];
  const lines = [
    ...quiet.map((warning) => `#pragma GCC diagnostic ignored "-W${warning}"`),
    `#define main juiz_unused_main_${index}`,
    `#include "${file.name}"`,
    "#undef main",
  ];
  return { name: `juiz-${index}-${usual}`, text: `${lines.join("\n")}\n`, owner: "problem", role: "driver" };
}

/**
 * A function that the student declared otherwise than the driver does. C links such a call, and it then gives rubbish.
 * The two files are read as one, which proves nothing if they also clash over a type or a variable.
 */
async function wrongSignature(
  driver: Driver,
  sources: Sources,
  driven: Sources,
  target: Target,
): Promise<SyntaxFault | undefined> {
  const main = apartFromDriver(sources).driver;
  if (!main || INCLUDES_SOLUTION.test(main.text)) return undefined;
  const generated = { "juiz-both.c": `#include "juiz-0-${driver.file}"\n#include "${main.name}"\n` };
  const layout = { ...layoutOf(driver, driven), otherUnits: [] };
  const flags = ["-fsyntax-only", "-w", "-fmax-errors=0", "-Dconst="];
  const { said } = await translate(driver, target, { layout, generated, wrapper: "juiz-both.c", support: [], flags });
  const [theirs, ours] = [sources.entry, main].map(({ text }) => definitionsIn(text).map(({ name }) => name));
  const errors = Array.from(said.matchAll(ERROR), ([, file = "", line, message = ""]) => ({
    fault: { file, line: Number(line), message },
    name: /'(\w+)'/.exec(message)?.[1] ?? "",
  })).filter(({ name }) => !ours?.includes(name));
  if (!errors.every(({ name }) => theirs?.includes(name))) return undefined;
  const isGiven = (name: string): boolean => sources.others.some((file) => file.role && file.name === name);
  const { fault, name } =
    errors.find(({ fault }) => fault.message.startsWith("conflicting types") && isGiven(fault.file)) ?? {};
  const wanted = /; have '([^(]*)(\(.*\))'/.exec(fault?.message ?? "");
  const message = wanted ? `${name} must be declared as ${wanted[1]?.trim()} ${name}${wanted[2]}` : fault?.message;
  return fault && { ...fault, message: message ?? "", output: "", isMisfit: true };
}

/** Whether the error is in a file of the problem's that is compiled with nothing of the student's in it. */
export function isOwnFault(driver: Driver, fault: SyntaxFault, sources: Sources): boolean {
  const given = new Map(sources.others.filter(({ role }) => role).map((file) => [file.name, file]));
  const isApart = (name: string, depth: number): boolean => {
    const text = given.get(name)?.text;
    return (
      text !== undefined && (depth > 5 || [...text.matchAll(INCLUDE)].every(([, one = ""]) => isApart(one, depth + 1)))
    );
  };
  const { file = "", cause, isMisfit, message } = fault;
  return (
    !cause && !isMisfit && !message.startsWith("multiple definition") && driver.unit.test(file) && isApart(file, 0)
  );
}
