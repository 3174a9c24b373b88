foes:
- id: lantern-moth
  name: Lantern Moth
  icon: monster-grasp
  text: A foe of the GM's own making.
  levels: '5'
  number: 1-2
  depths: 1-5
  row: front
  traits:
  - capturable
vessels:
- id: own-vessel
  name: Own vessel
  icon: monster-grasp
  text: Own vessel.
  primary: STR
  hit-die: 8
  moves:
  - name: Nip
    dice: 1d6
    ability: STR
  - name: Charge
    dice: 2d6
    ability: STR
  - name: Maul
    dice: 3d6
    ability: STR
  - name: Rampage
    dice: 4d6
    ability: STR
  - name: Last Word
    dice: 5d6
    ability: STR
traps:
- id: own-trap
  name: Own trap
  icon: wolf-trap
  text: Own trap.
  strikes: one
  damage: 1d6
  triggers:
  - a loose flagstone
  springs:
  - Something clicks underfoot.
encounters:
- id: own-encounter
  name: Own encounter
  icon: talk
  text: Own encounter.
  disposition: neutral
  sights:
  - Someone is here before you.
  band:
  - foes:
    - adventurer
    number: '1'
  choices:
  - id: talk
    label: Talk
    check: iq
    then:
    - say: They warm to {hero}.
      do: gold
      amount: 10
    - do: settle
    else:
    - say: They take offence.
      do: turn
      what: hostile
tables:
- id: weather
  name: Weather
  formula: d4
  rows:
  - range: 1-2
    text: Rain
  - range: 3-4
    text: Fog
