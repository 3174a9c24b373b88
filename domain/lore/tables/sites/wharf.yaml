places:
  - id: wharf
    stratum: 2
    favours: [treasure-room, monster-lair, trap-room]
    halls:
      - "A line of dried weed runs along both walls, at about the height of the chin."
      - "Planks have been laid over the mud, with a groove down the middle from rolling kegs."
      - "The river can be heard through the rock, {swallowing|knocking something against something}."
      - "Iron rings are set in the wall, each wrapped in rag to stop it clinking."
      - "A chalk arrow is marked THIS WAY, OFFICER. It points at a puddle."
      - "The roof drips steadily, and the drips taste faintly of {brandy|tar}."
      - "Wet sand covers the floor. A branch for sweeping out footprints leans against the wall."
      - "Small white shrimps lie stranded in the cracks between the stones."
    lights: ["A spout lantern, aimed at the floor", "Glow-worms, thick on the roof", "A saucer of brandy, burning blue", "Dark, and loud with water", "A ship's lamp under a wet sack", "A faint shine off rotten fish", "Dark, with a cold draught"]
    caches: ["a keg with a false bottom", "an oilskin packet on a cord", "a sea boot stuffed with oakum", "a weighted crab pot", "a hollow mooring post", "a bargee's ditty box", "a crate stencilled TURNIPS", "a wooden leg with a cork in it"]
    keys:
      - {name: "Key on a cork float", text: "The cork is as big as a fist, and is carved with the words NOT AGAIN."}
      - {name: "Lander's tarred key", text: "Blacked all over, so as not to catch the light. It comes off on the hands."}
      - {name: "Spigot key", text: "One end opens a lock and the other taps a cask. The second end is the more worn."}
    levers:
      - {name: "Muffled capstan", text: "A capstan stands against the wall, its pawls bound in sheepskin. Socks have been pulled over the ends of its bars."}
      - {name: "Weir paddle windlass", text: "A cranked iron handle juts from a slimy rack. Water spits from the wall behind it."}
      - {name: "Tiller in the wall", text: "A barge's tiller sticks out of the rock, painted with roses and castles."}
    wares:
      - {name: "Overproof ankle brandy", like: healing-potion, text: "A flat flask, curved to fit inside a boot. It may be taken internally or poured on the place."}
      - {name: "Bargee's moon", like: glow-stone, text: "A net float packed with something scraped off the cave roof. It gives just enough light to steer by, and too little to swear to."}
    keepsakes:
      - {name: "Blue gansey", text: "A knitted jersey with a pattern of ropes and ladders, and one deliberate mistake.", ask: "'Every family knits its own pattern, so that the drowned can be told apart. I hear there is a gansey in {there}. I need to see the left cuff.'", thanks: "'Two purl where there should be three. Well. Now I can stop leaving the bread out.'"}
      - {name: "Barge's name board", text: "A curved plank lettered PATIENCE on one side and SWIFT on the other.", ask: "'All that is left of the old boat is her name board, and it is in {there}. I was born under it. Which name depends on who was asking.'", thanks: "'Patience, I think. She was never the other.'"}
      - {name: "Owl whistle", text: "A clay whistle that gives a very fair hoot.", ask: "'There is a clay whistle in {there}. One hoot meant all clear and two meant run. I had hiccups that night, and I would rather it was not left lying about.'", thanks: "'They threw nine hundred gallons in the river. I have not been asked to anything since.'"}
    pasts:
      - id: repeal
        names: ["The Free Traders' Landing", "The Duty-Free Deep", "The Brandy Stairs"]
        arrivals:
          - "The last steps are green and slippery. Somewhere ahead a river is going by in the dark. Kegs are stacked on either hand, and each has a price chalked on it, crossed out, and chalked lower."
          - "Cold air comes along the passage, smelling of mud and spirits. A board at the stair foot says YOU HAVE SEEN NOTHING. Under it, in fresher paint: TOURS, ONE PENNY."
        builders: "the Gentlemen of the Low River"
        history: "The Gentlemen of the Low River cut this wharf to run brandy under the border, and for three generations the whole valley lived off it. They had just sunk everything in the greatest cargo ever landed when the Crown, without warning, abolished the duty. Brandy became cheaper in the shops. The Gentlemen petitioned for the tax to be restored, drank the stock, and fell to knifing one another over the debts."
        heart: {text: "A vast tun lies on chocks, painted THE GREAT RUN. It has been drunk dry. An arm in a lace cuff hangs from the bunghole.", note: "The pride of the last cargo, landed on the morning of the repeal. The Gentlemen's chief climbed in after the dregs, and his creditors kept him there."}
        traces:
          - {text: "A royal proclamation is pinned to the wall by {five|seven} different knives.", note: "The repeal of the brandy duty. It speaks of relieving the honest poor."}
          - {text: "A petition lies here, signed jointly by forty smugglers and twelve excisemen.", note: "Both sides were out of work. It was the first time that most had seen each other by daylight."}
          - {text: "Empty kegs have been made into a bed, a chair and a small coffin.", note: "There were six thousand to get through. It took four years."}
          - {text: "A grocer's handbill offers best brandy, delivered. It has been screwed up and smoothed out many times.", note: "His price was twopence below what the Gentlemen had paid abroad."}
          - {text: "Two skeletons lie with their hands at each other's throats, on top of a page of long division.", note: "They were sharing out the loss."}
          - {text: "A list headed OTHER THINGS TO SMUGGLE has one entry, 'Gravel', and a query.", note: "They did try. Two barge loads were run in by night, without opposition."}
          - {text: "A share certificate for the Great Run has been used to {light a pipe|patch a boot}.", note: "Everyone in the valley had one, including the magistrate and the orphanage."}
          - {text: "A black mask hangs on a nail, over a draft letter applying for work as a drayman.", note: "Under Experience he has put 'Cannot say.'"}
        secrets:
          - kind: hoard
            name: "The magistrate's quarter"
            text: "The last quarter's bribes were made up and never paid, there being nothing left to overlook. The purser sank them in {there}, in a keg marked BILGE, under a stone with a ring in it."
            clues:
              - "A list headed SWEETENERS names a magistrate, a colonel and two bishops. The last column is not ticked, and is marked 'Hold. Keg as bilge, and put under the ring.'"
              - "A stencil for the word BILGE lies beside a mason's bill: 'To one night's work for the purser in {there}, and forgetting it.'"
              - "A purser's note is corked in a bottle: 'They shall not have it for nothing and the lads shall not drink it. The bishops' money stays in {there}.'"
            told: "A whole quarter's bribes lie under a ringed stone in {there}, in a keg marked BILGE."
            payoff: "The ring is under an inch of silt. The stone comes up with a kiss, and the keg beneath is full of little bags, each labelled with a respectable name."
          - kind: weakness
            name: "The six o'clock keg"
            text: "The last of the great cargo is being finished by {who}, who cannot hear the old toast 'Absent friends' without stopping to drink to it, at length and with closed eyes."
            clues:
              - "Newly emptied kegs are stacked here, each chalked for {who} and dated. Every one is also chalked TO ABSENT FRIENDS."
              - "A notice reads: 'The toast ABSENT FRIENDS is not to be given in {there} during fights, alarms or the moving of heavy objects.'"
              - "A hidden note says: 'If you are ever about to be killed by {who}, shout the toast. I got clean away while the keg was up.'"
            told: "Call out 'Absent friends', and {who} will stop to drink, whatever else is happening."
            payoff: "'Absent friends,' you call. There is a groan of real feeling. Your enemy turns to the nearest keg, and tips it back until nothing can be seen but the bottom."
          - kind: way
            name: "The cask with no back"
            text: "A great cask stands against the wall of {there}. Its tap gives real brandy from a pint flask. Turned the wrong way, the tap unlatches the whole front, and there is a passage behind."
            clues:
              - "A cooper's drawing shows a huge cask with hinges, a doormat and no back. A tiny bottle is drawn behind the tap."
              - "A chore list reads: 'In {there}, top up the officer's pint, oil hinges, and sweep the passage that we have not got.'"
              - "A rhyme is scratched in a hidden spot: 'Tap to the right for the officer's cup, tap to the left and the Gentlemen's up.'"
            told: "The great cask in {there} is a door. Turn its tap to the left."
            payoff: "Under a hanging of old nets, the end of a great cask stands out from the wall. You turn the tap to the left. It dribbles on your foot, and the whole front swings open."
      - id: flood
        names: ["The Drowned Staithe", "The Widows' Wharf", "The Landing Under the Weir"]
        arrivals:
          - "The foot of the stair is buried in fine grey silt. Ahead, a rowing boat is wedged across the passage, against the ceiling. Water drips from its keel."
          - "Flood marks are cut beside the bottom step, with dates, at ankle, knee and waist. An arrow above them points straight up. The sound of the river comes from every side."
        builders: "the Salt Widows"
        history: "The Salt Widows, whose husbands had all been hanged for running salt, carried on the business here and did it better. To float bigger barges they dammed the river upstream, raising the weir by a plank each year. Their engineer begged them to stop at twelve. On the night of the seventeenth plank it burst, and went through the wharf in four minutes, with a year's salt in store."
        heart: {text: "The bow of a huge black barge is rammed into the roof, white with salt. Her name is RELICT. A bottle hangs unbroken from a ribbon at her stem.", note: "The weir was raised to float her, and she was to be launched in the morning. She floated for four minutes. The bottle is elder wine, and has kept."}
        traces:
          - {text: "A crust of salt covers one side of everything here, like snow after a gale.", note: "Four hundred tons dissolved in the flood. It shows which way the water went."}
          - {text: "An oak plank has been driven end first into the rock. It is numbered 17.", note: "The top board of the weir, half a mile from where it was fitted."}
          - {text: "A black bonnet hangs from a crack in the roof, far out of reach.", note: "The Widows wore mourning at work. Officers did not like to search it, and it held twenty pounds."}
          - {text: "A drowned {rat|pike} lies here, white and hard, and perfectly preserved.", note: "The flood was brine. Everything that it killed has kept."}
          - {text: "A page of calculations is nailed up, ending in the word NO. Across it is written 'Noted, dear.'", note: "The engineer was the youngest, and only engaged when her man was hanged. She had no vote."}
          - {text: "Apron strings have been knotted into a line and tied to a ring. The far end is frayed.", note: "Fourteen women held on to it. It held for the first six."}
          - {text: "A shipwright's model of an enormous barge lies on its side in the silt.", note: "The Relict, ninety tons. It was for her sake that the last plank went in."}
          - {text: "A row of little nooses, worked in hair and framed, hangs crooked on the wall.", note: "Each member kept one for her husband. They were thought to be good for discipline."}
        secrets:
          - kind: hoard
            name: "The Widows' burial club"
            text: "The Widows paid weekly towards fine funerals. The fund was set inside a block of rock salt, carved as a weeping woman. The flood rolled her to {there} and wore away her face."
            clues:
              - "A plinth stands empty, lettered OUR LADY OF THE BURIAL CLUB. PAY HERE. A gouge leads from it, the way the water went."
              - "A salvager's chalk note says: 'Followed a long gouge as far as {there}. Nothing there but salt, though something chinked when I kicked it.'"
              - "A club card is wedged out of sight: 'Pennies go in at Our Lady's mouth. In the event of a claim, apply hot water.'"
            told: "The burial fund is inside a statue made of salt, and the flood left her in {there}."
            payoff: "A grey lump lies in the silt, with the remains of folded hands. A few blows split her from neck to knee. Not one funeral was ever claimed for."
          - kind: way
            name: "The engineer's bolt-hole"
            text: "Sure that the weir would go, the engineer cut herself a watertight door in {there}, faced with rock and caulked with red wool. She used it, and lived to be ninety."
            clues:
              - "A red shawl lies half unravelled beside a caulking iron and a pot of tallow. A label says 'For my door. Laugh if you like.'"
              - "A list of timings is chalked up: 'Bed to {there}, 50 seconds. In boots, 44. Water will take 60.'"
              - "A dry letter is tucked into a crack: 'I came back to look. Tell their families that I held it open as long as I could. Follow the red thread.'"
            told: "The engineer escaped by a hidden door in {there}. A line of red wool marks its edge."
            payoff: "A thread of red runs up the rock, across, and down again. The slab opens with a gasp. The floor beyond is the only one here that has never been wet."
          - kind: weakness
            name: "The weir is going"
            text: "Having been caught by one spate already, {who} lives in dread of the next. At the cry 'Weir's gone!' the master of this place climbs the nearest thing, and thinks of nothing else."
            clues:
              - "A heap of corks has been netted into a kind of huge waistcoat. The label reads 'Spare. For {who}.'"
              - "Fresh orders are daubed here: 'River to be measured HOURLY and reported in {there}. Shouting WEIR'S GONE for a joke will be punished by death.'"
              - "A scrap is hidden here: 'Dob shouted you know what, for a lark. Straight up the wall went {who}, back turned, and stayed there. Poor Dob.'"
            told: "Floods are the one thing that {who} fears. Shout that the weir has gone."
            payoff: "'Weir's gone!' you shout, and the echo does the rest. Your enemy bolts for the wall and begins scrabbling up it, with no eyes for you at all."
      - id: revenue
        names: ["The Exciseman's Folly", "The Wharf of False Beards", "The Decoy Quay"]
        arrivals:
          - "A sign at the bottom of the stair reads SECRET WHARF. It is neatly lettered, and has a stores number in the corner. Beyond it, water slaps on stone."
          - "A row of eye patches hangs at the stair foot, under a notice: SIGN FOR YOUR PATCH. The air is damp and smells of tar. The tar appears to have been applied for the purpose."
        builders: "the Officers of the Secret Excise"
        history: "The Officers of the Secret Excise built this wharf as a decoy, and posed as smugglers to catch real ones. To be convincing they ran real cargoes, and made a fortune. Their only customers were a gang from downriver, whom they studied for twelve years. These were Customs men, doing the same. Both sides sprang their traps on one night, in disguise, in the dark, and there were very few survivors."
        heart: {text: "Two skeletons in false beards sit across a keg, shaking hands. Each holds a cocked crossbow behind his back, and has a whistle between his teeth.", note: "The ranking officers of the Excise and the Customs, closing the last deal. Both were shot by their own men. The keg holds water."}
        traces:
          - {text: "A false beard lies on the floor, with a crown and a number stamped inside.", note: "Government issue. The other side's came from the same contractor."}
          - {text: "Two skeletons in striped jerseys lie handcuffed together. Each is holding out a warrant.", note: "They arrested one another, and neither would give up his key first."}
          - {text: "A list of oaths is pinned up, with a guide to pronouncing them.", note: "Officers had to use three a day. 'Arr' was introduced by circular."}
          - {text: "A form lies here, claiming expenses for one parrot, 'essential to character'.", note: "The parrot was later destroyed for saying 'Yes, Superintendent.'"}
          - {text: "The wall is stuck with crossbow bolts from two directions. All have the same broad arrow on the shaft.", note: "Both sides drew on the royal arsenal. Some of them noticed, towards the end."}
          - {text: "A keg is covered in tiny secret marks, half in red ink and half in green.", note: "The same keg was sold back and forth for years, each service marking it as evidence."}
          - {text: "A report begins 'Arrests are imminent.' It lies on a pile of others, which begin the same way.", note: "The Excise was making too much money to finish. A new minister insisted."}
          - {text: "Two tin whistles lie a yard apart, both trodden flat.", note: "The signal to attack was three blasts, in both services."}
        secrets:
          - kind: hoard
            name: "Exhibit A"
            text: "Twelve years' profit was kept as evidence and never reported. It is behind a panel of painted canvas rock in {there}, bagged and labelled for a trial."
            clues:
              - "A roll of labels lies here, printed EXHIBIT A, PROCEEDS, CONTINUED. The next is number 340. It is stuck to an offcut of canvas, painted to look like rock."
              - "A stores chit is spiked on a nail: 'Money bags, three hundred, for evidence, to {there}. Also tacks, and grey paint.'"
              - "A private memorandum is hidden here: 'If there is never a trial, the exhibits in {there} need not trouble Head Office. I have seen a nice farm.'"
            told: "The Excise kept its profits in {there}, behind a piece of rock that is only canvas."
            payoff: "One patch of the wall moves slightly in the draught. Behind it are shelves of small bags, in numerical order."
          - kind: traitor
            name: "The last man under cover"
            text: "The Excise is not quite finished. It recruited {who} by post to watch {master}, and has not written since. The countersign is 'Anything to declare?', and the agent is desperate to be relieved."
            clues:
              - "A fresh report is wedged in a crack marked POST, on top of dozens more. 'Have gained the trust of {master}. Please advise. Please.'"
              - "A page from an Excise manual is stuck to the wall: 'An agent will make himself known on being asked if he has anything to declare.'"
              - "A tin Excise badge is hidden in a rag, lovingly polished. It is engraved ACTING UNPAID ASSISTANT, and under that, {who}."
            told: "The Excise has one agent left, and it is {who}. Ask if there is anything to declare."
            payoff: "You ask if there is anything to declare. 'Only my loyalty to the Crown,' comes the answer, with a sob. 'You took your time. I have so much to report.'"
          - kind: way
            name: "The Superintendent's entrance"
            text: "The Superintendent would not wear a beard, and came and went by a private door in {there}. It is disguised as rock, but regulations required it to have a fire bucket beside it."
            clues:
              - "A circular is posted up: 'Every door, INCLUDING SECRET ONES, is to have a red bucket of sand on its left.'"
              - "An inspection sheet lists fire precautions, room by room. The count for {there} is one too many. Against it is written 'Why?', and then, 'Ah.'"
              - "A clerk's note is folded away: 'Supt. appeared in {there} again, dry, with his umbrella, and kicked something over. We are to act surprised.'"
            told: "There is a hidden door in {there}, just to the right of a red bucket."
            payoff: "A red bucket hangs on a blank stretch of wall. You push the rock to the right of it, which opens. On the back is a hook for an umbrella."
    rooms:
      - id: quay
        type: empty-room
        shape: cave
        water: true
        names: ["The Quiet Quay", "The Tub Landing"]
        openings:
          - "Black water slides past a stone quay. The edge is padded with old {mattresses|fleeces}, so that boats could come in without a sound."
          - "The river runs by, smooth and fast, under a dripping roof. Straw has been laid along the landing to deaden footsteps."
        features:
          - {name: "Swinging derrick", as: machine, text: "A wooden crane leans out over the current, with a cargo net hanging from it.", note: "It folds back into a crack and passes for a pit prop. It will lift three people."}
          - {name: "Bollard", as: statue, text: "A stone bishop has been sunk to his chest and used as a mooring post.", note: "He was ordered by a collector who never paid. Ropes have given him a waist."}
          - {name: "Sunk skiff", as: timber, text: "A grey skiff lies on the bottom in a yard of water, neatly tied up.", note: "It was sunk on purpose, for storage. Bailed and corked, it floats."}
        notes:
          - "Forty hands could clear a barge here in ten minutes without a word. They wore socks over their boots."
          - "The river has no name, so that it could never be mentioned in court."
        ties:
          - {to: crop, text: "A tarred cord is tied below the waterline. Its knots give the number of kegs sunk in {there}."}
          - {to: lookout, text: "A wire ends here in a felt-covered clapper. It is worked from {there}."}
          - {to: strainer, text: "Anything dropped off the edge here arrives in {there} a quarter of an hour later."}
          - {to: books, text: "A tally board shows eighty loads landed. The same night is entered in {there} as 'Choir practice'."}
        rumour: "A deaf old porter says that he worked ten years at {there}, and only found out he was deaf when he retired."
      - id: tap
        type: empty-room
        shape: cave
        names: ["The Blind Eel Taproom", "The Tubmen's Snug"]
        openings:
          - "Half a barge has been set up as a bar. The stools all face the wall, so that customers could swear they had seen no one."
          - "Tankards hang from the stalactites, each under its own drip. The floor is a paste of sand and {pipe ash|eel bones}."
        features:
          - {name: "Slate", as: slab, text: "A slate lists what is owed by Nobody, Nobody's Brother and Tall Nobody.", note: "The landlady knew which was which. The real names are on the back."}
          - {name: "Reversible table", as: table, text: "A table is marked out for dice. Its top turns on a pivot, and hymn books are glued to the underside.", note: "It goes over in a second. Several stakes are lodged in the works."}
          - {name: "Letting-down tub", as: barrel, text: "A tub holds a paddle, a pan of burnt sugar and some numbered glass beads.", note: "Spirit came in clear and lethal, and was watered until the right bead sank. The beads work."}
        notes:
          - "Singing was allowed, in a whisper. The words of forty verses are on the ceiling."
          - "A full mug was kept for anyone overdue. A shelf holds thirty of them."
        ties:
          - {to: guest, text: "A tray is laid ready for {there}, with a pint, a pie and a clean blindfold."}
          - {to: eels, text: "The bill of fare offers eel six ways, all from {there}. A regular has added 'Not after a funeral.'"}
          - {to: share, text: "A stool has been sawn in half, following a ruling given in {there}."}
          - {to: cooper, text: "A quart pot made in {there} holds a pint and a quarter, however it is filled."}
        rumour: "A carter says that he had the best night of his life in {there}, and could not tell you who with."
      - id: shrine
        type: empty-room
        shape: cave
        water: true
        names: ["The Grotto of the Overdue", "The River's Tithe"]
        openings:
          - "Little boats of bark and cork circle in an eddy. Names are scratched all over the rock above the water."
          - "A spring spills into a pool floored with {clay pipes|bent spoons}. Odd boots stand round the edge, toes inward."
        features:
          - {name: "Figurehead", as: statue, text: "A ship's figurehead stands in a niche, slowly turning to stone under the drip.", note: "She is called Aunt. Crews told her where they were going, and told no one else."}
          - {name: "First-glass stone", as: altar, text: "A flat stone has a cup-shaped hollow, stained brown.", note: "The river had the first glass from every cargo. Any boatman who sees this done will think well of the party."}
          - {name: "Floating loaves", as: candles, text: "Stale loaves are stacked on a ledge, each with a candle stuck in it.", note: "Set adrift, one was supposed to stop over a drowned body. It stops over anything large."}
        notes:
          - "The boatmen never learned to swim, thinking that it would look like distrust."
          - "Overdue crews had their names scratched here, and ringed if they came back. One has been ringed, scratched again and ringed, four times."
        ties:
          - {to: strainer, text: "A sack of odd boots has been brought here from {there}. The pairs are made up as they come."}
          - {to: sump, text: "A vow is cut here: a silver oar, for getting through {there}. Under it hangs a silver toothpick."}
          - {to: pilots, text: "A list of the drowned gives each a number. It is the rock that did it, as the pilots counted them in {there}."}
          - {to: coffins, text: "An apology is pinned where a wreath hung. It was borrowed for use in {there}, and worn out."}
        rumour: "A ferryman tips the top of his beer on the floor. He says that he learned it in {there}, and has not been drowned once."
      - id: slip
        type: empty-room
        water: true
        columns: true
        names: ["The Night Boatyard", "The Grey Paint Slip"]
        openings:
          - "A greased ramp runs down into the water between timber pillars. Shavings lie in damp drifts."
          - "Stone piers hold the roof over a flooded dock. Every tool, trestle and wall is splashed with the same {fog|rat} grey."
        features:
          - {name: "Boat in frame", as: timber, text: "The ribs of a boat stand on the stocks, forty feet long and four wide. It has a hinge in the middle.", note: "For getting round a particular bend. The first model had the hinge the other way."}
          - {name: "Pitch kettle", as: cauldron, text: "A ladle stands fast in a kettle of cold pitch.", note: "It softens in a quarter of an hour, and will mend a boat, a boot or a bucket."}
          - {name: "Spare names", as: rack, text: "Painted name boards are racked in alphabetical order, with a slot cut in each for quick changing.", note: "One barge was wanted under nineteen names, and was thought by the authorities to be a fleet."}
        notes:
          - "Boats were built to last three trips. The builder's coffin, which he also made, leaked."
          - "The boats were painted a grey that is very hard to see by lantern. There is enough left for two shields or one person."
        ties:
          - {to: wrecks, text: "A bin of used nails is marked as drawn from {there}. Some have been round five times."}
          - {to: sump, text: "A wooden hoop hangs here, the exact size of the tightest place in {there}. Every boat had to pass through it."}
          - {to: oars, text: "An order from {there} asks for twelve more sweeps, 'and not ones that squeak'."}
          - {to: barge, text: "Gold leaf clings to a plank, from work done for {there}. The bill is nailed above it, unpaid."}
        rumour: "A shipwright says that he served his time in {there}, and was thirty before he learned that boats could have masts."
      - id: crop
        type: treasure-room
        shape: cave
        water: true
        names: ["The Sunken Crop", "The Keg Pool"]
        openings:
          - "A deep, clear pool lies under the rock. Ropes slant down into it, and round shapes hang along them like onions."
          - "Feathers float here and there on still water, and do not drift. Each is tied to a thread."
        features:
          - {name: "Creeping irons", as: rope, text: "Coils of line lie ready, each ending in a many-hooked grapnel.", note: "For fishing up sunk goods. A patient hour brings up something, most often another grapnel."}
          - {name: "Stinkers", as: barrel, text: "Slimy kegs are stacked on the bank, chalked with a face holding its nose.", note: "Left down too long. The contents are undrinkable, and burn very well."}
          - {name: "Sinking stones", as: rubble, text: "Stones with holes through them are piled by size. One is a {font|gravestone}.", note: "The largest have ankle straps, and were not for kegs."}
        notes:
          - "Goods were 'sown' when strangers were about and 'harvested' afterwards. The accounts read like a farm's."
          - "The water is four times as deep as it looks, and cold enough to stop the hands in a minute."
        ties:
          - {to: books, text: "Numbers are cut round the water's edge. What was sunk by each is listed in {there}, as rows of beans."}
          - {to: eels, text: "A rope's end lies on the bank, bitten through. The slime on the end is the same as in {there}."}
          - {to: lock, text: "The level here drops a yard whenever the paddles are drawn in {there}."}
          - {to: tidecell, text: "A diver's belt hangs here. Its owner came up with one keg too few, and was moved to {there}."}
        rumour: "A farmer says that his father grew nothing for years and did very well. When asked where his land was, he used to say {there}."
      - id: dry
        type: treasure-room
        columns: true
        names: ["The Only Dry Cellar", "The Lace and Leaf Store"]
        openings:
          - "Shelves are slung between the pillars, well clear of the floor. The air is dry, and smells of tea and tobacco."
          - "Each pillar wears a tin collar against rats. Oilskin bundles are stacked among them on {bricks|staddle stones}."
        features:
          - {name: "Lace dummy", as: statue, text: "A tailor's dummy is wound with yards of yellowed lace, to a very stout figure.", note: "It shows the method. Carriers went out fat and came home thin, twice a week."}
          - {name: "Tobacco hawser", as: rope, text: "A great coil of brown cable lies here. The end has been chewed.", note: "It is all tobacco. A barge was once moored with it by mistake, and lost."}
          - {name: "Tea chests", as: crate, text: "Chests are marked BEST, GOOD and HEDGE.", note: "The third is ash leaves dyed with sheep dung. The county prefers it, and thinks the real thing weak."}
        notes:
          - "A strip of seaweed hangs on a nail. If it went limp, the storeman was fined."
          - "The goods here are labelled with customers' initials. A blackmailer could do something with the standing order for 'the Rev. T.'"
        ties:
          - {to: coffins, text: "Bales here are cut to one size, six feet by two and tapering, to suit {there}."}
          - {to: papers, text: "A box of duty stamps has come from {there}, with a warning to let them dry first."}
          - {to: bats, text: "A sack of droppings from {there} has been labelled SNUFF, either in error or as policy."}
          - {to: barge, text: "The best of every bale is set aside on a shelf marked for {there}."}
        rumour: "A dressmaker says that her mother used to go into {there} as thin as a rake and come out too stout for the coach."
      - id: eels
        type: monster-lair
        shape: cave
        water: true
        names: ["The Lawful Eel Pens", "The Fattening Pool"]
        openings:
          - "Wicker pens divide a sluggish backwater. The rocks are coated with slime that pulls into strings."
          - "Brown water lies under a skin of grease. A notice on a stake says DO NOT DANGLE."
        features:
          - {name: "Eel traps", as: cage, text: "Long wicker traps are heaped on the bank. The biggest has been burst from within.", note: "Easy to crawl into and very hard to back out of. One would hold a goblin."}
          - {name: "Feeding plank", as: timber, text: "A plank juts over the water, with a {dinner bell|tin tray and a stick} at the near end.", note: "The sound brings everything in the pool to one spot, leaving the rest clear."}
          - {name: "Mud wallow", as: nest, text: "A hollow has been worn in the bank, and lined with buttons and belt buckles.", note: "They are what does not digest. Several are from uniforms."}
        notes:
          - "Eels were the wharf's lawful trade, kept up for appearances. In some years they made more than the smuggling."
          - "The eel keeper never bought feed, and was never asked about it."
        ties:
          - {to: tidecell, text: "A drain comes in from {there}. The mud beneath it is much churned."}
          - {to: tap, text: "A basket is labelled for the kitchen in {there}: 'Check for rings.'"}
          - {to: cooper, text: "Barrels from {there} wait here, to be topped with six inches of live eel as a discouragement to searchers."}
          - {to: share, text: "A hat floats on the water. Its owner queried the arithmetic in {there}."}
        rumour: "A fishwife says that the eels from {there} were the fattest she ever sold, and that she has never eaten one."
      - id: bats
        type: monster-lair
        shape: cave
        names: ["The Flittermouse Vault", "The Guano Diggings"]
        openings:
          - "Soft brown droppings lie in dunes, and the reek makes the eyes water. The roof is polished by small feet."
          - "A line of umbrellas is stuck upright across a floor of {guano|beetle wings and dung}. They are all badly needed."
        features:
          - {name: "Warm hollow", as: nest, text: "A pit has been scooped in the deepest drift. It steams a little.", note: "The heap is blood warm a foot down. Lookouts slept in it in winter, and ate alone."}
          - {name: "Pale toadstools", as: fungus, text: "Thin white toadstools grow in a patch the exact shape of a man lying down.", note: "He was hiding, and did it very well. His boots are at one end."}
          - {name: "Message cages", as: cage, text: "Tiny cages hang in a row, beside a box of tinier leg rings.", note: "An attempt at carrier bats. They flew beautifully, but not to anywhere."}
        notes:
          - "The smell of bat droppings defeats any dog. Goods and people that had been followed were left here for a week."
          - "When the bats roosting here went up, the wharf had five minutes' warning of a strange boat."
        ties:
          - {to: lookout, text: "A crack in the roof comes out in {there}. Anything that stirs here is heard there as a sigh."}
          - {to: ghost, text: "A sack of wings has been collected for {there}, with a pot of glue."}
          - {to: dry, text: "A chest of tea from {there} was hidden here once. It was sold afterwards as a smoky blend."}
          - {to: quay, text: "Brown footprints lead towards {there}, with a gap on both sides where others kept away."}
        rumour: "A market gardener says that one sack from {there} gave him a marrow that had to be moved on rollers."
      - id: wrecks
        type: monster-lair
        shape: cave
        water: true
        names: ["The Barge Knacker's", "The Rotten Row Moorings"]
        openings:
          - "Dead barges lie heaped in the shallows, one across another. Water moves in and out of them with a sucking noise."
          - "Ribs and keels stick out of a lagoon of mud and standing water. Everything wooden is furred with {white|orange} mould."
        features:
          - {name: "Upturned hull", as: timber, text: "A hull lies bottom up, with a hole gnawed in its side and a path worn to the hole.", note: "Dry inside, and roomy. A blow on the planks is deafening to anything at home."}
          - {name: "Sawn boat", as: rubble, text: "A boat has been sawn neatly in three. The stern has a bed of rushes in it.", note: "The legal penalty for smuggling. The pieces were bought back at auction, and bolted together."}
          - {name: "Cabin stove", as: hearth, text: "A little brass-railed stove stands by itself in the mud, with a kettle on it.", note: "The barge rotted from round it. The bargee's widow went on polishing it for years."}
        notes:
          - "Every wrecked barge here has at least one hiding place, and the breakers did not find them all."
          - "The rotten decks bear weight only along the lines of nails. Whatever lives here knows that."
        ties:
          - {to: sump, text: "All the wrecks have the same long scrape on top, got in {there}."}
          - {to: slip, text: "The sound planks are chalked for use in {there}. So are several that are not."}
          - {to: pilots, text: "A broken bow has a lump of rock stuck in it. The pilots in {there} were told that they could stop worrying about that one."}
          - {to: boom, text: "A skiff lies here with its top sliced off level, having entered {there} at speed, uninvited."}
        rumour: "A firewood seller says that there is a winter's stock in {there}, but that something has moved into the best boat and put up a shelf."
      - id: strainer
        type: monster-lair
        shape: cave
        water: true
        names: ["The River's Pocket", "The Flotsam Grating"]
        openings:
          - "The river pours away through an iron grid, leaving behind everything it has carried. Yellow foam stands in heaps."
          - "A raft of sticks, corks and {drowned hats|dead sheep} turns slowly on the water. It is thick enough to have grown mushrooms."
        features:
          - {name: "Driftwood lodge", as: nest, text: "Oars and branches have been woven into a mound, and plastered with mud.", note: "It is entered from under water. Some of the weaving uses proper knots."}
          - {name: "Raker's finds", as: table, text: "A plank displays dolls, false teeth and bottles with messages in, all sorted by size.", note: "The raker could not read. Some of the messages are urgent."}
          - {name: "Long rake", as: rack, text: "A rake with a twenty-foot handle rests on two spikes. Its teeth are wrapped in flannel.", note: "So as not to mark the drowned. Families paid more for them unmarked."}
        notes:
          - "Whatever is lost down a well within thirty miles comes here. Much of it was thrown down on purpose."
          - "Dinner is delivered by the current, so the den has never stood empty for long."
        ties:
          - {to: shrine, text: "Tiny bark boats from {there} have washed up here by the hundred."}
          - {to: guest, text: "A dozen bottles hold the same plea for rescue, from {there}. The later ones ask for more cheese."}
          - {to: lock, text: "A windlass handle has washed down from {there}, with a glove on it."}
          - {to: papers, text: "Spoilt permits from {there} have matted into a grey felt along the waterline."}
        rumour: "A well-digger says that anything dropped down any well in the parish ends up in {there}. The man beside him goes white and leaves."
      - id: sump
        type: trap-room
        shape: cave
        water: true
        names: ["The Low Bridge", "The Leggers' Squeeze"]
        openings:
          - "The roof comes down to within a yard of the river. It is covered with the prints of boots."
          - "Fast water runs under a hanging lip of rock. LIE FLAT is painted on it, and lower down, FLATTER."
        features:
          - {name: "Legging boards", as: timber, text: "Planks with shoulder-shaped hollows are stacked at the waterside.", note: "Crews lay on them and walked the boat along the roof. The footholds up there are the safe line."}
          - {name: "Broken stalactites", as: stalagmites, text: "The stalactites are all snapped off short, except one, which has {a cap|a wig} on it.", note: "That one is iron, painted. Those who belonged here knew to lean left."}
          - {name: "Guide chain", as: chains, text: "Two chains are stapled along the rock, one rusty and one invitingly bright.", note: "The bright one is fixed at the near end only."}
        notes:
          - "Boats passed under the low roof with their crews lying flat. Strangers sat up to see where they were going. The place needed very little improving."
          - "Rain on the hills fills this place to the roof in about an hour. A moan in the rock gives warning."
        ties:
          - {to: pilots, text: "A number is painted here, 9 with a line under it. Apprentices were taught in {there} that it means inches."}
          - {to: wrecks, text: "A cabin roof is wedged overhead. The rest of the boat was towed to {there} and broken up."}
          - {to: tap, text: "A notice promises a free pint in {there} to anyone who gets through with a nose unskinned."}
          - {to: tides, text: "A float in a pipe here pulls a wire, which ticks behind the wall of {there}."}
        rumour: "A man with a flat nose and enormous thighs says that he got both in {there}."
      - id: boom
        type: trap-room
        water: true
        names: ["The Officers' Welcome", "The Chain Boom Reach"]
        openings:
          - "A handsome jetty stands over deep water, with a handrail and a sign saying VISITORS. It shows no wear at all."
          - "A channel of dark water is crossed by a line of ripples, dead straight. The planking beside it is {newly|suspiciously well} painted."
        features:
          - {name: "Boom winch", as: machine, text: "A winch holds a spiked chain, which runs down taut into the water.", note: "It lies four inches under. Knocking out the pawl drops it, and spins the handles murderously."}
          - {name: "Tempting keg", as: barrel, text: "A single keg stands in the open, labelled SMUGGLED BRANDY.", note: "It is full of sand and bolted down. The boards in front of it have been replaced many times."}
          - {name: "Ballast net", as: rubble, text: "A net of cobbles hangs overhead, from a rope that has begun to grow moss.", note: "Meant for the second boat, while it was picking up the first."}
        notes:
          - "This landing was built as a snare for raiders, and all the signposts on the river lead to it. Friends of the wharf ignored them."
          - "The rule was to wet officers and not to kill them, as dead ones were replaced with keener ones. It was not always kept."
        ties:
          - {to: guest, text: "A boathook and a pile of towels are kept here, with directions to {there}."}
          - {to: lookout, text: "A release cord runs up the wall and away to {there}. It has a tassel, and has been played with."}
          - {to: oars, text: "Cutlasses dredged up here were dried, oiled and racked in {there}. The dredge lies on the bank."}
          - {to: strainer, text: "A note says that hats may be claimed in {there} the next morning."}
        rumour: "A retired tide-waiter says that he raided {there} on four occasions, and fell in at the same spot each time."
      - id: ghost
        type: trap-room
        shape: cave
        names: ["The Haunting Works", "The Bogey's Wardrobe"]
        openings:
          - "Wires criss-cross the roof, and torn sheets hang from them on pulleys. The rock is daubed with GO BACK."
          - "Skulls are set along the ledges, all from the same mould. A draught blows across a row of bottles, and groans."
        features:
          - {name: "Headless boatman", as: statue, text: "A wicker figure in oilskins stands on a rail, with its head under its arm.", note: "It runs down the rail at a great pace when tripped, and weighs as much as a calf."}
          - {name: "Thunder barrel", as: barrel, text: "A barrel of cobbles is mounted on an axle, next to a sheet of tin.", note: "It can be heard all over the level. The older residents know to ignore it."}
          - {name: "Clanking set", as: chains, text: "Chains hang on labelled hooks: MISER, MONK and WRONGED BRIDE.", note: "A fourth hook is labelled NOT ONE OF OURS. Its chain is wet, and very cold."}
        notes:
          - "Sham hauntings were got up here to keep villagers indoors on landing nights. The villagers, who were doing the landing, played along."
          - "A hand was hired to play the ghost, and paid by the scream. Visitors grew harder to frighten, so he began adding things that hurt."
        ties:
          - {to: bats, text: "A string runs from here to a rattle hidden in the roof of {there}, for sending out the bats on cue."}
          - {to: tap, text: "A rota of apparitions notes that the Grey Lady can be found in {there}, and should be kept off the rum."}
          - {to: coffins, text: "A shroud is marked 'Property of {there}. Return by Friday, needed for tea.'"}
          - {to: lookout, text: "A speaking tube comes from {there}, labelled 'Wait for the word, THEN wail.'"}
        rumour: "A grandmother says that she was the Drowned Maiden in {there} for six seasons, and could have gone professional."
      - id: lock
        type: puzzle-room
        water: true
        names: ["The Three Pounds Lock", "The Paddle Stair"]
        openings:
          - "Three stone basins hold water at three heights. Balance beams and iron racks stand between them, all unlabelled."
          - "Water spurts through the seams of black timber sluices. Each basin is marked with a number: 3, 5 and 8."
        features:
          - {name: "Paddle gear", as: machine, text: "Five ratchets stand in a row, painted with a fish, a boot, a moon, a key and a goose.", note: "The order is in a skipping rhyme that the children in town still use."}
          - {name: "Teaching trough", as: fountain, text: "A model of the lock stands on legs, with a {walnut shell|clog} afloat in it.", note: "It works exactly like the real one, and mistakes made on it wet only the feet."}
          - {name: "Keeper's chair", as: chair, text: "An armchair hangs from the roof on a rope, a little above the highest stain.", note: "He trained a good many apprentices."}
        notes:
          - "The lock keeper made his sluices complicated so that he could not be dismissed. He died without telling anyone the last step."
          - "Worked wrongly, the lock lifts a boat gently to the roof and keeps going."
        ties:
          - {to: tidecell, text: "A sluice handle has a small skull scratched on it. It sends water to {there}."}
          - {to: crop, text: "A warning says never to empty the middle basin while strangers are in {there}."}
          - {to: pilots, text: "Half of the lock's instructions are painted here. The pilots hid the other half under the floor of {there}, and were not speaking to the keeper."}
          - {to: basin, text: "A full lock let go at once sends a knee-high wave through {there}."}
        rumour: "Children outside are skipping to 'Fish, boot, moon'. Their grandfather says that it is how you work {there}, and that they have the end wrong."
      - id: tides
        type: puzzle-room
        shape: round
        names: ["The Moon Reckoner's Room", "The Almanac Engine"]
        openings:
          - "Twenty-eight moons are painted round the walls. The black one is garlanded, and the full one has been spat at."
          - "Cords and counterweights hang on every side, rising and sinking by inches. Something {drips|ticks} behind the wall."
        features:
          - {name: "Three dials", as: machine, text: "Three dials are marked MOON, WATER and SERGEANT. Each has one sector painted green.", note: "A run needed all three. The last follows a man's lumbago, and was the most reliable."}
          - {name: "Signal shutters", as: rack, text: "Tin shutters are racked in order, cut with one, two or three holes.", note: "The code changed with the moon. The shutters are notched, and stack only one way."}
          - {name: "Float well", as: well, text: "A copper ball hangs down a shaft on a chain, nodding slightly.", note: "Pulling it up or pushing it down makes the whole room believe in a different day."}
        notes:
          - "The reckoner who foretold moons and tides here had not seen the sky in years, and was out by four minutes."
          - "The river rises twice a day, though the sea is ninety miles off. The wharf's tide reckoner had a theory, and did not like it."
        ties:
          - {to: sump, text: "A red mark here shows when {there} is full to the roof. It has been moved down twice."}
          - {to: books, text: "A list of dark nights was sent each month to {there}, and entered as saints' days."}
          - {to: lookout, text: "A card of this month's signals is addressed to {there}. It was never sent, which explains something."}
          - {to: tidecell, text: "A table gives the depth in {there} at every hour, against a list of men's heights."}
        rumour: "An almanac seller says that he copied his tides from the wall of {there}, and that they are the only part that comes true."
      - id: tidecell
        type: prison-cells
        shape: cave
        water: true
        names: ["The Informers' Ledge", "The Twice-a-Day Cells"]
        openings:
          - "Iron cages stand on steps that go down into the water. The lowest is hung with weed, inside and out."
          - "Barred hollows are cut along the waterline. Each has a wet mark on its wall, a few inches short of the top."
        features:
          - {name: "Graded rings", as: chains, text: "Neck rings are bolted up the rock, labelled GOSSIP, DEBT and TALKING TO OFFICERS.", note: "The last is the lowest. Tall informers were a standing problem."}
          - {name: "Breathing reed", as: cage, text: "A length of {reed|pipe stem} is tied to the top bar of one cage.", note: "The gaoler sold them. They are an inch too short, and he sold the extra inch separately."}
          - {name: "Questioner's stool", as: chair, text: "A stool stands on a dry shelf, with a cushion and a tide table.", note: "He never raised his voice. He only looked at the table from time to time."}
        notes:
          - "Most prisoners were let out after one tide, and were afterwards very quiet people."
          - "Names are scratched at the very top of each cell, where the last air was. They are those of the real informers."
        ties:
          - {to: share, text: "A tag on one of the bars gives the sentence passed in {there}: 'Three tides, and no pudding.'"}
          - {to: lock, text: "A prisoner has worked out, on the wall, which paddle in {there} would drain the place."}
          - {to: eels, text: "The bars are wrapped in fine mesh to waist height, on the side facing {there}. It has a hole in it."}
          - {to: oars, text: "A file from {there} has rusted to a bar, two thirds of the way through."}
        rumour: "A man in the corner will not say anything about {there}, or about anything else. His friends say that he used to be a great talker."
      - id: guest
        type: prison-cells
        names: ["The Exciseman's Bedroom", "The Witnesses' Rest"]
        openings:
          - "Ships' bunks have been fitted with bars. Each has a quilt, a tankard and a blindfold on a hook."
          - "A row of locked cabins is papered with views of foreign ports. A gull is painted in one corner."
        features:
          - {name: "Rocking bunk", as: bed, text: "One bunk is mounted on rockers, with a handle on the outside.", note: "Captives were rocked for a week and told that they had been shipped abroad. Some settled in the next village and learned the language."}
          - {name: "Drying horse", as: rack, text: "Uniform coats hang on a clothes horse, brushed and darned.", note: "Officers went home smarter than they came. The coats would get the wearers past a toll bar."}
          - {name: "Forgetting keg", as: barrel, text: "A keg is fixed where its tap can be reached from every cell.", note: "No guest was released until his evidence would be worthless."}
        notes:
          - "Anyone who saw too much was kept until the cargo had gone. A shepherd managed to see too much every winter."
          - "The lock of one cell has been reversed, so that it fastens from inside."
        ties:
          - {to: boom, text: "A visitors' book shows that nearly everyone arrived by way of {there}, wet."}
          - {to: papers, text: "A guest has paid for his keep with specimens of his signature, for use in {there}."}
          - {to: tap, text: "A darts score is kept here, for a match played against {there} by shouting."}
          - {to: ghost, text: "A complaint about the noise from {there} adds that the monk is not convincing."}
        rumour: "An old riding officer says that he was once carried off to foreign parts. Everyone else in the room knows that it was {there}, and is kind about it."
      - id: oars
        type: armory
        names: ["The Batmen's Rack", "The Oar and Cutlass Loft"]
        openings:
          - "Oars, boathooks and ash staves stand in racks. All the blades have been blacked with {soot|boot polish}."
          - "Cutlasses hang from the beams in greased stockings. Beehives have been cut down for helmets, and sit in a row."
        features:
          - {name: "Ash bats", as: rack, text: "Six-foot staves are racked under a sign: THESE ARE WALKING STICKS.", note: "Carrying a blade was a hanging matter. Each stick has a pound of lead in the foot."}
          - {name: "Swivel bow", as: machine, text: "A heavy crossbow is mounted on a rowlock, loaded with a grapnel.", note: "The string has perished. With a new one it would throw a line sixty feet."}
          - {name: "Blacking tub", as: cauldron, text: "A pot of soot and lard stands below a scrap of mirror. A notice says EARS.", note: "Enough for six faces. It takes three days to get off."}
        notes:
          - "The guards were farm hands, hired by the night. The armoury shut for harvest."
          - "Every weapon has a cork tied to it. It spoils the balance, but very few were lost."
        ties:
          - {to: basin, text: "A plan for a last stand in {there} is chalked up. Most of it is arrows showing the way to leave."}
          - {to: quay, text: "A box of oversized socks is marked for wearing over boots in {there}."}
          - {to: cooper, text: "A breastplate of staves and hoops was sent from {there} on approval. It has an arrow through it."}
          - {to: wrecks, text: "A boar spear is signed out 'for the thing in {there}'. Only the cork came back."}
        rumour: "A ploughman says that his uncle kept a walking stick in {there}, and once walked three dragoons into the river with it."
      - id: cooper
        type: armory
        columns: true
        names: ["The Crooked Cooperage", "The False Bottom Shop"]
        openings:
          - "Adzes and drawknives hang on the pillars. Casks stand between them, sawn open to show their compartments."
          - "Hoops are stacked round the roof posts like quoits. Every object on the benches is hollow, including the {mallet|loaf}."
        features:
          - {name: "Edge tools", as: rack, text: "A row of side axes and long augers has been kept bright under a film of fat.", note: "Better steel than most swords. The augers will go through a door in two minutes."}
          - {name: "Three-way cask", as: barrel, text: "A cask has three taps, labelled OFFICER, CUSTOMER and SELF.", note: "Vinegar, brandy and better brandy. A slanting tube ensures that a dipstick finds only the first."}
          - {name: "Passenger barrel", as: crate, text: "A herring barrel stands open. It has a seat inside, and a small shelf for a book.", note: "It floats upright, and opens from within. Usually."}
        notes:
          - "The cooper could not bring himself to make a plain bucket. His wife's had a secret drawer."
          - "The cooper's private mark is a tiny wink. Once seen, it can be spotted on hollow things all over the level."
        ties:
          - {to: crop, text: "A testing tank holds a keg that neither floats nor sinks, made to order for {there}."}
          - {to: coffins, text: "A pattern for a lid with a bung in it has been returned from {there} as lacking in taste."}
          - {to: barge, text: "A drawing shows a hollow chair leg, ordered privately for {there}."}
          - {to: dry, text: "A hollow ham is tagged for {there}. It holds four pairs of gloves."}
        rumour: "A brewer says that he bought a barrel made in {there} twenty years ago, and found another part of it last week."
      - id: pilots
        type: library
        names: ["The Pilots' String Room", "The Blind Chart House"]
        openings:
          - "Knotted cords hang from labelled pegs in hundreds. Some have feathers, beads or fish hooks tied in."
          - "One chart runs round all the walls and back again, a hand wide and {ninety|a hundred} feet long. Notebooks are stuffed behind it."
        features:
          - {name: "Master cord", as: rope, text: "A greasy cord is wound on a drum, with a different knot every few inches.", note: "The whole river, to be paid through the fingers in the dark. A fish hook means pay attention."}
          - {name: "Mud samples", as: urns, text: "Small pots of mud stand in order, each with a spoon.", note: "A lost pilot tasted the bottom. Apprentices had to get forty out of forty."}
          - {name: "Book of echoes", as: books, text: "A thick book lists places, each with a spelling of how a cough sounds there.", note: "It covers this level too. With practice, a reader can name any room blindfold."}
        notes:
          - "The best pilots were blind, and charged extra if a passenger insisted on a lantern."
          - "The pilots' record of the river stops at a place downstream marked 'Singing. Turn round.' A geographer would pay for a copy."
        ties:
          - {to: sump, text: "A knotted cord gives the way through {there}. It is black with sweat."}
          - {to: shrine, text: "A row of caps hangs here. They belong to pilots who are remembered in {there}."}
          - {to: tides, text: "A correction slip from {there} says 'Add four minutes to everything. Do not ask.'"}
          - {to: boom, text: "A beautiful, accurate-looking chart was made to be captured. It leads to {there}."}
        rumour: "A blind netmaker says that she learned the whole river in {there}, and that it is in the fringe of her shawl if anyone cares to pay."
      - id: books
        type: library
        names: ["The Innocent Ledgers", "The Purser's Cabin"]
        openings:
          - "Account books line the shelves, with titles such as SERMONS and BEEKEEPING. Each has a brick tied to it."
          - "Ledgers stand on a shelf hinged over a chute. A cord hangs beside it, marked IN CASE OF AUDIT."
        features:
          - {name: "Three sets", as: bookshelf, text: "Three ledgers for the same year are bound in black, green and plain sacking.", note: "One for the law, one for the partners, and one true. The purser lost track of which."}
          - {name: "Word list", as: books, text: "A thumbed card reads: 'Aunt, a barge. Poorly, seized. Twins, forty gallons.'", note: "With it, the family letters in the drawer become a full history of the trade."}
          - {name: "Purser's desk", as: table, text: "A desk holds a stack of thin, crisp paper and a pot of {jam|mustard}.", note: "Rice paper. He once ate a whole quarter's accounts on a false alarm."}
        notes:
          - "The ledgers show which magistrates were paid to look away. Their families would pay to have the pages."
          - "The purser entered all cargoes as visiting aunts, and paid tithes on them scrupulously."
        ties:
          - {to: share, text: "A slip shows that the heaps in {there} were always made from nine tenths of the takings."}
          - {to: coffins, text: "The same Mrs Gudgeon is entered as leaving {there} for burial thirty-one times."}
          - {to: guest, text: "Board for those held in {there} is charged to the government, through a cousin, and was paid."}
          - {to: crop, text: "One line has been carried forward for years: 'Row six, {there}, cannot find.'"}
        rumour: "A judge's clerk asks casually whether the books in {there} are thought to have survived the damp. He asks again later."
      - id: papers
        type: library
        names: ["The Permit Manufactory", "The Cocket Forger's Nook"]
        openings:
          - "Blank permits of six nations hang drying on strings. Reference books on heraldry and tariffs fill the shelves."
          - "Papers are soaking in trays of tea, labelled ONE YEAR, TEN YEARS and TIME IMMEMORIAL."
        features:
          - {name: "Seal drawer", as: table, text: "Dozens of official seals lie in a drawer. The rarer ones are carved from {turnip|cheese rind}.", note: "They have shrunk, and now authorise things in miniature. The boxwood ones are good."}
          - {name: "Book of hands", as: books, text: "An album gives the signature of every port officer, both before and after lunch.", note: "Several are alive, and have been promoted."}
          - {name: "Travelling machine", as: machine, text: "A crank turns a drum containing a boot, some crumbs and a folded paper.", note: "Ten turns make a document look as though it has come from abroad."}
        notes:
          - "One country whose permits were forged here does not exist. It has traded so long that it has been offered a treaty."
          - "There is enough paper and wax here to forge one convincing pass, given an evening and a steady hand."
        ties:
          - {to: coffins, text: "A pad of death certificates is made out for {there}. The cause is always 'Dropsy', to explain the sloshing."}
          - {to: slip, text: "Ship's papers are filed in nineteen names, all for one boat built in {there}."}
          - {to: guest, text: "A commission has been borrowed from an officer held in {there}, copied, and improved by one rank."}
          - {to: basin, text: "A royal charter grants {there} to its occupier for ever. The name is in pencil."}
        rumour: "A sea captain says that he has sailed for years under the flag of a country that was made up in {there}, and has grown patriotic."
      - id: coffins
        type: treasure-room
        shape: apse
        names: ["The Dry Undertaker's", "The Funeral Dispatch"]
        openings:
          - "Coffins are stacked to the roof, each chalked with a village and a day. One has leaked, and it smells delightful."
          - "Black plumes, veils and armbands hang ready in sets. A string of onions is labelled MOURNERS."
        features:
          - {name: "Hand bier", as: cart, text: "A bier has been fitted with wagon springs and a brake.", note: "It carries four hundredweight at a run, and has outpaced cavalry downhill."}
          - {name: "The deceased", as: tomb, text: "An open coffin shows a wax face covered in spots. Below the neck it is all shelving.", note: "The spots come off, and can be worn."}
          - {name: "Marked coffin", as: crate, text: "One coffin is set apart and chalked NO, REALLY.", note: "An actual bargee. He was delivered to an inn twice before they thought of the chalk."}
        notes:
          - "So many cargoes left here as funerals that a physician was sent to study the valley. He became a customer."
          - "The most valuable goods went in the smallest coffins, which were never opened."
        ties:
          - {to: dry, text: "A packing list from {there} reads 'Beloved husband, 60 lb. tea. Infant, lace.'"}
          - {to: papers, text: "A note to {there} asks for some new surnames, as the sexton is starting to laugh."}
          - {to: ghost, text: "A spring-loaded coffin lid has come back on loan from {there}. It is still set."}
          - {to: quay, text: "A set of rollers for bringing coffins from {there} is worn nearly to spindles."}
        rumour: "A woman in black says that she was a widow twice a week out of {there}, and that when it really happened she could not cry without the onion."
      - id: share
        type: throne-room
        shape: cave
        names: ["The Sharing-Out Cave", "The Court of Even Heaps"]
        openings:
          - "Kegs are set out as seats round a flat boulder. A chalk grid on the stone is marked BOAT, CREW, WIDOWS and LAW."
          - "Ledges rise like benches, each worn by sitting. Articles of agreement are painted on the rock, and signed with {thumbs|fish}."
        features:
          - {name: "Lander's seat", as: throne, text: "A high seat made from a rudder faces away from everything else.", note: "The chief sat facing the wall and called who should have each heap. There is a chip of mirror in the armrest."}
          - {name: "Knife barrel", as: barrel, text: "A barrel is marked ALL OF THEM, and bristles with slits.", note: "Blades were left in it during the count. One is a hilt only, for handing in."}
          - {name: "Speaking bailer", as: table, text: "A wooden bailer lies on a cushion. It has a small hole in the bottom.", note: "It was filled, and a member could speak until it was empty. Lawyers held a finger over the hole."}
        notes:
          - "The wharf's articles, kept here, give rates for injuries: so much for a leg, so much for seven years' transportation. They were always paid."
          - "Anyone who lays a coin on the floor here may claim a hearing. The older residents of the level respect this."
        ties:
          - {to: tidecell, text: "Three pebbles in a dish mean three tides in {there}. There are five in it."}
          - {to: books, text: "A motion to have the accounts in {there} read aloud has been deferred forty times."}
          - {to: barge, text: "A painted rule saying that all members are equal has been amended, in gold paint from {there}."}
          - {to: shrine, text: "An empty dish is marked RIVER. That share was carried to {there} and thrown in."}
        rumour: "A widow says that she had her share from {there} every quarter without fail, which is more than the navy did for her sister."
      - id: barge
        type: throne-room
        shape: apse
        water: true
        names: ["The Stranded State Barge", "The Commodore's Saloon"]
        openings:
          - "A gilded barge sits in a pool hardly bigger than itself. A red carpet runs up the gangplank."
          - "The stern cabin of some great ship has been rebuilt over the water, with all its carved {cherubs|dolphins}. Ripples lap beneath the floor."
        features:
          - {name: "Commodore's chair", as: throne, text: "A velvet chair hangs in gimbals, under a canopy with another family's arms on it.", note: "The wharf's chief was sick on any water, even this. The gimbals were a close secret."}
          - {name: "Captain's table", as: table, text: "A table is laid for twelve, with no two plates from the same ship.", note: "The place facing the chair stands on a hatch. The bolt has rusted."}
          - {name: "Portrait", as: banner, text: "A portrait of an admiral has had a different face painted in, rather too small.", note: "Three faces, one over another, give the succession. Each was paid for out of the last one's leaving collection."}
        notes:
          - "All this gilding came away from a royal regatta one night, with the band aboard. It served as the chief's saloon."
          - "Callers had to ask permission to come aboard. Whoever holds the saloon now is likely to have kept that up."
        ties:
          - {to: share, text: "A speech for delivery in {there} lies here, on the theme of everybody tightening their belts."}
          - {to: dry, text: "A cushion here is stuffed with tea that was written off in {there} as spoilt."}
          - {to: slip, text: "A small fast boat was on order from {there}, 'for one, with luggage, to be kept quiet'."}
          - {to: eels, text: "A gravy boat of scraps is labelled for a favourite in {there}, by name."}
        rumour: "A very old bugler says that he was stolen along with a boat, and played in {there} for two years at better wages."
      - id: basin
        type: boss-chamber
        shape: cave
        water: true
        columns: true
        names: ["The Great Turning Basin", "The Black Harbour"]
        openings:
          - "Columns of living rock stand in a lake, each girdled with mooring chains. Plank walks run from one to the next."
          - "The river slows here and turns in a great wheel among stone pillars. Lost {oars|kegs} go round with it."
        features:
          - {name: "Treadwheel crane", as: machine, text: "A crane with a treadwheel holds a pallet of casks high over the landing.", note: "The brake is a wedge. The jib will swing to cover most of the dry ground."}
          - {name: "Cargo mountain", as: crate, text: "Crates have been piled into steps, with a heap of sailcloth on the summit.", note: "The seat of whoever rules here. The bottom tier has been standing in the wet for years."}
          - {name: "Scatter bell", as: bell, text: "A ship's bell hangs from a bracket, its clapper tied up in a stocking.", note: "It meant drop everything and run, and was rung once. The echo lasts half a minute."}
        notes:
          - "Twenty barges could lie here. A stone causeway runs just under the surface, so that those who know it seem to walk on water."
          - "Anything afloat comes round to the same spot every three minutes, including swimmers."
        ties:
          - {to: lock, text: "A gauge on one column shows what is being done to the water in {there}."}
          - {to: lookout, text: "A bucket on an endless line brought messages from {there}. The one in it says 'SOMETHING COMING.'"}
          - {to: oars, text: "A rack for boarding pikes stands empty. They went to {there} for sharpening, and are under the floor there, blunt."}
          - {to: wrecks, text: "A rudder is chained to a ring here. The remainder of the boat was towed to {there} and broken up."}
        rumour: "A bargee says that he once saw twenty boats turn at once in {there}, in the dark, without a bump. He has been disappointed in everything since."
      - id: lookout
        type: boss-chamber
        shape: cave
        water: true
        names: ["The Ear of the Falls", "The Listening Post Above the Race"]
        openings:
          - "A sheet of water falls past a shelf of rock into a pool. Tin horns sprout from the walls, all bent towards one spot."
          - "Spray drifts over a ledge above racing water. Cords come in from every direction and end in a row of {corks|feathers}."
        features:
          - {name: "Listener's seat", as: throne, text: "A seat is cut in the rock, with a funnel on each side at the height of the ears.", note: "The sitter hears oars a mile off, and most of the level. A shout into either funnel is agony."}
          - {name: "Shutter lamp", as: brazier, text: "A cold iron beacon has a tin spout as long as an arm.", note: "Lit, it throws one thin beam, which dazzles whoever it is turned on."}
          - {name: "Getaway rope", as: rope, text: "A rope slants down across the water, with a pulley and a pair of handles at the top.", note: "It will take one more passenger, and perhaps not all the way."}
        notes:
          - "Every sound on the river carries to this spot. Whoever held it knew everything first, and so ended up in charge. It has gone on being true."
          - "The noise of the water covers any approach made along the wet side."
        ties:
          - {to: tap, text: "A listening tube is labelled for {there}. Notes of what was said about the management are pinned under it."}
          - {to: boom, text: "A chalk score of boats sunk in {there} includes one marked 'Ours, sorry.'"}
          - {to: bats, text: "A speaking pipe from {there} has been stuffed with a sock."}
          - {to: quay, text: "A cord twitches whenever weight comes on the landing in {there}."}
        rumour: "A midwife says that her father sat in {there} so long that he could hear a lie through a wall. None of the children married young."
