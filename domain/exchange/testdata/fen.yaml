foes:
  - name: Fen Hag
    levels: 3-4
    depths: 1-4
    verbs: &verbs [scratches, spits at]
  - name: Fen Crone
    levels: 5
    verbs: *verbs
encounters:
  - name: Fen Coven
    disposition: hostile
    sights: [Three shapes stoop over a pot.]
    band:
      - foes: [fen-crone]
traps:
  - name: Sinkhole
    strikes: front
    damage: 1d6
    triggers: [a patch of bright moss]
    springs: [The floor swallows.]
tables:
  - name: Fen Sounds
    rows:
      - {range: 1-3, text: Frogs}
      - {range: 4, text: Nothing at all}
