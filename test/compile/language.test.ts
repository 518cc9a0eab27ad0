import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compile } from '../../sim/compile/kernel.ts';
import { SCALE, seed } from '../rulebook/support.ts';

const WORLD = { scripts: [], changing: [], specialFor: () => undefined };
const GIVEN = {
  rows: [
    { name: 'low', bonus: 1, marks: [3, 1] },
    { name: 'high', bonus: 5, marks: [4, 1, 5] },
    { name: 'low', bonus: -2.5, marks: [] },
  ],
  scratch: new Int32Array(8),
};
const SMALL = [0, 1, 2, 7, -1, -9, 100];
const LARGE = [2 ** 26, -(2 ** 26) - 1, 2 ** 31 - 1, -(2 ** 31) + 1];

function compiled(body) {
  const routine = new Function('a', 'b', 'given', body);
  const kernel = compile(WORLD, routine, [GIVEN]);
  return { run: (a, b) => kernel?.run(a, b), asWritten: (a, b) => routine(a, b, GIVEN) };
}

describe('a kernel', () => {
  it.each([
    ['arithmetic', 'return a * b - (a + 3) * -b;'],
    ['division', 'return Math.floor(a / 3) + (a % 4) + Math.round(b * 0.58);'],
    ['bits', 'return (a << 3) ^ (b >>> 28) ^ (~a >> 1) ^ Math.imul(a, 0x7feb352d);'],
    ['logic', 'return +(a > 0 && !(b === 2 || b < a)) + (a || b) + (given.none ?? 4);'],
    ['extremes', 'return Math.max(a, b, 1) - Math.min(Math.abs(a), b);'],
    ['look-ups', 'const { name, marks: [first = 9] } = given.rows[a & 1]; return name === "low" ? first : b;'],
    ['fractions', 'return +(a * given.rows[2].bonus < b);'],
    ['optional chains', 'const row = a > 0 ? given.rows[1] : undefined; return row?.marks.length ?? -1;'],
    ['early returns', 'if (a < 0) return 1; if (b < 0) { a = 5; } return a;'],
    [
      'counted loops',
      'let sum = 0; for (const { marks } of given.rows) for (const mark of marks) sum += mark * a; return sum;',
    ],
    ['open loops', 'let n = 0; while (a > 0) { a--; if (a === b) continue; if (a === 50) break; n += a; } return n;'],
    ['loops with two tests', 'let i = 0; for (; a !== i && i < 50; i++) if (i === b) i += 9; return i;'],
    ['loops with a moving limit', 'let n = 0; for (let i = 0; i < (a & 63); i++) { a += i & 1; n += i; } return n;'],
    ['swaps in loops', 'for (let i = 0; i < 21; i++) { const kept = a; a = b; b = kept; } return a;'],
    ['closures', 'return +given.rows.some((row) => row.marks.length === a);'],
    ['typed arrays', 'given.scratch[a & 7] = b; given.scratch[0] += 0; return given.scratch[a & 7];'],
  ])('works out %s as JavaScript does', (_, body) => {
    const { run, asWritten } = compiled(body);
    for (const a of SMALL) for (const b of SMALL) expect(run(a, b), `${a}, ${b}`).toBe(asWritten(a, b) + 0);
  });

  it.each([
    ['an overflow', 'return a * 1000000 * 1000000 > 0 ? 1 : 0;'],
    ['a fraction', 'return a / 2;'],
    ['a throw', 'if (a === 7) throw new Error("no"); return 0;'],
    ['an item that is not there', 'return given.rows[a].marks.length;'],
    ['a change to what is fixed', 'if (a === 7) given.rows[0].bonus = 2; return 0;'],
    ['a built-in with effects', 'if (a === 7) given.rows.push(1); return 0;'],
    ['a count that is set back', 'for (let i = 0; i < 20; i++) if (a === 7) i = 0; return 0;'],
    ['an endless loop', 'while (a === 7) b = 0; return 0;'],
  ])('gives up at %s, and only there', (_, body) => {
    const { run, asWritten } = compiled(body);
    expect([run(7, 0), run(0, 0), GIVEN.rows.length]).toEqual([undefined, asWritten(0, 0), 3]);
  });

  it('gives generated expressions the value that JavaScript does, or gives up', () => {
    const OPERATORS = '+ - * / % & | ^ << >> >>> < <= > >= === !== && || ??'.split(' ');
    const LEAVES = ['a', 'b', '(a & 3)', '(b > 0)', 'given.rows[a & 1].bonus', 'given.rows[b & 2].bonus', 'undefined'];
    const { expression } = fc.letrec((tie) => ({
      expression: fc.oneof(
        { maxDepth: 4, depthSize: 'large' },
        fc.constantFrom(...LEAVES, '0', '1', '(-3)', '31', '0.5', 'true', '2147483647'),
        ...[
          [fc.constantFrom(...OPERATORS), (op, x, y) => `(${x} ${op} ${y})`],
          [fc.constantFrom(...OPERATORS), (op, x, y) => `(${y} ${op} ${x})`],
          [fc.constantFrom('-', '+', '!', '~', 'Math.abs', 'Math.floor'), (op, x) => `(${op}(${x}))`],
          [fc.constantFrom('min', 'max', 'imul'), (name, x, y) => `Math.${name}(${x}, ${y})`],
          [tie('expression'), (test, x, y) => `(${test} ? ${x} : ${y})`],
        ].map(([head, write]) => fc.tuple(head, tie('expression'), tie('expression')).map((parts) => write(...parts))),
      ),
    }));
    let answered = 0;
    const runs = 400 * SCALE;
    const property = fc.property(expression, (text) => {
      const { run, asWritten } = compiled(`if (a === 99) return 0; const value = ${text}; return +value;`);
      for (const a of [...SMALL, ...LARGE]) {
        for (const b of [...SMALL, ...LARGE]) {
          const got = run(a, b);
          if (got === undefined) continue;
          answered++;
          if (got !== asWritten(a, b)) expect(got, `${text} of ${a}, ${b}`).toBe(asWritten(a, b));
        }
      }
    });
    fc.assert(property, { seed, numRuns: runs });
    expect(answered).toBeGreaterThan(runs * 50);
  });
});
