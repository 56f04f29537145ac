// Declares and calls a function by its plan, in C or in C++.

import type { Signature } from "../../../problem/signature.ts";
import type { Binding, CallContext, CallSource } from "../functions.ts";
import { identifier } from "../functions.ts";
import { withIncludes } from "../includes.ts";
import { type CType, declare, named } from "./c-type.ts";
import { callSource } from "./call.ts";
import { holds } from "./holds.ts";
import { inspect } from "./inspect.ts";
import { makersOf } from "./node-maker.ts";
import { needsPlan, type Plan, planOf, planOrMisfit, plansFor } from "./plan.ts";
import { answerRules } from "./rules.ts";
import { Misfit, Scope } from "./scope.ts";
import { callCode, outcomeCode } from "./show.ts";
import { structsOf } from "./usual.ts";

const MOST_VARIANTS = 6;
const IN_STDLIB = /^(ato(f|i|ll?)|strto(d|f|u?ll?)|l*(abs|div)|s?rand(om)?|qsort|bsearch|getenv|system)$/;

/** The plan by which a function is declared, if it has one. */
type PlanFinder = (signature: Signature) => Plan | undefined;

/** C goes by a plan wherever its plain calls do not serve. */
export function withPlans(plain: Binding): Binding {
  return {
    ...byPlan(plain, (signature) => (needsPlan(signature) ? planOf(signature) : undefined), false),
    cannotExpress(signature) {
      if (signature.owner) return "methodOf";
      if (!needsPlan(signature)) return plain.cannotExpress(signature);
      const plan = planOrMisfit(signature);
      return plan instanceof Misfit ? (plan.lack ?? plain.cannotExpress(signature) ?? "changes") : undefined;
    },
  };
}

/** C++ goes by the course's prototype where that is valid C++, and otherwise by its own form of the function. */
export function withPrototypes(own: Binding): Binding {
  const find: PlanFinder = (signature) => {
    const plan = signature.headers?.c === undefined && !namesPointer(signature) ? undefined : planOrMisfit(signature);
    if (plan instanceof Misfit) return undefined;
    const hasVariableWidth = plan?.slots.some(
      ({ passing }) => passing.how === "array" && namesSlot(plan, passing.stride),
    );
    return hasVariableWidth ? undefined : plan;
  };
  const found = new WeakMap<Signature, Plan | undefined>();
  const planned: PlanFinder = (signature) => {
    if (!found.has(signature)) found.set(signature, find(signature));
    return found.get(signature);
  };
  return {
    ...byPlan(own, planned, true),
    cannotExpress: (signature) => (planned(signature) ? undefined : own.cannotExpress(signature)),
  };
}

function byPlan(other: Binding, planned: PlanFinder, isCpp: boolean): Binding {
  return {
    ...other,
    header(signature) {
      const plan = planned(signature);
      return plan ? (isCpp ? cppHeader(plan) : plan.header) : other.header(signature);
    },
    definitions: (signature) => planned(signature)?.definitions ?? other.definitions(signature),
    parameterNames: (signature) => planned(signature)?.slots.map(({ name }) => name) ?? other.parameterNames(signature),
    preamble(functions) {
      const includes = functions.flatMap((signature) => planned(signature)?.includes ?? []);
      // The library's own declaration would clash with a course's of the same name.
      const isClashing = functions.some((signature) => planned(signature) && IN_STDLIB.test(signature.name));
      const usual = other.preamble(functions.filter((signature) => !planned(signature)));
      const lines = usual.filter((line) => !isClashing || !line.includes("<stdlib.h>"));
      return withIncludes(lines, includes);
    },
    calls: (signature, context) =>
      planned(signature) ? plannedCalls(signature, context, isCpp) : other.calls(signature, context),
    callCode(call, write, most) {
      const plan = planned(call.signature);
      return plan ? callCode(plan, call, { write, most }) : other.callCode(call, write, most);
    },
    outcomeCode(signature, outcome, write, most) {
      const plan = planned(signature);
      return plan ? outcomeCode(plan, outcome, { write, most }) : other.outcomeCode?.(signature, outcome, write, most);
    },
    inspect(trial, returned) {
      const { signature } = trial.call;
      return needsPlan(signature) ? inspect(planned(signature), trial, returned) : returned;
    },
    answerHolders(signature) {
      const plan = planned(signature);
      const holders = plan?.parts.map((part) => (part.from === "slot" ? part.slot.name : undefined));
      return plan?.whole ? holders : holders?.[0];
    },
    answerRules(signature, say) {
      const plan = planned(signature);
      return plan ? answerRules(plan, say) : [];
    },
    helpers: (functions) => makersOf(functions.flatMap((signature) => planned(signature) ?? [])),
    holds(call, expected) {
      const plan = planned(call.signature);
      return plan ? holds(plan, { call, expected }) : other.holds(call, expected);
    },
  };
}

function plannedCalls(
  signature: Signature,
  { texts, largest }: CallContext,
  isCpp: boolean,
): [CallSource, ...CallSource[]] {
  const plans = plansFor(signature, Scope.of(texts.map((text) => ({ text }))));
  const sources = [false, true].flatMap((flipsConst) =>
    plans.map((plan) => callSource(plan, { isCpp, largest, flipsConst })),
  );
  const distinct = new Map(sources.map((source) => [source.definitions + source.code, source]));
  return [...distinct.values()].slice(0, MOST_VARIANTS) as [CallSource, ...CallSource[]];
}

/** Whether problem.yaml names a struct by the typedef of a pointer to it, which only a plan can write. */
function namesPointer(signature: Signature): boolean {
  const structs = structsOf(signature);
  const scope = Scope.of(structs.length > 0 ? (signature.given?.c ?? []) : []);
  return structs.some(({ name }) => scope.resolve(named(name)).kind === "pointer");
}

function namesSlot({ slots }: Plan, size: string): boolean {
  return slots.some(({ name }) => size.match(/[\p{L}\d_]+/gu)?.includes(name));
}

/** C++ allows no parameter between an array's brackets. */
function cppHeader(plan: Plan): string {
  const unsized = (type: CType): CType =>
    type.kind === "array" && namesSlot(plan, type.size) ? { ...type, size: "" } : type;
  const params = plan.slots.map(({ name, type }) => ({ name, type: unsized(type) }));
  return declare({ kind: "function", returns: plan.returns, params }, identifier(plan.signature.name));
}
