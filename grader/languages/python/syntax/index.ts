import type { Syntax } from "../../syntax/syntax.ts";
import { words } from "../../syntax/tree.ts";
import { classes } from "./classes.ts";
import { mutators } from "./mutators.ts";
import { names } from "./names.ts";
import { outline } from "./outline.ts";

const METHOD_OF_TYPE = /^(?:str|list|tuple|dict|set)\.(?!fromkeys$|maketrans$)(\w+)$/;
const USUAL_METHOD = /^(sort|reverse|append|extend|pop|index|split|strip|upper|lower)$/;

export const pythonSyntax: Syntax = {
  id: "python",
  grammar: "python",
  names,
  outline,
  classes,
  keywords: {
    reserved: words(`
      False None True and as assert async await break class continue def del elif else except finally for from global
      if import in is lambda nonlocal not or pass raise return try while with yield`),
    contextual: words("match case"),
    unbannable: [],
    notCode: words("comment string_content type"),
    // The grammar makes one token of each of these.
    partsOf: ({ type }) => (type === "not in" || type === "is not" ? words(type) : undefined),
  },
  tokens: {
    dropped: words("comment line_continuation type"),
    wrappers: words("parenthesized_expression expression_statement typed_parameter"),
    blocks: ["block"],
    strings: words("string concatenated_string"),
  },
  mutators,
  betterBan(entry) {
    if (entry.startsWith("builtins.")) return entry.slice("builtins.".length);
    const method = (METHOD_OF_TYPE.exec(entry) ?? USUAL_METHOD.exec(entry))?.[1];
    return method && `.${method}`;
  },
};
