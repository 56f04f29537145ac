// What is said of a submission of several files.
import type { Why } from "./intake.ts";
import { intake } from "./intake.ts";

/** Puts the file after the first mention of its line in a sentence, or else before the sentence. */
function placed(sentence: string, line: string, withFile: string, file: string): string {
  const mention = new RegExp(String.raw`\b${line}\b`);
  return mention.test(sentence) ? sentence.replace(mention, () => withFile) : `${file}: ${sentence}`;
}

const en = {
  placed: (sentence: string, file: string, line: number) =>
    placed(sentence, `line ${line}`, `line ${line} of ${file}`, file),
  judged: (files: string[]) => `${files.length === 1 ? "File" : "Files"} judged: ${files.join(", ")}`,
  tooMany: (files: number, size: string) =>
    `You handed in too much code: the limit is ${files} files, and ${size} in all.`,
  builtWith: "Built with:",
  tooMuchToKeep: (size: string) => `These files take over ${size} together. Send only those of this problem.`,
  sameName: (path: string) => `${path} is the name of two files, or of a file and a folder. Rename one of them.`,
  twins: (names: string[]) =>
    `${names.join(" and ")} count as the same name, because capitals make no difference here. Rename or remove one.`,
  oneTooLarge: (file: string, size: string) => `${file} is too large: a file may take ${size}.`,
  tooManyHint: "Hand in only the files of this problem.",
  tooLarge: (size: string) => `Your program's files are too large: together they may take ${size}.`,
  leftOut: (file: string) =>
    `${file} does not compile or load, so your program was judged without it. Mend it if you meant it to count.`,
  nothingIn: (path: string) =>
    `There is no file in ${path}. Name the files with your code, or the folder that has them.`,
  tooManyIn: (path: string, most: number) =>
    `${path} holds over ${most} files and folders. Name the folder of this problem alone, or its files.`,
  cannotOpen: (path: string, why: Why) => `Cannot open ${path}: ${why(intake.en)}.`,
};

const pt: typeof en = {
  placed: (sentence, file, line) => placed(sentence, `linha ${line}`, `linha ${line} de ${file}`, file),
  judged: (files) => `${files.length === 1 ? "Ficheiro avaliado" : "Ficheiros avaliados"}: ${files.join(", ")}`,
  tooMany: (files, size) => `Entregaste demasiado código: o limite é de ${files} ficheiros, e de ${size} ao todo.`,
  builtWith: "Juntamente com:",
  tooMuchToKeep: (size) => `Estes ficheiros ocupam mais de ${size} ao todo. Envia apenas os deste problema.`,
  sameName: (path) => `${path} é o nome de dois ficheiros, ou de um ficheiro e de uma pasta. Muda o nome de um deles.`,
  twins: (names) =>
    `${names.join(" e ")} contam como o mesmo nome, porque aqui as maiúsculas não fazem diferença. Muda o nome de um deles, ou retira-o.`,
  oneTooLarge: (file, size) => `${file} é demasiado grande: um ficheiro pode ocupar ${size}.`,
  tooManyHint: "Entrega apenas os ficheiros deste problema.",
  tooLarge: (size) => `Os ficheiros do teu programa são demasiado grandes: juntos podem ocupar ${size}.`,
  leftOut: (file) =>
    `${file} não compila ou não carrega, por isso o teu programa foi avaliado sem ele. Corrige-o se querias que contasse.`,
  nothingIn: (path) =>
    `Não há nenhum ficheiro em ${path}. Indica os ficheiros com o teu código, ou a pasta que os tem.`,
  tooManyIn: (path, most) =>
    `${path} tem mais de ${most} ficheiros e pastas. Indica apenas a pasta deste problema, ou os seus ficheiros.`,
  cannotOpen: (path, why) => `Não é possível abrir ${path}: ${why(intake.pt)}.`,
};

export const severalFiles = { en, pt };
