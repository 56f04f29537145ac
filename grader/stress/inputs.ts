import { Arbitrary, Value as Generated, type Random, Stream, sample } from "fast-check";
import { type Input, ProblemError, type Signature } from "../problem/problem.ts";
import { argumentsViolation } from "../values/constraints.ts";
import { keyOf } from "../values/order.ts";
import type { Value } from "../values/value.ts";
import type { CustomStress } from "./custom.ts";
import { EXTREMES, ExtremeInput } from "./extreme.ts";
import { LandmarkInput } from "./landmarks.ts";
import { RandomInput } from "./random.ts";
import { smallerInputs } from "./smaller-inputs.ts";
import { Enumerator, inputSize } from "./tiny.ts";

export type Phase = "tiny" | "random" | "limits";

/** A generated input, which knows how to get smaller. */
export interface Candidate extends Input {
  phase: Phase;
  smaller(): Iterable<Candidate>;
}

const TINY_SIDE = 3;
const TINY_SHARE = 0.9;
const LEAST_RANDOM_SHARE = 0.35;
const DRAWS_A_LANDMARK = 15;
const GROWTH_STEPS = 10;
/** How many draws are made for each input wanted, before a precondition or repeats are taken to allow no more. */
const MAX_ROUNDS = 20;
/** Where the constraints make every input large, a phase has fewer inputs. */
const MAX_FORCED_ITEMS = 1_000_000;
/** Bounds one step of shrinking where nearly every smaller input breaks a constraint, in characters of JSON. */
const MAX_REFUSED_TEXT = 2_000_000;

/** The inputs of one function. They depend on the problem and the seed, and on nothing else. */
export class InputSource {
  private readonly arbitrary?: Arbitrary<unknown>;

  constructor(
    private readonly signature: Signature,
    private readonly custom?: CustomStress,
    private readonly landmarks: number[] = [],
  ) {
    this.arbitrary = custom?.arbitrary(signature);
  }

  /** About `runs` different inputs: every tiny one, then random ones that grow, then a few at the limits. */
  plan(seed: number, runs: number): Candidate[] {
    return this.guard(() => {
      const isNew = newnessTest();
      if (this.arbitrary) return this.customPlan(this.arbitrary, seed, runs, isNew);
      const tiny = take(
        this.enumerated(new Enumerator(this.signature.params, TINY_SIDE).inputs(), isNew),
        runs * TINY_SHARE,
      );
      const random = this.random(seed, Math.max(runs - tiny.length, runs * LEAST_RANDOM_SHARE), isNew);
      return [...tiny, ...random, ...[...this.atLandmarks(seed), ...this.extremes(seed)].filter(isNew)];
    });
  }

  /** Up to `most` inputs that are smaller than this one, smallest first. Shrinking alone can miss another shape. */
  smallerThan({ args }: Input, most: number): Candidate[] {
    if (this.arbitrary) return [];
    const { params } = this.signature;
    return this.guard(() =>
      take(this.enumerated(new Enumerator(params).inputs(inputSize(params, args)), newnessTest()), most),
    );
  }

  /** Whether these arguments meet the constraints and `requires`. */
  allows(args: Value[]): boolean {
    return !argumentsViolation(this.signature.params, args) && this.custom?.allows(this.signature, args) !== false;
  }

  /** Runs code that may call into stress.ts. */
  guard<Result>(task: () => Result): Result {
    return this.custom ? this.custom.guard(task) : task();
  }

  private *enumerated(inputs: Iterable<Value[]>, isNew: (input: Input) => boolean): Generator<Candidate> {
    for (const candidate of this.valid(inputs, "tiny")) if (isNew(candidate)) yield candidate;
  }

  private random(seed: number, count: number, isNew: (input: Input) => boolean): Candidate[] {
    const found: Candidate[] = [];
    const budget = { items: MAX_FORCED_ITEMS };
    const perStep = Math.ceil(count / GROWTH_STEPS);
    for (let step = 0; step < GROWTH_STEPS * MAX_ROUNDS && found.length < count; step++) {
      const growth = Math.min((step + 1) / GROWTH_STEPS, 1);
      const drawn = draws(seed, step, perStep, (random) =>
        new RandomInput(random, growth).draw(this.signature.params, budget),
      );
      found.push(...[...this.valid(drawn, "random")].filter(isNew));
    }
    return found;
  }

  private atLandmarks(seed: number): Candidate[] {
    const budget = { items: MAX_FORCED_ITEMS / 10 };
    const drawn = draws(seed, -1 - EXTREMES.length, DRAWS_A_LANDMARK * this.landmarks.length, (random) => {
      const input = new LandmarkInput(random, this.landmarks);
      const args = input.draw(this.signature.params, budget);
      return input.usesLandmark ? args : undefined;
    });
    return [...this.valid(drawn, "limits")];
  }

  private extremes(seed: number): Candidate[] {
    const budget = { items: 2 * MAX_FORCED_ITEMS };
    const drawn = EXTREMES.flatMap((extreme, index) =>
      draws(seed, -1 - index, 1, (random) => new ExtremeInput(random, extreme).draw(this.signature.params, budget)),
    );
    return [...this.valid(drawn, "limits")];
  }

  /** Gives up after `patience` inputs that are not allowed. */
  private *valid(
    inputs: Iterable<Value[] | undefined>,
    phase: Phase,
    patience = Number.POSITIVE_INFINITY,
  ): Generator<Candidate> {
    const { signature } = this;
    let refused = 0;
    for (const args of inputs) {
      if (!args || !this.allows(args)) {
        if (++refused > patience) return;
        continue;
      }
      const smaller = (): Iterable<Candidate> =>
        this.valid(smallerInputs(signature.params, args), phase, MAX_REFUSED_TEXT / keyOf(args).length);
      yield { signature, args, phase, smaller };
    }
  }

  // The constraints alone would give inputs that the arbitrary exists to rule out, so every input comes from it.
  private customPlan(
    arbitrary: Arbitrary<unknown>,
    seed: number,
    runs: number,
    isNew: (input: Input) => boolean,
  ): Candidate[] {
    const found: Candidate[] = [];
    for (let round = 0; round < MAX_ROUNDS && found.length < runs; round++) {
      // fast-check's bias leans toward small and boundary values; the smaller the factor, the more often.
      const drawn = draws(seed, round, runs, (random) => arbitrary.generate(random, random.nextInt(2, 6)));
      found.push(...[...this.fromArbitrary(arbitrary, drawn, true)].filter(isNew));
    }
    const sized = found.slice(0, runs).map((candidate) => ({ candidate, size: keyOf(candidate.args).length }));
    return sized.sort((a, b) => a.size - b.size).map(({ candidate }) => candidate);
  }

  private *fromArbitrary(
    arbitrary: Arbitrary<unknown>,
    values: Iterable<Generated<unknown>>,
    strict: boolean,
  ): Generator<Candidate> {
    const { signature, custom } = this;
    for (const { value, context } of values) {
      const args = custom?.toArguments(signature, value) ?? [];
      if (typeof args === "string") {
        if (!strict) continue;
        throw new ProblemError(
          { file: custom?.file ?? "" },
          `generated an input that problem.yaml does not allow. ${args}.`,
        );
      }
      if (!custom?.allows(signature, args)) continue;
      yield {
        signature,
        args,
        phase: "random",
        smaller: () => this.fromArbitrary(arbitrary, arbitrary.shrink(value, context), false),
      };
    }
  }
}

/** Samples with fast-check's generator; each `stream` of a seed gives other values. */
function draws<Item>(seed: number, stream: number, count: number, draw: (random: Random) => Item): Item[] {
  return sample(new Drawn(draw), { seed: (Math.imul(seed, 100_003) + stream) | 0, numRuns: count });
}

class Drawn<Item> extends Arbitrary<Item> {
  constructor(private readonly draw: (random: Random) => Item) {
    super();
  }

  generate(random: Random): Generated<Item> {
    return new Generated(this.draw(random), undefined);
  }

  canShrinkWithoutContext(_value: unknown): _value is Item {
    return false;
  }

  // A candidate shrinks itself, under the constraints.
  shrink(): Stream<Generated<Item>> {
    return Stream.nil();
  }
}

function newnessTest(): (input: Input) => boolean {
  const seen = new Set<string>();
  return ({ args }) => seen.size < seen.add(keyOf(args)).size;
}

/** The next items of an iterator, which stays open. */
export function take<Item>(items: Iterator<Item>, most: number): Item[] {
  const taken: Item[] = [];
  while (taken.length < most) {
    const next = items.next();
    if (next.done) break;
    taken.push(next.value);
  }
  return taken;
}
