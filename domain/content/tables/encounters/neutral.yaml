# Neutral encounters. The engine adds "Leave them be" and "Attack" to the choices listed here.
encounters:
  - id: scavenger-goblins
    name: Scavenger Goblins
    icon: goblin
    text: They trade what they have picked up, and flee sooner than fight.
    disposition: neutral
    where: [empty-room, armory]
    want: To turn their sack of junk into coin without getting hit.
    sights:
      - "Goblins are quarrelling over {a left boot|a dented helmet|a door knob}. They freeze, each with one foot pointing at the way out."
      - "A large sack is crossing the floor on several pairs of legs. It stops, and a goblin's voice says, 'We found it. It was already dead.'"
      - "Goblins are prising the nails out of everything and sorting them by taste. One holds up a bent spoon and says, hopefully, 'Buy?'"
    band:
      - {foes: [scavenger-goblin], number: 2-4}
    choices:
      - id: trade
        label: See what is in the sack
        hint: Second-hand, and cheap
        then:
          - say: "They tip it out and wipe the worst of the last owners off it."
            do: trade
            amount: 80
            items: [dagger, short-sword, broadsword, leather, wooden, key, antidote]
      - id: gift
        label: Give them a dagger
        hint: They love a sharp thing
        when: [neutral]
        item: dagger
        then:
          - {say: "They pass it round, each cutting a thumb on it in wonder. {hero} is declared an honorary goblin.", do: turn, what: friendly}
      - id: holes
        label: Ask about their boltholes
        when: [friendly]
        then:
          - {say: "They show {hero} all the best places to run away through, and then demonstrate.", do: reveal, what: secret-doors}
          - {do: settle}
      - id: gossip
        label: Buy their gossip
        hint: They know what to avoid
        gold: 5
        then:
          - {say: "'Don't go there,' says the eldest, pointing. 'But if you do, can we have your boots?'", do: reveal, what: danger}
          - {do: settle}
      - id: scare
        label: Scare them off
        hint: They may drop something
        check: st
        ease: 15
        then:
          - {say: "{hero} roars. The goblins leave in all directions, and something falls out of the sack.", do: give, items: [short-sword, key, antidote, command]}
          - {do: settle}
        else:
          - {say: "The roar ends in a cough. The goblins flee anyway, between everyone's legs and by way of the party's pack.", do: take}
          - {do: depart}
      - id: grab
        label: Grab the sack
        hint: It is all they own
        check: dx
        ease: -10
        then:
          - {say: "{hero} gets the sack, and shakes the last goblin off it.", do: gold, amount: 10}
          - {do: give, items: [broadsword, wooden, healing-potion]}
          - {say: "They run off wailing.", do: depart}
        else:
          - {say: "There is another goblin inside it, teeth uppermost.", do: harm, dice: 1d4}
          - {say: "Backed against the wall, the rest pull out their knives.", do: turn, what: hostile}
      - id: scatter
        label: Toss them some coins
        when: [hostile]
        gold: 3
        then:
          - {say: "By the time the last coin is found, none of them can remember what the knives were for.", do: turn, what: neutral}
      - id: aside
        label: Stand aside
        hint: Let them run
        when: [hostile]
        then:
          - {say: "They take the gap at full speed, shouting that they won.", do: depart}

  - id: ancient-golem
    name: Ancient Golem
    icon: rock-golem
    text: Obeys its old orders, and fights only if provoked or wrongly commanded. It is a Monster, and a scroll can bind it.
    disposition: neutral
    where: [throne-room, puzzle-room]
    guards: true
    want: To keep its maker's goods safe until someone with authority says that it may stop.
    sights:
      - "A stone giant is sweeping the floor with a broom worn down to the handle. Its feet have cut a trench {ankle|knee} deep."
      - "A golem stands with moss on its shoulders and a line of runes across its brow. Its head grinds round. 'STATE. YOUR. AUTHORITY.'"
      - "One of the pillars has knuckles. Two lamps kindle near the top of it, and a voice like a millstone says, 'THE MASTER. IS NOT. AT HOME.'"
    band:
      - {monster: golem, name: Ancient Golem}
    on-loot:
      - {say: "A stone hand comes down between {hero} and the treasure. 'THAT. IS. THE MASTER'S.'", do: turn, what: hostile}
      - {do: fight}
    choices:
      - id: runes
        label: Read the runes on its brow
        until: word
        check: iq
        ease: 10
        then:
          - {say: "Under the lichen {hero} makes out its orders, and the maker's word that signs them.", do: mark, what: word}
        else:
          - {say: "{hero} climbs up for a better look and is brushed off, like any other dust.", do: harm, dice: 1d6}
      - id: bluff
        label: Command it to stand down
        hint: Risky without authority
        when: [neutral]
        until: word
        check: iq
        ease: -20
        then:
          - {say: "{hero} sounds so like an irritable wizard that the golem bows.", do: turn, what: friendly}
        else:
          - {say: "'WRONG. WORD. SEE ORDER NINE.' Order nine turns out to concern impostors.", do: turn, what: hostile}
          - {do: fight}
      - id: word
        label: Speak its maker's word
        when: [neutral, hostile]
        after: word
        then:
          - {say: "The lamps in its head turn from red to gold. 'MASTER. YOU HAVE. SHRUNK.'", do: turn, what: friendly}
      - id: repair
        label: Patch its cracks with gold
        hint: It has been long neglected
        when: [neutral]
        gold: 20
        then:
          - {say: "{hero} hammers coins into a split knee. It flexes the leg and reasons that only the master would bother.", do: turn, what: friendly}
      - id: fetch
        label: Order it to hand over
        hint: Take the treasure
        when: [friendly]
        then:
          - {say: "It sets the treasure at {hero}'s feet, then sits down for the first time in nine hundred years.", do: treasure}
          - {do: settle}
      - id: report
        label: Order it to report
        hint: It helped to build this place
        when: [friendly]
        then:
          - {say: "With one finger it scores a plan of the level into the floor.", do: reveal, what: layout}
      - id: spar
        label: Command it to fight
        hint: It will not hold back
        then:
          - {say: "'AS. YOU. WISH.' It waits politely for the first blow.", do: turn, what: hostile}
          - {do: fight, what: surprise}
      - id: still
        label: Stand perfectly still
        when: [hostile]
        check: dx
        then:
          - {say: "It studies the party, concludes that they are furniture, and dusts them.", do: turn, what: neutral}
        else:
          - {say: "{hero} sneezes.", do: fight}

  - id: dungeon-fauna
    name: Dungeon Fauna
    icon: rat
    text: Giant rats, bats or beetles. They keep their distance, and fight only when cornered.
    disposition: neutral
    want: To feed in peace and keep strangers away from the nest.
    sights:
      - "Vermin the size of dogs are feeding on something in the corner. They draw back from the light, and keep between it and their nest."
      - "Small eyes shine at the edge of the lantern's reach, rather far apart for comfort. When the party steps forward, they all shift back."
      - "Something has built a nest here out of {rags and belt leather|chewed maps and hair}. Its owners rustle along the wall, keeping well away."
    band:
      - {foes: [giant-rat, giant-bat, giant-beetle], number: 2-4}
    choices:
      - id: coax
        label: Coax them with crumbs
        hint: No sudden moves
        when: [neutral]
        check: dx
        ease: 10
        then:
          - {say: "The boldest eats from {hero}'s palm, and the rest come crowding after.", do: turn, what: friendly}
        else:
          - {say: "It cannot tell the crumbs from the fingers, and has not cleaned its mouth lately.", do: inflict, what: poisoned}
      - id: follow
        label: Follow them on their round
        hint: They know every crack
        when: [friendly]
        then:
          - {say: "They lead the way to draughts that blow from solid walls.", do: reveal, what: secret-doors}
          - {do: settle}
      - id: watch
        label: Study their trails
        hint: Where do they never go?
        check: iq
        then:
          - {say: "Their droppings lead everywhere but one way. {hero} marks it on the map.", do: reveal, what: danger}
        else:
          - {say: "Nose to the floor, {hero} follows a trail into the corner where they are all hiding.", do: turn, what: hostile}
      - id: nest
        label: Rummage in the nest
        hint: That would corner them
        check: dx
        ease: -10
        then:
          - {say: "{hero} is in and out before they can gather. The lining is mostly purses.", do: gold, amount: 10}
          - {say: "They carry off their young to somewhere quieter.", do: depart}
        else:
          - {say: "Something in the nest squeals, and the parents have nowhere left to retreat to.", do: turn, what: hostile}
          - {do: fight}
      - id: shoo
        label: Drive them out with noise
        check: st
        ease: 15
        then:
          - {say: "{hero} beats a pot. They pour away through a crack in the wall and leave the chamber to the party.", do: settle}
        else:
          - {say: "They bolt the wrong way, find a wall, and turn round.", do: turn, what: hostile}
      - id: back
        label: Back away slowly
        hint: Leave them a way out
        when: [hostile]
        check: dx
        ease: 25
        then:
          - {say: "Given room, they think better of it and go back to their meal.", do: turn, what: neutral}
        else:
          - {say: "{hero} steps back on to the smallest one.", do: fight}

  - id: wandering-spirit
    name: Wandering Spirit
    icon: haunting
    text: Relives his last hour over and over, and ignores the party unless it disturbs him.
    disposition: neutral
    want: To deliver the message that he died carrying.
    sights:
      - "A grey boy in a page's tabard runs in with a letter, looks behind him, and falls. A moment later he runs in again."
      - "A faint young messenger is knocking at a door that is no longer there. 'Captain,' he calls, without a sound. 'Captain, please.'"
      - "A page made of {mist|cold light} hurries straight through the party, dodging people who have been dead for centuries. He is clutching a sealed letter."
    band:
      - {foes: [restless-spirit], above: 2}
    choices:
      - id: watch
        label: Watch the scene through
        hint: He will not notice
        then:
          - {say: "Each time he searches for a captain, and each time the arrow finds him first. All he needs is for someone to take the letter.", do: mark, what: understood}
      - id: captain
        label: Play the captain
        hint: Take the letter
        when: [neutral]
        after: understood
        check: iq
        ease: 15
        then:
          - {say: "'Report, lad,' says {hero}. The boy skids to a halt, and the arrow goes by. He holds out the letter with a shaking hand.", do: turn, what: friendly}
        else:
          - {say: "{hero} gives the enemy's salute. The boy's eyes go black.", do: turn, what: hostile}
      - id: shield
        label: Step in front of the arrow
        hint: It will hurt
        when: [neutral]
        after: understood
        then:
          - {say: "It goes into {hero} like an icicle and melts there.", do: harm, dice: 1d8}
          - {say: "The boy stands in a moment he has never reached before, and sees the party at last.", do: turn, what: friendly}
      - id: letter
        label: Read his letter
        when: [friendly]
        then:
          - {say: "It lists the hidden doors by which the enemy will come. It is centuries late, and still correct.", do: reveal, what: secret-doors}
          - {say: "'Well run,' says {hero}. The boy grins and is gone.", do: settle}
      - id: trace
        label: Trace his footsteps
        hint: He came from somewhere
        check: dx
        then:
          - {say: "{hero} keeps pace without touching him, and learns the old garrison's way to the stairs.", do: reveal, what: stairs}
        else:
          - {say: "{hero} stumbles into him, and drops into a dream of running.", do: inflict, what: asleep}
      - id: wake
        label: Tell him he is dead
        hint: He may take it badly
        when: [neutral]
        check: iq
        ease: -15
        then:
          - {say: "{hero} breaks it gently. 'Then I can stop,' he says, and does. His wages clink on the floor.", do: gold, amount: 8}
          - {do: settle}
        else:
          - {say: "He looks down, sees the arrow, and screams until the walls sweat.", do: turn, what: hostile}
      - id: truce
        label: Call out that help is here
        when: [hostile]
        check: iq
        then:
          - {say: "He falters, looks for the help, and slips back into his endless errand.", do: turn, what: neutral}
        else:
          - {say: "He was told that last time.", do: fight}

  - id: rival-adventuring-party
    name: Rival Adventuring Party
    icon: three-friends
    text: They are after the same treasure, and will cooperate, compete for it, or take tribute to stand aside.
    disposition: neutral
    where: [treasure-room, boss-chamber]
    guards: true
    want: The treasure, and to be known as the ones who got there first.
    sights:
      - "Another party is here already, in matching cloaks. Their leader looks you over. 'Oh good,' he says. 'The porters.'"
      - "A swordsman, a thief and a mage look up from dividing loot that they have not yet picked up. 'This room's taken,' says the thief."
      - "Three adventurers step in by another way at the very same moment. 'The {Gilded Hand|Bold Company|Silver Stags},' says their mage. 'You'll have heard of us.'"
    band:
      - {foes: [rival-fighter], above: 1}
      - {foes: [rival-thief]}
      - {foes: [rival-mage]}
    on-loot:
      - {say: "A knife thuds down between {hero}'s fingers. 'We did say.'", do: turn, what: hostile}
      - {do: fight}
    on-cross:
      - {say: "A sword drops across {hero}'s path. 'Going through? There is a charge for going through.'", do: turn, what: hostile}
    choices:
      - id: cooperate
        label: Propose a partnership
        when: [neutral]
        check: iq
        then:
          - {say: "{hero} observes that the ballad could have their name first. The mood warms at once.", do: turn, what: friendly}
        else:
          - {say: "'Partners bring something,' says the swordsman. 'You can bring your purse.' Three weapons come out.", do: turn, what: hostile}
      - id: maps
        label: Compare maps
        when: [friendly]
        then:
          - {say: "Theirs is on vellum, with little drawings. Annoyingly, it is also accurate.", do: reveal, what: layout}
      - id: share
        label: Share out the treasure
        hint: They take a cut in coin
        when: [friendly]
        then:
          - {say: "Both parties lift it out together, and everyone watches everyone's hands.", do: treasure}
          - {say: "They take their share in coin and go off to tell it their way.", do: gold, amount: -8}
          - {do: settle}
      - id: race
        label: Race them for it
        hint: Winner takes all
        when: [neutral]
        check: dx
        ease: -5
        then:
          - {say: "{hero} slides under the thief's arm and lands on the prize. They pay up with very bad grace.", do: treasure}
          - {do: settle}
        else:
          - {say: "Their thief is sitting on it before {hero} has taken three steps. They bow on the way out.", do: treasure, what: lost}
          - {do: depart}
      - id: wrestle
        label: Wrestle their champion
        hint: Winner takes all
        when: [neutral]
        check: st
        ease: -5
        then:
          - {say: "{hero} lays the swordsman flat on his lovely cloak. A bargain is a bargain.", do: treasure}
          - {do: settle}
        else:
          - {say: "{hero} gets a good view of the ceiling, and then of the floor.", do: harm, dice: 1d6}
          - {say: "The rivals carry off the prize, whistling.", do: treasure, what: lost}
          - {do: depart}
      - id: tribute
        label: Pay their tribute
        hint: They stand aside
        when: [neutral, hostile]
        gold: 20
        then:
          - {say: "The thief weighs the purse. 'We were leaving anyway,' she says, and they let the party by.", do: settle}
      - id: cede
        label: Let them have the treasure
        hint: No blood spilt
        when: [hostile]
        then:
          - {say: "They take the lot and leave a signed picture.", do: treasure, what: lost}
          - {do: depart}

  - id: cursed-knight
    name: Cursed Knight
    icon: black-knight-helm
    text: An undead sentry, peaceful until the party loots or damages something in his charge.
    disposition: neutral
    where: [armory, throne-room]
    guards: true
    want: To be properly relieved of a watch that he once slept through.
    sights:
      - "A knight in black plate stands with both hands on his sword. 'Look all you please,' says a voice from the empty visor. 'Touch nothing.'"
      - "Cobwebs join an armoured figure to the wall. They tear as he bows. 'Good morrow. Are you my relief? No. They never are.'"
      - "A dead knight paces {nine|twelve} steps, turns, and paces back. He nods civilly, but his head follows everybody's hands."
    band:
      - {foes: [cursed-knight], above: 3}
    on-loot:
      - {say: "'I asked you so courteously,' says the knight, and three centuries of dust slide off his sword.", do: turn, what: hostile}
      - {do: fight}
    choices:
      - id: story
        label: Ask about his curse
        then:
          - {say: "'I slept on watch, and thieves came, and my lord died. I stand until someone relieves me in due form, or bears the weight for me.'", do: mark, what: told}
      - id: salute
        label: Salute him in the old way
        when: [neutral]
        check: iq
        ease: 10
        then:
          - {say: "{hero} has it right, down to the heels. Something like a sob rattles in the helmet.", do: turn, what: friendly}
        else:
          - {say: "{hero}'s flourish sweeps an old shield off the wall, and it cracks across. 'That,' says the knight, 'was in my charge.'", do: turn, what: hostile}
      - id: relieve
        label: Relieve him of his post
        hint: In due form
        when: [friendly]
        after: told
        then:
          - {say: "'I stand relieved. It is all yours to keep.' The armour yawns, and falls in a heap.", do: treasure}
          - {do: settle}
      - id: bear
        label: Bear his curse a moment
        hint: It is very heavy
        after: told
        check: st
        ease: -10
        then:
          - {say: "{hero} takes three hundred sleepless years and stays upright. The curse cracks, and the knight's last act is to bless a blade.", do: enchant, what: weapon}
          - {do: settle}
        else:
          - {say: "The weight drives {hero} to the floor.", do: harm, dice: 2d4}
          - {say: "'It was kindly meant,' says the knight, taking it back.", do: turn, what: friendly}
      - id: filch
        label: Steal while his back turns
        hint: He never sleeps now
        check: dx
        ease: -25
        then:
          - {say: "{hero} lifts the lot between one footfall and the next.", do: treasure}
          - {say: "The knight sees the bare place, says 'Not again,' and crumbles where he stands.", do: depart}
        else:
          - {say: "The helmet turns all the way round. 'Thief.'", do: turn, what: hostile}
          - {do: fight, what: ambush}
      - id: restitution
        label: Kneel and pay a forfeit
        when: [hostile]
        gold: 15
        then:
          - {say: "He counts it, adds it to what he guards, and grounds his sword. 'The matter is closed.'", do: turn, what: neutral}

  - id: underground-trader
    name: Underground Trader
    icon: cowled
    text: Sells rare goods at fair prices, and keeps a large porter for those who dispute them.
    disposition: neutral
    where: [empty-room, prison-cells]
    want: Steady custom, and no questions about her suppliers.
    sights:
      - "A veiled woman has spread a carpet and set out bottles on it, each with a neat price. Behind her a one-eyed giant holds the lamp."
      - "There is a shop here, with an awning. 'No credit, no refunds, no resurrections,' says the trader, while her huge porter dusts the stock."
      - "The smell of {mint tea|cloves} leads to a hooded dealer and a pair of brass scales. What seemed to be her wardrobe turns round and blinks its one eye."
    band:
      - {foes: [traders-porter], above: 2}
      - {foes: [trader]}
    choices:
      - id: browse
        label: See her wares
        hint: Rare goods, fair prices
        until: favoured
        then:
          - say: "She folds back a cloth. 'You will not find these in town.'"
            do: trade
            amount: 100
            items: [elixir, sealing, subjugation, wolf-tooth, warding-ring, toadstone, waking-bell, glow-stone, healing-potion]
      - id: tea
        label: Swap news over tea
        hint: She values good information
        when: [neutral]
        check: iq
        then:
          - {say: "{hero} knows two things that she did not. She pours a second cup, from the better pot.", do: turn, what: friendly}
        else:
          - {say: "{hero} does all the talking, learns nothing, and is charged for the tea.", do: gold, amount: -3}
      - id: back-room
        label: Ask for the special stock
        hint: For friends of the house
        when: [friendly]
        then:
          - say: "The porter lifts his hat. Her best piece is kept under it, and she lays it out with the rest."
            do: trade
            amount: 100
            items: [troll-knuckle, elixir, sealing, subjugation, wolf-tooth, warding-ring, toadstone, waking-bell, glow-stone, healing-potion]
          - {do: mark, what: favoured}
      - id: map
        label: Buy a map of the level
        gold: 12
        then:
          - {say: "'One careful owner,' she says. 'Careful up to about here.'", do: reveal, what: layout}
          - {do: turn, what: friendly}
      - id: shoplift
        label: Palm something small
        hint: The porter is watching
        check: dx
        ease: -20
        then:
          - {say: "The porter blinks, and with one eye that is all {hero} needs.", do: give, items: [elixir, sealing, toadstone]}
          - {say: "She counts the stock, counts the party, and has the carpet rolled up within the minute.", do: depart}
        else:
          - {say: "A hand like a saddle closes round {hero}'s arm.", do: harm, dice: 1d6}
          - {do: turn, what: hostile}
      - id: farewell
        label: Shake hands and part
        hint: She packs up the stall
        when: [friendly]
        then:
          - {say: "'Stay alive,' she says. 'It is good for business.' She throws in a sample, and the shop walks off on the porter's back.", do: give, items: [antidote]}
          - {do: settle}
      - id: fine
        label: Pay her fine
        when: [hostile]
        gold: 15
        then:
          - {say: "She points to a tariff on the awning, where this is listed. The porter sits down again.", do: turn, what: neutral}

  - id: magical-familiar
    name: Magical Familiar
    icon: cat
    text: A wizard's cat in search of its master. It helps those who are kind to it and plays tricks on the rest.
    disposition: neutral
    where: [library, puzzle-room]
    want: To find its master, who said that he would only be a minute.
    sights:
      - "A {grey|black|ginger} cat is sitting on the ceiling. 'Have you seen a wizard?' it asks. 'Tall, singed, answers to nothing.'"
      - "A cat with a silver collar lies curled in a pointed hat. It looks up eagerly at the footsteps, sees whose they are, and pretends that it did not."
      - "Glowing paw prints cross the floor, again and again. At the end of them a thin cat is calling somebody's name down a crack in the wall."
    band:
      - {foes: [familiar], above: 2}
    choices:
      - id: stroke
        label: Offer it a hand to sniff
        when: [neutral]
        check: dx
        ease: 20
        then:
          - {say: "It permits one ear to be scratched, and purrs out a few sparks.", do: turn, what: friendly}
        else:
          - {say: "{hero} rubs it the wrong way. It yawns, on purpose, and the yawn is catching.", do: inflict, what: asleep}
      - id: feed
        label: Pour it a saucer of potion
        hint: It is very thin
        when: [neutral, hostile]
        item: healing-potion
        then:
          - {say: "It laps the saucer dry. 'I was not hungry,' it says, leaning on {hero}'s leg.", do: turn, what: friendly}
      - id: seek
        label: Help it seek its master
        hint: The collar has a charm on it
        check: iq
        then:
          - {say: "{hero} reads the collar's homing charm and finds one letter worn away. Scratched back in, it opens a cat-sized door on a firelit study."}
          - {say: "There is a glad shout from inside, and a present is thrown out before the door shuts.", do: give, items: [sealing, intellect-potion, elixir]}
          - {do: settle}
        else:
          - {say: "{hero}'s best guess sends it into a drain. It returns wet, and some of the party's gold turns into moths.", do: gold, amount: -4}
          - {do: turn, what: neutral}
      - id: favour
        label: Ask for its help
        when: [friendly]
        then:
          - {say: "It walks across the map and sits on each of the places where a wall is lying.", do: reveal, what: secret-doors}
          - {say: "Then it whispers one of its master's spells to {hero}, and strolls off through the stone.", do: teach, what: protection, amount: 1}
          - {do: settle}
      - id: order
        label: Order it to find treasure
        hint: It is a cat
        when: [neutral]
        then:
          - {say: "'At once,' it says, and finds some in the party's pack. Its grin is the last part to leave.", do: take}
          - {do: depart}
      - id: collar
        label: Snatch its silver collar
        check: dx
        ease: -20
        then:
          - {say: "The collar comes away in {hero}'s hand.", do: gold, amount: 15}
          - {say: "'Hold that pose,' says the cat, and leaves.", do: inflict, what: paralysed}
          - {do: depart}
        else:
          - {say: "It is briefly the size of a tiger.", do: harm, dice: 1d6}
          - {do: turn, what: hostile}
      - id: grovel
        label: Grovel to the cat
        when: [hostile]
        check: iq
        ease: 10
        then:
          - {say: "It hears {hero} out, washes a paw, and agrees that it is magnificent.", do: turn, what: neutral}
        else:
          - {say: "'Good kitty' was the wrong way to begin.", do: fight}
