# Hostile encounters. How each one fights comes from the traits of the foes in its band.
encounters:
  - id: orc-war-band
    name: Orc War Band
    icon: orc-head
    text: They never parley. They attack on sight, and every blow lands hard.
    disposition: hostile
    where: [throne-room, monster-lair]
    sights:
      - "Orcs in red war paint are sharpening axes. Their chief does not ask who you are; he just kicks over the {stew|drum} and charges."
      - "A drum stops. Tusked faces turn beneath a banner sewn together from other people's flags of truce."
      - "An orc warchief is dividing his raiders' plunder, and it will not go round. Then he sees the party, and smiles."
    band:
      - {foes: [orc-raider], number: 2-3}
      - {foes: [orc-warchief], above: 1}

  - id: giant-spider
    name: Giant Spider
    icon: hanging-spider
    text: Waits overhead and ambushes a party that fails to look up. Its bite is poisonous.
    disposition: hostile
    where: [monster-lair, empty-room]
    hides: lurking
    sights:
      - "A drop of something lands on the floor and smokes. Overhead, eight legs as long as oars are quietly unfolding."
      - "Grey bundles hang from the roof, one of them still wearing {boots|a helmet}. The biggest is not a bundle."
      - "Threads as thick as bowstrings cross the floor at ankle height. They all run up to one corner, where the lantern finds a cluster of eyes."
    band:
      - {foes: [giant-spider], above: 3}
    choices:
      - id: threads
        label: Step between the threads
        hint: It hunts by touch
        when: [hostile]
        check: dx
        ease: -10
        then:
          - {say: "{hero} leads the way, knees high. Feeling nothing, the spider climbs back into its crack in the roof.", do: settle}
        else:
          - {say: "One thread hums.", do: fight, what: ambush}
      - id: burn
        label: Set fire to the web
        hint: Bring it down
        when: [hostile]
        check: iq
        then:
          - {say: "{hero} picks the strand that holds up all the others. The spider lands on its back in a shower of sparks.", do: fight, what: surprise}
        else:
          - {say: "A sheet of burning web comes down on {hero}, with its owner close behind.", do: harm, dice: 1d4}
          - {do: fight}

  - id: skeletal-guards
    name: Skeletal Guards
    icon: guards
    text: They never flee, and all of them strike at one target.
    disposition: hostile
    where: [throne-room, armory, prison-cells]
    sights:
      - "A rank of skeletons comes to attention with a noise like dropped dominoes. Every spear swings to point at the same person."
      - "Dead guards stand in the rags of their livery, boots still polished. A jaw drops open to give an order, and the rest hear it."
      - "Skeletons are changing the guard, as they have every hour for {two|three} hundred years. They wheel towards the party in perfect step."
    band:
      - {foes: [skeletal-guard], number: 5-6}
    choices:
      - id: drill
        label: Order an about-turn
        hint: Old habits die hard
        when: [hostile]
        check: iq
        ease: -10
        then:
          - {say: "{hero} has the voice for it. The whole rank turns smartly to face the wall.", do: fight, what: surprise}
        else:
          - {say: "They know their own sergeant, and he has no tongue.", do: fight, what: ambush}

  - id: dungeon-bandits
    name: Dungeon Bandits
    icon: bandit
    text: They demand gold or goods, and attack if refused. In a fight they cut purses.
    disposition: hostile
    where: [treasure-room, armory]
    want: Your valuables, with as little exercise as possible.
    sights:
      - "A woman with an eyepatch rests a crossbow on her knee while her men close in. 'Toll,' she says. 'Coin or goods, we're not proud.'"
      - "Masked figures put down their cards and pick up their cudgels. 'Purses on the floor,' says their chief, 'and nobody needs a temple.'"
      - "A board says PAY HEAR. The bandits beside it are wearing the boots of {several|a good many} people who pointed out the spelling."
    band:
      - {foes: [bandit], number: 3-4}
      - {foes: [bandit-chief], above: 1}
    choices:
      - id: pay
        label: Pay the toll
        when: [hostile]
        gold: 15
        then:
          - {say: "The chief writes out a receipt, and the gang goes off to drink it.", do: depart}
      - id: goods
        label: Hand over a potion
        hint: They will take goods
        when: [hostile]
        item: healing-potion
        then:
          - {say: "She sniffs the cork and nods. 'Pleasure robbing you.' They melt away.", do: depart}
      - id: stare
        label: Stare them down
        when: [hostile]
        check: st
        ease: -15
        then:
          - {say: "{hero} takes a cudgel from the nearest man, snaps it, and hands it back. The chief remembers an appointment.", do: settle}
        else:
          - {say: "'Very fierce,' says the chief, and shoots.", do: fight, what: ambush}
      - id: bluff
        label: Pose as the landlord's bailiffs
        hint: A bold lie
        when: [hostile]
        check: iq
        ease: -25
        then:
          - {say: "{hero} asks to see their licence. They pay the arrears on the spot and leave at a trot.", do: gold, amount: 10}
          - {do: settle}
        else:
          - {say: "'We paid him on Monday.'", do: fight, what: ambush}

  - id: gelatinous-cube
    name: Gelatinous Cube
    icon: transparent-slime
    text: Hard to see, slow and deadly. Its touch numbs, and it dissolves leather and wooden armour.
    disposition: hostile
    hides: lurking
    sights:
      - "{A helmet|A skull|A set of false teeth} hangs in mid-air, drifting gently closer. The air around it has corners."
      - "A strip of the floor is spotlessly clean. At the end of it the far wall wobbles, and there is a sharp smell of vinegar."
      - "A moth flies across the chamber, stops dead, and begins to come apart. The lantern gleams on a wall of clear jelly."
    band:
      - {foes: [gelatinous-cube], above: 3}
    choices:
      - id: edge
        label: Edge round it
        hint: It is slow
        when: [hostile]
        check: dx
        ease: 5
        then:
          - {say: "The party flattens itself to the wall and breathes in. The cube squelches past and away down the passage.", do: settle}
        else:
          - {say: "{hero}'s elbow goes in, and stops belonging to anyone.", do: inflict, what: paralysed}
          - {do: fight}
      - id: bait
        label: Bait it with leather
        hint: Give it something to digest
        when: [hostile]
        item: leather
        then:
          - {say: "It follows the jerkin out of the chamber, settles over it, and begins a meal that will take all week.", do: settle}
      - id: fish
        label: Fish out what floats in it
        hint: Coins, and a strong pull
        when: [hostile]
        check: st
        ease: -10
        then:
          - {say: "{hero} plunges in to the shoulder and tears free with a fistful of very clean coins.", do: gold, amount: 12}
          - {do: fight}
        else:
          - {say: "The cube pulls harder.", do: harm, dice: 1d6}
          - {do: fight, what: ambush}

  - id: dark-cultists
    name: Dark Cultists
    icon: cultist
    text: Caught in the middle of a ritual, they attack any intruder. Their priest casts spells and calls up demons.
    disposition: hostile
    where: [throne-room, puzzle-room]
    want: To finish the rite, for which they are short of one sacrifice.
    sights:
      - "Hooded figures sway round a chalk circle, where something is pushing up through the floor as if through a sheet. The priest's mask turns towards you."
      - "Black candles burn {upside down|without light}. The chanting has reached the part about the blood of strangers, and here you are."
      - "A masked priest holds a knife over an empty slab while his flock argue about who was to bring the goat. One by one, they notice the party."
    band:
      - {foes: [cultist], number: 2-3}
      - {foes: [cult-priest], above: 1}
    choices:
      - id: disrupt
        label: Disrupt the ritual
        hint: Break the circle
        when: [hostile]
        check: dx
        then:
          - {say: "{hero} skids a boot through the chalk. The spell snaps back and throws the whole congregation flat.", do: fight, what: surprise}
        else:
          - {say: "Something inside the circle takes hold of {hero}'s ankle.", do: harm, dice: 1d6}
          - {do: fight}
      - id: chant
        label: Twist the chant
        hint: One wrong word would do it
        when: [hostile]
        check: iq
        ease: -25
        then:
          - {say: "{hero} joins in loudly, with 'take us' in place of 'serve us'. They all repeat it. Only the collection plate is left.", do: gold, amount: 10}
          - {do: settle}
        else:
          - {say: "{hero} sings out alone, in a pause.", do: fight, what: ambush}

  - id: rust-monster
    name: Rust Monster
    icon: long-antennae-bug
    text: Goes for whoever carries the most metal, and corrodes weapons and armour. It can be bought off with a meal.
    disposition: hostile
    where: [armory, empty-room]
    want: Iron.
    sights:
      - "A beast like a pony-sized woodlouse is licking up the last of {a shield|a hinge}. Its feelers lift and quiver at your buckles."
      - "Orange dust lies in drifts, some of them shaped like swords. Something bursts out of the largest and gallops up, chirruping with joy."
      - "Two feathery feelers brush an iron ring in the wall, and it falls off in flakes. Their owner has already smelt something better."
    band:
      - {foes: [rust-monster], above: 2}
    choices:
      - id: dagger
        label: Feed it a dagger
        when: [hostile]
        item: dagger
        then:
          - {say: "{hero} skims the dagger far down the passage, and the beast bounds after it like a puppy.", do: settle}
      - id: sword
        label: Feed it a short sword
        when: [hostile]
        item: short-sword
        then:
          - {say: "It eats the sword from the point up, coughs out some coins that it could not digest, and waddles off to sleep.", do: gold, amount: 5}
          - {do: settle}
      - id: lure
        label: Lay a trail of boot nails
        hint: Lead it away
        when: [hostile]
        check: iq
        ease: -10
        then:
          - {say: "Nail by nail it snuffles out of the chamber and becomes someone else's trouble.", do: settle}
        else:
          - {say: "It regards the nails as a first course.", do: fight}

  - id: gargoyles
    name: Gargoyles
    icon: gargoyle
    text: They pass for statues until someone walks in among them, or reaches for what they guard. Weapons bite poorly on their stone hides.
    disposition: hostile
    where: [throne-room, boss-chamber]
    hides: disguised
    guards: true
    disguises:
      - "Weathered statues squat on plinths along the wall, furred with dust."
      - "The mason has finished the corners with carved figures, {one of them missing an ear|chipped and streaked with damp}."
      - "Some old stone ornaments hold up the cornice, with cobwebs strung between them."
    sights:
      - "Grit trickles from a carved shoulder. The statues spread their wings with a sound like millstones."
      - "One of the statues blinks. Another tells it, in a voice full of gravel, that it has spoilt everything."
      - "The stone figures have claws worn bright with use, and every head has turned to face the party."
    band:
      - {foes: [gargoyle], number: 2-3, above: 1}
    lair:
      depths:
        1: {levels: 1, followers: 5}
        2: {levels: 1, followers: 5}
        3: {levels: 1, followers: 5}
        4: {levels: 2, followers: 4}
        5: {levels: 3, followers: 3}
        6: {levels: 0, followers: 5}
        7: {levels: 1, followers: 4}
        8: {levels: -1, followers: 5}
        9: {levels: -1, followers: 5}
        10: {levels: 1, followers: 5}
    on-loot:
      - {say: "As {hero} reaches out, a winged shadow slides across the treasure. The statues have left their places.", do: fight, what: ambush}
    on-cross:
      - {say: "It seems that {hero} has come one step too near."}
    choices:
      - id: topple
        label: Topple them as they wake
        hint: They are still stiff
        when: [hostile]
        check: st
        then:
          - {say: "{hero} heaves the nearest into its neighbour, and they go down in a tangle of wings.", do: fight, what: surprise}
        else:
          - {say: "It weighs half a ton, and it is looking down at {hero} with interest.", do: fight, what: ambush}

  - id: zombie-horde
    name: Zombie Horde
    icon: shambling-zombie
    text: Slow and many. They act only every other round, but there is always another.
    disposition: hostile
    where: [monster-lair, prison-cells]
    sights:
      - "The smell arrives first. Behind it comes a crowd of the dead, shoulder to shoulder and in no hurry at all."
      - "A heap of bodies sorts out whose arms are whose and begins, in instalments, to stand up."
      - "Grey figures stand facing the wall, gently bumping it. One turns round, {in what was once a wedding dress|still in its baker's apron}, and then they all do."
    band:
      - {foes: [zombie], number: 4-6}
    choices:
      - id: lead
        label: Lead them a dance
        hint: Draw them out of the chamber
        when: [hostile]
        check: dx
        ease: -15
        then:
          - {say: "{hero} jogs backwards down the passage, waving, and doubles back. The horde shuffles on for good.", do: settle}
        else:
          - {say: "One of them had no legs, and was lying just where {hero} meant to run.", do: harm, dice: 1d4}
          - {do: fight}

  - id: mimic
    name: Mimic
    icon: mimic-chest
    text: Passes for whatever holds the chamber's treasure, and ambushes the first to reach for it. A search can expose it.
    disposition: hostile
    where: [treasure-room, armory]
    hides: disguised
    guards: true
    want: A meal that walks up and puts its hand in.
    sights:
      - "The thing that holds the treasure is breathing. A thread of drool runs from one corner to the floor."
      - "The treasure's hiding place has crept a yard nearer since anyone last looked. It has a great many teeth."
      - "A purple tongue slides out from among the valuables, arranges a coin more temptingly, and slides back."
    band:
      - {foes: [mimic], above: 3}
    on-loot:
      - {say: "It is warm, and {hero}'s hand sticks to it. Then it opens much wider than it should, and it is teeth all the way down.", do: fight, what: ambush}
    choices:
      - id: pretend
        label: Pretend to be fooled
        hint: Get in the first blow
        when: [hostile]
        check: iq
        ease: 10
        then:
          - {say: "'What a lot of unguarded treasure,' says {hero}. The mimic holds blissfully still while everyone takes aim.", do: fight, what: surprise}
        else:
          - {say: "It knows bad acting when it sees it.", do: fight}
      - id: snatch
        label: Snatch the bait
        hint: Mind your fingers
        when: [hostile]
        check: dx
        ease: -25
        then:
          - {say: "The jaws slam on nothing, and {hero} has the lot. The mimic scuttles off in shame on dozens of little feet.", do: treasure}
          - {do: settle}
        else:
          - {say: "It has been practising this for longer than {hero} has.", do: harm, dice: 1d6}
          - {do: fight, what: ambush}

  - id: fire-elementals
    name: Fire Elementals
    icon: ifrit
    text: They attack whatever is not magical, so they burn heroes and leave vessels alone.
    disposition: hostile
    where: [trap-room, boss-chamber]
    sights:
      - "Flames are burning on the bare stone with nothing to feed them. They stand up, and lean towards everything that could."
      - "Figures of white fire pace the chamber, leaving footprints of glass. They pay no heed to anything enchanted, and a great deal to your hair."
      - "The air shakes and every buckle grows too hot to touch. Pillars of flame {twist up through the floor|peel away from the walls} and put out arms."
    band:
      - {foes: [fire-elemental], number: 2-3, above: 1}
    lair:
      depths:
        1: {levels: 3, followers: 3}
        2: {levels: 3, followers: 3}
        3: {levels: 3, followers: 3}
        4: {levels: 2, followers: 4}
        5: {levels: 3, followers: 3}
        6: {levels: 1, followers: 4}
        7: {levels: 1, followers: 4}
        8: {levels: -1, followers: 5}
        9: {levels: 1, followers: 5}
        10: {levels: 1, followers: 5}
    choices:
      - id: scroll
        label: Burn a Scroll of Command
        hint: Pass for something magical
        when: [hostile]
        item: command
        check: iq
        ease: 15
        then:
          - {say: "{hero} smears everyone with the glittering ash. The flames sniff, find only magic, and sink into the floor.", do: settle}
        else:
          - {say: "The ash does not go round, and they can smell the parts that were missed.", do: fight}

  - id: mind-flayer
    name: Mind Flayer
    icon: brain-tentacle
    text: Dominates minds and turns heroes on their friends, from behind a screen of thralls.
    disposition: hostile
    where: [library, throne-room]
    min-depth: 4
    want: A well-stocked brain.
    sights:
      - "A tall figure in a high collar turns, and the lower half of its face uncoils. 'Come closer,' you all think, in a voice that is not yours."
      - "Blank-eyed servants are laying a table with one long spoon. Their master looks along the party's foreheads like someone choosing a melon."
      - "Everyone remembers {a birthday|their mother's kitchen} at once, as though it were being leafed through. A thing with wet mauve tentacles is doing the leafing."
    band:
      - {foes: [thrall], number: 2}
      - {foes: [mind-flayer], above: 3}
    choices:
      - id: resist
        label: Fill your mind with noise
        hint: Give it a headache
        when: [hostile]
        check: iq
        ease: -10
        then:
          - {say: "{hero} thinks all forty verses of a drinking song at once. The flayer reels, and its thralls sag.", do: fight, what: surprise}
        else:
          - {say: "It finds the thought that moves {hero}'s legs, and removes it.", do: inflict, what: paralysed}
          - {do: fight}

  - id: beholder
    name: Beholder
    icon: behold
    text: Fights with its eye rays. It is a Monster, and a scroll can bind it.
    disposition: hostile
    where: [boss-chamber, monster-lair]
    min-depth: 5
    want: To uncover the plot against it, which it is sure that everyone is in.
    sights:
      - "A globe as wide as a cartwheel sinks from the roof. One great eye opens, then ten small ones. 'I knew it,' it says."
      - "Neat round holes have been bored through the walls, the floor and {a suit of armour|half an adventurer}. Their maker floats round to face you, eyestalks writhing."
      - "Something is arguing with itself in the dark about who left the door open. Eye after eye lights up, each a different colour."
    band:
      - {monster: beholder, name: Beholder}
    lair:
      guards: gargoyle
      depths:
        5: {levels: 8, followers: 1}
        6: {levels: 6, followers: 1}
        7: {levels: 10, followers: 1}
        8: {levels: 6, followers: 2}
        9: {levels: 8, followers: 2}
        10: {levels: 8, followers: 2}
    choices:
      - id: suspicion
        label: Accuse one of its eyes
        hint: It trusts nobody
        when: [hostile]
        check: iq
        ease: -5
        then:
          - {say: "'The third from the left let us in,' says {hero}. All the other eyes swing round to glare at it.", do: fight, what: surprise}
        else:
          - {say: "'That is just what an assassin would say.'", do: fight, what: ambush}
      - id: dazzle
        label: Flash a blade in its eye
        hint: Dazzle it
        when: [hostile]
        check: dx
        ease: -5
        then:
          - {say: "{hero} catches the lantern on bright steel, and eleven eyes water.", do: fight, what: surprise}
        else:
          - {say: "It has eyes to spare, and one of them flashes back.", do: harm, dice: 2d6}
          - {do: fight}

  - id: vampire-lord
    name: Vampire Lord
    icon: vampire-dracula
    text: Commands lesser undead and calls up more. He casts dark magic, and heals by what he drinks.
    disposition: hostile
    where: [boss-chamber, throne-room]
    min-depth: 6
    want: Fresh blood, and to be treated as a gentleman while he takes it.
    sights:
      - "Mist pours across the floor and stands up as a gentleman in grey. 'Guests,' he tells the pale things at his heels. 'Warm the glasses.'"
      - "A nobleman with no shadow is being helped into his gloves by dead servants. He addresses his welcome to the party's throats."
      - "Bats stream down and knot themselves into a cloak, and then into its owner. 'I dined {in the spring|last year},' he says, as his household crawls out behind him."
    band:
      - {foes: [vampire-spawn, zombie], number: 2}
      - {foes: [vampire-lord], above: 3}
    lair:
      depths:
        6: {levels: 3, followers: 3}
        7: {levels: 2, followers: 3}
        8: {levels: 0, followers: 4}
        9: {levels: 1, followers: 4}
        10: {levels: 1, followers: 4}
    choices:
      - id: tithe
        label: Offer him a cup of blood
        hint: He may stop at one
        when: [hostile]
        check: st
        ease: -10
        then:
          - {say: "{hero} fills the cup and stays standing.", do: harm, dice: 3d6}
          - {say: "'A bold little vintage.' He bows, and he and his household drain away as mist.", do: settle}
        else:
          - {say: "{hero} sways, and the cup spills.", do: harm, dice: 2d6}
          - {say: "The smell is too much for his manners.", do: fight}
      - id: count
        label: Scatter coins at his feet
        hint: The old tales say he counts
        when: [hostile]
        gold: 10
        then:
          - {say: "'Oh, that is low,' he says. 'One. Two. Three...'", do: fight, what: surprise}

  - id: ancient-dragon
    name: Ancient Dragon
    icon: spiked-dragon-head
    text: Sleeps on its hoard, and fights with flame and sorcery. It is a Monster, and a scroll can bind it.
    disposition: hostile
    where: [boss-chamber, treasure-room]
    min-depth: 7
    guards: true
    want: To sleep, and to find every coin where it was left.
    sights:
      - "A hill of gold rises and falls. The red ridge along the top of it is a spine, and smoke curls from one end in time with the snores."
      - "A dragon lies asleep round its hoard with its tail over its nose. Runes crawl on its scales, and the coins nearest its mouth have melted together."
      - "The far wall has scales the size of shields. It mutters a spell in its sleep, and {a goblet|a crown} rolls down the heap to your feet."
    band:
      - {monster: dragon, name: Ancient Dragon, spells: [fireball, lightning, weaken]}
    lair:
      depths:
        7: {levels: 3, followers: 1}
        8: {levels: 4, followers: 1}
        9: {levels: 3, followers: 1}
        10: {levels: 8, followers: 1}
    on-loot:
      - {say: "One coin slides against another. An eye like a furnace door opens beside {hero}.", do: fight, what: ambush}
    choices:
      - id: sneak
        label: Sneak past it
        hint: Leave the hoard alone
        when: [hostile]
        check: dx
        then:
          - {say: "The party crosses in its socks. The dragon rolls over and sinks, hoard and all, into a sleep that nothing will dig it out of.", do: treasure, what: lost}
          - {do: settle}
        else:
          - {say: "{hero} treads on a small golden trumpet.", do: fight}
      - id: burgle
        label: Rob it as it sleeps
        hint: Very long odds
        when: [hostile]
        check: dx
        ease: -35
        then:
          - {say: "Between one snore and the next, {hero} draws the best of the hoard from under its chin. It burrows deeper and dreams on.", do: treasure}
          - {do: settle}
        else:
          - {say: "The snoring stopped some time ago. 'Do go on,' says the dragon.", do: fight, what: ambush}
      - id: weak-spot
        label: Look for a missing scale
        hint: Strike before it wakes
        when: [hostile]
        check: iq
        then:
          - {say: "{hero} finds a bare patch behind the foreleg, and waves everyone into place.", do: fight, what: surprise}
        else:
          - {say: "{hero} lifts a likely scale. It is an eyelid.", do: fight}
