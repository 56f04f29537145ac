import type { Files } from "../sandbox/sandbox.ts";
import type { Caller } from "./caller.ts";
import type { Observation } from "./observation.ts";
import type { Request } from "./request.ts";
import { afterEarlierRuns } from "./work-folder.ts";

/**
 * Keeps each request's files to itself. A request whose files are not those of the last starts from fresh state, because
 * a right program may read a file once and remember it. One that goes on from an earlier run has that run made first.
 */
export class FolderCaller implements Caller {
  private lastFiles?: Files;

  constructor(private readonly inner: Caller) {}

  get sharesProcess(): boolean {
    return this.inner.sharesProcess;
  }

  load(): Promise<Observation> {
    this.lastFiles = undefined;
    return this.inner.load();
  }

  foresee(requests: readonly Request[]): void {
    this.inner.foresee?.(requests);
  }

  async alone(request: Request, newProcess?: boolean): Promise<Observation> {
    this.lastFiles = request.files;
    return this.inner.alone(await afterEarlierRuns(this.inner, request), newProcess);
  }

  next(request: Request): Promise<Observation> {
    return request.files === this.lastFiles && !request.earlier ? this.inner.next(request) : this.alone(request);
  }

  async *inSequence(requests: readonly Request[], newProcess?: boolean): AsyncGenerator<Observation> {
    for (let done = 0; done < requests.length; ) {
      const first = requests[done] as Request;
      const change = requests.findIndex(({ files }, index) => index > done && files !== first.files);
      const end = change < 0 ? requests.length : change;
      const ready = await afterEarlierRuns(this.inner, first);
      const alike = requests.slice(done, end).map((request) => (request === first ? ready : request));
      this.lastFiles = first.files;
      for await (const observation of this.inner.inSequence(alike, newProcess && done === 0)) {
        done++;
        yield observation;
      }
      if (done < end) return;
    }
  }

  close(): Promise<void> {
    return this.inner.close();
  }
}
