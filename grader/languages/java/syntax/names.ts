import { Scope } from "../../syntax/scope.ts";
import { block, each, ignore, type NameReader, nameOf, type Visit } from "../../syntax/survey.ts";
import { childrenOf, field } from "../../syntax/tree.ts";

const local: Visit = (node, scope, survey) => survey.define(field(node, "name"), scope);

// Members are defined for the whole file, since subclasses inherit them.
const member: Visit = (node, scope, survey) => {
  survey.define(field(node, "name"), scope.root);
  survey.defineMember(field(node, "name"));
  if (node.type === "record_declaration")
    for (const component of childrenOf(field(node, "parameters"))) survey.defineMember(field(component, "name"));
  return new Scope("function", scope);
};

const importing: Visit = (node, scope, survey) => {
  survey.skip(node);
  const [name, everything] = childrenOf(node);
  if (!name) return;
  survey.use(nameOf(name), node);
  const from = field(name, "scope");
  const last = field(name, "name");
  if (everything) survey.opened.add(nameOf(name));
  else if (from && last) survey.define(last, scope, { path: survey.useImported(nameOf(from), last) });
};

export const names: NameReader = {
  names: ["identifier", "type_identifier"],
  visits: {
    ...each("class_declaration interface_declaration enum_declaration record_declaration enum_constant", member),
    ...each("method_declaration constructor_declaration", member),
    ...each("block for_statement catch_clause try_with_resources_statement", block),
    ...each("formal_parameter catch_formal_parameter resource instanceof_expression", local),
    ...each("package_declaration line_comment block_comment", ignore),
    ...each("labeled_statement break_statement continue_statement", (node, _, survey) =>
      survey.skip(node.firstNamedChild),
    ),
    import_declaration: importing,
    variable_declarator: (node, scope, survey) =>
      (node.parent?.type === "field_declaration" ? member : local)(node, scope, survey),
    enhanced_for_statement(node, scope, survey) {
      const inner = new Scope("block", scope);
      local(node, inner, survey);
      return inner;
    },
    lambda_expression(node, scope, survey) {
      const inner = new Scope("function", scope);
      const params = field(node, "parameters");
      for (const name of [params, ...childrenOf(params)]) if (name?.type === "identifier") survey.define(name, inner);
      return inner;
    },
  },
  member(node) {
    if (node.type === "scoped_type_identifier" || (node.type === "method_reference" && node.namedChildCount > 1))
      return { object: node.firstNamedChild, name: node.lastNamedChild };
    const object = node.type === "field_access" || node.type === "method_invocation" ? field(node, "object") : null;
    return object ? { object, name: field(node, "field") ?? field(node, "name") } : undefined;
  },
  // A class counts with its package and without it.
  spellings: (path) => [path.replace(/^([a-z]\w*\.)+(?=[A-Z])/, ""), path.replace(/^(?=[A-Z])/, "java.lang.")],
};
