package views

import (
	"context"
	"fmt"
	"io"
	"path"

	"github.com/gabriel-vasile/mimetype"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
	"chamberlain/domain/secret"
	"chamberlain/views/art"
	"chamberlain/views/vault"
)

// A scribe writes an adventure into a vault, in the booklet's words.
type scribe struct {
	lore
	out    *vault.Vault
	home   leaf
	levels map[int]leaf
	leaves map[adventure.Thing]leaf
	where  map[string]string // the chamber of each person who is in one
}

// A leaf is a note that has been named.
type leaf struct {
	vault.File
	title string
}

func (l leaf) link() vault.Markdown {
	if l == (leaf{}) {
		return ""
	}
	return l.Link(l.title)
}

// WriteVault writes an adventure as a zip of notes for Obsidian. The pictures are its handouts', by their hashes.
func WriteVault(ctx context.Context, w io.Writer, booklet *secret.Booklet, pictures map[string][]byte) error {
	s := scribe{
		lore: lore{booklet.Lore}, out: vault.New(w, booklet.Written.Story.Title),
		levels: map[int]leaf{}, leaves: map[adventure.Thing]leaf{}, where: map[string]string{},
	}
	s.nameNotes(booklet.Levels)
	s.writeIndex()
	for _, level := range booklet.Levels {
		if err := s.writeLevel(ctx, level); err != nil {
			return err
		}
	}
	for _, id := range s.Written.Lone() {
		s.writeChamber(0, s.Written.Chambers[id], nil)
	}
	s.writeCast()
	s.writeHandouts(pictures)
	s.writeHomebrew()
	return s.out.Close()
}

var homebrewFolders = map[string]string{
	content.FoeTable: "Foes", content.VesselTable: "Vessels", content.EncounterTable: "Encounters",
	content.TrapTable: "Traps", content.ItemTable: "Items", content.RollTables: "Tables",
}

func (s *scribe) nameNotes(levels []*secret.Key) {
	a := s.Written
	s.home = leaf{s.out.Note("", a.Story.Title), a.Story.Title}
	for _, level := range levels {
		depth, title := level.Map.Depth, art.Title(&level.Map.Map)
		folder := path.Join("Chambers", fmt.Sprint("Level ", depth))
		s.levels[depth] = leaf{s.out.Note("Levels", fmt.Sprint("Level ", depth, " - ", level.Map.Name)), title}
		for i, c := range level.Chambers {
			file := s.out.Note(folder, fmt.Sprintf("%d-%02d %s", depth, i+1, c.Name))
			s.leaves[adventure.Thing{Kind: adventure.ChamberKind, ID: c.ID}] = leaf{file, keyHeading(i+1, c.Name, "")}
		}
	}
	name := func(folder string, kind adventure.Kind, ids []string) {
		for _, id := range ids {
			title := s.name(kind, id)
			s.leaves[adventure.Thing{Kind: kind, ID: id}] = leaf{s.out.Note(folder, title), title}
		}
	}
	name("Chambers", adventure.ChamberKind, a.Lone())
	name("People", adventure.PersonKind, a.People.IDs())
	name("Factions", adventure.FactionKind, a.Factions.IDs())
	name("Secrets", adventure.SecretKind, a.Secrets.IDs())
	name("Clocks", adventure.ClockKind, a.Clocks.IDs())
	name("Handouts", adventure.HandoutKind, a.Handouts.IDs())
	for _, row := range a.Homebrew.Leaves() {
		title := row.Row.Head().Name
		s.leaves[thingOf(row)] = leaf{s.out.Note(homebrewFolders[row.Table], title), title}
	}
	for _, id := range adventure.Shelf[encounter.Chamber](a.Chambers).IDs() {
		for _, m := range a.Chambers[id].Meetings {
			s.where[m.Band.Person().ID] = id
		}
	}
}

func thingOf(row content.Leaf) adventure.Thing {
	return adventure.Thing{Kind: adventure.Kind(row.Table), ID: row.ID}
}

func (s *scribe) leaf(kind adventure.Kind, id string) leaf {
	return s.leaves[adventure.Thing{Kind: kind, ID: id}]
}

// links leaves out what has no note, and says nothing twice.
func (s *scribe) links(kind adventure.Kind, ids ...string) (links []vault.Markdown) {
	linked := map[string]bool{}
	for _, id := range ids {
		if link := s.leaf(kind, id).link(); link != "" && !linked[id] {
			links, linked[id] = append(links, link), true
		}
	}
	return links
}

// mention is a link within notes. What the adventure has from the built-in tables has no note, and is only named.
func (s *scribe) mention(link, after string) vault.Markdown {
	to := s.Written.Linked(link)
	words := s.Book().Cited(to, after)
	if note, found := s.leaves[to]; found {
		return note.Link(words)
	}
	return vault.Words(words)
}

func (s *scribe) linked(notes adventure.Notes) vault.Markdown {
	return transcribed(string(notes), s.mention)
}

// body is all of an entry but its title.
func (s *scribe) body(e entry) vault.Markdown {
	notes, _ := e.Notes.(authored)
	var details []vault.Markdown
	for _, detail := range e.Details {
		details = append(details, vault.Text(detail))
	}
	for _, line := range e.Stats {
		details = append(details, vault.Text(joined(": ", []string{line.Of, line.Text})))
	}
	return vault.Join("\n\n", vault.Text(e.Text), s.linked(notes.source), vault.List(details...))
}

// headed puts each of some entries under its title.
func (s *scribe) headed(rank int, entries []entry) vault.Markdown {
	var blocks []vault.Markdown
	for _, e := range entries {
		blocks = append(blocks, vault.Heading(rank, e.Title), s.body(e))
	}
	return vault.Join("\n\n", blocks...)
}

func (s *scribe) writeIndex() {
	a := s.Written
	var levels []vault.Markdown
	for _, depth := range a.Story.Site.Depths() {
		levels = append(levels, vault.Join(". ", s.levels[depth].link(), vault.Words(s.heldBy(depth))))
	}
	list := func(heading string, kind adventure.Kind, ids []string) vault.Markdown {
		return vault.Section(heading, vault.List(s.links(kind, ids...)...))
	}
	goal := s.goal()
	blocks := []vault.Markdown{
		vault.Quote(vault.Text(a.Story.Premise)),
		vault.Section("The goal", vault.Text(goal.Title), s.body(goal),
			vault.Fact("See", s.links(a.Story.Goal.Aim.Kind(), a.Story.Goal.Of)...),
			vault.Fact("To read aloud in town from then on", vault.Text(a.Story.Aftermath))),
		vault.Section("Levels", vault.List(levels...)),
		list("Chambers on no level", adventure.ChamberKind, a.Lone()),
		list("Factions", adventure.FactionKind, a.Factions.IDs()),
		list("People", adventure.PersonKind, a.People.IDs()),
		list("Secrets", adventure.SecretKind, a.Secrets.IDs()),
		list("Clocks", adventure.ClockKind, a.Clocks.IDs()),
		list("Handouts", adventure.HandoutKind, a.Handouts.IDs()),
		vault.Section("Triggers", s.headed(3, worded(s.ownTriggers(), s.trigger))),
	}
	for _, table := range content.Shelves {
		var ids []string
		for _, row := range a.Homebrew.EntriesIn(table) {
			ids = append(ids, row.ID)
		}
		blocks = append(blocks, list(homebrewFolders[table], adventure.Kind(table), ids))
	}
	s.out.Write(s.home.File, "adventure", s.home.title, blocks...)
}

func (s *scribe) write(kind adventure.Kind, id string, blocks ...vault.Markdown) {
	note := s.leaf(kind, id)
	s.out.Write(note.File, string(kind), note.title, blocks...)
}

func (s *scribe) writeHandouts(pictures map[string][]byte) {
	stored := map[string]vault.Markdown{}
	for _, h := range s.Written.Handouts.All() {
		hash := h.Picture.Hash
		if picture := pictures[hash]; picture != nil && stored[hash] == "" {
			file := s.out.Picture("Pictures", h.Name, mimetype.Detect(picture).Extension())
			s.out.Store(file, picture)
			stored[hash] = file.Embed()
		}
		// It may be shown to the players as it is, so it does not say where it lies.
		s.write(adventure.HandoutKind, h.ID, stored[hash], transcribed(h.Text, nil))
	}
}

func (s *scribe) writeHomebrew() {
	index := content.IndexTables(s.Tables.Tables)
	called := func(link content.Link) (vault.File, bool) {
		if table := index.Called(link); table != nil {
			return s.leaf(adventure.TableKind, table.ID).File, true
		}
		return vault.File{}, false
	}
	for _, row := range s.Written.Homebrew.Leaves() {
		var details []string
		var more vault.Markdown
		switch row := row.Row.(type) {
		case *content.Foe:
			details, more = foeFacts(row), vault.Fact("Stat line", vault.Words(row.Stats))
		case *content.Vessel:
			details = vesselFacts(row)
		case *content.Encounter:
			details = encounterFacts(s.Tables, row)
		case *content.Item:
			if details = itemFacts(row); row.Storied() {
				more = s.linked(adventure.Notes(s.purpose(row)))
			}
		case *content.RollTable:
			more = vault.RollTable(row, called)
		}
		s.write(thingOf(row).Kind, row.ID, s.body(entry{Text: row.Row.Head().Text, Details: details}), more)
	}
}
