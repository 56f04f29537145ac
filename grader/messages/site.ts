const en = {
  skip: "Skip to the content",
  navigation: "Main",
  problems: "Problems",
  history: "History",
  questions: "Questions",
  manage: "Manage",
  account: "Account",
  signIn: "Sign in",
  signOut: "Sign out",
  otherLanguage: "Português",
  home: "Back to the problems",
  needsScript: "The forms on this site need JavaScript.",
  offline: "The server did not answer. What you wrote is still here: check the connection and try again.",
  expired: "Your session has ended. What you wrote is still here: sign in again in another tab, then try again.",
  unreadable: "That file could not be read. Choose it again.",
};

const pt: typeof en = {
  skip: "Saltar para o conteúdo",
  navigation: "Principal",
  problems: "Problemas",
  history: "Histórico",
  questions: "Perguntas",
  manage: "Gerir",
  account: "Conta",
  signIn: "Iniciar sessão",
  signOut: "Sair",
  otherLanguage: "English",
  home: "Voltar aos problemas",
  needsScript: "Os formulários deste sítio precisam de JavaScript.",
  offline: "O servidor não respondeu. O que escreveste continua aqui: verifica a ligação e tenta de novo.",
  expired: "A tua sessão terminou. O que escreveste continua aqui: inicia sessão noutro separador e tenta de novo.",
  unreadable: "Não foi possível ler esse ficheiro. Volta a escolhê-lo.",
};

export const site = { en, pt };
