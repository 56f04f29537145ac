const en = {
  title: "Invigilation",
  note: "It updates by itself. What looks odd is a reason to go and look, and no proof.",
  showPassword: "Show the room's password",
  status: { absent: "Not here", ready: "Ready", sitting: "Sitting", released: "Released", over: "Time is up" },
  started: "Started",
  lookAt: "To look at",
  release: "Release",
  confirmRelease: (name: string) =>
    `Sign ${name} out, so that they can continue on another computer? Their time runs on.`,
  oddities: {
    "turned-away": "Another browser or a token was turned away",
    "signed-in-again": "Signed in again after starting",
    "several-addresses": "Worked from several addresses",
    "shared-address": "Has the same address as another student",
    "wrong-passwords": "Typed several wrong passwords",
    silent: "No page has been heard from since",
  },
  extraTime: "Extra time",
  extraTimeNote:
    "It lengthens a student's timer and their closing time alike. You can give it before or during the exam.",
  minutes: "Minutes",
  giveExtraTime: "Give extra time",
  confirmWithdraw: "Withdraw this extra time? Work sent during it will stop counting.",
  signIns: "Latest sign-ins",
};

const pt: typeof en = {
  title: "Vigilância",
  note: "Atualiza-se sozinha. O que parece estranho é motivo para ir ver, e não uma prova.",
  showPassword: "Mostrar a palavra-passe da sala",
  status: { absent: "Ausente", ready: "À espera", sitting: "Em prova", released: "Libertado", over: "Tempo esgotado" },
  started: "Começou",
  lookAt: "A verificar",
  release: "Libertar",
  confirmRelease: (name) =>
    `Terminar a sessão de ${name}, para que continue noutro computador? O tempo continua a contar.`,
  oddities: {
    "turned-away": "Foi recusado outro navegador ou um token",
    "signed-in-again": "Voltou a iniciar sessão depois de começar",
    "several-addresses": "Trabalhou a partir de vários endereços",
    "shared-address": "Tem o mesmo endereço que outro aluno",
    "wrong-passwords": "Errou várias vezes a palavra-passe",
    silent: "Nenhuma página dá sinal desde",
  },
  extraTime: "Tempo extra",
  extraTimeNote: "Prolonga o cronómetro do aluno e a sua hora de fecho. Pode ser dado antes ou durante o exame.",
  minutes: "Minutos",
  giveExtraTime: "Dar tempo extra",
  confirmWithdraw: "Retirar este tempo extra? O que foi enviado durante ele deixa de contar.",
  signIns: "Últimos inícios de sessão",
};

export const invigilation = { en, pt };
