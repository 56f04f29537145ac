// What the command-line parser says by itself.
const PARSER_PHRASES: [string | RegExp, string][] = [
  ["error:", "erro:"],
  ["missing required argument", "falta o argumento"],
  ["unknown option", "opção desconhecida"],
  ["unknown command", "comando desconhecido"],
  ["Did you mean one of", "Querias dizer um de"],
  ["Did you mean", "Querias dizer"],
  [/too many arguments.*/, "argumentos a mais"],
  [/required option (.*) not specified/, "falta a opção $1"],
  [/option (.*) argument missing/, "falta o valor da opção $1"],
  [/option (.*) argument (.*) is invalid/, "o valor $2 da opção $1 é inválido"],
  ["Allowed choices are", "Os valores possíveis são"],
  ["(default:", "(por omissão:"],
  ["(choices:", "(valores:"],
];

const en = {
  parserWords: (english: string) => english,
  usage: {
    noSuchProblem: (name: string, problems: string, suggestion?: string) =>
      `There is no problem "${name}", as a folder or in ${problems}. ${suggestion ? `Did you mean ${suggestion}?` : "List them with: juiz show"}`,
    noProblems: (problems: string) =>
      `There are no problems in ${problems}. Name the folder that holds them with --problems.`,
    inSubfolder: (folder: string, file: string) =>
      `The problem ${folder} is in a subfolder, and those are searched only on request. To ask, create ${file} with the line "subfolders: true".`,
    repeatedId: (id: string, folders: string) =>
      `Several problems have the id "${id}": ${folders}. A problem's id is the name of its folder, so rename all but one.`,
    cannotRead: (path: string, code: string): string => {
      if (code === "ENOENT") return `There is no file ${path}. Check its name, and the folder that you are in.`;
      return code === "EISDIR"
        ? `${path} is a folder. Name the file with the code.`
        : `Cannot read ${path} (${code}). Check its permissions.`;
    },
    readable: (path: string, granted: string) =>
      `${path} is inside ${granted}, which submissions can read because a language needs it. Move it elsewhere.`,
    wholeNumber: (least: number, most: number) => `Expected a whole number from ${least} to ${most}.`,
    number: "Expected a number of 0 or more, such as 9.5.",
    cannotWrite: (path: string, code: string): string => {
      if (code === "EISDIR") return `Cannot write to ${path}: a folder has that name. Move it, or name another place.`;
      return code === "ENOTDIR"
        ? `Cannot write to ${path}: a file is where a folder must go. Move it, or name another place.`
        : `Cannot write to ${path} (${code}). Name a folder that you may write in.`;
    },
    outIsSubmissions: (path: string) => `${path} holds the submissions. Name another folder with --out.`,
    invalidProblem: "The problem is at fault, not the submission:",
    failure: "Juiz itself failed:",
  },
  sandbox: {
    missing: {
      linux: "The sandbox needs Linux. Use WSL 2, a virtual machine or a container.",
      python:
        "The sandbox needs Python 3.9 or newer. Install it (on Debian or Ubuntu: apt install python3), or name it in JUIZ_PYTHON.",
      ctypes:
        "The sandbox needs a Python with the ctypes module, on glibc 2.27 or newer. Name one in JUIZ_PYTHON, such as /usr/bin/python3.",
      landlock:
        "The sandbox needs Landlock: Linux 5.13 or newer, with landlock among its security modules (the lsm= boot option).",
      libseccomp: "The sandbox needs libseccomp. Install it (on Debian or Ubuntu: apt install libseccomp2).",
      seccomp: "The sandbox needs a kernel built with seccomp filters.",
    },
    fellBack: (why: string) =>
      `Notice: the code runs with limits but unconfined, so judge only code that you trust. ${why}`,
    refused: (why: string) => `${why} To run the submissions unconfined all the same, pass --no-sandbox.`,
  },
  doctor: {
    sandbox: "Sandbox",
    notInstalled: (program: string, debianPackage: string) =>
      `${program} was not found. Install it (on Debian or Ubuntu: apt install ${debianPackage}).`,
    ran: "a right program was accepted and a wrong one was not",
    confined: "a program could not read a private file, write one or start a process",
    escaped: "a program got past the sandbox. Do not grade on this machine.",
    onlyUnconfined:
      "It works only outside the sandbox, as a script in front of the real program would. Name the real one in JUIZ_CC, JUIZ_CXX, JUIZ_PYTHON or JAVA_HOME, or install it from the system's packages or from conda-forge.",
    unconfined: "not in use, because of --no-sandbox",
    misjudged: (verdict: string) => `a test program got the wrong verdict: ${verdict}`,
  },
  help: {
    juiz: "Judges students' code, and shows the smallest input that breaks it.",
    judge: "judge a solution and explain the verdict",
    show: "print a problem's statement, or list the problems",
    doctor: "prove that each language and the sandbox work here",
    problem: "a problem's folder, or its id under --problems",
    file: "the solution: a file, several files, a folder or a zip",
    problems: "the folder that holds the problems",
    json: "print one JSON value and nothing else",
    lang: "the language of the messages (default: from the locale)",
    seed: "picks the generated inputs",
    noStress: "run the cases only, with no generated inputs",
    noSandbox: "run the code with limits but unconfined",
    noCache: "judge again what an earlier run has judged",
    jobs: "how many submissions to judge at once (default: one a core)",
    reveal: "show the input and output of hidden cases that fail",
    gradescope: "also write Gradescope's results to this file",
    points: "the assignment's maximum in Gradescope (default: 100)",
    failUnder: "exit with 1 only if the score is under this",
    language: "the programming language of the signature and the examples",
    help: "show this help",
    version: "show the version",
    examples: "Examples:",
    titles: { "Usage:": "Usage:", "Arguments:": "Arguments:", "Options:": "Options:", "Commands:": "Commands:" },
    exitStatus:
      "Exit status: 0 accepted or done, 1 not accepted, 2 a wrong call or an invalid problem, 3 the judge failed.",
    seeHelp: "(add --help to see how to call it)",
  },
};

const pt: typeof en = {
  parserWords: (english) =>
    PARSER_PHRASES.reduce((text, [phrase, translation]) => text.replace(phrase, translation), english),
  usage: {
    noSuchProblem: (name, problems, suggestion) =>
      `Não existe o problema "${name}", nem como pasta nem em ${problems}. ${suggestion ? `Querias dizer ${suggestion}?` : "Vê a lista com: juiz show"}`,
    noProblems: (problems) => `Não há problemas em ${problems}. Indica a pasta onde estão com --problems.`,
    inSubfolder: (folder, file) =>
      `O problema ${folder} está numa subpasta, e aí só se procura a pedido. Para o pedires, cria ${file} com a linha "subfolders: true".`,
    repeatedId: (id, folders) =>
      `Há vários problemas com o id "${id}": ${folders}. O id de um problema é o nome da sua pasta, por isso deixa só uma com esse nome.`,
    cannotRead: (path, code) => {
      if (code === "ENOENT") return `O ficheiro ${path} não existe. Confirma o nome e a pasta em que estás.`;
      return code === "EISDIR"
        ? `${path} é uma pasta. Indica o ficheiro com o código.`
        : `Não é possível ler ${path} (${code}). Confirma as permissões.`;
    },
    readable: (path, granted) =>
      `${path} está dentro de ${granted}, que as submissões podem ler porque uma linguagem precisa dessa pasta. Muda-o de sítio.`,
    wholeNumber: (least, most) => `Esperava-se um número inteiro de ${least} a ${most}.`,
    number: "Esperava-se um número maior ou igual a 0, como 9.5.",
    cannotWrite: (path, code) => {
      const start = `Não é possível escrever em ${path}`;
      if (code === "EISDIR") return `${start}: há uma pasta com esse nome. Muda-a de sítio, ou indica outro.`;
      return code === "ENOTDIR"
        ? `${start}: há um ficheiro no lugar de uma pasta. Muda-o de sítio, ou indica outro.`
        : `${start} (${code}). Indica uma pasta onde possas escrever.`;
    },
    outIsSubmissions: (path) => `${path} é a pasta das submissões. Indica outra pasta com --out.`,
    invalidProblem: "O erro é do problema, não da submissão:",
    failure: "O próprio Juiz falhou:",
  },
  sandbox: {
    missing: {
      linux: "O isolamento precisa de Linux. Usa o WSL 2, uma máquina virtual ou um contentor.",
      python:
        "O isolamento precisa do Python 3.9 ou mais recente. Instala-o (em Debian ou Ubuntu: apt install python3) ou indica-o em JUIZ_PYTHON.",
      ctypes:
        "O isolamento precisa de um Python com o módulo ctypes, sobre a glibc 2.27 ou mais recente. Indica um em JUIZ_PYTHON, como /usr/bin/python3.",
      landlock:
        "O isolamento precisa do Landlock: Linux 5.13 ou mais recente, com landlock entre os módulos de segurança (opção de arranque lsm=).",
      libseccomp: "O isolamento precisa da libseccomp. Instala-a (em Debian ou Ubuntu: apt install libseccomp2).",
      seccomp: "O isolamento precisa de um kernel com filtros seccomp.",
    },
    fellBack: (why) =>
      `Atenção: o código corre com limites mas sem isolamento, por isso avalia só código em que confies. ${why}`,
    refused: (why) => `${why} Para correr as submissões sem isolamento mesmo assim, usa --no-sandbox.`,
  },
  doctor: {
    sandbox: "Isolamento",
    notInstalled: (program, debianPackage) =>
      `Não se encontrou ${program}. Instala-o (em Debian ou Ubuntu: apt install ${debianPackage}).`,
    ran: "um programa certo foi aceite e um errado não",
    confined: "um programa não conseguiu ler um ficheiro privado, escrever outro nem criar um processo",
    escaped: "um programa escapou ao isolamento. Não avalies nesta máquina.",
    onlyUnconfined:
      "Só funciona fora do isolamento, como acontece com um script à frente do verdadeiro programa. Indica o verdadeiro em JUIZ_CC, JUIZ_CXX, JUIZ_PYTHON ou JAVA_HOME, ou instala-o dos pacotes do sistema ou do conda-forge.",
    unconfined: "desligado, por causa de --no-sandbox",
    misjudged: (verdict) => `um programa de teste teve o veredicto errado: ${verdict}`,
  },
  help: {
    juiz: "Avalia o código dos alunos e mostra os dados mais pequenos que o fazem falhar.",
    judge: "avalia uma solução e explica o veredicto",
    show: "mostra o enunciado de um problema, ou a lista de problemas",
    doctor: "comprova que cada linguagem e o isolamento funcionam aqui",
    problem: "a pasta de um problema, ou o seu id dentro de --problems",
    file: "a solução: um ficheiro, vários ficheiros, uma pasta ou um zip",
    problems: "a pasta onde estão os problemas",
    json: "escreve um valor JSON e mais nada",
    lang: "a língua das mensagens (por omissão, a do sistema)",
    seed: "escolhe os testes gerados",
    noStress: "corre só os casos, sem testes gerados",
    noSandbox: "corre o código com limites mas sem isolamento",
    noCache: "volta a avaliar o que uma execução anterior já avaliou",
    jobs: "quantas submissões avaliar ao mesmo tempo (por omissão, uma por núcleo)",
    reveal: "mostra os dados e a resposta dos casos escondidos que falham",
    gradescope: "escreve também os resultados para o Gradescope neste ficheiro",
    points: "a cotação do trabalho no Gradescope (por omissão, 100)",
    failUnder: "termina com 1 só se a pontuação ficar abaixo deste valor",
    language: "a linguagem de programação da assinatura e dos exemplos",
    help: "mostra esta ajuda",
    version: "mostra a versão",
    examples: "Exemplos:",
    titles: { "Usage:": "Utilização:", "Arguments:": "Argumentos:", "Options:": "Opções:", "Commands:": "Comandos:" },
    exitStatus:
      "Código de saída: 0 aceite ou concluído, 1 não aceite, 2 chamada errada ou problema inválido, 3 o juiz falhou.",
    seeHelp: "(junta --help para ver como se usa)",
  },
};

export const commands = { en, pt };
