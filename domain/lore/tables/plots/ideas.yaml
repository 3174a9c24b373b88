# How each cycle works on a level, for the GM. {prize} is the room that it is about, {there} is where its {key} lies or its
# {lever} is worked, and {between} is the room that holds the key of a chain.
ideas:
  lock-first:
    - "Every door of {prize} is locked, and the party will come to one before it finds {key}, which is farther on, in {there}."
    - "No pick will open {prize}. It takes {key}, and that was left in {there}, a longer walk from the stairs than the lock is."
    - "Those in {prize} have locked themselves in. The spare is {key}, which nobody has fetched from {there}."
  short-and-long:
    - "The quick way from the stairs to {prize} is both guarded and trapped. There is a way round, much longer, with neither in its passages."
    - "Whoever goes straight for {prize} meets a trap and a guard. Whoever takes the long way round meets neither between rooms."
  far-side:
    - "A barred door shuts {there} off from the way in. It opens only from inside, by {lever}: a long walk there, and a short one home."
    - "The party can stand a door's thickness from {there} and must still go all the way round. Once there, {lever} opens that door for good."
  guarded-vault:
    - "There is one way into {prize}, and a guard stands on it. What is inside is worth the fight."
    - "There is treasure in {prize}, at a dead end, with a guard before the door that cannot be walked round."
  hidden-way:
    - "It is a long walk to {prize}, unless the party finds the secret door in its wall, which comes out much nearer the stairs."
    - "A secret door in {prize} closes a loop that most visitors walk the long way round."
  distant-lever:
    - "The party will pass {prize} early and find it shut, with no keyhole. It is opened from the far end of the level, by {lever} in {there}."
    - "No key or pick will open {prize}. It answers to {lever}, a long way off in {there}, so its treasure is a reason to come back."
  chain:
    - "One thing opens the next: {lever} in {there} opens {between}, where {key} lies, and that is the only way into {prize}."
    - "The way into {prize} is {key}. That is shut up in {between}, which opens only to {lever} in {there}."
  # Not a cycle: how {self}, who may be any creature, comes to be in a room that has been sealed from elsewhere.
  shut-in:
    - "{self} was in here when the door was sealed, three days ago, and has been over every inch of it since. The first sound from outside will get full attention."
    - "Whoever sealed this room called out first to ask if it was empty. {self} kept quiet, and has had a week to regret it."
    - "{self} came in through a gap in the roof, which then fell in and closed. The door has turned out to be no help."
    - "The neighbours waited until {self} was inside and then had the door sealed, from a safe distance. It has been a dull month, and has done nothing for anyone's temper."
    - "{self} has not tried the door since coming in, and does not know that it was sealed yesterday."
    - "The door stood open for years, and {self} came and went freely. Then a passing looter shut it to see what would happen. That was five days ago."
    - "{self} ducked in here to avoid something larger, just before the room was sealed. The larger thing gave up after two nights, and it has been restful since."
    - "A caretaker sealed the room at the end of a shift without looking inside. {self} has been waiting for the next shift, and there is not going to be one."
    - "{self} was shut in by thieves, who wanted the passage clear and meant to come back. The marks on the inside of the door begin fiercely and tail off."
    - "The room is opened once a week for airing, and {self} got in last time. Whoever does the airing is now four days late."
    - "{self} followed a stranger in. The stranger stepped smartly out again and went off to seal the door. Little harm has come of it so far, apart from the boredom."
    - "A wedge held the door open until {self} knocked it out in passing. It cannot be opened from this side, and the wedge has been made to suffer."
    - "{self} was sealed in by mistake for something else, and is none the worse. The right culprit left the district that same night."
    - "{self} has been shut in since the door was last tested, and has gone round the walls so often as to know every stone. The circuit is always made to the left."
