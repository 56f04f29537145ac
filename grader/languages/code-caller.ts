import type { Build, CaseBuilder } from "./build.ts";
import type { Caller } from "./caller.ts";
import { END_OF_CASE } from "./driver.ts";
import type { Observation } from "./observation.ts";
import type { Request } from "./request.ts";

/** Runs each code case as a program of its own, and leaves every other request to the build's usual caller. */
export class CodeCaller implements Caller {
  private foreseen: readonly Request[] = [];

  constructor(
    private readonly usual: Caller,
    private readonly programs: CaseBuilder,
    private readonly open: (build: Build) => Promise<Caller>,
  ) {}

  get sharesProcess(): boolean {
    return this.usual.sharesProcess;
  }

  load(): Promise<Observation> {
    return this.usual.load();
  }

  /** Only cases that are foreseen together are compiled together, so no shown case's compiler sees a hidden one. */
  foresee(requests: readonly Request[]): void {
    this.foreseen = requests;
    this.usual.foresee?.(requests.filter(({ code }) => !code));
  }

  alone(request: Request, newProcess?: boolean): Promise<Observation> {
    return request.code ? this.runCase(request, this.foreseen) : this.usual.alone(request, newProcess);
  }

  next(request: Request): Promise<Observation> {
    return request.code ? this.runCase(request, this.foreseen) : this.usual.next(request);
  }

  /** A sequence ends where it changes from calls to code, or from code to calls. */
  async *inSequence(requests: readonly Request[], newProcess?: boolean): AsyncGenerator<Observation> {
    const change = requests.findIndex(({ code }) => !code !== !requests[0]?.code);
    const alike = change < 0 ? requests : requests.slice(0, change);
    if (!alike[0]?.code) return yield* this.usual.inSequence(alike, newProcess);
    for (const request of alike) yield await this.runCase(request, requests);
  }

  close(): Promise<void> {
    return this.usual.close();
  }

  private async runCase(request: Request, neighbours: readonly Request[]): Promise<Observation> {
    const { code = {} } = request;
    const codes = neighbours.flatMap((one) => (one.code ? [one.code] : []));
    const built = await this.programs.programOf(code, codes.includes(code) ? codes : []);
    if ("syntax" in built) {
      const event = { kind: "syntax" as const, fault: built.syntax };
      return { during: "call", event, printed: "", cpuMs: 0, spentMs: 0, memoryKb: 0 };
    }
    const caller = await this.open(built);
    return toItsEnd(await caller.alone(request).finally(() => caller.close()));
  }
}

/** A run that ended well, but before the end of the case's code, has exited and has not answered. */
function toItsEnd(observation: Observation): Observation {
  const { event, stderr = "" } = observation;
  const isCutShort = event.kind === "returned" && !stderr.includes(END_OF_CASE);
  return {
    ...observation,
    event: isCutShort ? { kind: "exited", status: 0 } : event,
    stderr: stderr.replace(END_OF_CASE, ""),
  };
}
