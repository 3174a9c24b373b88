places:
  - id: menagerie
    stratum: 2
    favours: [monster-lair, prison-cells]
    halls:
      - "A painted hand points onward, TO THE BEASTS. The finger has been bitten off, along with some of the wall."
      - "Slots are cut in the wall every few yards, just wide enough for a keeper standing sideways."
      - "The corners are rubbed smooth and greasy, to well above head height."
      - "Nutshells and {ticket stubs|bun papers} have been trodden into the floor."
      - "A gutter runs down the middle of the passage, choked with old straw."
      - "Iron rails are let into the floor, with a tuft of {orange|striped} hair caught in a joint."
      - "A notice reads IF YOU MEET ANYTHING, DO NOT RUN. Lower down is added EXCEPT FROM NO. 14."
      - "The smell changes every few steps: cat, then fish, then something like hot pennies."
    lights: ["A lantern behind stout wire", "A basking lamp, glowing red", "Fireflies in a labelled jar", "Dark, and rank with cat", "Paper lanterns shaped like parrots", "A keeper's candle, stuck on a bucket", "Dark, for the night creatures"]
    caches: ["a feed bin with a chewed lid", "a keeper's tin trunk", "a magpie's winnings, under straw", "a crate marked THIS END BITES", "a turnstile's coin box", "a nesting box", "a collector's specimen case", "a very large owl pellet"]
    keys:
      - {name: "Much-swallowed key", text: "It is polished to a mirror finish. The tag records three trips through the ostrich."}
      - {name: "Ape-proof key", text: "It has to be pushed, turned and pulled at once. The ape was quicker with it than the keepers."}
      - {name: "Underkeeper's horn key", text: "The bow is a ring of antler, big enough to find in a hurry with a gloved hand."}
    levers:
      - {name: "Shift-gate handle", text: "A long iron handle sticks out of the wall, under a sign that says COUNT THEM FIRST."}
      - {name: "Meat hoist windlass", text: "A greasy drum is bolted to the floor and wound with chain. The crank has been lengthened twice, to let the user stand further off."}
      - {name: "Trunk pull", text: "A brass ring as thick as a wrist hangs ten feet up. A rope has been added for people."}
    wares:
      - {name: "Snake-house cordial", like: antidote, text: "The label lists fourteen serpents, with a tick by twelve of them and a small cross by the rest."}
      - {name: "Cat-keeper's waistcoat", like: chain-mail, text: "Fine mail, quilted over, with a high collar at the back. It has been tested, and mended."}
    keepsakes:
      - {name: "Bear's knitted ball", text: "A woollen ball as big as a pumpkin, darned all over.", ask: "'There is a big woollen ball in {there}. The bear would not sleep without it. I know where he is buried, and I do not like to think of him lying awake.'", thanks: "'It smells of him yet. I shall take it along this evening.'"}
      - {name: "Brass season ticket", text: "A worn token stamped ADMIT ONE CHILD, FOR EVER.", ask: "'I lost a brass ticket in {there} when I was six. I put my arm through the bars after it, and was taken home. It does say for ever.'", thanks: "'It was much bigger then. So was everything.'"}
      - {name: "Speckled china egg", text: "A dummy egg, with the glaze worn off on top.", ask: "'Fetch me the china egg from {there}. The last bird of her kind sat on it for twenty years. I feel that it should be kept warm, though I could not tell you why.'", thanks: "'I will just put it inside my coat. You need not mention this.'"}
    pasts:
      - id: gifts
        names: ["The Queen's Unwanted Beasts", "The Royal Under-Menagerie", "The House of Diplomatic Gifts"]
        arrivals:
          - "Crates are stacked at the foot of the stair, pasted with foreign labels and tied with faded ribbon. All have air holes. The nearest has been opened from the inside."
          - "Two stone lions guard the bottom step, and something has sharpened its claws on them. A gilt sign reads HER MAJESTY IS DELIGHTED. The smell is like a wet stable, with spices."
        builders: "the Yeomen of the Beasts"
        history: "Queen Aldith once politely admired an ambassador's monkey. Every court in the world then sent her animals, which could not be refused or allowed to die without risk of war. The Yeomen of the Beasts dug this place to keep them out of her sight. Her successor stopped the meat money. The Yeomen fed the small gifts to the large ones for a year, then unlocked the cages and ran."
        heart: {text: "A small gilt cage stands on a cushion, its door tied open with ribbon. Inside sits a stuffed monkey in a sash, labelled THE ONE SHE ADMIRED.", note: "The first gift, and the cause of all the rest. The Queen had said only 'What a dear little face', and had been looking at the ambassador."}
        traces:
          - {text: "A jewelled collar lies here, with the stones prised out. Its tag reads WITH THE EMPEROR'S UNDYING FRIENDSHIP.", note: "The keepers sold the stones to buy horsemeat."}
          - {text: "A list of animals is chalked up in order of size. An arrow leads from each to the next, and the top half is struck out.", note: "The feeding plan for the last year. They were very fair about it."}
          - {text: "A stack of printed cards says 'It is just what We wanted.'", note: "The Queen signed them in batches. Fur made her eyes swell shut."}
          - {text: "A donkey's hide lies here, painted with {stripes|spots}.", note: "When an ambassador asked to visit his gift, something had to be shown."}
          - {text: "A Treasury letter asks whether the lions have been tried on turnips. A gnawed turnip is nailed to it.", note: "The new king's only reply to eighteen appeals."}
          - {text: "A keeper's dinner pail has been wedged where an animal could reach it. It is licked bright.", note: "The Yeomen went on half rations before their charges did."}
          - {text: "An open padlock lies on the floor, with the key in it and a long string tied to the key.", note: "They pulled all the strings together, from the stairs."}
          - {text: "A scarlet hat with a royal badge lies here. Something small has raised a family in it.", note: "The head keeper went back for the tortoise."}
        secrets:
          - kind: hoard
            name: "The elephant's trousseau"
            text: "The elephant came with a dowry sewn into her ceremonial blanket, as a compliment that was never translated. The keepers rolled it up and used it to stop a draught in {there}."
            clues:
              - "A foreign letter is framed here. A later hand has pencilled a translation: 'May the Queen look beneath the elephant's coat, and think of us.'"
              - "A job sheet reads: 'Draught in {there}. Stuffed it with some foreign rubbish from the store. Took six of us to lift.'"
              - "A strip of embroidered hem is caught in a crack, with a porter's tag for {there}. It is stitched into little round pockets, and one holds the print of a coin."
            told: "The elephant's blanket is quilted with money, and it is stopping a draught in {there}."
            payoff: "A roll of filthy embroidery is jammed along the foot of the wall. You cut one stitch, then a row. A cold draught starts up round your ankles."
          - kind: weakness
            name: "Presented at court"
            text: "Old drill has rubbed off on {who}, who learned manners from the last of the royal beasts. At the announcement 'Her Majesty the Queen', the ruler of {there} bows to the floor and stays there."
            clues:
              - "A training card shows beasts of all shapes with their chins on the ground. It is headed ON THE WORDS 'HER MAJESTY THE QUEEN'."
              - "Fresh orders are scrawled here: 'That parrot is to be found and killed. It has made {who} do it three times this week.'"
              - "A note is hidden here: 'Bird flew through {there} making its announcement. Chief went flat on the floor. Says it was to look for something.'"
            told: "Announce Her Majesty the Queen, and {who} will bow before being able to help it."
            payoff: "'Her Majesty the Queen,' you announce. Your enemy goes down in a deep and rather graceful bow, and a noise of pure rage comes up from the floor."
          - kind: way
            name: "The understudy's entrance"
            text: "One leopard stood in for the gifts of five nations. It was hurried between cages by a hidden run, which opens in {there} behind a painted palm tree."
            clues:
              - "Five name plates lie together, for five leopards from five kings. There is one feeding bowl, and a stencil of a palm tree with a keyhole in it."
              - "A timetable is pinned up: 'Ambassador leaves first cage. Keep him talking. Spot goes the back way, from {there}. Change ribbon.'"
              - "A carpenter's bill is tucked away: 'To one door, keeper high, painted as foliage, to open when a coconut is pressed.'"
            told: "There is a door in {there}, painted as a palm tree. Press the coconut."
            payoff: "Under the grime on the wall is a painted palm. One coconut is worn bare. The tree swings inwards, and five coloured ribbons hang on the back."
      - id: show
        names: ["Bunce's Subterranean Wonders", "The Penny Beast Show", "The Greatest Show Under Earth"]
        arrivals:
          - "A turnstile stands at the foot of the stair, bent outwards. Above it, letters a yard high promise ALIVE! ALIVE! ALIVE! The last of them has a splash across it."
          - "The stair ends between the plaster jaws of an enormous beast. Playbills are pasted down its throat. Beyond, the floor is covered with dropped hats, all lying the same way."
        builders: "the Bunce Brothers"
        history: "The Bunce Brothers ran a penny show of fakes: shaved bears, goats with glued horns, an aunt in a fish tail. It did well for twenty years. Then they bought an egg, meaning to paint it, and it hatched. The thing was real, and the public thought it unconvincing. One fair day, to liven it up, the younger Bunce poked it. It was in a cage made of painted broom handles."
        heart: {text: "Half a huge eggshell sits on a showman's barrow, inside a ring of splintered broom handles painted black. A placard says GENUINE, and has been underlined twice.", note: "The only real thing that the Bunces ever showed hatched in this. A naturalist would pay well for the shell, if he could be got to believe in it."}
        traces:
          - {text: "A length of iron bar lies here, snapped. It is wood inside.", note: "None of the exhibits had ever wanted to get out, so the Brothers had saved on metal."}
          - {text: "A piece of eggshell as thick as a roof tile has been half painted with gold stars.", note: "The elder Bunce had got this far when it knocked."}
          - {text: "A printed review is pinned up: 'The mermaid is a marvel, but one can see the seams on the new monster.'", note: "The review that stung the Brothers into poking it."}
          - {text: "A spiral horn lies on the floor, with a chin strap.", note: "The unicorn got clean away, and lived for years on the common."}
          - {text: "A sequinned fish tail has been abandoned in mid-stride, split up the seam.", note: "Aunt Dolly had not been seen to walk since the show opened. She was first up the stairs."}
          - {text: "A showman's cane lies here. One end is silver, and the other is {melted|bitten off}.", note: "This is what he poked it with."}
          - {text: "Parasols, toffee apples and one small shoe are trodden into the floor, all heading one way.", note: "Nine hundred had paid that day. For the first minute they applauded."}
          - {text: "A card in shaky capitals says NO REFUNDS.", note: "The elder Bunce stayed at his post. It is the last thing that he wrote."}
        secrets:
          - kind: hoard
            name: "The fair day takings"
            text: "The Brothers banked in the belly of their stuffed Two-Headed Calf, the one exhibit too poor to steal. It was shoved into {there} during the panic, with the season's takings inside."
            clues:
              - "A bill advertises the Two-Headed Calf. Across it is written 'Never to be sold, lent or mended. Feed left head nightly. B.'"
              - "Four small wheel tracks cross the floor, cut deep by weight. Beside them is chalked 'Alf, have wheeled the bank into {there}, save yourself.'"
              - "A cash book is hidden here. Each day's total is followed by the words 'To calf.'"
            told: "The Brothers kept their money in a stuffed calf, and it is in {there}."
            payoff: "Behind some boards stands a moth-eaten calf on wheels. One head is sewn on with string. You give it a twist, and the calf is sick with money."
          - kind: traitor
            name: "Top of the bill"
            text: "Brought up on the old playbills, {who} longs to be an attraction, and has been told by {master} to stop practising and guard things. Applause from a real audience would settle the matter."
            clues:
              - "An old playbill has had its star painted out and a new name put in: {who}, THE ASTOUNDING. The paint is fresh."
              - "Three juggling balls have been nailed to the wall, over a notice: 'NO MORE OF THIS. By order of {master}.'"
              - "A diary is hidden here: 'Did the whole act in {there} for some beetles. If anyone ever clapped I would follow them anywhere.'"
            told: "What {who} wants is an audience. Go in clapping."
            payoff: "You go in clapping. There is a stunned pause, a small bow, and then a much larger one. 'You have heard of me? Oh, but you must let me help you.'"
          - kind: way
            name: "This way to the Egress"
            text: "To keep the crowd moving, the Brothers advertised a creature called the Egress. Its cage front, in {there}, is a door. It has since been papered over with bills."
            clues:
              - "A poster shows a curtain and a question mark: 'See the Great Egress. No visitor has ever come back to describe it.'"
              - "A feeding chart lists every exhibit and its dinner. Against the Egress, in {there}, it says 'Oil, monthly.'"
              - "A letter of complaint is stuffed out of sight: 'I went to see your prize exhibit in {there}, found myself in a passage, and had to pay again.'"
            told: "The Egress is not an animal. It is a door, under the posters in {there}."
            payoff: "You slit the layers of old posters and find a panel lettered THE EGRESS. DO NOT FEED. It opens with a light push."
      - id: school
        names: ["The Academy for Brutes", "Lady Orme's Improving Kennels", "The College of Dumb Friends"]
        arrivals:
          - "A row of coat pegs faces the stair, at heights from six inches to twelve feet. Over them is painted GOOD MORNING, EVERYBODY. A mat has been wiped by a great many kinds of foot."
          - "An alphabet runs along the wall from the bottom step. A is for Antelope, who is our Friend. The picture has been licked. Further on, the letters are in a different hand, if it was a hand."
        builders: "the Society for Improving Beasts"
        history: "Lady Orme's Society for Improving Beasts held that animals were merely uneducated, and built this place to prove it. Lions were put on porridge and apes taught their letters. It worked on one ape, Horace, who read the Society's accounts and learned where failed pupils went. He copied the keys, caged the committee, and kept them for six years, kindly, with a view to improving them. Then he left."
        heart: {text: "A school desk stands by itself, with a prize rosette on the lid. An account book lies open on it, marked at one page with a black banana skin.", note: "Horace's desk. The page is headed Sale of Leavers, and his mother is the fourth item. He has corrected the addition."}
        traces:
          - {text: "A slate lies here, with I MUST NOT EAT PERKINS written on it, and a tooth mark.", note: "The writing is a tutor's. The pupil only had to hold the slate."}
          - {text: "A bowl of porridge has been flung at the wall, and has stayed there.", note: "The carnivores' diet. The Society thought that their growing quietness was moral progress."}
          - {text: "A bonnet with ear holes lies beside a pair of four-legged drawers.", note: "Pupils were dressed from the first day. Two seamstresses were lost."}
          - {text: "A furrier's receipt is pinned up, for 'six leavers'. One word has been ringed by a thick, inky finger.", note: "Pupils who failed were said to have gone to a situation in the country. Horace looked up 'furrier'."}
          - {text: "A bar of soap bears the neat print of a key.", note: "Horace had won a prize that term for his interest in washing."}
          - {text: "A cage label in careful round letters reads TRUSTEE (MALE). DO NOT BELIEVE.", note: "Horace labelled them all, and gave them a branch."}
          - {text: "A school report lies here: 'Lady O. has made some progress with sharing, but still screams.'", note: "He wrote one every term. None of the committee ever passed."}
          - {text: "A small, wide gown and a mortarboard have been left folded on the floor.", note: "He took nothing with him but the dictionary. He is thought to be a magistrate somewhere."}
        secrets:
          - kind: hoard
            name: "Horace's prize fund"
            text: "Horace had no use for the Society's endowment. He put it in {there}, high up, in a hanging basket, with a box and a stick nearby, as a test for the committee. They never solved it."
            clues:
              - "A diagram in crayon shows a box, a stick, and a basket hung from a roof. It is headed TEST FOR PEOPLE."
              - "The Society's strongbox lies open. A note in round letters says 'I have put your money in {there}. You may have it when you are clever.'"
              - "A mark book is hidden here: 'Day 900, {there}. Treasurer looked upwards today, for nearly a minute. So close.'"
            told: "The Society's money hangs from the roof of {there}. It needs a box and a stick."
            payoff: "High in the shadows hangs a basket. You stand on the box and use the stick. Down comes the endowment, and a card with a gold star on it."
          - kind: weakness
            name: "Hands on heads"
            text: "The Society's lessons have been handed down among the things that live here, and {who} had them young. Two claps and the word 'Class!' produce a moment of perfect, seated attention."
            clues:
              - "A teacher's card reads: 'Clap twice and say CLASS. Any pupil, however large, will sit. This stays with them for life.'"
              - "A row of infants' name tags is nailed to the wall. The last and newest, much chewed, says {who}."
              - "A warning is scratched in a corner: 'Never kill flies in {there}. I went after two with my bare hands, the chief went very strange, and I had to hide for a week.'"
            told: "Long ago {who} was taught to sit. Clap twice and say 'Class'."
            payoff: "You clap twice and say 'Class.' There is a heavy thump as your enemy sits, bolt upright, facing the front."
          - kind: traitor
            name: "The promised situation"
            text: "For good service, {master} has promised {who} 'a situation in the country'. Having lately found Horace's notes, the servant now knows what that phrase means here."
            clues:
              - "A new notice reads: 'For loyal service, {who} will shortly be going to a situation in the country. Congratulations from {master}.'"
              - "A page in round letters is headed WHAT THEY SAY AND WHAT IT IS. 'Situation in the country: rug.' It has been freshly underlined."
              - "A tape measure is hidden here, with a sketch of {who} laid out flat. The paper is blotched, as if by crying."
            told: "It is clear that {who} is to be made into a rug, knows it, and would welcome any other offer."
            payoff: "You say that you hear the country is lovely at this time of year. There is a shudder. 'I have been measured,' comes the reply. 'Tell me what to do.'"
    rooms:
      - id: kitchen
        type: empty-room
        names: ["The Beasts' Kitchen", "The Bucket Pantry"]
        openings:
          - "Buckets hang in rows, each painted with a name. They run from a thimble to a {hip bath|horse trough}."
          - "Meat hooks and fruit nets hang over a sloping floor. Two hundred dinners are chalked on the wall."
        features:
          - {name: "Chopping block", as: table, text: "A tree trunk serves as a block, worn into a saddle. A cleaver and a pair of tweezers lie on it.", note: "The tweezers were for taking the pips out of things for the shrew."}
          - {name: "Mealworm bins", as: crate, text: "Bins of bran stand along the wall, and give off a faint, steady rustle.", note: "The one exhibit that has thrived. A handful will distract most small creatures."}
          - {name: "Bun oven", as: hearth, text: "An oven holds trays of grey buns, stamped NOT FOR STAFF.", note: "They are as good as they ever were. Large animals know the smell, and expect them."}
        notes:
          - "A diet sheet here says what every creature eats, and is right. One line reads only 'Keepers, so far.'"
          - "The cook thickened the staff stew from whichever bucket came back full."
        ties:
          - {to: cats, text: "A barrow labelled for {there} has a very long handle, and a shield on the front."}
          - {to: great, text: "A huge bucket is labelled for {there}. It has been bitten through, from above."}
          - {to: apes, text: "A fruit locker here has three locks. A peel lies inside it, with a small handprint from {there}."}
          - {to: sick, text: "A pill the size of a bun is half hidden in a bun, ready for {there}."}
        rumour: "A knacker says that he delivered four horses a week to {there}, and once a single grape."
      - id: bothy
        type: empty-room
        names: ["The Keepers' Bothy", "The Nine-Finger Club"]
        openings:
          - "Bunks line the walls, each inside its own cage. The bolts are on the inside."
          - "Boots stand upside down on sticks, under a sign saying SHAKE FIRST. Everything is covered in {hair|moulted down}."
        features:
          - {name: "Bite board", as: slab, text: "A board lists the staff, with an outline of a body for each. Parts have been shaded in.", note: "A keeper was not thought trained until the first shading. The head man is mostly pencil."}
          - {name: "Orphans' drawer", as: bed, text: "A drawer by one bunk is lined with flannel, and holds a bottle with a glove finger on it.", note: "Cubs were reared here. Some are alive, and will come to the tune scratched on the drawer."}
          - {name: "Stove", as: hearth, text: "A stove has one armchair drawn up to it, ruined by something heavy that liked to sit on laps.", note: "Down the side are a pipe, a claw sheath and a list of who is afraid of what."}
        notes:
          - "Keepers grew to resemble their charges. It is possible to tell from the bedding who had the sloth."
          - "The keepers were asked to sit apart in church, on account of the smell, and took to holding their own service here."
        ties:
          - {to: serpents, text: "A camp bed has been stripped and its legs stood in jars. Its owner had miscounted in {there}."}
          - {to: graves, text: "A collection tin is labelled for a stone in {there}. It is fuller than the one for a keeper's widow."}
          - {to: aviary, text: "A notice forbids certain words, since they are being repeated in {there}."}
          - {to: tack, text: "A left glove is nailed up as a memorial. The right was handed in at {there}, and reissued."}
        rumour: "A man with one ear says that he was never so happy as in {there}, and that it was not the animal's fault."
      - id: graves
        type: empty-room
        shape: cave
        names: ["The Dumb Friends' Cemetery", "The Long Grave and the Short"]
        openings:
          - "Headstones stand in the earth floor, over graves of very different sizes. One is forty feet long and six inches wide."
          - "Collars hang on wooden markers, row behind row. The epitaphs mostly say that it was only playing."
        features:
          - {name: "Elephant's tomb", as: tomb, text: "A great mound has four stone feet at the corners, and a bun on top.", note: "She was buried where she fell and the cemetery arranged round her. The bun is fresh."}
          - {name: "Shared stone", as: slab, text: "One stone reads SULTAN, A TIGER, AND ALSO MOST OF J. PRATT.", note: "The family asked for a separate grave, but it was not practical."}
          - {name: "Phoenix plot", as: brazier, text: "A scorched marker bears the same name seven times, with seven dates.", note: "They gave up filling it in. The ash is warm."}
        notes:
          - "The dates on the graves show that most arrivals lasted one winter. The keepers did not know what they ate, and tried everything."
          - "A collector would pay for the bones of several creatures here, which are now found nowhere else."
        ties:
          - {to: stuffer, text: "Many graves are marked 'Insides only'. The outsides were sent to {there} for stuffing."}
          - {to: studbook, text: "One marker says only WHATEVER IT WAS. The page for it in {there} is no more help."}
          - {to: bears, text: "A grave has been dug up and tidily refilled. The prints lead to {there}."}
          - {to: sick, text: "A path is worn here from {there}, by a barrow with a wobbling wheel."}
        rumour: "A monumental mason says that he did his best work in {there}, and that the customers cried more than they do for aunts."
      - id: tearoom
        type: empty-room
        columns: true
        names: ["The Palm Court Tea Rooms", "The Bun and Penny Stall"]
        openings:
          - "The pillars are got up as palm trees, with tin leaves. Little iron tables lie overturned among them."
          - "Striped awnings hang between the columns. A price list offers tea, {ices|whelks} and sticks for poking."
        features:
          - {name: "Souvenir counter", as: table, text: "A counter displays lead lions, paper beaks and combings in lockets.", note: "The lockets are labelled as six different animals. All are from the camel."}
          - {name: "Lost children's pen", as: cage, text: "A small railed enclosure has a bench in it, and a sign: LOST CHILDREN.", note: "Visitors took it for an exhibit and threw buns. Some children got lost weekly."}
          - {name: "Tea urn", as: urns, text: "A brass urn is shaped like an elephant, and pours from the obvious place.", note: "The trunk. It is worth something to an innkeeper."}
        notes:
          - "Teas were served here to the better sort of visitor. The menu changed the day after any death in the collection."
          - "A shelf of teacups rattles when anything heavy walks nearby, well before it can be heard."
        ties:
          - {to: apes, text: "A tea service is set aside for the four o'clock party in {there}. It is the only one with no pieces broken."}
          - {to: aviary, text: "A hat on a peg has been plucked bare. The trimmings are tucked behind a high ledge in {there}."}
          - {to: ring, text: "A gong here announced performances in {there}, and is heard there clearly."}
          - {to: lost, text: "A book of umbrellas taken by animals refers claimants to {there}, after three days."}
        rumour: "A retired waitress says that she once served a whole pot of tea in {there} to something in a shawl, and that it tipped."
      - id: collars
        type: treasure-room
        shape: apse
        names: ["The Collar Cabinet", "The Ivory and Plume Room"]
        openings:
          - "Velvet necks of every thickness stand on shelves, for showing collars. One is as big round as a barrel."
          - "Shed antlers, moulted plumes and cast skins are tied in bundles, each with a price. It smells strongly of {musk|civet}."
        features:
          - {name: "Howdah", as: throne, text: "A gilded howdah rests on trestles, with a ladder and a basin.", note: "The gilt is thin but real. The basin was needed by nearly everyone."}
          - {name: "Musk jars", as: urns, text: "Horn pots are sealed with wax, beside a tiny spoon and a pair of very thick gloves.", note: "A perfumer would pay well. Whoever carries one will be followed by cats."}
          - {name: "Egg cabinet", as: bookshelf, text: "Blown eggs lie in graded nests of wool. One has no hole in it.", note: "It is heavier than the others, and is on a different side of its nest each day."}
        notes:
          - "Whatever fell off an animal belonged to the management. Keepers caught encouraging it were dismissed."
          - "A drawer holds collar tags, engraved with names. Any beast still living will stop short on hearing its own."
        ties:
          - {to: cats, text: "A collar case lies empty. The collar came off in {there} and rolled down the drain, and there were no volunteers to fetch it."}
          - {to: aviary, text: "A milliner's standing order is pinned up, with a note that the birds in {there} are looking chilly."}
          - {to: box, text: "A tiny coronet with a chin strap is labelled for state occasions in {there}."}
          - {to: serpents, text: "A cast skin from {there} is wound on a reel. Each year's is a yard longer, and the last is recent."}
        rumour: "A saddler says that he made a collar for {there} with forty garnets in it, and was not allowed near enough to measure."
      - id: lost
        type: treasure-room
        names: ["The Swallowed Property Office", "The Ostrich's Museum"]
        openings:
          - "Watches, thimbles and spectacles are wired to cards, all curiously polished. Each card gives two dates."
          - "Shelves hold {half-umbrellas|half-parasols}, hat brims and single gloves. A notice says that the management did warn you."
        features:
          - {name: "Riddling table", as: table, text: "A stack of sieves stands on a zinc table, coarse at the top and fine at the bottom.", note: "The junior keeper's first job. He kept one find in ten, and retired before the head man."}
          - {name: "Crocodile's contents", as: crate, text: "A glass case is labelled ALL FROM ONE CROCODILE. It includes a doorknocker.", note: "Also a signet ring, which would settle what became of a missing heir."}
          - {name: "Jackdaw's bank", as: nest, text: "A nest made wholly of hairpins and pen nibs has been preserved under a dome.", note: "The bird took them from visitors and traded them to the keepers for cheese. Its prices rose."}
        notes:
          - "Whatever the animals swallowed came here in the end. Owners could reclaim goods on being told where they had been. Most of the goods are here."
          - "The clerk's records amount to a table of how long anything takes to pass through anything. A smuggler would value it."
        ties:
          - {to: pool, text: "A tray of pennies has been dredged from {there}. People threw them at the crocodile, to see if it was a log."}
          - {to: apes, text: "Thirty pairs of spectacles were recovered from {there}. One pair was asked for back, by note."}
          - {to: gates, text: "A brass pin in a saucer belongs to the works in {there}, which have not been right since."}
          - {to: tearoom, text: "Two hundred teaspoons from {there} are tied in dozens, ready to go back into use."}
        rumour: "A dowager says that her earring is in {there}, that she knows how it got there, and that she would have it back regardless."
      - id: cats
        type: monster-lair
        columns: true
        names: ["The Great Cat Terrace", "The Lion Arcade"]
        openings:
          - "The pillars are wound with rope, and shredded to a height of twelve feet. The reek of tomcat is like a wall."
          - "Stone shelves jut out between the columns, each polished by lying. A figure of eight is worn into the floor."
        features:
          - {name: "Warm rock", as: slab, text: "A plaster boulder has a flue running under it, and a deep dent on top.", note: "The best place in the room. Whatever is strongest will be on it, and slow to get off."}
          - {name: "Delivery crate", as: crate, text: "A plain crate, much too small, has been sat in until its sides bulge.", note: "A marble den was built at great cost. This is what the marble came in."}
          - {name: "Bone corner", as: bones, text: "Ox bones are heaped in a corner, along with a {drum|football} and part of a ladder.", note: "Any rolling object gets the attention of whatever was raised here."}
        notes:
          - "A line on the floor shows the reach of a paw. It has been repainted further out three times."
          - "There are ledges overhead that cannot be seen from below. The keepers wore masks on the backs of their heads."
        ties:
          - {to: ring, text: "A barred run once led from here to {there}. A sequin is stuck to the wall, with some moustache."}
          - {to: kitchen, text: "The scrape of a bucket in {there} carries here perfectly. Any occupant goes to look."}
          - {to: tack, text: "Three legs of a chair lie here. The fourth is under the floor of {there}, labelled 'Worked well.'"}
          - {to: bothy, text: "A keeper's jersey from {there} has been carried here and slept on, quite undamaged."}
        rumour: "A plasterer says that the scratches in {there} go up twelve feet, and that when he went back for his ladder they went up fourteen."
      - id: aviary
        type: monster-lair
        shape: round
        names: ["The Wire Sky", "The Parrot Walk"]
        openings:
          - "Torn netting sags from a roof painted with clouds. The floor is a springy mat of seed husks and feathers."
          - "Perches cross overhead at all heights, over stalagmites of white droppings. Tiny {bells|mirrors} turn on threads."
        features:
          - {name: "Iron tree", as: roots, text: "A wrought-iron tree spreads its branches. The thickest has been bent down by something perching.", note: "It is an easy climb, and the top gives a view of the whole room."}
          - {name: "Great nest", as: nest, text: "A nest of walking sticks and fence wire fills one corner.", note: "Several builders of different species have added to it. The bottom layer includes a sedan chair."}
          - {name: "Teaching organ", as: machine, text: "A little barrel organ stands on a bracket, with one tune on it.", note: "For teaching finches. If it is played, the tune is taken up from far off in the tunnels."}
        notes:
          - "The parrots' descendants live wild on the level, and pass on the keepers' last words without understanding them."
          - "The birds tried to fly south each autumn. The south wall is padded."
        ties:
          - {to: office, text: "A perch is labelled for a parrot that was removed from {there}, for doing the cash box and then the excuses."}
          - {to: collars, text: "A pair of plucking tweezers hangs here, with a bag addressed to {there}."}
          - {to: serpents, text: "A smooth, winding track crosses the floor from {there}, and goes back with a bulge in it."}
          - {to: maze, text: "A jackdaw has scratched marks on a ledge. They are the answers to the tests set in {there}."}
        rumour: "A bird fancier says that he heard a voice in {there} cry 'Shut the gate, Albert', and that Albert has been dead for sixty years."
      - id: bears
        type: monster-lair
        shape: cave
        names: ["The Bun Pit", "The Winter Dens"]
        openings:
          - "Hollows have been dug all round the rock and stuffed with dead leaves. The air is thick and sleepy."
          - "Sham crags of brick and cement rise from a floor of old bracken. Tufts of {brown|yellowish} fur cling to every edge."
        features:
          - {name: "Begging pole", as: timber, text: "A trunk with lopped branches stands upright. The top is sticky.", note: "Buns were handed to whatever climbed it. Anything raised here will go up if it sees a bun."}
          - {name: "Numbered dens", as: nest, text: "Each den has a slate beside it, with a date in autumn and the words DO NOT WAKE UNTIL.", note: "One date is next spring. The slate was written eighty years ago."}
          - {name: "Dancing plate", as: slab, text: "An iron plate is set in the floor, with a fire hole under it and a fiddle peg above.", note: "How bears were taught to dance. A later keeper has filled the hole with cement and written NO in it."}
        notes:
          - "The bears were put in here for the winter, along with the hedgehogs, the dormice and one underkeeper."
          - "Some of the rock here is sham, and hollow. A thin person can get about inside it."
        ties:
          - {to: kitchen, text: "A honey crock from {there} lies here, with the shape of a head stretched into its wicker."}
          - {to: ring, text: "A ruff and a small hat from {there} have been buried, deep, and the place stamped on."}
          - {to: gates, text: "A counterweight from {there} hangs down a shaft here. It has been used as a back scratcher, which opens things."}
          - {to: bothy, text: "An alarm clock from {there} has been pushed into one den on a pole, and pushed out again flat."}
        rumour: "A charwoman says that something was put to bed in {there} before she was born, and that she has always gone past on tiptoe."
      - id: pool
        type: monster-lair
        shape: cave
        water: true
        names: ["The River-Horse Wallow", "The Crocodile Baths"]
        openings:
          - "Green water lies in a basin of rock, as thick as soup. Several logs float in it, and a sign says COUNT THE LOGS."
          - "A broad ramp, polished by bellies, goes down into a warm pond. The walls are spattered to the roof."
        features:
          - {name: "Sand bank", as: nest, text: "A bank of imported sand has been scraped into a mound, with a tail mark across it.", note: "Anyone standing between it and the water is in the worst place in the room."}
          - {name: "Tooth brush", as: rack, text: "A yard broom and a stout wooden prop hang together, labelled TEETH.", note: "The prop will hold open any jaws, or a portcullis."}
          - {name: "Keeper's punt", as: timber, text: "A punt lies on the bank, with a neat half circle missing from one side.", note: "It floats if everyone sits on the other."}
        notes:
          - "Four logs were put in the pool, to keep the crocodiles company. Keepers counted them before going near."
          - "A hot spring feeds the pool. It is a pleasant bath, and a ledge runs round it at knee depth."
        ties:
          - {to: lost, text: "A gentleman's hat and boots lie on the bank. His watch came to light ten days later, and was handed in at {there}."}
          - {to: serpents, text: "The warm overflow is piped to {there}. The pipe is wide enough for more than water."}
          - {to: crates, text: "A travelling tank lies here, meant to go back to {there}. It is a third the length of what came in it."}
          - {to: box, text: "A splash guard has been fitted on the side facing visitors, following a letter from {there}."}
        rumour: "A timber merchant says that he supplied four logs for {there}, and that a lad who went down lately counted six."
      - id: serpents
        type: trap-room
        names: ["The Serpent Gallery", "The House of Small Quick Things"]
        openings:
          - "Glass cases line the walls, each with a branch, a dish and a skull on the label. Several of the panes are cracked."
          - "It is warm and dry here. Lidded baskets stand on shelves, and the floor has been dusted with flour to show tracks."
        features:
          - {name: "Empty case", as: cage, text: "One case holds only gravel. Its card says IT IS IN THERE. DO NOT CHECK.", note: "There is a hole in the back corner, as wide as a pencil."}
          - {name: "Milking bench", as: table, text: "Wine glasses stand in a row, with punctured parchment tied over each.", note: "The yellow crust inside is venom. A physician would buy it, as would people claiming to be physicians."}
          - {name: "Keeper's stilts", as: ladder, text: "A pair of short stilts leans on the wall, pricked all over like a {biscuit|thimble}.", note: "A broken fang is lodged in one, just where the hand goes."}
        notes:
          - "A chart gives, for each snake, the number of steps that a bitten person can take. The remedy is kept forty steps away."
          - "The keeper rigged the room against collectors, who stole more snakes than ever escaped."
        ties:
          - {to: sick, text: "Stockinged footprints set off towards {there}, getting closer together."}
          - {to: studbook, text: "Two snakes' labels have been swapped, harmless and deadly. The books in {there} show which is which."}
          - {to: kitchen, text: "A box of white mice from {there} has been gnawed open. The mice seem to have won."}
          - {to: graves, text: "A very long, thin coffin was made here out of drainpipe, for {there}. An offcut remains."}
        rumour: "A glazier says that he was called to {there} about a small hole, and that while he was looking at it the keeper asked him not to move for an hour."
      - id: crush
        type: trap-room
        names: ["The Catching-Up Room", "The Trapper's Proving Ground"]
        openings:
          - "Nets, nooses and drop bars hang overhead, each with a ticket. The floor is strewn with leaves, though there are no trees."
          - "Padded walls stand on rails, with screws behind them. A painted {goat|cabbage} is propped at the far end."
        features:
          - {name: "Squeeze cage", as: cage, text: "A cage has one side that winds inwards. A dial runs from RHINOCEROS to STOAT.", note: "For holding patients still. Man is between wolf and pig."}
          - {name: "Decoy", as: statue, text: "A canvas animal of no clear kind stands on wheels. It has long eyelashes.", note: "It has room for two keepers inside. It worked better than they had been led to expect."}
          - {name: "Birdlime pot", as: cauldron, text: "A pot of grey glue has a brush, a glove and a sleeve stuck in it.", note: "It has never dried. Oil gets it off."}
        notes:
          - "Any beast that got out was driven here. Each catching device was set for a different weight, and several suit a person in armour."
          - "The keepers' snares were meant to take their catch alive, on the assumption that a keeper would be along shortly."
        ties:
          - {to: apes, text: "A snare has been carefully reset at the height of a keeper's ankle, with a knot used in {there}."}
          - {to: tack, text: "A net is tagged for repair in {there}: 'Hole is the shape of the animal.'"}
          - {to: great, text: "A plan for recapturing the tenant of {there} is posted up. It reads, in full, 'Move house.'"}
          - {to: crates, text: "A chute here delivers into a box, ready labelled for {there}."}
        rumour: "A poacher says that he went into {there} to pick up ideas, and was there for two days."
      - id: gates
        type: puzzle-room
        names: ["The Shifting Gates", "The Cleaning Day Frame"]
        openings:
          - "Sliding grilles divide the floor into pens. Chains link them overhead, so that raising one lowers another."
          - "A plan of numbered cages is painted on the wall, with one cage fewer than there are animals."
        features:
          - {name: "Peg board", as: table, text: "A board has a wooden wolf, goat and cabbage in its slots, with {twenty|a dozen} stranger pieces.", note: "Keepers tried each move here first. The piece for the keeper has been glued together several times."}
          - {name: "Handle frame", as: machine, text: "Iron handles stand in a row, each topped with a brass head. Some of the heads are touching.", note: "No two can be pulled together if one would eat the other."}
          - {name: "Rules of adjacency", as: slab, text: "A tablet begins: NOT THE LION BY THE ZEBRA. NOT THE SWAN BY ANYTHING.", note: "The last rule is in fresher paint, and concerns which side the keeper should be on."}
        notes:
          - "To clean one cage, every animal had to move along by one. It took until Thursday."
          - "The cage gates were all worked from here. One order of pulls opens every cage at once. It was found by accident, once."
        ties:
          - {to: cats, text: "A chain tagged LIONS rattles something inside the wall of {there}, with a noise that wakes anything in it."}
          - {to: office, text: "A notice says that the order for shifting cages is on a card, too precious to lend. It is under the floor of {there}."}
          - {to: apes, text: "A loop of plaited straw hangs on a gate chain. The other end leads off towards {there}."}
          - {to: great, text: "A gate handle has been sawn off and the stump padlocked. It is labelled for {there}."}
        rumour: "A ferryman who is good at riddles about goats says that he was once offered a post in {there}, and went to look, and came home."
      - id: maze
        type: puzzle-room
        shape: round
        names: ["The Learned Pig's Schoolroom", "The Room of Levers and Nuts"]
        openings:
          - "Lettered tiles are laid in a ring on the floor, and worn by small hooves. A banner offers ANY QUESTION ANSWERED."
          - "Pedals, flaps and coloured shapes cover the walls at snout height. A chute under each is polished by licking."
        features:
          - {name: "Nut engine", as: machine, text: "A glass hopper of walnuts stands over three pedals: a circle, a star and a square.", note: "The rule changes after each nut. The pig could get forty in a row, and the inventor six."}
          - {name: "Spotting glass", as: mirror, text: "A low mirror has a pot of red paint beside it, and a list headed KNEW THEMSELVES.", note: "The list is the ape, the magpie and, after some time, the bishop."}
          - {name: "Trainer's stool", as: chair, text: "A stool has a little pedal hidden behind one leg.", note: "It clicks, to cue the answer. The trainer's diary admits that the pig often overruled it."}
        notes:
          - "The tests here were built for a learned pig, and are worked without hands. People tend to overthink them."
          - "A learned pig was taught to spell here. Its commonest remark was NOT BACON."
        ties:
          - {to: ring, text: "A set of giant playing cards for use in {there} is marked on the backs with aniseed."}
          - {to: office, text: "A page of the accounts from {there} lies on the floor, with a trotter print beside an error."}
          - {to: kitchen, text: "A low pedal rings for service in {there}. The pig that was schooled here put that in."}
          - {to: graves, text: "The learned pig's last message has been copied on a card. It chooses a plot in {there}."}
        rumour: "A farmer says that a pig in {there} once advised him against a mortgage, and that he wishes he had listened."
      - id: apes
        type: prison-cells
        names: ["The Monkey House", "The Cousins' Cages"]
        openings:
          - "Tall cages are hung with ropes and barrel hoops. The wall facing them is marked by years of accurate throwing."
          - "Every cage here has four padlocks of different makes. The bars are bright at two heights, from hands and from feet."
        features:
          - {name: "Tea table", as: table, text: "A small table is bolted down inside a cage, and laid for four.", note: "The apes soon learned to pour nicely, and had to be trained to do it wrong."}
          - {name: "Old one's corner", as: bed, text: "A sack has been folded into a pillow. On the wall above is a smear of green and a smear of blue.", note: "She was caught as an adult. It is a fair picture of a forest, from above."}
          - {name: "Loose bar", as: cage, text: "One bar is cleaner than the others, and turns in its socket.", note: "They went out most nights, and always put it back."}
        notes:
          - "The cages hold people perfectly well. A bent wire for picking the lock is hidden on top of each."
          - "The apes had a call for every keeper, and did the walks."
        ties:
          - {to: bothy, text: "A keeper's cap and pipe from {there} are hidden in the straw. Both have been used."}
          - {to: gates, text: "Scratches on the floor make a good plan of the workings in {there}, with one improvement."}
          - {to: box, text: "The best marksman's perch has a clear line to where the party from {there} used to stand."}
          - {to: studbook, text: "A picture of an ape has been torn from a book in {there}, and stuck up beside a bed."}
        rumour: "A locksmith says that he was called to {there} every month for ten years, and that one of them used to hold his tools and watch."
      - id: crates
        type: prison-cells
        columns: true
        names: ["The Unpacking Yard", "The New Arrivals' Pens"]
        openings:
          - "Travelling cages are chained to the pillars, plastered with shipping labels. Each is exactly the size of what came in it."
          - "Barred crates stand between the roof piers. Chalk on them says KEEP WET, KEEP DARK and {DO NOT HUM|DO NOT MEET ITS EYE}."
        features:
          - {name: "Tall crate", as: crate, text: "One crate is eighteen feet high, with a single air hole near the top and a scarf hanging out.", note: "It came down the stairs in a way that the porters would never discuss."}
          - {name: "Unclaimed cage", as: cage, text: "A cage is marked CARRIAGE TO PAY. A feeding rota beside it runs for twelve years.", note: "The office would not accept delivery, so the porters kept it out of their own pockets."}
          - {name: "Mislabelled box", as: bed, text: "A crate labelled WILD MAN contains a stool and a heap of letters to a consul.", note: "He was the collector. His bearers had had enough."}
        notes:
          - "New stock waited here until it was known what it ate. Trespassers were put in whichever crate was free."
          - "The travelling cages open only from outside, by a pin. A boot lace and some patience will lift it."
        ties:
          - {to: studbook, text: "A label lists two of something. The entry in {there} says 'One, fat.'"}
          - {to: great, text: "A hatbox with air holes is marked for {there}. It is what an early tenant arrived in."}
          - {to: stuffer, text: "A crate marked URGENT, LIVE has been readdressed, six weeks later, to {there}."}
          - {to: sick, text: "A seasick bucket the size of a bath is tagged for return to {there}."}
        rumour: "A carrier says that he left a crate in {there} thirty years ago and never got a signature. It preys on him."
      - id: tack
        type: armory
        names: ["The Goad and Muzzle Room", "The Tamer's Armoury"]
        openings:
          - "Forks, catchpoles and nets stand in racks. Muzzles hang above them, in shapes that are hard to account for."
          - "Padded suits hang from the beams with their stuffing coming out. Each is torn in a different place."
        features:
          - {name: "Rack of chairs", as: rack, text: "Kitchen chairs are racked like spears, legs outward.", note: "Four points at once confuse a big cat. It works on some other things, for a moment."}
          - {name: "Sleepy darts", as: table, text: "A blowpipe lies beside tufted darts and a chart of doses by weight. A note says BLOW.", note: "The paste has dried, but an apothecary could revive it. The note followed an incident."}
          - {name: "Last resort", as: crate, text: "A glass-fronted case holds the outline of an enormous crossbow, and a bag of buns.", note: "The head keeper sold the bow and bought the buns. He never had cause to regret it but once."}
        notes:
          - "The tamers' whips are worn only at the tip, from cracking. The tool most used is a scratching brush on a pole."
          - "Each piece of the keepers' padding is labelled with the animal that it is proof against. Some labels have been corrected."
        ties:
          - {to: crush, text: "A setting pole and a plan of safe places to stand in {there} hang on one nail. The plan has a bite out of it."}
          - {to: great, text: "A muzzle as big as a cart was made for {there}. It is tagged 'Outgrown.'"}
          - {to: serpents, text: "A pair of tin gaiters from {there} has been tied shut at both ends, and labelled 'Do not.'"}
          - {to: ring, text: "A spangled coat for {there} is lined with mail, and has a pocket for liver."}
        rumour: "A chairmaker says that he sent six a month to {there}, and that not one was ever sat on."
      - id: sick
        type: armory
        names: ["The Beast-Leech's Surgery", "The Hoof and Fang Shop"]
        openings:
          - "Rasps, saws and pincers hang on the wall, like a dentist's but four times the size. Ringbolts stud the floor."
          - "Canvas slings dangle from a beam. The place smells of tar, {liniment|warm bran} and singed hoof."
        features:
          - {name: "Instrument rack", as: rack, text: "Lancets as long as swords are racked beside a mallet marked FOR THE PAIN.", note: "All are good steel, and balanced for use at arm's length while retreating."}
          - {name: "Pill gun", as: machine, text: "A brass tube with a spring plunger is mounted on a stand.", note: "It will put anything the size of an apple down a throat at ten paces."}
          - {name: "Spare parts", as: table, text: "A bench holds a tin beak, a wooden flipper and a tortoise shell mended with rivets.", note: "All were worn for years. Something on the level has an iron tooth with this maker's mark."}
        notes:
          - "The surgeon was a farrier, and treated everything as a kind of horse. It answered surprisingly often."
          - "The surgeon's case book notes where each species is tender, and from which side it cannot kick."
        ties:
          - {to: cats, text: "A thorn is mounted on a card: 'From a paw in {there}. No gratitude shown.'"}
          - {to: pool, text: "A tooth the size of a loaf holds down some papers. It was drawn in {there}, with a horse."}
          - {to: stuffer, text: "A note from {there} asks the surgeon to make his incisions where they will not show."}
          - {to: bothy, text: "A shelf of stitching gut is marked for staff. The tally shows that {there} used more than the animals."}
        rumour: "A horse doctor says that he trained in {there}, and has had his arm in things that you would not find in a book."
      - id: studbook
        type: library
        shape: apse
        names: ["The Bestiary Room", "The Stud Book Library"]
        openings:
          - "Great illustrated books lie open on stands. The margins are full of corrections in a keeper's pencil."
          - "The shelves are headed WALKS, SWIMS, FLIES and OTHER. Each book is bound in its subject."
        features:
          - {name: "Corrected bestiary", as: books, text: "A painted page says that the beast weeps for its victims. Beside it is pencilled 'Does not.'", note: "The pencil notes are sound on the habits of most monsters. A scholar would pay more with them rubbed out."}
          - {name: "Pedigree roll", as: banner, text: "A family tree hangs to the floor. Near the bottom, two very different branches join, at a question mark.", note: "There was a gap in a fence. The offspring is entered as 'Loose.'"}
          - {name: "Cabinet of droppings", as: bookshelf, text: "Shallow drawers hold varnished droppings, each on a card with a plaster footprint.", note: "With it, anything living on the level can be named from what it leaves."}
        notes:
          - "The librarian never visited the animals, finding that they confused him."
          - "In the stock book each creature has a page, closed with a date. Five pages have not been closed."
        ties:
          - {to: great, text: "The entry for {there} gives a length, which has been amended until the figures run off the page."}
          - {to: stuffer, text: "An engraving shows a walrus as smooth as an egg. The artist worked in {there}, and never saw a live one."}
          - {to: maze, text: "A borrowing slip for a book of philosophy is signed with a trotter, and gives {there} as the address."}
          - {to: crates, text: "A collector's last letter promises something wonderful, to be left in {there} and opened by an unmarried man."}
        rumour: "A hunter says that there is a book in {there} that tells you where to hit everything, and another fellow's pencil telling you not to bother."
      - id: stuffer
        type: library
        names: ["The Stuffed Collection", "The Gallery of Former Residents"]
        openings:
          - "Stuffed animals stand among shelves of catalogues. All are snarling, including the {rabbit|sheep}."
          - "Labelled skins lie in drawers and labelled skulls on shelves. Sawdust trickles from something overhead."
        features:
          - {name: "Overfilled walrus", as: statue, text: "A walrus has been stuffed until it has no wrinkles at all.", note: "The stuffer had never seen one, and kept going. There is a hatch, and room for two."}
          - {name: "Tray of eyes", as: table, text: "Glass eyes are sorted in a tray, by colour and shape of pupil.", note: "Set in a dark corner with a candle, a large pair will hold a corridor for some time."}
          - {name: "Measurement books", as: books, text: "Notebooks give the girth and length of every animal, taken while it was alive and well.", note: "The last one has the staff in it."}
        notes:
          - "The skins are cured with arsenic, which is why nothing has eaten them. Hands should be washed."
          - "When a favourite died, it was sometimes put back on show. The sloth was not noticed for three years."
        ties:
          - {to: graves, text: "A bin of leftovers is labelled for {there}, 'with the usual few words'."}
          - {to: office, text: "A stuffed elephant calf has three feet. The fourth is under the floor of {there}, where the head keeper hid it with his umbrella."}
          - {to: bears, text: "A plinth stands ready, with a brass plate. Its subject, in {there}, turned out to be asleep."}
          - {to: collars, text: "A pair of tusks here is plaster. A receipt shows that the real ones were sold, by way of {there}."}
        rumour: "A furrier says that there are forty beasts in {there} that will never move again, and that he counted forty-one."
      - id: box
        type: throne-room
        shape: apse
        columns: true
        names: ["The Patron's Gilded Cage", "The Royal Viewing Box"]
        openings:
          - "Columns carved as giraffes hold up a canopy. Beneath it, a dais is enclosed in gilt bars, for the safety of the great."
          - "Skins are spread between the pillars, with their heads all facing a dais. Pots of {lavender|rose leaves} stand about, and have lost."
        features:
          - {name: "Antler throne", as: throne, text: "A throne is built of horns and tusks, with one small cushion.", note: "It cannot be left in a hurry without losing some clothing."}
          - {name: "Feeding tongs", as: rack, text: "Silver tongs, ten feet long, rest on a stand beside a plate with a doily.", note: "A keeper held the middle and did the work. They are solid, and bend."}
          - {name: "Pet's footstool", as: bed, text: "A velvet basket lies by the dais, with a fine gold chain and a very small, empty collar.", note: "A visitor's lapdog went to make friends."}
        notes:
          - "Grand visitors were seated here, and the animals led past. The animals appear to have thought that they were being shown the visitors."
          - "A grille can be let down round the dais. It is the strongest on the level, and locks from within."
        ties:
          - {to: ring, text: "A programme for {there} lies here, with the dangerous items ticked."}
          - {to: great, text: "A request to see the tenant of {there} has been answered: 'It is resting.' So have twelve more."}
          - {to: apes, text: "A stained robe has been left here, with an order that one inmate of {there} be tried for treason."}
          - {to: tearoom, text: "A bell pull rings in {there}. The standing order is for a sandwich of whatever was last admired."}
        rumour: "An old courtier says that he attended in {there}, behind bars, being stared at by a camel, and has never felt the same about rank."
      - id: office
        type: throne-room
        names: ["The Head Keeper's Roost", "The Curator's Den"]
        openings:
          - "A great board of hooks and cage numbers covers one wall, behind a platform. Every piece of furniture has been chewed at the legs."
          - "Prize cards and rosettes paper the walls. A strip of zebra leads up to a desk, and is bald where the staff stood."
        features:
          - {name: "Head keeper's chair", as: throne, text: "A leather chair stands on a platform. Its back is deeply scored on each side of the head.", note: "An eagle stood there during interviews. Requests for more pay were rare."}
          - {name: "Evening count", as: slab, text: "A slate has two columns, SHOULD BE and ARE. The second total is larger by one.", note: "It had been so for a month. The head keeper counted again every night, and never found which."}
          - {name: "Tortoise", as: table, text: "A huge domed shell serves as a side table, with an inkstand on it.", note: "It is occupied. It wakes about once a year, and moves the ink."}
        notes:
          - "A drawer holds printed letters of condolence, with a blank for the species."
          - "The head keeper never raised his voice or turned his back. His shaving mirror is here, angled at the floor behind his place."
        ties:
          - {to: great, text: "A key hook here is as thick as a thumb, and bent. It is labelled for {there}."}
          - {to: kitchen, text: "A butcher's final demand is on a spike. It was delivered to {there} wrapped round a single sausage."}
          - {to: crush, text: "An accident book falls open at {there}. The same inspector appears three times."}
          - {to: lost, text: "A fine watch in a drawer has a ticket from {there}, and an odd polish."}
        rumour: "A bailiff says that he once went to {there} to seize goods, was invited to take whatever he liked, and thought better of it."
      - id: ring
        type: boss-chamber
        shape: round
        names: ["The Sawdust Ring", "The Three O'Clock Arena"]
        openings:
          - "Painted tubs stand about a floor of sawdust. Benches rise behind a fence whose spikes point both ways."
          - "A red and gold kerb surrounds a bed of raked sand. Torn paper hoops and a {trapeze|slack rope} hang overhead."
        features:
          - {name: "Tallest tub", as: throne, text: "A stack of starred pedestals rises to a single seat, worn bare.", note: "Whichever beast held the top tub ruled the rest. The custom has outlived the act."}
          - {name: "Fire hoop", as: brazier, text: "An iron hoop on a stand is wrapped in tarred rag.", note: "It lights at once, and rolls well."}
          - {name: "Band machine", as: machine, text: "A mechanical band of tin monkeys sits ready, with cymbals apart.", note: "A kick starts it. Anything trained here goes once round the ring before it can stop itself."}
        notes:
          - "The floor of the ring is sand and sawdust, three feet deep. The keepers never changed it, and only added more."
          - "A keeper's bolt-hole is hidden in the edge of the ring every ten feet. One has boots sticking out of it."
        ties:
          - {to: cats, text: "A wig lies here, wet and flattened. It went into a mouth from {there}, with the head, and came out second."}
          - {to: tack, text: "A card for the ringmaster says that if he drops his hat, everything in {there} is to be brought at once. The hat is on the floor."}
          - {to: maze, text: "A contract gives top billing, and a share of the gate, to the occupant of {there}."}
          - {to: bears, text: "A little hobby horse has been folded in half. The fur on its saddle matches that in {there}."}
        rumour: "A tumbler says that her mother put her head in a lion in {there} twice daily, and said that it was the only quiet she got."
      - id: great
        type: boss-chamber
        shape: cave
        names: ["The Enclosure Without a Label", "The Number Fourteen Pit"]
        openings:
          - "Three fences stand one within another, each taller than the last. All three have been flattened on the same side."
          - "The rock has been hollowed by something turning round before lying down. A sign has had its name scratched off, leaving PLEASE DO NOT."
        features:
          - {name: "Outgrown collars", as: chains, text: "Broken collars hang in a row, from one like a bracelet to one like a cartwheel.", note: "The smallest has a bell on it, and the name Tuppence."}
          - {name: "Great bed", as: nest, text: "A whole haystack has been trodden into a bed. A rag doll is tucked in at the edge.", note: "Every later tenant has left the doll where it is, and would notice if it moved."}
          - {name: "Feeding crane", as: machine, text: "A crane with a meat hook is worked from behind an iron screen.", note: "The screen is the one safe spot. The hook can be swung across the whole floor."}
        notes:
          - "Whatever was thought most alarming was housed in this pit. One tenant came as a kind of newt, and it was never settled what it was."
          - "Only one keeper could go in with the beast that was kept here, and he did so daily. His stool is here, not even scratched."
        ties:
          - {to: office, text: "An alarm wire runs to {there}. It has been pulled so hard that the bell is at this end."}
          - {to: bothy, text: "A mug from {there} stands on a ledge. Something has been keeping the dust off it."}
          - {to: kitchen, text: "A chute comes down from {there}. The rock round its mouth has been licked into a funnel."}
          - {to: studbook, text: "An artist's easel lies flat. His sketch, tucked behind the books in {there}, shows part of a foot."}
        rumour: "An old keeper's daughter says that the thing in {there} was no trouble if you were civil, and that she worries about who has the place now."
