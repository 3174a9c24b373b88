# The plain foes of levels 1 to 10. They have no traits, so they fight by the Core rules alone.
foes:
  - id: skeleton
    name: Skeleton
    icon: skeleton
    text: Somebody's grandfather, up and about again with the sword he was buried with.
    levels: 1
    depths: 1
    number: 1-3
    row: front
    verbs: [hacks at, jabs, rakes]
    mind: none
    doings:
      - standing guard over {an empty bracket|a bricked-up arch}
      - trying a spare {rib|shin bone} for fit
      - sweeping the floor with a broom that has no bristles
      - marching on the spot against a wall

  - id: goblin
    name: Goblin
    icon: goblin-head
    text: Knee-high spite with a sharpened spoon and a very long memory.
    levels: 2
    depths: 1
    number: 1-3
    row: front
    verbs: [stabs, bites, kicks]
    doings:
      - sorting a heap of {left boots|door knobs} by smell
      - sharpening a spoon on the flagstones
      - scratching a name on to a long list of enemies
      - trying to get the lid off a jar of {pickles|nails}

  - id: kobold
    name: Kobold
    icon: horned-reptile
    text: A yapping, scaly tunneller that claims descent from dragons and will fight anyone who laughs.
    levels: 3
    depths: 1-2
    number: 1-3
    row: front
    verbs: [spears, nips, jabs]
    doings:
      - shoring up a sound ceiling with {chair legs|broom handles}
      - chalking a family tree with a dragon at the top
      - practising breathing fire, with a candle and lamp oil
      - pacing out the line of a new tunnel

  - id: orc
    name: Orc
    icon: orc-head
    text: A tusked soldier who was promised plunder and is tired of waiting for it.
    levels: 4
    depths: 2
    number: 1-4
    row: front
    verbs: [cleaves, batters, headbutts]
    doings:
      - counting {four|seven} coppers of back pay
      - boiling a {belt|boot} in a helmet
      - grumbling over a map that is upside down
      - hammering the dents out of a stolen shield

  - id: troll
    name: Troll
    icon: troll
    text: Nine feet of warts and appetite, stooped from a lifetime of low ceilings.
    levels: 5
    depths: 2-3
    number: 2-4
    row: front
    verbs: [clubs, mauls, stamps on]
    doings:
      - sucking the marrow from a {table leg|crutch}
      - glaring at a fresh dent in the ceiling
      - salting something in a sack
      - counting toes, and starting again

  - id: werewolf
    name: Werewolf
    plural: Werewolves
    icon: werewolf
    text: It came down here to get away from the moon, and has been stuck this way ever since.
    levels: 6
    depths: 2-4
    number: 1-4
    row: front
    verbs: [savages, claws, bites]
    doings:
      - leafing through last year's almanac
      - trying to do up a {waistcoat|collar stud} with claws
      - sniffing along the foot of the wall
      - burying what is left of a good pair of trousers

  - id: banshee
    name: Banshee
    icon: haunting
    text: A grey mourner who keens for the dead a little before they are ready.
    levels: 7
    depths: 3-5
    number: 1-3
    row: back
    verbs: [shrieks at, chills, claws]
    doings:
      - rinsing a shirt that looks like one of yours
      - running softly through some scales
      - combing out {yards|armfuls} of grey hair
      - wringing a handkerchief into a bucket

  - id: hellhound
    name: Hellhound
    icon: hound
    text: A coal-black dog whose paw prints go on smoking long after it has passed.
    levels: 8
    depths: 4-6
    number: 1-3
    row: front
    verbs: [scorches, savages, bites]
    mind: beast
    doings:
      - gnawing a {poker|fire grate} until it glows
      - turning round and round on a scorched blanket
      - lapping at a puddle, which boils
      - digging at the flagstones in a shower of sparks

  - id: chimaera
    name: Chimaera
    icon: lion
    text: Lion, goat and serpent share one body and agree on nothing but dinner.
    levels: 9
    depths: 6-8
    number: 1-2
    row: front
    verbs: [gores, mauls, bites]
    mind: beast
    doings:
      - trying to lie down in three directions
      - pulling a {ham|saddle} three ways
      - grazing on moss with one head and sulking with two
      - keeping watch with one head while the others snore

  - id: dragon
    name: Dragon
    icon: dragon-head
    text: A lean young wyrm with no hoard yet, which means to start one with your purse.
    levels: 10
    depths: 7-10
    number: 1-2
    row: front
    verbs: [scorches, rends, lashes]
    doings:
      - lying on a hoard of {nine|eleven} coins and a fork
      - biting a candlestick to see if it is gold
      - rubbing off old scales against a corner
      - blowing smoke rings at the ceiling
