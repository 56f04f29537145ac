import type { Catalogue } from "../../messages/catalogue.ts";
import { withCharacters } from "../../values/characters.ts";
import { tag } from "../../values/conform.ts";
import type { Interval } from "../../values/interval.ts";
import type { Layout } from "../../values/layout.ts";
import { itemNames } from "../../values/links.ts";
import { literal, type Notation } from "../../values/literal.ts";
import { STEPS } from "../../values/objects.ts";
import { itemType, type ListType, type Type } from "../../values/type.ts";

type Say = Catalogue["statement"];

/** A type's constraints in words; empty if it has none. */
export function constraintWords(type: Type, notation: Notation, say: Say): string {
  return phrases(type, notation, say).filter(Boolean).join("; ");
}

export function fieldWords(fields: string[], say: Say): string {
  return say.fields(fields);
}

function phrases(type: Type, notation: Notation, say: Say): (string | undefined | false)[] {
  const words = say.structures;
  const inner = (part: Type, introduce: (words: string) => string): string => {
    const said = phrases(part, notation, say).filter(Boolean).join(", ");
    return said && introduce(said);
  };
  const count = (interval: Interval | undefined, unit: (count: string) => string = String): string | undefined =>
    interval && unit(intervalWords(interval, say));
  if ("oneOf" in type && type.oneOf)
    return [
      say.oneOf(
        type.oneOf.map((choice) => literal(notation, withCharacters(notation, type, tag(type, choice)))).join(", "),
      ),
    ];
  switch (type.kind) {
    case "int":
    case "bigint":
    case "float":
      return [count(type.range)];
    case "str":
      if (type.isChar)
        return [type.chars ? words.amongCharacters(literal(notation, type.chars.join(""))) : words.oneCharacter];
      return [count(type.length, say.characters), type.chars && say.madeOf(literal(notation, type.chars.join("")))];
    case "list":
      if (type.of.kind === "variant") return [words.afterCalls(type.of.options.map(({ name }) => name).join(", "))];
      return [
        type.layout && layoutWords(type.layout, false, words),
        ...listPhrases(type, say),
        inner(type.of, say.eachItem),
      ];
    case "set":
      return [count(type.length, say.items), inner(type.of, say.eachItem)];
    case "dict":
      return [count(type.length, say.items), inner(type.keys, say.eachKey), inner(type.values, say.eachValue)];
    case "tuple":
      if (type.fields && !type.object)
        return [
          say.fields(type.fields.map((name, index) => name + inner(itemType(type, index), (words) => ` (${words})`))),
        ];
      return [
        type.names && say.namedItems(type.names.join(", ")),
        ...type.items.map((item, index) =>
          inner(item, (words) => {
            const name = itemNames(type)?.[index];
            if (!name) return say.position(index, words);
            return type.object && name === STEPS ? words : `${name}: ${words}`;
          }),
        ),
      ];
    case "optional":
      return [...phrases(type.of, notation, say), say.orNothing(notation.none)];
    case "grid":
      return [count(type.rows, say.rows), count(type.cols, say.cols), inner(type.of, say.eachCell)];
    case "tree":
      return [
        layoutWords(type.layout, type.sorted, words),
        count(type.size, words.nodes),
        count(type.height, words.levels),
        type.unique && !type.sorted && say.unique,
        inner(type.of, say.eachItem),
      ];
    case "function":
      return [words.aFunction(type.params.length), inner(type.returns, words.itsResult)];
    case "variant":
      return [say.oneOf(type.options.map(({ name }) => name).join(", "))];
    case "bool":
    case "none":
    case "any":
      return [];
  }
}

/** What a list's constraints say of it as a whole, leaving its items aside. */
export function listPhrases(type: ListType, say: Say): (string | undefined | false)[] {
  return [
    type.length && say.items(intervalWords(type.length, say)),
    type.sorted && say.sorted,
    type.unique && uniqueWords(type, say),
  ];
}

function layoutWords(layout: Layout, isSorted: boolean | undefined, say: Say["structures"]): string {
  const { form, node, links, circular, container } = layout;
  const list = links.length > 1 ? say.doubly : say.linked;
  const tree = isSorted ? say.searchTree : form === "binary" ? say.binaryTree : say.tree;
  const whole = (form === "list" ? list : tree)(node) + (circular ? ` ${say.circular}` : "");
  return container ? `${whole}, ${say.inContainer(container.name)}` : whole;
}

function uniqueWords({ of, uniqueBy }: ListType, say: Say): string {
  if (uniqueBy === undefined) return say.unique;
  const field = of.kind === "tuple" && itemNames(of)?.[uniqueBy];
  return field ? say.uniqueField(field) : say.uniquePosition(uniqueBy);
}

export function intervalWords({ min, max }: Interval, say: Say): string {
  if (min && max) return min.text === max.text ? min.text : say.between(min.text, max.text);
  return min ? say.atLeast(min.text) : say.atMost(max?.text ?? "");
}
