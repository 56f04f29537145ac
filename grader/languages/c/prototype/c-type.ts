// Types as C declares them, and how they are written.

export type CType =
  /** Such as `unsigned long`, `struct node` or the name of a typedef. */
  | { kind: "named"; name: string; isConstant?: boolean }
  | { kind: "pointer"; to: CType }
  /** `size` is the text between the brackets. */
  | { kind: "array"; of: CType; size: string }
  | FunctionCType;

export interface FunctionCType {
  kind: "function";
  returns: CType;
  params: Declared[];
}

/** A parameter or a field. The name of a parameter may be empty. */
export interface Declared {
  name: string;
  type: CType;
}

export const named = (name: string, isConstant?: boolean): CType => ({ kind: "named", name, isConstant });
export const pointerTo = (to: CType): CType => ({ kind: "pointer", to });

/** One of C's own arithmetic types, with its size on the 64-bit machines that Juiz runs on. */
export interface Scalar {
  sort: "signed" | "unsigned" | "real" | "bool";
  bits: number;
  /** The header that defines its name. */
  header?: string;
  /** What the compiler calls it without that header. */
  builtIn?: string;
}

const WIDTHS = { char: 8, short: 16, int: 32, long: 64, "long long": 64 };

const SCALARS = new Map<string, Scalar>([
  ...Object.entries(WIDTHS).flatMap(([name, bits]): [string, Scalar][] => [
    [name, { sort: "signed", bits }],
    [`unsigned ${name}`, { sort: "unsigned", bits }],
  ]),
  ...[8, 16, 32, 64].flatMap((bits): [string, Scalar][] => [
    [`int${bits}_t`, { sort: "signed", bits, header: "stdint", builtIn: `__INT${bits}_TYPE__` }],
    [`uint${bits}_t`, { sort: "unsigned", bits, header: "stdint", builtIn: `__UINT${bits}_TYPE__` }],
  ]),
  ["signed char", { sort: "signed", bits: 8 }],
  ["size_t", { sort: "unsigned", bits: 64, header: "stddef", builtIn: "__SIZE_TYPE__" }],
  ["float", { sort: "real", bits: 32 }],
  ["double", { sort: "real", bits: 64 }],
  ["long double", { sort: "real", bits: 128 }],
  ["bool", { sort: "bool", bits: 8, header: "stdbool", builtIn: "juiz_bool" }],
  ["_Bool", { sort: "bool", bits: 8, builtIn: "juiz_bool" }],
]);

export function scalarOf(type: CType): Scalar | undefined {
  return type.kind === "named" ? SCALARS.get(type.name) : undefined;
}

export const isNamed = (type: CType | undefined, name: string): boolean => type?.kind === "named" && type.name === name;

/** The least and the greatest value of an integer type. */
export function limitsOf({ sort, bits }: Scalar): [min: bigint, max: bigint] {
  const half = 2n ** BigInt(bits - 1);
  return sort === "signed" ? [-half, half - 1n] : [0n, 2n * half - 1n];
}

/** What a pointer points to, or what an array holds. */
export function targetOf(type: CType): CType | undefined {
  return type.kind === "pointer" ? type.to : type.kind === "array" ? type.of : undefined;
}

/** A declaration of `name`, or with no name the type alone. */
export function declare(type: CType, name = ""): string {
  const grouped = name.startsWith("*") ? `(${name})` : name;
  switch (type.kind) {
    case "named":
      return `${type.isConstant ? "const " : ""}${type.name} ${name}`.trimEnd().replace(/ \[/, "[");
    case "pointer":
      return declare(type.to, `*${name}`);
    case "array":
      return declare(type.of, `${grouped}[${type.size}]`);
    case "function": {
      const params = type.params.map((param) => declare(param.type, param.name));
      return declare(type.returns, `${grouped}(${params.join(", ") || "void"})`);
    }
  }
}

type Named = Extract<CType, { kind: "named" }>;

/** The same type with each name in it changed. */
export function mapNames(type: CType, change: (name: Named) => CType): CType {
  switch (type.kind) {
    case "named":
      return change(type);
    case "pointer":
      return pointerTo(mapNames(type.to, change));
    case "array":
      return { ...type, of: mapNames(type.of, change) };
    case "function":
      return {
        kind: "function",
        returns: mapNames(type.returns, change),
        params: type.params.map((param) => ({ ...param, type: mapNames(param.type, change) })),
      };
  }
}

export function namesIn(type: CType): string[] {
  const names: string[] = [];
  mapNames(type, (one) => {
    names.push(one.name);
    return one;
  });
  return names;
}

export const withoutConst = (type: CType): CType => mapNames(type, ({ name }) => named(name));
