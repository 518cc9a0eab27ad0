name: cliches
description: A contest after Risus, with no hit points. Both roll all their dice, and the lower total loses one.

sheet:
  dice: 3 # The rating of the cliché, and all that there is to lose
  die: d6 # What each of his dice is
  pumps: 0 # How often he will borrow dice for a round, and then lose them for good
  pump_size: 1 # How many dice he borrows

tracks: [dice, pumps]
order: exchange
out_when: self.dice <= 0

actions:
  - name: contest
    do:
      - my_pump = self.pumps > 0 and self.dice > self.pump_size
      - their_pump = foe.pumps > 0 and foe.dice > foe.pump_size
      - mine = sum_of(self.dice + my_pump * self.pump_size, roll(self.die))
      - theirs = sum_of(foe.dice + their_pump * foe.pump_size, roll(foe.die))
      - foe.dice -= (mine > theirs) + their_pump * foe.pump_size
      - self.dice -= (theirs > mine) + my_pump * self.pump_size
      - self.pumps -= my_pump
      - foe.pumps -= their_pump
