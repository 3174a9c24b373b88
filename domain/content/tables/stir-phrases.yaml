# What a party finds when the dungeon has answered it, and what town says of that. {who} is the faction that acts, which
# may be one or many and so is never the subject of a verb that would show it. {whom} is the one that the party felled
# or helped, and {there} is the chamber. Every line but a scavenger's has {who}, since the party learns the name by it.
phrases:
  - id: trace-move-in
    lines:
      - "The floor has been swept since the fight, and there is bedding along one wall. A mark in fresh chalk claims the place for {who}."
      - "Somebody has dragged out the dead and dragged in a brazier. Those who sit round it answer to {who}."
      - "A sentry's stool stands just inside, and a rag of a banner hangs over it. The room now belongs to {who}."
      - "Sacks and crates are stacked where the fighting was, all stencilled for {who}. The porters have stayed."
  - id: talk-move-in
    lines:
      - "The chandler sold a month of candles to someone buying for {who}, and heard them say that {there} had fallen vacant."
      - "They say that {there} did not stay empty for a night. People have been seen carrying bedding down for {who}."
      - "A carter was paid double to ask no questions about a load for {who}. The label said {there}."
  - id: trace-scavenge
    lines:
      - "Whatever the fight left here has been picked over, and the pickers have not gone."
      - "New tracks cross the party's old ones, all of them leading in. Something has made a nest of the leavings."
      - "The smell of the last fight has carried. What it drew is still here."
  - id: talk-scavenge
    lines:
      - "The rat-catcher says that nothing stays empty down there, and would not go near {there} for any money."
      - "An old delver taps her nose. Leave meat lying in {there}, she says, and something will come for it."
  - id: trace-avenge
    lines:
      - "The name of {whom} is daubed across the wall, over a row of burnt-out candles. Those who lit them wear the colours of {who}, and have been waiting."
      - "A cairn has been raised here for {whom}, under the sign of {who}. The mourners are armed."
      - "The party has been drawn on the wall in charcoal, and each figure struck through. Under it, with the mark of {who}, is written: for {whom}."
  - id: talk-avenge
    lines:
      - "Someone has been asking, on behalf of {who}, exactly who it was that did for {whom}, and when they will be back."
      - "The smith sharpened a sackful of blades for {who} last night. They talked of {whom}, and of {there}."
  - id: trace-bargain
    lines:
      - "A messenger waits at the inn with a purse from {who}. What happened to {whom} was enough, the message runs: let us alone, and we will let you alone."
      - "A white rag has been tied to the inn's door, with a purse in it from {who}. After {whom}, they would rather pay than fight."
  - id: trace-thank
    lines:
      - "A runner finds the party with a purse from {who}. Word of what it did for {whom} has gone round, and it will be met as a friend."
      - "The innkeeper has been holding a parcel from {who}, with thanks for the kindness shown to {whom}, and the hope of more."
  - id: trace-bar
    lines:
      - "The door beside the party has a bright new lock, with the filings still on the floor. It bears the stamp of {who}. Since {whom} fell, somebody has been afraid."
      - "A chain has lately been run through the handles of the door here. A note on it, signed for {who}, says to remember {whom}."
  - id: talk-bar
    lines:
      - "The locksmith was led below in a blindfold to do a job for {who}, and came back grumbling that there was another way round."
      - "The ironmonger has sold his best padlock to a frightened customer, who was buying for {who}."
  - id: trace-clash
    lines:
      - "There has been a fight here, and not the party's. Whoever lived in this room has been driven out, and the sign of {who} is cut into the wall."
      - "The room has been stormed. The blood is a day old, and the victors have left a boast in the name of {who}."
  - id: talk-clash
    lines:
      - "A shepherd heard fighting under the hill all night. They say that old scores are being settled by {who}, now that the odds have changed."
      - "Two wounded came to the temple, and would say only that it had gone well for {who}."
