import { existsSync, readFileSync } from "node:fs";

/** The dynamic loader and the C library of this process. A toolchain from anywhere runs on those too. */
export function loaderAndLibc(): string[] {
  if (!existsSync("/proc/self/maps")) return [];
  return [...new Set(readFileSync("/proc/self/maps", "utf8").match(/\/\S*\/(ld-|libc[.-])[^/\s]*$/gm))];
}
