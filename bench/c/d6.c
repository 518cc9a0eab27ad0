/* The d6 duel with two weapons. With -DBRANCHLESS, a turn's dice come from one word and are all rolled. */
#include "harness.h"

/* `attack` and `damage` are all that is added to the die, for each hand. */
typedef struct { int hp, initiative, defense, soak, attack[2], damage[2]; } Fighter;

static Fighter read_fighter(void) {
  Fighter f;
  f.hp = argument(); f.initiative = argument(); f.defense = argument(); f.soak = argument();
  for (int hand = 0; hand < 2; hand++) { f.attack[hand] = argument(); f.damage[hand] = argument(); }
  return f;
}

INLINE int turn(Rng *rng, const Fighter *self, const Fighter *foe) {
  int total = 0;
#ifdef BRANCHLESS
  uint64_t word = next(rng);
  for (int hand = 0; hand < 2; hand++) {
    int attack = peel(&word, 6) + self->attack[hand], defense = peel(&word, 6) + foe->defense;
    total += atLeast0(peel(&word, 6) + self->damage[hand] - foe->soak) & -(attack > defense);
  }
#else
  for (int hand = 0; hand < 2; hand++) {
    int attack = roll(rng, 6) + self->attack[hand], defense = roll(rng, 6) + foe->defense;
    if (attack > defense) total += atLeast0(roll(rng, 6) + self->damage[hand] - foe->soak);
  }
#endif
  return total;
}

INLINE int a_goes_first(Rng *rng, const Fighter *a, const Fighter *b) {
  int lead;
  do lead = roll(rng, 6) + a->initiative - roll(rng, 6) - b->initiative; while (lead == 0);
  return lead > 0;
}

INLINE int fight(Rng *rng, const Fighter *a, const Fighter *b) {
  int a_hp = a->hp, b_hp = b->hp;
  for (int round = 1; round <= MAX_ROUNDS; round++) {
#ifdef BRANCHLESS
    /* The order matters only when both would fall. */
    b_hp -= turn(rng, a, b);
    a_hp -= turn(rng, b, a);
    if ((a_hp <= 0) | (b_hp <= 0)) return 2 * round + ((b_hp <= 0) & ((a_hp > 0) | a_goes_first(rng, a, b)));
#else
    if (a_goes_first(rng, a, b)) {
      if ((b_hp -= turn(rng, a, b)) <= 0) return 2 * round + 1;
      if ((a_hp -= turn(rng, b, a)) <= 0) return 2 * round;
    } else {
      if ((a_hp -= turn(rng, b, a)) <= 0) return 2 * round;
      if ((b_hp -= turn(rng, a, b)) <= 0) return 2 * round + 1;
    }
#endif
  }
  return 2 * MAX_ROUNDS;
}

int main(int count, char **words) {
  arguments = words;
  int duels = argument();
  const Fighter a = read_fighter(), b = read_fighter();
  MEASURE(duels, fight(&rng, &a, &b));
}
