places:
  - id: barrow
    stratum: 3
    favours: [treasure-room, puzzle-room, boss-chamber]
    halls:
      - "Upright slabs line the way, with small flat stones packed between them as neatly as books."
      - "The roof drops to chest height for {three|five} paces, and is polished by backs."
      - "A zigzag is pecked along the wall. It goes round a hard patch and carries on."
      - "Cockle shells have been trodden into the clay floor, a long way from any sea."
      - "Red handprints run along both walls, the lowest at knee height."
      - "A broken antler is wedged under a slab, where it was being used as a lever."
      - "It smells of wet chalk and {cold ashes|fox}."
      - "One kerbstone has been carved on the side that faces into the earth."
    lights: ["Dark as the inside of a stone", "A moss wick in a cup of fat", "Rotten wood, glowing green", "A birch-bark torch in a crack", "Embers on a flat stone", "One tallow lamp, caught by bits of quartz", "Unlit"]
    caches: ["an upturned urn", "a stone box the size of a loaf", "a birch-bark pail", "a badger-skin bag", "a hollow under a flat stone", "an ox horn stopped with wax", "the lap of a crouched skeleton", "a grave robber's dropped sack"]
    keys:
      - {name: Antler latch-lifter, text: "A crooked tine with three notches. The grip is worn to a smaller hand than yours."}
      - {name: Knobbed stone ball, text: "It has six knobs and sits well in the palm. Scholars call it ritual, but it fits a socket."}
      - {name: Swan-bone peg, text: "A wing bone ringed with red and black, slightly bent from being turned."}
    levers:
      - {name: Rocking stone, text: "A boulder as big as a calf stands on its point, so nicely balanced that it nods. One spot on it is greasy from fingers."}
      - {name: Bog-oak prise pole, text: "A black beam lies over a stone pivot, with hollows worn for four pairs of hands."}
      - {name: Honeysuckle hauling rope, text: "Plaited stems hang from a hole in the roof, ending in a loop padded with fleece."}
    wares:
      - {name: Meadowsweet beaker, like: healing-potion, text: "Honey, willow bark and something with bits in. The recipe is a song, and has a verse missing."}
      - {name: Hag-holed pebble, like: toadstone, text: "A grey stone on a nettle cord. The hole took one person a winter, with sand and a stick."}
    keepsakes:
      - {name: Chalk hedgehog, text: "A thumb-sized carving, with the spines scratched in and one side sucked smooth.", ask: "'There is a little chalk hedgehog in {there}. It was buried with a child, and it has been moved. I know where she is. I should like to put it back.'", thanks: "'It goes by the left hand. I don't suppose she knows, but I did.'"}
      - {name: Half a jet necklace, text: "Forty black beads and a spacer plate, snapped across on purpose.", ask: "'They broke a necklace at a parting, and each took half. I have come by one piece, and the other is in {there}. It nags at me like a tooth.'", thanks: "'Look at that. Not a chip missing. Three thousand years, and it clicks.'"}
      - {name: Crane-bone whistle, text: "It has four holes, and a fifth that was a mistake and is plugged with resin.", ask: "'I have had five notes in my head ever since I came here, and no sixth. There is a bone whistle in {there}. I think it knows the rest.'", thanks: "'Oh. It goes down. I would never have guessed that it went down.'"}
    pasts:
      - id: grandmothers
        names: [The Grandmothers' House, Old Wives' Howe, The Long Asking]
        builders: the Red Hand people
        arrivals:
          - "The stair ends at a slab covered in red handprints, one over another, many coats deep. A row of bowls stands before it. The first are as big as washtubs, and the last is {a limpet shell|an acorn cup}."
          - "A skull with clay cheeks and cowrie eyes sits in a niche, facing the bottom step. It has been given an expression of disappointment. A strip of hide is tied round its jaw."
        history: "The Red Hand people kept their dead grandmothers here, fed them, and asked their advice. The grandmothers answered. After thirty generations there were six hundred of them, eating a third of the harvest and against everything. When they forbade the wheel, the young people tied up every jaw, blocked the door and moved to another valley by cart."
        heart: {text: "Seven skulls with clay cheeks sit along a sheepskin bench, their jaws tied shut. A full-sized cartwheel has been stood in front of them, where they must look at it.", note: "These seven spoke for all the grandmothers, and gave the ruling against the wheel. Untie one, and she goes on from the word at which she was stopped."}
        traces:
          - {text: "A skull sits on a ledge with its jaw tied shut in a neat bow.", note: "Untied, it grinds its teeth and then says one short word. The word is no."}
          - {text: "A drawing shows a line of fat figures sitting down, and a line of thin ones bringing baskets.", note: "The first drawing here that is not reverent. It was done quickly, behind a stone."}
          - {text: "A small clay wheel lies on the floor, stamped to pieces and then carefully glued.", note: "The model that was shown to the grandmothers. Its maker kept it."}
          - {text: "A bowl is heaped with barley on top and {gravel|sand} underneath.", note: "Towards the end the living were cheating. The dead noticed, and went on about it."}
          - {text: "Two plugs of beeswax lie side by side, each with the print of an ear.", note: "Worn by those who did the tying."}
          - {text: "Twin ruts cross the clay, wobbling badly.", note: "The first cart in the country. They brought it inside so that the grandmothers should see it."}
          - {text: "Rows of red hands climb the wall, each touching the one above. The bottom row is only outlined.", note: "A family tree, from mother to daughter. The last generation did not mean to be buried here."}
          - {text: "A posy of dried {vetch|clover} is tucked under a skull, on top of the dust.", note: "One of them came back alone, years later, with something to ask."}
        secrets:
          - kind: hoard
            name: What Grandmother was sitting on
            text: "Every bride gave her best ornament to the eldest grandmother, known by her one tooth. It all went under her seat in {there}. The young people did not dare ask her to move."
            clues:
              - "A painting shows girls queuing to give yellow rings to a figure with one tooth. In each repeat of the scene, she sits higher off the ground."
              - "A clay model, plainly of {there}, has a line of tiny brides walking in, dabbed yellow at neck and wrist. The ones walking out are plain."
              - "Under a stone is a picture of {there}, scratched on slate. A man creeps in with an empty sack. In the next picture he is apologising to someone very old."
            told: "Thirty generations of wedding gifts are in {there}, underneath a grandmother with one tooth."
            payoff: "She is behind a loose slab, one tooth showing, on a very high cushion. Lifted off, she seems to weigh more than she should. The cushion chinks."
          - kind: weakness
            name: The grandmother's tut
            text: "{who} once untied a few jaws, and was criticised for a month. A sharp double click of the tongue now makes {who} freeze and stand up straight."
            clues:
              - "Several skulls have been freshly gagged with whole blankets. A recent hand has chalked beside them, 'By order of {who}, who has heard enough.'"
              - "An old drawing shows a skull with two dots leaving its teeth, and a huge warrior hanging his head. A new arrow labels the warrior '{who}'."
              - "A robber's notebook is hidden here: 'Cornered in {there}. Broke a nail and went tut tut. The brute stood to attention, and I walked out.'"
            told: "The grandmothers have broken the nerve of {who}. Click your tongue twice, as if at a dirty neck."
            payoff: "Tut, tut. The great shape stiffens, looks at the floor, and begins trying to tidy itself."
          - kind: way
            name: The porridge bearers' creep
            text: "Children who brought the daily porridge dug a crawl from {there} so as not to pass the worst of the grandmothers. Its slab is marked with a child's hand in white."
            clues:
              - "Low on the wall, a child has drawn small figures with bowls walking into a stone and out of the other side. The stone has a white hand on it."
              - "A doll's house of pebbles copies {there} exactly. A line of barley grains runs across its floor, up to the wall, and carries on outside."
              - "Inside a little bowl is a scratched picture of {there}, with a pair of feet disappearing into the wall and a row of skulls looking the other way."
            told: "The children had a way of their own out of {there}. Look low down for a small white hand."
            payoff: "Among all the red there is one white hand, very small. The slab pivots. Behind it is a crawl, paved with spilt porridge."
      - id: king
        names: [The Unready King's Mound, Hauler's Low, The Howe of Second Thoughts]
        builders: the Ox King's haulers
        arrivals:
          - "Log rollers lie at the foot of the stair with a great stone on them, roped for pulling. The ropes are laid out straight along the floor, with a pair of hide mittens at every yard."
          - "A bull's skull is set over the bottom step. Below it a horned man is carved {five|six} times in a row, each time larger, with a longer beard and more of a stoop."
        history: "The Ox King ordered his tomb at twenty, when he had a cough. He recovered. Every year he inspected it and wanted it bigger, and for seventy years his people hauled stone instead of farming. In the end, while he was lying in the coffin to try the length, the haulers looked at one another and put the lid on. They left everything where it was and went home."
        heart: {text: "A stone coffin carved with horns stands on rollers, with six boulders heaped on its lid. A fold of ox-hide robe is caught under the edge.", note: "The Ox King is inside, where he lay down to try the length. He has scratched a mark by his feet, to show that it wants another two inches."}
        traces:
          - {text: "A spiral on the wall has been pecked out, and begun again four inches to the left.", note: "The king thought that it looked better there. Next year he was not sure."}
          - {text: "Notched sticks are stacked in bundles. The last stick has one deep notch, and is snapped.", note: "One stick to a year, seventy in all. The last notch is the day of the fitting."}
          - {text: "A skeleton lies in the wall packing, one shoulder much lower than the other.", note: "A hauler, born on the job. The rope has left a groove in the collarbone."}
          - {text: "A drawing shows a horned man lying in a box, pointing at something. Round him, the other figures are looking at each other.", note: "The only record of the decision. Every hauler put a thumbprint under it."}
          - {text: "A stone maul lies in mid floor, next to a carving that needed one more blow.", note: "Word went round and work stopped at once."}
          - {text: "A model of the tomb in clay has had so many wings added that it has fallen off its stand.", note: "The original design is the bit in the middle, about the size of a bun."}
          - {text: "Beakers lie all over the floor, in a ring of {dancing|staggering} footprints.", note: "The funeral. It began at once, and could be heard by its subject."}
          - {text: "A wooden plough, never used, has been cut up to make wedges.", note: "By the fortieth year they were living on acorns and had forgotten what it was for."}
        secrets:
          - kind: hoard
            name: The Ox King's luggage
            text: "The king's grave goods were put in a pit in {there} until the tomb should be ready. The cover is carved with a hoofprint. The haulers would not touch anything of his."
            clues:
              - "A frieze shows porters carrying cups and collars towards a tomb. The horned man waves them off, and they lower it all into a hole marked with a hoof."
              - "A builder's model of {there} lies on its side. Tiny clay cups and collars have been packed into it, in moss."
              - "Behind a slab hangs a storekeeper's cord, with a yellow bead for each load. Its tag is a bone, scratched with a picture of {there} and a downward stroke."
            told: "The king's treasure never reached his grave. It is in store under a hoof-marked stone in {there}."
            payoff: "The hoofprint is under an inch of dust. Beneath the stone everything is packed in moss, ready to be unpacked as soon as the builders have finished."
          - kind: traitor
            name: The mitten on the floor
            text: "{master} has started the building again, and {who} does the hauling. {who} has understood the old pictures, and waits only for someone to throw down a mitten, as the haulers did."
            clues:
              - "A stone has lately been dragged a yard, and back, and forward again. Chalk on it reads: 'Left a bit. {master}.' Under that is a tally, signed {who}, pressed very hard."
              - "An old picture shows haulers throwing down their mittens and turning on their king. It has been freshly cleaned, and a new mitten hung beside it, at the ready."
              - "A new drawing is hidden behind a slab. It shows {master} in a box, and {who} lifting one end of the lid. At the other end is a question mark."
            told: "{who} has had enough of hauling and wants help with a lid. Throw down a glove or a mitten, and you will be understood."
            payoff: "The glove lands on the floor. It is looked at for some time. Then a coil of rope is dropped on top of it, and a sore shoulder is slowly rubbed."
          - kind: way
            name: The doorway he went off
            text: "The king had a doorway in {there} filled in because he had gone off it. Expecting him to change his mind, the haulers used wicker and a skin of clay."
            clues:
              - "Two clay models of {there} stand side by side. One has a doorway more than the other, and a royal thumb has been pushed into it."
              - "A drawing shows men weaving a hurdle, daubing it and painting cracks on. One keeps watch for a figure with horns."
              - "Under a heap of withies is a slate with a sketch of {there}. A man leans on the wall, and in the next sketch only his legs are showing."
            told: "One of the great stones in {there} is basketwork, and there is a doorway behind it."
            payoff: "One massive slab sounds like a hamper when knocked. It can be lifted aside with one hand."
      - id: sun
        names: [The Sun's Grave, Midwinter Howe, The Mound That Missed]
        builders: the Year Keepers
        arrivals:
          - "White quartz is set all round the foot of the stair. A straight groove runs away along the floor, and beside it a second, and a third, each at a slightly more anxious angle."
          - "A rayed disc is carved on the first stone, lying on its side with its eyes shut. Fur cloaks are heaped beneath it, and a great many {burnt-out torches|empty fat pots}."
        history: "The Year Keepers believed that the sun died each midwinter, and built it a tomb to rise from. Mirrors of jet brought one dawn beam down to the bier. Over centuries the hill settled, and one year the beam missed. Sure that the sun was dead, they shut themselves in to mourn and would not look out. Spring came as usual. They held the wake for sixty years."
        heart: {text: "A round bier of white quartz stands empty under a jet mirror. A hand's breadth from it, a spot on the floor is ringed in soot and worn by knees.", note: "The sun was to rise from this bier each midwinter. The ring is where the beam fell in the year it missed. A wedge behind the mirror would have cured it."}
        traces:
          - {text: "A line of pegs crosses the wall, each a finger's width from the last. The final peg is in the corner.", note: "Where the beam fell, year by year. They saw it coming for a long time."}
          - {text: "A disc of polished jet has been rubbed so hard that it is dished.", note: "At first they blamed the cleaning."}
          - {text: "Every crack in the stones is stuffed with black wool.", note: "Daylight kept getting in. The elders ruled that it was the sun's ghost, and not to be encouraged."}
          - {text: "A child's drawing shows the sun with {legs|fur} and a tail.", note: "By someone born inside, from a description."}
          - {text: "A dried primrose is pinned under a heavy stone, beside a broken pair of wrist bonds.", note: "A boy slipped out and brought back evidence. He was let off for being young."}
          - {text: "Snail shells and mushroom stalks are swept into a long, tidy bank.", note: "What they lived on. Neighbours also left bread at the door, which was put down to the ancestors."}
          - {text: "A pair of bone snow goggles lies ready on a folded fur.", note: "For the endless winter, in case anyone had to go out in it."}
          - {text: "The prints of two feet and a stick go by in the clay, on their own, towards the way up.", note: "The last Keeper, at seventy. It was June."}
        secrets:
          - kind: hoard
            name: The sun's burial goods
            text: "The Keepers gave the sun a proper funeral, with every yellow thing they owned. The grave is in {there}, under a ring of quartz pebbles."
            clues:
              - "A painting shows mourners taking off their earrings and dropping them on a disc, which lies in a ring of white dots."
              - "A procession is pecked along the wall, carrying something round on a stretcher. The place it is making for is a good likeness of {there}."
              - "In a mourner's pouch are a little digging bone and a shell engraved with a view of {there}. Rays come up out of the floor."
            told: "They buried the sun in {there}, with all their gold. A ring of white pebbles marks the grave."
            payoff: "A scuff of the boot shows white pebbles. The grave inside them is perfectly round, and the first thing turned up is bright enough to blink at."
          - kind: weakness
            name: A flash off a mirror
            text: "{who} has lived so long among the Keepers' pictures as to believe them. A spot of light thrown on the wall by a mirror or a blade will bring {who} down flat in worship."
            clues:
              - "An old painting shows people falling on their faces before a bright spot on a wall. The floor below has a fresh hollow in it, made by something large."
              - "Spoons, buckles and a shaving glass have been smeared with mud. A chalked notice says, 'Nothing shiny near {who}. It only raises hopes.'"
              - "A pedlar's note is rolled in a crack: 'My lamp caught a pan lid in {there}, and there was a thump and a lot of sobbing. Sold nothing, but lived.'"
            told: "{who} is waiting for the sun to come back. Throw a spot of light on the wall with something bright, and watch."
            payoff: "A coin of light wobbles across the stones. There is a hoarse, glad cry, and the sound of something large lying down on its face."
          - kind: traitor
            name: The one who saw a daisy
            text: "{master} keeps followers by teaching that the world above is frozen. {who} has found a fresh leaf, and will desert to anyone who brings word of the weather."
            clues:
              - "A new painting, in the old manner, shows the world under ice and {master} keeping everyone safe. A small green mark has been added in one corner, and initialled by {who}."
              - "Mud scraped from visitors' boots is laid out on a stone and sorted. A grass blade has been set apart, with a label: 'Green. How? Property of {who}.'"
              - "A pressed daisy is hidden here, in a note: 'If I have been lied to about the ice, I am done with {master}. I need only hear it from one who has been up.'"
            told: "{who} suspects that the sun is alive and {master} a liar. A plain report of the weather should settle it."
            payoff: "You mention that it was mild when you came in, with some cloud. You are asked to say it again, slowly, and then whether you could use a friend."
    rooms:
      - id: feast
        type: empty-room
        names: [The Pig Feast Floor, The Place of Broken Pots]
        shape: round
        openings:
          - "The floor is made of smashed pottery, a foot deep, and shifts like shingle."
          - "Old grease has blackened the stones to the roof. Pigs' jaws are stuck in every chink."
        features:
          - {name: Boiling trough, as: cauldron, text: "A stone trough is sunk in the floor beside a heap of cracked cobbles.", note: "Hot stones will bring it to the boil in half an hour. It has held both pork and bathers."}
          - {name: Whole pot, as: urns, text: "One pot stands unbroken, patterned all over with a fingernail.", note: "It should have been smashed with the rest. Its maker was too pleased with it."}
          - {name: Feast hearth, as: hearth, text: "A bank of ash has been cut through, and shows hundreds of thin layers.", note: "One layer to a funeral. The thickest has a dog's collar in it."}
        notes: ["At funeral feasts here the dead were given the left half of every pig. The living seem to have bred them lopsided.", "A pot used here could never go home, so people brought their worst."]
        ties:
          - {to: cattle, text: "One ox's bones lie here without a head. The head was carried off in honour to {there}."}
          - {to: urns, text: "A sherd bears the print of a scarred thumb. The same potter's best cup is buried under the ash in {there}."}
          - {to: seats, text: "A greasy trail shows which way the best cuts were carried, to {there}."}
          - {to: taboo, text: "A bone from the dead's side of the pig has tooth marks. Whoever made them did a year in {there}."}
        rumour: "A ploughman says his uncle got into {there} hoping for gold, and found nothing but the washing-up."
      - id: ochre
        type: empty-room
        names: [The Reddling Place, The Hand Wall]
        openings:
          - "Everything is red: the floor, the stones, the cobwebs. It comes off on whatever touches it."
          - "Hands are outlined on the stones in blown paint, hundreds of them, and one {foot|dog's paw}."
        features:
          - {name: Grinding stone, as: slab, text: "A saddle-shaped stone has two dents in the floor before it, and ten small ones behind.", note: "Knees and toes. One family did the grinding from first to last."}
          - {name: Paint shells, as: urns, text: "Mussel shells are set out in a row, each with a cake of colour and a hollow bone.", note: "Spit revives it. It takes three weeks to wear off skin."}
          - {name: Notched log, as: ladder, text: "A notched log leans under the highest and smallest handprint.", note: "A baby was held up at arm's length. The holder's thumb is in the picture."}
        notes: ["Bones were painted here so that they would look well. Some were brought back yearly for another coat.", "The older dead of this place take anyone with a red hand for a relation."]
        ties:
          - {to: sorting, text: "A basket of ribs is half painted. The rest of their owner is in a bag, pushed behind the bones in {there}."}
          - {to: picture, text: "A hand with a crooked little finger is printed on one stone. Its owner went on to paint much of the rock in {there}."}
          - {to: great, text: "The finest red is kept apart in a horn. It was used only in {there}."}
          - {to: robbers, text: "A hobnailed boot has trodden in the paint, and its red prints go all the way to {there}."}
        rumour: "A shepherd says he gets his raddle from a lump his father took out of {there}, and that the ewes have been odd ever since."
      - id: empty
        type: empty-room
        names: [The Drowned Men's Beds, The Graves of the Unreturned]
        openings:
          - "Stone boxes are sunk in the floor, their lids off and waiting. Each holds a folded cloak and no bones."
          - "Sea sand has been spread here and raked into waves. Paddles stand upright in it."
        features:
          - {name: Stone boat, as: tomb, text: "Slabs are set on edge in the shape of a boat, with seats for {eight|twelve}.", note: "A pebble sits on every seat but one. That man came home."}
          - {name: Stand-in, as: statue, text: "A log has been dressed in a sealskin cap and given shell eyes.", note: "It was buried in place of a lost husband. The shoulder is worn from being leaned on."}
          - {name: Calling horn, as: rack, text: "An ox horn rests on two pegs, its mouthpiece bitten through.", note: "The missing were called once a year. Each had a tune, and the horn falls into one by itself."}
        notes: ["This place was kept for those whose bodies were never found. It is dry, and good for sleeping in.", "It was manners to leave a little food here for the drowned. Later tenants of the level have kept it up, without knowing why."]
        ties:
          - {to: cords, text: "A cord with its end left unknotted lies on the floor. It was cut from a family's string in {there}."}
          - {to: amber, text: "One lump of raw amber lies here, washed up from a wreck. The lost crew were fetching it for a grave in {there}."}
          - {to: spring, text: "A toy boat has been made here and not launched. Its fellows are sunk under the silt in {there}."}
          - {to: hostage, text: "A foreign cap hangs on a peg. Its owner was kept in {there} against the crew's return."}
        rumour: "A fisherman says that when a boat is lost, his village even now sends a pebble to be put in {there}."
      - id: diggers
        type: empty-room
        names: [The Antiquary's Trench, The Parson's Dig]
        openings:
          - "String is pegged over the floor in squares. One square has been dug, very neatly, to a depth of four inches."
          - "Paper labels are gummed to the great stones. Most of them say RITUAL."
        features:
          - {name: Camp table, as: table, text: "A folding table holds a pot, glued together from pieces of three pots.", note: "It has two spouts, and a learned paper has been written on why."}
          - {name: Inscribed stone, as: slab, text: "A scratched slab has been inked over, with a translation pinned beneath.", note: "A visiting parson made it a hymn to the moon. It is where {builders} sharpened their axes."}
          - {name: Picnic hamper, as: crate, text: "A hamper stands open, with a thigh bone laid across the plates.", note: "The bone is labelled 'Giant'. It is a cow's."}
        notes: ["A country parson dug here for one summer, looking for writing. There is none, and never was.", "A parson's digging diary lies here. His labourer's pencil notes, in the margins, are right about everything."]
        ties:
          - {to: cords, text: "A parcel is tied up with knotted string taken from {there}. It was two centuries of history."}
          - {to: stones, text: "A diagram proves that a lost tribe of geometers laid out {there}. One stone has been left out to make it work."}
          - {to: deadfall, text: "A loose diary page reads, 'Tomorrow we shall just ease out a wedge or two in {there}.'"}
          - {to: seats, text: "A sketch shows a parson seated in {there}, wearing a bowl that he took for a crown."}
        rumour: "The parson's housekeeper says he left a good umbrella in {there}, and that he has not been quite himself about the past since."
      - id: cattle
        type: monster-lair
        names: [The Ghost Byre, The Herd Below]
        columns: true
        openings:
          - "Ox skulls are pegged to rows of stone posts, all facing one way. Bracken is strewn between them."
          - "Hides hang from the pillars with the hooves on, stiff as boards. It smells, faintly, of cow."
        features:
          - {name: Wild bull's skull, as: bones, text: "One skull has horns wider than a man can reach, with a flint lodged between the eyes.", note: "The bone has healed round the flint. It was the second attempt that killed it."}
          - {name: Fodder heap, as: nest, text: "A heap of leafy boughs has been pressed flat in the middle.", note: "Winter feed for the dead herd. It has been a bed for many things since."}
          - {name: Clay calf, as: statue, text: "A calf made of clay stands at the end of the row, its nose rubbed shiny.", note: "A poor family's offering. They could not spare the real one."}
        notes: ["The dead took their cattle with them. The herd here was counted every spring, and there is one more than there was.", "Strings of dried hooves hang at knee height, and clack when anything moves among them."]
        ties:
          - {to: dogs, text: "A tether here has lost its pin. A dog was buried with it, and it is under his chin in {there}."}
          - {to: picture, text: "A crumpled horn hangs on a peg. The cow that grew it is painted behind a ledge in {there}, being stolen."}
          - {to: axes, text: "An ox's brow bone has one neat hole. The hammer that fits it is buried in the floor of {there}."}
          - {to: hostage, text: "Ten ox horns are marked with blue. The beasts were the price asked for someone in {there}, and came late."}
        rumour: "A drover says his beasts always low when they pass over {there}, and that he once heard them answered."
      - id: sorting
        type: monster-lair
        names: [The Bone Sorting, The Stalls of the Mingled]
        openings:
          - "Slabs divide the floor into stalls. There are skulls in one, shins in the next, and so on down to a basket of toes."
          - "Long bones are stacked to the roof with the knobs outward. The lower courses have been pulled about."
        features:
          - {name: Picking table, as: slab, text: "A tilted slab is covered in fine cuts, with a gutter at the low end.", note: "The dead were tidied here after the birds had finished. It was done by the in-laws."}
          - {name: Made-up man, as: bones, text: "A skeleton sits tied together with gut. Its arms are of different lengths.", note: "He is six people: the best hunter's arm, the best singer's jaw, and so on."}
          - {name: Rib nest, as: nest, text: "Ribs have been dragged into a ring and lined with {hair|moss}.", note: "Not the work of {builders}. The lining is renewed."}
        notes: ["The dead were sorted here, bone by bone. After that a person stopped being anyone and became everyone. It was thought a rest.", "Anything that rises here has to find its parts first, and is not particular."]
        ties:
          - {to: ochre, text: "A few unpainted bones are set aside in a basket, to go to {there}."}
          - {to: bog, text: "One skull here is stained as brown as tea. The rest of its owner is under the peat in {there}."}
          - {to: arrows, text: "A dish holds the arrowheads found during sorting. They were made in {there}, by their own side."}
          - {to: urns, text: "Some bones are scorched, and set aside on a bark tray for potting in {there}."}
        rumour: "A bonesetter says she learned her trade in {there}, where you can see two hundred of the same knee."
      - id: dogs
        type: monster-lair
        names: [The Hounds' Cists, The Good Dogs' Place]
        shape: round
        openings:
          - "Little stone boxes ring the floor. In each, a dog's skeleton is curled with its nose on its tail."
          - "Paw prints have been pressed into pats of clay and stuck all over the wall. The floor is much dug."
        features:
          - {name: Old hound's grave, as: tomb, text: "One grave has a beaker, a flint knife and a necklace, just like a chief's.", note: "The dog had no teeth for its last three years. Its food was chewed for it."}
          - {name: Stick heap, as: timber, text: "A heap of short sticks lies by the wall, all dented in the middle.", note: "One thrown anywhere on this level is back on the heap by morning."}
          - {name: Scrape, as: nest, text: "A hollow has been scratched under a slab, and turned round in many times.", note: "It is always slightly warm."}
        notes: ["Dogs were buried here first, to learn the way and come back for their people.", "Beasts that den here leave the graves alone, and sleep facing the same way as the bones."]
        ties:
          - {to: great, text: "One grave is empty. Its dog was moved to {there}, and lies just under the floor, on guard."}
          - {to: cattle, text: "A herding whistle lies here. When it is blown, hooves rattle in {there}."}
          - {to: robbers, text: "A modern trouser seat lies among the bones. Its owner ran on as far as {there}."}
          - {to: hum, text: "Dust jumps on the floor here whenever anyone hums in {there}."}
        rumour: "A poacher says his old bitch went down a hole to {there} when her time came, and he had not the heart to fetch her."
      - id: sett
        type: monster-lair
        names: [The Brocks' Undermining, The Slumped Howe]
        shape: cave
        openings:
          - "The stonework has given way to bare earth, scored all over by claws. It smells strongly of musk."
          - "Burrowing has tipped the great slabs against each other. Beads and finger bones speckle the fallen soil."
        features:
          - {name: Spoil fan, as: rubble, text: "A fan of dug earth has a jawbone on top, thrown out with the old bedding.", note: "Badgers have been evicting the same man for centuries. He keeps sliding back."}
          - {name: Hanging roots, as: roots, text: "A root comes down through the roof, wearing a stone bracelet.", note: "It grew through the wrist. The tree it belongs to is said to be lucky."}
          - {name: Bedding ball, as: nest, text: "A great ball of dry grass has strips of patterned weaving rolled into it.", note: "The only cloth of {builders} that survives. They liked checks."}
        notes: ["Badgers came the year the barrow was abandoned, and have had it far longer than {builders} did.", "The earth here is soft, and takes prints well. It comes down in hatfuls at any heavy blow."]
        ties:
          - {to: amber, text: "An amber bead is trodden into the floor. It came from {there} in something's fur."}
          - {to: cattle, text: "A horn has been dragged in from {there}, and has stuck crossways in a burrow."}
          - {to: diggers, text: "A chewed boot and a ball of string have been dragged in from {there}."}
          - {to: deadfall, text: "A gnawed oak wedge lies in the bedding. It used to be holding something up in {there}."}
        rumour: "The earth-stopper says he has had three beads and a tooth off the badgers that dig in {there}, and thinks of them as staff."
      - id: amber
        type: treasure-room
        names: [The Amber Woman's Cist, The Bead Lying]
        shape: apse
        openings:
          - "The floor is white chalk, rubbed smooth. Loose beads have rolled into every hollow of it."
          - "Furs were once heaped here, and have left a soft brown felt. There is a smell of {resin|old honey}."
        features:
          - {name: Oak coffin, as: tomb, text: "A split oak trunk holds a yellow plait, a string skirt and ten fingernails.", note: "The oak ate the bones and kept the rest. A yarrow flower shows that it was summer."}
          - {name: Gift shelf, as: altar, text: "A ledge displays a blue bead, a cowrie and a bent pin, each on its own mat.", note: "The pin had the best mat. It was the first metal that {builders} ever saw."}
          - {name: Birch pail, as: barrel, text: "A bark pail stands at the foot of the grave, with a brown crust inside.", note: "Beer, with cranberries. A brewer could start it again from the dregs."}
        notes: ["The woman buried here came from over the sea to marry, and her name was never mastered. They gave her everything they had that was foreign.", "Crumbs of amber lie in the dust, and lift hair when rubbed. This was thought to be the dead, taking an interest."]
        ties:
          - {to: cords, text: "A single blue thread lies here. It was cut from the hank with which a foreign bride was knotted into the strings in {there}."}
          - {to: empty, text: "A paddle lies here, from a boat that was lost on its way home. Its crew were mourned in {there}."}
          - {to: robbers, text: "A thin iron hook has been poked in here and dropped. The thief went on to try {there}."}
          - {to: chief, text: "Half a jet button lies on the floor. The other half is pushed into a crack in the wall of {there}, wrapped in a lock of hair."}
        rumour: "A pedlar of beads says there is a girl in {there} whose hair is as good as the day she died, and that he did not take any."
      - id: urns
        type: treasure-room
        names: [The Upturned Urns, The Killed Things]
        openings:
          - "Big collared pots stand upside down in rows, like a crop being forced."
          - "Everything here has been broken on purpose, and laid out with its pieces in order. Ash lies in the cracks."
        features:
          - {name: Family urns, as: urns, text: "One large urn has four small ones pushed up close against it.", note: "Each covers a heap of burnt bone. Lifting one spills its owner."}
          - {name: Snapped offerings, as: rack, text: "A bow, a comb and a ladle hang on pegs, each snapped once.", note: "A thing had to die to be of use to the dead. The comb was broken already, and somebody hoped it would pass."}
          - {name: Sealed pot, as: barrel, text: "One pot stands the right way up, its mouth covered with hide and wax.", note: "Seed barley, for starting again over there. About one grain in ten would sprout."}
        notes: ["The burial urns here bear no names. Each was pressed with the dead person's own belt, and the family knew the weave.", "Mending anything from here takes it away from its owner, who may come to ask."]
        ties:
          - {to: axes, text: "The butt of a green axe lies here. The blade was sneaked back to {there}, and is under the dust by the wall."}
          - {to: feast, text: "One urn has soup burnt on the inside. It was borrowed from {there} in a hurry."}
          - {to: sett, text: "A clean ring in the ash shows where a pot stood. Claw marks lead off towards {there}."}
          - {to: seats, text: "An urn has a cushion under it. It was carried to {there} for meetings."}
        rumour: "A potter says she has seen one urn out of {there}, made without a wheel, and went home and kicked hers."
      - id: deadfall
        type: trap-room
        names: [The Propped Capstone, The Forty-Ton Lintel]
        columns: true
        openings:
          - "One enormous stone forms the roof. It rests on the very tips of its pillars."
          - "Tapering uprights hold up a slab as big as a threshing floor. A thread of dust runs down from one of them."
        features:
          - {name: Oak prop, as: timber, text: "A black oak post stands under a crack, with a rope tied round its foot.", note: "The last person out was meant to pull it. The rope is rather short, and it seems that she noticed."}
          - {name: Flat robber, as: bones, text: "A fallen block lies on the floor, with a fan of finger bones at one edge.", note: "The fingers are holding a chock, about to put it in."}
          - {name: Warning stone, as: statue, text: "A stone is carved with an upright man, and next to him a very wide, low one.", note: "The nearest that {builders} came to a written notice."}
        notes: ["It took three hundred people a summer to raise the roof, using earth ramps and a song.", "The safe places to stand are worn smooth. The middle of the floor is like new."]
        ties:
          - {to: picture, text: "A hand-shaped stain shows at the top of one pillar. How it happened is painted in {there}, low down, under a flap of hide."}
          - {to: hum, text: "Grit falls here whenever anyone sings in {there}."}
          - {to: axes, text: "Worn-out mauls from {there} have been used as packing under the uprights."}
          - {to: diggers, text: "A gummed label, like those in {there}, says 'Quite stable'."}
        rumour: "A mason says he has worked out what holds up the roof of {there}, and that it is habit."
      - id: robbers
        type: trap-room
        names: [The Liar's Grave, The Thieves' Welcome]
        openings:
          - "This tomb is grander than it needs to be, and the carving is only on the fronts of things. Dropped crowbars lie about."
          - "Yellow paint covers the stones, and flakes of mica have been stuck to it. Rushes are spread rather evenly over the floor."
        features:
          - {name: False chief, as: tomb, text: "A splendid figure lies under a hide, with something glinting at its neck.", note: "It is a sheep, in a necklace of fool's gold."}
          - {name: Robbers' tools, as: rack, text: "An antler pick, a bronze chisel and an iron bar lie almost in a row.", note: "Three attempts, a thousand years apart. Each got about a foot further."}
          - {name: Laughing stone, as: statue, text: "A squat stone figure has both hands over its mouth.", note: "Its eyes are on the one part of the floor best avoided."}
        notes: ["This chamber was built to be robbed, and {builders} clearly enjoyed the work.", "Real graves here face sunrise. This one faces whoever is coming in."]
        ties:
          - {to: amber, text: "A string of painted clay beads lies here, copied from the real ones in {there}."}
          - {to: arrows, text: "Flint splinters are set upright in the clay. They are the sweepings from {there}."}
          - {to: taboo, text: "A noose of plaited hide lies ready. Those who survived this room were led to {there}."}
          - {to: chief, text: "A robber has scratched an arrow and the words 'wrong one, try', and a sketch of {there}."}
        rumour: "A man with a limp says the richest grave he ever saw is in {there}, and that he advises against it."
      - id: stones
        type: puzzle-room
        names: [The Countless Stones, The Moon's Pegs]
        shape: round
        columns: true
        openings:
          - "Stone pillars stand in a ring, tall and squat by turns. The floor between them is full of small holes."
          - "A path is worn among standing stones, looping round some and avoiding others. It crosses itself {twice|three times}."
        features:
          - {name: Marker pebbles, as: rubble, text: "A black pebble and a white one sit in a circle of cups, three cups apart.", note: "Each was moved on daily. When they met, the moon was eaten, and {builders} had the drums ready."}
          - {name: Holed stone, as: statue, text: "One upright has a hole through it, greasy round the edge.", note: "From here, and only here, scratches on five different stones join up into a deer."}
          - {name: Cup-marked slab, as: slab, text: "A sloping slab is covered in cups and rings, joined by little channels.", note: "Milk poured in at the top reaches just one cup. Thumbs of clay can change which."}
        notes: ["The way to use this place was handed down as a dance. The wear on the floor gives the steps, including a hop.", "No two counts of the stones agree, since one is exactly behind another from almost everywhere."]
        ties:
          - {to: cords, text: "A peg here has a wisp of red string on it. The cord that measured this ring is wound on a bone, behind the others in {there}."}
          - {to: great, text: "Two stones frame a notch. The line through them, carried on, passes through the middle of {there}."}
          - {to: spring, text: "One stone is wet at the foot whenever the water rises in {there}."}
          - {to: diggers, text: "The stones have been numbered in chalk, with two sevens. It was done by the party that dug in {there}."}
        rumour: "The baker says his grandfather put a loaf on every stone in {there} so as to count them, and came home with one more than he took."
      - id: hum
        type: puzzle-room
        names: [The Humming Cell, The Stone Throat]
        shape: round
        openings:
          - "The stones overlap inward like the inside of a beehive. Every breath comes back a little lower."
          - "Wavy lines are pecked round the wall, close together in some places and far apart in others. Footsteps boom."
        features:
          - {name: Ringing stones, as: bell, text: "Five long stones lie across ropes of straw, each with a pale bruise.", note: "They ring like iron. The depth of each bruise shows how often it comes in the tune."}
          - {name: Clay drums, as: urns, text: "Clay drums stand in order of size, with a pinch of sand on every skin.", note: "At the right note the sand draws a pattern, which matches one carved nearby."}
          - {name: Singer's place, as: chair, text: "A low seat has a hollow in the wall behind it, just the size of a head.", note: "A hum made here seems to come from inside the listener."}
        notes: ["A row of pecked dots, some high and some low, is a tune. It is the one thing {builders} found a way to put down.", "The chamber answers to one note, about that of a large man yawning. It can be felt in the teeth."]
        ties:
          - {to: seats, text: "A murmur here is heard in {there}, apparently from under the floor."}
          - {to: dogs, text: "A bone whistle lies here, carved with a paw. It gives no sound that a person can hear, but sets off a scratching in {there}."}
          - {to: bog, text: "A drumbeat here makes rings on the water in {there}."}
          - {to: ochre, text: "Red handprints, made with paint from {there}, mark the spots where the echo is best."}
        rumour: "The bass from the church choir says he coughed once in {there}, and it was the finest thing he ever did."
      - id: taboo
        type: prison-cells
        names: [The Unspoken-To, The Sitting-Out Holes]
        openings:
          - "Cells like ovens are let into the wall, each with a slab to close it. The slabs have finger holes on the outside only."
          - "Rings of white pebbles are laid on the floor, each just big enough to sit in. The clay inside them is worn hollow."
        features:
          - {name: Wicker pen, as: cage, text: "A pen of hazel rods is fastened with one blade of grass.", note: "It was never broken out of. The knot was tied by the prisoner's mother."}
          - {name: Feeding spoon, as: rack, text: "A spoon with a six-foot handle leans by a stack of bark plates.", note: "Those who had handled the dead could not touch food for a month."}
          - {name: Forgotten sitter, as: bones, text: "A skeleton sits with its chin on its knees, quite unrestrained.", note: "He was to stay until spoken to, and the one who knew that died."}
        notes: ["The worst sentence was to be treated as dead for a year. The family mourned, and shared out the tools.", "People were shut up here for naming the dead, eating hare, and a third offence that has not been made out."]
        ties:
          - {to: cords, text: "Snipped-out knots lie in a dish. Each was a person, and left a gap in {there}."}
          - {to: bog, text: "Three pebbles lie in one cell. A fourth offence meant {there}."}
          - {to: sorting, text: "A scraper lies where it was put down by someone fresh from the work in {there}."}
          - {to: feast, text: "A crackling rind has been pushed through a gap, by someone coming from {there}."}
        rumour: "A midwife says her family has always told naughty children they will be sat in {there}, and she was surprised to learn it exists."
      - id: hostage
        type: prison-cells
        names: [The Followers' Waiting Place, The Pledge Pen]
        columns: true
        openings:
          - "Stone posts stand in rows, each with a groove round it and a sleeping mat at its foot."
          - "Rawhide tethers hang from the pillars. They are lined with {hare fur|swansdown}, and have been chewed."
        features:
          - {name: Tether stone, as: chains, text: "A holed boulder trails a hide rope. A track shows that it has been dragged round and round.", note: "It was taken for a walk every day."}
          - {name: Row of cups, as: urns, text: "Small cups are set out on a tray, with poppy heads beside them.", note: "For servants who were to go with the dead. All but one cup has been tipped down a crack."}
          - {name: Game slab, as: table, text: "A grid is scratched on a flat stone, with shells playing against teeth.", note: "Guard and prisoner had no language in common. Teeth to move and win."}
        notes: ["Children of other tribes were kept here as pledges, and servants until a funeral called for them.", "Hostages here were fed better than their keepers. Several, when sent home, came back."]
        ties:
          - {to: great, text: "Twelve tethers have been cut. Twelve straw dolls were buried in place of their wearers, under the floor of {there}."}
          - {to: picture, text: "A mountain is drawn here, over and over. The same homesick hand was later let out to paint in {there}."}
          - {to: arrows, text: "A flake of flint from {there} is hidden in a crack, with hide fibres on its edge."}
          - {to: amber, text: "A foreign hairpin is stuck in a crack. Its owner was let out to marry, and was buried with honour in {there}."}
        rumour: "A tinker says the red hair in this parish all comes from one prisoner who was kept in {there}, and not very carefully."
      - id: axes
        type: armory
        names: [The Greenstone Rack, The Axe Bed]
        openings:
          - "Polished axe heads stand on their butts in the clay, edges up, like a bed of leeks."
          - "Long smooth grooves are worn in every stone within reach. Fine green dust fills the cracks."
        features:
          - {name: Polishing stone, as: anvil, text: "A sandstone block is dished like an old step, with a half-ground axe lying in it.", note: "It has had two hundred hours, and needs as many again."}
          - {name: Great axe, as: altar, text: "An axe as long as a forearm and as thin as a biscuit lies on a bed of moss.", note: "It came from a mountain a year's walk away, and never cut anything. A collector would be indiscreet about it."}
          - {name: Spare hafts, as: timber, text: "Ash hafts are stacked by the wall, each with a hole at the thick end.", note: "One has been mended with sinew four times. It belonged to somebody who actually felled trees."}
        notes: ["The stone axes made here had names and pedigrees, and were married to one another to end feuds.", "Country people call stone axes thunderbolts, and will trade a cheese for one to put in the thatch."]
        ties:
          - {to: chief, text: "An empty socket has a garland round it. Its axe is buried edge up under the floor of {there}."}
          - {to: sorting, text: "A chipped axe lies apart, in disgrace. The chip is in a skull, at the very bottom of the bones in {there}."}
          - {to: spring, text: "A tally stick has every tenth notch blackened. Those axes were given to the water in {there}, and lie under its silt."}
          - {to: cords, text: "One axe has a tuft of coloured string, by which its descent can be traced in {there}."}
        rumour: "A thatcher says the thunderbolt over his door came out of {there}, and that he has not been struck once."
      - id: arrows
        type: armory
        names: [The Knapper's Lap, The Elf-Shot Floor]
        openings:
          - "Flint flakes cover the floor, and clink underfoot like broken plates."
          - "Yew staves hang from the roof with stones tied to their ends. There is a smell of {birch tar|struck flint}."
        features:
          - {name: Knapper's seat, as: chair, text: "A boulder has a spray of chips before it, with two leg-shaped gaps.", note: "Beside it is a smaller pair of gaps, and much worse chips."}
          - {name: Quivers, as: rack, text: "Bark quivers hang in a row, full of arrows with heads like willow leaves.", note: "They are sharper than steel, once. The glue has perished."}
          - {name: Raw flints, as: rubble, text: "Knobbly flints are heaped up, and one that looks like a fat woman has been set on top.", note: "The knapper could not bring himself to hit her."}
        notes: ["The dead were issued with twelve arrows each. As they never complained, they got the apprentice work.", "Bare feet and soft paws avoid this floor, for the flint splinters. Anything that has crossed it lately has left spots of blood."]
        ties:
          - {to: chief, text: "A heap of flakes fits together round a dagger-shaped hollow. The dagger is hidden in a slot in the wall of {there}."}
          - {to: picture, text: "A blunt graver has paint in its cracks, and was sent from {there} to be touched up."}
          - {to: cattle, text: "A hide from {there} is pegged up as a target. The holes are mostly in the wall."}
          - {to: robbers, text: "A basket of the nastiest splinters has been saved, and marked with yellow paint from {there}."}
        rumour: "A cow doctor says all the elf-shot in the district comes from {there}, and that it was never elves."
      - id: cords
        type: library
        names: [The Knotted Generations, The Rememberer's Strings]
        openings:
          - "Knotted cords hang from the roof as thick as rain, with shells and teeth tied into them."
          - "Strings run from peg to peg across the walls, joining and branching. They are black from being fingered."
        features:
          - {name: First cord, as: rope, text: "One cord as thick as a wrist is plaited from hair, grey at the top and brown below.", note: "Each rememberer added her own. The knots are only prompts, and the words went with the last of them."}
          - {name: Learner's seat, as: chair, text: "Two stones face each other, one high and one low. A hazel switch lies on the high one.", note: "It took twenty years to learn it all, and four days to say."}
          - {name: Tangle, as: sacks, text: "A basket holds a tangle the size of a sheep.", note: "It was dropped once. Some families have been cousins ever since."}
        notes: ["On the cords here a knot is a birth, a shell a marriage and a tooth a killing. A patient person can follow one feud for three hundred years.", "The knots are not writing, and no spell of tongues will read them. They yield a little to fingers, with the eyes shut."]
        ties:
          - {to: great, text: "Every string, followed back, comes to one red knot. Its cut end is tucked behind a pillar in {there}."}
          - {to: taboo, text: "One cord has been cut and spliced again. The offender evidently came back from {there}."}
          - {to: empty, text: "Eight cords end on the same day, each with a fish bone. They were one boat's crew, and were mourned in {there}."}
          - {to: stones, text: "A cord with a white bead at every nineteenth knot gives the count of moons that was kept in {there}."}
        rumour: "A netmaker says he was shown a string from {there}, and that although he could not read it he could tell it was bad news."
      - id: picture
        type: library
        names: [The Told Wall, The Pecked Histories]
        shape: cave
        openings:
          - "Stick figures swarm over the rock: hunting, rowing, quarrelling, carrying a {whale|tree}."
          - "Pictures are painted on pictures, so that deer walk through boats. The oldest, underneath, are much the best."
        features:
          - {name: Story slabs, as: bookshelf, text: "Scratched slates are stacked on edge along a ledge.", note: "Shuffled, they tell a different story. In the present order a man is sick and then eats a mushroom."}
          - {name: Map stone, as: slab, text: "A flat rock is pecked with fields, paths and little huts.", note: "It is the valley overhead. Two of the hedges are there yet, and one is in dispute."}
          - {name: Teller's lamp stand, as: brazier, text: "A cold stone lamp hangs on a long thong, close to a boar with eight legs.", note: "Lit and set swinging, it makes the boar run."}
        notes: ["In the pictures here, size shows importance. The largest figure of all is a woman with a cheese.", "A figure drawn upside down is dead. One man is drawn sideways, for years."]
        ties:
          - {to: axes, text: "One scene shows a boat, a mountain and a year of moons. It ends with one green axe, which is buried under the floor of {there}."}
          - {to: bog, text: "A row of withered crops ends with a man being led to {there}. The next row of crops is just the same."}
          - {to: hum, text: "People are shown in {there} with their mouths open, standing on three particular spots."}
          - {to: dogs, text: "The same spotted dog appears in forty scenes. It was buried with honour in {there}."}
        rumour: "A sign painter says there is a horse in {there} done in five strokes, and that he has been trying it for years."
      - id: seats
        type: throne-room
        names: [The Sitting of the Elders, The Moot of Knees]
        shape: round
        openings:
          - "Low stone seats stand in a ring, each with a backrest shaped for a curved spine."
          - "Bundles of hide are propped round the wall in the attitude of a meeting. A gap has been left in the circle."
        features:
          - {name: Antler seat, as: throne, text: "A seat is built of antlers, with the points turned inward.", note: "A chief could not lean back or doze. Meetings were brisk."}
          - {name: Talking stick, as: rack, text: "A carved staff lies across two forks. It has been broken and bound up several times.", note: "Only its holder could speak. Both ends show signs of pulling."}
          - {name: Footprint stone, as: slab, text: "A bare footprint is carved in a flat stone.", note: "Whoever it fitted could rule. It has been enlarged once, with a different tool."}
        notes: ["The living held their councils here so that the dead could attend. Silence was counted as a vote against.", "Anyone who sits in the ring is a guest until they stand up. Things on this level half remember the rule."]
        ties:
          - {to: hum, text: "A hole in the floor is stuffed with moss. Unstopped, it lets in every sound from {there}."}
          - {to: taboo, text: "A bag of white pebbles hangs here, for marking out sentences in {there}."}
          - {to: axes, text: "Two axes from {there} lie tied together on the floor, in settlement of something."}
          - {to: chief, text: "A stool has been tipped on its face. Its holder went to {there} to complain about something, and was not replaced."}
        rumour: "The reeve says the parish council met once in {there}, for a joke, and has never got through business so fast."
      - id: spring
        type: throne-room
        names: [The Antlered One's Seat, The Giving Water]
        shape: apse
        water: true
        openings:
          - "A spring wells up in a stone kerb, over a bed of things that have been thrown in. Antlers line the wall."
          - "Clear water slides across the floor from under a carved stone. Rags are tied to everything near it."
        features:
          - {name: Seer's seat, as: throne, text: "A stone seat has a deer's skull cap hanging on it, with eyeholes bored through the bone.", note: "The wearer sat with her feet in the spring until she knew something."}
          - {name: Wooden god, as: statue, text: "A forked log with quartz eyes stands in the wet, smeared with old butter.", note: "It has a socket in front, and an attachment that can be put in or left out according to the season."}
          - {name: Offering basin, as: fountain, text: "A basin is full of small carved legs, eyes and ears.", note: "People gave a model of whatever hurt. One is of a whole husband."}
        notes: ["The spring rises a day before rain. A seer sat here, whose whole authority rested on this.", "The water is good. By custom one thing is thrown in for each drink, and a button will do."]
        ties:
          - {to: bog, text: "A chip of wood dropped in here turns up next day in {there}, stained brown."}
          - {to: empty, text: "Toy boats are jammed under a stone, one for each crew mourned in {there}."}
          - {to: urns, text: "The tip of a bow lies in the water. The rest is buried under the ash in {there}."}
          - {to: stones, text: "A pouch on a peg holds a spare black pebble, for correcting the count in {there} when no one was looking."}
        rumour: "A laundress says her mother tied a rag in {there} for a bad hip, and the rag has lasted wonderfully."
      - id: great
        type: boss-chamber
        names: [The Navel of the Mound, The Boulder Round]
        shape: round
        columns: true
        openings:
          - "Great uprights lean in under a roof of overlapping slabs. Spirals cover every inch, and all of them wind towards the middle."
          - "The pillars here are whole boulders, each of a different rock. The floor between them is stained deep red."
        features:
          - {name: Stone basin, as: altar, text: "A granite basin, wider than any way in, sits in the centre.", note: "Nothing about it is the work of {builders}, who found it here. Water left in it overnight is warm by morning."}
          - {name: Small grave, as: tomb, text: "A huge lid lies askew over a very small grave.", note: "It holds a child of about six, laid on a swan's wing. It is older than the mound, and {builders} came on it by accident."}
          - {name: Watching stone, as: statue, text: "A pillar has two eyebrows and a necklace carved on it, and no other features.", note: "The eyebrows are lower than they are in old drawings."}
        notes: ["Each family among {builders} dragged one of the pillars here. The smallest came furthest, and is given the best place.", "Whoever sleeps here dreams of being fetched things, and most find that they get used to it."]
        ties:
          - {to: dogs, text: "A small track is worn in the floor from the direction of {there}, and ends in a hollow."}
          - {to: robbers, text: "A rough clay copy of this room lies in a corner, painted yellow. It was the design for {there}."}
          - {to: cords, text: "A red tassel hangs from the topmost slab, cut from the oldest string in {there}."}
          - {to: ochre, text: "A trail of red drips comes from {there}. The floor was given a fresh coat every year."}
        rumour: "The oldest woman in town says every pillar in {there} came from a different hill, and that her family has had bad backs ever since."
      - id: chief
        type: boss-chamber
        names: [The Hall of the Long Sitting, The Guest Hall of the Dead]
        shape: apse
        openings:
          - "Black timbers line the walls, like a feasting hall. Hide shields hang along them, curled with age."
          - "A feast has been laid out on the floor for {eight|ten}, with drinking horns. One horn is three times the size of the others."
        features:
          - {name: Burial sledge, as: cart, text: "An oak sledge stands yoked to the skeletons of two oxen, aimed at the wall.", note: "Every corpse of any standing rode in on it, pointing west. The runners have fresh scratches on them."}
          - {name: Bearskin couch, as: bed, text: "A couch is spread with a bearskin, rubbed bald down the middle.", note: "The dead were rested on it overnight, to get used to things. It is a good bed, and whoever holds the room has found that out."}
          - {name: Row of stones, as: statue, text: "Knee-high stones with rough faces stand in a queue.", note: "Stone servants, carved by {builders} to wait on the dead. The last few are plain boulders, put in to make up the number."}
        notes: ["Here {builders} held their wakes. A guest who put down a drinking horn before dawn had to stay and sweep.", "A row of hide shoes stands by the wall, left and right changed over. The dead wore them so, and could not find the way back."]
        ties:
          - {to: hostage, text: "A bundle of cut tethers from {there} hangs here on a peg."}
          - {to: sorting, text: "A basket of older bones was turned out to make room, and dumped in {there} unsorted."}
          - {to: arrows, text: "An empty sheath lies here, cut to fit a flint dagger. The knapper in {there} broke three in trying to fill it."}
          - {to: seats, text: "A stone backrest has been carried off from {there}, and is used here as a chopping board."}
        rumour: "A cobbler says the shoes in {there} are all set out for the wrong feet, and that no one should be helpful about it."
      - id: bog
        type: trap-room
        names: [The Peat Sleeper's Pool, The Black Giving]
        shape: cave
        water: true
        openings:
          - "Brown water lies between cushions of peat. The whole floor quakes at a step."
          - "A track of split logs runs out over black water and stops. Bubbles come up beside it, smelling of eggs."
        features:
          - {name: Pegged man, as: bones, text: "A man the colour of a saddle lies under hurdles, with stubble on his chin.", note: "He was killed in three ways, after a good breakfast. His hands had never worked."}
          - {name: Butter keg, as: barrel, text: "A wooden keg sticks out of the peat, full of something like candle wax.", note: "Butter, three thousand years old. It can be eaten, as a dare."}
          - {name: Marker stakes, as: timber, text: "Stakes wander across the wet ground, some with notches and some without.", note: "The notched ones mark firm footing, as it was at the time."}
        notes: ["In bad years {builders} gave the bog something they would miss. Who it should be was settled by a burnt piece in the bread.", "The water tans whatever it holds. A dropped glove would be found in good order by another age."]
        ties:
          - {to: feast, text: "A scrap of burnt bannock lies on a tussock. The rest of the loaf was shared out in {there}."}
          - {to: seats, text: "A fox-fur armband floats here, of the kind worn by whoever sat highest in {there}."}
          - {to: taboo, text: "A bark plate and a long spoon lie on the bank. The last meal was carried from {there}."}
          - {to: cords, text: "A plaited noose lies in the moss, tied with a knot that was taught only in {there}."}
        rumour: "The constable says he was once called to a murder in {there}, and was told that he was some thousands of years late."
