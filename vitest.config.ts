import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { hasPostgres } from "./test/support/cluster.ts";

// No test needs certificates, and parsing them would slow each of several hundred starts of Node.
delete process.env.NODE_EXTRA_CA_CERTS;

/** These run on both engines. */
const ON_BOTH = "test/web/{accounts,courses,questions,queue,security,student-api,submissions,walk}.test.ts";

export default defineConfig({
  resolve: { alias: { "juiz/reference": fileURLToPath(new URL("reference/index.ts", import.meta.url)) } },
  test: {
    projects: [
      {
        extends: true,
        test: { name: "main", include: ["test/**/*.test.ts"], exclude: ["test/postgres/**", "**/node_modules/**"] },
      },
      {
        extends: true,
        test: {
          name: "postgres",
          include: ["test/postgres/*.test.ts", ...(hasPostgres ? [ON_BOTH] : [])],
          globalSetup: "test/support/shared-cluster.ts",
        },
      },
    ],
    setupFiles: ["test/support/setup.ts"],
    // Most tests run real processes, and a loaded machine must not fail them.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Some tests wait for leases and timeouts, so there are more workers than cores.
    maxWorkers: "150%",
    // Test files share a process and its loaded packages. setup.ts gives each the project's own modules afresh.
    isolate: false,
  },
});
