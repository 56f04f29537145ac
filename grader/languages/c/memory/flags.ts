import type { MemoryChecks } from "../../memory-fault.ts";
import type { Driver } from "../toolchain.ts";

/**
 * The undefined behaviour that is looked for. Left out is what right programs commonly do and GCC gives a meaning to:
 * an array of length 0, a null pointer with a length of 0 in qsort or memcpy, and a shift into the sign bit.
 */
const UNDEFINED = "signed-integer-overflow,integer-divide-by-zero,shift-exponent,bounds,return";
const WATCHING = ["-fsanitize-recover=address", "-fno-omit-frame-pointer", "-DJUIZ_CHECKS_MEMORY"];
/** The runner's files that must not be watched, because they read memory freely or run when the program has failed. */
const UNWATCHED = ["memory.c", "crash.c", "steady-stack.c"];
const LENIENT_LINKER = "-Wl,--allow-multiple-definition,--warn-unresolved-symbols";
/** The first version of GCC that can fill local variables. */
const FILLS_FROM = 12;

/** For a file of the runner's, so that an answer is checked as it is read. */
export function runnerFlags(name: string): string[] {
  return UNWATCHED.includes(name) ? [] : ["-O0", "-fsanitize=address", ...WATCHING];
}

/** The course's flags, and then the sanitizers'. With `isLenient`, what links only when it is optimised links too. */
export function withSanitizers(
  flags: string[],
  { language }: Driver,
  major: number,
  { unset }: MemoryChecks,
  isLenient: boolean,
): string[] {
  const fill = `-ftrivial-auto-var-init=${unset === "zero" ? "zero" : "pattern"}`;
  return [
    ...flags.filter((flag) => !/^(-static(-pie)?|-s|-w|-pie|-f(no-)?sanitize.*|-Werror.*|-flto.*)$/.test(flag)),
    // An optimiser removes the very allocations and accesses that are to be checked.
    "-O0",
    ...(isLenient ? [...(language === "c" ? ["-fgnu89-inline"] : []), LENIENT_LINKER] : []),
    ...[`-fsanitize=address,${UNDEFINED}`, ...WATCHING, "-U_FORTIFY_SOURCE", "-Wreturn-local-addr"],
    // Where the kernel scatters addresses widely, a movable program may land on the sanitizer's heap and never start.
    "-no-pie",
    // Only an optimiser follows a variable along each path.
    ...(unset === "find" ? ["-O1", "-Wuninitialized", "-Wmaybe-uninitialized"] : major >= FILLS_FROM ? [fill] : []),
    ...(language === "c++" ? ["-D_GLIBCXX_ASSERTIONS", "-Wl,--wrap=exit"] : []),
    // Before version 2.34, the C library keeps `dladdr` apart.
    "-ldl",
  ];
}

/** Tells runner/memory.c what to check. ASAN_OPTIONS would not do, because the sanitizer reads it through /proc. */
export function checksEnvironment({ access, leaks, unset }: MemoryChecks): Record<string, string> {
  return {
    ...(access && { JUIZ_CHECKS_ACCESS: "1" }),
    ...(leaks && { JUIZ_CHECKS_LEAKS: "1" }),
    ...(unset === "zero" && { JUIZ_FILLS_ZEROS: "1" }),
  };
}
