# The named bosses, who need no names and answer to no adventure's adversary.
folk:
  - id: iron-warden
    leader: iron-warden
    side: masters
    talks: true
    signs:
      - "Footprints the size of hearthstones are stamped into the floor, with a little hot ash in each."
      - "New fetters hang along the wall in order of size. The name plates are blank, and the last few are warm."
      - "A huge voice ahead is calling a roll. It leaves a pause after each name, and nothing fills it."
      - "A rivet as big as a {turnip|fist} lies on the floor. The ceiling above is black with coal smoke."
      - "Keys clash somewhere ahead, hundreds of them, in time with a tread that shakes rust from the walls."
    reigns:
      - "{self} was forged by {builders} to keep the count, and given no way to subtract. Every prisoner who has died since is an escape, and has to be replaced."
      - "{self} was once only the stove in the guardroom. The turnkeys gave it one duty after another to save getting up, and in the end it locked them in too."
      - "{self} calls the roll in {there} every morning, and marks the bones present if they are in the right place. It holds the pass for the deep elevator, and has never found anyone's papers in order."
  - id: brood-mother
    leader: brood-mother
    signs:
      - "Eggshells like wet parchment have drifted against the wall. Each would hold a loaf, and each was opened from inside."
      - "A slow crooning comes along the passage, in several voices with one breath. It is very nearly a lullaby."
      - "Hundreds of small wet tracks run along the walls and ceiling, all hurrying the same way."
      - "A drowned man's coat lies here, buttoned to the neck. It has been burst from within."
      - "The cast shell of one leg lies along the passage, hung with weed. It goes on round the corner."
    reigns:
      - "{self} came in with the water, small enough to pass a grating. She found the level full of people who could not run, and has never had to hunt since."
      - "{self} has made a nursery of all that {builders} left. The water is too cold for her eggs, so each clutch needs something warm to lie in, and she is gentle about it."
      - "{self} lays thousands and rears perhaps six. She carries the dead ones to {there} and sets them in rows, and knows if one is moved."
  - id: hollow-king
    leader: hollow-king
    side: masters
    talks: true
    signs:
      - "The dust is dented all along the passage by pairs of knees."
      - "A fanfare sounds ahead, thin and exact, with no pauses for breath."
      - "A proclamation is nailed to the wall, declaring death to be no excuse. The seal has a hole through the middle."
      - "An ermine hem has swept the floor for a few yards, stopped, and begun again a long way on."
      - "Two adventurers lie here with their swords in each other. Both have been knighted, by the ribbons, and {recently|afterwards}."
    reigns:
      - "{self} gave his heart for a reign without end, and did not ask where he would be reigning. He holds the level for the wizard below, and calls it an alliance."
      - "{self} had his whole court buried with him, and has since worn most of it out. He fills the vacancies from callers, who find themselves eager to serve."
      - "{self} still governs a country that has been sheep pasture for six hundred years. His decrees are carried as far as {there}, and stacked."
  - id: werdna
    leader: werdna
    side: masters
    talks: true
    signs:
      - "Every shadow in the passage lies the same way, whichever side the light is on."
      - "A slow double beat comes through the stone, like a heart. Between beats, a pen scratches."
      - "A card is pinned to the wall, giving the wizard's hours. Every one of them has been crossed out."
      - "A yard of the wall is missing. There is no hole or darkness there, and a chalk note beside it says 'Nearly'."
      - "A supper tray has been left on the floor, with {a boiled egg|the crusts} uneaten. The hoofprints of whatever brought it are burnt into the stone."
    reigns:
      - "{self} stole the Amulet in a night, and has spent every night since on the instructions. The nine levels overhead are his way of asking not to be disturbed."
      - "{self} has got as far as unmaking small things. He began in {there}, with a spoon, and there is now one kind of spoon that has never existed."
      - "{self} has not dared to sleep since he took the Amulet, in case it should act on a dream. He keeps a list of those who have come for it, and writes them in beforehand."
