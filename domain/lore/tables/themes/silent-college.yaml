places:
  - id: silent-college
    theme: 5
    favours: [library, puzzle-room]
    lights: ["A reading lamp with a green shade", "A jar of bottled afternoon", "A first-year's werelight, never dismissed", "Candles floating at uneven heights", "Chalk writing that glows", "Dark, with the curtains drawn on rock"]
    caches: ["a student's tuck box", "a hollowed-out grammar", "the sleeve of a doctor's gown", "a desk with a hexed lid", "a pigeonhole deeper than the wall", "a trunk labelled for the holidays", "a prize cup stuffed with socks", "a hat with more inside than out"]
    keys:
      - {name: "Fellow's garden key", text: "A slim key on a silk tassel. It grows heavy in the hand of anyone without a degree."}
      - {name: "Key, proved in chalk", text: "A drawing of a key on a scrap of slate, with a proof beneath that it fits. Do not get it wet."}
      - {name: "Bedmaker's pass key", text: "Worn brass, tied to a duster. It has gone through wards that stopped archmages."}
    levers:
      - {name: "Lecture bell pull", text: "A striped rope with a furry grip hangs from the ceiling. A card says that it is not to be rung by undergraduates or by thought."}
      - {name: "Blackboard winder", text: "A crank is fixed beside a blackboard. Its chain goes past the board and on into the wall."}
      - {name: "Founder's bronze nose", text: "A bronze bust stands in a niche, its nose rubbed gold. A hinge is just visible at the bridge."}
    wares:
      - {name: "Matron's unhexing drops", like: antidote, text: "Three on a sugar lump, for anything swallowed as a dare."}
      - {name: "Demonstrator's ring", like: warding-ring, text: "Issued to those who had to stand near first-years. It is scorched on one side."}
    keepsakes:
      - {name: "Overdue primer", text: "First Steps in Levitation, on a string. It was due back the day after the college sank.", ask: "'There is a library book in {there}, probably near the ceiling. It is out in a name I have been using, and I cannot sleep for thinking of the fine.'", thanks: "'I shall slip it on to the returns trolley and walk away quite slowly.'"}
      - {name: "Pressed lawn daisy", text: "A daisy flattened in a lecture list. It opens in the mornings.", ask: "'A daisy was picked on the last day that this place had a sky, and left in {there}. I am told it knows when the sun is up. I should like to know that.'", thanks: "'It is opening. So it is morning. I had thought it was about nine at night.'"}
      - {name: "School scarf marked WERDNA", text: "A long striped scarf, darned, with a name tape sewn in by his mother.", ask: "'He left his scarf in {there} the day they sent him down. I do not want it for magic. I just like to think of him having a cold neck.'", thanks: "'She has put his whole name. Oh, that is unfortunate. No wonder he turned out so.'"}
    pasts:
      - id: declined-to-notice
        builders: "the Fellows of Candlemas College"
        history: "The Fellows of Candlemas College taught magic to gentlefolk for six hundred years. They expelled Werdna, a scholarship boy, for walking on the grass. On the night he got the Amulet he sank the college five levels deep, and offered to raise it for an apology. The Fellows voted not to notice. Any mention of the matter was fined, and as there was nothing else to talk about, they stopped talking."
        heart: {text: "A sheet of black paper lies on a lectern, beside a full inkwell. It says, 'We are sorry', with a space for signing. A fern has been stood on it.", note: "This is Werdna's apology, drawn up ready. One Fellow's signature would have raised the college. The fern was placed by a vote, so that the paper need not be seen."}
        traces:
          - {text: "A notice says, 'Owing to the weather, games will be held indoors until further notice.'", note: "The weather is the only name that the Fellows ever gave it."}
          - {text: "A window has been curtained, and the curtains sewn together.", note: "Looking out was not forbidden, but it was thought ill-bred."}
          - {text: "A fines box is stuffed to the slot. Its label says, 'For remarks.'", note: "It was a penny for 'dark', twopence for 'rock' and a shilling for 'Werdna'."}
          - {text: "A letter in a black envelope has been used to {level a table|mark a place}. It is unopened.", note: "Werdna repeats his offer every year. One word would do."}
          - {text: "A sundial has been brought in and fitted with a candle on a little track.", note: "A servant moved it every quarter of an hour, so that all should be as usual."}
          - {text: "A gowned skeleton sits with a teacup, under a fallen block of stone that has been given a doily.", note: "He was asked if he was quite comfortable, and said that he was."}
          - {text: "A sign saying KEEP OFF THE GRASS has been driven into the wall, point first, to half its length.", note: "It arrived a moment before the college left."}
          - {text: "WE ARE UNDERGROUND is chalked in huge letters. It has been marked, in red, 'Unsupported. See me.'", note: "The students rose once. They were given extra reading."}
        secrets:
          - kind: hoard
            name: "The fines for remarks"
            text: "Fines for mentioning the disaster soon gathered in all the money in the college. The Bursar could not enter it without saying what it was for, so he put it behind a false window in {there}, where no Fellow would ever look."
            clues:
              - "A page of accounts is pinned up, with a huge sum received for nothing stated. It is carried forward to 'the View, behind curtain'."
              - "A glazier's slip lies here. 'Called to {there} about a rattle like coins. Bursar would not let me touch anything. Told not to remark on it.'"
              - "In a gown's sleeve is the Bursar's memorandum. 'Fines now kept in {there}, in the one direction that no Fellow will look. Fined self sixpence for knowing why.'"
            told: "All the college's fines are in {there}, behind the curtains of a window that is not one."
            payoff: "One pair of curtains bulges at the bottom. The stitches part, and years of small remarks come sliding out over your boots."
          - kind: weakness
            name: "Not in front of the Fellows"
            text: "The college's great refusal has soaked into {who}. If anyone says plainly, 'We are underground', it must look away and pretend not to have heard, whatever else is going on."
            clues:
              - "A list of members in good standing has a new name at the foot, {who}, with the comment 'Sound. Notices nothing.'"
              - "A delver has written on the wall, 'Pell said something about being underground, and the brute turned round and studied a picture.'"
              - "Under a cushion is a card of manners, inscribed to {who}. 'Should our Situation be named aloud, one looks elsewhere and counts ten.'"
            told: "Like the Fellows, {who} cannot admit where the college is. Say 'We are underground', and it will have to look the other way."
            payoff: "You state, clearly, where you all are. There is a dreadful pause. The head of the college turns aside and takes an interest in the panelling."
          - kind: way
            name: "The climbing-in place"
            text: "Students out after hours came back through a memorial tablet in {there}, to a Doctor Nemo who never lived. It turns solid only for those who read it. Walk at it backwards and it is not there."
            clues:
              - "A list of the college's dead has one name queried: 'Dr Nemo, tablet in {there}. Can find no record. Why is the floor so worn?'"
              - "Advice to freshmen is inked on the wall. 'When late, pay your respects to Dr Nemo, and always turn your back on him.'"
              - "A proctor's notebook is wedged behind a pipe. 'Chased three men into {there}. They were looking straight at me, and getting further off. Then gone. Examined the walls closely. Solid.'"
            told: "Doctor Nemo's memorial in {there} is a way through, for anyone who walks at it backwards."
            payoff: "The tablet praises Dr Nemo, 'who was open to all'. With your back to it there is a draught, and then a step, and a heap of very old bottles."
      - id: the-stolen-thesis
        builders: "the Doctors of the Spoken Art"
        history: "The Doctors of the Spoken Art founded a school where all magic was done aloud. Werdna's tutor published the boy's thesis as his own, and had him expelled for copying it. He was not allowed to speak at the hearing. On the night he got the Amulet he sank the college and took every voice in it. Three hundred wizards knew the spell for going up, and not one could say it."
        heart: {text: "A student's thesis lies on a stand, tied with string and stamped COPIED. A printed book lies beside it, open at the same words and the same spelling mistake.", note: "Both were evidence at Werdna's hearing. His is dated two years before his tutor's book. Anyone who reads that date aloud hears three hundred people try to clear their throats."}
        traces:
          - {text: "A slate on a neck string lies here. It says, 'Can you?' and underneath, 'No.'", note: "Everyone wore one. The chalk ran out in the fourth year."}
          - {text: "One long word is written on the wall, with the stresses marked and the plaster beaten in beside it.", note: "It is the spell to raise the college. It needs three hundred voices."}
          - {text: "A parrot's skeleton sits on a perch, before a card of syllables and a heap of {nutshells|biscuit}.", note: "They tried to teach it by pointing."}
          - {text: "A contraption of bellows and leather lips lies on its side. It wheezes something like 'mama'.", note: "Twenty years' work by the best minds in the college."}
          - {text: "A handsome book lies open, with the author's name scratched out by many different nails.", note: "It is the tutor's edition of the thesis. His colleagues had all known."}
          - {text: "A chart of hand signs is pinned up. The one for 'tutor' needs only one finger.", note: "The servants invented the signs, and for the first time were listened to."}
          - {text: "A corked bottle lies in a corner, misted on the inside, and faintly humming.", note: "It holds one voice. Werdna keeps the rest below, and dropped a few."}
          - {text: "Burnt into the stone, in a neat student hand, are the words 'If I might just say'.", note: "It is as far as he got at the hearing."}
        secrets:
          - kind: hoard
            name: "Doctor Ambrel's royalties"
            text: "The tutor grew rich on Werdna's thesis, and hid the proceeds in {there} by the method in its last chapter. The money is inside a full stop, on a framed title page. He could never say the word, but breaking the glass works too."
            clues:
              - "A bookseller's poster announces the ninth printing of On Keeping Large Things in Small Places, by Dr Ambrel. Across it is chalked, 'Where is the money? And why is he always in {there}?'"
              - "A servant's slate complains, 'Dr Ambrel's framed title page has pulled its nail out again. It takes two of us to lift, and the weight is all in the full stop.'"
              - "A diary is hidden in a chalk box. 'Went to {there} and looked at my royalties. How little room they take. Cannot bring myself to use a hammer.'"
            told: "The tutor's fortune is in {there}, packed inside a full stop on a framed page."
            payoff: "The little frame hangs from a ship's bolt. When the glass cracks, the dot after the author's name swells like a drop of ink, and falls with a crash."
          - kind: traitor
            name: "With thanks to my assistant"
            text: "It is happening again. All the work for which {master} is feared was done by {who}, who gets no mention. Anyone who says 'We know it was your work' will be followed anywhere."
            clues:
              - "A proclamation lists the achievements of {master}. At the very bottom a line has been scraped off, and can just be read: 'assisted by {who}'."
              - "Werdna's portrait has been turned face out again, and given a candle. A slate under it says, 'I know just how you felt.' It is signed {who}."
              - "A bundle of rough plans is hidden here, all in one hand. The top sheet says, 'If just one person said they knew it was my work, I would walk out.'"
            told: "The credit has gone to {master}, and the work was done by {who}. Saying so would be enough."
            payoff: "You say that you know whose work it really was. Your enemy stops, swallows, and wants to know which part you liked best."
          - kind: weakness
            name: "The right of reply"
            text: "Werdna left one law on the college: whoever rules it must hear anyone who raises a hand and says, 'If I might just say'. It binds {who}, who cannot stir until the sentence is finished."
            clues:
              - "A new statute is burnt in below the old ones. 'The head of this house shall let a person finish. W.'"
              - "A goblin has drawn its own escape in three pictures. It puts up its hand, it talks and talks, and something large labelled {who} stands fuming."
              - "A note is folded into a desk lid. 'Hand up, then the words: If I might just say. Keep going, and do not stop for breath. Tried it on {who}.'"
            told: "Raise a hand and begin 'If I might just say', and {who} is bound to stand and listen."
            payoff: "A hand goes up, and the words are said. The head of the college freezes in an attitude of attention, with murder in its eyes. The sentence has a great many clauses."
    rooms:
      - id: lodge
        type: empty-room
        names: ["The College Porter's Lodge", "The Pigeonhole Lobby"]
        openings: ["Pigeonholes cover one wall, and a board shows every member of the college as IN.", "Trunks are piled ready for the carrier, under notices about {rowing|choir practice} and a lost toad."]
        features:
          - {name: "Porter's hat", as: table, text: "A round black hat rests on the counter, and turns to face whoever moves.", note: "It knows every face that ever came in late. Its wearer can put a name to any ghost here."}
          - {name: "Gate book", as: books, text: "The gate book lies open at a page where the ink has all run upward.", note: "The last entry is 'Mr Werdna, old member, 11.52. Did not stop.'"}
          - {name: "Lost property", as: crate, text: "A box of lost property holds gloves, wands and a folded shadow.", note: "The shadow will follow anyone who shakes it out, about a second late."}
        notes: ["The porter lent Werdna his coach fare home. His lodge came down without a cup broken.", "Post is delivered here yet, by some old arrangement of {builders}. It is mostly from booksellers."]
        rumour: "A carrier says that he has an order to collect forty trunks from {there}, and that when he got to the place it was a pond."
        ties:
          - {to: hall, text: "A hamper has waited here since the sinking, addressed to {there}. The pheasants in it have woken up."}
          - {to: gating, text: "A list of names caught climbing in has been copied for {there}. One of them is the Dean's."}
          - {to: stacks, text: "One pigeonhole is crammed with recall notices from {there}, the later ones smoking."}
          - {to: lawn, text: "A telescope on a bracket is clamped in position. It used to cover {there}."}
      - id: lawn
        type: empty-room
        columns: true
        names: ["The Fellows' Lawn", "The Buried Quadrangle"]
        openings: ["Cloister pillars surround a lawn, perfectly striped and as white as paper.", "Rock presses down on the tops of the columns where the sky should be. Under it lies {turf|a croquet lawn}, newly mown."]
        features:
          - {name: "Garden roller", as: machine, text: "A roller trundles to the end of a stripe, and stops as if getting its breath.", note: "It was enchanted to go on until it rained."}
          - {name: "Founder's mulberry", as: roots, text: "A mulberry tree has spread flat against the roof, propped on crutches.", note: "It fruits from habit. The berries are clear, and taste of the last summer."}
          - {name: "Swift in the stone", as: statue, text: "A swift is set in the rock overhead, with its wings spread.", note: "It was passing at the time. Chipped out carefully, it flies off."}
        notes: ["Only {builders} might walk on the grass. Even the monsters go round.", "Anyone who sleeps here wakes with a touch of sunburn."]
        rumour: "A gardener says that the secret of the lawn in {there} is to roll it for six hundred years, and that light is overrated."
        ties:
          - {to: common, text: "A croquet ball lies against a hoop. The dispute over the shot is under a cushion in {there}, and runs to forty pages."}
          - {to: observatory, text: "A brass lens cap has dropped into the turf, from {there}."}
          - {to: physic, text: "One green runner has crept in among the white. It is rooted in {there}, and recoils when touched."}
          - {to: senate, text: "A square of turf with a footprint in it has been lifted. It is under a seat in {there}, labelled as evidence."}
      - id: staircase
        type: empty-room
        names: ["The Sizar's Garret", "The Rooms of a Former Student"]
        openings: ["A cheap study has been sealed with tape, and the tape has perished. It smells of {toast|cold coffee}.", "The ceiling slopes, the wallpaper peels, and diagrams cover both in a small, tidy hand."]
        features:
          - {name: "Narrow bed", as: bed, text: "A narrow bed has a coat for a blanket, and a hollow where someone has lately sat.", note: "Werdna comes up now and then. He does not do anything."}
          - {name: "Student's desk", as: table, text: "A desk holds a mug, a budget in farthings and a letter beginning 'Dear Mother, I am making friends'.", note: "In the margin is a doodle of a pendant."}
          - {name: "Other men's boots", as: rack, text: "A dozen pairs of expensive boots wait in a row, half of them cleaned.", note: "He paid his way by blacking them. Each has a small curse in the heel, his earliest known work."}
        notes: ["These were Werdna's rooms. Nothing on the level will damage them, or stay long.", "A collector would pay well for any scrap from here, and would be called on within the month."]
        rumour: "A very old bedmaker says that she did for the young man in {there}, and he was the only one who ever said thank you."
        ties:
          - {to: stacks, text: "A list of books is ticked off to the last line. It is the whole of {there}, shelf by shelf."}
          - {to: hall, text: "A waiter's apron hangs here, with bread in the pocket from {there}."}
          - {to: exam, text: "A practice paper is pinned up, with a better answer than the one wanted in {there}."}
          - {to: familiars, text: "A jam jar with air holes is labelled 'Gerald'. Gerald was taken away to {there}, and has grown."}
      - id: bursary
        type: treasure-room
        names: ["The Bursar's Muniments", "The Chest of Three Keys"]
        openings: ["Deed boxes line the walls, each painted with the name of a farm that the college owns.", "The floor is a chequered cloth for doing sums on, and the counters are {sliding|creeping} about by themselves."]
        features:
          - {name: "Touchstone", as: slab, text: "A black stone on the counter is streaked with gold, beside a bin of dead leaves.", note: "All fees were kept overnight before a receipt was given. The leaves are what some became."}
          - {name: "Pledge shelf", as: bookshelf, text: "Pawned things are ticketed on a shelf: a lute, a cloak, a year of someone's youth.", note: "The year is in a stone bottle. It was a wet one, spent revising."}
          - {name: "Battels book", as: books, text: "A ledger is open at one account, ruled off in red.", note: "Werdna left owing four shillings. With interest, the college has a fair claim to the dungeon."}
        notes: ["The college's farms have been putting their rent aside all this time, and dread a caller with the right deeds.", "Making gold was forbidden by {builders}, who held a great deal and did not want it cheapened."]
        rumour: "A farmer says that his landlord is in {there}, and that he has never had a better one."
        ties:
          - {to: alchemy, text: "A thick file of glaziers' bills all concern {there}."}
          - {to: staircase, text: "A request for a second blanket, from {there}, is marked 'Deferred'."}
          - {to: prizes, text: "An insurance list values the contents of {there}, with a private mark against those already sold."}
          - {to: master, text: "One of three key hooks is empty. That key is under the carpet in {there}."}
      - id: prizes
        type: treasure-room
        shape: round
        names: ["The Benefactors' Cabinet", "The Prize Day Cupboard"]
        openings: ["Cups and medals crowd the shelves, a few of them hovering slightly.", "Gifts from old members fill glass cases, each with a card saying who gave it and {what it did to him|not to touch}."]
        features:
          - {name: "Conjuring cup", as: urns, text: "A great cup is engraved with winners. Three years running have melted and dripped.", note: "Werdna won it three times, and by the rules should have kept it."}
          - {name: "Stuffed crocodile", as: bones, text: "A stuffed crocodile hangs from the roof in a doctor's hood.", note: "It is a former Reader in Transformations, and has tenure."}
          - {name: "Flattering glass", as: mirror, text: "A tall mirror shows the room with everyone in it holding a prize.", note: "It was shown to likely donors. It is hard to walk away from without promising something."}
        notes: ["Old members left the college whatever they dared not keep at home, and {builders} could never refuse a gift.", "Each gift has an accurate warning card, but some have been knocked over and put back by a cleaner."]
        rumour: "An auctioneer says that anything out of {there} will fetch a good price, and that he holds those sales in a field."
        ties:
          - {to: duelling, text: "A shield for the annual match has an eyebrow fused to it, from the final in {there}."}
          - {to: circle, text: "One case is empty and scorched. Its exhibit was borrowed for a demonstration in {there}."}
          - {to: bursary, text: "A cup has a pawn ticket in it from {there}, redeemed each year for one afternoon."}
          - {to: restricted, text: "A prize book has chewed its way out of a case. It was recaptured and is under a flagstone in {there}."}
      - id: familiars
        type: monster-lair
        names: ["The Familiars' Boarding House", "The Toad and Owl Court"]
        openings: ["Perches, baskets and damp crocks line the walls, each with a student's name on it.", "The floor is deep in {owl pellets|moulted fur}, and some of the scratches on the wall are algebra."]
        features:
          - {name: "Gown nest", as: nest, text: "A nest has been woven from gowns, with the fur trimmings on the inside.", note: "They are sorted by degree, with doctors on top."}
          - {name: "Outgrown crock", as: urns, text: "A row of crocks goes up in size, and every one is split.", note: "Familiars swell on stray magic. The last crock was a bath."}
          - {name: "Feeding chart", as: slab, text: "A feeding chart has been kept up to date, latterly with a claw.", note: "The final column is headed Visitors."}
        notes: ["The students' familiars sat through every lecture, and paid more attention. Their descendants know a spell or two by ear.", "Students were allowed one cat, owl or toad by {builders}. A good many things were entered as toads."]
        rumour: "A witch says that her cat was bred in {there}, and that it corrects her pronunciation."
        ties:
          - {to: theatre, text: "Small seats have been scraped in the dirt in rows, facing a flat stone. It is a fair copy of {there}."}
          - {to: stacks, text: "An owl pellet here contains a reader's ticket for {there}."}
          - {to: alchemy, text: "A drain from {there} drips into a water trough, in a different colour each day."}
          - {to: staircase, text: "One crock has been kept polished. It is labelled 'Gerald', and its owner lodged in {there}."}
      - id: physic
        type: monster-lair
        water: true
        shape: apse
        names: ["The Mandrake Beds", "The Botanic Glasshouse"]
        openings: ["Rock has pushed in the panes of a glasshouse, and pale creepers trail in the lily pond.", "Labelled beds surround a tank of green water. The plants have {left the labels behind|all moved one bed to the left}."]
        features:
          - {name: "Empty pots", as: urns, text: "Flowerpots lie on their sides, with small muddy footprints leading from each.", note: "The mandrakes were due to be lifted that week. Earmuffs hang on a nail."}
          - {name: "Compost den", as: nest, text: "A warm heap of leaves and essays has a burrow in it.", note: "The essays rot down very well. There are buttons in the lower layers."}
          - {name: "Pointing sunflower", as: roots, text: "A white sunflower stares fixedly at the floor.", note: "It follows the Amulet, and shows when Werdna is pacing."}
        notes: ["About one plant in three is a medicine. The garden's labels would say which, if they were in the right places.", "The gardener employed by {builders} is here somewhere. He always said that he would like to be a medlar."]
        rumour: "A herbalist says that she will pay for cuttings from {there}, if they are brought in gagged."
        ties:
          - {to: hall, text: "A basket of salad is labelled for {there}. It has eaten the label's string."}
          - {to: sanatorium, text: "A bed of dock leaves is worn bare by urgent picking, and signposted from {there}."}
          - {to: lawn, text: "A tray of green turf is kept under a jar, for patching {there} when things improve."}
          - {to: alchemy, text: "A trail of leaves shows where something escaped on its way to be boiled in {there}."}
      - id: theatre
        type: monster-lair
        shape: apse
        names: ["The Nine O'Clock Lecture", "The Steep Theatre"]
        openings: ["Benches climb steeply from a demonstrator's table, and something has been dragging bedding under them.", "Tiers of desks are carved with initials, boats and the word {HELP|LUNCH}. Chalk dust lies over all, crossed by tracks."]
        features:
          - {name: "Specimen jar", as: urns, text: "A jar as tall as a man stands on the table, with its lid unscrewed from inside.", note: "The label says 'Harmless at this size'."}
          - {name: "Working chalk", as: slab, text: "A stub of chalk is creeping across the blackboard by itself.", note: "It has been on the same lecture for years. It throws itself at anyone who talks."}
          - {name: "Back row", as: bones, text: "The back row is occupied by skeletons with their heads on their arms.", note: "They may have been dead before the college sank."}
        notes: ["The room is built so that a murmur from the lecturer reaches every seat, and the other way about.", "Long use has made the air drowsy. Whatever dens here is asleep more often than not."]
        rumour: "A physician says that he sends his worst sleepers to sit in {there}, and that those who come back speak highly of it."
        ties:
          - {to: exam, text: "One corner of a blackboard is boxed and marked 'This will come up'. It does, in {there}."}
          - {to: circle, text: "A diagram here has been smudged by a sleeve. It was copied, smudge and all, for the last class ever held in {there}."}
          - {to: gating, text: "A paper dart circles near the roof. Its maker got a week in {there}."}
          - {to: stacks, text: "The lecturer's notes are word for word from a book in {there}. He hid it on top of a bookcase to prevent comparison."}
      - id: alchemy
        type: trap-room
        names: ["The Stinks Laboratory", "The First-Year Benches"]
        openings: ["Glass tubing wanders over scarred benches, and something in it is still going round.", "The ceiling is stained in rings of {violet|green} and black, and has a stool embedded in it."]
        features:
          - {name: "Unattended flask", as: cauldron, text: "A flask simmers beside a card: 'Back in five minutes. Do not let it go red.'", note: "It is a deep orange."}
          - {name: "Universal solvent", as: well, text: "A neat round hole goes through a shelf, a bench and the floor.", note: "The experiment was a success. It has reached the ninth level."}
          - {name: "Safety bucket", as: barrel, text: "A fire bucket has turned to gold down one side and cheese down the other.", note: "Neither is quite good enough to sell."}
        notes: ["The floor is least burnt where the teacher stood, and that is the safest place.", "The laboratory was built by {builders} with a roof that lifted off. There is now nowhere for the blast to go."]
        rumour: "An apothecary with no eyebrows says that he left something on in {there}, and would be glad to know."
        ties:
          - {to: sanatorium, text: "A pad of printed notes reads 'Please admit bearer, who was'. They are addressed to {there}."}
          - {to: common, text: "A glass tube goes off through the wall. It ends behind the panelling in {there}, and drips brandy."}
          - {to: bursary, text: "A lump of lead is half gilt, with a stiff letter from {there} ordering the work stopped."}
          - {to: restricted, text: "A recipe ends at the foot of a page with 'but on no account'. The next leaf is under a flagstone in {there}."}
      - id: circle
        type: trap-room
        shape: round
        names: ["The Summoning Practical", "The Pentacle Floor"]
        openings: ["Circles are painted on the floor, one to each pair of students, and most have a gap somewhere.", "The flagstones are ringed with brass and old {wax|salt}. A notice says COUNT YOUR PARTNER AFTERWARDS."]
        features:
          - {name: "Five candles", as: candles, text: "Four black candles stand at the points of a star, and a pink birthday one at the fifth.", note: "The stores had run out. What came was mostly terrible."}
          - {name: "Pair of shoes", as: bones, text: "Two shoes stand with their toes just over a line, and a wisp of smoke in each.", note: "They were left there by {builders} as a teaching aid."}
          - {name: "Demonstrator's screen", as: mirror, text: "A lead screen with a thick little window stands well back.", note: "The dismissal is written on the safe side of it, in large print."}
        notes: ["The same minor demon was called up every Tuesday for centuries. It left some surprises for the next class.", "Painted circles can be stepped over safely. Brass ones cannot, and dust makes them look alike."]
        rumour: "A cunning man says that a class was interrupted in {there}, and that something has been kept waiting ever since."
        ties:
          - {to: restricted, text: "A lectern has a snapped chain. The set text ran for it, and is cowering behind a case in {there}."}
          - {to: senate, text: "A contract lies in one ring, granting its bearer a seat and a vote in {there}."}
          - {to: wands, text: "A rack of rods for pushing things back over the line is empty. They are under a bench in {there}, waiting for new tips."}
          - {to: hall, text: "Hoofprints lead out of one circle. Their owner went to {there}, and was given dinner as a guest."}
      - id: exam
        type: puzzle-room
        columns: true
        names: ["The Examination Schools", "The Hall of Finals"]
        openings: ["Small desks stand in rows between the pillars, each with a paper lying face down.", "An eye is carved on every column. A board says YOU MAY BEGIN, and the air smells of {ink|peppermints} and fright."]
        features:
          - {name: "Great sandglass", as: machine, text: "A sandglass hangs in a frame, with a few grains stopped in mid-air.", note: "There are five minutes left. They start when a paper is turned over."}
          - {name: "Three-legged stool", as: chair, text: "A stool faces a long table with three stone heads on it.", note: "One asks, one lies and one is only there to see fair play. All like to be quoted."}
          - {name: "Confiscated cribs", as: crate, text: "A basket holds inky cuffs, an engraved thumbnail and a very learned beetle.", note: "The beetle knows the answers to the year before's paper."}
        notes: ["The examination paper says to read all the questions first. The last one says to answer only the first.", "Anyone who passes the examination is a Bachelor of the college, and some of its wards and ghosts will treat them so."]
        rumour: "A hedge wizard says that he dreams every night that he is in {there}, and that lately he wakes up with ink on his hand."
        ties:
          - {to: master, text: "A broken seal lies here from the packet of answers, which is behind a picture in {there}."}
          - {to: theatre, text: "A candidate has written, 'We never did this.' They did, in {there}, at nine in the morning."}
          - {to: sanatorium, text: "One desk has a frog's wet prints on it, and a note allowing extra time, from {there}."}
          - {to: stacks, text: "A question gives only a shelf mark. The book, on the bottom shelf in {there}, falls open at the place."}
      - id: observatory
        type: puzzle-room
        shape: round
        names: ["The Blind Observatory", "The Orrery Loft"]
        openings: ["Brass planets hang on long arms, under a dome that has been wound open on solid rock.", "The signs of the zodiac are set in the floor, on rings that {turn|grind round} underfoot."]
        features:
          - {name: "Telescope", as: machine, text: "A telescope is jammed against the stone, with a chair and a blanket at its eyepiece.", note: "The astronomer charted the specks of mica. His predictions got slightly better."}
          - {name: "Planet crank", as: table, text: "A crank on a pedestal is geared to dials for day, month and year.", note: "It springs back to the night of the sinking. The date it wants is the morning after."}
          - {name: "Spare moon", as: crate, text: "A silver moon lies in a box of straw, a little past the full.", note: "It keeps phase with the real one, and is the only calendar on the level."}
        notes: ["The stars gave clear warning of the sinking. The report was on the agenda of {builders} for the following week.", "A small black ball has appeared in mid-air among the instruments. Everything else leans towards it."]
        rumour: "An almanac maker says that his tables come from {there}, and asks if you have ever known a worm to be wrong."
        ties:
          - {to: senate, text: "A copy of a horoscope is marked URGENT. The original is wedged under a seat in {there}, unopened."}
          - {to: catalogue, text: "A list of the planets is numbered in an odd order. It is the order of the index in {there}."}
          - {to: staircase, text: "A night log is kept in two hands. The better one belongs to the student in {there}, and is not credited."}
          - {to: prizes, text: "A model sun is missing from its spindle. It is gilt, and is wrapped in a duster behind a case in {there}."}
      - id: catalogue
        type: puzzle-room
        names: ["The Librarian's Index", "The Room of Small Drawers"]
        openings: ["Little drawers cover every wall, and as one slides shut another slides open.", "Index cards lie across the floor in {trails|long curves}, each one referring to the next."]
        features:
          - {name: "Scheme of knowledge", as: banner, text: "A chart divides all things into Hot, Cold, Borrowed and Other.", note: "It is the key to the drawers. Doors are under Cold, and ways out under Borrowed."}
          - {name: "Enquiry desk", as: table, text: "A brass hand rests on a desk, beside a pad of request slips.", note: "It points the way to anything correctly asked for, and drums its fingers at anything else."}
          - {name: "Glued drawer", as: crate, text: "One drawer, WEA to WES, has been glued shut.", note: "There is one card inside, which says 'See below'."}
        notes: ["The librarian devised this index to keep {builders} away from the books.", "Everything in the college has a card, including visitors. Refiling a card has been known to move the thing."]
        rumour: "A scholar says that he looked himself up in {there}, and it gave two dates."
        ties:
          - {to: stacks, text: "A thread is tied to a nail. A reader paid it out all the way to {there}, and it ends behind the last bookcase, at his bones."}
          - {to: prizes, text: "A drawer marked Gifts says what each thing in {there} really does."}
          - {to: sanatorium, text: "A student's card has been misfiled under Furniture. Putting it back would be noticed in {there}."}
          - {to: theatre, text: "A card for one specimen, kept in {there}, has had its size corrected five times."}
      - id: gating
        type: prison-cells
        names: ["The Proctors' Carcer", "The Gated Men's Rooms"]
        openings: ["The cells here are painted all over with silhouettes, verses and the arms of dining clubs.", "Each cell has a desk and a chalk line where the bars should be. {Flies|Moths} have piled up against the lines."]
        features:
          - {name: "Lines", as: table, text: "A pen is writing 'I must not enchant the pen' on a very long roll.", note: "It will copy out anything that it is started on, and cannot be stopped."}
          - {name: "Mittens", as: chains, text: "Iron mittens and a padded gag hang on a hook.", note: "They stop all spellcasting. There is a size for every year."}
          - {name: "The plain cell", as: cage, text: "One cell has no paintings, only a row of small, deep, regular scratches.", note: "Werdna spent his last night here. The scratches are a plan of ten levels."}
        notes: ["A night in these cells was thought part of an education, and the rich sent in their own furniture.", "The wards laid by {builders} hold only members of the college. Signing anything on this level may count as joining."]
        rumour: "A bishop says that he did three days in {there} for turning the Dean's legs round, and his portrait is on the ceiling."
        ties:
          - {to: lodge, text: "A basket on a string has a tariff in it for pies and beer, from {there}."}
          - {to: duelling, text: "Two neighbours have carried on a quarrel along the wall. It ends with a time, and the name of {there}."}
          - {to: senate, text: "A speech in someone's own defence is drafted here. It was never delivered in {there}."}
          - {to: familiars, text: "A cat's worth of space has been left in the ward on one cell. The cat came from {there}, with keys."}
      - id: sanatorium
        type: prison-cells
        names: ["The Ward for Partial Successes", "The Locked Sanatorium"]
        openings: ["Iron beds stand in barred cubicles. One is bolted to the ceiling, and has been slept in.", "Behind a grille are cots, a tank, a perch and a large flowerpot, each with a temperature chart."]
        features:
          - {name: "Occupied coat stand", as: rack, text: "A coat stand has been tucked up in bed, with grapes beside it.", note: "It is a Mr Fenn, second year. He can creak once for yes."}
          - {name: "Matron's trolley", as: cart, text: "A trolley carries a brown bottle, a mallet and a card saying 'Princess, Thursdays'.", note: "She came in to do the frogs."}
          - {name: "Empty cubicle", as: cage, text: "One locked cubicle has nothing in it but a dent in the mattress.", note: "It is either a case of invisibility or a very good escape. Meals were continued."}
        notes: ["Patients were kept until they could be shown to their parents, who were told by {builders} that they were on a reading party.", "The patients' charts record what reversed each mishap. Most of the cures involve cold water."]
        rumour: "A squire says that his great-uncle is in {there}, and that the family sends a tin of polish every year."
        ties:
          - {to: circle, text: "A chart says 'Top half only'. The remainder is expected back in {there}."}
          - {to: physic, text: "One patient has been discharged to {there}, to a sunny spot by the wall."}
          - {to: duelling, text: "Two beds share one chart and three arms, after a draw in {there}."}
          - {to: exam, text: "The admissions book fills up every year on the same morning, an hour before the doors opened in {there}."}
      - id: wands
        type: armory
        names: ["The Staff Turnery", "The Wand Issue Hatch"]
        openings: ["Staves are seasoning in racks, each tied down at both ends.", "Narrow boxes are stacked to the roof, and the shavings on the floor {curl and uncurl|have arranged themselves in rings}."]
        features:
          - {name: "Pole lathe", as: machine, text: "A half-turned staff is in the lathe, and has come into leaf.", note: "It has no spell in it yet, and will take the first strong remark made nearby."}
          - {name: "Practice wands", as: barrel, text: "A tub is full of chewed wands with corks on their tips.", note: "Each has about one spark left. The corks should stay on in a pocket."}
          - {name: "Broken staff", as: timber, text: "Two halves of a cheap deal staff are nailed up, well apart.", note: "It was broken at the expulsion. The halves have bent their nails trying to meet."}
        notes: ["The college's staff maker held that a staff is six feet of oak whatever else it is, and shod them all with iron.", "There are swords here too, bought by {builders} for drawing circles. The points are worn but the edges are new."]
        rumour: "A drover says that he had a stick out of {there}, and that the cattle have started reading."
        ties:
          - {to: lawn, text: "The best blanks are mulberry, cut by night in {there}. The saw is hidden under the bench."}
          - {to: duelling, text: "A matched pair of wands is booked out to {there}. One has been bored crooked on purpose."}
          - {to: master, text: "A repair ticket for a great staff, sent down from {there}, says, 'Nothing wrong with it. Fault is in user.'"}
          - {to: gating, text: "A locked rack holds wands taken from those in {there}. They rattle when their owners are angry."}
      - id: duelling
        type: armory
        columns: true
        names: ["The Disputation Gallery", "The Wranglers' Salle"]
        openings: ["Padded gowns and wire masks hang from the pillars, one of which is now made of {glass|cork}.", "A strip of scorched matting runs between the columns, with a rack of foils and a lectern at each end."]
        features:
          - {name: "Mirror shields", as: mirror, text: "Round shields with mirrored faces are stacked by the wall, most of them cracked.", note: "One has a spell in it yet, going back and forth between the glass and the backing."}
          - {name: "Practice dummy", as: statue, text: "A straw dummy has scales, one wing and a beautiful head of hair.", note: "It has been hit by everything, and nothing further will take."}
          - {name: "Bulldogs' rack", as: rack, text: "Plain cudgels hang under a sign reading COLLEGE SERVANTS ONLY.", note: "Any spell takes three seconds to begin. The servants were chosen for doing ten yards in two."}
        notes: ["Points of theory were settled here, by duel, among {builders}. Several laws of nature were established by a man with long arms.", "Spells that missed are lodged in the walls, and go off if picked at."]
        rumour: "A fencing master says that he taught in {there} for a term, and that he used to be taller."
        ties:
          - {to: sanatorium, text: "A stretcher, a bucket and a butterfly net are kept ready, stencilled for {there}."}
          - {to: catalogue, text: "A challenge pinned here concerns a footnote. The card that started it is filed in {there}, under Lies."}
          - {to: prizes, text: "A bracket for the champion's shield is bare. The shield crawled back to {there}, and is hiding under a case."}
          - {to: common, text: "Two seconds have agreed terms on a napkin. The stake was the chair by the fire in {there}."}
      - id: stacks
        type: library
        columns: true
        names: ["The Undergraduate Stacks", "The Long Reading Room"]
        openings: ["Bookcases stand between slender pillars, and every book has shuffled to the edge of its shelf to look.", "SILENCE is carved on each column. The desks between are spread with {notes|open books}, as if for a short break."]
        features:
          - {name: "Rolling ladder", as: ladder, text: "A ladder on wheels sidles up and waits.", note: "It takes a climber to the book they need, which is seldom the one they wanted."}
          - {name: "Annotated shelf", as: bookshelf, text: "One shelf of textbooks has 'No' pencilled in every margin.", note: "The pencil is Werdna's, aged seventeen. He is right each time."}
          - {name: "Reader's fort", as: books, text: "Books have been built into a hut, with a scarf across the entrance to keep the place.", note: "Its builder finished her thesis in there, years after the sinking. It is good, and would find a printer."}
        notes: ["Readers swore to {builders} not to kindle flame here. Torches burn low, and look ashamed.", "A book taken from the level goes blank a page a day, starting from the end."]
        rumour: "A bookseller says that he has sold the same volume from {there} six times, and it always walks home."
        ties:
          - {to: catalogue, text: "The spines bear only numbers, which mean nothing without the index in {there}."}
          - {to: restricted, text: "A wooden block stands in for one book, marked 'Bit a reader. Apply at {there}.'"}
          - {to: theatre, text: "One page has been razored from every copy of a textbook. It is copied out under a seat in {there}."}
          - {to: familiars, text: "The lowest shelf has been borrowed from steadily, and signed for with a paw from {there}."}
      - id: restricted
        type: library
        shape: round
        names: ["The Muzzled Books", "The Closed Shelves"]
        openings: ["The books here are chained, strapped or kept under bricks, and the chains are all taut.", "Lead-lined cases stand well apart, with {sand|sawdust} on the floor between them and a pair of tongs."]
        features:
          - {name: "Reading cage", as: cage, text: "A desk stands inside a cage, with a hatch for the book to be shown at.", note: "The reader went in the cage. A mirror is provided for the worst passages."}
          - {name: "Book on ice", as: crate, text: "A small grey volume lies in a trough of ice, steaming.", note: "It is the record of what the college paid its servants."}
          - {name: "Gap on the shelf", as: bookshelf, text: "The books on either side of one gap are leaning away from it.", note: "The slip says Notable Amulets, and is signed W. It is a long way overdue."}
        notes: ["About half of these books were locked up by {builders} for being dangerous, and half for having pictures.", "The books can smell a reader. A person who cannot read may handle any of them."]
        rumour: "A binder says that he once went to {there} to mend a spine, and was told to bring a chair and a whip."
        ties:
          - {to: catalogue, text: "One book has eaten its neighbours. Anyone who looks them up in {there} finds that the cards have gone blank."}
          - {to: circle, text: "An errata slip lies on the floor, correcting one syllable. It never reached {there}."}
          - {to: master, text: "The key register shows one borrower every night for a year, with the books sent to {there}."}
          - {to: physic, text: "A herbal has put down roots through its shelf. Cuttings from it have taken over a bed in {there}."}
      - id: common
        type: throne-room
        names: ["The Senior Combination Room", "The Dons' Fireside"]
        openings: ["Armchairs are drawn up to a hearth in strict order of seniority, the furthest out in the draught.", "The panelling is dark with {snuff|pipe smoke}, and a decanter is making its way slowly round by itself."]
        features:
          - {name: "Senior Fellow's chair", as: throne, text: "A wing chair has the best of the hearth, and the exact shape of a man in its cushions.", note: "Whoever sits in it is agreed with. It works on most things that can nod."}
          - {name: "Suggestions book", as: books, text: "A book of suggestions lies on a stand, with a pen on a chain.", note: "The entry for the day after the sinking is about the marmalade."}
          - {name: "Ballot urn", as: urns, text: "A voting urn stands by two bowls. The white balls are dusty, and the black worn small.", note: "Used in earnest, it makes the person voted on unable to find the room."}
        notes: ["The real government of {builders} was done here, after dinner, by eyebrow.", "Wizards live a long time, and promotion was by death. It is wise to look under a cushion here before sitting."]
        rumour: "A vintner says that there is port in {there} that was laid down before the grapes were grown."
        ties:
          - {to: senate, text: "The verdict of a hearing in {there} is noted on a wine list, dated the night before."}
          - {to: lawn, text: "A rack holds overshoes of white felt, for walking in {there}."}
          - {to: observatory, text: "A barometer has been wired to say Fair. The true readings come from {there}, and say Granite."}
          - {to: bursary, text: "A wine bill has been pushed down the side of a chair. It was put through the books in {there} as Scholarships."}
      - id: hall
        type: throne-room
        columns: true
        shape: apse
        names: ["The Hall of Commons", "The Doctors' High Table"]
        openings: ["Long tables run between pillars to a dais, under portraits that have all turned their backs.", "Carved columns rise to a roof with rock showing through its rafters. It smells of {mutton|cabbage} and beeswax."]
        features:
          - {name: "President's seat", as: throne, text: "A canopied chair stands at the centre of the high table, an inch off the floor.", note: "It rises with the sitter's opinion of himself. There is a dent in the rafters."}
          - {name: "Conjured dinner", as: table, text: "A roast dinner steams on the table, slightly transparent.", note: "It appears at seven and is delicious. A person can live on it for about three weeks."}
          - {name: "Sconce pot", as: urns, text: "A three-pint pot with two handles stands on a sideboard.", note: "It was drained as a forfeit for talking shop. It refills at any mention of magic."}
        notes: ["Poor students waited on rich ones and ate what came back. Werdna had the third table.", "A stranger in a gown is owed dinner and safe conduct until the cheese, by a statute of {builders}."]
        rumour: "A beggar says that he had the best meal of his life in {there}, and lost two pounds."
        ties:
          - {to: staircase, text: "One bread roll has been stuck to the roof since a certain supper. It was thrown at the waiter who lodged in {there}."}
          - {to: master, text: "One portrait frame is empty. The sitter has gone to {there}, and is hiding in a small landscape behind the curtains."}
          - {to: physic, text: "Some flowers in a vase came from {there}, and have finished the salt."}
          - {to: bursary, text: "A list of those dining is made up daily for {there}. Tonight's has the party on it, and what they will owe."}
      - id: senate
        type: boss-chamber
        shape: round
        columns: true
        names: ["The Chamber of Expulsion", "The Convocation House"]
        openings: ["Canopied stalls stand between black pillars, all looking down on one small mat.", "The statutes are cut on the columns in gold. A crack runs out across the floor from {the very middle|one scuffed tile}."]
        features:
          - {name: "Chancellor's throne", as: throne, text: "A throne is carved with owls, and every owl has shut its eyes.", note: "They did it at Werdna's hearing. They will open for anyone who says sorry and means it."}
          - {name: "Bell, book and snuffer", as: altar, text: "A handbell, a register and a snuffed candle are laid out on a block.", note: "They are the instruments of expulsion. Used in that order, they upset any member of the college badly."}
          - {name: "Division board", as: slab, text: "A board records a vote of forty to none, with one abstention.", note: "It is the vote to expel Werdna. The abstainer was asleep. He has always been sent a card at midwinter."}
        notes: ["Werdna's hearing took eight minutes, because {builders} wanted their lunch.", "Werdna lets anything at all preside here. It pleases him to see who the college has now."]
        rumour: "A lawyer says that the business in {there} was never confirmed at the next meeting, so the wizard is technically a student."
        ties:
          - {to: gating, text: "A chit orders the accused brought from {there} at ten to one."}
          - {to: wands, text: "A splinter of cheap deal is stuck in the floor. It is from Werdna's first staff, and points towards {there}, where that was made."}
          - {to: exam, text: "A marked script lies under a seat, with the highest score ever given in {there}. It has been cancelled."}
          - {to: common, text: "Forty gowns were dropped here in a hurry. Their owners made for {there}, and sat down."}
      - id: master
        type: boss-chamber
        names: ["The Archmagister's Lodgings", "The Study at the Top"]
        openings: ["This was the top of a tower. The carpet is deep, and the bay window is full of {granite|fossils}.", "Diplomas cover the walls of a fine study, round a burnt patch where a ward was tried and failed."]
        features:
          - {name: "Interview chairs", as: throne, text: "A tall chair faces a very low one across a desk.", note: "The low one shrinks its sitter a little each minute. It wears off."}
          - {name: "Scrying bowl", as: fountain, text: "A bowl of ink on a stand shows a round pond in a field, with cows.", note: "That is where the college stood. The bowl has been looked at until its rim is worn."}
          - {name: "Wastepaper", as: books, text: "Crumpled sheets overflow a basket, each beginning 'Dear Werdna'.", note: "The head of the college wrote them in private. The longest gets as far as 'While mistakes were'. A finished one would be worth carrying down."}
        notes: ["The head of {builders} was the greatest wizard living, and had not cast a spell for thirty years. He was in meetings.", "The furniture obeys whoever wears the Archmagister's hat, which hangs on a peg here and fits anything."]
        rumour: "A cowman says that if you look in the round pond at night you can see into {there}, and that something looks back."
        ties:
          - {to: lodge, text: "A message slip from {there} says, 'An old member to see you.' It is marked 'Tell him to wait'."}
          - {to: restricted, text: "A book from {there} is under the carpet here, chained to a floorboard and sulking."}
          - {to: bursary, text: "A plan for a new wing is spread out, to be named after any donor. A note from {there} suggests Werdna."}
          - {to: hall, text: "A speech for the end of term is ready, for giving in {there}. It calls the year uneventful."}
