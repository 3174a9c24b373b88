package lore

// Folk is what a story can make of one kind of encounter. In its lines {self} is the one in question.
type Folk struct {
	ID      string   `yaml:"id"`     // the encounter's
	Leader  string   `yaml:"leader"` // the foe that bears the name, if its band has several kinds
	Side    Side     `yaml:"side"`
	Talks   bool     `yaml:"talks"`
	Sells   bool     `yaml:"sells"`
	Asks    bool     `yaml:"asks"`    // it lives enough like a person to give any errand
	Schemes bool     `yaml:"schemes"` // it could be the adversary of any plot
	Names   []string `yaml:"names"`

	// Doings say why they are here, for the GM. They can speak of another room, {there}, of the level's {builders}, and
	// of its {master}, who holds the Boss Chamber. Reigns are for when that is they.
	Doings []string `yaml:"doings"`
	Reigns []string `yaml:"reigns"`
	// These say how they come to share a room with an {other} who is hostile, or who is not.
	BesidePeril   []string `yaml:"beside-peril"`
	BesideCompany []string `yaml:"beside-company"`

	Signs   []string `yaml:"signs"`   // read aloud outside a hostile one's room
	Grudges []Grudge `yaml:"grudges"` // why somebody would pay to be rid of a hostile one, {who}, in {there}
}

// A Grudge is an errand to be rid of someone.
type Grudge struct {
	Ask    string `yaml:"ask"`
	Thanks string `yaml:"thanks"`
}

// A Side is the part that a faction plays.
type Side string

// The sides. Beasts are of none, unless a story has nobody else to be the tenants.
const (
	Masters  Side = "masters"  // serve the adversary
	Locals   Side = "locals"   // lived here before, and mean no harm
	Incomers Side = "incomers" // have come down for reasons of their own
	Tenants  Side = "tenants"  // are hostile, to the adversary too
)

// A Faction is one that a side can be. It wants something of its {rival}, and can speak of the adversary, {foe}.
type Faction struct {
	Side  Side   `yaml:"side"`
	Name  string `yaml:"name"`
	Wants string `yaml:"wants"`
}

// Tells are what someone who is asked about a level can say of a room on it, {there}, by what is true of that.
type Tells struct {
	Key      []string `yaml:"key"`   // {thing} lies there
	Lever    []string `yaml:"lever"` // {thing} is worked from there
	Lair     []string `yaml:"lair"`  // {who} is there, and hostile
	Master   []string `yaml:"master"`
	Trap     []string `yaml:"trap"`
	Treasure []string `yaml:"treasure"`
}

// TrapSigns are what gives a kind of trap away to the wary.
type TrapSigns struct {
	ID    string   `yaml:"id"`
	Signs []string `yaml:"signs"`
}
