// Makes a Node process fit to run one request at a time, without its event loop.
import { Console } from "node:console";
import { readSync, writeSync } from "node:fs";
import { builtinModules } from "node:module";
import { Writable } from "node:stream";

/**
 * Matches the modules that are globals in any script. The last is not spelt out, because `node -e` loads that module
 * for a script that holds its name, which adds about 10 ms to every start.
 */
const REAL_GLOBAL = /^(process|console|c[r]ypto)$/;

let currentConsole: unknown;

/** Removes the global that `node -e` makes of every built-in module, which a file run by `node` would not see. */
export function hideEvalGlobals(): void {
  const extras = [...builtinModules, "module", "exports", "require", "__filename", "__dirname"];
  for (const name of extras) {
    if (!REAL_GLOBAL.test(name)) Reflect.deleteProperty(globalThis, name);
  }
  // This path is set because programs compare it with their own, to know whether they were imported.
  process.argv[1] = "/juiz";
}

/** Makes `memoryUsage` give the peak as the resident size. Node's own reads /proc, which a confined process cannot. */
export function replaceMemoryUsage(): void {
  const rss = (): number => process.resourceUsage().maxRSS * 1024;
  const usage = (): NodeJS.MemoryUsage => {
    const heap = require("node:v8").getHeapStatistics();
    return {
      rss: rss(),
      heapTotal: heap.total_heap_size,
      heapUsed: heap.used_heap_size,
      external: heap.external_memory,
      arrayBuffers: 0,
    };
  };
  process.memoryUsage = Object.assign(usage, { rss });
}

/** Makes prints wait for the pipe. Node would queue them, and a flood would then look like a memory fault. */
export function useBlockingOutput(): void {
  const stdout = blockingStream(1);
  const stderr = blockingStream(2);
  Object.defineProperties(process, { stdout: { value: stdout }, stderr: { value: stderr } });
  const set = (value: unknown): void => {
    currentConsole = value;
  };
  Object.defineProperty(globalThis, "console", { get: () => currentConsole, set, configurable: true });
}

/** Gives the next load its own console, because a console remembers its counters, timers and groups. */
export function renewConsole(): void {
  currentConsole = Object.assign(
    new Console({ stdout: process.stdout, stderr: process.stderr, colorMode: false, ignoreErrors: false }),
    { Console },
  );
}

function blockingStream(fd: number): Writable {
  const stream = new Writable();
  const write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    const [encoding] = rest;
    writeAll(
      fd,
      typeof chunk === "string" && typeof encoding === "string"
        ? Buffer.from(chunk, encoding as BufferEncoding)
        : chunk,
    );
    const done = rest.at(-1);
    if (typeof done === "function") done();
    return true;
  };
  return Object.assign(stream, { fd, write });
}

export function writeAll(descriptor: number, data: string | Uint8Array): void {
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let written = 0; written < bytes.length; ) written += patiently(() => writeSync(descriptor, bytes, written));
}

/** Reads one line at a time. A line ends only where a read does, since the next is sent after the answer. */
export function* readLines(descriptor: number): Generator<string> {
  const buffer = Buffer.allocUnsafe(1 << 16);
  let parts: Buffer[] = [];
  for (;;) {
    const size = patiently(() => readSync(descriptor, buffer));
    if (size === 0) return;
    parts.push(Buffer.from(buffer.subarray(0, size)));
    if (buffer[size - 1] !== 0x0a) continue;
    yield Buffer.concat(parts).toString();
    parts = [];
  }
}

function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
    }
  }
}
