plots:
  - id: the-informer
    aim: learn
    titles: ["One of Us", "Who Tells {foe}?", "The Town Has Ears", "Careless Talk"]
    foes: [Old Forewarned, Harkness the Early, Sibilant Grout, Ever-Ready Throg, The Well-Wisher, Eavesgar]
    secret:
      name: "Who the informer is"
      text: "There is no informer. The speaking pipe of an old works runs from the lair of {foe} up to the town pump, where everyone stands and talks. A clerk takes it all down in shifts. The three people so far accused are innocent."
      clues:
        - "Sheets of town gossip lie here, taken down word for word for {foe}. Every few lines the clerk has put, in brackets, 'squeak, squeak, splash'."
        - "A duty list hangs on a nail: 'Ear to the pipe, dawn and dusk, when they queue with the buckets. Hard frost, handle frozen, no news for {foe}.'"
        - "Tucked out of sight is a wet towel and a plan of one long pipe, with an ear trumpet at the bottom. At the top is an iron lion's head, just like one in the town square."
      told: "Nobody has betrayed the town. A pipe runs down from the pump in the square, and {foe} has heard every word ever said in the queue."
    premises:
      - "Whatever the town plans, {foe} knows by nightfall. The wool cart was ambushed on a road chosen that morning. Three people have been accused of informing, and the third, a deaf seamstress, is to be hanged at the week's end. Her brother stops you by the pump. The truth must be somewhere under {top}, he says. 'She can't even hear what she's meant to have told.'"
      - "The constable has searched every house, including his own. The raiders from {top} always know where the money is hidden and who is away for the night, and they leave thanks from {foe} to 'our friend'. Neighbours of forty years have stopped lending each other things. He has a rope, a mob and a shortlist, he says, and he would dearly like a fact."
    goal: "Search the depths below {top}, and find out who tells {foe} the town's business."
    want: "To have the town hang its own best people, one at a time."
    plan: "{foe} overhears the town through an old pipe under its pump, and at first used this only for robbery. Then the accusations began, and proved more useful. Now the raids are timed to throw suspicion on whoever might lead a defence. After the seamstress it will be the constable. By winter no two households will stand together, and {foe} can take them singly."
    faction: {name: "The Minute Takers", wants: "To convince {rival} that there is a spy in the camp, by a forged note of thanks from {foe}. It has worked so well upstairs."}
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
        - "Twelve helmets with the town's badge are stacked here, each one broken, under three years of dust. Beside them lie dozens of parcels of socks, never unwrapped."
        - "One sheet of paper is covered with twelve different signatures, each practised many times by the same pen. Down the margin run reminders: 'Ned, wife Alys, bad knee. Col calls his mother Mam.'"
        - "Pushed out of sight is a split drum, written on inside. 'They all fell the first night, getting me clear. {foe} makes me do the letters. I have tried to make them kind. I have a cough.'"
      told: "The Twelve have been dead for three years, and died well. Their drummer wrote every letter, until he died too. {foe} has been taking ransom for nobody."
    premises:
      - "Three years ago twelve of the militia marched into {top} and were taken by {foe}. Every month the town sends down their keep, and twelve letters come back. It has sold the church roof to pay. Now Alys Dunn lays this month's letter beside the last. The writing has changed, and her husband has spelt her name wrong. 'I don't ask you to fetch him,' she says. 'I want to know.'"
      - "The town treasurer has nothing left to sell but the seed corn, and {foe} has raised the price of keeping twelve prisoners alive under {top}. His own son is one. He has a letter from the boy for every month, and they are warmer than the boy ever was. He has not said this to his wife. Before he signs away next year's bread, he would like somebody to go and look."
    goal: "Go down through {top}, and find out what has become of the twelve militiamen."
    want: "To go on being paid for twelve prisoners."
    plan: "{foe} has no prisoners, and has lived for three years on their ransom. The captive drummer who forged their letters has died, and the replacement's efforts are poor. Knowing that the game is nearly up, {foe} has demanded the seed corn as a last payment. The town will hand it over, since no one can be the first to say stop, and will starve next year."
    faction: {name: "The Letter Office", wants: "To kidnap anyone who can spell from among {rival}. {foe} needs twelve loving letters by the first of the month."}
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
        - "Seven hearthstones lie here, sooty on one side. Each has had its underside chiselled blank, in a great hurry. Five more spaces are chalked out on the floor."
        - "A rubbing of a great inscription is pinned up, ruled into twelve squares, seven crossed out. The heading reads, 'Any part of this, spoken, shall hold {foe} below for a year.'"
        - "A mason's daybook has been hidden here. 'Found good slab down the old hole, some writing on it. Cut in twelve, sold for hearths, writing side down.' Twelve addresses follow."
      told: "The raiders are after hearthstones, cut from the slab that bound {foe}. Five are left in town, and reading out the underside of any one will renew the binding for a year."
    premises:
      - "Every few nights a chalk cross appears on one door, and the next night things come up from {top} and pull that house down. Seven have gone, rich and poor, in no order. They leave the silver. All that they say is that it is for {foe}. The carter's wife has found a cross this morning, and has four children and a bedridden aunt. 'What have we got?' she says. 'We haven't got anything.'"
      - "The schoolmaster has a map with seven pins in it, one for each house flattened by the servants of {foe}. He has tried trades, birthdays and the alphabet. The town has its own theory, which is that the families did something to deserve it, and they are sleeping in a barn unvisited. The reason must be written down somewhere under {top}. He has five pins left, and would like to keep them."
    goal: "Search the depths below {top}, and find out how {foe} chooses the houses."
    want: "To get hold of five more things before the town learns what they are."
    plan: "{foe} was bound underground by an inscription, which a thrifty mason cut up and sold as hearthstones. Raiders are collecting them and defacing each, and wreck the whole house so that the missing stone will not be noticed. Five remain. When the last is blank, {foe} will be free to come up in person, and has been brooding on the subject for two hundred years."
    faction: {name: "The Removers", wants: "To borrow a handcart and six crowbars from {rival}, by force, without any talk about what {foe} needs them for."}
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
        - "A list of every soul in town is pinned up here, with four columns: Bread, Coat, Coin, Toast. The first three are ticked all the way down. The heading is 'Hands'."
        - "A letter lies open, from a lead mine a long way north. It thanks {foe} for the offer of four hundred servants, lawfully bound, and will send wagons the morning after the feast."
        - "A law book has been stuffed out of sight, with one page thumbed black. 'Who takes a master's bread, coat and coin, and after drinks that master's health, is hired for life.'"
      told: "The presents are a hiring fee. If the town drinks the health of {foe} at the feast, everyone in it is bound for life, and has already been sold to a mine."
    premises:
      - "First there was a loaf on every doorstep, then a good wool coat, then a silver piece, each with the best wishes of {foe}, of {top}. The town is getting up a feast in thanks. Only the pawnbroker has touched none of it, and he is being hissed in the street. 'Forty years I have been in business,' he says, 'and I have never seen a free coat. Find me the price.'"
      - "Everyone you pass is wearing the same new coat. They are presents from {foe}, who lives under {top} and asks nothing in return. An old shepherd draws you aside and turns down his collar to show a number stitched there. He does not know what it means. But he has kept sheep all his life, he says, and he is never so good to them as in the month before the fair."
    goal: "Go down through {top}, and find out what {foe} wants for all these presents."
    want: "To be thanked, by everyone, out loud, with a glass in hand."
    plan: "{foe} has spent a whole hoard on bread, coats and coins, which under a forgotten and magically binding law are three parts of a hiring. The fourth is a toast. Agents have put the idea of a feast about, and are supplying the wine. On the morning after, four hundred people will find their legs walking to the wagons of a lead mine, which has paid in advance."
    faction: {name: "The Almoners Below", wants: "To get a loaf, a coat and a coin accepted by {rival}, on any pretext. {foe} is a few heads short of the number promised."}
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
        - "A full-size copy of the town gate stands here in splinters, among bare footprints. A work sheet nailed to it reads, 'Ram nearly right. Night hands arrive a quarter after the chime.'"
        - "Ladders lie stacked, each labelled with a stretch of the town wall, one with a nightcap caught in it. On top is a brass barrel from a chiming clock, tagged, 'Spare. Lullaby.'"
        - "A hidden bill is made out to {foe}: 'To fitting town clock with calling tune, ten at night. Sleepers will come and build as directed. Not guaranteed if chime is stopped, or if they learn it is their own siege.'"
      told: "The town is building the engines for its own siege, in its sleep. The new ten o'clock chime calls it down to work for {foe}, and a rag round the hammer would end it."
    premises:
      - "The whole town wakes up tired, with blisters. There is sawdust in the beds. The priest, who has never held a tool, has lost a thumbnail and can suddenly cut a dovetail. He scattered flour on his floor, and the tracks go to {top} and back. In his nightshirt pocket was a chit reading, 'Satisfactory. {foe}.' 'We are making something,' he says, 'and I think it is nearly done.'"
      - "The only person in town who is not worn out is the deaf ropemaker, and he has seen why. Each night his neighbours get up with their eyes shut and file into {top}, carrying their tools. His wife goes too, and hit him with a mallet when he stood in the way. Her lips make the name of {foe}. The town will not believe him without knowing what it is all for."
    goal: "Search the depths below {top}, and find out what the sleepers make, and what calls them."
    want: "To take a walled town, with the town doing the work."
    plan: "{foe} has too few followers to storm the walls and none who can saw straight. So a tune was slipped into the town clock's new chime, which brings the sleepers down each night to build ladders and a ram. They cannot be made to fight or unbar a gate, only to follow a trade. The work will be done in ten nights, and the defenders too tired to stand."
    faction: {name: "The Night Gaffers", wants: "To stop {rival} from making any noise between ten and five. One sleeper woke last week, and {foe} had to be told."}
    triumph: "The Night Shift Is Over"
    ending: "It comes together like a good joint: the tune, the timber, the town's own gate. All that is needed is a rag round one hammer in the clock tower. The engines will never get their last pegs. It seems almost a pity, for the workmanship is beautiful, and somebody has carved a little border of ivy along the ram."
    aftermath: "The chime is muffled and the town sleeps till noon. The ladders are fetched up for apple picking. The priest has started on a set of shelves."
