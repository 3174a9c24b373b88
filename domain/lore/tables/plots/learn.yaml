plots:
  - id: the-informer
    aim: learn
    titles: ["One of Us", "Who Tells {foe}?", "The Town Has Ears", "Careless Talk"]
    foes: [Old Forewarned, Harkness the Early, Sibilant Grout, Ever-Ready Throg, The Well-Wisher, Eavesgar]
    secret:
      name: "Who the informer is"
      text: "There is no informer. The speaking pipe of an old works runs from the lair of {foe} up to the town pump, where everyone stands and talks. A clerk takes it all down in shifts. The three people so far accused are innocent."
      clues:
        - "Sheets of town gossip lie here, taken down word for word for {foe}, in dozens of different voices. Every few lines the clerk has put, in brackets, 'squeak, squeak, splash'."
        - "A duty list hangs on a nail: 'Ear to the pipe at dawn and dusk, when the queue is longest. Miss nothing. In hard frost the handle freezes, and there will be no news for {foe}.'"
        - "Tucked out of sight is a plumber's drawing of one long pipe, with an ear trumpet at the bottom. The top is torn off, leaving part of an iron spout and a bucket."
      told: "Nobody has betrayed the town. A pipe runs down from the pump in the square, and {foe} has heard every word ever said in the queue."
    premises:
      - "Whatever the town plans, {foe} knows by nightfall. The wool cart was ambushed on a road chosen that morning. Three people have been accused of informing, and the third, a deaf seamstress, is to be hanged at the week's end. Her brother stops you by the pump. The truth must be somewhere under {top}, he says. 'She can't even hear what she's meant to have told.'"
      - "The constable has searched every house, including his own. The raiders from {top} always know where the money is hidden and who is away for the night, and they leave thanks from {foe} to 'our friend'. Neighbours of forty years have stopped lending each other things. He has a rope, a mob and a shortlist, he says, and he would dearly like a fact."
    goal: "Search the depths below {top}, and find out who tells {foe} the town's business."
    want: "To have the town hang its own best people, one at a time."
    greeting: "'I know those voices,' says {foe}. 'You were saying something by the pump, and it was not kind.'"
    plan: "There is no informer. {foe} overhears the town through an old pipe under its pump, and at first used this only for robbery. Now the raids are timed to throw suspicion on anyone who might lead a defence, so that the town will hang them. After the seamstress it will be the constable. By winter the town will be too divided to resist an attack."
    faction: {name: "The Minute Takers", wants: "To convince {rival} that there is a spy in the camp, by thanking one of them loudly on behalf of {foe}. It has worked so well upstairs."}
    lair: {text: "Shelves of notebooks line the wall, one for each day. A clerk's stool stands hard against a damp curtain, beside a list of townspeople with three names ticked.", note: "The curtain hides the mouth of the listening pipe, which is silent between queues. The ticks are those accused so far. The constable is next."}
    traces:
      - {text: "Bales from the ambushed wool cart are stacked here. The order pinned to them gives the road, the hour, and what the driver would have for lunch.", note: "Written an hour after the route was chosen. The driver had mentioned it to a friend while fetching water."}
      - {text: "Printed cards spill from a box, all alike: 'With thanks to our friend in town.'", note: "Left at each robbery, to keep the town hunting for a traitor. No such friend exists."}
      - {text: "A wages sheet is nailed up, listing raiders, clerks and a cook. There is no line for a spy.", note: "The list is complete. The news costs {foe} nothing but ink."}
      - {text: "A note lies on the floor: 'Seamstress talks sense and is listened to. Rob her neighbours on both sides. Leave her alone.'", note: "The raids are arranged to make useful people look guilty. This would help her at a trial, but would not explain the leak."}
      - {text: "Worn-out quills and empty ink bottles fill a tub. A wrist bandage has been dropped on top.", note: "The clerks write for hours daily, at the speed of speech. No single spy could have so much to tell."}
      - {text: "A sweepstake is chalked on the wall under the heading HANGED NEXT. The constable is at two to one.", note: "The raiders know that every suspect is innocent, and find it very funny."}
    rumours:
      - "The constable once chased a raider as far as {there}. He saw something in it that bore on the informer, but had no time to make it out."
      - "'Start in {there},' says the wool carter, after looking behind the door. 'The gang that knows all our business has left some of its own about.'"
      - "A tinker says that there is something in {there} to do with the town's spy trouble. He has been arrested for knowing it."
    triumph: "There Was No Traitor"
    ending: "It is there in the wall, once it is listened for: a squeak, a splash, and a tiny voice saying that she never trusted that seamstress. Another tiny voice agrees. A pipe carries both ways, and the whole queue is standing at the other end of it, one good shout from the truth."
    aftermath: "The seamstress is let out, and is owed so many apologies that she has them form a queue. The pipe is plugged with a turnip. People gossip at the bakery now."

  - id: the-lost-militia
    aim: learn
    titles: ["The Twelve Who Went Down", "Letters Home", "All Well, Send Socks", "Guests of {foe}"]
    foes: [Ransomer Veck, Old Postscript, Halgrim the Host, Correspondent Ysk, Dolorane, Mawdry Keepwell]
    secret:
      name: "What became of the Twelve"
      text: "The twelve militiamen died on their first night, three years ago, holding a passage so that their drummer could run. He was caught. He has written all their letters since, for {foe}, from what he remembered of their talk, and died last month."
      clues:
        - "Twelve helmets with the town's badge are stacked here, every one split, under three years of dust. A drummer's cap hangs apart from them, undamaged, with fresh ink on the peak."
        - "A sheet is covered with twelve different signatures, all practised by one pen. Down the margin run reminders: 'Ned had a wife, Alys. Col used to call his mother Mam. Ask {foe} for more cough mixture.'"
        - "A split drum has been pushed out of sight. Inside is written, 'They held the passage so I could run, and I was caught anyway. I have kept them going as long as I could.' The last date is a month old."
      told: "The Twelve have been dead for three years, and died well. Their drummer wrote every letter, until he died too. {foe} has been taking ransom for nobody."
    premises:
      - "Three years ago twelve of the militia marched into {top} and were taken by {foe}. Every month the town sends down their keep, and twelve letters come back. It has sold the church roof to pay. Now Alys Dunn lays this month's letter beside the last. The writing has changed, and her husband has spelt her name wrong. 'I don't ask you to fetch him,' she says. 'I want to know.'"
      - "The town treasurer has nothing left to sell but the seed corn, and {foe} has raised the price of keeping twelve prisoners alive under {top}. His own son is one. He has a letter from the boy for every month, and they are warmer than the boy ever was. He has not said this to his wife. Before he signs away next year's bread, he would like somebody to go and look."
    goal: "Go down through {top}, and find out what has become of the twelve militiamen."
    want: "To go on being paid for twelve prisoners."
    greeting: "'They are all very well,' says {foe}, 'and send their love. You cannot see them. Did you bring the money?'"
    plan: "The twelve militiamen died three years ago, and {foe} has been collecting ransom for them ever since. Their captured drummer was made to forge their letters. He has now died too, and the new forgeries are poor. Expecting to be found out, {foe} has demanded the seed corn as a last payment. Unless the town learns the truth it will pay, and starve next year."
    faction: {name: "The Letter Office", wants: "To make {rival} help with the spelling, and suggest things that people say to their wives. {foe} needs twelve loving letters by the first of the month."}
    lair: {text: "Three years of ransom is heaped here: roof lead, church plate, parcels tied with wool. Beside a low writing desk, a space has been swept and marked SEED CORN.", note: "Everything the town has sent for its prisoners' keep. The desk was the drummer's. The families would know their own parcels."}
    traces:
      - {text: "Parcels addressed to twelve different men are piled against the wall. The string has not been cut on any of them.", note: "Socks and cake from the families. There has been no one to give them to."}
      - {text: "A crumpled draft lies on the floor: 'Dear Wife, I am a live and in good condishun.' It is marked 'Do again, with feeling.'", note: "The new forger's work. Players may take it for a prisoner writing under orders."}
      - {text: "Sheets of church lead lie rolled up here. The docket says, 'Keep of twelve, one month. Next month, ask for the seed corn.'", note: "The town's last payment. {foe} knows that there is only one thing left to ask for."}
      - {text: "A militia pike head is driven deep into the wall. The stone all round it is scarred with old blows.", note: "From the militia's one fight, three years ago. They gave a very good account of themselves."}
      - {text: "A cook's list is chalked up, counting every mouth to be fed. It runs from guards to cat, and the line for prisoners has been rubbed out.", note: "The smear once read '1'. It was rubbed out last month, when the drummer died."}
      - {text: "A mailbag lies open, full of letters from town. Each has been slit, and its names and pet names underlined.", note: "Studied so that the replies would ring true. The underlining stops a month ago."}
    rumours:
      - "The carrier who takes down the ransom was once let in as far as {there}. He saw something there to do with the Twelve, and has not whistled since."
      - "'Ask in {there} about our lads,' says the postmistress. 'Or don't ask, just look. I had that from a pedlar who wouldn't meet my eye.'"
      - "The old drill sergeant went below alone last spring. He says that there is a trace of the business in {there}, and that he could make nothing of it."
    triumph: "The Twelve Are Accounted For"
    ending: "So that is all of it. Twelve men stood in a passage, and a boy sat in the dark for three years being each of them in turn, asking after knees and babies. There are thirteen names to carry up, and the town has only been counting twelve. Not one more penny need go to {foe}."
    aftermath: "The seed corn is sown. Thirteen names are cut on the market cross, the drummer's first. The families keep the letters, and go on reading them."

  - id: the-marked-doors
    aim: learn
    titles: ["The Chalk on the Doors", "Why These Houses?", "{foe} Goes Calling", "Seven So Far"]
    foes: [The Night Caller, Rummage, Ketterax the Bereft, Old Lath-and-Plaster, Gorrow Housebreaker, Ilsk the Searcher]
    secret:
      name: "What the wrecked houses share"
      text: "Every wrecked house has a hearthstone bought from one mason, who quarried them from a single slab below. The slab bore the words that bind {foe}. Twelve pieces were sold, and any one, turned over and read aloud, holds {foe} underground for a year."
      clues:
        - "Seven hearthstones lie here, sooty on top. The underside of each has been chiselled blank, but for a stray word or two: 'hold', 'below'. Five more spaces are chalked on the floor."
        - "A rubbing of a great inscription is pinned up, ruled into twelve squares, seven crossed out. The heading reads, 'Any part of this, spoken, shall hold {foe} below for a year.'"
        - "A mason's daybook has been hidden here. 'Found good slab down the old hole, some rigmarole on it about {foe}. Cut in twelve, sold for hearths, writing side down.' Twelve addresses follow."
      told: "The raiders are after hearthstones, cut from the slab that bound {foe}. Five are left in town, and reading out the underside of any one will renew the binding for a year."
    premises:
      - "Every few nights a chalk cross appears on one door, and the next night things come up from {top} and pull that house down. Seven have gone, rich and poor, in no order. They leave the silver. All that they say is that it is for {foe}. The carter's wife has found a cross this morning, and has four children and a bedridden aunt. 'What have we got?' she says. 'We haven't got anything.'"
      - "The schoolmaster has a map with seven pins in it, one for each house flattened by the servants of {foe}. He has tried trades, birthdays and the alphabet. The town has its own theory, which is that the families did something to deserve it, and they are sleeping in a barn unvisited. The reason must be written down somewhere under {top}. He has five pins left, and would like to keep them."
    goal: "Search the depths below {top}, and find out how {foe} chooses the houses."
    want: "To get hold of five more things before the town learns what they are."
    greeting: "'Forgive me if I do not see you to the stairs,' says {foe}. 'Next month I hope to return the call.'"
    plan: "{foe} is bound underground by an inscribed slab, which a mason cut up and sold as twelve hearthstones. Raiders are stealing and defacing them, and wreck each house so that the stone will not be missed. Five remain, and reading any one aloud renews the binding for a year. When the last is blank, {foe} will be free to come up and destroy the town."
    faction: {name: "The Removers", wants: "To make {rival} help with some heavy lifting, by night, without any talk about what {foe} wants it for."}
    lair: {text: "A long, shallow socket gapes in the wall, where something was prised out. Near it stand a packed travelling trunk and a street map marked with twelve crosses.", note: "The socket held the binding slab. Seven crosses are the wrecked houses and five are those to come. {foe} has been packed for two hundred years."}
    traces:
      - {text: "Crowbars and a box of chalk lie ready by the wall. Scraps of flowered wallpaper are stuck to the iron.", note: "The house wreckers' kit. The chalk matches the crosses on the doors."}
      - {text: "A silver teapot has been stamped flat and nailed up as a warning: WE ARE NOT THERE FOR THIS.", note: "One raider stopped to loot. {foe} wants only one thing from each house."}
      - {text: "Handcart ruts cross the floor. The set going out is faint. The set coming back has cracked a flagstone.", note: "The raiders do carry something home from each house, and it is very heavy."}
      - {text: "Twelve strokes are scored in the wall, and seven are crossed through. After the twelfth is drawn a little sun.", note: "Five houses remain. The sun is what {foe} expects to see afterwards."}
      - {text: "An order is pasted up: 'Pull down the WHOLE house, every time. They must not notice what is gone. Raiders who can read are to stay behind.'", note: "The wrecking hides a theft. A raider who read the stolen stone aloud would renew the binding by accident."}
      - {text: "Blunted chisels lie in a drift of fresh stone dust, with a broom beside them.", note: "Something was defaced here after the last raid. There is a little soot in the dust."}
    rumours:
      - "The carter followed the wreckers home from the sixth house. He says that they stopped in {there}, and left signs of their night's work."
      - "'There's a method in it,' says the schoolmaster. 'A pedlar saw something of theirs in {there}, and the fool did not take notes.'"
      - "A slater whose house was the third to go has been below with a hammer. He says that the gang uses {there}, and he cannot see why they picked him."
    triumph: "Look Under the Hearth"
    ending: "It fits. The families did nothing but buy cheap stone. Five kitchens in town have the means of holding {foe} down, with the cat asleep on it, and the town can soon find which five. It needs only a crowbar, and a person who can read."
    aftermath: "The five stones are turned over and read, and a yearly holiday is fixed for doing it again. The neighbours rebuild the seven houses, avoiding the owners' eyes."

  - id: the-lucky-town
    aim: learn
    titles: ["A Run of Luck", "Nothing to Pay", "Gifts from {foe}", "The Fattest Town in the County"]
    foes: [Bountiful Skarre, Old Openhand, Largessa, The Anonymous Donor, Grazier Mulm, Thessaly Windfall]
    secret:
      name: "What the presents are for"
      text: "The gifts are wages. Under an old hiring law, anyone who accepts a master's bread, coat and coin, and then drinks the master's health, is bound for life. {foe} has already sold the town's labour to a distant mine. The thanksgiving toast will close the bargain."
      clues:
        - "A list of every soul in town is pinned up here, with four columns: Bread, Coat, Coin, Toast. The first three are ticked all the way down. The last is empty."
        - "A letter lies open, from a lead mine a long way north. It thanks {foe} for the offer of four hundred servants, and will send wagons as soon as the glasses are drained and the hiring is lawful."
        - "A scrap of a law book has been stuffed out of sight, thumbed black. It is headed 'Of Hiring for Life', and torn so that only the end is left: 'and, having taken all three, drinks the giver's health.'"
      told: "The presents are a hiring fee. If the town drinks the health of {foe} at the feast, everyone in it is bound for life, and has already been sold to a mine."
    premises:
      - "First there was a loaf on every doorstep, then a good wool coat, then a silver piece, each with the best wishes of {foe}, of {top}. The town is getting up a feast in thanks. Only the pawnbroker has touched none of it, and he is being hissed in the street. 'Forty years I have been in business,' he says, 'and I have never seen a free coat. Find me the price.'"
      - "Everyone you pass is wearing the same new coat. They are presents from {foe}, who lives under {top} and asks nothing in return. An old shepherd draws you aside and turns down his collar to show a number stitched there. He does not know what it means. But he has kept sheep all his life, he says, and he is never so good to them as in the month before the fair."
    goal: "Go down through {top}, and find out what {foe} wants for all these presents."
    want: "To be thanked, by everyone, out loud, with a glass in hand."
    greeting: "'You have not had your presents,' says {foe}. 'That will never do. Is anyone here thirsty?'"
    plan: "Under a forgotten, magically binding law, anyone who takes a master's bread, coat and coin and then drinks that master's health is hired for life. {foe} has given the town the first three, and agents are arranging a feast with a toast. All four hundred people have already been sold to a lead mine, and will be unable to resist leaving for it the next morning."
    faction: {name: "The Almoners Below", wants: "To get {rival} to accept a present, on any pretext, and be seen to say thank you. {foe} is a few heads short of the number promised."}
    lair: {text: "Old money chests stand open and scraped bare, among wrapping paper and offcuts of coat cloth. One new strongbox sits apart, next to a ringed date on the wall.", note: "{foe} spent everything on the presents. The strongbox came from a lead mine with payment in advance, long since spent. The date is the day after the feast."}
    traces:
      - {text: "Snippets of good wool cloth litter the floor, with a reel of numbered tape. It has been used up to 400.", note: "Each gift coat has a number in its collar, so that the buyer can check the delivery."}
      - {text: "A bill for loaves, coats and silver lies here, enormous. Under the total is written, 'Cheap at the price.'", note: "The presents are an investment. {foe} expects to get it all back threefold."}
      - {text: "Wine casks are stacked here, labelled FOR THE FEAST. A note adds, 'Cordial for the infants. Nobody is to be left out.'", note: "The wine is good and quite harmless. What matters is that everyone drinks."}
      - {text: "A drawing of the pawnbroker is pinned up, stuck with darts. Underneath it says, 'Try a nicer coat.'", note: "He is the only person in town who has accepted nothing, and so the only one who is safe."}
      - {text: "A tape measure lies on a sheet of notes about townspeople: 'Good back. Sound teeth. Small, would fit anywhere.'", note: "Taken while the coats were being fitted. These are not the things that a tailor needs to know."}
      - {text: "A speech is written out on a card, headed 'For our man to think of by himself'. It begins, 'Friends, should we not hold a feast?'", note: "The town believes that the feast was its own idea. The speech was given last week, word for word."}
    rumours:
      - "The pawnbroker has paid a boy to look about below. The boy saw something in {there} to do with the presents, and has stopped wearing his coat."
      - "The tailor who made up the coats was paid in {there}. He says that it did not look to him like the home of a charity."
      - "'They go to a lot of trouble for us,' says the vintner, fondly. 'You can see in {there} how much thought they put into it.'"
    triumph: "Nobody Raises a Glass"
    ending: "Bread, coat, coin and toast: there is the whole bargain, and it lacks only the last. Three parts bind nobody. So long as the town keeps its glasses on the table, it has simply been given four hundred coats, and the buyer who paid in advance will be wanting the money back from {foe}."
    aftermath: "The feast goes ahead. When the moment comes, the whole town stands, fills its glasses, and drinks to the pawnbroker. The coats wear very well."

  - id: the-sleepwalkers
    aim: learn
    titles: ["Mud on the Sheets", "The Night Shift", "What Are We Making?", "{foe} Keeps Late Hours"]
    foes: [Overseer Lull, Somnavar, Old Piecework, Berceuse, Thrum the Taskmaster, Noctula Grange]
    secret:
      name: "What the sleepers are building"
      text: "The townspeople are building a ram and ladders to fit their own gate and walls, each making one part asleep. They are called by a tune, which {foe} had pinned into the new chimes of the town clock. Stop the ten o'clock chime and nobody walks."
      clues:
        - "A full-size copy of the town gate stands here in splinters, among bare footprints. A work sheet nailed to it reads, 'Nearly right. Night hands arrive a quarter after the ten o'clock chime.'"
        - "Ladders lie stacked, each labelled with a stretch of the town wall. On top is a pinned brass barrel, such as plays a tune in a clock, tagged, 'Spare. Lullaby.'"
        - "A hidden bill is made out to {foe}: 'To fitting town clock with one calling tune. To iron head for ram. Carpenters not included, as customer has made other arrangements.'"
      told: "The town is building the engines for its own siege, in its sleep. The new ten o'clock chime calls it down to work for {foe}, and a rag round the hammer would end it."
    premises:
      - "The whole town wakes up tired, with blisters. There is sawdust in the beds. The priest, who has never held a tool, has lost a thumbnail and can suddenly cut a dovetail. He scattered flour on his floor, and the tracks go to {top} and back. In his nightshirt pocket was a chit reading, 'Satisfactory. {foe}.' 'We are making something,' he says, 'and I think it is nearly done.'"
      - "The only person in town who is not worn out is the deaf ropemaker, and he has seen why. Each night his neighbours get up with their eyes shut and file into {top}, carrying their tools. His wife goes too, and hit him with a mallet when he stood in the way. Her lips make the name of {foe}. The town will not believe him without knowing what it is all for."
    goal: "Search the depths below {top}, and find out what the sleepers make, and what calls them."
    want: "To take a walled town, with the town doing the work."
    greeting: "'You are awake,' says {foe}, 'and you have not brought your tools. Can any of you cut a mortise?'"
    plan: "{foe} means to storm the town, but has no carpenters. So a tune was put into the town clock's ten o'clock chime, which brings the sleeping townspeople below to build ladders and a ram. Sleepers can be made only to work, not to fight or open the gate. The engines will be ready in ten nights, when the defenders will be too tired to resist."
    faction: {name: "The Night Gaffers", wants: "To stop {rival} from making any noise between ten and five. One sleeper woke last week, and {foe} had to be told."}
    lair: {text: "Workbenches stand in rows, ankle deep in shavings. Something forty feet long lies under a dust sheet, with a border of carved ivy showing at one edge.", note: "Under the sheet is the beam of the ram, so far without head or wheels. It could pass for a roof tree. Each bench has a townsperson's name on it."}
    traces:
      - {text: "Hundreds of bare footprints cross the floor in sawdust, all in step. One of the walkers had a single slipper.", note: "The townspeople pass this way each night, asleep."}
      - {text: "A nightcap has been glued to a plank by accident, and the plank neatly planed around it.", note: "The sleepers work well, but notice nothing. The cap is the priest's."}
      - {text: "Identical wooden pegs fill a barrel. The tag reads, 'Part 14. Baker and wife. No hand to see more than one part.'", note: "The work is divided so that a sleeper who woke could not tell what it was for."}
      - {text: "A notice hangs here: DO NOT WAKE THE HANDS. DO NOT GIVE THEM WEAPONS, THEY ONLY SHARPEN THEM.", note: "{foe} tried to make soldiers of the sleepers. They will do nothing but follow a trade."}
      - {text: "A row of squares is chalked on the wall, and all but ten are filled in. After the last is written, 'Give them the night off.'", note: "Ten nights' work remain. The attack is planned for the night after."}
      - {text: "A bucket of wax earplugs stands by the wall, marked STAFF, WHEN UPSTAIRS.", note: "{foe}'s followers wear these in town after dark. The deaf ropemaker has never needed any."}
    rumours:
      - "The deaf ropemaker once followed his wife as far as {there}. He saw a sign of the night's work in it, but could not tell what it was for."
      - "The baker keeps dreaming of {there}, where she has never been. She is sure that something in it has to do with her blisters."
      - "'Whoever is working us has been in {there},' says the timber merchant. 'I woke up with the name written on my cuff, as a delivery.'"
    triumph: "The Night Shift Is Over"
    ending: "It comes together like a good joint: the tune, the timber, the town's own gate. All that is needed is a rag round one hammer in the clock tower. The engines will never get their last pegs. It seems almost a pity, for the workmanship is beautiful, and somebody has carved a little border of ivy along the ram."
    aftermath: "The chime is muffled and the town sleeps till noon. The ladders are fetched up for apple picking. The priest has started on a set of shelves."
