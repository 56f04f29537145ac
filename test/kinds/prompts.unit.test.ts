import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { screenLineOf } from "../../grader/kinds/program/dialogue-lines.ts";
import { dialogueText, parseDialogue } from "../../grader/kinds/program/dialogue-text.ts";
import { answerParts, findPrompts } from "../../grader/kinds/program/find-prompts.ts";
import { pieceEnds, TYPED_AT_EACH_END } from "../../grader/languages/keyboard.ts";

/** In a run, `|3|` is a wait at which the line 3 is typed, and `||` one that meets the end of the input. */
function run(text) {
  const parts = text.split("|");
  return parts.flatMap((printed, index) => {
    const typed = parts[index + 1];
    return index % 2 ? [] : [{ printed, typed: typed && `${typed}\n` }];
  });
}

const answerOf = (text, right = undefined) => answerParts(run(text), findPrompts(run(text), right)).join("");
const fromReference = (text) => ({ answer: answerOf(text), prompts: findPrompts(run(text)) });

describe("the reference's answer", () => {
  it.each([
    ["First? |3|Second? |4|Sum: 7\n", "Sum: 7\n"],
    ["Name|Ana|Age|20|Ana is 20\n", "Ana is 20\n"],
    ["Enter a number\n|3|And another:\n|4|7\n", "7\n"],
    ["1 add\n0 exit\n> |1|added\n1 add\n0 exit\n> |0|", "1 add\n0 exit\nadded\n1 add\n0 exit\n"],
    ["[1] |5|[2] |6|11\n", "11\n"],
    ["Go on? (y/n) |y|Sure? [y/n] |y|done\n", "done\n"],
    // Each of these has answers just before its waits.
    ["|1|2 |2|4 ||\n", "2 4 \n"],
    ["Guess: |1|Too low. Guess: |9|Too highGuess: |5|", "Too low. Too high"],
    ["|1|1->|2|2->||end\n", "1->2->end\n"],
    ["Numbers: |1|odd |2|even ||", "odd even "],
    ["How many? |2||1|odd |2|even \n", "odd even \n"],
    ["Number: |1|2 Number: |2|4 Number: |0|", "2 4 "],
    ["Number: |1|Sum is 1 Number: |0|", "Sum is 1 "],
    ["hi\n|yes|hi\n|no|okay\n", "hi\nhi\nokay\n"],
    ["|Why|Why do you ask?\n||", "Why do you ask?\n"],
    ["Words: |who?|who? ||", "who? "],
    ["0\n|1|1\n||", "0\n1\n"],
  ])("of %j is %j", (text, answer) => expect(answerOf(text)).toBe(answer));
});

describe("a student's answer", () => {
  const SUM = "First? |3|Second? |4|Sum: 7\n";
  const ROOTS = "Number: |4|2.0\nNumber: |-1|Invalid\nNumber: |0|Bye\n";
  const NOTHING = "Number: |5|Number: |0|";

  it.each([
    [SUM, "|3||4|Sum: 7\n"],
    [SUM, "a|3|b|4|Sum: 7\n"],
    [SUM, "sum|3|sum again|4|Sum: 7\n"],
    [SUM, "First number\n|3|Second number\n|4|Sum: 7\n"],
    [SUM, "Two numbers, please:\n\n|3||4|Sum: 7\n"],
    [SUM, "Número 1 |3|Número 2 |4|Sum: 7\n"],
    [SUM, "1) |3|2) |4|Sum: 7\n"],
    [SUM, "name: |3|surname: |4|Sum: 7\n"],
    [SUM, "x = |3|What do I add to 3? |4|Sum: 7\n"],
    [SUM, "a: |3||4|b: ||Sum: 7\n"],
    [SUM, "a: |3|b: |4|Sum: 7\n||"],
    [SUM, "a: |3|b: |4|Sum: 7\nPress a key...||"],
    [ROOTS, "|4|2.0\n|-1|Invalid\n|0|Bye\n"],
    [ROOTS, "Next number\n|4|2.0\nNext number\n|-1|Invalid\nNext number\n|0|Bye\n"],
    [ROOTS, "Number: |4|2.0\nNext Number: |-1|Invalid\nNext Number: |0|Bye\n"],
    [ROOTS, "First value\n|4|2.0\nSecond one\n|-1|Invalid\nA value\n|0|Bye\n"],
    [ROOTS, "Numbers:\n|4|2.0\n|-1|Invalid\n|0|Bye\n"],
    ["Do: |1|Name: |a|Do: |2|Name: |a|ok\n", "Do: |1|Name: |a|Do: |2|Search Name: |a|ok\n"],
    ["Name: |Ana|Marks:\nMore? |n|", "Who?\n|Ana|Marks:\n|n|"],
    ["Number: |1|2 Number: |2|4 Number: |0|", "> |1|2 > |2|4 > |0|"],
  ])("is that of %j in %j, with or without the reference's dialogue", (reference, student) => {
    const right = fromReference(reference);
    expect(answerOf(student, right)).toBe(right.answer);
    expect(answerOf(student, { answer: right.answer })).toBe(right.answer);
  });

  it.each([
    [SUM, "|3|3\n|4|Sum: 7\n"],
    [SUM, "|3|3|4|Sum: 7\n"],
    [SUM, "|3|Sum: 3\n|4|Sum: 7\n"],
    [SUM, "a: |3|Sum: 3|4|Sum: 7\n"],
    [SUM, "|3|So far 3\n|4|Sum: 7\n"],
    [SUM, "a: |3|3 a: |4|Sum: 7\n"],
    [SUM, "a: |3|b: |4|Sum: 7\nToo small\n||"],
    [SUM, "Welcome\na: |3|b: |4|Sum: 7\n"],
    [ROOTS, "|4|2.0\n|-1|Invalid\n0.0\n|0|Bye\n"],
    [ROOTS, "|4|2.0\nInvalid\n|-1|Invalid\n|0|Bye\n"],
    [ROOTS, "Starting up\n|4|2.0\n|-1|Invalid\n|0|Bye\n"],
    [NOTHING, "|5|Too small\n|0|"],
    [NOTHING, "Numbers:\n|5|Too small\n|0|"],
    [NOTHING, "Number: |5|Too smallNumber: |0|"],
    [NOTHING, "Number: |5|Too small! Number: |0|"],
    [NOTHING, "|5|5 |0|"],
    [NOTHING, "|5|odd |0|"],
    ["|bob|||", "Words: |bob|bob ||"],
  ])("is not that of %j in %j, which has an answer too many", (reference, student) => {
    const right = fromReference(reference);
    expect(answerOf(student, right)).not.toBe(right.answer);
    expect(answerOf(student, { answer: right.answer })).not.toBe(right.answer);
  });

  it.each([
    [NOTHING, "Number: |5|Too small Number: |0|"],
    [NOTHING, "> |5|Too small> |0|"],
    ["Do: |1|Name: |a|Do: |0|", "Do: |1|Name: |a|Not found Do: |0|"],
    [NOTHING, "Numbers: |5|odd |0|"],
    [NOTHING, "Numbers: |5|Invalid number|0|"],
    [NOTHING, "Some numbers\n|5|Too small\n|0|"],
    ["Item 1: |5|Item 2: |0|", "Items: |5|Too small\n|0|"],
  ])("is not that of %j in %j, which says something new where the reference repeats itself", (reference, student) => {
    expect(answerOf(student, fromReference(reference))).not.toBe("");
  });

  it("may ask without a question mark where the reference repeats itself", () => {
    const right = fromReference("Do: |1|Name: |a|Do: |2|Name: |a|ok\n");
    expect(answerOf("> |1|New name |a|> |2|Whose number do you want |a|ok\n", right)).toBe("ok\n");
  });

  it("keeps a plain line where the reference asks nothing", () => {
    const right = fromReference("|3|9\n");
    expect(answerOf("Odd number\n|3|9\n", right)).toBe("Odd number\n9\n");
    expect(answerOf("Enter a number\n|3|9\n", right)).toBe("9\n");
  });

  it("keeps every number that is printed as an answer, whatever the prompts", () => {
    const prompt = fc.constantFrom("", "n: ", "> ", "Next", "Next one:\n", "Next one\n");
    const answer = fc.tuple(fc.integer(), fc.constantFrom("\n", " ")).map(([number, end]) => `${number}${end}`);
    const property = fc.property(prompt, fc.array(answer, { maxLength: 5 }), (asked, answers) => {
      fc.pre(!asked.includes("\n") || answers.every((one) => one.includes("\n")));
      const text = `${asked}|a|${answers.map((one) => `${one}${asked}|a|`).join("")}`;
      expect(answerOf(text, { answer: "" })).toBe(answers.join(""));
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it("loses its prompts among lines that came all at once", () => {
    expect(answerOf("n1: |a|n2: |b\nc\nd|n3: 5\nn4: n5: |e|n1: 9\n", { answer: "" })).toBe("5\nn1: 9\n");
  });
});

it("types every line of a short input, and each end of a long one", () => {
  expect([pieceEnds(Buffer.from("")), pieceEnds(Buffer.from("\nab\n\nc"))]).toEqual([[], [1, 4, 5, 6]]);
  const lines = (count) => Array.from({ length: count }, (_, index) => index + 1);
  const most = 2 * TYPED_AT_EACH_END + 1;
  expect(pieceEnds(Buffer.from("\n".repeat(most)))).toEqual(lines(most));
  expect(pieceEnds(Buffer.from("\n".repeat(most + 1)))).toEqual(lines(most + 1).toSpliced(TYPED_AT_EACH_END, 1));
});

it("reads bold type as typed, but not a frame of stars or a second sort of marks", () => {
  const frame = "*****\n** a **\n***a***\n";
  expect(parseDialogue(`A: **a*b**\n**4**\n${frame}`)).toEqual(run(`A: |a*b||4|${frame}`));
  expect(parseDialogue("A: **a**\nA: <<>>\n")).toEqual([
    ...run("A: |a|").slice(0, 1),
    { printed: "A: ", typed: "\n" },
    { printed: "" },
  ]);
  expect(parseDialogue("A: «1»\n**1**\n<<1>>\n")).toEqual(run("A: |1|**1**\n<<1>>\n"));
});

it("writes a dialogue only if it reads back", () => {
  const dialogue = parseDialogue("Hi\nA? <<1 2>>  \n<<>>\n<<x\n");
  expect(dialogue).toEqual([
    { printed: "Hi\nA? ", typed: "1 2\n" },
    { printed: "", typed: "\n" },
    { printed: "<<x\n" },
  ]);
  expect(dialogueText(dialogue, "1 2\n\n")).toBe("Hi\nA? «1 2»\n«»\n<<x\n");
  expect(dialogueText(dialogue, "1 2\n\nunread\n")).toBeUndefined();
  expect(dialogueText(run("|a|«a»\n"), "a\n")).toBeUndefined();
});

it("finds a line of the answer on the screen", () => {
  const dialogue = run("Hi\nA:\n|1|B: |2|one\ntwo\n");
  const parts = ["Hi\n", "", "one\ntwo\n"];
  expect([1, 2, 3, 4].map((line) => screenLineOf(line, dialogue, parts))).toEqual([1, 5, 6, 7]);
});
