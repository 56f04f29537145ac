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
  hasSubmissions: "This assignment has submissions, so it cannot be deleted.",
  hasOverrides: "This assignment has overridden marks, so it cannot be deleted.",
  notLater: "An extension must end after the assignment closes.",
  stillWaiting: "it was still waiting to be judged when this report was made",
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
  hasSubmissions: "Este trabalho tem submissões, por isso não pode ser apagado.",
  hasOverrides: "Este trabalho tem notas alteradas, por isso não pode ser apagado.",
  notLater: "Um prolongamento tem de acabar depois do fecho do trabalho.",
  stillWaiting: "ainda esperava pela avaliação quando este relatório foi feito",
};

export const courses = { en, pt };
