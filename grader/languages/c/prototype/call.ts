// The code that reads a function's arguments, calls it by its prototype and writes its answer.

import type { Bound } from "../../../values/interval.ts";
import type { Target } from "../../language.ts";
import { type CallSource, identifier, NOTE_FRAME } from "../functions.ts";
import { type CType, declare, mapNames, named, pointerTo, scalarOf, targetOf, withoutConst } from "./c-type.ts";
import { checkOf } from "./check.ts";
import { Descriptors } from "./descriptors.ts";
import { fixedSize } from "./form.ts";
import type { Count, Part, Slot } from "./pairing.ts";
import { type ArrayPassing, decay, type Passing } from "./passing.ts";
import type { Plan } from "./plan.ts";
import { spareRoom } from "./room.ts";

export interface CallOptions {
  isCpp: boolean;
  largest: Target["largest"];
  /** Turns `char **` into `const char **` and back, since C converts neither to the other and a student may write either. */
  flipsConst: boolean;
}

/** Stands for a width that is a parameter. Any such width is compatible with it, and no fixed one is. */
const ANY_WIDTH = "7919";
const NAME = /(?<![\p{L}\d_])[\p{L}_][\p{L}\d_]*/gu;

export function callSource(plan: Plan, options: CallOptions): CallSource {
  return new CallWriter(plan, options).source();
}

class CallWriter {
  private readonly descriptors: Descriptors;
  private readonly callee: string;
  /** For each slot: the type that is passed, and the description of what it holds. */
  private readonly types = new Map<Slot, { passed: string; held: string }>();

  constructor(
    private readonly plan: Plan,
    private readonly options: CallOptions,
  ) {
    this.descriptors = new Descriptors(`juiz_${plan.signature.name}_part`);
    this.callee = (options.isCpp ? "::" : "") + identifier(plan.signature.name);
    for (const slot of plan.slots)
      this.types.set(slot, { passed: this.alias(this.passedType(slot)), held: this.describeHeld(slot.passing) });
  }

  source(): CallSource {
    const { slots, signature } = this.plan;
    const given = slots.filter(({ param }) => param !== undefined).sort((a, b) => Number(a.param) - Number(b.param));
    const watched = given.filter((slot) => this.isWatched(slot));
    const watch = (when: string): string[] => watched.map((slot) => `${this.put(slot)} juiz_${when}(${slot.param});`);
    const account = (how: string, variable: string): string => `juiz_${how}(&${variable}, sizeof ${variable});`;
    const code = [
      // The function is hidden from the optimiser, which would take a student's strcat or abs for the library's.
      `__typeof__(${this.callee}) *volatile juiz_function = ${this.callee};`,
      NOTE_FRAME,
      ...[...given, ...slots.filter(({ param }) => param === undefined)].map((slot) => this.make(slot)),
      ...slots.map((slot) => this.settle(slot)),
      ...watch("before"),
      ...slots.filter((slot) => this.isListedAsConsumed(slot)).map((slot) => account("give", this.variable(slot))),
      "juiz_calling();",
      this.call(),
      ...(this.usesReturned ? [account("keep", "juiz_result")] : []),
      ...slots.filter((slot) => this.staysWithCaller(slot)).map((slot) => account("keep", this.variable(slot))),
      this.answer(),
      'juiz_answered("returns");',
      ...watch("after"),
      ...slots.map((slot) => this.release(slot)),
    ];
    const check = checkOf(this.plan, {
      callee: this.callee,
      passed: slots.map((slot) => this.types.get(slot)?.passed ?? ""),
      isCpp: this.options.isCpp,
      usesReturned: this.usesReturned,
      alias: (type) => this.alias(type),
    });
    const definitions = this.descriptors.lines.join("\n");
    return { signature, code: code.filter(Boolean).join("\n"), check, definitions, isTyped: true };
  }

  private variable(slot: Slot): string {
    return `juiz_${this.plan.slots.indexOf(slot)}`;
  }

  private alias(type: CType): string {
    const spelled = mapNames(this.plan.scope.spelled(type), (one) => ({
      ...one,
      name: scalarOf(one)?.builtIn ?? one.name,
    }));
    return this.descriptors.alias((name) => declare(spelled, name));
  }

  /** A pointer is passed without its `const`, so that a student may write it or leave it out. */
  private passedType({ type, passing }: Slot): CType {
    const { scope, slots } = this.plan;
    if (passing.how === "function") return pointerTo(passing.type);
    const decayed = decay(scope.resolve(type).kind === "array" ? scope.resolve(type) : type);
    const target = targetOf(decayed);
    if (target?.kind === "array" && slots.some(({ name }) => target.size.match(NAME)?.includes(name)))
      return withoutConst(pointerTo({ ...target, size: ANY_WIDTH }));
    if (target?.kind !== "pointer" || !scalarOf(target.to)) return withoutConst(decayed);
    return mapNames(decayed, ({ name, isConstant = false }) => named(name, isConstant !== this.options.flipsConst));
  }

  private describeHeld(passing: Passing): string {
    if (passing.how !== "function")
      return this.descriptors.describe(passing.form, this.alias(withoutConst(passing.type)));
    const { descriptors } = this;
    const types = [...passing.type.params.map(({ type }) => type), passing.type.returns].map((type) =>
      this.alias(type),
    );
    const described = [...passing.params, passing.returns].map((form, at) =>
      descriptors.describe(form, types[at] ?? ""),
    );
    const [name, result] = [descriptors.newName(), types.pop()];
    descriptors.lines.push(
      `static const juiz_type *const ${name}_types[] = {${described.join(", ")}};`,
      `static juiz_table ${name}_table;`,
      `static ${result} ${name}(${types.map((type, at) => `${type} juiz_${at}`).join(", ") || "void"}) {`,
      `const void *juiz_args[] = {${[...types.map((_, at) => `&juiz_${at}`), "0"].join(", ")}};`,
      `return *(${result} *)juiz_look_up(&${name}_table, ${name}_types, ${types.length}, juiz_args);`,
      "}",
    );
    return name;
  }

  private held(slot: Slot): string {
    return this.types.get(slot)?.held ?? "";
  }

  private make(slot: Slot): string {
    const { passing, param } = slot;
    const [variable, held] = [this.variable(slot), this.held(slot)];
    if (slot.measures) return "";
    if (passing.how === "function") return `juiz_read_table(&${held}_table, ${held}_types, ${passing.params.length});`;
    if (passing.how !== "array") {
      if (param === undefined) return `void *${variable} = juiz_unset_value(${held});`;
      const measure = `juiz_long ${variable}_measure = juiz_measure(${held}, ${variable});`;
      return `void *${variable} = juiz_read_value(${held}); ${measure}`;
    }
    const array = `juiz_array ${variable} = {JUIZ_${passing.shape.toUpperCase()}, ${held}, ${Number(param === undefined)}, ${Number(this.isConsumed(slot))}};`;
    return param === undefined ? array : `${array} juiz_read_array(&${variable});`;
  }

  private settle(slot: Slot): string {
    const { passing } = slot;
    if (passing.how !== "array") return "";
    const variable = this.variable(slot);
    const [size, stride] = [passing.size, passing.stride].map((text) => this.sizeIn(text) || "0");
    const part = this.partIn(slot);
    if (part?.type.kind === "grid" && slot.param === undefined) {
      const [rows, cols] = [part.type.rows, part.type.cols].map(fixedSize).map((bound) => bound && this.bound(bound));
      const settled = `juiz_settle(&${variable}, ${rows ?? 0}, ${size}, ${stride});`;
      return `${variable}.cols = ${cols ?? stride}; ${settled} ${variable}.length = ${rows ?? size};`;
    }
    const fixed = typeof part?.count === "object" && "bound" in part.count ? this.bound(part.count.bound) : undefined;
    if (fixed)
      return `juiz_settle(&${variable}, ${fixed} > ${variable}.length ? ${fixed} - ${variable}.length : 0, ${size}, 0);`;
    return `juiz_settle(&${variable}, ${spareRoom(this.plan, slot, this.options.largest)}, ${size}, ${stride});`;
  }

  /** What stands between brackets, with the value of each parameter in place of its name. */
  private sizeIn(text: string): string {
    return text.replace(NAME, (word) => {
      const slot = this.plan.slots.find(({ name }) => name === word);
      return slot ? `(juiz_long)${this.argument(slot)}` : word;
    });
  }

  private bound({ constant, argument }: Bound): string {
    const slot = this.plan.slots.find(({ param = -1 }) => this.plan.signature.params[param]?.name === argument?.name);
    if (!argument || !slot) return String(constant);
    const measure = argument.measure === "width" ? "width" : "length";
    const size = slot.passing.how === "array" ? this.sizeOf({ slot, measure }) : `${this.variable(slot)}_measure`;
    return `(${size} + ${constant})`;
  }

  private argument(slot: Slot): string {
    const { passed = "", held = "" } = this.types.get(slot) ?? {};
    const variable = this.variable(slot);
    if (slot.measures) return `(${passed})${this.sizeOf(slot.measures)}`;
    if (slot.passing.how === "function") return held;
    if (slot.passing.how === "array") return `(${passed})${variable}.items`;
    return slot.passing.how === "address" ? `(${passed})${variable}` : `(*(${passed} *)${variable})`;
  }

  private sizeOf({ slot, measure }: NonNullable<Slot["measures"]>): string {
    return `${this.variable(slot)}.${measure === "width" ? "cols" : "length"}`;
  }

  /** Whether the answer needs what the function returns. */
  private get usesReturned(): boolean {
    return this.plan.parts.some((part) => part.from !== "slot" || part.count === "returned" || part.isReturned);
  }

  private call(): string {
    const call = `juiz_function(${this.plan.slots.map((slot) => this.argument(slot)).join(", ")})`;
    if (!this.usesReturned) return `${call};`;
    const type = this.alias(withoutConst(this.plan.returns));
    const isPointer = this.plan.scope.resolve(this.plan.returns).kind === "pointer";
    return `${type} juiz_result = ${isPointer ? `(${type})` : ""}${call};`;
  }

  private answer(): string {
    const { parts, whole } = this.plan;
    const written = parts.map((part) => this.putPart(part));
    if (!whole) return written[0] ?? 'juiz_put("null");';
    if (!whole.fields)
      return ['juiz_put("[");', ...written.map((one) => `${one} juiz_put(",");`), 'juiz_put("]");'].join("\n");
    const entries = written.map(
      (one, at) => `juiz_put_key(${JSON.stringify(whole.fields?.[at])}); ${one} juiz_put("],");`,
    );
    return ['juiz_put("{\\"$dict\\":[");', ...entries, 'juiz_put("]}");'].join("\n");
  }

  private putPart(part: Part): string {
    switch (part.from) {
      case "value":
        return `juiz_put_value(${this.describeHeld({ how: "value", form: part.form, type: this.plan.returns })}, &juiz_result);`;
      case "position": {
        const variable = this.variable(part.slot);
        if (part.slot.passing.how === "array") return `juiz_put_position(&${variable}, juiz_result);`;
        return `juiz_put_node_position(${this.held(part.slot)}, *(void **)${variable}, juiz_result);`;
      }
      case "array":
        return this.putReturnedArray(part.passing, part.count, part.type.kind === "optional");
      case "slot":
        return this.putHeld(part);
    }
  }

  private putHeld({ slot, count, isReturned }: Extract<Part, { from: "slot" }>): string {
    if (isReturned) return `juiz_put_returned(&${this.variable(slot)}, juiz_result);`;
    if (!count) return this.put(slot);
    const isString = slot.passing.how === "array" && slot.passing.shape === "string";
    return `juiz_put_${isString ? "measured" : "counted"}(&${this.variable(slot)}, ${this.count(count)});`;
  }

  private putReturnedArray(passing: ArrayPassing, count: Count, mayBeNull: boolean): string {
    const array = `juiz_array juiz_made = {JUIZ_LIST, ${this.describeHeld(passing)}, 0, 0, (void *)juiz_result, 0, 0, -1};`;
    return `${array} juiz_put_counted(&juiz_made, ${mayBeNull ? "!juiz_result ? -1 : " : ""}${this.count(count)});`;
  }

  private count(count: Count): string {
    if (count === "returned") return "(juiz_long)juiz_result";
    return "bound" in count ? this.bound(count.bound) : `(juiz_long)*${this.argument(count.slot)}`;
  }

  private put(slot: Slot): string {
    const variable = this.variable(slot);
    if (slot.passing.how === "array") return `juiz_put_array(&${variable});`;
    return `juiz_put_${slot.param === undefined ? "result" : "value"}(${this.held(slot)}, ${variable});`;
  }

  private partIn(slot: Slot): Extract<Part, { from: "slot" }> | undefined {
    return this.plan.parts.filter((part) => part.from === "slot").find((part) => part.slot === slot);
  }

  private isListedAsConsumed({ param = -1, measures }: Slot): boolean {
    const { params, consumes = [] } = this.plan.signature;
    return !measures && consumes.includes(params[param]?.name ?? "");
  }

  private staysWithCaller(slot: Slot): boolean {
    return !slot.measures && slot.passing.how !== "function" && !this.isConsumed(slot);
  }

  /** Whether nothing of the argument is looked at after the call. */
  private isConsumed(slot: Slot): boolean {
    const { params, changes } = this.plan.signature;
    const isChanged = changes.includes(params[slot.param ?? -1]?.name ?? "");
    return this.isListedAsConsumed(slot) && !isChanged && !this.partIn(slot);
  }

  /** An argument is compared before and after, unless it brings the answer out or may have been freed. */
  private isWatched(slot: Slot): boolean {
    const { passing } = slot;
    const isCount = this.plan.parts.some(
      (part) => "count" in part && typeof part.count === "object" && "slot" in part.count && part.count.slot === slot,
    );
    const isPlain = passing.how === "value" && ["number", "bool", "char", "enum"].includes(passing.form.kind);
    return passing.how !== "function" && !isPlain && !isCount && !this.partIn(slot) && !this.isConsumed(slot);
  }

  private release(slot: Slot): string {
    if (!this.staysWithCaller(slot)) return "";
    return slot.passing.how === "array"
      ? `juiz_lend_array(&${this.variable(slot)});`
      : `juiz_lend(${this.variable(slot)});`;
  }
}
