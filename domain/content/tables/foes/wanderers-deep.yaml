# Kinds first met at depths 6 to 10: the flooded caves, the dead king's halls and Werdna's sanctum.
foes:
  - id: cistern-hunter
    name: Cistern Hunter
    icon: lizardman
    text: A lizard-man who fishes the black water with a harpoon dipped in toad.
    levels: 8-9
    depths: 6
    number: 1-3
    row: front
    verbs: [harpoons, lashes, bites]
    traits: [ambush, poison]

  - id: drowned-miner
    name: Drowned Miner
    icon: drowning
    text: He was on shift when the water came in, and every wound just fills up again.
    levels: 9-10
    depths: 6-7
    number: 1-3
    row: front
    verbs: [swings a pick at, throttles, drags at]
    traits: [slow, regeneration]

  - id: giant-leech
    name: Giant Leech
    plural: Giant Leeches
    icon: leeching-worm
    text: It is as long as a bolster before a meal, and as fat as one afterwards.
    levels: 8-10
    depths: 6-7
    number: 1-3
    row: front
    verbs: [fastens on, bleeds, bites]
    traits: [draining, capturable]

  - id: nodding-cap
    name: Nodding Cap
    icon: spotted-mushroom
    text: A shuffling toadstool that lulls travellers to sleep and plants its young in their coats.
    levels: 8-10
    depths: 6-7
    number: 1-3
    row: back
    verbs: [puffs spores at, butts]
    traits: [sleep, slow]

  - id: pale-crocodile
    name: Pale Crocodile
    icon: croc-jaws
    text: Blind and white, it makes a most convincing stepping stone.
    levels: 10
    depths: 6-7
    number: 1-2
    row: front
    verbs: [snaps at, rolls, thrashes]
    traits: [ambush, brutal, capturable]

  - id: well-siren
    name: Well Siren
    icon: fish-monster
    text: She sings in the voice of someone you miss, and asks for one small favour.
    levels: 9-10
    depths: 7
    number: 1-3
    row: back
    verbs: [sings at, claws, ducks]
    traits: [domination, spellcasting]
    spells: [weaken]

  - id: embalmed-courtier
    name: Embalmed Courtier
    icon: mummy-head
    text: Pickled in arsenic to attend the king for ever, it still insists on going through doors first.
    levels: 9-10
    depths: 7-8
    number: 1-3
    row: front
    verbs: [throttles, cuffs, breathes on]
    traits: [poison, slow]

  - id: gorgon
    name: Gorgon
    icon: medusa-head
    text: She was sculptor to the court, and famous for how quickly she worked.
    levels: 10
    depths: 7-9
    number: 1-2
    row: back
    verbs: [glares at, lashes, bites]
    traits: [paralysis, swift]

  - id: dead-jester
    name: Dead Jester
    icon: jester-hat
    text: He has told the same joke for three centuries, and picks the pockets of those who nod off.
    levels: 10
    depths: 8
    number: 1-2
    row: back
    verbs: [raps, trips, needles]
    traits: [sleep, thieving, swift]

  - id: barrow-knight
    name: Barrow Knight
    icon: visored-helm
    text: Sworn to serve until death, he was not told that the oath would be extended.
    levels: 10
    depths: 8-9
    number: 1-3
    row: front
    verbs: [hews, runs through, shield-bashes]
    traits: [drilled, brutal]

  - id: wraith
    name: Wraith
    icon: spectre
    text: An empty cloak that grows a little more solid with each life it touches.
    levels: 10
    depths: 8-9
    number: 1-3
    row: back
    verbs: [withers, chills, reaches into]
    traits: [draining, spellcasting]
    spells: [weaken]

  - id: court-necromancer
    name: Court Necromancer
    icon: skull-staff
    text: He keeps the royal household up to strength, and is always recruiting.
    levels: 10
    depths: 8-10
    number: 1-3
    row: back
    verbs: [blights, strikes, curses]
    traits: [spellcasting, summoning]
    spells: [lightning, weaken]
    summons: [zombie]

  - id: hydra
    name: Hydra
    icon: hydra
    text: Every hero who has fought it has left it with more heads to feed.
    levels: 10
    depths: 9-10
    number: 1-2
    row: front
    verbs: [bites, snaps at, tears at]
    traits: [regeneration, swift, capturable]

  - id: sanctum-assassin
    name: Sanctum Assassin
    icon: hooded-assassin
    text: Werdna pays her by the head to see that he is not interrupted.
    levels: 10
    depths: 9-10
    number: 1-3
    row: front
    verbs: [knifes, garrottes, darts]
    traits: [ambush, poison, swift]

  - id: brass-sentinel
    name: Brass Sentinel
    icon: robot-golem
    text: A ticking giant that walks the same round every hour and removes whatever was not there before.
    levels: 10
    depths: 9-10
    number: 1-2
    row: front
    verbs: [hammers, crushes, backhands]
    traits: [stony, brutal, capturable]

  - id: apprentice-warlock
    name: Apprentice Warlock
    icon: warlock-hood
    text: Of each hundred pupils Werdna takes, this is the sort that survives.
    levels: 10
    depths: 10
    number: 1-4
    row: back
    verbs: [sears, hexes, strikes]
    traits: [spellcasting]
    spells: [lightning, weaken]

  - id: mirror-fiend
    name: Mirror Fiend
    icon: mirror-mirror
    text: It wears your reflection, and when it lifts its arm you find that you have lifted yours.
    levels: 10
    depths: 10
    number: 1-3
    row: back
    verbs: [slashes, mocks, splinters over]
    traits: [domination, swift]

  - id: dancing-sword
    name: Dancing Sword
    icon: sparkling-sabre
    text: It fences far better now that it has got rid of its owner.
    levels: 10
    depths: 10
    number: 1-3
    row: front
    verbs: [slashes, pinks, skewers]
    traits: [swift, capturable]

  - id: pit-demon
    name: Pit Demon
    icon: daemon-skull
    text: It is paid in souls, and will not waste a blow on anything that lacks one.
    levels: 10
    depths: 10
    number: 1-3
    row: front
    verbs: [rends, scourges, gores]
    traits: [brutal, swift, hero-hunting]
