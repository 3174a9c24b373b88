// Package show finds the facts in a game that one seat is shown, and the offers that it is made. A scene
// is built up from what the party knows, and the GM's desk beside it. No secret is ever subtracted to hide it.
package show

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"chamberlain/domain/command"
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

// A Seat is whom a scene is for. The zero Seat plays the whole party.
type Seat struct {
	game.Seat
	ID      string // by which it is given handouts of its own
	Focus   scene.Focus
	Steerer string                 // who to tell what the party should do
	Vague   bool                   // it is not told enemies' HP
	Players map[creature.ID]string // who plays each hero that has been claimed
}

// A viewer builds one seat's scene.
type viewer struct {
	*game.State
	seat Seat
}

// Scene returns what the party knows, and what the seat may do.
func (seat Seat) Scene(s *game.State) scene.Scene {
	v := viewer{s, seat}
	sc := scene.Scene{
		Run: v.run(), Seat: scene.Seat{Guest: seat.Guest != nil, Steers: seat.Steers(), Steerer: seat.Steerer},
		Story: v.story(), Place: v.place(), Time: v.time(), Party: v.party(), LastTime: v.lastTime(),
		Ending: v.ending(), Blows: v.blows(),
	}
	if !seat.GM { // whose desk has a fuller one
		sc.Map = v.partyMap()
	}
	v.addSituation(&sc)
	v.addMenu(&sc)
	return sc
}

func (v viewer) run() scene.Run {
	run := scene.Run{
		Solo: v.Rules.AutoGM, Ironman: v.Rules.Ironman, Founding: v.Founding, Won: v.Won, Lost: v.Party.Lost(),
		Deepest: v.Tally.Deepest, Steps: v.Tally.Steps, Fights: v.Fights, Slain: v.Tally.Slain, Bound: v.Tally.Bound,
	}
	if run.Solo {
		run.Lesson = v.Lessons.Now
	}
	if v.Ended() && (run.Lost || run.Solo || v.AtFinale()) {
		run.Over, run.Deepest = true, v.TrueDeepest()
	}
	return run
}

func (v viewer) addSituation(sc *scene.Scene) {
	switch {
	case sc.Run.Lost, sc.Run.Over && sc.Run.Solo:
		return
	case v.Fight != nil:
		sc.Fight = v.fight()
		sc.Sight = v.sight("")
		return
	case v.Founding && v.InTown():
		return
	}
	sc.Meeting = v.meeting()
	switch {
	case v.Place.Road != nil:
		sc.Road, sc.Offers = v.road(), v.onRoad()
		if sc.Meeting != nil { // who are dealt with first
			sc.Road.Offers = nil
		}
	case v.InTown() && !v.Threatened():
		sc.Town, sc.Offers = v.town(), v.waysOut()
	case !v.InTown():
		v.addUnderground(sc)
	}
	if v.Party.Helpless() && !v.Threatened() {
		sc.Offers = scene.Offers{v.do(command.Recover)}
	}
	sc.Newcomer = v.newcomer()
}

// offer asks a command's own rule whether it is allowed. If the rule refuses the inputs as they start
// but would take another of a select's options, they start at that one.
func (v viewer) offer(c command.Command, inputs ...scene.Input) scene.Offer {
	o := scene.Offer{Command: c, Inputs: inputs, Token: game.Token(v.State, c), ForGood: game.ForGood(v.State, c.Verb)}
	start := o.Default()
	err := game.Allows(v.State, v.seat.Seat, start)
	if err == nil {
		return o
	}
	for i, input := range inputs {
		for _, option := range input.Options {
			if input.Kind != scene.SelectInput {
				break
			}
			if game.Allows(v.State, v.seat.Seat, start.And(input.Key.Is(option.Value))) == nil {
				o.Inputs = slices.Clone(inputs)
				o.Inputs[i].Text = option.Value
				return o
			}
		}
	}
	o.Why = err.Error()
	return o
}

// form offers a command that may well be refused until it has been filled in.
func (v viewer) form(c command.Command, inputs ...scene.Input) scene.Offer {
	return scene.Offer{Command: c, Inputs: inputs, Why: v.seat.Held}
}

// do offers a command that has nothing to fill in.
func (v viewer) do(verb command.Verb, values ...field.Value) scene.Offer {
	return v.offer(verb.Of(values...))
}

// allowed keeps the offers that can be taken now, where the others would only be clutter.
func allowed(offers ...scene.Offer) scene.Offers {
	return scene.Offers(offers).Where(scene.Offer.Allowed)
}

// Follow turns a focus to what the cues of a seat's own step point at, and away from what they end.
func Follow(f scene.Focus, cues []game.Cue) scene.Focus {
	for _, cue := range cues {
		switch cue.Kind {
		case game.Moved:
			f.Chamber = ""
		case game.Landed:
			f.Chamber, f.Level = "", ""
		case game.Interrupted:
			f.Menu = scene.NoMenu
		case game.ChamberMade:
			f.Chamber = cue.Chamber
		case game.ChamberLeft:
			if f.Chamber == cue.Chamber {
				f.Chamber = ""
			}
		case game.LevelOpened:
			f.Chamber, f.Level, f.Menu = "", strconv.Itoa(cue.Depth), scene.NoMenu
		case game.StallOpened:
			f.Menu = scene.ShopMenu
		case game.PartyFounded:
			f.Menu = scene.GuildMenu
		case game.HomebrewChanged:
			f.Menu, f.Of = scene.HomebrewMenu, ""
		case game.FightBegun:
			f.Actor, f.Target = "", ""
		case game.CheckMade:
			if len(cue.Failed) > 0 {
				f.Picks.Subjects = field.Subjects.Is(cue.Failed...).Text
			}
		case game.EveningEnded:
			f.Menu, f.Of, f.Row = scene.EveningMenu, "", ""
		case game.EntryWritten:
			f.Row = ""
		case game.RulingMade:
			f.Row, f.Picks.Subjects = "", ""
		case game.TurnTaken:
			f.Actor = ""
			fallthrough
		case game.FightEnded:
			if f.Menu.OfTurn() || f.Menu == scene.OrderMenu {
				f.Menu = scene.NoMenu
			}
		}
	}
	return f
}

// Summary is one line on how a game stands, fit for a player to read. Like a line of the journal, it is
// saved in its finished wording.
func Summary(s *game.State) string {
	if site := s.Site(); s.Library {
		return fmt.Sprintf("Adventure · %s from depth %d", event.Count(len(site.Depths()), "level"), site.First)
	}
	words := []string{"Table game"}
	if s.Rules.AutoGM {
		words[0] = "Solo"
	}
	if s.Delve != nil && s.Rules.AutoGM {
		words[0] = "Delve"
	}
	if s.Rules.Ironman {
		words = append(words, "ironman")
	}
	switch {
	case s.Won:
		return strings.Join(append(words, "won", fmt.Sprint(s.Fights, " fights")), " · ")
	case s.Party.Lost():
		return strings.Join(append(words, "lost", fmt.Sprint("deepest level ", s.TrueDeepest())), " · ")
	case s.Place.Road != nil:
		words = append(words, "on the road")
	case s.Place.Lone != "":
		words = append(words, fmt.Sprint("depth ", s.Depth()))
	case s.InTown():
		words = append(words, "in town")
	default:
		words = append(words, fmt.Sprint("level ", s.BelievedDepth()))
	}
	if s.Fight != nil {
		words = append(words, fmt.Sprint("in a fight, round ", s.Fight.Round))
	}
	return strings.Join(words, " · ")
}
