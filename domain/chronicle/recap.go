package chronicle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/event"
)

// MaxLines is the length of the longest recap that is written for a GM.
const MaxLines = 12

// A Close is how an evening leaves the party.
type Close struct {
	Reckoning
	Where  string   // "in town"
	Facing string   // whom it is fighting, or has yet to deal with
	Dead   []string // heroes
	Owed   []string // those whose errands it has yet to do
	Lost   bool
}

// A line is one of a recap. If there are too many, those of the lowest rank go.
type line struct {
	text string
	rank rank
	deed bool // the party is its subject, which it has yet to be given
}

func told(text string, r rank) line { return line{text: text, rank: r} }
func did(deed string, r rank) line  { return line{text: deed, rank: r, deed: true} }

type rank int

const (
	colour rank = iota
	useful
	weighty
	vital
)

// Recap words the evening for someone who missed it: where the party went, whom it met, what it fought and won, and
// where it stands.
func (e Evening) Recap(now Close) []string {
	lines := slices.Concat(e.travels(), e.traces(), e.people(), e.promises(), e.discoveries(), e.fights(), e.deaths(),
		e.gains(), e.closing(now))
	lines = slices.DeleteFunc(lines, func(l line) bool { return l.text == "" })
	for len(lines) > MaxLines {
		least := slices.MinFunc(lines, func(a, b line) int { return int(a.rank - b.rank) })
		at := slices.Index(lines, least)
		lines = slices.Delete(lines, at, at+1)
	}
	texts := make([]string, len(lines))
	for i, l := range lines {
		switch {
		case l.deed && i > 0 && lines[i-1].deed:
			l.text = "They " + l.text
		case l.deed:
			l.text = "The party " + l.text
		}
		texts[i] = event.Title(strings.Join(strings.Fields(l.text), " "))
	}
	return texts
}

// few lists the first of some facts, and counts the rest with those that are no longer kept.
func few(facts []Fact, most, unkept int, noun string, word func(Fact) string) string {
	var words []string
	for _, f := range facts[:min(most, len(facts))] {
		words = append(words, word(f))
	}
	if rest := len(facts) - len(words) + unkept; rest > 0 {
		words = append(words, event.Count(rest, noun))
	}
	return event.List(words)
}

// sentence fills a form in, unless there is nothing to fill it with.
func sentence(form, with string) string {
	if with == "" {
		return ""
	}
	return fmt.Sprintf(form, with)
}

func named(f Fact) string { return f.Name }

func within(f Fact) string { return sentence(" in %s", f.Place) }

// heaviest puts the facts with the greatest figures first.
func heaviest(facts []Fact) []Fact {
	slices.SortStableFunc(facts, func(a, b Fact) int { return b.Figure - a.Figure })
	return facts
}

func latest(facts []Fact, most int) []Fact { return facts[max(0, len(facts)-most):] }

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
	places := few(heaviest(found), 4, e.Crowded[Found], "other chamber", func(f Fact) string { return f.Place })
	if descents == "" {
		return []line{did(sentence("found %s.", places), vital)}
	}
	return []line{did("went down into "+descents+sentence(", and found %s", places)+".", vital)}
}

func (e Evening) traces() (lines []line) {
	for _, f := range latest(e.All(Trace), 2) {
		lines = append(lines, told(sentence("In %s: ", f.Place)+f.Text, useful))
	}
	return lines
}

// people tells of those whom the party came to terms with, and of any others that it met and did not fight.
func (e Evening) people() []line {
	met, terms := e.All(Met), e.All(Terms)
	for i, t := range terms {
		if at := slices.IndexFunc(met, func(f Fact) bool { return f.Name == t.Name }); at >= 0 {
			terms[i] = met[at]
			met = slices.Delete(met, at, at+1)
		}
	}
	met = slices.DeleteFunc(met, func(m Fact) bool {
		return slices.ContainsFunc(e.All(Won, Fled), func(f Fact) bool { return f.Of != "" && f.Of == m.Of })
	})
	who := func(f Fact) string { return f.Name + sentence(" (%s)", f.Text) + within(f) }
	return []line{
		did(sentence("met %s.", few(met, 3, 0, "other", who)), useful),
		did(sentence("came to terms with %s.", few(terms, 3, e.Crowded[Terms], "other", who)), weighty),
		did(sentence("brought %s safely out.", few(e.All(Rescue), 3, 0, "other", named)), weighty),
	}
}

func join(sentences ...string) string { return strings.TrimSpace(strings.Join(sentences, " ")) }

func (e Evening) promises() (lines []line) {
	kept := e.All(Kept)
	for _, f := range latest(e.All(Fetch, Hunt, Promise), 3) {
		text := map[Kind]string{
			Fetch:   fmt.Sprintf("promised to bring %s %s", f.Name, f.Text),
			Hunt:    fmt.Sprintf("promised to rid %s of %s", f.Name, f.Text),
			Promise: fmt.Sprintf("took on an errand for %s (%s)", f.Name, f.Text),
		}[f.Kind]
		if at := slices.IndexFunc(kept, func(k Fact) bool { return k.Of == f.Of }); at >= 0 {
			text = fmt.Sprintf("%s, did so, and earned %d gold.", text, kept[at].Figure)
			kept = slices.Delete(kept, at, at+1)
		} else {
			text = fmt.Sprintf("%s, for %d gold.", text, f.Figure)
		}
		lines = append(lines, did(text, weighty))
	}
	paid := func(f Fact) string { return fmt.Sprintf("%s (%d gold)", f.Name, f.Figure) }
	return append(lines, did(sentence("finished the errand of %s.", few(kept, 3, 0, "other", paid)), weighty))
}

func (e Evening) discoveries() (lines []line) {
	for _, f := range latest(e.All(Secret), 2) {
		lines = append(lines, told(sentence("The clues came together: %s", f.Text), weighty))
	}
	if clues := e.All(Clue); len(lines) == 0 && len(clues) > 0 {
		last := clues[len(clues)-1]
		lines = append(lines, told("A clue"+within(last)+": "+last.Text, useful))
	}
	leads := few(e.All(Lead), 3, 0, "other place", func(f Fact) string { return f.Place })
	return append(lines, did(sentence("heard of %s, but did not get there.", leads), colour))
}

// fights gives a line to each of the hardest, and names the other people who were beaten.
func (e Evening) fights() (lines []line) {
	hardest := heaviest(e.All(Won, Fled))
	hardest = slices.DeleteFunc(hardest[:min(3, len(hardest))], func(f Fact) bool {
		return f.Kind == Won && f.Figure < Hard
	})
	var lesser []Fact
	for _, f := range e.All(Won, Fled) {
		switch notable := slices.Contains(hardest, f); {
		case !notable && f.Kind == Won:
			lesser = append(lesser, f)
		case !notable:
		case f.Kind == Fled:
			lines = append(lines, did("fled from "+f.Name+within(f)+".", weighty))
		case f.Figure >= 2*Hard:
			lines = append(lines, did("barely beat "+f.Name+within(f)+".", weighty))
		default:
			lines = append(lines, did("beat "+f.Name+within(f)+", after a hard fight.", weighty))
		}
	}
	form := "beat %s."
	if len(lines) > 0 {
		form = "also beat %s."
	}
	where := func(f Fact) string { return f.Name + within(f) }
	return append(lines, did(sentence(form, few(heaviest(lesser), 3, e.Crowded[Won], "other", where)), weighty))
}

func (e Evening) deaths() []line {
	var sentences []string
	deaths := latest(e.All(Death), 6)
	for len(deaths) > 0 {
		first := deaths[0]
		together := 1
		for together < len(deaths) && deaths[together].Text == first.Text && deaths[together].Place == first.Place {
			together++
		}
		who := few(deaths[:together], together, 0, "", named)
		sentences = append(sentences, who+" died"+within(first)+sentence(", fighting %s", first.Text)+".")
		deaths = deaths[together:]
	}
	sentences = append(sentences, sentence("%s came back to life.", few(e.All(Raising), 6, 0, "other", named)))
	return []line{told(join(sentences...), vital)}
}

func (e Evening) gains() []line {
	level := func(f Fact) string { return fmt.Sprintf("%s reached level %d", f.Name, f.Figure) }
	grown := e.All(Growth)
	growth := sentence("%s.", few(grown, 6, 0, "other", level))
	if len(grown) > 1 && !slices.ContainsFunc(grown, func(f Fact) bool { return f.Figure != grown[0].Figure }) {
		growth = fmt.Sprintf("%s reached level %d.", few(grown, 6, 0, "other", named), grown[0].Figure)
	}
	captives := few(heaviest(e.All(Capture)), 4, e.Crowded[Capture], "other", named)
	prizes := few(heaviest(e.All(Prize)), 4, e.Crowded[Prize], "lesser prize", named)
	return []line{
		did(sentence("captured %s.", captives), weighty),
		did(sentence("came away with %s.", prizes), weighty),
		told(growth, useful),
	}
}

func (e Evening) closing(now Close) []line {
	if now.Lost {
		return []line{told("The whole party has fallen, "+now.Where+".", vital)}
	}
	stands := fmt.Sprintf("On day %d the party is %s%s, with %d gold", now.Day, now.Where,
		sentence(", facing %s", now.Facing), now.Gold)
	switch gained := now.Gold - e.Began.Gold; {
	case e.Began.Day == 0: // nobody counted the purse as it began
	case gained > 0:
		stands += fmt.Sprintf(" (%d more than before)", gained)
	case gained < 0:
		stands += fmt.Sprintf(" (%d less than before)", -gained)
	}
	triumph := cmp.Or(e.All(Triumph)...)
	return []line{
		told(join(sentence("%s.", strings.TrimRight(triumph.Name, ".!")), triumph.Text), vital),
		told(join(stands+".", sentence("Still dead: %s.", event.List(now.Dead)),
			sentence("It still owes an errand to %s.", event.List(now.Owed))), vital),
	}
}
