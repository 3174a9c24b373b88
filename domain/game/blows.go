package game

import (
	"slices"

	"chamberlain/domain/creature"
	"chamberlain/domain/event"
)

// A Blow is what the last step that the party saw did to one of those in a fight, so that a page can show it landing.
type Blow struct {
	ID     creature.ID `json:"id"`
	Damage int         `json:"damage,omitempty"`
	Missed bool        `json:"missed,omitempty"`

	// The rest is for an enemy that has left.
	Fate creature.Fate `json:"fate,omitempty"`
	Icon string        `json:"icon,omitempty"`
}

// noteBlows compares the fighters before a step and after it. A step that the party could not see leaves the last
// blows as they were, or their going would give it away.
func (p *play) noteBlows() {
	public := slices.ContainsFunc(p.log.Events, func(e event.Event) bool { return e.Public })
	if !public && p.Beats == p.before.Beats {
		return
	}
	fight := p.Fight
	if fight == nil {
		fight = p.closed
	}
	if p.Blows = nil; fight == nil {
		return
	}
	var was []creature.Creature
	if p.before.Fight != nil {
		was = p.before.Fight.Enemies
	}
	for i := range fight.Enemies {
		p.noteBlow(creature.Find(was, fight.Enemies[i].ID), &fight.Enemies[i])
	}
	for c := range p.Party.Members() {
		p.noteBlow(p.before.Party.Member(c.ID), c)
	}
}

func (p *play) noteBlow(was, now *creature.Creature) {
	if was == nil || was.Stance.Fate != "" {
		return
	}
	blow := Blow{ID: now.ID, Damage: max(was.HP-now.HP, 0), Missed: slices.Contains(p.missed, now.ID)}
	if fate := now.Stance.Fate; fate != "" && fate != creature.Removed {
		blow.Fate, blow.Icon = fate, now.Icon
	}
	if blow != (Blow{ID: now.ID}) {
		p.Blows = append(p.Blows, blow)
	}
}
