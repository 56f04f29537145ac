import type { Code } from "../../findings/program-error.ts";
import type { Criteria } from "../../kinds/kind.ts";
import { codeOf, filesOf } from "../../kinds/kinds.ts";
import { buildAll } from "../../languages/beside-main.ts";
import type { Build } from "../../languages/build.ts";
import type { Caller } from "../../languages/caller.ts";
import { openCaller } from "../../languages/open-caller.ts";
import { withProvided } from "../../languages/provided.ts";
import type { SyntaxFault } from "../../languages/syntax-fault.ts";
import type { Limits, Rules } from "../../problem/problem.ts";
import { limitsFor } from "../../problem/problem.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import type { AnswerKey } from "../answer-key/answer-key.ts";
import { CheckedBuilds } from "./memory/checked-builds.ts";
import { CheckedSessions } from "./memory/checked-sessions.ts";
import { MemoryWatch } from "./memory/memory-watch.ts";
import { TrialRunner } from "./trial-runner.ts";

interface BuildOptions {
  isReference?: boolean;
  keepsRules?: boolean;
  /** See `Target.recordsSteps`. */
  recordsSteps?: boolean;
  /** See `Target.mayPutOffFaults`. */
  mayPutOffFaults?: boolean;
}

/** A submission, or any other program that is judged like one, built and ready to be tried. */
export class BuiltProgram {
  private constructor(
    readonly key: AnswerKey,
    readonly build: Build,
    readonly criteria: Criteria,
    private readonly sandbox: Sandbox,
    private readonly checked?: CheckedBuilds,
  ) {}

  /** Builds code for a problem. A reference is judged on its answers alone, unless it is held to the rules for students. */
  static async build(
    key: AnswerKey,
    { language, sources }: Code,
    { isReference = false, keepsRules = !isReference, ...wishes }: BuildOptions = {},
  ): Promise<BuiltProgram | { syntax: SyntaxFault }> {
    const { problem, sandbox, arbiter } = key;
    const code = { language, sources: withProvided(problem, language, sources) };
    const limits = limitsFor(problem, code.language.id);
    const target = {
      ...problem.needs,
      limits,
      sandbox,
      preludes: problem.preludes,
      peer: arbiter.peer,
      largest: key.largest.bind(key),
      isReference,
      ...wishes,
      knownCode: codeOf(problem.cases.filter(({ example }) => example || isReference)),
    };
    const build = await buildAll(language, code.sources, target);
    const rules: Rules = keepsRules ? problem.rules : { printing: "allow", mutation: "allow", banned: [] };
    if ("syntax" in build) return build;
    const checked =
      language.memorySamples && keepsRules
        ? new CheckedBuilds((checksMemory) => buildAll(language, code.sources, { ...target, checksMemory }))
        : undefined;
    return new BuiltProgram(key, build, { ...code, rules, limits, arbiter }, sandbox, checked);
  }

  /** The same program, stopped sooner. */
  within(timeMs: number): BuiltProgram {
    const { limits } = this.criteria;
    const shorter = { ...limits, timeMs: Math.min(timeMs, limits.timeMs) };
    return new BuiltProgram(this.key, this.build, { ...this.criteria, limits: shorter }, this.sandbox, this.checked);
  }

  /** The same program, with each run timed by itself and as a case's would be. */
  timedSingly(): BuiltProgram {
    const build = { ...this.build, takesGroups: false, canRerun: false };
    return new BuiltProgram(this.key, build, this.criteria, this.sandbox, this.checked);
  }

  /** The same program, run in another sandbox than the key's. */
  runIn(sandbox: Sandbox): BuiltProgram {
    return new BuiltProgram(this.key, this.build, this.criteria, sandbox, this.checked);
  }

  /** Lends `work` a session of the sandbox that has seen no input, and closes it afterwards. */
  async inSession<Answer>(work: (runner: TrialRunner) => Promise<Answer>): Promise<Answer> {
    const { criteria, checked } = this;
    const caller = await this.open(this.build, criteria.limits);
    const sessions = checked && new CheckedSessions(checked, criteria.limits, (...what) => this.open(...what));
    try {
      return await work(new TrialRunner(caller, criteria, sessions && new MemoryWatch(sessions, criteria)));
    } finally {
      await Promise.all([caller.close(), sessions?.close()]);
    }
  }

  /** A session for one of its builds, which the caller must close. */
  open(build: Build, limits: Limits): Promise<Caller> {
    return openCaller(this.sandbox, build, limits, filesOf(this.key.problem.cases.filter(({ example }) => example)));
  }
}
