import { basename } from "node:path";
import type { Lang } from "../messages/lang.ts";
import { unusedFiles } from "../messages/unused-files.ts";
import type { UnusedFile, WhyUnused } from "../problem/problem.ts";

type Words = (typeof unusedFiles)[Lang];

/** A sentence that names the file, with the cause and the fix. */
export function whyUnused({ file, why }: UnusedFile, lang: Lang): string {
  return unusedFiles[lang].notUsed(basename(file), reason(why, unusedFiles[lang]));
}

function reason(why: WhyUnused, say: Words): string {
  switch (why.kind) {
    case "outranked":
      return say.outranked(why.by);
    case "misnamed":
      return say.misnamed(why.names.join(", "));
    case "inexpressible":
      return say.inexpressible(why.language, why.type) + (why.type.includes("tuple") ? ` ${say.useRecord}` : "");
    case "incomplete":
      return say.incomplete(why.lacking.join("; "));
    case "program":
      return say.program;
    case "no-hook":
      return say.noHook(why.wanted.join(" | "));
    case "no-say":
      return say.noSay;
    case "no-stress":
      return say.noStress;
  }
}
