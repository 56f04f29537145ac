// What `npm start` runs: the sample class, and one counterexample explained.
import { gradeClass } from "../classroom/grade.ts";
import { catalogue } from "../messages/catalogue.ts";
import { classTable } from "../report/class-text.ts";
import { styleFor } from "../report/style.ts";
import { resultText } from "../report/terminal.ts";
import { installed } from "../support/install.ts";
import { langOf } from "./options.ts";
import { EXIT, notify, print, reportError } from "./output.ts";
import { showProgress } from "./progress.ts";
import { withJudge } from "./with-judge.ts";

const lang = langOf(process.argv);

async function demonstrate(): Promise<number> {
  const style = styleFor(process.stdout);
  const progress = await showProgress(lang);
  const graded = await withJudge("preferred", lang, (judge) =>
    gradeClass(
      judge,
      installed("submissions"),
      installed("problems"),
      { lang, course: installed("docs/sample-course.yaml"), similarity: false, onProgress: progress.update },
      async (graded) => graded,
    ),
  ).finally(progress.clear);
  print(`\n${classTable(graded, lang, style)}`);
  const explained = graded.results.find(({ stress }) => stress?.counterexample);
  if (explained)
    print(`\n${catalogue(lang).report.whatStudentSees(explained.student)}\n\n${resultText(explained, lang, style)}`);
  const unjudged = graded.results.find(({ score }) => score === null);
  if (unjudged) notify(unjudged.message);
  return unjudged ? EXIT.failed : EXIT.done;
}

process.exitCode = await demonstrate().catch((error) => reportError(error, lang, false));
