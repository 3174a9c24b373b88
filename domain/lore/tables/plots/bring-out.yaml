plots:
  - id: the-only-midwife
    aim: bring-out
    titles: ["The Midwife Is Out", "A Long Confinement", "An Heir for {foe}", "Hot Water and Towels"]
    foes: [Broodwarden Hask, Old Addle, Ombrel the Expectant, Tharn Last-of-Line, Nidus, Karsivane]
    captive:
      names: [Goody Thrupp, Marjory Catchpole, Bettris Holloway, Dame Ursel Finch]
      sight: "A broad woman with her sleeves rolled sits against an egg the size of a barrel, knitting. 'Wash your hands,' says {it}. 'Then tell me if the cooper's wife has started.'"
      want: "To be back in town before the cooper's wife needs her."
      notes: "{it} knew on the first day that the egg was stone. She has kept alive by prescribing it quiet. She is sorry for {foe}, and will want to leave a note that breaks it gently."
    premises:
      - "The cooper has run all the way, and still has a hoop round his arm. His wife is near her time, the child is lying crosswise, and {it} is the only one in forty miles who can turn it. She was called out nine nights ago to a confinement in {top}, by a messenger from {foe}. She said that she would be back for breakfast."
      - "Five women come into the inn together, and have to do it one at a time. All are due within the month. Their midwife, {it}, has been carried off into {top} on the orders of {foe}, bag and all. They have pooled the christening money. The horse doctor has offered to stand in, says the eldest, and he has been seen oiling something."
    goal: "Find {it}, the midwife, and bring her back to town."
    want: "To see an heir safely hatched."
    greeting: "'Keep your voices down,' says {foe}. 'I am sure that I felt it kick this morning.'"
    plan: "{foe} has no kin, and paid a pedlar a fortune for an egg that would hatch into an heir. It is a boulder. {it} is held until it hatches, and will be killed if it fails. Meanwhile five women in town will give birth without her, two of them dangerously. On learning that the egg is stone, {foe} will steal one of their babies instead."
    faction: {name: "The Nursery Staff", wants: "To make {rival} take turns at sitting on the egg. It must be kept at blood heat day and night, and {foe} tests it hourly."}
    lair: {text: "A nest of quilts fills one corner, ringed with warming pans and steaming kettles. Beside it waits a carved cradle, with HEIR on the headboard.", note: "The egg in the nest is a painted boulder, as a scratch will show. {foe} carved the cradle, and will put one of the town's babies in it if need be."}
    traces:
      - {text: "Stone hot-water bottles stand in rows beneath a rota. It runs all round the clock, and is headed EGG.", note: "{foe}'s followers are keeping an egg warm in shifts, and have been for months."}
      - {text: "A straw-filled crate lies open, stencilled ONE HEIR, THIS WAY UP, NO REFUNDS. Half covered by the stencil is a quarry's mark.", note: "The egg came in this. The pedlar who sold it got it from a gravel pit."}
      - {text: "Baby clothes hang on a string, newly knitted. They have two, four and six sleeves, to be on the safe side.", note: "{foe} does not know what will hatch. The midwife knitted these, to look busy."}
      - {text: "A strip of clean linen is snagged here, pencilled in a firm hand: 'Alive. Patient is a rock. Tell the cooper's wife to stay off her feet.'", note: "Dropped by the midwife on her daily walk. She has not dared tell her captor."}
      - {text: "A family tree is drawn on the wall. Every branch ends in a cross but one, and under that is a carefully shaded oval.", note: "{foe} is the last of the line, and has staked everything on the egg."}
      - {text: "A padded basket holds a list of five women in town, with the dates they are due. It is headed 'If the egg fails'.", note: "{foe}'s second plan is to steal a newborn. The cooper's wife is first on the list."}
    rumours:
      - "The draper has sold forty towels to a stranger, and delivered them to {there}. From what he saw, he would say that somebody down there is expecting."
      - "The cooper went after the midwife himself. He reached {there} before he was chased off, and says there is a sign in it of what she is wanted for."
      - "'They keep sending up for coal,' says the coalman. 'It's all to do with this confinement. You look in {there} and see if it isn't.'"
    triumph: "Mother and Child Both Well"
    ending: "{it} does not stop to be cheered. She goes through the town gate at a fast walk, calling for hot water, and the cooper's door shuts behind her. It is a long hour. The crowd in the street takes its hats off without knowing why. Then there comes a thin, furious yell, and a window opens. 'Girl,' says {it}. 'Who's next?'"
    aftermath: "Five babies are born that month and all five live. They are named after the party, regardless of sex. The midwife takes on two apprentices."

  - id: the-bounds-walker
    aim: bring-out
    titles: ["Beating the Bounds", "From the Oak to the Stone", "The Man Who Knows the Hedges", "{foe} Moves the Line"]
    foes: [Merestone Gault, The Encroacher, Hagga Longacre, Purprest, Vorrin Hedgebreaker, Old Ell-for-Inch]
    captive:
      names: [Gaffer Ludlam, Old Noll Pightle, Enoch Furlong, Grandad Selwood]
      sight: "A very old man sits on a stool with his eyes shut, muttering. 'Oak to the ford, ford to the gibbet.' One eye opens. 'You can tell them no again,' says {it}."
      want: "To say the bounds right, once more, to a child who will remember them."
      notes: "{it} is ninety, and walks at one speed. He has had the false bounds read to him for a fortnight, and is frightened because yesterday he said a bit of them by mistake."
    premises:
      - "The town's bounds were never written down. They were beaten into one small boy, at each landmark, eighty years ago, and he must recite them to the circuit judge this month or the common is forfeit. Now {it} has been taken from his chair, with the chair, into {top}. The only other claimant is {foe}. His granddaughter has brought his pills for you to carry."
      - "The goose girl says that the boundary stones are walking. Each morning they are a few yards nearer the houses, with drag marks behind them and the sign of {foe} on top. Only {it} can swear where they ought to stand, and he was last seen going into {top} over somebody's shoulder. Forty families graze that common. Her geese are down to a strip."
    goal: "Bring {it} back to town in time to swear to the bounds."
    want: "To hold the common by law, on an honest man's oath."
    greeting: "'You are trespassing,' says {foe}. 'Or you will have been, as soon as the judge has heard the old man.'"
    plan: "{foe} wants the town's common, millstream and wood, and has the boundary stones moved nightly. The circuit judge will accept whatever bounds {it} recites, so the old man is being drilled in a false version, and is beginning to slip. If he swears to it, or fails to appear this month, {foe} gets the land and forty families lose their grazing."
    faction: {name: "The Stone Shifters", wants: "To make {rival} agree that the line between them has always been ten feet further over. {foe} believes in practice."}
    lair: {text: "A map of the parish covers one wall, its boundary pegged in red string tight round the houses. A blackboard reads, 'Ford to the gibbet, then LEFT.'", note: "The string shows the false bounds, and old pinholes the true ones. The real line turns right at the gibbet. Turning left gives {foe} the common."}
    traces:
      - {text: "A mossy boundary stone lies on log rollers. The town's mark has been half chiselled off, and another begun.", note: "Taken from the edge of the common. It will go back up tonight, two hundred yards nearer the houses."}
      - {text: "Muddy crowbars lean in a row beside a pile of cut turves. There is goose dung on everything.", note: "The night gang's tools. The turves hide the holes where the boundary stones used to stand."}
      - {text: "A lesson sheet lies here, limp with handling: 'Oak to the ford, ford to the gibbet, LEFT at the gibbet. Read to him hourly. Wake him if need be.'", note: "The false bounds, which the old man is being made to learn. The true ones turn right."}
      - {text: "An old man's slipper lies by the wall. Low down, scratched with a spoon, are the words 'right at the gibbet', over and over.", note: "The captive was kept here for a night. He is fighting to hold on to the true version, and the last line says 'left'."}
      - {text: "A stack of new signs reads PRIVATE COMMON, PRIVATE STREAM and PRIVATE WOOD.", note: "What {foe} expects to be awarded. They are all the grazing, water and fuel that the town has."}
      - {text: "A court notice is nailed up, with the judge's date ringed. A clean shirt hangs from the same nail, labelled 'Witness, if ready'.", note: "The old man will be produced in court only if he has the false bounds perfect. Otherwise the town loses by default."}
    rumours:
      - "The goose girl tracked the stone movers home one dawn. She says they have been using {there}, and she has a goose who will bear her out."
      - "A hedger was offered night work by a stranger, and interviewed in {there}. He saw something there that had to do with the common, and turned it down."
      - "'They mean to have our land by law,' says the hayward. 'There's evidence in {there}, I'm told, if anyone would fetch it for the judge.'"
    triumph: "The Stones Go Back"
    ending: "{it} is carried into the square on a door, and will not have soup until he has done it. 'Oak to the ford,' he says. 'Ford to the gibbet.' It takes a quarter of an hour. He stops once, for a long time, at the place where the false version turns left. Then he turns right, and forty families breathe out."
    aftermath: "The stones are rolled home. Six children are walked round the bounds and given a bun at each landmark. The old man says that it will never stick."

  - id: the-changed-boy
    aim: bring-out
    titles: ["Such a Good Boy", "The Miller's Other Son", "Fair Exchange", "A Cuckoo from {foe}"]
    foes: [Cuckoo Marrowby, The Fosterer, Auf, Threnna Two-for-One, Wicker Gaunt, Old Swapsy]
    captive:
      names: [Dickon Grist, Perkin Hopper, Young Jory Millrace, Tam Sackbutt]
      sight: "A filthy boy of ten is sawing at the furniture with a stolen spoon. There are bite marks on everything near him. 'Took your time,' says {it}, and kicks the nearest shin."
      want: "To go home, and to hear that he was missed."
      notes: "{it} lies, pinches and touches everything. He has been told daily by {foe} that his family prefers the copy, and he believes it. He will behave for anyone who says that his sister sent them."
    premises:
      - "The miller's son has been polite for three weeks, and his parents are delighted. His sister is not. She puts a jam jar on your table with sevenpence in it, and a finger, made of wicker, which came off in the door. Her brother {it} is horrible, she says, and he is under {top}, and she wants him back. The thing at home says its prayers to {foe}."
      - "The miller's wife speaks low, with an eye on the window. Outside, her son is stacking logs without being asked. He does not eat, and he creaks in wet weather. She has known since the day he went to play in {top}, and in his sleep he reports to {foe}. 'It has been so peaceful,' she says. 'I let it go a week. Please fetch {it}.'"
    goal: "Find {it}, the real one, and bring him home to the mill."
    want: "To replace the town, one person at a time, with people who do as they are told."
    greeting: "'Has there been a complaint about the new one?' says {foe}. 'No. I thought not. Stand still, while I get your measurements.'"
    plan: "{foe} makes obedient copies of people from wicker and tallow. A copy lasts only while its original is held alive below. {it} was a trial, chosen as the person least likely to be missed. His family kept quiet, so copies are now being woven of the town's nags, drunks and bores. {foe} means to replace everyone, and rule the copies."
    faction: {name: "The Basket Weavers", wants: "To get {rival} to stand still and be measured, without asking why. {foe} would like a friend in that camp."}
    lair: {text: "Wicker people hang from hooks in rows, some with tallow faces, each labelled with an address. A tub of withies soaks beneath them.", note: "Copies of townspeople, lifeless until their originals are caught. Anyone from the town would know the faces. The one empty hook is labelled 'Mill'."}
    traces:
      - {text: "A child's arm lies on the floor. It is made of wicker, and has been thrown away for having six fingers.", note: "A spoiled part of the copy now living at the mill."}
      - {text: "A clay mould of a boy's face lies by a pot of cold tallow. The scowl has been scraped out and a smile thumbed in.", note: "Taken from the miller's son. There are tooth marks at the edge, where he objected."}
      - {text: "A rude word is gouged in the wall at the height of a boy of ten, and misspelt. The dust from it is fresh.", note: "The real boy's work, from one of his escapes. He is alive and has not improved."}
      - {text: "A list is pinned up, headed 'Will Not Be Missed'. The miller's boy is ticked. Next come a scold, two drunks and a man who explains things.", note: "The order in which townspeople are to be replaced. It runs on over the page, and includes everybody."}
      - {text: "A dented porridge pail stands under a notice: FEED THE ORIGINAL. IF HE GOES, SO DOES THE COPY.", note: "A copy lasts only while its model is held alive. Bringing the boy home will finish the one at the mill."}
      - {text: "Bundles of willow lie soaking, cut to grown-up lengths. A note on top says, 'Three weeks and no complaint from the parents. Begin the rest.'", note: "The trial is judged a success. There is willow enough here for a street."}
    rumours:
      - "The basket maker cannot get willow at any price. He traced the buyers to {there}, and says that whatever they are up to, it is not baskets."
      - "A goatherd sheltering below saw something in {there} that made him think of the miller's boy. He has been pinching his own children ever since."
      - "'They had tallow enough off me for a cathedral,' says the chandler. 'Look in {there}. It's to do with that lad who has turned so nice.'"
    triumph: "The Real One Is Home"
    ending: "The good boy is sweeping the mill step when {it} comes up the lane. It smiles, props the broom tidily, and comes apart into a heap of wet withies. There is a silence. {it} looks at his mother with his chin stuck out, ready for anything. She crosses the yard so fast that she loses a shoe."
    aftermath: "By Saturday two windows are broken and there is a frog in the font. His sister pays you the sevenpence, and says that she already regrets it."

  - id: the-sin-eater
    aim: bring-out
    titles: ["Bread and Salt", "Everything the Dead Did", "What {it} Swallowed", "The House at the End"]
    foes: [Shrivener Oake, Old Hushmoney, Malgrace, The Interested Party, Peccavax, Isk the Well-Informed]
    captive:
      names: [Sal Crumb, Annot Saltplate, Black Tibby Lorne, Maud Outwith]
      sight: "A thin woman in a man's black coat sits before a splendid dinner, untouched. 'You needn't come close,' says {it}. 'People don't.' She looks at you again. 'Did they send you? For me?'"
      want: "To keep her mouth shut, and to be asked indoors just once."
      notes: "{it} knows the worst thing done by everyone buried in thirty years, and has told {foe} none of it. She is weakening, because her captors are the first to have given her a chair."
    premises:
      - "Three coffins are waiting in the church porch, and the lids will not lie flat. The town's dead cannot be buried until {it} has eaten bread and salt off their chests and taken their sins. She lives past the last house and is paid with tongs. It was a week before anyone noticed that she had been dragged into {top}, for {foe}. The sexton is sitting on one of the lids."
      - "The mayor, the priest and the banker each come to you privately, ten minutes apart, with the same request. {it}, the sin-eater, is being held under {top} by {foe}. Each is anxious for the poor woman's safety. Each buried a parent lately, and wonders whether she is the sort to talk. None of them can tell you what she looks like."
    goal: "Bring {it}, the sin-eater, safely back to town."
    want: "To know what every family in town has buried."
    greeting: "'I wonder what your families have buried,' says {foe}. 'No, don't say. I shall have it by the end of the month.'"
    plan: "A sin-eater learns each sin that she eats, so {it} knows the secrets of every family in town. {foe} means to get them and rule by blackmail. Threats failed, so her gaolers are now being kind to her, and she will talk within the month. Until she returns, the town's dead cannot be buried, and they are growing restless."
    faction: {name: "The Sympathetic Ears", wants: "To get {rival} to confess to one shameful thing. {foe} is getting impatient, and they need something to hand in."}
    lair: {text: "A table is laid with a white cloth and flowers. Behind a screen stand a clerk's stool and a rack of pigeonholes, one for each family in town, all empty.", note: "Whatever is said at dinner is taken down behind the screen. The pigeonholes are for the town's secrets, and show that none has been told yet."}
    traces:
      - {text: "Thumbscrews have been dumped in a bucket with a label: 'No good. Try cake.'", note: "The sin-eater did not give way to threats. Her gaolers have changed their method."}
      - {text: "Phrases are chalked up for practice: 'How was your day?' 'Do sit down.' 'That must have been hard for you.' Under them is 'NO TONGS'.", note: "The gaolers are learning to be kind. It is more than the town ever did, and it is working."}
      - {text: "A box of letters lies here, addressed to the best houses in town. Each says, 'I know about', and then leaves a gap.", note: "Blackmail, written in advance. The gaps are to be filled in when the sin-eater talks."}
      - {text: "A tray has been set down, with a roast fowl untouched on it. Only the bread and the salt are gone.", note: "The sin-eater's dinner. She will take nothing but her usual wage, so as to owe her captors nothing."}
      - {text: "Rubbings of the town's gravestones hang on a line. Each has a question pencilled on it: 'Whose son?' 'Which will?' 'Fell, or pushed?'", note: "What {foe} wants to know. The sin-eater attended every one of these funerals, and has the answers."}
      - {text: "A page of a report lies underfoot: 'Monday, nothing. Tuesday, given a cushion, wept. Wednesday, began to say something about the banker.'", note: "The gaolers' record of their prisoner. She has told nothing yet, but will not hold out much longer."}
    rumours:
      - "The pastry cook has a standing order from below, 'for a lady'. He leaves it in {there}, and has seen signs there of what they want with her."
      - "The banker's clerk was sent down with an offer. He saw something in {there} to do with the sin-eater, and his master has not eaten since."
      - "'Her keepers have been in {there},' says the sexton, from on top of a coffin. 'A tinker told me. Do hurry. This one has got a knee up.'"
    triumph: "The Dead Can Be Buried"
    ending: "{it} goes straight to the church porch and eats three pieces of stale bread, one after another. Three lids settle. Half the town has come to watch, from the usual distance. 'I didn't tell,' she says, to the ground. She has turned towards her hut when the sexton's wife says, rather loudly, that there is tea made, and holds the door."
    aftermath: "The funerals are held on Monday. Certain leading citizens have had the sin-eater's roof mended, anonymously, three times over. The tongs have gone down the well."

  - id: the-water-finder
    aim: bring-out
    titles: ["The Hazel Twig", "A Dry Summer", "{foe} Digs for Water", "Where the Rod Dips"]
    foes: [Parch, Drouthe the Elder, Azhmar Dustthroat, The Dry Neighbour, Kessock Sumpless, Old Bucketscrape]
    captive:
      names: [Silas Withy, Twitch Harbottle, Jabez Rill, Long Osric Fenn]
      sight: "A lanky man is tethered by one ankle, with a forked twig strapped into his fists. It is straining towards your waterskins. 'Sorry,' says {it}. 'It does that. Are you the rescue?'"
      want: "To get out before he runs out of wrong places to point."
      notes: "{it} found the spring on his first day and has been pointing elsewhere ever since. It gives him nosebleeds. He is a wretched liar, and {foe} has begun to watch the twig instead of him."
    premises:
      - "The town well gave its last bucket on Sunday, and it was mostly frog. The dowser, {it}, had just announced that he could feel a new spring, and was walking towards it with the whole council behind him, when he passed the mouth of {top} and was pulled in. A voice said that {foe} was obliged to them. The brewer is paying. She has four days' water, and it is all beer."
      - "A water cart comes twelve miles each day, and the queue for it starts at midnight. Near the back stands the dowser's wife, with a jug. Servants of {foe} took {it} into {top} a fortnight ago, the night before he was to site the new well. The neighbours have stopped speaking to her, as if he had done it on purpose. She has cut him a fresh twig."
    goal: "Find {it}, the dowser, and bring him back to site the new well."
    want: "To tap the last spring from below, and sell it back by the cup."
    greeting: "'You must be thirsty, after all those stairs,' says {foe}. 'Enjoy it. It is the last time that it will be free.'"
    plan: "One good spring is left under the valley. {foe} means to tap it from below and sell the town its own water, and has kidnapped {it}, the dowser, to find it. He has led the diggers to thirteen dry holes on purpose, but cannot keep it up. Once the spring is drained downward no well will reach it, and the town must pay or leave."
    faction: {name: "The Dry Diggers", wants: "To get leave to dig wherever {rival} may be sleeping. That is where the dowser pointed, and {foe} wants it dug by morning."}
    lair: {text: "A huge new cistern stands bone dry, with a brass tap and a coin slot. On the chart above it, thirteen crosses make a ring round one untouched spot.", note: "The crosses are the dry holes. The dowser has avoided the real spring so carefully that he has drawn a circle round it. {foe} has not yet noticed."}
    traces:
      - {text: "A narrow hole has been bored deep into the floor and plugged with rubble. Beside it is chalked 'No. 9. DRY', and a word about dowsers.", note: "One of thirteen places where the captive has told the diggers to try."}
      - {text: "Forked hazel twigs lie in a pile, their bark wrung off at the grips. There are spots of blood on the floor around them.", note: "The dowser has been forcing the twig away from the water. The effort makes his nose bleed."}
      - {text: "A crate of very small tin cups has a painted board across it: WATER, ONE PENNY. LARGE, THREEPENCE.", note: "{foe} means to sell the spring to the town, once there is no other."}
      - {text: "A diagram on the wall shows a well reaching down towards a blue blot, and a pipe getting to it first from underneath.", note: "There is only one spring. If it is tapped from below, the town will never reach it."}
      - {text: "Long footprints wander through the dust, one dragging a rope. They keep veering the same way, stopping, and setting off in another.", note: "The dowser, on his tether. He knows just where the water is, and is leading his captors elsewhere."}
      - {text: "An order is spiked on a blunted pick: 'Thirteen is too many. Tomorrow ignore the man and watch the twig.'", note: "{foe} suspects the trick. The next hole is likely to be the right one."}
    rumours:
      - "The smith has been resharpening picks for strangers. They grumble about the dowser, and about a day that they wasted in {there}."
      - "The water carter says that the people who took the dowser have left their mark in {there}, and that he expects to have competition soon."
      - "'My brother went down to look for a puddle,' says the brewer. 'He says they're after our spring, and you can see as much in {there}.'"
    triumph: "Water at Twelve Feet"
    ending: "{it} is barely through the gate when the twig hauls him sideways, across the square, through a hedge and into the mayor's rose garden, where it lays him flat on his face. 'Here,' he says, muffled. People dig with spades, pans and hands. At twelve feet the clay darkens, and a small boy at the bottom shouts that his feet are cold."
    aftermath: "The new well is sweet and does not drop. There is washing on every line in town. The mayor has been very good about the roses, in public."
