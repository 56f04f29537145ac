import type { Random } from "fast-check";
import { drawGrid } from "../../reference/patterns.ts";
import { argumentsViolation, violation } from "../values/constraints.ts";
import { resolve } from "../values/interval.ts";
import { linkedFields } from "../values/links.ts";
import { keyOf } from "../values/order.ts";
import { BUILDS, type Build, drawShape } from "../values/tree-shapes.ts";
import {
  choicesOf,
  type FloatType,
  type FunctionType,
  type GridType,
  gridOf,
  type IntegerType,
  type Parameter,
  type TreeType,
  type Type,
  treeItemsType,
} from "../values/type.ts";
import { type Arguments, fromInteger, itemsOf, type Value } from "../values/value.ts";
import { fill, roomyPart, type SizedType } from "./arrange.ts";
import { ANY_SHAPES, charsOf, clamp, floatSpan, integerSpan, lengthSpan, type Span, sideSpan } from "./bounds.ts";
import { leavingRoom } from "./leave-room.ts";
import { likelyArguments } from "./tables.ts";
import { type Budget, dimensionsSetBy, leastItems } from "./weight.ts";

const LONGEST = 40;
const LONGEST_INSIDE = 6;
const WIDEST = 20;
const MOST_ROWS = 24;
const MOST_TRIES = 20;

/**
 * Draws one input. Real mistakes hide where values are equal, so half of all inputs keep to a narrow band of values,
 * and any value may repeat or neighbour one drawn earlier for the same input.
 */
export class RandomInput {
  protected readonly scope: Arguments = {};
  private params: readonly Parameter[] = [];
  private readonly integers: bigint[] = [];
  private readonly earlier = new Map<string, Value[]>();
  /** How many different values a narrow input keeps to; zero when it is not narrow. */
  private readonly band: number;
  private readonly bandStart: number;

  /** `growth` goes from 0 to 1 over a run. */
  constructor(
    protected readonly random: Random,
    private readonly growth: number,
    narrow = random.nextBoolean(),
  ) {
    this.band = narrow ? random.nextInt(2, 3 + Math.round(6 * growth)) : 0;
    this.bandStart = this.chance(0.5) ? 0 : random.nextInt(-4, 12);
  }

  /** Gives nothing if the earlier arguments force a later one past what the budget has left. */
  draw(params: readonly Parameter[], budget: Budget): Value[] | undefined {
    // Functions are drawn last, so that their tables can be about the other arguments.
    const inOrder = params.toSorted((a, b) => Number(a.type.kind === "function") - Number(b.type.kind === "function"));
    this.params = params;
    for (const { name, type, default: usual } of inOrder) {
      const least = leastItems(type, this.scope);
      if (least > budget.items) return undefined;
      budget.items -= least;
      const drawn = this.argument({ name, type }, params, 0);
      const value = usual !== undefined && this.chance(0.3) ? usual : drawn;
      this.scope[name] = value;
    }
    return params.map(({ name }) => this.scope[name] ?? null);
  }

  private argument({ name, type }: Parameter, params: readonly Parameter[], depth: number): Value {
    const sizes = (type.kind === "int" || type.kind === "bigint") && !type.oneOf && dimensionsSetBy(name, params);
    return sizes ? this.sizeArgument(integerSpan(type, this.scope), sizes, depth) : this.value(type, depth);
  }

  private linkedItems(params: Parameter[], depth: number): Value[] {
    return params.map((param) => {
      const value = this.argument(param, params, depth);
      this.scope[param.name] = value;
      return value;
    });
  }

  /** Draws again if the fields do not fit each other, since one such record would spoil a whole list of them. */
  private fittingFields(fields: Parameter[], depth: number): Value[] {
    for (let tries = 1; ; tries++) {
      const values = fields.map(({ name }, index) => {
        const field = leavingRoom(fields.slice(index), this.scope);
        // Limits that do not fit would be drawn again just the same, so later tries are as if inside a list.
        this.scope[name] = this.argument(field, fields, tries > 2 ? Math.max(depth, 1) : depth);
        return this.scope[name];
      });
      if (tries === MOST_TRIES || !argumentsViolation(fields, values, this.scope)) return values;
    }
  }

  /** An integer such as the `n` of `length: n` is drawn like a length, however wide its range. */
  protected sizeArgument({ min, max }: Span<bigint>, dimensions: number, depth: number): Value {
    const least = clamp(0n, { min, max });
    const most = depth > 0 ? LONGEST_INSIDE : dimensions > 1 ? WIDEST : LONGEST;
    const extra = this.size({ min: 0, max: Math.max(Number(max - least), 0) }, most);
    return fromInteger(least + BigInt(extra));
  }

  protected value(type: Type, depth: number): Value {
    const choices = choicesOf(type);
    if (choices) return this.choose(choices);
    switch (type.kind) {
      case "int":
      case "bigint":
        return this.integer(type);
      case "float":
        return this.sometimesAgain(
          "float",
          () => this.float(type),
          (value) => clamp(Number(value), floatSpan(type, this.scope)) === value,
        );
      case "none":
      case "bool":
        return null;
      case "any":
        return this.anything(depth, type.leaf);
      case "optional":
        return this.chance(0.2) ? null : this.value(type.of, depth);
      case "tuple": {
        const fields = linkedFields(type);
        if (fields) return this.fittingFields(fields, depth);
        return type.linked ? this.linkedItems(type.linked, depth) : type.items.map((item) => this.value(item, depth));
      }
      case "variant": {
        const option = this.choose(type.options);
        return [option.name, this.value(option.type, depth)];
      }
      case "grid":
        return this.grid(type, depth);
      case "tree":
        return this.sometimesAgain(describe(type), () => {
          const items = itemsOf(this.collection(treeItemsType(type), depth));
          return this.tree(type, items, this.chance(0.7) ? "random" : this.choose(BUILDS));
        });
      case "function":
        return this.table(type);
      case "str":
      case "list":
      case "set":
      case "dict":
        return this.sometimesAgain(
          describe(type),
          () => this.collection(type, depth),
          (value) => !violation(type, value, this.scope),
        );
    }
  }

  protected tree({ height, layout }: TreeType, items: Value[], build: Build): Value {
    const levels = Number(resolve(height, this.scope).max ?? Number.POSITIVE_INFINITY);
    const plan = { size: items.length, build, height: levels, chance: () => this.random.nextDouble() };
    return { $tree: items, shape: drawShape(plan, layout) };
  }

  /** A result may be passed to the function in its turn, as in a fold, so results become likely arguments too. */
  private table(type: FunctionType): Value {
    const likely = likelyArguments(type, this.params, this.scope);
    const rows = new Map<string, Value>();
    const count = Math.min(MOST_ROWS, 1 + 2 * Math.max(...likely.map(({ length }) => length)));
    for (let row = this.random.nextInt(0, count); row > 0; row--) {
      const args = type.params.map((param, index) => {
        const values = likely[index] ?? [];
        return values.length > 0 && this.chance(0.9) ? this.choose(values) : this.value(param, 1);
      });
      const result = this.value(type.returns, 1);
      rows.set(keyOf(args), [args, result]);
      for (const [index, param] of type.params.entries())
        if (describe(param) === describe(type.returns)) likely[index]?.push(result);
    }
    return [[...rows.values()], this.value(type.returns, 1)];
  }

  protected chance(probability: number): boolean {
    return this.random.nextDouble() < probability;
  }

  protected choose<Item>(items: readonly Item[]): Item {
    return items[this.random.nextInt(0, items.length - 1)] as Item;
  }

  private sometimesAgain(kind: string, draw: () => Value, fits: (value: Value) => boolean = () => true): Value {
    const earlier = this.earlier.get(kind) ?? [];
    const again = earlier.length > 0 && this.chance(0.2) ? this.choose(earlier) : undefined;
    if (again !== undefined && fits(again)) return again;
    const value = draw();
    earlier.push(value);
    this.earlier.set(kind, earlier);
    return value;
  }

  private integer(type: IntegerType): Value {
    const span = integerSpan(type, this.scope);
    if (span.min >= span.max) return fromInteger(span.min);
    const wanted = this.notableInteger(span);
    const value = wanted !== undefined && clamp(wanted, span) === wanted ? wanted : this.spreadInteger(span);
    this.integers.push(value);
    return fromInteger(value);
  }

  private notableInteger(span: Span<bigint>): bigint | undefined {
    if (this.integers.length > 0 && this.chance(0.2))
      return this.choose(this.integers) + this.choose([0n, 0n, 1n, -1n]);
    if (this.chance(0.07)) return this.choose([span.min, span.max, span.min + 1n, span.max - 1n, 0n, 1n, -1n]);
    return this.band ? clamp(0n, span) + BigInt(this.bandStart + this.random.nextInt(0, this.band - 1)) : undefined;
  }

  /** Draws evenly over the number of digits. Otherwise a range up to 10^9 would give hardly any small numbers. */
  private spreadInteger(span: Span<bigint>): bigint {
    const bits = (span.max - span.min).toString(2).length;
    const reach = 1n << BigInt(this.chance(0.3) ? bits : this.random.nextInt(Math.min(bits, 4), bits));
    const origin = clamp(0n, span);
    return this.random.nextBigInt(clamp(origin - reach, span), clamp(origin + reach, span));
  }

  private float(type: FloatType): number {
    const span = floatSpan(type, this.scope);
    if (this.chance(0.07)) return clamp(this.choose([span.min, span.max, 0, 1, -1]), span);
    const near = clamp(0, span) + (this.bandStart + this.random.nextInt(0, this.band)) / 2;
    if (this.band && clamp(near, span) === near) return near;
    const share = this.random.nextDouble();
    const drawn = span.min * (1 - share) + span.max * share;
    return clamp(Number(drawn.toPrecision(this.random.nextInt(2, 6))), span) + 0;
  }

  private anything(depth: number, leaf?: Type): Value {
    if (depth >= (leaf ? 5 : 3) || this.chance(0.6)) return this.value(leaf ?? this.choose(ANY_SHAPES), depth + 1);
    return Array.from({ length: this.random.nextInt(0, 4) }, () => this.anything(depth + 1, leaf));
  }

  /** The length of a list, set, dict or text. */
  protected length(span: Span<number>, depth: number): number {
    return this.size(span, depth > 0 ? LONGEST_INSIDE : LONGEST);
  }

  private collection(type: SizedType, depth: number): Value {
    const length = this.length(lengthSpan(type.length, this.scope), depth);
    const part: Type =
      type.kind === "str" ? { kind: "str", oneOf: this.alphabet(charsOf(type)) } : roomyPart(type, length, this.scope);
    // After repeats, items come from the whole range, since a narrow band may hold too few for a collection whose items
    // must differ.
    const wide = new RandomInput(this.random, 1, false);
    Object.assign(wide.scope, this.scope);
    return fill(type, length, this.scope, (repeats) => (repeats < 3 ? this : wide).value(part, depth + 1));
  }

  private alphabet(chars: string[]): string[] {
    if (!this.band) return chars;
    return Array.from(
      { length: this.band },
      (_, index) => chars[(Math.abs(this.bandStart) * (index + 1) + index) % chars.length] ?? "",
    );
  }

  private grid(type: GridType, depth: number): Value {
    const side = (interval: GridType["rows"]): number =>
      this.size(sideSpan(interval, this.scope), depth > 0 ? 3 : WIDEST);
    const [blank, ...others] = choicesOf(type.of) ?? [];
    const cells = drawGrid({
      pattern: "random",
      rows: side(type.rows),
      cols: side(type.cols),
      blank: blank ?? null,
      filled: () => (others.length > 0 ? this.choose(others) : this.value(type.of, depth + 1)),
      density: blank === undefined ? 1 : 0.05 + 0.9 * this.random.nextDouble(),
      chance: () => this.random.nextDouble(),
    });
    return gridOf(type, cells);
  }

  private size({ min, max }: Span<number>, most: number): number {
    return this.random.nextInt(min, Math.min(max, min + 3 + Math.round(most * this.growth ** 2)));
  }
}

const descriptions = new WeakMap<Type, string>();

/** The same text for two types with the same constraints, whose values can therefore stand in for each other. */
function describe(type: Type): string {
  const known =
    descriptions.get(type) ?? JSON.stringify(type, (_, part) => (typeof part === "bigint" ? String(part) : part));
  descriptions.set(type, known);
  return known;
}
