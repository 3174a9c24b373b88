package field

import (
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
)

// A Tab is one of the workshop's.
type Tab string

// The tabs.
const (
	LevelsTab Tab = "levels"
	StoryTab  Tab = "story"
	CastTab   Tab = "cast"
	ThingsTab Tab = "things"
)

// What the author looks at. A change to any of the last four closes those after it.
var (
	BenchTab    = word("tab", LevelsTab, StoryTab, CastTab, ThingsTab)
	BenchLevel  = Number{key("sheet"), 1, Depth.Most}
	BenchX      = coordinate("tile-x")
	BenchY      = coordinate("tile-y")
	BenchOpen   = key("open") // a link to a thing, or one of the workshop's own names
	BenchRow    = key("line")
	BenchChoice = key("choice")
	BenchEffect = key("effect")
)

// A Ground is what a stroke lays down.
type Ground string

// The grounds. A stroke of any but the first and the last takes it off again, where it lies already.
const (
	Corridor  Ground = "corridor"
	Water     Ground = "water"
	Darkness  Ground = "darkness"
	AntiMagic Ground = "anti-magic"
	Columns   Ground = "column"
	Eraser    Ground = "erase"
)

// Drawing.
var (
	RoomShape = word("shape", encounter.Rectangle, encounter.Round, encounter.Apse, encounter.Cave)
	Outline   = word("outline", dungeon.Outlines...)
	Laid      = word("ground", Corridor, Water, Darkness, AntiMagic, Columns, Eraser)
	DownFirst = Flag{key("bend"), "across", "down"}
	Furniture = Row[content.Entry]{key("furniture"), func(p pack) content.Table[content.Entry] { return p.Furniture }}
	Width     = Number{key("width"), adventure.MinSide, dungeon.MaxSide}
	Height    = Number{key("height"), adventure.MinSide, dungeon.MaxSide}
	Generated = Flag{key("start"), "blank", "generated"}
	LevelName = name(key("name"))
	Arrival   = prose(&Key{"text", "Read aloud on arriving"})
	History   = prose(&Key{"history", "Who built it, what for, and what ruined it"})
	Idea      = prose(&Key{"idea", "How its map works"})
	Quiet     = Flag{&Key{"quiet", "Wanderers"}, "no", "yes"}
	Listed    = yesNo("listed")
	Floors    = Number{key("levels"), 1, content.MaxDepth}

	WanderTable = Row[content.RollTable]{&Key{"wander-table", "Roll wanderers on"}, rollTables}
	RumourTable = Row[content.RollTable]{&Key{"rumour-table", "Roll rumours on"}, rollTables}
)

func rollTables(p pack) content.Table[content.RollTable] { return p.Tables }

// A chamber's key.
var (
	KeyRow  = word("part", encounter.Rows...)
	Place   = Number{key("at"), 0, 9999} // in a list; left out for one more at its end
	Detail  = prose(&Key{"text", "What a closer look finds"})
	Called  = Text{&Key{"name", "Name"}, Line, MaxName}
	Sight   = prose(&Key{"text", "Read aloud on meeting"})
	Trigger = line("trigger", "What sets it off")
	Sign    = prose(&Key{"sign", "Its sign, read aloud a step before"})
	Rumour  = prose(&Key{"rumour", "What town says of it"})
	Works   = Row[content.Item]{key("lever"), items}
	Riddle  = prose(&Key{"text", "The puzzle, read aloud"})
	Answers = line("answers", "Answers")
	Hint    = line("hint", "Hint")
	Worth   = Number{key("gold"), 0, content.MaxPrice}
	Curio   = line("curio", "What the gold looks like")
	Cache   = line("cache", "Where it lies")
)

// EncounterPrefix marks an encounter's ID as an [Enemy], where an author places occupants.
const EncounterPrefix = "encounter:"

// The story.
var (
	Premise   = prose(key("premise"))
	Ending    = prose(key("ending"))
	Goal      = key("goal") // an aim, a colon and an ID
	GoalText  = line("text", "As players are told it")
	Wish      = line("want", "Wants")
	Faction   = key("faction")
	Leader    = key("leader")
	Cause     = prose(&Key{"want", "Wants"}) // of a faction
	Rival     = key("rival")
	Says      = prose(&Key{"says", "Read aloud when asked about the place"})
	Sells     = Row[content.Item]{key("sells"), items}
	Chore     = key("errand") // an occasion, a colon and an ID
	Request   = prose(&Key{"ask", "The errand, read aloud"})
	Thanks    = prose(&Key{"thanks", "Read aloud when it is done"})
	Reward    = Number{&Key{"reward", "Its reward, in gold"}, 0, content.MaxPrice}
	Told      = prose(&Key{"told", "Read aloud once two clues are found"})
	Sets      = Text{&Key{"mark", "The mark that is then set"}, Line, MaxName}
	Standing  = Number{key("standing"), -adventure.MaxStanding, adventure.MaxStanding}
	Truth     = prose(&Key{"text", "The truth"})
	ClueTo    = key("secret")
	ClueText  = prose(&Key{"text", "The clue, read aloud"})
	Concealed = yesNo("hidden")
	Letter    = Text{&Key{"text", "Its text"}, Prose, 4 * MaxText}
	Picture   = key("picture") // in JSON
	Seat      = key("seat")
	Occasion  = key("on") // an occasion, a colon and an ID
	Mark      = Text{&Key{"mark", "The mark"}, Named, MaxName}
)

// Choices and their effects.
var (
	Script    = key("script") // whose they are
	Label     = Text{key("label"), Named, 60}
	Moods     = line("when", "Offered while they are")
	Again     = yesNo("again")
	If        = Text{&Key{"if", "Only once this mark is set"}, Line, Mark.Most}
	Unless    = Text{&Key{"unless", "Only until this mark is set"}, Line, Mark.Most}
	Fee       = Number{key("gold"), 0, 9999}
	Tested    = Word[content.Attribute]{key("check"), append([]content.Attribute{""}, content.Attributes...)}
	Ease      = Number{key("ease"), -50, 50}
	OnFailure = Flag{key("branch"), "then", "else"}
	Scripted  = word("effect", slices.Concat([]content.Deed{""}, Deed.Words)...)
	Narration = prose(&Key{"say", "Read aloud"})
)
