// Hints for the errors that beginners meet most in Python.
const en = {
  capital: "Python writes True, False and None with a capital letter.",
  bareMethod: "That is a method. Write it after its list and a dot, as in items.append(x).",
  unknownName:
    "Nothing has that name here. Compare its spelling with your parameters, variables and functions. Every helper that you call must be in this file.",
  unassigned:
    "That variable is read before this function gives it a value. Perhaps it only gets one in an if or a loop that did not run.",
  index:
    "Positions go from 0 to len(items) - 1, and an empty list has none. If you remove items in a loop, the list gets shorter while the loop's range does not.",
  absent: "remove and index need an item that is still in the list. They take the item itself, not its position.",
  none: "A value on that line is None. That is what a function with no return gives, and so do append, remove, reverse and sort, which change the list itself.",
  uncalled:
    "A function is used without being called. Write items.copy(), not items.copy, and items.pop(0), not items.pop[0].",
  notCallable:
    "Round brackets call a function, and this is not one. Use square brackets for a position, and do not name a variable after a function, such as list or max.",
  typeAsValue:
    "The name of a type, such as list or tuple, is used there as a value. Did you mean one of your variables?",
  immutable: "Tuples and strings cannot be changed. Build a new one, or work on a list.",
  noSuchMethod: "That type has nothing of that name. Check the spelling, and that the value has the type you expect.",
  notPosition:
    "An integer is needed there. for x in items gives the items, and for i in range(len(items)) gives their positions. To divide integers, use //.",
  notCollection:
    "A single value is used there as if it were a list. To add one item to a list, write items.append(x); to count up to n, write range(n).",
  concatenate: "+ joins a list to a list, or a tuple to a tuple. Wrap a single item first: [x] or (x,).",
  mixedTypes:
    "That operator does not work on those two types. Check whether you meant one part of a value, such as pair[1], or need to convert it.",
};

const pt: typeof en = {
  capital: "Em Python, True, False e None escrevem-se com maiúscula.",
  bareMethod: "Isso é um método. Escreve-o depois da lista e de um ponto, como em lista.append(x).",
  unknownName:
    "Aqui nada tem esse nome. Compara-o com os nomes dos teus parâmetros, variáveis e funções. As funções auxiliares que chamas têm de estar neste ficheiro.",
  unassigned:
    "Essa variável é lida antes de esta função lhe dar um valor. Talvez só o receba num if ou num ciclo que não chegou a correr.",
  index:
    "As posições vão de 0 a len(lista) - 1, e uma lista vazia não tem nenhuma. Se retiras elementos num ciclo, a lista encolhe mas o range do ciclo não.",
  absent:
    "remove e index precisam de um elemento que ainda esteja na lista. Recebem o próprio elemento, e não a sua posição.",
  none: "Um valor dessa linha é None. É o que devolve uma função sem return, tal como append, remove, reverse e sort, que alteram a própria lista.",
  uncalled:
    "Há uma função que não chega a ser chamada. Escreve lista.copy(), e não lista.copy; lista.pop(0), e não lista.pop[0].",
  notCallable:
    "Os parênteses curvos chamam uma função, e isto não é uma função. Usa parênteses retos para uma posição, e não dês a uma variável o nome de uma função, como list ou max.",
  typeAsValue: "Há aí o nome de um tipo, como list ou tuple, usado como valor. Querias uma das tuas variáveis?",
  immutable: "Os tuplos e as strings não se podem alterar. Constrói um valor novo, ou trabalha com uma lista.",
  noSuchMethod: "Esse tipo não tem nada com esse nome. Confirma como se escreve, e que o valor é do tipo que esperas.",
  notPosition:
    "Aí é preciso um inteiro. for x in lista dá os elementos, e for i in range(len(lista)) dá as suas posições. Para dividir inteiros, usa //.",
  notCollection:
    "Há aí um valor simples usado como se fosse uma lista. Para juntar um elemento a uma lista, escreve lista.append(x); para contar até n, escreve range(n).",
  concatenate: "O + junta uma lista a uma lista, ou um tuplo a um tuplo. Para um só elemento, escreve [x] ou (x,).",
  mixedTypes:
    "Esse operador não funciona com esses dois tipos. Vê se querias só uma parte de um valor, como par[1], ou se tens de o converter.",
};

export type PythonCause = keyof typeof en;

export const pythonHints = { en, pt };
