import { describe, expect, it } from "vitest";
import { problemWith } from "../judge/given-code.ts";
import { describeJava } from "../languages/java/support.ts";
import { sharedJudge } from "../support/juiz.ts";
import { objectSuite } from "./objects.ts";

const judge = await sharedJudge();

describe("objects in Python", () => objectSuite(judge, "py", "ts"));
describe("objects in JavaScript", () => objectSuite(judge, "js", "py"));
describeJava("objects in Java", () => objectSuite(judge, "java", "py"));

it("makes an object of a class that prelude.js gives", async () => {
  const problem = problemWith(
    {
      classes: { Coin: { provided: true, params: { value: "int" } } },
      functions: { worth: { params: { coin: "Coin" }, returns: "int" } },
    },
    [{ args: { coin: { value: 3 } }, expect: 6 }],
    { "prelude.js": "export class Coin { constructor(value) { this.twice = () => 2 * value; } }" },
  );
  const result = await judge.judge(problem, { filename: "a.js", source: "const worth = (coin) => coin.twice();" });
  expect(result.verdict).toBe("accepted");
});
