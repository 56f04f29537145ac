import type { Sandbox } from "../../sandbox/sandbox.ts";
import type { Built } from "../build.ts";
import { apartFromDriver, caseFile, END_OF_CASE } from "../driver.ts";
import type { Driving, Target } from "../language.ts";
import type { SourceFile, Sources } from "../sources.ts";
import { blockComment } from "../starter.ts";
import type { SyntaxFault } from "../syntax-fault.ts";
import { compile, compileSources } from "./compile.ts";
import type { Compiled } from "./compiled.ts";
import { nodeBuild } from "./node.ts";
import { DRIVER_FILENAME } from "./runner/errors.ts";

type Loader = "js" | "ts";

export function driving(loader: Loader): Driving {
  return {
    async build(sources, target) {
      const { own, driver } = apartFromDriver(sources);
      const [built] = await buildEach([driver as SourceFile], own, loader, target);
      return built as Built;
    },
    buildCases(codes, sources, target) {
      const files = codes.map((code, index) => caseFile(index, `.${loader}`, code));
      return buildEach(files, sources, loader, { ...target, main: true });
    },
    // Each file is translated by itself.
    isOwnFault: () => true,
    comment: blockComment,
    lackErrors: ["ReferenceError", "TypeError"],
  };
}

async function buildEach(drivers: SourceFile[], sources: Sources, loader: Loader, target: Target): Promise<Built[]> {
  const solution = await compileSources(asAStudentWrites(sources), loader, target.sandbox);
  const builds: Built[] = [];
  for (const driver of drivers) {
    const compiled = "syntax" in solution ? solution : await driven(solution, driver, loader, target.sandbox);
    builds.push(
      "syntax" in compiled ? compiled : await nodeBuild(compiled, { ...target, isBesideMain: true }, sources.data),
    );
  }
  return builds;
}

/** A reference is bundled only if it needs Juiz's helpers, because a bundle drops what the file does not export. */
function asAStudentWrites(sources: Sources): Sources {
  return /["']juiz\/reference["']/.test(sources.entry.text) ? sources : { ...sources, folder: undefined };
}

async function driven(
  solution: Compiled,
  file: SourceFile,
  loader: Loader,
  sandbox: Sandbox,
): Promise<Compiled | { syntax: SyntaxFault }> {
  const main = await compile(file, loader, sandbox);
  if ("syntax" in main) return { syntax: { ...main.syntax, file: file.name } };
  return {
    ...solution,
    driver: { code: main.code, ending: file.role === "case" ? END_OF_CASE : undefined },
    // The runner puts one line of its own before the driver.
    locate: (line, column, unit) =>
      unit === DRIVER_FILENAME ? main.locate(line - 1, column) : solution.locate(line, column),
  };
}
