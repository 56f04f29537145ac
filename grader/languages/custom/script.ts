// A problem's tool may be a script in any language that the machine has, named by its first line.
import { basename } from "node:path";
import type { Language } from "../language.ts";
import type { SourceFile } from "../sources.ts";
import { builder } from "./build.ts";

const SHELLS: Record<string, string> = { sh: "sh", bash: "bash" };

/** How to build a script that starts with `#!` or is named as a shell's. Undefined for any other file. */
export function scriptBuilder({ name, text }: Pick<SourceFile, "name" | "text">): Language["build"] | undefined {
  const shell = SHELLS[/\.(sh|bash)$/.exec(name)?.[1] ?? ""];
  const interpreter = interpreterOf(text) ?? (shell && [shell]);
  return interpreter ? builder({ run: [...interpreter, `./${name}`] }, name, false) : undefined;
}

/** The program and the flags on a script's first line. Only its name is kept, since an archive's paths are another machine's. */
function interpreterOf(script: string): string[] | undefined {
  const words = /^#!(.{1,254})/.exec(script)?.[1]?.match(/\S+/g) ?? [];
  const [program, ...flags] = words[0]?.endsWith("/env") ? words.slice(1).filter((word) => word !== "-S") : words;
  return program ? [basename(program), ...flags] : undefined;
}
