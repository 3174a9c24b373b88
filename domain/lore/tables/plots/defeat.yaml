plots:
  - id: the-second-toll
    aim: defeat
    titles: ["The Second Toll", "A Penny a Leg", "What the Road Owes {foe}", "The Bar Across the Road"]
    foes: [Gaveller Skrope, Old Pennyleg, Murrage, Thrax the Receiver, Ulgo Turnpike, Vessarine the Paid]
    premises:
      - "Nan Orrel the carrier has unloaded her cart in the square to show what is left. A second toll bar has gone up on the only road, and it charges by the leg. She has four horses. The takings go down into {top} each night, for {foe}. 'It was a penny at lambing,' she says. 'Yesterday it was a horse.'"
      - "The market has three stalls this week, and one is selling the other two their dinner. The market clerk lays a receipt on your table, stamped with the name of {foe}. Every drover on the road has been given one. The town has sawn through the toll bar four times, he says, and been billed for it. Complaints are to be taken to {top}."
    goal: "Go down through {top} and defeat {foe}, so that the road is free."
    want: "To own the road, and then everything that depends on it."
    greeting: "'That will be a penny a leg,' says {foe}, counting. 'And I see that you have brought a great many.'"
    plan: "{foe} has put a toll bar on the town's only road, and raises the toll weekly to ruin trade and make houses cheap. The takings have already bought six, through an agent. The last carrier will give up by first frost. By spring {foe} will own every house, and will charge the tenants to leave their own streets."
    faction: {name: "The Pike Keepers", wants: "To make {rival} pay {foe} by the leg like everyone else, with arrears. First the legs must be counted, and the last counter was thrown out."}
    lair: {text: "A huge leather bag hangs from the roof by one creaking strap, leaking pennies. Under it are a bundle of deeds and a toll book on a stand.", note: "The bag holds the season's tolls, mostly small change and goods taken in lieu. The deeds are to six houses in town, and the book shows the toll paid for them."}
    traces:
      - {text: "A tariff board leans on the wall. PER LEG, it says, and the price beneath has been painted over so often that it stands out like a scab.", note: "Scraping shows one coat of paint a week, from a penny upward. The rate is meant to stop traffic altogether."}
      - {text: "A kitchen table lies on its back with a ticket tied to each leg. All four are stamped UNPAID.", note: "Seized at the toll bar from a family moving house. The carrier knows whose it is, and they would like it back."}
      - {text: "Nine carters' names are chalked on the wall. Seven are struck through, and each of those has 'Good' written after it.", note: "The seven have given up the road. An honest toll keeper would be sorry to lose them, but this one wants trade dead."}
      - {text: "A FOR SALE sign lies here with garden earth on its spike. Three prices are crossed out, each lower than the last.", note: "From the saddler's, which failed when leather stopped coming. A note on the back says 'Ours. Paid in pennies.'"}
      - {text: "A dozen short striped poles are stacked to dry, smelling of paint. Each is labelled with the name of a street.", note: "Toll bars for inside the town, to go up once {foe} owns the houses. The shortest is for the path to the privies."}
      - {text: "Blank rent books spill from a split parcel. The printer's bill is for three hundred, to be delivered before spring.", note: "One for every house in town. The same landlord is already printed on each cover: {foe}."}
    rumours:
      - "The carrier followed the toll men one night, to see where her money went. She says they do some of their business in {there}, and do not tidy up."
      - "'Look in {there},' says the saddler, who has just sold his house. 'Then tell me this toll is about mending the road.'"
      - "A drover went down to appeal against his bill. He got as far as {there}, saw what the toll keepers had left in it, and sold his herd."
    triumph: "The Road Is Free"
    ending: "{foe} is beaten. A strap gives way somewhere, and a season's tolls come sliding across the floor: pennies, buttons, a cheese, a child's shoe taken in lieu. Under them lie the deeds of six houses in town. The last page of the toll book has tomorrow's rate already entered, and it is in people."
    aftermath: "The toll bar is sawn up for benches. On market day there is a jam of carts a mile long, and the whole town walks out to listen to the swearing."

  - id: the-borrowed-sleep
    aim: defeat
    titles: ["The Town That Lay Awake", "Forty Thousand Winks", "{foe} Sleeps Well", "The Small Hours"]
    foes: [Slugabed Orm, Drowse, Hethra Heavylids, The Long Sleeper, Morrowmaw, Gorbane Lie-Late]
    premises:
      - "It is three in the morning and every shop is open. The town has not slept for twelve nights. The midwife, who has just put her boots in the oven, says that it began when pedlars came round giving new pillows for old. The old ones went down into {top}, labelled for {foe}. 'I have twins due on Friday,' she says. 'Look at my hands.'"
      - "The thatcher has walked off a roof, the second this week. From his bed, wide awake, he tells you what he heard with his ear to the ground: snoring, a long way under {top}, and he knew it for his own. The pedlar who bought his pillow said that it was for {foe}. He will give you his ladder and all his savings for one night back."
    goal: "Find {foe} beneath {top}, and win back the town's sleep by force."
    want: "To sleep off an old wound, using other people's nights."
    greeting: "'Do you know what time it is?' says {foe}. 'I was having somebody's lovely dream about geese.'"
    plan: "{foe} has a wound that needs a century of sleep to close. Whoever lies on a person's pillow gets that person's rest, so pedlars have collected all four hundred in town, and {foe} sleeps on the heap. The townspeople cannot sleep until {foe} is beaten. In a fortnight the old will start to die, and some exhausted person will set the town alight."
    faction: {name: "The Pillow Pedlars", wants: "To make {rival} sign over two hours' sleep a head, nightly. The town's is wearing thin, and {foe} has begun waking up cross."}
    lair: {text: "Four hundred pillows are stitched into one great bed, straining at the seams. Each has a name tag. The hollow in the middle is stained by an old wound.", note: "These are the town's pillows. Anyone who lies here dreams a stranger's dream. The spell holds until {foe} is beaten, wherever a pillow is taken."}
    traces:
      - {text: "Goose feathers have drifted along the foot of the wall. A pedlar's tray lies among them, lettered NEW PILLOWS FOR OLD.", note: "The town's pillows were carried through here. The new ones given in exchange are ordinary, and have no sleep in them."}
      - {text: "A small pillow with a duck sewn on it lies where it was dropped. It is snoring, very lightly.", note: "The sleep of the smith's daughter, aged four, is inside. It shows what the pedlars were really buying."}
      - {text: "A bolster has been thrown in a corner, flat as a plaice. Its tag reads, 'Old Mr Pargeter. Nearly used up.'", note: "The old have the least sleep to give. Mr Pargeter has about a fortnight to live unless the theft is stopped."}
      - {text: "Yards of used bandage soak in a pail. The stains on the oldest are as wide as a plate, and on the newest as a saucer.", note: "{foe}'s dressings. The wound is closing, and began to on the night the town stopped sleeping."}
      - {text: "A sum is chalked on the floor: one hundred years, divided by four hundred sleepers. The answer, three months, is ringed twice.", note: "How long {foe}'s cure will take on borrowed sleep. The townspeople will not last half of it."}
      - {text: "Felt overshoes stand in a row beneath a notice: QUIET. PATIENT SLEEPING FOR FOUR HUNDRED.", note: "Worn by the pedlars when they deliver. Their employer is an invalid, and spends most of the day in bed."}
    rumours:
      - "The night watchman, who now has plenty of company, heard two pedlars arguing about something they had left in {there}. Both were yawning, the swine."
      - "'I went down after my pillow,' says the thatcher's mate. 'Those pedlars have been in {there}. I saw that much before I walked into the wall.'"
      - "The midwife has it from a pedlar's wife that anyone who wonders where the town's sleep goes should have a look in {there}."
    triumph: "The Town Sleeps"
    ending: "{foe} goes down, and a seam bursts. Feathers fill the room, four hundred pillows' worth, and instead of settling they stream away upward through the cracks in the roof. Faintly, from far overhead, comes a noise like a great many people dropping whatever they were holding."
    aftermath: "People lie where it took them, on counters, on stairs, against a cow. The thanks come two days later, with the pattern of the cobbles printed on one cheek."

  - id: the-yearly-champion
    aim: defeat
    titles: ["The Black Bean", "Best of Thirty", "The Town's Champion", "A Standing Engagement with {foe}"]
    foes: [Harrowgast, Brannoch Unthrown, The Title Holder, Skaldra Thirty-Wins, Old Come-Again, Korvath the Punctual]
    premises:
      - "Every autumn the town draws beans, and whoever gets the black one goes down into {top} to fight {foe}. In return the barns are not burned. This year it has gone to Wilf Tansy, who is fifteen and keeps ducks. His mother has been through the agreement with a ruler, line by line. 'It says he may send a substitute,' she says. 'It doesn't say how many.'"
      - "Twenty-nine names are painted on a board in the inn, and the signwriter is ruling a line for the thirtieth. Each was the town's champion for one day, against {foe}, under {top}. The man who holds the bean bag asks you outside. He has always been able to feel which bean was the black one, he says, and he would like to stop."
    goal: "Stand as the town's champions, and defeat {foe}."
    want: "To win a thirtieth bout, and collect what the small print promises."
    greeting: "'Several of you,' says {foe}, 'and armed. That is not the sort that the town usually draws. Has somebody been reading the agreement?'"
    plan: "The town bought peace from {foe} with one single combat a year, and rigs the draw to send the poor and awkward. It has forgotten the last clause: after thirty defeats running, every third child becomes a servant of {foe}. This is the thirtieth year. One defeat for {foe} voids the whole agreement, so followers have orders to stop any able challenger on the way down."
    faction: {name: "The Seconds", wants: "To get three sparring partners a week out of {rival}, since {foe} is in training and goes through them quickly."}
    lair: {text: "A fighting ring is roped off on the floor. Twenty-nine labelled weapons, mostly farm tools, hang on pegs. From the thirtieth peg hangs a sealed agreement.", note: "The weapons are the dead champions'. The agreement's last clause forfeits every third child after thirty defeats, and is void if {foe} loses once."}
    traces:
      - {text: "A straw dummy in a farm smock lies in two halves. A black bean has been sewn on where the heart would be.", note: "{foe}'s training for this year's bout. The dummy is the height of a boy of fifteen."}
      - {text: "Newly planed bunk ends are stacked here, with the slats to go between them. The slats are four feet long.", note: "Beds for the children whom the town will forfeit if it loses a thirtieth time."}
      - {text: "A strip of copied parchment is pinned up, with one line underscored: 'and upon the thirtieth such defeat, every third child'.", note: "The agreement's last clause. In the town's own copy it is hidden under the picture frame."}
      - {text: "A scoreboard hangs from a spike: HOME 29, TOWN 0. A freshly painted 30 is drying underneath.", note: "One bout a year, all won by {foe}. This year's is being treated as a great occasion."}
      - {text: "An order is nailed up: 'Ploughboys and grannies, let through. Anyone who holds a sword by the right end, stop. ONE LOSS UNDOES IT ALL.'", note: "A single defeat ends the agreement. {foe} means to meet only hopeless challengers."}
      - {text: "A bale of very small aprons has burst its string. The list tucked inside is the school register, with every third name ticked.", note: "The servants have already been chosen. Any parent in town who saw this would take up a hayfork."}
    rumours:
      - "The signwriter goes down each year to get the loser's name right. He says they are making ready for the thirtieth bout in {there}, and he did not like it."
      - "'Thirty is not just another year to them,' says the notary's clerk. 'Ask anyone who has seen {there} lately.'"
      - "The carter who fetches the champions home says that the other side has left something in {there} that the council ought to see."
    triumph: "Twenty-Nine to One"
    ending: "{foe} is down, and stays down for a good deal longer than the count. Along the wall hang twenty-nine weapons, each dusted and labelled: a hayfork, a mallet, a warming pan. The thirtieth peg has the agreement on it. The seal has cracked across by itself, and the ink is running off the bottom of the page."
    aftermath: "The hayforks and mallets go back to their families. The black bean is planted behind the inn, where it comes up an ordinary bean, and some people cannot walk past it."

  - id: the-hollowing
    aim: defeat
    titles: ["The Props Under Market Street", "A Town on Stilts", "Subsidence", "{foe} Moves House"]
    foes: [Undercut, Grimsel the Sapper, Maugrim Lowroof, Delvassa, The Ground Landlord, Ozrek Tallowprop]
    premises:
      - "The mason sets a marble on the inn floor, and it rolls briskly out of the door and up the street towards the market. Last month it went the other way. He has been down a crack with a lamp and seen the underside of the town standing on timber props, each smeared with fat and branded for {foe}. The diggers come and go by {top}."
      - "Widow Ashby went to her cellar for a jar of plums, and the cellar had gone. In its place was a receipt, signed for {foe}. Now her neighbours' doors will not shut, and the church has leaned over far enough to drip on the school. She has traced the barrow tracks as far as {top}. She wants it stopped, and she wants the plums."
    goal: "Defeat {foe} before the props under the town are fired."
    want: "To have a town of one's own, without going up into the daylight for it."
    greeting: "'You have come from the town,' says {foe}. 'Is the little shop with the green door still there? I have a place picked out for it.'"
    plan: "{foe} admires the town and means to lower it underground and keep it. Diggers have hollowed out the ground beneath and left it on greased props. These will be burned on fair day, when everyone is in town. {foe} expects the streets to settle gently, ninety feet down. The sums are wrong and the fall will kill everyone, but the diggers dare not say so."
    faction: {name: "The Spoil Gang", wants: "To make {rival} take the night shift at carrying timber. {foe} has ordered two hundred more props, and the High Street is sagging early."}
    lair: {text: "A model of the town stands on a trestle, raised four inches on greased matchsticks. Beside it lie a taper and a calendar with fair day ringed.", note: "The model shows the whole plan, and has never been tested. The diggers will fire the real props only on {foe}'s own order."}
    traces:
      - {text: "Pit props lie in a stack, thick with mutton fat. The end of each is branded with the name of a street.", note: "Spares for the hollow under the town. They are greased so that all will burn through together."}
      - {text: "A barrow of fresh spoil has tipped over. In the clay are cobbles, rose roots and an unbroken jar of plums.", note: "Dug from directly under the town's gardens and cellars. Very little ground is left there."}
      - {text: "A bill for the town fair is pasted up. Across it is written, 'Everyone in by noon. Light at one.'", note: "The day and hour for firing the props. {foe} wants the town complete with its people."}
      - {text: "Long division covers a yard of wall and ends in the word GENTLY. Lower down, a small hand has redone it, got another answer, and smudged that out.", note: "The second answer is right: the town will fall ninety feet and be smashed. The digger who found this is afraid to report it."}
      - {text: "A newly painted signpost lies on two blocks. It bears the name of the town, with LOWER added in front.", note: "For the town's new site, underground. {foe} expects to be living in it soon."}
      - {text: "Bundles of tarred kindling are heaped here, with coils of fuse all cut to exactly one length.", note: "One bundle goes at the foot of each prop. Soaking these would cost the diggers a day."}
    rumours:
      - "The mason has talked to a digger who ran away. Whatever is being done under the town, the man said, you can see a piece of it in {there}."
      - "The well digger broke through into nothing last week, and heard voices below. One was being told off for leaving the job on show in {there}."
      - "'I sold them the fat, and I never asked,' says the butcher. 'Then I delivered to {there} and had a look round. I sleep in a field now.'"
    triumph: "The Town Stays Upstairs"
    ending: "{foe} falls, and the order to light the props will never be given. On a trestle stands a model of the town, done with real love, down to the pump. The last shudder of the fight reaches it. It drops four inches, exactly as planned, and there is not a piece left bigger than a tooth."
    aftermath: "It takes all winter to pack the hollow with rubble. Everyone brings a barrow a day, and walks rather lightly, and the fair is held in a field."

  - id: the-false-physician
    aim: defeat
    titles: ["The Grey Cough", "One Spoonful Weekly", "The Kindness of {foe}", "Shake Before Taking"]
    foes: [Doctor Mawkin, Quillon the Benefactor, Sallowgrace, Old Linctus, Yezra Bittercup, The Kind Friend]
    premises:
      - "Half the town has the grey cough, and the only thing that eases it is a brown syrup sent up from {top} with the compliments of {foe}. At first it was free. The apothecary shuts her door and shows you two mice. The one that she gave the syrup to was perfectly well before. 'I said so in the square,' she says, 'and they broke my window.'"
      - "The gatekeeper wants to confess to someone who does not live here. His daughter has the cough, and last week's bottle cost him a wax print of the town keys. The week before, it was the watch rota. He leaves them at the mouth of {top}, for {foe}. She missed a dose once, he says, and he could swear that she was better for it."
    goal: "Defeat {foe}, who brews both the sickness and the cure."
    want: "To be needed so badly that the town opens its gates and says thank you."
    greeting: "'Sit down and put out your tongues,' says {foe}. 'You cannot be well. Nobody up there is well without me.'"
    plan: "{foe} sends the town a syrup that soothes the grey cough for six days and causes it on the seventh. Ten days without would cure anyone. Only {foe} knows the recipe, and each bottle is paid for with a small betrayal, which is written down. At midwinter the price will be a vote making {foe} mayor for life, after which everyone will be dosed by law."
    faction: {name: "The Spoon Bearers", wants: "To talk {rival} into taking the first free spoonful, by a go-between with an honest face, since {foe} wants no well people so close to home."}
    lair: {text: "A great copper of brown syrup simmers on a rickety stand, ringed by empty bottles. A fat book hangs by the wall on a chain.", note: "This is the whole supply. The book lists what each household did to get its bottle, and could set the town at its own throat. It holds no recipe."}
    traces:
      - {text: "A crate of medicine bottles has been dropped here. The spill is brown and sticky, and the moths stuck in it have all turned grey.", note: "The cough syrup, on its way up to town. It sickens whatever was healthy."}
      - {text: "Two empty mouse cages carry labels. One reads, 'Dosed weekly. Coughing nicely.' The other reads, 'Missed ten days. Recovered. Must not happen again.'", note: "{foe}'s own trial. The cure for the grey cough is to stop taking the syrup."}
      - {text: "A basket marked PAYMENTS holds a wax print of a key, a neighbour's diary and a bundle of love letters, each tagged 'One bottle'.", note: "What townspeople have handed over for syrup. Each giver believes that no one else has stooped so low."}
      - {text: "Voting papers are pegged on a string to dry. They are for the midwinter election of a mayor, and have only one box.", note: "The candidate is {foe}, and the term is life. A bottle will be handed out for each paper marked."}
      - {text: "A street plan of the town is stuck with brown pins and grey pins. Every grey one stands next to an older brown one.", note: "Brown marks a free sample and grey a new cough. The medicine reached each house a week before the illness."}
      - {text: "A pot of paste stands on a heap of labels. The ones underneath say FREE. The newer ones say ASK WHAT YOU CAN DO FOR US.", note: "The syrup was given away until the town depended on it. The newest label of all says COMPULSORY."}
    rumours:
      - "The apothecary paid a boy to follow the empty bottles home. He lost them in {there}, but says the syrup people had clearly been at work in it."
      - "The bottle washer was turned off for asking about something she saw in {there}. She has not touched a spoonful since, and looks very well."
      - "'If you want to know what kind of doctor we have,' says the gravedigger, between coughs, 'I am told you should look in {there}.'"
    triumph: "The Last Dose"
    ending: "{foe} goes over, and takes the copper along. Brown syrup creeps across the floor, and a beetle at the edge of it begins to cough. The recipe was never written down. What was written down is in a fat book by the wall: every household in town, and what each did for a bottle."
    aftermath: "There are ten bad days, in which you are not popular. Then a child runs the length of the street without stopping, and the glazier calls on the apothecary unasked."
