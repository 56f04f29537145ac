import type { Syntax } from "../../syntax/syntax.ts";
import { words } from "../../syntax/tree.ts";
import { classes } from "./classes.ts";
import { mutators } from "./mutators.ts";
import { names } from "./names.ts";
import { outline } from "./outline.ts";

const METHOD_OF_TYPE = /^\w+\.prototype\.(\w+)$|^Array\.(?!of$|from|isArray$|prototype$)(\w+)$/;
const USUAL_METHOD = /^(sort|toSorted|reverse|forEach|includes|indexOf|split)$/;

export const javascriptSyntax: Syntax = {
  id: "javascript",
  grammar: "javascript",
  names,
  outline,
  classes,
  keywords: {
    reserved: words(`
      break case catch class const continue debugger default delete do else enum export extends false finally for
      function if import in instanceof new null return super switch this throw true try typeof var void while with`),
    contextual: words("async await let of static yield"),
    unbannable: [],
    notCode: words(`
      comment string_fragment regex property_identifier import_specifier export_specifier
      type_annotation type_arguments type_alias_declaration interface_declaration`),
  },
  tokens: {
    dropped: words("comment html_comment empty_statement type type_annotation"),
    wrappers: words("parenthesized_expression expression_statement"),
    blocks: ["statement_block"],
    strings: words("string template_string"),
  },
  mutators,
  betterBan(entry) {
    const method = (METHOD_OF_TYPE.exec(entry) ?? USUAL_METHOD.exec(entry))?.slice(1).find(Boolean);
    return method && `.${method}`;
  },
};

export const typescriptSyntax: Syntax = { ...javascriptSyntax, id: "typescript", grammar: "typescript" };
