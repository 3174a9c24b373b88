package tale

import (
	"maps"
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
	"chamberlain/domain/lore"
)

// cluesToASecret is how many a generated one has. The last takes a search.
const cluesToASecret = 3

// hoardGold is what a hoard holds, for each level of depth.
const hoardGold = 40

// A subject is what a secret is about on its level, and what comes of knowing it.
type subject struct {
	there   *encounter.Chamber
	who     adventure.Notes
	trigger adventure.Trigger
}

// hideSecret gives the level one of its past's secrets that could be true of it. The secret that a plot is about
// serves for the last level.
func (f floor) hideSecret() {
	room := min(len(f.chambers()), adventure.MaxEntries-len(f.Clues))
	if len(f.SecretsOn(f.depth)) > 0 || room < cluesToASecret {
		return
	}
	for _, kind := range dice.Shuffled(f.s, f.past.Secrets) {
		subjects := f.subjects(kind.Kind)
		if len(subjects) == 0 {
			continue
		}
		about := subjects[0]
		b := blanks{"there": chamberLink(about.there), "who": about.who}
		if master, held := f.master(); held {
			b["master"] = master.link()
		}
		secret := f.writeSecret(kind, b)
		secret.Mark, secret.Rolled = kind.Name, true
		f.layClues(secret.ID, kind, b, f.bestFor(f.depth, func(c *encounter.Chamber) bool { return c == about.there }))

		trigger := about.trigger
		if trigger.ID, trigger.If = f.NewID(adventure.TriggerKind), secret.Mark; trigger.On == adventure.Marking {
			trigger.Of, trigger.If = secret.Mark, ""
		}
		trigger.Effects[0].Say, f.Triggers[trigger.ID] = f.plain(kind.Payoff, nil), &trigger
		return
	}
}

// subjects lists what a kind of secret could be about, the best first.
func (f floor) subjects(kind lore.SecretKind) (subjects []subject) {
	on := func(occasion adventure.Occasion, of string, effects ...content.Effect) adventure.Trigger {
		return adventure.Trigger{On: occasion, Of: of, Effects: effects}
	}
	master, held := f.master()
	switch kind {
	case lore.Hoard:
		there := f.bestFor(f.depth, func(c *encounter.Chamber) bool { return len(c.Meetings) > 0 })[0]
		item := dice.Pick(f.s, f.Tables.Grades[len(f.Tables.Grades)-2].Items)
		return []subject{{there: there, trigger: on(adventure.Entering, there.ID,
			content.Effect{Do: content.GiveGold, Amount: hoardGold},
			content.Effect{Do: content.GiveItem, Items: []string{item}})}}
	case lore.Way:
		for _, room := range f.level().SecretlyEntered() {
			subjects = append(subjects, subject{there: f.Chambers[room.Chamber],
				trigger: on(adventure.Marking, "", content.Effect{Do: content.Reveal, What: "secret-doors"})})
		}
	case lore.Weakness:
		if held && master.Hostile() {
			return []subject{{master.chamber, master.link(),
				on(adventure.Meeting, master.person.ID, content.Effect{Do: content.Expose})}}
		}
	case lore.Traitor:
		for _, o := range f.everyone() {
			// One who shared a room with another of the master's would be overheard.
			if held && o.rolled() && o.Hostile() && !o.Hidden && o.folk.Talks && o.folk.Side == lore.Masters &&
				!o.reigns() && !f.shutIn(o) && len(o.chamber.Meetings) == 1 {
				subjects = append(subjects, subject{o.chamber, o.link(), on(adventure.Meeting, o.person.ID,
					content.Effect{Do: content.Turn, What: string(content.Friendly)},
					content.Effect{Do: content.Reveal, What: "layout"})})
			}
		}
	}
	return dice.Shuffled(f.s, subjects)
}

// wavers reports whether something can turn a person friendly when the party meets them.
func (t *Teller) wavers(p *adventure.Person) bool {
	turns := func(e content.Effect) bool { return e.Do == content.Turn }
	return len(t.Triggers.Where(func(trigger *adventure.Trigger) bool {
		return trigger.On == adventure.Meeting && trigger.Of == p.ID && slices.ContainsFunc(trigger.Effects, turns)
	})) > 0
}

func (t *Teller) writeSecret(kind lore.Secret, b blanks) *adventure.Secret {
	secret := &adventure.Secret{
		ID: t.NewID(adventure.SecretKind), Name: kind.Name, Text: t.fill(kind.Text, b), Told: t.fill(kind.Told, b),
	}
	t.Secrets[secret.ID] = secret
	return secret
}

// layClues puts a secret's clues in the first of some chambers.
func (t *Teller) layClues(secret string, kind lore.Secret, b blanks, chambers []*encounter.Chamber) {
	for i, line := range kind.Clues {
		id := t.NewID(adventure.ClueKind)
		t.Clues[id] = &adventure.Clue{
			ID: id, Secret: secret, Chamber: chambers[i].ID, Text: t.fill(line, b), Hidden: i == len(kind.Clues)-1,
		}
	}
}

// forget takes out a secret, its clues and what came of knowing it.
func (t *Teller) forget(secret *adventure.Secret) {
	delete(t.Secrets, secret.ID)
	maps.DeleteFunc(t.Clues, func(_ string, clue *adventure.Clue) bool { return clue.Secret == secret.ID })
	maps.DeleteFunc(t.Triggers, func(_ string, trigger *adventure.Trigger) bool { return trigger.Awaits(secret.Mark) })
}
