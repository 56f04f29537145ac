import { existsSync, readFileSync, realpathSync } from "node:fs";
import { camelCase, topLevelSignatures } from "../../problem/signature.ts";
import { FIXED_ENV } from "../../sandbox/sandbox.ts";
import { installed } from "../../support/install.ts";
import type { Build } from "../build.ts";
import type { Target, Toolchain } from "../language.ts";
import { requestLine } from "../protocol.ts";
import type { SyntaxFault } from "../syntax-fault.ts";
import type { Compiled } from "./bundle.ts";
import { compile } from "./compile.ts";
import type { LoadRequest } from "./runner/load.ts";

// Debian keeps some of Node's built-in modules under /usr/share/nodejs.
const SHARED_DATA = ["/etc/ld.so.cache", "/usr/share/nodejs"];
// Just under the 8 MB that a process starts with; the confined sandbox raises that limit.
const PLAIN_STACK_KB = 7_600;
const DEEP_STACK_KB = 32_000;
const TOP_LEVEL_FUNCTION =
  /^(?:(?:async )?function\*? |class |(?:const|let|var) (?=\S+ = (?:async )?(?:\(|function)))([\p{ID_Continue}$]+)/gmu;

let toolchain: Toolchain | undefined;
let runner: string | undefined;

/** Submissions run on the same Node as the grader. */
export function nodeToolchain(): Toolchain {
  toolchain ??= {
    runtime: `Node ${process.versions.node}`,
    readable: [realpathSync(process.execPath), ...loadedLibraries(), ...SHARED_DATA],
  };
  return toolchain;
}

function loadedLibraries(): string[] {
  if (!existsSync("/proc/self/maps")) return [];
  return [...new Set(readFileSync("/proc/self/maps", "utf8").match(/\/.*\.so(\.[\d.]+)?$/gm))];
}

export async function nodeBuild(
  { code, locate, awaits }: Compiled,
  target: Target,
): Promise<Build | { syntax: SyntaxFault }> {
  const { limits, preludes = {}, isReference } = target;
  const preludeSource = preludes[".ts"] ?? preludes[".js"];
  const prelude =
    preludeSource === undefined ? undefined : await compile({ name: "prelude.ts", text: preludeSource }, "ts");
  if (prelude && "syntax" in prelude) return prelude;
  // Passed as text, so that the child needs no access to the folder that Juiz is installed in.
  runner ??= readFileSync(installed("dist/node-runner.cjs"), "utf8");
  const megabytes = Math.ceil(limits.memoryBytes / 2 ** 20);
  const flags = [
    `--max-old-space-size=${megabytes + 16}`,
    // Garbage in the young generation is resident too, so it stays small beside the limit.
    `--max-semi-space-size=${Math.min(16, Math.ceil(megabytes / 32))}`,
    "--no-warnings",
    ...(process.platform === "win32" ? [] : ["--openssl-config=/dev/null"]),
  ];
  const load: LoadRequest = {
    load: code,
    awaits,
    isProgram: target.main,
    prelude: prelude?.code,
    lenient: isReference,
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
      env: { ...FIXED_ENV, UV_USE_IO_URING: "0" },
      readable: nodeToolchain().readable,
    },
    load: requestLine(load),
    fresh: load.isProgram ? "run" : "module",
    locate,
  };
}
