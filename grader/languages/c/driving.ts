import type { Built } from "../build.ts";
import type { Driving } from "../language.ts";
import { blockComment } from "../starter.ts";
import { inEitherStandard } from "./build.ts";
import { buildCases } from "./cases.ts";
import { withDeclarations } from "./gather.ts";
import type { Driver } from "./toolchain.ts";
import { buildWithDriver, isOwnFault } from "./with-driver.ts";

export function driving(compiler: Driver): Driving {
  return {
    build: (sources, target) =>
      inEitherStandard(compiler, target, (flags) => buildWithDriver(compiler, sources, { ...target, flags })),
    async buildCases(codes, sources, target) {
      const declared = withDeclarations(compiler, sources, target);
      const byFlags = new Map<string[] | undefined, Promise<Built[]>>();
      const buildAllWith = (flags: string[] | undefined): Promise<Built[]> => {
        const all = byFlags.get(flags) ?? buildCases(compiler, codes, declared, { ...target, flags });
        byFlags.set(flags, all);
        return all;
      };
      return Promise.all(
        codes.map((_, index) =>
          inEitherStandard(compiler, target, async (flags) => (await buildAllWith(flags))[index] as Built),
        ),
      );
    },
    comment: blockComment,
    isOwnFault: (fault, sources) => isOwnFault(compiler, fault, sources),
  };
}
