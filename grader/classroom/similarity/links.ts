import { nearest } from "./nearest.ts";
import { type Shape, withoutCommon } from "./shapes.ts";

const MOST_PAIRS = 100;

/** A group's pairs past this many only take the room that is left, so that it does not crowd out the others. */
const MOST_SURE_IN_GROUP = 10;

/** A pair before its passages are found. */
export interface Link {
  students: [string, string];
  similarity: number;
  /** 2 for the same text, 1 for the same tokens, and otherwise 0. */
  sameness: number;
  /** In fingerprints: of two equal matches, the longer says more. */
  size: number;
}

export function byRank(a: Link, b: Link): number {
  return b.similarity - a.similarity || b.sameness - a.sameness || b.size - a.size;
}

/** The pairs to report for one problem and language. */
export function linksAmong(shapes: Shape[]): Link[] {
  const distinctive = withoutCommon(shapes);
  const groups = [
    ...shapes.flatMap((shape) => shape.texts.map((students) => star(students, 2, shape))),
    ...distinctive.map((shape) => star(shape.texts.map(firstOf), 1, shape)),
  ];
  const near = nearest(distinctive).map(
    ({ shapes: [left, right], similarity }): Link => ({
      students: [firstOf(left.texts[0]), firstOf(right.texts[0])],
      similarity,
      sameness: 0,
      size: Math.min(left.fingerprints.length, right.fingerprints.length),
    }),
  );
  const sure = [...groups.flatMap((group) => group.slice(0, MOST_SURE_IN_GROUP)), ...near];
  const spare = groups.flatMap((group) => group.slice(MOST_SURE_IN_GROUP));
  return [...sure.sort(byRank), ...spare.sort(byRank)].slice(0, MOST_PAIRS);
}

/** The first student with each of the others: n - 1 pairs say as much as all of them. */
function star(students: string[], sameness: number, { fingerprints }: Shape): Link[] {
  return students
    .slice(1)
    .map((other) => ({ students: [firstOf(students), other], similarity: 1, sameness, size: fingerprints.length }));
}

function firstOf(students: string[] = []): string {
  return students[0] ?? "";
}
