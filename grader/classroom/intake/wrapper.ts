// A class's only folder is either a wrapper round the class or its one student.
import { languageOfFile } from "../../languages/languages.ts";
import type { Problem } from "../../problem/problem.ts";
import { canvasLabel, moodleLabel } from "./exports.ts";
import { type Item, isNotebook, isZip, nameOf } from "./item.ts";
import { fold } from "./names.ts";
import { namedProblem } from "./recognise.ts";

const CLASS_NAME = /^(submissions|submissoes|entregas|trabalhos|students|alunos|class|turma)/;
const PART_OF_A_PROJECT =
  /^(src|source|lib|code|codigo|tests?|testes?|docs?|dist|build|old|new|backup|final|(ex|exercise|exercicio|problema?|parte?|lab|v)\d{1,2})$/;

/** How many folders lie above the students. `archive` is the name of the class's zip, without its extension. */
export function wrapperDepth(items: Item[], problems: Problem[], archive?: string, depth = 0): number {
  const below = items.filter(({ path, kind }) => path.length > depth && kind !== "repository");
  const work = below.filter((item) => item.path.length > depth + 1 || item.kind === "folder" || isWork(item, problems));
  const tops = new Set(work.map(({ path }) => path[depth] as string));
  const [only] = tops;
  if (only === undefined || tops.size > 1 || moodleLabel(only)) return depth;
  const inside = items.filter(({ path }) => path.length > depth + 1 && path[depth] === only);
  const namedAsClass = CLASS_NAME.test(fold(only)) || only === archive;
  if (!holdsAClass(inside, depth + 1, problems, namedAsClass)) return depth;
  return wrapperDepth(inside, problems, archive, depth + 1);
}

function isWork(item: Item, problems: Problem[]): boolean {
  const name = nameOf(item);
  return (
    !item.refusal &&
    Boolean(isZip(item) || isNotebook(name) || languageOfFile(name, problems) || moodleLabel(name) || canvasLabel(name))
  );
}

function holdsAClass(items: Item[], depth: number, problems: Problem[], namedAsClass: boolean): boolean {
  const direct = items.filter(({ path }) => path.length === depth + 1);
  const files = direct.filter(({ kind }) => kind === "file").map(nameOf);
  if (items.some(({ path }) => moodleLabel(path[depth] ?? "")) || files.some(canvasLabel)) return true;
  const children = new Map<string, Item[]>();
  for (const item of items) {
    const child = item.path[depth] as string;
    if (item.path.length === depth + 1 && item.kind !== "folder" && !isZip(item)) continue;
    if (PART_OF_A_PROJECT.test(fold(child)) || namedProblem(child, problems)) continue;
    children.set(child, children.get(child) ?? []);
    children.get(child)?.push(item);
  }
  const sources = files.filter((name) => languageOfFile(name, problems) || isNotebook(name));
  const answering = [...children.values()].filter((held) => held.some((item) => namedProblem(nameOf(item), problems)));
  if (answering.length >= 3) return true;
  if (sources.some((name) => namedProblem(name, problems))) return false;
  if (namedAsClass) return children.size > 0 || sources.length > 1;
  if (answering.length >= 2) return true;
  if (direct.some(({ kind }) => kind === "repository") || sources.length > 0) return false;
  // One more folder may be one more wrapper.
  return children.size >= 2 || wrapperDepth(items, problems, undefined, depth) > depth;
}
