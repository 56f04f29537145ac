import { execFile, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parseArgs, promisify } from "node:util";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    json: { type: "boolean" },
    cpu: { type: "boolean" },
    once: { type: "boolean" },
    against: { type: "string" },
  },
});
export const OPTIONS = { ...values, sections: positionals };

const TICK_MS = 10;

/** The processors that this process may use, which in a container need not start at 0. */
const PROCESSORS = /^Cpus_allowed_list:\s*(.*)$/m
  .exec(readFileSync("/proc/self/status", "utf8"))[1]
  .split(",")
  .flatMap((range) => {
    const [first, last = first] = range.split("-").map(Number);
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });

function childrenCpuMs(): number {
  const fields = readFileSync("/proc/self/stat", "utf8").split(") ").at(-1).split(" ");
  return (Number(fields[13]) + Number(fields[14])) * TICK_MS;
}

/** Runs a command to its end, with all its processes kept to so many cores. It must succeed. */
export function run(command: string[], cores = PROCESSORS.length, env = {}): { ms: number; stdout: string } {
  const clock = OPTIONS.cpu ? childrenCpuMs : () => performance.now();
  const before = clock();
  const { status, stdout, stderr, error } = spawnSync("taskset", ["-c", PROCESSORS.slice(-cores).join(), ...command], {
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    // With this variable, every start of Node parses a file of certificates first.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...env },
  });
  const ms = clock() - before;
  if (status !== 0) throw new Error(`${command.join(" ")} failed (${error ?? status}).\n${stdout}${stderr}`);
  return { ms, stdout };
}

/** The CPU time of each command, with all run at once on one core. Any drift in its speed then reaches them alike. */
export function sideBySide(commands: string[][]): Promise<number[]> {
  const timed = ["-c", String(PROCESSORS.at(-1)), "bash", "-c", 'TIMEFORMAT="%U %S"; time "$@" >/dev/null 2>&1', "-"];
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, LC_NUMERIC: "C" };
  return Promise.all(
    commands.map(async (command) => {
      const { stderr } = await promisify(execFile)("taskset", [...timed, ...command], { env });
      const [user, system] = stderr.trim().split(" ").map(Number);
      return (user + system) * 1000;
    }),
  );
}

/** Takes the measurements in turns, so that a change in the machine's speed reaches them all. Gives their medians. */
export async function inTurns<Name extends string>(
  rounds: number,
  measurements: Record<Name, () => number | Promise<number>>,
): Promise<Record<Name, number>> {
  const taken = Object.entries(measurements).map(([name, measure]) => ({ name, measure, all: [] }));
  for (let round = 0; round < (OPTIONS.once ? 1 : rounds); round++)
    for (const { measure, all } of taken) all.push(await measure());
  return Object.fromEntries(taken.map(({ name, all }) => [name, all.sort((a, b) => a - b)[all.length >> 1]]));
}
