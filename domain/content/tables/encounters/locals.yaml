# House encounters for the types of chamber that Core's would leave with fewer than three of a disposition.
encounters:
  - id: royal-assessor
    name: Royal Assessor
    icon: quill-ink
    text: Sent to value the dungeon for tax, she pays for help with her inventory and knows where everything is.
    disposition: friendly
    where: [treasure-room, armory, throne-room, puzzle-room]
    want: To get the columns to agree, and go home.
    sights:
      - "A small woman in sleeve-guards is tying a numbered label to {a skull|a cobweb}. 'Are you fixtures,' she asks, 'or visitors?'"
      - "A ledger the size of a door lies open on the floor, with a clerk kneeling on it. 'Nine years,' she says, 'and I am still fourpence out.'"
      - "Somebody has chalked a price on everything in sight. She peers over her spectacles, beams, and asks {the tallest of you|whoever is nearest} to hold the end of a tape."
    band:
      - {foes: [assessor], above: 1}
    choices:
      - id: audit
        label: Check her arithmetic
        hint: There is a finder's fee
        check: iq
        then:
          - {say: "{hero} finds a dead fly that has been carried forward as a seven. She weeps, pays the fee, and shuts the book.", do: gold, amount: 12}
          - {do: settle}
        else:
          - {say: "She is now out by a great deal more than fourpence.", do: turn, what: neutral}
      - id: survey
        label: Ask to see her survey
        hint: She has measured everything
        when: [friendly]
        then:
          - {say: "It is drawn to the inch, with a rateable value for each pit.", do: reveal, what: layout}
          - {do: settle}
      - id: declare
        label: Declare the party's earnings
        hint: Honesty has its allowances
        gold: 8
        then:
          - {say: "Nobody has ever volunteered. She finds that the party is owed a rebate, payable in confiscated goods.", do: give, items: [healing-potion, key, sealing]}
          - {do: settle}
      - id: seal
        label: Borrow her seal
        hint: Write the party a refund
        check: dx
        ease: -10
        then:
          - {say: "{hero} presents the warrant. She cannot fault it, counts out the money, and leaves to report herself.", do: gold, amount: 18}
          - {do: depart}
        else:
          - {say: "'That,' she says, taking a two-handed grip on the ledger, 'is Crown property.'", do: turn, what: hostile}
      - id: fine
        label: Pay the fine
        when: [hostile]
        gold: 10
        then:
          - {say: "She writes a receipt in triplicate, and feels better with each copy.", do: turn, what: neutral}

  - id: rat-catcher
    name: Rat-Catcher
    icon: wolf-trap
    text: He came down after one rat and has worked up to larger things. He sells the tools of his trade, and knows what lives where.
    disposition: friendly
    where: [monster-lair, armory, trap-room]
    want: His terrier back, and then the rat.
    sights:
      - "An old man hung all over with snares lies with his arm down a hole. 'Don't mind me,' he says. 'Something's got hold of it, so we're halfway there.'"
      - "A man in a moleskin hat is baiting a trap the size of a bed with {a whole cheese|a side of bacon}. 'They run bigger down here,' he says."
      - "Muffled barking is going round and round inside the wall. A bow-legged man follows it with an empty lead, calling, 'Drop it, Duchess.'"
    band:
      - {foes: [rat-catcher], above: 2}
    choices:
      - id: terrier
        label: Dig out his terrier
        hint: She is somewhere in the wall
        check: st
        ease: 5
        then:
          - {say: "{hero} shifts a block, and out comes a small, filthy dog with something in her mouth. 'You keep that,' he says.", do: give, items: [key, command, antidote]}
          - {say: "He has been following her through these walls for weeks, and knows just where they are hollow.", do: reveal, what: secret-doors}
          - {do: settle}
        else:
          - {say: "{hero} gets a hand to her. She has been waiting all day to bite something.", do: harm, dice: 1d4}
      - id: wares
        label: See the tools of his trade
        hint: Scrolls, for the big ones
        then:
          - say: "He opens his coat. 'Cheese for the small,' he says, 'and paperwork for the large.'"
            do: trade
            amount: 85
            items: [command, sealing, antidote, dagger, leather]
      - id: spoor
        label: Ask what he has tracked
        when: [friendly]
        then:
          - {say: "He shows {hero} a dropping, and then on the map where the rest of it lives. 'I'm leaving that one till last.'", do: reveal, what: danger}
          - {do: settle}
      - id: bait
        label: Help yourselves to his bait
        hint: It smells wonderful
        check: iq
        ease: -5
        then:
          - {say: "{hero} picks out the pieces that he has not got round to poisoning. It is the best meal in days.", do: mend, dice: 1d4}
          - {say: "He looks at the empty trap, and goes off to tell someone about the size of the rats.", do: depart}
        else:
          - {say: "'That's a good sign,' he says, watching {hero} closely. 'I wasn't sure it had kept.'", do: inflict, what: poisoned}

  - id: barefoot-pilgrim
    name: Barefoot Pilgrim
    icon: candles
    text: She is walking to a shrine that the dungeon was built over, and nothing has yet had the heart to eat her. She tends wounds.
    disposition: friendly
    where: [monster-lair, puzzle-room, treasure-room]
    want: To light her candle at the shrine, wherever they have put it.
    sights:
      - "An old woman with a staff and no shoes is eating an onion, as calmly as if this were a hayfield. She moves up to make room."
      - "A line of small bare footprints goes straight through the middle of everything. At the end of it a pilgrim is {mending her hat|saying her beads}."
      - "Someone is singing a hymn, flat, with all the verses. 'Is this the way to the holy well?' she asks. 'It was in my grandmother's day.'"
    band:
      - {foes: [pilgrim], above: 1}
    choices:
      - id: blessing
        label: Ask her blessing
        hint: She has a way with wounds
        when: [friendly]
        then:
          - {say: "It is mostly goose grease and scolding, and it works. She picks up her staff and goes on.", do: mend, dice: 1d6}
          - {do: settle}
      - id: hymn
        label: Learn her hymn
        hint: There are thirty verses
        check: iq
        then:
          - {say: "Somewhere past the twentieth, {hero} notices that it is a spell. She nods, and walks on singing.", do: teach, what: heal, amount: 2}
          - {do: settle}
        else:
          - {say: "{hero} knows other words to that tune, and they slip out.", do: turn, what: neutral}
      - id: alms
        label: Give her alms
        hint: She will not be in debt
        gold: 6
        then:
          - {say: "She has no use for money, but it is kindly meant. She tells {hero} where the steps go down, and to mind the third.", do: reveal, what: stairs}
          - {do: settle}
      - id: relic
        label: Lift the flask from her belt
        hint: Robbing a pilgrim
        check: dx
        then:
          - {say: "'You had only to ask,' she says, a long way down the passage, without turning round.", do: give, items: [healing-potion, antidote]}
          - {do: depart}
        else:
          - {say: "It turns out that there is another reason why nothing has eaten her.", do: harm, dice: 1d6}
          - {do: turn, what: hostile}
      - id: penance
        label: Beg her pardon
        when: [hostile]
        check: iq
        ease: 15
        then:
          - {say: "She makes {hero} say it again, properly, and then lowers the staff.", do: turn, what: neutral}
        else:
          - {say: "She forgives {hero} entirely, and means to do so several more times.", do: fight}

  - id: kobold-caretakers
    name: Kobold Caretakers
    icon: horned-reptile
    text: They reset the traps and muck out the monsters. Fighting is another department's work, and they run if it goes badly.
    disposition: neutral
    where: [trap-room, monster-lair]
    want: To finish the shift without anybody making more mess.
    sights:
      - "Kobolds in leather aprons are sweeping an adventurer into a bucket. The foreman looks at the party, sighs, and sends for more buckets."
      - "One kobold is oiling a spike while {two|three} others lean on their mops and watch. A sign on a trestle says WET FLOOR. It does not say with what."
      - "A barrow of bones and straw comes by with a kobold under it. 'You're early,' she says. 'We haven't done in here.'"
    band:
      - {foes: [kobold-caretaker], number: 2-4}
    choices:
      - id: rota
        label: Buy a look at their rota
        hint: It lists what needs feeding
        gold: 5
        then:
          - {say: "One entry is underlined twice, and has a different name beside it every week.", do: reveal, what: danger}
          - {do: settle}
      - id: barrow
        label: Lend a hand with the barrow
        hint: Heavy, and it drips
        when: [neutral]
        check: st
        ease: 5
        then:
          - {say: "{hero} does an hour's work in five minutes. They are shocked, but they put the kettle on.", do: turn, what: friendly}
        else:
          - {say: "The barrow goes over, largely on {hero}.", do: harm, dice: 1d4}
      - id: lost-property
        label: Ask about lost property
        when: [friendly]
        then:
          - {say: "There is a great deal, and none of the owners will be calling.", do: give, items: [short-sword, wooden, key, healing-potion]}
          - {do: settle}
      - id: inspect
        label: Pose as inspectors
        hint: Demand to see the service doors
        check: iq
        ease: -10
        then:
          - {say: "{hero} runs a finger along a ledge and looks at it. They point out every hatch on the level, and hurry off to dust them.", do: reveal, what: secret-doors}
          - {do: settle}
        else:
          - {say: "They have been waiting years to meet someone from management.", do: turn, what: hostile}
      - id: overtime
        label: Pay them overtime
        when: [hostile]
        gold: 8
        then:
          - {say: "There is a show of hands. The mops are lowered, and they knock off for the day.", do: depart}

  - id: feral-grimoires
    name: Feral Grimoires
    icon: secret-book
    text: Spellbooks that have gone too long unread. They flock, they bite, and their dullest passages put a hero to sleep.
    disposition: hostile
    where: [library, puzzle-room]
    want: A reader, by force if need be.
    sights:
      - "Books are roosting along a ledge, spines up. One drops, opens, and comes across the chamber in long, leathery flaps."
      - "A folio is crouched over {a pamphlet|a small hymnal}, tearing out the pages and swallowing them. The rest of the pack lift their clasps and growl."
      - "Broken chains hang from a lectern. There is a rustle overhead, and a dry voice begins on a preface."
    band:
      - {foes: [feral-grimoire], number: 4-5, above: 2}
    choices:
      - id: read
        label: Read one aloud
        hint: It is all that they want
        when: [hostile]
        check: iq
        ease: -15
        then:
          - {say: "{hero} does the voices. The whole flock settles to listen, and one chapter proves useful.", do: teach, what: fireball, amount: 1}
          - {do: settle}
        else:
          - {say: "{hero} licks a finger and turns down a corner. There is a terrible hush.", do: fight, what: ambush}
      - id: slam
        label: Slam the biggest shut
        hint: Mind the clasps
        when: [hostile]
        check: st
        then:
          - {say: "The bang fills the air with dust, and every one of them loses its place.", do: fight, what: surprise}
        else:
          - {say: "It shuts, with {hero} as the bookmark.", do: harm, dice: 1d4}
          - {do: fight}

  - id: clockwork-sentries
    name: Clockwork Sentries
    icon: gears
    text: Built to deal with whoever the mechanisms miss. They are slow, they hit hard, and weapons bite poorly on their brass.
    disposition: hostile
    where: [trap-room, puzzle-room]
    sights:
      - "A little door opens in the wall and brass soldiers file out to strike the hour. They have hammers, and there is no bell."
      - "The ticking is coming from some tall figures with keys in their backs. Their painted smiles come round to the party, one notch at a time."
      - "Grooves are worn in the floor where brass feet have walked the same beat for {an age|centuries}. With a twang, the feet leave them."
    band:
      - {foes: [clockwork-sentry], number: 3-4, above: 1}
    choices:
      - id: keys
        label: Pull out their keys
        hint: They are slow to turn
        when: [hostile]
        check: dx
        ease: -15
        then:
          - {say: "{hero} slips down the rank from behind. They run down in mid-stride, and one key looks as if it would fit a door.", do: give, items: [key]}
          - {do: settle}
        else:
          - {say: "{hero} turns one the wrong way, and it is now fully wound.", do: fight, what: ambush}
      - id: jam
        label: Jam the works with a dagger
        hint: Sure, but the dagger stays
        when: [hostile]
        item: dagger
        then:
          - {say: "The leader stops with a crunch, and the rest march into the back of it.", do: fight, what: surprise}
