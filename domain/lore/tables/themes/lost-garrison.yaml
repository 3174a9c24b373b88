places:
  - id: lost-garrison
    theme: 3
    favours: [armory, throne-room, trap-room]
    lights: ["A sentry's lantern, regulation pattern", "A watch fire in an upturned helmet", "Cressets, every second one lit", "A slow match, smouldering in a tub", "A red signal lamp", "Dark since lights-out"]
    caches: ["a soldier's footlocker", "a knapsack packed for inspection", "a drum with one head tacked back on", "a sandbag that clinks", "an officer's travelling canteen", "a dispatch case", "a fire bucket, under the sand", "a box marked BOOTS, LEFT"]
    keys:
      - {name: "Orderly officer's key", text: "A steel key on a whitened lanyard, with a tag to be signed by whoever has it."}
      - {name: "Key, garrison, other ranks", text: "Its name and stores number are stamped along the shank, which had to be lengthened to fit them."}
      - {name: "Provost's postern key", text: "Blacked with soot so as not to shine, and wrapped in a sock so as not to rattle."}
    levers:
      - {name: "Portcullis capstan", text: "A capstan stands here with one bar left in it. The places for the men's feet are painted on the floor."}
      - {name: "Stand-to handle", text: "A red handle juts from the wall, behind a wire seal. A plate lists the ranks who may pull it."}
      - {name: "Sapper's pull chain", text: "A greased chain comes out of a pipe, with a sandbag tied on for a grip."}
    wares:
      - {name: "Deep Service mail", like: chain-mail, text: "Issued in two sizes, too large and too small. It is doubled at the shins, where the enemy was expected."}
      - {name: "Surgeon's Number Nine", like: healing-potion, text: "Brown, in a ribbed bottle. It was given for wounds, coughs and requests for leave."}
    keepsakes:
      - {name: "Drummer's left stick", text: "A boxwood drumstick cut down for a small hand, and chewed at the end.", ask: "'The drummer boy dropped a stick in {there}. That is why you only ever hear the one tap. I should like to hear how the rest goes.'", thanks: "'I shall leave it where he will find it. It will be noisier, but I think I shall sleep.'"}
      - {name: "Signed leave pass", text: "Forty-eight hours, for Private Orrel, to be married. It starts the morning after the fortress fell.", ask: "'There is a leave pass in {there} that was never used. The girl is ninety now and thinks he changed his mind. I want to post it to her.'", thanks: "'Signed and stamped. He was coming, you see. That is all it needs to say.'"}
      - {name: "Regimental goat's coat", text: "A scarlet coat with four leg holes and a corporal's stripes.", ask: "'The regiment had a goat, a corporal. His dress coat is in {there}. He was the only one who got away, and I know his family.'", thanks: "'They will be so proud. They will eat it, of course.'"}
    pasts:
      - id: taken-by-warrant
        builders: "the Queen's Own Deep Foot"
        history: "The Queen's Own Deep Foot built this fortress to hold Werdna below, and for twelve years threw back all he sent. Then the Iron Warden walked up alone with a warrant for each man, correctly made out, for some small breach of regulations. The colonel forbade surrender. But they had been drilled to obey paperwork, and they went down to the gaol by companies, in step."
        heart: {text: "Five hundred warrants are driven on to an iron spike, each stamped SERVED. A colonel's hat has been put on top, with a receipt in its band.", note: "The Warden set up its desk here and called the names. The top warrant is the colonel's, for damaging a sabre, the property of the Crown."}
        traces:
          - {text: "A charge sheet is riveted to the wall: 'Pte Hobb, one button undone. To be detained.'", note: "There was one for every soldier. All the charges were true."}
          - {text: "Pikes are stacked in a neat cone, with an iron receipt wired to them.", note: "The Warden signed for everything that it took."}
          - {text: "A huge footprint is sunk in the paving, just short of a painted line marked HALT.", note: "The Warden stopped when challenged and showed its papers. The sentry had no orders for that."}
          - {text: "A copy of the regulations lies open, thumbed black, with slips of paper at {forty|a hundred} places.", note: "The officers sat up for three nights looking for a way out. They found two more offences."}
          - {text: "One boot stands on a ledge, polished until it looks wet.", note: "In the last week the men tried to be faultless. This one's owner was taken for wasting polish."}
          - {text: "A roll is chalked on the wall, rubbed out and rewritten smaller many times. It ends at one.", note: "The Warden came each morning for the next batch."}
          - {text: "A dog's lead is tied to a ring, with a note: 'Back when this is cleared up.'", note: "They all expected to appeal."}
          - {text: "A broken sabre lies beside a flake of black iron no bigger than a fingernail.", note: "The colonel obeyed his own order. This was the whole of the battle."}
        secrets:
          - kind: hoard
            name: "The late Private Chest"
            text: "To keep the pay from being impounded, the paymaster enlisted it as Private Chest, reported it dead, and buried it with honours under the floor of {there}. The Warden has no powers over the dead."
            clues:
              - "A casualty list is posted here with one name on it. 'Pte Chest, P. Height two feet. Weight nineteen stone. Suddenly. To lie under a lettered flagstone.'"
              - "An order details eight strong men for a funeral in {there}. It adds, 'The deceased is not to be tilted, as he clinks.'"
              - "Inside a cap is the paymaster's note. 'Whoever is released first: the men's arrears went to {there}, with our late comrade. Do pay him a visit.'"
            told: "Private Chest was the pay chest. It was given a soldier's funeral in {there}."
            payoff: "A flagstone is lettered PTE P. CHEST, HE GAVE TO ALL. Under it, wrapped in a flag, lies the deceased, with his handles folded."
          - kind: weakness
            name: "Stand by your beds"
            text: "Living among the garrison's notices has got into {who}, who now dreads inspection. At a shout of 'Officer present' it comes to attention, eyes front, and cannot move until it has thought the matter through."
            clues:
              - "Some bones have been laid out on a blanket in regulation order, with a card: 'Kit of {who}. Ready for inspection.'"
              - "A delver has chalked, 'Bron shouted Officer present for a joke. The big one went stiff as a post. Wish we had used the time better.'"
              - "Behind a notice is a page of lines in a dreadful hand. 'I, {who}, must stand still when the words are called.' It is written out two hundred times."
            told: "The old discipline has a hold on {who}. Shout 'Officer present', and it will stand to attention."
            payoff: "'Officer present!' The words crack off the walls. The master of the fortress jerks upright and stares straight ahead, trying to hide a stain."
          - kind: way
            name: "The defaulters' run"
            text: "The men kept a hole in the wall of {there} for slipping out after roll call, hidden behind a board of fire orders, which they knew would never be read. On the last day none of them used it, since it was out of bounds."
            clues:
              - "A sergeant's report is spiked here. 'Six men entered {there} sober. None came out. All six later found in bed, drunk.'"
              - "Advice to recruits is scratched on the wall. 'If you want an evening out, take a close interest in the Fire Orders.'"
              - "Rolled in a stocking is a list of turns for oiling 'both hinges, in {there}'. It is headed 'Required Reading'."
            told: "The board of fire orders in {there} is a door."
            payoff: "The fire orders run to ninety paragraphs, and the last says, 'Well done. Lift and pull.' The hole behind is worn smooth by belt buckles."
      - id: relieved
        builders: "the Five Towns Militia"
        history: "Five towns each sent a hundred men to build this fortress and hold it until relieved. The towns forgot. After twenty years without pay or letters, word came that the relief had arrived, and the garrison put on a dinner and opened the gates. It was the Warden's gaolers, in paper uniforms. The captain saw rivets, and nailed up one last order. It could not be heard over the cheering."
        heart: {text: "A trestle is laid for dinner under paper chains, with the only good chairs on the guests' side. Those chairs are crushed flat and stained with rust.", note: "The militia sat the relief down here and served it their last ham. The speech of welcome is under a plate. It stops being thumbed at page two."}
        traces:
          - {text: "A banner made of shirts hangs by one corner. It says WELCOME, and the rest is torn off.", note: "The men sat up all night sewing it for the relief."}
          - {text: "A paper tunic lies on the floor, with painted buttons and rust stains on the inside.", note: "A gaoler wore it. It would not have fooled anyone who did not want it to."}
          - {text: "A kitbag stands packed and labelled for home, with a {wooden doll|toy horse} tied on top.", note: "It was carved for a child who was by then twenty-four."}
          - {text: "A calendar is scratched on the wall, the first year in neat boxes and the rest anyhow.", note: "They had enlisted for six months."}
          - {text: "A copy of a letter is pasted up. It begins, 'Sirs, further to my previous two hundred.'", note: "Each town thought that one of the others was dealing with it."}
          - {text: "A pair of boots has been resoled with a slice of drum, and again with a book cover.", note: "No stores came after the second year."}
          - {text: "Tin mugs lie scattered about, and a long scrape of heel marks leads away from each.", note: "The gaolers waited until the toast."}
          - {text: "A heap of grey hair lies under a nail, with a razor dropped on top.", note: "Twenty years of beard came off that morning. They wanted to be recognised at home."}
        secrets:
          - kind: hoard
            name: "The going-home sweepstake"
            text: "Every man put all he had into a sweepstake on the date of the relief. The pot was sealed in a dummy sandbag in {there}, sewn with red thread. Since no relief has come, it has not been won."
            clues:
              - "Five hundred names are chalked here, each with a date and a stake. The heading is 'Winner takes the sandbag with the red seam'."
              - "A fatigue order says, 'All sandbags to be turned monthly, except in {there}, where the men have an interest.'"
              - "A sewing roll pushed into a loophole holds a sacking needle and a slip. 'All stakes counted before witnesses, sewn up, and left in {there} until the day.'"
            told: "The garrison's sweepstake was never paid out. It is in {there}, in a sandbag stitched with red."
            payoff: "Down by the floor is one sandbag with a red seam. It is far too heavy for sand. The top ticket inside says 'Never', and has no name on it."
          - kind: traitor
            name: "Holding until relieved"
            text: "On joining {master}, {who} was handed a dead militiaman's post and told that it would be for an hour. That was years ago. Anyone who salutes and says 'I relieve you' will have a friend for life."
            clues:
              - "A sentry roster has been continued in a new hand. Every watch for years says {who}, and the column headed Relieved By is empty."
              - "The form for changing guard is painted here: salute, and say 'I relieve you'. It has been stroked until the paint is thin."
              - "Stuffed in a crack is a note to {master}, never delivered. 'You said an hour. I would go with anyone who came and said the words. Signed, {who}.'"
            told: "It has been years since {who} was posted, with no relief. A salute and 'I relieve you' would end that."
            payoff: "You salute and say the words. There is a silence, and a long breath. 'I stand relieved,' is the sense of the reply, and the post is left without a backward look."
          - kind: way
            name: "The captain's doubt"
            text: "Captain Aldous never trusted good news. She had a sally port cut in {there} and told only her runner. It is faced with stone and opens when the peg of a fire bucket is turned. She was ten feet short of it."
            clues:
              - "A fire inspection sheet notes one item too many in {there}. The captain has written across it, 'Leave it.'"
              - "A drawing of a counterweighted slab is pinned here, worked by a peg with a bucket on it. The title is 'In case I am right'."
              - "In a runner's pouch is a slip. 'If the relief clanks, meet me in {there}. I have a way out, whatever the fire inspector thinks. Bring whoever will listen.'"
            told: "The captain kept a sally port in {there}. The peg of the spare fire bucket opens it."
            payoff: "One bucket has never had a pipe knocked out in it. Its peg turns, and a slab sinks. Just inside are two packs and two pairs of dry socks."
    rooms:
      - id: barrack
        type: empty-room
        columns: true
        names: ["The Third Company's Lines", "The Long Barrack"]
        openings: ["Cots are ranked between whitewashed pillars, each with its blanket folded into a perfect brick.", "Hammock hooks stud the pillars, and the place smells of {feet|pipeclay} and cold iron."]
        features:
          - {name: "Inspection kit", as: bed, text: "A kit is laid out on one cot, from razor to spare laces.", note: "It is glued to the blanket. The owner kept it for inspections and borrowed what he used."}
          - {name: "Barrack stove", as: hearth, text: "A stove has been blackleaded, and the coal beside it dusted.", note: "It was never lit, as that would have spoiled it. The flue is full of contraband."}
          - {name: "Painted window", as: mirror, text: "A window has been painted on the wall, with a field in it and real curtains.", note: "It was repainted each season by rota. It has been autumn for a long time."}
        notes: ["Men slept with their feet to the enemy, by order.", "The bedding is sound, and a party that leaves them untidy will find them made on its return."]
        rumour: "A delver says that the best night's sleep under the town is in {there}, if you do not mind being woken at five by nothing."
        ties:
          - {to: guardroom, text: "A rolled mattress has a chit on it, giving its owner seven days in {there}."}
          - {to: post, text: "A half-written letter lies under a bolster. Its first four pages are stuck behind a rack in {there}."}
          - {to: stores, text: "A blanket here has been split into two thin ones, to make up the count for {there}."}
          - {to: password, text: "A week of odd words is pencilled inside a cap. They were the answers in {there}."}
      - id: wash
        type: empty-room
        water: true
        shape: round
        names: ["The Garrison Ablutions", "The Siege Tank"]
        openings: ["Clear water fills a stone tank, with a ring of tin mugs chained round it.", "A pipe drips into a pool of very cold water. Shaving places are numbered along the edge, up to {forty|fifty}."]
        features:
          - {name: "Taster's bowl", as: urns, text: "A glass bowl stands on a bracket, with a card: 'If fish is dead, inform sergeant.'", note: "Werdna never poisoned the water. He thought it unsporting, and drank from the same spring."}
          - {name: "Issue soap", as: crate, text: "Yellow soap is stacked in bars, each stamped with an arrow.", note: "It raises no lather but will free any hinge. Rats leave it alone."}
          - {name: "Mangle", as: machine, text: "A mangle has been fitted with a shield and turned to face the depths.", note: "Every item in the fortress had a battle station."}
        notes: ["The water is good. There was enough for five hundred for a year, at one mug for all purposes.", "Rank was not recognised here, since it could not be seen. Most real business was done while shaving."]
        rumour: "A pedlar says that the last clean water on the way down is in {there}, and to fill everything you have."
        ties:
          - {to: oil, text: "A pipe labelled IN CASE OF SPILLS runs off to {there}. Its tap has been removed for safe keeping."}
          - {to: barrack, text: "Forty shirts were left here to soak. They are marked for the company that slept in {there}."}
          - {to: mine, text: "The water shivers now and then. A notice says to report this at once to {there}."}
          - {to: mess, text: "A string runs down into the cold water with a bottle on it, labelled for {there}."}
      - id: canteen
        type: empty-room
        names: ["The Wet Canteen", "The Sutler's Bar"]
        openings: ["Trestles and benches are bolted to the floor, and a wire screen protects the counter.", "Badges are nailed all over the beams, above a smell of {flat beer|shag tobacco} that has soaked into the stone."]
        features:
          - {name: "Beer cask", as: barrel, text: "A cask is chalked BEER, and a different hand has added a question mark.", note: "It was brewed from mushrooms. The sutler's recipe is inside the bung, with an apology."}
          - {name: "Concert stage", as: table, text: "A starry dressing gown and a mop-head beard lie on a stage of crates.", note: "A corporal did Werdna every midwinter. One year a note came up, correcting the accent."}
          - {name: "The slate", as: slab, text: "A slate of debts covers one wall from floor to roof.", note: "One has been wiped off lately, and the coins left on the ledge."}
        notes: ["The sutler was a civilian, and was left behind when the garrison was taken. She locked up and opened a tea shop.", "The garrison's song is carved along a beam. Singing it makes old soldiers of any species less hostile."]
        rumour: "A tea-shop keeper says that her grandmother ran the bar in {there}, and that the family is owed for six thousand pints."
        ties:
          - {to: pay, text: "A cocoa tin is full of pledged pay books, to be presented in {there}."}
          - {to: guardroom, text: "A bench has lost a leg. The leg is under a plank in {there}, labelled as evidence."}
          - {to: sandtable, text: "A chess set here is made up with a tiny lead pikeman, missed from {there}."}
          - {to: kennel, text: "A bowl on the floor is marked CORPORAL. Its owner was quartered in {there} and took a half of mild."}
      - id: pay
        type: treasure-room
        names: ["The Paymaster's Casemate", "The Pay Parade Office"]
        openings: ["Painted footprints lead to a table covered with a grey blanket, halt, and turn about.", "Five hundred pigeonholes fill the wall behind an iron grille, each with {a number|a name card}."]
        features:
          - {name: "Trick chest", as: crate, text: "An iron chest stands open, showing a lock that fills the whole lid.", note: "The keyhole in front is a dummy. A locksmith would buy the lid just to look at."}
          - {name: "Stoppages board", as: slab, text: "A board lists deductions for hair powder, barrack damage and {darkness|wear to floor}.", note: "On paper a private cleared twopence a week, from which he owed for the board."}
          - {name: "Canteen tokens", as: sacks, text: "Bags of leather discs have slumped together, each disc stamped ONE PINT.", note: "Goblins on this level use them as money, and believe that the pint will come."}
        notes: ["The garrison's pay has gone on accruing. A soldier of {builders} who turned up with his book would own the county.", "Pay was counted out on a blanket, to stop coins rolling. Its hem has been slit and resewn by several clerks."]
        rumour: "A Treasury clerk says that he is under orders never to find out what is written in the books in {there}."
        ties:
          - {to: orderly, text: "Pay is drawn here for six men who appear on no roll in {there}. All six have the same signature."}
          - {to: canteen, text: "One bag is ready labelled for {there}, to save the men carrying it."}
          - {to: hole, text: "One drawer is stuffed with unclaimed pay slips. That man was put in {there} and overlooked."}
          - {to: trophies, text: "A scale of bounties is posted, so much a horn. The same horn was handed in at {there} fourteen times."}
      - id: trophies
        type: treasure-room
        shape: apse
        names: ["The Regimental Silver Room", "The Hall of Things Repulsed"]
        openings: ["Horns, claws and stings are mounted on oak shields, each with a date and the word REPULSED.", "Glass cases line the walls, full of {cups|medals} and captured oddments on faded baize."]
        features:
          - {name: "Werdna's slipper", as: altar, text: "A carpet slipper rests on a velvet cushion under a glass dome.", note: "It was taken in the one successful raid. He has written several times to ask for it back."}
          - {name: "Stuffed assailant", as: statue, text: "Something with five arms has been stuffed by a person who was guessing.", note: "Two of the arms are legs. Its relatives come to look at it, and are offended."}
          - {name: "Tug-of-war cup", as: urns, text: "A two-handled cup is engraved with the same winner for every year.", note: "The cooks always won. It is plate, but their descendants would pay for it."}
        notes: ["Labels on the trophies say how each kind of creature was beaten. Most say 'pikes', but a few are useful.", "Real valuables were kept here among the curios, because {builders} had a sentry on the room anyway."]
        rumour: "A dealer says that he has a buyer, who lives a long way down, for one slipper from {there}."
        ties:
          - {to: gate, text: "A tusk here has lost its tip, which is embedded at the foot of a pillar in {there}."}
          - {to: mess, text: "A card in an empty case says, 'Centrepiece lent to {there} for guest night.'"}
          - {to: kennel, text: "A leathery egg has hatched in its case. The trail from it leads, in the end, to {there}."}
          - {to: pay, text: "A medal is shown with its bill. The cost was stopped from the hero's wages in {there}."}
      - id: kennel
        type: monster-lair
        names: ["The War Dog Lines", "The Mascot's Quarters"]
        openings: ["Kennels are dressed in a straight line, each with a rank and number over it.", "The walls are clawed to shoulder height, and chewed {leather|tin} bowls lie about in the straw."]
        features:
          - {name: "Padded wizard", as: statue, text: "A padded dummy in a pointed hat has had most of its seat torn out.", note: "The dogs were trained on it. Whatever dens here has picked up the habit, and goes for robes."}
          - {name: "Greatcoat bed", as: nest, text: "A dozen greatcoats have been dragged into a ring and slept in.", note: "The dogs fetched their handlers' coats afterwards, and waited. Other things have used the bed since."}
          - {name: "Dog armour", as: rack, text: "Spiked coats hang on low pegs, with one that has holes for horns.", note: "The odd one was the goat's. He outranked the dogs."}
        notes: ["The war dogs were never arrested with the garrison. Their descendants answer to a bugle, and to the word 'dinner'.", "Every dog had a conduct sheet. One was twice reduced to the ranks for eating a chaplain's hat."]
        rumour: "A shepherd says that his best bitch came out of {there} as a pup, and that she makes the sheep form threes."
        ties:
          - {to: cookhouse, text: "A ration tin has been carried here and bitten open. It came from {there}."}
          - {to: gate, text: "One chain is snapped. The dog made for {there}, and its collar is there behind the foremost pillar."}
          - {to: barrack, text: "A blanket here has a cot number on it. The dog that stole it slept in {there} whenever it could."}
          - {to: caltrop, text: "Sets of four little iron-soled boots hang here, for patrols through {there}."}
      - id: cookhouse
        type: monster-lair
        shape: round
        names: ["The Company Cookhouse", "The Biscuit Bastion"]
        openings: ["Boilers stand along the wall, labelled SOUP, TEA and SOCKS, with one ladle between them.", "Ration tins have been torn open and flung about, and the floor is gritty with {biscuit|dried peas}."]
        features:
          - {name: "Biscuit wall", as: crate, text: "Square biscuits have been laid in courses, like bricks, to make a den.", note: "They will stop an arrow. Soaked for two days, they are food."}
          - {name: "Tea boiler", as: cauldron, text: "A boiler lies on its side, lined with fur and feathers.", note: "The tannin inside is an inch thick. Whatever sleeps there comes out brown and wakeful."}
          - {name: "Peelings heap", as: roots, text: "A heap of potato peelings has sprouted, and white stems grope up the wall.", note: "There are small sound potatoes in it. Defaulters hid their unfinished sacks underneath."}
        notes: ["The week's menu is painted on the wall, since it never changed.", "Anything that has lived on army biscuit will do a good deal for fresh food."]
        rumour: "A contractor's heir says that the biscuit in {there} was guaranteed for a century, and he would like one back to show customers."
        ties:
          - {to: oil, text: "A chit shows that the cook borrowed forty gallons from {there}, for frying."}
          - {to: mess, text: "One small clean saucepan hangs apart, with a padlock through its handle and a label for {there}."}
          - {to: orderly, text: "A return of men laid low by Thursday's stew has been sent over from {there}, without comment."}
          - {to: hole, text: "A tin plate is set out with bread and a mug, for {there}. It was never taken along."}
      - id: mine
        type: monster-lair
        shape: cave
        names: ["The Countermine", "The Sappers' Burrow"]
        openings: ["The dressed stone gives way to clay and sandbags, gouged by spades from one side and claws from the other.", "Wicker baskets of earth have burst across the floor, and something has {wallowed|rolled} in the spill."]
        features:
          - {name: "Listening bowls", as: urns, text: "Brass bowls of water are set out on the floor, one of them trembling.", note: "They show digging or heavy feet nearby. The lair's owner has learned to watch them."}
          - {name: "Smoke engine", as: machine, text: "A bellows is joined to a barrel of {feathers|old socks} and sulphur.", note: "It was for stinking out tunnellers. It works, in both directions."}
          - {name: "Swapping ledge", as: slab, text: "A flat stone holds a twist of tobacco at one end and a carved tooth at the other.", note: "The diggers on both sides had an understanding. Leave something and it may be honoured."}
        notes: ["The sappers of {builders} fought here lying down, with sharpened spades. They were excused shaving.", "Filled tunnels lie behind every wall, and the soft earth attracts things that burrow."]
        rumour: "An old ditcher says that the sappers in {there} used to lend the enemy their wheelbarrow, and always got it back."
        ties:
          - {to: sandtable, text: "A board here points to an enemy tunnel. The staff in {there} had proved it impossible."}
          - {to: stores, text: "A worn-out spade is tagged for exchange at {there}, and tagged again, 'Refused, not worn out enough'."}
          - {to: wash, text: "Muddy prints go to and fro from here. Whatever makes them drinks in {there}."}
          - {to: redoubt, text: "A sapper's sketch shows a hollow under the floor of {there}, with the words 'Ours, I think'."}
      - id: oil
        type: trap-room
        names: ["The Murder-Hole Gallery", "The Boiling Oil Post"]
        openings: ["The roof is pierced with rows of holes, and under each is a black, shiny stain.", "Gutters run overhead, dripping slowly. The floor is {tacky|glazed}, and smells like an old frying pan."]
        features:
          - {name: "Tipping pot", as: cauldron, text: "A pot hangs on pivots, with THIS SIDE TOWARDS ENEMY painted on it.", note: "It has been rehung the other way round, to deal with people coming from town."}
          - {name: "Drill placard", as: banner, text: "A placard shows how to pour, in eight numbered movements.", note: "The little figure underneath shows exactly where not to stand."}
          - {name: "Sand bin", as: barrel, text: "A bin of fine sand stands on a cold grate, with a scoop in it.", note: "Hot sand was cheaper than oil and got into armour. Spread cold, it shows where the floor moves."}
        notes: ["Oil was kept on the boil here day and night. This was the only warm post, and men paid to be given it.", "The defences here were never used on the last day. They are in excellent order."]
        rumour: "A hatter says that he has had three customers back from {there}, and recommends a broad brim."
        ties:
          - {to: cookhouse, text: "A wire basket with batter on it hangs out of sight. It belongs in {there}."}
          - {to: orderly, text: "A tag on a pipe says, 'For making safe, see Standing Order 212.' That has slipped behind a stack of paper in {there}."}
          - {to: sickbay, text: "A jar of goose grease on a ledge is labelled 'Apply, then report to {there}'."}
          - {to: gate, text: "A bell on the wall is wired to {there}. One ring meant pour, and so did two."}
      - id: caltrop
        type: trap-room
        columns: true
        names: ["The Killing Ground", "The Range-Marked Hall"]
        openings: ["Distances are painted on the pillars in large white figures, counting down to nought.", "Every pillar is chipped on one side only, and the floor between them has been swept bare of cover."]
        features:
          - {name: "Spiked barrier", as: timber, text: "A beam bristling with blades stands on trestles, with a sock drying on it.", note: "It swings aside on a pivot. The handle is the one blade that is blunt."}
          - {name: "Caltrop crate", as: crate, text: "A crate is stencilled CALTROPS, 1000. It is empty.", note: "They were counted out each night and in each morning. The last count is 994."}
          - {name: "Inviting statue", as: statue, text: "A plaster saint stands by itself, just wide enough to hide behind.", note: "It was put there for that purpose. Every loophole is sighted on the spot."}
        notes: ["The safe path across this floor was changed weekly and taught as a dance. Some of the steps are chalked by the wall.", "The room was laid out by {builders} against attack from below, so its workings are easier to spot from the town side."]
        rumour: "A dancing master says that the town's oldest reel is really the way across {there}, and that the hop is important."
        ties:
          - {to: ballista, text: "A bolt as long as a man is buried in the wall. It was shot from {there}, through two walls."}
          - {to: canteen, text: "A wavering chalk line crosses the floor. It was drawn to get men safely home from {there}."}
          - {to: sandtable, text: "The flagstones are lettered. A card of which letters are safe is pinned under a table in {there}."}
          - {to: trophies, text: "An outline with five arms is painted on the floor, and dated. One of its claws is at the back of a shelf in {there}."}
      - id: password
        type: puzzle-room
        shape: apse
        names: ["The Countersign Lobby", "The Challenge Post"]
        openings: ["HALT is cut in the floor, and ADVANCE ONE a pace beyond it. Lettered drums are set in the wall.", "Hundreds of words have been painted on the wall and struck through: {PARSNIP, GLORY, AUNT|THIMBLE, VALOUR, SUET}."]
        features:
          - {name: "Brass sentry", as: statue, text: "A brass sentry stands in a striped box, with one hand cupped to its ear.", note: "It wants the word for the day after the fortress fell. The words went in a sequence."}
          - {name: "Word wheel", as: machine, text: "Two rings of letters turn one inside the other, with a peg for the day of the week.", note: "The setting is scratched underneath, in defiance of a notice forbidding exactly that."}
          - {name: "Recognition chart", as: banner, text: "A chart shows black silhouettes in two columns, headed OURS and THEIRS.", note: "The sergeant major appears in both."}
        notes: ["Werdna could copy any face, so {builders} asked things that only a soldier would know, such as the price of an egg.", "The officer who chose the passwords was homesick. In order, they describe the walk from the coach stop to his house."]
        rumour: "A tinker says that he was asked who went there in {there}, and has been wondering ever since."
        ties:
          - {to: orderly, text: "A bracket here held the month's passwords. The sealed spare copy is filed in {there}, under Laundry."}
          - {to: guardroom, text: "A note records that the commander forgot the password and spent a night in {there}. The sentry was promoted."}
          - {to: canteen, text: "A drinker has pencilled tomorrow's password on the wall. He had it from the barmaid in {there}."}
          - {to: redoubt, text: "A speaking tube, stopped with a cork, lets a question asked here be answered from {there}."}
      - id: sandtable
        type: puzzle-room
        shape: round
        names: ["The Sand Table Room", "The Staff Problem"]
        openings: ["A model of the fortress fills a great tray of sand, manned by lead soldiers.", "The floor is ruled in squares, with wooden blocks drawn up on it in {red and black|two armies}. Long rakes hang ready."]
        features:
          - {name: "Model fortress", as: table, text: "The roof of a little stone keep has been lifted off. Inside is a smaller table.", note: "Some new figures have appeared beside it, as many as there are in the party."}
          - {name: "Umpire's tables", as: books, text: "A book of rules lies open beside a cup of dice.", note: "It covers fire, flood and dragons. There is nothing on the enemy being let in."}
          - {name: "Enemy pieces", as: crate, text: "A box of enemy pieces holds carved monsters, a chess bishop and a {pepper pot|thimble}.", note: "The bishop is Werdna. One heavy iron piece is not on the list, and keeps getting back on the board."}
        notes: ["The battle laid out here is the promotion examination. It is won by withdrawing, which no candidate ever suggested.", "The staff of {builders} fought the battle here a thousand times, and won all but two."]
        rumour: "A toymaker says that he made five hundred lead soldiers for {there}, and that one night they all fell over."
        ties:
          - {to: redoubt, text: "A flag on a pin marks where the last stand was to be made. It is labelled with the name of {there}."}
          - {to: mess, text: "The winning move is sketched on a napkin from {there}, partly under a port stain."}
          - {to: caltrop, text: "Threads stretched over a board show every line of fire in {there}, and one gap."}
          - {to: mine, text: "A tray of model earthworks is made of clay from {there}. Something small is tunnelling in it."}
      - id: guardroom
        type: prison-cells
        names: ["The Provost's Glasshouse", "The Defaulters' Cells"]
        openings: ["The cells are spotless. Even the bars have been polished, as high as an arm can reach.", "Each cell holds a plank, a rusty tin and a scrap of emery for making the tin bright."]
        features:
          - {name: "Shot pile", as: rubble, text: "Stone balls are piled in a pyramid, a few yards from the mark of another pyramid.", note: "Prisoners moved them there and back. One ball is painted cork, and was handed down."}
          - {name: "Wooden horse", as: timber, text: "A wooden horse with a sharp back stands in the corner, with a mane of {string|mop}.", note: "Offenders sat on it. It is on the ration strength, and the provost sold the oats."}
          - {name: "Charge book", as: books, text: "The charge book lies open at 'Dumb insolence' and 'Looking at an officer in a marked manner'.", note: "One private has three hundred entries. He was the only one who could pick these locks."}
        notes: ["The men in these cells on the last day were passed over, being already in custody. They let themselves out and went home.", "The cell locks are stiff from polish. A sharp blow on the hinge side does more than a key."]
        rumour: "A poacher says that his family is only here because great-grandfather was locked up in {there} at the right moment."
        ties:
          - {to: canteen, text: "The same date is scratched in every cell. It is the night of the concert in {there}."}
          - {to: stores, text: "A man did ten days here for losing a mallet. It is behind the bottom shelf in {there}."}
          - {to: hole, text: "A notice warns that a third offence means {there}. The prisoners have not drawn on it."}
          - {to: orderly, text: "A prisoner's defence is written out on the wall, with chapter and verse. The regulations kept in {there} bear him out."}
      - id: hole
        type: prison-cells
        shape: round
        names: ["The Captives' Stockade", "The Interrogation Pens"]
        openings: ["Cages of very different shapes stand here, one tall, one flat and one with a glass lid.", "The rights of prisoners are posted between the cells in six scripts, one of them {scratches|a row of smells}."]
        features:
          - {name: "Question table", as: table, text: "A table has a chair on one side and a trough on the other.", note: "The transcript is in the drawer. Asked Werdna's plans, every captive said that he wanted some sleep."}
          - {name: "Melted cage", as: cage, text: "The bars of one cage have drooped like candles.", note: "Its occupant stayed on afterwards, having given its parole."}
          - {name: "Handicrafts", as: bones, text: "Little ships made of soup bones are arranged on a shelf, with prices.", note: "The maker had never seen a ship, and has given them legs. They would sell in town."}
        notes: ["Soldiers who went odd on night watch were put in with the captives, and some taught them to read.", "Creatures held by {builders} were decently fed, and their young have been told so."]
        rumour: "A goblin trader says that her grandfather spent the war in {there}, and talked about the puddings until he died."
        ties:
          - {to: mine, text: "A captive's statement describes the way that it came in. It dug through into {there}, and apologised."}
          - {to: password, text: "A shape-changer's cell is labelled 'Caught in {there}. Was too polite.'"}
          - {to: trophies, text: "A receipt for one horn is tucked in the bars. The horn is at the back of a shelf in {there}, labelled as taken in battle."}
          - {to: post, text: "A prisoner's letter home was returned from {there}, marked 'Address is the enemy'."}
      - id: stores
        type: armory
        columns: true
        names: ["The Quartermaster's Issue", "The Pike Store"]
        openings: ["Pikes are racked round every pillar like sheaves, with their points in little greased bags.", "Shelves run between the columns, labelled backwards: HELMETS, IRON, ROUND and {SOCKS, GREY, MEN FOR|BAGS, SAND, EMPTY}."]
        features:
          - {name: "Issue counter", as: table, text: "A counter has a flap, a bell and a permanent sign saying CLOSED FOR STOCKTAKING.", note: "Blank requisitions are underneath. Things on this level will often accept one."}
          - {name: "Wrong delivery", as: crate, text: "Crates of {sun hats|saddles} are stacked to the roof, unopened.", note: "They came in place of crossbow strings. It was easier to keep them."}
          - {name: "Pattern sword", as: rack, text: "One sword hangs by itself, with a wax seal on the hilt.", note: "It is the sample by which the contractor got the order, and much better than the rest."}
        notes: ["The quartermaster disliked issuing things, since it left gaps. The best equipment has never been touched.", "The pikes sent to {builders} were sixteen feet long and the corridors turn every twelve. Most have been sawn."]
        rumour: "A scrap dealer says that everything in {there} is new, and that he had the feeling he should have signed for it."
        ties:
          - {to: gate, text: "An urgent demand for bolts has come from {there}. It is marked 'Wrong form'."}
          - {to: barrack, text: "One shelf is full of boxes with nothing in them. The contents are hidden under the floor in {there}."}
          - {to: pay, text: "A list of kit lost in action has been priced, and is addressed to {there} for recovery from the widows."}
          - {to: ballista, text: "A brass crank is shelved as HANDLE, PURPOSE UNKNOWN. They were desperate for it in {there}."}
      - id: ballista
        type: armory
        shape: apse
        names: ["The Engine Casemate", "The Ballista Loft"]
        openings: ["Bolts as long as oars lie in cradles, with messages for Werdna chalked on them.", "Bow arms, ratchets and skeins of cord cover the benches, and it smells of {neat's-foot oil|hoof glue}."]
        features:
          - {name: "Long Margaret", as: machine, text: "A ballista named LONG MARGARET is bolted down, facing the depths.", note: "She was assembled in here and cannot be got out or turned round."}
          - {name: "Hair skeins", as: rope, text: "Ropes of plaited hair hang from pegs, brown, black and one red.", note: "The women of the town gave it for the springs. Each plait has a name tag."}
          - {name: "Crossbow rack", as: rack, text: "Crossbows hang in rows, every one unstrung and ticketed.", note: "The armourer's tickets give each one's faults, such as 'pulls left' and 'bites'."}
        notes: ["The ballista crews considered themselves scientists, and did not mix with the rest of {builders}.", "There are tools here to mend any bow, and a winch that two people could carry."]
        rumour: "A wigmaker says that there is a fortune in hair in {there}, and some of it is his grandmother's."
        ties:
          - {to: caltrop, text: "A range card lists aiming marks in {there}, with a tick for each that has been hit."}
          - {to: wash, text: "The spare bowstring is signed out to {there}, as a washing line."}
          - {to: mess, text: "A chipped bolt is mounted with a brass plate. It went through the soup in {there} during a cleaning drill."}
          - {to: redoubt, text: "A long, empty case is labelled THE SILVER ONE. That bolt is under the floor of {there}."}
      - id: orderly
        type: library
        names: ["The Adjutant's Registry", "The Standing Orders Room"]
        openings: ["Files tied in red tape are stacked to the roof, and some of the stacks are holding it up.", "Orders are pinned to the walls in layers, as thick as {thatch|a mattress}."]
        features:
          - {name: "Standing Orders", as: bookshelf, text: "Standing Orders fills a whole case, with amendments pasted on the amendments.", note: "Order 9 forbids what Order 340 requires. A patient reader can find authority for anything."}
          - {name: "War diary", as: books, text: "The war diary lies open, showing a column of ditto marks.", note: "They follow 'Nothing to report'. The last entry is 'Someone at the gate.'"}
          - {name: "Three trays", as: table, text: "A desk has three trays, marked IN, OUT and TOO LATE.", note: "The garrison's stamp is in the drawer. Iron gaolers give a stamped paper serious thought."}
        notes: ["There is a file on every kind of creature seen from the walls, with its habits and an unkind nickname.", "The muster rolls kept here give each soldier's next of kin. Families in town would be glad of a copy."]
        rumour: "A notary says that the army has never admitted losing the fortress, and that returns are overdue from {there}."
        ties:
          - {to: mess, text: "A confidential report calls an officer 'fit to lead a small horse'. He was put in charge of the wine in {there}."}
          - {to: oil, text: "An accident book has a whole volume for {there}, with a diagram of where each man stood."}
          - {to: password, text: "A sheet of blotting paper shows, backwards, the last word set for {there}."}
          - {to: stores, text: "A list of men excused boots runs to most of a company. A note from {there} explains that there are no boots."}
      - id: post
        type: library
        names: ["The Field Post Office", "The Censor's Cubby"]
        openings: ["Mailbags are heaped under a wall of sorting racks, and the floor is white with snipped-out words.", "Letters hang on strings, so full of holes that they look like {lace|paper doilies}."]
        features:
          - {name: "Censor's jar", as: urns, text: "A sweet jar is full of tiny slips of paper, beside a pair of nail scissors.", note: "They are all the facts cut from the letters. Pieced together, they are the best guide to the fortress."}
          - {name: "Lending shelf", as: bookshelf, text: "A shelf holds {twelve|twenty} novels, read until they are as soft as cloth.", note: "One had lost its last chapter. Five endings by different privates are tucked in the back."}
          - {name: "Outgoing bag", as: sacks, text: "A sealed bag marked UP hangs on a hook.", note: "It is the last post. Most of the addresses can be found, and the postage is paid."}
        notes: ["Men were forbidden to say where they were, though their families knew perfectly well.", "The censor wrote letters for those who could not, and was courting thirty women at the end."]
        rumour: "A postman says that there is a bag in {there} that he is bound by oath to collect, and he would pay a deputy."
        ties:
          - {to: barrack, text: "A parcel of knitted socks is addressed to a private in {there}. There is a file knitted into one, from habit."}
          - {to: gate, text: "An iron envelope is marked 'Delivered by hand at {there}'. It has been opened with a chisel."}
          - {to: pay, text: "A held letter explains to a brother just how to get at the money in {there}."}
          - {to: sickbay, text: "A mother's note asks that her son be kept out of draughts. It has been referred to {there}."}
      - id: mess
        type: throne-room
        columns: true
        names: ["The Officers' Deep Mess", "The Loyal Toast Room"]
        openings: ["A polished table runs between pillars hung with portraits of men in high collars.", "Leather armchairs stand about among the columns, each with a very old newspaper and a {bell|decanter}."]
        features:
          - {name: "Commander's chair", as: throne, text: "A carved chair heads the room, with a notch in one arm for a sword.", note: "It has its back to the depths, to show unconcern. A small mirror is let into the other arm."}
          - {name: "Port railway", as: cart, text: "A little plated wagon stands on rails, carrying a decanter.", note: "It runs only to the left. Send it the other way and every ghost on the level will hear of it."}
          - {name: "Wagers book", as: books, text: "A betting book lies open under a snuffbox made from a hoof.", note: "One lieutenant bet that he could reach the tenth level and be back for dinner. It is not marked as settled."}
        notes: ["It was forbidden to mention Werdna before the cheese. The fine was a bottle.", "The officers of {builders} drank the loyal toast looking at the ceiling, since home was in that direction."]
        rumour: "A retired major says that as a member of the same club he is entitled to dine in {there}, and wants an escort."
        ties:
          - {to: trophies, text: "A ring in the dust shows where a centrepiece stood. The steward hid it under the floor of {there} on the last day."}
          - {to: cookhouse, text: "The menu is in a foreign language. The same dishes were known in {there} as 'brown' and 'grey'."}
          - {to: sandtable, text: "Some cruets have been left in battle order. They show the answer to the problem in {there}."}
          - {to: guardroom, text: "A waiter's white glove is pinned to a charge slip. He was sent to {there} for laughing."}
      - id: sickbay
        type: throne-room
        shape: apse
        names: ["The Sick Parade Bench", "The Surgeon-Major's Court"]
        openings: ["Benches face a high desk, under a board reading THERE IS NOTHING WRONG WITH YOU.", "Crutches are stacked before a dais like surrendered arms. The air smells of {turpentine|liniment}."]
        features:
          - {name: "Surgeon's seat", as: throne, text: "A raised chair has a saw hanging on one side and a wooden stamp on the other.", note: "The stamp says FIT. The one that said UNFIT is in its wrapping."}
          - {name: "Eye chart", as: banner, text: "An eye chart has a single very large letter on it.", note: "It was thought enough to be able to point at the wall."}
          - {name: "Malingerers' museum", as: table, text: "Soap, a bent coin and a pot of spots are displayed with the names of their users.", note: "The spots are convincing, and most creatures will keep well away from anyone wearing them."}
        notes: ["Only the surgeon could send a man home, so he had more power than the commander and got better presents.", "Petitioners came forward on the left and went away on the right. Later rulers have kept the arrangement."]
        rumour: "An apothecary says that a man was once carried into {there} in two parts, and both were given light duties."
        ties:
          - {to: barrack, text: "One discharge is signed and never collected. Its owner had gone back to {there} to say goodbye."}
          - {to: caltrop, text: "Six caltrops lie in a dish, each labelled with the foot it came from and the spot in {there}."}
          - {to: hole, text: "A case book describes setting a wing for a captive in {there}. It is the only kind entry."}
          - {to: cookhouse, text: "A specimen jar holds a dumpling from {there}, with a tooth in it."}
      - id: gate
        type: boss-chamber
        columns: true
        names: ["The Nether Barbican", "The Downward Bulwark"]
        openings: ["Battlements run between pillars as thick as towers, all facing one way and all undamaged.", "Claw marks cover one side of every pillar. The other side has a coat hook and {a shelf for a mug|a name}."]
        features:
          - {name: "Great bar", as: timber, text: "A beam that would need twenty men lies on trestles, carefully set down.", note: "It was never broken. It was lifted off from the inside."}
          - {name: "Alarm bell", as: bell, text: "An alarm bell hangs ready, with its rope neatly coiled.", note: "It was not rung on the day. If it is rung now, drums answer from all over the level."}
          - {name: "Shield seat", as: throne, text: "Shields have been stacked into a seat, facing towards the town.", note: "The fortress now guards Werdna from visitors. He finds it very well built."}
        notes: ["Forty assaults broke here. The dates are cut in the stone, with room left for more.", "Firing steps behind the pillars give height and cover to anyone on the town side, which the present holder has overlooked."]
        rumour: "A mason says that his family built {there}, and he would like it known that nothing ever got through the wall."
        ties:
          - {to: orderly, text: "A sentry's last message is a torn stub here. The other half reached {there}, and is at the bottom of a pile, marked 'Noted'."}
          - {to: oil, text: "A bell pull marked POUR is wired to {there}, and is apt to be tugged in a fight."}
          - {to: kennel, text: "A dog's skeleton lies at the very front, with a scrap of iron in its teeth. It had broken its chain in {there}."}
          - {to: ballista, text: "A white cross on the floor is where the crews in {there} had orders to aim."}
      - id: redoubt
        type: boss-chamber
        shape: round
        names: ["The Last Redoubt", "The Colours Keep"]
        openings: ["Sandbags are built up in rings, one inside another, round a socket for a flagpole.", "Places for a last stand are marked on the floor by rank, with the {band|cooks} on the outside."]
        features:
          - {name: "The colours", as: banner, text: "A flag is nailed to its pole with a great many nails.", note: "Until it is taken down, the fortress has not legally fallen. Werdna has been told, and is irritated."}
          - {name: "Drum altar", as: altar, text: "Drums are piled into an altar, with a hammer and one nail on top.", note: "The garrison's last order was meant to be posted here. A first draft, under the drums, begins 'Please'."}
          - {name: "Final rations", as: crate, text: "A case is stencilled OPEN WHEN ALL IS LOST. The seal is whole.", note: "It holds rum and a printed speech. There was never a moment when it seemed official."}
        notes: ["This keep was built for a hundred of {builders} to die in. It was never needed, since there was no assault.", "Waist-high sandbags guard the middle of the room, and slow a charge. The space behind them is comfortable, and smells of its tenant."]
        rumour: "A herald says that the flag is up in {there}, so the war is going well, and he reports as much every year."
        ties:
          - {to: barrack, text: "A list names the hundred who were to rally here. Their best tunics are laid ready under the floor of {there}."}
          - {to: mine, text: "The floor booms when stamped on. The hollow was dug from {there}, to blow the place up at the last."}
          - {to: post, text: "A sealed letter is marked 'To be sent if I fall'. It has been returned from {there} for want of a stamp."}
          - {to: stores, text: "A rack marked LAST RESERVE holds only a chit, saying that its contents may be applied for at {there}."}
