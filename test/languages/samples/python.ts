export default {
  text: String.raw`shown = 'hidden \' # hidden' + "hidden" # hidden "
shown = """hidden " ""
hidden""" + r'hidden\'' + shown
shown = f"hidden {{hidden}} {shown['hidden'][1:shown]:'>#9} hidden {shown}" + shown
shown = f'''hidden {f"hidden {shown}"}
hidden''' + shown
`,
  prompting: 'a = int(input("First: "))\nprint("Second: ")\nb = input()\n',
  functions: `def fails(n):
    raise ValueError("no")
calls = []
def counts(n):
    calls.append(n)
    return len(calls)
def says(n):
    print("olá")
    return n
# def absent(n):
`,
  broken: "\ndef f(x): return )",
  helpers: {
    // It takes the name of a module that the runner has imported, and declares an encoding that it is no longer in.
    "string.py": "# coding: latin-1\nfrom lib.deep.maths import add\ndef double(n): return add(n, n) * len('é')\n",
    "lib/__init__.py": "",
    "lib/deep/maths.py": "def add(a, b):\n    return a + b + 0 // a\n",
  },
  failing: "lib/deep/maths.py",
  caller: "from string import double\ndef twice(n):\n    return double(n)\n",
  program: 'import string\nprint(string.double(int(input())))\nprint(open("data/word.txt").read(), end="")\n',
  echo: "def f(x): return x",
  appends: "def f(x): x.append(2)",
};
