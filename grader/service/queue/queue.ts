/**
 * Hands jobs to workers, each at least once. The `jobs` table is the record: a job is there before a queue hears of it,
 * and only its first result is kept.
 */
export interface Queue {
  /** Tells of jobs that have just been committed. It never fails, because a queue also looks for those it missed. */
  announce(jobs: QueuedJob[]): void;
  /** Runs up to `jobs` at once. What it returns takes no more, and waits for those under way. */
  work(jobs: number, run: (id: string) => Promise<void>): () => Promise<void>;
  close(): Promise<void>;
}

export interface QueuedJob {
  id: string;
  turn: number;
}
