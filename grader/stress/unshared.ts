import type { Random } from "fast-check";
import { contains } from "../values/interval.ts";
import type { Parameter, Type } from "../values/type.ts";
import type { Value } from "../values/value.ts";
import { fromInteger } from "../values/value.ts";
import type { Span } from "./bounds.ts";
import { RandomInput } from "./random.ts";
import type { Budget } from "./weight.ts";

/** Java keeps one object for each of these integers, so `==` on two of them works by luck. Python's reach 256. */
const SHARED_INTEGERS: Span<bigint> = { min: -128n, max: 127n };
const PYTHON_SHARES_UP_TO = 256n;

/**
 * A small input whose integers are often equal and lie just past those that a runtime shares. Where a type has no
 * bound on that side, this goes past the usual range of generation. An argument goes no further than it must, since it
 * may set how much work a program does.
 */
export class UnsharedInput extends RandomInput {
  private readonly isNegative: boolean;
  private readonly isFar: boolean;
  private isPlaced = false;

  constructor(random: Random) {
    super(random, 0.3, true);
    this.isNegative = this.chance(0.3);
    this.isFar = this.chance(0.5);
  }

  /** Gives nothing if no integer of the input can lie there. */
  override draw(params: readonly Parameter[], budget: Budget): Value[] | undefined {
    const values = super.draw(params, budget);
    return this.isPlaced ? values : undefined;
  }

  protected override value(type: Type, depth: number): Value {
    if (type.kind !== "int" || type.oneOf) return super.value(type, depth);
    const step = BigInt(this.random.nextInt(1, 3));
    const above = [...(depth > 0 && this.isFar ? [PYTHON_SHARES_UP_TO + step] : []), SHARED_INTEGERS.max + step];
    const below = SHARED_INTEGERS.min - step;
    const wanted = (this.isNegative ? [below, ...above] : [...above, below]).find((one) =>
      contains(type.range, one, this.scope),
    );
    if (wanted === undefined) return super.value(type, depth);
    this.isPlaced = true;
    return fromInteger(wanted);
  }
}
