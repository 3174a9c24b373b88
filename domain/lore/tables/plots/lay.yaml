plots:
  - id: the-founders-head
    aim: lay
    titles: ["The Founder's Head", "Knocking After Dark", "The Rest of Alderman Bray", "A Bone to Pick with {foe}"]
    foes: [Sexton Gall, Ossery, The Lodger in the Tomb, Crannock Lidlifter, Morwen Underslab, Uthgar Gravecold]
    thing: {name: "Founder's skull", text: "A brown skull with a gold tooth and an obstinate jaw. Set down, it grinds slowly round to face its grave."}
    premises:
      - "Every night the town's founder comes up out of {top} and tries the doors, feeling along the pillows for his head. He is gentle about it, but he has started tugging. The barber, who has a stiff neck, has it from a pedlar that {foe} has moved into the old man's burial place and thrown {it} out. It must be found down there and put back."
      - "The night watchman has handed in his rattle. He did not mind one headless alderman, he says, but now the rest of the churchyard is getting up to follow, out of habit. It began when {foe} took over the founder's grave, deep under {top}, and {it} went astray. Last night he met his own wife, eight years dead, and she asked if he was eating."
    goal: "Find {it}, and lay it in the chamber that {foe} has taken."
    want: "To keep the dead walking until the living move out."
    greeting: "'Have you come about a house?' says {foe}. 'Several have fallen empty. It is the neighbours, I believe.'"
    plan: "The town's founder is buried under the chamber that {foe} has taken. He walks when his skull is moved, and the town's other dead follow him, so {foe} has had {it} hidden in another room. Each night one more row of the churchyard rises, and more families leave. When all have gone, {foe} will take the empty town and use the dead as labourers."
    faction: {name: "The Disturbers", wants: "To make {rival} stop showing the dead the way back to bed. {foe} wants them up all night, and counts such kindness as sabotage."}
    lair: {text: "A grave slab lies loose in the floor, carved with an alderman in his chain. Its edges are scraped bright, and muddy footprints lead to it and away.", note: "The founder's grave. He lies in it by day, headless and harmless, and walks at night. Laying his skull anywhere on this floor will settle him."}
    traces:
      - {text: "Earthy handprints run along the wall at shoulder height, patting. A turnip lies below them, picked up, tried and put down.", note: "The founder passes here each night, feeling for his head."}
      - {text: "A plan of the churchyard is pinned up. The first five rows are ticked, each with a date, one night apart.", note: "A new row of the dead rises every night. {foe} is keeping count, and is pleased."}
      - {text: "Door keys hang on a string, each with a label: 'Left Monday', 'Left Tuesday, beds included', 'Wavering'.", note: "From houses whose owners have fled the walking dead. {foe} means to collect the set."}
      - {text: "New shovels are stacked under a duty list. All the names on it have two dates after them. The column for meals is ruled through.", note: "The names come from the town's headstones. The dead are to be put to work when the living have gone."}
      - {text: "A hatbox lies open, with grave dirt inside. The note on the lid says, 'Lose this. NOT near his slab, or they all lie down again.'", note: "The skull was carried off in this, on {foe}'s orders. The note gives away the remedy."}
      - {text: "A few links of an alderman's chain are caught on a snag, with a rag of furred gown. The floor smells of wet clay.", note: "Torn from the founder on his way up to town. He cannot see where he is going, and the other dead follow him."}
    rumours:
      - "The gravedigger followed one of his customers down, to ask him back. He says there are signs in {there} of what has got them all up."
      - "'This haunting is being managed,' says the barber. 'I shaved a man who had been in {there}, and his hair was already standing for me.'"
      - "The night watchman's late wife tells him that there is something in {there} to do with the poor alderman, and that he should wear a vest."
    triumph: "The Founder Lies Down"
    ending: "As {it} touches the floor, a slab tilts and two brown hands come up for it. They turn it about, find the gold tooth, and rub it on a cuff. Then they take it under. There is a click, a long creak like a man getting comfortable, and from far overhead the sound of many lids closing."
    aftermath: "The churchyard is raked level. People sleep with their doors unbarred, though the watchman leaves a plate out, to show that he is eating."

  - id: the-unserved-writ
    aim: lay
    titles: ["Notice to Quit", "A Year and a Day", "{foe} Is Not at Home", "Good Service"]
    foes: [Squatter Brack, The Occupier, Holdfast Ymmer, Person Unknown, Tenebrel Sitfast, Grudgeon]
    thing: {name: "Writ of ejectment", text: "A yard of parchment with a seal like a jam tart. It has been trodden on, bled on and partly eaten, and remains valid."}
    premises:
      - "The town clerk has ink on his lip from chewing pens. By an old law, whoever lives under the town for a year and a day, unchallenged, owns everything above. {foe} has been beneath {top} for very nearly a year. The clerk sent a bailiff down with {it} in good time, and has had back a hat. It need only be laid on the floor of the right room."
      - "A polite stranger has been measuring the orphanage for {foe}, who expects to own it shortly. The matron has looked up the law and been sick. Unless {it} is laid in the squatter's own chamber, under {top}, the whole town changes hands. The only copy went down with a bailiff in June. 'I have thirty children,' she says, 'and he asked how high the hooks could go.'"
    goal: "Recover {it}, and lay it in the chamber of {foe}."
    want: "To go unserved for a year and a day, and own the town."
    greeting: "'Nobody of that name lives here,' says {foe}, before anyone has spoken. 'Is that a paper? Do not put it down.'"
    plan: "By the town's enchanted charter, whoever lives beneath it unchallenged for a year and a day owns it. {foe} has nearly done so. The only challenge that counts is {it}, laid in the squatter's own chamber. Hirelings waylaid the bailiff, failed to destroy it, and dumped it in another room. When the time is up, every lock in town will obey {foe} and shut the people out."
    faction: {name: "The Not-at-Homes", wants: "To make {rival} swear that no such person as {foe} lives here, and turn in any caller seen carrying paper."}
    lair: {text: "Days are scored off along the wall, nearly a year of them. Below are an armchair, a doormat, a framed town charter and heaps of packed trunks.", note: "The furniture is to prove residence, and the trunks are for the move upstairs. The charter says that a writ touching any part of this floor is served."}
    traces:
      - {text: "A bailiff's staff lies snapped on the floor, beside one boot and an empty document case.", note: "The town's bailiff was caught here. He got away without his hat or his writ, and has been too ashamed to go home."}
      - {text: "Broken shears, a bent saw and a burnt-out torch lie round a clean patch of floor, a yard long. There is a crumb of red wax.", note: "The hirelings tried to destroy the writ here. It cannot be done, so they have left it somewhere else."}
      - {text: "A notice is pasted up: NO HAWKERS. NO BAILIFFS. NO PAPER OF ANY KIND TO BE PUT DOWN ON THE MASTER'S FLOOR.", note: "{foe} need not be handed the writ. It is served as soon as it touches the floor of that chamber."}
      - {text: "A padlock from the town lies on a cloth, with its own key bent beside it. The label says, 'Day 350. Already prefers us.'", note: "The charter is beginning to work. At a year and a day, no lock in town will open for its old owner."}
      - {text: "Floor plans of the town's houses lie in a roll, with new uses pencilled in. The orphanage is marked 'Larder'.", note: "Drawn by the polite stranger with the tape. The present occupants appear nowhere on them."}
      - {text: "A party banner is half painted: A YEAR AND A DAY. The paint pot stands on a law book, open at 'Squatters'.", note: "The page explains that an unchallenged year and a day below the town gives title to all of it. Few days remain."}
    rumours:
      - "The town clerk has had an unsigned letter in the bailiff's handwriting. It says that the squatter's people have been busy in {there}, and that he resigns."
      - "The locksmith says that his stock has started sulking. He blames the squatter, whose servants have left some of their doings in {there}."
      - "'They think it's as good as theirs,' says the lamplighter. 'My nephew has been in {there}, and he says they aren't even hiding it.'"
    triumph: "Duly Served"
    ending: "The seal of {it} meets the floor with a boom out of all proportion. A dry voice, coming from the parchment, reads the whole thing aloud, including the date. Everything in the chamber that belongs to {foe} slides a foot towards the way out. At the bottom, in the space for the server, your names are writing themselves in."
    aftermath: "The council repeals the law in four minutes. You receive the statutory fee for serving a writ, which is eightpence, and a very large dinner."

  - id: the-winter-hearth
    aim: lay
    titles: ["The Cold Hearths", "A Coal for the Cellar", "Frost in June", "{foe} Likes It Cool"]
    foes: [Rimegut, Old Chilblain, Hoarwen, Skelvar the Unthawed, The Draught, Nithering]
    thing: {name: "Hearthwife's coal", text: "A live coal in a clay pot with a wire handle. It was lit when the town was founded, and has never needed feeding."}
    premises:
      - "Fires in town burn as brightly as ever and give no heat. The innkeeper puts her hand in one to show you. All of them draw their warmth from {it}, which lay on a hearth far under {top} until {foe} moved in and had it carried off. She has been serving raw turnip for a week. The nights are drawing in, and her father is eighty-four."
      - "The smith has had an iron in the forge since Tuesday, and there is frost on it. His grandmother used to go down through {top} once a year to sweep round {it}, and always said that if it left its place, no fire in town would warm a cat. He thought that it was just a thing she said. Now {foe} has the place, and he has found the cat sleeping on the pig."
    goal: "Find {it}, and lay it back on its hearth, in the chamber of {foe}."
    want: "To keep a whole town fresh until it is needed."
    greeting: "'Shut the door, you are letting the cold out,' says {foe}. 'I have a whole town to keep fresh.'"
    plan: "Every fire in town draws its heat from {it}, so long as it lies on its hearth. {foe} had it moved because the chamber was stuffy, saw the town go cold, and now means to keep it so. The coal cannot be put out, and has been left in another room. On the first hard night the townspeople will freeze, and {foe} will store them as food."
    faction: {name: "The Cold Store Hands", wants: "To make {rival} give up hot meals and huddling. {foe} claims to feel the warmth through the wall, and is blaming the staff."}
    lair: {text: "Frost furs the ceiling. Long, empty shelves are stacked on either side of a scorched hollow in the floor, from which hundreds of fine black lines run outward.", note: "The hollow is the old hearth, and each line leads to a chimney in town. The shelves are six feet long, and labelled by street."}
    traces:
      - {text: "A line of small round scorches crosses the floor, a few paces apart. At the last lies an oven glove, burnt through.", note: "The coal was carried this way in its pot, by a servant who had to keep putting it down."}
      - {text: "Empty buckets and a heap of sand surround a patch of stone baked to glass. 'WON'T GO OUT' is chalked beside it.", note: "{foe}'s servants tried to quench the coal here. They gave up and hid it."}
      - {text: "A fine black line runs up the wall, like a vein, with frost along it. A tiny old inscription beside it reads 'Bakehouse'.", note: "One of the threads that took heat from the hearth below to the town's fires. It will glow again when the coal is put back."}
      - {text: "New planks lie stacked with a cutting list: 'Shelves, six foot, three hundred. Ditto, three foot, ninety.'", note: "The numbers match the adults and children of the town. {foe} is fitting out a cold store."}
      - {text: "A hen lies on a slab of ice, frozen in its sleep. Its label says, 'From the inn, beside the fire. Three weeks. Perfectly fresh.'", note: "A sample, fetched from town. {foe} expects the people to keep just as well."}
      - {text: "An almanac lies open at the first hard frost. 'Collect in the morning,' says the margin. 'Bring sledges. Do not chip them.'", note: "The night on which the town is expected to freeze in its beds. It is not far off."}
    rumours:
      - "The sweep, who has no work now, went down to see where the heat had gone. He says that whoever took it has left signs in {there}."
      - "'This cold is being done on purpose,' says the charcoal burner, through two scarves. 'Go and look in {there} if you doubt me.'"
      - "The joiner took an order from below, and was paid in {there}. He saw something there that explained the cold, and has sent his family to an aunt."
    triumph: "The Kettles Boil"
    ending: "There is a scorched hollow in the floor, and {it} rolls into it like a dog into its own bed. It blinks once. Red threads run out from it between the stones and climb the walls, hundreds of them, one for every chimney in town. The frost on the ceiling lets go, and it rains indoors, warm."
    aftermath: "Every kettle in town screamed at once, and several people who had been leaning on stoves are eating their dinners standing up. Nobody complains. It is hot."

  - id: the-long-engagement
    aim: lay
    titles: ["Just Cause and Impediment", "No Weddings This Year", "The Ring Returned", "{foe} Was Promised"]
    foes: [The Intended, Trothgar, Velisande the Jilted, Old Banns, Ashkel Long-Engaged, Morganat]
    thing: {name: "Betrothal ring of black gold", text: "A heavy ring, sized for no human finger, engraved inside with the word SOON. It is always slightly warm."}
    premises:
      - "At each of the last seven weddings, when the priest asked for objections, the floor has said, 'Yes.' It seems that a mayor once got a loan by promising the town itself in marriage to {foe}, and no one here can wed while the engagement stands. It can be broken only by returning {it}, which he threw down {top} in a panic. The eighth bride is letting out her dress again."
      - "The tanner and the chandler's daughter have been trying to marry since spring, but the ink crawls off the register. The whole town is already betrothed, the priest has found, to {foe}, and a date has now been named. He reads you the custom: {it} must be laid on the other party's own floor. It is somewhere under {top}. A cake has been delivered, and it is breathing."
    goal: "Find {it}, and lay it in the chamber of {foe} to break the engagement."
    want: "To be married at last, and come into the dowry."
    greeting: "'Bride's side?' says {foe}. 'You are early. I have waited sixty years, and I do not want any of you to see the flowers.'"
    plan: "Sixty years ago the town borrowed the price of its bridge from {foe} and promised itself in marriage, thinking this a figure of speech. The promise binds, so no one there can wed. {foe} has now set a date, after which the town's goods and obedience belong to {foe}. Laying {it} in the chamber ends the engagement. The servants know it is lying loose, and dare not say."
    faction: {name: "The Ushers", wants: "To make {rival} attend the wedding, washed and with a present. The side of the aisle kept for friends of {foe} is so far empty."}
    lair: {text: "Sixty years of paper garlands hang from nails, the oldest brown as tea. An aisle is chalked on the floor, ending at a table stacked with invitations.", note: "There is an invitation for every house in town, dated this month. By custom, a ring returned to any part of this floor ends the engagement."}
    traces:
      - {text: "A slab of trial wedding cake sits on a board. On top, a sugar figure stands arm in arm with a small sugar town hall.", note: "{foe} is marrying the whole town. The cake is warm, and should not be eaten."}
      - {text: "A bundle of anniversary cards lies here, sixty of them, all addressed to the town. Every one is marked RETURN TO SENDER.", note: "{foe} has taken the engagement seriously from the start. The last card names a day."}
      - {text: "A picture of the town bridge is propped up, with a copy of a receipt: 'Lent, the cost of the above. Security, the borrower's hand.'", note: "The loan that began it. The mayor who signed thought that it meant a handshake."}
      - {text: "A list headed DOWRY trails across the floor. It starts with the mill and gets down to individual spoons.", note: "Everything in town, all of which passes to {foe} at the wedding."}
      - {text: "Orders of service lie in a heap, fresh from the press. The word OBEY is in red, followed by '(all)'.", note: "The vow will bind every person in town, for life."}
      - {text: "A sieve and a rake lie by a pile of sifted dirt. A note says, 'No ring here either. If it reaches the master's floor, it's off. SAY NOTHING.'", note: "The servants are hunting for the ring in secret. {foe} believes that the town wears it."}
    rumours:
      - "The dressmaker was sent for to measure a veil, and asked how far it was round the town walls. She says the wedding business has spread into {there}."
      - "'They are going ahead with it,' says the priest. 'I was shown through {there} on my way to discuss hymns, and it was perfectly plain.'"
      - "The confectioner's boy has seen something in {there} to do with the town's engagement. He wants to know if he will have to kiss anyone."
    triumph: "The Engagement Is Off"
    ending: "{it} spins on the floor for much longer than it should, and lies down. All round the chamber, sixty years of paper garlands let go of their nails. A stack of invitations, one for every house in town, goes blank from the top down. Whoever addressed them took great trouble over the capitals."
    aftermath: "The priest does eight weddings in one morning, pausing each time for objections while everybody stares at the floor. The council votes, narrowly, to pay for the bridge."

  - id: the-rat-treaty
    aim: lay
    titles: ["The Rats' Portion", "One Sheaf in a Hundred", "Breach of the Peace", "{foe} and the Small Nation"]
    foes: [Gnawbone Issick, The Go-Between, Verrimund, Old Chaff, Scathra Two-Tongues, Tolliver Murk]
    thing: {name: "Silver tribute sheaf", text: "A doll-sized sheaf of wheat, with one silver ear bound in. The ribbon has a line of tiny toothmarks for each year of peace."}
    premises:
      - "For ninety years the town has sent one sheaf down to the rats at harvest, and the rats have kept out of the granary. This year's bearer was robbed on the way through {top}, by servants of {foe}, who has moved into the place where it is laid. The granary keeper opens the door an inch to show you. The floor is moving. 'They think we broke our word,' she says."
      - "A rat is standing on the bar with a white thread tied to a straw. The landlord says that it comes daily, waits an hour for {it}, and leaves, and that each night another barn is stripped. The tribute was sent as always, but went missing under {top}, where {foe} now holds the treaty ground. He has tried explaining. Today the rat has brought a second straw, with a red thread."
    goal: "Find {it}, and lay it on the treaty ground, where {foe} now lives."
    want: "To set the rats on the town, and be hired by both sides."
    greeting: "'I act for the rats,' says {foe}. 'I could also act for you. My terms are half.'"
    plan: "{foe} had {it}, the town's yearly tribute to the rats, stolen on its way, and told the rats that the town had refused to pay. They are now emptying the barns, and {foe} stores the grain for a half share, meaning to sell it back to the starving town. If the town puts down poison, the treaty allows the rats to attack people."
    faction: {name: "The Honest Brokers", wants: "To make {rival} confess, loudly and near a rat hole, to laying poison for the town. {foe} needs one more outrage to keep the war going."}
    lair: {text: "Sacks of the town's wheat are piled between walls riddled with small holes. A ring is worn in the floor, with a treaty carved round it at ankle height.", note: "The ring is where the tribute is laid each year. The sacks are {foe}'s commission. The rats listen at the holes, and do not know who robbed the bearer."}
    traces:
      - {text: "A thin trail of wheat runs along the foot of the wall, trodden by thousands of small feet, all going the same way.", note: "The rats are carrying the town's grain below, to be stored by {foe}."}
      - {text: "A ribboned basket lies stamped flat, with a few ears of wheat in it. The prints around it are far too big for rats.", note: "The town's bearer was robbed here by {foe}'s servants. The tribute was sent, whatever the rats have been told."}
      - {text: "A tiny poster is pasted an inch above the floor. It shows fat townspeople laughing at a thin rat.", note: "Put up by {foe}, to keep the rats angry. The thumbprint in the paste is a servant's."}
      - {text: "Grain sacks lie folded here, with the town's stamp inked over. The new stamp says FAMINE RELIEF, and gives a shocking price.", note: "{foe} means to sell the town its own wheat, once it is hungry enough."}
      - {text: "Two contracts are drying on one string. One offers the town help against rats. The other, the size of a thumbnail, offers the reverse.", note: "Both are in the same handwriting. Either side would be very interested to see the other's."}
      - {text: "A tray of rat poison is done up in packets marked FREE SAMPLE. A slip on top says, 'Last article: if they use it, bedrooms allowed.'", note: "To be handed out in town. One dose laid would let the rats, under the treaty, go for the people."}
    rumours:
      - "The rat-catcher, who has had a quiet life until now, says that this war was got up by a third party, and that it shows in {there}."
      - "The granary keeper tied a thread to a rat and followed it. It broke in {there}, where she saw something that bears on her missing wheat."
      - "'We never broke that treaty,' says the reeve. 'A pedlar tells me there's a sign of the whole business in {there}, if only rats would look.'"
    triumph: "Peace with the Rats"
    ending: "{it} has hardly touched the floor when every crack in the walls has a nose in it. A grey rat, very stout, walks out alone. It counts the ears, tests the silver one, and bites the ribbon at the end of the row. Then it sniffs the thumbprints of the thieves, and turns to look for a long moment at the belongings of {foe}."
    aftermath: "The grain comes back overnight, a mouthful at a time, and is found heaped by kind. People wash it and say nothing. The landlord keeps the white flag over the bar."
