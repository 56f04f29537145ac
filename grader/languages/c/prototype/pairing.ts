// Pairs the parameters of a prototype with those of problem.yaml, and finds where the answer comes from.

import type { Signature } from "../../../problem/signature.ts";
import type { Bound } from "../../../values/interval.ts";
import { layoutOf, type TupleType, type Type } from "../../../values/type.ts";
import { identifier, typeWords } from "../functions.ts";
import { type CType, type Declared, declare, type FunctionCType, isNamed, scalarOf, targetOf } from "./c-type.ts";
import { type Form, fixedSize, formOf } from "./form.ts";
import { type ArrayPassing, arrayPassing, type Passing, passingOf } from "./passing.ts";
import { Misfit, type Scope } from "./scope.ts";

/** A parameter of the prototype. One with neither `param` nor `measures` only receives a result. */
export interface Slot extends Declared {
  passing: Passing;
  /** The position of the declared parameter whose value it takes. */
  param?: number;
  /** It is not declared, and takes the size of another. */
  measures?: { slot: Slot; measure: "length" | "width" };
}

/** How many items an answer has: what the call returns or stores, or a size that problem.yaml fixes. */
export type Count = "returned" | { slot: Slot } | { bound: Bound };

/** Where the answer, or one of its fields, is found after the call. */
export type Part = { type: Type } & (
  | { from: "value"; form: Form }
  /** A returned pointer to an item or a node of an argument, which stands for its position. */
  | { from: "position"; slot: Slot }
  | { from: "array"; passing: ArrayPassing; count: Count }
  /** `isReturned`: the call must also return that array's address. */
  | { from: "slot"; slot: Slot; count?: Count; isReturned?: boolean }
);

export interface Pairing {
  slots: Slot[];
  returns: CType;
  parts: Part[];
  /** The record or the tuple that the parts make up. Without it there is at most one part. */
  whole?: TupleType;
}

export function pair(signature: Signature, prototype: FunctionCType, scope: Scope): Pairing {
  return new Pairer(signature, prototype, scope).pairing();
}

const SIZE_NAME = /^(.+)_(len|rows|cols)$/;

class Pairer {
  private readonly params: Declared[];
  private readonly slots = new Map<string, Slot>();

  constructor(
    private readonly signature: Signature,
    private readonly prototype: FunctionCType,
    private readonly scope: Scope,
  ) {
    this.params = withNames(prototype.params, signature);
  }

  pairing(): Pairing {
    const twice = this.params.find(({ name }, index) => this.params.findIndex((one) => one.name === name) < index);
    if (twice) throw new Misfit(`two parameters are called ${twice.name}. Rename one.`);
    this.signature.params.forEach((_, index) => void this.pairParameter(index));
    for (const param of this.unpaired()) this.pairSize(param);
    const result = this.result();
    const [stray] = this.unpaired();
    if (stray) {
      const other = targetOf(this.scope.resolve(stray.type)) ? ", or declare what it receives under `returns`" : "";
      throw new Misfit(`${stray.name} is not among the params. Add it there${other}.`);
    }
    const slots = this.params.map(({ name }) => this.slots.get(name) as Slot);
    return { slots, returns: this.prototype.returns, ...result };
  }

  private unpaired(): Declared[] {
    return this.params.filter(({ name }) => !this.slots.has(name));
  }

  private add(slot: Slot): Slot {
    this.slots.set(slot.name, slot);
    return slot;
  }

  private pairParameter(index: number): void {
    const { name, type } = this.signature.params[index] as Signature["params"][number];
    const param = this.params.find((one) => one.name === identifier(name) || one.name === name);
    if (!param) {
      const names = this.params.map((one) => one.name).join(", ") || "none";
      throw new Misfit(`the prototype has no parameter ${name}. Use the same names in both; it has ${names}.`);
    }
    const slot = this.add({ ...param, passing: this.passing(param, type), param: index });
    if (this.signature.changes.includes(name) && !this.isWritable(slot)) {
      const fix = "Make it a pointer to what is not const, or take it out of `changes`.";
      throw new Misfit(
        `${name} is under \`changes\`, but ${declare(param.type, param.name)} cannot be changed. ${fix}`,
      );
    }
  }

  private passing(param: Declared, type: Type): Passing {
    const passing = passingOf(type, param.type, this.scope);
    if (passing) return passing;
    throw new Misfit(`${declare(param.type, param.name)} cannot hold ${describe(type)}. Mend one of the two.`);
  }

  private isWritable({ passing }: Slot): boolean {
    if (passing.how === "function") return false;
    if (passing.how === "value") return passing.form.kind === "nodes" || passing.form.kind === "pointer";
    return !(passing.type.kind === "named" && passing.type.isConstant);
  }

  /** An integer is an array's size if it stands between that array's brackets, or is named as in `v_len`. */
  private pairSize(param: Declared): void {
    const form = this.wholeForm(param.type);
    const [, owner, ending] = SIZE_NAME.exec(param.name) ?? [];
    for (const slot of form ? [...this.slots.values()] : []) {
      if (slot.passing.how !== "array") continue;
      const isWidth = slot.passing.stride === param.name || (slot.name === owner && ending === "cols");
      if (!isWidth && slot.passing.size !== param.name && slot.name !== owner) continue;
      const measure = isWidth && slot.passing.size !== param.name ? "width" : "length";
      const passing = { how: "value", form: form as Form, type: param.type } as const;
      this.add({ ...param, passing, measures: { slot, measure } });
      return;
    }
  }

  private wholeForm(type: CType | undefined): Form | undefined {
    return type && formOf({ kind: "int" }, type, this.scope);
  }

  private get isVoid(): boolean {
    return isNamed(this.scope.resolve(this.prototype.returns), "void");
  }

  private result(): Pick<Pairing, "parts" | "whole"> {
    const type = this.signature.returns;
    if (type.kind === "none" && this.signature.into)
      throw new Misfit("`into` says where the answer is left, but there is none. Declare its type under `returns`.");
    if (type.kind === "none") return { parts: [] };
    if (type.kind !== "tuple" || this.signature.into || this.isOneStruct(type)) return { parts: [this.onlyPart(type)] };
    const outputs = this.unpaired();
    const holders = type.items.map((_, index) =>
      type.fields
        ? this.params.find(({ name }) => name === type.fields?.[index])
        : outputs[index - Number(!this.isVoid)],
    );
    if (holders.filter((holder) => !holder).length > Number(!this.isVoid)) {
      const fix = "Name each field after the pointer that receives it. One other may stand for what is returned.";
      throw new Misfit(`the prototype has no place for each part of \`returns\`. ${fix}`);
    }
    const parts = type.items.map((item, index) => {
      const holder = holders[index];
      return holder ? this.slotPart(holder, item) : this.returnedPart(item);
    });
    return { parts, whole: type };
  }

  /** Whether a record is answered as a struct, rather than a field at a time. */
  private isOneStruct({ fields }: TupleType): boolean {
    const isStruct = (type: CType): boolean =>
      this.scope.fieldsOf(targetOf(this.scope.resolve(type)) ?? type)?.some(({ name }) => name === fields?.[0]) ??
      false;
    const isReceived = this.params.some(
      ({ name, type }) => fields?.includes(name) && targetOf(this.scope.resolve(type)),
    );
    return !isReceived && [this.prototype.returns, ...this.params.map(({ type }) => type)].some(isStruct);
  }

  private onlyPart(type: Type): Part {
    const inner = type.kind === "optional" ? type.of : type;
    const isList = inner.kind === "list" && !inner.layout;
    const isText = inner.kind === "str" && !inner.isChar;
    const returnsCount = (isList || isText) && this.wholeForm(this.prototype.returns) !== undefined;
    if (!this.isVoid && !returnsCount && !this.signature.into) return this.returnedPart(type);
    const part = { ...this.slotPart(this.holderOf(inner), inner), type };
    if (returnsCount) return { ...part, count: part.count ?? "returned" };
    if (this.isVoid) return { ...part, count: (isList ? this.storedCount(part.slot.name) : undefined) ?? part.count };
    if (part.slot.passing.how === "array" && arrayPassing(inner, this.prototype.returns, this.scope))
      return { ...part, isReturned: true };
    const fix = `In place of \`into\`, let \`returns\` be a record with the field ${part.slot.name} and one more.`;
    throw new Misfit(`nothing says what the returned ${declare(this.prototype.returns)} must be. ${fix}`);
  }

  /** The parameter that receives the whole answer. */
  private holderOf(type: Type): Declared {
    const { into } = this.signature;
    if (!into) return this.unpaired().find((param) => this.canReceive(param, type)) ?? this.onlyChanged(type);
    const holder = this.params.find(({ name }) => name === into);
    if (holder && !this.signature.changes.includes(into)) return holder;
    if (holder) throw new Misfit(`${into} is under both \`into\` and \`changes\`. Remove one.`);
    const names = this.params.map(({ name }) => name).join(", ");
    throw new Misfit(`the prototype has no parameter ${into}, which \`into\` names. It has ${names}.`);
  }

  private canReceive({ type }: Declared, declared: Type): boolean {
    const how = passingOf(declared, type, this.scope)?.how;
    return how === "address" || how === "array";
  }

  /** The one argument that can hold the answer after the call. One passed by its address comes before any other. */
  private onlyChanged(type: Type): Slot {
    const fitting = [...this.slots.values()].filter((slot) => {
      const param = this.signature.params[slot.param ?? -1];
      const isFree = param && !this.signature.changes.includes(param.name) && this.isWritable(slot);
      return isFree && typeWords(param.type) === typeWords(type);
    });
    const byAddress = fitting.filter(({ passing }) => passing.how === "address");
    const [only, other] = byAddress.length > 0 ? byAddress : fitting;
    if (only && !other) return only;
    if (!only) throw this.noPlaceFor(type);
    const fix = "Say which with `into`.";
    throw new Misfit(`the answer could be left in ${only.name} or in ${other?.name}. ${fix}`);
  }

  private slotPart(holder: Declared, type: Type): Extract<Part, { from: "slot" }> {
    const slot = this.slots.get(holder.name) ?? this.add({ ...holder, passing: this.passing(holder, type) });
    const given = this.signature.params[slot.param ?? -1]?.type;
    const isReachable = given ? typeWords(given) === typeWords(type) : slot.passing.how !== "value";
    if (!isReachable || !this.isWritable(slot)) {
      const fix = "Make it a pointer to that type, without const.";
      throw new Misfit(`${declare(holder.type, holder.name)} cannot receive ${describe(type)}. ${fix}`);
    }
    if (type.kind === "grid" && !given && slot.passing.how === "array") this.checkGridOutput(type, slot, slot.passing);
    const bound = type.kind === "list" && !type.layout ? fixedSize(type.length) : undefined;
    return { type, from: "slot", slot, count: bound && { bound } };
  }

  private checkGridOutput(grid: Extract<Type, { kind: "grid" }>, { name }: Slot, passing: ArrayPassing): void {
    const isSized = (fixedSize(grid.rows) || passing.size) && (fixedSize(grid.cols) || passing.stride);
    if (isSized && passing.shape !== "rows" && passing.shape !== "list") return;
    throw new Misfit(`${name} has no size to receive a grid. Write it with both sizes, as in int ${name}[N][M].`);
  }

  /** A pointer to an integer that receives an array's length, or that brings it in and takes it out again. */
  private storedCount(array: string): Count | undefined {
    const output = this.unpaired().find(({ type }) => this.wholeForm(targetOf(this.scope.resolve(type))));
    if (output) return { slot: this.add({ ...output, passing: this.passing(output, { kind: "int" }) }) };
    const slot = [...this.slots.values()].find(({ passing, param = -1 }) => {
      const type = this.signature.params[param]?.type;
      return passing.how === "address" && type?.kind === "int" && fixedSize(type.range)?.argument?.name === array;
    });
    return slot && { slot };
  }

  private returnedPart(type: Type): Part {
    const { returns } = this.prototype;
    const inner = type.kind === "optional" ? type.of : type;
    const position = this.pointedInto(inner);
    if (position) return { type, from: "position", slot: position };
    const passing = inner.kind === "list" ? arrayPassing(inner, returns, this.scope) : undefined;
    if (passing && inner.kind === "list") {
      const bound = fixedSize(inner.length);
      const count = this.storedCount("") ?? (bound && { bound });
      if (count) return { type, from: "array", passing, count };
      throw new Misfit("nothing says how long the returned array is. Fix its `length`, or add a pointer to an int.");
    }
    const form = formOf(type, returns, this.scope);
    if (form) return { type, from: "value", form };
    throw this.noPlaceFor(type);
  }

  /** The argument into which the returned pointer leads, where the answer is declared as a position in it. */
  private pointedInto(type: Type): Slot | undefined {
    const argument = type.kind === "int" ? type.range?.max?.argument : undefined;
    const returned = this.scope.resolve(this.prototype.returns);
    if (argument?.measure !== "length" || returned.kind !== "pointer") return undefined;
    const slot = this.slots.get(identifier(argument.name));
    if (slot?.passing.how === "array") return slot;
    const layout = slot && layoutOf(this.signature.params[slot.param ?? -1]?.type ?? type);
    return layout?.form === "list" && !layout.container ? slot : undefined;
  }

  private noPlaceFor(type: Type): Misfit {
    const returned = declare(this.prototype.returns);
    const isScalar = scalarOf(this.scope.resolve(this.prototype.returns)) || this.isVoid;
    const position =
      !isScalar && type.kind === "int" ? " A pointer into an argument v is { type: int, index: v }." : "";
    return new Misfit(
      `it returns ${returned}, which cannot hold the ${describe(type)} under \`returns\`. Mend one of the two.${position}`,
    );
  }
}

function describe(type: Type): string {
  const name = layoutOf(type)?.node ?? (type.kind === "tuple" ? type.className : undefined);
  return name ? `${typeWords(type)} of ${name}` : typeWords(type);
}

/** Parameters with no names take those of problem.yaml that are left, in order. Any after those receive results. */
function withNames(params: Declared[], signature: Signature): Declared[] {
  const fields = signature.returns.kind === "tuple" ? (signature.returns.fields ?? []) : [];
  const free = [...new Set([...signature.params.map(({ name }) => identifier(name)), ...fields, "result"])].filter(
    (name) => !params.some((param) => param.name === name),
  );
  return params.map((param, index) => ({ ...param, name: param.name || (free.shift() ?? `result${index + 1}`) }));
}
