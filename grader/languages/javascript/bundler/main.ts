// Becomes dist/bundler.cjs, which runs in the sandbox. It reads a request on standard input, and prints the reply.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve, sep } from "node:path";
import type { BuildFailure, Loader, Plugin } from "esbuild";
import { folderHolding } from "../../../sandbox/exposure.ts";
import { decodeText } from "../../../support/encoding.ts";
import type { SyntaxFault } from "../../syntax-fault.ts";
import { BUNDLE_OPTIONS, type BundleJob } from "./job.ts";
import type { Libraries } from "./libraries.ts";

export interface BundlerRequest extends BundleJob {
  libraries: Libraries;
  /** The path of esbuild's script. */
  esbuild: string;
  /** Juiz's own folder, from which the paths in the map start. */
  home: string;
}

export type BundlerReply = { read: string[] } & ({ code: string; map: string } | { fault: SyntaxFault });

async function bundle(request: BundlerRequest): Promise<BundlerReply> {
  const { entry, external, onlyLists, libraries, home } = request;
  const esbuild: typeof import("esbuild") = createRequire(request.esbuild)(request.esbuild);
  const read: string[] = [];
  // An alias is resolved from the working folder, so fast-check is always Juiz's own.
  const alias = { "juiz/reference": libraries.reference, "fast-check": "fast-check" };
  try {
    const { outputFiles } = await esbuild.build({
      ...BUNDLE_OPTIONS,
      ...(onlyLists ? { packages: "external", preserveSymlinks: true } : { alias, external }),
      entryPoints: [entry],
      absWorkingDir: home,
      nodePaths: libraries.nodePaths,
      write: false,
      outfile: "bundle.js",
      sourcemap: "external",
      logLevel: "silent",
      plugins: [fileReader(request, read)],
    });
    const textOf = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
    return { read, code: textOf(".js"), map: textOf(".map") };
  } catch (error) {
    const first = (error as Partial<BuildFailure>).errors?.[0];
    if (!first) throw error;
    const { text, location } = first;
    return {
      read,
      fault: { message: text, ...(location && { file: resolve(home, location.file), line: location.line }) },
    };
  }
}

/** Gives esbuild the request's texts, and scripts from disk in any encoding. It adds each path to `read`. */
function fileReader({ texts, roots, libraries }: BundlerRequest, read: string[]): Plugin {
  return {
    name: "juiz",
    setup(build) {
      build.onResolve({ filter: /./ }, ({ path, resolveDir, kind }) => {
        const whole = resolve(resolveDir, path);
        return whole in texts && (kind === "entry-point" || !existsSync(whole)) ? { path: whole } : undefined;
      });
      build.onLoad({ filter: /./ }, ({ path }) => {
        // The portable sandbox would let it be read.
        if (!(path in texts) && !folderHolding(path, [...roots, ...libraries.readable]))
          return { errors: [{ text: "this import is outside the folders that the problem may read" }] };
        read.push(path);
        const loader = /\.[mc]?(js|ts|json)$/.exec(path)?.[1] as Loader | undefined;
        // A package is in UTF-8, and working that out would only cost time.
        if (!loader || (!(path in texts) && path.split(sep).includes("node_modules"))) return undefined;
        return { contents: texts[path] ?? decodeText(readFileSync(path)), loader, resolveDir: dirname(path) };
      });
    },
  };
}

void bundle(JSON.parse(readFileSync(0, "utf8"))).then((reply) =>
  process.stdout.write(JSON.stringify(reply), () => process.exit(0)),
);
