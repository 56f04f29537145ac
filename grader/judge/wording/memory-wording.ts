import type { MemoryFacts } from "../../findings/memory-finding.ts";
import type { Location } from "../../languages/sources.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import { escapeControls } from "../../support/text.ts";
import type { Words } from "./words.ts";

type Say = Catalogue["memory"];

const POINTER_BYTES = 8;

export function memoryWords(facts: MemoryFacts, { memory: say }: Catalogue): Words {
  const { cause, made, values } = facts;
  const hasPointersSize = cause === "past-end" && made && values?.bytes === POINTER_BYTES;
  return { message: whatHappened(facts, say), hint: say.hint[cause] + (hasPointersSize ? ` ${say.pointerSize}` : "") };
}

/** The same as one text, for a hint or a warning. It names its file if the submission has several. */
export function memorySentences(facts: MemoryFacts, catalogue: Catalogue): string {
  const { message, hint } = memoryWords(facts, catalogue);
  const place = catalogue.namesFiles ? (facts.at ?? facts.freed ?? facts.made) : undefined;
  return `${place ? catalogue.several.placed(message, place.file, place.line) : message} ${hint}`;
}

export function memoryWarning(
  { kind, facts }: { kind: "memory-fault" | "leak"; facts?: MemoryFacts },
  all: Catalogue,
): string {
  return facts ? escapeControls(memorySentences(facts, all)) : all.memory.hidden[kind];
}

function whatHappened(facts: MemoryFacts, say: Say): string {
  const { cause, at, name, values = {} } = facts;
  const who = at ? say.line(at.line) : say.yourCode;
  const verb = say.verb[facts.access ?? "use"];
  const freed = placeWords(facts.freed, at, say);
  switch (cause) {
    case "past-end":
      return at ? say.pastEnd(who, verb, regionWords(facts, say)) : say.answerPastEnd(regionWords(facts, say));
    case "before-start":
      return say.beforeStart(who, verb, regionWords(facts, say));
    case "freed":
      return at ? say.freed(who, verb, freed) : say.answerFreed(freed);
    case "double-free":
      return at ? say.doubleFree(who, freed) : say.answerFreed(freed);
    case "dead-local":
      return at ? say.deadLocal(who, verb, name) : say.answerLocal(name);
    case "wild":
      return at ? say.plain.wild(who) : say.answerWild;
    case "index":
      return say.index(who, values.index, values.length);
    case "overflow":
      return say.overflow(who, values.operation, values.type);
    case "unset":
      return at ? say.unset(who, name) : say.answerUnset;
    case "leak":
      return say.leak(who, values.blocks, values.bytes);
    case "argument-not-freed":
      return say.argumentNotFreed(values.blocks);
    default:
      return say.plain[cause](who);
  }
}

function regionWords({ region, name, made, at, values = {} }: MemoryFacts, say: Say): string {
  if (region === "literal") return say.literal;
  if (region !== "heap") return say.variable(name, values.bytes);
  return made ? say.allocated(values.bytes, placeWords(made, at, say)) : say.given;
}

function placeWords(place: Location | undefined, at: Location | undefined, say: Say): string | undefined {
  return place && say.place(place.line, at && at.file !== place.file ? place.file : undefined);
}
