package show

import (
	"cmp"
	"slices"
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
)

func (a author) addStory() {
	story := a.State.Written.Story
	depths := field.Depth.Within(1, content.MaxDepth-story.Site.Last+story.Site.First)
	goals := []scene.Option{{Value: ":"}}
	for _, aim := range adventure.Aims[1:] {
		goals = append(goals, slices.DeleteFunc(a.aimedAt(string(aim), aim.Kind()), func(o scene.Option) bool {
			_, of, _ := strings.Cut(o.Value, ":")
			return aim.Kind() == adventure.ItemKind && !aim.Suits(a.Content.Items.Get(of)) && of != story.Goal.Of
		})...)
	}
	goal := scene.Select(field.Goal.Is(string(story.Goal.Aim)+":"+story.Goal.Of), goals)
	a.add(
		a.form(command.WriteStory.Of(), scene.Text(field.Title, story.Title), scene.Text(field.Premise, story.Premise),
			scene.Text(field.Ending, story.Ending)),
		a.form(command.SetGoal.Of(), goal, scene.Text(field.GoalText, story.Goal.Text)),
	)
	if depths.Most > 1 {
		a.add(a.form(command.SetDepth.Of(), scene.Range(depths, story.Site.First)))
	}
}

// aimedAt lists all the things of a kind as options, each after a word that is also their group.
func (a author) aimedAt(word string, kind adventure.Kind) (options []scene.Option) {
	switch kind {
	case adventure.PersonKind:
		options = a.named(kind, a.State.Written.People.IDs())
	case adventure.ItemKind:
		options = scene.Rows(a.State.Book().Items())
	case adventure.SecretKind:
		options = a.named(kind, a.State.Written.Secrets.IDs())
	case adventure.ChamberKind:
		options = a.chambers()
	default:
		for _, mark := range a.allMarks() {
			options = append(options, scene.Option{Value: mark, Name: mark})
		}
	}
	for i := range options {
		options[i].Value, options[i].Group = word+":"+options[i].Value, scene.Group(word)
	}
	return options
}

// addEntry offers the form of whatever is open, other than a chamber.
func (a author) addEntry() {
	written, it := a.State.Written, field.Entry.Is(a.Open.ID)
	none := scene.Option{}
	switch a.Open.Kind {
	case "", adventure.ChamberKind:
		return
	case adventure.PersonKind:
		a.addPerson(cmp.Or(written.People[a.Open.ID], &adventure.Person{}))
	case adventure.FactionKind:
		f := cmp.Or(written.Factions[a.Open.ID], &adventure.Faction{})
		people := a.named(adventure.PersonKind, written.People.IDs(), none)
		rivals := slices.DeleteFunc(written.Factions.IDs(), func(id string) bool { return id == f.ID })
		a.add(a.form(command.WriteFaction.Of(field.Entry.Is(f.ID)), scene.Text(field.Name, f.Name),
			a.notes(field.Cause, f.Wants), scene.Select(field.Leader.Is(f.Leader), people),
			scene.Select(field.Rival.Is(f.Rival), a.named(adventure.FactionKind, rivals, none)),
			scene.Range(field.Standing, f.Standing)))
	case adventure.SecretKind:
		s := cmp.Or(written.Secrets[a.Open.ID], &adventure.Secret{})
		a.add(a.form(command.WriteSecret.Of(field.Entry.Is(s.ID)), scene.Text(field.Name, s.Name),
			a.notes(field.Truth, s.Text), a.notes(field.Told, s.Told), a.markInput(field.Sets, s.Mark)))
		if a.Row.Of == secret.ClueRow {
			a.addClue(adventure.Clue{Secret: s.ID})
		}
	case adventure.HandoutKind:
		h := cmp.Or(written.Handouts[a.Open.ID], &adventure.Handout{Chamber: a.Open.ID}) // in place of its own ID
		a.add(a.form(command.WriteHandout.Of(field.Entry.Is(h.ID)), scene.Text(field.Name, h.Name),
			scene.Select(field.Chamber.Is(h.Chamber), a.chambers(none)), scene.Text(field.Letter, h.Text)))
		if h.Picture.Hash != "" {
			a.add(a.do(command.DropPicture, it))
		}
	case adventure.TriggerKind:
		a.addTrigger()
	case adventure.ClockKind:
		a.add(a.clockForm(cmp.Or(written.Clocks[a.Open.ID], newClock)))
		a.bench.Choice = game.TriggerChoice
		a.addScript(game.Script{Of: a.Open})
	default:
		a.addHomebrew()
		return
	}
	a.add(a.do(command.RemoveEntry, it).IfAllowed())
}

func (a author) addPerson(p *adventure.Person) {
	none := scene.Option{}
	a.add(a.form(command.WritePerson.Of(field.Entry.Is(p.ID)), scene.Text(field.Name, p.Name),
		scene.Select(field.Faction.Is(p.Faction), a.named(adventure.FactionKind, a.State.Written.Factions.IDs(), none)),
		scene.Text(field.Wish, p.Want), a.notes(field.Notes, p.Notes)))
	if p.ID == "" {
		return
	}
	chores, chore := []scene.Option{none}, ""
	for _, on := range adventure.Chores {
		chores = append(chores, a.aimedAt(string(on), on.Kind())...)
	}
	if p.Errand.Of != "" {
		chore = string(p.Errand.On) + ":" + p.Errand.Of
	}
	wares := a.State.Book().Items().Where(func(item *content.Item) bool { return item.Price > 0 })
	a.add(a.form(command.WriteDealings.Of(field.Entry.Is(p.ID)), a.notes(field.Says, p.Says),
		scene.Select(field.Sells.Is(p.Sells), scene.Rows(wares, none)), scene.Select(field.Chore.Is(chore), chores),
		scene.Number(field.Reward, p.Errand.Reward), a.notes(field.Request, p.Errand.Ask),
		a.notes(field.Thanks, p.Errand.Thanks)))
	a.addPlacing(p)
}

// addPlacing offers to put someone who is nowhere in a chamber, by default as a human who means no harm.
func (a author) addPlacing(p *adventure.Person) {
	if chambers := a.chambers(); len(chambers) > 0 && a.State.Written.Whereabouts(p.ID) == nil {
		body := scene.Select(field.Enemy.Is(content.AnyPerson), a.enemies(a.Site().First).Options)
		a.add(a.form(command.AddOccupant.Of(field.Called.Is(p.Name)), scene.Select(field.Chamber.Is(""), chambers),
			body, scene.Words(field.Disposition, content.Neutral)))
	}
}

// addTrigger starts a new one at the occasion that stands in place of its ID, if one does.
func (a author) addTrigger() {
	t, occasion := cmp.Or(a.State.Written.Triggers[a.Open.ID], &adventure.Trigger{}), a.Open.ID
	if t.ID != "" {
		occasion = string(t.On) + ":" + t.Of
		a.bench.Choice = game.TriggerChoice
		a.addScript(game.Script{Of: a.Open})
	}
	var occasions []scene.Option
	for _, on := range adventure.Occasions {
		occasions = append(occasions, a.aimedAt(string(on), on.Kind())...)
	}
	a.add(a.form(command.WriteTrigger.Of(field.Entry.Is(t.ID)),
		scene.Select(field.Occasion.Is(occasion), occasions), a.markInput(field.If, t.If)))
}

// addClue offers the form of the clue that is open, or else of a new one that starts as given.
func (a author) addClue(fresh adventure.Clue) {
	clue := cmp.Or(a.State.Written.Clues[a.Row.Item], &fresh)
	secrets := a.named(adventure.SecretKind, a.State.Written.Secrets.IDs())
	write := a.form(command.WriteClue.Of(field.Entry.Is(clue.ID)), scene.Select(field.ClueTo.Is(clue.Secret), secrets),
		scene.Select(field.Chamber.Is(clue.Chamber), a.chambers()), scene.Flag(field.Concealed, clue.Hidden),
		a.notes(field.ClueText, clue.Text))
	a.add(write, a.do(command.RemoveEntry, field.Entry.Is(clue.ID)).IfAllowed())
}

func (a author) addHomebrew() {
	table := string(a.Open.Kind)
	a.Form = a.homebrewForm(table, a.Open.ID)
	own := func(e content.Entry) bool { return e.ID == a.Open.ID }
	if slices.ContainsFunc(a.State.Written.Homebrew.EntriesIn(table), own) {
		a.add(a.do(command.RemoveHomebrew, field.Shelf.Is(table), field.Entry.Is(a.Open.ID)))
	}
	if a.Open.Kind == adventure.EncounterKind {
		a.addScript(game.Script{Of: a.Open})
	}
}
