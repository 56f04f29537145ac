// `npm run bench [-- SECTION… --json --cpu --once --against COMMIT]`. docs/performance.md explains each figure.
import { availableParallelism, cpus, loadavg, release } from "node:os";
import { findInterpreter } from "../../grader/languages/python/interpreter.ts";
import { type Figure, isMet, line } from "./figure.ts";
import { OPTIONS } from "./measure.ts";
import { cores, stress, wholeClass } from "./sections/class.ts";
import { cold, endless } from "./sections/cold.ts";
import { compiled } from "./sections/compiled.ts";
import { deadline } from "./sections/deadline.ts";
import { department } from "./sections/department.ts";
import { exam } from "./sections/exam.ts";
import { gain } from "./sections/gain.ts";
import { platform } from "./sections/platform.ts";
import { faults, poison, queue } from "./sections/postgres.ts";
import { programs } from "./sections/programs.ts";
import { regrade, scale, similarity } from "./sections/scale.ts";
import { staff } from "./sections/staff.ts";
import { loaded, repeat } from "./sections/steady.ts";
import { tiny, typescript } from "./sections/tiny.ts";

/** To add a section, write a function that returns its figures, and name it here. */
const SECTIONS: Record<string, () => Promise<Figure[]>> = {
  class: wholeClass,
  stress,
  gain,
  cores,
  tiny,
  typescript,
  compiled,
  cold,
  endless,
  programs,
  scale,
  regrade,
  similarity,
  loaded,
  repeat,
  deadline,
  staff,
  department,
  platform,
  exam,
  queue,
  faults,
  poison,
};

const names = OPTIONS.sections.length > 0 ? OPTIONS.sections : Object.keys(SECTIONS);
const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) {
  console.error(`There is no section "${unknown}". Choose from: ${Object.keys(SECTIONS).join(", ")}.`);
  process.exit(2);
}

const python = await findInterpreter();
const machine = {
  processor: `${availableParallelism()} × ${cpus()[0]?.model}`,
  kernel: `Linux ${release()}`,
  node: `Node ${process.versions.node}`,
  python: `${python.runtime} (${python.command[0]})`,
  load: `load ${loadavg()[0].toFixed(1)} at the start`,
  clock: OPTIONS.cpu ? "CPU time" : "wall time",
};
if (!OPTIONS.json) console.log(Object.values(machine).join(", "));

const sections: Record<string, object[]> = {};
for (const name of names) {
  const started = performance.now();
  const figures = await SECTIONS[name]();
  sections[name] = figures.map((figure) => ({ ...figure, met: isMet(figure) }));
  const seconds = Math.round((performance.now() - started) / 1000);
  if (!OPTIONS.json) console.log(`\n${name} (${seconds} s)\n${figures.map(line).join("\n")}`);
}
if (OPTIONS.json) console.log(JSON.stringify({ machine, sections }, null, 2));
