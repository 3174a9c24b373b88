chambers:
  - id: treasure-room
    name: Treasure Room
    icon: open-treasure-chest
    text: A place built to keep wealth in. It always holds some, and is seldom left unwatched.
    encounter: 60
    faces: {friendly: 1, neutral: 2, hostile: 7}
    trap: 35
    treasure: 100
    richness: 2
    size: 3-6
    senses:
      - The air is dry and smells of {cedar|camphor}.
      - There is a taste of old copper on the back of the tongue.
      - The walls are so thick that your voices drop dead at your feet.
      - Something small and metal slides, rolls and rattles to rest.
      - A smell of sealing wax lingers, though nothing is burning.
      - Your ears press inward, as if the air had been shut in a long time.
      - A trace of {myrrh|cloves} rises wherever you tread.
      - A death-watch beetle ticks away like a clerk counting.
    caches:
      - an iron-bound chest
      - a strongbox bolted to the floor
      - a lacquered coffer
      - a brass-cornered trunk
      - a cedar casket with three hasps
    varieties:
      - name: Counting house
        titles: [The Counting House, The Tally Room, The Exchequer, The Tithe Office]
        openings:
          - Columns of figures cover the plaster, carried over from one wall to the next.
          - A brass rail divides this office into a carpeted side and a side for standing on.
          - Split tally sticks lie over the floor like {kindling|straw in a stable}.
        features:
          - name: Great scales
            icon: scales
            text: A pair of scales hangs empty, and not quite level.
            note: A plug of lead is soldered under the pan on the taxman's side.
          - name: Chequered table
            icon: empty-chessboard
            text: Wooden counters stand in mid-sum on a chequered tablecloth.
            note: The sum is the cost of digging the dungeon. None of it has been paid.
          - name: Chained ledger
            icon: open-book
            text: A ledger as thick as a loaf is chained to a sloping desk.
            note: Half the old families of the town appear in it, as debtors.
          - name: Clerk's stool
            icon: wooden-chair
            text: A tall stool stands with a pair of inky sleeve-guards folded on its seat.
            note: Forty-one years are notched on one leg. The last notch is cut very deep.
        notes:
          - The chief clerk stole one penny a day for his whole career, and died before he had decided what to buy.
          - Rents from three villages were paid here. The villages still leave them at a crossroads, and somebody still collects.

      - name: Burial vault
        titles: [The Merchant's Tomb, The Dowager's Rest, The Well-Furnished Grave, The House of Long Keeping]
        openings:
          - Painted servants march round the walls of this tomb, carrying {geese and wine|their master's furniture}.
          - This tomb is fitted out like a parlour, down to the stone cushions.
          - Dried garlands cover the floor and crumble to {brown|grey} powder underfoot.
        features:
          - name: Sarcophagus
            icon: sarcophagus
            text: The figure on an alabaster coffin lid clutches a carved ring of keys.
            note: The inscription lists what each relative is not to have.
          - name: Funeral jars
            icon: amphora
            text: Four jars with animal heads stand in a row on a ledge.
            note: They are marked liver, lungs, stomach and receipts.
          - name: Clay mourners
            icon: stone-bust
            text: A troop of knee-high clay mourners weeps into its sleeves.
            note: One at the back has been modelled laughing.
          - name: Funeral supper
            icon: table
            text: A supper for one is laid out, shrivelled to leather on the plate.
            note: The cup is wet.
        notes:
          - She meant to take it all with her, and hired a lawyer and a necromancer to see to it. Only the lawyer delivered.
          - The heirs have been at law over this tomb for ninety years. Both sides would pay for an inventory.

      - name: Smugglers' store
        titles: [The Smugglers' Hold, The Fence's Back Room, The Duty-Free Cellar, The Moonrakers' Store]
        openings:
          - Tarred sailcloth lines the walls, nailed up to keep out the damp.
          - Duckboards cross the floor between drifts of packing straw.
          - The labels of a dozen ports have been soaked off and pasted to the {beams|wall} as keepsakes.
        features:
          - name: Brandy kegs
            icon: barrel
            text: A stack of kegs is stencilled, unconvincingly, VINEGAR.
            note: The brandy has been drunk and replaced with vinegar.
          - name: Block and tackle
            icon: rope-coil
            text: A block and tackle dangles from a ring in the roof.
            note: The rope is new, and tied with a bargeman's hitch.
          - name: Card table
            icon: table
            text: Three hands of cards lie face down on an upturned tub.
            note: Every hand holds the ace of cups.
          - name: Marked crates
            icon: wooden-crate
            text: The owners' marks have been burnt off a row of {tea|orange} crates.
            note: One can still be read. It belongs to the shop in town.
        notes:
          - The gang chose the dungeon because no exciseman would follow them in. They have since learnt why.
          - A buyer is due at the new moon. She has never met the sellers, and knows only the password, "herring".

      - name: Temple sacristy
        titles: [The Sacristy, The Offering House, The Vestry of the Nine, The Pilgrims' Due]
        openings:
          - Every stone in these walls is carved with the name of a donor, in letters sized to the gift.
          - Presses of black oak line this vestry, their drawers labelled with the feasts of the year.
          - Red porphyry paves the floor, polished by centuries of slippered feet.
        features:
          - name: Vestments
            icon: tattered-banner
            text: A row of stiff copes hangs on pegs, keeping the shape of shoulders.
            note: The largest has a third sleeve.
          - name: Blind idol
            icon: stone-bust
            text: A {plump|smiling} idol sits cross-legged, with chisel marks where its eyes were.
            note: Its head turns a little to follow speech.
          - name: Censer
            icon: fire-bowl
            text: A censer shaped like a pomegranate hangs on three chains.
            note: It is swinging, by about a hair's breadth.
          - name: Offering table
            icon: star-altar
            text: A marble table is heaped with wax models of {feet and ears|ships and babies}.
            note: Each has a prayer rolled inside. One asks that the priests be found out.
        notes:
          - The god left long ago. The priests kept it quiet and went on taking the collection for sixty years.
          - Whoever takes from this place dreams that night of a polite old man asking when they mean to bring it back.

      - name: Collector's cabinet
        titles: [The Cabinet of Wonders, The Margrave's Collection, The Glass Gallery, The Room of Labels]
        openings:
          - Everything here has a small handwritten label, including the floor.
          - Glass-fronted cases cover the walls, their {green|plum} velvet faded round the shapes of missing things.
          - A stuffed crocodile hangs from the ceiling, leaking sawdust on the parquet.
        features:
          - name: Mounted skull
            icon: animal-skull
            text: A skull with a single eye socket is mounted on a walnut stand.
            note: The label says "Cyclops". Another hand has added "Elephant", and a third, "I was there".
          - name: Specimen jars
            icon: amphora
            text: Pale things float in a rank of jars, their faces turned to the wall.
            note: On a second look, one has turned round.
          - name: Pinned moths
            icon: wood-frame
            text: A frame displays {thirty|sixty} moths, graded from white to black.
            note: Read in order, the marks on their wings make a line of verse.
          - name: Vacant plinth
            icon: ionic-column
            text: A plinth stands under a glass dome with nothing inside it.
            note: The label reads, "Adventurer, common. Awaited."
        notes:
          - The collector wanted one of everything, and destroyed any second example that he heard of.
          - The catalogue leaves a page for Werdna's Amulet, with a sketch and a note of the price that he refused.
