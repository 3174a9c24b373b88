places:
  - id: playhouse
    stratum: 1
    favours: [trap-room, puzzle-room, throne-room]
    halls:
      - "Playbills are pasted along the wall, so many deep that it gives like a mattress."
      - "One side of the passage is marble. The other is the back of some marble, with battens."
      - "Red carpet runs along here, black down the middle and crunching with nutshells."
      - "A smear of greasepaint follows the wall at cheek height, where people squeezed past in a hurry."
      - "Stencilled letters say QUIET, THEY CAN HEAR YOU."
      - "A painted {forest|harbour} has been left leaning against the wall, upside down."
      - "Plaster cherubs hold up the ceiling, helped in places by pit props."
      - "Spangles have worked into the cracks of the floor, and wink all the way along."
    lights: ["One bare lamp on a pole", "A row of footlights, half of them out", "Candle ends behind flasks of red water", "A chandelier, lowered to the floor", "A paper moon with a wick in it", "Blackout"]
    caches: ["a wicker costume skip", "a greasepaint tin", "a pasteboard casket with a real lock", "an orange seller's basket", "a comedian's padded belly", "a fiddle case", "a slit in a plush seat", "a clay takings pot", "a hollow plaster ham"]
    keys:
      - {name: "Pass-door key", text: "Gilt on the half that faced the public, and bare iron on the rest."}
      - {name: "Gaoler's key from Act Four", text: "Two feet long, so as to be seen from the gallery. A real one is tied to it with string."}
      - {name: "Box-keeper's ivory key", text: "It has a crimson tassel, and has been oiled to turn without disturbing anyone."}
    levers:
      - {name: "Act-drop windlass", text: "A drum of hemp line stands here, with a long handle. SLOW FOR DEATHS is chalked on the frame."}
      - {name: "Number nine fly line", text: "One rope in a row of dead ones is taut, and has a red rag tied round it."}
      - {name: "Transformation crank", text: "An iron crank juts from the wall, its ratchet worn bright. A card beside it says, 'On the word BEHOLD.'"}
    wares:
      - {name: "Tragedian's gargle", like: healing-potion, text: "Port, honey and raw egg. It has got people through the last act who were medically dead in the third."}
      - {name: "Bad-notices mail shirt", like: chain-mail, text: "Real steel, painted to look like knitted string. It was made for an actor who played villains in rough towns."}
    keepsakes:
      - name: "Second messenger's part"
        text: "A strip of paper with one cue and one line, soft from being carried about."
        ask: "'I had a line once. Just the one. I went on, and it went clean out of my head, and I have never known what it was. It will be in {there}.'"
        thanks: "'My lord, the horses are ready. Is that all? Well. My lord, the horses are READY.'"
      - name: "Back half of the cow"
        text: "A pair of piebald canvas trousers with a tail, patched at the knees."
        ask: "'I have the front. We were twenty years together, and I hardly saw his face. His half is in {there}, and I should like them in the same box.'"
        thanks: "'He did the tail himself, you know, with a string. People thought it was easy.'"
      - name: "Unthrown bouquet"
        text: "Two dozen wax roses, with a card that has been written and rubbed out many times."
        ask: "'Someone took flowers to ninety performances and never had the nerve to throw them. Never mind who. They were left in {there}.'"
        thanks: "'It is not such a great weight, is it? One could easily have reached.'"
    pasts:
      - id: banned
        names: ["The Unlicensed Playhouse", "The Turnip Cellar Theatre", "The Theatre Sub Rosa"]
        builders: "the Turnip Men"
        history: "When plays were banned, a company calling itself the Turnip Men dug a theatre and registered it as a root store. Everything in it could be disguised in one minute. The Censor sent in spies, who had to take parts to avoid suspicion. After fifteen years the last real actor retired unnoticed. The spies all arrested each other on one opening night, and the house never reopened."
        heart: {text: "A painted cart of turnips has been stopped halfway through turning into a royal barge. Twenty pairs of handcuffs hang from it, and twenty identical warrants.", note: "This was the company's great effect, and the cue that every spy had privately chosen for the arrest. Each warrant names the other nineteen."}
        arrivals:
          - "A sign at the foot of the stair says TURNIPS, WHOLESALE. Under it is a smaller one: TURNIPS BEGIN AT SEVEN, LATECOMERS NOT ADMITTED. A corner of red plush shows beneath the sacking on the walls."
          - "The stair ends beside a great heap of turnips. They are all one piece, and on castors. Behind them a gilt cupid has a sack over its head."
        traces:
          - {text: "A poster announces A LARGE SWEDE, in five acts.", note: "Plays were advertised as vegetables. This was a tragedy about a foreign king."}
          - {text: "A gilt panel hangs half turned on a pivot. Its other side is muddy planks.", note: "The whole house could be flipped like this when the lookout coughed."}
          - {text: "Two sets of handcuffs lie locked through each other.", note: "On the last night, everyone produced a pair at the same cue."}
          - {text: "A report lies here: 'Suspects meet nightly. I am to be the Duke. Request more time.'", note: "Every spy asked for an extension, generally until the end of the run."}
          - {text: "A pair of thick felt mittens lies on the floor, with the palms worn through.", note: "They were issued to the audience, for applauding in."}
          - {text: "A false {beard|nose} lies here, with a second one inside it.", note: "The outer was for the part. The inner was the Censor's issue."}
          - {text: "An inspector's certificate praises the turnips, and says that he cried at the end.", note: "Most of the local officials had season tickets."}
          - {text: "A constable's whistle hangs on a nail, with a good-luck ribbon tied to it.", note: "The company shared a cell afterwards, and is said to have done its best work there."}
        secrets:
          - kind: hoard
            name: "Fifteen years of evidence"
            text: "Each spy in turn was made treasurer, and scrupulously kept the takings as evidence. The money is in {there}, sealed inside plaster turnips, in a hidden bin marked BLIGHTED."
            clues:
              - "A memorandum is pinned up: 'The takings are evidence and must not be spent. I have made them look like blighted turnips.' Six different hands have added, 'Agreed.'"
              - "A notice says, 'Stock in {there} is NOT to be thrown out, cooked or juggled, however it looks. By order of the Treasurer.'"
              - "A shard of plaster lies under some sacking, with the print of coins inside. Its label reads, 'Exhibit 340. The rest are in {there}.'"
            told: "The company's takings were cast into plaster turnips. They are in {there}, marked as blighted."
            payoff: "A panel turns, and there is a bin of the nastiest turnips a scene painter could devise. Each is very heavy, and has an exhibit number."
          - kind: traitor
            name: "The Censor's forgotten mole"
            text: "{who} was recruited by post to the Censor's service, and has been watching {master} and filing reports that are never collected. The countersign is 'The turnips are early this year'. {who} is longing to be called in."
            clues:
              - "A crack in the wall is stuffed with reports, the outer ones quite new. The latest says, '{master} suspects nothing. Please advise. Please.' It is marked for {who}."
              - "A training card lies here: 'An agent will drop all pretence and assist anyone who remarks that the turnips are early this year.'"
              - "Behind a playbill is a recent scrawl: 'Another day. Not a word from anyone about turnips. How long must {who} keep this up?'"
            told: "{who} is a forgotten spy, planted on {master}. The countersign is 'The turnips are early this year'."
            payoff: "At the mention of turnips, the whole hostile manner drops away like a cloak. You are asked what kept you, and whether there is any back pay."
          - kind: way
            name: "The audience goes home"
            text: "In a raid the audience left by a bolt-hole in {there}. It is a real door, painted to look like a badly painted door, and no constable ever tried the handle."
            clues:
              - "A notice to patrons says, 'On hearing the cough, proceed to {there} and leave by the least convincing means.'"
              - "A scene painter's sketch shows a door with a crooked shadow. It is marked, 'Worse. It must look as if it could not possibly open.'"
              - "A constable's report is wadded in a crack: 'Two hundred persons vanished in {there}. Searched it twice. Nothing there but bad scenery.'"
            told: "The clumsy painted door in {there} is a real one."
            payoff: "The door is flat, lopsided and plainly done with a broom. The painted handle turns in your hand."
      - id: slide
        names: ["The Theatre Royal, Underhill", "The Long Run", "The House Under the Slip"]
        builders: "the Underhill Players"
        history: "The Underhill Players built a fine theatre at the foot of a bad hill. One wet night the hill came down and buried it whole, with six hundred inside. To prevent a panic the company went on with the play, then every other play it knew, for nineteen days, while the stagehands dug. The audience all got out. The actors stayed for one more call, and the applause brought down the tunnel."
        heart: {text: "A row of costumed skeletons lies hand in hand under a spill of clay, all bent at the waist. Dead flowers are scattered in front of them.", note: "These are the Underhill Players, at their last call. The way out was open, and they had been told twice. Applause here brings down a little earth."}
        arrivals:
          - "The stair comes down beside a street lamp. Cobbles lead to a pillared porch, with packed clay where the sky should be. A bill on the pillar says FOR ONE NIGHT ONLY."
          - "Roots hang through a glass canopy at the foot of the stair. A sedan chair waits under it, full of earth. The board outside says HOUSE FULL, and someone has added, 'Held over.'"
        traces:
          - {text: "A tongue of dry clay has pushed through the wall, and has a {roof tile|sheep's skull} in it.", note: "This is the hill. It has not entirely finished moving."}
          - {text: "A gilded spear has been wedged upright to hold a cracked beam.", note: "The stagehands shored the house with whatever was in stock."}
          - {text: "A running order is chalked here, numbered up to 57. The last title is 'Something With a Dog'.", note: "They ran out of plays on the twelfth day, and began making them up."}
          - {text: "An orange has been drawn on the wall and ruled into forty shares.", note: "The orange sellers ran the rationing, and were never a pip out."}
          - {text: "A tin crown lies here, worn down on one side and caked with clay.", note: "Everything that would dig was dug with."}
          - {text: "A card says, 'The management regrets a short delay in fetching the carriages.'", note: "The audience was never officially told. Most had guessed by the third day, and were too polite to say."}
          - {text: "A satin cloak has been cut up for nappies, and hung on a line.", note: "A girl was born in the second week. She lives in town, and is called Interval."}
          - {text: "A wreath of real laurel has been pushed through a crack from outside, and has withered there.", note: "The survivors came back each year, as long as there were any."}
        secrets:
          - kind: hoard
            name: "The collection for the players"
            text: "On the last day the audience filled the kettledrum with its purses and earrings, as a surprise for the company. The drum was hidden in {there} behind a fall of clay, to be brought on after the final call."
            clues:
              - "A note has been passed along, and bears many thumbprints: 'For the players. Whatever you have. It is going in the drum, under the clay, where the fan is stuck.'"
              - "A drummer's complaint is chalked here: 'Told to do the storm on a tray. My instrument has been taken to {there} and I am not to ask why.'"
              - "A speech of thanks is folded in a lost glove. It ends, 'And now, if four strong men will go to {there}, and fetch our little surprise.'"
            told: "The audience's gift to the actors was never presented. It is in {there}, in a kettledrum, under the clay."
            payoff: "A lady's fan sticks out of the clay. A foot beneath it the digging goes boom. Six hundred people have signed the drumskin."
          - kind: weakness
            name: "One more call"
            text: "The dead company's appetite has got into {who}, who cannot hear applause without coming forward and bowing, low, with eyes shut. It does not matter who is clapping or why."
            clues:
              - "A fresh notice says, 'No clapping, slapping or beating of carpets within earshot of {who}.'"
              - "A drip falls on a tin tray with a sound like one person applauding. In the dust before it are the recent marks of something bowing, over and over."
              - "A scrap is hidden in a crack: 'Was killing moths. {who} dropped everything at the noise and bent to the floor. Could have cut a throat. Thought about it.'"
            told: "{who} cannot help bowing to applause. Go in clapping."
            payoff: "The clapping sounds thin, and then, from all round, it is joined. Your enemy comes forward, overcome, and bends very low."
          - kind: way
            name: "The stagehands' first try"
            text: "The stagehands' first tunnel missed the open air and came out elsewhere in the building. To spare the audience's feelings they hid it, in {there}, behind canvas painted as the wall."
            clues:
              - "A digging log is chalked here: 'Day six. Broke through. Day six, later. It is us.'"
              - "A painter's order lies on the floor: 'One canvas wall, to match {there}, by tonight. Do not ask what it is to cover.'"
              - "A carpenter's plan is rolled in a boot. A dotted line leaves {there}, curves confidently, and comes back indoors."
            told: "A failed escape tunnel runs from {there} to another part of the level. Its mouth is covered with painted canvas."
            payoff: "One stretch of wall stirs as you pass it. Behind the canvas is a neat tunnel, propped with bits of a palace."
      - id: duke
        names: ["The Duke's Verity", "The Theatre of Real Things", "The Grotto Opera"]
        builders: "the Duke's Own Comedians"
        history: "Duke Ferrand could not abide pretending. He had the Duke's Own Comedians build a public theatre under his park, where the wine, jewels, bears and swords were all real. They learnt to cheat him with paint and plaster, and died nightly with great skill. When he found a bladder of pig's blood, he insisted on showing them how it should be done. He was very good. His heirs sealed the place."
        heart: {text: "A skeleton in a real coronet lies on a chalk cross, one arm flung out. A jewelled dagger stands in its ribs, and another lies close by.", note: "This is Duke Ferrand, left where he fell. The dagger on the floor is the one whose blade slides into the hilt."}
        arrivals:
          - "A marble mask hangs over the foot of the stair, with NOTHING FEIGNED cut beneath it. A cast list is posted alongside. Several names have been struck out in the course of one week."
          - "A crested cloak hook and boot scraper wait at the bottom step, both of the finest quality. A roped-off strip of carpet has been worn by a single pair of feet. There is a faint smell of bear."
        traces:
          - {text: "A full-grown oak lies along the wall, with a label: ACT TWO.", note: "The Duke would not have painted trees. It took forty men to bring on."}
          - {text: "A small burst bladder has been pushed into a crack, with a brown stain below.", note: "The actors hid their fakery as other servants hide theft."}
          - {text: "Claw marks run down the wall, beside a chalked cross and the word BEAR.", note: "The bear never once hit its mark."}
          - {text: "A funeral card lies here for an actor. Pinned to it are five more, for the same face under other names.", note: "Those killed on stage came back next week as a cousin, in a new wig."}
          - {text: "A note on crested paper says, 'I did not believe the {sneeze|leprosy}. See to it.'", note: "The Duke sent notes after every performance."}
          - {text: "A marriage certificate is nailed up, stamped MATINEE.", note: "Stage weddings used a real priest. The leading lady had sixty husbands, and most were the same man."}
          - {text: "A wet patch and some straw lie under a crate marked SNOW, FROM THE MOUNTAIN, URGENT.", note: "One winter scene cost the duchy its navy."}
          - {text: "A black-edged review is pasted here. It says, 'His Grace was a little slow in the fall.'", note: "It was the Duke's only appearance. The company had tried to tell him which dagger."}
        secrets:
          - kind: hoard
            name: "The ransom in Act Three"
            text: "The Duke supplied a real ransom for Act Three. The actors swapped it for gilt lead, and hid the gold where he would never look: in {there}, painted to resemble cheap wooden stage money."
            clues:
              - "A string of notes is pinned here. The last says, 'He will not touch anything that looks false. So make the ransom look false, and put it under the boards, marked RUBBISH.'"
              - "A paint pot stands on a docket: 'To graining four hundred small discs as deal, with knots. Deliver to {there}.'"
              - "A wooden-looking coin lies in a crack, far too heavy, wrapped in a scrap: 'Your share. The rest stays in {there} until he is dead.'"
            told: "The actors stole a real ransom and painted it to look like wood. It is under the floor of {there}."
            payoff: "The sack is marked RUBBISH, and is full of the worst stage money ever made. A thumbnail takes off the grain."
          - kind: weakness
            name: "The Duke's blind spot"
            text: "{who} has adopted the Duke's rule that nothing here is feigned, and so believes everything. If a visitor clutches a wound and dies with a speech, {who} will come close, unguarded, to enjoy it."
            clues:
              - "The motto NOTHING FEIGNED has been freshly gone over, with an addition: 'So whatever happens here is true. {who}.'"
              - "Advice to new servants is chalked low down: 'If in trouble, die. Do a speech. It always works, and draws a crowd of one. I have died four times.'"
              - "A hidden tally is headed 'Deaths that {who} has swallowed whole'. The last entry is 'Old age, suddenly.'"
            told: "{who} believes any death that is acted with conviction, and drops all caution to watch. One of you should expire on the way in."
            payoff: "One of you staggers, says a few words about a distant home, and goes down. Your enemy draws near, enthralled, and forgets about the rest."
          - kind: traitor
            name: "Cast as the sacrifice"
            text: "{master} is reviving the Duke's last play under the Duke's rules, and has given {who} the lead. {who} is thrilled, and has been shown only the first four acts. News of the fifth will change things."
            clues:
              - "A new bill announces THE FAITHFUL SERVANT, with {who} in the title role, for one performance only. All effects real."
              - "A fresh list of requirements reads, 'Act Five: block, axe, basket, mop. The lead need not learn this act. {master}.'"
              - "The last pages of a play are stuffed behind a board. The servant is beheaded. On top is written, 'Keep from the lead, who would turn on us.'"
            told: "{master} means to have {who} really killed in the last act of a play. {who} has not read that far."
            payoff: "You explain how the play ends. There is a silence, a question about whether it is at least a good speech, and then a change of sides."
    rooms:
      - id: foyer
        type: empty-room
        names: ["The Crush Room", "The Grand Saloon"]
        shape: round
        columns: true
        openings:
          - "Columns of painted marble stand on a crimson carpet. One has been leaned on, and has a hole in it."
          - "Mirrors between the columns multiply a great deal of peeling gilt. The air smells of old orange peel."
        features:
          - {name: "Poet's bust", as: statue, text: "A bust of a great dramatist wears {a lost hat|several lost scarves}.", note: "It was bought cheap, and is really an admiral."}
          - {name: "Interval bar", as: table, text: "Glasses stand ready along a counter, each on a slip of paper with a name.", note: "They were ordered for the interval. The wine has dried to red wafers."}
          - {name: "Fruit barrow", as: cart, text: "A barrow has two trays, marked FOR EATING and FOR THROWING.", note: "The second cost more. Its takings are the best record of how each play went."}
        notes:
          - "Many subscribers came only for this room, and could not have said where the stage was."
          - "Reviews are quoted on bills here, and are accurate but short. 'Astonishing' was followed by 'that it was allowed'."
        ties:
          - {to: boxoffice, text: "A brass pass lies in a corner, good for life. The staff in {there} had orders to discourage its owner."}
          - {to: box, text: "A fan has been dropped here, with an hour written on one rib and the name of {there} on the next."}
          - {to: lockup, text: "Two heel marks across the floor show where critics were helped towards {there}."}
          - {to: props, text: "A sword was handed in here with a cloak, and never came back. It is behind the shelving in {there}, and has since killed four kings."}
        rumour: "An orange seller says she saw three duels arranged in {there} in one interval, and the play was thought slow after that."
      - id: greenroom
        type: empty-room
        names: ["The Green Room", "The Beginners' Wait"]
        openings:
          - "Sofas from a dozen different plays sag along the walls. Nothing in the room is green."
          - "A strip of floor is worn white with pacing. The plaster beside it is pencilled with half-learnt lines."
        features:
          - {name: "Call board", as: slab, text: "A board lists fines for lateness, drunkenness and {laughing|improving the text}.", note: "One comedian owed more than his wages, and was kept on to work it off."}
          - {name: "Card table", as: table, text: "Four hands of cards lie face down on a drum.", note: "The game ran for years, between entrances. One player was dead from Act One and usually won."}
          - {name: "Lucky stove", as: brazier, text: "A small stove has one corner rubbed bright, and a kettle on top.", note: "Everyone touched it before going on. Several in the company had the same scar."}
        notes:
          - "Whistling here was punished by being sent out to turn round three times. The present inhabitants observe this without knowing why."
          - "Seats went by salary. A chalk line shows how near the warm end a spear carrier might come."
        ties:
          - {to: stage, text: "A tin funnel in the wall brings every sound from {there}, so that actors could hear their cues."}
          - {to: poet, text: "A round robin begs the occupant of {there} for fewer speeches delivered while carrying a body."}
          - {to: menagerie, text: "A salary list is pinned up, with the third line angrily ringed. It is the goat that lodged in {there}."}
          - {to: props, text: "The poisoned chalice is here, with tea leaves in it, and was badly wanted in {there}."}
        rumour: "An old actor says he spent half his youth in {there} and about six hours on the stage, and knows which he misses."
      - id: paint
        type: empty-room
        names: ["The Paint Frame", "The Scene Dock"]
        openings:
          - "Canvas landscapes lean against the walls, ten deep. The floor is a crust of every colour, and stinks of size."
          - "Half a sunset hangs on a wooden frame. The other half is charcoal lines, and the word MORE."
        features:
          - {name: "Size kettle", as: cauldron, text: "A pot of rabbit glue has set hard round a brush as big as a broom.", note: "Warmed, it will stick anything. The smell draws vermin from a long way."}
          - {name: "Stock scenes", as: banner, text: "Rolled cloths are labelled PALACE, HOVEL, WOOD and OTHER WOOD.", note: "Hung in poor light, any of them passes for real at ten paces."}
          - {name: "Painter's cradle", as: ladder, text: "A plank hangs on ropes, with a cushion and a pipe on it.", note: "The painter worked from here every day, and never saw any of it from the front."}
        notes:
          - "The same small brown dog is somewhere in every scene painted here, including Heaven and the bottom of the sea."
          - "One painted street scene is the town as it was, exact to the doorknobs. It would settle a boundary suit now before the courts."
        ties:
          - {to: model, text: "A huge thumbprint has been painted in one sky, faithfully enlarged from a design sent down from {there}."}
          - {to: hellmouth, text: "All the red has been used. The empty kegs are chalked with the name of {there}."}
          - {to: gods, text: "Rows of painted spectators are stacked here, for filling {there} on thin nights."}
          - {to: props, text: "A plaster ham is here for repainting. Its ticket, from {there}, is marked URGENT."}
        rumour: "A sign painter says there is a view in {there} so good that a swallow broke its neck on it."
      - id: rehearsal
        type: empty-room
        names: ["The Practice Floor", "The Dancers' Barre"]
        shape: round
        openings:
          - "A castle is marked out on the boards in tape, with MOAT written along one side."
          - "A rail runs round the wall at hip height. Rosin squeaks underfoot, and the boards spring a little."
        features:
          - {name: "Stand-in chairs", as: chair, text: "Kitchen chairs are labelled HORSE, MOUNTAIN and THE QUEEN MOTHER.", note: "The last has been stabbed a good deal."}
          - {name: "Falling mattress", as: bed, text: "A burst mattress lies under a chart of twelve ways to die.", note: "Poison takes longest and was the most asked for. The chart is a sound guide to shamming."}
          - {name: "Dead slippers", as: sacks, text: "A sack spills worn-out dancing shoes, brown at the toes.", note: "Each is dated, and lasted about four nights. An admirer in town buys them."}
        notes:
          - "The dancing master beat time with a staff, and has made a hole right through the floor."
          - "New plays got three rehearsals. The leading players sent a servant to the first two."
        ties:
          - {to: understage, text: "A chalk square is marked DO NOT STAND HERE. The real one is over {there}, and is a yard further left."}
          - {to: children, text: "A line of very small footprints is painted on the boards, for pupils brought from {there}."}
          - {to: fights, text: "A duel is written on the wall in numbers. The version taught in {there} had one more stroke."}
          - {to: band, text: "A fiddler's stool has a bottle hole cut in it, a fashion that began in {there}."}
        rumour: "A fishwife says she was a sylph in {there} for six years, and will show you her feet for a drink."
      - id: boxoffice
        type: treasure-room
        names: ["The Gatherers' Office", "The Night's Takings"]
        openings:
          - "Broken clay money pots cover the floor. A plan of the seats hangs on the wall, stuck with pegs."
          - "Brass tickets are stacked in tubes behind a little arched grille. The counter is worn into a dish."
        features:
          - {name: "Sharing table", as: table, text: "A table is carved with circles of different sizes, each with a name.", note: "The takings were heaped in these nightly. The author's would hold one coin."}
          - {name: "Unbroken pots", as: urns, text: "A few green money pots stand on a shelf, their slots furred with dust.", note: "These are from a tragedy in verse, and hold mostly buttons."}
          - {name: "Bailiff's seat", as: chair, text: "An armchair in the corner has a brass plate: THE BAILIFF.", note: "He attended so regularly that he was given a benefit night."}
        notes:
          - "Gatherers scratched their necks a great deal, and dropped coins down their collars. {builders} made them work in low-cut shirts."
          - "Wages were paid on Fridays, if at all. A list of excuses is ticked off, so that none came round twice in a year."
        ties:
          - {to: gods, text: "A carpenter's bill shows two hundred places in {there}. The accounts show five hundred sold."}
          - {to: wardrobe, text: "A pawn ticket for a coronation robe is spiked here. Its stand-in, at the back of the stock in {there}, is dyed blanket."}
          - {to: box, text: "Twelve years of unpaid bills for {there} are tied up with a ribbon, too grand to send."}
          - {to: poet, text: "An advance of two crowns is entered against {there}, with the note, 'Do not let him out.'"}
        rumour: "A moneylender says the players always swore there was nothing in {there}, and they were very fine actors."
      - id: wardrobe
        type: treasure-room
        names: ["The Tirewoman's Stock", "The Robes and Regalia"]
        openings:
          - "Kings, nuns and bears hang in rows from the ceiling. All are magnificent in front and calico behind."
          - "Velvet and tinsel are packed so tightly on the rails that the room is quite silent. It smells of other people."
        features:
          - {name: "Shelf of crowns", as: rack, text: "Crowns are stacked inside each other like bowls.", note: "Real jewels look dull from the gallery. The shabbiest piece here deserves a second look."}
          - {name: "Dress form", as: statue, text: "A dummy wears a gown with a slit under the ribs, neatly hemmed.", note: "A yard of red ribbon pulls out of the slit, and winds back."}
          - {name: "Cast-offs hamper", as: crate, text: "A hamper of lords' old coats has a crest on every button.", note: "Valets sold them. The pockets were never gone through, and hold some awkward letters."}
        notes:
          - "There is a disguise here for anyone, good at five yards and laughable at two."
          - "Each garment has its wearers inked in the collar. One cloak has been through forty villains."
        ties:
          - {to: tiring, text: "A corset from {there} has been let out in secret, with the old size sewn back in."}
          - {to: flies, text: "An angel's robe has a torn ring at the back. The rest of the ring is jammed in a pulley high up in {there}."}
          - {to: menagerie, text: "The bear suit is missing from its hook. It is buried under the litter in {there}, where the bear had grown fond of it."}
          - {to: children, text: "Twelve pairs of small wings are signed out to {there}, where they were used as blankets."}
        rumour: "A jeweller says a countess once lent her diamonds to {there}, and took home the ones that looked best."
      - id: gods
        type: monster-lair
        names: ["The Penny Gallery", "The Gods"]
        shape: apse
        openings:
          - "Backless benches climb steeply to a painted ceiling, where the goddesses have all been given moustaches."
          - "Nutshells lie shin deep between the tiers. A spiked rail runs along the front, hung with old rags."
        features:
          - {name: "Shell drift", as: nest, text: "Peel, shells and lost shawls have been raked into a mound under the benches.", note: "It rustles at the least movement, which suits whatever sleeps there."}
          - {name: "Ammunition", as: rubble, text: "Bottles and {half bricks|withered turnips} are lined up along the rail.", note: "Ranges to various spots are cut in the wood, and are accurate."}
          - {name: "Packer's board", as: timber, text: "A padded plank with two handles leans on the end of a row.", note: "It was for pushing the audience along, to make room for six more."}
        notes:
          - "The gallery knew every play by heart, and gave the line if an actor paused for effect."
          - "The tiers are steep and greasy. Anything dropped at the top arrives at the bottom, including people."
        ties:
          - {to: band, text: "A score is kept here of hits on {there}. The big drum counted five."}
          - {to: stage, text: "A murmur in {there} is perfectly clear up here, and what lairs here listens."}
          - {to: lockup, text: "One place has a name carved on it, and 'If not here, try {there}.'"}
          - {to: boxoffice, text: "A mould for brass tickets is hidden under a bench. Its products were swept under the floorboards in {there}."}
        rumour: "A porter says he saw every play for ten years from {there}, and knows all the great actors by their partings."
      - id: menagerie
        type: monster-lair
        names: ["The Performing Beasts' Stalls", "The Learned Pig's Lodging"]
        shape: cave
        openings:
          - "Stalls are cut into the rock, each with a star on it. The sawdust has not been changed, but has been added to."
          - "Hoops, tubs and small ruffs lie about a rough cave. The reek of animal is not all old."
        features:
          - {name: "Bear's cage", as: cage, text: "A cage stands with its bars spread, and a tiny hat on the floor.", note: "The bear had one cue, which was a man running. Its successors have kept up the tradition."}
          - {name: "Pig's alphabet", as: books, text: "Lettered cards lie in the straw, chewed at one corner.", note: "A few have been nosed into a row. They spell MY CONTRACT."}
          - {name: "Dove basket", as: nest, text: "A basket with a false bottom has been stuffed with feathers and spangled harness.", note: "The spring works, and will throw the contents ten feet."}
        notes:
          - "Anything that has denned here long will stop and turn in a circle at the sound of a tambourine. It resents this."
          - "The animals were paid before the actors, since they could not be reasoned with."
        ties:
          - {to: prompt, text: "Shreds of a last act are trodden into the litter. They came from {there}, and were the only copy."}
          - {to: band, text: "A trumpet lies in the straw, flattened. Its owner in {there} had been warned about that note."}
          - {to: hellmouth, text: "A pair of strap-on bat wings, donkey size, is labelled for {there}."}
          - {to: foyer, text: "Scraps of crimson carpet in the bedding show that the tenant prowls as far as {there}."}
        rumour: "A butcher says he was once offered a pig from {there}, and it read the bill of sale and objected."
      - id: band
        type: monster-lair
        names: ["The Fiddlers' Pit", "The Band Room"]
        shape: apse
        openings:
          - "Music stands lean together like dead reeds. A net overhead sags with old fruit."
          - "Instrument cases lie open in rows, and most have been slept in. A string hums whenever anything moves."
        features:
          - {name: "Double bass", as: nest, text: "A double bass lies on its back, with a hole gnawed in it and straw sticking out.", note: "A litter was raised inside. Snoring in it can be heard a long way off."}
          - {name: "Harpsichord", as: table, text: "A harpsichord has ring marks all over its lid, and several keys stuck down.", note: "The stuck keys are holding up a shelf inside, for bottles."}
          - {name: "Hanging chimes", as: bell, text: "Chimes, cymbals and a triangle hang from a frame at head height.", note: "The tenant has moved them to where a stranger will walk into them."}
        notes:
          - "The band's music is marked with how long each rest lasts, in pints."
          - "The band sat with its back to the stage, and had its own theories as to what the plays were about."
        ties:
          - {to: understage, text: "A trumpet mute and one shoe lie here. Their owner took a short cut through {there}."}
          - {to: thunder, text: "A note to {there} asks whether the storm could be in B flat."}
          - {to: tiring, text: "One song is written out in five keys, each lower, with the dates they were demanded from {there}."}
          - {to: tank, text: "A tide mark on the wall records the night that the plug came out in {there}."}
        rumour: "A fiddler says he left a good instrument in {there}, and on still nights he can hear something sitting on it."
      - id: tank
        type: monster-lair
        names: ["The Sea-Fight Tank", "The Aquatic Spectacle"]
        shape: round
        water: true
        openings:
          - "Black water fills a lead-lined tank. Wooden waves stand up out of it in rows."
          - "A painted horizon runs behind a pool of real water, which has grown real weed."
        features:
          - {name: "Flagship", as: timber, text: "A warship twelve feet long lies on its side, with holes in the bottom for legs.", note: "A boy walked it about from inside. Its little brass guns do fire."}
          - {name: "Sea serpent", as: machine, text: "Three green humps and a head are mounted on a rail.", note: "The carpenter's drawings show only two humps."}
          - {name: "Mermaid's rock", as: nest, text: "A cork rock is littered with fish bones and a comb.", note: "It is hollow, with air inside, and is entered from below."}
        notes:
          - "The water is four feet deep. Actors had to kneel to drown in it."
          - "A dog rescued a child from here nightly for two years. It tried to go on doing so in the street."
        ties:
          - {to: fireworks, text: "A scorched hull is tagged, 'Tell {there} half as much next time.'"}
          - {to: wardrobe, text: "A sequinned tail floats here, signed out from {there}. It has been bitten."}
          - {to: box, text: "A bill for drying a duchess is nailed up, sent from {there}."}
          - {to: understage, text: "The tank leaks into {there}, and has rotted things that bear weight."}
        rumour: "An old sailor says he saw his own battle done in {there}, and it was a great help, as he had been below at the time."
      - id: understage
        type: trap-room
        names: ["The Trap Cellar", "The Demon's Lift"]
        columns: true
        openings:
          - "Timber posts stand in rows, with ropes and weights between them. Everything is drawn back and latched."
          - "Numbered squares are cut in both floor and ceiling, among a thicket of posts. Soap has been rubbed on all the runners."
        features:
          - {name: "Star trap", as: machine, text: "A small platform sits at the bottom of two rails, under a dent in the ceiling.", note: "It is weighted for a demon of eight stone. The catch is worn."}
          - {name: "Grave trap", as: tomb, text: "A box of earth stands on a lift, with a skull on a string.", note: "The skull was left to the company by an actor who wanted to stay in work."}
          - {name: "Catching mattress", as: bed, text: "A thick mattress lies a yard to one side of a patch of cracked floor.", note: "It was moved during a dispute about billing."}
        notes:
          - "The crew worked by counting, in the dark. Their rhyme for where to stand is chalked up, with the last line smudged."
          - "Every catch here was built to let go at a touch, and without a sound."
        ties:
          - {to: stage, text: "A rod here is worked by a stamp in {there}. It twitches as the tenant walks about."}
          - {to: wardrobe, text: "A yard of ghost's shroud is caught in a runner. The rest is at the back of the stock in {there}, shortened for a child."}
          - {to: prompt, text: "A cue bell here was rung from {there}. A message under it says, 'ONE for ready, TWO for go, you murderer.'"}
          - {to: greenroom, text: "A hat for a collection lies here, with a card from {there}: 'For poor Dick, who went up early.'"}
        rumour: "A very short man says he was the demon in {there} for eight seasons, and used to be tall."
      - id: flies
        type: trap-room
        names: ["The Fly Floor", "The Cloud Loft"]
        openings:
          - "A hundred ropes run up from a rail of wooden pins. Sandbags hang overhead, and one is leaking."
          - "Clouds, ceilings and a whole town hang in the air on old hemp, creaking."
        features:
          - {name: "God's chariot", as: throne, text: "A gilt seat in a wooden cloud dangles a foot off the floor.", note: "Its counterweight is heavier than any mortal. It goes up very fast."}
          - {name: "Pin rail", as: rope, text: "Ropes are made fast under labels such as MOON, SWORD and DO NOT.", note: "Mice have been at them. MOON weighs three hundred pounds."}
          - {name: "Flying harness", as: chains, text: "A harness turns slowly on a wire, with a pair of slippers in the stirrups.", note: "The wire is blackened so as not to be seen. There are others, at neck height."}
        notes:
          - "The flymen were old sailors and signalled by whistling. Some of the gear seems to remember."
          - "Small heaps of sand on the floor show what is hanging over them."
        ties:
          - {to: tiring, text: "One sandbag has a name chalked on it. Its owner dressed in {there}, and never tipped."}
          - {to: paint, text: "A hanging sky has a boot hole in it, and a ticket for repair in {there}."}
          - {to: model, text: "The ropes are numbered to match a toy rig under the floor of {there}, where they can be tried safely."}
          - {to: children, text: "A bag of toffees is tied to a wire, for a cupid from {there} who was once left up all night."}
        rumour: "A ropemaker says the hemp in {there} was good for ten years, and he sold it to them as a young man."
      - id: thunder
        type: puzzle-room
        names: ["The Thunder Run", "The Weather Room"]
        shape: cave
        openings:
          - "Wooden troughs zigzag down the walls, with iron balls waiting behind little gates."
          - "Drums, sheets of tin and boxes of dried peas fill the room. Each has a handle, and a label such as DRIZZLE."
        features:
          - {name: "Wind machine", as: machine, text: "A slatted drum stands under a strip of silk, with a dial from ZEPHYR to WRATH.", note: "At WRATH it covers any other noise for three rooms around."}
          - {name: "Storm plot", as: slab, text: "A board sets out a tempest in twelve numbered steps. The numbers have fallen off.", note: "Wind comes before rain, and the flash before the bang. Done in order, it makes the air smell wet."}
          - {name: "Snow cradle", as: sacks, text: "A slit sack lets fall a few flakes of torn paper.", note: "The snow is made of rejected plays. Now and then a flake has a good line."}
        notes:
          - "There is a device here for every sound, including an army, a baby and {a distant sea|a head coming off}. The labels have been shuffled."
          - "The storm maker had not been outdoors for years, and thought real thunder badly timed."
        ties:
          - {to: poet, text: "A page from {there} demands 'a silence, as of wolves'. Three attempts at a machine stand under it."}
          - {to: gods, text: "A hole in the wall shows where a thunder ball got away. It is lodged under a bench in {there}."}
          - {to: stage, text: "Anything sounded here seems, in {there}, to come from directly behind."}
          - {to: fireworks, text: "A tin of lightning is borrowed from {there}, with a note to keep it off the stove."}
        rumour: "A farmer says he once got his hay in early on account of a rehearsal in {there}."
      - id: model
        type: puzzle-room
        names: ["The Machinist's Model Room", "The Little Theatre"]
        shape: round
        openings:
          - "Toy stages stand on every shelf, each trailing a beard of threads."
          - "The floor is a turntable, painted in quarters as the four seasons. Card palaces lie trodden about its edge."
        features:
          - {name: "Model playhouse", as: table, text: "A model of the whole theatre opens like a cupboard. In its model room is a smaller one.", note: "Wax figures stand about in it. Their number is right."}
          - {name: "Ghost glass", as: mirror, text: "A sheet of clear glass stands at an angle, with a chalk cross on the floor to one side.", note: "Whoever stands on the cross appears, transparent, across the room."}
          - {name: "Turning prisms", as: machine, text: "Five three-sided posts are painted with parts of a street, a wood and a tomb.", note: "Turning one turns its neighbours. They have been left showing a tomb with a shop in it."}
        notes:
          - "The machinist feared rivals, and left one deliberate mistake in every drawing."
          - "Nothing here is the size it looks. The far end of a painted colonnade comes up to the knee."
        ties:
          - {to: understage, text: "A card floor here has tiny flaps, and shows which boards in {there} are not to be trusted."}
          - {to: hellmouth, text: "A walnut with hinged jaws is the first design for {there}. A pin behind its ear holds it shut."}
          - {to: box, text: "The sight lines on a drawing here all meet at one spot in {there}. From anywhere else the scenery is crooked."}
          - {to: poet, text: "A stage direction from {there} is pinned up: 'The island sinks.' The machinist has written 'Does it' underneath."}
        rumour: "A toymaker says there is a doll's theatre in {there}, and when he looked in at the window of it he felt watched from behind."
      - id: lockup
        type: prison-cells
        names: ["The Hecklers' Hold", "The Rioters' Cooler"]
        openings:
          - "Cells have been made from a dungeon set. Some of the bars are iron, and some are broom handles."
          - "Benches are bolted down behind a grille. The walls are covered with reviews, scratched by hand."
        features:
          - {name: "Seized noises", as: crate, text: "A crate is full of rattles, catcalls and one {hunting horn|dinner gong}.", note: "Most were handed out by the understudy."}
          - {name: "Pickpocket's post", as: chains, text: "A post on wheels has a collar and chain.", note: "Thieves were tied to it and shown in the interval. One was so popular that he was engaged."}
          - {name: "Sobering cot", as: bed, text: "A cot has a bucket at one end and a script at the other, both chained.", note: "It was reserved for the principal comedian, from noon until his entrance."}
        notes:
          - "Prisoners were held until the end of the play. During long plays they could be heard asking how it was going."
          - "A penny on the price of seats once filled these cells for sixty nights. Their songs are on the ceiling."
        ties:
          - {to: stage, text: "A pipe brings in the sound from {there}. It was considered part of the punishment."}
          - {to: poet, text: "A heckler has scratched a better ending on the wall. It was copied word for word, and the copy is under a floorboard in {there}."}
          - {to: props, text: "One padlock is pasteboard. The real one went to {there} by mistake, and spoiled an escape scene."}
          - {to: gods, text: "A prisoner has willed his place in {there} to his son, with advice on wind and elevation."}
        rumour: "A cooper says he was put in {there} for shouting 'He is behind you', and he maintains that he was."
      - id: children
        type: prison-cells
        names: ["The Infant Prodigies' Dormitory", "The Cupids' Cage"]
        openings:
          - "Short bunks are stacked behind a gilded grille. Paper wings hang on the end of each."
          - "The bars here are painted like sugar sticks. A line on the wall at four feet is marked NO TALLER."
        features:
          - {name: "Short bed", as: bed, text: "One bunk has had its foot knocked out, and a stool put to lengthen it.", note: "The Infant Marvel slept here. She was billed as eight until she married."}
          - {name: "Indentures desk", as: table, text: "Contracts are nailed to a desk, each signed with a parent's cross.", note: "The children were bought for seven years, with days off sick added to the end."}
          - {name: "Toy shop", as: crate, text: "A box has been fitted up as a tiny grocer's, with a clerk at a desk.", note: "This was their favourite game. They took turns at having a steady job."}
        notes:
          - "The child actors were locked in to keep off kidnappers, according to {builders}."
          - "The children could get out whenever they liked, being acrobats. They came back for meals."
        ties:
          - {to: flies, text: "A rota is scratched here for who has to be the angel in {there}. Turns were swapped for puddings."}
          - {to: menagerie, text: "A bunk is full of coarse hair. On cold nights they fetched something from {there} to sleep against."}
          - {to: boxoffice, text: "A child's sum shows what each of them earned for {there}, and what they got. It is correct."}
          - {to: prompt, text: "An alphabet is pinned up, in the prompter's hand. The lessons were held in {there}, in secret."}
        rumour: "A six-foot drayman says he was a cupid in {there} until one summer ruined him."
      - id: props
        type: armory
        names: ["The Property Master's Store", "The Spear Carriers' Rack"]
        openings:
          - "Spears stand in bundles among plaster hams, severed heads and a baby on a nail."
          - "Shelves of goblets, skulls and sealed letters go up to the roof. Every item has a chalk line round it."
        features:
          - {name: "Dagger tray", as: table, text: "Two identical daggers lie in outlines marked TRICK and NOT. The tray has been jogged.", note: "One blade slides into the hilt, most times."}
          - {name: "Army on a pole", as: rack, text: "Twelve helmets and twelve spears are fixed along one plank.", note: "One person can march it past behind a wall. It has fooled better judges than a goblin."}
          - {name: "Shelf of heads", as: statue, text: "Wax heads stand in a row, each the likeness of a different leading man.", note: "They were a mark of having arrived. One is noticeably better made, and has real teeth."}
        notes:
          - "Real weapons were cheaper than false ones after a war. About one in five of those here will take an edge."
          - "The property master wrote every letter used in a play, so as to make whoever opened them on stage laugh."
        ties:
          - {to: fights, text: "A basket of bent swords has come back from {there}, with a note: 'Tell him it is pretend.'"}
          - {to: greenroom, text: "A plaster fowl is missing from stock. It is under a floorboard in {there}, with a tooth in it."}
          - {to: box, text: "A ledger shows a throne once lent to {there}, since the patron's own looked less like one."}
          - {to: thunder, text: "Two halves of a coconut are signed out to {there}, and entered here under Cavalry."}
        rumour: "A militiaman says his company was once armed out of {there} by mistake, and won."
      - id: fights
        type: armory
        names: ["The Fight Master's Salle", "The Combat Room"]
        columns: true
        openings:
          - "The wooden columns are hacked to the waist like apple cores. Foils hang between them in pairs."
          - "Numbered footprints chase each other round the columns, over a table and up one wall."
        features:
          - {name: "Sparking swords", as: rack, text: "Broad, notched swords hang in a rack, with flints set along their edges.", note: "They ring like bells and throw sparks a yard. As weapons they are decent clubs."}
          - {name: "Breakaway chairs", as: chair, text: "Six chairs stand in a row. Five have been glued together many times.", note: "The sixth is oak."}
          - {name: "Blood barrel", as: barrel, text: "A barrel with a tap is crusted dark red, and crawling with ants.", note: "It is treacle and beetroot. A spongeful under the arm makes a convincing death."}
        notes:
          - "The fight master had been a real duellist, and found it much harder to miss."
          - "The standard combats have names, such as Round Eights and the Drunken Uncle. Anyone trained here answers the first stroke with the second."
        ties:
          - {to: tiring, text: "A letter from {there} declines to lose on Saturday, as family will be in."}
          - {to: rehearsal, text: "The button off a foil is kept here in an envelope. It was found in {there}, afterwards."}
          - {to: wardrobe, text: "A mail shirt of silvered string has been left here, and a real one is at the back of the stock in {there}."}
          - {to: stage, text: "A plan marks the one board in {there} that tips. The villain was always backed on to it."}
        rumour: "A guardsman says he learnt his fencing in {there}, and has never been hit, or hit anyone."
      - id: fireworks
        type: armory
        names: ["The Squib Maker's Magazine", "The Blue Fire Store"]
        shape: cave
        openings:
          - "Paper tubes are racked against rock that has been scorched in several colours. The air tastes of sulphur."
          - "Felt slippers and a bucket of sand stand ready. The rock overhead is newer than the rest, and has a hat in it."
        features:
          - {name: "Coloured fires", as: urns, text: "Crocks are labelled RED FOR BATTLES, BLUE FOR GHOSTS and GREEN, ASK FIRST.", note: "Most has caked with damp. A dry spoonful lights a room for a slow count of five."}
          - {name: "Stage cannon", as: cart, text: "A small brass cannon is aimed at a mattress.", note: "It is loaded with wadding, which is how the company lost its previous theatre."}
          - {name: "Flaming swords", as: rack, text: "Swords and pitchforks wrapped in wick stand in a trough.", note: "They are sound iron underneath. Angels and devils drew from the same stock."}
        notes:
          - "A book of firework recipes here is in five successive hands, and each stops abruptly."
          - "The powder measures chalked on the rock are given in pinches, by a man who had two fingers."
        ties:
          - {to: hellmouth, text: "A length of quick match is tagged for {there}: 'Burns in four seconds. Speech takes six.'"}
          - {to: thunder, text: "A cord runs to {there}, so that flash and bang could agree. It has been burnt through."}
          - {to: paint, text: "A polite note from {there} asks for warning next time, as forests take a week."}
          - {to: tank, text: "The quickest route from here to {there} is painted on the wall, for those alight."}
        rumour: "A chandler says his brother worked in {there}, and they find bits of his apron in the spring."
      - id: prompt
        type: library
        names: ["The Book-Holder's Closet", "The Prompt Copies"]
        openings:
          - "Playbooks fill the shelves, fat with pasted slips. Actors' parts hang beneath them in rolls."
          - "Manuscripts are stacked in three heaps, marked DONE, NEVER AGAIN and UNREAD. The third holds up the ceiling."
        features:
          - {name: "Prompter's desk", as: table, text: "A hooded desk holds a whistle, a bell and a book worn through at one line.", note: "The same actor dried there every night. The line is his own character's name."}
          - {name: "Cut copies", as: bookshelf, text: "A shelf of plays has been gone through, and whole pages struck out in red.", note: "The cuts have been collected in a separate volume, which is the one that has been read."}
          - {name: "Unlucky play", as: books, text: "One book is tied shut and stands by itself in a dish of salt.", note: "Every production has had a death. It is a light comedy about a hat."}
        notes:
          - "No actor was given a whole play, for fear he would sell it. The only full copies are here, and a printer would pay well."
          - "The prompter logged each night in the margins of the plays: length, weather, what was thrown."
        ties:
          - {to: poet, text: "The company's most famous speech is here, in the prompter's writing. The draft sent from {there} said only, 'He says something.'"}
          - {to: flies, text: "A cue sheet lists which ropes in {there} must never be let go together."}
          - {to: lockup, text: "A pirate's shorthand tablet is kept here as a trophy. Its owner finished the evening in {there}."}
          - {to: greenroom, text: "The leading part is missing from one play. It is behind the skirting in {there}, where the understudy put it."}
        rumour: "A printer says there are forty plays in {there} that exist nowhere else, and three that deserve to."
      - id: poet
        type: library
        names: ["The House Poet's Garret", "The Fifth Act Room"]
        openings:
          - "Balls of crumpled paper lie knee deep. The ceiling has been built to slope, so that it should feel like an attic."
          - "Other people's books lie open on every surface, with the good parts underlined. Ink has been thrown at one wall."
        features:
          - {name: "Writing table", as: table, text: "A sheet on a table is headed ACT FIVE, with a very elaborate border.", note: "There is nothing else on it. The border took a month."}
          - {name: "Plot wheel", as: machine, text: "Three card discs turn on one pin, lettered with such words as TWINS, SHIPWRECK and AUNT.", note: "It has been left at a combination that describes the party fairly well."}
          - {name: "Borrowed chronicles", as: bookshelf, text: "A row of histories bristles with slips marked 'younger', 'add ghost' and 'give him a limp'.", note: "What the town believes about its past was decided on this shelf."}
        notes:
          - "The poet owed {builders} three plays a year, and was fed by the page."
          - "Real people's sayings are jotted on the wall for later use, with names. Some were said in confidence."
        ties:
          - {to: tiring, text: "A note from {there} counts the lines given to another player, and encloses a dead mouse."}
          - {to: boxoffice, text: "A bill for candles, sent from {there}, comes to slightly more than the fee for the play."}
          - {to: menagerie, text: "A tragedy has been returned with one comment: 'Find something for them to do in {there}.'"}
          - {to: foyer, text: "A false beard hangs here. The poet wore it in {there}, to say loudly how good the writing was."}
        rumour: "A potboy says he took meals to {there} for two years, and was put in a play as a murderer."
      - id: box
        type: throne-room
        names: ["The Patron's Box", "The Royal Retiring Room"]
        shape: apse
        openings:
          - "Crimson damask covers the walls, under a canopy of dusty plumes. A velvet ledge is worn bald by two elbows."
          - "Gilt cherubs hold up a coat of arms, which is on hooks for easy changing. It smells of stale scent and cold chicken."
        features:
          - {name: "Patron's chair", as: throne, text: "A great gilt chair is angled to be seen, rather than to see.", note: "A pedal under it works a pair of stuffed gloves, which clap."}
          - {name: "Supper couch", as: bed, text: "A couch stands behind a lattice, with a bucket for wine.", note: "Down the back are earrings, no two alike."}
          - {name: "Spyglass stand", as: mirror, text: "A mirror and a spyglass are mounted on one brass arm.", note: "The glass has a side opening, for studying the next box while seeming to watch the play."}
        notes:
          - "The audience laughed when whoever sat here did. One patron had a cough that closed three tragedies."
          - "The back wall is lined with iron plate, following an incident elsewhere."
        ties:
          - {to: tiring, text: "A florist's account lies here, for daily deliveries to {there}. The name changes each autumn."}
          - {to: prompt, text: "A command here orders that the lovers shall live. The old ending is hidden behind the books in {there}."}
          - {to: gods, text: "An apple core is mounted on a plaque, with the date it arrived from {there}."}
          - {to: stage, text: "A bell pull here stops the performance in {there}. Whatever is there now will pause, too."}
        rumour: "A footman says he stood behind the chair in {there} for two hundred plays, and his master was awake for one."
      - id: tiring
        type: throne-room
        names: ["The Number One Dressing Room", "The Actor-Manager's Sanctum"]
        openings:
          - "Dead bouquets are banked to the ceiling. Every picture on the walls is of the same person."
          - "Powder lies over everything like frost. Laurel wreaths hang in a row, with the shop's ticket on each."
        features:
          - {name: "Borrowed throne", as: throne, text: "The best throne from the history plays stands here, with a towel over it.", note: "The company was received from this, singly, to be told about wages."}
          - {name: "Making-up glass", as: mirror, text: "A mirror is stuck all round with reviews, trimmed with scissors.", note: "A face is traced on the glass in greasepaint, for copying. It has never once been brought up to date."}
          - {name: "Stature boots", as: rack, text: "Boots stand on a rack, along with calves, shoulders and a chest.", note: "Assembled, they make a magnificent figure. The owner could leave by the front unrecognised."}
        notes:
          - "The leading player, who dressed here, gave five farewell performances, and had the bills printed for a sixth."
          - "This room is four inches wider than the next best. It was measured by both parties' lawyers."
        ties:
          - {to: gods, text: "A wages list names twelve people in {there}, with the places where each was to sob."}
          - {to: flies, text: "An order to {there} says the moon is to follow the leading player about."}
          - {to: rehearsal, text: "A jar of soap flakes is hidden here. The understudy's accident happened in {there}."}
          - {to: boxoffice, text: "The true accounts are in a wig box here. Those in {there} were for showing to the company."}
        rumour: "A dresser says she saw the great one taken apart every night in {there}, and there was hardly enough left to say goodnight to."
      - id: stage
        type: boss-chamber
        names: ["The Raked Stage", "The Boards"]
        shape: apse
        columns: true
        openings:
          - "Boards slope down between two gilded columns, towards rows and rows of empty seats."
          - "A palace is set for the last act, with columns that tremble at a footstep. The smallest sound carries."
        features:
          - {name: "Last-act throne", as: throne, text: "A throne stands at the top of six steps, among dropped goblets and foils.", note: "The steps get shallower as they rise, so that whoever is at the top looks enormous."}
          - {name: "Great curtain", as: banner, text: "A vast red curtain hangs half fallen, by a few of its rings.", note: "It weighs as much as a horse. One cut cord would bring down the rest."}
          - {name: "Footlight trough", as: candles, text: "A tin trough of wicks and old oil runs along the floor.", note: "Lit, it blinds anyone on the boards to everything beyond it."}
        notes:
          - "One worn spot in the middle makes any voice tremendous. Whoever holds the room has found it, and hates to leave it."
          - "The floor drops an inch in every two feet. Anything round ends up at the front."
        ties:
          - {to: understage, text: "Chalk crosses on the boards mark what can be opened from {there}. The tenant has learnt to step round them."}
          - {to: thunder, text: "The tenant has a cord run to {there}, and pulls it after important remarks."}
          - {to: wardrobe, text: "A trail of moulted ermine shows that the tenant has been trying things on in {there}."}
          - {to: prompt, text: "A book from {there} lies open here at a tyrant's speech. Expect to hear some of it."}
        rumour: "A lamplighter says you could drop a pin in {there} and hear it at the back, and on bad nights they did."
      - id: hellmouth
        type: boss-chamber
        names: ["The Hell Mouth", "The Pasteboard Inferno"]
        shape: cave
        openings:
          - "The rock is painted with flames and stuck with red foil. A row of wooden fangs hangs from the roof."
          - "Canvas has been stretched over the cave in ribs, like a gullet. A carpet runs down the middle, cut as a tongue."
        features:
          - {name: "Jaw winch", as: machine, text: "A winch is labelled GAPE at one end and GNASH at the other.", note: "The teeth are elm, and meet. Sinners were told to keep their elbows in."}
          - {name: "Sinners' pot", as: cauldron, text: "A huge cauldron has a bench inside it, and a little back hatch.", note: "It seats six. They kept a draughts board under the bench."}
          - {name: "Devil's seat", as: throne, text: "A throne of plaster skulls has a hole in the back for a tail, and a cushion.", note: "A speaking trumpet is built into the headrest, and drops any voice by an octave."}
        notes:
          - "This hell was too big to take down, so {builders} wrote a damnation into everything, including the pastorals."
          - "The company's accounts allow for twelve devils. Those who counted from the front always made it thirteen."
        ties:
          - {to: fireworks, text: "Two painted nostrils overhead are packed with something from {there}, and the fuses hang within reach."}
          - {to: greenroom, text: "A pitchfork is missing from the set of twelve. It is behind the skirting in {there}, with a crumpet on it."}
          - {to: gods, text: "Faces of the damned are painted here, all portraits of regulars from {there}, who cheered when they saw themselves."}
          - {to: model, text: "Two rolling eyes overhead have jammed, looking left. The drawing that shows how to free them is under the floor of {there}."}
        rumour: "A deacon says he was taken to see {there} at the age of five, and has not put a foot wrong since."
