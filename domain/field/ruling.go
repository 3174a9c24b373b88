package field

import (
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/tune"
)

// A Creatures field holds the IDs of one or several, with commas.
type Creatures struct{ *Key }

// Is fills the field in.
func (f Creatures) Is(ids ...creature.ID) Value {
	return f.Key.Is(strings.Join(each(ids, func(_ int, id creature.ID) string { return id.String() }), ","))
}

// A Task is how hard a check is.
type Task string

// The tasks.
const (
	EasyTask      Task = "easy"
	FairTask      Task = "fair"
	HardTask      Task = "hard"
	DesperateTask Task = "desperate"
)

// Checks, and what every ruling has.
var (
	Whom     = Creatures{key("who")}
	Hardness = word("difficulty", EasyTask, FairTask, HardTask, DesperateTask)
	Spends   = yesNo("spends-action")
	Story    = Text{&Key{"say", "What happens"}, Line, Message.Most}
)

// What a ruling does.
var (
	Deed = word("effect", content.GiveGold, content.GiveItem, content.TakeItem, content.Mend, content.Harm,
		content.Inflict, content.Teach, content.Enchant, content.Reveal, content.Trade, content.Join, content.Enlist,
		content.Yield, content.Turn, content.Attack, content.Mark, content.Settle, content.Depart,
		content.Remember, content.ShowHandout, content.Sway, content.Win, content.Expose)
	What       = key("what")
	Sum        = Number{key("amount"), -Gold.Most, Gold.Most}
	Pool       = Text{key("dice"), Line, 8}
	Experience = Number{key("experience"), 1, 99_999}
	Speaker    = Text{key("speaker"), Line, 2 * MaxName}
	Speech     = Text{&Key{"say", "What they say"}, Line, Message.Most}

	Status   = Text{&Key{"name", "The condition"}, Named, 20}
	Rounds   = Number{key("rounds"), 1, 20}
	Aim      = Number{key("aim"), -50, 50}
	Exposure = Number{key("exposure"), Aim.Least, Aim.Most}
	Stuns    = yesNo("loses-turn")
)

// How enemies are run.
var (
	Tactic = word("order", creature.Strike, creature.Cast, creature.Summon, creature.Hold, creature.Flee,
		creature.Yield, creature.Crush, OwnChoice)
	WayOut        = word("order", creature.Yield, creature.Flee)
	EnemiesWait   = Flag{key("enemies"), "act", "wait"}
	HiddenIntents = Flag{key("intents"), "shown", "hidden"}
	Steadfast     = Flag{key("morale"), "checked", "ignored"}
	Peril         = word("difficulty", tune.Aims...)
)

// OwnChoice is the [Tactic] that leaves an enemy to choose for itself.
const OwnChoice creature.Tactic = "free"

// What the GM has picked for a ruling or an order, besides the [Attribute], [Secret] and [Spends] of a check.
var (
	Checkers = Creatures{key("checkers")}
	Subjects = Creatures{key("subjects")}
	// Spokesman is a hero's ID and the moment at which they spoke, so that the pick lapses with it.
	Spokesman = key("spokesman")
)
