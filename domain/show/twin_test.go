package show_test

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
	"chamberlain/domain/show"
	"chamberlain/domain/show/showtest"
)

func saved(t *testing.T, s, since *game.State) game.Parts {
	t.Helper()
	parts, err := game.Save(s, since)
	if err != nil {
		t.Fatal(err)
	}
	return parts
}

func wantAlike(t *testing.T, what string, original, twin any) {
	t.Helper()
	if reflect.DeepEqual(original, twin) { // far quicker than a diff
		return
	}
	if diff := cmp.Diff(original, twin, cmpopts.EquateEmpty(),
		cmpopts.IgnoreFields(secret.Lore{}, "Tables")); diff != "" {
		t.Fatalf("%s (-original +twin):\n%s", what, diff)
	}
}

func TestRandomPlayNeverDiffersFromATwinThatIsSavedAndReloadedAtEachStep(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	played := map[command.Verb]bool{}
	for seed := range uint64(twinGames) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { playBesideTwin(t, seed, played) })
	}
	for _, verb := range []command.Verb{command.EnterChamber, command.Fight, command.Forward,
		command.TakeRoad, command.Wound} {
		if !played[verb] {
			t.Errorf("no game got as far as %s", verb)
		}
	}
}

const twinGames, twinMoves = 8, 120

func playBesideTwin(t *testing.T, seed uint64, played map[command.Verb]bool) {
	random := new(dice.NewStream(seed, "player"))
	state := game.New(content.Builtin(), game.Setup{Seed: seed, PlaySeed: seed}).State
	if seed%2 == 1 { // left to chance, few games would leave town by the stairs
		state = showtest.After(t, state, commandtest.New(command.EnterDungeon))
	}
	p := pairUp(t, state)
	for move := range twinMoves {
		p.wantSamePages(fmt.Sprint("at move ", move))
		c := showtest.FilledIn(showtest.Pick(random, showtest.Legal(&p.Sitting, random)), &p.Sitting, random)
		if err := p.press(c); err != nil {
			t.Fatalf("%v was on offer at move %d, but is refused: %v", c, move, err)
		}
		played[c.Verb] = true
	}
}

// A pair is a GM's game that stays in memory, and its twin, which is loaded afresh from what each step stores.
type pair struct {
	show.Sitting
	t      *testing.T
	twin   *game.State
	stored game.Parts
}

func pairUp(t *testing.T, s *game.State) *pair {
	p := &pair{Sitting: show.Sitting{State: s, Seat: showtest.GM(scene.NoMenu)}, t: t}
	p.reload(saved(t, s, nil))
	return p
}

func (p *pair) reload(parts game.Parts) {
	twin, err := game.Load(content.Builtin(), parts, nil)
	if err != nil {
		p.t.Fatal(err)
	}
	p.twin, p.stored = twin, parts
}

func (p *pair) wantSamePages(when string) {
	wantAlike(p.t, "the GM's scene "+when, showtest.Page(p.State, p.Seat), showtest.Page(p.twin, p.Seat))
	player := show.Seat{Focus: p.Seat.Focus}
	wantAlike(p.t, "the players' scene "+when, player.Scene(p.State), player.Scene(p.twin))
}

// press sends a command to both, which must make the same of it, and returns their refusal if there is one.
func (p *pair) press(c command.Command) error {
	if c.Verb == command.Look {
		return p.Press(c)
	}
	result, err := game.Step(p.State, p.Seat.Seat, c, &dice.Cup{})
	twinResult, twinErr := game.Step(p.twin, p.Seat.Seat, c, &dice.Cup{})
	if wantAlike(p.t, fmt.Sprint("the refusal of ", c), err, twinErr); err != nil {
		return err
	}
	// Only the parts that Save calls new are stored, so a rule that changes a shared part in place is caught.
	parts := saved(p.t, twinResult.State, p.twin)
	for name, text := range parts {
		if text == nil {
			parts[name] = p.stored[name]
		}
	}
	wantAlike(p.t, fmt.Sprint("the events of ", c), result.Events, twinResult.Events)
	p.State, p.Seat.Focus = result.State, show.Follow(p.Seat.Focus, result.Cues)
	p.reload(parts)
	p.wantStored(fmt.Sprint("the save after ", c))
	return nil
}

// wantStored checks that the game in memory is just what has been stored.
func (p *pair) wantStored(what string) {
	wantAlike(p.t, what, asText(saved(p.t, p.State, nil)), asText(p.stored))
}

func asText(parts game.Parts) map[string]string {
	text := map[string]string{}
	for name, part := range parts {
		text[name] = string(part)
	}
	return text
}
