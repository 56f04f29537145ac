import { delimiter, posix } from "node:path";
import type { Files } from "../../sandbox/sandbox.ts";
import { type Build, withoutRunner } from "../build.ts";
import type { Target } from "../language.ts";
import type { Sources } from "../sources.ts";
import type { SyntaxFault } from "../syntax-fault.ts";
import { besideGiven } from "./beside-given.ts";
import { compiledRunner, compileSubmission } from "./javac.ts";
import { findJdk, type Jdk } from "./jdk.ts";
import { JVM_ENV, JVM_OWN_BYTES, programFlags, TOOL_FLAGS } from "./jvm.ts";
import { classNames, fileOfClass, type JavaFile, javaFiles } from "./outline.ts";
import { loadRequest } from "./requests.ts";

export async function build(sources: Sources, target: Target): Promise<Build | { syntax: SyntaxFault }> {
  const { sandbox, flags, limits, main, isTool } = target;
  const jdk = await findJdk();
  const runner = main ? "Program" : "Functions";
  const code = javaFiles(besideGiven(sources));
  const [compiled, runnerFiles] = await Promise.all([
    compileSubmission(jdk, sandbox, code, flags),
    isTool ? {} : compiledRunner(jdk, sandbox, runner),
  ]);
  if ("refused" in compiled) return { syntax: compiled.refused };
  const files = { ...sources.data, ...compiled.files, ...runnerFiles };
  if (isTool) return tool(jdk, code[0] as JavaFile, files);
  const driver = code.find(({ source }) => source.role === "driver");
  const preview = flags?.filter((flag) => flag === "--enable-preview") ?? [];
  return {
    program: {
      command: [jdk.java, ...programFlags(limits.memoryBytes), ...preview, "-cp", "runner", `juiz.${runner}`],
      env: JVM_ENV,
      readable: jdk.readable,
      files,
    },
    load: loadRequest(driver?.classes ?? classNames(Object.keys(compiled.files), code), target),
    fresh: main ? "run" : "module",
    // A reference's answers are never confirmed, and in a shared JVM a HashMap of enums may come out in another order.
    canRerun: main && !target.isReference,
    ownBytes: JVM_OWN_BYTES,
    locate(line, _, className = "") {
      const { name } = fileOfClass(className, code)?.source ?? sources.entry;
      return line > 0 ? { file: name, line } : undefined;
    },
  };
}

/** A tool starts at the class that its entry is named after, or else at the entry's first. */
function tool({ java, readable }: Jdk, { source, classes }: JavaFile, files: Files): Build {
  const named = classes.find((name) => name.split(".").at(-1) === posix.parse(source.name).name);
  const command = [java, ...TOOL_FLAGS, "-cp", `classes${delimiter}.`, named ?? classes[0] ?? "Main"];
  return withoutRunner({ command, env: JVM_ENV, readable, files });
}
