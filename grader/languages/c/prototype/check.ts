// The code that fails to compile unless a student's function fits its prototype.

import { type CType, isNamed, scalarOf } from "./c-type.ts";
import type { Plan } from "./plan.ts";

const ERRORS = ["incompatible-pointer-types", "int-conversion", "implicit-function-declaration"];
const NARROWINGS = ["conversion", "float-conversion"];
const HARMLESS = ["sign-conversion", "redundant-decls", "pedantic", "long-long", "unused-result"];

/** How the real call is made. */
export interface CheckedCall {
  callee: string;
  /** The type that is passed for each slot. */
  passed: string[];
  isCpp: boolean;
  usesReturned: boolean;
  /** Gives a name by which a type can be written. */
  alias(type: CType): string;
}

/** A call that is never made. Unlike the real one it is in no system header, so what C only warns of can be an error. */
export function checkOf(plan: Plan, { callee, passed, isCpp, usesReturned, alias }: CheckedCall): string {
  const { slots, signature, returns, scope } = plan;
  const params = passed.map((type, at) => `${type} juiz_${at}`);
  const call = `${callee}(${slots.map((_, at) => `juiz_${at}`).join(", ")})`;
  const resolved = scope.resolve(returns);
  const isReal = scalarOf(resolved)?.sort === "real";
  const isUsed = usesReturned && !isNamed(resolved, "void");
  const kind = `__builtin_classify_type(${call})`;
  const target = resolved.kind === "pointer" ? `const __typeof__(*(${alias(returns)})0) *` : alias(returns);
  const body = !isUsed
    ? `(void)${call};`
    : scalarOf(resolved) || scope.constantsOf(resolved)
      ? `(void)${call}; (void)sizeof(juiz_char[(${kind} >= 1 && ${kind} <= 4) || (${Number(isReal)} && ${kind} == 8) ? 1 : -1]);`
      : `${target} juiz_result = ${call}; (void)juiz_result;`;
  const pragma = (level: string) => (warning: string) => `#pragma GCC diagnostic ${level} "-W${warning}"`;
  return [
    ...[...(isCpp ? [] : ERRORS), ...NARROWINGS].map(pragma("error")),
    ...HARMLESS.map(pragma("ignored")),
    // The function is declared again, because an `inline` one has no address until it is declared without that word.
    ...(isCpp ? [] : [`extern __typeof__(${callee}) ${callee};`]),
    `static void juiz_fits_${signature.name}(${params.join(", ") || "void"}) { ${body} }`,
  ].join("\n");
}
