import type { Lang } from "./lang.ts";

const count = (n: number, one: string, many: string): string => `${n} ${n === 1 ? one : many}`;

const en = {
  help: "check a problem's reference, cases, texts, solutions and time limit",
  helpProblems: "folders, or ids under --problems (default: all of them)",
  status: { verified: "Verified", faulty: "Faulty", invalid: "Invalid", failed: "Not verified" },
  warnings: (n: number) => count(n, "warning", "warnings"),
  total: (verified: number, all: number) => `${verified} of ${all} problems verified.`,
  unfinished: (detail: string) => `Juiz could not finish the checks. Try juiz doctor. The cause: ${detail}`,
  examples: (n: number) => `The statement shows ${count(n, "example", "examples")}.`,
  noExample: (name: string) => `The statement shows no example of ${name}. Give a case \`example: true\`.`,
  translated: "Every text is in English and Portuguese.",
  oneLanguage: (lang: Lang) => `Every text is in ${{ en: "English", pt: "Portuguese" }[lang]}.`,
  areLegal:
    "Does your statement allow every one of these generated inputs? If not, a right solution can lose marks. Tighten the constraints in problem.yaml, or rule such inputs out with `requires` (see docs/references.md).",
  recordNotGiven: (name: string, language: string, prelude: string) =>
    `Nothing that students are given defines the class ${name}, so a right ${language} solution that does not define it scores 0. Define it in ${prelude} or in provided/, ask for it by name in your statement, or leave ${language} out of \`languages\`.`,
  strayHook: (file: string, name: string, wanted: string) =>
    `${file} defines ${name}, but Juiz calls no file of that name. Put the function in ${wanted} (see docs/references.md).`,
  someInputs: (inputs: string) => `Generated: ${inputs}`,
  areAllLegal:
    "Do your statements allow the generated inputs above? If not, tighten the constraints or write `requires` (see docs/references.md). Verify one problem alone to see more of them.",
  untranslated: (lang: Lang, labels: string) =>
    `No ${{ en: "English", pt: "Portuguese" }[lang]} translation of: ${labels}. Add it under \`${lang}\`.`,
  windowsAnswers: (name: string, others: number) =>
    `The answer of the case "${name}"${others > 0 ? `, and of ${others} more,` : ""} has CRLF line ends or a BOM, and under \`compare: exact\` a program must print them too. Save the files as UTF-8 with LF and no BOM, or use \`compare: lines\`.`,
  windowsInputs: (name: string, others: number) =>
    `The input of the case "${name}"${others > 0 ? `, and of ${others} more,` : ""} has CRLF line ends or a BOM, and under \`compare: exact\` a program reads them too. Save the files as UTF-8 with LF and no BOM, or use \`compare: lines\`.`,
  constraintsMet: (cases: number, generated: number) =>
    `The constraints hold for ${count(cases, "case", "cases")} and ${count(generated, "generated input", "generated inputs")}.`,
  leftOut: "Some generated inputs are not used, because the reference fails on one of their sort:",
  sharedIntegers: (call: string, param: string, language: string, min: number, max: number) =>
    `The integers in ${param} of ${call} stay within ${min}..${max}. There, in ${language}, comparing two items with == works by luck, and no input can show that mistake. Widen their range, or leave ${language} out of languages.`,
  overOutputLimit: (name: string, size: string, limit: string) =>
    `The answer of the case "${name}" takes ${size}, and a program may print only ${limit}. Raise limits.output.`,
  overAnswerLimit: (name: string, limit: string) =>
    `The answer of the case "${name}" is over the ${limit} that one call may give back. Make the case smaller.`,
  overSourceLimit: (size: string, limit: string) =>
    `The reference takes ${size}, and a student's file may take only ${limit}. Raise limits.source, unless a shorter solution exists.`,
  caseDoesNotFit: (name: string, language: string) =>
    `The case "${name}" holds a value that does not fit its type in ${language}, so no ${language} submission gets a score. Give that type a range, or leave ${language} out of languages.`,
  noInputFits: (call: string, language: string) =>
    `No generated input of ${call} fits its types in ${language}, so none is tried there. Give the types a range, or leave ${language} out of languages.`,
  checkerUnused: "This checker is never asked, because a class's answers are always compared exactly. Remove it.",
  validatorRefusesAnswer: (name: string) =>
    `The validator does not accept the answer of the case "${name}". Check its arguments, and add a right program to solutions/.`,
  casesContradict: (first: string, second: string) =>
    `The cases "${first}" and "${second}" have the same input and different answers, so no program passes both. Mend one of them.`,
  noReference: "There is no reference, so no inputs are generated and only solutions/ can vouch for the cases.",
  referenceRight: "The reference gives every expected value, and gives the same answers when run again.",
  referenceWarned: (warning: string) => `The reference would be warned, as a submission: ${warning}`,
  referenceBanned: (name: string) => `The reference uses ${name}, which is banned. Solve it as students must.`,
  bansUnchecked: (language: string) =>
    `rules.banned is not checked in ${language}, which Juiz cannot parse. Leave it out of languages, or read that work yourself.`,
  banMisses: (entry: string, language: string, better: string) =>
    `rules.banned: ${entry} does not catch what students write in ${language}. Add ${better}.`,
  banNoKeyword: (entry: string) =>
    `rules.banned: ${entry} is not a keyword in this problem's languages, so it bans no construct. Write keywords as they are typed, such as for and while.`,
  banOfBasicType: (entry: string) =>
    `rules.banned: ${entry} bans only a function of that name, and never the type. Remove it.`,
  noMutators: (language: string) => `Juiz cannot parse ${language}, so it makes no mutants of this reference.`,
  referenceRejected: "The reference would not be accepted as a submission. Mend it, or the rule or limit.",
  referenceUnsteady:
    "The reference gives different answers to one call. Remove any chance or state kept between calls.",
  caseDiffers: (name: string, expected: string, actual: string) =>
    `The case "${name}" expects ${expected}, but the reference gives ${actual}. Mend one of them.`,
  call: (call: string, expected: string, actual?: string) =>
    `${call} should give ${expected}${actual ? `, and gave ${actual}` : ""}`,
  got: (name: string, verdict: string, passesCases: boolean) =>
    `${name} gets ${verdict}${passesCases ? ", although it passes every case" : ""}.`,
  undeclared: "No verdict is declared for it.",
  verdictDiffers: (name: string, declared: string, got: string) => `${name} is declared ${declared}, but gets ${got}.`,
  addCase: "Add a case that it fails, or declare it accepted.",
  mayNeedStress: "Verify without --no-stress: its verdict may need the generated inputs.",
  unknownVerdict: (found: string, meant: string) => `"${found}" is not a verdict. Try: ${meant}.`,
  notTried: (name: string, program: string, debianPackage: string) =>
    `${name} was not tried, because ${program} is missing (on Debian or Ubuntu: apt install ${debianPackage}).`,
  hintsMatch: (n: number) => `${count(n, "named mistake is", "named mistakes are")} recognised by behaviour.`,
  hintsAlike: (name: string, first: string) =>
    `${name} answers just as ${first} does, so students get only the hint of ${first}. Change or remove one.`,
  hintNeverMatches: (name: string, why: string) => `No student can get the hint or mistake of ${name}: ${why}`,
  because: {
    notStressed: "it ran on no generated input. It must load, and the problem needs a reference and stress.",
    passesStress: "it is right on every generated input. Give a case that it fails some `feedback` instead.",
    noAnswers: "it hits a limit or depends on earlier calls, so it has no answers to compare.",
  },
  room: (name: string, time: string, limit: string) =>
    `The slowest right program, ${name}, needs ${time} of the ${limit} allowed.`,
  noRoom: (name: string, time: string, limit: string, enough: string) =>
    `${name} needs ${time} of the ${limit} allowed, and may fail on a slower machine. Raise limits.time to ${enough} or more.`,
};

const pt: typeof en = {
  help: "verifica a referência, os casos, os textos, as soluções e o limite de tempo de um problema",
  helpProblems: "pastas, ou ids em --problems (por omissão: todos)",
  status: { verified: "Verificado", faulty: "Com falhas", invalid: "Inválido", failed: "Por verificar" },
  warnings: (n) => count(n, "aviso", "avisos"),
  total: (verified, all) => `Problemas verificados: ${verified} de ${all}.`,
  unfinished: (detail) => `O Juiz não conseguiu acabar a verificação. Experimenta juiz doctor. A causa: ${detail}`,
  examples: (n) => `O enunciado mostra ${count(n, "exemplo", "exemplos")}.`,
  noExample: (name) => `O enunciado não mostra nenhum exemplo de ${name}. Marca um caso com \`example: true\`.`,
  translated: "Todos os textos estão em inglês e em português.",
  oneLanguage: (lang) => `Todos os textos estão em ${{ en: "inglês", pt: "português" }[lang]}.`,
  areLegal:
    "O enunciado permite todos estes testes gerados? Se não, uma solução certa pode perder pontos. Aperta as restrições em problem.yaml, ou exclui esses testes com `requires` (vê docs/references.md).",
  recordNotGiven: (name, language, prelude) =>
    `Nada do que os alunos recebem define a classe ${name}, por isso uma solução certa em ${language} que não a defina tem 0. Define-a em ${prelude} ou em provided/, pede-a pelo nome no enunciado, ou deixa ${language} fora de \`languages\`.`,
  strayHook: (file, name, wanted) =>
    `${file} define ${name}, mas o Juiz não chama nenhum ficheiro com esse nome. Põe a função em ${wanted} (vê docs/references.md).`,
  someInputs: (inputs) => `Gerados: ${inputs}`,
  areAllLegal:
    "Os enunciados permitem os testes gerados acima? Se não, aperta as restrições ou escreve `requires` (vê docs/references.md). Verifica um só problema para veres mais.",
  untranslated: (lang, labels) =>
    `Falta a tradução em ${{ en: "inglês", pt: "português" }[lang]} de: ${labels}. Acrescenta-a em \`${lang}\`.`,
  windowsAnswers: (name, others) =>
    `A resposta do caso "${name}"${others > 0 ? `, e de mais ${others},` : ""} tem fins de linha CRLF ou um BOM, e com \`compare: exact\` um programa também tem de os escrever. Guarda os ficheiros em UTF-8 com LF e sem BOM, ou usa \`compare: lines\`.`,
  windowsInputs: (name, others) =>
    `A entrada do caso "${name}"${others > 0 ? `, e de mais ${others},` : ""} tem fins de linha CRLF ou um BOM, e com \`compare: exact\` um programa também os lê. Guarda os ficheiros em UTF-8 com LF e sem BOM, ou usa \`compare: lines\`.`,
  constraintsMet: (cases, generated) =>
    `As restrições cumprem-se em ${count(cases, "caso", "casos")} e ${count(generated, "entrada gerada", "entradas geradas")}.`,
  leftOut: "Alguns testes gerados não são usados, porque a referência falha num do seu género:",
  sharedIntegers: (call, param, language, min, max) =>
    `Os inteiros em ${param} de ${call} não saem de ${min}..${max}. Aí, em ${language}, comparar dois elementos com == funciona por sorte, e nenhum teste mostra esse erro. Alarga o intervalo, ou tira ${language} de languages.`,
  overOutputLimit: (name, size, limit) =>
    `A resposta do caso "${name}" ocupa ${size}, e um programa só pode escrever ${limit}. Aumenta limits.output.`,
  overAnswerLimit: (name, limit) =>
    `A resposta do caso "${name}" excede os ${limit} que uma chamada pode devolver. Reduz o caso.`,
  overSourceLimit: (size, limit) =>
    `A referência ocupa ${size}, e o ficheiro de um aluno só pode ocupar ${limit}. Aumenta limits.source, a não ser que haja uma solução mais curta.`,
  caseDoesNotFit: (name, language) =>
    `O caso "${name}" tem um valor que não cabe no seu tipo em ${language}, pelo que nenhuma submissão em ${language} tem nota. Dá um intervalo a esse tipo, ou tira ${language} de languages.`,
  noInputFits: (call, language) =>
    `Nenhum teste gerado de ${call} cabe nos seus tipos em ${language}, pelo que aí não se faz nenhum. Dá um intervalo aos tipos, ou tira ${language} de languages.`,
  checkerUnused:
    "Este verificador nunca é consultado, porque as respostas de uma classe são sempre comparadas tal e qual. Remove-o.",
  validatorRefusesAnswer: (name) =>
    `O validador não aceita a resposta do caso "${name}". Revê os seus argumentos e junta um programa certo a solutions/.`,
  casesContradict: (first, second) =>
    `Os casos "${first}" e "${second}" têm a mesma entrada e respostas diferentes, pelo que nenhum programa passa nos dois. Corrige um deles.`,
  noReference: "Não há referência, por isso não se geram entradas e só solutions/ pode confirmar os casos.",
  referenceRight: "A referência dá todos os valores esperados, e repete as respostas quando volta a correr.",
  referenceWarned: (warning) => `Como submissão, a referência teria um aviso: ${warning}`,
  referenceBanned: (name) =>
    `A referência usa ${name}, que é proibido. Resolve o problema como os alunos têm de o fazer.`,
  bansUnchecked: (language) =>
    `rules.banned não é verificado em ${language}, que o Juiz não sabe analisar. Tira essa linguagem de languages, ou lê tu esses trabalhos.`,
  banMisses: (entry, language, better) =>
    `rules.banned: ${entry} não apanha o que os alunos escrevem em ${language}. Acrescenta ${better}.`,
  banNoKeyword: (entry) =>
    `rules.banned: ${entry} não é uma palavra-chave nas linguagens deste problema, por isso não proíbe nenhuma construção. Escreve as palavras-chave tal como aparecem no código, como for e while.`,
  banOfBasicType: (entry) => `rules.banned: ${entry} só proíbe uma função com esse nome, e nunca o tipo. Retira-o.`,
  noMutators: (language) => `O Juiz não sabe analisar ${language}, por isso não cria mutantes desta referência.`,
  referenceRejected: "A referência não seria aceite como submissão. Corrige-a, ou corrige a regra ou o limite.",
  referenceUnsteady: "A referência dá respostas diferentes à mesma chamada. Retira o acaso ou o estado entre chamadas.",
  caseDiffers: (name, expected, actual) =>
    `O caso "${name}" espera ${expected}, mas a referência dá ${actual}. Corrige um dos dois.`,
  call: (call, expected, actual) => `${call} devia dar ${expected}${actual ? `, e deu ${actual}` : ""}`,
  got: (name, verdict, passesCases) => `${name} obtém ${verdict}${passesCases ? ", embora passe todos os casos" : ""}.`,
  undeclared: "Não tem veredicto declarado.",
  verdictDiffers: (name, declared, got) => `${name} está declarado como ${declared}, mas obtém ${got}.`,
  addCase: "Acrescenta um caso em que falhe, ou declara-o accepted.",
  mayNeedStress: "Verifica sem --no-stress: o veredicto pode depender das entradas geradas.",
  unknownVerdict: (found, meant) => `"${found}" não é um veredicto. Experimenta: ${meant}.`,
  notTried: (name, program, debianPackage) =>
    `${name} não foi experimentado, porque falta ${program} (em Debian ou Ubuntu: apt install ${debianPackage}).`,
  hintsMatch: (n) =>
    `${count(n, "erro com nome é reconhecido", "erros com nome são reconhecidos")} pelo comportamento.`,
  hintsAlike: (name, first) =>
    `${name} responde tal como ${first}, por isso os alunos só recebem a dica de ${first}. Altera ou retira um deles.`,
  hintNeverMatches: (name, why) => `Nenhum aluno pode receber a dica ou o erro de ${name}: ${why}`,
  because: {
    notStressed: "não correu com entradas geradas. Tem de carregar, e o problema precisa de referência e de stress.",
    passesStress: "acerta em todas as entradas geradas. Em alternativa, dá `feedback` a um caso em que falhe.",
    noAnswers: "atinge um limite ou depende de chamadas anteriores, por isso não há respostas para comparar.",
  },
  room: (name, time, limit) => `O programa certo mais lento, ${name}, gasta ${time} de um limite de ${limit}.`,
  noRoom: (name, time, limit, enough) =>
    `${name} gasta ${time} de um limite de ${limit}, e pode falhar numa máquina mais lenta. Sobe limits.time para ${enough} ou mais.`,
};

export const verify = { en, pt };
