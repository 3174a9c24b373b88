package lore

import "slices"

// A Place is what a level was built as: a kind of site, or one of the built-in dungeon's themes.
type Place struct {
	ID      string   `yaml:"id"`
	Theme   int      `yaml:"theme"`   // the depth of the theme that it tells of, if it does
	Stratum int      `yaml:"stratum"` // 1..3: a site lies under those of a lower one
	Favours []string `yaml:"favours"` // types of chamber that are likelier here

	Halls  []string `yaml:"halls"`  // a sentence for a stretch of corridor
	Lights []string `yaml:"lights"` // what a chamber is lit by
	Caches []string `yaml:"caches"` // where treasure lies

	Keys      []Thing    `yaml:"keys"`
	Levers    []Thing    `yaml:"levers"`
	Wares     []Ware     `yaml:"wares"`
	Keepsakes []Keepsake `yaml:"keepsakes"`

	Pasts []Past `yaml:"pasts"`
	Rooms []Room `yaml:"rooms"`
}

// Past returns the one that has an ID. It is nil if there is none, or no place.
func (p *Place) Past(id string) *Past {
	for i := 0; p != nil && i < len(p.Pasts); i++ {
		if p.Pasts[i].ID == id {
			return &p.Pasts[i]
		}
	}
	return nil
}

// Room returns the one that has an ID, or nil.
func (p *Place) Room(id string) *Room {
	if at := slices.IndexFunc(p.Rooms, func(room Room) bool { return room.ID == id }); at >= 0 {
		return &p.Rooms[at]
	}
	return nil
}

// Things lists the place's keys, levers and keepsakes.
func (p *Place) Things() []Thing {
	things := slices.Concat(p.Keys, p.Levers)
	for _, keepsake := range p.Keepsakes {
		things = append(things, keepsake.Thing)
	}
	return things
}

// A Thing is an item of a story. Its name will follow a "the" in lower case, so it cannot start with a proper noun.
type Thing struct {
	Name string `yaml:"name"`
	Text string `yaml:"text"`
}

// A Ware is a place's own make of an ordinary item, which its traders sell.
type Ware struct {
	Thing `yaml:",inline"`
	Like  string `yaml:"like"` // the item that it works as
}

// A Keepsake is what an errand fetches from {there}.
type Keepsake struct {
	Thing  `yaml:",inline"`
	Ask    string `yaml:"ask"`
	Thanks string `yaml:"thanks"`
}

// A Past is who built a place, what for, and what ruined it.
type Past struct {
	ID       string   `yaml:"id"`
	Names    []string `yaml:"names"`    // of the level; a theme has its own
	Arrivals []string `yaml:"arrivals"` // read aloud; a theme has its own
	Builders string   `yaml:"builders"` // as a sentence would name them, in the plural
	History  string   `yaml:"history"`
	Heart    Trace    `yaml:"heart"` // what the place was built round, which is in the Boss Chamber
	Traces   []Trace  `yaml:"traces"`
	Secrets  []Secret `yaml:"secrets"`
}

// A Trace is something that the ruin has left, which could be in any room.
type Trace struct {
	Text string `yaml:"text"` // read aloud
	Note string `yaml:"note"` // what it means, for the GM
}

// A Secret is one that a level can have.
type Secret struct {
	Kind   SecretKind `yaml:"kind"`
	Name   string     `yaml:"name"`
	Text   string     `yaml:"text"`   // for the GM
	Clues  []string   `yaml:"clues"`  // read aloud; the last takes a search
	Told   string     `yaml:"told"`   // read aloud when the party has worked it out
	Payoff string     `yaml:"payoff"` // and when that comes in useful
}

// A SecretKind is what knowing a secret is good for.
type SecretKind string

// The kinds of secret.
const (
	Hoard    SecretKind = "hoard"    // lies hidden in {there}
	Way      SecretKind = "way"      // a secret door in the wall of {there}
	Weakness SecretKind = "weakness" // of {who}, who holds the Boss Chamber, {there}
	Traitor  SecretKind = "traitor"  // {who}, in {there}, is ready to sell out {master}
)

// A Room is one that a place would have.
type Room struct {
	ID       string    `yaml:"id"`
	Type     string    `yaml:"type"`
	Names    []string  `yaml:"names"`
	Shape    string    `yaml:"shape"` // round, apse or cave, if the map allows; so its words never say
	Water    bool      `yaml:"water"`
	Columns  bool      `yaml:"columns"`
	Openings []string  `yaml:"openings"`
	Features []Feature `yaml:"features"`
	Notes    []string  `yaml:"notes"`
	Ties     []Tie     `yaml:"ties"`
	Rumour   string    `yaml:"rumour"` // what town says of it, which is {there}
}

// A Feature is furniture that a room's key names.
type Feature struct {
	Name string `yaml:"name"`
	As   string `yaml:"as"`   // the furniture that it is drawn as
	Text string `yaml:"text"` // read aloud
	Note string `yaml:"note"`
}

// A Tie is what a room has to do with another, {there}. It is told only if the level has both.
type Tie struct {
	To   string `yaml:"to"`
	Text string `yaml:"text"`
}
