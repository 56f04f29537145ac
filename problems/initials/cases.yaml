- name: two-words
  example: true
  args: { name: Abba Bab }
  expect: AB
- name: one-letter
  args: { name: A }
- name: only-spaces
  args: { name: "  " }
