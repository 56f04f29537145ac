import { generationOf } from "../../kinds/files/generation.ts";
import type { Hook } from "../../kinds/hooks/hook.ts";
import { type StressHooks, stressHooks } from "../../kinds/hooks/stress-hooks.ts";
import type { Problem } from "../../problem/problem.ts";
import type { Task } from "../../problem/task.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import type { RemoteArbitrary } from "../../stress/arbitrary-inputs.ts";
import type { Precondition } from "../../stress/input-source.ts";
import { itemsOf, kindOf, toNumeric, untag, type Value } from "../../values/value.ts";
import { HookFile } from "../hook-file.ts";
import type { StressCode } from "./stress-code.ts";

/** A stress file in a course's language. */
export class HookedStress implements StressCode {
  private constructor(
    readonly file: string,
    private readonly code: HookFile,
    private readonly hooks: StressHooks[],
  ) {}

  /** Throws a `ProblemError` if it does not load, or declares one of its functions wrongly. */
  static async open(file: string, problem: Problem, sandbox: Sandbox): Promise<HookedStress> {
    const code = new HookFile(file, problem);
    const hooks = stressHooks(problem.tasks, code.language);
    const generators = hooks.flatMap((one) => one.generators);
    const known = [...hooks.flatMap((one) => one.preconditions), ...generators];
    await code.open(
      known,
      sandbox,
      generators.some((hook) => code.defines(hook)),
    );
    return new HookedStress(file, code, hooks);
  }

  arbitrary(task: Task): RemoteArbitrary | undefined {
    const { code } = this;
    const { needsArbitrary, parameters, fromArbitrary } = generationOf(task);
    const generator = this.firstDefined(this.hooksOf(task)?.generators);
    if (!generator) {
      if (!needsArbitrary) return undefined;
      throw code.fault(
        "nothing makes the program's inputs. Declare `program.input`, or add generate_input(random) to a stress.py.",
      );
    }
    // A generator of one argument returns that argument, and not a tuple of one.
    const isBare = !fromArbitrary && parameters.length === 1;
    const ask = async (question: string, args: Value[]): Promise<Value[]> => {
      const values = itemsOf(untag(await code.callHost(question, [generator.signature.name, ...args], generator)));
      return isBare ? values.map((value) => [value]) : values;
    };
    return {
      generate: (...draw) => ask("juiz_generate", draw),
      shrink: ({ seed, round, index, path }, skip, count) =>
        ask("juiz_shrink", [seed, round, index, path, skip, count]),
      fault: (cause) => code.fault(cause, generator),
    };
  }

  precondition(task: Task): Precondition | undefined {
    const { preconditions, positions = [] } = this.hooksOf(task) ?? {};
    const hook = this.firstDefined(preconditions);
    if (!hook) return undefined;
    return async (inputs) => {
      const all = inputs.map((values) => positions.map((position) => values[position] ?? null));
      // An input that the file's types cannot hold is left out, since nothing can say that it is allowed.
      const fitting = new Set(all.filter((args) => this.code.holds({ signature: hook.signature, args })));
      const answers = (await this.code.callAll(hook, [...fitting])).values();
      return all.map((args) => fitting.has(args) && isTruthy(answers.next().value ?? null));
    };
  }

  close(): Promise<void> {
    return this.code.close();
  }

  private hooksOf({ name }: Task): StressHooks | undefined {
    return this.hooks.find(({ task }) => task.name === name);
  }

  private firstDefined(hooks: Hook[] = []): Hook | undefined {
    return hooks.find((hook) => this.code.defines(hook));
  }
}

/** Whether Python's `if` would take a tagged value for true. */
function isTruthy(value: Value): boolean {
  const kind = kindOf(value);
  if (kind === "none" || kind === "bool") return value === true;
  if (kind === "int" || kind === "float") return Number(toNumeric(value)) !== 0;
  return kind === "other" || itemsOf(value).length > 0;
}
