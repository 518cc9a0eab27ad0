/* The Argo duel with fatigue, wound penalties, and criticals that add 1d6 damage or stun for 1d4 turns.
 * With -DBRANCHLESS, the dice of an ordinary blow come from one word and are all rolled. */
#include "harness.h"

#define ROUND_SECONDS 30

typedef struct {
  int turn, attack, defends, defense, pool, exertion, health, death, reduction, dice, bonus, strength_sides;
} Fighter;
typedef struct { int due, fatigue, level, stun; } State;

static Fighter read_fighter(void) {
  Fighter f;
  for (int *field = (int *)&f; field < (int *)(&f + 1); field++) *field = argument();
  return f;
}

#ifdef BRANCHLESS
#define DIE(sides) peel(&word, sides)
#else
#define DIE(sides) roll(rng, sides)
#endif

INLINE int penalty(const Fighter *f, const State *s) { return atLeast0(s->fatigue - f->pool) + atLeast0(-s->level); }

INLINE void critical_effect(Rng *rng, State *victim) {
  if (roll(rng, 2) == 1) victim->level -= roll(rng, 6);
  else {
    int turns = roll(rng, 4);
    if (turns > victim->stun) victim->stun = turns;
  }
}

INLINE int damage(Rng *rng, uint64_t word, const Fighter *self, const Fighter *foe) {
  int total = self->bonus + (self->strength_sides ? DIE(self->strength_sides) : 0);
  for (int i = 0; i < self->dice; i++) total += DIE(6);
  return atLeast0(total - foe->reduction);
}

INLINE void take_turn(Rng *rng, const Fighter *self, State *mine, const Fighter *foe, State *his) {
  mine->due += self->turn;
  if (mine->stun) { mine->stun--; return; }
  mine->fatigue = atLeast0(mine->fatigue - 1);
#ifdef BRANCHLESS
  uint64_t word = next(rng);
#else
  uint64_t word = 0;
#endif
  int rolled = DIE(6) + DIE(6) + DIE(6), margin = self->attack - penalty(self, mine) - rolled;
  mine->fatigue += self->exertion;
  if (rolled <= 4) { his->level -= damage(rng, word, self, foe); critical_effect(rng, his); return; }
  if (rolled >= 17) { critical_effect(rng, mine); return; }
#ifdef BRANCHLESS
  int lands = margin >= 0, defends = lands & foe->defends & (his->stun == 0);
  int parried = defends & (foe->defense - penalty(foe, his) - (DIE(6) + DIE(6) + DIE(6)) > margin);
  his->fatigue += foe->exertion & -defends;
  his->level -= damage(rng, word, self, foe) & -(lands & !parried);
#else
  if (margin < 0) return;
  if (foe->defends && !his->stun) {
    int defense_margin = foe->defense - penalty(foe, his) - (DIE(6) + DIE(6) + DIE(6));
    his->fatigue += foe->exertion;
    if (defense_margin > margin) return;
  }
  his->level -= damage(rng, word, self, foe);
#endif
}

INLINE int fight(Rng *rng, const Fighter *a, const Fighter *b) {
  State sa = { 0, 0, a->health, 0 }, sb = { 0, 0, b->health, 0 };
  int a_wins_ties = next(rng) >> 63;
  for (;;) {
    int a_acts = sa.due < sb.due + a_wins_ties, now = a_acts ? sa.due : sb.due;
    if (now >= MAX_ROUNDS * ROUND_SECONDS) return 2 * MAX_ROUNDS;
    if (a_acts) take_turn(rng, a, &sa, b, &sb);
    else take_turn(rng, b, &sb, a, &sa);
    if ((sa.level < a->death) | (sb.level < b->death)) return 2 * (now / ROUND_SECONDS + 1) + (sb.level < b->death);
  }
}

int main(int count, char **words) {
  arguments = words;
  int duels = argument();
  const Fighter a = read_fighter(), b = read_fighter();
  MEASURE(duels, fight(&rng, &a, &b));
}
