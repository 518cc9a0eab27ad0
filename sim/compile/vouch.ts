const MATHEMATICS = ['abs', 'ceil', 'floor', 'imul', 'max', 'min', 'round', 'sign', 'sqrt', 'trunc'] as const;

const marked = new WeakSet<object>([
  ...MATHEMATICS.map((name) => Math[name]),
  Number,
  Number.isInteger,
  Array.prototype.at,
  Array.prototype.includes,
  Array.prototype.indexOf,
]);

/** Vouches that these functions depend on their arguments alone, so a kernel may remember what they return. */
export function markPure(...functions: readonly object[]): void {
  for (const pure of functions) marked.add(pure);
}

export function isPure(callee: object): boolean {
  return marked.has(callee);
}

type Test = (item: unknown, index: number) => unknown;

/** Built-in methods that take a function have no text, so these stand in for them. */
const standIns = new WeakMap<object, object>([
  [
    Array.prototype.some,
    function some(this: unknown[], test: Test) {
      for (let index = 0; index < this.length; index++) if (test(this[index], index)) return true;
      return false;
    },
  ],
  [
    Array.prototype.every,
    function every(this: unknown[], test: Test) {
      for (let index = 0; index < this.length; index++) if (!test(this[index], index)) return false;
      return true;
    },
  ],
  [
    Array.prototype.find,
    function find(this: unknown[], test: Test) {
      for (let index = 0; index < this.length; index++) if (test(this[index], index)) return this[index];
      return undefined;
    },
  ],
]);

/** Vouches that a function does what another does, as a wrapper that only keeps watch does. */
export function markStandIn(wrapper: object, standIn: object): void {
  standIns.set(wrapper, standIn);
}

/** The function to compile in this one's place. */
export function standInFor(callee: object): object {
  return standIns.get(callee) ?? callee;
}
