package formula

import (
	"fmt"
	"strconv"
	"strings"

	"chamberlain/domain/event"
)

func (c constant) steps() string { return "take " + c.String() }

func (n negation) steps() string {
	if _, ok := n.inner.(constant); ok {
		return "take " + n.String()
	}
	return n.inner.steps() + ", then change the sign"
}

var operatorWords = map[operator]string{
	plus: "add %s", minus: "subtract %s", times: "multiply by %s", over: "divide by %s, rounding down",
}

func (o operation) steps() string {
	return o.left.steps() + ", then " + fmt.Sprintf(operatorWords[o.op], noun(o.right))
}

// noun names the value of n: outright if it takes no explaining, and otherwise by its steps.
func noun(n node) string {
	switch n := n.(type) {
	case constant:
		return n.String()
	case brackets:
		return noun(n.node)
	case labelled:
		return noun(n.node) + n.aside()
	case negation:
		if _, ok := n.inner.(constant); ok {
			return n.String()
		}
	case pool:
		switch {
		case len(n.rules()) > 0:
		case n.count == 1:
			return "the roll of " + n.die.words(1)
		default:
			return "the total of " + n.die.words(n.count)
		}
	}
	return "the result of (" + n.steps() + ")"
}

func (p pool) steps() string {
	steps := append([]string{"roll " + p.die.words(p.count)}, p.rules()...)
	switch last := len(p.selections) - 1; {
	case p.mostKept() == 1, p.success != never:
	case last >= 0 && !p.selections[last].keep:
		steps = append(steps, "add up the rest")
	default:
		steps = append(steps, "add them up")
	}
	if last := len(steps) - 1; last > 0 {
		steps[last] = "and " + steps[last]
	}
	return strings.Join(steps, ", ")
}

// rules words the modifiers, in the order that they apply.
func (p pool) rules() []string {
	var rules []string
	each := "each die"
	if p.count == 1 && p.explode == never {
		each = "it"
	}
	switch {
	case p.repeat:
		rules = append(rules, "reroll "+each+" for as long as it shows "+p.reroll.words())
	case p.reroll != never:
		rules = append(rules, "reroll "+each+" once if it shows "+p.reroll.words())
	}
	if p.explode != never {
		rules = append(rules, "roll another whenever a die shows "+p.explode.words())
	}
	for _, s := range p.selections {
		verb, end := s.words()
		rule := verb + " the " + end
		if s.count != 1 {
			rule += " " + spelt(s.count)
		}
		rules = append(rules, rule)
	}
	if p.success != never {
		rules = append(rules, "count each die that shows "+p.success.words())
	}
	return rules
}

// words names count dice of this kind.
func (d die) words(count int) string {
	switch {
	case d == fate && count == 1:
		return "one Fate die (-1, 0 or 1)"
	case d == fate:
		return spelt(count) + " Fate dice (each -1, 0 or 1)"
	case count == 1:
		return "one " + spelt(d.sides()) + "-sided die"
	case min(count, d.sides()) >= len(event.NumberWords): // "30 100-sided dice" would run two figures together
		return fmt.Sprintf("%d dice of %d sides", count, d.sides())
	}
	return spelt(count) + " " + spelt(d.sides()) + "-sided dice"
}

// spelt writes a small count as a word, and a large one in figures.
func spelt(count int) string {
	if count < len(event.NumberWords) {
		return event.NumberWords[count]
	}
	return strconv.Itoa(count)
}

var comparisonWords = map[comparison]string{
	below: "less than %d", atMost: "%d or less", equal: "%d", atLeast: "%d or more", above: "more than %d",
}

func (c condition) words() string { return fmt.Sprintf(comparisonWords[c.compare], c.face) }

func (s selection) words() (verb, end string) {
	verb, end = "drop", "lowest"
	if s.keep {
		verb = "keep"
	}
	if s.highest {
		end = "highest"
	}
	return verb, end
}
