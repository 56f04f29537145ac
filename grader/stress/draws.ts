import { Arbitrary, Value as Generated, type Random, Stream, sample } from "fast-check";

/** Samples with fast-check's generator. Each `stream` of a seed gives other values, of which the first `skip` are not made. */
export function draws<Item>(
  seed: number,
  stream: number,
  count: number,
  draw: (random: Random) => Item,
  skip = 0,
): Item[] {
  const path = skip > 0 ? String(skip) : undefined;
  return sample(new Drawn(draw), { seed: (Math.imul(seed, 100_003) + stream) | 0, numRuns: count, path });
}

/** An arbitrary that only generates. Its values are shrunk by Juiz, under the constraints. */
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

  shrink(): Stream<Generated<Item>> {
    return Stream.nil();
  }
}
