import { readFileSync } from "node:fs";
import { installed } from "../../support/install.ts";
import type { GeneratorHost } from "../language.ts";

const HOST = "juiz_generating";

/** The host's functions are defined after the prelude, so that no line of the problem's own code moves. */
export function generating(preludes: Record<string, string>): GeneratorHost {
  const text = readFileSync(installed(`grader/languages/python/${HOST}.py`), "utf8");
  const lines = [
    preludes[".py"] ?? "",
    `juiz_host = __import__("${HOST}").Host(globals())`,
    "juiz_generate, juiz_shrink = juiz_host.generate, juiz_host.shrink",
  ];
  return {
    files: [{ name: `${HOST}.py`, text, owner: "problem" }],
    preludes: { ".py": `${lines.join("\n")}\n` },
    names: ["juiz_generate", "juiz_shrink"],
  };
}
