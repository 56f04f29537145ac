import type { Arbiter, Ruling } from "../../kinds/arbiter.ts";
import type { CheckerHook, CheckerHooks } from "../../kinds/hooks/checker-hooks.ts";
import { allCheckerHooks, checkerHooks } from "../../kinds/hooks/checker-hooks.ts";
import { declarationOf, type Hook } from "../../kinds/hooks/hook.ts";
import { kindOfTask, usesChance } from "../../kinds/kinds.ts";
import { inLang } from "../../messages/lang.ts";
import { type Problem, ProblemError } from "../../problem/problem.ts";
import type { Outcome, Task, Trial } from "../../problem/task.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { brief, violation } from "../../values/constraints.ts";
import { clip } from "../../values/literal.ts";
import { byName } from "../../values/type.ts";
import type { Value } from "../../values/value.ts";
import { HookFile } from "../hook-file.ts";
import { CheckerFailedOnAnswer, toRuling } from "./checker.ts";
import { compared } from "./comparison.ts";

/** A reason in both languages, for a function that can return only one text. */
const BILINGUAL = /^en: *(?<en>.+?)\s*\npt: *(?<pt>.+)$/s;

/** A checker in a course's language. It is asked when a checker.ts would be. */
export class HookedChecker implements Arbiter {
  private constructor(
    private readonly code: HookFile,
    private readonly hooks: CheckerHooks,
  ) {}

  /** Throws a `ProblemError` if it does not load, or lacks a function that it must have. */
  static async open(file: string, problem: Problem, sandbox: Sandbox): Promise<HookedChecker> {
    const code = new HookFile(file, problem);
    const hooks = checkerHooks(problem.tasks, code.language, code.text);
    for (const { name } of problem.tasks.filter(usesChance)) {
      const hook = hooks.answers.get(name);
      if (hook && !code.defines(hook))
        throw code.fault(`${name} uses chance, and nothing rules on it. Add: ${declarationOf(hook, code.language)}`);
    }
    await code.open(allCheckerHooks(hooks), sandbox);
    return new HookedChecker(code, hooks);
  }

  allowsOthers(task: Task): boolean {
    return this.hookFor(task) !== undefined;
  }

  async rule(trial: Trial, answer: Outcome): Promise<Ruling> {
    const plain = compared(trial, answer);
    const { task } = trial.input;
    const hook = this.hookFor(task);
    if (!hook || (plain.kind === "accepted" && !usesChance(task))) return plain;
    if (breaksConstraints(hook, trial, answer)) return { kind: "different" };
    const ruling = await this.ruling(hook, trial, answer, hasRightAnswer(trial) ? trial.expected : undefined);
    return ruling.kind !== "accepted" && plain.kind === "presentation" ? plain : ruling;
  }

  get ruleOnFile(): Arbiter["ruleOnFile"] {
    const { file: hook } = this.hooks;
    if (!hook || !this.code.defines(hook)) return undefined;
    return (trial, name, text) =>
      this.ruling(hook, trial, { name, text }, { name, text: trial.expected.writes?.[name] ?? "" });
  }

  async confirm(trial: Trial): Promise<void> {
    const hook = this.hookFor(trial.input.task);
    if (hook && hasRightAnswer(trial)) await this.requireAccepted(hook, trial, trial.expected);
    const { file } = this.hooks;
    for (const [name, text] of Object.entries(trial.expected.writes ?? {}))
      if (file && text !== null && this.code.defines(file)) await this.requireAccepted(file, trial, { name, text });
  }

  close(): Promise<void> {
    return this.code.close();
  }

  private hookFor({ name }: Task): CheckerHook<Outcome> | undefined {
    const hook = this.hooks.answers.get(name);
    return hook && this.code.defines(hook) ? hook : undefined;
  }

  /** Before it refuses an answer or fails on one, the checker must accept the right one. If not, the fault is its own. */
  private async ruling<Given>(hook: CheckerHook<Given>, trial: Trial, given: Given, right?: Given): Promise<Ruling> {
    const ruling = await this.ask(hook, hook.argumentsFor(trial, given));
    if (!(ruling instanceof ProblemError) && ruling.kind === "accepted") return ruling;
    if (right !== undefined) await this.requireAccepted(hook, trial, right);
    if (ruling instanceof ProblemError) throw new CheckerFailedOnAnswer(ruling);
    return ruling;
  }

  private async requireAccepted<Given>(hook: CheckerHook<Given>, trial: Trial, right: Given): Promise<void> {
    const ruling = await this.ask(hook, hook.argumentsFor(trial, right));
    if (ruling instanceof ProblemError) throw ruling;
    if (ruling.kind === "accepted") return;
    const { language } = this.code;
    const input = clip(kindOfTask(trial.input.task).show.input(trial.input, language), 300);
    const why = ruling.kind === "checker" && ruling.why ? ` (${inLang(ruling.why, "en")})` : "";
    const cause = `refuses the right answer to ${input}${why}. Mend the checker or that answer.`;
    throw this.code.fault(`${language.functionName(hook.signature.name)} ${cause}`, hook);
  }

  private async ask(hook: Hook, args: Value[]): Promise<Ruling | ProblemError> {
    const { code } = this;
    const [answer] = args;
    if (!code.holds({ signature: hook.signature, args })) {
      // C would read a text only as far as its first NUL, and so might accept what follows unseen.
      if (typeof answer === "string" && answer.includes("\0")) return { kind: "different" };
      return code.fault("a value does not fit the checker's types. Give `returns` a range, or `bits: 64`.", hook);
    }
    try {
      const [said = null] = await code.callAll(hook, [args]);
      return this.read(said, hook);
    } catch (error) {
      if (error instanceof ProblemError) return error;
      throw error;
    }
  }

  private read(said: Value, hook: Hook): Ruling | ProblemError {
    const { functionName, notation, isUntyped } = this.code.language;
    if (said === null && hook.signature.returns.kind === "optional") return { kind: "accepted" };
    if (typeof said === "number" && hook.signature.returns.kind === "bool") return this.read(said !== 0, hook);
    const both = typeof said === "string" ? BILINGUAL.exec(said)?.groups : undefined;
    if (both) return { kind: "checker", why: { en: both.en, pt: both.pt?.trim() } };
    const right = isUntyped ? `${notation.bool(true)}, ${notation.bool(false)}` : notation.none;
    const found = said === null ? "nothing" : brief(said);
    const cause = `expected ${functionName(hook.signature.name)} to return ${right} or a reason, found ${found}.`;
    return (said === "" ? undefined : toRuling(said)) ?? this.code.fault(cause, hook);
  }
}

/** A case of a function that uses chance may state no answer, and a call that must raise has none. */
function hasRightAnswer({ expected }: Trial): boolean {
  return expected.returns !== undefined && expected.raises === undefined;
}

/** Such an answer is wrong without asking, so a checker need not guard against an index that is out of range. */
function breaksConstraints(hook: CheckerHook<Outcome>, trial: Trial, answer: Outcome): boolean {
  const { inputs, assess } = kindOfTask(trial.input.task);
  const type = assess.checkedPart?.(trial.input.task)?.param.type;
  const scope = byName(inputs.parameters(trial.input.task), inputs.toValues(trial.input));
  return type !== undefined && violation(type, hook.argumentsFor(trial, answer)[0] ?? null, scope) !== undefined;
}
