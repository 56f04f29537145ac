import type { Signature } from "../../problem/signature.ts";
import { type Element, resultOf, type Shape, shapeOf } from "./c-signature.ts";
import { type CallSource, identifier } from "./functions.ts";

/** Pointers that C does not convert between, though a student may fairly write either. */
interface Variant {
  /** For each argument that is a pointer to pointers. */
  isConstant(index: number): boolean;
  wide: "juiz_wide" | "juiz_long";
}

const MOST_VARIANTS = 8;
const TYPE_WARNINGS = ["incompatible-pointer-types", "int-conversion", "implicit-function-declaration"];

export function calls(signature: Signature): [CallSource, ...CallSource[]] {
  const shapes = signature.params.map(({ type }) => shapeOf(type));
  const declared = (index: number): boolean => !signature.changes.includes(signature.params[index]?.name ?? "");
  const constancies = [
    declared,
    () => false,
    ...shapes.map((_, one) => (index: number) => declared(index) && index !== one),
  ];
  const checks = (["juiz_wide", "juiz_long"] as const).flatMap((wide) =>
    constancies.map((isConstant) => check(signature, shapes, { isConstant, wide })),
  );
  const code = callOf(signature, shapes);
  return [...new Set(checks)].slice(0, MOST_VARIANTS).map((check) => ({ signature, code, check })) as [
    CallSource,
    ...CallSource[],
  ];
}

const base = (element: Element): string => (element === "text" ? "juiz_char" : `juiz_${element}`);
const holder = ({ element, stars }: Shape): string => (stars > 0 ? "void *" : base(element));
const sizesOf = ({ sizes }: Shape, name: string): string[] => sizes.map((size) => `${name}_${size}`);
const routine = ({ element, sizes }: Shape): string =>
  ["", "list", "grid"][sizes.length] || (element === "wide" ? "int" : element);

function read(shape: Shape, name: string): string {
  if (shape.sizes.length > 0)
    return `juiz_read_${routine(shape)}('${shape.element[0]}', &${sizesOf(shape, name).join(", &")})`;
  return shape.element === "text" ? "juiz_is_null() ? 0 : juiz_read_text(0)" : `juiz_read_${routine(shape)}()`;
}

function put(shape: Shape, name: string, value = name): string {
  if (shape.sizes.length > 0)
    return `juiz_put_${routine(shape)}('${shape.element[0]}', ${[value, ...sizesOf(shape, name)].join(", ")});`;
  return `juiz_put_${routine(shape)}(${value}${shape.element === "text" ? ", -1" : shape.element === "bool" ? " != 0" : ""});`;
}

function callOf(signature: Signature, shapes: Shape[]): string {
  const result = resultOf(signature);
  const name = identifier(signature.name);
  const each = (line: (shape: Shape, variable: string, index: number) => string): string[] =>
    shapes.map((shape, index) => line(shape, `juiz_${index}`, index));
  const outputs = result ? sizesOf(result, "juiz_result") : [];
  const sizes = [...shapes.flatMap((shape, index) => sizesOf(shape, `juiz_${index}`)), ...outputs];
  const passed = [
    ...each((shape, variable) => [variable, ...sizesOf(shape, variable)].join(", ")),
    ...outputs.map((size) => `&${size}`),
  ];
  const call = `juiz_function(${passed.join(", ")})`;
  const watch = (when: string): string[] =>
    each((shape, variable, index) => (shape.stars > 0 ? `${put(shape, variable)} juiz_${when}(${index});` : ""));
  return [
    // The function is hidden from the optimiser, which would take a student's abs or round for the library's.
    `__typeof__(${name}) *volatile juiz_function = ${name};`,
    ...sizes.map((size) => `juiz_int ${size} = 0;`),
    ...each((shape, variable) => `${holder(shape)} ${variable} = ${read(shape, variable)};`),
    ...watch("before"),
    "juiz_calling();",
    // The result is kept in a variable, because its sizes are known only after the call.
    result ? `__typeof__(${call}) juiz_result = ${call}; ${put(result, "juiz_result")}` : `${call}; juiz_put("null");`,
    'juiz_answered("returns");',
    ...[...(result ? ["result"] : []), ...shapes.keys()].map((one) => `juiz_keep(&juiz_${one}, sizeof juiz_${one});`),
    ...watch("after"),
  ].join("\n");
}

/** The call passes pointers as `void *`, so their types are checked here, in a call that is never made. */
function check(signature: Signature, shapes: Shape[], { isConstant, wide }: Variant): string {
  const result = resultOf(signature);
  const samples = shapes.flatMap(({ element, stars, sizes }, index) => {
    const pointee = `${stars > 1 && isConstant(index) ? "const " : ""}${element === "wide" ? wide : base(element)}`;
    return [stars > 0 ? `(${pointee} ${"*".repeat(stars)})8` : "1", ...sizes.map(() => "1")];
  });
  const outputs = (result?.sizes ?? []).map(() => "(juiz_int *)8");
  const call = `${identifier(signature.name)}(${[...samples, ...outputs].join(", ")})`;
  const answer = `${"*".repeat(result?.stars ?? 0)}${call}`;
  // GCC's classes of type: 1 to 4 are integers, and 8 is a real number.
  const kind = `__builtin_classify_type(${answer})`;
  const isWhole = `${kind} >= 1 && ${kind} <= 4`;
  const isReal = result?.stars ? `${kind} == 8` : `${kind} == 8 || (${isWhole})`;
  const sameSize = result?.stars ? ` && sizeof(${answer}) == sizeof(${base(result.element)})` : "";
  const fits = result
    ? `(${result.element === "real" ? isReal : isWhole})${sameSize}`
    : `sizeof(__typeof__(${call}) *)`;
  return [
    ...TYPE_WARNINGS.map((warning) => `#pragma GCC diagnostic error "-W${warning}"`),
    // The function is declared again, because an `inline` one has no address until it is declared without that word.
    '#pragma GCC diagnostic ignored "-Wredundant-decls"',
    `extern __typeof__(${identifier(signature.name)}) ${identifier(signature.name)};`,
    `typedef juiz_char juiz_fits_${signature.name}[(${fits}) ? 1 : -1];`,
  ].join("\n");
}
