- name: breakfast
  example: true
  input: |
    bread 4 35
    milk 1 110
  output: |
    bread 1.40
    milk 1.10
    total 2.50
- name: few-cents
  input: "sweet 1 5\n"
- name: whole-euros
  input: "rice 2 150\noil 10 990\n"
