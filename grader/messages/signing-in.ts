// Signing in through a platform or a provider, and setting that up.
const en = {
  title: "Sign-in",
  signInWith: (name: string) => `Sign in with ${name}`,
  usePlatform: "Open Juiz from its link in your course's site, such as Moodle.",
  frameEnded: "You are not signed in. Load this page again, or follow its link once more.",
  rescue: "Administrator's password",
  couldNot: "You could not be signed in",
  noCookies: "This browser does not let Juiz keep you signed in inside another site's page.",
  newWindow: "Open Juiz in a new window",
  wrongState:
    "This sign-in was not begun in this browser, or took too long. Allow cookies for Juiz, and follow the link again.",
  replayed: "This sign-in has been used already. Follow the link again.",
  badAnswer: (cause: string) =>
    `The answer from the other system was not accepted (${cause}). Try again, and tell an administrator if it goes on.`,
  badLogin:
    "The platform's request names no user, or a link to another site. An administrator should check the tool's addresses there.",
  unknownPlatform:
    "This platform is not registered in Juiz, or is turned off. An administrator can mend that under Administration, Sign-in.",
  unknownDeployment: (id: string) =>
    `The deployment ${id} is not registered in Juiz. An administrator can add it to the platform's settings.`,
  noAccount: (username: string) => `There is no account for ${username} here. Ask an instructor to enrol you.`,
  mayNotLink: (username: string) =>
    `The account ${username} exists already, and this way of signing in may not claim it. An administrator can allow that.`,
  linkedToAnother: (username: string) =>
    `The account ${username} is linked to someone else in that system. An administrator can unlink it.`,
  isDisabled: "Your account here is disabled. Ask an instructor.",
  noClaim: (claim: string) =>
    `The provider did not send “${claim}”, which Juiz takes the username from. Tell an administrator.`,
  unverifiedEmail: "The provider has not verified your email address, so it cannot stand for you here.",
  otherDomain: (domain: string) => `Only accounts of ${domain} can sign in here.`,
  passwordsAreOff: "Passwords are turned off here. Sign in through your university or your course's site.",
  rescueNeedsPassword:
    "You would be the only one left with a password, and you have none. Set one first, with juiz user link.",
  noOtherWayIn: "Nobody else could sign in. Turn on a platform or a provider first.",
  isRescueAdmin:
    "This is the only administrator who can use a password. Turn passwords on, or have another take their place, first.",
  unsafeUrl: (url: string) => `“${url}” cannot be used. Give a whole address that starts with https://.`,
  needsSecret: "Give the client secret that the provider made for Juiz.",
  alreadyRegistered: "This issuer and client id are registered already. Change that one instead.",
  noDiscovery: (issuer: string, cause: string) =>
    `${issuer} did not answer as an OpenID Connect provider (${cause}). Try again, or have an administrator check the issuer.`,
  keySigns: "This key is the one that signs. Choose another first.",
  spentRegistration:
    "This registration link has been used, or is over a week old. Make another in Juiz, under Administration, Sign-in.",
  notForBrowsers: "Paste this link into the platform's form for adding a tool. It does nothing by itself.",
  notRegistered: (cause: string) => `The platform did not register Juiz (${cause}). Try again, or add it by hand.`,
  registered: "Juiz is registered",
  registeredNext:
    "Two steps are left. Activate the tool here, and turn the platform on in Juiz, under Administration, Sign-in.",
  close: "Close",
  providers: "Platforms and providers",
  none: "There are none yet, so everyone signs in with a password.",
  on: "On",
  off: "Off",
  needsHttps:
    "This server's address is not HTTPS, and browsers will refuse a launch without it. Start it with --url https://…",
  addPlatform: "Add Moodle or Canvas",
  registrationNote:
    "Make a link, and paste it where the platform adds an LTI tool. It works once, within a week. The platform then appears above, for you to turn on.",
  makeLink: "Make a registration link",
  registrationLink: "Registration link",
  byHand: "Add a platform by hand",
  pasteNote:
    "Give these to the platform, and allow it deep linking, names and roles, and grades. The public key is further down.",
  copyNote: "Then copy the platform's values here.",
  addresses: {
    launch: "Tool, redirection and content selection URL",
    login: "Initiate login URL",
    keys: "Public keyset URL",
  },
  addOidc: "Add the university's sign-in (OpenID Connect)",
  callback: "Redirect URI to give the provider",
  name: "Name",
  nameHint: "The button says “Sign in with” and this.",
  issuer: "Issuer",
  platformIdHint: "Moodle calls it Platform ID.",
  clientId: "Client id",
  clientSecret: "Client secret",
  keepSecret: "Leave it empty to keep it.",
  deployments: "Deployment ids",
  deploymentsHint: "With commas between. A refused launch names its own.",
  authUrl: "Authentication request URL",
  tokenUrl: "Access token URL",
  keysUrl: "The platform's public keyset URL",
  origins: "Addresses at which users open it",
  originsHint: "Only these may show Juiz in a frame. By default, the issuer's.",
  usernameFrom: "A username here is",
  usernameSources: { username: "Moodle's username", number: "The ID number (Canvas: SIS ID)" },
  usernameFromHint:
    "Choose the number only if users cannot edit theirs. In Moodle they can, until that field is locked.",
  usernameClaim: "Claim that holds the username",
  usernameClaimHint: "Users must not be able to edit it. An email counts only if it is verified.",
  domain: "Domain",
  domainHint: "With example.edu, only ana@example.edu and the like get in, as ana.",
  links: "Existing accounts that it may claim",
  linkRules: { none: "None", students: "Students'", staff: "Students' and staff's", everyone: "Administrators' too" },
  linksHint: "It claims one by having the same username. Whoever runs that system can then enter it.",
  makesCourses: "Its teachers may make courses here",
  makesAccounts: "Make an account for anyone who has none",
  alwaysAsks: "Have it ask for the password each time, for shared computers",
  enabled: "Turned on",
  isOff:
    "It is turned off. Check that the issuer is the one you expect, choose which accounts it may claim, and turn it on.",
  add: "Add",
  remove: "Remove",
  confirmRemove:
    "Remove it? Its users can no longer sign in through it, and its courses are disconnected. Accounts and work stay.",
  keys: "Signing keys",
  keysNote:
    "To rotate: make a new key, give it to any platform that has the key as text, sign with it, and delete the old one.",
  publicKey: "Public key",
  signs: "Signs",
  newKey: "Make a new key",
  useKey: "Sign with this key",
  passwords: "Passwords",
  passwordsOn:
    "Anyone who has a password can use it. If you turn them off, yours alone goes on working, for when a provider is down.",
  passwordsOff: (username: string) => `They are off. Only ${username} can use one.`,
  turnOff: "Turn them off for all but me",
  turnOn: "Turn them on",
  linksUnused:
    "Passwords are turned off, so the links that are made here do not work. Students sign in through the university.",
  signsInThrough: "Signs in through",
  unlink: "Unlink",
  confirmUnlink: "Unlink this account? Its next sign-in is linked afresh, by the provider's rule.",
  isLinked: "This person signs in through another system, so only an administrator can make them a link.",
  otherKeys:
    "Another platform has this issuer with other keys, and each could enter the other's accounts. Check the keyset URL.",
  noDeployments:
    "It has no deployment id yet, so every launch is refused. Copy the id from the platform once the tool is installed.",
};

const pt: typeof en = {
  title: "Início de sessão",
  signInWith: (name) => `Entrar com ${name}`,
  usePlatform: "Abre o Juiz a partir da ligação na página da tua disciplina, como o Moodle.",
  frameEnded: "Não tens sessão iniciada. Recarrega esta página, ou segue de novo a ligação.",
  rescue: "Palavra-passe do administrador",
  couldNot: "Não foi possível iniciar a sessão",
  noCookies: "Este navegador não deixa o Juiz manter a sessão dentro da página de outro sítio.",
  newWindow: "Abrir o Juiz numa nova janela",
  wrongState:
    "Este início de sessão não começou neste navegador, ou demorou demasiado. Permite os cookies do Juiz, e segue de novo a ligação.",
  replayed: "Este início de sessão já foi usado. Segue de novo a ligação.",
  badAnswer: (cause) =>
    `A resposta do outro sistema não foi aceite (${cause}). Tenta de novo, e avisa um administrador se continuar.`,
  badLogin:
    "O pedido da plataforma não indica o utilizador, ou aponta para outro sítio. Um administrador deve verificar lá os endereços da ferramenta.",
  unknownPlatform:
    "Esta plataforma não está registada no Juiz, ou está desligada. Um administrador pode resolver isso em Administração, Início de sessão.",
  unknownDeployment: (id) =>
    `A instalação ${id} não está registada no Juiz. Um administrador pode juntá-la às definições da plataforma.`,
  noAccount: (username) => `Não há aqui uma conta para ${username}. Pede a um docente que te inscreva.`,
  mayNotLink: (username) =>
    `A conta ${username} já existe, e esta forma de entrar não a pode reclamar. Um administrador pode permiti-lo.`,
  linkedToAnother: (username) =>
    `A conta ${username} está associada a outra pessoa nesse sistema. Um administrador pode desassociá-la.`,
  isDisabled: "A tua conta aqui está desativada. Fala com um docente.",
  noClaim: (claim) =>
    `O fornecedor não enviou “${claim}”, de onde o Juiz tira o nome de utilizador. Avisa um administrador.`,
  unverifiedEmail: "O fornecedor não verificou o teu endereço de email, por isso ele não te pode identificar aqui.",
  otherDomain: (domain) => `Só as contas de ${domain} podem entrar aqui.`,
  passwordsAreOff:
    "As palavras-passe estão desligadas. Entra através da tua universidade ou da página da tua disciplina.",
  rescueNeedsPassword:
    "Ficarias como a única pessoa com palavra-passe, e não tens nenhuma. Define-a primeiro, com juiz user link.",
  noOtherWayIn: "Mais ninguém conseguiria entrar. Liga primeiro uma plataforma ou um fornecedor.",
  isRescueAdmin:
    "Este é o único administrador que pode usar palavra-passe. Liga primeiro as palavras-passe, ou põe outro no seu lugar.",
  unsafeUrl: (url) => `“${url}” não pode ser usado. Indica um endereço completo, começado por https://.`,
  needsSecret: "Indica o segredo de cliente que o fornecedor criou para o Juiz.",
  alreadyRegistered: "Este emissor e este identificador de cliente já estão registados. Altera esse registo.",
  noDiscovery: (issuer, cause) =>
    `${issuer} não respondeu como fornecedor de OpenID Connect (${cause}). Tenta de novo, ou pede a um administrador que verifique o emissor.`,
  keySigns: "Esta é a chave que assina. Escolhe primeiro outra.",
  spentRegistration:
    "Esta ligação de registo já foi usada, ou tem mais de uma semana. Cria outra no Juiz, em Administração, Início de sessão.",
  notForBrowsers: "Cola esta ligação no formulário da plataforma para juntar uma ferramenta. Sozinha, não faz nada.",
  notRegistered: (cause) => `A plataforma não registou o Juiz (${cause}). Tenta de novo, ou junta-a à mão.`,
  registered: "O Juiz está registado",
  registeredNext:
    "Faltam dois passos. Ativa aqui a ferramenta, e liga a plataforma no Juiz, em Administração, Início de sessão.",
  close: "Fechar",
  providers: "Plataformas e fornecedores",
  none: "Ainda não há nenhum, por isso todos entram com palavra-passe.",
  on: "Ligada",
  off: "Desligada",
  needsHttps:
    "O endereço deste servidor não é HTTPS, e sem isso os navegadores recusam a entrada. Inicia-o com --url https://…",
  addPlatform: "Juntar o Moodle ou o Canvas",
  registrationNote:
    "Cria uma ligação, e cola-a onde a plataforma junta uma ferramenta LTI. Funciona uma vez, durante uma semana. A plataforma aparece depois acima, para a ligares.",
  makeLink: "Criar uma ligação de registo",
  registrationLink: "Ligação de registo",
  byHand: "Juntar uma plataforma à mão",
  pasteNote:
    "Dá estes valores à plataforma, e permite-lhe ligações diretas, nomes e papéis, e notas. A chave pública está mais abaixo.",
  copyNote: "Depois copia para aqui os valores da plataforma.",
  addresses: {
    launch: "URL da ferramenta, de redirecionamento e de seleção de conteúdo",
    login: "URL de início de sessão",
    keys: "URL do conjunto de chaves públicas",
  },
  addOidc: "Juntar o início de sessão da universidade (OpenID Connect)",
  callback: "URI de redirecionamento a dar ao fornecedor",
  name: "Nome",
  nameHint: "O botão diz “Entrar com” e este nome.",
  issuer: "Emissor",
  platformIdHint: "No Moodle chama-se ID da plataforma.",
  clientId: "Identificador de cliente",
  clientSecret: "Segredo de cliente",
  keepSecret: "Deixa vazio para o manter.",
  deployments: "Identificadores de instalação",
  deploymentsHint: "Separados por vírgulas. Uma entrada recusada indica o seu.",
  authUrl: "URL do pedido de autenticação",
  tokenUrl: "URL do token de acesso",
  keysUrl: "URL das chaves públicas da plataforma",
  origins: "Endereços em que os utilizadores a abrem",
  originsHint: "Só estes podem mostrar o Juiz numa moldura. Por omissão, o do emissor.",
  usernameFrom: "O nome de utilizador aqui é",
  usernameSources: { username: "O nome de utilizador do Moodle", number: "O número de identificação (Canvas: SIS ID)" },
  usernameFromHint:
    "Escolhe o número só se os utilizadores não o puderem alterar. No Moodle podem, até esse campo ser bloqueado.",
  usernameClaim: "Atributo com o nome de utilizador",
  usernameClaimHint: "Os utilizadores não devem poder alterá-lo. Um email só conta se estiver verificado.",
  domain: "Domínio",
  domainHint: "Com example.edu, só entram ana@example.edu e semelhantes, como ana.",
  links: "Contas existentes que pode reclamar",
  linkRules: {
    none: "Nenhumas",
    students: "As de alunos",
    staff: "As de alunos e docentes",
    everyone: "Também as de administradores",
  },
  linksHint: "Reclama uma conta por ter o mesmo nome de utilizador. Quem gere esse sistema pode então entrar nela.",
  makesCourses: "Os seus docentes podem criar disciplinas aqui",
  makesAccounts: "Criar uma conta para quem não tiver",
  alwaysAsks: "Pedir sempre a palavra-passe, para computadores partilhados",
  enabled: "Ligada",
  isOff: "Está desligada. Confirma que o emissor é o que esperas, escolhe que contas pode reclamar, e liga-a.",
  add: "Juntar",
  remove: "Remover",
  confirmRemove:
    "Remover? Os seus utilizadores deixam de entrar por aí, e as suas disciplinas são desligadas. As contas e o trabalho ficam.",
  keys: "Chaves de assinatura",
  keysNote:
    "Para as trocar: cria uma nova chave, dá-a às plataformas que têm a chave em texto, passa a assinar com ela, e apaga a antiga.",
  publicKey: "Chave pública",
  signs: "Assina",
  newKey: "Criar uma nova chave",
  useKey: "Assinar com esta chave",
  passwords: "Palavras-passe",
  passwordsOn:
    "Quem tem palavra-passe pode usá-la. Se as desligares, só a tua continua a funcionar, para quando um fornecedor falhar.",
  passwordsOff: (username) => `Estão desligadas. Só ${username} pode usar a sua.`,
  turnOff: "Desligá-las para todos menos para mim",
  turnOn: "Ligá-las",
  linksUnused:
    "As palavras-passe estão desligadas, por isso as ligações criadas aqui não funcionam. Os alunos entram através da universidade.",
  signsInThrough: "Entra através de",
  unlink: "Desassociar",
  confirmUnlink: "Desassociar esta conta? O próximo início de sessão volta a associá-la, pela regra do fornecedor.",
  isLinked: "Esta pessoa entra através de outro sistema, por isso só um administrador lhe pode criar uma ligação.",
  otherKeys:
    "Outra plataforma tem este emissor com outras chaves, e cada uma poderia entrar nas contas da outra. Verifica o URL das chaves.",
  noDeployments:
    "Ainda não tem identificador de instalação, por isso todas as entradas são recusadas. Copia-o da plataforma depois de instalar a ferramenta.",
};

export const signingIn = { en, pt };
