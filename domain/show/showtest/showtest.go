// Package showtest lets a test set a game up, and play it at random from what its scenes offer.
package showtest

import (
	"reflect"
	"slices"
	"sync"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/page"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
)

// Start begins a table game with no wandering encounters, and plays the GM's commands in it.
func Start(t testing.TB, seed uint64, commands ...command.Command) *game.State {
	t.Helper()
	setup := game.Setup{Seed: seed, PlaySeed: seed, Rules: game.Rules{Pace: encounter.NoPace}}
	return After(t, game.New(content.Builtin(), setup).State, commands...)
}

// After plays the GM's commands.
func After(t testing.TB, s *game.State, commands ...command.Command) *game.State {
	t.Helper()
	sitting := show.Sitting{State: s, Seat: GM(scene.NoMenu)}
	for _, c := range commands {
		if err := sitting.Press(c); err != nil {
			t.Fatal(err)
		}
	}
	return sitting.State
}

// GM is the GM's seat, with a menu open.
func GM(menu scene.Menu) show.Seat {
	return show.Seat{Seat: game.Seat{GM: true}, Focus: scene.Focus{Menu: menu}}
}

// Meeting is the commands that take the party into a lone chamber that holds an encounter.
func Meeting(encounter string, depth int) []command.Command {
	lone := field.Chamber.Is("lone-1")
	return []command.Command{
		command.GenerateChamber.Of(field.ChamberType.Is(content.EmptyRoom), field.Depth.Is(depth)),
		command.PickEncounter.Of(lone, field.Encounter.Is(encounter)), command.EnterChamber.Of(lone),
	}
}

// Page is what a seat is shown of a game that has no table around it.
func Page(s *game.State, seat show.Seat) page.Play {
	play := page.Play{Title: show.Summary(s), Focus: seat.Focus, Scene: seat.Scene(s)}
	if seat.GM {
		play.Desk = seat.Desk(s)
	}
	if seat.Guest == nil {
		play.Host = &page.Host{}
	}
	return play
}

// Gather calls found with every T that can be reached from a value, and the name of the field that holds it.
func Gather[T any](from any, found func(field string, value T)) {
	var visit func(reflect.Value, string)
	visit = func(v reflect.Value, name string) {
		switch {
		case !v.IsValid():
		case v.Type() == reflect.TypeFor[T]():
			found(name, v.Interface().(T))
		case v.Kind() == reflect.Pointer:
			visit(v.Elem(), name)
		case v.Kind() == reflect.Slice:
			for i := range v.Len() {
				visit(v.Index(i), name)
			}
		case v.Kind() == reflect.Struct:
			for _, f := range fieldsThatReach[T](v.Type()) {
				visit(v.Field(f.Index[0]), f.Name)
			}
		}
	}
	visit(reflect.ValueOf(from), "")
}

var reaching sync.Map // of fields, by the struct and the type that is sought

func fieldsThatReach[T any](from reflect.Type) (fields []reflect.StructField) {
	key := [2]reflect.Type{from, reflect.TypeFor[T]()}
	if known, ok := reaching.Load(key); ok {
		return known.([]reflect.StructField)
	}
	for f := range from.Fields() {
		if f.IsExported() && Reaches(f.Type)[key[1]] {
			fields = append(fields, f)
		}
	}
	reaching.Store(key, fields)
	return fields
}

// Reaches returns the set of the types that a value of one type can hold, itself among them.
func Reaches(from reflect.Type) map[reflect.Type]bool {
	types := map[reflect.Type]bool{}
	for queue := []reflect.Type{from}; len(queue) > 0; queue = queue[1:] {
		t := queue[0]
		if types[t] {
			continue
		}
		switch types[t] = true; t.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
			queue = append(queue, t.Elem())
		case reflect.Struct:
			for f := range t.Fields() {
				queue = append(queue, f.Type)
			}
		}
	}
	return types
}

// Offers returns every offer that a page or a part of one makes, allowed or not.
func Offers(in any) scene.Offers {
	offers := make(scene.Offers, 0, 64)
	Gather(in, func(_ string, o scene.Offer) {
		if o.Made() {
			offers = append(offers, o)
		}
	})
	return offers
}

// Menus lists those that show a game, and not its table.
var Menus = []scene.Menu{
	scene.NoMenu, scene.PartyMenu, scene.SheetMenu, scene.ShopMenu, scene.TempleMenu, scene.StableMenu, scene.GuildMenu,
	scene.SettingsMenu, scene.SpellMenu, scene.MoreMenu, scene.RulingMenu, scene.LevelsMenu, scene.ChamberMenu,
	scene.OrderMenu, scene.TileMenu, scene.HomebrewMenu, scene.LeadMenu, scene.LooseEndsMenu, scene.EveningMenu,
	scene.FeatMenu, scene.BestiaryMenu,
}

// Legal returns the steps that a seat is allowed, and some looks. It leaves out what a table does and
// not the game, and the change of mode, which would take the game from the seat.
func Legal(s *show.Sitting, random *dice.Stream) scene.Offers {
	tunes := random.Chance(2) // which costs as much as a thousand other steps
	steps := slices.DeleteFunc(Offers(Page(s.State, s.Seat)), func(o scene.Offer) bool {
		return !o.Allowed() || o.Verb == command.SetMode || !game.Knows(o.Verb) || o.Verb == command.TuneFight && !tunes
	})
	someone := creature.ID(random.Die(int(s.Party.LastID)))
	of, looks := field.Of.Is(someone.String()), scene.Offers{
		scene.TileMenu.Open(field.X.Is(random.Die(18)), field.Y.Is(random.Die(18))),
		scene.NoMenu.Open(field.Chamber.Is(""), field.Map.Key.Is("")),
		scene.Look(field.Actor.Is(someone), field.Target.Is(someone)),
	}
	if s.Seat.Focus.Menu == scene.RulingMenu {
		return append(steps, RulingLook(s.State, random))
	}
	for range 3 {
		looks = append(looks, dice.Pick(random, Menus).Open(of), scene.SheetMenu.Open(of))
	}
	return append(steps, looks...)
}

// RulingLook opens the form of any ruling about anyone, or now and then closes the menu.
func RulingLook(s *game.State, random *dice.Stream) scene.Offer {
	if random.Chance(30) {
		return scene.NoMenu.Open()
	}
	rows := []string{
		string(command.DealDamage), string(command.GiveHealing), string(command.SetStatus), string(command.Speak),
		string(command.SpoilTurn), string(command.Rout), string(command.ChangeSides), string(command.GiveExperience),
	}
	for range 8 { // as often as all the others
		rows = append(rows, string(dice.Pick(random, field.Deed.Words)))
	}
	last := s.Party.LastID
	someone, newest := creature.ID(random.Die(int(last))), last-creature.ID(random.Die(3)-1)
	if s.Fight == nil && s.Foremost() != nil && random.Chance(50) { // stand-ins
		someone, newest = -1, creature.ID(-random.Die(4))
	}
	return scene.Look(field.Asked.Is(dice.Pick(random, rows)), field.Subjects.Is(someone, newest),
		field.Checkers.Is(someone), field.Spends.Is(random.Chance(50)), field.Secret.Is(random.Chance(50)))
}

// IsLook reports whether an offer only moves the seat's focus.
func IsLook(o scene.Offer) bool { return o.Verb == command.Look }

// Verbs lists the verbs of some offers, each once.
func Verbs(offers scene.Offers) (verbs []command.Verb) {
	for _, o := range offers {
		if !slices.Contains(verbs, o.Verb) {
			verbs = append(verbs, o.Verb)
		}
	}
	return verbs
}

// Pick chooses one of some offers. Three times in four it chooses the verb first, so that a long
// menu does not crowd out the rest.
func Pick(random *dice.Stream, offers scene.Offers) scene.Offer {
	if random.Chance(25) {
		return dice.Pick(random, offers)
	}
	return dice.Pick(random, offers.All(dice.Pick(random, Verbs(offers))))
}

// FilledIn chooses among an offer's options at random, or keeps them as they start if the rules refuse that choice.
func FilledIn(o scene.Offer, s *show.Sitting, random *dice.Stream) command.Command {
	c := o.Default()
	for _, in := range o.Inputs {
		if len(in.Options) > 0 {
			c = c.And(in.Key.Is(dice.Pick(random, in.Options).Value))
		}
	}
	if !IsLook(o) && game.Allows(s.State, s.Seat.Seat, c) != nil {
		return o.Default()
	}
	return c
}
