// A call by a prototype, and what comes of it, as they read in C.

import type { Call, Outcome } from "../../../problem/task.ts";
import { tag } from "../../../values/conform.ts";
import { cellsOf } from "../../../values/type.ts";
import { hasTag, itemsOf, type Value } from "../../../values/value.ts";
import type { WrittenOutcome } from "../../language.ts";
import { identifier, withOctalEscapes } from "../functions.ts";
import { type CType, declare, pointerTo, withoutConst } from "./c-type.ts";
import { isUnknown } from "./inspect.ts";
import { ArgumentWriter, braces, initialiser, type Writing } from "./literal.ts";
import type { Part, Slot } from "./pairing.ts";
import type { ArrayPassing, Passing } from "./passing.ts";
import type { Plan } from "./plan.ts";

/** The size that a student would give an array which the call may make longer. */
const ROOMY = 100;

/** A call to paste. An argument that is an array, or is passed by its address, is first put in a variable. */
export function callCode(plan: Plan, call: Call, writing: Writing): string {
  return withOctalEscapes(new CallText(plan, call, writing).text());
}

class CallText {
  private readonly writer: ArgumentWriter;
  private readonly functions: string[] = [];

  constructor(
    private readonly plan: Plan,
    private readonly call: Call,
    writing: Writing,
  ) {
    this.writer = new ArgumentWriter(
      writing,
      plan.slots.map(({ name }) => name),
    );
  }

  text(): string {
    const passed = this.plan.slots.map((slot) => this.argument(slot));
    const call = `${identifier(this.plan.signature.name)}(${passed.join(", ")})`;
    return [...this.functions, [...this.writer.declarations, call].join(" ")].join("\n");
  }

  /** Undefined for a parameter that only receives a result. */
  private valueOf({ param = -1 }: Slot): Value | undefined {
    const type = this.plan.signature.params[param]?.type;
    return type && tag(type, this.call.args[param] ?? null);
  }

  private declare(type: CType, name: string, initial: string | undefined): void {
    const declared = declare(this.plan.scope.spelled(withoutConst(type)), name);
    this.writer.declarations.push(`${declared}${initial === undefined ? "" : ` = ${initial}`};`);
  }

  private argument(slot: Slot): string {
    const { name, passing, measures } = slot;
    const value = this.valueOf(slot);
    if (measures) {
      const measured = this.valueOf(measures.slot) ?? null;
      return String((measures.measure === "width" ? (cellsOf(measured)[0] ?? []) : itemsOf(measured)).length);
    }
    if (passing.how === "function") return this.function(name, passing, value ?? null);
    if (passing.how === "array") return this.array(slot, passing, value);
    const { form } = passing;
    if (passing.how === "value" && form.kind === "nodes" && !form.container && !this.isLookedAt(slot))
      return this.writer.nodes(form, value ?? null, name);
    const initial = value === undefined ? undefined : this.writer.value(form, value, name);
    if (passing.how === "value" && form.kind !== "struct" && !this.isLookedAt(slot)) return initial ?? "";
    this.declare(passing.type, name, initial);
    return passing.how === "address" ? `&${name}` : name;
  }

  private isWritten(slot: Slot): boolean {
    const { parts, signature } = this.plan;
    const isChanged = signature.changes.includes(signature.params[slot.param ?? -1]?.name ?? "");
    return isChanged || parts.some((part) => part.from === "slot" && part.slot === slot);
  }

  /** Whether the outcome speaks of the argument, which then needs a name. */
  private isLookedAt(slot: Slot): boolean {
    return this.isWritten(slot) || this.plan.parts.some((part) => part.from === "position" && part.slot === slot);
  }

  private array(slot: Slot, passing: ArrayPassing, value: Value | undefined): string {
    const { name } = slot;
    const { writer } = this;
    const isWritten = this.isWritten(slot);
    if (passing.shape === "string" && !this.isLookedAt(slot)) return writer.writing.write(value ?? null);
    const items = itemsOf(value ?? null);
    const isList = passing.shape === "list" || passing.shape === "string";
    const roomy = isWritten && isList ? String(Math.max(ROOMY, ROOMY * Math.ceil((2 * items.length) / ROOMY))) : "";
    const size = this.sizeText(passing.size) || roomy;
    const cols = String(cellsOf(value ?? null)[0]?.length ?? 0);
    const row = (cells: Value): string =>
      typeof cells === "string"
        ? writer.writing.write(cells)
        : braces(itemsOf(cells), (cell) => writer.value(passing.form, cell, name), writer.writing);
    const rowPrefix = passing.shape === "rows" ? `(${declare(withoutConst(passing.type))}[])` : "";
    const initial = isList ? row(value ?? null) : braces(items, (cells) => rowPrefix + row(cells), writer.writing);
    const rowType: CType =
      passing.shape === "rows"
        ? pointerTo(passing.type)
        : { kind: "array", of: passing.type, size: this.sizeText(passing.stride) || cols };
    const isUnset = value === undefined || (initial === "{}" && Number(size) > 0);
    this.declare({ kind: "array", of: isList ? passing.type : rowType, size }, name, isUnset ? undefined : initial);
    return passing.shape.endsWith("matrix") && passing.stride === "" ? `${name}[0]` : name;
  }

  /** A size between brackets, with the value of each parameter in place of its name. */
  private sizeText(text: string): string {
    return text.replace(/[\p{L}\d_]+/gu, (word) => {
      const slot = this.plan.slots.find(({ name }) => name === word);
      return slot ? this.argument(slot) : word;
    });
  }

  private function(
    name: string,
    { type, params, returns }: Extract<Passing, { how: "function" }>,
    table: Value,
  ): string {
    const { writing } = this.writer;
    const names = type.params.map((param, at) => param.name || "abcdefgh"[at] || `a${at}`);
    const rows = hasTag(table, "$function") ? table.$function : [];
    const tests = rows.slice(0, writing.most).map((row) => {
      const equal = params.map((form, at) => {
        const literal = initialiser(form, row[at] ?? null, writing);
        return form.kind === "text" ? `!strcmp(${names[at]}, ${literal})` : `${names[at]} == ${literal}`;
      });
      return `${equal.join(" && ") || "1"} ? ${initialiser(returns, row.at(-1) ?? null, writing)} : `;
    });
    const otherwise =
      rows.length > writing.most
        ? "…"
        : initialiser(returns, hasTag(table, "$function") ? table.otherwise : null, writing);
    const header = declare(
      { ...type, params: type.params.map((param, at) => ({ ...param, name: names[at] ?? "" })) },
      name,
    );
    this.functions.push(`${header} { return ${tests.join("")}${otherwise}; }`);
    return name;
  }
}

/** A tagged outcome as the caller finds it, where an answer that comes through a pointer is left in that argument. */
export function outcomeCode(plan: Plan, { returns, after }: Outcome, writing: Writing): WrittenOutcome {
  const left = plan.slots.flatMap((slot): [string, string][] => {
    const name = plan.signature.params[slot.param ?? -1]?.name ?? "";
    const value = after?.[name];
    return value === undefined || isUnknown(value) ? [] : [[name, heldText(slot.passing, value, writing)]];
  });
  const code: WrittenOutcome & { after: Record<string, string> } = { after: Object.fromEntries(left) };
  for (const [at, part] of returns === undefined ? [] : plan.parts.entries()) {
    const item = itemsOf(returns ?? null)[at] ?? null;
    const value = plan.whole ? (plan.whole.fields ? (itemsOf(item)[1] ?? null) : item) : (returns ?? null);
    if (!isUnknown(value)) showPart(part, value, code, writing);
  }
  return { ...code, after: Object.keys(code.after).length > 0 ? code.after : undefined };
}

function showPart(
  part: Part,
  value: Value,
  code: WrittenOutcome & { after: Record<string, string> },
  writing: Writing,
): void {
  if (part.from === "value") code.returns = initialiser(part.form, value, writing);
  else if (part.from === "position") code.returns = positionText(part.slot, value, writing);
  else if (part.from === "array") code.returns = heldText(part.passing, value, writing);
  else if (value !== null || !part.count) code.after[part.slot.name] = heldText(part.slot.passing, value, writing);
  const count = "count" in part ? part.count : undefined;
  const length = lengthText(value, writing);
  if (part.from === "slot" && part.isReturned)
    code.returns = hasTag(value, "$other") ? writing.write(value) : part.slot.name;
  if (count === "returned") code.returns = length;
  else if (count && "slot" in count) code.after[count.slot.name] = length;
}

function lengthText(value: Value, { write }: Writing): string {
  if (typeof value === "string") return String(Buffer.byteLength(value));
  return Array.isArray(value) ? String(value.length) : value === null ? "-1" : write(value);
}

function positionText({ name, passing }: Slot, position: Value, { write }: Writing): string {
  if (typeof position !== "number") return write(position);
  if (passing.how === "array" || passing.how === "function" || passing.form.kind !== "nodes")
    return position === 0 ? name : `${name} + ${position}`;
  return position > 4 ? `&${name}[${position}]` : name + `->${passing.form.layout.links[0]}`.repeat(position);
}

function heldText(passing: Passing, value: Value, writing: Writing): string {
  if (passing.how === "function") return writing.write(value);
  if (passing.how !== "array") return withOctalEscapes(initialiser(passing.form, value, writing));
  const list = (items: Value, depth: number): string => {
    if (depth === 0) return initialiser(passing.form, items, writing);
    return Array.isArray(items) ? braces(items, (item) => list(item, depth - 1), writing) : writing.write(items);
  };
  return withOctalEscapes(list(value, passing.shape === "list" || passing.shape === "string" ? 1 : 2));
}
