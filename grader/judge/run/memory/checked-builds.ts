import type { Build } from "../../../languages/build.ts";
import type { MemoryChecks } from "../../../languages/memory-fault.ts";
import type { SyntaxFault } from "../../../languages/syntax-fault.ts";
import { PromiseCache } from "../../../support/promise-cache.ts";

/** The builds of one program that check its memory. Each is made when it is first needed, and serves every session. */
export class CheckedBuilds {
  private readonly builds = new PromiseCache<string, Build>();
  /** Why a build could not be made. It is not tried again, since every run would wait for the compiler. */
  private failure?: Error;

  constructor(private readonly make: (checks: MemoryChecks) => Promise<Build | { syntax: SyntaxFault }>) {}

  /** It rejects if there can be no such build. That is never the student's fault, because their plain build was made. */
  with(checks: MemoryChecks): Promise<Build> {
    return this.builds.get(JSON.stringify(checks), async () => {
      if (this.failure) throw this.failure;
      try {
        const built = await this.make(checks);
        if ("syntax" in built) throw new Error(`the build that checks memory failed. ${built.syntax.message}`);
        return built;
      } catch (error) {
        this.failure = error as Error;
        throw error;
      }
    });
  }
}
