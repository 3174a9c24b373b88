places:
  - id: mine
    stratum: 3
    favours: [trap-room, monster-lair]
    halls:
      - "Wooden rails run along the floor, pickled as hard as horn."
      - "The walls are banded grey and {pink|brown}, like streaky bacon."
      - "A groove at hip height shows where the ponies leaned on the way home."
      - "Salt has grown over a hanging rope until it is as thick as a leg."
      - "The floor has heaved up along the middle, and crunches."
      - "Every tenth prop is numbered in tar, and the numbers are {going down|out of order}."
      - "The air is dry enough to split a lip."
      - "White straws hang from the roof, snapped off level at the height of a hat."
    lights: ["Dark, with a glitter wherever a flame is brought", "Tallow dips stuck to the wall with clay", "One lamp behind a slab of pink salt", "A cresset burning hard yellow", "A gauze lamp on a nail", "A blue flame at a crack in the floor", "Pitch dark"]
    caches: ["a hewer's dinner tin", "a tub with a false bottom", "a hollowed salt loaf", "a pony's nosebag", "a drill hole stopped with clay", "the burial club's box", "a boot crusted to the floor", "a keg marked SWEEPINGS"]
    keys:
      - {name: Overman's key, text: "It is made of bronze and kept in a sock full of lard, since iron lasts one winter here."}
      - {name: Salt-furred key, text: "Crystals have doubled its size. It fits after a minute in the mouth."}
      - {name: Back-shift key, text: "It is wired to a pony shoe, so that it could not go home in a pocket."}
    levers:
      - {name: Brine cock, text: "A boxwood tap as long as an arm sticks out of the wall, with a white beard hanging from the spout."}
      - {name: Incline brake, text: "An ash pole, shod with leather, slants up from a slot in the floor. The grip has been bitten."}
      - {name: Banksman's rapper, text: "A wire with a wooden toggle hangs under a board that reads ONE STOP, TWO GO, THREE PRAY."}
    wares:
      - {name: Hewer's purge, like: antidote, text: "Strong brine and mustard in a flat bottle. The label advises standing away from friends."}
      - {name: Deputy's cold lamp, like: glow-stone, text: "A lump of shining spar in a wicker cage, for places where a candle would be the last mistake."}
    keepsakes:
      - {name: Brass check 212, text: "A numbered disc, handed in by each miner at the end of a shift. This one never was.", ask: "'There is a brass check lying in {there}, number 212. Until it is handed in, that man is at work. I think he has done enough.'", thanks: "'Off shift. There. I shan't work out the overtime.'"}
      - {name: Sweetheart's salt twig, text: "A hawthorn sprig, left in brine until every thorn wears crystals.", ask: "'They used to steep a twig for a year and then propose with it. I left one in {there}. I was waiting until I felt sure.'", thanks: "'It has got very heavy. Well, so have we both.'"}
      - {name: Pit pony's browband, text: "Cracked leather, with DUCHESS picked out in tacks.", ask: "'A pony called Duchess once refused to budge, and saved thirty people by it. Her browband is in {there}. It should be with one who knows that.'", thanks: "'She bit all thirty, at one time or another. Thank you.'"}
    pasts:
      - id: convicts
        names: [The King's Salt, The Gabelle Workings, Hardlabour Deep]
        builders: the Salt Commissioners
        arrivals:
          - "The last step has a broad arrow cut in it. So has the wall, the handrail and a bucket. A notice gives the penalty for licking Crown property, and under it lies a heap of leg irons, rusted to flakes."
          - "Grey salt crunches at the foot of the stair. A painted board reads THIS WEEK'S QUOTA, with {six|seven} figures struck out one after another, each larger than the last. A pick has been driven through it."
        history: "The Salt Commissioners worked this mine with people convicted of smuggling salt. When output fell, they arrested more. They economised by buying iron fetters, which brine eats, and the convicts wetted their chains every night for two years. One quarter day four hundred people stamped their feet together and were free. They locked the warders in and went back into smuggling."
        heart: {text: "A great iron ring is leaded into the floor, with chains running out from it like spokes. Every chain ends in a burst fetter and a patch of rust.", note: "All the gangs were locked to this ring for the quarter-day count, and here they stamped. The ring is perfectly sound. The Commissioners' padlock has never been opened."}
        traces:
          - {text: "A leg iron lies open on the floor, its rivet rotted to a brown stain.", note: "Two years of nightly brine did this. The rust was hidden from inspection with soot and dripping."}
          - {text: "Little rags are stuffed in a crack at ankle height, each stiff with salt.", note: "Convicts soaked these and bound them round their fetters, saying it was for the chafing."}
          - {text: "A printed notice announces savings, with the word BRONZE struck out and IRON written over it.", note: "The clerk who thought of it was promoted. It saved fourpence a prisoner."}
          - {text: "A row of bare heel prints is driven deep into the crust, with rust scattered round each.", note: "Here one gang stamped on the signal. The irons broke at the first blow."}
          - {text: "A warder's hat is nailed to the wall, with {a turnip|a lump of salt} inside it.", note: "The convicts tried the Commissioners in effigy, and did not stay for the sentence."}
          - {text: "The words WHEN THE GEESE ARE DUE are scratched low down, in several hands.", note: "Goose rents fall due on the autumn quarter day. The warders took it for a hymn."}
          - {text: "Uniform buttons lie in a heap beside a boiled belt.", note: "The warders were shut in for five weeks before the Crown noticed that no salt was coming."}
          - {text: "A stack of empty sacks has had the royal stamp cut neatly from every one.", note: "The escapers took the stamps, and have sold duty-paid salt ever since."}
        secrets:
          - kind: hoard
            name: The quarter's salt duty
            text: "Hearing the irons break, the Receiver packed the quarter's duty into a salt mould, and stood the block among others in {there}. He stamped its arrow upside down so as to know it again."
            clues:
              - "A block mould lies on its side. The crust in it has taken the print of a great many coins, and an arrow stamp is jammed in the lid head downwards."
              - "A porter's docket is spiked on a nail: 'One block to {there}, by the Receiver's own order. Took three of us. Query.'"
              - "A letter is folded into a crack: 'Dearest, if I am kept, go to {there} and look over the stock. One piece is not like the rest. Bring a kettle.'"
            told: "The Crown's money never left. It is cast inside a block of salt in {there}, the one with its arrow upside down."
            payoff: "Low down by the wall, one block has its arrow pointing at the floor. It splits at the second blow, and the inside is studded like a pudding."
          - kind: way
            name: Number Six gang's surplus
            text: "Number Six gang cut a private passage from {there}, and handed in the spoil as part of their quota. They closed it with a slab of salt on a greased pin."
            clues:
              - "A certificate commends Number Six gang for raising forty tons from {there}. A surveyor has pencilled on it, 'The place is no bigger than it was.'"
              - "A practice piece lies in the dust: a hand-sized slab of salt that swings on a pin in a model wall. On it are scratched a 6 and the name of {there}."
              - "Inside a clog is a scrap of shirt, written in soot: 'Save your bacon fat for the pin. Leave it where the stripes in the wall do not meet. Number Six knows which room.'"
            told: "The convicts dug a passage of their own. Its door is a slab in the wall of {there}, where the bands in the salt fail to line up."
            payoff: "The stripes in the wall jump by an inch. A push turns the slab, with a smell of old bacon."
          - kind: traitor
            name: A sentence already served
            text: "{who} serves {master} to work off an inherited sentence. The term ran out six years ago and the discharge was hidden. Told the true date, {who} will change sides."
            clues:
              - "A calendar is scratched on the wall, kept up to this morning. It is headed: '{who}, serving out the family's term. Free when the paper comes, and not one hour longer.'"
              - "A Crown envelope marked DISCHARGE lies slit and empty, its address rubbed away. It is six years old, and signed for by {master}."
              - "Behind a prop is a discharge with the name torn off. On the back: 'Say it has not come. Where would I get another like {who} for nothing?'"
            told: "{who} has been free for six years, and {master} has kept it quiet. The news should be worth an ally."
            payoff: "You give the date of the discharge, and are made to repeat it. There is a long pause for subtraction. Then the sentry comes off duty for good, and asks whether you need anything."
      - id: river
        names: [Pennifold's Folly, The Sweetwater Pit, The Melted Mine]
        builders: the Pennifold brothers
        arrivals:
          - "The bottom steps are rounded like sucked sweets. A brown tidemark runs along the wall above head height, and a {rowing boat's oar|duck decoy} is stuck to it with salt."
          - "It smells of river mud. Two nameboards hang at the foot of the stair, J. PENNIFOLD and T. PENNIFOLD, and a white line painted between them runs off along the floor."
        history: "The Pennifold brothers inherited a table-salt mine in halves and stopped speaking. Each kept his own surveys and stole from the other's side. Between them they dug away the thick roof their father had left under the river, each believing the other had spared it. The river came in one dinner time, melted half the workings and drained off below. The lawsuit continues."
        heart: {text: "A stump of salt stands under a weed-choked hole in the roof. It has been hacked from both sides, and is chalked J on one and T on the other.", note: "The last prop under the river. Each brother's men pared it by night, until their picks met. The hole is plugged with silt and one willow, and drips sweet."}
        traces:
          - {text: "A {pike|chub} is stuck to the wall at shoulder height, perfectly cured.", note: "It came in with the river. It is edible after two days' soaking."}
          - {text: "A white line is painted across the floor, with J on one side and T on the other.", note: "The brothers' boundary. There are three older lines under the crust, each a little to the left."}
          - {text: "The foot of the wall is scooped into smooth hollows, like a licked spoon.", note: "Fresh water ate a yard of salt in a night. Brine would have left it alone."}
          - {text: "A dozen basins and a chamber pot stand in a row, each with a ring of silt.", note: "It dripped for a month beforehand. Each brother thought the leak was the other's expense."}
          - {text: "A note is nailed up: 'Tell my brother the drip tastes sweet.' Under it: 'Tell my brother to stop tasting my drip.'", note: "Sweet water in a salt mine means the surface is coming in. Both of them knew that."}
          - {text: "Part of a mill wheel is wedged against the roof, hung with dry weed.", note: "The mill stood on the bank, directly over the breach. The miller is a party to the lawsuit."}
          - {text: "Dinner tins are scattered in the silt, every one of them open.", note: "The men were eating when the wind changed. They ran at once, and all but two got out."}
          - {text: "A court seal dangles from a tape tied round an ordinary shovel.", note: "Exhibit 340 in Pennifold against Pennifold. Either side's lawyer would pay to have it lost."}
        secrets:
          - kind: hoard
            name: Old Pennifold's peace offering
            text: "The brothers' father buried his savings under the boundary stud in {there}, and left each son half the directions. They had only to compare letters."
            clues:
              - "The left half of a letter is pinned up, endorsed by J. Pennifold: 'My boys, I have put by enough for you both, in {there}, under the'."
              - "The right half of a letter is stuck in the silt, endorsed by T. Pennifold: 'brass stud on your boundary. Lift it together, and be rich, and be friends.'"
              - "A mason's bill is rolled in a pipe: 'To old Mr Pennifold, for sinking one lead box in {there}, and making good. To saying nothing, the same again.'"
            told: "The old man's savings lie under a brass boundary stud in {there}. Neither son ever showed the other his half of the letter."
            payoff: "Under the silt is a brass stud with two handles. The lead box below holds the savings, and two small christening mugs tied together."
          - kind: weakness
            name: The cry of sweet water
            text: "{who} was caught in the river's last return, and dreads another. At a splash and the miners' cry of 'Sweet water', {who} drops everything and climbs."
            clues:
              - "A drill notice reads: ON THE CRY OF SWEET WATER, CLIMB. Fresh scrapes go up the wall beside it, and a chalk arrow at the top is labelled 'The chief, Tuesday'."
              - "A new order is daubed over a bucket: 'Nothing to be poured out in the hearing of {who}. The old flood cry is NOT a joke.'"
              - "Tucked in a boot is a note: 'Spilt my tea in {there} and sang out Sweet water, for a laugh. It took an hour to get the chief down.'"
            told: "{who} is terrified of the river. Empty a flask on the floor, shout 'Sweet water', and there will be a moment to use."
            payoff: "Water slaps on the floor and the old cry goes up. The terror of the mine is halfway up the wall, facing it, before wondering who shouted."
          - kind: way
            name: Tobias Pennifold's short cut
            text: "Tobias stole his brother's salt through a hatch in {there}, made of canvas and plaster and painted with stripes. It is the one piece of wall that the flood did not scoop."
            clues:
              - "A scene painter's bill is stuck to the wall: 'To T. Pennifold, one door, to resemble rock salt. Delivered by night.'"
              - "A complaint is chalked up, signed J.: 'Ten tubs gone again from {there}, and my watchman saw no one come or go. He says the wall smells of turpentine.'"
              - "A flood assessor's notebook lies under the silt: 'In {there}, all much dissolved, yet one part has kept its shape. Licked it. Not salt.'"
            told: "One stretch of wall in {there} is painted canvas, with a thief's passage behind it."
            payoff: "One panel has brush marks. It opens on leather hinges, and the painter has signed the back."
      - id: whale
        names: [The Thirsty Seam, Old Dry's Bed, The Parched Levels]
        builders: the Dunmarrow dwarves
        arrivals:
          - "The air at the stair foot takes the wet off teeth and eyes. Barrels stand along the wall with their hoops slipped, and a line of dwarf runes has been translated underneath: BRING YOUR OWN WATER."
          - "A rib arches over the last step, {thirty|forty} feet from end to end, with a price chalked on it. Beneath it sits a row of small, wide boots, curled up like dead leaves."
        history: "The Dunmarrow dwarves came for curing salt and found a sea beast in the seam, a furlong long, dried when its ocean did. They sold it by the slice. Then an apprentice spilt a bucket on the cut end, and it twitched and began to draw. It took the water from the casks, the air and the night shift. The survivors walled it up dry, sold nothing more, and left."
        heart: {text: "A patch of the wall is built up in dry stone and hung with oilskins. Through one gap shows grey flesh, neatly sliced, with a price ticket in it.", note: "This is the cut end of the beast, which runs a furlong back into the seam. It is not dead, only dry. A cupful thrown at the gap shakes the level."}
        traces:
          - {text: "A slab of something grey and fibrous hangs on a hook, ticketed PRIME CUT.", note: "A slice of the beast. Set near an open flask, it leans."}
          - {text: "A dwarf sits against the wall, brown and light as a wasps' nest, holding out a cup.", note: "One of the night shift. The family would pay carriage, which would not be much."}
          - {text: "Dried trickles run sideways along the wall, all in one direction.", note: "Every drop in the mine crawled to the beast. Spit does it yet, very slowly."}
          - {text: "A scale the size of a {tea tray|cartwheel} has been fitted with legs.", note: "The dwarves wasted no part. In damp weather the legs have to be screwed back on."}
          - {text: "A sign in two languages forbids washing, soup and weeping.", note: "Posted the morning after. The funerals were held a mile off."}
          - {text: "A dented bucket has been nailed up high, with a name under it and a line through the name.", note: "The apprentice's. He lived, and has worked in a desert ever since."}
          - {text: "One long crack runs through floor and wall, with the two sides a hand's breadth out of true.", note: "The beast moved once, about as much as a sleeper does."}
          - {text: "Oilskins lie in a heap, their wrists and ankles sealed with wax.", note: "Worn by the walling party, who worked ten minutes each and laid the stones without mortar."}
        secrets:
          - kind: hoard
            name: The slice money
            text: "The dwarves thought the takings from the beast unlucky. They sealed them in a water cask in {there}, sure that it would be taken for empty like the rest."
            clues:
              - "A minute is cut in the wall: 'Resolved, that the slice money be neither spent nor carried home, but put up tight and left in {there}.'"
              - "A cooper's slate lists every cask in the mine as 'dry, light'. The last line reads: 'One more, tarred bung. Dry. Cannot lift.'"
              - "A note is plaited into a cut-off beard: 'My share is in {there} with the rest, in the cooper's care. Let it lie, daughter, unless the roof wants doing.'"
            told: "All that the dwarves made from the beast is in a cask with a tarred bung, in {there}."
            payoff: "The cask is sunk to its shoulders in the floor. One tap drops the hoops, and the staves open like a flower."
          - kind: weakness
            name: A diet of dried beast
            text: "{who} has been eating the old slices and has caught their thirst. At the sound of a cork being drawn, {who} can attend to nothing else."
            clues:
              - "A grey slab of dried meat has been freshly gnawed. Beside it lie {twenty|thirty} waterskins, wrung like dishcloths, and a label: 'For {who}. Send more.'"
              - "Every bottle on a ledge has had its cork replaced with rag. A chalked line says: 'No popping within earshot of {there}. You saw what happened.'"
              - "A hidden diary says: 'Was about to be killed in {there}, when my flask came uncorked and rolled away. Was entirely forgotten.'"
            told: "{who} is mad with thirst. Draw a cork, roll the bottle across the floor, and the bottle will be dealt with first."
            payoff: "The cork squeaks and pops. Your enemy turns with a noise like paper, and goes after the bottle without a glance at you."
          - kind: traitor
            name: Half a cup a day
            text: "{master} rules by holding the water, and has cut {who} to half a cup for spilling some. A full skin, freely given, will buy {who} outright."
            clues:
              - "A ration board gives three cups a day against every name but one. Against {who} it says 'Half, until sorry', signed {master}."
              - "A sucked pebble lies under a drawing of a pond, done with great care. It is signed {who}, and titled 'What I would sell them all for'."
              - "Under a stone is a message meant for any stranger: 'I am on short water and have had enough. Hold up a full skin, and I am yours. You will know me by my lips.'"
            told: "{who} is being kept thirsty by {master}, and will come over for one good drink."
            payoff: "You hold up a waterskin, and it gurgles. It is snatched and drained in one long pull. A much smoother voice asks what you would like to know."
    rooms:
      - id: cabin
        type: empty-room
        names: [The Snap Cabin, The Hewers' Dinner Hole]
        shape: cave
        openings:
          - "Benches are cut from the wall, polished to glass by trousers. Orange peel lies under them, as bright as the day it fell."
          - "Wires hang from the roof with a tin on each. The place smells faintly of {cold tea|onion}."
        features:
          - {name: Dinner table, as: table, text: "A plank table has a small hollow worn in the wall beside each seat.", note: "Each miner rubbed his egg on his own patch. Using another's was a fighting matter."}
          - {name: Check board, as: rack, text: "A board of numbered hooks holds brass discs on all but {two|five}.", note: "An empty hook means a miner below. The numbers match names in the parish register."}
          - {name: Tea can, as: cauldron, text: "A ten-gallon can stands on bricks, with a padlock on its tap.", note: "Fresh water was carried down, and cost more here than beer."}
        notes: ["Nothing rots here. A half-eaten pasty in the corner is older than anyone in the party, and sound.", "A crust was always left on a ledge here for whatever knocks in the walls. The ledge is clean."]
        ties:
          - {to: search, text: "A loaf on a ledge is hollow. Its twin, packed with salt, got as far as {there}."}
          - {to: stables, text: "Small hoofprints come straight to one spot. A pony from {there} called daily for a crust."}
          - {to: weigh, text: "A rhyme on the wall accuses the weighman in {there} of having a nine-pound thumb."}
          - {to: court, text: "A summons to {there}, for whistling underground, has been used to wrap cheese."}
        rumour: "A retired hewer says he left half his dinner in {there}, and that it will be perfectly good if anyone is passing."
      - id: pans
        type: empty-room
        names: [The Wych House, The Lumpmen's Pans]
        columns: true
        openings:
          - "Brick piers stand in rows, each in a thick white stocking. Wooden rakes lean against them."
          - "Old steam has coated the pillars and rafters with something like cauliflower. Clogs are lined up by a duckboard."
        features:
          - {name: Lead pan, as: cauldron, text: "A shallow lead pan sags over a cold flue, patched like a quilt.", note: "A plumber would buy the lead. It takes six to carry."}
          - {name: Lump moulds, as: urns, text: "Wicker cones stand point down in a frame, each holding a hard white loaf.", note: "Best table salt. Any cook would give supper and a bed for one."}
          - {name: Clearing tub, as: barrel, text: "A tub is stained dark red to the brim, and has eggshells round it.", note: "Ox blood and egg white lifted the dirt from brine. It looks much worse than it is."}
        notes: ["Dirty rock was dissolved here and boiled white. The work was done nearly naked, and visitors were announced with a gong.", "Loose salt lies an inch deep here, and shows every track made since the fires went out."]
        ties:
          - {to: lake, text: "A pipe of bored elm brings brine from {there}. An ear at the end hears any splash."}
          - {to: damp, text: "A scorched bamboo tube shows that they once tried heating the pans with gas from {there}."}
          - {to: banquet, text: "An order on a nail asks for one salt swan, life size, for {there}. Four necks lie below it."}
          - {to: smithy, text: "A rake is labelled for repair in {there}, with the words 'properly this time'."}
        rumour: "The baker says the best salt she ever used came from {there}, and that she would rather not have been told how they got it white."
      - id: face
        type: empty-room
        names: [The Herringbone Face, The Last Stint]
        shape: cave
        openings:
          - "Pick marks cover the salt in a close herringbone. Halfway along one stroke, they stop."
          - "Grooves divide the rock into blocks, like a tray of toffee. Chips lie ankle deep."
        features:
          - {name: Wedged block, as: slab, text: "A block as big as a cow stands out from the wall on a row of oak wedges.", note: "One more tap would free it. It would fall towards the tapper."}
          - {name: Half-filled tub, as: cart, text: "A tub stands half loaded, with a waistcoat folded over its rim.", note: "The good salt is all on top. The pocket holds a list: thread, liver, see about Tom's chest."}
          - {name: Hewer's stool, as: chair, text: "A one-legged stool lies beside a pair of leather kneecaps.", note: "One leg was the rule, so that a man who dozed fell over."}
        notes: ["Each hewer had his own stroke. A left-hander worked here, and was teaching a child.", "The salt is under strain and ticks when cut. Old hands left when the ticking stopped."]
        ties:
          - {to: plans, text: "A surveyor's nail is tagged 88. The surveys kept in {there} end at 60."}
          - {to: tools, text: "A pick stands in the wall, branded 41. Its owner is being charged for it daily in {there}."}
          - {to: gob, text: "A trail of dirty brown salt shows where the spoil was dragged off towards {there}."}
          - {to: pay, text: "Yards cut are chalked on the roof. The figure allowed in {there} is a fifth less."}
        rumour: "A widow says her husband could sign his name with a pick, and that it is all over the wall in {there}."
      - id: chapel
        type: empty-room
        names: [The Licked Chapel, Our Lady of the Seam]
        shape: apse
        openings:
          - "Pews, pulpit and hymn board are all carved from grey salt. Even the floor tiles are only lines scored in the rock."
          - "A holy supper is cut into the salt wall. The guests wear pit caps, and damp has blurred their faces."
        features:
          - {name: Salt saint, as: statue, text: "A saint holds up a pick in blessing. One of her feet is a smooth stump.", note: "Each miner licked it for luck before a shift. This is her fourth foot."}
          - {name: Rose altar, as: altar, text: "The altar is a single pink block, with small boots ranged along it.", note: "Children left their first pit boots here when they outgrew them. Not all are worn out."}
          - {name: Dry font, as: fountain, text: "A font has a neat hole through the bottom.", note: "A visiting bishop insisted on water."}
        notes: ["This chapel was carved after shifts by three men in succession, none of whom saw it finished.", "Candle smoke has written the names of the dead on the roof, with dates. Most are Mondays."]
        ties:
          - {to: pillars, text: "A tablet lists six people who are under the floor, where the roof fell in {there}. A seventh name has been gladly scratched out."}
          - {to: grotto, text: "A carved angel has one clear crystal eye. The other was to have been cut in {there}."}
          - {to: wheel, text: "A speaking tube let the service be heard in {there}. It carries both ways."}
          - {to: heart, text: "A prayer cut in the wall asks that the roof of {there} be kept in mind."}
        rumour: "The curate says he preached once in {there}, and saw the whole congregation put out its tongue on the way in."
      - id: stables
        type: monster-lair
        names: [The Pit Pony Stalls, The Ostler's Deep]
        shape: cave
        openings:
          - "Stalls line the wall, each with a name over it: Captain, Dot, Bishop, Old Misery. The straw is yellow and brittle."
          - "It smells of horse, even now. Leather skullcaps with ear holes hang along a rail."
        features:
          - {name: Manger, as: nest, text: "Hay has been pulled from a manger and trodden into a deep ring.", note: "The wall behind is licked into a tunnel two feet deep."}
          - {name: Lowering sling, as: rope, text: "A canvas sling with four leg holes hangs from a hook.", note: "Ponies came down in it once. It would take an armoured man, without dignity."}
          - {name: Oat bin, as: crate, text: "An oat bin has a green field painted inside its lid.", note: "The ostler propped it open on Sundays, where they could see."}
        notes: ["The ponies could count. They would pull four tubs, and stood like rocks at the clink of a fifth.", "The ponies' bedding is the only soft thing in the mine, and whatever lives on this level comes for it."]
        ties:
          - {to: sump, text: "One harness is worn on the left side only, from years of walking circles in {there}."}
          - {to: smithy, text: "Three tiny shoes hang on a nail. The fourth was sent to {there} as a pattern."}
          - {to: air, text: "Chaff on the floor stirs whenever a shutter is moved in {there}."}
          - {to: cabin, text: "A dinner tin from {there} lies in a stall, stamped flat and licked clean."}
        rumour: "A carter says there were ponies in {there} that never saw grass, and that his father used to carry them down a turf at midsummer."
      - id: gob
        type: monster-lair
        names: [The Old Gob, The Deads]
        shape: cave
        openings:
          - "Waste rock is packed to the roof behind rough walls. In places it has been burrowed out again."
          - "Everything the mine had no use for is heaped here: brown salt, split clogs, {broken tubs|rope ends}. It smells of animal."
        features:
          - {name: Spoil heap, as: rubble, text: "A slope of dirty salt has a smooth slide worn down it.", note: "It cannot be climbed quietly. The top gives a view of the whole floor."}
          - {name: Wrecked tub, as: cart, text: "A tub lies upside down with sacking stuffed round the rim.", note: "Shirkers slept under it. There is a spyhole, and a pillow."}
          - {name: Man in the salt, as: bones, text: "A red-bearded man in a hide cap sticks out of the rock from the waist up.", note: "He was mining here long before {builders}, who hung their coats on him. A college would pay well."}
        notes: ["The roof is settling on the mine's waste by an inch a year. The oldest rubbish is pressed as flat as flowers.", "Miners hid here whatever they had broken. There is a surprising amount of it."]
        ties:
          - {to: tools, text: "Fourteen snapped shovels are pushed into a gap. All were written off in {there} as stolen by goblins."}
          - {to: cores, text: "A rod of plain mudstone lies here, numbered. It was removed from {there} before any visitor could see it."}
          - {to: face, text: "The newest layer of spoil has a red streak. It was dragged here from {there}, on the last shift."}
          - {to: search, text: "Little bags of white salt are cached here, dropped by people who heard who was on duty in {there}."}
        rumour: "An old putter says there is a man in {there} who has been dead three thousand years and has better teeth than he does."
      - id: lake
        type: monster-lair
        names: [The Bitter Mere, The Unsinking Pool]
        shape: cave
        water: true
        openings:
          - "Green brine lies so flat that the roof seems to go down into it. A white shelf has grown out from the shore."
          - "A pool fills the low ground, thick and slow as oil. A {boot|hammer handle} rides very high on it."
        features:
          - {name: Crusted punt, as: timber, text: "A punt is drawn up, so coated in salt that it looks upholstered.", note: "It floats. Anyone trapped under it could not dive to get out."}
          - {name: Diver's weights, as: chains, text: "A belt hung with lead lies beside a pot of goose grease.", note: "It takes five stone to sink a person here. The grease was for any cuts."}
          - {name: Steeping line, as: crystals, text: "Strings hang from a peg, each ending in a glittering lump.", note: "Inside are twigs, a doll and a set of false teeth, left to be crusted and sold to visitors."}
        notes: ["Nothing can lie hidden on the bottom of the brine unless it is very heavy or holding on.", "A swimmer comes out white, stiff and aware of every scratch. Armour wants oiling within the hour."]
        ties:
          - {to: sump, text: "A notched post shows the level. It has risen a notch a year since work stopped in {there}."}
          - {to: banquet, text: "A music stand is crusted to the shore. The band was rowed about here while guests dined in {there}."}
          - {to: pans, text: "An elm pipe with a basket over its mouth fed {there}. The basket has been chewed."}
          - {to: pay, text: "An empty cash box from {there} bobs by the edge. The thief had expected it to sink."}
        rumour: "The sexton says a man once went to drown himself in {there}, and came home two hours later, very cross and perfectly white."
      - id: hams
        type: monster-lair
        names: [The Ham Gallery, The Curing Drift]
        shape: cave
        openings:
          - "Hooks run across the roof in hundreds. The low ones hold only string."
          - "The air is rich with old bacon. Farmers' names are painted along the rock, each over its own bay."
        features:
          - {name: High hams, as: rack, text: "A few black hams hang out of reach, with scratches on the wall beneath.", note: "They are decades old and superb. An innkeeper would clear a slate for one."}
          - {name: Salting trough, as: tomb, text: "A lidded trough about six feet long is packed level with salt.", note: "It holds an uncle, stored until the will could be found. The rent is in arrears."}
          - {name: Knuckle heap, as: bones, text: "Ham bones are piled in a corner, every one cracked lengthways.", note: "Whatever ate these needed a great deal to drink afterwards, and has worn a path."}
        notes: ["Worked-out ground was let to farms by the hook. In bad years {builders} made more from this than from mining.", "Grease has soaked the floor. Boots carry the smell for a day, and animals notice."]
        ties:
          - {to: court, text: "One hook has a seal on it. Whose ham it was took three years to settle in {there}."}
          - {to: weigh, text: "A ticket from {there} shows a ham losing four pounds in a week. The farmer has written a word on it."}
          - {to: wheel, text: "A long stick with a nail in it was made in {there}, by one who could smell this place all day."}
          - {to: cabin, text: "A ham has been sliced from the side facing the wall. The rinds are stuffed into a crack in {there}."}
        rumour: "A farmer says her grandmother left a ham in {there}, and shows the ticket to anyone who looks like going down."
      - id: pay
        type: treasure-room
        names: [The Salary Office, The Reckoning Hatch]
        openings:
          - "A counter with a brass grille crosses the floor. The public side is worn into a trench, and the other has a rug."
          - "A table of deductions covers the wall: candles, sharpening, doctor, use of ladder. The table of wages is on a card."
        features:
          - {name: Pay tins, as: bookshelf, text: "Numbered tins the size of egg cups fill a set of pigeonholes.", note: "Several hold a slip showing what the miner owed for the week's work."}
          - {name: Larded safe, as: crate, text: "An iron chest is smeared all over with yellow fat.", note: "It kept off the rust. It also takes an excellent handprint, and has."}
          - {name: Token press, as: machine, text: "A screw press stands over a tray of leather discs.", note: "Money of the mine's own, good at one shop. Collectors like the misspelt ones."}
        notes: ["Wages were paid underground, so that collecting them counted as a visit and not as a shift.", "A pay clerk here quietly overpaid widows, and hid it under 'rope'. On paper the mine has ninety miles of it."]
        ties:
          - {to: weigh, text: "Tickets from {there} fill a spike. All the odd pounds have been rounded the same way."}
          - {to: damp, text: "One post in {there} is listed at triple pay, by the day, in advance."}
          - {to: tools, text: "A stoppage book charges for wear on every handle issued in {there}."}
          - {to: chapel, text: "A penny a week was docked for the upkeep of {there}, which the miners carved themselves."}
        rumour: "The pawnbroker says her father once queued two hours in {there} to be told that he owed threepence."
      - id: grotto
        type: treasure-room
        names: [The Glass Salt Grotto, The Cubes]
        shape: cave
        openings:
          - "Clear cubes of salt grow from every surface, some as small as dice and some like tea chests."
          - "The walls are transparent to the depth of an arm. Felt slippers are set out in pairs under a notice about breathing."
        features:
          - {name: Great cube, as: crystals, text: "One flawless crystal has a bubble in it, which moves when the floor is trodden on.", note: "The bubble sits in a spoonful of the first sea. An alchemist would bid for it unopened."}
          - {name: Packing case, as: crate, text: "A case lined with lambswool is addressed to a queen.", note: "The last one sent was left on a quay in the rain, and arrived empty."}
          - {name: Blue vein, as: stalagmites, text: "A spike of deep blue salt stands inside a little fence.", note: "Crushed or wetted, it turns white. Several thieves have found this out at home."}
        notes: ["The hewer who broke in here kept it to himself for a year, and came on his rest days to sit.", "A warm hand clouds the salt crystals here for good. Every visitor who touched is on record."]
        ties:
          - {to: banquet, text: "Two hundred square sockets show where the ornaments for {there} were sawn off."}
          - {to: cores, text: "A bore hole misses the best crystal by an inch. The verdict in {there} was 'void, no value'."}
          - {to: search, text: "A corner is broken from one cube. It was found in {there}, in a cheek."}
          - {to: pillars, text: "A fresh crack runs through the crystals, and lengthens whenever the roof shifts in {there}."}
        rumour: "A glazier says you can read a letter through a yard of the wall in {there}, and that it put him off his trade."
      - id: damp
        type: trap-room
        names: [The Penitent's Walk, The Blower Heading]
        shape: cave
        openings:
          - "The roof is scorched black and glazed like a pie. Something hisses, very thinly, in the rock."
          - "Pipes, flints and tinderboxes are piled under a notice reading ALL OF THEM. The salt underfoot pops when trodden on."
        features:
          - {name: Sacking suit, as: sacks, text: "A hooded suit of thick sacking stands by itself, burnt down the back.", note: "Its wearer was soaked and sent crawling ahead of the shift to burn off the gas."}
          - {name: Linnet cage, as: cage, text: "A little cage hangs from a peg, with a tiny pair of bellows attached.", note: "The bellows were for reviving the bird. Its name was Foreman, and it retired."}
          - {name: Long taper, as: rack, text: "A twenty-foot pole lies on brackets, with a candle end tied to it.", note: "It has been lengthened three times, by three different people."}
        notes: ["Gas is trapped in the salt here. A lump dropped in water crackles and jumps, and children will pay for it.", "A flame held near the roof grows a blue cap. A thumb's height was reckoned time to go."]
        ties:
          - {to: air, text: "A ribbon on a nail lifts only when the shutters in {there} are set correctly."}
          - {to: court, text: "A chalk ring marks where a clay pipe was found. The inquest was held in {there}."}
          - {to: stables, text: "Hoof marks stop dead at a line. No pony from {there} would ever cross it."}
          - {to: chapel, text: "A saint's toe, broken off in {there}, has been wedged in a hissing crack."}
        rumour: "A man with no eyebrows says he worked six years in {there}, and that it was the best-paid quarter of an hour a day in the county."
      - id: pillars
        type: trap-room
        names: [The Robbed Pillars, The Apple Cores]
        shape: cave
        columns: true
        openings:
          - "The salt pillars have been pared away until each has a waist like a wasp. Grit sifts down between them."
          - "Flakes as big as doors have peeled from the pillars. The roof bellies between them, and creaks."
        features:
          - {name: Crushed props, as: timber, text: "Larch props have splayed at the top like shaving brushes.", note: "Larch was bought because it groans before it breaks. These have finished groaning."}
          - {name: Tell-tale, as: bell, text: "A small bell hangs from a wedge in a roof crack.", note: "If the crack widens, the bell drops. There are five more on the floor."}
          - {name: Fallen slab, as: slab, text: "A slab of roof lies flat, with a barrow handle sticking out from beneath.", note: "The barrowman had stepped away to sneeze. He took to religion."}
        notes: ["Pillar salt was the easiest to get, and every shift took only a little.", "A sound roof rings when tapped with a pole, and a bad one drums. The ringing path is about a yard wide."]
        ties:
          - {to: plans, text: "A painted ring on the floor shows each pillar's size as the surveyors had it in {there}."}
          - {to: heart, text: "A crack in the roof is dated yearly in chalk. It is heading for {there}."}
          - {to: tools, text: "A request for forty props is nailed up, with the answer from {there}: 'Have sent string.'"}
          - {to: gob, text: "Sweepings from each small fall were hurried off to {there} before the inspector came."}
        rumour: "The undertaker says that he never raises his voice in {there}, and he has been four times."
      - id: air
        type: puzzle-room
        names: [The Trappers' Crossing, The Wind Office]
        shape: cave
        openings:
          - "Canvas flaps and wooden shutters cover the walls, all breathing slightly out of step."
          - "Draughts meet here from several sides. Coloured ribbons are nailed up everywhere, and no two point the same way."
        features:
          - {name: Trapper's seat, as: chair, text: "A seat for a very small person has {five|six} strings tied to its arm.", note: "A child worked the shutters by feel. Each string has a different knot."}
          - {name: Great fan, as: machine, text: "A fan with sailcloth blades turns a little, stops, and turns back.", note: "It moves whenever anything large changes place on this level."}
          - {name: Shutter board, as: rack, text: "A row of sliding boards is marked with a horse, a flame, a loaf and a skull.", note: "The trappers could not read. Each board sends the air to a different district."}
        notes: ["The order for opening the mine's air shutters is kept in a skipping rhyme, which children in town sing without knowing why.", "Air from the whole mine passes through. A good nose can tell what is cooking, and roughly where."]
        ties:
          - {to: damp, text: "One small hatch is tied open with a bootlace and marked NEVER. It serves {there}."}
          - {to: hams, text: "A little flap, black with fingermarks, lets in the smell from {there}."}
          - {to: banquet, text: "A standing order gives all the good air to {there} on visiting days."}
          - {to: plans, text: "A child's scratched map of the airways is more accurate than anything in {there}."}
        rumour: "A grandmother says she ran the whole of the wind from {there} when she was six, and has not had such responsibility since."
      - id: weigh
        type: puzzle-room
        names: [The Checkweigh, The Bushel House]
        shape: round
        openings:
          - "Rails run in from all sides to a turntable. Sums are chalked over the walls in two hands, disagreeing."
          - "Measures hang in order of size, from a thimble to a thing like a bath. The floor dips slightly underfoot, and a pointer moves."
        features:
          - {name: Steelyard, as: machine, text: "A bronze beam hangs dead level, with a tub on one end and nothing on the other.", note: "The beam is hollow, with quicksilver in it. A nudge decides which way it lies."}
          - {name: Seven weights, as: urns, text: "Seven bell-shaped weights stand in a row, all stamped with the same figure.", note: "One is honest, and was kept for inspections. It is the least worn."}
          - {name: Two desks, as: table, text: "Two high desks face each other, each with a mirror angled at the other's page.", note: "One clerk was paid by {builders} and one by the hewers. In the end they married."}
        notes: ["The mine had three hundredweights: one for paying, one for selling and one for tax.", "Salt gains weight in damp air. A kettle was kept here for the days when buyers came."]
        ties:
          - {to: pay, text: "A wire with a clip on it carried tickets to {there}. A tug rings a bell at that end."}
          - {to: smithy, text: "A weight has a lead plug in its base, stamped with the punch used in {there}."}
          - {to: search, text: "A list gives every miner's weight going on shift. Any who gained were sent to {there}."}
          - {to: court, text: "An empty bracket held the true standard pound, until it was called as a witness in {there}."}
        rumour: "A grocer says, with respect, that he learned everything he knows in one summer in {there}."
      - id: search
        type: prison-cells
        names: [The Shaking-Out Room, The Searcher's Pens]
        openings:
          - "Slatted pens stand over a floor of black cloth. A notice says HAIR, HEMS, BOOTS, EARS."
          - "Pairs of handprints are painted along the wall, above a row of ankle rings. Combs hang on strings between them."
        features:
          - {name: Holding pen, as: cage, text: "A pen of oak bars contains a bench and a basin of water.", note: "Suspects washed in it, and the searcher tasted the water."}
          - {name: Seized goods, as: rack, text: "A hollow crutch, a double hat and a false baby hang on the wall, all labelled.", note: "The baby holds eight pounds. It went through daily for three years before it was thought small for its age."}
          - {name: Sweepings keg, as: barrel, text: "A keg with a funnel stands beside a very soft brush.", note: "A year's recoveries came to about a day of the searcher's wage."}
        notes: ["Anyone caught with more than a pinch of salt was held here until the next court day.", "Miners soaked their shirts in brine and boiled them out at home. The searchers here never thought of it."]
        ties:
          - {to: wheel, text: "A tariff on the wall turns ounces stolen into days to be served in {there}."}
          - {to: grotto, text: "A glass eye, labelled as seized, is really a crystal from {there}."}
          - {to: cabin, text: "A knock on a pipe here is heard in {there}. Two knocks meant the strict one was on."}
          - {to: lake, text: "Wet footprints, turned white, show that one prisoner had been hiding in {there}."}
        rumour: "A barber says he was searcher in {there}, and that he can tell to this day what a customer has in his boots."
      - id: wheel
        type: prison-cells
        names: [The Defaulters' Wheel, The Everlasting Ladder]
        shape: round
        openings:
          - "Sleeping holes are cut in the salt, each with a wooden grating. Worn-out clogs are stacked between them like firewood."
          - "A chain runs round the wall through a line of collars. Over it is painted EVERY STEP IS A STEP UP."
        features:
          - {name: Treadwheel, as: machine, text: "A treadwheel is divided into stalls, its steps worn nearly through.", note: "It once raised salt. The rope broke years before the end, and the treaders were not told."}
          - {name: Sleeping hole, as: bed, text: "One bunk has a mountain scratched above it, with dates going up the side.", note: "The occupant counted his steps as height. He reached the top twice."}
          - {name: Water butt, as: barrel, text: "A butt has a dipper chained to it, and a hole drilled in the dipper.", note: "It kept the queue moving."}
        notes: ["Thieves, debtors and the insolent were all sent here, and are known in town by their calves.", "Every bar and staple here is sound, but is set in salt. A patient prisoner with a wet rag could be out in a month."]
        ties:
          - {to: sump, text: "A rod through the wall let prisoners be put to the pumps in {there}. It twitches sometimes."}
          - {to: court, text: "Sentences from {there} are pasted up, given in miles."}
          - {to: smithy, text: "A spare collar has a rivet of black wax, a kindness from whoever fitted it in {there}."}
          - {to: chapel, text: "A half-carved cherub is hidden in a crack. A prisoner was making it for {there}."}
        rumour: "The postman says he walked four thousand miles in {there}, and took this job for the scenery."
      - id: smithy
        type: armory
        names: [The Pick Sharper's, The Rust Shop]
        openings:
          - "Blunt picks are heaped on one side and sharp ones on the other. Rust has run from both heaps across the floor."
          - "Everything here is coated in mutton fat, including the stool. It smells of {cinders|burnt hoof}."
        features:
          - {name: Pointing anvil, as: anvil, text: "An anvil wears a fitted oilskin cover, with buttons.", note: "It is the only iron in the mine without a spot on it. The smith called it Margaret."}
          - {name: Forge, as: hearth, text: "The forge has a yellow glaze down its front, like a jug.", note: "Salt in the coals did it. Any fire lit here burns yellow and makes faces look dead."}
          - {name: Quenching tub, as: barrel, text: "A tub of brine has a rind on it, and tongs standing in the rind.", note: "Brine hardens steel better than water. A town smith would pay to be told so."}
        notes: ["A hewer blunted six picks a shift. Boys carried them to this forge on hoops, and could be heard a long way off.", "Some of the last picks brought in have been drawn out straight and given crossguards."]
        ties:
          - {to: face, text: "A bundle of fresh points is labelled for {there}, 'urgent'."}
          - {to: stables, text: "Chalk outlines of hooves, each with a name from {there}, include one marked KICKS."}
          - {to: wheel, text: "A list of neck sizes came from {there}. The smith has added an inch to each."}
          - {to: sump, text: "A new valve for {there} lies finished on the floor, with its bill."}
        rumour: "The farrier says that an anvil was left behind in {there} which is worth more than his house, and better kept."
      - id: tools
        type: armory
        names: [The Wedge and Maul Store, The Issue Window]
        openings:
          - "The shape of every tool is painted on the wall in black. About half the shapes have their tools."
          - "Ash handles stand in bundles, smelling of linseed. A sign says NO NEW ONE WITHOUT THE OLD ONE."
        features:
          - {name: Scaling bars, as: rack, text: "Bronze-tipped poles stand in a rack, from six feet to sixteen.", note: "They were for prising loose roof from a distance. They have also settled two wage disputes."}
          - {name: Pit caps, as: crate, text: "A crate is full of boiled-leather caps, each with a dab of clay on the brow.", note: "The dented ones were reissued as lucky."}
          - {name: Rescue gear, as: rope, text: "A rope, a stretcher and a brandy flask hang behind a wax seal.", note: "The rope is excellent. The flask was drained through a pinhole long ago."}
        notes: ["The storeman regarded an issued tool as a defeat. The best stock is at the back, unused.", "Each tool here is branded with a number, and an issue book on a string says who had it last."]
        ties:
          - {to: pillars, text: "Forty props are stacked here, labelled for {there} and awaiting a second signature."}
          - {to: cores, text: "Sixty feet of boring rod is signed out to {there}, and marked 'stuck'."}
          - {to: pay, text: "A lost-shovel fine is made out ready for {there}, with only the name left blank."}
          - {to: hams, text: "A long hook has been lent out often and come back greasy. It just reaches the roof in {there}."}
        rumour: "A joiner says there are tools in {there} that have never been touched, because he asked for them every week."
      - id: plans
        type: library
        names: [The Dialling Office, The Latchers' Loft]
        openings:
          - "Rolled plans fill the walls, their ends coloured by year. The paper is as crisp as toast."
          - "Plumb lines hang from the roof in a row. All of them lean very slightly the same way."
        features:
          - {name: Working plan, as: table, text: "A plan covers the table, with extra sheets pasted on wherever the mine outgrew it.", note: "One flap folds under, out of sight. It shows the part beneath the neighbour's land."}
          - {name: Glass model, as: crystals, text: "Sheets of glass are stacked in a frame, with tunnels inked on each.", note: "One sheet was put back reversed after dusting, and a heading was driven to match."}
          - {name: Deposited deeds, as: bookshelf, text: "Deed boxes with the names of distant towns fill a set of shelves.", note: "Councils stored their charters here for the dryness. One has since been taxed for want of proof."}
        notes: ["Salt creeps. Every passage is narrower than its plan, and the oldest have healed altogether.", "The surveyor named the headings after women who had refused him. It is an extensive mine."]
        ties:
          - {to: pillars, text: "Seven letters about {there} are filed together, each shorter than the last. The seventh is a resignation."}
          - {to: grotto, text: "A plan meant for the public shows {there} as solid rock, with a thumbprint."}
          - {to: lake, text: "A sheet of soundings for {there} has one figure replaced by the word 'pulled'."}
          - {to: heart, text: "A section through {there} has the parish church drawn inside it for scale."}
        rumour: "The town clerk says half the charters in the county were sent to {there} for safety, and that it has proved extremely safe."
      - id: cores
        type: library
        names: [The Borings Library, The Taster's Cabinet]
        openings:
          - "Rods of rock lie in long trays, numbered by depth. Each has a small shiny patch at one end."
          - "Stoppered jars cover the shelves, holding salt of every colour from white to liver. All are labelled in the same tiny hand."
        features:
          - {name: Tasting book, as: books, text: "A ledger lies open beside a glass of water and a dry biscuit.", note: "The assayer could place any lump within ten yards. Entries run from 'frank' to 'a hint of cellar'."}
          - {name: Deepest tray, as: bookshelf, text: "The bottom tray has a padlock, and a cloth over it.", note: "The last foot of the deepest boring is brick."}
          - {name: Bitter salts, as: urns, text: "Red and purple lumps are kept apart in crocks marked RUBBISH.", note: "They double a crop of turnips. No one here found out, but a farmer might."}
        notes: ["Each grey band in the salt is one wet winter. The assayer counted forty thousand, and was spoken to by the vicar.", "An hour with the labelled samples here lets a reader tell from a boot scraping which part of the mine it has walked in."]
        ties:
          - {to: face, text: "A report says the good salt in {there} has two yards to run. It is marked 'Not to be shown'."}
          - {to: damp, text: "A jar from {there} has its stopper wired down, and ticks."}
          - {to: banquet, text: "A velvet tray of samples for showing in {there} was bought from another mine."}
          - {to: gob, text: "A twist of paper holds a barley husk from {there}, found inside solid rock."}
        rumour: "The apothecary says a man in {there} licked rocks for thirty years, and died of something else."
      - id: court
        type: throne-room
        names: [The Salt Barmote, The Overman's Bench]
        shape: apse
        openings:
          - "Twelve seats are cut in the wall, and one more above them. The customs of the mine are carved overhead, with amendments."
          - "A rail made of pick handles divides the floor. Caps have worn a clean patch on it, from being twisted."
        features:
          - {name: Barmaster's seat, as: throne, text: "A high seat of black salt has a sheepskin on it and a mallet on a cord.", note: "Sitting on the bare rock draws the moisture remarkably. Long cases were rare."}
          - {name: Oath dish, as: altar, text: "A bronze dish of salt stands on a block, with a spoon.", note: "Witnesses swallowed a spoonful, and had no water until the court believed them."}
          - {name: Thief's post, as: timber, text: "An oak post is full of knife slits, all at the height of a hand.", note: "By custom, a third offender was pinned here and left to think how to get free."}
        notes: ["Mine law ran below the tenth step, and the king's above it. Several marriages were valid only down here.", "Anyone who lays a pick on the floor may demand a hearing. Older residents of the level respect this."]
        ties:
          - {to: weigh, text: "A drilled weight from {there} is tagged as evidence. The case was adjourned for ever."}
          - {to: wheel, text: "A dial on the wall counts the turns made in {there}, and has gone round twice."}
          - {to: hams, text: "A ham bone from {there} bears an exhibit label. The jury was out a long time."}
          - {to: pans, text: "A ruling on the wall requires the workers in {there} to wear at least an apron."}
        rumour: "An attorney says he once won a case in {there}, and could not speak for two days afterwards."
      - id: banquet
        type: throne-room
        names: [The Visitors' Saloon, The Salt Ballroom]
        columns: true
        openings:
          - "Twisted columns of polished salt stand round a dancing floor. The curtains are carved too, tassels and all."
          - "Paper garlands loop from pillar to pillar. Scenes of mining are cut in the walls, in which everyone is clean."
        features:
          - {name: Guest's throne, as: throne, text: "A throne of white salt has a crest on it, cut over several earlier crests.", note: "It was recarved for each royal visit, and is now rather small."}
          - {name: Laid table, as: table, text: "A table is laid for forty, with a silver-painted salt cellar at every place.", note: "The cellars were filled with a foreign salt, which the guests preferred."}
          - {name: Fallen chandelier, as: crystals, text: "A chandelier of salt drops sits on the floor in its own chain.", note: "The breath of dancers thinned the links. It came down between two waltzes."}
        notes: ["Here {builders} entertained anyone who might lend them money. Two washed miners were kept for conversation.", "The salt floor is as slick as a pond, and a running fighter will not stop where intended."]
        ties:
          - {to: lake, text: "A dance card lists, after the supper interval, 'Boating in {there}'."}
          - {to: grotto, text: "A lady's glove holds a crystal pocketed during the tour of {there}."}
          - {to: wheel, text: "A note to the band asks it to play louder at the change of shift in {there}."}
          - {to: pans, text: "A warming cupboard is piped from {there}, and every plate in it is crusted to the next."}
        rumour: "A dowager says she danced all night in {there}, and that every man she kissed tasted the same."
      - id: sump
        type: boss-chamber
        names: [The Great Brine Gin, The Sump of All]
        shape: round
        water: true
        openings:
          - "Every gutter in the mine ends here, in a pit of black brine. A hoof-worn track runs round it."
          - "Timber rods come down from the roof into standing water, bearded with salt. Drips fall on several notes."
        features:
          - {name: Gin wheel, as: machine, text: "A wooden wheel lies on its side overhead, with empty collars hanging from its arms.", note: "One strong person can set it turning, and the arms sweep round at head height."}
          - {name: Bucket chain, as: chains, text: "A chain of ox-hide buckets hangs slack, each one solid white.", note: "It can be climbed. Things lost anywhere in the mine turn up in the buckets."}
          - {name: Depth post, as: timber, text: "A post is marked, from the bottom up, WELL, WATCH, WORRY and GO.", note: "The crust stands a little above WORRY."}
        notes: ["The mine was pumped from here. Whoever holds this room decides which parts of the level stay dry, and can charge for it.", "The pumping engine was never stopped in working days. When it did stop, people woke up in town."]
        ties:
          - {to: lake, text: "A cork marked with the name of {there} floats here, dropped in to prove a point."}
          - {to: wheel, text: "A chalked sum compares one pony with six prisoners from {there}. The pony comes out dearer to feed."}
          - {to: smithy, text: "A boot has been nailed in place of a valve, pending a part from {there}."}
          - {to: plans, text: "A bench mark is cut in the wall. Every depth recorded in {there} is measured from it, and it has sunk."}
        rumour: "A well-sinker says that anything dropped in the mine gets to {there} in the end, and that goes for people."
      - id: heart
        type: boss-chamber
        names: [The Mother Seam, The Great Salt Hollow]
        shape: cave
        columns: true
        openings:
          - "Red and white bands swirl up the pillars and over the roof, like the grain in a joint of beef."
          - "Square pillars of untouched salt go up past ledge after ledge of old workings. Each footstep comes back twice."
        features:
          - {name: Show block, as: slab, text: "A block the size of a cottage sits on rollers, with steps hacked in its side.", note: "It was cut for an exhibition before anyone measured the shaft. The chocks are small."}
          - {name: Spliced ladders, as: ladder, text: "Ladders lashed end to end climb the wall to a tiny plank.", note: "The roof inspector's perch. His initials and a cushion are up there."}
          - {name: First pick, as: altar, text: "An antler pick lies on a plinth, among stubs of {candle|tobacco}.", note: "When {builders} broke in, it was already here. No miner would pass without nodding, and some tenants have caught the habit."}
        notes: ["The floor was dug downward year after year, so the oldest initials are on the ceiling.", "A word spoken against one pillar is heard clearly at the next. Foremen made use of it."]
        ties:
          - {to: chapel, text: "A saint-shaped gap in the wall shows where the carvers of {there} got a block."}
          - {to: pillars, text: "A glass slip cemented over a crack has snapped. The weight has been shifting here from {there}."}
          - {to: court, text: "A carved order from {there} forbids taking one ounce from these pillars. A corner of the order has been taken."}
          - {to: cores, text: "A bore hole in the floor is plugged and sealed. What came out of it is wrapped in a sock, at the back of a shelf in {there}."}
        rumour: "A steeplejack says he was hired once to look at the roof of {there}, and that it is the only time he has been giddy."
