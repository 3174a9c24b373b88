# What a story can make of each friendly and neutral encounter.
folk:
  - id: lost-merchant
    side: incomers
    talks: true
    sells: true
    asks: true
    names: [Barnabas Tuckett, Osgood Pannier, Humphrey Dimmock, Jolyon Farthingale, Matthias Crumb, Erasmus Poke, Gideon Haberley, Tobit Wares, Lemuel Gross, Anselm Truckle, Bartle Ounce, Cornelius Fardel, Ned Sundry, Phineas Dray, Ambrose Tare, Hosea Pinchbeck, Walter Remnant, Jabez Firkin, Clement Offcut, Septimus Bale, Godfrey Chandle, Ezra Notion, Rollo Peck, Ludovic Tench]
    doings:
      - "{self} bought a map of a short cut that avoids the toll bridge. He has so far saved twopence."
      - "{self} is delivering an order placed by {builders}, which he found behind a drawer in his grandfather's shop. He hopes that there is interest."
      - "{self} has set out for the surface four times, and has come out in {there} on each."
      - "{self} sold a kettle to a servant of {master}, and it leaked. He has been keeping on the move."
      - "{self} let go of his mule in {there} to blow his nose, and she made for the surface without him. He calls for her now and then, but not loudly."
      - "{self} heard that there was a place with no other shops, and did not ask why."
      - "{self} has been eating his stock in order of cost, and has finished the {candles|glue}. He writes down each meal as a sale."
      - "{self} left a trail of buttons to find his way back by. He had got as far as {there} when something caught him up and handed them all back."
      - "{self} is to be married on Saturday, and does not know that Saturday has been."
      - "{self} spent a whole day wedged in the way into {there}, sooner than take off the pack."
      - "{self} has seen {master} once, from inside a roll of his own carpet, and can describe the lower part."
      - "{self} borrowed against his house to buy this load. Without it, he says, there is no point in getting out."
      - "{self} came in out of the rain and went a little further back to be clear of the drips."
      - "{self} has been following the masons' marks of {builders}, in the belief that they are arrows."
    beside-peril:
      - "{self} has so far been taken by {other} for a heap of luggage. He has cramp."
      - "{self} throws {other} one article of stock every hour, and has worked out that he can live until Thursday."
      - "{self} came in to ask {other} the way, and has not found the moment to leave."
      - "{self} is being kept by {other} for later. He has been trying to look stringy."
    beside-company:
      - "{self} has been following {other} for two days, on the assumption that {other} was going somewhere."
      - "{self} has shown {other} the entire stock twice, without a sale. It keeps his hand in."
      - "{self} cannot sleep alone down here, and has moved his bedding a little nearer to {other} every night."
      - "{self} trod on something of importance to {other}, and is staying until they have agreed a figure."
      - "{self} has offered {other} a partnership, and is taking the lack of a refusal as a hopeful sign."

  - id: trapped-adventurer
    side: incomers
    talks: true
    asks: true
    names: [Brenna Holt, Isolde Marrack, Gudrun Pike, Tamsin Ironside, Maeve Corrigal, Hild of Stannow, Rowena Blunt, Sigrid Thwaite, Petra Longstride, Aldith Garth, Jessamy Rudd, Freya Dunmow, Ursula Brand, Cass Harrowgate, Edda Strongitharm, Philippa Gault]
    doings:
      - "{self} came for the price on {master}, and has had leisure to work out that it would not have covered her expenses."
      - "{self} was left here by her company, who went to {there} to look for a crowbar, and kept going. They took her share with them, for safety."
      - "{self} noticed the loose flagstone, warned the others, and stepped back to give them room."
      - "{self} is looking for her brother, who came down last spring. His initials are on the inside of this cage."
      - "{self} has been caught by a device of {builders} that had not worked for a century. Her own thief had just oiled it, to see how it went."
      - "{self} is being saved for {master}. Something comes by each day and looks at how the mail fits."
      - "{self} has counted every footstep that goes towards {there}, and knows how many came back."
      - "{self} was being chased when the cage got her, and thought it a piece of luck for the first night."
      - "{self} was hired to guard a scholar, who walked on through {there} and out of the dungeon, reading, and has not noticed yet."
      - "{self} promised her {wife|father} that this would be the last trip. She is mainly dreading the conversation."
      - "{self} got in one good blow at {master} before she was taken, and goes over it several times a day."
      - "{self} dropped her pack in {there} while running, and heard something carry it off. It had a pork pie in it, which she can describe minutely."
      - "{self} has lived on the drip from the roof, caught in a gauntlet, and does fifty squats each morning out of spite."
      - "{self} took a wager to spend one night down here. By her reckoning she has won it several times over."
    beside-peril:
      - "{self} is alive because {other} cannot get into the cage. She would like that thought about before anyone opens it."
      - "{self} is the bait, and {other} is the rest of the arrangement. She is trying to convey this with her eyebrows."
      - "{self} has had nothing to do but watch {other}, and has the whole fight planned."
      - "{self} has been insulting {other} steadily since she was caught, and has not yet repeated herself."
    beside-company:
      - "{self} has explained the lock to {other} many times, with decreasing patience."
      - "{self} has told {other} her last wishes, and keeps thinking of changes."
      - "{other} set off the cage in passing, and {self} was the one underneath. They are not discussing it."
      - "{self} gets her sleep while {other} is about, on the theory that any screaming will wake her."
      - "{other} once nudged the sword an inch nearer, perhaps by accident. {self} has been very charming ever since."

  - id: hermit-wizard
    side: locals
    talks: true
    asks: true
    names: [Old Quillon, Doctor Ptolemy Grubb, Eustace the Absent, Magister Hobbe, Zachary Lemma, Orrery Tom, Alaric Mumble, Master Fenwick Surd, Ignatius Moss, Theobald the Unvisited, Old Corollary, Balthazar Nook, Doctor Crispus Ague, Melchior Thrupp, Polycarp Dunn, Emeritus Gow]
    doings:
      - "{self} came down to get away from a neighbour who was learning the {crumhorn|bagpipes}. He has not felt ready to check."
      - "{self} has a lease from {builders}, at one peppercorn a year, and has the peppercorns ready in a jar."
      - "{self} could probably destroy {master}, but there would be thanks, and visitors."
      - "{self} is running out of floor, and has his eye on {there} for the rest of the proof."
      - "{self} is timing a drip. He expects a result in about forty years, and asks people not to stand near it."
      - "{self} used to live in {there}, and moved because two people came by in the same year."
      - "{self} is conducting a quarrel by post with a colleague who died long ago. He feels that he has had the better of the recent exchanges."
      - "{self} has put a charm on himself that makes {master} think of something else. It needs renewing on Mondays, and he has lost track."
      - "{self} once got a spell right, for a king, and there is a lake where that city was. He does only small things now."
      - "{self} grows five mushrooms in {there}, in a crack at floor level just left of the way in, and has named them after the examiners who failed him."
      - "{self} believes that {builders} laid out the level as a diagram. He is sitting on the part that he does not understand."
      - "{self} made his shoes invisible, possibly in {there}, and goes back now and then to feel about."
      - "{self} sent his apprentice for milk some time ago. The apprentice is now an archmage, and feels bad about it."
      - "{self} is boiling an egg by pure reason, and has been at it since {the autumn|lambing}."
    beside-peril:
      - "{self} has proved that {other} cannot exist, and so far the proof has held."
      - "{self} keeps {other} off with a chalk line, and finds that the arrangement cuts down on callers."
      - "{self} is writing a short paper on {other}, and would be obliged if the subject were not damaged until Friday."
      - "{other} attacked {self} once, and spent the next week as a teapot. There has been no second attempt."
    beside-company:
      - "{self} has not said a word to {other} in a year, and considers it the best friendship of his life."
      - "{self} tries out his theory on {other}, who is to be thanked in the preface."
      - "{self} has been dropping hints that {other} must have other places to be."
      - "{self} thinks that he may have conjured {other} by mistake, and is being civil until he can find the page."
      - "{other} comes for the warmth of the old man's cooking. {self} complains, and makes extra."

  - id: escaped-prisoner
    side: locals
    talks: true
    asks: true
    names: [Spoons Maddock, Thin Abel, Wat Burrows, Number Sixty-Two, Jem Scrape, Lanky Col Ferris, Dickon Lag, Perrin Underwall, Simkin Rake, Noll the Mole, Hob Latchford, Edmund Wrongman, Lew Crawley, Davy Gyves, Giles Remand, Old Tunnel Tam]
    doings:
      - "{self} was locked up over a {goose|hedge}. He has now spent longer escaping than the sentence would have run."
      - "{self} dug for three years and came up in {there}. He made good the floor, allowed himself a day off, and started again."
      - "{self} lives on what he can hook from under {master} with a bent wire, and never takes enough to be missed."
      - "{self} knows the work of {builders} from the back, and can say exactly where they skimped on mortar."
      - "{self} once came within sight of the open air. There was a great deal of it, and he has come back to prepare properly."
      - "{self} left a straw dummy in his place. It has since been given a remission for good conduct."
      - "{self} started out with a cellmate, who was caught in {there} and dragged away. He still divides his food in two, and then waits a little."
      - "{self} is the only one ever to have got away from {master}, and has not slept two hours together since."
      - "{self} carries the last messages of {nine|fourteen} other prisoners by heart, and runs through them each night with the addresses."
      - "{self} gets rid of his spoil a pocketful at a time, on walks to {there} and back. He is proud that it does not show."
      - "{self} has worn out his last good spoon, and is resting until he can steal another."
      - "{self} changed clothes with a rich man for a fee, for what was to be one afternoon."
      - "{self} found a footprint in {there} last winter and hid from its owner for a month, before he thought to try his own foot in it."
      - "{self} steers by a draught that smelt of hay last summer. He has lost it, and is going over the walls with a wet finger."
    beside-peril:
      - "{self} came up through the floor a yard behind {other}, and has been going back down very slowly."
      - "{self} sleeps near {other} because it is the one place where no search party would look."
      - "{other} has caught {self} three times, and each time has been left holding some sacking."
      - "{self} knows when {other} stirs and settles, to the minute, and does his digging in between."
    beside-company:
      - "{self} thinks of {other} as his cellmate, and has taken the worse corner without being asked."
      - "{self} has offered {other} a place in the tunnel, second from the front."
      - "{self} suspects that {other} has been put in to make him talk. He talks anyway."
      - "{self} has lost the knack of conversation, and addresses {other} by knocking on the floor."
      - "{self} times his scraping to whatever noise {other} makes, and wishes that there were more of it."

  # She has forgotten her name, so these are what the neighbours call her.
  - id: friendly-ghost
    side: locals
    talks: true
    asks: true
    names: [Mrs Lavender, Grey Nan, Goody Mind-the-Step, Mistress Draught, Mrs Whoever, Pale Auntie, Dame Duster, Mrs Beg-Pardon, Nanny Chill, Widow Thingummy, Lady Take-Care, Mother Mothball, Mrs Knock-Twice, Goodwife Shiver, Miss Nobody-Much, Mrs Afterwards]
    doings:
      - "{self} kept house for {builders}, and was told that she might go when everything was straight."
      - "{self} died in {there}, of something that a word of warning would have prevented. She has been supplying the word ever since."
      - "{self} has warned {two|three} hundred people about {master}, and remembers what each of them said."
      - "{self} sits with anyone who is dying on this level, so that they have someone. She has just come from {there}."
      - "{self} tries a different name each day to see whether it fits. She has been through the alphabet twice, and felt something at M."
      - "{self} can move one thing a year, if it is light. She is saving this year's for an emergency."
      - "{self} walks through {master} every night on purpose. It causes a slight chill, and is all that she can do."
      - "{self} is sure that she left something on the boil in {there}, and goes to look every hour."
      - "{self} was left out when {builders} wrote down their dead, because she was staff."
      - "{self} once frightened a boy so badly that he ran the wrong way. She has been careful about her entrances since."
      - "{self} had her name sewn in her apron. It was torn up for bandages in {there}, and she does not grudge it."
      - "{self} keeps to the passages as they were in her day, and is embarrassed when this takes her through a wall."
      - "{self} had an afternoon off due to her when she died. She has not liked to take it, with things as they are."
      - "{self} remembers where {builders} kept everything, and is distressed by where it is kept now."
    beside-peril:
      - "{self} stays by {other} because this is where the warning is most needed. She knows that it comes rather late."
      - "{other} has killed {self} several times, to no effect. She waits until it is over, and goes on with what she was saying."
      - "{self} has given {other} notice to quit, and repeats it every morning."
      - "{self} stands in front of {other} with her arms out whenever visitors come. They can see straight through her."
    beside-company:
      - "{self} thinks that {other} looks peaky, and has been hovering."
      - "{self} has got {other} to stay in this room, where it is safe, and counts it as her one success."
      - "{self} tries names on {other}, in case one of them gets a look of recognition."
      - "{self} tries to tuck {other} in at night. It causes a hard frost."
      - "{other} is the first in years not to have run from her, and {self} is trying not to spoil it by fussing."

  - id: scavenger-goblins
    side: locals
    talks: true
    sells: true
    asks: true
    names: [Nib Findings, Grib Two-Spoons, Snaggit, Old Mother Oddsock, Pockets, Wix the Elder, Tatter Nub, Skiv Doorknob, Mizzle, Bodge Left-Boot, Krink, Uncle Rummage, Fleck Nailbiter, Gubbin, Yip Bargain, Scrit the Honest]
    doings:
      - "{self} follows adventurers at a polite distance, and has already promised the party's boots to a cousin."
      - "{self} has the picking of {there} by family right, and is here only until a dispute about it has been bitten out."
      - "{self} goes through the rubbish of {master} every morning, and could tell a great deal from it if anyone thought to ask."
      - "{self} believes that {builders} were giants who made the world and then dropped things, on purpose, for goblins."
      - "{self} has {thirty|fifty} left boots, and is convinced that somewhere there is a goblin with the others."
      - "{self} spent two years removing a brass fitting from {there}, and now has it in the sack. The family think of it as their pension."
      - "{self} has sold the same sword five times, and has always got it back within the week."
      - "{self} took something small and shiny from beside {master}, and has swallowed it until the fuss dies down."
      - "{self} is saving to buy a second sack, and lies awake worrying about expanding too fast."
      - "{self} counted the children after a visit to {there}, has been one short ever since, and is fairly sure of not having sold him."
      - "{self} prices everything by how it tastes. Gold is thought bland, and is accepted only because customers seem to have it."
      - "{self} was turned out of a comfortable hole on account of {master}, and the family has lived in the sack ever since."
      - "{self} buries the dead after stripping them, and says a few words. The words are 'Thank you, come again.'"
      - "{self} has found a {soup ladle|bed key} that belonged to {builders}, and leads the band by virtue of it."
    beside-peril:
      - "{self} clears up after {other}, and regards any visitor as stock that has not stopped moving yet."
      - "{self} knows to the inch how far {other} can reach, and has set up shop just beyond."
      - "{self} has been trying for a week to steal something that {other} is sitting on."
      - "{other} has twice failed to catch {self}, who now tells customers that they are in business together."
    beside-company:
      - "{self} is waiting, in a friendly way, in case {other} should drop anything."
      - "{self} has sold {other} to a passing stranger, and is wondering how to bring it up."
      - "{self} has noticed that nothing hits goblins while {other} is about, and has moved the whole family in."
      - "{self} gave {other} a button once, and has been expecting something back ever since."
      - "{self} took something from {other}, felt bad, and is offering it back at a discount."

  - id: ancient-golem
    side: locals
    talks: true
    names: [Old Plinth, Ashlar, Steady Enoch, Granite Gaffer, Mister Lintel, Long Patience, Hod, Old Faithful Flint, Dolmen, Brother Ballast, Slow Obadiah, Keystone Ned, Great Menial, Sarsen, Cobble John, Old As-You-Were]
    doings:
      - "{self} carried the stone for {builders}, on loan from its maker, and has not been collected."
      - "{self} was told to wait here a moment. It does not consider that the moment is up."
      - "{self} takes a bucket to {there} every morning and empties it. The bucket has had no bottom for six centuries."
      - "{self} has {master} down as a caller who has not left a name, and will be mentioning it."
      - "{self} has twelve orders. The seventh contradicts the third, and it stops for an hour each day to go over them."
      - "{self} laid its maker down in {there} when he stopped moving, and in due course swept him up. It has been keeping the noise down since."
      - "{self} is holding {four|seven} hundred years of messages for its maker, and will deliver them in order to anyone whom it takes for him."
      - "{self} has been ordered about by every servant of {master} in turn. It has swept up what was left."
      - "{self} has a wren's nest in one ear, long empty, and turns its head slowly in case."
      - "{self} inspects {there} once a year against what {builders} intended, and has a list of the differences ready for its maker."
      - "{self} is wearing away at the feet, and has calculated the year in which it will no longer reach the top shelf."
      - "{self} remembers each of {builders} by weight, having lifted them all at some time."
      - "{self} has lost one rune to the damp. The order used to say GUARD THE GOODS, and it now also takes an interest in geese."
      - "{self} once did something without being told. It moved a snail. It would like to confess this to someone in authority."
    beside-peril:
      - "{self} has no orders concerning {other}, who has had the sense to leave the goods alone."
      - "{self} has classed {other} as dirt, to be swept into the same corner every morning."
      - "{other} has been attacking {self} on and off for years. There is a small shiny patch."
      - "{self} has asked {other} for authority, and is allowing a reasonable time for the answer. It has allowed thirty years."
    beside-company:
      - "{self} has listed {other} among its maker's goods, and may object to a removal."
      - "{other} shelters between the golem's feet. {self} has put off taking its next step."
      - "{self} has asked {other} to wait, and brings an empty tray round at intervals."
      - "{self} dusts {other} daily. It is best to keep still."
      - "{other} once made a noise very like the first half of the maker's word. {self} is staying close, for the rest."

  - id: dungeon-fauna
    names: [Old Scuttle, Mother Nibs, Big Rustle, Bishop, Gnawbone, Fat Margery, Skitter, Alderwoman, Crumbsnatcher, Old Scabby, Goody Gristle, Twitch, Candle-Eater, Lord Mayor, Greasy Joan, Scratch, Grandmother Midden, Bold Dickon, Pantry Tom, Half-a-Face, Squeakpenny, Long Nibbles, Soot, Her Ladyship]
    doings:
      - "{self} and the brood are descended from vermin in the stores of {builders}, and have gained a size every ten generations."
      - "{self} has moved the young here from {there}, one at a time, and keeps going back in case there was another."
      - "{self} lives on what {master} leaves, and has never been so sleek."
      - "{self} has lined the nest with {a will|love letters}, shredded fine."
      - "{self} leads the others to {there} and back at the same hour each day, by the safest way on the level."
      - "{self} was once a child's pet, and has a bit of ribbon grown into one leg. It comes a step nearer to a high voice."
      - "{self} goes flat and silent a full minute before {master} stirs. The neighbours keep an eye on it."
      - "{self} ate something that a wizard spilt in {there}. The latest young are faintly luminous."
      - "{self} has survived three kinds of poison, and now seeks out the blue one."
      - "{self} came up from the level below with the whole colony, in one night, leaving food behind."
      - "{self} has chewed through most of what {builders} wrote down, and prefers the red ink."
      - "{self} is too old to forage. The others bring food and leave it near, as if by accident."
      - "{self} lost half the brood to {master}, and now moves the nest at any strange smell."
      - "{self} has dragged a {cheese rind|ham bone} all the way from {there}, and will abandon anything else first."
      - "{self} takes anything that jingles back to the nest, where it keeps the young quiet."
      - "{self} and the rest are wintering here, as they do each year, and will go up to the barns at lambing time."
    beside-peril:
      - "{self} and the brood are too small for {other} to trouble with, and live well on the scraps."
      - "{self} nests close to {other}, where nothing that eats vermin dares to come."
      - "{other} takes one of the brood now and then. {self} cannot count, and stays."
      - "{self} scatters at any footstep, which is how {other} knows to get ready."
    beside-company:
      - "{self} once found a crumb near {other}, and has come back every day since with relations."
      - "{self} has put the young to bed in the shelter of {other}, who has not the heart to shift."
      - "{self} and {other} keep to opposite walls, and change sides about noon."
      - "{self} leaves small dead things in front of {other}, and watches to see how they are received."
      - "{other} makes no sudden movements, and is regarded by {self} as part of the room."

  - id: wandering-spirit
    side: locals
    names: [Little Perrin, Wilkin Fleet, Page Anselm, Hal Lightfoot, Young Jocelin, Tam Errand, Robin Posthaste, Colin Sealwax, Wystan the Page, Piers Quickly, Little Osric, Jankin, Aldous Minor, Kit Runagate, Emery Swift, Davy Dispatch, Hamo the Boy, Lambkin, Florian Tabard, Ned Nearly, Sim Harefoot, Young Benedict, Ivo Latecome, Watkin Small]
    doings:
      - "{self} carried messages for {builders}, and had never once been late."
      - "{self} was given the letter in {there}, and told that it was nothing to worry about."
      - "{self} died forty paces short. The captain was in {there}, and waited as long as he could."
      - "{self} stopped on the way to do up a shoe, and believes that this is why everyone died."
      - "{self} runs straight through {master} several times a day, and is the only one on the level who is afraid of something else."
      - "{self} was chosen because he was the smallest and might not be noticed. He thought that it was because he was the fastest."
      - "{self} has been in service for {three days|a week}. His tabard was taken up by his mother, with room to let down."
      - "{self} swerves round furniture that {builders} had here. From his path one could draw the room as it was."
      - "{self} is so regular that the neighbours boil eggs by him."
      - "{self} took a wrong turning in {there}, being new. It cost him about a minute, and he needed half of that."
      - "{self} has got one step further in the last hundred years."
      - "{self} was shot by a sentry of his own side, who had been told by {builders} to let no one through."
      - "{self} has half a bun in his pouch, which he is saving until he has delivered the letter."
      - "{self} lies under the floor in {there}, unmarked, a yard down in the corner left of the way in. The letter was buried with him, since it was not addressed to anyone present."
      - "{self} has run faster since {master} came, as though the news had got worse."
      - "{self} cannot read, and has been told that the letter is about supper."
    beside-peril:
      - "{other} still lunges at {self} every time he comes in, and is facing that way for a moment afterwards."
      - "{self} died long before {other} came, and runs through the spot without a glance."
      - "People stop to watch {self}, and {other} has learnt where they stand."
      - "{other} has settled exactly where {self} falls, and has a permanent chill on that side."
    beside-company:
      - "{other} has watched {self} fall hundreds of times, and has taken to facing the other way just before."
      - "{other} keeps the boy's path clear, although {self} would go through anything left on it."
      - "{self} gives off a little grey light, and {other} stays for that."
      - "{self} once seemed to look straight at {other}, who has been waiting for it to happen again."
      - "{other} shifts aside whenever {self} comes through, by now without noticing."

  - id: rival-adventuring-party
    leader: rival-fighter
    side: incomers
    talks: true
    asks: true
    names: [Sir Florian Dash, Leofric the Bold, Captain Valiant Stroud, Gawain Prettyman, Roderick Goldspur, Tristram Vaunt, Sir Lancel Highcombe, Dorian Fairlock, Hector Bellamy, Sir Percival Swank, Magnus Brightblade, Lysander Crewe, Rafe Gallant, Sir Everard Plume, Conrad Firstfoot, Auberon Strutt]
    doings:
      - "{self} has already paid for the ballad, and now has to do the things in it."
      - "{self} has told the town that he slew {master}. He is down here to see whether it can be made true quietly."
      - "{self} set out with four. They do not mention the priest, or {there}."
      - "{self} was hired to deal with {master} a day before the party set out, and for more."
      - "{self} claims descent from {builders}, and refers to looting as collecting a few family things."
      - "{self} owes for the cloaks, and cannot go back to town with less than {all of it|the lot}."
      - "{self} has been letting other parties go first and arriving fresh. Today he misjudged it."
      - "{self} has scratched the company's name in {there}, at eye level beside the way in, with the date, and a space for what they did."
      - "{self} does not know that his thief and his mage have agreed to leave him, and are only waiting for the share-out."
      - "{self} froze when he first saw {master}, and had to be led away. The other two have been calling it a reconnaissance."
      - "{self} bought the only map of the level, and then paid the seller to draw a worse one for whoever asked next."
      - "{self} has a painter waiting at the surface, by the hour, and is anxious not to get anything on his face."
      - "{self} dismissed the company's porter in {there} to save a day's wage, and has since found out who was carrying the food."
      - "{self} is really very good, which is the worst of it. He has brought his people through {six|ten} delves without a scratch."
    beside-peril:
      - "{self} is waiting for someone else to tire {other} out, and will be delighted to see the party."
      - "{self} and his company have been about to attack {other} for an hour. They are settling who stands where."
      - "{self} keeps {other} at bay with a hired charm, which is due back at the shop tomorrow."
      - "{self} has been cornered by {other}, and will explain that it is the other way round."
    beside-company:
      - "{self} has rescued {other}, who was in no difficulty, and is waiting to be thanked."
      - "{self} needs a witness, and has placed {other} where the view is best."
      - "{self} is telling {other} about the time with the wyvern. His companions are mouthing the words."
      - "{other} was here first. {self} is trying to establish that this does not count."
      - "{self} is considering {other} for the ballad, as light relief, if a rhyme can be found."

  - id: cursed-knight
    side: locals
    talks: true
    asks: true
    names: [Sir Aldric the Wakeful, Sir Bohemond Grey, Sir Osmund Latewatch, Sir Gervase of the Postern, Sir Hamelin Dole, Sir Ranulf Lidless, Sir Emeric Vigil, Sir Baldwin Nod, Sir Fulke Tarry, Sir Odo the Unrelieved, Sir Amaury Sable, Sir Wymond Stay, Sir Drogo Matins, Sir Guiscard Rue, Sir Theobald Stanchion, Sir Eudo of Marl]
    doings:
      - "{self} was lent to {builders} with his lord's goods, and stayed with the goods when the borrowers went."
      - "{self} shut his eyes for the length of one verse of a song. He has been through the song many times, and cannot make it longer."
      - "{self} has sent {master} a challenge, to be fought as soon as he is off duty."
      - "{self} once heard a cry for help from {there}, and could not leave his post. He goes over it most nights."
      - "{self} had sat up three nights with a sick horse before the watch that he slept through. He has never offered this as an excuse."
      - "{self} was to be relieved by a friend, who got as far as {there} and thought better of it. He has not been told, and thinks the man merely late."
      - "{self} has been offered release by agents of {master}, in return for his sword. The form of words was incorrect."
      - "{self} recites the list of his charge each midnight. Most of it has rotted, and he reports each item as present in principle."
      - "{self} asks every visitor for news of a lady, and then says quickly that it does not matter."
      - "{self} sent his squire to {there} for a candle three centuries ago, and is composing a mild rebuke."
      - "{self} spoke the curse himself, over his lord's body. No one else had blamed him."
      - "{self} is the last who knows the salutes and watchwords of {builders}, and would be glad to teach them to someone."
      - "{self} has killed {twenty|thirty} thieves and laid each out decently. He remembers which of them looked hungry."
      - "{self} likes to have sleep described to him, and will listen for as long as anyone cares to go on."
    beside-peril:
      - "{self} would dearly like to kill {other}, who has unfortunately never touched anything."
      - "{self} is sworn to guard the goods and not the visitors. He apologises in advance for {other}."
      - "{other} lost a piece to {self} on the first day, and has kept to the far side ever since."
      - "{self} has been nudging a cup towards {other} for years, in the hope of a theft."
    beside-company:
      - "{self} watches over {other} at night. It is the part of his duty that he has added himself."
      - "{self} has asked {other} to relieve him, but they cannot get past the salute."
      - "{self} has granted {other} the shelter of his post, on condition that nothing is leant on."
      - "{self} has asked {other} to make a noise if he should ever seem to nod."
      - "{other} keeps drifting near the goods, and {self} keeps clearing what used to be his throat."

  - id: underground-trader
    leader: trader
    side: incomers
    talks: true
    sells: true
    asks: true
    names: [Madam Zerelda, Sabeth Ninescales, Widow Tamarind, Mistress Oriel Quince, Yasmeen of the Stairs, Dame Cardamom, Nerissa Tally, Madam Ombra, Ishbel Fairweight, Mother Sequin, Zuleika Marsh, Madam Perpetua Cash, Samira Underhill, Old Mistress Myrrh, Damaris Veil, Leocadia Dram]
    doings:
      - "{self} sets up wherever people have just realised what they forgot to bring."
      - "{self} has refused {master} credit, and is the only one to have done so and stayed open."
      - "{self} had a pitch in {there} until the passing trade began passing at a run."
      - "{self} holds a market licence from {builders}. It does not expire, and she has the look of someone who may have been the original applicant."
      - "{self} meets a supplier in {there} once a month. She leaves the money on the floor and faces the wall."
      - "{self} was put out of the merchants' guild for giving correct weight, which was felt to be a criticism."
      - "{self} won her porter at {dice|cards} and freed him the same night. He owns two fifths of the business."
      - "{self} expects {master} to be dead within the month, and has been quietly buying up things that victors want."
      - "{self} notes what each customer buys and how far they get. Her advice is free, brief and based on the figures."
      - "{self} is buying anything that bears the mark of {builders}, for a client who wants it all destroyed."
      - "{self} sold her son a cheap rope, years ago, when she stocked such things. He was carried into {there} afterwards, and she has worked this level ever since."
      - "{self} is on her way from a deep market to a deeper one, and has opened for the afternoon because the porter's feet hurt."
      - "{self} sends her porter to {there} to shake out the carpet, and will not say why it cannot be done nearer."
      - "{self} pays no rent, tax or tithe down here, and reckons that it more than covers the monsters."
    beside-peril:
      - "{self} finds that having {other} in the room shortens the haggling."
      - "{self} supplies {other} with something in a plain jar, and is left in peace for as long as it keeps coming."
      - "{other} once put a mark on the carpet, and the porter had a word. {self} has had no trouble since."
      - "{self} has first refusal on whatever {other} leaves of the customers. She is quite open about it."
    beside-company:
      - "{self} lets {other} stay near the stall, since an empty shop puts people off."
      - "{other} broke a bottle, and {self} is not moving on until it has been paid for."
      - "{self} has been making offers for something that {other} does not know is valuable."
      - "{self} would have moved on yesterday, but her porter has become attached to {other}."
      - "{self} pours a cup for {other} every afternoon, drunk or not, and has never put it on the slate."

  - id: magical-familiar
    side: incomers
    talks: true
    names: [Pyewacket Minor, Grimalkin Tibbs, Asterisk, Mister Paracelsus, Cantrip, Smudge the Third, Hecate Mittens, Tincture, Ampersand, Old Sulphur, Widdershins, Bezoar, Thimblerig, Professor Socks, Quintessence, Alembic]
    doings:
      - "{self} was told to wait in {there}, and did so for a year. It looks in most days, as if passing."
      - "{self} saw a pair of boots being carried out of {there}, smoking slightly. It says that a great many people have boots like that."
      - "{self} suspects {master} of knowing something, and goes every night to sit just out of reach and stare."
      - "{self} came with a wizard who was studying {builders}. It did most of the reading, by lying on it."
      - "{self} is carrying half of a spell, and its master has the other half. It gives off sparks when it sneezes."
      - "{self} has spent {five|six} of its lives on this level, and can point out where."
      - "{self} maintains that it is the wizard who is lost, and that it is not worried but annoyed."
      - "{self} takes a mouse to {there} every morning, where he would be sure to see it. After an hour it eats the mouse."
      - "{self} knocked a bottle off a shelf just as its master was stepping into the circle. It leaves this out of the story."
      - "{self} has been offered a cushion and regular fish by the household of {master}. It ate the fish."
      - "{self} can feel through its collar that he is alive, a long way off, and forgetting to eat."
      - "{self} caught a whiff of his pipe tobacco in {there} last week, and has not washed since in case it loses the scent."
      - "{self} is being fed by three different occupants of the level, under three different names."
      - "{self} has found the one warm flagstone that {builders} laid, and is conducting the search from there."
    beside-peril:
      - "{self} sits exactly an inch beyond the reach of {other}, washing."
      - "{self} has gone to {other} as cats do go to the one in the room who least wants it."
      - "{self} thinks it possible that {other} is its master, after an accident, and is staying until it is sure."
      - "{other} ate {self} on Tuesday. It was back by Wednesday, and the matter has been dropped."
    beside-company:
      - "{self} is making do with {other} for the present, and wants it understood that this is temporary."
      - "{self} has questioned {other} about the wizard several times, hoping to catch an inconsistency."
      - "{self} wants the exact spot where {other} is, and is prepared to wait."
      - "{self} is training {other} to come when called. Progress is slow."
      - "{self} sleeps against {other} when it thinks that no one is looking, and talks in its sleep."

  - id: royal-assessor
    side: incomers
    talks: true
    asks: true
    names: [Prudence Tallis, Mistress Agnes Quire, Millicent Scrope, Edith Farthing, Constance Ledyard, Hilda Tithe, Philomena Docket, Winifred Groat, Verity Stubbs, Ottoline Rate, Mercy Pounce, Letitia Sumner, Augusta Nett, Dorothea Slate, Honor Pipe-Roll, Maudlin Escheat, Tabitha Levy, Griselda Foolscap, Eunice Carry, Temperance Audley, Ida Remainder, Clemency Dues, Beatrix Hearthpenny, Euphemia Tott]
    doings:
      - "{self} has sent {master} three demands and a final notice. The next step is a visit."
      - "{self} has found that {builders} never paid hearth tax, and with interest they now owe rather more than the kingdom."
      - "{self} has measured {there} four times and got four answers. She has entered the average, and it haunts her."
      - "{self} was sent here after finding an error in the Chancellor's own expenses. She believes that it was a promotion."
      - "{self} sends up a report every quarter. Her office was abolished some years ago, and the reports go to a {fishmonger|saddler}."
      - "{self} cannot close the account until she knows whether {master} is a tenant, livestock or a defect."
      - "{self} had a junior, who went to count the contents of {there} and ran away to sea. She has had to write him off over three years."
      - "{self} must decide whether a hole is a window. There are six hundred, and a great deal turns on it."
      - "{self} labelled everything in {there} last week, and something has since eaten every label."
      - "{self} is allowed a penny a day for candles and has the receipts. She is owed more than she has assessed."
      - "{self} has come to admire the book-keeping of {builders}, and is a little in love with one of the hands."
      - "{self} has never been attacked. She opens by asking for name and income, and things tend to go away."
      - "{self} finished once, and then found that she had counted {there} twice, on page two."
      - "{self} is valuing the level as low as she dares, item by item, because there are families in it who could not pay."
    beside-peril:
      - "{self} has asked {other} for three years' receipts, and {other} has been avoiding her eye ever since."
      - "{self} has impounded {other} against arrears. There is a label, which she tied on herself."
      - "{self} has {other} down as a fixture, and works round the dangerous end."
      - "{self} is aware of {other}, but that is on the next page, and she does things in order."
    beside-company:
      - "{self} has had {other} on the far end of a tape since this morning."
      - "{self} cannot find a column for {other}, who has been asked not to leave until she has."
      - "{self} has discovered that {other} is owed a small refund, and has been trying to hand it over for days."
      - "{self} reads her totals aloud to {other}. It helps to have a face to say them to."
      - "{self} has valued {other} at {ninepence|two shillings}, and there is a coolness between them."

  - id: rat-catcher
    side: incomers
    talks: true
    sells: true
    asks: true
    names: [Jack Ferrety, Old Amos Gin, Seth Wainscot, Barney Snare, Eli Moleskin, Gaffer Ratsbane, Noah Tailor, Josh Warrener, Obed Culvert, Reuben Nipper, Zeke Skirting, Bandy Tom Pugh, Caleb Springe, Enos Drain, Job Whisker, Hezekiah Trapp, Dan Deadfall, Silas Rind, Old Mo Garret, Abner Sough, Lijah Burrage, Nat Penny-a-Tail, Jethro Bane, Sam Soakaway]
    doings:
      - "{self} was engaged by a baker, at a penny, to catch one rat. He does not get paid until he has."
      - "{self} has seen the droppings of {master}, or what he takes for them, and has sent home for the big trap."
      - "{self} had the rat cornered in {there} last winter. They looked at each other, and he found that he was not ready."
      - "{self} holds the contract that his family had from {builders}, and considers the present state of the place a personal reproach."
      - "{self} classes everything as a rat. He has caught flying rats, a rat in armour and one that offered him three wishes."
      - "{self} takes his terrier's supper to {there} each night, since that is where he lost her. He waits an hour and brings it back."
      - "{self} tries all his poisons on himself first, a little at a time, and can no longer taste anything but {mustard|onions}."
      - "{self} has a sack of tails to claim on at the town hall. One of them is nine feet long."
      - "{self} says that the rat will not set foot in {there} any more, and that he would give a good deal to know why."
      - "{self} knows the level by its skirtings, and can tell what lives in any room from the bottom six inches."
      - "{self} has been putting down bait for {master} for a month. It has all gone, and he thinks that he has seen a gain in weight."
      - "{self} thinks that {builders} could not have made a better home for vermin if they had asked the vermin."
      - "{self} promised his late wife that he would look after the dog."
      - "{self} has seven fingers, and uses the gaps to tell the story of his career."
    beside-peril:
      - "{self} has been stalking {other} for three days, and asks the party to keep its voice down."
      - "{self} has rubbed himself with something from a jar, and {other} will not come within a yard of him. Nor will anyone."
      - "{self} has looked {other} over and is working out an estimate. It will not be cheap."
      - "{self} is not being paid for {other}, and the two leave each other alone as professionals."
    beside-company:
      - "{self} caught {other} in a snare by mistake, and has been making up for it with cheese."
      - "{self} has {other} watching the other hole."
      - "{other} was the last to see the terrier, and {self} keeps going over it."
      - "{self} has looked hard at {other} and decided, on balance, that this is not the rat that he is after."
      - "{self} shares his dinner with {other}, after sniffing to see which pocket it came from."

  - id: barefoot-pilgrim
    side: incomers
    talks: true
    asks: true
    names: [Goody Marjoram, Old Bethia, Mother Tansy, Widow Plodd, Gammer Ruth, Nan Scallop, Keziah Heel, Old Dame Orrice, Granny Palmer, Hepzibah Stile, Mother Comfrey, Aunt Tryphena, Goodwife Miles, Old Sabra Wend, Widow Thrift, Damson Annie, Gammer Lettice, Mother Hobday, Jerusha Lane, Old Patience Furlong, Nan Chilblain, Goody Rushlight, Widow Amity Stroll, Granny Leek]
    doings:
      - "{self} vowed to make the walk if her son got well. He did not, but she had said that she would."
      - "{self} is following directions that are older than {builders}. She is looking for a thorn tree and a stile."
      - "{self} has met {master}, and said what she thought. She was allowed to go on, possibly from shock."
      - "{self} put her ear to the floor in {there} and thought that she heard the holy well. She has thought so in most rooms."
      - "{self} is walking on behalf of a whole village, and has a knot in her girdle for each thing that she is to ask."
      - "{self} has carried the same candle for {four|seven} hundred miles, and has sat in the dark a good deal sooner than light it."
      - "{self} found some bones in {there} and stopped two days to see them carried out and buried."
      - "{self} prays for {master} every night, by name, in terms that would be resented."
      - "{self} was cured as a baby by the last of her grandmother's water from the shrine, and has been meaning to come and say thank you for seventy years."
      - "{self} holds that {builders} came to grief because they built over the shrine, and that they were told at the time."
      - "{self} takes three steps forward and one back, as the vow requires. It has twice saved her life."
      - "{self} gave her shoes to someone passing through {there} who had further to go."
      - "{self} has been living with her daughter-in-law, and is in no hurry to arrive or to get home."
      - "{self} has her husband with her, in a {mustard pot|tea tin}. He always said that they would go when the hay was in."
    beside-peril:
      - "{self} told {other} to stop that at once, and it has held so far. It does not extend to anyone else."
      - "{self} has put goose grease on a sore place that {other} had, and is tolerated while the pot lasts."
      - "{self} is resting her feet, and does not see why she should move for {other}."
      - "{other} has been about to kill {self} since yesterday, but she has not got to the end of the hymn."
    beside-company:
      - "{self} has decided that {other} needs feeding up, and has cut her onion in two."
      - "{self} is teaching {other} the responses, and does both parts in the meantime."
      - "{self} has added {other} to the list of things to be mentioned at the shrine."
      - "{other} has been going the same way as {self} for some days. She calls it company, and does the talking."
      - "{self} says that {other} is the image of her sister's eldest, and will not be argued with."

  - id: kobold-caretakers
    side: locals
    talks: true
    asks: true
    names: [Foreman Skrit, Yark Mopwright, Tikka Slops, Gaffer Snik, Dripp Senior, Kerrik Two-Buckets, Nix Overtime, Steward Grik, Pell Sawdust, Chargehand Vex, Izzik Wringer, Old Meep, Rukka Nightshift, Zib Carbolic, Takk the Deputy, Snivel Oilcan]
    doings:
      - "{self} works to a schedule drawn up by {builders}, and still polishes the place where several things used to be."
      - "{self} is employed by the building and not by {master}, and has seen six such come and go. They all leave a stain."
      - "{self} is down to do {there} next, and has been since the spring."
      - "{self} has put in for a new mop every year for {twenty|thirty} years. The requests go into a slot, which the crew also empty."
      - "{self} has blacked {there} over a dispute about ladders, and the crew will not set foot in it."
      - "{self} is breaking in an apprentice, who has been sick twice and keeps asking who people were."
      - "{self} has a board showing the days since the last accident to staff. It has only ever needed the one numeral."
      - "{self} has written to {master} about the state in which bodies are being left. The next letter will be stiffer."
      - "{self} keeps the crew's tea in {there}, behind a loose stone at ankle height, right of the way in, and times the whole round so as to pass it twice."
      - "{self} retires on Friday, and would like to get there without a large party coming through."
      - "{self} has not been paid since {builders} left, and takes the wages out of what turns up in the sweepings, to the penny."
      - "{self} spent years on one stain in {there}, which kept coming back in the shape of a face. It has gone at last, and is missed."
      - "{self} can tell from a party's boots where on the level it will need collecting, and has sent a bucket ahead."
      - "{self} is covering for the night shift, who were eaten, and wants it noted."
    beside-peril:
      - "{self} mucks out {other} twice a week. Anything that hurts the crew goes without clean straw, and this is understood."
      - "{self} is waiting for {other} to finish with the party, so as to do the floor only once."
      - "{self} has put a trestle round {other}, and considers the hazard dealt with."
      - "{self} mops right up to {other}, says 'Feet,' and is generally obeyed."
    beside-company:
      - "{self} has asked {other} to move three times, and is now cleaning round the obstruction, pointedly."
      - "{self} is trying to get {other} to join the union."
      - "{self} has {other} booked in as lost property. If unclaimed in a month, {other} goes to the finder."
      - "{self} takes the crew's break here because {other} does not tell."
      - "{self} has traced a set of marks across the whole level to {other}, and has come to have it out."
