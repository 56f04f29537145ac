// Calls are compiled with the entry, so it must declare the functions and classes that other files define.
import { type Needs, topLevelSignatures } from "../../problem/signature.ts";
import { type Home, homesOf } from "../homes.ts";
import { type CodeFile, folderOf, relativeTo } from "../linking.ts";
import { allFiles, type Sources } from "../sources.ts";
import { identifier } from "./functions.ts";
import { includesIn } from "./includes.ts";
import { linking } from "./linking.ts";
import { codeOnly, definitionsIn } from "./reading.ts";
import type { Driver } from "./toolchain.ts";

const PREAMBLE = /^[ \t]*(#[ \t]*include[ \t]*<[^>\n]+>|using [\w: ]+;)/gm;

/** The sources with those declarations after the entry's last line, where they move none of the student's. */
export function withDeclarations(driver: Driver, sources: Sources, needs: Needs): Sources {
  const names = topLevelSignatures(needs).map(({ name }) => identifier(name));
  const homes = homesOf(sources, names, linking(driver));
  if (homes.length === 0) return sources;
  const { entry } = sources;
  const files = new Map(allFiles(sources).map((file) => [file.name, file]));
  const headersOf = (file: CodeFile): CodeFile[] =>
    includesIn(file, [...files.keys()]).flatMap(({ path }) => files.get(path) ?? []);
  const included = new Set<CodeFile>();
  const see = (file: CodeFile): void => {
    if (included.has(file)) return;
    included.add(file);
    headersOf(file).forEach(see);
  };
  // A header is included once at most, because students' headers often have no guard.
  const include = (header: CodeFile): string[] => {
    if (included.has(header)) return [];
    see(header);
    return [`#include "${relativeTo(folderOf(entry.name), header.name)}"`];
  };
  const declare = ({ name, file }: Home): string[] => {
    if (included.has(file) || !driver.unit.test(file.name)) return include(file);
    const preamble = codeOnly(file.text).match(PREAMBLE) ?? [];
    const inOrder = (start: string): string[] => preamble.filter((line) => line.trim().startsWith(start));
    const prototypes = definitionsIn(file.text).flatMap((one) =>
      one.name === name ? withoutDefaults(one.header) : [],
    );
    return [...inOrder("#"), ...headersOf(file).flatMap(include), ...inOrder("using"), ...prototypes];
  };
  see(entry);
  return { ...sources, entry: { ...entry, text: [entry.text, "", ...homes.flatMap(declare), ""].join("\n") } };
}

function withoutDefaults(header: string): string {
  return `${header.replace(/=[^,)]*/g, "")};`;
}
