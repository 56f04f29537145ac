// The type and the constraints of one value, from its words in every case.

import { countOf } from "./line-form.ts";
import { decimalRange, integerRange, type Seen, sizeRange } from "./ranges.ts";
import { distinct, extent, sharedPlaces, varies } from "./samples.ts";
import { kindOfWords, separatorOf } from "./word-kinds.ts";

/** A type as problem.yaml has it. */
export interface Declared {
  type: string;
  [constraint: string]: unknown;
}

/** What students have been shown. */
export interface Shown {
  statement: string;
  examples: string;
}

export interface Surroundings {
  nameOf(place: string): string;
  shown: Shown;
  /** See `integerRange`. */
  needsRoom: boolean;
}

const LARGEST_VOCABULARY = 12;
const LONGEST_CODE = 2;
/** A word that this many cases share is no one case's secret. */
const SHARED_BY = 3;

export function valueType(seen: Seen[], around: Surroundings): Declared {
  const words = seen.map(({ word }) => word);
  const lengths = words.map((word) => [...word].length);
  const kind = kindOfWords(words);
  const widthFrom = lengthCount(seen, lengths, around);
  if (kind === "float") return floatType(seen, around);
  if (kind === "joined") return joinedType(seen, separatorOf(words) ?? "", around);
  if (kind === "int" && !(widthFrom && varies(lengths) && extent(lengths)[1] > 2)) return integerType(seen, around);
  if (kind === "digits" && !varies(lengths) && !widthFrom) return { ...integerType(seen, around), digits: lengths[0] };
  if (isVocabulary(seen, around)) return { type: "str", oneOf: distinct(words).sort() };
  if (extent(lengths)[1] === 1) return { type: "char", chars: charsOf(words) };
  return { type: "str", length: widthFrom ?? sizeRange(lengths), chars: charsOf(words) };
}

/** A line of text. */
export function textType(seen: Seen[], around: Surroundings): Declared {
  const texts = seen.map(({ word }) => word);
  if (isVocabulary(seen, around)) return { type: "str", oneOf: distinct(texts).sort() };
  const lengths = texts.map((text) => [...text].length);
  const spacing = texts.some((text) => /^\s|\s$|\s\s/.test(text)) ? "any" : undefined;
  return {
    type: "str",
    length: lengthCount(seen, lengths, around) ?? sizeRange(lengths),
    chars: charsOf(texts),
    spacing,
  };
}

/** A list of these items. It is sorted, or has no repeats, if every case's is and chance would hardly have it so. */
export function listType(lists: Seen[][], length: string, around: Surroundings): Declared {
  const of = valueType(lists.flat(), around);
  const isNumeric = of.type === "int" || of.type === "float";
  const all = lists.map((items) => items.map(({ word }) => (isNumeric ? Number(word) : word)));
  const pairs = all.flatMap((items) => items.slice(1).map((item, index) => (items[index] ?? item) <= item));
  const sorted = isNumeric && pairs.length >= 6 && !pairs.includes(false);
  const unique =
    of.type === "int" && pairs.length >= 12 && all.every((items) => distinct(items).length === items.length);
  return { type: "list", of, length, sorted: sorted || undefined, unique: unique || undefined };
}

export function integerType(seen: Seen[], { nameOf, needsRoom }: Surroundings): Declared {
  const range = integerRange(seen, nameOf, needsRoom || seen.length <= 2);
  return { type: /\d{16}/.test(range) ? "bigint" : "int", range };
}

function floatType(seen: Seen[], { needsRoom }: Surroundings): Declared {
  const [, decimals] = extent(seen.map(({ word }) => word.split(".")[1]?.length ?? 0));
  const range = decimalRange(seen, needsRoom || seen.length <= 2);
  return { type: "float", range, decimals: decimals <= 15 ? decimals : undefined };
}

function joinedType(seen: Seen[], separator: string, around: Surroundings): Declared {
  const lists = seen.map((one) => one.word.split(separator).map((word) => ({ ...one, word })));
  const lengths = lists.map(({ length }) => length);
  if (varies(lengths)) return { ...listType(lists, sizeRange(lengths), around), separator };
  const columns = Array.from({ length: lengths[0] ?? 0 }, (_, column) => lists.map((parts) => parts[column] as Seen));
  return { type: "tuple", items: columns.map((column) => valueType(column, around)), separator };
}

/** The name of an earlier number that is the length of every one of these. */
function lengthCount(seen: Seen[], lengths: number[], { nameOf }: Surroundings): string | undefined {
  const count = countOf(seen, lengths, sharedPlaces(seen).reverse());
  return count?.offset === 0 && extent(lengths)[1] > (varies(lengths) ? 1 : 2) ? nameOf(count.place) : undefined;
}

/**
 * A few words that recur, or that the statement names. One that only a hidden case or two have rules this out, since
 * students would be shown it.
 */
function isVocabulary(seen: Seen[], { shown: { statement, examples } }: Surroundings): boolean {
  const words = distinct(seen.map(({ word }) => word));
  if (words.length > LARGEST_VOCABULARY) return false;
  const isCode = (word: string): boolean => word.length <= LONGEST_CODE;
  if (words.length > 1 && words.every((word) => !isCode(word) && statement.includes(word))) return true;
  const isShared = (word: string): boolean =>
    distinct(seen.filter((one) => one.word === word).map(({ origin }) => origin)).length >= SHARED_BY;
  const isPublic = (word: string): boolean => statement.includes(word) || examples.includes(word);
  return seen.length >= 2 * words.length && words.every((word) => isCode(word) || isPublic(word) || isShared(word));
}

/** The characters used, simplest first: small letters, capitals, digits and then the rest. */
function charsOf(texts: string[]): string {
  const rank = (char: string): number => [/[a-z]/, /[A-Z]/, /\d/, /[ .]/, /./su].findIndex((sort) => sort.test(char));
  return distinct(texts.flatMap((text) => distinct(text)))
    .sort()
    .sort((one, other) => rank(one) - rank(other))
    .join("");
}
