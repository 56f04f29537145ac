import { fitsIntegers } from "../../problem/integer-bits.ts";
import type { Build } from "../build.ts";
import { codeOnlyLikeC } from "../code-only.ts";
import type { Language, Stumble, Target } from "../language.ts";
import type { Sources } from "../sources.ts";
import type { SyntaxFault } from "../syntax-fault.ts";
import { compiledRunner, compileSubmission } from "./javac.ts";
import { findJdk } from "./jdk.ts";
import { JVM_ENV, JVM_OWN_BYTES, programFlags } from "./jvm.ts";
import { notation } from "./notation.ts";
import { classNames, outline } from "./outline.ts";
import { loadRequest } from "./requests.ts";
import { starter } from "./starter.ts";
import { classDeclaration, declaration, javaName } from "./types.ts";

const NEW_READER = /^[^/]*\bnew\s+(Scanner|InputStreamReader)\s*\(\s*System\.in\b/;

async function build({ entry }: Sources, target: Target): Promise<Build | { syntax: SyntaxFault }> {
  const { sandbox, flags, limits, main } = target;
  const source = entry.text;
  const jdk = await findJdk();
  const runner = main ? "Program" : "Functions";
  const outlined = outline(source);
  const [compiled, runnerFiles] = await Promise.all([
    compileSubmission(jdk, sandbox, { name: outlined.fileName, source }, flags),
    compiledRunner(jdk, sandbox, runner),
  ]);
  if ("refused" in compiled) return { syntax: compiled.refused };
  const preview = flags?.filter((flag) => flag === "--enable-preview") ?? [];
  return {
    program: {
      command: [jdk.java, ...programFlags(limits.memoryBytes), ...preview, "-cp", "runner", `juiz.${runner}`],
      env: JVM_ENV,
      readable: jdk.readable,
      files: { ...compiled.files, ...runnerFiles },
    },
    load: loadRequest(classNames(Object.keys(compiled.files), outlined), target),
    fresh: main ? "run" : "module",
    ownBytes: JVM_OWN_BYTES,
    locate: (line) => (line > 0 ? { file: entry.name, line } : undefined),
  };
}

function stumble(
  { name, message }: { name: string; message: string },
  code: string,
  lines: string[],
): Stumble | undefined {
  if (name === "StackOverflowError") return "recursion";
  if (name === "NoSuchMethodError" && message === "main") return "noMain";
  if (name === "InputMismatchException") return "scanner";
  if (/\bSystem\.console\(|\bJOptionPane\./.test(`${code} ${message}`) && name !== "") return "noKeyboard";
  if (name === "NoSuchElementException" && /\.next(Line|Int|Long|Double)\(/.test(code))
    return lines.filter((line) => NEW_READER.test(line)).length > 1 ? "manyScanners" : "input";
  if (name === "" && /^package .* does not exist/.test(message)) return "import";
  const isRefusal = /Permission denied|not permitted|^Cannot run program/.test(message);
  return isRefusal || /^(FileNotFound|NoSuchFile|AccessDenied)Exception$/.test(name) ? "forbidden" : undefined;
}

export const java: Language = {
  id: "java",
  name: "Java",
  extensions: [".java"],
  dialect: "arrays",
  notation,
  functionName: javaName,
  declaration,
  classDeclaration,
  functionsAreMethods: true,
  sharedIntegers: { min: -128, max: 127 },
  holds: fitsIntegers,
  starter,
  codeOnly: codeOnlyLikeC,
  toolchain: findJdk,
  build,
  stumble,
  selfTest: "class Solution {\n  static int double_(int n) {\n    return 2 * n;\n  }\n}\n",
};
