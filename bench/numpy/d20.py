"""The d20 duel, vectorized. It takes the arguments of ../c/d20.c and prints what that prints."""
import sys
import time

import numpy as np

BATCH = 1 << 16
MAX_ROUNDS = 1000

duels, *numbers = map(int, sys.argv[1:])
a, b = (dict(zip(["hp", "armor_class", "to_hit", "dice", "sides", "bonus"], numbers[at : at + 6])) for at in (0, 6))
rng = np.random.Generator(np.random.SFC64(1))


def blow(fighter, foe, count):
    die = rng.integers(1, 21, count, dtype=np.int16)
    damage = np.full(count, fighter["bonus"], np.int16)
    critical = np.flatnonzero(die == 20)
    for _ in range(fighter["dice"]):
        damage += rng.integers(1, fighter["sides"] + 1, count, dtype=np.int16)
        damage[critical] += rng.integers(1, fighter["sides"] + 1, critical.size, dtype=np.int16)
    return damage * (die >= min(20, max(2, foe["armor_class"] - fighter["to_hit"])))


def fight(first, second, count):
    """Returns how many duels `first` won, and the sum of their rounds."""
    first_hp, second_hp = np.full(count, first["hp"], np.int16), np.full(count, second["hp"], np.int16)
    wins = rounds = 0
    for _ in range(MAX_ROUNDS):
        if first_hp.size == 0:
            break
        rounds += first_hp.size
        second_hp -= blow(first, second, first_hp.size)
        first_hp -= blow(second, first, first_hp.size)
        won = second_hp <= 0
        wins += np.count_nonzero(won)
        going = ~won & (first_hp > 0)
        first_hp, second_hp = first_hp[going], second_hp[going]
    return wins, rounds


start = time.perf_counter()
wins = rounds = 0
for played in range(0, duels, BATCH):
    count = min(BATCH, duels - played)
    a_leads = rng.binomial(count, 0.5)
    (a_wins, a_rounds), (b_wins, b_rounds) = fight(a, b, a_leads), fight(b, a, count - a_leads)
    wins += a_wins + count - a_leads - b_wins
    rounds += a_rounds + b_rounds
print(time.perf_counter() - start, wins / duels, rounds / duels)
