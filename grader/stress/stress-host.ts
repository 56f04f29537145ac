// Answers the grader's questions about a problem's stress.ts. It is bundled with that file and runs in the sandbox.
import { Arbitrary, type Value as Generated, type Random } from "fast-check";
import { fromNative } from "../values/native.ts";
import { draws } from "./draws.ts";
import type { Origin } from "./input-source.ts";

/** What sort of thing is exported under a name. For an object, the names of its functions, or null for any other member. */
export type Exported = "arbitrary" | "function" | (string | null)[];

/** The functions that the grader calls. A task is named by the spellings under which the file may hold it. */
export interface StressHost {
  describe(): [name: string, what: Exported][];
  allow(spellings: string[], inputs: unknown[][]): boolean[];
  generate(name: string, seed: number, round: number, skip: number, count: number): unknown[];
  shrink(name: string, origin: Origin, skip: number, count: number): unknown[];
}

/** A reply is ended once it has this many characters, so that it stays under the sandbox's limit. */
const REPLY_ROOM = 4_000_000;
const DRAWS_AT_ONCE = 25;
const MOST_KEPT = 200;

export function stressHost(file: Record<string, unknown>): StressHost {
  /** Values that have been shrunk, so that the next step need not make them again from their draw. */
  const kept = new Map<string, Generated<unknown>>();

  const drawn = (name: string, seed: number, round: number, skip: number, count: number): Generated<unknown>[] =>
    draws(seed, round, count, (random) => generateWith(file[name] as Arbitrary<unknown>, random), skip);

  const smaller = (name: string, origin: Origin) => {
    const { value, context } = valueAt(name, origin);
    return (file[name] as Arbitrary<unknown>).shrink(value, context);
  };

  const valueAt = (name: string, origin: Origin): Generated<unknown> => {
    const { seed, round, index, path } = origin;
    const key = JSON.stringify([name, seed, round, index, path]);
    const made =
      kept.get(key) ??
      (path.length === 0
        ? drawn(name, seed, round, index, 1)[0]
        : smaller(name, { ...origin, path: path.slice(0, -1) }).getNthOrLast(path.at(-1) ?? 0));
    if (!made) throw new Error("the arbitrary shrinks one value in different ways. Remove any chance or state from it");
    kept.delete(key);
    kept.set(key, made);
    if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value ?? "");
    return made;
  };

  function* everyDraw(
    name: string,
    seed: number,
    round: number,
    skip: number,
    end: number,
  ): Generator<Generated<unknown>> {
    for (let at = skip; at < end; at += DRAWS_AT_ONCE)
      yield* drawn(name, seed, round, at, Math.min(DRAWS_AT_ONCE, end - at));
  }

  return {
    describe: () => Object.entries(file).map(([name, value]) => [name, describe(value)]),
    allow(spellings, inputs) {
      const { requires } = file;
      const own = spellings
        .filter((name) => Object.hasOwn(Object(requires), name))
        .map((name) => Object(requires)[name]);
      const test = typeof requires === "function" ? requires : own[0];
      return inputs.map((values) => isAllowed(test(...values)));
    },
    generate: (name, seed, round, skip, count) => withinRoom(everyDraw(name, seed, round, skip, skip + count)),
    shrink: (name, origin, skip, count) => withinRoom(smaller(name, origin).drop(skip).take(count)),
  };
}

/** Generates with a small bias factor, which makes fast-check lean often toward small and boundary values. */
function generateWith(arbitrary: Arbitrary<unknown>, random: Random): Generated<unknown> {
  return arbitrary.generate(random, random.nextInt(2, 6));
}

/** Refuses a promise, which would count as true whatever it holds. */
function isAllowed(answer: unknown): boolean {
  if (answer instanceof Promise) throw new TypeError("requires returned a promise. Remove async from it");
  return Boolean(answer);
}

function describe(value: unknown): Exported {
  if (value instanceof Arbitrary) return "arbitrary";
  if (typeof value === "function") return "function";
  return Object.entries(Object(value)).map(([name, member]) => (typeof member === "function" ? name : null));
}

/** The first values, as many as fit in one reply, and at least one. */
function withinRoom(generated: Iterable<Generated<unknown>>): unknown[] {
  const values: unknown[] = [];
  let room = REPLY_ROOM;
  for (const { value } of generated) {
    values.push(value);
    room -= JSON.stringify(fromNative(value)).length;
    if (room < 0) break;
  }
  return values;
}
