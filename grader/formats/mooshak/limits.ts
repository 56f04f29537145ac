import type { Draft } from "./draft.ts";
import type { Attributes } from "./tcl.ts";
import { numberIn } from "./tree.ts";

const MEGABYTE = 2 ** 20;
/** The limits that Mooshak 2 uses where a contest states none. */
const DEFAULTS = { ExecTimeout: 5, MaxOutput: 512_000, MaxProg: 102_400 };
const MOST = { Timeout: 600, MaxData: 16_384 * MEGABYTE, MaxOutput: 64 * MEGABYTE, MaxProg: 4 * MEGABYTE };
/** A lower memory limit is dropped. Mooshak measures only the data segment, so no program could meet it here. */
const LEAST_MEMORY = 16 * MEGABYTE;

/** Gives the `limits` of problem.yaml. `contest` holds the attributes of the contest's languages folder, if any. */
export function readLimits(draft: Draft, contest: Attributes): Record<string, string | undefined> {
  const within = (name: keyof typeof MOST, value: number): number => {
    if (value > MOST[name]) draft.note((say) => say.lowered(name, value, MOST[name]));
    return Math.min(value, MOST[name]);
  };
  const stated = (name: keyof typeof DEFAULTS): number => numberIn(contest.get(name)) || DEFAULTS[name];
  const memory = numberIn(contest.get("MaxData")) ?? 0;
  if (memory > 0 && memory < LEAST_MEMORY) draft.note((say) => say.tinyMemory(memory));
  return {
    time: `${within("Timeout", numberIn(draft.get("Timeout")) || stated("ExecTimeout"))}s`,
    memory: memory >= LEAST_MEMORY ? size(within("MaxData", memory)) : undefined,
    output: size(within("MaxOutput", stated("MaxOutput"))),
    source: size(within("MaxProg", stated("MaxProg"))),
    timeouts: "off",
  };
}

function size(bytes: number): string {
  if (bytes % MEGABYTE === 0) return `${bytes / MEGABYTE}MB`;
  return bytes % 1024 === 0 ? `${bytes / 1024}KB` : `${Math.ceil(bytes)}B`;
}
