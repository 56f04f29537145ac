import { readdirSync, readFileSync } from "node:fs";
import { vi } from "vitest";

function stat(pid) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8")
      .replace(/^.*\) /s, "")
      .split(" ");
    return { state: fields[0], parent: Number(fields[1]) };
  } catch {
    return undefined;
  }
}

export const isAlive = (pid) => !["Z", undefined].includes(stat(pid)?.state);
export const parentOf = (pid) => stat(pid).parent;

export function descendants(root) {
  const all = readdirSync("/proc")
    .map(Number)
    .filter(Boolean)
    .map((pid) => [pid, stat(pid)?.parent]);
  const below = (pid) => all.filter(([, parent]) => parent === pid).flatMap(([child]) => [child, ...below(child)]);
  return below(root);
}

/** Programs that take a name by which `spinningUnder` finds them, and then never end. */
export const SPINNERS = {
  "spin.py":
    'import ctypes\ndef double(n):\n    ctypes.CDLL(None).prctl(15, b"spinning", 0, 0, 0)\n    while True: pass\n',
  "spin.js": 'function double(n) { process.title = "spinning"; for (;;); }',
};

export const PATIENT_PROBLEM = {
  "patient/problem.yaml": `title: Patient
statement: { en: Return twice n. }
functions: { double: { params: { n: { type: int, range: 0..100 } }, returns: int } }
limits: { time: 20s }
`,
  "patient/cases.yaml": "- { name: one, example: true, args: { n: 1 }, expect: 2 }\n",
  "patient/reference.ts": "export const double = (n: number) => 2 * n;\n",
};

export function spinningUnder(root) {
  const find = () => {
    const pid = descendants(root).find((pid) => readFileSync(`/proc/${pid}/comm`, "utf8") === "spinning\n");
    if (!pid) throw new Error("the program has not started");
    return pid;
  };
  return vi.waitFor(find, { timeout: 60_000, interval: 50 });
}

// Reads all of its own memory around Python's objects and heap; write() fails cleanly on a page that is not mapped.
// The word is sought as a pattern, so that the search itself never leaves a copy of it in memory.
export const memoryScanner = (word, report) => `
import ctypes, gc, os, re
libc = ctypes.CDLL(None)
libc.write.argtypes = [ctypes.c_int, ctypes.c_void_p, ctypes.c_size_t]
out, into = os.pipe()
block = bytes(2000)
regions = {id(item) >> 20 for item in [*gc.get_objects(), block, os, int]}
found = False
for region in {region + step for region in regions for step in range(-1, 2)}:
    for page in range(region << 20, (region + 1) << 20, 4096):
        if libc.write(into, page, 4096) == 4096:
            found |= bool(re.search(b"${word.replace(/./g, "[$&]")}", os.read(out, 4096)))
${report}(f"found: {found}")
`;
