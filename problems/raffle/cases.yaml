- name: three-prizes
  example: true
  args: { sold: 20, prizes: 3 }
  expect: [14, 2, 9]
- name: everyone-wins
  args: { sold: 6, prizes: 6 }
