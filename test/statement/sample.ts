// One problem with every kind of answer, and a right solution that differs from the reference wherever it may.
const HEAD = String.raw`title: { en: "Every <kind>", pt: Todos os tipos }
# SECRET remark
statement:
  en: |
    It costs $5 and $6. Sum $x_i^2$ for $1 \le n \le 10^9$:

    $$
    \sum_{i=1}^{n} x_i^2
    - \frac{n(n+1)}{2} \in \mathbb{R}
    $$

    ![A dot](<figs/um ponto.svg>)

    | n | sum |
    | - | --: |
    | 1 | $\sqrt{2}$ |
  pt: Soma $x_i^2$.
rules: { banned: [sorted, abs] }
limits: { time: { default: 1s, python: 3s } }
`;

const SIGNATURES = `functions:
  mean: { params: { xs: { type: list, of: float, as: [list, tuple] } }, returns: float, raises: [ArithmeticError] }
  halves: { params: { n: int }, returns: { type: dict, keys: str, values: { type: list, of: float } } }
  pairs: { params: { n: int }, returns: { type: set, of: { type: tuple, items: [int, bigint] } } }
  groups: { params: { n: int }, returns: { type: list, order: any, of: { type: list, of: int, order: any } } }
  say: { params: { text: str }, prints: true, returns: int }
  grow: { params: { list: { type: list, of: int } }, changes: [list] }
  count: { params: { n: int }, returns: { type: generator, of: int, take: 3 } }
  flip:
    params: { p: &point { type: record, class: Point, fields: { x: { type: int, range: 0..9 }, y: int } } }
    returns: *point
  pad:
    params: { text: str, fill: { type: str, default: 007 }, end: { type: str, keyword: true, default: { file: end.txt } } }
    returns: { type: optional, of: str }
  nest: { params: { tree: any }, returns: any }
  table: { params: { d: { type: dict, keys: { type: tuple, items: [int, int] }, values: float } }, returns: { type: grid, cells: "#." } }
classes:
  Stack:
    params: { limit: { type: int, range: 1..5 } }
    methods: { push: { params: { item: int } }, pop: { returns: int, raises: [IndexError] } }
    attributes: { size: int }
  Bell: { prints: true, methods: { ring: { returns: int } } }
`;

const CASES = String.raw`- { example: true, call: mean, args: { xs: [0.1, 0.2, 0.3] } } # SECRET remark
- { example: true, call: mean, args: { xs: [] } }
- { example: true, call: mean, args: { xs: [.nan] } }
- { example: true, call: mean, args: { xs: [-.inf] } }
- { example: true, call: halves, args: { n: 2 } }
- { example: true, call: pairs, args: { n: 2 } }
- { example: true, call: groups, args: { n: 2 } }
- { example: true, call: say, args: { text: "olá\n\n  mundo" } }
- { example: true, call: say, args: { text: ">>> \"\"\"\t\\" } }
- { example: true, call: say, args: { text: "" } }
- { example: true, call: grow, args: { list: [1] } }
- { example: true, call: count, args: { n: 4 } }
- { example: true, call: flip, args: { p: { x: 1, y: 2 } } }
- { example: true, call: pad, args: { text: { file: text.txt } } }
- { example: true, call: pad, args: { text: "it's \"\"\"", end: "\\" } }
- { example: true, call: pad, args: { text: "" } }
- { example: true, call: nest, args: { tree: [1.5, { a: [null, "1"] }] } }
- { example: true, call: table, args: { d: { [1, 2]: 3 } } }
- { example: true, call: Stack, args: { limit: 2 }, steps: [{ call: push, args: { item: 7 } }, { call: size }, { call: pop }, { call: pop }] }
- { example: true, call: Bell, steps: [{ call: ring }, { call: ring }] }
- { name: SECRET, group: SECRET, call: count, args: { n: 987654 } }
`;

const SHARED = `def grow(list): list.append(0)
def flip(p): return Point(p.y, p.x)
def pad(text, fill="007", *, end="!"): return fill + text + end if text else None
def table(d): return ["#.", ".#"]
class Stack:
    def __init__(self, limit): self.items = []
    def push(self, item): self.items.append(item)
    def pop(self): return self.items.pop()
    size = property(lambda self: len(self.items))
class Bell:
    def ring(self): return print("ding") or 1
`;

const REFERENCE = `# SECRET
def mean(xs):
    if not xs: raise ArithmeticError
    return sum(xs) / len(xs)
def halves(n): return {"a": [n / 2, n / 3], "b": []}
def pairs(n): return {(n, 10**30), (0, 0)}
def groups(n): return [[1, n, n], [3]]
def say(text): return print(text) or 1
def count(n): return [n, n + 1, n + 2]
def nest(tree): return [tree, 1]
${SHARED}`;

export const RIGHT = `import collections, itertools
def mean(xs): return sum(xs) / len(xs) + 1e-8
def halves(n): return collections.OrderedDict(b=[], a=[n // 2, 0.6666667])
def pairs(n): return frozenset({(0, 0), (n, 10**30)})
def groups(n): return [[3], [n, 1, n]]
def say(text): return print(text, end=" ") or 1
def count(n): yield from itertools.count(n)
def nest(tree): return (tree, 1)
${SHARED}`;

export const SAMPLE = {
  "problem.yaml": HEAD + SIGNATURES,
  "cases.yaml": CASES,
  "reference.py": REFERENCE,
  "prelude.py": "class Point:\n    def __init__(self, x, y):\n        self.x, self.y = x, y\n",
  "figs/um ponto.svg":
    '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle cx="20" cy="20" r="9"/></svg>',
  "figs/SECRET.svg": "<svg/>",
  "text.txt": "from a file\n",
  "end.txt": "!\n",
  "solutions/SECRET.py": RIGHT,
  "notes.md": "SECRET",
};
