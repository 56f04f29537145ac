const en = {
  serve: "Run the web judge",
  worker: "Judge the submissions that wait in the web judge's queue",
  data: "The folder that holds the database",
  port: "The port to listen on; 0 picks a free one",
  host: "The address to listen on",
  url: "The address at which users reach the server, behind a proxy",
  proxies: "How many proxies stand in front and add to X-Forwarded-For",
  jobs: "How many submissions to judge at once (default: one for each core)",
  serveJobs: "How many submissions to judge at once; 0 leaves it to workers (default: one for each core)",
  listening: (url: string) => `Juiz is at ${url}`,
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
};

const pt: typeof en = {
  serve: "Corre o juiz na web",
  worker: "Avalia as submissões que esperam na fila do juiz na web",
  data: "A pasta que guarda a base de dados",
  port: "O porto onde escutar; 0 escolhe um livre",
  host: "O endereço onde escutar",
  url: "O endereço pelo qual os utilizadores chegam ao servidor, atrás de um proxy",
  proxies: "Quantos proxies estão à frente e acrescentam a X-Forwarded-For",
  jobs: "Quantas submissões avaliar ao mesmo tempo (por omissão: uma por núcleo)",
  serveJobs: "Quantas submissões avaliar ao mesmo tempo; 0 deixa isso aos workers (por omissão: uma por núcleo)",
  listening: (url) => `O Juiz está em ${url}`,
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
};

export const serving = { en, pt };
