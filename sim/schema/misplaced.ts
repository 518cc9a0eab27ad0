import type { Ruleset } from '../duel/ruleset.ts';
import { foldName, quote } from '../text/names.ts';
import { fieldsIn, type Spec } from './kinds.ts';

/** The paths of the fields, however deep, that a key names: `skills.swords` for `swords`. */
export function homesOf(key: string, spec: Spec | undefined): string[] {
  const wanted = foldName(key);
  const homes = spec === undefined ? [] : fieldsIn(spec).map(({ keys }) => keys.join('.'));
  return homes.filter((path) => `.${foldName(path)}`.endsWith(`.${wanted}`));
}

/** Says where a key belongs that is right in itself, but stands in the wrong mapping. */
export function whereItBelongs(key: string, here: Spec | undefined, ruleset: Ruleset | undefined): string | undefined {
  const [inside] = homesOf(key, here);
  if (inside !== undefined) {
    const nested = inside
      .split('.')
      .reduceRight((inner, outer) => `${outer}: ${inner === '...' ? inner : `{ ${inner} }`}`, '...');
    return `${quote(key)} belongs further in. Write ${nested}`;
  }
  const [ofRules] = homesOf(key, ruleset?.rules);
  if (ofRules === foldName(key)) return `${quote(key)} is one of the rules. Put it under "rules".`;
  const [ofSheet] = homesOf(key, ruleset?.sheet);
  return ofSheet === foldName(key) ? `${quote(key)} is part of a sheet. Put it under a fighter's name.` : undefined;
}
