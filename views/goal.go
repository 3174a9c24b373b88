package views

import (
	"cmp"
	"fmt"

	"chamberlain/domain/scene"
)

// goal tells a player with no GM what to do next. In the first minutes it teaches the controls.
func goal(sc *scene.Scene) string {
	place, dead := sc.Place, sc.Party.Any(scene.Member.Dead)
	switch {
	case !sc.Run.Solo || sc.Run.Won || sc.Run.Lost || sc.Run.Founding || sc.Fight != nil:
		return ""
	case place.Kind == scene.InTown && sc.Run.Deepest == 0:
		return aim(sc.Story.Goal) + " The gold button is always the likeliest next step. " +
			"With a keyboard, ? lists the keys."
	case place.Kind == scene.InTown && dead:
		return "The temple can raise the dead, and the guild has new heroes."
	case place.Kind == scene.InTown:
		return "Rest, buy spare weapons and potions, and go back down. " +
			"Spare gold is best spent on potions of dexterity, strength and vigour, which last for good."
	case place.Kind != scene.InDungeon || sc.Meeting != nil:
		return ""
	case place.Astray:
		return "Something is wrong: the walls do not match the map. Take your bearings."
	case place.WayHome == scene.BarredWay:
		return "The only known way to town is barred. Walk up to the trap or lock and deal with it, or find another."
	case place.WayHome == scene.NoWay && sc.Homeward().Allowed():
		return "The party knows no way to town. Climb as far as it can, and explore from there."
	case place.WayHome == scene.NoWay:
		return "The party knows no way to town. Explore until it finds stairs up, an elevator or ground that it knows."
	case dead:
		return "A hero is dead. The temple in town can raise them."
	case sc.Party.Any(scene.Member.InDanger):
		return "A hero is badly hurt. Heal, camp in a cleared chamber, or return to town."
	case sc.Run.Steps < 15 && sc.Seat.Steers:
		return "Explore walks on until something happens. You can also step with the arrows, or tap the map."
	case place.Depth == sc.Story.Bottom && sc.Party.Gold >= fortune*sc.Story.Bottom:
		return aim(sc.Story.Goal) + " First, the purse would buy much in town: armour, potions of vigour, and Weaken."
	}
	return levelGoal(place, sc.Story, sc.Party.Find(scene.Member.Alive).Level)
}

// fortune is the gold, for each level down, that a party would be sorry to die with.
const fortune = 200

// aim words what would win the adventure.
func aim(goal scene.Goal) string {
	return cmp.Or(goal.Text, when(goal.Defeat != "", "Defeat "+goal.Defeat+"."),
		when(goal.Take != "", "Find "+goal.Take+", and take it."),
		when(goal.BringOut != "", "Find "+goal.BringOut+", and bring them back to town."),
		when(goal.Lay != "", "Find "+goal.Lay+", and carry it to the master of the last level."),
		when(goal.Work != "", "Find "+goal.Work+", and work it."),
		when(goal.Learn != "", "Find the clues to “"+goal.Learn+"”."),
		"Explore as far as you dare.")
}

func levelGoal(place scene.Place, story scene.Story, level int) string {
	goal := fmt.Sprintf("Find the stairs down to level %d.", place.Depth+1)
	if place.Depth == story.Bottom {
		goal = aim(story.Goal)
	} else if place.KnowsStairs {
		goal = "The stairs down are on the map."
	}
	return goal + when(level < 2*place.Depth,
		fmt.Sprintf(" Heroes do well to reach level %d here first.", 2*place.Depth))
}
