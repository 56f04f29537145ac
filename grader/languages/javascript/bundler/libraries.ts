import { createRequire } from "node:module";
import { dirname } from "node:path";
import { installed } from "../../../support/install.ts";

/** What a problem's script can import with no node_modules of its own. */
export interface Libraries {
  /** The file behind `juiz/reference`. */
  reference: string;
  /** The folders that hold fast-check and what it needs, as for `NODE_PATH`. */
  nodePaths: string[];
  readable: string[];
}

export function libraries(): Libraries {
  const fastCheck = createRequire(import.meta.url).resolve("fast-check/package.json");
  const packages = [fastCheck, createRequire(fastCheck).resolve("pure-rand/package.json")].map(dirname);
  return {
    reference: installed("reference/index.ts"),
    nodePaths: [...new Set(packages.map(dirname))],
    readable: [installed("reference"), ...packages],
  };
}
