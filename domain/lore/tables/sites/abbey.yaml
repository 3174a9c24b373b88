places:
  - id: abbey
    stratum: 1
    favours: [library, treasure-room, puzzle-room]
    halls:
      - "Sandals have worn two shallow lanes in the paving, one for going and one for coming back."
      - "A band of sleeve-polished stone runs along the wall at elbow height."
      - "The word SILENCE is painted every ten paces, a little larger each time."
      - "Grave slabs pave this stretch, each with a date and no name."
      - "Carved heads hold up the vault, and one of them has {toothache|a finger up its nose}."
      - "Old incense has soaked into the plaster, and the damp brings it out."
      - "A stone stoup in the wall holds {a dry sponge|a dead moth and a button}."
      - "A painted procession walks along the wall, flaked away below the knees."
    lights: ["One sanctuary lamp, in red glass", "Tallow ends on an iron pricket", "A cresset stone, three of its cups alight", "Rushlights, nearly spent", "A horn lantern on a peg", "Dark, and smelling of snuffed wicks"]
    caches: ["an alms box with three locks", "a pilgrim's scrip", "a hollow kneeler", "a cope chest", "a crock marked LENTILS", "a niche behind a plaster saint", "a tithe sack, sealed with lead", "a psalter with its middle cut out"]
    keys:
      - {name: "Cellarer's girdle key", text: "It hangs from a knotted cord, along with a corkscrew that has seen more use."}
      - {name: "Sacrist's trefoil key", text: "Candle wax has filled the wards and been picked out with a pin."}
      - {name: "Key of the enclosure", text: "A forearm's length of black iron, with the penance for losing it engraved down the shank."}
    levers:
      - {name: "Compline bell rope", text: "A rope with a grip of striped wool hangs through the vault. There is more weight on it than any bell."}
      - {name: "Font cover hoist", text: "An iron crank winds a chain over a pulley. The counterweight is a lead dove."}
      - {name: "Penitent's treadwheel", text: "An oak wheel stands here, made for one walker. A psalm is painted round the inside to set the pace."}
    wares:
      - {name: "Infirmarer's green cordial", like: healing-potion, text: "Forty herbs go into it, and thirty-nine are there to hide the other."}
      - {name: "Vigil pebble", like: glow-stone, text: "It lay under an altar lamp for a century and picked up the habit."}
    keepsakes:
      - name: "Novice's horn spoon"
        text: "The one possession allowed, with a farm's brand burnt into the handle."
        ask: "'A friend of mine went into this house at twelve, with a spoon. It should be in {there}. The family have nothing else to bury.'"
        thanks: "'Worn down on the left. Yes. They never could beat that out of the child.'"
      - name: "Precentor's pitch pipe"
        text: "A boxwood pipe that gives one note, slightly flat."
        ask: "'I have had half a chant going round my head for a year, and I cannot find the note it ends on. There is a pipe in {there} that has it.'"
        thanks: "'That is the one. Oh, listen to that. It has stopped.'"
      - name: "Roll of the house's dead"
        text: "Twelve feet of stitched vellum, listing everyone who was promised prayers for ever."
        ask: "'Those people paid to have their names read out once a year, and it is not being done. Bring me the roll from {there}. I have the evenings free.'"
        thanks: "'Longer than I thought. Well. Abel Arkle, dyer. That is one.'"
    pasts:
      - id: relic
        names: ["The Abbey of Saint Orrin", "The Minster of the Holy Thumb", "The Pilgrims' Underminster"]
        builders: "the Brothers of the Thumb"
        history: "The Brothers of the Thumb dug their abbey round the cave where Saint Orrin died, and grew rich showing his thumb to pilgrims. To pay for more building they sold it privately, fourteen times. Then all fourteen buyers came to the same jubilee, each carrying his purchase. The pilgrims sacked the place in an afternoon, and the brothers left dressed as pilgrims."
        heart: {text: "A crystal reliquary stands open on a boulder worn smooth by kissing. Fourteen brown thumbs have been laid out in front of it, in a row.", note: "Saint Orrin died against this boulder, and on it the fourteen buyers compared their purchases. The reliquary holds a fifteenth, which is a parsnip."}
        arrivals:
          - "The last step is hollowed by knees. An iron railing folds back and forth across the floor to manage a queue, and has been trampled flat in a straight line. Over it a stone hand, six feet high, holds up its thumb."
          - "Tin badges crunch underfoot, thousands of them, each stamped with a thumb. A painted board gives the prices for seeing, touching and kissing. A pilgrim's staff has been driven through it."
        traces:
          - {text: "A jubilee garland hangs by one end, its paper roses {trodden grey|scorched}.", note: "The abbey was dressed for its two hundredth year on the day it was sacked."}
          - {text: "A painted saint raises a hand in blessing. Thirteen extra thumbs have been added in charcoal.", note: "The crowd had done the sum by the time it got this far."}
          - {text: "A brown habit lies stuffed in a corner, with a razor and a heap of hair.", note: "The brothers shaved their whole heads to lose the tonsure, then joined in the looting."}
          - {text: "A crutch lies on the floor, broken across the middle.", note: "Its owner had come sixty miles to be cured, and used it on the sub-prior."}
          - {text: "A small velvet box has been stamped flat. Its label says THE ONLY ONE.", note: "Each buyer got such a box, and swore to keep the sale secret."}
          - {text: "Masons' lines are chalked on the wall for an arch that was never cut.", note: "The new work was to be twice the size of the old. The thumbs were paying for it."}
          - {text: "A pan of strong tea has dried out with several pig's knuckles in it.", note: "Three weeks in tea made a bone look two centuries old."}
          - {text: "A wax leg is nailed up here, with a note of thanks tied to the ankle.", note: "The cures went on long after the real thumb was sold, which frightened the brothers badly."}
        secrets:
          - kind: hoard
            name: "The price of fourteen thumbs"
            text: "The bursar could not enter the thumb money in the accounts. He had it plastered into a false corbel in {there}, carved as a monk with a finger to his lips, and fled without a ladder."
            clues:
              - "A mason's bill is nailed to the wall: 'To one corbel, a monk saying hush, hollow, holding up nothing. To not asking, double.'"
              - "A slate lists fourteen large sums. Under the total is written, 'Not for the books. Left with a discreet brother, in {there}.'"
              - "Inside a discarded cowl is a note: 'Could not reach him. Go back to {there} with a ladder and a hammer. He will not feel it.'"
            told: "The thumb money never left the abbey. It is in {there}, inside a hollow corbel carved as a monk calling for silence."
            payoff: "High on the wall a fat plaster monk holds a finger to his lips. One blow takes off his face, and he tells everything, all over the floor."
          - kind: way
            name: "How the saint appeared"
            text: "On feast days Saint Orrin appeared to paying pilgrims and vanished into solid rock. He was a floured novice, using a pivoting slab in {there} that turns when a thumb is pressed into a hollow."
            clues:
              - "A painted board offers THE SAINT HIMSELF, WALKING THROUGH THE WALL, feast days only, in {there}."
              - "A false beard hangs on a nail over a tub of flour. A card says, 'Bless, turn, thumb in the dent, push. Do not sneeze.'"
              - "Behind a loose stone is a chit for goose grease, drawn monthly, 'for the hinge of the miracle in {there}'."
            told: "The saint who walked through walls was a novice with a door. It is in {there}, and opens to a thumb."
            payoff: "Old flour lies in one joint of the masonry. Beside it is a greasy dent, and a thumb pressed there swings half a ton of stone without a sound."
          - kind: weakness
            name: "The fifteenth customer"
            text: "{who} has found a thumb, believes it genuine, and trusts it to turn blades. The other boxes have begun to be a worry. Anyone who holds up a thumb and claims to have the real one gets a long, appalled stare."
            clues:
              - "A row of relic boxes has been lately smashed, and the little bone from each ground to powder. Chalked above is, 'Only {who} has the real one.'"
              - "A fresh notice reads, 'It is forbidden to show, wag or mention thumbs before {who}. Mittens are provided.'"
              - "A note is pushed into a crack: 'Held mine up for a joke, and said it was the true one. {who} froze solid, staring. I was two rooms off before the noise began.'"
            told: "{who} relies on a holy thumb and dreads that it is false. Hold up another and call it the true one, and there will be a moment's paralysis."
            payoff: "A brown knucklebone hangs on a string in front of your enemy. At the sight of a raised thumb, all attention goes to it, then to the bone, then back."
      - id: silence
        names: ["The Priory of the Long Silence", "The Abbey of Our Lady Tacit", "The House of Stopped Tongues"]
        builders: "the Tacit Sisters"
        history: "The Tacit Sisters went underground to get away from birdsong. They spoke only with their hands, and only by the abbess's leave. One wet autumn the rye went mouldy. The baker saw it, but the abbess, who alone could give her leave to report it, had already eaten the bread. The whole house danced for six days without a word. Five sisters walked out."
        heart: {text: "A wooden hand lies palm down on a felt-covered stand, beside a slice of speckled bread with one bite gone. The floor around is danced hollow.", note: "The abbess gave leave to speak by turning the hand over. The baker waited here for six days, while the abbess went by and by."}
        arrivals:
          - "The bottom steps are padded with felt. A rack of felt overshoes stands beside them, and a board shows a painted hand in forty positions. The floor beyond is scuffed all over in loops."
          - "Sound stops at the foot of the stair, where the walls are hung with grey quilting. A bell waits for visitors, its clapper in a knitted sock. The air smells faintly of stale rye."
        traces:
          - {text: "A ring has been scuffed into the floor, as if by many feet going round.", note: "The sisters danced here hand in hand. They were in pain throughout."}
          - {text: "A pair of felt slippers lies here, worn through at the {toes|heel and toe}.", note: "They were new on the first day of the dancing."}
          - {text: "Half a loaf sits on a ledge, hard as brick and speckled purple. Mice have left it alone.", note: "This is the spoiled rye. A crumb sets the fingers twitching."}
          - {text: "The same raised hand is drawn in flour paste all along one wall.", note: "It is the sign for 'May I speak?' The baker made it for six days."}
          - {text: "Strips of veil are knotted to a wall ring, in two loops a wrist apart.", note: "The five who had been fasting tied down as many of the others as they could catch."}
          - {text: "Huge orange birds are daubed on the plaster, as high as a woman could jump.", note: "The bread brought visions. Nearly all the sisters saw birds."}
          - {text: "Quilting has been clawed from the wall, and the stone behind it is smeared with handprints.", note: "The poison made their hands burn, and the stone was cold."}
          - {text: "A slate reads, 'Spoke once, to say stop. Penance owing.'", note: "The baker broke her vow on the last day. She did the penance, in town, for thirty years."}
        secrets:
          - kind: hoard
            name: "The quiet dowries"
            text: "Each sister brought a dowry, and the abbess could not bear the clink. Every coin was sewn into its own pocket in a quilt, which was hung in {there} and whitewashed to match the wall."
            clues:
              - "A sewing rota is pinned up: 'Dowry quilt. One coin to a pocket, so that they do not touch. Sister Ide to do the border.'"
              - "Four bent hooks lie by a slate: 'Sister Ide's sewing has pulled these out of the wall in {there}. It takes six of us to lift. Send bigger.'"
              - "Under a workbasket is an order in a fine hand: 'The money has stopped clinking, thank you. Have Sister Ide take her work to {there}, and order some whitewash.'"
            told: "The sisters' dowries are stitched into a quilt, coin by coin. It hangs in {there}, disguised with whitewash."
            payoff: "One stretch of whitewash gives under the hand. A knife opens the stitching, and the coins drop out in rows, making the first noise they have made in a century."
          - kind: traitor
            name: "The hand that asks leave"
            text: "{who} has picked up the sisters' signs from the walls, and longs to use them. {master} once punished a warning as insolence, and has not been given one since. Two fingers drawn across the lips, meaning 'Speak', will win a friend."
            clues:
              - "A painted chart shows a raised hand, MAY I SPEAK, and two fingers across the lips, SPEAK, FRIEND. The first has been lately ringed, and marked with the name {who}."
              - "Fresh scratches on the wall read, 'Told {master} the food was off. Was thrashed. Would change sides for anyone who let me finish a sentence.'"
              - "A hidden slate is covered with practice drawings of hands. The corner says, '{who} has things to tell, if ever given leave in the sisters' fashion.'"
            told: "{who} is sick of being silenced by {master}. Draw two fingers across the lips, the sisters' leave to speak, and it will all come out."
            payoff: "Two fingers cross a pair of lips. The figure ahead stops dead, backs off a pace, and starts on a grievance that has clearly been rehearsed."
          - kind: way
            name: "Where the sisters went to shout"
            text: "The sisters had a passage that the abbess never knew of, where they went one at a time to scream. Its padded door is in {there}, behind a carved wren with its beak open."
            clues:
              - "An unofficial rota gives each sister a quarter of an hour a month 'with the wren'. Beside it hangs a jar of throat lozenges."
              - "A note from the abbess is pinned here: 'Why do sisters go into {there} looking cross, and why can I then not find them?'"
              - "Rolled in a slipper is a message for a novice: 'When you cannot bear it, go to {there}. Shut the wall behind you before you start screaming.'"
            told: "The sisters had a hidden passage for screaming in. A carved wren in {there} opens it."
            payoff: "Low on the wall sits a stone wren, rubbed shiny. It sinks under a finger, and a door opens with a foot of fleece on the back of it."
      - id: chantry
        names: ["The Abbey of Perpetual Prayer", "The Great Chantry of Ulm Hollow", "The Minster of the Arrears"]
        builders: "the Canons Perpetual"
        history: "The Canons Perpetual sold prayers for the dead, to be sung daily for ever, and built underground so that day and night would not matter. They sold more than there were hours to sing. When they were sixty years behind, the dead began coming in to ask about it, politely, at all hours. The canons sang in shifts until their voices went, then ran."
        heart: {text: "A ledger as big as a door lies open on an iron lectern, its ribbon very near the front. Clay footprints lead up to it in single file.", note: "It lists every prayer the canons sold. The ribbon is at number 412, where the singing stopped, and the dead come to see whether it has moved."}
        arrivals:
          - "Brass plates cover the walls from the last step onwards, edge to edge, each with a name and the words FOR EVER. A counter stands across the way with its shutter down. The shutter is dented with knocking."
          - "Benches line the foot of the stair, as in a waiting room, and dry earth lies along the seats. A board says NOW SINGING FOR NUMBER 412. The ticket on the floor is 30,977."
        traces:
          - {text: "Bare footprints in dried clay cross the floor in single file, evenly spaced.", note: "The dead queued. They never did anything worse."}
          - {text: "A receipt is pinned to the wall with a coffin nail.", note: "Customers were buried with their receipts, and brought them back."}
          - {text: "Honey pots are stacked in a corner, each scraped clean, beside a heap of throat flannels.", note: "By the end the canons were singing twenty hours a day."}
          - {text: "A prayer is chalked on the wall with all its vowels left out.", note: "The short form took four seconds. The dead did not accept it."}
          - {text: "A {starling's|jackdaw's} skeleton lies in a wicker hoop, under a card with the word AMEN.", note: "Birds were trained to take some of the load."}
          - {text: "A list of names runs down the wall and out across the floor. Only the first yard is ticked.", note: "These are one week's arrears. Reading a name aloud brings a small sigh from somewhere."}
          - {text: "A shroud lies neatly folded on a ledge, as though to keep a place.", note: "Its owner has stepped away and expects to be back."}
          - {text: "A handbill offers two eternities for the price of one.", note: "The canons went on selling to the last week, to pay for more singers."}
        secrets:
          - kind: hoard
            name: "The refund that was never made"
            text: "The last treasurer set money aside to pay the dead back, then lost his nerve. It is in {there}, under a memorial brass to one Ree Fund, the only name in the abbey that has no prayers owing."
            clues:
              - "A list of customers has a debt against every name except the last: 'Ree Fund. Nothing owed. Do not polish his brass, or lift it.'"
              - "A minute is nailed up: 'Resolved, that the money for repayments be buried in {there} like anyone else, under a name we shall remember.'"
              - "A sexton's chit lies under some rubbish: 'One burial in {there}. Coffin two feet long, took four men. It chinked.'"
            told: "The canons buried their repayment money as if it were a customer. It lies in {there}, under a brass to Ree Fund."
            payoff: "The brass says REE FUND, MUCH MISSED. Under it is a very short coffin, packed with little bags, each one labelled with an apology."
          - kind: weakness
            name: "The dead ask for the management"
            text: "The dead have been queuing at {who} every night, taking any authority for the management. They leave only when someone calls 'Next, please'. Worn out, {who} now sags with relief at those words and drops off for a moment."
            clues:
              - "Fresh clay footprints form a queue under a chalked arrow: ALL COMPLAINTS TO {who}. A newer scrawl says, 'Forty nights without sleep. Nods off the moment they go.'"
              - "A counter sign has been lately relettered: 'To shift the dead, call NEXT, PLEASE. They go at once, and you can get some sleep.'"
              - "A crumpled note reads, 'Called out what they call at the counter, for a joke. {who} thought the queue had gone and was asleep before I shut my mouth.'"
            told: "{who} is kept awake by the queuing dead. Call out 'Next, please', and sheer relief will bring on a moment's sleep."
            payoff: "'Next, please.' Something unseen shuffles obediently away along the wall. Your enemy lets out a long breath, and slumps."
          - kind: traitor
            name: "Number 413"
            text: "{who} has an old benefactor among the unsung dead, next in the queue. {master} promised to have the prayer said, and burnt the book for warmth. Anyone who says 'Rest, Maud Tolley' has done what was promised."
            clues:
              - "One brass has been lately polished: MAUD TOLLEY, NUMBER 413. A toadstool is laid under it, with a label, 'From {who}, whom you fed.'"
              - "A prayer book lies half burnt. Across the cover is scratched, '{master} promised. It only takes a stranger to say rest, and her name. I would follow whoever did.'"
              - "Folded small in a crevice is ticket 413, made out to Maud Tolley. The back says, '{who} serves only until this is honoured.'"
            told: "{who} serves {master} only to get one dead woman her prayer. Say 'Rest, Maud Tolley', and the bargain passes to you."
            payoff: "The three words take no time at all. Far off, a board clacks over to the next number. The one barring your way listens to it, and stands aside."
    rooms:
      - id: cloister
        type: empty-room
        names: ["The Sunless Cloister", "The Painted Garth"]
        columns: true
        openings:
          - "Paired columns surround a lawn of green cobbles, under a vault painted with clouds."
          - "An arcade of slim columns encloses a garden in which every plant is carved from stone."
        features:
          - {name: "Sundial", as: slab, text: "A sundial stands on a pedestal, with its shadow painted on.", note: "A novice repainted it hourly. The last one stopped at about three."}
          - {name: "Novices' bench", as: chair, text: "A game of {merels|fox and geese} is scratched into a bench, at the end furthest from the master's seat.", note: "The counters are cherry stones, and the next move wins."}
          - {name: "Dead pear tree", as: roots, text: "A pear tree stands in a tub, with wooden pears wired to its twigs.", note: "Each pear has a name on it. They were hung for those who died homesick."}
        notes:
          - "Forty circuits make a mile. {builders} walked their pilgrimages here, and chalked up the towns as they came to them."
          - "One capital shows the mason handing in his bill. The next shows him, older, handing it in again."
        ties:
          - {to: chapter, text: "A sentence of a thousand barefoot circuits is tallied on a column here. It was passed in {there}, for whistling."}
          - {to: tools, text: "A scythe leans here, for going through the motions of haymaking. It was signed out of {there}, and sharpened there every June."}
          - {to: anchorhold, text: "A stone daisy has been snapped off here and carried to {there}, where it is hidden behind a loose brick."}
          - {to: clock, text: "A wire runs along the vault from {there}, and once drew a tin sun across it."}
        rumour: "A mason's widow says her husband spent twelve years carving cabbages for {there}, and was made to add the slugs."
      - id: refectory
        type: empty-room
        names: ["The Lenten Frater", "The Pittance Hall"]
        openings:
          - "Tables run along the walls, with benches on one side only, so that no diner faced another."
          - "The smell of pease pottage has outlasted the pottage. A painted feast covers one wall, very well observed."
        features:
          - {name: "Reader's desk", as: books, text: "A book lies open on a raised desk, spotted with gravy.", note: "It is a life of a martyr, passed round at meals. The worst pages are marked 'not with sausages'."}
          - {name: "High table", as: table, text: "One table stands a step above the rest and has the only salt cellar.", note: "A shelf underneath holds chop bones, from days when meat was forbidden."}
          - {name: "Crumb barrel", as: barrel, text: "A barrel marked FOR THE POOR has a little brush hanging from it.", note: "The almoner weighed the crumbs nightly and chalked the total on the lid."}
        notes:
          - "A ruling posted here declares that goose, beaver and anything that has fallen in a pond are fish."
          - "A dead member's dinner was served for thirty days and then given away. Beggars took a close interest in the infirmary."
        ties:
          - {to: stew, text: "A Friday menu here lists 'pond mutton'. The sheep were walked through the water in {there}."}
          - {to: penitents, text: "A bowl is set on the floor here, for whoever was let out of {there} to eat."}
          - {to: parlour, text: "A funnel hidden in the wall carries the least mutter along a pipe to {there}."}
          - {to: dispensary, text: "One cup here has a red thread round it. Its owner's nightly drops were mixed in {there}, a little stronger each week."}
        rumour: "An old carter says he delivered forty geese a year to {there}, and every one was signed for as haddock."
      - id: lavatorium
        type: empty-room
        names: ["The Maundy Laver", "The Washing of Feet"]
        shape: round
        water: true
        openings:
          - "Water runs from a ring of brass spouts into a pool, cold enough to chill the air."
          - "A shallow pool has overrun its kerb. Lime has furred the scripture carved along the edge."
        features:
          - {name: "Laver", as: fountain, text: "A stone basin rests on the backs of four carved sins.", note: "Sloth is not taking any of the weight. A hand fits in the gap."}
          - {name: "Towel rail", as: rack, text: "Towels hang in order of seniority, from linen down to sacking.", note: "The last towel has a map of the way home stitched in its hem."}
          - {name: "Paupers' bench", as: chair, text: "Thirteen numbered seats face thirteen footbaths.", note: "The poor had their feet washed here yearly. They were washed beforehand, by servants."}
        notes:
          - "The water is spring-fed and safe to drink. It turns a cloth to stone in about a year."
          - "Everything dropped here ends up in one silt trap, which holds spectacles, beads and a wedding ring."
        ties:
          - {to: brewhouse, text: "An unofficial pipe leads off to {there}. Rapping on it rings every vessel at that end."}
          - {to: scriptorium, text: "The stone is stained blue in one place, from brushes that should have been rinsed in {there}."}
          - {to: sacristy, text: "A silver ewer lid lies under the water. The ewer is under a loose flag in {there}, stoppered with a rag."}
          - {to: founder, text: "Small flasks are stacked here, already labelled as having wept from the stone in {there}."}
        rumour: "A beggar says his grandfather had his feet washed in {there} three years running, and lost two toes to the cold."
      - id: warming
        type: empty-room
        names: ["The Calefactory", "The Quarter Hour of Warmth"]
        openings:
          - "Soot has blackened the vault. Curved lines in the paving mark how near the heat each rank might stand."
          - "The walls are greasy at the height of a back, and the place smells of scorched wool."
        features:
          - {name: "Great hearth", as: hearth, text: "An hourglass is chained beside a cold hearth.", note: "It timed each turn at the fire. Its neck has been narrowed with wax by a well-wisher."}
          - {name: "Bleeding chair", as: chair, text: "A chair has a groove along one arm, leading to a pewter bowl.", note: "Being bled earned three days in bed with meat. There was a waiting list."}
          - {name: "Log pile", as: timber, text: "Logs are stacked to the shoulder, each chalked with a date.", note: "The wood is dry and burns well. Two logs are reserved for the end of the world."}
        notes:
          - "This was the only heated room that {builders} admitted to. It remains the driest place to sleep."
          - "Boots were greased here on Saturdays, and most of the house's elections were settled over them."
        ties:
          - {to: scriptorium, text: "A row of inkhorns was brought here from {there} to thaw. One holds a rolled note, asking to be sent back for."}
          - {to: parlour, text: "A flue from here takes a long detour behind the wall of {there}. Smoke made here is smelt there in a minute."}
          - {to: dorter, text: "Bricks were warmed here and smuggled to {there}. A price list is scratched on one."}
          - {to: bell, text: "A pot of hand salve stands here, labelled for those coming off duty in {there}."}
        rumour: "A charcoal burner says the abbey had one fire, in {there}, and bought enough from his family for six."
      - id: sacristy
        type: treasure-room
        names: ["The Sacrist's Presses", "The Cope Room"]
        shape: apse
        openings:
          - "Shallow oak drawers line the walls, labelled by feast. The air is thick with camphor."
          - "Vestments hang from wooden shoulders, so stiff with embroidery that several stand on the floor unaided."
        features:
          - {name: "Plate cupboard", as: crate, text: "A cupboard is lined with baize, with the shape of each vessel drawn in its place.", note: "Three of the shapes have pawn tickets pinned to them."}
          - {name: "Wafer irons", as: brazier, text: "Long tongs with patterned jaws rest across a cold brazier.", note: "There is cheese in the pattern."}
          - {name: "Vesting glass", as: mirror, text: "A mirror has been painted over, apart from a strip at the level of the hem.", note: "A peephole has been scratched at face height, and widened by several hands."}
        notes:
          - "The best cope was cut from a wedding dress. The donor's family would pay to have it back, and the groom's to have it burnt."
          - "The inventory was taken yearly by two officers who loathed each other. It is perfectly accurate."
        ties:
          - {to: quire, text: "A card here gives the order of procession into {there}, and marks the flagstone that trips people."}
          - {to: feretory, text: "A tray of paste gems lies here, cut to replace whatever visitors bit off in {there}."}
          - {to: brewhouse, text: "The altar wine here is in a keg from {there}, and has a head on it."}
          - {to: votive, text: "A silver pommel has been made into a sprinkler here. The rest of the sword is pushed behind a column in {there}."}
        rumour: "A seamstress says her aunt went blind sewing one sleeve for {there}, and thought it worth it."
      - id: feretory
        type: treasure-room
        names: ["The Feretory", "The Chapel of Small Bones"]
        shape: apse
        openings:
          - "Hundreds of glazed niches cover the walls, each with a scrap of something brown and a label."
          - "Gilding covers everything above the reach of an arm. Below that it has been kissed or picked away."
        features:
          - {name: "Shrine base", as: tomb, text: "A marble plinth is pierced with holes, just wide enough to take a head and shoulders.", note: "The sick crawled in to be nearer the relics. A pot of lard was kept for getting them out."}
          - {name: "Reliquary bust", as: statue, text: "A {silvered|copper} head has a little hatch in its forehead.", note: "It holds a label: 'Lent to another house, for a drought. Keep asking.'"}
          - {name: "Watcher's stool", as: chair, text: "A tall stool with one leg lies by a slotted screen.", note: "It was made to tip over if the night watcher slept."}
        notes:
          - "The relics are worth little without their labels. A dealer in town would buy the labels alone."
          - "One plain tooth, filed under Doubtful, is always slightly warm."
        ties:
          - {to: charnel, text: "An order slip here asks for 'two more ribs, small, nothing recent'. It is addressed to {there}."}
          - {to: muniments, text: "Each relic has a number. The certificates are under a floorboard in {there}, all in one handwriting across five centuries."}
          - {to: bell, text: "A thread runs behind the relics and away to {there}. Tugging it sets something humming."}
          - {to: maze, text: "Clay tokens fill a dish here. Visitors earned one by finishing the course in {there}."}
        rumour: "A pedlar says his uncle kissed a relic in {there} and came away with a piece in his cheek, which paid for the donkey."
      - id: dorter
        type: monster-lair
        names: ["The Night Office Dorter", "The Long Dorter"]
        openings:
          - "Low partitions divide the floor into stalls, and the straw from all of them has been dragged together."
          - "Rows of pegs hold rows of nightcaps. The smell is of wet blanket, with something ranker on top."
        features:
          - {name: "Plank cots", as: bed, text: "Narrow cots stand in line, each with a log for a pillow.", note: "One log is painted cloth, stuffed with goose down."}
          - {name: "Waker's bell", as: bell, text: "A handbell stands on a bracket, among dents in the wall.", note: "It was rung at two every morning. The dents are from sandals."}
          - {name: "Heaped habits", as: nest, text: "Woollen habits have been trodden into a deep, hollow mound.", note: "There is a name tape in each, and enough whole ones to dress a party."}
        notes:
          - "Beds were searched weekly for private property. Every one has a hiding place, and most hold a letter from a mother."
          - "A knotted cord runs along the wall at hand height, so that the room can be crossed while asleep."
        ties:
          - {to: clock, text: "A wire from {there} ends here in a hammer and a tin tray. The wire has been cut and mended many times."}
          - {to: quire, text: "A straw figure in a cowl lies here. It took its owner's place in {there} for two winters."}
          - {to: penitents, text: "One blanket is tied up with a ticket, to be kept until its owner returns from {there}."}
          - {to: warming, text: "A brick in a sock lies in the straw. It was heated in {there}, and carried here up a sleeve."}
        rumour: "A farmer says the runaway novice they took in woke at two every night for life, and blamed {there}."
      - id: brewhouse
        type: monster-lair
        names: ["The Cellarer's Brewhouse", "The Gallon a Day"]
        columns: true
        openings:
          - "Squat columns rise from a floor that is tacky underfoot. The air is sweet with old malt."
          - "Black mould furs the vault and the columns, and spent grain lies between them in drifts."
        features:
          - {name: "Mash copper", as: cauldron, text: "A copper lies tilted on its bricks, with bedding in the bottom.", note: "Its rim is marked in prayers, which is how the boil was timed."}
          - {name: "Three tuns", as: barrel, text: "Three tuns are chalked HOUSE, GUESTS and BISHOP.", note: "The bishop's is the weakest. He was not wanted to stay."}
          - {name: "Yeast crock", as: fungus, text: "A beige growth has climbed out of a crock and some way up the wall.", note: "The abbey's yeast is alive. Any brewer in town would pay well for a jarful."}
        notes:
          - "The allowance of ale was a gallon a day each. During fasts it went up."
          - "The recipe for the ale was never written down. It is carved round the room as the life of a saint who does not exist."
        ties:
          - {to: lavatorium, text: "The brewing water is stolen from {there}. Open the stopcock behind a column here, and the water there coughs."}
          - {to: tools, text: "A malt shovel has been lately gnawed in half. The blade is buried in the sweepings in a corner of {there}."}
          - {to: scriptorium, text: "A bung is wrapped in a gilded page from {there}, where the copyists paid in kind."}
          - {to: chapter, text: "A speech of apology is drafted on a cask end, for delivery in {there}. The date is left blank for reuse."}
        rumour: "The innkeeper says the ale from {there} was better than his, and that he is the third of his family to be told so."
      - id: charnel
        type: monster-lair
        names: ["The Sorted Departed", "The Sexton's Stacks"]
        shape: cave
        openings:
          - "Bones are stacked against the raw rock by kind, thighs with thighs, as neatly as firewood."
          - "Skulls fill ledges cut in the rock, each with an office painted on the brow. Chalky dust coats the floor."
        features:
          - {name: "Slumped stack", as: bones, text: "A bank of shin bones has been burrowed into from below.", note: "The burrow is lined with hair shirts. Taking out any bone brings the rest down, loudly."}
          - {name: "Draining seat", as: throne, text: "A stone seat has a hole in it, and a strap at chest height.", note: "The dead sat here for a year before sorting. They kept their vote until then."}
          - {name: "Sexton's barrow", as: cart, text: "A barrow holds a brush, a pot of paint and one unlabelled skull.", note: "It is the sexton's predecessor. They had not got on."}
        notes:
          - "Every kneecap here is worn flat."
          - "The sexton's count comes to six more skulls than {builders} ever had members. All six are broken in the same place."
        ties:
          - {to: feretory, text: "Nearly all the finger bones are missing. They are in {there}, under better names."}
          - {to: founder, text: "A plain box here holds a mason, who spent a lifetime improving {there} and asked to lie anywhere else."}
          - {to: dispensary, text: "A shelf of skulls is faintly green. Their owners all worked in {there}."}
          - {to: anchorhold, text: "One skeleton has been kept whole and apart, with mortar under its nails. It came from {there}."}
        rumour: "The gravedigger says they file their dead by the part in {there}, and he would not care to be there on the last day."
      - id: stew
        type: monster-lair
        names: ["The Friday Stews", "The Kitchener's Carp Pond"]
        shape: cave
        water: true
        openings:
          - "Black water lies in a rock basin, divided by rotten hurdles. Fish scales stick to everything."
          - "The rock drips into a pond, and the mud round it has been smoothed by something sliding in and out."
        features:
          - {name: "Eel traps", as: cage, text: "Wicker traps lie in a heap, each burst from the inside.", note: "They are in order of size. The kitchener kept trying."}
          - {name: "Feeding bell", as: bell, text: "A little bell hangs over the bank on a bent rod.", note: "Ring it and a dozen blind white carp rise, in order of seniority."}
          - {name: "Gutting slab", as: slab, text: "A grooved slab has grace carved along its edge.", note: "Things found inside fish are lined up under it: a thimble, a die, half a seal."}
        notes:
          - "The oldest carp was spared so often that it was finally entered on the roll as a lay member."
          - "The water is waist deep, and the bottom is all oyster shells and dropped sandals."
        ties:
          - {to: parlour, text: "A slate shows the best fish going to {there}, entered as having died naturally."}
          - {to: lavatorium, text: "The pond is fed by the waste from {there}. Anything floated there turns up here in ten minutes."}
          - {to: muniments, text: "A wax seal bobs at the edge. It was torn from a deed in {there}, by someone who lost a farm by it."}
          - {to: votive, text: "A fish spear stuck in the bank is really a lance head, borrowed from {there}."}
        rumour: "A poacher says there is a carp in {there} that has taken vows, and he put it back."
      - id: bell
        type: trap-room
        names: ["The Ringers' Pit", "The Sunken Belfry"]
        shape: round
        openings:
          - "Ropes hang out of a tangle of beams, swaying a little. Wood dust sifts down."
          - "Boards on the walls record famous peals. Overhead, a great weight of bronze hums at every footstep."
        features:
          - {name: "Fallen tenor", as: bell, text: "A bell stands mouth down, sunk an inch into the paving.", note: "The toe of a sandal shows under the rim."}
          - {name: "Tied-off rope", as: rope, text: "One rope is lashed to a ring and is as tight as a bar.", note: "Its bell was left balanced mouth up. Loosing it is heard on the whole level."}
          - {name: "Greaser's ladder", as: ladder, text: "A ladder climbs into the beams, with a prayer cut in each rung.", note: "The prayers get shorter towards the top. The beetle has been at the last three."}
        notes:
          - "With no tower to be had, the bells were hung in the rock. Farmers felt them through their boots, muffled or not."
          - "The ringers all went deaf, and left each other warnings in chalk. Most are accurate."
        ties:
          - {to: clock, text: "A chalked table corrects the time sent from {there}, by more each year."}
          - {to: quire, text: "A tube carries every footstep here from {there}, so the ringers knew when to start. It carries talk just as well."}
          - {to: tools, text: "A cracked iron pin lies here, tagged URGENT. Its replacement was finished in {there}, and has rolled under the shelving."}
          - {to: stew, text: "Any note struck here raises rings on the water in {there}, and wakes what is in it."}
        rumour: "A ploughman says one of the bells in {there} was left standing on its head, and he does not plough that field."
      - id: dispensary
        type: trap-room
        names: ["The Infirmarer's Poison Press", "The Room of Simples"]
        openings:
          - "Bunches of dead herbs hang from the vault, and crumble at a breath. The air numbs the lips."
          - "Small drawers cover the walls. A red line on the floor is lettered INFIRMARER ONLY, AND I MEAN IT."
        features:
          - {name: "Drug jars", as: urns, text: "Blue and white jars stand in a row, labelled with the names of virtues.", note: "The labels are a code against pilfering. Patience is poppy, and Chastity is rat bane."}
          - {name: "Alembic", as: machine, text: "A glass still has a brown drop hanging from its beak.", note: "The stone beneath has been eaten into a neat cup."}
          - {name: "Dying mat", as: bed, text: "A sackcloth mat is spread with ashes, beside a board and mallet.", note: "The board summoned everyone to a deathbed. A tally shows one old member had it beaten twelve times."}
        notes:
          - "Poppy syrup kept going missing, and the infirmarer's precautions grew until the infirmarer was afraid to come in."
          - "The infirmarer's casebook lies here. It is sound medicine, and a physician would pay for it. The commonest prescription is sleep."
        ties:
          - {to: parlour, text: "A standing order for gout mixture is made out to {there}, where the diet was officially beans."}
          - {to: dorter, text: "Sticky spoonprints here match a spoon hidden under the bedding in {there}. The poppy thief slept very well."}
          - {to: scriptorium, text: "A warning here says to stop them licking the yellow brush in {there}."}
          - {to: penitents, text: "A basket of ointment is labelled for {there}, 'and not to be mentioned in chapter'."}
        rumour: "The apothecary says her master went into {there} to borrow some senna, and came out with no eyebrows."
      - id: maze
        type: puzzle-room
        names: ["The Penitents' Pavement", "The Kneeling Mile"]
        shape: round
        openings:
          - "A labyrinth is laid in the floor in black and white tile. The white is worn into two grooves."
          - "One tiled path winds back and forth over the whole floor, with the name of a sin at every turn."
        features:
          - {name: "Centre stone", as: slab, text: "A brass plate in the middle of the floor bears a few very small words.", note: "They can be read only from the knees, and say, 'You might have walked straight here.'"}
          - {name: "Knee pads", as: sacks, text: "A sack of leather knee pads hangs under a list of charges.", note: "Hiring them doubled the number of laps. Most people did the sum and paid."}
          - {name: "Pointing angel", as: statue, text: "A stone angel points at the floor. Its arm has a joint at the elbow.", note: "The arm has seven notches, one for the starting point of each day's penance."}
        notes:
          - "Each turn of the tiled path bears a letter. In order they spell the first line of the Rule. Two tiles have been relaid the wrong way round."
          - "Each corner of the tiled path stands for a sin. Gluttony is the most worn, being the only one with room to sit down."
        ties:
          - {to: scriptorium, text: "The design for this floor is pasted under a desk in {there}, with the route pricked through it."}
          - {to: chapter, text: "Tally sticks in a pot here were issued in {there}, one notch to a lap. Several have been sanded."}
          - {to: cloister, text: "A missing tile, lettered ENVY, is wedged under a column in {there}."}
          - {to: founder, text: "The same winding pattern is carved small under the candle grease in {there}, with one turning different."}
        rumour: "A tiler says there is no wrong turning in {there}, and he has known people take one."
      - id: clock
        type: puzzle-room
        names: ["The Horologe of the Hours", "The Timekeeper's Vigil"]
        shape: round
        openings:
          - "Iron wheels climb one wall, and stone weights hang among them. Something ticks about once a minute."
          - "A dial painted on the vault shows eight prayers in place of numbers. The room smells of goose grease."
        features:
          - {name: "Clock jack", as: statue, text: "A wooden skeleton holds a hammer over a wooden sleeper's head.", note: "Setting the hands to the night office makes it strike. The sleeper has had four heads."}
          - {name: "Easter engine", as: machine, text: "A nest of brass rings is engraved with moons, letters and golden numbers.", note: "It finds the date of any movable feast. One tooth has been filed to shorten the spring fast."}
          - {name: "Hour candles", as: candles, text: "Banded candles stand in a tray, with a nail stuck in each band.", note: "The nails dropped as the wax burned. The timekeeper trusted these, and not the clock."}
        notes:
          - "With no sun to check against, the abbey drifted. By the end {builders} were keeping the dawn office at teatime."
          - "The timekeeper's instructions are in verse, and one step has been left out for the sake of the rhyme."
        ties:
          - {to: bell, text: "A rod leads from here to {there}. Moving it sounds one stroke, and draws attention that way."}
          - {to: dorter, text: "A sock has been fed into the clockwork. Its fellow is under the bedding in {there}, with a name tape."}
          - {to: feretory, text: "A lead casket hangs here as a clock weight, borrowed from {there}. There is a saint in it."}
          - {to: muniments, text: "The clockmaker's guarantee has slipped behind the shelving in {there}. It has two years left to run."}
        rumour: "A clockmender says the works in {there} are going yet, and by his reckoning think it is last Thursday."
      - id: penitents
        type: prison-cells
        names: ["The Cells of Correction", "The Go-in-Peace"]
        openings:
          - "Stone cubicles line the wall, each with a grating and an improving text."
          - "The cells are whitewashed and very clean. Over each is a slot for a card naming the fault."
        features:
          - {name: "Hair shirts", as: rack, text: "Hair shirts hang on a rail, graded from goat to boar.", note: "One has been lined with silk, and was passed round."}
          - {name: "Girdle chain", as: chains, text: "A waist chain hangs from a staple, with a thread tied to one link after another.", note: "The threads record its wearer getting thinner. The last would have let it drop off."}
          - {name: "Lines desk", as: table, text: "A desk is heaped with one sentence, copied out {thousands of times|on both sides of everything}.", note: "It reads 'I was wrong about the moon.' Every hundredth line leaves out 'wrong' and puts 'right'."}
        notes:
          - "Runaways were fetched back and kept here. One went eight times, always to the same bakery."
          - "These were the only private rooms in the abbey, and some offended regularly for the rest."
        ties:
          - {to: chapter, text: "An appeal is scratched on the wall, with the votes it could count on in {there}. It was one short."}
          - {to: brewhouse, text: "A long reed is hidden here. It fits a hole in an ale pipe behind the wall, which comes from {there}."}
          - {to: scriptorium, text: "A prisoner drew a snail in armour here. The same snail is inked under a desk in {there}, with a name."}
          - {to: bell, text: "A worn rope end is kept here for discipline. It was cut in {there}, from a rope that needed it."}
        rumour: "A baker says her grandmother hid the same runaway eight times, and sent buns to {there} in between."
      - id: anchorhold
        type: prison-cells
        names: ["The Anchorhold", "The Recluses' Squints"]
        shape: apse
        openings:
          - "Cells have been bricked shut along the wall, leaving a slot in each the size of a loaf."
          - "Black curtains hang over a row of slits. The floor before each is hollowed by visitors' feet."
        features:
          - {name: "Turning hatch", as: barrel, text: "A barrel is set in the wall on a pivot, with a clean plate in it.", note: "Food went in on the left side and advice came out on the right."}
          - {name: "Hand-dug grave", as: tomb, text: "Through a gap in the bricks shows a grave, scraped very smooth.", note: "The recluse dug a spoonful daily, lived to ninety, and had to start putting some back."}
          - {name: "Mason's hod", as: rubble, text: "Fresh-looking bricks are stacked by a trowel and a funeral wreath.", note: "They were for the next volunteer, who asked for one more day to think."}
        notes:
          - "People told the recluses everything. A hundred years of the town's private business is scratched on the inside walls."
          - "Each recluse was allowed one cat. The cat holes join up, and carried a lively correspondence."
        ties:
          - {to: quire, text: "A shaft as narrow as a wrist gives a view of one yard of floor in {there}."}
          - {to: parlour, text: "Notes from {there} are pushed in a crack, asking what to do. The recluse ran the abbey for twenty years."}
          - {to: refectory, text: "A numbered bowl here came daily from {there}. It was sent full for a year after it stopped being needed."}
          - {to: charnel, text: "A label on one wall says the tenant has moved to {there}."}
        rumour: "A midwife says her mother took every trouble to a slot in {there}, and was generally told to leave him."
      - id: tools
        type: armory
        names: ["The Abbey Tool Store", "The Grange Irons"]
        openings:
          - "Billhooks, flails and mattocks hang on numbered pegs, under a text about idleness."
          - "The place smells of linseed and rust. Every tool on the walls has a small cross burnt in the handle."
        features:
          - {name: "Grindstone", as: machine, text: "A treadle grindstone has a book rest fixed over it.", note: "The book is a manual of staff fighting, bound as a book of hours."}
          - {name: "Smith's anvil", as: anvil, text: "On the anvil lies a ploughshare, half beaten into a sword.", note: "The metal shows it has been changed back and forth at least three times."}
          - {name: "Rent staves", as: rack, text: "Iron-shod staves stand in a rack marked FOR VISITING TENANTS.", note: "The Rule forbade shedding blood. These are padded just enough."}
        notes:
          - "The Rule says that tools are to be treated like altar vessels. Every edge here was put away oiled."
          - "The lay members did the work and had no vote. A list hidden behind the tools shows who was to take which billhook."
        ties:
          - {to: votive, text: "A whetstone here is signed out monthly to {there}, 'for dusting'."}
          - {to: anchorhold, text: "A sledgehammer hangs by itself, labelled: for {there}, in case of a change of heart."}
          - {to: stew, text: "A boathook has come back from {there} with a bite out of it."}
          - {to: muniments, text: "A bag of boundary stones sits here, with directions from {there} on where to find them next."}
        rumour: "A tenant farmer says the abbey never owned a weapon, and his grandfather was hit with most of what is in {there}."
      - id: votive
        type: armory
        names: ["The Chapel of Surrendered Swords", "The Converts' Harness Room"]
        columns: true
        openings:
          - "Swords are wired to the columns from floor to vault, each with a label and a date."
          - "Shields hang between the columns with their faces to the wall. Rust has run down from them in stripes."
        features:
          - {name: "Kneeling armour", as: statue, text: "A suit of armour kneels with its gauntlets together.", note: "Its owner climbed out of the back and took vows. Its knees are rusted solid."}
          - {name: "Giving-up stone", as: altar, text: "A low altar is notched all along its front edge.", note: "Converts were allowed one last swing."}
          - {name: "Captured colours", as: banner, text: "Two rotted banners from opposite sides of one war share a pole.", note: "Their captains shared a bench here for thirty years. Either regiment would pay for its own."}
        notes:
          - "Soldiers who joined {builders} hung their arms here. Several blades have been kept suspiciously bright."
          - "A label on each weapon lists those it killed, so they could be prayed for. One says only, 'My foot.'"
        ties:
          - {to: refectory, text: "A helmet is missing from its hook. It is under a table in {there}, and has been used for soup."}
          - {to: penitents, text: "Two swords here are freshly notched to match. Their elderly owners got a month each in {there}."}
          - {to: founder, text: "One hook holds a butcher's cleaver. Its owner forswore it in {there}, and has been promoted on the label to a knight."}
          - {to: sacristy, text: "Every hilt has had its stones prised out. They are sewn to a hat, hidden behind the panelling in {there}."}
        rumour: "An old sergeant says his captain hung up a very good sword in {there}, and went back on Sundays to look at it."
      - id: scriptorium
        type: library
        names: ["The Cold Scriptorium", "The Copyists' Carrels"]
        openings:
          - "Sloping desks stand in rows, and the floor between them is soft with quill shavings."
          - "Calfskins are stretched on frames along the wall. The air smells of oak gall and stale egg."
        features:
          - {name: "Unfinished psalter", as: table, text: "A page lies pinned flat, complete except for its great initial. Inky pawprints cross it.", note: "The margin curses the cat by name. A collector would pay more for that than for the psalm."}
          - {name: "Chained shelf", as: bookshelf, text: "Books stand with their spines inward, and their chains have grown into one knot.", note: "Pulling any book brings three others. Each has a curse on borrowers."}
          - {name: "Colour pots", as: urns, text: "Mussel shells of dried paint surround one small, padlocked pot.", note: "It holds the blue, which cost more than the copyist."}
        notes:
          - "The copyists kept a diary in their margins: cold hands, bad ink, thin beer. Read in order they give a fair account of the abbey's last year."
          - "A copyist once skipped a 'not' in the Rule. {builders} kept the resulting custom faithfully."
        ties:
          - {to: muniments, text: "Practice sheets here show one dead king's signature, improving. The finished article is hidden behind the shelving in {there}."}
          - {to: parlour, text: "A devil in one margin is clearly drawn from life. Its copyist had just come from an interview in {there}."}
          - {to: quire, text: "A leaf of music lies here, corrected and never returned. In {there} they left a gap."}
          - {to: dispensary, text: "A herbal here has two captions swapped. A copy of it was in daily use in {there}."}
        rumour: "A bookseller says the rude pictures in the margins from {there} fetch ten times what the middles do."
      - id: muniments
        type: library
        names: ["The Abbey Muniments", "The Tithe Rolls"]
        openings:
          - "Pigeonholes cover the walls, and wax seals dangle out of them on ribbons."
          - "Rolled deeds hang from the vault in linen bags, out of the reach of mice. Each bag bears the name of a village."
        features:
          - {name: "Charter chest", as: crate, text: "An iron chest has three locks in front, and its hinges on the outside.", note: "Three officers each held a key. The pins are bright with use."}
          - {name: "Estate map", as: table, text: "A map is painted on a table, with the abbey's fields in red. The red is in several shades.", note: "The fresher the paint, the more recent the deathbed."}
          - {name: "Rent books", as: books, text: "Ledgers are piled by year, with {an eel skin|a hen's feather} marking the place.", note: "The mill owes the abbey four hundred eels a year, and has never been told it may stop."}
        notes:
          - "Half the town stands on abbey land. Several families would pay for the deeds kept here, and bring their own tinder."
          - "The filing is by saint's day of the donor's death. An hour's search finds any one document."
        ties:
          - {to: chapter, text: "The minutes from {there} are kept here, with a second set showing what was really meant."}
          - {to: feretory, text: "A receipt shows that one of the saints in {there} was stolen to order from another abbey."}
          - {to: dorter, text: "Deeds have been lately dragged from the bottom row, and shredded for bedding in {there}."}
          - {to: maze, text: "A contract here pays the tiler of {there} by the yard of path, which explains a good deal."}
        rumour: "A lawyer says there is a paper in {there} that makes this tavern a pigsty, and he would like it before the landlord does."
      - id: chapter
        type: throne-room
        names: ["The Chapter of Faults", "The Abbey Chapter House"]
        shape: round
        columns: true
        openings:
          - "Stone seats run round the wall, and the vault spreads from its columns like a row of palms."
          - "Every sound comes back from among the columns twice. A name and an office are painted over each seat."
        features:
          - {name: "Presiding seat", as: throne, text: "A canopied seat has a crook leaning against it.", note: "The canopy gathers sound. Whoever sits here hears any mutter in the room."}
          - {name: "Fault stone", as: slab, text: "A slab in the floor is polished in the shape of a person lying face down.", note: "Where the eyes would be, a tiny scratched message says, 'Nearly over.'"}
          - {name: "Ballot urn", as: urns, text: "An urn stands between a bowl of white beans and a bowl of black.", note: "The last vote is uncounted. It is a tie, but for one bean that has been bitten in half."}
        notes:
          - "Each morning {builders} met here to confess their own faults and then, with more energy, each other's."
          - "Anyone who stands in the centre and asks for a hearing must be given one. Those who use the room have picked up the custom."
        ties:
          - {to: penitents, text: "A box of cards lies here, each naming a fault, for wearing round the neck in {there}. The most thumbed is SIGHING."}
          - {to: sacristy, text: "Half of the abbey's seal is hidden under a seat. The other half is behind the panelling in {there}."}
          - {to: brewhouse, text: "A list of promised votes is wedged here, with a number of jugs from {there} against each name."}
          - {to: cloister, text: "An agenda shows forty years' debate on whether to paint rain in {there}."}
        rumour: "The town clerk says they once took three years to elect anyone in {there}, and the winner had been dead for one."
      - id: parlour
        type: throne-room
        names: ["The Mitred Parlour", "The Superior's Lodging"]
        openings:
          - "The walls are hung with sackcloth. Where it has slipped, there is tapestry behind it."
          - "Portraits of the heads of the house go round the panelling, getting stouter."
        features:
          - {name: "Audience chair", as: throne, text: "A deep chair with a gout stool faces a very low bench.", note: "The bench's front legs are sawn short, to keep interviews brief."}
          - {name: "Show bed", as: bed, text: "A bare plank bed stands behind a little rope.", note: "It was for showing to visitors. The feather one folds out of the wall."}
          - {name: "Supper table", as: table, text: "A table is laid for two, with {nutcrackers|oyster forks} and a skull.", note: "The skull is a reminder of death, and holds mustard."}
        notes:
          - "Benefactors were received here. A card lists them with their ages, ailments and acreage."
          - "An unsent letter of resignation lies under a loose board. It asks to be allowed to keep bees."
        ties:
          - {to: refectory, text: "A book here records who took seconds at meals in {there}, with small black marks."}
          - {to: muniments, text: "A will lies here, lacking only the signature. A space has been cleared for it in {there}."}
          - {to: anchorhold, text: "A slip from {there} is kept in a glove. It says, 'You know perfectly well.'"}
          - {to: stew, text: "A fishing rod is hidden behind the hangings, with mud from {there} on the butt."}
        rumour: "A retired maid says she plumped the pillows in {there} for ten years, and was sworn to say there were none."
      - id: quire
        type: boss-chamber
        names: ["The Buried Quire", "The High Altar Under Ground"]
        shape: apse
        columns: true
        openings:
          - "Carved stalls face each other between ranks of columns. A footstep takes seven seconds to die away."
          - "Columns rise to a painted Judgement, in which the damp has got at the saved."
        features:
          - {name: "High altar", as: altar, text: "The altar is one block of {green|grey} marble, and has lately been eaten off.", note: "It was carved where it stands, from the living rock. The crumbs on it are a day old."}
          - {name: "Tip-up stalls", as: chair, text: "The seats are tipped up, showing carvings of foxes, fiddlers and a wife with a ladle.", note: "A dozing worshipper's seat fell with a bang. They go off at a touch."}
          - {name: "Organ", as: machine, text: "An organ leans out from the wall, its bellows half full.", note: "There is wind left for one chord, loud enough to bring down dust and stop a conversation."}
        notes:
          - "The echo here is so long that a cough outlasted the prayer it spoiled. Orders shouted here overlap and cannot be made out."
          - "Whoever holds this room has taken the best seat without knowing why it is best. It is the one out of the draught."
        ties:
          - {to: sacristy, text: "An altar cloth has been dragged here from {there} for bedding, shedding seed pearls all the way."}
          - {to: anchorhold, text: "A small hole low in the wall leads to {there}. A voice at that end seems to come from the vault."}
          - {to: bell, text: "A cord behind a column signals to {there}. The present tenant pulls it for attention."}
          - {to: scriptorium, text: "A great service book here lacks its last page, which went for mending and is under a desk in {there}."}
        rumour: "The choirmaster says you can sing a note in {there}, take a drink, and come in again on the harmony."
      - id: founder
        type: boss-chamber
        names: ["The Gilded Undercroft", "The First Cell"]
        shape: cave
        openings:
          - "Bare rock shows through a casing of marble and gilt. This was a plain cave before it was improved."
          - "Centuries of candle wax have run down the rock and spread across the floor in lobes."
        features:
          - {name: "Alabaster tomb", as: tomb, text: "An alabaster figure lies on a chest, its nose scraped away.", note: "The scrapings were drunk for fevers. The feet have been replaced twice."}
          - {name: "Sleeping ledge", as: bed, text: "A rough ledge with a hollow in it is fenced by a gilded rail.", note: "Scratched inside, by whoever slept here first, is, 'Please do not build anything.'"}
          - {name: "Offering spikes", as: candles, text: "An iron tree bristles with candle spikes, some of them bent.", note: "It is top-heavy, and stands on three of its four feet."}
        notes:
          - "{builders} began in this cave, with one candle and a bucket. Each head of the house added a little more marble."
          - "Oaths sworn here were held to be unbreakable, and the present master makes underlings take theirs on the spot."
        ties:
          - {to: charnel, text: "A sexton's ticket tucked in a crack says that the bones found in this cave were moved to {there}, and were mostly bear."}
          - {to: chapter, text: "A walking stick is clamped to the rock. It was carried to {there} for close votes, and counted as two."}
          - {to: lavatorium, text: "A spring was capped with lead here and piped to {there}. The cap is weeping."}
          - {to: feretory, text: "A single sandal sits under glass. Two more are hidden behind a label in {there}, all three from the same saint."}
        rumour: "A shepherd says the whole abbey began with {there}, and his family had been keeping ewes in it."
