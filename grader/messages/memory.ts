// What the checks of memory found, in C and C++. Each sentence that tells of a fault starts with who did it.

const blocks = (count: number): string => (count === 1 ? "1 block" : `${count} blocks`);
const bytes = (count: number): string => (count === 1 ? "1 byte" : `${count} bytes`);

const en = {
  line: (line: number) => `Line ${line}`,
  yourCode: "Your code",
  /** A place in the middle of a sentence. The file is named if it is not that of the sentence's own line. */
  place: (line: number, file?: string) => `on line ${line}${file ? ` of ${file}` : ""}`,
  verb: { read: "reads", write: "writes", use: "reaches" },

  allocated: (size?: number, place?: string) =>
    `${size === undefined ? "the memory" : `the ${bytes(size)}`} allocated ${place}`,
  given: "the items or the characters that it was given",
  variable: (name?: string, size?: number) =>
    `${name ?? "an array"}${size === undefined ? "" : `, which has ${bytes(size)}`}`,
  literal: "a string literal",

  pastEnd: (who: string, verb: string, what: string) => `${who} ${verb} past the end of ${what}.`,
  beforeStart: (who: string, verb: string, what: string) => `${who} ${verb} before the start of ${what}.`,
  answerPastEnd: (what: string) => `Your answer goes on past the end of ${what}.`,
  freed: (who: string, verb: string, place?: string) =>
    `${who} ${verb}${verb === "writes" ? " to" : ""} memory that was already freed${place ? ` ${place}` : ""}.`,
  answerFreed: (place?: string) =>
    `Your answer, or an argument that is still the caller's, is in memory that was freed${place ? ` ${place}` : ""}.`,
  deadLocal: (who: string, verb: string, name?: string) =>
    `${who} ${verb} ${name ? `the local variable ${name}` : "a local variable"} after its function or block has ended.`,
  answerLocal: (name?: string) =>
    `Your answer points to ${name ? `the local variable ${name}` : "a local variable"}, which ended with its function.`,
  answerWild: "Your answer holds a pointer that points to no memory of yours.",
  doubleFree: (who: string, place?: string) => `${who} frees memory that was already freed${place ? ` ${place}` : ""}.`,
  index: (who: string, index?: number, length?: number) =>
    index === undefined
      ? `${who} uses a position that its array does not have.`
      : `${who} uses position ${index} of an array ${length ? `whose positions are 0 to ${length - 1}` : "that has no such position"}.`,
  overflow: (who: string, operation?: string, type?: string) =>
    operation
      ? `${who} works out ${operation}, and the result does not fit in the type ${type}.`
      : `${who} works out an integer that does not fit in its type.`,
  unset: (who: string, name?: string) => `${who} uses ${name ?? "a variable"} before it has been given a value.`,
  answerUnset: "Your answer depends on a variable, or on memory from malloc or new, that was never given a value.",
  leak: (who: string, count?: number, size?: number) =>
    `${who} allocates memory that is never freed${count && size !== undefined ? ` (${blocks(count)}, ${bytes(size)} in all)` : ""}.`,
  argumentNotFreed: (count?: number) =>
    count === 1
      ? "A node that your function was given is neither freed nor part of its answer."
      : `${count ?? "Some"} nodes that your function was given are neither freed nor part of its answer.`,
  plain: {
    "bad-free": (who: string) => `${who} frees something that is not the start of a block from malloc or new.`,
    "wrong-delete": (who: string) => `${who} frees memory in a way that does not match how it was allocated.`,
    null: (who: string) => `${who} follows a null pointer.`,
    wild: (who: string) => `${who} follows a pointer that points to no memory of yours.`,
    "read-only": (who: string) => `${who} writes to memory that cannot be changed, such as a string literal.`,
    "returns-local": (who: string) => `${who} returns the address of a local variable, which ends with its function.`,
    overlap: (who: string) => `${who} copies between two pieces of memory that overlap.`,
    container: (who: string) => `${who} asks a container for an item that it does not have.`,
    "zero-divisor": (who: string) => `${who} divides an integer by zero.`,
    shift: (who: string) => `${who} shifts by a negative number of bits, or by more than the type has.`,
    "no-return": (who: string) => `${who} has a function that reaches its end without returning a value.`,
    invalid: (who: string) => `${who} uses memory in a way that the language does not allow.`,
  },

  hint: {
    "past-end": "An array of n items ends at position n - 1, and a string needs one more byte for its '\\0'.",
    "before-start": "Look for a position that becomes negative.",
    freed: "Take what you need from a block before you free it, and leave no pointer to it in use.",
    "double-free": "Free each block once. Two pointers may point to the same one.",
    "bad-free": "Free only the very pointer that the allocation gave you.",
    "wrong-delete": "malloc goes with free, new with delete, and new[] with delete[].",
    null: "Check for NULL first, as at the end of a list or with an empty one.",
    wild: "Give every pointer a value before you use it. malloc does not set the fields of a new node.",
    "read-only": "Copy the text into an array of your own first.",
    "dead-local": "Memory that must outlive its function has to come from malloc or new.",
    "returns-local": "Memory that must outlive its function has to come from malloc or new.",
    overlap: "Use memmove, or copy with a loop.",
    index: "An array of n items has the positions 0 to n - 1.",
    container: "Check its size first. Positions go from 0 to size() - 1.",
    overflow: "Use a wider type, such as long long, before the operation.",
    "zero-divisor": "Check the divisor first.",
    shift: "For more than 31 bits, shift a long long: 1LL << n.",
    "no-return": "Every path through the function needs a return.",
    unset: "Local variables and new memory do not start at 0. Set each before you read it.",
    invalid: "Check each size and each pointer on that line.",
    leak: "Free it once you no longer need it, on every path through the code.",
    "argument-not-freed": "Free each node that you take out.",
  },
  pointerSize: "If the block is for a struct, take sizeof of the struct. A pointer to it has only 8 bytes.",
  hidden: {
    "memory-fault": "In a hidden case, your code uses memory wrongly or does something else that is undefined.",
    leak: "In a hidden case, your code leaves memory that is never freed.",
  },
  unchecked: "Some runs could not be checked for faults in memory. That costs you nothing.",

  statement: {
    memory: {
      forbid: "An invalid use of memory, or other undefined behaviour such as an integer overflow, is a Runtime Error.",
      warn: "You are warned of an invalid use of memory, and of other undefined behaviour.",
    },
    leaks: {
      forbid: "Free all the memory that you allocate, unless it is part of your answer. A leak is a Runtime Error.",
      warn: "You are warned of memory that you allocate and never free.",
    },
    consumes: (name: string, param: string) => `${name} may change ${param}.`,
    mustFree: (name: string, param: string) =>
      `${name} must free each node of ${param} that is not part of its answer.`,
  },
  verify: {
    noLanguage: (key: string) => `rules.${key} checks only C and C++, and this problem offers neither. Remove it.`,
    unproved:
      "No program in C or C++ is known to keep the rules on memory. Put one in solutions/, and declare it accepted in solutions.yaml.",
  },
  doctor: {
    name: (language: string) => `${language}, checks of memory`,
    found: "found an invalid access and a leak, and passed a right program",
  },
};

const blocos = (count: number): string => (count === 1 ? "1 bloco" : `${count} blocos`);

const pt: typeof en = {
  line: (line) => `A linha ${line}`,
  yourCode: "O teu código",
  place: (line, file) => `na linha ${line}${file ? ` de ${file}` : ""}`,
  verb: { read: "lê", write: "escreve", use: "usa" },

  allocated: (size, place) => `um bloco${size === undefined ? "" : ` de ${bytes(size)}`} alocado ${place}`,
  given: "uma sequência de elementos ou de caracteres que recebeu",
  variable: (name, size) => `${name ?? "um array"}${size === undefined ? "" : `, que tem ${bytes(size)}`}`,
  literal: "uma string literal",

  pastEnd: (who, verb, what) => `${who} ${verb} para lá do fim de ${what}.`,
  beforeStart: (who, verb, what) => `${who} ${verb} antes do início de ${what}.`,
  answerPastEnd: (what) => `A tua resposta continua para lá do fim de ${what}.`,
  freed: (who, verb, place) =>
    `${who} ${verb}${verb === "escreve" ? " em" : ""} memória que já foi libertada${place ? ` ${place}` : ""}.`,
  answerFreed: (place) =>
    `A tua resposta, ou um argumento que ainda é de quem chamou, está em memória que foi libertada${place ? ` ${place}` : ""}.`,
  deadLocal: (who, _verb, name) =>
    `${who} usa ${name ? `a variável local ${name}` : "uma variável local"} depois de a sua função ou bloco ter acabado.`,
  answerLocal: (name) =>
    `A tua resposta aponta para ${name ? `a variável local ${name}` : "uma variável local"}, que acabou com a sua função.`,
  answerWild: "A tua resposta tem um apontador que não aponta para memória tua.",
  doubleFree: (who, place) => `${who} liberta memória que já foi libertada${place ? ` ${place}` : ""}.`,
  index: (who, index, length) =>
    index === undefined
      ? `${who} usa uma posição que o array não tem.`
      : `${who} usa a posição ${index} de um array ${length ? `cujas posições vão de 0 a ${length - 1}` : "que não a tem"}.`,
  overflow: (who, operation, type) =>
    operation
      ? `${who} calcula ${operation}, e o resultado não cabe no tipo ${type}.`
      : `${who} calcula um inteiro que não cabe no seu tipo.`,
  unset: (who, name) =>
    `${who} usa ${name ? `a variável ${name}` : "uma variável"} antes de ela ter recebido um valor.`,
  answerUnset: "A tua resposta depende de uma variável, ou de memória de malloc ou new, que nunca recebeu um valor.",
  leak: (who, count, size) =>
    `${who} aloca memória que nunca é libertada${count && size !== undefined ? ` (${blocos(count)}, ${bytes(size)} ao todo)` : ""}.`,
  argumentNotFreed: (count) =>
    count === 1
      ? "Um nó que a tua função recebeu não foi libertado nem faz parte da resposta."
      : `${count ?? "Alguns"} nós que a tua função recebeu não foram libertados nem fazem parte da resposta.`,
  plain: {
    "bad-free": (who) => `${who} liberta algo que não é o início de um bloco dado por malloc ou new.`,
    "wrong-delete": (who) => `${who} liberta memória de uma forma que não corresponde à forma como foi alocada.`,
    null: (who) => `${who} segue um apontador nulo.`,
    wild: (who) => `${who} segue um apontador que não aponta para memória tua.`,
    "read-only": (who) => `${who} escreve em memória que não pode ser alterada, como uma string literal.`,
    "returns-local": (who) => `${who} devolve o endereço de uma variável local, que acaba com a sua função.`,
    overlap: (who) => `${who} copia entre duas zonas de memória que se sobrepõem.`,
    container: (who) => `${who} pede a um contentor um elemento que ele não tem.`,
    "zero-divisor": (who) => `${who} divide um inteiro por zero.`,
    shift: (who) => `${who} desloca um número negativo de bits, ou mais bits do que o tipo tem.`,
    "no-return": (who) => `${who} tem uma função que chega ao fim sem devolver um valor.`,
    invalid: (who) => `${who} usa a memória de uma forma que a linguagem não permite.`,
  },

  hint: {
    "past-end": "Um array de n elementos acaba na posição n - 1, e uma string precisa de mais um byte para o '\\0'.",
    "before-start": "Procura uma posição que fique negativa.",
    freed:
      "Tira de um bloco aquilo de que precisas antes de o libertar, e não deixes em uso nenhum apontador para ele.",
    "double-free": "Liberta cada bloco uma só vez. Dois apontadores podem apontar para o mesmo.",
    "bad-free": "Liberta só o próprio apontador que a alocação te deu.",
    "wrong-delete": "A malloc corresponde free, a new corresponde delete, e a new[] corresponde delete[].",
    null: "Verifica primeiro se é NULL, como no fim de uma lista ou numa lista vazia.",
    wild: "Dá um valor a cada apontador antes de o usares. O malloc não preenche os campos de um nó novo.",
    "read-only": "Copia primeiro o texto para um array teu.",
    "dead-local": "A memória que tem de durar mais do que a função tem de vir de malloc ou new.",
    "returns-local": "A memória que tem de durar mais do que a função tem de vir de malloc ou new.",
    overlap: "Usa memmove, ou copia com um ciclo.",
    index: "Um array de n elementos tem as posições 0 a n - 1.",
    container: "Verifica primeiro o seu tamanho. As posições vão de 0 a size() - 1.",
    overflow: "Passa para um tipo maior, como long long, antes da operação.",
    "zero-divisor": "Verifica primeiro o divisor.",
    shift: "Para mais de 31 bits, desloca um long long: 1LL << n.",
    "no-return": "Todos os caminhos da função precisam de um return.",
    unset: "As variáveis locais e a memória nova não começam a 0. Dá-lhes um valor antes de as leres.",
    invalid: "Verifica cada tamanho e cada apontador dessa linha.",
    leak: "Liberta-a quando já não precisares dela, em todos os caminhos do código.",
    "argument-not-freed": "Liberta cada nó que retirares.",
  },
  pointerSize: "Se o bloco é para uma struct, usa o sizeof da struct. Um apontador para ela só tem 8 bytes.",
  hidden: {
    "memory-fault": "Num caso escondido, o teu código usa mal a memória ou tem outro comportamento indefinido.",
    leak: "Num caso escondido, o teu código deixa memória por libertar.",
  },
  unchecked: "Não foi possível verificar a memória em algumas execuções. Isso não te tira pontos.",

  statement: {
    memory: {
      forbid:
        "Um uso inválido da memória, ou outro comportamento indefinido como um overflow de inteiros, é um erro de execução.",
      warn: "Recebes um aviso se houver um uso inválido da memória, ou outro comportamento indefinido.",
    },
    leaks: {
      forbid:
        "Liberta toda a memória que alocares, a não ser que faça parte da resposta. Uma fuga de memória é um erro de execução.",
      warn: "Recebes um aviso se alocares memória que nunca libertas.",
    },
    consumes: (name, param) => `${name} pode alterar ${param}.`,
    mustFree: (name, param) => `${name} tem de libertar cada nó de ${param} que não faça parte da resposta.`,
  },
  verify: {
    noLanguage: (key) => `rules.${key} só verifica C e C++, e este problema não aceita nenhuma das duas. Retira-o.`,
    unproved:
      "Não se conhece nenhum programa em C ou C++ que cumpra as regras sobre a memória. Põe um em solutions/ e declara-o accepted em solutions.yaml.",
  },
  doctor: {
    name: (language) => `${language}, verificação da memória`,
    found: "encontrou um acesso inválido e uma fuga, e aceitou um programa certo",
  },
};

export const memory = { en, pt };
