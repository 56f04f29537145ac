import { openCaller } from "../../languages/caller.ts";
import { languageOfFile } from "../../languages/languages.ts";
import type { Solution } from "../../problem/problem.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import type { AnswerKey } from "../answer-key/answer-key.ts";
import type { StressPlan } from "../answer-key/stress-plan.ts";
import { CheckerTripped } from "../assess/checker.ts";
import type { Trial } from "../assess.ts";
import { behaviourDigest, probe } from "./behaviour.ts";
import { Examiner } from "./trial-runner.ts";

/** Finds the known wrong program that answers just as a student's does. Failing on the same input is not enough. */
export class KnownMistakes {
  private readonly probed = new Map<string, Promise<string[] | undefined>>();

  constructor(
    private readonly key: AnswerKey,
    private readonly sandbox: Sandbox,
  ) {}

  async matching(plan: StressPlan, behaviour: string, counterexample: Trial): Promise<Solution | undefined> {
    for (const solution of this.key.problem.solutions.filter(({ source }) => source !== undefined)) {
      const answers = await this.answersOf(solution, plan);
      if (!answers) continue;
      // A mistake that no probe shows is known by its answer to the student's own counterexample.
      const examined = answers.some(Boolean)
        ? undefined
        : await this.run(solution, (examiner) => examiner.alone(counterexample));
      if (behaviourDigest(answers, examined) === behaviour) return solution;
    }
    return undefined;
  }

  private answersOf(solution: Solution, { signature, probes }: StressPlan): Promise<string[] | undefined> {
    const id = `${solution.name}/${signature.name}`;
    let answers = this.probed.get(id);
    if (!answers) {
      answers = this.run(solution, async (examiner) => (await probe(probes, examiner)).answers);
      this.probed.set(id, answers);
      answers.catch(() => this.probed.delete(id));
    }
    return answers;
  }

  /** A program that does not build, or that the checker fails on, gives no hint; `verify` reports it. */
  async run<Answer>(
    { name, source = "" }: Solution,
    task: (examiner: Examiner) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const language = languageOfFile(name, this.key.problem);
    if (!language || !(await language.toolchain().catch(() => undefined))) return undefined;
    const standards = this.key.standards(language, source);
    const build = await language.build(source, standards);
    if ("syntax" in build) return undefined;
    const caller = await openCaller(this.sandbox, build, standards.limits);
    try {
      return await task(new Examiner(caller, standards));
    } catch (error) {
      if (error instanceof CheckerTripped) return undefined;
      throw error;
    } finally {
      await caller.close();
    }
  }
}
