package game

import (
	"cmp"
	"fmt"
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/chronicle"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
)

// Progress is how far the party has got with the story. It names things by their IDs, and may name some that are gone.
type Progress struct {
	Marks     []string       `json:"marks,omitempty"`
	Fired     []string       `json:"fired,omitempty"`     // triggers, and clocks that have struck
	Clocks    map[string]int `json:"clocks,omitempty"`    // the turns, days or steps by hand that each has run
	Fallen    []string       `json:"fallen,omitempty"`    // people
	Rescued   []string       `json:"rescued,omitempty"`   // people
	Clues     []string       `json:"clues,omitempty"`     // that have been found
	Standings map[string]int `json:"standings,omitempty"` // how far each faction's has moved
	Sold      []string       `json:"sold,omitempty"`      // the adventure's own items, which town will sell back
	Known     []string       `json:"known,omitempty"`     // secrets
	Heard     []string       `json:"heard,omitempty"`     // people, rumoured chambers and factions
	Errands   []string       `json:"errands,omitempty"`   // that have been undertaken
	Paid      []string       `json:"paid,omitempty"`      // errands
	Pulled    []string       `json:"pulled,omitempty"`    // levers
	Gossiped  bool           `json:"gossiped,omitempty"`  // on this visit to town
	Given     []Gift         `json:"given,omitempty"`
	// Finale is where the goal was met.
	Finale string `json:"finale,omitempty"`
}

// noted returns a list that has an ID, unless that is empty.
func noted(ids []string, id string) []string {
	if id == "" || slices.Contains(ids, id) {
		return ids
	}
	return with(ids, id)
}

// Marked reports whether one of the game's marks is set.
func (s *State) Marked(mark string) bool { return content.HasMark(s.Progress.Marks, mark) }

func (p *play) setMark(mark string, holds bool) {
	same := func(other string) bool { return content.SameMark(other, mark) }
	if p.Progress.Marks = slices.DeleteFunc(slices.Clone(p.Progress.Marks), same); holds {
		p.Progress.Marks = append(p.Progress.Marks, mark)
		p.log.Notef("The mark “%s” is set.", mark)
	} else {
		p.log.Notef("The mark “%s” is cleared.", mark)
	}
}

func setMark(p *play, f *form) func() {
	mark, holds := read(f, field.Mark), read(f, field.Holds)
	return func() { p.setMark(mark, holds) }
}

// A Gift is a handout in the hands of one seat or, if that is "", of everyone.
type Gift struct {
	Handout string `json:"handout"`
	Seat    string `json:"seat,omitempty"`
}

// Held lists the handouts that a seat has, the latest first. The seat "" has those that everyone has.
func (s *State) Held(seat string) (held []*adventure.Handout) {
	for _, gift := range s.Progress.Given {
		h := s.Written.Handouts[gift.Handout]
		if h != nil && (gift.Seat == "" || gift.Seat == seat) && !slices.Contains(held, h) {
			held = slices.Insert(held, 0, h)
		}
	}
	return held
}

// Holds reports whether a handout is among those that a seat has.
func (s *State) Holds(seat, handout string) bool {
	return slices.Contains(s.Held(seat), s.Written.Handouts[handout])
}

// handOut gives a handout to one player's seat, or with "" to everyone.
func (p *play) handOut(h *adventure.Handout, seat, player string) {
	if p.Holds(seat, h.ID) {
		return
	}
	p.Progress.Given = with(p.Progress.Given, Gift{h.ID, seat})
	if seat == "" {
		p.log.Tellf(event.Good, "A handout: %s.", h.Name)
	} else {
		p.log.Add(event.Event{Text: fmt.Sprintf("A handout for %s alone: %s.", player, h.Name), Reader: seat})
	}
}

func handOut(p *play, f *form) func() {
	h, seat := entry(f, p.Written.Handouts, field.Entry), f.Get(field.Seat)
	f.Need(!p.Holds(seat, h.ID), "They have it already.")
	return func() { p.handOut(h, seat, f.Get(field.Name)) }
}

// screenHandout gives one to everyone, if they do not have it, and has the table put it on the shared screen.
func screenHandout(p *play, f *form) func() {
	h := entry(f, p.Written.Handouts, field.Entry)
	return func() {
		p.handOut(h, "", "")
		p.cues = append(p.cues, Cue{Kind: HandoutScreened, Entry: h.ID})
	}
}

// unfound lists the clues in a chamber that the party has yet to find.
func (s *State) unfound(c *encounter.Chamber) []*adventure.Clue {
	return slices.DeleteFunc(s.Written.CluesIn(c.ID), s.found)
}

func (s *State) found(clue *adventure.Clue) bool { return slices.Contains(s.Progress.Clues, clue.ID) }

func (p *play) find(clue *adventure.Clue) {
	p.Progress.Clues = noted(p.Progress.Clues, clue.ID)
	secret := p.Written.Secrets[clue.Secret]
	p.log.Tell(event.Story, p.Book().Aloud(clue.Text))
	p.record(chronicle.Fact{Kind: chronicle.Clue, Of: clue.ID, Text: p.Book().Aloud(clue.Text)})
	p.log.Notef("That is a clue to “%s”.", secret.Name)
	all := p.Written.CluesTo(secret.ID)
	missing := slices.DeleteFunc(slices.Clone(all), p.found)
	if len(all)-len(missing) >= min(adventure.CluesNeeded, len(all)) && !p.Knows(secret.ID) {
		p.learn(secret)
	}
}

// Knows reports whether the party has found enough of a secret's clues.
func (s *State) Knows(secret string) bool { return slices.Contains(s.Progress.Known, secret) }

func (p *play) learn(secret *adventure.Secret) {
	p.Progress.Known = noted(p.Progress.Known, secret.ID)
	p.log.Notef("The party has enough to work out “%s”.", secret.Name)
	if secret.Told != "" {
		p.record(chronicle.Fact{Kind: chronicle.Secret, Of: secret.ID, Text: p.Book().Aloud(secret.Told)})
	}
	if p.hear(secret.Told); secret.Mark != "" {
		p.setMark(secret.Mark, true)
	}
	if secret.Told != "" { // or the party has not been told that it knows anything
		p.earn(creature.ForSecret.At(p.reach()))
	}
}

func tellClue(p *play, f *form) func() {
	clue := entry(f, p.Written.Clues, field.Entry)
	f.Need(!p.found(clue), "The party has found it.")
	return func() { p.find(clue) }
}

// due returns the first trigger whose occasion has come, or nil.
func (s *State) due() *adventure.Trigger {
	due := s.Written.Triggers.Where(func(t *adventure.Trigger) bool {
		return !slices.Contains(s.Progress.Fired, t.ID) && (t.If == "" || s.Marked(t.If)) && s.hasCome(t.On, t.Of)
	})
	return cmp.Or(due...)
}

func (s *State) hasCome(occasion adventure.Occasion, of string) bool {
	switch occasion {
	case adventure.Entering:
		return s.Here() != nil && s.Here().ID == of
	case adventure.Meeting:
		m := s.Foremost()
		return m != nil && m.Band.Person().ID == of
	case adventure.Falling:
		return slices.Contains(s.Progress.Fallen, of)
	case adventure.Taking:
		return s.Party.Bears(of)
	}
	return s.Marked(of)
}

// followStory runs one trigger, and reports whether there was one. When none is left, it sees whether the game is won.
func (p *play) followStory() bool {
	if p.Party.Lost() {
		return false
	}
	if trigger := p.due(); trigger != nil {
		p.mishaps++
		p.fire(trigger.ID, trigger.Effects)
		return true
	}
	if p.goalMet() {
		p.win()
	}
	return false
}

// fire plays the effects of a trigger or a clock on whoever the party faces. Those that need somebody are skipped if
// there is nobody, or in a fight.
func (p *play) fire(source string, effects []content.Effect) (said []string) {
	p.Progress.Fired = with(p.Progress.Fired, source)
	id, met := p.foremost()
	if p.Fight != nil {
		id, met = MeetingID{}, false
	}
	o, effects := p.outcome(id, cmp.Or(p.Party.BestAt(content.IQ), p.Party.Living()[0]).ID), slices.Clone(effects)
	for i, e := range effects {
		if !met && e.Do.OfMeeting() {
			effects[i].Do = ""
		}
	}
	if !met {
		o.stranger = stranger("")
	}
	return o.unfold(effects)
}

func (s *State) goalMet() bool {
	switch goal := s.Written.Story.Goal; goal.Aim {
	case adventure.Defeat:
		return s.hasCome(adventure.Falling, goal.Of)
	case adventure.Take:
		return s.hasCome(adventure.Taking, goal.Of)
	case adventure.BringOut:
		return slices.Contains(s.Progress.Rescued, goal.Of)
	case adventure.Lay:
		lair := s.Written.Lair(s.Site().Last)
		return lair != nil && s.hasCome(adventure.Entering, lair.ID) && s.Party.Bears(goal.Of) && !s.Threatened()
	case adventure.Work:
		return slices.Contains(s.Progress.Pulled, goal.Of)
	case adventure.Learn:
		return s.Knows(goal.Of) && !s.Threatened()
	}
	return false
}

func (p *play) win() {
	if p.Won {
		return
	}
	p.Won, p.Progress.Finale = true, p.stage()
	p.log.Tell(event.Heading, p.Written.Story.Won())
	p.record(chronicle.Fact{Kind: chronicle.Triumph, Name: p.Written.Story.Won(), Text: p.Written.Story.Ending})
	if ending := p.Written.Story.Ending; ending != "" {
		p.log.Tell(event.Story, ending)
	}
}

func endAdventure(p *play, f *form) func() {
	f.Need(!p.Won, "The adventure is won already.")
	return p.win
}

// stage names the party's chamber or, if it is in none, its place.
func (s *State) stage() string {
	if here := s.Here(); here != nil {
		return here.ID
	}
	return fmt.Sprint(s.Place.whereabouts())
}

// AtFinale reports whether the party stands where it won, with nobody else to deal with.
func (s *State) AtFinale() bool {
	return s.Won && s.Progress.Finale == s.stage() && s.Foremost() == nil
}

// storied returns an occupant's choices as the story leaves them: those that its marks allow, and none but an
// author's own by which the one whom the goal is of could slip out of it.
func (s *State) storied(m *encounter.Meeting, choices []content.Choice) []content.Choice {
	goal := s.Written.Story.Goal
	sought := goal.Aim.Kind() == adventure.PersonKind && goal.Of == m.Band.Person().ID && !s.goalMet()
	does := func(c content.Choice, such func(content.Effect) bool) bool {
		return slices.ContainsFunc(slices.Concat(c.Then, c.Else), such)
	}
	parts := func(e content.Effect) bool { return e.Do.Ends() && e.Do != content.Attack }
	leads := func(c content.Choice) bool {
		return does(c, func(e content.Effect) bool { return e.Do == content.Join && e.What == content.AsFollower })
	}
	choices = slices.DeleteFunc(choices, func(c content.Choice) bool {
		return c.If != "" && !s.Marked(c.If) || s.Marked(c.Unless) ||
			sought && (m.Script == nil || m.Yielded) && does(c, parts)
	})
	choices = append(s.acquaintance(m), choices...)
	if sought && goal.Aim == adventure.BringOut && !m.Hostile() &&
		(m.Yielded || !slices.ContainsFunc(m.Script, leads)) {
		return slices.Concat(s.Content.Parleys.Get(content.Rescue).Choices, choices)
	}
	return choices
}
