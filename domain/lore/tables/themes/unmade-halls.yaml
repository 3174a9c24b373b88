places:
  - id: unmade-halls
    theme: 9
    favours: [puzzle-room, trap-room, monster-lair]
    lights: ["Afternoon sun, from no direction", "A flame with no candle under it", "Dark, though everything casts a shadow", "The word LAMP, faintly glowing", "A small trial moon", "Yesterday's torchlight, not yet cleared away", "A stroke of lightning, standing still"]
    caches: ["a chest with five corners", "a drawer in the air", "a pocket without a coat", "a box drawn in chalk, which opens", "a stone egg with a hinge", "a sack that is inside out both ways", "a hole, rolled up and tied", "a parcel that arrives as you look"]
    keys:
      - {name: "Rough draft of a key", text: "A few pencil lines that can be picked up. It smudges, so keep it out of your pocket."}
      - {name: "Keyhole, loose", text: "The locks on this floor have the keys in them already. This is the part that they lack."}
      - {name: "Click of a lock", text: "The sound by itself, in a corked bottle. Open it close to the door."}
    levers:
      - {name: "Handle labelled OTHERWISE", text: "A plain wooden handle is fixed firmly to nothing, at about waist height. Its label says OTHERWISE."}
      - {name: "Loose thread of the wall", text: "A grey thread hangs from the masonry. The stones pucker when it is pulled."}
      - {name: "Winch that has been turned", text: "A winch stands here, its handle already warm from your hands. It only remains to turn it."}
    wares:
      - {name: "Bottled last Tuesday", like: healing-potion, text: "A mouthful of a day on which you were perfectly well."}
      - {name: "Ring of a near miss", like: warding-ring, text: "It sits half an inch to the left of the finger, and encourages blows to do likewise."}
    keepsakes:
      - {name: "Mislaid shadow", text: "Folded in four, and a little worn at the heels. It is of a person waving.", ask: "'My shadow stopped to look at something in {there}, and I walked on. We had had words. Would you tell it I am sorry, and bring it?'", thanks: "'It has put on weight. No, I am glad. Hold it while I get my feet in.'"}
      - {name: "Original teaspoon", text: "A tin spoon, the one object on the level that has never been anything else.", ask: "'There is a spoon in {there} that has always been a spoon. I should like to hold it for a while.'", thanks: "'Oh, that is good. It just goes on and on, doesn't it?'"}
      - {name: "Word on the tip of a tongue", text: "A small, warm, slippery thing in a twist of paper. It begins with M.", ask: "'I dropped a word in {there}. It is the name of the woman who brought me up. Not her name, the thing that she was.'", thanks: "'Mother. Yes. What an odd one to lose.'"}
    pasts:
      - id: the-rough-book
        builders: "Werdna's journeymen"
        history: "Werdna's journeymen cut these halls as plain, sound rooms for their master to practise on. He means to unmake the world, and began with a brick. Each night he took something apart with the Amulet, and each morning they put it back from notes. After some thousands of mornings they were working from notes of notes, and had been taken apart several times themselves. Nothing here is now quite sure how it went."
        heart: {text: "A notebook as thick as a mattress lies open on a trestle, titled HOW IT ALL WENT. The page shows a room, with a question mark in each corner.", note: "The journeymen put the halls back from this each morning. It has been unmade and put back many times itself. Only a shopping list inside the cover is original."}
        traces:
          - {text: "A luggage label is tied to the wall. It says WALL, and under that, 'we think'.", note: "The journeymen labelled everything each evening, so as to know it again."}
          - {text: "A brick lies here with {fur|a pulse} and a number, 4,112.", note: "The first brick, in one of its later states. Werdna uses it for warming up."}
          - {text: "A chalk note reads, 'Did corners always go in? Ask Perrin.'", note: "Perrin was the last who had seen an ordinary room. He was put back as a draught."}
          - {text: "A glove with seven fingers hangs on a nail, well worn in all of them.", note: "The journeymen rebuilt one another too, and were generous when in doubt."}
          - {text: "A piece of the floor has been crossed out, and a better piece put in above it.", note: "Werdna's own correction. The crossed-out part bears weight, but sulkily."}
          - {text: "A bucket holds small grey odds and ends, and is marked LEFT OVER.", note: "There were always a few. One is the reason why echoes here come first."}
          - {text: "A tick in red ink, a yard high, hangs beside a patch of nothing at all.", note: "One of Werdna's successes. What stood here cannot be remembered."}
          - {text: "Eight men smile out of a small painting. Each is labelled 'Me?' in a different hand.", note: "The journeymen on their first day. They consulted it until it stopped helping."}
        secrets:
          - kind: hoard
            name: "Wages put back wrong"
            text: "The journeymen's pay chest was unmade one night, and they put it back as a smell of toast. It hangs in one corner of {there}. Anyone who stands in it and says 'chest' firmly will remind it."
            clues:
              - "A list headed MISTAKES has, as its tenth item, 'Pay chest. Came back as a smell. Nobody's fault.'"
              - "A chalked notice says, 'Will whoever keeps making toast in {there} please own up. There is no bread on this floor.'"
              - "A foreman's tip is written inside a cap. 'Most things will come right if you stand in them and say their name as if you meant it. Try it in {there}.'"
            told: "The smell of toast in {there} is really the journeymen's pay chest, and needs only to be told so."
            payoff: "You stand where the toast is strongest and say, 'Chest.' There is an embarrassed pause, and something heavy lands beside your foot."
          - kind: weakness
            name: "The side that was never finished"
            text: "{who} was taken apart for practice and put back in a hurry, from a drawing that showed only the right side. From the left {who} can neither see nor hear."
            clues:
              - "A drawing of {who} is pinned up, in profile, facing right. A note asks, 'Is there another view? Need it by morning.'"
              - "A trail crosses the dust here, and has blundered into everything on its left."
              - "In a twist of paper are an eye and an ear, both in working order. The paper says, 'Left over from {who}. Say nothing.'"
            told: "{who} was never given a left side to speak of, and will not notice anything that comes from there."
            payoff: "You keep to the left. From here your enemy is a few pencil lines and the word 'etc.', and has no idea that you have come."
          - kind: way
            name: "The door that was rubbed out"
            text: "Werdna erased a door in {there}, but pressed so hard in drawing it that the dent remains. Shading over the wall with charcoal brings it back."
            clues:
              - "A plan of {there} is chalked here, with a smear on one side and the note, 'He did not care for it.'"
              - "A patch of wall has been scribbled over with charcoal, and a shelf has come up in it, with a jug. Beside it is written, 'It works!'"
              - "A note is pushed into a crack. 'He always leans too hard on his pencil. Look for the dent in {there}, and we can all go home.'"
            told: "A door was rubbed out of {there}, and can be brought back by shading over the place."
            payoff: "You rub the wall with a burnt stick. Hinges come up white, then panels, then a knob, which is solid by the time you reach for it."
      - id: the-standards
        builders: "the Keepers of Weights and Measures"
        history: "The Keepers of Weights and Measures dug these vaults, far from any disturbance, to hold the true yard, the true pound and the true hour. Then Werdna moved in underneath with the Amulet. The yard began to vary. The Keepers, who were sworn to hold it correct, adjusted everything else to match, and went on until there was nothing left to measure from. Werdna found the result convenient for experiments."
        heart: {text: "A bar of grey metal lies in a long glass case, labelled THE YARD. It is slowly getting longer. Then it thinks better of it.", note: "The true yard, which the Keepers swore to hold correct. It runs from four inches to twelve feet. Anything laid against it is found to be wrong, and has altered by morning."}
        traces:
          - {text: "A brass rule is let into the wall, tied in a loose knot. It is stamped CERTIFIED STRAIGHT.", note: "By definition it is. The Keepers concluded that the rest of the world had bent."}
          - {text: "A pound weight rests against the ceiling, with a string hanging from it.", note: "The first standard to go. For a week they thought that it was mice."}
          - {text: "A notice reads, 'From Monday there will be {five|nineteen} inches to the foot. Monday will be announced.'", note: "One of six hundred corrections, all issued in good faith."}
          - {text: "A plumb line hangs from a bracket, and points steadily at the same spot, far below and to one side.", note: "It points at the Amulet, and moves a little when Werdna paces."}
          - {text: "A Keeper's coat hangs here, with one sleeve four yards long. It has been neatly darned at the elbow.", note: "They had themselves adjusted along with everything else."}
          - {text: "A polite letter is pinned up, asking 'the gentleman downstairs' whether he has any large magnets.", note: "Werdna's reply is on the back: 'No.' It is perfectly true."}
          - {text: "An hourglass lies here with sand in both ends and more arriving.", note: "The true hour. It has been going on since before the Keepers died."}
          - {text: "A set square has been snapped, and laid on a folded flag.", note: "The Chief Keeper's. She measured it on her last day, and it had three right angles."}
        secrets:
          - kind: hoard
            name: "The coins in the last inch"
            text: "The Keepers held a sample of every coin ever struck. To save them they put the whole collection in {there}, in a gap one inch wide which had grown to forty feet inside. It is marked with two brass pins."
            clues:
              - "A row of coin trays lies empty, with a card: 'Removed for safety to {there}. They take up no room.'"
              - "A survey of {there} is chalked up. All the figures agree but one, which reads, '1 in. (took lunch).'"
              - "A memorandum is rolled in a measuring jug. 'To make a withdrawal, find the two brass pins and put your arm in sideways.'"
            told: "The Keepers' coins are in {there}, in the inch between two brass pins, which is much longer than it looks."
            payoff: "Two brass pins stand an inch apart. Your arm goes between them to the shoulder, and your fingers close on the edge of a tray."
          - kind: traitor
            name: "The one who wants measuring"
            text: "{who}, in {there}, has been altered so often by {master} as to be a different size every day, and can bear no more. Whoever holds up a cord, and declares the result to be correct, has a friend for life."
            clues:
              - "Height marks cover a post from floor to roof, dated on successive days. All are labelled '{who}'."
              - "A petition to {master} is stuck here, asking to be left one size, any size. It has been marked 'No' and made slightly smaller."
              - "A blank certificate of accuracy is hidden here, soft with handling. The name '{who}' has been filled in. It lacks only a measurer."
            told: "{who} longs to be measured and found correct, and would desert for it."
            payoff: "You hold up a bootlace, squint along it, and say, 'Correct.' There is a sob. For the first time in years, all of the outline holds still."
          - kind: way
            name: "The fifth corner"
            text: "Since the corrections, {there} has had more degrees in it than a room should. Anyone who turns round one and a quarter times, with a hand on the wall, faces a piece of it that is otherwise not there."
            clues:
              - "A Keeper has chalked, 'Angles of {there} now come to 450. Have locked up the protractor.'"
              - "A ring of footprints goes round on the spot, once and a bit more, and does not come away."
              - "A note is folded into a tape case. 'Short cut to dinner from {there}: use the spare ninety degrees. Keep a hand on the wall.'"
            told: "There is an extra quarter turn in {there}, and a door in it."
            payoff: "You turn right round, and go on turning. A stretch of wall slides into view that was not between the others before, and it has a door."
    rooms:
      - id: draft
        type: empty-room
        names: ["The Room to Follow", "The Pencilled Hall"]
        columns: true
        openings:
          - "The nearest pillar is finished in every detail. The others are ditto marks."
          - "Walls and columns are ruled in faint grey lines, which run on a little past the corners."
        features:
          - {name: "Intended chair", as: chair, text: "The words A CHAIR OR SOMETHING stand on the floor, about knee high.", note: "They can be sat on, and are fairly comfortable."}
          - {name: "Rubbings", as: rubble, text: "Pink crumbs as big as loaves lie swept into a heap.", note: "From an eraser. A piece will remove a tattoo, or a small keyhole."}
          - {name: "Cup ring", as: well, text: "A brown ring six feet across is printed on the floor.", note: "Werdna put his coffee down on the plan."}
        notes: ["Anything drawn on the walls here is taken as a proposal, and may be there next visit.", "Sleepers wake with less detail. Freckles and buttons come back in a day or so."]
        rumour: "A mason says he has seen jobs left half done, but in {there} they had not even got as far as the stone."
        ties:
          - {to: world, text: "An arrow in the margin of the floor says, 'Use this bit in {there}.'"}
          - {to: soft, text: "A note on the wall says that the stone for this room is in {there}, and is not dry."}
          - {to: beasts, text: "A doodle with five legs has been started in a corner. It got away, to {there}."}
          - {to: names, text: "A blank label hangs here. What the room is to be called is in a drawer in {there}."}
      - id: weather
        type: empty-room
        names: ["The Indoor Weather", "The Rain Rehearsal"]
        water: true
        openings:
          - "A sheet of water lies on the floor, and rain rises from it steadily to the ceiling."
          - "Small clouds are tethered over a pond, each with a ticket, and one is {snowing|grumbling}."
        features:
          - {name: "Stacked puddles", as: crate, text: "Puddles are stacked in a crate, with straw between them.", note: "Each reflects the street that it was taken from. One shows the inn."}
          - {name: "Rainbow offcuts", as: timber, text: "Lengths of rainbow lean on the wall, one of them all in browns.", note: "Light, stiff and slightly wet. They last a week above ground."}
          - {name: "Wind in a cage", as: cage, text: "An empty birdcage swings hard on its hook, and whistles.", note: "A north-easterly. Released, it heads for the surface by the shortest way."}
        notes: ["Werdna has not been outside for three centuries, and is doing the weather from memory.", "Rain falls upward here, and dries whatever it leaves. Wet gear is ready in ten minutes."]
        rumour: "A farmer says the summer that went missing when he was a boy is in {there}, with a label on it."
        ties:
          - {to: orchard, text: "A cloud is booked out to {there} on alternate days."}
          - {to: downs, text: "The rain slants whenever anything is disturbed in {there}."}
          - {to: kitchen, text: "One wet afternoon is kept apart under a cloth, for use in {there}."}
          - {to: blows, text: "An empty hook is labelled THUNDERBOLT, and 'Moved to {there}'."}
      - id: kitchen
        type: empty-room
        names: ["The Remembered Kitchen", "The Cottage, Ninth Attempt"]
        openings:
          - "This is a cottage kitchen, exact in every way, except that the table comes up to your chin."
          - "There is a smell of {baking|ironing}. Everything below waist height is sharp and clear, and everything above is vague."
        features:
          - {name: "Rocking chair", as: chair, text: "A chair rocks, with a shawl round the shoulders of no one.", note: "Werdna has tried to make his mother eight times, and cannot get the face."}
          - {name: "High shelf", as: rack, text: "A blue jar stands on a shelf, which rises as it is approached.", note: "Werdna never found out, as a boy, what was in it, so there is nothing."}
          - {name: "Cold range", as: hearth, text: "A loaf sits on the range, with steam standing over it like wire.", note: "It tastes of the word 'bread'."}
        notes: ["This is Werdna's mother's kitchen, as seen at five years old. He has not visited since it came out nearly right.", "No creature of Werdna's will break anything here."]
        rumour: "A hard man came back from {there} and went straight off to see his mother, who was suspicious."
        ties:
          - {to: beasts, text: "A saucer is put down for a cat. The attempts at the cat were turned loose in {there}."}
          - {to: doubles, text: "Eight aprons hang on one nail. Those who wore them were sent to {there}."}
          - {to: unwritten, text: "An empty envelope waits for Werdna's letter home. The letter is behind the last book in {there}."}
          - {to: lost, text: "A clean ring in the dust shows where the first thing that Werdna unmade once stood. The gap is on a back shelf in {there}."}
      - id: gold
        type: treasure-room
        names: ["The Trial Golds", "The Mint of Near Misses"]
        openings:
          - "Heaps of gold lie about, each wrong in one way. The nearest is {purring|melting at the edges}."
          - "Coins cover the floor, all standing on edge, and lean aside from your feet."
        features:
          - {name: "Sample bars", as: table, text: "Bars are set out on a bench, labelled TOO LOUD, GOES OFF and ONLY ON THURSDAYS.", note: "The third is perfect, one day in seven."}
          - {name: "Homing purse", as: sacks, text: "A purse is tied to a ring by a stout cord, and strains at it.", note: "It goes back to its last owner, who died in the town stocks."}
          - {name: "Soft diamonds", as: crystals, text: "Diamonds as big as cabbages grow from the wall, and wobble.", note: "They taste of nothing and are quite filling."}
        notes: ["Werdna made real gold at the first try, and found it dull. This room holds his improvements.", "True coin left here overnight picks up habits."]
        rumour: "The moneychanger has a coin from {there} under a tumbler. It has three sides, and she has lost sleep over it."
        ties:
          - {to: model, text: "A speck in a pillbox is labelled as a full chest, after one trip through {there}."}
          - {to: orchard, text: "A few coins have sprouted. The rest of that batch was planted out in {there}."}
          - {to: thrones, text: "A crown-shaped hole has been cut from a sheet of gold, for use in {there}."}
          - {to: edges, text: "One bar has been sliced so thin that it covers a wall. It was a test of something from {there}."}
      - id: lost
        type: treasure-room
        names: ["The Cabinet of Absences", "The Store of What Was"]
        shape: apse
        openings:
          - "Stands and cushions fill the room, each with a ticket, and each sagging under nothing."
          - "Gaps are arranged along the shelves in order of size. It is hard to say how they differ from the air."
        features:
          - {name: "Eighth colour", as: urns, text: "A paint pot is ticketed with a word that slides off the eye.", note: "Sunsets used to have it. Very old people sometimes feel that something is missing."}
          - {name: "Missing bell", as: bell, text: "A stout frame creaks under the lack of a bell.", note: "Struck, it makes a silence that lasts for a count of ten."}
          - {name: "Village signpost", as: timber, text: "A fingerpost reads 2 MILES, with a smooth place before it.", note: "Four hundred people. The road to it now bends round a field for no reason."}
        notes: ["This room is for the things that Werdna has unmade for good. He keeps the places where they were.", "A new stand has been put ready, and its ticket has the name of the town, in pencil."]
        rumour: "A woman lays five places every night for a family of four. A delver told her the reason is in {there}."
        ties:
          - {to: names, text: "Each absence has a number, under which its word is filed in {there}."}
          - {to: brink, text: "A wheelbarrow with nothing in it is too heavy to lift. It has come from {there}."}
          - {to: shadows, text: "The shadows of these things outlived them, and have gone to {there}."}
          - {to: applause, text: "A gap the shape of a professor has been borrowed from the audience in {there}."}
      - id: beasts
        type: monster-lair
        names: ["The Paddock of Spare Animals", "The Second Thoughts Menagerie"]
        openings:
          - "The straw is printed with hooves, paws, and something like a {wheel|signature}, all in one trail."
          - "Mangers are fixed to the floor, the walls and the ceiling, and all have been eaten from."
        features:
          - {name: "Parts bin", as: crate, text: "A bin of assorted ears turns towards you.", note: "One pressed to any surface will take, and can be listened through for an hour."}
          - {name: "Square nest", as: nest, text: "A nest holds three cubical eggs, and some feathers pulled out in distress.", note: "They stack well. That was the whole of the idea."}
          - {name: "Empty skin", as: rack, text: "A striped hide hangs over a rail. The stripes have got down and are in the corner.", note: "They are tame, and will follow anyone and settle on a cloak."}
        notes: ["Werdna thought that he could do better than the horse. He now admits that it is harder than it looks.", "Most things bred here have no name, and will come to any."]
        rumour: "A drover says he saw a thing in {there} that was a sheep at both ends, and doing well on it."
        ties:
          - {to: names, text: "A chewed label from {there} lies in the straw. Whatever ate it is now, technically, a wardrobe."}
          - {to: orchard, text: "The droppings have small hinges in them, from grazing in {there}."}
          - {to: soft, text: "A creature-shaped hole in the wall has half healed. The creature came out in {there}."}
          - {to: world, text: "A list headed KEEP has two entries, both beetles, to be sent on to {there}."}
      - id: orchard
        type: monster-lair
        names: ["The Furniture Orchard", "The All-Seasons Thicket"]
        shape: cave
        columns: true
        openings:
          - "Stone pillars have put out branches, and are in bud, fruit and bare twig all at once."
          - "Roots hang from the roof and leaves grow from the floor, and the columns between have bark."
        features:
          - {name: "Unripe stools", as: roots, text: "Small green stools hang in clusters from a bough.", note: "Left alone they ripen into chairs. Windfalls make good kindling."}
          - {name: "Leaf drift", as: nest, text: "A bed has been made in fallen leaves, each printed with a page number.", note: "Put in order, they are a dull book about drainage."}
          - {name: "Door fungus", as: fungus, text: "A crop of {doorknobs|teacups} has come up in a ring.", note: "The brass ones are wholesome. The china ones are not."}
        notes: ["The mason's yard and the kitchen garden were once changed on the same night, and ran together.", "A wooden haft left on the ground takes root in about an hour."]
        rumour: "A carpenter has a stool from {there} with no joints in it. He keeps it in the dark, in case it seeds."
        ties:
          - {to: thrones, text: "One prize chair has been grown under glass and cut, leaving the stalk. It went for trial in {there}."}
          - {to: weather, text: "An autumn has blown in from {there} and got caught in the branches."}
          - {to: again, text: "A stump stands here with its tree on it. The felling is in {there}, and has not happened yet."}
          - {to: edges, text: "A row of seedling daggers has been thinned, and the best taken to {there}."}
      - id: shadows
        type: monster-lair
        names: ["The Roost of Loose Shadows", "The Shade Pound"]
        shape: round
        openings:
          - "The walls are crowded with shadows of furniture, and there is no furniture to match."
          - "Dark shapes lie heaped on the floor like coats at a party."
        features:
          - {name: "Shadow heap", as: nest, text: "Scraps of shade have been trodden into a bed, with the outline of a hat sticking out.", note: "It is cool and very soft. Anything lying in it cannot be seen."}
          - {name: "Cutting table", as: table, text: "A table holds a pair of shears and a row of heel-shaped snippets.", note: "It does not hurt. The owner feels lighter, and is distrusted by dogs."}
          - {name: "Pegged line", as: rope, text: "Long evening shadows are pegged on a line, trailing on the ground.", note: "One could be borrowed. It makes the wearer seem nine feet tall, from behind."}
        notes: ["Shadows fall behind on this level, and those that lose their people end up here.", "On leaving, the party should count its shadows. There may be one over."]
        rumour: "The cooper came home from {there} with the shadow of a woman in a big hat. They get on."
        ties:
          - {to: doubles, text: "Six shadows of one man lie here. The six of him were kept in {there}."}
          - {to: lost, text: "The shadow of a church spire crosses the floor. The lack of its church is on a top shelf in {there}."}
          - {to: applause, text: "Some of the shadows have sore hands, from being hired to fill the seats in {there}."}
          - {to: downs, text: "A flattened shadow is stuck to the ceiling, where it fell after a visit to {there}."}
      - id: downs
        type: trap-room
        names: ["The Room of Several Downs", "The Falling Gallery"]
        columns: true
        openings:
          - "Columns cross the room in three directions, and dust has settled on a different side of each."
          - "Chains hang from the pillars, some down, some sideways, and one in a slow {circle|figure of eight}."
        features:
          - {name: "Wall table", as: table, text: "A table stands on the wall, with a full bowl of soup on it.", note: "The soup shows which way is down just there. Carrying it is a sound plan."}
          - {name: "Falling man", as: bones, text: "A skeleton in a pack goes by at head height, and presently goes by again.", note: "He has been falling for years. His pack can be searched a little at a time."}
          - {name: "Arrow crate", as: crate, text: "A crate is stencilled THIS WAY UP on all six sides.", note: "All six are correct."}
        notes: ["Werdna thought one down a waste of five surfaces.", "The borders between downs are marked by lines of fluff."]
        rumour: "A roofer says he broke his leg in {there} by falling off the floor."
        ties:
          - {to: brink, text: "One of the downs leads towards {there}, and is a little stronger every day."}
          - {to: weather, text: "A stream of drips crosses the room on the level, on its way to {there}."}
          - {to: moment, text: "A hat hangs in the air. Its owner was caught in mid-fall and served ten years in {there} before landing."}
          - {to: model, text: "Everything here lurches whenever anything is picked up in {there}."}
      - id: soft
        type: trap-room
        names: ["The Unset Floor", "The Wet Stone Room"]
        shape: cave
        openings:
          - "The walls have slumped like {dough|warm cheese}, and a skin has formed on the paving."
          - "A ripple goes across the flagstones ahead of you, reaches the wall, and climbs it."
        features:
          - {name: "Warning trestle", as: timber, text: "A trestle with the sign WET STONE has sunk to its crossbar.", note: "It stands on two earlier trestles."}
          - {name: "Hat on the floor", as: rubble, text: "A stone hat lies on the floor, with a few bubbles set round it.", note: "Knocking on it gets an answer, very slowly. He is in no pain, and would like news."}
          - {name: "Stirring paddle", as: cauldron, text: "A paddle stands in a vat of granite, which has been left to go lumpy.", note: "A jarful stays soft until it leaves the level, then sets for good."}
        notes: ["The floor bears anyone who is quite sure that it is a floor. Dwarves have no trouble.", "Things dropped here come up in other walls, months later, as fossils."]
        rumour: "A delver with one stone boot says that whatever you do in {there}, do not stop to think."
        ties:
          - {to: draft, text: "A scoop has been taken out of the wall, just enough for one pillar in {there}."}
          - {to: gold, text: "A vein of something yellow has run in from {there}, and is trying to get out again."}
          - {to: thrones, text: "A perfect print of a thin man's seat is sunk in a ledge. It was the fitting for {there}."}
          - {to: blows, text: "A row of fist-shaped dents shows where the stock of {there} was tried."}
      - id: again
        type: puzzle-room
        names: ["The Hall of Afterwards", "The Room Where It Has Happened"]
        openings:
          - "Your own footprints lead across the floor ahead of you, and one set is limping."
          - "The echo of a crash is just gathering in the corners. Nothing has fallen yet."
        features:
          - {name: "Broken vase", as: urns, text: "A vase lies in pieces below a stand, with an apology in familiar handwriting.", note: "One of the party will have written it. Until they do, they itch."}
          - {name: "Answer board", as: slab, text: "A slate says, 'No', 'About forty' and 'Because you are standing on it'.", note: "These answer the next three questions asked here. Let the players find them."}
          - {name: "Growing candle", as: candles, text: "Cold candle stubs are drawing their drips back up, and getting taller.", note: "At full height they will have to be put away by someone."}
        notes: ["Effects come about a minute before their causes. Failing to supply the cause brings on a nosebleed.", "Werdna arranged this room to get results without doing the work, and found that he had to do it afterwards."]
        rumour: "A girl at the bar thanks you for what you did in {there}, and says you will see."
        ties:
          - {to: blows, text: "A bruise is waiting here for whoever first meddles with the stock in {there}."}
          - {to: unwritten, text: "A bad review is pinned up, of a book in {there}."}
          - {to: moment, text: "A clock here has a tick missing. It was taken to make {there}."}
          - {to: beasts, text: "A gnawed bone lies here, from a meal that something in {there} is looking forward to."}
      - id: model
        type: puzzle-room
        names: ["The Room Inside Itself", "The Doll's House Proof"]
        shape: round
        openings:
          - "A doll's house stands open in the middle of the floor. In it is this room, with a doll's house."
          - "The ceiling has a hinge along one side, and a thumbprint on it as big as a {cart|haystack}."
        features:
          - {name: "Great pin", as: timber, text: "A dressmaker's pin, twelve feet long, lies across the floor.", note: "It was dropped into a doll's-house model of this room. So could a coin be, though it would not keep its size outside."}
          - {name: "Tweezers", as: table, text: "A table holds tweezers, a lens and a card reading GENTLY.", note: "They are for a doll's-house model of this room. Moving a thing there moves it here, with a noise like a landslide."}
          - {name: "Peg dolls", as: crate, text: "A box holds peg dolls, dressed as earlier delvers. Some have been sat on.", note: "There are blank pegs, and scraps of cloth in the party's colours."}
        notes: ["The room contains itself, seven times inward and an unknown number out. Werdna believes that this is the real one.", "Anyone who looks up quickly sees the back of an enormous head, looking up."]
        rumour: "A toymaker says that he looked into the little house in {there}, and felt breath on his neck."
        ties:
          - {to: world, text: "A tiny crate is addressed to {there}, and marked MOUNTAINS."}
          - {to: doubles, text: "A thimble-sized cage is labelled as the annexe of {there}. Something in it is rattling a cup."}
          - {to: kitchen, text: "A doll's rolling pin lies here. It was brought from {there}, and has been through twice."}
          - {to: gold, text: "A coin as wide as a millstone leans on the wall, enlarged from a dud in {there}."}
      - id: doubles
        type: prison-cells
        names: ["The Ward of Earlier Versions", "The Spare Selves"]
        openings:
          - "The cells all have the same name on them, followed by a different number."
          - "Every cell has been arranged in the same way, by tenants who never met."
        features:
          - {name: "Shared diary", as: books, text: "Six diaries lie open at the same words: 'I at least am the real one.'", note: "The original went home years ago, and keeps a shop."}
          - {name: "Copying glass", as: mirror, text: "A mirror has been turned to the wall and roped. Its back bulges.", note: "It makes a copy with one thing changed. Usually this is a liking for fish."}
          - {name: "Fresh cots", as: bed, text: "New cots have been made up, as many as there are of you.", note: "One has been slept in, in a familiar position."}
        notes: ["Werdna copies a person before trying anything on them, and does not like to throw the spares away.", "Werdna's copies of each prisoner got on badly. Each could see exactly what was wrong with the others."]
        rumour: "The chandler's wife says the man who came back from {there} is not her husband, and she will thank you not to fetch the other."
        ties:
          - {to: applause, text: "A rota shows which inmates were to be the crowd in {there}."}
          - {to: shadows, text: "The tenants had one shadow among them, by turns. It has run off to {there}."}
          - {to: again, text: "Six identical escape plans are hidden in six mattresses. The recapture has already happened in {there}."}
          - {to: kitchen, text: "One cell has been scrubbed and given curtains, by a woman who was made for {there}."}
      - id: moment
        type: prison-cells
        names: ["The Stopped Second", "The Cells Without Bars"]
        openings:
          - "Squares are chalked on the floor, and inside each the dust hangs perfectly still."
          - "A thrown {mug|boot} is fixed in the air, at the edge of a row of painted circles."
        features:
          - {name: "Half a shout", as: cage, text: "An empty frame of wire holds the first half of a shout. It can be heard by leaning in.", note: "The word is 'Look'. The 'out' is kept separately."}
          - {name: "Fly border", as: bones, text: "A wall of flies hangs in the air, marking out a neat cube.", note: "They flew in over the years. It is the only way to see where that cell is."}
          - {name: "Warder's hook", as: rack, text: "A long crook rests on pegs. Its tip is new wood, and its handle is worm-eaten.", note: "For getting prisoners out. They finish what they were saying."}
        notes: ["Prisoners here are stopped in time, and never complain. A sentence of a century is over at once, which Werdna sees is a flaw.", "Time stands still inside each marked cell. A dying person put in one will keep until help is fetched."]
        rumour: "A very old woman says her sweetheart is in {there}, aged twenty, and she would rather you left him."
        ties:
          - {to: edges, text: "An arrow from {there} hangs an inch from the back of an empty cell."}
          - {to: thrones, text: "One cell held a heckler, removed from {there} in mid-word."}
          - {to: weather, text: "A single snowflake from {there} is kept here, as the only one that came out right."}
          - {to: lost, text: "A waiting list is chalked up. When a cell is needed, its tenant goes on to {there}."}
      - id: edges
        type: armory
        names: ["The Rack of Improved Swords", "The Arsenal of Bad Ideas"]
        openings:
          - "Weapons hang on every wall, and it is not clear with any of them which end to hold."
          - "The racks have been cut to pieces by their contents, and mended, and cut again."
        features:
          - {name: "Edge alone", as: rack, text: "Two pegs hold a thin bright line, with no sword attached.", note: "There is no safe way to pick it up. Three fingertips lie below."}
          - {name: "Sure arrows", as: barrel, text: "Arrows stand in a tub, all bending to point at the same member of the party.", note: "They never miss, and choose for themselves. It is nothing personal."}
          - {name: "Inside-out armour", as: statue, text: "A suit of plate stands with its padding outside and its spikes in.", note: "It protects the world from the wearer. Werdna had a particular knight in mind."}
        notes: ["Werdna has never been in a fight that lasted long enough for him to see what weapons are for.", "One plain sword is kept as a control. It has killed more testers than the rest together."]
        rumour: "A veteran says that he drew a sword in {there} and it apologised, and went on apologising."
        ties:
          - {to: brink, text: "A slit in the floor, made by something dropped, shows the same blank as {there}."}
          - {to: shadows, text: "A knife for cutting shadows is missing from its outline. It was last used in {there}."}
          - {to: unwritten, text: "A card says that the instructions for these weapons were never written, and so are on the bottom shelf in {there}."}
          - {to: soft, text: "A mace hangs over its peg like a wet sock, after being left in {there}."}
      - id: blows
        type: armory
        names: ["The Cellar of Bottled Blows", "The Stored Violence"]
        shape: apse
        openings:
          - "Stoppered jars fill the shelves, and each gives a small jump from time to time."
          - "There is not a weapon in sight, but the air is full of swishes, hung up in rows."
        features:
          - {name: "Graded jars", as: urns, text: "Jars are labelled CUFF, CLOUT, BUFFET and, on a shelf alone, MULE.", note: "Each holds one blow, without the arm. It goes the way the neck is pointing."}
          - {name: "Cask of battle", as: barrel, text: "A cask bound with extra hoops gives off a faint sound of trumpets.", note: "A whole afternoon's fighting. The two armies stood about, and then went home."}
          - {name: "Catching anvil", as: anvil, text: "An anvil has a funnel under it and a hammer on top.", note: "Striking it makes no sound or mark. The blow drips out below."}
        notes: ["Every blow ever aimed at Werdna is here, with the sender's name. He means to return them.", "The oldest blow in stock is a slap, labelled 'Matron'. It has matured."]
        rumour: "A prizefighter says he threw the best punch of his life in {there}, and it never arrived."
        ties:
          - {to: applause, text: "A crate of small slaps has been sent back from {there}, where they were tried as clapping."}
          - {to: beasts, text: "A jar of bites is half full. They are collected on Fridays from {there}."}
          - {to: downs, text: "A carboy holds the landing of a long fall. The fall itself was had in {there}."}
          - {to: draft, text: "A jar has burst, and knocked the detail off one wall. It now looks like {there}."}
      - id: names
        type: library
        names: ["The Drawers of Nouns", "The Index of Everything"]
        openings:
          - "Little drawers go up out of sight, each with one word on it. The one marked DRAWER is inside itself."
          - "Slips of paper cover the floor. Where one lies face up, the stone has begun to be {moss|cheese} or whatever it says."
        features:
          - {name: "Out tray", as: table, text: "A tray holds a dozen words that you have never seen, each neatly struck through.", note: "Everyone used to know them. One was the thing that cured colds."}
          - {name: "Personal drawers", as: bookshelf, text: "One cabinet is for people, and a few of its drawers are slightly open.", note: "The party's. Whoever takes their slip out cannot be called, cursed or introduced."}
          - {name: "Paste pot", as: urns, text: "A pot of paste stands by a boot, which is labelled HERRING and has started to smell.", note: "A label takes about a day to work, and only on this level."}
        notes: ["Werdna must list the world before he can unmake it. He has reached the letter G.", "The index has nothing under AMULET. The thing will not keep a name."]
        rumour: "A scrivener came back from {there} unable to say the word for those things on the ends of his legs."
        ties:
          - {to: beasts, text: "A bundle of blank slips is marked, 'For {there}, when I can face it.'"}
          - {to: brink, text: "A chute takes cancelled slips to {there}."}
          - {to: kitchen, text: "The slip for HOME is worn soft, and has flour on it from {there}."}
          - {to: soft, text: "The slip for SOLID has had coffee spilt on it, which accounts for {there}."}
      - id: unwritten
        type: library
        names: ["The Library of Meant-To", "The Unwritten Stacks"]
        columns: true
        openings:
          - "Books are shelved round every pillar, beautifully bound, and most stop after the first page."
          - "The columns are stacks of paper, and a murmur of throat-clearing comes from the shelves between."
        features:
          - {name: "Unsent letters", as: sacks, text: "Mailbags are heaped up, all full of letters that begin, 'I should have said'.", note: "There is one to each of the party. Ask the players who it is from."}
          - {name: "Memoirs", as: bookshelf, text: "One case holds the memoirs of delvers, all titled How I Slew Werdna.", note: "The early chapters are accurate, and have useful things to say about the floors above."}
          - {name: "Retorts", as: books, text: "A fat book lies open, full of perfect replies, each dated the following morning.", note: "Werdna's answer to the college runs to sixty pages."}
        notes: ["The Amulet cannot tell what happened from what nearly did. These unwritten books turned up by themselves.", "A book taken away goes blank, but the person who meant to write it wakes and starts."]
        rumour: "The poet says his great work is finished and is in {there}, and on the strength of that he would like a drink."
        ties:
          - {to: applause, text: "A pardon from the college, never drafted, has been borrowed for reading out in {there}."}
          - {to: world, text: "A history of the world in {there} is shelved here. It is a pamphlet."}
          - {to: moment, text: "A prisoner in {there} was once about to have an idea. It is here, in three volumes."}
          - {to: gold, text: "A treatise on what is wrong with the gold in {there} ends at 'Firstly'."}
      - id: thrones
        type: throne-room
        names: ["The Throne Fitting Room", "The Seats of Trial Majesty"]
        shape: apse
        openings:
          - "Thrones stand about like stock in a saleroom: iron, ice, antlers, and one of {smoke|live bees}."
          - "A dais goes up in steps that never get any higher, with a different canopy over each."
        features:
          - {name: "Throne of skulls", as: throne, text: "A throne of skulls has a ticket on it: 'Obvious. Also lumpy.'", note: "They are all the same skull."}
          - {name: "Plain stool", as: chair, text: "A three-legged stool stands among the splendour, and is the only seat that shows wear.", note: "Whoever sits on it is obeyed in small things, such as passing the salt."}
          - {name: "Posing glass", as: mirror, text: "A tall mirror holds the reflection of a small old man, trying his chin on his fist.", note: "It got stuck. It shows just what Werdna looks like, and that he favours his left hip."}
        notes: ["Werdna is choosing what to sit on when the world is gone. It has not struck him that there will be no floor.", "Each throne tried here gives its sitter a different voice. Ice makes a soprano."]
        rumour: "A chair-mender says he was shown forty thrones in {there}, and not one with any support for the back."
        ties:
          - {to: world, text: "Four dents show where the winning throne stood, until it was tried in {there} and sank."}
          - {to: orchard, text: "One seat has come into leaf, and leans towards {there}."}
          - {to: downs, text: "A footstool is on the ceiling. It was made in {there} and has never settled."}
          - {to: names, text: "Titles have been tried on slips from {there}. 'Emperor' is crossed out, and 'Doctor' underlined."}
      - id: applause
        type: throne-room
        names: ["The Hall of the Apology", "The Prize-Giving"]
        columns: true
        openings:
          - "This is a college hall, with honey-coloured pillars, and every bench faces one chair."
          - "A patter of clapping starts among the columns as you enter, falters, and waits."
        features:
          - {name: "Chair of honour", as: throne, text: "A chair on a platform is heaped with laurels and silver cups.", note: "All are engraved to Werdna, including one for rowing."}
          - {name: "Kneeling dons", as: statue, text: "Figures in gowns kneel in a row, with strings coming out of their backs.", note: "Pulled, they say, 'We were wrong.' One says, 'Nevertheless,' and has been much hit."}
          - {name: "Clapping engine", as: machine, text: "Pairs of gloves are mounted on a crankshaft, worn through at the palms.", note: "Its settings are WARM, PROLONGED and TOO LATE NOW."}
        notes: ["Werdna has staged the college's apology some two thousand times. It has never been quite what he wanted.", "Anyone who says 'sorry' here, and means it, makes the whole room flicker."]
        rumour: "An actor says he had a year's work in {there}, grovelling, and was given notes every night."
        ties:
          - {to: unwritten, text: "A lectern has a gap for the Dean's speech, which is on the top shelf in {there}."}
          - {to: kitchen, text: "One seat is reserved with a shawl from {there}. It has never been taken."}
          - {to: doubles, text: "A spare Dean's gown is marked with a cell number in {there}."}
          - {to: again, text: "Any ovation here ends before the speech begins, owing to a leak from {there}."}
      - id: brink
        type: boss-chamber
        names: ["The Working Edge", "The Place Where It Frays"]
        shape: cave
        openings:
          - "On one side the room comes apart into threads, and beyond the threads it is not even dark."
          - "The stone thins to lace, then to a few dots. Your voices go that way and are not used again."
        features:
          - {name: "Winding frame", as: machine, text: "A frame is winding a thread from the wall on to a bobbin, an inch at a time.", note: "A full bobbin is about one room. It could be knitted up again by someone who remembered it."}
          - {name: "Progress pegs", as: timber, text: "Dated pegs are driven into the floor. The latest is half gone.", note: "They show a foot a year, and a yard since spring."}
          - {name: "Safety rope", as: rope, text: "A rope is tied to a ring, and goes out taut to nothing. It has always been that length.", note: "The rota shows that no one was ever on the other end. There is a spare lunch."}
        notes: ["This is as far as Werdna has got with unmaking the world. Whatever holds the room is there to stop it being darned.", "Things thrown over the world's frayed edge are forgotten by the thrower. The party may find that it has one pack too few."]
        rumour: "Two brothers went to {there}, says the landlord, and then frowns, because Tom is an only child."
        ties:
          - {to: lost, text: "A pad of tickets hangs here, for labelling what is left and taking it to {there}."}
          - {to: draft, text: "A ladder in the weave runs from here to {there}, and has taken all the colour out of it."}
          - {to: moment, text: "A chalk line borrowed from {there} holds back one part of the edge."}
          - {to: edges, text: "An unpicking hook from {there} is stuck in the last whole stone."}
      - id: world
        type: boss-chamber
        names: ["The Next World, in Part", "The Sample Creation"]
        shape: round
        water: true
        openings:
          - "A country is laid out on the floor, with knee-high mountains and a sea that comes over your boots."
          - "The ceiling is a sky, in undercoat. Below it a shallow ocean laps at {one tidy continent|some very regular islands}."
        features:
          - {name: "Sun on a bracket", as: brazier, text: "A cold sun hangs on a bracket, with a cord for pulling it.", note: "It rises at ten. Werdna sees no call for anything earlier."}
          - {name: "Spare hills", as: rubble, text: "Hills are nested one inside another, like bowls.", note: "They weigh what hills weigh, but only when noticed."}
          - {name: "The one house", as: table, text: "On a plateau stands a single tiny house, with no path to it.", note: "It has one chair and one bed. The bed is turned down."}
        notes: ["This model is what Werdna plans to have instead of the world. It has no people, no wasps and no stairs.", "Despite Werdna, something has started in the model sea. It is green, and he has wiped it off twice."]
        rumour: "A sailor claims to have crossed an ocean in {there}, in nine strides, and to have trodden on a cape."
        ties:
          - {to: weather, text: "A hook overhead is for the cloud, when one is ready in {there}."}
          - {to: model, text: "The high ground is real, and was brought down to size in {there}."}
          - {to: names, text: "Nothing here is called anything. An order to {there} says that this is deliberate."}
          - {to: orchard, text: "One forest is a sprig from {there}, and has begun to bear very small wardrobes."}
