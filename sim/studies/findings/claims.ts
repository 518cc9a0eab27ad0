import { count, percent } from '../labels.ts';
import { answerCycle, counterCycle } from './cycles.ts';
import { clearBestIn, dominantOf, dominationsIn, howMuchBetter } from './dominance.ts';
import { bestSingleOf, floorOf } from './equilibrium.ts';
import { bestOf, EVEN, isAbove } from './evidence.ts';
import { meansOf } from './payoffs.ts';
import type { Standing } from './standings.ts';
import { listed, rate } from './wording.ts';

/** What one contest shows. Contests that have a `gist` in common are told together, without their `figures`. */
export interface Claim {
  readonly kind: string;
  readonly gist: string;
  readonly figures?: string;
}

type Claims = (Claim | false | undefined)[];

/** For a round-robin, or a grid in which both sides have the same options. */
export function sharedClaims(standing: Standing, exact: boolean): Claims {
  const { options, payoffs, order } = standing;
  const champion = order.find((option) => payoffs[option].every((score, at) => at === option || isAbove(score, EVEN)));
  const cycle = counterCycle(payoffs);
  const beats = cycle?.map((option, at) => [option, cycle[(at + 1) % cycle.length]]) ?? [];
  return [
    champion !== undefined && dominantClaim(standing, champion),
    options.length > 2 && rankingClaim(standing, champion),
    cycle && {
      kind: 'cycle',
      gist: `there is a counter cycle: ${listed(
        beats.map(([one, next]) => `${options[one]} beats ${options[next]}`),
        8,
      )}`,
      figures: `, each scoring ${atLeast(Math.min(...beats.map(([one, next]) => payoffs[one][next].low)))} or more`,
    },
    mixClaim(standing, 'the equilibrium mix', 'against any option'),
    options.length > 2 && dominatedClaim(standing, exact, '', 'against every opponent'),
  ];
}

/** For a grid in which each side has options of its own. */
export function opposedClaims([a, b]: readonly Standing[], exact: boolean): Claims {
  const [row, column] = [a, b].map(({ mix }) => bestOf(mix, (share) => share));
  const isSettled = clearBestIn(a.payoffs, column) === row && clearBestIn(b.payoffs, row) === column;
  const answers = answerCycle(a.payoffs, row)?.flatMap(([one, other]) => [
    `${a.name}'s ${a.options[one]}`,
    `${b.name}'s ${b.options[other]}`,
  ]);
  return [
    ...[a, b].map((side) => {
      const dominations = dominationsIn(side.payoffs, side.order, exact);
      const dominant = dominantOf(dominations, side.options.length);
      const always = `whatever ${side.foe.name} picks`;
      if (dominant === undefined) return dominatedClaim(side, exact, `for ${side.name}, `, always);
      const better = `${howMuchBetter(dominations, exact)} than any other ${side.field ?? 'option'}`;
      return {
        kind: 'dominant',
        gist: `for ${side.name}, ${side.options[dominant]} is dominant: it ${better}, ${always}`,
      };
    }),
    answers && {
      kind: 'cycle',
      gist: `there is a counter cycle: ${answers[0]} is answered by ${listed(
        [...answers.slice(1), answers[0]].map((answer, at) => (at === 0 ? answer : `that by ${answer}`)),
        8,
      )}`,
    },
    isSettled && {
      kind: 'equilibrium',
      gist: `at equilibrium ${a.name} picks ${a.options[row]} and ${b.name} picks ${b.options[column]}`,
      figures: `, and ${a.name} scores ${rate(a.payoffs[row][column])}`,
    },
    ...[a, b].map((side) => mixClaim(side, `the equilibrium mix for ${side.name}`, `whatever ${side.foe.name} picks`)),
  ];
}

function dominantClaim({ options, payoffs }: Standing, champion: number): Claim {
  const rival = bestOf(payoffs[champion], ({ value }, at) => (at === champion ? -1 : 1 - value));
  return {
    kind: 'dominant',
    gist: `${options[champion]} is dominant: it beats every other option`,
    figures: `, and scores ${rate(payoffs[champion][rival])} even against ${options[rival]}`,
  };
}

/** First and last place are named only where they are clear, or clearly among a few. */
function rankingClaim({ options, payoffs, means, order }: Standing, champion: number | undefined): Claim | false {
  const sure = meansOf(payoffs, true);
  const [first, last] = [order[0], order[order.length - 1]];
  if (!isAbove(sure[first], sure[last])) return false;
  const place = (holders: readonly number[], word: string): string | false =>
    holders.length === 1
      ? `${options[holders[0]]} ranks ${word}`
      : holders.length <= 3 && `${listed(holders.map((at) => options[at]))} vie for ${word} place`;
  const top = order.filter((at) => !isAbove(sure[first], sure[at]));
  const bottom = order.filter((at) => !isAbove(sure[at], sure[last])).reverse();
  const places = [first !== champion && place(top, 'first'), place(bottom, 'last')].filter(Boolean);
  return {
    kind: 'ranking',
    gist: places.join(', and ') || `${options[first]} is among the strongest, and ${options[last]} among the weakest`,
    figures: `: scores against the field run from ${rate(means[first])} down to ${rate(means[last])}`,
  };
}

function dominatedClaim(
  { options, payoffs, order }: Standing,
  exact: boolean,
  whose: string,
  when: string,
): Claim | false {
  const dominations = dominationsIn(payoffs, order, exact);
  if (dominations.length === 0) return false;
  const names = dominations.map(({ option }) => options[option]);
  const subject =
    names.length > 4
      ? `${count(names.length)} of the ${count(options.length)} options, such as ${names[0]}, are`
      : `${listed(names)} ${names.length === 1 ? 'is' : 'are'}`;
  const [{ by }] = dominations;
  const better = dominations.every((one) => one.by === by) ? options[by] : 'for each, some other option';
  return {
    kind: 'dominated',
    gist: `${whose}${subject} dominated: ${better} ${howMuchBetter(dominations, exact)} ${when}`,
  };
}

/** Made only if the mix is sure to be safer than any one option. */
function mixClaim({ options, payoffs, mix }: Standing, subject: string, when: string): Claim | false {
  const floor = floorOf(payoffs, mix);
  if (floor <= bestSingleOf(payoffs) + 1e-9) return false;
  const used = [...mix.keys()].filter((at) => mix[at] > 0).sort((one, other) => mix[other] - mix[one] || one - other);
  const shares = used.map((at) => `${percent(mix[at], 0)} ${options[at]}`);
  const gist =
    used.length > 6
      ? `${subject} has ${count(used.length)} options, led by ${listed(shares.slice(0, 3))}`
      : `${subject} is ${listed(shares, 6)}`;
  return { kind: 'mix', gist, figures: `, and scores at least ${atLeast(floor)} ${when}` };
}

function atLeast(score: number): string {
  return percent(Math.floor(score * 100 + 1e-6) / 100, 0);
}
