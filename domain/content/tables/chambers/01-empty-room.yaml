chambers:
  - id: empty-room
    name: Empty Room
    icon: cobweb
    text: A room that has outlived its use. Travellers and vermin pass through.
    encounter: 30
    faces: {friendly: 2, neutral: 3, hostile: 5}
    trap: 5
    treasure: 15
    richness: 0
    size: 3-5
    senses:
      - Water drips somewhere, {slowly|just too unevenly to ignore}.
      - The air smells of wet chalk and old sacking.
      - A thread of grit runs down from the ceiling and stops.
      - Your footsteps come back to you half a beat late.
      - A draught passes at knee height, smelling faintly of {rain|turned earth}.
      - It is quiet enough to hear your own straps creak.
      - The dust tastes of {mouse|soot} and catches in the throat.
      - Far below, something heavy is dragged a short way and left.
    caches:
      - a mildewed knapsack
      - a crock with a slate for a lid
      - a bundle tied up in a cloak
      - a dented tin box
      - a pedlar's wicker pack
    varieties:
      - name: Stripped storeroom
        titles: [The Bare Larder, The Chandler's Store, The Last of the Flour, The Cooper's Corner]
        openings:
          - Pale patches on the floor show where {casks|crates} stood for a great many years.
          - Rows of empty hooks hang from the beams, each with a chalked number above it.
          - The shelves have been torn out of this storeroom, leaving only their brackets.
        features:
          - name: Stove-in barrel
            icon: barrel
            text: A barrel lies on its side with its staves sprung like {ribs|petals}.
            note: It was broken from the inside.
          - name: Split sacks
            icon: flour
            text: A heap of sacks has burst and set hard in the damp.
            note: The top layer is flour. The rest is sand, as the quartermaster well knew.
          - name: Stacked crates
            icon: wooden-crate
            text: Three lidless crates are stacked against the wall like steps.
            note: Whoever climbed them left a handprint on the ceiling, and no prints coming down.
          - name: Oil jars
            icon: amphora
            text: A line of {waist-high|wax-necked} jars leans together in a wooden cradle.
            note: One holds a cupful of rancid oil, enough to quiet a hinge.
        notes:
          - The garrison ate this store bare in a siege. The chalked ration count goes on for nine days after the food ran out.
          - A grocer in town still sends a yearly bill for what was delivered here, and would pay for a signature.

      - name: Cold kitchen
        titles: [The Cold Kitchen, The Scullery, The Old Bakehouse, The Cook's Domain]
        openings:
          - Generations of cooking have left the ceiling black and glossy as {treacle|a boot}.
          - The flagstones of this old kitchen are tacky with grease and scattered with eggshell.
          - Ladles and skimmers hang along the wall in order of size, furred with dust.
        features:
          - name: Hearth
            icon: fireplace
            text: An iron spit rests across a hearth choked with fallen soot.
            note: Voices from the level above sometimes come down the flue.
          - name: Stockpot
            icon: cauldron
            text: A copper pot sits on its trivet, wearing a lid of {grey|blue} mould.
            note: Under the mould is a boiled belt, with tooth marks.
          - name: Chopping block
            icon: table
            text: A butcher's block has been scrubbed so often that it dips like a saddle.
            note: A recipe is cut into the side. It begins, "Take one basilisk, from behind."
          - name: Slop pail
            icon: empty-wood-bucket-handle
            text: A pail of peelings has sprouted long white shoots.
            note: The shoots all lean the way that fresh air comes.
        notes:
          - The cook left in the middle of a banquet. The menu on the wall lists forty guests, and one who is not to be given garlic.
          - Goblins hold this kitchen sacred, and leave a turnip here before any great undertaking.

      - name: Natural cave
        titles: [The Dripping Grotto, The Limestone Hollow, The Mason's Surrender, The Milk Cave]
        openings:
          - The masonry gives up here, and the walls run on in folds of {wet|cream-coloured} limestone.
          - Water has carved this place, leaving the rock as smooth as the inside of an ear.
          - The floor is ribbed like a beach at low tide, but every ripple is stone.
        features:
          - name: Stalactites
            icon: stalactites
            text: A fringe of stalactites hangs low enough to comb your hair.
            note: Each rings a different note. Five are worn bright with playing.
          - name: Clear pool
            icon: waves
            text: A pool lies so still and clear that only its wet rim gives it away.
            note: The water is sweet, and cold enough to hurt the teeth.
          - name: Toadstools
            icon: mushrooms
            text: A crop of {waxy|speckled} toadstools crowds along a crack.
            note: Half have been cut, neatly, with a knife. Somebody farms them.
          - name: Handprints
            icon: wood-frame
            text: Dozens of hands are outlined on the rock in red ochre.
            note: They are far older than the dungeon, and each has six fingers.
        notes:
          - The builders broke into this cave by accident and refused to square it off. Their foreman's complaint is scratched by the last dressed stone.
          - After rain in the world above, the cave floods to the ankle and brings down leaves, and once a letter.

      - name: Abandoned camp
        titles: [The Last Camp, The Delvers' Rest, The Second Watch, The Halfway Halt]
        openings:
          - Someone has swept part of this floor clean and lived on it for {a week or so|a good while}.
          - Apple cores, candle ends and bloodied lint mark an old camping place.
          - A washing line sags from wall to wall with a single {sock|shirt} on it.
        features:
          - name: Fire ring
            icon: fire-bowl
            text: A ring of stones holds the ashes of a chair.
            note: A half-burnt page in the ash divides the spoils five ways, then four, then two.
          - name: Bedrolls
            icon: bed
            text: Four bedrolls lie side by side, three of them thrown open.
            note: The fourth is stuffed with rubble to look like a sleeper.
          - name: Cairn
            icon: stone-pile
            text: A pair of boots stands on top of a long, low cairn.
            note: A slate reads, "Hob Tanner. He said it was probably nothing."
          - name: Chalk map
            icon: stone-tablet
            text: A map is chalked on the wall, much rubbed out and argued over.
            note: It is right about the nearest two turnings, and wishful after that.
        notes:
          - The Company of the Blue Heron camped here last spring. Their one survivor drinks in town and says he never went down.
          - "Delvers keep a custom here: take what you need, and leave a candle. Those who leave nothing find that word gets round."

      - name: Forgotten shrine
        titles: [The Wayside Shrine, The Miners' Chapel, The Nameless Saint, The Kneeling Place]
        openings:
          - Flakes of blue paint drift from a ceiling that was once a sky.
          - The walls of this shrine are stuck all over with little tin {hands|eyes|hearts}.
          - Knees have worn two shallow dents in the floor of this plain, whitewashed place.
        features:
          - name: Plain altar
            icon: star-altar
            text: A slab of slate on two boulders serves as an altar.
            note: It is dusted daily, though there are no footprints near it.
          - name: Worn saint
            icon: stone-bust
            text: A stone saint holds out one hand, its face rubbed away by touching.
            note: Anything left in the palm is gone by the next visit, and a pebble left in thanks.
          - name: Dry font
            icon: water-fountain
            text: A font stands dry, with a dead moth in the bottom.
            note: Water poured in turns warm and smells of thyme.
          - name: Prayer ribbons
            icon: tattered-banner
            text: Hundreds of knotted rags hang from a rail, faded to one colour.
            note: Each bears a name. The newest belongs to someone the party knows.
        notes:
          - The diggers built this to the patron of those who come back up. Her name was never written down, for luck.
          - The temple in town has lost track of this shrine, and would be grateful to hear that it stands.
