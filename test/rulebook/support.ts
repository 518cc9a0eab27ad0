import { readdirSync, readFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { OUTCOMES, outcomeOf, roundsOf } from '../../sim/duel/outcome.ts';
import { InputError } from '../../sim/errors.ts';
import { solve } from '../../sim/play/solve.ts';
import { compileRulebook } from '../../sim/rulebook/index.ts';
import { setupOf } from '../../sim/schema/resolve.ts';

/** For a longer hunt: PROPERTY_SCALE=20 PROPERTY_SEED=7 npx vitest run test/rulebook */
export const SCALE = Number(process.env.PROPERTY_SCALE ?? 1);
export const seed = Number(process.env.PROPERTY_SEED ?? 1);

export const EXAMPLE_GAMES = readdirSync('scenarios/games').flatMap(
  (file) => /^(.*)-study\.yaml$/.exec(file)?.[1] ?? [],
);

export function shipped(name) {
  const file = `scenarios/games/${name}.yaml`;
  return compileRulebook(file, readFileSync(file, 'utf8'));
}

/** A small game, with these keys in place of its own. `steps` are those of its one action. */
export function gameText({ steps = ['foe.hp -= 1'], sheet = {}, ...keys } = {}) {
  return stringify(
    {
      sheet: { hp: 10, mana: 0, ...sheet },
      tracks: ['hp', 'mana'],
      order: 'listed',
      out_when: 'self.hp <= 0',
      actions: [{ name: 'act', do: steps }],
      ...keys,
    },
    { lineWidth: 0 },
  );
}

export function game(keys) {
  return compileRulebook('game.yaml', gameText(keys));
}

/** Each mistake in a rules file, as the user sees it. */
export function mistakesIn(text) {
  try {
    compileRulebook('game.yaml', typeof text === 'string' ? text : gameText(text));
    return [];
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    return thrown.message.split('\n');
  }
}

/** The share of each ending, such as "win 3". */
export function sharesOf({ endings, duels }) {
  return new Map(
    endings.map(({ ending, count }) => [`${OUTCOMES[outcomeOf(ending)]} ${roundsOf(ending)}`, count / (duels || 1)]),
  );
}

export function exactly(ruleset, setup) {
  const totals = { win: 0, loss: 0, draw: 0, unfinished: 0, rounds: 0 };
  for (const { ending, count } of solve(ruleset, setupOf(ruleset, setup)).endings) {
    totals[OUTCOMES[outcomeOf(ending)]] += count;
    totals.rounds += count * roundsOf(ending);
  }
  return totals;
}

/** An `if` step. */
export function branch(test, yes, no) {
  return Object.fromEntries([['if', test], ['then', yes], ...(no ? [['else', no]] : [])]);
}
