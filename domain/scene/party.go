package scene

import (
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
)

// A Party is the heroes and captives that travel together.
type Party struct {
	Members   []Member // heroes, then allies, then captives
	Followers []Follower
	Gold      int
	Light     int // steps of MILWA left
	AntiMagic bool
}

// Where returns the members that keep accepts.
func (p Party) Where(keep func(Member) bool) []Member {
	return slices.DeleteFunc(slices.Clone(p.Members), func(m Member) bool { return !keep(m) })
}

// Any reports whether a member is such.
func (p Party) Any(such func(Member) bool) bool { return slices.ContainsFunc(p.Members, such) }

// Find returns the first member that is such, or the zero Member.
func (p Party) Find(such func(Member) bool) (found Member) {
	if at := slices.IndexFunc(p.Members, such); at >= 0 {
		found = p.Members[at]
	}
	return found
}

// Captive returns the active captive, or the zero Member.
func (p Party) Captive() Member { return p.Find(func(m Member) bool { return m.Active }) }

// A Creature is what can be told of one by looking.
type Creature struct {
	ID                  creature.ID
	Name, The           string // by itself, and inside a sentence
	Tag                 string // such as "A2", if its name is only its species and that
	Species, Icon       string
	Level               int
	Row                 content.Rank
	HP, MaxHP           int
	Rough               bool // HP is then only the band of a capture's DC, counted from 1 to MaxHP
	Conditions          []content.Condition
	Statuses            []creature.Status
	Ward                int
	Cowed, Silenced     bool
	Guarding, Sheltered bool
	Knack               content.Knack // of a captive, or of one that could be made so
	Hero                *creature.Hero
	Moves               []Move // those that one of the party's vessels can use
}

// A Move is one of a vessel's.
type Move struct {
	content.Move
	PP int
}

// Has reports whether the creature is under a condition.
func (c Creature) Has(condition content.Condition) bool {
	return slices.Contains(c.Conditions, condition)
}

// A Member is one of the party.
type Member struct {
	Creature
	Class   content.Entry
	Stay    int    // fights left to an ally, or [creature.ForGood]
	Player  string // who has claimed it, if anyone
	Mine    bool   // the seat may act for it
	Active  bool   // the captive that fights
	Ready   bool   // it has yet to act in this round of a fight
	Speaks  bool   // the seat has given it the meeting's checks
	Speak   Offer  // the look that would
	Raising int    // the temple's price, if it is a dead hero
	Regains bool   // it is a caster with no Cure left, and a rest would give it one
}

// IsHero reports whether the member has a class, as some allies do.
func (m Member) IsHero() bool { return m.Hero != nil }

// IsAlly reports whether the member is only passing through.
func (m Member) IsAlly() bool { return m.Stay != 0 }

// IsCaptive reports whether the member is bound to the party.
func (m Member) IsCaptive() bool { return !m.IsHero() && !m.IsAlly() }

// Alive reports whether the member is a living hero.
func (m Member) Alive() bool { return m.IsHero() && m.HP > 0 }

// Dead reports whether the member is a dead hero.
func (m Member) Dead() bool { return m.IsHero() && m.HP == 0 }

// InDanger reports whether the member is a hero whom the next blows may kill.
func (m Member) InDanger() bool { return m.IsHero() && creature.InDanger(m.HP, m.MaxHP) }

// Tired reports whether a night's sleep would give the member HP.
func (m Member) Tired() bool { return m.HP < m.MaxHP && !m.Dead() }

// An Enemy is one of those in a fight.
type Enemy struct {
	Creature
	Traits         []content.Trait
	Boss, Monster  bool
	Leader         bool
	InReach        bool
	Due            bool              // it has a turn to come in this round
	Spoiled        bool              // what it was readying
	Pattern        []creature.Tactic // a boss's, from this round on, blank where the party has yet to see a beat
	Acted, Unready bool              // why it has none, if its own nature and conditions do not say
	Intent         Intent            // for its next turn; the zero Intent if it has none, or the seat may not know
}

// An Intent is what an enemy means to do, or could be ordered to.
type Intent struct {
	Do     creature.Tactic
	With   string // the name of a move or a spell
	At     string
	Chance int // percent, of each blow
	Harm   dice.Span
	Twice  bool
	Guard  string // who will take the blow instead
	Poise  int    // the damage that would spoil it, if any would
	Grave  bool   // it deserves an answer
	Wavers bool   // its morale has broken
}

// A Follower is someone whom the party is escorting.
type Follower struct{ Name, The, Icon string }
