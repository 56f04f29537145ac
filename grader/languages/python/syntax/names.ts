import { type Binding, Scope } from "../../syntax/scope.ts";
import { each, ignore, type NameReader, nameOf, type Survey, type Visit } from "../../syntax/survey.ts";
import { childrenOf, field, fields, type Node } from "../../syntax/tree.ts";

const GROUPS =
  /^(pattern_list|as_pattern_target|parenthesized_expression|(tuple|list|(list|dictionary)_splat)(_pattern)?)$/;
const LOADERS = /^((\w+\.)?(__import__|import_module))$/;

function defineTargets(target: Node | null, scope: Scope, survey: Survey, binding: Binding = {}): void {
  if (!target) return;
  if (target.type === "identifier") {
    survey.define(target, scope, binding);
    if (scope.kind === "class") survey.defineMember(target);
  } else if (target.type === "attribute") {
    survey.defineMember(field(target, "attribute"));
  } else if (GROUPS.test(target.type)) {
    for (const part of childrenOf(target)) defineTargets(part, scope, survey, { from: binding.from });
  }
}

/** Where a definition starts to hold. Until a file's own `sorted` is assigned, the name means the built-in. In a loop, a later line may have run. */
function heldFrom(node: Node): number {
  let from = node.endIndex;
  for (let outer = node.parent; outer; outer = outer.parent)
    if (outer.type === "for_statement" || outer.type === "while_statement") from = outer.startIndex;
  return from;
}

const assignment: Visit = (node, scope, survey) => {
  const value = field(node, "right") ?? field(node, "value");
  defineTargets(field(node, "left") ?? field(node, "name"), scope.body, survey, {
    value: value ? { node: value, scope } : undefined,
    from: scope.body.kind === "function" || scope.kind === "block" ? 0 : heldFrom(node),
  });
};

const definition: Visit = (node, scope, survey) => {
  const inner = new Scope(node.type === "class_definition" ? "class" : "function", scope);
  defineTargets(field(node, "name"), scope, survey, { from: scope.kind === "function" ? 0 : heldFrom(node) });
  // Defaults, annotations and base classes are read outside.
  survey.move(field(node, "body"), inner);
  for (const param of childrenOf(field(node, "parameters")))
    defineTargets(param.type.endsWith("_parameter") ? param.firstNamedChild : param, inner, survey);
};

const comprehension: Visit = (node, scope, survey) => {
  const inner = new Scope("block", scope);
  const clauses = childrenOf(node).filter(({ type }) => type === "for_in_clause");
  for (const clause of clauses) defineTargets(field(clause, "left"), inner, survey);
  survey.move(field(clauses[0], "right"), scope);
  return inner;
};

const importing: Visit = (node, scope, survey) => {
  survey.skip(node);
  const from = field(node, "module_name");
  if (from) survey.use(nameOf(from), from);
  if (from && childrenOf(node).some(({ type }) => type === "wildcard_import")) survey.opened.add(nameOf(from));
  for (const item of fields(node, "name")) {
    const name = field(item, "name") ?? item;
    const alias = field(item, "alias");
    const path = from ? survey.useImported(nameOf(from), name) : nameOf(name);
    survey.use(path, name);
    const local = alias ?? name.firstNamedChild;
    if (local) survey.define(local, scope, { path: from || alias ? path : nameOf(local) });
  }
};

const outward: Visit = (node, scope, survey) => {
  survey.skip(node);
  let owner = node.type === "global_statement" ? scope.root : scope.parent;
  while (owner?.kind === "class") owner = owner.parent;
  if (owner && owner !== scope) for (const name of childrenOf(node)) scope.elsewhere.set(nameOf(name), owner);
};

/** In a `case`, a name on its own captures a value. */
const capture: Visit = (node, scope, survey) => {
  const parts = childrenOf(node);
  const isClass = node.parent?.type === "class_pattern";
  if (parts.length === 1 && !isClass) survey.define(parts[0], scope);
  for (const part of parts.slice(1)) survey.skip(part);
};

function plainText(node: Node | undefined): string | undefined {
  const parts = node?.type === "string" ? childrenOf(node) : [];
  return parts.length === 3 && parts[1]?.type === "string_content" ? parts[1].text : undefined;
}

export const names: NameReader = {
  names: ["identifier"],
  visits: {
    ...each("assignment named_expression", assignment),
    ...each("function_definition class_definition lambda", definition),
    ...each("list_comprehension set_comprehension dictionary_comprehension generator_expression", comprehension),
    ...each("import_statement import_from_statement", importing),
    ...each("global_statement nonlocal_statement", outward),
    ...each("dotted_name splat_pattern", capture),
    // Annotations are skipped, because banning `list` must not ban those of the starter file.
    ...each("type future_import_statement", ignore),
    ...each("keyword_argument keyword_pattern", (node, _, survey) => survey.skip(node.firstNamedChild)),
    ...each("for_statement augmented_assignment", (node, scope, survey) =>
      defineTargets(field(node, "left"), scope, survey),
    ),
    as_pattern: (node, scope, survey) => defineTargets(node.lastNamedChild, scope, survey),
  },
  member(node) {
    if (node.type === "attribute") return { object: field(node, "object"), name: field(node, "attribute") };
    if (node.type !== "call" || field(node, "function")?.text !== "getattr") return undefined;
    const [object = null, name] = childrenOf(field(node, "arguments"));
    const text = plainText(name);
    return name && text ? { object, name, text } : undefined;
  },
  loads(node) {
    const text = node.type === "call" ? plainText(childrenOf(field(node, "arguments"))[0]) : undefined;
    return text && LOADERS.test(field(node, "function")?.text ?? "") ? text : undefined;
  },
  spellings: (path) => [path.replace(/^(builtins|__builtins__)\./, "")],
};
