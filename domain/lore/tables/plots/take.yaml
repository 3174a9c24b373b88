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
    greeting: "'You look as if you have not had bread for a while,' says {foe}. 'There is a loaf for each of you. It is only a short oath.'"
    plan: "{foe} stole {it}, the only leaven that works in this valley, to starve the town of bread and recruit it. Followers bake nightly and fan the smell up the town's drains. A loaf costs a day's labour below, and a week's loaves an oath of service. The apprentices will go first, then families, and too few will be left to get in the harvest."
    faction: {name: "The Night Bakers", wants: "To make {rival} take a turn at the kneading. The dough doubles daily, {foe} has promised loaves to all comers, and their arms are giving out."}
    lair: {text: "A new brick oven ticks with heat beside racks of white loaves. A book of oaths lies open among the flour, next to a darning needle and brown wool.", note: "The only soft bread in the valley. The book holds the thumbprints of townspeople who have sworn service for it, with room for all the rest."}
    traces:
      - {text: "Floury footprints cross the floor. Halfway over, a blob of grey dough has been dropped, and has since climbed some way up the wall.", note: "A spill of the stolen leaven, which is thriving. It will die in a day away from its crock."}
      - {text: "A pair of bellows lies beside lengths of tin pipe, tagged 'High Street drain'. The pipe smells wonderfully of new bread.", note: "Used to blow the smell of baking up into the town at night, when people are hungriest."}
      - {text: "A price list is chalked up: 'One loaf, one day's work. Seven loaves, the oath. Money not taken.'", note: "{foe} is baking to get followers, and has no use for customers."}
      - {text: "Five apprentices' caps hang on a row of new nails. Another sixty nails have been knocked in, some at the height of a child.", note: "Five lads have already come down from town for the bread. Whole families are expected next."}
      - {text: "One of the town's flat grey loaves is in use as a mallet. Beside it lies a soft white crust, with the butter still on.", note: "The same flour went into both. The difference is the stolen leaven, and it is all the hold that {foe} has."}
      - {text: "Sickles lie in a heap, each with an owner's initials. A label says, 'Handed in on joining. Not to go back up.'", note: "Those who take the oath stay below. At this rate the town will have too few hands for its harvest."}
    rumours:
      - "The baker's boy went down for one slice and came back ashamed. He says the thieves have left signs of their bakery in {there}."
      - "The miller admits to selling flour after dark. He was paid in {there}, and saw enough there to know that it is not being baked for charity."
      - "'Whoever has our leaven has been busy in {there},' says the drain man. 'You hear a lot, in my trade, with your head down a grating.'"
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
    greeting: "'Hush,' says {foe}. 'I had got as far as the Thatcher twins, and now I shall have to start again from Abel.'"
    plan: "Whoever holds {it} owns the names of the town's eighty children, and a child must come when that owner says its name. {foe} wants a family, and is slowly learning all eighty by heart. Once the last is learned, {foe} will call them all below and burn the book. Their parents will then forget that they ever had children."
    faction: {name: "The Roll Callers", wants: "To make {rival} sit through the nightly recital and prompt. The parson's handwriting is dreadful, and {foe} has bitten the last two who got it wrong."}
    lair: {text: "Eighty small chairs are set in rows before one large one. Nearly all have a name chalked on the back. A grate stands ready, laid with kindling.", note: "A chair is chalked when {foe} has that name by heart. Fewer than ten are blank. The grate is for burning the register once the children have come."}
    traces:
      - {text: "'Annis, Barty, Clem' is written down the wall forty times, like a punishment. The spelling improves towards the floor.", note: "{foe} is learning the children's names by heart. The chalk rubs out of the memory of anyone else who reads it."}
      - {text: "Small bare footprints come halfway across the floor, perfectly straight. There they turn, wander, and go back at a run.", note: "A child was called as a trial, and had to come. {foe} fumbled the middle name and lost hold."}
      - {text: "Eighty little tin mugs are packed in straw. The bill on top says, 'Engraving to follow.'", note: "One for each child in town. {foe} expects them all to be living here shortly."}
      - {text: "A line of eighty strokes is scratched on the wall. Most have been crossed, two or three at a time, with a date beside each batch.", note: "The count of names learned. The dates show that the rest will take only a few more nights."}
      - {text: "A scorched scrap of green binding lies in a saucer, with a note: 'Corner only. Burns well. Mother forgot him for an hour.'", note: "A test. If the whole register is burned, the parents will forget their children for good."}
      - {text: "A crayon drawing is pinned up: one large shape, holding hands with a great many small ones. It is titled US, in an adult's writing.", note: "Drawn by {foe}, who wants a family and sees nothing wrong in this way of getting one."}
    rumours:
      - "The verger chased the book thieves further than he admits. He says that he saw something in {there} that concerns every parent in town."
      - "A tinker who trades below says that they are getting ready for children down there, and that you can tell from {there}."
      - "'One of my boys talks in his sleep,' says the schoolmistress. 'He says that whoever has his name has been in {there}.'"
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
    greeting: "'It is a few grains a night,' says {foe}. 'I defy you to find one person who has felt it.'"
    plan: "Each night {foe} files a little off {it}. Every pound of anything in town is that much less by morning, and the difference appears below as flour, butter, nails and wool. The town blames its shopkeepers and is building a gallows for them. {foe} has lately doubled the filing. The winter store will run out in February, and the town's babies are losing weight too."
    faction: {name: "The Makeweights", wants: "To make {rival} accept fourteen ounces as a pound in all dealings, and stop going on about it. {foe} dislikes the word 'short'."}
    lair: {text: "Drifts of flour, butter, nails and wool slope up the walls, without a sack or wrapper among them. On a workbench are a file and a saucer of brass filings.", note: "The drifts are what every pound in town has lost. The filings will rejoin the weight when it is taken up, and the goods will go home."}
    traces:
      - {text: "Worn-out files lie in a heap, their teeth clogged with brass.", note: "Used on the town's standard pound, a stroke each night. The brass matches the other weights in the guildhall."}
      - {text: "Hundreds of slivers of butter lie on the floor, each thin as a leaf. Some carry the edge of a dairy's stamp.", note: "One sliver from every pound of butter in town. They appeared here overnight, when the standard was filed."}
      - {text: "A thin sift of flour is falling from a point in the air, a foot below the roof. A bucket has been put under it.", note: "It comes from the town's sealed winter store. No thief needs to go near the place."}
      - {text: "A slate records 'One stroke' against every night for weeks. The last five entries say 'Two', and the next says 'Chisel?'", note: "{foe} is getting greedy, and the town's pound is shrinking twice as fast as it did."}
      - {text: "A sketch of a half-built gallows is pinned up, with a report: 'They think it is the grocer. Carry on.'", note: "From a spy in town. {foe} knows that an innocent shopkeeper will hang, and finds it convenient."}
      - {text: "Jars stand in a row, labelled Sugar, Lard, Tea and Shot, each part full. The last is labelled 'Babies?' and holds a little warm, pink light.", note: "Whatever is weighed in pounds loses its share, and the midwife weighs the newborn. It goes back when the standard is recovered."}
    rumours:
      - "The Inspector of Weights has had an unsigned note. It says that if he wants his missing ounces explained, he should start in {there}."
      - "'It isn't my thumb,' says the grocer. 'There's a pedlar has seen proof of it in {there}, and I wish he would say so before they finish that gallows.'"
      - "The rat-catcher says that whoever took the town pound has been careless in {there}. He would have looked longer, but he was feeling rather light."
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
    greeting: "'Mind the comb,' says {foe}. 'It has been made to measure, and I am to be in it for ever.'"
    plan: "{foe} has read that nothing rots in honey, and means to be sealed in it and never age. The valley's bees followed {it} below, and are building one huge wax cell, made to measure. They live on stolen sugar and will all be dead in a month. Without them no fruit will set, the town will miss its rent, and its orchards will be felled."
    faction: {name: "The Smoke and Veil", wants: "To make {rival} swear off everything sweet until further notice. The bees are starving, and {foe} counts the dead ones each morning."}
    lair: {text: "Pale honeycomb hangs down every wall. In the middle stands a single six-sided wax cell as big as a cart, nearly finished, with its lid leaning beside it.", note: "{foe} means to be sealed in this, in honey. The valley's bees are deep in the comb, too tired to sting, and will follow their queen."}
    traces:
      - {text: "Dead bees have been swept into a neat heap, ankle deep. Their wings are worn to stubs.", note: "The valley's bees, worked to death in the dark. This is one morning's sweeping."}
      - {text: "Saucers of sugar water cover a corner of the floor. The empty bags beside them come from the town grocer, and have been slit from behind.", note: "There are no flowers down here, so the bees are fed on stolen sugar. It is not enough."}
      - {text: "A mouse hangs in a jar of honey, glossy and perfect. The label says, 'Six months. No older.'", note: "{foe}'s experiment, judged a success. The mouse is dead, which has been overlooked."}
      - {text: "A large outline is chalked on the floor, with a hexagon ruled round it and a note: 'Allow room to turn over.'", note: "{foe} lay here to be measured for a single cell of honeycomb."}
      - {text: "A page from a book of marvels is stuck up with wax. It tells of a king who was buried in honey and kept his looks.", note: "Where {foe} got the idea. In the margin is a sum that comes to a month's work for every bee in the valley."}
      - {text: "A bee veil lies on a sprig of withered apple blossom. The note wrapped round the stem says, 'None setting. Landlord has sent for axes.'", note: "A scout's report. With no bees there will be no apples, and the orchards will be felled to pay the rent."}
    rumours:
      - "The beekeeper followed her bees as far as she dared. She says that you can see in {there} what sort of keeper has them now."
      - "The chandler was fetched below to advise about wax. He was kept waiting in {there}, and what he noticed has put him off honey."
      - "'The ones who took the hive have been at something in {there},' says a cider presser. 'I had it from a man with both eyes stung shut.'"
    triumph: "The Bees Go Home"
    ending: "The hum inside {it} drops by a note as it is lifted. Then the walls seem to slide. Bees come out of the comb in sheets, thin and pale and dusty, and hang in the air behind the skep like a dog waiting at a gate. Not one of them stings. The great wax cell stands unfinished, with the lid off."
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
    greeting: "'Everything here is perfectly lawful,' says {foe}. 'Give me your names, and I will see whether you owe anything.'"
    plan: "A kind old lender never collected his debts, but by law whoever holds {it} may. {foe} stole it, and is now owed more than the town is worth. The collectors seize tools first, so that debtors cannot earn. On quarter day everyone who has not paid will be marched below to work it off, and the law obliges the town's constables to help."
    faction: {name: "The Gentle Reminders", wants: "To make {rival} own to a debt, of any size, before a witness. {foe} pays them by the debtor, and does not ask what was lent."}
    lair: {text: "Seized goods are piled to the roof, all ticketed: anvils, looms, a cradle. A counting table faces them, with a law book open at the word BEARER.", note: "Everything here was taken lawfully, and each ticket names its owner. The book confirms that the debts belong to whoever holds the sticks, however they were come by."}
    traces:
      - {text: "A cobbler's last, a plane and a set of lace bobbins lie in a heap, each ticketed 'On account'.", note: "Seized from debtors in town. Without them the owners cannot earn, which is the idea."}
      - {text: "A headstone leans against the wall, with grass on its foot. REPOSSESSED is chalked across 'Beloved Mother'.", note: "Bought with a loan from old Isaac Fell, who never meant to be repaid. The cobbler would give anything to have it back."}
      - {text: "A card of advice for collectors has been dropped: 'Wipe your feet. Say please. Take the tools and leave the spoons. We do not want them paying.'", note: "{foe} wants the debtors to default, because their labour is worth more than the money."}
      - {text: "A very long rope lies coiled here, with a loop spliced in every yard. Its label says, 'Quarter day. Constables to hold this end.'", note: "There are three hundred loops, one for each debtor who is to be marched below."}
      - {text: "A mask and a cudgel have been thrown in a corner. On top is a lawyer's bill: 'To advising that the bearer may collect.'", note: "{foe} has given up robbery for something quicker. Whoever takes the sticks gets the same right."}
      - {text: "A black coffin cloth lies crumpled on the floor, with a card pinned to it: 'Sticks to be burned with me. I. Fell.'", note: "Snatched up along with the tallies. It proves what the lender wanted, though it has no force in law."}
    rumours:
      - "The cobbler went down to beg for time. He was made to wait in {there}, and says the collectors have left something lying about that made him feel ill."
      - "'I cannot advise you to go to {there},' says the magistrate's clerk, 'where you would see how these debts are being managed.' He spells the name for you."
      - "A porter who has carried for the collectors says that they use {there}. He owes four notches himself, and hopes it will be remembered."
    triumph: "Paid in Full"
    ending: "It weighs no more than kindling. Close to, each stick has a word or two scratched beside the notches, in a small, kind hand: roof, twins, bad year, don't ask. With the bootlace in your grip, the entire town owes you everything it has, and owes {foe} nothing at all."
    aftermath: "A fire has been laid in the square, and people stand about it, not quite looking at the sticks. The cobbler has brought chestnuts, in case."
