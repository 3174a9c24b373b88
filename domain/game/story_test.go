package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/adventure"
	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
)

func (g *sitting) toNave() *sitting {
	g.t.Helper()
	return g.gm(command.PutParty, tapped(7, 2)...)
}

// win slays whoever the party faces.
func (g *sitting) win() *sitting {
	g.t.Helper()
	return g.player(command.StartFight).gm(command.EndFight, "outcome", "won")
}

// gorm is the person that withGorm puts in the nave.
const gorm = "person-3"

func withGorm(t *testing.T, mood string) *sitting {
	return twoRooms(t).gm(command.AddOccupant, "chamber", nave, "kind", "orc", "name", "Gorm", "disposition", mood)
}

// forge adds an item of the adventure's own.
func (g *sitting) forge(keys string) *sitting {
	g.t.Helper()
	return g.gm(command.ImportPack, "pack", "items: [{icon: gems, text: Old., "+keys+"}]")
}

// choiceIn writes one for a chamber's first occupant, and returns the fields that name it.
func (g *sitting) choiceIn(chamber string, fields ...string) []string {
	g.t.Helper()
	script := []string{"script", "chamber/" + chamber + "/0"}
	g.gm(command.WriteChoice, append(fields, script...)...)
	return append(script, "choice", g.last.Cues[len(g.last.Cues)-1].Entry)
}

func TestEachKindOfGoalWinsWhenItIsMetAndNoSooner(t *testing.T) {
	t.Run("defeat", func(t *testing.T) {
		g := withGorm(t, "hostile").gm(command.SetGoal, "goal", "defeat:"+gorm).run().toNave()
		equal(t, "won on meeting", g.Won, false)
		equal(t, "won on his fall", g.win().Won, true)
	})
	t.Run("take", func(t *testing.T) {
		g := twoRooms(t).forge("id: cup, name: Cup, kind: valuable").gm(command.SetGoal, "goal", "take:cup")
		equal(t, "the gap", fmt.Sprint(g.gaps()), fmt.Sprint([]adventure.GapKind{adventure.GoalAstray}))
		g = g.gm(command.PutItem, "chamber", nave, "item", "cup").run().toNave()
		equal(t, "won on seeing it", g.Won, false)
		equal(t, "won on taking it", g.player(command.TakeTreasure).Won, true)
		g.told("Cup: Old.")
	})
	t.Run("bring out", func(t *testing.T) {
		g := withGorm(t, "friendly").gm(command.SetGoal, "goal", "bring-out:"+gorm)
		g = g.gm(command.WriteStory, "title", "Gorm", "ending", "He is home.").run().toNave()
		g.player(command.Choose, "choice", g.Content.Parleys.Get(content.Rescue).Choices[0].ID)
		equal(t, "won on finding him", g.Won, false)
		g.gm(command.PutParty, tapped(1, 1)...).player(command.TakeStairs).told("He is home.")
		equal(t, "won in town", g.Won, true)
	})
	t.Run("when the GM says", func(t *testing.T) {
		g := withGorm(t, "hostile").run().toNave().win()
		g.refusesPlayer("GM", command.EndAdventure)
		equal(t, "won with nobody left", g.Won, false)
		equal(t, "won on the GM's word", g.gm(command.EndAdventure).Won, true)
	})
}

func TestAMarkSetInOneChamberOpensAChoiceInAnother(t *testing.T) {
	g := withGorm(t, "neutral").gm(command.AddOccupant, "chamber", porch, "kind", "goblin", "disposition", "friendly")
	word := g.choiceIn(nave, "label", "Give the word", "if", "Word learnt")
	g.gm(command.WriteEffect, append(word, "effect", "gold", "amount", "9")...)
	equal(t, "the gap", fmt.Sprint(g.gaps()), fmt.Sprint([]adventure.GapKind{adventure.MarkNeverSet}))
	ask := g.choiceIn(porch, "label", "Ask for the word")
	g.gm(command.WriteEffect, append(ask, "effect", "remember", "what", "word learnt")...)

	g = g.run()
	g.fork().toNave().refuses("not open", command.Choose, "choice", word[3])
	g.player(command.EnterDungeon).player(command.Choose, "choice", ask[3])
	had := g.toNave().Party.Gold
	equal(t, "what the word is worth", g.player(command.Choose, "choice", word[3]).Party.Gold-had, 9)
}

func TestATriggerFiresOnceOnItsOccasion(t *testing.T) {
	g := withGorm(t, "hostile").gm(command.WriteHandout, "name", "His will")
	fire := func(id string, fields ...string) {
		g.gm(command.WriteEffect, append(fields, "script", "trigger/"+id+"/0", "choice", TriggerChoice)...)
	}
	g.gm(command.WriteTrigger, "on", "enter:"+nave).gm(command.WriteTrigger, "on", "fall:"+gorm)
	fire("trigger-5", "say", "A bell tolls.")
	fire("trigger-6", "effect", "handout", "what", "handout-4")

	g = g.run().toNave()
	g.told("A bell tolls.")
	equal(t, "the will while he lives", g.Holds("", "handout-4"), false)
	equal(t, "the will once he falls", g.win().Holds("", "handout-4"), true)
	equal(t, "a second toll", g.gm(command.PutParty, tapped(2, 2)...).toNave().mentions("tolls"), false)
}

func TestAnOpenClueIsFoundOnEnteringAndAHiddenOneIsNot(t *testing.T) {
	g := twoRooms(t).gm(command.WriteSecret, "name", "Who did it")
	equal(t, "the gap", fmt.Sprint(g.gaps()), fmt.Sprint([]adventure.GapKind{adventure.NoClues}))
	g.gm(command.WriteClue, "secret", "secret-3", "chamber", nave, "text", "Wet prints.")
	g.gm(command.WriteClue, "secret", "secret-3", "chamber", nave, "text", "A button.", "hidden", "yes")

	g = g.run().toNave()
	g.told("Wet prints.")
	g.noted("Who did it")
	equal(t, "clues found", len(g.Progress.Clues), 1)
	g.gm(command.TellClue, "entry", "clue-5").told("A button.")
}

func TestAKeyOpensItsOwnDoorAndNothingElseDoes(t *testing.T) {
	g := twoRooms(t).forge("id: iron-key, name: Iron key, kind: key")
	g.gm(command.SetTile, tapped(4, 2, "tile", "locked-door")...).gm(command.SetDoorKey,
		tapped(4, 2, "item", "iron-key")...)
	astray := func(g *sitting) bool { return slices.Contains(g.gaps(), adventure.KeyAstray) }
	equal(t, "a key behind its own door", astray(g.fork().gm(command.PutItem, "chamber", nave, "item", "iron-key")),
		true)
	equal(t, "a key before it", astray(g.gm(command.PutItem, "chamber", porch, "item", "iron-key")), false)

	g = g.run().supply("key", 1)
	g.Place.Facing = dungeon.East
	g.gm(command.PutParty, tapped(3, 2)...)
	g.refuses("", command.Unlock)
	g.refuses("", command.PickLock)
	g.player(command.TakeTreasure).player(command.Unlock)
	equal(t, "ordinary keys left", g.Party.Inventory["key"], 1)
	g.player(command.Forward).standsAt(1, 4, 2)
}

func TestANamedSwordKeepsItsMagicWhenItIsPassedOnRustedOrSold(t *testing.T) {
	g := start(t, 1).forge("id: tide, name: Tide, kind: weapon, tier: 1, plus: 2, price: 100, power: {damage: 1}")
	g.supply("tide", 1).player(command.Equip, "who", g.id("fighter"), "item", "tide")
	g.hero("fighter").Spoil(content.Weapon)
	g.player(command.Unequip, "who", g.id("fighter"), "slot", "weapon").player(command.Sell, "item", "tide")
	g.Party.Gold = 1000
	g.player(command.Buy, "item", "tide").refuses("", command.Buy, "item", "tide")
	g = g.player(command.Equip, "who", g.id("thief"), "item", "tide").reloaded()
	equal(t, "its magic in other hands", g.Party.MagicDamage(g.hero("thief")), 3)
}

func TestDeletingWhatIsReferredToSaysWhereAndLeavesNothingDangling(t *testing.T) {
	base := withGorm(t, "neutral").forge("id: cup, name: Cup, kind: valuable")
	base.gm(command.WriteFaction, "name", "Rooks", "standing", "0", "leader", gorm).gm(command.SetGoal, "goal",
		"defeat:"+gorm)
	base.gm(command.WriteRow, "chamber", porch, "part", "notes", "notes", "[[Gorm]] of the [[Rooks]] has the [[Cup]].")
	base.gm(command.PutItem, "chamber", nave, "item", "cup").gm(command.WriteTrigger, "on", "enter:"+nave)
	base.gm(command.WriteEffect, append(base.choiceIn(nave, "label", "Bow"),
		"effect", "standing", "what", "faction-4", "amount", "1")...)

	for says, remove := range map[string]command.Command{
		"by the goal":              commandtest.New(command.RemoveEntry, "entry", gorm),
		"Rooks is gone":            commandtest.New(command.RemoveEntry, "entry", "faction-4"),
		"Cup is gone":              commandtest.New(command.RemoveHomebrew, "table", "item", "entry", "cup"),
		"referred to by a trigger": commandtest.New(command.RemoveRoom, "chamber", nave),
	} {
		g := base.fork()
		equal(t, "the refusal", g.try(Seat{GM: true}, remove), nil)
		g.noted(says)
		equal(t, "the fault", g.Book().Check(), nil)
		notes := g.Book().Typed(adventure.Notes(g.Chambers[porch].Notes))
		equal(t, "the notes' words", strings.NewReplacer("[[", "", "]]", "").Replace(notes),
			"Gorm of the Rooks has the Cup.")
	}
}
