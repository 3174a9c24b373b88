places:
  - id: oracle
    stratum: 3
    favours: [puzzle-room, library, treasure-room]
    halls:
      - "A brass rail divides the passage, and a sign says TWO DAYS FROM THIS POINT."
      - "Little marble plaques cover the wall. Most say only IT WAS AS SHE SAID."
      - "The wall is polished at shoulder height by people leaning on it in turn."
      - "Dry bay leaves have drifted along the floor, and smell of {stew|cupboards} when trodden on."
      - "A lead pipe runs along the ceiling, painted to look like a vine."
      - "A notice says MIND YOUR HEAD, some way before there is any reason to."
      - "Painted footprints lead one way, bare, and come back the other in sandals from the shop."
      - "A warm draught comes through a crack, sweet as {pear drops|bad apples}."
    lights: ["Kept dark, for effect", "A bronze lamp behind a red veil", "Penny votive candles, in rows", "Bay leaves smouldering in a dish", "One lamp, placed to shine up at faces", "A pale flame over a vent", "Unlit and hazy"]
    caches: ["a box marked FOR THE GOD", "a hollow votive foot", "a pilgrim's money belt", "a jar of unclaimed deposits", "an usher's tip bag", "the base of a plaster tripod", "a parcel from a grateful city", "a drawer labelled REFUNDS, painted shut"]
    keys:
      - {name: Key of precedence, text: "Gilded bronze on a purple cord. Cities went to war over who should carry it to the front of the queue."}
      - {name: Under-prophet's key, text: "Its label says YOU WILL LOSE THIS, and gives an address."}
      - {name: Laurel-leaf key, text: "The bow is shaped like a bay leaf, and the wards are yellow with sulphur."}
    levers:
      - {name: Vapour damper, text: "A bronze handle stands on a quadrant marked HINT, OMEN, FRENZY and a fourth setting, filed off."}
      - {name: Thunder cord, text: "A tasselled rope hangs behind a curtain, with a card that says WAIT FOR THE NAME OF THE GOD."}
      - {name: Marvel crank, text: "A well-oiled crank is set low in the wall, where it can be worked by a person who appears to be praying."}
    wares:
      - {name: Sibyl's morning draught, like: antidote, text: "Charcoal, milk and mint. It was taken after every sitting, with the curtains drawn."}
      - {name: Bottled inkling, like: intellect-potion, text: "Water from the holy spring, in a flask shaped like a tripod. The drinker starts finishing other people's sentences."}
    keepsakes:
      - {name: Uncollected answer, text: "A strip of lead, rolled tight and tagged PAID.", ask: "'I put a question here once, and had not the nerve to wait. The answer will be in {there}, rolled up. I have done the thing since, so it can hardly hurt.'", thanks: "'It says no. Well. We had some good years, all the same.'"}
      - {name: Sibyl's rag doll, text: "It has been chewed, and has a small veil made out of a handkerchief.", ask: "'They took the girls at seven and let them bring one thing. There is a doll in {there}. I know which village it came from, and there is a sister living.'", thanks: "'She had a name before she was the Voice. The sister will know it.'"}
      - {name: Queue token the first, text: "A clay disc stamped with the figure 1, worn nearly smooth.", ask: "'Somewhere in {there} is token number one. I have been four thousand and six all my life, one way and another. I should just like to hold it.'", thanks: "'Next. Oh, that's me. That's me.'"}
    pasts:
      - id: fraud
        names: [The House of the Listening God, Hearsay, The Well-Informed Shrine]
        builders: the Brethren of the Ear
        arrivals:
          - "A marble ear, taller than a door, faces the foot of the stair. A sign invites pilgrims to rest here and talk freely among themselves. The ear has a small bolt on the inside."
          - "Benches stand at the bottom of the steps, close together, under a ceiling full of little holes. A board reads THE GOD KNOWS WHY YOU HAVE COME. PLEASE ALLOW THREE DAYS."
        history: "The Brethren of the Ear had no god, but they had barbers, innkeepers and pigeons in forty towns, and their oracle was the best informed in the world. It prospered until two kings asked about the same war, and a clerk put the answers in the wrong envelopes. Both lost. The kings met afterwards, compared notes, and came here together with crowbars."
        heart: {text: "A bronze god with enormous ears lies on his face, his back prised open. Inside are a stool, a speaking tube and two pigeonholes, side by side.", note: "This was the Listening God, and the duty clerk sat in him. The pigeonholes held the two kings' answers. Their labels had come unstuck, and were put back by guess."}
        traces:
          - {text: "A panel has been levered off the wall, showing a stool, a shelf and a listening cone.", note: "The kings opened every hiding place, and made the occupants walk out in front of the pilgrims."}
          - {text: "A tiny scroll lies among pigeon feathers: 'Miller's wife coming Tuesday. It is about the lodger.'", note: "An agent's report. She was astonished, and gave a silver jug."}
          - {text: "Two envelopes are nailed up side by side, with a sword through each.", note: "One king was told to attack by sea, and had no coast."}
          - {text: "Two different royal badges are painted on the wall, with the same brush.", note: "The alliance made here has lasted. It is the only peace the oracle ever brought about."}
          - {text: "A pilgrim's cloak lies inside out. It has a notebook pocket and a detachable {hump|sore}.", note: "One in five of the queue was staff."}
          - {text: "A plaque of thanks has been defaced with the words I TOLD THE BARBER THAT.", note: "Old customers came from great distances to do this."}
          - {text: "A new notice says CHECK THE NAME ON THE FRONT. It has not been up long enough to fade.", note: "Put up the morning after. The Brethren knew to the hour when the kings would come."}
          - {text: "Index cards are trodden into the floor, each with a name and one shameful line.", note: "The kings burned their own and read the rest. A few concern families in town."}
        secrets:
          - kind: hoard
            name: The informers' wages
            text: "The year's pay for four hundred informers was made up and waiting when the kings came. The bursar pushed it down a disused listening pipe in {there}."
            clues:
              - "A bundle of letters from barbers all ask where their money is. A draft reply says, 'Quite safe. It has gone in one ear.'"
              - "A chart of the rooms has a tick by each but one. Against {there} it says, 'Gone deaf since Friday. Bursar says to leave it be.'"
              - "Behind a panel is an eavesdropper's last log: 'From {there}, hurried steps. A long chinking, very loud, coming towards me. Then nothing.'"
            told: "The spies' payroll is stuffed down a listening pipe in {there}. Look for a carved ear that does not echo."
            payoff: "There is a small carved ear near the floor, plugged with wax. Behind the wax the little pay packets come out one after another, like sausages."
          - kind: way
            name: How the god got there first
            text: "The Brethren had a staff passage from {there}, so that what was overheard could reach the oracle before the pilgrim did. It opens when the lobe of a carved ear is pulled."
            clues:
              - "A runner's timetable is pinned up: 'Pilgrim, from {there}, by the corridors, six minutes. Ourselves, one.'"
              - "A training card shows a man tugging his earlobe, and then a wall with a man-shaped gap. It is headed NOT WHILE THEY ARE LOOKING."
              - "In a felt slipper is a note: 'You-know-what in {there} is getting shiny, and a customer has remarked on it. Please use a cloth.'"
            told: "There is a staff door in {there}. Find the carved ear with the shiny lobe, and pull."
            payoff: "The lobe comes down an inch, and a slice of wall opens without a sound. The passage behind it is carpeted."
          - kind: traitor
            name: The last agent in place
            text: "{who} is the last of the Brethren's informers, planted on {master} and never recalled. Asked 'Who cuts your hair?', {who} will report for duty with great relief."
            clues:
              - "A box for agents' reports is stuffed full. The top ones are new, all about {master}, and each ends 'Awaiting instructions'."
              - "A staff card gives the sign by which agents know a superior: 'Who cuts your hair?' It has been dusted lately, and the corners are soft with handling."
              - "A note is tucked in a pipe: 'Is anybody reading these? I have now been promoted twice by the enemy. I remain in {there}. {who}.'"
            told: "{who} is a spy with no one to report to. Ask 'Who cuts your hair?' and you will be taken for head office."
            payoff: "You ask who cuts their hair. 'My cousin, on Thursdays,' comes the answer, in a shaking voice. 'Where have you been?'"
      - id: plain
        names: [The Seat of Plain Answers, Sibyl's Leaving, The Shrine of Yes and No]
        builders: the College of Interpreters
        arrivals:
          - "A verse is carved at the foot of the stair, in gold, and could mean almost anything. Under it is chalked, in round handwriting, 'It means no.'"
          - "Scholars' gowns hang on pegs by the bottom step, {thirty|forty} of them, grey with dust. A price list for interpretations has been crossed out, and a small card says CLOSING THURSDAY, AT TEN PAST TWO."
        history: "The oracle was real, and raved, and the College of Interpreters grew rich turning the raving into verse. Then came a sibyl called Nan Tuckett, on whom the fumes had no ill effect. She answered in plain words, with dates. The College had nothing to sell, and the pilgrims found that they had not wanted to know. Within three years the place was empty, on the day she had said."
        heart: {text: "A kitchen chair stands here, with a cardigan over its back and a ball of wool on the seat. A note pinned to it says, 'That's all. Mind the step.'", note: "Nan Tuckett gave every answer from this chair, knitting. The cardigan fits whoever in the party first tries it, and has their name sewn in. One of them trips on leaving."}
        traces:
          - {text: "A slip of paper lies on the floor. It says, 'March, of your liver.'", note: "A typical answer. The customer left it where it fell."}
          - {text: "A treatise has been abandoned at the title: On the Seven Possible Senses of 'No'.", note: "The College's last attempt to be of use."}
          - {text: "A bucket stands exactly under a drip. A chalk ring round it is dated long before the crack.", note: "Nan went round on her last day, seeing to things."}
          - {text: "A wedding garland has been dropped, and two sets of footprints leave it in different directions.", note: "They had only asked whether it would be fine on the day, but she was thorough."}
          - {text: "A petition begs the god for a return to obscurity. It has {two|three} hundred signatures.", note: "Half are pilgrims. The god's reply, in round handwriting, is 'Shan't'."}
          - {text: "A cup lies by the wall with a note in it: 'I know what is in this, Doctor Pell.'", note: "The College tried poison four times. She left a note for each."}
          - {text: "Chalk on the wall says, 'Hello. The one at the back has a bootlace undone.'", note: "It is so. She saw everyone who would ever come here, and was fond of some."}
          - {text: "A coffin has been ordered, paid for and labelled with a date, and is being used as a shelf.", note: "Many of the staff asked, in the end. They became very calm and did no work."}
        secrets:
          - kind: hoard
            name: Nan Tuckett's tips
            text: "Nan had no use for her tips, having seen that she would marry a comfortable pig farmer. She left them under a tile in {there}, for the party in particular."
            clues:
              - "Round handwriting on the wall says, 'You lot with the lamp. I have left you something in {there}. I would say where, but you enjoy looking.'"
              - "The same round hand has chalked, 'Under the tile with the pig on. No, not in this room.'"
              - "At the very back of a crack is a slip of paper: 'Told you you would look here. It is {there} you want, and I always did like pigs.'"
            told: "The last sibyl has left you her savings, under a tile with a pig on it, in {there}."
            payoff: "The pig tile lifts. On top of the bag is a note: 'There you are. Share it properly, I shall know.'"
          - kind: weakness
            name: The words before the end
            text: "Nan left a slip for {who}, giving the last words {who} will ever hear: 'Is this your bucket?' On hearing them, {who} is rigid with fright."
            clues:
              - "An envelope, very old, is addressed in round handwriting to {who}. It is marked 'The last thing you will hear', and has been torn open and wept on."
              - "A great many buckets have been stamped flat. A new notice says that by order of {who} they are not to be owned, mentioned or asked about."
              - "A slip has been chewed and pushed into a crack. It can just be read: 'Some people will come in and say, Is this your bucket.'"
            told: "{who} has been foretold a set of last words, and lives in dread of them. Walk in and ask, 'Is this your bucket?'"
            payoff: "You ask about the bucket. Everything stops. 'No,' says a very small voice, or something that means it, and the eyes close."
          - kind: traitor
            name: A desertion foretold
            text: "Nan wrote that {who} would desert {master} on being told 'It is Thursday'. {who} has read it, sees no use in arguing, and has packed."
            clues:
              - "A small bundle stands ready by the wall, with sandwiches on top. The label says, '{who}. To be collected when I change sides.'"
              - "Old round handwriting says, 'When you meet the one who has packed, just say it is Thursday. It needn't be.'"
              - "A letter is hidden here, not yet sent: 'Dear {master}, by the time you read this some strangers will have told me the day of the week. It is nothing you did. {who}.'"
            told: "It is foretold that {who} will come over to you on hearing that it is Thursday, and {who} knows it."
            payoff: "You say that it is Thursday. There is a sigh, and a nod. 'I thought you would be taller,' says your new ally."
      - id: dry
        names: [The Stopped Breath, The Overdrawn Oracle, Fume Hollow]
        builders: the Proprietors of the Cleft
        arrivals:
          - "A sweetish haze lies over the bottom steps. Someone has left a row of hats on the floor, and each has a fallen stone beside it, an inch away."
          - "A banner at the foot of the stair says NOW TWELVE SITTINGS DAILY. Under it a cloth mask hangs on a nail, and a note: 'You are going to say, what is that smell.'"
        history: "The Proprietors of the Cleft leased a crack that breathed prophecy, and sold shares. When the vapour slackened they hired well-borers to widen it. It all came out in one afternoon. Everyone in the place, down to the goats, saw the next forty years. The shareholders sold at once, the staff walked off to meet people they had not yet married, and the cleft has only sighed since."
        heart: {text: "A well-borer's derrick lies burst on the floor, its timbers stained yellow. The brass collar of the bore has peeled back like a lily. A ribbon hangs on it, uncut.", note: "With this rig the Proprietors let out forty years in an afternoon. The ribbon was for the opening. A sniff at the collar shows the sniffer sneezing, a moment early."}
        traces:
          - {text: "A boring rod is stuck in the ceiling, bent like a hairpin.", note: "It left the cleft at speed. The foreman had stepped aside a moment before, not knowing why."}
          - {text: "Share certificates are scattered about, each endorsed SELL in a different hand.", note: "All in the same minute. There were no buyers, since everyone had seen."}
          - {text: "One side of a conversation is chalked on the wall. It is all answers.", note: "For some hours no one needed to ask anything."}
          - {text: "A game of dice has been left with the stakes already pushed to one side and the dice in the cup.", note: "Thrown, they come up as expected."}
          - {text: "An apron lies on the floor with a note: 'Gone to be at the bridge on the 9th.'", note: "A kitchen maid. She caught the child, and went on to other appointments."}
          - {text: "A chart shows a line sinking year by year, and then going off the top and along the wall.", note: "The strength of the vapour, as reported to the Proprietors."}
          - {text: "Small hoofprints walk in a straight line to a latch, which has been neatly lifted.", note: "The goats saw what they were for."}
          - {text: "A yellow stain runs round the walls at chest height. Below it, every {moth|fly} has died in a tidy row.", note: "The level of the vapour. Anyone who lies on the floor gets a few seconds of next week."}
        secrets:
          - kind: hoard
            name: The dividend never paid
            text: "The treasurer foresaw that he would be robbed on the road, so he left the last dividend behind, in a spare length of bore casing sunk in the floor of {there}."
            clues:
              - "A memorandum reads: 'As I am to be robbed at the ford on Monday, I shall not take the dividend. The borers will sink me a pipe in a floor, and cap it.'"
              - "A borer's day sheet lists one odd job: 'For the Treasurer, one hour in {there}, after dark. No vapour sought.'"
              - "A highwayman's complaint is folded into a crack: 'Bag was full of gravel, with a note saying it was all in {there} and I would never find it. Have not.'"
            told: "The last dividend is in a capped pipe, sunk in the floor of {there}."
            payoff: "What looked like a drain cover unscrews. The pipe below is exactly one coin wide, and full to the top."
          - kind: weakness
            name: Three seconds early
            text: "{who} sleeps by the last of the vapour and lives three seconds ahead, dodging whatever is about to happen. Anyone who truly means to strike and then waits will find {who} already sprawled."
            clues:
              - "A notice to underlings says, 'If {who} answers before you speak, say it anyway. Otherwise there are headaches.'"
              - "A dent in the wall is ringed in chalk: 'Here {who} dodged a pie that Cook then thought better of throwing.'"
              - "A duellist's note is hidden here: 'Useless to be quick in {there}. It ducks first. Next time I shall swing, stop, count three, and see where it has got to.'"
            told: "{who} dodges blows before they come. Start a charge, stop dead and count three, and the dodge will be over."
            payoff: "You start forward, and stop. Your enemy leaps aside, parries nothing, and goes over backwards, looking betrayed."
          - kind: way
            name: Where the wall was going to fall
            text: "A mason foresaw a slab dropping out of the wall in {there}, opening an old fissure. He hung it on hinges beforehand, to save the mess."
            clues:
              - "A mason's bill is dated the day of the vapour: 'To one pair of hinges, for a hole that there is going to be.'"
              - "A pot of paint stands by a stencil, which reads THIS WILL BE A DOOR. A note says that it has been done small and low down, in {there}."
              - "In a toolbag is a sketch of {there}, with a crack drawn in and dated. The date was last winter."
            told: "A wall in {there} has lately cracked through, and a far-sighted mason has already fitted it with hinges."
            payoff: "Small stencilled letters say THIS WILL BE A DOOR. The crack runs exactly round the hinges, and it is."
    rooms:
      - id: queue
        type: empty-room
        names: [The Hall of Patience, The Pilgrims' Zigzag]
        columns: true
        openings:
          - "Ropes run back and forth between the pillars, making a mile of a short walk."
          - "The columns are scratched all over with names, games and sums. Numbered squares are painted on the floor between them."
        features:
          - {name: Token urn, as: urns, text: "An urn of numbered clay discs stands under a board reading NOW SEEING {212|640}.", note: "The lowest disc left is over four thousand."}
          - {name: Long bench, as: chair, text: "A stone bench is worn into a row of shallow dishes.", note: "Everyone moved up one at the gong. A cradle has been built into the far end."}
          - {name: Place-keeper's pitch, as: bed, text: "A bedroll is laid out neatly under a card: WILL STAND FOR YOU, DAY RATES.", note: "He reached the front ninety times, and never had anything to ask."}
        notes: ["About a third of pilgrims talked their trouble over with a neighbour in the queue, and went home cured.", "The queue had its own laws and elected a mayor. Pushing in is resented here even now."]
        ties:
          - {to: wording, text: "A question is drafted on a pillar eight times, getting shorter. The final form was handed in {there}."}
          - {to: listening, text: "A plaster rose overhead has a hole in its heart. Anything said beneath it is heard in {there}."}
          - {to: embassy, text: "A little gilt wicket is marked for those with invitations to {there}. It has been much spat on."}
          - {to: goats, text: "A sign says that goats bought outside will not be accepted, and gives directions to {there}."}
        rumour: "The cooper says his parents met in {there}, and that he was walking by the time they got to the front."
      - id: shop
        type: empty-room
        names: [The Votive Stalls, The Way Out Through the Shop]
        openings:
          - "Stalls line the walls under striped awnings, stocked with tin tripods in five sizes."
          - "Clay hands, feet and livers hang in bunches like onions. Everything has a price on it."
        features:
          - {name: Plaque counter, as: table, text: "Marble plaques are stacked on a counter, already carved with thanks.", note: "Only the name was left to add. There is a cheaper line reading I SEE NOW WHAT WAS MEANT."}
          - {name: Penny sibyl, as: machine, text: "A wooden woman sits in a case, with a slot in her lap.", note: "For a coin she nods and drops a card. All the cards say NOT YET."}
          - {name: Crate of relics, as: crate, text: "A crate is full of bay leaves, each certified as the one she chewed.", note: "They are perfectly good in a stew."}
        notes: ["The souvenir trade here took more than the oracle did, and {builders} had a tenth of it.", "Souvenirs from here turn up in farmhouses everywhere. Showing one is a good way to get talking to the old."]
        ties:
          - {to: tripod, text: "A model of the oracle's seat has one short leg. The maker had three minutes in {there}, and is sure of it."}
          - {to: gifts, text: "One silver cup has been sold, offered in {there}, and brought back to be sold again, forty times by its tickets."}
          - {to: spring, text: "Empty flasks are labelled as filled in {there}. A pump stands next to them."}
          - {to: complaints, text: "A sign says that dissatisfied customers should go to {there}. It does not say for how long."}
        rumour: "The landlady says the tin tripod over the bar came from {there}, and that it falls down before a death or when the door slams."
      - id: spring
        type: empty-room
        names: [The Rinsing of Askers, The Two Cups]
        shape: round
        water: true
        openings:
          - "Steps go down into a pool so cold that it smokes. White shifts hang on numbered pegs."
          - "Water falls from a lion's mouth into a green basin. A notice says HAIR ONLY, UNLESS A MURDERER."
        features:
          - {name: Twin spouts, as: fountain, text: "Two spouts are labelled FORGET and REMEMBER, each with a cup on a chain.", note: "One was drunk before the sitting and one after. They come off the same pipe."}
          - {name: Clothes baskets, as: crate, text: "Wicker baskets hold folded clothes, with the pockets pulled out.", note: "Attendants learned a good deal while the owners were under water."}
          - {name: Wishing drain, as: well, text: "A grating in the floor is choked with bent pins.", note: "For those who could not afford the oracle. A pin that floated meant yes."}
        notes: ["Pilgrims were washed here, starved for three days and kept awake. After that almost anything sounded profound.", "The water is clean and safe, and makes the teeth ring."]
        ties:
          - {to: embassy, text: "A cupboard of warmed towels is reserved for guests from {there}. The rest ran about until dry."}
          - {to: goats, text: "A small ladle is kept here for sprinkling the animals from {there}. The water was iced first."}
          - {to: cleft, text: "The pool fizzes a little whenever the ground breathes out in {there}."}
          - {to: files, text: "A list of one pilgrim's scars and tattoos has been dropped on its way to {there}."}
        rumour: "A carrier says he was ducked in {there} as a boy, and has not felt the need of a bath since."
      - id: wording
        type: empty-room
        names: [The Question Drafters' Desks, The Lead Strip Office]
        openings:
          - "Booths line the wall, each with a stylus on a string. A sign says ONE QUESTION. 'AND' COUNTS AS TWO."
          - "Curls of lead litter the floor. Model questions are painted overhead, with gaps for the name of the {husband|ship}."
        features:
          - {name: Drafter's desk, as: table, text: "A desk bears a half-corrected question, in which 'soon' has been ringed three times.", note: "A good drafter could close every loophole, and charged more than the god."}
          - {name: Question bin, as: barrel, text: "A tub is full of folded lead strips.", note: "They ask whether to keep sheep, who took the blankets, and whether the child is his. Very few are about kingdoms."}
          - {name: Cautionary bust, as: statue, text: "A bust of a crowned man is labelled HE SAID 'CAN I ASK YOU SOMETHING'.", note: "The answer was yes. He had come nine hundred miles."}
        notes: ["Questions were scratched on lead, which was smoothed and used again, and old questions show faintly under the new.", "Those who could not write told a clerk, in front of everyone. There is a screen, but it is mostly ornamental."]
        ties:
          - {to: verse, text: "A basket on a wire took the questions to {there}, a full day before they were asked."}
          - {to: lots, text: "Questions that could be put as yes or no are stamped for {there}, at the cheap rate."}
          - {to: sealed, text: "One strip has been flattened with a mallet and marked, 'Send the asker home and the answer to {there}.'"}
          - {to: steam, text: "Broken seals are swept into a corner, each with a plaster cast. The steaming was done in {there}."}
        rumour: "A notary says he trained in {there}, and that no client of his has ever been turned into anything."
      - id: goats
        type: monster-lair
        names: [The Shivering Pens, The Omen Goats' Fold]
        openings:
          - "Hurdles divide the floor into pens, priced by whiteness. Everything below waist height has been nibbled."
          - "Old straw lies deep, and smells of goat. Garlands hang on a rail, eaten as far up as a neck can reach."
        features:
          - {name: Sprinkling block, as: altar, text: "A low marble block has four hoof marks painted on it.", note: "If the goat shivered when wetted, the oracle would sit. The block is hollow, and was packed with snow."}
          - {name: Whitening tub, as: barrel, text: "A tub of chalk and size has a brush standing in it.", note: "Spotless animals were made here daily."}
          - {name: Bronze liver, as: table, text: "A butcher's table holds a bronze liver, divided into labelled districts.", note: "A teaching aid. The district for 'sudden journey' has been worn bright."}
        notes: ["One goat, a gifted shiverer, was bought for sacrifice every day for twelve years and died of old age.", "The floor is warm from the rock beneath, and the place is seldom left untenanted for long."]
        ties:
          - {to: snake, text: "A feeding list sends one kid a month to {there}. Later it says two, and then 'a calf'."}
          - {to: cleft, text: "A painting shows a goat, finding {there} and looking as if it had had an idea."}
          - {to: archive, text: "A half-eaten scroll from {there} lies in a manger. It stops at 'on no account'."}
          - {to: embassy, text: "A gilded horn tip has come off in the straw, from an animal dressed up for {there}."}
        rumour: "A butcher says his father supplied {there} for twenty years, and only ever delivered the one goat."
      - id: snake
        type: monster-lair
        names: [The Holy Serpent's Pit, The Honey-Cake Hole]
        shape: cave
        openings:
          - "The rock is warm, and rubbed smooth in long curves. Saucers are set out along the foot of it."
          - "Shed skins hang from pegs in order of date. The last needs {three|four} pegs."
        features:
          - {name: Cake heap, as: sacks, text: "Honey cakes are piled up by the hundred, hard as cobbles.", note: "Each pilgrim had to bring one. Snakes do not eat cake, but mice do, and it worked out."}
          - {name: Linen head, as: statue, text: "A serpent's head of painted linen sits on a stand, with human hair and a hinged jaw.", note: "It was worn by the real snake, tucked under a priest's arm. Horsehairs work the tongue."}
          - {name: Basking hollow, as: nest, text: "A hollow in the floor is lined with a purple quilt.", note: "It is the warmest spot on the level, and has been fought over."}
        notes: ["Officially there was one serpent, a thousand years old. The keeper's book lists thirty-one.", "Anyone whose ears the holy serpent licked was supposed to understand birds. Those who tried said that birds are very repetitive."]
        ties:
          - {to: dream, text: "A basket with air holes was used for taking the smaller snakes to {there} at night."}
          - {to: gifts, text: "A jewelled collar lies here, sent from {there} by a donor who had not thought about it."}
          - {to: thunder, text: "A hissing bellows has been left for comparison with the real thing. It belongs in {there}."}
          - {to: sibyls, text: "A knitted tube, six feet long, was made for the snake by someone in {there}."}
        rumour: "A confectioner says his family sent cakes down to {there} for three generations, and never had a complaint or a tin back."
      - id: birds
        type: monster-lair
        names: [The Augurs' Mews, The Sacred Henhouse]
        shape: round
        openings:
          - "Nesting holes go up the walls in hundreds. The floor is soft, grey and a good deal higher than it was."
          - "The ceiling is painted as a sky and ruled into quarters, marked LUCKY and UNLUCKY. Feathers lie in drifts."
        features:
          - {name: Alphabet ring, as: slab, text: "Letters are set in a ring on the floor, with a husk of corn on each.", note: "A hen pecked out the answer. The vowels were given better corn."}
          - {name: Travelling coop, as: cage, text: "A gilded coop has carrying poles and a little purple awning.", note: "It went with armies. The hens were starved before any battle that the general wanted."}
          - {name: Great nest, as: nest, text: "Several dozen nests have been pulled down and made into one.", note: "There is an augur's crooked staff woven into it, and his sleeve."}
        notes: ["Birds were released underground and their flight observed. It was mostly towards the stairs.", "The dust of old droppings is choking when stirred, and hangs for some minutes."]
        ties:
          - {to: files, text: "A pigeon's leg ring holds a message that should have gone to {there}. It says 'Ignore my last'."}
          - {to: lots, text: "A sack of beans from {there} has been fed to the birds, who left the black ones."}
          - {to: thunder, text: "A stuffed eagle on a wire has come from {there} to have its feathers replaced."}
          - {to: board, text: "A bill for eggs shows that the sacred flock was also supplying breakfast in {there}."}
        rumour: "A henwife says her birds are descended from those in {there}, and that one of them can spell 'fox'."
      - id: dream
        type: monster-lair
        names: [The Incubation Ward, The Sleepers' Fleeces]
        columns: true
        openings:
          - "Black fleeces are laid in rows between the pillars. The air is stale with poppy."
          - "Curtains hang from column to column, making stalls with a couch in each. A sign asks for SILENCE, GOD AT WORK."
        features:
          - {name: Dreaming couch, as: bed, text: "A stone couch has a small hole in the headrest.", note: "A tube leads to it. Slow dreamers were prompted."}
          - {name: Heaped fleeces, as: nest, text: "A score of fleeces have been dragged into one heap and burrowed into.", note: "Whatever sleeps here twitches, and wakes with a strong wish to found a city."}
          - {name: God's costume, as: rack, text: "A gilt beard and a pair of felt-soled stilts hang behind a curtain.", note: "The night porter did the rounds in them. He came to be quite good with backs."}
        notes: ["Pilgrims slept here to be answered in a dream. Dreams sometimes went to the next bed, and were swapped at breakfast.", "Anyone who rests here has a vivid dream meant for a corn merchant, long dead."]
        ties:
          - {to: verse, text: "A pad of forms headed I DREAMT is to be filled in on waking and taken to {there}."}
          - {to: listening, text: "A note from {there} complains that bed six snores and nothing else can be heard."}
          - {to: snake, text: "A long, smooth track crosses the floor and goes off towards {there}."}
          - {to: shop, text: "A pillow has a ticket on it, saying that it can be bought in {there}."}
        rumour: "A night watchman says he had the only good sleep of his life in {there}, and dreamed another man's wife was unfaithful."
      - id: gifts
        type: treasure-room
        names: [The Treasury of Grateful Cities, The Rival Offerings]
        columns: true
        openings:
          - "Each bay between the columns bears the name of a city, and each is a little taller than the one before."
          - "Plinths crowd among the pillars, carved with thanks for victories. Several are for the same battle."
        features:
          - {name: Golden lion, as: statue, text: "A golden lion has a small hole drilled in its rump, showing grey.", note: "Every gift was tested. Its donor's next answer was noticeably vague."}
          - {name: Mixing bowl, as: cauldron, text: "A bowl big enough to bathe an ox has one city's name cut over another's.", note: "A third city paid for it, and has been writing letters for two centuries."}
          - {name: Widow's shelf, as: altar, text: "A wooden spoon lies by itself on a velvet stand.", note: "The oracle once named it the best gift in the house. Kings then sent spoons, which are in a sack."}
        notes: ["Cities placed their trophies so as to be seen from their enemies' bays.", "Gifts were also deposits, and could be borrowed against. Many are plaster, with a ticket inside."]
        ties:
          - {to: board, text: "An empty plinth is labelled 'Away for cleaning'. Its vase is behind a curtain in {there}, holding umbrellas."}
          - {to: thunder, text: "One statue has a thin pipe up its back, so that it could be made to sweat from {there}."}
          - {to: armour, text: "A statue's hand is empty. Its spear was judged to be a real one, and is tucked behind the spoils in {there}."}
          - {to: archive, text: "Each gift has a number, under which the answer that earned it was filed in {there}."}
        rumour: "A goldsmith says that about one thing in five in {there} is what it looks like, and that this is high for a temple."
      - id: sealed
        type: treasure-room
        names: [The Answers Not Yet Due, The Sealed Futures]
        shape: apse
        openings:
          - "Bronze lockers cover the walls, each with a date on it. Some of the dates have not happened."
          - "Wax seals hang on ribbons from every shelf, like a crop. It is very dry, and smells of {cedar|beeswax}."
        features:
          - {name: Three books, as: books, text: "Three books lie on a stand made for nine, next to a dish of ashes.", note: "The seller burned six while the price was being discussed. It did not come down."}
          - {name: Fee chest, as: crate, text: "A chest has two slots, marked ON ASKING and ON COMING TRUE.", note: "The second slot has a cobweb over it. People felt that it would have happened anyway."}
          - {name: Calendar drum, as: machine, text: "A bronze drum turns by a dripping weight, and trips a latch now and then.", note: "It opens each locker on its day. The floor below is littered with warnings, all on time."}
        notes: ["Answers too dangerous to give were paid for and kept here until they were harmless.", "Heirs will pay for a family's sealed answer from here. Some will pay more to have it left."]
        ties:
          - {to: sibyls, text: "A row of small envelopes holds the date when each girl in {there} would be let go. None was delivered."}
          - {to: archive, text: "A sealed packet holds a page cut from the records in {there}. It is blank, and has a tear stain."}
          - {to: tripod, text: "A cushion from {there} is sealed up here, because of what was said into it."}
          - {to: maze, text: "One sealed packet is undated. It holds only a plan of {there}, with a cross on it."}
        rumour: "The mayor says there is an envelope in {there} with this town's name on it, and he would as soon it stayed there until after the election."
      - id: thunder
        type: trap-room
        names: [The Marvels Loft, The God's Backstage]
        openings:
          - "Ropes, pulleys and sandbags hang everywhere, each with a label: VOICE, DOVES, TREMOR, SMALL TREMOR."
          - "The backs of several miracles are here, all battens and canvas. Chalk crosses on the floor show where not to stand."
        features:
          - {name: Thunder run, as: machine, text: "A wooden trough zigzags down the wall, with stone balls waiting at the top.", note: "They are held by one peg. The basket at the bottom has rotted."}
          - {name: Lightning pan, as: brazier, text: "A pan of yellow powder has a blowpipe fixed beneath it.", note: "Club-moss spores. They make a flash as big as a haystack, and the operator's wig hangs nearby."}
          - {name: Descending cloud, as: rope, text: "A plaster cloud hangs from a rope, with a seat and a strap.", note: "The counterweight is set for a boy of six stone."}
        notes: ["True or not, an answer went down better with thunder. It was charged as an extra.", "The machinery was left set for the next performance, and the cue sheet is missing."]
        ties:
          - {to: tripod, text: "A cord marked AWE runs off through the wall. It shakes the floor in {there}."}
          - {to: embassy, text: "A peephole chart shows where each envoy in {there} should be stood to get the full effect."}
          - {to: birds, text: "A spring-loaded box is labelled 'Six doves, fresh from {there}. Do not leave overnight.'"}
          - {to: maze, text: "A crank here shifts the floor an inch in {there}, with a noise like a cough."}
        rumour: "A deaf old man says loudly that he was the wrath of heaven in {there} for thirty years, and never missed a cue."
      - id: descent
        type: trap-room
        names: [The Feet-First Hole, The Asker's Ordeal]
        shape: cave
        openings:
          - "The floor slopes from all sides, polished like a slide. Fingernail marks run down it."
          - "Sandals are lined up along the rock, in pairs, with tickets. There are a good many that were not called for."
        features:
          - {name: Narrow slot, as: well, text: "A slot in the rock, just wide enough for knees, sucks gently at the air.", note: "Pilgrims were pulled in feet first and returned next day. They did not laugh for some months."}
          - {name: Chair of recollection, as: chair, text: "A chair with straps stands beside a clerk's stool and a basin.", note: "Those who came back were questioned here before it faded."}
          - {name: Thin ladder, as: ladder, text: "A very light ladder lies ready, with a waiver tied to the top rung.", note: "The waiver covers death, madness and being told."}
        notes: ["This room was for those who insisted on meeting the god personally. The visit was priced to discourage them.", "Each pilgrim here had to hold a cake in either hand, which kept them from feeling for the mechanism."]
        ties:
          - {to: snake, text: "Crumbs of honey cake lead from here to {there}, by some way too small to follow."}
          - {to: complaints, text: "A stretcher is stencilled with the name of {there}, where the worst cases were kept."}
          - {to: cleft, text: "A dropped ticket is whisked into a crack. It will come fluttering up in {there}."}
          - {to: spring, text: "A cup marked FORGET has been brought from {there}, and worn thin."}
        rumour: "They say the gloomy man at the end of the bar went into {there} for a bet, forty years ago, and won."
      - id: lots
        type: puzzle-room
        names: [The Bean Oracle, The Cheap Answers]
        shape: round
        openings:
          - "Black and white beans cover the floor, and roll underfoot."
          - "Fifty-six numbered verses are painted round the wall. A sign says NO SECOND THROWS."
        features:
          - {name: Three jars, as: urns, text: "Three jars with narrow necks are labelled YES, NO and MIXED.", note: "A card says that every label is wrong. One bean, from the right jar, settles it."}
          - {name: Knucklebone table, as: table, text: "Five knucklebones lie on a table with a raised rim.", note: "The throw picks a verse. One bone is loaded, against sea voyages."}
          - {name: Wind cauldrons, as: cauldron, text: "Bronze pots stand in a ring, almost touching.", note: "Strike one and the sound goes round for minutes. Where it dies was the answer."}
        notes: ["The poor were answered here by lot. An audit found it right slightly more often than the main oracle, and was suppressed.", "The attendant watched which answer people hoped for as they drew, and told them to do that."]
        ties:
          - {to: board, text: "A bag of beans is kept for the private use of the governors, and is often sent for from {there}."}
          - {to: archive, text: "One answer has been struck off the price list. The reason was filed in {there}."}
          - {to: queue, text: "A sign points here from {there}, saying NO WAITING. The floor shows that few could bear to leave their place."}
          - {to: armour, text: "A helmet from {there} has been used for shaking the lots, and has one stuck in the lining."}
        rumour: "A market gardener says she drew a white bean in {there}, planted it, and has done very well."
      - id: maze
        type: puzzle-room
        names: [The Hall of Two Meanings, The Comma Room]
        openings:
          - "Sentences are inlaid in the floor in brass, crossing one another and sharing words."
          - "Every carving here is two things: a vase or two faces, a duck or a hare. KNOW THYSELF is written backwards."
        features:
          - {name: Sliding comma, as: machine, text: "Bronze words read YOU WILL GO YOU WILL RETURN NOT IN WAR YOU WILL DIE. A comma slides on a rail beneath.", note: "It clicks into two places. Soldiers' mothers have worn one of them loose."}
          - {name: Two-faced herm, as: statue, text: "A stone head has a face on each side, one labelled TRUE and the other ALSO TRUE.", note: "It turns on its neck. Seen exactly edge on, there is a third face."}
          - {name: Angled mirror, as: mirror, text: "A bronze mirror stands before the word LIVE.", note: "The first exercise for novices. It tilts to take in other words."}
        notes: ["Novices were examined here. To pass, they had to cross the room without committing themselves.", "Each problem set here has two solutions, and both work. Parties lose most time in arguing."]
        ties:
          - {to: verse, text: "A sheet of model answers is signed by a pupil who went on to have the best desk in {there}."}
          - {to: complaints, text: "A motto on the wall has been attacked with a chisel, by someone afterwards taken to {there}."}
          - {to: armour, text: "A line about a great army being destroyed is given as the perfect specimen. What was left of the army was hung up in {there}."}
          - {to: wording, text: "A drafter from {there} has gone round in chalk, adding punctuation."}
        rumour: "A schoolmaster says he cannot recommend {there} too highly, and that he learned to say so there."
      - id: sibyls
        type: prison-cells
        names: [The Understudies' Cells, The Little Sibyls' Dormitory]
        openings:
          - "Small white beds stand behind a gilded grille. The walls are padded, and embroidered with bees."
          - "Each cell has a veil on a hook and a three-legged practice stool. Heights are marked on the bars."
        features:
          - {name: Novice's bed, as: bed, text: "One bed has a bundle of straw under the blanket, in the shape of a girl.", note: "The others foretold that she would get away, and kept it to themselves."}
          - {name: Visiting grille, as: cage, text: "A double grille has a stool on each side and a sandglass between.", note: "Parents came once a year. Most of them asked about the harvest."}
          - {name: Hanging jar, as: urns, text: "A glass jar hangs from a hook, with a doll's chair inside.", note: "One sibyl asked for long life and forgot to mention size. The lid has been unscrewed from within."}
        notes: ["Three young sibyls were kept here at a time, since the work wore them out. They were allowed no news, in case it got into the answers.", "The girls kept here played a game of guessing what would be for dinner, and had to give it up."]
        ties:
          - {to: tripod, text: "A rota for {there} is scratched on the wall, with swaps. One girl took a great many turns for a smaller one."}
          - {to: listening, text: "A pipe in one corner is stuffed with a sock. The girls knew all about {there}."}
          - {to: goats, text: "A little collar is hidden in a crack. The kid that wore it was smuggled from {there}, and lived here a month."}
          - {to: sealed, text: "A locker number from {there} is written very small on the wall."}
        rumour: "An old woman who never plays cards says she was brought up in {there}, and passes you a cloth just before you spill your drink."
      - id: complaints
        type: prison-cells
        names: [The Rooms for Reconsidering, The Complaints Department]
        openings:
          - "A counter marked COMPLAINTS stands in front of a row of cells. The flap in it opens only inward."
          - "The same few lines of verse are scratched over and over on the cell walls, with different words underlined."
        features:
          - {name: Reflection cell, as: cage, text: "A cell holds a stool, a dictionary and a framed copy of its occupant's answer.", note: "Release was on signing that the oracle had been right in a sense."}
          - {name: Complaints book, as: books, text: "A thick book is chained to a desk, with a column headed HOW THE CUSTOMER WAS MISTAKEN.", note: "The column was filled in first."}
          - {name: Safe lodging, as: bed, text: "One cell is bolted from inside, and has a mattress tied to the ceiling.", note: "He had been told to beware of a falling house. A framed picture of one is on the floor, by the stain."}
        notes: ["Some inmates were volunteers, avoiding a fate. Others had been foretold to kill their fathers, and were left by them.", "It was cheaper to keep a loud complainer than to let him go home and talk."]
        ties:
          - {to: verse, text: "A prisoner has corrected the scansion of his doom, and asks for it to be passed to {there}."}
          - {to: gifts, text: "A set of fetters has a label. A ruined king sent them to be shown in {there}, next to his earlier presents."}
          - {to: armour, text: "A receipt for one sword, is tucked in a crack. The sword is behind the spoils in {there}, with the matching ticket."}
          - {to: board, text: "A tray of appeals is addressed to {there}. The tray is screwed down."}
        rumour: "A corn factor says he went to {there} to ask for his money back, and came to see over the next two years that he had been unreasonable."
      - id: armour
        type: armory
        names: [The Dedicated Spoils, The Tithe of Shields]
        shape: apse
        openings:
          - "Shields cover the walls like scales, each lettered with who took it from whom."
          - "Helmets are nailed up in rows, every one with a hole in it. A ship's ram takes up much of the floor."
        features:
          - {name: Trophy, as: statue, text: "A tree trunk is dressed in a general's armour, with a paper in its gauntlet.", note: "The paper is the answer he was given. It can be seen how he took it."}
          - {name: God's own arms, as: rack, text: "A spear and shield twice the usual size hang behind a rope.", note: "In emergencies they were found outside, having moved by themselves. There are wheels."}
          - {name: Cloakroom counter, as: table, text: "Swords lie on a counter with numbered tickets tied to their hilts.", note: "Pilgrims were disarmed before hearing the answer. Experience had shown the need."}
        notes: ["Winners sent a tenth of the spoils. As both sides had always consulted, the oracle never went without.", "The armour here had its straps cut on dedication. A saddler could put most of it right in a day."]
        ties:
          - {to: embassy, text: "Certain trophies are hung on swivels, to be turned to the wall when their former owners were in {there}."}
          - {to: thunder, text: "A bronze breastplate is dented all over from the back. It was borrowed nightly for {there}."}
          - {to: files, text: "A helmet's lining holds a count of its army's spears, addressed to {there}."}
          - {to: complaints, text: "One ticketed sword has waited sixty years for an owner who just stepped into {there}."}
        rumour: "An old pikeman says his shield is hanging in {there}, and he would like it known that he was not behind it at the time."
      - id: steam
        type: armory
        names: [The Fulfilment Office, The Makers-Sure]
        openings:
          - "Travelling cloaks hang in a row, over boots for every kind of country. A motto on the wall reads IT SHALL COME TO PASS."
          - "Knives, saws and small bottles are laid out on baize. Each has a docket, with a line of verse and a date due."
        features:
          - {name: Job board, as: rack, text: "Weapons hang on a board under headings: BY NO MAN'S HAND, BY A TREE, BY HIS OWN HORSE.", note: "Under the second is a club. The staff did not overthink."}
          - {name: Letter kettle, as: brazier, text: "A kettle with a long thin spout stands by a tray of hot needles.", note: "For sealed questions and locked caskets. It also made the tea."}
          - {name: Portent trunk, as: crate, text: "A trunk holds a tortoise, an eagle's glove and a table of heights.", note: "It took them fourteen attempts."}
        notes: ["When a prophecy was running late, {builders} sent someone to help it along.", "Making prophecies come true was mostly kindly work: a purse left on a road, a tall dark stranger hired by the week."]
        ties:
          - {to: archive, text: "A stick of red wax and a seal reading FULFILLED are signed out from {there}."}
          - {to: dream, text: "A script for a dream is marked up for two voices, to be performed in {there} at midnight."}
          - {to: sealed, text: "A diary of jobs runs years ahead, copied from the answers sealed up in {there}. One falls this month."}
          - {to: shop, text: "A basket of foundlings' tokens, each snapped in half, was bought wholesale from {there}."}
        rumour: "A tall, dark old man says he used to work out of {there}, and has been married eight times in the line of duty."
      - id: archive
        type: library
        names: [The Register of Responses, The Leaf Archive]
        openings:
          - "Dry leaves fill the shelves, each with a few words inked on it. A sign begs visitors not to sneeze."
          - "Scrolls are racked under three headings: FULFILLED, PENDING and FIGURATIVE. The third takes up the most room."
        features:
          - {name: Sorting table, as: table, text: "Inscribed oak leaves are laid out in lines, under a net weighted with stones.", note: "A draught mixed them once. They now say that a king will marry a drought."}
          - {name: Pending shelf, as: bookshelf, text: "One shelf has a rope across it and a bucket of sand beside it.", note: "Three of its items mention a party of strangers, but they always did."}
          - {name: Correcting desk, as: books, text: "A register lies open, with a pumice stone and six shades of old ink.", note: "Answers were brought into line with events every spring."}
        notes: ["Every answer that the oracle gave was copied here. The index is by outcome, so it is no use until afterwards.", "A historian would give a year's income for a week in this room, and be cured of the subject."]
        ties:
          - {to: tripod, text: "A shorthand note taken in {there} reads, in full, 'My feet are cold.' The fair copy runs to sixty lines."}
          - {to: maze, text: "The ten best answers are out on loan to {there}, for teaching."}
          - {to: steam, text: "Overdue items are flagged in red, with a slip saying 'Refer to {there}'."}
          - {to: birds, text: "One volume, in very short words, is credited to a hen in {there}."}
        rumour: "A bookbinder says everything that will ever happen is written down in {there}, on leaves, and that there was once a draught."
      - id: verse
        type: library
        names: [The Versifiers' Room, The Hexameter Shop]
        openings:
          - "Desks stand in rows, their edges dented by fingers counting syllables."
          - "Lists of useful words cover the walls: perchance, ere long, a certain beast. Crumpled drafts lie ankle deep."
        features:
          - {name: Phrase cabinet, as: bookshelf, text: "A cabinet of little drawers is labelled Beginnings, Animals, Dooms and Ways Out.", note: "One slip from each makes a serviceable prophecy. Players may try."}
          - {name: Chief poet's desk, as: table, text: "The largest desk has a thick manuscript wedged under one leg.", note: "His own epic. Millions knew his lines by heart, and thought them a god's."}
          - {name: Forfeit jar, as: urns, text: "A jar is labelled A PENNY FOR EVERY DEFINITE STATEMENT.", note: "It holds a button and an apology."}
        notes: ["In the good years, whatever the oracle said was put into verse here within the hour. Prose was cheaper, but people felt cheated.", "A number of wars went the way they did because of what rhymes with 'west'."]
        ties:
          - {to: cleft, text: "A glossary lists the noises made in {there}, with a suggested meaning for each."}
          - {to: queue, text: "A rude poem about the customers in {there} scans better than anything official."}
          - {to: dream, text: "A chit allows one poet a night in {there}, for research. It has been reused for years."}
          - {to: embassy, text: "Two endings to one answer are pinned up, to be chosen when the gift had been unwrapped in {there}."}
        rumour: "A man who writes verses for tombstones says he began in {there}, and finds it restful to be sure of the facts."
      - id: files
        type: library
        names: [The Cabinet of Particulars, The Who's Coming]
        openings:
          - "Narrow drawers go up to the ceiling, labelled by town. A map is stuck so full of pins that it has fur."
          - "Harvest reports, tide tables and family trees hang in clips along the walls. All are marked NOT FOR THE PUBLIC."
        features:
          - {name: Card drawers, as: bookshelf, text: "One drawer is pulled out, showing cards edged in {three|four} colours.", note: "Red is love, black is money, green is a rash. There is a card for a grandparent of one of the party."}
          - {name: News table, as: table, text: "A table is painted with the known world, and set with little ships and armies.", note: "It was a week ahead of any king's. The clerks did well in grain."}
          - {name: Likeness books, as: books, text: "Albums of sketched faces lie open, several with false beards on paper hinges.", note: "Kings liked to come disguised, and to be recognised."}
        notes: ["Inspired or not, {builders} thought it only polite to know who was calling.", "The files on pilgrims are old, but land and grudges last. A lawyer in town would buy the lot by the drawer."]
        ties:
          - {to: listening, text: "A tray of pencilled scraps from {there} waits to be copied out. The top one just says 'Oh dear'."}
          - {to: board, text: "There is a card for each of the governors who sat in {there}. They are the thickest."}
          - {to: birds, text: "A tiny pair of scales is for weighing messages before they went to the pigeons in {there}."}
          - {to: sibyls, text: "A list of odd little girls, village by village, has three ticked for {there}."}
        rumour: "The barber says there is a card for everyone in {there}, and changes the subject when asked how he knows."
      - id: listening
        type: puzzle-room
        names: [The Room of Forty Pipes, The Overhearing]
        shape: round
        openings:
          - "Lead pipes come through the walls from all directions and end in little trumpets, each with a cork."
          - "Felt covers the floor and walls. Faint drips and footsteps come from a cluster of tubes, all out of time."
        features:
          - {name: Pipe board, as: machine, text: "Leather hoses hang from a board of sockets, marked only with little pictures.", note: "Any two rooms can be joined. A wrong pairing once had the god ordering lunch."}
          - {name: Listener's stool, as: chair, text: "A swivelling stool has a padded rest for the side of the head.", note: "Listeners worked one ear in the morning and the other after dinner."}
          - {name: Great trumpet, as: bell, text: "A bronze horn as big as a bath is plugged with a cushion.", note: "This one is for speaking. A murmur comes out somewhere as a command."}
        notes: ["The labels have fallen off the listening pipes and lie in a heap. Each pipe can be known by its smell.", "One listening pipe is not on the plan and goes straight down. The staff kept it corked, and took turns not to listen."]
        ties:
          - {to: queue, text: "The most worn pipe smells of feet and oranges. It comes from {there}."}
          - {to: board, text: "A thin, home-made pipe has been added behind the rest. It brings the talk from {there}."}
          - {to: cleft, text: "One cork is wired down, and labelled with the name of {there} and 'Makes you giggle'."}
          - {to: complaints, text: "The pipe from {there} has been bent round and led into a bucket."}
        rumour: "A plumber says he laid two miles of pipe to {there}, and was never asked to put water in any of it."
      - id: embassy
        type: throne-room
        names: [The Envoys' Reception, The Hall of First Asking]
        shape: apse
        columns: true
        openings:
          - "Gilded chairs stand between the columns, with the distances between them marked on the floor in inches."
          - "The flags of forgotten states hang from the pillars. A carpet runs up the middle, with two worn patches for knees."
        features:
          - {name: Chief prophet's throne, as: throne, text: "An ivory throne has a shelf hidden inside one arm.", note: "It holds a card with the visitor's name, how to say it, and what not to mention."}
          - {name: Gift table, as: table, text: "A marble table sinks very slightly when anything is put on it.", note: "A pointer behind the throne shows the weight."}
          - {name: Navel stone, as: altar, text: "An egg-shaped stone in a woollen net is labelled CENTRE OF THE WORLD.", note: "It was moved six feet when the room was redecorated."}
        notes: ["Kings waited here instead of queuing. It took as long, but there were olives.", "More treaties were made in this room, out of boredom, than the oracle ever advised."]
        ties:
          - {to: gifts, text: "Wrapping straw and a ramp show how the larger presents left for {there}."}
          - {to: files, text: "A crib from {there} has slipped under a cushion: 'The short one is the king.'"}
          - {to: spring, text: "A silver basin of warm water excused important people from {there}."}
          - {to: steam, text: "A bell pull behind a pillar rings in {there}. It was used when a guest laughed at his answer."}
        rumour: "A retired herald says he saw two emperors in {there} pretend for three days not to have noticed each other."
      - id: board
        type: throne-room
        names: [The Governors' Forecast Room, The Holy Ones' Table]
        openings:
          - "Five high-backed chairs face a chart of takings, with the wars marked as peaks."
          - "Portraits of stout men in laurel wreaths line the panelling. It smells of {port|cold mutton}."
        features:
          - {name: Chairman's seat, as: throne, text: "The chair at the head has a lucky hare's foot nailed under one arm.", note: "He also read his tea leaves. He never once consulted the oracle."}
          - {name: Minute book, as: books, text: "A minute book lies open at an item headed 'Unforeseen expenses'.", note: "There is one at every meeting, and the same joke is recorded each time."}
          - {name: Rivals' map, as: banner, text: "A map shows other oracles, each with a note: oak tree, fish, man in a hole.", note: "Prices were agreed with all of them, and so were the main events of the coming year."}
        notes: ["Here {builders} met to settle the prices, and what they hoped the god's general attitude would be.", "Seats on the governing board passed down in five families. Their heirs live in town and deny it."]
        ties:
          - {to: sibyls, text: "A request from {there} for a window, or a picture of one, is marked 'Next meeting'."}
          - {to: lots, text: "A report on the accuracy of {there} has been used to level a chair."}
          - {to: thunder, text: "An estimate for a second lightning in {there} has been turned down as showy."}
          - {to: shop, text: "Samples of new lines for {there} are set out, among them a tripod egg cup."}
        rumour: "A banker says his grandfather sat in {there}, and always told him that the future is mostly a matter of cash in hand."
      - id: tripod
        type: boss-chamber
        names: [The Tripod Seat, The Place of Utterance]
        shape: apse
        openings:
          - "Veils hang one behind another, each more scorched than the last. The floor is strewn with chewed laurel."
          - "The marble stops here, and the floor is bare rock. A brass line across it is marked ASKERS STAND HERE."
        features:
          - {name: The tripod, as: throne, text: "A tall bronze tripod has a bowl for a seat, and a folded wad under one foot.", note: "The rim is bent in two places by gripping. The wad is a king's question."}
          - {name: Laurel tree, as: roots, text: "A bay tree grows from a crack, white as celery.", note: "It shakes shortly before anyone in the room tells a lie, including by mistake."}
          - {name: Scribe's screen, as: table, text: "A low desk stands behind a screen, with a sandglass and a towel.", note: "The glass runs three minutes. An emperor got the same as a shepherd, though more slowly tipped."}
        notes: ["Whoever sits highest in this room finds it hard to leave a question unanswered, even in a fight.", "Whoever spoke for the god here was veiled to the chin, and knew the askers by their feet."]
        ties:
          - {to: sibyls, text: "A pair of small bed socks from {there} is tucked out of the public's sight."}
          - {to: cleft, text: "A bronze pipe under the floor brings the vapour from {there}. It has a tap."}
          - {to: verse, text: "A slot in the wall took the scribe's notes to {there}. One is stuck in it, and says 'Run'."}
          - {to: queue, text: "A gong here moved everyone in {there} up one place. Striking it causes a shuffling there yet."}
        rumour: "A very old shepherd says he was let into {there} for three minutes, and that the voice sounded tired and was right about the ewe."
      - id: cleft
        type: boss-chamber
        names: [The Breathing Cleft, The God's Windpipe]
        shape: cave
        openings:
          - "The rock is crusted yellow and warm to the touch. Air moves slowly out, and after a long time in."
          - "A sweet, heavy smell lies along the floor. Echoes here arrive slightly before the sound."
        features:
          - {name: The old crack, as: well, text: "A crack a hand wide crosses the floor, with a bronze hood over part of it.", note: "Little comes out of it now. A sniff gives a headache and one true, useless fact about tomorrow."}
          - {name: Older altar, as: altar, text: "A lump of unshaped stone has been given a marble front.", note: "Three gods have had the credit in turn. The stone was here for the first, who was a goat."}
          - {name: Tester's harness, as: chains, text: "A harness hangs from a pulley, next to a slate of daily readings.", note: "A boy was lowered each dawn and asked what was for dinner."}
        notes: ["The holy vapour rose here. The public were kept out, since the source was thought too small to be believed in.", "What vapour seeps from the rock here is heavier than air. Short creatures get more of it, and are hard to surprise."]
        ties:
          - {to: tripod, text: "Three worn sockets show where the oracle's seat stood before it was moved to {there}, for the carpets."}
          - {to: descent, text: "Sandals and cake crumbs collect in a corner, blown through from {there}."}
          - {to: snake, text: "A cast skin is caught on the rock. Its owner came from {there} for the warmth, and left knowing things."}
          - {to: sealed, text: "Stoppered jars of the best years' vapour are listed on a slate as laid down under the floor of {there}."}
        rumour: "A well-digger says he put his head into {there} once, and has known ever since what he will be buried in."
