places:
  - id: refuge
    stratum: 3
    favours: [empty-room, armory, library]
    halls:
      - "The passage has a street name, and house numbers painted on the bare rock."
      - "A line down the floor is marked KEEP LEFT, and eighty laps are said to make a mile."
      - "Bunks fold down from the wall, three high, each with a stencilled number."
      - "Someone has painted a hedge along one side, with {a stile|a bird} every so often."
      - "Buckets of sand hang at intervals. One has been made into a very small beach."
      - "An air pipe ticks overhead, with a ribbon tied to each grille."
      - "It smells of {turnip|wet wool} and of air that has been used before."
      - "A poster shows a family smiling in a hole, over the words WE SHALL BE GLAD WE DID."
    lights: ["Dark, to save oil", "One lamp in four, by regulation", "A candle marked off in days", "Jars of glowing fungus on a shelf", "A lantern behind a painted window", "A red lamp in a wire guard", "Lights out"]
    caches: ["a crock marked NOT UNTIL AFTER", "a family's one permitted trunk", "a hoarder's mattress", "a biscuit tin behind an air grille", "a warden's haversack", "a bag packed ready by a bunk", "a cask labelled TURNIP, to deter thieves", "a box addressed to whoever is left"]
    keys:
      - {name: Shelter warden's key, text: "It shares a lanyard with a whistle, and has been pointed at people a good deal."}
      - {name: Key for afterwards, text: "It is dipped in wax and has never been used. The label says YOU WILL KNOW WHEN."}
      - {name: Two-keeper key, text: "Two halves, meant for two people who had to agree. They have been riveted together."}
    levers:
      - {name: Bulkhead wheel, text: "A red iron wheel stands out from the wall, under a notice asking whether everyone has been counted."}
      - {name: All-clear handle, text: "A green handle is mounted in a glazed box. The little hammer beside it is worn from being picked up and put back."}
      - {name: Sand-drop pin, text: "A bronze pin as long as an arm is driven into the wall, on a chain. Sand trickles from its hole."}
    wares:
      - {name: Last-resort cordial, like: healing-potion, text: "One was issued to each family, for when things got really bad. Hardly any were opened."}
      - {name: Falling-sky jerkin, like: leather, text: "Boiled hide, with all the padding on the shoulders. A label inside says THIS WAY UP."}
    keepsakes:
      - {name: Latchkey to Pump Street, text: "An ordinary house key, on a label that says 'Cat is with Mrs Ames'.", ask: "'They all locked up before they came down, you know. There is a front door key in {there}. The house is standing, and I have a fancy to go and air it.'", thanks: "'I shall knock first. It seems only right.'"}
      - {name: Jar of outside, text: "A sealed jam jar, apparently empty, labelled 'Top field, the last morning, after rain'.", ask: "'One of them brought down a jar of air from home and never opened it. It is in {there}. I have been underground a long while myself.'", thanks: "'No, I shan't open it either. I just like to have it by me.'"}
      - {name: Unused berth ticket, text: "A tin ticket for one adult, unpunched, with a pressed cornflower tied to it.", ask: "'A man had a place here and his wife had none, so he posted the ticket under the door and went home. It is in {there}. Their grandchildren don't believe it.'", thanks: "'Not punched. They had forty more years, and a good deal of it was arguing.'"}
    pasts:
      - id: comet
        names: [The Comet Cellar, Subscribers' Deep, The Provident Burrow]
        builders: the Provident Subscribers
        arrivals:
          - "A turnstile stands at the foot of the stair, under signs for FIRST CLASS, SECOND CLASS and STAFF. A star with a long tail is painted on the ceiling, and has had {a boot|a bottle} thrown at it."
          - "Good luggage is stacked at the bottom of the steps, labelled NOT WANTED UNTIL THE NEW WORLD. A calendar hangs above it with one day ringed in black, and the next ringed in pencil with a question mark."
        history: "An astronomer proved that a comet would strike, and the Provident Subscribers, the richest families in the county, dug this shelter. They paid for it by selling their land cheap and borrowing at any rate offered. On the last night they told the neighbours what they thought of them. The comet missed. They stayed down nineteen years sooner than face anybody, and crept out one family at a time."
        heart: {text: "A brass model of the heavens stands here, with a silver comet on a wire. The wire has been bent by hand, so that the comet touches the earth.", note: "The astronomer raised the subscription with this. Straightened and wound, it shows the comet missing by a yard. It always did, but he used to stop the handle early."}
        traces:
          - {text: "A long sum is chalked on the wall. Near the top, a small 7 has been ringed in another colour.", note: "It should have been carried. A governess found it on the second morning."}
          - {text: "Bills have been pushed through an air grille, and lie under it in a cone.", note: "The creditors found the vents within a week."}
          - {text: "A draft letter begins, 'Dear Vicar, When I called you a', and has been started {twelve|twenty} times.", note: "Every family had some of these to write. Few were sent."}
          - {text: "Wine corks lie thick on the floor, with paper hats and one stocking.", note: "The last night. Several things were confessed which then had to be lived with, at close quarters."}
          - {text: "A framed deed conveys four hundred acres to a cowman, for a spade.", note: "The cowman's family are now the county's leading people."}
          - {text: "A brass telescope has been tied in a loose knot.", note: "It took six Subscribers. The astronomer was given the drains to look after."}
          - {text: "A notice says that the world is to be referred to as having ended.", note: "Carried by a large majority. The noise of haymaking was put down to aftershocks."}
          - {text: "False whiskers and a paper pattern for a pedlar's smock lie in a corner.", note: "How they left, by night and under other names."}
        secrets:
          - kind: hoard
            name: Lady Orme's undeclared assets
            text: "The Subscribers swore to the bailiffs that they had nothing left. Their remaining money was sealed in {there}, in a crock labelled as pickled swede, which no one would ever open."
            clues:
              - "A bailiff's inventory has been dropped here: 'Found nothing of value. Opened all stores but the pickled swede, there being limits.'"
              - "A cook's note is pinned up: 'Her Ladyship asks again if my preserves are safe in {there}. I never put any up.'"
              - "Inside a glove is a list of twenty families with a sum against each, headed 'Contributions, to be kept from the bailiffs', and a direction to {there}."
            told: "The Subscribers hid the last of their money from their creditors. It is in {there}, labelled as pickled swede."
            payoff: "The crock is behind a loose panel. There is an inch of real swede on top, which is very bad, and then a layer of oilcloth."
          - kind: way
            name: The servants' evening out
            text: "The servants knew on the first morning that the world was there, and went to the pub by a passage from {there}. It is behind a framed list of staff duties, which no Subscriber would go near."
            clues:
              - "A footman's coat hangs here with a burr on the sleeve. In the pocket is a darts score, dated three years after the end of the world."
              - "A lady's diary lies open: 'Sent Mabel to dust {there}. She was five hours, and came back with a wet umbrella.'"
              - "A note is tucked in an apron: 'Lift the Duties of Staff and push. Wipe your feet coming back, They are not to be upset.'"
            told: "The servants had their own way out of {there}, behind the framed Duties of Staff."
            payoff: "The Duties of Staff run to six feet, and are hinged. Behind them are a passage, a boot scraper and a row of empty beer bottles."
          - kind: weakness
            name: A caller about the account
            text: "In taking over the shelter, {who} became liable for its debts, and has seen the total. At three knocks and the words 'About the account', {who} hides."
            clues:
              - "A final demand, for a sum that goes on to a second sheet, is addressed to The Present Occupier. A newer hand has added '{who}'."
              - "A fresh notice says: 'If anyone knocks three times at {there}, {who} is OUT, and has never lived here.'"
              - "A collector's notebook lies behind a pipe: 'Knocked, and said I had come about the account. Debtor, though large, got behind the furniture.'"
            told: "{who} has inherited the Subscribers' debts and dreads the bailiffs. Knock three times and say you have come about the account."
            payoff: "You knock, and mention the account. There is a scuffle. When you go in, the master of this place is facing the wall and keeping very still."
      - id: flood
        names: [The Dry Ark, Caulkers' Rest, The Tarred Deep]
        builders: the Caulked Brethren
        arrivals:
          - "The stair ends in a smell of tar. Every crack in the rock has been stuffed with oakum and painted black, and a lifebelt hangs on the wall, a quarter of a mile from any water."
          - "A gangplank leads off the last step, divided down the middle and marked HE and SHE. A rain gauge stands beside it, with a {spider|moth} in the bottom."
        history: "Warned in a dream of a second Flood, and having no timber, the Caulked Brethren dug their ark instead. They made it perfectly watertight and brought in two of everything local. Then they sealed the hatch and broached the great cistern, which burst. It was the driest summer on record. The Brethren spent forty days on top of the furniture, the only people in the kingdom to be flooded."
        heart: {text: "A tarred ship's wheel stands on a post, connected to nothing. An elder's hat is jammed on one spoke, and a mallet and spigot are laid before it.", note: "The ark was to be steered from here. The chief elder broached the cistern with that mallet, then lashed himself to the wheel and held a course for forty days."}
        traces:
          - {text: "A tidemark runs round the walls, a foot below the ceiling.", note: "Not a drop got out. The Brethren were always proud of that."}
          - {text: "A table has been fitted with a mast and a nightshirt.", note: "The elders' flagship. Services were held from it."}
          - {text: "Two small skeletons lie side by side on a high ledge, with a label: STOATS.", note: "Next to them is a label reading VOLES, and nothing else."}
          - {text: "A brass tap, as big as a dog, is embedded in the wall.", note: "From the cistern. It crossed three rooms."}
          - {text: "A dove's cage stands open. Tied to it is a sprig of something, scorched brown.", note: "Sent up the air shaft on the tenth day. It came back with sunstroke."}
          - {text: "Hymn numbers are chalked on the ceiling.", note: "It was the only dry surface, and within easy reach."}
          - {text: "An auger hole has been bored low in the wall, and the word JUDAS tarred over it.", note: "A girl of ten let the water out, and saved them all. She was not spoken to for a year."}
          - {text: "A text on the wall reads AND WE WERE RIGHT, in paint that has run.", note: "There had been a flood, and they had come through it. The sect exists yet."}
        secrets:
          - kind: hoard
            name: The Brethren's ballast
            text: "Members gave up their gold on joining, and it was laid as ballast under the floor of {there}, to keep the hill upright when it floated. A tarred anchor marks the place."
            clues:
              - "A receipt is stuck to the wall: 'From Sister Dorcas, all her worldly gold, for ballast. To be stowed under the anchor.'"
              - "A shipwright's drawing shows the whole hill afloat. A heavy black dot, labelled 'That we capsize not', is placed in {there}."
              - "A page of the log is rolled in a bottle: 'Day 6. Brother Amos has dived four times in {there}. Says he is looking for his spectacles. Has a chisel.'"
            told: "The Brethren's gold was stowed as ballast, under a painted anchor on the floor of {there}."
            payoff: "The anchor is painted in tar on a tarred floor, and shows only from the side. The bags beneath are lashed down against heavy weather."
          - kind: traitor
            name: One of a pair
            text: "{master} keeps the ark's rule that all must be in twos, and has had the partner of {who} put out as a third. {who} will turn for anyone who says that odd numbers are welcome."
            clues:
              - "A new muster lists everyone here in pairs. At the bottom, alone, is {who}, and next to that a name scraped out by order of {master}."
              - "Two bowls are set out, and one has been used. On the wall is scratched, 'We were never three. {master} cannot count. I would go with anyone who had room for an odd one.'"
              - "A message is pushed into the caulking, from outside: 'Dear {who}, I am quite well and have found us a ditch. Come when you can get away.'"
            told: "{who} has been parted from a companion by {master}, and wants only to be asked. Say that you have room for an odd one."
            payoff: "You say that you have room for an odd one. You are counted, twice. Then a second bowl is fetched, wrapped up carefully, and brought along."
          - kind: way
            name: The hatch for the unicorns
            text: "The Brethren left a side hatch in {there} for animals that came late, and tarred over it at the last minute. It is the only soft place in the wall."
            clues:
              - "A loading list has every beast ticked but one pair. A note says, 'Late. If they come, send them round to {there}.'"
              - "A caulker's tally says, 'Side hatch, no time for stone. One sheet of canvas, six coats. Do not lean.'"
              - "A child's drawing is folded in a crack. It shows {there}, with a horned horse looking in where there is no window, and is titled 'I did tell them'."
            told: "There is a hatch in {there}, covered only with tarred canvas. A small round hole should mark it."
            payoff: "There is a neat hole in the tar, at the height of a horse's forehead. The canvas rips away, and the hatch behind is on the latch."
      - id: drill
        names: [The Interim, Muster Station Four, The Long Precaution]
        builders: the Wardens of the Interim
        arrivals:
          - "A board at the foot of the stair reads TODAY THE WORLD IS, with a slot. The card in the slot says ENDED, and has grown into the wood. Under it hang rows of tin helmets, down to very small sizes."
          - "A mat at the bottom step says WALK, DO NOT RUN. Beyond it the floor is painted with lanes, and a notice regrets any inconvenience during the present {emergency|arrangements}. It has been repainted many times."
        history: "A prudent town dug this shelter against the end of the world, kind unspecified, and appointed the Wardens of the Interim to run it. One morning they held a surprise drill. The only man who knew it was a drill stayed outside with a watch, and was kicked by a horse. The town waited for his all-clear for four generations, in good order, until the lamp oil ran out."
        heart: {text: "A brass speaking tube comes down from the roof, labelled ALL CLEAR and garlanded with paper flowers. Under it stand a stool, worn nearly through, and a blank logbook.", note: "Mr Tibbs was to call down this tube when the drill was over. It was listened at for four generations. Its top is in a hedge, with his watch beside it."}
        traces:
          - {text: "A basket of washing stands by the wall, with the pegs on top, grey with age.", note: "She was hanging it out when the bell went. Her descendants kept it as a relic."}
          - {text: "A notice headed TEMPORARY has been carved in stone.", note: "The paper one wore out, and then the wooden one."}
          - {text: "A child's picture shows the End as a {goose|wardrobe} with teeth.", note: "As no one had seen it, opinion was free. There were three main schools."}
          - {text: "A coat hangs here made wholly of patches, with a warden's armband sewn on.", note: "The armband is original, and went from mother to daughter."}
          - {text: "A small shrine holds a clay figure of a man looking at a watch.", note: "Mr Tibbs, who will come again and say how long they took."}
          - {text: "A row of oil jars is marked by the year. The marks get closer together, and the last jar has been wiped out with bread.", note: "They made ten years' supply last a hundred and four."}
          - {text: "A knotted guide rope runs along the wall, black with handling.", note: "For the last months, in the dark. It leads to the stair."}
          - {text: "A chalked roll has a tick by every name, and a last line: 'All out. Walked, did not run.'", note: "They came up in a barley field. Their great-grandchildren keep to the left and dislike sky."}
        secrets:
          - kind: hoard
            name: The Reconstruction Fund
            text: "The town's treasury was put by for rebuilding, in {there}, behind a plate marked IN CASE OF AFTERWARDS. The last generation took it for a religious text and left it."
            clues:
              - "A standing order says that the Reconstruction Fund is to be kept behind its plate, and the plate polished, until the all-clear."
              - "A child's copybook has a catechism: 'Where is Afterwards? It is in {there}. What does it do when we knock? It jingles.'"
              - "A screwdriver is wrapped in an embroidered cloth, with a tag: 'To be carried to {there} on the Day. Its meaning is a mystery.'"
            told: "The town's money is in {there}, behind a polished plate with four screws in it."
            payoff: "The words IN CASE OF AFTERWARDS have been polished almost flat. The screws turn easily. On top of the money is a plan for a bandstand."
          - kind: weakness
            name: Three blasts on the whistle
            text: "{who} learned everything from the Wardens' notices, and obeys them. At three blasts of a whistle, {who} crouches with head covered and counts to twenty."
            clues:
              - "A poster shows a figure crouched with its head covered, under the words THREE BLASTS, DOWN FAST. It has lately been given a frame."
              - "A chart of drill times has been started again after a century. There is only one name on it, {who}, with a gold star for every week."
              - "A confiscated kettle is hidden here, with a label: 'Whistled three times in {there}. Could get no orders out of the chief for a count of twenty.'"
            told: "{who} never misses a drill. Whistle three times, and you will have a count of twenty."
            payoff: "At the third whistle your enemy drops, tucks in, and covers up. It is beautifully done. Muffled counting begins."
          - kind: traitor
            name: Waiting to be relieved
            text: "{who} guards a post for {master} only because the standing orders say to stay until relieved. The words 'All clear, stand down' will end it."
            clues:
              - "A duty sheet has one name, {who}, in every box for years. The column headed RELIEVED BY is empty."
              - "A page has been torn from the standing orders, and the stub initialled by {master}. The index shows that it was 'Sentries, words for releasing'."
              - "The missing page of a rule book is stuffed in a vent: 'Any person from outside may say ALL CLEAR, STAND DOWN, and the sentry shall assist that person.'"
            told: "{who} has been on duty for years and can be released by anyone from outside. The words are 'All clear, stand down'."
            payoff: "You give the all-clear. The sentry asks for the time, writes it down, and sits on the floor. 'Right,' comes a voice, after a while. 'What can I do for you?'"
    rooms:
      - id: bunks
        type: empty-room
        names: [The Family Berths, The Chalk Houses]
        columns: true
        openings:
          - "Bunks rise four high between the pillars, with blankets hung round them for walls."
          - "Chalk lines divide the floor among the columns into plots the size of a cart. Several have doormats."
        features:
          - {name: Curtained bunk, as: bed, text: "One bunk has a door knocker sewn to its blanket.", note: "It was bad manners to hear anything through a blanket, and people became truly unable to."}
          - {name: Permitted trunk, as: crate, text: "A trunk stands open, entirely filled by a mantel clock.", note: "One trunk was allowed to each household. This one brought no clothes."}
          - {name: Boundary, as: rope, text: "A string between two bunks has been moved so often that the floor is full of nail holes.", note: "Four inches were at stake. The families have not made it up."}
        notes: ["People arranged themselves as they had lived above, street by street, and kept the same neighbours to dislike.", "The top berths here were warm and the bottom ones had air. Marriages were made with this in mind."]
        ties:
          - {to: bellows, text: "A card on a pillar gives each sleeper's hours in {there}. One has been forged."}
          - {to: sky, text: "A ticket for ten minutes in {there} has been saved in a crack, unused."}
          - {to: hoarders, text: "One family's name has been scrubbed off a pillar, and its space shared out. The family was moved to {there}."}
          - {to: pets, text: "A basket behind a pillar has air holes, and a label claiming it is hats. The occupant ended up in {there}."}
        rumour: "A lodging-house keeper says they slept six hundred in {there}, and she would dearly like to see how it was done."
      - id: sky
        type: empty-room
        names: [The Outdoors Room, The Painted Afternoon]
        shape: round
        openings:
          - "The ceiling is painted blue, with three clouds. Green wool has been glued to the floor."
          - "Fields and a church are painted round the wall. A path is worn in a circle in front of them."
        features:
          - {name: Made tree, as: roots, text: "A tree has been built from broom handles, with {felt|paper} leaves on hooks.", note: "A box at its foot holds the brown set."}
          - {name: Weather engine, as: machine, text: "A watering can hangs from a rail, beside a fan and a tin of cuckoo whistles.", note: "Rain was on Tuesdays. It drew bigger crowds than fine."}
          - {name: Park bench, as: chair, text: "A real park bench faces the view, with a sandglass bolted to its arm.", note: "The bird dropping on it was varnished, to preserve it."}
        notes: ["Everyone had ten minutes a week in this painted outdoors. The painter did it from memory, and put in his own house twice.", "Creatures born underground come here to be frightened."]
        ties:
          - {to: school, text: "Labels from {there} are stuck on the scenery: HILL, COW, DISTANCE."}
          - {to: spy, text: "A painted cloud has been corrected, by someone who had had a look from {there}."}
          - {to: seed, text: "A flowerpot holds one dead stalk. The seed was stolen from {there}, and there was a trial."}
          - {to: bellows, text: "The breeze comes from a grille in the wall, and cost twenty extra strokes in {there}."}
        rumour: "A house painter says his great-uncle did the sky in {there}, and always felt that the real one was overworked."
      - id: kitchen
        type: empty-room
        names: [The Communal Copper, The Ration Hatch]
        openings:
          - "Long tables are ruled into places, fourteen inches each. A menu board says MONDAY, and under that, AS MONDAY."
          - "Tin bowls hang in hundreds from numbered nails. The smell of turnip has got into the stone."
        features:
          - {name: Soup copper, as: cauldron, text: "A copper as big as a cart has been scraped so thin that it dents at a touch.", note: "It was never once emptied, only added to. Scraping rights went by rota."}
          - {name: Bread gauge, as: table, text: "A table is fitted with a blade, a ruler and a magnifying glass.", note: "Whoever cut chose last. There is a tray for the crumbs, with a lock."}
          - {name: Recipe board, as: books, text: "Recipe cards are pinned up for Mock Goose, Mock Egg and Mock Turnip.", note: "The last dates from near the end, and begins with a saddle."}
        notes: ["There was one onion, which was lowered into the soup on feast days and then dried.", "People took turns to describe meals they had once had. The best describers were excused other work."]
        ties:
          - {to: stores, text: "An order on {there} for pepper has come back marked 'Is this really the time?'"}
          - {to: fungus, text: "A chart shows which of the things from {there} may be eaten. It has been amended after each funeral."}
          - {to: bellows, text: "A notice forbids frying, at the request of those on duty in {there}."}
          - {to: hoarders, text: "One nail has no bowl, and a black ring round it. Its owner was sent to {there}."}
        rumour: "The cook at the inn says she has a recipe from {there} that feeds two hundred, and that she keeps it for wedding parties."
      - id: school
        type: empty-room
        names: [The School for Afterwards, The Infants' Shelter]
        openings:
          - "Small desks stand in rows, each with a cushion tied underneath for sheltering on."
          - "An alphabet runs round the wall: A is for Ashes, B is for Biscuit, C is for Calm."
        features:
          - {name: Nature table, as: table, text: "A table displays a twig, a snail shell and a jar of mud, each under glass.", note: "The twig could be held by whoever had been good."}
          - {name: Practice gate, as: timber, text: "A five-barred gate stands by itself, with instructions.", note: "So that the skill should not be lost. Children were examined in shutting it."}
          - {name: Careers board, as: rack, text: "Pegs are labelled with children's names and what each is to be: miller, midwife, king.", note: "One of each trade would be needed. Two girls have swapped."}
        notes: ["The lessons here were in how to start the world again. Fire was in the first term, and drains in the third.", "The children had a game called Outside, in which one stood in the middle and the rest screamed."]
        ties:
          - {to: howto, text: "A primer from {there} is open at The Wheel. A pupil has drawn a better one."}
          - {to: pets, text: "Drawings of a horse, from life, all show a goat that was kept in {there}."}
          - {to: gate, text: "A dare is carved in a desk: to go to {there} and touch it. Three names are ticked."}
          - {to: council, text: "A prize essay, 'Why We Are Lucky', is marked for reading aloud in {there}."}
        rumour: "The schoolmistress says she has a reader from {there} which explains what a puddle is, and that she cannot get through it aloud."
      - id: fungus
        type: monster-lair
        names: [The Victory Beds, The Sunless Allotments]
        shape: cave
        openings:
          - "Beds of black muck are edged with bottles and numbered. What was planted in them has gone up the walls."
          - "It is warm here, and smells like the inside of a boot. Pale caps crowd over the paths and a small shed."
        features:
          - {name: Prize mushroom, as: fungus, text: "A mushroom the size of a table has a rosette pinned to it, half grown over.", note: "Its grower slept beside it with a fork. It is too woody to eat, and would make a shield."}
          - {name: Night-soil cart, as: cart, text: "A lidded cart is painted with the words NOTHING IS WASTED.", note: "The same dinner is reckoned to have gone round about sixty times."}
          - {name: Forced rhubarb, as: roots, text: "White rhubarb has reached the roof and turned along it.", note: "It can be heard growing, as a faint creak. It is heading for the stair."}
        notes: ["The shelter grew its fungus here. The gardeners kept their old habits, and there is a scarecrow.", "The fungus is the only food on the level that renews itself, so everything comes here sooner or later."]
        ties:
          - {to: kitchen, text: "A crate is addressed to {there}, with a note: 'Try boiling it twice.'"}
          - {to: dead, text: "The richest muck has a row of name tags stuck in it. Their owners were supposed to be in {there}."}
          - {to: seed, text: "A plot has been kept dug and bare, for the day when they should unseal {there}."}
          - {to: bellows, text: "White threads have grown into an air pipe, and are coming out in {there}."}
        rumour: "A man who wins at the flower show says his secret is a bucket of something from {there}, and he keeps a lid on it."
      - id: pets
        type: monster-lair
        names: [The Breeding Pairs, The Beasts for After]
        openings:
          - "Pens of every size are stacked to the roof, each with two name cards. Many have been chewed through."
          - "Hutches, stalls and perches fill the place. Family trees are chalked over them, and go straight down without branching."
        features:
          - {name: Exercise wheel, as: machine, text: "A treadwheel big enough for a cow faces a picture of a gate.", note: "It also churned the butter."}
          - {name: Shared nest, as: nest, text: "Wool, feathers and several kinds of fur are felted together into one great bed.", note: "In the end they all slept in a heap, including some that should have known better."}
          - {name: Burst hutch, as: cage, text: "A hutch marked RABBITS, 2 has had the figure altered many times, and then has burst.", note: "The one part of the plan that exceeded its target."}
        notes: ["The list of animals to be saved was drawn up by vote. Wasps came anyway.", "The two geese saved here turned out to be ganders. They were devoted, and it was not noticed for years."]
        ties:
          - {to: stores, text: "A gnawed hole is stuffed with labels from {there}."}
          - {to: kitchen, text: "A card reading SPECIES DISCONTINUED bears the same date as a feast in {there}."}
          - {to: suits, text: "A waxed leather suit with four legs has been sent from {there}, to be tried on the pig."}
          - {to: quarantine, text: "A dog's lead is tied to a rail. Its owner was kept in {there}, and the dog has worn a groove pointing that way."}
        rumour: "A farmer says the odd white sheep round here all descend from two that were in {there}, and that they will not go out in the open."
      - id: cistern
        type: monster-lair
        names: [The Hundred-Year Tank, The Dipping Reserve]
        water: true
        columns: true
        openings:
          - "Pillars stand knee deep in black water. A scale on one of them is marked in years."
          - "Drips fall from the vault between rows of columns, into a shallow lake. A notice says YOU WILL BE DRINKING THIS."
        features:
          - {name: Filter beds, as: barrel, text: "Barrels of sand and charcoal stand in steps, each dribbling into the next.", note: "The top one is labelled THURSDAY'S and the bottom one FRIDAY'S."}
          - {name: Inspector's raft, as: timber, text: "A raft of kegs has been hauled up and heaped with wet bedding.", note: "Anything lying on it can feel a footstep in the water from any distance."}
          - {name: Eel cage, as: cage, text: "A cage hangs half under the surface, with its bars bent outward.", note: "An eel was kept to prove the water wholesome. It evidently was."}
        notes: ["The water ration was three pints a day for all purposes. The order of the purposes was left to the individual.", "Courting couples came here, the dripping being the only privacy to be had."]
        ties:
          - {to: wash, text: "A large pipe, painted red, is labelled with the name of {there} and STAND CLEAR."}
          - {to: council, text: "A private pipe, no thicker than a straw, runs off towards {there}."}
          - {to: pikes, text: "A boathook from {there} lies on the edge, with a bite out of it."}
          - {to: bunks, text: "Two sets of initials on a pillar belong to feuding berths in {there}."}
        rumour: "A well-digger says the water in {there} has been through four hundred people, and is the better for it."
      - id: dead
        type: monster-lair
        names: [The Waiting Dead's Shelves, The Pending Burials]
        shape: cave
        openings:
          - "Long bundles lie on shelves cut in the rock, each with a luggage label. Quicklime whitens the floor."
          - "It is very cold here. A sign says TO BE TAKEN UP, and under it are rows of people sewn into blankets."
        features:
          - {name: Labelled bundle, as: tomb, text: "One bundle's label reads, 'By the pear tree, if there is a pear tree.'", note: "There is. Carrying it there would earn a village's good opinion."}
          - {name: Reusable coffin, as: crate, text: "A handsome coffin has a hinged bottom, and wheels.", note: "Everyone had the same funeral, which was a great saving in envy."}
          - {name: Pulled-down heap, as: bones, text: "The lowest shelves have been emptied, and the blankets made into a den.", note: "The labels are in a tidy pile. Whatever did it could tell that they mattered."}
        notes: ["No one was buried, since they were felt to be far enough down already. They were to go up with the rest.", "Some of the dead were propped at roll call for a week or two, for the sake of the ration."]
        ties:
          - {to: roll, text: "One label gives a name that went on drawing biscuit for six years, with the help of a clerk in {there}."}
          - {to: spy, text: "An old woman's bundle has a ticket pinned to it. Her turn in {there} was the next day."}
          - {to: dig, text: "One bundle is full of rubble. The man it is named for was busy in {there}."}
          - {to: kitchen, text: "Each bundle has a spoon tucked in it, which should have been handed back in {there}."}
        rumour: "The gravedigger says there are ninety people in {there} who have paid for plots in his churchyard, and he is keeping them mown."
      - id: seed
        type: treasure-room
        names: [The Seed Corn Vault, The Next World's Garden]
        shape: round
        openings:
          - "Waxed jars fill the shelves, each with a picture of what it would turn into."
          - "Paper packets hang from the roof on threads, out of the reach of mice. They rustle in the cold."
        features:
          - {name: Wheat jars, as: urns, text: "Jars of wheat stand sealed, with tooth marks in the wax.", note: "Human, and they do not go through. Several of the strains have died out above."}
          - {name: Keeper's chair, as: chair, text: "A chair faces the shelves. The belt hanging on it has seven extra holes.", note: "The keeper went hungry among four tons of grain, and the count is right."}
          - {name: Unofficial drawer, as: crate, text: "A box marked ESSENTIAL FIBRE CROPS is full of sweet pea seeds.", note: "Flowers had been ruled out. The inspector initialled it every year."}
        notes: ["Everything needed to replant the world is here, so long as the world is a damp northern parish.", "A nurseryman would pay well for the lost apples, if the labels came too."]
        ties:
          - {to: tools, text: "A sowing calendar refers by number to the tools in {there}."}
          - {to: hoarders, text: "A tally is out by six beans. The matter ended in {there}."}
          - {to: howto, text: "A packet marked only 'Important' refers the reader to a volume in {there}."}
          - {to: fungus, text: "Trial sowings were sent to {there}. The report on each is 'Came up white, lay down'."}
        rumour: "An orchard man says the pippin his grandmother talked of is gone from the earth, unless there are pips in {there}."
      - id: stores
        type: treasure-room
        names: [The Things Worth Saving, The Deposit of Civilisation]
        columns: true
        openings:
          - "Crates are stacked between the pillars, stencilled ART, LAW and SPOONS."
          - "Dust sheets cover tall shapes among the columns. Each has a label giving the number of votes it got."
        features:
          - {name: Saved statue, as: statue, text: "A marble alderman stands in a frame of padded timber.", note: "He took the space of three berths. His nephew chaired the selection."}
          - {name: Biscuit wall, as: crate, text: "Tins of biscuit are built into a wall, with paintings slid in behind.", note: "The front tins are full. The rest were emptied from the back, over years."}
          - {name: Best things, as: barrel, text: "A barrel of straw holds a tea service, marked FOR WHEN WE HAVE COMPANY.", note: "It is complete, and a dealer would want it. It was washed every spring."}
        notes: ["A committee chose what the next world would need. It saved nine trombones and no needles.", "Money was deposited here as worthless, and receipts were kept very carefully."]
        ties:
          - {to: council, text: "One crate is empty but for a chit. Its carpet is being 'aired' in {there}."}
          - {to: sky, text: "A landscape has been cut from its frame, and was used as the pattern for {there}."}
          - {to: gate, text: "A list of things that arrived too late ends with a harp, last seen from {there}."}
          - {to: lock, text: "A sealed envelope marked 'Instructions for {there}' has been filed under ART."}
        rumour: "An auctioneer says the best of everything in the county went into {there}, which is why there is nothing in his sales."
      - id: wash
        type: trap-room
        names: [The Cleansing Lobby, The Latecomers' Rinse]
        openings:
          - "Nozzles stud the walls and ceiling. Painted footprints lead between them, with the arms shown raised."
          - "Everything here is bleached, including a pair of boots. A sign says SHUT YOUR EYES AND THINK OF OTHERS."
        features:
          - {name: Brush gate, as: machine, text: "Two upright rollers of hog bristle stand a little less than a body apart.", note: "A falling weight drives them, and it is wound up. There are buttons all round."}
          - {name: Sulphur stove, as: brazier, text: "An iron stove is heaped with yellow lumps, under a rail of coat hangers.", note: "For smoking clothes. The instructions do not mention taking them off."}
          - {name: Vinegar trough, as: fountain, text: "A trough across the floor has a brown crust, and a ducking pole beside it.", note: "It was meant for plague, curses or sparks, whichever it turned out to be."}
        notes: ["Not knowing what would be on people when they came in, {builders} provided for everything in turn.", "The cleansing done here has seven stages and no way of stopping it. It was tested once, on a volunteer, who moved away."]
        ties:
          - {to: quarantine, text: "A stack of paper gowns is labelled for those going on to {there}."}
          - {to: cistern, text: "A gauge shows that one full rinse takes a month's water from {there}."}
          - {to: suits, text: "A hook and a long pair of tongs are for helping people out of the suits from {there}."}
          - {to: gate, text: "A wire runs from here to {there}, so that any knock there starts the rinse."}
        rumour: "A sweep says he blundered into {there} once, and his own wife asked him who he was."
      - id: dig
        type: trap-room
        names: [The Further Refuge, The Shelter's Shelter]
        shape: cave
        openings:
          - "The neat stonework stops, and the rock has been dug with spoons. Bed slats hold up the roof."
          - "A hand-lettered sign says PRIVATE, FULL, GO AWAY. Strings cross the rough floor at shin height, hung with cutlery."
        features:
          - {name: Slat props, as: timber, text: "Props made of chair legs are spliced together with bandage.", note: "One is meant to be kicked out from the far side. It has a bow tied on it."}
          - {name: One-man hole, as: well, text: "A shaft in the floor has a lid, with a smaller lid in it.", note: "At the bottom, its digger had begun another."}
          - {name: Spoil trousers, as: sacks, text: "Trouser legs full of grit are stacked into a breastwork.", note: "The digging was secret, and carried out a leg at a time."}
        notes: ["Some of the sheltered came to feel that the shelter would not hold, and dug one of their own.", "The diggers of this hole feared the other residents most, and all the defences face that way."]
        ties:
          - {to: kitchen, text: "Two hundred spoons lie here, worn to stubs. Their loss was a great mystery in {there}."}
          - {to: bellows, text: "A stolen length of air pipe ends in a funnel. It wheezes in time with the works in {there}."}
          - {to: dooms, text: "A page torn from a book in {there} describes an end of the world that comes from below. The diggers read it and gave up."}
          - {to: pikes, text: "A spring and a trigger have been taken from something in {there}, and are not in sight."}
        rumour: "A nervous man says his grandfather dug {there}, and that the family has always thought it too shallow."
      - id: lock
        type: puzzle-room
        names: [The Is-It-Over Engine, The Tests of Afterwards]
        shape: round
        openings:
          - "Dials cover the wall, labelled FIRE, WATER, ICE, GIANTS and OTHER. Rods go up from them into the roof."
          - "A chart of questions and arrows is painted over the floor. Nearly every arrow leads to WAIT."
        features:
          - {name: Sampling rods, as: machine, text: "Three rods can be wound down from the roof, ending in a candle, a sponge and a piece of cheese.", note: "Unmelted, dry and uneaten meant safe. Mice have always got the cheese."}
          - {name: Consent table, as: table, text: "A table has five handles, set too far apart for fewer than five people.", note: "They were to be turned together, by people who agreed. A length of string would do it."}
          - {name: Century glass, as: urns, text: "A sandglass taller than a man is bolted in a frame, with a lump stuck in its neck.", note: "One good thump would finish the emergency."}
        notes: ["This room is an engine, built to decide when it was safe to leave, since people could not be trusted to want the right thing.", "The maker of the tests here was paid a yearly fee for as long as they said it was unsafe to leave."]
        ties:
          - {to: gate, text: "A shaft as thick as a leg runs off towards {there}. It has never turned, and has a shelf fixed to it."}
          - {to: spy, text: "A notice says that impressions gained in {there} are not evidence."}
          - {to: seed, text: "A small dial is wired to one bean from {there}, planted at the top of a rod."}
          - {to: dooms, text: "A brass plate marked ANY OTHER END refers the reader to {there}."}
        rumour: "A clockmaker says there is a machine in {there} for telling whether the world has ended, and that it is running about a century slow."
      - id: bellows
        type: puzzle-room
        names: [The Common Lung, The Air Rota]
        openings:
          - "Leather bellows as big as barges lie along the wall, patched with hats. Pipes branch from them in every direction."
          - "Treadles stand in a row, under a sign reading SOMEONE IS BREATHING THIS. The pipes overhead are painted six colours."
        features:
          - {name: Valve tree, as: machine, text: "A trunk of pipe has six taps on it. Opening one makes two others turn.", note: "There was never air enough for every room. The linkage was to stop favouritism."}
          - {name: Candle row, as: candles, text: "Candle stubs stand in glass chimneys, each at the end of its own tube.", note: "Lit, they show which rooms have good air, and flicker where something large is breathing."}
          - {name: Stroke drum, as: bell, text: "A drum and a book of rounds hang by the treadles.", note: "Each song gives a different pressure. The one about the miller bursts a seam."}
        notes: ["Everyone pumped air here for two hours a day. Sighing was discouraged, and laughter was charged for.", "Smoke or scent put into the air pipes here reaches any chosen room in about a minute."]
        ties:
          - {to: council, text: "The pipe to {there} is twice as wide as the rest, on account of the speeches."}
          - {to: quarantine, text: "A yellow pipe goes to {there} and does not come back."}
          - {to: dig, text: "A hose made of sleeves has been let into a pipe on the sly, and leads to {there}."}
          - {to: sky, text: "A pad for lavender is fitted in the pipe to {there}, and marked SUMMER."}
        rumour: "An organ blower says his people learned the trade in {there}, and that none of them can sit with their feet still."
      - id: quarantine
        type: prison-cells
        names: [The Forty Days' Wait, The Outsiders Under Glass]
        openings:
          - "Glass-fronted cells line the wall, each with a bell, a bucket and a chart of spots."
          - "The bars here are hung with sheets, stiff with old vinegar. A line on the floor is marked NEAR ENOUGH."
        features:
          - {name: Observation cell, as: cage, text: "A cell has forty squares chalked on it, rubbed out and begun again many times.", note: "Any sneeze restarted the count. The chalk made people sneeze."}
          - {name: Turning hatch, as: barrel, text: "A barrel is set in the bars, so as to turn and pass things through.", note: "A chess game went round in it for years. The pieces were boiled after each move."}
          - {name: Visitor's cot, as: bed, text: "A postman's bag and cap lie on a cot.", note: "He came to say that everything was all right, and was treated for it. The letters are undelivered."}
        notes: ["Anyone from outside was kept here, and so was anyone who said that they would like to go and look.", "Quarantine was the only place with one person to a room. Symptoms were widely faked."]
        ties:
          - {to: wash, text: "A bleached outline on a bench shows where someone sat down, straight from {there}."}
          - {to: roll, text: "A slip from {there} says that the patient, not being on the list, cannot be ill."}
          - {to: bunks, text: "A hand has been drawn round on a pane of glass, from each side. The smaller one had a berth in {there}."}
          - {to: spy, text: "One inmate has scratched 'It was a lark, I saw it' after a turn in {there}."}
        rumour: "The postmaster says that a man was sent to {there} with a circular in his grandfather's time, and the round has been short-handed since."
      - id: hoarders
        type: prison-cells
        names: [The Hoarders' Cupboards, The Gloom Cells]
        openings:
          - "Store cupboards have been fitted with bars. The old labels are up, so that prisoners were filed under LARD and CANDLES."
          - "Placards on strings hang by the cells: I TOOK TWO, I SPREAD DESPONDENCY, I HUMMED."
        features:
          - {name: Cupboard cell, as: cage, text: "One cell has had its shelves left in, and a pillow on the middle one.", note: "The occupant has ranked every shelf, and recommends the top."}
          - {name: Evidence table, as: table, text: "Half a sugar lump lies under a glass dome, with a bundle of statements.", note: "The trial lasted a month and was the best entertainment they had. The lump got smaller during it."}
          - {name: Cheering chair, as: chair, text: "A chair with straps faces a picture of a kitten.", note: "For pessimists. The straps are badly strained."}
        notes: ["It was hard to devise a punishment for people already shut in a hole on short rations. They settled on no news of the rota.", "The gravest sentence was to be put outside. It was passed once, and the man sent a card."]
        ties:
          - {to: stores, text: "A stone in one cell is loose, and the hollow behind it is full of wrappers from {there}."}
          - {to: council, text: "A prisoner has listed what was served in {there} on the night he was sentenced for a crust."}
          - {to: bellows, text: "Sentences are chalked up in strokes, to be worked off in {there}."}
          - {to: school, text: "A placard reading I GRUMBLED was lettered in {there}, as handwriting practice. It has a flower on it."}
        rumour: "A grocer says an aunt of his did six weeks in {there} over a prune, and never afterwards trusted a magistrate."
      - id: pikes
        type: armory
        names: [The Repelling Store, The Arms Against Neighbours]
        openings:
          - "Poles with padded ends stand in racks. Behind them, under a cloth, are the ones with points."
          - "Crossbows hang in grease along the wall. The practice targets are painted as ordinary people, carrying bundles."
        features:
          - {name: Pushing poles, as: rack, text: "Forked poles are graded by size, from LANDLORD down to CHILD.", note: "For keeping the crowd back at the last. The smallest has been sawn through, by a person unknown."}
          - {name: Special case, as: crate, text: "A case holds a silver knife, a stake, a mirror and a very large fly swat.", note: "One weapon for each sort of survivor expected."}
          - {name: Speaking trumpet, as: bell, text: "A brass trumpet hangs by a card of phrases, beginning 'We are very sorry.'", note: "The last phrase is 'Please stop, Mother.' They had tried to think of everything."}
        notes: ["The weapons were for use on those who had not got places. The guards were chosen for having few friends.", "None of these arms was used as intended. The bowstrings went for bootlaces, a few at a time."]
        ties:
          - {to: gate, text: "A drill diagram shows who was to stand where in {there}, and which of them should not look."}
          - {to: roll, text: "A list of people likely to be difficult was drawn up in {there}. It is the whole parish."}
          - {to: pets, text: "A ledger shows one crossbow signed out to {there}, 'for the rabbits'. So, later, are twelve more."}
          - {to: stores, text: "Two halberds have labels on them. They were saved in {there} as art, and then sent for."}
        rumour: "The blacksmith says his family made two hundred pikes for {there}, and only then asked who they were for."
      - id: suits
        type: armory
        names: [The Going-Up Wardrobe, The Scouts' Robing Room]
        openings:
          - "Leather suits hang in a row with their heads bowed. Each has a glass faceplate and a long snout."
          - "Stilts, snowshoes, cork belts and iron umbrellas are racked together, under a sign: BE READY FOR ANYTHING."
        features:
          - {name: Scout's suit, as: statue, text: "A suit of waxed hide stands by itself, with a small birdcage built into the chest.", note: "The snout is stuffed with thyme. One scout was met in the lane, and is a local legend."}
          - {name: Lifeline, as: rope, text: "A drum holds a mile of cord, with a code of tugs painted on the side.", note: "There are signals for fire, flood and devils, and none for 'It is fine'."}
          - {name: Straw jar, as: urns, text: "A jar holds a bunch of straws, with the short one worn shiny.", note: "It could be told by feel. The same woman kept drawing it, and came back brown."}
        notes: ["The scouts who dressed here wore glass smoked so dark that any day looked like the last one.", "A full suit for going outside weighs five stone. It will keep off rain, bees and conversation."]
        ties:
          - {to: wash, text: "One suit has been through {there}, and would now fit a child."}
          - {to: school, text: "A grass seed, found in a turn-up, is recorded as presented to {there}."}
          - {to: last, text: "A suit with gold braid has never been worn. Its measurements came from {there}."}
          - {to: tools, text: "A flag for claiming the world is missing its pole, which is now a hoe, at the back of the stock in {there}."}
        rumour: "A beekeeper says he has a suit out of {there}, and it is the best he ever wore, though the bird was a surprise."
      - id: tools
        type: armory
        names: [The Day One Stores, The Rebuilders' Kit]
        columns: true
        openings:
          - "New spades are strapped round the pillars in hundreds, with the paper on their blades."
          - "Crates stand among the columns, numbered in the order they will be wanted. The first says AXES, and the last says BUNTING."
        features:
          - {name: Greased ploughs, as: cart, text: "Ploughs are nested one inside another, with harness cut to fit people.", note: "It was not assumed that there would be horses."}
          - {name: Flat windmill, as: timber, text: "A windmill lies in numbered pieces, with a small bag of pegs tied on.", note: "It is one peg short, and too long to go round the bend in the stair."}
          - {name: Founder's anvil, as: anvil, text: "An anvil has a ribbon round it and a speech tucked under the ribbon.", note: "The speech has gaps for the name of the disaster."}
        notes: ["The edged tools are the best steel of their day, and have never been used.", "Farmers used to come and sit here, and hold things."]
        ties:
          - {to: howto, text: "Every label here bears a volume and page number, for looking up in {there}."}
          - {to: dig, text: "One pick has been replaced by a painted cut-out. The real one is buried under the spoil in {there}."}
          - {to: seed, text: "A bundle of plant labels is ready written, one for each kind of seed in {there}."}
          - {to: dead, text: "Two spades are set apart with black ribbon, for the first job of all, which is waiting in {there}."}
        rumour: "A hedger says there are three hundred new billhooks in {there}, and it keeps him awake."
      - id: howto
        type: library
        names: [The Library of Starting Again, The Compendium Room]
        shape: apse
        openings:
          - "Sixty matching volumes fill the shelves, from Air, Testing Of to Yeast. They are chained and greased."
          - "Diagrams are cut into the walls, in case the books should fail: a lever, a loom, a baby the right way up."
        features:
          - {name: First volume, as: books, text: "A book with slate pages lies open at a picture of a person opening a book.", note: "It teaches reading from nothing, and works. A goblin has got as far as page nine."}
          - {name: Trades shelf, as: bookshelf, text: "Each trade has a volume, dictated by a master. The brewer's is the thickest.", note: "Every one of them left out a step, to protect the business."}
          - {name: Only novel, as: table, text: "One small book lies on a cushion, worn as soft as cloth.", note: "A romance, brought in by accident. It lacks the last page, and forty endings are filed beside it."}
        notes: ["It was debated whether to leave war, tax and the bagpipes out of this library. They are in an appendix.", "An hour here answers any practical question, starting from the mining of the ore."]
        ties:
          - {to: tools, text: "An erratum slip warns that any windmill built with the kit in {there} will go backwards."}
          - {to: seed, text: "The volume on Baking falls open at a picture of a loaf. After that a guard was put on {there}."}
          - {to: school, text: "The volume on Repopulation was found in {there}, and now has a shorter chain."}
          - {to: lock, text: "The maker's drawing of the works in {there} is bound in, with one cog ringed and no comment."}
        rumour: "The wheelwright says there is a book in {there} that tells how to do everything, and he would like a look at the part about daughters."
      - id: dooms
        type: library
        names: [The Catalogue of Ends, The Doomsday Reading Room]
        openings:
          - "The shelves are labelled By Fire, By Water, By Wolf and By Gradual Decline. Pamphlets overflow on to the floor."
          - "Almanacs cover the walls, each open at a date with a black border. All the dates are past."
        features:
          - {name: Table of signs, as: banner, text: "A chart lists the signs of the end, with ticks against 'calf with two heads' and 'young people'.", note: "Every sign has been ticked at least once in every decade."}
          - {name: Model world, as: machine, text: "A clay globe on a spindle is held together with hooks, and has a handle.", note: "It can be made to end in five ways. Children were allowed one go on their birthdays."}
          - {name: Diaries, as: bookshelf, text: "A shelf of diaries all begin, 'To whoever finds this'.", note: "By the third week each is entirely about the person in the next bunk."}
        notes: ["Here {builders} collected every forecast of the end, and felt better for each.", "One dull pamphlet, on the silting of harbours, gives a date that has not come yet. Its sums are right."]
        ties:
          - {to: suits, text: "Each kind of end has a slip, saying what to wear from {there}."}
          - {to: hoarders, text: "A tract called Perhaps It Will Be All Right is stamped as evidence. Its author went to {there}."}
          - {to: last, text: "The worst book is represented by a wooden block, and is itself kept under the floor of {there}."}
          - {to: wash, text: "A reader's note, 'What if it is sticky?', led to the fifth stage in {there}."}
        rumour: "The man with the placard in the market says he got his dates from {there}, and has three left."
      - id: roll
        type: library
        names: [The Register of the Saved, The Berth Office]
        openings:
          - "Application forms are bundled to the ceiling. One thin shelf is marked YES."
          - "A table of points covers the wall: midwife 40, smith 35, poet 2, with a cough minus 10."
        features:
          - {name: The roll, as: books, text: "A ledger lists six hundred names. The last has been scraped out and rewritten until there is a hole.", note: "It ended as the clerk's own, and then, in the same ink, somebody else's child."}
          - {name: Refused letters, as: sacks, text: "Mailbags are stuffed with letters, many with a small present pinned on.", note: "People say what they are good for. Their descendants would pay to have them, or to have them burnt."}
          - {name: Lottery drum, as: barrel, text: "A drum on a spindle is half full of wooden balls.", note: "The last fifty places went by lot. Some of the balls are cork, and easily found by touch."}
        notes: ["Everyone in the district was given a score. The town has never forgotten who got what.", "Forty people claimed to be midwives, including a bishop."]
        ties:
          - {to: bunks, text: "A plan of {there} has pins for people, and a note of who snores."}
          - {to: stores, text: "Three names are struck off with the words 'Space required', and a crate number from {there}."}
          - {to: gate, text: "The count taken in {there} on the day is one more than the roll. It was never traced."}
          - {to: quarantine, text: "One form is stamped both YES and COUGHED, and redirects its owner to {there}."}
        rumour: "The miller says his family was given thirty-one points in {there} and the chandler's got thirty-two, and he will not have a candle in the house."
      - id: council
        type: throne-room
        names: [The Emergency Committee Room, The Government of the World]
        shape: apse
        openings:
          - "A baize table has cards at each place: Minister for Abroad, Minister for the Sea, Minister for Blankets."
          - "A map of the world covers the wall, shared out in five colours of crayon. The chairs have the only cushions in the place."
        features:
          - {name: Chair of the world, as: throne, text: "A kitchen chair has been gilded, and set on two biscuit tins.", note: "Its holder was ruler of all surviving peoples, and took a turn at the slops like anyone else."}
          - {name: Succession board, as: banner, text: "A board lists who takes over from whom, down to number six hundred.", note: "The last is a baby. Number two and number three did not eat each other's cooking."}
          - {name: Draft constitution, as: table, text: "A constitution for mankind lies on the table. It has got as far as the washing-up.", note: "Article one abolishes war, and took five minutes. Article two has ninety amendments."}
        notes: ["The shelter's committee annexed every other country in its first week, there being no objections.", "The decrees passed here were never repealed. A gavel lies about, and whoever holds it has a paper claim to the earth."]
        ties:
          - {to: lock, text: "A motion to go and look at the readings in {there} is carried forward through fourteen sets of minutes."}
          - {to: pikes, text: "A bell behind a chair rings in {there}. It was fitted after the debate on jam."}
          - {to: cistern, text: "A cupboard hides a hip bath, and a chart blaming evaporation in {there}."}
          - {to: sky, text: "An order fixes the season in {there} at May, until morale improves."}
        rumour: "The cobbler says that by a vote taken in {there} he is hereditary Lord of the Oceans, and he has never seen one."
      - id: spy
        type: throne-room
        names: [The Lookout's High Seat, The Periscope Chapel]
        shape: round
        openings:
          - "A brass tube comes down from the roof to a raised seat. Kneelers are set round it in rings."
          - "Bulletins paper the walls, one for each day. Nearly all say NO CHANGE."
        features:
          - {name: Lookout's seat, as: throne, text: "A tall padded seat turns on a screw, with an embroidered eyepatch hung on its arm.", note: "The Lookout alone said what was out there, and so was obeyed in most things."}
          - {name: Spying tube, as: mirror, text: "An eyepiece is set in a column of mirrors, its rim worn to the shape of a brow.", note: "It shows a dim, heaving brown waste. The top comes up in a cow yard."}
          - {name: Bulletin bell, as: bell, text: "A handbell stands by a rack of cards: DARK, LESS DARK, SOMETHING MOVED.", note: "The third card is nearly new, and has been gripped very hard."}
        notes: ["Ordinary residents could put their names down for one look outside, through a tube here. Most saw their own eyelashes, and were shaken.", "Each of the shelter's Lookouts told the next a secret on retiring. It was how to clean the spyglass, and why not to."]
        ties:
          - {to: council, text: "Tomorrow's bulletin lies ready, already approved in {there}."}
          - {to: suits, text: "A sketch of a horned monster, seen from here, led to the thicker trousers in {there}."}
          - {to: dooms, text: "A guide to recognising ends of the world is on loan from {there}, with no page marked."}
          - {to: quarantine, text: "A form for sending people to {there} has 'Saw a daffodil' as one of its printed reasons."}
        rumour: "A dairyman says there is a brass pipe in his yard that goes down to {there}, and that it used to turn and follow him."
      - id: gate
        type: boss-chamber
        names: [The Hall of the Shutting, The Great Stopper]
        columns: true
        openings:
          - "Buttresses and pillars crowd the floor, far more than the roof can need. A painted line is marked NO GOODBYES BEYOND THIS POINT."
          - "Numbered lanes run between squat columns. Things that were over the allowance lie heaped along them: a cradle, a mangle, a stuffed pike."
        features:
          - {name: Spare stopper, as: slab, text: "A stone disc twelve feet high stands in a sloping groove, held by one wedge.", note: "A spare, in case the shelter should need shutting twice. A child could release it, and sixty could not roll it back."}
          - {name: Doom bell, as: bell, text: "A great bell hangs with a mattress tied round its clapper.", note: "It meant ten minutes. It can be heard in town, where people would know what it was."}
          - {name: Counter's pulpit, as: throne, text: "A high desk has a brass tally on it, stopped at 601, and a pair of earmuffs.", note: "The earmuffs were for after the shutting."}
        notes: ["The hall was built to be held by six against a thousand, and whoever has it now has noticed.", "After the shelter was shut, people used to come here and stand about listening."]
        ties:
          - {to: roll, text: "A spike of tin tickets has one made of painted card. It was never queried in {there}."}
          - {to: pikes, text: "Sockets in the floor take the butts of the poles from {there}."}
          - {to: stores, text: "Drag marks show where something heavy was got in at the last minute and taken to {there}, ahead of the queue."}
          - {to: bunks, text: "A child's shoe is wedged behind a pillar. The other is wrapped in a shawl, under a loose flag in {there}."}
        rumour: "An old man says his grandmother was in {there} when they shut it, and that what she remembered was how polite everyone was."
      - id: last
        type: boss-chamber
        names: [The Last Person's Room, The Inmost Keep-Safe]
        shape: round
        openings:
          - "The walls are lead, over oak, over stone, with a sample cut to show it. There is one of everything: one cup, one fork, one peg."
          - "The whole floor is hung on chains, and sways a little. Quilting covers the walls, and sounds die at once."
        features:
          - {name: Last bed, as: bed, text: "A fine single bed has a cord beside it, for pulling up the sheet from inside.", note: "A tombstone is fitted at the head, reading EVERYONE."}
          - {name: Closing desk, as: table, text: "A desk holds a pen, and a history of the world with half a page left blank.", note: "The last survivor was to finish it. A later tenant has put a shopping list."}
          - {name: Company, as: mirror, text: "A tall mirror has a chair drawn up to it and a draughts board between.", note: "The side in the mirror is winning."}
        notes: ["This room was for whoever outlived the rest. Several of {builders} were caught measuring it.", "This is the safest room in the kingdom, and those who take it over soon grow afraid to leave it."]
        ties:
          - {to: bellows, text: "A private air pipe has a lever that would take the whole supply from {there}."}
          - {to: seed, text: "One acorn lies in a padded box, drawn from {there} against a signature."}
          - {to: dead, text: "A checklist of last duties begins with labelling everyone in {there}, and ends with the lamp."}
          - {to: howto, text: "A slim volume from {there} is called Games for One."}
        rumour: "A locksmith says they built {there} for the last person in the world, and he has often wondered why it has a bolt."
