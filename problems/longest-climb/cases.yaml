- name: two-hills
  example: true
  input: |
    7
    10 30 20 25 40 70 15
  output: |
    4 50
- name: downhill
  example: true
  input: |
    3
    9 5 2
  output: |
    1 0
# This one is in cases/.
- name: tie
  feedback:
    en: Of two climbs that are as long, the first counts.
    pt: De duas subidas com o mesmo comprimento, conta a primeira.
