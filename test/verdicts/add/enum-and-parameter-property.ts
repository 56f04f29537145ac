// expect: accepted
enum Sign {
  Plus = 1,
}

class Term {
  constructor(readonly value: number) {}
}

export function add(a: number, b: number): number {
  return new Term(a).value + Sign.Plus * b;
}
