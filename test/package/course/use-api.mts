import { openJuiz, type Verdict } from "juiz";
import { neighbours8 } from "juiz/reference";

const juiz = await openJuiz({ sandbox: "preferred" });
const source = "export const around = (size: number) => (size > 1 ? 3 : 0);";
const result = await juiz.judge("around", { filename: "around.ts", source });
await juiz.close();

const verdict: Verdict = result.verdict;
// @ts-expect-error: a score may be null, and the types say so.
result.score satisfies number;
console.log(verdict, neighbours8(["..", ".."], 0, 0).length);
