/** Results that are costly to make and never altered, kept by key. Past `most`, the longest unused goes. */
export class Recent<Value> {
  readonly #kept = new Map<string, Value>();

  constructor(private readonly most: number) {}

  get(key: string, make: () => Value): Value {
    const value = this.#kept.has(key) ? (this.#kept.get(key) as Value) : make();
    this.#kept.delete(key);
    this.#kept.set(key, value);
    for (const stale of [...this.#kept.keys()].slice(0, -this.most)) this.#kept.delete(stale);
    return value;
  }
}
