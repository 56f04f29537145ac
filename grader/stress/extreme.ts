import type { Random } from "fast-check";
import { drawGrid, type Pattern } from "../../reference/patterns.ts";
import { compareValues } from "../values/order.ts";
import { choicesOf, type GridType, gridOf, type Type } from "../values/type.ts";
import { fromInteger, itemsOf, type Value } from "../values/value.ts";
import { arrange, fill, isDistinct, type SizedType } from "./arrange.ts";
import { clamp, floatSpan, integerSpan, lengthSpan, partType, sideSpan } from "./bounds.ts";
import { RandomInput } from "./random.ts";

const MOST = Number.POSITIVE_INFINITY;
/** No generated argument has more items or cells than this, whatever the constraints allow. */
const MAX_ITEMS = 250_000;

/** One way of being at the limits, for each kind of argument. */
export interface Extreme {
  grid: [rows: number, cols: number, Pattern];
  list: "shortest" | "random" | "rising" | "falling" | "same";
  /** Successive numbers take these ends in turn. */
  numbers: ("min" | "max" | "middle")[];
}

export const EXTREMES: Extreme[] = [
  { grid: [1, MOST, "full"], list: "shortest", numbers: ["min"] },
  { grid: [MOST, 1, "full"], list: "shortest", numbers: ["max"] },
  { grid: [1, MOST, "random"], list: "shortest", numbers: ["min", "max"] },
  { grid: [MOST, 1, "random"], list: "shortest", numbers: ["max", "min"] },
  { grid: [3, MOST, "random"], list: "shortest", numbers: ["middle", "max"] },
  { grid: [MOST, 3, "random"], list: "shortest", numbers: ["max", "middle"] },
  { grid: [MOST, MOST, "blank"], list: "same", numbers: ["min"] },
  { grid: [MOST, MOST, "checkered"], list: "rising", numbers: ["max"] },
  { grid: [MOST, MOST, "corridor"], list: "falling", numbers: ["min", "max"] },
  { grid: [MOST, MOST, "random"], list: "random", numbers: ["middle"] },
  { grid: [MOST, MOST, "full"], list: "same", numbers: ["max"] },
];

/** Draws an input whose arguments are at their limits, with random values inside them. */
export class ExtremeInput extends RandomInput {
  private numbers = 0;

  constructor(
    random: Random,
    private readonly extreme: Extreme,
  ) {
    super(random, 1, false);
  }

  protected override value(type: Type, depth: number): Value {
    if (depth > 0 || choicesOf(type)) return super.value(type, depth);
    switch (type.kind) {
      case "int":
      case "bigint": {
        const { min, max } = integerSpan(type, this.scope);
        return fromInteger({ min, max, middle: (min + max) / 2n }[this.nextEnd()]);
      }
      case "float": {
        const { min, max } = floatSpan(type, this.scope);
        return { min, max, middle: min / 2 + max / 2 }[this.nextEnd()];
      }
      case "optional":
        return this.value(type.of, depth);
      case "grid":
        return this.largeGrid(type);
      case "list":
      case "set":
      case "dict":
      case "str":
        return this.longCollection(type);
      default:
        return super.value(type, depth);
    }
  }

  private nextEnd(): "min" | "max" | "middle" {
    const { numbers } = this.extreme;
    return numbers[this.numbers++ % numbers.length] ?? "min";
  }

  private longCollection(type: SizedType): Value {
    const { list } = this.extreme;
    const span = lengthSpan(type.length, this.scope);
    const part = partType(type);
    const most = "length" in part && !choicesOf(part) ? MAX_ITEMS / 10 : MAX_ITEMS;
    const length = list === "shortest" ? span.min : clamp(most, span);
    if (list === "same" && !isDistinct(type)) {
      const item =
        this.extreme.numbers[0] === "max" && part.kind.endsWith("int") ? this.value(part, 0) : this.value(part, 1);
      return fill(type, length, () => item);
    }
    const drawn = fill(type, length, () => this.value(part, 1));
    if (list !== "rising" && list !== "falling") return drawn;
    const rising = itemsOf(drawn).toSorted(compareValues);
    return arrange(type, list === "rising" ? rising : rising.reverse());
  }

  private largeGrid(type: GridType): Value {
    const [wantedRows, wantedCols, pattern] = this.extreme.grid;
    const most = wantedRows === wantedCols ? Math.sqrt(MAX_ITEMS) : Math.floor(MAX_ITEMS / 3);
    const [first = this.value(type.of, 1), ...others] = choicesOf(type.of) ?? [];
    const cells = drawGrid({
      pattern,
      rows: clamp(Math.min(wantedRows, most), sideSpan(type.rows, this.scope)),
      cols: clamp(Math.min(wantedCols, most), sideSpan(type.cols, this.scope)),
      blank: first,
      filled: () => (others.length > 0 ? this.choose(others) : this.value(type.of, 1)),
      density: others.length > 0 ? 0.55 : 1,
      chance: () => this.random.nextDouble(),
    });
    return gridOf(type, cells);
  }
}
