- name: with-change
  example: true
  dialogue: |
    Fare: <<120>>
    Coin: <<100>>
    Coin: <<5>>
    Coin returned
    Coin: <<50>>
    Change: 30
- name: exact-fare
  input: |
    80
    10
    20
    50
- name: one-coin
  input: |
    1
    200
    100
