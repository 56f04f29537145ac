title: { en: Water tanks, pt: Depósitos de água }
statement:
  en: |
    A `Tank` holds up to `capacity` litres, and starts empty.

    - `fill` adds water, and returns how many litres did not fit.
    - `level` returns how many litres it holds.
    - `pour_into` moves as much as fits into another tank. The rest stays.

    A `FilterTank` is a tank whose filter soaks up the first litre of each `fill`.
  pt: |
    Um `Tank` leva até `capacity` litros, e começa vazio.

    - `fill` junta água, e devolve quantos litros não couberam.
    - `level` devolve quantos litros tem.
    - `pour_into` passa para outro depósito tudo o que lá couber. O resto fica.

    Um `FilterTank` é um depósito cujo filtro absorve o primeiro litro de cada `fill`.
classes:
  Tank:
    params: &params { capacity: { type: int, range: 1..20 } }
    private: all
    methods:
      fill: { params: { amount: { type: int, range: 0..25 } }, returns: int }
      level: { returns: int }
      pour_into: { params: { other: { type: object, class: Tank, steps: [fill] } }, changes: [other] }
    compared: [level]
  FilterTank:
    extends: Tank
    params: *params
stress: { runs: 100 }
visibility: open
