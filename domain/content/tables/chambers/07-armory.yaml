chambers:
  - id: armory
    name: Armory
    icon: crossed-swords
    text: Where arms were made, mended and stored. It draws those who want metal.
    encounter: 50
    faces: {friendly: 2, neutral: 3, hostile: 5}
    trap: 15
    treasure: 65
    richness: 1
    size: 4-6
    senses:
      - The air smells of {goose grease|neat's-foot oil} and cold iron.
      - Some piece of metal takes up the note of your voices and rings with it.
      - Iron filings crunch underfoot like frost.
      - There is a stale smell of sweat and old leather.
      - A buckle taps against something hollow, keeping poor time.
      - A bitter whiff of charcoal hangs about the place.
      - Somewhere a perished strap gives way, and a piece of tin clatters down.
      - The smell of {pitch|hoof glue} is strong enough to give you a headache.
    caches:
      - a long chest with rope handles
      - a sergeant's footlocker
      - a bundle wrapped in oilcloth
      - a crate packed with greasy wool
      - a campaign trunk with a regimental badge
    varieties:
      - name: Garrison store
        titles: [The Quartermaster's Store, The Spear Room, The Muster Hall, The Arsenal]
        openings:
          - Wooden racks stand in ranks here, dressed by the right like soldiers.
          - Everything in this store has been stencilled with a number, and later with a different one.
          - Bundles of {arrow shafts|pike staves} are stacked to the roof, grey with worm.
        features:
          - name: Pike rack
            icon: spears
            text: A rack of pikes has rusted into a single piece.
            note: They are two feet too long to be carried round any corner on this level.
          - name: Shield wall
            icon: round-shield
            text: Shields overlap along one wall like the scales of a fish.
            note: They are painted pasteboard, made to pass an inspection.
          - name: Issue counter
            icon: table
            text: A counter bears a spike of chits and the words NO CHIT, NO KIT.
            note: The top chit asks for two hundred swords, at once. It is refused for want of a signature.
          - name: Sand barrel
            icon: barrel
            text: A barrel of sand is mounted on a crank for scouring mail.
            note: The sand is full of loose rings, and one tooth.
        notes:
          - The garrison fell with its stores full, because the quartermaster had gone to dinner with the key.
          - Someone has been drawing kit from here lately, and leaving correctly completed forms.

      - name: Forge
        titles: [The Cold Forge, The Hammer Room, The Dwarf's Smithy, The Quenching House]
        openings:
          - Soot coats this smithy so deeply that the walls look like black velvet.
          - Blue flakes of hammer scale lie drifted across the floor.
          - Tongs of {thirty|fifty} different patterns hang from a rail, each made for one job.
        features:
          - name: Anvil
            icon: anvil
            text: An anvil stands on an elm stump with half a blade lying across it.
            note: The maker's mark on the blade is also on one of the party's weapons.
          - name: Furnace
            icon: fireplace
            text: A pair of ox-hide bellows sags beside a brick furnace.
            note: One coal, deep in the clinker, has never gone out.
          - name: Quenching trough
            icon: waves
            text: A skin of dust floats on a trough of black oil.
            note: It hisses when steel is brought near it.
          - name: Scrap heap
            icon: stone-pile
            text: Snapped swords are heaped against the wall, all broken at the same place.
            note: They were tested on a sample of the Iron Warden's plating.
        notes:
          - The smith was told that she could go home when she had made a sword that would not break.
          - Dwarves think it shameful to leave work on the anvil. Any who hear of this will want to come and finish it.

      - name: Practice hall
        titles: [The Fencing School, The Drill Room, The Butts, The Hall of Bruises]
        openings:
          - Painted footprints cross the boards in patterns, like the steps of a dance.
          - Sawdust covers the floor, raked smooth in some places and {kicked up|darkly clotted} in others.
          - Diagrams on the walls show two calm men running each other through.
        features:
          - name: Straw target
            icon: archery-target
            text: A straw target is untouched, though the wall around it is badly chipped.
            note: The chips form a perfect ring. Somebody was showing off.
          - name: Pell
            icon: wood-pile
            text: An oak post has been hacked to the shape of an apple core.
            note: It has been given a name and a sergeant's stripes.
          - name: Wooden swords
            icon: spears
            text: Wooden swords stand in a tub, their grips black with use.
            note: One has a lead core and a good many notches.
          - name: Cracked mirror
            icon: mirror-mirror
            text: A practice mirror is starred at the height of the heart.
            note: The blow came from the other side of the glass.
        notes:
          - The fencing master taught every pupil nine guards and kept the tenth to herself. It is drawn here somewhere.
          - Two cadets arranged to duel here at dawn. Having no way to tell when that was, they grew old as friends.

      - name: Hall of honours
        titles: [The Hall of Honours, The Captured Colours, The Knights' Vigil, The Roll of the Fallen]
        openings:
          - Ruined swords are arranged on the walls in wheels and sunbursts.
          - The names of battles run round the cornice, and you have heard of none of them.
          - Each carved stall along these walls has a crest above it and a kneeler below.
        features:
          - name: Captured colours
            icon: tattered-banner
            text: Enemy banners hang overhead, worn as thin as {cobweb|onion skin}.
            note: One belongs to the town, whose histories call that battle a victory.
          - name: Holed breastplate
            icon: breastplate
            text: A fluted breastplate is displayed with a neat hole through it.
            note: The plaque says that he fell facing the foe. The edges bend outward.
          - name: Reversed shield
            icon: round-shield
            text: One shield in a row of twelve has been hung with its face to the wall.
            note: Its owner was the only one who refused to swear to Werdna.
          - name: Vigil stone
            icon: star-altar
            text: A low altar has a groove in it, made to take a sword.
            note: A blade left there overnight is found cleaned, with a sprig of rosemary.
        notes:
          - The order swore to guard this hall until relieved. Nobody thought to put in a clause about death.
          - A family in town would give much to have one name added to the wall, and another family to prevent it.

      - name: Siege workshop
        titles: [The Engine Shed, The Sappers' Yard, The Bowyer's Loft, The Artificer's Folly]
        openings:
          - Full-sized drawings of war engines are scored into the plaster floor.
          - Beams, axles and skeins of sinew lie about in a state of being nearly assembled.
          - Wood shavings lie in curls to the ankle, and {bow staves|crossbow stocks} hang seasoning overhead.
        features:
          - name: Catapult
            icon: gears
            text: A finished catapult stands on chocks, with its arm touching the ceiling.
            note: It cannot be fired in here, and cannot be got out.
          - name: Shot pile
            icon: stone-pile
            text: Stone balls are stacked in a pyramid, each carved with an insult.
            note: The spelling improves toward the top.
          - name: Model castle
            icon: table
            text: A model of a walled town covers a workbench, stuck with little flags.
            note: It is the town above, and it shows last year's new stable.
          - name: Ram's head
            icon: animal-skull
            text: The iron head of a battering ram lies on the floor with its nose flattened.
            note: It met something on the fourth level, which walked away.
        notes:
          - These engines were meant for an attack on the surface. The date has been put back every year for a century.
          - The engineer built one flaw into everything she made for Werdna, and marked the place with a small daisy.
