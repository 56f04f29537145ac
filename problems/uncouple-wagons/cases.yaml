- name: one-stays
  example: true
  args: { train: [4, 7, 2], stays: { when: [[7, true]], else: false } }
  expect: [4, 2]
- name: all-stay
  example: true
  args: { train: [5], stays: { else: true } }
  expect: []
- name: no-wagons
  args: { train: [], stays: { else: false } }
- name: neighbours
  args: { train: [1, 8, 8, 3, 8], stays: { when: [[8, true]], else: false } }
- name: at-the-front
  args: { train: [6, 6, 9], stays: { when: [[6, true]], else: false } }
- name: long
  args: { train: { pattern: random, length: 200 }, stays: { when: [[1, true], [50, true]], else: false } }
