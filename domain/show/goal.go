package show

import (
	"errors"
	"fmt"
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/game"
)

// goal tells a player with no GM what to do next. In the first minutes it teaches the controls.
func (v viewer) goal() string {
	if !v.Rules.AutoGM || v.Won || v.Party.Lost() || v.Founding {
		return ""
	}
	if v.Fight != nil {
		return v.fightLesson()
	}
	dead := slices.ContainsFunc(v.Party.Heroes, func(c creature.Creature) bool { return c.HP == 0 })
	switch {
	case v.InTown() && v.Tally.Deepest == 0:
		return "Your goal is the Amulet, on level 10. The gold button is always the likeliest next step. With a keyboard, ? lists the keys."
	case v.InTown() && dead:
		return "The temple can raise the dead, and the guild has new heroes."
	case v.InTown():
		return "Rest, buy spare weapons and potions, and go back down. Spare gold is best spent on potions of dexterity, strength and vigour, which last for good."
	case !v.InDungeon() || v.Foremost() != nil:
		return ""
	case v.Place.Astray != nil:
		return "Something is wrong: the walls do not match the map. Take your bearings."
	}
	switch err := v.WayHome(); {
	case errors.Is(err, game.ErrBarred):
		return "The only known way to town is barred. Walk up to the trap or lock and deal with it, or find another."
	case err != nil && len(v.homeward()) > 1:
		return "The party knows no way to town. Climb as far as it can, and explore from there."
	case err != nil:
		return "The party knows no way to town. Explore until it finds stairs up, an elevator or ground that it knows."
	case dead:
		return "A hero is dead. The temple in town can raise them."
	case slices.ContainsFunc(v.Party.Living(), game.InDanger):
		return "A hero is badly hurt. Heal, camp in a cleared chamber, or return to town."
	case v.Tally.Steps < 15 && v.seat.Steers():
		return "Explore walks on until something happens. You can also step with the arrows, or tap the map."
	}
	return v.levelGoal()
}

func (v viewer) fightLesson() string {
	switch {
	case v.Fight.Boss() != nil:
		return "There is no fleeing a boss. Weaken works on it once."
	case v.Fights == 1 && !v.do("", command.FightItOut).Allowed():
		return "Each hero acts once a round. Tap an enemy to aim at it."
	case v.Fights == 1:
		return "Each hero acts once a round. Tap an enemy to aim at it, or let Fight it out play until someone is in danger."
	case v.Fights <= 8 && v.Tally.Bound == 0 && combat.CanBind(v.target()) == nil:
		return "A beast or a vessel can be bound. Subdue it to a quarter of its HP, then throw a scroll."
	}
	return ""
}

func (v viewer) levelGoal() string {
	depth := v.Place.Depth
	goal := fmt.Sprintf("Find the stairs down to level %d.", depth+1)
	if depth == content.MaxDepth {
		goal = "Find Werdna, and take the Amulet."
	} else if v.KnowsStairsDown() {
		goal = "The stairs down are on the map."
	}
	if hero := v.Party.Living()[0]; hero.Level < 2*depth {
		goal += fmt.Sprintf(" Heroes do well to reach level %d here first.", 2*depth)
	}
	return goal
}

// omen warns a party that stands at the door of a named boss, whom it could not flee.
func (v viewer) omen() []string {
	level := v.Level()
	if v.Content.ThemeAt(level.Depth).Boss == "" {
		return nil
	}
	next := v.Place.At.Step(v.Place.Facing)
	room := level.RoomAt(next.Step(v.Place.Facing))
	if room == nil || !room.Boss || level.Walled(v.Place.At)[v.Place.Facing] || v.Chambers[room.Chamber].Entered || level.Spot(next).Door == nil {
		return nil
	}
	return []string{"Cold air breathes under the door ahead. The master of this level is behind it, and there will be no fleeing."}
}
