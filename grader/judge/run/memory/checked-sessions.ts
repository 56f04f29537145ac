import type { Build } from "../../../languages/build.ts";
import type { Caller } from "../../../languages/caller.ts";
import type { MemoryChecks } from "../../../languages/memory-fault.ts";
import type { Observation } from "../../../languages/observation.ts";
import type { Request } from "../../../languages/request.ts";
import type { Limits } from "../../../problem/problem.ts";
import type { CheckedBuilds } from "./checked-builds.ts";

/** The sanitizers pad each block and keep freed ones, and their program is not optimised. */
const TIMES_SLOWER = 3;
const TIMES_LARGER = 3;
const LEAST_TIME_MS = 2000;
const OWN_BYTES = 128 * 2 ** 20;

/** Runs the builds that check a program's memory, under wider limits. Each gets a session when it is first needed. */
export class CheckedSessions {
  private readonly callers = new Map<Build, Caller>();
  private readonly limits: Limits;

  constructor(
    readonly builds: CheckedBuilds,
    limits: Limits,
    private readonly openCaller: (build: Build, limits: Limits) => Promise<Caller>,
  ) {
    this.limits = {
      ...limits,
      timeMs: Math.max(TIMES_SLOWER * limits.timeMs, LEAST_TIME_MS),
      memoryBytes: TIMES_LARGER * limits.memoryBytes + OWN_BYTES,
    };
  }

  /** With `continues`, the request goes on in the process of the last one. */
  async run(checks: MemoryChecks, request: Request, continues = false): Promise<Observation> {
    const build = await this.builds.with(checks);
    const caller = this.callers.get(build) ?? (await this.openCaller(build, this.limits));
    this.callers.set(build, caller);
    return continues ? caller.next(request) : caller.alone(request);
  }

  async close(): Promise<void> {
    await Promise.all([...this.callers.values()].map((caller) => caller.close()));
  }
}
