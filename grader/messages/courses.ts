// What the service tells an instructor who runs an assignment.
const en = {
  badZone: (zone: string) => `${zone} is not a time zone. Write one such as Europe/Lisbon.`,
  badTime: (time: string) => `${time} is not a date and time. Write one such as 2027-03-05T23:59.`,
  skippedTime: (time: string, zone: string) =>
    `${time} does not exist in ${zone}, because the clocks go forward then. Choose an earlier or a later time.`,
  repeatedTime: (time: string, zone: string) =>
    `${time} happens twice in ${zone}, because the clocks go back then. Choose an earlier or a later time.`,
  closesFirst: "The closing time must come after the opening time.",
  freezeOutside: "The freeze must fall between the opening and closing times.",
  freezeWithoutRanking: "Only a ranking can freeze. Choose a ranking, or leave the freeze empty.",
  badAddress: (address: string) => `${address} is not an address. Write one such as 10.1.2.3 or 10.1.0.0/16.`,
  nothingCounts: "Choose at least one problem, with a weight above 0.",
  twice: (problem: string) => `The problem ${problem} is given twice. Remove one.`,
  noProblem: (problem: string) => `There is no problem ${problem} in service.`,
  notInAssignment: (problem: string) => `The problem ${problem} is not in this assignment.`,
  noStudent: (username: string) => `There is no student with the username ${username}.`,
  hasSubmissions: "This assignment has submissions. To delete it all the same, add ?withWork=true. That can be undone.",
  hasOverrides:
    "This assignment has overridden marks. To delete it all the same, add ?withWork=true. That can be undone.",
  notLater: "An extension must end after the assignment closes.",
  stillWaiting: "it was still waiting to be judged when this report was made",
  otherSection: (username: string, title: string) => `“${title}” is not for the section that ${username} is in.`,
  sectionTwice: (section: string) => `The section ${section} has two schedules. Remove one.`,
  sectionLeftOut: (section: string) =>
    `The section ${section} has a schedule, but the assignment is not for it. Add it to the sections, or remove its schedule.`,
  badShare: (key: string) => `late.${key}: write a percentage from 0% to 100%, with its sign.`,
  badLength: (key: string) => `late.${key}: write a length of time such as 15m, 2h or 3d.`,
  noPenalty: "Late work needs a flat penalty, a daily one or a cutoff. Give one, or take no late work.",
  lateInExam:
    "An exam or a timed assignment takes no late work. Remove the late penalties, and give extra time instead.",
  hasTeams: "This assignment has teams. Delete them before you set the size of a team to 1.",
  aboveScale: (grade: number, scale: number) => `The grade ${grade} is above the top of the scale, ${scale}.`,
  futureTime: "The time that counts cannot be in the future.",
  outsideTimes: (from: string, to: string, zone: string) =>
    `At that time the work would not count for this student. Give a time from ${from} to ${to} (${zone}), or grant an extension first.`,
  namesHidden: "Names are hidden while this assignment is reviewed. Its work is under Review.",
};

const pt: typeof en = {
  badZone: (zone) => `${zone} não é um fuso horário. Escreve um como Europe/Lisbon.`,
  badTime: (time) => `${time} não é uma data com hora. Escreve uma como 2027-03-05T23:59.`,
  skippedTime: (time, zone) =>
    `${time} não existe em ${zone}, porque os relógios adiantam nessa altura. Escolhe uma hora anterior ou posterior.`,
  repeatedTime: (time, zone) =>
    `${time} acontece duas vezes em ${zone}, porque os relógios atrasam nessa altura. Escolhe uma hora anterior ou posterior.`,
  closesFirst: "O fecho tem de ser depois da abertura.",
  freezeOutside: "O congelamento tem de ficar entre a abertura e o fecho.",
  freezeWithoutRanking: "Só uma classificação pode congelar. Escolhe uma, ou deixa o congelamento vazio.",
  badAddress: (address) => `${address} não é um endereço. Escreve um como 10.1.2.3 ou 10.1.0.0/16.`,
  nothingCounts: "Escolhe pelo menos um problema, com peso acima de 0.",
  twice: (problem) => `O problema ${problem} aparece duas vezes. Retira uma.`,
  noProblem: (problem) => `Não há nenhum problema ${problem} em serviço.`,
  notInAssignment: (problem) => `O problema ${problem} não faz parte deste trabalho.`,
  noStudent: (username) => `Não há nenhum aluno com o nome de utilizador ${username}.`,
  hasSubmissions:
    "Este trabalho tem submissões. Para o apagar mesmo assim, junta ?withWork=true. Isso pode ser desfeito.",
  hasOverrides:
    "Este trabalho tem notas alteradas. Para o apagar mesmo assim, junta ?withWork=true. Isso pode ser desfeito.",
  notLater: "Um prolongamento tem de acabar depois do fecho do trabalho.",
  stillWaiting: "ainda esperava pela avaliação quando este relatório foi feito",
  otherSection: (username, title) => `«${title}» não é para o turno de ${username}.`,
  sectionTwice: (section) => `O turno ${section} tem dois horários. Retira um.`,
  sectionLeftOut: (section) =>
    `O turno ${section} tem horário, mas o trabalho não é para ele. Junta-o aos turnos, ou retira o seu horário.`,
  badShare: (key) => `late.${key}: escreve uma percentagem de 0% a 100%, com o sinal.`,
  badLength: (key) => `late.${key}: escreve uma duração como 15m, 2h ou 3d.`,
  noPenalty:
    "Os atrasos precisam de uma penalização fixa, de uma diária ou de um limite. Indica um, ou não aceites atrasos.",
  lateInExam:
    "Um exame ou um trabalho cronometrado não aceita atrasos. Retira as penalizações, e dá antes tempo extra.",
  hasTeams: "Este trabalho tem grupos. Apaga-os antes de mudares o tamanho do grupo para 1.",
  aboveScale: (grade, scale) => `A nota ${grade} está acima do topo da escala, ${scale}.`,
  futureTime: "A hora que conta não pode estar no futuro.",
  outsideTimes: (from, to, zone) =>
    `A essa hora o trabalho não contaria para este aluno. Indica uma hora entre ${from} e ${to} (${zone}), ou concede primeiro um prolongamento.`,
  namesHidden: "Os nomes estão escondidos durante a revisão deste trabalho. As submissões estão em Revisão.",
};

export const courses = { en, pt };
