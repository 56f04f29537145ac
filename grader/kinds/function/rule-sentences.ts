import type { Language } from "../../languages/language.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import { layoutsOf, recordClasses, structureClasses } from "../../problem/calls.ts";
import type { Signature } from "../../problem/signature.ts";
import { tag } from "../../values/conform.ts";
import { literal } from "../../values/literal.ts";
import type { Parameter, Type } from "../../values/type.ts";
import { layoutOf, someType } from "../../values/type.ts";
import { constraintWords, fieldWords } from "./constraint-words.ts";

type Say = Catalogue["statement"];

/** The classes that a student must define for the records of these calls, in a language that has no other form of them. */
export function recordRules(signatures: Signature[], language: Language, say: Say): string[] {
  const classes = language.dialect === "tuples" ? Object.entries(recordClasses(signatures) ?? {}) : [];
  return classes.map(([className, fields]) => say.recordClass(className, fields.join(", ")));
}

/** The fields of the nodes and containers of these calls. */
export function nodeRules(signatures: Signature[], { structures: say }: Say): string[] {
  const classes = Object.entries(structureClasses(signatures) ?? {});
  return [
    ...classes.map(([name, { values, links }]) => say.nodeClass(name, [...values, ...links].join(", "))),
    ...new Set(
      layoutsOf(signatures).map(({ sentinels, container }) =>
        sentinels && container ? say.sentinels(container.name) : "",
      ),
    ),
  ];
}

/** The constraints on a call's arguments, each after `prefix`, and on its answer. A sentence may be empty. */
export function callRules(
  { params, returns, raises }: Signature,
  name: string,
  prefix: string,
  language: Language,
  say: Say,
): string[] {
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

function parameterWords(
  { type, keyword, default: usual }: Parameter,
  { notation, dialect }: Language,
  say: Say,
): string {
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
    if (layoutOf(part)?.fresh) rules.push(say.structures.fresh(name));
    if (part.kind === "float") rules.push(say.tolerance(name, String(part.tolerance)));
    if (part.kind === "list" && part.anyOrder) rules.push((part === returns ? say.anyOrder : say.innerOrder)(name));
    if (part.kind === "tuple" && part.fields && !part.object)
      rules.push(say.answerHolds(name, fieldWords(part.fields, say)));
    return false;
  });
  return rules;
}
