import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { BuiltProgram } from "../../../grader/judge/run/built-program.ts";
import { languageById } from "../../../grader/languages/languages.ts";
import { requestLine } from "../../../grader/languages/protocol.ts";
import { runRequest } from "../../../grader/languages/request.ts";
import { singleFile } from "../../../grader/languages/sources.ts";
import { sharedJudge } from "../../support/juiz.ts";
import { describeJava, problemOf } from "./support.ts";

const judge = await sharedJudge();
const SOURCE = readFileSync(new URL("Reruns.java", import.meta.url), "utf8");
const request = (args, input = "") => runRequest("program", input, args.split(" "));
const seen = ({ event, printed, dialogue }) => ({ event, printed, dialogue });

let built = null;
async function inSession(className, work) {
  const problem = problemOf("program: {}\nlimits: { time: 20s }", { one: { input: "", output: "" } });
  const code = { language: languageById("java"), sources: singleFile("Reruns.java", SOURCE) };
  built ??= await BuiltProgram.build(await judge.answerKey(problem), code);
  const caller = await built.open({ ...built.build, load: requestLine({ load: [className] }) }, built.criteria.limits);
  return work(caller).finally(() => caller.close());
}

async function inSequence(caller, requests) {
  const observations = [];
  for await (const observation of caller.inSequence(requests)) observations.push(observation);
  return observations;
}

describeJava("runs of a Java program that share a JVM", () => {
  it("are seen just as if each had its own", () =>
    inSession("Reruns", async (caller) => {
      const requests = [
        request("locale"),
        request("closes"),
        request("asks", "1 2\n3\n"),
        { ...request("asks", "1\n2 3\n"), isTyped: true },
        request("exits 0"),
        request("exits 3"),
        request("throws", "1 2\n"),
        request("unflushed"),
      ];
      const shared = await inSequence(caller, requests);
      expect(shared.map(({ isRerun }) => isRerun)).toEqual(requests.map(() => true));
      expect(shared[2].printed).toBe("1 1.5\nn? 2\nn? 4\nn? 6\nn? ");
      for (const [index, one] of requests.entries()) expect(seen(shared[index])).toEqual(seen(await caller.alone(one)));
    }));

  it("are not for a reference", async () => {
    const key = await judge.answerKey(problemOf("program: {}", { one: { input: "", output: "" } }));
    const code = { language: languageById("java"), sources: singleFile("Reruns.java", SOURCE) };
    expect((await BuiltProgram.build(key, code, { isReference: true })).build.canRerun).toBe(false);
  });

  it.each([
    ["Meddles", "null\n"],
    ["Writes", "written\n"],
  ])("give way to a JVM each for %s, which could leave something behind", (className, printed) =>
    inSession(className, async (caller) => {
      const observations = await inSequence(caller, [request("one"), request("two")]);
      expect(observations.map((one) => [one.isRerun, one.printed])).toEqual(Array(2).fill([undefined, printed]));
    }),
  );
});
