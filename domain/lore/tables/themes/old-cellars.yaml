places:
  - id: old-cellars
    theme: 1
    favours: [empty-room, trap-room]
    lights: ["A candle stuck in a wine bottle", "A thief's lantern, shuttered to a slit", "Grey daylight from a street drain", "A stolen street lamp", "Rushlights in a pickle jar", "Dark as the inside of a cask"]
    caches: ["a cask with a dry half", "a burglar's carpet bag", "a hollow behind a limewashed brick", "a crock labelled DRIPPING", "a knotted pillowcase", "a butler's baize-lined box", "a hamper with the crest picked off", "a scooped-out cheese"]
    keys:
      - {name: "Butler's corkscrew key", text: "A key at one end and a corkscrew at the other. The corkscrew has had more use."}
      - {name: "Key cast from a spoon", text: "A thief's copy, made from a pressing in soap. Half a hallmark shows on the shank."}
      - {name: "Housekeeper's pantry key", text: "Black iron on a loop of apron string, with a bone tag marked PUT BACK."}
    levers:
      - {name: "Drayman's cask winch", text: "An oak drum is bolted to the floor, its iron crank freshly greased with bacon rind."}
      - {name: "Dry brass spigot", text: "A tap as long as a forearm has been driven straight into the brickwork. The floor under it is dry."}
      - {name: "Dinner hoist rope", text: "A loop of rope with a red woollen grip hangs from the vault. A card beside it says GENTLY, SOUP."}
    wares:
      - {name: "Castle tawny", like: healing-potion, text: "A half bottle, a century old and thick as gravy. The label says it is for invalids and bishops."}
      - {name: "Cupbearer's charcoal", like: antidote, text: "Black lozenges in a tin. They were issued with the livery and stopped out of the wages."}
    keepsakes:
      - {name: "Dented tasting cup", text: "A shallow pewter cup on a ribbon, with a thumb ring worn thin.", ask: "'There is a little pewter cup in {there}, on a ribbon. I have been drinking out of a boot since I lost it, and it affects the wine.'", thanks: "'That is the one. Oh dear. So it was not the boot.'"}
      - {name: "Christening bottle", text: "A sealed bottle with a child's name painted on it, and a date for opening long gone by.", ask: "'A bottle was laid down in {there} for a girl called Annis, to be opened when she came of age. I promised it would be. I am rather late.'", thanks: "'To Annis, then. She would have hated it. She liked cider.'"}
      - {name: "Pickpocket's practice coat", text: "A gentleman's coat with fourteen pockets and a small bell sewn to each.", ask: "'My old teacher left a coat in {there}, all over bells. It is the only thing she ever paid for. Would you fetch it?'", thanks: "'I heard you coming three rooms off. She would have sent you to bed without supper.'"}
    pasts:
      - id: sold-for-stone
        builders: "the Earls of Maundry"
        history: "The Earls of Maundry dug these cellars to hold the best wine in the kingdom, and bought it all on credit. The last earl sold the castle overhead, a cartload at a time, and the town is built of it. His butler, Mr Ossory, hid the truth from the servants and paid them himself. They went on sending up dinners to an empty field until the bailiffs broke in."
        heart: {text: "A tailor's dummy sits in a wheeled chair, in a dressing gown and an earl's coronet. The coronet is cut from a biscuit tin.", note: "This was the earl for the last six years. Ossory the butler wheeled it past the servants every quarter day, at a distance, and did the cough himself."}
        traces:
          - {text: "A lot number is pasted to the wall, and another to the floor.", note: "The bailiffs catalogued the cellars themselves. There were no bids."}
          - {text: "A covered dish sits on the floor, holding a {chop|trout} gone to leather and one autumn leaf.", note: "Dinners came back down untouched, and sometimes rained on. The servants were told that the earl was off his food."}
          - {text: "A notice reads, 'Staff will not go upstairs during the redecoration. Ossory, Butler.'", note: "It was up for six years. The redecoration was the removal of the castle."}
          - {text: "A carved stone cherub lies head down in a patch of smashed paving.", note: "It fell through while the chapel was being carted off. The rest of it is part of the town fish market."}
          - {text: "Wine merchants' bills have been folded small and used to stop a crack.", note: "All are final demands. The butler kept them from the staff, and the draught out with them."}
          - {text: "A footman's coat hangs on a nail, patched with {curtain|billiard cloth} until little coat is left.", note: "No livery was bought after the towers went. The butler said that it was the fashion."}
          - {text: "A pawn ticket for one watch, engraved 'Forty Years' Service', is trodden into the floor.", note: "The watch was the butler's. It paid the last quarter's wages."}
          - {text: "A broken bailiff's staff lies beside a badly dented warming pan.", note: "The servants fought for an hour to defend the family. Then they were taken up and shown the field."}
        secrets:
          - kind: hoard
            name: "What Ossory kept off the inventory"
            text: "The butler held back the last of the earl's money to pension the servants, and bricked it up in {there}, behind a bin number that appears in no list. He was in a debtors' prison before he could share it out."
            clues:
              - "A bailiff's list of wine bins is pasted up here, running from one to sixty. Under it he has written, 'Cash box empty. Butler has mortar on his cuffs, and let slip something about a bin 61.'"
              - "An order is chalked in a butler's upright hand: 'Two dozen bricks and one more number plate to {there}. I shall lay them myself.'"
              - "Behind a loose brick is a letter to a housemaid, never sent. 'You are all provided for. Go to {there} when I am gone, and bring a hammer.'"
            told: "There were only ever sixty wine bins. The sixty-first is in {there}, and the butler bricked up the servants' pensions in it."
            payoff: "Low on the wall is a plate numbered 61, over very bad bricklaying. It gives at a kick. Inside are little bags, each labelled with a servant's name."
          - kind: way
            name: "How the butler answered the bell"
            text: "To keep up the pretence, the butler rang the earl's bell himself and hurried back to answer it. He used a hidden door in {there}, faced with slices of brick and opened by pressing down a coat hook."
            clues:
              - "A maid has scratched on the wall, 'Why is Mr O. always out of breath when his lordship rings? And why always coming from {there}?'"
              - "A stack of bricks has been sawn into slices as thin as toast. With them lie a glue pot, a spare hinge and a coat hook on a spring."
              - "Tucked in a crack is a joiner's bill: 'To one door for Mr Ossory, in {there}, to pass for wall. To saying nothing, the same again.'"
            told: "The butler had a private door in {there}, made to look like brickwork. A coat hook opens it."
            payoff: "One coat hook is brighter than it should be. It dips, and a piece of the wall swings in without a sound."
          - kind: weakness
            name: "The bailiff's knock"
            text: "Debt collectors have been calling here for a century, and each has been worse than the last. At three slow knocks and the words 'By order of the court', {who} now hides and keeps perfectly quiet, facing the wall."
            clues:
              - "A dozen writs are spiked on one nail. The oldest names the Earl of Maundry. The newest names 'the present occupier, {who}'."
              - "A collector has pencilled on the wall, 'Called again. Three knocks, said By order of the court. Great scuffling, then silence.'"
              - "Under some sacking is a bailiff's notebook. 'Have no fear of {who}. Announce yourself as we do at any debtor's door, and you may walk in and count the spoons.'"
            told: "Whoever holds these cellars inherits the earl's debts, and {who} dreads the bailiff. Three slow knocks and 'By order of the court' will do the trick."
            payoff: "Three knocks, and the form of words. There is a scramble, and you find the terror of the cellars pressed face first to the wall, pretending to be out."
      - id: taken-at-the-feast
        builders: "the Castellans of Brack"
        history: "The Castellans of Brack built the undercroft to feed their castle through a ten-year siege. None came, so they spent the stores on a daughter's wedding, and did not invite Werdna. Between the fish and the roast he removed everything above ground level, guests included. The servants below were left holding the next course. Having no wages and a great deal of silver, they became the town's first thieves."
        heart: {text: "The bones of a roast boar lie on a silver litter, hung with wedding ribbon. A card in its jaws says, 'So sorry to have missed it. W.'", note: "The boar was to lead the roast upstairs. The servants swore their first oath as thieves over it, and the litter is the one piece that they never sold."}
        traces:
          - {text: "A flue overhead has been sliced through, and the cut bricks are as smooth as glass.", note: "The spell took everything above one exact level. The town has since paved over the cut."}
          - {text: "Twelve serving dishes stand in a line on the floor, each with the bones of a {swan|peacock}.", note: "The roast was queuing to go up. The servers waited until morning before they put it down."}
          - {text: "Paper roses hang from the vault on a string, grey with dust.", note: "The servants were to have their own dance, once the wedding guests had gone."}
          - {text: "A guest list is pinned up here. One name near the end has been struck out, and the stroke is scorched.", note: "The name is Werdna. The bride's mother thought that he would make things awkward."}
          - {text: "A pair of footman's shoes stands on a brick step, sheared off level at the buckles.", note: "He was on his way up with the gravy. The rest of him is presumably with the castle."}
          - {text: "A heap of bright filings lies beside a worn-out rasp and half a silver crest.", note: "The servants took the arms off the wedding presents before selling them. It was their first job."}
          - {text: "Very faintly, a fiddle plays {four|six} bars of a wedding dance overhead, and starts again.", note: "Wherever the castle is, it is the same evening there."}
          - {text: "SIEGE STORES, DO NOT OPEN is stencilled on the bricks. Under it is chalked, 'Except for Miss Isolt's day.'", note: "Ten years' food went into one feast for eight hundred."}
        secrets:
          - kind: hoard
            name: "The bride's portion"
            text: "The dowry was to be carried into the feast inside the bottom tier of the cake. The pastry cook alone knew, and she sank the whole tier under the floor of {there} to keep it for the bride's return."
            clues:
              - "A drawing of a wedding cake is tacked to the wall. The bottom tier is marked 'hollow, iron bands, four men to lift, tell no one'. A later hand adds, 'Now under the paving.'"
              - "A rut scores the floor, edged with crumbs of icing as hard as gravel. Beside it is chalked, 'Cake to {there}. Cook says ask no questions.'"
              - "Rolled in a piping bag is a note. 'Miss Isolt, if you come back, your portion is waiting in {there}. I never let them have a slice.'"
            told: "The bride's dowry was sealed in her wedding cake, and the cook buried it in {there}."
            payoff: "Under the paving is a drum of grey icing, with two sugar doves on it. It has to be broken like a pot, and it is not cake inside."
          - kind: traitor
            name: "Wages owed since the wedding"
            text: "The servants' heirs swore to back one another against any master until their wages were paid. They took in {who}, who serves {master} without love, and will change sides for anyone who says, 'The roast is getting cold.'"
            clues:
              - "An oath is cut in the brick over a row of thumbprints: 'No master before a fellow servant. Know us by the roast.' The newest mark is labelled {who}."
              - "Two hands have chalked on the wall. One wrote, 'The roast is getting cold.' The other answered, 'Then I am with you, and hang {master}.'"
              - "A napkin hidden in a pipe lists sworn members. It ends, '{who}, placed with {master}, ill used. Will turn on hearing the old words about the roast.'"
            told: "The old servants' brotherhood has a member here. Tell {who} that the roast is getting cold, and the oath will come before any master."
            payoff: "You mention the roast. There is a long pause, and then your enemy stands aside like a footman at a door. The oath holds."
          - kind: way
            name: "The servers' short cut"
            text: "For the wedding, a serving door was knocked through the wall of {there} so that the food would go up hot. The servants later disguised it for their new trade. It opens to a kick, as it did for people carrying trays."
            clues:
              - "A plan for the wedding service is painted here. A red line marked HOT DISHES runs straight through the wall of {there}."
              - "A notice to servers says, 'With hands full, kick the new door low on the left.' A later hand adds, 'Bricked over to look at. Works the same.'"
              - "Inside a dish cover is scratched a thief's reminder: 'If chased, make for {there}. Leave the way the hot dishes did, and keep running.'"
            told: "There is a disguised serving door in {there}. A kick, low on the left, will open it."
            payoff: "One brick is black with shoe polish. You kick it, and the wall flaps open and tries to swing back on whoever is second."
    rooms:
      - id: bottling
        type: empty-room
        columns: true
        names: ["The Bottling Vault", "The Corker's Arches"]
        openings: ["Brick piers stand in a drift of old corks, which {squeak|roll} underfoot.", "Every brick pillar here is splashed purple to the height of a seated man."]
        features:
          - {name: "Corking stool", as: machine, text: "A stool with an iron plunger holds a bottle, its cork half driven.", note: "It has been oiled lately. Well water and beetroot leave here as castle claret."}
          - {name: "Bottle tree", as: rack, text: "Green bottles drain upside down on a post bristling with pegs.", note: "They have been sorted by note. Tapped from the top, they play a drinking song."}
          - {name: "Wax pot", as: cauldron, text: "A pot of red sealing wax has set hard round its ladle.", note: "The castle's bottle seal is at the bottom. Any innkeeper in town would like it."}
        notes: ["Bottlers were allowed to drink whatever was in a cracked bottle. One in five cracked.", "Splinters of bottle glass cover the middle of the floor. Anything barefoot keeps to the walls, and has left a path there."]
        rumour: "A potboy says that the hundred-year-old claret at his inn was made last Tuesday, in {there}."
        ties:
          - {to: binbooks, text: "A bottler's slate here counts nine hundred filled. The fair copy, behind the top shelf in {there}, says seven hundred."}
          - {to: tun, text: "A leather hose lies coiled here. It was used to draw wine from the great cask in {there}."}
          - {to: sobering, text: "One apron peg is labelled Dob. The same name is scratched forty times under a plank in {there}."}
          - {to: tasting, text: "A card dropped here matches six colours of wax to six vineyards, and would be a help in {there}."}
      - id: apples
        type: empty-room
        shape: apse
        names: ["The Pippin Store", "The Russet Shelves"]
        openings: ["Slatted trays climb the walls, lined with apples shrunk to the size of walnuts.", "The air is sweet and brown. Clean straw has been spread over the floor."]
        features:
          - {name: "White sapling", as: roots, text: "An apple tree has sprouted between the bricks, knee high and perfectly white.", note: "It is watered from a teacup. Planted outdoors, it would restore a variety that the town has lost."}
          - {name: "Child's bed", as: bed, text: "A short bed has been made out of {onion|potato} sacks and tucked in.", note: "Runaway apprentices sleep their first night here. Each leaves it made for the next."}
          - {name: "Cider press", as: machine, text: "A cider press is screwed down tight on a gentleman's hat.", note: "This was a warning. The name in the band is that of a serving magistrate."}
        notes: ["The thieves keep a truce here and will not draw a knife. Too many of them came as children to steal apples.", "This is the driest place in the cellars. Wet clothes and bowstrings are fit to use by morning."]
        rumour: "A laundress says that when a child runs off she leaves a pie in {there}, and the dish comes back washed."
        ties:
          - {to: court, text: "Children's heights are notched on a post here. The same nicknames, in grown hands, are signed under a seat in {there}."}
          - {to: ransom, text: "An empty basket is labelled 'Two a day for the guest'. The cores are pushed behind the bars in {there}."}
          - {to: cheese, text: "A gardener's note complains that the fruit tastes of feet, and blames the draught from {there}."}
          - {to: letters, text: "The best apples were wrapped in pages of a love letter. Its last sheet has slipped behind a rack in {there}."}
      - id: coal
        type: empty-room
        shape: cave
        names: ["The Castle Coal Hole", "The Slack Heaps"]
        openings: ["Coal dust coats the walls and floor, and {glitters|crunches} wherever it is disturbed.", "Everything here is black, except for one scrubbed patch of wall above a sliver of soap."]
        features:
          - {name: "Coal heap", as: rubble, text: "A bank of coal has been whitewashed all over.", note: "The whitewash shows at once if any is taken. The thieves dig from underneath and have left a shell."}
          - {name: "Scuttles", as: urns, text: "Brass scuttles wait in a row, each engraved with the name of a bedroom.", note: "They are the only surviving record of the castle's upper floors. The town antiquary would buy the set."}
          - {name: "Coalman's scales", as: machine, text: "A beam scale hangs level with nothing in one pan and a brick in the other.", note: "The castle paid for that brick with every sack for sixty years."}
        notes: ["Whatever crosses this floor leaves black prints for a hundred paces, and can be followed.", "Burglars stop here to black their faces on the way to work, and to wash on the way home."]
        rumour: "A watchman says that you can tell a thief by the ears, since they black up in {there} and never wash behind them."
        ties:
          - {to: kitchen, text: "A barrow here has a notch in its wheel. It went to {there} forty times a day, and was heard coming."}
          - {to: bells, text: "A slack wire hangs at a boy's height. Pulling it sets off a jangle in {there}."}
          - {to: jemmy, text: "The clean outline of a crowbar shows in the dust. It was hired from {there}, and is a week overdue."}
          - {to: plate, text: "One lump of coal is a silver salt cellar, painted. Its twin is behind the lowest drawer in {there}."}
      - id: plate
        type: treasure-room
        shape: round
        names: ["The Butler's Plate Safe", "The Green Baize Pantry"]
        openings: ["Green baize lines the walls, unfaded in the shapes of {tureens|salvers} and candlesticks.", "Shallow drawers run from floor to vault, and the place smells of vinegar and silver polish."]
        features:
          - {name: "Under-butler's cot", as: bed, text: "A cot is bolted to the floor, with a cudgel on a string beside it.", note: "The under-butler slept here with every drawer tied to his toes. The threads are under the blanket."}
          - {name: "Polishing table", as: table, text: "A table is stained pink with rouge and covered in odd forks.", note: "They are pewter copies. Each thief left one so that the count would be right, and later thieves stole copies."}
          - {name: "Table centrepiece", as: statue, text: "A tarnished model of a castle stands on a trolley, with a mustard pot in each tower.", note: "It is plated lead, and accurate. Turned over, it shows how the cellars were first laid out."}
        notes: ["The silver was counted every night, and no servant could go to bed until it tallied.", "Anything with the crest of {builders} is known to every pawnbroker in town, who will offer half and ask no questions."]
        rumour: "A pawnbroker says that he has bought the last spoon out of {there} on thirty separate occasions."
        ties:
          - {to: fence, text: "A velvet case here has a hollow shaped for a ladle. The ladle is at the back of a shelf in {there}, wrapped in a stocking."}
          - {to: sobering, text: "A teaspoon has slipped down behind the skirting. A maid spent a winter in {there} for stealing it."}
          - {to: hall, text: "A speaking tube behind a flap lets a listener hear every word said in {there}."}
          - {to: jemmy, text: "The tip of a chisel is snapped off in a hinge. The rest has been kicked under a bench in {there}, with the borrower's name on it."}
      - id: fence
        type: treasure-room
        names: ["The Receiver's Back Shop", "The Cooling Shelves"]
        openings: ["Other people's belongings are shelved here, each with a label giving the date when it will be safe to sell.", "{Clocks|Umbrellas}, boots and birdcages are stacked to the vault, sorted by the street they came from."]
        features:
          - {name: "Melting pot", as: brazier, text: "A crucible sits on cold charcoal with half a christening mug sticking out of it.", note: "The name can be read. That family would pay more for the half than the whole was worth."}
          - {name: "Stolen alderman", as: statue, text: "A bronze alderman stands under a dust sheet, with a paving stone attached to his feet.", note: "He was taken for a bet. The town has not yet noticed."}
          - {name: "Unpicking table", as: table, text: "Handkerchiefs are piled on a table beside a saucer of coloured threads.", note: "Monograms came out here. The top one has a countess's initials and a groom's laundry mark."}
        notes: ["The receiver pays a fifth of what a thing is worth, or a tenth if the owner is crying in public.", "Half of the stock was stolen at the owners' request, to be claimed for. Those pieces are chalked with a small cross."]
        rumour: "A widow says that her clock is in {there}. She hears it strike through her scullery floor, and it is losing."
        ties:
          - {to: court, text: "Every tenth label is stamped DUES. Those goods were to be carried to {there} on quarter day."}
          - {to: letters, text: "A stolen writing desk has had its drawers emptied. A chit inside says that the contents went to {there}."}
          - {to: pit, text: "A jewelled lapdog's collar is shelved here. The lapdog was sold on, and won nine bouts in {there}."}
          - {to: larder, text: "A wet parcel of jewellery has a meat skewer through it. It came down inside a goose, by way of {there}."}
      - id: cheese
        type: monster-lair
        shape: cave
        names: ["The Blue Cheese Cave", "The Truckle Ledges"]
        openings: ["Blue mould furs the ledges here, and the smell is strong enough to make the eyes run.", "Gnawed rinds cover the floor like {roof tiles|broken crockery}, and the walls are greasy to the touch."]
        features:
          - {name: "Hollow cheese", as: nest, text: "A cheese as big as a cartwheel has been eaten hollow and lined with hair.", note: "It was a royal gift. A person could hide inside, and would be avoided for a week."}
          - {name: "Mousetraps", as: crate, text: "A box is heaped with mousetraps, all sprung, each with a twig in it.", note: "The twigs were chewed to length. The vermin here teach their young."}
          - {name: "Mother mould", as: fungus, text: "A cushion of blue mould bulges from the wall, with neat spoon marks in it.", note: "The town's famous cheese cannot be made without it. The dairy pays well for a fresh jar."}
        notes: ["The smell of cheese covers any other. A creature that hunts by nose loses the trail here.", "The cheeses had to be turned daily by a woman who ate her meals alone and outlived three stewards."]
        rumour: "A dairyman admits that the secret of his blue is a scraping from {there}, and that he is running out of nephews to send."
        ties:
          - {to: larder, text: "A ham bone has been dragged in here with its hook attached. It came from {there}."}
          - {to: binbooks, text: "The bedding in one corner is shredded ledger. It was a whole year's accounts, dragged from {there}."}
          - {to: cooperage, text: "Tin plates were nailed over the holes here, and chewed through. They were cut in {there}, and are stamped GUARANTEED."}
          - {to: apples, text: "A trail of pips leads in. Whatever dens here goes to {there} for dessert."}
      - id: pit
        type: monster-lair
        shape: round
        names: ["The Ratting Pit", "The Terriers' Parlour"]
        openings: ["Planks laid on kegs look down on a patch of stained sawdust.", "Odds are chalked all over the walls, and torn betting slips lie ankle deep. It smells of {wet dog|old beer}."]
        features:
          - {name: "Rat hampers", as: cage, text: "Wire hampers are stacked here, all burst outward.", note: "The promoter bred from the survivors to give the dogs a better match. It took him twelve years to regret it."}
          - {name: "Stuffed champion", as: statue, text: "A stuffed terrier with one ear stands on a plinth lettered DUCHESS.", note: "Her old owner is in the almshouse, and would tell all he knows of the cellars to have her back."}
          - {name: "Timekeeper's bell", as: bell, text: "A ship's bell hangs beside a sandglass.", note: "Vermin bred in these cellars run for cover when it rings. The glass is six seconds short."}
        notes: ["Aldermen and cutpurses watched the ratting side by side every Friday, and did not know each other on Saturday.", "Spectators tied their trouser legs with string. Pieces of it are everywhere."]
        rumour: "A bookmaker says that on the last night in {there} the rats won, and he is the only one who paid out."
        ties:
          - {to: footing, text: "A handbill promises 'Something Larger', caught in {there}. No results were posted for that night."}
          - {to: ransom, text: "One name is chalked up as owing far more than the rest. Its owner was lodged in {there} until his aunt paid."}
          - {to: coal, text: "Small black paw prints cover the floor. The rats were netted in {there}."}
          - {to: must, text: "A bookmaker's note says, 'Give Friday's rats a minute in {there} first.' It made them slow."}
      - id: tun
        type: monster-lair
        names: ["The Great Tun", "The Lees Cellar"]
        openings: ["A wine cask reaches to the vault here, with a ragged hole chewed in its belly.", "The floor is tacky with black dregs. They have spread from a cask that must have been built where it stands."]
        features:
          - {name: "Wine crystals", as: crystals, text: "Slabs of {pink|purple} crystal have been prised off the staves and dropped.", note: "It is tartar. Delvers take it for gemstone, and the baker buys it from them by the pound."}
          - {name: "Gauger's ladder", as: ladder, text: "A ladder leans on the cask, with a pair of shoes set neatly at its foot.", note: "The gauger fell in. That year's wine was much admired before he was missed."}
          - {name: "Heap of strainers", as: nest, text: "Straining cloths have been trampled into a purple bed.", note: "Whatever sleeps here is dyed down one side, and wakes slowly and in a bad temper."}
        notes: ["Tenants paid their rent in wine and it all went into the great cask together. This was what the servants drank.", "A voice inside the cask sounds like that of something six times the size."]
        rumour: "A delver says that the thing that chased him out of {there} could not run straight, and was sick on the corner."
        ties:
          - {to: cooperage, text: "One stave is missing its iron rivets. The replacements are under the shavings in {there}, in a bag marked URGENT."}
          - {to: hall, text: "A straw-thin pipe has been let into the back of the cask. It comes out under a bench in {there}."}
          - {to: must, text: "A lead gutter overhead brought the new wine from {there}, and now brings the smell."}
          - {to: bottling, text: "Sticky tracks wander off from here. Whatever made them goes to {there} to lick the floor."}
      - id: must
        type: trap-room
        columns: true
        names: ["The Working Vats", "The Choke Cellar"]
        openings: ["A red line is painted round every pillar at chest height, with the words KEEP HEAD ABOVE.", "Dead {moths|beetles} lie thick between the brick piers, and the air prickles in the nose."]
        features:
          - {name: "Open vat", as: barrel, text: "A grey crust heaves slowly on top of an open vat.", note: "A brewery drain has fed it for a century. A cupful will raise bread in ten minutes."}
          - {name: "Candle sledge", as: candles, text: "A candle stub is fixed to a little sledge at the end of a pole.", note: "It was pushed ahead to test the air. The thieves have shortened the wick to frighten visitors."}
          - {name: "Hauling rope", as: rope, text: "A rope lies along the floor, ending in a buckled belt.", note: "Vatmen worked in pairs, one singing and one holding the rope. When the song stopped, he pulled."}
        notes: ["Bad air pooled here at every vintage, so {builders} hired only tall men to work the vats.", "The thieves chose this way for their defences because people cross it with their chins up."]
        rumour: "A brewer says that his grandfather's one piece of advice was never to tie a bootlace in {there}."
        ties:
          - {to: hall, text: "Five names are cut here under one date. Five mugs are put away behind a pillar in {there}."}
          - {to: kitchen, text: "A crock marked BARM, RETURN TO COOK was never taken back to {there}."}
          - {to: jemmy, text: "Fresh wire clippings lie by the wall. The reel and a sketch of the job are behind a loose board in {there}."}
          - {to: tun, text: "A wooden paddle here has been bitten in half. The blade is inside the great cask in {there}, sucked white."}
      - id: larder
        type: trap-room
        names: ["The Venison Larder", "The Hook Walk"]
        openings: ["Meat hooks hang from rails at the height of a face, {clinking|swaying} a little.", "The walls are tiled white, and the floor slopes to a gutter crusted with salt."]
        features:
          - {name: "Last ham", as: chains, text: "One ham hangs on a chain, plump and pink and free of dust.", note: "It is painted wood. The cook hung it to find out who was stealing, and looked for the chipped tooth."}
          - {name: "Salting trough", as: tomb, text: "A lidded stone trough is packed with grey salt.", note: "The thieves keep a late colleague in it, and fetch him out quarterly to be seen at a window for his pension."}
          - {name: "Chopping block", as: table, text: "A butcher's block has been scrubbed into the shape of a saddle.", note: "A cross is cut in one side for each pilferer caught. The last three are fresh."}
        notes: ["Meat was worth more than the people who carried it, and {builders} had a gamekeeper see to the security.", "The fat of two centuries is in the floor. Regular visitors tie rags over their boots."]
        rumour: "A poacher with eight fingers says that he has worked every wood in the county, and lost both in {there}."
        ties:
          - {to: kitchen, text: "A tally stick for a whole ox hangs here. Its other half, hidden up a flue in {there}, is notched for three legs."}
          - {to: sobering, text: "A strip of page's livery is caught on a nail. The page got a fortnight in {there}, for one sausage."}
          - {to: pit, text: "A bucket here is marked DOGS. It went to {there} every Friday, and its rim is bitten through."}
          - {to: bells, text: "A thread runs across at shin height and into the wall. It used to ring the alarm in {there}."}
      - id: bells
        type: puzzle-room
        names: ["The Bell Board Lobby", "The Footmen's Wait"]
        openings: ["Rows of bells hang on curled springs, labelled with rooms that no longer exist.", "Wires cross the vault in hundreds, turning on little brass cranks. One of them is {quivering|humming}."]
        features:
          - {name: "Nursery bell", as: bell, text: "A bell marked NURSERY has a sock tied round its clapper.", note: "It rings at about three every morning. Its wire ends a foot above the vault, in clay."}
          - {name: "Footmen's bench", as: chair, text: "A bench has four hollows in its seat and four smears of hair powder on the wall behind.", note: "A rhyme for learning the bells in order is carved under it. It is filthy and correct."}
          - {name: "Indicator board", as: machine, text: "Numbered tin flags stand in a glazed case, some up and some down.", note: "The thieves have run the wires to doorsteps in town. A raised flag means that the family is out."}
        notes: ["Every room in the castle had a bell here, and no two had the same note. A footman had a week to learn them, blindfold.", "The bell wires have been crossed on purpose. Sorting them out takes two people and some shouting."]
        rumour: "A cobbler dug up a wire in his yard and pulled it. He says that a bell rang in {there}, and a voice called, 'Coming.'"
        ties:
          - {to: ransom, text: "One wire is new copper, tagged GUEST. It is pulled from {there}, usually about the food."}
          - {to: hall, text: "A spring here has no bell. It was wrenched off during a Sunday dinner, and is buried under the floor of {there}."}
          - {to: footing, text: "A bell marked KEEP shivers whenever anything heavy moves in {there}."}
          - {to: binbooks, text: "Several bell labels lie on the floor. The bellhanger's numbered plan is folded behind a shelf in {there}."}
      - id: tasting
        type: puzzle-room
        shape: round
        names: ["The Cupbearer's Trial", "The Blind Tasting Room"]
        openings: ["Bottles stand in numbered niches, each wearing a little {linen|flannel} hood.", "A map of the wine country is laid in the floor, with a socket at every village to take a bottle."]
        features:
          - {name: "Seven glasses", as: table, text: "Seven glasses are set out on a marble table, each with a different stain.", note: "The stains darken with the age of the wine. Two glasses have been swapped, as the dust rings show."}
          - {name: "Spitting lion", as: fountain, text: "A stone lion gapes upward from the floor, ten feet from a brass toe-line.", note: "Candidates had to hit it. The answers were sometimes left under its tongue."}
          - {name: "Candidate's chair", as: chair, text: "A chair has a blindfold over its back and a cushioned mat on either side.", note: "The last question was always which cup was poisoned. The dose was meant to be mild."}
        notes: ["Cupbearers to {builders} were chosen here. The post carried a pension, which was never once drawn.", "The wines have long since turned to vinegar, so the old tests must be done by reasoning."]
        rumour: "A wine merchant says that his great-uncle passed the test in {there} with a heavy cold, just by looking at the dust."
        ties:
          - {to: binbooks, text: "A card here asks for the year of the hailstorm. It can be looked up in {there}."}
          - {to: plate, text: "A cut chain dangles where a silver cup was kept. The cup is at the back of a drawer in {there}, with teeth marks in the rim."}
          - {to: sobering, text: "A wheelbarrow is parked here for candidates who swallowed. Its label says to tip them out in {there}."}
          - {to: bottling, text: "One sample bottle holds cold tea and a crib. It was corked to order in {there}."}
      - id: sobering
        type: prison-cells
        names: ["The Sobering Bins", "The Steward's Cooler"]
        openings: ["Wine bins have been fitted with bars, each just long enough for a footman lying down.", "Apologies are scratched all over the bricks, behind gates made of {barrel hoops|old fire grates}."]
        features:
          - {name: "Drunkard's barrel", as: barrel, text: "A barrel has holes cut for a head and two arms.", note: "Offenders wore it to work. One of them fitted a shelf inside, with a rail for a bottle."}
          - {name: "Tipping bucket", as: machine, text: "A bucket is pivoted above a plank, with a cord to tip it.", note: "A leak keeps it full. The cord is very nearly rotten."}
          - {name: "Pledge book", as: books, text: "A book of promises never to drink again is chained to the wall.", note: "The signatures include the chaplain's, monthly. The newest is a missing delver's."}
        notes: ["The tariff was one night for drunkenness, three for breakage and a week for being seen by the family.", "One key fits every cell, and so does the handle of a mustard spoon."]
        rumour: "An old soak says that he woke up in {there} once, and that it is better run than the town lock-up."
        ties:
          - {to: tun, text: "Careful directions are scratched at floor level for getting a free drink in {there}."}
          - {to: cooperage, text: "One bar is painted wood and lifts out. A friend turned it in {there} in his dinner hour."}
          - {to: kitchen, text: "One patch of wall is worn by prisoners' backs. A flue from {there} passes behind it, and carries voices."}
          - {to: hall, text: "A slip on the floor reads 'Three nights, for whistling'. Sentence was passed in {there}, after pudding."}
      - id: ransom
        type: prison-cells
        shape: apse
        names: ["The Ransom Lodgings", "The Kidnappers' Spare Room"]
        openings: ["Mattresses are nailed over the walls, and a barred partition has been hung with {chintz|lace}.", "Behind a row of stolen park railings, a sea view has been painted on the bricks."]
        features:
          - {name: "Gull machine", as: machine, text: "A treadle works a tray of dried peas and a squeaking bellows.", note: "It does waves and gulls. Every captive has told the watch that they were held on the coast."}
          - {name: "Letter table", as: table, text: "Scissors and paste lie on a hymn book full of small square holes.", note: "The unfinished note is a third reduction in price."}
          - {name: "Box of ears", as: crate, text: "A box holds two dozen ears, packed in bran.", note: "They are wax, and all left ones. One family has been sent three."}
        notes: ["Captives were well fed and charged for it. One miser stayed a year, having worked out that it was cheaper.", "The walls are packed with wool, which stops sound in both directions. A fight here is not heard anywhere else."]
        rumour: "A carter says that the mayor's son was never taken to sea at all. He was in {there}, under his father's own stables."
        ties:
          - {to: letters, text: "A list of who would pay for whom is pinned out of reach. It was compiled from the files in {there}."}
          - {to: court, text: "A captive has noted every voice she heard and what it was called. The list would hang half the thieves who meet in {there}."}
          - {to: coal, text: "A man-sized sack lies here, black inside. Guests were delivered by way of {there}."}
          - {to: fence, text: "A receipt under the straw lists one captive's rings and boots. They are parcelled up under the bottom shelf in {there}."}
      - id: cooperage
        type: armory
        names: ["The Undercroft Cooperage", "The Adze and Hoop Shop"]
        openings: ["Adzes, drawknives and mallets hang in order of size above a floor of oak shavings.", "Iron hoops are stacked against the walls, and the air smells of {charred oak|linseed}."]
        features:
          - {name: "Hoop anvil", as: anvil, text: "A half-flattened hoop lies across an anvil, with one edge ground sharp.", note: "Most swords in the cellars began this way. They all curve slightly to the left."}
          - {name: "Cask-head shields", as: rack, text: "Barrel ends have been fitted with straps and hung in a row.", note: "Each gang takes its name from the brand on the wood. The Dry Sherries are the worst."}
          - {name: "Passenger cask", as: barrel, text: "An unfinished cask has a seat inside it and a bung that pulls from within.", note: "It is addressed to the town mint, and would hold one small adult."}
        notes: ["A cooper ended his apprenticeship by being rolled round the cellars in his own first barrel. It encouraged good work.", "There is a sound grindstone here, and timber enough to wedge, splint or bridge most things."]
        rumour: "A surgeon says that he keeps finding oak splinters and a smell of sherry in stab wounds, and puts it down to {there}."
        ties:
          - {to: tun, text: "A curved template hangs here, taller than a man. It was made for one job, in {there}."}
          - {to: fence, text: "An order on a spike asks for six kegs with false bottoms, to be left in {there}."}
          - {to: footing, text: "All the long timber has been taken. A chit says that it was wanted in {there}, in a hurry, to prop the vault."}
          - {to: must, text: "A repair slip for a vat in {there} is marked 'Not me, I am five foot two'."}
      - id: jemmy
        type: armory
        names: ["The Jemmy Hire", "The Housebreakers' Tool Crib"]
        openings: ["Crowbars and coshes hang on numbered nails, each over its own painted outline.", "A board gives nightly rates for the hire of {ladders, knives and dark lanterns|picks, drills and drugged sausages}. Breakages must be paid for."]
        features:
          - {name: "Practice locks", as: machine, text: "Thirty locks are screwed to a beam, each labelled with an address.", note: "The town locksmith supplies a duplicate of everything he fits. The party's inn is here."}
          - {name: "Folding ladder", as: ladder, text: "A ladder with felted rungs is half folded into a fiddle case.", note: "It reaches a first-floor window. It also folds when sneezed on."}
          - {name: "Sandbag bin", as: sacks, text: "Stockings full of sand are sorted into heaps marked CLERK, BUTLER and BLACKSMITH.", note: "The weights were worked out by a struck-off doctor. Murder is bad for trade."}
        notes: ["A thief caught owning tools is hanged, and one caught without is merely fined. So everybody hires.", "The deposit on any tool is one boot. Thirty boots are waiting to be claimed, each with a date."]
        rumour: "A locksmith, in drink, says that there is not a door in town he would trust, and that you can see why in {there}."
        ties:
          - {to: larder, text: "The grapnels here are meat hooks lashed in threes. They were taken from {there}, at some cost in bandages."}
          - {to: plate, text: "A drill is tagged 'Third one blunted in {there}. No more to be lent for this.'"}
          - {to: court, text: "One nail is draped in black. The man who never returned that item was tried in {there}."}
          - {to: bells, text: "The snare wire on sale here was stripped from {there}, and some has room labels attached."}
      - id: binbooks
        type: library
        names: ["The Bin Book Office", "The Steward's Reckonings"]
        openings: ["Tall ledgers fill the shelves, every one ringed on the cover by a wet glass.", "Labels soaked from bottles paper the walls, with {a verdict|marks out of ten} pencilled under each."]
        features:
          - {name: "Cellar books", as: bookshelf, text: "Two hundred years of cellar books stand in order, the early ones nibbled.", note: "They record who drank what. One guest, W., took only coffee and was rude about the tapestries."}
          - {name: "Steward's desk", as: table, text: "A sloping desk has a round hole for ink and a larger one for a bottle.", note: "The handwriting in each day's entry tells the time to within an hour."}
          - {name: "Tally sticks", as: timber, text: "Notched hazel sticks are tied in bundles like firewood.", note: "Each is half of a bargain struck with {builders}. Some good families in town would like them burnt."}
        notes: ["The steward entered all losses under Evaporation. In one year this accounted for a side of beef and a harp.", "The steward's records show which vaults were dry, which flooded and which the staff refused to enter alone."]
        rumour: "A lawyer says that the deeds to half the High Street would not survive an afternoon's reading in {there}."
        ties:
          - {to: footing, text: "A mason's report, filed under Sundries, says that there was already a hole in {there} when the castle was begun."}
          - {to: tasting, text: "A sealed envelope marked ANSWERS belongs to the test in {there}. It has been steamed open before."}
          - {to: plate, text: "The inventory for {there} is kept here, and lists one more drawer than is easy to find."}
          - {to: cheese, text: "One ledger was kept for a month in {there}, and has been shelved by itself in a tin."}
      - id: letters
        type: library
        shape: apse
        names: ["The Blackmailer's Bins", "The Laid-Down Letters"]
        openings: ["Rolled letters fill the wine racks here, each bay labelled with a family and a year.", "The place smells of {violet|lavender} notepaper. Bundles in ribbon are pegged on lines to keep them from the mice."]
        features:
          - {name: "Steaming kettle", as: brazier, text: "A kettle with a flattened spout sits on a stove beside a tray of lifted seals.", note: "The town post spends one night here on its way. Delivery has been more reliable since."}
          - {name: "Maturing rack", as: bookshelf, text: "One rack is marked NOT READY, and holds the letters of students and curates.", note: "They are bought cheap and kept until the writer is a judge or a bishop."}
          - {name: "Jigsaw table", as: table, text: "Scraps of a torn letter are pinned to a board, with one piece missing.", note: "It reads, 'I have put the body in the'. Its author pays monthly anyway."}
        notes: ["Any townsperson the party names has a bundle of letters here. Most are only embarrassing.", "One clerk read everything and quietly forwarded the letters that would do good. Four marriages came of it."]
        rumour: "A curate offers a year's stipend for a bundle in green ribbon from {there}, unread. He says that it is a friend's."
        ties:
          - {to: pit, text: "One bundle is a list of who was seen in {there} on Fridays, and with whose money."}
          - {to: apples, text: "A mother's letter begs for news of her boy. A clerk has added, 'Sleeping in {there}. Tell her he is eating.'"}
          - {to: court, text: "A thin file proves that the last king to sit in {there} was paid by the watch."}
          - {to: ransom, text: "A father's reply to a demand from {there} is framed here. It says, 'Keep him.'"}
      - id: hall
        type: throne-room
        columns: true
        names: ["The Upper Servants' Hall", "The Butler's High Table"]
        openings: ["A scrubbed table runs between brick pillars, its seats dwindling from an armchair to a bucket.", "WASTE NOT is painted on one pillar, KNOW YOUR PLACE on the next, and {NO FOLLOWERS|NO SINGING} on a third."]
        features:
          - {name: "Butler's chair", as: throne, text: "A gilt chair with a mended leg stands on a low platform.", note: "It was thrown out upstairs. Even the thieves stand up when anyone sits in it."}
          - {name: "Table of precedence", as: slab, text: "A slate ranks sixty servants, from the steward down to the boy who washes the boy.", note: "The present inhabitants use these titles. Second Housemaid is a much feared position."}
          - {name: "Dinner gong", as: bell, text: "A gong hangs beside a carving knife and a prayer book.", note: "Everyone had to stop eating when the butler did. The gong brings hungry things from a long way off."}
        notes: ["Visiting servants took their employers' rank here. A stranger who claims to be a duke's valet gets a hearing.", "Manners at the servants' table were stricter than upstairs. One of {builders} came down once and was asked to leave."]
        rumour: "A very old woman says that her mother took thirty years to move four seats up the table in {there}, and died happy."
        ties:
          - {to: kitchen, text: "One place has been laid and never used. After a remark about gravy, the cook ate in {there} for twenty years."}
          - {to: bells, text: "A row of small rods in the wall twitches when anything is rung in {there}."}
          - {to: coal, text: "One low stool has a black patch on it. Its owner worked and slept in {there}, where his slate is hidden behind a loose brick."}
          - {to: plate, text: "A knife tucked behind a pillar is real silver. It is the one missing from the count in {there}."}
      - id: court
        type: throne-room
        columns: true
        names: ["The Cutpurses' Sessions", "The Upright Man's Court"]
        openings: ["Stolen pews face a dais between pillars hung with {inn signs|door knockers}.", "Hundreds of cut purse strings are tied round the brick columns, and the floor is laid with other people's doormats."]
        features:
          - {name: "Sedan throne", as: throne, text: "A bishop's sedan chair is set up on four kegs.", note: "Whoever steals the cushion from under the sitting ruler succeeds. It has been nailed down."}
          - {name: "Map of beats", as: banner, text: "A bedsheet is painted with the streets of the town, divided into colours.", note: "One street is left white. The thieves' mothers live there."}
          - {name: "Swearing stone", as: altar, text: "A hangman's boot stands on a block, worn shiny at the toe.", note: "An oath taken on it is kept. No other kind is, down here."}
        notes: ["The thieves hear cases on the night they are brought, so honest townspeople sometimes bring theirs here.", "The one standing law is that nothing is stolen from below the third level. Werdna once came up for a spoon."]
        rumour: "A baker says that the magistrate took two years over her case, and that in {there} it was settled in ten minutes, with costs."
        ties:
          - {to: must, text: "The sentences chalked here run from a fine up to 'a lie down in {there}'."}
          - {to: fence, text: "A coronet of gilt tin hangs on a nail with a ticket in it. The real one was pawned, and is under the floor of {there}."}
          - {to: footing, text: "A standing order sends a ham and a keg to {there} every month. It does not say who for."}
          - {to: pit, text: "A challenge is pinned up with a fork. Disputed verdicts were fought out in {there}."}
      - id: kitchen
        type: boss-chamber
        shape: apse
        names: ["The Ox Kitchen", "The Three Great Ranges"]
        openings: ["Soot hangs from the vault in ropes, above ranges that could each take an ox.", "Copper pans cover the walls, gone green, and the floor is soft with {trodden fat|old ash}."]
        features:
          - {name: "Spit wheel", as: machine, text: "A treadwheel is geared to a spit as thick as a mast.", note: "It was worked by dogs, and in lean years by boys. It turns at a touch and is slow to stop."}
          - {name: "Stockpot", as: cauldron, text: "A stockpot is bricked into place, with steps going up to the rim.", note: "It has been topped up but never emptied since {builders} first lit it. The soup is excellent."}
          - {name: "Bread oven", as: hearth, text: "Boots and belt buckles have been raked out of the bread oven into a pile.", note: "They show how many challengers there have been, and that the cooking is thorough."}
        notes: ["Whoever holds the kitchen feeds the cellars, and so rules them. This was also true in the castle's day.", "The flues now join those of houses in town, where voices from here are taken for ghosts."]
        rumour: "A sweep says that six chimneys in Castle Street smoke with no fire lit, and that they all go down to {there}."
        ties:
          - {to: larder, text: "The cook's slate gives the safe way across {there} as a recipe: two steps, turn, and leave to stand."}
          - {to: coal, text: "A rota for fetching fuel from {there} has been kept up to date. Names that were late are burnt off."}
          - {to: tasting, text: "A cruet here holds the finest wine that ever came out of {there}. It is being used on whelks."}
          - {to: cheese, text: "A cheese wire and a clothes peg hang on one nail, for trips to {there}."}
      - id: footing
        type: boss-chamber
        columns: true
        names: ["The Root of the Keep", "The Donjon Footings"]
        openings: ["Piers as thick as cottages rise here, built to carry a tower and now carrying {a turnip market|some back gardens}.", "The brickwork sits on much older stone, and the squat pillars are ringed with cracks."]
        features:
          - {name: "Foundation stone", as: slab, text: "A dressed block is carved with a date and the words THIS HOUSE SHALL NOT BE MOVED.", note: "A cat and a shoe were sealed behind it by {builders}. It is the only part that stayed."}
          - {name: "Stair to nowhere", as: throne, text: "Five marble steps climb to the bare vault, and the top one is heaped with cushions.", note: "Whoever rules the cellars sits there, stooping. Talk in the street can be heard through the bricks."}
          - {name: "Capped well", as: well, text: "The siege well is capped with a millstone, and warm air sighs through the hole.", note: "It smells faintly of coffee. Things dropped down it are sometimes returned, with a complaint."}
        notes: ["With the weight of the keep gone, its footings rise a little each year. There is a hump in the road above.", "Werdna regards whoever holds this place as his doorman, and sends up a small tip at midwinter."]
        rumour: "A paviour says that he relays the same hump in the market every spring, and that something in {there} knocks back."
        ties:
          - {to: binbooks, text: "Glass strips are cemented across cracks in the wall, and numbered. The worrying record of them is hidden under the floor of {there}."}
          - {to: court, text: "Tribute is stacked by one wall, with a grovelling note from the thieves who meet in {there}."}
          - {to: cooperage, text: "One pier has been bound with barrel hoops from {there}. Two have burst."}
          - {to: ransom, text: "A silk slipper lies here. Its owner tunnelled out of {there} with a fish knife, in the wrong direction."}
