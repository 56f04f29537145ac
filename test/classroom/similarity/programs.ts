import { findSimilar } from "../../../grader/classroom/similarity/similarity.ts";
import { NO_NEEDS } from "../../../grader/problem/signature.ts";

/** A seeded Python function of so many lines. The same seed with another `name` is a renamed copy. */
export function program(seed, lines = 12, name = "v") {
  let state = Math.imul(seed + 1, 2_654_435_761) >>> 0;
  const pick = (options) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return options[(state >>> 16) % options.length];
  };
  const atom = () => pick([name, "1", `${name}[0]`, `len(${name})`, `-${name}`, `${name}.size`]);
  const value = () => `${atom()} ${pick(["+", "-", "*", "//", "%", "<", "==", "and"])} ${atom()}`;
  const line = () => `    ${pick([`${name} = `, `${name} += `, `if ${atom()}: ${name} = `])}${value()}\n`;
  return `def solve(${name}):\n${Array.from({ length: lines }, line).join("")}`;
}

export const problemIn = (folder) => ({
  id: "p",
  folder,
  title: {},
  tasks: [],
  needs: NO_NEEDS,
  preludes: {},
  drivers: {},
});

/** Student `s0` hands in the first source, and so on. An Error stands for a file that cannot be read. */
export function similarAmong(sandbox, sources, folder, language = "python") {
  const results = sources.map((_, index) => ({ student: `s${index}`, problem: "p", language }));
  const sourceOf = async ({ student }) => {
    const source = sources[Number(student.slice(1))];
    if (source instanceof Error) throw source;
    return source;
  };
  return findSimilar(results, sourceOf, [problemIn(folder)], sandbox);
}
