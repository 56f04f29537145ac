import { readFileSync } from "node:fs";
import { objectClasses, structureClasses } from "../../problem/calls.ts";
import { allSignatures, camelCase, ownersOf, topLevelSignatures } from "../../problem/signature.ts";
import type { Files } from "../../sandbox/sandbox.ts";
import { installed } from "../../support/install.ts";
import { PromiseCache } from "../../support/promise-cache.ts";
import type { Build } from "../build.ts";
import type { Target, Toolchain } from "../language.ts";
import { NODE_ENV, NODE_FLAGS, nodeFiles } from "../node-script.ts";
import { requestLine } from "../protocol.ts";
import type { SyntaxFault } from "../syntax-fault.ts";
import { OUT_OF_MEMORY } from "./causes.ts";
import { compile } from "./compile.ts";
import type { Compiled } from "./compiled.ts";
import type { LoadRequest } from "./runner/load.ts";
import { withMainStopped } from "./top-level.ts";

// Just under the 8 MB that a process starts with; the confined sandbox raises that limit.
const PLAIN_STACK_KB = 7_600;
const DEEP_STACK_KB = 32_000;
const TOP_LEVEL_FUNCTION =
  /^(?:(?:async )?function\*? |class |(?:const|let|var) (?=\S+ = (?:async )?(?:\(|function)))([\p{ID_Continue}$]+)/gmu;

const compiledPreludes = new PromiseCache<string, Compiled | { syntax: SyntaxFault }>();
let runner: string | undefined;

/** Submissions run on the same Node as the grader. */
export function nodeToolchain(): Toolchain {
  return { runtime: `Node ${process.versions.node}`, readable: nodeFiles() };
}

/** The prelude is the same for a whole class, so it is translated once. */
function compilePrelude({ preludes = {}, sandbox }: Target): Promise<Compiled | { syntax: SyntaxFault }> | undefined {
  const text = preludes[".ts"] ?? preludes[".js"];
  if (text === undefined) return undefined;
  return compiledPreludes.get(text, () => compile({ name: "prelude.ts", text }, "ts", sandbox));
}

export async function nodeBuild(
  { code, locate, awaits, linked, driver }: Compiled,
  target: Target,
  data?: Files,
): Promise<Build | { syntax: SyntaxFault }> {
  const { limits, isReference } = target;
  const prelude = await compilePrelude(target);
  if (prelude && "syntax" in prelude) return prelude;
  // The runner is passed as text, so that the child needs no access to the folder that Juiz is installed in.
  runner ??= readFileSync(installed("dist/node-runner.cjs"), "utf8");
  const megabytes = Math.ceil(limits.memoryBytes / 2 ** 20);
  const flags = [
    `--max-old-space-size=${megabytes + 16}`,
    // Garbage in the young generation is resident too, so it stays small beside the limit.
    `--max-semi-space-size=${Math.min(16, Math.ceil(megabytes / 32))}`,
    ...NODE_FLAGS,
  ];
  const load: LoadRequest = {
    load: target.isBesideMain ? withMainStopped(code) : code,
    isBesideMain: target.isBesideMain,
    awaits,
    linked,
    driver,
    isProgram: target.main,
    prelude: prelude?.code,
    lenient: isReference,
    nodeClasses: Object.keys({ ...structureClasses(allSignatures(target)), ...objectClasses(allSignatures(target)) }),
    // A reference has arrays in place of objects, so it has functions in place of their methods.
    owners: isReference ? undefined : ownersOf(target),
    spellings: Object.fromEntries(
      topLevelSignatures(target).map(({ name }) => [name, [...new Set([camelCase(name), name])]]),
    ),
    declared: Array.from(code.matchAll(TOP_LEVEL_FUNCTION), ([, name = ""]) => name).filter(
      (name) => !name.startsWith("__"),
    ),
  };
  return {
    program: {
      command: [process.execPath, `--stack-size=${PLAIN_STACK_KB}`, ...flags, "-e", runner, "--"],
      confinedCommand: [process.execPath, `--stack-size=${DEEP_STACK_KB}`, ...flags, "-e", runner, "--"],
      env: NODE_ENV,
      readable: nodeFiles(),
      files: data,
    },
    load: requestLine(load),
    fresh: load.isProgram ? "run" : "module",
    takesGroups: !load.isProgram,
    locate,
    outOfMemory: OUT_OF_MEMORY,
  };
}
