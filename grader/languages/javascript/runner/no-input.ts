// Stops a file's main where it would read or exit, while the file is loaded for its functions.
import fs from "node:fs";

const STANDARD_INPUT: unknown[] = [0, "/dev/stdin"];

function stop(): never {
  throw new Error("the program's main does not run here");
}

/** Whatever reads standard input or exits throws, until `load` has ended. */
export async function withoutInput<Loaded>(
  load: () => Promise<Loaded>,
  watch: (module: object) => void,
): Promise<Loaded> {
  // The module is watched as it is now, so that putting it back does not count as a change.
  watch(fs);
  const reader = (read: (...args: never[]) => unknown): PropertyDescriptor => ({
    value: (...args: unknown[]) => (STANDARD_INPUT.includes(args[0]) ? stop() : Reflect.apply(read, fs, args)),
  });
  const replaced: [object, string, PropertyDescriptor][] = [
    [fs, "readFileSync", reader(fs.readFileSync)],
    [fs, "readSync", reader(fs.readSync)],
    [fs, "openSync", reader(fs.openSync)],
    [process, "exit", { value: stop }],
    [process, "stdin", { get: stop }],
  ];
  const usual = replaced.map(([holder, name]) => Object.getOwnPropertyDescriptor(holder, name) as PropertyDescriptor);
  for (const [holder, name, descriptor] of replaced) Object.defineProperty(holder, name, descriptor);
  try {
    return await load();
  } finally {
    for (const [index, [holder, name]] of replaced.entries()) Object.defineProperty(holder, name, usual[index] ?? {});
  }
}
