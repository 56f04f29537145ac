// What an import from CodeRunner says: why a question is left out, what a problem loses, and what its statement gains.
const en = {
  badXml: (file: string, cause: string) => `${file} is not well-formed XML (${cause}) Export it from Moodle again.`,
  otherKind: (kind: string) => `It is a Moodle question of type "${kind}", and not a CodeRunner one.`,
  prototype: (type: string) => `It is the prototype that defines the type "${type}", and not an exercise.`,
  otherType: (type: string) =>
    `Its type is "${type}". Juiz reads only CodeRunner's own types for Python 3, C, C++, Java and Node.js.`,
  template: "It has a template or a language of its own, which Juiz does not run. Write it as a new problem.",
  twig: "Twig fills in its text or its tests, often at random. Export a copy with fixed values.",
  answerBox: (plugin: string) => `Students answer it in the "${plugin}" interface, and not with plain code.`,
  attachments: "Its answer has attached files. Write it as a new problem.",
  noTests: "It has no test that counts for the mark.",
  badNumber: (key: string, found: string) => `${key} is "${found}", which is not a number. Mend it in Moodle.`,
  grader: (grader: string) => `It is graded by ${grader}, which Juiz does not run. Write it as a new problem.`,
  graderWithCode: (grader: string) =>
    `Its tests are code, and Juiz has ${grader} only for whole programs. If an exact match will do, choose that in Moodle.`,
  pattern: (test: string) => `The regular expression of ${test} has syntax that only PHP reads. Simplify it in Moodle.`,
  sandbox: "Its sandbox parameters are not valid, or give arguments to the interpreter or the program. Remove them.",
  supportFile: (name: string) =>
    `Its support file ${name} is compiled, hidden or in another language, so Juiz cannot provide it.`,
  codeWithInput: (language: string) =>
    `A test has both code and standard input, which Juiz cannot join in ${language}.`,
  mainModule:
    "A test expects a class of the answer to be shown as __main__.NAME, and in Juiz its module has another name. Print the class's __name__ instead.",
  readsAnswer: "A test reads the text of the answer, in __student_answer__. Remove that test, and use Juiz's rules.",
  scriptAndCode:
    "The answer reads or prints by itself, and then a test's code runs. Juiz runs either a whole program or a test's code.",
  statement: "Its text is too large or too deeply nested to convert. Shorten it in Moodle.",
  noAnswer: "It has no sample answer, so nothing shows that its cases can be passed. Add a reference before you grade.",
  newRule: (rule: string) => `CodeRunner's template is not used, so this is added to the statement: ${rule}`,
  shownTests: (tests: string) =>
    `Moodle showed these tests with the results, and here they are hidden. Mark as examples any that students should see: ${tests}.`,
  precheckTests: (tests: string) => `These tests were only for the Precheck button, and are left out: ${tests}.`,
  patterns: "Each expected output is a regular expression, and an example shows it as it is written.",
  provided: (files: string) => `Students can read these support files, which are in provided/: ${files}.`,
  lowered: (key: string, most: number) => `${key} is lowered to ${most}, the most that Juiz allows.`,
  lostAddress: (address: string) => `The statement's image or link ${address} could not be carried over.`,
  penalties: (regime: string) => `The penalties for wrong tries (${regime}) are left out.`,
  marks: (marks: number) =>
    `It was worth ${marks} in Moodle. Here it is scored out of 100, so set its weight where you assign it.`,
  generalFeedback: "Its general feedback is left out.",
  writeInClass: (name: string) => `Write your code inside \`class ${name} { … }\`, and make nothing in it \`private\`.`,
  readWithInput: "Read the input with `input()`.",
  noPublicClasses: "If you write your classes in one file, do not declare them `public`.",
  startWith: (line: string) => `Start your file with \`${line}\`.`,
};

export type CodeRunnerWords = typeof en;

const pt: CodeRunnerWords = {
  badXml: (file, cause) => `${file} não é XML bem formado (${cause}) Exporta-o de novo do Moodle.`,
  otherKind: (kind) => `É uma pergunta do Moodle do tipo "${kind}", e não do CodeRunner.`,
  prototype: (type) => `É o protótipo que define o tipo "${type}", e não um exercício.`,
  otherType: (type) =>
    `O seu tipo é "${type}". O Juiz só lê os tipos do próprio CodeRunner para Python 3, C, C++, Java e Node.js.`,
  template: "Tem um modelo ou uma linguagem próprios, que o Juiz não corre. Escreve-a como um problema novo.",
  twig: "O Twig preenche o seu texto ou os seus testes, muitas vezes ao acaso. Exporta uma cópia com valores fixos.",
  answerBox: (plugin) => `Os alunos respondem na interface "${plugin}", e não com código simples.`,
  attachments: "A sua resposta tem ficheiros anexos. Escreve-a como um problema novo.",
  noTests: "Não tem nenhum teste que conte para a nota.",
  badNumber: (key, found) => `${key} é "${found}", que não é um número. Corrige-o no Moodle.`,
  grader: (grader) => `É avaliada por ${grader}, que o Juiz não corre. Escreve-a como um problema novo.`,
  graderWithCode: (grader) =>
    `Os seus testes são código, e o Juiz só tem ${grader} para programas completos. Se a comparação exata servir, escolhe-a no Moodle.`,
  pattern: (test) => `A expressão regular de ${test} tem sintaxe que só o PHP lê. Simplifica-a no Moodle.`,
  sandbox:
    "Os seus parâmetros da sandbox não são válidos, ou dão argumentos ao interpretador ou ao programa. Retira-os.",
  supportFile: (name) =>
    `O ficheiro de apoio ${name} é compilado, oculto ou de outra linguagem, pelo que o Juiz não o pode fornecer.`,
  codeWithInput: (language) =>
    `Um teste tem código e também entrada padrão, o que o Juiz não consegue juntar em ${language}.`,
  mainModule:
    "Um teste espera que uma classe da resposta apareça como __main__.NOME, e no Juiz o seu módulo tem outro nome. Escreve antes o __name__ da classe.",
  readsAnswer: "Um teste lê o texto da resposta, em __student_answer__. Retira esse teste, e usa as regras do Juiz.",
  scriptAndCode:
    "A resposta lê ou escreve por si, e depois corre o código de um teste. O Juiz corre um programa completo ou o código de um teste, mas não os dois.",
  statement: "O seu texto é demasiado grande ou tem demasiados níveis para ser convertido. Encurta-o no Moodle.",
  noAnswer:
    "Não tem resposta-modelo, pelo que nada mostra que é possível passar os casos. Junta uma referência antes de avaliar.",
  newRule: (rule) => `O modelo do CodeRunner não é usado, pelo que isto é acrescentado ao enunciado: ${rule}`,
  shownTests: (tests) =>
    `O Moodle mostrava estes testes com os resultados, e aqui ficam ocultos. Marca como exemplos os que os alunos devem ver: ${tests}.`,
  precheckTests: (tests) => `Estes testes eram só para o botão de pré-verificação, e ficam de fora: ${tests}.`,
  patterns: "Cada saída esperada é uma expressão regular, e um exemplo mostra-a tal como está escrita.",
  provided: (files) => `Os alunos podem ler estes ficheiros de apoio, que estão em provided/: ${files}.`,
  lowered: (key, most) => `${key} desce para ${most}, o máximo que o Juiz permite.`,
  lostAddress: (address) => `Não foi possível transpor a imagem ou a ligação ${address} do enunciado.`,
  penalties: (regime) => `As penalizações por tentativas erradas (${regime}) ficam de fora.`,
  marks: (marks) => `Valia ${marks} no Moodle. Aqui é cotada de 0 a 100, por isso define o seu peso onde a usares.`,
  generalFeedback: "O seu feedback geral fica de fora.",
  writeInClass: (name) => `Escreve o teu código dentro de \`class ${name} { … }\`, sem declarar nada como \`private\`.`,
  readWithInput: "Lê a entrada com `input()`.",
  noPublicClasses: "Se escreveres as tuas classes num só ficheiro, não as declares como `public`.",
  startWith: (line) => `Começa o teu ficheiro com \`${line}\`.`,
};

export const coderunner = { en, pt };
