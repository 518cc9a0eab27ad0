import { evaluate } from './formulas.ts';
import { fraction, sign, toWhole } from './fractions.ts';

/** Plays a generated game just as the manual words it, following every branch of every die. Nothing here is clever. */
export class TooLarge extends Error {}

export function oddsOf(game, sheets, maxRounds, mostBranches = 20_000) {
  let states = new Map([[JSON.stringify({ round: 0, fighters: [], order: [], waiting: [] }), 1]]);
  let branches = 0;
  const isOver = ({ fighters }) =>
    fighters.length > 0 && ['a', 'b'].some((side) => !fighters.some((f) => f.side === side && !f.out));

  function advance(change) {
    const next = new Map();
    for (const [text, chance] of states) {
      const path = [];
      do {
        if (++branches > mostBranches) throw new TooLarge();
        const state = JSON.parse(text);
        let [depth, share] = [0, chance];
        const roll = (sides) => {
          path[depth] ??= { face: 1, sides };
          share /= sides;
          return path[depth++].face;
        };
        if (!isOver(state)) change(new Table(game, sheets, state, roll, () => isOver(state)));
        const key = JSON.stringify(state);
        next.set(key, (next.get(key) ?? 0) + share);
        while (path.length > 0 && ++path.at(-1).face > path.at(-1).sides) path.pop();
      } while (path.length > 0);
    }
    states = next;
  }

  const { order } = game;
  advance((table) => table.setUp());
  if (order.rolled !== 'each_round') advance((table) => table.rollOrder());
  for (let round = 1; round <= maxRounds; round++) {
    advance((table) => table.hook(game.start, round));
    if (order.rolled === 'each_round') advance((table) => table.rollOrder());
    for (let place = 0; place < (order.kind === 'exchange' ? 1 : sheets.length); place++)
      advance((table) => table.turn(place));
    if (order.kind === 'simultaneous') advance((table) => table.land());
    advance((table) => table.hook(game.end, round));
  }

  const odds = new Map();
  for (const [text, chance] of states) {
    const { fighters, round } = JSON.parse(text);
    const [a, b] = ['a', 'b'].map((side) => fighters.some((f) => f.side === side && !f.out));
    const key = `${a && b ? 'unfinished' : a ? 'win' : b ? 'loss' : 'draw'} ${round}`;
    odds.set(key, (odds.get(key) ?? 0) + chance);
  }
  return odds;
}

class Table {
  constructor(game, sheets, state, roll, isOver) {
    Object.assign(this, { game, sheets, state, roll, isOver, view: state.fighters });
  }

  standing(side) {
    return this.state.fighters.flatMap((f, index) => (!f.out && (side ?? f.side) === f.side ? [index] : []));
  }

  foesOf(index) {
    return this.standing(this.sheets[index].side === 'a' ? 'b' : 'a');
  }

  value(formula, cast, locals = {}) {
    const who = (role) => cast[role] ?? this.foesOf(cast.self)[0];
    return evaluate(formula, {
      roll: this.roll,
      round: this.state.round,
      locals,
      track: (role, name) => this.view[who(role)][name],
      stat: (role, name) => this.sheets[who(role)][name],
      initial: (role) => this.state.fighters[who(role)].initial,
    });
  }

  holds(formula, cast, locals) {
    return this.value(formula, cast, locals)[0] !== 0n;
  }

  setUp() {
    this.state.fighters = this.sheets.map(({ side, hp, mana }, self) => {
      const rolled = toWhole(this.value(hp, { self }));
      return { side, hp: rolled, initial: rolled, mana, out: false };
    });
  }

  rollOrder() {
    const { kind, score } = this.game.order;
    const left = this.standing();
    if (kind !== 'random' && kind !== 'by') {
      this.state.order = left;
      return;
    }
    const scores = new Map(left.map((self) => [self, kind === 'by' ? this.value(score, { self }) : fraction(0)]));
    const lots = [];
    while (left.length > 0) lots.push(...left.splice(this.roll(left.length) - 1, 1));
    this.state.order = lots.sort((one, other) => sign(scores.get(other), scores.get(one)));
  }

  judge() {
    const fallen = this.standing().filter((self) => this.holds(this.game.outWhen, { self }));
    for (const index of fallen) this.state.fighters[index].out = true;
  }

  hook(steps, round) {
    this.state.round = round;
    for (const self of this.standing()) this.run(steps, { self }, {});
    this.judge();
  }

  choose(choice, role, self) {
    const all = role === 'foe' ? this.foesOf(self) : this.standing(this.sheets[self].side);
    if (choice.kind === 'all') return all;
    if (choice.kind === 'random') return [all[this.roll(all.length) - 1]];
    if (choice.kind === 'first' || all.length === 1) return [all[0]];
    const scores = new Map(all.map((index) => [index, this.value(choice.score, { self, [role]: index })]));
    const direction = choice.kind === 'lowest' ? 1 : -1;
    return [all.sort((one, other) => direction * sign(scores.get(one), scores.get(other)))[0]];
  }

  turn(place) {
    const { kind } = this.game.order;
    const actor = () => (kind === 'exchange' ? this.standing('a')[0] : this.state.order[place]);
    if (actor() === undefined || this.state.fighters[actor()].out) return;
    if (kind === 'simultaneous') this.view = structuredClone(this.state.fighters);
    for (const action of this.game.actions) {
      const aim = () => [
        this.choose(action.target, 'foe', actor()),
        this.choose(action.ally ?? { kind: 'first' }, 'ally', actor()),
      ];
      let [foes, allies] = aim();
      const cast = { self: actor(), foe: foes[0], ally: allies[0] };
      if (action.when && !this.holds(action.when, cast)) continue;
      const times = action.times ? toWhole(this.value(action.times, cast)) : 1;
      for (let done = 0; done < times && !this.isOver() && !this.state.fighters[actor()].out; done++) {
        if (done > 0) [foes, allies] = aim();
        const self = actor();
        this.run(action.cost, { self }, {});
        for (const foe of foes) for (const ally of allies) this.run(action.steps, { self, foe, ally }, {});
        if (kind !== 'simultaneous') this.judge();
      }
      return;
    }
  }

  run(steps, cast, locals) {
    for (const step of steps) {
      const value = this.value(step.value, cast, locals);
      if (step.kind === 'let') locals[step.name] = value;
      else if (step.kind === 'if') this.run(value[0] !== 0n ? step.yes : step.no, cast, locals);
      else if (step.kind === 'change') {
        const change = { index: cast[step.role], track: step.track, operator: step.operator, amount: toWhole(value) };
        apply(this.view, change);
        if (this.view !== this.state.fighters) this.state.waiting.push(change);
      } else {
        for (let pass = 1; pass <= toWhole(value); pass++) {
          locals[step.name] = fraction(pass);
          this.run(step.steps, cast, locals);
        }
      }
    }
  }

  land() {
    const { fighters, waiting } = this.state;
    for (const change of waiting) if (change.operator === '=') apply(fighters, change);
    for (const change of waiting) if (change.operator !== '=') apply(fighters, change);
    this.state.waiting = [];
    this.judge();
  }
}

function apply(fighters, { index, track, operator, amount }) {
  const fighter = fighters[index];
  fighter[track] = operator === '=' ? amount : fighter[track] + (operator === '+=' ? amount : -amount);
}
