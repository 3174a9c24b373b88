# The choices of an encounter that has none for its mood, such as a hostile that the GM has calmed.
truce:
  - id: truce-watch
    label: Learn what they know
    hint: They have been here longer
    check: iq
    ease: 10
    then:
      - {say: "It takes patience and a good deal of pointing, but {hero} works out which way they will not go.", do: reveal, what: danger}
    else:
      - {say: "If they know anything, {hero} cannot find the way to ask."}
  - id: truce-gift
    label: Make them a gift
    hint: And part in peace
    gold: 10
    then:
      - {say: "The offering is looked over, sniffed and accepted. They stand aside.", do: settle}
  - id: truce-cow
    label: Order them out
    hint: They may not care for it
    check: st
    then:
      - {say: "{hero} takes one step forward and points at the door. To everyone's surprise, it works.", do: settle}
    else:
      - {say: "The peace was thinner than it looked.", do: turn, what: hostile}
