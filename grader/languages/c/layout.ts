import { posix } from "node:path";
import type { Files } from "../../sandbox/sandbox.ts";
import { allFiles, isSingleFile, type Sources } from "../sources.ts";
import { forwardingHeaders, includesIn } from "./includes.ts";
import type { Driver } from "./toolchain.ts";

/** A program's sources as the compiler finds them in its folder. */
export interface Layout {
  sources: Sources;
  /** The path of the entry. */
  entry: string;
  /** The paths of the other files that are compiled. Headers are not among them, nor is a file that another includes. */
  otherUnits: string[];
  /** The code, by its path. */
  texts: Record<string, string>;
  data: Files;
  /** The name of the compiled program, which no other file has. */
  executable: string;
}

/** A single file is compiled under one fixed name, so that what the compiler says does not depend on the student's. */
export function layoutOf(driver: Driver, sources: Sources): Layout {
  const { others, data = {} } = sources;
  const entry = isSingleFile(sources) ? driver.file : sources.entry.name;
  const files = [{ ...sources.entry, name: entry }, ...others];
  const texts = {
    ...(others.length > 0 && forwardingHeaders(files)),
    ...Object.fromEntries(files.map(({ name, text }) => [name, endLine(text)])),
  };
  const included = includedPaths(sources);
  const otherUnits = others.map(({ name }) => name).filter((name) => driver.unit.test(name) && !included.has(name));
  const taken = new Set([...Object.keys(texts), ...Object.keys(data)].map((path) => path.split("/")[0]));
  let executable = "program";
  while (taken.has(executable)) executable += "_";
  return { sources, entry, otherUnits, texts, data, executable };
}

/**
 * The name among the sources for a path that the compiler, the linker or addr2line printed. The last two give absolute
 * paths, in a folder that is gone by now. `toolchain` has the folders of the system's own headers.
 */
export function sourceAt(layout: Layout, printed: string, toolchain: string[]): string | undefined {
  const path = posix.normalize(printed);
  if (toolchain.some((folder) => path.startsWith(`${folder}/`))) return undefined;
  const [found] = [...Object.keys(layout.texts), ...Object.keys(layout.data)]
    .filter((name) => path === name || (posix.isAbsolute(path) && path.endsWith(`/${name}`)))
    .sort((one, other) => other.length - one.length);
  return found === layout.entry ? layout.sources.entry.name : found;
}

function includedPaths(sources: Sources): Set<string> {
  const files = sources.others.length > 0 ? allFiles(sources) : [];
  const paths = files.map(({ name }) => name);
  return new Set(files.flatMap((file) => includesIn(file, paths).map(({ path }) => path)));
}

function endLine(text: string): string {
  return text.endsWith("\n") ? text : `${text}\n`;
}
