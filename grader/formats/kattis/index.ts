import { posix } from "node:path";
import { languageById } from "../../languages/languages.ts";
import type { Format } from "../format.ts";
import type { ImportedProblem } from "../imported.ts";
import { withUnixLineEnds } from "../line-ends.ts";
import { joinPath, type Source } from "../source.ts";
import { casesOf, readData } from "./cases.ts";
import { readComparison } from "./comparison.ts";
import { DOMJUDGE_FILE, readDomjudgeSettings } from "./domjudge.ts";
import { isInteractive, withLoneSamples } from "./interactions.ts";
import { numberOf, Package, settingsOf, textOf, unusable, wordsOf } from "./package.ts";
import { assignPoints } from "./scoring.ts";
import { readStatement } from "./statement.ts";
import { STATEMENT_FILE } from "./statement-files.ts";
import { readSubmissions } from "./submissions.ts";

const VERSIONS = /^(|legacy(-icpc)?|(2023-07|2025-09)(-draft)?)$/;
const UNJUDGEABLE = ["multi-pass", "submit-answer"];
const CARRIED = /^(problem\.yaml|\.timelimit|domjudge-problem\.ini|data|(problem_)?statement|submissions|include)$/;
/** Each row has a limit's key in Juiz, its key in a package, the unit, Kattis's usual value and Juiz's most. */
const SIZES = [
  ["memory", "memory", "MB", 2048, 16_384],
  ["output", "output", "MB", 8, 64],
  ["source", "code", "KB", 128, 4096],
] as const;
const MOST_SECONDS = 600;

/** Kattis and ICPC problem packages, in the legacy format and in 2025-09. */
export const kattisFormat: Format = {
  id: "kattis",
  async find(source) {
    const marked = source.paths.map((path) =>
      /^(?:(.*?)\/)??(?:data\/(?:sample|secret)|problem_statement)\//.exec(path),
    );
    const folders = new Set(marked.flatMap((found) => (found ? [found[1] ?? ""] : [])));
    const isPackage = (folder: string): boolean =>
      ["problem.yaml", DOMJUDGE_FILE].some((file) => source.has(joinPath(folder, file))) ||
      source.under(joinPath(folder, "data/secret")).length > 0;
    return { problems: [...folders].filter(isPackage).map((from) => ({ from, read: () => read(source, from) })) };
  },
};

async function read(source: Source, folder: string): Promise<ImportedProblem> {
  const kattis = new Package(source, folder);
  kattis.meta = await kattis.settings("problem.yaml");
  kattis.domjudge = await readDomjudgeSettings(kattis);
  const { type, validation, problem_format_version: version } = kattis.meta;
  const unjudgeable = [type, validation].flatMap(wordsOf).find((word) => UNJUDGEABLE.includes(word));
  if (unjudgeable) throw unusable((say) => say.type(unjudgeable));
  if (!VERSIONS.test(textOf(version))) kattis.note((say) => say.version(textOf(version)));
  const id = posix.basename(folder) || source.name;
  const data = await readData(kattis);
  assignPoints(kattis, data);
  const cases = casesOf(data);
  const { program, files: validator } = await readComparison(kattis, cases);
  const { title, statement: own, files: images } = await readStatement(kattis, id);
  const statement = isInteractive(kattis) ? await withLoneSamples(kattis, own) : own;
  const settings = { program, limits: await readLimits(kattis), languages: readLanguages(kattis) };
  const files = { ...validator, ...images, ...(await readSubmissions(kattis)) };
  noteTheRest(kattis, Object.keys(validator).length > 0);
  const problem = { id, title, statement, settings, cases, files, notes: kattis.notes };
  return program.compare === "exact" ? withUnixLineEnds(problem) : problem;
}

async function readLimits(kattis: Package): Promise<object> {
  const limits = settingsOf(kattis.meta.limits);
  const atMost = (key: string, amount: number, most: number, unit: string): string => {
    if (amount > most) kattis.note((say) => say.lowered(key, most + unit));
    return Math.min(amount, most) + unit;
  };
  const seconds = numberOf(limits, "time_limit") ?? (await timeBeside(kattis));
  if (seconds === undefined) kattis.note((say) => say.noTime);
  const sizes = SIZES.map(([key, own, unit, usual, most]) => [
    key,
    atMost(key, numberOf(limits, own) ?? usual, most, unit),
  ]);
  return { time: atMost("time", seconds ?? 2, MOST_SECONDS, "s"), ...Object.fromEntries(sizes), timeouts: "off" };
}

/** Reads the time limit from the files where tools keep it, because the legacy format has no key for it. */
async function timeBeside(kattis: Package): Promise<number | undefined> {
  if (kattis.has(".timelimit")) return numberOf({ ".timelimit": await kattis.text(".timelimit") }, ".timelimit");
  return numberOf(kattis.domjudge, "timelimit");
}

function readLanguages(kattis: Package): string[] | undefined {
  const codes = wordsOf(kattis.meta.languages).filter((code) => code !== "all");
  const idOf = (code: string): string => code.replace(/^python3.*/, "python").replace(/^(c|cpp)gmp$/, "$1");
  const unknown = codes.filter((code) => !languageById(idOf(code)));
  kattis.noteAll(unknown, (say, list) => say.languages(list));
  const known = codes.filter((code) => !unknown.includes(code)).map(idOf);
  return codes.length === 0 ? undefined : [...new Set(known.length > 0 ? known : codes)];
}

function noteTheRest(kattis: Package, hasValidator: boolean): void {
  const { paths, meta } = kattis;
  if (kattis.under("include").length > 0) kattis.note((say) => say.included);
  if (paths.some((path) => /^data\/.*\.files\//.test(path))) kattis.note((say) => say.caseFiles);
  if (textOf(meta.allow_file_writing) === "true") kattis.note((say) => say.fileWriting);
  const tops = paths.map((path) => path.replace(/\/.*/, "/"));
  const isCarried = (top: string): boolean =>
    CARRIED.test(top.replace(/\/$/, "")) ||
    STATEMENT_FILE.test(top) ||
    (hasValidator && top.startsWith("output_validator"));
  const ofData = kattis.under("data").flatMap((path) => {
    if (/\.(in|ans|yaml|hint)$/.test(path) && /^(sample\/|secret\/|[^/]*$)/.test(path)) return [];
    if (isInteractive(kattis) && /^sample\/.*\.interaction$/.test(path)) return [];
    return /^(sample|secret)\//.test(path) ? `data/**/*${posix.extname(path)}` : `data/${path.replace(/\/.*/, "/")}`;
  });
  const ofSubmissions = paths.filter((path) => /^submissions\/[^/]*$/.test(path));
  const rest = new Set([...tops.filter((top) => !isCarried(top)), ...ofData, ...ofSubmissions]);
  kattis.noteAll([...rest], (say, list) => say.leftOut(list));
}
