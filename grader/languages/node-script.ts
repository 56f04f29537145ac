import { existsSync, readFileSync, realpathSync } from "node:fs";
import { FIXED_ENV, type Program } from "../sandbox/sandbox.ts";

// Debian keeps some of Node's built-in modules under /usr/share/nodejs.
const SHARED_DATA = ["/etc/ld.so.cache", "/usr/share/nodejs"];

/** What any Node needs to start in the sandbox. */
export const NODE_FLAGS = ["--no-warnings", ...(process.platform === "win32" ? [] : ["--openssl-config=/dev/null"])];
export const NODE_ENV = { ...FIXED_ENV, UV_USE_IO_URING: "0" };

let files: string[] | undefined;

/** The files that the grader's own Node reads in order to run. */
export function nodeFiles(): string[] {
  files ??= [realpathSync(process.execPath), ...loadedLibraries(), ...SHARED_DATA];
  return files;
}

/** One of Juiz's own scripts, as a program for the sandbox. */
export function nodeScript(script: string, readable: string[], flags: string[] = []): Program {
  return {
    command: [process.execPath, ...NODE_FLAGS, ...flags, script],
    env: NODE_ENV,
    readable: [...nodeFiles(), script, ...readable],
  };
}

function loadedLibraries(): string[] {
  if (!existsSync("/proc/self/maps")) return [];
  return [...new Set(readFileSync("/proc/self/maps", "utf8").match(/\/.*\.so(\.[\d.]+)?$/gm))];
}
