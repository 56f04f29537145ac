import { type Html, html } from "../html.ts";
import { meanOf } from "./summary.ts";
import { type ClassView, section } from "./view.ts";

const BANDS = 10;
const BAND_WIDTH = 26;
const TALLEST = 80;
const BASELINE = 98;

export function* scoresSection(view: ClassView): Iterable<Html> {
  const { say, graded } = view;
  const grades = graded.grades.flatMap(({ grade }) => grade ?? []);
  const charts = graded.problems.map(({ id }) => {
    const scores = view.resultsOf(id).flatMap(({ score }) => score ?? []);
    return chart(view, view.problemTitle(id), scores, 100);
  });
  const overall = grades.length > 0 && chart(view, say.grade, grades, graded.marking.scale);
  yield section("scores", say.scores, say.scoresNote, html`<div class="cards narrow">${overall}${charts}</div>`);
}

function chart(view: ClassView, title: string, values: number[], top: number): Html {
  const { say, number } = view;
  const body =
    values.length === 0
      ? html`<p class="muted">${say.noScores}</p>`
      : html`<p class="muted">${say.someStudents(values.length)} · ${say.mean(number(meanOf(values)))}</p>${histogram(view, values, top)}`;
  return html`<article class="card"><h3>${title}</h3>${body}</article>`;
}

function histogram({ say, number }: ClassView, values: number[], top: number): Html {
  const bandOf = (value: number): number => Math.max(0, Math.min(BANDS - 1, Math.floor((value * BANDS) / top)));
  const counts = Array.from({ length: BANDS }, (_, band) => values.filter((value) => bandOf(value) === band).length);
  const edge = (band: number): string => number((band * top) / BANDS);
  const label = counts.flatMap((count, band) => (count > 0 ? say.band(edge(band), edge(band + 1), count) : []));
  const bars = counts.map((count, band) => {
    const x = band * BAND_WIDTH;
    const height = Math.ceil((count / Math.max(...counts)) * TALLEST);
    return (
      count > 0 &&
      html`<rect x="${x + 2}" y="${BASELINE - height}" width="${BAND_WIDTH - 4}" height="${height}" rx="2"/>
        <text x="${x + BAND_WIDTH / 2}" y="${BASELINE - height - 5}">${count}</text>`
    );
  });
  const ticks = [0, 2, 4, 6, 8, 10].map(
    (band) => html`<text class="tick" x="${band * BAND_WIDTH}" y="${BASELINE + 16}">${edge(band)}</text>`,
  );
  return html`<svg class="histogram" viewBox="-8 0 282 118" role="img" aria-label="${label.join("; ")}">
    ${bars}<path d="M0 ${BASELINE}h${BANDS * BAND_WIDTH}"/>${ticks}</svg>`;
}
