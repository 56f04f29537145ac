import { firstBannedUse, topLevelOf } from "./banned.ts";
import { classesOf } from "./classes.ts";
import { editsOf } from "./mutations.ts";
import { outlineOf } from "./outline.ts";
import { repairsOf } from "./repairs.ts";
import type { Syntax } from "./syntax.ts";
import { tokensOf } from "./tokens.ts";
import type { Node } from "./tree.ts";

/**
 * All that can be asked of a syntax tree. To add a question, write a function of this shape and list it here; it can
 * then be passed by name to `askSyntax`. It runs in the confined parser, so its input and its answer must be plain
 * JSON, and it must keep no state. What it needs to know of a language goes in `Syntax`.
 */
export const QUESTIONS = {
  firstBannedUse,
  topLevelOf,
  outlineOf,
  tokensOf,
  editsOf,
  repairsOf,
  classesOf,
} satisfies Record<string, (root: Node, syntax: Syntax, input: never) => unknown>;

export type Question = keyof typeof QUESTIONS;
export type InputOf<Asked extends Question> = Parameters<(typeof QUESTIONS)[Asked]>[2];
export type AnswerOf<Asked extends Question> = ReturnType<(typeof QUESTIONS)[Asked]>;
