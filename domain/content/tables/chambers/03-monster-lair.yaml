chambers:
  - id: monster-lair
    name: Monster Lair
    icon: claw-slashes
    text: Something lives here, and is nearly always at home.
    encounter: 90
    faces: {friendly: 1, neutral: 1, hostile: 8}
    trap: 5
    treasure: 55
    richness: 1
    size: 4-7
    senses:
      - The reek of {wet fur|old meat} is thick enough to chew.
      - Flies drone, settle and rise again.
      - The air is blood-warm and has been breathed before.
      - A sting of ammonia makes your eyes run.
      - Something brittle cracks under every other step.
      - A heavy musk gets into your clothes at once.
      - There is a sweetish smell, like {pears|lilies} left too long.
      - Beetles rustle steadily in the muck along the walls.
    caches:
      - a dead mule's saddlebags
      - a chewed leather trunk
      - a tangle of belts and purses
      - a traveller's pack, stiff with stains
      - a chest with tooth marks in the lid
    varieties:
      - name: Bone den
        titles: [The Gnawing Place, The Marrow Den, The Leavings, The Knacker's Parlour]
        openings:
          - Splintered bone covers the floor like shingle on a beach.
          - The walls are rubbed smooth and greasy to the height of a {man's|horse's} shoulder.
          - Years of meals have been eaten here, and nothing has ever been cleared away.
        features:
          - name: Bone heap
            icon: crossed-bones
            text: Long bones lie in a heap, every one cracked for its marrow.
            note: The bottom layers are sheep. The diet changed about two years ago.
          - name: Scratching post
            icon: claw-slashes
            text: A pillar has been clawed to half its thickness.
            note: The newest marks are a foot higher than the old ones.
          - name: Wallow
            icon: bed
            text: A hollow in the dirt is lined with {matted hair|shredded cloaks}.
            note: A rag doll lies at the centre, quite unharmed.
          - name: Ox skull
            icon: animal-skull
            text: An ox skull rests on its horns with a hole punched through the brow.
            note: A tooth is lodged in the hole, as long as a finger.
        notes:
          - This den has changed owners many times, each by eating the last.
          - A drover lost his herd and his brother to this place. He would like the brother's whistle back.

      - name: Silk nest
        titles: [The Grey Curtains, The Spinning Room, The Hanging Larder, The Shrouded Loft]
        openings:
          - Old web hangs from the roof in swags, heavy with dust.
          - Every edge and corner here is softened by layers of {grey|yellowed} silk.
          - The floor clings to your soles and lets go with a small kiss.
        features:
          - name: Cocoons
            icon: spider-web
            text: Several long bundles turn slowly on their threads.
            note: They weigh almost nothing. One wears spurs.
          - name: Egg sacs
            icon: nest-eggs
            text: Papery globes are glued to the wall like a bunch of grapes.
            note: All have hatched. A careful count comes to three hundred.
          - name: Cast skin
            icon: animal-skull
            text: A hollow, jointed leg as long as an oar leans against the wall.
            note: It was shed because it had become too small.
          - name: Wrapped statue
            icon: stone-bust
            text: A statue has been wound in silk from head to foot.
            note: It has been bitten several times, with mounting force.
        notes:
          - Weavers once came down to harvest this silk, paying in goats. Somebody tried to pay with a thin one.
          - Threads run from here through cracks all over the level. Whoever holds the nest has felt the party coming for an hour.

      - name: Raiders' den
        titles: [The War Camp, The Red Hand's Hearth, The Boasting Hall, The Stolen Barracks]
        openings:
          - Red handprints and rude drawings cover what used to be a rather fine mural.
          - Half-cured hides are strung up on ropes to divide this den into sleeping places.
          - The floor is a trodden paste of {ale|gravy}, ash and broken crockery.
        features:
          - name: Stew pot
            icon: cauldron
            text: A stolen church bell, upturned, is crusted with old stew.
            note: The rim names a village two days from town.
          - name: Trophy pole
            icon: spears
            text: Dented helmets are threaded on a pole like beads.
            note: There is room left for exactly as many as the party has.
          - name: War banner
            icon: tattered-banner
            text: A bedsheet daubed with {a fanged moon|an open eye} hangs from a pike.
            note: Two earlier emblems show through the paint. Leaders do not last here.
          - name: Chief's seat
            icon: wooden-chair
            text: A barber's chair has been raised on planks and decked with antlers.
            note: A child's spelling book is hidden under the cushion, much thumbed.
        notes:
          - The band that made this camp was hired by Werdna and has not been paid since midwinter.
          - A line of tar across the floor marks a feud between two brothers. Neither side will help the other in a hurry.

      - name: Fungus warren
        titles: [The Rot Garden, The Soft Room, The Spore Beds, The Midden in Bloom]
        openings:
          - Shelves of {orange|liver-coloured} fungus climb the walls in overlapping tiers.
          - The floor gives like a mattress, and each footprint slowly fills with brown water.
          - White threads have grown over everything here, as fine and close as a cat's fur.
        features:
          - name: Giant caps
            icon: mushrooms
            text: Mushrooms taller than a man lean together, with bites out of their rims.
            note: The bites were taken from above.
          - name: Sprouting mound
            icon: crossed-bones
            text: A patch of tiny bonnets grows in the exact outline of a sleeping person.
            note: Those over the head nod when spoken to.
          - name: Burrow
            icon: hole
            text: A slick-sided burrow slants down into the mulch.
            note: It ends after a few yards in a bed of chewed boot leather.
          - name: Rotten beam
            icon: wood-pile
            text: A fallen beam has gone as soft as cake.
            note: The grubs inside are edible, and taste of hazelnuts and regret.
        notes:
          - The whole level once tipped its rubbish here. What came to eat the rubbish has been followed by what eats that.
          - The apothecary in town wants a living piece of the fungus, and is evasive about why.

      - name: Broken menagerie
        titles: [The Menagerie, The Duke's Kennels, The Beast Stalls, The Keeper's Mistake]
        openings:
          - Painted jungles peel from the walls behind rows of wrecked pens.
          - Filthy straw lies ankle deep between the stalls of an old beast-house.
          - Enamel plaques along the wall give names, homelands and feeding times.
        features:
          - name: Burst cage
            icon: cage
            text: The bars of an iron cage have been parted like {curtains|long grass}.
            note: Its plaque says, "Docile."
          - name: Tether
            icon: crossed-chains
            text: A chain runs from a ringbolt to a collar the size of a cartwheel.
            note: The collar was unbuckled. Somebody let it go.
          - name: Trough
            icon: empty-wood-bucket-handle
            text: A stone trough has been licked to a shine.
            note: It is filled every few days by someone who leaves small, bare footprints.
          - name: Feeding bell
            icon: ringing-bell
            text: A handbell hangs on a nail beside one thick leather glove.
            note: Everything bred on this level still knows what the bell means.
        notes:
          - A duke kept beasts here to test his binding scrolls. The scrolls ran out before the beasts did.
          - The last keeper opened every pen on the night he was dismissed. His name, spoken kindly, still makes ears prick up.
