const en = {
  help: "bring in problems from Mooshak, Kattis or CodeRunner",
  helpSource: "a folder, a zip, a Moodle XML file, or Mooshak's Content.xml",
  helpOut: "where to write a folder for each problem",
  noSource: (path: string) => `There is no folder or file ${path}. Check its name, and the folder that you are in.`,
  cannotRead: (path: string, code: string) => `Cannot read ${path} (${code}). Check its permissions.`,
  notAZip: (path: string) => `${path} is neither a folder nor a whole zip. Unpack it and name the folder.`,
  refused: (path: string, why: string) =>
    `${path} was refused: ${why}. If you trust it, unpack it and name the folder.`,
  nothingFound: (path: string) =>
    `Found no problem in ${path}. Name a folder or a zip with Mooshak's .data.tcl or Content.xml files, or with a Kattis package's problem.yaml and data/. For CodeRunner, export the questions as Moodle XML and name that file.`,
  missing: "there is no such file",
  tooLarge: (megabytes: number) => `it is over the limit of ${megabytes} MB`,
  exists: (folder: string) => `${folder} already exists, and was left as it is. Remove it, or choose another --out.`,
  badName: (path: string) => `"${path}" cannot be a file's name, or is the name of two. Rename it in the source.`,
  invalid: (cause: string) => `it would not be a valid problem: ${cause}`,
  lineEnds: (cases: string) =>
    `These cases were saved on Windows, and now have LF line ends and no BOM, as programs print them: ${cases}.`,
  pdf: (name: string) => `The statement links to ${name}, which the site and packs do not carry. Hand it out yourself.`,
  notCarried: "Not carried over, or changed:",
  cases: (count: number): string => (count === 1 ? "1 case" : `${count} cases`),
  skipped: "not imported",
  summary: (written: number, found: number) => `Problems imported: ${written} of ${found}.`,
  next: "Check them with:",
  exporting: {
    help: "write a whole-program problem for Mooshak",
    helpProblem: "a problem's id or folder",
    helpTo: "the system to write for",
    helpOut: "where to write the problem's folder and its zip",
    notAProgram: (id: string) => `${id} asks for functions, and Mooshak judges only whole programs.`,
    next: (zip: string) => `In Mooshak, create a problem and import ${zip} into it.`,
  },
};

const pt: typeof en = {
  help: "importa problemas do Mooshak, do Kattis ou do CodeRunner",
  helpSource: "uma pasta, um zip, um ficheiro Moodle XML, ou o Content.xml do Mooshak",
  helpOut: "onde escrever uma pasta por problema",
  noSource: (path) => `Não existe a pasta ou o ficheiro ${path}. Verifica o nome, e a pasta em que estás.`,
  cannotRead: (path, code) => `Não é possível ler ${path} (${code}). Verifica as permissões.`,
  notAZip: (path) => `${path} não é uma pasta nem um zip completo. Descompacta-o e indica a pasta.`,
  refused: (path, why) => `${path} foi recusado: ${why}. Se confias nele, descompacta-o e indica a pasta.`,
  nothingFound: (path) =>
    `Não há nenhum problema em ${path}. Indica uma pasta ou um zip com os ficheiros .data.tcl ou Content.xml do Mooshak, ou com o problem.yaml e a pasta data/ de um pacote Kattis. Para o CodeRunner, exporta as perguntas em Moodle XML e indica esse ficheiro.`,
  missing: "este ficheiro não existe",
  tooLarge: (megabytes) => `excede o limite de ${megabytes} MB`,
  exists: (folder) => `${folder} já existe, e ficou como estava. Apaga essa pasta, ou escolhe outro --out.`,
  badName: (path) => `"${path}" não serve como nome de um ficheiro, ou é o nome de dois. Muda-o na origem.`,
  invalid: (cause) => `não seria um problema válido: ${cause}`,
  lineEnds: (cases) =>
    `Estes casos foram guardados no Windows, e passam a ter fins de linha LF e nenhum BOM, como os programas os escrevem: ${cases}.`,
  pdf: (name) => `O enunciado tem uma ligação para ${name}, que não vai no site nem nos pacotes. Distribui-o à parte.`,
  notCarried: "O que não foi transposto, ou mudou:",
  cases: (count) => (count === 1 ? "1 caso" : `${count} casos`),
  skipped: "não importado",
  summary: (written, found) => `Problemas importados: ${written} de ${found}.`,
  next: "Verifica-os com:",
  exporting: {
    help: "escreve para o Mooshak um problema de programa completo",
    helpProblem: "o id ou a pasta de um problema",
    helpTo: "o sistema de destino",
    helpOut: "onde escrever a pasta do problema e o seu zip",
    notAProgram: (id) => `${id} pede funções, e o Mooshak só avalia programas completos.`,
    next: (zip) => `No Mooshak, cria um problema e importa ${zip} para ele.`,
  },
};

export const importing = { en, pt };
