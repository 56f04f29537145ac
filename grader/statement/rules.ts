import type { Language } from "../languages/language.ts";
import { allowedLanguages, LANGUAGES } from "../languages/languages.ts";
import type { Catalogue } from "../messages/catalogue.ts";
import { ownParams, recordClasses } from "../problem/calls.ts";
import { limitsFor, type Method, type Problem, type Signature } from "../problem/problem.ts";
import { isWholeProgram } from "../problem/program.ts";
import { tag } from "../values/conform.ts";
import { literal } from "../values/literal.ts";
import { type Parameter, someType, type Type } from "../values/type.ts";
import { constraintWords, fieldWords } from "./constraints.ts";
import { comparisonSentences } from "./program-lines.ts";

type Say = Catalogue["statement"];

/** A sentence for each constraint, rule and limit that holds in this programming language. */
export function ruleSentences(problem: Problem, language: Language, all: Catalogue): string[] {
  const isAlone = problem.functions.length === 1;
  const sentences = [
    ...problem.functions.flatMap((one) =>
      one.comparison ? comparisonSentences(one.comparison, all) : signatureRules(one, isAlone, language, all.statement),
    ),
    ...problemRules(problem, language, all),
  ];
  return [...new Set(sentences)].filter(Boolean);
}

function signatureRules(signature: Signature, isAlone: boolean, language: Language, say: Say): string[] {
  const { prints, changes, methods } = signature;
  const name = language.functionName(signature.name);
  const own: Method = { ...signature, params: ownParams(signature), ...(methods && { returns: { kind: "none" } }) };
  const classes = language.dialect === "tuples" ? Object.entries(recordClasses(signature) ?? {}) : [];
  return [
    ...classes.map(([className, fields]) => say.recordClass(className, fields.join(", "))),
    ...callRules(own, name, isAlone && !methods ? "" : `${name}, `, language, say),
    ...(methods ?? []).flatMap((method) => {
      const member = `${name}.${language.functionName(method.name)}`;
      return callRules(method, member, `${member}, `, language, say);
    }),
    prints ? say.mustPrint(name) : "",
    changes.length > 0 ? say.mustChange(name, changes.join(", ")) : "",
  ];
}

function callRules({ params, returns, raises }: Method, name: string, prefix: string, language: Language, say: Say) {
  const constrained = params.map((param) => {
    const words = parameterWords(param, language, say);
    return words && `${prefix}${language.functionName(param.name)}: ${words}.`;
  });
  return [
    ...constrained,
    ...answerRules(returns, name, say),
    raises.length > 0 ? say.mayRaise(name, raises.join(", ")) : "",
  ];
}

function parameterWords({ type, keyword, default: usual }: Parameter, { notation, dialect }: Language, say: Say) {
  const isEither = dialect === "tuples" && someType(type, (part) => part.kind === "list" && part.eitherForm === true);
  const words = [
    constraintWords(type, notation, say),
    isEither && say.listOrTuple,
    keyword && notation.keyword && say.byName,
    usual !== undefined && say.byDefault(literal(notation, tag(type, usual))),
  ];
  return words.filter(Boolean).join("; ");
}

function answerRules(returns: Type, name: string, say: Say): string[] {
  const rules: string[] = [];
  if (returns.kind === "list" && returns.take !== undefined)
    rules.push(Number.isFinite(returns.take) ? say.generatorCut(name, returns.take) : say.generator(name));
  someType(returns, (part) => {
    if (part.kind === "float") rules.push(say.tolerance(name, String(part.tolerance)));
    if (part.kind === "list" && part.anyOrder) rules.push((part === returns ? say.anyOrder : say.innerOrder)(name));
    if (part.kind === "tuple" && part.fields) rules.push(say.answerHolds(name, fieldWords(part.fields, say)));
    return false;
  });
  return rules;
}

function problemRules(problem: Problem, language: Language, { statement: say, unit, program }: Catalogue): string[] {
  const isProgram = isWholeProgram(problem);
  const { rules, functions, cases } = problem;
  const { timeMs, memoryBytes } = limitsFor(problem, language.id);
  const allowed = allowedLanguages(problem);
  const otherTimes = allowed
    .map(({ id, name }) => ({ name, time: limitsFor(problem, id).timeMs }))
    .filter(({ time }) => time !== timeMs)
    .map(({ name, time }) => `${name} ${unit.time(time)}`);
  return [
    rules.printing === "forbid" && !functions.every(({ prints }) => prints) ? say.mustNotPrint : "",
    rules.mutation === "forbid" && !isProgram && !functions.every(({ changes }) => changes.length > 0)
      ? say.mustNotMutate
      : "",
    rules.banned.length > 0 ? say.mustNotUse(rules.banned.join(", ")) : "",
    (isProgram ? program : say).limits(unit.time(timeMs), unit.bytes(memoryBytes)),
    otherTimes.length > 0 ? say.otherTimes(otherTimes.join(", ")) : "",
    cases.some(({ group }) => group !== undefined) ? say.groups : "",
    allowed.map(({ id }) => id).join() !== LANGUAGES.map(({ id }) => id).join()
      ? say.languages(allowed.map(({ name }) => name).join(", "))
      : "",
  ];
}
