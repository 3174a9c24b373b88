plots:
  - id: the-stolen-river
    aim: work
    titles: ["The River Goes Downstairs", "Dry Wheels", "A Lake for {foe}", "Low Water"]
    foes: [Weirmaster Croll, Old Backwater, Lethmarra, Sudd, The Riparian, Gulgor Deepdraught]
    thing: {name: "Great penstock wheel", text: "An iron wheel taller than a man stands against the wall, sweating with cold. Its spokes throb with the weight of a river."}
    premises:
      - "The ferryman is sitting in his boat, on the mud, out of principle. Nine days ago the river turned left above the town and went down a hole. There are three mills here and none has moved since. His grandfather told him of {it}, far under {top}, that could do such a thing, and he hears that {foe} has it now. 'I have never been paid to carry anyone across a field,' he says."
      - "The laundresses have come in a body, with dry hands. The river has gone underground, the town's drains now empty on to nothing, and there is fever in the low streets. One of them followed the water as far as {top} and heard it being cheered. {foe} has turned {it}, she says, and what can be turned one way can be turned the other."
    goal: "Reach the chamber of {foe}, and work {it} to send the river back."
    want: "To have a lake, with an island, and be rowed about on it."
    greeting: "'It is definitely rising,' says {foe}. 'Can any of you row?'"
    plan: "{foe} wants a lake, and has used {it} to turn the town's river into a deep cavern. The cavern leaks and will never fill, but {foe} will not admit it. In town the mills are idle, the drains have nothing to flush them, and fever has killed two. Unless the river is turned back, the town will be abandoned by the end of summer."
    faction: {name: "The Boat Club", wants: "To make {rival} turn out for rowing practice, on the floor, every morning. {foe} has been promised a crew by the time the lake is full."}
    lair: {text: "Water roars behind the walls. A picture of a lake hangs in the place of honour, and under it a toy boat sits on the dry floor.", note: "The roar is the town's river, on its way to a leaking cavern. The picture, from a biscuit tin, is the only lake that {foe} has ever seen."}
    traces:
      - {text: "Water is forcing itself through a crack in the wall. It has brought green weed, a fishing float and a laundry peg.", note: "The town's river now runs behind the stone. The peg has a laundress's initials on it."}
      - {text: "A measuring pole leans here, wet for the bottom two inches. Nine days' readings are chalked beside it, all the same, each reported as 'Rising'.", note: "The depth of {foe}'s lake. The cavern leaks as fast as the river fills it."}
      - {text: "Half a pleasure barge stands on chocks, made from barrel staves. Its swan's head has already been gilded.", note: "For rowing {foe} about. It is the only use to which the stolen river is to be put."}
      - {text: "Sacks of turf and a potted willow are piled together under a label: ISLAND.", note: "To be installed when the lake is deep enough to go round it."}
      - {text: "Sodden mattresses lie in a heap, caked with clay. A note pinned to one says, 'Leak 31. No good. Who is going to tell the master?'", note: "The servants know that the lake can never fill. The river will be kept for ever unless it is turned back."}
      - {text: "A petition from the town's millers, begging for the river and mentioning fever, has been folded into a paper boat.", note: "It reached {foe}, who did the folding. Opened out, it names the two who have died."}
    rumours:
      - "The eel man went below to look for his living. He says that anyone who wonders what the river is wanted for should see {there}."
      - "The boatwright has been asked some very odd questions by strangers. They talked of having left things in a mess in {there}."
      - "'That river was stolen,' says the youngest laundress. 'I got as far as {there}, and there's proof of it for anyone with eyes.'"
    triumph: "The River Is Back"
    ending: "{it} fights for the first quarter turn, then runs away with itself, spokes blurring. Deep in the rock, something the size of a barn door slams. The roar that has been in the walls so long that it seemed like silence drops, gargles, and moves off uphill. On the floor a toy boat, kept ready for the lake, rocks and is still."
    aftermath: "The river comes back at dinner time with a fortnight of rubbish on its head. The ferryman, who never left his boat, is lifted off the mud and charges himself a penny."

  - id: the-stopped-day
    aim: work
    titles: ["Always Wednesday", "The Day Before Rent Day", "{foe} Puts It Off", "No Tomorrow"]
    foes: [Procrastor, Old Bye-and-Bye, Tarrow the Overdue, Hesper Lastday, Ulm the Unready, Vigilane]
    thing: {name: "Brake of the day-wheel", text: "A long oak lever is jammed down on the rim of the great day-wheel. The oak is smoking."}
    premises:
      - "It has been Wednesday for twenty days. The sun goes round, but nothing gets any further: dough does not rise, cuts do not close, and the pear on the wall stays just unripe. The clockmaker has traced a rod from the town clock down into {top}, to a works that she never knew it had. {foe} has put on {it}. She would mind less, she says, if she had not got a toothache."
      - "A young man asks you to step in and see his grandfather, who was expected to die on Wednesday night and is quite ready. It has been Wednesday for three weeks. The old man is very tired. Between breaths he tells you that the town's days are driven from under {top}, that he oiled the works as a boy, and that {foe} must have found {it}. 'Let it off,' he says."
    goal: "Reach the chamber of {foe}, and release {it}."
    want: "To make sure that it is never Thursday."
    greeting: "'What day is it?' says {foe}. 'Think carefully before you answer.'"
    plan: "A fortune teller who is never wrong told {foe} to expect the worst on Thursday. So {foe} found the engine that moves the town's days along, and stopped it on Wednesday with {it}. Nothing in the parish can now ripen, heal, be born or finish dying. The mainspring is tightening, and will break in a month. After that the day can never be changed."
    faction: {name: "The Midweek Guard", wants: "To make {rival} stop saying 'see you tomorrow'. {foe} has heard about it and cannot settle."}
    lair: {text: "A bronze wheel twice a man's height stands trembling, its rim marked with the days. The pointer is at Wednesday. A sack has been tied over the next word.", note: "This engine moves the town's days along. The sack hides Thursday, which {foe} cannot bear to see. The groaning underneath is the mainspring."}
    traces:
      - {text: "A calendar hangs on the wall. Every Thursday has been cut out of it with small, neat scissors.", note: "Done on {foe}'s orders. Followers are fined for saying the word."}
      - {text: "A fortune teller's card lies crumpled on the floor. It says, 'Thursday: the worst. No charge.'", note: "The prophecy that frightened {foe} into stopping the days. It refers to the party."}
      - {text: "A brass rod runs across the ceiling, twisted like barley sugar and pinging. Chalk marks show that the twist is getting tighter.", note: "It links the engine below to the town clock. The works are held fast while the spring goes on winding, and will break within a month."}
      - {text: "Twenty dinner lists are stuck on one spike. All are headed Wednesday, and all say tripe. On the top one is scrawled PLEASE.", note: "The followers have had the same day for three weeks, and many would not be sorry to see it end."}
      - {text: "A green pear, an egg and a bowl of flat dough sit in a row, thick with dust. Each is labelled 'No change. Good.'", note: "Brought from town to check that nothing is getting any further. The same goes for wounds, births and deathbeds."}
      - {text: "Scorched wedges of oak lie in a pile, each worn to a curve and flecked with bronze. The newest is warm.", note: "Packing from the brake that holds the day-wheel. One lever in {foe}'s chamber is all that keeps it Wednesday."}
    rumours:
      - "The clockmaker's apprentice followed the rod down, on Wednesday. He says that the people who stopped the days have left signs of it in {there}."
      - "The fortune teller says that you will find something in {there} to do with all these Wednesdays. She is never wrong, and is not liked."
      - "'Somebody wants it like this,' says the fishmonger, whose day is Friday. 'I'm told that you can see as much in {there}.'"
    triumph: "Thursday"
    ending: "{it} comes up with a shriek. The bronze wheel leans, gathers itself, and goes over by one tooth. Then it makes up the arrears, twenty-odd days in a breath, with a wind that lifts the dust off the floor. Everyone's fingernails are suddenly longer. It slows, and settles to an easy tick, and the pointer stands at Thursday."
    aftermath: "All the pears fall at once. Scabs drop off, two babies arrive, and an old man is buried with a satisfied look. The town has agreed to do without Wednesdays for a while."

  - id: the-muffled-bell
    aim: work
    titles: ["The Homing Bell", "Lost on the Moor", "Fog for {foe}", "Within Earshot"]
    foes: [Old Mizzle, Haar, Brumagen the Gatherer, Ennet Wisp, Skirrow Astray, The Finder of Strays]
    thing: {name: "Under-bell rope", text: "A rope as thick as a wrist hangs from the roof, with a red woollen grip. It has been looped up high and labelled NO."}
    premises:
      - "When fog is on the moor, a bell rings under the town, and anyone born here can feel it in their feet and walk home. It has not rung since {foe} came to live beneath {top}. The fog has been down six days. A shepherd's wife is standing at the last wall, beating a pan, and has worn through two. Fourteen people are out there. One pull on {it} would do."
      - "The school went up on the moor to pick bilberries, and the fog came down. That was Monday. The old bellman would have rung them home from his post under {top}, but he has been thrown out by {foe}, and both his arms are in splints. He tells you how to handle {it}, twice. Now and then the children can be heard singing, never from the same side."
    goal: "Reach the chamber of {foe}, and pull {it} to ring the lost home."
    want: "To gather in everyone who cannot find the way home."
    greeting: "'Lost?' says {foe}. 'Everyone is, lately. There is a bed made up for each of you, if you will just sign.'"
    plan: "A bell under the town guides its people home through fog. {foe} has silenced it, and sends followers on to the moor with lanterns to lead the lost in circles. When they are desperate they are offered a bed in return for signing up as servants for life. Those now out there can last a few more days. The town is about to lose a third search party."
    faction: {name: "The False Lanterns", wants: "To make {rival} take over two nights a week on the moor. They are out in all weathers for {foe}, and have begun losing each other."}
    lair: {text: "The lip of an enormous bell shows through the roof, and the dust beneath lies in rings. A desk holds a pen and a stack of unsigned contracts.", note: "One stroke of this bell shows everyone born in town the way home. The contracts trade a lifetime's service for one night's bed."}
    traces:
      - {text: "A row of long poles leans on the wall, each with a lantern hook at the tip. The boots beneath them are wet with peat.", note: "{foe}'s followers carry lights on the moor at night, for the lost to follow."}
      - {text: "A map of the moor is pinned up, with a route inked in red. It goes round and round, and passes the same bog four times.", note: "The course along which the lost are led. At one point it comes within two hundred yards of the town wall."}
      - {text: "A damp form lies on the floor: 'In return for ONE BED, I agree to serve for (life).' It is signed with a very shaky cross.", note: "A shepherd signed after five nights in the fog. This is what the lanterns are for."}
      - {text: "A child's basket sits here, stained with bilberries. The tag on it says, 'School party. Singing. Try again in two days.'", note: "Picked up on the moor by those who shadow the lost. The children are alive, and have so far refused to sign."}
      - {text: "A bellman's cap lies trampled beside a torn card of instructions: 'In fog, one good pull. They will feel it in their feet.'", note: "Dropped when the old bellman was thrown out. The bell is undamaged, and needs only ringing."}
      - {text: "A tally on the wall reads, 'Lost, 14. Searchers, 9. Searchers for searchers, 6.' Straw mattresses are stacked under it.", note: "Every search party adds to the catch. The mattresses are the promised beds."}
    rumours:
      - "The oil seller has never done such trade, all of it with strangers. He says that they use {there}, and that it has to do with the folk on the moor."
      - "The old bellman was dragged out by way of {there}. He says that the new people had already begun leaving signs of their business in it."
      - "'They aren't just lost, they're being kept lost,' says a peat cutter. 'Look in {there} and tell me I'm wrong.'"
    triumph: "Rung Home"
    ending: "{it} comes down slowly, and goes up by itself. There is no sound at first, only a shove through the soles of the feet. Then the note arrives, so low that the dust stands up from the floor in rings. It goes on and on. For as long as it lasts, the way to the town pump is as plain as the way down."
    aftermath: "They come in out of the fog in single file, purple to the ears with bilberries. At the back is a man lost thirty years ago, who asks what is for supper."

  - id: the-salt-mill
    aim: work
    titles: ["Salt in the Furrows", "The Mill That Will Not Stop", "White Fields", "A Pinch for {foe}"]
    foes: [Brackish Tor, Halimund, The Salter, Old Pickle, Gabella Dry-Eye, Natron the Rich]
    thing: {name: "Salt quern's stop-lever", text: "A bar of black iron juts from the quern, furred with crystals. It has been pushed hard over to the side that says GO."}
    premises:
      - "A farmer tips a spadeful of her best field on to the table and invites you to lick it. The salt is coming up from below, a furlong further every week, and her barley has died in rows. Carts leave {top} each night loaded with the stuff, selling for {foe}. There is a mill down there that makes it out of nothing, she says, and it has a handle: {it}."
      - "The tea here tastes of tears, and the pump has grown a white beard. The schoolmaster has found the reason in a book: a quern under {top} that grinds salt for ever, which wiser people stopped by means of {it}. {foe} has started it again. He has drawn the spread on a map, in rings, with dates. The ring for next spring goes through the last sweet well."
    goal: "Reach the chamber of {foe}, and throw {it} to stop the quern."
    want: "To be the richest salt merchant who ever lived."
    greeting: "'Buyers!' says {foe}. 'How many tons? I can do you a price. I can do you almost any price.'"
    plan: "{foe} has started an old quern that makes salt out of nothing, and sells what can be carted. Nine sacks in ten cannot be, and are shovelled into cracks, where they poison the groundwater. The glut has ruined the price, so {foe} grinds faster to make up the loss. One more season will kill the town's fields and wells for a hundred years."
    faction: {name: "The White Shovels", wants: "To get leave to dump forty tons of salt in the rooms held by {rival}. Everywhere else is full, and {foe} will not hear of slowing down."}
    lair: {text: "Two millstones turn by themselves, with nothing going in. A white stream pours from between them, and salt lies in dunes up to the roof.", note: "The quern will grind for ever unless its lever is thrown. Wedges and crowbars are ground up, and come out as salt."}
    traces:
      - {text: "Salt has been shovelled into a crack in the floor, and stamped down. Water can be heard trickling underneath.", note: "This is how the surplus is got rid of. The trickle feeds the town's wells."}
      - {text: "A chart on the wall has two lines. PRICE goes down to the floor. OUTPUT has been continued on the ceiling.", note: "{foe} answers each fall in the price of salt by making more."}
      - {text: "Barley roots have been laid out on a sack, white and stiff as wire. The complaint that came with them is stamped NOT OUR SALT.", note: "Sent down by a farmer. {foe} knows very well what is happening to the fields."}
      - {text: "Full sacks are stacked to the roof, each marked FINEST SALT and, in another hand, 'Returned. Please send no more.'", note: "Every market within a week's cart ride is glutted. The salt is nearly worthless."}
      - {text: "A heap of shovels lies rusted to lace. On top is a boot, set hard and sparkling, with a note: 'Gone to sea for a change.'", note: "The shovel gang cannot keep up with the quern, and has begun to desert."}
      - {text: "An old brass plate has been prised off something and thrown here. It reads, 'GRINDS FOR EVER. ONE MINUTE A YEAR IS PLENTY. LEVER STOPS IT.'", note: "The warning left on the quern by those who last stopped it. It has now been running for months."}
    rumours:
      - "A carter who hauls the salt by night says that the trade is run by a lunatic, and that a look at {there} will bear him out."
      - "The well digger went down to find where the taste was getting in. He says that the salt people have left their mark in {there}."
      - "'They know what they're doing to us,' says a barley farmer. 'My cowman has been in {there}. He came back and drank the trough.'"
    triumph: "The Quern Is Stopped"
    ending: "{it} breaks its crust and goes over. The stones groan, make one more turn, and half of another. The white stream that has poured from between them thins to a thread, then to single grains, which can be heard landing. The last one bounces. It is about the right amount for an egg."
    aftermath: "It takes a wet winter to rinse the fields. Meanwhile the town pickles everything it has, and becomes modestly famous for ham."

  - id: the-shut-flue
    aim: work
    titles: ["Bad Air", "The Dogs Go First", "Up to the Third Stair", "{foe} Shuts the Window"]
    foes: [Chokedamp, Stythe the Quiet, Harrowlung, Old Fug, Azzarel Closeroom, Vaunt the Undraughted]
    thing: {name: "Great damper chain", text: "A sooty chain hangs out of the flue and ends in an iron ring. A stocking has been tied round it to stop it rattling."}
    premises:
      - "Candles will not burn in the town's cellars, and this week the dogs have taken to sleeping on tables. Bad air is rising out of the ground. The sweep says that it always went off by a great flue on the hill, until {foe} shut the damper, deep under {top}. It wants one haul on {it}. He holds his hand level with your knee. 'It's here now,' he says. 'The cots are here.'"
      - "The cobbler lives in a basement, and is telling you this from the roof of his shop, where he has moved the family. They woke blue on Sunday. The chimney on the hill, which has smoked since before there was a town, has stopped. {foe} has done something with {it}, below {top}. He marks the bad air daily with a candle, and it climbs a stair every two days."
    goal: "Reach the chamber of {foe}, and haul {it} to open the flue."
    want: "To be out of the draught, and to inherit whatever is upstairs."
    greeting: "'There was a draught,' says {foe}. 'I have nothing more to say about it. What is the mayor's dining table like?'"
    plan: "The deep rock gives off a deadly air, which an old flue used to draw away to the hilltop. {foe} shut the flue because of the draught, and the air now seeps up into the town. {foe} knows this, and means to loot the houses once everyone has suffocated. The air will reach the bedrooms next month. One haul on {it} reopens the flue."
    faction: {name: "The Draught Excluders", wants: "To stop {rival} from rushing about and stirring up the air. {foe} can feel it, and has a stiff neck."}
    lair: {text: "A great sooty flue gapes in the roof, shut off high up by an iron plate. Beneath it are shawls, screens and loose stacks of paper, perfectly unstirred.", note: "The plate is the damper. The papers are lists of the furniture in every house in town, with values and a date for collection."}
    traces:
      - {text: "Every crack in the wall has been stuffed with rag and pasted over. A feather hangs on a thread in front of them, quite motionless.", note: "{foe} cannot bear a draught. The feather is inspected daily."}
      - {text: "A fat clay pipe runs up the wall, hissing at one joint. Dead beetles lie in a half circle under the leak.", note: "The bad air, which passes the dungeon by and now has nowhere to go but the town. This leak is too small to harm anything larger."}
      - {text: "A staircase is drawn on the wall, with a date on each step. The first three are ticked. At the top is a little bed.", note: "The rise of the bad air through the town's houses. {foe} knows when it will reach the sleepers."}
      - {text: "A box of luggage labels has spilled. They are already filled in: 'Cobbler's clock', 'Mayor's bed', 'Cot, when vacant'.", note: "For the town's furniture, to be collected when its owners have suffocated."}
      - {text: "A note is wired to a sweep's brush: 'OPEN THE DAMPER, YOU ARE CHOKING US.' On the back is written, 'Find out if they own or rent.'", note: "Pushed down from town. It was the first that {foe} had heard of the harm, and prompted the plan."}
      - {text: "Leather hoods with long breathing tubes hang on pegs, above a stack of removers' blankets.", note: "For the gang that will empty the houses. A hood would keep its wearer alive in the town's cellars."}
    rumours:
      - "The sweep has been down as far as {there}. He says that the flue was shut on purpose, and that there is a sign of the business for anyone who looks."
      - "The auctioneer was asked below to value 'a large estate, shortly'. He noticed something in {there}, and has moved his bed to the attic."
      - "'It's no accident, this air,' says the cellarman, from halfway up a ladder. 'Them that did it have been at work in {there}.'"
    triumph: "The Town Breathes"
    ending: "{it} comes down a yard, and a century of soot comes down with it. High up, an iron plate swings over. The whole dungeon breathes in. Every flame leans the same way, loose papers leave by the shaft in a flock, and the draught, it must be said, is terrible."
    aftermath: "The chimney on the hill is smoking again. A candle is lowered into the cobbler's basement before a large crowd, and burns. The dogs refuse to give up the tables."
