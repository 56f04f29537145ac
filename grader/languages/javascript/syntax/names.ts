import { type Binding, Scope } from "../../syntax/scope.ts";
import { block, dotted, each, ignore, type NameReader, type Survey, type Visit } from "../../syntax/survey.ts";
import { childrenOf, field, type Node } from "../../syntax/tree.ts";

function definePattern(pattern: Node | null, scope: Scope, survey: Survey, binding: Binding = {}): void {
  if (!pattern) return;
  if (pattern.type === "identifier" || pattern.type === "shorthand_property_identifier_pattern") {
    survey.define(pattern, scope, binding);
  } else if (pattern.type === "object_pattern") {
    for (const part of childrenOf(pattern)) defineProperty(part, scope, survey, binding);
  } else if (/^(formal_parameters|array_pattern|rest_pattern)$/.test(pattern.type)) {
    for (const part of childrenOf(pattern)) definePattern(part, scope, survey);
  } else {
    definePattern(field(pattern, "left") ?? field(pattern, "pattern"), scope, survey, binding);
  }
}

/** `const { max: larger } = Math` mentions `Math.max`. */
function defineProperty(part: Node, scope: Scope, survey: Survey, { value, path }: Binding): void {
  const key = field(part, "key") ?? field(part, "left") ?? part;
  const binding = value && { value, path: path ? `${path}.${key.text}` : key.text };
  definePattern(field(part, "value") ?? part, scope, survey, binding);
}

const callable: Visit = (node, scope, survey) => {
  const inner = new Scope("function", scope);
  const name = field(node, "name");
  if (node.type === "method_definition") survey.defineMember(name);
  else survey.define(name, node.type.endsWith("_declaration") ? scope.body : inner);
  definePattern(field(node, "parameters") ?? field(node, "parameter"), inner, survey);
  return inner;
};

const declaration: Visit = (node, scope, survey) => {
  for (const declarator of childrenOf(node)) {
    const value = field(declarator, "value");
    const owner = node.type === "variable_declaration" ? scope.body : scope;
    definePattern(field(declarator, "name"), owner, survey, value ? { value: { node: value, scope } } : {});
  }
};

const assignment: Visit = (node, scope, survey) => {
  const left = field(node, "left");
  const right = field(node, "right");
  if (left?.type === "member_expression") survey.defineMember(field(left, "property"));
  if (left?.type !== "identifier" || !right) return;
  // Assigning to an undeclared name counts as a definition, because outside strict mode it makes a global.
  const isDeclared = scope.lookUp(left.text, left.startIndex).length > 0;
  if (!isDeclared) survey.define(left, scope.root, { value: { node: right, scope }, from: node.endIndex });
};

const importing: Visit = (node, scope, survey) => {
  const source = field(node, "source") ?? field(node.firstNamedChild, "source");
  if (!source) return;
  survey.skip(node);
  const module = dotted(plainText(source) ?? "");
  survey.use(module, source);
  for (const part of childrenOf(node).flatMap(childrenOf)) {
    if (part.type === "identifier") survey.define(part, scope, { path: module });
    if (part.type === "namespace_import") survey.define(part.firstNamedChild, scope, { path: module });
    for (const item of part.type === "named_imports" ? childrenOf(part) : []) {
      const name = field(item, "name");
      if (name) survey.define(field(item, "alias") ?? name, scope, { path: survey.useImported(module, name) });
    }
  }
};

function plainText(node: Node | null | undefined): string | undefined {
  const isText = node?.type === "string" || (node?.type === "template_string" && !node.text.includes("${"));
  return isText ? node.text.slice(1, -1) : undefined;
}

export const names: NameReader = {
  names: ["identifier", "shorthand_property_identifier", "undefined"],
  visits: {
    ...each("function_declaration generator_function_declaration function_expression generator_function", callable),
    ...each("arrow_function method_definition", callable),
    ...each("statement_block for_statement switch_body", block),
    ...each("lexical_declaration variable_declaration", declaration),
    ...each("import_statement export_statement", importing),
    ...each("class class_declaration abstract_class_declaration enum_declaration", (node, scope, survey) =>
      survey.define(field(node, "name"), scope),
    ),
    ...each("for_in_statement catch_clause", (node, scope, survey) => {
      const inner = new Scope("block", scope);
      const owner = field(node, "kind")?.text === "var" ? scope.body : inner;
      definePattern(field(node, "left") ?? field(node, "parameter"), owner, survey);
      return inner;
    }),
    ...each("pair field_definition public_field_definition", (node, _, survey) =>
      survey.defineMember(field(node, "key") ?? field(node, "property") ?? field(node, "name")),
    ),
    ...each("type_annotation type_arguments type_alias_declaration interface_declaration function_signature", ignore),
    shorthand_property_identifier: (node, _, survey) => survey.defineMember(node),
    required_parameter(node, _, survey) {
      if (/^(public|private|protected|readonly)\s/.test(node.text)) survey.defineMember(field(node, "pattern"));
    },
    export_specifier: (node, _, survey) => survey.skip(field(node, "alias")),
    assignment_expression: assignment,
  },
  member(node) {
    if (node.type === "member_expression") return { object: field(node, "object"), name: field(node, "property") };
    const name = node.type === "subscript_expression" ? field(node, "index") : null;
    const text = plainText(name);
    return text ? { object: field(node, "object"), name, text } : undefined;
  },
  loads(node) {
    const text = node.type === "call_expression" ? plainText(childrenOf(field(node, "arguments"))[0]) : undefined;
    return text && /^(require|import)$/.test(field(node, "function")?.text ?? "") ? dotted(text) : undefined;
  },
  spellings: (path) => [path.replace(/^(globalThis|global)\./, "")],
};
