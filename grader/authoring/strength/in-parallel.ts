/** Maps in order, `jobs` at a time. After a failure it starts nothing new, and throws once the rest have ended. */
export async function inParallel<Item, Answer>(
  items: readonly Item[],
  jobs: number,
  task: (item: Item) => Promise<Answer>,
): Promise<Answer[]> {
  const answers: Answer[] = [];
  const errors: unknown[] = [];
  const waiting = items.entries();
  const work = async (): Promise<void> => {
    for (const [index, item] of waiting) if (errors.length === 0) answers[index] = await task(item);
  };
  await Promise.all(Array.from({ length: jobs }, () => work().catch((error) => errors.push(error))));
  if (errors.length > 0) throw errors[0];
  return answers;
}
