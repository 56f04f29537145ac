// Writes `bits: 64` into a pack's problem.yaml. A hidden case may be all that makes an `int` that wide, and a pack
// lacks that case.

import { isMap, isScalar, Scalar, YAMLMap } from "yaml";
import type { DeclaredType } from "../kinds/kind.ts";
import { itemNames } from "../values/links.ts";
import type { Type } from "../values/type.ts";

type Path = (string | number)[];

export function stateWidths(root: YAMLMap, declared: DeclaredType[]): void {
  for (const path of declared.flatMap(({ type, path }) => wideIntegers(type, path))) {
    const node = root.getIn(path, true);
    if (isScalar(node)) {
      root.setIn(path, new YAMLMap());
      root.setIn([...path, "type"], node);
    }
    if (isMap(root.getIn(path))) root.setIn([...path, "bits"], Object.assign(new Scalar("64"), { type: "PLAIN" }));
  }
}

function wideIntegers(type: Type, path: Path): Path[] {
  const inside = (part: Type, ...keys: Path): Path[] => wideIntegers(part, [...path, ...keys]);
  if (type.kind === "int") return type.bits ? [path] : [];
  if (type.kind === "function")
    return [
      ...type.params.flatMap((param, index) => inside(param, "params", index)),
      ...inside(type.returns, "returns"),
    ];
  if (type.kind === "dict") return [...inside(type.keys, "keys"), ...inside(type.values, "values")];
  if (type.kind !== "tuple") return "of" in type ? inside(type.of, "of") : [];
  return type.items.flatMap((item, index) =>
    inside(item, type.fields ? "fields" : "items", itemNames(type)?.[index] ?? index),
  );
}
