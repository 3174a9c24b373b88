riddles:
  - id: anvil
    text: I am beaten all day and have done no wrong. Every sword in the land was born on my back, yet I have never been to war.
    answers: [anvil]
    hint: Look in a smithy.

  - id: rust
    text: I dine on swords and leave the scabbard. Rain is my cook and oil is my poison, and I dress my dinner in red.
    answers: [rust, corrosion]
    hint: It comes to armour that nobody cleans.

  - id: ladder
    text: I am all ribs and two backbones. I lean on walls, and people get ahead by treading on me.
    answers: [ladder, stepladder]
    hint: Besiegers bring several.

  - id: moss
    text: I am a green coat that no tailor cut. Stones put me on when they have sat long enough in the damp.
    answers: [moss, lichen]
    hint: It is soft, and it likes the shady side.

  - id: knot
    text: I am made of nothing but turns. Sailors know my hundred names, and the harder you pull, the more stubborn I grow.
    answers: [knot, knots]
    hint: There may be one on your boot.

  - id: bellows
    text: I am a lung without a body. Squeeze the breath from me, and the coals blush.
    answers: [bellows, pair of bellows]
    hint: It is made of wood and leather, and lives by a hearth.

  - id: scar
    text: A blade wrote me and time dried the ink. You will wear me all your life, and improve my story with every telling.
    answers: [scar, scars]
    hint: Old soldiers compare theirs.

  - id: dice
    text: We have twenty-one eyes apiece and never see the ruin we cause. Throw us away, and you lean in to look.
    answers: [dice, die, pair of dice]
    hint: You may have some close at hand.

  - id: well
    text: I am a tower built downward. I keep a coin of sky in my cellar, and my one visitor comes on a rope and leaves full.
    answers: [well, water well, wishing well]
    hint: A village gathers round it each morning.

  - id: cobweb
    text: My builder drew me out of herself. I am her house, her road and her larder, and no guest of mine asks to stay.
    answers: [cobweb, web, spiderweb, spider's web]
    hint: Look up into the corners.

  - id: quill
    text: Once I flew and said nothing. Now I drink black water, walk on one foot, and my footprints talk.
    answers: [quill, quill pen, pen, feather]
    hint: A goose lost it and a scribe gained it.

  - id: drawbridge
    text: By day I am a road and by night I am a wall. I lie down for friends and stand up for enemies.
    answers: [drawbridge]
    hint: It spends its life in chains, beside a moat.

  - id: scabbard
    text: I swallow the same sharp meal again and again. In peace I am full, and in battle I go hungry.
    answers: [scabbard, sheath]
    hint: It hangs from a belt.

  - id: yawn
    text: I pass from mouth to mouth without a kiss. Dull sermons and late watches breed me.
    answers: [yawn, yawning]
    hint: Thinking about it may bring one on.

  - id: hinge
    text: I have a knuckle but no hand. I carry the door all my life, never go through it, and complain when I am thirsty.
    answers: [hinge, hinges, door hinge]
    hint: A careful burglar oils it first.

  - id: ash
    text: I am the grey child of a red mother, and she dies as I am born. She eats a whole oak, and I am the pailful left over.
    answers: [ash, ashes, cinders]
    hint: You find it in the morning where you camped.

  - id: stalactite
    text: I am a tooth in the upper jaw of a mountain. I grow by dripping, and in ten thousand years I shall bite my brother.
    answers: [stalactite, stalactites]
    hint: Mind your head in a cave.

  - id: saddle
    text: I ride all day and never hold the reins. I carry one traveller and am carried by another, with my iron feet dangling.
    answers: [saddle]
    hint: It is kept in a stable.

  - id: snail
    text: I am a knight with one foot and a winding keep. I pave my road with silver and lay siege to cabbages.
    answers: [snail]
    hint: It comes out after rain, slowly.

  - id: crown
    text: I am a ring too wide for any finger. I have no edge, yet brothers die of me, and only one in the land may sit beneath me.
    answers: [crown]
    hint: It is usually inherited.

  - id: whetstone
    text: I am the dullest thing in the armoury, yet all who rub shoulders with me come away keener.
    answers: [whetstone, grindstone, sharpening stone, hone]
    hint: A swordsman uses it on the eve of battle.

  - id: chimney
    text: I am a black throat in a stone neck. I only ever breathe out, and most of all in winter.
    answers: [chimney, flue]
    hint: It stands on the roof.

  - id: debt
    text: I am born of a handshake and grow fat on neglect. One man hides from me while another counts on me. Gold is my death.
    answers: [debt, loan, debts]
    hint: An innkeeper chalks it up.

  - id: plough
    text: I have one tooth and follow oxen. I wound the same ground every spring, and it thanks me with bread.
    answers: [plough, plow, ploughshare, plowshare]
    hint: A farmer walks behind it.

  - id: frost
    text: I come by night and paint ferns on your window with no brush. The sun is my only critic, and leaves nothing of my work.
    answers: [frost, hoarfrost, ice, rime]
    hint: The artist works only in the cold.

  - id: thimble
    text: I am a helmet for one of ten soldiers. I am dented all over from birth, and the only spear I face has an eye.
    answers: [thimble]
    hint: A tailor owns one.

  - id: scarecrow
    text: I stand guard in a dead man's coat and draw no pay. I have a belly full of straw, and my enemies sit on my arms.
    answers: [scarecrow]
    hint: His post is in a field.

  - id: hive
    text: I am a city with a queen and no king. All my rooms have six walls, all my guards carry daggers, and my gold is eaten.
    answers: [hive, beehive, honeycomb, bees' nest]
    hint: Listen for the hum.

  - id: oar
    text: My twin and I dig all day and leave no hole. We have blades that cut nothing, and our master sits with his back to where we go.
    answers: [oar, oars, paddle, paddles]
    hint: They do their digging in water.

  - id: cork
    text: I was once the skin of a tree. Now I am stuck in a glass throat, and the feast begins when I am dragged out.
    answers: [cork, stopper, bung]
    hint: Look in the wine cellar.
