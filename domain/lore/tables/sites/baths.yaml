places:
  - id: baths
    stratum: 1
    favours: [monster-lair, puzzle-room, empty-room]
    halls:
      - "The floor is ribbed for wet feet, and slopes to a gutter on one side."
      - "A line of mosaic fish swims along the wall, showing the way to something."
      - "Lead pipes run overhead, bandaged at every joint. One of them {knocks|gargles}."
      - "The left wall is warm and the right wall is cold."
      - "Tiles have come off in sheets, and lie on the floor with their pattern intact."
      - "Rotten duckboards squelch underfoot."
      - "A tiled notice forbids running, singing and {the washing of dogs|oysters}."
      - "Drops gather along the vault and fall in a row, smelling faintly of egg."
    lights: ["One lamp, haloed in steam", "Wicks afloat in a dish of bath oil", "A lantern behind sea-green glass", "A red glow from a floor vent", "Scented candles, mostly drowned", "Dark and dripping"]
    caches: ["a bather's locker, swollen shut", "a knotted towel", "a jar of bath salts, too heavy", "an attendant's tip box", "a drain trap, matted with hair", "an oilskin bag on a string", "a hollow cake of soap", "a capped length of lead pipe", "a sponge with a slit in it"]
    keys:
      - {name: "Bathman's wrist key", text: "A bronze key on a cord, with a cork float carved like a duck."}
      - {name: "Turncock's tee", text: "A square socket on a crossbar, so furred with lime that it looks sugared."}
      - {name: "Ladies' day key", text: "A slim key with a dolphin for a bow. Its label says TUESDAYS, AND NO EXCUSES."}
    levers:
      - {name: "Dolphin stopcock", text: "A bronze dolphin as long as an arm turns on a pipe. Its tail is bright from handling."}
      - {name: "Great plug chain", text: "A green chain comes up through the floor and over a roller, and ends in a ring for four hands."}
      - {name: "Hot flue damper", text: "An iron handle, wrapped in scorched towelling, slides in a slot between a tiled sun and a tiled moon."}
    wares:
      - {name: "Bottled chalybeate", like: healing-potion, text: "It tastes of warm flat irons. People get better so as not to need a second glass."}
      - {name: "Sweating-room bitters", like: antidote, text: "Whatever is in the drinker leaves by the pores, at once, and stains the shirt."}
    keepsakes:
      - name: "Soap-slipped wedding ring"
        text: "A thin gold band, engraved inside with a date and the word FINALLY."
        ask: "'A woman I knew lost her ring in {there}, and her husband never believed it was the soap. They are both dead. I should like to settle it.'"
        thanks: "'Look, there is soap in the lettering. Thirty years he sulked.'"
      - name: "Child's cork swimming belt"
        text: "Eight corks on a tape, with a name stitched on in red."
        ask: "'I was being taught to swim here, and we had only got as far as the arms. The belt was left in {there}. I have been thinking of going on with it.'"
        thanks: "'It was bigger than this, surely. It might go round a leg.'"
      - name: "Rubber's ivory strigil"
        text: "A curved skin scraper, its handle worn to the shape of one man's grip."
        ask: "'There is a place between my shoulders that has itched for years. Only one tool ever reached it, and that is in {there}.'"
        thanks: "'Oh. Oh, yes. Please go away for a moment.'"
    pasts:
      - id: legion
        names: ["The Baths of the Twelfth Legion", "The Garrison Thermae", "The Last Warm Place"]
        builders: "the Engineers of the Twelfth"
        history: "The Engineers of the Twelfth, posted to a wet province, built baths before they built walls. The spring ran only tepid, so they added furnaces. When the legion marched home it left twenty stokers, with orders to keep the water hot until its return. They burned the forest, the fort and the furniture, and their grandchildren burned the orders. The fire went out after ninety years."
        heart: {text: "An iron fire bowl stands on a pedestal stamped XII, swept very clean. In it lie a pinch of ash and half a child's wooden sword.", note: "Every furnace was lit from this flame, which the stokers were ordered to keep. The sword was the last dry wood in the province. It gave them four minutes."}
        arrivals:
          - "Every brick at the foot of the stair is stamped XII. A mosaic in the floor says HAVE A GOOD WASH, in an old official tongue. The handrail has been sawn off, and so has everything else made of wood."
          - "A stone soldier stands by the last step, with a towel over his arm. Soot lies on his head and shoulders an inch deep. Round his neck a slate says BACK SOON."
        traces:
          - {text: "Square holes in the wall show where a bench was. There is sawdust under them.", note: "The fittings went into the furnace in the seventieth year. What wood is here now came later, or was too wet."}
          - {text: "A duty roster is scratched in the plaster. The same four surnames go down it for yards.", note: "The stokers married locally, and handed on their shifts."}
          - {text: "A little helmet made of beaten pipe lies here, sized for a child.", note: "The grandchildren were enlisted at five. None had ever seen a soldier."}
          - {text: "A heap of {shield bosses|cartwheel rims} lies in a bed of ash.", note: "This is what was left when the legion's stores were burned."}
          - {text: "WELCOME BACK is painted on the wall, and has been touched up in several different reds.", note: "It was freshened each spring, when the roads opened."}
          - {text: "A map is drawn in soot, with rings round one point. Each ring is marked with a longer walk.", note: "It shows the distance to the nearest tree. The last ring is four days."}
          - {text: "An olive stone sits in a niche, with dead flowers in front of it.", note: "It was the last thing they had from home. The grandchildren thought it was an egg."}
          - {text: "A daily report is chalked up: HOT, HOT, HOT, for column after column, then WARM, then SORRY.", note: "The last stoker wrote this, and went to work on a farm."}
        secrets:
          - kind: hoard
            name: "The stokers' back pay"
            text: "The legion left a pay chest, which the stokers would not open without an officer. When they needed the chest for fuel, they poured the coin into a dead flue in {there}, and stopped it with a brick stamped upside down."
            clues:
              - "A stores return is scratched here: 'Burned, one pay chest. Contents not touched, no officer being present. Put up a flue, behind a brick laid upside down.'"
              - "A child's lesson is chalked on the wall: 'All good bricks say XII. One brick in {there} is naughty. We do not touch it, or ask what it is minding.'"
              - "Under the soot is a plan of the flues. A ring is drawn round {there}, and marked 'One blocked, by us. Tell the paymaster.'"
            told: "The legion's pay was never drawn. It fills a flue in {there}, behind the one brick that is upside down."
            payoff: "Among all the twelves is one standing on its head. The brick draws out, and sooty coins run after it for some time, all with the same forgotten face."
          - kind: weakness
            name: "Officer on the floor"
            text: "{who} has soaked up the stokers' belief that the legion is coming back, and knows that the water is not hot. A cry of 'The Twelfth is here' brings on a guilty panic of standing to attention."
            clues:
              - "An old order reads, WHOEVER IS IN CHARGE WHEN THE TWELFTH RETURNS WILL ANSWER FOR THE WATER. Under it, freshly, is the name {who}, with an attempt to scratch it out."
              - "A few wet sticks have lately been piled against a pipe and not lit. Chalk beside them says, 'Tell them we were just about to.'"
              - "A hidden note says, 'Dropped a tray of spoons. {who} took it for the legion and stood like a post for a count of ten.'"
            told: "{who} lives in dread of the legion's return. Stamp, rattle some armour, and shout that the Twelfth is here."
            payoff: "Boots crash on tile, and the old number is called. Your enemy comes rigidly to attention, eyes front, trying to stand between you and the state of the place."
          - kind: way
            name: "The wood-carriers' creep"
            text: "Fuel was never to be seen by bathers, so it travelled inside the walls. The hatch in {there} is faced with mosaic, and opens when the woodpecker in the design is pressed."
            clues:
              - "A standing order is cut in the wall: STOKERS WILL NOT BE SEEN. STOKERS WILL USE THE WOODPECKER."
              - "A skipping rhyme is scratched low down: 'Log on your back and soot on your chin, go to {there} and the wall lets you in.'"
              - "A loose tile has a fitter's note on the back: 'Mosaic panel for {there}. Hinge on left. Do not grout.'"
            told: "The stokers had a way through the walls. It opens in {there}, behind a mosaic woodpecker."
            payoff: "A small mosaic woodpecker has a black thumbprint for a head. The panel swings in on a passage carpeted with bark."
      - id: spa
        names: ["The Marble Cure", "The Wells of Lady Amaranth", "The Complexion Spa"]
        builders: "the Proprietors of the Wells"
        history: "The Proprietors of the Wells found a spring that smoothed wrinkles, and built a spa for people of fashion. It worked by laying down a very thin coat of stone. The best customers bathed longest, grew stately, and one season stopped. The Proprietors stood them about as ornaments and went on billing their families, until a young man recognised his aunt holding a lamp."
        heart: {text: "A white stone lady stands on a pedestal with a lamp wired to her hand. A young man's hat lies where it fell, in front of her.", note: "This is the aunt, Lady Amaranth's first and best customer. Her nephew knew her by the look she was giving his hat."}
        arrivals:
          - "A marble lady waits at the foot of the stair, with one hand out for a towel. The carving is wonderfully fine, down to the corn plaster. Gilt letters over her promise that YOU WILL NEVER LOOK A DAY OLDER."
          - "The lower steps are glazed with white stone, like icing. Wheeled wicker chairs are parked in a row, and several have collapsed under some great weight. The air tastes of chalk."
        traces:
          - {text: "A stone {wig|bathing cap} lies on the floor, perfect in every thread.", note: "It was left in the water over one winter."}
          - {text: "A statue of a stout gentleman has been given a trident, tied on with string.", note: "He was a judge. The Proprietors added props to make the guests look mythological."}
          - {text: "Two deep wheel ruts are scored across the tiles.", note: "Finished guests were moved at night, on a quarry trolley."}
          - {text: "A manicure set lies open. It holds a rasp, a chisel and a small mallet.", note: "Attendants eased the joints of regulars each morning, and called it a treatment."}
          - {text: "A bill is pasted up: 'To Lady Orme, one year's board, and dusting.'", note: "Families paid promptly. Few asked when she was coming home."}
          - {text: "A stone lapdog sits here, begging.", note: "It shared its owner's bath. She is on this level too, looking down and slightly to the left."}
          - {text: "A notice says that stiffness is a sign the cure is working.", note: "The house physician knew by the second season. He washed in beer."}
          - {text: "An empty plinth has a family's black ribbon on it, and crowbar marks.", note: "After the scandal, some relatives came with carts. Others said she looked happy where she was."}
        secrets:
          - kind: hoard
            name: "The dowager's last dip"
            text: "The Dowager of Skell trusted no locker, and bathed with her fortune in a sponge bag. She set with it in her lap. She is now in a plastered recess in {there}, and the bag's crust is no thicker than an egg's."
            clues:
              - "An attendant's note is pinned up: 'The Dowager will NOT be parted from her sponge bag. It clinks. When she is done, wheel her to {there}.'"
              - "A list of ornaments ends, 'Seated Nymph with Bag, formerly the Dowager. Frightens the guests. Plaster her over.'"
              - "A lawyer's letter is stuffed behind a pipe: 'Her Grace drew out everything before visiting you. We last hear of her in {there}. Was she carrying anything?'"
            told: "The Dowager of Skell turned to stone with her fortune in her lap. She is behind the plaster in {there}."
            payoff: "The plaster comes away from a small, furious old woman in white stone. The bag on her knees cracks at a tap. Her expression does not change, but it was already right."
          - kind: weakness
            name: "Stiff down the left side"
            text: "{who} has been taking the waters for the sake of the armour they give, always lying on the same side. The left has set. Anything approaching from there cannot be turned to in time."
            clues:
              - "Fresh tracks cross a drift of lime dust. On the right they are ordinary, and on the left is one long scrape."
              - "A new notice says, 'All persons will approach {who} from the RIGHT, and will not remark on it.'"
              - "A chisel is hidden here, with a note: 'Did the bad side for {who} again. It grows back faster. Takes a full minute to turn that way now.'"
            told: "The water has half petrified {who}, who can hardly turn to the left. Come in on that side."
            payoff: "You keep to the left. There is a noise like a millstone starting, and flakes of white patter down, as your enemy begins the long business of looking round."
          - kind: traitor
            name: "Measured for a plinth"
            text: "{master} rewards {who} with a daily soak in the best water, and has already chosen the plinth. {who} puts the stiffness down to age. Being told the truth will be enough."
            clues:
              - "A new plinth stands empty, with the name {who} neatly cut on it, and a date next month."
              - "A chalked notice says, 'For loyal service, {who} is to have an hour in the white water daily. Keep the chin up, and hold the pose. {master}.'"
              - "A scrap lies under a tile: 'Knees bad again. So kind of {master} about the baths. If I thought it was anything but kindness I should turn my coat.'"
            told: "{master} is slowly turning {who} into an ornament. {who} does not know, and would want to."
            payoff: "You mention the plinth. There is a pause, and an experimental tap, which clicks. After that you have an ally."
      - id: truce
        names: ["The Truce Baths", "The Stews of the Five Families", "The House of No Pockets"]
        builders: "the Bathwives of Eel Street"
        history: "The Bathwives of Eel Street kept the one place where five criminal families could meet, since a naked man cannot hide a knife. The peace held for forty years, and the Bathwives took a tenth of every deal. Then all five families, separately, bribed the same soap boiler to put razors in the soap for the midwinter meeting. He was the only one to profit."
        heart: {text: "A five-sided marble table stands here, with a soap dish at each place. All five cakes are split. A treaty lies in the middle, stained brown.", note: "The families renewed the peace at this table every midwinter, then washed their hands on it. The last treaty has all five signatures."}
        arrivals:
          - "A tiled sign at the foot of the stair says EVERYTHING OFF, AND THAT MEANS YOU. Five rows of pegs are hung with five colours of coat. The coats have been waiting a long time."
          - "The stair ends at a counter, where a stone woman with big forearms holds out a tray for weapons. It is full. Beyond her the grout between the white tiles is brown."
        traces:
          - {text: "A cake of soap lies split in two, with the print of a razor inside.", note: "Each family believed that it alone had the special soap."}
          - {text: "A long skid mark crosses the tiles and ends at a dent in the wall.", note: "More died of the wet floor than of the razors."}
          - {text: "Five towels of different colours are trodden together into one stiff lump.", note: "Towels showed family. Once they came off, it was hard to know whom to stab."}
          - {text: "A back brush has been sharpened at one end, in a hurry, on the floor.", note: "Its owner had picked up an ordinary soap."}
          - {text: "A street map is laid out in coloured tiles, with some prised up and moved.", note: "The town was divided here. Several streets pay up to this day, without knowing to whom."}
          - {text: "A tariff offers a rub for a penny, a shave for two, and deafness for ten.", note: "The attendants heard every plot in the district, and were paid by all sides not to."}
          - {text: "A mop stands in a bucket at the edge of one very clean patch.", note: "The Bathwives started on it next morning, looked at the rest, and retired."}
          - {text: "A sodden paper garland spells out PEACE AND {PLENTY|GOODWILL}.", note: "It was hung for the midwinter meeting. The speeches had just finished."}
        secrets:
          - kind: hoard
            name: "Paid five times for soap"
            text: "The soap boiler cast his five bribes into a block of coarse yellow laundry soap, and left it in {there} as a step until the fuss died down. He was recognised in the street before it did."
            clues:
              - "Five receipts are stuck on one nail, each to a different family, each for 'special soap, and silence'. On the last is jotted, 'Cast it all in the big yellow block.'"
              - "A Bathwife's complaint is chalked up: 'What was the soap boiler doing in {there} at midnight, with a barrow, and why is he so pleased?'"
              - "A soap mould the size of a trunk lid hides a note: 'Back to {there} for my savings in spring. Until then let them walk on it.'"
            told: "The soap boiler's five bribes are inside a block of yellow soap, which serves as a step in {there}."
            payoff: "What looked like a sandstone step takes the mark of a fingernail. It carves like cheese, and holds the cleanest money you have ever seen."
          - kind: way
            name: "For when the watch called"
            text: "The Bathwives kept a bolt-hole for customers who were wanted. It is in {there}, and opens by turning a third tap, marked TEPID, which is joined to no pipe."
            clues:
              - "A discreet notice says, 'If an attendant asks whether you would like it TEPID, turn that tap at once and do not stop to dress.'"
              - "A constable's notebook lies swollen on the floor: 'Followed six wet men into {there}. Room empty. Footprints end at wall. Attendant asked how warm I liked it.'"
              - "A plumber's bill is wedged behind a tile: 'To one extra fitting in {there}, with chain and counterweight. No water, as agreed.'"
            told: "The Bathwives had an escape route in {there}. A dry tap marked TEPID opens it."
            payoff: "Three taps stand in a row, and the middle one has no stain under it. It turns twice, and a panel of tiles slides back on a shelf of spare trousers."
          - kind: traitor
            name: "The towel on the left shoulder"
            text: "{who} is the last creature sworn to the Bathwives' truce, and serves {master} only for want of anyone else who keeps it. A cloth over the left shoulder and both palms shown is a claim that {who} will honour against all comers."
            clues:
              - "A mosaic shows two men with towels on their left shoulders, showing their palms, under the words FRIEND OF THE HOUSE. It alone has been lately wiped."
              - "Fresh chalk reads, '{master} wears weapons in the bath. No manners. If one person gave me the old sign I would be theirs. {who}.'"
              - "An oath is hidden in a sponge, with a recent mark for {who}: 'To stand by any who come as friends of the house, towel and hands as custom requires.'"
            told: "{who} keeps the old truce and despises {master}. Put a cloth on the left shoulder and show both palms."
            payoff: "Cloth on the shoulder, palms out. The one in your way stares, then returns the sign as well as can be managed, and is visibly moved."
    rooms:
      - id: changing
        type: empty-room
        names: ["The Undressing Room", "The Hall of Pegs"]
        openings:
          - "Niches line the walls above a stone bench, each marked with a different animal for those who could not count."
          - "Half-curtains hang in rows, hiding everything between the knee and the neck. The floor is gritty with old foot powder."
        features:
          - {name: "Odd clogs", as: rubble, text: "Bath clogs are heaped in a corner, {all for the left foot|some of them a foot high}.", note: "They grip on wet tile, and can be heard three rooms away."}
          - {name: "Flattering mirror", as: mirror, text: "Two bronze mirrors are labelled ARRIVING and LEAVING.", note: "One is bowed to fatten and the other to slim."}
          - {name: "Minder's stool", as: chair, text: "A stool faces the clothes, with a pillow tied to the wall behind it.", note: "The minder was paid a penny by bathers to watch, and two by thieves to sleep."}
        notes:
          - "One set of clothes was left over every night for a year, always the same size. It was never explained."
          - "The walls are thick with scribbled recommendations, of wine shops and of people."
        ties:
          - {to: defaulters, text: "A good suit is folded away on a high ledge. Its owner forgot where, and ended up in {there}."}
          - {to: offerings, text: "A hook on a cane is hidden here. Its victims' curses are sunk in the silt in {there}, and name the wrong man."}
          - {to: hypocaust, text: "Coins dropped here roll to one crack. The heap is under the ash in {there}."}
          - {to: readers, text: "A borrowed book has been left in a corner, forty years overdue at {there}."}
        rumour: "A tailor says his great-uncle went into {there} in rags every week, and always came out well dressed."
      - id: footbath
        type: empty-room
        names: ["The Compulsory Footbath", "The Wading Trough"]
        shape: apse
        water: true
        openings:
          - "Ankle-deep water lies across the floor, dyed a strong purple."
          - "A shallow pool is set with mosaic crabs, which seem to move when the drips land."
        features:
          - {name: "Inspector's seat", as: chair, text: "A very low seat stands at the water's edge, with a lens on a chain.", note: "The inspector of feet knew everyone in town, though not by face."}
          - {name: "Pumice boulder", as: rubble, text: "A boulder of pumice has been worn to the shape of a saddle.", note: "It weighs no more than a cat, and floats."}
          - {name: "Marble foot", as: statue, text: "A marble foot a yard long stands on a plinth, with its ailments numbered.", note: "The big toe lifts off. The attendant kept his lunch in it."}
        notes:
          - "There is dye in the water, and whatever wades here leaves purple tracks for an hour. It is a good way to learn who goes where."
          - "Tiny fish were kept to nibble corns. Their descendants are hopeful, and harmless."
        ties:
          - {to: royal, text: "A little gilt bridge is stored here, so that guests bound for {there} need not get their feet wet."}
          - {to: barber, text: "A card on the wall refers bad cases to {there}, with a drawing of the pincers."}
          - {to: towels, text: "Fresh purple prints lead away from here. They end in {there}, all over the linen."}
          - {to: valves, text: "The level here rises an inch whenever anything is touched in {there}."}
        rumour: "A shepherd says he only went in as far as {there}, and his feet were purple for his wedding."
      - id: tepid
        type: empty-room
        names: ["The Tepidarium", "The Gossips' Soak"]
        shape: round
        water: true
        openings:
          - "A pool lies under a blue dome, with a ledge running round it just below the surface."
          - "The water here is exactly as warm as the air, and so clear that it shows only where it ripples."
        features:
          - {name: "Gaming slab", as: table, text: "A stone table has a game cut in its top, and elbow hollows on both sides.", note: "The dice beside it are cork. Loaded ones would sink."}
          - {name: "Lion spout", as: fountain, text: "A stone lion dribbles from one side of its mouth.", note: "There is a sponge down its throat, wrapped round a love letter on oilcloth."}
          - {name: "Snack stall", as: urns, text: "Jars are sunk in a counter, under pictures of {sausages|pickled eggs} and mussels.", note: "The slate shows who ate on credit. One alderman owed for two thousand."}
        notes:
          - "Regulars had their own seats in the pool, worn to fit. A newcomer could wait years for a death."
          - "The ceiling carries a murmur to the seat exactly opposite. That seat was let by the hour."
        ties:
          - {to: assembly, text: "A list of who is not speaking to whom is scratched here. Guests in {there} were seated by it."}
          - {to: drain, text: "A set of teeth went down the outlet here, according to a reward notice. They are wedged under the outfall in {there}."}
          - {to: physician, text: "A listening hole behind a tile explains how the doctor in {there} guessed everybody's symptoms."}
          - {to: boiler, text: "A pipe is dented from bathers banging for more heat. The banging comes out in {there}."}
        rumour: "An alderman says the council only ever met to write down what had been settled in {there}."
      - id: barber
        type: empty-room
        names: ["The Oiling and Plucking Room", "The Rubbers' Slabs"]
        openings:
          - "Marble slabs stand in rows, each with a hole for a face. Everything is slightly sticky."
          - "The smell of rancid almond oil is overpowering. Bronze scrapers hang along the wall in order of severity."
        features:
          - {name: "Rubbing slab", as: slab, text: "One slab has handles at the corners, and a leather strap with tooth marks.", note: "A small picture is set in the floor under the face hole, with an advertisement."}
          - {name: "Oil jars", as: urns, text: "Tall jars are labelled ROSE, LAUREL and USED.", note: "The scrapings from athletes were sold as liniment. Any of it will burn, or make a floor impassable."}
          - {name: "Plucker's chair", as: chair, text: "A chair has two raised rests for the arms, and a tray of tweezers.", note: "The plucker screamed to attract custom, and then the customer took over."}
        notes:
          - "The rubbers were mostly blind, and knew each client by the knots. Their notes, in string, amount to a history of the town's worries."
          - "A chart on the wall shows where to press to make an arm go dead. It is correct."
        ties:
          - {to: wrestling, text: "A bonesetter's rates are posted here, with a reduction for anyone carried in from {there}."}
          - {to: drain, text: "All the hair was swept down one hole. It has formed something like a mattress, under the surface in {there}."}
          - {to: strongroom, text: "A dish holds rings that came off during oiling. They were to be handed in at {there}."}
          - {to: royal, text: "A locked case holds one razor, for use in {there}. It is blunt, by law."}
        rumour: "A porter says he was rubbed once in {there}, by a small old woman, and has been an inch taller since."
      - id: offerings
        type: treasure-room
        names: ["The Nymph's Pocket", "The Pool of Lead Curses"]
        shape: apse
        water: true
        openings:
          - "A green pool lies before a wall of shells. Its bed is covered with bent pins and little rolls of lead."
          - "Crutches hang in hundreds over a basin of bubbling water. Small things glint at the bottom."
        features:
          - {name: "Nymph", as: statue, text: "A stone nymph tips a jar. One knee has been patted to a high polish.", note: "Her face was recut to resemble each new manager's wife, and is now rather small."}
          - {name: "Curse counter", as: table, text: "Blank lead strips are laid out, by a list of suggested organs.", note: "Nearly all the finished curses concern stolen cloaks, and ask for the thief's liver."}
          - {name: "Priest's rake", as: rack, text: "A long rake with very close teeth stands behind a curtain.", note: "The nymph accepted offerings on the first of the month, after closing."}
        notes:
          - "Offerings were bent before they were thrown in the water, to kill them. A smith could straighten most."
          - "{builders} bought crutches in bulk, to display here as proof of cures. Three genuine ones are kept at the back."
        ties:
          - {to: changing, text: "One curse describes a stolen hood in loving detail. It has merely slipped down behind a loose panel in {there}."}
          - {to: source, text: "Bubbles rise here a slow count of twenty after anything disturbs the water in {there}."}
          - {to: valves, text: "The water bubbled when its spirit was pleased. A small tap behind the pipes in {there} is labelled PLEASED."}
          - {to: cure, text: "A lead strip asks only, 'Let them stop curing me.' It bears a tub number from {there}."}
        rumour: "A farmer's wife says she cursed a neighbour in {there} over a pair of gloves, and he died only thirty years later."
      - id: strongroom
        type: treasure-room
        names: ["The Bathers' Deposit", "The Dry Room"]
        openings:
          - "Bronze pigeonholes cover the walls. Trays of salt stand about the floor to take up the damp."
          - "The walls are sheathed in lead, and for once nothing drips. A notice disclaims responsibility in four languages."
        features:
          - {name: "Token board", as: rack, text: "Halves of broken tiles hang on rows of hooks.", note: "Each bather kept the other half. Eighteen were never brought back."}
          - {name: "Wig stands", as: statue, text: "Wooden heads wear wigs, eye patches and one silver nose.", note: "Their owners bathed unrecognised. The nose is engraved with a well-known name."}
          - {name: "Takings barrel", as: barrel, text: "A barrel of the smallest coin ever minted has corroded into one green lump.", note: "It is a year's admissions. It would buy a pig, and weighs more."}
        notes:
          - "The clerk lent out deposits by the hour, and knew to the minute how long each customer soaked."
          - "Seal rings were left here. A cake of wax hidden by the clerk has the print of every one."
        ties:
          - {to: royal, text: "A hatbox is labelled CROWN, with a time of collection. Its owner was last seen in {there}."}
          - {to: stokers, text: "Scratches round one lock match a bent wire, hidden behind a loose brick in {there}."}
          - {to: defaulters, text: "A fat purse is ticketed to a man held in {there} for twopence. He could not have it until he paid."}
          - {to: readers, text: "A manuscript was left here for safety. Its only copy was taken into {there} and dropped."}
        rumour: "A widow shows half a tile, and says the other half is in {there} with everything her husband was wearing."
      - id: hypocaust
        type: monster-lair
        names: ["The Hypocaust", "The Underfloor"]
        columns: true
        openings:
          - "Pillars of stacked tile stand in close ranks, furry with soot. The air is warm and very dry."
          - "Soft grey ash lies between rows of brick pillars, with runs worn through it."
        features:
          - {name: "Ash wallow", as: nest, text: "A hollow in the ash is lined with stolen flannels.", note: "It is the warmest spot on the level, and changes hands by violence."}
          - {name: "Sweep's trolley", as: cart, text: "A small board on wheels has a rope tied to it, and a brush.", note: "A child lay on it and was hauled through the flues. Her drawings of horses are all along them."}
          - {name: "Propped pillar", as: rubble, text: "One pillar has crumbled and been made up with {dinner plates|a stack of soap dishes}.", note: "It is bearing weight, and ticks. A kick would bring down a cartload of tile."}
        notes:
          - "Anything that spends a minute here comes out black with soot, and is hard to see until it next gets wet."
          - "One tile has a dog's pawprint in it, and the next has the print of a thrown sandal."
        ties:
          - {to: boiler, text: "A scorched boot lies in a flue mouth, blown here from {there}."}
          - {to: assembly, text: "A flue brings down every word from {there}. The sweeps have chalked up the best bits."}
          - {to: towels, text: "Sooty drag marks show that the bedding here is fetched from {there}."}
          - {to: great, text: "A steady drip has grown a white spike here. It is a leak from {there}, and is getting quicker."}
        rumour: "A sweep says every cat that ever went missing in this town went to {there}, and for a while they were happy."
      - id: drain
        type: monster-lair
        names: ["The Great Soakaway", "The Plughole's End"]
        shape: round
        water: true
        openings:
          - "Pipes of every bore empty into a slowly turning pool. Grey foam stands on it in peaks."
          - "The walls are ringed with tide marks of old grease. Water gulps somewhere beneath the scum."
        features:
          - {name: "Hair grating", as: cage, text: "An iron grating is felted a foot thick with hair.", note: "It is every colour, and has combs in it like fish in a net."}
          - {name: "Soap bank", as: nest, text: "Slivers of soap have fused into a bank, with a burrow in its side.", note: "Whatever lives in it is extremely hard to keep hold of."}
          - {name: "Sifter's bench", as: table, text: "Sieves hang over a plank, where finds are sorted into saucers.", note: "The sifter paid for the post and died rich. What remains is mostly beads and teeth."}
        notes:
          - "The outflow comes up in a meadow two miles off, where the cress is famous."
          - "The pool is chest deep at the edge. The middle pulls, gently and all the time."
        ties:
          - {to: great, text: "A bronze plug as big as a cheese lies here. Its hole, at the bottom of the pool in {there}, has been stopped with a mattress."}
          - {to: cure, text: "Corked medicine bottles bob here, each with the same plea, sent from {there}."}
          - {to: pump, text: "A small pipe leaves this pool, labelled for {there}. It may be a plumber's mistake."}
          - {to: barber, text: "One pipe gives nothing but oil, from {there}. The slick would take a flame."}
        rumour: "A cress grower says everything lost in the baths ends up in {there}, and lately something has been sending back the bones."
      - id: mud
        type: monster-lair
        names: ["The Medicinal Wallow", "The Fango Pits"]
        shape: cave
        water: true
        openings:
          - "Brown water stands over pits of warm mud. A bubble swells, thinks about it, and bursts."
          - "The rock is plastered with handprints round a pool as thick as gravy. It stinks of eggs."
        features:
          - {name: "Extraction hoist", as: rope, text: "A canvas sling hangs from a pulley over the mud.", note: "It takes three people to draw one out. A tally of ins and outs differs by two."}
          - {name: "Mud casts", as: statue, text: "Hollow shells of dried mud lie about, in the shapes of backs and legs.", note: "Most are old and human. The dampest is neither."}
          - {name: "Head rests", as: timber, text: "Planks with neck holes lie in a row, each with a little bell.", note: "They kept patients from sinking, and will bear a person crossing on all fours."}
        notes:
          - "The mud does draw out stings and ease bruises. An apothecary would buy it by the bucket."
          - "The mud was never changed. {builders} advertised it as matured."
        ties:
          - {to: douche, text: "Brown footprints set off for {there}, where the mud was taken off, with some of the skin."}
          - {to: physician, text: "A marker stuck in the mud says, 'Mr Quill, two hours.' The doctor in {there} went on billing him for a year."}
          - {to: wrestling, text: "A champion's belt is sunk here, from a private return match after a result in {there}."}
          - {to: tepid, text: "Whatever wallows here goes to {there} to rinse, most mornings."}
        rumour: "A pig keeper says gentry paid a crown an hour to lie in {there}, and he has never felt the same about them."
      - id: towels
        type: monster-lair
        names: ["The Towel Loft", "The Airing Cupboards"]
        openings:
          - "Slatted shelves are stacked with towels, which have grown together. The air is warm and mushroomy."
          - "Bath sheets hang from racks in close rows, down to the floor. Some have been pulled off and dragged about."
        features:
          - {name: "Towel drift", as: nest, text: "Hundreds of towels have been wound into a ring, with a dent in the middle.", note: "Each is woven with the words STOLEN FROM THE BATHS, to save time."}
          - {name: "Linen press", as: machine, text: "A screw press has been wound down hard on something with a tail.", note: "The present tenant did it, and is cleverer than it looks."}
          - {name: "Sponge bins", as: fungus, text: "Sponges have swollen out of their bins and are climbing the shelves.", note: "They are alive. One will drink a bucket of anything, and give it back later."}
        notes:
          - "There were three grades of towel: warm, dry and recent."
          - "Attendants slept in the shelves between shifts. One has been fitted up with a curtain and a picture."
        ties:
          - {to: royal, text: "One purple towel has a shelf to itself, and a log of its outings to {there}."}
          - {to: defaulters, text: "Trousers made of towelling are hidden here, half sewn, for a friend in {there}."}
          - {to: hypocaust, text: "Warm air comes through a vent from {there}. The grille has been bent aside by regular use."}
          - {to: valves, text: "Strips torn from the best towels have gone to bandage the pipes in {there}."}
        rumour: "The chambermaid says every towel in this inn came from {there}, and if you hold them up you can read it."
      - id: boiler
        type: trap-room
        names: ["The Three Coppers", "The Calidarium Boilers"]
        shape: round
        openings:
          - "Riveted coppers stand on brick arches, ticking. The paint on the walls has risen in blisters."
          - "Pipes cross at shin and forehead height. A thread of steam whistles from somewhere, and stops."
        features:
          - {name: "Bulging copper", as: cauldron, text: "One boiler has swollen between its hoops, like a stout man in a belt.", note: "Scale has sealed it with the pressure in. It should not be knocked."}
          - {name: "Safety valve", as: machine, text: "The arm of a valve is weighed down with {a flat iron|two bricks} and a boot.", note: "Each was added after a complaint from the bathers."}
          - {name: "Furnace mouth", as: hearth, text: "A furnace gapes. On the wall opposite is a clean patch in the shape of a man with a shovel.", note: "He lived, and was known afterwards as Pink Tom."}
        notes:
          - "Stokers walked through here holding a broom out in front. The worst steam leaks cannot be seen, and the broom found them."
          - "Some of the pipes hold their pressure long after the fires are out. {builders} never found a safe way to let it off."
        ties:
          - {to: stokers, text: "A leather apron lies here, cooked stiff. The heavier one that should have been worn is stuffed behind the stores in {there}."}
          - {to: douche, text: "Two pipes for {there} are tagged HOT and COLD. The tags have been on the floor, and put back."}
          - {to: valves, text: "A chalked plea says never to shut number four in {there} without telling someone here."}
          - {to: source, text: "A feed pipe from {there} throbs like a pulse, and has lately sped up."}
        rumour: "A coppersmith says he was called to look at a bulge in {there}, looked at it, and moved house."
      - id: douche
        type: trap-room
        names: ["The Needle Douche", "The Bracing Room"]
        shape: round
        water: true
        openings:
          - "Brass nozzles point inwards from every wall, over a pool with a skin of ice."
          - "Water lies across a steeply dished floor. Handles are set in the tiles, and some have been pulled straight."
        features:
          - {name: "Needle cage", as: cage, text: "A cage of pierced pipes stands open, shaped to fit a person.", note: "Weight on its floor starts the jets. They will take the paint off a shield."}
          - {name: "Tipping tub", as: barrel, text: "A brimming tub is balanced overhead, with a tasselled cord.", note: "The cord is a dummy. It tips when the patient has given up pulling and relaxed."}
          - {name: "Operator's hose", as: machine, text: "A leather hose is mounted on a swivel, behind a dry little screen.", note: "It has sights. Scores are chalked on the back of the screen."}
        notes:
          - "Cold jets were given here for low spirits. Patients asked afterwards if they wanted more all said they felt much better."
          - "The tiles are glazed like glass, and everything that falls slides to the middle."
        ties:
          - {to: cure, text: "A wheeled chair with straps has been left here. It is stencilled with the name of {there}."}
          - {to: physician, text: "A prescription from {there} says '2 minutes'. A drip has made it 20."}
          - {to: pump, text: "A shriek here comes out of the pipes in {there}, where they engaged a harpist to cover it."}
          - {to: boiler, text: "One cold pipe is scorched blue. It was joined to {there} by mistake, for one morning."}
        rumour: "A carrier says his master went into {there} with a melancholy, and came out with a grievance, which was thought an improvement."
      - id: valves
        type: puzzle-room
        names: ["The Turncock's Gallery", "The Forty Taps"]
        openings:
          - "Lead pipes cover the walls like roots in a pot. Each has a tap, and the labels lie in a heap on the floor."
          - "Brass wheels stand in ranks, painted red, blue and a worrying yellow. The pipes behind them tick and sigh."
        features:
          - {name: "Pipe diagram", as: slab, text: "A plan of the plumbing is cut in slate, under generations of chalk corrections.", note: "One pipe leaves the plan at the top and comes back in at the side, marked 'Why?'"}
          - {name: "Measuring jars", as: urns, text: "Three bronze jars are chained to a shelf, marked three, five and eight.", note: "Apprentices had to measure out four before they were let near a tap."}
          - {name: "Float gauges", as: machine, text: "Painted ducks sit at different heights in a row of glass tubes.", note: "Each shows the level of one pool. A duck bobs when something gets in."}
        notes:
          - "The turncock kept the whole plumbing in his head, so that he could not be dismissed. He died suddenly."
          - "The pipes can be told apart by touch and by note. Scratches show that the last person to try got as far as twelve."
        ties:
          - {to: great, text: "The largest wheel is chained, and tagged with the name of {there} and the words 'three days to refill'."}
          - {to: douche, text: "One tap is worn bright. A peep tube beside it gives a view of {there}."}
          - {to: stokers, text: "One spindle has no wheel. It is behind the stores in {there}, with a chain through it, made into a weapon."}
          - {to: royal, text: "A gilded pipe for {there} can be traced back to the same main as all the others."}
        rumour: "A plumber says there is a tap in {there} that makes the town well gurgle, and he has never found out which."
      - id: pump
        type: puzzle-room
        names: ["The Tasting Pump Room", "The Seven Waters"]
        shape: apse
        water: true
        columns: true
        openings:
          - "Seven spouts trickle into a pool between fluted columns. Each has stained the marble a different colour."
          - "Cups hang on chains from the columns, around a basin of water that fizzes slightly."
        features:
          - {name: "Order of drinking", as: slab, text: "A tablet gives the order in which to take the waters, as a poem about seven sisters.", note: "The sisters' hair matches the stains. The wrong order has results within the quarter hour."}
          - {name: "Mixing fountain", as: fountain, text: "A glass bowl sits on a balance, beneath a ring of little taps.", note: "Iron water and gall water together turn black as ink, and will serve as it."}
          - {name: "Water organ", as: machine, text: "Bronze birds perch on a bronze bush, with an owl facing away from them.", note: "They sing as their cistern fills, and stop when the owl turns round. One is a note short."}
        notes:
          - "Seven waters were served here. Six are the same spring, run over different scrap. The seventh is unexplained."
          - "The dose was eight pints of the waters before breakfast. A worn track in the floor shows the way people left."
        ties:
          - {to: physician, text: "A row of tumblers is stamped with organs. The key to which water suits which is behind the books in {there}."}
          - {to: source, text: "One plain pipe comes straight from {there}, and has lately begun to taste of whatever is living in it."}
          - {to: valves, text: "A dry spout has a plumber's tag on it, giving the number of a tap in {there}."}
          - {to: offerings, text: "A snapped chain here once held a silver cup. It is in the silt in {there}, with a curse on the flavour."}
        rumour: "A retired colonel says he drank all seven waters in {there} in the wrong order, and will not discuss it."
      - id: cure
        type: prison-cells
        names: ["The Continuous Baths", "The Resident Patients' Tubs"]
        water: true
        openings:
          - "Lidded tubs stand in a row in a flooded floor. Each lid has a hole for the neck, and a hasp."
          - "Barred stalls step down into lukewarm water. Painted over them are the words YOU ARE GETTING BETTER."
        features:
          - {name: "Locked tub", as: tomb, text: "A copper tub is padlocked shut, with a book stand fixed before the neck hole.", note: "The book is open at page one. There was no way to turn over."}
          - {name: "Wet packs", as: bed, text: "Sheets are wound tight on a cot, in the shape of the person who got out of them.", note: "It was done with soap, saved up over a month under one arm."}
          - {name: "Ducking chair", as: chair, text: "A chair hangs from a beam, with a dial running from DOUBTFUL to CURED.", note: "The dial shows the depth."}
        notes:
          - "Families sent awkward relations here, and paid by the quarter. Most of the patients had recently inherited something."
          - "Patients were kept in soak until cured. Asking to leave was a recognised symptom."
        ties:
          - {to: physician, text: "A patient has scratched, 'Ask him what is wrong with me.' The file is behind the books in {there}, and contains only receipts."}
          - {to: drain, text: "One outlet has been widened with a spoon. The spoon lies under the water in {there}, and there are no bones with it."}
          - {to: assembly, text: "Music from {there} comes along the pipes. Patients have marked out dance steps with their fingers, in the scale on the wall."}
          - {to: stokers, text: "A padlock key is drawn on the wall, full size. A stoker's half-finished copy is under a flag in {there}."}
        rumour: "A notary says a client of his was kept in soak in {there} for six years, and signed in the end, though the paper went soft."
      - id: defaulters
        type: prison-cells
        names: ["The Shivering Room", "The Bath Beadle's Lock-Up"]
        openings:
          - "Tiled cells line the wall, each with a marble bench and a draught."
          - "Bronze bars divide the room, with a modesty panel at waist height. A list of offences begins with SPLASHING."
        features:
          - {name: "Lending barrel", as: barrel, text: "A barrel with no ends has been fitted with shoulder straps.", note: "Those who had lost their clothes went home in it. The deposit was more than a suit."}
          - {name: "Peepers' stocks", as: timber, text: "A pillory faces a blank wall from a distance of two inches.", note: "It was for men caught with gimlets. One has started a hole."}
          - {name: "Beadle's desk", as: table, text: "A desk holds a whistle, a charge book and a pole with a padded hook.", note: "Suspects are described in the book without reference to clothes. It would sell."}
        notes:
          - "Anyone who could not pay was held until they did. As their purses were with their clothes, this could take some time."
          - "Prisoners made garments from what there was. A waistcoat of plaited loofah is quite good."
        ties:
          - {to: changing, text: "A thief has scratched a list of the best pegs in {there}, for whoever comes next."}
          - {to: great, text: "A list of charges has one name forty times, for jumping into {there} with the knees held."}
          - {to: hypocaust, text: "One floor tile is warm, and loose. A very thin prisoner got from here to {there}."}
          - {to: strongroom, text: "Half a tile is hidden in a crack. It would claim a stranger's goods in {there}."}
        rumour: "A magistrate says he once spent a night in {there}, being unable to prove he was a magistrate without his hat."
      - id: wrestling
        type: armory
        names: ["The Palaestra", "The Sand and Oil Room"]
        columns: true
        openings:
          - "Raked sand fills the space between padded columns. Practice weapons hang on the walls."
          - "The columns are painted with athletes in holds that do not look possible. The air smells of liniment."
        features:
          - {name: "Lifting stones", as: rubble, text: "Stones with handles stand in order of size, each carved with the name of its lifter.", note: "The largest says, 'The champion's mother moved this to sweep.'"}
          - {name: "Fencing rack", as: rack, text: "Blunt swords, nets and studded gloves fill a rack.", note: "The swords are double weight, for training. One has been quietly sharpened."}
          - {name: "Punching sack", as: sacks, text: "A pigskin full of fig seeds hangs from a chain, with a face drawn on it.", note: "The face has been redrawn often, and is always the trainer."}
        notes:
          - "Most members exercised for ten minutes here and two hours in the warm. The equipment is in excellent condition."
          - "Sand is spread here for wrestling. It has swallowed a great many teeth, and takes tracks well."
        ties:
          - {to: barber, text: "A rule limits wrestlers to one coat of oil. A slate hidden under a slab in {there} shows the champion had five."}
          - {to: assembly, text: "Next month's results are scratched behind a column. They were arranged in {there}."}
          - {to: great, text: "A discus is missing from its pegs. It is lodged out of sight on top of a column in {there}."}
          - {to: stokers, text: "A challenge from the furnace crew is nailed up. The cup they won is hidden behind the stores in {there}."}
        rumour: "A drayman says there is a stone in {there} that only one man ever lifted, and he was buried in two goes."
      - id: stokers
        type: armory
        names: ["The Stokers' Irons", "The Plumbers' Lead Store"]
        openings:
          - "Rakes, slices and clinker hooks stand along the wall, each twice the height of a man."
          - "Rolls of sheet lead sag on their shelves. Mallets and ladles hang above, all worn to one side."
        features:
          - {name: "Furnace suits", as: rack, text: "Suits of thick leather hang from hooks, with slitted copper masks.", note: "Soaked first, one will keep off a flame for as long as a breath can be held."}
          - {name: "Lead pot", as: cauldron, text: "A ladle is stuck fast in a pot of cold lead.", note: "The moulds beside it are for pipe collars, sling shot and admission tokens."}
          - {name: "Splitting block", as: anvil, text: "An axe stands in a block, beside a shovel that has been used to fry {eggs|onions}.", note: "The axe has a name, and a list of its keepers down the haft."}
        notes:
          - "The furnace crew were not allowed in the baths. They were the dirtiest people in the district, and proud of it."
          - "The plumbers left notes on the wall, which get stranger with seniority. It was the lead."
        ties:
          - {to: boiler, text: "A patch has been cut and drilled, and chalked 'For {there}, today without fail'."}
          - {to: drain, text: "A set of jointed rods has come back from {there} three short, with the end one chewed."}
          - {to: source, text: "A sounding line hangs here, tagged 'Tried in {there}. Need more line.'"}
          - {to: valves, text: "A long iron spanner has a tap number from {there} on it, and the words 'and then run'."}
        rumour: "A roofer says there is lead enough in {there} to do the temple twice, and a poker you could hunt boar with."
      - id: physician
        type: library
        names: ["The Water Doctor's Study", "The Consulting Cabinet"]
        openings:
          - "Casebooks have swollen on their shelves until the shelves have split. Diplomas curl on the wall."
          - "Flasks of yellow liquid stand among the books, each with a name on it. A chart shows the body as plumbing."
        features:
          - {name: "Casebooks", as: bookshelf, text: "A shelf of ledgers runs from AGUE to WIND.", note: "Every patient was prescribed three weeks of baths. The ailments of the best families would interest their heirs."}
          - {name: "Doctor's desk", as: table, text: "A desk holds an ear trumpet, a fee box and a stack of grateful letters.", note: "The letters are in the doctor's writing, and some are not yet signed."}
          - {name: "Stone collection", as: crystals, text: "Pebbles are displayed on velvet, from a seed up to a hen's egg.", note: "Each was passed by a named patient. The largest has a small black ribbon."}
        notes:
          - "A private paper concludes that the benefit came from being three weeks away from home. {builders} bought up every copy but this."
          - "The doctor's analysis of the spring is careful and honest, and stops in the middle of a word."
        ties:
          - {to: cure, text: "Certificates for committal to {there} are ready signed, in a pad."}
          - {to: pump, text: "A recipe for the famous waters of {there} begins, 'Take forty horseshoes.'"}
          - {to: mud, text: "A jar holds something found alive in {there}. The label says 'juvenile'."}
          - {to: footbath, text: "A bottle of purple dye is marked for {there}: 'Does nothing, but shows who has skipped it.'"}
        rumour: "A barber says the doctor in {there} sent everyone to bathe, and was never once seen wet."
      - id: readers
        type: library
        names: ["The Reading Bath", "The Floating Library"]
        water: true
        columns: true
        openings:
          - "Scroll niches rise between the columns, within reach of a waist-deep pool. Loose pages drift on it."
          - "Columns stand in still water, with a stone armchair at the foot of each. There is a smell of wet paper."
        features:
          - {name: "Cork desks", as: table, text: "Little cork desks are moored in a row, each with a book and a cup.", note: "The cup holder is on the side that tips it over."}
          - {name: "Waxed books", as: bookshelf, text: "A case holds books with pages of {waxed linen|thin horn}.", note: "They are proof against water, and are nearly all about pirates."}
          - {name: "Poet's perch", as: slab, text: "A small platform overhangs the water, ringed with old sponges.", note: "Authors read here because the audience could not leave without its clothes. The sponges were thrown."}
        notes:
          - "Library fines were charged by how far up the page the damp had got."
          - "The ink of the whole philosophy section has gone into the water. Regulars said they felt the benefit."
        ties:
          - {to: towels, text: "A ticket says that volume two has gone to {there} to dry. It is at the bottom of the linen, and has the ending in it."}
          - {to: valves, text: "A treatise on pipes has one fold-out, which is the only true plan of {there}."}
          - {to: assembly, text: "A satire on the ruler of {there} is shelved under Drainage, and is falling apart from use."}
          - {to: source, text: "A local history gives three accounts of what lives in {there}. The silliest has been ticked."}
        rumour: "A schoolmaster says he read all the classics in {there}, and his fingers did not unwrinkle until he was forty."
      - id: royal
        type: throne-room
        names: ["The Porphyry Tub", "The Sovereign's Bath"]
        shape: apse
        water: true
        openings:
          - "Purple steps lead down into a pool lined with gold glass. Marks on the rim show where each courtier stood."
          - "Mosaic sea gods bow from every wall towards one end of the water. Dead petals have silted up the corners."
        features:
          - {name: "Bathing throne", as: throne, text: "A marble throne stands with water lapping its seat.", note: "A pipe beneath it made bubbles, so that no other bubbles could be attributed."}
          - {name: "Toy fleet", as: crate, text: "A chest holds a fleet of model galleys, and a duck.", note: "A real war was planned with these. The duck was the enemy's main force."}
          - {name: "Milk churns", as: urns, text: "Silvered churns are stamped with a donkey.", note: "The milk was sold afterwards, in town, as having been near royalty."}
        notes:
          - "This bath was built in hope of a royal visit, and kept ready daily. Petitioners had to get in too."
          - "Rank was shown by depth. Only a duke might stand where the water came over his chin."
        ties:
          - {to: strongroom, text: "The taps here are gilded lead. A receipt shows the gold ones were put away in {there}, and sold from there."}
          - {to: boiler, text: "A silk cord rings in {there}. One pull meant hotter, and so did two."}
          - {to: readers, text: "A waxed book from {there} lies on the step, with a royal thumbprint at the page about mutiny."}
          - {to: tepid, text: "The outflow runs on to {there}, where they charged extra on those days."}
        rumour: "A dairyman says a queen once bathed in {there}, and his family sold the milk for a month."
      - id: assembly
        type: throne-room
        names: ["The Bathmaster's Assembly", "The Cooling-Off Room"]
        shape: apse
        columns: true
        openings:
          - "Couches are ranged between gilt columns, all facing one chair. Rules of conduct hang in frames."
          - "A dance floor has warped into waves between the columns. Potted ferns have thrived and taken one end."
        features:
          - {name: "Bathmaster's chair", as: throne, text: "A high wicker chair has a white hat on one post and a wand on the other.", note: "Its holder could order a duchess out of the water, and did so yearly to keep in practice."}
          - {name: "Closing gong", as: bell, text: "A gong hangs beside a board of hours for men, women and horses.", note: "When it is struck, most things on this level get out of the water from habit."}
          - {name: "Subscription book", as: books, text: "A great book lies on a stand, with a pen on a chain.", note: "Some names have a tiny drop drawn beside them. These were not to be introduced to anyone."}
        notes:
          - "With everyone in towels, rank had to be announced. The Bathmaster did it from memory, and could ruin a person by hesitating."
          - "Disputes over couches were tried here. Leaving a towel on one was held to be good title for an hour."
        ties:
          - {to: defaulters, text: "A black list here sends a bishop to {there}, for soap in the plunge."}
          - {to: royal, text: "A speech of welcome lies ready for the next guest in {there}. The name has been changed five times."}
          - {to: changing, text: "A confiscated pair of boots stands under glass as a warning. Their owner's stockings are stuffed behind a loose panel in {there}."}
          - {to: readers, text: "A bookmark from {there} has slipped behind a column, with a time and a tub number on it."}
        rumour: "A dancing master says more matches were made in {there} than anywhere, since both sides had seen what they were getting."
      - id: great
        type: boss-chamber
        names: ["The Great Plunge", "The Natatorium"]
        shape: apse
        water: true
        columns: true
        openings:
          - "Green water stretches between two rows of columns, with mist walking about on it."
          - "Columns stand round a pool whose floor slopes out of sight. Each drip sounds like a dropped plate."
        features:
          - {name: "Diving stage", as: ladder, text: "A stage of three platforms leans over the water.", note: "The top one commands the room. Its rail is bent where people changed their minds."}
          - {name: "Sea god", as: statue, text: "A huge bearded god reclines on the edge, with a hand out to test the water.", note: "He is hollow, and was climbed into by boys. A voice from inside is tremendous."}
          - {name: "Rescue pole", as: rack, text: "A long hooked pole rests on brackets, over a scale of charges.", note: "It reaches the middle. Rescue cost double from the deep end."}
        notes:
          - "The pool's depth marks were put in by a tiler working from the wrong end. SHALLOW is twelve feet."
          - "A mosaic sea monster covers the bottom of the pool, and is a great help to anything real lying on it."
        ties:
          - {to: valves, text: "An attendant's card says which wheel in {there} lowers the water, and that the bathers should be told first."}
          - {to: drain, text: "Gnawed leavings circle the outlet here. They fetch up in {there}, and show what the tenant eats."}
          - {to: wrestling, text: "A lifting stone from {there} lies on the bottom, with a rope round it and a loop at the other end."}
          - {to: changing, text: "A clog floats here, branded with a peg mark from {there}. The other is behind a loose panel there, with a ring in the toe."}
        rumour: "A bargeman says he learnt to swim in {there}, very suddenly, at the end marked shallow."
      - id: source
        type: boss-chamber
        names: ["The Lukewarm Rising", "The Throat of the Waters"]
        shape: cave
        water: true
        openings:
          - "Water heaves up out of a cleft, barely warm, and spreads over terraces of orange stone."
          - "The tiling gives out here. Bare rock sweats round a pool that rises and sinks like a sleeper's chest."
        features:
          - {name: "First idol", as: statue, text: "A black oak figure stands in the flow, crusted to the waist.", note: "It was here before {builders}, who tried twice to move it. The spring stopped both times."}
          - {name: "Bronze collar", as: well, text: "A bronze collar is bolted round the spring, with pipes leading off like legs.", note: "Half the bolts have gone. A hard blow would send a jet across the room."}
          - {name: "Sinter curtain", as: stalagmites, text: "Folds of wet stone hang to the floor, with a {bucket|ladder} set fast in them.", note: "There is room to stand behind, and it rings like a gong if brushed."}
        notes:
          - "The spring surges about every five minutes, and fills the place with spray for a count of ten. Its tenant knows the timing."
          - "The spring's water fell as rain before there were people. Now and then it brings up a leaf of no known tree."
        ties:
          - {to: offerings, text: "The oldest gifts are here, flints and hazelnuts. The custom was moved to {there}, where it was easier to rake."}
          - {to: pump, text: "One pipe leaves here for {there}, where it is sold as seven."}
          - {to: mud, text: "The overflow seeps away to {there}. The tenant goes the same way to wallow, and comes back brown."}
          - {to: physician, text: "A cracked sampling flask is wedged in the rock. Its stopper is behind the books in {there}, furred with lime."}
        rumour: "A dowser says he walked over {there} once, a long way up, and the twig took the skin off his hands."
