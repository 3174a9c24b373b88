chambers:
  - id: puzzle-room
    name: Puzzle Room
    icon: puzzle
    text: A room built as a test, with a reward for solving it and a price for failing.
    encounter: 40
    faces: {friendly: 1, neutral: 7, hostile: 2}
    trap: 5
    treasure: 20
    richness: 1
    size: 4-6
    senses:
      - Something behind the wall ticks, pauses, and ticks again.
      - A low hum comes up through your boots and settles in your teeth.
      - The air smells of {chalk|hot brass} and hard thinking.
      - Every word spoken here echoes back with the lift of a question.
      - A small chime sounds, as if to mark your arrival.
      - The hair on your arms stands up, and there is a smell of thunder.
      - Sand is trickling somewhere out of sight.
      - A marble rolls through the ceiling from one side to the other, and drops.
    caches:
      - a casket with no keyhole
      - a brass drum engraved with letters
      - a box of interlocking woods
      - a stone coffer on a pedestal
      - a cabinet of thick green glass
    varieties:
      - name: Clockwork room
        titles: [The Escapement, The Clockmaker's Proof, The Wheelhouse, The Patient Engine]
        openings:
          - Brass wheels cover the walls, some as small as shirt buttons and some as broad as millstones.
          - Rods and belts cross the ceiling, all trembling on the point of movement.
          - The floor is a {glass|latticed iron} lid over a deep well of clockwork.
        features:
          - name: Gear train
            icon: gears
            text: A train of gears ends in one tiny wheel that is set in solid rock.
            note: A plate says that it will complete its first turn in nine thousand years.
          - name: Lever bank
            icon: lever
            text: "{Five|Seven} levers stand in a row, their handles bound in coloured cord."
            note: They adjust the draught, the damp and the echo. The maker liked to be comfortable.
          - name: Pendulum
            icon: hourglass
            text: A pendulum hangs out at the top of its swing and stays there.
            note: It is warm to the touch, and straining.
          - name: Tin scribe
            icon: table
            text: A tin arm bolted to a desk holds a dry pen over a roll of paper.
            note: It has recorded every attempt made here, with marks out of ten.
        notes:
          - This was an apprentice's test piece. The guild failed her because none of the examiners could solve it.
          - Nobody winds the works. They run on the footsteps of everything walking about on the level above.

      - name: Star chamber
        titles: [The Buried Sky, The Orrery, The Astronomer's Question, The House of Twelve Signs]
        openings:
          - Thousands of {silver|copper} nails map the constellations on a ceiling of dark blue plaster.
          - The beasts of the zodiac are inlaid in the floor, each biting the tail of the next.
          - Arcs and angles are ruled across the walls, crowded with tiny figures.
        features:
          - name: Orrery
            icon: globe
            text: Painted planets stand out on wires round a brass sun.
            note: There is one more than astronomers know of, and it is getting closer.
          - name: Moon dial
            icon: gears
            text: A dial shows a fat-cheeked moon sliding out from behind a cloud.
            note: It agrees with the real moon, and the cloud agrees with the real weather.
          - name: Ink basin
            icon: well
            text: A basin of ink reflects a sky full of stars.
            note: They are the stars of the far side of the world.
          - name: Observer's ladder
            icon: ladder
            text: A wheeled ladder has a pillow tied to its top rung.
            note: From up there, a patch of the ceiling spells the astronomer's name.
        notes:
          - The astronomer came underground because the real sky would not keep to her calculations.
          - The room is set for the night on which Werdna stole the Amulet. It was built two centuries before.

      - name: Game room
        titles: [The Chequered Floor, The Adjourned Game, The Gamesters' Hall, The Loser's Move]
        openings:
          - The floor is laid in slabs of {black and white|red and cream} marble, lettered along one edge.
          - Painted snakes and ladders wind up the walls and across the ceiling.
          - Scores are chalked on every reachable stone, under the headings US and IT.
        features:
          - name: Stone chessmen
            icon: empty-chessboard
            text: Chessmen as tall as children stand about in the middle of a game.
            note: The captured pieces have been given little graves.
          - name: Great die
            icon: stone-tablet
            text: A granite die is balanced on one corner.
            note: Every face that is turned away from the viewer shows a six.
          - name: Umpire's chair
            icon: wooden-chair
            text: An umpire's chair stands on stilts, with a whistle hanging from its arm.
            note: The whistle blows itself, softly, at any lie.
          - name: Rule stone
            icon: stone-tablet
            text: A slab headed RULES has been amended with a chisel many times.
            note: The only one never struck out is, "No biting."
        notes:
          - Two wizards played here by correspondence for eighty years. One has died, and the other thinks he is stalling.
          - A king staked a province on this floor and lost. His descendants maintain that it was the best of three.

      - name: Hall of faces
        titles: [The Parliament of Masks, The Listening Wall, The Oracle's Porch, The Hall of Raised Eyebrows]
        openings:
          - Carved faces cover the walls, every one with its lips parted to speak.
          - One question is cut into the stone over and over, in {twenty|forty} alphabets.
          - Stone ears of every size sprout from the masonry like bracket fungus.
        features:
          - name: Bronze masks
            icon: drama-masks
            text: A laughing mask and a weeping mask hang nose to nose.
            note: They exchange expressions when nobody is looking.
          - name: Stone sphinx
            icon: stone-bust
            text: A stone sphinx rests its chin on its paws, looking thoroughly bored.
            note: Old wrong answers are scratched on its flank. "A man" appears eleven times.
          - name: Speaking well
            icon: well
            text: A brass trumpet curls up out of a dry well.
            note: It repeats the last words spoken here, which were, "Oh, of course."
          - name: Slow mirror
            icon: mirror-mirror
            text: Your reflections arrive in a {bronze|black} mirror a moment after you do.
            note: They look as if they know the answer.
        notes:
          - An oracle retired here and, having answered questions all her life, arranged to do the asking.
          - The faces are portraits of those who failed. A blank stone has lately begun to grow a nose.

      - name: Water and music
        titles: [The Water Organ, The Singing Cistern, The Bell-Founder's Riddle, The Room of Seven Notes]
        openings:
          - Narrow channels of water cross the floor, each one chuckling on a different note.
          - Pipes of glass and pewter climb the walls in ranks, beaded with moisture.
          - A single line of music is carved round the walls, with its last bar left blank.
        features:
          - name: Row of bells
            icon: ringing-bell
            text: Seven bells hang from a beam, the smallest no bigger than an acorn.
            note: The fourth has no clapper, and rings anyway.
          - name: Stepped fountain
            icon: water-fountain
            text: Water climbs a stair of basins, one step at a time, from bottom to top.
            note: Bottled, it presses against the cork for about a day.
          - name: Drip harp
            icon: harp
            text: A harp stands under a leak, and the drops pick out {a jig|a lullaby}.
            note: One hero's mother used to hum it.
          - name: Measuring jugs
            icon: amphora
            text: Three jugs of different sizes are chained to a ledge.
            note: They hold three, five and eight pints, and have been thrown at the wall a good deal.
        notes:
          - A deaf composer built this room so that she could feel her last work through the floor.
          - The water comes from the town well. When the puzzle is solved, every bucket up there hums.
