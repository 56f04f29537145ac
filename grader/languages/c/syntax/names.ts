import { Scope } from "../../syntax/scope.ts";
import { block, dotted, each, type NameReader, nameOf, type Visit } from "../../syntax/survey.ts";
import { childrenOf, field, fields, type Node } from "../../syntax/tree.ts";
import { macroCode, switchedOff } from "./preprocessor.ts";

const C_HEADERS = /^c(assert|ctype|float|limits|math|stdint|stdio|stdlib|string|time)$/;

/** The chain from a declarator such as `*names[3]` down to its name. */
export function unwrapped(declarator: Node | null): Node[] {
  const chain: Node[] = [];
  for (let at = declarator; at; ) {
    chain.push(at);
    const isBare = /^(reference|parenthesized)_declarator$/.test(at.type);
    at = isBare ? at.lastNamedChild : field(at, at.type === "qualified_identifier" ? "name" : "declarator");
  }
  return chain;
}

const declaration: Visit = (node, scope, survey) => {
  for (const declarator of fields(node, "declarator")) {
    const chain = unwrapped(declarator);
    const name = chain.at(-1);
    // A prototype is skipped, because it defines nothing: `size_t strlen(const char *);` still means the library's.
    const isPrototype = node.type === "declaration" && chain.at(-2)?.type === "function_declarator";
    if (isPrototype && scope.kind === "file") survey.skip(declarator);
    else if (name?.type === "structured_binding_declarator")
      for (const part of childrenOf(name)) survey.define(part, scope);
    else survey.define(name, node.type === "field_declaration" ? scope.root : scope);
    if (node.type === "field_declaration") survey.defineMember(name);
  }
};

// Members are defined for the whole file, because they are in scope in subclasses and in methods written outside.
const definition: Visit = (node, scope, survey) => {
  const chain = unwrapped(field(node, "declarator"));
  const qualified = chain.find(({ type }) => type === "qualified_identifier");
  survey.skip(qualified);
  survey.define(chain.at(-1), scope.root);
  if (qualified || node.parent?.type === "field_declaration_list") survey.defineMember(chain.at(-1));
  return new Scope("function", scope);
};

const macro: Visit = (node, scope, survey) => {
  survey.skip(node);
  survey.define(field(node, "name"), scope.root);
  const own = childrenOf(field(node, "parameters")).map(nameOf);
  const body = macroCode(node);
  for (const [word] of body.replaceAll("->", ".").matchAll(/\.?[A-Za-z_]\w*(::\w+)*/g))
    if (!own.includes(word)) survey.useUnlessOwn(dotted(word), node, scope);
};

const include: Visit = (node, _, survey) => {
  const header = dotted(field(node, "path")?.text.slice(1, -1) ?? "");
  const twin = header.endsWith(".h") ? `c${header.slice(0, -2)}` : header;
  for (const name of C_HEADERS.test(twin) ? [twin, `${twin.slice(1)}.h`] : [header]) survey.use(name, node, true);
};

export const names: NameReader = {
  names: ["identifier", "type_identifier", "namespace_identifier"],
  visits: {
    ...each("declaration field_declaration type_definition", declaration),
    ...each("parameter_declaration optional_parameter_declaration", declaration),
    ...each("compound_statement for_statement if_statement while_statement lambda_expression catch_clause", block),
    ...each("preproc_def preproc_function_def", macro),
    ...each("struct_specifier class_specifier union_specifier enum_specifier", (node, scope, survey) => {
      if (field(node, "body")) survey.define(field(node, "name"), scope.root);
    }),
    ...each("enumerator alias_declaration namespace_definition", (node, scope, survey) =>
      survey.define(field(node, "name"), scope),
    ),
    function_definition: definition,
    preproc_include: include,
    // Notes `size_t`, `NULL` and the like, which come from headers although the grammar has them built in.
    ...each("primitive_type null offsetof_expression", (node, scope, survey) => {
      const name = /^(\w+_t|NULL|offsetof)\b/.exec(node.text)?.[0];
      if (name) survey.useUnlessOwn(name, node, scope);
    }),
    preproc_if(node, _, survey) {
      for (const part of switchedOff(node)) survey.skip(part);
    },
    for_range_loop(node, scope, survey) {
      const inner = new Scope("block", scope);
      declaration(node, inner, survey);
      return inner;
    },
    namespace_alias_definition(node, scope, survey) {
      survey.define(field(node, "name"), scope, { path: nameOf(node.lastNamedChild ?? node) });
      survey.skip(node);
    },
    qualified_identifier(node, scope, survey) {
      const parts = unwrapped(node).map((part) => field(part, part.type === node.type ? "scope" : "name") ?? part);
      const names = parts.filter(({ type }) => type !== node.type).map((part) => field(part, "name") ?? part);
      for (const name of names) survey.skip(name);
      if (node.parent?.type !== node.type) survey.useUnlessOwn(names.map(nameOf).join("."), node, scope);
    },
  },
  member(node) {
    if (node.type !== "field_expression") return undefined;
    const name = field(node, "field");
    return { object: null, name: field(name, "name") ?? name };
  },
  // A name counts with `std` and without it, because it can be found with no `using` at all, through the types of its arguments.
  spellings(path) {
    const bare = path.replace(/^(std\.)?(ranges\.)?/, "");
    return path.startsWith(".") ? [] : [bare, `std.${bare}`];
  },
};
