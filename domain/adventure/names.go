package adventure

import (
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

// A Kind is a sort of thing that can be referred to. It is worded as a message would say it.
type Kind string

// The kinds that an adventure holds, and then those of the tables.
const (
	ChamberKind Kind = "chamber"
	PersonKind  Kind = "person"
	FactionKind Kind = "faction"
	SecretKind  Kind = "secret"
	ClueKind    Kind = "clue"
	TriggerKind Kind = "trigger"
	ClockKind   Kind = "clock"
	HandoutKind Kind = "handout"

	ItemKind      Kind = content.ItemTable
	FoeKind       Kind = content.FoeTable
	VesselKind    Kind = content.VesselTable
	EncounterKind Kind = content.EncounterTable
	TrapKind      Kind = content.TrapTable
	TableKind     Kind = content.RollTables
	TypeKind      Kind = "type of chamber"
)

// KindOf returns what an ID is of, among the adventure's own parts. It is empty if there is no such thing.
func (a *Adventure) KindOf(id string) Kind {
	switch {
	case a.Chambers[id] != nil:
		return ChamberKind
	case a.People[id] != nil:
		return PersonKind
	case a.Factions[id] != nil:
		return FactionKind
	case a.Secrets[id] != nil:
		return SecretKind
	case a.Clues[id] != nil:
		return ClueKind
	case a.Triggers[id] != nil:
		return TriggerKind
	case a.Clocks[id] != nil:
		return ClockKind
	case a.Handouts[id] != nil:
		return HandoutKind
	}
	return ""
}

// A Thing is anything that can be referred to. Rows of the tables need their kind, for their IDs are their own.
type Thing struct {
	Kind Kind
	ID   string
}

// A Book is an adventure with the tables that it is played from, which is all that a reference can lead to.
type Book struct {
	*Adventure
	Tables *content.Pack
}

// Has reports whether there is such a thing.
func (b Book) Has(t Thing) bool {
	switch t.Kind {
	case ItemKind:
		return b.Tables.Items.Get(t.ID) != nil
	case FoeKind:
		return b.Tables.Foes.Get(t.ID) != nil
	case VesselKind:
		return b.Tables.Vessels.Get(t.ID) != nil
	case EncounterKind:
		return b.Tables.Encounters.Get(t.ID) != nil
	case TrapKind:
		return b.Tables.Traps.Get(t.ID) != nil
	case TableKind:
		return b.Tables.Tables.Get(t.ID) != nil
	case TypeKind:
		return b.Tables.Chambers.Get(t.ID) != nil
	}
	return t.Kind != "" && b.KindOf(t.ID) == t.Kind
}

// Name returns what a thing of the story, an item or a table is called now. It is empty for anything else.
func (b Book) Name(t Thing) string {
	if !b.Has(t) {
		return ""
	}
	switch t.Kind {
	case ChamberKind:
		c := b.Chambers[t.ID]
		if level := b.Levels[c.Depth]; level != nil {
			return numbered(1+level.RoomOf(c.ID), c)
		}
		return c.Name
	case PersonKind:
		return b.People[t.ID].Name
	case FactionKind:
		return b.Factions[t.ID].Name
	case SecretKind:
		return b.Secrets[t.ID].Name
	case ClockKind:
		return b.Clocks[t.ID].Name
	case HandoutKind:
		return b.Handouts[t.ID].Name
	case ItemKind:
		return b.Tables.Items.Get(t.ID).Name
	case TableKind:
		return b.Tables.Tables.Get(t.ID).Name
	}
	return ""
}

// Spoken names a thing as it stands in a sentence after some text, which may have given it an article already.
func (b Book) Spoken(t Thing, after string) string {
	name := event.The(b.Name(t), true)
	switch {
	case name == "":
		return ""
	case t.Kind == TableKind:
		return b.Name(t)
	case t.Kind == ChamberKind:
		name = event.The(b.Chambers[t.ID].Name, true)
	case t.Kind == ItemKind:
		name = b.Tables.Items.Get(t.ID).The()
	}
	last := after[1+strings.LastIndexAny(strings.TrimRight(after, " *_"), " \n("):]
	if slices.Contains([]string{"the", "a", "an"}, strings.ToLower(strings.Trim(last, " *_"))) {
		return event.Bare(name)
	}
	return either(EndsSentence(after), event.Title(name), name)
}

// Cited is [Book.Spoken] with the number that a chamber has on its level.
func (b Book) Cited(t Thing, after string) string {
	if c := b.Chambers[t.ID]; t.Kind == ChamberKind && c != nil && b.Levels[c.Depth] != nil {
		if at := b.Levels[c.Depth].RoomOf(c.ID); at >= 0 {
			return fmt.Sprintf("%s (%d)", b.Spoken(t, after), at+1)
		}
	}
	return b.Spoken(t, after)
}

func numbered(number int, c *encounter.Chamber) string {
	if number == 0 {
		return c.Name
	}
	return fmt.Sprint(number, ". ", c.Name)
}

// A Label is what a thing is picked or typed by. No two things have the same.
type Label struct {
	Thing
	Text  string
	Depth int // of a chamber
}

// Labels lists all that notes can link to.
func (b Book) Labels() (labels []Label) {
	taken := map[string]bool{}
	add := func(t Thing, name, besides string, depth int) {
		name = strings.NewReplacer("[", "(", "]", ")").Replace(name)
		text := name
		for n := 1; taken[strings.ToLower(text)]; n++ {
			text = name + " (" + besides + ")"
			if n > 1 {
				text = fmt.Sprint(name, " (", besides, ", ", n, ")")
			}
		}
		labels, taken[strings.ToLower(text)] = append(labels, Label{t, text, depth}), true
	}
	named := func(kind Kind, ids []string) {
		for _, id := range ids {
			add(Thing{kind, id}, b.Name(Thing{kind, id}), string(kind), 0)
		}
	}
	named(PersonKind, b.People.IDs())
	named(FactionKind, b.Factions.IDs())
	named(SecretKind, b.Secrets.IDs())
	named(HandoutKind, b.Handouts.IDs())
	for _, item := range b.Items() {
		add(Thing{ItemKind, item.ID}, item.Name, "thing", 0)
	}
	named(TableKind, b.Tables.Tables.IDs())
	for number, c := range b.Housed {
		add(Thing{ChamberKind, c.ID}, numbered(number, c), fmt.Sprint("level ", c.Depth), c.Depth)
	}
	for _, id := range b.Lone() {
		add(Thing{ChamberKind, id}, b.Chambers[id].Name, "by itself", 0)
	}
	return labels
}

// Items lists the adventure's own items, and then the rest.
func (b Book) Items() content.Table[content.Item] {
	own := b.Homebrew.Items
	return slices.Concat(own, b.Tables.Items.Where(func(item *content.Item) bool {
		return !slices.Contains(own, item)
	}))
}
