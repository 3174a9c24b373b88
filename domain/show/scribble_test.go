package show_test

import (
	"errors"
	"flag"
	"fmt"
	"runtime/debug"
	"slices"
	"testing"

	"chamberlain/domain/adventure"
	"chamberlain/domain/advice"
	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/refuse"
	"chamberlain/domain/scene"
	"chamberlain/domain/show/showtest"
	"chamberlain/domain/tale"
)

var scribbled = flag.Uint64("scribbled", 1, "how many adventures to send random values, in the library and in a game")

// Families of verbs, each of which is offered in its own way, and so could drop out of random play by itself.
var (
	authorsVerbs = [][]command.Verb{
		{command.DrawRoom, command.MoveRoom, command.ResizeRoom, command.DrawGround, command.SetTile},
		{command.WriteLevel, command.SizeLevel, command.SetWanderer}, {command.WriteStory, command.SetGoal},
		{command.WriteRow, command.WriteFeature, command.WriteTrap, command.WritePuzzle, command.WriteTreasure},
		{command.AddOccupant, command.WriteOccupant, command.WriteTroop}, {command.WriteChoice, command.WriteEffect},
		{command.WritePerson, command.WriteDealings}, {command.WriteFaction}, {command.WriteSecret, command.WriteClue},
		{command.WriteTrigger}, {command.WriteHandout}, {command.WriteClock}, {command.RemoveEntry},
	}
	runnersVerbs = [][]command.Verb{
		{command.MakeCheck}, {command.DealDamage}, {command.GiveHealing}, {command.SetStatus}, {command.ApplyEffect},
		{command.OrderEnemy}, {command.TickClock},
	}
)

// A tally counts what has come of each verb.
type tally struct{ tried, accepted, refused map[command.Verb]int }

func newTally() tally {
	return tally{map[command.Verb]int{}, map[command.Verb]int{}, map[command.Verb]int{}}
}

// leastTried chooses an offer of the verb that has been sent least, so that a short run reaches the rare ones.
func (y tally) leastTried(offers scene.Offers, random *dice.Stream) scene.Offer {
	verb := slices.MinFunc(dice.Shuffled(random, showtest.Verbs(offers)), func(a, b command.Verb) int {
		return y.tried[a] - y.tried[b]
	})
	y.tried[verb]++
	return dice.Pick(random, offers.All(verb))
}

// lacking lists the families of which no verb has been accepted.
func (y tally) lacking(families ...[][]command.Verb) [][]command.Verb {
	return slices.DeleteFunc(slices.Concat(families...), func(family []command.Verb) bool {
		return slices.ContainsFunc(family, func(v command.Verb) bool { return y.accepted[v] > 0 })
	})
}

// underway is a game of an adventure, in a fight, with the kinds of entry that the dice may not have written.
func underway(t *testing.T, a *adventure.Adventure, seed uint64) *pair {
	s := game.New(content.Builtin(), game.Setup{Seed: seed, PlaySeed: seed, Adventure: a}).State
	return pairUp(t, showtest.After(t, s, command.EnterDungeon.Of(), command.AddEnemy.Of(field.Enemy.Is("orc")),
		commandtest.New(command.WriteClock, "name", "Doom", "steps", "3", "pace", "turns"),
		commandtest.New(command.WriteTrigger, "on", "enter:"+a.Lair(1).ID),
		commandtest.New(command.WriteHandout, "name", "A letter")))
}

func TestRandomValuesAreRefusedWithNothingChangedOrLeaveAGameThatIsSoundAndReloads(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	t.Parallel()
	pack, shelved, played := content.Builtin(), newTally(), newTally()
	lacking := func() [][]command.Verb {
		return append(shelved.lacking(authorsVerbs), played.lacking(authorsVerbs, runnersVerbs)...)
	}
	// Any change to the tables deals other games, so a few more are played before a family is called missing.
	for seed := uint64(0); seed < *scribbled || seed < 6 && len(lacking()) > 0; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			a, random := tale.Generate(pack, seed, dungeon.Site{First: 1, Last: 1}), new(dice.NewStream(seed, "GM"))
			library := pairUp(t, game.Shelve(pack, a, seed).State)
			for i := 0; i < 60 && (seed < *scribbled || len(shelved.lacking(authorsVerbs)) > 0); i++ {
				library.scribble(library.writing(random), shelved, random)
			}
			table := underway(t, a, seed)
			for i := 0; i < 60 && (seed < *scribbled || len(lacking()) > 0); i++ {
				table.scribble(table.writing(random), played, random)
				table.scribble(table.running(random), played, random)
			}
		})
	}
	if len(lacking()) > 0 {
		t.Errorf("never accepted in the library: %v; in a game: %v",
			shelved.lacking(authorsVerbs), played.lacking(authorsVerbs, runnersVerbs))
	}
	if len(played.refused) < len(authorsVerbs) {
		t.Errorf("only these were ever refused: %v", played.refused)
	}
}

// A rule reads on after a refusal, with a stand-in for what it could not find, and must not trip over that.
func TestEveryOfferIsAnsweredWhicheverOfItsFieldsNamesNothing(t *testing.T) {
	a, random := tale.Generate(content.Builtin(), 1, dungeon.Site{First: 1, Last: 1}), new(dice.NewStream(1, "GM"))
	p := underway(t, a, 1)
	tried, verbs := map[string]bool{}, map[command.Verb]bool{}
	for range 150 {
		for _, o := range append(p.writing(random), p.running(random)...) {
			if tried[fmt.Sprint(o.Command)] || !game.Knows(o.Verb) {
				continue
			}
			tried[fmt.Sprint(o.Command)], verbs[o.Verb] = true, true
			for name := range o.Default().Args {
				for _, text := range []string{"", "nothing", "99"} {
					p.wantAnswer(commandtest.With(o.Default(), name, text))
				}
			}
		}
	}
	p.wantStored("the game that has been asked about them all")
	if len(verbs) < 60 {
		t.Errorf("only %d verbs were offered", len(verbs))
	}
}

func (p *pair) wantAnswer(c command.Command) {
	defer p.survive(c)
	if err := game.Allows(p.State, p.Seat.Seat, c); err != nil {
		p.wantRefusal(c, err)
	}
}

// survive, deferred, names the command that has panicked.
func (p *pair) survive(c command.Command) {
	if cause := recover(); cause != nil {
		p.t.Errorf("%s: %v\n%s", brief(c), cause, debug.Stack())
	}
}

func (p *pair) wantRefusal(c command.Command, err error) {
	if _, refused := errors.AsType[refuse.Reason](err); !refused {
		p.t.Fatalf("%s failed, and not with a refusal: %v", brief(c), err)
	}
}

func brief(c command.Command) string { return fmt.Sprintf("%s %.60q", c.Verb, c.Args) }

// writing returns the offers of the workshop, with anything open in it.
func (p *pair) writing(random *dice.Stream) scene.Offers {
	p.Seat.Focus.Bench = scene.Bench{}.After(showtest.BenchLook(p.Written, random))
	return showtest.Offers(p.Seat.Workshop(p.State))
}

// sentences are the commonest rulings, which would otherwise be lost among the rest.
var sentences = []command.Verb{command.DealDamage, command.GiveHealing, command.SetStatus}

// running returns the offers of a ruling, of orders or of the clocks, or else the one that moves play on.
func (p *pair) running(random *dice.Stream) scene.Offers {
	p.Seat.Focus = scene.Focus{}
	switch menu := random.Die(8); {
	case menu <= 4:
		p.Seat.Focus = p.Seat.Focus.After(showtest.RulingLook(p.State, random).Command)
		p.Seat.Focus.Menu = scene.RulingMenu
		if random.Chance(50) {
			p.Seat.Focus.Row = string(dice.Pick(random, sentences))
		}
		return showtest.Offers(p.Seat.Desk(p.State).Ruling)
	case menu == 5:
		p.Seat.Focus.Menu = dice.Pick(random, []scene.Menu{scene.LooseEndsMenu, scene.LooseEndsMenu, scene.StoryMenu})
	case menu == 6 && p.Fight != nil:
		p.Seat.Focus.Menu, p.Seat.Focus.Of = scene.OrderMenu, dice.Pick(random, p.Fight.Enemies).ID.String()
	case menu == 6:
		return scene.Offers{{Command: command.AddEnemy.Of(field.Enemy.Is("orc"), field.HowMany.Is(3))}}
	default:
		return scene.Offers{advice.Next(p.Scene())}
	}
	return showtest.Offers(p.Seat.Desk(p.State))
}

// scribble fills in one of some offers at random until that is accepted, or has been refused many times.
func (p *pair) scribble(offers scene.Offers, outcomes tally, random *dice.Stream) {
	offers = offers.Where(func(o scene.Offer) bool { // tuning costs as much as a thousand other steps
		return o.Allowed() && game.Knows(o.Verb) && o.Verb != command.TuneFight && o.Verb != command.SetMode
	})
	if len(offers) == 0 {
		return
	}
	o := outcomes.leastTried(offers, random)
	for range 12 {
		if p.accepts(showtest.Scribbled(o, random)) {
			outcomes.accepted[o.Verb]++
			return
		}
		outcomes.refused[o.Verb]++
	}
}

// accepts sends a command, which must either be refused and change nothing, or leave a sound game.
func (p *pair) accepts(c command.Command) bool {
	defer p.survive(c)
	if err := p.press(c); err != nil {
		p.wantRefusal(c, err)
		p.wantStored("the game that has refused " + brief(c))
		return false
	}
	if err := p.Book().Check(); err != nil || len(faults(p.State)) > 0 {
		p.t.Fatalf("%s broke the game: %v %q", brief(c), err, faults(p.State))
	}
	if !p.Library {
		p.wantSamePages("after " + brief(c))
	}
	return true
}
