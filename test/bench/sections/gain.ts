// What a whole `juiz grade` costs beside the earlier commit's, in a way that a machine of drifting speed cannot blur.
import type { Figure } from "../figure.ts";
import { OPTIONS, sideBySide } from "../measure.ts";
import { earlierJuiz } from "../versions.ts";
import { folderWith, JUIZ, requireAccepted, stonesClass, stonesProblems } from "../work.ts";
import { tinyCases } from "./tiny.ts";

export async function gain(): Promise<Figure[]> {
  if (!OPTIONS.against) return [];
  const [python, problems] = [stonesClass(40), stonesProblems()];
  return [
    await againstEarlier("40 in Python, stress off", python, problems, ["--no-stress"]),
    await againstEarlier("40 in Python, stress on", python, problems, []),
    await againstEarlier("40 in Python, 21 tiny cases", python, stonesProblems(tinyCases(21)), ["--no-stress"]),
    await againstEarlier("40 in TypeScript, stress off", stonesClass(40, "ts"), problems, ["--no-stress"]),
  ];
}

async function againstEarlier(name: string, submissions: string, problems: string, flags: string[]): Promise<Figure> {
  const outs = [folderWith(), folderWith()];
  const commands = [JUIZ, earlierJuiz(OPTIONS.against)].map((juiz, index) => [
    ...juiz,
    ...["grade", submissions, "--problems", problems, "--out", outs[index], ...flags],
  ]);
  const [now, earlier] = await sideBySide(commands);
  outs.forEach(requireAccepted);
  return { name, value: now / earlier, unit: "× its CPU time", from: { ms: now, "earlier ms": earlier } };
}
