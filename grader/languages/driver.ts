// What the languages share to run a problem's own main with a student's code. That main is a driver, or a case's code.
import type { Built } from "./build.ts";
import type { SourceFile, Sources } from "./sources.ts";
import type { SyntaxFault } from "./syntax-fault.ts";

/** What the name of a driver starts with among the sources, so that no file of a student's has the same. */
export const DRIVER_PREFIX = "juiz-";

/** What a case's program writes on standard error once its code has reached its end. */
export const END_OF_CASE = "<end of case>";

type Attempt = (together: SourceFile[]) => Promise<Built[] | { syntax: SyntaxFault }>;

const CASE_FILE = /^juiz-case-\d+\.\w+$/;

/** The sources without their driver, and that driver if they have one. */
export function apartFromDriver(sources: Sources): { own: Sources; driver?: SourceFile } {
  const driver = sources.others.find(({ role }) => role === "driver");
  return driver
    ? { own: { ...sources, others: sources.others.filter((file) => file !== driver) }, driver }
    : { own: sources };
}

/** A case's code as a file. Its lines must stay where the case has them. */
export function caseFile(index: number, extension: string, text: string): SourceFile {
  return { name: `juiz-case-${index}${extension}`, text, owner: "problem", role: "case" };
}

export function isCaseFile(name = ""): boolean {
  return CASE_FILE.test(name);
}

/** Whether the file is a driver or a case's code. */
export function isTestFile(name: string): boolean {
  return isCaseFile(name) || name.startsWith(`${DRIVER_PREFIX}driver.`);
}

/** Takes the lines that match out of a case's code, and leaves them empty. Such lines cannot stand inside a main. */
export function hoist(code: string, codeOnly: string, pattern: RegExp): { hoisted: string[]; body: string } {
  const isHoisted = codeOnly.split("\n").map((line) => pattern.test(line));
  const lines = code.split("\n");
  return {
    hoisted: lines.filter((_, index) => isHoisted[index]),
    body: lines.map((line, index) => (isHoisted[index] ? "" : line)).join("\n"),
  };
}

/**
 * Builds cases in one run of a compiler, which takes far less time than a run for each. Those that a failure blames
 * are left out of the next run. If it blames none, each is built alone, so that no case ever fails for another's fault.
 * `isEmpty` says that the first case has no code. A fault that even it meets is then every case's.
 */
export async function buildTogether(cases: SourceFile[], attempt: Attempt, isEmpty = false): Promise<Built[]> {
  if (cases.length === 0) return [];
  const made = await attempt(cases);
  if (Array.isArray(made)) return made;
  const { inOtherFiles = [], ...first } = made.syntax;
  const faults = cases.map(({ name }) => [first, ...inOtherFiles].find(({ file }) => file === name));
  if (cases.length === 1) return [{ syntax: faults[0] ?? first }];
  const unblamed = cases.filter((_, index) => !faults[index]);
  const rest = await (unblamed.length < cases.length
    ? buildTogether(unblamed, attempt, isEmpty && !faults[0])
    : buildApart(cases, attempt, isEmpty));
  return faults.map((syntax) => (syntax ? { syntax } : (rest.shift() as Built)));
}

async function buildApart(cases: SourceFile[], attempt: Attempt, isEmpty: boolean): Promise<Built[]> {
  const builds: Built[] = [];
  for (const one of cases) {
    const [first] = builds;
    builds.push(...(isEmpty && first && "syntax" in first ? [first] : await buildTogether([one], attempt)));
  }
  return builds;
}
