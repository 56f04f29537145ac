import { FIXED_ENV } from "../../sandbox/sandbox.ts";

const MB = 2 ** 20;
const YOUNG_MB = 16;

/** The heap holds a program to its limit. This is for the rest: the young generation, the stack and the JIT compiler. */
export const JVM_OWN_BYTES = 160 * MB;

// Each arena reserves 64 MB, and there would be one for each thread.
export const JVM_ENV = { ...FIXED_ENV, MALLOC_ARENA_MAX: "2" };

/** For javac and for programs: a quick start, and the same behaviour on every machine. */
export const JVM_FLAGS = [
  "-XX:+IgnoreUnrecognizedVMOptions",
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  "-XX:-UseContainerSupport",
  "-XX:ActiveProcessorCount=1",
  "-XX:+DisableAttachMechanism",
  // Looking for a method that may use these pages takes several times the stack's memory when it overflows.
  "-XX:StackReservedPages=0",
  // The JVM's warnings would go to standard output.
  "-Xlog:disable",
  "-XX:+DisplayVMOutputToStderr",
  "-Xshare:auto",
  ...["file", "stdin", "stdout", "stderr", "sun.stdout", "sun.stderr"].map((name) => `-D${name}.encoding=UTF-8`),
  "-Duser.language=en",
  "-Duser.country=US",
  "-Duser.timezone=UTC",
  "-Djava.awt.headless=true",
];

export function programFlags(memoryBytes: number): string[] {
  return [
    ...JVM_FLAGS,
    `-Xmx${Math.ceil(memoryBytes / MB) + YOUNG_MB}m`,
    `-Xms${YOUNG_MB + Math.min(16, Math.ceil(memoryBytes / MB))}m`,
    `-Xmn${YOUNG_MB}m`,
    // For the student's own threads.
    "-Xss8m",
    // Or an exception thrown often would lose its line.
    "-XX:-OmitStackTraceInFastThrow",
    // The runner opens the sandbox's descriptors by number.
    "--add-opens=java.base/java.io=ALL-UNNAMED",
  ];
}
