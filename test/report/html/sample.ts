import { gradeClass } from "../../../grader/classroom/grade.ts";
import { classReport } from "../../../grader/report/html/class-report.ts";
import { knownProblem, sharedJudge } from "../../support/juiz.ts";
import { folderWith } from "../../support/scratch.ts";

export const HOSTILE = `</script><!--<script><img src=x onerror="document.title='run'">\u202e\u001b[2J&amp;`;
export const HOSTILE_SHOWN = HOSTILE.replace("\u202e", "\\u202e").replace("\u001b", "\\x1b");

const stones = (body) => `def accessible_stones(map):\n    ${body}\n`;
const SOURCES = {
  "abreu/accessible-stones.py": `# Abreu ${HOSTILE}\n${stones('raise ValueError("Abreu was here")')}`,
  "bastos/accessible-stones.py": stones('return "Bastos 20251234"'),
  "cunha/accessible-stones.py": stones("return 0"),
  "dinis/accessible-stones.py": stones("return 0 * 1"),
  "esteves/accessible-stones.py": stones("return 1"),
};

export async function collect(pieces) {
  const all = [];
  for await (const piece of pieces) all.push(piece);
  return all;
}

export const reportOf = async (graded, sourceOf, lang = "en") =>
  (await collect(classReport(graded, sourceOf, lang))).join("");

/** A small class, really judged, then given by hand one of everything that a page can show. */
export async function awkwardClass() {
  const problem = "accessible-stones";
  const problems = knownProblem(problem).folder;
  const graded = await gradeClass(
    await sharedJudge(),
    folderWith(SOURCES),
    problems,
    { lang: "en" },
    async (all) => all,
  );
  const [abreu, , , , esteves] = graded.results;
  abreu.passedOver = [`abreu/${"old".repeat(40)}.py`];
  Object.assign(esteves, { verdict: "requires-reevaluation", score: null, cases: [], stress: null });
  esteves.finding = { kind: "judge-fault", detail: "/srv/course is full" };
  const grade = (student, value, mark, rest) => ({
    student,
    grade: value,
    marks: mark ? { [problem]: mark } : {},
    ...rest,
  });
  Object.assign(graded, {
    students: [
      { id: "abreu", name: `Abreu ${HOSTILE}` },
      { id: "bastos", name: "Inês Bastos", number: "20251234" },
      ...["cunha", "dinis", "esteves", "faria"].map((id) => ({ id })),
    ],
    marking: { title: "Lab 3", scale: 20, decimals: 1, weights: { [problem]: 1 } },
    grades: [
      grade("abreu", 0, { score: 0 }),
      grade("bastos", 10, { score: 50, override: { reason: "Bastos worked with Cunha" } }),
      grade("cunha", 2.5, { score: 12.5, late: { penalty: 0.2, days: 2 } }),
      grade("dinis", 9, { score: 15 }, { override: { reason: "Dinis sat an oral", computed: 3 } }),
      grade("esteves", null, { score: null }),
      grade("faria", 0),
    ],
    unmatched: [{ file: "cunha/notes.docx", why: "cunha/notes.docx is no program", student: "cunha" }],
    caughtByStress: [{ problem, student: "dinis" }],
    similarity: [
      {
        problem,
        students: ["cunha", "dinis"],
        similarity: 0.91,
        fragments: [
          [
            [1, 2],
            [1, 1],
          ],
        ],
      },
    ],
  });
  return { graded, sourceOf: async ({ student }) => SOURCES[`${student}/${problem}.py`] };
}
