// A course that is connected to a learning platform.
const en = {
  title: "Platforms",
  noRole: "The platform says that you neither study nor teach in this course.",
  instructorsChoose: "Only an instructor of the course can do this.",
  notConnected: "This course is not connected to Juiz yet. An instructor has to open this link first.",
  oldLaunch: "This page is over an hour old. Follow the platform's link again.",
  notYourCourse: "You are not an instructor of that course in Juiz.",
  alreadyConnected: "Someone has just connected this course. Follow the platform's link again.",
  connectTitle: (title: string) => `Connect “${title}”`,
  connectNote: "Choose its course in Juiz. Its students and teachers will be enrolled there. This is done once.",
  connect: "Connect",
  createAndConnect: "Create and connect",
  askAdmin: (username: string) =>
    `You teach no course in Juiz. Ask an administrator to make one, with ${username} as its instructor. Then open this link again.`,
  chooseTitle: "What will this link open?",
  chooseNote:
    "An assignment's link gets a column in the platform's gradebook. To make an assignment first, add a link to the whole course, and open that.",
  wholeCourse: "The whole course, with no grade",
  choose: "Choose",
  none: "This course is not connected to Moodle or Canvas. Once an administrator has registered the platform, add Juiz there as an external tool, and open it.",
  isOff: "An administrator has turned this platform off. Nothing is read or sent meanwhile.",
  rosterRead: "Roster last read",
  notYet: "Not yet",
  noRoster:
    "The platform has not offered it. Moodle does once a link is opened. Until then, people are enrolled as they come.",
  readNow: "Read the roster now",
  state: { waiting: "Waiting", refused: "Refused" },
  disconnect: "Disconnect",
  confirmDisconnect:
    "Disconnect this course? Its links stop working for students, and no more marks are sent. Members and work stay.",
  failing: (fault: string) => `The last try failed, and Juiz will try again: ${fault}`,
  leftOut: "These could not be enrolled:",
  noLinks: "No link sends marks yet. Add one on the platform, and choose its assignment there.",
  states: { sent: "Sent", waiting: "Waiting", refused: "Refused" },
  holds: {
    review: "Nothing is sent until the reviews are released.",
    "exam-running": "Nothing is sent until the exam is over for everyone, and you release its marks.",
    exam: "Nothing is sent until you release this exam's marks.",
  },
  release: "Release the marks",
  sendAgain: "Send all again",
  forget: "Forget this column",
  answer: "The platform's answer",
  unknown: "The platform does not have these students, so their marks are not sent:",
  teachesElsewhere:
    "They are an instructor of another course, so they are enrolled only when they open a link themselves.",
};

const pt: typeof en = {
  title: "Plataformas",
  noRole: "A plataforma diz que não és aluno nem docente desta disciplina.",
  instructorsChoose: "Só um docente da disciplina pode fazer isto.",
  notConnected: "Esta disciplina ainda não está ligada ao Juiz. Um docente tem de abrir primeiro esta ligação.",
  oldLaunch: "Esta página tem mais de uma hora. Segue de novo a ligação da plataforma.",
  notYourCourse: "Não és docente dessa disciplina no Juiz.",
  alreadyConnected: "Alguém acabou de ligar esta disciplina. Segue de novo a ligação da plataforma.",
  connectTitle: (title) => `Ligar “${title}”`,
  connectNote: "Escolhe a sua disciplina no Juiz. Os alunos e os docentes ficam lá inscritos. Isto só se faz uma vez.",
  connect: "Ligar",
  createAndConnect: "Criar e ligar",
  askAdmin: (username) =>
    `Não és docente de nenhuma disciplina no Juiz. Pede a um administrador que crie uma, com ${username} como docente. Depois abre de novo esta ligação.`,
  chooseTitle: "O que vai abrir esta ligação?",
  chooseNote:
    "A ligação de um trabalho tem uma coluna na pauta da plataforma. Para criares primeiro um trabalho, junta uma ligação para toda a disciplina, e abre-a.",
  wholeCourse: "Toda a disciplina, sem nota",
  choose: "Escolher",
  none: "Esta disciplina não está ligada ao Moodle nem ao Canvas. Depois de um administrador registar a plataforma, junta lá o Juiz como ferramenta externa, e abre-o.",
  isOff: "Um administrador desligou esta plataforma. Entretanto nada é lido nem enviado.",
  rosterRead: "Última leitura da lista de alunos",
  notYet: "Ainda não",
  noRoster:
    "A plataforma não a forneceu. O Moodle fornece-a quando uma ligação é aberta. Até lá, as pessoas são inscritas à medida que entram.",
  readNow: "Ler a lista agora",
  state: { waiting: "Em espera", refused: "Recusada" },
  disconnect: "Desligar",
  confirmDisconnect:
    "Desligar esta disciplina? As ligações deixam de funcionar para os alunos, e não são enviadas mais notas. Os membros e o trabalho ficam.",
  failing: (fault) => `A última tentativa falhou, e o Juiz vai tentar de novo: ${fault}`,
  leftOut: "Não foi possível inscrever:",
  noLinks: "Ainda nenhuma ligação envia notas. Junta uma na plataforma, e escolhe lá o trabalho.",
  states: { sent: "Enviadas", waiting: "Em espera", refused: "Recusadas" },
  holds: {
    review: "Nada é enviado até as revisões serem publicadas.",
    "exam-running": "Nada é enviado até o exame acabar para todos, e publicares as notas.",
    exam: "Nada é enviado até publicares as notas deste exame.",
  },
  release: "Publicar as notas",
  sendAgain: "Enviar todas de novo",
  forget: "Esquecer esta coluna",
  answer: "Resposta da plataforma",
  unknown: "A plataforma não tem estes alunos, por isso as suas notas não são enviadas:",
  teachesElsewhere: "É docente de outra disciplina, por isso só é inscrito quando abrir uma ligação.",
};

export const platforms = { en, pt };
