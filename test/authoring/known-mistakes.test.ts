import { expect, it } from "vitest";
import { measureStrength } from "../../grader/authoring/strength/measure.ts";
import { knownProblem, sharedJudge } from "../support/juiz.ts";

const judge = await sharedJudge();

it.each(["accessible-stones", "count-neighbours", "courtyards"])("%s names four mistakes, in both languages", (id) => {
  const named = knownProblem(id).solutions.filter(
    ({ mistake, hint }) => mistake?.en && mistake.pt && hint?.en && hint.pt,
  );
  expect(named.length).toBeGreaterThanOrEqual(4);
});

it("leaves no wrong mutant of count-neighbours", async () => {
  const { killed, wrong } = await measureStrength(judge, knownProblem("count-neighbours"), { jobs: 2 });
  expect(killed).toBeGreaterThan(0);
  expect(wrong).toEqual([]);
});

it("gives a Python mistake's hint to TypeScript that answers alike, and not for a shared failure", async () => {
  const counterexampleOf = async (own) => {
    const source = `export const countNeighbours = (grid: number[][], row: number, col: number): number =>
      grid.flatMap((line, r) => line.filter((cell, c) => cell && Math.hypot(r - row, c - col) < 2 && (r !== row || c !== col || ${own}))).length;`;
    return (await judge.judge(knownProblem("count-neighbours"), { filename: "a.ts", source })).stress.counterexample;
  };
  const [alike, sharing] = [await counterexampleOf("true"), await counterexampleOf("row === 0")];
  expect(alike.hint.en).toContain("not its own neighbour");
  expect(sharing).toMatchObject({ args: alike.args, actual: alike.actual, hint: undefined });
});
