import { refuse } from "../refusal.ts";

/** How many passwords are hashed at once. It is fewer than Node's four threads, which files need too. */
const AT_ONCE = 2;
/** How many may wait for a hash. A whole lab may sign in at the same moment, from one address. */
export const MOST_WAITING = { address: 400, all: 1200 };

/** Bounds the slow work on passwords. Addresses take turns, so a flood from one delays the others by little. */
export class HashQueue {
  private readonly waiting = new Map<string, (() => void)[]>();
  private running = 0;

  async run<Answer>(address: string, task: () => Promise<Answer>): Promise<Answer> {
    if (this.running < AT_ONCE) this.running++;
    else await this.turnOf(address);
    try {
      return await task();
    } finally {
      this.handOn();
    }
  }

  private turnOf(address: string): Promise<void> {
    const line = this.waiting.get(address) ?? [];
    const all = [...this.waiting.values()].reduce((sum, one) => sum + one.length, 0);
    if (line.length >= MOST_WAITING.address || all >= MOST_WAITING.all) throw refuse("too-many", (say) => say.busy);
    this.waiting.set(address, line);
    return new Promise((resolve) => line.push(resolve));
  }

  private handOn(): void {
    const [first] = this.waiting;
    if (!first) {
      this.running--;
      return;
    }
    const [address, line] = first;
    line.shift()?.();
    this.waiting.delete(address);
    if (line.length > 0) this.waiting.set(address, line);
  }
}

/** Every request that hashes a password goes through it. */
export const hashQueue = new HashQueue();
