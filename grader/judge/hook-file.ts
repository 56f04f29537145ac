import { posix } from "node:path";
import { declarationOf, type Hook, isDefined, wordsIn } from "../kinds/hooks/hook.ts";
import type { Language } from "../languages/language.ts";
import { languageOfFile } from "../languages/languages.ts";
import { definesClass } from "../languages/node-stubs.ts";
import type { Observation } from "../languages/observation.ts";
import { providedFor } from "../languages/provided.ts";
import { callRequest } from "../languages/request.ts";
import type { SourceFile, Sources } from "../languages/sources.ts";
import { ungivenRecords } from "../languages/ungiven-records.ts";
import { recordClasses, structureClasses } from "../problem/calls.ts";
import { type Problem, ProblemError } from "../problem/problem.ts";
import { NO_NEEDS, type Signature } from "../problem/signature.ts";
import type { Call } from "../problem/task.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { closest } from "../support/text.ts";
import type { Value } from "../values/value.ts";
import { ownSources, ProblemProgram, SCRIPT_LIMITS, scriptFault, untypedSignature } from "./problem-program.ts";

const LIKE_A_HOOK = /^(requires|generate|check)(?![a-z])/;

/** Whether a stress file or a checker is called through hooks. One in TypeScript has exports of its own kind. */
export function hasHooks(file: string): boolean {
  return !file.endsWith(".ts");
}

/** A stress file or a checker in a course's language. It is built and called like a student's functions, in the sandbox. */
export class HookFile {
  /** It has none of the course's flags, under which a parameter that a checker does not need may be an error. */
  readonly language: Language;
  readonly text: string;
  private readonly sources: Sources;
  private program?: ProblemProgram;

  constructor(
    readonly file: string,
    private readonly problem: Problem,
  ) {
    this.language = languageOfFile(file) as Language;
    this.sources = ownSources(file);
    this.text = this.sources.entry.text;
  }

  defines(hook: Hook): boolean {
    return isDefined(hook, this.text, this.language);
  }

  /** Builds and loads it. Throws a `ProblemError` unless each of the `known` hooks that it seems to have can be called. */
  async open(known: Hook[], sandbox: Sandbox, generates = false): Promise<void> {
    const hooks = [...new Map(known.filter((hook) => this.defines(hook)).map((hook) => [nameOf(hook), hook])).values()];
    for (const hook of hooks) this.refuseInexpressible(hook);
    this.program = await this.build(hooks, sandbox, generates);
    try {
      const { found, defined } = await this.program.definitions();
      const unfit = hooks.find((hook) => !found.includes(nameOf(hook)));
      if (unfit) throw this.misdeclared(unfit);
      this.refuseNearMisses(known, defined);
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  /** Whether the file's types can hold these arguments. A number that overflowed would reach it as another. */
  holds(call: Call): boolean {
    return this.language.holds?.(call, {}) ?? true;
  }

  /** What each call returned, tagged. Throws a `ProblemError` at the first that fails. */
  callAll(hook: Hook, argumentLists: Value[][]): Promise<Value[]> {
    const requests = argumentLists.map((args) => callRequest({ signature: hook.signature, args }));
    return (this.program as ProblemProgram).inTurn(async (caller) => {
      const [only] = requests;
      if (only && requests.length === 1) return [this.returnedIn(await caller.next(only), hook)];
      const values: Value[] = [];
      while (values.length < requests.length)
        for await (const observation of caller.inSequence(requests.slice(values.length)))
          values.push(this.returnedIn(observation, hook));
      return values;
    });
  }

  /** Calls one of the functions that `Language.generating` adds. */
  async callHost(name: string, args: Value[], generator: Hook): Promise<Value> {
    return this.returnedIn(await (this.program as ProblemProgram).call(name, args), generator);
  }

  fault(cause: string, hook?: Hook): ProblemError {
    return new ProblemError({ file: this.file, line: hook && this.lineOf(nameOf(hook)) }, cause);
  }

  async close(): Promise<void> {
    await this.program?.close();
  }

  private build(hooks: Hook[], sandbox: Sandbox, generates: boolean): Promise<ProblemProgram> {
    const { language, problem, file } = this;
    const signatures = hooks.map(({ signature }) => signature);
    const { code, data } = providedFor(problem, language);
    const absent = ungivenRecords(problem, language).filter(([name]) => !definesClass(this.text, name));
    const given = language.withRecordClasses?.(problem.preludes, absent) ?? problem.preludes;
    const host = generates ? language.generating?.(given) : undefined;
    const sources = {
      ...this.sources,
      entry: { ...this.sources.entry, text: this.withoutKeywords(signatures) },
      others: [...neededBy(this.text, signatures, code), ...(host?.files ?? [])],
      data: Object.fromEntries(data.map(({ name, bytes }) => [name, bytes])),
    };
    const functions = [...signatures, ...(host?.names ?? []).map((name) => untypedSignature(name, 0))];
    const preludes = host?.preludes ?? given;
    const target = { ...NO_NEEDS, functions, preludes, limits: SCRIPT_LIMITS, sandbox };
    return ProblemProgram.build({ language, sources }, target, (loaded) => scriptFault(file, loaded));
  }

  /** `requires` is a keyword of C++, so Juiz calls it `requires_` in C too. The file may have it as it is. */
  private withoutKeywords(signatures: Signature[]): string {
    const isShort = signatures.some(({ name }) => name === "requires");
    return isShort ? this.text.replace(/\brequires(?=\s*\()/g, this.language.functionName("requires")) : this.text;
  }

  private returnedIn(observation: Observation, hook: Hook): Value {
    const { event } = observation;
    if (event.kind === "returned") return event.value;
    const isUncallable = event.kind === "raised" && (event.cause === "arity" || event.names[0] === "WrongSignature");
    if (isUncallable) throw this.misdeclared(hook);
    const fault = scriptFault(this.file, observation);
    throw fault.line ? fault : this.fault(fault.reason, hook);
  }

  private refuseInexpressible(hook: Hook): void {
    const { name, cannotExpress } = this.language;
    const type = cannotExpress?.(hook.signature);
    if (type)
      throw this.fault(`${nameOf(hook)} needs ${type}, which ${name} cannot express. Write it in Python.`, hook);
  }

  /** A misspelt name would leave its task to the inputs, or to the comparison, that the file was written to replace. */
  private refuseNearMisses(known: Hook[], defined: string[]): void {
    const { functionName } = this.language;
    const spellings = (hook: Hook): string[] => [nameOf(hook), functionName(nameOf(hook))];
    const used = known.filter((hook) => this.defines(hook)).flatMap(spellings);
    const absent = known.filter((hook) => !this.defines(hook));
    const words = wordsIn(this.language.codeOnly(this.text));
    // A function that the file itself calls is a helper, whatever its name.
    const isIdle = (name: string): boolean => words.filter((word) => word === name).length === 1;
    for (const name of defined.filter((one) => !used.includes(one) && isIdle(one))) {
      const meant = closest(name, absent.map(nameOf));
      const hook = absent.find((one) => nameOf(one) === meant);
      if (!hook && !LIKE_A_HOOK.test(name)) continue;
      const fix = hook
        ? `Did you mean this? ${declarationOf(hook, this.language) ?? meant}`
        : `Remove it, or use one of these names: ${[...new Set(known.map(nameOf).map(functionName))].join(", ")}.`;
      const cause = `Juiz does not call ${name}. ${fix}`;
      throw new ProblemError({ file: this.file, line: this.lineOf(name) }, cause);
    }
  }

  private misdeclared(hook: Hook): ProblemError {
    const name = this.language.functionName(nameOf(hook));
    return this.fault(`Juiz cannot call ${name} as it is. Declare it so: ${declarationOf(hook, this.language)}`, hook);
  }

  private lineOf(name: string): number | undefined {
    const { codeOnly, functionName } = this.language;
    const mentions = (line: string): boolean =>
      wordsIn(line).some((word) => word === name || word === functionName(name));
    return codeOnly(this.text).split("\n").findIndex(mentions) + 1 || undefined;
  }
}

const nameOf = ({ signature }: Hook): string => signature.name;

/** The provided files that the code names, or that define its types. Another may not build without a student's code. */
function neededBy(text: string, signatures: Signature[], provided: SourceFile[]): SourceFile[] {
  const classes = Object.keys({ ...recordClasses(signatures), ...structureClasses(signatures) });
  const needed = new Set(provided.filter((file) => classes.some((name) => definesClass(file.text, name))));
  const follow = (code: string): void => {
    const words = new Set(wordsIn(code));
    const isNamed = ({ name }: SourceFile): boolean => {
      const parts = wordsIn(posix.parse(name).name);
      return parts.length > 0 && parts.every((word) => words.has(word));
    };
    for (const file of provided) {
      if (needed.has(file) || !isNamed(file)) continue;
      needed.add(file);
      follow(file.text);
    }
  };
  for (const code of [text, ...[...needed].map((file) => file.text)]) follow(code);
  return provided.filter((file) => needed.has(file));
}
