- name: mean-of-three
  example: true
  call: mean
  args: { marks: [10, 12.5, 18] }
  expect: 13.5
- name: median-of-four
  example: true
  call: median
  args: { marks: [17, 8, 14, 11] }
  expect: 12.5
- name: deviation-of-two
  example: true
  call: deviation
  args: { marks: [8, 14] }
  expect: 3
- name: mean-of-one
  call: mean
  args: { marks: [20] }
  expect: 20
- name: mean-not-rounded
  call: mean
  args: { marks: [0, 0, 1] }
  expect: 0.3333333
- name: mean-of-many
  call: mean
  args: { marks: { pattern: random, length: 500 } }
- name: median-of-one
  call: median
  args: { marks: [7.5] }
  expect: 7.5
- name: median-of-five
  call: median
  args: { marks: [9.5, 20, 3, 10, 2] }
  expect: 9.5
- name: median-of-many
  call: median
  args: { marks: { pattern: random, length: 500 } }
- name: deviation-of-one
  call: deviation
  args: { marks: [12] }
  expect: 0
- name: deviation-of-equals
  call: deviation
  args: { marks: [9.5, 9.5, 9.5] }
  expect: 0
- name: deviation-of-many
  call: deviation
  args: { marks: { pattern: random, length: 500 } }
