places:
  - id: royal-catacombs
    theme: 8
    favours: [throne-room, treasure-room, prison-cells]
    lights: ["Corpse candles, burning blue", "Hoar frost with a shine of its own", "Dark, by royal command", "One perpetual lamp, nearly out", "Black tapers in a silver crown", "A mute's lantern, veiled in crape", "Cold torches that give no smoke"]
    caches: ["a child's lead coffin, never used", "a heart casket", "a herald's tabard, knotted into a bag", "an alabaster jar with a hound's head", "a hassock stuffed with something hard", "a crown's travelling case", "a box of funeral gloves", "a hollow effigy"]
    keys:
      - {name: "Gold Stick's key", text: "A gilt key a foot long, meant for wearing. It turns out to fit something."}
      - {name: "Jet mourning key", text: "Carved from jet, with a plait of grey hair let into the bow."}
      - {name: "Dowager's coffin key", text: "A small silver key, worn bright. The lock that it was made for is on the inside."}
    levers:
      - {name: "Catafalque windlass", text: "An ebony crank stands out from the wall, its ratchet muffled in crape. A plate reads NO FASTER THAN A SLOW MARCH."}
      - {name: "Passing-bell sally", text: "A bell rope hangs from the vault, frozen stiff as a pole. Its grip is of black and purple wool."}
      - {name: "Marble sceptre", text: "A stone king holds a marble sceptre out from the wall. His wrist has a hinge in it."}
    wares:
      - {name: "Embalmer's cordial", like: elixir, text: "Myrrh, honey and spirits of wine. By appointment. It has had no complaints."}
      - {name: "Remembrance ring", like: warding-ring, text: "Black enamel, given out at a royal funeral. Inside is engraved NOT YET."}
    keepsakes:
      - {name: "Prince's wooden horse", text: "A painted horse on three wheels, with the royal arms chewed off.", ask: "'There is a child in the walls who asks all night for his horse. It is in {there}. I cannot stand another week of it.'", thanks: "'I will put it where he can reach. Listen. There, he has stopped.'"}
      - {name: "Queen's tear bottle", text: "A glass phial issued for a royal funeral. The seal is unbroken and it is perfectly dry.", ask: "'I have a wager that the old queen never shed a drop for him. Her tear bottle is in {there}. Fetch it, and don't breathe in it.'", thanks: "'Dry as a biscuit. Forty years married. I almost wish I had lost.'"}
      - {name: "Page's leave of absence", text: "A pass for one afternoon, signed and sealed three hundred years ago.", ask: "'One of the pages was given an afternoon off, and dropped the pass in {there}. He cannot go without it. I said I would ask.'", thanks: "'He means to go fishing. I have not told him about the river being moved.'"}
    pasts:
      - id: the-recall
        builders: "the Aumery kings"
        history: "The kings of the House of Aumery were buried here for twenty reigns, with their households round them. The last, Osmund, had no child and could not bear to be the end. He gave Werdna his heart in return for reigning for ever. Finding that the living would not obey him, he had every tomb opened and summoned the dead to court. They have been standing in attendance for three hundred years."
        heart: {text: "A marble roll of kings stands here, ending in OSMUND. A line has been ruled beneath for the next name, and rubbed until it is a trough.", note: "Osmund sold his heart so as not to be the last name on it. He rubs the place with his thumb during audiences, and turns at once on anyone who touches it."}
        traces:
          - {text: "A summons is pasted to a coffin lid: 'Your rest is cancelled. Dress as for a levee.'", note: "One was served on every tomb. Those who did not rise were fetched."}
          - {text: "The words HERE LIES have been recut to read HERE WAITS.", note: "The masons did four thousand of these, and were then summoned themselves."}
          - {text: "Two heel marks are worn deep into the floor, close to the wall.", note: "A courtier stood here for a century. It is forbidden to sit while the King reigns."}
          - {text: "A royal portrait hangs here, with a neat hole cut in the breast.", note: "All likenesses of Osmund were brought up to date. It became a fashion in waistcoats."}
          - {text: "A crowbar tied with {purple|black} ribbon lies on a cushion.", note: "The King opened his father's tomb himself. The old man's first words were, 'Oh, it's you.'"}
          - {text: "A carved cradle stands against the wall, with the maker's straw in it.", note: "Osmund ordered one for each of three marriages. He sent for Werdna the day the third was delivered."}
          - {text: "A jubilee banner has had its number unpicked and resewn until the cloth is lace.", note: "The next is the three hundred and twenty-fifth. There will be the same speech."}
          - {text: "A petition lies in the frost, signed by twelve kings. It reads, 'Please, we are tired.'", note: "His ancestors present it yearly. It is under consideration."}
        secrets:
          - kind: hoard
            name: "The christening gifts"
            text: "Gifts poured in for the heir that Osmund never had. He could not look at them, and had them walled up in {there}, behind a small tablet with no name and no dates."
            clues:
              - "A list of presents for 'the expected Prince' hangs here: cups, spoons, a gold rattle. Across it is written, 'Behind a stone. No name.'"
              - "A mason's bill is spiked on a nail. 'To one night's work in {there}, infant's size, lettering none, occupant none.'"
              - "Inside a glove is a nurse's note. 'He stops in {there} every year, on what would have been the christening. All that gold, and never unwrapped.'"
            told: "The gifts for the heir who never came are in {there}, behind a small blank tablet."
            payoff: "The blank tablet comes away in one piece. Behind it everything is wrapped in white wool, and very small, and mostly gold."
          - kind: weakness
            name: "The cry for an heir"
            text: "A standing order requires the whole court to turn and bow to the east at the announcement of a royal birth. It has never been made. {who} has waited so long for the words 'It is a boy' that they will work from any mouth."
            clues:
              - "Standing Order One is cut in the wall: THE WORDS IT IS A BOY ARE RESERVED TO THE ROYAL MIDWIFE."
              - "A page has chalked, 'Asked again by {who} if there was any news from the midwife. Said not yet. That is every day for three centuries.'"
              - "A punishment book is pushed behind a wreath. 'A footman, for saying it of a kitten in the hearing of {who}, who turned right round and wept.'"
            told: "{who} is waiting for news of an heir, and will forget everything else on hearing, 'It is a boy.'"
            payoff: "'It is a boy,' you call. Something clatters to the floor. Your enemy has turned away to the east, with both arms a little way out."
          - kind: traitor
            name: "The ancestors' agent"
            text: "The dead kings want to lie down, and have bought {who}, in {there}, with their grave goods. {who} is to help any strangers who might end {master}. The sign is a yawn, with two fingers over the mouth."
            clues:
              - "A row of stone kings has been altered with a chisel. Each is now yawning, with two fingers to his lips."
              - "Twelve signet rings have been pressed into one lump of wax, under the words, 'Paid to {who}, for services in the matter of Our bedtime.'"
              - "A strip of shroud is folded into a crack. 'When likely persons come, {who} will know them by a sign of weariness. Not a word to {master}.'"
            told: "{who} is in the pay of the old kings, and will change sides for anyone who yawns behind two fingers."
            payoff: "You yawn, with two fingers raised. After a moment the yawn is returned. 'Their late Majesties had almost given you up.'"
      - id: the-long-funeral
        builders: "the Hereditary Undertakers Royal"
        history: "The Hereditary Undertakers Royal dug these vaults and buried a dynasty in them. The last king had secretly sold his heart to Werdna. In the middle of his funeral, with the whole nobility below ground, he sat up and ordered the gates locked. Nobody may leave before the King does. The mourners froze in their places, the old tombs were opened for seating, and the service has not ended."
        heart: {text: "A dead archbishop stands frozen at a lectern, mouth open, one finger on his place. At his feet lies a coffin lid with its screws torn out.", note: "The King threw off the lid at the words 'gone to his', and the sentence has never been finished. He has torn out the next page, and keeps it on him."}
        traces:
          - {text: "An order of service lies open, with a thumbnail mark at item {nine|twelve} of forty.", note: "That was when the King sat up. The next item is 'A silence'."}
          - {text: "A black glove is frozen to the wall, with its fingertips chewed away.", note: "The mourners ate the funeral biscuits, then the lilies, then the kid gloves."}
          - {text: "Coffin boards have been burnt in a small ring, with place cards set round it.", note: "They kept warm by rank. Dukes were nearest, and lasted until spring."}
          - {text: "A coronation robe, cut for a girl, lies folded in its tissue.", note: "The King's niece was to be crowned next morning. He has made her a lady-in-waiting."}
          - {text: "A horse's skull wears a plume of black ostrich feathers.", note: "One of the eight that drew the hearse. They were eaten in the second week, with apologies."}
          - {text: "A note is stuck in a wreath: 'Tell the coachman to wait.'", note: "He did. There is an inn on the spot, run by his descendants."}
          - {text: "An undertaker's bill runs down the wall in chalk, with 'Hire of drapes' added daily.", note: "The Undertakers charge by the day, and are the only party content with the arrangement."}
          - {text: "A card lies on the floor: 'Werdna regrets that he cannot attend, and suggests a warm coat.'", note: "It came a week before the King died."}
        secrets:
          - kind: hoard
            name: "The mourners' jewels"
            text: "Jewels may not be worn at a funeral, so the nobility handed theirs in. The attendant hid the lot in {there}, inside a stone hound with a cloakroom ticket under its collar."
            clues:
              - "A notice reads NO JEWELS BEYOND THIS POINT. Numbered tickets lie all round it, each stamped with a small dog."
              - "A duchess has written in eyebrow pencil, 'Followed that attendant as far as {there}. He had my emeralds going in, and only patted something.'"
              - "The attendant's counterfoils are under a loose tile. The last says, 'All safe in {there}, and well guarded. Head unscrews.'"
            told: "The mourners' jewels were never reclaimed. They are inside a stone hound in {there}."
            payoff: "A stone hound lies in the corner with a ticket under its collar. The head unscrews, and the dog is full to the neck."
          - kind: way
            name: "The bearers' door"
            text: "Undertakers must never be seen to leave, so they had their own door in {there}, behind a carved weeper whose hood hides a latch. They used it that night, and told none of the guests."
            clues:
              - "A mourner has scratched, 'There were twelve bearers. They went into {there} to fold the pall, and now there are none.'"
              - "A trade motto is painted on a trestle: FIRST IN, FIRST OUT. The badge is a hooded figure, with one hand up inside its hood."
              - "An apprentice's card is tucked in a hatband. 'Leaving {there}: wipe the nose, and go quietly. Never let the family see.'"
            told: "The undertakers had a private door in {there}, worked from inside the hood of a carved mourner."
            payoff: "You reach into the stone hood and find a latch where the nose should be. The wall opens without a sound, on hinges packed with felt."
          - kind: weakness
            name: "The interrupted silence"
            text: "The funeral stopped just short of the Silence, which is begun by two strokes on a handbell or anything like one. {who} is bound by the order of service, and must stand with bowed head until it is over."
            clues:
              - "A rubric is painted in red: THE SILENCE SHALL BE BEGUN BY TWO STROKES OF THE BELL."
              - "A heap of handbells lies here, every clapper wrenched out. A label says, 'By order of {who}. Also spoons and glasses.'"
              - "A verger's diary is frozen under a kneeler. 'Set off the Silence by accident. {who} stood like a post for a full minute, and was furious after.'"
            told: "Two clear strokes on anything that rings will begin the Silence, and {who} will have to stand and bow."
            payoff: "You strike steel on stone, twice. The figure before you stiffens, fights it, and slowly lowers its head."
    rooms:
      - id: ante
        type: empty-room
        names: ["The Antechamber of the Late", "The Mourners' Cloakroom"]
        columns: true
        openings:
          - "Black cloaks hang round every pillar, frozen so hard that they knock together."
          - "A velvet rope winds back and forth between the columns, and the floor is worn along its whole length."
        features:
          - {name: "Visitors' book", as: books, text: "A book lies open, with columns for NAME, RANK and WHETHER LIVING.", note: "Those who sign are announced in each room by a small dry voice."}
          - {name: "Grief glass", as: mirror, text: "A mirror is hung beside a chart of six sad faces, graded by kinship.", note: "Number four, for a cousin, will pass anywhere on this level."}
          - {name: "Onion dish", as: urns, text: "A silver dish holds {sliced onions|half an onion}, under frost.", note: "Provided for those who had known the deceased well."}
        notes: ["The wait for an audience is about eighty years. Places in the queue can be inherited.", "Anyone in a black cloak is taken by the lesser dead for a person with business here."]
        rumour: "A tailor says the sables left hanging in {there} would buy the street, if you could get them to fold."
        ties:
          - {to: presence, text: "A board shows the number now being seen in {there}. It is three."}
          - {to: stair, text: "A card on how to walk in {there} has been worn blank by nervous thumbs."}
          - {to: guard, text: "A stand holds tickets for swords, which were taken off to {there} and not given back."}
          - {to: kennel, text: "A fur tippet has been dragged down and worried. The rest of it is buried in a corner of {there}."}
      - id: embalm
        type: empty-room
        names: ["The Royal Embalmery", "The Seventy Days' Room"]
        openings:
          - "The air is thick with cedar and cloves, and the floor slopes politely to a drain."
          - "Linen hangs from rollers along the wall, in widths from THIGH down to {TOE|EYELID}."
        features:
          - {name: "Porphyry table", as: slab, text: "A purple stone table has a gutter round it and a small pillow.", note: "The embalmers begged pardon before each cut. The form of words is on the edge."}
          - {name: "Salt bins", as: barrel, text: "Bins of grey salt stand in a row, one with the hollow of a face in it.", note: "The courtiers come back for a night in it now and then, as to a spa."}
          - {name: "Box of expressions", as: crate, text: "A fitted case holds cheek pads, wires and wax, labelled WISE, MARTIAL and AT PEACE.", note: "The third has hardly been touched. The kit would make a fair disguise."}
        notes: ["The true cause of each king's death is pencilled inside a cupboard. Two were natural.", "Repairs are done here, on Mondays. A tray of unclaimed noses is kept by the drain."]
        rumour: "The grocer says he has a standing order for cloves from {there}, paid in very old coin."
        ties:
          - {to: hearts, text: "A jar stands ready with its lid off, labelled for {there}. The name is left blank."}
          - {to: annals, text: "A note of arsenic found in a queen is pinned up. The official word in {there} is 'a chill'."}
          - {to: wax, text: "A plaster death mask waits for collection by {there}. Its eyes are open."}
          - {to: charnel, text: "A bucket marked NOT WANTED goes to {there}."}
      - id: lily
        type: empty-room
        names: ["The Lily Cellar", "The Wreath-Makers' Room"]
        shape: apse
        water: true
        openings:
          - "White lilies stand in a tank of water with a lid of thin ice, and the scent is like a blow."
          - "Meltwater lies over the floor, afloat with petals and snipped stalks."
        features:
          - {name: "Wire frames", as: rack, text: "Wire frames hang on pegs, shaped as crowns, harps and the word UNCLE.", note: "The wire is silver, and good for snares or lockpicks."}
          - {name: "Forcing pots", as: urns, text: "Bulbs are sprouting in a row of {helmets|upturned coronets}.", note: "They have been bred to need no sun. A nurseryman would give a great deal for one."}
          - {name: "Card table", as: table, text: "Black-edged cards are stacked on a table, already written.", note: "The top few bear the names of the party, correctly spelt."}
        notes: ["The flowers are changed daily throughout the level. The gardener has never been seen, but leaves a warm trowel.", "Warmth from the foundry just reaches this room. The dead avoid it, as they begin to go off."]
        rumour: "A flower girl says that the lilies she sells in midwinter come from {there}, and that they turn to face the churchyard."
        ties:
          - {to: queens, text: "An order calls for violets daily in {there}, and nettles for the King's mother."}
          - {to: lying, text: "A wreath as tall as a man is half made, and ticketed for {there}."}
          - {to: tower, text: "Two daisies in an egg cup are labelled for {there}. They are on no official list."}
          - {to: charnel, text: "The bone meal comes from {there}. Earls give the best blooms."}
      - id: regalia
        type: treasure-room
        names: ["The Grave Regalia", "The Second-Best Crowns"]
        shape: round
        openings:
          - "Velvet cushions are ranged on steps, each dented by something heavy and furred with frost."
          - "Glass cases line the walls, and every pane has been cleared in one spot by a dry sleeve."
        features:
          - {name: "Crown stands", as: rack, text: "Twenty-one wooden heads stand in a row, getting smaller towards the recent end.", note: "The crown was padded with more paper each reign."}
          - {name: "Orb", as: altar, text: "A golden orb sits on a pedestal, with a flat place on one side.", note: "Thrown at an archbishop. It is gilt lead, and unscrews to hold peppermints."}
          - {name: "Ferry money", as: urns, text: "A bowl is heaped with coins in pairs, each pair tied with a name.", note: "Taken off the eyes of the court, so that none could pay the fare and go."}
        notes: ["Each king was buried with copies of the regalia, and each heir swore that they were the real thing.", "The inventory is read out nightly. A missing piece is noticed at about two in the morning."]
        rumour: "A jeweller's family has made paste for royalty for ten generations. She says one stone in {there} is real, by mistake."
        ties:
          - {to: pretenders, text: "A crown of gilt paper is kept with the rest. It was taken from an inmate of {there}."}
          - {to: presence, text: "An empty crown case has a card on it: 'In use, in {there}.'"}
          - {to: decoy, text: "A bundle of maps is left out for thieves to steal. They show the real crown as being in {there}."}
          - {to: heralds, text: "A pawn ticket for the real sceptre is tucked here. The matter was hushed up in {there}."}
      - id: hearts
        type: treasure-room
        names: ["The Gallery of Hearts", "The Viscera Royal"]
        shape: apse
        openings:
          - "Silver caskets sit in niches, each about the size of a fist, and each with a numeral."
          - "Alabaster jars stand in sets of four, and there is a faint, uneven ticking, as in a clock shop."
        features:
          - {name: "Empty casket", as: altar, text: "The newest casket stands open, with a slip of paper in it.", note: "A receipt: 'One heart, small. W.'"}
          - {name: "Paired urns", as: urns, text: "Two urns have worked their way along a shelf until they touch.", note: "A queen and her master of horse. They are moved apart every morning."}
          - {name: "Heart scales", as: machine, text: "A pair of scales has a feather in one pan. The feather is cast in lead.", note: "Every king passed."}
        notes: ["Hearts were kept apart by {builders} so that a king could lie in two places and collect two sets of candles.", "The Hollow King comes here alone sometimes, and holds another king's heart."]
        rumour: "A physician says the hearts in {there} are all in silver, and that by the records most were hardly used."
        ties:
          - {to: embalm, text: "A jar on the floor has lost its label. It was filled in {there}, by mistake, from the cook."}
          - {to: queens, text: "A lock of hair is tied round one king's heart. It was sent from {there}, though not by his wife."}
          - {to: gate, text: "A line of old drips shows where the Hollow King's heart was carried out, to be handed over in {there}."}
          - {to: kennel, text: "A casket on the floor is dented by teeth. Its contents are buried under a loose flagstone in {there}."}
      - id: kennel
        type: monster-lair
        names: ["The Tombs of the Royal Hounds", "The Lapdogs' Vault"]
        openings:
          - "Knee-high tombs stand in rows, all open, and scratched on the inside of the lid."
          - "Leads hang from hooks along the wall, and every corner is stained yellow with ice."
        features:
          - {name: "State basket", as: nest, text: "A gilded basket has been lined with torn {ermine|shrouds}.", note: "The lining is changed by force, from passing nobility."}
          - {name: "Favourite's tomb", as: tomb, text: "A marble spaniel lies above forty lines of verse.", note: "The same king's wife got four words, one of them 'also'."}
          - {name: "Buried shins", as: bones, text: "Shin bones stick out of a heap of grit, one wearing a garter.", note: "Their owners would be grateful, and are easy to pick out."}
        notes: ["A dead hound will chase a thrown bone, including one of its own.", "The dogs rank as viscounts, and must be let through a gap first."]
        rumour: "The huntsman says that on frosty nights his pack lies with its ears to the ground, listening to {there}."
        ties:
          - {to: charnel, text: "A well-worn track shows that {there} is regarded as the larder."}
          - {to: tower, text: "A leather ball here has two sets of initials on it. It was rolled out of {there}."}
          - {to: queens, text: "A small knitted coat, with holes for the ribs, was made in {there}."}
          - {to: guard, text: "A chewed gauntlet was issued in {there}, to the guard who does the walks."}
      - id: charnel
        type: monster-lair
        names: ["The Charnel of Lesser Cousins", "The Cadet Branches"]
        shape: cave
        openings:
          - "Bones are stacked to the roof in the raw rock, with a label here and there saying 'Hon.'"
          - "The floor is a shingle of small bones and coat buttons, and slides underfoot."
        features:
          - {name: "Skull bank", as: bones, text: "A bank of skulls all have the same long chin.", note: "The family chin. One of the town's ostlers has it too."}
          - {name: "Burrow", as: nest, text: "A burrow goes into the heap, propped with thigh bones.", note: "It is lined with letters, all asking the King for a small loan."}
          - {name: "Spares table", as: table, text: "Arms and legs are laid out on a trestle, roughly paired.", note: "Courtiers help themselves. Several are now mostly their own aunts."}
        notes: ["Anyone more than twelfth in line was put here. The order is kept up, and there is shifting at night.", "What dens here has eaten so much royalty that it has a claim."]
        rumour: "A drunk who says he is descended from kings adds that they are all in {there}, in a heap."
        ties:
          - {to: tree, text: "A skull here has a tag with a name that was struck out of the pedigree in {there}."}
          - {to: pretenders, text: "A small skeleton wears the true birthmark, on a scrap of skin. So every claimant in {there} was lying."}
          - {to: lily, text: "A hand mill and a scoop are kept here by whoever gardens in {there}."}
          - {to: decoy, text: "A skeleton with a good profile has been picked out and labelled, to play the king in {there}."}
      - id: feast
        type: monster-lair
        names: ["The Hall of Baked Meats", "The Cold Collation"]
        columns: true
        openings:
          - "A table runs between the pillars, laid for a funeral tea and glazed with ice."
          - "Black napkins, folded as {swans|bats}, stand at every place, and gnawed things lie round the feet of the columns."
        features:
          - {name: "The ham", as: table, text: "A ham in a paper frill has been carved to the bone, and the bone carved too.", note: "The court dines daily. The food falls through, and is gathered up for tomorrow."}
          - {name: "Under the cloth", as: nest, text: "The tablecloth has been pulled down at one end to make a tent.", note: "Something has lived well here on what drops through the guests."}
          - {name: "Taster's stool", as: chair, text: "A low stool stands behind the best chair, with several names on it, crossed out.", note: "The present taster has been dead for centuries and has never felt so secure."}
        notes: ["A living guest who takes a seat is served, and is under the King's protection until the cheese.", "Decanters of funeral wine have frozen solid here. It is a great year, and can be carried off in lumps."]
        rumour: "A cook says her ancestor sent a raised pie down to {there}, and the family would like the dish back."
        ties:
          - {to: precedence, text: "A bundle of place cards gives the order of rank used in {there}, but two have been swapped."}
          - {to: tower, text: "A tray with two small mugs is laid for {there}, and has never been taken up."}
          - {to: embalm, text: "A spice box has been refilled from {there}, and a carving knife came with it."}
          - {to: council, text: "A resolution is written on a napkin. It was passed in {there} next day, gravy and all."}
      - id: stair
        type: trap-room
        names: ["The Backward Walk", "The Approach of Three Bows"]
        columns: true
        openings:
          - "A purple carpet runs between black columns, with three bald patches at even intervals."
          - "Every pillar is nicked at the height of a standing person's neck."
        features:
          - {name: "Stone usher", as: statue, text: "A stone usher holds out one hand, palm down, rather low.", note: "He shows the correct depth of bow. It is worth copying."}
          - {name: "Hat basket", as: crate, text: "A basket is full of hats, and the tops of hats.", note: "Ambassadors from republics, mostly."}
          - {name: "Ankle mirror", as: mirror, text: "A small mirror is set at an angle near the floor.", note: "For seeing where one is going when leaving backwards. It also shows anything fixed at ankle height."}
        notes: ["Manners were enforced by machinery, since {builders} could not count on having staff for ever.", "Frost has got into the machinery that enforces bowing here, and it now takes offence a little late."]
        rumour: "A dancing master says he could get anyone through {there} alive in six lessons."
        ties:
          - {to: heralds, text: "A brass plate cites the rule being enforced. The exceptions are in a roll at the back of the top shelf in {there}."}
          - {to: presence, text: "A wire under the floor rings a small bell hidden behind a pillar in {there}, once for each bow."}
          - {to: guard, text: "A dented helmet has been left for collection by {there}. Its wearer was too stiff to bow."}
          - {to: ante, text: "A dead envoy's cloak ticket lies here. His dispatches have slipped down behind a pillar in {there}."}
      - id: decoy
        type: trap-room
        names: ["The Decoy Sepulchre", "The Tomb of Good King Nobody"]
        openings:
          - "Gold gleams on every wall, and a carved hand points to the words THE TREASURE IS HERE."
          - "This tomb is far grander than the others, and smells faintly of {size and plaster|oiled springs}."
        features:
          - {name: "Inviting sarcophagus", as: tomb, text: "A sarcophagus lies with its lid ajar, and handles just where a thief would want them.", note: "The king named on it never lived. He has since got into the histories, as one of the better ones."}
          - {name: "Curse tablet", as: slab, text: "A curse is cut in five languages, with a picture for those who cannot read.", note: "The fifth language is thieves' cant, and says, 'Honestly, lads, don't.'"}
          - {name: "Mop cupboard", as: rack, text: "A mop and pail stand behind a gilded screen.", note: "The mop is wet."}
        notes: ["This room cost {builders} more than any real tomb, and has had far more visitors.", "All the gilding here is yellow varnish over tin. It has been scratched to check in about two hundred places."]
        rumour: "A man at the bar will sell you a map to {there}. He gets them free, in bundles, from someone with cold hands."
        ties:
          - {to: robbers, text: "A dropped jemmy has a name on the handle. Its owner ended his days in {there}."}
          - {to: annals, text: "A mason's note asks {there} to supply a reign for this king, 'nothing showy'."}
          - {to: regalia, text: "A real earring has been dropped among the fakes. Its pair is under a loose tile in {there}."}
          - {to: wax, text: "A wax hand lies on the floor as bait, borrowed from a figure in {there}."}
      - id: precedence
        type: puzzle-room
        names: ["The Stalls of Precedence", "The Order of Going In"]
        shape: round
        openings:
          - "Stone seats ring the wall, each an inch higher than its neighbour, all the way round."
          - "Coats of arms are set in the floor, joined by brass arrows marked BEFORE."
        features:
          - {name: "Coronet rack", as: rack, text: "Coronets hang on pegs, differing only in the number of their balls and leaves.", note: "Leaves beat balls. Whoever wears one is treated accordingly by the furniture."}
          - {name: "Seating model", as: table, text: "Ivory dolls stand on a board. Two duchesses have been tied back to back.", note: "Each outranks the other. It has held up one procession for ninety years."}
          - {name: "Rule stone", as: slab, text: "A tablet begins, 'A dead earl goes before a living duke, unless', and continues on the back.", note: "The last clause puts wizards before everybody. It is in newer lettering."}
        notes: ["The room was built by {builders} to settle quarrels at funerals, which had been causing further funerals.", "The party has an order of precedence too. The room knows it, and it is not the one they think."]
        rumour: "A butler says the trick in {there} is to put the bishop last, whatever he tells you."
        ties:
          - {to: heralds, text: "A marker in the floor says 'But see', and gives a shelf in {there}."}
          - {to: queens, text: "A footstool is sawn down the middle, for two ladies in {there} who were queen on the same day."}
          - {to: kennel, text: "A cushion labelled VISCOUNT has hairs on it, from {there}."}
          - {to: ante, text: "A wedge for raising a seat by half an inch has a ticket on it. It should have been handed in at {there}."}
      - id: tree
        type: puzzle-room
        names: ["The Room of the Succession", "The Marble Pedigree"]
        shape: apse
        openings:
          - "A tree of white marble spreads over the walls, with a face on every fruit. Several branches grow back into the trunk."
          - "Hundreds of names are linked across the ceiling by silver wire, and some by {string|a dotted line}."
        features:
          - {name: "Windfalls", as: rubble, text: "Marble apples lie on the floor, each with a face and a peg.", note: "They can be put back in several ways. Two of the ways have been wars."}
          - {name: "Riddle stone", as: slab, text: "An epitaph reads, 'Here lie two fathers, two sons and an uncle, three men in all.'", note: "In this family it can be done with two."}
          - {name: "Pruning ladder", as: ladder, text: "A ladder leans on the wall, with a saw and a pot of white filler.", note: "The filler is soft in one place, low down, where a living line has been hidden."}
        notes: ["Followed honestly, the pedigree shown here makes a turnip farmer near the town the rightful queen. She knows.", "Princes were shut in here at seven years old until they could find themselves in the pedigree."]
        rumour: "The parish clerk says that if you can follow the tree in {there}, you will see why they all had that chin."
        ties:
          - {to: tower, text: "Two small princes have been prised out of the pedigree. They are behind a loose stone in {there}."}
          - {to: annals, text: "A date here makes one king fourteen months in the womb. A whole chapter in {there} explains it."}
          - {to: hearts, text: "A thread of red silk marks the real fathers. It was worked out from the hearts kept in {there}."}
          - {to: lying, text: "The last king in the pedigree is hung with a tag: 'Continued in {there}.'"}
      - id: tower
        type: prison-cells
        names: ["The Nephews' Lodging", "The Protector's Nursery"]
        openings:
          - "The bars here are set close together, and the bolts are all high up."
          - "A frieze of {ducks|rabbits} runs round the cell, passing behind the ringbolts."
        features:
          - {name: "Shared bed", as: bed, text: "A small bed has two hollows in it, and one pillow too many.", note: "Two princes were put here for their own safety, by an uncle."}
          - {name: "Height marks", as: timber, text: "Two sets of heights are notched on a post. Both stop in the same month.", note: "The elder of two princes stood on tiptoe for the last one."}
          - {name: "Copybook", as: books, text: "A copybook repeats, 'Our uncle is very kind,' in two hands.", note: "The blots are a cipher. It says that two princes are hungry and would like the dog."}
        notes: ["It was convenient to lodge spare heirs here, as they did not have to be moved afterwards.", "Four reigns used this room. Each uncle had been fond of the previous nephews, and sworn it should not happen again."]
        rumour: "A nursemaid tells her charges that they can eat their crusts or go and live with their uncle in {there}."
        ties:
          - {to: council, text: "A warrant from {there} has been folded into a paper hat."}
          - {to: kennel, text: "A gap under the bars is rubbed smooth by a muzzle from {there}."}
          - {to: guard, text: "A wooden sword was whittled for a prince by a sentry from {there}, who was dismissed for it."}
          - {to: tree, text: "A child has drawn the pedigree in {there} from memory, with himself on top."}
      - id: pretenders
        type: prison-cells
        names: ["The Pretenders' Row", "The Cells of the Rightful Kings"]
        openings:
          - "Every cell has a home-made throne in it, and a different coat of arms in soot."
          - "Proclamations are stuck to the bars of each cell, denouncing the cell next door."
        features:
          - {name: "Bucket throne", as: throne, text: "A throne has been built from a bed, a bucket and a great deal of chewed bread.", note: "Its maker was a baker's son, and by all accounts would have been good at the job."}
          - {name: "Velvet mask", as: chains, text: "A mask hangs from a chain, padlocked at the back and empty.", note: "The inside is moulded to the Hollow King's face. There were twins, and it is not certain which was let out."}
          - {name: "Treaty table", as: table, text: "A plank between two cells holds a map, divided with a spoon.", note: "They had settled everything but one island."}
        notes: ["Claimants were kept for life, and then kept on. Each will grant a dukedom for a file.", "The warder called every claimant 'Your Majesty', to save learning names."]
        rumour: "The ratcatcher is Earl of the Northern Marches. He had it from a man in {there}, for a pipe of tobacco."
        ties:
          - {to: heralds, text: "A pedigree is scratched on the floor. It is correct, and the proof has fallen behind the shelving in {there}."}
          - {to: regalia, text: "A key made of spoon handles is hidden in a mattress. It was meant for a raid on {there}."}
          - {to: presence, text: "A speaking tube brings every fanfare from {there}. It was put in as part of the sentence."}
          - {to: feast, text: "Tin plates hold leavings from {there}, which the inmates call tribute."}
      - id: guard
        type: armory
        names: ["The Hall of Achievements", "The Dead Guard's Wardrobe"]
        columns: true
        openings:
          - "Helms, gauntlets and tabards hang high on the pillars, each set under its own rotted banner."
          - "Halberds stand reversed round every column, their points in blocks of ice."
        features:
          - {name: "One king's armours", as: rack, text: "Five suits made for one man stand in a row, each wider than the last.", note: "The fifth has a wheel under the belly."}
          - {name: "Sword of mercy", as: altar, text: "A sword with no point lies on a stand.", note: "Carried at coronations to signify mercy. Both edges are extremely sharp."}
          - {name: "Padding bin", as: sacks, text: "Sacks of straw are marked CALVES, CHESTS and SHOULDERS.", note: "The guard has lost weight. It is dry straw, and they keep well away from candles."}
        notes: ["The guards swore to serve until death. The King's lawyers hold that this meant his, and that it is not complete.", "Half the arms here are funeral pieces of painted leather. The guards no longer know which."]
        rumour: "An old soldier says the guard in {there} is changed every morning, and that it takes a pair of pliers."
        ties:
          - {to: gate, text: "A roster has one post that is never relieved, in {there}."}
          - {to: stair, text: "An oil can and a whetstone are in a box marked for the fittings in {there}."}
          - {to: wax, text: "A breastplate is signed out to a figure in {there}, which has since been promoted."}
          - {to: pretenders, text: "A captured banner has been cut from a bedsheet. The rest of the sheet is stuffed down a drain in {there}."}
      - id: wax
        type: armory
        names: ["The Ragged Regiment", "The Effigy Store"]
        openings:
          - "Wax kings in real armour stand shoulder to shoulder, their glass eyes rimed over."
          - "Jointed wooden figures lean along the walls, each with a sword wired to its hand and a label on its toe."
        features:
          - {name: "Wooden charger", as: statue, text: "A wooden horse in full plate stands on castors, with a rider bolted on.", note: "This effigy led a campaign while its original was ill, and won."}
          - {name: "State hearse", as: cart, text: "A black hearse has scythes on its wheels.", note: "Added after a funeral at which the crowd was too cheerful."}
          - {name: "Shelf of heads", as: rack, text: "Spare wax heads are lined up, a little softened, so that all look {doubtful|about to sneeze}.", note: "One held up on a stick will get a salute from the dimmer guards."}
        notes: ["An effigy rode on each coffin, armed with the king's own weapons. Those are real, and were well made.", "Some of the dead send their effigies to court in their place. It has not been noticed."]
        rumour: "A showman would pay well for any one figure from {there}, provided you make quite sure that it is wax."
        ties:
          - {to: council, text: "One stand is empty. Its figure sat for years in {there}, and was thought very sound."}
          - {to: hearts, text: "One wax king has a real silver casket pushed inside his shirt. It is missing from {there}."}
          - {to: decoy, text: "A pot of yellow varnish is labelled for touching up {there}."}
          - {to: lily, text: "A withered buttonhole is replaced daily on one figure only, by whoever works in {there}."}
      - id: annals
        type: library
        names: ["The Annals of the Reign", "The Epitaph Office"]
        openings:
          - "Twenty reigns fill one bookcase. The twenty-first fills all the others."
          - "Trial epitaphs are chalked on slates round the walls, with the adjectives left blank."
        features:
          - {name: "Court circular", as: books, text: "A great book lies open. Every entry on the page reads, 'The King reigned.'", note: "Today's adds, 'Intruders,' and the ink shows some excitement."}
          - {name: "Phrase drawers", as: bookshelf, text: "Small drawers are labelled FIRM, PIOUS, OPEN-HANDED and BELOVED OF HIS PEOPLE.", note: "A key inside gives the meanings: cruel, dim, bankrupt and brief."}
          - {name: "Chronicler's desk", as: table, text: "A desk has a candle stub under the inkwell, to keep it from freezing.", note: "A second, honest history is written on the underside, very small."}
        notes: ["Werdna appears in the annals as 'a consultant'.", "The chronicler will trade any fact about the court for news of anything that has happened since."]
        rumour: "The schoolmaster says the history in {there} is complete to yesterday, and is the dullest book ever written."
        ties:
          - {to: tower, text: "A page has been cut from one volume. The stub shows the name of {there} and the word 'measles'."}
          - {to: decoy, text: "A slim, happy volume covers the reign of the king who was invented for {there}. The chronicler rereads it."}
          - {to: gate, text: "The King's bargain is copied here, all but the last clause. Werdna added that in {there}."}
          - {to: hearts, text: "A list gives each king's last words, as taken down later from the hearts in {there}."}
      - id: heralds
        type: library
        names: ["The Heralds' Muniments", "The Office of Bones Pursuivant"]
        openings:
          - "Rolls of arms fill the pigeonholes, and their seals hang out on ribbons like tongues."
          - "Black lozenge-shaped boards cover the walls, painted with lions, {herrings|beehives} and skulls."
        features:
          - {name: "Book of etiquette", as: books, text: "A chained book is open at 'What to Do if a Part of One Falls Off in the Presence'.", note: "One ignores it. The book also allows any armed stranger a speech before being killed."}
          - {name: "Painter's table", as: table, text: "A half-painted shield shows a gold disc on a chain, over ten steps.", note: "Arms for Werdna, a gift from the King. He has sent back three designs unopened."}
          - {name: "Blank patents", as: crate, text: "A box holds patents of nobility, sealed, with the name left out.", note: "Valid on this level, and good enough to fool an innkeeper on any other."}
        notes: ["The heralds could find anyone a noble descent in a week, or disprove one in an afternoon.", "Since the court cannot die, no title has fallen vacant in three centuries. The heirs are bitter."]
        rumour: "The mayor's wife would pay to have one page in {there} found, and her sister would pay to have it lost."
        ties:
          - {to: precedence, text: "A crib for {there} is written on a herald's detachable cuff."}
          - {to: charnel, text: "An index gives the depth at which each cousin may be found in {there}."}
          - {to: stair, text: "A licence to keep one's hat on in {there} is filed here. It was returned by the widow."}
          - {to: regalia, text: "A coloured drawing of the crown shows six more rubies than were ever delivered to {there}."}
      - id: queens
        type: throne-room
        names: ["The Dowagers' Drawing Room", "The Court of Late Queens"]
        shape: round
        openings:
          - "Open tombs have been drawn into a circle, with cushions on the rims and a workbasket by each."
          - "The air smells of violets and camphor, and lace mats lie on every flat piece of marble."
        features:
          - {name: "Senior chair", as: throne, text: "One chair is very slightly better than the rest, and its arms are scored by fingernails.", note: "It goes to whoever has been dead longest. The King's mother has it anyway."}
          - {name: "Endless tapestry", as: banner, text: "A tapestry on a frame shows the last king as a baby, being dropped.", note: "The queens are working through his life, and leave nothing out."}
          - {name: "Card table", as: table, text: "A hand of cards lies on a coffin lid, with {teeth|finger bones} for stakes.", note: "One queen owes another the whole of her left side."}
        notes: ["The Hollow King does not come in here. He sends messages.", "There are twenty-nine queens to twenty kings. Those who carry their heads sit together."]
        rumour: "A lady's maid says that nothing is decided down there until it has been sniffed at in {there}."
        ties:
          - {to: presence, text: "A half-knitted chest warmer has a round hole in it. It is meant for the King to wear in {there}."}
          - {to: lily, text: "A sharp note to {there} says that they have had lilies for three hundred years and would like a geranium."}
          - {to: tree, text: "A sampler shows the pedigree in {there} as the mothers know it. It is a different shape."}
          - {to: tower, text: "Two small mufflers are wrapped and addressed to {there}, with a cupboardful from earlier years."}
      - id: council
        type: throne-room
        names: ["The Privy Council Vault", "The Cabinet of the Departed"]
        openings:
          - "Coffins stand upright round a green baize table, each with a blotter in front of it."
          - "Red dispatch boxes are piled along the walls, frozen into one mass."
        features:
          - {name: "Chair of state", as: throne, text: "The chair at the head has a round patch on its back where the velvet is as good as new.", note: "The King's hole. Ministers address their remarks to it."}
          - {name: "Map of the realm", as: table, text: "A map shows a kingdom, with pins in towns that are now {woods|sheep pasture}.", note: "The council taxes them yearly, and is concerned at the returns."}
          - {name: "Ballot urn", as: urns, text: "A voting urn stands beside a bowl of knucklebones, all white.", note: "There was a black one. Its owner wanted it back."}
        notes: ["The council has declared war on the town four times. The declarations are all waiting for a messenger.", "Orders for the foundry are sealed here. A forged one would be carried out without question."]
        rumour: "The tax collector says there is another government in {there}, and he sometimes envies it its staff."
        ties:
          - {to: pretenders, text: "An agenda has 'What to do about {there}' as item two. They have never finished item one."}
          - {to: gate, text: "A tray marked FROM BELOW holds curt notes in Werdna's hand, picked up each morning in {there}."}
          - {to: annals, text: "The minutes are written a week ahead, and sent over from {there} to be acted out."}
          - {to: decoy, text: "The accounts show one source of income: the pockets of callers at {there}."}
      - id: presence
        type: boss-chamber
        names: ["The Hollow Presence Chamber", "The Everlasting Levee"]
        shape: apse
        columns: true
        openings:
          - "Columns of black ice lead to a flight of steps, and the floor is polished by knees."
          - "Banners hang between the pillars, stiff as boards, and frost spreads across the floor in rays from the dais."
        features:
          - {name: "Coffin throne", as: throne, text: "A throne has been carpentered from coffin lids, with the nameplates left on.", note: "The lids belong to the Hollow King's ancestors, who feel the draught."}
          - {name: "Heart drum", as: machine, text: "A muffled drum stands by the steps, with a clockwork arm that beats it slowly.", note: "The King misses the sound. If it stops he puts a hand to his chest."}
          - {name: "Heir's stool", as: chair, text: "A small gilt stool stands to one side, carefully dusted.", note: "Anyone who sits on it has the King's whole attention, of one kind or the other."}
        notes: ["The King was promised that he would reign for ever. He did not ask over what.", "The Hollow King feels nothing, but remembers which things he used to mind, and punishes those."]
        rumour: "A pale delver says that she knelt in {there} without meaning to, and her knees have been cold ever since."
        ties:
          - {to: hearts, text: "A borrowed silver casket is hidden behind the dais. It came from {there}, and does not fit."}
          - {to: guard, text: "A bell pull here brings whatever can walk from {there}, slowly."}
          - {to: ante, text: "A spike holds two queue tickets from {there}, the whole of the reign's business."}
          - {to: feast, text: "A plate from {there} is brought at six and taken away at seven."}
      - id: lying
        type: boss-chamber
        names: ["The Lying-in-State", "The Chapel of the Last King"]
        columns: true
        openings:
          - "Black velvet wraps the pillars, and candle wax has run down the steps between them like a glacier."
          - "Rows of little gilt chairs face a canopy among the columns, each with a RESERVED card frozen to it."
        features:
          - {name: "Catafalque", as: tomb, text: "A coffin lies open on a stepped bier, with a book rest fixed to its side.", note: "The King lies down for an hour each night, from habit, with his eyes open."}
          - {name: "Unfinished brass", as: slab, text: "A brass plate gives a date of birth, a dash, and then more dash, right to the edge.", note: "An engraver comes yearly to lengthen it."}
          - {name: "Surgeon's tray", as: table, text: "A small table holds a napkin, a basin and one long spoon.", note: "Werdna took out the King's heart himself, in four minutes, talking about something else."}
        notes: ["The Hollow King receives here on the anniversary of his death. Guests are expected to say how well he looks.", "The cold of the whole level starts from this spot. Water thrown here lands as hail."]
        rumour: "The sexton says there is a grave ready in {there} that has been kept aired for three hundred years."
        ties:
          - {to: wax, text: "A docket records a wax double of the King, made for this room. It is behind a panel in {there}, facing the wall."}
          - {to: embalm, text: "An embalmer's bag lies where it was dropped. He came from {there} to see to the King, and was told to call again."}
          - {to: queens, text: "A wreath from {there} has a card: 'We live in hope.'"}
          - {to: precedence, text: "A seating plan is pinned to a pillar, in an order that would solve {there}."}
      - id: gate
        type: boss-chamber
        names: ["The Vassal's Watch", "The Place of Homage"]
        openings:
          - "All the carved kings here have been turned to face the floor, and their crowns chiselled down to caps."
          - "White marble gives way to black, along a line as straight as a rule. The frost stops there too."
        features:
          - {name: "Porter's throne", as: throne, text: "A throne has been fitted with a hood against draughts, like a hall porter's chair.", note: "The King calls this duty 'Our northern frontier'."}
          - {name: "The bargain", as: slab, text: "A contract is cut in a slab, in letters that dwindle towards the bottom.", note: "The last clause defines 'for ever' as 'during the pleasure of Werdna'."}
          - {name: "Kneeler", as: altar, text: "A single hassock lies on the floor, embroidered with a crown and worn flat.", note: "The Hollow King does homage here each quarter day, to a voice. The court is sent away first."}
        notes: ["The King has turned back forty-one parties for his master, and has never been thanked.", "Werdna keeps the King's heart, and squeezes it when he wants something."]
        rumour: "A footman says that in {there} you can see a king answer a bell."
        ties:
          - {to: council, text: "A draft letter of resignation, much corrected in {there}, has been carried this far and no farther."}
          - {to: robbers, text: "A tally of callers is kept here, with those worth keeping marked for {there}."}
          - {to: regalia, text: "A tribute box waits to go below, filled from {there}. Werdna knows that it is paste."}
          - {to: guard, text: "A sentry's boots are frozen to the floor. The sentry was carried to {there}, and issued with new feet."}
      - id: robbers
        type: prison-cells
        names: ["The Tomb-Robbers' Niches", "The Living Statuary"]
        openings:
          - "Upright niches line the walls, each closed by a grille and ticketed with what its tenant took."
          - "Picks and dark lanterns hang outside a row of cells, like boots outside bedrooms."
        features:
          - {name: "Candle bearer", as: bones, text: "A skeleton is wired in a bow, holding out a candlestick.", note: "He stole it, and was sentenced to keep it."}
          - {name: "Failed tunnel", as: rubble, text: "A neat tunnel has been started in one cell, and comes up in the next.", note: "The props are coffin handles. It is lovely work."}
          - {name: "Livery chest", as: crate, text: "A chest holds footmen's coats in all sizes, with a tape measure on top.", note: "Prisoners are measured on arrival. They join the household when the cold has finished with them."}
        notes: ["The charge against tomb-robbers is not theft but calling without an appointment.", "Three generations of one town family are here. They do not speak, over a matter of a rope."]
        rumour: "The Pargeters at the end table lay a place every night for a father who is 'in service' in {there}."
        ties:
          - {to: decoy, text: "Every prisoner had the same map, and every map leads to {there}."}
          - {to: regalia, text: "A swallowed ruby from {there} lies inside a ribcage. It is glass."}
          - {to: feast, text: "A rota shows which inmates are ready to wait at table in {there}."}
          - {to: precedence, text: "A thief has scratched most of the answer to {there}, and 'NOT the bishop'."}
