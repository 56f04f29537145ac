import type { Finding } from "../../findings/finding.ts";
import type { Language } from "../../languages/language.ts";
import { closest } from "../../support/text.ts";
import type { Definitions } from "../kind.ts";

type Missing = Extract<Finding, { kind: "missing-function" }>;

/** The finding for a function or a class that a submission lacks. `asked` gives what the student was asked to write. */
export function missingDefinition(
  wanted: string,
  { found, defined, written }: Definitions,
  language: Language,
  asked: () => Pick<Missing, "declaration" | "isClass" | "isMethod" | "owner">,
): Finding | undefined {
  if (found.includes(wanted)) return undefined;
  const asWritten = written?.get(wanted);
  if (asWritten) return { kind: "wrong-signature", found: asWritten, declaration: asked().declaration };
  const name = language.functionName(wanted);
  const others = defined.filter((other) => !found.some((one) => other === one || other === language.functionName(one)));
  const plain = others.filter((other) => !other.includes(".") && other !== name);
  const insideClass = others.find((other) => other.endsWith(`.${name}`))?.split(".")[0];
  return { kind: "missing-function", name, similar: closest(name, plain), insideClass, ...asked() };
}
