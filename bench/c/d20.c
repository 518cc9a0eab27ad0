/* The d20 duel. With -DBRANCHLESS, every die of a blow comes from one word and is rolled whether it is needed or not. */
#include "harness.h"

typedef struct { int hp, armor_class, to_hit, dice, sides, bonus; } Fighter;

static Fighter read_fighter(void) {
  Fighter f;
  f.hp = argument(); f.armor_class = argument(); f.to_hit = argument();
  f.dice = argument(); f.sides = argument(); f.bonus = argument();
  return f;
}

INLINE int blow(Rng *rng, const Fighter *self, const Fighter *foe) {
#ifdef BRANCHLESS
  uint64_t word = next(rng);
  int die = peel(&word, 20), damage = self->bonus, extra = 0;
  for (int i = 0; i < self->dice; i++) {
    damage += peel(&word, self->sides);
    extra += peel(&word, self->sides);
  }
  int critical = die == 20, hit = critical | ((die > 1) & (die + self->to_hit >= foe->armor_class));
  return (damage + (extra & -critical)) & -hit;
#else
  int die = roll(rng, 20), damage = self->bonus;
  if (die < 20 && (die == 1 || die + self->to_hit < foe->armor_class)) return 0;
  for (int i = self->dice << (die == 20); i > 0; i--) damage += roll(rng, self->sides);
  return damage;
#endif
}

/* Returns twice the rounds, plus 1 if `first` won. */
INLINE int fight(Rng *rng, const Fighter *first, const Fighter *second) {
  int first_hp = first->hp, second_hp = second->hp;
  for (int round = 1; round <= MAX_ROUNDS; round++) {
    if ((second_hp -= blow(rng, first, second)) <= 0) return 2 * round + 1;
    if ((first_hp -= blow(rng, second, first)) <= 0) return 2 * round;
  }
  return 2 * MAX_ROUNDS;
}

int main(int count, char **words) {
  arguments = words;
  int duels = argument();
  const Fighter a = read_fighter(), b = read_fighter();
  MEASURE(duels, next(&rng) >> 63 ? fight(&rng, &a, &b) : fight(&rng, &b, &a) ^ 1);
}
