/**
 * Maps in order, `jobs` at a time. After a failure it starts nothing new, and once the rest have ended it throws the
 * error of the earliest item.
 */
export async function inParallel<Item, Answer>(
  items: readonly Item[],
  jobs: number,
  task: (item: Item) => Promise<Answer>,
): Promise<Answer[]> {
  const answers: Answer[] = [];
  const errors = new Map<number, unknown>();
  const waiting = items.entries();
  const work = async (): Promise<void> => {
    for (const [index, item] of waiting) {
      if (errors.size > 0) return;
      try {
        answers[index] = await task(item);
      } catch (error) {
        errors.set(index, error);
      }
    }
  };
  await Promise.all(Array.from({ length: jobs }, work));
  if (errors.size > 0) throw errors.get(Math.min(...errors.keys()));
  return answers;
}

/** Like `Promise.all`, but waits for every promise to end before it rejects, so that nothing is still running then. */
export async function allSettled<Items extends readonly unknown[] | []>(
  items: Items,
): Promise<{ -readonly [Index in keyof Items]: Awaited<Items[Index]> }> {
  await Promise.allSettled(items);
  return Promise.all(items);
}
