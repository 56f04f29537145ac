import { setImmediate } from "node:timers/promises";
import { argumentsViolation } from "../values/constraints.ts";
import { keyOf } from "../values/order.ts";
import type { Parameter } from "../values/type.ts";
import type { Value } from "../values/value.ts";
import { draws } from "./draws.ts";
import { EXTREMES, ExtremeInput } from "./extreme.ts";
import type { GeneratedInput, InputSource, Phase, Precondition } from "./input-source.ts";
import { MAX_ROUNDS, meeting, newnessTest, SHRINK_BATCH } from "./input-source.ts";
import { RandomInput } from "./random.ts";
import { smallerInputs } from "./smaller-inputs.ts";
import { tellingInputs } from "./telling.ts";
import { Enumerator, inputSize } from "./tiny.ts";

const TINY_SIDE = 3;
const TINY_SHARE = 0.9;
const LEAST_RANDOM_SHARE = 0.35;
const GROWTH_STEPS = 10;
/** Where the constraints make every input large, a phase has fewer inputs. */
const MAX_FORCED_ITEMS = 1_000_000;
/** Bounds one step of shrinking where nearly every smaller input breaks a constraint, in characters of JSON. */
const MAX_REFUSED_TEXT = 2_000_000;
/** How many enumerated inputs are put to the precondition at once. */
const ENUMERATED_BATCH = 256;

type IsNew = (input: GeneratedInput) => boolean;

/** Inputs made from the declared types and their constraints. */
export class DeclaredInputs implements InputSource {
  /** `landmarks` are the numbers written in the reference. */
  constructor(
    private readonly params: readonly Parameter[],
    private readonly precondition?: Precondition,
    private readonly landmarks: number[] = [],
  ) {}

  async plan(seed: number, runs: number): Promise<GeneratedInput[]> {
    const isNew = newnessTest();
    const tiny = await this.enumerated(new Enumerator(this.params, TINY_SIDE).inputs(), runs * TINY_SHARE, isNew);
    const random = await this.random(seed, Math.max(runs - tiny.length, runs * LEAST_RANDOM_SHARE), isNew);
    const limits = (await this.extremes(seed)).filter(isNew);
    const telling = (await this.valid(tellingInputs(this.params, this.landmarks, seed, runs))).filter(isNew);
    return [...tiny, ...random, ...telling, ...limits];
  }

  async *smaller({ values, phase }: GeneratedInput): AsyncGenerator<GeneratedInput[]> {
    let patience = MAX_REFUSED_TEXT / keyOf(values).length;
    for (const batch of inBatches(smallerInputs(this.params, values), SHRINK_BATCH)) {
      const valid = await this.valid(inPhase(phase, batch));
      if (valid.length > 0) yield valid;
      patience -= batch.length - valid.length;
      if (patience < 0) return;
    }
  }

  smallerThan({ values }: GeneratedInput, most: number): Promise<GeneratedInput[]> {
    return this.enumerated(new Enumerator(this.params).inputs(inputSize(this.params, values)), most, newnessTest());
  }

  async allows(values: Value[]): Promise<boolean> {
    return (await this.valid(inPhase("random", [values]))).length > 0;
  }

  private async enumerated(all: Iterable<Value[]>, most: number, isNew: IsNew): Promise<GeneratedInput[]> {
    const found: GeneratedInput[] = [];
    for (const batch of inBatches(all, this.precondition ? ENUMERATED_BATCH : SHRINK_BATCH)) {
      for (const input of await this.valid(inPhase("tiny", batch))) {
        if (found.length >= most) return found;
        if (isNew(input)) found.push(input);
      }
    }
    return found;
  }

  private async random(seed: number, count: number, isNew: IsNew): Promise<GeneratedInput[]> {
    const found: GeneratedInput[] = [];
    const budget = { items: MAX_FORCED_ITEMS };
    const perStep = Math.ceil(count / GROWTH_STEPS);
    for (let step = 0; step < GROWTH_STEPS * MAX_ROUNDS && found.length < count; step++) {
      const growth = Math.min((step + 1) / GROWTH_STEPS, 1);
      const drawn = draws(seed, step, perStep, (random) => new RandomInput(random, growth).draw(this.params, budget));
      found.push(...(await this.valid(inPhase("random", drawn))).filter(isNew));
    }
    return found;
  }

  private async extremes(seed: number): Promise<GeneratedInput[]> {
    const budget = { items: 2 * MAX_FORCED_ITEMS };
    const found: GeneratedInput[] = [];
    for (const [index, extreme] of EXTREMES.entries()) {
      const drawn = draws(seed, -1 - index, 1, (random) => new ExtremeInput(random, extreme).draw(this.params, budget));
      found.push(...(await this.valid(inPhase("limits", drawn))));
    }
    return found;
  }

  /** Those that meet the constraints and the precondition. It first lets other work go on, such as starting the reference. */
  private async valid(inputs: GeneratedInput[]): Promise<GeneratedInput[]> {
    await setImmediate();
    return meeting(
      this.precondition,
      inputs.filter(({ values }) => !argumentsViolation(this.params, values)),
    );
  }
}

/** A draw that gave nothing is left out. */
function inPhase(phase: Phase, drawn: (Value[] | undefined)[]): GeneratedInput[] {
  return drawn.flatMap((values) => (values ? { values, phase } : []));
}

function* inBatches<Item>(items: Iterable<Item>, size: number): Generator<Item[]> {
  let batch: Item[] = [];
  for (const item of items) {
    if (batch.push(item) < size) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}
