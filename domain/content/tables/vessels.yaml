# The ordinary vessels. Moves unlock at levels 1, 10, 20, 30 and 40, in the order listed.
vessels:
  - id: cinder-fox
    name: Cinder Fox
    icon: fox
    text: A quick red fox with a smouldering brush, welcome in any bedroll and banned from every barn.
    starter: true
    primary: DEX
    hit-die: 8
    moves:
      - {name: Hot Nip, dice: 1d6, ability: DEX}
      - {name: Ember Flick, dice: 2d6, ability: DEX}
      - {name: Smoke Dance, dice: 3d6, ability: CHA, rider: cows}
      - {name: Stubble Fire, dice: 4d6, ability: DEX}
      - {name: Bonfire Leap, dice: 5d8, ability: DEX}

  - id: mossback
    name: Mossback
    icon: tortoise
    text: A tortoise with a small garden on its shell, which outlasts most enemies and all arguments.
    starter: true
    primary: CON
    hit-die: 10
    moves:
      - {name: Shell Bump, dice: 1d6, ability: CON}
      - {name: Beak Clamp, dice: 2d4, ability: CON}
      - {name: Pollen Cloud, dice: 3d6, ability: WIS, rider: lulls}
      - {name: Downhill Roll, dice: 3d8, ability: CON}
      - {name: Landslip, dice: 4d8, ability: CON}

  - id: thunder-kid
    name: Thunder Kid
    icon: goat
    text: A young mountain goat that was struck by lightning and enjoyed it.
    starter: true
    primary: STR
    hit-die: 8
    moves:
      - {name: Headbutt, dice: 1d8, ability: STR}
      - {name: Crackling Kick, dice: 2d4, ability: STR}
      - {name: Static Horns, dice: 3d6, ability: STR, rider: paralyses}
      - {name: Crag Charge, dice: 4d6, ability: STR}
      - {name: Thunderclap, dice: 5d8, ability: STR}

  - id: bramble-boar
    name: Bramble Boar
    icon: boar
    text: It has charged through so many hedges that one has taken root on its back.
    primary: STR
    hit-die: 10
    moves:
      - {name: Tusk, dice: 1d8, ability: STR}
      - {name: Thorn Scrape, dice: 2d6, ability: CON}
      - {name: Uproot, dice: 3d6, ability: STR}
      - {name: Hedge Breaker, dice: 4d6, ability: STR}
      - {name: Briar Stampede, dice: 5d8, ability: STR}

  - id: marsh-lantern
    name: Marsh Lantern
    icon: spark-spirit
    text: A bobbing light that leads travellers into bogs, mostly because it wants the company.
    primary: CHA
    hit-die: 6
    moves:
      - {name: Flicker, dice: 1d6, ability: CHA}
      - {name: False Dawn, dice: 2d4, ability: CHA}
      - {name: Drowsy Glow, dice: 3d6, ability: CHA, rider: lulls}
      - {name: Marsh Flare, dice: 4d6, ability: CHA}
      - {name: Corpse Candle, dice: 5d8, ability: CHA}

  - id: gallows-raven
    name: Gallows Raven
    icon: raven
    text: It has heard a great many last words and repeats them at the worst moments.
    primary: INT
    hit-die: 6
    moves:
      - {name: Shrewd Peck, dice: 1d6, ability: INT}
      - {name: Dropped Stone, dice: 2d6, ability: DEX}
      - {name: Ill Omen, dice: 3d6, ability: INT, rider: cows}
      - {name: Black Flurry, dice: 3d8, ability: INT}
      - {name: Last Words, dice: 5d8, ability: INT}

  - id: kettle-toad
    name: Kettle Toad
    icon: frog
    text: A squat toad that simmers when content and whistles just before it attacks.
    primary: CON
    hit-die: 8
    moves:
      - {name: Hot Spit, dice: 1d6, ability: CON}
      - {name: Tongue Lash, dice: 2d4, ability: DEX}
      - {name: Bitter Brew, dice: 3d6, ability: CON, rider: poisons}
      - {name: Steam Jet, dice: 4d6, ability: CON}
      - {name: Boil Over, dice: 4d8, ability: CON}

  - id: moon-hare
    name: Moon Hare
    icon: rabbit
    text: A silver hare that casts no shadow and is always where the blow has just been.
    primary: WIS
    hit-die: 6
    moves:
      - {name: Moonbeam, dice: 1d6, ability: WIS}
      - {name: March Boxing, dice: 2d6, ability: DEX}
      - {name: Silver Stare, dice: 3d6, ability: WIS, rider: dispels}
      - {name: Over the Moon, dice: 3d8, ability: WIS}
      - {name: Eclipse, dice: 5d8, ability: WIS}

  - id: flint-badger
    name: Flint Badger
    icon: badger
    text: It digs through bedrock, strikes sparks as it goes, and does not recognise rights of way.
    primary: STR
    hit-die: 10
    moves:
      - {name: Flint Claw, dice: 1d8, ability: STR}
      - {name: Lockjaw, dice: 2d6, ability: STR}
      - {name: Undermine, dice: 3d6, ability: CON}
      - {name: Gravel Storm, dice: 3d8, ability: STR}
      - {name: Cave-In, dice: 4d8, ability: STR}

  - id: glass-adder
    name: Glass Adder
    icon: sand-snake
    text: A snake so clear that you can watch the venom rise.
    primary: DEX
    hit-die: 6
    moves:
      - {name: Quick Fang, dice: 1d4, ability: DEX}
      - {name: Clear Venom, dice: 2d4, ability: DEX, rider: poisons}
      - {name: Splinter Coil, dice: 3d6, ability: DEX}
      - {name: Prism Strike, dice: 4d6, ability: DEX}
      - {name: Thousand Shards, dice: 5d8, ability: DEX}

  - id: belfry-owl
    name: Belfry Owl
    icon: barn-owl
    text: Raised among church bells, it hoots the hours loudly enough to crack slates.
    primary: WIS
    hit-die: 8
    moves:
      - {name: Silent Swoop, dice: 1d6, ability: WIS}
      - {name: Talon Grip, dice: 2d6, ability: DEX}
      - {name: Curfew, dice: 3d6, ability: WIS, rider: lulls}
      - {name: Full Peal, dice: 4d6, ability: WIS}
      - {name: Stroke of Midnight, dice: 4d8, ability: WIS}

  - id: millrace-eel
    name: Millrace Eel
    icon: eel
    text: It lives under waterwheels and saves up everything they give it for one bad moment.
    primary: DEX
    hit-die: 8
    moves:
      - {name: Tail Whip, dice: 1d6, ability: DEX}
      - {name: Jolt, dice: 2d4, ability: CON, rider: paralyses}
      - {name: Undertow, dice: 3d6, ability: DEX}
      - {name: Blue Arc, dice: 3d8, ability: DEX}
      - {name: Burst Sluice, dice: 5d8, ability: DEX}

  - id: harvest-scarecrow
    name: Harvest Scarecrow
    icon: scarecrow
    text: It climbed off its pole one autumn, having run out of crows to frighten.
    primary: CHA
    hit-die: 8
    moves:
      - {name: Turnip Grin, dice: 1d6, ability: CHA}
      - {name: Flail, dice: 2d6, ability: STR}
      - {name: Long Shadow, dice: 3d6, ability: CHA, rider: cows}
      - {name: Chaff Whirl, dice: 3d8, ability: CHA}
      - {name: Last Sheaf, dice: 4d8, ability: CHA}

  - id: inkling
    name: Inkling
    icon: octopus
    text: Spilt from a wizard's inkwell, it has eight arms and corrects other people's spells with all of them.
    primary: INT
    hit-die: 6
    moves:
      - {name: Blot, dice: 1d6, ability: INT}
      - {name: Nib Jab, dice: 2d4, ability: DEX}
      - {name: Cross Out, dice: 3d6, ability: INT, rider: dispels}
      - {name: Poison Pen, dice: 3d8, ability: INT, rider: poisons}
      - {name: Full Stop, dice: 5d8, ability: INT}
