# Lesser forms of the four deep hostiles. Each keeps to its elder's chambers, and gives way to it at its depth.
encounters:
  - id: starving-mind-flayer
    name: Starving Mind Flayer
    icon: brain-tentacle
    text: Cast out from below, and down to its last thrall. It can still turn a hero on a friend.
    disposition: hostile
    where: [library, throne-room]
    max-depth: 3
    want: One square meal, of anybody who can read.
    sights:
      - "A high collar stands round a neck much too thin for it. Grey tentacles stop sucking at the spine of a book, and you all think, faintly, 'Food.'"
      - "A blank-eyed servant is offering his master a rat on a dish. The master has had nothing but rats for {a month|a year}, and can think only of cheese until it sees you."
      - "Everyone forgets the same small word at once. In the corner, something gaunt and mauve wipes what it has for a mouth and comes over for the rest."
    band:
      - {foes: [thrall]}
      - {foes: [starving-flayer], above: 2}
    choices:
      - id: memory
        label: Feed it a memory
        hint: Choose one you can spare
        when: [hostile]
        check: iq
        ease: -10
        then:
          - {say: "{hero} serves up eleven years of school. It is very filling, and the flayer has to be helped away.", do: settle}
        else:
          - {say: "It takes the one about how to stay awake, and finds that it has room for more.", do: inflict, what: asleep}
          - {do: fight}
      - id: shake
        label: Shake its thrall awake
        hint: Its grip is weak
        when: [hostile]
        check: st
        then:
          - {say: "'Is it still Thursday?' says the thrall. The flayer has to drop everything to get hold of him again.", do: fight, what: surprise}
        else:
          - {say: "There is nobody in, and {hero} is now within reach.", do: fight, what: ambush}

  - id: wounded-beholder
    name: Wounded Beholder
    icon: behold
    text: Driven upstairs by a rival, with three eyes left. Its rays burn and paralyse, and the bats that pick at its wounds fight for their dinner.
    disposition: hostile
    where: [boss-chamber, monster-lair]
    max-depth: 4
    want: To heal in secret, which means no witnesses.
    sights:
      - "A great scarred globe bumps along at knee height, trailing bats. Most of its eyestalks end in knots. 'Come to finish the job?' it says."
      - "Scorch marks wander all over the walls, none of them near the chalked target. Their maker swings round, squinting through {a bandage|a split lid}."
      - "Something is counting its eyes in the dark. It gets to three, starts again, gets to three, and decides that you have taken the others."
    band:
      - {foes: [wounded-beholder], above: 3}
      - {foes: [giant-bat], number: 1-2}
    lair:
      guards: gargoyle
      depths:
        1: {levels: 4, followers: 5}
        2: {levels: 3, followers: 7}
        3: {levels: 3, followers: 7}
        4: {levels: 3, followers: 6}
    choices:
      - id: blind-side
        label: Keep to its blind side
        hint: It has several
        when: [hostile]
        check: dx
        then:
          - {say: "{hero} leads the party round and round behind it until it is too giddy to aim.", do: fight, what: surprise}
        else:
          - {say: "That one was only shut.", do: harm, dice: 1d6}
          - {do: fight}
      - id: salve
        label: Offer it a potion
        hint: It will suspect poison
        when: [hostile]
        item: healing-potion
        check: iq
        ease: 10
        then:
          - {say: "{hero} begs it not to drink this, of all things. It drains the bottle in triumph, and floats off to settle an older score.", do: settle}
        else:
          - {say: "'So that is how you meant to do it,' it says, and shoots the bottle.", do: fight}

  - id: fledgling-vampire
    name: Fledgling Vampire
    icon: fangs
    text: Dead a year, and still learning. He heals by what he drinks, behind such servants as he has managed to raise.
    disposition: hostile
    where: [boss-chamber, throne-room]
    max-depth: 5
    want: Blood, and for somebody to be frightened.
    sights:
      - "A pale youth in a cloak cut for a taller man rises from a coffin with the price still on it. 'Tremble, mortalth,' he says, round the new teeth."
      - "A bat flies into a pillar and gets up as a young nobleman. His dead footmen are careful to have seen nothing. You are not so careful."
      - "A young man with red eyes is practising {a bow|a slow smile} at a mirror, with no way to tell how it is going. He turns to try it on you."
    band:
      - {foes: [zombie], number: 2}
      - {foes: [fledgling-vampire], above: 3}
    lair:
      depths:
        1: {levels: 2, followers: 7}
        2: {levels: 3, followers: 6}
        3: {levels: 4, followers: 5}
        4: {levels: 4, followers: 5}
        5: {levels: 2, followers: 6}
    choices:
      - id: invitation
        label: Ask who invited him in
        hint: He is unsure of the rules
        when: [hostile]
        check: iq
        ease: -20
        then:
          - {say: "{hero} waits. He goes through his pockets, turns nearly pink, and takes his household outside to knock.", do: settle}
        else:
          - {say: "'I live here,' he says. 'So to speak.'", do: fight, what: ambush}
      - id: cloak
        label: Tread on his cloak
        hint: There is plenty of it
        when: [hostile]
        check: dx
        then:
          - {say: "He swoops, reaches the end of the cloth, and is laid flat among his footmen.", do: fight, what: surprise}
        else:
          - {say: "It brings {hero}'s neck to just where he wanted it.", do: harm, dice: 1d4}
          - {do: fight}

  - id: young-dragon
    name: Young Dragon
    icon: dragon-head
    text: The size of a carthorse, and too proud of its first hoard to sleep. It strikes twice a round and spits fire.
    disposition: hostile
    where: [boss-chamber, treasure-room]
    max-depth: 6
    guards: true
    want: A bigger heap than its sister's.
    sights:
      - "A dragon no bigger than a carthorse is trying to lie on all of its gold at once. It sees your buckles, and adds them up."
      - "Bits of eggshell have been set out among the valuables to make the heap look larger. Their owner rears up, roars, and {hiccups a ball of flame|sets light to its own foot}."
      - "'I am Death,' says a voice that cracks in the middle. Wet red wings unfold over a small, very well-polished hoard."
    band:
      - {foes: [young-dragon], above: 3}
    lair:
      guards: cultist
      depths:
        1: {levels: 4, followers: 4}
        2: {levels: 4, followers: 5}
        3: {levels: 4, followers: 5}
        4: {levels: 4, followers: 5}
        5: {levels: 4, followers: 4}
        6: {levels: 3, followers: 5}
    on-loot:
      - {say: "It has only so many coins, and it knows each one by name.", do: fight, what: ambush}
    choices:
      - id: tribute
        label: Pay it tribute
        hint: Its first, and it keeps the hoard
        when: [hostile]
        gold: 15
        then:
          - {say: "Nobody has ever done this before. It scoops up everything that it owns and hurries off to show its mother.", do: treasure, what: lost}
          - {do: depart}
      - id: scoff
        label: Scoff at its hoard
        hint: It is easily stung
        when: [hostile]
        check: iq
        ease: -30
        then:
          - {say: "{hero} asks where it keeps the real one. It says that this is just some rubbish it found, and stalks out to sack a city.", do: treasure}
          - {do: settle}
        else:
          - {say: "Its lip trembles, and then the rest of its mouth opens.", do: harm, dice: 1d6}
          - {do: fight}
      - id: tail
        label: Seize it by the tail
        hint: While it still can be done
        when: [hostile]
        check: st
        ease: -5
        then:
          - {say: "{hero} hauls, and it slides off the heap on its chin.", do: fight, what: surprise}
        else:
          - {say: "{hero} goes twice round the chamber before letting go.", do: fight, what: ambush}
