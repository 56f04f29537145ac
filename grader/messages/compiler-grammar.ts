// Plain words for code that a compiler cannot read, or that an old standard does not allow.

const en = {
  missingSemicolon: (line: string) =>
    `Line ${line} does not end with a semicolon. Put a ; at the end of that statement.`,
  unfinishedLine: (line: string) =>
    `The statement that starts on line ${line} is not finished, so the compiler ran on into this one. It may lack a name, or its semicolon.`,
  expectedBefore: (wanted: string, found: string) =>
    `The compiler needs "${wanted}" just before "${found}". Either that is missing, or something there does not belong.`,
  expectedHere: (wanted: string) =>
    `The compiler needs "${wanted}" here. Either that is missing, or something here does not belong.`,
  separatorExpected: () =>
    "This declaration cannot be read. Names are separated by commas and have no spaces, and a semicolon comes last.",
  valueExpected: (found: string) =>
    `A value, such as a variable or a number, should come where "${found}" is. Look for something missing, or for a sign too many.`,
  badStart: () =>
    "What is written here cannot start at this point. Look for a missing value, or for a bracket or a brace left open above.",
  unclosedBracket: (line: string) => `A bracket is opened on line ${line} and not closed. Count each ( and each ).`,
  unclosedBrace: () =>
    "The file ends while a block is still open. Some { has no } to match it: check the indentation to find which.",
  unfinishedFile: () => "The file ends in the middle of a declaration. Some of your code may be missing.",
  outsideFunction: () =>
    "This stands outside any function or class. There is probably a } too many, or a { missing, here or above.",
  nestedFunction: () => "This function is inside another one. The function above it probably lacks its closing }.",
  forCommas: () => "The three parts of a for are separated by semicolons, not commas, as in for (i = 0; i < n; i++).",
  conditionBrackets: () => "A condition goes between round brackets, as in if (a > b).",
  elseCondition: () => "An else takes no condition. Write else alone, or else if (…) to test something more.",
  elseWithoutIf: () =>
    "This else has no if just before it. The if may need braces around its statements, or have a stray semicolon.",
  wordOperator: (word: string, sign: string) => `This language writes ${sign} for ${word}.`,
  reversedSign: (written: string, meant: string) => `There is no operator ${written}. Write ${meant}, with the = last.`,
  percentForAddress: () =>
    "A variable that scanf fills is written with & before it. The % belongs only inside the quotes.",
  squareBrackets: () => "Square brackets are only for arrays. Group a calculation with round ones.",
  typeInValue: (type: string) =>
    `${type} is a type, and a value is needed here. A variable is declared in a statement of its own.`,
  nameStartsWithDigit: () =>
    "Here a number is joined to letters. A name cannot start with a digit, and a product needs its *.",
  spaceInName: (word: string) =>
    `A name cannot have spaces, so ${word} is read as a second name. Join the words, or use _ between them.`,
  reservedName: (name: string) => `"${name}" is reserved, and cannot be a name. Choose another.`,
  unclosedText: () => "A text starts on this line and does not end on it. Add its closing quote.",
  unclosedComment: () => "A comment starts here with /* and never ends. Close it with */.",
  strayCharacter: () =>
    "There is a character here that can appear only in a text or a comment. Delete it, or type the line again.",
  singleQuotes: () => 'Single quotes hold exactly one character. A text goes in double quotes, as in "yes".',
  conflictMarker: () =>
    "The file has the marks that Git leaves in a conflict. Keep one version, and delete the lines with <<<<<<<, ======= and >>>>>>>.",
  jumpOutsideLoop: (word: string) => `This ${word} is not inside a loop. Check where the loop's braces close.`,
  notStatement: () =>
    "This is not a whole statement: it works something out and does nothing with it. An = or a call may be missing.",
  declarationInFor: () =>
    "In the old C that is used here (C90), a variable cannot be declared inside a for. Declare it at the top of the function, and write for (i = 0; …).",
  lateDeclaration: () =>
    "In the old C that is used here (C90), variables are declared at the start of a block, before any other statement. Move this declaration up, and leave only the assignment here.",
  slashComment: () => "The old C that is used here (C90) has no comments with //. Write /* like this */.",
  variableSize: (name: string) =>
    `In the old C that is used here (C90), the size of "${name}" must be a constant, and not a variable. Give it the largest size that you need, or do without the array.`,
  notInOldC: (what: string) => `The old C that is used here (C90) does not have ${what}.`,
  misleadingIndentation: (word: string) =>
    `Only one statement belongs to this ${word}, although the next is indented as if it did too. Put braces around them, or remove a stray semicolon, or mend the indentation.`,
  emptyBody: (word: string) =>
    `The semicolon straight after this ${word} ends it, so it controls nothing. Remove that semicolon.`,
  danglingElse: () => "With one if inside another, an else belongs to the nearest. Add braces to show which you mean.",
  mixedLogic: () => "This condition mixes && and ||. Add brackets to show which is done first.",
  chainedComparison: () => "Comparisons cannot be chained as in mathematics. For a < b < c, write a < b && b < c.",
  assignmentInTest: () => "A single = assigns a value. To compare, write ==.",
  comparisonAsStatement: () =>
    "== only compares, and here its result is thrown away. To assign a value, write a single =.",
  singleAmpersand: (sign: string) => `A single ${sign} works on bits. To join conditions, write ${sign}${sign}.`,
  commaInTest: () => "A comma does not join conditions: only its last part counts. Use && or ||.",
  idleForStart: (name: string) =>
    `"${name}" alone, at the start of this for, does nothing. Give it a value, as in ${name} = 0, or leave that part empty.`,
  noEffect: () => "A value is worked out here and then thrown away. To keep it, assign it, as in x = x * 2.",
  fallsThrough: () => "After this statement the program goes on into the next case. Add a break.",
  repeatedCase: () => "Two cases of this switch have the same value. Change or remove one.",
  unreachable: () => "This statement can never run. It comes after a return, a break, a continue or an endless loop.",
};

const pt: typeof en = {
  missingSemicolon: (line) => `A linha ${line} não acaba em ponto e vírgula. Põe um ; no fim dessa instrução.`,
  unfinishedLine: (line) =>
    `A instrução que começa na linha ${line} não está acabada, por isso o compilador continuou por esta. Pode faltar-lhe um nome, ou o ponto e vírgula.`,
  expectedBefore: (wanted, found) =>
    `O compilador precisa de "${wanted}" mesmo antes de "${found}". Ou isso falta, ou há aí alguma coisa a mais.`,
  expectedHere: (wanted) => `O compilador precisa aqui de "${wanted}". Ou isso falta, ou há aqui alguma coisa a mais.`,
  separatorExpected: () =>
    "Não se consegue ler esta declaração. Os nomes separam-se com vírgulas e não têm espaços, e no fim vem um ponto e vírgula.",
  valueExpected: (found) =>
    `Onde está "${found}" devia estar um valor, como uma variável ou um número. Procura algo em falta, ou um sinal a mais.`,
  badStart: () =>
    "O que está escrito aqui não pode começar neste ponto. Procura um valor em falta, ou um parêntese ou uma chaveta por fechar mais acima.",
  unclosedBracket: (line) => `Na linha ${line} abre-se um parêntese que não é fechado. Conta os ( e os ).`,
  unclosedBrace: () => "O ficheiro acaba com um bloco ainda aberto. Há uma { sem a sua }: vê pela indentação qual é.",
  unfinishedFile: () => "O ficheiro acaba a meio de uma declaração. Pode faltar parte do teu código.",
  outsideFunction: () =>
    "Isto está fora de qualquer função ou classe. Deve haver uma } a mais, ou uma { a menos, aqui ou mais acima.",
  nestedFunction: () => "Esta função está dentro de outra. Deve faltar a } que fecha a função anterior.",
  forCommas: () =>
    "As três partes de um for separam-se com ponto e vírgula, e não com vírgulas, como em for (i = 0; i < n; i++).",
  conditionBrackets: () => "Uma condição escreve-se entre parênteses curvos, como em if (a > b).",
  elseCondition: () => "Um else não leva condição. Escreve só else, ou else if (…) para testar mais alguma coisa.",
  elseWithoutIf: () =>
    "Este else não tem um if logo antes. O if pode precisar de chavetas à volta das suas instruções, ou ter um ponto e vírgula a mais.",
  wordOperator: (word, sign) => `Nesta linguagem, ${word} escreve-se ${sign}.`,
  reversedSign: (written, meant) => `Não existe o operador ${written}. Escreve ${meant}, com o = no fim.`,
  percentForAddress: () => "Uma variável que o scanf preenche leva & antes. O % só se usa dentro das aspas.",
  squareBrackets: () => "Os parênteses retos só servem para vetores. Agrupa um cálculo com parênteses curvos.",
  typeInValue: (type) =>
    `${type} é um tipo, e aqui é preciso um valor. Uma variável declara-se numa instrução à parte.`,
  nameStartsWithDigit: () =>
    "Aqui há um número colado a letras. Um nome não pode começar por um algarismo, e um produto precisa do *.",
  spaceInName: (word) =>
    `Um nome não pode ter espaços, por isso ${word} é lido como um segundo nome. Junta as palavras, ou usa _ entre elas.`,
  reservedName: (name) => `"${name}" é reservado, e não pode ser um nome. Escolhe outro.`,
  unclosedText: () => "Nesta linha começa um texto que não acaba nela. Fecha as aspas.",
  unclosedComment: () => "Começa aqui um comentário com /* que nunca acaba. Fecha-o com */.",
  strayCharacter: () =>
    "Há aqui um carácter que só pode aparecer num texto ou num comentário. Apaga-o, ou volta a escrever a linha.",
  singleQuotes: () => 'As plicas levam exatamente um carácter. Um texto escreve-se entre aspas, como em "sim".',
  conflictMarker: () =>
    "O ficheiro tem as marcas que o Git deixa num conflito. Fica com uma versão, e apaga as linhas com <<<<<<<, ======= e >>>>>>>.",
  jumpOutsideLoop: (word) => `Este ${word} não está dentro de um ciclo. Vê onde fecham as chavetas do ciclo.`,
  notStatement: () =>
    "Isto não é uma instrução completa: calcula algo e não faz nada com isso. Pode faltar um = ou uma chamada.",
  declarationInFor: () =>
    "No C antigo que aqui se usa (C90), não se pode declarar uma variável dentro de um for. Declara-a no início da função, e escreve for (i = 0; …).",
  lateDeclaration: () =>
    "No C antigo que aqui se usa (C90), as variáveis declaram-se no início de um bloco, antes de qualquer outra instrução. Passa esta declaração para cima, e deixa aqui só a atribuição.",
  slashComment: () => "O C antigo que aqui se usa (C90) não tem comentários com //. Escreve /* assim */.",
  variableSize: (name) =>
    `No C antigo que aqui se usa (C90), o tamanho de "${name}" tem de ser uma constante, e não uma variável. Dá-lhe o maior tamanho de que precisas, ou dispensa o vetor.`,
  notInOldC: (what) => `O C antigo que aqui se usa (C90) não tem ${what}.`,
  misleadingIndentation: (word) =>
    `Só uma instrução pertence a este ${word}, embora a seguinte esteja indentada como se também pertencesse. Põe-nas entre chavetas, ou tira um ponto e vírgula a mais, ou corrige a indentação.`,
  emptyBody: (word) =>
    `O ponto e vírgula logo a seguir a este ${word} termina-o, e por isso ele não controla nada. Tira esse ponto e vírgula.`,
  danglingElse: () =>
    "Com um if dentro de outro, o else pertence ao mais próximo. Põe chavetas para mostrar a qual te referes.",
  mixedLogic: () => "Esta condição mistura && e ||. Põe parênteses para mostrar o que se faz primeiro.",
  chainedComparison: () =>
    "As comparações não se encadeiam como em matemática. Em vez de a < b < c, escreve a < b && b < c.",
  assignmentInTest: () => "Um só = atribui um valor. Para comparar, escreve ==.",
  comparisonAsStatement: () =>
    "O == só compara, e aqui o resultado é deitado fora. Para atribuir um valor, escreve um só =.",
  singleAmpersand: (sign) => `Um só ${sign} opera sobre bits. Para juntar condições, escreve ${sign}${sign}.`,
  commaInTest: () => "Uma vírgula não junta condições: só conta a última parte. Usa && ou ||.",
  idleForStart: (name) =>
    `"${name}" sozinho, no início deste for, não faz nada. Dá-lhe um valor, como em ${name} = 0, ou deixa essa parte vazia.`,
  noEffect: () => "Aqui calcula-se um valor que depois é deitado fora. Para o guardar, atribui-o, como em x = x * 2.",
  fallsThrough: () => "Depois desta instrução, o programa continua pelo case seguinte. Junta um break.",
  repeatedCase: () => "Dois casos deste switch têm o mesmo valor. Muda ou retira um deles.",
  unreachable: () =>
    "Esta instrução nunca pode ser executada. Vem depois de um return, de um break, de um continue ou de um ciclo infinito.",
};

export const compilerGrammar = { en, pt };
