// A file that was joined for a name that it defines may not be needed after all, and must then cost nothing.
import { type Finding, locationOf } from "../../findings/finding.ts";
import type { Sources } from "../../languages/sources.ts";
import type { Evidence } from "../result/evidence.ts";

const MOST_RETRIES = 3;

/**
 * Runs the sources. If they do not compile or load, it runs them again without the guess that is at fault, or else
 * without any guess. The first fault stands unless the smaller program passes something.
 */
export async function runWithoutBadGuesses(
  sources: Sources,
  guesses: string[][],
  run: (sources: Sources) => Promise<Evidence>,
): Promise<Evidence> {
  const first = await run(sources);
  let kept = guesses;
  let latest = first;
  const blamed: string[] = [];
  for (let retry = 0; retry < MOST_RETRIES && kept.length > 0 && mayBeOfAGuess(latest.fileFault); retry++) {
    const file = locationOf(latest.fileFault)?.file ?? "";
    const atFault = kept.find((group) => group.includes(file));
    if (atFault) blamed.push(file);
    kept = atFault ? kept.filter((group) => group !== atFault) : [];
    const dropped = guesses.filter((group) => !kept.includes(group)).flat();
    latest = await run({ ...sources, others: sources.others.filter(({ name }) => !dropped.includes(name)) });
  }
  if (latest === first || !passesSomething(latest)) return first;
  return { ...latest, warnings: [...blamed.map((file) => ({ kind: "left-out" as const, file })), ...latest.warnings] };
}

/** A broken rule is not among these, because leaving out its file would be a way round it. */
function mayBeOfAGuess(fault: Finding | undefined): fault is Finding {
  return fault !== undefined && (fault.kind === "syntax" || ("duringLoad" in fault && fault.duringLoad === true));
}

function passesSomething({ fileFault, cases, stress }: Evidence): boolean {
  const passesCase = [...cases.values()].some(({ finding }) => finding.kind === "accepted");
  return !fileFault && (passesCase || [...stress.values()].some(({ counterexample }) => !counterexample));
}
