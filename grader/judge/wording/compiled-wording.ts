import { type Finding, lineOf } from "../../findings/finding.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import { compilerFaults } from "../../messages/compiler-faults.ts";
import { escapeControls } from "../../support/text.ts";
import type { Words } from "./words.ts";

type Of<Kind extends Finding["kind"]> = Extract<Finding, { kind: Kind }>;

export function crashWords(finding: Of<"crashed">, { compiled, finding: say }: Catalogue): Words {
  const { name: signal, message: lastWords } = finding.error;
  const key = finding.stackOverflow ? "stack" : signal === "SIGTRAP" ? "SIGILL" : signal;
  if (!Object.hasOwn(compiled.cause, key)) return { message: say.signalled(signal) };
  const known = key as keyof typeof compiled.cause;
  const message = compiled.crashed(compiled.cause[known], signal, lineOf(finding) ?? undefined);
  return { message: `${message} ${lastWords}`.trim(), hint: compiled.hint[known] };
}

/** For a file that a compiler refused. */
export function compilerWords(finding: Of<"syntax">, { compiled, lang }: Catalogue): Words {
  const { error, cause, plain, output = "" } = finding;
  const line = lineOf(finding) ?? undefined;
  if (cause === "no-main") return { message: compiled.noMain };
  if (cause === "large-globals") return { message: compiled.largeGlobals };
  if (cause === "large-values") return { message: compiled.largeValues, hint: compiled.fillInLoop };
  if (cause === "undefined") return { message: compiled.undefinedName(error.message, line), hint: compiled.defineIt };
  const printed = output ? output.split("\n").map(escapeControls) : undefined;
  if (!plain) return { message: compiled.notCompiled(error.message, line), output: printed };
  const sentences = [
    compiled.stopsAt(line),
    compilerFaults[lang][plain.sort](...plain.quoted),
    plain.isWarning && compiled.warningCounts,
  ];
  return { message: sentences.filter(Boolean).join(" "), said: escapeControls(error.message), output: printed };
}

/** For a driver, a case or a provided file that does not compile with the student's code. */
export function misfitWords({ message, provided, isUndefined, output }: Of<"misfit">, { given }: Catalogue): Words {
  return {
    message: (isUndefined ? given.undefinedName : given.misfit)(message, provided),
    hint: given.misfitHint,
    output: output ? output.split("\n").map(escapeControls) : undefined,
  };
}
