# What a story can make of each hostile encounter. The named bosses are in bosses.yaml.
folk:
  - id: orc-war-band
    leader: orc-warchief
    side: masters
    names: [Gorrak Half-Ear, Uzgul Drumbreaker, Brakka the Loud, Mogrun Redhand, Skarn Two-Dinners, Hruk the Widower, Dagrosh One-Tusk, Vorgul Gate-Eater, Thrak Oxlifter, Urzog the Younger, Kragga Splitlip, Ghazrum the Unpaid, Rukhar Nine-Stitches, Zogmar Burntbeard, Olgrod Flagtaker, Bolgash the Early]
    doings:
      - "{self} was promised a war by agents of {master}, and has been given a room to guard. He has begun setting his raiders on each other for practice."
      - "{self} lost his brother on this level and will not march on without the head, which has to go home and be shouted at by their mother. He means to search {there} next."
      - "{self} burnt {three|five} farms last month and is lying low until the militia go home for the harvest."
      - "{self} has taken the carvings left by {builders} for portraits of their chiefs, and is working round the level breaking the noses."
      - "{self} became chief a week ago by sitting on the last one. He needs a victory before the others think of it."
      - "{self} sends a raider to {there} every morning to see whether there is anyone to kill. It is the only job that they volunteer for."
      - "{self} is paid by {master} at so much a head, and has twice handed in the same head."
      - "{self} has a rotten tusk and has not slept for six nights. The band would welcome any enemy at all."
      - "{self} is blooding his sister's sons, who may not have names until they have killed. For now they answer to Left and Other."
      - "{self} ran from a noise in {there}, in front of everyone. He has since forbidden the band to face that way."
    beside-peril:
      - "{self} fought {other} for a whole afternoon without result, and now regards the pair of them as family."
      - "{self} has daubed a red handprint on {other} and counts this as a recruit."
      - "{self} means to kill {other} as soon as there is nothing else to kill. So far something has always turned up."
      - "{self} lets {other} have the fallen, and keeps the fallen's boots."
    signs:
      - "A handprint in red grease is slapped on the wall, a foot higher than a man would put it."
      - "Hobnailed tracks go by at a run, all on top of one another. A broken tusk lies among them."
      - "A white flag lies trampled on the floor. A neat square has been cut out of it."
      - "The passage smells of {scorched goat|boiled horse}, wet hide and war paint."
      - "Axe cuts run along the wall at neck height, dozens of them, made in passing."
      - "A split drumskin has been flung down here, with a thighbone stuck through it."
    grudges:
      - {ask: "'A friend of mine went to {there} with a white flag, to ask about the drumming. {who} has the flag now. I should like that to be the last one.'", thanks: "'He did think that anyone could be talked to. Thank you for not trying.'"}
      - {ask: "'{who} has had those orcs in {there} use me for axe practice twice. They are getting better.'", thanks: "'I keep ducking. I expect that it wears off.'"}
      - {ask: "'{who} burnt a whole valley of farms before settling in {there}. I knew the people at the last one.'", thanks: "'There were five of them, and a dog. Well. It is done.'"}

  - id: giant-spider
    names: [Old Knitter, Aunt Bobbin, Long Susan, Mother Tenterhook, Widow Warp, Hang-About, Madam Plumbline, Granny Eightboots, Drop-In, Lacy Meg, Spindleshanks, Her Upstairs, Goody Distaff, Nanny Swaddle, Hairy Joan, Mistress Selvedge]
    doings:
      - "{self} has run one hair-fine thread along the foot of the wall to the threshold of {there}, and rests a foot on it. Anything heavier than a cat is expected."
      - "{self} is descended from a house spider that {builders} thought it unlucky to kill."
      - "{self} moulted {yesterday|two days ago} and is ravenous. The old skin hangs close by, and is often attacked first."
      - "{self} lives on whatever runs away from {master}, since it is never looking up."
      - "{self} came down in a crate of foreign fruit, and was then the size of a plum."
      - "{self} had a better web in {there} until it was burnt, and now goes first for whoever holds the light."
      - "{self} is guarding an egg sac as big as a bolster. It died in the last frost, but gets turned every day."
      - "{self} has lost a leg and spins crooked. There is a gap low on the left of every web."
      - "{self} hunts in {there} by night and hauls the catch back here, where the draught dries it."
      - "{self} has eaten three suitors this season and is waiting on a fourth. Any slow, regular tapping is taken for courtship."
    beside-peril:
      - "{self} has the roof and {other} has the floor. Anything in between goes to the quicker."
      - "{self} bit {other} once, was ill for a week, and has spun round the spot ever since."
      - "{self} has learnt that people who are staring at {other} stand beautifully still."
      - "{self} anchors one corner of the web to {other}, and has to rebuild it {daily|rather often}."
    signs:
      - "A grey strand as thick as twine hangs across the passage. A glove is stuck to it."
      - "A rat lies by the wall, whole and dry and as light as a paper bag."
      - "Bootprints run along the middle of the floor and stop. The last pair are toes only."
      - "Bristles as long as {knitting needles|a hand} are caught in the cracks of the ceiling."
      - "The floor is pitted with small burns, always in pairs."
      - "Something high up ahead plucks a slack string, waits, and plucks another."
    grudges:
      - {ask: "'There was a man who used to wish me good morning. Then he went into {there} without looking up, and {who} had him on the roof for a week.'", thanks: "'He never liked heights. That has been bothering me more than the rest.'"}
      - {ask: "'{who} began with one corner in {there}. This morning I found a thread tied off just behind where I rest.'", thanks: "'It went slack a little while ago. I have been watching it all day.'"}
      - {ask: "'I know that {who} keeps the flies down in {there}. I have thought about it, and I would like the flies.'", thanks: "'Listen. A bluebottle. Oh, the lovely filthy thing.'"}

  - id: skeletal-guards
    side: masters
    names: [Sergeant Knuckle, Corporal Shinn, Ensign Marrowby, Sergeant Aldous Pell, Old Rattlecap, Corporal Lacktooth, Captain Scapple, Sergeant Dry, Lance-Corporal Tibb, Ensign Spareribs, Sergeant Hob Garrity, Corporal Wishbone, Drillmaster Crake, Sergeant Osric Dunnage, Provost Chalk, Corporal Eyes-Front, Sergeant Nojaw, Quartermaster Femmer, Colour-Sergeant Brisk, Corporal Wat Hallam, Sergeant Click, Ensign Piers Ludd, Old Pipeclay, Sergeant Mandible]
    doings:
      - "{self} was posted here by {builders} until further notice."
      - "{self} marches the squad to {there} and back once a day, stepping round a handcart that was moved two centuries ago."
      - "{self} obeys whoever last called the muster roll, and is under the impression that this was {master}."
      - "{self} will let anyone by who gives the password. It is changed nightly, and none of the squad can say it aloud."
      - "{self} has a man missing, last seen going to {there}, and leaves a gap for him in the rank."
      - "{self} keeps the squad up to strength from visitors. One of them has a shin that is still pink."
      - "{self} is owed back pay by {builders}, and scratches the running total on a shoulder blade."
      - "{self} holds a kit inspection {every dawn|each noon}, at which the men lay out their ribs in order."
      - "{self} was sworn to defend the level against such things as {master}, but the oath named the office and not the holder."
      - "{self} and the squad signed on for life, and did not read the next page."
    beside-peril:
      - "{self} has orders about people coming in. {other} was already in."
      - "{self} has entered {other} on the strength as a mule, and posts a sentry accordingly."
      - "{self} takes {other} for a visiting officer, and the squad presents arms at every movement."
      - "{self} arrested {other} some years ago and is waiting for an escort. The prisoner is allowed to help with intruders."
    signs:
      - "Boots stamp somewhere ahead, exactly together. Nothing coughs, mutters or breathes."
      - "A finger bone lies on the floor, black at the tip with boot polish."
      - "A row of small round dents runs along the floor, where spear butts have been grounded in the same places for centuries."
      - "A scrap of livery is snagged on the wall. It has been darned with {hair|sinew}, very neatly."
      - "There is a smell of brass polish and dry chalk, and a clicking like a bag of draughtsmen."
      - "A duty roster is scratched on the wall. Each name has a date of death beside it, and a shift for tomorrow."
    grudges:
      - {ask: "'{who} changes the guard in {there} every hour. Every hour, with stamping. I have not finished a thought since I came.'", thanks: "'That was the hour just then, and nothing happened. Let us wait for the next one.'"}
      - {ask: "'Those guards in {there} signed on at fifteen, for one summer. {who} will never dismiss them. You could.'", thanks: "'They can lie in tomorrow, then.'"}
      - {ask: "'{who} came from {there} yesterday and measured me against a spear. I believe that they have a vacancy.'", thanks: "'I never had the posture for it.'"}

  - id: dungeon-bandits
    leader: bandit-chief
    side: masters
    talks: true
    names: [Moll Tollgate, Black Bettris, Nan Halfshare, Captain Jinny Sloe, Kate Cutstrap, Dorcas Fleece, One-Eyed Ibbot, Sal Turnpike, Madge Lightpurse, Hester Gallowglass, Peg Ransome, Red Annis Coyle, Tib the Reasonable, Joan Standfast, Bridie Snaffle, Widow Garnish]
    doings:
      - "{self} worked the high road until it was mended and the coaches got too fast. Down here the customers walk."
      - "{self} pays a third of her takings to {master}, and keeps a second set of books to show what a third is."
      - "{self} used to post a lookout in {there}, who was meant to hoot. He has a cold, and has been brought in."
      - "{self} is saving for an inn by the sea, and knows to the penny how many more parties it will take."
      - "{self} was hanged at the last assizes, badly. She is staying below until her voice comes back in full."
      - "{self} pushes what she cannot sell into a crack in {there}, at floor level, just left of the way in. It is mostly letters home, and she reads them first."
      - "{self} claims the right of toll from {builders}, and has a charter. The ink came off on the last person to hold it."
      - "{self} knows that one of her men is selling news of her to {master}. She has told each a different plan and is waiting."
      - "{self} robs parties going down at half rate, and stamps their hands so that they can be done properly on the way up."
      - "{self} has a daughter at a good school, who believes that she is in {wool|the corn trade}. The fees are due on Friday."
    beside-peril:
      - "{self} has found that people pay faster with {other} in view, and has put up her prices."
      - "{self} gets the purses, and {other} gets whoever argues."
      - "{self} has chalked a line between her men and {other}. It has been redrawn twice, each time nearer the men."
      - "{self} tried to rob {other}, lost a man, and has been calling it a partnership ever since."
    signs:
      - "Empty purses lie along the foot of the wall, all with their strings cut."
      - "Pipe smoke drifts down the passage, with the slap of cards and a voice saying that it dealt last time."
      - "Chalk on the wall reads HAV YOR MUNNY REDDY."
      - "Several sets of boots go up the passage. The same feet come back in socks."
      - "An upturned bucket stands in a niche, ringed with {apple cores|nutshells}. A black cloth with two eyeholes lies on it."
      - "A crossbow bolt pins a receipt to a crack in the wall."
    grudges:
      - {ask: "'{who} charges me to go past {there}, and now there is a charge for going round. This week I was billed for staying where I am.'", thanks: "'I shall walk up and down there all evening, for nothing.'"}
      - {ask: "'I saw {who} take the boots off a lad in {there} and send him on into the dark. I heard how far he got.'", thanks: "'They were new boots. He had told me about them.'"}
      - {ask: "'{who} took the one thing I had worth keeping, and had lost it before she got back to {there}. I only want her sorry.'", thanks: "'Was she? No, do not tell me. I shall assume so.'"}

  - id: gelatinous-cube
    names: [Old Slop, Aspic, Wobbling Tom, Mother Brawn, Clean Sweep, Square Meal, Old Vinegar, Calf's Foot, Slow Agnes, Six-Sides, Blancmange, Mister Spotless, Shivering Dick, Isinglass, Second Helping, Great Junket, Glazier's Luck, Quaking Nell, Old Corners, Cold Pudding, Clear Soup, Tuesday's Mop, Flummery, Big Dice]
    doings:
      - "{self} was bought by {builders} to keep the floors clean, and at that time fitted in a pail."
      - "{self} makes one round of the level a week, and is due in {there} next. The neighbours tell the days by it."
      - "{self} follows {master} about for the leavings, some days behind."
      - "{self} swallowed a pewter tankard {years|a generation} ago and cannot digest it. Locals watch for the tankard."
      - "{self} has eaten too well in here and is waiting to shrink enough to leave in comfort."
      - "{self} is half of a larger cube that divided in {there}. The other half went the wrong way and met some salt."
      - "{self} is drawn to warmth, and settles wherever anyone last sat down."
      - "{self} has cleaned away nearly every word that {builders} painted on these walls, up to a height of ten feet."
      - "{self} will not cross salt. It had some thrown at it in {there} last spring, and has been going the long way round ever since."
      - "{self} absorbed a surveyor last year, and has been noticeably squarer since."
      - "{self} is where the servants of {master} put things that must not be found. It takes about four days."
      - "{self} lapped up every drop of some spilt gin in {there}, and is steering badly."
    reigns:
      - "{self} holds the level by having absorbed, in order, everyone else with a claim. Their badges of office hang inside it."
      - "{self} was left running when {builders} went. It has cleaned its way to the best room and has found no reason to leave."
      - "{self} has grown fat on what it sweeps up between here and {there}. The other tenants arrange their days round it, which is as much as most rulers get."
      - "{foe} had {self} poured in here to stop visitors, and values a lieutenant that leaves nothing to bury."
      - "{self} is fed on those who disappoint {foe}, and has doubled in size since the spring."
    beside-peril:
      - "{self} cleans up after {other}, who has learnt to move a few feet every hour."
      - "{self} has been chasing {other} round this room for a month. Only one of them knows."
      - "{other} keeps behind {self}, in plain view, and lets visitors charge."
      - "{self} took in {other} once and put the whole lot out again. There has been peace since."
    signs:
      - "The dust stops at a ruled line. Beyond it the floor, walls and ceiling are as clean as a plate."
      - "The air smells of pickling, and the stones are wet and slightly tacky."
      - "A buckle, six eyelets and a row of boot nails lie on the floor, very bright, with no leather near them."
      - "The moss on the wall has been shaved off square."
      - "From ahead comes a long, slow, wet sound, like a boot being drawn out of mud for ever."
      - "A {rat's|bat's} skeleton lies in a smear of clear slime, complete and perfectly white."
      - "Half a chalk arrow is on the wall. The other half has been wiped away, along with the soot of centuries."
    grudges:
      - {ask: "'{who} went by for a week with a friend of mine inside, a little less of him each time. Towards the end he seemed to be waving. It is in {there} now.'", thanks: "'I had begun waving back. Thank you.'"}
      - {ask: "'I mark my way with chalk, and {who} comes out from {there} and eats the marks. I have been lost four times within sight of here.'", thanks: "'I have drawn an arrow, and it has been there for an hour.'"}
      - {ask: "'I put down everything I owned for one minute, and {who} came by. I watched it all go off to {there}, about five feet up, getting smaller.'", thanks: "'No, there will be nothing left to bring back. But I can put things down again.'"}

  - id: dark-cultists
    leader: cult-priest
    side: masters
    talks: true
    names: [Brother Vesper Crole, Father Umbrage, Deacon Malachy Soot, Hierophant Nudd, Prelate Osk, Brother Ninefold, Elder Simeon Tarr, Father Gall, Archdeacon Murrain, Precentor Vole, Brother Hemlock Budge, Canon Thrale, Most Unworthy Jasper, Father Obed Snuff, Celebrant Ixworth, Brother Lucian Dregg]
    doings:
      - "{self} is a {grocer|notary} six days a week. He has to finish the rite tonight, because he opens at seven."
      - "{self} preaches that {master} is the herald of the end. The herald has not been consulted."
      - "{self} tried the rite in {there} first and raised only an arm, which went down again. He blames the acoustics."
      - "{self} has a liturgy pieced together from papers left by {builders}. One of the responses is a bill for gravel."
      - "{self} has named the last day of the world three times. The flock have sold their houses, and a fourth miss will go hard with him."
      - "{self} has been promised his dead wife back. What speaks from the circle has her voice nearly right."
      - "{self} supplies {master} with small demons in place of rent, and is two behind."
      - "{self} had a sacrifice ready, but it chewed through the rope and bolted. He has searched {there} twice, with a cabbage."
      - "{self} broke away from a larger cult over the colour of the candles, and hates it far more than he hates the light."
      - "{self} does not believe a word of it and came for the collection. Last week something answered, and he dares not stop."
    beside-peril:
      - "{self} believes that he summoned {other}, who happened to come in at the right verse."
      - "{self} has declared {other} holy, which saves admitting that the flock cannot manage an eviction."
      - "{self} needs the heart for the rite, and {other} is welcome to the remainder."
      - "{self} is keeping {other} in reserve as the sacrifice, and has yet to find a volunteer to do the tying."
    signs:
      - "Drips of black wax run along the floor in two rows, at a slow walking pace."
      - "Several voices are droning on one note up ahead. One comes in late each time."
      - "Ordinary coats hang in a row on nails, with ordinary shoes beneath. One pocket has a {bun|shopping list} in it."
      - "The passage smells of cheap incense laid over bad eggs."
      - "A five-pointed star has been chalked on the wall several times, improving as it goes."
      - "A chewed tether lies on the floor, beside a wilted garland and some goat droppings."
    grudges:
      - {ask: "'{who} keeps coming from {there} to ask whether I am pure, and whether anyone would miss me. I do not think that it is kindness.'", thanks: "'For the record, no and yes.'"}
      - {ask: "'Whatever {who} is calling up in {there}, it has started trying the floor in here as well. Stop him before he gets the words right.'", thanks: "'The floor has gone flat again. I had forgotten how nice that is.'"}
      - {ask: "'A girl came by looking for her father, and I told her to ask in {there}. I did not know about {who} then.'", thanks: "'I pointed the way, you see. She thanked me.'"}

  - id: rust-monster
    names: [Old Tetanus, Nibbler, Ginger Whiskers, Smith's Sorrow, Hingebiter, Little Ruin, Flaky Jack, Rusty Poll, Tinker's Dog, Feelers, Old Ochre, Bucklesbane, Crumbs, Nail-Biter, Red Biddy, Scrap]
    doings:
      - "{self} once found a dropped nail in {there}, and goes back every day to look at the place."
      - "{self} is working through the iron cramps that {builders} set in the walls. A mason would want to leave."
      - "{self} was a farrier's pet until it ate the business. It still comes to a whistle, and sits for a horseshoe."
      - "{self} is let loose by the servants of {master} ahead of a fight, so that visitors arrive holding handles."
      - "{self} followed a knight down here for {two|three} days, a piece at a time."
      - "{self} has laid three eggs like rusty marbles in {there}, in a crack at floor level just right of the way in, and is feeding up before they hatch."
      - "{self} swallowed a lodestone, and now can only sleep facing north."
      - "{self} has had nothing but bronze for a month and has green colic. It can smell a needle at forty paces."
      - "{self} was brought down by a prisoner's wife, in a basket, as a comfort for him. He left the same night."
      - "{self} ate something that belonged to {master} and has been chased in here. It thinks that this was a game."
    beside-peril:
      - "{self} wants the armour and {other} wants what is in it. They have never had a cross moment."
      - "{self} has already eaten all the iron that {other} had, and stays out of affection."
      - "{other} keeps anything metal well off the floor, and {self} sits underneath, gazing."
      - "{self} trots after {other}, having noticed that swords are so often dropped there."
    signs:
      - "A sword hilt lies on the floor at the end of a long, neat stripe of orange dust."
      - "Every torch bracket along the wall has gone, leaving a brown stain and two holes."
      - "A shield has come apart into planks. The rim, boss and rivets are missing."
      - "Something ahead chirrups like a cricket the size of a calf, and crunches."
      - "Many small feet have tracked red powder along the floor, with a feathery sweep on either side."
      - "The straps and padding of a suit of armour lie in a heap. Barefoot prints lead briskly away."
    grudges:
      - {ask: "'I had one key, to a place that I meant to go back to. {who} ate it, wagging, and went off to {there}.'", thanks: "'The lock has probably been changed. I liked having the key.'"}
      - {ask: "'{who} is in {there}, learning to climb. I do not know what holds the roof up down here, but I have a feeling that it is iron.'", thanks: "'It has stopped creaking. I think that it has stopped creaking.'"}
      - {ask: "'I gave {who} one tack, once. Now it comes from {there} every night and cries, and everything I own is falling to bits.'", thanks: "'It had to be done. Did it chirrup? No, never mind.'"}

  - id: gargoyles
    side: masters
    talks: true
    names: [Old Downspout, Corbel, Gutterlip, Crocket, Mossback Hugh, Finial, Grinning Gregory, Spandrel, Chipped Barnaby, Old Dripstone, Quoin, Pigeon's Friend, Ogee, Lichen Jaw, Mullion, North Corner]
    doings:
      - "{self} was carved as a likeness of a foreman whom {builders} disliked, and has his temper too."
      - "{self} counts everyone who passes and reports monthly to {master}. It has not yet been asked for more than the number."
      - "{self} spent four centuries on a roof with rain running through its mouth, and came down here for the dry."
      - "{self} had a mate, who was broken up for hardcore. It is going through the level for the pieces, and means to try {there} next."
      - "{self} has a bet with the others on who can keep still longest. It is in its {sixth|twentieth} year, and killing does not count as moving."
      - "{self} was told by {builders} to keep evil out. It has found it simplest to assume the worst."
      - "{self} has a crack spreading from the hip, and goes off to {there} to pack it with grit, so that the others will not see."
      - "{self} was moved here from a better perch on account of {master}, and now has a view of a wall."
      - "{self} has no stomach and needs no food. It chews people and lets them fall out at the back."
      - "{self} has a visitor's initials cut in its flank, and looks hard at every face for a family likeness."
    reigns:
      - "{self} was set up by {builders} to watch over the level, and has outlasted everyone who could have said what for. It now forbids any change, down to the moving of a stool."
      - "{self} took the level by waiting. Each earlier master admired the carving, and sooner or later dozed off under it."
      - "{self} means to have its own face carved in every room on the level, beginning with {there}. It has dropped two masons over the sketches."
      - "{foe} has promised {self} a cathedral to sit on. Until then it holds this level, and drops trespassers from as high as the roof allows."
      - "{self} serves {foe}, who owns the chisel that carved it and now and then sends up a chipping as a reminder."
    beside-peril:
      - "{self} has kept so still that {other} does not know. It will join in when there is a winning side."
      - "{self} lets {other} hold the attention of visitors. Nobody looks at the ornaments during an emergency."
      - "{other} leans on {self}, and has done for years. It is keeping a list."
      - "{self} is too hard for {other} to hurt and too idle to hurt {other}. They both make do with strangers."
    signs:
      - "An empty plinth stands against the wall. The top is clean, with eight deep claw marks round the edge."
      - "Fresh grit lies along the passage, and both walls are scraped at the height of a wingtip."
      - "A carved stone {ear|toe} lies on the floor. There is dried blood on it."
      - "The flagstones are cracked in pairs, yards apart, as though something very heavy had been hopping."
      - "A sword lies here with its edge turned and full of stone dust. A flake of lichen clings to the point."
      - "Ahead, two millstones seem to be muttering together. They stop."
    grudges:
      - {ask: "'One of the statues in {there} is called {who}. I know because I told it all my troubles for a month, and then it laughed.'", thanks: "'It did the voices, you know. For the others. Thank you.'"}
      - {ask: "'A mason came down to draw the carvings in {there}, a gentle sort. {who} let him finish the drawing first.'", thanks: "'It was a good likeness, too. I shall keep it face down.'"}
      - {ask: "'{who} comes from {there} when I am not looking, and sits a little nearer each time. I cannot keep looking for ever.'", thanks: "'I am going to turn my back on something now, for the pleasure of it.'"}

  - id: zombie-horde
    names: [Old Lurch, Goodman Maggot, Dragfoot Will, Mrs Leftovers, Slack Harry, Gaffer Mould, Ripe Robin, One-Shoe Sukey, Alderman Green, Moaning Perkin, Late Edwin, Dropjaw, Soft Martin, Cousin Whiff, Front Man, Patient Grizel]
    doings:
      - "{self} died first, and the rest have followed from habit. They are most of one street."
      - "{self} and the others were raised to carry stone for {master}, and were put in here when the stone ran out."
      - "{self} leads the crowd to {there} at what used to be dinner time. They stand a while, and come back."
      - "{self} was buried on the cheap by {builders}, with the short form of the service."
      - "{self} was at the head of a queue when the sickness came. The others have kept their places."
      - "{self} has a house key on a string, and tries it against every wall. The rest wait to be let in."
      - "{self} left an arm in {there} last year. It made its own way here, at about a yard a day, and has not been recognised."
      - "{self} and the rest were sold to {master} by a sexton, at so much the dozen. His tickets are on their toes."
      - "{self} walks towards any {bell|singing}, and the crowd comes too. A careless pedlar brought them this far."
      - "{self} is what remains of a search party. So is everyone whom it found."
    beside-peril:
      - "{self} and the crowd take {other} for one of themselves, and shuffle up to make room."
      - "{other} uses the dead as a hedge. {self} has been trodden on twice and bears no malice."
      - "{self} started following {other} some weeks ago, and cannot be made to stop."
      - "{self} has been gnawing at {other} for days, without teeth and without being noticed."
    signs:
      - "A sweet, thick smell fills the passage, and the flies are too fat to get out of the way."
      - "Many feet have gone through the dust here, and not one of them was lifted."
      - "A shoe lies on its side. The foot is in it."
      - "A greasy smear runs along both walls at shoulder height, with {fingernails|hair} in it."
      - "From ahead comes a soft, uneven bumping, like boats at a quay, and one long groan."
      - "Strips of shroud have been trodden into the floor, along with a good deal of churchyard clay."
    grudges:
      - {ask: "'I knew {who}, before. Such a clean person. To be seen in {there} like that, with all those others, would have been the worst thing imaginable.'", thanks: "'I shall try to remember the other face now.'"}
      - {ask: "'When the draught sets from {there}, I get {who} and all the rest. It is in everything. I believe that it is in me.'", thanks: "'It will be worse for a week, I suppose, and then better.'"}
      - {ask: "'There were three with {who} in {there} when I first counted. Everyone who goes to deal with it makes it one more. Do be the exception.'", thanks: "'Say something, so that I can be sure. Good. Thank you.'"}

  - id: mimic
    names: [Old Lockjaw, Lucky Dip, Finders Keepers, Sticky Wicket, Bottom Drawer, Help-Yourself, Gummy Ned, Aunt's Legacy, Too-Good, Snapdragon Sam, Windfall, Mister Lid, Handy Andrew, Something-for-Nothing, Old Varnish, Fingers Off]
    doings:
      - "{self} rehearsed its present shape in {there} for a month before trying it on the public, and is proud of the scuffs."
      - "{self} appears in an inventory made by {builders}, and again in the next, in a different room. The clerks are different too."
      - "{self} was sent to {master} as tribute by somebody with a grudge, and was put in here unopened."
      - "{self} has not eaten for {five|eight} months, and is finding it hard to keep its corners sharp."
      - "{self} has twice been carried halfway to the surface by thieves, and has had to walk back."
      - "{self} used to work in {there} until word got round. It moved by night, a yard at a time."
      - "{self} keeps the best of what each meal was carrying, to bring on the next. It has a good eye."
      - "{self} is used as a strongbox by {master}, and has never lost a deposit or allowed a withdrawal."
      - "{self} has a spearhead lodged in its gum, and flinches very slightly if anyone searches near that corner."
      - "{self} spent thirty years as a widow's linen chest, living on moths and being polished. It hesitates at the smell of beeswax."
    beside-peril:
      - "{other} believes that there is something here worth guarding. {self} has never felt so well looked after."
      - "{self} waits for whoever beats {other}. They are always tired and pleased with themselves."
      - "{other} touched {self} once, and now goes round by the wall."
      - "{self} takes those who run for the valuables, and {other} takes those who run for the way out."
    signs:
      - "A square patch of floor is free of dust. Dozens of tiny footprints lead away from it."
      - "A glove is glued to the wall by something like warm varnish. Two of its fingers have been bitten off."
      - "A set of lockpicks lies neatly unrolled on the floor, with a bootlace and a puddle of drool."
      - "Single coins lie along the passage at even intervals. Each one is {wet|slightly sticky}."
      - "Chalked low on the wall, in a failing hand, are the words IT WAS NOT THERE YESTERDAY."
      - "Up ahead, a stomach rumbles, and ends in a creak like a hinge."
    grudges:
      - {ask: "'There is a thing in {there} that we call {who}. I shall not say what it looks like, since it will have changed. I have not trusted furniture for a year.'", thanks: "'I may sit on something later. I shall work up to it.'"}
      - {ask: "'I told a young fellow that there were valuables in {there}. I meant it kindly. {who} did not leave so much as his hat.'", thanks: "'I have given up telling people things. But thank you.'"}
      - {ask: "'{who} spent a week beside me as a stool, listening, and then walked off to {there}. I had grown fond of that stool.'", thanks: "'It was always warm. I ought to have wondered.'"}

  - id: fire-elementals
    side: masters
    names: [Old Scorch, Clinker, Bright Alice, Flashpan, Long Tom Tinder, Cinderwife, White Heat, Smoulder, Kindling Kate, Backdraught, Jack-in-the-Flue, Hob's Lodger, Swealer, Old Blister, Lick, Quenchless]
    doings:
      - "{self} was bound by {builders} to keep the place warm. The binding did not say how warm."
      - "{self} has burnt all that it fancies in this room, and means to try {there} next."
      - "{self} came through a wizard's candle that was left alight, and the candle has since gone out. It is looking for a big enough fire to go home by."
      - "{self} burns the rubbish for {master}, and has never been given a definition."
      - "{self} is penned here by a damp patch that it will not cross. The patch shrinks {an inch|a little} every day."
      - "{self} had a twin until it strayed into {there} and met a man with a bucket. It has kindled others, but they are not the same."
      - "{self} can see only enchanted things as alive. Everything else is fuel that moves about."
      - "{self} is paid by {master} in lamp oil, a cask a month, and the cask is late."
      - "{self} began as a kitchen fire that was kept in for two hundred years, and resents being left."
      - "{self} is melting the floor to glass, a yard a week, so as to have something to see itself in."
    reigns:
      - "{self} was the hearth fire of {builders}, and was fed first every morning. It expects the custom to be kept up, and the other tenants are running out of furniture."
      - "{self} got loose in {there} as a spark, and has since burnt its way through three earlier claimants. It holds whatever is dry."
      - "{self} is baking the level slowly, like a kiln, and means to hatch something in it. The walls are warmer every week."
      - "{foe} keeps the coal that {self} was kindled from, next to a jug of water. On those terms it burns whatever comes down the stairs."
      - "{self} holds the level for {foe}, and has been promised the town above when the work is done, thatch first."
    beside-peril:
      - "{other} has just enough enchantment to pass with {self} as company and not as fuel."
      - "{other} stays for the warmth, at a distance from {self} that was found by experiment."
      - "{self} is forbidden by its binding to burn {other}, and checks the wording daily."
      - "{self} goes first, and {other} picks over whatever did not melt."
    signs:
      - "A line of footprints is sunk in the floor, each one lined with glass."
      - "The air is drawing steadily up the passage, and the walls tick like a cooling oven."
      - "A candle end has slumped into a puddle in its niche, with the wick unburnt."
      - "Soot covers the wall, except for a clean patch the shape of a person with one arm raised."
      - "A puddle on the floor is {steaming|simmering at one edge}. There is a smell of hot stone, and no smoke."
      - "A little rune-cut charm lies unmarked in a heap of ash and melted buttons."
    grudges:
      - {ask: "'{who} is burning the air in {there}, and it is the same air that comes in here. Watch how low a flame stands.'", thanks: "'There is a draught. A cold, damp, beautiful draught.'"}
      - {ask: "'I had a bundle of letters. {who} only leant over them, on the way to {there}. I had not got the last one by heart.'", thanks: "'I have most of it. Something about a pear tree.'"}
      - {ask: "'Every summer the children up top dare each other to run down to {there} and back. That was before {who}. They have not heard, and it is nearly summer.'", thanks: "'They will never know. They will shout something rude and run home.'"}

  - id: mind-flayer
    leader: mind-flayer
    side: masters
    talks: true
    names: [Ixthuul, Oolveth the Palate, Quorrhal, Sszeluun, Doctor Ulmaquith, Vhoolix, Thessuloth, Nyarquel, Ghaunnith the Discerning, Illuvash, Zhoulmek, Xaphuun, Maalquoth, Yrrithul the Epicure, Ossuveth, Qeth Ulaam]
    doings:
      - "{self} is piecing together the lost learning of {builders} from their descendants, a mouthful at a time."
      - "{self} advises {master}, who has lately been having a great many ideas and cannot think where they come from."
      - "{self} makes its captives learn {geometry|a language} for a year before it eats them. It is a patient teacher."
      - "{self} once left a thrall standing in {there} for a year, and knows that room by ear better than its own."
      - "{self} ate a man who was in love, and cannot stop thinking about a cooper's widow called Bess."
      - "{self} has had the first half of a great proof from one scholar, and has forged an invitation to his colleague."
      - "{self} questions prisoners for {master}. The reports are complete, and there is no second interview."
      - "{self} came here for the quiet. In a town it can hear everybody deciding what to have for supper."
      - "{self} walks its emptied guests as far as {there} and points them at the stairs, with their coats buttoned and a coin for the road."
      - "{self} is writing a guide to the minds of the district, by parish. It has nothing yet under Adventurers but a question mark."
    beside-peril:
      - "{self} steers {other} with a small part of its attention, as one might jog a cradle with a foot."
      - "{self} has looked into {other} and found nothing that it would care to eat. It finds the company restful."
      - "{self} takes what is above the eyebrows and leaves the rest to {other}."
      - "{other} has attacked {self} on four occasions, and remembers none of them."
    signs:
      - "A helmet lies by the wall with four round holes in the crown. It has been wiped clean inside."
      - "A name is scratched on the wall over and over, losing a letter each time."
      - "Two sets of shuffling prints go by, perfectly in step. Between them a long hem has swept the floor."
      - "A {linen napkin|lace cuff} lies on the floor, stained with mauve slime."
      - "Rats sit along the wall in a straight row, evenly spaced, all facing the same way."
      - "There is a smell of low tide and clove oil, and a polite sucking noise from far ahead."
    grudges:
      - {ask: "'I had a happiest day. I know that I must have. {who} passed me once on the way to {there}, and dabbed its mouth.'", thanks: "'It has not come back. But no one else is enjoying it.'"}
      - {ask: "'One of those who wait on {who} in {there} used to tell me jokes. He still moves his lips at the place where I would laugh.'", thanks: "'They were dreadful jokes. I have been going through them all.'"}
      - {ask: "'I keep thinking that I should stroll over to {there} and dwell on something nourishing. That is not my thought. That is {who}.'", thanks: "'Nothing in here now but my own nonsense. Bless you.'"}

  - id: beholder
    leader: beholder
    side: masters
    talks: true
    schemes: true
    names: [Xorbathrax, Ommatid the Unfooled, Glaurox, Vigilax, Zeb Ocularis, Orbusk the Wakeful, Skorrovax, Iridax Never-Blinking, Ghollomar, Squintessar, Kzarrith, Great Scrutator Yux, Pupillon, Vraxxoom, Old Askance, Thurzogax the Forewarned]
    doings:
      - "{self} serves {master} in order to gather evidence, and has so far filled a wall."
      - "{self} spied on {there} for a month and saw no sign of the plot, which it finds very telling."
      - "{self} believes that {builders} put up the whole place to trap it, centuries before it was born. It admires the planning."
      - "{self} sleeps one eye at a time, and suspects the others of talking while each is off."
      - "{self} once glimpsed another beholder in the shield of someone it was chasing through {there}, and has been preparing for war ever since."
      - "{self} has disintegrated all its informants, and takes the lack of news for a cover-up."
      - "{self} was engaged to keep watch for {master}, and has reported {four|six} hundred plots. One was real."
      - "{self} will eat nothing that has not been tasted, and nothing that anyone has touched. It is extremely hungry."
      - "{self} moves to a new room every few days to throw off pursuit. This is the first time that anyone has come."
      - "{self} is trying a boot for treason. The trial is in its third week, and the boot has refused to name the other one."
    reigns:
      - "{self} came here to hide, and killed everyone who might give it away. It was some time before it noticed that this amounted to a government."
      - "{self} has every tenant of the level informing on every other. It hears them one at a time in {there}, and believes the worst of each."
      - "{self} is taking the work of {builders} apart, stone by stone, to find where the listeners are. It has cut through several things that were holding up the roof."
      - "{foe} is the only one who has ever agreed that there is a plot. {self} guards the level out of gratitude, and is beginning to wonder how {foe} knew."
      - "{self} holds the level for {foe}, who sends up an unsigned note each week saying that the next people down the stairs are the ones."
    beside-peril:
      - "{self} is certain that {other} is a spy, and prefers to have the spy where it can see."
      - "{self} keeps three eyes on {other} at all times. It is the nearest thing to a friendship that it has had."
      - "{other} has never once denied being in the plot. {self} respects the candour."
      - "{self} tells {other} false plans every evening, and waits to see where they come out."
    signs:
      - "A hole the width of a plate goes through the wall, dead straight, with polished sides."
      - "A stone {rat|mouse} is in the middle of the floor, in mid-scamper, perfect to the whiskers."
      - "A line of drool runs down the centre of the passage. There are no footprints on either side of it."
      - "Names are burnt into the ceiling, with lines joining each to all the others."
      - "Coloured light flickers ahead, and a voice demands to know who said that. The same voice denies it."
      - "A pair of boots stands upright, with a little cone of grey dust in each."
    grudges:
      - {ask: "'{who} has decided that I am the ringleader. It is in {there} now, working out the angle. I thought that I might as well hire somebody.'", thanks: "'So it was right in the end. I hope that was a comfort.'"}
      - {ask: "'A friend of mine took a cake to {there}, to welcome {who} to the level. I was sent the dust, in the cake tin.'", thanks: "'I can scatter her now. Somewhere that gets swept, she would have said.'"}
      - {ask: "'{who} watches me. I do not know how, all the way from {there}, but it knew what I did on Sunday. Do not look round. Just nod.'", thanks: "'I have just pulled a face, for the first time in a month.'"}

  - id: vampire-lord
    leader: vampire-lord
    side: masters
    talks: true
    schemes: true
    names: [Count Orsolan Vey, Lord Ambrose Sallow, Margrave Istvane, Baron Corvin Thale, Sir Lucan Ashgrave, Viscount Merrowmere, Count Dragomir Pale, Lord Evelyn Strake, Prince Vasile the Late, Duke Auberon Nacht, Baron Tancred Mourne, Lord Peregrine Vane, Count Casimir Drouth, Marquis de Sangrel, Lord Hilary Graveney, Voivode Radek]
    doings:
      - "{self} is the house guest of {master}. He came for a fortnight, {sixty|eighty} years ago."
      - "{self} lent money to {builders} on the security of the building, and has simply outlived the term."
      - "{self} keeps his last snuffbox of native earth in {there}, behind a loose stone at ankle height, left of the way in. His servants are sieved on leaving."
      - "{self} lost his castle to a mob, and speaks of this as his place in the country."
      - "{self} has followed one family for seven generations, as others follow a vineyard. He hears that the youngest has taken up adventuring."
      - "{self} thinks {master} vulgar, but leaves a card every quarter day and does the killing that he is asked to."
      - "{self} has had a painter down every decade to tell him what he looks like. Two of them are now on the staff."
      - "{self} walks to {there} each night at the hour when his wife used to take the air, and offers his arm."
      - "{self} has not fed since he swore off peasants, and is prepared to believe that anyone with boots is gentry."
      - "{self} was once surprised in {there} by an old woman with a string of garlic. He tells the household that he does not care for that end of the level."
    reigns:
      - "{self} was invited in by {builders}, once, for a glass of something. He runs the level as an estate, and knows each tenant by name and by neck."
      - "{self} won the level at cards from its last master, who now takes the coats. He collects the rent monthly, by the cup."
      - "{self} is fitting out the level for a ball, and has sent cards to every good family in the county. He has been pacing out {there} for the supper."
      - "{foe} has the coffin, and so {self} keeps the level. He refers to this as obliging a friend."
      - "{self} receives callers on behalf of {foe}, and sends down the few worth seeing. In return he has been promised a sky with no sun in it."
    beside-peril:
      - "{self} regards {other} as staff, and has been meaning to say something about the standard of work."
      - "{other} has nothing that {self} would drink, and is therefore the only acquaintance whom he has kept."
      - "{other} is here by day, when {self} is indisposed. He does the nights."
      - "{self} has never been introduced to {other}, and so they have shared the room for years without his noticing."
    signs:
      - "Mist lies ankle deep in the passage, and is flowing slowly against the draught."
      - "A shaving mirror has been turned to the wall and tied with black ribbon."
      - "A crystal glass stands on a ledge, with a brown crust in the bottom and a grey kid glove beside it."
      - "A mallet and a sharpened stake have been laid side by side on the floor, with a luggage label reading LEFT BY A GUEST."
      - "A thin trail of dark, foreign earth runs along the floor, and bats hang above it in two straight rows."
      - "A dead {hound|goat} lies by the wall, quite flat and white-gummed, with a napkin over its neck."
    grudges:
      - {ask: "'{who} had a friend of mine to dinner in {there}. She hands round the glasses now, and does not know me.'", thanks: "'She hated being in service. Thank you for giving her notice.'"}
      - {ask: "'I have had a card from {who}. At home, in {there}, Thursday. I have run out of previous engagements.'", thanks: "'I need not send regrets, then. I have none.'"}
      - {ask: "'There is a village up there with no one in it between fifteen and thirty. {who} sits in {there} and can tell you every one of them, by vintage.'", thanks: "'There is a girl there who will be fifteen in March.'"}

  - id: ancient-dragon
    leader: dragon
    side: masters
    talks: true
    schemes: true
    names: [Vermithrang the Old, Ashkarroth, Ghaurung Goldbelly, Old Candlemas, Pyrrhaxis, Skaldrath the Creditor, Ormunagh, Tharagorn Ember-Eye, Hrothvyrm, Cindrabar the Long, Maugrith, Fafrundel, Ignavaur the Unwoken, Karsk Seven-Cities, Ulthraxa, Red Grandmother]
    doings:
      - "{self} was asleep here before {builders} came. They built round it, in felt slippers."
      - "{self} is left in peace by {master}, who has been telling people that it is tame."
      - "{self} is one cup short. A thief carried it through {there} and clean away, and the dragon mutters about it every night."
      - "{self} came in when it was the size of a horse, and has not been able to leave for {four|six} hundred years. It says that it does not wish to."
      - "{self} is dreaming its way through the hoard, coin by coin, with how each was got. If woken it has to start again."
      - "{self} holds the savings of {master} on deposit, and has a different understanding of the word."
      - "{self} is lying on an egg that went cold a century ago. The gold was only ever for packing."
      - "{self} warms the whole level. On a bad night its snores carry as far as {there}, and the tenants go quiet when they pause."
      - "{self} ate an army, and is sleeping it off. Now and then it brings up a pike."
      - "{self} agreed with a king to sleep for as long as his line paid a yearly coin. The last of them died this winter."
    reigns:
      - "{self} took the level from {builders} in an afternoon and has been asleep ever since. Its one law is quiet, and the tenants enforce it on each other."
      - "{self} wakes once in ten years to count. The other tenants meet in {there} beforehand and take up a collection, in case the total should be short."
      - "{self} does its planning asleep, and gives about one order a year. A whole order of precedence has grown up among those who claim to interpret the snores in between."
      - "{foe} pays {self} a coin a day to lie across the way down. It is the first time that the hoard has grown by itself, and the dragon is besotted."
      - "{foe} knows which scale is loose, and has mentioned it only once. {self} has kept the level ever since, and dreams of afterwards."
    beside-peril:
      - "{other} lives in the warm along one flank of {self}, and has learnt the signs of its turning over."
      - "{self} has counted {other} as part of the hoard, and would notice a removal."
      - "{other} deals with small intruders, so that {self} need not wake. Both prefer it."
      - "{other} moved in after {self} dropped off, and does everything very quietly."
    signs:
      - "Warm air moves down the passage for a slow count of twenty, stops, and moves back."
      - "A red scale leans against the wall. It is as big as a {cart's tailboard|tabletop}, and worn smooth with age."
      - "The stone has run like candle wax here, long ago. A knight's spur sticks out of it."
      - "Dust jumps on the floor in time with a rumble almost too low to hear. It smells of brimstone."
      - "Coins of kingdoms long gone are pressed flat into the floor, along a groove as wide as a boat."
      - "Pairs of boots stand along the wall, where their owners took them off to go on quietly. The dust on them is thick."
    grudges:
      - {ask: "'There was a town called Ammerley. You will not have heard of it. {who} melted it, bells and all, and has slept soundly in {there} ever since.'", thanks: "'It had a bridge, and a very fair market. There. Now you have heard of it.'"}
      - {ask: "'I have been whispering ever since I came here, because of {who} in {there}. I should like to drop something, just once.'", thanks: "'HA! Oh, that was good. HA!'"}
      - {ask: "'{who} is sleeping lighter. I have timed the snores from {there}, and I give it a month. It will want breakfast.'", thanks: "'It will be colder down here now. I can bear that.'"}

  - id: starving-mind-flayer
    leader: starving-flayer
    side: masters
    talks: true
    names: [Ulquith the Lean, Sivvuul, Ixmeth the Disgraced, Thin Ooloth, Qualluth, Vheshk, Nuulith Lack-Supper, Zhaal the Unseated, Ithrivoq, Poor Xuum, Ghessuul, Oqqaleth, Yuulmar the Reduced, Slethiq, Mauve Ennuth, Thuulesk]
    doings:
      - "{self} was cast out from below for eating from another's plate. It practises its apology on the thrall."
      - "{self} has licked every inscription that {builders} left, for the faint taste of the people who thought of them."
      - "{self} was promised scholars by {master}, and has so far been sent {a goose|a sheep} and a man who sold pegs."
      - "{self} had six thralls when it came. It has promised the last one that he is different."
      - "{self} has chalked a small riddle in {there}, at knee height beside the way in, hoping for the sort of person who would stop to solve it."
      - "{self} has eaten so many rats that it keeps to the walls when it walks, and is ashamed."
      - "{self} is teaching its thrall to read, in order to have something to look forward to. He has got as far as G."
      - "{self} once tried to dominate {master}, and had to lie down for two days. It now runs errands."
      - "{self} fainted in {there} and was carried here by its thrall, who was free for the whole way and did not think of it."
      - "{self} has begun on its own memories. It no longer knows why it was exiled, or the way home."
    beside-peril:
      - "{self} believes that it has {other} under its control, and is careful to command only what is happening anyway."
      - "{self} gets the heads when {other} has finished, if there is anything left in them."
      - "{self} has tasted the thoughts of {other}, and is not yet as hungry as that."
      - "{self} is too weak to hunt, and stays near {other} as a gull stays near a plough."
    signs:
      - "Dead rats lie in a row by the wall, each with a tiny round hole in the top of its head."
      - "A page from a {primer|sermon} lies on the floor, sucked nearly white."
      - "One set of flat footprints goes by, with a narrower set leaning on it and resting often."
      - "A silk sash lies here with extra holes punched in it, each further along. It is stiff with greyish slime."
      - "An easy sum is chalked on the wall, with an arrow and the words MORE THIS WAY."
      - "A man's dull voice ahead is saying that it is rat again, master. There is no reply, but he says sorry."
    grudges:
      - {ask: "'{who} creeps out from {there} and nibbles. I have lost the word for, you know, with the handle. You pour from it. Please.'", thanks: "'Jug! Oh, jug, jug, jug.'"}
      - {ask: "'That poor man who waits on {who} in {there} has a family. He only came down to deliver a parcel, and they will be keeping his supper.'", thanks: "'That has been on my mind. It is nice to have only me on it.'"}
      - {ask: "'{who} had a good look in my head, starving as it is, and went back to {there} and ate a rat. I want it dead.'", thanks: "'I have a great many thoughts. They are just not showy.'"}

  - id: wounded-beholder
    leader: wounded-beholder
    side: masters
    talks: true
    schemes: true
    names: [Blinkard, Xoth Three-Eyes, Gorvax the Deposed, Old Squinny, Orrolux the Wronged, Zagrath Stumps, Low-Flying Ghorm, Vexorb, Kullux the Betrayed, Bleary Ozmoth, Thraxil Knotstalk, Purblind Yorgax, Skreel the Indisposed, Ulgorox, Weeping Zorl, Drazzik Once-Dreadful]
    doings:
      - "{self} lost eight eyes to its own twin, and is waiting for them to grow back. They do not."
      - "{self} has told {master} that it is here on a secret inspection, and that the dressings are a disguise."
      - "{self} creeps off to {there} to change its dressings when it thinks that the level is asleep."
      - "{self} practises on a chalk target every day, for the return match. It has hit the {ceiling|floor} less often this week."
      - "{self} is doctoring itself from a book of horse remedies left by {builders}."
      - "{self} hates the bats, but they keep the wounds clean and it has begun to tell them apart."
      - "{self} lost an eye while fleeing, and can still dimly see out of it. The view is of a corner. It is trying every corner on the level, and means to do {there} next."
      - "{self} can no longer rise above knee height, and kills anyone who has seen the top of it."
      - "{self} has sold what it knows of the deep levels to {master} in return for this corner, and is sure that it was cheated."
      - "{self} has made false eyes from onions to tie on for important occasions. The bats keep eating them."
    reigns:
      - "{self} ruled a far greater level than this, further down. It took this one in a morning, while bleeding, and cannot forgive it for being so easy."
      - "{self} governs from hiding, by shouting, so that the tenants will think it has all its eyes. Those who learn better are asked to step into {there} for a word, and no trace is found."
      - "{self} is turning what {builders} left into a fortress against the rival who maimed it. All the defences face downwards."
      - "{foe} has the missing eyes in a jar, and returns one for each year of good service. {self} has not asked how they would go back on."
      - "{self} was found in a drain by {foe}, and given this level to get well in. It serves faithfully, while trying to work out what the kindness was for."
    beside-peril:
      - "{other} keeps to the blind side, and {self} believes that it lives alone."
      - "{self} has been trying to shoot {other} for a week. The two are thought to be allies."
      - "{self} needs something to hide behind while it heals, and {other} is the right width."
      - "{other} is waiting for {self} to die, and meanwhile sees off anyone else who might want the body."
    signs:
      - "A scorch mark wavers along the wall, across the ceiling, and back the way that it came."
      - "A long, stained bandage lies on the floor, still looped to fit something as round as a barrel."
      - "A shrivelled stalk lies in the dust like a dead eel. There is a lid at one end, with lashes."
      - "Round wet smudges mark the floor every few yards, as if a great ball had bounced by. Bat droppings follow them."
      - "There is a smell of {liniment|old poultice}, and a voice ahead hissing at something to stop picking."
      - "Every corner along the passage has a fresh scab on it, at the height of a knee."
    grudges:
      - {ask: "'I saw {who} fall off the air in {there} and roll. It knows that I saw. It has been asking where I live.'", thanks: "'It was funny, though. I can say so now.'"}
      - {ask: "'{who} does target practice in {there}. I am nowhere near the target, and that seems to be the dangerous place.'", thanks: "'I had thought of going to stand in front of it. This is better.'"}
      - {ask: "'You can hear {who} at night in {there}, counting and crying. It burnt the last one who went to help. It will not get better. Go and end it.'", thanks: "'Poor horrible thing. That was right.'"}

  - id: fledgling-vampire
    leader: fledgling-vampire
    side: masters
    talks: true
    schemes: true
    names: [Count Nigel, Young Lord Tarquin Ebb, Master Cecil Dusk, Baron Wilfred the Dread, Sebastian Sixsmith, Viscount Percy Gloam, Lord Ravensblood, Honourable Rupert Wan, Crispin Nightshade, Young Squire Ansty, Count Osbert the Lesser, Lucius Pimm, Sir Jocelyn Thirst, Master Aubrey Fenn, Lord Sepulchre Junior, Cuthbert de Mort]
    doings:
      - "{self} was bitten at a dance by a lady who said that she would come back for him. He has left word everywhere."
      - "{self} is articled to {master} for a hundred years, and so far has only been allowed to do the lurking."
      - "{self} practises turning into mist in {there}. Last time he came back with his shoes on the wrong feet."
      - "{self} is working from a novel, which has the last {chapter|thirty pages} torn out. He thinks that it ends well for the count."
      - "{self} tells callers that he knew {builders} personally. He is twenty, counting this year."
      - "{self} goes up on dark nights to stand outside his mother's kitchen. She would ask him in, so he does not knock."
      - "{self} owes for the coffin, the cloak and both footmen, and came underground chiefly because of the tailor."
      - "{self} has seen a real vampire's handwriting, and has tried out a signature in {there}, six times, very small, low on the wall to the right of the way in."
      - "{self} has to bring {master} one victim by the quarter day or lose the room. He has had two get away and one laugh."
      - "{self} used to faint at the sight of blood, and has to feed with his eyes shut."
    reigns:
      - "{self} bought the level with his inheritance, from a man in a tavern. The tenants let him think so until he killed one, to his own surprise, and now they are less sure."
      - "{self} was left to mind the place by the vampire who made him. He has broken several things, and is killing anyone who might tell."
      - "{self} means to have the work of {builders} painted black throughout, starting with {there}. He has bought the paint, but he drank the painter."
      - "{foe} called {self} a prince of darkness, with a straight face. He would hold the level against an army for that."
      - "{self} keeps the level for {foe}, on trial, and sends down long reports with the capitals in red. He has had no answer yet."
    beside-peril:
      - "{self} calls {other} his creature, though never loudly."
      - "{self} studies {other} to see how being frightening is done, and has picked up some odd mannerisms."
      - "{self} does the speech and {other} does the rest. He feels that it is an equal partnership."
      - "{self} tried to bite {other} and chipped a fang. He has decided to be merciful."
    signs:
      - "The dust has been swept by a long hem. Every few yards there is a footprint on the hem, and a pair of handprints."
      - "A bat-shaped smudge is on the wall at head height, and another a little further on."
      - "A tailor's bill lies on the floor, for one cloak, black, lined red, to be grown into."
      - "A dead {hen|rabbit} lies here with a dozen pairs of punctures, the last of them in the neck."
      - "Somewhere ahead a young man laughs a low, cruel laugh, coughs, and tries it lower."
      - "The passage smells of hair oil, new coffin varnish and, underneath, elderly footman."
    grudges:
      - {ask: "'{who} leaps out at me every night on his way from {there}, and then asks how it was. It is getting rather good. That is why I am asking now.'", thanks: "'Another year and he would have been a horror. I am almost sorry.'"}
      - {ask: "'Everyone laughs at {who}. The goose girl laughed. She went to {there} to do it to his face, and it took him fourteen tries.'", thanks: "'Somebody should tell her people. And see to the geese.'"}
      - {ask: "'Those footmen in {there} were decently buried. {who} dug them up because they matched. One of them was good to me.'", thanks: "'He had been so looking forward to the rest.'"}

  - id: young-dragon
    leader: young-dragon
    side: masters
    talks: true
    names: [Scorchling, Vyrmikin the Terrible, Emberwick, Pyrrik Worldsbane, Sulphurine, Little Calamity, Ashkit, Flarrow the Undefeated, Kindrax, Brimsy, Doomwhelp, Skarlet the Vast, Tindrith, Gleed, Smoulderic the First, Second-Hatched Orm]
    doings:
      - "{self} was turned out of the nest with {forty|sixty} coins and some advice. It has kept the coins."
      - "{self} means to raid {there} for anything shiny as soon as it can bear to leave the heap, and is hoping that brass counts."
      - "{self} minds the valuables for {master} in return for being allowed to lie on them, and tells visitors that they are its own."
      - "{self} has heard that its sister has a crown. It has not been able to enjoy anything since."
      - "{self} has found a dragon among the carvings left by {builders}, and measures itself against it every week."
      - "{self} sent a challenge to the nearest town a month ago, and has been keeping the place tidy for the knight."
      - "{self} goes to {there} to practise flying, since there is no one there whose opinion it minds. It has managed a length and a half."
      - "{self} is shedding its first skin, and is itchy, soft in patches and in a filthy temper."
      - "{self} intends to overthrow {master} as soon as its voice has settled."
      - "{self} carried off a maiden, who reorganised the hoard, took a tenth for her trouble and left. It does not want to discuss it."
    reigns:
      - "{self} hatched here, from one of two eggs that {builders} had taken for ornaments. Its sister flew off and took a castle. It has conquered the level, and calls this the harder thing."
      - "{self} sneezed during an audience with the last master of the level, and has succeeded to the title. It taxes everything that glints."
      - "{self} makes the tenants file past the hoard once a week and gasp. Those who gasp badly are chased as far as {there}, alight."
      - "{foe} gave {self} its first gold piece, and has hinted at another. It guards the level with its whole heart."
      - "{self} was bought in the egg by {foe}, and put here to grow. It has not wondered why it is measured so often, or by a saddler."
    beside-peril:
      - "{self} calls {other} its minion, and has promised a coin, one day, to look at."
      - "{other} was the first thing that {self} saw on hatching. It will not hear a word against its mother."
      - "{self} needs an audience, and {other} has never been seen to yawn."
      - "{self} is a little afraid of {other}, and makes up for it with visitors."
    signs:
      - "Small scorch marks dot the wall in clusters, like a fit of hiccups."
      - "A milk tooth as long as a dagger lies on the floor, black at the tip."
      - "BEWAIR is clawed into the wall, with a picture of something enormous with wings."
      - "Strips of papery red skin hang from a corner, where something the height of a horse has had a good scratch."
      - "Ahead, coins are being dropped one at a time on to a heap. It does not take long, and then it starts again."
      - "Clawed prints run down the passage, further and further apart, vanish for {two|three} yards, and end in a skid."
    grudges:
      - {ask: "'{who} took a brass button from me, and went back to {there} crowing. It was off the coat of someone who is not coming back.'", thanks: "'Never mind the button. I only did not want it gloated on.'"}
      - {ask: "'{who} is the size of a horse. At midsummer it was the size of a dog. Go to {there} now, while it is still a job that can be done.'", thanks: "'There is a city somewhere that will never know what it owes you.'"}
      - {ask: "'{who} comes from {there} to play at sacking a town, and I have to be the town.'", thanks: "'I have fallen forty times. It is good to be at peace.'"}

  - id: feral-grimoires
    names: [Old Foxed, Volume Nine, Dog-Ear, Great Concordance, Brokenback, Errata, Fat Almanac, Old Marginalia, Second Edition, Black Folio, Snapclasp, Appendix, Overdue, Mother Vellum, Uncut Pages, Long Preface]
    doings:
      - "{self} was chained up by {builders} with a marker at page four. It has never got over being put down so early."
      - "{self} leads the flock to {there} to hunt for labels, and anything else with writing on it."
      - "{self} was borrowed by {master} and used to prop something up. It has the dent, and takes it out on everyone."
      - "{self} is the second of three volumes and is hunting for the others. It begins in the middle of a sentence."
      - "{self} has nested, and is sitting on a clutch of {pamphlets|tracts}."
      - "{self} pinned down a pedlar last month and got as far as chapter six before he died. It has kept the place."
      - "{self} had a bucket emptied over it by someone it had cornered in {there}, and is swollen and bitter."
      - "{self} has bookworm, and loses a spell a week. What remains comes out with holes in it."
      - "{self} has eaten the only account that {builders} wrote of themselves, and brings up a line now and then."
      - "{self} was the life's work of a wizard whose friends all said that they were looking forward to it."
    beside-peril:
      - "{self} has been reading itself aloud to {other} for a year, and takes the lack of response for close attention."
      - "{self} sends visitors to sleep, and {other} takes it from there."
      - "{self} roosts above {other}, out of reach, and comes down afterwards for any letters in the pockets."
      - "{other} cannot be got to read, so {self} puts up with the company as a decoy for those who can."
    signs:
      - "Scraps of paper lie along the foot of the wall like moulted feathers. One says 'moreover'."
      - "Black splashes streak the wall below a ledge. They are ink."
      - "A length of fine chain lies on the floor, with a torn corner of {calfskin|binding} riveted to the end."
      - "Pages are turning somewhere ahead, a great many, and rather high up."
      - "A pair of spectacles lies trampled, beside a silk bookmark and a few drops of blood from very thin cuts."
      - "There is a smell of old glue, and a far-off drone that seems to be thanking its patron."
    grudges:
      - {ask: "'{who} cornered me in {there} and I had the whole introduction. It says that there are forty chapters, and it knows where I live.'", thanks: "'I shall never learn how it comes out. Thank you, thank you.'"}
      - {ask: "'I had one page with my name on it, written by someone who liked me. {who} ate it and flapped off to {there}.'", thanks: "'It was only a note about a bucket. But it said Dear.'"}
      - {ask: "'A student went into {there} to look something up. {who} had him pressed flat by the end of chapter one.'", thanks: "'He always said that he could lose himself in a book. I wish that he had not.'"}

  - id: clockwork-sentries
    names: [Old Tick, Quarter Jack, Brass Bartholomew, Number Four, Smiling Sam Pinion, Half-Past, Captain Escapement, Tin Corporal, Slow-by-Ten, Mister Punctual, Old Mainspring, Ratchet Dick, Noon Gun, Jack Strike, Verdigris, Curfew Tom]
    doings:
      - "{self} was set by {builders} to clear the room at closing time. It has been closing time for some centuries."
      - "{self} winds the next sentry, which winds the next, and the last winds {self}. They lose about a minute a year."
      - "{self} has a beat that once went as far as {there}. A bent tooth now turns it back early, and it strikes the wall in passing."
      - "{self} is wound every week by a servant of {master}, using a very long pole."
      - "{self} was built to strike a bell, which was sold. It is looking for anything of about that height that rings."
      - "{self} came off a town clock, where it used to chase a brass devil round at noon. It has never been told what a devil looks like."
      - "{self} once broke down in {there}, was mended with parts from a musical box, and now curtseys before it strikes."
      - "{self} stands aside for anyone wearing the badge of {builders}. The last badge was buried with its owner."
      - "{self} has a {mouse's nest|thimble} in its works, and sticks for a moment at every seventh step."
      - "{self} carries its maker's spectacles hooked on one hammer. He had only stepped in to make an adjustment."
    beside-peril:
      - "{self} was built to notice people, and {other} falls outside the specification."
      - "{other} has learnt the beat that {self} walks, and is always just where it is not."
      - "{self} struck {other} once and broke a spring. That part of the room is now left out of the round."
      - "{other} brushes against the key in passing, and so keeps {self} wound without meaning to."
    signs:
      - "A heavy ticking comes through the wall, several beats that almost agree."
      - "Drops of oil lie along the floor, exactly a yard apart."
      - "A brass cog lies in the dust with one tooth sheared. A flake of pink paint sticks to it."
      - "Round dents cluster on the wall at the height of a head, in groups of one to twelve."
      - "A helmet lies here, beaten as flat as a {dish|pancake} by very regular blows."
      - "Something ahead whirrs, draws a long ratcheting breath, and plays four notes of a march."
    grudges:
      - {ask: "'{who} strikes the hours in {there} on whoever is nearest. I was there at one o'clock, and was lucky. My companion was there at twelve.'", thanks: "'I do not know what time it is. How restful.'"}
      - {ask: "'It is the ticking. {who} is all the way off in {there} and I can hear it now, and it is very slightly uneven.'", thanks: "'I am still waiting for the next one. That will pass.'"}
      - {ask: "'Whoever painted the face on {who} gave it a smile, and I have seen what it does in {there} while smiling. Break the face first.'", thanks: "'Good. Nothing should look so pleased about its work.'"}
