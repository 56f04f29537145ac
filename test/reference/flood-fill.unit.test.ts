import { describe, expect, it } from "vitest";
import { floodFill } from "../../reference/flood-fill.ts";
import { neighbours8 } from "../../reference/neighbours.ts";

const canvasOf = (...rows: string[]) => rows.map((row) => [...row]);

describe("floodFill", () => {
  it("paints what is joined through sides, and counts it", () => {
    const canvas = canvasOf("..#.", ".#..");
    expect(floodFill(canvas, 0, 0, "o")).toBe(3);
    expect(canvas).toEqual(canvasOf("oo#.", "o#.."));
  });

  it("crosses corners when given neighbours8", () => {
    expect(floodFill(canvasOf("..#.", ".#.."), 0, 0, "o", neighbours8)).toBe(6);
  });

  it("changes nothing outside the grid, or where the paint is already there", () => {
    const canvas = canvasOf("..");
    expect(floodFill(canvas, -1, 0, "o")).toBe(0);
    expect(floodFill(canvas, 0, 0, ".")).toBe(0);
    expect(canvas).toEqual(canvasOf(".."));
  });

  it("fills a region too large for recursion", () => {
    const canvas = Array.from({ length: 200 }, () => new Array<number>(200).fill(0));
    expect(floodFill(canvas, 0, 0, 1)).toBe(40_000);
  });
});
