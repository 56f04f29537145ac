import type { Random } from "fast-check";
import { drawGrid, type Pattern } from "../../reference/patterns.ts";
import { linkedFields } from "../values/links.ts";
import { compareValues } from "../values/order.ts";
import type { Build } from "../values/tree-shapes.ts";
import { choicesOf, type GridType, gridOf, type Type, treeItemsType } from "../values/type.ts";
import { fromInteger, itemsOf, type Value } from "../values/value.ts";
import { arrange, fill, isDistinct, isSized, roomyPart, type SizedType } from "./arrange.ts";
import { clamp, floatSpan, integerSpan, lengthSpan, partType, type Span, sideSpan } from "./bounds.ts";
import { RandomInput } from "./random.ts";
import { leastItems } from "./weight.ts";

const MOST = Number.POSITIVE_INFINITY;
/** No generated argument has many more items or cells than this, unless its constraints demand them. */
const MAX_ITEMS = 250_000;

/** One way of being at the limits, for each kind of argument. */
export interface Extreme {
  grid: [rows: number, cols: number, Pattern];
  list: "shortest" | "random" | "rising" | "falling" | "same";
  tree?: Build;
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
  { grid: [MOST, MOST, "blank"], list: "same", tree: "zigzag", numbers: ["min"] },
  { grid: [MOST, MOST, "checkered"], list: "rising", tree: "right", numbers: ["max"] },
  { grid: [MOST, MOST, "corridor"], list: "falling", tree: "left", numbers: ["min", "max"] },
  { grid: [MOST, MOST, "random"], list: "random", numbers: ["middle"] },
  { grid: [MOST, MOST, "full"], list: "same", tree: "full", numbers: ["max"] },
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
      case "tree":
        return this.tree(type, itemsOf(this.longCollection(treeItemsType(type))), this.extreme.tree ?? "random");
      case "list":
      case "set":
      case "dict":
      case "str":
        return this.longCollection(type);
      case "bool":
      case "tuple":
      case "variant":
      case "function":
      case "none":
      case "any":
        return super.value(type, depth);
    }
  }

  protected override sizeArgument(span: Span<bigint>, dimensions: number, depth: number): Value {
    if (depth > 0) return super.sizeArgument(span, dimensions, depth);
    const min = clamp(0n, span);
    const max = clamp(BigInt(Math.floor(MAX_ITEMS ** (1 / dimensions))), span);
    return fromInteger({ min, max, middle: (min + max) / 2n }[this.nextEnd()]);
  }

  /** About how many items a value has when it is drawn inside another. */
  private itemsIn(type: Type): number {
    if (choicesOf(type)) return 1;
    if (type.kind === "optional") return this.itemsIn(type.of);
    if (type.kind === "tuple") {
      const usual = type.items.reduce((sum, item) => sum + this.itemsIn(item), 0) || 1;
      return linkedFields(type) ? Math.max(usual, leastItems(type, this.scope)) : usual;
    }
    if (type.kind === "any") return 10;
    if (type.kind === "tree") return this.itemsIn(treeItemsType(type));
    const usual = type.kind === "grid" || isSized(type) ? 10 * this.itemsIn(partType(type)) : 1;
    return Math.max(usual, leastItems(type, this.scope));
  }

  private nextEnd(): "min" | "max" | "middle" {
    const { numbers } = this.extreme;
    return numbers[this.numbers++ % numbers.length] ?? "min";
  }

  private longCollection(type: SizedType): Value {
    const { list } = this.extreme;
    const span = lengthSpan(type.length, this.scope);
    const part = partType(type);
    const most = Math.floor(MAX_ITEMS / this.itemsIn(part));
    const length = list === "shortest" ? span.min : clamp(most, span);
    // A lone block is at its own limits, or else the sizes inside blocks would never be.
    if (length === 1 && part.kind === "tuple" && part.linked) return arrange(type, [this.value(part, 0)]);
    if (list === "same" && !isDistinct(type)) {
      const item =
        this.extreme.numbers[0] === "max" && part.kind.endsWith("int") ? this.value(part, 0) : this.value(part, 1);
      return fill(type, length, this.scope, () => item);
    }
    const roomy = roomyPart(type, length, this.scope);
    const drawn = fill(type, length, this.scope, () => this.value(roomy, 1));
    if (list !== "rising" && list !== "falling") return drawn;
    const rising = itemsOf(drawn).toSorted(compareValues);
    return arrange(type, list === "rising" ? rising : rising.reverse());
  }

  private largeGrid(type: GridType): Value {
    const [wantedRows, wantedCols, pattern] = this.extreme.grid;
    const room = MAX_ITEMS / this.itemsIn(type.of);
    const down = sideSpan(type.rows, this.scope);
    const across = sideSpan(type.cols, this.scope);
    const most = wantedRows === wantedCols ? Math.sqrt(room) : room / 3;
    const rows = clamp(Math.floor(Math.min(wantedRows, most, room / Math.max(across.min, 1))), down);
    const cols = clamp(Math.floor(Math.min(wantedCols, most, room / Math.max(rows, 1))), across);
    const [first = this.value(type.of, 1), ...others] = choicesOf(type.of) ?? [];
    const cells = drawGrid({
      pattern,
      rows,
      cols,
      blank: first,
      filled: () => (others.length > 0 ? this.choose(others) : this.value(type.of, 1)),
      density: others.length > 0 ? 0.55 : 1,
      chance: () => this.random.nextDouble(),
    });
    return gridOf(type, cells);
  }
}
