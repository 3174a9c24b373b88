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
	pack, random := content.Builtin(), new(dice.NewStream(seed, "player"))
	state, seat := game.New(pack, game.Setup{Seed: seed, PlaySeed: seed}).State, showtest.GM(scene.NoMenu)
	if seed%2 == 1 { // left to chance, few games would leave town by the stairs
		state = showtest.After(t, state, commandtest.New(command.EnterDungeon))
	}
	stored := saved(t, state, nil)
	for move := range twinMoves {
		twin, err := game.Load(pack, stored, nil)
		if err != nil {
			t.Fatal(err)
		}
		wantAlike(t, fmt.Sprint("the GM's scene at move ", move), showtest.Page(state, seat), showtest.Page(twin, seat))
		player, sitting := show.Seat{Focus: seat.Focus}, &show.Sitting{State: state, Seat: seat}
		wantAlike(t, fmt.Sprint("the players' scene at move ", move), player.Scene(state), player.Scene(twin))

		c := showtest.FilledIn(showtest.Pick(random, showtest.Legal(sitting, random)), sitting, random)
		if c.Verb == command.Look {
			seat.Focus = seat.Focus.After(c)
			continue
		}
		result, err := game.Step(state, seat.Seat, c, &dice.Cup{})
		twinResult, twinErr := game.Step(twin, seat.Seat, c, &dice.Cup{})
		if err != nil || twinErr != nil {
			t.Fatalf("%v was on offer at move %d, but is refused: %v; for the twin, %v", c, move, err, twinErr)
		}
		// Only the parts that Save calls new are stored, so a rule that changes a shared part in place is caught.
		parts := saved(t, twinResult.State, twin)
		for name, text := range parts {
			if text == nil {
				parts[name] = stored[name]
			}
		}
		wantAlike(t, fmt.Sprint("the events of ", c), result.Events, twinResult.Events)
		wantAlike(t, fmt.Sprint("the save after ", c), asText(saved(t, result.State, nil)), asText(parts))
		state, stored, seat.Focus, played[c.Verb] = result.State, parts, show.Follow(seat.Focus, result.Cues), true
	}
}

func asText(parts game.Parts) map[string]string {
	text := map[string]string{}
	for name, part := range parts {
		text[name] = string(part)
	}
	return text
}
