// What the other files of a program define, so that a name taken from one of them is read as it would be in a single file.

/** What a file defines at its top level. */
export interface TopLevel {
  /** Each name, with the things from outside the file that it may stand for. It has none if it is the student's own. */
  names: [name: string, paths: string[]][];
  /** The modules whose every name it imports. */
  opened: string[];
  /** The methods and fields that it defines. */
  members: string[];
}

/** Another file, with the names of the module under which it is reached. The empty name needs no import. */
export interface Neighbour extends TopLevel {
  modules: string[];
}

// These bound the work on files that only pass names to each other.
const MAX_DEPTH = 6;
const MAX_PATHS = 16;

export class Neighbours {
  private readonly byModule = new Map<string, { names: Map<string, string[]>; opened: string[] }>();
  private readonly followed = new Map<string, string[]>();

  constructor(files: Neighbour[]) {
    for (const { modules, names, opened } of files) {
      for (const module of modules) {
        const known = this.byModule.get(module);
        this.byModule.set(module, {
          names: new Map([...(known?.names ?? []), ...names]),
          opened: [...(known?.opened ?? []), ...opened],
        });
      }
    }
  }

  /** Whether a module of the program's own has this name, itself or from another that it opens. */
  defines(module: string, name: string, depth = 0): boolean {
    const own = this.byModule.get(absolute(module));
    if (!own || depth > MAX_DEPTH) return false;
    const opened = module === "" ? [] : own.opened.slice(0, MAX_DEPTH);
    return own.names.has(name) || opened.some((other) => this.defines(other, name, depth + 2));
  }

  /** Whether a path starts with one of the program's modules and a name that it has. */
  owns(path: string): boolean {
    const parts = path.split(".");
    return parts.some(
      (name, index) => index > 0 && parts[0] !== "" && this.defines(parts.slice(0, index).join("."), name),
    );
  }

  /** What a path through one of the program's modules leads to: `math.sqrt` for `helper.m.sqrt`. */
  follow(path: string, depth = 0): string[] {
    if (this.byModule.size === 0 || depth > MAX_DEPTH) return [];
    const known = this.followed.get(path);
    if (known) return known;
    this.followed.set(path, []);
    const found = this.step(path).flatMap((next) => [next, ...this.follow(next, depth + 1)]);
    const paths = [...new Set(found)].slice(0, MAX_PATHS);
    this.followed.set(path, paths);
    return paths;
  }

  private step(path: string): string[] {
    const parts = absolute(path).split(".");
    return parts.slice(1).flatMap((name, index) => {
      const own = this.byModule.get(parts.slice(0, index + 1).join("."));
      const paths = own?.names.get(name) ?? own?.opened.map((module) => `${module}.${name}`) ?? [];
      return paths.slice(0, MAX_PATHS).map((start) => [start, ...parts.slice(index + 2)].join("."));
    });
  }
}

/** A path without the dots that make it relative. */
function absolute(path: string): string {
  return path.replace(/^\.+/, "");
}
