package views

import (
	"chamberlain/domain/adventure"
	"chamberlain/domain/event"
	"chamberlain/views/vault"
)

// writeCast has links where the booklet's details have only names.
func (s *scribe) writeCast() {
	for _, p := range s.Written.People.All() {
		s.writePerson(p)
	}
	for _, f := range s.Written.Factions.All() {
		s.writeFaction(f)
	}
	for _, secret := range s.Written.Secrets.All() {
		s.writeSecret(secret)
	}
	for _, c := range s.Written.Clocks.All() {
		s.write(adventure.ClockKind, c.ID, s.body(s.clock(c)))
	}
}

// located links to a chamber, and to its level if there are several.
func (s *scribe) located(chamber string) vault.Markdown {
	link := s.leaf(adventure.ChamberKind, chamber).link()
	if c := s.Written.Chambers[chamber]; c != nil && len(s.levels) > 1 {
		return vault.Join(", on ", link, s.levels[c.Depth].link())
	}
	return link
}

func (s *scribe) writePerson(p *adventure.Person) {
	var sort, errand string
	if c := s.Written.Chambers[s.where[p.ID]]; c != nil {
		for i := range c.Meetings {
			if m := &c.Meetings[i]; m.Band.Person().ID == p.ID {
				sort = m.Sort(s.Tables)
			}
		}
	}
	if p.Errand.Of != "" {
		errand = s.errand(p)
	}
	s.write(adventure.PersonKind, p.ID,
		vault.List(vault.Text(event.Title(sort)), vault.Fact("In", s.located(s.where[p.ID])),
			vault.Fact("Of", s.links(adventure.FactionKind, p.Faction)...), vault.Fact("Wants", vault.Words(p.Want))),
		s.body(entry{Notes: s.about(p)}), vault.Section("Errand", s.linked(adventure.Notes(errand))))
}

func (s *scribe) writeFaction(f *adventure.Faction) {
	var members []vault.Markdown
	for _, p := range s.Written.Members(f.ID) {
		members = append(members,
			vault.Join(", in ", s.leaf(adventure.PersonKind, p.ID).link(), s.located(s.where[p.ID])))
	}
	s.write(adventure.FactionKind, f.ID, s.linked(adventure.Notes(led("Wants", f.Wants))),
		vault.List(vault.Fact("Leader", s.links(adventure.PersonKind, f.Leader)...),
			vault.Fact("Rival", s.links(adventure.FactionKind, f.Rival)...),
			vault.Fact("Towards the party", vault.Words(standingWords(f.Standing)))),
		vault.Section("Members", vault.List(members...)))
}

func (s *scribe) writeSecret(secret *adventure.Secret) {
	var clues []vault.Markdown
	for _, clue := range s.Written.CluesTo(secret.ID) {
		place := vault.Words(either(clue.Hidden, "By a search in ", "In ")) + s.located(clue.Chamber)
		clues = append(clues, vault.Join("\n", place, vault.Quote(s.linked(clue.Text))))
	}
	s.write(adventure.SecretKind, secret.ID, s.linked(secret.Text), vault.Section("Clues", vault.List(clues...)),
		vault.Section("Knowing it", vault.Quote(s.linked(secret.Told)),
			s.headed(3, worded(s.awaiting(secret), s.trigger))))
}
