package content

import "slices"

// A Feat is something that a hero's class lets them do. Each hero does one at most between rests.
type Feat string

// The feats.
const (
	Bash      Feat = "bash"
	Cleave    Feat = "cleave"
	Challenge Feat = "challenge"

	Backstab Feat = "backstab"
	Feint    Feat = "feint"
	Smoke    Feat = "smoke"

	Counterspell Feat = "counterspell"
	Slumber      Feat = "slumber"
	Firestorm    Feat = "firestorm"

	Sanctuary Feat = "sanctuary"
	Rebuke    Feat = "rebuke"
	Litany    Feat = "litany"
)

// FeatFacts is what a sheet says of a feat.
type FeatFacts struct {
	Feat    Feat
	Name    string
	Class   string
	Level   int  // at which it is gained
	Magical bool // anti-magic and silence stop it
	Text    string
}

// Feats lists every feat. Like the spells they are code, because each has its own rule.
var Feats = [...]FeatFacts{
	{Bash, "Shield bash", "fighter", 2, false, "Spoils what one enemy is readying, and attacks it."},
	{Cleave, "Cleave", "fighter", 5, false, "Attacks up to three of one group."},
	{Challenge, "Challenge", "fighter", 9, false, "Guards the whole party for a round."},
	{Backstab, "Backstab", Thief, 2, false, "Attacks an enemy in either row, for double damage."},
	{Feint, "Feint", Thief, 5, false, "An enemy that is no boss strikes one of its own side instead."},
	{Smoke, "Smoke", Thief, 9, false, "For two rounds, every enemy is 25% less likely to hit."},
	{Counterspell, "Counterspell", "mage", 2, true, "Spoils every spell and summons that is being readied."},
	{Slumber, "Slumber", "mage", 5, true, "Up to three of one group fall asleep, unless bosses or mindless."},
	{Firestorm, "Firestorm", "mage", 9, true, "One charge of Fireball burns up to three of one group."},
	{Sanctuary, "Sanctuary", "priest", 2, true, "No enemy's blow or spell touches one of the party this round."},
	{Rebuke, "Rebuke", "priest", 5, true, "One group checks morale at −20, even if it is mindless."},
	{Litany, "Litany", "priest", 9, true, "One charge of Heal heals every hero."},
}

// Facts returns those of a known feat.
func (f Feat) Facts() FeatFacts {
	return Feats[slices.IndexFunc(Feats[:], func(facts FeatFacts) bool { return facts.Feat == f })]
}

// FeatsOf lists the feats of a class, in the order in which they are gained.
func FeatsOf(class string) (feats []FeatFacts) {
	for _, facts := range Feats {
		if facts.Class == class {
			feats = append(feats, facts)
		}
	}
	return feats
}
