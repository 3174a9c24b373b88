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
