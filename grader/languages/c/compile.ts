import { readdirSync, readFileSync } from "node:fs";
import { type Files, type Sandbox, SandboxError } from "../../sandbox/sandbox.ts";
import { installed } from "../../support/install.ts";
import { PromiseCache } from "../../support/promise-cache.ts";
import { type Compilation, compileWith } from "../compiler.ts";
import type { Target } from "../language.ts";
import { asFiles, isSingleFile } from "../sources.ts";
import type { SyntaxFault } from "../syntax-fault.ts";
import { firstError } from "./diagnostics.ts";
import { imageBytes } from "./elf.ts";
import type { Layout } from "./layout.ts";
import { likeGcc12 } from "./like-gcc-12.ts";
import { runnerFlags, withSanitizers } from "./memory/flags.ts";
import { type Driver, findCompiler } from "./toolchain.ts";

/** What one run of the compiler makes a program from. */
export interface CompilerInput {
  layout: Layout;
  /** Files that Juiz wrote for this program, by their names. */
  generated?: Record<string, string>;
  /** The one of those that includes the entry, and is compiled in its place. */
  wrapper?: string;
  /** Those of them that are assembly, and are linked in place of all the sources. */
  assembly?: string[];
  /** The files of runner/ to link before the sources. */
  support: string[];
  /** The files of runner/ to link after them, so that their constructors run after the student's. */
  lastSupport?: string[];
  /** Added to the problem's. */
  flags?: string[];
}

export type Compiled = { program: Buffer; said: string } | { refused: SyntaxFault; said: string };

// The first two ask for line tables, in a version that even an old addr2line reads.
const OWN_FLAGS = ["-gdwarf-4", "-g1", "-pipe", "-fmax-errors=5", "-fdiagnostics-color=never"];
const MOST_IMAGE_BYTES = 2 ** 31;

const objectName = (source: string): string => `juiz-${source}.o`;

export function flagsOf(driver: Driver, { flags }: Target): string[] {
  return flags ?? driver.usualFlags;
}

/** Runs the compiler, and gives whatever files it made. */
export async function translate(driver: Driver, target: Target, input: CompilerInput): Promise<Compilation> {
  const { checksMemory } = target;
  if (!checksMemory) return compileAsGiven(driver, target, input);
  const { release } = await findCompiler(driver);
  const attempt = (isLenient: boolean): Promise<Compilation> => {
    const flags = withSanitizers(flagsOf(driver, target), driver, release.major, checksMemory, isLenient);
    return compileAsGiven(driver, { ...target, flags }, { ...input, support: [...input.support, "memory.c"] });
  };
  const made = await attempt(false);
  // An `inline` function, or a call in code that never runs, links only when it is optimised.
  return "refused" in made && made.said.includes("undefined reference") ? attempt(true) : made;
}

async function compileAsGiven(driver: Driver, target: Target, input: CompilerInput): Promise<Compilation> {
  const { layout, generated, support, lastSupport = [] } = input;
  const objects = await Promise.all([...support, ...lastSupport].map((name) => supportObject(driver, target, name)));
  const { release, readable } = await findCompiler(driver);
  const flags = flagsOf(driver, target);
  const adjustments = likeGcc12(release, flags);
  const texts = Object.entries({ ...layout.texts, ...generated }).map(([name, text]) => ({ name, text }));
  const files: Files = Object.assign({}, layout.data, adjustments.files, asFiles(texts), ...objects);
  const args = [...adjustments.flags, ...argumentsFor(driver, target, input)];
  return runCompiler(driver, target.sandbox, args, files, (said) => firstError(said, layout, readable));
}

export async function compile(driver: Driver, target: Target, input: CompilerInput): Promise<Compiled> {
  const made = await translate(driver, target, input);
  if ("refused" in made) return made;
  const program = made.files[input.layout.executable];
  if (!program)
    throw new SandboxError(`${driver.name} made no program with the flags ${flagsOf(driver, target).join(" ")}`);
  // A program this large is refused here. The kernel would not start it, which would look like the machine's fault.
  if (imageBytes(program) > MOST_IMAGE_BYTES) return { refused: { message: "", cause: "large-globals" }, said: "" };
  return { program, said: made.said };
}

function argumentsFor(driver: Driver, target: Target, input: CompilerInput): string[] {
  const { layout, wrapper = layout.entry, assembly, support, lastSupport = [] } = input;
  const flags = flagsOf(driver, target);
  const isLibrary = (flag: string): boolean => /^-l./.test(flag);
  // A name that starts with - or @ gets a folder, so that it is not taken for an option.
  const units = (assembly ?? [wrapper, ...layout.otherUnits]).map((path) => path.replace(/^[-@]/, "./$&"));
  return [
    // Programs written for other judges test this name before they open a file of their own.
    ...(target.isTool ? [] : ["-DONLINE_JUDGE"]),
    ...flags.filter((flag) => !isLibrary(flag)),
    ...OWN_FLAGS,
    ...missingReturnFlags(driver, flags),
    ...(input.flags ?? []),
    ...(isSingleFile(layout.sources) ? [] : ["-I."]),
    ...(input.flags?.includes("-S") ? [] : ["-o", layout.executable, ...support.map(objectName)]),
    ...[
      "-x",
      assembly ? "assembler" : driver.language,
      ...units,
      ...(lastSupport.length > 0 ? ["-x", "none"] : []),
      ...lastSupport.map(objectName),
    ],
    // Libraries come last, because each serves only the files named before it.
    ...[...flags.filter(isLibrary), "-lm", "-pthread"],
  ];
}

/** Flags that stop optimised C++ at the end of a function that lacks its `return`. It would run on, often for ever. */
function missingReturnFlags({ language }: Driver, flags: string[]): string[] {
  const isOptimised = (flags.findLast((flag) => flag.startsWith("-O")) ?? "-O0") !== "-O0";
  const isNeeded = language === "c++" && isOptimised && !flags.some((flag) => flag.startsWith("-fsanitize"));
  return isNeeded ? ["-fsanitize=return", "-fsanitize-undefined-trap-on-error"] : [];
}

/** Throws unless an input that is known to be right compiles. Until then, no refusal is a student's fault. */
export function prove(driver: Driver, target: Target, input: CompilerInput): Promise<void> {
  return proofsOf(target.sandbox).get(
    JSON.stringify([driver.name, flagsOf(driver, target), target.checksMemory, input]),
    async () => {
      const made = await compile(driver, target, input);
      if ("refused" in made) throw broken(driver, made.said);
    },
  );
}

/** What has been proved of the compilers in this sandbox, so that nothing is proved twice. */
export function proofsOf(sandbox: Sandbox): PromiseCache<string, void> {
  return cachesOf(sandbox).proofs;
}

export function runnerFile(name: string): string {
  return readFileSync(installed("grader/languages/c/runner", name), "utf8");
}

/** One file of runner/, compiled once for all submissions and without the problem's flags. */
function supportObject(driver: Driver, { sandbox, checksMemory }: Target, name: string): Promise<Files> {
  const watching = checksMemory ? runnerFlags(name) : [];
  return cachesOf(sandbox).objects.get([driver.name, name, ...watching].join(" "), async () => {
    const names = readdirSync(installed("grader/languages/c/runner"));
    const files = asFiles(names.map((one) => ({ name: one, text: runnerFile(one) })));
    const language = name.endsWith(".c") ? ["-x", "c", "-O1"] : ["-std=gnu++11"];
    const args = [...language, ...watching, "-w", "-pipe", "-fPIC", "-c", name, "-o", objectName(name)];
    const made = await runCompiler(driver, sandbox, args, files, (message) => ({ message }));
    if ("refused" in made) throw broken(driver, made.said);
    return made.files;
  });
}

async function runCompiler(
  driver: Driver,
  sandbox: Sandbox,
  args: string[],
  files: Files,
  describe: (said: string) => SyntaxFault,
): Promise<Compilation> {
  const { path, env, readable } = await findCompiler(driver);
  return compileWith(sandbox, { command: [path, ...args], env, readable, files }, describe);
}

function broken({ name }: Driver, said: string): SandboxError {
  return new SandboxError(
    `${name} cannot compile a right program. Check its installation and its flags. ${said.slice(0, 500)}`,
  );
}

interface Caches {
  proofs: PromiseCache<string, void>;
  objects: PromiseCache<string, Files>;
}

const caches = new WeakMap<Sandbox, Caches>();

function cachesOf(sandbox: Sandbox): Caches {
  const own = caches.get(sandbox) ?? { proofs: new PromiseCache(), objects: new PromiseCache() };
  caches.set(sandbox, own);
  return own;
}
