// Makes a newer GCC take the programs that GCC 12 takes, and build them to act alike, so that a verdict does not
// depend on the machine's version. The facts are from GCC's "Porting to" pages, and from trying versions 13 to 16.
import type { Files } from "../../sandbox/sandbox.ts";

export const BASELINE_VERSION = 12;

/** What is known of one installed GCC. */
export interface GccRelease {
  language: "c" | "c++";
  /** 0 for a compiler that is not GCC. */
  major: number;
  /** The names of the warnings that it has for this language, without `-W`. */
  warnings: Set<string>;
}

/** Flags to put before a problem's own, so that those win, and the files that they name. */
export interface Adjustments {
  flags: string[];
  files: Files;
}

interface ChangedDefault {
  since: number;
  /** Undoes the change. */
  flag: string;
  only?: GccRelease["language"];
  /** A problem's flag that `flag` would wrongly overrule. */
  unless?: string;
}

const CHANGED_DEFAULTS: ChangedDefault[] = [
  // Without optimisation, a function that ends with no `return` began to crash.
  { since: 13, flag: "-fno-unreachable-traps" },
  // An implicit `int`, an undeclared function, mixed pointer types and a `return` of the wrong sort became errors.
  { since: 14, flag: "-fpermissive", only: "c", unless: "-pedantic-errors" },
  // In C23 `bool`, `true` and `nullptr` are keywords, and `f()` takes no arguments.
  { since: 15, flag: "-std=gnu17", only: "c" },
  // `{0}` stopped clearing the whole of a union.
  { since: 15, flag: "-fzero-init-padding-bits=unions" },
  // Without optimisation, the containers began to check their indices.
  { since: 15, flag: "-D_GLIBCXX_NO_ASSERTIONS", only: "c++" },
  { since: 16, flag: "-std=gnu++17", only: "c++" },
];

/** These came later, and are errors already or become errors under `-Wall -Wextra -Werror`. */
const NEWER_WARNINGS = `alloc-size calloc-transposed-args cast-user-defined dangling-reference
  deprecated-literal-operator enum-int-mismatch header-guard self-move sfinae-incomplete template-body template-id-cdtor
  unterminated-string-initialization xor-used-as-pow`.split(/\s+/);

const HEADER_FOLDER = "juiz-include";

/** For a header, the standard headers that included it in GCC 12, and no longer do. */
const LOST_INCLUDES: Record<string, string> = {
  cstdint: `bitset complex fstream iomanip ios iostream istream iterator locale memory ostream ranges regex sstream
    stdexcept streambuf string string_view`,
  "bits/refwrap.h": `bitset complex deque fstream iomanip ios iostream istream iterator locale ostream queue random
    sstream stack stdexcept streambuf string vector`,
  "bits/stl_algo.h": "functional",
  cstdlib: "functional",
  cassert: "bits/stdc++.h",
  sstream: "regex",
  system_error: "condition_variable mutex",
};

/** Likewise, but only from C++20 on. */
const LOST_IN_CPP20: Record<string, string> = {
  climits: "atomic condition_variable future memory thread",
  "unistd.h": "atomic condition_variable future memory thread",
  ostream: "condition_variable future memory thread",
  system_error: "atomic",
};

export function likeGcc12(release: GccRelease, problemFlags: string[]): Adjustments {
  const { language, major, warnings } = release;
  if (major <= BASELINE_VERSION) return { flags: [], files: {} };
  const defaults = CHANGED_DEFAULTS.filter(
    ({ since, only = language, unless = "" }) => since <= major && only === language && !problemFlags.includes(unless),
  );
  const flags = [
    ...defaults.map(({ flag }) => flag),
    ...NEWER_WARNINGS.filter((name) => warnings.has(name)).map((name) => `-Wno-${name}`),
    ...widenedWarningFlags(release, problemFlags),
  ];
  if (language === "c") return { flags, files: {} };
  return { flags: [...flags, "-isystem", HEADER_FOLDER], files: wrappedHeaders() };
}

/** Sets the warnings that a later `-Wall` widened back to what they were. */
function widenedWarningFlags({ language, major }: GccRelease, problemFlags: string[]): string[] {
  const has = (...flags: string[]): boolean => flags.some((flag) => problemFlags.includes(flag));
  // From 16 on, a variable that is only incremented counts as unused. Naming a level would also turn the warning on.
  const warnsOfUnused = major >= 16 && has("-Wall", "-Wunused") && !has("-Wno-unused");
  return [
    ...(language === "c++" ? ["-Wno-overloaded-virtual"] : []),
    ...(warnsOfUnused ? ["-Wunused-but-set-variable=1"] : []),
    ...(warnsOfUnused && has("-Wextra", "-W") ? ["-Wunused-but-set-parameter=1"] : []),
  ];
}

/** A stand-in for each header that has lost an include. Giving every file them all would clash with students' names. */
function wrappedHeaders(): Files {
  const wrapped = [LOST_INCLUDES, LOST_IN_CPP20].flatMap(Object.values).flatMap((headers) => headers.split(/\s+/));
  return Object.fromEntries(
    [...new Set(wrapped)].map((header) => [`${HEADER_FOLDER}/${header}`, Buffer.from(wrapperOf(header))]),
  );
}

/** It adds nothing while another stand-in is being read, because the library's headers include one another. */
function wrapperOf(header: string): string {
  const includes = (lost: Record<string, string>): string =>
    Object.entries(lost)
      .filter(([, losers]) => losers.split(/\s+/).includes(header))
      .map(([name]) => `#include <${name}>`)
      .join("\n");
  return `#if defined _JUIZ_IN_HEADER || __cplusplus < 201103L
#include_next <${header}>
#else
#define _JUIZ_IN_HEADER
#include_next <${header}>
${includes(LOST_INCLUDES)}
#if __cplusplus > 201703L
${includes(LOST_IN_CPP20)}
#endif
#undef _JUIZ_IN_HEADER
#endif
`;
}
