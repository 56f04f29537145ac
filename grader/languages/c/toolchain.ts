import { existsSync, realpathSync } from "node:fs";
import { delimiter, dirname, isAbsolute, resolve } from "node:path";
import { type Toolchain, ToolchainMissing } from "../language.ts";
import { programsNamed } from "../on-path.ts";

/** What tells C from C++ when a file is compiled. */
export interface Driver {
  /** The program, and the Debian package that has it. */
  name: "gcc" | "g++";
  /** Names another program. */
  variable: string;
  /** As `-x` takes it. */
  language: "c" | "c++";
  /** The student's file, as the compiler's messages call it. */
  file: string;
  usualFlags: string[];
  /** For a file that the usual ones refuse. */
  olderFlags?: string[];
}

export const GCC: Driver = {
  name: "gcc",
  variable: "JUIZ_CC",
  language: "c",
  file: "solution.c",
  usualFlags: ["-O2", "-std=gnu17"],
};

export const GXX: Driver = {
  name: "g++",
  variable: "JUIZ_CXX",
  language: "c++",
  file: "solution.cpp",
  usualFlags: ["-O2", "-std=gnu++20"],
  // C++20 took away `cin >> pointer`, and took names such as `numbers` and `concept`.
  olderFlags: ["-O2", "-std=gnu++17"],
};

/** `readable` is what the compiler needs. */
export interface Compiler extends Toolchain {
  path: string;
  env: Record<string, string>;
  /** What a compiled program needs. */
  libraries: string[];
}

const found = new Map<string, Promise<Compiler>>();

export function findCompiler(driver: Driver): Promise<Compiler> {
  const command = process.env[driver.variable] || driver.name;
  const key = `${driver.name} ${command}`;
  const compiler = found.get(key) ?? describe(command, driver);
  found.set(key, compiler);
  compiler.catch(() => found.delete(key));
  return compiler;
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
  const [verbose, assembler, linker, libc, libgcc] = await Promise.all([
    ask("-E", "-v", "-x", language, "-"),
    ask("-print-prog-name=as").then(onPath),
    ask("-print-prog-name=ld").then(onPath),
    ask("-print-file-name=libc.so"),
    ask("-print-libgcc-file-name"),
  ]);
  if (!assembler || !linker) throw new ToolchainMissing(assembler ? "ld" : "as", "binutils");
  const headers = /<\.\.\.> search starts here:\n(.*)\nEnd of search/s.exec(verbose)?.[1]?.split("\n") ?? [];
  const proper = /^ (\/\S+\/cc1(plus)?) /m.exec(verbose)?.[1] ?? "";
  const folders = (files: string[]): string[] => files.filter((file) => isAbsolute(file)).map((file) => dirname(file));
  const libraries = real([
    ...folders([libc, libgcc]),
    ...sharedLibraryFolders(libc),
    "/etc/ld.so.cache",
    "/usr/lib/locale",
  ]);
  return {
    path,
    runtime: `${name} ${/^(?:gcc|.*clang) version (\S+)/m.exec(verbose)?.[1] ?? ""}`.trim(),
    // In the C locale, messages are in English and in ASCII.
    env: { PATH: folders([assembler, linker, path]).join(delimiter), LC_ALL: "C" },
    libraries,
    readable: [
      ...libraries,
      ...real([path, assembler, linker, ...folders([proper]), ...headers.map((line) => line.trim())]),
    ],
  };
}

/** Where /lib is not a link to /usr/lib, the C library itself lies under it. */
function sharedLibraryFolders(libc: string): string[] {
  const folder = isAbsolute(libc) ? dirname(resolve(libc)) : "";
  return folder.startsWith("/usr/lib") ? [folder.slice("/usr".length)] : [];
}

function real(paths: string[]): string[] {
  return [...new Set(paths.filter((path) => existsSync(path)).map((path) => realpathSync(path)))];
}

function onPath(command: string): string | undefined {
  const paths = programsNamed(/[\\/]/.test(command) ? resolve(command) : command);
  // ccache stands in for the compiler under its name, and needs a folder to write in.
  return paths.find((path) => !realpathSync(path).endsWith("ccache"));
}
