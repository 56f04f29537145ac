- name: proverb
  example: true
  args: { text: "Easy come, easy go." }
  expect: { easy: 2, come: 1, go: 1 }
- name: no-words
  example: true
  args: { text: "..." }
  expect: {}
- name: empty
  args: { text: "" }
  expect: {}
- name: one-letter
  args: { text: "a" }
  expect: { a: 1 }
  feedback: { en: A text may end in a letter., pt: Um texto pode acabar numa letra. }
- name: capitals
  args: { text: "Zoo ZOO zoo" }
  expect: { zoo: 3 }
- name: several-spaces
  args: { text: "  far   apart " }
  expect: { far: 1, apart: 1 }
- name: no-space-after-comma
  args: { text: "one,two.one" }
  expect: { one: 2, two: 1 }
  feedback: { en: Punctuation separates words too., pt: A pontuação também separa palavras. }
- name: word-inside-word
  args: { text: "the theme of the other" }
  expect: { the: 2, theme: 1, of: 1, other: 1 }
- name: name-of-a-property
  args: { text: "the constructor" }
  expect: { the: 1, constructor: 1 }
  feedback:
    en: In JavaScript, even an empty object has some properties. A Map has no such keys.
    pt: Em JavaScript, até um objeto vazio tem algumas propriedades. Um Map não tem essas chaves.
- name: long
  args: { text: { pattern: random, length: 5000 } }
