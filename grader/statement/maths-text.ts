import { mathMl } from "./maths.ts";

interface Element {
  tag: string;
  attributes: string;
  children: Element[];
  text: string;
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#x27": "'" };
const RAISED = pairs("0123456789+−=()nikxT′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱᵏˣᵀ′");
const LOWERED = pairs("0123456789+−=()ijkmnx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ᵢⱼₖₘₙₓ");
const ACCENTS: Record<string, string> = {
  ˉ: "\u0304",
  "‾": "\u0304",
  "^": "\u0302",
  "~": "\u0303",
  "\u20d7": "\u20d7",
};
const SPACED = /^([=<>≤≥≠≈≡∈∉⊂⊆∪∩∧∨→←↔⇒⇔⟹⟺↦×⋅÷]|mod)$/;
const SIGN = /^[+−±]$/;
const CLOSES = /^[)\]}⌋⌉∣!]$/;

/** A formula on one line of plain text, such as `(n(n + 1))/2 ≤ 10⁹`. */
export function mathText(tex: string): string {
  return written(parse(mathMl(tex, true)))
    .replace(/[\s\u2061]+/g, " ")
    .replace(/ (?=[,)])/g, "")
    .trim();
}

function pairs(plain: string, small: string): Map<string, string> {
  return new Map([...plain].map((char, index) => [char, [...small][index] ?? char]));
}

/** Parses KaTeX's MathML. That holds nothing but elements and escaped text, so this need not read all of XML. */
function parse(markup: string): Element {
  const root: Element = { tag: "mrow", attributes: "", children: [], text: "" };
  const open = [root];
  for (const [, closing, tag, attributes = "", text] of markup.matchAll(/<(\/?)(\w+)([^>]*)>|([^<]+)/g)) {
    const parent = open.at(-1) ?? root;
    if (tag === undefined) parent.text += text?.replace(/&([^;]+);/g, (all, name) => ENTITIES[name] ?? all);
    else if (closing) open.pop();
    else {
      const element = { tag, attributes, children: [], text: "" };
      parent.children.push(element);
      if (!attributes.endsWith("/")) open.push(element);
    }
  }
  return root;
}

function written({ tag, attributes, children, text }: Element): string {
  if (tag === "annotation" || tag === "mphantom") return "";
  if (tag === "mspace") return " ";
  const parts = children.map(written);
  const [base = "", second = "", third = ""] = parts.map((part) => part.trim());
  const gap = /^[∑∏∫⋃⋂]$|^\p{L}{3}/u.test(base) ? " " : "";
  switch (tag) {
    case "mfrac":
      return attributes.includes('linethickness="0')
        ? `${base} choose ${second}`
        : `${grouped(base)}/${grouped(second)}`;
    case "msqrt":
      return `√${grouped(row(children, parts).trim())}`;
    case "mroot":
      return `${script(second, RAISED, "")}√${grouped(base)}`;
    case "msup":
    case "mover":
      if (tag === "mover" && ACCENTS[second]) return grouped(base) + ACCENTS[second];
      return base + script(second, RAISED, "^") + gap;
    case "msub":
    case "munder":
      return base + script(second, LOWERED, "_") + gap;
    case "msubsup":
    case "munderover":
      return gap ? `${base}(${second} … ${third}) ` : base + script(second, LOWERED, "_") + script(third, RAISED, "^");
    case "mtable":
      return parts.map((part) => part.trim()).join("; ");
    case "mtr":
      return parts.join(" ");
    default:
      return text + row(children, parts);
  }
}

function row(children: Element[], parts: string[]): string {
  const spaced = parts.map((part, index) => {
    const before = children[index - 1];
    const after = children[index + 1];
    const followsValue = before && (before.tag !== "mo" || CLOSES.test(before.text) || before.text === "…");
    if (SPACED.test(part) || (SIGN.test(part) && followsValue)) return ` ${part} `;
    // A fraction before a factor gets brackets, or a/b would read as if that factor were under the line.
    if (children[index]?.tag === "mfrac" && after && after.tag !== "mo" && after.tag !== "mspace") return `(${part})`;
    if (part === "\u2061") return parts[index + 1] === "(" ? "" : " ";
    if (children[index]?.tag === "mi" && after?.text === "\u2061" && followsValue) return ` ${part}`;
    return children[index]?.tag === "mo" && part === "," ? ", " : part;
  });
  return spaced.join("");
}

function grouped(text: string): string {
  return /^([\d.]+|.)[⁰¹²³⁴-⁹₀-₉ᵢⱼₙ]*$/u.test(text) ? text : `(${text})`;
}

function script(text: string, small: Map<string, string>, mark: string): string {
  const chars = [...text.replaceAll(" ", "")].map((char) => small.get(char));
  return chars.every(Boolean) ? chars.join("") : mark + grouped(text);
}
