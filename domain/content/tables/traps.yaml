traps:
  - id: arrow
    name: Arrow
    icon: arrowhead
    text: Deals 1d6 to one hero.
    strikes: one
    damage: 1d6
    triggers:
      - a tripwire at ankle height
      - a flagstone with no mortar round it
      - a length of gut, greyed with ash to match the floor
      - a wooden treadle under a skin of dust
      - a loose brick resting on a peg
    springs:
      - A bowstring slaps behind the wall, and an arrow comes out of a crack in the {mortar|stonework}.
      - A plug of painted wax bursts from the wall with {a barbed|a black-feathered|an iron} arrow behind it.
      - There is one dry click, and a bolt whips down from the ceiling.
      - Somewhere a weight drops, and an arrow hisses past its own puff of dust.

  - id: spear
    name: Spear
    icon: spear-hook
    text: Deals 2d6 to the front row.
    strikes: front
    damage: 2d6
    triggers:
      - a slab balanced on an iron pivot
      - a taut chain lying in a groove
      - a row of cobbles standing a finger higher than the rest
      - a sprung plank painted to look like stone
      - a drain cover with a rod beneath it
    springs:
      - The floor gives an inch, and a row of spears slams up between the stones.
      - A ratchet lets go, and {three|four|five} ash shafts punch out of the wall at belt height.
      - A beam set with spearheads swings down from the roof, groaning on its pins.
      - Bronze points shoot from both sides and meet with a clash.

  - id: poison-gas
    name: Poison gas
    icon: poison-gas
    text: Deals 1d4 to the whole party, and poisons it.
    strikes: party
    damage: 1d4
    inflicts: poisoned
    triggers:
      - a glass bulb bedded under a thin tile
      - a thread tied to a cork in the floor
      - a leather bellows beneath a loose slab
      - a crust of clay over a buried jar
      - a brass stud ringed with dead beetles
    springs:
      - Glass crunches, and {green|yellow} fumes boil up, stinking of bad eggs.
      - A row of little holes begins to whistle, and the air turns bitter and burning.
      - The floor coughs out a brown cloud that clings to the tongue like tar.
      - A stopper pops overhead, and an oily vapour pours down the walls.

  - id: sleep-gas
    name: Sleep gas
    icon: night-sleep
    text: Puts the whole party to sleep.
    strikes: party
    inflicts: asleep
    triggers:
      - a bladder hidden under a scrap of matting
      - a silk thread strung at shin height
      - a tile that sits on a copper valve
      - a line of dried puffballs pressed into a crack
      - a wax seal spread between two flagstones
    springs:
      - A white mist sighs out of the floor, smelling of {warm milk|cut hay|clean linen}.
      - Something puffs softly overhead, and a fine blue powder comes sifting down.
      - The air thickens with poppy smoke, and the stone begins to look very comfortable.
      - There is a long, gentle hiss, and every sound seems to move a great way off.

  - id: paralyze
    name: Paralyze
    icon: frozen-body
    text: Paralyses one hero.
    strikes: one
    inflicts: paralysed
    triggers:
      - a gummed needle standing between two stones
      - a copper plate dulled with soot
      - a glyph scratched small in the corner of a slab
      - a loop of silver wire lying in the grit
      - a hinged tile with a row of thorns beneath it
    springs:
      - A needle flicks up and back, leaving a bead of {grey|clear} venom on the stone.
      - A blue spark leaps from the floor with a crack like a snapped stick.
      - A glyph flares white, and a numbing cold shoots up out of it.
      - A wire sings, and a dart no longer than a wasp flies out of the wall.

  - id: teleport
    name: Teleport
    icon: teleport
    text: Sends the party to a random place.
    strikes: party
    mischief: teleports
    triggers:
      - a ring of runes filled in with dirt
      - a patch of floor where no dust settles
      - a sliver of mirror set between the stones
      - a chalk line that passes under both walls
      - a flagstone cut from some other floor
    springs:
      - The walls fold up like a map, and open out again as different walls.
      - Ears pop, the ground drops away, and a different floor arrives hard.
      - A ring of {violet|silver} fire runs round the party and closes, and everything outside it changes.
      - Between one footfall and the next, the place is gone, echo and all.

  - id: rust
    name: Rust
    icon: cracked-shield
    text: One hero's armour protects 1 less, for good.
    strikes: one
    mischief: rusts
    triggers:
      - a pressure plate with an orange stain round its edge
      - a cord that runs from the floor to a hidden bucket
      - a lead pipe laid just under the grit
      - a tilting stone over a trough of brine
      - a catch concealed in a drift of red dust
    springs:
      - A gush of red brine falls from above, and buckles and rivets scab over where it lands.
      - Orange dust bursts from the floor and settles into the joints of armour, ticking as it eats.
      - A nozzle spits a warm mist that does twenty winters' harm to armour in a breath.
      - A rust-coloured foam wells up, and straps and fastenings flake at its touch.

  - id: corrosion
    name: Corrosion
    icon: acid
    text: One hero's weapon deals 1 less, for good.
    strikes: one
    mischief: corrodes
    triggers:
      - a glass rod laid across a gap in the paving
      - a pitted tile that rocks underfoot
      - a waxed string half sunk in the dirt
      - a lodestone on a buried spring
      - a porcelain pedal among the cobbles
    springs:
      - A thread of acid squirts from the wall, and there is a smell of scorched steel.
      - A flask tumbles from its niche and bursts, and a weapon's edge begins to fizz.
      - A hidden lodestone wrenches a weapon down into a slot full of {green|smoking} liquor.
      - Black drops patter from the ceiling and crawl along the nearest weapon, pitting it as they go.
