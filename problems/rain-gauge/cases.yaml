- name: one-blocked
  example: true
  args:
    v: [{ day: 1, millimetres: 4 }, { day: 2, millimetres: -1 }, { day: 3, millimetres: 12 }]
    n: 3
- name: none
  args: { v: [], n: 0 }
- name: a-dry-day
  args: { v: [{ day: 5, millimetres: -3 }, { day: 6, millimetres: 0 }], n: 2 }
