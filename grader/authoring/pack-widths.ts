// A hidden case may be all that makes an `int` 64 bits wide. A pack lacks that case, so it states the width.
import { isMap, isScalar, Scalar, YAMLMap } from "yaml";
import { ownParams } from "../problem/calls.ts";
import type { Signature } from "../problem/problem.ts";
import type { Parameter, Type } from "../values/type.ts";

type Path = (string | number)[];

export function stateWidths(root: YAMLMap, functions: Signature[]): void {
  for (const path of functions.flatMap(declaredTypes).flatMap(wideIntegers)) {
    const node = root.getIn(path, true);
    if (isScalar(node)) {
      root.setIn(path, new YAMLMap());
      root.setIn([...path, "type"], node);
    }
    if (isMap(root.getIn(path))) root.setIn([...path, "bits"], Object.assign(new Scalar("64"), { type: "PLAIN" }));
  }
}

function declaredTypes(signature: Signature): [Type, Path][] {
  const { name, params, returns, methods } = signature;
  const ofParams = (all: Parameter[], path: Path): [Type, Path][] =>
    all.map(({ name, type }) => [type, [...path, "params", name]]);
  if (!methods) return [...ofParams(params, ["functions", name]), [returns, ["functions", name, "returns"]]];
  const ofMembers = methods.flatMap((member): [Type, Path][] => {
    if (member.isAttribute) return [[member.returns, ["classes", name, "attributes", member.name]]];
    const path = ["classes", name, "methods", member.name];
    return [...ofParams(member.params, path), [member.returns, [...path, "returns"]]];
  });
  return [...ofParams(ownParams(signature), ["classes", name]), ...ofMembers];
}

function wideIntegers([type, path]: [Type, Path]): Path[] {
  const inside = (part: Type, ...keys: Path): Path[] => wideIntegers([part, [...path, ...keys]]);
  if (type.kind === "int") return type.bits ? [path] : [];
  if (type.kind === "dict") return [...inside(type.keys, "keys"), ...inside(type.values, "values")];
  if (type.kind !== "tuple") return "of" in type ? inside(type.of, "of") : [];
  return type.items.flatMap((item, index) =>
    inside(item, type.fields ? "fields" : "items", type.fields?.[index] ?? index),
  );
}
