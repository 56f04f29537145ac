import { expect, it } from "vitest";
import { loadProblem } from "../../grader/load/load.ts";
import { resultText } from "../../grader/report/terminal.ts";
import { sharedJudge } from "../support/juiz.ts";
import { python } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";

const judge = await sharedJudge();

function judged(text, expected, body) {
  const problem = { title: "T", statement: "S", functions: { f: { params: { text: "str" }, returns: "str" } } };
  return judge.judge(
    loadProblem(
      folderWith({
        "problem.yaml": JSON.stringify(problem),
        "cases.yaml": JSON.stringify([{ example: true, args: { text }, expect: expected }]),
      }),
    ),
    python(`def f(text): return ${body}`),
  );
}

it("accepts a composed answer where the cases were saved decomposed", async () => {
  expect((await judged("Joa\u0303o", "Ola\u0301, Joa\u0303o", '"Ol\u00e1, " + text')).verdict).toBe("accepted");
});

it("tells the two apart where decomposing is the exercise, and shows how", async () => {
  const unchanged = await judged("\u00e9", "e\u0301", "text");
  expect(resultText(unchanged, "en")).toContain('should return "e\\u0301", and returned "\u00e9"');
  expect((await judged("\u00e9", "e\u0301", '__import__("unicodedata").normalize("NFD", text)')).verdict).toBe(
    "accepted",
  );
});
