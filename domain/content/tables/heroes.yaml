races:
  - {id: human, name: Human, icon: person, text: Even in all things., st: 8, dx: 8, iq: 8, hp: 20,
     names: [Aldric, Maren, Osric, Tamsin, Corwin, Hesper, Jory, Linnet, Bram, Edda, Wystan, Sabine]}
  - {id: dwarf, name: Dwarf, icon: dwarf-face, text: Strong and hard to kill., st: 10, dx: 8, iq: 6, hp: 22,
     names: [Brunna, Dagmar, Orrin, Thekla, Gunnar, Hilde, Korr, Runa, Torvald, Yrsa]}
  - {id: elf, name: Elf, icon: woman-elf-face, text: Clever and frail., st: 6, dx: 9, iq: 10, hp: 16,
     names: [Ysolde, Faelan, Sylvane, Ilyra, Caerwyn, Nimue, Thalion, Eirian, Lirael, Oriel]}
  - {id: halfling, name: Halfling, icon: hobbit-door, text: Quick of hand and wit., st: 6, dx: 10, iq: 9, hp: 18,
     names: [Pell, Tansy, Wick, Dilly, Fennel, Marlo, Posy, Quill, Robin, Sorrel]}

classes:
  - {id: fighter, name: Fighter, icon: visored-helm, text: Gains d10 max HP a level where others gain d6.,
     hit-die: 10, favours: st, row: front, weapon: 3, armour: 2}
  - {id: thief, name: Thief, icon: hood, text: "Finds traps, disarms them and picks locks.",
     hit-die: 6, favours: dx, row: front, weapon: 2, armour: 1}
  - {id: mage, name: Mage, icon: wizard-face, text: "A rest refills Protection, Fireball and Lightning.",
     hit-die: 6, favours: iq, row: back, weapon: 1, armour: 1, spells: [protection, fireball, lightning]}
  - {id: priest, name: Priest, icon: cowled, text: "A rest refills Heal, Cure and MILWA.",
     hit-die: 6, favours: st, row: front, weapon: 2, armour: 2, spells: [heal, cure, milwa]}
