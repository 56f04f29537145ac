// Finds a program of the system's, and works out what it must read in the sandbox.

import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { FIXED_ENV, type Program } from "../../sandbox/sandbox.ts";
import { ToolchainMissing } from "../language.ts";
import { programsNamed } from "../on-path.ts";

export interface SystemProgram {
  /** The path as it was found, since some programs act on the name by which they are called. */
  path: string;
  real: string;
  env: Record<string, string>;
  readable: string[];
  /** For a compiler or a script, which starts other programs. */
  readableAsTool: string[];
}

const LIBRARIES = ["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache"];
const PROGRAMS = ["/usr/bin", "/bin"];
const FOR_TOOLS = [...PROGRAMS, "/usr/libexec", "/usr/include", "/usr/local/include"];

/** Throws `ToolchainMissing` unless the name is on PATH, or is a program's absolute path. */
export function findProgram(name: string, debianPackage = basename(name)): SystemProgram {
  const [path] = programsNamed(name);
  if (!path) throw new ToolchainMissing(name, debianPackage);
  const real = realpathSync(path);
  const bin = dirname(real);
  const prefix = dirname(bin);
  const own = (...names: string[]): string[] => (basename(bin) === "bin" ? names.map((one) => join(prefix, one)) : []);
  const shelves = ["/etc", "/usr/share", ...own("share", "etc")];
  // The folder's name counts too: javac lies in java-17-openjdk/bin, and its settings are in /etc/java-17-openjdk.
  const data = [basename(name), basename(prefix).replace(/-.*/, "")].flatMap((stem) => namedAfter(stem, shelves));
  const readable = present([real, ...LIBRARIES, ...own("lib", "lib64"), ...data]);
  return {
    path,
    real,
    // The program may be a Python, which by default refuses to read or print an integer of over 4,300 digits.
    env: { ...FIXED_ENV, PYTHONINTMAXSTRDIGITS: "0", PATH: [...new Set([bin, ...PROGRAMS])].join(delimiter) },
    readable,
    readableAsTool: present([...readable, ...FOR_TOOLS, ...own("bin", "libexec", "include")]),
  };
}

/** The same program, able to find and start the system's programs, as a problem's tool may. */
export function withSystemPrograms(program: Program): Program {
  return {
    ...program,
    env: { PATH: PROGRAMS.join(delimiter), ...program.env },
    readable: [...new Set([...program.readable, ...present([...LIBRARIES, ...FOR_TOOLS])])],
  };
}

/** What bears the program's name in these folders, such as /etc/fpc.cfg and /usr/share/perl5. */
function namedAfter(program: string, shelves: string[]): string[] {
  const stem = program.replace(/[-.\d]+$/, "") || program;
  const isOwn = (name: string): boolean =>
    stem !== "" && name.startsWith(stem) && /^($|[-.\d])/.test(name.slice(stem.length));
  return shelves.flatMap((shelf) =>
    namesIn(shelf)
      .filter(isOwn)
      .map((name) => join(shelf, name)),
  );
}

function present(paths: string[]): string[] {
  return [...new Set(paths)].filter((path) => existsSync(path));
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
