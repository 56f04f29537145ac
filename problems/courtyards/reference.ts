import { type Explanation, floodFill } from "juiz/reference";

const OPEN = ".";
const OUTSIDE = "o";
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const SIZES_LISTED = 8;

export function countCourtyards(grid: string[]): number {
  return survey(grid).sizes.length;
}

export function explainCountCourtyards(grid: string[]): Explanation {
  const { plan, sizes } = survey(grid);
  const picture = plan.map((line) => line.join(""));
  if (sizes.length === 0) {
    return { picture, note: { en: "o: outside; no courtyards", pt: "o: exterior; não há pátios" } };
  }

  const listed = sizes.slice(0, SIZES_LISTED).map((size, index) => `${letter(index)}=${size}`);
  const more = sizes.length - listed.length;
  return {
    picture,
    note: {
      en: `o: outside; sizes: ${listed.join(", ")}${more > 0 ? ` and ${more} more` : ""}`,
      pt: `o: exterior; tamanhos: ${listed.join(", ")}${more > 0 ? ` e mais ${more}` : ""}`,
    },
  };
}

/** Paints the outside from the edge inwards. Each group still open after that is a courtyard. */
function survey(grid: string[]): { plan: string[][]; sizes: number[] } {
  const plan = grid.map((line) => [...line]);

  for (const [row, line] of plan.entries()) {
    for (const col of line.keys()) {
      const onEdge = row === 0 || row === plan.length - 1 || col === 0 || col === line.length - 1;
      if (onEdge && line[col] === OPEN) floodFill(plan, row, col, OUTSIDE);
    }
  }

  const sizes: number[] = [];
  for (const [row, line] of plan.entries()) {
    for (const col of line.keys()) {
      if (line[col] === OPEN) sizes.push(floodFill(plan, row, col, letter(sizes.length)));
    }
  }
  return { plan, sizes };
}

function letter(index: number): string {
  return LETTERS.charAt(index % LETTERS.length);
}
