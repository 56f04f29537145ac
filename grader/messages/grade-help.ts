const en = {
  grade: "grade a class, and write its grades, feedback and report",
  submissions: "a folder or a zip: a folder a student, or an export of Moodle or Canvas",
  out: "where to write the results",
  course: "weights, scale and late policy (default: course.yaml beside the problems)",
  roster: "a CSV with the students' numbers and names",
  teams: "a CSV with each student's team, so that all members get its mark",
  overrides: "marks that replace the judge's, with their reasons",
  excel: "write CSV files for Excel: BOM, semicolons and decimal commas",
  gradebook: "a Moodle grading worksheet or a Canvas gradebook to fill in",
  gradebookColumn: "the gradebook's column to fill in",
  compare: "an earlier output folder: list whose mark changed and why",
  cache: "where results are kept between runs (default: .cache in --out)",
  noSimilarity: "do not look for similar submissions",
  failUnder: "exit with 1 if any grade is under this",
};

const pt: typeof en = {
  grade: "avalia uma turma e escreve as notas, os comentários e o relatório",
  submissions: "uma pasta ou um zip: uma pasta por aluno, ou uma exportação do Moodle ou do Canvas",
  out: "onde escrever os resultados",
  course: "pesos, escala e regras de atraso (por omissão, course.yaml ao lado dos problemas)",
  roster: "um CSV com os números e os nomes dos alunos",
  teams: "um CSV com o grupo de cada aluno, para que todos os membros tenham a nota",
  overrides: "notas que substituem as do juiz, com as razões",
  excel: "escreve os CSV para o Excel: BOM, ponto e vírgula e vírgula decimal",
  gradebook: "uma grelha de avaliação do Moodle ou uma pauta do Canvas para preencher",
  gradebookColumn: "a coluna da pauta a preencher",
  compare: "uma pasta de resultados anterior: indica que notas mudaram e porquê",
  cache: "onde ficam os resultados entre execuções (por omissão, .cache em --out)",
  noSimilarity: "não procura submissões parecidas",
  failUnder: "termina com 1 se alguma nota ficar abaixo deste valor",
};

export const gradeHelp = { en, pt };
