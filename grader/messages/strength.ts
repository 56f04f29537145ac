const count = (n: number, one: string, many: string): string => `${n} ${n === 1 ? one : many}`;

const en = {
  help: {
    mutate: "also plant slips in the reference, and report those that the cases miss",
    harden: "add the few cases that fail the wrong programs which now pass",
    results: "also fail the students whom only stress caught: the folder that grade wrote, or its results.json",
    dryRun: "show the cases, and change nothing",
    jobs: "how many programs to run at once",
  },
  killed: (killed: number, all: number) => `The cases alone kill ${killed} of ${count(all, "mutant", "mutants")}.`,
  notRun: (n: number) => `${n} more were not run.`,
  undistinguished: (n: number) => `No generated input tells ${n} of them from the reference.`,
  unstressed: (n: number) => `Without stress, nothing says whether the other ${n} are wrong.`,
  wrongMutant: "A wrong mutant passes every case. `juiz harden` adds a case for it.",
  mutant: (line: number, code: string) => `the reference with line ${line} as: ${code}`,
  student: (name: string) => `student ${name}`,
  added: (n: number, file: string) => `Added ${count(n, "case", "cases")} to ${file}:`,
  wouldAdd: (n: number, file: string) => `Would add ${count(n, "case", "cases")} to ${file}:`,
  kills: (program: string) => `kills ${program}`,
  andMore: (n: number) => `and ${n} more`,
  nothingToAdd: "Nothing to add: the cases already fail every wrong program that was found.",
  nothingAdded: "No case was added.",
  reweighted: (before: number, after: number) =>
    `Warning: new cases reweight the score. The cases go from ${before} to ${after} points in all, so partial scores change. Grade again any class that was graded with the old ones.`,
  notKilled: "No case could be added for these:",
  why: {
    state: "it fails only after earlier calls, and each case starts afresh. Stress still catches it.",
    limit:
      "it goes over a limit on an input that cannot be written here. Describe a large case with `pattern` or `file`.",
    "too-large": "its smallest counterexample is too long. Describe a large case with `pattern` or `file`.",
    unwritable: "its counterexample cannot be written as a case, or does not fail every time.",
    "no-counterexample":
      "it is declared wrong, but no generated input shows that. Write a case for it, or try another --seed.",
    "no-toolchain": "its language cannot run on this machine. See `juiz doctor`.",
    outdated: "the problem no longer allows its counterexample. Grade the class again.",
  },
  notResults: (file: string) => `${file} is not the results.json of \`juiz grade\`. Give the folder that --out named.`,
  noResultsFor: (file: string, id: string) => `${file} has no result for ${id}. Give a class that was graded on it.`,
};

const pt: typeof en = {
  help: {
    mutate: "introduz também deslizes na referência e indica os que escapam aos casos",
    harden: "acrescenta os poucos casos que reprovam os programas errados que agora passam",
    results: "reprova também os alunos que só o stress apanhou: a pasta escrita por grade, ou o seu results.json",
    dryRun: "mostra os casos, sem alterar nada",
    jobs: "quantos programas correr em simultâneo",
  },
  killed: (killed, all) => `Os casos, por si só, eliminam ${killed} de ${count(all, "mutante", "mutantes")}.`,
  notRun: (n) => `Ficaram por correr mais ${n}.`,
  undistinguished: (n) => `Nenhuma entrada gerada distingue ${n} deles da referência.`,
  unstressed: (n) => `Sem stress, não se sabe se os outros ${n} estão errados.`,
  wrongMutant: "Um mutante errado passa em todos os casos. `juiz harden` acrescenta um caso para ele.",
  mutant: (line, code) => `a referência com a linha ${line} assim: ${code}`,
  student: (name) => `aluno ${name}`,
  added: (n, file) => `${count(n, "caso acrescentado", "casos acrescentados")} a ${file}:`,
  wouldAdd: (n, file) => `${count(n, "caso", "casos")} a acrescentar a ${file}:`,
  kills: (program) => `elimina ${program}`,
  andMore: (n) => `e mais ${n}`,
  nothingToAdd: "Nada a acrescentar: os casos já reprovam todos os programas errados que foram encontrados.",
  nothingAdded: "Não foi acrescentado nenhum caso.",
  reweighted: (before, after) =>
    `Aviso: os casos novos alteram os pesos. O total dos casos passa de ${before} para ${after} pontos, pelo que as pontuações parciais mudam. Volte a avaliar as turmas avaliadas com os casos antigos.`,
  notKilled: "Não foi possível acrescentar um caso para estes:",
  why: {
    state: "só falha depois de outras chamadas, e cada caso começa do zero. O stress continua a apanhá-lo.",
    limit:
      "excede um limite numa entrada que não se pode escrever aqui. Descreva um caso grande com `pattern` ou `file`.",
    "too-large": "o seu menor contraexemplo é demasiado longo. Descreva um caso grande com `pattern` ou `file`.",
    unwritable: "o seu contraexemplo não pode ser escrito como um caso, ou nem sempre falha.",
    "no-counterexample":
      "está declarado como errado, mas nenhuma entrada gerada o mostra. Escreva um caso, ou tente outra --seed.",
    "no-toolchain": "a sua linguagem não corre nesta máquina. Veja `juiz doctor`.",
    outdated: "o problema já não admite o seu contraexemplo. Volte a avaliar a turma.",
  },
  notResults: (file) => `${file} não é o results.json de \`juiz grade\`. Indique a pasta dada em --out.`,
  noResultsFor: (file, id) => `${file} não tem resultados de ${id}. Indique uma turma avaliada nesse problema.`,
};

export const strength = { en, pt };
