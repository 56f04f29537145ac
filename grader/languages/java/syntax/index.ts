import { type CLikeGrammar, cLikeEdits } from "../../syntax/c-like-edits.ts";
import type { Syntax } from "../../syntax/syntax.ts";
import { field, words } from "../../syntax/tree.ts";
import { classes } from "./classes.ts";
import { names } from "./names.ts";
import { outline } from "./outline.ts";
import { javaRepairs } from "./repairs.ts";

const GRAMMAR: CLikeGrammar = {
  numbers: words("decimal_integer_literal decimal_floating_point_literal"),
  constants: ["true", "false"],
  calleeOf: (node) => (node.type === "method_invocation" ? field(node, "name") : null),
};
const METHOD_OF_TYPE =
  /^(?:java\.\w+\.)?(?:String(?:Builder)?|\w*(?:List|Map|Set))\.(?!(?:valueOf|format|join|of|copyOf|entry)$)([a-z]\w*)$/;

export const javaSyntax: Syntax = {
  id: "java",
  grammar: "java",
  names,
  outline,
  classes,
  keywords: {
    reserved: words(`
      abstract assert boolean break byte case catch char class continue default do double else enum extends false final
      finally for if implements import instanceof interface long new null package private protected public return short
      static super switch synchronized this throw throws transient true try void volatile while`),
    contextual: words("record sealed yield"),
    unbannable: words("int float"),
    notCode: words("line_comment block_comment string_literal character_literal"),
  },
  tokens: {
    dropped: words("line_comment block_comment"),
    wrappers: words("parenthesized_expression expression_statement"),
    blocks: ["block"],
    strings: ["string_literal"],
  },
  mutators: {
    editsAt: (node) => cLikeEdits(node, GRAMMAR),
    repairs: javaRepairs((node) => cLikeEdits(node, GRAMMAR)),
    isLeftAlone: ({ type }) => /^(import_declaration|annotation|(throw|assert)_statement)$/.test(type),
  },
  betterBan(entry) {
    const method = METHOD_OF_TYPE.exec(entry)?.[1];
    return method && `.${method}`;
  },
};
