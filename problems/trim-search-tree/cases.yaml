- name: a-branch
  example: true
  args: { root: [6, [3, [1], [5]], [9]], least: 4 }
  expect: [6, [5], [9]]
- name: empty
  args: { root: null, least: 1 }
- name: equal
  args: { root: [2, [1], [3]], least: 2 }
- name: twice-in-a-row
  args: { root: [1, null, [5, [2], [8]]], least: 4 }
- name: large
  args: { root: { pattern: random, size: 40 }, least: 50 }
