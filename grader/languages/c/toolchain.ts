import { existsSync, realpathSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { PromiseCache } from "../../support/promise-cache.ts";
import { type Toolchain, ToolchainMissing } from "../language.ts";
import { programsNamed } from "../on-path.ts";
import { loaderAndLibc } from "../system-libraries.ts";
import { BASELINE_VERSION, type GccRelease } from "./like-gcc-12.ts";

/** What tells C from C++ when a file is compiled. */
export interface Driver {
  /** The program, and the Debian package that has it. */
  name: "gcc" | "g++";
  /** Names another program. */
  variable: string;
  /** As `-x` takes it. */
  language: "c" | "c++";
  /** What the compiler's messages call a program's file, when it has only one. */
  file: string;
  /** Matches the name of a file that is compiled, rather than only included. */
  unit: RegExp;
  /** A program that prints 42, in every standard. */
  sample: string;
  usualFlags: string[];
  /** For a file that the usual ones refuse. */
  olderFlags?: string[];
}

export const GCC: Driver = {
  name: "gcc",
  variable: "JUIZ_CC",
  language: "c",
  file: "solution.c",
  unit: /\.c$/,
  sample: '#include <stdio.h>\nint main(void) {\n  puts("42");\n  return 0;\n}\n',
  usualFlags: ["-O2", "-std=gnu17"],
};

export const GXX: Driver = {
  name: "g++",
  variable: "JUIZ_CXX",
  language: "c++",
  file: "solution.cpp",
  unit: /\.(c|cpp|cc|cxx|c\+\+)$/i,
  sample: '#include <cstdio>\nint main() {\n  std::puts("42");\n  return 0;\n}\n',
  usualFlags: ["-O2", "-std=gnu++20"],
  // C++17 is tried too, because C++20 took away `cin >> pointer` and took names such as `numbers` and `concept`.
  olderFlags: ["-O2", "-std=gnu++17"],
};

/** `readable` is what the compiler needs. */
export interface Compiler extends Toolchain {
  path: string;
  env: Record<string, string>;
  /** What a compiled program needs. */
  libraries: string[];
  release: GccRelease;
  /** Without it, a crash has no line. */
  addr2line?: string;
}

const SYSTEM_PREFIXES = ["/", "/usr", "/usr/local"];

const found = new PromiseCache<string, Compiler>();

export function findCompiler(driver: Driver): Promise<Compiler> {
  const command = process.env[driver.variable] || driver.name;
  return found.get(`${driver.name} ${command} ${process.env.PATH}`, () => describe(command, driver));
}

async function describe(command: string, { name, language }: Driver): Promise<Compiler> {
  const path = onPath(command);
  if (!path) throw new ToolchainMissing(command, name);
  const { execa } = await import("execa");
  const ask = async (...args: string[]): Promise<string> => {
    const env = { PATH: process.env.PATH, LC_ALL: "C" };
    const asked = await execa(path, args, { reject: false, stdin: "ignore", all: true, env, extendEnv: false });
    if (asked.failed) throw new ToolchainMissing(`${command} (${language})`, name);
    return asked.all.trim();
  };
  const [verbose, assembler, linker, libc, libgcc, libstdcxx] = await Promise.all([
    ask("-E", "-v", "-x", language, "-"),
    ask("-print-prog-name=as").then(onPath),
    ask("-print-prog-name=ld").then(onPath),
    ask("-print-file-name=libc.so"),
    ask("-print-libgcc-file-name"),
    language === "c++" ? ask("-print-file-name=libstdc++.so") : "",
  ]);
  if (!assembler || !linker) throw new ToolchainMissing(assembler ? "ld" : "as", "binutils");
  const headers = /<\.\.\.> search starts here:\n(.*)\nEnd of search/s.exec(verbose)?.[1]?.split("\n") ?? [];
  const proper = /^ (\/\S+\/cc1(plus)?) /m.exec(verbose)?.[1] ?? "";
  const sysroot = /^ \/\S+\/cc1.* -isysroot (\/\S+)/m.exec(verbose)?.slice(1) ?? [];
  const major = Number(/^gcc version (\d+)/m.exec(verbose)?.[1] ?? 0);
  const help = major > BASELINE_VERSION ? await ask(`--help=warnings,${language}`) : "";
  const folders = (files: string[]): string[] => files.filter((file) => isAbsolute(file)).map((file) => dirname(file));
  const libraries = real([
    ...folders([libc, libgcc, ...real([libstdcxx].filter(isAbsolute)), ...loaderAndLibc()]),
    ...ownLibraryFolders(path),
    "/etc/ld.so.cache",
    "/usr/lib/locale",
  ]);
  return {
    path,
    runtime: `${name} ${/^(?:gcc|.*clang) version (\S+)/m.exec(verbose)?.[1] ?? ""}`.trim(),
    // In the C locale, messages are in English and in ASCII.
    env: { PATH: folders([assembler, linker, path]).join(delimiter), LC_ALL: "C" },
    libraries,
    addr2line: findAddr2line(assembler),
    release: { language, major, warnings: new Set(help.match(/(?<=^ +-W)[\w+-]+/gm)) },
    readable: [
      ...libraries,
      ...real([path, assembler, linker, ...folders([proper]), ...sysroot, ...headers.map((line) => line.trim())]),
    ],
  };
}

/** The one that was installed with the assembler, whose name may start with the platform's, or else the one on the PATH. */
function findAddr2line(assembler: string): string | undefined {
  const beside = realpathSync(assembler).replace(/\bas$/, "addr2line");
  const [path] = (beside.endsWith("addr2line") ? [beside, "addr2line"] : ["addr2line"]).flatMap(programsNamed);
  return path && realpathSync(path);
}

/** A compiler outside the system's folders, such as conda's, keeps libraries for itself and its programs beside `bin`. */
function ownLibraryFolders(compiler: string): string[] {
  const prefix = dirname(dirname(realpathSync(compiler)));
  return SYSTEM_PREFIXES.includes(prefix) ? [] : [join(prefix, "lib"), join(prefix, "lib64")];
}

/** Those that exist, without links. Only the native call follows a link before the `..` after it, as the kernel does. */
function real(paths: string[]): string[] {
  return [...new Set(paths.filter((path) => existsSync(path)).map((path) => realpathSync.native(path)))];
}

function onPath(command: string): string | undefined {
  const paths = programsNamed(/[\\/]/.test(command) ? resolve(command) : command);
  // ccache is passed over. It stands in for the compiler under its name, and needs a folder to write in.
  return paths.find((path) => !realpathSync(path).endsWith("ccache"));
}
