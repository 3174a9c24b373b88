package game

import (
	"cmp"
	"fmt"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/event"
)

// DoorInReach returns a shut door beside the party that is locked or not, as asked; the one ahead
// comes first. Its Door is nil if there is none.
func (s *State) DoorInReach(locked bool) dungeon.Spot {
	for _, spot := range s.spotsInReach() {
		if door := spot.Door; door != nil && !door.Secret && !door.Open && door.Lock > 0 == locked {
			return spot
		}
	}
	return dungeon.Spot{}
}

func openDoor(p *play, f *form) func() {
	spot := p.DoorInReach(false)
	f.Need(spot.Door != nil, "There is no unlocked door to open.")
	return func() {
		p.open(spot.At)
		p.look()
	}
}

// open opens a door. Its trap springs unless it was disarmed, and the door still opens.
func (p *play) open(at dungeon.Point) {
	spot := p.editLevel(p.Place.Depth).Spot(at)
	spot.Door.Open = true
	if spot.Trap.Armed() {
		p.spring(spot.Trap)
	}
}

func (f *form) lockedDoor() dungeon.Spot {
	spot := f.state.DoorInReach(true)
	f.Need(spot.Door != nil, "There is no locked door here.")
	return spot
}

// KeyTo returns the ID of the item that would open a locked door.
func KeyTo(door *dungeon.Door) string { return cmp.Or(door.Key, content.Key) }

func unlock(p *play, f *form) func() {
	spot := f.lockedDoor()
	if f.Err != nil {
		return nil
	}
	own := p.Content.Items.Get(spot.Door.Key)
	f.Need(own != nil || p.Party.Inventory[content.Key] > 0, "The party has no key.")
	f.Need(own == nil || own.Kind != content.Lever, "It has no keyhole, and is worked from somewhere else.")
	f.Need(own == nil || p.Party.Bears(own.ID), "It was made for one key, which the party does not have.")
	return func() {
		if p.editLevel(p.Place.Depth).Spot(spot.At).Door.Lock = 0; own != nil {
			p.log.Tellf(event.Good, "%s turns in the lock that it was made for.", event.Title(own.The()))
			return
		}
		p.Party.Stow(content.Key, -1)
		p.log.Tell(event.Good, "The key turns, and sticks in the lock.")
	}
}

// PickChance is a thief's percent chance to pick a lock of a difficulty.
func (s *State) PickChance(thief *creature.Creature, difficulty int) int {
	return min(max(5*(thief.Hero.DX-difficulty)+2*(thief.Level-1)+s.Party.Help(content.Breaker, breakersHelp), 5), 95)
}

func pickLock(p *play, f *form) func() {
	spot, thief := f.lockedDoor(), p.Party.Thief()
	f.Need(thief != nil, "It takes a thief.")
	f.Need(spot.Door == nil || spot.Door.Key == "", "No pick will turn this lock.")
	return func() {
		chance := p.PickChance(thief, spot.Door.Lock)
		face := p.rollFor(thief, "picks the lock", chance)
		roll := event.Under(face, chance,
			fmt.Sprintf("To pick: 5 × (DX %d − difficulty %d) + 2 × (level %d − 1)%s, within 5..95",
				thief.Hero.DX, spot.Door.Lock, thief.Level,
				event.Term(p.Party.Help(content.Breaker, breakersHelp), "for a breaker")))
		if face <= chance {
			p.editLevel(p.Place.Depth).Spot(spot.At).Door.Lock = 0
			p.log.Tell(event.Good, thief.Name+" picks the lock.", roll)
		} else {
			p.log.Tell(event.Plain, "The lock defeats "+thief.Name+", for now.", roll)
		}
		p.spendMove()
	}
}
