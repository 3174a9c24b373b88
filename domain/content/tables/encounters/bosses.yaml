# The named bosses' encounters. A depth's theme places them; they are never rolled.
encounters:
  - id: iron-warden
    name: The Iron Warden
    icon: metal-golem-head
    text: Holds depth 4 and the pass for the deep elevator. It strikes twice and hard, its grip paralyses, weapons bite poorly on it, and it calls its gaolers. It cannot be fled.
    disposition: hostile
    where: [boss-chamber]
    named: true
    want: A full count of prisoners.
    sights:
      - "A giant of riveted iron rises, with a furnace glowing behind the bars of its chest. 'The count is short,' it booms. 'You will make up the number.'"
      - "Every door slams at once. The Iron Warden walks out of the smoke, swinging a ring of keys as big as a millwheel. 'Visiting hours are over.'"
      - "An iron jailer twice the height of a man is stamping names on to fetters. It looks the party over and reaches for {fresh ones|a smaller size}."
    band:
      - {foes: [iron-warden]}
      - {foes: [iron-gaoler], number: 1-2}

  - id: brood-mother
    name: The Brood Mother
    icon: masked-spider
    text: Holds depth 6. She bites twice a round, to poison and paralyse; her wounds close, and twice she calls her young. She cannot be fled.
    disposition: hostile
    where: [boss-chamber]
    named: true
    want: Warm bodies to lay in.
    sights:
      - "The island in the black water puts out a leg, then another, and goes on putting them out. Eggs slide from her back as the Brood Mother rises."
      - "Empty fetters hang from the roof among ropes of pale eggs. Beneath them something vast and drowned is crooning, and water runs from her mouths."
      - "Hatchlings skitter away over the wet stone, and hide behind a row of weedy pillars. The pillars bend at the knee."
    band:
      - {foes: [brood-mother]}
      - {foes: [broodling], number: 1-2}

  - id: hollow-king
    name: The Hollow King
    icon: crowned-skull
    text: Holds depth 8 for Werdna. He strikes twice a round, drinks life, casts Weaken, calls his guards, and turns heroes on their friends. He cannot be fled.
    disposition: hostile
    where: [boss-chamber]
    named: true
    want: Subjects, living or otherwise.
    sights:
      - "A dead king sits in state, and you can see the back of the throne through the hole in his chest. 'Kneel,' he says, and your knees consider it."
      - "Trumpets sound, with nobody to blow them. The Hollow King is at the top of the steps, and then, without having walked, at the bottom."
      - "'Petitioners,' whispers the thing under the crown. 'Our master is not to be disturbed.' He draws a sword as thin and grey as {rain|a cobweb}."
    band:
      - {foes: [hollow-king]}
      - {foes: [hollow-guard], number: 1-2}

  - id: werdna
    name: Werdna
    icon: warlock-eye
    text: Holds depth 10 and the Amulet. He casts four kinds of spell, summons three times, and cannot be fled. Taking the Amulet wins the game.
    disposition: hostile
    where: [boss-chamber]
    named: true
    want: To be left alone with the Amulet until he has learnt how to unmake the world with it.
    sights:
      - "A small old man finishes his sentence and blots it. The Amulet on his chest beats like a heart. 'Ten levels,' says Werdna. 'I did think the hint was plain.'"
      - "Werdna stands in a ring of slowly turning stars, with something dreadful on a chain. 'All this way, and only to be ingredients.'"
      - "Every shadow in the chamber points towards the wizard. He closes one hand round the Amulet and greets each of the party by name, in the past tense."
    band:
      - {foes: [werdna]}
      - {foes: [bound-horror], number: 1-2}
