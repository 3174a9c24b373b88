# The plain foes of levels 1 to 10. They have no traits, so they fight by the Core rules alone.
foes:
  - id: skeleton
    name: Skeleton
    icon: skeleton
    text: Somebody's grandfather, up and about again with the sword he was buried with.
    levels: 1
    depths: 1
    number: 1-3
    row: front
    verbs: [hacks at, jabs, rakes]

  - id: goblin
    name: Goblin
    icon: goblin-head
    text: Knee-high spite with a sharpened spoon and a very long memory.
    levels: 2
    depths: 1
    number: 1-3
    row: front
    verbs: [stabs, bites, kicks]

  - id: kobold
    name: Kobold
    icon: horned-reptile
    text: A yapping, scaly tunneller that claims descent from dragons and will fight anyone who laughs.
    levels: 3
    depths: 1-2
    number: 1-3
    row: front
    verbs: [spears, nips, jabs]

  - id: orc
    name: Orc
    icon: orc-head
    text: A tusked soldier who was promised plunder and is tired of waiting for it.
    levels: 4
    depths: 2
    number: 1-4
    row: front
    verbs: [cleaves, batters, headbutts]

  - id: troll
    name: Troll
    icon: troll
    text: Nine feet of warts and appetite, stooped from a lifetime of low ceilings.
    levels: 5
    depths: 2-3
    number: 2-4
    row: front
    verbs: [clubs, mauls, stamps on]

  - id: werewolf
    name: Werewolf
    plural: Werewolves
    icon: werewolf
    text: It came down here to get away from the moon, and has been stuck this way ever since.
    levels: 6
    depths: 2-4
    number: 1-4
    row: front
    verbs: [savages, claws, bites]

  - id: banshee
    name: Banshee
    icon: haunting
    text: A grey mourner who keens for the dead a little before they are ready.
    levels: 7
    depths: 3-5
    number: 1-3
    row: back
    verbs: [shrieks at, chills, claws]

  - id: hellhound
    name: Hellhound
    icon: hound
    text: A coal-black dog whose paw prints go on smoking long after it has passed.
    levels: 8
    depths: 4-6
    number: 1-3
    row: front
    verbs: [scorches, savages, bites]

  - id: chimaera
    name: Chimaera
    icon: lion
    text: Lion, goat and serpent share one body and agree on nothing but dinner.
    levels: 9
    depths: 6-8
    number: 1-2
    row: front
    verbs: [gores, mauls, bites]

  - id: dragon
    name: Dragon
    icon: dragon-head
    text: A lean young wyrm with no hoard yet, which means to start one with your purse.
    levels: 10
    depths: 7-10
    number: 1-2
    row: front
    verbs: [scorches, rends, lashes]
