/* What the C duels share. Each program takes a number of duels and its fighters' numbers as arguments, so that the
 * compiler cannot fold them in, and prints its seconds, its win rate and its mean length. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MAX_ROUNDS 1000
#define INLINE static inline __attribute__((always_inline))

typedef struct { uint64_t s0, s1; } Rng;

/* xoroshiro128+ */
INLINE uint64_t next(Rng *rng) {
  uint64_t s0 = rng->s0, s1 = rng->s1, word = s0 + s1;
  s1 ^= s0;
  rng->s0 = (s0 << 24 | s0 >> 40) ^ s1 ^ s1 << 16;
  rng->s1 = s1 << 37 | s1 >> 27;
  return word;
}

/* Multiply-shift, one word for a die. */
INLINE int roll(Rng *rng, int sides) { return 1 + (int)((next(rng) >> 32) * (uint64_t)sides >> 32); }

/* Multiply-shift that leaves the rest of the word for further dice. */
INLINE int peel(uint64_t *word, int sides) {
  unsigned __int128 product = (unsigned __int128)*word * (uint64_t)sides;
  *word = (uint64_t)product;
  return 1 + (int)(product >> 64);
}

INLINE int atLeast0(int value) { return value & ~(value >> 31); }

static char **arguments;
static int argument(void) { return atoi(*++arguments); }

static double seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec + now.tv_nsec / 1e9;
}

/* `duel` returns twice its rounds, plus 1 if side a won. */
#define MEASURE(duels, duel) do { \
    static uint64_t endings[2 * MAX_ROUNDS + 2]; \
    Rng rng = { 0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9 }; \
    double start = seconds(); \
    for (int played = 0; played < duels; played++) endings[duel]++; \
    double taken = seconds() - start, wins = 0, rounds = 0; \
    for (int ending = 0; ending < 2 * MAX_ROUNDS + 2; ending++) { \
      wins += endings[ending] * (ending & 1); \
      rounds += endings[ending] * (ending >> 1); \
    } \
    printf("%f %f %f\n", taken, wins / duels, rounds / duels); \
  } while (0)
