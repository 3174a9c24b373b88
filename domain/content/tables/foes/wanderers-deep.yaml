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
    traits: [ambush, poison, crushing]
    doings:
      - wiping a harpoon on a patient toad
      - gutting a fish that has no eyes
      - mending a net with {hair|bootlaces}
      - standing on one leg over a pool

  - id: drowned-miner
    name: Drowned Miner
    icon: drowning
    text: He was on shift when the water came in, and every wound just fills up again.
    levels: 9-10
    depths: 6-7
    number: 1-3
    row: front
    verbs: [swings a pick at, throttles, drags at]
    traits: [slow, regeneration, crushing]
    doings:
      - bailing with a bucket that has no bottom
      - trying to light a wet pipe
      - tapping a pit prop and listening
      - waiting for the whistle to end the shift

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
    traits: [draining, capturable, crushing]
    mind: beast
    doings:
      - looping along the floor, end over end
      - sleeping off {a mule|a pikeman}
      - hanging from the roof and swaying towards any warmth
      - getting nothing out of a statue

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
    mind: none
    doings:
      - tucking spores into an empty coat
      - swaying in a draught that nobody else can feel
      - shuffling towards a damper patch
      - standing over a snoring {rat|toad}

  - id: pale-crocodile
    name: Pale Crocodile
    icon: croc-jaws
    text: Blind and white, it makes a most convincing stepping stone.
    levels: 10
    depths: 6-7
    number: 1-2
    row: front
    verbs: [snaps at, rolls, thrashes]
    traits: [ambush, brutal, capturable, crushing]
    mind: beast
    doings:
      - lying in three inches of water, being a stone
      - gaping while a white crab picks over the teeth
      - wedging {a goat|half a boat} under a ledge for later
      - basking where the sun would be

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
    doings:
      - trying out the voice of somebody's mother
      - sorting wished-on pennies by the wish
      - humming down a drain for the echo
      - cutting the rope off a bucket

  - id: embalmed-courtier
    name: Embalmed Courtier
    icon: mummy-head
    text: Pickled in arsenic to attend the king for ever, it still insists on going through doors first.
    levels: 9-10
    depths: 7-8
    number: 1-3
    row: front
    verbs: [throttles, cuffs, breathes on]
    traits: [poison, slow, crushing]
    doings:
      - bowing to a place where a portrait hung
      - powdering what remains of a nose
      - consulting a table of precedence
      - tucking in a loose end of bandage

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
    doings:
      - signing the foot of a very surprised statue
      - feeding crickets to a restless head of hair
      - turning a {mirror|polished shield} to the wall
      - chipping a scream into a smile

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
    doings:
      - juggling three {kneecaps|stolen purses}
      - pausing for a laugh
      - explaining a joke to a skull
      - stuffing rag into a set of bells

  - id: barrow-knight
    name: Barrow Knight
    icon: visored-helm
    text: Sworn to serve until death, he was not told that the oath would be extended.
    levels: 10
    depths: 8-9
    number: 1-3
    row: front
    verbs: [hews, runs through, shield-bashes]
    traits: [drilled, brutal, crushing]
    doings:
      - going through the small print of an oath
      - scouring grave mould from a shield
      - changing the guard with nobody
      - kneeling in vigil over a rusted sword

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
    implacable: true
    doings:
      - hanging from a peg, like any cloak
      - drawing the green out of a patch of moss
      - trying to pick up a {cup|coin}
      - drifting along against the draught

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
    doings:
      - calling a roll and marking everyone late
      - wiring a jaw on to the wrong skull
      - pasting up a recruiting bill
      - measuring a {footman|page} for a second term of service

  - id: hydra
    name: Hydra
    icon: hydra
    text: Every hero who has fought it has left it with more heads to feed.
    levels: 10
    depths: 9-10
    number: 1-2
    row: front
    verbs: [bites, snaps at, tears at]
    traits: [regeneration, swift, capturable, crushing]
    mind: beast
    doings:
      - undoing a knot of necks
      - drinking from five puddles at once
      - nosing at a new head, still wet
      - snapping over a single {mutton bone|boot}

  - id: sanctum-assassin
    name: Sanctum Assassin
    icon: hooded-assassin
    text: She is paid by the head to see that her employer is not interrupted.
    levels: 10
    depths: 9-10
    number: 1-3
    row: front
    verbs: [knifes, garrottes, darts]
    traits: [ambush, poison, swift, crushing]
    doings:
      - making out a bill, by the head
      - blacking a blade over a candle
      - waxing a length of wire
      - chalking a cross on the flagstone that creaks

  - id: brass-sentinel
    name: Brass Sentinel
    icon: robot-golem
    text: A ticking giant that walks the same round every hour and removes whatever was not there before.
    levels: 10
    depths: 9-10
    number: 1-2
    row: front
    verbs: [hammers, crushes, backhands]
    traits: [stony, brutal, capturable, crushing]
    mind: none
    doings:
      - removing a cobweb that was not there an hour ago
      - striking the quarter
      - treading a groove a little deeper
      - carrying off a {stool|dead rat} at arm's length

  - id: apprentice-warlock
    name: Apprentice Warlock
    icon: warlock-hood
    text: Of each hundred pupils that a wizard takes, this is the sort that survives.
    levels: 10
    depths: 10
    number: 1-4
    row: back
    verbs: [sears, hexes, strikes]
    traits: [spellcasting]
    spells: [lightning, weaken]
    doings:
      - sweeping up a classmate
      - copying out a curse a hundred times
      - rubbing out part of a chalk circle, very carefully
      - drawing on a new pair of eyebrows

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
    doings:
      - trying on a face that you passed in town
      - practising your walk
      - reading a book from back to front
      - picking a splinter of glass out of a borrowed smile

  - id: dancing-sword
    name: Dancing Sword
    icon: sparkling-sabre
    text: It fences far better now that it has got rid of its owner.
    levels: 10
    depths: 10
    number: 1-3
    row: front
    verbs: [slashes, pinks, skewers]
    traits: [swift, capturable, crushing]
    mind: none
    doings:
      - fencing with a shadow on the wall
      - running up and down a whetstone
      - trimming a candle, a slice at a time
      - shaking off the last of a glove

  - id: pit-demon
    name: Pit Demon
    icon: daemon-skull
    text: It is paid in souls, and will not waste a blow on anything that lacks one.
    levels: 10
    depths: 10
    number: 1-3
    row: front
    verbs: [rends, scourges, gores]
    traits: [brutal, swift, hero-hunting, crushing]
    implacable: true
    doings:
      - biting a soul to see if it is good
      - plaiting a new tail on to a scourge
      - checking a contract for the third time
      - scuffing at a line of salt
