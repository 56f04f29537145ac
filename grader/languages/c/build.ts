import type { Built } from "../build.ts";
import type { Target } from "../language.ts";
import type { Sources } from "../sources.ts";
import type { SyntaxFault } from "../syntax-fault.ts";
import { buildFunctions } from "./build-functions.ts";
import { buildProgram } from "./build-program.ts";
import type { Binding } from "./functions.ts";
import { withDeclarations } from "./gather.ts";
import { layoutOf } from "./layout.ts";
import type { Driver } from "./toolchain.ts";

export function build(driver: Driver, binding: Binding, sources: Sources, target: Target): Promise<Built> {
  const layout = layoutOf(driver, target.main ? sources : withDeclarations(driver, sources, target));
  return inEitherStandard(driver, target, (flags) =>
    target.main
      ? buildProgram(driver, layout, { ...target, flags })
      : // -w is dropped, because it would silence the warnings by which a wrong signature is known.
        buildFunctions(driver, binding, layout, { ...target, flags: flags?.filter((flag) => flag !== "-w") }),
  );
}

/** Unless the course chose its flags, sources may be written in the usual standard or in the one before it. */
export async function inEitherStandard(
  driver: Driver,
  target: Target,
  buildWith: (flags: string[] | undefined) => Promise<Built>,
): Promise<Built> {
  const built = await buildWith(target.flags);
  if (!("syntax" in built) || target.flags || !driver.olderFlags || built.syntax.output === undefined) return built;
  const older = await buildWith(driver.olderFlags);
  return "syntax" in older && !readsFurther(older.syntax, built.syntax) ? built : older;
}

/** The standard that reads further before its first error is taken for the one that the student meant. */
function readsFurther(one: SyntaxFault, other: SyntaxFault): boolean {
  return (other.file ?? one.file) === one.file && (one.line ?? 0) > (other.line ?? 0);
}
