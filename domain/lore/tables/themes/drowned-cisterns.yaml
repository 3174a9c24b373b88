places:
  - id: drowned-cisterns
    theme: 6
    favours: [monster-lair, empty-room]
    lights: ["A lamp afloat in a pudding basin", "Green slime, faintly shining", "Dark, with the sound of dripping", "Candle ends stuck above the tidemark", "Marsh gas, burning at a cracked pipe", "A pale glimmer from clots of spawn", "One boat lantern on a hook"]
    caches: ["a tarred sea chest", "a wader tied shut at the thigh", "a capped length of lead pipe", "a sunken punt's locker", "an eel trap weighted with bricks", "a crock sealed with pitch", "an oilskin bundle on a float", "a plumber's bag, green with mould"]
    keys:
      - {name: "Turncock's tee key", text: "An iron T as long as a leg, with a square socket and a grip bound in eelskin."}
      - {name: "Cork-floated key", text: "A bronze key wired to a cork the size of a loaf. It is the fourth of its line."}
      - {name: "Mussel-crusted key", text: "The wards have been scraped clean. The mussels on the bow are alive, and would like to be kept damp."}
    levers:
      - {name: "Scour valve wheel", text: "A five-spoked wheel juts from a pipe, with a turn of red rag on the spoke that should be uppermost."}
      - {name: "Ballcock arm", text: "A copper ball as big as a calf hangs overhead, on an arm that two people could just haul down."}
      - {name: "Flushing chain", text: "A long green chain hangs from the roof. Its china handle is lettered PULL AND LET GO."}
    wares:
      - {name: "Wader's bitters", like: antidote, text: "Charcoal, gin and watercress. Issued for bites, and for swallowing any of the water."}
      - {name: "Diver's cold pebble", like: glow-stone, text: "A shining stone in a little net, with a strap to go round the forehead."}
    keepsakes:
      - {name: "Tin bath boat", text: "A toy galley with a bent ram, and a child's initials under the keel.", ask: "'I lost a tin boat down a street drain when I was six. Everything ends up here, and I hear it has got as far as {there}. Would you look?'", thanks: "'It was bigger then. Look, it floats as crooked as ever.'"}
      - {name: "Dowser's hazel fork", text: "A polished hazel twig, which in this place points in all directions and has split from the effort.", ask: "'My aunt's dowsing rod is in {there}. It must be in agony, with all this water. Bring it to me and I will take it somewhere dry.'", thanks: "'There, there. I know a nice sandpit.'"}
      - {name: "Pair of dry socks", text: "Grey wool, hand knitted, sealed in a pickle jar with wax.", ask: "'There is a jar in {there} with a pair of socks in it. Dry ones. I have thought about little else since the spring.'", thanks: "'I shan't wear them. I shall just take them out sometimes.'"}
    pasts:
      - id: the-drowning
        builders: "the Conservators of the Deep Water"
        history: "The Conservators of the Deep Water built these tanks to keep the mines dry and the town's wells full. Werdna hired the largest for one night, to drown a thing he had bred and could not kill. They chained it to the floor and opened every sluice. It stopped struggling at dawn and began laying at noon. The eggs blocked the outfalls, and the water has never gone down."
        heart: {text: "An iron staple as thick as a thigh stands out of the water. Its chain ends in a huge collar, locked, with one grey egg bedded inside.", note: "The Brood Mother was tethered here to drown, and left the collar at her next moult. The egg is her first. It never hatched, and she will not have it touched."}
        traces:
          - {text: "A chain link as long as a forearm lies here, pulled out straight.", note: "Part of the Brood Mother's tether. Werdna specified a heavier gauge, and the Conservators saved money."}
          - {text: "A notice reads SUPPLY INTERRUPTED FOR ONE NIGHT, PRIVATE FUNCTION.", note: "Posted on the eve of the drowning. The staff were told it was a regatta."}
          - {text: "Five tidemarks climb the wall, each dated in chalk, a day apart.", note: "The week after the drowning. The highest was written by a person treading water."}
          - {text: "A drain rod stands in a corner, its screw end gummed with dried jelly.", note: "The rodding gangs cleared forty eggs an hour from the outfalls. The Brood Mother laid sixty."}
          - {text: "A receipt is nailed up: 'Hire of tank, one night. Customer to remove remains.'", note: "Signed by Werdna. He maintains that there are no remains, and that he is therefore not in breach."}
          - {text: "A cast skin with {fourteen|sixteen} legs hangs from a bracket, no bigger than a glove.", note: "From the first hatching. The men kept a few as pets, for about a fortnight."}
          - {text: "Paper hats have dried on to the stonework in a level row.", note: "The Conservators held a dinner when the bubbles stopped. The flood came during the speeches."}
          - {text: "A hammock is slung hard against the ceiling, with a dinner pail tied to it.", note: "The last shift lived up there for a month, waiting to be relieved."}
        secrets:
          - kind: hoard
            name: "The fee for the drowning"
            text: "Werdna paid in advance. The Conservators' treasurer, ashamed of the money, soldered it into a dummy pipe in {there} and painted the pipe blue. It is the only one on the level that does not sweat."
            clues:
              - "A painted chart gives the colours of the pipes: red for supply, black for waste. Underneath is scratched, 'Then what is the blue one for?'"
              - "A plumber's slate reads, 'Lent the Treasurer my soldering iron. He took it to {there}, with a heavy barrow, and would not be helped.'"
              - "Folded in a tobacco tin is a letter. 'I can hear her yet. I will not spend the wizard's money. It can stay in {there}. The blue will not come off my cuffs.'"
            told: "The wizard's fee was never spent. It is soldered into a blue pipe in {there}."
            payoff: "One pipe here is blue, and dry to the touch. The lead peels back under a knife, and coins come out in a short, heavy gush."
          - kind: weakness
            name: "Three knocks before the flood"
            text: "On the night of the drowning the signal to open the sluices was three knocks on the main. {who} has never got over that sound, and on hearing it takes a great breath and clings to the floor, eyes shut."
            clues:
              - "An order is painted on a board: ON THE NIGHT, THREE KNOCKS ON THE MAIN MEANS LET IN THE WATER."
              - "A loose pipe has been muffled with weed and jelly, very thoroughly. Beside it is chalked, 'The work of {who}. Cannot abide knocking.'"
              - "A wet notebook is wedged behind a bracket. 'Dropped my spanner, and it bounced. {who} seemed to be counting, and then lay flat and stopped breathing. Why?'"
            told: "Three knocks on a pipe once meant that the water was coming. At that signal {who} will stop everything and brace for the flood."
            payoff: "You strike the main three times. There is one enormous indrawn breath, and the thing you came for flattens itself against the floor with every eye shut."
          - kind: way
            name: "The chainmen's bolt-hole"
            text: "The men who fastened the chains would not do it without a way out. They cut a hatch in {there}, faced it with stone and marked it with a tide gauge whose numbers run backwards."
            clues:
              - "A round robin is pasted up, with twelve thumbprints. 'No hatch, no chaining. We want it in {there}, and we want it hid.'"
              - "A rhyme is scratched at knee height: 'When the legs begin to thrash, find the backward gauge and dash.'"
              - "Under the silt is a signwriter's docket. 'To painting figures in {there}, ten down to one, as the chainmen ordered. No questions asked.'"
            told: "The chainmen had an escape hatch in {there}, behind a tide gauge that counts the wrong way."
            payoff: "The gauge here has ten at the bottom and one at the top. You press the one, and a piece of the wall swings in with a long suck."
      - id: the-water-war
        builders: "the Upper and Nether Water Companies"
        history: "Two water companies dug these reservoirs side by side, to supply the college above and the foundry below. For sixty years each secretly tapped the other's tanks. The wall between them was so full of stolen pipe that, when Werdna dropped the Brood Mother in to drown, her first kick brought it down. Both staffs were lost, each refusing to shut a valve that belonged to the other."
        heart: {text: "A stump of wall stands in the water, bristling with torn pipes. A plaque on it reads UPPER and NETHER, with a clawed footprint between the words.", note: "The last of the party wall, where the Brood Mother kicked it. One pipe is even now stealing water from the left side for the right, and another steals it back."}
        traces:
          - {text: "A thin pipe leaves a fat one by a joint disguised as a {fossil|bird's nest}.", note: "One of some nine hundred illegal taps. Much of the water was stolen several times a day."}
          - {text: "A white line crosses the ceiling, lettered UPPER on one side and NETHER on the other.", note: "The company boundary. Ghosts of older lines show where it was moved at night."}
          - {text: "A block of masonry lies here, so riddled with pipe that it looks like a cheese.", note: "A piece of the party wall, carried in by the flood. It was more lead than stone."}
          - {text: "A stopcock wears two padlocks of different makes.", note: "Closing it would have saved the level. Both keyholders were present, and each waited for the other."}
          - {text: "A purple stain runs round the walls at shoulder height.", note: "Upper dyed its water to prove the theft. It came out of Upper's own taps, stolen back."}
          - {text: "Two skeletons, one in a green cap and one in a brown, have hold of the same spanner.", note: "Rival turncocks. Their feet show that they were pushing in the same direction at the end."}
          - {text: "A writ is pasted high up, claiming damages for 'one creature, trespassing in our water'.", note: "Served by Upper on Nether, ten minutes after the Brood Mother went in. Neither cared to sue Werdna."}
          - {text: "A dented ear trumpet is cemented into the wall, bell inward.", note: "For hearing the other side drill. The listener heard the wall going, and reported it as a rival's bad workmanship."}
        secrets:
          - kind: hoard
            name: "Nether's fighting fund"
            text: "The Nether Company saved for forty years to take Upper to law. The money is sunk in {there}, in a keg on a wire, under a wooden decoy duck."
            clues:
              - "A Nether Company notice reads, 'A penny will be stopped from all wages for the Lawsuit. Staff are not to feed anything in {there}.'"
              - "An Upper spy has chalked his report here. 'Their cashier goes to {there} every pay day with a heavy bag. Says it is bread.'"
              - "A cooper's bill is rolled inside a tap. 'To Nether's cashier: one keg, watertight, with slot. Six feet of wire. One duck, pine, painted.'"
            told: "The Nether Company's lawsuit money is in {there}, in a keg wired to a wooden duck."
            payoff: "A wooden duck sits in a flooded drain in the corner, very low at the stern. You haul on it, and up comes a wire, and then a keg."
          - kind: traitor
            name: "The last Upper shareholder"
            text: "{who}, in {there}, has come by every share in the Upper Company, and so owns half the level on paper. {master} has never paid a penny in rent. Anyone who addresses {who} as Chairman has an ally."
            clues:
              - "A fresh notice is stuck over the old ones. 'All eggs on Upper Company premises are there without permission. By order of the Chairman.'"
              - "A heap of old share certificates is drying on a line. On each the owner's name has been struck out and '{who}' written in."
              - "Stuffed in a crack is a rent demand addressed to {master}, never sent. It is signed '{who}', with a title nibbled away, and adds, 'If only I had bailiffs.'"
            told: "{who} claims to own the Upper Company, wants its tenant out, and would welcome anyone who came as the Chairman's bailiffs."
            payoff: "You ask for the Chairman, and say you have come about the arrears. There is a pause. Then the weapon goes down, and a very long bill comes out."
          - kind: way
            name: "The tappers' crawl"
            text: "Upper's pipe thieves came and went through {there}, by a false pipe end wide enough to crawl in. It is stencilled FOUL WASTE so that Nether's inspectors would leave it shut."
            clues:
              - "A Nether inspector has written on the wall, 'They get into {there} and they get out again, and I was watching the whole time.'"
              - "A stencil for the words FOUL WASTE hangs on a nail with a pair of knee pads and an Upper Company cap."
              - "Inside a lunch tin is an apprentice's crib. 'Leaving {there}: hold your nose, for the look of it. Quarter turn left. It is quite clean.'"
            told: "The pipe thieves had a private way through {there}, behind a lid marked FOUL WASTE."
            payoff: "The lid marked FOUL WASTE takes a quarter turn on greased threads. Behind it is a dry crawl with a strip of carpet."
    rooms:
      - id: settling
        type: empty-room
        names: ["The Settling Tank", "The Slow Water"]
        water: true
        columns: true
        openings:
          - "Brick pillars stand in water so quiet that each seems to go down as far as it goes up."
          - "Clear water lies between the pillars, over a bed of silt as smooth as {custard|a made bed}."
        features:
          - {name: "Mud barrow", as: cart, text: "A barrow with paddles on its wheel is sunk to the axle.", note: "The silt was sold to potters. It fires to a good grey, with silver specks from the mines."}
          - {name: "Hush sign", as: banner, text: "A canvas sign reads WATER RESTING, PLEASE WALK SLOWLY.", note: "One hasty step clouds the tank for a day, so it shows whether anything has lately passed."}
          - {name: "Cut bank", as: rubble, text: "A bank of old mud has been sliced with a spade, showing hundreds of thin stripes.", note: "One stripe a year. The honey-coloured one is the night the college came down."}
        notes: ["Water stood here ten days to drop its dirt. The top inch is the safest drink on the level.", "Men who had been shouted at were given a shift here to recover."]
        rumour: "A potter says the best clay she ever threw came from {there}, and that it had a milk tooth in it."
        ties:
          - {to: filters, text: "A dropped cork drifts off and turns up next day in {there}, where the water went for its second cleaning."}
          - {to: samples, text: "A numbered bottle lies in the silt. Its gap is on the shelf in {there}."}
          - {to: penstock, text: "A shiver crosses the surface whenever anything heavy moves in {there}."}
          - {to: divers, text: "A lead boot is stuck upright in the mud. The other came home with the diver, and is under the water in {there}."}
      - id: gauge
        type: empty-room
        names: ["The Gauge House", "The Float Well"]
        shape: round
        water: true
        openings:
          - "Feet and inches are painted up the wall, and the water stands a little above a red line marked NEVER."
          - "Wires rise from copper floats in the water, and twitch as the ripples reach them."
        features:
          - {name: "Recording drum", as: machine, text: "A dry pen scrapes round a drum of paper, worn through to the brass.", note: "Inked, it draws a small regular wave. That is the Brood Mother breathing."}
          - {name: "Reader's stool", as: chair, text: "A stool has had its legs lengthened {three|four} times with lashed broom handles.", note: "The gauge reader raised his seat as the flood rose, and never missed an entry."}
          - {name: "Flood bell", as: bell, text: "A bell hangs over a float, its clapper tied up in a sock.", note: "Untied, it rings without stopping, and is heard across the level."}
        notes: ["The level was read here hourly for {builders}. The figures were sent upstairs and filed unread.", "The water rises half an inch whenever it rains on the town, three days late."]
        rumour: "An old well-sinker says you can tell last week's weather from {there}, six floors under the street."
        ties:
          - {to: basin, text: "A float labelled with the name of {there} jumps whenever anything there enters or leaves the water."}
          - {to: clock, text: "A slate complains that the readings are all ten minutes out, and blames the timepiece in {there}."}
          - {to: plans, text: "A last page of readings is spiked here. Sixty years of the rest are on the top shelf in {there}."}
          - {to: treadwheel, text: "A cord runs off to a bell hidden in the roof of {there}. When the water rose, it told the prisoners to walk faster."}
      - id: wash
        type: empty-room
        names: ["The Waders' Drying Room", "The Wet Lobby"]
        openings:
          - "Thigh boots hang upside down from the ceiling in pairs, like a shift that has dived into the rock."
          - "Duckboards cover the floor, and the air smells of goose grease and {wet wool|feet}."
        features:
          - {name: "Iron stove", as: hearth, text: "A stove stands on a plinth of bricks, with a fender made for resting heels on.", note: "It draws well. There is dry kindling in the oven, left by custom for the next comer."}
          - {name: "Box mangle", as: machine, text: "A mangle has stopped halfway through a shirt.", note: "Something with many legs was in the sleeve. The owner left the shirt."}
          - {name: "Grease tub", as: barrel, text: "A tub of yellow grease is scooped with the marks of fingers.", note: "It will keep boots dry for a day, and can be smelt for three."}
        notes: ["Every wader was owed twenty dry minutes a shift. They struck twice to keep them.", "The floor is a yard higher than any other on the level. Rats know this."]
        rumour: "A retired wader, who will not sit near a jug, says {there} is the one place down there to get your feet dry."
        ties:
          - {to: eels, text: "A smoking rack is hidden in the roof, for what the men poached from {there}."}
          - {to: rates, text: "A list of fines for wet footprints is pinned up, payable in {there}."}
          - {to: rods, text: "A peg holds a tally for one long rod, signed out of {there} and never taken back."}
          - {to: siphon, text: "One peg is tied with black ribbon. A card says that its owner went to look at a noise in {there}."}
      - id: strainer
        type: treasure-room
        names: ["The Great Strainer", "The Lost Property Screens"]
        water: true
        openings:
          - "Water hisses through one bronze mesh after another, each finer than the last and each hung with what it has caught."
          - "Everything dropped down a drain on five floors has fetched up here, and turns slowly in the water."
        features:
          - {name: "Sorting table", as: table, text: "A table is divided into trays marked SPOONS, TEETH, RINGS and DO NOT KNOW.", note: "A third of the rings were thrown, not dropped. The sorter could tell, and did not return those."}
          - {name: "Bottle heap", as: urns, text: "Corked bottles are heaped on a ledge, each with a paper inside.", note: "Letters from the Iron Gaol. The addresses in town are mostly good."}
          - {name: "Comb rake", as: rack, text: "A rake with teeth as fine as a comb's hangs on two hooks.", note: "It was for pins. The raker kept those, and bought a house."}
        notes: ["Finds were held a year and a day, then shared among {builders} by seniority.", "Whatever the party has lost on the floors above may arrive here, a little scoured."]
        rumour: "A laundress says her wedding ring is in {there} with everybody else's, and that it can stay there."
        ties:
          - {to: sump, text: "A chute marked WORTHLESS sends the rakings to {there}. The sorter was short-sighted."}
          - {to: shrine, text: "A box of bent pins is labelled for return to {there}, where they were offered."}
          - {to: cells, text: "A file baked in a loaf has washed into a corner, with a label for a prisoner in {there}."}
          - {to: valves, text: "A brass label has washed up here. It came off the one valve in {there} that matters."}
      - id: rates
        type: treasure-room
        names: ["The Water Rate Office", "The Bucket Farthing Counter"]
        water: true
        openings:
          - "A mahogany counter stands in knee-deep water, with a rope to show where the queue went."
          - "Final demands float on the water like lily pads, their red ink spreading."
        features:
          - {name: "Standard bucket", as: cauldron, text: "A silver bucket stands on a plinth, stamped ONE BUCKET EXACTLY.", note: "Its bottom is domed upward. Every customer was cheated of a cupful."}
          - {name: "Cashier's desk", as: table, text: "A desk has floated off its feet and is moored to a coat hook.", note: "The top drawer holds Werdna's account, marked 'Do not press'."}
          - {name: "Farthing sacks", as: sacks, text: "Sacks of farthings have corroded into solid green lumps, keeping the print of the weave.", note: "Worth only their copper. One makes a good anchor."}
        notes: ["The charge was a farthing a bucket, and double for water that customers had let in through their own roofs.", "The clerks had begun billing for the flood, by volume, when it reached the ink."]
        rumour: "The landlord says his grandfather paid water rates to {there} for thirty years, and never saw a penny come back up."
        ties:
          - {to: cells, text: "A list of defaulters is pinned up, with a tick by each one taken to {there}."}
          - {to: court, text: "A tray of appeals waits to go to {there}. The refusals are already attached."}
          - {to: spring, text: "A memorandum regrets that water enters {there} free of charge, and asks what can be done."}
          - {to: wash, text: "A chit docks a clerk one hour for being found in {there} with his boots off."}
      - id: eels
        type: monster-lair
        names: ["The Pipe-Eels' Pens", "The Elver Ladder"]
        water: true
        openings:
          - "Low walls divide the water into pens, their tops worn smooth by things sliding over."
          - "The water here is thick as {soup|gravy}, and the stones round it shine with slime."
        features:
          - {name: "Wicker traps", as: cage, text: "Eel traps are stacked in order of size. The biggest would take a pony.", note: "The biggest has been burst from inside."}
          - {name: "Skinning block", as: slab, text: "A block has a single nail standing in it, and a groove worn below.", note: "Eelskin garters are sold in town against rheumatism. A dozen are pegged underneath."}
          - {name: "Harness rack", as: rack, text: "Tiny leather harnesses hang in a row, each trailing a bottle brush.", note: "Eels were sent up the narrow pipes to clean them. The good ones had names."}
        notes: ["The eels were on the books as staff, and could not lawfully be eaten until they retired.", "Anything that dens here smells so strongly of eel that it can be tracked anywhere dry."]
        rumour: "A pieman says his father got eels from {there} as thick as a thigh, and that they came with collars on."
        ties:
          - {to: siphon, text: "A slate lists eels sent through the pipe in {there}. They came back quickly, and longer."}
          - {to: settling, text: "A wavy track in the slime sets off towards {there}, where whatever lives here goes to drink."}
          - {to: court, text: "A brass collar is engraved 'Exhibit A'. Its wearer was tried in {there} for obstruction."}
          - {to: rods, text: "A five-pronged spear is stuck in the roof. It was signed out of {there}."}
      - id: sump
        type: monster-lair
        names: ["The Bottom Sump", "The Last Drain"]
        shape: cave
        water: true
        openings:
          - "Brown foam turns on the water in a slow wheel, carrying the same {boot|cabbage stalk} round and round."
          - "Every kind of pipe ends here, and each adds its own colour to the water."
        features:
          - {name: "Grease bank", as: nest, text: "A bank of grey fat and hair has been hollowed into a bed.", note: "The garrison's washing-up, mostly. It burns well and is warm to sleep in."}
          - {name: "Choked grating", as: cage, text: "A grating is packed with empty egg cases, like wet paper bags.", note: "Clearing it lowers the water a finger's breadth by morning. By evening it is choked again."}
          - {name: "Rust icicles", as: stalagmites, text: "Orange spikes have grown up under the drips, soft as biscuit.", note: "This is the Iron Gaol, arriving a little at a time."}
        notes: ["The sump man was the best paid servant of {builders}, and ate alone.", "Cuts got here go bad. The locals wash theirs in gin."]
        rumour: "The night-soil man says it all goes to {there} in the end, and he takes his hat off when he says so."
        ties:
          - {to: strainer, text: "A dribble of buttons comes down one pipe from {there}, where the finest mesh has a hole."}
          - {to: treadwheel, text: "A chain of leather buckets rises out of the muck. It moves if the pump in {there} is worked."}
          - {to: plans, text: "A lost surveyor's satchel holds a sheet missing from {there}. It shows this place as a rose garden."}
          - {to: basin, text: "Scraps of shell arrive here from {there}, a few minutes after each hatching."}
      - id: filters
        type: monster-lair
        names: ["The Sand Filters", "The Charcoal Beds"]
        water: true
        columns: true
        openings:
          - "White sand lies in raked beds between squat pillars, under a few inches of water."
          - "Water sinks through banks of gravel and charcoal round the feet of the columns, ticking as it goes."
        features:
          - {name: "Scrape", as: nest, text: "A hollow has been fanned in the sand and edged with sorted pebbles.", note: "The pebbles are graded by colour. Move one, and it is put back within the hour."}
          - {name: "Charcoal sacks", as: sacks, text: "Sacks of charcoal are piled on a ledge, the lowest chewed open.", note: "The local beasts eat it after biting anything from the floor above."}
          - {name: "Beach chair", as: chair, text: "A folding canvas chair faces the sand, with a knotted handkerchief on its arm.", note: "The filter keeper had never seen the sea, but had read about it."}
        notes: ["The sand for the filters came two hundred miles by mule, and was washed and put back every spring.", "Eggs buried here are turned daily. The filter beds are warm a hand's depth down."]
        rumour: "A carter swears his family hauled a whole beach to {there}, shells and all, and was never told why."
        ties:
          - {to: samples, text: "A tap has a tin cup and a notice: one cupful daily to be carried to {there}, unsipped."}
          - {to: gauge, text: "A stolen copper float has been half buried here and sat on. It came from {there}."}
          - {to: spring, text: "A drag mark shows where eggs are brought from {there} when space runs short."}
          - {to: clock, text: "A bag of the finest sand is addressed to {there}, for a rival kind of clock that was never allowed."}
      - id: penstock
        type: trap-room
        names: ["The Penstock", "The Head of Water"]
        water: true
        openings:
          - "One wall is of tarred oak and bulges inward. Needles of water spray from it into a flood on the floor."
          - "The water round your ankles shivers without stopping, and a deep creak comes from behind the planking."
        features:
          - {name: "Shores", as: timber, text: "Props are wedged against the wall, with smaller props wedged against those.", note: "Each is dated, and marked 'temporary'."}
          - {name: "Bung box", as: crate, text: "A box holds wooden bungs, graded from FINGER to TOO LATE.", note: "The largest size is out of stock."}
          - {name: "Grab line", as: rope, text: "A rope runs along the wall, with loops for the wrists.", note: "The rope is sound, and smeared with fresh grease from other hands."}
        notes: ["Forty feet of water stands behind one planked wall. Whistling was forbidden here, on no evidence.", "A head of water was worth stealing, so {builders} guarded this place better than their pay chest."]
        rumour: "A cooper who was once called to {there} says he looked at the job, put his tools away and left on tiptoe."
        ties:
          - {to: valves, text: "A plate says that the pressure must first be eased in {there}. The rest of the instruction has rusted off."}
          - {to: cells, text: "An arrow on the floor shows which way the water would go. It is labelled with the name of {there}."}
          - {to: court, text: "Twelve requests for new timber are nailed up, each marked 'Deferred' in {there}."}
          - {to: sump, text: "A hat peg has been torn out by some past surge. Peg and hat are under the scum in {there}."}
      - id: siphon
        type: trap-room
        names: ["The Bell Siphon", "The Gulper"]
        shape: round
        water: true
        openings:
          - "The water creeps up the wall, pauses, and drops a foot with a noise like a cow drinking."
          - "The floor under the water is scoured perfectly clean, and all the weed on the walls points one way."
        features:
          - {name: "Iron hood", as: bell, text: "An iron hood squats over a pipe, with finger marks dragged through its rust.", note: "The marks all run downward."}
          - {name: "Timing glass", as: table, text: "A sandglass is chained to a shelf, beside the words BE OUT BY THEN.", note: "Damp has got in, and it now runs slow."}
          - {name: "Refuge ladder", as: ladder, text: "A ladder goes six rungs up the wall to a small seat.", note: "A novel is tucked behind the seat, read a page at a time."}
        notes: ["A siphon under the floor flushed the mains with no moving parts. It has never needed repair, and cannot be stopped.", "Apprentices were sent here to fetch a left-handed bubble, on a rope."]
        rumour: "A one-booted delver says there is a rhythm to the water in {there}, and that he had very nearly got it."
        ties:
          - {to: strainer, text: "Anything let go of here is in {there} within the minute."}
          - {to: clock, text: "Each gulp of the siphon sends a pulse down a thin pipe to {there}, and moves the hour on."}
          - {to: divers, text: "A snapped air hose trails from a ring. The rest of it has been pushed behind a shelf in {there}."}
          - {to: shrine, text: "The siphon is heard in {there} as a sigh, and used to be taken for an answer."}
      - id: valves
        type: puzzle-room
        names: ["The Hall of Stopcocks", "The Turncock's Examination"]
        water: true
        openings:
          - "Pipes climb out of the water and cross the walls like knitting, with a tap at every stitch."
          - "Scores of brass taps drip into the flooded floor, each on a different note."
        features:
          - {name: "Three jugs", as: urns, text: "Three copper jugs are chained to a shelf, marked EIGHT, FIVE and THREE.", note: "Candidates had to measure out four. The five leaks, which was the real test."}
          - {name: "Glass model", as: machine, text: "A model of the waterworks has been blown in glass, with a bead in one tube.", note: "It is accurate. Something very small has laid eggs in it."}
          - {name: "Label box", as: crate, text: "A box is full of brass labels, all beautifully polished.", note: "A new boy took them off to clean them, and did not note where they went."}
        notes: ["A turncock served seven years, and had to know every tap by taste.", "The last foreman kept the settings in his head, so that {builders} could never dismiss him."]
        rumour: "A plumber says one tap in {there} works the fountain in the market, and that it came on by itself last Tuesday."
        ties:
          - {to: plans, text: "A pin holds one corner of a diagram. The remainder was borrowed, and has slipped behind a shelf in {there}."}
          - {to: shrine, text: "A small tap marked MIRACLE feeds a pipe to {there}."}
          - {to: eels, text: "One tap gives only elvers. Its pipe comes from {there}."}
          - {to: penstock, text: "One wheel is too tight to turn, and hums. It bears the whole weight of the water in {there}."}
      - id: clock
        type: puzzle-room
        names: ["The Water Clock", "The House of Drips"]
        shape: apse
        water: true
        openings:
          - "Bronze bowls step down the wall, each filling the next, and the last overflows into the water on the floor."
          - "A drip falls into the flood once a second, so exactly that the ripples stand in place."
        features:
          - {name: "Hour heron", as: statue, text: "A tin heron stands over a dial, with a tin fish halfway down its throat.", note: "It swallowed one fish an hour. The missing ones are used locally as money."}
          - {name: "Tipping bucket", as: cauldron, text: "A bucket on a pivot is very nearly full.", note: "It tips once a year. A mug of water would bring on the New Year, with chimes."}
          - {name: "Nozzle case", as: rack, text: "Agate nozzles sit in a case, labelled WORKING HOUR and DINNER HOUR.", note: "The dinner nozzle is much the wider. A jeweller would buy the set."}
        notes: ["Every shift was timed from here for {builders}. Lime has narrowed the clock's pipes, and it is now a Thursday forty years ago.", "The men slipped a hair into the water clock to hurry Saturdays. There is quite a wig of them inside."]
        rumour: "The town clockmaker admits that the clock in {there} has never been wound and has never stopped."
        ties:
          - {to: court, text: "A spare bowl with a hole in it is marked for timing speeches in {there}."}
          - {to: treadwheel, text: "The feed pipe is filled from {there}. The harder the prisoners worked, the sooner their sentences passed."}
          - {to: gauge, text: "A wire twitches on the hour, and raps a little hammer hidden under a ledge in {there}."}
          - {to: filters, text: "Grit in the clock comes from {there}, where something has been digging."}
      - id: treadwheel
        type: prison-cells
        names: ["The Pump Gang's Wheel", "The Bailing Ward"]
        water: true
        openings:
          - "A treadwheel stands with its foot in the water, divided into stalls so that the walkers could not talk."
          - "Fetters hang along a pump handle as long as a mast. The water has risen to just below it."
        features:
          - {name: "Mileage board", as: banner, text: "A board lists towns and distances, with a peg stuck {most|half} of the way down.", note: "The gang reckoned its steps as a walk to the coast, and described the inns to each other."}
          - {name: "Sleeping shelf", as: bed, text: "A sleeping shelf is fixed a hand's breadth above an old tidemark.", note: "If the night shift slacked, the day shift got wet. No guards were needed."}
          - {name: "Worn clogs", as: crate, text: "A crate is full of clogs, all worn away at the toe.", note: "One pair is hollowed out, and holds a very small chess set."}
        notes: ["Convicts were hired from the Iron Gaol by the dozen. The Warden has them down as overdue.", "The prisoners' pump is in working order. An hour's labour lowers the water an inch."]
        rumour: "A beggar with enormous calves says he climbed the height of the moon in {there}, and was let off the way down."
        ties:
          - {to: sump, text: "The pump draws from {there}. A prisoner has scratched a proof that it also empties there."}
          - {to: rods, text: "A sharpened rod ferrule is hidden behind a loose brick, stolen from {there}."}
          - {to: rates, text: "A counter on the pump gave the gallons lifted, for which {builders} billed the prisoners from {there}."}
          - {to: wash, text: "A drawing of dry feet is scratched here, from a warder's description of {there}."}
      - id: cells
        type: prison-cells
        names: ["The Defaulters' Tanks", "The Well-Foulers' Lock-Up"]
        water: true
        openings:
          - "Barred tanks are sunk in the floor, each filled with water to a different depth."
          - "Water runs through a row of cells, in at the first and out at the last, which was the cheapest."
        features:
          - {name: "Ducking chair", as: chair, text: "A chair hangs from a beam, with a cushion tied on.", note: "The cushion was brought by a regular."}
          - {name: "Scale of depths", as: slab, text: "A tablet reads ARREARS, KNEE. TAPPING, WAIST. DEAD CAT, CHIN.", note: "It was drawn up by a tall man, and was hard on dwarves."}
          - {name: "Tiptoe brick", as: rubble, text: "A few bricks are piled under the water, the top one worn into two small dents.", note: "They were passed from cell to cell, to whoever was shortest."}
        notes: ["Prisoners here were charged for the water.", "Sound carries perfectly along the water. A murmur in the end cell reaches the warder's seat."]
        rumour: "A tanner says his uncle did a month in {there} for washing a dog, and came out clean and never spoke again."
        ties:
          - {to: court, text: "A committal slip from {there} is stuck to the bars. The depth has been altered in another ink."}
          - {to: valves, text: "The depth in each cell is set from {there}, by taps that look like all the others."}
          - {to: eels, text: "A prisoner tamed an eel and sent it out with messages. They are all under a stone in {there}, unread."}
          - {to: samples, text: "A poisoner has scratched, 'Taste number 212 and tell me I was wrong.' The bottle is at the back of the top shelf in {there}."}
      - id: divers
        type: armory
        names: ["The Divers' Tiring Room", "The Helmet Loft"]
        water: true
        openings:
          - "Leather diving suits hang along the wall with their feet in the water, swaying from the knees."
          - "Hoses lie in loops under the water, and copper helmets look down from a shelf."
        features:
          - {name: "Air bellows", as: machine, text: "A two-man bellows bears the notice DO NOT STOP FOR ANY REASON, INCLUDING TEA.", note: "The last two words were added later, after an inquest."}
          - {name: "Patched suit", as: rack, text: "One suit has two rows of round patches across the chest.", note: "They give the spread of a pipe-eel's jaws. It was put down as fair wear and tear."}
          - {name: "Signal card", as: banner, text: "A card lists rope signals: one tug for more air, two for up, five for LEGS.", note: "Few got as far as five. Some locals use the code yet."}
        notes: ["Divers fought with short knives and long hooks, since nothing can be swung under water.", "Each diver chose who pumped for him. Hardly any chose an heir."]
        rumour: "A widow says her husband's good knife is hanging in {there}, and that he was more careful of it than of himself."
        ties:
          - {to: basin, text: "A lifeline is tied to a ring here, and tagged for {there}. It is taut."}
          - {to: strainer, text: "A spare helmet lacks its faceplate, which lies under the water in {there}, ticketed as a monocle."}
          - {to: settling, text: "A beginner's card shows six practice dives in {there}, and the remark 'Screams'."}
          - {to: siphon, text: "The price list for dives gives a figure for every room but {there}, which has 'No'."}
      - id: rods
        type: armory
        names: ["The Rodding Store", "The Water Bailiffs' Boathouse"]
        water: true
        columns: true
        openings:
          - "Hooks, grapnels and jointed rods are racked between the pillars, just clear of the water."
          - "Mooring rings hang from every column, and the water is skinned with {tar|linseed oil}."
        features:
          - {name: "Armoured punt", as: timber, text: "A punt plated with pot lids lies sunk at its mooring.", note: "The plating was proof against everything except its own weight."}
          - {name: "Rod heads", as: rack, text: "Screw-on heads are ranged by name: the Corkscrew, the Badger, the Persuader, the Widow.", note: "All fit the same cane rod, which can be extended round two corners."}
          - {name: "Pitch kettle", as: cauldron, text: "A kettle of cold pitch has a brush standing in it.", note: "Warmed, there is enough to make one chest or coffin seaworthy."}
        notes: ["Blockages were graded from one to five. From three upward they fought back.", "The bailiffs jousted from punts each midsummer. Their padded lances are mixed in with the real boathooks."]
        rumour: "A sweep says he has seen nothing in any barracks to match what they used on the drains in {there}."
        ties:
          - {to: filters, text: "A job slate reads, 'Lump in {there}. Poked it. Need more men.'"}
          - {to: penstock, text: "A life belt is kept ready by itself, labelled for whoever is next sent to {there}."}
          - {to: spring, text: "Ninety feet of rod is signed out to {there}. The note says that something took the other end, gently."}
          - {to: cells, text: "A boathook with a padded collar was for walking prisoners to {there} from the comfort of a punt."}
      - id: plans
        type: library
        names: ["The Pipe Registry", "The Oilskin Archive"]
        openings:
          - "Plans hang from lines overhead like washing, pegged well out of reach of the damp."
          - "The books here have swollen until the shelves split, and the whole room smells of mushrooms."
        features:
          - {name: "Master plan", as: table, text: "A plan of the mains covers a table, corrected on so many pasted slips that it has hills.", note: "The bottom layer is a single straight line, and the words 'Should suffice'."}
          - {name: "Complaints", as: bookshelf, text: "Bound complaints fill a case, under the headings COLOUR, SMELL and MOVEMENT.", note: "One is from a student named Werdna, about the baths. It was not answered."}
          - {name: "Blotting press", as: machine, text: "A screw press is loaded with blotting paper and one thin book.", note: "It will save a soaked map or spellbook overnight."}
        notes: ["Records were kept in pencil, since {builders} knew what happens to ink.", "About a fifth of the pipes shown were never laid, though all were paid for."]
        rumour: "A surveyor says there is a plan in {there} of every well in town, and that two of them are the same well."
        ties:
          - {to: spring, text: "On every plan the pipes begin at {there}. Beyond it the draughtsman has drawn a small whale."}
          - {to: valves, text: "A key to the taps in {there} is filed here. It identifies them by their labels."}
          - {to: rates, text: "A tracing shows one unrecorded pipe, taking free water to the clerks in {there}."}
          - {to: sump, text: "A mould on the shelves has been traced by a careful archivist to one book, once dropped in {there}."}
      - id: samples
        type: library
        names: ["The Taster's Bottle Library", "The Cabinet of Waters"]
        shape: apse
        water: true
        openings:
          - "Thousands of dated bottles line the shelves. The lowest rows are under water, and keep their own water to themselves."
          - "Little labelled bottles bob about the flooded floor, chiming against the shelves."
        features:
          - {name: "Tasting notes", as: books, text: "A book lies open at the entry, 'Slate, frog, a long finish of {soldier|candle}.'", note: "The final entry is the one word 'Maternal'."}
          - {name: "Spitting basin", as: fountain, text: "A silver-rimmed basin stands beside a plate of dry biscuits under glass.", note: "The taster was forbidden pepper, pipes and kissing, and was paid accordingly."}
          - {name: "Caged shelf", as: cage, text: "One shelf is behind wire, and the bottles on it have moved to the front.", note: "Drawn on the day the Brood Mother came. A naturalist would pay well for one, corked."}
        notes: ["A bottle of the water was drawn every day. Read in order, the samples date each disaster on the floors above.", "The oldest bottle holds rain. Homesick locals come to look at it."]
        rumour: "A vintner says there was a man in {there} who could tell from one sip who had died upstream."
        ties:
          - {to: spring, text: "A row of bottles from {there} is warm to this day."}
          - {to: shrine, text: "A flask of holy water from {there} has been analysed. The label says 'Same'."}
          - {to: filters, text: "Two bottles are marked BEFORE and AFTER, from {there}. They may have been swapped."}
          - {to: gauge, text: "The taster's love notes to the reader in {there} are in the bottles for Sundays."}
      - id: court
        type: throne-room
        names: ["The Court of Sewers", "The Floating Bench"]
        water: true
        columns: true
        shape: apse
        openings:
          - "Pillars carved as bulrushes rise from the water, and rows of benches ride at anchor between them."
          - "A coat of arms, two otters and a plug, hangs among the columns over a flooded well of court."
        features:
          - {name: "President's barge chair", as: throne, text: "A gilded chair floats on four casks, tethered to a ring.", note: "By statute the President sat above the water, whatever it did. One cask leaks."}
          - {name: "Mace", as: rack, text: "A ceremonial plunger rests on velvet brackets.", note: "Ebony and silver gilt. No ruling was valid unless it was stuck to the table."}
          - {name: "Oath trough", as: fountain, text: "A stone trough has a kneeler in front and a towel beside it.", note: "Witnesses swore with their heads under, which kept oaths short."}
        notes: ["Here {builders} tried all matters of leak, seep and trickle. One case about a puddle ran for thirty years.", "The court was never adjourned. Whoever sits down first is, in law, presiding."]
        rumour: "A lawyer says that a ruling from {there} is good in any court in the land, provided it is about drains."
        ties:
          - {to: treadwheel, text: "The sentence book gives terms in gallons, to be served in {there}."}
          - {to: basin, text: "A summons to the occupier of {there} lies ready. The usher's resignation is pinned to it."}
          - {to: plans, text: "An exhibit from {there} is weighted down here, with a boundary scraped out and redrawn."}
          - {to: rates, text: "A hollow in one pillar holds empty coin bags from {there}, one for each judgment."}
      - id: shrine
        type: throne-room
        names: ["The Nymph's Seat", "The Well-Dressing Grotto"]
        shape: cave
        water: true
        openings:
          - "Mussel shells cover every surface in patterns of waves, and real water laps at the lowest row."
          - "Rags are tied to every knob of rock above a pool, and the bottom glints with bent pins."
        features:
          - {name: "Scallop throne", as: throne, text: "A seat is carved as a scallop, with a drain hole.", note: "The youngest clerk sat here each May, in a green wig, and could order anything until noon."}
          - {name: "Limed nymph", as: statue, text: "A nymph with a jar has been so thickened by lime that she seems to be wearing a {cardigan|greatcoat}.", note: "Extra legs have lately been added in mud, with some care."}
          - {name: "Curse tablets", as: altar, text: "Rolled scraps of lead are piled on a ledge.", note: "Most ask the nymph to deal with whoever took a towel."}
        notes: ["The nymph of these waters was invented by {builders} to discourage spitting. She has since been seen twice.", "It is manners to leave a pin for the nymph. The locals notice who does not."]
        rumour: "A midwife says that a pin dropped in {there} brings an easy birth, and that lately it has been bringing twins."
        ties:
          - {to: strainer, text: "A slope under the pool slides all offerings away to {there}. It was built so."}
          - {to: wash, text: "A speaking tube in the rock runs to {there}, where the men took turns at being the nymph."}
          - {to: divers, text: "Little wax helmets hang here, one for each safe return to {there}. There is plenty of room for more."}
          - {to: basin, text: "A garland of weed has been brought from {there}, by something that had to carry it in its mouth."}
      - id: basin
        type: boss-chamber
        names: ["The Drowning Basin", "The Number One Reservoir"]
        water: true
        columns: true
        openings:
          - "Pillars march out into black water, each scored to twice the height of a man."
          - "Ropes of eggs are slung from column to column, and dip into the water like bunting after rain."
        features:
          - {name: "Floor shackles", as: chains, text: "Shackles lie open in the shallows, a great many, in matching pairs.", note: "Werdna ordered twelve pairs for the Brood Mother. He had miscounted."}
          - {name: "Spectator's chair", as: chair, text: "A folding chair stands on a ledge, with a cup and saucer beneath it.", note: "Werdna watched the drowning from here. He left before the end, which he now calls hasty."}
          - {name: "Cradle raft", as: nest, text: "Buckets, helmets and drawers have been gummed into a raft, each lined with weed.", note: "Each has held one hatchling. The Brood Mother knows them all, and knows how many the party has killed."}
        notes: ["This tank held a year's water. At its opening {builders} gave a ball on the dry floor.", "The Brood Mother did drown, and her lungs are full. She regards it as a thing that happened once."]
        rumour: "A fisherman says there is an island in {there} that is on no plan, and that he would not land on it."
        ties:
          - {to: gauge, text: "A copper float has been bitten flat here. Its wire reports to {there}."}
          - {to: divers, text: "A helmet from {there} sits on a ledge, kept as a rattle."}
          - {to: filters, text: "White sand has been carried from {there} to make a shallow end for the young."}
          - {to: penstock, text: "A scoured fan on the floor shows where the water from {there} struck, when it was last let in."}
      - id: spring
        type: boss-chamber
        names: ["The Warm Inlet", "The Mother Spring"]
        shape: cave
        water: true
        openings:
          - "Water wells up through the floor in a smooth dome, as warm as blood, and steam beads on the rock."
          - "Spawn lies on the warm water like a quilt, rising and falling with the spring beneath."
        features:
          - {name: "Founders' stone", as: slab, text: "A stone records that water was struck here, and lists those who could not swim.", note: "The shaft was meant to go another forty feet. Their picks are down there."}
          - {name: "Lime terraces", as: stalagmites, text: "White terraces step down from the wall, with a clutch of eggs in every cup.", note: "They are sorted by age, the ripest lowest. Those turn to follow a warm hand."}
          - {name: "Larder", as: bones, text: "Bones in fetters hang under a drip, half turned to stone.", note: "Runaways from the Iron Gaol. Their numbers can be read, and their families never heard."}
        notes: ["The foundry below warms this water. If its fires went out, the Brood Mother's eggs would not hatch.", "The directors bathed here on Fridays, upstream of the customers."]
        rumour: "A rheumatic sergeant says ten minutes in the water at {there} cured his back, and the run afterwards proved it."
        ties:
          - {to: settling, text: "Anything spilt here shows in {there} an hour later, blood especially."}
          - {to: samples, text: "A long-handled dipper from {there} lies where it was dropped, with the day's bottle unfilled."}
          - {to: shrine, text: "A plain wet stone sits in a niche. It is the real god of the spring, and gets none of what is left in {there}."}
          - {to: eels, text: "A heap of little collars shows where the stock from {there} went."}
