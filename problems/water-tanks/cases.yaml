- name: pouring
  example: true
  call: Tank
  args: { capacity: 10 }
  steps:
    - { call: fill, args: { amount: 12 }, expect: 2 }
    - { call: pour_into, args: { other: { capacity: 4 } } }
    - { call: level, expect: 6 }
- name: filtering
  example: true
  call: FilterTank
  args: { capacity: 10 }
  steps:
    - { call: fill, args: { amount: 5 }, expect: 0 }
    - { call: level, expect: 4 }
- name: nothing-to-filter
  call: FilterTank
  args: { capacity: 3 }
  steps: [{ call: fill, args: { amount: 0 } }, { call: level }]
