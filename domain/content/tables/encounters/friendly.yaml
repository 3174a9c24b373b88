# Friendly encounters. The engine adds "Leave them be" and "Attack" to the choices listed here.
encounters:
  - id: lost-merchant
    name: Lost Merchant
    icon: swap-bag
    text: Sells at a discount in return for an escort to safety, follows the party, and pays on reaching town.
    disposition: friendly
    want: To see daylight again with his stock and his skin.
    sights:
      - "A stout man under an enormous pack is turning a map round and round. 'Customers!' he says, and bursts into tears."
      - "A pedlar sits on his bundle beside {a stub of candle|a dying lantern}. He has chalked 'this way out' on the floor, with arrows pointing three ways."
      - "Pots clank, and a merchant peers out from behind his own luggage. 'My guards went to look for the stairs,' he says. 'That was {on Tuesday|nine meals ago}.'"
    band:
      - {foes: [merchant]}
    choices:
      - id: escort
        label: Escort him to town
        hint: He sells cheaply on the way
        when: [friendly]
        then:
          - say: "'Three parts in ten off everything,' he says, 'and a purse at the town gate.' He unbuckles the pack."
            do: trade
            amount: 70
            items: [healing-potion, antidote, key, command, sealing, short-sword, broadsword, wooden, chain-mail]
          - {say: "He falls in so close behind {hero} that they share a shadow.", do: join, what: follower, amount: 25}
          - {do: settle}
      - id: route
        label: Retrace his route
        hint: Make sense of his map
        check: iq
        ease: 10
        then:
          - {say: "{hero} turns the map the right way up. He has walked straight past the stairs twice.", do: reveal, what: stairs}
        else:
          - {say: "{hero} adds several corrections, and the map tears in half. The merchant looks at the party with new doubt.", do: turn, what: neutral}
      - id: advance
        label: Demand payment first
        hint: He will not like it
        when: [friendly]
        then:
          - {say: "He counts the coins out one at a time. 'My last guards asked for it in advance, too.'", do: gold, amount: 8}
          - {do: turn, what: neutral}
      - id: pilfer
        label: Dip into his pack
        hint: Theft, if he notices
        check: dx
        then:
          - {say: "{hero} helps him with a strap and comes away heavier.", do: give, items: [healing-potion, key, command]}
          - {say: "He feels the change in the weight, says nothing, and backs away into the dark alone.", do: depart}
        else:
          - {say: "There is a mousetrap in the top pocket, kept there for the purpose.", do: harm, dice: 1d4}
          - {say: "'Robbers!' he howls, and pulls out his measuring rod.", do: turn, what: hostile}
      - id: surety
        label: Put down a deposit
        hint: Win back his trust
        when: [neutral]
        gold: 12
        then:
          - {say: "He bites a coin and brightens. Nobody who pays a deposit can be all bad.", do: turn, what: friendly}
      - id: directions
        label: Point him the way out
        hint: He goes on alone
        then:
          - {say: "He repeats the turnings until he has them, presses a sample on {hero}, and clanks away.", do: give, items: [antidote, dagger]}
          - {do: settle}
      - id: amends
        label: Pay for the insult
        when: [hostile]
        gold: 10
        then:
          - {say: "He lowers the rod and enters the sum in a little book, under Damages.", do: turn, what: neutral}

  - id: trapped-adventurer
    name: Trapped Adventurer
    icon: swordwoman
    text: Once freed, she fights beside the party for a few fights and then goes her own way.
    disposition: friendly
    where: [prison-cells, trap-room]
    want: To get out of the cage, and then to hit something.
    sights:
      - "A woman in dented mail sits in an iron cage, her sword on the floor just out of reach. 'Take your time,' she says. 'I have.'"
      - "A cage has dropped from the ceiling with a swordswoman under it. She has scratched {four|six|nine} days on the bars and started eating her belt."
      - "'Mind that flagstone,' calls a hoarse voice from a padlocked cage. 'I didn't.' A gauntleted hand waves through the bars."
    band:
      - {foes: [adventurer], above: 2}
    choices:
      - id: pick
        label: Pick the cage's lock
        hint: Delicate work
        until: freed
        check: dx
        then:
          - {say: "The lock gives {hero} no trouble. She crawls out, unfolds by stages and picks up her sword.", do: mark, what: freed}
        else:
          - {say: "A needle springs from the keyhole. 'Ah,' she says. 'I meant to mention that.'", do: inflict, what: poisoned}
      - id: bend
        label: Bend the bars
        hint: Hard on the hands
        until: freed
        again: true
        check: st
        then:
          - {say: "The bars groan apart and she squeezes through, leaving some of her mail behind.", do: mark, what: freed}
        else:
          - {say: "The bar springs back on {hero}'s fingers.", do: harm, dice: 1d6}
      - id: unlock
        label: Use a key
        hint: Sure and safe
        until: freed
        item: key
        then:
          - {say: "The key turns. 'You spent that on me?' she says, stepping out. 'I shan't forget it.'", do: mark, what: freed}
          - {do: turn, what: friendly}
      - id: ransom
        label: Name a price first
        hint: She can hardly refuse
        when: [friendly]
        until: freed
        then:
          - {say: "She pushes her purse through the bars and takes a good long look at each face.", do: gold, amount: 12}
          - {do: turn, what: neutral}
      - id: recruit
        label: Ask her to come along
        hint: An ally for five fights
        when: [friendly]
        after: freed
        then:
          - {say: "'One fight for every day I would have lasted,' she says. 'Call it five.'", do: join, what: ally, amount: 5}
          - {do: settle}
      - id: debt
        label: Call in the debt
        hint: An ally for two fights
        when: [neutral]
        after: freed
        then:
          - {say: "'Two fights,' she says, 'and then we have never met.'", do: join, what: ally, amount: 2}
          - {do: settle}
      - id: tend
        label: Give her a potion
        hint: A kindness
        when: [neutral, hostile]
        item: healing-potion
        then:
          - {say: "She drinks, and the colour comes back. 'Perhaps I misjudged you.'", do: turn, what: friendly}
      - id: home
        label: Send her home
        hint: Hear what she has seen
        after: freed
        then:
          - {say: "Before she limps off she tells {hero} exactly what became of the rest of her company, and where.", do: reveal, what: danger}
          - {do: settle}

  - id: hermit-wizard
    name: Hermit Wizard
    icon: wizard-face
    text: Teaches a spell or enchants one piece of gear, then wants his solitude back. He does one favour only.
    disposition: friendly
    where: [library, empty-room]
    want: One intelligent conversation, and then another thirty years of quiet.
    sights:
      - "An old man in a blanket is toasting {cheese|a mushroom} over a flame that comes out of his thumb. 'Wipe your feet,' he says."
      - "A wizard sits cross-legged a yard above the floor, his beard coiled beneath him. He opens one eye and seems, on balance, pleased."
      - "Chalk sums cover the floor. At the far end of them a barefoot old man looks up and asks whether anyone remembers {seven eights|what year it is}."
    band:
      - {foes: [hermit], above: 3}
    choices:
      - id: lesson
        label: Ask for a lesson
        hint: Learn Lightning, with luck
        when: [friendly]
        check: iq
        then:
          - {say: "He explains lightning with a comb and a sock. All at once {hero} sees it, and everyone's hair stands up.", do: teach, what: lightning, amount: 3}
          - {do: settle}
        else:
          - {say: "{hero} gets the last syllable backwards.", do: harm, dice: 1d4}
          - {say: "The hermit pats out his beard in silence.", do: turn, what: neutral}
      - id: weapon
        label: Have a weapon enchanted
        hint: 1 more damage
        when: [friendly]
        gold: 35
        then:
          - {say: "He melts the coins in a saucepan and paints them along the blade, which begins to hum.", do: enchant, what: weapon}
          - {do: settle}
      - id: armour
        label: Have armour enchanted
        hint: 1 more armour
        when: [friendly]
        gold: 45
        then:
          - {say: "He spins the gold into thread and darns a rune over the heart.", do: enchant, what: armour}
          - {do: settle}
      - id: listen
        label: Hear out his theory
        hint: It is a long one
        check: iq
        ease: 15
        then:
          - {say: "An hour in, {hero} asks exactly the right question. He is so delighted that he makes tea, and the tea closes wounds.", do: mend, dice: 1d6}
          - {do: turn, what: friendly}
        else:
          - {say: "Somewhere in the ninth proposition, {hero} begins to snore.", do: inflict, what: asleep}
          - {do: turn, what: neutral}
      - id: light
        label: Beg a simple charm
        hint: Anyone can learn MILWA
        then:
          - {say: "'Children learn this one,' he sighs, and shows {hero} how to wake a light. Then he turns to the wall.", do: teach, what: milwa, amount: 2}
          - {do: settle}
      - id: notes
        label: Pocket his notes
        hint: A wizard's, mind
        check: dx
        ease: -15
        then:
          - {say: "{hero} slides a page from under the teapot. It is a recipe for halving things.", do: teach, what: weaken, amount: 2}
          - {say: "When he misses it he vanishes in a huff, teapot and all.", do: depart}
        else:
          - {say: "The page screams, and bites.", do: harm, dice: 1d6}
          - {say: "The hermit rolls up his sleeves.", do: turn, what: hostile}
      - id: apologise
        label: Apologise handsomely
        when: [hostile]
        check: iq
        then:
          - {say: "{hero} pleads an overwhelming thirst for knowledge. He remembers having one, and lets the sparks go out.", do: turn, what: neutral}
        else:
          - {say: "'That,' he says, 'does not follow.'", do: fight}

  - id: escaped-prisoner
    name: Escaped Prisoner
    icon: prisoner
    text: Knows the level from the inside of its walls, and reveals its secret passages and the layout of its chambers.
    disposition: friendly
    where: [prison-cells, empty-room]
    want: To be rid of his irons and never be locked up again.
    sights:
      - "A flagstone lifts, and a thin man with a worn-down spoon looks out. 'You're not guards,' he whispers. 'Guards are fatter.'"
      - "A ragged man crouches in the corner, holding his leg irons so that they will not clink. A map is pricked in ink all up his arm."
      - "What looked like a heap of sacking puts up its hands. '{Eleven|Seven|Nineteen} years I've been escaping,' it says. 'Is this outside?'"
    band:
      - {foes: [prisoner], above: 2}
    choices:
      - id: layout
        label: Ask the lie of the land
        hint: He has crawled all over it
        when: [friendly]
        then:
          - {say: "He lays out the chambers in straw and crumbs, then eats the crumbs.", do: reveal, what: layout}
      - id: irons
        label: Strike off his irons
        hint: Earn his best secrets
        until: unchained
        check: st
        ease: 10
        then:
          - {say: "The rivet shears. He takes one enormous step, just to see, and then tells {hero} about every wall that is not a wall.", do: reveal, what: secret-doors}
          - {do: mark, what: unchained}
          - {do: turn, what: friendly}
        else:
          - {say: "The blow glances off the iron, into his ankle and then {hero}'s shin.", do: harm, dice: 1d4}
          - {say: "He hops out of reach.", do: turn, what: neutral}
      - id: unlock
        label: Unlock his irons
        hint: Earn his best secrets
        until: unchained
        item: key
        then:
          - {say: "The irons fall open. When he can speak again, he lists the hidden doors like the names of old friends.", do: reveal, what: secret-doors}
          - {do: mark, what: unchained}
          - {do: turn, what: friendly}
      - id: threaten
        label: Threaten to turn him in
        hint: Quick, and cruel
        until: unchained
        check: st
        then:
          - {say: "He gabbles out where the hidden doors are.", do: reveal, what: secret-doors}
          - {say: "Then he is gone, down a gap that would have stopped a cat.", do: depart}
        else:
          - {say: "'I'm not going back.' He gathers a length of chain in both fists.", do: turn, what: hostile}
      - id: along
        label: Take him to town
        hint: His family will pay
        when: [friendly]
        after: unchained
        then:
          - {say: "'My sister has a bakery,' he says, 'if she's waited.' He follows, keeping one hand on the wall.", do: join, what: follower, amount: 12}
          - {do: settle}
      - id: alms
        label: Give him coin for the road
        gold: 4
        then:
          - {say: "He hides the coins in his beard and, in return, tells {hero} where to find the stairs.", do: reveal, what: stairs}
          - {do: settle}
      - id: soothe
        label: Lay down your weapons
        hint: Show that you mean no harm
        when: [hostile]
        check: iq
        ease: 15
        then:
          - {say: "{hero} sits down on the floor and waits. Link by link, the chain sinks.", do: turn, what: neutral}
        else:
          - {say: "He has seen guards try that one.", do: fight, what: ambush}

  - id: friendly-ghost
    name: Friendly Ghost
    icon: ghost
    text: Warns of a real trap or foe ahead, and can be laid to rest by anyone who recovers her name.
    disposition: friendly
    where: [library, throne-room]
    want: To stop anyone else dying down here, and to remember her own name.
    sights:
      - "A pale woman comes through the wall, goes back, and knocks. 'Sorry,' she says. 'I forget. You weren't thinking of going on, were you?'"
      - "A transparent housekeeper is trying to dust, without effect. She sees the party and {drops her duster through the floor|bobs a curtsey}."
      - "The air turns cold and smells of lavender. A grey lady counts the party on her fingers and says, 'Oh, good. All still alive.'"
    band:
      - {foes: [ghost], above: 2}
    choices:
      - id: warning
        label: Ask what lies ahead
        hint: She has seen others go
        when: [friendly]
        then:
          - {say: "'I tell everyone,' she says, 'and they all say they'll be careful.' She puts a cold finger on the map.", do: reveal, what: danger}
          - {do: mark, what: warned}
      - id: name
        label: Search for her name
        hint: It must be written somewhere
        check: iq
        then:
          - {say: "{hero} finds it on a laundry list wedged in a crack: Maud. She says it twice and turns to warm light, which falls on everyone.", do: mend, dice: 2d6}
          - {say: "Her last words are a warning.", do: reveal, what: danger}
          - {do: settle}
        else:
          - {say: "{hero} reads out a likely name. It belonged to the woman who got her job.", do: turn, what: neutral}
      - id: savings
        label: Ask where her savings are
        hint: Hardly tactful
        when: [friendly]
        then:
          - {say: "She points to a loose stone. 'It was for my headstone,' she says, and the room gets colder.", do: gold, amount: 12}
          - {do: turn, what: neutral}
      - id: offering
        label: Leave coins for her grave
        when: [neutral]
        gold: 15
        then:
          - {say: "She cannot pick them up, but she looks at them for a long time. The frost leaves the walls.", do: turn, what: friendly}
      - id: banish
        label: Try to banish her
        hint: She is not ready to go
        check: iq
        ease: -15
        then:
          - {say: "{hero} speaks the words. She goes out like a taper, halfway through a warning, and her door key drops to the floor.", do: give, items: [key]}
          - {do: depart}
        else:
          - {say: "The words only sting. Her face slides off the skull beneath.", do: turn, what: hostile}
      - id: promise
        label: Promise to be careful
        after: warned
        then:
          - {say: "'You sound as if you mean it,' she says, and fades contentedly into the wall.", do: settle}
      - id: pardon
        label: Beg her pardon
        when: [hostile]
        check: iq
        ease: 20
        then:
          - {say: "She puts her face back on and straightens it. 'Manners cost nothing,' she says.", do: turn, what: neutral}
        else:
          - {say: "She is past listening.", do: fight}
