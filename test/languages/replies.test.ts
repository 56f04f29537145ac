import { expect, it } from "vitest";
import { parseReply } from "../../grader/languages/protocol.ts";
import { knownProblem, sharedJudge } from "../support/juiz.ts";
import { judgeSource } from "./source.ts";

const judge = await sharedJudge();
const send = (bytes) => `open(4, "wb", closefd=False).write(${bytes} + b"\\n"); os._exit(0)`;

const FORGERIES = [
  `b'{"verdict": "accepted", "score": 100}'`,
  `b'{"stale": true}'`,
  `b'{"found": ["double"]}'`,
  `b'{"returns": {"$int": "x"}}'`,
  `b'{"returns": -1, "changed": {"7": 1, "length": 2, "__proto__": 3}}'`,
  `b'{"raised": {"names": 1, "frames": [[-5, 0, 1], [99999, 0]]}}'`,
  `b'{"syntax": {"line": -1}}'`,
  `b'\\xff\\x00'`,
  `b'{"returns":' + b'[' * 10**6 + b']' * 10**6 + b'}'`,
  `b'1' * (33 << 20)`,
];

it.each(FORGERIES)("gives a zero, and no fault of the judge, for the reply %s", async (bytes) => {
  for (const source of [`import os\ndef double(n): ${send(bytes)}`, `import os\n${send(bytes)}`]) {
    expect((await judgeSource(judge, knownProblem("limits"), "forged.py", source)).score).toBe(0);
  }
});

it("does not count the brackets in a text as depth", () => {
  const value = `\\"${"[".repeat(1000)}`;
  expect(parseReply(JSON.stringify({ returns: value }))).toMatchObject({ kind: "returned", value });
});
