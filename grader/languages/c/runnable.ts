import { FIXED_ENV } from "../../sandbox/sandbox.ts";
import { type Build, withoutRunner } from "../build.ts";
import type { Target } from "../language.ts";
import type { Abrupt } from "../observation.ts";
import { explainCrash } from "./crash.ts";
import type { Layout } from "./layout.ts";
import { checked } from "./memory/checked.ts";
import { SourceLines } from "./source-lines.ts";
import { type Driver, findCompiler } from "./toolchain.ts";

/** A compiled program as a build whose crashes are explained. */
export async function runnable(
  driver: Driver,
  { program, said }: { program: Buffer; said: string },
  layout: Layout,
  target: Target,
): Promise<Build & Required<Pick<Build, "diagnose">>> {
  const { sandbox, checksMemory } = target;
  const compiler = await findCompiler(driver);
  const lines = new SourceLines(program, layout, compiler, sandbox);
  const files = { ...layout.data, [layout.executable]: program };
  const build = {
    ...withoutRunner({ command: [`./${layout.executable}`], env: FIXED_ENV, readable: compiler.libraries, files }),
    diagnose: (ending: Abrupt, stderr: string) => explainCrash(ending, stderr, lines),
  };
  return checksMemory ? checked(build, { driver, target: { ...target, checksMemory }, layout, lines, said }) : build;
}
