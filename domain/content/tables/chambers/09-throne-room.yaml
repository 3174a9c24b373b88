chambers:
  - id: throne-room
    name: Throne Room
    icon: stone-throne
    text: A seat of old power. Somebody usually still claims it.
    encounter: 70
    faces: {friendly: 1, neutral: 2, hostile: 7}
    trap: 15
    treasure: 60
    richness: 2
    size: 5-8
    senses:
      - Each footfall rings out as though it were being announced.
      - Stale incense clings to everything, with mildew underneath.
      - Heavy cloth stirs overhead with a sound like a slow breath.
      - The silence is the kind that follows an unwise remark.
      - There is a faded scent of {orris|rosewater} and wig powder.
      - The echoes run together into something like a murmuring crowd.
      - A chill rises from the floor and makes your knees ache to bend.
      - The last note of a trumpet seems only just to have died away.
    caches:
      - a tribute chest
      - a regalia case with a split lid
      - a coffer bearing a royal cipher
      - an envoy's gift box, still corded
      - an ivory casket on lion's feet
    varieties:
      - name: Audience hall
        titles: [The Hall of Audience, The Presence Chamber, The Long Obeisance, The Court of the Last Queen]
        openings:
          - A strip of {crimson|purple} carpet, worn to the threads, runs up to a marble dais.
          - Brass studs in the floor show how near each rank of person was allowed to come.
          - On the painted ceiling, the gods are shown taking advice from a king.
        features:
          - name: Marble throne
            icon: stone-throne
            text: A white marble throne stands at the top of seven steps.
            note: A small footstool is hidden behind it. The monarch's feet did not reach.
          - name: Canopy
            icon: tattered-banner
            text: A canopy of state sags on its poles under a load of fallen plaster.
            note: A speaking tube runs down one pole to the level of the royal ear.
          - name: Royal statue
            icon: stone-bust
            text: A statue of the sovereign has a head of newer stone than its body.
            note: The head unscrews. Five earlier ones are stored in the plinth.
          - name: Petitions
            icon: scroll-unfurled
            text: Petitions lie in a drift at the foot of a pillar, their seals unbroken.
            note: Most concern a wizard who has moved in downstairs.
        notes:
          - The court came underground for one summer to avoid a plague, and nobody dared to suggest going back.
          - By a law never repealed, whoever sits here for a night and a day is sovereign, and liable for the debts.

      - name: Warlord's hall
        titles: [The Mead Hall, The Antler Seat, The Hall of the Ring-Giver, The Boar's High Table]
        openings:
          - Whole tree trunks hold up this roof, carved with {wolves|serpents} swallowing one another.
          - Old rushes and nutshells lie thick on the floor of a feasting hall.
          - Axe cuts scar the rafters, which are hung with the hides of bears.
        features:
          - name: Antler throne
            icon: stone-throne
            text: The high seat is built of antlers, with the points turned inward.
            note: Its maker held that no chief should be able to lean back.
          - name: Fire trench
            icon: fire-bowl
            text: A fire trench holds the ribs of an entire ox.
            note: Oath rings lie in the ash, every one cut through.
          - name: Mead vat
            icon: barrel
            text: A mead vat stands as high as your chin, with steps up the side.
            note: A former king is at the bottom, very well preserved.
          - name: Skald's harp
            icon: harp
            text: A harp has been pinned to a post with a spear.
            note: The offending verse is cut underneath. It is rather good.
        notes:
          - The warlord came down to conquer the dungeon, got this far, and declared that it had been the plan all along.
          - Guest-right still holds here. Anyone who can get bread and salt into their mouth may claim it, for what that is worth.

      - name: Court of judgement
        titles: [The Seat of Judgement, The Black Assize, The Court of No Appeal, The Weighing Hall]
        openings:
          - Tiers of black benches look down on a small railed space in the floor.
          - The laws are carved on these walls in letters that shrink as they near the exceptions.
          - Grey granite faces everything in this court, without one ornament or cushion.
        features:
          - name: Judgement seat
            icon: stone-throne
            text: A throne of {basalt|black oak} is set so high that you must tip your head back.
            note: The arm is covered with idle drawings of boats.
          - name: Iron scales
            icon: scales
            text: A feather lies in one pan of a great balance, weighing it to the floor.
            note: It is painted lead.
          - name: Dock
            icon: window-bars
            text: The rail of the dock has been worn thin in two places by hands.
            note: Whoever stands in it remembers, vividly, the worst thing they have done.
          - name: Verdict urns
            icon: amphora
            text: A white urn and a black urn stand ready for the jurors' pebbles.
            note: A pipe under the floor leads from the white one to the black.
        notes:
          - The court tried Werdna in his absence and found him guilty. He attended the next sitting.
          - One case was adjourned and never resumed. The defendant's heir is in the party.

      - name: Fallen court
        titles: [The Usurper's Hall, The Broken Dais, The Nine Days' Court, The Interrupted Coronation]
        openings:
          - Every crest in this hall has been chiselled off, and the chips still lie where they fell.
          - Festival garlands hang from the pillars above a floor strewn with {dropped shoes|spent arrows}.
          - Fire has been through this court, and the paint hangs from the walls in blisters.
        features:
          - name: Toppled throne
            icon: stone-throne
            text: The throne lies on its back with a rope round it.
            note: The carpenter's bill is tacked underneath, marked "Third request".
          - name: Barricade
            icon: wood-pile
            text: Benches and a harpsichord have been heaped into a barricade.
            note: It faces the throne.
          - name: Slashed portrait
            icon: wood-frame
            text: The face has been cut out of a life-sized royal portrait.
            note: It was cut carefully, with small scissors, by someone who wanted to keep it.
          - name: Fallen chandelier
            icon: candles
            text: A chandelier has buried itself in the floor.
            note: Its rope was cut, and a corner of ermine shows beneath.
        notes:
          - Twins claimed this throne, and one killed the other here. The survivor never said which he was.
          - A nurse carried the infant heir out in a laundry basket. The line continues in town, and takes in washing.

      - name: Priest-king's court
        titles: [The Lotus Throne, The Serpent See, The Hall of the Veiled One, The God's Footstool]
        openings:
          - Glazed bricks of {turquoise|yellow and blue} show a procession of people crawling on their faces.
          - The pillars of this court are carved as snakes, holding the roof in their jaws.
          - Veil behind veil of rotten gauze hangs across the hall.
        features:
          - name: Veiled throne
            icon: stone-throne
            text: A throne of green stone stands behind a curtain of beads.
            note: The seat is shaped for something that coils.
          - name: Libation altar
            icon: star-altar
            text: Gutters run from a stained altar to the foot of the dais.
            note: The older stains are wine.
          - name: Temple gong
            icon: ringing-bell
            text: A gong hangs between two tusks, dented in the middle by a forehead.
            note: It makes no sound here. It is heard on the tenth level.
          - name: Ritual masks
            icon: drama-masks
            text: Three serene masks rest on stands, for morning, noon and night.
            note: None has eyeholes, or any way to breathe.
        notes:
          - The god-king reigned for six hundred years, by means of a mask and a succession of orphans.
          - The faithful expect their ruler to return as a stranger, armed and dirty, with a few companions.
