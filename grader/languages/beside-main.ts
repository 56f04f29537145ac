// Builds and runs a submission that has both functions or classes and a main of its own.

import { hasCalls, topLevelSignatures } from "../problem/signature.ts";
import { allSettled } from "../support/in-parallel.ts";
import type { Build, Built } from "./build.ts";
import type { Caller } from "./caller.ts";
import { CasePrograms } from "./case-programs.ts";
import { apartFromDriver } from "./driver.ts";
import type { Language, Target } from "./language.ts";
import type { Observation } from "./observation.ts";
import type { Request } from "./request.ts";
import type { Sources } from "./sources.ts";
import type { SyntaxFault } from "./syntax-fault.ts";

/** Builds sources for all that a target needs. */
export async function buildAll(language: Language, sources: Sources, target: Target): Promise<Built> {
  const { driving } = language;
  if (driving && apartFromDriver(sources).driver)
    return { ...(await driving.build(sources, target)), peer: target.peer };
  const cases = CasePrograms.of(language, sources, target);
  if (!cases) return buildParts(language, sources, target);
  const built = await (hasCalls(target) ? buildParts(language, sources, target) : cases.empty(target.knownCode ?? []));
  return "syntax" in built ? built : { ...built, cases };
}

/** Functions and a main are built apart, so that a main which is missing or broken costs only its own cases. */
async function buildParts(language: Language, sources: Sources, target: Target): Promise<Built> {
  if (!target.main || !hasCalls(target)) return { ...(await language.build(sources, target)), peer: target.peer };
  const [calls, main] = await allSettled([
    language.build(sources, { ...target, main: false, isBesideMain: true }),
    language.build(sources, { ...target, functions: [], classes: [] }),
  ]);
  if ("syntax" in calls) return calls;
  return { ...calls, beside: { main, called: topLevelSignatures(target).map(({ name }) => name) } };
}

/** Puts each request to the build of the functions or to that of the main, whose session starts when it is first needed. */
export class BesideMainCaller implements Caller {
  private main?: Promise<Caller>;
  private isAtMain = false;

  constructor(
    private readonly calls: Caller,
    private readonly beside: NonNullable<Build["beside"]>,
    private readonly open: (build: Build) => Promise<Caller>,
  ) {}

  /** It holds for the part that ran last. */
  get sharesProcess(): boolean {
    return !this.isAtMain && this.calls.sharesProcess;
  }

  load(): Promise<Observation> {
    return this.calls.load();
  }

  foresee(requests: readonly Request[]): void {
    this.calls.foresee?.(requests.filter((request) => !this.isForMain(request)));
  }

  async alone(request: Request, newProcess?: boolean): Promise<Observation> {
    return (await this.callerFor(request)).alone(request, newProcess);
  }

  async next(request: Request): Promise<Observation> {
    return (await this.callerFor(request)).next(request);
  }

  /** A sequence ends where it passes from one part to the other. */
  async *inSequence(requests: readonly Request[], newProcess?: boolean): AsyncGenerator<Observation> {
    const [first] = requests;
    if (!first) return;
    const change = requests.findIndex((request) => this.isForMain(request) !== this.isForMain(first));
    yield* (await this.callerFor(first)).inSequence(change < 0 ? requests : requests.slice(0, change), newProcess);
  }

  async close(): Promise<void> {
    const main = await this.main?.catch(() => undefined);
    await Promise.all([this.calls.close(), main?.close()]);
  }

  private isForMain({ name }: Request): boolean {
    return !this.beside.called.includes(name);
  }

  private async callerFor(request: Request): Promise<Caller> {
    const { main } = this.beside;
    this.isAtMain = this.isForMain(request);
    if (!this.isAtMain) return this.calls;
    if ("syntax" in main) return unbuilt(main.syntax);
    this.main ??= this.open(main);
    return this.main;
  }
}

/** Answers every request with the fault that stopped a build. */
function unbuilt(fault: SyntaxFault): Caller {
  const failed = async (): Promise<Observation> => ({
    during: "load",
    event: { kind: "syntax", fault },
    printed: "",
    cpuMs: 0,
    spentMs: 0,
    memoryKb: 0,
  });
  return {
    sharesProcess: false,
    load: failed,
    alone: failed,
    next: failed,
    async *inSequence() {
      yield await failed();
    },
    close: async () => {},
  };
}
