package scene

import (
	"chamberlain/domain/command"
	"chamberlain/domain/refuse"
)

// A Focus is what a seat has open and selected. It is saved, but is no part of the game or of undo.
// Any of it may name something that is gone, and is then ignored.
type Focus struct {
	Menu    string `json:"menu,omitempty"`
	Of      string `json:"of,omitempty"`  // what the menu is about
	Row     string `json:"row,omitempty"` // the one of the menu's rows that has been asked about
	Actor   string `json:"actor,omitempty"`
	Target  string `json:"target,omitempty"`
	Chamber string `json:"chamber,omitempty"` // the one that the GM is reading
	Level   string `json:"level,omitempty"`   // the depth whose map the GM is reading
	Tap     string `json:"tap,omitempty"`     // "edit" if the GM's taps on the map open tiles
	Tray    string `json:"tray,omitempty"`    // "secret" while the dice tray rolls in secret
	Card    string `json:"card,omitempty"`    // "open" while the GM's card is opened over the map
	Hero    string `json:"hero,omitempty"`    // "later" once a player has closed the offer of a hero
	Secrets string `json:"secrets,omitempty"` // "hidden" while the GM's page faces the players
}

// Hidden is the value of Focus.Secrets that hides them.
const Hidden = "hidden"

// maxFocus bounds each part of a focus, in bytes. The longest real one is a homebrew row's ID.
const maxFocus = 300

// After returns the focus once a [command.Look] has changed the parts that it names.
func (f Focus) After(look command.Command) Focus {
	if _, ok := look.Args["menu"]; ok {
		f.Of, f.Row = "", ""
	}
	for name, part := range map[string]*string{
		"menu": &f.Menu, "of": &f.Of, "row": &f.Row, "actor": &f.Actor, "target": &f.Target,
		"chamber": &f.Chamber, "level": &f.Level, "tap": &f.Tap,
		"tray": &f.Tray, "card": &f.Card, "hero": &f.Hero, "secrets": &f.Secrets,
	} {
		if _, ok := look.Args[name]; ok {
			*part = look.Get(name)[:min(len(look.Get(name)), maxFocus)]
		}
	}
	if look.Has("x") {
		f.Of = refuse.Clip(look.Get("x") + "," + look.Get("y"))
	}
	return f
}
