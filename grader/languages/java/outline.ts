// What must be known of a file before javac reads it, since javac insists that it be named after its public class.
import { posix } from "node:path";
import type { SourceFile, Sources } from "../sources.ts";
import { reading } from "./reading.ts";

const TOKEN = /[\p{ID_Continue}\p{Sc}]+|[{}();.]/gu;
const KINDS = ["class", "interface", "enum", "record"];
// A longer name is passed over, because a file's name has room for little more.
const LONGEST_NAME = 80;

export interface Outline {
  fileName: string;
  /** The top-level classes, with their package: the public one, then `Main`, then the others as they are written. */
  classes: string[];
}

export interface JavaFile extends Outline {
  source: SourceFile;
  /** Where javac finds it. */
  path: string;
}

/** The files to compile, the entry first. Each other one gets a folder, so that two may have the same name. */
export function javaFiles(sources: Sources): JavaFile[] {
  const isCompiled = ({ name }: SourceFile): boolean =>
    /^(?!(module|package)-info\.).*\.java$/i.test(posix.basename(name));
  return [sources.entry, ...sources.others.filter(isCompiled)].map((source, index) => {
    const outlined = outline(source.text);
    return { ...outlined, source, path: index === 0 ? outlined.fileName : `${index}/${outlined.fileName}` };
  });
}

export function outline(source: string): Outline {
  const tokens: string[] = reading.codeOnly(source).match(TOKEN) ?? [];
  const classes: string[] = [];
  let publicClass: string | undefined;
  let isPublic = false;
  let depth = 0;
  for (const [index, token] of tokens.entries()) {
    if (token === "{" || token === "(") depth++;
    else if (token === "}" || token === ")") depth--;
    if (depth > 0) continue;
    if (token === "public") isPublic = true;
    else if (token === "}" || token === ";") isPublic = false;
    const name = tokens[index + 1] ?? "";
    if (!KINDS.includes(token) || /^[{}();.]?$/.test(name) || name.length > LONGEST_NAME) continue;
    classes.push(name);
    if (isPublic) publicClass ??= name;
  }
  const first = [publicClass, "Main"].filter((name): name is string => classes.includes(name ?? ""));
  const prefix = tokens[0] === "package" ? `${tokens.slice(1, tokens.indexOf(";")).join("")}.` : "";
  const ordered = [...new Set([...first, ...classes])];
  return { fileName: `${publicClass ?? "Main"}.java`, classes: ordered.map((name) => prefix + name) };
}

/** The file that declares a class or the class around it. */
export function fileOfClass(binaryName: string, files: JavaFile[]): JavaFile | undefined {
  return files.find(({ classes }) => classes.some((name) => `${binaryName}$`.startsWith(`${name}$`)));
}

/** The binary names of the compiled classes, in the order in which to look for a method: file by file, nested ones last. */
export function classNames(paths: string[], files: Outline[]): string[] {
  const ranks = new Map(files.flatMap(({ classes }) => classes).map((name, index) => [name, index]));
  const rank = (name: string): number => ranks.get(name) ?? ranks.size;
  return paths
    .flatMap((path) => /^classes\/(.+)\.class$/.exec(path)?.[1]?.replaceAll("/", ".") ?? [])
    .sort()
    .sort((one, other) => rank(one) - rank(other));
}
