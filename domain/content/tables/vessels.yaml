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
      - {name: Hot Nip, dice: 1d6, ability: DEX,
         text: "A small bite that goes on cooking afterwards."}
      - {name: Ember Flick, dice: 2d6, ability: DEX,
         text: "One twitch of the brush sends a live coal down the target's collar."}
      - {name: Smoke Dance, dice: 3d6, ability: CHA, rider: cows,
         text: "It circles in a scorching smoke that can leave the target swinging half blind."}
      - {name: Stubble Fire, dice: 4d6, ability: DEX,
         text: "It runs a ring round the target, and the ring catches."}
      - {name: Bonfire Leap, dice: 5d8, ability: DEX,
         text: "It goes up as a fox and comes down as a burning haystack."}

  - id: mossback
    name: Mossback
    icon: tortoise
    text: A tortoise with a small garden on its shell, which outlasts most enemies and all arguments.
    starter: true
    primary: CON
    hit-die: 10
    moves:
      - {name: Shell Bump, dice: 1d6, ability: CON,
         text: "A slow shove, at exactly the height of a shin."}
      - {name: Beak Clamp, dice: 2d4, ability: CON,
         text: "It takes hold as though the target were a lettuce."}
      - {name: Pollen Cloud, dice: 3d6, ability: WIS, rider: lulls,
         text: "The garden flowers all at once, in a choking sweetness that can bring on sleep."}
      - {name: Downhill Roll, dice: 3d8, ability: CON,
         text: "It tucks in its legs and finds a slope where nobody had noticed one."}
      - {name: Landslip, dice: 4d8, ability: CON,
         text: "It shrugs, and the rockery comes off."}

  - id: thunder-kid
    name: Thunder Kid
    icon: goat
    text: A young mountain goat that was struck by lightning and enjoyed it.
    starter: true
    primary: STR
    hit-die: 8
    moves:
      - {name: Headbutt, dice: 1d8, ability: STR,
         text: "Its way of saying hello, and everything else."}
      - {name: Crackling Kick, dice: 2d4, ability: STR,
         text: "Both hind hooves, with sparks."}
      - {name: Static Horns, dice: 3d6, ability: STR, rider: paralyses,
         text: "A blue spark jumps from the horns, and can leave the target rigid."}
      - {name: Crag Charge, dice: 4d6, ability: STR,
         text: "It runs up the wall to get a better start."}
      - {name: Thunderclap, dice: 5d8, ability: STR,
         text: "It bleats, and the sky backs it up."}

  - id: bramble-boar
    name: Bramble Boar
    icon: boar
    text: It has charged through so many hedges that one has taken root on its back.
    primary: STR
    hit-die: 10
    moves:
      - {name: Tusk, dice: 1d8, ability: STR,
         text: "A short upward jerk that ruins trousers and what is in them."}
      - {name: Thorn Scrape, dice: 2d6, ability: CON,
         text: "It brushes past, with the hedge."}
      - {name: Uproot, dice: 3d6, ability: STR,
         text: "It gets its snout under the target and looks for truffles."}
      - {name: Hedge Breaker, dice: 4d6, ability: STR,
         text: "It goes through the target as it would through any other boundary."}
      - {name: Briar Stampede, dice: 5d8, ability: STR,
         text: "One boar, somehow, from several directions and all of them thorny."}

  - id: marsh-lantern
    name: Marsh Lantern
    icon: spark-spirit
    text: A bobbing light that leads travellers into bogs, mostly because it wants the company.
    primary: CHA
    hit-die: 6
    moves:
      - {name: Flicker, dice: 1d6, ability: CHA,
         text: "A lick of cold flame, gone before the blister comes."}
      - {name: False Dawn, dice: 2d4, ability: CHA,
         text: "It shines like morning until the target walks into something."}
      - {name: Drowsy Glow, dice: 3d6, ability: CHA, rider: lulls,
         text: "A bedside light that sears gently, and can send the target to sleep."}
      - {name: Marsh Flare, dice: 4d6, ability: CHA,
         text: "It finds a pocket of bad air and lights it."}
      - {name: Corpse Candle, dice: 5d8, ability: CHA,
         text: "It burns over the target's head as it would over a grave."}

  - id: gallows-raven
    name: Gallows Raven
    icon: raven
    text: It has heard a great many last words and repeats them at the worst moments.
    primary: INT
    hit-die: 6
    moves:
      - {name: Shrewd Peck, dice: 1d6, ability: INT,
         text: "It has studied where armour stops."}
      - {name: Dropped Stone, dice: 2d6, ability: DEX,
         text: "It allows for the wind."}
      - {name: Ill Omen, dice: 3d6, ability: INT, rider: cows,
         text: "It names a date, and the news can take the heart out of every blow."}
      - {name: Black Flurry, dice: 3d8, ability: INT,
         text: "A faceful of wings, with a beak somewhere among them."}
      - {name: Last Words, dice: 5d8, ability: INT,
         text: "It says the target's own, in the target's voice."}

  - id: kettle-toad
    name: Kettle Toad
    icon: frog
    text: A squat toad that simmers when content and whistles just before it attacks.
    primary: CON
    hit-die: 8
    moves:
      - {name: Hot Spit, dice: 1d6, ability: CON,
         text: "A spoonful, just off the boil."}
      - {name: Tongue Lash, dice: 2d4, ability: DEX,
         text: "A yard of scalding tongue, out and back."}
      - {name: Bitter Brew, dice: 3d6, ability: CON, rider: poisons,
         text: "It has been stewing since spring, and can poison whoever it splashes."}
      - {name: Steam Jet, dice: 4d6, ability: CON,
         text: "The whistle is the only warning."}
      - {name: Boil Over, dice: 4d8, ability: CON,
         text: "Nobody was watching it."}

  - id: moon-hare
    name: Moon Hare
    icon: rabbit
    text: A silver hare that casts no shadow and is always where the blow has just been.
    primary: WIS
    hit-die: 6
    moves:
      - {name: Moonbeam, dice: 1d6, ability: WIS,
         text: "A sliver of cold light, as sharp as a paring knife."}
      - {name: March Boxing, dice: 2d6, ability: DEX,
         text: "It stands up and lands six punches in the time allowed for one."}
      - {name: Silver Stare, dice: 3d6, ability: WIS, rider: dispels,
         text: "A freezing look that can put out wards and spells like candles."}
      - {name: Over the Moon, dice: 3d8, ability: WIS,
         text: "It jumps out of sight, and comes back heels first."}
      - {name: Eclipse, dice: 5d8, ability: WIS,
         text: "The light goes out, and the target is found lying down when it returns."}

  - id: flint-badger
    name: Flint Badger
    icon: badger
    text: It digs through bedrock, strikes sparks as it goes, and does not recognise rights of way.
    primary: STR
    hit-die: 10
    moves:
      - {name: Flint Claw, dice: 1d8, ability: STR,
         text: "A scrape that draws sparks and blood together."}
      - {name: Lockjaw, dice: 2d6, ability: STR,
         text: "It bites until its teeth meet."}
      - {name: Undermine, dice: 3d6, ability: CON,
         text: "It goes into the ground, and shortly afterwards so does the target."}
      - {name: Gravel Storm, dice: 3d8, ability: STR,
         text: "It turns its back and digs."}
      - {name: Cave-In, dice: 4d8, ability: STR,
         text: "It knows which stone is holding up the rest."}

  - id: glass-adder
    name: Glass Adder
    icon: sand-snake
    text: A snake so clear that you can watch the venom rise.
    primary: DEX
    hit-die: 6
    moves:
      - {name: Quick Fang, dice: 1d4, ability: DEX,
         text: "Two pinpricks from something that nobody saw."}
      - {name: Clear Venom, dice: 2d4, ability: DEX, rider: poisons,
         text: "It looks like water, and can poison like nightshade."}
      - {name: Splinter Coil, dice: 3d6, ability: DEX,
         text: "It winds round a limb, and every scale has an edge."}
      - {name: Prism Strike, dice: 4d6, ability: DEX,
         text: "It strikes in seven colours, and all of them cut."}
      - {name: Thousand Shards, dice: 5d8, ability: DEX,
         text: "It shatters against the target, and collects itself later."}

  - id: belfry-owl
    name: Belfry Owl
    icon: barn-owl
    text: Raised among church bells, it hoots the hours loudly enough to crack slates.
    primary: WIS
    hit-die: 8
    moves:
      - {name: Silent Swoop, dice: 1d6, ability: WIS,
         text: "The first that is heard of it is the target."}
      - {name: Talon Grip, dice: 2d6, ability: DEX,
         text: "It takes hold as it would of a bell rope, and pulls."}
      - {name: Curfew, dice: 3d6, ability: WIS, rider: lulls,
         text: "One low note that aches in the skull, and can send the target straight to sleep."}
      - {name: Full Peal, dice: 4d6, ability: WIS,
         text: "All eight bells, from a foot away."}
      - {name: Stroke of Midnight, dice: 4d8, ability: WIS,
         text: "Twelve blows, evenly spaced."}

  - id: millrace-eel
    name: Millrace Eel
    icon: eel
    text: It lives under waterwheels and saves up everything they give it for one bad moment.
    primary: DEX
    hit-die: 8
    moves:
      - {name: Tail Whip, dice: 1d6, ability: DEX,
         text: "A wet slap with a sting in it."}
      - {name: Jolt, dice: 2d4, ability: CON, rider: paralyses,
         text: "A day's worth of millwheel, which can knot every muscle fast."}
      - {name: Undertow, dice: 3d6, ability: DEX,
         text: "It takes the target's legs away, with or without a river."}
      - {name: Blue Arc, dice: 3d8, ability: DEX,
         text: "The spark crosses the gap so that the eel need not."}
      - {name: Burst Sluice, dice: 5d8, ability: DEX,
         text: "It lets go of a whole winter's flood."}

  - id: harvest-scarecrow
    name: Harvest Scarecrow
    icon: scarecrow
    text: It climbed off its pole one autumn, having run out of crows to frighten.
    primary: CHA
    hit-die: 8
    moves:
      - {name: Turnip Grin, dice: 1d6, ability: CHA,
         text: "The smile goes too far round, and it hurts to look at."}
      - {name: Flail, dice: 2d6, ability: STR,
         text: "It threshes the target, in case there is any grain."}
      - {name: Long Shadow, dice: 3d6, ability: CHA, rider: cows,
         text: "Its shadow falls like a frost, and can leave the target too scared to hit hard."}
      - {name: Chaff Whirl, dice: 3d8, ability: CHA,
         text: "It spins on its pole in a storm of barley needles."}
      - {name: Last Sheaf, dice: 4d8, ability: CHA,
         text: "One sweep of the scythe, for whatever is still standing."}

  - id: inkling
    name: Inkling
    icon: octopus
    text: Spilt from a wizard's inkwell, it has eight arms and corrects other people's spells with all of them.
    primary: INT
    hit-die: 6
    moves:
      - {name: Blot, dice: 1d6, ability: INT,
         text: "A gobbet of stinging ink, right in the eye."}
      - {name: Nib Jab, dice: 2d4, ability: DEX,
         text: "Eight arms, and a steel point on each."}
      - {name: Cross Out, dice: 3d6, ability: INT, rider: dispels,
         text: "A slashing line through the target, which can cancel its wards and its next spell."}
      - {name: Poison Pen, dice: 3d8, ability: INT, rider: poisons,
         text: "It writes something unkind under the skin, where it can fester."}
      - {name: Full Stop, dice: 5d8, ability: INT,
         text: "One dot, pressed very hard."}
