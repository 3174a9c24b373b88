places:
  - id: iron-gaol
    theme: 4
    favours: [prison-cells, armory]
    lights: ["A lamp in a cage of its own", "Furnace glow through a floor grating", "A bull's-eye lantern, sweeping on clockwork", "A wick floating in machine oil", "White lamps that are never put out", "Unlit, as a punishment"]
    caches: ["a numbered property tin", "a hollow ball and chain", "a space behind a loose rivet plate", "a loaf with a lid", "a slop pail with two bottoms", "a canvas bag sealed with lead", "a capped length of heating pipe", "a gaoler's spare head"]
    keys:
      - {name: "Landing key, Fourth Ward", text: "A foot long and warm, with a bow made for an iron finger."}
      - {name: "Key of chewed bread", text: "Made from memory, a crumb at a time, and baked on a pipe. It is harder than the lock."}
      - {name: "Trusty's pass key", text: "A short key riveted to an armband. It is stamped INWARD ONLY, and the stamp has been filed."}
    levers:
      - {name: "Landing bolt bar", text: "A long iron handle stands in a slotted plate. One end of the slot says SHUT, and the other is blank."}
      - {name: "Hard labour crank", text: "A crank sticks out of the wall. Its brass counter shows nine thousand, nine hundred and ninety-nine."}
      - {name: "Turnkey's shutter wheel", text: "A spoked wheel is set at the height of a giant's elbow. A bucket has been upturned beneath it."}
    wares:
      - {name: "Bedstead blade", like: broadsword, text: "A yard of bed frame, rubbed to an edge on a cell floor over one long sentence."}
      - {name: "Radiator gin", like: healing-potion, text: "Made from crusts and kept behind a hot pipe. It closes wounds, and the throat."}
    keepsakes:
      - {name: "Lifer's mouse coach", text: "A tiny coach of bone and straw, with harness for one mouse.", ask: "'An old lag in {there} spent his life teaching a mouse to pull a coach. Bring me the coach. I have been in touch with the mouse's people.'", thanks: "'The wheels go round. He never had a knife, you know. He did it with a tooth.'"}
      - {name: "Number plate 2206", text: "A tin badge with a name scratched on the back, over and over, so as not to lose it.", ask: "'A friend of mine has forgotten her name. She wrote it on her badge, and the badge is in {there}. She is 2206.'", thanks: "'Marigold. Well, I would never have guessed. I shall break it to her gently.'"}
      - {name: "Visitor's seed cake", text: "A cake in a cloth, run through many times with a gaoler's probe.", ask: "'A mother handed in a cake, and it has got as far as {there}. It has been forty years. I think it should be delivered.'", thanks: "'And there was never a file in it. She just thought he would like a cake.'"}
    pasts:
      - id: the-last-plate
        builders: "the Commissioners for Perfect Correction"
        history: "The Commissioners for Perfect Correction built a model prison, with a jailer that could not be bribed. Its duties came from the foundry on twelve iron plates, payable on delivery. They economised on the twelfth, which was Release. When the first sentence ran out they came down to explain, and were taken up for aiding an escape. Werdna found the place running itself, and sends it his callers."
        heart: {text: "Eleven iron plates, dense with lettering, are bolted up in a row. A twelfth set of bolts holds only a foundry's card: 'Awaiting payment.'", note: "These are the Warden's own duties, and it reads them nightly. The missing plate is Release. It has polished the bare place thin, and does not know why."}
        traces:
          - {text: "A sentence card reads FOURTEEN DAYS. The tally beside it goes round all the walls.", note: "He had stolen a turnip."}
          - {text: "Twelve frames are riveted up in a row, headed THE WARDEN'S DUTIES. The last is empty.", note: "They run from Admission to Burial. The missing one is Release."}
          - {text: "A tall silk hat has had a convict's number stencilled on it.", note: "It belonged to the chairman of the Commissioners, who had designed the stencil."}
          - {text: "A pardon with a royal seal has been folded and pushed into a draughty seam.", note: "The Warden read it, agreed that it was genuine, and did not know what came next."}
          - {text: "An enamel motto says EVERY DAY A LITTLE BETTER. It has been {punched|headbutted} into a dish.", note: "The Commissioners believed in mottoes, and bought them by the gross."}
          - {text: "A very small set of fetters hangs on a hook, lined with flannel.", note: "Children were born here. The Warden added them to the count, and did its best."}
          - {text: "A stick figure walking out of a box is drawn on the wall, large and simple, with arrows.", note: "The prisoners tried for years to teach it. It watched politely."}
          - {text: "A skeleton sits against the wall, with a fresh bowl of gruel beside it.", note: "Death is not listed as a way of leaving. It is counted every night."}
        secrets:
          - kind: hoard
            name: "The price of the twelfth plate"
            text: "The treasurer told the other Commissioners that there was no money for the last plate, and kept it. He hid it in {there}, behind an enamel motto about honesty, and served fifty years within sight of the spot."
            clues:
              - "A foundry's bill is pasted up, with one item unpaid. A convict has added, 'We voted the money. Ask the treasurer where it went, and what he finds to look at in {there}.'"
              - "A conduct report is stamped on a tin sheet. 'The former treasurer asks again to be moved to {there}, and for the loan of a screwdriver. Refused.'"
              - "A confession is scratched inside a mug. 'I could have bought us all out. It is behind HONESTY, four screws, and I have never had a screwdriver.'"
            told: "The money that should have bought the Warden's last lesson is in {there}, behind the motto about honesty."
            payoff: "HONESTY IS ITS OWN REWARD, says the enamel. The heads of its four screws are scored by fingernails. They turn easily with a knife."
          - kind: weakness
            name: "Losing count"
            text: "Nothing may come before the count. If numbers are called out of order while it is counting, {who} must stop, shut its eyes and begin again from one. The prisoners did it for fun."
            clues:
              - "A regulation is stamped here, deeper than the rest: NO PRISONER SHALL SAY NUMBERS DURING THE COUNT."
              - "A cartoon on the wall shows a huge jailer with its hands over its face. Little figures dance round it, shouting '19, 6, 82'."
              - "A diary on a strip of tin lies in a drain. 'Spoilt the count for {who} again. Stood blind a good ten seconds. A month in the dark, and worth it.'"
            told: "Shouting numbers out of order makes {who} lose count, and it must shut its eyes and start again."
            payoff: "It begins to count you. 'Seventeen,' you shout. 'Four. Ninety.' There is a grinding noise, and its eyes close. 'One,' it says."
          - kind: way
            name: "The architect's own cell"
            text: "The architect had doubts about his clients, and left one wall plate in {there} held by dummy rivets of black wax. He was arrested with the rest and put in a different wing."
            clues:
              - "Sixty requests for a transfer are spiked here, all from 'the architect', and all asking for {there}."
              - "A bullet mould lies here with a row of rivet heads beside it. One has a thumbprint in it, and another has been nibbled by a mouse."
              - "A drawing is folded into a pipe joint. It shows {there}, with the architect's note: 'Forty rivets fewer than billed. Just in case.'"
            told: "One of the wall plates in {there} is held on with wax rivets."
            payoff: "One plate has no rust under its rivets. They come off under a thumbnail, and the iron swings in on a beautifully made hinge."
      - id: one-short
        builders: "the Seven Justices"
        history: "The Seven Justices built this gaol for one prisoner, Werdna, of iron because it deadens spells. They ordered the Warden to keep its count full and said nothing else. He stayed one night, for the rest, and left after breakfast. The Warden has been one short ever since. It took the turnkeys, the Justices and all comers to make up the number, adding cells as it went."
        heart: {text: "One small cell stands by itself, numbered 1, with bars as thick as thighs. The bed is made. On it is a breakfast tray, with a coin under the saucer.", note: "The whole gaol was built round this cell, and Werdna slept in it once. The Warden airs it daily and will put no other prisoner there. The coin is a tip."}
        traces:
          - {text: "A slate shows two numbers, PRESENT and REQUIRED. Both are in the thousands, and they differ by one.", note: "Each new prisoner is added to both."}
          - {text: "The smooth black wall plates give way to a patchwork of {shields|stove lids} and flattened helmets.", note: "The Warden builds its own extensions, out of what the prisoners bring."}
          - {text: "A poster of a thin, tired man is riveted up, with the caption IS THIS YOU.", note: "The Warden is poor at faces. It has passed Werdna in the corridor twice."}
          - {text: "A judge's wig has been used as a mop, and left to dry on a pipe.", note: "The Justices came to hold an inquiry into the escape. It was not concluded."}
          - {text: "A notice says THE PRISONER WILL NOT. An S has been stamped in after PRISONER, slightly crooked.", note: "Every regulation was written for one man."}
          - {text: "A pair of manacles covered in runes hangs here, still locked, with a sprig of parsley through them.", note: "Werdna left sets of these all over the gaol. The parsley is from the breakfast."}
          - {text: "A man-shaped dummy of mailbags lies burst on the floor, with a number on its chest.", note: "The prisoners made it to fill the count. The Warden admitted it, and was one short."}
          - {text: "A turnkey's cap and a convict's cap hang on one nail, with the same name in each.", note: "The staff were taken on the first morning, in order of seniority."}
        secrets:
          - kind: hoard
            name: "The effects of Prisoner One"
            text: "Werdna's pockets were emptied when he was admitted, and he did not stop for the contents. The head turnkey hid the box in {there}, inside a dummy length of pipe, meaning to take it home that evening."
            clues:
              - "A property receipt is framed here: 'No. 1, Werdna. One purse, heavy. One article, humming.' Across it is written, 'Not on shelf. Head turnkey last seen with it in {there}.'"
              - "A fitter has chalked, 'Found one pipe that is always cold and joins nothing. Head turnkey says leave it.'"
              - "Sewn into a turnkey's cap is a note. 'Dearest, we are made. I have the wizard's things safe in {there}, where only a fitter would look. Home by six.'"
            told: "What Werdna had in his pockets is in {there}, in a pipe that goes nowhere."
            payoff: "Of all the pipes, one is cold. It unscrews at both ends, and a long tin slides out, marked with a figure 1."
          - kind: traitor
            name: "The name on the next fetter"
            text: "The gaol has always made up its count from the staff. Now {who} has seen a new set of fetters being stamped, and suspects whose they are. Told the number, 5001, it will desert {master} on the spot."
            clues:
              - "A list of past assistants to {master} is stamped here, each with a cell number after it. The last name is {who}, and the space has been centre-punched."
              - "New fetters lie here in grease paper, of an unusual fit, numbered 5001. The docket says, 'For a member of staff. Surprise.'"
              - "A scrap is hidden behind a pipe. 'Why was I measured? If anyone can tell me that there is a number for me, I am off. Signed, {who}.'"
            told: "A cell and a number are waiting for {who}, who half knows it. Say 'five thousand and one', and the gaol will lose a servant."
            payoff: "You give the number, and describe the fetters. Your enemy goes quiet, looks down at its own limbs, and asks which way you were thinking of going."
          - kind: weakness
            name: "All present and correct"
            text: "More than anything, {who} wants the count to come right. If a voice calls 'Number One, present', it will turn to the slate to write it down, and for a moment be perfectly happy."
            clues:
              - "A roll is stamped here with a tick for each number on each night. Beside Number One there are only dents, the shape of a huge fingertip."
              - "A convict has scratched, 'Dickon answered to the wrong number at roll call, and {who} turned clean round and sang. Then it checked.'"
              - "An escape plan is rolled inside a bar. 'Step 1. Call out Number One, present. Step 2. Run past {who}. Step 3 to follow.'"
            told: "Call out 'Number One, present', and {who} will turn away to mark the roll."
            payoff: "'Number One, present.' The jailer stops dead. A sound like a kettle comes from it, very soft, and it turns its back to look for the chalk."
    rooms:
      - id: yard
        type: empty-room
        shape: round
        names: ["The Airing Ring", "The Silent Exercise"]
        openings: ["A track has been worn bright in the iron floor by feet going round and round.", "The ceiling is painted {blue|sky blue}, with one cloud. Bars have been fitted across it."]
        features:
          - {name: "Knotted rope", as: rope, text: "A loop of rope lies on the floor, with a knot every five yards.", note: "Each walker held a knot. Messages went round by tugs, and so did a long serial story."}
          - {name: "The weed", as: roots, text: "A dandelion grows from a seam in the plates, inside a very small cage.", note: "It is number 3118. Prisoners give it part of their water."}
          - {name: "Peaked hoods", as: rack, text: "Cloth hoods with eyeholes hang on a rail.", note: "They kept prisoners from knowing one another. The gaolers cannot tell who is under one either."}
        notes: ["An hour's air a day was laid down by {builders}. The air is pumped in, and has been used before.", "Anyone walking clockwise with their hands behind them is ignored by patrols."]
        rumour: "A tramp says that he was once in {there}, and that he has not been able to turn left since."
        ties:
          - {to: separate, text: "A pellet of bread lies by the wall with a note in it, meant for a neighbour in {there}."}
          - {to: wheel, text: "A vent here puffs in time with the machinery in {there}, and stops when it does."}
          - {to: chapel, text: "Two sets of initials are scuffed into the floor. The pair were married in {there}, by coughing."}
          - {to: centre, text: "A lens in the roof follows movement. Whatever it sees can be watched from {there}."}
      - id: visits
        type: empty-room
        names: ["The Double Grille", "The Visiting Hour"]
        openings: ["Two screens of wire run side by side, a yard apart, with stools along each.", "The wire mesh here is pushed into dents at the height of hands and {foreheads|lips}."]
        features:
          - {name: "Stopped clock", as: machine, text: "A clock stands at one minute past four, over a sign saying VISITS 3 TO 4.", note: "Put back a few minutes, it obliges any gaoler in the room to stand by and wait."}
          - {name: "Parcel hatch", as: table, text: "A counter has a row of skewers for testing pies.", note: "The drawer holds two hundred files, and one pie that was all file."}
          - {name: "Visitors' book", as: books, text: "A visitors' book has columns for Time In and Time Out. The second is clean.", note: "The Warden added every visitor to the count. The last to sign had only come about the drains."}
        notes: ["The visitors came to be prisoners too. Families went on meeting here on Sundays, from habit.", "One spot by the wire is directly under a pipe, and what is said there cannot be overheard."]
        rumour: "A baker says that her aunt took a pie down to {there} for a friend, and that the family would like the dish back."
        ties:
          - {to: property, text: "A cloakroom ticket for one umbrella lies here. The umbrella is behind a pillar in {there}, chained."}
          - {to: debtors, text: "A child's mitten is caught in the wire. The other is in {there}, under an old man's mattress."}
          - {to: petitions, text: "A lawyer's card is stuck in the mesh, with a cell number added. He spent the rest of his life in {there}, on his own case."}
          - {to: gruel, text: "A basket of onions was handed in here and ruled to be rations. They went to {there}, and that week is remembered."}
      - id: reception
        type: empty-room
        water: true
        names: ["The Reception Baths", "The Delousing Trough"]
        openings: ["A sunken bath of grey water crosses the floor, smelling of {tar|sulphur}.", "Steps lead down into a trough of cloudy water and up again. Cropped hair has drifted along its edge."]
        features:
          - {name: "Barber's chair", as: chair, text: "A chair has a pair of shears mounted over it on a jointed arm.", note: "It knows one style, and starts when sat in."}
          - {name: "Measuring frame", as: machine, text: "Sliding rods and callipers are set to the shape of the last person measured.", note: "She was short and broad, and came through this week. Her card is in the slot."}
          - {name: "Grey suits", as: sacks, text: "Grey suits are baled by the dozen, printed with arrows pointing down.", note: "A person wearing one is sent back to a cell, which is gentler than being arrested."}
        notes: ["The bath kills lice and takes off ink, dye and most disguises.", "Names were handed in here with the clothes. Many people wrote theirs under the rim of the bath."]
        rumour: "A wigmaker says that sacks of hair come up from {there} every quarter, and that he recognised his brother's."
        ties:
          - {to: property, text: "A chute marked EFFECTS is jammed with a boot. Anything that gets past it lands in {there}."}
          - {to: register, text: "A spoiled card lies here, with ten inky fingerprints and a paw. The fair copy is at the back of the lowest drawer in {there}."}
          - {to: fetters, text: "A chart of ankle sizes has a speaking tube beside it, for ordering from {there}."}
          - {to: laundry, text: "The water comes second hand from {there}, with an occasional sock."}
      - id: property
        type: treasure-room
        columns: true
        names: ["The Tins Awaiting Release", "The Held Property Cage"]
        openings: ["Numbered tins are stacked between iron columns, all the way to the roof.", "Coats of every fashion for three centuries hang round the pillars, smelling of {camphor|rust}."]
        features:
          - {name: "Delvers' shelf", as: rack, text: "Ten-foot poles stand in a bundle, each with its own ticket.", note: "The tickets are a fair record of every party that has got this far."}
          - {name: "Door keys", as: barrel, text: "A barrel is full to the brim with house keys.", note: "Each is labelled with an address. Some of the houses are standing, and shut up."}
          - {name: "Perishables", as: crate, text: "A tray marked PERISHABLE holds a fish bone, a stalk and an empty birdcage.", note: "Each has been dusted weekly, and is ready to be signed for."}
        notes: ["Prisoners' belongings are kept here until called for, as {builders} laid down. Nothing has ever been mislaid by a gaoler.", "To take anything without a ticket is theft. To take it with any ticket at all is a clerical matter."]
        rumour: "An heir says that the family seal was in his grandfather's pocket, so it is in {there}, and he cannot sell a field without it."
        ties:
          - {to: register, text: "The property tickets have only numbers. The names that go with them are in {there}."}
          - {to: governor, text: "One tin holds a chain of office and a half-eaten sandwich. Their owner was arrested in {there}."}
          - {to: oakum, text: "A tin has been chewed open for the cheese in it. The ticket is buried in the fluff in {there}."}
          - {to: separate, text: "A pair of spectacles is ticketed to a prisoner in {there}, who has been asking for them for thirty years."}
      - id: contraband
        type: treasure-room
        shape: apse
        names: ["The Black Museum of Files", "The Seized Articles Room"]
        openings: ["Forbidden things are wired to boards all over the walls, each with a stamped label.", "Locked cases display dice, ladders, {love letters|mouth organs} and a great many spoons worn down to the handle."]
        features:
          - {name: "Soap heads", as: statue, text: "A row of sleeping heads is modelled in soap, with real hair.", note: "One is so good that it was counted for six years. It would fool a gaoler again."}
          - {name: "Mailbag balloon", as: sacks, text: "A balloon sewn from mailbags hangs in folds over a laundry basket.", note: "It works. The maker had been inside so long that he had forgotten about the rock."}
          - {name: "Bribes", as: table, text: "Rings and watches are set out under the heading OFFERED TO STAFF.", note: "Those on top are paste, from people who thought that the Warden would not know."}
        notes: ["Gaolers are brought here to learn what contraband looks like. Anything not on show is invisible to them.", "Labels on the exhibits explain exactly why each escape failed, and so how it could be done properly."]
        rumour: "A retired burglar says that his best work is in {there}, with his name spelt wrong."
        ties:
          - {to: locks, text: "A set of fishbone picks is labelled 'Reached the sixth stage in {there}'."}
          - {to: oakum, text: "A rope here is spun from fluff, a pinch a day, smuggled from {there}."}
          - {to: spares, text: "A gaoler's costume made of dinner tins has one real hand, stolen from {there}."}
          - {to: sally, text: "A pair of felt overshoes is shown, one of them sliced in half. They were recovered from {there}."}
      - id: oakum
        type: monster-lair
        names: ["The Oakum Shed", "The Picking Benches"]
        openings: ["Tarry fluff lies in drifts over rows of low benches, with runs tunnelled through it.", "Old rope is heaped to the roof on one side, and brown fibre on the other. The air tickles."]
        features:
          - {name: "Oakum nest", as: nest, text: "A ball of picked rope as tall as a man has a round hole in its side.", note: "It is the only soft thing on the level, and is fought over. It burns like a torch."}
          - {name: "Rope machine", as: machine, text: "A machine behind a screen is twisting fluff back into rope.", note: "The supply of old rope ran out long ago. The pickers were not told."}
          - {name: "Task scales", as: table, text: "A pair of scales has a three-pound weight welded to one pan.", note: "That was the daily task. Spitting on the oakum saved about an hour."}
        notes: ["Picked oakum deadens sound. Boots wrapped in it make no noise on the gratings.", "Whatever dens here is on the roll as a prisoner and gets gruel, which is why it stays."]
        rumour: "A shipwright says that he used to get his caulking from {there}, and there were often little notes in it."
        ties:
          - {to: debtors, text: "A trail of fluff leaves here. It has been used to stuff a christening pillow in {there}."}
          - {to: drop, text: "One short length of rope has been left unpicked by everybody. It came from {there}."}
          - {to: petitions, text: "One corner is lined with shredded appeals, dragged from {there}."}
          - {to: yard, text: "Dandelion seeds are hidden in a twist of paper under a bench. They were gathered in {there}."}
      - id: gruel
        type: monster-lair
        shape: round
        names: ["The Skilly Works", "The Gruel Main"]
        openings: ["Pipes fan out from a riveted vat, and grey porridge has oozed from every joint and set.", "The floor is crusted with old gruel, {licked|gnawed} into hollows. Something in the plumbing goes glop."]
        features:
          - {name: "Leaking valve", as: machine, text: "A valve drips into a worn place, with tracks all round it like a water hole.", note: "Every creature on the level feeds here, smallest last. There is a truce of sorts."}
          - {name: "The soup bone", as: bones, text: "One beef bone hangs from a chain above a hopper, as white as china.", note: "The diet calls for meat on Sundays. It is lowered for a count of five."}
          - {name: "Bowl heap", as: nest, text: "Tin bowls have been raked into a mound and hollowed out.", note: "It cannot be approached or left quietly."}
        notes: ["The gruel ration was calculated by {builders} to keep a person alive and not much interested.", "Shutting off the gruel main brings every gaoler here within the quarter hour, and away from everywhere else."]
        rumour: "A miller says that he tips forty sacks of oats down a hole each month for {there}, and is paid in new rivets."
        ties:
          - {to: separate, text: "The feeding pipes have cell numbers. One, to {there}, has been tapped on so much that it is flat."}
          - {to: boiler, text: "The gruel is warmed by steam from {there}, and sulks when the fire is low."}
          - {to: governor, text: "A silver spoon on a chain is for the daily tasting. The forms, all marked Wholesome, are stuffed behind a wall plate in {there}."}
          - {to: wheel, text: "A shaft comes through the wall to stir the gruel. It is driven from {there}, and has been uncoupled."}
      - id: laundry
        type: monster-lair
        columns: true
        names: ["The Rusting Wash-House", "The Grey Linen Room"]
        openings: ["Grey sheets hang on lines between the columns, row behind row, hiding whatever is beyond.", "Steam has rusted the pillars to {flakes|pastry}, and damp uniforms lie about in trodden heaps."]
        features:
          - {name: "Laundry hamper", as: cart, text: "A wheeled hamper has been slept in, and has spear holes through both sides.", note: "Every prisoner thinks of it. It goes to the next room and comes back."}
          - {name: "Box mangle", as: machine, text: "A mangle weighted with old fetters has a flat, furry shape halfway through it.", note: "That was the last tenant. The present one knows how the handle works."}
          - {name: "Half sheets", as: rope, text: "Sheets are stacked on a shelf, every one a foot square.", note: "They were cut down so that they could not be knotted. A rope of four hundred is hidden behind them."}
        notes: ["Gaolers hate the damp and hurry their rounds here, so living things have moved in.", "The wash carried the prison's post. A darn meant yes and a patch meant no."]
        rumour: "A washerwoman says that the gaolers will not stay in {there} above a minute, on account of their knees."
        ties:
          - {to: spares, text: "A gaoler's foot has rusted to the floor here. Its owner hopped to {there} for another."}
          - {to: reception, text: "A bundle of good clothes has come by mistake from {there}, with the pockets full."}
          - {to: tapping, text: "A sheet is embroidered with a grid of letters, grey on grey. It is the code used in {there}."}
          - {to: chapel, text: "A surplice hangs here with arrows printed on it, due back at {there} by Sunday."}
      - id: sally
        type: trap-room
        names: ["The Dead Line", "The Runners' Mistake"]
        openings: ["A white line crosses the floor. On one side the iron is scuffed, and on the other it is like new.", "The wall plates here have slots in them, freshly oiled. A painted arrow says {THIS WAY OUT|TO THE STREET}."]
        features:
          - {name: "Dropped keys", as: chains, text: "A bunch of keys lies in the middle of the floor, as if just dropped.", note: "It is welded down."}
          - {name: "Sleeping gaoler", as: statue, text: "An empty iron figure is posed on a stool, with its chin on its chest.", note: "A bellows inside does the snoring. It has been put there to encourage people."}
          - {name: "Mop and bucket", as: barrel, text: "A mop stands ready in a bucket, on a small square of yellow paint.", note: "The cleaner has to stand somewhere. Yellow paint marks the places."}
        notes: ["It was the view of {builders} that people will try to escape, and that it is tidier if they all try in one place.", "Chalk marks show how far each runner got. The record is held by a woman who walked."]
        rumour: "A one-eared man says that if anything in {there} looks like a piece of luck, you should go and lie down until it passes."
        ties:
          - {to: centre, text: "Some of the floor plates are wired. A step on one is heard as a click in {there}."}
          - {to: contraband, text: "A long pole is wedged in the wall, snapped. The other half is behind a case in {there}, awaiting a label."}
          - {to: tapping, text: "A runner knocked out what she saw as she went. It is scratched behind a pipe in {there}, and stops suddenly."}
          - {to: fetters, text: "A blade lies here, changed for a fresh one. It is tagged for regrinding in {there}."}
      - id: drop
        type: trap-room
        shape: apse
        names: ["The Unused Scaffold", "The Hangman's Test Shop"]
        openings: ["A beam crosses the roof, and the floor under it is all hinges and chalk marks.", "Sandbags in {nightshirts|paper collars} hang in a row, each with a weight painted on its chest."]
        features:
          - {name: "Table of drops", as: slab, text: "A table of weights and lengths has been corrected several times in red.", note: "The margin shows which floor plates are live. They take anything over six stone."}
          - {name: "Last breakfast", as: table, text: "A tray holds an egg, toast and a clean napkin.", note: "It is fresh. One prisoner has been having it every morning for thirty years."}
          - {name: "Rope box", as: rope, text: "A new rope lies coiled in a box, with a wash-leather sleeve on the loop.", note: "It is the best rope in the dungeon. Most porters will refuse to carry it."}
        notes: ["The Warden will not hang anyone, as it might affect the count. It has the gallows tested daily.", "The hangman engaged by {builders} had nothing to do, and kept adding improvements."]
        rumour: "A ballad seller says that not one soul was ever hanged in {there}, but a good many have died looking round."
        ties:
          - {to: petitions, text: "A reprieve is pinned to the wall. The plea to have it cancelled, from the same man, is at the back of a shelf in {there}."}
          - {to: chapel, text: "A prayer book has its ribbon at the last page. It was borrowed from {there}."}
          - {to: gruel, text: "A burst sandbag turns out to be full of oats. The cook in {there} has been using the sand."}
          - {to: fetters, text: "A sketch for a stronger spring is marked 'Ordered from {there}, fitted Tuesday'."}
      - id: wheel
        type: trap-room
        names: ["The Climb to Nowhere", "The Treadwheel House"]
        openings: ["A stepped drum runs along one wall, divided into stalls, and creeps round under its own weight.", "Belts and shafts cross the room at {neck|knee} height. None of them has a guard."]
        features:
          - {name: "Treadwheel", as: machine, text: "The treads of a great wheel are worn as thin as spoons.", note: "With no load on it, one step sets it racing."}
          - {name: "Height chart", as: slab, text: "A chalk mountain is drawn on the wall, with a little flag far above the top.", note: "The gang worked out how far they had climbed. They passed the moon some years ago."}
          - {name: "Brake screw", as: chains, text: "A brake band is held by a screw with a well-polished head.", note: "Gaolers tightened it to make the work harder. It is down to its last thread."}
        notes: ["The treadwheel here was meant by {builders} to grind nothing. The Warden has since hitched things to it.", "Scraps of grey cloth in the gears show which places to avoid."]
        rumour: "A hill farmer says that he hired a man who had been in {there}, and has never seen such calves."
        ties:
          - {to: yard, text: "A fan on a spindle is labelled WEATHER. It supplies the breeze in {there}."}
          - {to: boiler, text: "A bucket chain driven from here carries coal to {there}, and would carry a person."}
          - {to: contraband, text: "Bolt holes show where a prisoner fitted clockwork legs to do his treading. They are under a dust sheet in {there}."}
          - {to: laundry, text: "A sleeve is wound round a shaft. The rest of the shirt, and the man, came out in {there}."}
      - id: locks
        type: puzzle-room
        shape: round
        names: ["The Lock Proving Room", "The Seven Wards"]
        openings: ["The walls are the inside of a lock, with levers like oars and a spring as thick as a leg.", "Keyholes cover the iron in rows, and a slow {ticking|whirr} moves about behind them."]
        features:
          - {name: "Walk-in tumblers", as: machine, text: "Five iron pins hang from the roof, each with a bright band at a different height.", note: "The bands must be brought level. It takes five people, or fewer and some furniture."}
          - {name: "Challenge plate", as: slab, text: "A brass plate offers two hundred guineas to anyone who can open this mechanism.", note: "The locksmith's firm is in business yet, and would have to pay."}
          - {name: "One-way keys", as: rack, text: "Keys hang in order of size, all with their teeth sloping the same way.", note: "They were cut to lock. Put in from the far side, or copied in a mirror, they do the opposite."}
        notes: ["Each new lock was tried on the best thieves in the gaol, who were promised a bun. Their workings are all over the floor.", "The Warden has noticed that doors open, but regards it as a stage in shutting them."]
        rumour: "A locksmith says that he would give his shop for an hour in {there}, provided he could be sure that it was an hour."
        ties:
          - {to: fetters, text: "One lever is missing from the works. It is under a bench in {there}, waiting to be straightened."}
          - {to: separate, text: "A solution is begun on the floor here. The solver was taken back to {there}, and finished it on the underside of a bed."}
          - {to: register, text: "The settings are given as five prisoners' numbers. Their heights, which are what matter, are in {there}."}
          - {to: centre, text: "A rod runs up from the mechanism. Any mistake made here sets it rattling in {there}."}
      - id: tapping
        type: puzzle-room
        names: ["The Pipe Exchange", "The Knocking Junction"]
        openings: ["Every pipe in the gaol meets here in a knot, and all of them are ticking and clinking.", "Pipes cover the walls, tagged with scraps of {rag|bootlace} in a system of knots."]
        features:
          - {name: "Alphabet square", as: slab, text: "A grid of five rows by five is scratched on the floor, with most of the letters worn off.", note: "Row, then column. There is no K, and the letters start with a rude word."}
          - {name: "Operator's stool", as: chair, text: "A stool has two spoons hanging beside it, worn down to stubs.", note: "A trusty sat here to oil the valves, and put calls through."}
          - {name: "Valve board", as: machine, text: "Eight valve wheels are mounted together, with a gauge whose needle is bent.", note: "Each wheel also turns its neighbours. With all of them shut, one pipe goes on knocking."}
        notes: ["Prisoners talk by knocking on these pipes, mostly chess, recipes and a quarrel about a blanket. A civil question will get an answer.", "Some of the cells that send messages have been sealed for a century."]
        rumour: "A plumber says that there is a knock in the town pump which comes from {there}, and that it is asking who won the war."
        ties:
          - {to: separate, text: "One pipe repeats the same six letters all day. It is a name, sent from {there}."}
          - {to: boiler, text: "The thickest pipe is tagged 'Do not answer'. It comes from {there}."}
          - {to: governor, text: "A thin pipe has been added with a funnel on it, so that all this could be heard in {there}."}
          - {to: laundry, text: "A sock is tied round one pipe to muffle a bore. It was stolen from the wash in {there}."}
      - id: separate
        type: prison-cells
        names: ["The Separate System", "The Tiers of Tanks"]
        openings: ["Iron cells are stacked like biscuit tins, each with a spyhole and a spout.", "Rows of cells stand with their numbers {polished|freshly painted}. The hinges have been filled in with solder."]
        features:
          - {name: "Furnished cell", as: cage, text: "One cell has a fireplace, a dresser and a cat, all scratched on its walls.", note: "The cat is drawn again in a different place for each day."}
          - {name: "Folding plank", as: bed, text: "A plank bed is geared to the wall, so as to tip at five each morning.", note: "A button wedged in the cog buys another hour. Several are hidden nearby."}
          - {name: "Vacant cells", as: cage, text: "A few cells have been swept and given new blankets, and their cards turned inward.", note: "The cards describe the party, rather well."}
        notes: ["Solitude was expected by {builders} to produce remorse. It produced a good deal of mathematics.", "Some long-term inmates will shut the cell again if it is opened, and ask for a little time to think."]
        rumour: "A hermit says that he asked to be put in {there} for the quiet, and that it was knock, knock, knock all night."
        ties:
          - {to: tapping, text: "A spoon hangs by the pipe in every cell. Whatever is rapped here is heard in {there}."}
          - {to: gruel, text: "A small prisoner has gone up a feeding spout, leaving his shoes. He came out in {there}, and has put on weight."}
          - {to: visits, text: "A Sunday collar is kept flat under one mattress, for wearing in {there}."}
          - {to: sally, text: "Five escape plans are drawn in five cells, each in secret. They all go through {there}."}
      - id: debtors
        type: prison-cells
        columns: true
        names: ["The Family Ward", "The Born-Inside Wing"]
        openings: ["The cages between these pillars have curtains, doormats and house names.", "Washing is strung from column to column, and {hopscotch|a skipping game} is chalked in front of the bars."]
        features:
          - {name: "Barred cradle", as: bed, text: "A cradle has been made from a slop pail, with a mobile of bread keys.", note: "Five generations have used it. Their numbers run down the side like a family tree."}
          - {name: "School slate", as: slab, text: "A lesson on a slate shows a cow, a tree and the sun, all the same size.", note: "The teacher had them from her grandmother. The cow has rivets."}
          - {name: "Corner shop", as: table, text: "A plank counter offers string, half a comb and a look at a feather.", note: "Prices are in crusts. Any leaf or flower from above would buy the whole stock."}
        notes: ["Those born here think Outside is where you go when you die, and are shocked by people who claim to be from it.", "The oldest families descend from {builders}, and do not call on the others."]
        rumour: "A midwife says that she was once fetched blindfold to {there}, and only got home because the baby made up the number."
        ties:
          - {to: yard, text: "A child's drawing of a yellow flower is pinned up like a holy picture. She saw it once, growing from a seam in {there}."}
          - {to: spares, text: "A toy on the floor is a gaoler's finger, dressed as a doll. It is listed as missing in {there}."}
          - {to: property, text: "A ticket is framed over one bed as the family fortune. It is for a tin behind a pillar in {there}, which holds a comb."}
          - {to: register, text: "A birth is announced on the wall by name. In {there} it is entered as 'Found in cell, no warrant'."}
      - id: fetters
        type: armory
        names: ["The Anklesmith's Shop", "The Irons Issue"]
        openings: ["Leg irons hang in graded rows, from a size for mice to a size for {oxen|something with a leg like a tree}.", "Chain comes out of a hole in the wall and is wound on drums. Staves and catchpoles stand ready beside it."]
        features:
          - {name: "Riveting block", as: anvil, text: "A low anvil has a footprint painted on it, and a strap to bite.", note: "There is a hammer for closing rivets. The hook for the chisel has never had anything on it."}
          - {name: "Catchpoles", as: rack, text: "Poles with sprung collars on their ends lean in a rack.", note: "They hold a person at six feet without a bruise. The gaolers are forbidden to waste prisoners."}
          - {name: "Special orders", as: chains, text: "A fetter with eight cuffs lies on a bench, next to a jar with a lock on it.", note: "The jar is for oozes. The other came back from the cisterns, bitten."}
        notes: ["Weapons taken from delvers are melted here for chain. This week's have not gone in yet.", "Every link of chain is stamped with the mark of {builders}. Smiths in town pay well for it and file that off."]
        rumour: "A ferryman says that his chain came from {there}, and that it has not once let the boat go, even when he wanted."
        ties:
          - {to: reception, text: "A spike holds orders sent from {there}. The top one just says 'Wriggly'."}
          - {to: contraband, text: "A fetter sawn through with a hair and brick dust is nailed up. The hair is in an envelope behind a case in {there}."}
          - {to: wheel, text: "The bellows are worked by a belt from {there}, and sigh when it slackens."}
          - {to: debtors, text: "A pair of anklets has been engraved with hearts, for a wedding in {there}."}
      - id: spares
        type: armory
        columns: true
        names: ["The Gaolers' Spares", "The Arm and Leg Store"]
        openings: ["Iron arms hang round the columns like umbrellas, some ending in hands and some in truncheons.", "Breastplates are nested between the pillars, below a shelf of identical {frowning|patient} faces."]
        features:
          - {name: "Repair cradle", as: machine, text: "Half a gaoler hangs in a frame, with its chest open and a rag inside.", note: "It can talk, and has been bored for years. It knows only the timetable."}
          - {name: "Voice drums", as: crate, text: "Pinned brass cylinders are boxed and labelled: STAND STILL, NO TALKING, BACK IN LINE.", note: "Each speaks when rolled on a hard floor. One, never fitted, says GOOD NIGHT."}
          - {name: "Oil butt", as: barrel, text: "An oil butt has a row of long-spouted cans round it, each with a name painted on.", note: "Gaolers have no names officially. A handful of grit in here would slow them all by tomorrow."}
        notes: ["Spare parts for the gaolers come up from the Ember Foundry. Lately they have been arriving in a larger size.", "A person can just get inside a gaoler's shell, and will pass for one that needs mending."]
        rumour: "A tinker says that he bought a hand from {there}, and had to get rid of it because it kept locking the cat in."
        ties:
          - {to: boiler, text: "A knee as big as a cauldron is crated here, addressed to {there}."}
          - {to: laundry, text: "A bin of rusted shins is labelled with the cause, which in every case is {there}."}
          - {to: chapel, text: "One head is tagged 'Faulty. Found in {there}, listening.'"}
          - {to: sally, text: "Three flattened gaolers are stacked like trays. They took a short cut through {there}."}
      - id: register
        type: library
        shape: apse
        names: ["The Nominal Roll", "The Tin Registers"]
        openings: ["The books here have tin pages, and hang from the shelves on rings.", "Narrow drawers go up out of reach, and the floor is sharp with little {discs|curls} of punched metal."]
        features:
          - {name: "Admissions", as: bookshelf, text: "Three hundred volumes are marked ADMISSIONS. One, in its wrapper, is marked DISCHARGES.", note: "An entry in the wrapped one would be binding. The Warden has never looked inside."}
          - {name: "Letter punch", as: machine, text: "A machine with a keyboard made for huge fingers has a tin card in it.", note: "Cards made on it are believed absolutely. It is very loud."}
          - {name: "Likenesses", as: table, text: "A tray holds faces pressed in foil, front and side.", note: "Any missing person the party is seeking may be here, looking surprised."}
        notes: ["The earliest offences on file are real ones. Later ones are Loitering, Visiting and Being Present.", "The first volume of the register, in ink, is in the hand of {builders}. The last page of it is smeared."]
        rumour: "A priest says that half the people he has prayed for as lost are listed in {there}, with their weights."
        ties:
          - {to: property, text: "One card is bent with handling, and lists a remarkable jewel. It was paste, and is in a tin behind the last pillar in {there}."}
          - {to: centre, text: "Each night's total goes by wire to {there}. It always comes back with a query."}
          - {to: drop, text: "One card has been stamped POSTPONED so often that it has worn through. It concerns {there}."}
          - {to: oakum, text: "Numbers 4000 to 4090 are described as 'small, brown, with tails', and lodged in {there}."}
      - id: petitions
        type: library
        names: ["The Appeals Pending", "The Gaolhouse Law Shelf"]
        openings: ["Petitions fill the shelves, written on shirt tails, soap wrappers and slices of dried gruel.", "Law books are chained along the wall, with their margins {black|crowded} with argument."]
        features:
          - {name: "Appeals box", as: crate, text: "A box with a slot has burst at the seams and been given a larger box to stand in.", note: "Every appeal has been read and stamped ALLOWED. Nothing follows from that."}
          - {name: "Improving books", as: bookshelf, text: "A shelf holds fifty copies of The Contented Apprentice.", note: "All fifty have been hollowed out, each by someone who thought of it first."}
          - {name: "Dictionary", as: books, text: "A dictionary lies open at R, with one word ringed until the page has torn.", note: "The word is 'release', and it was shown to the Warden. It is defined as 'to free', and that as 'to release'."}
        notes: ["The best lawyers in the kingdom are self-taught and in here. Their notes would win most cases in town.", "One brief argues that a transfer to a cell the size of the world is not a release. It has not been tried."]
        rumour: "A judge says that the finest argument he ever read came up from {there} on a sock."
        ties:
          - {to: governor, text: "A bundle is marked 'Referred to {there}'. It came back with the same words on it."}
          - {to: visits, text: "A note proves that callers in {there} are not prisoners, merely people whose visit has not ended."}
          - {to: locks, text: "A hollow book holds a wax cast of one lever from {there}."}
          - {to: gruel, text: "A petition with two thousand thumbprints asks for salt. It was granted, and the one grain is kept behind a pipe in {there}."}
      - id: governor
        type: throne-room
        names: ["The Governor's Adjudication", "The Carpeted Office"]
        openings: ["The iron here has been painted to look like oak. A square of carpet lies before a high desk.", "Portraits of governors hang in a row, the last one drawn from {the front and the side|behind bars}."]
        features:
          - {name: "Governor's chair", as: throne, text: "A buttoned leather chair has had an ankle ring added to one leg.", note: "The Warden reports to whoever sits here, and obeys in small things. The sitter may not get up."}
          - {name: "Tariff wheel", as: machine, text: "A brass wheel matches offences to punishments. It has been spun a great deal.", note: "One thin slice says NO ACTION, and a lump of wax behind it improves the odds."}
          - {name: "Discharge suits", as: crate, text: "A trunk holds new brown suits, each with a coach fare pinned to the lapel.", note: "They were ordered with the furniture, and never issued. The coins have a forgotten king on them."}
        notes: ["Prisoners on report were stood on the gaol's only piece of carpet. Some offended on purpose, to feel it.", "The last governor appointed by {builders} ran the gaol for twenty years from this room, and never admitted that he was a prisoner in it."]
        rumour: "A clerk says that the post in {there} is advertised every year, with lodging, and that it is a job for life."
        ties:
          - {to: centre, text: "A bell push on the wall is marked WARDEN. Its wire ends behind a pillar in {there}, neatly cut."}
          - {to: contraband, text: "A paper knife here is a sharpened spoon, with a label from {there}."}
          - {to: debtors, text: "A family miniature hangs on a nail. Half of those born in {there} have had the same nose."}
          - {to: drop, text: "A black cap lies in a drawer, with a note to keep visitors off the floor in {there}."}
      - id: chapel
        type: throne-room
        shape: apse
        names: ["The Chapel of Boxes", "The Partitioned Pews"]
        openings: ["Upright iron boxes rise in tiers, each with a slot that shows only the pulpit.", "The pews are divided like an egg crate. A text overhead has been filed down to LET MY PEOPLE."]
        features:
          - {name: "High pulpit", as: throne, text: "A pulpit stands on a stalk, with a cushioned seat and a rack for a crossbow.", note: "From it every face can be seen, and no face can see another."}
          - {name: "Hymn board", as: slab, text: "The hymn board shows {four|five} numbers, all much too high for the book.", note: "They are prisoners. News of each was sung to the tune, in place of the words."}
          - {name: "Shackled saint", as: statue, text: "A plaster angel has been fitted with leg irons and a number.", note: "It had wings, and was thought a risk."}
        notes: ["The Warden attends every service, and stands at the back. It has asked the chaplain twice what 'deliver' means.", "Chapel was made compulsory by {builders}. It was the only hour when a prisoner could shout."]
        rumour: "A choirmaster says that on a still Sunday you can hear the singing from {there}, and that those are not the words."
        ties:
          - {to: petitions, text: "The pages about captives going free have been cut from the lectern book and submitted as precedent in {there}."}
          - {to: tapping, text: "The organ has lost three pipes. They have been plumbed in behind the others in {there}."}
          - {to: yard, text: "A harvest festival is laid out, consisting of one leaf from {there}."}
          - {to: separate, text: "A hole has been worn between two pews, big enough for a fingertip. Both users were lodged in {there}."}
      - id: centre
        type: boss-chamber
        shape: round
        columns: true
        names: ["The All-Seeing Centre", "The Place of the Count"]
        openings: ["Iron columns carry tier on tier of galleries, and every one is angled towards the same spot.", "Mirrors are bracketed to the pillars, each showing a different {corridor|row of cells}."]
        features:
          - {name: "Counting frame", as: machine, text: "An abacus fills one wall, with cannonballs for beads.", note: "One rod has a gap that has been polished by touching. A sharp pull would bring the lot down."}
          - {name: "Standing place", as: slab, text: "Two enormous footprints are worn into a turntable.", note: "The Warden has no chair. The table turns once a minute, and can be jammed."}
          - {name: "Ceremonial key", as: altar, text: "A gilt key lies in a glass case, engraved 'For the Opening'.", note: "The Warden has often studied the inscription."}
        notes: ["The Warden is not cruel. It knows every prisoner's number and cough, and believes that they would be lost without it.", "It was the boast of {builders} that one pair of eyes could watch everything from here. The exception is the floor just behind the watcher."]
        rumour: "A man who claims to have escaped says that he looked back from {there}, and it was not angry. It looked worried."
        ties:
          - {to: separate, text: "A periscope here shows a cell in {there}. A picture of the same cell, tidy, has been hung in front of the spyhole."}
          - {to: register, text: "A tin card lies here, worn smooth by a thumb. It is the first from the files in {there}."}
          - {to: yard, text: "A very small watering can stands on a ledge. It is taken to {there} at night."}
          - {to: spares, text: "One of the Warden's fingers is cracked, and bound up with wire. Its replacement is boxed under a shelf in {there}, but there is never time."}
      - id: boiler
        type: boss-chamber
        shape: apse
        names: ["The Warden's Stokehold", "The Coaling Stage"]
        openings: ["Coal is stacked here in numbered lumps, beside a shovel the size of a door.", "Heat beats from a row of fireboxes, and the plates underfoot are {blue|straw-coloured} with it."]
        features:
          - {name: "Ash pan", as: hearth, text: "A heap of clinker has been raked out, each piece the shape of the inside of a chest.", note: "The Warden draws its own fire here nightly, and for a minute is nearly cold."}
          - {name: "Polishing stall", as: mirror, text: "A sheet of bright steel hangs twelve feet up, beside a wire brush.", note: "The Warden keeps itself smart for an inspection that {builders} once promised for the spring."}
          - {name: "Elevator gear", as: machine, text: "A greased cable runs over a wheel, beside a plate reading PASS HOLDERS ONLY.", note: "The Warden has never ridden the deep elevator. That would be leaving."}
        notes: ["Werdna supplies the coal, and that is the whole of his hold over the Warden.", "The gaol is heated from here. If the fires go out, the Warden will see to the prisoners' blankets before anything else."]
        rumour: "A coal merchant says that the thing in {there} burns half a ton a day, and always returns the sacks folded."
        ties:
          - {to: tapping, text: "A big dent in one pipe shows where the Warden has tried to join in with {there}."}
          - {to: gruel, text: "A pan of gruel from {there} is keeping warm on a hot plate, labelled for a prisoner with a cold."}
          - {to: fetters, text: "A heap of worn-out keys is waiting to go to {there}. They are worn on one side only."}
          - {to: governor, text: "Daily reports are stacked here in tin, all addressed to {there} and all unread."}
