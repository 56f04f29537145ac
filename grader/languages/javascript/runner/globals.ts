const { ownKeys, getOwnPropertyDescriptor } = Reflect;

/** Notices when a module has left something where the next load of it would find it. */
export class GlobalsWatch {
  private readonly modules = new Set<object>();
  private readonly objects: object[] = [];
  private readonly snapshots: unknown[][] = [];

  constructor() {
    this.watch(globalThis);
    for (const object of [process, process.env, process.stdout, process.stderr]) this.add(object);
    // The parents of typed arrays and of iterators have no global name.
    for (const child of [Uint8Array.prototype, [].values(), Object.getPrototypeOf([].values())])
      this.add(Object.getPrototypeOf(child));
  }

  /** Watches a module, its members and their prototypes. */
  watch(module: object): void {
    if (this.modules.has(module)) return;
    this.modules.add(module);
    for (const member of [module, ...ownKeys(module).map((key) => dataAt(module, key))]) {
      this.add(member);
      if (typeof member === "function") this.add(dataAt(member, "prototype"));
    }
  }

  private add(value: unknown): void {
    if (Object(value) !== value || this.objects.includes(value as object)) return;
    this.objects.push(value as object);
    this.snapshots.push(snapshot(value as object));
  }

  haveChanged(): boolean {
    return this.objects.some((object, index) => {
      const [before = [], now] = [this.snapshots[index], snapshot(object)];
      return before.length !== now.length || before.some((part, at) => !Object.is(part, now[at]));
    });
  }
}

function dataAt(object: object, key: PropertyKey): unknown {
  return getOwnPropertyDescriptor(object, key)?.value;
}

// By descriptor, because reading some of Node's globals loads a module.
function snapshot(object: object): unknown[] {
  const parts: unknown[] = [];
  for (const key of ownKeys(object)) {
    const property = getOwnPropertyDescriptor(object, key);
    parts.push(key, property?.get ?? property?.value);
  }
  return parts;
}
