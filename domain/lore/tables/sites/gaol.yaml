places:
  - id: gaol
    stratum: 1
    favours: [prison-cells, armory, trap-room]
    halls:
      - "The blocks of the wall are so closely squared that a fingernail will not go between them. Many have tried."
      - "A groove runs down the middle of the floor, where chains were dragged."
      - "The walls are tarred to shoulder height and limewashed above."
      - "Every stone in this stretch is stamped with a broad arrow and a number."
      - "A strip of matting runs along one side, for turnkeys who did not wish to be heard."
      - "Stencilled letters say {FACE THE WALL|KEEP YOUR DISTANCE}, over a row of greasy forehead marks."
      - "A tin mirror is angled at the corner, to show who is coming."
      - "Sockets in the floor and roof show where a gate has been torn out for scrap."
    lights: ["A lamp in a padlocked cage", "One bull's-eye lantern, facing the wall", "A rag burning in a tin of dripping", "Penny dips, stuck along a ledge", "A watchman's fire basket, burning low", "Dark since lock-up"]
    caches: ["a bribe box marked WIDOWS", "a hollow wooden leg", "a slop pail with a false bottom", "a numbered canvas bag", "a hole behind a bread-paste brick", "an exhibit box, tied with pink tape", "a warder's dinner can", "the lining of a gaol coat"]
    keys:
      - {name: "Head turnkey's double", text: "It has a bit at each end, and a dent in the middle from being used on heads."}
      - {name: "Mutton-bone pass key", text: "Carved from memory by a prisoner who saw the original twice a day. It turns better than the original."}
      - {name: "Discharge key", text: "Bright brass, on a clean ribbon. It has hardly any wear."}
    levers:
      - {name: "Lock-up bar", text: "A long iron handle moves in a quadrant marked DAY, NIGHT and RIOT."}
      - {name: "Gatewarden's capstan", text: "A waist-high capstan stands here, with one bar left in it. The pawl has been wrapped in a sock."}
      - {name: "Turnkeys' tell-tale", text: "A brass plunger sticks out of a clock face, under orders to push it home hourly. A rod runs from it into the masonry."}
    wares:
      - {name: "Turnkey's under-waistcoat", like: chain-mail, text: "Fine mail covered in flannel. It is twice as thick at the back."}
      - {name: "Gaol surgeon's black draught", like: antidote, text: "Given for every complaint, to reduce the number of complaints. It does happen to work on poison."}
    keepsakes:
      - name: "Soup-bone man-of-war"
        text: "A ship a foot long, made of dinners and rigged with hair. One mast is missing."
        ask: "'An old friend did fourteen years here and built a ship. They let him out a week before it was done. It is in {there}. I have brought the mast.'"
        thanks: "'It goes just there. He had never seen the sea, you know. That is why it has a chimney.'"
      - name: "Rubbed penny love token"
        text: "A coin ground smooth and pricked with the words WAIT FOR ME, ANNIS."
        ask: "'There is a penny in {there} with writing on it. It was meant to go out with the washing, a long time ago. I know where she is buried.'"
        thanks: "'She did wait, as it happens. She would have liked to know she had been asked.'"
      - name: "Mislaid alibi"
        text: "A sworn statement by a bishop and two ferrymen, with a mug ring on it."
        ask: "'A man I was fond of hanged for want of one sheet of paper. I hear it is in {there}. I should like to show it to some people.'"
        thanks: "'So he really was at the ferry. Do you know, I never quite believed him.'"
    pasts:
      - id: debtors
        names: ["The Farthing Compter", "The Creditors' Gaol", "The Marshal's Pledge House"]
        builders: "the United Creditors"
        history: "The United Creditors built this gaol for their debtors, and charged them for bed, board and chains, so that every debt grew. They built it with borrowed money. A bankrupt fishwife named Dorcas Peel spent twenty years buying up the loan from her cell, in pennies, and then called it in. The debtors walked out, the Creditors were locked up, and there was no money left to pay a turnkey."
        heart: {text: "An iron strongbox stands open on a block, empty but for one stamped bond. PAYABLE ON DEMAND is underlined, and a herring is drawn below.", note: "This is the loan that built the gaol. Dorcas Peel presented it here, and waited while the Creditors turned out their pockets."}
        arrivals:
          - "A tariff is cut into the squared stone at the foot of the stair. It begins, USE OF STAIR, ONE PENNY. An auctioneer's ticket has been pasted over it, and there is another on the bottom step."
          - "A begging grate is set in the wall, with a shoe on a string hanging through it. REMEMBER THE POOR DEBTORS, says the board. The last word has been struck out and CREDITORS put in, in a good hand."
        traces:
          - {text: "A lot number is pasted on the wall, and another on the floor.", note: "Dorcas Peel had the whole gaol valued for sale. It drew no bids."}
          - {text: "A sum in chalk starts at fourpence near the roof, and reaches the floor at ninety crowns.", note: "One debtor's account, with board and interest. The fourpence was for a pie."}
          - {text: "A fur collar lies here with the fur chewed off the hide.", note: "The Creditors were locked up in what they stood in, and could not afford their own price for bread."}
          - {text: "A herring is scratched on a stone, with a row of small strokes after it.", note: "The herring was Dorcas Peel's mark. Each stroke is a penny that a prisoner put in."}
          - {text: "A child's height is marked on the wall, year by year, up to that of a grown man.", note: "Families came in with the debtor. This boy was born owing for the midwife's admission."}
          - {text: "A turnkey's cap hangs on a nail, with a bill for {six|ten} weeks' wages stuck in the band.", note: "The staff left when the pay stopped. They took the keys in lieu."}
          - {text: "Split tally sticks lie in a burnt heap, with a ring of heel marks round it.", note: "The debtors danced here on the night they left."}
          - {text: "An offer of half a bank for a cup of water is written on a lace cuff.", note: "It is properly witnessed, and the bank is trading today."}
        secrets:
          - kind: hoard
            name: "The herring fund"
            text: "Dorcas Peel collected more than she needed, and left the surplus for the next people to be locked up. It is in {there}, under a flagstone scratched with a herring that faces left. All her other herrings face right."
            clues:
              - "A shoal of scratched herrings swims along the wall, all to the right. Under them is written, 'One of us went the other way, and she is sitting on the change.'"
              - "A farewell is chalked up: 'To whoever is in next. There was some over. I have left it in {there}, with one of my fish. D. Peel.'"
              - "An account on a smoked fish skin is tucked in a joint. It ends, 'Surplus, to be laid down in {there} like any other catch, with salt.'"
            told: "The debtors' fund had money left over. It is under the floor of {there}, marked by the one herring that swims to the left."
            payoff: "There is the herring, going the wrong way. The flag lifts on a keg of small coin, packed in layers with salt between."
          - kind: weakness
            name: "A touch on the shoulder"
            text: "{who} came underground to get away from a debt, and has read enough here to dread bailiffs. By the gaol's law a debtor is taken when shown a white stick and told 'At the suit of'. The words bring on a helpless freeze."
            clues:
              - "A bailiff's guide is pasted up: 'Show the white stick and say AT THE SUIT OF. A true debtor will go rigid.' The page has lately been clawed."
              - "Every peeled stick and white rod here has been snapped. A fresh notice says, 'If anyone calls about money, {who} has moved.'"
              - "A wad of final demands is stuffed in a crack, all recent and addressed to {who}. The last promises a man with a white stick."
            told: "{who} is in debt and terrified of bailiffs. Show anything like a white stick, and say 'At the suit of'."
            payoff: "'At the suit of' is as far as it needs to go. Your enemy stiffens, and looks about for some furniture to be behind."
          - kind: traitor
            name: "Board and lodging deducted"
            text: "{master} has adopted the Creditors' tariff, and {who} owes more after each week's service. The account contains an error: it was cleared last spring. Being told so will end all loyalty."
            clues:
              - "A new slate hangs under the old tariff: '{who}. Wages, six. Straw, air and supervision, seven. To serve until paid.'"
              - "A chalked sum has been corrected in another hand: 'Carried a one that is not there. This poor fool was clear by spring. Who is going to say?'"
              - "A scrap is hidden under a stone: '{who} is never to see the spring page, or we shall have an enemy. By order of {master}.'"
            told: "{who} serves {master} to work off a debt that was paid last spring, and has not been told."
            payoff: "The sum takes a moment to go in, and has to be gone through twice. Then comes a long, level look in the direction of the management."
      - id: reform
        names: ["The Model Penitentiary", "The House of Amendment", "Doctor Sallow's Reformatory"]
        builders: "the Friends of Amendment"
        history: "The Friends of Amendment believed that crime was caught from other people. They built a gaol where every prisoner went hooded and never saw a face, and the warders wore hoods too. One by one the prisoners changed places with the staff, and the staff, protesting, were marked down as delusional. It ran for twelve years, rather better, until an inspector asked everyone to uncover."
        heart: {text: "An inspector's table stands on a dais, with a heap of canvas hoods before it. His report lies open, and the pen has gone through the page.", note: "Here everyone was asked to uncover. The report praises the discipline for six pages, then begins, 'The chaplain, whom I once sentenced'."}
        arrivals:
          - "Canvas hoods hang in rows at the foot of the stair, each with two eyeholes and a number. The stonework is perfectly regular. A carved motto says YOU WILL THANK US."
          - "The stair ends at a painted square, just big enough to stand in. More squares lead away at intervals of five paces. A portrait of a kindly man has had a bag drawn over its head."
        traces:
          - {text: "Scratched low on the wall are the words, 'I AM THE DEPUTY GOVERNOR.'", note: "He was. He lost a week's pudding each time he said so."}
          - {text: "A canvas hood lies here, its number held on with a pin.", note: "Numbers were meant to be sewn. Swapping one took about four seconds."}
          - {text: "A warder's tunic has been taken in by a foot, with beautiful stitching.", note: "Its second wearer had learnt tailoring as part of his sentence."}
          - {text: "A rope with a knot every five paces lies along the wall.", note: "Hooded prisoners held a knot each, and were led about like a string of onions."}
          - {text: "A diet sheet is posted here. Halfway down, the handwriting changes and dumplings appear.", note: "This marks the week the prisoners got control of the office."}
          - {text: "A plaster head lies on the floor, marked out in districts such as THEFT and SAUCE.", note: "Doctor Sallow could tell a criminal by the skull. He served eight years undetected."}
          - {text: "A framed certificate praises the gaol as the best run in the kingdom.", note: "It was awarded three years after the last real warder was locked up."}
          - {text: "Dozens of hoods lie in a line, and running footprints lead off from about half of them.", note: "This is where the inspector held his parade."}
        secrets:
          - kind: hoard
            name: "Twelve years of warders' pay"
            text: "The false warders drew real wages, and dared not go to town to spend them. They pooled the money in {there}, inside a hooded dummy that was counted at every roll call as Prisoner 88."
            clues:
              - "A conduct sheet praises Prisoner 88, who has never spoken, eaten or moved, and gains a little weight every pay day."
              - "A staff notice says, 'Lads, no spending. It all goes to 88 until we leave together. We have put him in {there}.'"
              - "A tailor's pattern is folded behind a pipe: 'One man, sailcloth, double seams, slot in neck. Deliver to {there}.'"
            told: "Prisoner 88 is a sailcloth dummy stuffed with twelve years' wages. He is hidden in {there}."
            payoff: "Behind a limewashed board sits a stout hooded figure with its hands on its knees. It tips forward, splits, and pays out."
          - kind: way
            name: "The Doctor's rounds"
            text: "Doctor Sallow liked to appear without warning, as conscience does. He had a private passage, which opens in {there} when the eye of a carved motto, THOU ART SEEN, is pushed in."
            clues:
              - "A prisoner has scratched, 'The Doctor is not a spirit. He was in {there} all of a sudden, but he had cobweb on him.'"
              - "A page of a lecture is pinned up: 'Conscience uses no door. Nor, apparently, do I. One need only put a finger in the eye that sees all.'"
              - "A mason's docket lies under some dust: 'To carving one eye in {there}, and fitting spring to same.'"
            told: "The Doctor had a private way through the walls. It opens in {there}, to a finger in a carved eye."
            payoff: "THOU ART SEEN, says the wall, under a stone eye. The pupil goes in with a click, and six blocks swing back together."
          - kind: weakness
            name: "Caps down, face the wall"
            text: "{who} was once kept under the Doctor's system, or raised by something that was. On the command 'Caps down, face the wall', the habit takes over before the mind does."
            clues:
              - "The drill is stencilled here: CAPS DOWN, FACE THE WALL. It has been freshly tarred over, with the words 'Never to be said. {who}.'"
              - "A recent scrawl says, 'Was only reading the old stencil aloud. Looked up and there was {who}, nose to the stones, good as gold.'"
              - "A hidden casebook ends, 'The response to CAPS DOWN is permanent, and passes to anything that lodges long in my cells.' A newer hand adds, 'Guess who sleeps in one.'"
            told: "The gaol's drill has got into {who}. Bark 'Caps down, face the wall', and it will be obeyed for a moment."
            payoff: "The order rings off the stone exactly as it used to. Your enemy turns smartly to the wall, and stands there, beginning to be furious."
      - id: state
        names: ["The Regent's Convenience", "The Gaol of Seven Governments", "The Keep of Former Ministers"]
        builders: "the Lords of the Regency"
        history: "The Lords of the Regency built this gaol for their opponents. The government then changed seven times in ten years, and each cabinet let out the last lot and took their cells. Knowing they would be back, ministers voted generously for its comforts and built in their own escapes. The eighth government was a general, who put both parties in at once and had the entrance turfed."
        heart: {text: "A cabinet table has been dragged here and chalked down the middle. Skeletons in blue sashes face skeletons in yellow, and one has a hand raised.", note: "This was the last sitting of both parties, after the General shut them in. The motion was to call for help. It was tied."}
        arrivals:
          - "A coat of arms faces the bottom step. It is on a pivot, and has a different coat of arms on the back. The masonry is the best that public money could buy."
          - "A foundation stone at the foot of the stair names the minister who laid it. Below, scratched with a fork, the same name appears again with three sets of dates."
        traces:
          - {text: "LONG LIVE is painted on the wall. The name after it is an inch thick with repainting.", note: "The turnkeys kept both colours of paint ready mixed."}
          - {text: "A rosette lies here, blue on one side and yellow on the other.", note: "Staff wore these, and turned them over when they heard the bells."}
          - {text: "A chalk line divides the floor, with {gnawed boots|spoons} laid out evenly on both sides.", note: "After the entrance was sealed, the two parties shared what there was by treaty."}
          - {text: "A trunk label reads, 'Leave here. Shall want it again in spring.'", note: "Outgoing prisoners seldom bothered to take their things."}
          - {text: "Minutes of a debate on digging are scratched on the wall. They end in an adjournment.", note: "Both parties were in favour. They could not agree who would be seen to have proposed it."}
          - {text: "A stone has been hacked at with a silver fish slice, which lies beside it worn to a stub.", note: "The servants began digging without a vote. They got out, and were not asked about it."}
          - {text: "A short military order is nailed up. It says, 'All of them.'", note: "This was the General's only piece of legislation."}
          - {text: "A blue sash and a yellow one lie knotted together, over two sets of finger bones.", note: "Some lifelong enemies ended by keeping each other warm."}
        secrets:
          - kind: hoard
            name: "The vote for drains"
            text: "Every government voted money for the gaol's drains, and hid it here against its own arrest. Both parties, unknown to each other, chose the same dummy drain in {there}, from opposite ends."
            clues:
              - "A board records seven grants of money for improvements to {there}. Underneath is scratched, 'Seven, and not a plumber seen.'"
              - "A blue-edged memorandum lies here: 'Our nest egg is up the dry drain. Oddly, there seems to be more each time.'"
              - "A yellow-edged note is hidden in a joint: 'If arrested, get sent to {there}. Our money is there. Roll up your sleeve.'"
            told: "Seven governments hid their bribe money in a false drain. It is in {there}, under a grating that has never been wet."
            payoff: "The grating is dusty on both sides. The pipe beneath is packed with purses, blue at one end and yellow at the other."
          - kind: way
            name: "The minister's amendment"
            text: "The Minister of Works, foreseeing arrest, had one block in {there} made of painted cork. He was the only minister never imprisoned until the end, and by then was too stout."
            clues:
              - "A builder's schedule is posted here: 'Granite blocks, 40,000. Cork ditto, painted, one, by wish of the Minister.'"
              - "A waistcoat has been scratched on the wall, with a falling series of measurements and the words, 'Four more inches and I shall try {there} again.'"
              - "A burst button and some painted crumbs are wrapped in a note: 'Stuck an hour in {there}. Put it back. Told the others I was praying.'"
            told: "One block in the wall of {there} is painted cork, with a passage behind it."
            payoff: "One block is warm to the touch. It comes out with a squeak and a pop, and the stones round it fold back on a hinge."
          - kind: traitor
            name: "The reversible rosette"
            text: "{who} has taken up the old turnkeys' creed, which is to serve whoever is about to win. Tell {who} firmly that the government has fallen, and {master} is deserted on the spot."
            clues:
              - "The turnkeys' rule is painted here: WHEN TOLD THE GOVERNMENT HAS FALLEN, TURN YOUR COAT AND ASK NO QUESTIONS. Beside it is a fresh and enthusiastic tick."
              - "A new banner says LONG LIVE {master}. The back is already lettered WELCOME, LIBERATORS, and signed by {who}."
              - "A hidden speech begins, 'I, {who}, was secretly on your side throughout.' A note says, 'Use as soon as anyone brings the usual news about the government.'"
            told: "{who} is all ready to desert {master}, and needs only to hear that the government has fallen."
            payoff: "The news is taken calmly. A rosette is turned over, and you are given to understand that this day has long been hoped for."
    rooms:
      - id: lodge
        type: empty-room
        names: ["The Receiving Lodge", "The Sitting for Portraits"]
        openings:
          - "Two painted footprints face a high counter. The wall behind them is ruled in feet and inches."
          - "Hair of every colour has drifted into the corners, and there is a smell of sulphur and wet stone."
        features:
          - {name: "Portrait stool", as: chair, text: "A stool on a turntable faces a row of comfortable chairs.", note: "New prisoners were revolved here until every turnkey had their shapes by heart."}
          - {name: "Weighing beam", as: machine, text: "A steelyard hangs from the roof, with a canvas seat on its hook.", note: "It weighs light on arrival and heavy on discharge, by means of a small catch."}
          - {name: "Issue bins", as: sacks, text: "Bins of grey clothing are marked LARGE and SMALL.", note: "The contents are identical. There are enough suits to pass a party off as convicts."}
        notes:
          - "The gaol's rules were read here to each arrival. They took fifty minutes, and the last forbids asking for them to be repeated."
          - "Arrivals were measured against the wall. The lowest mark is at three feet four, with 'handkerchief' written beside it."
        ties:
          - {to: property, text: "A numbered brass check has rolled under the skirting. It redeems a bag that has slipped behind the skirting in {there}."}
          - {to: registry, text: "One arrival is chalked here as five feet tall. The clerk in {there} discharged the same name at six feet two, without remark."}
          - {to: irons, text: "Knotted strings record ankle sizes, for sending on to {there}."}
          - {to: laundry, text: "A pair of long tongs hangs here, for carrying newcomers' clothes to {there}."}
        rumour: "An old pickpocket says they sat him in {there} and stared for an hour, and forty years on a turnkey knew him by the back of his neck."
      - id: yard
        type: empty-room
        names: ["The Airing Yard", "The Hour's Exercise"]
        shape: round
        openings:
          - "A ring is worn in the paving, ankle deep. Spikes run along the top of the walls, although there is a roof."
          - "The roof is painted grey, to represent weather. Arrows on the flags all point the same way round."
        features:
          - {name: "Shot piles", as: rubble, text: "A pyramid of iron balls stands opposite an empty frame.", note: "The exercise was to move it across, then back. One ball is painted wood, and was fought over."}
          - {name: "Yard pump", as: well, text: "A pump has a cup chained to it, a little too far from the spout.", note: "The water is good. Messages were left in the hollow of the handle."}
          - {name: "Fenced weed", as: roots, text: "A dead {dandelion|thistle} stands in a crack, inside a fence of spoon handles.", note: "Four hundred men stepped round it daily. The turnkeys watered it at night."}
        notes:
          - "The law required that prisoners be given air. {builders} obtained an opinion that this was some."
          - "Fives was played against one wall. The ball, lodged high in a crack, has a file in it."
        ties:
          - {to: ward, text: "The flags here are an inch higher on one side, from earth carried out of {there} in trouser legs."}
          - {to: condemned, text: "A short strip of paving is railed off for walkers from {there}. Small gifts of tobacco are pushed into its cracks."}
          - {to: centre, text: "A brass cup in the wall gathers talk, and delivers it to {there}."}
          - {to: letters, text: "Notes tied to pebbles were thrown here. One lies in a corner yet. The rest were taken to {there}, pebbles and all."}
        rumour: "A drover says his father walked round {there} for seven years, and afterwards always bore left."
      - id: grate
        type: empty-room
        names: ["The Visitors' Grate", "The Twenty Minutes"]
        openings:
          - "Two rows of bars cross the floor a yard apart. Both are polished at the height of a face."
          - "Stalls face each other through a double mesh. On one side the floor is marked by irons, and on the other by pattens."
        features:
          - {name: "Listener's chair", as: chair, text: "A chair stands between the bars, with knitting on it.", note: "The attendant heard every visit. The dropped stitches are a shorthand."}
          - {name: "Parcel table", as: table, text: "A fossil pie lies on a table, with a skewer standing in it.", note: "The skewer missed the saw by a quarter of an inch."}
          - {name: "Time bell", as: bell, text: "A bell hangs over a sandglass marked TWENTY MINUTES.", note: "It runs for twelve. More sand could be bought."}
        notes:
          - "All the visitors came at once and had to shout. There are old women in town who cannot say anything fond at less than a bellow."
          - "Weddings were held here, with the ring passed across on a shovel."
        ties:
          - {to: garnish, text: "Empty bladders are stuffed behind a loose stone. Gin came in under skirts, and was resold in {there}."}
          - {to: solitary, text: "A bonnet hangs on the visitors' side. Its owner came weekly, and was never told her son was in {there}."}
          - {to: locks, text: "A cake of soap lies here, bearing the print of a key from {there}."}
          - {to: governor, text: "A petition with three hundred thumbprints is tied to the bars. A receipt says it was seen in {there}."}
        rumour: "A laundress says she was married in {there}, and it was the best six years they had."
      - id: kitchen
        type: empty-room
        names: ["The Skilly Kitchen", "The Dietary"]
        openings:
          - "Tin bowls are stacked to the roof. Years of steam have left the stone slick and smelling of turnip."
          - "A table of rations covers one wall, worked out to the quarter ounce. Dead cockroaches lie along the foot of it."
        features:
          - {name: "Skilly boiler", as: cauldron, text: "A bone hangs on a chain over an iron boiler.", note: "It was lowered for a count of ten on meat days. It is on the inventory."}
          - {name: "Bread scales", as: table, text: "Scales stand on a table, beside a dish of crusts and wooden pegs.", note: "Short loaves had a makeweight pegged on. A lump of lard is stuck under one pan."}
          - {name: "Contract flour", as: sacks, text: "Flour sacks have got damp and set hard, and ring when knocked.", note: "It is one third plaster, and would do for taking a cast."}
        notes:
          - "The gaol diet was calculated to be slightly worse than that of the poorest honest family, and had to be revised down twice."
          - "Kitchen work was the best in the gaol. The cooks were all poisoners, as they had the experience."
        ties:
          - {to: condemned, text: "One small, good frying pan is kept apart, for breakfasts ordered from {there}."}
          - {to: governor, text: "A bowl of real soup is drawn on the wall as a pattern. One was made daily, for tasting in {there}."}
          - {to: wheel, text: "A shaft from {there} comes through the wall and turns one small spit."}
          - {to: lime, text: "A half-used sack of lime is marked for porridge. A sack of oatmeal was dug into the floor of {there}, and neither end complained."}
        rumour: "The butcher says his family held the contract for {there} from first to last, and it was the same bone."
      - id: property
        type: treasure-room
        names: ["The Prisoners' Effects", "The Room of Turned-Out Pockets"]
        openings:
          - "Canvas bags hang from numbered hooks, row above row. Moths have been at the lower ones."
          - "Street clothes are shelved in bundles, and their fashions get older towards the roof."
        features:
          - {name: "Sorting counter", as: table, text: "A counter has a slot in it, directly above a clerk's boot.", note: "The receipts describe every ring as 'yellow metal' and every purse as 'empty'."}
          - {name: "Exhibits case", as: crate, text: "A glazed case holds a poker, a pillow and a {flat iron|stuffed pike}, each with a label.", note: "All three are from the same murder."}
          - {name: "Seized handcart", as: cart, text: "A chestnut seller's cart has a ticket tied to its handle.", note: "Its owner was told he would be five minutes. His takings tin is wired under the axle."}
        notes:
          - "Goods were held until called for. Families in town have kept the receipts, and would be glad of almost anything."
          - "One prisoner left only a dog's lead. A ledger shows that the clerk drew a meat ration for it until the day of release."
        ties:
          - {to: lodge, text: "A bundle here has been through the sulphur in {there}, which has brought up writing on the shirt."}
          - {to: lime, text: "Bags tagged with a white cross belong to those now in {there}. The clerk went through these first."}
          - {to: guard, text: "A list of borrowed hats and boots shows how the staff in {there} dressed on their evenings off."}
          - {to: locks, text: "A burglar's tool roll lies open and empty. Its contents were put to honest use in {there}."}
        rumour: "A very old man shows a ticket for a coat in {there}, and says it is not the coat he wants so much as the lining."
      - id: garnish
        type: treasure-room
        names: ["The Keeper's Tap", "The Garnish Office"]
        openings:
          - "A bar counter runs behind a row of bars. The prices chalked above it include beer, candles and being left alone."
          - "The floor is sanded and the place smells of old gin. Iron boxes are bolted along the wall, each with a slot."
        features:
          - {name: "Gin casks", as: barrel, text: "Casks are labelled VINEGAR, LAMP OIL and EYE WASH.", note: "Spirits were forbidden. All three hold the same thing, and it will serve as any of them."}
          - {name: "Testing block", as: anvil, text: "Bad coins are nailed all over a block, overlapping like scales.", note: "Most were made on the premises. Two are good, and were nailed up from spite."}
          - {name: "Pledge shelf", as: bookshelf, text: "Shelves hold shoes, wigs and a set of teeth, each with a chalked score.", note: "The teeth were redeemed every dinner time and pledged again after."}
        notes:
          - "The head keeper paid handsomely for the post, and made it back in this room within a year."
          - "Newcomers had to stand a round or give up their coats. The coats are noted in a book headed Voluntary."
        ties:
          - {to: irons, text: "A price list offers lighter chains by the pound. The smith in {there} made heavy ones only to be bought out of."}
          - {to: chapel, text: "Tickets are sold here for good seats in {there}, on the Sunday before a hanging."}
          - {to: court, text: "Twelve mugs hang on a rail marked JURY. They were sent up full to {there}, to help things along."}
          - {to: oakum, text: "Ready-picked bundles are for sale here, to anyone short of the day's weight in {there}."}
        rumour: "The innkeeper says the dearest pint in the county was sold in {there}, and he has always admired the position."
      - id: ward
        type: monster-lair
        names: ["The Felons' Common Side", "The Straw Ward"]
        columns: true
        openings:
          - "A sloping wooden shelf runs between square pillars, polished by sleepers. The straw on it is knee deep."
          - "Rags are strung from pillar to pillar, dividing the floor into households. The stench is partly recent."
        features:
          - {name: "Wardsman's bed", as: bed, text: "One real bedstead stands with its feet in four tins.", note: "It belonged to the senior prisoner. The tins held vinegar, against bugs."}
          - {name: "Rag heap", as: nest, text: "Blankets have been shredded and heaped up, and the heap has a hollow in it.", note: "At the bottom is a pack of cards, cut from a hymn book."}
          - {name: "Practice dummy", as: statue, text: "A straw gentleman hangs from a hook, with small bells sewn to his pockets.", note: "Children came in for stealing apples, and left able to empty him in silence."}
        notes:
          - "Ninety slept here, and turned over together on a word of command."
          - "The ward had its own laws, burnt into a plank. They are shorter than the gaol's and were better kept."
        ties:
          - {to: court, text: "A wig made of mop hangs here. Trials were rehearsed in it, with better results than in {there}."}
          - {to: yard, text: "Long thin bags lie under a board, for taking earth to {there}. The tunnel met granite after four feet."}
          - {to: irons, text: "Dented rivets are hoarded in a corner. What dens here likes bright things, and gets them from {there}."}
          - {to: centre, text: "A chalk ring marks the one patch of floor that cannot be overheard from {there}."}
        rumour: "A locksmith says he learnt his whole trade in {there}, at the age of ten, while waiting to be acquitted."
      - id: oakum
        type: monster-lair
        names: ["The Oakum Room", "The Pickers' Benches"]
        openings:
          - "Brown fluff lies over everything like fur, and hangs in the air. The smell of tar is very strong."
          - "Low benches stand in rows, each with an iron hook at knee height. Drifts of picked rope have buried the back ones."
        features:
          - {name: "Junk cable", as: rope, text: "A ship's cable as thick as a waist lies coiled, with one end teased out.", note: "A single red thread runs through it. Pickers saved the thread, and it passed as money."}
          - {name: "Burrowed bales", as: sacks, text: "Bales of oakum are stacked high, with a smooth tunnel going in near the bottom.", note: "It is the warmest bed on the level, and would burn like a torch."}
          - {name: "Taskmaster's desk", as: table, text: "A raised desk holds a spring balance and a jar of small, pale slivers.", note: "They are fingernails, taken out before weighing."}
        notes:
          - "Each prisoner picked three pounds of old rope a day. The navy stopped buying it early on, and {builders} did not like to say."
          - "Rope fluff lies thick on the floor. It deadens sound and takes a perfect footprint."
        ties:
          - {to: drop, text: "A short length of very good rope is hidden here. It was sent from {there}, and the pickers would not touch it."}
          - {to: laundry, text: "Someone has been twisting oakum back into rope. Thirty feet of it is coiled behind a loose block in {there}."}
          - {to: guard, text: "The best fluff was set aside in ticking, to make cushions for {there}. There are burrs in it."}
          - {to: letters, text: "A sailor wrote home that he had been given his own ship's rope to pick. The letter got as far as {there}, and is behind the skirting."}
        rumour: "A shipwright says there is enough oakum in {there} to caulk a fleet, and something has had young in it."
      - id: laundry
        type: monster-lair
        names: ["The Convict Wash-House", "The Lousing Tanks"]
        water: true
        openings:
          - "Grey water stands in a sunken stone tank, with sleeves floating in it."
          - "A blocked drain has left a pool across the flags. Rows of identical shirts hang over it, furred with mould."
        features:
          - {name: "Box mangle", as: machine, text: "A mangle stands loaded with a ton of stones, a sheet halfway through.", note: "It rolls at a push. A flattened tin mug shows what it can do."}
          - {name: "Baking oven", as: hearth, text: "An iron oven is marked CLOTHES ONLY, and has been lined with socks.", note: "It was for killing lice. Whatever sleeps in it has brought them back."}
          - {name: "Outgoing hamper", as: crate, text: "A wicker hamper has two small holes cut in the side.", note: "Its passenger waited three days before learning that the washing was done on the premises."}
        notes:
          - "The women's side worked here, and ran the gaol's post by means of the darning."
          - "Washing lye has eaten the mortar. Blocks near the floor can be slid out, and things are kept behind them."
        ties:
          - {to: governor, text: "A frilled shirt from {there} has been starched until it would draw blood."}
          - {to: condemned, text: "One white shirt is kept for {there}. Its collar has been resewn many times."}
          - {to: oakum, text: "Wet tracks here are full of brown fluff. The same creature sleeps in {there}."}
          - {to: sally, text: "A hamper lid has six neat stab holes, from being inspected in {there}."}
        rumour: "A washerwoman says she can read a sock from {there} like a letter, and some of them would make you blush."
      - id: lime
        type: monster-lair
        names: ["The Quicklime Walk", "The Felons' Acre"]
        openings:
          - "The flagstones have been lifted and relaid so often that they rock. White dust rises from the joints."
          - "Single initials are cut along the wall, one to each yard. The floor beneath has sunk in long dents."
        features:
          - {name: "Lime barrels", as: barrel, text: "Barrels have swollen and burst their hoops, spilling white.", note: "The middle of each is live lime. It boils if wetted."}
          - {name: "Reusable coffin", as: tomb, text: "A coffin stands on trestles, with hinges on its bottom.", note: "The gaol only ever bought the one, and charged for it four hundred times."}
          - {name: "Dug-up flags", as: bones, text: "Three flags have been heaved aside from below, among chalky bones.", note: "The hollow is in use as a larder. The lime has preserved more than it destroyed."}
        notes:
          - "Those who died under sentence were kept until it ran out. A few here are due for release."
          - "Initials cut in the stone are the only record of who lies where. Several families would pay for a rubbing."
        ties:
          - {to: drop, text: "One grave holds a sandbag with a name on it. It was hanged in his place in {there}, and the man kept a pub for years."}
          - {to: registry, text: "Thirty of those buried here were never reported to {there}. They went on drawing rations."}
          - {to: chapel, text: "A card gives the burial service in twenty words. The chaplain wrote it in {there}, during hymns."}
          - {to: irons, text: "A cold chisel is kept here, because the smith in {there} wanted everything back."}
        rumour: "The sexton says they buried them standing in {there} towards the end, and he calls it slovenly."
      - id: sally
        type: trap-room
        names: ["The Between-Gates", "The Searchers' Lobby"]
        openings:
          - "Slots pierce the walls at knee, waist and neck height. A notice says STAND QUITE STILL."
          - "The floor is laid in iron plates, which shift a little. Holes in the roof have stains around them."
        features:
          - {name: "Probing rods", as: rack, text: "Steel rods stand in a rack, labelled for hay, laundry and coffins.", note: "Each has a few notches on the grip. The coffin rod has the most."}
          - {name: "Searcher's booth", as: chair, text: "A seat is boxed in with boiler plate, up to a slit for the eyes.", note: "Inside, a dotted route across the floor is drawn on the plate, and much corrected."}
          - {name: "Sprung mantraps", as: chains, text: "Toothed irons hang on the wall, under the words THESE ARE THE OLD ONES.", note: "They are rusted solid. One has a warder's boot in it."}
        notes:
          - "The precautions here all face inwards. {builders} never imagined that anyone would try to get in."
          - "The accident book lists two prisoners and fifty-one members of staff."
        ties:
          - {to: guard, text: "A wire runs from under the floor to a jangle of spoons behind the wall of {there}."}
          - {to: locks, text: "A maker's plate says that all complaints should be taken to {there}, with the affected part."}
          - {to: grate, text: "A woman's cloak and a shaving brush lie here. Their wearer got this far from {there}."}
          - {to: property, text: "A box of things found in boots is waiting to go to {there}. It includes a smaller boot."}
        rumour: "A turnkey's widow says her husband crossed {there} with a sort of hop, and did it in his sleep as well."
      - id: drop
        type: trap-room
        names: ["The Hangman's Workshop", "The New Drop"]
        openings:
          - "The floor is boarded and sounds hollow. A beam crosses overhead, with a letter T chalked below it."
          - "Everything here is oiled, squared and put away. A table of weights and distances hangs on the wall."
        features:
          - {name: "Test sandbag", as: sacks, text: "A sandbag hangs from a rope, wearing {a nightcap|a painted smile}.", note: "It was left overnight to take out the stretch. It weighs the same as the last governor."}
          - {name: "Rope press", as: rope, text: "Ropes lie coiled in a cupboard, each with a date and a short review.", note: "Used rope sells by the inch in town, for headaches."}
          - {name: "Folding steps", as: ladder, text: "A flight of steps on wheels has a handrail and a sign, MIND HOW YOU GO.", note: "The brake is off, and it rolls as soon as it is stood on."}
        notes:
          - "The hangman was a cobbler the rest of the week, and always improving things. Not all the improvements are marked."
          - "The gallows boards swell when wet. Three reprieves were owed to a prisoner whose job was mopping."
        ties:
          - {to: condemned, text: "A note lists neck sizes, judged while shaking hands in {there}."}
          - {to: court, text: "The hangman's diary has bookings made a week before the trials in {there}."}
          - {to: lime, text: "White wheel tracks begin here. The barrow that made them went to {there} full, and came back empty."}
          - {to: wheel, text: "Any thud here is felt in {there}, where they used to miss a step on purpose."}
        rumour: "The cobbler says his grandfather kept {there} beautifully, and never had a complaint."
      - id: locks
        type: puzzle-room
        names: ["The Gaol Locksmith's Bench", "The Key Count"]
        openings:
          - "Hundreds of keys hang on the walls, each over its own painted shadow. A few are on the wrong shadows."
          - "Locks are screwed to every upright surface, fastening nothing. Brass filings grit underfoot."
        features:
          - {name: "Challenge lock", as: machine, text: "A padlock as big as a ham sits on a stand, under an offer of free pardon.", note: "It has been picked and shut again. Inside is a note: 'Not till spring, thanks.'"}
          - {name: "Key safe", as: cage, text: "A cage holds a smaller cage, which holds a key.", note: "It is the key to the outer cage. The locksmith did this on his last day."}
          - {name: "Letter lock", as: table, text: "A barrel of five lettered rings is clamped in a vice.", note: "The word was changed weekly. It was always something the locksmith wanted for dinner."}
        notes:
          - "The keys were counted every night, and no one went home until they tallied. There is a camp bed."
          - "The locksmith was a serving burglar. Each lock in the gaol has a small flaw, and it is the same flaw."
        ties:
          - {to: solitary, text: "One hook is bare, with a ticket: 'No. 7 in {there}. New key ordered.' The order is underneath, unsent."}
          - {to: sally, text: "A working model of the floor in {there} sits here, with a dried mouse in it."}
          - {to: garnish, text: "A spare key to the takings in {there} is hidden in a pot of grease, and is well worn."}
          - {to: centre, text: "A diagram shows rods running from {there} to every lock in the gaol. Two are crossed."}
        rumour: "A housebreaker says he would go back inside for one afternoon in {there}, just to look."
      - id: wheel
        type: puzzle-room
        names: ["The Everlasting Staircase", "The Crank and Wheel House"]
        columns: true
        openings:
          - "A stepped wooden drum runs between iron columns, divided into stalls. It creaks round an inch, and settles."
          - "Shafts and cogs are carried overhead on iron columns. Rows of dials all show different numbers."
        features:
          - {name: "Labour crank", as: machine, text: "A handle sticks out of a sealed box, with a counter standing at 9,999.", note: "It stirs sand. The next turn earns a dinner, and rings a bell to say so."}
          - {name: "Brake screws", as: rack, text: "Five brass screws stand in a row, marked from INFANT to INSOLENT.", note: "They set the stiffness of the work. Slackened in the right order, they let everything spin free."}
          - {name: "Climbers' board", as: slab, text: "A slate converts steps into famous mountains, with prisoners' numbers part way up each.", note: "One man climbed the highest forty times. He asked what the view was like."}
        notes:
          - "The treadwheel here was supposed to grind nothing. A millwright among the prisoners connected it to something, and never said what."
          - "The treadwheel takes the weight of three people to start, and does not stop when they wish."
        ties:
          - {to: laundry, text: "A belt goes off through the wall to {there}. Turning anything here sets things thumping there."}
          - {to: governor, text: "A thin shaft is labelled ESSENTIAL. It works a fan behind a ceiling vent in {there}."}
          - {to: registry, text: "The day's totals were sent to {there}. A bent wire for advancing the count is hidden here."}
          - {to: chapel, text: "Three hymn numbers are chalked on a column. They were the only tunes from {there} slow enough to climb to."}
        rumour: "A miller says sixty men trod the wheel in {there} every day, and he has never found out where it all went."
      - id: condemned
        type: prison-cells
        names: ["The Condemned Hold", "The Three Clear Sundays"]
        openings:
          - "These cells are lined with planks and studded with nails. Each has a better blanket than might be expected."
          - "Names are cut all over the cell walls, each with one date. Several of the dates are Mondays."
        features:
          - {name: "Draughts table", as: table, text: "A game of draughts is laid out, with one stool on each side of the bars.", note: "The night warder always lost, as a kindness. It took great skill."}
          - {name: "Midnight handbell", as: bell, text: "A handbell sits in a niche, over a verse about repentance.", note: "A merchant left money to have it rung at the condemned all night. The clapper has been stuffed with bread."}
          - {name: "Last bed", as: bed, text: "A bed has a novel lying open on it, {ten|a dozen} pages from the end.", note: "In the margin a warder has written down who did it."}
        notes:
          - "Reprieves were read out here, always at the last moment. The clerk had often had them for days."
          - "A line cut in one cell gives the true author of a famous murder. He has a street named after him."
        ties:
          - {to: drop, text: "A prisoner has worked out a sum on the wall, with the message, 'Tell him in {there} he is four inches short.'"}
          - {to: kitchen, text: "An order to {there} asks for strawberries. It is dated December, and bought six months."}
          - {to: letters, text: "A blotter here holds a last letter in reverse. The letter itself is under a floorboard in {there}, never approved."}
          - {to: chapel, text: "A printed confession lies here, with the name left blank. There is a stack of them under a loose board in {there}."}
        rumour: "A ballad seller says he has sold the last words of forty people from {there}, and they were the same words."
      - id: solitary
        type: prison-cells
        names: ["The Refractory Cells", "The Dark Dozen"]
        openings:
          - "Twelve cells are painted black inside, including the bars. The walls between them are a yard thick."
          - "The cells are numbered one to twelve and padded with leather. Voices fall dead here."
        features:
          - {name: "Stone bed", as: slab, text: "A stone shelf has a stone pillow. A single button lies on it.", note: "The occupant threw it and hunted for it, all day, to stay sane. It is worn as thin as a scale."}
          - {name: "Strait waistcoat", as: chains, text: "A canvas jacket hangs on the wall, with all its straps fastened and nothing in it.", note: "The prisoner was never found. He later toured."}
          - {name: "Crumb chessmen", as: table, text: "Chessmen made of bread stand on a ledge. All the pawns are missing.", note: "They were eaten as taken. The game was played by tapping, with the next cell."}
        notes:
          - "The longest stay allowed in these cells was three days. Prisoners were walked out, turned round, and put back."
          - "Prisoners pricked their diaries into the walls. Eyes are no use, but fingers can follow them."
        ties:
          - {to: wheel, text: "A faint rumble reaches here from {there}. It was the only way of telling day from night."}
          - {to: guard, text: "A pipe brings every word spoken in {there}. One prisoner came out knowing enough to retire on."}
          - {to: ward, text: "A mouse's harness lies here, with a pannier for tobacco. The other end of the run is in {there}."}
          - {to: registry, text: "A prisoner has scratched 'Due out 3rd May, please check.' The clerk in {there} had turned over two pages at once."}
        rumour: "A night watchman says he did a month in {there}, and will not go anywhere now without a button."
      - id: irons
        type: armory
        names: ["The Fetter Forge", "The Ironing Room"]
        openings:
          - "Leg irons hang on the walls in fans and rosettes, blackleaded to a shine."
          - "Chain is kept on reels here, like ribbon. The floor is gritty with cut rivets."
        features:
          - {name: "Riveting anvil", as: anvil, text: "A low anvil has a padded rest for a heel.", note: "A card beside it says the smith's aim improves with tipping."}
          - {name: "Celebrated irons", as: chains, text: "An enormous set of fetters hangs in a frame, locked and undamaged.", note: "A famous thief left them on his bed, with a thank-you note. A showman would pay for them."}
          - {name: "Smith's forge", as: hearth, text: "A small forge has a toasting fork among its tongs.", note: "Under the ash are several blades, made for private customers on both sides of the bars."}
        notes:
          - "A ball and chain makes a fair flail, and there are all weights here."
          - "The smallest pair would fit a child of six. The smith made them of tin, and lined them with rabbit."
        ties:
          - {to: garnish, text: "A tin holds soft lead rivets, blacked to look like iron. They were fitted on a chit from {there}."}
          - {to: lodge, text: "A pair of irons is labelled, 'Back to {there}. This man has one leg.'"}
          - {to: sally, text: "Spare springs for {there} are wired shut on a high shelf, with a drawing of where each goes."}
          - {to: ward, text: "A bar of file steel is missing from stock. It is under the floor of {there}, and was hired out by the night."}
        rumour: "The blacksmith says there is four ton of good chain in {there}, and he would not ask whose ankles it had been on."
      - id: guard
        type: armory
        names: ["The Turnkeys' Mess", "The Riot Cupboard"]
        openings:
          - "Truncheons hang in a row over a row of slippers. The roof is brown with pipe smoke."
          - "Wicker shields are stacked against the wall, stuck with old porridge. A duty rota is chalked above them."
        features:
          - {name: "Cutlass rack", as: rack, text: "Cutlasses are chained in a rack, with a notice on how to apply for the key.", note: "It needed two days' warning of any riot. The end one slides out, and was used for cheese."}
          - {name: "Mess stove", as: brazier, text: "Armchairs are drawn up round a stove, each worn to a particular shape.", note: "Their stuffing hides years of small bribes, mostly tobacco."}
          - {name: "Trophy board", as: table, text: "Home-made knives are laid out on a table, made from spoons, combs and {a crust|toffee}.", note: "Each is labelled with the maker and a mark out of ten."}
        notes:
          - "Turnkeys lived in, and got one day out a month. One worked out that he had served longer than any prisoner."
          - "A riot plan is pinned up here. It shows the staff retiring to this room and locking it."
        ties:
          - {to: condemned, text: "A mug holds straws, one short. It decided who sat up in {there}."}
          - {to: centre, text: "A hat on a broomstick leans here. It did most of the night shifts in {there}."}
          - {to: ward, text: "A list of informers in {there} is pinned here. It is everyone."}
          - {to: court, text: "A card of useful phrases for giving evidence in {there} begins with 'He slipped'."}
        rumour: "A retired turnkey says he left a good cutlass and half a cheese in {there}, and would like word of either."
      - id: registry
        type: library
        names: ["The Calendar of Prisoners", "The Warrant Office"]
        openings:
          - "Registers fill the shelves, bound in the same grey cloth as the uniforms."
          - "Warrants hang from the roof on long wires, spiked in thousands, like hams."
        features:
          - {name: "Description books", as: bookshelf, text: "A run of volumes is lettered NOSES, SCARS and TATTOOS, NAUTICAL.", note: "Ten minutes with these will put an earlier name to almost any old person in town."}
          - {name: "Clerk's desk", as: table, text: "A tall desk holds a scraper, a pounce pot and very little ink.", note: "The clerk turned sevens into ones for a fee, and ones into sevens for a larger."}
          - {name: "Pending tray", as: books, text: "A heap of papers has buried a tray and the stool it stood on.", note: "These are appeals. The lowest have turned to a sort of peat."}
        notes:
          - "The count of prisoners had to agree each night. Since one bad evening it has included a prisoner named Error."
          - "Every escape is written up in full, with a plan, so that it should not happen again. Prisoners did the dusting."
        ties:
          - {to: lime, text: "A list headed Discharged has two kinds of tick. The second kind went to {there}."}
          - {to: court, text: "A sentence sent down from {there} reads either 'ten weeks' or 'ten years'. The clerk has put, 'Be on the safe side.'"}
          - {to: property, text: "An entry notes that one prisoner asked daily after his umbrella. It has fallen behind the skirting in {there}, and is oddly heavy."}
          - {to: solitary, text: "The punishment book sends a man to {there} for 'silence of an insolent kind'."}
        rumour: "A schoolmaster says the mayor's grandmother is in the books in {there}, under four names and NOSES."
      - id: letters
        type: library
        names: ["The Censor's Office", "The Stopped Post"]
        openings:
          - "Letters are bundled to the roof, all opened. The floor is deep in narrow snippets of paper."
          - "Pages hang drying on strings, so full of cut holes that they look like lace."
        features:
          - {name: "Censor's table", as: table, text: "Scissors, a kettle and a flat iron are set out on a scorched table.", note: "The iron was for bringing up messages in onion juice. One is half developed."}
          - {name: "Lending shelf", as: bookshelf, text: "Forty improving books stand in a row, with their endpapers torn out.", note: "Pinpricks under the letters make a second, much better book."}
          - {name: "Sack of cuttings", as: sacks, text: "A sack overflows with single words, most of them 'innocent' or 'love'.", note: "There are enough to paste up any message in an untraceable hand."}
        notes:
          - "Much of the prisoners' stopped post could be delivered even now. Some of it would be paid for, and some would break up families."
          - "The censor could not bear one wife's letters going unanswered, and kept the husband alive on paper for years."
        ties:
          - {to: grate, text: "A stopped letter says, 'Cough twice in {there} if it is under the pear tree.'"}
          - {to: governor, text: "The governor's own letters from {there} are here too. The censor has cut out the pleas for a transfer."}
          - {to: laundry, text: "A darned sock is pinned to a board, half deciphered. It was intercepted in {there}."}
          - {to: locks, text: "A child's drawing of a castle has been stopped. Its battlements match the master key, which is hidden under a flag in {there}."}
        rumour: "A spinster says he did write, she knows he did, and it is all in {there}."
      - id: court
        type: throne-room
        names: ["The Gaol Delivery Court", "The Sessions Below"]
        shape: apse
        openings:
          - "Panelled boxes rise in tiers, each looking down on the one before. Dried rue is scattered on every ledge."
          - "A sword and scales are carved above a high bench. The scales are full of pipe ash."
        features:
          - {name: "Judge's chair", as: throne, text: "A red leather chair has a square of black cloth over one arm.", note: "A chamber pot is built in, and a rest for sleeping upright."}
          - {name: "Dock", as: cage, text: "A spiked dock has a box in it, for short defendants to stand on.", note: "Inside the rail is scratched, 'Before dinner, plead. After dinner, faint.'"}
          - {name: "Jury bench", as: chair, text: "A bench for twelve has been made to seat ten.", note: "Jurors had no food or fire until they agreed. A worn coin is wedged in the end."}
        notes:
          - "{builders} put the court inside the gaol to save walking. The average trial took eight minutes."
          - "The last session was adjourned and never closed. In law, anyone who takes the judge's place can finish it."
        ties:
          - {to: ward, text: "A sheet of glass screens the bench from the breath of those brought from {there}. It was fitted after losing two judges."}
          - {to: property, text: "An exhibit label lies here without its knife, which is under a flag in {there} and does not fit the story."}
          - {to: drop, text: "The judge's notes are all doodles of a hinge. It was built, and is under the boards in {there}."}
          - {to: registry, text: "A signed acquittal has slipped behind the panelling. It never reached {there}, and the man served his full term."}
        rumour: "A carter says his uncle went into {there} as a witness, stood in the wrong box, and got five years."
      - id: governor
        type: throne-room
        names: ["The Governor's Report Room", "The Carpet"]
        openings:
          - "A carpet covers the floor, bald in one spot. Landscapes hang on the walls, all of very open country."
          - "Curtains are drawn across a stretch of solid masonry. The room smells of boot polish and stomach powder."
        features:
          - {name: "Governor's chair", as: throne, text: "A carved chair stands behind a desk. Both are bolted down, as is the inkwell.", note: "Prisoners made it. The foliage on the back spells something, seen from the floor."}
          - {name: "Presentation model", as: table, text: "A model of the gaol stands on a table, built of {straw|fish bones} and glue.", note: "A gift from the inmates. Making it gave them a reason to measure everything."}
          - {name: "Finch cage", as: cage, text: "A birdcage hangs from a stand, with its door taken off.", note: "The governor could not stand to see it shut. The finch stayed anyway."}
        notes:
          - "Complaints were heard here each morning. Making one that was not upheld was an offence, and none was upheld."
          - "The governor was personally liable for every escape, and slept with the roll under the pillow."
        ties:
          - {to: garnish, text: "An envelope came weekly from {there}, marked 'Nothing to report'. A drawer is full of them, slit and empty."}
          - {to: kitchen, text: "A dead fern stands here, killed by the daily sample from {there}."}
          - {to: condemned, text: "A note on the blotter says, 'Must remember to tell them in {there}.' A reprieve is under it."}
          - {to: wheel, text: "A gauge on the wall shows the pace in {there}, and twitches if anything moves there."}
        rumour: "A joiner says he made the chair in {there} while doing three years, and you should lie down and look at the back."
      - id: centre
        type: boss-chamber
        names: ["The Inspection Rotunda", "The Eye of the Gaol"]
        shape: round
        columns: true
        openings:
          - "Iron galleries climb the walls on thin columns, with a net slung between them. Every sound in the gaol arrives here."
          - "A ring of columns surrounds a brass star in the floor. Speaking tubes come down each one, and mutter."
        features:
          - {name: "Inspector's seat", as: throne, text: "A revolving chair stands on a platform, inside slatted blinds.", note: "It cannot be seen whether it is occupied. It squeaks when turning left."}
          - {name: "Watching mirrors", as: mirror, text: "Dozens of small mirrors stand out on jointed arms.", note: "Between them they show the whole room, except the floor just behind the middle."}
          - {name: "Alarm bell", as: bell, text: "A black bell hangs on a spring, with a hammer in a glass case.", note: "Everything living on this level knows the sound, and most would use the chance to steal."}
        notes:
          - "One officer here could watch the whole gaol. The whole gaol could also watch the officer, and few lasted a year."
          - "A net was rigged overhead to catch whatever was thrown at the officer. Whoever holds the room keeps food in it."
        ties:
          - {to: ward, text: "A listening tube from {there} has been plugged with a candle end, on account of the snoring."}
          - {to: guard, text: "A whistle in a tube summons help from {there}. The usual reply is scratched beside it: 'In a minute.'"}
          - {to: sally, text: "A row of little flags drops, one by one, as anything crosses {there}."}
          - {to: yard, text: "A log of talk overheard in {there} lies here. The prisoners knew, and made up a serial."}
        rumour: "An old lag says you were always watched from {there}, and he finds he misses it."
      - id: chapel
        type: boss-chamber
        names: ["The Ordinary's Chapel", "The Boxed Pews"]
        shape: apse
        openings:
          - "Pews rise steeply in rows, each seat boxed in like an upright coffin."
          - "The commandments are painted on the wall, with the usual sentence added after each."
        features:
          - {name: "Caged pulpit", as: cage, text: "A tall pulpit is enclosed in wire mesh, much dented.", note: "It locks from the inside, and commands every seat."}
          - {name: "Black pew", as: tomb, text: "A pew painted black surrounds a table with a coffin on it.", note: "The condemned sat here for their own funeral sermon. They played noughts and crosses on the lid."}
          - {name: "Bolted altar", as: altar, text: "The candlesticks on the altar are painted on a board.", note: "The real ones went in the first week, followed by two replacements and the first board."}
        notes:
          - "Talking was forbidden in chapel, so prisoners sang the news to each other, in tune."
          - "The chapel seats lock in rows, from a handle at the end. Whoever rules here keeps followers in them during speeches."
        ties:
          - {to: condemned, text: "The chaplain's notebook prices each life story collected in {there}, by number of murders."}
          - {to: letters, text: "A hymn book has had 'free', 'flee' and 'ladder' snipped out in {there}."}
          - {to: irons, text: "A hole in one seat hides a file from {there}. It was used during the loud verses."}
          - {to: lime, text: "White footprints lead to one seat and stop. They come from {there}, and are renewed on Sundays."}
        rumour: "A curate says the singing in {there} was the heartiest he ever heard, until he caught the words."
