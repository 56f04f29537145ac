import type { Progress } from "../classroom/batch.ts";
import { catalogue } from "../messages/catalogue.ts";
import type { Lang } from "../messages/lang.ts";

const BAR_WIDTH = 30;
const PLAIN_STEPS = 10;

export interface ProgressDisplay {
  update(progress: Progress): void;
  clear(): void;
}

/** A bar on a terminal, and a few plain lines in a log. Both go to standard error. */
export async function showProgress(lang: Lang): Promise<ProgressDisplay> {
  const words = catalogue(lang).report.progress;
  if (process.stderr.isTTY && !process.env.CI) {
    const { createLogUpdate } = await import("log-update");
    const draw = createLogUpdate(process.stderr, { showCursor: true });
    const bar = (share: number): string => "█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
    return {
      update: ({ done, all, cached }) => draw(`${bar(done / Math.max(all, 1))} ${words(done, all, cached)}`),
      clear: () => draw.clear(),
    };
  }
  let step = 0;
  const update = ({ done, all, cached }: Progress): void => {
    const reached = Math.floor((done * PLAIN_STEPS) / all);
    if (reached > step) process.stderr.write(`${words(done, all, cached)}\n`);
    step = reached;
  };
  return { update, clear() {} };
}
