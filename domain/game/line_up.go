package game

import (
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
)

// Opposite returns stand-ins for those whom the party faces outside a fight, so that a ruling can name them.
// They are in no list of the game's, and their IDs are below 0. Any vitality that they have yet to roll is made up.
func (s *State) Opposite() (standIns []*creature.Creature) {
	lined := s.lineUp(&dice.Stream{})
	for i := range lined {
		standIns = append(standIns, &lined[i])
	}
	return standIns
}

func standsIn(c *creature.Creature) bool { return c.ID < 0 }

// lineUp musters the foremost band as a fight would, with no fight.
func (s *State) lineUp(r dice.Roller) []creature.Creature {
	m := s.Foremost()
	if m == nil || s.Fight != nil {
		return nil
	}
	b := combat.Battle{Fight: &combat.Fight{}, Party: &creature.Party{}, Content: s.Content, Dice: r}
	m.Band.Muster(&b)
	for i := range b.Enemies {
		b.Enemies[i].ID = creature.ID(-1 - i)
	}
	return b.Enemies
}

// upon does a ruling to each of its subjects. A band that has stand-ins among them rolls its vitality now,
// and keeps what befalls it.
func (p *play) upon(subjects []*creature.Creature, deed func(*combat.Battle, *creature.Creature)) {
	b, lined := p.arena(), slices.ContainsFunc(subjects, standsIn)
	if lined {
		b.Enemies = p.lineUp(p.roller())
	}
	for _, c := range subjects {
		if standsIn(c) {
			c = creature.Find(b.Enemies, c.ID)
		}
		deed(b, c)
	}
	if lined {
		p.regroup(&Fight{Fight: *b.Fight})
	}
}

// regroup returns a line-up to its meeting. Those who have left it count as they would in a fight that is called off.
func (p *play) regroup(lined *Fight) {
	id, _ := p.foremost()
	_, m := p.editMeeting(id)
	m.Regroup(p.Content, lined.Enemies)
	if p.countFallen(lined); p.Party.Lost() {
		return
	}
	lined.Outcome = combat.Stopped
	p.stripBosses(lined)
	if m.Present() {
		id = MeetingID{}
	}
	p.earnFor(lined, id)
	p.meetNext()
}
