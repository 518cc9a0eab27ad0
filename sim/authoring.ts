/** All that a ruleset may use. The built-in systems import nothing else, so a designer's own can do all that they do. */
export { AGAIN, type Dice } from './dice/dice.ts';
export { type Distribution, dice, die } from './dice/distribution.ts';
export { type Fixed, fixed } from './dice/fixed.ts';
export { tabled } from './dice/tabled.ts';
export type { Duel } from './duel/duel.ts';
export type { Fighter, Side } from './duel/fighter.ts';
export { drawLots, type Initiative, orderBy, rollInitiative, signed } from './duel/order.ts';
export { type CounterSpec, defineRuleset, type FieldProblem, type Ruleset, type TrackSpec } from './duel/ruleset.ts';
export { lowestOf, randomOf } from './duel/targets.ts';
export { RuleError } from './errors.ts';
export {
  assumed,
  catalog,
  decimal,
  derived,
  diceField,
  entryOf,
  type Field,
  flag,
  group,
  listOf,
  oneOf,
  onlyWith,
  type ValueOf,
  whole,
  word,
} from './schema/fields.ts';
