import { writeFileSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { doubleFiles } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";
import { zipOf } from "../support/zips.ts";

export const RIGHT = "def double(n):\n    return 2 * n\n";
export const SQUARES = "def double(n):\n    return n * n\n";

/** The files of the problem `double`, with a group of cases and a known mistake. */
export function problemFiles(problem = {}) {
  const files = doubleFiles({
    problem: { stress: { runs: 20 }, ...problem },
    cases: [
      { example: true, args: { n: 0 }, expect: 0 },
      { name: "two", group: "small", args: { n: 2 } },
      { name: "three", group: "small", args: { n: 3 } },
    ],
    "solutions/squares.py": SQUARES,
    "solutions/solutions.yaml": "squares.py: { mistake: Squares it, hint: Twice is not squared. }",
  });
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [`problems/double/${name}`, text]));
}

const worksheet = `\ufeffIdentifier,"Full name",Grade,"Maximum Grade","Last modified (submission)"
"Participant 11","João Amostra",,20.00,"Sunday, 15 March 2026, 10:00 PM"
"Participant 12","Ana Exemplo",,20.00,"Monday, 16 March 2026, 9:00 AM"
"Participant 13","Ana Exemplo",,20.00,"Sunday, 15 March 2026, 11:59 PM"
"Participant 14","Inês Teste",,20.00,"Sunday, 15 March 2026, 8:00 PM"
"Participant 15","Rui Modelo",,20.00,-
`;

const roster = `Pauta de Programação;;\r\n;;\r\nN.º;Nome;Identificador\r\n007;João Amostra;\r
008;Ana Exemplo;Participante 12\r\n009;Ana Exemplo;Participante 13\r\n010;Rui Modelo;\r\n;;\r\n`;

/** An instructor's folder after the downloads. Inês is not on the roster, and Rui handed in nothing. */
export async function courseFolder() {
  const folder = folderWith({
    ...problemFiles(),
    "course.yaml": `title: Lab 1\nscale: 20\ndecimals: 1\ndeadline: 2026-03-15 23:59\ntimezone: Europe/Lisbon
late: { times: worksheet.csv, daily: 10% }\n`,
    "worksheet.csv": worksheet,
    "roster.csv": iconv.encode(roster, "windows-1252"),
    "overrides.yaml": "overrides:\n  - { student: 009, problem: double, score: 80, reason: Oral defence. }\n",
  });
  const download = await zipOf({
    [`${"João".normalize("NFD")} Amostra_11_assignsubmission_file/Double (1).py`]: RIGHT,
    "Ana Exemplo_12_assignsubmission_file/lab.zip": await zipOf({ "lab/main.py": RIGHT, "__MACOSX/._main.py": "" }),
    "Ana Exemplo_13_assignsubmission_file/double.py": SQUARES,
    "Inês Teste_14_assignsubmission_file/double.py": "double = lambda x: x ** 2\n",
    "Inês Teste_14_assignsubmission_file/notes.pdf": "%PDF",
  });
  writeFileSync(join(folder, "moodle.zip"), download);
  return folder;
}
