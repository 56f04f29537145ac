- name: in-the-middle
  example: true
  input: |
    atlas poems tales maths
    poems
  output: |
    2
    [atlas tales maths]
- name: absent
  input: |
    atlas poems
    tales
- name: twice
  input: |
    tales atlas tales
    tales
