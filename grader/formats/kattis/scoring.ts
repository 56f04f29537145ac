// Turns Kattis's sums, means and minimums into points that add up, and groups whose cases score only together.
import { casesOf, type Group, type KattisCase } from "./cases.ts";
import { numberOf, type Package, textOf, wordsOf } from "./package.ts";

const SECRET_SCORE = 100;

/** Gives each case its points and its group. */
export function assignPoints(kattis: Package, data: Group): void {
  if (!wordsOf(kattis.meta.type).includes("scoring")) share(casesOf(data), casesOf(data).length, "all");
  else if (kattis.isLegacy || kattis.paths.some((path) => path.endsWith("/testdata.yaml"))) legacyScore(kattis, data);
  else {
    share(casesOf(data), 0);
    for (const group of data.groups) if (group.name === "secret") score(kattis, group, "sum", SECRET_SCORE);
  }
}

function score(kattis: Package, group: Group, usualAggregation: string, usualScore?: number): void {
  const { own = {}, name } = group;
  const cannot = (setting: string): void => kattis.note((say) => say.scoring(name, setting));
  const aggregation = textOf(own.score_aggregation) || usualAggregation;
  const most = textOf(own.max_score) === "unbounded" ? undefined : (numberOf(own, "max_score") ?? usualScore);
  // Only a folder with settings is a group, because any other just tidies cases away.
  const inner = group.groups.filter((one) => one.own);
  if (wordsOf(own.require_pass).length > 0) cannot("require_pass");
  if (aggregation === "sum" && inner.length > 0) {
    for (const one of inner) score(kattis, one, "pass-fail");
    if (inner.flatMap(casesOf).length < casesOf(group).length) cannot("cases outside the groups");
    return;
  }
  if (most === undefined) cannot("max_score: unbounded");
  share(casesOf(group), most ?? casesOf(group).length, aggregation === "sum" ? undefined : name);
}

/** Assigns a legacy group's points, and gives the most that it can score. */
function legacyScore(kattis: Package, group: Group): number {
  const { settings, name, cases } = group;
  const cannot = (setting: string): void => kattis.note((say) => say.scoring(name || "data", setting));
  const flags = wordsOf(settings.grader_flags);
  const mode = flags.findLast((flag) => ["sum", "avg", "min", "max"].includes(flag)) ?? "sum";
  const each = numberOf(settings, "accept_score") ?? 1;
  const ignored = group.groups.filter((one) => one.name === "sample" && flags.includes("ignore_sample"));
  share(ignored.flatMap(casesOf), 0);
  share(cases, each * cases.length);
  const counted = group.groups.filter((one) => !ignored.includes(one));
  const parts = [...cases.map(() => each), ...counted.map((one) => legacyScore(kattis, one))];
  const all = [...cases, ...counted.flatMap(casesOf)];
  const total = parts.reduce((sum, part) => sum + part, 0);
  if (textOf(settings.grading) === "custom") cannot("grading: custom");
  if (Number(textOf(settings.reject_score)) !== 0) cannot("reject_score");
  if (settings.scoring) cannot("scoring");
  if (mode === "min") {
    const least = parts.reduce((a, b) => Math.min(a, b), total);
    share(all, least, name || "all");
    return least;
  }
  if (total > 0 && parts.length > 1 && textOf(settings.on_reject) !== "continue") cannot("on_reject: break");
  if (mode === "sum" || total === 0) return total;
  if (mode === "max") cannot("grader_flags: max");
  for (const one of all) one.points = (one.points ?? 0) / parts.length;
  return total / parts.length;
}

function share(cases: KattisCase[], total: number, group?: string): void {
  for (const one of cases) Object.assign(one, { points: total / cases.length, group });
}
