import { keyOf } from "../values/order.ts";
import type { Parameter } from "../values/type.ts";
import type { Value } from "../values/value.ts";
import { DeclaredInputs } from "./declared-inputs.ts";
import type { GeneratedInput, InputSource, Phase, Precondition } from "./input-source.ts";
import { meeting, newnessTest } from "./input-source.ts";
import { interleaved } from "./priority.ts";

/** The parts from which an input's values are written, as a program's input text is from its numbers and lists. */
export interface Structure {
  parts: Parameter[];
  /** The values for these parts. Undefined if they cannot be written so as to be read back. */
  write(parts: Value[]): Value[] | undefined;
  /** The inverse of `write`. Undefined if the values do not have this structure. */
  read(values: Value[]): Value[] | undefined;
}

/** Each run of such an input costs a process, so a plan keeps to its count. These are the phases' shares of it. */
const SHARES: [Phase, number][] = [
  ["tiny", 0.4],
  ["random", 0.35],
  ["telling", 0.15],
  ["limits", 0.1],
];
const MOST_SWEPT = 40;

/** Inputs that are generated and shrunk as their parts, and given out as the values that those are written as. */
export class StructuredInputs implements InputSource {
  private readonly ofParts: DeclaredInputs;

  constructor(
    private readonly structure: Structure,
    private readonly precondition?: Precondition,
    landmarks: number[] = [],
  ) {
    this.ofParts = new DeclaredInputs(structure.parts, precondition && onParts(precondition, structure), landmarks);
  }

  async plan(seed: number, runs: number): Promise<GeneratedInput[]> {
    const planned = await this.ofParts.plan(seed, 2 * runs);
    const limitsAt = planned.filter(({ phase }) => phase !== "limits").length;
    const all = this.written(planned.toSpliced(limitsAt, 0, ...(await this.ofOneSign(planned)))).filter(newnessTest());
    const chosen = new Set(
      SHARES.flatMap(([phase, share]) =>
        pick(
          all.filter((input) => input.phase === phase),
          Math.ceil(share * runs),
        ),
      ),
    );
    // What one phase leaves unused goes to the smallest of the rest.
    for (const input of all) if (chosen.size < runs) chosen.add(input);
    return all.filter((input) => chosen.has(input));
  }

  async *smaller(input: GeneratedInput): AsyncGenerator<GeneratedInput[]> {
    const values = this.structure.read(input.values);
    if (!values) return;
    for await (const batch of this.ofParts.smaller({ ...input, values })) yield this.written(batch);
  }

  async smallerThan(input: GeneratedInput, most: number): Promise<GeneratedInput[]> {
    const values = this.structure.read(input.values);
    return values ? this.written(await this.ofParts.smallerThan({ ...input, values }, Math.min(most, MOST_SWEPT))) : [];
  }

  async allows(values: Value[]): Promise<boolean> {
    if (!this.structure.read(values)) return false;
    return (await meeting(this.precondition, [{ values, phase: "random" }])).length > 0;
  }

  /**
   * A random input with only negative numbers in its lists, and one with only positive. Few runs rarely have either by
   * chance, and they are what shows a largest or a smallest that starts at 0.
   */
  private async ofOneSign(planned: GeneratedInput[]): Promise<GeneratedInput[]> {
    const found: GeneratedInput[] = [];
    for (const sign of [-1, 1]) {
      for (const input of planned.filter(({ phase }) => phase === "random")) {
        const values = input.values.map((part) => withSign(part, sign));
        if (keyOf(values) === keyOf(input.values) || !(await this.ofParts.allows(values))) continue;
        found.push({ values, phase: "telling", sort: `sign ${sign}` });
        break;
      }
    }
    return found;
  }

  private written(inputs: GeneratedInput[]): GeneratedInput[] {
    return inputs.flatMap((input) => {
      const values = this.structure.write(input.values);
      return values ? { ...input, values } : [];
    });
  }
}

/** Changes only the lists that hold nothing but numbers, and so leaves a block's count alone. */
function withSign(value: Value, sign: number): Value {
  if (!Array.isArray(value)) return value;
  const isOfNumbers = value.every((item) => typeof item === "number");
  return value.map((item) => (isOfNumbers ? sign * (Math.abs(item as number) || 1) : withSign(item, sign)));
}

/** The generator of parts is given the precondition, so that it goes on until it has enough inputs that meet it. */
function onParts(precondition: Precondition, structure: Structure): Precondition {
  return async (all) => {
    const written = all.map((parts) => structure.write(parts));
    const answers = (await precondition(written.filter((values) => values !== undefined))).values();
    return written.map((values) => values !== undefined && answers.next().value === true);
  };
}

/** At most `count` inputs of one phase: the first tiny ones, some of each telling sort, and else an even spread. */
function pick(inputs: GeneratedInput[], count: number): GeneratedInput[] {
  const phase = inputs[0]?.phase;
  if (phase === "tiny" || inputs.length <= count) return inputs.slice(0, count);
  const sorts = [...new Set(inputs.map(({ sort }) => sort))];
  if (sorts.length > 1)
    return interleaved(sorts.map((sort) => inputs.filter((input) => input.sort === sort))).slice(0, count);
  const stride = inputs.length / count;
  return Array.from({ length: count }, (_, index) => inputs[Math.round((index + 1) * stride) - 1] as GeneratedInput);
}
