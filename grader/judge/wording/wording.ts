import { type Finding, locationOf, type ProgramError, type Warning } from "../../findings/finding.ts";
import { type Catalogue, catalogueFor } from "../../messages/catalogue.ts";
import { inLang, type Lang } from "../../messages/lang.ts";
import { pythonHints } from "../../messages/python-hints.ts";
import { escapeControls } from "../../support/text.ts";
import type { Result } from "../result/result.ts";
import { compilerWords, crashWords, misfitWords } from "./compiled-wording.ts";
import { fileWords } from "./file-wording.ts";
import { linksWords } from "./links-wording.ts";
import { memorySentences, memoryWarning, memoryWords } from "./memory-wording.ts";
import { pointerWords } from "./pointer-wording.ts";
import { ruleWords } from "./rule-wording.ts";
import type { Words } from "./words.ts";

/** The same result with its `message` and `warnings` in the given language. */
export function worded<Of extends Pick<Result, "finding" | "notices" | "stress" | "program" | "files">>(
  result: Of,
  lang: Lang,
): Of & Pick<Result, "message" | "warnings"> {
  const say = catalogueFor(result, lang);
  const { message, hint, code, said } = findingWords(result.finding, say);
  const known = result.stress?.counterexample?.hint;
  return {
    ...result,
    message: [message, known ? inLang(known, lang).trim() : hint, code, said && `${say.compiled.compilerSays} ${said}`]
      .filter(Boolean)
      .join(" "),
    warnings: result.notices.map((warning) => warningWords(warning, say)),
  };
}

export function findingWords(finding: Finding, say: Catalogue): Words {
  const { message, hint: usual, code, said, output } = rawWords(finding, finding.ofTest ? ofTest(say) : say);
  const { ioFault, memory } = finding;
  const hint = ioFault ? say.hint[ioFault.cause](ioFault.line) : memory ? memorySentences(memory, say) : usual;
  const place = say.namesFiles ? locationOf(finding) : undefined;
  const placed = place ? say.several.placed(message, place.file, place.line) : message;
  return { message: escapeControls(placed), hint: hint && escapeControls(hint), code, said, output };
}

function ofTest(say: Catalogue): Catalogue {
  return { ...say, finding: { ...say.finding, ...say.given.finding } };
}

export function warningWords(warning: Warning, catalogue: Catalogue): string {
  const { warning: say, several } = catalogue;
  if (warning.kind === "memory-unchecked") return catalogue.memory.unchecked;
  if (warning.kind === "memory-fault" || warning.kind === "leak") return memoryWarning(warning, catalogue);
  if (warning.kind === "left-out") return several.leftOut(warning.file);
  if (warning.kind === "examples-only") return say.examplesOnly;
  if (warning.kind === "stress-cut-short") return say.stressCutShort(warning.call, warning.runs);
  return warning.kind === "printed" ? say.printed(warning.call) : say.mutated(warning.call, warning.param);
}

function rawWords(finding: Finding, catalogue: Catalogue): Words {
  const { finding: say, hint, unit } = catalogue;
  switch (finding.kind) {
    case "accepted":
    case "value":
    case "output":
    case "garbled":
    case "empty":
      return { message: say[finding.kind] };
    case "no-return":
      return {
        message: say["no-return"],
        hint: finding.suspectLine ? hint.emptyReturn(finding.suspectLine) : hint["no-return"],
      };
    case "no-output":
    case "presentation":
    case "state":
    case "unsteady":
    case "prints-instead":
    case "printed":
    case "answer-too-large":
    case "not-text":
      return { message: say[finding.kind], hint: hint[finding.kind] };
    case "type":
      return {
        message: (finding.inside ? say.typeInside : say.type)(finding.expected, finding.actual),
        hint: /^(builtin_function_or_method|function|method)$/.test(finding.actual) ? hint.uncalled : undefined,
      };
    case "after":
      return { message: say.after(finding.param), hint: finding.wasChanged ? undefined : hint.after };
    case "links":
      return linksWords(finding, catalogue.structures);
    case "file":
    case "file-presentation":
    case "wrote-too-much":
      return fileWords(finding, catalogue);
    case "unvaried":
      return { message: catalogue.chance.unvaried(finding.calls), hint: catalogue.chance.unvariedHint };
    case "held":
      return { message: say.after(finding.param) };
    case "pointer":
      return pointerWords(finding.fault, catalogue.pointers);
    case "mutated":
      return { message: say.mutated(finding.param), hint: hint.mutated };
    case "checker":
      return { message: `${say.checker} ${finding.why ? inLang(finding.why, catalogue.lang) : ""}`.trim() };
    case "silent":
      return { message: catalogue.program.silent, hint: catalogue.program.silentHint };
    case "prompt":
      return { message: promptMessage(finding, catalogue), hint: catalogue.program.promptHint };
    case "stray-prompt":
      return { message: catalogue.dialogue.strayPrompt(finding.text), hint: catalogue.dialogue.strayPromptHint };
    case "other-prompts":
      return { message: catalogue.dialogue.otherPrompts, hint: catalogue.dialogue.otherPromptsHint };
    case "interactor":
      return { message: `${catalogue.interactive.refused} ${finding.why ?? ""}`.trim() };
    case "deadlock":
      return { message: catalogue.interactive.deadlock, hint: catalogue.interactive.deadlockHint };
    case "withheld":
      return { message: say.withheld };
    case "should-raise":
      return { message: say.shouldRaise(finding.name) };
    case "should-not-raise":
      return { message: say.shouldNotRaise(errorText(finding.error)) };
    case "exception": {
      const message = (finding.duringLoad ? say.loadError : say.callError)(
        errorText(finding.error),
        finding.error.trace.at(-1)?.line,
      );
      return { message, hint: errorHint(finding.error, catalogue, finding.duringLoad), code: finding.declaration };
    }
    case "memory-fault":
      return memoryWords(finding.facts, catalogue);
    case "crashed":
      return crashWords(finding, catalogue);
    case "syntax":
      if (finding.output !== undefined || finding.cause) {
        const words = compilerWords(finding, catalogue);
        return { ...words, hint: errorHint(finding.error, catalogue) ?? words.hint };
      }
      return {
        message: say.syntax(finding.error.message.replace(/^SyntaxError: /, ""), finding.error.trace.at(-1)?.line),
        hint: errorHint(finding.error, catalogue),
      };
    case "misfit":
      return misfitWords(finding, catalogue);
    case "compiler-limit":
      return { message: say.compilerLimit[finding.limit] };
    case "banned":
      return { message: say.banned(finding.name, finding.line), code: finding.code };
    case "rule":
      return ruleWords(finding, catalogue);
    case "exited":
      if (finding.mayLackReturn) return { message: say.exited(finding.status), hint: catalogue.compiled.returnZero };
      return { message: say.exited(finding.status), hint: finding.duringLoad ? hint.exitAtLoad : hint.exit };
    case "signalled":
      return { message: say.signalled(finding.signal), hint: finding.signal === "SIGSEGV" ? hint.crash : undefined };
    case "time":
    case "idle":
      if (finding.duringLoad) return { message: say.loadTime(unit.time(finding.limitMs)), hint: hint.loadTime };
      return { message: say[finding.kind](unit.time(finding.limitMs)), hint: hint[finding.kind] };
    case "memory":
    case "too-much-output":
      return { message: say[finding.kind](unit.bytes(finding.limitBytes)), hint: hint[finding.kind] };
    case "too-large": {
      const size = unit.bytes(finding.limitBytes);
      const whole = finding.isSeveral ? catalogue.several.tooLarge : say["too-large"];
      const message = finding.file ? catalogue.several.oneTooLarge(finding.file, size) : whole(size);
      return { message, hint: hint["too-large"] };
    }
    case "same-name":
      return { message: catalogue.several.twins(finding.names) };
    case "too-many-files": {
      const { tooMany, tooManyHint } = catalogue.several;
      return { message: tooMany(finding.files, unit.bytes(finding.limitBytes)), hint: tooManyHint };
    }
    case "missing-function":
      return {
        message: (finding.isClass ? say.missingClass : say.missingFunction)(finding.name),
        ...missingHint(finding, catalogue),
      };
    case "structure":
      return {
        message: catalogue.structure.faults[finding.rule](finding.className, finding.name, finding.line),
        hint: hint.signature,
        code: finding.declaration,
      };
    case "wrong-signature":
      return {
        message: catalogue.languages.wrongSignature(finding.found),
        hint: hint.signature,
        code: finding.declaration,
      };
    case "language": {
      const { lack } = finding;
      const { languages } = catalogue;
      const extensions = finding.extensions.join(", ");
      if (!lack) return { message: say.language(extensions) };
      if (lack.lacksTests) return { message: catalogue.given.noTests(lack.language), hint: languages.use(extensions) };
      return { message: languages.inexpressible(lack.language, lack.call, lack.type), hint: languages.use(extensions) };
    }
    case "judge-fault":
      return { message: say.judgeFault(faultDetail(finding, catalogue)) };
    case "hidden":
      return { message: say.hidden(catalogue.verdict[finding.verdict]) };
  }
}

export function faultDetail(
  { detail, missing }: Extract<Finding, { kind: "judge-fault" }>,
  { doctor }: Catalogue,
): string {
  return missing ? doctor.notInstalled(missing.program, missing.debianPackage) : detail;
}

function errorText({ name, message }: ProgramError): string {
  return message ? `${name}: ${message}` : name;
}

function promptMessage({ text, others }: Extract<Finding, { kind: "prompt" }>, { program }: Catalogue): string {
  return others ? program.prompts([text, ...others]) : program.prompt(text);
}

function errorHint(error: ProgramError, { hint, given }: Catalogue, duringLoad = false): string | undefined {
  if (error.isLack) return given.misfitHint;
  const { stumble: cause, strangeCharacter, otherLanguage } = error;
  if (otherLanguage) return hint.otherLanguage(otherLanguage.name, otherLanguage.extension);
  if (strangeCharacter) return hint.strangeCharacter(strangeCharacter);
  if (!duringLoad) return cause && hint[cause];
  if (!cause) return hint.load;
  if (cause === "input") return hint.inputAtLoad;
  if (cause === "exit") return hint.exitAtLoad;
  return cause in pythonHints.en ? `${hint.load} ${hint[cause]}` : hint[cause];
}

function missingHint(
  { name, similar, insideClass, isMethod, owner, declaration }: Extract<Finding, { kind: "missing-function" }>,
  { hint, structures }: Catalogue,
): Omit<Words, "message"> {
  if (owner) return { hint: structures.defineIn(owner), code: declaration };
  if (insideClass) return { hint: `${hint.insideClass(insideClass)} ${hint.signature}`, code: declaration };
  return similar
    ? { hint: hint.misspelt(similar, name) }
    : { hint: isMethod ? hint.defineMethod : hint.define, code: declaration };
}
