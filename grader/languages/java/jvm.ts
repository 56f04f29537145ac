import { FIXED_ENV } from "../../sandbox/sandbox.ts";

const MB = 2 ** 20;
const YOUNG_MB = 16;

/** The heap holds a program to its limit. This is for the rest: the young generation, the stack and the JIT compiler. */
export const JVM_OWN_BYTES = 160 * MB;

// The C library is held to two arenas, because each reserves 64 MB and there would be one for each thread.
export const JVM_ENV = { ...FIXED_ENV, MALLOC_ARENA_MAX: "2" };

/** For javac and for programs: a quick start, and the same behaviour on every machine. */
export const JVM_FLAGS = [
  "-XX:+IgnoreUnrecognizedVMOptions",
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  "-XX:-UseContainerSupport",
  "-XX:ActiveProcessorCount=1",
  "-XX:+DisableAttachMechanism",
  // No stack pages are reserved. At an overflow, looking for a method that may use them takes several stacks of memory.
  "-XX:StackReservedPages=0",
  // These keep the JVM's warnings out of standard output.
  "-Xlog:disable",
  "-XX:+DisplayVMOutputToStderr",
  "-Xshare:auto",
  ...["file", "stdin", "stdout", "stderr", "sun.stdout", "sun.stderr"].map((name) => `-D${name}.encoding=UTF-8`),
  "-Duser.language=en",
  "-Duser.country=US",
  "-Duser.timezone=UTC",
  "-Djava.awt.headless=true",
];

/** For a problem's own tool, which has the limits of a compiler. */
export const TOOL_FLAGS = [...JVM_FLAGS, "-XX:TieredStopAtLevel=1", "-Xmx512m", "-Xss64m"];

export function programFlags(memoryBytes: number): string[] {
  return [
    ...JVM_FLAGS,
    `-Xmx${Math.ceil(memoryBytes / MB) + YOUNG_MB}m`,
    `-Xms${YOUNG_MB + Math.min(16, Math.ceil(memoryBytes / MB))}m`,
    `-Xmn${YOUNG_MB}m`,
    // This is the stack of each thread that the student starts.
    "-Xss8m",
    // An exception keeps its line however often it is thrown.
    "-XX:-OmitStackTraceInFastThrow",
    // Programs written for other judges test this property before they open a file of their own.
    "-DONLINE_JUDGE=true",
    // Temporary files go in the folder where the program starts, since it can write nowhere else.
    "-Djava.io.tmpdir=.",
    // This lets the runner open the sandbox's descriptors by number.
    "--add-opens=java.base/java.io=ALL-UNNAMED",
  ];
}
