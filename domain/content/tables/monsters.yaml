# The seven Monsters. Their multipliers and moves are Core rules and are never tuned; the riders are House.
vessels:
  - id: dragon
    name: Dragon
    icon: spiked-dragon-head
    text: The mightiest thing that a scroll can hold, and it never lets its keeper forget it.
    tenths: 30
    primary: STR
    hit-die: 12
    moves:
      - {name: Claw Swipe, dice: 2d6, ability: STR,
         text: "One lazy forefoot, with four sabres on the end of it."}
      - {name: Fire Breath, dice: 3d8, ability: CON,
         text: "It takes a long breath in, and everyone regrets the breath out."}
      - {name: Tail Slam, dice: 4d10, ability: STR,
         text: "The tail comes round from behind like a felled oak."}
      - {name: Wing Buffet, dice: 5d10, ability: STR,
         text: "One beat of the wings throws the target at the nearest wall."}
      - {name: Dragon Roar, dice: 6d12, ability: CHA, rider: cows,
         text: "A noise that cracks ribs, and can leave a sword arm shaking for the rest of the fight."}

  - id: owlbear
    name: Owlbear
    icon: owl
    text: It hears like an owl, hits like a bear, and wakes up cross at both ends of the day.
    tenths: 25
    primary: STR
    hit-die: 10
    moves:
      - {name: Claw, dice: 1d8, ability: STR,
         text: "The cuff that it gives its cubs, who are built for it."}
      - {name: Beak Peck, dice: 2d8, ability: DEX,
         text: "A quick stab with a beak that opens beehives and helmets alike."}
      - {name: Hunter's Pounce, dice: 3d10, ability: STR,
         text: "Half a ton of fur and feathers arrives without a sound."}
      - {name: Savage Maul, dice: 4d10, ability: STR,
         text: "It hugs the target close and rakes with everything it has."}
      - {name: Primal Rage, dice: 5d12, ability: STR,
         text: "Owl and bear lose their tempers at the same moment."}

  - id: beholder
    name: Beholder
    icon: behold
    text: A floating globe of teeth and eyes, each eye with its own way of killing and its own suspicions.
    tenths: 20
    primary: INT
    hit-die: 10
    moves:
      - {name: Eye Ray, dice: 1d6, ability: INT,
         text: "One small eye glances over, and the glance burns."}
      - {name: Paralyzing Ray, dice: 2d8, ability: INT, rider: paralyses,
         text: "A cold green beam that can lock every joint where it stands."}
      - {name: Disintegration Ray, dice: 3d10, ability: INT,
         text: "Whatever the thin grey beam touches trickles away as dust."}
      - {name: Antimagic Cone, dice: 4d10, ability: INT, rider: dispels,
         text: "The great eye opens wide, and its glare can strip off wards and choke a spell unspoken."}
      - {name: All-Seeing Eye, dice: 6d12, ability: INT,
         text: "For once all eleven eyes agree on whom to blame."}

  - id: golem
    name: Golem
    icon: rock-golem
    text: Four tons of carved stone, still carrying out the last thing it was told.
    tenths: 14
    primary: STR
    hit-die: 12
    moves:
      - {name: Fist Slam, dice: 1d10, ability: STR,
         text: "A fist like a mounting block comes straight down."}
      - {name: Stone Throw, dice: 2d10, ability: STR,
         text: "It breaks off a piece of the scenery and bowls it overarm."}
      - {name: Ground Slam, dice: 3d12, ability: STR,
         text: "It strikes the floor, and the floor passes it on."}
      - {name: Immovable Object, dice: 4d12, ability: CON,
         text: "It plants itself in the way, and lets the target find out at full speed."}
      - {name: Titan Strike, dice: 5d12, ability: STR,
         text: "Both hands, from overhead, with all four tons behind them."}

  - id: ogre
    name: Ogre
    icon: ogre
    text: It carries most of a tree and has yet to meet a problem that called for anything else.
    tenths: 13
    primary: STR
    hit-die: 10
    moves:
      - {name: Club Smash, dice: 1d8, ability: STR,
         text: "The thick end of the tree, applied from above."}
      - {name: Belly Slam, dice: 2d10, ability: STR,
         text: "It falls forward, and a lifetime of large dinners does the rest."}
      - {name: Rage Swing, dice: 3d10, ability: STR,
         text: "It has been called a name, and swings hard enough to turn itself round."}
      - {name: Brutal Charge, dice: 4d10, ability: STR,
         text: "Head down and eyes shut, it runs until something stops it."}
      - {name: Berserker Fury, dice: 5d12, ability: STR,
         text: "It forgets the little that it knew, and hits until its arms are tired."}

  - id: nothic
    name: Nothic
    icon: jawless-cyclop
    text: A wizard who read one page too many, now all claws and one huge eye that sees your secrets.
    tenths: 13
    primary: INT
    hit-die: 8
    moves:
      - {name: Claw Scratch, dice: 1d6, ability: DEX,
         text: "A furtive swipe with nails that still have ink under them."}
      - {name: Weird Insight, dice: 2d8, ability: INT,
         text: "It pulls a secret out of the target's head, roots and all."}
      - {name: Rotting Gaze, dice: 3d10, ability: INT, rider: poisons,
         text: "Flesh goes soft and grey under its stare, and the rot can get into the blood."}
      - {name: Paranoid Whisper, dice: 4d10, ability: CHA,
         text: "It murmurs what the target's friends really think, until the ears bleed."}
      - {name: Eldritch Sight, dice: 5d12, ability: INT, rider: pierces,
         text: "The eye sees through every defence, and strikes what is hiding behind them."}

  - id: myconid
    name: Myconid
    icon: mushroom-gills
    text: A tall, grave mushroom that talks in spores and wins its arguments the same way.
    tenths: 12
    primary: CON
    hit-die: 8
    moves:
      - {name: Spore Puff, dice: 1d4, ability: CON,
         text: "A polite cough of dust that stings like nettles."}
      - {name: Poison Spores, dice: 2d6, ability: CON, rider: poisons,
         text: "A yellow cloud that burns going down, and can stay there as poison."}
      - {name: Animating Spores, dice: 3d8, ability: CON, rider: cows,
         text: "They sprout in the target's limbs, which can start pulling against their owner's blows."}
      - {name: Pacifying Spores, dice: 4d8, ability: WIS, rider: lulls,
         text: "A warm, smothering haze in which it can seem best to lie down and sleep."}
      - {name: Spore Burst, dice: 5d10, ability: CON,
         text: "Its whole cap goes off at once, like a flour mill with a candle in it."}
