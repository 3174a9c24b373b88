package show

import (
	"strconv"
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/command"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
)

// An author gathers the workshop.
type author struct {
	viewer
	*secret.Workshop
	bench scene.Bench
}

// Workshop returns the adventure, with the offers of whatever the seat has open in it.
func (seat Seat) Workshop(s *game.State) *secret.Workshop {
	v, bench := viewer{s, seat}, seat.Focus.Bench
	w := &secret.Workshop{Lore: v.lore(), Library: s.Library, Gaps: s.Book().Gaps()}
	w.Tab, _ = field.BenchTab.Read(bench.Tab) // the first, until one is chosen
	w.Depth, _ = strconv.Atoi(bench.Level)    // likewise
	w.Depth = s.Site().Nearest(w.Depth)
	a := author{v, w, bench}
	a.open()
	switch w.Tab {
	case field.LevelsTab:
		a.addLevel()
	case field.StoryTab:
		a.addStory()
	}
	a.addEntry()
	return w
}

// tabOf says where each kind of thing is written.
var tabOf = map[adventure.Kind]field.Tab{
	adventure.ChamberKind: field.LevelsTab,
	adventure.SecretKind:  field.StoryTab, adventure.TriggerKind: field.StoryTab, adventure.ClockKind: field.StoryTab,
	adventure.PersonKind: field.CastTab, adventure.FactionKind: field.CastTab, adventure.FoeKind: field.CastTab,
	adventure.EncounterKind: field.CastTab, adventure.VesselKind: field.CastTab,
	adventure.ItemKind: field.ThingsTab, adventure.HandoutKind: field.ThingsTab, adventure.TrapKind: field.ThingsTab,
	adventure.TableKind: field.ThingsTab,
}

// open finds what the bench names, and turns to its tab and its level.
func (a author) open() {
	kind, id, ofKind := strings.Cut(a.bench.Open, ":")
	thing := adventure.Thing{Kind: adventure.Kind(kind), ID: id}
	if !ofKind {
		thing = a.State.Written.Linked(a.bench.Open)
	}
	if tabOf[thing.Kind] == "" {
		return
	}
	a.Open, a.Tab = thing, tabOf[thing.Kind]
	row, item, _ := strings.Cut(a.bench.Row, "/")
	a.Row = secret.KeyRow{Of: encounter.Row(row), Item: item}
	if c := a.State.Written.Chambers[thing.ID]; c != nil && thing.Kind == adventure.ChamberKind {
		a.Chamber, a.Depth = c, a.Site().Nearest(c.Depth)
	}
}

func (a author) add(offers ...scene.Offer) { a.Offers = append(a.Offers, offers...) }

// FollowAuthor turns a bench to what its own step has made, and closes what that has finished with.
func FollowAuthor(b scene.Bench, result game.Result) scene.Bench {
	look := func(values ...field.Value) { b = b.After(command.Look.Of(values...)) }
	for _, cue := range result.Cues {
		switch cue.Kind {
		case game.LevelOpened:
			look(field.BenchTab.Is(field.LevelsTab), field.BenchLevel.Is(cue.Depth), field.BenchOpen.Is(""))
		case game.RoomDrawn:
			if b.Open != cue.Chamber {
				look(field.BenchLevel.Is(result.State.Chambers[cue.Chamber].Depth), field.BenchOpen.Is(cue.Chamber))
			}
		case game.RowWritten:
			look(field.BenchRow.Is(""))
		case game.EntryWritten, game.HomebrewChanged:
			look(field.BenchOpen.Is(cue.Entry))
		case game.EntryRemoved:
			if b.Open == cue.Entry || strings.HasSuffix(b.Open, ":"+cue.Entry) {
				look(field.BenchOpen.Is(""))
			}
		case game.ChoiceWritten:
			look(field.BenchChoice.Is(cue.Entry))
		case game.EffectWritten:
			look(field.BenchEffect.Is(""))
		}
	}
	return b
}

// named lists some things of a kind as options, after some others.
func (v viewer) named(kind adventure.Kind, ids []string, options ...scene.Option) []scene.Option {
	for _, id := range ids {
		options = append(options, scene.Option{Value: id, Name: v.Book().Name(adventure.Thing{Kind: kind, ID: id})})
	}
	return options
}

// chambers lists them all as options, level by level, after some others.
func (v viewer) chambers(options ...scene.Option) []scene.Option {
	for _, label := range v.Book().Labels() {
		if label.Kind == adventure.ChamberKind {
			options = append(options, labelled(label, label.ID))
		}
	}
	return options
}

func labelled(label adventure.Label, value string) scene.Option {
	option := scene.Option{Value: value, Name: label.Text, Group: scene.Group(label.Kind)}
	if label.Depth > 0 {
		option.Group, option.Figure = scene.OnLevel, label.Depth
	}
	return option
}

// notes is the input of Markdown, with all that it can link to.
func (v viewer) notes(f field.Text, notes adventure.Notes) scene.Input {
	var links, things []scene.Option // of which there are many, and most are not the author's
	for _, label := range v.Book().Labels() {
		if label.Kind == adventure.ItemKind {
			things = append(things, labelled(label, label.Text))
		} else {
			links = append(links, labelled(label, label.Text))
		}
	}
	return scene.Text(f, v.Book().Typed(notes)).Suggesting(append(links, things...))
}
