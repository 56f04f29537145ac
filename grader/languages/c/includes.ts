import { posix } from "node:path";
import { type CodeFile, folderOf, followPath, type Import, relativeTo } from "../linking.ts";
import { codeOnly } from "./reading.ts";

/** An `#include`, and the file that it means. */
export interface Include extends Import {
  /** The path as it is written. */
  spelling: string;
}

const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*(?:"([^"\n]{1,300})"|<([^>\n]{1,300})>)/gm;
const SYSTEM_HEADER =
  /^(assert|complex|ctype|errno|fcntl|float|getopt|inttypes|limits|locale|malloc|math|memory|pthread|regex|search|signal|std\w+|strings?|time|unistd|wchar)\.h$|^(sys|bits)\//i;

/**
 * The includes of a file that mean one of these paths, of which an earlier one is preferred. A header is found in any
 * folder and in any capitals, because at home a Makefile or an IDE named its folder, and Windows ignored its case.
 */
export function includesIn({ name, text }: CodeFile, paths: string[]): Include[] {
  const code = codeOnly(text);
  const written = [...text.matchAll(INCLUDE)].filter(({ 0: line, index }) => code[index + line.indexOf("#")] === "#");
  const spellings = new Map(written.map(([, quoted, angled = ""]) => [quoted ?? angled, quoted !== undefined]));
  return [...spellings].flatMap(([spelling, isQuoted]) => {
    const beside = followPath(folderOf(name), spelling.replaceAll("\\", "/"));
    if (isQuoted && paths.includes(beside.path)) return { ...beside, spelling };
    if (SYSTEM_HEADER.test(spelling)) return [];
    const ending = posix.normalize(`/${spelling.replaceAll("\\", "/")}`).toLowerCase();
    const endsIn = (end: string): string | undefined => paths.find((path) => `/${path.toLowerCase()}`.endsWith(end));
    const path = endsIn(ending) ?? (isQuoted ? endsIn(`/${posix.basename(ending)}`) : undefined);
    return path ? { path, from: beside.from, spelling } : [];
  });
}

/**
 * By its path, a header of one line for each include that the compiler would not find by itself. It includes the file
 * that is meant.
 */
export function forwardingHeaders(files: CodeFile[]): Record<string, string> {
  const paths = files.map(({ name }) => name);
  const headers = files.flatMap((file) =>
    includesIn(file, paths).flatMap(({ path, spelling }) => {
      // The compiler looks beside the file and then in the top folder, or only there for a name in angle brackets.
      const isQuoted = file.text.includes(`"${spelling}"`);
      const place = posix.join(isQuoted ? folderOf(file.name) : "", spelling);
      const isFound = paths.includes(place) || path === posix.normalize(spelling);
      if (isFound || /^\.\.?(\/|$)|\/$/.test(place) || posix.isAbsolute(spelling)) return [];
      return [[place, `#include "${relativeTo(folderOf(place), path)}"\n`]];
    }),
  );
  return Object.fromEntries(headers);
}

/** The paths of these headers, less any that another of them includes, because it may have no guard. */
export function outermostHeaders(headers: CodeFile[]): string[] {
  const paths = headers.map(({ name }) => name);
  const included = headers.flatMap((file) => includesIn(file, paths).map(({ path }) => path));
  return paths.filter((path) => !included.includes(path));
}

/** Matches the name of a header that may define types. */
export const HEADER = /\.(h|hpp|hh|hxx)$/;

/** A preamble with an `#include` for each of these that it lacks, after its own. */
export function withIncludes(preamble: string[], names: string[]): string[] {
  const added = [...new Set(names)].map((name) => `#include ${name}`).filter((line) => !preamble.includes(line));
  return preamble.toSpliced(preamble.findLastIndex((line) => line.startsWith("#")) + 1, 0, ...added);
}
