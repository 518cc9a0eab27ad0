import { readFileSync } from 'node:fs';
import { packageFile } from '../../sim/files/package.ts';
import { ARGO, d20Fighter, duelOf, type Lots, type Study, shippedD20 } from '../duels.ts';
import { atLeast, lastResult, type Row, timeRun, write } from '../measure.ts';

const BLOWS = 100_000_000;

/** Each kind of fight against Argo, in blows struck a second on one thread. */
export function* blows(lots: Lots): Generator<Row> {
  const argo = rateOf(ARGO.draw(lots));
  for (const [work, study] of Object.entries(fightsOf(lots))) {
    const rate = rateOf(study);
    yield atLeast(`${work}, against Argo`, rate / argo, 0.5, '×', noteOf(rate, argo));
  }
  const d20 = shippedD20(lots);
  yield compared('Fifty a side in d20, against five', party(d20, 50), party(d20, 5));
  yield compared('d20 with rolled hit points, against fixed', shippedD20(lots, { hp: '7d8+14' }), d20);
}

function compared(work: string, one: Study, other: Study): Row {
  const [rate, otherRate] = [rateOf(one), rateOf(other)];
  return { work, measured: `${(rate / otherRate).toFixed(2)} × (${noteOf(rate, otherRate)})` };
}

function noteOf(rate: number, other: number): string {
  return `${(rate / 1e6).toFixed(0)} against ${(other / 1e6).toFixed(0)} million blows a second`;
}

function party(study: Study, size = 4): Study {
  return { ...study, matchups: [{ a: { one: size }, b: { other: size } }] };
}

function rateOf(study: Study): number {
  const file = write(study);
  timeRun(file, '--duels', 5000);
  const { a, b } = lastResult().cells[0].counters.attacks;
  const duels = Math.round(BLOWS / (a + b));
  return BLOWS / timeRun(file, '--threads', 1, '--duels', duels);
}

function fightsOf(lots: Lots): Record<string, Study> {
  const brawl = readFileSync(packageFile('test/games/brawl.ts'), 'utf8').replace('../../sim/authoring.ts', 'tiltyard');
  const d20 = (): object => d20Fighter(lots);
  const d6 = (): object => ({ hp: lots.from(10, 16), weapon: lots.of('sword', 'axe'), armor: 'leather' });
  return {
    ARG: duelOf('arg', () => ({
      attack: lots.from(7, 10),
      dodge: lots.from(3, 6),
      weapon: lots.of('sword', 'mace', 'saber'),
      armor: lots.of('leather', 'piece_metal'),
    })),
    Armada: duelOf('armada', () => ({ proficiency: lots.from(1, 3), armor: 'leather' })),
    FANGS: duelOf('fangs', () => ({
      armor: lots.of('leathers', 'jack', 'ring'),
      skills: { melee: lots.from(10, 15), parry: lots.from(8, 12) },
    })),
    'Four against four in d20': party(shippedD20(lots)),
    'Four against four in d6, with initiative each round': party(duelOf('d6', d6)),
    'A dice-pool rules file': duelOf(packageFile('scenarios/games/dice-pool.yaml'), () => ({
      skill: lots.from(4, 7),
      body: lots.from(3, 5),
    })),
    'A TypeScript ruleset': duelOf(write(`${brawl}export default brawl;`, 'ts'), d20),
  };
}
