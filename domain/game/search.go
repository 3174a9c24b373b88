package game

import (
	"fmt"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

// SearchChance is a hero's percent chance to find a secret door or hidden treasure.
func SearchChance(hero *creature.Creature) int { return 30 + 2*hero.Hero.IQ }

// search always rolls the same secret dice, and a failure reads just as an empty place does.
func search(p *play, f *form) func() {
	f.Need(p.Here() != nil || p.InDungeon(), "There is nothing to search here.")
	return func() {
		p.editSurroundings()
		trapDie, secretDie := p.roller().Roll(100, dice.Bookkeeping), p.roller().Roll(100, dice.Bookkeeping)
		foundTrap, foundSecret := p.searchForTraps(trapDie), p.searchForSecrets(secretDie)
		if !foundTrap && !foundSecret {
			p.log.Tell(event.Plain, "The party searches, and finds nothing.")
		}
		p.meetNext()
		p.spendMove()
	}
}

func (p *play) searchForTraps(face int) (found bool) {
	thief := p.Party.Thief()
	if thief == nil {
		return false
	}
	hidden := slices.DeleteFunc(p.trapsInReach(), func(t *encounter.Trap) bool { return !t.Hidden() })
	if len(hidden) == 0 {
		p.log.Note("There is no trap to find.", event.Face(100, face, "The die is rolled, trap or no trap."))
	}
	for _, trap := range hidden {
		name, chance := trap.Name(p.Content), trap.FindChance(thief)
		roll := event.Under(face, chance, "To find: "+trap.FindSum(thief))
		if face > chance {
			p.log.Note(fmt.Sprintf("%s misses the %s.", thief.Name, name), roll)
			continue
		}
		trap.State, found = encounter.Found, true
		p.log.Tell(event.Good, fmt.Sprintf("%s finds %s: %s.", thief.Name, event.A(name), trap.Trigger), roll)
	}
	return found
}

func (p *play) searchForSecrets(face int) (found bool) {
	keenest := p.Party.BestAt(content.IQ)
	chance := SearchChance(keenest)
	roll := event.Under(face, chance, fmt.Sprintf("To find a secret: 30 + 2 × IQ %d", keenest.Hero.IQ))
	for _, s := range p.secretsInReach() {
		if face > chance {
			p.log.Note(fmt.Sprintf("%s misses %s.", keenest.Name, s.what), roll)
			continue
		}
		found = true
		p.log.Tell(event.Good, fmt.Sprintf("%s finds %s.", keenest.Name, s.what), roll)
		s.expose()
	}
	return found
}

// A secret is something that a search can find.
type secret struct {
	what   string
	expose func()
}

// chamberSecrets lists the secret exits and disguised occupants of a chamber that this step owns.
func chamberSecrets(c *encounter.Chamber) []secret {
	var secrets []secret
	for i, exit := range c.Plan.Exits {
		if exit.Kind == encounter.SecretDoor {
			secrets = append(secrets, secret{"a secret door in the " + exit.Side + " wall", func() { c.Plan.FindExit(i) }})
		}
	}
	for i := range c.Meetings {
		if m := &c.Meetings[i]; m.Present() && m.Hidden {
			secrets = append(secrets, secret{"that something here is not what it seems", func() { m.Hidden = false }})
		}
	}
	return secrets
}

// secretsInReach lists what a search could find. The surroundings must be this step's own.
func (p *play) secretsInReach() []secret {
	var secrets []secret
	for _, spot := range p.spotsInReach() {
		if spot.Door != nil && spot.Door.Secret {
			secrets = append(secrets, secret{"a secret door", func() {
				spot.Door.Secret = false
				p.look()
			}})
		}
		if spot.Cache.Waiting() && (spot.Guard == nil || spot.Guard.Repeats) {
			secrets = append(secrets, secret{"a loose stone, and a hollow behind it", func() {
				spot.Cache.Award(&p.Party, p.Content, &p.log)
			}})
		}
	}
	if here := p.Here(); here != nil {
		secrets = append(secrets, chamberSecrets(here)...)
	}
	return secrets
}
