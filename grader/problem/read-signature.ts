import { violation } from "../values/constraints.ts";
import type { Parameter, Type } from "../values/type.ts";
import type { ProblemFiles } from "./files.ts";
import { type Method, ProblemError, RAISES, type Signature, STEPS } from "./problem.ts";
import { readType } from "./read-type.ts";
import { readValue } from "./read-value.ts";
import { child, entriesOf, isTrue, listOf, nearest, textOf, unexpected, type YamlNode } from "./yaml-tree.ts";

const MAX_STEPS = 200;

export function readFunction(name: string, node: YamlNode, files: ProblemFiles): Signature {
  const params = readParams(child(node, "params"), files);
  const [changes = [], raises = []] = ["changes", "raises"].map((key) => listOf(child(node, key)).map(textOf));
  const prints = isTrue(child(node, "prints"));
  for (const [index, changed] of changes.entries()) {
    const type = params.find((param) => param.name === changed)?.type;
    if (type && canChange(type)) continue;
    throw unexpected(nearest(node, ["changes", index]), "a parameter that is a list, set, dict or grid");
  }
  const returns = child(node, "returns");
  if (!returns && !prints && changes.length === 0) {
    throw new ProblemError(node, `functions.${name}.returns: this key is missing. Add it, with a type or none.`);
  }
  return {
    name,
    params,
    returns: returns ? readType(returns, params, true) : { kind: "none" },
    prints,
    changes,
    raises,
  };
}

/** A class is judged as one call: its constructor's arguments, then a list of steps, each with its own answer. */
export function readClass(name: string, node: YamlNode, files: ProblemFiles): Signature {
  const params = readParams(child(node, "params"), files);
  if (params.some((param) => param.name === STEPS))
    throw unexpected(nearest(node, ["params", STEPS]), `no parameter called ${STEPS}`, "Rename it.");
  const methods = entriesOf(child(node, "methods")).map(([key, method]) => readMethod(textOf(key), method, params));
  const attributes = entriesOf(child(node, "attributes")).map(([key, type]): Method => {
    return { name: textOf(key), params: [], returns: readType(type, params), raises: [], isAttribute: true };
  });
  const members = [...methods, ...attributes];
  if (members.length === 0) throw unexpected(node, "a class with `methods` or `attributes`");
  const calls = members.map((member) => ({
    name: member.name,
    type: { kind: "tuple", items: member.params.map(({ type }) => type) } as Type,
  }));
  const answers = [
    ...members.map((member) => ({ name: member.name, type: member.returns })),
    { name: RAISES, type: { kind: "str" } as Type },
  ];
  const length = { max: { text: String(MAX_STEPS), constant: BigInt(MAX_STEPS) } };
  return {
    name,
    params: [...params, { name: STEPS, type: { kind: "list", of: { kind: "variant", options: calls }, length } }],
    returns: { kind: "list", of: { kind: "variant", options: answers } },
    prints: isTrue(child(node, "prints")),
    changes: [],
    raises: listOf(child(node, "raises")).map(textOf),
    methods: members,
  };
}

function readMethod(name: string, node: YamlNode, earlier: Parameter[]): Method {
  const params = entriesOf(child(node, "params")).map(([key, type]) => ({
    name: textOf(key),
    type: readType(type, earlier),
  }));
  const returns = child(node, "returns");
  return {
    name,
    params,
    returns: returns ? readType(returns, earlier) : { kind: "none" },
    raises: listOf(child(node, "raises")).map(textOf),
  };
}

function readParams(node: YamlNode | undefined, files: ProblemFiles): Parameter[] {
  const params: Parameter[] = [];
  for (const [key, declared] of entriesOf(node)) {
    const type = readType(declared, params);
    const given = child(declared, "default");
    const param = {
      name: textOf(key),
      type,
      keyword: isTrue(child(declared, "keyword")),
      default: given && readValue(type, given, files),
    };
    const broken = param.default === undefined ? undefined : violation(type, param.default, {});
    if (
      given &&
      broken &&
      !JSON.stringify(type, (_, part) => (typeof part === "bigint" ? "" : part)).includes('"argument"')
    ) {
      throw unexpected(given, `a default that is ${broken.expected}`);
    }
    if (!param.keyword && params.some(({ keyword }) => keyword))
      throw unexpected(key, "keyword parameters to come last", "Reorder them.");
    if (!param.keyword && !given && params.some((other) => other.default !== undefined)) {
      throw unexpected(key, "parameters with a default to come last", "Reorder them.");
    }
    params.push(param);
  }
  return params;
}

function canChange(type: Type): boolean {
  if (type.kind === "optional") return canChange(type.of);
  if (type.kind === "tuple") return type.fields !== undefined || type.items.some(canChange);
  if (type.kind === "list" && type.eitherForm) return false;
  if (type.kind === "list" || type.kind === "grid") return !type.asTuple || canChange(type.of);
  return type.kind === "set" || type.kind === "dict" || type.kind === "any";
}
