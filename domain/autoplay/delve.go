package autoplay

import (
	"maps"
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
)

// A delve is what the bot remembers of the dungeon.
type delve struct {
	cleared int // every level down to this one is explored
	camps   map[int][]tile
	tried   map[deed]bool
	risked  map[hazard]int // times walked into

	shirked  map[string]tile // the chambers of the last level that it may have run from, by name
	been     map[string]tile // those that it has been in
	behind   map[string]tile // and of those, the ones that it has not gone back to since it last found anything
	cornered bool            // nothing but those is left, so it runs no more
}

// goal is the level to explore. One that a chute has dropped the party to can wait.
func (d *delve) goal() int { return d.cleared + 1 }

// roam does the most pressing thing that there is to do in the dungeon.
func (b *Bot) roam(v view) scene.Offer {
	d, depth := &b.delve, v.Place.Depth
	if o := scene.First(d.meet(v), v.offer(command.TakeBearings)); o.Made() {
		return o
	}
	if v.offer(command.Camp).Made() && !slices.Contains(d.camps[depth], v.here()) {
		d.camps[depth] = append(d.camps[depth], v.here())
	}
	if here := v.Place.Chamber; here != nil && depth == v.Story.Bottom && d.once(v, v.offer(command.Camp), "") {
		d.been[here.Name], d.behind[here.Name] = v.here(), v.here()
	}
	return inTurn(v, b.welcome, b.tend, b.retreat, d.rummage, b.advance)
}

// A deed is something that is worth trying only once in a chamber.
type deed struct {
	depth   int
	chamber string
	verb    command.Verb
	what    string
}

// once reports whether an offer can be taken, and has not been asked about in the party's chamber before.
func (d *delve) once(v view, o scene.Offer, what string) bool {
	this := deed{depth: v.Place.Depth, verb: o.Verb, what: what}
	if v.Place.Chamber != nil {
		this.chamber = v.Place.Chamber.Name
	}
	if !o.Allowed() || d.tried[this] {
		return false
	}
	d.tried[this] = true
	return true
}

// meet tries each choice that is likely to work and easy to afford, and then fights or moves on.
func (d *delve) meet(v view) scene.Offer {
	m := v.Meeting
	if m == nil {
		return none
	}
	if m.DriveOff.Allowed() {
		return m.DriveOff
	}
	for _, c := range m.Choices {
		likely := c.Check == "" || c.Chance >= 60
		if likely && 4*c.Price <= v.Party.Gold && d.once(v, c.Offer, m.Sight+m.Band+field.Choice.In(c.Args)) {
			return c.Offer
		}
	}
	return scene.First(m.Leave, m.Fight)
}

// rummage searches a chamber for traps, takes its treasure, and guesses at its puzzle if the answers
// are listed: the bot cannot read a riddle.
func (d *delve) rummage(v view) scene.Offer {
	if search := v.offer(command.Search); v.hero(thief).Alive() && v.Place.Chamber != nil && d.once(v, search, "") {
		return search
	}
	if disarm := v.offer(command.Disarm); disarm.Made() {
		return disarm
	}
	if v.Puzzle != nil {
		for _, guess := range v.Puzzle.Answers {
			if len(guess.Inputs) == 0 && d.once(v, guess, field.Answer.In(guess.Args)) {
				return guess
			}
		}
	}
	find := scene.First(v.offer(command.TakeTreasure), v.offer(command.PullLever))
	if find.Made() {
		maps.Copy(d.behind, d.been)
	}
	return find
}

// welcome lets a new captive keep its name, and then weighs it against the others.
func (b *Bot) welcome(v view) scene.Offer {
	if v.Newcomer == nil {
		return none
	}
	b.captives++
	b.errands = append(b.errands, b.outfit())
	return v.Newcomer.Rename
}

// Percentages of the party's health below which it rests.
const (
	tired = 70
	wary  = 85 // where any door may hide a boss
)

// detour is how much further its health must fall before the party walks back to a camp.
const detour = 15

// tend cures and heals the party, by spell if it can and else in the nearest camp.
func (b *Bot) tend(v view) scene.Offer {
	enough, depth := tired, v.Place.Depth
	if depth >= max(4, b.delve.goal()) && depth%2 == 0 { // a named boss holds the level
		enough = wary
	}
	cure := v.offer(command.Cast, field.Spell.Is(content.Cure))
	heal := v.offer(command.Cast, field.Spell.Is(content.Heal))
	switch camp := v.offer(command.Camp); {
	case cure.Made():
		return cure
	case camp.Made() && (v.health() < enough || b.jaded(v)):
		if b.understudied(v) {
			b.errands = append(b.errands, b.outfit())
		}
		return camp
	case v.health() < enough && heal.Made():
		return heal
	case v.health() < enough-detour:
		return v.walkToNearest(b.delve.camps[depth])
	}
	return none
}

// jaded reports whether a camp would bring back the best captive, or give the priest a Cure to cast.
func (b *Bot) jaded(v view) bool {
	captive, healer := v.Party.Captive(), v.hero(priest)
	curable := healer.Alive() && !healer.Has(content.Paralysed) && !v.Party.AntiMagic && v.Party.Any(ailing)
	return b.understudied(v) || 2*captive.HP < captive.MaxHP || curable
}

// understudied reports whether the best captive has fallen, and another has taken its place.
func (b *Bot) understudied(v view) bool { return v.Party.Captive().MaxHP < b.champion }

// retreat makes for town when the party needs it, or is out of its depth, as far as it knows the way.
func (b *Bot) retreat(v view) scene.Offer {
	o := &b.outing
	if o.homeward = o.homeward || o.wantsTown(v) || v.Place.Depth > b.delve.goal(); !o.homeward {
		return none
	}
	return v.Homeward().IfAllowed()
}

// advance explores the level or, if that is done, goes down.
func (b *Bot) advance(v view) scene.Offer {
	d := &b.delve
	if v.Place.Depth < d.goal() && !b.outing.homeward {
		if down := d.descend(v); down.Made() {
			return down
		}
	}
	if on := scene.First(v.offer(command.Explore), v.offer(command.Unlock), v.offer(command.PickLock)); on.Made() {
		return on
	}
	if v.Place.Depth == v.Story.Bottom && len(v.Party.Followers) > 0 && v.Homeward().Allowed() {
		b.outing.homeward = true // one of them may be whom it came for
		return v.Homeward()
	}
	if back := inTurn(v, d.faceUp, d.retrace); back.Made() {
		return back
	}
	if v.Place.Depth != d.goal() || !d.descend(v).Made() {
		return d.blunder(v)
	}
	d.cleared++
	b.errands = append(b.errands, b.outfit())
	if b.outing.homeward = v.Party.Gold-b.outing.gold > 100*v.level(); b.outing.homeward {
		return inTurn(v, b.retreat, d.descend)
	}
	return d.descend(v)
}

// faceUp goes back to whoever the party has run from on the last level, who may be whom it came for.
func (d *delve) faceUp(v view) scene.Offer {
	back := v.revisit(d.shirked)
	d.cornered = d.cornered || back.Made()
	return back
}

// retrace goes once more through the chambers of the last level, one of which may want what the party has found since.
func (d *delve) retrace(v view) scene.Offer { return v.revisit(d.behind) }

// revisit walks to the nearest of some chambers of the last level, and strikes off the one that the party is in.
func (v view) revisit(chambers map[string]tile) scene.Offer {
	if v.Place.Depth != v.Story.Bottom {
		return none
	}
	if v.Place.Chamber != nil {
		delete(chambers, v.Place.Chamber.Name)
	}
	return v.walkToNearest(slices.Collect(maps.Values(chambers)))
}

func (d *delve) descend(v view) scene.Offer {
	if v.Place.Underfoot == scene.StairsDown {
		return v.offer(command.TakeStairs)
	}
	return scene.First(d.journeyDown(v), v.walkToNearest(v.marked(scene.StairsDown)))
}

// journeyDown goes to the deepest level reached in one press, unless that is below the goal.
func (d *delve) journeyDown(v view) scene.Offer {
	return scene.First(v.Offers.All(command.Journey).Where(func(o scene.Offer) bool {
		return field.Floor.In(o.Args) > v.Place.Depth && field.Floor.In(o.Args) <= d.goal()
	})...)
}
