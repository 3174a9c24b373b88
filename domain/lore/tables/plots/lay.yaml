plots:
  - id: the-founders-head
    aim: lay
    titles: ["The Founder's Head", "Knocking After Dark", "The Rest of Alderman Bray", "A Bone to Pick with {foe}"]
    foes: [Sexton Gall, Ossery, The Lodger in the Tomb, Crannock Lidlifter, Morwen Underslab, Uthgar Gravecold]
    thing: {name: "Founder's skull", text: "A brown skull with a gold tooth and an obstinate jaw. Set down, it grinds slowly round to face its grave."}
    premises:
      - "Every night the town's founder comes up out of {top} and tries the doors, feeling along the pillows for his head. He is gentle about it, but he has started tugging. The barber, who has a stiff neck, has it from a pedlar that {foe} has moved into the old man's burial place and thrown {it} out. It must be found down there and put back."
      - "The night watchman has handed in his rattle. He did not mind one headless alderman, he says, but now the rest of the churchyard is getting up to follow, out of habit. It began when {foe} took over the founder's grave, deep under {top}, and {it} went astray. Last night he met his own wife, eight years dead, and she asked if he was eating."
    goal: "Find {it}, and lay it in the chamber that {foe} has taken."
    want: "To keep the dead walking until the living move out."
    plan: "{foe} found the founder buried under the floor of the best chamber, and learned that he walks when his head is moved, and that the town's dead follow him. So {it} has been mislaid on purpose. Each night another row of the churchyard rises. Families are already leaving, and when the last has gone {foe} will have a furnished town and a workforce that needs no meals."
    faction: {name: "The Disturbers", wants: "To search the belongings of {rival} for a skull. They were told by {foe} to lose it, but not as thoroughly as this."}
    triumph: "The Founder Lies Down"
    ending: "As {it} touches the floor, a slab tilts and two brown hands come up for it. They turn it about, find the gold tooth, and rub it on a cuff. Then they take it under. There is a click, a long creak like a man getting comfortable, and from far overhead the sound of many lids closing."
    aftermath: "The churchyard is raked level. People sleep with their doors unbarred, though the watchman leaves a plate out, to show that he is eating."

  - id: the-unserved-writ
    aim: lay
    titles: ["Notice to Quit", "A Year and a Day", "{foe} Is Not at Home", "Good Service"]
    foes: [Squatter Brack, The Occupier, Holdfast Ymmer, Person Unknown, Tenebrel Sitfast, Grudgeon]
    thing: {name: "Writ of ejectment", text: "A yard of parchment with a seal like a jam tart. It has been trodden on, bled on and partly eaten, and remains valid."}
    premises:
      - "The town clerk has ink on his lip from chewing pens. By an old law, whoever lives under the town for a year and a day, unchallenged, owns everything above. {foe} has been beneath {top} for very nearly a year. The clerk sent a bailiff down with {it} in good time, and has had back a hat. It need only be laid on the floor of the right room."
      - "A polite stranger has been measuring the orphanage for {foe}, who expects to own it shortly. The matron has looked up the law and been sick. Unless {it} is laid in the squatter's own chamber, under {top}, the whole town changes hands. The only copy went down with a bailiff in June. 'I have thirty children,' she says, 'and he asked how high the hooks could go.'"
    goal: "Recover {it}, and lay it in the chamber of {foe}."
    want: "To go unserved for a year and a day, and own the town."
    plan: "The town's charter is enchanted and enforces itself, which has saved a good deal in constables. {foe} has read it. After a year and a day of undisturbed residence, every lock in town will answer to the new owner and no other. Hirelings waylaid the bailiff but could not destroy {it}, so left it far from the chamber. The townspeople will be shut out in the first snow."
    faction: {name: "The Not-at-Homes", wants: "To make {rival} swear that no such person as {foe} lives here, and turn in any caller seen carrying paper."}
    triumph: "Duly Served"
    ending: "The seal of {it} meets the floor with a boom out of all proportion. A dry voice, coming from the parchment, reads the whole thing aloud, including the date. Everything in the chamber that belongs to {foe} slides a foot towards the way out. At the bottom, in the space for the server, your names are writing themselves in."
    aftermath: "The council repeals the law in four minutes. You receive the statutory fee for serving a writ, which is eightpence, and a very large dinner."

  - id: the-winter-hearth
    aim: lay
    titles: ["The Cold Hearths", "A Coal for the Cellar", "Frost in June", "{foe} Likes It Cool"]
    foes: [Rimegut, Old Chilblain, Hoarwen, Skelvar the Unthawed, The Draught, Nithering]
    thing: {name: "Hearthwife's coal", text: "A live coal in a clay pot with a wire handle. It was lit when the town was founded, and has never needed feeding."}
    premises:
      - "Fires in town burn as brightly as ever and give no heat. The innkeeper puts her hand in one to show you. All of them draw their warmth from {it}, which lay on a hearth far under {top} until {foe} moved in and had it carried off. She has been serving raw turnip for a week. The nights are drawing in, and her father is eighty-four."
      - "The smith has had an iron in the forge since Tuesday, and there is frost on it. His grandmother used to go down through {top} once a year to sweep round {it}, and always said that if it left its place, no fire in town would warm a cat. He thought that it was just a thing she said. Now {foe} has the place, and he has found the cat sleeping on the pig."
    goal: "Find {it}, and lay it back on its hearth, in the chamber of {foe}."
    want: "To keep a whole town fresh until it is needed."
    plan: "{foe} had {it} removed only because the chamber was stuffy, then saw what followed and began to think about storage. Nothing can put the coal out, so it has been left in a distant room. With no fire able to warm them, the townspeople will freeze in their beds on the first hard night, unmarked and in good condition. Shelves are already being made."
    faction: {name: "The Cold Store Hands", wants: "To douse the cooking fire kept by {rival}. {foe} claims to feel it through the wall, and is blaming the staff."}
    triumph: "The Kettles Boil"
    ending: "There is a scorched hollow in the floor, and {it} rolls into it like a dog into its own bed. It blinks once. Red threads run out from it between the stones and climb the walls, hundreds of them, one for every chimney in town. The frost on the ceiling lets go, and it rains indoors, warm."
    aftermath: "Every kettle in town screamed at once, and several people who had been leaning on stoves are eating their dinners standing up. Nobody complains. It is hot."

  - id: the-long-engagement
    aim: lay
    titles: ["Just Cause and Impediment", "No Weddings This Year", "The Ring Returned", "{foe} Was Promised"]
    foes: [The Intended, Trothgar, Velisande the Jilted, Old Banns, Ashkel Long-Engaged, Morganat]
    thing: {name: "Betrothal ring of black gold", text: "A heavy ring, sized for no human finger, engraved inside with the word SOON. It is always slightly warm."}
    premises:
      - "At each of the last seven weddings, when the priest asked for objections, the floor has said, 'Yes.' It seems that a mayor once got a loan by promising the town itself in marriage to {foe}, and no one here can wed while the engagement stands. It can be broken only by returning {it}, which he threw down {top} in a panic. The eighth bride is letting out her dress again."
      - "The tanner and the chandler's daughter have been trying to marry since spring, but the ink crawls off the register. The whole town is already betrothed, the priest has found, to {foe}, and a date has now been named. He reads you the custom: {it} must be laid on the other party's own floor. It is somewhere under {top}. A cake has been delivered, and it is breathing."
    goal: "Find {it}, and lay it in the chamber of {foe} to break the engagement."
    want: "To be married at last, and come into the dowry."
    plan: "Sixty years ago the town borrowed the price of its bridge from {foe} and pledged its own hand, thinking this a figure of speech. {foe} has taken it seriously, kept every anniversary, and finally lost patience. At the wedding all the town's goods pass to the spouse, and its people will be bound to honour and obey. None of the staff dares mention that {it} is loose below."
    faction: {name: "The Ushers", wants: "To make {rival} attend the wedding, washed and with a present. The side of the aisle kept for friends of {foe} is so far empty."}
    triumph: "The Engagement Is Off"
    ending: "{it} spins on the floor for much longer than it should, and lies down. All round the chamber, sixty years of paper garlands let go of their nails. A stack of invitations, one for every house in town, goes blank from the top down. Whoever addressed them took great trouble over the capitals."
    aftermath: "The priest does eight weddings in one morning, pausing each time for objections while everybody stares at the floor. The council votes, narrowly, to pay for the bridge."

  - id: the-rat-treaty
    aim: lay
    titles: ["The Rats' Portion", "One Sheaf in a Hundred", "Breach of the Peace", "{foe} and the Small Nation"]
    foes: [Gnawbone Issick, The Go-Between, Verrimund, Old Chaff, Scathra Two-Tongues, Tolliver Murk]
    thing: {name: "Silver tribute sheaf", text: "A doll-sized sheaf of wheat, with one silver ear bound in. The ribbon has a line of tiny toothmarks for each year of peace."}
    premises:
      - "For ninety years the town has sent one sheaf down to the rats at harvest, and the rats have kept out of the granary. This year's bearer was robbed on the way through {top}, by servants of {foe}, who has moved into the place where it is laid. The granary keeper opens the door an inch to show you. The floor is moving. 'They think we broke our word,' she says."
      - "A rat is standing on the bar with a white thread tied to a straw. The landlord says that it comes daily, waits an hour for {it}, and leaves, and that each night another barn is stripped. The tribute was sent as always, but went missing under {top}, where {foe} now holds the treaty ground. He has tried explaining. Today the rat has brought a second straw, with a red thread."
    goal: "Find {it}, and lay it on the treaty ground, where {foe} now lives."
    want: "To set the rats on the town, and be hired by both sides."
    plan: "{foe} had {it} stolen in transit, and has told the rats that the town laughed. The rats are taking the grain barn by barn, as the treaty allows, and {foe} is storing it for them at a commission of half. When the town is starving it will be sold its own wheat. If it puts down poison, the treaty's last article lets the rats come into the bedrooms."
    faction: {name: "The Honest Brokers", wants: "To plant a sack of rat poison on {rival} and have it found. {foe} needs one more outrage to keep the war going."}
    triumph: "Peace with the Rats"
    ending: "{it} has hardly touched the floor when every crack in the walls has a nose in it. A grey rat, very stout, walks out alone. It counts the ears, tests the silver one, and bites the ribbon at the end of the row. Then it sniffs the thumbprints of the thieves, and turns to look for a long moment at the belongings of {foe}."
    aftermath: "The grain comes back overnight, a mouthful at a time, and is found heaped by kind. People wash it and say nothing. The landlord keeps the white flag over the bar."
