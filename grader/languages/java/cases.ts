import type { Build, Built } from "../build.ts";
import { buildTogether, caseFile, END_OF_CASE, hoist } from "../driver.ts";
import type { Target } from "../language.ts";
import { quotableFiles, type Sources } from "../sources.ts";
import { classSpans, replaceInCode } from "./beside-given.ts";
import { build } from "./build.ts";
import { reading } from "./reading.ts";
import { loadRequest } from "./requests.ts";
import { javaName } from "./types.ts";

const IMPORT = /^\s*(import\s[^;]+;\s*)+$/;
const CASE_CLASS = /^classes\/(JuizCase\d+)[.$]/;
const CALLED_NAME = /(?<![\p{ID_Continue}$.])[\p{ID_Continue}$]+(?=\s*\()/gu;

/** Compiles the cases together, each as a class with a main, and gives each run the classes of its own case alone. */
export function buildCases(codes: string[], sources: Sources, target: Target): Promise<Built[]> {
  const owners = ownersOfFunctions(sources, target);
  const qualified = (code: string): string =>
    replaceInCode(code, CALLED_NAME, (name) => (owners.has(name) ? `${owners.get(name)}.${name}` : name));
  const files = codes.map((code, index) => caseFile(index, ".java", caseClass(`JuizCase${index}`, qualified(code))));
  return buildTogether(
    files,
    async (together) => {
      const built = await build({ ...sources, others: [...sources.others, ...together] }, { ...target, main: true });
      return "syntax" in built
        ? built
        : together.map((file) => onlyCase(built, `JuizCase${files.indexOf(file)}`, target));
    },
    codes[0] === "",
  );
}

/** All that comes before the code shares its first line, so that an error has the line that the case has. */
function caseClass(name: string, code: string): string {
  const { hoisted, body } = hoist(code, reading.codeOnly(code), IMPORT);
  const imports = ["import java.util.*;", ...hoisted.map(reading.codeOnly)].join(" ");
  const ending = `new java.io.FileOutputStream(java.io.FileDescriptor.err).write("${END_OF_CASE}".getBytes());`;
  const main = `public static void main(java.lang.String[] args) throws java.lang.Throwable { juizCase(args); ${ending} }`;
  return `${imports} class ${name} { ${main} static void juizCase(java.lang.String[] args) throws java.lang.Throwable { ${body}\n} }\n`;
}

/** By a function of the problem's, the class in which the student wrote it. A case cannot know that class's name. */
function ownersOfFunctions(sources: Sources, { functions }: Target): Map<string, string> {
  const classes = quotableFiles(sources).flatMap(({ text }) =>
    classSpans(text).map(({ name, start, end }) => ({ name, text: text.slice(start, end) })),
  );
  const owners = new Map<string, string>();
  for (const name of functions.map((signature) => javaName(signature.name))) {
    const owner = classes.find(({ text }) => reading.defines(text, name));
    if (owner) owners.set(name, owner.name);
  }
  return owners;
}

function onlyCase(build: Build, className: string, target: Target): Build {
  const files = Object.entries(build.program.files ?? {}).filter(
    ([path]) => (CASE_CLASS.exec(path)?.[1] ?? className) === className,
  );
  return {
    ...build,
    program: { ...build.program, files: Object.fromEntries(files) },
    load: loadRequest([className], target),
  };
}
