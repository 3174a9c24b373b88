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
    plan: "{foe} has no kin, and paid a pedlar a fortune for an egg that would hatch into an heir. It is a boulder. {it} is to stay until it hatches, and be killed if it dies. Meanwhile five births in town will go unattended, two of them badly. When the truth comes out, {foe} will send up for one of the babies instead."
    faction: {name: "The Nursery Staff", wants: "To take all the fuel stored by {rival}. The egg must be kept at blood heat day and night, and {foe} tests it hourly."}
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
    plan: "{foe} wants the common, the millstream and the town's only wood, and is moving the stones nightly. The judge will believe whatever {it} recites, so the old man is being taught a new version by endless repetition. He is beginning to slip. If he swears to it, or fails to appear, the town will end at its own back doors, and the beasts will be sold by winter."
    faction: {name: "The Stone Shifters", wants: "To take a strip of floor from {rival} by moving a chalk line a foot each night. {foe} believes in practice."}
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
    plan: "{foe} makes copies out of wicker and tallow, which last as long as the original is kept alive below. The boy was a trial, chosen as the person least likely to be asked after. It has gone so well that frames are now being woven for the nagging, the drunk and the dull. Each household will be quietly grateful, until there is nobody left in it to be."
    faction: {name: "The Basket Weavers", wants: "To get hair and nail clippings from {rival}, enough for one copy. {foe} would like a friend in that camp."}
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
    plan: "A sin-eater tastes what she swallows, so {it} knows who forged which will and whose child is whose. {foe} means to have it all and rule the town by blackmail. Threats did nothing, so her gaolers are trying kindness, which she has never met. She will talk within the month. Until she returns, the newly dead lie unburied and are growing restless."
    faction: {name: "The Sympathetic Ears", wants: "To learn one shameful thing about {rival}, with proof. {foe} is getting impatient, and they need something to hand in."}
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
    plan: "One good spring is left under the valley, and it will go to whoever digs to it first. {foe} has the diggers and now has {it}, who has so far led them to thirteen dry holes. He cannot keep it up. Once the spring is drawn off downward, no well will ever reach it, and the town must buy from {foe} or take to the road."
    faction: {name: "The Dry Diggers", wants: "To sink the next shaft through the sleeping quarters of {rival}. That is where the dowser pointed, and {foe} wants it dug by morning."}
    triumph: "Water at Twelve Feet"
    ending: "{it} is barely through the gate when the twig hauls him sideways, across the square, through a hedge and into the mayor's rose garden, where it lays him flat on his face. 'Here,' he says, muffled. People dig with spades, pans and hands. At twelve feet the clay darkens, and a small boy at the bottom shouts that his feet are cold."
    aftermath: "The new well is sweet and does not drop. There is washing on every line in town. The mayor has been very good about the roses, in public."
