package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/town"
)

// A gambit is a command, and the face that every d100 shows for it.
type gambit struct {
	command.Command
	d100 int
}

// A survey follows every path through one encounter.
type survey struct {
	t       *testing.T
	chamber string
	taken   map[string]bool     // choices, by ID and d100
	leadsTo map[string][]string // by situation
	over    []string            // the situations in which the encounter has ended
}

// situation is all that decides what can happen next. Its first part never goes back.
func (v *survey) situation(s *State) (progress, whole string) {
	c := s.Chambers[v.chamber]
	m := c.Meetings[0]
	progress = fmt.Sprint(slices.Sorted(slices.Values(m.Chosen)), m.Ending, c.Treasure.Waiting())
	return progress, fmt.Sprint(progress, slices.Sorted(slices.Values(m.Marks)),
		m.Disposition, m.Hidden, m.Passed, m.Pounces, s.Fight != nil, s.Party.Helpless())
}

func (v *survey) gambits(s *State) []gambit {
	if s.Fight != nil {
		return []gambit{{commandtest.New(command.EndFight, "outcome", "won"), 0},
			{commandtest.New(command.EndFight, "outcome", "stopped"), 0}}
	}
	var all []gambit
	for _, verb := range []command.Verb{command.StartFight, command.TakeTreasure,
		command.Search, command.LeaveBe, command.Approach} {
		all = append(all, gambit{commandtest.New(verb), 1})
	}
	for _, choice := range s.Kind(&s.Chambers[v.chamber].Meetings[0]).Choices {
		all = append(all, gambit{commandtest.New(command.Choose, "choice", choice.ID), 1})
		if choice.Check != "" {
			all = append(all, gambit{commandtest.New(command.Choose, "choice", choice.ID), 100})
		}
	}
	return all
}

// attempt fixes the dice of a check, a search or a look for lurkers, and lets the rest fall.
func (v *survey) attempt(s *State, g gambit) (*State, bool) {
	left := 0
	if g.Verb == command.Search {
		left = 2
	} else if g.Verb == command.PickEncounter &&
		s.Content.Encounters.Get(g.Args["encounter"]).Hides == content.Lurking {
		left = 1
	}
	cup := &dice.Cup{Typed: []int{g.d100, g.d100}, Wants: func(why dice.Purpose) bool {
		left--
		return left >= 0 || why.What == "tries"
	}}
	seat := Seat{GM: rules[g.Verb].who(&State{}, Seat{}, g.Command) != nil}
	if Allows(s, seat, g.Command) != nil {
		return nil, false
	}
	result, err := Step(s, seat, g.Command, cup)
	if err != nil {
		v.t.Fatalf("%v: %v", g, err)
	}
	for _, e := range result.Events {
		if strings.ContainsAny(e.Text, "{|}") || strings.Contains(e.Text, "%!") || e.Text == "" {
			v.t.Errorf("%v wrote %q", g, e.Text)
		}
	}
	return result.State, true
}

// gained reports whether the party has more gold, more of any item, or more experience or magic.
func gained(before, after *State) bool {
	for item, count := range after.Party.Inventory {
		if count > before.Party.Inventory[item] {
			return true
		}
	}
	for i, was := range before.Party.Heroes[:4] {
		now := after.Party.Heroes[i]
		if now.Level > was.Level || now.XP > was.XP || now.Hero.Charges != was.Hero.Charges {
			return true
		}
	}
	return after.Party.Gold > before.Party.Gold
}

func (v *survey) explore(s *State) {
	progress, here := v.situation(s)
	if _, seen := v.leadsTo[here]; seen {
		return
	}
	v.leadsTo[here] = nil
	if !s.Chambers[v.chamber].Meetings[0].Present() && s.Fight == nil && !s.Threatened() {
		v.over = append(v.over, here)
	}
	for _, stall := range s.Stalls() {
		for _, id := range stall.Items {
			if item := s.Content.Items.Get(id); town.Price(item, stall) <= town.Offer(item) {
				v.t.Errorf("%s can be bought and sold back at no loss", id)
			}
		}
	}
	for _, g := range v.gambits(s) {
		next, ok := v.attempt(s, g)
		if !ok {
			continue
		}
		v.taken[fmt.Sprint(g.Args["choice"], g.d100)] = true
		further, there := v.situation(next)
		if further == progress && gained(s, next) {
			v.t.Errorf("%v pays again and again at %s", g, here)
		}
		v.leadsTo[here] = append(v.leadsTo[here], there)
		v.explore(next)
	}
}

// deadEnds lists the situations from which the encounter can never end.
func (v *survey) deadEnds() (stuck []string) {
	ends := map[string]bool{}
	for _, situation := range v.over {
		ends[situation] = true
	}
	for known := -1; known != len(ends); {
		known, stuck = len(ends), nil
		for situation, next := range v.leadsTo {
			if ends[situation] || slices.ContainsFunc(next, func(s string) bool { return ends[s] }) {
				ends[situation] = true
			} else {
				stuck = append(stuck, situation)
			}
		}
	}
	return stuck
}

func surveyEncounter(t *testing.T, g *sitting, kind *content.Encounter) {
	v := &survey{t: t, chamber: g.Here().ID, taken: map[string]bool{}, leadsTo: map[string][]string{}}
	arrival := commandtest.New(command.PickEncounter, "encounter", kind.ID)
	for _, d100 := range []int{1, 100} {
		s, _ := v.attempt(g.State, gambit{arrival, d100})
		v.explore(s)
	}
	for _, choice := range kind.Choices {
		if !v.taken[choice.ID+"1"] || choice.Check != "" && !v.taken[choice.ID+"100"] {
			t.Errorf("the choice %q cannot be reached", choice.ID)
		}
	}
	if stuck := v.deadEnds(); len(stuck) > 0 {
		t.Errorf("dead ends: %q", stuck)
	}
}

func TestEveryChoiceOfEveryEncounterCanBeTakenAndLeadsToAnEnd(t *testing.T) {
	lone := stage(t).gm(command.GenerateChamber, "type", "empty-room")
	lone.Chambers["lone-1"].Checked, lone.Chambers["lone-1"].Trap = true, nil
	lone.gm(command.EnterChamber, "chamber", "lone-1")
	for where, g := range map[string]*sitting{"lone": lone, "level": meet(t)} {
		for _, item := range []string{"key", "dagger", "leather", "healing-potion"} {
			g.supply(item, 5)
		}
		for _, auto := range []bool{false, true} {
			g.Rules.AutoGM = auto
			for _, kind := range g.Content.Encounters {
				t.Run(fmt.Sprintf("%s/%s/auto=%v", kind.ID, where, auto),
					func(t *testing.T) { surveyEncounter(t, g, kind) })
			}
		}
	}
}
