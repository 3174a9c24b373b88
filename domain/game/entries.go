package game

import (
	"encoding/json"
	"slices"
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/command"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
)

const errTooMany = "An adventure holds %d of those at most."

// draftOf reads a copy of the entry that a form changes, or a blank one if it names none.
func draftOf[T any](f *form, shelf adventure.Shelf[T]) *T {
	if f.Has(field.Entry) {
		return new(*entry(f, shelf, field.Entry))
	}
	f.Need(len(shelf) < adventure.MaxEntries, errTooMany, adventure.MaxEntries)
	return new(T)
}

// filing is the deed that gives an entry an ID if it has none, files it, and turns the author to it.
func (p *play) filing(kind adventure.Kind, id *string, file func(*adventure.Adventure)) func() {
	return func() {
		if *id == "" {
			*id = p.write().NewID(kind)
		}
		file(p.write())
		p.label, p.cues = "write "+event.A(string(kind)), append(p.cues, Cue{Kind: EntryWritten, Entry: *id})
	}
}

func writeStory(p *play, f *form) func() {
	title, premise, ending := read(f, field.Title), read(f, field.Premise), read(f, field.Ending)
	return func() {
		story := p.write().Story
		story.Title, story.Premise, story.Ending = title, premise, ending
	}
}

// aimedAt reads a word and an ID that are sent as one, and checks that there is such a thing.
func aimedAt[W interface {
	~string
	Kind() adventure.Kind
}](f *form, from field.Field, words []W) (W, string) {
	word, of, _ := strings.Cut(f.Get(from), ":")
	f.Need(slices.Contains(words, W(word)), "%v", refuse.Unknown(from.Identity().Name, word))
	if kind := W(word).Kind(); kind != "" {
		f.Need(f.state.Book().Has(adventure.Thing{Kind: kind, ID: of}), "That is no longer in the adventure.")
	}
	return W(word), of
}

// setGoal drops the old goal's own words of triumph, which would be of something else.
func setGoal(p *play, f *form) func() {
	old, goal := p.Written.Story.Goal, adventure.Goal{Text: read(f, field.GoalText)}
	if goal.Aim, goal.Of = aimedAt(f, field.Goal, adventure.Aims); goal.Aim == adventure.WhenTheGMSays {
		goal.Of = ""
	}
	return func() {
		story := p.write().Story
		if story.Goal = goal; goal.Aim != old.Aim || goal.Of != old.Of {
			if story.Triumph, story.Aftermath, story.Plot = "", "", ""; goal.Text == old.Text {
				story.Goal.Text = ""
			}
		}
	}
}

func writePerson(p *play, f *form) func() {
	person := draftOf(f, p.Written.People)
	person.Name, person.Want, person.Notes = read(f, field.Name), read(f, field.Wish), f.notes(field.Notes)
	person.Faction = mention(f, p.Written.Factions, field.Faction)
	person.Rolled = false
	twin := p.Written.Called(person.Name)
	f.Need(twin == nil || twin.ID == person.ID, "There is already someone called %s.", person.Name)
	return p.filing(adventure.PersonKind, &person.ID, func(*adventure.Adventure) { p.writePerson(person) })
}

// writeDealings writes what someone says, sells and asks for.
func writeDealings(p *play, f *form) func() {
	person := new(*entry(f, p.Written.People, field.Entry))
	person.Says, person.Errand, person.Sells, person.Rolled = f.notes(field.Says), f.errand(), "", false
	if ware := optionalRow(f, field.Sells); ware != nil {
		f.Need(ware.Price > 0, "%s has no price to be sold at.", ware.Name)
		person.Sells = ware.ID
	}
	return func() { p.write().People[person.ID] = person }
}

func (f *form) errand() (errand adventure.Errand) {
	if !f.Has(field.Chore) {
		f.Need(!f.Has(field.Request) && !f.Has(field.Thanks), "Say what the errand is for, or empty its words.")
		return errand
	}
	errand.On, errand.Of = aimedAt(f, field.Chore, adventure.Chores)
	errand.Ask, errand.Thanks, errand.Reward = f.notes(field.Request), f.notes(field.Thanks), readOr(f, field.Reward, 0)
	f.Need(errand.Ask != "", "An errand needs words to be asked in.")
	return errand
}

// writePerson files one, and has every band that knows them learn their name.
func (p *play) writePerson(person *adventure.Person) {
	p.write().People[person.ID] = person
	known := encounter.Person{ID: person.ID, Name: person.Name}
	misnames := func(m encounter.Meeting) bool { return m.Band.Person().ID == known.ID && m.Band.Person() != known }
	for id, c := range p.Written.Chambers {
		if !slices.ContainsFunc(c.Meetings, misnames) {
			continue
		}
		p.revise(id, func(c *encounter.Chamber) {
			for i, m := range c.Meetings {
				if misnames(m) {
					c.Meetings[i].Band = m.Band.LedBy(known)
				}
			}
		})
	}
}

func writeFaction(p *play, f *form) func() {
	faction := draftOf(f, p.Written.Factions)
	wants := f.notes(field.Cause)
	faction.Reworded = faction.Reworded || faction.Side != "" && wants != faction.Wants
	faction.Name, faction.Wants, faction.Standing = read(f, field.Name), wants, read(f, field.Standing)
	faction.Leader = mention(f, p.Written.People, field.Leader)
	faction.Rival = mention(f, p.Written.Factions, field.Rival)
	f.Need(faction.Rival == "" || faction.Rival != faction.ID, "A faction cannot be its own rival.")
	return p.filing(adventure.FactionKind, &faction.ID, func(a *adventure.Adventure) {
		a.Factions[faction.ID] = faction
		if leader := encounter.Copy(a.People[faction.Leader]); leader != nil && leader.Faction != faction.ID {
			leader.Faction, a.People[leader.ID] = faction.ID, leader
		}
	})
}

func writeSecret(p *play, f *form) func() {
	s := draftOf(f, p.Written.Secrets)
	s.Name, s.Text = read(f, field.Name), f.notes(field.Truth)
	s.Told, s.Mark, s.Rolled = f.notes(field.Told), read(f, field.Sets), false
	return p.filing(adventure.SecretKind, &s.ID, func(a *adventure.Adventure) { a.Secrets[s.ID] = s })
}

func writeClue(p *play, f *form) func() {
	clue := draftOf(f, p.Written.Clues)
	f.Need(f.Has(field.ClueTo), "Write a secret first, under Story.")
	f.Need(f.Has(field.Chamber), "A clue lies in a chamber. Draw one first.")
	clue.Secret, clue.Chamber = entry(f, p.Written.Secrets, field.ClueTo).ID, f.chamber().ID
	clue.Text, clue.Hidden = f.notes(field.ClueText), readOr(f, field.Concealed, false)
	f.Need(clue.Text != "", "A clue needs words to read aloud.")
	return p.closing(func() {
		if clue.ID == "" {
			clue.ID = p.write().NewID(adventure.ClueKind)
		}
		p.write().Clues[clue.ID] = clue
		if secret := new(*p.Written.Secrets[clue.Secret]); secret.Rolled { // it is the author's from now on
			secret.Rolled, p.Written.Secrets[secret.ID] = false, secret
		}
	})
}

func writeHandout(p *play, f *form) func() {
	h := draftOf(f, p.Written.Handouts)
	h.Name, h.Text = read(f, field.Name), read(f, field.Letter)
	h.Chamber = mention(f, p.Written.Chambers, field.Chamber)
	return p.filing(adventure.HandoutKind, &h.ID, func(a *adventure.Adventure) { a.Handouts[h.ID] = h })
}

// setPicture gives a handout one that the table has stored, or takes its picture away.
func setPicture(p *play, f *form) func() {
	h := new(*entry(f, p.Written.Handouts, field.Entry))
	old := h.Picture
	if h.Picture = (adventure.Picture{}); f.Verb == command.SetPicture {
		f.Check(json.Unmarshal([]byte(f.Get(field.Picture)), &h.Picture))
	}
	_, bytes := p.Written.Pictures()
	f.Need(bytes-old.Bytes+h.Picture.Bytes <= adventure.MaxPictures,
		"An adventure's pictures can come to %d MB at most. Remove one first.", adventure.MaxPictures>>20)
	return func() { p.write().Handouts[h.ID] = h }
}

func writeTrigger(p *play, f *form) func() {
	t := draftOf(f, p.Written.Triggers)
	t.On, t.Of = aimedAt(f, field.Occasion, adventure.Occasions)
	if t.If, t.Effects = read(f, field.If), adventure.OrNothing(t.Effects); t.On == adventure.Marking {
		var err error
		t.Of, err = field.Mark.Read(t.Of)
		f.Check(err)
	}
	return p.filing(adventure.TriggerKind, &t.ID, func(a *adventure.Adventure) { a.Triggers[t.ID] = t })
}

// removeEntry takes something out of the story, and whatever speaks of it.
func removeEntry(p *play, f *form) func() {
	id := f.Get(field.Entry)
	kind := p.Written.KindOf(id)
	f.Need(kind != "" && kind != adventure.ChamberKind, "That is no longer in the adventure.")
	return p.closing(func() {
		a := p.write()
		delete(a.People, id)
		delete(a.Factions, id)
		delete(a.Secrets, id)
		delete(a.Clues, id)
		delete(a.Triggers, id)
		delete(a.Clocks, id)
		delete(a.Handouts, id)
		p.label = "remove " + event.A(string(kind))
		p.cues = append(p.cues, Cue{Kind: EntryRemoved, Entry: id})
		p.mend()
	})
}
