package show

import (
	"fmt"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/event"
)

// choiceFacts says what a choice asks and what comes of it: "Race them (DX −5): the treasure; on a failure, a fight."
func choiceFacts(pack *content.Pack, c content.Choice) string {
	var asks []string
	if c.Check != "" {
		asks = append(asks, strings.TrimSpace(c.Check.Name()+event.Term(c.Ease, "")))
	}
	if c.Gold > 0 {
		asks = append(asks, gold(c.Gold)+" × depth")
	}
	if c.Item != "" {
		asks = append(asks, pack.Items.Get(c.Item).Name+" × 1")
	}
	text := c.Label
	if len(asks) > 0 {
		text += " (" + strings.Join(asks, ", ") + ")"
	}
	text += ": " + outcomes(c.Then)
	if len(c.Else) > 0 {
		text += "; on a failure, " + outcomes(c.Else)
	}
	return text + "."
}

func outcomes(effects []content.Effect) string {
	var words []string
	for _, e := range effects {
		if word := outcome(e); word != "" {
			words = append(words, word)
		}
	}
	if len(words) == 0 {
		return "only words"
	}
	return event.List(words)
}

var plainOutcomes = map[content.Deed]string{
	content.GiveItem: "a gift", content.TakeItem: "an item lost", content.Mend: "healing", content.Harm: "a wound", content.Trade: "trade",
	content.Attack: "a fight", content.Mark: "a change of choices", content.Settle: "experience", content.Depart: "a parting",
}

func outcome(e content.Effect) string {
	switch e.Do {
	case content.GiveGold:
		return fmt.Sprintf("%+d gold × depth", e.Amount)
	case content.Inflict:
		return "a hero " + e.What
	case content.Teach:
		return "charges of " + content.Spell(e.What).Name()
	case content.Enchant:
		return "+1 " + e.What
	case content.Reveal:
		return "word of the " + strings.ReplaceAll(e.What, "-", " ")
	case content.Join:
		return event.A(e.What)
	case content.Yield:
		return strings.TrimSpace("the treasure " + e.What)
	case content.Turn:
		return "a " + e.What + " mood"
	}
	return plainOutcomes[e.Do]
}
