package puzzle

import (
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
)

var statueScenes = []string{
	"{count} {marble|basalt|bronze} statues speak in turn. One hides the {prize}.",
	"The {prize} is sealed inside one of {count} {muttering|grinning|weathered} statues.",
	"{count} statues {guard the door|ring a dry fountain|wake as you enter}, and one has swallowed the {prize}.",
}

var (
	prizes      = []string{"key", "gem", "ring", "amulet"}
	statueCasts = [][]string{
		{"Owl", "Fox", "Toad", "Stag", "Boar", "Hare"},
		{"King", "Queen", "Knight", "Monk", "Fool", "Thief"},
		{"Dragon", "Griffin", "Sphinx", "Hydra", "Ogre", "Imp"},
	}
)

// A claim is a statue's word that the prize is with one of the suspects, or with none of them.
type claim struct {
	speaker  string
	suspects []string
	denies   bool
}

func (c claim) trueIf(holder string) bool { return slices.Contains(c.suspects, holder) != c.denies }

func (c claim) String() string { return fmt.Sprintf("The %s says, “%s.”", c.speaker, c.words()) }

func (c claim) words() string {
	first := c.suspects[0]
	switch pair := len(c.suspects) > 1; {
	case pair && c.denies:
		return fmt.Sprintf("Neither the %s nor the %s has it", first, c.suspects[1])
	case pair:
		return fmt.Sprintf("The %s or the %s has it", first, c.suspects[1])
	case first == c.speaker && c.denies:
		return "I do not have it"
	case first == c.speaker:
		return "I have it"
	case c.denies:
		return fmt.Sprintf("The %s does not have it", first)
	default:
		return fmt.Sprintf("The %s has it", first)
	}
}

func statues(t tier, s *dice.Stream) Puzzle {
	names := t.few(s, dice.Pick(s, statueCasts))
	holder, prize := dice.Pick(s, names), dice.Pick(s, prizes)
	claims := tellingClaims(t, s, names, holder)
	honest := honestIf(claims, holder)
	scene := content.Fill(content.OneOf(s, statueScenes), "{count}", spelled(len(names)), "{prize}", prize)
	return Puzzle{
		Kind: "Lying statues",
		Prompt: fmt.Sprintf("%s %s A plaque warns that exactly %s. Which has the %s?",
			event.Title(scene), strings.Join(each(claims, claim.String), " "), tally(len(honest), len(names)), prize),
		Options: dice.Shuffled(s, each(names, func(name string) string { return "The " + name })),
		Answers: []string{"The " + holder},
		Hint:    "Suppose that each statue has it in turn, and count the lies.",
		Working: fmt.Sprintf("With the %s in the %s, only %s told the truth. "+
			"Any other hiding place gives the wrong number of liars.", prize, holder, event.List(honest)),
	}
}

// tellingClaims draws claims until the number of true ones singles out the holder.
func tellingClaims(t tier, s *dice.Stream, names []string, holder string) []claim {
	claims := make([]claim, len(names))
	for {
		for i, speaker := range names {
			suspects := []string{dice.Pick(s, names)}
			// Only one statue names a pair, which keeps the prompt short.
			if t == hard && i == len(names)-1 {
				suspects = dice.Shuffled(s, names[:i])[:2]
			}
			claims[i] = claim{speaker: speaker, suspects: suspects, denies: s.Chance(50)}
		}
		truths := len(honestIf(claims, holder))
		rival := func(name string) bool { return name != holder && len(honestIf(claims, name)) == truths }
		if 0 < truths && truths < len(names) && !slices.ContainsFunc(names, rival) {
			return claims
		}
	}
}

// honestIf names the statues whose claims are true if holder has the prize.
func honestIf(claims []claim, holder string) []string {
	var honest []string
	for _, c := range claims {
		if c.trueIf(holder) {
			honest = append(honest, "the "+c.speaker)
		}
	}
	return honest
}

// tally counts the honest or the liars, whichever are fewer.
func tally(truths, speakers int) string {
	switch lies := speakers - truths; {
	case truths == 1:
		return "one tells the truth"
	case lies == 1:
		return "one is lying"
	default:
		return spelled(lies) + " are lying"
	}
}
