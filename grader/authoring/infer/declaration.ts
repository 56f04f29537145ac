// Turns a layout into the lines of `program.input`.

import type { Part, Repeat } from "./layout.ts";
import { type LineForm, type ListForm, listWords, type ValuesForm } from "./line-form.ts";
import { type Seen, sizeRange } from "./ranges.ts";
import { type Count, placeOf, type Sample, varies } from "./samples.ts";
import {
  type Declared,
  integerType,
  listType,
  type Shown,
  type Surroundings,
  textType,
  valueType,
} from "./value-types.ts";

/** One item under `input`, as plain data. */
export type DeclaredEntry = Record<string, unknown>;

const NAMES: Record<string, string[]> = {
  count: ["n", "m", "k"],
  int: ["a", "b", "c", "d"],
  float: ["x", "y", "z"],
  str: ["word"],
  tuple: ["parts"],
  list: ["values"],
};

export function declarationOf(parts: Part[], shown: Shown): DeclaredEntry[] {
  const [only] = parts;
  const isLoneValue = parts.length === 1 && only?.kind === "values" && only.columns === 1 && !only.list;
  return new Declarer(new Set(countPlaces(parts)), shown, isLoneValue).entries(parts);
}

function countPlaces(parts: Part[]): string[] {
  return parts.flatMap((part) => {
    if (part.kind === "repeat") return [part.count?.place ?? "", ...countPlaces(part.body)];
    if (part.kind === "commands") return countPlaces(part.forms);
    return (part.kind === "values" && part.list?.count?.place) || [];
  });
}

class Declarer implements Surroundings {
  private readonly names = new Map<string, string>();
  private readonly taken = new Set<string>();

  constructor(
    private readonly counts: Set<string>,
    readonly shown: Shown,
    readonly needsRoom: boolean,
  ) {}

  readonly nameOf = (place: string): string => this.names.get(place) ?? "";

  entries(parts: Part[]): DeclaredEntry[] {
    return parts.map((part) => (part.kind === "repeat" ? this.repeat(part) : this.line(part)));
  }

  private line(form: LineForm): DeclaredEntry {
    if (form.kind === "commands") return { either: form.forms.map((one) => this.values(one as ValuesForm, true)) };
    if (form.kind === "values") return this.values(form, false);
    const seen = form.samples.map((sample) => seenIn(sample, sample.text));
    return { [this.freshName("text")]: textType(seen, this) };
  }

  private values({ id, samples, columns, list }: ValuesForm, isCommand: boolean): DeclaredEntry {
    const entry: DeclaredEntry = {};
    for (let column = 0; column < columns; column++) {
      const place = placeOf(id, column);
      const seen = samples.map((sample) => this.knowingNamed(seenIn(sample, sample.words[column] ?? "")));
      const isOwnWord = isCommand && column === 0;
      const isCount = this.counts.has(place);
      const type = isCount
        ? integerType(seen, this)
        : isOwnWord
          ? commandType(seen[0]?.word ?? "")
          : valueType(seen, this);
      const name = this.freshName(isCount ? "count" : isOwnWord ? "command" : type.type);
      if (type.type === "int") this.names.set(place, name);
      entry[name] = type;
    }
    return list ? { ...entry, [this.freshName("list")]: this.list(samples, columns, list) } : entry;
  }

  private list(samples: Sample[], columns: number, form: ListForm): Declared {
    const { period, count, until } = form;
    const lists = samples.map((sample) => {
      const { known, origin } = this.knowingNamed(seenIn(sample, ""));
      return listWords(sample, columns, form).map((word) => ({ word, known, origin }));
    });
    const length = count ? this.countText(count) : sizeRange(lists.map((items) => items.length / period));
    if (period === 1) return { ...listType(lists, length, this), until };
    const items = Array.from({ length: period }, (_, part) =>
      valueType(
        lists.flatMap((words) => words.filter((_, index) => index % period === part)),
        this,
      ),
    );
    return { type: "list", of: { type: "tuple", items }, length, perLine: false };
  }

  private repeat({ count, until, body, times }: Repeat): DeclaredEntry {
    const counts = times.map((one) => one.count);
    const isFixed = until === undefined && !varies(counts);
    const repeat = count ? this.countText(count) : isFixed ? String(counts[0]) : sizeRange(counts);
    const [form] = body;
    if (body.length === 1 && form?.kind === "values" && form.columns === 1 && !form.list) {
      const waiting = form.samples.map((sample) => this.knowingNamed(seenIn(sample, sample.words[0] ?? "")));
      const list = listType(
        times.map((one) => waiting.splice(0, one.count)),
        repeat,
        this,
      );
      const { type, length, chars } = list.of as Declared;
      const isGrid = type === "str" && chars !== undefined && /^\D/.test(String(length)) && until === undefined;
      if (isGrid) return { [this.freshName("grid")]: { type: "grid", rows: repeat, cols: length, cells: chars } };
      return { [this.freshName("list")]: { ...list, perLine: true, until } };
    }
    return { repeat, until, lines: this.entries(body) };
  }

  /** Only a value that has been declared as a whole number can bound another. */
  private knowingNamed(seen: Seen): Seen {
    return { ...seen, known: new Map([...seen.known].filter(([place]) => this.names.has(place))) };
  }

  private countText({ place, offset }: Count): string {
    return this.nameOf(place) + (offset > 0 ? `+${offset}` : offset < 0 ? String(offset) : "");
  }

  private freshName(sort: string): string {
    const usual = NAMES[sort === "bigint" ? "int" : sort] ?? [sort];
    let name = usual.find((one) => !this.taken.has(one));
    for (let number = 2; name === undefined; number++)
      if (!this.taken.has(`${usual[0]}${number}`)) name = `${usual[0]}${number}`;
    this.taken.add(name);
    return name;
  }
}

function seenIn({ known, origin }: Sample, word: string): Seen {
  return { word, known, origin };
}

function commandType(word: string): Declared {
  return { type: "str", oneOf: [word] };
}
