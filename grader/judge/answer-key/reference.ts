import { readFileSync } from "node:fs";
import { type Caller, openCaller } from "../../languages/caller.ts";
import { typescript } from "../../languages/javascript/index.ts";
import { nodeBuild } from "../../languages/javascript/node.ts";
import type { Build, Language } from "../../languages/language.ts";
import { languageOfFile } from "../../languages/languages.ts";
import type { Observation } from "../../languages/observation.ts";
import { bundle } from "../../problem/bundle.ts";
import {
  type Input,
  type Limits,
  limitsFor,
  type Outcome,
  type Problem,
  ProblemError,
  type Signature,
} from "../../problem/problem.ts";
import { isWholeProgram } from "../../problem/program.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { decodeText } from "../../support/text.ts";
import { ANY } from "../../values/type.ts";
import { hasTag, type Value } from "../../values/value.ts";
import { corner } from "../call-text.ts";
import { referenceFault, referenceOutcome } from "../reference-outcome.ts";
import type { Picture } from "../result/result.ts";
import { asPrinted, bundledAsFunction, hasTextReference, TEXT_FUNCTION } from "../text-reference.ts";

/** The reference's process ends after this long without a question, and starts again at the next. */
const IDLE_MS = 3000;

/** Gives expected answers, by running the problem's reference in the sandbox like any other program. */
export class Oracle {
  private caller?: Caller;
  private found: string[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  private timer?: NodeJS.Timeout;

  private constructor(
    private readonly file: string,
    private readonly problem: Problem,
    private readonly sandbox: Sandbox,
    private readonly build: Build,
    readonly language: Language,
    private readonly limits: Limits,
    /** See text-reference.ts. */
    private readonly mapsText: boolean,
  ) {}

  static async open(file: string, problem: Problem, sandbox: Sandbox): Promise<Oracle> {
    const language = referenceLanguage(problem);
    if (!languageOfFile(file, problem))
      throw new ProblemError({ file }, "this is in no language that Juiz knows. Mend its extension, or remove it.");
    const mapsText = hasTextReference(problem);
    const explainers = isWholeProgram(problem) ? [] : problem.functions.map(explainer);
    const functions = mapsText ? [TEXT_FUNCTION] : [...problem.functions, ...explainers];
    const target = {
      functions,
      limits: referenceLimits(limitsFor(problem, language.id)),
      preludes: problem.preludes,
      sandbox,
      isReference: true,
    };
    const build = await (mapsText || language === typescript
      ? nodeBuild(await (mapsText ? bundledAsFunction : bundle)(file), target)
      : language.build(decodeText(readFileSync(file)), target));
    if ("syntax" in build)
      throw new ProblemError({ file, line: build.syntax.line }, `does not compile: ${build.syntax.message}`);
    return new Oracle(file, problem, sandbox, build, language, target.limits, mapsText);
  }

  /** The outcome of each input, in one process. It ends at the first input that the reference fails on. */
  answer(inputs: readonly Input[]): Promise<(Outcome | ProblemError)[]> {
    return this.inTurn(async (caller) => {
      const outcomes: (Outcome | ProblemError)[] = [];
      const asked = this.mapsText ? inputs.map((input) => ({ ...input, signature: TEXT_FUNCTION })) : inputs;
      for await (const observation of caller.inSequence(asked)) {
        const outcome = this.outcome(inputs[outcomes.length] as Input, observation);
        outcomes.push(outcome);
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

  /** The reference's picture of the right answer, if it draws one. A picture that fails is not worth a verdict. */
  explain(input: Input): Promise<Picture | ProblemError | undefined> {
    if (input.signature.methods || input.signature.isProgram) return Promise.resolve(undefined);
    const asked = { ...input, signature: explainer(input.signature) };
    return this.inTurn(async (caller) => {
      if (!this.found.includes(asked.signature.name)) return undefined;
      const outcome = this.outcome(asked, await caller.alone(asked));
      if (outcome instanceof ProblemError) return outcome;
      const fault = `expected ${this.language.functionName(asked.signature.name)} to return { picture: string[], note?: { en, pt } }.`;
      return toPicture(outcome.returns ?? null) ?? new ProblemError({ file: this.file }, fault);
    });
  }

  close(): Promise<void> {
    clearTimeout(this.timer);
    return this.enqueue(() => this.release());
  }

  private outcome(input: Input, observation: Observation): Outcome | ProblemError {
    const seen = this.mapsText ? asPrinted(observation) : observation;
    return seen ? referenceOutcome(this.file, this.language, input, seen) : this.notText();
  }

  private notText(): ProblemError {
    return new ProblemError({ file: this.file }, "expected the default export to return the output as a string.");
  }

  private inTurn<Answer>(task: (caller: Caller) => Promise<Answer>): Promise<Answer> {
    return this.enqueue(async () => {
      clearTimeout(this.timer);
      try {
        return await task(this.caller ?? (await this.start()));
      } catch (error) {
        await this.release();
        throw error;
      } finally {
        this.timer = setTimeout(() => this.close(), IDLE_MS).unref();
      }
    });
  }

  private enqueue<Answer>(task: () => Promise<Answer>): Promise<Answer> {
    const answer = this.queue.then(task);
    this.queue = answer.catch(() => {});
    return answer;
  }

  private async start(): Promise<Caller> {
    this.caller = await openCaller(this.sandbox, this.build, this.limits);
    const loaded = await this.caller.load();
    if (loaded.event.kind !== "loaded") throw referenceFault(this.file, loaded, "while it was loading");
    this.found = loaded.event.found;
    const missing = this.problem.functions.find(({ name }) => !this.found.includes(name));
    if (!missing) return this.caller;
    if (this.mapsText) throw this.notText();
    throw new ProblemError(
      { file: this.file },
      `expected a function ${this.language.functionName(missing.name)}, found none. Add: ${this.language === typescript ? "export " : ""}${this.language.declaration(missing)}`,
    );
  }

  private async release(): Promise<void> {
    const { caller } = this;
    this.caller = undefined;
    await caller?.close();
  }
}

export function referenceLanguage(problem: Problem): Language {
  const { referenceFile = "" } = problem;
  return languageOfFile(referenceFile, problem) ?? typescript;
}

/** Roomier than the student's: a reference that is merely slow is for `verify` to point out. */
function referenceLimits(limits: Limits): Limits {
  return {
    ...limits,
    timeMs: Math.max(2 * limits.timeMs, 2000),
    memoryBytes: Math.max(2 * limits.memoryBytes, 2 ** 29),
  };
}

function explainer(signature: Signature): Signature {
  return {
    ...signature,
    name: `explain_${signature.name}`,
    returns: ANY,
    prints: false,
    changes: [],
    raises: [],
    methods: undefined,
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
