grades:
  - id: junk
    name: Junk
    icon: broken-pottery
    text: What the last looters left behind.
    gold: 2-8
    finds: 0-1
    items: [dagger, dagger, dagger, dagger, short-sword, short-sword, short-sword, leather, antidote, command]
    curios:
      - a dented pewter mug
      - a handful of clipped coppers
      - a bundle of tallow candles
      - a brass doorknob
      - a pair of loaded dice
      - a horn comb with half its teeth
      - a twist of peppercorns
      - a tin saint on a bootlace
      - a card of odd buttons
      - a single spur
      - a roll of roofing lead
      - a jar of fish-hooks
      - a gilt tooth
      - a dog collar with a copper tag

  - id: common
    name: Common
    icon: two-coins
    text: Somebody's wages, or somebody's savings.
    gold: 10-25
    finds: 1-2
    items: [dagger, dagger, short-sword, short-sword, short-sword, short-sword, broadsword, broadsword, broadsword,
            leather, wooden, healing-potion, healing-potion, antidote, key, command, command]
    curios:
      - a stocking full of silver pennies
      - a set of six christening spoons
      - a string of river pearls
      - a drinking horn with a silver lip
      - a bolt of good blue cloth
      - a pair of brass candlesticks
      - a sealed crock of plum brandy
      - a soldier's pay, still in its packet
      - a jet mourning brooch
      - a case of surgeon's needles
      - a fox-fur hood
      - a boxwood flute
      - a stack of copper ingots
      - a snuffbox with a hare on the lid

  - id: fine
    name: Fine
    icon: coins-pile
    text: Good work in good materials, worth the carrying.
    gold: 20-40
    finds: 1-2
    items: [short-sword, short-sword, broadsword, broadsword, broadsword, broadsword, broadsword, broadsword,
            wooden, chain-mail, chain-mail, healing-potion, healing-potion, healing-potion, antidote, key,
            command, command, sealing, vigour-potion]
    curios:
      - a purse of new-minted crowns
      - a silver ewer shaped like a heron
      - a garnet cloak-pin
      - a set of walrus-ivory chessmen
      - a lump of amber with a wasp inside
      - a prayer book with gilded edges
      - a pound of saffron in a lead tin
      - an alderman's chain of office
      - a brass astrolabe
      - a pair of moonstone earrings
      - an enamelled hunting horn
      - a lady's portrait, painted on shell
      - a roll of scarlet silk
      - a crystal bottle of attar of roses

  - id: precious
    name: Precious
    icon: gems
    text: The pride of a noble house, which is probably still looking for it.
    gold: 35-65
    finds: 2-3
    items: [broadsword, broadsword, broadsword, broadsword, broadsword, chain-mail, chain-mail, chain-mail,
            healing-potion, healing-potion, healing-potion, healing-potion, healing-potion, elixir, elixir, elixir,
            key, key, sealing, sealing, sealing, sealing, subjugation, subjugation,
            strength-potion, strength-potion, dexterity-potion, dexterity-potion,
            intellect-potion, intellect-potion, vigour-potion, vigour-potion,
            toadstone, glow-stone, wolf-tooth]
    curios:
      - a gold chalice ringed with sapphires
      - a row of ingots stamped with a royal mark
      - a jade horse small enough to close a fist on
      - a clockwork nightingale
      - a bishop's emerald ring
      - a rope of black pearls
      - a reliquary in the form of a silver hand
      - a mantle of cloth of gold
      - a torc as thick as a thumb
      - a pouch of uncut rubies
      - a gilded death mask
      - a salt cellar made as a ship in full sail
      - an opal diadem
      - a narwhal's tusk, carved from end to end

  - id: legendary
    name: Legendary
    icon: jewel-crown
    text: Treasure that has its own ballad.
    gold: 60-110
    finds: 3-4
    items: [broadsword, broadsword, chain-mail, chain-mail, elixir, elixir, elixir, elixir, sealing, sealing,
            subjugation, subjugation, subjugation, eternity,
            strength-potion, strength-potion, dexterity-potion, dexterity-potion,
            intellect-potion, intellect-potion, vigour-potion, vigour-potion,
            wolf-tooth, warding-ring, toadstone, waking-bell, glow-stone, troll-knuckle]
    curios:
      - the coronation orb of a drowned kingdom
      - a diamond the size of a hen's egg
      - a queen's ransom that never arrived
      - a golden apple with one bite gone
      - an orrery with a gem for every planet
      - a harp strung with a giantess's hair
      - the great seal of the last dwarf emperor
      - a fallen star in a cage of platinum
      - a tapestry in which the seasons turn
      - a cup cut from a single emerald
      - a phoenix feather, still warm
      - a map of the world in pearl and lapis
      - the ruby eyes of a forgotten idol
      - the first coin ever struck
