package chronicle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/event"
	"chamberlain/domain/stir"
)

func (e Evening) travels() []line {
	level := func(f Fact) string { return fmt.Sprintf("%s (level %d)", f.Name, f.Depth) }
	descents := few(latest(e.All(Descent), 3), 3, 0, "", level)
	// The chambers in which most happened are the ones worth naming.
	found := e.All(Found)
	for i := range found {
		for _, f := range e.Facts {
			if f.Chamber == found[i].Chamber {
				found[i].Figure++
			}
		}
	}
	places := func(found []Fact, unkept int) string { return few(heaviest(found), 4, unkept, "other chamber", placed) }
	if descents == "" {
		return []line{did(sentence("found %s.", places(found, e.Crowded[Found])), vital)}
	}
	// What was found on a level that the party knew already must not seem to lie on a new one.
	var below, above []Fact
	for _, f := range found {
		if slices.ContainsFunc(e.All(Descent), func(descent Fact) bool { return descent.Depth == f.Depth }) {
			below = append(below, f)
		} else {
			above = append(above, f)
		}
	}
	onward := "went down into " + descents + sentence(", and found %s", places(below, e.Crowded[Found])) + "."
	return []line{did(sentence("found %s.", places(above, 0)), weighty), did(onward, vital)}
}

// people tells of those whom the party came to terms with, and of any others that it met. Those whom it fought are
// told of with their fights.
func (e Evening) people() []line {
	fought := func(f Fact) bool { return e.has(f.Of, Won, Fled) }
	met, terms := slices.DeleteFunc(e.All(Met), fought), slices.DeleteFunc(e.All(Terms), fought)
	for i, t := range terms {
		// Only those who are nobody in the story have no ID, and must be known by what they were called.
		same := func(f Fact) bool { return f.Of == t.Of && (f.Of != "" || f.Name == t.Name) }
		if at := slices.IndexFunc(met, same); at >= 0 {
			terms[i] = met[at]
			met = slices.Delete(met, at, at+1)
		}
	}
	who := func(f Fact) string { return f.Name + sentence(" (%s)", f.Text) }
	if len(met)+len(terms) <= 2 {
		who = func(f Fact) string { return f.Name + sentence(" (%s)", f.Text) + within(f) }
	}
	return []line{
		did(sentence("met %s.", few(met, 4, 0, "other", who)), useful).at(met...),
		did(sentence("came to terms with %s.", few(terms, 5, e.Crowded[Terms], "other", who)), weighty).at(terms...),
		did(sentence("brought %s safely out.", few(e.All(Rescue), 3, 0, "other", named)), weighty).at(e.All(Rescue)...),
	}
}

// toldPromises lists those that the recap has room for.
func (e Evening) toldPromises() []Fact { return latest(e.All(Fetch, Hunt, Promise), 3) }

var promised = map[Kind]string{
	Fetch: "promised to bring %s %s", Hunt: "promised to rid %s of %s", Promise: "took on an errand for %s (%s)",
}

func (e Evening) promises() (lines []line) {
	kept := e.All(Kept)
	for _, f := range e.toldPromises() {
		outcome := fmt.Sprintf(", for %d gold.", f.Figure)
		if at := slices.IndexFunc(kept, func(k Fact) bool { return k.Of == f.Of }); at >= 0 {
			outcome = fmt.Sprintf(", did so, and earned %d gold.", kept[at].Figure)
			kept = slices.Delete(kept, at, at+1)
		}
		lines = append(lines, did(fmt.Sprintf(promised[f.Kind], f.Name, f.Text)+outcome, weighty).at(f))
	}
	paid := func(f Fact) string { return fmt.Sprintf("%s (%d gold)", f.Name, f.Figure) }
	finished := sentence("finished an errand for %s.", few(kept, 3, 0, "other", paid))
	return append(lines, did(finished, weighty).at(kept...))
}

func (e Evening) traces() (lines []line) {
	for _, f := range latest(e.All(Trace), 3) {
		by, l := sentence(" by %s", event.The(f.Name, true)), did("", useful)
		switch f.Stir {
		case stir.MoveIn:
			l.text = "found " + f.Place + " occupied again" + sentence(", this time%s", by) + "."
		case stir.Avenge:
			l.text = "went back to " + f.Place + ", and into an ambush" + sentence(" laid%s", by) + "."
		case stir.Clash:
			l.text = "found that " + f.Place + " had been stormed" + by + "."
		case stir.Bar:
			l.text = "found a door newly locked" + by + "."
		case stir.Bargain:
			l.text = fmt.Sprintf("received %d gold and an offer of friendship%s.", f.Figure,
				sentence(" from %s", event.The(f.Name, true)))
		default:
			l = told(sentence("In %s: ", f.Place)+f.Text, useful)
		}
		lines = append(lines, l.at(f))
	}
	return lines
}

func (e Evening) omens() (lines []line) {
	for _, f := range latest(e.All(Omen), 2) {
		lines = append(lines, told(join(sentence("Time ran out on “%s”.", f.Name), f.Text), weighty).at(f))
	}
	return lines
}

// regard tells of the factions that have become the party's friends or its enemies.
func (e Evening) regard() line {
	factions := func(figure int) string {
		turned := slices.DeleteFunc(e.All(Repute), func(f Fact) bool { return f.Figure != figure })
		return few(turned, 3, 0, "other", named)
	}
	deeds := sentence("made friends of %s", factions(1))
	if deeds == "" {
		deeds = sentence("made enemies of %s", factions(-1))
	} else {
		deeds += sentence(", and enemies of %s", factions(-1))
	}
	return did(sentence("%s.", deeds), useful)
}

func (e Evening) discoveries() (lines []line) {
	for _, f := range latest(e.All(Secret), 2) {
		lines = append(lines, told("The clues came together: "+f.Text, weighty).at(f))
	}
	if clues := e.All(Clue); len(lines) == 0 && len(clues) > 0 {
		last := clues[len(clues)-1]
		lines = append(lines, told("A clue"+within(last)+": "+last.Text, useful).at(last))
	}
	return lines
}

// fights gives a line to each of the hardest, and names the other people who were beaten.
func (e Evening) fights() (lines []line) {
	// A flight and the win that followed it are one story.
	fights := slices.DeleteFunc(e.All(Won, Fled), func(f Fact) bool { return f.Kind == Won && e.has(f.Of, Fled) })
	hardest := heaviest(slices.DeleteFunc(slices.Clone(fights), func(f Fact) bool {
		return f.Kind == Won && f.Figure < Hard
	}))
	var lesser []Fact
	for _, f := range fights {
		switch {
		case slices.Index(hardest, f) == 0:
			lines = append(lines, did(e.fight(f), vital).at(f))
		case slices.Contains(hardest[:min(3, len(hardest))], f):
			lines = append(lines, did(e.fight(f), weighty).at(f))
		case e.has(f.Of, Won) && !e.hunted(f.Of):
			lesser = append(lesser, f)
		}
	}
	leader := func(f Fact) string { return cmp.Or(f.Text, f.Name) }
	beaten := few(heaviest(lesser), 5, e.Crowded[Won], "other", leader)
	if len(lesser) == 1 {
		beaten = lesser[0].Name + within(lesser[0])
	}
	return append(lines, did(sentence("beat %s.", beaten), weighty).at(latest(lesser, 1)...))
}

// hunted reports whether the line of a promise has already said that the party was rid of someone.
func (e Evening) hunted(person string) bool {
	return slices.ContainsFunc(e.toldPromises(), func(f Fact) bool {
		return f.Kind == Hunt && f.Task.Object == person && e.has(f.Of, Kept)
	})
}

func (e Evening) fight(f Fact) string {
	switch whom := f.Name + within(f); {
	case f.Kind == Fled && e.has(f.Of, Won):
		return "fled from " + whom + ", but came back and won."
	case f.Kind == Fled && e.has(f.Of, Terms):
		return "fled from " + whom + ", and later came to terms."
	case f.Kind == Fled:
		return "fled from " + whom + "."
	case f.Figure >= 2*Hard:
		return "barely beat " + whom + "."
	default:
		return "beat " + whom + ", after a hard fight."
	}
}

func (e Evening) deaths() []line {
	var sentences []string
	for deaths := latest(e.All(Death), 6); len(deaths) > 0; {
		first, together := deaths[0], 1
		for together < len(deaths) && deaths[together].Text == first.Text && deaths[together].Place == first.Place {
			together++
		}
		who := few(deaths[:together], together, 0, "", named)
		sentences = append(sentences, who+" died"+within(first)+sentence(", fighting %s", first.Text)+".")
		deaths = deaths[together:]
	}
	sentences = append(sentences, sentence("%s came back to life.", few(e.All(Raising), 6, 0, "other", named)))
	return []line{told(join(sentences...), vital).at(e.All(Death, Raising)...)}
}

func (e Evening) gains() []line {
	level := func(f Fact) string { return fmt.Sprintf("%s reached level %d", f.Name, f.Figure) }
	grown := e.All(Growth)
	growth := sentence("%s.", few(grown, 6, 0, "other", level))
	if len(grown) > 1 && !slices.ContainsFunc(grown, func(f Fact) bool { return f.Figure != grown[0].Figure }) {
		growth = fmt.Sprintf("%s reached level %d.", few(grown, 6, 0, "other", named), grown[0].Figure)
	}
	held := slices.DeleteFunc(e.All(Prize), func(prize Fact) bool {
		return slices.ContainsFunc(e.All(Kept), func(kept Fact) bool { return kept.Task.Object == prize.Of })
	})
	return []line{
		e.regard(),
		did(sentence("captured %s.", few(heaviest(e.All(Capture)), 4, e.Crowded[Capture], "other", named)), weighty),
		did(sentence("came away with %s.", few(heaviest(held), 4, e.Crowded[Prize], "lesser prize", named)), weighty),
		did(sentence("heard of %s, but did not get there.", few(e.All(Lead), 3, 0, "other place", placed)), colour),
		told(growth, useful),
	}
}

func (e Evening) closing(now Close) []line {
	if now.Lost {
		return []line{told("The whole party has fallen, "+now.Where+".", vital)}
	}
	purse := fmt.Sprintf("It has %d gold", now.Gold)
	switch gained := now.Gold - e.Began.Gold; {
	case e.Began.Day == 0: // nobody counted the purse as it began
	case gained > 0:
		purse += fmt.Sprintf(" (%d more than before)", gained)
	case gained < 0:
		purse += fmt.Sprintf(" (%d less than before)", -gained)
	}
	stands := fmt.Sprintf("On day %d the party is %s%s%s.", now.Day, now.Where,
		sentence(", facing %s", now.Facing), sentence(", in the middle of a fight with %s", now.Fighting))
	triumph := cmp.Or(e.All(Triumph)...)
	return []line{
		told(join(sentence("%s.", strings.TrimRight(triumph.Name, ".!")), triumph.Text), vital),
		told(join(stands, purse+sentence(", and owes an errand to %s", event.List(now.Owed))+".",
			sentence("Still dead: %s.", event.List(now.Dead))), vital),
	}
}
