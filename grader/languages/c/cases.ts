// Builds the cases that are code. C++ takes a second to read its library, so the cases are compiled together and only
// linked apart, where the linker drops all that a case does not reach.
import type { Files } from "../../sandbox/sandbox.ts";
import type { Built } from "../build.ts";
import { buildTogether, caseFile, END_OF_CASE, hoist } from "../driver.ts";
import type { Target } from "../language.ts";
import type { SourceFile, Sources } from "../sources.ts";
import type { SyntaxFault } from "../syntax-fault.ts";
import { type CompilerInput, compile, translate } from "./compile.ts";
import { withoutReport } from "./crash.ts";
import { firstError } from "./diagnostics.ts";
import { IN_PLACE_OF_MAIN } from "./functions.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { codeOnly } from "./reading.ts";
import { runnable } from "./runnable.ts";
import { type Driver, findCompiler } from "./toolchain.ts";

const INCLUDE = /^[ \t]*#[ \t]*include\b/;
const DEFINE = /^[ \t]*#[ \t]*define[ \t]+(\w+)/gm;

export function buildCases(driver: Driver, codes: string[], sources: Sources, target: Target): Promise<Built[]> {
  const parts = codes.map((code) => hoist(code, codeOnly(code), INCLUDE));
  const files = parts.map(({ body }, index) => caseFile(index, ".inc", body));
  return buildTogether(
    files,
    async (together) => {
      const includes = together.flatMap((file) => parts[files.indexOf(file)]?.hoisted ?? []);
      const layout = layoutOf(driver, { ...sources, others: [...sources.others, ...together] });
      const made = await translate(driver, target, inputFor(driver, layout, together, includes));
      if ("refused" in made) return { syntax: await withEachCasesFault(made, driver, layout, together) };
      const builds: Built[] = [];
      for (const file of together) builds.push(await link(driver, layout, made, file, target));
      return builds;
    },
    codes[0] === "",
  );
}

function mainOf({ name }: SourceFile): string {
  return name.replace(/\W/g, "_");
}

/** Each unit is compiled through a file with a name of Juiz's, so that no two give assembly of the same name. */
function inputFor(driver: Driver, layout: Layout, cases: SourceFile[], includes: string[]): CompilerInput {
  const isC = driver.language === "c";
  const wrapper = `juiz-cases-${driver.file}`;
  const units = layout.otherUnits.map(
    (name, index) => [`juiz-${index}-${driver.file}`, `#include "${name}"\n`] as const,
  );
  // A header of the problem's may have no guard, so one that the entry includes is not included again.
  const isNew = (line: string): boolean => !layout.sources.entry.text.includes(/"[^"]+"/.exec(line)?.[0] ?? "\0");
  const lines = [
    `#include "${layout.entry}"`,
    ...new Set(["#include <stdio.h>", ...(isC ? [] : ["#include <iostream>"]), ...includes.filter(isNew)]),
    ...cases.flatMap((file) => mainLines(file, isC ? "" : 'extern "C" ')),
  ];
  return {
    layout: { ...layout, otherUnits: units.map(([name]) => name) },
    generated: { [wrapper]: `${lines.join("\n")}\n`, ...Object.fromEntries(units) },
    wrapper,
    support: [],
    flags: ["-S", "-fmax-errors=0", "-Wno-unused-function", "-ffunction-sections", "-fdata-sections"],
  };
}

/** It says `signed`, because a student may have made `int` a macro. */
function mainLines(file: SourceFile, linkage: string): string[] {
  const main = mainOf(file);
  return [
    `static signed ${main}_body(void) {`,
    `#include "${file.name}"`,
    "return 0; }",
    `${linkage}signed ${main}(void);`,
    `signed ${main}(void) { signed status = ${main}_body(); fputs("${END_OF_CASE}", stderr); return status; }`,
    ...Array.from(file.text.matchAll(DEFINE), ([, name]) => `#undef ${name}`),
  ];
}

async function link(
  driver: Driver,
  layout: Layout,
  { files, said }: { files: Files; said: string },
  file: SourceFile,
  target: Target,
): Promise<Built> {
  const assembly = Object.entries(files).filter(([name]) => name.endsWith(".s"));
  const generated = Object.fromEntries(assembly.map(([name, bytes]) => [name, startingAt(mainOf(file), `${bytes}`)]));
  const support = { support: ["crash.c"], lastSupport: ["steady-stack.c"] };
  const input = { layout, generated, assembly: Object.keys(generated), ...support, flags: IN_PLACE_OF_MAIN };
  const linked = await compile(driver, target, input);
  if ("refused" in linked) return { syntax: linked.refused };
  return { ...(await runnable(driver, { ...linked, said }, layout, target)), ownStderr: withoutReport };
}

/** Each constant gets a section of its own. GCC would keep one case's texts together, and another may share one of them. */
function startingAt(main: string, assembly: string): string {
  return assembly
    .replace(new RegExp(`${main}\\b`, "g"), "__wrap_main")
    .replace(/^\.LC(\d+):/gm, '\t.section .rodata.juiz.$1,"a"\n\t.balign 64\n$&');
}

/** What the compiler said of one case runs from its first error to the next function's. */
async function withEachCasesFault(
  { refused, said }: { refused: SyntaxFault; said: string },
  driver: Driver,
  layout: Layout,
  cases: SourceFile[],
): Promise<SyntaxFault> {
  const { readable } = await findCompiler(driver);
  const lines = said.split("\n");
  const faults = cases.flatMap(({ name }) => {
    const start = lines.findIndex((line) => line.startsWith(`${name}:`) && /: +(error:|required from here)/.test(line));
    if (start < 0) return [];
    const end = lines.findIndex((line, at) => at > start && /^juiz-case.*: In function|required from here/.test(line));
    const own = lines.slice(start, end < 0 ? undefined : end).join("\n");
    if (!/error: /.test(own)) return [];
    return { ...firstError(own, layout, readable), file: name, line: Number(lines[start]?.split(":")[1]) };
  });
  const [first = refused, ...inOtherFiles] = faults;
  return { ...first, inOtherFiles };
}
