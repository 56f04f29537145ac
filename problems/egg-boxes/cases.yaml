- example: true
  variables: { eggs: 26, per_box: 6 }
  output: |
    Full boxes: 4
    Left over: 2
- { name: nothing left over, variables: { eggs: 36, per_box: 12 } }
- { name: less than a box, variables: { eggs: 9, per_box: 10 } }
