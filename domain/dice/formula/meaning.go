package formula

import (
	"fmt"
	"strings"
)

func (c constant) steps() string { return "take " + c.String() }

func (n negation) steps() string {
	if _, ok := n.inner.(constant); ok {
		return "take " + n.String()
	}
	return n.inner.steps() + ", then change the sign"
}

func (o operation) steps() string {
	left, right := o.left.steps(), noun(o.right)
	switch o.op {
	case plus:
		return left + ", then add " + right
	case minus:
		return left + ", then subtract " + right
	case times:
		return left + ", then multiply by " + right
	}
	return left + ", then divide by " + right + ", rounding down"
}

// noun names the value of n: "2" or "1d6" if it takes no explaining, and otherwise by its steps.
func noun(n node) string {
	steps := n.steps()
	if _, object, _ := strings.Cut(steps, " "); object == n.String() {
		return object
	}
	return "the result of (" + steps + ")"
}

func (p pool) steps() string {
	steps := []string{fmt.Sprintf("roll %d%s", p.count, p.die)}
	if p.die == fate {
		steps[0] += " (each -1, 0 or 1)"
	}
	switch {
	case p.repeat:
		steps = append(steps, "reroll "+p.reroll.words()+" until none is left")
	case p.reroll != never:
		steps = append(steps, "reroll "+p.reroll.words()+" once")
	}
	if p.explode != never {
		steps = append(steps, "roll another die for "+p.explode.words())
	}
	for _, s := range p.selections {
		verb, end := s.words()
		step := verb + " the " + end
		if s.count != 1 {
			step += fmt.Sprintf(" %d", s.count)
		}
		steps = append(steps, step)
	}
	last := len(steps) - 1
	if last == 0 {
		return steps[0]
	}
	return strings.Join(steps[:last], ", ") + " and " + steps[last]
}

func (c condition) words() string {
	switch c.compare {
	case below:
		return fmt.Sprintf("every face below %d", c.face)
	case atMost:
		return fmt.Sprintf("every face of %d or less", c.face)
	case atLeast:
		return fmt.Sprintf("every face of %d or more", c.face)
	case above:
		return fmt.Sprintf("every face above %d", c.face)
	}
	return fmt.Sprintf("every %d", c.face)
}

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
