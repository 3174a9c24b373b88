package game

import (
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
)

// keeper returns an occupant, other than one, that minds a chamber's treasure being reached for and
// has yet to say so in this step, or nil.
func (p *play) keeper(c *encounter.Chamber, besides *encounter.Meeting) *encounter.Meeting {
	for i := range c.Meetings {
		m := &c.Meetings[i]
		calmed := p.Kind(m).Disposition == content.Hostile && !m.Hostile()
		if m != besides && m.Present() && !calmed && len(p.Kind(m).OnLoot) > 0 && !slices.Contains(p.disturbed, m) {
			return m
		}
	}
	return nil
}

// disturb plays an occupant's answer to something that the party has done.
func (p *play) disturb(c *encounter.Chamber, m *encounter.Meeting, answer []content.Effect) {
	c, m, _ = p.editMeeting(c, m)
	m.Passed, p.disturbed = false, append(p.disturbed, m)
	p.introduce(m)
	p.apply(answer, c, m, p.Party.BestAt(content.DX))
}

// wakeKeeper has a second keeper answer effects that would have handed the party its treasure.
func (p *play) wakeKeeper(effects []content.Effect, c *encounter.Chamber, giver *encounter.Meeting) {
	yields := slices.ContainsFunc(effects, func(e content.Effect) bool { return e.Do == content.Yield })
	if m := p.keeper(c, giver); m != nil && yields && c.Treasure.Waiting() && !p.Party.Helpless() {
		p.disturb(c, m, p.Kind(m).OnLoot)
	}
}

// cross lets an occupant answer the party's walking on through its chamber, once.
func (p *play) cross(c *encounter.Chamber) {
	for i := range c.Meetings {
		m := &c.Meetings[i]
		if answer := p.Kind(m).OnCross; len(answer) > 0 && m.Present() && !m.Crossed && m.Disposition != content.Friendly {
			c, m, _ = p.editMeeting(c, m)
			m.Crossed = true
			p.disturb(c, m, answer)
			return
		}
	}
}

// pounce has a hidden hostile fall on a party that has lain down beside it, and reports whether there was one.
func (p *play) pounce(c *encounter.Chamber) bool {
	at := slices.IndexFunc(c.Meetings, func(m encounter.Meeting) bool { return m.Present() && m.Hidden && m.Hostile() })
	if at >= 0 {
		m := &p.edit(c).Meetings[at]
		m.Pounces = true
		p.introduce(m)
	}
	return at >= 0
}
