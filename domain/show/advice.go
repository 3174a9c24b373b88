package show

import (
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/town"
)

// A remedy is an action, and whether the party is in need of it.
type remedy struct {
	needed bool
	verb   command.Verb
	field  string
	value  string
}

// advised moves the gold to the first remedy that is needed and on offer, so that a party that only
// ever presses the gold button looks after itself.
func advised(actions []scene.Action, remedies ...remedy) []scene.Action {
	for _, r := range remedies {
		at := slices.IndexFunc(actions, func(a scene.Action) bool { return a.Verb == r.verb && a.Allowed() && a.Get(r.field) == r.value })
		if !r.needed || at < 0 {
			continue
		}
		for i := range actions {
			actions[i].Primary = i == at
		}
		break
	}
	return actions
}

// dungeonRemedies is what a party on the move should see to before it walks on, the most pressing first.
// home is the depth that is as near to town as it can get.
func (v viewer) dungeonRemedies(home string) []remedy {
	living := v.Party.Living()
	hurt := slices.ContainsFunc(living, func(c *creature.Creature) bool { return 3*c.HP <= 2*c.MaxHP })
	poisoned := slices.ContainsFunc(living, func(c *creature.Creature) bool { return c.Conditions.Poisoned })
	raisable := slices.ContainsFunc(v.Party.Heroes, func(c creature.Creature) bool { return c.HP == 0 && town.TemplePrice(&c) <= v.Party.Gold })
	captive := v.Party.ActiveCaptive()
	spent := captive != nil && (captive.HP == 0 || captive.IsVessel() && slices.Max(captive.Vessel.PP[:len(captive.Moves())]) == 0)
	return []remedy{
		{needed: true, verb: command.TakeBearings},
		{true, command.Cast, "spell", string(content.Cure)},
		{raisable, command.Journey, "depth", home},
		{hurt, command.Cast, "spell", string(content.Heal)},
		{needed: hurt || spent || poisoned && v.canRestCure(), verb: command.Camp},
		{slices.ContainsFunc(living, game.InDanger) || hurt && poisoned, command.Journey, "depth", home},
	}
}

// canRestCure reports whether a rest would give one of the seat's heroes the Cure that it lacks.
func (v viewer) canRestCure() bool {
	return !v.Party.AntiMagic && slices.ContainsFunc(v.Party.Living(), func(c *creature.Creature) bool {
		spent := v.seat.Plays(c) && c.Able() && c.Hero.IQ >= creature.CastingIQ && c.Hero.Charges.Of(content.Cure) == 0
		return spent && slices.Contains(v.Content.Classes.Get(c.Kind).Spells, content.Cure)
	})
}

// fightRemedies saves a prize from the next blow, and spares a player with no GM the blow-by-blow
// of a fight that is going well.
func (v viewer) fightRemedies() []remedy {
	safe := !slices.ContainsFunc(v.Party.Living(), game.InDanger)
	// The first fight is for learning the buttons; a boss and a duel deserve each choice.
	brisk := v.Rules.AutoGM && v.Fights > 1 && v.Fight.Boss() == nil && v.Fight.Duel == nil
	prize := v.target().IsVessel() && v.Ripe(v.target())
	return []remedy{{needed: prize && safe, verb: command.Capture}, {needed: brisk && safe, verb: command.FightItOut}}
}
