// A hook is a function that Juiz calls in a stress or checker file which is written in a course's language.

import type { Language } from "../../languages/language.ts";
import type { Signature } from "../../problem/signature.ts";
import type { Task } from "../../problem/task.ts";
import type { Parameter, Type } from "../../values/type.ts";

export interface Hook {
  signature: Signature;
  /** Its definition must have parameters of these names. They tell it from an unrelated function of the same name. */
  marks: string[];
}

export const TEXT: Type = { kind: "str" };

/** `task` lends the headers that define its structs. A parameter is renamed where its name is taken, or is a file's. */
export function hook(name: string, params: Parameter[], returns: Type, marks: Parameter[], task?: Task): Hook {
  const marked = marks.map((mark) => mark.name);
  const plain = params.map((param) => {
    const own = param.name.replace(/[^\p{L}\d_]/gu, "_").replace(/^\d/, "_$&");
    return { name: marked.includes(own) && !marks.includes(param) ? `${own}_` : own, type: asData(param.type) };
  });
  const given = task && "given" in task ? task.given : undefined;
  return { signature: { name, params: plain, returns, prints: false, changes: [], raises: [], given }, marks: marked };
}

/** A hook gets a list for a generator, and a plain record for an object, whose class only a solution defines. */
function asData(type: Type): Type {
  if (type.kind === "tuple") {
    const items = type.items.map(asData);
    return type.object ? { kind: "tuple", items, fields: type.fields } : { ...type, items };
  }
  if (type.kind === "variant")
    return { ...type, options: type.options.map((option) => ({ ...option, type: asData(option.type) })) };
  if (type.kind === "dict") return { ...type, values: asData(type.values) };
  if (type.kind === "list") return { ...type, of: asData(type.of), take: undefined };
  return type.kind === "optional" ? { ...type, of: asData(type.of) } : type;
}

/** The names, keywords and numbers of a piece of code, in order. */
export function wordsIn(code: string): string[] {
  return code.match(/[\p{L}\d_]+/gu) ?? [];
}

/** A hook's definition in a file: the word before its name, and the words between its brackets. */
export interface Header {
  result: string;
  words: string[];
}

/** Reads the text alone, so it is safe on a file that was never meant for Juiz. */
export function headerOf(name: string, text: string, language: Language): Header | undefined {
  const code = language.codeOnly(text).replace(/\s+/g, " ");
  const spelt = `(?:${name}|${language.functionName(name)})`;
  const brackets = String.raw`\(((?:[^()]|\([^()]*\)){0,2000})\)`;
  const body = String.raw` ?(?:[:{]|->|throws\b|noexcept\b)`;
  const start = String.raw`((?<![\p{L}\d_])(?!(?:if|elif|while|not|and|or|in|return) )[\p{L}\d_]{1,80} |[*>&\]] ?)`;
  const [, result, params] = new RegExp(`${start}${spelt} ?${brackets}${body}`, "u").exec(code) ?? [];
  return result === undefined ? undefined : { result: result.trim(), words: wordsIn(params ?? "") };
}

export function isDefined({ signature, marks }: Hook, text: string, language: Language): boolean {
  const header = headerOf(signature.name, text, language);
  return header !== undefined && marks.every((mark) => header.words.includes(mark));
}

/** The line to write, or undefined if the language lacks one of its types. */
export function declarationOf({ signature }: Hook, language: Language): string | undefined {
  if (language.cannotExpress?.(signature)) return undefined;
  const declared = language.declaration(signature);
  return language.isUntyped ? declared.replace(/: object\b| -> object(?=:$)/g, "") : declared;
}
