# The journal's wording for the dungeon and the road. {what} is who lies ahead.
phrases:
  - id: wanderers
    lines:
      - "{Footsteps|Claws|Scraping feet}, {close|very near} and coming closer."
      - "Something has {heard|smelt|followed} the party."
      - "Shapes {detach themselves from|come out of} the dark."
  - id: doing # for a kind of wanderer that has no doings of its own
    lines:
      - "{keeping close to the wall|casting about for a scent|listening at every turning}"
      - "{resting in an angle of the wall|picking over something on the floor}"
  - {id: guards, lines: ["This spot is guarded.", "Something has been waiting here a long time."]}
  - id: road-merchant
    lines:
      - "A {painted|creaking|muddy} wagon stands on the verge with its shutters up. The merchant waves."
      - "A pedlar has spread a blanket under {an oak|a milestone|a gibbet}, and is dusting the stock."
  - id: road-tavern
    lines:
      - "Smoke rises from a crossroads tavern, the {Drowned Rat|Three Keys|Patient Mule|Last Candle}."
      - "A tavern leans over the road. Someone inside is {losing at dice|singing badly|frying onions}."
  - id: road-monster
    lines:
      - "The birds have gone quiet. A Monster stands ahead: {what}."
      - "Trees lie snapped across the road, and among them waits a Monster: {what}."
  - id: road-vessel
    lines:
      - "Something stirs {in the long grass|by the ford|on the hillside}: {what}."
      - "A wild vessel is {nosing along the ditch|sunning itself on the road|watching from a wall}: {what}."
  - id: road-summoner
    lines:
      - "A summoner {in a patched robe|with inky fingers|on a grey donkey} bars the road, and wants a duel with {what}."
      - "'Best of one,' calls a summoner from {a stile|the bridge|a cart}, already unrolling scrolls for {what}."
  - id: rumour
    lines:
      - "A {one-eared delver|retired torchbearer|very old tinker} draws on the table in spilt beer, and swears to every line."
  - {id: passes-by, lines: ["The party passes {who}, {what}."]}
  - id: scatters
    lines:
      - "One look at the party is enough for {who}, and the passage is empty again."
      - "There is a scramble, and the party sees the back of {who}."
      - "The sight of the party puts {who} to flight."
  - {id: outpaced, lines: ["The party {steps round|shoulders past|walks away from} {who}, too feeble to bar its way."]}
  - id: keeps-away
    lines:
      - "A glimpse of the party sends {who} down another passage."
      - "The party is watched from a safe distance by {who}."
      - "The party glimpses {who}, in no hurry to be next."
  - {id: evaded, lines: ["The party knows the rounds of {who} by now, and {lets the danger pass|slips by|goes round}."]}
