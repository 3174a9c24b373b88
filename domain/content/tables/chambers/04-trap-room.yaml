chambers:
  - id: trap-room
    name: Trap Room
    icon: wolf-trap
    text: A room that always holds a trap, and takes care to look like any other.
    encounter: 20
    faces: {friendly: 2, neutral: 3, hostile: 5}
    trap: 100
    treasure: 30
    richness: 0
    size: 3-6
    senses:
      - The air is cool and smells of {slate|plaster}.
      - A cricket chirps twice and thinks better of it.
      - There is a faint, homely smell of {beeswax|linseed}.
      - Water is running somewhere, a long way off.
      - A slow draught brings the smell of cold ashes.
      - Old timber creaks overhead as the rock settles.
      - The place smells like a cupboard full of winter coats.
      - The echo of your arrival takes its time to fade.
    caches:
      - a dropped satchel
      - a painted dower chest
      - a lidded basket
      - a walnut writing box
      - a canvas kitbag
    varieties:
      - name: Portrait gallery
        titles: [The Ancestors' Walk, The Picture Room, The Gallery of Aunts, The Family Likeness]
        openings:
          - Portraits hang frame to frame here, all with the same {long chin|disappointed mouth}.
          - Damp has got behind the red wallpaper and brought half the pictures down.
          - Smoke and varnish have turned a whole gallery of ancestors the colour of tea.
        features:
          - name: Wedding portrait
            icon: wood-frame
            text: A painted bride and groom stand as far apart as the frame allows.
            note: His eyes are peepholes, with a cramped space behind for a watcher.
          - name: Marble bust
            icon: stone-bust
            text: A marble admiral has lost his nose and gained a charcoal moustache.
            note: The side of him that faces the middle of the floor is oddly scarred.
          - name: Viewing bench
            icon: wooden-chair
            text: A buttoned leather bench is losing its horsehair.
            note: It stands on the one patch of floor that the servants were willing to sweep.
          - name: Tall mirror
            icon: mirror-mirror
            text: A tall mirror has gone spotted, like the back of an old hand.
            note: A finger has written "keep left" in its dust, without saying whose left.
        notes:
          - The family showed unwanted suitors in here and asked them to admire the far picture.
          - The painter was also the engineer. Every sitter is glancing, very slightly, at the same spot on the floor.

      - name: Bathhouse
        titles: [The Tiled Baths, The Warm Room, The Dolphin Baths, The Old Wash-House]
        openings:
          - Sea-green tiles cover every surface, crazed all over with fine brown lines.
          - Mosaic {dolphins|herons} chase one another round the walls of a disused bathhouse.
          - Limescale hangs from the old bath pipes in long white beards.
        features:
          - name: Drained bath
            icon: waves
            text: A sunken bath holds an inch of dust and a wooden sandal.
            note: Six pipes lead to it, and only five have ever carried water.
          - name: Fish spout
            icon: water-fountain
            text: A bronze fish gapes over a scallop-shaped basin.
            note: A small brass oil can has been left behind its tail.
          - name: Copper boiler
            icon: cauldron
            text: A copper boiler has turned as green as a cabbage.
            note: Its tank has been gutted to make room for a counterweight.
          - name: Towel bench
            icon: table
            text: Folded towels wait on a slatted bench, grey on top and white beneath.
            note: Someone's clothes are here too. They were never collected.
        notes:
          - The baths were the one place where guests went unarmed, and the host had them improved accordingly.
          - The plumber and the assassin were paid from the same account, and came to share an apprentice.

      - name: Dining room
        titles: [The Supper Room, The Small Refectory, The Steward's Table, The Second Sitting]
        openings:
          - Oak panelling carved with {pears and pheasants|hops and barley} gives this place a well-fed look.
          - A rush carpet, worn through in places, covers the floor of an old dining room.
          - Blue plates run round the walls on a high rail, with only a few gaps.
        features:
          - name: Dining table
            icon: table
            text: A table is laid for eight, with napkins folded into {swans|mitres}.
            note: The host's end is bolted down and shielded underneath with iron plate.
          - name: Carver's chair
            icon: wooden-chair
            text: A high-backed chair has been pushed back as though for a toast.
            note: A pedal beneath it has been disconnected in favour of something automatic.
          - name: Wine cooler
            icon: amphora
            text: Empty bottles stand neck down in a lead-lined urn.
            note: The labels are excellent. Nobody was meant to leave early.
          - name: Dinner gong
            icon: ringing-bell
            text: A brass gong hangs in a frame of boar's tusks.
            note: A card for the footmen says, "On the second stroke, stand well back."
        notes:
          - A peace between two houses was to be signed over dinner here. The seating plan took a year to prepare.
          - Kobolds reset the mechanism every week, and lay the table again, believing both to be one rite.

      - name: Indoor garden
        titles: [The Stone Orchard, The Winter Garden, The Fern Court, The Homesick Garden]
        openings:
          - Gravel paths wind between beds of dry earth, far from any weather.
          - Trellis covers the walls, twined with ivy cut from {green tin|painted leather}.
          - The pillars here are carved as apple trees, and their branches meet overhead.
        features:
          - name: Birdbath
            icon: water-fountain
            text: Three lead sparrows perch on the rim of a birdbath.
            note: Their beaks all point at the same stretch of floor.
          - name: Dead vine
            icon: tree-roots
            text: A vine as thick as a wrist has died halfway up the wall.
            note: A taut wire runs up behind it, tied in with garden twine.
          - name: Sundial
            icon: hourglass
            text: A sundial stands on a mossy pedestal with nothing to do.
            note: Its motto is, "Later than you think, and nearer."
          - name: Flowerpots
            icon: amphora
            text: A tower of flowerpots leans against a watering can.
            note: The gardener's clog prints take a wide, habitual swerve on the way to them.
        notes:
          - A lord built this for a wife who missed the sun. She made some additions of her own and invited him to walk in it.
          - The gardener grew tired of people taking cuttings.

      - name: Waiting room
        titles: [The Antechamber, The Porter's Lodge, The Cloakroom, The Petitioners' Lobby]
        openings:
          - Numbered pegs run along the walls above a dado of {brown|bottle-green} paint.
          - Generations of waiting heads have left a row of greasy marks on the plaster.
          - Old notices are pasted over older notices until the walls are soft with them.
        features:
          - name: Long bench
            icon: wooden-chair
            text: A bench is carved from end to end with initials and games of noughts and crosses.
            note: One message reads, "If they call your name, let someone else go first."
          - name: Porter's desk
            icon: table
            text: A visitors' book lies open on a desk, beside a pen on a string.
            note: The column for arrivals is full. The column for departures has not been ruled.
          - name: Forgotten cloaks
            icon: tattered-banner
            text: Five cloaks hang in a row, in the fashions of five different reigns.
            note: Each has a cloakroom ticket pinned to it, and an unpaid bill in the pocket.
          - name: Stopped clock
            icon: hourglass
            text: A long-case clock has stopped at {ten past four|a minute to noon}.
            note: Its weights have been borrowed to drive something under the floor.
        notes:
          - Creditors were asked to wait here. The household was never troubled by the same one twice.
          - The maker serviced this room every autumn under contract. His granddaughter, in town, still has the drawings.
