const en = {
  classResults: "Class results",
  problem: "Problem",
  mistake: "Mistake",
  students: "Students",
  handedIn: "Handed in",
  meanScore: "Mean score",
  grade: (scale: string) => `Grade (out of ${scale})`,
  unjudged: (count: number) => `Submissions that Juiz failed to judge: ${count}. They have no score; grade them again.`,
  unmatched: (count: number) => `Files that were not graded: ${count}. They are listed in index.html.`,
  moreStudents: (count: number) => `Students left out for lack of room: ${count}. All are in grades.csv.`,
  cutShort: "The feedback is too long to show in full here.",
  example: (name: string) => `Example: ${name}`,
  hiddenCase: (name: string) => `Hidden case: ${name}`,
  generated: (name: string) => `Generated inputs: ${name}`,
  notRun: "Not run",
  noScore:
    "The grader failed, so this submission has no score. A zero shown here is not your grade: submit again, or tell your teacher.",
};

const pt: typeof en = {
  classResults: "Resultados da turma",
  problem: "Problema",
  mistake: "Erro",
  students: "Alunos",
  handedIn: "Entregas",
  meanScore: "Pontuação média",
  grade: (scale) => `Nota (em ${scale})`,
  unjudged: (count) => `Submissões que o Juiz não conseguiu avaliar: ${count}. Não têm pontuação; avalie-as de novo.`,
  unmatched: (count) => `Ficheiros que não foram avaliados: ${count}. A lista está em index.html.`,
  moreStudents: (count) => `Alunos omitidos por falta de espaço: ${count}. Estão todos em grades.csv.`,
  cutShort: "Os comentários são demasiado longos para mostrar aqui por inteiro.",
  example: (name) => `Exemplo: ${name}`,
  hiddenCase: (name) => `Caso escondido: ${name}`,
  generated: (name) => `Testes gerados: ${name}`,
  notRun: "Não executado",
  noScore:
    "O avaliador falhou, por isso esta submissão não tem pontuação. Se aparecer um zero, não é a tua nota: submete outra vez ou avisa o teu professor.",
};

export const ci = { en, pt };
