places:
  - id: mint
    stratum: 2
    favours: [treasure-room, trap-room, puzzle-room]
    halls:
      - "Wooden gratings cover the floor, to scrape the dust off the soles of boots."
      - "Barrow wheels have worn a single groove down the middle of the passage."
      - "A painted notice reads HANDS WHERE THEY CAN BE SEEN."
      - "A {penny|shilling} lies on the flagstones. It has been nailed there."
      - "The mortar has been raked out of every joint, as high as a man can reach."
      - "Water from a copper pipe has stained the wall {green|blue} from top to bottom."
      - "Spyholes run along one wall, each with a greasy patch above it where a forehead rested."
      - "Burst canvas bags lie in a drift, their lead seals unbroken."
    lights: ["One lamp, padlocked in a wire cage", "A dull red glow from a flue", "Candles behind globes of water", "Dark, with a glitter underfoot", "Rushlights in cracked crucibles", "A green flame in a copper dish", "Dark, and smelling of pennies"]
    caches: ["a teller's drawer", "a sealed bag of one day's striking", "a crucible with a slate on top", "a moneyer's hollow clog", "a keg marked LIGHT, FOR REMELTING", "a case of brass weights", "an escort's saddlebag", "a box of rejected blanks"]
    keys:
      - {name: "Comptroller's third key", text: "It is stamped 3 OF 3. The other two locks were given up as a nuisance."}
      - {name: "Milled-edge key", text: "Its shank is ridged like a shilling, so that any filing would show."}
      - {name: "Die-sinker's prentice key", text: "A steel key with a tiny crowned head on the bow, cut backwards from habit."}
    levers:
      - {name: "Fly-press arm", text: "An iron bar juts from an upright screw, at just the height of a head. It has a lead ball at each end."}
      - {name: "Bullion hoist crank", text: "A hoist crank is bolted to the wall. Its two handles are too far apart for one person to turn in comfort."}
      - {name: "Steelyard poise", text: "A brass pear hangs from a notched beam. One notch is much brighter than the rest."}
    wares:
      - {name: "Gilder's milk", like: antidote, text: "Egg white, chalk and charcoal, issued to the furnace hands whenever their teeth began to move."}
      - {name: "Shirt of holed pennies", like: chain-mail, text: "Condemned coins, punched and wired together. The wearer can be heard some way off, and sounds rich."}
    keepsakes:
      - {name: "Upside-down groat", text: "A silver groat with the head struck the wrong way up.", ask: "'There is a groat in {there} with the head on upside down. It was my mother's first day at work. She talked about it until she died, and I should like to see how bad it was.'", thanks: "'Oh, that is dreadful. She said it was only a little crooked.'"}
      - {name: "Engraver's eyeglass", text: "A lens in a horn rim, with tooth marks on the handle.", ask: "'I put down an eyeglass in {there}, and without it I cannot see to find it. Horn rim. Somewhat chewed.'", thanks: "'There you are. You are all a good deal older than I had supposed.'"}
      - {name: "Half of a hazel tally", text: "A split stick with seven notches and part of a name.", ask: "'My family owed this place money, and the other half of the stick is in {there}. I know it will never be called in. I would sleep better if I had burnt it.'", thanks: "'Seven notches. Grandfather always told us twenty, to keep us careful.'"}
    pasts:
      - id: debased
        names: ["The Mint of Old Coppernose", "The King's Under-Mint", "The Light Shilling Works"]
        arrivals:
          - "The stair ends at a counter with a brass rail. Behind it hangs a plaster shilling as wide as a cartwheel, and the king's nose has been painted red. The air tastes of copper."
          - "Coins cover the bottom steps and slide underfoot like shingle. They are brown. Boot marks cross them in both directions, and there is no sign that any of the walkers stooped."
        builders: "the King's Moneyers"
        history: "The King's Moneyers dug this mint so that the war could be paid for out of sight. Every year they were ordered to put more copper in the shilling, until the silver rubbed off the king's nose in a week. The army was paid in it. The Fourth Foot marched home, broke in, and made the moneyers eat their work."
        heart: {text: "A regimental drum stands on end, laid for dinner with a napkin and a coal shovel. The king's master die has been driven through the plate.", note: "The Fourth Foot held their pay parade here, and fed the Warden first. The die struck every bad shilling of the war, and its nose is worn flat."}
        traces:
          - {text: "A shilling is nailed to the wall through the king's eye. His nose is bright copper.", note: "The silver was only a wash, and wore off the highest point first."}
          - {text: "A chalked recipe reads 9 SILVER, 1 COPPER. The figures have been struck out and changed {five|six} times.", note: "Each change is a year of the war. The last version has no silver in it."}
          - {text: "A soldier's boot stands here, its sole patched with a pay warrant.", note: "The Fourth Foot walked three hundred miles to complain. The warrant was more use as leather."}
          - {text: "A skeleton in a good apron lies on its back, with a heap of brown coins inside the ribs.", note: "A moneyer. The soldiers counted one month's pay into each of them."}
          - {text: "A baker's bill is pinned up: one loaf, four hundred shillings, bring own barrow.", note: "The moneyers drew their wages in the same coin, and were as hungry as anyone."}
          - {text: "Kettle spouts and saucepan handles have been swept into a pile.", note: "By the last year even copper was short, and the king's collectors went round the kitchens."}
          - {text: "A barricade of money bags has been run through with pikes, and has spilled across the floor.", note: "The last stand. Coin was by then cheaper than sand."}
          - {text: "FOURTH FOOT, PAID IN FULL is scratched on the wall, above a column of crosses.", note: "The soldiers signed for what they had done. Their sergeant liked things regular."}
        secrets:
          - kind: hoard
            name: "The last good shillings"
            text: "The Warden kept back the last honest silver, had it dipped in copper, and left it in {there} in a keg marked FARTHINGS. The soldiers kicked it and went on."
            clues:
              - "A brown coin lies by a stencil for marking kegs FARTHINGS. A heel has scraped it, and the scratch shows good white silver."
              - "A porter's docket hangs on a nail: 'One load to {there}. Warden came too, and two guards. Told it was only small change.'"
              - "Tucked out of sight is a plater's bill: 'To coppering shillings, privately, and delivering to {there}. Surely you mean the other way round?'"
            told: "The good silver was disguised as small change. It is in a keg of farthings in {there}."
            payoff: "The keg marked FARTHINGS lies under some sacking, with a boot mark on it. A thumbnail takes the brown off the first coin you try."
          - kind: weakness
            name: "The ring of true silver"
            text: "After so long among bad money, {who} cannot hear a good coin ring without dropping everything to hunt for it. One honest piece, thrown on the floor of {there}, will do."
            clues:
              - "Hundreds of brown coins have been dropped on one flagstone, singly, and swept aside. Chalk on the stone reads 'For {who}. All duds again.'"
              - "A notice reads: 'Good silver to be carried WRAPPED IN WOOL near {there}. We lost a whole day last time one fell.'"
              - "A note is rolled inside a sock: 'Dropped something out of my purse. Down went {who} after it, face to the floor. I could have done anything.'"
            told: "The sound of real silver is more than {who} can bear. Throw down one good coin, and strike during the search for it."
            payoff: "Your coin hits the floor and sings. At once your enemy turns away from you and goes after it, low down, hunting along the cracks."
          - kind: traitor
            name: "Wages in coppernoses"
            text: "For a year {who} has been paid by {master} in the old washed shillings, and has lately tried to spend one. A civil word about wages will turn that grievance to use."
            clues:
              - "A row of shillings has been laid out and rubbed, one after another, down to the copper. The wage packet beside them is addressed to {who}."
              - "A pedlar's note is stuck on a spike: 'Returned herewith, your year's savings. I cannot let you have the hat. Take it up with {master}.'"
              - "A hidden slate bears a long sum headed OWED TO ME. It is signed by {who}, and the chalk has snapped on the total."
            told: "It seems {who} has worked a year for worthless coin, knows it, and would like to see the paymaster suffer."
            payoff: "You mention wages. A brown shilling is slowly held out, so that you can see the nose. 'A year,' comes the answer. 'What do you want to know?'"
      - id: coiners
        names: ["The Other Mint", "The Honest Coiners' Works", "The Mint of Mother Sixpence"]
        arrivals:
          - "A royal coat of arms faces the foot of the stair. It is beautifully carved, and the lion is winking. Under it a mat says WIPE YOUR FEET AND FORGET THE WAY."
          - "The last step is a cast of the one above, correct to the chips. Beyond it, a row of leather aprons hangs on pegs, running down in size to one that would fit a child of five."
        builders: "the Sixpence family"
        history: "The Sixpence family were forgers, and copied the royal mint down to the coat pegs. Pride undid them. Their coins were rounder than the Crown's and held more silver, and shops began refusing the real ones. The Treasury traced them by their quality. Its officers came during a wedding, hanged the adults, and took the children away to work at the royal mint."
        heart: {text: "A kitchen chair stands at a little hand press hung with wedding ribbon. One sixpence lies in the die, so fine that the king seems about to speak.", note: "Mother Sixpence's own press, on which the family began. She struck this for the bride's shoe. The officers could not believe it false, and left it."}
        traces:
          - {text: "Two coins are glued to a card, marked THEIRS and OURS. The second is much the handsomer.", note: "A teaching aid. The family lost a little on every piece, and made it up by burglary."}
          - {text: "Paper garlands hang overhead, torn down at one end and trodden into the floor.", note: "The raid came during Cousin Tib's wedding, when all the lookouts were dancing."}
          - {text: "A sampler on the wall reads NEAR ENOUGH IS NOT ENOUGH, in faultless stitches.", note: "Mother Sixpence's motto. A little carelessness would have saved them all."}
          - {text: "A Treasury label is tied to a {baby's rattle|soup ladle}: EXHIBIT 412.", note: "The officers listed everything, then found that they had brought only one cart."}
          - {text: "Children's heights are notched on the wall, each measured to a hundredth of an inch.", note: "All stop in the same spring. The Crown's coinage improved sharply ten years later."}
          - {text: "A shop sign lies here: NO CROOKED MONEY. THE NICE KIND ONLY.", note: "Brought home as a trophy. Signs like it first told the Treasury which county to search."}
          - {text: "A fiddle with a boot hole in it lies beside a broken tipstaff.", note: "The bride's uncle held up the officers for nearly a minute."}
          - {text: "A warrant is pasted to the wall. Its seal has been ringed in pencil and marked 'Poor'.", note: "Mother Sixpence asked to read it before they took her. It was genuine."}
        secrets:
          - kind: hoard
            name: "Cousin Tib's dowry"
            text: "The bride's dowry was hidden in the bottom tier of a plaster wedding cake, and put by in {there} for the evening. The officers took it for a cake."
            clues:
              - "A mould for a three-tiered cake lies on its side. It is crusted with plaster, and has never seen flour. The bottom tier is made to come out hollow."
              - "A list of wedding jobs is pinned up: 'Ned, chairs. Wat, lookout. Four strongest cousins, carry Gran's surprise to {there}. LIFT WITH THE KNEES.'"
              - "A card has slipped down a crack: 'Dearest Tib, your portion will be in {there}. Do not let the guests have a slice. Use a chisel. Your loving Gran.'"
            told: "The wedding cake was a forgery too. It is in {there}, with the dowry inside it."
            payoff: "Under a dust sheet stands a cake that the mice have not touched. The bottom tier cracks at the second blow, and runs out over your boots."
          - kind: way
            name: "The counterfeit wall"
            text: "The family forged a stretch of wall in {there}, from cork and paint, and hung it on hinges. It can be told from the real masonry by being better."
            clues:
              - "A building stone lies here, mossy and chisel-marked. A draught rocks it. It is cork, with half a hinge on the back."
              - "A drill is chalked up for the children: 'Whistle blows, go to {there}, leave the way Gran showed you, and do not stop for dolls.'"
              - "A hidden paint chart shows twelve greys, with a note: 'Our stones are too regular, and anyone can tell. Add a crack. Take the tins to {there}.'"
            told: "Part of the wall in {there} is painted cork, and it opens. Look for the best masonry."
            payoff: "One stretch of wall is perfectly laid, and warm to the touch. It swings at the push of a finger. It is signed in the corner."
          - kind: traitor
            name: "The forged reference"
            text: "To get a place with {master}, {who} used a terrifying reference, made with the family's old kit. None of it is true. The bearer has never killed anyone, and longs for an excuse to stop pretending."
            clues:
              - "A testimonial is posted up, crediting {who} with forty murders. It is signed by a duke, and the seal has been made with a sixpence."
              - "A duke's signature has been practised down a long strip of paper. At the bottom the writer has tried 'four murders', then 'fourteen', then 'forty'."
              - "An unsent letter is folded small: 'Dear Aunt, they believed every word of the duke, and now {master} expects things of me. I would go with anyone who asked.'"
            told: "The fearsome record of {who} is a forgery, and its owner wants very much to be let off."
            payoff: "You ask after the duke. The figure before you sags, and all the menace drains out of it. 'Thank goodness,' comes the whisper. 'I have been so tired. Can I be on your side?'"
      - id: ferry
        names: ["The Mint of the Ferry Penny", "The Obol House", "The Eyelid Mint"]
        arrivals:
          - "Two stone faces flank the foot of the stair, with a coin carved over each eye. Between them a brass rail doubles back and forth to manage a queue. The floor inside it is worn into a trough."
          - "The stair gives on to a cold lobby smelling of river mud. A board reads PENNIES FOR THE DEAD. RELATIVES ONLY. NO PERSONAL CALLERS. The last line is newer than the rest."
        builders: "the Obol Brethren"
        history: "The Obol Brethren struck the pennies that are laid on the eyes of the dead to pay the ferry. Since the customers never complained, a bursar shaved a grain from each. The ferryman has scales. Thirty years of dead were turned back at the bank, and one winter they came here, wet to the knees, and queued for a refund. The Brethren fled or died at the counter."
        heart: {text: "A pair of boatman's scales hangs from an oar driven into the floor. One pan holds a black penny, and rides a hair too high. Both pans drip.", note: "The ferryman's own, brought by the head of the queue as evidence. One grain of silver would level them. It never occurred to the Brethren to try."}
        traces:
          - {text: "Bare footprints in dried mud cross the floor in single file, very close together.", note: "The dead queued. They were perfectly orderly, and there were sixty thousand of them."}
          - {text: "Small black pennies have been set down in pairs along the foot of the wall.", note: "Returned goods. Every one is a grain under weight."}
          - {text: "A penny lies here, bent nearly double by a bite from a very wide jaw.", note: "The ferryman tests his fares. The tooth marks are not a man's."}
          - {text: "A notice reads WE ARE AWARE OF THE DIFFICULTY. The lower half has been fingered to pulp.", note: "The Brethren's first answer. It bought them about a week."}
          - {text: "Linen jaw-bands lie in a heap, each with its knot undone.", note: "The dead untied their own jaws in order to complain."}
          - {text: "A tiny file hangs from a string of prayer beads, its teeth clogged with silver.", note: "The bursar issued one to each brother. A grain a penny paid for a very good cook."}
          - {text: "A skeleton in a grey habit sits with a pen in its hand and a stack of forms on its knee.", note: "He stayed to take down particulars, and got through eight hundred claims before the cold killed him."}
          - {text: "A small wooden horse lies on the floor, with river weed wound round its wheels.", note: "It was buried with its owner, who carried it to the bank and all the way back."}
        secrets:
          - kind: hoard
            name: "A grain from every penny"
            text: "The bursar recast thirty years of filings as good coin and packed it in his own coffin, which he kept ready under the floor of {there}. He meant to cross in comfort."
            clues:
              - "A joiner's drawing shows a coffin for a small bursar, with iron ribs and eight handles. A note asks what else is going in it."
              - "A duty board reads: 'Fridays, all filings to be coined and left in {there}. The Bursar will put them to rest himself.'"
              - "Hidden here is a prayer in a cramped hand: 'Let me be laid in the box I have prepared, under the floor, with my savings about me. And let there be a cabin.'"
            told: "The stolen silver is in the bursar's coffin, under the floor of {there}."
            payoff: "One flagstone has a finger hole. The coffin beneath is so full that the bursar would have had to lie on his side."
          - kind: way
            name: "How the Prior missed the queue"
            text: "The Prior left by a private door in {there}, behind a painted board that says POSITION CLOSED. The dead respected the notice, and so has everyone since."
            clues:
              - "A plan of the queue is chalked on the wall. It winds through every room, but bends politely round one spot in {there}, for no reason that is shown."
              - "A signwriter's proof reads POSITION CLOSED. Across it is written: 'Prior wants this man-high, with hinges, and a bolt on the back.'"
              - "A note is pushed into a sandal: 'Saw Father Prior go into {there} with a packed bag, and stand as if reading. Looked again and he was gone.'"
            told: "The notice in {there} that says POSITION CLOSED is a door."
            payoff: "The board hangs a little proud of the wall, with a neat half circle of clean floor before it. It opens inwards. A strip of grey habit is caught in the hinge."
          - kind: weakness
            name: "Next, please"
            text: "The last of the dead came through after {who} moved in, and left a mark. At the words 'Next, please', {who} shuts both eyes and keeps quite still until the queue should have passed."
            clues:
              - "Every NEXT, PLEASE on a stack of counter signs has been gouged out. A tag on the stack reads 'By order of {who}.'"
              - "Muddy footprints run in single file straight over a flattened bed. A label says that it was thrown out of {there} by {who}."
              - "A scrap is hidden here: 'Was handing out the soup, and only said what you say to a queue. Chief froze, eyes shut, for a count of ten.'"
            told: "The queue once walked over {who} in the night. Call 'Next, please', and there will be a moment's blind terror."
            payoff: "'Next, please,' you call. Across the room your enemy goes rigid, seeing nothing, and waits for the cold feet to go by."
    rooms:
      - id: search
        type: empty-room
        names: ["The Turning-Out Room", "The Searcher's Lobby"]
        openings:
          - "Pairs of footprints are painted on the floor, well apart. Above each, two handprints are painted on the wall."
          - "Canvas smocks hang from numbered pegs. Every pocket has been {sewn shut|cut out}."
        features:
          - {name: "Searcher's table", as: table, text: "A nit comb, a tongue spoon and an ear scoop are laid out on green baize.", note: "The baize has a slit in it, with a bag underneath. The searcher was never searched."}
          - {name: "Jumping block", as: slab, text: "A knee-high block is lettered JUMP, THEN STAND.", note: "Hands jumped off it naked while a blind man listened. He could name the coin."}
          - {name: "Hair trough", as: fountain, text: "A stone trough has a muslin bag tied over its plughole.", note: "Heads were rinsed nightly. The bag holds grey hair and a pinch of silver."}
        notes:
          - "Everyone was weighed on arriving and leaving, with an allowance for dinner."
          - "The hands' working smocks were burnt each quarter and the ash refined. It paid for new smocks."
        ties:
          - {to: swallowers, text: "A slate lists hands who left heavier than they came. Each was sent to wait in {there}."}
          - {to: balance, text: "A brass pound weight lies here, and is hollow. Tried in {there}, it is short by exactly one shilling."}
          - {to: pyx, text: "A list of things never to be searched has one entry: anything going to {there}."}
          - {to: mill, text: "A note asks why the oats go into {there} in small sacks and the dung comes out in locked ones."}
        rumour: "A barber says that his grandfather worked in {there}, combing other men's hair for silver, and bought a house out of what stuck to the comb."
      - id: blanching
        type: empty-room
        water: true
        names: ["The Blanching House", "The Pickle Vats"]
        openings:
          - "Sour blue water lies across the floor. Below its surface the flagstones are as clean as plates."
          - "The air stings of vinegar. A sunken bath has overflowed, and {green|white} crystals fur the edge of the water."
        features:
          - {name: "Pickling copper", as: cauldron, text: "A colander of plain metal discs hangs over a boiling pan.", note: "An hour in the pickle makes poor silver look pure. The effect lasts about a fortnight."}
          - {name: "Drying drum", as: barrel, text: "A barrel is mounted on a crank, and leaks {sawdust|bran} at the seams.", note: "Blanks were tumbled dry in it. Turned, it sounds like a large party of armed men."}
          - {name: "Row of clogs", as: rack, text: "Wooden clogs stand on a rack, eaten away to the thickness of biscuits.", note: "A pair lasted a month. Blanchers were known in town by their lack of toenails."}
        notes:
          - "Iron left in the water for an hour comes out coated with copper. A fairground man would pay for a bottle."
          - "The blanchers had no fingerprints left, and were much sought after for evening work."
        ties:
          - {to: press, text: "A tray of finished blanks is ticketed for {there}, with a note: 'Tell the boy to count his fingers first.'"}
          - {to: parting, text: "A lead pipe drips here. Whatever is poured away in {there} arrives ten minutes later."}
          - {to: mess, text: "A jar of onions has been pickling in the bath. Its label says to return it to {there}."}
          - {to: charcoal, text: "Black footprints from {there} reach the water, and go on from the other side quite clean."}
        rumour: "A tinker says he dropped an iron spoon in the water in {there} and fished it out copper. He is saving up to go back with a copper one."
      - id: mess
        type: empty-room
        columns: true
        names: ["The Moneyers' Mess", "The Deaf Men's Dining Room"]
        openings:
          - "Benches run between brick pillars. Each pillar is painted with hands, making the signs for bread, beer and foreman."
          - "Pewter plates are chained to the pillars, and every one has been clipped round the edge."
        features:
          - {name: "Dinner table", as: table, text: "One table is dented all over with small, round, overlapping marks.", note: "Hammermen could not stop at meals. They kept time with their spoons."}
          - {name: "Dinner flag", as: banner, text: "A red flag with a {pie|sausage} on it hangs from a pulley.", note: "There was a bell once, but after ten years at the dies none of them could hear it."}
          - {name: "Pie oven", as: hearth, text: "A tray of black pies sits in the oven, each with a crowned head on its crust.", note: "The cook used a worn-out die. It was legally treason, and came with gravy."}
        notes:
          - "The deaf hammermen talked by hand signs, and left a chart. The signs can be learnt in ten minutes, and serve well for talking in silence. Most are rude."
          - "No money was allowed at table. Debts were reckoned in dried peas, and one man died owning a sackful."
        ties:
          - {to: search, text: "A loaf here has been hollowed out and lined with wax, for getting past the staff in {there}."}
          - {to: hammers, text: "Any heavy blow struck in {there} makes a tray of spoons jump here."}
          - {to: dies, text: "A steel die, number 31, has been used here as a nutcracker. It is missing from the count in {there}."}
          - {to: warden, text: "A petition about the soup, signed in a circle, has come back from {there} marked 'No'."}
        rumour: "A deaf carter says that the whole finger language of the mint is painted up in {there}. He demonstrates some, and is asked to leave."
      - id: sweep
        type: empty-room
        shape: round
        names: ["The Sweep Cellar", "The Dust Office"]
        openings:
          - "Dust has been sorted here into labelled heaps: FLOORS, LEDGES, EYEBROWS."
          - "Brooms line the wall, from a yard brush down to a single {feather|hare's foot}. The floor is spotless."
        features:
          - {name: "Grinding pan", as: machine, text: "A stone roller rests in an iron pan, on top of a half-crushed chair.", note: "Old furniture was ground up for the silver in its grain. So were the ceilings."}
          - {name: "Sealed sweepings", as: sacks, text: "Sacks of dirt stand in a row, each with three official seals.", note: "A refiner would bid for them unopened. One is only dirt, as a test of the refiner."}
          - {name: "Cat's basket", as: nest, text: "A cat's basket has a fine brush and a receipt book tied to it.", note: "The cat was brushed every evening, and was the only employee to show a profit."}
        notes:
          - "Anything dropped in the mint ended up here. There is a drawer of buttons, and another of teeth."
          - "The sweeper could tell by taste which room a pinch of dust came from. Her notes name every room on the level."
        ties:
          - {to: melting, text: "A jar of soot from {there} is so heavy with silver that it has cracked a flagstone."}
          - {to: bullion, text: "An envelope of dust is marked: 'From {there}. Lead filings. Why is there lead?'"}
          - {to: slag, text: "A barrow of twice-washed grit is chalked for tipping in {there}."}
          - {to: tallies, text: "Hazel shavings swept up in {there} have been kept as evidence that a debt was whittled down."}
        rumour: "A rag merchant says he would give more for the dirt in {there} than for this inn, and he has seen the inn's dirt."
      - id: pyx
        type: treasure-room
        shape: apse
        names: ["The Pyx Chamber", "The Trial Box Vault"]
        openings:
          - "Pigeonholes cover the walls, one for each working day. Twists of paper poke out of them."
          - "Red tape hangs everywhere in loops, weighted with so many wax seals that it clicks in the draught."
        features:
          - {name: "The pyx", as: crate, text: "An oak chest has a slot in its lid and {three|five} hasps, all by different smiths.", note: "One coin from each batch went in for testing. The hinge pins simply slide out."}
          - {name: "Trial plate", as: slab, text: "A sheet of grey metal lies on a stand, its edge nibbled by small square cuts.", note: "The standard against which all coin was judged. The master had it replaced with pewter, and passed every year."}
          - {name: "Jurors' bench", as: chair, text: "A bench for twelve has a napkin ring screwed down at each place.", note: "The trial took an hour, and the dinner two days."}
        notes:
          - "Sample coins were kept here for testing. They were struck separately, by the best man, on a quiet afternoon."
          - "A register here gives the date and striker of every batch. With it, any coin from this mint can be traced to one pair of hands."
        ties:
          - {to: coiners, text: "A paper reads 'Two grains light. Striker removed to {there}.' The next day's is in another hand."}
          - {to: parting, text: "Snippets of coin were sent to {there} for testing. The receipts have holes burnt in them."}
          - {to: warden, text: "A verdict of 'Satisfactory' lies ready, sent down from {there} and dated a year ahead."}
          - {to: patterns, text: "A sample packet holds a button, and a ticket saying that its coin was borrowed by the keeper of {there}, who lost it."}
        rumour: "A goldsmith says that one coin from every day's work was put by in {there}. His grandfather was taken down to test them, and carried back up."
      - id: bullion
        type: treasure-room
        columns: true
        names: ["The Bullion Stronghold", "The Ingot Stacks"]
        openings:
          - "Iron pillars stand in rows, ringed with painted marks for measuring stacks. The floor between them has sunk a few inches."
          - "Oak pallets lie among squat pillars, each pressed with the pattern of the bars it used to bear."
        features:
          - {name: "Show stack", as: slab, text: "A neat stack of shining bars stands behind a velvet rope.", note: "Bricks in tinfoil, kept for the visits of creditors."}
          - {name: "Bullion truck", as: cart, text: "A low iron truck has {six|eight} wheels and a crushed boot under one of them.", note: "It takes four to start it and a wall to stop it."}
          - {name: "Scrap bin", as: crate, text: "A bin is labelled SPOONS, BUCKLES, SAINTS. A hammer hangs beside it.", note: "Silver was flattened on arrival. A wooden finger at the bottom came out of a reliquary."}
        notes:
          - "At audits the same forty bars were counted five times, being wheeled round behind the auditor."
          - "Porters were hired in pairs who disliked each other. The list of feuds is on a nail, and was kept up to date."
        ties:
          - {to: melting, text: "A docket sends a hundred pounds to {there} and receives ninety-six back. The difference is entered as 'smoke'."}
          - {to: escort, text: "A wire runs along the floor. Treading on it tinkles a little bell behind the plaster in {there}."}
          - {to: chequer, text: "A brass counter has rolled into a crack here. For want of it, the sum in {there} has never come out."}
          - {to: slag, text: "Dummy bars were cast from the waste in {there}. A spoilt one, half painted, lies here."}
        rumour: "A retired porter says that the floor of {there} sank three inches under the silver. He is two inches shorter himself."
      - id: charcoal
        type: monster-lair
        shape: cave
        names: ["The Melters' Charcoal Hole", "The Black Bunker"]
        openings:
          - "Charcoal is banked to the roof, and tinkles faintly as it settles. Everything is dry and black."
          - "Soft black dust lies ankle deep over the rock, and takes a print as sharply as wax."
        features:
          - {name: "Graded sacks", as: sacks, text: "Sacks marked ALDER, OAK and BEECH have been dragged together and hollowed in the middle.", note: "The driest bed on the level. Whatever sleeps in it leaves smudges wherever it goes."}
          - {name: "Hanging sieve", as: machine, text: "A sieve as broad as a bed hangs from the roof on {ropes|chains}.", note: "One good shove fills the air with dust, and hides everything for a minute."}
          - {name: "Boy's shelf", as: bed, text: "A blanket lies on a ledge. Horses are drawn all round it, by wiping the wall clean.", note: "The fuel boy had only seen the mill horses, so all of his wear blindfolds."}
        notes:
          - "Charcoal dust on the floor records every coming and going of the past week, for anyone who can read tracks."
          - "Stolen coin was blacked and carried out in the empty sacks. The charcoal burner never knew, and died poor."
        ties:
          - {to: melting, text: "A tally on the wall shows sixty baskets a night going to {there}, carried by one boy."}
          - {to: blanching, text: "A sliver of soap is hidden here, with a note of the hours when the water in {there} was unwatched."}
          - {to: sitting, text: "The best willow sticks are bundled separately, for the artist in {there}."}
          - {to: escort, text: "A guard's white glove from {there} lies here. Its owner searched the place once."}
        rumour: "A charcoal burner says that {there} is the only dry spot down below, and that whatever beds there comes out black on one side."
      - id: mill
        type: monster-lair
        shape: round
        names: ["The Rolling Mill Walk", "The Blind Horses' Round"]
        openings:
          - "Hooves have worn a track a foot deep into the floor. Overhead hangs a wooden cogwheel, grey with cobweb."
          - "Old straw and ribbons of metal lie tangled together. The place smells of {axle grease|liniment} and, faintly, of horse."
        features:
          - {name: "Steel rollers", as: machine, text: "A ladle has gone halfway between two steel rollers. The far half is a yard long.", note: "They turn if the beam is pushed, and will flatten a lock, a helmet or a crown."}
          - {name: "Horse collars", as: rack, text: "Four collars hang on pegs, all worn through on the left side.", note: "The names are Pound, Shilling, Pence and Margaret."}
          - {name: "Manger", as: crate, text: "A manger has been stuffed with torn money bags and trodden into a bed.", note: "The bedding is recent. Hairs or scales in it show what has been sleeping here."}
        notes:
          - "The mill horses came down as foals. One was pensioned to a meadow, where it wore a ring in the grass."
          - "The mill's gearing runs overhead. It will bear a person's weight, and cannot be seen into from the floor."
        ties:
          - {to: press, text: "A shaft runs off through the rock. Turning it by hand makes something clank in {there}."}
          - {to: balance, text: "A strip of metal has come back from {there}, marked 'Thick at one end. Is a horse lame?'"}
          - {to: mess, text: "Apple cores fill a nosebag. The hands saved them from their dinners in {there}."}
          - {to: swallowers, text: "A bottle of horse purge stands here, half used. It was signed out weekly to {there}."}
        rumour: "A farrier says he once shod the horses in {there}, and that they only ever needed the left side done."
      - id: slag
        type: monster-lair
        shape: cave
        names: ["The Crucible Tip", "The Slag Drift"]
        openings:
          - "Broken crucibles slope away in thousands, glazed {green|purple} inside. They crunch at every step."
          - "Slag has been poured down the rock, year upon year, and has set in glassy folds."
        features:
          - {name: "Crucible den", as: nest, text: "The biggest pots have been stacked into a kind of hut, and chinked with rag.", note: "Pickers built it. Later tenants have enlarged the inside by leaning."}
          - {name: "Tipping wagon", as: cart, text: "An iron wagon is stuck at full tilt, joined to the ground by its last load.", note: "There is a hollow behind the frozen slag, where one person could lie unseen."}
          - {name: "Slag needles", as: crystals, text: "Fine white needles have grown over the heap like hoar frost.", note: "Arsenic from the ore. A rat-catcher would buy it, and ask no questions."}
        notes:
          - "The furnace waste underfoot is impossible to cross quietly, except by a line of old aprons laid along one side."
          - "The heart of the slag heap has never cooled. Things come a long way to lay eggs in it."
        ties:
          - {to: melting, text: "A burst pot has a boot sole fused to it. The accident happened in {there}."}
          - {to: dies, text: "Cancelled dies from {there} were thrown here. One has been picked out and its scar half polished away."}
          - {to: sweep, text: "A basket of shards is ticked in chalk, to show that each was scraped in {there}."}
          - {to: sitting, text: "A plaster head from {there} lies in the heap, labelled 'Too like'."}
        rumour: "A potter says that the heap in {there} is warm to this day, and that he found eggshell in it as thick as a plate."
      - id: flue
        type: monster-lair
        names: ["The Silver Flues", "The Fume Loft"]
        openings:
          - "Wet fleeces were hung here to catch the furnace smoke. They have dried stiff, grey and glittering."
          - "Brick baffles stand across the floor, furred with a pale soot that {sparkles|tastes sweet}."
        features:
          - {name: "Fallen fleeces", as: nest, text: "Several sheepskins have been pulled down and worked into a mound.", note: "Each is heavy with silver fume. Whatever lies on them comes away shining."}
          - {name: "Scraper's ladder", as: ladder, text: "A ladder leans on the brickwork, with a tiny pair of gloves on the top rung.", note: "The scrapers were seven years old. Their names are scratched higher than an adult can squeeze."}
          - {name: "Plated bats", as: bones, text: "Dead bats lie in a row, each coated in metal to the tips of the wings.", note: "They roosted here one winter. A jeweller would take them all, as brooches."}
        notes:
          - "Silver fume coats everything here, and a long stay turns the skin slate blue for life. It does no other harm."
          - "Every chimney in the mint vents through here, and brings the smell of whatever is cooking."
        ties:
          - {to: melting, text: "Words spoken in {there} come up the flue, a little late and perfectly clear."}
          - {to: sweep, text: "A bag of scrapings is labelled for {there}, with the child's weight before and after."}
          - {to: parting, text: "One pipe has turned the bricks round it orange. It draws from {there}."}
          - {to: coiners, text: "A string hangs down a narrow vent. The scrapers lowered crusts on it to {there}."}
        rumour: "An old sweep with a blue face says he got the colour in {there}, as a boy, and has been offered money for his body."
      - id: press
        type: trap-room
        names: ["The Fly-Press Room", "The Setters' Pits"]
        openings:
          - "Iron screws as thick as a thigh stand bolted to the bedrock. A child-sized pit is sunk in front of each."
          - "Red arcs are painted on the floor, with the word DUCK. The air is heavy with {whale oil|cold grease}."
        features:
          - {name: "Wound press", as: machine, text: "One press is wound to the top of its screw and held there by a bootlace.", note: "It will put a fine portrait on anything laid under it, once."}
          - {name: "Finger jar", as: urns, text: "A stoneware jar is labelled SETTERS, ODDMENTS, TO BE CALLED FOR.", note: "Fingertips, in salt. Several have part of a motto on them."}
          - {name: "Hauling ropes", as: rope, text: "Four ropes lie coiled, their ends black and shiny from handling.", note: "The haulers sang to keep time. The setter moved his hand on the word 'darling'."}
        notes:
          - "The screw presses here struck thirty coins a minute. The boys who fed them were paid extra while they could count to ten."
          - "At night the room was left set against thieves, and the foreman carried the safe path in his head."
        ties:
          - {to: dies, text: "A cracked die is wedged here. Its partner is under a loose flagstone in {there}, wrapped up with a note of apology."}
          - {to: hammers, text: "A sledgehammer lies here, bent from being jammed in a press. It came from {there}, where they feared for their jobs."}
          - {to: mill, text: "A cord on the wall is labelled WHOA. It lowers a carrot on a stick out of a slot in the roof of {there}."}
          - {to: patterns, text: "A coin with two heads lies in a crack. It was ordered, privately, by the keeper of {there}."}
        rumour: "A man with seven fingers says that you should keep your head down and your hands in your armpits in {there}. He orders four beers by accident."
      - id: parting
        type: trap-room
        names: ["The Parting Room", "The Aqua Fortis Store"]
        openings:
          - "Glass flasks sit up to their necks in beds of sand. Every nail in the room has rusted to a stain."
          - "The floor is sheeted in lead, and pitted. A {brown|yellow} haze lies along it at ankle height."
        features:
          - {name: "Carboys", as: urns, text: "Great glass bottles stand in wicker jackets, and the wicker has rotted.", note: "The acid eats silver and spares gold. Lifted by the handles, a bottle stays where it is, briefly."}
          - {name: "Touchstone", as: slab, text: "A black slab is streaked with hundreds of short yellow lines.", note: "It shows the fineness of any gold rubbed on it. One streak is labelled 'wife's ring', and is brass."}
          - {name: "Cupel furnace", as: hearth, text: "A little furnace holds rows of bone-ash cups, each the size of a thimble.", note: "Sheep's bones were specified. The assayer's own will asks that he be used."}
        notes:
          - "Gold was parted from silver here. The assayer worked alone, and took his own steps to discourage visitors."
          - "A tub of slaked lime is the remedy for spills. It is kept at the far end, past everything spillable."
        ties:
          - {to: pyx, text: "The true results of the tests on coin from {there} are written inside a cupboard, very small."}
          - {to: blanching, text: "Spent acid went down the sink to {there}, usually with a shout of warning."}
          - {to: coiners, text: "A stock list is one phial of acid short. It went to {there} in a pudding, and was used up on a hinge."}
          - {to: flue, text: "A damper here is rusted open. Forcing it shut would stop the fumes going to {there}, and keep them here."}
        rumour: "An apothecary says that the bottles in {there} are full of something that eats spoons. She would buy one, if it were carried by a person she did not like."
      - id: balance
        type: puzzle-room
        shape: round
        names: ["The Hall of True Weight", "The Weighers' Hush"]
        openings:
          - "Scales hang on every side in glass cases. All the pointers tremble at a footstep."
          - "Felt covers the floor and walls. A notice asks visitors to breathe {sideways|into their hats}."
        features:
          - {name: "Great beam", as: machine, text: "A balance with pans like cartwheels hangs a little out of true, though both are empty.", note: "There is a dead moth on the beam. Removing it brings the pans level."}
          - {name: "Twelve bags", as: sacks, text: "Twelve identical bags stand under a card: ONE IS FALSE. THREE WEIGHINGS.", note: "The examination for apprentices. The false one is the bag with the most thumb marks."}
          - {name: "Standard weights", as: table, text: "Brass weights descend along a table from a hundredweight to a speck on a cushion.", note: "The speck is a crumb. The real one was sneezed away, and the weigher never owned up."}
        notes:
          - "The weighers trusted mechanism over people, and made everything here answer to the right load."
          - "The mint's finest scales are kept here, and will show whether any object is hollow, plated or lying about itself."
        ties:
          - {to: hammers, text: "A needle hung on a hair swings whenever anything heavy moves in {there}, and gives a fair idea of its size."}
          - {to: search, text: "A chart gives the weight of every employee, sent daily from {there}. One gained steadily, and was congratulated in the spring."}
          - {to: bullion, text: "A stand for a fifty-pound weight is empty. The weight is under some sacking in {there}, in place of something else weighing fifty pounds."}
          - {to: tallies, text: "A chit lists the weigher's corrections. They were never cut into the sticks in {there}."}
        rumour: "A grocer says that the scales in {there} can weigh a signature. He speaks of them with real dislike."
      - id: chequer
        type: puzzle-room
        names: ["The Chequered Reckoning", "The Casting-Counter Floor"]
        openings:
          - "The floor is laid in black and white squares, headed POUNDS, SCORES and HUNDREDS. Brass discs lie on some of them."
          - "A sum has been set out across the tiles with counters like {dinner plates|cheeses}. A rope keeps it from being disturbed."
        features:
          - {name: "Reckoner's rakes", as: rack, text: "Long ivory-headed rakes stand in a rack, above pairs of felt slippers.", note: "One rake has wax on its underside, and can carry a hundred pounds from one column to another."}
          - {name: "Caller's chair", as: chair, text: "A chair on stilts overlooks the floor, with a speaking trumpet hooked over its arm.", note: "From the seat, the scuffed squares show which moves were made most often."}
          - {name: "Remainder box", as: crate, text: "A box with a slot in it is marked FRACTIONS OF A FARTHING.", note: "Clerks were told to round down and drop a bean in. It is full of beans."}
        notes:
          - "Accounts were acted out on the floor so that masters who could not read might watch for cheating."
          - "Sums were done with counters on the floor. One on a line is worth ten of those below, and one between lines five. This is written up nowhere."
        ties:
          - {to: tallies, text: "A notched stick lies on the floor. Its other half, pushed behind a rafter in {there}, has two more notches."}
          - {to: warden, text: "A mirror is fixed overhead, at the end of a shaft, so that the counting could be watched from {there}."}
          - {to: bullion, text: "The total chalked here is what ought to be in {there}. It has been underlined until the chalk broke."}
          - {to: mess, text: "Two dozen counters are missing. They were borrowed for draughts, and are under a loose board in {there}."}
        rumour: "A schoolmaster says that there is a sum on the floor of {there} that was left half done. He lies awake over it."
      - id: coiners
        type: prison-cells
        names: ["The Clippers' Cells", "The Short Weight Lock-Up"]
        openings:
          - "Each cell has a coin nailed above it, and a card saying by how many grains the tenant fell short."
          - "The bars are thinner than they were made. Long habit has {filed|scraped} a little off every one."
        features:
          - {name: "Wrist block", as: anvil, text: "A low anvil has a strap on it, and a card reading STATE WHICH YOU WORK WITH.", note: "They took the other one. Trained men were hard to replace."}
          - {name: "Bread money", as: table, text: "Tiny grey coins are stacked on a shelf, each with a different face.", note: "Chewed bread, stamped with a button. The cells suffered inflation after every good dinner."}
          - {name: "Numbered irons", as: chains, text: "Leg irons hang in a row, each stamped with its weight.", note: "They were weighed on release, and any loss charged to the prisoner."}
        notes:
          - "The mint tried its own thieves, since a public court would have asked to see the books."
          - "Directions for sweating coin in a leather bag are scratched low on one wall. They are correct."
        ties:
          - {to: warden, text: "A prisoner has drawn the view from the dock in {there}, with an arrow to the judge's bulging sleeve."}
          - {to: dies, text: "A portrait scratched here with a nail was so good that its maker was moved to {there}, and promoted."}
          - {to: charcoal, text: "A message in a crack reads 'Wait for me in {there}, third night, and look after Mother.' It was never collected."}
          - {to: escort, text: "The gaoler's cudgel has a rack number burnt on it, from {there}. It has been clipped."}
        rumour: "A one-handed cobbler says that he did two years in {there} for a piece of silver the size of a nail paring. He has it yet."
      - id: swallowers
        type: prison-cells
        names: ["The Swallowers' Ward", "The Three Days' Wait"]
        openings:
          - "Barred stalls face a clerk's stool. Each contains a seat with a hole in it, and a sieve."
          - "The cells here are tiled, and smell of {prunes|senna}. A notice reads NATURE IS ON OUR SIDE."
        features:
          - {name: "Fig barrel", as: barrel, text: "A barrel of figs has dried to a single black mass, with a scoop stuck in it.", note: "The only food allowed. A slice works as well as ever."}
          - {name: "Watcher's desk", as: table, text: "A ledger lies open beside a pair of long tongs and a clothes peg.", note: "The record is fourteen shillings. One man swallowed a shilling and produced twelve pennies, and was let go."}
          - {name: "Stubborn prisoner", as: bones, text: "A skeleton sits bolt upright in one stall, with its arms folded.", note: "He said that he was innocent and would wait. There is nothing inside him."}
        notes:
          - "Hands suspected of swallowing coin were held three days. Some did it for the rest."
          - "Recovered coin was washed and issued as the watcher's wages."
        ties:
          - {to: search, text: "Every committal slip comes from {there}, and gives the same grounds: 'Clinked.'"}
          - {to: pyx, text: "One coin recovered here was a trial piece. A note says that it was passed in {there} without comment."}
          - {to: press, text: "A note says that the boys in {there} get themselves sent here on purpose when the presses are speeded up."}
          - {to: patterns, text: "A gold medal three inches across was recovered here. A letter about it from the keeper of {there} asks only 'How?'"}
        rumour: "A nurse says that they used to lock men up in {there} and feed them figs until the money came back. She never puts a coin in her mouth."
      - id: dies
        type: armory
        names: ["The Die-Sinkers' Shop", "The Puncheon Store"]
        openings:
          - "Steel punches stand in racks by the hundred, each tipped with one letter, one leaf or one eye."
          - "Gravers, files and hammers hang on painted outlines. All the labels are written backwards."
        features:
          - {name: "Quenching tub", as: barrel, text: "A tub of black oil has a pair of tongs across it, and a recipe tied to the tongs.", note: "The recipe hardens steel wonderfully, and calls for a red-haired boy to drink a quart of water."}
          - {name: "Die cabinet", as: rack, text: "Dies lie in pairs in greased sockets, their faces {scored through|ground blank}.", note: "One pair at the back was missed. The Treasury would pay to have it, and others would pay more."}
          - {name: "Engraver's bench", as: table, text: "A half-cut die sits in a vice, with a mirror propped beside it.", note: "Under a lens, the curls of the beard spell out what the engraver was owed."}
        notes:
          - "The die-sinkers' tools are the best steel on the level. A graver will cut a name in armour, or a bar in an afternoon."
          - "Engravers came to read backwards more easily than forwards. Their private notes need a mirror."
        ties:
          - {to: sitting, text: "A sketch sent from {there} is pinned up, with the instruction 'Fewer chins.'"}
          - {to: hammers, text: "A bucket of dies has come back from {there}, their tops beaten out like mushrooms."}
          - {to: patterns, text: "A stray punch bears a tiny hedgehog. It appears on a single coin, hidden behind the skirting in {there}."}
          - {to: slag, text: "A stock book says that die 88 was broken and thrown away in {there}. The entry is in different ink."}
        rumour: "A cutler says that the steel in {there} is the finest he ever handled, and that the man who showed it to him signed his name from right to left."
      - id: escort
        type: armory
        columns: true
        names: ["The Bullion Escort's Room", "The Outriders' Tack Store"]
        openings:
          - "Crossbow racks are built round the pillars. Maps of the high road cover the walls, with every ditch and thicket inked red."
          - "Pack saddles are slung between the pillars, over a row of breastplates that are all dented at the back."
        features:
          - {name: "Decoy chest", as: crate, text: "A splendid iron-bound chest has several arrowheads buried in its lid.", note: "It travelled under guard, full of gravel. The money went the day before, with a woman selling eels."}
          - {name: "Wrist chains", as: chains, text: "Satchels hang from hooks, each with a chain and a steel cuff.", note: "Given up after robbers began bringing hatchets. One cuff is locked and has not been cut."}
          - {name: "Disguise rail", as: rack, text: "A rail holds {three nuns' habits|three shepherds' smocks}, all very broad in the shoulder.", note: "Each has loops inside for a sword. They would pass at twenty yards."}
        notes:
          - "The guards were paid in goods, on the principle that they should not acquire the taste."
          - "The route was chosen by dice on the morning. The sergeant's dice are here, and always throw the road past his brother's inn."
        ties:
          - {to: bullion, text: "A rota for {there} has been arranged so that the same two men share every moonless night."}
          - {to: mill, text: "A cavalry saddle is labelled 'Not to be used on the horses from {there}. They only bring you back.'"}
          - {to: coiners, text: "A spare truncheon is signed out to {there}, and has been signed back in as two."}
          - {to: balance, text: "A chit from {there} states that the lead shot issued here is, on testing, one part in ten silver."}
        rumour: "A reformed highwayman says that he took the same chest of gravel three times, and hears it is kept in {there}. He would like to kick it."
      - id: tallies
        type: library
        names: ["The Tally Loft", "The Hazel Archive"]
        openings:
          - "Notched sticks hang from the roof in bundles, thousands of them, and rattle together in the draught."
          - "The shelves are stacked with split hazel rods, each inked with a name. It smells like a {woodshed|hedge in winter}."
        features:
          - {name: "Great tally", as: timber, text: "One stick is eight feet long and notched from end to end. It rests on its own brackets.", note: "A loan to a bishop. Whoever holds it could, in law, claim a cathedral."}
          - {name: "Cutter's block", as: table, text: "A block is marked with widths: a palm, a thumb, a little finger, a barleycorn.", note: "A thousand, a hundred, twenty and one. A cutter with fat thumbs once caused a panic."}
          - {name: "Clerks' stove", as: brazier, text: "A small stove stands beside a basket of broken sticks.", note: "In hard winters the clerks forgave a good many debts."}
        notes:
          - "Each notched stick here is half of a receipt. Several old families in town hold the other halves, and hope that these have rotted."
          - "Debts were kept here as notches on sticks, and woodworm has been adding to them for years. The whole room would burn in minutes."
        ties:
          - {to: chequer, text: "A bundle is tagged 'Will not come out. Try again in {there}, sober.'"}
          - {to: charcoal, text: "An order sends all settled tallies to {there} for fuel. Some unsettled ones went too, for a fee."}
          - {to: bullion, text: "A hazel rod records a widow's spoons, left in {there} for a week's safe keeping."}
          - {to: warden, text: "An empty hook is labelled with the master's own name. His debt, a notched stick, is pushed under the dais in {there}."}
        rumour: "A lawyer says that half the town's debts are hanging in {there}, cut on sticks. He has clients who would like them fetched, and clients who would like a fire."
      - id: patterns
        type: library
        shape: apse
        names: ["The Pattern Cabinet", "The Library of Small Heads"]
        openings:
          - "Shallow drawers rise to the ceiling, labelled by reign. Some reigns have a whole row, and one shares with the string."
          - "Books of coin rubbings lie open on slopes. Hundreds of little grey profiles all face the same way."
        features:
          - {name: "Drawer of pretenders", as: bookshelf, text: "A drawer marked PREMATURE holds wax casts of crowned heads unknown to history.", note: "Designs were prepared for both sides in every rebellion. One face belongs to a family now living quietly nearby."}
          - {name: "Book of frauds", as: books, text: "A fat volume is chained to its desk, with bad coins sewn to the pages.", note: "An hour's reading teaches anyone to spot a false coin, and two hours to make one."}
          - {name: "Foreign shelf", as: table, text: "A table displays a cowrie, a brick of tea, an iron spit and a {dried squirrel|bar of salt}.", note: "All are money somewhere. The labels give rates of exchange."}
        notes:
          - "A catalogue kept here will date and place any coin that the party has found."
          - "The keeper of the coin collection took no interest in what money bought, and had to be reminded to collect his wages."
        ties:
          - {to: sitting, text: "A series of casts shows one ruler growing younger for forty years. The work was done in {there}."}
          - {to: pyx, text: "A wanted list names three rare dates. Beside each is pencilled 'Asked in {there}. Refused.'"}
          - {to: dies, text: "A proof with the motto misspelt is filed with a furious note to {there}, itself misspelt."}
          - {to: coiners, text: "A beautiful false coin is labelled with its maker's cell in {there}, and his visiting hours."}
        rumour: "A curate who collects coins says that {there} has the head of a queen who reigned for one afternoon. He has to sit down after saying it."
      - id: warden
        type: throne-room
        shape: apse
        columns: true
        names: ["The Mintmaster's Court", "The Court of Fineness"]
        openings:
          - "The pillars are carved as stacks of coins. Between them, a strip of carpet runs up to a dais with a brass grille."
          - "Benches face a dais between {silvered|gilded} columns. The plating has been picked off to the height of a seated man's hand."
        features:
          - {name: "Master's seat", as: throne, text: "The high seat is built on top of a strongbox, so that the lid cannot be raised while it is occupied.", note: "The back of the box unscrews. The master sat on nothing for years."}
          - {name: "Oath anvil", as: anvil, text: "A small polished anvil stands on a cushion, with a hand outlined on it.", note: "Hands swore on it while the master held a hammer. Perjury was rare."}
          - {name: "Ringing stone", as: slab, text: "A disc of {marble|agate} is let into the bench, chipped in the middle.", note: "Disputed coins were bounced on it. The last judge was deaf, and went by the prisoner's face."}
        notes:
          - "The floor slopes very slightly, so that anything dropped rolls to the master's feet."
          - "Every ruling by {builders} was written on a lead disc and struck with a die, to prevent second thoughts."
        ties:
          - {to: coiners, text: "A pad of sentences lies ready, with {there} already filled in."}
          - {to: chequer, text: "A speaking tube by the dais brings every sound from {there}. Its mouthpiece has been bitten."}
          - {to: melting, text: "A chain of office hangs here, of gilt lead. A chit shows that the real one was melted in {there}, one bad quarter."}
          - {to: search, text: "A framed order excuses the master from attending {there}. His gown has fourteen pockets."}
        rumour: "A mason says that his father laid the floor of {there} on a slope, to order, so that dropped money would roll to the chair."
      - id: sitting
        type: throne-room
        names: ["The Profile Room", "The Hall of the Left Cheek"]
        openings:
          - "A room of state has been furnished on one side only. The other is bare plaster, spotted with wax."
          - "Silhouettes of a crowned head are traced all over the wall, each a little nobler than the last."
        features:
          - {name: "Posing throne", as: throne, text: "A throne stands sideways on, with an iron clamp at the height of the neck.", note: "It holds a sitter perfectly still. The release is where the sitter cannot reach."}
          - {name: "Stand-in", as: statue, text: "A stuffed figure wears a rabbit-fur robe and a {tin|pasteboard} crown.", note: "From the left, at ten paces, it is extremely regal and might draw an arrow."}
          - {name: "Tray of noses", as: table, text: "Wax noses are set out on a tray, labelled JUST, WARLIKE and MERCIFUL.", note: "They stay on with gum. The warlike one has been used much the most."}
        notes:
          - "No great person ever came down to sit. Whatever head the coins called for was modelled on a porter called Hob."
          - "The porter who modelled for the coins was never allowed into town, where people kept half recognising him and kneeling."
        ties:
          - {to: dies, text: "A wax portrait is boxed up for {there}. A thumb has slipped, and given it the famous dimple."}
          - {to: mess, text: "A laurel wreath hangs here, nearly bald. The leaves were bay, and went to {there} for the stew."}
          - {to: patterns, text: "A ticket says that one honest likeness was made. It is under the floor of {there}, face down."}
          - {to: bullion, text: "A porter's belt hangs behind a drape. The model went straight back to work in {there} after sittings."}
        rumour: "A washerwoman says that the head on the old money is her great-uncle, who sat for it in {there}. She turns sideways, and the room goes quiet."
      - id: melting
        type: boss-chamber
        shape: round
        names: ["The Great Melting House", "The Pouring Floor"]
        openings:
          - "Furnace mouths are sunk in an iron floor. Splashes of metal have set on the ceiling, layer upon layer."
          - "Channels of burnt sand fan out across the floor towards rows of ingot moulds. The bricks have {run like toffee|turned to glass}."
        features:
          - {name: "Great crucible", as: cauldron, text: "A crucible taller than a man hangs in a cradle, with a wheel to tip it.", note: "One person can tip it. It holds years of ash and whatever the present tenant throws away."}
          - {name: "Bellows", as: machine, text: "Bellows made from {four|six} whole oxhides lie half open, with a treadle on top.", note: "A jump on the treadle blows grit out of every furnace mouth at once."}
          - {name: "Melter's memorial", as: tomb, text: "A single ingot rests in a niche, with a name, two dates and a wreath.", note: "He fell in. The family was given his weight in the melt, less impurities. This is the impurities."}
        notes:
          - "Loose iron plates are let into the floor to catch spills, and boom underfoot. Anyone crossing can be placed by ear."
          - "Melters threw a crust into each pot for luck. The fire was called Madam, and was wished good night."
        ties:
          - {to: flue, text: "Anything burnt here can be smelt in {there} within the minute."}
          - {to: bullion, text: "A mould here has a false bottom, and casts a bar slightly thin. The books in {there} were kept as if it did not."}
          - {to: parting, text: "A ladle of test beads is tagged for {there}: 'Tell us what this is. It was meant to be silver.'"}
          - {to: slag, text: "Scorched wheel tracks lead off towards {there}, with a swerve where the barrow caught fire."}
        rumour: "A bell-founder says that the ceiling of {there} is worth more than the church roof, if a person had a ladder and was left in peace."
      - id: hammers
        type: boss-chamber
        columns: true
        names: ["The Striking Hall", "The Hall of Forty Hammers"]
        openings:
          - "Elm stumps stand in ranks between the pillars, each with a die set in its top and a hammer leaning against it."
          - "The pillars are wrapped in mattresses against the noise. Even so, a footstep here comes back {twice|like a slap}."
        features:
          - {name: "Drop hammer", as: machine, text: "An iron block hangs high between two guides, over a flagstone broken into gravel.", note: "It was for medals. The catch is worked by a cord, which trails across the floor."}
          - {name: "Timekeeper's dais", as: throne, text: "A raised seat has a drum on one side and a white baton on the other.", note: "It overlooks every bench. Whoever rules here now has added cushions."}
          - {name: "Champion's block", as: anvil, text: "One anvil is hung with dry garlands, and has a number painted on it: 4,006.", note: "The most coins struck in a day. Her right sleeve is kept beside it, and would fit a thigh."}
        notes:
          - "Strikers worked in pairs, one holding and one swinging. Holders chose their partners with more care than their spouses."
          - "Years of pounding have loosened the roof. Any loud noise brings down a fine dust, which shows up whatever is moving."
        ties:
          - {to: balance, text: "A bundle of complaints from {there} asks whether the hammering could be done more gently."}
          - {to: press, text: "A drawing of the machines in {there} has been nailed up and used for target practice."}
          - {to: pyx, text: "A slotted tin on a pole leans here. It was held out for one coin in each batch, and carried to {there} at a run."}
          - {to: mess, text: "A cord comes through the wall from {there}. It drops a painted pie into view, to announce dinner."}
        rumour: "A very old woman says that when they were striking in {there}, the cream in her mother's dairy turned to butter by itself."
