/** Keeps the promise made for each key, so that work is done once. One that rejects is forgotten and can be tried again. */
export class PromiseCache<Key, Value> {
  /** The last used comes last. */
  private readonly promises = new Map<Key, Promise<Value>>();

  /** With `most`, it keeps only that many, those used last. `onDropped` is told of each value that has to go. */
  constructor(
    private readonly most = Number.POSITIVE_INFINITY,
    private readonly onDropped: (value: Value) => unknown = () => {},
  ) {}

  /** The promise for this key, from `make` if there is none. */
  get(key: Key, make: () => Promise<Value>): Promise<Value> {
    const promise = this.promises.get(key) ?? this.forgottenOnFailure(key, make());
    this.promises.delete(key);
    this.promises.set(key, promise);
    for (const [oldKey, old] of this.promises) {
      if (this.promises.size <= this.most) break;
      this.promises.delete(oldKey);
      old.then(this.onDropped).catch(() => {});
    }
    return promise;
  }

  values(): Promise<Value>[] {
    return [...this.promises.values()];
  }

  private forgottenOnFailure(key: Key, promise: Promise<Value>): Promise<Value> {
    promise.catch(() => {
      if (this.promises.get(key) === promise) this.promises.delete(key);
    });
    return promise;
  }
}

/** A cache for each owner, such as a sandbox, that is let go of with it. */
export function cacheForEach<Owner extends object, Key, Value>(): (owner: Owner) => PromiseCache<Key, Value> {
  const caches = new WeakMap<Owner, PromiseCache<Key, Value>>();
  return (owner) => {
    const cache = caches.get(owner) ?? new PromiseCache<Key, Value>();
    caches.set(owner, cache);
    return cache;
  };
}
