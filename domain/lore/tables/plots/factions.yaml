# What each side can be. Its members are whoever the dice rolled, so neither a name nor a want says what they are.
factions:
  - {side: locals, name: "The Sweeping Rota", wants: "To get back the {nine|fourteen} brooms lent to {rival}, and with the heads on. The dust is over the ankle in places."}
  - {side: locals, name: "The Drip Wardens", wants: "To stop {rival} from emptying slops into the one crack that feeds the drinking water. Three polite notes have come back the same way."}
  - {side: locals, name: "The Left Behind", wants: "To make {rival} hand over a sack of undelivered letters. One of them may be the order that says everyone can go home."}
  - {side: locals, name: "The Thursday Table", wants: "To recover the big soup pot from {rival}. They have eaten together once a week since before the roof dripped, and have now missed {three|five} weeks."}
  - {side: locals, name: "The Friends of the Ceiling", wants: "To keep {rival} from taking any more roof props for firewood. They have pasted paper across the worst crack, and it tore on Monday."}
  - {side: locals, name: "The Stockinged Feet", wants: "To get six hours of quiet a night out of {rival}, by treaty if possible, and otherwise by the theft of a drum."}
  - {side: locals, name: "The Name Tenders", wants: "To have {rival} put back the grave markers taken for tabletops, while one member can remember who lay under which."}
  - {side: locals, name: "The Mushroom Commoners", wants: "To win back the mushroom beds fenced off by {rival}, or failing that one tray of live spawn to start again with."}
  - {side: locals, name: "The Old Neighbours", wants: "To coax their youngest home from {rival}. The youngster went willingly, has been given a hat, and is about to be trusted with something dangerous."}
  - {side: locals, name: "The Ember Watch", wants: "To beg or steal a live coal from {rival}, whose fire was lit from theirs. Their own has gone out for the first time, and no other flame will count."}
  - {side: locals, name: "The Unlisted", wants: "To burn the list of their names and sleeping places drawn up by {rival}, before a copy reaches the town's tax collector."}
  - {side: locals, name: "The Noon Club", wants: "To make {rival} take the rags out of an air shaft. It let down a patch of sun the size of a plate, and they sat in it by turns."}

  - {side: incomers, name: "The Downstairs Trading Company", wants: "To collect on forty pounds of {candles|bacon} supplied to {rival} on credit. They will take goods, and give a tenth to whoever does the asking."}
  - {side: incomers, name: "The Barefoot Mile", wants: "To get safe conduct from {rival} for one procession, with singing. Their vow does not allow them to turn round, and they have been standing about for a week."}
  - {side: incomers, name: "The Equal Shares", wants: "To ransom their mapmaker from {rival} as cheaply as possible. None of the rest was paying attention on the way in."}
  - {side: incomers, name: "The Chain and Plummet Society", wants: "To make {rival} stop moving their survey pegs. By the present figures the whole level lies {two miles out to sea|forty feet above the church}."}
  - {side: incomers, name: "The Heirs of Hob Tunnicliffe", wants: "To get a will away from {rival}, who found it on the body. Each heir would pay a little extra to read it first."}
  - {side: incomers, name: "The Flooded Out", wants: "To rent one dry corner from {rival} until spring, with the terms in writing. They have paid twice already, to two different collectors."}
  - {side: incomers, name: "The Salvage Partners", wants: "To prise three tons of old lead pipe out of {rival}. It is already sold, and the buyer's cart comes on {Friday|market day}."}
  - {side: incomers, name: "The Late Rearguard", wants: "To retrieve their regimental flag from {rival} before it is shown in town. They are officially dead, and their families are drawing the pensions."}
  - {side: incomers, name: "The Lantern Players", wants: "To get their costume hamper back from {rival}. The tin crown has been seen on a sentry, and the takings are sewn into the bear."}
  - {side: incomers, name: "The Seekers After the Cure", wants: "To be allowed a cup a day from a warm, foul spring guarded by {rival}. It does nothing for most of them, but one is really getting better."}
  - {side: incomers, name: "The Untaxed Carriers", wants: "To agree a fixed toll with {rival} for bringing brandy through. At present it is one keg in three, and the other two come back watered."}
  - {side: incomers, name: "The Search Party", wants: "To learn from {rival} where a certain green coat came from. They came down after its owner in the autumn, and will go home once they know."}

  - {side: tenants, name: "The Gristle Club", wants: "To empty the larder kept by {rival}, and then to start on whoever comes to refill it. They lack only the knowledge of where it is."}
  - {side: tenants, name: "The Arrears", wants: "To send back the next rent collector from {rival} in several parcels. They will let strangers pass who can say when one is due."}
  - {side: tenants, name: "The Warm Wall Gang", wants: "To drive {rival} off the only floor down here that never freezes. They have a heap of wet straw ready, and need a way to light it."}
  - {side: tenants, name: "The Snuffers", wants: "To put out every lamp belonging to {rival} and spill the oil. They hunt by ear, and have been going hungry."}
  - {side: tenants, name: "The Bitten Hand", wants: "To get hold of the whistle used on them by {rival}, in the days when they wore collars. They all sit when it is blown, and hate it."}
  - {side: tenants, name: "The Second Helpings", wants: "To make {rival} go back to leaving the dead where they fall. This new habit of burial is taking food out of mouths."}
  - {side: tenants, name: "The Long Grudge", wants: "To take back their old leader's skull from {rival}, who turned it upside down to keep {spoons|buttons} in. Until then they attack anyone who might have seen it."}
  - {side: tenants, name: "The Tooth Toll", wants: "To squeeze a tooth a head out of {rival} every new moon. The last payment was carved from turnip, and they mean to collect in person."}

  - {side: masters, name: "The Lower Bailiffs", wants: "To serve {rival} with notice to quit, in the name of {foe}. It must be put into a hand to count, and two servers have not come back."}
  - {side: masters, name: "The Willing Hands", wants: "To press a dozen diggers out of {rival} by the week's end. If the gang is short, {foe} will make up the number from those sent to fetch it."}
  - {side: masters, name: "The Kitchen Levy", wants: "To find where the winter stores were hidden by {rival}. There are three dinners left for {foe}, and the cooks have begun weighing each other."}
  - {side: masters, name: "The Ears in the Wall", wants: "To make {rival} give up whoever wrote the rhyme about {foe}. It has {six|twenty} verses now, and their own sentries hum it."}
  - {side: masters, name: "The Inked Thumbs", wants: "To get a mark from {rival} at the foot of an oath to {foe}. They reported it signed a month ago, and have been asked to produce it."}
  - {side: masters, name: "The Petty Cash", wants: "To recover a pay chest lost at dice to {rival}, before {foe} thinks to ask why the guards are so sullen."}
  - {side: masters, name: "The Bringers Back", wants: "To drag a deserter out from under the protection of {rival}. The runaway used to make the bed for {foe}, and knows far too much."}
  - {side: masters, name: "The Birthday Committee", wants: "To wring a fit present for {foe} out of {rival}. They have their eye on a chiming clock, and remember what happened to last year's committee."}
