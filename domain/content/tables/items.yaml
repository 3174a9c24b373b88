items:
  - {id: dagger, name: Dagger, icon: plain-dagger, text: "Weapon tier 1: +1 damage, and +3% to hit.", kind: weapon, tier: 1, price: 10, shop: true}
  - {id: short-sword, name: Short sword, icon: gladius, text: "Weapon tier 2: +2 damage, and +6% to hit.", kind: weapon, tier: 2, price: 20, shop: true}
  - {id: broadsword, name: Broadsword, icon: broadsword, text: "Weapon tier 3: +3 damage, and +9% to hit.", kind: weapon, tier: 3, price: 30, shop: true}
  - {id: leather, name: Leather armour, icon: leather-vest, text: "Armour tier 1: a foe's hit deals 1 less.", kind: armour, tier: 1, price: 10, shop: true}
  - {id: wooden, name: Wooden armour, icon: lamellar, text: "Armour tier 2: a foe's hit deals 2 less.", kind: armour, tier: 2, price: 20, shop: true}
  - {id: chain-mail, name: Chain mail, icon: chain-mail, text: "Armour tier 3: a foe's hit deals 3 less.", kind: armour, tier: 3, price: 30, shop: true}

  - {id: command, name: Scroll of Command, icon: scroll-unfurled, text: Binds a beast or a vessel to fight for the party., kind: scroll, price: 25, shop: true}
  - {id: sealing, name: Scroll of Sealing, icon: tied-scroll, text: Binds more surely. Its d20 needs 2 less., kind: scroll, dc: -2, price: 80, shop: true}
  - {id: subjugation, name: Scroll of Subjugation, icon: wax-seal, text: Binds far more surely. Its d20 needs 4 less., kind: scroll, dc: -4, price: 200, shop: true}
  - {id: eternity, name: Scroll of Eternity, icon: infinity, text: Never fails. No shop has one., kind: scroll, sure: true}

  - {id: healing-potion, name: Healing potion, icon: health-potion, text: Restores 10 HP., kind: potion, heals: 10, price: 50, shop: true}
  - {id: elixir, name: Elixir, icon: heart-bottle, text: Restores 40 HP and ends poison and paralysis., kind: potion, heals: 40, cures: true, price: 180}
  - {id: antidote, name: Antidote, icon: vial, text: Ends poison and paralysis., kind: potion, cures: true, price: 20, shop: true}
  - {id: strength-potion, name: Potion of strength, icon: potion-ball, text: Raises ST by 1 to 3 for good., kind: potion, raises: st, price: 100, shop: true}
  - {id: dexterity-potion, name: Potion of dexterity, icon: potion-ball, text: Raises DX by 1 to 3 for good., kind: potion, raises: dx, price: 100, shop: true}
  - {id: intellect-potion, name: Potion of intellect, icon: potion-ball, text: Raises IQ by 1 to 3 for good., kind: potion, raises: iq, price: 100, shop: true}
  - {id: vigour-potion, name: Potion of vigour, icon: potion-ball, text: Raises max HP by 1 to 3 for good., kind: potion, raises: hp, price: 100, shop: true}

  - {id: key, name: Key, icon: key, text: "Opens any one lock, and stays in it.", kind: tool, price: 30, shop: true}
  - {id: elevator-pass, name: Elevator pass, icon: ribbon-medal, text: Wakes the deep elevator that serves levels 4 to 9., kind: tool}
  - {id: amulet, name: Werdna's Amulet, icon: gem-pendant, text: Whoever takes it has won., kind: tool}

  - {id: wolf-tooth, name: Wolf-tooth necklace, icon: primitive-necklace, text: Its wearer deals 1 more damage., kind: charm, price: 300, power: {damage: 1}}
  - {id: warding-ring, name: Ring of warding, icon: ring, text: Its wearer has 1 more armour., kind: charm, price: 300, power: {armour: 1}}
  - {id: toadstone, name: Toadstone, icon: stone-sphere, text: Its wearer cannot be poisoned., kind: charm, price: 200, power: {immune: [poisoned]}}
  - {id: waking-bell, name: Waking bell, icon: ringing-bell, text: Its wearer cannot be put to sleep or paralysed., kind: charm, price: 300, power: {immune: [asleep, paralysed]}}
  - {id: glow-stone, name: Glow-stone, icon: crystal-shine, text: Lights the dark as MILWA does., kind: charm, price: 250, power: {light: true}}
  - {id: troll-knuckle, name: Troll's knuckle, icon: bone-gnawer, text: Its wearer regains 1 HP each round of a fight., kind: charm, price: 500, power: {regeneration: 1}}

  - {id: wardens-gauntlet, name: Warden's Gauntlet, icon: gauntlet, text: Its wearer deals 2 more damage and has 1 more armour., kind: charm, power: {damage: 2, armour: 1}}
  - {id: brood-pearl, name: Brood Pearl, icon: oyster-pearl, text: "Its wearer regains 2 HP each round of a fight, and cannot be poisoned.", kind: charm, power: {regeneration: 2, immune: [poisoned]}}
  - {id: hollow-crown, name: Hollow Crown, icon: crown, text: "Its wearer has 2 more armour, and cannot be dominated or paralysed.", kind: charm, power: {armour: 2, immune: [dominated, paralysed]}}
