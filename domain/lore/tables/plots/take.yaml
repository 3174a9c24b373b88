plots:
  - id: the-mother-dough
    aim: take
    titles: ["The Mother of All Loaves", "Flat Bread", "The Crock Under {top}", "A Rising Below"]
    foes: [Crustgnaw, Barm the Swollen, Old Quartern, Hesk the Provider, Maslin Grey, Dragomar Breadless]
    thing: {name: "Mother dough", text: "A brown crock in a knitted jacket. The leaven inside is two hundred years old, and lifts the lid now and then to sigh."}
    premises:
      - "The baker drops this morning's loaf on the table, and the table comes off worse. Every loaf in town was raised from one crock of leaven, and in this sour valley no other has ever taken. Now {it} is gone, and floury tracks lead into {top}. The thieves left a card from {foe}. 'She has to be fed daily,' he says. 'They won't know she likes rye.'"
      - "The old people of the almshouse have thirty teeth among them, and have been living on soaked crusts since {it} was stolen from the bakehouse. Their matron has had a letter offering soft white bread, as much as they like, to any who will come down into {top} and work for {foe}. Two have packed. She asks you to be quick."
    goal: "Take {it} back from the hoard of {foe}."
    want: "To be the only one in the valley with bread to give."
    plan: "{foe} has noticed that followers stay where the food is good. With {it} below and nothing rising above, the only bakers left work nightly and fan the smell up through the drains. A loaf buys a day's labour, and a week's loaves an oath. The apprentices will go first, then whole families, and by harvest there will be too few left in town to get it in."
    faction: {name: "The Night Bakers", wants: "To seize the flour laid up by {rival}. The dough doubles daily, {foe} has promised loaves to all comers, and the last sack is half chalk."}
    triumph: "The Bread Rises"
    ending: "The crock is warm, and heavier than it looks. For a moment nothing stirs in it. Then one grey bubble climbs to the top, swells and bursts, and the whole foul chamber smells like five in the morning in a good street. Whoever stole it has darned its jacket."
    aftermath: "The first batch is eaten in the road, too hot, without butter. The baker names a bun after you. It is a plain, tough bun that keeps well."

  - id: the-christening-book
    aim: take
    titles: ["The Children's Names", "You There", "What {foe} Calls Them", "The Nametapes Are Blank"]
    foes: [Gossip Nym, The Godparent, Orlach Manynames, Whatsitcalled, Sevrane the Caller, Ylgrith Inkeater]
    thing: {name: "Naming register", text: "A tall green book, spotted with font water. Held to the ear, it sounds like a schoolyard a long way off."}
    premises:
      - "The schoolmistress opens her mouth to call the roll, and stands there. Since {it} was taken from the vestry, not one child in town has a name. The tapes in their coats are blank. They are making do with numbers. Last night Six got out of bed and walked as far as {top} before he was caught. He says that {foe} was calling him, and had it right."
      - "A carter has his small daughter tied to his wrist with a yard of cord. He named her after his mother, he says, and he knows his mother's name, and it slides off. All the children are the same. The verger saw {it} carried into {top} by servants of {foe}. 'She keeps turning her head,' the carter says, 'like someone wants her.'"
    goal: "Take {it} from {foe}, and give the children back their names."
    want: "To have a large family that comes when it is called."
    plan: "A name belongs to whoever holds the book until its owner is grown. {foe} is learning all eighty by heart, a few each night, and is slow at it. A child whose name is rightly spoken must come. Once the last is learned, {foe} will call the whole roll at one sitting and burn {it}, and the parents will be left wondering why they own such small chairs."
    faction: {name: "The Roll Callers", wants: "To carry off the best reader to be found among {rival}. The parson's handwriting is dreadful, and {foe} is stuck on the letter G."}
    triumph: "All Present"
    ending: "As {it} comes free of the hoard it falls open, and the names go off the page like starlings off a roof: Annis, Barty, Clem, both Joans. They pour away through the stones overhead. The ink that they leave behind is only ink. A thumbed marker shows that {foe} had fewer than ten to go."
    aftermath: "At dusk every door in town opens, and parents bawl their children in by name, in full, several times more than is needed. One boy asks to go on being Six."

  - id: the-true-pound
    aim: take
    titles: ["Short Weight", "The Town Pound", "Fifteen Ounces", "{foe} Tips the Scale"]
    foes: [Tare, Scruple the Lesser, Avoirdax, Old Thumb-on-Pan, Grizzet the Filer, Bezant Morl]
    thing: {name: "Standard pound", text: "A bell-shaped brass weight stamped with the town's arms. One side is bright with file marks. Whatever it weighs is a pound."}
    premises:
      - "The butcher and the grocer have been fighting in the street, and both their scales are honest. It is the pound that has shrunk. Every weight in town takes after {it}, which was stolen from the guildhall and is now under {top}, with {foe}. The Inspector of Weights has a black eye from each party. 'People eat the same dinners,' he says, 'and they are getting thin.'"
      - "The corn factor has weighed the winter store, and it comes to just what it did in autumn, though the heap is a yard lower and the doors have stayed sealed. She blames the theft of {it}, by which all the town's weights are ruled. A beggar saw it go into {top}, for {foe}. By her books there is plenty until May. By eye, February."
    goal: "Take {it} from the hoard of {foe} while there is some of it left."
    want: "To shave a little off everything in town, without ever going there."
    plan: "Each night {foe} takes one stroke of a file to {it}. Every pound of anything in town is that much less by morning, and the difference turns up in the hoard: drifts of flour, butter, nails and wool. The town blames its shopkeepers, and is building a gallows. {foe} has lately gone to two strokes. Babies are weighed in pounds too."
    faction: {name: "The Makeweights", wants: "To get a fine-toothed file away from {rival}. The old one is worn smooth, and {foe} is threatening to use a chisel."}
    triumph: "Sixteen Ounces"
    ending: "A saucer of brass filings stands beside {it}, and as the weight is lifted they jump back on to it like fleas to a dog. It drags at the arm, suddenly and honestly. All round the chamber, heaps of pilfered flour and butter sink away to nothing, leaving a smell of groceries."
    aftermath: "Shelves come down all over town, and belts are let out a hole. The butcher and the grocer shake hands. The gallows is kept, with a swing on it."

  - id: the-queen-skep
    aim: take
    titles: ["The Silent Orchards", "Telling the Bees", "Wax for {foe}", "A Swarm in May"]
    foes: [Waxwroth, Mellifax, Dronemaster Ugg, The Sweet Tooth, Zimmerach, Old Foulbrood]
    thing: {name: "Old queen's skep", text: "A straw hive, black with age, its door stopped with a rag. One deep voice hums inside. All the valley's bees go where it goes."}
    premises:
      - "The orchards are in full blossom and perfectly silent. The beekeeper takes you to see why: a brown rope of bees, thick as a leg, pouring down into {top}. They are following {it}, which was lifted from her garden on the orders of {foe}. The blossom has ten days left. The town lives on its apples, and has nothing else to sell."
      - "The whole town is up ladders, dabbing at apple blossom with feathers. They have done four trees out of six thousand. The cider maker climbs down to explain that {foe} has stolen {it}, and every bee has gone under {top} after it. 'We tell them all our news, you know,' he says. 'My wife died on Sunday, and I have had nobody to tell.'"
    goal: "Take {it} from {foe}, so that the bees follow it home."
    want: "To be sealed up in wax and honey, and so never grow older."
    plan: "{foe} has read that nothing rots in honey, and is having a comb built with a single cell, made to measure. The bees are fed on stolen sugar and worked in the dark until they drop. It will be finished in a month, and so will they. With no fruit set, the town will default at autumn rent day, and the orchards will be felled for the debt."
    faction: {name: "The Smoke and Veil", wants: "To have every spoonful of sugar, jam and treacle out of {rival}. The bees are starving, and {foe} counts the dead ones each morning."}
    triumph: "The Bees Go Home"
    ending: "The hum inside {it} drops by a note as it is lifted. Then the walls seem to slide. Bees come off them in sheets, thin and pale and dusty, and hang in the air behind the skep like a dog waiting at a gate. Not one of them stings. The great wax cell stands unfinished, with the lid off."
    aftermath: "They catch the last two days of blossom, and the noise is like a sawmill. It will be a small crop, but a crop. The beekeeper tells the hives your names."

  - id: the-dead-mans-tallies
    aim: take
    titles: ["Payable to Bearer", "The Long Credit", "In Debt to {foe}", "Notches"]
    foes: [The Bearer, Usance, Mortmain Grue, Dunnock the Patient, Skarn Compound, Lombarra]
    thing: {name: "Bundle of hazel tallies", text: "Three hundred notched sticks tied with a bootlace, each with a name burned in the end. The debts are owed to whoever holds them."}
    premises:
      - "Old Isaac Fell lent to the whole town for fifty years and never asked for a penny back. He meant to be cremated with his tally sticks. But {it} was stolen off the coffin, and the law says that the bearer collects. The bearer is {foe}, under {top}. His housekeeper cannot stop folding things. 'He only cut the notches so people shouldn't feel it was charity,' she says."
      - "A collector has called on the cobbler about a loan that bought his mother's headstone, and has left with the headstone. Every house expects the same. {foe} has got hold of {it}, and wants it all by quarter day, in goods or in years of service under {top}. The magistrate says that it is perfectly legal. He adds, looking at the ceiling, that so is losing some sticks."
    goal: "Take {it} from the hoard of {foe} before quarter day."
    want: "To collect three hundred debts, and be thoroughly in the right."
    plan: "{foe} has robbed people for years and finds lawful methods far quicker. Whoever holds {it} is owed more than the town is worth. The collectors take tools first, so that debtors cannot earn. On quarter day all who fall short will be marched below to work it off, with the town's own constables obliged to hold the rope."
    faction: {name: "The Gentle Reminders", wants: "To make {rival} own to a debt on a freshly cut stick. {foe} pays them by the notch, and does not smell the wood."}
    triumph: "Paid in Full"
    ending: "It weighs no more than kindling. Close to, each stick has a word or two scratched beside the notches, in a small, kind hand: roof, twins, bad year, don't ask. With the bootlace in your grip, the entire town owes you everything it has, and owes {foe} nothing at all."
    aftermath: "A fire has been laid in the square, and people stand about it, not quite looking at the sticks. The cobbler has brought chestnuts, in case."
