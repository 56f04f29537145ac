const en = {
  submit: "Send a solution to a web judge, and wait for its verdict",
  problem: "The problem's id",
  server: "The web judge's address, or that of one of its courses (default: JUIZ_SERVER)",
  token: "An API token, from your account page (default: JUIZ_TOKEN)",
  assignment: "The id of the assignment that it must count in (default: the first to close)",
  noServer: "Give the web judge's address, such as https://judge.example.edu, with --server or in JUIZ_SERVER.",
  noToken: (url: string) => `Make a token at ${url}/account, and give it in JUIZ_TOKEN or with --token.`,
  tooLarge: (file: string) => `${file} is far too large for a program. Check that it is the right file.`,
  stored: (link: string) => `Submitted. Waiting for the verdict: ${link}`,
  unreachable: (url: string, cause: string) => `Cannot reach ${url} (${cause}). Check the address and the network.`,
  notJuiz: (url: string) => `${url} did not answer as Juiz does. Check the address, and whether it needs https.`,
  lost: (link: string) => `Your submission is stored, so do not send it again. Its verdict will be at ${link}`,
  retrying: "The server did not answer. Trying again, which cannot submit it twice…",
};

const pt: typeof en = {
  submit: "Envia uma solução a um juiz na web e espera pelo veredicto",
  problem: "O identificador do problema",
  server: "O endereço do juiz na web, ou o de uma das suas disciplinas (por omissão: JUIZ_SERVER)",
  token: "Um token da API, da página da tua conta (por omissão: JUIZ_TOKEN)",
  assignment: "O identificador do trabalho para o qual tem de contar (por omissão: o primeiro a fechar)",
  noServer: "Indica o endereço do juiz na web, como https://judge.example.edu, com --server ou em JUIZ_SERVER.",
  noToken: (url) => `Cria um token em ${url}/account e indica-o em JUIZ_TOKEN ou com --token.`,
  tooLarge: (file) => `${file} é demasiado grande para ser um programa. Confirma que é o ficheiro certo.`,
  stored: (link) => `Submetido. À espera do veredicto: ${link}`,
  unreachable: (url, cause) => `Não é possível contactar ${url} (${cause}). Verifica o endereço e a rede.`,
  notJuiz: (url) => `${url} não respondeu como o Juiz. Verifica o endereço, e se precisa de https.`,
  lost: (link) => `A tua submissão está guardada, por isso não a envies de novo. O veredicto ficará em ${link}`,
  retrying: "O servidor não respondeu. A tentar de novo, sem risco de submeter duas vezes…",
};

export const client = { en, pt };
