const en = {
  label: "Notices",
  timeLeft: "Time left",
  endsSoon: "Submit soon: a draft is not handed in.",
  ended: "Time is up.",
  announcement: "Announcement",
  answer: "Answer",
  readAll: (count: number) => (count === 1 ? "Read it" : `Read all ${count}`),
  markRead: "Mark as read",
  newQuestions: (count: number) => (count === 1 ? "1 new question" : `${count} new questions`),
  unread: "New",
  disconnected: "The server is not answering. What you type is kept in this browser. Submit once this notice has gone.",
  signedOut: "Your session has ended. What you typed is kept.",
};

const pt: typeof en = {
  label: "Avisos",
  timeLeft: "Tempo restante",
  endsSoon: "Submete em breve: um rascunho não é uma entrega.",
  ended: "O tempo acabou.",
  announcement: "Aviso",
  answer: "Resposta",
  readAll: (count) => (count === 1 ? "Ler" : `Ler os ${count}`),
  markRead: "Marcar como lido",
  newQuestions: (count) => (count === 1 ? "1 pergunta nova" : `${count} perguntas novas`),
  unread: "Novidade",
  disconnected:
    "O servidor não responde. O que escreves fica guardado neste navegador. Submete quando este aviso desaparecer.",
  signedOut: "A tua sessão terminou. O que escreveste está guardado.",
};

export const notices = { en, pt };
