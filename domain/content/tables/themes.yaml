themes:
  - id: old-cellars
    name: The Old Cellars
    icon: cellar-barrels
    text: The brick undercroft of a vanished castle, where the town's thieves and the dungeon's vermin meet.
    depth: 1
    arrival: >-
      The steps end among the brick arches of a castle that is no longer there, and the noise of the town
      closes over your heads. Ten levels down sits the wizard Werdna with the Amulet he stole, and someone
      has chalked on the wall, "Turn back, it gets worse."
    favours: [empty-room, trap-room]
    senses:
      - The bricks smell of spilt wine, a century stale.
      - A cart rumbles over the street, somewhere far above.
      - The town bell comes down through the earth as a dull tremor.
      - There is a smell of {apples|onions} stored too long.
      - Mice are busy behind the brickwork.
      - The air tastes of coal dust.
    halls:
      - Low brick arches follow one another, furred with white saltpetre.
      - Tree roots have come through the vault and hang in a damp fringe.
      - Two ruts in the floor show where barrels were rolled.
      - Empty wine racks line one side, draped in cobweb.
      - Earlier delvers have written their names on the roof in candle smoke.
      - Broken {bottles|crocks} have been kicked into a ridge along the wall.
      - A pit prop and a wedged plank hold up a bulge in the brickwork.
      - The whitewash comes off on your shoulders as you pass.

  - id: spent-mines
    name: The Spent Mines
    icon: mine-wagon
    text: Silver workings that were followed too far down, and then given up in a single afternoon.
    depth: 2
    arrival: >-
      Brick gives way to hacked rock and sagging timber, where the town once dug its silver. The miners'
      tags still hang on their board, from the day a stranger with something bright at his neck walked
      past them, going down.
    favours: [monster-lair, empty-room, treasure-room]
    senses:
      - A pit prop takes the strain with a long creak.
      - A pick is tapping, deep in the rock, where no tunnel goes.
      - The air is flat and thin, and makes you yawn.
      - Stone dust squeaks between your teeth.
      - There is a smell of wet rope and {tallow|pit ponies}.
      - A distant fall of rock mutters and dies away.
    halls:
      - Narrow rails run along the floor on rotten sleepers.
      - Pick marks cover the walls, all slanting the same way.
      - Timber frames lean at every third pace, each a little more than the last.
      - A thread of quartz wanders along the roof, with the silver picked out of it.
      - An ore tub lies on its side in a fan of spilt rubble.
      - Orange water seeps from a drill hole and stains the floor.
      - A tiny wicker cage hangs from a nail, with a yellow feather in it.
      - The roof dips here, and is polished by the heads it has caught.

  - id: lost-garrison
    name: The Lost Garrison
    icon: tattered-banner
    text: The fortress that was built to keep Werdna in. It faced the right way, and fell regardless.
    depth: 3
    arrival: >-
      You come down into a fortress built underground, with all its defences facing the depths. Five
      hundred soldiers were posted here to keep Werdna below, and their last order, still nailed up,
      reads, "Do not surrender to the Warden."
    favours: [armory, throne-room, trap-room]
    senses:
      - A drum gives a single tap, a long way off.
      - The smell of boot blacking has never quite left.
      - Wind blows across an arrow slit with a note like a bugle.
      - For a moment the echo of your steps falls into marching time.
      - There is a taint of old smoke and boiled oil.
      - The air smells of damp {blankets|canvas}.
    halls:
      - Arrow slits watch this stretch from both sides.
      - Company numbers are stencilled on the squared grey stone.
      - Burst sandbags lie across the floor, trodden flat.
      - Hobnails have worn a pale track down the middle of the paving.
      - A duty roster curls on the wall, with one name down for every watch.
      - Crossbow bolts stand in the mortar as thick as bristles.
      - Fire buckets hang in a row, each filled with sand and pipe ash.
      - A line of helmets lies along the wall, set down in good order.

  - id: iron-gaol
    name: The Iron Gaol
    icon: dungeon-gate
    text: A prison of riveted plate, run by a jailer that was never told how to let anyone go.
    depth: 4
    arrival: >-
      The walls turn to riveted iron, and your first step rings through the whole level like a knock.
      Somewhere the Iron Warden pauses on its round, with the pass to the deep elevator hanging at its
      belt, and adds you to the count.
    favours: [prison-cells, armory]
    boss: iron-warden
    senses:
      - A tread like a dropped anvil sounds far off, regular as a clock.
      - Many keys shift together on a distant ring.
      - The air smells of machine oil.
      - A cable thrums in its shaft behind the wall.
      - One after another, a long way away, bolts are being tried.
      - A flat metal voice carries through the pipes, counting.
    halls:
      - Iron plates sheathe the walls, weeping rust from every rivet.
      - The floor is a grating, and it clangs however softly you tread.
      - A rail runs along the wall at waist height, with shackles sliding on it.
      - Huge, evenly spaced dents march down the middle of the floor.
      - Regulations are stamped into the metal, one to every plate.
      - Two long scrapes score the walls, as far apart as a pair of enormous shoulders.
      - Convicts' numbers are painted overhead, running into the thousands.
      - Wire mesh covers the ceiling, with scraps of grey cloth caught in it.

  - id: silent-college
    name: The Silent College
    icon: book-pile
    text: The school of magic where Werdna studied, which he took with him when he was expelled.
    depth: 5
    arrival: >-
      Below the iron lie cloisters of honey-coloured stone, with windows that look out on solid rock. This
      college once stood in the sun and expelled a student named Werdna, and on the night he got the
      Amulet he sent it down here, with everyone inside.
    favours: [library, puzzle-room]
    senses:
      - Chalk squeaks on a slate somewhere, and breaks.
      - A bell rings for a lecture, muffled as if by a hand.
      - There is a whiff of {sulphur|burnt hair} from some old experiment.
      - Spent magic prickles on the tongue like sherbet.
      - The smell of a mown lawn comes and goes.
      - Your words sound a moment before you say them.
    halls:
      - A cloister runs beside a quadrangle packed solid with earth.
      - Honours boards line the wall, with one name burnt out of each.
      - Black gowns hang on pegs, stirring as you go by.
      - A calculation runs along the wall in chalk, growing more frantic.
      - Dead ivy clings to what was plainly once an outside wall.
      - Leaded windows bulge inward under the weight of the rock.
      - Dropped books lie open along the floor, all at the same page.
      - A weathercock sticks out of the ceiling, upside down.

  - id: drowned-cisterns
    name: The Drowned Cisterns
    icon: waves
    text: The reservoirs of the deep, where everything drains and the Brood Mother lays.
    depth: 6
    arrival: >-
      The last steps are under water, and the ripples you make go out a long way among the pillars.
      Werdna drowned something here that had too many legs, and the Brood Mother has not let it interrupt
      her laying.
    favours: [monster-lair, empty-room]
    boss: brood-mother
    senses:
      - Water slaps against stone, stirred by something a good way off.
      - The air stinks of low tide.
      - A drain gulps, chokes and gulps again.
      - A pattering like many wet fingers passes overhead.
      - Cold mist beads on your eyelashes and tastes of pond.
      - A bubbling croon comes along the pipes, rather like a lullaby.
    halls:
      - Black water lies shin deep over a floor you must take on trust.
      - Weed hangs from the roof, showing how high the water can come.
      - A slimy ledge runs beside a channel with no visible current.
      - Clots of clear jelly cling to the wall, each with a dark speck inside.
      - Freshwater mussels crust the stone and close as you pass.
      - Rows of small punctures run along the walls and ceiling alike.
      - A lead main, fat as a cow, sweats along one side.
      - Silt lies in smooth banks, printed with a wide and complicated trail.

  - id: ember-foundry
    name: The Ember Foundry
    icon: anvil
    text: Furnaces fed by the fire under the world, where Werdna's servants and their arms are made.
    depth: 7
    arrival: >-
      Your wet clothes begin to steam before you reach the bottom step. Here the Iron Warden was cast, and
      the moulds for a hundred more stand ready, with an order sealed by a king who has been dead for
      three hundred years.
    favours: [armory, trap-room, treasure-room]
    senses:
      - Trip hammers thud somewhere, shaking soot from the roof.
      - The air is so hot and dry that your lips split.
      - Brimstone catches at the back of your throat.
      - Cooling metal pings and ticks all round you.
      - Vast bellows draw breath below the floor.
      - There is a smell of scorched leather, which proves to be your boots.
    halls:
      - The firebrick walls have run to a brown glaze.
      - A gutter of cold slag winds along the floor like a black rope.
      - Ash lies in soft grey drifts and takes a perfect footprint.
      - Ladles hang from an overhead chain, each big enough to sit in.
      - Yellow sulphur flowers round every crack.
      - Miscast iron hands are stacked along the wall for melting down.
      - The way is cut through basalt columns, six-sided and too warm to lean on.
      - Splashes of bronze have frozen on the stone like lichen.

  - id: royal-catacombs
    name: The Royal Catacombs
    icon: crypt-entrance
    text: The tombs of a dynasty, whose last king rose again to serve Werdna.
    depth: 8
    arrival: >-
      The heat dies, and you walk into a frost-white avenue of royal tombs, every one of them open. The
      Hollow King gave Werdna his heart in return for reigning for ever, and he holds court here still,
      guarding his master's stair.
    favours: [throne-room, treasure-room, prison-cells]
    boss: hollow-king
    senses:
      - The air smells of resin and very old linen.
      - A slow court dance is being played somewhere, on slack strings.
      - Your breath smokes, and the cold makes your teeth ring.
      - Stone grates on stone, like a lid being eased aside.
      - A dry whisper recites a list of titles, and begins again.
      - There is a scent of funeral {lilies|violets}, quite fresh.
    halls:
      - Burial niches rise on both sides, their shrouds turned back like bedclothes.
      - Skulls are set in the walls in order of precedence.
      - Memorial brasses pave the floor, with the dates of death scratched out.
      - Black crape hangs from the vault, stiff with frost.
      - Stone queens lie along the wall with their hounds at their feet.
      - A long robe has swept a clean path through the dust.
      - A family tree is carved overhead, narrowing to a single twig.
      - Wreaths of lead laurel hang at every pace.

  - id: unmade-halls
    name: The Unmade Halls
    icon: magic-swirl
    text: So near to the Amulet that stone forgets its shape. Werdna tries out his ideas here.
    depth: 9
    arrival: >-
      You reach the bottom of the stair a little before you expect to, and your shadows arrive after you.
      The Amulet is only one floor below, and everything here has been changed by it so often that it has
      stopped setting properly.
    favours: [puzzle-room, trap-room, monster-lair]
    senses:
      - You hear your own party talking, somewhere ahead.
      - A drip falls upward, with the sound reversed.
      - The air smells exactly like the house where you grew up.
      - For one breath there is no sound at all, and then it catches up.
      - Everything tastes faintly of {tin|snow}.
      - Down seems to lie a little to the left of where it was.
    halls:
      - The paving climbs one wall and carries on across the ceiling.
      - The stones here are only sketched in, with a note about the colour.
      - The same cracked brick goes by every four paces.
      - A stretch of the Old Cellars has been copied here, in glass.
      - Blocks have drifted out of the wall and hang a few inches clear of it.
      - The floor takes your footprints like dough, and slowly heals.
      - Half a tree grows through the wall, in full blossom.
      - The masonry has a grain like a thumbprint, many yards across.

  - id: werdnas-sanctum
    name: Werdna's Sanctum
    icon: wizard-face
    text: The bottom of the dungeon, where the wizard sits with the Amulet and dares not sleep.
    depth: 10
    arrival: >-
      The stair ends on polished black stone, swept and silent, with nothing beneath it but the world. A
      tired, courteous voice speaks beside each of your ears: "I am Werdna, the Amulet is mine, and you
      have tracked mud through nine floors of my house."
    favours: [library, throne-room, treasure-room]
    boss: werdna
    senses:
      - A pulse passes through the stone, and every buckle tugs the same way.
      - The air is as sharp and clean as the moment after lightning.
      - Someone is pacing, far off, eleven steps each way.
      - There is a smell of bitter coffee, kept hot for years.
      - A pen scratches close by, and stops when you listen.
      - A dry cough sounds just behind you, where there is nobody.
    halls:
      - Black marble reflects you from below, looking older.
      - Wards are written over wards on the walls, in a hand that worsens with the years.
      - Silver wires run along the ceiling, all converging somewhere ahead.
      - A carved eye is set in every tenth stone, and each is bloodshot.
      - The Amulet is drawn on the wall again and again, from every side.
      - The weapons of earlier challengers are mounted in a row, with dates.
      - A grey carpet runs down the middle, worn through by one pair of slippers.
      - The walls are seamless, and no dust has ever been allowed to land.
