// Package game is the state of one game, and the step that changes it.
package game

import (
	"maps"
	"slices"
	"strconv"

	"chamberlain/domain/adventure"
	"chamberlain/domain/chronicle"
	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/score"
)

// A State is a whole game at one step. Once [Step] has returned it, it never changes.
//
// Chambers, levels and what is known of them are large and seldom touched, so states share them
// until a rule asks to change one.
type State struct {
	// Written is the adventure, which only preparation changes. All the rest is play.
	Written *adventure.Adventure

	Core
	Party creature.Party
	Fight *Fight
	// Chambers and Levels are as the party has left them. Each is the written one itself until play changes it.
	Chambers map[string]*encounter.Chamber
	Levels   map[int]*dungeon.Level
	Known    map[int]*dungeon.Known

	// These too are replaced, never changed in place.
	Evening  *chronicle.Evening
	Recaps   map[int]*chronicle.Recap // of the evenings that have ended, from 1
	Notebook chronicle.Notebook
	Unrest   *Unrest
	Bestiary *Bestiary

	// Content is the built-in tables with the homebrew laid over them. Neither is saved.
	Content *content.Pack
	builtin *content.Pack

	binder   binder
	upgraded bool // it was loaded from parts that a save would no longer write
}

// Book returns the adventure with its tables.
func (s *State) Book() adventure.Book { return adventure.Book{Adventure: s.Written, Tables: s.Content} }

// Site returns the depths that the adventure has levels at.
func (s *State) Site() dungeon.Site { return s.Written.Story.Site }

// Core is the small facts of a game. Its slices, maps and pointers are replaced, never changed in place.
type Core struct {
	Format  int     `json:"format"`
	Seed    uint64  `json:"seed,string"` // of the dungeon
	Streams Streams `json:"streams"`
	Rules   Rules   `json:"rules,omitzero"`
	Place   Place   `json:"place,omitzero"`
	// Library says that this is no game, but an adventure by itself. Nothing can be done in it but to prepare.
	Library  bool     `json:"library,omitempty"`
	Progress Progress `json:"progress,omitzero"`
	Time     Time     `json:"time,omitempty"`
	Lights   Lights   `json:"lights,omitzero"`

	Prep      Prep          `json:"prep,omitzero"`
	Newcomers []creature.ID `json:"newcomers,omitempty"` // captives that are waiting for a name

	// Trail is the lone chambers that the party came through to the one that it is in, earliest first.
	Trail []string `json:"trail,omitempty"`
	// Spoils is what fallen bosses have dropped and the party has yet to take, by chamber.
	Spoils map[string][]string `json:"spoils,omitempty"`

	Followers []Follower        `json:"followers,omitempty"`
	Founding  bool              `json:"founding,omitempty"` // the first hero made replaces the ready party
	Founders  int               `json:"founders,omitempty"` // heroes still to be made who bring gold of their own
	Drafts    map[string]*Draft `json:"drafts,omitempty"`   // by seat
	Signs     []string          `json:"signs,omitempty"`    // that the party noticed on coming to its tile
	Searched  string            `json:"searched,omitempty"` // the last chamber that it searched
	Passers   *Passers          `json:"prowlers,omitempty"`
	Scattered encounter.Band    `json:"scattered,omitempty"` // wanderers that the party could still run down
	Blows     []Blow            `json:"blows,omitempty"`
	Delve     *Delve            `json:"delve,omitempty"`
	Lessons   Lessons           `json:"lessons,omitzero"`
	Light     int               `json:"light,omitempty"`  // steps of MILWA left
	Ordeal    int               `json:"ordeal,omitempty"` // wandering checks made while helpless
	Won       bool              `json:"won,omitempty"`
	Sealed    *score.Card       `json:"sealed,omitempty"` // the score as a solo run was won
	Tally     Tally             `json:"tally,omitzero"`

	Told   int `json:"told"`   // public journal lines
	Beats  int `json:"beats"`  // steps that have moved the party's situation on
	Fights int `json:"fights"` // begun
}

// Streams keeps kinds of chance apart, so that preparing, wording or giving orders never changes the next roll of play.
type Streams struct {
	Play  dice.Stream `json:"play"`
	Prep  dice.Stream `json:"prep"`
	Words dice.Stream `json:"words"`
	Whims dice.Stream `json:"whims"` // what enemies choose to do
}

// Rules are a game's settings.
type Rules struct {
	AutoGM     bool           `json:"auto_gm,omitempty"`
	Ironman    bool           `json:"ironman,omitempty"` // no undo
	Pace       encounter.Pace `json:"pace,omitempty"`
	SmallParty bool           `json:"small_party,omitempty"` // no more wandering groups than heroes
	Torches    bool           `json:"torches,omitempty"`     // the party's lights burn down

	EnemiesWait   bool `json:"enemies_wait,omitempty"` // for the GM to send them
	HiddenIntents bool `json:"hidden_intents,omitempty"`
	Steadfast     bool `json:"steadfast,omitempty"` // enemies check no morale
}

// A Tally is the figures of a run.
type Tally struct {
	Deepest int `json:"deepest,omitempty"` // that the party knows of
	Strayed int `json:"strayed,omitempty"` // the deepest that it has been without knowing it
	Steps   int `json:"steps,omitempty"`   // tiles walked
	Slain   int `json:"slain,omitempty"`
	Bound   int `json:"bound,omitempty"`
	Fought  int `json:"fought,omitempty"` // fights in which a blow was struck
	Easy    int `json:"easy,omitempty"`   // those won for under a tenth of the heroes' max HP
}

// TrueDeepest is the deepest level that the party has stood on. It is a secret until the run is over.
func (s *State) TrueDeepest() int { return max(s.Tally.Deepest, s.Tally.Strayed, s.Place.Depth) }

// reach is the depth by which the party's deeds are valued when they belong to no one place.
func (s *State) reach() int { return max(s.Tally.Deepest, s.Site().First) }

// Prep is the GM's lone chambers.
type Prep struct {
	Chambers []string `json:"chambers,omitempty"` // oldest first
	Made     int      `json:"made,omitempty"`
	Depth    int      `json:"depth,omitempty"` // the last one asked for
}

// A Fight is a fight, and what hangs on it.
type Fight struct {
	combat.Fight
	Source Source `json:"source,omitzero"`
	// Paused is a round in which the enemy waits for the GM, who has a check to rule on first.
	Paused int `json:"paused,omitempty"`

	Against string  `json:"against,omitempty"` // whom the party saw as it began
	Vigour  int     `json:"vigour,omitempty"`  // the heroes' HP then
	Roamers Roamers `json:"roamers,omitempty"`
}

// A Source is where a fight's enemies came from. A fight that the GM set up has none.
type Source struct {
	MeetingID
	Guard bool `json:"guard,omitempty"` // the fixed encounter of the party's tile
	Road  bool `json:"road,omitempty"`
}

func (s *State) clone() *State {
	clone := *s
	clone.Party, clone.upgraded = s.Party.Clone(), false
	if s.Fight != nil {
		clone.Fight = new(*s.Fight)
		clone.Fight.Fight = s.Fight.Clone()
	}
	clone.Chambers, clone.Levels, clone.Known = maps.Clone(s.Chambers), maps.Clone(s.Levels), maps.Clone(s.Known)
	return &clone
}

// Battle returns the fight, which must be on, for asking what is possible in it.
func (s *State) Battle() *combat.Battle {
	paused := s.Fight.Paused > 0 && s.Fight.Paused == s.Fight.Round
	return &combat.Battle{
		Fight: &s.Fight.Fight, Party: &s.Party, Content: s.Content,
		EnemiesWait: (s.Rules.EnemiesWait || paused) && !s.Rules.AutoGM,
	}
}

// Creature finds anyone by the text of an ID: in the party, left in town, or still fighting against it.
func (s *State) Creature(id string) *creature.Creature {
	number, err := strconv.ParseInt(id, 10, 32)
	if err != nil {
		return nil
	}
	lists := [][]creature.Creature{s.Party.Heroes, s.Party.Allies, s.Party.Captives, s.Party.Guild, s.Party.Stable}
	if s.Fight != nil {
		lists = append(lists, s.Fight.Enemies)
	}
	for _, list := range lists {
		for i := range list {
			if c := &list[i]; c.ID == creature.ID(number) && c.Stance.Fate == "" {
				return c
			}
		}
	}
	return nil
}

// with returns a longer list, leaving alone the one that earlier states share.
func with[T any](list []T, more ...T) []T { return append(slices.Clip(list), more...) }

// without returns a shorter list, leaving alone the one that earlier states share.
func without[T comparable](list []T, gone T) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return item == gone })
}

// withEntry returns a map that holds an entry or, if it is not kept, lacks it. It leaves alone the
// map that earlier states share.
func withEntry[K comparable, V any](entries map[K]V, key K, value V, keep bool) map[K]V {
	changed := map[K]V{}
	maps.Copy(changed, entries)
	if changed[key] = value; !keep {
		delete(changed, key)
	}
	return changed
}
