places:
  - id: spent-mines
    theme: 2
    favours: [monster-lair, empty-room, treasure-room]
    lights: ["A candle stuck to the wall with clay", "A miner's lamp, burning blue", "Foxfire on the rotten props", "A hat with a lit candle on it", "A fire basket on a chain", "Pit dark"]
    caches: ["a miner's dinner tin", "an ore bucket under a skin of rubble", "a drill hole plugged with clay", "a pony's nosebag", "an assayer's sample case", "a hollowed pit prop", "a powder keg marked DAMP", "a boot with a false heel"]
    keys:
      - {name: "Shift captain's key", text: "A brass key on a bootlace, with a whistle in the shank."}
      - {name: "Square-drive tub key", text: "An iron crank with a square socket. It has also been used to open tins and settle an argument."}
      - {name: "Notched pit tag", text: "Number 114, in brass, with its edge filed into wards by a man who had long dinner breaks."}
    levers:
      - {name: "Tramway points handle", text: "A waist-high iron bar with a round counterweight stands out of the floor. The rails beside it have been taken up."}
      - {name: "Banksman's knocker line", text: "A wire with a wooden toggle hangs from the roof. A board gives the code: one to stop, two to lower, three for men."}
      - {name: "Kibble windlass", text: "A log rests on two trestles, wound with flat rope that runs taut into a hole in the rock."}
    wares:
      - {name: "Hewer's cold tea", like: healing-potion, text: "Black and very sweet, in a tin flask. It is drunk for cracked ribs and poured on anything worse."}
      - {name: "Firedamp pebble", like: glow-stone, text: "A lump of green spar in a wire cage, carried where a flame would be the last thing you lit."}
    keepsakes:
      - {name: "Pit pony's brass", text: "A harness brass stamped DUMPLING, polished until the letters are nearly gone.", ask: "'There was a pony called Dumpling who could count tubs, and would not pull a seventh. Her brass is in {there}. It ought to be with a person who knows that.'", thanks: "'Six tubs, and then she sat down. I have tried to live by it.'"}
      - {name: "Pit band cornet", text: "A dented cornet with a hymn card in its clip and grit in the valves.", ask: "'The pit band left a cornet in {there}. I have had the first half of a tune in my head for years, and the rest is on the card.'", thanks: "'Oh, it goes up there. All this time I have been going down.'"}
      - {name: "Initialled pasty tin", text: "A half-moon tin with J.T. pricked in the lid, and a note folded under the catch.", ask: "'Look in {there} for a dinner tin marked J.T. His wife put a note in it every day, and he never got to the last one.'", thanks: "'It says, Sorry about this morning. Well. I shall keep it by, in case he comes.'"}
    pasts:
      - id: the-silver-left
        builders: "the Wheal Prosper Adventurers"
        history: "The Wheal Prosper Adventurers, forty shareholders who never went underground, drove these workings after the richest silver in the country. One afternoon Werdna walked through with the Amulet, and the silver went after him. It ran out of the seams, the tubs and the men's pockets, and down. The miners fled without stopping for their tags. The directors hushed it up and sold shares for another year."
        heart: {text: "A plinth is lettered THE PROSPER NUGGET, 900 LB. On it stands an empty glass case, with a smooth round hole going down through cushion, plinth and floor.", note: "The company was floated on this one lump of silver. It was the first to go after the Amulet. The directors went on charging a penny to see the case."}
        traces:
          - {text: "A crack winds down the wall, empty and polished, like the track of a worm.", note: "A vein of silver lay here. It took about a minute to leave."}
          - {text: "A pair of trousers lies on the floor with a neat round hole in the bottom of each pocket.", note: "It was pay day. The coins went straight down."}
          - {text: "A seam in the rock shines splendidly, except where the paint has run.", note: "The directors had it touched up before investors came round."}
          - {text: "A share certificate has been {folded into a hat|used to wrap a candle}. It shows Plenty emptying her horn.", note: "It is dated eight months after the last ounce was raised."}
          - {text: "A line of slipper prints crosses the floor, and every scratch in the rock bends towards it.", note: "Werdna passed this way. He nodded to the men and said that they should not get up."}
          - {text: "A straw dummy in a miner's hat leans on a pick, with a string tied to its elbow.", note: "From a distance, with a boy pulling, it looked like the day shift."}
          - {text: "A saint's medal hangs from a nail, straining towards the floor on a chain as tight as a fiddle string.", note: "It is the last silver in the rock's reach, and it is trying to follow."}
          - {text: "A pick, a hat and one boot lie in a line, a running stride apart.", note: "The men took it for the end of the world. The mine was empty by four o'clock."}
        secrets:
          - kind: hoard
            name: "The purser's own dividend"
            text: "The purser changed the new investors' money into gold, which stays put, and hid it in {there} behind a sign warning of a bad roof. He meant to collect it on his way abroad. The shareholders found him first."
            clues:
              - "A roof inspector's round is chalked up here. Against {there} he has put, 'Sound as a bell, whatever the purser has been telling people.'"
              - "A signwriter's stencil lies here, reading LOOSE ROOF, DO NOT TOUCH. It was cut from a money changer's receipt, made out to the purser, for gold. On the back is 'To hang over the hole.'"
              - "Inside an office glove is a coach ticket, one way, and a list: 'Shave beard. Call at {there} for the investors' gold. Bring strong bag.'"
            told: "The danger sign in {there} is a fake. The purser hid the investors' gold behind it."
            payoff: "The sign says LOOSE ROOF, DO NOT TOUCH, in an office hand. The rock above it is perfectly sound. Behind it is a hole, and in the hole a deed box."
          - kind: way
            name: "The investors' tour"
            text: "Visitors were led past the same painted seam four times, by way of a canvas rock face in {there}. It has stiffened with lime and now looks like stone, but it lifts from the bottom corner."
            clues:
              - "A guide's prompt card lies here. 'Show seam. Sherry. Usual short cut from {there}, while they are wiping their spectacles. Show seam again as Number Two.'"
              - "Offcuts of canvas are heaped here, painted very well to look like rock. A theatre's label on the roll gives the size of one doorway."
              - "Wedged in a crack is an investor's diary. 'Four seams, all remarkably alike. The rock in {there} smells of size and turpentine. Was told this is a sign of richness.'"
            told: "Part of the wall in {there} is stage scenery, and there is a way through behind it."
            payoff: "One stretch of rock has a hem. It comes up with a crackle, and on the back is painted part of a forest."
          - kind: weakness
            name: "The last sixpence"
            text: "Silver has been so long gone from these mines that {who}, in {there}, is mad for it. A coin rung on the floor draws all its attention, and it will go after the sound on hands and knees or whatever it has."
            clues:
              - "The empty seam here has been licked clean. A delver has chalked beside it, 'Done by {who}. Misses the silver.'"
              - "A dead adventurer's friends have left a cairn and a note. 'His purse split as he fell. It forgot all about us and chased the change.'"
              - "Under a stone is a sixpence tied to a thread, with a label. 'For getting past {who}. Worked twice.'"
            told: "The sound of a dropped coin is more than {who} can bear. Ring one on the floor, and you will be looking at its back."
            payoff: "The coin rings, wobbles and rolls off towards the wall. The master of the mines goes after it with a small cry, and has no eyes for anything else."
      - id: the-long-shift
        builders: "the Free Miners of Saint Piran"
        history: "The Free Miners of Saint Piran owned this pit in equal shares and had followed the silver down until it barely paid for candles. One afternoon Werdna came by and offered treble wages for a single shift, digging him somewhere to live. All two hundred signed. The contract says that the shift ends at sunset, as seen from the place of work. Their wives lowered dinners for thirty years."
        heart: {text: "A contract is fixed to the rock under glass, ringed with two hundred thumbprints. Beside it hangs a brass hooter, marked END OF SHIFT and furred with dust.", note: "The Free Miners signed here. Clause forty ends the shift at sunset, as seen from the place of work. If the hooter is blown, faint cheering comes from below, and stops."}
        traces:
          - {text: "Coats hang from a row of drill holes, with {a pipe|an apple core} in the nearest pocket.", note: "They expected to be back by six."}
          - {text: "Dinner tins are stacked against the wall, unopened. The knots in the cloths grow clumsier towards the top.", note: "The wives sent one each day, and grew old."}
          - {text: "A show of hands is chalked on the rock: FOR 199, AGAINST 1.", note: "The one had read the contract. He went with the rest, since it had been voted."}
          - {text: "A child's drawing of a man with a pick is wedged in a crack, with a wedding invitation behind it.", note: "Both are from the same daughter, sent down twenty years apart."}
          - {text: "A yellow sun has been painted low on the wall, half sunk behind a ruled line.", note: "The families hoped that it would count as a sunset. Werdna sent up a note admiring the attempt."}
          - {text: "A heap of fresh spoil lies here, of a black marble found nowhere in these workings.", note: "It comes from eight levels down. They are building him an extension."}
          - {text: "A sealed pay packet lies on a ledge, new and crisp, on top of {a hundred|a drift of} others.", note: "Werdna pays punctually. Each holds a slip promising the wages at the end of the shift."}
          - {text: "Hobnailed prints cross the floor four abreast, set hard in the clay and all going one way.", note: "They marched down singing, behind the band."}
        secrets:
          - kind: hoard
            name: "The burial club box"
            text: "Before going down, the treasurer put the miners' burial fund under a false ore heap in {there}, its stones cemented together. No member has been able to die since, so it has never been drawn on."
            clues:
              - "The rules of a burial club are nailed up. Rule six says, 'When all members are below, the box shall be put under the Heap, and the Heap made good with mortar.'"
              - "A mucker has chalked a complaint. 'Broke my shovel clearing up in {there}. Treasurer came running and said to leave things as they are.'"
              - "In the lining of a coat is a subscription book, fully paid up. The last page says, 'Club box left in {there}, as per rule six. Back for supper.'"
            told: "One heap of stones in {there} is mortared together, and the miners' burial fund is under it."
            payoff: "The heap tips up all in one piece, like a dish cover. Beneath it is a box with three locks, and three keys left on top to save trouble."
          - kind: traitor
            name: "A member in good standing"
            text: "The miners' lodge goes on recruiting by tapping through the rock, and has signed up {who}, who works for {master} with no rest day. Anyone who calls 'Tools down' will be taken for the delegate, and the strike will begin."
            clues:
              - "Taps have been taken down on the wall in dots, with the sense beneath: 'Welcome, {who}. Hold fast. Our delegate will bring the word.'"
              - "A placard lies face down, its paint fresh. It says Fair Hours From {master}, and on the handle, 'Not until they say Tools down.'"
              - "Hidden in a lamp is a lodge card made out to {who}. The back says, 'On hearing the two words on the placard, the member shall cease work and stand by the speaker.'"
            told: "It seems that {who} has joined the miners' lodge and is waiting for the strike. The words are 'Tools down'."
            payoff: "'Tools down,' you call. The effect is immediate. Your enemy stops work, looks enormously relieved, and comes over to stand with you."
          - kind: way
            name: "The wives' heading"
            text: "The wives dug a tunnel of their own from {there}, to fetch their husbands home. It came out on the same level. They walled it up with dry stone so that the children would not stray, and marked it with a flat iron."
            clues:
              - "A digging rota is chalked here, all women's names, arranged around washday. It is headed 'Our Road, from {there}'."
              - "Worn-out coal shovels and ladles lie in a pile. A slate on top says, 'Went crooked. Walled up. Pull the flat iron if ever wanted.'"
              - "A letter in a dinner tin says, 'We tried, Jan. Sixty yards, out of {there}. It is walled up now. I shall not be doing any more ironing.'"
            told: "The miners' wives dug a passage from {there} and walled it up. A flat iron marks the stone to pull."
            payoff: "A flat iron is wedged among the stones. When it comes out, so do the rest. The tunnel behind has been swept."
    rooms:
      - id: dry
        type: empty-room
        names: ["The Miners' Dry", "The Shifting House"]
        openings: ["Work clothes hang from the roof on chains, so stiff with clay that they keep their owners' shapes.", "Benches run along the rock, over a row of {tin baths|foot troughs} ringed with orange."]
        features:
          - {name: "Drying stove", as: hearth, text: "An iron stove is draped with socks that have turned to stone.", note: "It draws well. With a few broken props it will warm a party and dry its gear."}
          - {name: "Shaving glass", as: mirror, text: "A scrap of mirror is fixed to the wall above a comb on a string.", note: "A man looked in it before each shift, so that his face would know where to come back to."}
          - {name: "Searching stool", as: chair, text: "A stool stands beside a fine-toothed comb and a pair of tongs.", note: "Hair and beards were combed for silver dust. The combings paid the comber."}
        notes: ["After a shift each man scrubbed the back of the man in front, except for one strip down the spine, which was thought to weaken it.", "Felt hats left on the pegs are hardened with resin and will turn a falling stone."]
        rumour: "A delver says that she fought six hanged men in {there} for some minutes, and that they were trousers."
        ties:
          - {to: bullion, text: "One pair of boots has hollow heels. Each was cut to fit a finger bar of silver from {there}."}
          - {to: search, text: "One hook has been padlocked, with a label saying that its owner is detained in {there}."}
          - {to: fall, text: "Four sets of clean clothes have been folded and tied with black tape. Their owners lie under the rock in {there}."}
          - {to: lodge, text: "A sash and bowler are kept here in a pillowcase, for wearing in {there}."}
      - id: croust
        type: empty-room
        shape: cave
        names: ["The Croust Seat", "The Pasty Ledge"]
        openings: ["Planks are wedged along the rock to sit on, with initials burnt in at every {two feet|arm's length}.", "Pastry crusts lie along a ledge in hundreds, each with a black thumbprint."]
        features:
          - {name: "Shovel stove", as: brazier, text: "A shovel is propped over three candle ends, with a dinner on it.", note: "It has meat at one end and jam at the other, and could now be used as a wedge."}
          - {name: "Draughts slab", as: slab, text: "A draughts board is scratched on a flat stone, with quartz playing against coal.", note: "Day shift and night shift made one move each, and never met. A piece moves if the party comes back."}
          - {name: "Clay man", as: statue, text: "A little clay man squats in a niche, with a candle stub in his hat.", note: "He gets the first bite of any meal. Leave him one, and a knock comes from the safest direction."}
        notes: ["Miners left their crusts here for the knockers in the rock. The crusts were also full of arsenic from the men's hands.", "The roof is the soundest in the mine, which is why the men ate under it."]
        rumour: "A miner's granddaughter says that if you eat in {there} you must leave the crust, and must not whistle."
        ties:
          - {to: sounding, text: "A child's guide to the knocks is scratched by the lowest seat. It would be useful in {there}."}
          - {to: stable, text: "A bag of carrot ends hangs out of reach, labelled for {there}."}
          - {to: plans, text: "The men drew their own map on the rock here. It shows two workings left off the plans in {there}."}
          - {to: powder, text: "A row of pipes lies on a ledge. They had to be left here by anyone going to {there}."}
      - id: sump
        type: empty-room
        shape: round
        water: true
        names: ["The Rag-and-Chain Sump", "The Ochre Pool"]
        openings: ["Orange water lies across the floor, under a skin like {cold tea|boiled milk}.", "Hollow elm pipes stand in a pool of rusty water, and every drip rings."]
        features:
          - {name: "Rag pump", as: machine, text: "An endless chain, knotted with balls of rag, hangs from a wheel.", note: "Four people can lower the water a foot in an hour. It is back by morning."}
          - {name: "Coppered shovel", as: rack, text: "Shovels stand in the shallows, bright copper up to the waterline.", note: "The water plates iron in a week. More than one fool has bought the secret."}
          - {name: "Depth post", as: timber, text: "A post is notched ANKLES, KNEES, BELT and GO HOME.", note: "A toy boat is moored to the top notch."}
        notes: ["The water is not fit to drink. It dyes cloth and skin orange for a month.", "Pumping out the sump was done by men too old to hew, in six-hour turns. It was called the pension."]
        rumour: "A dyer says that she pays by the bucket for mud from {there}, and can always tell who has been."
        ties:
          - {to: shaft, text: "A hat floats here with a name in it. Its owner lost it, among other things, in {there}."}
          - {to: props, text: "Orange footprints leave the water and do not dry. Whatever makes them sleeps in {there}."}
          - {to: smithy, text: "A broken pump link is tagged 'Mend by Friday or swim'. Its replacement has fallen behind the forge in {there}."}
          - {to: deepend, text: "Rings spread on the water whenever something takes a step in {there}."}
      - id: bullion
        type: treasure-room
        shape: apse
        names: ["The Bar Silver Store", "The Ingot Crib"]
        openings: ["Oak shelves sag in the middle from a weight that they no longer carry.", "The floor is covered with lead sheet, turned up at the edges so that not a grain could roll away."]
        features:
          - {name: "Ingot moulds", as: crate, text: "Iron moulds are nested in a box, from loaf size down to finger.", note: "They bear the Crown's mark. A coiner would pay well for one, and hang for having it."}
          - {name: "Bullion tub", as: cart, text: "A lidded tub with four padlocks stands on a short length of rail.", note: "It was the decoy, and is full of gravel. The silver went up in the laundry."}
          - {name: "Sweepings sack", as: sacks, text: "Worn-out aprons and doormats have been bagged and sealed with wax.", note: "They were burnt once a year for the silver in them, which paid for the outing."}
        notes: ["Every delver knows that the bar store is empty, and walks past, so it is often used for hiding things.", "The storeman employed by {builders} turned slowly blue, and was pointed out to visitors."]
        rumour: "An old woman says that her father worked in {there}, and went so blue that the undertaker charged extra."
        ties:
          - {to: assay, text: "A test bar is stamped 999. When it was tried in {there} it proved to be mostly lead."}
          - {to: search, text: "A wax footprint is kept here as evidence. It was tried against every boot brought to {there}."}
          - {to: dry, text: "A laundry basket here has an iron frame and a lock. Its label says that it is for {there}."}
          - {to: counthouse, text: "A weekly return has been signed in advance, in blank. The figures were put in later, in {there}."}
      - id: vug
        type: treasure-room
        shape: cave
        names: ["The Captain's Jewel Box", "The Great Vug"]
        openings: ["Quartz points cover the walls and roof, as close as the teeth in a pike.", "There are no pick marks here. The rock is crusted with {violet|smoky} crystal, and sacking is laid down to walk on."]
        features:
          - {name: "Grandmother", as: crystals, text: "One crystal stands as tall as a woman, with a shawl tied round it.", note: "The miners called her Grandmother and told her their news. She is too flawed to be worth cutting."}
          - {name: "Viewing bench", as: chair, text: "A garden bench has been carried down and set facing the best wall.", note: "Most proposals in town were once made on it. Small things have slipped down the back."}
          - {name: "Specimen crates", as: crate, text: "Straw-filled crates are addressed to {a duke|three museums}.", note: "They hold washing soda grown on string. The men would not break the real ones."}
        notes: ["The miners who first broke in here took off their hats. It is the one place that {builders} agreed not to dig.", "Miners hid their savings here, since one more glint would never be noticed."]
        rumour: "A jeweller says that there is nothing in {there} worth a shilling, and that he would give a year of his life to see it again."
        ties:
          - {to: lodge, text: "One crystal has been sawn off, very neatly. It is the head of the chairman's mallet, which is under a seat in {there}."}
          - {to: dial, text: "A surveyor's peg is driven in here, numbered 1. All the bearings in {there} are taken from it."}
          - {to: stope, text: "Something has been scratching its back on the crystals, and has left coarse hair on them. It dens in {there}."}
          - {to: powder, text: "A shot hole was drilled here and stuffed with a flower. The charge was handed back in at {there}."}
      - id: stable
        type: monster-lair
        names: ["The Tub Ponies' Standing", "The Underground Mews"]
        openings: ["Whitewashed stalls line the rock, each with a name over it: Captain, Dumpling, {Old Tom|Bishop}.", "Chaff lies deep on the cobbles, and a smell of horse has outlasted the horses."]
        features:
          - {name: "Manger", as: nest, text: "A manger has been packed with straw, harness and pieces of coat.", note: "It is a bed now. The coat's pocket holds a sugar lump and a recent delver's map."}
          - {name: "Leather caps", as: rack, text: "Leather skullcaps with ear holes hang on pegs, all scuffed on top.", note: "They saved the ponies' heads on low roofs. One would fit a large person tolerably."}
          - {name: "Oat bin", as: barrel, text: "White oats have sprouted from a bin and fallen over.", note: "The ostler grew a tray of grass under candles, and gave each pony a mouthful on its birthday."}
        notes: ["The pit ponies let themselves out when the mine was left. Small, round, unshod prints are sometimes seen.", "This stable was better drained than the men's cottages, because {builders} had to pay for ponies."]
        rumour: "A carter says that there is good harness going to waste in {there}, if you can get it out from under what is lying on it."
        ties:
          - {to: smithy, text: "Three small shoes hang on a nail. The fourth lies half made under the ash in {there}."}
          - {to: whim, text: "One patch of floor is worn in a circle. The pony that stood there spent twelve years in {there} and could not stop."}
          - {to: shaft, text: "A canvas sling with four leg holes hangs here. It brought the ponies down, once each, by way of {there}."}
          - {to: croust, text: "Crusts have been carried here from {there} and hoarded in a corner."}
      - id: stope
        type: monster-lair
        shape: cave
        columns: true
        names: ["The Whittled Stoops", "The Old Men's Stope"]
        openings: ["Pillars of rock hold up the roof, each whittled in the middle like an apple core.", "Flakes of stone lie round the feet of the pillars, and another drops with a {tick|click}."]
        features:
          - {name: "Stacked deads", as: rubble, text: "Waste rock is stacked in a tidy wall, with a greasy burrow through it.", note: "The burrow is lined with miners' hats, pushed one inside another."}
          - {name: "Telltale wedge", as: timber, text: "A wooden wedge is jammed in a crack overhead, with a bell hanging from it.", note: "It falls if the crack widens. Whatever lives here has learned to leave when it does."}
          - {name: "Antler picks", as: bones, text: "Picks made of antler lie in a heap, under a crust of lime.", note: "People dug here long before {builders}. Their handprints are low down, and small."}
        notes: ["The pillars were good ore, and every man took a little on his way home.", "There are ledges high up, out of sight from the floor. Anything resting there sees visitors first."]
        rumour: "A mason says that the whole of Chapel Street stands on {there}, and that he has moved in with his sister."
        ties:
          - {to: plans, text: "The pillars are numbered in paint. On paper, in {there}, they were kept four times as thick."}
          - {to: fall, text: "A crack in the roof has been dated in chalk at every yard. It started in {there}."}
          - {to: search, text: "A bag of ore lies where a man dropped it. He was taken to {there} and said that it had fallen into his shirt."}
          - {to: vug, text: "Bits of crystal have been carried from {there} and arranged round a sleeping place."}
      - id: props
        type: monster-lair
        columns: true
        names: ["The Pitwood Forest", "The Timberman's Yard"]
        openings: ["Larch posts stand from floor to roof as thick as a wood, bearded with white mould.", "It smells of mushrooms and resin among these timber pillars. Some have put out {pale shoots|leaves the colour of lard}."]
        features:
          - {name: "Chewed stack", as: timber, text: "A stack of props has been gnawed hollow from behind.", note: "There is a dry chamber inside, with a store of candle ends sorted by length."}
          - {name: "Shelf fungus", as: fungus, text: "Brackets of fungus climb one post like a stair, and the lower ones are trodden flat.", note: "Sliced and dried, it carries a spark all day. The miners also stropped razors on it."}
          - {name: "Sawhorse", as: table, text: "A saw is stuck halfway through a log on a trestle.", note: "The timberman cut everything an inch long, and took the inches home. His house is built of them."}
        notes: ["The props are larch, because it groans before it breaks. The men would not work under oak.", "Anything bigger than a person has to go through here sideways, and has worn itself a route."]
        rumour: "A woodcutter says that he sent a whole hillside down to {there}, and has heard that it is doing well."
        ties:
          - {to: fall, text: "Six new props are bundled and labelled for {there}. The label is dated a day too late."}
          - {to: counthouse, text: "A bill nailed to a post is for best larch. A note from {there} says, 'Order the cheaper.'"}
          - {to: refuge, text: "A stretcher is kept here, with a card listing the stores to be carried to {there} each month."}
          - {to: sump, text: "A log lies half bored, with the auger in it. It was to be a new pipe for {there}."}
      - id: shaft
        type: trap-room
        shape: round
        names: ["The Boarded Winze", "The Kibble Landing"]
        openings: ["The floor is planks, and a cold draught comes up between them.", "Chains hang from a wheel overhead. Grit that falls through the boards is not heard to land."]
        features:
          - {name: "Ore kibble", as: cauldron, text: "An iron bucket big enough for two lies on its side, dented all over.", note: "Riding in it was forbidden. There are two worn places on the rim for feet."}
          - {name: "Ladder head", as: ladder, text: "The top of a ladder sticks up, with its third rung painted red.", note: "Red meant rotten. Paint was cheaper than rungs."}
          - {name: "Signal plate", as: bell, text: "A hammer hangs over an iron plate, beside a list of signals.", note: "Seven strokes meant an accident. Strike them, and picks fall silent far down in the rock."}
        notes: ["An old shaft here was boarded over by {builders}, and left to gather dust until it looked like floor.", "Miners crossed the boards along the lines of nail heads, where the beams are."]
        rumour: "A well digger says that his uncle dropped a hammer in {there} and had time to apologise twice."
        ties:
          - {to: whim, text: "A rope end here is marked with three red bands. When they showed, the driver in {there} knew to stop winding."}
          - {to: sump, text: "Anything dropped between the boards turns up a day later in {there}, flattened, though the plans say that this is impossible."}
          - {to: plans, text: "The boards are stamped FILLED IN. The contractor's receipt for the job is pushed behind the plans in {there}."}
          - {to: dry, text: "A pair of braces is snagged on a nail. Their owner hung by them for an hour, walked back to {there}, and stood drinks."}
      - id: fall
        type: trap-room
        shape: cave
        names: ["The Widow's Heading", "The Drummy Ground"]
        openings: ["The roof hangs in loose plates, and dust trickles from between them in {threads|fits and starts}.", "Props have snapped here and splayed like brushes. QUIET is chalked on every one."]
        features:
          - {name: "Old fall", as: rubble, text: "A bank of fallen rock has four crosses painted on it.", note: "They were never got out. Their mates worked round them and said good morning."}
          - {name: "Sounding rod", as: rack, text: "A long ash rod with an iron cap leans on the wall.", note: "Good roof rings when tapped and bad roof sounds like a drum. It takes a minute to learn."}
          - {name: "Flattened tub", as: cart, text: "An ore tub has been pressed to the height of a {tea tray|doorstep}.", note: "The putter had stepped away to sneeze. He became a preacher."}
        notes: ["Work here paid an extra penny, and went to men with no children or too many.", "Some of the wedges in the roof are new. They have been put in to hold things just barely."]
        rumour: "A sexton says that four of his graves are empty, and that he goes down to {there} once a year with the flowers."
        ties:
          - {to: refuge, text: "An arrow is scratched at crawling height, with the number of yards to {there}."}
          - {to: lodge, text: "A torn strip of red cloth marks the worst place. It was tied there after a vote in {there}."}
          - {to: props, text: "A broken prop is rotten under fresh tar. It was passed as sound in {there}, with forty others."}
          - {to: sounding, text: "A chalk note says, 'They knocked twice and we took no notice.' The warning was heard in {there}."}
      - id: dial
        type: puzzle-room
        shape: round
        names: ["The Dialler's Station", "The Room of Plumb Lines"]
        openings: ["Plumb bobs hang from the roof on threads of different lengths, each over a brass stud.", "A compass rose is cut in the floor, and coloured strings run from it to {pegs|numbered nails} all round the walls."]
        features:
          - {name: "Miner's dial", as: machine, text: "A brass dial on three legs has its sights trained on blank rock.", note: "The needle points at the Amulet, so far as it can. Allow for that and the bearings make sense."}
          - {name: "Wire model", as: table, text: "A tangle of wires is mounted on a table, with a bead at each junction.", note: "It is the mine, but it was knocked over and put back upside down."}
          - {name: "Measuring chain", as: chains, text: "A surveyor's chain is laid out in a zigzag, with tags at every tenth link.", note: "It has ninety-nine links. Every distance in the mine is out by the same amount."}
        notes: ["The surveyor kept his figures in a private cipher so that {builders} could never dismiss him.", "Two tunnels set out from here were meant to meet. The crews could hear each other go by."]
        rumour: "A schoolmaster says that the hardest sum he knows is laid out in string in {there}, and that he sets it as a punishment."
        ties:
          - {to: plans, text: "A field book here gives only angles. The lengths that go with them are on a slip behind the plans in {there}."}
          - {to: deepend, text: "One black string is cut off short and labelled 'Do not continue'. It is the bearing of {there}."}
          - {to: bullion, text: "One line has been measured over and over by a different hand. It gives the thickness of the wall of {there}."}
          - {to: smithy, text: "A notice bans all iron. A heap of confiscated buckles is tagged for return to {there}."}
      - id: sounding
        type: puzzle-room
        shape: apse
        names: ["The Knockers' Wall", "The Listening End"]
        openings: ["One face of the rock is marked out in chalk squares, each worn hollow by tapping.", "Drill steels of different lengths stick out of the wall, and one is {ringing|buzzing} faintly."]
        features:
          - {name: "Listening stick", as: rack, text: "Hazel rods hang on hooks, each with a wooden cup at one end.", note: "With the cup to the ear and the tip to the rock, one can count footsteps two rooms away."}
          - {name: "Pea drum", as: barrel, text: "Dried peas lie on a drumhead. They hop, and settle in a new pattern.", note: "The knockers repeat a question until it is answered. This one has been waiting for some decades."}
          - {name: "Knock log", as: books, text: "A logbook of dots and strokes lies open, with guesses in the margin.", note: "Only three phrases are certain: 'get out', 'warmer' and something that seems to be laughter."}
        notes: ["The things in the rock like a pattern finished. They knock all of it but the end.", "A deaf woman was kept here by {builders} to take messages, with her teeth on a steel."]
        rumour: "A drummer says that he tapped the first half of a rude song in {there}, and the wall did the rest."
        ties:
          - {to: refuge, text: "One message is chalked up and ringed: 'Five alive, send tea.' It was knocked from {there}."}
          - {to: vug, text: "A hot-and-cold game is plotted on the wall, over three years. It ended with the finding of {there}."}
          - {to: croust, text: "A tiny hammer lies on a ledge, with pastry on its handle. Its owner dines in {there}."}
          - {to: whim, text: "A slow double beat is noted here as 'not the knockers'. It comes from {there}."}
      - id: search
        type: prison-cells
        names: ["The High-Graders' Lock-Up", "The Waiting Pens"]
        openings: ["Blind headings have been closed with gates of tram rail, each furnished with a bucket and a sieve.", "A notice over the cages says that swallowed silver remains the property of the mine."]
        features:
          - {name: "Man scales", as: machine, text: "A chair hangs from a steelyard, beside a list of names and weights.", note: "Men were weighed going in and coming out. The clever ones brought a stone down."}
          - {name: "Castor oil", as: urns, text: "A stone jar with a spoon chained to it stands on a shelf.", note: "The usual sentence was two spoonfuls and a night. It has lost none of its strength."}
          - {name: "Exhibits", as: table, text: "A hollow pick handle, a wig and a wooden leg are laid out with labels.", note: "Each has a hiding place. The leg has two, and the second was never found."}
        notes: ["Taking a little ore was thought a right by the men and a felony by the law. Juries were made up of men.", "The cell gates were hung by the people likeliest to be put behind them, and lift off their hinges."]
        rumour: "A publican says that his inn was bought with what his grandfather kept down for three days in {there}."
        ties:
          - {to: assay, text: "Small washed nuggets are listed on a slate as sent to {there}. The assayer has asked not to be told more."}
          - {to: smithy, text: "A sawn fetter lies under the straw, with a file that bears the stamp of {there}."}
          - {to: counthouse, text: "A prisoner has worked out on the wall what he stole in a year, and what one dinner cost in {there}."}
          - {to: stable, text: "A charge sheet names a pony as an accomplice. Her padded collar is hidden under the chaff in {there}."}
      - id: refuge
        type: prison-cells
        shape: cave
        names: ["The Barricaded Refuge", "The Twelve Days' Hole"]
        openings: ["Timber and rails have been built into pens here, with the chinks stopped by clay and shirts.", "Twelve days are scored on the rock behind a grille of drill steels. The bolts have since been moved to the outside."]
        features:
          - {name: "Wills", as: slab, text: "Five wills are written on a flat stone in candle smoke.", note: "All five men were rescued. Two never spoke again, over what had been said about a wheelbarrow."}
          - {name: "Ration box", as: crate, text: "A box marked EMERGENCY holds a bootlace, cut into five equal parts.", note: "The biscuits had been borrowed. An IOU for them is pasted in the lid."}
          - {name: "Air pipe", as: machine, text: "A thin pipe comes through the rock, with a stain of {soup|gravy} below it.", note: "Rescuers drilled it. Voices carry along it, and so would anything narrower than a sausage."}
        notes: ["This refuge was built by {builders} to keep bad air out. Later tenants saw that it would keep anything in.", "Captives are held here until there are enough to be worth marching down to the Iron Gaol."]
        rumour: "A chandler says that five men lived twelve days in {there} on his father's candles, and he has put it on the wrapper."
        ties:
          - {to: sounding, text: "A stone here is worn round with knocking. Taps on this wall are clearly heard in {there}."}
          - {to: fall, text: "Nine names are scratched on the wall and four are ringed. Those four were behind the others, in {there}."}
          - {to: lodge, text: "Minutes were kept here on a shirt cuff, in the dark. They were later read and approved in {there}."}
          - {to: stope, text: "A recent captive has scratched, 'They take one of us to {there} every third day.'"}
      - id: smithy
        type: armory
        names: ["The Pick Sharpener's Forge", "The Steel Shop"]
        openings: ["Pick heads are threaded on rods by the hundred, blunt on the left and sharp on the right.", "Sledges and drill steels stand in {bins|sheaves} along the wall, and black scale crunches underfoot."]
        features:
          - {name: "Grooved anvil", as: anvil, text: "An anvil has a groove worn in it, the shape of a pick's point.", note: "A hewer blunted a dozen a day and paid a farthing each. The smith owned three houses."}
          - {name: "Quenching trough", as: barrel, text: "A trough of dark liquid stands by the forge, with a crust round its edge.", note: "The smith swore by the water of a red-haired boy, and kept one on the books."}
          - {name: "Fighting picks", as: rack, text: "A few picks hang apart from the rest, with short hafts and wrist loops.", note: "They were for what was sometimes met at the face. The stores list calls them 'picks, other'."}
        notes: ["Every tool has its owner's punch mark, so anything dropped in the mine can be put to a name.", "With an hour and some charcoal, a party could put an edge back on anything here."]
        rumour: "A farrier says that a pick from {there} will go through a breastplate like a spoon through an egg."
        ties:
          - {to: deepend, text: "A drill steel here has been tied in a bow. Its label says that it came back like that from {there}."}
          - {to: stable, text: "A set of small shoes is wrapped in felt, for a pony in {there} who hated the noise."}
          - {to: bullion, text: "A wax impression is hidden in the ash. It is of the storeman's seal from {there}."}
          - {to: shaft, text: "A chain link worn as thin as wire is nailed up as a lesson. It came off the chain that lowered men in {there}."}
      - id: powder
        type: armory
        shape: apse
        names: ["The Shotfirer's Magazine", "The Felt Slipper Room"]
        openings: ["Felt slippers wait in a row. Every nail, hinge and shovel here is made of copper.", "Kegs and tamping bars are racked against walls hung with hides, and the air tastes of {bad eggs|pepper}."]
        features:
          - {name: "Powder kegs", as: barrel, text: "Small kegs are stacked on battens, with white crystals growing from the seams.", note: "Damp has set the powder like cheese. It gives a great deal of smoke and no bang."}
          - {name: "Quill fuses", as: rope, text: "Fuses made of goose quills hang in bundles marked WALK, TROT and RUN.", note: "The labels on two bundles have been tied back on by guesswork."}
          - {name: "Shotfirer's gloves", as: table, text: "Three pairs of gloves lie on a bench, each with fewer fingers than the last.", note: "They all belonged to one man, who was thought very careful."}
        notes: ["One wall was left thin, to give way in a blast. It faces a part of the mine that {builders} felt they could spare.", "The crowbars and mauls kept here strike no sparks, which matters in bad air."]
        rumour: "A quarryman says that there is enough in {there} to put the town on the next hill, if it has kept dry, which it has not."
        ties:
          - {to: deepend, text: "The last entry in the issue book is for forty kegs to {there}. Under Result is written 'None'."}
          - {to: counthouse, text: "A keg has been drawn with no signature. A chalk sketch shows where it would go, under the floor of {there}."}
          - {to: sump, text: "One keg is orange and dripping. It was thrown into the water in {there} by a quick-witted boy."}
          - {to: stope, text: "A bitten cartridge lies here. Something from {there} comes for the saltpetre."}
      - id: plans
        type: library
        names: ["The Mine Plan Chest", "The Sections Office"]
        openings: ["Rolled plans fill a honeycomb of drainpipes set into the rock.", "Drawings of the workings cover the walls, with extra sheets pasted on at the bottom until they trail across the floor."]
        features:
          - {name: "Glass sections", as: mirror, text: "Panes of glass stand one behind another, each painted with a slice of the mine.", note: "Seen from the front they show the lode whole. It is the shape of a root, and thickens downward."}
          - {name: "Cost books", as: bookshelf, text: "Cost books fill a shelf, swollen to twice their thickness by damp.", note: "Candles come to more than wages. Accidents are entered under Delays."}
          - {name: "Drawing table", as: table, text: "A plan is weighted open with {lumps of ore|four mugs}, and much rubbed out at one edge.", note: "The workings had strayed under the bishop's land. The draughtsman moved the cathedral."}
        notes: ["There are two sets of plans, one for {builders} and one for the Crown's inspector. The dirty set is true.", "The workings are named for sweethearts, and several were renamed."]
        rumour: "A builder says that he would pay for one look at the plans in {there} before he buys another field."
        ties:
          - {to: dial, text: "A slip in one roll says, 'Add one link in every hundred.' It is the correction needed in {there}."}
          - {to: shaft, text: "On one plan a small circle has been inked over with a compass rose. It marks the drop in {there}."}
          - {to: vug, text: "A blank patch on one plan is labelled 'Nothing here, keep out'. It covers {there}."}
          - {to: refuge, text: "A pencil line is ruled across one plan in great haste, with sums beside it. It aimed the rescue drill at {there}, and hit."}
      - id: assay
        type: library
        names: ["The Assayer's Cabinet", "The Library of Stones"]
        openings: ["Stones are shelved here like books, each with a paper label on its spine.", "Registers and trays of samples line the walls, and acid has eaten the floor into {lace|dimples}."]
        features:
          - {name: "Button balance", as: machine, text: "A tiny balance stands in a glass case, with weights like grains of pepper.", note: "It can weigh a signature. It will show up a clipped or plated coin at once."}
          - {name: "Cupel furnace", as: hearth, text: "Little cups of bone ash are ranked before a furnace, each with a dimple in it.", note: "They are in order of depth. The ash for the last row came from bones found in the solid rock."}
          - {name: "Assay registers", as: books, text: "A register lies open at a page of figures, with a column headed Taste.", note: "The assayer licked everything. His last entry is 'Sweetish, then numb.'"}
        notes: ["An hour with the assayer's labelled samples will identify any stone or metal that the party is carrying.", "The assayer knew a week before {builders} how the mine was doing. The town watched what his wife bought."]
        rumour: "A pedlar says that there is a stone in {there} from every yard of the mine, and that the last one is kept in a cage."
        ties:
          - {to: deepend, text: "The last sample is warm, and has been tied down. Its label says that it came from {there}."}
          - {to: bullion, text: "A tray of tiny corners is kept here, one cut from every bar that entered {there}."}
          - {to: counthouse, text: "A report has come back from {there} with 'hopeless' crossed out and 'promising' suggested."}
          - {to: sump, text: "A flask of water from {there} is labelled 'Do not drink'. The spoon in it has no bowl left."}
      - id: counthouse
        type: throne-room
        names: ["The Count House Below", "The Setting-Day Room"]
        openings: ["Mahogany panelling has been bolted to the rock, and the rock is coming through it.", "A strip of {red|Turkey} carpet leads to a raised desk. A brass rail shows where boots must stop."]
        features:
          - {name: "Mine captain's chair", as: throne, text: "A high chair has a white coat over its back and a tall hat on its seat.", note: "The coat showed that its wearer did no digging. Things in the mine are wary of it even now."}
          - {name: "Pebble bowl", as: urns, text: "A bowl of pebbles stands on the edge of the desk.", note: "Work was auctioned to the lowest bidder. The captain tossed a pebble, and the last bid before it landed won."}
          - {name: "Dinner table", as: table, text: "A long table is laid with pewter round a punch bowl like a font.", note: "The accounts were read after the eighth toast, and always passed."}
        notes: ["Each man's money was docked for candles, powder, sharpening and the doctor. A bad month left a man owing.", "Whoever sets up in this room is brought the mine's quarrels, by creatures who could not say why."]
        rumour: "An old man says that he once bid himself down to fourpence in {there}, not noticing that the other voice was the echo."
        ties:
          - {to: lodge, text: "A petition from {there} has been folded to stop a draught."}
          - {to: plans, text: "A handsome map on the wall has been trimmed to fit its frame. The strip with the warnings is rolled inside another plan in {there}."}
          - {to: search, text: "A pad of committal slips for {there} is signed all through. Only the names need adding."}
          - {to: vug, text: "A lady's glove in a drawer has crystal grit in it. The captain showed visitors round {there} personally."}
      - id: lodge
        type: throne-room
        shape: apse
        columns: true
        names: ["The Hewers' Lodge", "The Stannary Parliament"]
        openings: ["Stone benches rise between pillars that have been carved, in dinner breaks, to look like oak trees.", "Crossed picks are fixed to every pillar, and the rock overhead is black with pipe smoke."]
        features:
          - {name: "Chairman's tub", as: throne, text: "The first ore tub ever used here has been cut down into a seat and upholstered.", note: "It kept its wheels. A chairman who lost a vote was pushed out in it."}
          - {name: "Lodge banner", as: banner, text: "A silk banner shows two clasped hands, over the words ALL UP OR NONE.", note: "The town would turn out to see it carried home, and would not let the bearers buy a drink."}
          - {name: "Speaker's candle", as: candles, text: "A candle stands on a block, with pins stuck in it an inch apart.", note: "A member could talk until his pin fell. One pin is right at the bottom, and bent."}
        notes: ["Mine law was made here and has never been repealed. Under it, anyone who digs for three days owns the hole.", "A stranger may claim a hearing by laying a tool on the floor. Some of the present inhabitants honour this."]
        rumour: "An attorney says that the king's writ stops at the pit head, and that a verdict given in {there} is good law to this day."
        ties:
          - {to: counthouse, text: "A dartboard here has a tall hat drawn on it. The original was worn in {there}."}
          - {to: fall, text: "A motion to stop work in {there} is pinned up. It was put off to the next meeting."}
          - {to: whim, text: "A resolution grants the ponies in {there} a rest on Sundays, and a vote, to be cast by the ostler."}
          - {to: croust, text: "The rule book is missing from its chain. It was being argued over in {there}, and is wedged in a crack there."}
      - id: whim
        type: boss-chamber
        shape: round
        columns: true
        names: ["The Great Whim", "The Winding Floor"]
        openings: ["A winding drum hangs overhead between timber pillars, and hooves have worn a trench in the floor beneath.", "Ropes as thick as a leg come in from all sides, past columns of {bolted oak|whole tree trunks}, to one great wheel."]
        features:
          - {name: "Whim arm", as: machine, text: "A beam sticks out from the axle at chest height, trailing empty harness.", note: "One push sends it round. It takes about ten seconds to come back."}
          - {name: "Driver's perch", as: throne, text: "A seat high on the axle has been heaped with miners' coats.", note: "It looks down on the whole floor, and every ruler of the mines has slept in it."}
          - {name: "Tub train", as: cart, text: "Six tubs are coupled together, loaded with {boots and bones|dented helmets}.", note: "The first three are what the present tenant has done. A single chock holds them."}
        notes: ["All that left the mine was lifted from here, so whoever holds it takes a cut of everything.", "One rope is taut and goes down much further than {builders} ever dug. Groceries are sent down it weekly."]
        rumour: "A ropemaker says that he has a standing order for {there}, paid in advance, though the mine shut before he was born."
        ties:
          - {to: shaft, text: "Turning the winding gear here shakes the floor of {there}, whoever is standing on it."}
          - {to: stable, text: "A pair of blinkers hangs here, made for a pony called Captain who was stabled in {there}."}
          - {to: smithy, text: "A cracked beam is held by a strap made of pick heads. The smith's bill for it is behind the bellows in {there}, unpaid."}
          - {to: bullion, text: "A clerk's tally of bars raised is cut in a post. It is thirty short of the number that left {there}."}
      - id: deepend
        type: boss-chamber
        shape: cave
        names: ["The Last Forebreast", "The Too Far End"]
        openings: ["The pick marks stop here, at a face of smooth black stone that they have not scratched.", "The rock is as warm as a cow. A line is painted across the floor, with the words FAR ENOUGH."]
        features:
          - {name: "Stuck drill", as: machine, text: "A drill stands out from the rock, turning very slowly by itself.", note: "It is being turned from the other end. It advances about an inch a year."}
          - {name: "Seat of picks", as: throne, text: "Abandoned picks have been jammed together into a kind of chair.", note: "Pull out the one with the red haft and the whole thing comes down."}
          - {name: "Ribs in the rock", as: bones, text: "A row of ribs curves out of the wall, each as long as a {ladder|boat}.", note: "The richest silver lay where the marrow had been. That was not put in the reports."}
        notes: ["Three times {builders} resolved to stop digging here. Each time the next yard was richer.", "The strongest thing in the mines always ends up here, for the warmth."]
        rumour: "A hewer's son says that his father put his hand on the wall in {there}, came home, and took up market gardening."
        ties:
          - {to: assay, text: "A neat square has been cut from the rock, and has since partly healed. The piece is under the floor of {there}, in a lead box."}
          - {to: powder, text: "Empty kegs from {there} are piled by a patch of soot that wipes off with a sleeve."}
          - {to: sounding, text: "Very small tools lie in a row here, as if handed in. The knocking in {there} never comes from this direction."}
          - {to: dry, text: "The foreman's hat is fused into the wall. He walked back to {there}, washed, and never said how."}
