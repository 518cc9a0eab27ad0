name: squads
description: Two units of a miniatures wargame trade volleys. Roll to hit, to wound and to save, then test morale.

rules:
  to_wound: # What a d6 must reach, by strength less toughness
    -3 or less: 6
    -2 to -1: 5
    0: 4
    1 to 2: 3
    3 or more: 2
  weapons: # What each weapon does. A field that it leaves out is 0
    rifle: { shots: 2, strength: 4, damage: 1 }
    flamer: { shots: d3, strength: 3, damage: 1, always_hits: yes }
    plasma gun: { shots: 1, strength: 8, piercing: 3, damage: d3, overheats: yes }

sheet:
  models: 5 # How many start in the unit
  wounds_each: 2 # The wounds of one model
  wounds: self.models * self.wounds_each # Of the whole unit
  skill: 3 # What a d6 must reach to hit
  toughness: 4 # Set against a weapon's strength
  save: 3 # What a d6, less the weapon's piercing, must reach to stop a wound
  leadership: 7 # A model flees if a d6 and the round's losses pass this
  weapon: { one_of: [rifle, flamer, plasma gun] } # What every model carries
  losses: 0 # Models lost this round

tracks: [wounds, losses]
order: { by: d6, rolled: each_round }
out_when: self.wounds <= 0

actions:
  - name: fire
    times: sum_of(ceil(self.wounds / self.wounds_each), roll(rules.weapons[self.weapon].shots))
    do:
      - gun = rules.weapons[self.weapon]
      - shot = d6
      - if: gun.overheats and shot == 1
        then: self.wounds -= 1
      - if: (gun.always_hits or shot >= self.skill) and d6 >= rules.to_wound[gun.strength - foe.toughness]
        then:
          - save = d6 - gun.piercing
          - if: save < foe.save
            then:
              # Damage does not carry over from one model to the next.
              - left = mod(foe.wounds - 1, foe.wounds_each) + 1
              - dealt = min(left, roll(gun.damage))
              - foe.wounds -= dealt
              - foe.losses += dealt == left

end_of_round:
  - if: self.losses > 0
    then:
      - if: d6 + self.losses > self.leadership
        then: self.wounds -= self.wounds_each
      - self.losses = 0
