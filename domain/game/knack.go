package game

import (
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
)

// What captives' knacks add, in percent.
const (
	breakersHelp = 25 // to picking a lock
	bulwarksHelp = 25 // to the share of HP that a camp restores
	scoutsHelp   = 20 // to noticing a lurker
	seersHelp    = 20 // to finding a secret
	heraldsHelp  = 10 // to an encounter's check
)

// scouted reports whether a captive gives warning of those who lie in wait.
func (p *play) scouted() bool { return p.Party.Helper(content.Scout) != nil && !p.Party.Helpless() }

// drawPoison has a mender cure one of the party on the march.
func (p *play) drawPoison(c *creature.Creature) {
	if !c.Conditions.Poisoned {
		return
	}
	if mender := p.Party.Helper(content.Mender); mender != nil {
		c.Conditions.Poisoned = false
		p.log.Tellf(event.Good, "%s draws the poison from %s.", mender.The(), c.The())
	}
}
