import { describe, expect, it } from "vitest";
import { classOutlines } from "../../grader/judge/assess/class-outlines.ts";
import { structureFault } from "../../grader/kinds/class/structure.ts";
import { languageById } from "../../grader/languages/languages.ts";
import { singleFile } from "../../grader/languages/sources.ts";
import { sharedJudge } from "../support/juiz.ts";
import { doubleProblem } from "../support/problems.ts";

const judge = await sharedJudge();

const problemOf = (classes, more = {}) =>
  doubleProblem({
    problem: { functions: undefined, classes, stress: false },
    cases: [{ call: "Van", args: { load: 3 }, steps: [] }],
    ...more,
  });
const van = (structure) => ({ Van: { params: { load: "int" }, methods: { weigh: { returns: "int" } }, ...structure } });

async function faultIn(id, text, structure) {
  const { needs } = problemOf(van(structure));
  const language = languageById(id);
  const classes = await classOutlines({ language, sources: singleFile("a", text) }, needs, judge.sandbox);
  const fault = structureFault(needs.classes[0], classes, language);
  return fault ? `${fault.rule} ${fault.name} ${fault.line}` : "sound";
}

const EXTENDS = { extends: "Car" };
const PRIVATE = { private: ["load"] };
const ALL = { private: "all" };
const STATIC = { static: ["weigh"] };
const init = (body) => `class Van:\n  def __init__(self, load):\n    ${body}\n`;

describe("a class's structure", () => {
  it.each([
    ["python", "class Van(cars.Car): pass", EXTENDS, "sound"],
    ["python", "from cars import Car as C\nclass Big(C): pass\nclass Van(Big): pass", EXTENDS, "sound"],
    ["python", "class Car: pass\nclass Van(metaclass=Car): pass", EXTENDS, "extends Car 2"],
    ["python", "class Van(Van): pass", EXTENDS, "extends Car 1"],
    ["python", "class Van: pass", { implements: ["Shape"] }, "sound"],
    ["python", init("self.__load = load"), PRIVATE, "sound"],
    ["python", init("self._load = load"), PRIVATE, "private _load 3"],
    ["python", init("self._load = load"), { protected: ["load"] }, "sound"],
    ["python", init("self.__kilos = load"), PRIVATE, "lacks-private __load 1"],
    ["python", init("self.__load = self.load = load"), PRIVATE, "private load 3"],
    ["python", init("self.__a, self.b = load, 0"), ALL, "private b 3"],
    ["python", init("other.b = self.__a[self.c] = 0"), ALL, "sound"],
    ["python", `${init("self.load = load")}  @load.setter\n  def load(self, v): self.__load = v`, PRIVATE, "sound"],
    ["python", "@dataclass\nclass Van:\n  MOST = 9\n  load: int", ALL, "private load 4"],
    ["python", "class Van:\n  def __load(self): pass", PRIVATE, "sound"],
    ["python", "class Van:\n  def load(self): pass", PRIVATE, "private load 2"],
    ["python", "class Van:\n  def weigh(self): pass", STATIC, "static weigh 2"],
    ["python", "class Van:\n  def weigh(cls): pass", STATIC, "static weigh 2"],
    ["python", "class Van:\n  @classmethod\n  def weigh(self): pass", STATIC, "sound"],
    ["java", "class Big extends a.Car<T> {} class Van extends Big {}", EXTENDS, "sound"],
    ["java", "class Van { Car car; }", EXTENDS, "extends Car 1"],
    [
      "java",
      "interface Wide extends Shape<Van> {} class Van implements A, Wide {}",
      { implements: ["Shape<Van>"] },
      "sound",
    ],
    ["java", "class Van implements A {}", { implements: ["Shape"] }, "implements Shape 1"],
    ["java", "class Van { private final int a, load; public int load() { return 1; } }", PRIVATE, "sound"],
    ["java", "class Van {\n int load; }", PRIVATE, "private load 2"],
    ["java", "class Van { static int MOST; private int a; class Node { int b; } }", ALL, "sound"],
    ["java", "record Van(int load) {}", PRIVATE, "sound"],
    ["java", "class Van { int weigh() { return 1; } }", STATIC, "static weigh 1"],
    ["javascript", "const Van = class extends cars.Car {}", EXTENDS, "sound"],
    ["javascript", "class Van {}", EXTENDS, "extends Car 1"],
    ["javascript", "class Van { #load; get load() {} constructor() { this.#load = 1; } }", PRIVATE, "sound"],
    ["javascript", "class Van { #a; constructor() {\n this.load = 1; } }", ALL, "private load 2"],
    ["javascript", "class Van { static weigh() {} }", STATIC, "sound"],
    ["typescript", "class Van extends Car<T> implements A {}", EXTENDS, "sound"],
    ["typescript", "class Van implements Car {}", EXTENDS, "extends Car 1"],
    ["typescript", "class Van { private load: number; constructor() { this.load = 1; } }", PRIVATE, "sound"],
    ["typescript", "class Van { constructor(private load: number) {} }", PRIVATE, "sound"],
    ["typescript", "class Van { constructor(readonly load: number) {} }", PRIVATE, "private load 1"],
    ["cpp", "class Van; class Van : A, public virtual n::Car {};", EXTENDS, "sound"],
    ["cpp", "struct Van : Car {};", EXTENDS, "sound"],
    ["cpp", "class Van : public A, Car {};", EXTENDS, "extends Car 1"],
    ["cpp", "class Van { int *a, load_ = 0; public: int &load(); Van(); };", PRIVATE, "sound"],
    ["cpp", "class Van { int a; public:\n int m_load[3]; };", PRIVATE, "private m_load 2"],
    ["cpp", "class Van { int a; public: Van() {} ~Van(); int b() const { return 1; } static int c; };", ALL, "sound"],
    ["cpp", "struct Van { int a; };", ALL, "private a 1"],
    [
      "cpp",
      "class Van { int a; public: operator bool() const { return a; } enum { B }; using C = int; };",
      ALL,
      "sound",
    ],
    ["cpp", "using Base = Car; class Van final : public Base {};", EXTENDS, "sound"],
    ["cpp", "class Van {\n#ifdef A\n long mLoad;\n#else\n int mLoad;\n#endif\n};", PRIVATE, "sound"],
    ["java", "class Van { public static final int LOAD = 9; private int load = LOAD; }", PRIVATE, "sound"],
    ["java", "class Van { public static int load; }", PRIVATE, "private load 1"],
    ["javascript", "class Van { constructor(load) { this.weigh = () => load; } }", ALL, "sound"],
    ["javascript", "const Base = Car; class Van extends Base {}", EXTENDS, "sound"],
    ["python", "Base = Car\nclass Van: pass\nclass Van(Base): pass", EXTENDS, "sound"],
    ["python", init("self._Van__load = load"), ALL, "sound"],
    ["python", "class Van:\n  load = 0\n  def fill(self): self.load += 1", ALL, "private load 3"],
  ])("in %s: %j with %j is %s", async (id, text, structure, fault) => {
    expect(await faultIn(id, text, structure)).toBe(fault);
  });

  it("costs only the class that breaks it, and tells the line", async () => {
    const classes = {
      Car: { methods: { wheels: { returns: "int" } } },
      Van: { params: { load: "int" }, extends: "Car" },
    };
    const steps = [{ call: "wheels", expect: 4 }];
    const cases = [
      { call: "Car", steps },
      { call: "Van", args: { load: 1 }, steps },
    ];
    const reference = "export class Car { wheels() { return 4; } }\nexport class Van extends Car {}";
    const problem = problemOf(classes, { cases, "reference.ts": reference });
    const source = (parent) =>
      `class Car:\n  def wheels(self): return 4\nclass Van${parent}:\n  def __init__(self, load): pass\n  wheels = Car.wheels\n`;
    expect((await judge.judge(problem, { filename: "a.py", source: source("(Car)") })).score).toBe(100);
    expect(await judge.judge(problem, { filename: "a.py", source: source("") })).toMatchObject({
      verdict: "invalid-function",
      score: 50,
      location: { file: "a.py", line: 3 },
      message: expect.stringContaining("The class Van, on line 3, does not inherit from Car."),
    });
  });

  it.each([
    [{ ...van(EXTENDS), Car: { methods: { a: null } } }, /expected a class that is declared above this one/],
    [van({ extends: "Van" }), /expected a class that is declared above this one/],
    [van({ static: ["wheels"] }), /one of the class's own `methods`/],
    [van({ private: ["load"], protected: ["load"] }), /each member once/],
  ])("refuses %j", (classes, error) => {
    expect(() => problemOf(classes)).toThrow(error);
  });
});
