import { sha256 } from "../../support/text.ts";
import { fingerprints } from "./fingerprints.ts";
import type { Tokeniser } from "./tokeniser.ts";

/** The shortest program that is compared. Below this, honest students write the same one. */
const FEWEST_FINGERPRINTS = 12;

/** From this many different files on, what more than half of them share is the problem's and no one's own. */
const LARGE_CLASS = 20;

/** The submissions to one problem, in one language, with their starter code. */
export interface Cohort {
  tokenise: Tokeniser;
  students: string[];
  /** Undefined for a file that cannot be read. */
  read(student: string): Promise<string | undefined>;
  starter: Set<number>;
  /** Told of each student whose file defeated the parser. */
  onUnparsed?(student: string): void;
}

/** The submissions that have the very same tokens. */
export interface Shape {
  /** The students, grouped by the exact text of their files. */
  texts: string[][];
  fingerprints: Int32Array;
}

/** Those with enough of their own besides the starter code. Each text is parsed once, and none is kept. */
export async function shapesOf({ tokenise, students, read, starter, onUnparsed }: Cohort): Promise<Shape[]> {
  const texts = new Map<string, string[]>();
  const shapes = new Map<string, Shape>();
  const unparsed: string[][] = [];
  for (const student of students) {
    const source = await read(student);
    if (source === undefined) continue;
    const textHash = sha256(source);
    const authors = texts.get(textHash) ?? [];
    texts.set(textHash, authors);
    if (authors.push(student) > 1) continue;
    const kinds = (await tokenise(source))?.kinds;
    if (!kinds) {
      unparsed.push(authors);
      continue;
    }
    const shapeHash = sha256(kinds.join(" "));
    const shape = shapes.get(shapeHash) ?? {
      texts: [],
      fingerprints: fingerprints(kinds).filter((hash) => !starter.has(hash)),
    };
    shape.texts.push(authors);
    shapes.set(shapeHash, shape);
  }
  for (const student of unparsed.flat()) onUnparsed?.(student);
  return [...shapes.values()].filter((shape) => shape.fingerprints.length >= FEWEST_FINGERPRINTS);
}

/** Identical files count once, so that a much-copied file does not make itself common. */
export function withoutCommon(shapes: Shape[]): Shape[] {
  const files = shapes.reduce((total, { texts }) => total + texts.length, 0);
  if (files < LARGE_CLASS) return shapes;
  const holders = new Map<number, number>();
  for (const { texts, fingerprints } of shapes) {
    for (const hash of fingerprints) holders.set(hash, (holders.get(hash) ?? 0) + texts.length);
  }
  return shapes
    .map(({ texts, fingerprints }) => ({
      texts,
      fingerprints: fingerprints.filter((hash) => (holders.get(hash) ?? 0) <= files / 2),
    }))
    .filter((shape) => shape.fingerprints.length >= FEWEST_FINGERPRINTS);
}
