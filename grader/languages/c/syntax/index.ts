import { type CLikeGrammar, cLikeEdits } from "../../syntax/c-like-edits.ts";
import type { Keywords, Syntax } from "../../syntax/syntax.ts";
import { field, type Node, words } from "../../syntax/tree.ts";
import { classes } from "./classes.ts";
import { names } from "./names.ts";
import { cOutline, cppOutline } from "./outline.ts";
import { macroCode, switchedOff } from "./preprocessor.ts";
import { cRepairs } from "./repairs.ts";

const GRAMMAR: CLikeGrammar = {
  numbers: ["number_literal"],
  constants: ["1", "0"],
  calleeOf(node) {
    const callee = node.type === "call_expression" ? field(node, "function") : null;
    return field(callee, "name") ?? callee;
  },
};
const BARE_HEADER = /^(stdio|stdlib|stdbool|stdint|ctype)$/;
const METHOD_OF_TYPE = /^(?:std::)?(?:vector|string|list|deque|map|set)::(?!npos$|\w*iterator$)(\w+)$/;

const C_KEYWORDS: Keywords = {
  reserved: words(`
    asm auto break case char const continue default do double else enum extern false for goto if inline long register
    restrict return short signed sizeof static struct switch true typedef union unsigned void volatile while`),
  contextual: [],
  unbannable: words("int float bool"),
  notCode: words("comment string_literal raw_string_literal char_literal preproc_include preproc_call"),
  partsOf,
};
const CPP_WORDS = words(`
  catch class const_cast constexpr decltype delete dynamic_cast explicit friend mutable namespace new noexcept nullptr
  operator private protected public reinterpret_cast static_assert static_cast template this throw try typeid typename
  using virtual`);

/** C is read with the grammar of C++, since the package has none of its own for it. */
export const cSyntax: Syntax = {
  id: "c",
  grammar: "cpp",
  names,
  outline: cOutline,
  keywords: C_KEYWORDS,
  tokens: {
    dropped: ["comment"],
    wrappers: words("parenthesized_expression expression_statement"),
    blocks: ["compound_statement"],
    strings: words("string_literal concatenated_string"),
  },
  mutators: {
    editsAt: (node) => cLikeEdits(node, GRAMMAR),
    repairs: cRepairs((node) => cLikeEdits(node, GRAMMAR)),
    isLeftAlone: ({ type }) => type === "preproc_include" || type === "throw_statement",
  },
  betterBan: (entry) => (BARE_HEADER.test(entry) ? `${entry}.h` : undefined),
};

export const cppSyntax: Syntax = {
  ...cSyntax,
  id: "cpp",
  outline: cppOutline,
  classes,
  keywords: { ...C_KEYWORDS, reserved: [...C_KEYWORDS.reserved.filter((word) => word !== "restrict"), ...CPP_WORDS] },
  betterBan(entry) {
    if (/^std:\w/.test(entry)) return entry.replace(":", "::");
    const method = METHOD_OF_TYPE.exec(entry)?.[1];
    return method ? `.${method}` : cSyntax.betterBan(entry);
  },
};

function partsOf(node: Node): (Node | string)[] | undefined {
  if (node.type === "preproc_def" || node.type === "preproc_function_def")
    return macroCode(node).match(/[\p{L}\d_$]+/gu) ?? [];
  if (node.type !== "preproc_if" || switchedOff(node).length === 0) return undefined;
  const alternative = field(node, "alternative");
  return alternative ? [alternative] : [];
}
