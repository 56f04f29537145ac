const en = {
  start: "Start",
  resume: "Continue on this computer",
  roomPassword: "The room's password",
  timer: (minutes: number) => `You have up to ${minutes} minutes from when you start. The time cannot be paused.`,
  lockdown:
    "Once you start, this site shows you nothing else until your time ends, and only in this browser. Do not close it or sign out.",
  timeRunsOn: "Your time is running, and your drafts and submissions are kept.",
  started: "You started",
  ownEnd: "Your time ends",
  ownEnded: "Your time ended",
  extraTime: "Your extra time",
  minutes: (count: number) => `${count} min`,
  secret: "It has closed, and its problems are not shown again. Your submissions are in your history.",
  confirmSignOut: "If you sign out, you can return to the exam only with the invigilator's help. Sign out?",
  barred: {
    start: (title: string) => `“${title}” is open. Go to Problems to start it.`,
    release: (title: string) =>
      `You are sitting “${title}” in another browser. If that one has failed, ask the invigilator to release it.`,
    others: (title: string) => `Your time in “${title}” has ended. Its problems stay hidden while others sit it.`,
  },
  lockedDown: (title: string) => `While you sit “${title}”, nothing else is available.`,
  noTokens: (title: string) =>
    `While you sit “${title}”, API tokens do not work. Use the browser in which you started.`,
  needsBrowser: "This exam can be taken only in a browser.",
  notOpen: (title: string) => `“${title}” is not open now.`,
  wrongPassword: "That is not the room's password. Ask the invigilator.",
  tooManyPasswords: (minutes: number) => `There have been too many wrong passwords. Wait ${minutes} minutes.`,
  lockdownWithoutExam: "Only an exam can have lockdown. Make it an exam, or turn lockdown off.",
  staleSettings: "These settings were changed after you opened them, so yours were not saved.",
};

const pt: typeof en = {
  start: "Começar",
  resume: "Continuar neste computador",
  roomPassword: "Palavra-passe da sala",
  timer: (minutes) => `Tens até ${minutes} minutos a partir do momento em que começas. O tempo não pode ser parado.`,
  lockdown:
    "Depois de começares, este sítio não te mostra mais nada até o teu tempo acabar, e só neste navegador. Não o feches nem termines a sessão.",
  timeRunsOn: "O teu tempo está a contar, e os teus rascunhos e submissões estão guardados.",
  started: "Começaste",
  ownEnd: "O teu tempo acaba",
  ownEnded: "O teu tempo acabou",
  extraTime: "O teu tempo extra",
  minutes: (count) => `${count} min`,
  secret: "Já fechou, e os seus problemas não voltam a ser mostrados. As tuas submissões estão no histórico.",
  confirmSignOut: "Se saíres, só podes voltar ao exame com a ajuda do vigilante. Sair?",
  barred: {
    start: (title) => `«${title}» está aberto. Vai a Problemas para começar.`,
    release: (title) => `Estás a fazer «${title}» noutro navegador. Se esse avariou, pede ao vigilante que o liberte.`,
    others: (title) => `O teu tempo em «${title}» acabou. Os problemas ficam ocultos enquanto outros o fazem.`,
  },
  lockedDown: (title) => `Enquanto fazes «${title}», não há mais nada disponível.`,
  noTokens: (title) => `Enquanto fazes «${title}», os tokens da API não funcionam. Usa o navegador em que começaste.`,
  needsBrowser: "Este exame só pode ser feito num navegador.",
  notOpen: (title) => `«${title}» não está aberto neste momento.`,
  wrongPassword: "Essa não é a palavra-passe da sala. Pergunta ao vigilante.",
  tooManyPasswords: (minutes) => `Houve demasiadas palavras-passe erradas. Espera ${minutes} minutos.`,
  lockdownWithoutExam: "Só um exame pode ter bloqueio. Marca-o como exame, ou desliga o bloqueio.",
  staleSettings: "Estas definições foram alteradas depois de as abrires, por isso as tuas não foram guardadas.",
};

export const exam = { en, pt };
