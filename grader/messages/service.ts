const en = {
  notFound: "There is nothing here, or it is not for you to see.",
  noProblem: "There is no such problem, or it is not open to you now. A problem's id ends the address of its page.",
  signIn: "Sign in, or send a valid token.",
  forbidden: "Your role does not allow this.",
  crossSite: "This request did not come from a page of Juiz. Load the page again.",
  notJson: "The body must be JSON, sent as application/json.",
  invalid: (field: string, cause: string) => `${field}: ${cause}`,
  tooLarge: (limit: string) => `That is larger than the limit of ${limit}.`,
  unavailable: "Juiz cannot reach its database just now. In a moment, see whether your work arrived, or try again.",
  failed: "Juiz failed, and nothing was changed. Try again, and tell your instructor if it goes on.",
  wrongLogin: "The username or the password is wrong.",
  tooManyLogins: "There have been too many wrong passwords. Wait 15 minutes, or ask your instructor for a new link.",
  busy: "Too many people are signing in at once. Try again in a minute.",
  shortPassword: (least: number) => `A password needs at least ${least} characters.`,
  badUsername: "A username has 1 to 100 characters, and no control characters.",
  usernameTaken: (username: string) => `There is already a user called ${username}.`,
  spentLink: "This link has been used or has expired. Ask for a new one.",
  closed: "This problem does not take submissions now.",
  wrongAddress: (address: string) => `This exam cannot be taken from the address ${address}.`,
  tooManyWaiting: "Too many of your programs are waiting to be judged. Try again when some have their verdict.",
  tooManyToday: "You have sent too many programs today. Try again tomorrow.",
  wrongExtension: (filename: string, extensions: string) =>
    `${filename} is in no language that this problem takes. Send a file that ends in one of: ${extensions}`,
  noExamples: "This problem has no examples to run.",
};

const pt: typeof en = {
  notFound: "Não há nada aqui, ou não o podes ver.",
  noProblem:
    "Esse problema não existe, ou não está aberto para ti agora. O identificador de um problema está no fim do endereço da sua página.",
  signIn: "Inicia sessão, ou envia um token válido.",
  forbidden: "O teu papel não permite fazer isto.",
  crossSite: "Este pedido não veio de uma página do Juiz. Volta a carregar a página.",
  notJson: "O corpo tem de ser JSON, enviado como application/json.",
  invalid: (field, cause) => `${field}: ${cause}`,
  tooLarge: (limit) => `Isso ultrapassa o limite de ${limit}.`,
  unavailable:
    "O Juiz não consegue chegar à base de dados. Daqui a pouco, vê se o teu trabalho chegou, ou tenta de novo.",
  failed: "O Juiz falhou e nada foi alterado. Tenta de novo, e avisa o docente se continuar.",
  wrongLogin: "O nome de utilizador ou a palavra-passe estão errados.",
  tooManyLogins: "Houve demasiadas palavras-passe erradas. Espera 15 minutos, ou pede uma nova ligação ao docente.",
  busy: "Há demasiadas pessoas a iniciar sessão ao mesmo tempo. Tenta de novo daqui a um minuto.",
  shortPassword: (least) => `Uma palavra-passe precisa de pelo menos ${least} caracteres.`,
  badUsername: "Um nome de utilizador tem de 1 a 100 caracteres, sem caracteres de controlo.",
  usernameTaken: (username) => `Já existe um utilizador chamado ${username}.`,
  spentLink: "Esta ligação já foi usada ou expirou. Pede uma nova.",
  closed: "Este problema não aceita submissões neste momento.",
  wrongAddress: (address) => `Este exame não pode ser feito a partir do endereço ${address}.`,
  tooManyWaiting: "Tens demasiados programas à espera de avaliação. Tenta de novo quando alguns tiverem veredicto.",
  tooManyToday: "Enviaste demasiados programas hoje. Tenta de novo amanhã.",
  wrongExtension: (filename, extensions) =>
    `${filename} não está numa linguagem aceite neste problema. Envia um ficheiro terminado em: ${extensions}`,
  noExamples: "Este problema não tem exemplos para correr.",
};

export const service = { en, pt };
