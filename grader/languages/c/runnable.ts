import { FIXED_ENV } from "../../sandbox/sandbox.ts";
import { type Build, withoutRunner } from "../build.ts";
import type { Target } from "../language.ts";
import { explainCrash } from "./crash.ts";
import type { Layout } from "./layout.ts";
import { SourceLines } from "./source-lines.ts";
import { type Driver, findCompiler } from "./toolchain.ts";

/** A compiled program as a build whose crashes are explained. */
export async function runnable(
  driver: Driver,
  program: Buffer,
  layout: Layout,
  { sandbox }: Target,
): Promise<Build & Required<Pick<Build, "diagnose">>> {
  const compiler = await findCompiler(driver);
  const lines = new SourceLines(program, layout, compiler, sandbox);
  const files = { ...layout.data, [layout.executable]: program };
  return {
    ...withoutRunner({ command: [`./${layout.executable}`], env: FIXED_ENV, readable: compiler.libraries, files }),
    diagnose: (ending, stderr) => explainCrash(ending, stderr, lines),
  };
}
