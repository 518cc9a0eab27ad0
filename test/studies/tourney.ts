import { parseScenario } from '../../sim/scenario/parse.ts';
import type { Settings } from '../../sim/scenario/scenario.ts';

/** One roll decides, so that the odds can be worked out by hand: 50%, and 2 points for each whole point of lead. */
export const TOURNEY = `name: tourney
rules:
  home_edge: 0
  lances:
    ash: { weight: 1 }
    oak: { weight: 1 }
    elm: { weight: 1 }
  ranks: { 1: 0, 2: 3 }
  unread: 7
sheet:
  seat: 1
  skill: 10
  rank: 1
  lance: { one_of: [ash, oak, elm] }
  power: floor(self.skill * rules.lances[self.lance].weight) + rules.ranks[self.rank]
tracks: [seat]
order: exchange
out_when: self.seat <= 0
actions:
  - name: tilt
    do:
      - if: d100 <= 50 + 2 * (self.power - foe.power) + rules.home_edge
        then: [foe.seat = 0]
        else: [self.seat = 0]
`;

export const tourney = (text: string, settings: Settings = {}, attachments = {}) =>
  parseScenario({
    file: 'study.yaml',
    text: `ruleset: ./tourney.yaml\n${text}`,
    settings,
    attachments: { './tourney.yaml': TOURNEY, ...attachments },
  });

/** A tilt of `red`, with an ash lance, against `blue`, with an oak one. */
export const tilt = (more = '', red = '', blue = '') =>
  tourney(`fighters:
  red: { lance: ash, ${red} }
  blue: { lance: oak, ${blue} }
matchups: [{ a: red, b: blue }]
${more}`);
