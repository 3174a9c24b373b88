foes:
- id: lantern-moth
  name: Lantern Moth
  icon: monster-grasp
  text: A foe of the GM's own making.
  levels: '2'
  number: 1-2
  depths: 1-2
  row: front
  verbs:
  - singes
  traits:
  - capturable
  stats: HD 2 · AC 13 · Morale 7
  mind: beast
  doings:
  - circling a dead lamp
- id: wick-warden
  name: Wick Warden
  icon: monster-grasp
  text: A foe of the GM's own making.
  levels: '3'
  number: '1'
  row: front
  traits:
  - summoning
  summons:
  - lantern-moth
  boss:
    hp: 400
    drops:
    - snuffer
    falls: The last flame gutters.
    force: 3
    pattern:
    - attack
    - crush
    - reel
  stats: CR 4 · AC 16
vessels:
- id: tallow-newt
  name: Tallow Newt
  icon: monster-grasp
  text: A vessel of the GM's own making.
  primary: DEX
  hit-die: 6
  moves:
  - name: Drip
    dice: 1d4
    ability: DEX
    text: Hot wax.
  - name: Slime
    dice: 2d4
    ability: CON
    rider: poisons
  - name: Tail Whip
    dice: 2d8
    ability: STR
  - name: Undertow
    dice: 3d8
    ability: DEX
  - name: Flood
    dice: 4d8
    ability: WIS
items:
- id: snuffer
  name: Snuffer
  icon: sparkling-sabre
  text: A thing of the GM's own making.
  kind: weapon
  price: 120
  tier: 2
  power:
    damage: 1
  plus: 1
  sturdy: true
- id: waxed-coat
  name: Waxed Coat
  icon: breastplate
  text: A thing of the GM's own making.
  kind: armour
  price: 40
  shop: true
  tier: 1
- id: glow-bead
  name: Glow Bead
  icon: gem-pendant
  text: A thing of the GM's own making.
  kind: charm
  power:
    light: true
    immune:
    - asleep
- id: moth-dust
  name: Moth Dust
  icon: potion-ball
  text: A thing of the GM's own making.
  kind: potion
  heals: 6
  cures: true
- id: silver-wick
  name: Silver Wick
  icon: gems
  text: A thing of the GM's own making.
  kind: valuable
  price: 90
- id: vestry-key
  name: Vestry Key
  icon: skeleton-key
  text: A thing of the GM's own making.
  kind: key
- id: bell-rope
  name: Bell Rope
  icon: lever
  text: A thing of the GM's own making.
  kind: lever
traps:
- id: wax-fall
  name: Wax Fall
  icon: wolf-trap
  text: A trap of the GM's own making.
  strikes: front
  damage: 1d4
  triggers:
  - a warm flagstone
  springs:
  - Wax pours from the vault.
encounters:
- id: candle-seller
  name: Candle Seller
  icon: talk
  text: An encounter of the GM's own making.
  disposition: neutral
  max-depth: 3
  sights:
  - A pedlar sits among unlit candles.
  band:
  - foes:
    - lantern-moth
  choices:
  - id: buy-a-light
    label: Buy a light
    unless: lamp lit
    gold: 5
    then:
    - say: It catches.
      do: remember
      what: lamp lit
    - do: settle
  - id: filch-one
    label: Filch one
    check: dx
    then:
    - do: give
      items:
      - moth-dust
    else:
    - do: fight
      what: ambush
tables:
- id: omens
  name: Omens
  formula: 1d4
  rows:
  - range: 1-2
    text: A draught brings [[Visitors]]
  - range: 3-4
    text: A hush brings [[Visitors]]
- id: visitors
  name: Visitors
  formula: 1d2
  rows:
  - range: 1-2
    text: 2 Lantern Moths and [[Leavings]]
  anchor: Chapel^visitors
- id: leavings
  name: Leavings
  formula: 1d2
  rows:
  - range: 1-2
    text: 12 gold
