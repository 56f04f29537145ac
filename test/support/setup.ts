// Vitest runs this before each test file.
import { configureGlobal } from "fast-check";
import { afterAll, vi } from "vitest";
import { endFile } from "./end-of-file.ts";

vi.unstubAllEnvs().restoreAllMocks();
afterAll(endFile);

configureGlobal({ seed: 20_240_229 });

// The tests must never reach a real database.
delete process.env.JUIZ_DATABASE;

process.env.LC_ALL = "C.UTF-8";
