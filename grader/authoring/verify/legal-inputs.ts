// Only the instructor knows what the statement allows, so `verify` shows some generated inputs and asks.

import type { AnswerKey } from "../../judge/answer-key/answer-key.ts";
import type { StressPlan } from "../../judge/answer-key/stress-plan.ts";
import { generationOf } from "../../kinds/files/generation.ts";
import { kindOfTask } from "../../kinds/kinds.ts";
import type { Language } from "../../languages/language.ts";
import { allowedLanguages } from "../../languages/languages.ts";
import type { Input } from "../../problem/task.ts";
import { interleaved } from "../../stress/priority.ts";
import { clip } from "../../values/literal.ts";
import { keyOf } from "../../values/order.ts";
import { EDGES, type Edge, edgesOf } from "./edges.ts";
import { finding, type VerifyFinding } from "./report.ts";
import type { VerifyContext } from "./tried.ts";

/** A problem with more tasks than this shows one input of each. */
const MOST_SHOWN = 6;
const LEAST_SHOWN = 3;
/** An input is passed over if its JSON is longer than the shortest one's by more than this. */
const SPARE_LENGTH = 100;
const ROOM = 150;

/** Inputs that only explain cost nobody a mark, so nothing is asked of those. */
export function askIfLegal({ problem, say }: VerifyContext, { plans }: AnswerKey): VerifyFinding[] {
  const [language] = allowedLanguages(problem);
  if (!language || plans.length === 0 || problem.stress?.isGuess) return [];
  const picked = interleaved(plans.map((plan) => likeliestIllegal(plan, language)));
  const inputs = picked.slice(0, Math.max(MOST_SHOWN, plans.length));
  return [{ ...finding("inputs", "note", say.areLegal), inputs }];
}

/** The shortest input at each edge, and then the shortest of the rest if that makes too few. */
function likeliestIllegal(plan: StressPlan, language: Language): string[] {
  const { show } = kindOfTask(plan.task);
  const short = shortInputs(plan);
  const picked = new Set<(typeof short)[number]>();
  for (const edge of EDGES) {
    const one = short.find((other) => other.edges.has(edge) && !picked.has(other));
    if (one) picked.add(one);
  }
  for (const one of short) if (picked.size < LEAST_SHOWN) picked.add(one);
  const texts = [...picked].map(({ input }) => (show.wholeInput ?? show.input)(input, language));
  return [...new Set(texts.map((text) => clip(text.replace(/;?\n/g, "; "), ROOM)))];
}

/** Shortest first, each with the edges that it is at. */
function shortInputs({ task, trials }: StressPlan): { input: Input; edges: Set<Edge> }[] {
  const { parameters, structure } = generationOf(task);
  const sized = trials.map(({ input, generated: { values } }) => ({ input, values, size: keyOf(values).length }));
  const shortestFirst = sized.sort((one, other) => one.size - other.size);
  const longest = (shortestFirst[0]?.size ?? 0) + SPARE_LENGTH;
  return shortestFirst
    .filter(({ size }) => size <= longest)
    .map(({ input, values }) => {
      const parts = structure?.read(values);
      return { input, edges: structure && parts ? edgesOf(structure.parts, parts) : edgesOf(parameters, values) };
    });
}
