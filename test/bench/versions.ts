// This Juiz, and the earlier one that `--against` names, measured side by side.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Figure } from "./figure.ts";
import { inTurns, OPTIONS } from "./measure.ts";
import { folderWith, JUIZ } from "./work.ts";

let earlier: string[] | undefined;

/** Installs and builds the earlier commit in a temporary folder, the first time that it is needed. */
export function earlierJuiz(commit: string): string[] {
  if (earlier) return earlier;
  const folder = folderWith();
  const archive = execFileSync("git", ["archive", "--end-of-options", commit], { maxBuffer: 2 ** 30 });
  execFileSync("tar", ["-x", "-C", folder], { input: archive });
  execFileSync("npm", ["ci"], { cwd: folder, stdio: "ignore" });
  earlier = [process.execPath, join(folder, "dist/juiz.js")];
  return earlier;
}

type Measurements = Record<string, () => number | Promise<number>>;

/**
 * Takes the baselines, and the measurements of each version, all in turns. `figures` works the figures out from one
 * version's medians and the baselines'.
 */
export async function compared(
  rounds: number,
  baselines: Measurements,
  ofVersion: (juiz: string[]) => Measurements,
  figures: (ms: Record<string, number>) => Figure[],
): Promise<Figure[]> {
  const before = Object.entries(OPTIONS.against ? ofVersion(earlierJuiz(OPTIONS.against)) : {});
  const renamed = Object.fromEntries(before.map(([name, measure]) => [`earlier ${name}`, measure]));
  const ms = await inTurns(rounds, { ...baselines, ...ofVersion(JUIZ), ...renamed });
  const then = figures({ ...ms, ...Object.fromEntries(before.map(([name]) => [name, ms[`earlier ${name}`]])) });
  return figures(ms).map((figure, index) =>
    then[index].value === figure.value ? figure : { ...figure, earlier: then[index].value },
  );
}
