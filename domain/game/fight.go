package game

import (
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
)

const errEnemysTurn = "It is the enemy's turn."

// actor reads who acts; by default, the next who has yet to.
func (f *form) actor() *creature.Creature {
	if f.Has(field.Actor) {
		return f.member(field.Actor)
	}
	return f.next()
}

func (f *form) next() *creature.Creature {
	if next := f.state.Battle().Next(); next != nil {
		return next
	}
	f.Need(false, errEnemysTurn)
	return &f.state.Party.Heroes[0]
}

// target reads which enemy is acted on; by default, the weakest within reach. A guest may be shown
// HP only as words, and so gets the first.
func (p *play) target(f *form) *creature.Creature {
	switch {
	case f.Has(field.Target) && !f.targetFell():
		return f.creature(field.Target)
	case p.seat.Guest != nil:
		return p.Fight.FirstInReach()
	}
	return p.Fight.Weakest()
}

// targetFell reports whether the enemy that is named has left the fight. Of two players who strike at
// once, the first may have felled the other's target.
func (f *form) targetFell() bool {
	return slices.ContainsFunc(f.state.Fight.Enemies, func(enemy creature.Creature) bool {
		return !enemy.Standing() && enemy.ID.String() == f.Get(field.Target)
	})
}

// aimed refuses an action that was meant for an enemy that has left, where a plain blow would pass to the next.
func (f *form) aimed() { f.Need(!f.targetFell(), "That enemy has left the fight. Choose another.") }

// FirstInReach returns the first standing enemy within reach, or nil. Unlike the weakest, it tells nothing of HP.
func (f *Fight) FirstInReach() *creature.Creature {
	for i := range f.Enemies {
		if enemy := &f.Enemies[i]; enemy.Standing() && f.InReach(enemy) {
			return enemy
		}
	}
	return nil
}

// act does a fighter's deed.
func (p *play) act(deed func(*combat.Battle) error) func() {
	return func() {
		must(deed(p.battle()))
		p.cue(TurnTaken)
	}
}

func attack(p *play, f *form) func() {
	does := "fights"
	if f.Verb == command.Subdue {
		does = "subdues"
		f.aimed()
	}
	a := combat.Attack{By: f.actor(), At: p.target(f), Subdue: f.Verb == command.Subdue}
	a.Move = readOr(f, field.Move, combat.BestMove(a.By, a.At))
	f.Check(p.Battle().CanAttack(a))
	return p.act(func(b *combat.Battle) error {
		p.label = a.By.Name + " " + does
		return b.Attack(a)
	})
}

func everyoneFights(p *play, f *form) func() {
	target := p.target(f).ID
	f.Need(p.Battle().Next() != nil, errEnemysTurn)
	return p.act(func(b *combat.Battle) error {
		b.EveryoneFights(target)
		return nil
	})
}

func run(p *play, f *form) func() {
	runner := f.actor()
	f.Check(p.Battle().CanRun(runner))
	return func() { must(p.battle().Run(runner)) }
}

func capture(p *play, f *form) func() {
	f.aimed()
	t := combat.Throw{By: f.actor(), At: p.target(f), Scroll: row(f, field.Scroll)}
	f.Check(p.Battle().CanCapture(t))
	return p.act(func(b *combat.Battle) error {
		captive := p.Party.LastID + 1
		err := b.Capture(t)
		if c := p.Creature(captive.String()); c != nil && !c.IsEnemy() {
			p.Newcomers = with(p.Newcomers, captive)
		}
		return err
	})
}

func swap(p *play, f *form) func() {
	actor, incoming := f.actor(), f.member(field.Who)
	f.Check(p.Battle().CanSwap(actor, incoming))
	return p.act(func(b *combat.Battle) error { return b.Swap(actor, incoming) })
}

func pass(p *play, f *form) func() {
	actor := f.actor()
	f.Check(p.Battle().CanAct(actor))
	return p.act(func(b *combat.Battle) error { return b.Pass(actor) })
}

func use(p *play, f *form) func() {
	potion, drinker := row(f, field.Item), f.member(field.Who)
	f.magicFor(potion)
	if p.Fight == nil {
		count := readOr(f, field.Count, 1)
		f.Need(!p.Party.Helpless(), "Nobody in the party can move.")
		f.Check(p.Party.CanDrink(drinker, potion))
		return func() {
			for ; count > 0 && p.Party.CanDrink(drinker, potion) == nil; count-- {
				p.Party.Drink(drinker, potion, p.roller(), &p.log)
			}
		}
	}
	actor := f.actor()
	f.Check(p.Battle().CanUse(actor, potion, drinker))
	return p.act(func(b *combat.Battle) error { return b.Use(actor, potion, drinker) })
}

// magicFor refuses to spend a potion or a scroll where it would do nothing.
func (f *form) magicFor(item *content.Item) {
	magical := item.Kind == content.Potion || item.Kind == content.Scroll
	f.Need(!magical || !f.state.Party.AntiMagic, "%ss do not work here.", event.Title(item.Kind))
}

func inDanger(c *creature.Creature) bool { return c.IsHero() && creature.InDanger(c.HP, c.MaxHP) }

// maxRoundsAtOnce ends one press of a fight that neither side can finish.
const maxRoundsAtOnce = 50

// fightItOut has everyone fight, round after round, until the fight ends or there is a real choice
// to make: an intent that deserves an answer, a hero in danger or newly dead, or an enemy newly ripe for a scroll.
func fightItOut(p *play, f *form) func() {
	target := p.target(f).ID
	return p.act(func(b *combat.Battle) error {
		living, ripe := len(p.Party.Living()), p.ripe()
		b.EnemiesWait = false // whoever asks for this has no orders to give
		b.Advance()
		for end := b.Round + maxRoundsAtOnce; b.Outcome == "" && b.Round < end; {
			round := b.Round
			b.FightNext(b.Next(), target)
			alarmed := len(p.Party.Living()) < living || slices.ContainsFunc(b.Fighters(), inDanger)
			if b.Round != round && (alarmed || len(b.Threats()) > 0) || p.ripe() > ripe {
				break
			}
			ripe = p.ripe()
		}
		return nil
	})
}

// fairChance is the percent chance of a capture that is worth stopping for.
const fairChance = 35

// Ripe reports whether an enemy is low enough for a scroll in the pack to have a fair chance, and worth
// one: a vessel that the party has room for, a Monster, or anything while it has few captives.
func (s *State) Ripe(enemy *creature.Creature) bool {
	quarry := combat.QuarryOf(enemy)
	captives := len(s.Party.Captives)
	wanted := enemy.IsVessel() && captives < creature.MaxCaptives || quarry.Monster || captives < 2
	return enemy.Standing() && quarry.Low() && wanted && !s.Party.AntiMagic && combat.CanBind(enemy) == nil &&
		slices.ContainsFunc(s.Party.Carried(s.Content), func(item *content.Item) bool {
			return item.Kind == content.Scroll && combat.CaptureChance(quarry.DC(item)) >= fairChance
		})
}

// ripe counts the enemies that are [State.Ripe].
func (s *State) ripe() int {
	n := 0
	for i := range s.Fight.Enemies {
		if s.Ripe(&s.Fight.Enemies[i]) {
			n++
		}
	}
	return n
}

// startFight fights whoever the party faces, and so provokes one that was not hostile.
// The GM may name another of the chamber's occupants; a hidden one ambushes.
func startFight(p *play, f *form) func() {
	id, found := p.foremost()
	if road := p.Place.Road; road != nil && !found {
		f.Need(len(road.Team) > 0, "There is nobody here to fight.")
		return p.duel
	}
	if f.Has(field.Meeting) && f.Need(p.seat.GM, "Only the GM can do that.") {
		id, found = f.meeting(f.here()), true
	}
	f.Need(found, "There is nobody here to fight.")
	return func() { p.fightMeeting(id, p.opening(id)) }
}

func (p *play) fightMeeting(id MeetingID, opening combat.Opening) {
	c, m := p.editMeeting(id)
	p.introduce(m)
	provoked := !m.Hostile()
	if provoked {
		m.Disposition = content.Hostile
		p.log.Tellf(event.Bad, "The party has provoked %s.", p.Kind(m).The())
		p.sway(p.factionOf(m.Band.Person().ID), offenceGiven)
	}
	if m.Pounces, m.Exposed, m.Heart = false, false, ""; id == passing {
		p.fightPassers(opening, provoked || len(m.Chosen) > 0)
		return
	}
	// The treasure waits for the last fight that could be had over it.
	_, contested := occupant(c, func(other MeetingID, m *encounter.Meeting) bool {
		return other != id && (m.Hostile() || p.Kind(m).Guards)
	})
	b := p.muster(m.Band, Source{MeetingID: id})
	b.Treasure = c.Treasure.Waiting() && !contested
	b.Begin(opening)
}

// muster sets up a fight against a band, which the caller then begins.
func (p *play) muster(band encounter.Band, source Source) *combat.Battle {
	b := p.openFight(band.Describe(p.Content), source)
	p.Fight.Against = band.Name(p.Content)
	band.Muster(b)
	return b
}

// openFight sets up a fight that has no enemies yet, and announces those that the party can see.
func (p *play) openFight(seen string, source Source) *combat.Battle {
	p.recordDeaths("") // such as by the trap that woke the enemy
	p.Fights++
	p.Fight, p.Newcomers, p.Scattered = &Fight{Source: source}, nil, nil
	p.Fight.Morale.Steadfast = p.Rules.Steadfast
	p.Fight.Vigour, _ = p.vigour()
	p.cue(FightBegun)
	if source != (Source{}) {
		p.cue(Interrupted)
	}
	p.log.Tell(event.Heading, "A fight")
	p.log.Tellf(event.Plain, "The party faces %s.", seen)
	return p.battle()
}
