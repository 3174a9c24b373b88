package game

import (
	"fmt"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

// SearchChance is a hero's percent chance to find a secret door or hidden treasure.
func SearchChance(hero *creature.Creature) int { return 30 + 2*hero.Hero.IQ }

// search always rolls the same secret dice, and a failure reads just as an empty place does.
func search(p *play, f *form) func() {
	f.Need(p.Here() != nil || p.InDungeon(), "There is nothing to search here.")
	return func() {
		if p.editSurroundings(); p.Here() != nil {
			p.Searched = p.Here().ID
		}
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
		chance, sum := p.byLight(trap.FindChance(thief), "To find: "+trap.FindSum(thief))
		name, roll := trap.Name(p.Content), event.Under(face, chance, sum)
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
	help := p.Party.Help(content.Seer, seersHelp)
	chance, sum := p.byLight(SearchChance(keenest)+help,
		fmt.Sprintf("To find a secret: 30 + 2 × IQ %d%s", keenest.Hero.IQ, event.Term(help, "for a seer")))
	roll := event.Under(face, chance, sum)
	for _, s := range p.secretsInReach() {
		if face > chance {
			p.log.Note(fmt.Sprintf("%s misses %s.", keenest.Name, s.what), roll)
			continue
		}
		found = true
		p.log.Tell(event.Good, fmt.Sprintf("%s finds %s.", keenest.Name, s.what), roll)
		if s.expose(); s.pays {
			p.earn(creature.ForFinding.At(p.reach()))
		}
	}
	return found
}

// A secret is something that a search can find.
type secret struct {
	what   string
	expose func()
	pays   bool
}

// chamberSecrets lists the secret exits and disguised occupants of a chamber that this step owns.
func chamberSecrets(c *encounter.Chamber) []secret {
	var secrets []secret
	for i, exit := range c.Plan.Exits {
		if exit.Kind == encounter.SecretDoor {
			secrets = append(secrets,
				secret{"a secret door in the " + exit.Side + " wall", func() { c.Plan.FindExit(i) }, false})
		}
	}
	for i := range c.Meetings {
		if m := &c.Meetings[i]; m.Present() && m.Hidden {
			unmask := func() { m.Hidden = false }
			secrets = append(secrets, secret{"that something here is not what it seems", unmask, false})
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
			}, true})
		}
		if spot.Cache.Waiting() && (spot.Guard == nil || spot.Guard.Repeats) {
			secrets = append(secrets, secret{"a loose stone, and a hollow behind it", func() {
				spot.Cache.Award(&p.Party, p.Content, &p.log)
			}, true})
		}
	}
	if here := p.Here(); here != nil {
		secrets = append(secrets, chamberSecrets(here)...)
		for _, clue := range p.unfound(here) {
			secrets = append(secrets, secret{"something worth a closer look", func() { p.find(clue) }, true})
		}
	}
	return secrets
}

// reveal tells the party something true. What it learns in a lone chamber is of that chamber and
// those prepared after it, or else of the level at the nearest depth.
func (p *play) reveal(what string, c *encounter.Chamber) {
	switch depth := p.Site().Nearest(c.Depth); what {
	case "secret-doors":
		p.revealSecretDoors(c, depth)
	case "layout":
		p.revealLayout(depth)
	case "stairs":
		p.revealStairs(depth)
	case "danger":
		p.revealDanger(depth)
	}
}

func (p *play) revealSecretDoors(c *encounter.Chamber, depth int) {
	for i, exit := range c.Plan.Exits {
		if exit.Kind == encounter.SecretDoor {
			c.Plan.FindExit(i)
			p.log.Tellf(event.Good, "There is a secret door in the %s wall.", exit.Side)
		}
	}
	level, known, doors := p.editLevel(depth), p.editKnown(depth), 0
	for _, spot := range level.Spots {
		if spot.Door != nil && spot.Door.Secret {
			spot.Door.Secret = false
			known.See(spot.At)
			doors++
		}
	}
	if doors == 0 {
		p.log.Tellf(event.Good, "Level %d hides no more secret doors.", depth)
		return
	}
	p.log.Tellf(event.Good, "The party marks %s on its map of level %d.", event.Count(doors, "secret door"), depth)
}

func (p *play) revealLayout(depth int) {
	known := p.editKnown(depth)
	for _, room := range p.Levels[depth].Rooms {
		p.Levels[depth].Show(known, room.Points())
	}
	p.log.Tellf(event.Good, "The party marks the outline of every chamber on its map of level %d.", depth)
}

func (p *play) revealStairs(depth int) {
	at, found := p.chart(depth).Find(dungeon.StairsDown)
	if !found {
		p.log.Tellf(event.Good, "No stairs lead down from level %d.", depth)
		return
	}
	p.editKnown(depth).See(at)
	p.log.Tellf(event.Good, "The party marks the stairs down on its map of level %d.", depth)
}

// revealDanger names a hostile in a chamber that the party has yet to enter, and marks a hidden trap.
func (p *play) revealDanger(depth int) {
	level := p.editLevel(depth)
	var ahead []string
	if p.Place.Lone != "" {
		ahead = slices.Clone(p.Prep.Chambers)
	}
	for _, room := range level.Rooms {
		ahead = append(ahead, room.Chamber)
	}
	warned := slices.ContainsFunc(ahead, func(id string) bool { return p.warnOf(p.Chambers[id], level) })
	for _, spot := range level.Spots {
		if spot.Trap.Hidden() && (spot.Door == nil || !spot.Door.Secret) {
			spot.Trap.State = encounter.Found
			p.editKnown(depth).See(spot.At)
			p.log.Tellf(event.Good, "The party marks %s on its map of level %d.",
				event.A(spot.Trap.Name(p.Content)), depth)
			return
		}
	}
	if !warned {
		p.log.Tellf(event.Good, "It is all old news: the party learns of no fresh danger on level %d.", depth)
	}
}

// warnOf names a chamber's hostile occupant, if it has one that the party has not heard of.
func (p *play) warnOf(c *encounter.Chamber, level *dungeon.Level) bool {
	at := slices.IndexFunc(c.Meetings, func(m encounter.Meeting) bool {
		return m.Present() && m.Hostile() && !m.Foretold
	})
	if c.Entered || at < 0 {
		return false
	}
	m := &p.edit(c).Meetings[at]
	m.Hidden, m.Foretold = false, true
	who := p.Kind(m).The()
	if sort := m.Sort(p.Content); sort != "" {
		who += " (" + sort + ")"
	}
	p.log.Tellf(event.Good, "The party is warned of %s, in a place called %s.", who, c.Name)
	for _, room := range level.Rooms {
		if room.Chamber == c.ID {
			level.Show(p.editKnown(level.Depth), room.Points())
			p.recordLead(c)
		}
	}
	return true
}
