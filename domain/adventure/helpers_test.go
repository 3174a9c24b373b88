package adventure

import (
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
)

// crypt is an adventure with no gaps: stairs, a door and one chamber, in which Grik is to be beaten.
func crypt() Book {
	a := New(Story{Site: dungeon.Site{First: 1, Last: 1}, Goal: Goal{Aim: Defeat, Of: "grik"}})
	a.People["grik"] = &Person{ID: "grik", Name: "Grik"}
	grik := encounter.Troop{Kind: "goblin", Number: 1, Level: 1, Person: encounter.Person{ID: "grik", Name: "Grik"}}
	a.Install(dungeon.Draw(1, "#######", "#<.+11#", "#######"), []*encounter.Chamber{
		{ID: "crypt", Name: "The Crypt", Depth: 1, Meetings: []encounter.Meeting{{Band: encounter.Band{grik}}}},
	})
	return Book{Adventure: a, Tables: content.Builtin()}
}
