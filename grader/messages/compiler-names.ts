// Plain words for a compiler's complaints about variables, functions and what they are called.

const en = {
  undeclared: (name: string) =>
    `"${name}" has not been declared at this point. Check its spelling and its capitals, and declare it before you use it, in this block or one around it.`,
  misspelt: (name: string, meant: string) =>
    `Nothing here is called "${name}". If you meant "${meant}", mend the spelling; if not, declare it first.`,
  unknownFunction: (name: string) =>
    `No function called "${name}" is known here. Check its spelling, and that you have written it or included its library.`,
  definedLater: (name: string) =>
    `"${name}" is used above the place where it is written. Move it up, or put its first line, with a semicolon, at the top of the file.`,
  missingInclude: (name: string, header: string) =>
    `"${name}" comes from a library. Put #include <${header}> at the top of the file.`,
  notInThisC: (name: string) =>
    `"${name}" is not part of the old C that is used here (C90), even with its #include. Do without it.`,
  noSuchHeader: (name: string) => `There is no file called ${name} to include.`,
  emptyInclude: () => "This #include names no file. Write one, as in #include <stdio.h>.",
  unknownType: (name: string) =>
    `No type called "${name}" is known here. Check its spelling, and that it is defined or imported above.`,
  declaredTwice: (name: string) =>
    `"${name}" has been declared already. To give it a new value, leave out the type; or else choose another name.`,
  conflictingTypes: (name: string) =>
    `"${name}" is declared with other types here than earlier. Make the two agree, and declare a function before its first use.`,
  noMember: (name: string) =>
    `This value has no field or method called "${name}". Check the spelling, and the value's type.`,
  notAccessible: (name: string) =>
    `"${name}" is private to its class, so it cannot be used from here. Use one of the class's public methods.`,
  unusedVariable: (name: string) =>
    `The variable "${name}" is declared and never used. Remove it, or use it where you meant to.`,
  unusedValue: (name: string) =>
    `"${name}" is given a value that is never used. Remove it, or use it where you meant to.`,
  unusedParameter: (name: string) => `The parameter "${name}" is never used. Remove it, or use it where you meant to.`,
  unusedArguments: () => "Your program does not use the parameters of main. Write int main(void).",
  unusedFunction: (name: string) => `The function "${name}" is never called. Remove it, or call it where you meant to.`,
  unset: (name: string) =>
    `"${name}" is used before it has been given a value. Assign one, or read one into it, first.`,
  maybeUnset: (name: string) =>
    `"${name}" may be used here before it has been given a value. Give it one at the start.`,
  changedTwice: (name: string) =>
    `This statement changes "${name}" and also changes or reads it again, in an order that is not fixed. Split it in two, or remove the repeat.`,
  mainReturn: () => "main ends without returning a value. Put return 0; before its closing brace.",
  missingReturn: () =>
    "This function can reach its end without returning a value. Every way through it needs a return.",
  valueFromVoid: () =>
    "This function is declared void, so its return cannot give a value. Change its type, or remove the value.",
  bareReturn: () => "This function must give a value, and this return gives none.",
  mainType: () => "main must be declared as int main(void), and end with return 0.",
  missingReturnType: () =>
    "This function does not say what type it returns. Write the type before its name, as in int main(void), or void if it returns nothing.",
  missingParameterType: (name: string) =>
    `"${name}" has no type. Each parameter and each variable needs its own, as in (int a, int b).`,
  tooFewArguments: (name: string) =>
    `"${name}" is given fewer values here than it needs. Compare the call with its declaration.`,
  tooManyArguments: (name: string) =>
    `"${name}" is given more values here than it takes. Compare the call with its declaration.`,
  wrongArguments: (name: string) =>
    `The values given to "${name}" do not fit its parameters. Compare their number, their order and their types.`,
  notFunction: (name: string) =>
    `"${name}" is followed by brackets, but it is not a function. An operator such as * may be missing, or an index needs [ ].`,
  needsObject: (name: string) =>
    `"${name}" belongs to an object, and this method is static. Make "${name}" static too, or use it through an object.`,
  uncaught: (name: string) =>
    `This may throw "${name}". Catch it, or add throws ${name} to the first line of the method.`,
  unimplemented: (owner: string, method: string) =>
    `${owner} must have a method ${method}, with exactly these parameters, and it has none.`,
};

const pt: typeof en = {
  undeclared: (name) =>
    `Neste ponto, "${name}" ainda não foi declarado. Confirma as letras e as maiúsculas, e declara-o antes de o usares, neste bloco ou num que o contenha.`,
  misspelt: (name, meant) =>
    `Não há aqui nada chamado "${name}". Se querias dizer "${meant}", corrige o nome; se não, declara-o primeiro.`,
  unknownFunction: (name) =>
    `Não se conhece aqui nenhuma função "${name}". Confirma como se escreve, e que a escreveste ou incluíste a sua biblioteca.`,
  definedLater: (name) =>
    `Usas "${name}" acima do sítio onde está escrita. Passa-a para cima, ou põe a sua primeira linha, com ponto e vírgula, no início do ficheiro.`,
  missingInclude: (name, header) => `"${name}" vem de uma biblioteca. Põe #include <${header}> no início do ficheiro.`,
  notInThisC: (name) =>
    `"${name}" não faz parte do C antigo que aqui se usa (C90), mesmo com o seu #include. Resolve de outra maneira.`,
  noSuchHeader: (name) => `Não existe nenhum ficheiro ${name} para incluir.`,
  emptyInclude: () => "Este #include não indica nenhum ficheiro. Escreve um, como em #include <stdio.h>.",
  unknownType: (name) =>
    `Não se conhece aqui nenhum tipo "${name}". Confirma como se escreve, e que está definido ou importado mais acima.`,
  declaredTwice: (name) =>
    `"${name}" já foi declarado. Para lhe dar um novo valor, não escrevas o tipo; senão, escolhe outro nome.`,
  conflictingTypes: (name) =>
    `Aqui declaras "${name}" com tipos diferentes dos de antes. Faz com que coincidam, e declara cada função antes de a usares.`,
  noMember: (name) =>
    `Este valor não tem nenhum campo ou método "${name}". Confirma como se escreve, e o tipo do valor.`,
  notAccessible: (name) =>
    `"${name}" é privado da sua classe, por isso não pode ser usado aqui. Usa um dos métodos públicos da classe.`,
  unusedVariable: (name) => `A variável "${name}" é declarada e nunca é usada. Retira-a, ou usa-a onde querias.`,
  unusedValue: (name) => `A variável "${name}" recebe um valor que nunca é usado. Retira-a, ou usa-a onde querias.`,
  unusedParameter: (name) => `O parâmetro "${name}" nunca é usado. Retira-o, ou usa-o onde querias.`,
  unusedArguments: () => "O teu programa não usa os parâmetros da main. Escreve int main(void).",
  unusedFunction: (name) => `A função "${name}" nunca é chamada. Retira-a, ou chama-a onde querias.`,
  unset: (name) => `Usas "${name}" antes de lhe teres dado um valor. Primeiro atribui-lhe um, ou lê-o da entrada.`,
  maybeUnset: (name) => `Podes estar a usar "${name}" antes de lhe teres dado um valor. Dá-lhe um logo no início.`,
  changedTwice: (name) =>
    `Esta instrução altera "${name}" e também volta a alterá-lo ou a lê-lo, por uma ordem que não está definida. Divide-a em duas, ou tira a repetição.`,
  mainReturn: () => "A função main acaba sem devolver um valor. Põe return 0; antes da chaveta que a fecha.",
  missingReturn: () => "Esta função pode chegar ao fim sem devolver um valor. Todos os caminhos precisam de um return.",
  valueFromVoid: () =>
    "Esta função é void, por isso o seu return não pode dar um valor. Muda-lhe o tipo, ou tira o valor.",
  bareReturn: () => "Esta função tem de devolver um valor, e este return não dá nenhum.",
  mainType: () => "A função main tem de ser declarada como int main(void), e acabar com return 0.",
  missingReturnType: () =>
    "Esta função não diz que tipo devolve. Escreve o tipo antes do nome, como em int main(void), ou void se não devolver nada.",
  missingParameterType: (name) =>
    `"${name}" não tem tipo. Cada parâmetro e cada variável precisa do seu, como em (int a, int b).`,
  tooFewArguments: (name) => `Aqui dás a "${name}" menos valores do que precisa. Compara a chamada com a declaração.`,
  tooManyArguments: (name) => `Aqui dás a "${name}" mais valores do que recebe. Compara a chamada com a declaração.`,
  wrongArguments: (name) =>
    `Os valores que dás a "${name}" não servem aos seus parâmetros. Compara o número, a ordem e os tipos.`,
  notFunction: (name) =>
    `"${name}" é seguido de parênteses, mas não é uma função. Pode faltar um operador, como *, ou um índice precisar de [ ].`,
  needsObject: (name) =>
    `"${name}" pertence a um objeto, e este método é static. Torna "${name}" também static, ou usa-o através de um objeto.`,
  uncaught: (name) =>
    `Isto pode lançar "${name}". Apanha essa exceção, ou junta throws ${name} à primeira linha do método.`,
  unimplemented: (owner, method) =>
    `${owner} tem de ter um método ${method}, exatamente com estes parâmetros, e não o tem.`,
};

export const compilerNames = { en, pt };
