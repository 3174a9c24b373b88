chambers:
  - id: boss-chamber
    name: Boss Chamber
    icon: crowned-skull
    text: The heart of a level, held by the worst thing on it.
    encounter: 100
    faces: {friendly: 0, neutral: 0, hostile: 10}
    trap: 10
    treasure: 100
    richness: 3
    size: 6-8
    senses:
      - A slow beat comes through the floor, felt more than heard.
      - The air draws past you, stops, and comes back.
      - Every drip and rustle of the dungeon has stopped.
      - There is a smell of struck flint, and your mouth goes dry.
      - A note too deep to hear sets your buckles buzzing.
      - The pressure builds in your ears as it does before a storm.
      - Your own heartbeat comes back to you off the walls.
      - The air turns {cold|hot} between one breath and the next, and tastes of blood.
    caches:
      - a black iron chest as long as a coffin
      - a heap of plundered strongboxes
      - a bronze coffer wound with chain
      - a great urn sealed with lead
      - a war chest on a broken cart
    varieties:
      - name: Arena
        titles: [The Red Sand, The Proving Ground, The Last Bout, The Pit of Champions]
        openings:
          - Raked sand covers the floor, below tier upon tier of stone seats.
          - The wall round this arena is gouged to {twice|three times} the height of a man.
          - Withered wreaths and betting slips lie trampled into rust-coloured sand.
        features:
          - name: Fighting post
            icon: crossed-chains
            text: Four chains hang from an iron post that has been bent like a nail.
            note: The post is still firm, and would guard one person's back.
          - name: Patron's box
            icon: stone-throne
            text: A balcony juts overhead, its rail carved with a downturned thumb.
            note: It can be reached from a friend's shoulders. The cushion is warm.
          - name: Broken shields
            icon: round-shield
            text: Split shields have been swept into a tidy pile.
            note: Each failed in the same way, from a blow high on the left.
          - name: Victors' column
            icon: ionic-column
            text: A column is carved with the names of victors, spiralling upward.
            note: For the last two yards it is the same name.
        notes:
          - The games were held to choose a keeper for this level. The post is still open to challenge.
          - The crowd has been dead for centuries, but a really good blow still draws a patter of applause.

      - name: Ruined temple
        titles: [The Unhallowed Nave, The Fallen Minster, The Last Congregation, The Temple Reversed]
        openings:
          - Ribs of black stone rise and meet overhead, like the inside of a whale.
          - The pews of this temple have been flung against the walls as if by a wave.
          - Every carved {angel|saint} in this place has turned its face into its hands.
        features:
          - name: Split altar
            icon: star-altar
            text: The high altar is split from top to bottom.
            note: A hand's breadth of floor within the crack is still holy, and a daisy grows there.
          - name: Fallen bell
            icon: ringing-bell
            text: A great bell lies mouth down in a crater of broken tiles.
            note: One person could squeeze under the lip. Scratches inside show that one did.
          - name: Wax falls
            icon: candles
            text: Old candle wax has poured down the steps and set like a frozen stream.
            note: It is slippery, and there are hands in it.
          - name: Headless god
            icon: stone-bust
            text: The head of a colossal statue rests on one cheek, watching the floor.
            note: It weeps a little just before anyone here dies.
        notes:
          - The temple was built as a lid. The prayers were what held it down.
          - The last priest hid the sacred name in the pattern of the floor tiles, hoping that someone would walk it by chance.

      - name: Chasm
        titles: [The Brink, The World's Cellar, The Great Crack, The Sounding Deep]
        openings:
          - The floor is a shelf of bare rock, and along one side it simply ends.
          - A crack runs through floor, walls and roof, as if the place had been dropped.
          - The paving tilts toward a gulf, and loose {pebbles|chips of stone} creep down it as you watch.
        features:
          - name: Abyss
            icon: hole
            text: A shaft drops away with its sides as smooth as a throat.
            note: A stone dropped in makes no sound. Some minutes later it is tossed back.
          - name: Broken span
            icon: ionic-column
            text: The stump of a bridge reaches up and out toward nothing.
            note: It was broken from this side, in a hurry, by its own builders.
          - name: Crystal spur
            icon: crystal-cluster
            text: Smoky crystals as long as lances burst from the rock.
            note: They show the room as it will be in a few seconds, too blurred to be of much use.
          - name: Cut ropes
            icon: rope-coil
            text: Five climbing ropes are spiked to the rock, and four have been cut.
            note: The fifth has weight on it.
        notes:
          - The diggers did not open this gulf. They met it coming up.
          - The level's dwellers bring their tribute here and back away. None has seen more than an outline of what takes it.

      - name: Summoning hall
        titles: [The Broken Circle, The Hall of Calling, The Ninth Seal, The Conjuror's Ruin]
        openings:
          - Rings of writing are cut into the floor, one inside another, and filled with lead.
          - The stone here has melted and set again in ripples, spreading from a single point.
          - Human outlines are scorched on the walls, all with their arms raised.
        features:
          - name: Broken seal
            icon: star-altar
            text: A seal of {red|black} wax as broad as a millstone lies in two halves.
            note: One letter of the inscription is wrong. It looks deliberate.
          - name: Standing stones
            icon: stone-tablet
            text: Five stones lean outward like the fingers of an opened hand.
            note: They give good cover, and whisper offers to anyone who uses it.
          - name: Anchor chains
            icon: crossed-chains
            text: Chains rise from the floor and hang straight up, ending in burst links.
            note: They will bear a climber, and fall when the master of this place does.
          - name: Lectern
            icon: open-book
            text: A book lies open on an iron lectern, with a pair of gloves still gripping its edges.
            note: The words of dismissal are overleaf. The pages have stuck together.
        notes:
          - Werdna practised here before he stole the Amulet. He counted this one a success.
          - The summoning worked, but nobody survived to give an order. The place has been waiting for one ever since.

      - name: Hall of giants
        titles: [The Titans' Vault, The First Foundation, The Root of the Mountain, The Elder Hall]
        openings:
          - Each block in these walls is as big as a cottage, and no knife would go between them.
          - The steps here come up to your waist, and are worn hollow with use.
          - The whole weight of the dungeon comes down on this vault, and the stone is {sweating|bowed} with it.
        features:
          - name: Cracked pillar
            icon: ionic-column
            text: A pillar as thick as a mill is bound with iron hoops, two of which have burst.
            note: A hard blow brings down dust on every level above.
          - name: Giant's tomb
            icon: sarcophagus
            text: A stone coffin the length of a barge lies with its lid askew.
            note: The bones have been pushed to one end to make room for something to sleep.
          - name: Footprint
            icon: footprint
            text: A bare footprint is sunk a hand deep in the solid rock.
            note: It was made while the rock was soft, and it is a child's.
          - name: Stone bowl
            icon: cauldron
            text: A drinking bowl that would bath a horse lies on its side.
            note: Two can shelter in it. It rolls.
        notes:
          - This hall was here before the dungeon, and before the hill. The rest was built by people trying to reach it.
          - The frieze shows the Amulet worn as a ring, on somebody's little finger.
