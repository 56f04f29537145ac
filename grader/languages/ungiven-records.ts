import { recordClasses } from "../problem/calls.ts";
import type { Problem } from "../problem/problem.ts";
import { allSignatures, topLevelSignatures } from "../problem/signature.ts";
import type { Language } from "./language.ts";
import { definesClass } from "./node-stubs.ts";
import { providedFor } from "./provided.ts";

/** The classes of records, with their fields, that a language needs, and that the problem neither gives nor asks for. */
export function ungivenRecords(problem: Problem, language: Language): [string, string[]][] {
  if (!language.withRecordClasses) return [];
  const { needs, preludes } = problem;
  const known = [
    ...(language.preludeExtensions ?? []).flatMap((extension) => preludes[extension]?.split(/[^\p{L}\d_]+/u) ?? []),
    ...topLevelSignatures(needs).map(({ name }) => name),
  ];
  const { code } = providedFor(problem, language);
  return Object.entries(recordClasses(allSignatures(needs)) ?? {}).filter(
    ([name]) => !known.includes(name) && !code.some(({ text }) => definesClass(text, name)),
  );
}
