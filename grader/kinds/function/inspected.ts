import type { Language } from "../../languages/language.ts";
import type { Observation } from "../../languages/observation.ts";
import type { ExpectedCall } from "../../problem/task.ts";
import type { PointerFault } from "../../values/pointer-fault.ts";

/** A run as it is to be compared and shown, once the language has read what it left in memory. */
export function inspected(
  observation: Observation,
  trial: ExpectedCall,
  { inspect }: Language,
): { observation: Observation; fault?: PointerFault } {
  const { event } = observation;
  if (!inspect || event.kind !== "returned") return { observation };
  const { value, changed, fault } = inspect(trial, event);
  return { observation: { ...observation, event: { ...event, value, changed } }, fault };
}
