import type { Ruleset } from '../../sim/duel/ruleset.ts';
import { describeRuleset, type FieldDescription } from '../../sim/schema/describe.ts';
import { flow } from '../../sim/text/edit-yaml.ts';

const STATS_SHOWN = 4;

/** A commented scenario that tries a few weapons. `named` is what its `ruleset:` says. */
export function scenarioStarter(ruleset: Ruleset, named: string, schemaFile: string): string {
  const fields = describeRuleset(ruleset).sheet.fields as Record<string, FieldDescription>;
  const stats = Object.entries(fields).filter(([, field]) => typeof field.default === 'number');
  const weapons = fields.weapon.choices?.filter((name) => name !== 'none') ?? [];
  const usual = weapons.find((name) => name === fields.weapon.default) ?? weapons[Math.floor(weapons.length / 4)];
  const others = weapons.filter((name) => name !== usual);
  // Catalogs run from light to heavy, and then to missiles.
  const tried = [usual, others[0], others[Math.ceil(others.length / 3)]];
  const lines = [...stats.slice(0, STATS_SHOWN), ['weapon', { ...fields.weapon, default: usual }] as const].map(
    ([key, field]) => `    ${key}: ${flow(field.default)} # ${field.description}`,
  );
  return `# yaml-language-server: $schema=./${encodeURIComponent(schemaFile)}
title: Which weapon should the hero take?
ruleset: ${named.startsWith('./') && !/[:#]/.test(named) ? named : flow(named)}
duels: 100000 # In each cell. Or ask for a precision instead: "precision: 0.1%"

# Every field has a default. "tiltyard rules" on this file lists them all, and the rules that you can change.
fighters:
  hero:
${lines.join('\n')}
  rival: { like: hero, weapon: ${usual} } # The hero's sheet, with whatever is changed here

# A side may be a party, such as [hero, rival] or { rival: 3 }. "matchups: round-robin" plays every pair.
matchups:
  - { a: hero, b: rival }

# Every combination of values is one cell. A number can also take a range: { from: 1, to: 5, step: 1 }
vary:
  fighters.hero.weapon: ${flow(tried)}

# The other cells report their change against this one.
baseline: { fighters.hero.weapon: ${usual} }

# "tiltyard check" judges these, for CI.
expect:
  - { measure: win, between: [35%, 55%], where: { fighters.hero.weapon: ${usual} } }
  - { measure: unfinished, at_most: 1% }
`;
}
