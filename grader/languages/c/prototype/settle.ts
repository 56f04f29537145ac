// What is done with a problem's prototypes when it is loaded.

import type { ProvidedFile } from "../../../problem/problem.ts";
import type { Signature } from "../../../problem/signature.ts";
import { decodeText } from "../../../support/encoding.ts";
import { DEFAULT_TOLERANCE, someType } from "../../../values/type.ts";
import { HEADER } from "../includes.ts";
import { hasFloat } from "./holds.ts";
import { planOrMisfit, splitHeader } from "./plan.ts";
import { Misfit } from "./scope.ts";

/** A `float` has seven digits, and loses some of them in every sum. */
const FLOAT_TOLERANCE = 1e-3;

/** Gives each function the definitions that it may use, and finds the first prototype that does not fit. */
export function settlePrototypes(
  functions: Signature[],
  provided: ProvidedFile[],
): { call: string; cause: string } | undefined {
  const above = new Set(functions.map(({ headers }) => splitHeader(headers?.c ?? "").above).filter(Boolean));
  const headers = provided.flatMap(({ name, bytes }) => (HEADER.test(name) ? { name, text: decodeText(bytes) } : []));
  const copied = [...above].map((text) => ({ name: "", text }));
  const given = { c: [...headers.filter(({ name }) => name.endsWith(".h")), ...copied], cpp: [...headers, ...copied] };
  for (const signature of functions) {
    if (given.cpp.length > 0) signature.given = given;
    const plan = signature.headers?.c === undefined ? undefined : planOrMisfit(signature);
    if (plan instanceof Misfit) return { call: signature.name, cause: plan.message };
    if (plan && hasFloat(plan)) widenTolerance(signature);
  }
  return undefined;
}

function widenTolerance({ params, changes, returns }: Signature): void {
  for (const type of [returns, ...params.filter(({ name }) => changes.includes(name)).map((param) => param.type)])
    someType(type, (part) => {
      if (part.kind === "float" && part.tolerance === DEFAULT_TOLERANCE) part.tolerance = FLOAT_TOLERANCE;
      return false;
    });
}
