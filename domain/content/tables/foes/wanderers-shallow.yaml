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
    traits: [ambush, crushing]
    doings:
      - trying on a dead man's boots
      - stitching up a cosh that leaks sand
      - rehearsing a threat in a whisper
      - paying out a tripwire that is a foot too short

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
    mind: beast
    doings:
      - rolling a whole {cheese|turnip} along the floor
      - eating a candle from the wrong end
      - dragging off a string of sausages
      - shredding a {will|wine list} for bedding

  - id: vat-slime
    name: Vat Slime
    icon: slime
    text: The dregs of a forgotten wine vat, gone sour enough to get out and walk.
    levels: 2-3
    depths: 1
    number: 1-3
    row: front
    verbs: [slaps, stings, smothers]
    traits: [slow, capturable, crushing]
    mind: none
    doings:
      - soaking slowly through a doormat
      - fermenting, with a small wet tick
      - working the cork out of a bottle
      - leaving a purple stain along the foot of the wall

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
    mind: beast
    doings:
      - hanging from a dead lamp chain
      - picking {moths|woodlice} off the vault
      - crawling across the floor on both elbows
      - flying in circles round a candle end

  - id: coffin-beetle
    name: Coffin Beetle
    icon: scarab-beetle
    text: Its jaws go through oak in a night, and its shell turns a careless blade.
    levels: 3-4
    depths: 1-2
    number: 1-2
    row: front
    verbs: [pinches, rams, bites]
    traits: [stony, capturable, crushing]
    mind: beast
    doings:
      - eating round the brass plate on a coffin lid
      - rolling a ball of {sawdust|grave wax} up a slight slope
      - lying upside down, pedalling
      - boring a neat hole through a plank

  - id: crawling-hand
    name: Crawling Hand
    icon: skeletal-hand
    text: Cut from a hanged thief, it still drops on passers-by from the tops of doors.
    levels: 5-6
    depths: 2
    number: 2-4
    row: front
    verbs: [throttles, pinches, claws]
    traits: [ambush, crushing]
    mind: none
    doings:
      - drumming on the lid of a box
      - picking at the knot in a length of rope
      - trying on {rings|a glove}
      - going through the pockets of an empty coat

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
    doings:
      - weighing teeth on a pocket scale
      - eating {a pie|cold sausage} off the blade of a spade
      - scraping the name from a silver plate
      - copying addresses from a list of funerals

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
    mind: beast
    doings:
      - pouring slowly out of an eye socket
      - sloughing a skin against a broken urn
      - lying in the warmth of a dropped lantern
      - swallowing something with a tail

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
    mind: beast
    doings:
      - eating the initials off a winding sheet
      - battering softly at a lantern
      - resting flat on the wall, like damp
      - shedding dust over a row of sleeping mice

  - id: ghoul
    name: Ghoul
    icon: bone-gnawer
    text: Its filthy nails stiffen the limbs, for it likes its food to lie still.
    levels: 6-8
    depths: 3-4
    number: 1-4
    row: front
    verbs: [claws, gnaws, rakes]
    traits: [paralysis, crushing]
    doings:
      - laying a coffin lid for dinner
      - sniffing a {shin|forearm} and putting it by for next week
      - paring long nails with a flint
      - reading an epitaph as if it were a menu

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
    doings:
      - skimming a small grey pot
      - picking {nightshade|toadstools} out of the mortar
      - relabelling a jar of something as honey
      - dipping candles that smell of nobody good

  - id: gaol-hound
    name: Gaol Hound
    icon: spiked-collar
    text: Bred to run down escapers, it picks one scent and the whole pack follows.
    levels: 7-8
    depths: 3-5
    number: 1-4
    row: front
    verbs: [bites, drags down, worries]
    traits: [swift, drilled, capturable, crushing]
    mind: beast
    doings:
      - casting about over a prisoner's {shirt|sock}
      - dragging a chain with the staple still on it
      - worrying an empty leg iron
      - sitting by a bowl that was last filled years ago

  - id: crypt-wight
    name: Crypt Wight
    icon: dread-skull
    text: A miser who would not give up his tomb, and now hoards other people's warmth.
    levels: 8
    depths: 3
    number: 1-3
    row: front
    verbs: [grips, chills, claws]
    traits: [draining, crushing]
    implacable: true
    doings:
      - counting the pennies from other people's eyes
      - huddling over a candle that is too good to light
      - chiselling the word MINE into the wall
      - pinching out the lamps, one by one

  - id: turnkey
    name: Turnkey
    icon: skeleton-key
    text: He has a quota of prisoners to fill and is not fussy about the charge.
    levels: 7-8
    depths: 5
    number: 1-3
    row: front
    verbs: [cudgels, flogs, collars]
    traits: [drilled, crushing]
    doings:
      - trying forty keys in one padlock
      - filling in charge sheets, all but the names
      - watering a pail of gruel
      - oiling a pair of manacles in a small size

  - id: slag-crawler
    name: Slag Crawler
    icon: centipede
    text: A centipede of the cinder heaps, whose spit turns good mail orange.
    levels: 7-8
    depths: 5
    number: 1-3
    row: front
    verbs: [rasps, bites, coils round]
    traits: [rust, capturable, crushing]
    mind: beast
    doings:
      - burrowing into a heap of warm cinders
      - licking a {helmet|gauntlet} down to the rivets
      - crossing the ceiling, a yard at a time
      - cleaning one leg after another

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
    doings:
      - trying to set fire to a puddle
      - toasting {nails|rivets} on a fork
      - dozing in a bucket of live coals
      - pumping a bellows at a scrap of damp sacking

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
    traits: [slow, brutal, crushing]
    doings:
      - splitting {turnips|cabbages} on a block
      - honing an axe by the hour
      - spreading fresh sawdust
      - measuring a basket with a knotted string

  - id: walking-anvil
    name: Walking Anvil
    icon: anvil-impact
    text: A smith gave it legs to save carrying it, and it has years of hammering to repay.
    levels: 8-9
    depths: 5
    number: 1-3
    row: front
    verbs: [rams, stamps on, crushes]
    traits: [stony, brutal, capturable, crushing]
    mind: none
    doings:
      - treading a hammer into the floor
      - pacing up and down, and cracking the flags
      - cooling off in a puddle, with a hiss
      - backing out of a gap that was too narrow

  - id: pickling-ooze
    name: Pickling Ooze
    icon: acid-blob
    text: It leaked from the armourers' acid baths and has been eating their work ever since.
    levels: 8-9
    depths: 5-6
    number: 1-3
    row: front
    verbs: [splashes, burns, laps at]
    traits: [corrosion, dissolving, crushing]
    mind: none
    doings:
      - stripping the last of the gilt from a breastplate
      - etching a gutter down the middle of the floor
      - fizzing over a dropped {buckle|horseshoe}
      - dripping from a crack overhead

  - id: minotaur
    name: Minotaur
    icon: minotaur
    text: It has been lost down here for forty years and blames whoever it meets.
    levels: 9-10
    depths: 5-6
    number: 1-2
    row: front
    verbs: [gores, tramples, cleaves]
    traits: [brutal, swift, crushing]
    doings:
      - winding up somebody else's ball of string
      - chalking an arrow beside thirty others
      - glowering at a map that has worn through at the folds
      - working a horn loose from the wall
