// A program known to be right tells a fault in the settings from a fault in a student's file.

import { type Place, ProblemError } from "../../problem/problem.ts";
import { NO_NEEDS } from "../../problem/signature.ts";
import type { Measurement, Sandbox } from "../../sandbox/sandbox.ts";
import { TOOL_LIMITS } from "../../sandbox/tool.ts";
import { PromiseCache } from "../../support/promise-cache.ts";
import type { Build } from "../build.ts";
import type { Language, Target } from "../language.ts";
import { singleFile } from "../sources.ts";

const SAMPLE_PRINTS = "42";

type Proof = (target: Target) => Promise<void>;

/** The same build, once the proof has held. */
export function afterProof(build: Language["build"], prove: Proof): Language["build"] {
  const proved = once(prove);
  return (sources, target) => proved(target).then(() => build(sources, target));
}

/** The same proof, which is run once, and again only if the machine failed it. A tool needs none. */
export function once(prove: Proof): Proof {
  const faults = new PromiseCache<undefined, ProblemError | undefined>();
  const faultOf = async (target: Target): Promise<ProblemError | undefined> => {
    try {
      await prove(target);
      return undefined;
    } catch (error) {
      if (error instanceof ProblemError) return error;
      throw error;
    }
  };
  return async (target) => {
    const fault = target.isTool ? undefined : await faults.get(undefined, () => faultOf(target));
    if (fault) throw fault;
  };
}

/** Throws a `ProblemError` that starts with `what`, unless the sample builds and prints 42. */
export async function proveSample(
  build: Language["build"],
  sample: string,
  { sandbox, limits }: Target,
  place: Place,
  what: string,
): Promise<void> {
  const built = await build(singleFile("sample", sample, "problem"), { ...NO_NEEDS, main: true, limits, sandbox });
  if ("syntax" in built) throw new ProblemError(place, `${what} does not compile: ${built.syntax.message}`);
  const fault = await runFault(built, sandbox);
  if (fault) throw new ProblemError(place, `${what} does not print ${SAMPLE_PRINTS}: ${fault}`);
}

async function runFault(built: Build, sandbox: Sandbox): Promise<string | undefined> {
  const { ending, status, stdout, stderr } = await runAlone(built, sandbox);
  if (ending === "exited" && status === 0 && stdout.trim() === SAMPLE_PRINTS) return undefined;
  return `${ending} ${status}. ${`${stdout}${stderr}`.slice(0, 500)}`.trim();
}

/** Runs a whole program once, with no input. */
export async function runAlone(
  { program, load }: Pick<Build, "program" | "load">,
  sandbox: Sandbox,
): Promise<Measurement> {
  const session = await sandbox.open(program);
  try {
    const execution = { stdin: Buffer.alloc(0), request: load.length > 0 ? load : undefined };
    const [run] = await session.execute([execution], { ...TOOL_LIMITS, replyBytes: 2 ** 16 });
    return run as Measurement;
  } finally {
    await session.close();
  }
}
