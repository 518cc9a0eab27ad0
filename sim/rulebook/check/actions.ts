import { quote } from '../../text/names.ts';
import { isMapping, keysOf, type Path } from '../../text/values.ts';
import { type Action, CHOICES, type Choice, type Names, ORDERS, type Order, RANKINGS, ROLLED } from '../game.ts';
import { ACTION_KEYS, ORDER_KEYS } from '../keys.ts';
import { changesIn, hasChance, type Role, rolesIn, type Step, type Term, valuesIn } from '../terms.ts';
import { passesOf } from './formula.ts';
import { type Scope, UNKNOWN } from './scope.ts';
import type { Source } from './source.ts';
import { readFormula, readSteps } from './steps.ts';

export function readOrder(source: Source, names: Names): Order {
  if (source.at(['order']) === undefined) return { kind: 'random' };
  if (!isMapping(source.at(['order']))) return { kind: source.oneOf(['order'], ORDERS, 'an order') ?? 'random' };
  const written = source.mapping(['order'], '', ORDER_KEYS);
  const score = readFormula(source, ['order', 'by'], { names, roles: ['self', 'foe'], label: 'initiative' });
  const rolled = Object.hasOwn(written, 'rolled') && source.oneOf(['order', 'rolled'], ROLLED, 'a time to roll');
  return { kind: 'by', score, rolled: rolled || 'once' };
}

export function readActions(source: Source, names: Names, order: Order): Action[] {
  const paths = source.items(['actions']);
  if (paths.length === 0)
    source.complain(['actions'], 'A game needs "actions", each with a "name" and steps under "do".');
  const taken = new Set<string>();
  return paths.flatMap((path) => {
    const expected = 'An action has a "name" and steps under "do".';
    if (!isMapping(source.at(path))) return source.complain(path, expected) ?? [];
    source.mapping(path, expected, ACTION_KEYS);
    const name = source.text([...path, 'name'], 'This action needs a "name".') ?? '';
    if (name !== '' && taken.has(name)) source.complain([...path, 'name'], `Another action is called ${quote(name)}.`);
    taken.add(name);
    return readAction(source, path, { names, roles: ['self', 'foe'], label: name }, order);
  });
}

function readAction(source: Source, path: Path, outer: Scope, order: Order): Action {
  const has = (key: string): boolean => Object.hasOwn(source.at(path) as object, key);
  const scope: Scope = has('ally') ? { ...outer, roles: [...outer.roles, 'ally'] } : outer;
  const formula = (key: string): Term | undefined =>
    has(key) ? readFormula(source, [...path, key], scope) : undefined;
  const times = formula('times');
  if (!has('do')) source.complain(path, 'This action needs steps under "do". To do nothing, write "do: []".');
  const action: Action = {
    name: scope.label,
    when: formula('when'),
    times: times && passesOf(times),
    foe: has('target') ? readChoice(source, [...path, 'target'], 'foe', scope) : { kind: 'first' },
    ally: has('ally') ? readChoice(source, [...path, 'ally'], 'ally', scope) : undefined,
    cost: readSteps(source, [...path, 'cost'], { ...scope, roles: ['self'] }),
    steps: readSteps(source, [...path, 'do'], scope),
  };
  if (order.kind === 'exchange' && action.foe.kind !== 'first') {
    source.complainOfKey(
      [...path, 'target'],
      "In an exchange, the foe is always the other side's first fighter standing.",
    );
  }
  if (action.foe.kind === 'all' && action.ally?.kind === 'all') {
    source.complain([...path, 'ally'], 'An action can go through all foes or all allies, but not both.');
  }
  if (has('ally') && !source.faulty && !rolesOf(action.steps, [action.when, action.times]).includes('ally')) {
    source.complainOfKey(
      [...path, 'ally'],
      'This action never uses the friend it chooses. Call him "ally", as in "ally.hp += 2".',
    );
  }
  return action;
}

/** The fighters whom some steps and formulas read or change. */
export function rolesOf(steps: readonly Step[], terms: readonly (Term | undefined)[] = []): Role[] {
  const read = rolesIn([...valuesIn(steps), ...terms.filter((term) => term !== undefined)]);
  return [...new Set([...read, ...changesIn(steps).map(({ role }) => role)])];
}

function readChoice(source: Source, path: Path, role: Role, scope: Scope): Choice {
  const written = source.at(path);
  const keys = isMapping(written) ? keysOf(written) : [`${written}`];
  if (keys.includes('ally') || keys.includes('self')) {
    source.complain(path, 'A target is a foe. To choose a friend, give the action its own key, as in "ally: random".');
    return { kind: 'first' };
  }
  const kind = RANKINGS.find((ranking) => keys.includes(ranking));
  if (kind === undefined && !isMapping(written))
    return { kind: source.oneOf(path, CHOICES, 'a way to choose') ?? 'first' };
  if (kind === undefined || keys.length > 1 || !isMapping(written)) {
    source.complain(path, `Choose by one formula, as in "{ lowest: ${role}.hp }" or "{ highest: ${role}.hp }".`);
    return { kind: 'first' };
  }
  const score = readFormula(source, [...path, kind], { ...scope, roles: ['self', role], label: 'target' });
  if (score !== UNKNOWN.term && !source.faulty && !hasChance(score) && !rolesIn([score]).includes(role)) {
    source.complain(
      [...path, kind],
      `This is the same for every ${role}. Rank them by their own stats, as in ${role}.hp.`,
    );
  }
  return { kind, score };
}
