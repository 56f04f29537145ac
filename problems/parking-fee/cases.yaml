- name: free
  example: true
  call: parking_fee
  args: { minutes: 15 }
  expect: 0
- name: the-program
  example: true
  dialogue: |
    Minutes: <<70>>
    To pay: 160
- name: a-whole-hour
  call: parking_fee
  args: { minutes: 60 }
- name: the-program-for-free
  input: 5
