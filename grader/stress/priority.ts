import type { GeneratedInput, Phase } from "./input-source.ts";

/** An input with what its right answer looks like, as any text that is equal for equal answers. */
export interface Answered {
  input: GeneratedInput;
  answer: string;
}

/** With more different answers than this, inputs are not grouped by them. */
const FEW_ANSWERS = 8;
const PHASES: Phase[] = ["random", "telling", "limits", "tiny"];

/**
 * Orders inputs so that any first few differ from each other as much as they can: in phase, in sort, in their answer
 * and in size. It is for a program too slow to be tried on all of them.
 */
export function mostVariedFirst<Item>(items: Item[], describe: (item: Item) => Answered): Item[] {
  const described = items.map((item) => ({ item, ...describe(item) }));
  const hasFewAnswers = new Set(described.map(({ answer }) => answer)).size <= FEW_ANSWERS;
  const ofPhases = PHASES.map((phase) => {
    const groups = new Map<string, Item[]>();
    for (const { item, input, answer } of described.filter(({ input }) => input.phase === phase)) {
      const key = JSON.stringify([input.sort, hasFewAnswers && answer]);
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)?.push(item);
    }
    return interleaved([...groups.values()].map(spreadFromLast));
  });
  return interleaved(ofPhases);
}

/** The first of each list, then the second of each, and so on. */
export function interleaved<Item>(lists: Item[][]): Item[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, index) => lists.flatMap((list) => list.slice(index, index + 1))).flat();
}

/** The last item, then the middle one, then those at the quarters, and so on. Inputs grow, so the last is the largest. */
function spreadFromLast<Item>(items: Item[]): Item[] {
  const positions = new Set<number>();
  for (let stride = 2 ** Math.ceil(Math.log2(items.length)); stride >= 1; stride /= 2)
    for (let back = 0; back < items.length; back += stride) positions.add(items.length - 1 - back);
  return [...positions].map((position) => items[position] as Item);
}
