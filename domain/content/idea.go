package content

// An Idea is something that a player with no GM is told once, when it first matters.
type Idea string

// The ideas.
const (
	RoundIdea   Idea = "round"
	BossIdea    Idea = "boss"
	CrushIdea   Idea = "crush"
	SweepIdea   Idea = "sweep"
	RiposteIdea Idea = "riposte"
	ReelIdea    Idea = "reel"
	SpellIdea   Idea = "spell"
	RowIdea     Idea = "row"
	LeaderIdea  Idea = "leader"
	BindIdea    Idea = "bind"
	FeatIdea    Idea = "feat"
	ParleyIdea  Idea = "parley"
	KnackIdea   Idea = "knack"
	GearIdea    Idea = "gear"
	PotionIdea  Idea = "potion"
	ChaseIdea   Idea = "chase"
)
