# What each side can be. Its members are whoever the dice rolled, so locals and incomers are alliances that anyone could have
# joined, and tenants, who are beasts and mindless things, are named by their neighbours. No want needs a thing to be in the key.
factions:
  - {side: locals, name: "The Sweeping Rota", wants: "To make {rival} take a turn at the sweeping. Everyone else who lives here has agreed to, whatever they have for hands."}
  - {side: locals, name: "The Downstream Neighbours", wants: "To stop {rival} from emptying slops uphill of them. They have nothing in common but the taste of the water."}
  - {side: locals, name: "The Here First", wants: "To have {rival} admit, aloud, who was here first. They disagree about which of them it was, but it was not {rival}."}
  - {side: locals, name: "The Thursday Truce", wants: "To get {rival} to keep the one day a week on which nobody down here robs or eats anybody. It has been broken {three|five} weeks running."}
  - {side: locals, name: "The Friends of the Ceiling", wants: "To stop {rival} from hammering, digging and slamming things. Anyone who sleeps under the same roof may join, and after Monday's fall most did."}
  - {side: locals, name: "The Kept Awake", wants: "To get six hours of quiet a night out of {rival}, by treaty if possible. They met while going to complain."}
  - {side: locals, name: "The Mourners of Old Tolly", wants: "To make {rival} own to the death of a neighbour who had done each of them a good turn, and say where they were that night."}
  - {side: locals, name: "The Right of Way", wants: "To pass through the rooms held by {rival} without being stopped, searched or charged. One of them walks it every {week|month}, to keep up the claim."}
  - {side: locals, name: "The Three Knocks", wants: "To get a promise from {rival} to leave the weakest of them alone. Their whole pact is that if one knocks on the wall, the rest come."}
  - {side: locals, name: "The Paid Up", wants: "To get either the protection they have been paying {rival} for, or their money back. Each thought it was a private arrangement until they compared bruises."}
  - {side: locals, name: "The Unlisted", wants: "To stop {rival} from asking who lives where and writing it down. Each has a different reason for not being counted, and none has asked the others'."}
  - {side: locals, name: "The Twice Moved", wants: "To have {rival} swear that they will not be turned out again. All of them used to live somewhere drier."}

  - {side: incomers, name: "The Unsecured Creditors", wants: "To be paid what {rival} ran up in their names last {winter|spring}. They came down separately to collect, and will give a tenth to whoever does the asking."}
  - {side: incomers, name: "The Safe Conduct Party", wants: "To get a promise of free passage from {rival}, there and back. They are strangers who fell in together on the stairs, and are tired of one another."}
  - {side: incomers, name: "The Equal Shares", wants: "To make {rival} honour a bargain to split all finds down the middle. Anyone may join by spitting, and so far they have divided only a cold."}
  - {side: incomers, name: "The Misdirected", wants: "To get an apology from {rival}, and then the right directions. Each of them asked the way, on a different day, and was told it for a joke."}
  - {side: incomers, name: "The Heirs of Hob Tunnicliffe", wants: "To have {rival} swear to having seen old Hob dead, so that the will can be proved. He left a share to anyone who had ever amused him."}
  - {side: incomers, name: "The Flooded Out", wants: "To rent one dry corner from {rival} until spring. One night's water washed them all down here, and they have paid twice already, to different collectors."}
  - {side: incomers, name: "The Joint and Several", wants: "To be let off a debt to {rival}. Each put a mark to the same loan, as a favour to a stranger, and is liable for all of it."}
  - {side: incomers, name: "The Given Up for Dead", wants: "To keep {rival} from mentioning them in town. For one reason or another each is better off deceased, and they vouch for each other's funerals."}
  - {side: incomers, name: "The Wrongly Blamed", wants: "To make {rival} confess to the {fire|robbery} for which they were run out of town. They were simply the strangers who were there that day."}
  - {side: incomers, name: "The Queue", wants: "To be given the hearing that they were each promised by {rival}. They have waited so long that they keep one another's places and share meals."}
  - {side: incomers, name: "The Searched at the Door", wants: "To agree one fixed toll with {rival}. At present it is a third of whatever anyone is carrying, and they have all been charged it twice."}
  - {side: incomers, name: "The Night Watch Pact", wants: "To stop {rival} from picking off newcomers in their sleep. They trust each other for two hours at a time, in turn."}

  - {side: tenants, name: "The Mouths", wants: "To be fed. They have learned that food goes wherever they smell {rival}, and will follow anyone else who drops some."}
  - {side: tenants, name: "The Sitting Tenants", wants: "To lie undisturbed where they have always lain. They are turned out by {rival} every few days, and drift back, each time in a worse temper."}
  - {side: tenants, name: "The Cold Feet", wants: "To get in where it is warm, which is wherever they find {rival}. They press a little closer every night, and would settle by any other fire."}
  - {side: tenants, name: "The Things in the Dark", wants: "To be left in the dark. The lights carried by {rival} drive them from room to room, and they have begun to go for whoever holds one."}
  - {side: tenants, name: "The Light Sleepers", wants: "To have quiet. The din made by {rival} rouses them, and they blunder towards any noise until it stops."}
  - {side: tenants, name: "The Second Helpings", wants: "To get the scraps that used to be left by {rival}. Since the leavings stopped, they have been trying the people who left them."}
  - {side: tenants, name: "The Night Traffic", wants: "To get through, by the way they have always gone. It now lies across ground held by {rival}, and they have not the wit to go round."}
  - {side: tenants, name: "The Damp Nuisance", wants: "To get back to the wet corners from which they were driven by {rival}. They are drying out, and make for anything that drips or sloshes."}

  - {side: masters, name: "The Lower Bailiffs", wants: "To have {rival} out by quarter day, in the name of {foe}. Notice must be given face to face, and two who went to give it have not come back."}
  - {side: masters, name: "The Willing Hands", wants: "To press {rival} into a week's digging. If the gang is short, {foe} will make up the number from those sent to fetch it."}
  - {side: masters, name: "The Kitchen Levy", wants: "To make {rival} give up one meal in three. There are few dinners left for {foe}, and the staff have begun weighing each other."}
  - {side: masters, name: "The Ears in the Wall", wants: "To stop {rival} from singing the rhyme about {foe}. It has {six|twenty} verses now, and their own sentries hum it."}
  - {side: masters, name: "The Inked Thumbs", wants: "To get {rival} to swear loyalty to {foe}. They reported it done a month ago, and there is to be an inspection."}
  - {side: masters, name: "The Petty Cash", wants: "To be let off a month's wages lost at dice to {rival}, before {foe} thinks to ask why the guards are so sullen."}
  - {side: masters, name: "The Bringers Back", wants: "To make {rival} swear to shelter no deserters. {foe} counts heads every evening, and they have been moving about to be counted twice."}
  - {side: masters, name: "The Birthday Committee", wants: "To make {rival} turn out and cheer on the birthday of {foe}. They remember what happened to last year's committee."}
