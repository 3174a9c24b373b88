# The seven Monsters. Their multipliers and moves are Core rules and are never tuned.
vessels:
  - id: dragon
    name: Dragon
    icon: spiked-dragon-head
    text: The mightiest thing that a scroll can hold, and it never lets its keeper forget it.
    tenths: 30
    primary: STR
    hit-die: 12
    moves:
      - {name: Claw Swipe, dice: 2d6, ability: STR}
      - {name: Fire Breath, dice: 3d8, ability: CON}
      - {name: Tail Slam, dice: 4d10, ability: STR}
      - {name: Wing Buffet, dice: 5d10, ability: STR}
      - {name: Dragon Roar, dice: 6d12, ability: CHA, rider: cows}

  - id: owlbear
    name: Owlbear
    icon: owl
    text: It hears like an owl, hits like a bear, and wakes up cross at both ends of the day.
    tenths: 25
    primary: STR
    hit-die: 10
    moves:
      - {name: Claw, dice: 1d8, ability: STR}
      - {name: Beak Peck, dice: 2d8, ability: DEX}
      - {name: Hunter's Pounce, dice: 3d10, ability: STR}
      - {name: Savage Maul, dice: 4d10, ability: STR}
      - {name: Primal Rage, dice: 5d12, ability: STR}

  - id: beholder
    name: Beholder
    icon: behold
    text: A floating globe of teeth and eyes, each eye with its own way of killing and its own suspicions.
    tenths: 20
    primary: INT
    hit-die: 10
    moves:
      - {name: Eye Ray, dice: 1d6, ability: INT}
      - {name: Paralyzing Ray, dice: 2d8, ability: INT, rider: paralyses}
      - {name: Disintegration Ray, dice: 3d10, ability: INT}
      - {name: Antimagic Cone, dice: 4d10, ability: INT, rider: dispels}
      - {name: All-Seeing Eye, dice: 6d12, ability: INT}

  - id: golem
    name: Golem
    icon: rock-golem
    text: Four tons of carved stone, still carrying out the last thing it was told.
    tenths: 14
    primary: STR
    hit-die: 12
    moves:
      - {name: Fist Slam, dice: 1d10, ability: STR}
      - {name: Stone Throw, dice: 2d10, ability: STR}
      - {name: Ground Slam, dice: 3d12, ability: STR}
      - {name: Immovable Object, dice: 4d12, ability: CON}
      - {name: Titan Strike, dice: 5d12, ability: STR}

  - id: ogre
    name: Ogre
    icon: ogre
    text: It carries most of a tree and has yet to meet a problem that called for anything else.
    tenths: 13
    primary: STR
    hit-die: 10
    moves:
      - {name: Club Smash, dice: 1d8, ability: STR}
      - {name: Belly Slam, dice: 2d10, ability: STR}
      - {name: Rage Swing, dice: 3d10, ability: STR}
      - {name: Brutal Charge, dice: 4d10, ability: STR}
      - {name: Berserker Fury, dice: 5d12, ability: STR}

  - id: nothic
    name: Nothic
    icon: jawless-cyclop
    text: A wizard who read one page too many, now all claws and one huge eye that sees your secrets.
    tenths: 13
    primary: INT
    hit-die: 8
    moves:
      - {name: Claw Scratch, dice: 1d6, ability: DEX}
      - {name: Weird Insight, dice: 2d8, ability: INT}
      - {name: Rotting Gaze, dice: 3d10, ability: INT, rider: poisons}
      - {name: Paranoid Whisper, dice: 4d10, ability: CHA}
      - {name: Eldritch Sight, dice: 5d12, ability: INT}

  - id: myconid
    name: Myconid
    icon: mushroom-gills
    text: A tall, grave mushroom that talks in spores and wins its arguments the same way.
    tenths: 12
    primary: CON
    hit-die: 8
    moves:
      - {name: Spore Puff, dice: 1d4, ability: CON}
      - {name: Poison Spores, dice: 2d6, ability: CON, rider: poisons}
      - {name: Animating Spores, dice: 3d8, ability: CON, rider: cows}
      - {name: Pacifying Spores, dice: 4d8, ability: WIS, rider: lulls}
      - {name: Spore Burst, dice: 5d10, ability: CON}
