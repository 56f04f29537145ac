const en = {
  notYaml: (path: string, cause: string) => `${path} is not valid YAML (${cause}). Mend it.`,
  notSettings: (path: string) => `${path} should hold keys and values. Mend it.`,
  badValue: (key: string, value: string) => `${key} should be a number of zero or more, and is "${value}". Mend it.`,
  badFlag: (flag: string) => `"${flag}" is not a flag of the default validator. Mend it.`,
  version: (version: string) => `The format's version ${version} is unknown, and was read as 2025-09.`,
  type: (type: string) => `It is of the type ${type}, which Juiz cannot judge.`,
  noCases: "It has no .in file under data/sample or data/secret.",
  notUtf8: (names: string) => `Not UTF-8, so converted as text unless the comparison is exact: ${names}.`,
  validators: (count: number) => `It needs exactly one output validator, and has ${count}.`,
  loneSamples: (names: string) =>
    `These samples have no .in file, so they are in the statement and are not run: ${names}. Students see why they fail only on an example, so make a case one.`,
  validatorScripts: "The validator's build and run scripts are not used: Juiz builds its sources.",
  validatorScore: "A score that the validator gives is not used: a case earns all its points or none.",
  mixedFlags: (flags: string, cases: string) =>
    `All cases are compared with the flags [${flags}], although these have others: ${cases}.`,
  scoring: (group: string, setting: string) => `${group}: the scoring cannot follow ${setting}. Check cases.yaml.`,
  noTime: "The package states no time limit, so it is 2 s. Set limits.time in problem.yaml.",
  lowered: (key: string, most: string) => `limits.${key} was lowered to ${most}, the most that Juiz allows.`,
  included: "The files in include/ are not added to submissions. Those that need them will fail.",
  caseFiles: "The .files folders of the cases are not given to submissions. Those that read them will fail.",
  fileWriting: "allow_file_writing is not followed: a submission cannot write files.",
  leftOut: (names: string) => `Left out, since Juiz has no use for them: ${names}.`,
  languages: (names: string) => `Languages that Juiz does not have, unless languages.yaml adds them: ${names}.`,
  submissions: (names: string) => `Submissions left out, being in another language or in several files: ${names}.`,
  undeclared: (names: string) => `Submissions with no one verdict to declare: ${names}.`,
  statements: (names: string) => `Statements left out, being in another language or form: ${names}.`,
  foreign: (name: string) => `There is no statement in English or Portuguese, so ${name} stands as the English one.`,
  noStatement: "There is no statement. Write one in problem.yaml.",
  pageTooLarge: (name: string) => `${name} is too large to convert. Write the statement in problem.yaml.`,
  endlessMacro: (name: string, macro: string) =>
    `${name}: ${macro} expands for ever, or to too much text, so no macro was expanded. Mend it, or the statement.`,
  serverScript: (key: string, script: string) =>
    `${key} names ${script}, a script on DOMjudge's server, which is not run. Check the comparison in problem.yaml.`,
  latex: (name: string, commands: string) => `${name}: check the statement where it used ${commands}.`,
  image: (name: string) => `The image ${name} is missing, or is not a PNG, JPEG, GIF, WebP or SVG file of up to 5 MB.`,
};

const pt: typeof en = {
  notYaml: (path, cause) => `${path} não é YAML válido (${cause}). Corrige-o.`,
  notSettings: (path) => `${path} devia ter chaves e valores. Corrige-o.`,
  badValue: (key, value) => `${key} devia ser um número maior ou igual a zero, e é "${value}". Corrige-o.`,
  badFlag: (flag) => `"${flag}" não é uma opção do validador predefinido. Corrige-a.`,
  version: (version) => `A versão ${version} do formato é desconhecida, e foi lida como 2025-09.`,
  loneSamples: (names) =>
    `Estes exemplos não têm ficheiro .in, por isso estão no enunciado e não são executados: ${names}. Os alunos só veem porque falham num exemplo, por isso marca um caso como exemplo.`,
  type: (type) => `É do tipo ${type}, que o Juiz não sabe avaliar.`,
  noCases: "Não tem nenhum ficheiro .in em data/sample ou data/secret.",
  notUtf8: (names) =>
    `Não estão em UTF-8, por isso são convertidos como texto, salvo se a comparação for exata: ${names}.`,
  validators: (count) => `Precisa de exatamente um validador de saída, e tem ${count}.`,
  validatorScripts: "Os scripts build e run do validador não são usados: o Juiz compila as suas fontes.",
  validatorScore: "A pontuação dada pelo validador não é usada: um caso vale todos os seus pontos ou nenhum.",
  mixedFlags: (flags, cases) =>
    `Todos os casos são comparados com as opções [${flags}], embora estes tenham outras: ${cases}.`,
  scoring: (group, setting) => `${group}: a pontuação não consegue seguir ${setting}. Verifica cases.yaml.`,
  noTime: "O pacote não indica um limite de tempo, por isso é de 2 s. Define limits.time em problem.yaml.",
  lowered: (key, most) => `limits.${key} baixou para ${most}, o máximo que o Juiz permite.`,
  included: "Os ficheiros de include/ não são juntados às submissões. As que precisarem deles vão falhar.",
  caseFiles: "As pastas .files dos casos não são dadas às submissões. As que as lerem vão falhar.",
  fileWriting: "allow_file_writing não é seguido: uma submissão não pode escrever ficheiros.",
  leftOut: (names) => `Ficaram de fora, porque o Juiz não os usa: ${names}.`,
  languages: (names) => `Linguagens que o Juiz não tem, a menos que languages.yaml as acrescente: ${names}.`,
  submissions: (names) => `Submissões de fora, por estarem noutra linguagem ou em vários ficheiros: ${names}.`,
  undeclared: (names) => `Submissões sem um veredicto único a declarar: ${names}.`,
  statements: (names) => `Enunciados de fora, por estarem noutra língua ou noutro formato: ${names}.`,
  foreign: (name) => `Não há enunciado em inglês nem em português, por isso ${name} fica no lugar do inglês.`,
  noStatement: "Não há enunciado. Escreve um em problem.yaml.",
  pageTooLarge: (name) => `${name} é grande demais para converter. Escreve o enunciado em problem.yaml.`,
  endlessMacro: (name, macro) =>
    `${name}: ${macro} expande-se sem fim, ou em texto a mais, por isso nenhuma macro foi expandida. Corrige-a, ou corrige o enunciado.`,
  serverScript: (key, script) =>
    `${key} indica ${script}, um script do servidor do DOMjudge, que não é executado. Verifica a comparação em problem.yaml.`,
  latex: (name, commands) => `${name}: verifica o enunciado onde usava ${commands}.`,
  image: (name) => `A imagem ${name} não existe, ou não é um ficheiro PNG, JPEG, GIF, WebP ou SVG até 5 MB.`,
};

export const kattis = { en, pt };
