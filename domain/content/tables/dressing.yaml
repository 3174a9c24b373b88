phrases:
  - id: light
    lines:
      - Unlit
      - Pitch dark
      - Two guttering torches
      - One lantern, turned low
      - A stub of candle in a bottle
      - Green glimmer of fungus
      - Red embers in a wall basket
      - Glow-worms on the ceiling
      - A smoking rushlight
      - Cold blue witch-fire
      - A row of oil lamps, half of them dry
      - Faintly shining veins in the stone
      - A dropped torch, nearly out
      - A pale glow with no source

  - id: name-start
    lines: [Az, Bal, Brom, Cal, Dral, Drum, Esk, Fen, Gal, Ghor, Grim, Hal, Hroth, Ish, Jor,
            Kar, Khel, Lor, Mal, Mor, Nar, Old, Or, Quel, Rag, Skar, Thur, Ul, Vor, Zan]

  - id: name-end
    lines: [ach, adon, agar, ak, amund, ath, axa, azar, eth, gast, gorn, ia,
            ica, imar, ion, ith, mira, og, oth, rek, ula, und, vane, wyn]

  - id: name-epithet
    lines:
      - the Unsleeping
      - the Twice-Buried
      - the Widow-Maker
      - the Patient
      - the Ill-Omened
      - the Bridge-Breaker
      - the Grey
      - the Ever-Hungry
      - the Last of Nine
      - the Oath-Eater
      - the Scarred
      - the Uninvited
      - the Herd-Thief
      - the Winter-Born
      - the Soft-Footed
      - the Unchained
      - the Bane of Millers
      - the Old Grief
      - the Tower-Toppler
      - the Long-Remembered
      - the Sullen
      - the Thrice-Hunted
      - the Bell-Swallower
      - the Magnificent

  - id: game-title
    lines:
      - The {Long|Crooked|Last} Stair
      - Ten {Floors|Doors|Nights} Down
      - The Wizard's {Debt|Cellar|Bargain}
      - "{Rust|Salt|Ash} and {Silver|Candlelight|Bone}"
      - The Company of the {Blue Heron|Bent Nail|Late Lantern|Third Key}
      - What the {Miners|Masons|Gravediggers} Found
      - A Candle for the {Warden|King|Lost}
      - The {Stolen|Sleepless|Buried} Amulet
      - Under {Gallows|Barrow|Chapel} Hill
      - The Road to {Werdna|the Tenth Stair|the Bottom}
      - No {Dawn|Bells|Maps} Below
      - The {Iron|Drowned|Hollow} {Year|Oath|Road}
      - "{Fools|Debtors|Pilgrims} in the Dark"
      - The Last of the {Torches|Rope|Brandy}
      - A {Short|True|Sorry} History of Going Down
      - The {Reckoning|Undoing|Waking} of Werdna
      - Keys to the {Deep|Underhouse|Quiet Kingdom}
      - Back by {Harvest|Midwinter|Supper}
      - The Ballad of the {Broken Sword|Borrowed Mail|Empty Purse}
      - Where the {Roots|Wells|Stairs} End
      - The {Tallow|Copper|Beggars'} Crusade
      - "{Chalk|Blood|Soot} on the {Lintel|Flagstones|Map}"
      - The {Second|Seventh|Thirteenth} Expedition
      - An Errand {Underground|for the Dead|in the Deep}
      - The Price of {Daylight|the Amulet|Coming Home}
      - Beneath the {Market|Bell Tower|Sleeping Town}
      - The {Scroll|Seal|Leash} and the {Beast|Crown|Dragon}
      - A Winter {Below|Without Stars|Among Tombs}
      - Here Lie {Better Men|the Others|Our Maps}
      - One More {Door|Stair|Room}
