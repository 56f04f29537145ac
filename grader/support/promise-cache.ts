/** Keeps the promise made for each key, so that work is done once. One that rejects is forgotten and can be tried again. */
export class PromiseCache<Key, Value> {
  private readonly promises = new Map<Key, Promise<Value>>();

  /** The promise for this key, from `make` if there is none. */
  get(key: Key, make: () => Promise<Value>): Promise<Value> {
    const known = this.promises.get(key);
    if (known) return known;
    const made = make();
    this.promises.set(key, made);
    made.catch(() => {
      if (this.promises.get(key) === made) this.promises.delete(key);
    });
    return made;
  }

  delete(key: Key): void {
    this.promises.delete(key);
  }

  values(): Promise<Value>[] {
    return [...this.promises.values()];
  }
}
