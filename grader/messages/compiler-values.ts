// Plain words for a compiler's complaints about types, and about the formats of printf and scanf.

const en = {
  scanfAddress: () =>
    'scanf must be told where to put what it reads. Write & before each variable, as in scanf("%d", &n).',
  printfAddress: () =>
    "printf takes the value itself, and here it is given an address. Remove the &, or put * before a pointer.",
  arrayAddress: () => "An array's name is already its address. Remove the & before it.",
  wrongConversion: (used: string, type: string, right: string) =>
    `${used} does not suit the value that goes with it, which is of the type ${type}. Write ${right}, or change the value's type.`,
  wrongFormatType: (used: string, wanted: string, given: string) =>
    `${used} needs a value of the type ${wanted}, and the one that goes with it is ${given}.`,
  twoFormats: () =>
    'scanf takes one format, and then only variables. To read two numbers, write scanf("%d %d", &a, &b).',
  fewerValues: (used: string) =>
    `The format has a ${used} with no value to go with it. Each % needs one after the format, inside the same brackets.`,
  moreValues: () => "There are more values here than the format has places for. Give the format one % for each value.",
  emptyFormat: () => "This format is empty, so the call does nothing. Remove it, or write what it should print.",
  unknownConversion: () =>
    "The format has a % that is followed by no letter that it knows. Use %d, %f, %c or %s, and %% for the sign itself.",
  formatNotInOldC: (used: string, right: string) =>
    `The old C that is used here (C90) does not have ${used} in this function. Write ${right}.`,
  missingFormat: (name: string) =>
    `${name} needs a format in quotes first, and then the values, as in ${name}("%d", …).`,
  ignoredResult: (name: string) =>
    `"${name}" says whether it worked, and here that answer is ignored. Test it with an if.`,
  remainderOfReal: () =>
    "% works only on whole numbers, and one side here is a real number. Declare it as int, or use fmod.",
  divOfReal: (operator: string) =>
    `${operator} works only on whole numbers, and one side here is a real number. Declare it as an integer, or divide with /.`,
  wrongOperands: (operator: string) => `${operator} cannot be used on the types of value that stand beside it here.`,
  streamDirection: () => "The arrows point the wrong way. Write cin >> x to read, and cout << x to print.",
  textForNumber: (type: string) =>
    `A text is put here where a single ${type} belongs. A character goes in single quotes; a text needs an array of char, or a char *.`,
  pointerForNumber: () =>
    "An address or an array is used here where a number is needed. An index or a * may be missing, or an & too many.",
  numberForPointer: () =>
    "A number or a character is used here where an address, an array or a text is needed. An & may be missing, or a * or an index too many.",
  pointerAgainstNumber: () =>
    "This compares an address or a text with a number or a character. One character goes in single quotes, as in 'a'.",
  textComparison: () => "== compares where two texts are kept, and not their letters. Use strcmp(a, b) == 0.",
  wrongPointer: () => "This pointer points to another type than the one needed here. Check each & and each *.",
  wrongType: (given: string, wanted: string) => `This value is of the type ${given}, and ${wanted} is needed here.`,
  wrongTypeHere: () => "This value is not of the type that is needed here.",
  lossyConversion: (given: string, wanted: string) =>
    `A value of the type ${given} may not fit in ${wanted}. Change the variable's type, or write (${wanted}) before the value to cut it down.`,
  signedAgainstUnsigned: () =>
    "This compares an integer that may be negative with one that cannot be, such as a length. Give both the same type.",
  notAssignable: () =>
    "Only a variable can be given a value, and what is changed here is not one. To compare, write ==.",
  constantChanged: (name: string) => `"${name}" is a constant, so it cannot be changed.`,
  arrayAssigned: () => "An array cannot be assigned as a whole. Copy its items in a loop, or a text with strcpy.",
  notArray: () => "[ ] is used here on something that is not an array. Check the name, and the number of indices.",
  realIndex: () => "An index, like an array's size, must be a whole number, and this is not one.",
  charIndex: () => "A char is used here as an index, and it may be negative. Convert it first, as in v[(int) c].",
  tooManyItems: () => "There are more starting values here than the array or the struct has room for.",
  missingSize: (name: string) =>
    `The compiler cannot tell how large "${name}" is. Give an array its size, and define a struct before you use it.`,
  arrowNeeded: () => "This is a pointer, so its fields are reached with ->, and not with a dot.",
  dotNeeded: () => "This is not a pointer, so * and -> cannot be used on it. A struct's fields are reached with a dot.",
  noMembers: () => "This value has no fields or methods, so a dot cannot follow it.",
  voidUsed: () => "This function returns nothing, so its call cannot be used as a value.",
  localAddress: () =>
    "This returns the address of a local variable, which is gone once the function ends. Have the caller pass the space, or allocate it.",
  divisionByZero: () => "This divides by zero.",
  tooLarge: () => "This number is too large for its type. Use a wider one, such as long, and write L after the number.",
  rawType: () =>
    "This collection does not say what it holds. Add the angle brackets, as in new ArrayList<>() or ArrayList<Integer>.",
};

const pt: typeof en = {
  scanfAddress: () =>
    'O scanf precisa de saber onde guardar o que lê. Escreve & antes de cada variável, como em scanf("%d", &n).',
  printfAddress: () =>
    "O printf recebe o próprio valor, e aqui recebe um endereço. Tira o &, ou põe * antes de um apontador.",
  arrayAddress: () => "O nome de um vetor já é o seu endereço. Tira o & que está antes.",
  wrongConversion: (used, type, right) =>
    `${used} não serve para o valor que lhe corresponde, que é do tipo ${type}. Escreve ${right}, ou muda o tipo do valor.`,
  wrongFormatType: (used, wanted, given) =>
    `${used} precisa de um valor do tipo ${wanted}, e o que lhe corresponde é ${given}.`,
  twoFormats: () =>
    'O scanf recebe um formato, e depois só variáveis. Para ler dois números, escreve scanf("%d %d", &a, &b).',
  fewerValues: (used) =>
    `O formato tem um ${used} sem um valor que lhe corresponda. Cada % precisa de um, depois do formato e dentro dos mesmos parênteses.`,
  moreValues: () => "Há aqui mais valores do que lugares no formato. Dá ao formato um % por cada valor.",
  emptyFormat: () =>
    "Este formato está vazio, por isso a chamada não faz nada. Retira-a, ou escreve o que ela deve mostrar.",
  unknownConversion: () =>
    "O formato tem um % que não é seguido de uma letra conhecida. Usa %d, %f, %c ou %s, e %% para o próprio sinal.",
  formatNotInOldC: (used, right) => `O C antigo que aqui se usa (C90) não tem ${used} nesta função. Escreve ${right}.`,
  missingFormat: (name) =>
    `O ${name} precisa primeiro de um formato entre aspas, e só depois dos valores, como em ${name}("%d", …).`,
  ignoredResult: (name) => `"${name}" diz se correu bem, e aqui essa resposta é ignorada. Testa-a com um if.`,
  remainderOfReal: () =>
    "O % só funciona com inteiros, e aqui um dos lados é um número real. Declara-o como int, ou usa fmod.",
  divOfReal: (operator) =>
    `O ${operator} só funciona com inteiros, e aqui um dos lados é um número real. Declara-o como integer, ou divide com /.`,
  wrongOperands: (operator) => `Não se pode usar ${operator} com os tipos de valor que aqui estão ao seu lado.`,
  streamDirection: () => "As setas estão ao contrário. Escreve cin >> x para ler, e cout << x para escrever.",
  textForNumber: (type) =>
    `Aqui pões um texto onde só cabe um ${type}. Um carácter escreve-se entre plicas; um texto precisa de um vetor de char, ou de um char *.`,
  pointerForNumber: () =>
    "Aqui usas um endereço ou um vetor onde é preciso um número. Pode faltar um índice ou um *, ou haver um & a mais.",
  numberForPointer: () =>
    "Aqui usas um número ou um carácter onde é preciso um endereço, um vetor ou um texto. Pode faltar um &, ou haver um * ou um índice a mais.",
  pointerAgainstNumber: () =>
    "Isto compara um endereço ou um texto com um número ou um carácter. Um carácter escreve-se entre plicas, como em 'a'.",
  textComparison: () =>
    "O == compara o sítio onde dois textos estão guardados, e não as suas letras. Usa strcmp(a, b) == 0.",
  wrongPointer: () => "Este apontador aponta para um tipo diferente do que aqui é preciso. Confirma cada & e cada *.",
  wrongType: (given, wanted) => `Este valor é do tipo ${given}, e aqui é preciso ${wanted}.`,
  wrongTypeHere: () => "Este valor não é do tipo que aqui é preciso.",
  lossyConversion: (given, wanted) =>
    `Um valor do tipo ${given} pode não caber em ${wanted}. Muda o tipo da variável, ou escreve (${wanted}) antes do valor para o cortar.`,
  signedAgainstUnsigned: () =>
    "Isto compara um inteiro que pode ser negativo com outro que não pode, como um comprimento. Dá o mesmo tipo aos dois.",
  notAssignable: () =>
    "Só se pode dar um valor a uma variável, e o que aqui é alterado não é uma. Para comparar, escreve ==.",
  constantChanged: (name) => `"${name}" é uma constante, por isso não pode mudar.`,
  arrayAssigned: () => "Não se pode atribuir um vetor inteiro. Copia os elementos num ciclo, ou um texto com strcpy.",
  notArray: () => "Aqui usas [ ] em algo que não é um vetor. Confirma o nome, e o número de índices.",
  realIndex: () => "Um índice, tal como o tamanho de um vetor, tem de ser um número inteiro, e este não é.",
  charIndex: () => "Aqui usas um char como índice, e ele pode ser negativo. Converte-o primeiro, como em v[(int) c].",
  tooManyItems: () => "Há aqui mais valores iniciais do que cabem no vetor ou na estrutura.",
  missingSize: (name) =>
    `O compilador não sabe o tamanho de "${name}". Dá o tamanho a um vetor, e define uma estrutura antes de a usares.`,
  arrowNeeded: () => "Isto é um apontador, por isso chega-se aos seus campos com ->, e não com um ponto.",
  dotNeeded: () =>
    "Isto não é um apontador, por isso não admite * nem ->. Chega-se aos campos de uma estrutura com um ponto.",
  noMembers: () => "Este valor não tem campos nem métodos, por isso não pode ser seguido de um ponto.",
  voidUsed: () => "Esta função não devolve nada, por isso a sua chamada não pode ser usada como um valor.",
  localAddress: () =>
    "Isto devolve o endereço de uma variável local, que desaparece quando a função acaba. Recebe o espaço de quem chama, ou aloca-o.",
  divisionByZero: () => "Isto divide por zero.",
  tooLarge: () =>
    "Este número é demasiado grande para o seu tipo. Usa um maior, como long, e escreve L depois do número.",
  rawType: () =>
    "Esta coleção não diz o que guarda. Junta os sinais < >, como em new ArrayList<>() ou ArrayList<Integer>.",
};

export const compilerValues = { en, pt };
