import type { Random } from "fast-check";
import type { Type } from "../values/type.ts";
import { fromInteger, type Value } from "../values/value.ts";
import { clamp, floatSpan, integerSpan } from "./bounds.ts";
import { RandomInput } from "./random.ts";

const MAX_LANDMARKS = 40;
/** Every run tries whole numbers up to this one anyway. */
const COMMONPLACE = 10;

/** The numbers written in a reference, such as the 400 of leap years. Its answer tends to change at them. */
export function landmarksIn(source: string): number[] {
  const written = source.match(/(?<![\w.])\d[\d_]*(\.\d+)?(e[+-]?\d+)?/g) ?? [];
  const numbers = written.map((text) => Number(text.replaceAll("_", "")));
  const notable = numbers.filter((one) => one < 2 ** 53 && (one > COMMONPLACE || !Number.isInteger(one)));
  return [...new Set(notable)].slice(0, MAX_LANDMARKS);
}

/** A small input whose numbers are mostly at a landmark, at a multiple of one, or just beside. */
export class LandmarkInput extends RandomInput {
  usesLandmark = false;

  constructor(
    random: Random,
    private readonly landmarks: number[],
  ) {
    super(random, 0.2, false);
  }

  protected override value(type: Type, depth: number): Value {
    const near = this.chance(0.7) ? this.nearLandmark(type) : undefined;
    this.usesLandmark ||= near !== undefined;
    return near ?? super.value(type, depth);
  }

  private nearLandmark(type: Type): Value | undefined {
    if ((type.kind !== "int" && type.kind !== "bigint" && type.kind !== "float") || type.oneOf) return undefined;
    const at = this.choose(this.landmarks) * (this.chance(0.6) ? 1 : this.choose([-1, 2, 3, 4, 5, 7, 10]));
    const step = this.choose([0, 0, 1, -1]);
    if (type.kind === "float") {
      const wanted = Number((at + step / 100).toPrecision(12));
      return clamp(wanted, floatSpan(type, this.scope)) === wanted ? wanted : undefined;
    }
    const wanted = BigInt(Math.round(at)) + BigInt(step);
    return clamp(wanted, integerSpan(type, this.scope)) === wanted ? fromInteger(wanted) : undefined;
  }
}
