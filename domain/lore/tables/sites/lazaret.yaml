places:
  - id: lazaret
    stratum: 2
    favours: [prison-cells, empty-room, library]
    halls:
      - "A yellow line divides the passage. One side is marked CLEAN, and is much less worn."
      - "Limewash lies so thick on the walls that the corners have gone round."
      - "A shallow trough crosses the floor, with a brown ring where the vinegar stood."
      - "Bunches of {rue|wormwood} hang overhead, and crumble at a touch."
      - "A handrail runs along the wall, with a stool every ten paces."
      - "Stretcher poles have knocked two long grooves in the plaster."
      - "Pairs of slippers stand along the wall, each with a numbered ticket in the toe."
      - "A notice reads COUGH AT CORNERS, SO THAT OTHERS MAY AVOID YOU."
    lights: ["A night light in a saucer of water", "Sulphur candles, burning blue", "One lantern with yellow panes", "Juniper smouldering in a pan", "Dark, and sharp with vinegar", "A nurse's lamp, shaded with a card", "Dark, the limewash barely showing"]
    caches: ["a bedside locker", "a trunk chalked NOT YET AIRED", "a jar of coins in vinegar", "a bundle ticketed for next of kin", "a physician's bag", "a bolster with a hard middle", "a scorched mail sack", "a bedpan with the lid wired on"]
    keys:
      - {name: "Long-handled ward key", text: "An ordinary key, brazed to a yard of iron rod so that the user need not stand near the lock."}
      - {name: "Night sister's key", text: "It is sewn into a flannel jacket, so as not to wake the ward."}
      - {name: "Key of the fortieth day", text: "Bright as new, on a white ribbon. It shows very little wear."}
    levers:
      - {name: "Fumigation damper", text: "An iron paddle sticks out of the wall, crusted with sulphur. Its two positions are marked SMOKE and MORE SMOKE."}
      - {name: "Yellow flag halyard", text: "A tarred line runs up through the roof. Its cleat has been scrubbed nearly flat."}
      - {name: "Orderlies' elbow bar", text: "A padded bar juts from the wall. It ends in a cup, so that it can be worked without using the hands."}
    wares:
      - {name: "Bearers' vinegar", like: antidote, text: "Garlic, sage and camphor, steeped for a month. The corpse-bearers swore by it, and had plenty of room on any bench."}
      - {name: "Matron's beef tea", like: healing-potion, text: "One ox, reduced to a brown half-pint. The label says DRINK IT ALL, in a hand that is hard to disobey."}
    keepsakes:
      - {name: "Clean bill of health", text: "A printed form, scorched at the edges, complete but for one signature.", ask: "'There is a bill of health in {there}, made out to a friend of mine. She was a day short. I should like to sign it for her, if it is all the same to the authorities.'", thanks: "'There. Free of all contagion, and may go where she likes.'"}
      - {name: "Unfinished grey sock", text: "A sock on four needles. It is fourteen feet long and has not reached the heel.", ask: "'My grandmother started a sock down here, and said she would turn the heel when they let her out. It is in {there}. Mind the needles.'", thanks: "'She was here longer than we were told, then. I shall do the heel tonight.'"}
      - {name: "Child's wooden clapper", text: "Three slats on a thong, for warning people away. It has been painted with ducks.", ask: "'There is a little clapper in {there}, with ducks on. I painted them. The child thought that it was a toy, and that people ran off as part of the game.'", thanks: "'No, do not shake it. Thank you. I only wanted to see the ducks.'"}
    pasts:
      - id: clock
        names: ["The Lazaret of the Forty Days", "The Health Board's Lodgings", "The Long Quarantine"]
        arrivals:
          - "The stair ends at a painted line. A board beyond it says YOUR STAY WILL BE 40 DAYS, and has a hook for changing the number. There is only one number in the box."
          - "Trunks and hatboxes are stacked at the foot of the stair, labelled for onward travel. The air smells of vinegar. Beside the luggage stands a cradle, and beside that a walking frame made from the same set of trunks."
        builders: "the Commissioners of Health"
        history: "The Commissioners of Health built this place to hold travellers for forty days. A new rule restarted everyone's count whenever anyone arrived, and a coach came monthly. The inmates, all perfectly well, paid for their board, married, and grew old. After thirty-one years they reached day thirty-nine, heard the coach horn, and tore the place apart. The Commissioners were locked in to begin their own forty days."
        heart: {text: "A great wooden day-counter lies wrenched from its stand, showing 39. Its handle for going back to 1 is worn as thin as a spoon.", note: "The official count, by which everyone here was held. The rioters never thought to turn it forward. Whoever does will find that there is no 40 on the drum."}
        traces:
          - {text: "Tally marks run along the wall in batches of about thirty. Each batch is crossed out, harder than the last.", note: "The count restarted with every monthly coach. It never reached forty."}
          - {text: "A travelling coat hangs on a nail, patched until little of the first cloth is left.", note: "Its owner had packed for a weekend at her sister's."}
          - {text: "A child has drawn a tree on the plaster. It has four legs and a label.", note: "Children born here worked from descriptions."}
          - {text: "A post horn has been stamped flat and nailed up.", note: "Snow had held up the coach, and the count stood at thirty-nine. Then they heard this."}
          - {text: "A bill for bed and candles lies unrolled across the floor. It is {twelve|fifteen} feet long.", note: "Board was charged daily. The Commissioners took a tenth, and saw no reason to review the rule."}
          - {text: "A memorial is scratched here: DIED IN PERFECT HEALTH, AGED 84.", note: "In all its years the lazaret never had one case of plague."}
          - {text: "Bed legs lie about, with strips of blanket wound round them for a grip.", note: "The weapons of the rising. Its leader was a governess of seventy."}
          - {text: "A gold-laced hat lies under a row of tally marks. A different hand has added NEW ARRIVAL, and crossed them out.", note: "The freed inmates came back every month and pushed a hen in with the Commissioners."}
        secrets:
          - kind: hoard
            name: "Thirty-one years' board"
            text: "The Commissioners kept their takings in {there}, in a bale of wool marked as the foulest goods in the house. Even the rioters gave it a wide berth."
            clues:
              - "A notice reads: 'The Black Bale is DEATH TO TOUCH. It will be inspected on rent days by the Treasurer, alone.'"
              - "Empty rent bags lie in a heap, turned inside out. Tufts of black wool cling to every one, and their labels say 'Empty in {there}.'"
              - "A porter's note is stuffed in a crack: 'That foul cargo in {there} came in at two hundredweight and is now five. What sort of plague does that?'"
            told: "The Black Bale in {there} never had plague in it. It has the rent."
            payoff: "The bale stands alone inside three painted rings, hung with skulls. One cut of the sacking, and it begins to pay out."
          - kind: way
            name: "The Thursday outing"
            text: "Some inmates dug a way out of {there}, behind a tall eye chart. Being law-abiding, they used it only for a stroll on Thursdays, and were always back for roll call."
            clues:
              - "A pair of inmate's slippers is caked with clay. A sock tied to them holds a spoon, worn down to the neck."
              - "A card reads: 'Rambling Club meets Thursdays in {there}, and sets out from there. Stout shoes. Bring spectacles. Back by six.'"
              - "Club minutes are hidden here: 'Resolved, that the last one through shall pull the eye chart straight. Resolved, that running off would be unfair on the others.'"
            told: "The inmates had a tunnel all along. It starts behind the eye chart in {there}."
            payoff: "The eye chart hangs to the floor. Its smallest line reads MIND YOUR HEAD. Behind it is a neat hatch, with a boot scraper."
          - kind: traitor
            name: "Day thirty-nine again"
            text: "Under the old rules, {master} holds {who} in service until forty clear days have passed, and keeps finding reasons to restart the count. Anyone who declares the time served will have a friend."
            clues:
              - "Fresh tally marks stop at thirty-nine, and are struck out. So are the four rows above them. The name at the top is {who}."
              - "A new notice is pinned over an old one: 'A moth having arrived, the count begins again. Duties as usual. By order of {master}.'"
              - "A home-made certificate is hidden here, declaring {who} free to go. Beside the empty signature line is written 'Anyone would do.'"
            told: "All that keeps {who} in service is a count that never ends. Say that the forty days are up, and say it officially."
            payoff: "You announce that the forty days are complete, and the bearer is clean. There is a long silence. 'Could you say it again?' Then: 'What can I do for you?'"
      - id: sisters
        names: ["The Pest House of Saint Audric", "The Yellow Sisters' Hospital", "The House of the Last Nurse"]
        arrivals:
          - "At the foot of the stair, a stone basin holds coins under a skin of dried vinegar. A bell hangs over it, with a card: RING, PUT DOWN THE PATIENT, AND GO HOME. YOU HAVE DONE ALL YOU CAN."
          - "Thirty pegs face the bottom step, and twenty-nine have a yellow veil on them. The floor has been scrubbed until the stone is dished. It smells of soap, even now."
        builders: "the Yellow Sisters"
        history: "The Yellow Sisters took the town's sick underground in the year of the spotted fever, on the council's promise of daily bread. The town was saved. Then the council, to be safe, bricked up the hatch and stopped the bread. The Sisters went on nursing on shorter and shorter rations, and cured most of their patients, who starved in good health. Sister Perpet was last, and left everything tidy."
        heart: {text: "A bread basket stands on a stool, lined with a clean cloth. Beside it a small skeleton in a yellow veil lies straight, on a sheet ready for sewing.", note: "Sister Perpet, who set out the basket every morning in case. She has threaded the needle, to save trouble. Bread left in the basket is found cut into sixty."}
        traces:
          - {text: "A loaf is drawn on the wall at full size, and ruled into sixty parts.", note: "The cutting guide for the last week in which there was a loaf."}
          - {text: "A rota is chalked up. Going down it, the same name fills more and more of the spaces.", note: "Sister Perpet. By the end she was handing over to herself at midnight, and initialling both columns."}
          - {text: "A skeleton lies under a smooth sheet. The ticket on its toe says CURED.", note: "The fever was over by spring. The Sisters shouted the news at the bricks for a month."}
          - {text: "A saucepan holds the buckles of several sandals.", note: "The leather went to the patients as broth. The Sisters said that they had already eaten."}
          - {text: "A letter with the town seal is pinned up. It conveys the council's lasting gratitude.", note: "It came in the last basket, in place of the bread."}
          - {text: "A ladle lies here, beaten shapeless, with red brick dust in the dents.", note: "They got through two courses of brick. The council had paid for five."}
          - {text: "A row of seed trays holds dry white threads, all leaning the same way.", note: "They tried to grow barley out of the mattress straw, by one candle."}
          - {text: "A mop stands in a bucket, in the one small patch of floor that was never washed.", note: "Sister Perpet did every room before she lay down, and worked backwards so as not to leave footprints."}
        secrets:
          - kind: hoard
            name: "The bread money"
            text: "The patients pooled all they had to bribe the bricklayers, who never came back within earshot. Sister Perpet stowed it in a bread crock under the floor of {there}, with a list of who gave what."
            clues:
              - "A subscription list is headed FOR THE BRICKLAYERS. It runs to two hundred names, and ends: 'All in the bread crock, since it is free, and the crock under the floor.'"
              - "A clean ring on a shelf shows where something big and round stood. A label says: 'Patients' money moved to {there}, for safety. P.'"
              - "A last list of chores is folded small: 'Strip beds. Leave all safe in {there}, it is other people's. Put tools back. Wash cup.'"
            told: "Everything that the patients owned is in a bread crock, under the floor of {there}."
            payoff: "One tile has been put back more neatly than the tiler left it. The crock is underneath, with a clean cloth tied over the top."
          - kind: weakness
            name: "Sister's rounds"
            text: "Something walks the wards at night with a small bell, and has several times tucked {who} in by force. At a tinkle and the words 'Why are we out of bed?', the terror of {there} lies down."
            clues:
              - "A pile of hand bells has had every clapper torn out. A scrawl above it says NO BELLS NEAR {who}."
              - "A blanket has been thrown out of {there}. It is ripped as if by a struggle, but the corners are folded beautifully."
              - "A hidden note reads: 'It came again. Ting ting, why are we out of bed, and down went you know who like a lamb. We all pretended not to see.'"
            told: "A dead nurse has {who} thoroughly trained. Make a sound like a small bell, and ask why we are out of bed."
            payoff: "You tap metal on metal, and ask why we are out of bed. Your enemy is flat on the floor before having time to think."
          - kind: way
            name: "The baker's hatch"
            text: "A baker defied the council and cut a hatch through to {there} from the far side. She finished a week too late, and closed it again. It is behind the plaster, where the wall is floury."
            clues:
              - "A fine large loaf, hard as stone, sits by a skeleton's hand. It has not been touched. Floury footprints come up to it, and go away slowly. A white handprint marks the wall."
              - "Sister's day book lies open: 'Tapping again in the wall of {there}. Nearer. The patients think it is rats, and are hopeful.'"
              - "A note is tucked out of sight, on a baker's bag: 'I dug as fast as I could. I have shut it behind me. Push where I have left my hand.'"
            told: "A rescuer dug through to {there}, too late. Her hatch is marked with a white handprint."
            payoff: "Low on the wall is the print of a small, broad hand, in flour. You set your own against it, and a square of plaster swings away."
      - id: cure
        names: ["Doctor Vetch's Establishment", "The Infirmary of the Certain Cure", "The Chalk Wards"]
        arrivals:
          - "A sign at the bottom of the stair reads NO DEATHS SINCE WE OPENED. Under it stands a white statue of a man in a nightshirt, reading the sign. The carving of the stubble is remarkable."
          - "White grit crunches on the last steps. Framed testimonials cover the wall ahead, and in each the handwriting grows stiffer towards the end. One has a pen attached, and two fingers."
        builders: "the Fellows of Doctor Vetch"
        history: "The Fellows of Doctor Vetch ran this fever hospital on contract, and were fined for every death. Vetch found a mineral water that halted the fever by slowly turning the patient to chalk. Statues were not legally dead, so the fees went on. When the wards filled he sold some as garden ornaments. Then a nurse, who had recognised her father on a lawn, put the water in the staff tea."
        heart: {text: "A dripping tap rises from the floor, cased in white crust. A chalk man in a fine wig stoops to it, holding a teacup.", note: "Doctor Vetch at his spring. He knew the taste at once, and had come to turn it off. Legally he is alive, and owns the premises."}
        traces:
          - {text: "A chalk figure in a nightcap sits against the wall, with a bowl of dust-covered gruel in its lap.", note: "Meals were served and charged for as long as a patient had not been pronounced dead."}
          - {text: "Small blue bottles lie everywhere, labelled VETCH'S STEADYING WATER.", note: "A spoonful stops a fever. A course of twelve stops everything."}
          - {text: "A chart on a nail shows a jagged line that calms, and then runs level off the edge. It is marked 'Stable'.", note: "The Fellows' reports to the town were all strictly true."}
          - {text: "A straw-filled crate is addressed to a country house, and labelled NYMPH, COUGHING.", note: "Vetch sold patients whose families had stopped visiting."}
          - {text: "A white figure in a physician's gown stands with a cup halfway to its lips. Its nose has been knocked off.", note: "One of the Fellows. The nurse used the concentrate, and went round afterwards with a mallet."}
          - {text: "A feather duster hangs from a hook marked BED BATHS.", note: "Nursing grew lighter as the cure took hold. Most of the staff were let go."}
          - {text: "HELP is written on the wall at knee height, in chalk. A worn white fingertip lies below.", note: "Patients stayed awake until quite late in the treatment, and had one thing to write with."}
          - {text: "A nurse's cap has been left on a wheelbarrow, with a map of a gentleman's garden.", note: "She took her father home. He is in her kitchen, out of the rain."}
        secrets:
          - kind: hoard
            name: "The patient in bed nineteen"
            text: "Vetch hid his fees inside a hollow plaster patient, and stood it among the real ones in {there}. It is the only one with a seam, and the only one smiling."
            clues:
              - "Two halves of a man-sized mould lie here, white with plaster. The face is smiling, and there is a slot in the top of the head."
              - "An order is pinned up: 'One of the gentlemen in {there} is NOT FOR SALE. The Doctor will attend him privately each quarter day.'"
              - "An orderly's note is hidden here: 'Shifted the patients in {there} to sweep. One chinks. None of the others chink, or look so pleased about it.'"
            told: "The smiling patient in {there} was never alive. He is the Doctor's money box."
            payoff: "A white figure stands under a sheet, beaming, with a seam down each side. It takes some resolve to hit him. He is full to the chin."
          - kind: weakness
            name: "A stiffness on the left"
            text: "For some months {who} has been drinking from the blue bottles, and is turning to chalk down the left side. The left eye is already blind. The followers are forbidden to notice."
            clues:
              - "Freshly emptied blue bottles fill a basket tagged 'For {who}, nightly, in {there}.'"
              - "A long white smear runs along the wall, as if something heavy and chalky has scraped past, always on its left."
              - "A hidden note says: 'Mind which side you stand when reporting to {who}. I stood on the stiff side for an hour yesterday, and was not seen at all.'"
            told: "The Doctor's water has got into {who}, who is blind and stiff on the left. Come from that side."
            payoff: "You keep to the left. From here you can see the dull white patch where the sight has gone, and the chalk dust on the floor. Your enemy has not stirred."
          - kind: traitor
            name: "A relative on the wards"
            text: "One of the chalk figures once took in and fed {who}, who came here to look after it. Now {master} has been breaking bits off it to write with."
            clues:
              - "A chalk woman has been lately dusted and given a shawl. Three of her fingers are missing. A card says 'Please do not touch. She was kind to {who}.'"
              - "Orders are chalked on the wall in the name of {master}. The stub on the ledge below has a fingernail."
              - "A rag is hidden here, wrapped tenderly round two white stubs. A note with them says 'One more, and I change sides.'"
            told: "The orders here are being written with the fingers of a woman whom {who} loved. It needs only to be mentioned."
            payoff: "You speak of the woman in the shawl, and say that it is three fingers now. 'Three,' says a very quiet voice. 'Right. Come with me.'"
    rooms:
      - id: parlour
        type: empty-room
        names: ["The Shouting Parlour", "The Visitors' Gap"]
        openings:
          - "Two rows of benches face each other across a ditch and a double railing. A notice says SPEAK UP."
          - "Twin grilles divide the floor, ten feet apart. The gap between is littered with {apples|flowers} that fell short."
        features:
          - {name: "Passing shovel", as: rack, text: "A baker's shovel with a twelve-foot handle rests on pegs. Its blade is scorched.", note: "Gifts crossed on it by way of a flame. Wedding rings went over in both directions."}
          - {name: "Listener's stool", as: chair, text: "A high stool stands midway, with an egg timer and an ear trumpet.", note: "The official repeated messages for the hoarse. He softened some, and so kept several marriages going."}
          - {name: "Babies' step", as: slab, text: "A block on the visitors' side is lettered FOR SHOWING INFANTS.", note: "A height is notched for one child every month, up to about five feet."}
        notes:
          - "Wills were dictated here at the top of the voice, with all the heirs present."
          - "A whisper into the iron on the visitors' side carries under the floor to the inmates' side. Courting couples knew."
        ties:
          - {to: letters, text: "A visitor has left a note complaining that everything from {there} arrives smelling of kippers."}
          - {to: suspects, text: "A man who caught a blown kiss here was taken to {there}. The report is on a nail."}
          - {to: effects, text: "A parcel of warm socks lies unclaimed, redirected to {there} in red ink."}
          - {to: board, text: "A petition to let visitors sit a yard nearer has come back from {there}. They were moved a yard further off."}
        rumour: "An old woman with a tremendous voice says that she got it being courted in {there}, across ten feet of ditch."
      - id: laundry
        type: empty-room
        water: true
        names: ["The Foul Linen Room", "The Boiling House"]
        openings:
          - "Grey water stands in a sunken rinsing pool. Sheets hang above it in rows, stiff as boards."
          - "The drain has blocked with {buttons|lint}, and soapy water covers half the floor. The air catches at the throat."
        features:
          - {name: "Great copper", as: cauldron, text: "A copper holds a mass of nightshirts, boiled dry into a single cake.", note: "It turns out whole, like a pudding. Prised apart, some near the middle are wearable."}
          - {name: "Mangle", as: machine, text: "A bandage is halfway through the mangle. It comes out of one basket and goes into another.", note: "They were sewn end to end for washing. There is a quarter of a mile, and it will bear a child."}
          - {name: "Sorting table", as: table, text: "Sheets are sorted under three signs: MEND, BURN and SEW UP.", note: "The third pile is shrouds. The laundresses chose the softest."}
        notes:
          - "The laundresses could tell from the sheets who was sickening, sulking or courting, and ran a book on it."
          - "The laundry's lye is strong enough to take off a boot sole. A soap-maker would buy what is left."
        ties:
          - {to: ward, text: "A pillowcase from {there} has a message stitched in the hem. An answer has been begun beneath it."}
          - {to: straw, text: "Forty mattress covers were sent to {there} for filling. One came back with tooth marks."}
          - {to: robing, text: "A waxed gown from {there} was boiled by mistake, and stands up by itself in a corner."}
          - {to: baths, text: "The water here is second-hand from {there}. Anything dropped there turns up in the rinse."}
        rumour: "A laundress says that her aunt worked in {there} and never caught a thing, not even a husband, on account of the lye."
      - id: airing
        type: empty-room
        columns: true
        names: ["The Airing Ground", "The Convalescents' Mile"]
        openings:
          - "The pillars are painted as trees and the roof as a fine day. A gravel path winds among them."
          - "A path is worn round and round the pillars. Each bears a sign, such as THE MILL or HALFWAY, WELL DONE."
        features:
          - {name: "Wicker chair", as: chair, text: "A wheeled wicker chair faces a painting of {the sea|a hayfield}, with a rug folded on the seat.", note: "It runs silently, and will carry a wounded person or a good deal of loot."}
          - {name: "Breeze engine", as: machine, text: "A treadle works a canvas fan, with a tray of dried hay in front.", note: "Patients took turns to give each other fresh air. It also clears smoke."}
          - {name: "The plant", as: urns, text: "A pot stands inside its own little fence. The fern in it is made of green flannel.", note: "The real one died. A nurse replaced it frond by frond, so that the patients would not be discouraged."}
        notes:
          - "Sixty laps of this room made a mile, and a patient who could walk a mile was taken off the egg list. Most stopped at fifty-nine."
          - "The roof is painted as a sky. Inmates touched it up, and it has grown bluer than any real one."
        ties:
          - {to: ward, text: "A crutch hangs on a nail, with a bed number from {there} and the word HOORAY."}
          - {to: gentry, text: "A stretch of path is roped off for the residents of {there}. It has a better painted view."}
          - {to: dispensary, text: "A heap of pills from {there} has built up behind one pillar, where the nurse could not see."}
          - {to: lime, text: "A pail of white for painting clouds was fetched from {there}. The painter's note asks not to be told more."}
        rumour: "A house painter says that his master did the sky in {there}, and put in one small rain cloud because the patients missed complaining."
      - id: chapel
        type: empty-room
        shape: round
        names: ["The Chapel of Separate Pews", "The Arm's Length Chapel"]
        openings:
          - "Pews like sentry boxes all face a glazed pulpit. From inside one, none of the others can be seen."
          - "Every kneeler here stands in its own painted circle. The hymn books are {made of tin|cut on slate}, for boiling."
        features:
          - {name: "Glazed altar", as: altar, text: "The altar stands in a glass case, with a pair of silver tongs six feet long.", note: "For giving the sacrament. The chaplain could place a wafer on a tongue at the second try."}
          - {name: "Wax offerings", as: candles, text: "Wax arms, ears and lungs hang in bunches, each with a name.", note: "Thanks for cures. They burn as well as candles, and draw more comment."}
          - {name: "Plague saint", as: statue, text: "A wooden saint points to a sore on his leg. His dog has been stroked down to the grain.", note: "The dog was the only thing in the lazaret that everyone touched."}
        notes:
          - "The chaplain had the funeral service down to ninety seconds, and was ashamed of how well it went."
          - "Worshippers were kept from touching. Married couples brought a length of string, and held an end each."
        ties:
          - {to: lime, text: "A speaking tube in the wall let the chaplain conduct burials in {there} without attending."}
          - {to: register, text: "A hymn board shows 14, 31 and 58. They match three days' totals in {there}."}
          - {to: smoke, text: "A censer hangs here, charged with brimstone from {there}. Lit, it clears the room."}
          - {to: suspects, text: "A cord runs from here to {there}, and was tugged to show when to kneel."}
        rumour: "A sexton says that in {there} they gave the blessing with tongs. He does not know whether it takes."
      - id: effects
        type: treasure-room
        names: ["The Effects Office", "The Next of Kin Room"]
        openings:
          - "Brown paper parcels fill the shelves, each with a bed number. Many are the shape of a pair of boots."
          - "Hats hang from the ceiling in hundreds, with tickets in their bands. It smells of camphor and {old tobacco|wet dog}."
        features:
          - {name: "Tray of house keys", as: table, text: "A tray holds house keys, sorted by street.", note: "All of Tenter Lane is here. Some of the houses are standing, and have not been opened."}
          - {name: "Vinegar crock", as: urns, text: "A crock is labelled RINGS, TO SOAK. A slotted spoon hangs from it.", note: "The vinegar has dissolved every pearl. A clerk was dismissed for stealing them."}
          - {name: "Claims counter", as: crate, text: "One small parcel lies on the counter, with its string half undone.", note: "It holds a shaving brush. The widow got this far and said that it did not matter."}
        notes:
          - "The belongings of the dead could be claimed here after a year and a day. Few families cared to have them in the house."
          - "The clerk ticketed each dead patient's things, and added a line about the owner, unasked: 'Whistled', or 'Worried about her hens'."
        ties:
          - {to: baths, text: "A basket has come from {there} with a full suit of clothes in it, and a wig on top."}
          - {to: register, text: "A parcel numbered 906 has no owner. In {there}, the numbers go from 905 to 907."}
          - {to: bearers, text: "A stack of bundles has been opened and retied with a knot that is used only in {there}."}
          - {to: gentry, text: "A harp takes up one corner. It was brought from {there}, to the relief of the neighbours."}
        rumour: "A pawnbroker says that everything the patients came in with is on the shelves in {there}. He would take it, after a good boil."
      - id: bales
        type: treasure-room
        columns: true
        names: ["The Suspected Goods Store", "The Bale-Turning Floor"]
        openings:
          - "Silks and carpets hang between the pillars to air. Moths have been at them for a long time."
          - "Slit bales are stacked round brick piers, each with an arm-sized hole in its side. There is a smell of {pepper|cloves}."
        features:
          - {name: "Tested cotton", as: sacks, text: "A cotton bale has the shape of a sleeper pressed into its top.", note: "A porter slept on each cargo for twenty nights. If he lived, it was sold."}
          - {name: "Table of risks", as: slab, text: "A board lists goods that carry plague, and goods that do not. Fur is deadly, and money perfectly safe.", note: "Wine was moved to the dangerous column whenever the staff ran short, and destroyed by them."}
          - {name: "Feather crate", as: crate, text: "A crate marked OSTRICH is roped, tarred and chained to the floor.", note: "Feathers were the most feared cargo. These are in perfect order, and back in fashion."}
        notes:
          - "Merchants paid by the day for storage. Several cargoes owe more than the ships that brought them."
          - "Every cargo held here carries a merchant's mark. The heirs would pay something to know what became of it."
        ties:
          - {to: smoke, text: "A bolt of scarlet cloth has come back from {there} a dirty white, with a bill for the treatment."}
          - {to: board, text: "A fine carpet is listed as burnt. Its underlay was delivered to {there} the same week."}
          - {to: straw, text: "A trail of gnawed silk leads off towards {there}. A yard of it is buried in the bedding there."}
          - {to: suspects, text: "A porter's dinner waits under a cloth. He scratched a flea bite, and was removed to {there}."}
        rumour: "A draper says that his family's fortune has been airing in {there} since his grandfather's day, and ought to be dry by now."
      - id: straw
        type: monster-lair
        names: ["The Mattress Heap", "The Condemned Bedding Store"]
        openings:
          - "Old mattresses are piled to the roof, each daubed with a red B. Tunnels have been made between them."
          - "Burst ticking and sour straw lie knee deep. The straw {ticks|rustles} as it settles."
        features:
          - {name: "Bolster nest", as: nest, text: "Dozens of bolsters have been dragged into a ring and trodden flat in the middle.", note: "It is extremely comfortable. Anyone who tries it itches for a week."}
          - {name: "Cold incinerator", as: hearth, text: "An iron furnace has a mattress jammed halfway into its mouth.", note: "The furnace was built four inches narrower than the beds. Hence the heap."}
          - {name: "Bedsteads", as: bed, text: "Iron bedsteads are stacked in a tangle, their feet standing in little tins.", note: "Pulling out the bottom one brings down the rest, across a good part of the floor."}
        notes:
          - "Condemned bedding was marked B, for Burn. When stores ran low, it was taken to stand for Best."
          - "Patients hid things in their mattresses. An hour's slitting yields letters, crusts and a great many uneaten pills."
        ties:
          - {to: ward, text: "A tag on a mattress says that it is the fourth that year from the same bed in {there}, and asks about the drip."}
          - {to: laundry, text: "A heap of covers is tagged 'Refused by {there}.'"}
          - {to: gentry, text: "A goose-down mattress from {there} has been hauled to the very top, and fought over."}
          - {to: leeches, text: "A cracked jar from {there} was thrown out here with its contents. Dry trails lead away from it."}
        rumour: "A rat-catcher says that he has seen the heap in {there} turn over in its sleep. He declined the contract."
      - id: lime
        type: monster-lair
        shape: cave
        names: ["The Quicklime Pits", "The White Ward"]
        openings:
          - "Long mounds lie side by side under a white crust. The dust makes the eyes run."
          - "Everything here is white: the rock, the planks, the shovels. Numbered pegs stick out of the floor."
        features:
          - {name: "Parish coffin", as: tomb, text: "A coffin rests on trestles. Its bottom is hinged, and its handles are worn thin.", note: "It served for every funeral. The catch is by the left foot."}
          - {name: "Lime sacks", as: sacks, text: "Sacks are stacked under a tarpaulin marked KEEP DRY.", note: "Those in the middle are live. Wetted, they get hot enough to cook on."}
          - {name: "Dug-out mound", as: bones, text: "One mound has been burrowed into. The hollow keeps the shape of a blanket, to the weave.", note: "The lime took casts. Plaster poured in would give a portrait, and a family might pay for it."}
        notes:
          - "Staff never said 'dead'. Patients were 'transferred' to these lime pits, which had a nurse in charge."
          - "Whatever dens here has white feet, and can be tracked all over the level."
        ties:
          - {to: register, text: "The grave markers here bear only numbers. The names that go with them are in {there}."}
          - {to: bearers, text: "A pack of cards lies on a plank, dealt for four. The score is chalked behind a loose board in {there}."}
          - {to: chapel, text: "A tin funnel juts from the rock. Anything said in {there} comes out of it, sounding like a funeral."}
          - {to: theatre, text: "A row of very short mounds is marked 'From {there}. Owners living.'"}
        rumour: "A lime burner says that his father sent forty carts down to {there}, and was told that it was for decorating."
      - id: leeches
        type: monster-lair
        shape: cave
        water: true
        names: ["The Leech Ponds", "The Little Surgeons' Pool"]
        openings:
          - "Black water lies in clay-lined hollows of the rock. Boards name them HUNGRY, WORKING and RESTING."
          - "A pond fills the low ground, edged with wet moss. It smells like a {butcher's yard|cut finger}."
        features:
          - {name: "Wading stool", as: chair, text: "A stool stands in the shallows, beside a pair of rolled stockings and a tin of salt.", note: "The gatherer sat here bare-legged and knitted. She was paid by the dozen, and in liver."}
          - {name: "Pierced jars", as: urns, text: "China jars with pierced lids line a ledge. They run from pint size to one like a churn.", note: "The largest is labelled 'Gerald'. Its lid was pushed off from inside."}
          - {name: "Moss bed", as: nest, text: "A bank of moss has been pressed into a wet hollow, ringed with spongy cocoons.", note: "Any barber would buy the cocoons. They must be kept damp, and away from the body."}
        notes:
          - "Leeches were signed out like library books, and had six weeks off between patients."
          - "The rock is slick for a yard round the water. Old sacking marks the one safe footing."
        ties:
          - {to: dispensary, text: "An order from {there} asks for two hundred, 'and livelier than the last lot'."}
          - {to: gentry, text: "A small china basin of leeches was kept for {there}, so that the blood of the classes should not mix."}
          - {to: baths, text: "A grating has rusted through on the pipe to {there}. A note says that it should be seen to."}
          - {to: theatre, text: "A gutter comes in from {there}. The moss grows thickest under it."}
        rumour: "A very pale woman says that she worked in {there} for twenty years, sitting down, and that you do get fond of them."
      - id: smoke
        type: trap-room
        shape: round
        names: ["The Perfuming Chamber", "The Brimstone Closet"]
        openings:
          - "Yellow crystals coat the walls. The floor is an iron grid, and the air tastes of struck matches."
          - "Nozzles point inwards from every side, over a sign reading BREATHE NORMALLY. Below it the plaster is {clawed|kicked} away."
        features:
          - {name: "Smoking box", as: crate, text: "A cabinet with a seat inside has a hole in its lid, padded for a neck.", note: "It latches from outside. The head was held to be incapable of carrying disease."}
          - {name: "Sulphur pans", as: brazier, text: "Iron pans stand ready, heaped with brimstone, pitch and {hoof parings|old shoes}.", note: "They light at a spark. The smoke kills lice in one minute and people in about six."}
          - {name: "Finch cage", as: cage, text: "A small cage hangs at head height, over a card: WHEN HE STOPS, YOU ARE DONE.", note: "The accounts show finches bought by the gross."}
        notes:
          - "The room fumigated people with sulphur smoke. It was made to work by itself, since the attendants kept having to be carried out."
          - "When the room fills with fumes, there is a hand's depth of good air at floor level. Silver brought in here goes black."
        ties:
          - {to: letters, text: "A branch flue goes to {there}. A love letter has been sucked back along it, and is stuck in its mouth."}
          - {to: robing, text: "A beaked mask from {there} lies here, with a note: 'Does not help.'"}
          - {to: bales, text: "A chit from {there} sends forty rugs and one parrot, all for the same treatment."}
          - {to: airing, text: "A leaking pipe runs from here to {there}, and has yellowed part of the roof there."}
        rumour: "A carrier says that he was smoked in {there} as a young man and has not had a flea since, or tasted anything."
      - id: baths
        type: trap-room
        water: true
        names: ["The Receiving Baths", "The Vinegar Plunge"]
        openings:
          - "A tiled trench of brown water lies across the floor. Arrows lead into it, and railings discourage going round."
          - "The tiles slope from all sides towards a pool that reeks of vinegar. Clumps of cut hair drift on it."
        features:
          - {name: "Ducking beam", as: timber, text: "A padded beam crosses the bath, one inch above the water.", note: "It made sure that the head went under. The design was had from a sheep farmer."}
          - {name: "Barber's chair", as: chair, text: "A chair with wrist straps stands beside a sack of {plaits|beards}.", note: "A wigmaker had the contract, and never said where he got his stock."}
          - {name: "Overhead tub", as: barrel, text: "A tub is balanced overhead on a pivot. Its cord is labelled PULL FOR ASSISTANCE.", note: "The only way that was found of getting people to pull it."}
        notes:
          - "New arrivals often ran, so the room was built to deal with people moving quickly."
          - "The vinegar in the bath has grown a skin as thick as a mattress. It looks as if it would bear weight."
        ties:
          - {to: effects, text: "A chute takes clothing to {there}. A pair of braces is caught in the flap."}
          - {to: sorting, text: "A stack of tin neck tags waits here, in four colours. They were handed out according to a patient's answers in {there}."}
          - {to: leeches, text: "The inlet pipe comes by way of {there}. A notice tells bathers to check each other's backs."}
          - {to: laundry, text: "Pulling the plug here floods the floor in {there}. A message from the staff there is attached to it."}
        rumour: "A shepherd says that he was asked to advise on the building of {there}, and only learned afterwards that it was for people."
      - id: sorting
        type: puzzle-room
        names: ["The Room of Four Colours", "The Diagnosing Floor"]
        openings:
          - "Painted lines cross the floor, forking at questions: SPOTS? THIRST? BEEN ABROAD? Most of them end in black."
          - "Red, yellow, white and black tiles make branching paths underfoot. A painted hand points to START HERE IF ABLE."
        features:
          - {name: "Wheel of waters", as: machine, text: "A wheel on the wall holds twenty flasks, shading from straw colour to {purple|green}.", note: "For matching a patient's water. It clicks at each flask, and twice at the healthy one."}
          - {name: "Pointing doll", as: statue, text: "A life-sized wooden figure is covered in numbered studs. Some are worn bright.", note: "Foreigners pressed where it hurt. Each stud rings a different note."}
          - {name: "Tray of tongues", as: table, text: "Twelve wax tongues lie in a fitted case, out of order.", note: "They show the twelve days of a fever. The first and the last look exactly alike, and like a healthy one."}
        notes:
          - "The paths on the floor were devised so that patients could sort themselves, with the physician in another room."
          - "Only one route across the floor ends at WELL. It requires the answer no to 'Are you worried?'"
        ties:
          - {to: suspects, text: "A yellow arrow on the floor bears the name of {there}. It is where 'Not sure' leads."}
          - {to: cases, text: "A question on the wall has been painted out. The physicians quarrelled over it for three years in {there}."}
          - {to: ward, text: "Bed tickets for {there} hang on a spike. The next is number 40."}
          - {to: lime, text: "A short cut is marked for those who cannot answer. It gives directions to {there}."}
        rumour: "A pedlar says that he followed the lines on the floor of {there}, answered honestly, and was found to be expecting twins."
      - id: hatches
        type: puzzle-room
        names: ["The Turning Cupboards", "The Clean and Foul Exchange"]
        openings:
          - "Wooden drums are set in a partition, each with a shelf inside. When one moves, two others creak."
          - "Everything here is painted either white or yellow. Rods and pulleys overhead keep the two from ever touching."
        features:
          - {name: "Dinner drum", as: barrel, text: "A revolving cupboard has stuck halfway, with the rim of a {pie dish|soup bowl} showing.", note: "It will turn only when its neighbours are empty. One of them has a spoon in it."}
          - {name: "Table of precedence", as: slab, text: "A slate reads: BREAD NOT AFTER LINEN. LINEN NOT WITH LETTERS. NOTHING AFTER POTS.", note: "There is exactly one order that obeys every rule. It gets the dinner in at four in the morning."}
          - {name: "Two trolleys", as: cart, text: "A white trolley and a yellow one stand on the same rail, facing each other.", note: "There is a siding, long enough for one. The porters took a week to work it out."}
        notes:
          - "The machinery here passed goods between the well and the sick. Its inventor was a clockmaker who had lost his family to one shared blanket."
          - "Two porters worked the clean and foul sides of this room for years and never met. They played draughts through a revolving cupboard."
        ties:
          - {to: ward, text: "A tray for {there} is trapped in the works, with one boiled egg on it."}
          - {to: laundry, text: "A driving cord here has been replaced with bandage. The original was worn out in {there}, as a washing line."}
          - {to: matron, text: "A card says that the hatches here can be bypassed, but that permission must be sought in {there}."}
          - {to: dispensary, text: "Two labels have come off bottles from {there}, and lie stuck to the floor. The bottles went on."}
        rumour: "A joiner says that he built the cupboards in {there} to a drawing, and once put his hat in one and did not see it for three days."
      - id: suspects
        type: prison-cells
        names: ["The Doubtful Cases", "The Observation Cells"]
        openings:
          - "Whitewashed cells stand in a row, each with a glass peephole and a slate. Every slate says WAIT AND SEE."
          - "The cells here are barred twice over, with a yard between. A long-handled {mirror|spoon} leans by each."
        features:
          - {name: "Sneeze board", as: slab, text: "A board records coughs and sneezes by cell, with a peg for each.", note: "Three pegs meant the wards. Inmates learned to cover for each other by dropping things."}
          - {name: "Inspection frame", as: chains, text: "Two padded loops hang from the ceiling, for holding up the arms.", note: "Armpits were viewed daily through a telescope, which is under the bench and quite good."}
          - {name: "Muffled cot", as: bed, text: "One cot has its pillow bitten clean through.", note: "He had only a tickle, and held it in for twenty-six days."}
        notes:
          - "People were put here on a neighbour's word. Admissions rose sharply during boundary disputes."
          - "The cell bolts are worked from a distance by rods, all from one place, and are not labelled."
        ties:
          - {to: dispensary, text: "A pot of pink paste from {there} is hidden in one cell, for covering spots."}
          - {to: parlour, text: "A visiting ticket for {there} has been folded and unfolded until it is soft as cloth."}
          - {to: board, text: "An appeal is scratched on a plate, addressed to {there}: 'They are freckles.'"}
          - {to: cases, text: "A slate says 'Interesting. Keep.' The inmate was lectured on for a whole winter in {there}."}
        rumour: "A miller says that his father did six weeks in {there} for sneezing in the market. He was carrying pepper at the time."
      - id: gentry
        type: prison-cells
        shape: apse
        names: ["The First Class Detention", "The Paying Patients' Row"]
        openings:
          - "These cells have brass bars and name cards. The furniture is all of iron, painted to look like walnut."
          - "Chintz curtains hang inside locked gratings. A tariff offers a fire, a chop and a second opinion."
        features:
          - {name: "Long card table", as: table, text: "A card table runs between two cells, with little rakes for pushing the cards.", note: "The score shows that an estate changed hands four times. The last winner has heirs who do not know."}
          - {name: "Servant's shelf", as: bed, text: "A plank is fixed under a handsome bed, with a thin blanket on it.", note: "Servants were admitted as luggage, and fumigated with it."}
          - {name: "Dressing glass", as: mirror, text: "A looking glass is surrounded by boxes of black silk patches, cut as stars and moons.", note: "One lady went to inspection in forty-three of them, and would not say what was underneath."}
        notes:
          - "Residents left cards on one another by means of a fishing rod. Two families were not on fishing terms."
          - "The locks are the same as in the common cells, with a porcelain cover."
        ties:
          - {to: board, text: "A draft letter to {there} begins 'Do you know who I am', and goes on to explain."}
          - {to: letters, text: "A hollow cake shows how post was got out without passing through {there}."}
          - {to: bearers, text: "A receipt from {there} covers one place on the night cart, 'alive, face down, no questions'."}
          - {to: matron, text: "A bell pull here once rang in {there}. It has been cut off very short, with surgical scissors."}
        rumour: "A footman says that his late master was shut up in {there} with his own wine, and called it the best spring he ever had."
      - id: robing
        type: armory
        names: ["The Beak Room", "The Physicians' Robing Room"]
        openings:
          - "Waxed gowns hang in a row, so stiff that they keep their wearers' shapes. Above each is a leather beak."
          - "Glass-eyed masks look down from pegs. Dried {lavender|mint} has trickled from their nostrils into little heaps."
        features:
          - {name: "Rack of canes", as: rack, text: "White canes stand in a rack, tipped with a hook, a spoon or a small brass hand.", note: "For taking pulses and lifting bedclothes. One is loaded with lead, for relatives."}
          - {name: "Stuffing bench", as: table, text: "Bowls of herbs are set out with a ramrod, beside a mask split open for filling.", note: "This beak has been fitted with a flask and a straw."}
          - {name: "Practice glass", as: mirror, text: "A tall mirror has a card on it: NOD SLOWLY. THEY CANNOT SEE YOU SMILE.", note: "In gown and mask, anyone can pass for anyone. A porter did the rounds for a year, with good results."}
        notes:
          - "A physician's waxed gown and mask are folded in a press. They shed water, filth and fleas. The wearer can see straight ahead and hear almost nothing."
          - "The physicians inked their names over their pegs. Most pegs have four or five, all but the last crossed out."
        ties:
          - {to: ward, text: "A spare mask has whiskers and a smile painted on it, for the children's end of {there}."}
          - {to: theatre, text: "A peg is empty. Its gown was cut off its owner in {there}, in a hurry."}
          - {to: smoke, text: "A rule says that gowns go to {there} nightly. 'Empty' has been added underneath."}
          - {to: bales, text: "A hood here is lined with silk, stolen from a cargo held in {there}."}
        rumour: "An actor says that there are a dozen bird masks going to waste in {there}. His company has a play that needs only ten."
      - id: bearers
        type: armory
        names: ["The Corpse-Bearers' Lodge", "The Hook and Stretcher Store"]
        openings:
          - "Hooked poles, stretchers and man-catchers line the walls. Each has a little bell tied to it."
          - "Red tabards hang over a row of tarred boots. The place smells of garlic, {rum|tobacco} and more garlic."
        features:
          - {name: "Long hooks", as: rack, text: "Iron hooks are racked by length, from 'Bedside' to 'Upstairs Window'.", note: "Sound ash shafts, up to fourteen feet. They would serve as pikes, or for trying a floor."}
          - {name: "Night cart", as: cart, text: "A handcart has felt round its wheels and a cushion on its tailboard.", note: "There is a second floor under the first, with air holes."}
          - {name: "Board of pardons", as: banner, text: "Royal pardons are pinned to a board, each to take effect after one year's service.", note: "The bearers were condemned men. Two pardons have been claimed, out of sixty."}
        notes:
          - "The corpse-bearers lived on raw garlic, never caught anything, and became unbearable."
          - "The corpse-bearers wore ankle bells, which cleared any street. People in town will step aside for the sound without knowing why."
        ties:
          - {to: lime, text: "A chalked rule reads 'Pinch them first.' It dates from an embarrassment in {there}."}
          - {to: effects, text: "A boot holds {five|seven} wedding rings that should have gone to {there}."}
          - {to: register, text: "The bearers were paid by the head, and their count here is ninety above the one in {there}."}
          - {to: matron, text: "A swear box stands here, labelled 'To be brought to {there} on Fridays.' It is full."}
        rumour: "A hangman says that he lost a lot of custom to {there}. Men were offered that or the rope, and some asked for time to think."
      - id: register
        type: library
        names: ["The Bills of Mortality", "The Admissions Registry"]
        openings:
          - "Ledgers fill the shelves, one to a year. The later ones are bound in cut-up blankets."
          - "Weekly bills are pasted over the walls in layers, listing deaths by cause. One is put down to {Surprise|Teeth}."
        features:
          - {name: "Two books", as: books, text: "Two registers lie side by side, marked IN and OUT. The second is being used to press a flower.", note: "Anyone who vanished from town in those years can be looked up. Some gave false names, and poor ones."}
          - {name: "Pin map", as: banner, text: "A town plan bristles with black pins. They crowd thickest round one pump.", note: "Each is a fever in the town. A clerk noticed, and was told to stop wasting pins. The pump is in use."}
          - {name: "Registrar's desk", as: table, text: "A desk has a row of boxwood stamps. DISCHARGED has never been inked.", note: "The last entry is the registrar's own, in his own hand, with the hour left blank."}
        notes:
          - "Families paid to have a death in this house entered as something more respectable. There was a great outbreak of falling off ladders."
          - "A lawyer would pay for a sight of the death registers. Several inheritances turn on who died before breakfast."
        ties:
          - {to: lime, text: "A loose page enters one name as buried in {there} on two dates, a week apart, with 'Sorry' by the first."}
          - {to: board, text: "Two sets of totals are kept. The smaller is marked 'For {there}'."}
          - {to: effects, text: "A cloakroom ticket marks a page. It matches a parcel under the floor of {there}, which has been ticking."}
          - {to: hatches, text: "A memorandum shows that forty dinners a day went on being sent through {there} to an empty ward."}
        rumour: "A parish clerk says that every name is written down in {there}, including one that belongs to a man now on the council."
      - id: letters
        type: library
        names: ["The Smoked Post Office", "The Slit Letter Room"]
        openings:
          - "Letters hang from lines like washing, each slashed twice and toasted brown."
          - "Pigeonholes overflow with scorched post. The vinegar has made the ink run, so that every address has a {blue|brown} beard."
        features:
          - {name: "Letter grill", as: brazier, text: "A wire drum full of envelopes is mounted over a pan of ashes.", note: "The heat brought up any secret writing. The postmaster grew rich, without ever meaning to pry."}
          - {name: "Held post", as: sacks, text: "Mail sacks are labelled TOO INFECTIOUS TO SEND.", note: "Mostly family news, and some goodbyes. Many of the addresses are within a day's walk, and the families have not moved."}
          - {name: "Copyist's desk", as: table, text: "A desk faces a pane of glass, against which a page is clipped on the far side.", note: "Foul letters were copied clean. The copyist cut the complaints, and added love."}
        notes:
          - "Read in order, the post gives the whole story of the place, a good deal more frankly than {builders} would have."
          - "Every letter from the wards says that the writer is feeling much better."
        ties:
          - {to: ward, text: "Thirty letters to one bed in {there} are all in the postmaster's hand. The patient had no family."}
          - {to: gentry, text: "A perfumed note from {there} offers a hundred acres for a ladder."}
          - {to: smoke, text: "A sack was left too long in {there}, and has come back as a pound of ash, duly stamped."}
          - {to: parlour, text: "A note says 'Be in {there} on Sunday and I will shout you my answer.' It was never delivered."}
        rumour: "A postboy says that there are sacks of letters in {there} that never went. His gran asks him every week whether there is anything for her."
      - id: cases
        type: library
        shape: apse
        names: ["The Casebook Room", "The Library of Humours"]
        openings:
          - "Medical books are shelved by the part of the body, with heads at the top and feet along the floor."
          - "Casebooks and specimen jars share the shelves. The books have swollen, and the specimens have shrunk."
        features:
          - {name: "Flap atlas", as: books, text: "A great anatomy lies open, with paper flaps that lift to show the organs.", note: "A surgeon would pay well for it. The last flap has a shopping list under it."}
          - {name: "Rival shelves", as: bookshelf, text: "Two bookcases face each other, labelled BAD AIR and BAD CHARACTER.", note: "A pamphlet blaming fleas is wedged under one, to keep it level."}
          - {name: "Teaching skeleton", as: bones, text: "A wired skeleton wears a {muffler|nightcap} and has a bookmark between its teeth.", note: "The first librarian, by his own wish. He has two left hands, which was not his wish."}
        notes:
          - "An hour among the medical books will identify any common disease or poison. The treatment given is best ignored."
          - "One physician tried each remedy on himself and kept notes. They stop at the letter M."
        ties:
          - {to: dispensary, text: "A recipe has been corrected from 'ounces' to 'grains'. The copy pasted behind a shelf in {there} has not."}
          - {to: theatre, text: "A book on amputation falls open at a thumbprint. The next page is under the boards in {there}, where it was dropped at a bad moment."}
          - {to: sorting, text: "The first draft of the floor in {there} is folded in a folio, with the way through marked in red."}
          - {to: leeches, text: "A stud book traces the stock in {there} back forty generations."}
        rumour: "A student says that there is a book in {there} with a man in it who opens. He has failed twice, and thinks it would make the difference."
      - id: dispensary
        type: treasure-room
        names: ["The Treacle Dispensary", "The Apothecary's Cage"]
        openings:
          - "Blue and white jars climb the walls, lettered in abbreviations. The floor is tacky with syrup."
          - "Hundreds of little drawers stand behind a wire screen. A stuffed {lizard|pike} hangs overhead, with pieces cut from its tail."
        features:
          - {name: "Treacle jar", as: urns, text: "A waist-high jar is labelled GREAT TREACLE, 64 INGREDIENTS. It is padlocked.", note: "It improves with age, and an apothecary would bid high. Sixty-three of the ingredients do nothing."}
          - {name: "Pill board", as: table, text: "Pills lie in three heaps on a grooved board: plain, silvered and gilt.", note: "The same pill at three prices. The gilt ones passed through unchanged, and were used again."}
          - {name: "Unicorn's horn", as: rack, text: "A long twisted horn is chained to a bracket, with a grater beside it.", note: "It is from a whale. It is a foot shorter than the inventory says."}
        notes:
          - "The costly drugs are in jars labelled for piles, which were never stolen."
          - "The apothecary's private book lists what really worked. It says 'Soup', and 'Leave them be'."
        ties:
          - {to: matron, text: "The medicinal brandy is represented by a note: 'Will be issued from {there} in future, by the spoonful.'"}
          - {to: ward, text: "A tray of doses is made up for {there}. The biggest sleeping draught is for the neighbour of a snorer."}
          - {to: cases, text: "A prescription has been sent back to {there} three times, asking what it says."}
          - {to: smoke, text: "A box marked BRIMSTONE is empty but for a chit from {there}, asking for something stronger."}
        rumour: "A quack at the fair says privately that there is real medicine in {there}, and that he would like some for his chest."
      - id: board
        type: throne-room
        shape: apse
        names: ["The Sanitary Tribunal", "The Governors' Glass Room"]
        openings:
          - "A row of high chairs stands behind a wall of small glass panes. On the near side is a mat."
          - "Portraits of benefactors line the walls, each holding {an orange|a handkerchief} to the nose. A moat of dry herbs surrounds the dais."
        features:
          - {name: "President's chair", as: throne, text: "The tallest chair has a bellows under the seat, and pipes aimed outwards from the arms.", note: "It kept a breeze blowing from the president towards the public. Loaded with pepper, it would do more."}
          - {name: "Ballot urn", as: urns, text: "An urn stands between a bowl of white beans and a bowl of black.", note: "A release needed every bean white. One governor ate his, and was counted as against."}
          - {name: "Petition tongs", as: brazier, text: "A pair of tongs rests across a brazier full of paper ash.", note: "Petitions were purified before being read. Few survived it."}
        notes:
          - "The governors met monthly for twenty minutes, and had a private stock of air brought down in bladders."
          - "The governors sat with their ears plugged against infection, and heard nothing. The minutes record general satisfaction."
        ties:
          - {to: register, text: "A graph on an easel shows deaths falling. Checked against {there}, it is upside down."}
          - {to: matron, text: "A motion to dismiss the occupant of {there} was carried. There is no record of who was to tell her."}
          - {to: bales, text: "A merchant's gift hamper lies here, with a note of which cargo in {there} is surely aired by now."}
          - {to: airing, text: "A bill for painting a sky in {there} has been queried. The governors had asked for overcast, as cheaper."}
        rumour: "An alderman says that his father governed the hospital from {there} for years, and once very nearly saw a patient."
      - id: matron
        type: throne-room
        names: ["The Matron's Station", "The Seat of the Night Report"]
        openings:
          - "Everything here is square to everything else. A strip of drugget leads to a raised desk, and is worn through where people stood."
          - "Rows of labelled bells hang over a platform. The smell of starch is strong enough to straighten the back."
        features:
          - {name: "Matron's chair", as: throne, text: "A hard chair stands on a step. The varnish on its backrest has never been touched.", note: "Angled mirrors let the sitter see behind her. The nurses believed that it was a gift."}
          - {name: "Cap stand", as: statue, text: "A starched cap two feet high sits on a wooden head.", note: "Anything that was ever a patient here will obey the wearer, at least for a moment."}
          - {name: "Confiscation cupboard", as: bookshelf, text: "A cupboard holds pipes, dice, a {trumpet|ferret's collar} and a row of bottles.", note: "Behind them is a box of children's drawings, every one dated and kept flat."}
        notes:
          - "The matron outlasted six chief physicians, and let each believe that the handwashing was his idea."
          - "The night reports note every odd noise on the level, with its time and place. Some of the noises continue."
        ties:
          - {to: ward, text: "A pegboard shows every bed in {there}. One peg has been held so often that its paint is gone."}
          - {to: board, text: "Orders from {there} have been cut in squares and hung on a string."}
          - {to: robing, text: "A list names physicians who went into {there}, dressed, and then stayed there until their shift was over."}
          - {to: chapel, text: "A slip reserves one place in {there} for ten minutes daily. It is where the matron went to swear."}
        rumour: "A huge drover says that he was once sent for to {there}, over a matter of crumbs. He takes off his hat to tell it."
      - id: ward
        type: boss-chamber
        columns: true
        names: ["The Great Fever Ward", "The Hundred Beds"]
        openings:
          - "Iron beds stand in ranks between numbered pillars. Their curtains are all drawn."
          - "Cords run from pillar to pillar, hung with yellowed sheets. Beneath them show the feet of {dozens|scores} of beds."
        features:
          - {name: "Heaped beds", as: bed, text: "Six beds have been lashed together and piled with every pillow in the ward.", note: "The present arrangement. The chart on the end has been kept up, by a frightened hand."}
          - {name: "Ward stove", as: hearth, text: "A tiled stove has a ring of stools round it, and a toasting fork on a chain.", note: "Patients moved nearer to it by seniority. The tiles are scratched with advice for newcomers."}
          - {name: "Wheeled screen", as: banner, text: "A green screen on castors stands open. One wheel has been wrapped in rag.", note: "It was put round the dying, of whatever cause. The wheel used to squeak, and the whole ward listened to where it stopped."}
        notes:
          - "The hangings round the beds cut sight to a few feet. They all run on one cord, and can be dropped together."
          - "When the ward was full, each bed held three: one at the head, one at the foot, and one up fetching things."
        ties:
          - {to: matron, text: "Each bed has a string, and each string rings a bell behind the wall of {there}. Several work."}
          - {to: straw, text: "One bedstead is bare. Drag marks and a trail of chaff lead towards {there}."}
          - {to: airing, text: "A patient has drawn a map of {there} from hearsay, and planned the walk he would take."}
          - {to: hatches, text: "A diet sheet is marked with the hours at which meals really arrived from {there}."}
        rumour: "A weaver says that she was born in {there}, in a bed with two strangers, and that both sent her a present every year."
      - id: theatre
        type: boss-chamber
        shape: round
        names: ["The Lancing Theatre", "The Surgeons' Cockpit"]
        openings:
          - "Steep wooden tiers look down on a floor of sawdust. The front rail is fitted with a splash board."
          - "Standing places rise on all sides, littered with {nutshells|orange peel}. A motto overhead reads SOON BE OVER."
        features:
          - {name: "Operating table", as: table, text: "A grooved table has five straps, and a leather peg bitten nearly through.", note: "It tilts at the kick of a pedal, and will shoot whatever is on it into the sawdust."}
          - {name: "Cautery stove", as: brazier, text: "Irons stand in a brazier, their tips shaped like olives, coins and a small spade.", note: "They heat in a few minutes, and will close a wound or open a negotiation."}
          - {name: "Drowning bell", as: bell, text: "A big bell hangs overhead, with its rope looped to the rail.", note: "It was rung throughout operations, so that the wards would not hear. The wards came to dread the bell."}
        notes:
          - "Times are chalked on the wall. The record for a leg is twenty-eight seconds, and includes part of an assistant."
          - "There is a crawl space under the spectators' places, where students who felt faint could go unobserved."
        ties:
          - {to: cases, text: "A ring on a shelf shows where a jar stood. It is behind the books in {there}, and the former owner of the contents used to visit it."}
          - {to: leeches, text: "The floor drains to {there}. Anything spilt here causes a stir there."}
          - {to: robing, text: "The surgeon's coat stands in a corner, never washed. A clean one, a gift, lies unworn on top of a beam in {there}."}
          - {to: bearers, text: "A bench is reserved for the men from {there}, with a request that they not measure people beforehand."}
        rumour: "A one-legged ostler says that he lost it in {there} before a full house, and that they called for an encore."
