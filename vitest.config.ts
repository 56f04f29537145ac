import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { hasPostgres } from "./test/support/cluster.ts";

// No test needs certificates, and parsing them would slow each of several hundred starts of Node.
delete process.env.NODE_EXTRA_CA_CERTS;

/** These tests of the site run on PostgreSQL as well as on SQLite. */
const ON_BOTH =
  "test/web/{accounts,assignments,authoring,courses,exams,gradebook,lti-services,questions,queue,reviews,sections,security,student-api,submissions,teams,walk}{,.slow}.test.ts";

/** Of those, the longest run on SQLite only where there is no PostgreSQL. The browser tests cover their pages on SQLite. */
const ON_ONE = "test/web/{authoring,lti-services,walk}.slow.test.ts";

// A test file says by its name which project it is in.
const UNIT = "test/**/*.unit.test.ts";
const SLOW = "test/**/*.slow.test.ts";
const POSTGRES = "test/postgres/**/*.test.ts";

/** The longest suites, and those that mostly wait. */
const LONG = /\/test\/(verdicts\/|authoring\/shipped|web\/(lti-|walk|exam-pages|nothing-lost))/;

/** Vitest goes by a file's size, and would leave these to run alone at the end. */
class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (LONG.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

/** The slow projects wait the most. Vitest needs projects with another number of workers to be in a group of their own. */
const MOSTLY_WAITING = { maxWorkers: availableParallelism() * 2, sequence: { groupOrder: 1 } };

function project(name: string, settings: object) {
  return { extends: true as const, test: { name, setupFiles: ["test/support/find-python.ts"], ...settings } };
}

export default defineConfig({
  resolve: { alias: { "juiz/reference": fileURLToPath(new URL("reference/index.ts", import.meta.url)) } },
  test: {
    projects: [
      project("unit", { include: [UNIT], exclude: [POSTGRES], setupFiles: ["test/support/no-processes.ts"] }),
      project("main", { include: ["test/**/*.test.ts"], exclude: [UNIT, SLOW, POSTGRES, "**/node_modules/**"] }),
      project("slow", { ...MOSTLY_WAITING, include: [SLOW], exclude: [POSTGRES, ...(hasPostgres ? [ON_ONE] : [])] }),
      project("postgres", {
        ...MOSTLY_WAITING,
        include: [POSTGRES, ...(hasPostgres ? [ON_BOTH] : [])],
        globalSetup: "test/support/shared-cluster.ts",
      }),
    ],
    setupFiles: ["test/support/setup.ts"],
    // Most tests run real processes, and a loaded machine must not fail them.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Some tests wait for leases and timeouts, so there are more workers than cores. Vitest caps a percentage at 100.
    maxWorkers: Math.ceil(availableParallelism() * 1.5),
    sequence: { sequencer: LongFirst },
    // Test files share a process and its loaded modules. See test/support/end-of-file.ts.
    isolate: false,
  },
});
