# What an author can stand in a chamber.
furniture:
  - {id: table, name: Table, icon: table}
  - {id: chair, name: Chair, icon: wooden-chair}
  - {id: bed, name: Bed, icon: bed}
  - {id: bookshelf, name: Bookshelf, icon: bookshelf}
  - {id: barrel, name: Barrel, icon: barrel}
  - {id: crate, name: Crate, icon: wooden-crate}
  - {id: altar, name: Altar, icon: star-altar}
  - {id: statue, name: Statue, icon: stone-bust}
  - {id: throne, name: Throne, icon: stone-throne}
  - {id: tomb, name: Tomb, icon: sarcophagus}
  - {id: bell, name: Bell, icon: ringing-bell}
  - {id: brazier, name: Brazier, icon: fire-bowl}
  - {id: fountain, name: Fountain, icon: water-fountain}
  - {id: well, name: Well, icon: well}
  - {id: cage, name: Cage, icon: cage}
  - {id: lever, name: Lever, icon: lever}
  - {id: anvil, name: Anvil, icon: anvil}
  - {id: rubble, name: Rubble, icon: stone-pile}
