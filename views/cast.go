package views

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/views/art"
)

// notes draws some, with a link for each thing that the page can turn to and a name for the rest.
func (l lore) notes(notes adventure.Notes) templ.Component {
	if notes == "" {
		return nil
	}
	return authored{markdown(string(notes), func(link, after string) templ.Component {
		to := l.Written.Linked(link)
		return linkTo(to, l.Book().Cited(to, after))
	}), notes}
}

// authored is notes to draw, which a vault can write out instead.
type authored struct {
	templ.Component
	source adventure.Notes
}

// cite returns a link, for notes that a view puts together.
func cite(kind adventure.Kind, id string) string {
	return string(adventure.Thing{Kind: kind, ID: id}.Notes())
}

// passages draws some notes as a paragraph each, and leaves out the empty ones.
func (l lore) passages(notes ...string) templ.Component {
	return l.notes(adventure.Notes(joined("\n\n", notes)))
}

// led puts a few words in italics before some notes, if there are any.
func led(lead string, notes adventure.Notes) string {
	return when(notes != "", "*"+lead+":* "+string(notes))
}

// about is all that is written of someone but what they want.
func (l lore) about(p *adventure.Person) templ.Component {
	return l.passages(string(p.Notes), led("Says", p.Says),
		when(p.Sells != "", led("Also sells", adventure.Notes(cite(adventure.ItemKind, p.Sells)+"."))),
		led(fmt.Sprintf("Asks, for %s", gold(p.Errand.Reward)), p.Errand.Ask), led("When it is done", p.Errand.Thanks))
}

func (l lore) person(p *adventure.Person) entry {
	e := entry{Icon: art.IconPerson, Title: p.Name, Text: when(p.Want != "", "Wants: "+p.Want), Notes: l.notes(p.Notes)}
	where := "in no chamber yet"
	if c := l.Written.Whereabouts(p.ID); c != nil {
		at := slices.IndexFunc(c.Meetings, func(m encounter.Meeting) bool { return m.Band.Person().ID == p.ID })
		e.Title, where = dotted(e.Title, c.Meetings[at].Sort(l.Tables)), "in "+l.whereIs(c.ID)
	}
	faction := when(p.Faction != "", "of "+event.The(l.name(adventure.FactionKind, p.Faction), true))
	e.Details = []string{event.Title(joined(", ", []string{faction, where}))}
	return e
}

func (l lore) faction(f *adventure.Faction) entry {
	const most = 6
	var members []string
	for _, p := range l.Written.Members(f.ID) {
		if p.ID == f.Leader {
			members = slices.Insert(members, 0, p.Name+" (its leader)")
		} else {
			members = append(members, p.Name)
		}
	}
	if len(members) > most {
		members = append(members[:most-1], event.Count(len(members)-most+1, "other"))
	}
	return entry{
		Icon: art.IconFaction, Title: f.Name, Notes: l.passages(led("Wants", f.Wants)),
		Details: []string{dotted(when(f.Standing != 0, standingWords(f.Standing)), event.List(members))},
	}
}

// errand says what someone wants done, in a few words.
func (l lore) errand(giver *adventure.Person) string {
	errand := giver.Errand
	deed, of := either(errand.On == adventure.Taking, "for ", "to be rid of "), cite(errand.On.Kind(), errand.Of)
	there := l.Written.Whereabouts(errand.Of)
	if errand.On == adventure.Taking {
		there = l.Book().Holder(errand.Of)
	}
	if there != nil {
		of += either(errand.On == adventure.Taking, ", from ", ", in ") + cite(adventure.ChamberKind, there.ID)
	}
	return fmt.Sprintf("%s will pay %s %s%s.", l.placed(giver), gold(errand.Reward), deed, of)
}

// placed links to someone, with the number of their chamber.
func (l lore) placed(p *adventure.Person) string {
	who := cite(adventure.PersonKind, p.ID)
	if c := l.Written.Whereabouts(p.ID); c != nil && l.Written.Levels[c.Depth] != nil {
		at := l.Written.Levels[c.Depth].RoomOf(c.ID)
		return who + when(at >= 0, fmt.Sprintf(" (%d)", at+1))
	}
	return who
}

func (l lore) secret(s *adventure.Secret) entry {
	var places []string
	for _, clue := range l.Written.CluesTo(s.ID) {
		places = append(places, l.whereIs(clue.Chamber))
	}
	return entry{
		Icon: art.IconHide, Title: s.Name, Notes: l.notes(s.Text),
		Details: []string{either(len(places) > 0, "Clues in "+event.List(places), "No clues yet")},
	}
}

func (l lore) clue(c *adventure.Clue) entry {
	title := "Clue to “" + l.name(adventure.SecretKind, c.Secret) + "”"
	return entry{Icon: art.IconClue, Title: dotted(title, when(c.Hidden, "takes a search")), Notes: l.notes(c.Text)}
}

func handoutEntry(h *adventure.Handout) entry {
	holds := joined(" and ", []string{when(h.Text != "", "text"), when(h.Picture.Hash != "", "a picture")})
	return entry{Icon: art.IconHandout, Title: "Handout: " + h.Name, Text: event.Title(holds)}
}

// opens says which chambers a key or a lever opens, if any.
func (l lore) opens(item string) string {
	var rooms []string
	holder := cmp.Or(l.Book().Holder(item), &encounter.Chamber{})
	for _, id := range l.Book().Opened(item) {
		rooms = append(rooms,
			either(id == holder.ID, "the barred door of this chamber", cite(adventure.ChamberKind, id)))
	}
	return when(len(rooms) > 0, cite(adventure.ItemKind, item)+" opens "+event.List(rooms)+".")
}

// purpose says what one of the story's things is for.
func (l lore) purpose(item *content.Item) string {
	it := cite(adventure.ItemKind, item.ID)
	if l.Written.Story.Goal.Of == item.ID {
		return it + " is what the party has come for."
	}
	for _, p := range l.Written.People.All() {
		if p.Errand.Of == item.ID {
			return it + " is wanted by " + l.placed(p) + "."
		}
	}
	return l.opens(item.ID)
}

func (l lore) feature(f encounter.Feature) entry {
	e := entry{Icon: f.Icon, Title: f.Name, Text: f.Note}
	if f.Works != "" {
		e.Notes = l.passages(l.purpose(l.Tables.Items.Get(f.Works)))
	}
	return e
}

// echoes repeats what the dice's notes on other chambers say of one, since they may have hidden something in it.
func (l lore) echoes(c *encounter.Chamber) (details []string) {
	for i, other := range l.Written.ChambersOn(c.Depth) {
		for paragraph := range strings.SplitSeq(other.Notes, adventure.ParagraphBreak) {
			if notes := adventure.Notes(paragraph); other.ID != c.ID && !other.Keeps(encounter.NotesRow) &&
				notes.LinksTo(c.ID) {
				details = append(details, fmt.Sprintf("From the notes of %d: %s", i+1, l.Book().Plain(notes)))
			}
		}
	}
	return details
}
