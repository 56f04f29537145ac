// What is asked of a class's structure, and what is said when it is broken.

const en = {
  rules: {
    extends: (name: string, parent: string) => `${name} must inherit from ${parent}.`,
    implements: (name: string, other: string) => `${name} must implement ${other}.`,
    private: (name: string, members: string) => `${name} must have these private members: ${members}.`,
    protected: (name: string, members: string) => `${name} must have these protected members: ${members}.`,
    allPrivate: (name: string, example?: string) =>
      `Every attribute that ${name} stores must be private${example ? `, with a name such as ${example}` : ""}.`,
    static: (name: string, members: string) => `These belong to the class ${name}, and need no object: ${members}.`,
  },
  faults: {
    extends: (owner: string, name: string, line: number) =>
      `The class ${owner}, on line ${line}, does not inherit from ${name}.`,
    implements: (owner: string, name: string, line: number) =>
      `The class ${owner}, on line ${line}, does not say that it implements ${name}.`,
    private: (owner: string, name: string, line: number) =>
      `In the class ${owner}, ${name} (line ${line}) must be private, and it is not.`,
    protected: (owner: string, name: string, line: number) =>
      `In the class ${owner}, ${name} (line ${line}) must be protected, and it is not.`,
    "lacks-private": (owner: string, name: string, line: number) =>
      `The class ${owner}, on line ${line}, has no private member called ${name}.`,
    "lacks-protected": (owner: string, name: string, line: number) =>
      `The class ${owner}, on line ${line}, has no protected member called ${name}.`,
    static: (owner: string, name: string, line: number) =>
      `In the class ${owner}, ${name} (line ${line}) belongs to each object, and it must belong to the class.`,
  },
};

const pt: typeof en = {
  rules: {
    extends: (name, parent) => `${name} tem de herdar de ${parent}.`,
    implements: (name, other) => `${name} tem de implementar ${other}.`,
    private: (name, members) => `${name} tem de ter estes membros privados: ${members}.`,
    protected: (name, members) => `${name} tem de ter estes membros protegidos: ${members}.`,
    allPrivate: (name, example) =>
      `Todos os atributos que ${name} guarda têm de ser privados${example ? `, com um nome como ${example}` : ""}.`,
    static: (name, members) => `Estes pertencem à classe ${name} e não precisam de um objeto: ${members}.`,
  },
  faults: {
    extends: (owner, name, line) => `A classe ${owner}, na linha ${line}, não herda de ${name}.`,
    implements: (owner, name, line) => `A classe ${owner}, na linha ${line}, não declara que implementa ${name}.`,
    private: (owner, name, line) => `Na classe ${owner}, ${name} (linha ${line}) tem de ser privado, e não é.`,
    protected: (owner, name, line) => `Na classe ${owner}, ${name} (linha ${line}) tem de ser protegido, e não é.`,
    "lacks-private": (owner, name, line) =>
      `A classe ${owner}, na linha ${line}, não tem nenhum membro privado chamado ${name}.`,
    "lacks-protected": (owner, name, line) =>
      `A classe ${owner}, na linha ${line}, não tem nenhum membro protegido chamado ${name}.`,
    static: (owner, name, line) =>
      `Na classe ${owner}, ${name} (linha ${line}) pertence a cada objeto, e tem de pertencer à classe.`,
  },
};

export const structure = { en, pt };
