const en = {
  countsIn: (title: string) => `This submission counts in “${title}”.`,
  practice: "This submission is practice: it counts in no assignment.",
  notIn: (title: string, id: string) => `It does not count in “${title}”: for that, submit to the assignment ${id}.`,
  closedOn: (title: string, time: string) => `“${title}” closed on ${time}.`,
  notSubmitted: "Your work was not submitted.",
  stillPractice: "You can still submit it as practice, which counts in no assignment.",
  stillOpen: (title: string) => `You can still submit it to “${title}”.`,
  notOpen: (id: string) => `No open assignment with the id ${id} has this problem. Your work was not submitted.`,
  noLongerPractice: (title: string) =>
    `This problem now belongs to “${title}”, and takes no practice. Your work was not submitted, and no attempt was spent.`,
  noAttemptsLeft: (title: string, most: number) =>
    `You have used every attempt at this problem in “${title}” (${most}).`,
  late: "arrived after it closed, and does not count",
  latePenalty: (percent: string) => `It is late, so it loses ${percent}% of its mark.`,
  unknownKey: (key: string) => `The key ${key} is not known here, and was ignored.`,
  meantKey: (key: string) => `Did you mean ${key}?`,
  forStudentRoute: "Staff submit for a student with POST /assignments/ID/submissions.",
};

const pt: typeof en = {
  countsIn: (title) => `Esta submissão conta para «${title}».`,
  practice: "Esta submissão é de treino: não conta para nenhum trabalho.",
  notIn: (title, id) => `Não conta para «${title}»: para isso, submete no trabalho ${id}.`,
  closedOn: (title, time) => `«${title}» fechou a ${time}.`,
  notSubmitted: "O teu código não foi submetido.",
  stillPractice: "Ainda o podes submeter como treino, que não conta para nenhum trabalho.",
  stillOpen: (title) => `Ainda o podes submeter em «${title}».`,
  notOpen: (id) =>
    `Nenhum trabalho aberto com o identificador ${id} tem este problema. O teu código não foi submetido.`,
  noLongerPractice: (title) =>
    `Este problema pertence agora a «${title}», e não aceita treino. O teu trabalho não foi submetido, e não gastaste nenhuma tentativa.`,
  noAttemptsLeft: (title, most) => `Já usaste todas as tentativas neste problema em «${title}» (${most}).`,
  late: "chegou depois do fecho, e não conta",
  latePenalty: (percent) => `Está atrasada, por isso perde ${percent}% da nota.`,
  unknownKey: (key) => `A chave ${key} não é conhecida aqui, e foi ignorada.`,
  meantKey: (key) => `Querias dizer ${key}?`,
  forStudentRoute: "Os docentes submetem por um aluno com POST /assignments/ID/submissions.",
};

export const placement = { en, pt };
