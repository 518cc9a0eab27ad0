import fc from 'fast-check';
import { expect, it } from 'vitest';
import { stringify } from 'yaml';
import { editYaml } from '../../sim/text/edit-yaml.ts';
import { withValueAt } from '../../sim/text/values.ts';
import { readYaml } from '../../sim/text/yaml.ts';

it.each([
  ['keeps comments and spacing', '# top\na:\n  b:   0.50  # why\n\nc: 1\n', '# top\na:\n  b:   2  # why\n\nc: 1\n'],
  ['adds to braces', 'a: {x: 1} # why', 'a: {x: 1, b: 2} # why'],
  ['adds to empty braces', 'a: {}', 'a: { b: 2 }'],
  ['adds under a block, at its indent', 'a:\n    x: 1 # why\n\nc: 1', 'a:\n    x: 1 # why\n    b: 2\n\nc: 1'],
  ['fills an empty key', 'a: # why\nc: 1', 'a: { b: 2 } # why\nc: 1'],
  ['keeps a byte order mark and CRLF', '\ufeffc: 1\r\n', '\ufeffc: 1\r\na: { b: 2 }\r\n'],
  ['changes an alias and not its anchor', 'c: &c { b: 1 }\na: *c', 'c: &c { b: 1 }\na: { <<: *c, b: 2 }'],
  ['changes an anchor and not its alias', 'a: { b: &n 1 }\nc: *n', 'a: { b: &n 2 }\nc: 1'],
  ['overrides what << brings', 'c: &c { b: 1 }\na:\n  <<: *c', 'c: &c { b: 1 }\na:\n  <<: *c\n  b: 2'],
  [
    'adds to an anchor, and keeps the comments where it is merged',
    'a: &a { x: 1 }\nc:\n  <<: *a # from a\n  y: 3 # why',
    'a: &a { x: 1, b: 2 }\nc:\n  <<: { x: 1 } # from a\n  y: 3 # why',
  ],
])('%s', (_, text, edited) => {
  expect(editYaml('f', text, ['a', 'b'], 2)).toBe(edited);
});

it('refuses a value that it cannot write', () => {
  expect(() => editYaml('f', 'a: !!str 3', ['a'], 2)).toThrow('Set it to 2 by hand.');
});

it('changes the one value, whatever the text and the layout', () => {
  const key = fc.constantFrom('a', 'b', 'c d', '10', 'é', 'x: y');
  const scalar = fc.oneof(
    fc.integer(),
    fc.boolean(),
    fc.string().filter((text) => !text.includes('(')),
    fc.constantFrom('007', 'null', '0,5', '1e3', 'a\nb', '# no', 0.25),
  );
  const mapping = (inner: fc.Arbitrary<unknown>) => fc.dictionary(key, inner, { minKeys: 1, noNullPrototype: true });
  const data = mapping(fc.oneof(scalar, mapping(scalar)));
  const style = fc.constantFrom('flow' as const, 'block' as const);
  const property = fc.property(
    mapping(data),
    key,
    key,
    scalar,
    style,
    (start, outer, inner, value, collectionStyle) => {
      const edited = editYaml('f', stringify(start, { collectionStyle }), [outer, inner], value);
      expect(readYaml('f', edited).value).toEqual(withValueAt(start, [outer, inner], value));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});
