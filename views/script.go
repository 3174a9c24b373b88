package views

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/scene"
	"chamberlain/views/art"
)

// choice says what one asks and what comes of it: "Race them (DX −5): the treasure; on a failure, a fight."
func (l lore) choice(c content.Choice) string {
	asks := l.asks(c)
	return c.Label + when(asks != "", " ("+asks+")") + ": " + l.comesOf(c)
}

// script is what a GM who has only paper needs of an occupant, with all that its author gave it to be read aloud.
func (l lore) script(m *encounter.Meeting) (lines []string) {
	if m.Sight != "" && (m.Encounter == "" || m.Script != nil || m.Band.Person().ID != "") {
		lines = append(lines, "On meeting: “"+m.Sight+"”")
	}
	for _, c := range m.Script {
		failure := said(c.Else)
		lines = append(lines, spaced(l.choice(c), said(c.Then), when(failure != "", "On a failure: "+failure)))
	}
	for _, t := range m.Band {
		if foe := l.Tables.Foes.Get(t.Kind); !t.Vessel && foe.Boss != nil {
			lines = append(lines, "When "+foe.Name+" falls: “"+foe.Boss.Falls+"”")
		}
	}
	if drops := m.Band.Drops(l.Tables); len(drops) > 0 {
		lines = append(lines, "Drops "+encounter.ItemList(l.Tables, drops)+".")
	}
	return lines
}

// said quotes what some effects have read aloud.
func said(effects []content.Effect) (words string) {
	for _, e := range effects {
		words = spaced(words, when(e.Say != "", "“"+e.Say+"”"))
	}
	return words
}

func (l lore) asks(c content.Choice) string {
	var uses string
	if c.Item != "" {
		uses = l.Tables.Items.Get(c.Item).Name + " × 1"
	}
	return joined(", ", []string{
		when(c.If != "", "once “"+c.If+"”"), when(c.Unless != "", "until “"+c.Unless+"”"),
		when(c.Check != "", strings.TrimSpace(c.Check.Name()+event.Term(c.Ease, ""))),
		when(c.Gold > 0, gold(c.Gold)+" × depth"), uses,
	})
}

func (l lore) comesOf(c content.Choice) string {
	return l.outcomes(c.Then) + when(len(c.Else) > 0, "; on a failure, "+l.outcomes(c.Else)) + "."
}

func (l lore) outcomes(effects []content.Effect) string {
	var words []string
	for _, e := range effects {
		if word := l.outcome(e); word != "" {
			words = append(words, word)
		}
	}
	return cmp.Or(event.List(words), "only words")
}

var plainOutcomes = map[content.Deed]string{
	content.GiveItem: "a gift", content.TakeItem: "an item lost", content.Mend: "healing", content.Harm: "a wound",
	content.Trade: "trade", content.Mark: "a change of choices",
	content.Settle: "experience", content.Depart: "a parting", content.Enlist: "allies",
	content.Confide: "what they know", content.Entrust: "their errand", content.Reward: "an errand's reward",
	content.Win: "the adventure won", content.Expose: "the first round free, in a fight",
}

func (l lore) outcome(e content.Effect) string {
	switch e.Do {
	case content.GiveGold:
		return fmt.Sprintf("%+d gold × depth", e.Amount)
	case content.GiveItem:
		if len(e.Items) == 1 {
			return l.Tables.Items.Get(e.Items[0]).One()
		}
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
	case content.Attack:
		return "a fight" + map[string]string{"ambush": ", with the party ambushed", "surprise": ", by surprise"}[e.What]
	case content.Remember:
		return "the mark “" + e.What + "”"
	case content.ShowHandout:
		return "the handout “" + l.name(adventure.HandoutKind, e.What) + "”"
	case content.Sway:
		return fmt.Sprintf("%+d with %s", e.Amount, l.name(adventure.FactionKind, e.What))
	}
	return plainOutcomes[e.Do]
}

func (l lore) name(kind adventure.Kind, id string) string {
	return l.Book().Name(adventure.Thing{Kind: kind, ID: id})
}

// whereIs cites a chamber, and its level if there are several.
func (l lore) whereIs(chamber string) string {
	site := l.Written.Story.Site
	return l.cited(adventure.ChamberKind, chamber) +
		when(site.First < site.Last, fmt.Sprint(" on level ", l.Written.Chambers[chamber].Depth))
}

// cited names a thing as it stands inside a sentence.
func (l lore) cited(kind adventure.Kind, id string) string {
	return l.Book().Cited(adventure.Thing{Kind: kind, ID: id}, "in ")
}

// marked says that a mark is set or, if it is a secret's, that the party knows that.
func (l lore) marked(mark string) string {
	sets := func(s *adventure.Secret) bool { return content.SameMark(s.Mark, mark) }
	if s := cmp.Or(l.Written.Secrets.Where(sets)...); s != nil {
		return "the party knows “" + s.Name + "”"
	}
	return "“" + mark + "” is set"
}

// occasion words what sets a trigger off: "When Abbot Marrow falls".
func (l lore) occasion(on adventure.Occasion, of string) string {
	switch name := l.cited(on.Kind(), of); on {
	case adventure.Entering:
		return "On entering " + name
	case adventure.Meeting:
		return "On meeting " + name
	case adventure.Falling:
		return "When " + name + " falls"
	case adventure.Taking:
		return "On taking " + name
	}
	return "When " + l.marked(of)
}

func (l lore) trigger(t *adventure.Trigger) entry {
	e := entry{Icon: art.IconTrigger, Title: l.occasion(t.On, t.Of) + when(t.If != "", ", once "+l.marked(t.If))}
	payoff := l.payoff(t)
	e.Text = spaced(said(t.Effects), when(payoff != "", event.Title(payoff)+"."))
	return e
}

// triggersIn lists those of entering a chamber, and of meeting or felling anyone in it.
func (l lore) triggersIn(c *encounter.Chamber) []*adventure.Trigger {
	return l.Written.Triggers.Where(func(t *adventure.Trigger) bool {
		held := func(m encounter.Meeting) bool { return m.Band.Person().ID == t.Of }
		return t.On == adventure.Entering && t.Of == c.ID ||
			t.On.Kind() == adventure.PersonKind && slices.ContainsFunc(c.Meetings, held)
	})
}

// payoff words a trigger's outcomes. Gold for entering a chamber is a plain sum, since its depth is known.
func (l lore) payoff(t *adventure.Trigger) string {
	var words []string
	for _, e := range t.Effects {
		if c := l.Written.Chambers[t.Of]; e.Do == content.GiveGold && e.Amount > 0 && c != nil {
			words = append(words, gold(e.Amount*c.Depth))
		} else if word := l.outcome(e); word != "" {
			words = append(words, word)
		}
	}
	return event.List(words)
}

// GoalWords says what wins an adventure, as its author is told it.
func GoalWords(b adventure.Book) string {
	goal := b.Story.Goal
	if goal.Aim == adventure.WhenTheGMSays {
		return "It ends when the GM says."
	}
	of := b.Name(adventure.Thing{Kind: goal.Aim.Kind(), ID: goal.Of})
	if of = event.The(of, true); goal.Aim == adventure.Learn {
		of = "“" + b.Secrets[goal.Of].Name + "”"
	}
	if goal.Aim == adventure.Lay {
		return "Carry " + of + " to the last Boss Chamber."
	}
	return groupName(scene.Option{Group: scene.Group(goal.Aim)}) + " " + of + "."
}
