import type { FaultValues, MemoryCause, MemoryFault } from "../languages/memory-fault.ts";
import type { Location } from "../languages/sources.ts";

/** What a check of memory found, with only the student's lines. */
export interface MemoryFacts extends Pick<MemoryFault, "access" | "region" | "name"> {
  cause: MemoryCause;
  /** Absent where the judge met it, as it read the answer. */
  at?: Location;
  made?: Location;
  freed?: Location;
  values?: FaultValues;
}

export function memoryFacts({ frames, made, freed, ...facts }: MemoryFault): MemoryFacts {
  const innermost = (trace: Location[] = []): Location | undefined =>
    trace.map(({ file, line }) => ({ file, line })).at(-1);
  return { ...facts, at: innermost(frames), made: innermost(made), freed: innermost(freed) };
}

/** For a run that may be a hidden case's: nothing that the program could fill with its input, but for its own lines. */
export function withoutValues({ values, name, ...facts }: MemoryFacts): MemoryFacts {
  return facts;
}
