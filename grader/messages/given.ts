// What is said of the problem's own code beside a student's: provided files, a driver, and cases that are code.
import { naLinha, onLine, stop } from "./findings.ts";

const en = {
  /** For a case that is code, these replace the messages that speak of a function. */
  finding: {
    output: "With your code, the test printed the wrong text.",
    callError: (error: string, line?: number) =>
      stop(`The test stopped with an error${line ? `${onLine(line)} of your code` : ""}: ${error}`),
    exited: (status: number) => `Your code ended the program (status ${status}) before the test had finished.`,
    time: (limit: string) => `With your code, the test did not finish within the limit of ${limit}.`,
    idle: (limit: string) => `With your code, the test kept waiting, well past the limit of ${limit}.`,
  },
  code: "code:",
  misfit: (error: string, provided?: string) =>
    stop(`${provided ? `The provided file ${provided}` : "The test"} does not compile with your code: ${error}`),
  undefinedName: (name: string, provided?: string) =>
    `${provided ? `The provided file ${provided}` : "The test"} uses ${name}, and your code does not define it.`,
  misfitHint:
    "Check that you wrote all that the statement asks for, with the same names, parameters and return types, and that none of it is private or hidden.",
  noTests: (language: string) => `This problem has no tests in ${language}, so it cannot be solved in that language.`,
  files: "Provided files",
  filesHow:
    "The judge puts these beside your code. You need not hand them in, and any change that you make to them is ignored.",
  download: "Download",
  binary: (size: string) => `Not text, ${size}.`,
  byDriver:
    "Write only what the statement asks for. The judge has a main of its own, which reads the input, calls your code and prints. A main of yours is not run.",
  byCode:
    "Write the definitions that the statement asks for. Each test runs some code that uses them, and compares what it prints. A main of yours is not run.",
  tryWithJudge: "To try the examples, run juiz judge with the problem's folder and this file.",
  driverPacked: (id: string) =>
    `${id}: the pack holds the driver, compressed, so that the examples run. Students can unpack it, so keep hidden inputs and answers out of it.`,
  notExportable: (id: string) =>
    `${id} has a driver or provided files, and Mooshak would build a student's file without them. Export a problem that has neither.`,
  unproved: (language: string) =>
    `No right program in ${language} shows that the problem's own code works in that language. Add one to solutions/, as accepted.`,
  nothingProvided: (language: string, file: string) =>
    `${language} is offered, but ${file} is for another language and nothing takes its place. Provide it in ${language} too, or set languages.`,
};

const pt: typeof en = {
  finding: {
    output: "Com o teu código, o teste escreveu um texto errado.",
    callError: (error, line) =>
      stop(`O teste parou com um erro${line ? `${naLinha(line)} do teu código` : ""}: ${error}`),
    exited: (status) => `O teu código terminou o programa (código de saída ${status}) antes de o teste acabar.`,
    time: (limit) => `Com o teu código, o teste não terminou dentro do limite de ${limit}.`,
    idle: (limit) => `Com o teu código, o teste ficou à espera, muito para lá do limite de ${limit}.`,
  },
  code: "código:",
  misfit: (error, provided) =>
    stop(`${provided ? `O ficheiro fornecido ${provided}` : "O teste"} não compila com o teu código: ${error}`),
  undefinedName: (name, provided) =>
    `${provided ? `O ficheiro fornecido ${provided}` : "O teste"} usa ${name}, e o teu código não tem a sua definição.`,
  misfitHint:
    "Confirma que escreveste tudo o que o enunciado pede, com os mesmos nomes, parâmetros e tipos de retorno, e que nada disso é privado nem está escondido.",
  noTests: (language) =>
    `Este problema não tem testes em ${language}, por isso não pode ser resolvido nessa linguagem.`,
  files: "Ficheiros fornecidos",
  filesHow:
    "O juiz põe estes ficheiros ao lado do teu código. Não precisas de os entregar, e qualquer alteração que lhes faças é ignorada.",
  download: "Descarregar",
  binary: (size) => `Não é texto, ${size}.`,
  byDriver:
    "Escreve apenas o que o enunciado pede. O juiz tem o seu próprio main, que lê a entrada, chama o teu código e escreve o resultado. Se tiveres um main, não é executado.",
  byCode:
    "Escreve as definições que o enunciado pede. Cada teste executa código que as usa, e compara o que ele escreve. Se tiveres um main, não é executado.",
  tryWithJudge: "Para testar os exemplos, executa juiz judge com a pasta do problema e este ficheiro.",
  driverPacked: (id) =>
    `${id}: o pacote inclui o driver, comprimido, para que os exemplos possam correr. Os alunos conseguem descomprimi-lo, por isso não ponhas nele entradas nem respostas escondidas.`,
  notExportable: (id) =>
    `${id} tem um driver ou ficheiros fornecidos, e o Mooshak compilaria o ficheiro do aluno sem eles. Exporta um problema que não os tenha.`,
  unproved: (language) =>
    `Nenhum programa certo em ${language} mostra que o código do problema funciona nessa linguagem. Junta um a solutions/, como accepted.`,
  nothingProvided: (language, file) =>
    `${language} é aceite, mas ${file} é de outra linguagem e nada o substitui. Fornece-o também em ${language}, ou define languages.`,
};

export const given = { en, pt };
