const CLASSES = [Object, Function, Array, String, Number, Boolean, BigInt, Map, Set, RegExp, Error, Promise, Date];
const { ownKeys, getOwnPropertyDescriptor } = Reflect;

/** Notices when a module has left something where the next load of it would find it. */
export class GlobalsWatch {
  private readonly objects: object[] = [];
  private readonly snapshots: unknown[][] = [];

  constructor() {
    const shared = [
      globalThis,
      Math,
      JSON,
      console,
      process.env,
      ...CLASSES,
      ...CLASSES.map(({ prototype }) => prototype),
    ];
    for (const object of shared) this.watch(object);
  }

  watch(object: object): void {
    if (this.objects.includes(object)) return;
    this.objects.push(object);
    this.snapshots.push(snapshot(object));
  }

  haveChanged(): boolean {
    return this.objects.some((object, index) => {
      const [before = [], now] = [this.snapshots[index], snapshot(object)];
      return before.length !== now.length || before.some((part, at) => !Object.is(part, now[at]));
    });
  }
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
