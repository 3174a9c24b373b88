chambers:
  - id: library
    name: Library
    icon: bookshelf
    text: A place of books and records, whose visitors would mostly sooner talk than fight.
    encounter: 40
    faces: {friendly: 3, neutral: 5, hostile: 2}
    trap: 10
    treasure: 45
    richness: 1
    size: 4-7
    senses:
      - The air smells of {calfskin|old glue} and, faintly, of vanilla.
      - A page turns somewhere, unhurriedly.
      - The hush is so complete that you find yourselves whispering.
      - Paper dust tickles at the back of your nose.
      - A loaded shelf groans and settles.
      - There is a sharp smell of oak-gall ink.
      - Silverfish are at work, with a sound like very fine rain.
      - A ghost of {pipe smoke|peppermint} hangs in the air.
    caches:
      - a book box with a brass clasp
      - a leather scroll case
      - a deed chest
      - a scholar's travelling desk
      - a hollowed-out dictionary
    varieties:
      - name: Flooded archive
        titles: [The Sunken Archive, The Pulp Room, The Weeping Stacks, The Drowned Registry]
        openings:
          - Ink-dark water covers the floor, and loose pages lie on it like lily pads.
          - Damp has swollen the books until they have split their own shelves.
          - A tidemark runs round the stacks, with {grey pulp|black mould} below it and literature above.
        features:
          - name: Toppled stack
            icon: bookshelf
            text: A bookcase lies face down in the wet, making a sort of jetty.
            note: Frogspawn fills the section on moral philosophy.
          - name: Drying line
            icon: rope-coil
            text: Rescued pages are pegged out on a string.
            note: The nearest are still wet. The rescuer is working alphabetically, and has reached C.
          - name: Stepping books
            icon: book-pile
            text: Piles of encyclopaedias have been set out as stepping stones.
            note: The volume covering WEA to WER has been taken, leaving an awkward jump.
          - name: Leak
            icon: water-fountain
            text: Water runs steadily out of the spine of a book on a high shelf.
            note: It is a treatise on rivers. Shutting it properly would stop the leak.
        notes:
          - The flood was arranged, to destroy a single birth record. That page was out on loan.
          - So much ink has dissolved here that whoever drinks the water talks in their sleep, in legal Dwarvish.

      - name: Scriptorium
        titles: [The Scriptorium, The Copyists' Room, The Inkwell, The House of the Fair Copy]
        openings:
          - Sloping desks stand in rows, all facing the same way like cattle in rain.
          - The floor is freckled with {red and blue|centuries of} ink and littered with quill parings.
          - Calfskins are laced into frames along the walls, scraped thin enough to see through.
        features:
          - name: Unfinished page
            icon: open-book
            text: A page lies half copied, with a knight fighting a snail in the margin.
            note: The last line reads, "My hand is cold and there is something behind Brother Odo."
          - name: Pigment table
            icon: table
            text: Mussel shells full of dried colour are set out on a slab.
            note: One holds a colour that no two heroes can agree on.
          - name: Binding press
            icon: gears
            text: A screw press has been tightened until its beam has cracked.
            note: The book inside is pushing back.
          - name: Spoiled scrolls
            icon: scroll-unfurled
            text: A bin overflows with scrolls, each struck through in red.
            note: They are failed Scrolls of Command. One makes a beetle hesitate.
        notes:
          - Each copyist was given every seventh line, so that none would know what the book said. Two of them shared a bed.
          - A mistake made here three hundred years ago is in every copy of the temple's chief prayer.

      - name: Wizard's study
        titles: [The Magister's Study, The Untidy Sanctum, The Marginal Room, The Night Desk]
        openings:
          - Books have overrun this study, and only a winding footpath of carpet is left.
          - Notes are pinned to every surface and joined up with {red wool|bits of string}.
          - Scorch marks of several colours decorate the ceiling above the bookshelves.
        features:
          - name: Armchair
            icon: wooden-chair
            text: A wing chair keeps the exact dent of a thin person with crossed legs.
            note: The slippers in front of it are full of fine grey ash.
          - name: Globe
            icon: globe
            text: A globe shows coastlines that you do not recognise.
            note: The blue parts are wet.
          - name: Floating book
            icon: open-book
            text: A book hangs open in the air at a comfortable height for reading.
            note: It is a romance, inside the cover of a grimoire.
          - name: Teacups
            icon: table
            text: A side table holds {eleven|nineteen} cups of tea, each abandoned half drunk.
            note: The leaves in every one have settled in the shape of a key.
        notes:
          - The owner taught Werdna his letters, and kept the school reports. They say that he does not share.
          - The wizard stepped out of time for a moment to check a reference, and expects to find everything as she left it.

      - name: Chained library
        titles: [The Chained Library, The Forbidden Shelf, The Censor's Keep, The Locked Index]
        openings:
          - Every book here is chained to its shelf, and some of the chains are taut.
          - The books stand behind iron mesh with their spines turned to the wall.
          - Lines of salt run along the shelves, under labels that say only {NO|NOT THIS ONE}.
        features:
          - name: Caged volume
            icon: cage
            text: One small, plain book has a cage to itself.
            note: It holds the reader's own life so far, unkindly but fairly told.
          - name: Reading desk
            icon: table
            text: A reading desk is fitted with tongs, a visor and a bell for summoning help.
            note: The bell's handle has been pulled off.
          - name: Censor's stove
            icon: fireplace
            text: An iron stove is choked with burnt paper.
            note: The words did not burn. They lie in the ash pan like tiny fish bones.
          - name: Catalogue
            icon: bookshelf
            text: A cabinet of little drawers has been nailed shut, drawer by drawer.
            note: The cards proved to be catching too.
        notes:
          - The censors had to read each book to condemn it, and became the most dangerous scholars of their age.
          - One chain hangs empty. The loan slip is signed with a W, and the fine is now larger than the kingdom.

      - name: Hall of records
        titles: [The Clay Archive, The Map Room, The Hall of Rolls, The Surveyors' Office]
        openings:
          - Pigeonholes rise to the roof on every side, like the comb of some orderly wasp.
          - The records here go from paper at the top, through parchment, to baked clay at the floor.
          - Faded {pink|green} tape hangs from thousands of rolled documents.
        features:
          - name: Clay tablets
            icon: stone-tablet
            text: Clay tablets are stacked like loaves on a baker's rack.
            note: The oldest is a complaint about the noise of digging, from someone further down.
          - name: Plan table
            icon: scroll-unfurled
            text: A builder's plan is spread out under four lead weights.
            note: It is for a modest wine cellar. The extensions are on other sheets.
          - name: Rolling ladder
            icon: ladder
            text: A ladder on a brass rail stands where its last user left it.
            note: Told a name, it trundles off to the right shelf.
          - name: Register
            icon: open-book
            text: A register of deaths lies open, with a ribbon marking the place.
            note: It is up to date as of the party's last fight.
        notes:
          - A deed filed here shows that the dungeon is let on a lease, and that the lease has nearly run out.
          - The surveyors measured the dungeon every ten years, and it was larger each time, whether or not anyone had dug.
