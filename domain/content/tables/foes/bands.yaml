# Kinds that belong to an encounter's band or answer a summons. They never wander, and take their
# level from the depth.
foes:
  - id: merchant
    name: Merchant
    icon: swap-bag
    text: A pedlar with a stout measuring rod and no wish at all to use it.
    levels: 1-10
    number: 1
    row: front
    verbs: [whacks, swings a lantern at]
    traits: [timid]

  - id: adventurer
    name: Adventurer
    icon: swordwoman
    text: A seasoned sword for hire whose luck has lately been poor.
    levels: 1-10
    number: 1
    row: front
    verbs: [slashes, lunges at, shoulders]

  - id: hermit
    name: Hermit
    icon: wizard-face
    text: He has had thirty quiet years in which to practise, and he hates to be disturbed.
    levels: 1-10
    number: 1
    row: back
    verbs: [raps, cudgels, jolts]
    traits: [spellcasting]
    spells: [fireball, lightning]

  - id: prisoner
    name: Prisoner
    icon: prisoner
    text: Half starved and wholly determined not to be taken back.
    levels: 1-10
    number: 1
    row: front
    verbs: [swings a chain at, punches, bites]
    traits: [timid]

  - id: ghost
    name: Ghost
    icon: ghost
    text: A mild soul whose touch is like January well water.
    levels: 1-10
    number: 1
    row: back
    verbs: [chills, passes through]
    traits: [draining]

  - id: scavenger-goblin
    name: Scavenger Goblin
    icon: goblin
    text: It follows other people's battles with a sack, at a safe distance.
    levels: 1-10
    number: 2-4
    row: front
    verbs: [pelts, jabs, bites]
    traits: [timid]

  - id: giant-rat
    name: Giant Rat
    icon: rat
    text: As big as a terrier, and brave only when there is no hole to run to.
    levels: 1-10
    number: 2-4
    row: front
    verbs: [bites, scratches]
    traits: [timid, capturable]
    mind: beast

  - id: giant-bat
    name: Giant Bat
    icon: swamp-bat
    text: Its wings would span a cart, and all it wants is for the light to go away.
    levels: 1-10
    number: 2-4
    row: back
    verbs: [nips, buffets]
    traits: [timid, capturable]
    mind: beast

  - id: giant-beetle
    name: Giant Beetle
    icon: beetle-shell
    text: A glossy, placid grazer with jaws that can take off a boot, foot included.
    levels: 1-10
    number: 2-4
    row: front
    verbs: [pinches, rams]
    traits: [timid, capturable]
    mind: beast

  - id: restless-spirit
    name: Restless Spirit
    icon: floating-ghost
    text: It is caught in its last hour, and drags in anyone who interrupts.
    levels: 1-10
    number: 1
    row: back
    verbs: [wails at, chills, clutches]
    traits: [sleep, draining]

  - id: rival-fighter
    name: Rival Fighter
    icon: swordman
    text: He has better armour than you and would like you to notice.
    levels: 1-10
    number: 1-2
    row: front
    verbs: [slashes, shield-bashes, lunges at]
    traits: [drilled, crushing]

  - id: rival-thief
    name: Rival Thief
    plural: Rival Thieves
    icon: rogue
    text: She counted your purse while the others were still saying hello.
    levels: 1-10
    number: 1
    row: front
    verbs: [knifes, trips, coshes]
    traits: [thieving]

  - id: rival-mage
    name: Rival Mage
    icon: wizard-staff
    text: He came top of his year and brings it up in most fights.
    levels: 1-10
    number: 1
    row: back
    verbs: [raps, scorches]
    traits: [spellcasting]
    spells: [fireball, heal]

  - id: cursed-knight
    name: Cursed Knight
    icon: black-knight-helm
    text: He slept through one watch in life, and has not been allowed to close his eyes since.
    levels: 1-10
    number: 1
    row: front
    verbs: [hews, smites, runs through]
    traits: [stony, regeneration, crushing]

  - id: trader
    name: Trader
    icon: cowled
    text: A veiled dealer who knows every back way in the dungeon and will gladly leave by one.
    levels: 1-10
    number: 1
    row: back
    verbs: [darts, pelts]
    traits: [timid]

  - id: traders-porter
    name: Trader's Porter
    icon: cyclops
    text: He carries the stock and handles the complaints.
    levels: 1-10
    number: 1
    row: front
    verbs: [thumps, sits on]
    traits: [slow, brutal, crushing]

  - id: familiar
    name: Familiar
    icon: cat
    text: A wizard's cat, which listened to the lessons more closely than the apprentices did.
    levels: 1-10
    number: 1
    row: back
    verbs: [scratches, bites, hisses sparks at]
    traits: [spellcasting, capturable]
    spells: [fireball]

  - id: orc-raider
    name: Orc Raider
    icon: orc-head
    text: It paints its tusks red before a raid, to save time.
    levels: 1-10
    number: 2-3
    row: front
    verbs: [cleaves, hacks at, headbutts]
    traits: [brutal, crushing]

  - id: orc-warchief
    name: Orc Warchief
    icon: warlord-helmet
    text: It ate the last herald who came to offer terms.
    levels: 1-10
    number: 1
    row: front
    verbs: [hews, batters, hurls down]
    traits: [brutal, crushing]

  - id: giant-spider
    name: Giant Spider
    icon: hanging-spider
    text: It waits on the ceiling with one foot on a thread, as patient as an angler.
    levels: 1-10
    number: 1
    row: front
    verbs: [bites, sinks its fangs into, drops on]
    traits: [ambush, poison, capturable, crushing]
    mind: beast

  - id: skeletal-guard
    name: Skeletal Guard
    icon: guards
    text: The flesh has gone, and the fear with it, but the drill remains.
    levels: 1-10
    number: 2-4
    row: front
    verbs: [spears, hews, jabs]
    traits: [drilled]
    mind: none

  - id: bandit
    name: Bandit
    icon: bandit
    text: He lets adventurers fetch the treasure and meets them on their way back.
    levels: 1-10
    number: 2-3
    row: front
    verbs: [knifes, clubs, kicks]
    traits: [thieving, crushing]

  - id: bandit-chief
    name: Bandit Chief
    icon: eyepatch
    text: She calls it a toll, and has had receipts printed.
    levels: 1-10
    number: 1
    row: back
    verbs: [shoots, slashes]
    traits: [thieving]

  - id: gelatinous-cube
    name: Gelatinous Cube
    icon: transparent-slime
    text: Ten feet of clear, numbing jelly that digests everything but the buckles.
    levels: 1-10
    number: 1
    row: front
    verbs: [engulfs, burns, rolls over]
    traits: [slow, brutal, dissolving, paralysis, capturable, crushing]
    mind: none

  - id: cultist
    name: Cultist
    icon: cultist
    text: A chandler or a clerk by day, who was promised a good position after the end of the world.
    levels: 1-10
    number: 2-3
    row: front
    verbs: [stabs, slashes, swings a censer at]

  - id: cult-priest
    name: Cult Priest
    icon: devil-mask
    text: He has been calling into the dark for years, and lately it has begun to answer.
    levels: 1-10
    number: 1
    row: back
    verbs: [curses, stabs, brands]
    traits: [spellcasting, summoning]
    spells: [fireball, weaken]
    summons: [lesser-demon]

  - id: lesser-demon
    name: Lesser Demon
    icon: imp-laugh
    text: It was dragged here halfway through a meal and intends to finish with someone.
    levels: 1-10
    number: 1
    row: front
    verbs: [claws, gores, bites]
    traits: [hero-hunting, crushing]

  - id: rust-monster
    name: Rust Monster
    icon: long-antennae-bug
    text: One stroke of its feathery feelers turns a knight's fortune into its supper.
    levels: 1-10
    number: 1
    row: front
    verbs: [lashes, nibbles, butts]
    traits: [rust, corrosion, metal-hunting, capturable, crushing]
    mind: beast

  - id: gargoyle
    name: Gargoyle
    icon: gargoyle
    text: It can hold one sneer for a century, waiting for somebody to touch what it guards.
    levels: 1-10
    number: 2-3
    row: front
    verbs: [rakes, gores, dives on]
    traits: [stony, capturable, crushing]

  - id: zombie
    name: Zombie
    icon: shambling-zombie
    text: It is in no hurry, and it has brought everyone it knows.
    levels: 1-10
    number: 4-6
    row: front
    verbs: [paws at, bites, mauls]
    traits: [slow, crushing]
    mind: none

  - id: mimic
    name: Mimic
    icon: mimic-chest
    text: It takes the shape of whatever a greedy hand is likeliest to open.
    levels: 1-10
    number: 1
    row: front
    verbs: [chomps, tongue-lashes, snaps shut on]
    traits: [ambush, brutal, capturable, crushing]
    mind: beast

  - id: fire-elemental
    name: Fire Elemental
    icon: ifrit
    text: A blaze with shoulders, which takes magical creatures for kin and everything else for fuel.
    levels: 1-10
    number: 2
    row: front
    verbs: [scorches, sears, engulfs]
    traits: [hero-hunting, crushing]
    mind: beast

  - id: mind-flayer
    name: Mind Flayer
    icon: brain-tentacle
    text: It borrows your sword arm first and eats your memories afterwards.
    levels: 1-10
    number: 1
    row: back
    verbs: [lashes, probes, blasts the mind of]
    traits: [domination]

  - id: thrall
    name: Thrall
    icon: manacles
    text: Once a great scholar, it now remembers only how to stand in the way.
    levels: 1-10
    number: 1-2
    row: front
    verbs: [clubs, grapples]
    traits: [slow, crushing]
    mind: none

  - id: vampire-lord
    name: Vampire Lord
    icon: vampire-dracula
    text: His manners are four hundred years old, and so is his thirst.
    levels: 1-10
    number: 1
    row: back
    verbs: [bites, claws, drinks from]
    traits: [draining, summoning, spellcasting]
    spells: [lightning, weaken]
    summons: [vampire-spawn, zombie]

  - id: vampire-spawn
    name: Vampire Spawn
    plural: Vampire Spawn
    icon: fangs
    text: A dinner guest who stayed on as a servant and lives on the leavings.
    levels: 1-10
    number: 1-2
    row: front
    verbs: [bites, claws]
    traits: [draining, crushing]

  - id: starving-flayer
    name: Starving Flayer
    icon: brain-tentacle
    text: It has lived on the thoughts of vermin for so long that it twitches its nose.
    levels: 1-10
    number: 1
    row: back
    verbs: [lashes, gropes at the mind of]
    traits: [domination]

  - id: wounded-beholder
    name: Wounded Beholder
    icon: behold
    text: It has lost eight eyes and none of its opinions.
    levels: 1-10
    number: 1
    row: front
    verbs: [sears, bites, squints a ray at]
    traits: [paralysis, brutal, crushing]

  - id: fledgling-vampire
    name: Fledgling Vampire
    icon: fangs
    text: He has the thirst already, and hopes that the manners will come.
    levels: 1-10
    number: 1
    row: back
    verbs: [bites, claws, gnaws at]
    traits: [draining]

  - id: young-dragon
    name: Young Dragon
    icon: dragon-head
    text: It is forty years old, and everything that it owns would go in a wheelbarrow.
    levels: 1-10
    number: 1
    row: front
    verbs: [snaps at, claws, singes]
    traits: [swift, spellcasting, crushing]
    spells: [fireball]

  - id: assessor
    name: Assessor
    icon: quill-ink
    text: Her ledger has brass corners, and she has been shown the door by experts.
    levels: 1-10
    number: 1
    row: front
    verbs: [swats, jabs a pen at]
    traits: [timid]

  - id: rat-catcher
    name: Rat-Catcher
    icon: wolf-trap
    text: Everything in his pockets is either sharp or poisonous, and so is his lunch.
    levels: 1-10
    number: 1
    row: front
    verbs: [snares, clubs, jabs]
    traits: [poison]

  - id: pilgrim
    name: Pilgrim
    icon: candles
    text: Six hundred miles have left her with feet like hooves and an arm like a blacksmith's.
    levels: 1-10
    number: 1
    row: front
    verbs: [thwacks, chastises]
    traits: [brutal, crushing]

  - id: kobold-caretaker
    name: Kobold Caretaker
    icon: horned-reptile
    text: It is not paid to fight, or very much for anything else.
    levels: 1-10
    number: 2-4
    row: front
    verbs: [mops, shovels, swings a bucket at]
    traits: [timid]

  - id: feral-grimoire
    name: Feral Grimoire
    icon: secret-book
    text: Nine hundred pages, bound in something that has grown its teeth back.
    levels: 1-10
    number: 2-3
    row: front
    verbs: [snaps shut on, buffets, drones at]
    traits: [sleep, capturable]
    mind: beast

  - id: clockwork-sentry
    name: Clockwork Sentry
    plural: Clockwork Sentries
    icon: gears
    text: It strikes on every second tick, and has never been known to lose a minute.
    levels: 1-10
    number: 2-3
    row: front
    verbs: [hammers, strikes, treads on]
    traits: [slow, brutal, stony, crushing]
    mind: none

  - id: iron-gaoler
    name: Iron Gaoler
    icon: static-guard
    text: A suit of prison armour with a number stamped where the face should be.
    levels: 1-10
    number: 1-2
    row: front
    verbs: [cudgels, shackles, shoves]
    traits: [stony, brutal, paralysis, crushing]
    mind: none

  - id: broodling
    name: Broodling
    icon: mite-alt
    text: A wet, dog-sized hatchling that is mostly legs.
    levels: 1-10
    number: 1-2
    row: front
    verbs: [nips, swarms over, stings]
    traits: [poison, swift, brutal]
    mind: beast

  - id: hollow-guard
    name: Hollow Guard
    icon: crested-helmet
    text: Gilded parade armour with nothing inside but loyalty.
    levels: 1-10
    number: 1-2
    row: front
    verbs: [spears, hews, drives back]
    traits: [drilled, brutal, swift, crushing]
    mind: none

  - id: bound-horror
    name: Bound Horror
    icon: tentacles-skull
    text: A wizard found it between two stars and keeps it on a very short chain.
    levels: 1-10
    number: 1
    row: front
    verbs: [lashes, rends, crushes]
    traits: [swift, brutal, paralysis, stony, regeneration]
    mind: beast
