// Mooshak's .data.tcl: lines of `set Name value`. It is a Tcl script, which is read here and never run.
import { mooshak } from "../../messages/mooshak.ts";
import { Unusable } from "../imported.ts";

export type Attributes = Map<string, string>;

const SET = /[ \t]*set[ \t]+([\w:]+)(?:[ \t]+|(?=\n)|$)/y;
const NEXT_SET = /\n[ \t]*set[ \t]+[\w:]+[ \t]/g;
const IDLE = /[ \t]*(?:#[^\n]*)?(?:\n|$)/y;
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", f: "\f", v: "\v" };

export function parseTcl(text: string, file: string): Attributes {
  const attributes: Attributes = new Map();
  // A file with `frozen` is not read as strict Tcl, because Mooshak 2 wrote it, with no escapes and any braces.
  const isTcl = !/^set frozen (true|false)$/m.test(text);
  let bracesPair = isTcl;
  for (let at = 0; at < text.length; ) {
    const idle = matchAt(IDLE, text, at);
    if (idle) {
      at += idle[0].length;
      continue;
    }
    const set = matchAt(SET, text, at);
    if (!set) throw fault(text, at, file);
    const start = at + set[0].length;
    let end = lineEnd(text, start);
    let value = text.slice(start, end).trim();
    if (text[start] === "{" && (isTcl || !/^\S*[^\s}]$/.test(value) || value === "{")) {
      const paired = bracesPair ? pairedBrace(text, start) : undefined;
      bracesPair = paired !== undefined;
      const close = paired ?? lastBrace(text, start);
      if (close === undefined) throw fault(text, at, file);
      value = text.slice(start + 1, close);
      end = lineEnd(text, close);
    } else if (isTcl) value = unescaped(value);
    attributes.set(set[1] as string, value);
    at = end;
  }
  return attributes;
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function lineEnd(text: string, at: number): number {
  const end = text.indexOf("\n", at);
  return end < 0 ? text.length : end;
}

/** Finds the brace that closes the one at `start`, if it also ends its line. */
function pairedBrace(text: string, start: number): number | undefined {
  for (let at = start, depth = 0; at < text.length; at++) {
    if (text[at] === "\\") at++;
    else if (text[at] === "{") depth++;
    else if (text[at] === "}" && --depth === 0) return matchAt(IDLE, text, at + 1) ? at : undefined;
  }
  return undefined;
}

/** Finds the brace that ends the text before the next attribute. */
function lastBrace(text: string, start: number): number | undefined {
  const value = text.slice(start, matchAt(NEXT_SET, text, start)?.index).trimEnd();
  return value.endsWith("}") ? start + value.length - 1 : undefined;
}

function unescaped(word: string): string {
  return word
    .replace(/^"(.*)"$/s, "$1")
    .replace(/\\(?:u([\da-f]{4})|(.))/gis, (_, code: string | undefined, char: string) =>
      code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[char] ?? char),
    );
}

function fault(text: string, at: number, file: string): Unusable {
  const line = text.slice(0, at).split("\n").length;
  return new Unusable((lang) => mooshak[lang].badTcl(file, line));
}

/** Writes each attribute on one line, as Mooshak 2 needs, and quotes it so that Mooshak 1 runs none of it. */
export function writeTcl(attributes: Record<string, string>): string {
  return Object.entries(attributes)
    .map(([name, value]) => `set ${name} ${quoted(value)}\n`)
    .join("");
}

function quoted(value: string): string {
  if (/^[\w.-]+$/.test(value)) return value;
  if (!/[{}\\\p{Cc}\u2028\u2029]/u.test(value)) return `{${value}}`;
  return value.replace(/[^\w.-]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
