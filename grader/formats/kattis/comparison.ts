import type { Content } from "../imported.ts";
import type { KattisCase } from "./cases.ts";
import { isInteractive } from "./interactions.ts";
import { numberOf, type Package, unusable, wordsOf } from "./package.ts";

/** The `program` of problem.yaml. */
type Program = Record<string, unknown>;

const NO_PRESENTATION_ERROR = { presentation: { covers: [] } };

/** Gives the `program` of problem.yaml, and the validator's files. */
export async function readComparison(
  kattis: Package,
  cases: KattisCase[],
): Promise<{ program: Program; files: Record<string, Content> }> {
  const args = commonFlags(kattis, cases);
  const found = validatorFiles(kattis);
  if (!found) return { program: defaultComparison(args), files: {} };
  // The key of problem.yaml names the folder too.
  const role = isInteractive(kattis) ? "interactor" : "validator";
  const files: Record<string, Content> = {};
  for (const name of found.names) {
    if (/(^|\/)(build|run)$/.test(name) && found.names.length > 1) kattis.note((say) => say.validatorScripts);
    else files[`${role}/${name}`] = await kattis.program(`${found.folder}/${name}`);
  }
  const isScoring = !kattis.isLegacy && wordsOf(kattis.meta.type).includes("scoring");
  if (isScoring || wordsOf(kattis.meta.validation).includes("score")) kattis.note((say) => say.validatorScore);
  return { program: { [role]: { source: role, args: args.length > 0 ? args : undefined } }, files };
}

/** Gives the flags that most cases have and notes the others, because Juiz has one comparison for a problem. */
function commonFlags(kattis: Package, cases: KattisCase[]): string[] {
  const counts = new Map<string, number>();
  const keyOf = ({ flags }: KattisCase): string => flags.join(" ");
  for (const one of cases) counts.set(keyOf(one), (counts.get(keyOf(one)) ?? 0) + (one.example ? 0.001 : 1));
  const [common = ""] = [...counts].sort(([, a], [, b]) => b - a)[0] ?? [];
  const others = cases.filter((one) => keyOf(one) !== common).map(({ name }) => name);
  kattis.noteAll(others, (say, list) => say.mixedFlags(common, list));
  return cases.find((one) => keyOf(one) === common)?.flags ?? [];
}

function validatorFiles(kattis: Package): { folder: string; names: string[] } | undefined {
  const isCustom = wordsOf(kattis.meta.validation)[0] === "custom" || isInteractive(kattis);
  if (kattis.isLegacy && !isCustom) return undefined;
  const single = kattis.under("output_validator");
  if (single.length > 0) return { folder: "output_validator", names: single };
  const tops = [...new Set(kattis.under("output_validators").map((path) => path.replace(/\/.*/, "")))];
  if (tops.length === 0 && !isCustom) return undefined;
  if (tops.length !== 1) throw unusable((say) => say.validators(tops.length));
  const folder = `output_validators/${tops[0]}`;
  return kattis.has(folder) ? { folder: "output_validators", names: tops } : { folder, names: kattis.under(folder) };
}

function defaultComparison(flags: string[]): Program {
  const tolerance: Record<string, number> = {};
  for (let at = 0; at < flags.length; at++) {
    const flag = flags[at] as string;
    if (flag === "case_sensitive" || flag === "space_change_sensitive") continue;
    const kind = /^float_(?:(absolute|relative)_)?tolerance$/.exec(flag);
    if (!kind) throw unusable((say) => say.badFlag(flag));
    const margin = numberOf({ [flag]: flags[++at] || "?" }, flag) ?? 0;
    for (const key of kind[1] ? [kind[1]] : ["absolute", "relative"]) tolerance[key] = margin;
  }
  return {
    compare: flags.includes("space_change_sensitive") ? "exact" : "tokens",
    ignore: flags.includes("case_sensitive") ? undefined : ["case"],
    tolerance: Object.keys(tolerance).length > 0 ? tolerance : undefined,
    ...NO_PRESENTATION_ERROR,
  };
}
