import { describe, expect, it } from "vitest";
import { neighbours4, neighbours8 } from "../../reference/neighbours.ts";

const wide = [".....", ".....", "....."];

describe("neighbours4", () => {
  it("gives the four sides in reading order", () => {
    expect(neighbours4(wide, 1, 3).join(" ")).toBe("0,3 1,2 1,4 2,3");
  });

  it("stops at the edges", () => {
    expect(neighbours4(wide, 0, 0).join(" ")).toBe("0,1 1,0");
    expect(neighbours4(wide, 2, 4).join(" ")).toBe("1,4 2,3");
  });
});

describe("neighbours8", () => {
  it("gives the sides and corners in reading order, without the cell itself", () => {
    expect(neighbours8(wide, 1, 3).join(" ")).toBe("0,2 0,3 0,4 1,2 1,4 2,2 2,3 2,4");
  });

  it("stops at the edges", () => {
    expect(neighbours8(wide, 0, 0).join(" ")).toBe("0,1 1,0 1,1");
    expect(neighbours8([[0], [0], [0]], 1, 0).join(" ")).toBe("0,0 2,0");
    expect(neighbours8(["."], 0, 0)).toEqual([]);
  });
});
