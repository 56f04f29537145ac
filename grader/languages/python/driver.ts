import type { Build, Built } from "../build.ts";
import { apartFromDriver, buildTogether, caseFile, END_OF_CASE } from "../driver.ts";
import type { Driving, Target } from "../language.ts";
import { requestLine } from "../protocol.ts";
import { asFiles, type SourceFile, type Sources } from "../sources.ts";
import { build, syntaxFault } from "./build.ts";

export const driving: Driving = {
  async build(sources, target) {
    const { own, driver } = apartFromDriver(sources);
    const [built] = await buildEach([driver as SourceFile], withSolutionFirst(own), target);
    return built as Built;
  },
  buildCases: (codes, sources, target) =>
    buildEach(
      codes.map((code, index) => caseFile(index, ".py", code)),
      sources,
      target,
    ),
  // Python compiles each file by itself.
  isOwnFault: () => true,
  comment: (line) => `# ${line}`,
  lackErrors: ["AttributeError", "ImportError", "NameError", "TypeError"],
};

/** A student's own solution.py is the module that a driver imports, whichever file was taken for the entry. */
function withSolutionFirst(sources: Sources): Sources {
  const named = sources.others.find(({ name, role }) => !role && name === "solution.py");
  if (!named) return sources;
  return { ...sources, entry: named, others: sources.others.map((file) => (file === named ? sources.entry : file)) };
}

async function buildEach(mains: SourceFile[], sources: Sources, target: Target): Promise<Built[]> {
  const solution = await build(sources, { ...target, main: true });
  if ("syntax" in solution) return mains.map(() => solution);
  return buildTogether(mains, async (together) => {
    const syntax = await syntaxFault(checkOf(together, solution), target);
    return syntax ? { syntax } : together.map((main) => driven(main, solution));
  });
}

/** Compiles these files in a process that has nothing of the student's. */
function checkOf(files: SourceFile[], { program, locate }: Build): Build {
  const load = requestLine({ load: "", modules: files.map(({ name }) => name), names: [], compileOnly: true });
  return { program: { ...program, files: asFiles(files) }, load, fresh: "process", locate };
}

/** The driver travels in the request, so that it is never a file in the student's folder. */
function driven({ name, text, role }: SourceFile, solution: Build): Build {
  const driver = { name, text, ending: role === "case" ? END_OF_CASE : undefined };
  return { ...solution, load: requestLine({ ...JSON.parse(solution.load.toString()), driver }) };
}
