# Kinds first met at depths 1 to 5: the cellars, crypts, prisons and forges.
foes:
  - id: bushwacker
    name: Bushwacker
    icon: hooded-figure
    text: A footpad who waits just below the stairs for people whose boots are still new.
    levels: 2-4
    depths: 1-2
    number: 1-3
    row: front
    verbs: [coshes, knifes, jumps]
    traits: [ambush]

  - id: cellar-rat
    name: Cellar Rat
    icon: rat
    text: It grew fat on the town's cheeses and sees no reason to stop at cheese.
    levels: 1-2
    depths: 1
    number: 1-3
    row: front
    verbs: [bites, gnaws, scratches]
    traits: [capturable]

  - id: vat-slime
    name: Vat Slime
    icon: slime
    text: The dregs of a forgotten wine vat, gone sour enough to get out and walk.
    levels: 2-3
    depths: 1
    number: 1-3
    row: front
    verbs: [slaps, stings, smothers]
    traits: [slow, capturable]

  - id: crypt-bat
    name: Crypt Bat
    icon: bat
    text: It sleeps in empty burial niches and comes out screaming at the first lantern.
    levels: 2-3
    depths: 1-2
    number: 1-3
    row: back
    verbs: [nips, swoops on, scratches]
    traits: [swift, timid, capturable]

  - id: coffin-beetle
    name: Coffin Beetle
    icon: scarab-beetle
    text: Its jaws go through oak in a night, and its shell turns a careless blade.
    levels: 3-4
    depths: 1-2
    number: 1-2
    row: front
    verbs: [pinches, rams, bites]
    traits: [stony, capturable]

  - id: crawling-hand
    name: Crawling Hand
    icon: skeletal-hand
    text: Cut from a hanged thief, it still drops on passers-by from the tops of doors.
    levels: 5-6
    depths: 2
    number: 2-4
    row: front
    verbs: [throttles, pinches, claws]
    traits: [ambush]

  - id: grave-robber
    name: Grave Robber
    icon: robber
    text: He prefers his customers dead, but is willing to make the arrangements himself.
    levels: 5-7
    depths: 2-3
    number: 1-3
    row: front
    verbs: [clouts, swings a spade at, elbows]
    traits: [thieving, timid]

  - id: tomb-adder
    name: Tomb Adder
    icon: snake
    text: A bone-white snake that coils in ribcages and resents being woken.
    levels: 5-7
    depths: 2-3
    number: 1-2
    row: front
    verbs: [bites, strikes]
    traits: [swift, poison, capturable]

  - id: shroud-moth
    name: Shroud Moth
    icon: butterfly
    text: It feeds on grave linen, and the powder from its wings closes the eyes of the living.
    levels: 6-7
    depths: 3
    number: 1-4
    row: back
    verbs: [dusts, buffets]
    traits: [sleep, capturable]

  - id: ghoul
    name: Ghoul
    icon: bone-gnawer
    text: Its filthy nails stiffen the limbs, for it likes its food to lie still.
    levels: 6-8
    depths: 3-4
    number: 1-4
    row: front
    verbs: [claws, gnaws, rakes]
    traits: [paralysis]

  - id: gutter-witch
    name: Gutter Witch
    plural: Gutter Witches
    icon: witch-face
    text: She comes down for corpse-fat and nightshade, and wants no witnesses.
    levels: 5-6
    depths: 2-4
    number: 1-4
    row: back
    verbs: [scratches, hexes, raps]
    traits: [spellcasting]
    spells: [fireball, lightning, heal]

  - id: gaol-hound
    name: Gaol Hound
    icon: spiked-collar
    text: Bred to run down escapers, it picks one scent and the whole pack follows.
    levels: 7-8
    depths: 3-5
    number: 1-4
    row: front
    verbs: [bites, drags down, worries]
    traits: [swift, drilled, capturable]

  - id: crypt-wight
    name: Crypt Wight
    icon: dread-skull
    text: A miser who would not give up his tomb, and now hoards other people's warmth.
    levels: 8
    depths: 3
    number: 1-3
    row: front
    verbs: [grips, chills, claws]
    traits: [draining]

  - id: turnkey
    name: Turnkey
    icon: skeleton-key
    text: He has a quota of prisoners to fill and is not fussy about the charge.
    levels: 7-8
    depths: 5
    number: 1-3
    row: front
    verbs: [cudgels, flogs, collars]
    traits: [drilled]

  - id: slag-crawler
    name: Slag Crawler
    icon: centipede
    text: A centipede of the cinder heaps, whose spit turns good mail orange.
    levels: 7-8
    depths: 5
    number: 1-3
    row: front
    verbs: [rasps, bites, coils round]
    traits: [rust, capturable]

  - id: forge-imp
    name: Forge Imp
    icon: imp
    text: Conjured to keep the furnaces lit, it has come to feel that everything should be.
    levels: 7-8
    depths: 4-5
    number: 1-4
    row: back
    verbs: [singes, pokes, brands]
    traits: [spellcasting]
    spells: [fireball]

  - id: headsman
    name: Headsman
    plural: Headsmen
    icon: executioner-hood
    text: He takes his time over the backswing, having never needed a second one.
    levels: 9
    depths: 5
    number: 1-3
    row: front
    verbs: [chops, hews]
    traits: [slow, brutal]

  - id: walking-anvil
    name: Walking Anvil
    icon: anvil-impact
    text: A smith gave it legs to save carrying it, and it has years of hammering to repay.
    levels: 8-9
    depths: 5
    number: 1-3
    row: front
    verbs: [rams, stamps on, crushes]
    traits: [stony, brutal, capturable]

  - id: pickling-ooze
    name: Pickling Ooze
    icon: acid-blob
    text: It leaked from the armourers' acid baths and has been eating their work ever since.
    levels: 8-9
    depths: 5-6
    number: 1-3
    row: front
    verbs: [splashes, burns, laps at]
    traits: [corrosion, dissolving]

  - id: minotaur
    name: Minotaur
    icon: minotaur
    text: It has been lost down here for forty years and blames whoever it meets.
    levels: 9-10
    depths: 5-6
    number: 1-2
    row: front
    verbs: [gores, tramples, cleaves]
    traits: [brutal, swift]
