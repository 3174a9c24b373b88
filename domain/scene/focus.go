package scene

import (
	"strings"

	"chamberlain/domain/command"
	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
)

// A Menu is something that a seat can open.
type Menu string

// The menus.
const (
	NoMenu        Menu = ""
	PartyMenu     Menu = "party"
	SheetMenu     Menu = "sheet"
	ShopMenu      Menu = "shop"
	TempleMenu    Menu = "temple"
	StableMenu    Menu = "stable"
	GuildMenu     Menu = "guild"
	SpellMenu     Menu = "spells"
	FeatMenu      Menu = "feats"
	MoreMenu      Menu = "more"
	BestiaryMenu  Menu = "bestiary"
	SettingsMenu  Menu = "settings"
	HandoutsMenu  Menu = "handouts"
	LooseEndsMenu Menu = "loose-ends"
	EveningMenu   Menu = "evening"

	OracleMenu  Menu = "oracle"
	DiceMenu    Menu = "dice"
	PlayersMenu Menu = "players"

	RulingMenu   Menu = "overrule"
	OrderMenu    Menu = "orders"
	LevelsMenu   Menu = "levels"
	ChamberMenu  Menu = "chamber"
	TileMenu     Menu = "tile"
	LeadMenu     Menu = "lead"
	StoryMenu    Menu = "story"
	HomebrewMenu Menu = "homebrew"
	FormMenu     Menu = "form-" // followed by the name of one of the homebrew's tables
)

// OfTurn reports whether the menu belongs to one fighter's turn.
func (m Menu) OfTurn() bool { return m == SpellMenu || m == FeatMenu || m == MoreMenu }

// Look offers a change of focus, which any seat may make at any time.
func Look(values ...field.Value) Offer { return Offer{Command: command.Look.Of(values...)} }

// Open offers a look at the menu.
func (m Menu) Open(values ...field.Value) Offer {
	return Look(append(values, field.Menu.Is(string(m)))...)
}

// A Focus is what a seat has open and selected. It is saved, but is no part of the game or of undo.
// Any of it may name something that is gone, and is then ignored.
type Focus struct {
	Menu    Menu   `json:"menu,omitempty"`
	Of      string `json:"of,omitempty"`  // what the menu is about
	Row     string `json:"row,omitempty"` // the one of the menu's rows that has been asked about
	Actor   string `json:"actor,omitempty"`
	Target  string `json:"target,omitempty"`
	Speaker string `json:"speaker,omitempty"`
	Chamber string `json:"chamber,omitempty"` // the one that the GM is reading
	Level   string `json:"level,omitempty"`   // the depth whose map the GM is reading
	Tap     string `json:"tap,omitempty"`
	Tray    string `json:"tray,omitempty"`
	Card    string `json:"card,omitempty"`
	Hero    string `json:"hero,omitempty"`
	Secrets string `json:"secrets,omitempty"`
	Pins    string `json:"pins,omitempty"`
	Read    string `json:"read,omitempty"` // the evening whose recap has been put away

	Picks Picks `json:"picks,omitzero"`
	Bench Bench `json:"bench,omitzero"`
}

// Picks are what the GM has chosen so far for a ruling or an order. They last while its menu is open.
type Picks struct {
	Checkers  string `json:"checkers,omitempty"`
	Attribute string `json:"attribute,omitempty"`
	Secret    string `json:"secret,omitempty"`
	Spends    string `json:"spends,omitempty"`
	Subjects  string `json:"subjects,omitempty"`
}

// TapEdits reports whether the GM's taps on the map open tiles.
func (f Focus) TapEdits() bool {
	return f.Tap == field.TapEdits.On || f.Menu == LevelsMenu || f.Menu == TileMenu
}

// TapPins reports whether the next tap on the map starts a note.
func (f Focus) TapPins() bool { return f.Pins == field.TapPins.On }

// SecretTray reports whether the dice tray rolls in secret.
func (f Focus) SecretTray() bool { return f.Tray == field.SecretTray.On }

// OpenCard reports whether the GM's card is opened over the map.
func (f Focus) OpenCard() bool { return f.Card == field.OpenCard.On }

// HiddenSecrets reports whether the GM's page faces the players.
func (f Focus) HiddenSecrets() bool { return f.Secrets == field.HiddenSecrets.On }

// maxFocus bounds each part of a focus, in bytes. The longest real one is a homebrew row's ID.
const maxFocus = 300

// After returns the focus once a [command.Look] has changed the parts that it names.
func (f Focus) After(look command.Command) Focus {
	if _, ok := look.Args[field.Menu.Name]; ok {
		f.Of, f.Row, f.Pins, f.Picks = "", "", "", Picks{}
	}
	for from, part := range map[field.Field]*string{
		field.Menu: (*string)(&f.Menu), field.Of: &f.Of, field.Asked: &f.Row, field.Actor: &f.Actor,
		field.Target: &f.Target, field.Chamber: &f.Chamber, field.Map: &f.Level, field.TapEdits: &f.Tap,
		field.SecretTray: &f.Tray, field.OpenCard: &f.Card, field.HeroLater: &f.Hero, field.HiddenSecrets: &f.Secrets,
		field.Checkers: &f.Picks.Checkers, field.Attribute.Key: &f.Picks.Attribute, field.Secret: &f.Picks.Secret,
		field.Spends: &f.Picks.Spends, field.Subjects: &f.Picks.Subjects, field.Spokesman: &f.Speaker,
		field.TapPins: &f.Pins, field.RecapRead: &f.Read,
	} {
		turn(part, from, look)
	}
	if x := field.X.Key.In(look.Args); x != "" {
		// A look that names a depth as what it is of gives a whole spot.
		f.Of = refuse.Clip(strings.TrimPrefix(field.Of.In(look.Args)+","+x+","+field.Y.Key.In(look.Args), ","))
	}
	return f
}

// turn sets a part of a focus if a look names it, and reports whether it does.
func turn(part *string, from field.Field, look command.Command) bool {
	_, named := look.Args[from.Identity().Name]
	if text := from.Identity().In(look.Args); named {
		*part = text[:min(len(text), maxFocus)]
	}
	return named
}
