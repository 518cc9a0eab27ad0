name: dice pool
description: Both sides roll a handful of d6 at once, count successes, and lose dice as their wounds mount.

rules:
  success_on: 5 # The lowest face that counts
  gash_on: 3 # How many successes in one blow start bleeding
  wound_penalty: { 0-2: 0, 3-5: 1, 6+: 2 } # Dice lost, by wounds taken

sheet:
  skill: 4 # Dice in the pool
  body: 3 # How much harm he can bear
  max_wounds: self.body * 2 + 2 # The wounds that put him out
  wounds: 0
  bleeding: 0 # Rounds of bleeding left

tracks: [wounds, bleeding]
order: simultaneous
out_when: self.wounds >= self.max_wounds

actions:
  - name: attack
    do:
      - successes = sum_of(self.skill - rules.wound_penalty[self.wounds], d6 >= rules.success_on)
      - foe.wounds += successes
      - if: successes >= rules.gash_on and foe.bleeding == 0
        then: foe.bleeding = 2

end_of_round:
  - if: self.bleeding > 0
    then:
      - self.wounds += 1
      - self.bleeding -= 1
