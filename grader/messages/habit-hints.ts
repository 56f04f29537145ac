// Hints for what beginners bring from Windows, from IDEs, from tutorials and from other judges.
const en = {
  windowsOnly: "That exists only on Windows, and the judge runs on Linux. Remove the line, and whatever uses it.",
  windowsName:
    "That name comes from Windows compilers, and is not in the library here. Use the standard one, such as scanf for scanf_s or getchar for getch, or do without it.",
  visualStudioHeader:
    "That header belongs to your Visual Studio project. Remove the line, and include the standard headers that you use.",
  oldHeader: "That header is from before C++ had a standard. Leave out the .h, and add using namespace std; below it.",
  unknownHeader: "The standard library has no header of that name. Check its spelling, and write / rather than \\.",
  removedGets: "gets has been removed from the language. Read a line with fgets, or in C++ with getline.",
  cppLibrary:
    "That name is in the standard library. The file needs its #include, such as <vector> or <iostream>, and then using namespace std; or std:: before the name.",
  javaImport: "That class is in java.util. Start the file with import java.util.*;",
  noClass: "In Java every method stands inside a class. Put class Main { before your methods, and } after them.",
  typingImport: "That type has to be imported. Start the file with from typing import *",
  shellCommand: "That line is a command for a notebook or a terminal, and is not Python. Remove it.",
  consolePrompt:
    "The >>> is what Python's console prints. Remove it from each line, with any ... and the console's answers.",
  markdownFence:
    "A line of ``` marks code in a chat or a web page, and is no part of the program. Remove each such line.",
  pause: "That line waits for a key after the input has ended. Nobody is there to press one, so remove it.",
  nodeInput:
    'The judge runs plain Node. Read the whole input with require("fs").readFileSync(0, "utf8"), and print with console.log.',
};

const pt: typeof en = {
  windowsOnly: "Isso só existe no Windows, e o juiz corre em Linux. Retira a linha e tudo o que dependa dela.",
  windowsName:
    "Esse nome vem dos compiladores do Windows e não existe na biblioteca daqui. Usa o equivalente padrão, como scanf em vez de scanf_s ou getchar em vez de getch, ou passa sem ele.",
  visualStudioHeader:
    "Esse cabeçalho pertence ao teu projeto do Visual Studio. Retira a linha e inclui os cabeçalhos padrão que usas.",
  oldHeader: "Esse cabeçalho é anterior à norma do C++. Tira-lhe o .h e acrescenta using namespace std; por baixo.",
  unknownHeader:
    "A biblioteca padrão não tem nenhum cabeçalho com esse nome. Confirma como se escreve, e usa / em vez de \\.",
  removedGets: "A função gets foi retirada da linguagem. Lê uma linha com fgets ou, em C++, com getline.",
  cppLibrary:
    "Esse nome é da biblioteca padrão. O ficheiro precisa do respetivo #include, como <vector> ou <iostream>, e ainda de using namespace std; ou de std:: antes do nome.",
  javaImport: "Essa classe está em java.util. Começa o ficheiro com import java.util.*;",
  noClass:
    "Em Java, todos os métodos ficam dentro de uma classe. Põe class Main { antes dos teus métodos e } depois deles.",
  typingImport: "Esse tipo tem de ser importado. Começa o ficheiro com from typing import *",
  shellCommand: "Essa linha é um comando para um notebook ou para o terminal, e não é Python. Retira-a.",
  consolePrompt:
    "O >>> é escrito pela consola do Python. Retira-o de todas as linhas, tal como os ... e as respostas da consola.",
  markdownFence:
    "Uma linha com ``` assinala código numa conversa ou numa página, e não faz parte do programa. Retira todas essas linhas.",
  pause:
    "Essa linha espera por uma tecla depois de a entrada acabar. Aqui ninguém carrega em teclas, por isso retira-a.",
  nodeInput:
    'O juiz usa apenas o Node. Lê toda a entrada com require("fs").readFileSync(0, "utf8") e escreve com console.log.',
};

const ioEn = {
  freopen: (line: number) =>
    `The freopen on line ${line} swaps the standard input or output for a file, which this exercise does not use. Remove it, or put it under #ifndef ONLINE_JUDGE.`,
  readsFile: (line: number) => `Line ${line} opens a file, and this exercise gives none. Read from standard input.`,
  flushStdin: (line: number) =>
    `The fflush(stdin) on line ${line} discards input only on Windows. Here the next read gets the line end that scanf left. Skip it with scanf(" ") instead.`,
  windowsFormat: (line: number) => `The %I64 on line ${line} works only on Windows. For a long long, write %lld.`,
};

const ioPt: typeof ioEn = {
  freopen: (line) =>
    `O freopen da linha ${line} troca a entrada ou a saída padrão por um ficheiro, que este exercício não usa. Retira-o, ou põe-no dentro de #ifndef ONLINE_JUDGE.`,
  readsFile: (line) => `A linha ${line} abre um ficheiro, e este exercício não dá nenhum. Lê da entrada padrão.`,
  flushStdin: (line) =>
    `O fflush(stdin) da linha ${line} só descarta a entrada no Windows. Aqui, a leitura seguinte recebe a mudança de linha que o scanf deixou. Salta-a com scanf(" ").`,
  windowsFormat: (line) => `O %I64 da linha ${line} só funciona no Windows. Para um long long, escreve %lld.`,
};

export type HabitCause = keyof typeof en;
export type IoCause = keyof typeof ioEn;

export const habitHints = { en: { ...en, ...ioEn }, pt: { ...pt, ...ioPt } };
