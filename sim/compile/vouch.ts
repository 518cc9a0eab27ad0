/** Pure functions, each with whether it may give a fraction. Undefined means only if it is given one. */
const pure = new WeakMap<object, boolean | undefined>();

/** Vouches that these functions depend on their arguments alone, so a kernel may remember what they return. */
export function markPure(functions: readonly object[], givesFractions?: boolean): void {
  for (const marked of functions) pure.set(marked, givesFractions);
}

markPure([Math.abs, Math.max, Math.min, Number, Array.prototype.at]);
markPure([Math.ceil, Math.floor, Math.imul, Math.round, Math.sign, Math.trunc, Number.isInteger], false);
markPure([Array.prototype.includes, Array.prototype.indexOf], false);
markPure([Math.sqrt], true);

export function isPure(callee: object): boolean {
  return pure.has(callee);
}

export function givesFractions(callee: object): boolean | undefined {
  return pure.get(callee);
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
