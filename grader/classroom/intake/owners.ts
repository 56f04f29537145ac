import { languageOfFile } from "../../languages/languages.ts";
import type { Problem } from "../../problem/problem.ts";
import { exportLabels, type Label } from "./exports.ts";
import type { Student } from "./intake.ts";
import { type Item, isNotebook, nameOf } from "./item.ts";

/** A student and all that is theirs. */
export interface Owner {
  student: Student;
  holdings: { item: Item; label: Label }[];
  /** All that speaks for them is source files at the top, which may be anybody's. */
  loose: boolean;
}

const ARCHIVE = /(\.tar)?\.(zip|rar|7z|tar|tgz|gz)$/i;

/** Shares out the items by the name at `depth` in their paths. Strays are nobody's. */
export function findOwners(items: Item[], depth: number, problems: Problem[]): { owners: Owner[]; strays: Item[] } {
  const isTopFile = ({ path, kind }: Item) => kind === "file" && path.length === depth + 1;
  const tops = new Set(items.flatMap(({ path }) => path[depth] ?? []));
  const labels = exportLabels([...tops], new Set(items.filter(isTopFile).map(nameOf)));
  const owners = new Map<string, Owner>();
  const strays: Item[] = [];
  for (const item of items) {
    const top = item.path[depth];
    if (top === ".git") continue;
    const exported = top === undefined || top.includes("/") ? undefined : labels.get(top);
    const label = exported ?? plainLabel(top, item, isTopFile(item), problems);
    if (!label) {
      if (item.kind === "file") strays.push(item);
      continue;
    }
    const owner = owners.get(label.key) ?? { student: label.student, holdings: [], loose: true };
    owners.set(label.key, owner);
    owner.holdings.push({ item, label });
    owner.loose &&= !exported && isTopFile(item) && !item.failure && !ARCHIVE.test(nameOf(item));
  }
  return { owners: [...owners.values()], strays };
}

function plainLabel(top: string | undefined, item: Item, isFile: boolean, problems: Problem[]): Label | undefined {
  if (top === undefined || (isFile && item.refusal)) return undefined;
  let id = top;
  if (isFile && ARCHIVE.test(top)) id = top.replace(ARCHIVE, "");
  else if (isFile && (languageOfFile(top, problems) || isNotebook(top))) id = top.replace(/\.[^.]*$/, "");
  else if (isFile && !item.failure) return undefined;
  return { key: `plain/${id}`, student: { id } };
}
