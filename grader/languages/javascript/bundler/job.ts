import type { SyntaxFault } from "../../syntax-fault.ts";

/** One script to bundle. Every path is absolute. */
export interface BundleJob {
  entry: string;
  /** Texts that stand in place of whatever is on disk, by path. */
  texts: Record<string, string>;
  /** The folders from which other files may be read. */
  roots: string[];
  /** Packages that stay out of the bundle. */
  external: string[];
  /** Only `read` is wanted. Links are then not followed to their targets, and no package is read. */
  onlyLists?: boolean;
}

/** `read` has the files that were read, up to any fault. `pathOf` turns a path in the map into an absolute one. */
export type BundleResult = { read: string[] } & (
  | { code: string; map: string; pathOf(source: string): string }
  | { fault: SyntaxFault }
);

/** What both ways of bundling tell esbuild. */
export const BUNDLE_OPTIONS = {
  bundle: true,
  format: "cjs",
  platform: "node",
  target: "node20",
  sourcesContent: false,
  tsconfigRaw: "{}",
} as const;
