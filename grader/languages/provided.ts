// Joins the files of a problem's provided/, and its driver, to a program's sources.
import { posix } from "node:path";
import type { Driver, Problem, ProvidedFile } from "../problem/problem.ts";
import { PROVIDED_FOLDER } from "../problem/read-provided.ts";
import { decodeText } from "../support/encoding.ts";
import { apartFromDriver, DRIVER_PREFIX } from "./driver.ts";
import type { Language } from "./language.ts";
import { languageOfFile, languagesOf } from "./languages.ts";
import type { SourceFile, Sources } from "./sources.ts";

type Giving = Pick<Problem, "provided" | "drivers" | "languageSettings">;

/** What a program in one language is given. */
export interface Provided {
  code: SourceFile[];
  /** The files that are code in no language. */
  data: ProvidedFile[];
}

/** The provided files for one language. Code in any other language is left out. */
export function providedFor(problem: Giving, language: Language): Provided {
  const isCodeIn = (one: Language, { name }: ProvidedFile): boolean =>
    languageOfFile(name, problem)?.id === one.id || (one.headerExtensions?.includes(posix.extname(name)) ?? false);
  return {
    code: problem.provided.filter((file) => isCodeIn(language, file)).map(asSource),
    data: problem.provided.filter((file) => !languagesOf(problem).some((one) => isCodeIn(one, file))),
  };
}

function asSource({ name, bytes }: ProvidedFile): SourceFile {
  return { name, text: decodeText(bytes), owner: "problem", role: "provided", path: `${PROVIDED_FOLDER}/${name}` };
}

/** Whether a file with this path would be replaced by one of the problem's. Capitals make no difference. */
export function isProvided({ provided }: Pick<Problem, "provided">, path: string): boolean {
  const wanted = path.normalize().toLowerCase();
  return provided.some(({ name }) => name.toLowerCase() === wanted);
}

/** The problem's driver for this language, as one of a program's sources. */
export function driverFor({ drivers }: Giving, { id }: Language): SourceFile | undefined {
  if (!Object.hasOwn(drivers, id)) return undefined;
  const { name, text } = drivers[id] as Driver;
  return { name: DRIVER_PREFIX + name, text, owner: "problem", role: "driver", path: name };
}

/**
 * The sources with the driver and the provided files, which replace any of the same name. Joining them twice changes
 * nothing.
 */
export function withProvided(problem: Giving, language: Language, sources: Sources): Sources {
  const joined = withProvidedFiles(problem, language, apartFromDriver(sources).own);
  const driver = driverFor(problem, language);
  return driver ? { ...joined, others: [...joined.others, driver] } : joined;
}

function withProvidedFiles(problem: Giving, language: Language, sources: Sources): Sources {
  const { code, data } = providedFor(problem, language);
  if (code.length + data.length === 0) return sources;
  const folder = posix.dirname(sources.entry.name);
  const isKept = (name: string): boolean =>
    !isProvided(problem, name) &&
    !(name.startsWith(`${folder}/`) && isProvided(problem, name.slice(folder.length + 1)));
  const ownData = Object.entries(sources.data ?? {}).filter(([name]) => isKept(name));
  return {
    ...sources,
    entry: outOfTheWay(sources.entry, problem),
    others: [...sources.others.filter(({ name }) => isKept(name)), ...code],
    data: Object.fromEntries([...ownData, ...data.map(({ name, bytes }) => [name, bytes])]),
  };
}

/** An entry with a provided file's name is renamed and not replaced, because it may hold all of the student's work. */
function outOfTheWay(entry: SourceFile, problem: Giving): SourceFile {
  if (!isProvided(problem, entry.name)) return entry;
  const { dir, base } = posix.parse(entry.name);
  return outOfTheWay({ ...entry, name: posix.join(dir, `my_${base}`) }, problem);
}
