import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { Code } from "../findings/program-error.ts";
import { crashWords, placeIn } from "../findings/reference-fault.ts";
import type { Definitions } from "../kinds/kind.ts";
import { buildAll } from "../languages/beside-main.ts";
import type { Build } from "../languages/build.ts";
import type { Caller } from "../languages/caller.ts";
import { typescript } from "../languages/javascript/index.ts";
import { type Target, ToolchainMissing } from "../languages/language.ts";
import type { Observation } from "../languages/observation.ts";
import { openCaller } from "../languages/open-caller.ts";
import { callRequest } from "../languages/request.ts";
import type { Sources } from "../languages/sources.ts";
import { singleFile } from "../languages/sources.ts";
import type { Limits } from "../problem/problem.ts";
import { ProblemError } from "../problem/problem.ts";
import type { Signature } from "../problem/signature.ts";
import { NO_NEEDS } from "../problem/signature.ts";
import type { Files, Sandbox } from "../sandbox/sandbox.ts";
import { decodeText } from "../support/encoding.ts";
import { ANY } from "../values/type.ts";
import type { Value } from "../values/value.ts";

interface Started extends Pick<Definitions, "found" | "defined"> {
  caller: Caller;
}

/** A program's process ends after this long without a question, and starts again at the next. */
const IDLE_MS = 3000;

/** The limits of a stress file and a checker, for loading and for each call. */
export const SCRIPT_LIMITS: Limits = {
  timeMs: 10_000,
  memoryBytes: 2 ** 30,
  outputBytes: 2 ** 26,
  sourceBytes: 0,
  timeouts: 1,
};

/** One of a problem's own files of code, with the folder in which its imports are looked for. */
export function ownSources(file: string): Sources {
  return { ...singleFile(basename(file), decodeText(readFileSync(file)), "problem"), folder: dirname(file) };
}

/** Builds a problem's own code. Throws a `ProblemError` if it does not compile. */
export async function buildOwn({ language, sources }: Code, target: Target): Promise<Build> {
  const build = await buildAll(language, sources, target).catch((error: unknown) => {
    // The student may have written in another language, so the message must say what needs this one.
    if (!(error instanceof ToolchainMissing)) throw error;
    const message = `The problem's ${sources.entry.name} cannot run: ${error.message}`;
    throw Object.assign(new ToolchainMissing(error.program, error.debianPackage), { message });
  });
  if (!("syntax" in build)) return build;
  const { limit, message } = build.syntax;
  throw new ProblemError(
    placeIn(sources, build.syntax),
    `does not compile: ${limit ? `the compiler ran out of ${limit}` : message}`,
  );
}

/**
 * A problem's own code that answers questions for a whole class: its reference, its checker or its stress file. It
 * runs in the sandbox like any other program, and takes one question at a time.
 */
export class ProblemProgram {
  private started?: Started;
  private queue: Promise<unknown> = Promise.resolve();
  private timer?: NodeJS.Timeout;

  private constructor(
    private readonly build: Build,
    private readonly target: Target,
    private readonly loadFault: (loaded: Observation) => ProblemError,
    private readonly filesAtLoad?: Files,
  ) {}

  /** `loadFault` explains a load that fails. See `openCaller` for `filesAtLoad`. */
  static async build(
    code: Code,
    target: Target,
    loadFault: (loaded: Observation) => ProblemError,
    filesAtLoad?: Files,
  ): Promise<ProblemProgram> {
    return new ProblemProgram(await buildOwn(code, target), target, loadFault, filesAtLoad);
  }

  /** A TypeScript file that exports some of these functions. */
  static ofScript(
    sources: Sources,
    names: string[],
    sandbox: Sandbox,
    loadFault: (loaded: Observation) => ProblemError,
  ): Promise<ProblemProgram> {
    const target = {
      ...NO_NEEDS,
      functions: names.map((name) => untypedSignature(name, 0)),
      limits: SCRIPT_LIMITS,
      sandbox,
    };
    return ProblemProgram.build({ language: typescript, sources }, target, loadFault);
  }

  /** Lends the loaded program to `work`, when its turn comes. `found` are those of the wanted names that it defines. */
  inTurn<Answer>(work: (caller: Caller, found: string[]) => Promise<Answer>): Promise<Answer> {
    return this.enqueue(async () => {
      clearTimeout(this.timer);
      try {
        this.started ??= await this.start();
        return await work(this.started.caller, this.started.found);
      } catch (error) {
        await this.release();
        throw error;
      } finally {
        this.timer = setTimeout(() => this.close(), IDLE_MS).unref();
      }
    });
  }

  /** Loads it, and says what it defines. */
  definitions(): Promise<Definitions> {
    return this.inTurn(async (_, found) => ({ found, defined: this.started?.defined ?? [] }));
  }

  /** Calls one of a script's functions with tagged arguments, in the state that earlier calls left. */
  call(name: string, args: Value[]): Promise<Observation> {
    return this.inTurn((caller) => caller.next(callRequest({ signature: untypedSignature(name, args.length), args })));
  }

  /** Ends its process. A later question starts another. */
  close(): Promise<void> {
    return this.enqueue(() => {
      clearTimeout(this.timer);
      return this.release();
    });
  }

  private enqueue<Answer>(work: () => Promise<Answer>): Promise<Answer> {
    const answer = this.queue.then(work);
    this.queue = answer.catch(() => {});
    return answer;
  }

  private async start(): Promise<Started> {
    const caller = await openCaller(this.target.sandbox, this.build, this.target.limits, this.filesAtLoad);
    try {
      const loaded = await caller.load();
      if (loaded.event.kind !== "loaded") throw this.loadFault(loaded);
      return { caller, found: loaded.event.found, defined: loaded.event.defined };
    } catch (error) {
      await caller.close();
      throw error;
    }
  }

  private async release(): Promise<void> {
    const { started } = this;
    this.started = undefined;
    await started?.caller.close();
  }
}

/** Why a load or a call of a stress file or a checker gave no answer. */
export function scriptFault(file: string, { event }: Observation): ProblemError {
  const fault = (cause: string, line?: number): ProblemError => new ProblemError({ file, line }, cause);
  if (event.kind === "raised" || event.kind === "crashed") {
    const line = event.frames.findLast((frame) => frame.file === basename(file))?.line;
    if (event.kind === "crashed") return fault(crashWords(event), line);
    return fault(`threw ${[event.names[0], event.message].filter(Boolean).join(": ")}`, line);
  }
  if (event.kind === "syntax") return fault(`does not compile: ${event.fault.message}`, event.fault.line);
  if (event.kind !== "limit") return fault("ended without an answer. It must return, not exit.");
  if (event.limit === "time" || event.limit === "idle")
    return fault(
      `did not finish in ${SCRIPT_LIMITS.timeMs / 1000} s. Look for an endless loop, or a filter that nothing passes.`,
    );
  const limits = {
    memory: "1 GB of memory",
    output: "64 MB of printed text",
    answer: "32 MB for one value",
    files: "16 MB in 100 files",
  };
  return fault(`went over its limit of ${limits[event.limit]}. Look for an endless loop, or make its values smaller.`);
}

export function untypedSignature(name: string, count: number): Signature {
  const params = Array.from({ length: count }, (_, index) => ({ name: `value${index}`, type: ANY }));
  return { name, params, returns: ANY, prints: false, changes: [], raises: [] };
}
