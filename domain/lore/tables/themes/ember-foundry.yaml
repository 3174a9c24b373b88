places:
  - id: ember-foundry
    theme: 7
    favours: [armory, trap-room, treasure-room]
    lights: ["A red glow from cracks in the floor", "One ingot, not yet cool", "Blue sulphur flames along a seam", "Dark, and hot as an oven", "A fire basket on a chain", "Sparks drifting from a vent", "A spyhole of white furnace light"]
    caches: ["a crucible luted shut with clay", "a moulder's toolbox", "a hollow iron leg", "a scorched wages tin", "a bucket under a layer of clinker", "a mould that was never broken open", "a foreman's firebrick locker", "a leather apron, rolled and wired"]
    keys:
      - {name: "Key with the sprue on", text: "Fresh from the mould and never trimmed. It has a second, smaller key growing from its side."}
      - {name: "Furnaceman's hot key", text: "It has not cooled in three centuries, and comes with its own small tongs."}
      - {name: "Iron forefinger", text: "A jointed finger from a Warden's hand, with wards cut in the nail."}
    levers:
      - {name: "Damper chain", text: "A sooty chain hangs from the roof and ends in a ring, with a singed mitten left in it."}
      - {name: "Ladle tilting wheel", text: "A geared wheel stands out from the wall, wrapped in scorched sacking. A bucket hangs beside it, marked WET FIRST."}
      - {name: "Belt shipper", text: "A long ash pole hangs from the roof. It has two positions, marked FAST and LOOSE."}
    wares:
      - {name: "Puddler's salt beer", like: healing-potion, text: "Flat, warm and briny. It may be drunk or poured on the place."}
      - {name: "Foundry second", like: broadsword, text: "A sound blade, rejected because the inspector's stamp went on crooked."}
    keepsakes:
      - {name: "Prentice's iron rose", text: "A rose of forty petals, each forged separately. One is a thumbprint in solder.", ask: "'There is an iron rose in {there}. It took a year of dinner hours, and the girl married a baker. It ought to be given to someone.'", thanks: "'Mind, it has thorns. He was thorough.'"}
      - {name: "Burial ingot", text: "A small grey bar stamped with a name and two dates.", ask: "'When a man fell in the melt, they cast one bar from it for the family. Ours is in {there}. It was never sent.'", thanks: "'He is heavier than I was told. Thank you.'"}
      - {name: "Cobalt spectacles", text: "Lenses of blue so deep that only a furnace can be seen through them.", ask: "'I have had a green spot before my eyes since I came to this floor. There are smelter's spectacles in {there}, if you are passing.'", thanks: "'Oh, that is restful. Where have you gone?'"}
    pasts:
      - id: the-hundred
        builders: "the King's Ironfounders"
        history: "The King's Ironfounders sank these works to draw on the fire under the world, and cast bells and ploughs until their king died and went on giving orders. For Werdna he had them make the Iron Warden. It would not move until a founder had gone into the melt. Then came the order for a hundred more. The founders counted themselves, made it ninety-eight, and ran. Werdna's creatures keep the fires in."
        heart: {text: "A crucible twice a man's height has steps up its side. A cap lies on the top step. At the bottom is a new rail, for a queue.", note: "The Warden was poured from this. The cap is Abel Tunnock's, who fell in and made it live. The King's clerk had the rail fitted the next morning."}
        traces:
          - {text: "A sum is chalked on the wall: 100, and under it 98, and under that, 'And the cat?'", note: "Each Warden needs a life in the metal. This is where the founders worked it out."}
          - {text: "A royal order is nailed up. Its black seal has frost on it, even here.", note: "The Hollow King's order for a hundred Wardens. It promises that no founder will ever be out of a place."}
          - {text: "A pair of clogs stands on a bracket, with a dried wreath round them.", note: "Abel Tunnock's. He slipped at the eighth pouring of the Warden, and that was the one that sat up."}
          - {text: "An iron head lies on its cheek, perfect and blank, with TRIAL {FOUR|SIX} painted on its brow.", note: "Cast without a life in it. There is nothing else wrong with it."}
          - {text: "A mould box is stencilled with a number, and under that, smaller, a person's name.", note: "The King's clerk allotted the founders in advance, alphabetically."}
          - {text: "A fist holding straws has been modelled in clay and left on a ledge. All the straws are short.", note: "The moulders' reply to a proposal that they draw lots."}
          - {text: "Leather aprons lie in a trail across the floor, their strings cut.", note: "The whole shift left during one dinner hour. About sixty got past the cisterns."}
          - {text: "A broken ploughshare has been hung up and lettered WHAT WE USED TO MAKE.", note: "From before the King's death. Farmers near the town are using its fellows to this day."}
        secrets:
          - kind: hoard
            name: "The founders' burial club"
            text: "The founders could not run with their burial fund, so they cast an iron shell round it and left it in {there}, as a doorstop in the form of a pig. It is far too heavy for its size."
            clues:
              - "A burial club notice reads, 'As there will be nothing to bury, the fund has been put into livestock. Ask in {there}.'"
              - "A small two-part mould lies open, with the hollow of a pig in it. Something bright has been spilt round the edge."
              - "Behind a loose brick is a note. 'Whoever gets back first: take a hammer to {there}. Hit it behind the ear. Shares for the widows.'"
            told: "The founders' savings are inside an iron pig, which is doing duty as a doorstop in {there}."
            payoff: "The iron pig takes two to lift. One blow behind the ear and it falls in halves, and the burial club pays out at last."
          - kind: weakness
            name: "The cry of the pour"
            text: "{who} was once splashed with running iron, in {there}. At the founders' warning, 'Ware metal', {who} jumps for the nearest high place without looking round."
            clues:
              - "A safety notice reads, ON THE CRY OF WARE METAL, GET OFF THE FLOOR. DO NOT FINISH YOUR SENTENCE."
              - "A splash of cold iron has a gap in it, the shape of part of a body. Beside it is scratched, '{who} stood here. Once.'"
              - "A tally is hidden under a ledge, headed 'Times we have made {who} jump by shouting it'. There are fourteen strokes, and a bloodstain."
            told: "{who} has been burnt before, and will leap blindly for safety at a shout of 'Ware metal'."
            payoff: "'Ware metal!' you bellow. Your enemy is off the floor before the echo, clinging to a bracket and looking the wrong way."
          - kind: way
            name: "How the founders left"
            text: "The founders escaped through {there}, by a dummy furnace door which they had built in full view of the King's clerk. It is painted to look red hot."
            clues:
              - "A clerk's report is pinned up. 'I saw the whole shift go into {there}. When I followed, there was only the fire. I fear the worst. Such waste.'"
              - "Pots of red, orange and yellow paint stand here, with a board on which flames have been practised."
              - "A child's letter is tucked in a glove. 'Da says when we get to {there} I am not to be frightened of the fire, because Uncle Wat did it.'"
            told: "One furnace door in {there} is only paint, and the founders walked out through it."
            payoff: "A furnace door in the wall glows cherry red. Close to, it has a brush hair stuck in it. The handle is cool, and turns."
      - id: the-great-blow
        builders: "the Cinderbeard dwarves"
        history: "The Cinderbeard dwarves built the foundry over a vent of the world's fire, and worked it gently for six hundred years, resting it every seventh day. Then the Hollow King offered piece rates for Werdna's ironwork. They cast the Warden in a week, chained down the relief valve and cancelled the rest day. On the fortieth day the fire came up the flues. It was over in the time it takes to sneeze."
        heart: {text: "A brass valve as big as a haystack is wound about with broken chain. The pipe beneath it has opened like a lily. The valve is perfectly shut.", note: "The relief valve, which the Cinderbeards chained down. It held, and everything else gave. Prised open, it whistles for a day, and the whole level cools a little."}
        traces:
          - {text: "The pale shape of a dwarf is printed on the scorched wall, scratching its {ear|backside}.", note: "The blast gave no warning at all."}
          - {text: "A calendar is cut in the stone, and every seventh day has been filled in with putty.", note: "The cancelled rest days. The fire had been used to them for six centuries."}
          - {text: "A row of tools has melted on its hooks and hangs to the floor in strings.", note: "The heat lasted about three seconds."}
          - {text: "A slate reads BEST WEEK EVER, with a line climbing off its edge and on up the wall.", note: "Output under piece rates. The line stops at the day of the Blow."}
          - {text: "A piece of heavy chain is driven into the ceiling like a nail.", note: "It held the relief valve down, because the whistling was keeping the night shift awake."}
          - {text: "A loaf of perfect charcoal sits on a ledge, with one bite out of it.", note: "Dinner was eaten standing, by then. It will do for drawing."}
          - {text: "A placard lies here, its edges burnt: LET HER REST.", note: "Old Hesper Cinderbeard picketed alone for a month. She was put outside the gates, and so lived."}
          - {text: "Threads of golden glass, fine as hair, have collected along the foot of the wall.", note: "Rock, spun by the blast. It gets into socks."}
        secrets:
          - kind: hoard
            name: "The fortieth day's bonus"
            text: "The piece money was to be paid out on the evening of the Blow. The paymaster had put it down in {there}, and the wall ran over it. It is under a blister of brown glaze, beside his shadow."
            clues:
              - "A notice, scorched at the corners, promises a bonus tonight in {there}, and advises bringing a barrow."
              - "A wag has chalked, 'Saw the paymaster today, flat as ever. Keeps pointing at that lump.'"
              - "In a fireproof tin is the pay list, with a last line: 'Strongbox carried to {there}. Shall stand next to it until called.'"
            told: "The dwarves' bonus was never paid. It is sealed under the glaze in {there}, next to the paymaster's shadow."
            payoff: "A stout shadow on the wall has one hand out over a swelling in the glaze. It cracks like the top of a pudding, and the strongbox is inside."
          - kind: traitor
            name: "The one who reads the gauge"
            text: "{who}, in {there}, has noticed that the pressure is rising again, and that {master} will not rest the fire. {who} will join anyone who says the old words, 'Let her rest.'"
            clues:
              - "A column of pressure readings is chalked here, recent and rising. The last is ringed, and initialled for {who}."
              - "LET HER REST has been daubed on the wall in fresh paint. Under it is a notice from {master}, offering a reward for the painter."
              - "Hidden behind a pipe are a wet paintbrush and a packed bag. The label on the bag says '{who}'."
            told: "{who} knows that the foundry is going to blow again, and will side with anyone who says, 'Let her rest.'"
            payoff: "'Let her rest,' you say. The answer is a long breath out. You are shown a sheaf of figures, and asked how soon you can start."
          - kind: way
            name: "The relief flue"
            text: "The relief flue opened off {there}, behind an iron plate cast as a face with puffed cheeks. Since the valve was chained it has been the one cool passage in the foundry."
            clues:
              - "A dwarfish nursery picture is cut low on the wall: a fat face blowing, and small dwarves walking into its mouth with brushes."
              - "A sweep's rota reads, 'Rest days, clean behind Old Puffer, in {there}.' Every date after a certain one is blank."
              - "Under the ash is a works order. 'The flue in {there} to be shut and stay shut. Pressing both sides together opens it, so do not lean.'"
            told: "There is a disused flue in {there}, behind an iron face. Pressing both cheeks opens it."
            payoff: "You press the iron cheeks. The face lets out a sigh it has held for three hundred years, and swings aside."
    rooms:
      - id: sand
        type: empty-room
        names: ["The Moulding Floor", "The Green Sand Shop"]
        columns: true
        openings:
          - "Black sand covers the floor between iron columns, and squeaks underfoot."
          - "Mould boxes are laid out among the pillars in rows, like a cemetery for {furniture|saucepans}."
        features:
          - {name: "Open mould", as: crate, text: "A mould lies open, with the hollow of an enormous foot in it.", note: "A Warden's left. The tread is worn smooth by design, so that it should not seem new to the job."}
          - {name: "Sand heap", as: rubble, text: "A heap of damp sand has a sieve on top and a castle on one side.", note: "It holds any shape. A key pressed in it can be copied by morning."}
          - {name: "Moulder's kit", as: table, text: "Tiny trowels and spoons are set out on a cloth, like a surgeon's.", note: "Each moulder made his own. Any founder in town would know the maker and want the set."}
        notes: ["The moulding sand is bound with horse dung and stale beer. There has been no horse for some time.", "Footprints last for years here. The Warden's first steps are preserved under a plank."]
        rumour: "The bellfounder would give a finger for a bucket of the sand from {there}. He has eight."
        ties:
          - {to: patterns, text: "A wooden elbow has been left in the sand. It is long overdue at {there}."}
          - {to: rejects, text: "One mould has a dead beetle in its face. The casting was sent to {there}, and is under the floor."}
          - {to: pour, text: "A row of moulds is chalked READY, and has been waiting ever since for metal from {there}."}
          - {to: anneal, text: "A trail of scooped hollows shows where something from {there} comes to take dust baths."}
      - id: beer
        type: empty-room
        names: ["The Small Beer Room", "The Puddlers' Mess"]
        openings:
          - "Benches line the walls, each with a row of white salt stains in the shape of backs."
          - "Quart mugs hang from the ceiling by the hundred, and the air smells of old toast."
        features:
          - {name: "Beer tun", as: barrel, text: "A tun is jacketed in felt, with a sign: TWO GALLONS A MAN, NO SAVING UP.", note: "It has boiled down to an inch of brown toffee, which is edible."}
          - {name: "Hot shelf", as: hearth, text: "A ledge of bare rock is marked off as WARM, BACON and TOO FAR.", note: "The markings are accurate. A meal can be cooked here without smoke."}
          - {name: "Salt block", as: slab, text: "A block of salt on a post has been licked to a waist.", note: "One lick going on shift and one coming off. Foremen had the top."}
        notes: ["This is the coolest room on the level. Butter merely slumps.", "The hands were all deaf, and talked by signs. Several rude ones are carved on the wall."]
        rumour: "The brewer's books show that {there} once took more beer than the whole town, and never a man drunk."
        ties:
          - {to: hammers, text: "A mug left on the floor creeps along in time with the blows in {there}."}
          - {to: master, text: "A dartboard is painted with the face of the ironmaster, as seen by those who were sent for to {there}."}
          - {to: bellows, text: "A bucket of slops is set aside, with a label for the gang in {there}."}
          - {to: proof, text: "A frying pan here is a breastplate with a hole in the rim, failed in {there}."}
      - id: cooling
        type: empty-room
        names: ["The Quenching Troughs", "The Hissing Gallery"]
        water: true
        openings:
          - "Steam lies on a long trough of water, and falls again from the roof as warm rain."
          - "Rust-red water fills a tank in the floor, with a scum of blue scale."
        features:
          - {name: "Quench casks", as: barrel, text: "Casks are labelled BRINE, OIL and RED-HEADED BOY.", note: "The third is an old smiths' recipe. The boy was paid by the pint, and lived to be ninety."}
          - {name: "Dipping chain", as: chains, text: "A chain hangs from a pulley, with a harness on it made for a giant.", note: "The Warden was quenched here. Its first word was 'One'."}
          - {name: "Soap dish", as: table, text: "A cake of soap and a scrubbing brush sit on a stool.", note: "After a big casting the water was just right for an hour. There was a list."}
        notes: ["The water leaks down from the cisterns. Small many-legged things arrive in it, cooked.", "A blade that cracked in the quench was dropped where it was. The bottom of the water is no place for bare feet."]
        rumour: "A cutler says the secret of deep steel is the water in {there}, and that he would rather not know what is in it."
        ties:
          - {to: temper, text: "A tray of blades, hard as glass and as brittle, is ticketed for {there}."}
          - {to: fire, text: "A drain is plugged and sealed, with a warning that it runs to {there} and that this was tried once."}
          - {to: flue, text: "The steam goes off through a grille, and comes down as black drizzle in {there}."}
          - {to: assay, text: "A jar for weighing things in water has been left here. It belongs in {there}."}
      - id: gilding
        type: treasure-room
        names: ["The Fire-Gilders' Shop", "The Bright Work Room"]
        openings:
          - "Everything here has a faint bloom of gold on it, down to the {cobwebs|mousetrap}."
          - "Beads of quicksilver lie in every crack of the floor, and tremble at each step."
        features:
          - {name: "Gilder's bench", as: table, text: "A bench holds a hare's foot, a dog's tooth on a stick, and half a gilded gauntlet.", note: "The tooth is for burnishing. The gauntlet was for the Hollow King's guard, who are gilt only in front."}
          - {name: "Sweepings", as: sacks, text: "Sacks are labelled SWEEPINGS, APRONS and HAIR.", note: "All were burnt yearly for the gold. Gilders were shaved at the firm's expense."}
          - {name: "Signing book", as: books, text: "The same signature runs down a page, shakier each week, until it is a scribble.", note: "Quicksilver fumes. A gilder lasted five years, and was then moved to sieving."}
        notes: ["An hour here leaves a taste of pennies and a foolish cheerfulness.", "Much of the treasure on the floor below was made here, and is iron underneath."]
        rumour: "A barber once shaved a man who had worked in {there}, and bought a new chair with what was in the basin."
        ties:
          - {to: flue, text: "The fume hood vents into {there}, where the soot is worth scraping."}
          - {to: saint, text: "A gilt thumb lies on a shelf, mended and ready to go back to {there}."}
          - {to: orders, text: "A brass word, MERCY, was sent here from {there} to be gilded, and missed being fitted."}
          - {to: grind, text: "A note begs the hands in {there} to stop sharpening things after they have been gilded."}
      - id: assay
        type: treasure-room
        names: ["The Ingot Cage", "The Cupel Room"]
        shape: apse
        openings:
          - "Bars of metal are stacked crosswise to the roof, each stack daubed with its own colour."
          - "The floor has sagged under years of stored metal, and everything loose has rolled to the middle."
        features:
          - {name: "Fine balance", as: machine, text: "A balance in a glass case dips slightly as it is looked at.", note: "It can weigh a signature. An apothecary would pay handsomely, if it survived the stairs."}
          - {name: "Scrap bin", as: crate, text: "A bin marked FOR MELTING is full of helmets, buckles and holy symbols.", note: "Taken from delvers. Some have names in them that are known in town."}
          - {name: "Touchstone", as: slab, text: "A black stone is streaked with yellow lines, each with a tiny label.", note: "One streak is labelled 'Amulet, by permission'. It is slowly getting longer."}
        notes: ["Every ounce that came in was weighed for {builders}, and every ounce that left. So were visitors.", "Every stack of ingots kept here was hollow in the middle. Each storekeeper thought he was the first to have the idea."]
        rumour: "A goldsmith says that if a bar has the stamp of {there} on it, he does not trouble to bite."
        ties:
          - {to: slag, text: "A report says that a tenth of the silver is being thrown out into {there}. It was never opened."}
          - {to: pit, text: "A docket gives the weight of iron wanted for the great casting in {there}. The storekeeper has added, 'Surely not.'"}
          - {to: master, text: "A bar has been shaved at one end. The shavings are in a snuffbox under the floor of {there}."}
          - {to: fitting, text: "One brass screw is locked up by itself, as left over from {there}."}
      - id: slag
        type: monster-lair
        names: ["The Slag Tip", "The Clinker Banks"]
        shape: cave
        openings:
          - "Banks of slag rise in frozen folds, green and black, and crunch like sugar."
          - "Lumps of clinker are heaped everywhere, each the shape of the pot that it was tipped from."
        features:
          - {name: "Tipping wagon", as: cart, text: "A wagon is stuck at full tilt, joined to the ground by its last load.", note: "There is a dry, hidden space beneath, with a blanket in it."}
          - {name: "Burst bubble", as: nest, text: "A great bubble in the slag has been broken open and lined with {gloves|singed aprons}.", note: "It is warm all night. The locals fight over such places."}
          - {name: "Slag glass", as: crystals, text: "Spikes of blue glass stand out of the heap.", note: "Sold in town as dragon's tears. The edges will shave."}
        notes: ["The slag has a crust a few inches thick, and is soft inside. Regular paths are marked with bones.", "Mistakes were buried here by night, so that {builders} need not enter them."]
        rumour: "A pedlar of blue beads admits, in drink, that they are lying about for the taking in {there}."
        ties:
          - {to: rejects, text: "An iron hand has dragged itself this far from {there}, at about a foot a year."}
          - {to: pour, text: "A dented ladle lies here, flung from {there} in a temper."}
          - {to: beer, text: "A hoard of licked mugs shows that whatever dens here raids {there} for the salt."}
          - {to: patterns, text: "A charred wooden wing sticks out of the heap. It was thrown out of {there}, and is labelled 'Abandoned'."}
      - id: flue
        type: monster-lair
        names: ["The Soot Chamber", "The Meeting of the Flues"]
        shape: round
        openings:
          - "Soot hangs from the roof in soft ropes, and swallows every sound."
          - "A hot wind goes round and round, carrying black flakes as big as {moths|playing cards}."
        features:
          - {name: "Sweeps' irons", as: ladder, text: "Iron rungs climb the wall, set very close together.", note: "They were spaced for children. Later, goblins were found to be cheaper."}
          - {name: "Wallow", as: nest, text: "A hollow in the soot is polished like a grate.", note: "Whatever sleeps here is black all over, and leaves marks on everything it brushes."}
          - {name: "Smoked hams", as: rack, text: "Black lumps hang from a bar on wires, each with a tin name tag.", note: "The hands cured their bacon here. The middle of each is excellent."}
        notes: ["Anyone who crosses this room can be tracked for the next three.", "The smoke comes out on a hill twelve miles off, which is thought locally to be sacred."]
        rumour: "A sweep's boy says he was once lent to {there}, and that some of the soot moved over to make room."
        ties:
          - {to: gilding, text: "One streak of soot glitters. It is the breath of {there}."}
          - {to: master, text: "Talk in {there} comes up one flue as clear as a bell. The sweeps always knew who was to be sacked."}
          - {to: bellows, text: "The wind here rises and falls with the stroke in {there}."}
          - {to: temper, text: "A blackened spring has been carried here from {there} and chewed."}
      - id: anneal
        type: monster-lair
        names: ["The Annealing Ovens", "The Slow Cooling"]
        openings:
          - "Brick ovens line the walls, each chalked with the date on which it may be opened."
          - "Warm ash lies ankle deep, and the brickwork ticks to itself."
        features:
          - {name: "Sealed oven", as: hearth, text: "One oven is bricked up and marked NOT BEFORE, with a year that has yet to come.", note: "It holds a lens for Werdna, cooling by a degree a year. He sends to ask after it."}
          - {name: "Ash bed", as: nest, text: "A bed has been trodden in the ash, ringed with chewed coke.", note: "Salamanders came up with the fire, and bred here. Their cast skins make oven gloves."}
          - {name: "Iron peel", as: rack, text: "A long iron shovel leans on the wall, with tooth marks in its blade.", note: "It was used for turning out whatever had got in overnight."}
        notes: ["Castings rested here for weeks, to ease their strains. Wardens that were hurried came out irritable.", "Cats had the run of the place, and their descendants have no fur and very thick feet."]
        rumour: "A tramp says the best night's sleep he ever had was in {there}, up to a point."
        ties:
          - {to: fitting, text: "An iron knee lies forgotten in a corner. Work has been held up for it in {there}."}
          - {to: saint, text: "A saucer from {there} has been pushed into a corner and licked clean of lamp oil."}
          - {to: fire, text: "Small scorched footprints come here from {there}, and bigger ones go back."}
          - {to: proof, text: "A shattered helmet has been returned from {there}, with the note 'Underdone'."}
      - id: hammers
        type: trap-room
        names: ["The Tilt Hammer Shop", "The Three Aunts"]
        columns: true
        openings:
          - "Three hammers with whole oaks for handles are cocked between iron pillars."
          - "The columns here are all slightly bent, and the floor has been pounded as smooth as {a plate|ice}."
        features:
          - {name: "Sunken anvil", as: anvil, text: "An anvil has been driven into the ground until only its face shows.", note: "Five more are underneath it."}
          - {name: "Hammerman's swing", as: chair, text: "A seat hangs from the roof on a rod, so that its user could swing in and out.", note: "It is the safe way across. The footrest is half as long as it was."}
          - {name: "Flat things", as: rack, text: "A kettle, a helmet and a boot are displayed on nails, each as thin as a pancake.", note: "Shown to new hands on their first morning. The boot was shown last."}
        notes: ["The shop's three tilt hammers are called Maud, Agnes and Little Joan. Joan is the one to watch.", "A good hammerman could crack an egg and leave the skin whole. Visitors were asked to hold the egg."]
        rumour: "A deaf old smith pays for his beer with a penny as wide as a plate, and says he had it done in {there}."
        ties:
          - {to: orders, text: "A complaint from {there} says that every blow puts a comma in."}
          - {to: grind, text: "A barrow of rough blades is chalked for {there}."}
          - {to: cooling, text: "A line of scorched drips marks the run from here to {there}. The record is chalked up: forty seconds."}
          - {to: saint, text: "A padded box is kept ready for carrying fingers to {there}."}
      - id: pour
        type: trap-room
        names: ["The Ladle Run", "The Sow and Pigs"]
        openings:
          - "Channels branch across the floor like the veins of a leaf, and the air above them wobbles."
          - "A rail crosses the ceiling, and the floor under it is scabbed with spilt metal."
        features:
          - {name: "Hanging ladle", as: cauldron, text: "A ladle hangs slightly off level, with a grey skin on its contents.", note: "The skin wrinkles if the ladle is nudged."}
          - {name: "Pattens", as: rack, text: "Wooden overshoes stand in a rack, their soles from a foot thick down to a wafer.", note: "A new pair lasted a week. They are worth borrowing."}
          - {name: "Clay plugs", as: barrel, text: "Cones of clay stand ready in a tub, each on a very long stick.", note: "For stopping a run of metal. The sticks were lengthened after each inquiry."}
        notes: ["Dull iron and cold iron look alike. The hands spat before they stepped.", "Wet clothes are a danger here, since one drop makes the metal leap. Callers from the cisterns were kept waiting."]
        rumour: "A man with a wooden foot says that in {there} you should walk only where the rats do."
        ties:
          - {to: pit, text: "A gutter as wide as a cart is tagged for {there}. It carried the iron for the Warden."}
          - {to: beer, text: "A boot with no sole is nailed up, with a note that its owner drinks free in {there}."}
          - {to: assay, text: "A spoon on a pole took a sip of every melt for {there}. The last sample is in it."}
          - {to: slag, text: "Skimmings have dribbled from a barrow, in a line that can be followed to {there}."}
      - id: temper
        type: puzzle-room
        names: ["The Colour Room", "The Temperers' Trial"]
        shape: round
        openings:
          - "Strips of steel cover the walls, shading from straw through brown and purple to blue."
          - "Springs of every kind hang from the roof, and nod as the air moves."
        features:
          - {name: "Colour table", as: slab, text: "A tablet reads STRAW FOR RAZORS, PURPLE FOR AXES, BLUE FOR SPRINGS, GREY FOR SHAME.", note: "The order of the colours served as a password throughout the works."}
          - {name: "Floating anvil", as: cauldron, text: "An anvil floats in a pan of quicksilver, turning slowly.", note: "Candidates were asked why. The accepted answer was 'Because it does, master'."}
          - {name: "Chime of bars", as: bell, text: "Seven steel bars hang in a frame, with a small hammer.", note: "One has a flaw inside, and rings short. It looks the best."}
        notes: ["Tempering was timed by singing. A sword takes two verses of a song about a miller's wife.", "The mystery of tempering was never written down, so {builders} built it into the room."]
        rumour: "A needle-maker mutters, 'Straw, brown, purple, blue,' and says you will thank her when you get to {there}."
        ties:
          - {to: proof, text: "Half a sword is mounted here as a warning. The other half is in the ceiling of {there}."}
          - {to: cooling, text: "The first question on a candidate's card is how the water should taste in {there}."}
          - {to: rejects, text: "A mainspring tagged 'Too eager' was taken out of one of the inmates of {there}."}
          - {to: master, text: "A sealed envelope of answers has been signed out to {there}, for the master's nephew."}
      - id: fitting
        type: puzzle-room
        names: ["The Erecting Shop", "The Room of Left-Over Parts"]
        columns: true
        openings:
          - "Iron limbs are laid out between the pillars, each on a chalk outline of something else."
          - "Numbered parts hang from every column. The numbers go up to {four|six} thousand."
        features:
          - {name: "Open torso", as: statue, text: "An iron chest stands open on a trestle, full of wheels, with one empty spindle.", note: "Given any wheel that fits, it drums its fingers, wherever they are."}
          - {name: "Assembly sheet", as: banner, text: "A wordless diagram shows a smiling workman building a giant in six steps.", note: "Step four is impossible. The fitters did five first."}
          - {name: "Tray of eyes", as: table, text: "Glass eyes sit in an egg tray, all turned the same way.", note: "They look towards Werdna, and so slightly down."}
        notes: ["No fitter was allowed to learn more than one limb. They pooled what they knew at weddings.", "Every screw thread here is left-handed, so that {builders} should get the repairs."]
        rumour: "A tinker came back from {there} with an iron thumb in his pack, and says it twiddles."
        ties:
          - {to: orders, text: "A skull-shaped casing has a slot in it, cut for the plates from {there}."}
          - {to: gilding, text: "A gap among the parts holds a ticket: 'Gone to {there} for brightening.'"}
          - {to: sand, text: "Two left arms are tied together, with a rude note for the moulders in {there}."}
          - {to: hammers, text: "A part that would not fit is labelled, 'Take to {there} and reason with it.'"}
      - id: rejects
        type: prison-cells
        names: ["The Miscast Ward", "The Wasters' Pen"]
        openings:
          - "Stalls of thick bar line the walls, each with a ticket saying what went wrong."
          - "The cell floors are worn into circles, figures of eight and one perfect square."
        features:
          - {name: "Gentle gaoler", as: statue, text: "A rusted iron figure sits with its hands cupped. Its ticket says LETS THEM GO.", note: "There is an old mouse's nest in the hands."}
          - {name: "Burst stall", as: cage, text: "One stall has been taken apart, and its bars sorted by length.", note: "The ticket says TIDY. It has not been recaptured."}
          - {name: "Breaking ball", as: chains, text: "An iron ball hangs from a hoist, above a cross painted on the floor.", note: "Miscast servants would walk to the cross if asked. The men hated the job, and let the backlog grow."}
        notes: ["Servants that came out wrong waited here to be melted. Workmen who came in late were put in with them.", "Most faults in the iron servants were kinds of kindness, and were traced to tin in the scrap."]
        rumour: "A delver says an iron man in {there} once held her coat for her through a whole fight."
        ties:
          - {to: orders, text: "A ticket blames a misprint made in {there}: GUARD THE PRISONERS came out as GARDEN."}
          - {to: pit, text: "A picture of the Warden is scratched on a wall, as seen rising in {there}, with rays round it."}
          - {to: anneal, text: "A bowl has been pushed out between the bars, for something that visits from {there}."}
          - {to: beer, text: "A pack of tin playing cards was brought from {there} by men who came to keep the wasters company."}
      - id: bellows
        type: prison-cells
        names: ["The Bellows Gang's Berth", "The Lung"]
        openings:
          - "Pleated leather covers one wall, and ankle chains are bolted to the treadles in front of it."
          - "The air is sucked out of this room and pushed back, and the straw in the cages goes with it."
        features:
          - {name: "Stroke drum", as: barrel, text: "A drum stands by itself, with a chain for the drummer too.", note: "He could slow the whole foundry by a beat a minute, and did so over ten years."}
          - {name: "Patched hide", as: banner, text: "A spare sheet of bellows leather hangs here, much patched. One patch has {an anchor|a mermaid} on it.", note: "The bellows gang asked for this, as a way of staying with their mates."}
          - {name: "Shift bunks", as: bed, text: "The bunks have footboards, each kicked through in two places.", note: "The bellows gang went on treading in their sleep."}
        notes: ["The bellows gang were debtors, bought by weight. They were very well fed.", "A thin prisoner once left by the valve of the bellows, between strokes. It is not known which way the air was going."]
        rumour: "There is a man at the almshouse who breathes in for a count of twenty. He did six years in {there}."
        ties:
          - {to: fire, text: "A feather let go here is ash in {there} a moment later."}
          - {to: grind, text: "One fetter is worn thin with grit, smuggled from {there} in a cheek."}
          - {to: saint, text: "A thin side pipe comes out under the floor of {there}, and hums. The gang could spoil any service they chose."}
          - {to: flue, text: "A map is drawn in soot, with {there} marked as the first night's stop."}
      - id: grind
        type: armory
        names: ["The Grinders' Hull", "The Edge Shop"]
        openings:
          - "Grindstones stand in a row, each with a wooden saddle, and yellow mud is flung up the wall behind."
          - "Blades are bundled like firewood on every side, and the dust has an edge to it."
        features:
          - {name: "Burst stone", as: rubble, text: "Half a grindstone is on its spindle. The other half is in the wall.", note: "A cap shows round the edge of it."}
          - {name: "Issue racks", as: rack, text: "Swords are racked by customer: GOBLIN, SKELETON, TENTACLE, OTHER.", note: "Most of the weapons swung at the party so far were made here. The mark is under the guard."}
          - {name: "Lodestone masks", as: table, text: "Masks made of lodestone lie on a bench, each with a thick beard of filings.", note: "They kept steel out of the lungs. The grinders thought them unmanly, and died at thirty."}
        notes: ["Werdna's contract calls for blades that last one fight, since their owners seldom need more.", "Edges were tested on the forearm. A grinder could be known anywhere by his one bald arm."]
        rumour: "The armourer says half the swords brought up to him come from {there}, and that he could weep at the waste of good steel."
        ties:
          - {to: proof, text: "Every tenth blade has a red thread on it, and was meant for {there}. Those are the good ones."}
          - {to: hammers, text: "A driving belt overhead comes from {there}, and stirs if anything is set off in that room."}
          - {to: temper, text: "A blade with a blue tip is tagged, 'Who overheated this? See me in {there}.'"}
          - {to: cooling, text: "A yoke and two pails are marked for fetching water from {there}."}
      - id: proof
        type: armory
        names: ["The Proof House", "The Denting Range"]
        shape: apse
        openings:
          - "Breastplates hang in ranks, each with one dent over the heart and a stamp beside it."
          - "A bank of sandbags fills one end of the room, and bent bolts lie before it like straw."
        features:
          - {name: "Proof crossbow", as: machine, text: "A crossbow is clamped to a block, aimed at a pair of painted footprints.", note: "The maker stood there, wearing his work. Standards were high."}
          - {name: "Dent punch", as: anvil, text: "A round-nosed punch lies half hidden behind an anvil.", note: "For putting the dent in by hand. Armour with a very neat one should be avoided."}
          - {name: "Test hero", as: statue, text: "A dummy in a {plumed|winged} helmet has been cut to pieces and wired together many times.", note: "It is redressed to follow fashion. At present it looks a good deal like one of the party."}
        notes: ["Reports on every delver's gear come here, so that next year's blades can be made to suit.", "The proof master was paid for each failure, and the smiths for each pass. They ate at separate tables."]
        rumour: "A mercenary shows off the dent in her breastplate. The pot-boy says it was done in {there}, before she bought it."
        ties:
          - {to: pit, text: "A ballista bolt is curled up like a fern. It was tried on what came out of {there}."}
          - {to: slag, text: "A barrow of holed armour waits to be tipped in {there}. Some was not emptied first."}
          - {to: patterns, text: "A dented helmet has a note in it, asking {there} for another eighth of an inch."}
          - {to: assay, text: "The hook for the proof stamp is empty. It was locked up every night in {there}."}
      - id: patterns
        type: library
        names: ["The Pattern Loft", "The Wooden Originals"]
        openings:
          - "Shelves hold a wooden copy of everything: wheels, bells, gratings, hands, all painted red and numbered."
          - "The air smells of pine and shellac, and every shelf has its own bucket of sand."
        features:
          - {name: "Warden's face", as: statue, text: "A huge face carved in pearwood leans on the wall. In wood it looks merely worried.", note: "The carver worked from his father, a school attendance officer."}
          - {name: "Shrink rules", as: rack, text: "A row of foot rules hangs here, no two the same length.", note: "Each allows for the shrinking of one metal. A map made with them is wrong in a regular way."}
          - {name: "Pattern books", as: bookshelf, text: "Catalogues fill a case, running from ANDIRONS to WRATH, ENGINES OF.", note: "Most of the dungeon's ironwork is in them, with prices and spare parts."}
        notes: ["Pattern makers wore collars, and thought themselves above the rest of {builders}.", "The patterns kept here are the only dry wood on the level. One spark would put Werdna's plans back twenty years."]
        rumour: "A joiner says there is a wooden key in {there} for every iron one in the dungeon, and not one will turn."
        ties:
          - {to: fitting, text: "A doll-sized Warden comes apart here into forty pieces. It shows how the work in {there} should go."}
          - {to: sand, text: "The loan book has a rocking horse signed out to {there}, on a foreman's daughter's birthday."}
          - {to: master, text: "A wooden cushion, with tassels, is shelved as a pattern for the furnishing of {there}."}
          - {to: pour, text: "A charred stump is tagged, 'Left in {there} for one minute.'"}
      - id: orders
        type: library
        names: ["The Instruction Mint", "The Commandment Press"]
        openings:
          - "Brass plates are filed in racks like books, each stamped with a single order."
          - "Steel letters lie in sloping trays, and the compartments for N, O and T are nearly empty."
        features:
          - {name: "Plate press", as: machine, text: "A press holds a half-stamped plate: LET THEM GO WHEN.", note: "The Warden's last instruction. The dinner bell rang."}
          - {name: "Standard works", as: bookshelf, text: "One rack is filled with copies of STAND HERE, and another with LOOM.", note: "An iron servant has room for six plates. Most are sent out with two."}
          - {name: "Reader's desk", as: table, text: "A desk has a mirror on a stand, and a spike of plates marked AMBIGUOUS.", note: "The top one says KEEP THE PRISONERS FROM GETTING OLD."}
        notes: ["A lawyer was kept by {builders} to think how each order might be misunderstood. He was always outdone.", "With patience a new order could be stamped in brass here. Getting it into an iron servant's head is the difficulty."]
        rumour: "A printer says his old master was taken to {there} to set type, and was never allowed an adjective again."
        ties:
          - {to: rejects, text: "A drawer of withdrawn plates gives, for each, a stall number in {there}."}
          - {to: master, text: "A private plate, AGREE WITH ME, is billed to {there}."}
          - {to: gilding, text: "The brass offcuts are bagged for {there}, where they were passed off as something better."}
          - {to: flue, text: "A plate reading GO UP AND BRUSH was made for a small iron sweep. It is wedged high in the roof of {there}."}
      - id: master
        type: throne-room
        names: ["The Ironmaster's Parlour", "The Cast-Iron Drawing Room"]
        shape: apse
        openings:
          - "Everything here is cast iron, including the curtains, the cushions and the {fern|bowl of fruit}."
          - "An iron carpet, with an iron fringe, runs up to a dais. It rings at every step."
        features:
          - {name: "Ironmaster's chair", as: throne, text: "An iron armchair has been moulded with buttons, creases and a dent for the sitter.", note: "Cold water was piped through it. Callers stood on a warm plate."}
          - {name: "Spare coffin", as: tomb, text: "An iron coffin stands against the wall, with a price on it.", note: "The ironmaster kept several, and pressed them on guests."}
          - {name: "Order table", as: table, text: "Contracts are held down on a table by a miniature Warden.", note: "All are sealed by the Hollow King, on Werdna's behalf. None has been paid."}
        notes: ["The ironmaster believed that there was nothing iron could not do better. He had an iron hat, and a bad neck.", "Disputes among {builders} were heard here. Both sides held a hot rivet, and the case lasted as long as they did."]
        rumour: "An upholsterer was once sent for to {there}, and says they only wanted to take a mould of his samples."
        ties:
          - {to: beer, text: "A draft notice would cut the allowance in {there} by a pint. It has a thrown rivet through it."}
          - {to: assay, text: "A private notebook gives the true count of the bars in {there}."}
          - {to: fire, text: "A dial on the wall shows the heat in {there}. Its needle has been bent back to read NORMAL."}
          - {to: hammers, text: "An iron teacup has walked to the edge of its shelf, shaken by years of work in {there}."}
      - id: saint
        type: throne-room
        names: ["The Chapel of the First Smith", "The Anvil Seat"]
        columns: true
        openings:
          - "Pillars of welded horseshoes hold up the roof, and small iron hands, eyes and feet are nailed all over them."
          - "Hammers hang round the columns, head down, each with a name burnt in the handle."
        features:
          - {name: "Anvil throne", as: throne, text: "An anvil has been given a back and arms, and a rest for one short leg.", note: "Kept for the god, who is lame. Lame visitors may use it, and will be brought a drink."}
          - {name: "First tongs", as: altar, text: "A crude pair of tongs lies on an altar.", note: "Tongs are needed to make tongs. There were two schools of thought about this pair, and a riot."}
          - {name: "Finger jars", as: urns, text: "Very small urns fill a set of shelves, several to a name.", note: "Hands were buried by instalments, and the rest added when ready."}
        notes: ["The service was three strokes on an anvil, and took four seconds. Attendance was good.", "Whoever holds a hammer here may speak uninterrupted. Even Werdna's creatures keep to this."]
        rumour: "The farrier taps his anvil three times at closing, and says they can hear it in {there}."
        ties:
          - {to: beer, text: "A slate lists the rounds owed to the dead, to be poured on the floor of {there}."}
          - {to: fire, text: "An empty fire pot was carried from here to {there} each new year, and brought back lit."}
          - {to: grind, text: "A memorial lists the dead of {there}, with their ages. None is over thirty-four."}
          - {to: temper, text: "A hymn sheet has verses of odd lengths. They are the timings used in {there}."}
      - id: pit
        type: boss-chamber
        names: ["The Warden's Cradle", "The Pit of a Hundred Moulds"]
        columns: true
        openings:
          - "Clay giants stand in ranks between the pillars, hooped with iron, each with a funnel in the top of its head."
          - "Gantries run from column to column above rows of upright moulds, numbered from two to a hundred and one."
        features:
          - {name: "First mould", as: rubble, text: "Mould number one lies in pieces, broken from inside.", note: "The shards show the Warden in reverse. Fitted together, they make a fair study of its joints."}
          - {name: "Royal order", as: table, text: "A parchment under a sheet of mica calls for 'one hundred more, the same'.", note: "It gives no date for delivery. The King is in no hurry, and has not forgotten."}
          - {name: "Great crane", as: machine, text: "A crane holds a ladle over the next mould in line.", note: "One person can swing it, and it reaches most of the room. The brake is a wooden wedge."}
        notes: ["The hundred Warden moulds are kept warm and dusted. Whoever rules here has that duty from Werdna, and little else.", "A Warden's mould will hide a person well. The funnel in its head is the thing to bear in mind."]
        rumour: "An old turnkey says that if you thought one Warden was bad you should go and count the moulds in {there}."
        ties:
          - {to: rejects, text: "A list of trial castings is chalked on a post, with 'Sent to {there}' against most."}
          - {to: cooling, text: "A huge scorched footprint shows where the Warden set off for {there}, to be quenched."}
          - {to: orders, text: "A crate from {there} holds a hundred brass plates, all reading COUNT THEM."}
          - {to: pour, text: "A bell pull here calls for metal, and is heard in {there}."}
      - id: fire
        type: boss-chamber
        names: ["The World's Hob", "The Number One Furnace"]
        shape: round
        openings:
          - "A furnace stands on a crack in the world, and its roar comes up through the soles of the feet."
          - "The walls have sagged like candle wax, and the air is almost too hot to swallow."
        features:
          - {name: "Fire cap", as: well, text: "An iron lid is bolted over a shaft. It lifts a little and settles, like a saucepan's.", note: "There were twenty-four bolts. Seven are left, and it is nobody's job."}
          - {name: "Wet shield", as: cart, text: "A wheeled screen of hides has a slit to see through, and a bucket hung behind.", note: "Soaked, it gives a count of thirty at the furnace mouth."}
          - {name: "Feeding step", as: altar, text: "A step in front of the furnace is black with burnt {crusts|bacon rind}.", note: "The hands gave the fire the first bite of every meal. It is said to know who does."}
        notes: ["The fire needs no fuel, and has moods. It was always spoken of by {builders} as 'her downstairs'.", "The shaft that brings up the fire bends round the three floors below. Werdna moved it, as it was spoiling his books."]
        rumour: "A charcoal burner says the fire in {there} has never been fed a stick, and that it is taking bread from his children."
        ties:
          - {to: bellows, text: "A nozzle in the wall brings the blast from {there}, and with it scraps of singing."}
          - {to: flue, text: "Anything light is snatched upward here, and can be looked for in {there}."}
          - {to: saint, text: "A hammer is welded to the floor where its owner stood. Three strokes were struck for him in {there}."}
          - {to: assay, text: "A row of test cones from {there} has wilted, all but the one that should have gone first."}
