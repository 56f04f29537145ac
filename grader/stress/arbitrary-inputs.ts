import { conform } from "../values/conform.ts";
import { argumentsViolation, brief } from "../values/constraints.ts";
import { keyOf } from "../values/order.ts";
import type { Parameter } from "../values/type.ts";
import type { Value } from "../values/value.ts";
import type { GeneratedInput, InputSource, Origin, Precondition } from "./input-source.ts";
import { MAX_ROUNDS, meeting, newnessTest, SHRINK_BATCH } from "./input-source.ts";

/** An arbitrary that stress.ts exports. Its values come back tagged. */
export interface RemoteArbitrary {
  /** The draws of one round, from position `skip` on. It may give fewer than `count`, but at least one. */
  generate(seed: number, round: number, skip: number, count: number): Promise<Value[]>;
  /** The values one step smaller than this one, from position `skip` on. It gives none after the last. */
  shrink(origin: Origin, skip: number, count: number): Promise<Value[]>;
  /** A fault in the file, with this cause. */
  fault(cause: string): Error;
}

/** Inputs from an arbitrary of stress.ts. The constraints alone would give those that it exists to rule out. */
export class ArbitraryInputs implements InputSource {
  /** `unpack` makes a list of arguments of what the arbitrary generates, or says what is wrong with it. */
  constructor(
    private readonly params: readonly Parameter[],
    private readonly arbitrary: RemoteArbitrary,
    private readonly precondition?: Precondition,
    private readonly unpack: (generated: Value) => Value[] | string = (generated) => asList(generated, params.length),
  ) {}

  async plan(seed: number, runs: number): Promise<GeneratedInput[]> {
    const isNew = newnessTest();
    const found: GeneratedInput[] = [];
    for (let round = 0; round < MAX_ROUNDS && found.length < runs; round++)
      found.push(...(await meeting(this.precondition, await this.round(seed, round, Math.ceil(runs)))).filter(isNew));
    const sized = found.slice(0, runs).map((input) => ({ input, size: keyOf(input.values).length }));
    return sized.sort((a, b) => a.size - b.size).map(({ input }) => input);
  }

  async *smaller({ origin }: GeneratedInput): AsyncGenerator<GeneratedInput[]> {
    if (!origin) return;
    for (let skip = 0; ; ) {
      const shrunk = await this.arbitrary.shrink(origin, skip, SHRINK_BATCH);
      if (shrunk.length === 0) return;
      const inputs = shrunk.flatMap((generated, index): GeneratedInput[] => {
        const values = this.toValues(generated);
        const path = [...origin.path, skip + index];
        return typeof values === "string" ? [] : [{ values, phase: "random", origin: { ...origin, path } }];
      });
      skip += shrunk.length;
      yield await meeting(this.precondition, inputs);
    }
  }

  async smallerThan(): Promise<GeneratedInput[]> {
    return [];
  }

  async allows(values: Value[]): Promise<boolean> {
    if (argumentsViolation(this.params, values)) return false;
    return (await meeting(this.precondition, [{ values, phase: "random" }])).length > 0;
  }

  private async round(seed: number, round: number, count: number): Promise<GeneratedInput[]> {
    const inputs: GeneratedInput[] = [];
    while (inputs.length < count) {
      for (const generated of await this.arbitrary.generate(seed, round, inputs.length, count - inputs.length)) {
        const values = this.toValues(generated);
        if (typeof values === "string")
          throw this.arbitrary.fault(`generated an input that problem.yaml does not allow. ${values}.`);
        inputs.push({ values, phase: "random", origin: { seed, round, index: inputs.length, path: [] } });
      }
    }
    return inputs;
  }

  /** The plain values for what the arbitrary generated, or what is wrong with it. */
  private toValues(generated: Value): Value[] | string {
    const { params } = this;
    const tagged = this.unpack(generated);
    if (typeof tagged === "string") return tagged;
    const conformed = conform({ kind: "tuple", items: params.map(({ type }) => type) }, tagged, "plain");
    if (conformed.mismatch) {
      const { path, expected, actual } = conformed.mismatch;
      return `${params[path[0] ?? 0]?.name}: expected ${expected}, found ${actual} in ${brief(tagged)}`;
    }
    const values = conformed.value as Value[];
    const broken = argumentsViolation(params, values);
    return broken ? `${params[broken.path[0] ?? 0]?.name}: expected ${broken.expected}, found ${broken.found}` : values;
  }
}

function asList(generated: Value, length: number): Value[] | string {
  if (Array.isArray(generated) && generated.length === length) return generated;
  return `expected an array of ${length} arguments, found ${brief(generated)}`;
}
