// Finds how the words of one line are arranged, from that line in every case.

import { sum } from "../../support/arithmetic.ts";
import {
  type Count,
  cheapest,
  countIn,
  distinct,
  extent,
  isWhole,
  LEAST_FOR_OFFSET,
  placeOf,
  type Sample,
  sharedPlaces,
  varies,
} from "./samples.ts";
import { isNumber, kindOfWords } from "./word-kinds.ts";

/** A lower `cost` makes a likelier form. What a count explains lowers it, and what is left unexplained raises it. */
export type LineForm = { id: string; cost: number; samples: Sample[] } & (
  | { kind: "text" }
  | { kind: "commands"; forms: LineForm[] }
  | { kind: "values"; columns: number; list?: ListForm }
);

/** A list after a line's single values. With neither `count` nor `until`, it runs to the end of the line. */
export interface ListForm {
  /** How many words each item has. */
  period: number;
  count?: Count;
  until?: string;
}

export type ValuesForm = LineForm & { kind: "values" };

const MOST_COLUMNS = 8;
const MOST_BEFORE_LIST = 4;
const LONGEST_PERIOD = 3;
const MOST_COMMANDS = 10;
const USUAL_ENDS = ["0", "-1"];
const COST = { counted: -0.2, countedAlike: -0.1, ended: 1, commands: 1.5, text: 2.5, open: 3, word: 0.3, odd: 0.5 };

/** Undefined if no form fits all the samples. */
export function lineForm(id: string, samples: Sample[]): LineForm | undefined {
  return cheapest([...valueForms(id, samples), textForm(id, samples), commandsForm(id, samples)]);
}

/** The samples, each knowing the whole numbers among its own first words too. */
export function knowingOwn(id: string, samples: Sample[], columns: number): Sample[] {
  const wholes = Array.from({ length: columns }, (_, column) => column).filter((column) =>
    samples.every(({ words }) => isWhole(words[column])),
  );
  if (wholes.length === 0) return samples;
  return samples.map((sample) => {
    const own = wholes.map((column) => [placeOf(id, column), Number(sample.words[column])] as const);
    return { ...sample, known: new Map([...sample.known, ...own]) };
  });
}

/** The words of a sample's list, without its sentinel. */
export function listWords({ words }: Sample, columns: number, { until }: ListForm): string[] {
  return words.slice(columns, until === undefined ? undefined : -1);
}

function valueForms(id: string, samples: Sample[]): (ValuesForm | undefined)[] {
  const [narrowest, widest] = extent(samples.map(({ words }) => words.length));
  if (widest === 0) return [];
  const forms = narrowest === widest && widest <= MOST_COLUMNS ? [fixedForm(id, samples, widest)] : [];
  for (let columns = 0; columns <= Math.min(narrowest, widest - 1, MOST_BEFORE_LIST); columns++) {
    const knowing = knowingOwn(id, samples, columns);
    for (let period = 1; period <= LONGEST_PERIOD; period++)
      for (const [list, cost] of listEnds(id, knowing, columns, period))
        forms.push(withCostOfWords({ kind: "values", id, samples: knowing, columns, list, cost }));
  }
  return forms;
}

/** Several words in a line are taken for a text, unless a few cases agree on how many there are. */
function fixedForm(id: string, samples: Sample[], columns: number): ValuesForm | undefined {
  const isProse = (samples[0]?.words.filter((word) => /\p{L}{2}/u.test(word)).length ?? 0) > 1;
  const cost = isProse && (samples.length < 3 || columns > 3) ? COST.open : 0;
  return withCostOfWords({ kind: "values", id, samples: knowingOwn(id, samples, columns), columns, cost });
}

function listEnds(id: string, samples: Sample[], columns: number, period: number): [ListForm, number][] {
  const lengths = samples.map(({ words }) => (words.length - columns) / period);
  const oddity = COST.odd * (period - 1);
  const ends: [ListForm, number][] = [];
  const last = samples[0]?.words.at(-1) ?? "";
  const isEnded = samples.every(({ words }) => words.indexOf(last, columns) === words.length - 1);
  if (isEnded && period === 1 && USUAL_ENDS.includes(last) && varies(lengths))
    ends.push([{ period, until: last }, COST.ended + columns]);
  if (!lengths.every(Number.isInteger)) return ends;
  // Of two numbers that both fit, as in a square grid, the later one counts the columns.
  const count = countOf(samples, lengths, sharedPlaces(samples).reverse());
  const [, longest] = extent(lengths);
  const isOwn = count?.place.startsWith(`${id}:`);
  if (count && varies(lengths)) ends.push([{ period, count }, COST.counted + oddity + Math.abs(count.offset)]);
  else if (count?.offset === 0 && period === 1 && longest >= (isOwn ? 3 : 2))
    ends.push([{ period, count }, COST.countedAlike]);
  return [...ends, [{ period }, COST.open + oddity + columns]];
}

/** The first of these places whose number gives every size, exactly or else within one. */
export function countOf(all: Pick<Sample, "known">[], sizes: number[], places: string[]): Count | undefined {
  const offsets = all.length < LEAST_FOR_OFFSET ? [0] : [0, -1, 1];
  const counts = offsets.flatMap((offset) => places.map((place) => ({ place, offset })));
  return counts.find((count) => all.every(({ known }, index) => countIn(known, count) === sizes[index]));
}

/** Undefined if some column holds both numbers and words. */
function withCostOfWords(form: ValuesForm): ValuesForm | undefined {
  const { samples, columns, list } = form;
  const singles = Array.from({ length: columns }, (_, column) => samples.map(({ words }) => words[column] ?? ""));
  const items = Array.from({ length: list?.period ?? 0 }, (_, part) =>
    samples.flatMap((sample) =>
      listWords(sample, columns, list as ListForm).filter((_, index) => index % (list?.period ?? 1) === part),
    ),
  );
  const kinds = [...singles, ...items].map(kindOfWords);
  if (kinds.includes(undefined)) return undefined;
  return { ...form, cost: form.cost + COST.word * kinds.filter((kind) => kind === "word").length };
}

/** Lines that are mostly numbers are not taken for text, because they have a structure that was not found. */
function textForm(id: string, samples: Sample[]): LineForm | undefined {
  const words = samples.flatMap((sample) => sample.words);
  const numberLines = samples.filter((sample) => sample.words.length > 0 && sample.words.every(isNumber));
  if (words.length === 0 || words.filter(isNumber).length > 0.5 * words.length) return undefined;
  if (numberLines.length > Math.max(samples.length / 4, 1)) return undefined;
  return { kind: "text", id, samples, cost: COST.text + (numberLines.length > 0 ? COST.odd : 0) };
}

/** Lines whose first word, of a few that recur, says what follows it. */
function commandsForm(id: string, samples: Sample[]): LineForm | undefined {
  const commands = distinct(samples.map(({ words }) => words[0]));
  if (commands.includes(undefined) || commands.length < 2 || commands.length > MOST_COMMANDS) return undefined;
  if (samples.length < (commands.some(isWhole) ? 3 : 2) * commands.length) return undefined;
  const forms = commands.flatMap((command, index) => {
    const own = samples.filter(({ words }) => words[0] === command);
    const fitting = valueForms(`${id}/${index}`, own).filter((form) => form && form.columns > 0);
    return cheapest(fitting.filter((form) => !form?.list || form.list.count)) ?? [];
  });
  const shapes = forms.map(({ samples: [first] }) => first?.words.map(isNumber).join());
  if (forms.length < commands.length || !varies(shapes)) return undefined;
  const cost = COST.commands + Math.max(sum(forms.map((form) => form.cost)) / forms.length, 0);
  return { kind: "commands", id, samples, forms, cost };
}
