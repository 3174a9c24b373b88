package show

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
)

// Desk returns what the GM has beside the party's scene.
func (seat Seat) Desk(s *game.State) *secret.Desk {
	v := viewer{s, seat}
	c, level := v.reading(), v.readingLevel()
	desk := &secret.Desk{
		Lore: v.lore(), Depth: v.Place.Depth, Facing: scene.Facing(v.Place.Facing), Generate: v.generating(),
		Idle: v.idle(), Elsewhere: c != v.Here() || level != v.Level(), Offers: v.running(),
		Foreseen: v.foreseen(c), Tuning: v.tuning(c), Clocks: v.clocks(), Foes: v.foesFaced(),
		Ordered: v.ordered(), HiddenIntents: v.Rules.HiddenIntents, Recaps: v.halvesShown(),
	}
	switch {
	case level != nil:
		desk.Map, desk.Level = v.wholeLevel(level), v.level(level)
	case c != nil:
		desk.Map = v.wholePlan(c)
	case v.Place.Road != nil:
		desk.Team = v.Place.Road.Team
	}
	if c != nil {
		desk.Chamber = v.keyed(c)
		desk.Handouts = v.handouts(func(h *adventure.Handout) bool { return h.Chamber == c.ID })
	}
	switch {
	case c == nil || c == v.Here() || v.Fight != nil:
	case !v.IsLone(c):
		desk.Ahead = !v.Threatened() && seat.Held == ""
	case !v.Party.Lost():
		desk.Prospect = seen(c)
		desk.Offers = append(scene.Offers{v.do(command.EnterChamber, field.Chamber.Is(c.ID))}, v.rolling(c)...)
	}
	if m := v.Looming(c); m != nil && v.Fight == nil {
		for _, member := range m.Band.Scathed() {
			desk.Scathed = append(desk.Scathed, v.creature(member))
		}
	}
	for _, id := range slices.Backward(v.Prep.Chambers) {
		if v.Chambers[id] != c {
			desk.Others = append(desk.Others, v.heading(id))
		}
	}
	v.addOwnMenu(desk, c, level)
	v.addLeading(desk, c)
	if v.InTown() {
		desk.Stirring = len(v.Stirring())
	} else if v.Fight == nil && v.Place.Road == nil && !v.Party.Lost() && desk.Prospect == nil {
		desk.Offers = append(desk.Offers, v.do(command.PassTime))
	}
	return desk
}

func (v viewer) addOwnMenu(desk *secret.Desk, c *encounter.Chamber, level *dungeon.Level) {
	focus := v.seat.Focus
	switch table, form := strings.CutPrefix(string(focus.Menu), string(scene.FormMenu)); {
	case focus.Menu == scene.SheetMenu && v.Creature(focus.Of) != nil:
		desk.Sheet = v.corrections(v.Creature(focus.Of))
	case focus.Menu == scene.RulingMenu:
		desk.Ruling = v.ruling()
	case focus.Menu == scene.OrderMenu && v.Creature(focus.Of) != nil && v.Creature(focus.Of).IsEnemy():
		desk.Orders = v.orders(v.Creature(focus.Of))
	case focus.Menu == scene.LevelsMenu:
		desk.Levels = v.levels(level)
	case focus.Menu == scene.ChamberMenu && c != nil:
		desk.Editor = v.editing(c)
	case focus.Menu == scene.TileMenu && level != nil:
		desk.Tile = v.tile(level)
	case focus.Menu == scene.StoryMenu:
		desk.Story, desk.Handouts = v.progress(), v.handouts(func(*adventure.Handout) bool { return true })
	case focus.Menu == scene.LooseEndsMenu:
		desk.LooseEnds = v.unfinished()
	case focus.Menu == scene.HomebrewMenu:
		desk.Homebrew = v.homebrew()
	case form:
		desk.Form = v.homebrewForm(table, focus.Of)
	}
}

// foesFaced lists the kind of each foe in the fight or, before one, among those who are passing.
func (v viewer) foesFaced() (kinds []string) {
	if v.Fight != nil {
		for i := range v.Fight.Enemies {
			if enemy := &v.Fight.Enemies[i]; enemy.IsFoe() && enemy.Standing() {
				kinds = append(kinds, enemy.Kind)
			}
		}
	} else if m := v.PassersHere(); m != nil {
		kinds = m.Band.Foes()
	}
	return kinds
}

func (v viewer) lore() secret.Lore {
	lore := secret.Lore{Tables: v.Content, Written: v.Written}
	if !v.Library { // whose party is nobody's
		lore.Thief = v.Party.Thief()
	}
	return lore
}

// reading returns the chamber that the GM has open or, by default, the party's; it may be nil.
func (v viewer) reading() *encounter.Chamber {
	if c := v.Chambers[v.seat.Focus.Chamber]; c != nil {
		return c
	}
	if level := v.chosenLevel(); level != nil && level != v.Level() {
		return nil
	}
	return v.Here()
}

func (v viewer) chosenLevel() *dungeon.Level {
	depth, _ := strconv.Atoi(v.seat.Focus.Level) // anything else names no level
	return v.Levels[depth]
}

// readingLevel returns the level whose map the GM has open, or nil.
func (v viewer) readingLevel() *dungeon.Level {
	switch c := v.reading(); {
	case c == nil:
		return cmp.Or(v.chosenLevel(), v.Level())
	case v.IsLone(c):
		return nil
	default:
		return v.Levels[c.Depth]
	}
}

func (v viewer) heading(id string) secret.Heading {
	c := v.Chambers[id]
	kind := v.Content.Chambers.Get(c.Type)
	return secret.Heading{ID: id, Name: c.Name, Type: kind.Name, Depth: c.Depth, Entered: c.Entered}
}

func (v viewer) generating() scene.Offer {
	depth := v.Depth()
	if c := v.reading(); c != nil {
		depth = c.Depth
	}
	return v.offer(command.GenerateChamber.Of(), anyOf(field.ChamberType, v.Content.Chambers),
		scene.Range(field.Depth, depth))
}

// anyOf is the choice of a row, which starts at leaving it to the dice.
func anyOf[T content.Row](f field.Row[T], table content.Table[T]) scene.Input {
	return scene.Select(f.Is(""), scene.Rows(table, scene.Option{}))
}

func (v viewer) idle() bool {
	switch c := v.reading(); {
	case v.Fight != nil || v.Party.Lost() || len(v.Newcomers) > 0 || v.PassersHere() != nil:
		return false
	case c == nil: // one who has started a written adventure has come to run that
		return v.Site().Themed && v.InTown() && v.Tally.Deepest == 0 && v.readingLevel() == nil
	default:
		done := c.Foremost() == nil && !c.Treasure.Waiting() && v.KnownTrap() == nil
		return c.ID == v.Place.Lone && done && !v.Party.Helpless()
	}
}

// running offers the GM's own moves in the party's present situation.
func (v viewer) running() (offers scene.Offers) {
	here := v.Here()
	switch {
	case v.Party.Lost():
		return scene.Offers{scene.RulingMenu.Open()}
	case v.Fight != nil:
		return v.sending()
	case v.PassersHere() != nil && v.PassersHere().Hostile():
		return scene.Offers{v.do(command.WaveAway)}
	case here == nil:
		return nil
	}
	for i := range here.Meetings {
		if m := &here.Meetings[i]; m.Present() && m.Hidden {
			offers = append(offers, v.do(command.StartFight, field.Meeting.Is(i)).About(v.Kind(m).Name))
		}
	}
	if v.Place.Lone != "" {
		if offers = append(offers, v.rolling(here)...); v.Threatened() {
			offers = append(offers, v.do(command.LeaveChamber))
		}
	}
	if here.Foremost() == nil {
		offers = append(offers, allowed(v.do(command.SolvePuzzle))...)
	}
	return append(offers, allowed(v.do(command.SpringTrap))...)
}

// rolling offers to stock a lone chamber. The chance of an encounter is given unless it has had one.
func (v viewer) rolling(c *encounter.Chamber) scene.Offers {
	it := field.Chamber.Is(c.ID)
	roll := v.do(command.RollEncounter, it)
	roll.Chance, roll.Left = v.Content.Chambers.Get(c.Type).Encounter, len(c.Meetings)
	return scene.Offers{roll, v.do(command.RollTrap, it), scene.ChamberMenu.Open()}
}

func (v viewer) keyed(c *encounter.Chamber) *secret.Chamber {
	it := field.Chamber.Is(c.ID)
	keyed := &secret.Chamber{
		Chamber: c, Offers: allowed(v.do(command.RollEncounter, it), v.do(command.DiscardChamber, it)),
		Clues: v.clues(v.Written.CluesIn(c.ID)),
	}
	keyed.Offers = append(keyed.Offers, v.do(command.RollTrap, it))
	if !v.IsLone(c) {
		keyed.Number, keyed.Theirs = 1+v.Levels[c.Depth].RoomOf(c.ID), v.Known[c.Depth].Number(c.ID)
	}
	for _, part := range field.Part.Words {
		keyed.Offers = append(keyed.Offers, allowed(v.do(command.Reroll, it, field.Part.Is(part)))...)
	}
	for i, m := range c.Meetings {
		o := v.offer(command.SetDisposition.Of(it, field.Meeting.Is(i)), scene.Words(field.Disposition, m.Disposition))
		keyed.Offers = append(keyed.Offers, allowed(o)...)
	}
	return keyed
}

// editing offers the changes that the GM makes to a chamber by hand.
func (v viewer) editing(c *encounter.Chamber) scene.Offers {
	it := field.Chamber.Is(c.ID)
	offers := scene.Offers{
		v.offer(command.PickEncounter.Of(it), v.encounters(), scene.Flag(field.Beside, false)),
		v.offer(command.RollTrap.Of(it), v.trapInputs(c.Depth)...), v.do(command.RemoveTrap, it).IfAllowed(),
		v.offer(command.RewriteChamber.Of(it),
			scene.Text(field.Name, c.Name), scene.Text(field.ReadAloud, c.Text),
			scene.Text(field.Notes, v.Book().Typed(adventure.Notes(c.Notes)))),
		v.do(command.LockChamber, it, field.Locked.Is(!c.Locked)),
	}
	for i := range c.Meetings {
		offers = append(offers, v.do(command.DismissMeeting, it, field.Meeting.Is(i)))
	}
	if !v.IsLone(c) {
		kinds := v.Content.Chambers.Where(func(t *content.ChamberType) bool {
			return (t.ID == content.BossChamber) == (c.Type == content.BossChamber)
		})
		offers = append(offers, v.offer(command.RestockChamber.Of(it), anyOf(field.ChamberType, kinds)))
	}
	return offers
}

func (v viewer) trapInputs(depth int) []scene.Input {
	return []scene.Input{anyOf(field.Trap, v.Content.Traps), scene.Number(field.Difficulty, depth)}
}

// grouped lists the rows that keep accepts as a group of options.
func grouped[T content.Row](group scene.Group, table content.Table[T], keep func(*T) bool) []scene.Option {
	options := scene.Rows(table.Where(keep))
	for i := range options {
		options[i].Group = group
	}
	return options
}

func (v viewer) encounters() scene.Input {
	var options []scene.Option
	for _, mood := range content.Dispositions {
		such := func(e *content.Encounter) bool { return e.Disposition == mood && !e.Named }
		options = append(options, grouped(scene.Group(mood), v.Content.Encounters.ByName(), such)...)
	}
	bosses := grouped(scene.Bosses, v.Content.Encounters, func(e *content.Encounter) bool { return e.Named })
	return scene.Select(field.Encounter.Is(""), append(options, bosses...))
}
