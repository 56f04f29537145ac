import type { Random } from "fast-check";
import type { FloatType, IntegerType, Parameter, Type } from "../values/type.ts";
import type { Value } from "../values/value.ts";
import type { Span } from "./bounds.ts";
import { clamp, floatSpan, integerSpan } from "./bounds.ts";
import { RandomInput } from "./random.ts";
import type { Budget } from "./weight.ts";

const MAX_LANDMARKS = 40;
/** Every run tries whole numbers up to this one anyway. */
const COMMONPLACE = 10;
/** A number this small is taken for the reference's own margin for rounding, at which right programs may differ. */
const LARGEST_EPSILON = 0.001;
/** Of a landmark's multiples, this many of the first are tried, and as many more that are spread over the range. */
const MULTIPLES = 25;
/** A list or a text is given a landmark's length only up to this. */
const LONGEST_AT_LANDMARK = 300;
/** The tiny inputs of a lone number cover a range up to about this size. */
const NARROW_RANGE = 400n;

/** The numbers written in a reference's code, such as the 400 of leap years. Its answer tends to change at them. */
export function landmarksIn(code: string): number[] {
  const written = code.match(/(?<![\w.])(0x[\da-f_']+|\d[\d_']*(\.\d+)?(e[+-]?\d+)?)/gi) ?? [];
  const numbers = written.map((text) => Number(text.replace(/[_']/g, "")));
  const notable = numbers.filter(
    (one) => one > LARGEST_EPSILON && one < 2 ** 53 && (one > COMMONPLACE || !Number.isInteger(one)),
  );
  return [...new Set(notable)].slice(0, MAX_LANDMARKS);
}

/** Numbers at which programs go wrong for one reason. */
export interface NumberSort {
  name: string;
  /** The number in the reference that the sort is about. The other sorts are tried only on arguments with a wide range. */
  landmark?: number;
  /** Its numbers for a range, the most telling first. Some may lie outside it. */
  within(span: Span<number>): number[];
}

export function numberSorts(landmarks: number[]): NumberSort[] {
  return [
    ...landmarks.map(
      (landmark): NumberSort => ({
        name: `multiples of ${landmark}`,
        landmark,
        within: (span) => multiples(landmark, span),
      }),
    ),
    { name: "squares", within: () => PRIME_SQUARES },
    { name: "powers", within: () => POWERS },
  ];
}

/** A loop that stops just short of a square root goes wrong on these alone. */
const PRIME_SQUARES = Array.from({ length: 240 }, (_, index) => index + 2)
  .filter((number) => [2, 3, 5, 7, 11, 13].every((prime) => number === prime || number % prime !== 0))
  .map((prime) => prime ** 2);

/** The number of bits or digits changes at these. */
const POWERS = [
  ...Array.from({ length: 13 }, (_, index) => 10 ** (index + 3)),
  ...Array.from({ length: 44 }, (_, index) => 2 ** (index + 9)),
]
  .flatMap((power) => [power, power - 1, power + 1])
  .sort((a, b) => a - b);

function multiples(landmark: number, { min, max }: Span<number>): number[] {
  const first = Math.max(Math.ceil(min / landmark), 1);
  const last = Math.floor(Math.min(max, 2 ** 52) / landmark);
  const stride = Math.max(Math.floor((last - first) / MULTIPLES), 1);
  const factors = Array.from({ length: MULTIPLES }, (_, index) => [first + index, last - index * stride]).flat();
  const exact = [...new Set([...factors, -1, -2, -3])].map((factor) => factor * landmark);
  return [...exact, ...exact.slice(0, 10).flatMap((multiple) => [multiple + 1, multiple - 1])];
}

/** Whether a type is a number that may take any value in its range. */
export function isFreeNumber(type: Type): type is IntegerType | FloatType {
  return (type.kind === "int" || type.kind === "bigint" || type.kind === "float") && !type.oneOf;
}

/** What one draw does with its sort: it puts the landmark in a number, or in a length, or takes the nth of its numbers. */
export type Aim = { at: "landmark" | "length" } | { at: "nth"; n: number };

const LENGTH_EVERY = 8;

/** The aim of each draw for a sort. Every other draw goes to the landmark, and now and then to a length. */
export function aimOf({ landmark }: NumberSort, draw: number): Aim {
  if (landmark === undefined) return { at: "nth", n: draw };
  if (draw % 2 === 1) return { at: "nth", n: Math.floor(draw / 2) };
  const isLength = draw % LENGTH_EVERY === 2 && Number.isInteger(landmark) && landmark <= LONGEST_AT_LANDMARK;
  return { at: isLength ? "length" : "landmark" };
}

/** A small input with a number of one sort in it, and often numbers at the other landmarks too. */
export class LandmarkInput extends RandomInput {
  /** Whether the input has a number of its own sort yet. */
  private isPlaced = false;
  private isLoneArgument = false;

  constructor(
    random: Random,
    private readonly sort: NumberSort,
    private readonly aim: Aim,
    private readonly sorts: NumberSort[],
  ) {
    super(random, 0.2, false);
  }

  /** Gives nothing if no number of the sort fits. */
  override draw(params: readonly Parameter[], budget: Budget): Value[] | undefined {
    this.isLoneArgument = params.length === 1;
    const values = super.draw(params, budget);
    return this.isPlaced ? values : undefined;
  }

  protected override value(type: Type, depth: number): Value {
    const isTried = isFreeNumber(type) && ((this.isLoneArgument && depth === 0) || this.chance(0.7));
    return (isTried ? this.tellingNumber(type, depth) : undefined) ?? super.value(type, depth);
  }

  protected override length(span: Span<number>, depth: number): number {
    const { landmark = 0 } = this.sort;
    const wanted = depth === 0 && this.aim.at === "length" ? landmark + this.choose([0, 1, -1]) : undefined;
    if (wanted === undefined || clamp(wanted, span) !== wanted) return super.length(span, depth);
    this.isPlaced = true;
    return wanted;
  }

  private tellingNumber(type: IntegerType | FloatType, depth: number): Value | undefined {
    const own = this.isPlaced && this.chance(0.5) ? undefined : this.ofSort(this.sort, this.aim, type, depth);
    this.isPlaced ||= own !== undefined;
    return own ?? this.ofSort(this.choose(this.sorts), { at: "landmark" }, type, depth);
  }

  private ofSort(
    { landmark, within }: NumberSort,
    aim: Aim,
    type: IntegerType | FloatType,
    depth: number,
  ): Value | undefined {
    if (landmark === undefined && (depth > 0 || !this.isWide(type))) return undefined;
    const { min, max } = type.kind === "float" ? floatSpan(type, this.scope) : integerSpan(type, this.scope);
    const span = { min: Number(min), max: Number(max) };
    const fitting = (numbers: number[]): number[] =>
      numbers
        .map((number) => (type.kind === "float" ? Number(number.toPrecision(12)) : Math.round(number)))
        .filter((number) => clamp(number, span) === number);
    if (landmark !== undefined && aim.at !== "nth")
      return fitting([landmark + this.choose([0, 0, 1, -1]) * (type.kind === "float" ? 0.01 : 1)])[0];
    const numbers = fitting(within(span));
    return numbers[(aim.at === "nth" ? aim.n : 0) % numbers.length];
  }

  private isWide(type: IntegerType | FloatType): boolean {
    return type.kind !== "float" && integerSpan(type, this.scope).max > NARROW_RANGE;
  }
}
