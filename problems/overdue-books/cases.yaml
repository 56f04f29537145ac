- name: one-late
  example: true
  args: { loans: march.csv, today: 10 }
  files:
    march.csv: |
      atlas;7
      poems;15
  expect: 1
  writes:
    overdue.txt: |
      atlas 3
- name: due-today
  args: { loans: april.csv, today: 4 }
  files: { april.csv: "tales;4\n" }
- name: an-old-list
  args: { loans: may.csv, today: 9 }
  files: { may.csv: "poems;1\n", overdue.txt: "atlas 3\n" }
