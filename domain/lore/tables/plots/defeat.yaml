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
    plan: "The toll is not for the money. {foe} raises it weekly so that trade will fail and houses come cheap, and has already bought six through an agent, with the town's own pennies. The last carrier will give up by first frost. By spring {foe} will be everybody's landlord, and the toll bar will move to the end of each street."
    faction: {name: "The Pike Keepers", wants: "To make {rival} pay {foe} by the leg like everyone else, with arrears. First the legs must be counted, and the last counter was thrown out."}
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
    plan: "{foe} has a wound that only a century of sleep will close, and cannot spare a century. Whoever lies on a person's pillow gets that person's rest, so the pedlars have collected four hundred. It is working. The town has so far lost only tempers and fingers, but in another fortnight the old will start to die, and then a candle will be dropped."
    faction: {name: "The Pillow Pedlars", wants: "To strip {rival} of every blanket and bolster. The town's sleep is wearing thin, and {foe} has begun waking up cross."}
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
    plan: "The town bought peace from {foe} with one single combat a year, and has used it to be rid of the poor and the awkward. It has forgotten the last clause: after thirty defeats running, every third child is forfeit as a servant. {foe} has not forgotten, and has had small bunks built. One loss voids the whole agreement, so any likely challenger is stopped on the way."
    faction: {name: "The Seconds", wants: "To get three sparring partners a week out of {rival}, since {foe} is in training and goes through them quickly."}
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
    plan: "{foe} has always admired the town and means to have it brought downstairs. Sappers have dug out the ground beneath and left it on greased props. When these are burned, the streets are expected to settle gently ninety feet, people and all. The sums are wrong, and the diggers dare not say so. The fire is set for fair day, when everyone will be in."
    faction: {name: "The Spoil Gang", wants: "To take every stick of timber held by {rival}, beds included. {foe} has ordered two hundred more props, and the High Street is sagging early."}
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
    plan: "The syrup soothes the cough for six days and causes it on the seventh. Ten days without would cure anyone. {foe} alone knows the recipe, and charges in small betrayals, so that nearly every household now has one to hide. At midwinter the price will be a vote making {foe} mayor for life. It will pass, and the healthy will be dosed by law."
    faction: {name: "The Spoon Bearers", wants: "To get the first free bottle down the throats of {rival}, by a go-between with an honest face, since {foe} wants no well people so close to home."}
    triumph: "The Last Dose"
    ending: "{foe} goes over, and takes the copper along. Brown syrup creeps across the floor, and a beetle at the edge of it begins to cough. The recipe was never written down. What was written down is in a fat book by the wall: every household in town, and what each did for a bottle."
    aftermath: "There are ten bad days, in which you are not popular. Then a child runs the length of the street without stopping, and the glazier calls on the apothecary unasked."
