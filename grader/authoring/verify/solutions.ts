import { VERDICTS } from "../../findings/verdict.ts";
import { closest } from "../../support/text.ts";
import { finding, type Level, type VerifyFinding } from "./report.ts";
import { type Tried, type VerifyContext, whyRejected } from "./tried.ts";

export function checkSolution(context: VerifyContext, { name, path, verdict, place, result }: Tried): VerifyFinding[] {
  const { say, options, problem } = context;
  const found = (level: Level, message: string): VerifyFinding[] => [
    finding("solutions", level, message, (level === "fault" && place) || { file: path }),
  ];
  const allowed = verdict?.split(" or ") ?? [];
  const unknown = allowed.find((one) => !VERDICTS.some((known) => known === one));
  if (unknown !== undefined)
    return found("fault", say.unknownVerdict(unknown, closest(unknown, VERDICTS) ?? VERDICTS.join(", ")));
  if (result.finding.kind === "judge-fault") {
    const { program = "", debianPackage = "" } = result.finding.missing ?? {};
    return found("warning", say.notTried(name, program, debianPackage));
  }
  const isRight = result.verdict === "accepted";
  const passesCases = !isRight && result.cases.length > 0 && result.cases.every((one) => one.verdict === "accepted");
  const got = say.got(name, result.verdict, passesCases);
  if (!verdict) return found("note", `${got} ${say.undeclared}`);
  if (allowed.includes(result.verdict)) return found("ok", got);
  const differs = say.verdictDiffers(name, verdict, result.verdict);
  if (verdict !== "accepted" && problem.stress && options.stress === false)
    return found("warning", `${differs} ${say.mayNeedStress}`);
  return found("fault", `${differs} ${isRight ? say.addCase : whyRejected(context, result)}`);
}
