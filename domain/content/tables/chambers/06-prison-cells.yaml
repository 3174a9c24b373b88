chambers:
  - id: prison-cells
    name: Prison Cells
    icon: window-bars
    text: Cells, cages and chains. What is found here may be a prisoner or a jailer.
    encounter: 50
    faces: {friendly: 3, neutral: 4, hostile: 3}
    trap: 10
    treasure: 30
    richness: 0
    size: 4-7
    senses:
      - A chain clinks once, though there is no draught.
      - The smell of {lye|vinegar} lies thinly over something worse.
      - Three knocks travel along a pipe, and after a while three more.
      - The cold here goes straight to the wrists and ankles.
      - The air is sour with wet straw and boiled cabbage.
      - A hinge whines on two notes, over and over.
      - You can taste rust with your mouth shut.
      - Wind in a crack makes a sound very like {humming|someone being hushed}.
    caches:
      - a box marked CONFISCATED
      - a turnkey's locker
      - a sack of prisoners' belongings
      - a lumpy, much-stitched mattress
      - an undelivered parcel
    varieties:
      - name: Common gaol
        titles: [The Common Gaol, The Turnkey's Row, The Long Wait, The Lock-Up]
        openings:
          - Barred cells line the walls, each with a plank, a ring and a drain.
          - Tally marks cover the cell walls so thickly that they look like {fur|woven cloth}.
          - A yellow line is painted on the floor, just beyond an arm's reach from the bars.
        features:
          - name: Plank bed
            icon: bed
            text: A plank bed hangs from two chains, with a blanket folded square on it.
            note: A whole village is drawn on the underside, house by house.
          - name: Filed bars
            icon: window-bars
            text: One set of bars is wrapped in rags at top and bottom.
            note: Under the rags they are filed almost through. Another night would have done it.
          - name: Turnkey's table
            icon: table
            text: A mug and a heel of bread sit on a table beneath a board of empty hooks.
            note: The roll lists twelve prisoners. The bread ration is for thirteen.
          - name: Gruel tub
            icon: empty-wood-bucket-handle
            text: A ladle stands upright in a tub of ancient gruel.
            note: Its handle is hollow, and was used for passing notes.
        notes:
          - The order to release everyone arrived sixty years ago. It is still under the mug, unopened.
          - The prisoners had a language of knocks, and some of those who know it are now respectable people in town.

      - name: Oubliettes
        titles: [The Forgetting Place, The Bottle Cells, The Gratings, The Underfoot]
        openings:
          - Iron gratings are set in the floor at regular intervals, like the lids of a stove.
          - The cells here are pits, and the walkway between them is slick with {moss|damp}.
          - Each hole in this floor has a name chalked beside it, and most have been scuffed out.
        features:
          - name: Windlass
            icon: rope-coil
            text: A windlass holds a rope with a loop for one foot.
            note: The ratchet was built to turn in one direction only.
          - name: Open pit
            icon: hole
            text: One grating has been lifted off its pit and laid neatly to the side.
            note: Toeholds run up the shaft, each the work of about a month.
          - name: Bread basket
            icon: empty-wood-bucket-handle
            text: A basket on a long string sits at the lip of a shaft.
            note: If lowered, it comes back with a small clay horse in it.
          - name: Weighted lid
            icon: stone-pile
            text: Somebody has piled {paving stones|half a ton of rubble} on one of the gratings.
            note: The pit beneath is empty, and a good deal deeper than it was built.
        notes:
          - People were put here when killing them would have caused talk. One was the rightful heir to something.
          - The prisoners dug through to one another, and for eleven years held a parliament under the jailers' feet.

      - name: Hanging cages
        titles: [The Aviary, The Gibbet Hall, The Rookery, The High Lodgings]
        openings:
          - Iron cages hang from the roof at different heights, turning a little on their chains.
          - A thicket of chains comes down from overhead, some ending in hooks and some in cages.
          - The floor is spattered white and littered with things dropped from the cages above.
        features:
          - name: Fallen cage
            icon: cage
            text: A cage has come down hard and lies folded on the flagstones.
            note: Its top link was worn through by years of deliberate swinging.
          - name: Winch
            icon: gears
            text: A winch with {six|nine} numbered drums is bolted to the wall.
            note: The chain from the last drum runs up into the rock, and twitches.
          - name: Feeding pole
            icon: spears
            text: A long pole rests on brackets, with a spoon at one end and a spike at the other.
            note: The spoon is hardly worn.
          - name: Knotted rags
            icon: rope-coil
            text: A rope of plaited rags dangles to within ten feet of the floor.
            note: Directly under it is a cracked flagstone, and a limping trail leads away.
        notes:
          - The governor called his prisoners his songbirds, and lowered those who sang.
          - From the highest cage one can read a message on the ceiling, left for whoever was put there next.

      - name: Gentlefolk's cells
        titles: [The Hostage's Parlour, The Velvet Cell, The Guest Wing, The Debtor's Suite]
        openings:
          - The bars here have been painted cream, and there is a carpet on both sides of them.
          - Sprigged wallpaper covers the cell walls, neatly cut round the ringbolts.
          - This prison has a moulded ceiling, a bell-pull and a framed list of charges for extras.
        features:
          - name: Curtained bed
            icon: bed
            text: A four-poster bed has an ankle chain, padded with {velvet|lambswool}.
            note: The chain comes off its staple quite easily. The guest had nowhere better to go.
          - name: Writing desk
            icon: table
            text: Drafts of the same letter cover a little writing desk.
            note: They begin with "Dearest Father" and end, years later, with "Sir".
          - name: Painted view
            icon: wood-frame
            text: A view of {water meadows|a harbour} has been painted on the wall and fitted with curtains.
            note: A tiny figure in it is walking away. It is smaller at every visit.
          - name: Linnet's cage
            icon: cage
            text: A wicker birdcage stands on a pedestal with its wires bent apart.
            note: A slip of paper on the perch says, "One of us, at least."
        notes:
          - A prince was held here against a ransom. His family found the arrangement cheaper than keeping him.
          - The hostage married the jailer. Their children run an inn on the road, and keep the keys over the bar.

      - name: Question room
        titles: [The Question Room, The Confessional, The Examiner's Office, The Room of Second Thoughts]
        openings:
          - Quilted sacking pads the walls between a row of standing cells.
          - The floor slopes to a central drain, and has been scrubbed almost white.
          - Tools hang on a board beside the holding pens, each inside its own painted outline.
        features:
          - name: Strapped chair
            icon: wooden-chair
            text: A heavy chair with buckled straps faces a comfortable one without.
            note: It is the comfortable one whose arms have been gripped to splinters.
          - name: Cold brazier
            icon: fire-bowl
            text: Long irons lie in a brazier full of dead coals.
            note: One has been used for toasting cheese.
          - name: Wall irons
            icon: crossed-chains
            text: Manacles hang along the wall in sizes from halfling to {ogre|giant}.
            note: One pair is still locked, round nothing, and holds itself out from the wall.
          - name: Confession book
            icon: open-book
            text: A book of confessions lies open on a stand.
            note: They are all written out in advance. The next describes the party rather well.
        notes:
          - "Every prisoner was asked the same thing: where the Amulet was kept. At last one of them knew."
          - The examiner never touched anyone. He explained the tools, slowly, and went to lunch.
