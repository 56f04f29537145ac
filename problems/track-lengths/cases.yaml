- name: adding
  example: true
  code: |
    album = Duration(3, 45) + Duration(2, 20)
    print(album)
  prints: |
    6:05
- name: sorting
  example: true
  code: |
    for track in sorted([Duration(4, 0), Duration(0, 59), Duration(3, 10)]):
        print(track)
- name: both-stay
  code: |
    first, second = Duration(1, 30), Duration(0, 30)
    print(first + second, first, second)
- name: equal
  code: print(Duration(1, 0) < Duration(1, 0))
