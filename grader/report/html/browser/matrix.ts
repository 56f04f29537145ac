import { all, one, refill } from "./dom.ts";
import { namesHidden, placeOf } from "./names.ts";

const fold = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Makes the table sort and filter, and returns what redraws it. */
export function startMatrix(): () => void {
  const body = one("#matrix tbody");
  const rows = all<HTMLTableRowElement>("tr", body);
  const headings = all("#matrix thead th");
  const search = one<HTMLInputElement>("#search");
  const trait = one<HTMLSelectElement>("#trait");
  let column = 0;
  let direction = 1;

  function draw(): void {
    const words = fold(search.value).split(/\s+/).filter(Boolean);
    const shown = sorted(
      rows.filter((row) => matches(row, words, trait.value)),
      column,
      direction,
    );
    refill(body, shown);
    one("#shown").textContent = String(shown.length);
    one("#nobody").hidden = shown.length > 0;
    for (const [index, heading] of headings.entries()) {
      if (index === column) heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
      else heading.removeAttribute("aria-sort");
    }
  }

  for (const [index, heading] of headings.entries()) {
    heading.addEventListener("click", () => {
      direction = index === column ? -direction : 1;
      column = index;
      draw();
    });
  }
  search.addEventListener("input", draw);
  trait.addEventListener("change", draw);
  return draw;
}

function matches(row: HTMLTableRowElement, words: string[], trait: string): boolean {
  if (trait && !row.dataset.traits?.split(" ").includes(trait)) return false;
  if (words.length === 0) return true;
  const names = all(namesHidden() ? "th .unnamed" : "th .named", row).map((name) => name.textContent);
  const text = fold(names.join(" "));
  return words.every((word) => text.includes(word));
}

/** What has no score is not a low score: it goes last in either direction. */
function sorted(rows: HTMLTableRowElement[], column: number, direction: number): HTMLTableRowElement[] {
  const keyed = rows.map((row) => {
    const place = placeOf(row);
    const value = column === 0 ? place : Number.parseFloat(row.cells[column]?.dataset.value ?? "");
    return { row, place, key: Number.isNaN(value) ? Number.MAX_VALUE : value * direction };
  });
  return keyed.sort((a, b) => a.key - b.key || a.place - b.place).map(({ row }) => row);
}
