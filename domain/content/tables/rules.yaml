# The rules in words, for the reference. Each topic is wholly Core or wholly House.
rules:
  - id: heroes
    name: Heroes
    core: true
    text: >-
      ST, DX and IQ each lie from 1 to 18. A new hero starts from a race roll and shares out 5 more
      points among the three. Weapons and armour have a tier from 0 to 3. Potions can raise max HP
      without limit, and a hero who reaches 0 HP is dead.
  - id: party
    name: The party
    text: >-
      One to six heroes share a purse and a pack. The front row has three places, and the back row
      takes its blows once nobody there is alive; both rows attack. Six captives can travel with
      the party, one of them fights, and any more wait at the stable. The game is lost when the
      last hero dies.
  - id: foes
    name: Foes
    core: true
    text: >-
      A foe's level, L, runs from 1 to 10, and its vitality is 3 × L + 0..3. A foe met at a depth is
      at least of that level, and at most five levels above it.
  - id: traits
    name: Traits
    text: >-
      A foe with no traits follows the Core rules alone. A trait that afflicts, spoils gear or steals
      takes effect on 25% of hits. Wandering ambushers strike first half the time. A spellcaster has
      three charges and casts one round in three. A foe that summons has a 30% chance each round to
      call its one helper. A boss may have more of either. The bestiary says what each trait does.
  - id: round
    name: A round
    core: true
    text: >-
      The hero chooses Fight, Run or Spell, and then the foe attacks if it is still alive. An action
      that is refused costs nothing. Wards and fatigue last for one fight only.
  - id: groups
    name: Parties and groups in a fight
    text: >-
      Every standing hero and ally and the active captive takes one action, in any order, before the
      enemies take theirs. Enemies pick at random among those in front and the active captive. Their back
      row is safe from weapons and moves while their front row stands, but never from spells. An
      ambush gives them a round before the party's first. Subdue is an attack that leaves at least 1 HP.
  - id: intents
    name: Intents and orders
    text: >-
      As a round starts, each enemy declares what it will do and to whom. If its target falls it takes
      another. The GM can order it to do otherwise, and it keeps an ordered target until it is given its
      own choice back.
  - id: wound-up-blows
    name: Wound-up blows
    text: >-
      A crushing enemy winds up one round in two. The blow cannot be dodged, and deals force + d6 less
      armour and ward. Force is 2 + 2 × threat, unless a boss has its own. A sweep strikes all who stand in front,
      at two thirds of the force. A riposte answers each attack, but no spell, at a third. A boss that
      reels is off balance, and 40% likelier to be hit.
  - id: spoiling
    name: Poise and spoiling
    text: >-
      An enemy that is readying a wound-up blow, a sweep, a spell or a summons loses its turn if it takes
      threat + 4 damage in that round, or twice that for a boss. Any hit of a captive's spoils it too,
      though against a boss that takes a breaker for a blow, and a seer for a spell or a summons.
  - id: guarding
    name: Guarding, bracing and changing rows
    text: >-
      A hero who guards another takes the blows aimed at them until the round ends, and takes half of
      any blow. To brace is to guard oneself. No guard stops a spell. A hero can also spend the action on
      changing rows, unless the last in front. None of this is for a duel.
  - id: patterns
    name: Bosses and their patterns
    text: >-
      A boss with a pattern plays one beat of it each turn, and then starts again. A spell or a summons
      that cannot be made gives way to an attack. A generated adventure's adversary is a boss, whatever
      its kind.
  - id: feats
    name: Feats
    text: >-
      Each class gains a feat at levels 2, 5 and 9. A feat takes an action, and each hero can do one
      between rests. Anti-magic stops a Mage's and a Priest's. Each class's entry lists its three.
  - id: morale
    name: Morale and yielding
    text: >-
      When their leader falls, and when half their number is gone, each group of enemies must roll
      50 + 3 × threat or less on a d100: 20 less if timid, and 20 more if drilled. Those who fail yield
      if they can speak and the face is even, and otherwise flee. Bosses and the mindless never check.
      Those who yield can be questioned, ransomed, released or recruited.
  - id: parley
    name: Parley in a fight
    text: >-
      Once in a fight, a hero can spend an action on calling for those who can speak to yield. It works at
      10 + 2 × IQ − 3 × the greatest threat standing, plus the percentage of the enemy that is gone,
      within 5..95. Nobody listens in a duel, or while a boss stands.
  - id: allies
    name: Allies and changing sides
    text: >-
      Up to six foes or vessels can fight beside the party, for some fights or for good. They attack by
      their own rule and cast their own spells, but summon nothing. The GM can have anyone change sides. A
      hero or a captive that does comes back when the fight ends.
  - id: rulings
    name: Rulings
    text: >-
      The GM can call for a check that is easy (+20), fair, hard (−20) or desperate (−40), and then rule
      any damage, healing, condition or effect. A condition of the GM's own may change the chance to hit
      or be hit, or cost turns. It runs out by rounds or, between fights, by moves.
  - id: hero-attack
    name: A hero attacks
    core: true
    text: >-
      The attack hits on a d100 of at most 20 + 5 × (11 − L) + DX + 3 × weapon tier. It deals weapon
      tier + ST / 3 + 0..4 − 2, and never less than 1. After a hit that does not kill, the weapon
      has a 5% chance to break.
  - id: foe-attack
    name: A foe attacks
    core: true
    text: >-
      The target dodges on a d100 of at most 20 + 5 × (11 − L) + 2 × DX. Otherwise it takes
      0..(L − 1) + (15 + 2 × L) / 6, less its armour tier and its ward, which may bring the damage to 0.
  - id: vessel-attack
    name: A vessel attacks
    text: >-
      A move costs 1 PP, and hits when d20 + proficiency + its ability's modifier reaches the target's
      AC. It deals its dice plus that modifier, and at least 1. A 1 always misses; a 20 always hits,
      with twice the dice. A rider takes effect on 25% of hits, except that a piercing move always
      treats an AC above 10 as 10. Out of PP, a vessel struggles, for d4 to the target and d4 to itself.
  - id: running
    name: Running
    core: true
    text: >-
      Running succeeds 40% of the time, and takes the party straight into another chamber of the level.
      A failure draws no attack and uses no action, but the party is fatigued and cannot try again in
      that fight. The enemy stays in its chamber, with fresh vitality next time. Nobody can flee a boss.
  - id: spells
    name: Casting spells
    core: true
    text: >-
      A caster needs IQ 12 and spends one charge. No spell misses. Protection adds 3 to the caster's
      ward, and stacks. Fireball deals 1..5 + IQ / 3, and Lightning 1..10 + IQ / 2. Weaken halves
      a vitality, rounding down. Teleport is a Run that cannot fail.
  - id: more-spells
    name: Healing, light and charges
    text: >-
      Heal restores d8 + the caster's level, and Cure ends poison and paralysis, in a fight or out of
      one. MILWA, cast outside a fight, gives light for 15..29 steps. A rest brings each of a Mage's
      or a Priest's three spells up to 1 + level / 4 charges. A boss can be weakened only once, and
      Teleport is refused while it stands.
  - id: death-and-loot
    name: Last attacks and loot
    core: true
    text: >-
      A dying foe attacks its killer once more on a d100 above 70. The winners take the chamber's
      treasure or, if it has none, 5 × L + 0..20 gold for each foe slain. If a last attack kills the
      last hero, the fight is lost and there is no loot.
  - id: conditions
    name: Conditions
    text: >-
      Poison takes 1 HP a round, and 1 HP on a quarter of steps, though walking never kills. The
      sleeping and the paralysed neither act nor dodge. Sleep ends on damage, or at 50% a round or
      step; paralysis ends at 25% a round, after 20 steps, or by a cure. The dominated attack an ally
      once. A party with nobody able to move suffers three wandering checks, and then comes round.
  - id: monsters
    name: Vessels and Monsters
    core: true
    text: >-
      A vessel is a creature that scrolls can bind. It has six abilities, an AC, and five moves that
      unlock at levels 1, 10, 20, 30 and 40. A Monster is a rare vessel with a name of its own, whose
      abilities and HP are multiplied: from × 1.2 for a Myconid to × 3 for a Dragon.
  - id: capture
    name: Capture DC
    core: true
    text: >-
      At level 1 the DC starts from 12. Add 2 at full HP, or take 5 at a quarter or less. A Scroll of
      Sealing takes 2 and one of Subjugation 4. A Monster adds 10, or 5 at a quarter or less. No DC
      above 20 can be met, but a Scroll of Eternity never fails.
  - id: throwing
    name: Throwing a scroll
    text: >-
      A d20 must reach the DC, and the throw spends the scroll and the action whatever it shows. The
      DC rises by 1 for every ten levels after the first. Wounds count +1 above three quarters of HP,
      0 above half and −3 above a quarter. Vessels and capturable foes can be bound, but no boss and
      nothing that a summoner owns. A captive keeps its wounds, and at 0 HP is only knocked out.
  - id: knacks
    name: Knacks of captives
    text: >-
      Each captive is a breaker, a bulwark, a seer, a mender, a herald or a scout. Its knack does one
      thing when it fights, and another while it travels with the party on its feet. The entry of each
      kind that can be bound says what.
  - id: experience
    name: Experience
    text: >-
      Each standing hero earns the full worth of every enemy beaten and trap disarmed, but half for
      wanderers and nothing for a chase. Other deeds earn units of 5 × (depth + 1)²: one for a finding or
      terms with wanderers, two for a new chamber or for ending its encounter, three for a puzzle, and
      six for an errand or a secret.
      A level brings a Fighter d10 max HP and anyone else d6, and every
      second level adds 1 to the attribute in training. Heroes stop at level 20 and vessels at 50.
      Vessels in reserve earn 30%, and a bound foe earns nothing.
  - id: chambers
    name: Chambers and encounters
    core: true
    text: >-
      Each of the ten types of chamber has its own chance of an encounter. A d10 then makes it
      friendly, neutral or hostile, with odds that depend on the type. A large chamber may hold more
      than one, and a Boss Chamber always holds a powerful hostile. What the party does can change
      a disposition, and a neutral that is provoked turns hostile.
  - id: checks
    name: Choices and checks
    text: >-
      Where a choice calls for a check, the hero who spoke, or else the best at it, rolls a d100 against
      20 + 3 × the attribute + level − 2 × depth, adjusted for the task and kept within 5..95. A
      lurker strikes first unless the cleverest hero notices it, at 30 + 2 × IQ percent. From depth 6
      the disposition die gets +1. A chamber of 20 tiles or more checks a second time, at half the
      chance, if its first check found someone.
  - id: puzzles
    name: Puzzles
    text: >-
      A puzzle hears three answers, or two at most if it lists its options. Each wrong one costs the
      cleverest hero d6 + depth HP, but never the last. The party may ponder once for a hint, at
      30 + 2 × IQ percent. The right answer earns treasure and experience.
  - id: traps
    name: Traps
    core: true
    text: >-
      Only a thief finds traps, at 30 + 3 × (DX − 10) + 5 × level − 5 × difficulty percent. A search
      that fails reads the same as a search of a safe place. A failed attempt to disarm springs the trap.
  - id: searching
    name: Searching and disarming
    text: >-
      A search covers the party's tile, the four beside it and the chamber. The cleverest hero finds
      secret doors, hidden treasure and disguised creatures at 30 + 2 × IQ percent. Disarming is 20
      points easier than finding, within 5..95. A chamber's trap goes off when the party takes the
      treasure without disarming it, or walks across the room without having found it. Armour is no
      help, and a trap springs once.
  - id: dungeon
    name: The dungeon
    core: true
    text: >-
      Ten levels of 20 × 20 tiles lie below town. A door may be open, closed, locked, trapped or
      secret. A lock needs a key or a thief, and a trapped door springs as it opens. Bosses on the
      deeper levels drop unique items, and taking the Amulet from Werdna, on level 10, wins the game.
  - id: own-things
    name: An adventure's own things
    text: >-
      An adventure's own weapons and armour keep their magic and their rust when they are taken off,
      passed on or sold, and town sells them back. Sturdy gear is never destroyed. A door with a key of
      its own opens to that key alone, and no thief can pick it. A lever unlocks its doors from afar.
  - id: people-and-secrets
    name: Standings, errands and secrets
    text: >-
      An errand raises the party's standing with its giver's faction by 2, and coming to terms by 1.
      Provoking or felling a member lowers it by 1. From +2, members are a mood warmer when first met,
      and from −2 a mood colder. An errand is paid for by its giver or in town. Two clues give a secret
      away. Traps and lairs give a sign a step before, and each visit to town brings one rumour.
  - id: hazards
    name: Teleporters, chutes and zones
    core: true
    text: >-
      A teleporter sends the party to a fixed tile, sometimes silently, and a spinner turns it round.
      A chute drops it 1..3 levels, and everyone takes that number × one d6. Darkness hides the walls
      unless MILWA is lit. In anti-magic nobody can cast, MILWA goes out and magic items do nothing.
  - id: finding-the-way
    name: Locks, bearings and elevators
    text: >-
      A thief picks a lock at 5 × (DX − difficulty) + 2 × (level − 1) percent, within 5..95, and a key
      opens any one lock. After a spinner or a silent teleporter, the map records nothing until the
      party takes its bearings. One elevator serves levels 1 to 4. Another serves 4 to 9, and needs
      the pass that the boss of level 4 carries.
  - id: wandering
    name: Wandering encounters
    core: true
    text: >-
      Every move has a chance of 10 + 2 × depth percent to bring one to four groups of foes from that
      depth. A fixed encounter waits on its tile, for the first visit or for every one.
  - id: wanderers-mood
    name: The disposition of wanderers
    text: >-
      A d10 makes wanderers friendly on 1 or 2, neutral on 3 to 5 and hostile on 6 or more. A band that
      holds a mindless or implacable kind is always hostile. The others offer choices, can be provoked,
      and are gone once the party moves on.
  - id: outmatched
    name: The outmatched
    text: >-
      Under the automatic GM, wanderers with nothing new to offer pass by, and hostile ones who stand no
      chance scatter. The party can give chase, for gold or to bind one, but earns no experience. Once
      it has beaten three bands on a level, the rest there keep away unless they would likely win. An
      outmatched occupant or guard can be driven off with no fight, unless it holds a Boss Chamber. In
      an adventure of three levels or fewer it must also be alone.
  - id: moves
    name: Moves, travel and camping
    text: >-
      A step, a search, picking a lock, taking bearings and camping each count as a move; turning
      does not. Explore checks for wanderers on each new tile, while all the known ground crossed on
      a level in one press makes a single check. A camp in a cleared chamber restores spells, PP, feats and
      half the missing HP, and any hostile wanderers that it draws ambush the party.
  - id: road
    name: The road
    core: true
    text: >-
      Each leg brings a merchant (10%), a tavern (5%), a Monster (0.5%), a wild vessel (54.5%) or a
      summoner (30%). The party sees which before it gets there.
  - id: duels
    name: Duels
    text: >-
      A fight on the road is one champion against one enemy at a time, with one action a round for
      the whole party. Changing the champion is free in the first round and after a fall. The party
      can go around a wild vessel or a Monster, but not a summoner, who pays gold when beaten.
  - id: town
    name: Town
    text: >-
      The shop sells gear, scrolls, potions, keys and spell charges, and buys goods at half their
      price. The inn restores all HP, spells, PP and feats, and takes what is in the purse if that is short.
      The temple cures, and raises the dead with 1 HP. Spare captives wait at the stable, and spare
      heroes at the guild; they rest while the party sleeps or is away. A hero can be dismissed.
      Later heroes bring no gold, and their gear is lent.
