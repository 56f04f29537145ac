import { habitHints } from "./habit-hints.ts";
import { pythonHints } from "./python-hints.ts";

const en = {
  ...pythonHints.en,
  ...habitHints.en,
  "no-return": "Check that every path through the function ends in a return with a value.",
  "prints-instead": "Write return instead of printing: the judge reads the value that the function gives back.",
  "no-output": "Print the text instead of returning it.",
  presentation: "Compare the two texts space by space.",
  after: "Change the argument itself. Giving its name a new value changes nothing for the caller.",
  printed: "Remove the prints from the function. Prints outside it are fine.",
  mutated: "Work on a copy.",
  state:
    "Something outlives a call: a global variable, or a list used as a default value. Create it inside the function.",
  unsteady: "Look for random numbers, the clock, or anything else that changes between runs.",
  time: "Look for a loop that never ends. If it only fails on large inputs, it repeats too much work.",
  idle: "Remove any sleep or wait.",
  loadTime: "Code outside your functions runs when the file loads. Look there for a loop that never ends.",
  memory: "Look for a list that grows without end, or copies that you do not need.",
  "too-much-output": "Look for a print inside a loop.",
  "answer-too-large": "Look for a loop that keeps adding to it.",
  "too-large": "Hand in only the code, with no data pasted in.",
  "not-text": "Hand in the file from your code editor, not a document, an image or an archive.",
  crash: "The usual cause is a recursion that never ends.",
  load: "Code outside your functions runs when the file loads. Remove your own test calls, or mend them.",
  inputAtLoad:
    'Nobody types input here: the data comes in the function\'s arguments. Remove that line, or in Python put it under if __name__ == "__main__":',
  plainError:
    "If the statement asks for an exception such as ValueError, throw a class of that name: class ValueError extends Error {}",
  presetInput: "Nobody types input here. Keep the lines that set the variables, and use those.",
  input: "Nobody types input here: the data comes in the function's arguments.",
  exitAtLoad:
    'Code outside your functions runs when the file loads, and yours ends the program. Remove the line that does so, or in Python put it under if __name__ == "__main__":',
  otherLanguage: (name: string, extension: string) =>
    `This code is ${name}, but the file's name says otherwise. If the problem takes ${name}, hand it in with a name that ends in ${extension}.`,
  exit: "Do not end the program: give the answer with return.",
  recursion:
    "The recursion went too deep. Check that it always reaches a base case; if it does, use a loop with a list of what is left to do.",
  arity: "The function has the wrong number of parameters. It must start like this:",
  python2: "This is Python 2, and the judge runs Python 3: write print(x), input(), range() and d.items().",
  indentation: "The lines of a block must start with the same number of spaces. Do not mix tabs and spaces.",
  import: "Your file is judged on its own: use the standard library, and import no other file of yours.",
  forbidden:
    "Here your program can open only the files that it is given or makes. It cannot use the network or other programs.",
  fileName:
    "Open the file by the name that you are given, with no folder in front. Every letter counts, and a file may not exist yet.",
  strangeCharacter: (code: string) =>
    `That line holds the character ${code}, which is invisible or only looks like code. It comes from pasting: type the line again.`,
  emptyReturn: (line: number) =>
    `The method on line ${line} changes the list and returns None. Call it on a line of its own, then return the list.`,
  misspelt: (found: string, wanted: string) => `It has one called ${found}. Rename it to ${wanted}.`,
  insideClass: (name: string) =>
    `It is inside the class ${name}. Move it out of the class, and make it a plain function.`,
  signature: "Declare it like this:",
  noMain: "The program needs a class with this method: public static void main(String[] args)",
  scanner:
    "The next word of the input is not of the type that you read. Check the order of the values, and which have decimals.",
  manyScanners:
    "Make one Scanner for System.in, and use it everywhere. The first takes input that the others never get.",
  noKeyboard: "There is no keyboard or window here. Read from standard input, and print to standard output.",
  defineMethod: "Define it inside a class, like this:",
  define: "Define it at the top level of the file, like this:",
};

const pt: typeof en = {
  ...pythonHints.pt,
  ...habitHints.pt,
  "no-return": "Confirma que todos os caminhos da função acabam num return com um valor.",
  "prints-instead": "Usa return em vez de escrever no ecrã: o juiz lê o valor que a função devolve.",
  "no-output": "Escreve o texto no ecrã em vez de o devolver.",
  presentation: "Compara os dois textos espaço a espaço.",
  after: "Altera o próprio argumento. Dar um novo valor ao nome não muda nada para quem chamou a função.",
  printed: "Retira as escritas de dentro da função. Fora dela não fazem mal.",
  mutated: "Trabalha sobre uma cópia.",
  state:
    "Há algo que sobrevive à chamada: uma variável global, ou uma lista usada como valor por omissão. Cria-a dentro da função.",
  unsteady: "Procura números aleatórios, o relógio, ou outra coisa que mude de uma execução para a outra.",
  time: "Procura um ciclo que nunca acaba. Se só falha com dados grandes, está a repetir trabalho a mais.",
  idle: "Retira qualquer pausa ou espera.",
  loadTime: "O código fora das funções corre quando o ficheiro é carregado. Procura aí um ciclo que nunca acaba.",
  memory: "Procura uma lista que cresce sem fim, ou cópias de que não precisas.",
  "too-much-output": "Procura uma escrita dentro de um ciclo.",
  "answer-too-large": "Procura um ciclo que não para de lhe acrescentar elementos.",
  "too-large": "Entrega só o código, sem dados colados.",
  "not-text": "Entrega o ficheiro do teu editor de código, e não um documento, uma imagem ou um arquivo.",
  crash: "A causa habitual é uma recursão que nunca acaba.",
  load: "O código fora das funções corre quando o ficheiro é carregado. Retira as tuas chamadas de teste, ou corrige-as.",
  inputAtLoad:
    'Aqui ninguém escreve no teclado: os dados chegam nos argumentos da função. Retira essa linha ou, em Python, põe-na dentro de if __name__ == "__main__":',
  plainError:
    "Se o enunciado pede uma exceção como ValueError, lança uma classe com esse nome: class ValueError extends Error {}",
  presetInput: "Aqui ninguém escreve no teclado. Mantém as linhas que dão valor às variáveis, e usa-as.",
  input: "Aqui ninguém escreve no teclado: os dados chegam nos argumentos da função.",
  exitAtLoad:
    'O código fora das funções corre quando o ficheiro é carregado, e o teu termina o programa. Retira a linha que o faz ou, em Python, põe-na dentro de if __name__ == "__main__":',
  otherLanguage: (name, extension) =>
    `Este código é ${name}, mas o nome do ficheiro indica outra linguagem. Se o problema aceita ${name}, entrega-o com um nome acabado em ${extension}.`,
  exit: "Não termines o programa: dá a resposta com return.",
  recursion:
    "A recursão foi demasiado funda. Confirma que chega sempre a um caso base; se chega, usa um ciclo com uma lista do que falta fazer.",
  arity: "A função tem um número errado de parâmetros. Tem de começar assim:",
  python2: "Isto é Python 2, e o juiz usa Python 3: escreve print(x), input(), range() e d.items().",
  indentation: "As linhas de um bloco têm de começar com o mesmo número de espaços. Não mistures tabulações e espaços.",
  import: "O teu ficheiro é avaliado sozinho: usa a biblioteca padrão e não importes outros ficheiros teus.",
  forbidden:
    "Aqui o teu programa só pode abrir os ficheiros que recebe ou que cria. Não pode usar a rede nem outros programas.",
  fileName:
    "Abre o ficheiro pelo nome que te é dado, sem pasta à frente. Todas as letras contam, e um ficheiro pode ainda não existir.",
  strangeCharacter: (code) =>
    `Essa linha tem o carácter ${code}, que é invisível ou só parece código. Vem de copiar e colar: volta a escrever a linha.`,
  emptyReturn: (line) =>
    `O método da linha ${line} altera a lista e devolve None. Chama-o numa linha à parte e depois devolve a lista.`,
  misspelt: (found, wanted) => `Tem uma chamada ${found}. Muda-lhe o nome para ${wanted}.`,
  insideClass: (name) => `Está dentro da classe ${name}. Passa-a para fora da classe, como uma função simples.`,
  signature: "A declaração deve ser esta:",
  noMain: "O programa precisa de uma classe com este método: public static void main(String[] args)",
  scanner:
    "A palavra seguinte da entrada não é do tipo que estás a ler. Confirma a ordem dos valores e quais têm casas decimais.",
  manyScanners:
    "Cria um só Scanner para System.in e usa-o em todo o lado. O primeiro fica com dados que os outros nunca recebem.",
  noKeyboard: "Aqui não há teclado nem janelas. Lê da entrada padrão e escreve na saída padrão.",
  defineMethod: "Define-a dentro de uma classe, assim:",
  define: "Define-a no nível de topo do ficheiro, assim:",
};

export const hints = { en, pt };
