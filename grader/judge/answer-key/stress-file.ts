import { readFileSync } from "node:fs";
import { generationOf } from "../../kinds/files/generation.ts";
import { kindOfTask } from "../../kinds/kinds.ts";
import type { Sources } from "../../languages/sources.ts";
import type { Problem } from "../../problem/problem.ts";
import { ProblemError } from "../../problem/problem.ts";
import { camelCase } from "../../problem/signature.ts";
import type { Task } from "../../problem/task.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import type { RemoteArbitrary } from "../../stress/arbitrary-inputs.ts";
import type { Precondition } from "../../stress/input-source.ts";
import type { Exported, StressHost } from "../../stress/stress-host.ts";
import { installed } from "../../support/install.ts";
import { closest } from "../../support/text.ts";
import { tag } from "../../values/conform.ts";
import type { Value } from "../../values/value.ts";
import { itemsOf } from "../../values/value.ts";
import { hasHooks } from "../hook-file.ts";
import { ownSources, ProblemProgram, scriptFault } from "../problem-program.ts";
import { HookedStress } from "./hooked-stress.ts";
import type { StressCode } from "./stress-code.ts";

const HOST = "juiz-stress-host.js";
const QUESTIONS: (keyof StressHost)[] = ["describe", "allow", "generate", "shrink"];

/** A problem's stress.ts, which runs in the sandbox behind stress/stress-host.ts. */
export class StressFile implements StressCode {
  private constructor(
    readonly file: string,
    private readonly program: ProblemProgram,
    private readonly exports: Map<string, Exported>,
  ) {}

  /** Opens a stress file in any language. Throws a `ProblemError` if it does not load, or has the wrong names. */
  static async open(problem: Problem, sandbox: Sandbox): Promise<StressCode | undefined> {
    const { stressFile: file, tasks } = problem;
    if (file === undefined) return undefined;
    if (hasHooks(file)) return HookedStress.open(file, problem, sandbox);
    const program = await ProblemProgram.ofScript(withHost(ownSources(file)), QUESTIONS, sandbox, (loaded) =>
      scriptFault(file, loaded),
    );
    try {
      const exports = new Map((await ask(program, file, "describe", [])) as [string, Exported][]);
      const fault = faultInExports(exports, tasks.flatMap(spellingsOf));
      if (fault) throw new ProblemError({ file }, fault);
      return new StressFile(file, program, exports);
    } catch (error) {
      await program.close();
      throw error;
    }
  }

  /** The task's arbitrary, if the file has one. Throws a `ProblemError` if it has something else, or must have one. */
  arbitrary(task: Task): RemoteArbitrary | undefined {
    const { program, file } = this;
    const fault = (cause: string): ProblemError => new ProblemError({ file }, cause);
    const name = spellingsOf(task).find((spelling) => this.exports.has(spelling)) ?? "";
    if (this.exports.get(name) !== "arbitrary") {
      const { needsArbitrary, structure } = kindOfTask(task).inputs;
      if (needsArbitrary && (name || !structure?.(task)))
        throw fault("expected the default export to be an arbitrary of the input text. Add one.");
      if (name) throw fault(`expected ${name} to be an arbitrary of the arguments, such as fc.tuple(…).`);
      return undefined;
    }
    return {
      generate: (...draw) => ask(program, file, "generate", [name, ...draw]),
      shrink: (origin, skip, count) =>
        ask(program, file, "shrink", [name, { $dict: Object.entries(origin), record: "" }, skip, count]),
      fault,
    };
  }

  /** `requires` is one precondition for every task, or an object with one under each task's name. */
  precondition(task: Task): Precondition | undefined {
    const requires = this.exports.get("requires");
    const spellings = spellingsOf(task);
    if (requires !== "function" && !spellings.some((name) => Array.isArray(requires) && requires.includes(name)))
      return undefined;
    const params = generationOf(task).parameters;
    return async (inputs) => {
      const tagged = inputs.map((values) => params.map(({ type }, index) => tag(type, values[index] ?? null)));
      return (await ask(this.program, this.file, "allow", [spellings, tagged])).map(Boolean);
    };
  }

  close(): Promise<void> {
    return this.program.close();
  }
}

function withHost(sources: Sources): Sources {
  const text = [
    `import * as file from "./${sources.entry.name}";`,
    `import { stressHost } from "./${HOST}";`,
    `export const { ${QUESTIONS.join(", ")} } = stressHost(file);`,
  ].join("\n");
  const host = readFileSync(installed("dist/stress-host.js"), "utf8");
  return {
    ...sources,
    entry: { name: "juiz-main.ts", text, owner: "problem" },
    others: [sources.entry, { name: HOST, text: host, owner: "problem" }],
  };
}

async function ask(program: ProblemProgram, file: string, question: keyof StressHost, args: Value[]): Promise<Value[]> {
  const observation = await program.call(question, args);
  if (observation.event.kind !== "returned") throw scriptFault(file, observation);
  return itemsOf(observation.event.value);
}

function spellingsOf(task: Task): string[] {
  const name = kindOfTask(task).inputs.exportName(task);
  return [...new Set([camelCase(name), name])];
}

/** Looks for a misspelt name too, which would leave its task to the inputs that the file was written to rule out. */
function faultInExports(exports: Map<string, Exported>, names: string[]): string | undefined {
  const known = ["requires", ...names];
  if (!known.some((name) => exports.has(name)))
    return `exports nothing that Juiz uses. Export one of: ${known.join(", ")}.`;
  const unused = known.filter((name) => !exports.has(name));
  for (const name of [...exports.keys()].filter((exported) => !known.includes(exported))) {
    const meant = closest(name, unused);
    if (meant) return `exports ${name}, which Juiz does not use. Did you mean ${meant}?`;
  }
  const requires = exports.get("requires");
  if (requires === undefined || requires === "function") return undefined;
  if (Array.isArray(requires) && requires.length > 0 && requires.every((name) => name !== null && names.includes(name)))
    return undefined;
  return `expected requires to be a function, or an object with one under any of: ${names.join(", ")}.`;
}
