// Answers that come through pointers: in statements, and in what is said of one that cannot be read.

import type { PointerFault } from "../values/pointer-fault.ts";

type Faults = Record<PointerFault["kind"], (where: string, said: number, found: number) => string>;

const faultEn: Faults = {
  freed: (where) => `After the call, ${where} has a pointer to memory that was freed.`,
  local: (where) => `After the call, ${where} has a pointer to a local variable, which no longer exists.`,
  invalid: (where) => `After the call, ${where} has a pointer that leads nowhere.`,
  unset: (where) => `Your function left ${where}, or a part of it, without a value.`,
  unterminated: (where) => `After the call, the string in ${where} does not end in '\\0'.`,
  past: (where) => `Your function wrote past the end of ${where}.`,
  before: (where) => `Your function wrote before the start of ${where}.`,
  count: (where, said) => `Your function says that ${where} has ${said} items, but there is no room for so many.`,
  length: (where, said, found) => `Your function returned ${said}, but the string in ${where} has length ${found}.`,
  unreturned: (where) => `Your function should return ${where}, but it returned another pointer.`,
  elsewhere: (where) => `The pointer that your function returned does not point into ${where}.`,
};

const faultPt: Faults = {
  freed: (where) => `Depois da chamada, ${where} tem um apontador para memória que foi libertada.`,
  local: (where) => `Depois da chamada, ${where} tem um apontador para uma variável local, que já não existe.`,
  invalid: (where) => `Depois da chamada, ${where} tem um apontador que não leva a lado nenhum.`,
  unset: (where) => `A tua função deixou ${where} sem valor, no todo ou em parte.`,
  unterminated: (where) => `Depois da chamada, ${where} tem uma string que não termina em '\\0'.`,
  past: (where) => `A tua função escreveu para lá do fim de ${where}.`,
  before: (where) => `A tua função escreveu antes do início de ${where}.`,
  count: (where, said) => `A tua função diz que ${where} tem ${said} elementos, mas não há espaço para tantos.`,
  length: (where, said, found) => `A tua função devolveu ${said}, mas a string em ${where} tem comprimento ${found}.`,
  unreturned: (where) => `A tua função devia devolver ${where}, mas devolveu outro apontador.`,
  elsewhere: (where) => `O apontador que a tua função devolveu não aponta para dentro de ${where}.`,
};

const en = {
  /** What a fault is in, where that is no argument. */
  result: "the result",
  fault: faultEn,
  hint: {
    freed: "Do not free what is part of the answer.",
    local: "Memory that must outlive the call comes from malloc.",
    invalid: "Give every pointer a value before the function ends.",
    unset: "It starts with rubbish in it, so store a value in every case, even for an empty input.",
    unterminated: "Store '\\0' after the last character.",
    past: "An array of n items has the positions 0 to n - 1.",
    before: "The first position of an array is 0.",
    count: "Return the number of items that you stored.",
    length: "The length does not count the '\\0'.",
    unreturned: "If you move the pointer along, keep its first value to return.",
    elsewhere: "Return an address inside the argument itself, and not inside a copy.",
  },
  leavesIn: (name: string, param: string) => `${name} must leave its answer in ${param}.`,
  returnsLength: (name: string, param: string) => `${name} returns the length of what it leaves in ${param}.`,
  returnsArgument: (name: string, param: string) => `${name} returns ${param}.`,
  pointsInto: (name: string, param: string) => `${name} returns a pointer into ${param}.`,
  hasRoom: (param: string) => `${param} has room for the answer.`,
};

const pt: typeof en = {
  result: "o resultado",
  fault: faultPt,
  hint: {
    freed: "Não libertes o que faz parte da resposta.",
    local: "A memória que tem de durar para lá da chamada vem do malloc.",
    invalid: "Dá um valor a todos os apontadores antes de a função terminar.",
    unset: "Começa com lixo, por isso guarda lá um valor em todos os casos, mesmo com uma entrada vazia.",
    unterminated: "Guarda '\\0' a seguir ao último carácter.",
    past: "Um array de n elementos tem as posições 0 a n - 1.",
    before: "A primeira posição de um array é 0.",
    count: "Devolve o número de elementos que guardaste.",
    length: "O comprimento não conta o '\\0'.",
    unreturned: "Se fizeres avançar o apontador, guarda o seu valor inicial para o devolver.",
    elsewhere: "Devolve um endereço dentro do próprio argumento, e não dentro de uma cópia.",
  },
  leavesIn: (name, param) => `${name} tem de deixar a resposta em ${param}.`,
  returnsLength: (name, param) => `${name} devolve o comprimento do que deixa em ${param}.`,
  returnsArgument: (name, param) => `${name} devolve ${param}.`,
  pointsInto: (name, param) => `${name} devolve um apontador para dentro de ${param}.`,
  hasRoom: (param) => `${param} tem espaço para a resposta.`,
};

export const pointers = { en, pt };
