const en = {
  serve: "Run the web judge",
  worker: "Judge the submissions that wait in the web judge's queue",
  data: "The folder that holds the database",
  database: "A PostgreSQL database, in place of the embedded one; --data then holds only a cache",
  metricsPort: "Serve /healthz and /metrics on this port",
  metricsHost: "The address for --metrics-port",
  cannotMonitor: (place: string, code: string) =>
    `Cannot listen on ${place} (${code}). Choose another --metrics-port or --metrics-host.`,
  move: "Move the web judge's embedded database to PostgreSQL",
  moveTarget: "An empty PostgreSQL database",
  moved: (users: number, submissions: number, data: string) =>
    `Moved and verified. Users: ${users}. Submissions: ${submissions}.\nFrom now on, start Juiz with --database. The old database is still in ${data}.`,
  usePgDump: "This copies only the embedded database. Back up PostgreSQL with: pg_dump --format custom",
  gradeDatabase: "Send the class to the workers of this PostgreSQL database",
  remote: {
    "no-worker": "No worker is answering. Still waiting: start one with juiz worker --database, or press Ctrl-C.",
    "database-away": "The database is not answering. Still waiting.",
    "other-build":
      "A worker runs another version of Juiz. Its results count, but are not cached. Upgrade, and grade again.",
    unconfined: "A worker runs without the sandbox. Its results count, but are not cached.",
  },
  port: "The port to listen on; 0 picks a free one",
  host: "The address to listen on",
  url: "The address at which users reach the server, behind a proxy",
  proxies: "How many proxies stand in front and add to X-Forwarded-For",
  jobs: "How many submissions to judge at once (default: one for each core)",
  serveJobs: "How many submissions to judge at once; 0 leaves it to workers (default: one for each core)",
  listening: (url: string) => `Juiz is at ${url}`,
  noProblems: (folder: string) =>
    `No problem in ${folder} is in service. Put one there, or name another folder with --problems.`,
  newDatabase: (data: string) =>
    `${data} had no database, so there is nothing to judge. Give --data the folder that the server uses.`,
  setup: (link: string) =>
    `To make the first administrator, open this link within a day. It works once.\n\n    ${link}\n`,
  cannotListen: (place: string, code: string) =>
    `Cannot listen on ${place} (${code}). Choose another --port or --host.`,
  badUrl: "Give an address with no path, such as https://judge.example.edu.",
  user: "Manage the web judge's accounts",
  userAdd: "Add a user, with an API token and a link to set a password",
  userLink: "Make a new link to set a password, for a user who is locked out",
  username: "The username",
  role: "What the user may do",
  linkUrl: "The server's address, for the link",
  link: (username: string, link: string) =>
    `This link sets the password of ${username}. It works once, within 30 days.\n\n    ${link}\n`,
  token: (token: string) => `This is their API token. It is not shown again.\n\n    ${token}\n`,
  noUser: (username: string) => `There is no user called ${username}. Add one with: juiz user add`,
  backup: "Copy the web judge's database, even while it runs",
  backupOut: "A new folder for the copy",
  backedUp: (file: string, out: string) => `Wrote ${file}. To restore it, give a copy of ${out} to juiz serve --data.`,
  course: "The course to enrol them in",
};

const pt: typeof en = {
  serve: "Corre o juiz na web",
  worker: "Avalia as submissões que esperam na fila do juiz na web",
  data: "A pasta que guarda a base de dados",
  database: "Uma base de dados PostgreSQL, em vez da embutida; --data guarda então só uma cache",
  metricsPort: "Serve /healthz e /metrics neste porto",
  metricsHost: "O endereço para --metrics-port",
  cannotMonitor: (place, code) =>
    `Não é possível escutar em ${place} (${code}). Escolhe outro --metrics-port ou --metrics-host.`,
  move: "Muda a base de dados embutida do juiz na web para o PostgreSQL",
  moveTarget: "Uma base de dados PostgreSQL vazia",
  moved: (users, submissions, data) =>
    `Mudança feita e verificada. Utilizadores: ${users}. Submissões: ${submissions}.\nDaqui em diante, arranca o Juiz com --database. A base de dados antiga continua em ${data}.`,
  usePgDump: "Isto só copia a base de dados embutida. Copia a do PostgreSQL com: pg_dump --format custom",
  gradeDatabase: "Envia a turma aos workers desta base de dados PostgreSQL",
  remote: {
    "no-worker": "Nenhum worker responde. Ainda à espera: arranca um com juiz worker --database, ou carrega em Ctrl-C.",
    "database-away": "A base de dados não responde. Ainda à espera.",
    "other-build":
      "Um worker corre outra versão do Juiz. Os seus resultados contam, mas não ficam em cache. Atualiza, e avalia de novo.",
    unconfined: "Um worker corre sem a sandbox. Os seus resultados contam, mas não ficam em cache.",
  },
  port: "O porto onde escutar; 0 escolhe um livre",
  host: "O endereço onde escutar",
  url: "O endereço pelo qual os utilizadores chegam ao servidor, atrás de um proxy",
  proxies: "Quantos proxies estão à frente e acrescentam a X-Forwarded-For",
  jobs: "Quantas submissões avaliar ao mesmo tempo (por omissão: uma por núcleo)",
  serveJobs: "Quantas submissões avaliar ao mesmo tempo; 0 deixa isso aos workers (por omissão: uma por núcleo)",
  listening: (url) => `O Juiz está em ${url}`,
  noProblems: (folder) =>
    `Nenhum problema de ${folder} está em serviço. Põe lá um, ou indica outra pasta com --problems.`,
  newDatabase: (data) =>
    `${data} não tinha base de dados, por isso não há nada para avaliar. Indica em --data a pasta que o servidor usa.`,
  setup: (link) =>
    `Para criar o primeiro administrador, abre esta ligação no prazo de um dia. Só funciona uma vez.\n\n    ${link}\n`,
  cannotListen: (place, code) => `Não é possível escutar em ${place} (${code}). Escolhe outro --port ou --host.`,
  badUrl: "Indica um endereço sem caminho, como https://judge.example.edu.",
  user: "Gere as contas do juiz na web",
  userAdd: "Acrescenta um utilizador, com um token da API e uma ligação para definir a palavra-passe",
  userLink: "Cria uma nova ligação para definir a palavra-passe, para quem ficou sem acesso",
  username: "O nome de utilizador",
  role: "O que o utilizador pode fazer",
  linkUrl: "O endereço do servidor, para a ligação",
  link: (username, link) =>
    `Esta ligação define a palavra-passe de ${username}. Só funciona uma vez, no prazo de 30 dias.\n\n    ${link}\n`,
  token: (token) => `Este é o seu token da API. Não volta a ser mostrado.\n\n    ${token}\n`,
  noUser: (username) => `Não existe nenhum utilizador chamado ${username}. Acrescenta-o com: juiz user add`,
  backup: "Copia a base de dados do juiz na web, mesmo com ele a correr",
  backupOut: "Uma pasta nova para a cópia",
  backedUp: (file, out) => `Foi escrito ${file}. Para o repor, dá uma cópia de ${out} a juiz serve --data.`,
  course: "A disciplina em que fica inscrito",
};

export const serving = { en, pt };
