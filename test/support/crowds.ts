/** Shipped scenarios, one or more for each way of ordering turns. */
export const CROWDED = [
  'arg-party',
  'arg-initiative',
  'argo-archers',
  'armada-cards',
  'd6-party',
  'fangs-ranged',
  'games/d20-study',
  'games/quest-study',
  'games/squads-study',
];

/** The same fight with each side's fighters repeated, until a has `size` and b has one more. */
export function crowded({ a, b, rules, maxRounds }, size) {
  const filled = (side, length) => Array.from({ length }, (_, at) => side[at % side.length]);
  return { a: filled(a, size), b: filled(b, size + 1), rules, maxRounds };
}
