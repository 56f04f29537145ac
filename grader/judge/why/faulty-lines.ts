// Finds a line at which one small edit makes a submission pass everything.

import type { Code } from "../../findings/program-error.ts";
import type { AssessedRun } from "../../kinds/kind.ts";
import type { Location } from "../../languages/sources.ts";
import { ReusedSessions } from "../../sandbox/reused-sessions.ts";
import type { AnswerKey } from "../answer-key/answer-key.ts";
import { EditTrier, type Outcome } from "./edit-trier.ts";
import { type Edited, editedPrograms } from "./edits.ts";

/** No edit is begun after this long. One that has passed the sieve is still tried on everything. */
const BUDGET_MS = 5000;
/** So many are tried however long they take, up to the second figure, since a compiler alone may take a second. */
const LEAST_EDITS = 12;
const LONGEST_MS = 12_000;

export interface LineSearch {
  code: Code;
  /** The runs that the student is shown to have failed. */
  failures: AssessedRun[];
  /** The tasks that passed everything. */
  sound: string[];
  /** How many edits to try at once. */
  jobs: number;
}

/** The lines, of one file, of the likeliest edit that passes. None if no edit within the budget does. */
export async function faultyLines(key: AnswerKey, { code, failures, sound, jobs }: LineSearch): Promise<Location[]> {
  const hints = {
    sound: sound.map((name) => code.language.functionName(name)),
    isOfWording: failures.every(hasRightNumbers),
  };
  const edits = (await editedPrograms(code, hints, key.sandbox))[Symbol.iterator]();
  const trier = new EditTrier(key, failures);
  const startedAt = performance.now();
  const tried: { edited?: Edited; outcome?: Outcome }[] = [];
  const hasTime = (): boolean => performance.now() - startedAt < (tried.length < LEAST_EDITS ? LONGEST_MS : BUDGET_MS);
  let isFound = false;
  const work = async (sifting: ReusedSessions): Promise<void> => {
    while (!isFound && hasTime()) {
      const { value: edited, done } = edits.next();
      if (done) return;
      const place = tried.push({}) - 1;
      // An edit that breaks the checker or the compiler has not passed, and the search goes on.
      const outcome = await trier.hastily(edited.code, sifting).catch((): Outcome => "fails");
      if (outcome !== "fails") tried[place] = { edited, outcome };
      isFound ||= outcome === "passes";
    }
  };
  const sandboxes = Array.from({ length: jobs }, () => new ReusedSessions(key.sandbox));
  await Promise.allSettled(sandboxes.map((sifting) => work(sifting).finally(() => sifting.close())));
  if (isFound) return tried.find(({ outcome }) => outcome === "passes")?.edited?.locations ?? [];
  for (const { edited } of tried)
    if (edited && hasTime() && (await trier.patiently(edited.code))) return edited.locations;
  return [];
}

/** Whether a run printed the numbers that it should, so that only their form or the words around them can be wrong. */
function hasRightNumbers({ expected, observation }: AssessedRun): boolean {
  const numbersIn = (text = ""): string => (text.match(/-?\d+(\.\d+)?/g) ?? []).map(Number).join();
  return observation.printed !== "" && numbersIn(expected.prints) === numbersIn(observation.printed);
}
