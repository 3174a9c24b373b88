// Package advice finds the likeliest thing to do in a scene, so that a party that only ever takes it looks
// after itself. It knows no more than the party does.
package advice

import (
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
)

// Next returns the likeliest of a scene's offers, or none.
func Next(sc *scene.Scene) scene.Offer {
	if sc.Fight != nil {
		return inFight(sc)
	}
	var likely scene.Offers
	if sc.Newcomer != nil {
		likely = append(likely, sc.Newcomer.Rename)
	}
	likely = append(likely, sc.Offers.Of(command.Recover))
	if m := sc.Meeting; m != nil {
		likely = append(likely, atMeeting(m)...)
	}
	switch sc.Place.Kind {
	case scene.InTown:
		likely = append(likely, inTown(sc)...)
	case scene.OnRoad:
		if sc.Road != nil {
			likely = append(likely, sc.Road.Offers.Of(command.StartFight), sc.Offers.Of(command.TakeRoad))
		}
	case scene.InLoneChamber:
		likely = append(likely, inChamber(sc))
	case scene.InDungeon:
		likely = slices.Concat(likely, remedies(sc), onward(sc))
	}
	return scene.First(likely...)
}

func when(needed bool, o scene.Offer) scene.Offer {
	if !needed {
		return scene.Offer{}
	}
	return o
}

func atMeeting(m *scene.Meeting) scene.Offers {
	likely := scene.Offers{m.DriveOff, when(m.Disposition == content.Hostile, m.Fight)}
	for _, choice := range m.Choices {
		likely = append(likely, when(!choice.Risky, choice.Offer))
	}
	return append(likely, m.Leave)
}

func inTown(sc *scene.Scene) scene.Offers {
	if sc.Town == nil {
		return nil
	}
	return append(scene.Offers{
		when(scene.First(sc.Town.Prayers...).Made(), scene.TempleMenu.Open()),
		when(sc.Party.Any(scene.Member.Tired), sc.Town.Inn),
	}, sc.Offers...)
}

// inChamber leaves the treasure alone while there is a trap or anybody to deal with. With no GM to think of it, a
// thief looks it over first.
func inChamber(sc *scene.Scene) scene.Offer {
	if disarm := sc.Offers.Of(command.Disarm); disarm.Made() {
		return disarm
	}
	search, take := sc.Offers.Of(command.Search), sc.Offers.Of(command.TakeTreasure)
	wary := sc.Run.Solo && take.Allowed() && search.By != "" && sc.Place.Chamber != nil && !sc.Place.Searched
	return when(sc.Meeting == nil, scene.First(when(wary, search), take, sc.Offers.Of(command.PullLever)))
}

// remedies is what a party on the move should see to before it walks on, the most pressing first.
func remedies(sc *scene.Scene) scene.Offers {
	party, captive := sc.Party, sc.Party.Captive()
	hurt := party.Any(func(m scene.Member) bool { return m.Alive() && 3*m.HP <= 2*m.MaxHP })
	poisoned := party.Any(func(m scene.Member) bool { return m.Alive() && m.Has(content.Poisoned) })
	raisable := party.Any(func(m scene.Member) bool { return m.Dead() && m.Raising <= party.Gold })
	curable := poisoned && !party.AntiMagic && party.Any(func(m scene.Member) bool { return m.Mine && m.Regains })
	noPP := len(captive.Moves) > 0 && !slices.ContainsFunc(captive.Moves, func(m scene.Move) bool { return m.PP > 0 })
	spent := captive.Active && captive.HP == 0 || noPP
	// On the last level, what is at hand may be what the party came for.
	home := when(sc.Place.Depth != sc.Story.Bottom || !inChamber(sc).Made(), sc.Homeward())
	return scene.Offers{
		sc.Offers.Of(command.TakeBearings),
		sc.Offers.Of(command.Cast, field.Spell.Is(content.Cure)),
		when(raisable, home),
		when(hurt, sc.Offers.Of(command.Cast, field.Spell.Is(content.Heal))),
		when(hurt || spent || curable, sc.Offers.Of(command.Camp)),
		when(party.Any(scene.Member.InDanger) || hurt && poisoned, home),
	}
}

// onward deals with what is at hand, then explores, and only then goes down. With no way down, it takes
// home whoever follows it, or else goes back to the level's master.
func onward(sc *scene.Scene) scene.Offers {
	down := sc.Offers.Where(func(o scene.Offer) bool {
		return o.Verb == command.Travel || o.Verb == command.Journey && field.Floor.In(o.Args) > sc.Place.Depth
	})
	return append(scene.Offers{
		inChamber(sc),
		when(sc.Place.AtLock, scene.First(sc.Offers.All(command.PickLock, command.Unlock)...)),
		sc.Offers.Of(command.Explore),
		when(sc.Place.Underfoot == scene.StairsDown, sc.Offers.Of(command.TakeStairs)),
		when(sc.Place.Depth == sc.Story.Bottom && len(sc.Party.Followers) > 0, sc.Homeward()),
	}, down...)
}

// inFight answers a threat, saves a prize from the next blow, and spares a player with no GM the blow-by-blow of a
// fight that is going well.
func inFight(sc *scene.Scene) scene.Offer {
	f, safe := sc.Fight, !sc.Party.Any(scene.Member.InDanger)
	if len(f.Attacks) == 0 { // a menu is open, or the seat is waiting
		return scene.Offer{}
	}
	var throws scene.Offers
	for _, throw := range f.Throws {
		throws = append(throws, throw.Offer)
	}
	// The first fight is for learning the buttons, a duel deserves each choice, and a boss a look at each round.
	brisk, pace := sc.Run.Solo && sc.Run.Fights > 1 && !f.Duel, command.FightItOut
	if f.Boss {
		pace = command.EveryoneFights
	}
	return scene.First(
		Answer(f), when(f.Prize && safe, scene.First(throws...)), when(brisk && safe, f.Rounds.Of(pace)),
		scene.First(f.Attacks...), scene.First(f.Rounds...), when(!sc.Party.AntiMagic, scene.SpellMenu.Open()),
		f.Run, f.Subdue, scene.First(throws...), scene.MoreMenu.Open(),
	)
}
