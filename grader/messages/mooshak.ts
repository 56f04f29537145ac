// What an instructor is told when a problem moves from or to Mooshak.
const en = {
  badTcl: (file: string, line: number) =>
    `${file}:${line}: expected "set Name value", with its braces closed. Mend it, or restore a backup from that folder.`,
  badXml: (file: string, cause: string) => `${file} is not XML that Juiz can read (${cause}). Export it again.`,
  badOwnFile: (file: string) => `${file} is not as juiz export wrote it. Remove it to import without it.`,
  notAProgram: (attribute: string) => `It is a game or a quiz (${attribute}), and Juiz judges neither.`,
  noTests: "It has no test that can be used.",
  drafts: (names: string) => `These problems have no tests, and were left out: ${names}.`,
  records: "The contest's teams, submissions and questions are not imported.",
  missingFile: (attribute: string, name: string) => `${attribute} names ${name}, which is not there.`,
  noStatement: "There is no statement. Write one in problem.yaml.",
  notConverted: (name: string) => `The statement is too large to convert, so it is a link to ${name}.`,
  lostAddress: (address: string) => `The statement refers to ${address}, which is no image or PDF of this problem.`,
  strayTests: (names: string) => `These folders under tests/ are not tests for Mooshak, and were left out: ${names}.`,
  testLacks: (test: string, attribute: string, name: string) =>
    `Test ${test} was left out: its ${attribute} file${name && ` ${name}`} is not there.`,
  context: (test: string) => `The context file of test ${test} was left out.`,
  plainArgs: (test: string, args: string) =>
    `The arguments of test ${test} were split at spaces, with nothing expanded: ${args}`,
  badPoints: (test: string, points: string) => `Test ${test} has "${points}" for its points, and now has 0.`,
  rescaled: (total: number) => `The points add up to ${total}. They keep their proportions in a score out of 100.`,
  lowered: (name: string, value: number, most: number) =>
    `${name} was lowered from ${value} to ${most}, the most allowed.`,
  tinyMemory: (bytes: number) => `MaxData, ${bytes} bytes, is too little as Juiz measures memory. The limit is 256 MB.`,
  noCounterpart: (pairs: string) => `Juiz has no place for: ${pairs}.`,
  environment: "The Environment file was left out: a submission is compiled alone.",
  foreignSolution: (name: string) =>
    `${name} is a solution in a language that the problem does not offer, so it is not checked.`,
  hiddenSkeleton: (name: string) => `${name} is a skeleton that students were not shown, and is not used.`,
  lostLanguage: (name: string) => `The language ${name} was left out. To offer it, describe it in languages.yaml.`,
  lostFlags: (id: string, words: string) => `These words of the compile command for ${id} were left out: ${words}`,
  ownMemory: (name: string) => `${name} had its own memory limit (Data), and now has the problem's.`,
  omit: (id: string) => `For ${id}, Mooshak overlooked some warnings (Omit). Juiz overlooks them all.`,
  oldPython: "The contest's Python may be Python 2. Juiz runs Python 3.",
  corrector: (file: string) =>
    `The dynamic corrector is ${file}. Its status 0, 1 or 2 is the verdict; any other, such as a partial mark, is a failure.`,
  lostCorrector: (command: string) =>
    `Only the expected output is accepted, because Juiz cannot run the dynamic corrector: ${command}. Set program.validator before you grade.`,
  staticCorrector: (command: string) =>
    `The static corrector is not run: ${command}. Its files, where found, are in mooshak/; rules.banned may do its job.`,
  example: "Example",
  args: "Arguments",
  input: "Input",
  output: "Output",
  nothingToExport: (id: string) => `${id} has no case that Mooshak can hold. Add one whose arguments are plain words.`,
  lost: {
    cases: (names: string) =>
      `These cases were left out, because Mooshak would split or expand their arguments: ${names}.`,
    comparison:
      "Mooshak accepts only the exact bytes: spacing or letter case that Juiz forgives is a Presentation Error.",
    prompts: "Mooshak takes a prompt for output. The expected outputs have none, so tell students to print none.",
    tolerance: "Mooshak has no tolerance for numbers.",
    presentation: "In Mooshak a Presentation Error covers spacing and letter case, and earns nothing.",
    checker: "Mooshak will not run the checker or validator, so it accepts one answer for each test.",
    stress: "Mooshak generates no inputs: the cases carry the whole score.",
    groups: "Mooshak has no groups: each case scores alone.",
    banned: "Mooshak will not enforce rules.banned, nor the other rules on code and on memory.",
    hints: "The hints in solutions/ were left out.",
    translation: "Mooshak holds one statement. Choose its language with --lang.",
    time: (seconds: number) => `The time limit was rounded up to ${seconds} s.`,
    contestWide: "Set the languages, their flags and the limits other than time in Mooshak's contest.",
  },
};

const pt: typeof en = {
  badTcl: (file, line) =>
    `${file}:${line}: esperava-se "set Nome valor", com as chavetas fechadas. Corrige-o, ou repõe uma cópia dessa pasta.`,
  badXml: (file, cause) => `${file} não é XML que o Juiz consiga ler (${cause}). Exporta-o de novo.`,
  badOwnFile: (file) => `${file} não está como o juiz export o escreveu. Apaga-o para importar sem ele.`,
  notAProgram: (attribute) => `É um jogo ou um questionário (${attribute}), e o Juiz não avalia nenhum deles.`,
  noTests: "Não tem nenhum teste que se possa usar.",
  drafts: (names) => `Estes problemas não têm testes, e ficaram de fora: ${names}.`,
  records: "As equipas, as submissões e as perguntas do concurso não são importadas.",
  missingFile: (attribute, name) => `${attribute} indica ${name}, que não existe.`,
  noStatement: "Não há enunciado. Escreve um em problem.yaml.",
  notConverted: (name) => `O enunciado é grande demais para converter, por isso é uma ligação para ${name}.`,
  lostAddress: (address) => `O enunciado refere ${address}, que não é uma imagem nem um PDF deste problema.`,
  strayTests: (names) => `Estas pastas em tests/ não são testes para o Mooshak, e ficaram de fora: ${names}.`,
  testLacks: (test, attribute, name) =>
    `O teste ${test} ficou de fora: falta o seu ficheiro de ${attribute}${name && ` ${name}`}.`,
  context: (test) => `O ficheiro de contexto do teste ${test} ficou de fora.`,
  plainArgs: (test, args) => `Os argumentos do teste ${test} foram separados nos espaços, sem expandir nada: ${args}`,
  badPoints: (test, points) => `O teste ${test} tem "${points}" como pontos, e passa a ter 0.`,
  rescaled: (total) => `Os pontos somam ${total}. Mantêm as proporções numa pontuação de 0 a 100.`,
  lowered: (name, value, most) => `${name} desceu de ${value} para ${most}, o máximo permitido.`,
  tinyMemory: (bytes) => `MaxData, ${bytes} bytes, é muito pouco tal como o Juiz mede a memória. O limite é 256 MB.`,
  noCounterpart: (pairs) => `O Juiz não tem lugar para: ${pairs}.`,
  environment: "O ficheiro Environment ficou de fora: uma submissão é compilada sozinha.",
  foreignSolution: (name) =>
    `${name} é uma solução numa linguagem que o problema não oferece, por isso não é verificada.`,
  hiddenSkeleton: (name) => `${name} é um esqueleto que os alunos não viam, e não é usado.`,
  lostLanguage: (name) => `A linguagem ${name} ficou de fora. Para a oferecer, descreve-a em languages.yaml.`,
  lostFlags: (id, words) => `Estas palavras do comando de compilação de ${id} ficaram de fora: ${words}`,
  ownMemory: (name) => `${name} tinha o seu próprio limite de memória (Data), e passa a ter o do problema.`,
  omit: (id) => `Em ${id}, o Mooshak ignorava alguns avisos (Omit). O Juiz ignora-os todos.`,
  oldPython: "O Python do concurso pode ser o Python 2. O Juiz corre o Python 3.",
  corrector: (file) =>
    `O corretor dinâmico é ${file}. O seu estado 0, 1 ou 2 é o veredicto; qualquer outro, como uma nota parcial, é uma falha.`,
  lostCorrector: (command) =>
    `Só a saída esperada é aceite, porque o Juiz não consegue correr o corretor dinâmico: ${command}. Define program.validator antes de avaliar.`,
  staticCorrector: (command) =>
    `O corretor estático não é corrido: ${command}. Os seus ficheiros, se existirem, estão em mooshak/; rules.banned talvez o substitua.`,
  example: "Exemplo",
  args: "Argumentos",
  input: "Entrada",
  output: "Saída",
  nothingToExport: (id) =>
    `${id} não tem nenhum caso que caiba no Mooshak. Junta um cujos argumentos sejam palavras simples.`,
  lost: {
    cases: (names) =>
      `Estes casos ficaram de fora, porque o Mooshak separaria ou expandiria os seus argumentos: ${names}.`,
    comparison:
      "O Mooshak só aceita os bytes exatos: os espaços ou as maiúsculas que o Juiz perdoa dão Erro de Apresentação.",
    prompts:
      "O Mooshak conta as perguntas como saída. As saídas esperadas não têm nenhuma, por isso diz aos alunos que não as escrevam.",
    tolerance: "O Mooshak não tem tolerância para números.",
    presentation: "No Mooshak, um Erro de Apresentação abrange espaços e maiúsculas, e não vale pontos.",
    checker: "O Mooshak não vai correr o verificador nem o validador, por isso aceita uma só resposta por teste.",
    stress: "O Mooshak não gera entradas: os casos valem toda a pontuação.",
    groups: "O Mooshak não tem grupos: cada caso pontua sozinho.",
    banned: "O Mooshak não vai aplicar rules.banned, nem as outras regras sobre o código e a memória.",
    hints: "As dicas de solutions/ ficaram de fora.",
    translation: "O Mooshak guarda um só enunciado. Escolhe a língua com --lang.",
    time: (seconds) => `O limite de tempo foi arredondado para ${seconds} s.`,
    contestWide: "Define no concurso do Mooshak as linguagens, as suas opções e os limites além do tempo.",
  },
};

export type MooshakWords = typeof en;

export const mooshak = { en, pt };
