# The choices of those who have none written for them. The engine adds "Leave them be" and "Attack".
parleys:
  # An encounter that has no choices for its mood, such as a hostile that the GM has calmed.
  - id: truce
    choices:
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

  # Those who have yielded in a fight, which has earned its experience already.
  - id: terms
    choices:
      - id: question
        label: Question them
        hint: They know this level
        check: iq
        ease: 20
        then:
          - {say: "{hero} asks twice, in different words, and gets the same answer both times.", do: reveal, what: danger}
          - {do: reveal, what: stairs}
        else:
          - {say: "They tell {hero} a great deal, and no two parts of it agree."}
      - id: ransom
        label: Ransom them
        hint: They pay, and go
        then:
          - {say: "It comes out of {boots and linings|a belt, a hem and one cheek}, a coin at a time.", do: gold, amount: 25}
          - {do: depart}
      - id: release
        label: Release them
        hint: Mercy is remembered
        then:
          - {say: "At the edge of the light there is a pause, and a word about a wall that is not a wall.", do: reveal, what: secret-doors}
          - {do: depart}
      - id: recruit
        label: Recruit them
        hint: Allies for 3 fights
        check: iq
        then:
          - {say: "{hero} points out who is winning. It is a good argument.", do: enlist, amount: 3}
        else:
          - {say: "They have had enough fighting for one day, on anybody's side."}

  # Wanderers who can talk.
  - id: wayside
    choices:
      - id: news
        label: Ask the way
        hint: And let them pass
        check: iq
        ease: 10
        then:
          - {say: "There is some disagreement about left and right, but {hero} gets the gist.", do: reveal, what: stairs}
          - {do: settle}
        else:
          - {say: "They are lost too, and were hoping to ask {hero}.", do: depart}
      - id: trade
        label: Trade
        hint: Whatever they carry
        when: [friendly]
        then:
          - {say: "A cloak is spread on the floor.", do: trade, amount: 110, items: [short-sword, broadsword, key, antidote, healing-potion, command]}
      - id: gift
        label: Make them a gift
        hint: It warms them
        when: [neutral]
        gold: 5
        then:
          - {say: "It is counted twice, and the second time with a smile.", do: turn, what: friendly}
      - id: hire
        label: Hire them
        hint: Allies for 2 fights
        when: [friendly]
        gold: 40
        then:
          - {say: "Half now, it is agreed, and the other half also now.", do: enlist, amount: 2}
      - id: toll
        label: Demand a toll
        hint: They may not care for it
        check: st
        ease: -10
        then:
          - {say: "{hero} fills the passage, and holds out a hand.", do: gold, amount: 25}
          - {do: settle}
        else:
          - {say: "They have a different idea about who pays.", do: turn, what: hostile}

  # Beasts, and anything else that cannot talk.
  - id: wild
    choices:
      - id: follow
        label: Watch where they go
        hint: They know what to avoid
        check: iq
        ease: 10
        then:
          - {say: "{hero} marks the one turning that is given a wide berth.", do: reveal, what: danger}
          - {do: settle}
        else:
          - {say: "The trail ends at a crack too small for {hero}.", do: depart}
      - id: coax
        label: Coax them along
        hint: Allies for 1 fight, or a bite
        when: [friendly]
        check: dx
        ease: -10
        then:
          - {say: "{hero} keeps very still, with some supper on an open palm.", do: enlist, amount: 1}
        else:
          - {say: "The difference between the supper and the hand is not understood.", do: harm, dice: 1d4}
          - {do: depart}
      - id: shoo
        label: Drive them off
        hint: They may turn
        check: st
        ease: 10
        then:
          - {say: "{hero} stamps and bellows, and the way is clear.", do: settle}
        else:
          - {say: "It is taken as a challenge.", do: turn, what: hostile}

  # Added to the choices of the one whom an adventure's goal is to bring out.
  - id: rescue
    choices:
      - id: lead-out
        label: Lead them out
        hint: They follow the party to town
        then:
          - {say: "{hero} holds out a hand, and it is taken.", do: join, what: follower, amount: 10}
          - {do: settle}

  # Added to the choices of anyone in an adventure who has something to say, or an errand.
  - id: acquaintance
    choices:
      - {id: errand-done, label: Say that the errand is done, hint: There is a reward, then: [{do: reward}]}
      - {id: ask-around, label: Ask about this place, then: [{do: confide}]}
      - {id: errand, label: Ask what they need, hint: There may be work, then: [{do: entrust}]}
