plots:
  - id: the-stolen-river
    aim: work
    titles: ["The River Goes Downstairs", "Dry Wheels", "A Lake for {foe}", "Low Water"]
    foes: [Weirmaster Croll, Old Backwater, Lethmarra, Sudd, The Riparian, Gulgor Deepdraught]
    thing: {name: "Great penstock wheel", text: "An iron wheel taller than a man, sweating with cold. A river can be felt through the spokes, like a pulse."}
    premises:
      - "The ferryman is sitting in his boat, on the mud, out of principle. Nine days ago the river turned left above the town and went down a hole. There are three mills here and none has moved since. His grandfather told him of {it}, far under {top}, that could do such a thing, and he hears that {foe} has it now. 'I have never been paid to carry anyone across a field,' he says."
      - "The laundresses have come in a body, with dry hands. The river has gone underground, the town's drains now empty on to nothing, and there is fever in the low streets. One of them followed the water as far as {top} and heard it being cheered. {foe} has turned {it}, she says, and what can be turned one way can be turned the other."
    goal: "Reach the chamber of {foe}, and work {it} to send the river back."
    want: "To have a lake, with an island, and be rowed about on it."
    plan: "{foe} once saw a picture of a lake, and has turned the river into a deep cavern to make one. The cavern leaks, so it will never fill, and {foe} will never admit it. Above, the mills are idle and the drains stand in the sun. The fever has taken two so far. By the end of summer the town will have moved to wherever the river is."
    faction: {name: "The Boat Club", wants: "To make {rival} give up every barrel and plank that will float. {foe} has been promised a barge, and has asked twice to see it."}
    triumph: "The River Is Back"
    ending: "{it} fights for the first quarter turn, then runs away with itself, spokes blurring. Deep in the rock, something the size of a barn door slams. The roar that has been in the walls so long that it seemed like silence drops, gargles, and moves off uphill. On the floor a toy boat, kept ready for the lake, rocks and is still."
    aftermath: "The river comes back at dinner time with a fortnight of rubbish on its head. The ferryman, who never left his boat, is lifted off the mud and charges himself a penny."

  - id: the-stopped-day
    aim: work
    titles: ["Always Wednesday", "The Day Before Rent Day", "{foe} Puts It Off", "No Tomorrow"]
    foes: [Procrastor, Old Bye-and-Bye, Tarrow the Overdue, Hesper Lastday, Ulm the Unready, Vigilane]
    thing: {name: "Brake of the day-wheel", text: "A long oak lever, jammed down on the rim of a bronze wheel marked with the days. The wheel trembles. The oak is smoking."}
    premises:
      - "It has been Wednesday for twenty days. The sun goes round, but nothing gets any further: dough does not rise, cuts do not close, and the pear on the wall stays just unripe. The clockmaker has traced a rod from the town clock down into {top}, to a works that she never knew it had. {foe} has put on {it}. She would mind less, she says, if she had not got a toothache."
      - "A young man asks you to step in and see his grandfather, who was expected to die on Wednesday night and is quite ready. It has been Wednesday for three weeks. The old man is very tired. Between breaths he tells you that the town's days are driven from under {top}, that he oiled the works as a boy, and that {foe} must have found {it}. 'Let it off,' he says."
    goal: "Reach the chamber of {foe}, and release {it}."
    want: "To make sure that it is never Thursday."
    plan: "A fortune teller who is never wrong told {foe} to expect the worst on Thursday. {foe} found the engine that moves the town's days along and put on {it}. Nothing in the parish can now ripen, heal, be born or finish dying. The mainspring is winding tighter all the while. In another month it will break, and then it will be Wednesday here for good."
    faction: {name: "The Midweek Guard", wants: "To seize an almanac from {rival}, who will keep crossing off the days. {foe} has heard about it and cannot settle."}
    triumph: "Thursday"
    ending: "{it} comes up with a shriek. The bronze wheel leans, gathers itself, and goes over by one tooth. Then it makes up the arrears, twenty-odd days in a breath, with a wind that lifts the dust off the floor. Everyone's fingernails are suddenly longer. It slows, and settles to an easy tick, and the pointer stands at Thursday."
    aftermath: "All the pears fall at once. Scabs drop off, two babies arrive, and an old man is buried with a satisfied look. The town has agreed to do without Wednesdays for a while."

  - id: the-muffled-bell
    aim: work
    titles: ["The Homing Bell", "Lost on the Moor", "Fog for {foe}", "Within Earshot"]
    foes: [Old Mizzle, Haar, Brumagen the Gatherer, Ennet Wisp, Skirrow Astray, The Finder of Strays]
    thing: {name: "Under-bell rope", text: "A rope as thick as a wrist, with a red woollen grip. It has been looped up out of reach and labelled NO."}
    premises:
      - "When fog is on the moor, a bell rings under the town, and anyone born here can feel it in their feet and walk home. It has not rung since {foe} came to live beneath {top}. The fog has been down six days. A shepherd's wife is standing at the last wall, beating a pan, and has worn through two. Fourteen people are out there. One pull on {it} would do."
      - "The school went up on the moor to pick bilberries, and the fog came down. That was Monday. The old bellman would have rung them home from his post under {top}, but he has been thrown out by {foe}, and both his arms are in splints. He tells you how to handle {it}, twice. Now and then the children can be heard singing, never from the same side."
    goal: "Reach the chamber of {foe}, and pull {it} to ring the lost home."
    want: "To gather in everyone who cannot find the way home."
    plan: "The fog is natural. {foe} has merely silenced the bell and sent followers out with lanterns, to lead the lost in circles until they will sign anything for a bed. They sign for life. The present batch is living on bilberries and has a few days' stubbornness left. Search parties only add to it, and the town is about to send a third."
    faction: {name: "The False Lanterns", wants: "To get all the lamp oil hoarded by {rival}. They are out on the moor every night for {foe}, and have begun losing each other."}
    triumph: "Rung Home"
    ending: "{it} comes down slowly, and goes up by itself. There is no sound at first, only a shove through the soles of the feet. Then the note arrives, so low that the dust stands up from the floor in rings. It goes on and on. For as long as it lasts, the way to the town pump is as plain as the way down."
    aftermath: "They come in out of the fog in single file, purple to the ears with bilberries. At the back is a man lost thirty years ago, who asks what is for supper."

  - id: the-salt-mill
    aim: work
    titles: ["Salt in the Furrows", "The Mill That Will Not Stop", "White Fields", "A Pinch for {foe}"]
    foes: [Brackish Tor, Halimund, The Salter, Old Pickle, Gabella Dry-Eye, Natron the Rich]
    thing: {name: "Salt quern's stop-lever", text: "A bar of black iron furred with crystals, beside two millstones that turn by themselves. It is worn bright only on the side that says GO."}
    premises:
      - "A farmer tips a spadeful of her best field on to the table and invites you to lick it. The salt is coming up from below, a furlong further every week, and her barley has died in rows. Carts leave {top} each night loaded with the stuff, selling for {foe}. There is a mill down there that makes it out of nothing, she says, and it has a handle: {it}."
      - "The tea here tastes of tears, and the pump has grown a white beard. The schoolmaster has found the reason in a book: a quern under {top} that grinds salt for ever, which wiser people stopped by means of {it}. {foe} has started it again. He has drawn the spread on a map, in rings, with dates. The ring for next spring goes through the last sweet well."
    goal: "Reach the chamber of {foe}, and throw {it} to stop the quern."
    want: "To be the richest salt merchant who ever lived."
    plan: "The quern makes ten sacks for every one that can be carted away, and {foe} cannot bear to stop it for a minute. The rest is shovelled into the cracks, where the groundwater takes it. The price of salt has collapsed, so {foe} is grinding faster. One more season will kill the town's fields and wells for a hundred years."
    faction: {name: "The White Shovels", wants: "To dump forty tons of salt in the rooms held by {rival}. Everywhere else is full, and {foe} will not hear of slowing down."}
    triumph: "The Quern Is Stopped"
    ending: "{it} breaks its crust and goes over. The stones groan, make one more turn, and half of another. The white stream that has poured from between them thins to a thread, then to single grains, which can be heard landing. The last one bounces. It is about the right amount for an egg."
    aftermath: "It takes a wet winter to rinse the fields. Meanwhile the town pickles everything it has, and becomes modestly famous for ham."

  - id: the-shut-flue
    aim: work
    titles: ["Bad Air", "The Dogs Go First", "Up to the Third Stair", "{foe} Shuts the Window"]
    foes: [Chokedamp, Stythe the Quiet, Harrowlung, Old Fug, Azzarel Closeroom, Vaunt the Undraughted]
    thing: {name: "Great damper chain", text: "A sooty chain with a ring at the end, running up into a shaft. A stocking has been tied round it, to stop it rattling."}
    premises:
      - "Candles will not burn in the town's cellars, and this week the dogs have taken to sleeping on tables. Bad air is rising out of the ground. The sweep says that it always went off by a great flue on the hill, until {foe} shut the damper, deep under {top}. It wants one haul on {it}. He holds his hand level with your knee. 'It's here now,' he says. 'The cots are here.'"
      - "The cobbler lives in a basement, and is telling you this from the roof of his shop, where he has moved the family. They woke blue on Sunday. The chimney on the hill, which has smoked since before there was a town, has stopped. {foe} has done something with {it}, below {top}. He marks the bad air daily with a candle, and it climbs a stair every two days."
    goal: "Reach the chamber of {foe}, and haul {it} to open the flue."
    want: "To be out of the draught, and to inherit whatever is upstairs."
    plan: "The deep rock gives off a foul air, which an old flue draws past the dungeon and out at the hilltop. {foe} shut it because of the draught, and the air now seeps up under the town, which lies in a hollow. On being told, {foe} asked what the houses were worth. The air will reach the bedrooms next month. The furniture has been labelled."
    faction: {name: "The Draught Excluders", wants: "To stop up the air hole that is all the ventilation left to {rival}. {foe} can feel it, and has a stiff neck."}
    triumph: "The Town Breathes"
    ending: "{it} comes down a yard, and a century of soot comes down with it. High up, an iron plate swings over. The whole dungeon breathes in. Every flame leans the same way, loose papers leave by the shaft in a flock, and the draught, it must be said, is terrible."
    aftermath: "The chimney on the hill is smoking again. A candle is lowered into the cobbler's basement before a large crowd, and burns. The dogs refuse to give up the tables."
