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
};

export const serving = { en, pt };
