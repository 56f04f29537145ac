// A file that was joined to a program may not be needed after all, and must then cost nothing.
import { type Finding, locationOf } from "../../findings/finding.ts";
import type { Sources } from "../../languages/sources.ts";
import type { Evidence } from "../result/evidence.ts";

const MOST_RETRIES = 3;

/**
 * Runs the sources. If they do not compile or load, or break a ban, it runs them again without the guess or the file
 * that is at fault, or else without any guess. The first fault stands unless the smaller program does well enough.
 */
export async function runWithoutBadGuesses(
  sources: Sources,
  guesses: string[][],
  run: (sources: Sources) => Promise<Evidence>,
): Promise<Evidence> {
  const first = await run(sources);
  let latest = first;
  let { others } = sources;
  let needsAll = false;
  const blamed: string[] = [];
  for (let retry = 0; retry < MOST_RETRIES && mayBeOfASpareFile(latest.fileFault); retry++) {
    const file = locationOf(latest.fileFault)?.file ?? "";
    const isBan = latest.fileFault.kind === "banned";
    const isOther = others.some(({ name, owner }) => name === file && owner === "student");
    const guess = guesses.find((group) => group.includes(file));
    const dropped = isOther ? (guess ?? [file]) : isBan ? [] : guesses.flat();
    if (!others.some(({ name }) => dropped.includes(name))) break;
    // Part marks are not enough after these, or they would hide the fault of a file that the program does use.
    needsAll ||= isBan || (isOther && !guess);
    if (isOther && !isBan) blamed.push(file);
    others = others.filter(({ name }) => !dropped.includes(name));
    latest = await run({ ...sources, others });
  }
  if (latest === first || latest.fileFault) return first;
  const passes = passesOf(latest);
  if (!passes.includes(true) || (needsAll && (passes.includes(false) || latest.missing.size > 0))) return first;
  return { ...latest, warnings: [...blamed.map((file) => ({ kind: "left-out" as const, file })), ...latest.warnings] };
}

function mayBeOfASpareFile(fault: Finding | undefined): fault is Finding {
  if (!fault) return false;
  return fault.kind === "syntax" || fault.kind === "banned" || ("duringLoad" in fault && fault.duringLoad === true);
}

/** For each case, and for each task's generated inputs, whether it passed. */
function passesOf({ cases, stress }: Evidence): boolean[] {
  return [
    ...[...cases.values()].map(({ finding }) => finding.kind === "accepted"),
    ...[...stress.values()].map(({ counterexample }) => !counterexample),
  ];
}
