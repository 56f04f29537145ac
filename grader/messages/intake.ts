// Why a file among the submissions was not graded.
const en = {
  link: "it is a link, and links are not followed",
  notInside: "its path leads out of the folder that was sent",
  outside: "its path leads out of the archive",
  special: "it is a pipe, a socket or a device, not a file",
  encrypted: "it is protected by a password",
  compression: "it is compressed by a method that Juiz cannot read; zip it again with the usual one (deflate)",
  damaged: "the zip is damaged, or is not a zip",
  emptyZip: "the zip holds no work",
  otherArchive: "only zip archives are opened; unpack this one in its place",
  unreadable: (cause: string) => `it could not be read (${cause})`,
  tooLarge: (megabytes: number) => `the zip is over the limit of ${megabytes} MB`,
  unpacksTooLarge: (megabytes: number) => `unpacked, it goes over the limit of ${megabytes} MB`,
  tooMany: (entries: number) => `it goes over the limit of ${entries} files and folders`,
  tooDeep: (depth: number) => `it goes over the limit of ${depth} zips, one inside another`,
  noProblem: "it is not named for a problem, and defines no problem's function",
  notCode: "it is not named for a problem, and is in no language that Juiz knows",
  document: "it is a document, a page or a picture, in which Juiz finds no code",
  damagedNotebook: "the notebook is damaged, or is not a Jupyter notebook",
  notebookLanguage: "the notebook is in no language that Juiz knows",
  tooLargeToExtract: (megabytes: number) => `it is over the limit of ${megabytes} MB for a file of its kind`,
  noStudent: "it is in no student's folder",
  wholeClass: "it is the export of a whole class; give this zip itself to juiz grade",
  passedOver: (problem: string, winner: string) => `${winner} was graded for ${problem} instead`,
  doubtfulRow: (who: string, students: string) =>
    `${who} was left out, because it is not certain which work is theirs (${students}); ` +
    "give the row its Moodle identifier, or put the student's number in the folder's name",
};

const pt: typeof en = {
  link: "é uma ligação, e as ligações não são seguidas",
  notInside: "o seu caminho sai da pasta enviada",
  outside: "o seu caminho sai do arquivo",
  special: "é um pipe, um socket ou um dispositivo, não um ficheiro",
  encrypted: "está protegido por palavra-passe",
  compression: "está comprimido por um método que o Juiz não lê; é preciso refazer o zip com o habitual (deflate)",
  damaged: "o zip está danificado, ou não é um zip",
  emptyZip: "o zip não contém nenhum trabalho",
  otherArchive: "só os arquivos zip são abertos; é preciso descompactar este no mesmo sítio",
  unreadable: (cause) => `não foi possível lê-lo (${cause})`,
  tooLarge: (megabytes) => `o zip excede o limite de ${megabytes} MB`,
  unpacksTooLarge: (megabytes) => `descompactado, excede o limite de ${megabytes} MB`,
  tooMany: (entries) => `excede o limite de ${entries} ficheiros e pastas`,
  tooDeep: (depth) => `excede o limite de ${depth} zips, uns dentro dos outros`,
  noProblem: "não tem o nome de um problema nem define a função de nenhum",
  notCode: "não tem o nome de um problema nem está numa linguagem que o Juiz conheça",
  document: "é um documento, uma página ou uma imagem, onde o Juiz não encontra código",
  damagedNotebook: "o notebook está danificado, ou não é um notebook do Jupyter",
  notebookLanguage: "o notebook não está numa linguagem que o Juiz conheça",
  tooLargeToExtract: (megabytes) => `excede o limite de ${megabytes} MB para um ficheiro deste tipo`,
  noStudent: "não está na pasta de nenhum aluno",
  wholeClass: "é a exportação de uma turma inteira; é este zip que se deve passar a juiz grade",
  passedOver: (problem, winner) => `em vez dele, foi avaliado ${winner} para ${problem}`,
  doubtfulRow: (who, students) =>
    `${who} ficou de fora, porque não é certo qual é o seu trabalho (${students}); ` +
    "falta na linha o identificador do Moodle, ou o número de aluno no nome da pasta",
};

export const intake = { en, pt };

/** Words to be chosen once the language is known. */
export type Why = (say: typeof en) => string;
