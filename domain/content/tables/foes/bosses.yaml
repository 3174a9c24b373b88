# The named bosses of depths 4, 6, 8 and 10.
foes:
  - id: iron-warden
    name: Iron Warden
    icon: metal-golem-head
    text: A jailer of riveted plate with a furnace for a heart, built to see that nobody's sentence ever ends.
    levels: 9
    number: 1
    row: front
    verbs: [hammers, flails, crushes]
    traits: [stony, brutal, swift, paralysis, summoning]
    summons: [iron-gaoler]
    boss:
      hp: 240
      force: 28
      pattern: [attack, crush, reel, summon]
      summons: 5
      drops: [wardens-gauntlet, elevator-pass]
      falls: >-
        The Warden drops to its knees and its furnace goes out. One gauntlet rolls free, still
        clutching the pass for the deep elevator. 'Prisoners all sent down,' it grinds. 'Sixth
        level. For feeding. By order of Werdna.'

  - id: brood-mother
    name: Brood Mother
    icon: masked-spider
    text: A many-legged horror that drowned when the deep levels flooded, and went on laying regardless.
    levels: 10
    number: 1
    row: front
    verbs: [impales, bites, drags under]
    traits: [poison, paralysis, swift, brutal, regeneration, summoning]
    summons: [broodling]
    mind: beast
    boss:
      hp: 300
      force: 40
      pattern: [attack, summon, sweep, crush, reel]
      summons: 2
      drops: [brood-pearl]
      falls: >-
        Her legs fold one pair at a time, and a great pearl slides from her jaws. As the water
        drains it bares a royal road, and a warning cut in the paving: 'Our king has sold his heart
        to the wizard. He holds court on the eighth level. Do not kneel.'

  - id: hollow-king
    name: Hollow King
    icon: crowned-skull
    text: He gave Werdna his heart in return for an endless reign, and has spent it guarding the wizard's door.
    levels: 10
    number: 1
    row: front
    verbs: [smites, withers, runs through]
    traits: [draining, domination, swift, brutal, spellcasting, summoning]
    spells: [weaken]
    summons: [hollow-guard]
    boss:
      hp: 370
      force: 52
      pattern: [cast, riposte, crush, summon, attack]
      charges: 8
      summons: 6
      drops: [hollow-crown]
      falls: >-
        The robes sag and the crown rings on the floor. 'He promised me for ever,' says the dust,
        'and made me a doorman. Two levels down. All that he is hangs round his neck. Take the
        Amulet, and tell him who sent you.'

  - id: werdna
    name: Werdna
    proper: true
    icon: warlock-eye
    text: The wizard at the bottom of it all, who dug ten levels of dungeon so as to be left alone with a stolen Amulet.
    levels: 10
    number: 1
    row: back
    verbs: [blasts, sears, smites]
    traits: [spellcasting, summoning, swift, brutal, paralysis]
    spells: [fireball, lightning, weaken, heal]
    summons: [bound-horror, pit-demon]
    boss:
      hp: 380
      force: 54
      pattern: [cast, summon, sweep, riposte, crush, reel]
      charges: 40
      summons: 3
      drops: [amulet]
      falls: >-
        Werdna begins one more word, and all his stolen years arrive at once. The Amulet drops
        through a collar full of ash and lies warm on the stone. Overhead, through ten levels of
        darkness, every door he ever locked swings open.
