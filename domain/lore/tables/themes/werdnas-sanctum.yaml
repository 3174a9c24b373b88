places:
  - id: werdnas-sanctum
    theme: 10
    favours: [library, throne-room, treasure-room]
    lights: ["Forty lamps, so that nothing has a shadow", "A green-shaded reading lamp", "Silver wires, pulsing like a vein", "A captive star in a jam jar", "Dark, and recently so", "Candles lit from the stubs of candles", "A hard white glare that prevents dozing"]
    caches: ["a coffee tin with seven wards on it", "a challenger's pack, labelled and dated", "a hollowed dictionary", "a hatbox for a pointed hat", "a black lacquer cabinet", "a student's trunk, corded", "a pillow, never used for its purpose", "a drawer marked MISCELLANEOUS, DEADLY"]
    keys:
      - {name: "Wizard's spare key", text: "Black iron, on a loop of dressing-gown cord. The label says NOT THE SPARE KEY."}
      - {name: "Housekeeper's black pass", text: "A wafer of marble that admits the bearer, with tray, between ten and five past."}
      - {name: "Key with an eyelid", text: "It has a small bloodshot eye in the bow, and shuts it gratefully when put in a pocket."}
    levers:
      - {name: "Master's bell pull", text: "A bell pull of grey tapestry hangs by the wall, worn through at the height of a short man's hand."}
      - {name: "Silver tuning peg", text: "A tuning peg as long as an arm juts from the wall, with a silver wire wound on it."}
      - {name: "Volume nine of eight", text: "A book stands on a bracket by itself, hinged along the bottom edge."}
    wares:
      - {name: "Third-day coffee", like: vigour-potion, text: "From the bottom of Werdna's own pot. It is cut off in lengths."}
      - {name: "Runner-up's mail", like: chain-mail, text: "Worn by a challenger who very nearly did it. One hole, expertly mended."}
    keepsakes:
      - {name: "Unworn nightcap", text: "Blue flannel, with a tassel and a W in chain stitch.", ask: "'I made him a nightcap once, before I knew better. He put it away in {there}. I should like it back before you do whatever you have come to do.'", thanks: "'He kept it folded. I had thought he would use it for wiping pens.'"}
      - {name: "Challenger's last letter", text: "Sealed and addressed, with 'Only if I am not back by Friday' on the outside.", ask: "'The last one who got this far left a letter in {there}. I promised to see it sent, and it has been a good many Fridays.'", thanks: "'It is only about where the key of the shed is. They mostly are.'"}
      - {name: "Signed notice to quit", text: "A servant's month's notice, accepted and initialled by Werdna in a moment of inattention.", ask: "'He once signed a release without reading it. The name is blank, and it is in {there}. I know a person who could use it.'", thanks: "'A month. After all this time, I do not know how I shall get through a month.'"}
    pasts:
      - id: the-long-waking
        builders: "Werdna's bound spirits"
        history: "Werdna's bound spirits built this house in one night, as a place to enjoy the Amulet in comfort. He had taken it from a sleeping man, and on lying down he saw the difficulty. He has not slept since. Room by room he has turned a pleasant home into an engine for staying awake, and has dismissed, bottled or unmade every servant who might be waiting for him to nod."
        heart: {text: "A wax man lies asleep on a trestle, with a loop of string round his neck. Chalk footprints creep up to him, each one numbered and timed.", note: "Werdna's model of the man from whom he took the Amulet. He rehearses the theft nightly, looking for a way that it could have been prevented. It takes five seconds."}
        traces:
          - {text: "A cushion has been nailed to the wall, out of reach, with a spike through it.", note: "Werdna caught himself looking at it."}
          - {text: "Tally marks run along the skirting in fives, as fine as the hairs on a nettle.", note: "Nights awake. There are over a hundred thousand."}
          - {text: "A painted sheep has been scraped out of a mural, leaving the gate.", note: "Every sheep in the house went in the first year."}
          - {text: "A note in a beautiful hand says, 'Remember to rest.' Under it a scrawl asks, 'WHO WROTE THIS?'", note: "Werdna did, some centuries earlier. Three servants were destroyed over it."}
          - {text: "A footman's livery lies flat on the floor, buttoned, with a {blanket|warming pan} in its sleeves.", note: "The footman meant it kindly."}
          - {text: "There is a small dent in the wall at forehead height, with a date and 'Four seconds' beside it.", note: "Werdna's longest lapse so far. He had the Amulet's chain shortened afterwards."}
          - {text: "A corner of the room is faintly a meadow, with a staircase and a large aunt.", note: "Werdna's dreams have nowhere else to go, and have begun to happen about the house."}
          - {text: "Cups stand along the foot of the wall, each with a black ring in it.", note: "Werdna puts them down while pacing. The warmest shows how lately he passed."}
        secrets:
          - kind: hoard
            name: "What he put by for retirement"
            text: "Werdna once meant to finish, and go and live by the sea. The money for it is in {there}, behind a small bad painting of a harbour, the only thing in the house that he has not warded."
            clues:
              - "A house agent's particulars are pinned up, three centuries old: a cottage, sea view, very quiet. In the margin is, 'Have the sum. Behind the boats.'"
              - "A dusting list for {there} ends, 'NOT the small one. Master does that himself, and sighs.'"
              - "On a slip in a spectacle case is written, 'No ward on the seaside money in {there}. A ward tells them where to look.'"
            told: "Werdna's savings are in {there}, behind a painting of a harbour."
            payoff: "The little harbour lifts off its nail. Behind it are a great many neat bags, and a child's wooden spade."
          - kind: weakness
            name: "The song about the herring"
            text: "{who} was sung to sleep as a child with 'Hush, the Boats Are In', and has had it removed from every book in the house. Four bars will bring on a yawn that cannot be fought."
            clues:
              - "A book of nursery songs lies here with one page burnt out. The index gives it as 'Hush, the Boats Are In', with the first four bars."
              - "A notice reads, 'The scullion who was humming has been dealt with. It was not the noise. It was the tune. By order of {who}.'"
              - "A message is scratched under a ledge. 'Sang what my nurse used to, and {who} swayed. Had no breath for more. You try.'"
            told: "{who} cannot hear the lullaby 'Hush, the Boats Are In' without beginning to drop off, and you know how it goes."
            payoff: "You sing, not well. 'Stop that,' says a voice, and then the jaw cracks wide, the red eyes close, and for one moment the head goes down."
          - kind: traitor
            name: "The one who is also awake"
            text: "No servant may sleep until {master} does. {who}, in {there}, has therefore been up for longer than can be borne, and will go over to anyone who says, 'You look tired. We will take this watch.'"
            clues:
              - "House Rule One is cut in the marble: THE STAFF RETIRE WHEN THE MASTER RETIRES."
              - "A watch list has {who} down for every hour of every day. Beside the last entry is a small, careful drawing of a bed."
              - "A scrap is pushed into a crack. 'One kind offer, and I would hand over {master} on a plate.' It is signed '{who}', and the pen has slid off the page."
            told: "{who} is desperate for sleep, and will change sides for anyone who offers to take the watch."
            payoff: "'You look tired,' you say. 'We will take this watch.' The guard's face slowly comes apart with gratitude."
      - id: the-amulets-house
        builders: "the Sisters of the Lowest Room"
        history: "The Sisters of the Lowest Room cut this house at the bottom of the world to keep the Amulet where it could not be used. They passed it on every hour, so that none should grow fond of it. Werdna came as a lodger, expelled and pitiable, did the washing-up for seven years, and was at last allowed a turn. The Sisters are now the eyes in the walls. He has faced everything with marble."
        heart: {text: "Twelve plain stools stand in a ring, with a thirteenth that has been gilded. In the middle is a small handbell without a clapper.", note: "Here the Sisters passed the Amulet on. The gilded stool was the lodger's. Werdna keeps the clapper in his pocket, since his hour is not up until the bell rings."}
        traces:
          - {text: "A slab of black marble has slipped, and behind it is plain whitewash.", note: "The Sisters' house is all there, an inch under Werdna's."}
          - {text: "A rota is painted on the wall, hour by hour. The last name is 'Brother Lodger', and has no end time.", note: "Werdna maintains that it is simply his turn."}
          - {text: "A carved eye in the wall has a pair of spectacles hung carefully in front of it.", note: "Sister Benet was short-sighted, and had been good to Werdna."}
          - {text: "An hourglass lies on its side, with a few grains left in the top.", note: "Werdna laid it down just before his hour ran out. There is one in every room, to be safe."}
          - {text: "The words PASS IT ON show through the polish, where they have been ground off.", note: "The whole of the Sisters' rule. It comes back about once a month."}
          - {text: "A {tea towel|dish mop} is mounted in a frame, like a captured flag.", note: "Werdna washed up for seven years. He has not washed a cup since."}
          - {text: "A stone hand reaches from the wall, palm up, waiting.", note: "Sister Avice was next. Werdna goes round by the other side of the room."}
          - {text: "A salt streak runs down the wall from a carved eye to the floor.", note: "The Sisters are made to keep watch for Werdna, and cannot blink. They do not always report what they see."}
        secrets:
          - kind: hoard
            name: "The Sisters' dowries"
            text: "Each Sister gave up her fortune on entering, and it was dropped down a slot in {there} and never thought of again. Werdna marbled over it unawares. The carved eyes in that room all look at the place."
            clues:
              - "An old painted text shows through the polish: LEAVE WHAT YOU BROUGHT IN THE FLOOR, AND COME IN TO SUPPER."
              - "A note in Werdna's hand complains, 'The eyes in {there} will not watch the room. Something else has their attention. Have them seen to.'"
              - "A novice's letter is folded behind a bracket. 'I left Papa's money in {there}, on a great deal more. We all keep an eye on it. We do not tell the lodger.'"
            told: "The Sisters' dowries lie under the floor of {there}, where the carved eyes are looking."
            payoff: "You follow the stare of the eyes to one tile, and lever it up. There is a slot beneath, choked with coin. The nearest eye manages a wink."
          - kind: way
            name: "The scullery hatch"
            text: "As lodger, Werdna took in the dirty plates through a hatch in {there}. He has had it covered and left off every plan, being ashamed, and so it is the one opening without a ward."
            clues:
              - "A plan of the wards is drawn here, dense as knitting. It has one small blank, in {there}, marked 'Nothing was ever here.'"
              - "An old painted notice reads, 'Plates to the hatch, please. Knock twice and say thank you to the young man.'"
              - "Behind a loose tile is a mason's note. 'Told to cover something in {there} and forget it. Used the thin marble. It smells of dishwater.'"
            told: "There is an old serving hatch behind the marble in {there}. It opens to two knocks and a thank-you."
            payoff: "You knock twice and say thank you. A panel of marble slides up on sash cords, letting out a smell of cold dishwater."
          - kind: weakness
            name: "The words at the hour"
            text: "For seven years {who} heard the Amulet handed on with the words 'Thank you, that is the hour', and practised the response nightly. On hearing them, {who} will start to lift off the chain before thinking."
            clues:
              - "A worn carving shows one woman lifting a chain from her neck, and another saying, THANK YOU, THAT IS THE HOUR."
              - "A list of words forbidden in the house is signed by {who}. It has 'hour' on it, and 'thank you'."
              - "A lodger's notebook is wedged behind the marble, with {who} on the cover. 'On the words, both hands up, head down. Must be instant. Practised 400 times.'"
            told: "The words 'Thank you, that is the hour' will make {who} bow and reach for the chain, from sheer drill."
            payoff: "'Thank you,' you say. 'That is the hour.' The head dips and both hands go up to the neck. It is a full second before they understand what they are doing."
    rooms:
      - id: mat
        type: empty-room
        names: ["The Challengers' Vestibule", "The Last Doormat"]
        columns: true
        openings:
          - "A strip of coconut matting lies between black columns, and it says PLEASE."
          - "Hard chairs stand between the pillars, and the floor has been waxed that morning."
        features:
          - {name: "Boot scraper", as: rack, text: "A boot scraper stands over a tray, in which the mud of nine floors lies in layers.", note: "Werdna is perceptibly more civil to those who use it."}
          - {name: "Forms", as: table, text: "A table holds printed forms, with boxes for AVENGING, PROPHESIED and MONEY.", note: "There is a line for next of kin. Werdna does write to them."}
          - {name: "Hat stand", as: timber, text: "A stand is crowded with cloaks and hats, some of them {two centuries|long} out of fashion.", note: "All were left by people who expected to be ten minutes."}
        notes: ["About one party in six years gets this far. A third of those sit for a while and go home.", "Everything said here is heard by Werdna, who sometimes corrects the grammar."]
        rumour: "An old delver says she got as far as {there}, wiped her feet, and found that she had done all she wanted to."
        ties:
          - {to: trophies, text: "Numbered discs hang on a nail, one for each past caller whose gear went to {there}."}
          - {to: audience, text: "A card says that the Master will see callers in {there}, and that he can see them now."}
          - {to: wires, text: "A silver thread is stretched at ankle height. It has already rung in {there}."}
          - {to: guests, text: "A tray of room keys is kept for those who will be staying, in {there}."}
      - id: coffee
        type: empty-room
        names: ["The Coffee Engine", "The Black Pantry"]
        openings:
          - "Glass tubes climb the walls, and something black is working its way through them, drop by drop."
          - "The smell of coffee is so strong here that it makes the eyelids flutter."
        features:
          - {name: "The pot", as: cauldron, text: "A pot mutters on a ring of hot runes. It has been topped up, but never emptied.", note: "A spoonful keeps a person awake for two days, and talking."}
          - {name: "Grounds", as: rubble, text: "Spent grounds are banked to the ceiling, with steps cut in them.", note: "Some pale mushrooms grow there, and vibrate."}
          - {name: "Tray", as: table, text: "A tray is laid with one cup, one dry biscuit and a long pin.", note: "The biscuit goes back every time. The pin is used."}
        notes: ["The coffee beans come through the town grocer, who thinks that he is supplying a monastery.", "Every cup is tasted for poppy by three separate servants. They are all very jumpy."]
        rumour: "The carrier leaves six sacks of coffee at the dungeon gate each month, marked for {there}. Nothing ever touches them."
        ties:
          - {to: study, text: "A copper pipe takes the first pressing straight to a tap behind a panel in {there}."}
          - {to: servants, text: "A list of breakages is charged to {there}, in years."}
          - {to: bed, text: "A tin of cocoa has been hidden at the back. It was bought for the first night in {there}."}
          - {to: bottles, text: "A jar on a high shelf is swearing. It belongs in {there}."}
      - id: bed
        type: empty-room
        names: ["The Unslept Bedchamber", "The Best Bed in the World"]
        shape: apse
        openings:
          - "The carpet is deep, the air is cool, and there is a sound of light rain on a roof."
          - "Everything here is soft, grey and quiet, and a chalk line has been drawn across the floor."
        features:
          - {name: "The bed", as: bed, text: "A bed is turned down, with the maker's ticket on the pillow.", note: "Anyone who lies on it sleeps at once and wakes well. Werdna cannot forgive that."}
          - {name: "Viewing chair", as: chair, text: "A hard chair faces the pillows from a safe distance, its arms picked to splinters.", note: "Werdna allows himself five minutes of looking, on his birthday."}
          - {name: "Bedside book", as: books, text: "A novel lies on a night table, with a marker at page two.", note: "Werdna has been saving it. Telling him the ending would make an enemy, if he were not one."}
        notes: ["Werdna never comes in here without a servant holding on to his belt.", "Werdna's sheets are changed weekly, and the old ones burnt in case they have grown inviting."]
        rumour: "A family of bedmakers say that the finest thing they ever built went to {there}, and they have never had a word of thanks."
        ties:
          - {to: dreams, text: "A dent in the air, at pillow height, shows where the things in {there} were meant to go."}
          - {to: alarms, text: "A wire under the floor sets off everything in {there} if anyone lies down."}
          - {to: pacing, text: "A new pair of slippers waits here. The old ones were worn out in {there}."}
          - {to: diary, text: "A dream book lies ready, blank. What Werdna wrote instead is in {there}."}
      - id: setting
        type: treasure-room
        names: ["The Amulet's Empty Case", "The Room of False Amulets"]
        shape: round
        openings:
          - "Amulets hang from the ceiling by the hundred, all alike, and all swinging in step."
          - "Velvet covers the walls, and every fold of it has been pulled the same way, like combed hair."
        features:
          - {name: "Old case", as: altar, text: "A plain wooden box stands open, with a round hollow in it and a smell of {cedar|cold stone}.", note: "The Amulet is quiet in this and in nothing else. Whoever wins will want it."}
          - {name: "Copyist's bench", as: table, text: "A jeweller's bench holds a half-made copy, and a drawing covered in the word NO.", note: "The copies are good brass and glass. Two have been carried home in triumph."}
          - {name: "Spare chains", as: chains, text: "Neck chains hang in a row, each thicker and shorter than the one before.", note: "The present one will not go over Werdna's head."}
        notes: ["The false Amulets made here were meant to confuse thieves. Werdna once mixed them up himself, and does not speak of that afternoon.", "Every copy of the Amulet tugs faintly towards the real one."]
        rumour: "The king over the mountains has the Amulet in his treasury. A jeweller says that there are three hundred more in {there}."
        ties:
          - {to: study, text: "A pot of polish and a worn rag are signed out each night to {there}."}
          - {to: trophies, text: "A false Amulet has a bloody thumbprint. Its finder's sword is behind a pillar in {there}, awaiting a longer label."}
          - {to: locks, text: "A diagram of the Amulet's clasp is pinned here. It was the model for {there}."}
          - {to: guests, text: "A goldsmith's apron hangs on a hook. He was thanked, and shown to {there}."}
      - id: tribute
        type: treasure-room
        names: ["The Unopened Tribute", "The Parcel Room of the Deep"]
        columns: true
        openings:
          - "Chests and bales are stacked round the pillars, all with their seals unbroken."
          - "Presents fill the aisles between the columns. The ribbons on the lowest have turned to dust."
        features:
          - {name: "Royal crates", as: crate, text: "Identical crates bear a black seal, and frost.", note: "From the Hollow King, one a quarter. Each has a long letter in it, hoping for a reply."}
          - {name: "Gift elephant", as: bones, text: "A very large parcel has air holes, and has collapsed in the middle.", note: "The tusks are good."}
          - {name: "Thank-you desk", as: table, text: "A stack of cards is printed, 'Werdna has received your object, and will spare you for the present.'", note: "A signed one is respected by most things in the dungeon."}
        notes: ["Werdna opens nothing, in case it is a trick or, worse, a cushion.", "The town council sends a hamper every winter. It appears in the accounts as 'drains'."]
        rumour: "The mayor denies that anything is sent to {there}, and adds that it is only a cheese."
        ties:
          - {to: mat, text: "A delivery book shows that carriers are to leave things in {there} and run."}
          - {to: familiar, text: "One hamper has been tunnelled into. The wrappings lead to {there}."}
          - {to: heart, text: "A place is kept on a shelf for the one gift that Werdna did open, a boxed soul. It is now at the very back of {there}."}
          - {to: wards, text: "A scorched barrow is used for pushing suspect parcels through {there}."}
      - id: heart
        type: treasure-room
        names: ["The Cupboard of Securities", "The Pledge Vault"]
        openings:
          - "Jars and boxes stand in numbered pigeonholes, and several of them are breathing."
          - "This might be a pawnshop, except that the tickets say such things as VOICE, LUCK and {YOUNGEST|GOOD NAME}."
        features:
          - {name: "King's heart", as: urns, text: "A small grey heart hangs in a pickle jar, with finger marks in it.", note: "The Hollow King's. It goes on beating whatever has become of him, and speeds up if spoken to kindly."}
          - {name: "Pledge book", as: books, text: "A ledger lists what was left and what was had for it. The last column, REDEEMED, is clean.", note: "Two people now prominent in the town are in it."}
          - {name: "Own box", as: crate, text: "One box is ticketed 'Mine', and tied with a great deal of string.", note: "Werdna's conscience. It is hardly used, and about the size of a walnut."}
        notes: ["Werdna trusts no servant of whom he does not hold a piece.", "A pledge finds its own way home if it is carried as far as daylight."]
        rumour: "The miller has not laughed since the year he got the mill. His wife says that it is on a shelf in {there}."
        ties:
          - {to: servants, text: "A row of small boxes holds the names of the staff in {there}."}
          - {to: nine, text: "Each pledge has a thread on it, which runs under the floor to {there}."}
          - {to: diary, text: "A ticket for 'one summer, age ten' is cross-referred to a gap in {there}."}
          - {to: bottles, text: "A tray of corks is kept here, as security for good behaviour in {there}."}
      - id: dreams
        type: monster-lair
        names: ["The Kennel of Undreamt Dreams", "The Backlog of Nights"]
        shape: cave
        openings:
          - "The marble has gone soft and woolly, and the far wall is also, somehow, a school."
          - "Walking is slow here, as if through {treacle|deep sand}, and the floor is littered with teeth."
        features:
          - {name: "Examination desk", as: table, text: "A desk holds an examination paper, in a subject that does not exist.", note: "Whoever sits down finds that they have come without their trousers. It passes."}
          - {name: "Mare's nest", as: nest, text: "A nest has been trampled out of bolsters and long black horsehair.", note: "What sleeps here was meant for one bad night, and has had centuries to grow."}
          - {name: "Short stair", as: ladder, text: "A few steps go up, with one fewer than there appears to be.", note: "The jolt wakes any sleeper, however enchanted."}
        notes: ["A dream arrives every night, finds Werdna awake, and is sent here to wait.", "There is one pleasant dream waiting here, about a boat. The others bully it."]
        rumour: "The whole of Mill Lane had the same nightmare last week. The priest says it had got out of {there}, and was meant for an older man."
        ties:
          - {to: bed, text: "Hoof marks go from here to {there} and back, every night."}
          - {to: alarms, text: "A chewed clapper has been dragged from {there}. The things here know what is keeping them out."}
          - {to: college, text: "The same stern face appears in every wall. It is an examiner's, whose report is hidden behind the books in {there}."}
          - {to: guests, text: "A row of nose prints shows where the things here queue for {there}, to make do with other people."}
      - id: familiar
        type: monster-lair
        names: ["The Familiars' Quarters", "The Old Cat's Room"]
        openings:
          - "Perches, tanks and baskets line the walls, and the marble is clawed to a height of twelve feet."
          - "The room smells of {fish|mouse} and brimstone, and is the only untidy one in the house."
        features:
          - {name: "Basket", as: nest, text: "A cat's basket has been enlarged several times, most recently with roof beams.", note: "Things that sit on Werdna's lap are close to the Amulet, and it tells."}
          - {name: "Row of bowls", as: urns, text: "Bowls are lettered TOAD, RAVEN, SECOND RAVEN and IT.", note: "Only the last is licked clean. The others have been licked too, by the same tongue."}
          - {name: "Little graves", as: tomb, text: "Small tablets are set along the wall, each with a name and 'Good'.", note: "The lettering is Werdna's own, and is the steadiest that he has done."}
        notes: ["Werdna cannot bear to watch anything sleep, and so his pets are kept here. He visits when they are up.", "Whatever lives here knows Werdna's step, and looks round a moment before he speaks."]
        rumour: "A witch says her cat's mother went into service in {there}, and sends word that the food is good but the hours are shocking."
        ties:
          - {to: wires, text: "A tangle of silver wire has been played with. Its loss leaves a deaf spot in {there}."}
          - {to: audience, text: "Coarse black hairs lie everywhere. Whatever sheds them also naps in {there}, where it is not allowed."}
          - {to: staves, text: "A wand from {there} has been fetched and chewed, and leaks."}
          - {to: wards, text: "Paw prints in chalk dust show that something strolls through {there} daily, by a route of its own."}
      - id: servants
        type: monster-lair
        names: ["The Summoned Servants' Hall", "The Below-Stairs of the Abyss"]
        columns: true
        openings:
          - "Chalk circles are drawn between the pillars, each with a mat, a mug and a peg."
          - "Aprons hang on the columns, cut for wearers with {wings|no particular number of arms}."
        features:
          - {name: "Bell board", as: bell, text: "A row of bells is labelled COFFEE, INK, INTRUDERS and JUST CHECKING.", note: "The last is worn thin."}
          - {name: "Staff table", as: table, text: "A long table is scorched, slimed or frozen at each regular's place.", note: "The head belongs to a duke of the pit, who does the brasses."}
          - {name: "Duster heap", as: nest, text: "Worn-out dusters are heaped in a corner, with a deep hollow in the middle.", note: "The servants take turns to lie in it with their eyes open."}
        notes: ["Each servant was summoned for one task, and Werdna has been careful never to say that it is finished.", "The servants are bound to kill intruders, but may do the floors first."]
        rumour: "A conjuror complains that you cannot raise a decent demon these days. They are all in {there}, doing the ironing."
        ties:
          - {to: coffee, text: "The rota for {there} is marked as a punishment."}
          - {to: bottles, text: "A collecting tin is labelled for absent friends in {there}."}
          - {to: locks, text: "The week's answer for {there} is chalked up for the benefit of whoever takes the tray."}
          - {to: last, text: "A sweepstake is pinned up on how long the next callers will last in {there}."}
      - id: wards
        type: trap-room
        names: ["The Thousandfold Ward", "The Overwritten Threshold"]
        openings:
          - "Runes cover the floor, walls and ceiling, so many layers deep that the corners are rounded."
          - "The air is stiff with spells. Every hair stands up, and then points {left|at the floor}."
        features:
          - {name: "Chalk stubs", as: barrel, text: "A barrel is full of chalk ends, each too short to hold.", note: "Werdna adds a ward whenever he feels uneasy. Many now guard only against each other."}
          - {name: "Salt figure", as: statue, text: "A figure of salt stands with one foot raised, and a label round its neck.", note: "The label says, 'Which one did this? Find out.'"}
          - {name: "Stepping stools", as: chair, text: "Footstools are dotted across the floor, a short stride apart.", note: "Werdna's own way over. He has forgotten most of the passwords."}
        notes: ["The oldest wards are against armies and gods. The newest are against moths, draughts and a feeling.", "Nothing here is proof against a person carrying a tray."]
        rumour: "A hedge wizard copied one square inch of the wall in {there}, and has not been able to get into his own house since."
        ties:
          - {to: college, text: "The bottom layer is copied from a first-year primer from {there}, with the same misprint."}
          - {to: wires, text: "Each ward has a hair of silver leading off, to report in {there}."}
          - {to: trophies, text: "A dustpan holds a buckle and a sword hilt, ready for mounting in {there}."}
          - {to: dreams, text: "The freshest runes all face towards {there}."}
      - id: alarms
        type: trap-room
        names: ["The Waking Engines", "The Room of Rude Awakenings"]
        water: true
        openings:
          - "Gongs, weights and buckets hang over a pool of iced water, all on the point of something."
          - "A plank crosses a tank of black water, and everything above it is ticking."
        features:
          - {name: "Tipping chair", as: chair, text: "A chair is hinged at the brink, with a cord for the sitter to hold in his teeth.", note: "Werdna does his light reading in it."}
          - {name: "Brass cockerel", as: machine, text: "A brass cockerel stands on a boiler, with its beak tied shut.", note: "It can be heard in the town, where it is taken for a sign of war."}
          - {name: "Ball and basin", as: cauldron, text: "An iron ball lies in a deeply dented basin.", note: "Werdna's first waking device: he held the ball. He keeps it out of sentiment."}
        notes: ["Each waking engine works for about ten years before Werdna gets used to it. The latest would kill anyone else.", "The machinery takes stillness for sleep. It is safest to fidget."]
        rumour: "A clockmaker built something for {there} and was paid in full. He flinches on the hour."
        ties:
          - {to: study, text: "Wet slipper prints start here, and set off towards {there}."}
          - {to: guests, text: "New engines are tried first on the occupants of {there}. A chart gives the results."}
          - {to: servants, text: "A pile of dry towels is checked hourly by {there}."}
          - {to: staves, text: "A rod from {there} is clamped over the water, set to its lowest lightning."}
      - id: locks
        type: puzzle-room
        names: ["The Proof of Being Werdna", "The Self-Examination"]
        shape: round
        openings:
          - "Brass mouths are set round the wall, and they all clear their throats."
          - "Questions are inlaid in the floor in silver, beginning with WHO GOES THERE and ending with ARE YOU SURE."
        features:
          - {name: "Doubting glass", as: mirror, text: "A mirror shows a small old man's outline, with a gap where you do not fit it.", note: "It passes anyone who stoops and looks sufficiently tired."}
          - {name: "Hint slate", as: slab, text: "A slate is headed REMINDERS, and reads, 'First cat. Not that one. The one before.'", note: "The answer is Biscuit. Werdna has been locked out twice."}
          - {name: "Weighing chair", as: chair, text: "A weighing chair has one notch on its beam, at seven stone two.", note: "The Amulet weighs nothing, or the same as the world, depending on the day."}
        notes: ["Werdna fears being replaced by a copy without noticing, and tests himself every morning.", "The room tests whether a caller is Werdna. He usually gets about eight out of ten."]
        rumour: "A thief says that the way through {there} is to answer every question as if it were an insult."
        ties:
          - {to: familiar, text: "One answer is a pet's name, which can be read on a collar lost under the litter in {there}."}
          - {to: pacing, text: "One question asks how many steps make a length. The answer can be paced out in {there}."}
          - {to: college, text: "A question about Werdna's final mark has been gouged out. The mark is on a slip behind the books in {there}."}
          - {to: setting, text: "A hollow in the wall is shaped for the Amulet. It is deceived by any copy made in {there}."}
      - id: wires
        type: puzzle-room
        names: ["The Knot of Silver Wires", "The Listening Loom"]
        columns: true
        openings:
          - "Silver wires come in from every side and are wound round the pillars, humming in ten different keys."
          - "Wire is strung between the columns as thick as a harp, and one strand shivers each time you breathe."
        features:
          - {name: "Peg board", as: machine, text: "A board has ten rows of holes, and a tangle of pegs on cords.", note: "A row to a floor. With the right peg one can hear, or be heard in, any room of the dungeon."}
          - {name: "Speaking horn", as: table, text: "A horn stands on a desk, beside a glass of water and a card of remarks.", note: "The one about mud is at the top. Werdna has used it on everybody."}
          - {name: "Cut ends", as: rope, text: "A hank of snapped wires hangs from a hook, each tagged with a date.", note: "They trace the party's whole route, with comments such as 'Lucky'."}
        notes: ["Werdna has listened to the party since the cellars, and has a favourite.", "One wire goes to the inn. Werdna follows the talk there closely, and has views on the landlord's marriage."]
        rumour: "The landlord says that the wire behind the bar is for hanging mugs on. The pot-boy says it goes to {there}, and once said 'Bless you'."
        ties:
          - {to: nine, text: "Nine thick cables are bundled off towards {there}."}
          - {to: pacing, text: "One wire ticks like a slow clock. It is tied to the floor of {there}."}
          - {to: guests, text: "The wire to {there} is the most handled. Werdna likes to hear the prisoners snore."}
          - {to: last, text: "All the wires twist at last into one, which ends under the floor of {there}."}
      - id: guests
        type: prison-cells
        names: ["The Heroes' Guest Wing", "The Spare Rooms of Werdna"]
        openings:
          - "Each cell has a clean towel, a jug and a front of solid glass."
          - "A row of neat bedrooms stands behind bars of black marble, each with a name card in a brass slot."
        features:
          - {name: "Observation stool", as: chair, text: "A stool is drawn up outside one cell, close to the pillow end.", note: "Werdna watches his prisoners sleep, and asks them in the morning what it was like."}
          - {name: "Chess table", as: table, text: "A chessboard is set half in and half out of a cell.", note: "Freedom was the stake. The prisoner is one move from winning, and died of age waiting for Werdna to play."}
          - {name: "Chosen one's cot", as: bed, text: "A cot has a prophecy pinned over it, with several words hopefully altered.", note: "There have been five chosen ones. They were kept apart, to spare their feelings."}
        notes: ["Werdna keeps a challenger now and then for conversation. Few have more than a month of it in them.", "The food is good, and Werdna's questions about the outside world are pitifully detailed."]
        rumour: "They put up a statue to Sir Emmet, who fell fighting Werdna. His sister gets a card from {there} every midwinter."
        ties:
          - {to: trophies, text: "A receipt for one sword hangs in each cell, with its position in {there}."}
          - {to: college, text: "The bedside reading is all one thesis, from the unsold stock in {there}."}
          - {to: last, text: "A guest has scratched a plan of {there}, with a cross and 'Not here'."}
          - {to: coffee, text: "A hoard of poppy seeds, picked off rolls, was meant for the brew in {there}."}
      - id: bottles
        type: prison-cells
        names: ["The Cellar of Rivals", "The Decanted Wizards"]
        shape: apse
        openings:
          - "Bottles lie in racks, each sealed with lead, and a sound like gnats comes from them."
          - "The shelves hold lamps, flasks and one {teapot|mustard pot}, all wired shut."
        features:
          - {name: "Vintage rack", as: rack, text: "The labels give a name, a year and a note, such as 'Pompous, may improve'.", note: "Wizards who came for the Amulet. They are turned a quarter every spring."}
          - {name: "Furnished flask", as: urns, text: "A big flask has a tiny bed in it, and HELP written backwards on the glass.", note: "The tenant has since been moved to a half bottle, for insolence."}
          - {name: "Corking bench", as: machine, text: "A bench holds a funnel, a mallet and a shoehorn.", note: "Clean bottles stand ready, one for each spellcaster in the party."}
        notes: ["Every bottled wizard promises three wishes. None can do more than a small rash.", "Werdna holds a bottled rival to his ear when he is stuck on a calculation. They cannot resist correcting him."]
        rumour: "The Archmage of the West is said to be travelling. A wine merchant says he is lying on his side in {there}."
        ties:
          - {to: staves, text: "A receipt book lists the staff taken from each wizard, and sent to {there}."}
          - {to: study, text: "A gap among the prisoners is marked 'In use'. That bottle has rolled behind the skirting in {there}."}
          - {to: wards, text: "One bottle has rolled an inch a year towards {there}, where its tenant hopes to be broken."}
          - {to: tribute, text: "A flask with a bow on it came from {there}, sent by the prisoner's own apprentice."}
      - id: trophies
        type: armory
        names: ["The Museum of Attempts", "The Gallery of Fated Blades"]
        columns: true
        openings:
          - "Famous swords are mounted on the pillars, each with a date and a length of time in seconds."
          - "Glass cases stand between the columns, holding armour with one neat hole in each suit."
        features:
          - {name: "Wizard-banes", as: rack, text: "Seven swords hang together, each engraved as the only blade that can kill Werdna.", note: "All by the same smith, who did very well."}
          - {name: "Frying pan", as: altar, text: "A frying pan has a pedestal to itself, and a dent.", note: "A party's cook, and the nearest that anyone has come. Werdna gave her a pension."}
          - {name: "Empty case", as: crate, text: "A new case stands open, with hooks spaced to suit your weapons.", note: "The card has today's date. The time is left blank."}
        notes: ["A label on each exhibit says what its owner did wrong. Most say 'Made a speech'.", "Everything is oiled and sharp. Werdna would like it to be a fair fight, in the sense of a longer one."]
        rumour: "The smith says that every great sword in the songs is hanging in {there}, which tells you something about songs."
        ties:
          - {to: last, text: "A broken spear lacks its point, which is in the ceiling of {there}."}
          - {to: mat, text: "One label says, 'Did not get past {there}. Slipped.'"}
          - {to: heart, text: "A paladin's shield is tagged, 'Courage stored separately,' and that is in a jar at the very back of {there}."}
          - {to: audience, text: "A helmet is labelled, 'Accepted my offer in {there}. Now on the third floor, as a skeleton.'"}
      - id: staves
        type: armory
        names: ["The Wizard's Staff Room", "The Wand Press"]
        openings:
          - "Staves stand in racks like billiard cues, and the air over them is bent."
          - "Shallow drawers line the walls, and one is leaking {frost|green sparks}."
        features:
          - {name: "Target wall", as: slab, text: "A slab has outlines painted on it: a big one, a thin one, one with a mace, one at the back.", note: "The one at the back has had by far the most practice."}
          - {name: "Battle robes", as: rack, text: "Robes stiff with stars hang on a rail, all too long in the arm.", note: "Werdna has shrunk. He now fights in his dressing gown, which is better warded."}
          - {name: "Spent wands", as: barrel, text: "An umbrella stand is full of burnt-out wands.", note: "A hard shake might get one more spark from each, of no telling what."}
        notes: ["Werdna has needed no staff or wand since he got the Amulet, but he does not like to wear it out.", "The plainest staff is just a stick. It is for Werdna's hip."]
        rumour: "A woodturner supplies a gross of wands a year to {there}, and says that they come back for regrinding with things on them."
        ties:
          - {to: last, text: "Four brackets are empty. Their wands are behind a pillar in {there}, laid out for the visitors."}
          - {to: bottles, text: "One staff keeps falling over towards {there}, where its owner was bottled."}
          - {to: alarms, text: "A drawer of small lightnings is labelled as refills for {there}."}
          - {to: nine, text: "A long pointer with a scorched tip is kept for meetings in {there}."}
      - id: diary
        type: library
        names: ["The Night Books", "The Diary of One Day"]
        openings:
          - "Identical black notebooks fill the shelves, and all have the same date on the spine."
          - "The shelves begin with fine calf bindings and end in bundles of {envelopes|cuffs}, written on both sides."
        features:
          - {name: "First volume", as: books, text: "A book lies open at the words, 'Got it. Shall just look it over, and then bed.'", note: "As Werdna has not slept, he counts it as the same evening."}
          - {name: "Current volume", as: table, text: "A notebook lies on a stand with the ink wet. It says, 'They are reading this.'", note: "It keeps up. Werdna can be written to here, and answers tersely."}
          - {name: "Blank shelf", as: bookshelf, text: "A case of unused notebooks has only a few left in it.", note: "Werdna has not ordered more. He expects to be finished by then."}
        notes: ["An hour with Werdna's diaries gives a fair idea of his spells, and far too much about his digestion.", "About once a decade Werdna's diary says only, 'I could give the Amulet back.' The next entry is always very long."]
        rumour: "The stationer says that one customer has kept his family for twelve generations, and that it all goes to {there}."
        ties:
          - {to: bed, text: "A pressed feather marks one page. It came from the bedding in {there}."}
          - {to: dreams, text: "One volume is in a different, rounder hand, and damp. It was written by something from {there}."}
          - {to: setting, text: "Forty pages cover a single afternoon in {there}, and consist of 'Not this one.'"}
          - {to: guests, text: "An entry records a pleasant talk in {there}, and regrets what Werdna did afterwards."}
      - id: college
        type: library
        names: ["The Overdue Library", "The Shelves of the Thesis"]
        shape: apse
        openings:
          - "Every book here has a college stamp, and a length of snapped chain hanging from its spine."
          - "Books rise to the roof, so swollen with angry slips of paper that they stand open."
        features:
          - {name: "The thesis", as: bookshelf, text: "Five hundred copies of one book fill a case: On the Needlessness of Things.", note: "The examiners found it unsound. All that has happened since is the corrections."}
          - {name: "Framed letter", as: banner, text: "A letter of expulsion hangs in a frame, with its spelling marked in red.", note: "It mentions a goat. Werdna has never told his side of that."}
          - {name: "Student desk", as: table, text: "A cheap desk, far too small, has a name cut in the lid and then cut again backwards.", note: "Werdna was enrolled as Andrew."}
        notes: ["Werdna's notes in the margins are worth more than the books. Any college would pay for one, and then lock it up.", "A notice of fines arrives from the fifth floor each term. It is the one thing that Werdna seems afraid to open."]
        rumour: "A bookseller says there is one error in the great book in {there}, on page six, and that no one has lived to point it out."
        ties:
          - {to: study, text: "The last chapter has been cut from a reference copy. It is being rewritten in {there}."}
          - {to: bottles, text: "A hostile review is pasted in a scrapbook, with a bin number in {there}."}
          - {to: audience, text: "A book on public speaking falls open at the remarks used in {there}."}
          - {to: wards, text: "A book on defence has a list inside of its mistakes. All have been made in {there}."}
      - id: audience
        type: throne-room
        names: ["The Hall of Reasonable Offers", "The Black Audience"]
        shape: apse
        columns: true
        openings:
          - "Black columns march towards a dais, each shorter than the last, so that anyone on it would look enormous."
          - "The floor between the pillars is so polished that you seem to be standing on your own soles, over a drop."
        features:
          - {name: "Sloping throne", as: throne, text: "A throne of black glass has a seat that slopes forward, and a ridge down the middle.", note: "It cannot be dozed in. A box is hidden behind it, for getting up."}
          - {name: "Table of offers", as: table, text: "A table holds a bag, a title deed and a ticket for a ship, under a card saying OR.", note: "Werdna offers these to all who will go away. They were honest offers once; the ship has long since sunk."}
          - {name: "Great head", as: statue, text: "A huge stone face of Werdna hangs above, with a good deal more chin than seems likely.", note: "He speaks through it when busy. The chin is hollow, and holds lozenges."}
        notes: ["Werdna dislikes this room, but feels that people who have come so far expect it.", "A whisper from Werdna's end fills the hall. A shout from the callers' end does not carry a yard."]
        rumour: "The richest man in the county was a delver once. He says only that he was spoken to very sensibly in {there}."
        ties:
          - {to: trophies, text: "A tape measure is kept on a hook, for sizing callers' weapons for {there}."}
          - {to: servants, text: "A worn stud in the floor rings in {there}, for the mop."}
          - {to: wires, text: "The thunder is worked from {there}, and comes a little late."}
          - {to: tribute, text: "Barrow tracks show that gifts are carried in, held up, and wheeled straight on to {there}."}
      - id: nine
        type: throne-room
        names: ["The Table of Nine Floors", "The Stewards' Reckoning"]
        shape: round
        openings:
          - "Nine seats face a tenth. One is of riveted iron, one is a wet trough, and one is white with frost."
          - "A model of the dungeon hangs from the roof in ten trays, with a tiny town on top like a lid."
        features:
          - {name: "Head of the table", as: throne, text: "A high stool has a bell in front of it, and a ruler for rapping.", note: "The keepers of the floors report quarterly. The Warden's report is a number."}
          - {name: "Pin map", as: table, text: "A chart is stuck with black pins, and a great many lie loose in a saucer.", note: "The loose ones are what the party has killed. Each has been costed."}
          - {name: "Agenda", as: books, text: "An agenda reads, 'One, damp. Two, these people. Three, end of world (progress).'", note: "Under item two is a frank and rather useful account of the party's faults."}
        notes: ["The dungeon runs at a loss. Werdna has twice thought of closing the fifth floor.", "The Hollow King and the Brood Mother are seated apart, after an incident with a page."]
        rumour: "A goblin who came up to surrender says that he once took the minutes in {there}, and that it is mostly about drains."
        ties:
          - {to: heart, text: "A wet ring by the top place is left by a jar from {there}, which Werdna brings to help the King agree."}
          - {to: wires, text: "Absent members attend by horn, put through from {there}."}
          - {to: mat, text: "A standing complaint records what the sixth floor does to the floor of {there}."}
          - {to: trophies, text: "A motion to enlarge {there} was carried this morning."}
      - id: study
        type: boss-chamber
        names: ["The Wizard's Own Study", "The Room of the Last Sum"]
        openings:
          - "One calculation covers the walls, the floor and the backs of the furniture, and it is nearly at the bottom."
          - "Papers lie in drifts, and all their corners lift and fall together, in time with a pulse."
        features:
          - {name: "Standing desk", as: table, text: "A tall desk has two hollows worn in the floor before it, and a spike under the chin rest.", note: "The top sheet ends in an equals sign. A blot would cost Werdna forty years."}
          - {name: "Globe", as: machine, text: "A globe of the world has been peeled, and the rind hangs down in one long curl.", note: "It shows the order in which Werdna means to unmake things. The town is first, as being nearest."}
          - {name: "Waste basket", as: crate, text: "A basket overflows with crumpled paper, some of it {smoking|whimpering}.", note: "Any sheet would make a lesser wizard's name."}
        notes: ["Werdna's reasoning is that when there is no one left to steal the Amulet, he can have a nap.", "Werdna will always finish his sentence before fighting. It is sometimes a long one."]
        rumour: "A scholar says that the end of the world is being worked out in {there}, and that our best hope is his handwriting."
        ties:
          - {to: college, text: "A figure carried from a book in {there} has been copied wrongly. Everything since depends on it."}
          - {to: bottles, text: "A corkscrew serves as a paperweight. It is for second opinions, from {there}."}
          - {to: bed, text: "A list headed AFTERWARDS has one entry, the name of {there}."}
          - {to: familiar, text: "An inky paw print from {there} crosses one page of working. Werdna has gone round it."}
      - id: last
        type: boss-chamber
        names: ["The Floor of the World", "The Ring of Turning Stars"]
        shape: round
        columns: true
        openings:
          - "Pillars stand round a floor of rough grey rock, the only stone in the house that has never been cut."
          - "Rings of silver are let into the ground between the columns, and grind slowly round, one inside another."
        features:
          - {name: "Bottom stone", as: slab, text: "A boss of bare rock has a mason's mark on it, and the words THIS SIDE UP.", note: "It is not Werdna's work, or anyone's that he can discover. It bothers him."}
          - {name: "Summoning stake", as: chains, text: "A chain runs from a staple into the middle of the air, and something has worn it bright.", note: "It goes taut three times in a fight, and Werdna is then out of things on chains."}
          - {name: "Brush and pan", as: rack, text: "A dustpan and brush hang on a hook, beside a stack of small labelled urns.", note: "The party's names are on the top ones. One is misspelt, and Werdna will be mortified."}
        notes: ["Werdna prefers to fight here, where there is nothing to stain.", "If the Amulet leaves Werdna's neck, he will be asleep before he reaches the ground."]
        rumour: "A miner says that there is a bottom to everything and it is in {there}, and that if you knock on it you should not wait."
        ties:
          - {to: trophies, text: "Chalk outlines on the floor are numbered to match the exhibits in {there}."}
          - {to: bottles, text: "A cork and a funnel lie ready behind a pillar, in case any caller is worth adding to {there}."}
          - {to: setting, text: "A plain wooden lid lies behind a pillar, where Werdna once threw it. It belongs in {there}."}
          - {to: servants, text: "A card says, 'Ring when finished.' The cord goes to {there}."}
      - id: pacing
        type: empty-room
        names: ["The Pacing Gallery", "The Eleven Steps"]
        openings:
          - "A trench is worn in the marble, knee deep, with a neat round hollow at each end."
          - "Grey fluff lies along the walls, all that is left of a great many carpets."
        features:
          - {name: "Dead slippers", as: sacks, text: "Worn-out slippers are heaped in sacks, the left always more gone than the right.", note: "Werdna always turns the same way, in a fight too."}
          - {name: "Turning post", as: timber, text: "A post has been polished to a waist by one hand.", note: "It is warm."}
          - {name: "Painted window", as: mirror, text: "A window is painted on the wall, with a view of {a wet street|some allotments}.", note: "Werdna stops at it every hundredth turn, and sometimes wipes it."}
        notes: ["By now Werdna has walked to the moon and some way back.", "The track worn in this floor fits only Werdna. Anyone else who walks it starts to worry about thieves."]
        rumour: "Put your ear to the floor of the crypt at night, says the sexton, and you can hear the slippers in {there}."
        ties:
          - {to: study, text: "A figure is pencilled at one end of the walk, to be carried back to {there}."}
          - {to: locks, text: "A muttered list has worn itself into the echo. It is the answers for {there}."}
          - {to: alarms, text: "A plate in the floor starts a count in {there} if it is not trodden on each hour."}
          - {to: familiar, text: "A second, smaller groove runs alongside, made by company from {there}."}
