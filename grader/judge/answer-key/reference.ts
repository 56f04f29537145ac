import type { Code } from "../../findings/program-error.ts";
import { placeIn, referenceFault } from "../../findings/reference-fault.ts";
import { corner } from "../../kinds/function/drawings.ts";
import { referenceOutcome } from "../../kinds/function/reference.ts";
import type { ReferenceUse } from "../../kinds/kind.ts";
import { codeOf, filesOf, kindOfTask } from "../../kinds/kinds.ts";
import type { Caller } from "../../languages/caller.ts";
import { languageOfFile } from "../../languages/languages.ts";
import type { Observation } from "../../languages/observation.ts";
import { withProvided } from "../../languages/provided.ts";
import type { Request } from "../../languages/request.ts";
import { callRequest } from "../../languages/request.ts";
import type { Limits, Picture, Problem } from "../../problem/problem.ts";
import { limitsFor, ProblemError } from "../../problem/problem.ts";
import { mergedNeeds } from "../../problem/signature.ts";
import type { Input, Outcome } from "../../problem/task.ts";
import type { Program, Sandbox } from "../../sandbox/sandbox.ts";
import { PromiseCache } from "../../support/promise-cache.ts";
import type { Value } from "../../values/value.ts";
import { hasTag } from "../../values/value.ts";
import { ownSources, ProblemProgram } from "../problem-program.ts";
import { arrayCutter, roomForReference } from "./reference-arrays.ts";

/** Gives expected answers, by running the problem's reference. It is built when it is first asked. */
export class Reference {
  private readonly uses: Map<string, ReferenceUse>;
  private readonly cutArrays: (input: Input, outcome: Outcome) => Outcome;
  private readonly built = new PromiseCache<void, ProblemProgram>();

  private constructor(
    readonly code: Code,
    private readonly problem: Problem,
    private readonly sandbox: Sandbox,
    private readonly peer: Program | undefined,
  ) {
    this.uses = new Map(problem.tasks.map((task) => [task.name, kindOfTask(task).call.reference(task, code)]));
    this.cutArrays = arrayCutter(problem, code.language);
  }

  /** Undefined if the problem has none. `peer` is its interactor. */
  static of(problem: Problem, sandbox: Sandbox, peer?: Program): Reference | undefined {
    const code = referenceCode(problem);
    return code && new Reference(code, problem, sandbox, peer);
  }

  /** The outcome of each input, in one process. It ends at the first input that the reference fails on. */
  async answer(inputs: readonly Input[]): Promise<(Outcome | ProblemError)[]> {
    if (inputs.length === 0) return [];
    return this.inTurn(async (caller) => {
      const requests = inputs.map((input) => this.useFor(input).request(input));
      const outcomes: (Outcome | ProblemError)[] = [];
      for await (const observation of steadySequence(caller, requests)) {
        const input = inputs[outcomes.length] as Input;
        const outcome = this.useFor(input).outcome(input, observation);
        outcomes.push(outcome instanceof ProblemError ? outcome : this.cutArrays(input, outcome));
        if (outcome instanceof ProblemError) break;
      }
      return outcomes;
    });
  }

  /** Throws a `ProblemError` if the reference fails on any input. */
  async answerAll(inputs: readonly Input[]): Promise<Outcome[]> {
    const outcomes = await this.answer(inputs);
    const last = outcomes.at(-1);
    if (last instanceof ProblemError) throw last;
    return outcomes as Outcome[];
  }

  /** The reference's picture of the right answer, if it draws one; or why drawing it failed. */
  async picture(input: Input): Promise<Picture | ProblemError | undefined> {
    const call = this.useFor(input).pictureCall?.(input);
    if (!call) return undefined;
    return this.inTurn(async (caller, found) => {
      if (!found.includes(call.signature.name)) return undefined;
      const outcome = referenceOutcome(call, await caller.alone(callRequest(call)), this.code);
      if (outcome instanceof ProblemError) return outcome;
      const fault = `expected ${this.code.language.functionName(call.signature.name)} to return { picture: string[], note?: { en, pt } }.`;
      return toPicture(outcome.returns ?? null) ?? new ProblemError(placeIn(this.code.sources), fault);
    });
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.built.values().map(async (program) => (await program).close()));
  }

  private useFor({ task }: Input): ReferenceUse {
    return this.uses.get(task.name) as ReferenceUse;
  }

  private async inTurn<Answer>(work: (caller: Caller, found: string[]) => Promise<Answer>): Promise<Answer> {
    const program = await this.built.get(undefined, () => this.build());
    return program.inTurn((caller, found) => {
      const lack = [...this.uses.values()].map((use) => use.lack(found)).find(Boolean);
      if (lack) throw new ProblemError(placeIn(this.code.sources), lack);
      return work(caller, found);
    });
  }

  private build(): Promise<ProblemProgram> {
    const { code, problem, sandbox, peer } = this;
    const needs = mergedNeeds([...this.uses.values()].map((use) => use.needs));
    const limits = referenceLimits(limitsFor(problem, code.language.id));
    const knownCode = codeOf(problem.cases);
    const { preludes } = problem;
    const largest = roomForReference(problem);
    const target = { ...needs, limits, preludes, sandbox, peer, isReference: true, knownCode, largest };
    const loadFault = (loaded: Observation): ProblemError =>
      referenceFault(code.sources, loaded, "while it was loading");
    return ProblemProgram.build(code, target, loadFault, filesOf(problem.cases.filter(({ example }) => example)));
  }
}

/** Undefined if the problem has no reference. Throws a `ProblemError` if that is in no known language. */
export function referenceCode(problem: Problem): Code | undefined {
  const file = problem.referenceFile;
  if (file === undefined) return undefined;
  const language = languageOfFile(file, problem);
  if (language) return { language, sources: withProvided(problem, language, ownSources(file)) };
  throw new ProblemError({ file }, "this is in no language that Juiz knows. Mend its extension, or remove it.");
}

/** The reference, or other code in its place, as a student would hand it in. */
export function asSubmission({ tasks }: Problem, code: Code): Code {
  const [sources = code.sources] = tasks.flatMap(
    (task) => kindOfTask(task).call.reference(task, code).asSubmission ?? [],
  );
  return { ...code, sources };
}

/** Runs a request that times out once more, alone, and goes on from there. A busy moment is no fault of the problem's. */
async function* steadySequence(caller: Caller, requests: Request[]): AsyncGenerator<Observation> {
  for (let done = 0; done < requests.length; ) {
    for await (const observation of caller.inSequence(requests.slice(done))) {
      const request = requests[done++] as Request;
      const { event } = observation;
      const isLate = event.kind === "limit" && (event.limit === "time" || event.limit === "idle");
      yield isLate ? await caller.alone(request, true) : observation;
      if (isLate) break;
    }
  }
}

/** Gives the reference more room than a student has. One that is merely slow is for `verify` to point out. */
function referenceLimits(limits: Limits): Limits {
  return {
    ...limits,
    timeMs: Math.max(2 * limits.timeMs, 2000),
    memoryBytes: Math.max(2 * limits.memoryBytes, 2 ** 29),
  };
}

function toPicture(explanation: Value): Picture | undefined {
  const field = (value: Value, key: string): Value =>
    (hasTag(value, "$dict") && value.$dict.find(([name]) => name === key)?.[1]) || null;
  const lines = field(explanation, "picture");
  if (!Array.isArray(lines) || !lines.every((line) => typeof line === "string")) return undefined;
  const [en, pt] = ["en", "pt"].map((lang) => field(field(explanation, "note"), lang) as string | null);
  return { lines: corner(lines), note: en || pt ? { en: en ?? undefined, pt: pt ?? undefined } : undefined };
}
