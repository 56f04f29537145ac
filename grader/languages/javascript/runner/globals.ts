const { ownKeys, getOwnPropertyDescriptor } = Reflect;
const { is } = Object;

interface Snapshot {
  object: object;
  keys: PropertyKey[];
  properties: PropertyDescriptor[];
}

/** Notices when a module has left something where the next load of it would find it. */
export class GlobalsWatch {
  private readonly modules = new Set<object>();
  private readonly objects = new Set<object>();
  private readonly snapshots: Snapshot[] = [];

  constructor() {
    this.watch(globalThis);
    for (const object of [process, process.env, process.stdout, process.stderr]) this.add(object);
    // The parents of typed arrays and of iterators are listed here, because they have no global name.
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
    if (Object(value) !== value || this.objects.has(value as object)) return;
    this.objects.add(value as object);
    this.snapshots.push(snapshot(value as object));
  }

  haveChanged(): boolean {
    // No method of Array is used, because a student may have replaced it.
    for (let index = 0; index < this.snapshots.length; index++)
      if (differs(this.snapshots[index] as Snapshot)) return true;
    return false;
  }
}

function dataAt(object: object, key: PropertyKey): unknown {
  return getOwnPropertyDescriptor(object, key)?.value;
}

function snapshot(object: object): Snapshot {
  const keys = ownKeys(object);
  return { object, keys, properties: keys.map((key) => getOwnPropertyDescriptor(object, key) ?? {}) };
}

function differs({ object, keys, properties }: Snapshot): boolean {
  if (ownKeys(object).length !== keys.length) return true;
  for (let at = 0; at < keys.length; at++) {
    const was = properties[at] as PropertyDescriptor;
    // Members are read by their descriptors, because reading some of Node's globals loads a module.
    const now = getOwnPropertyDescriptor(object, keys[at] as PropertyKey);
    if (now === undefined || now.get !== was.get || !is(now.value, was.value)) return true;
  }
  return false;
}
