package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/tale"
)

func levelCommand() *cobra.Command {
	var (
		depth int
		out   levelFormat
		seeds series
	)
	cmd := &cobra.Command{
		Use: "level", Short: "Generate a stocked level of the dungeon", Args: cobra.NoArgs,
		Example: "  chamberlain level --depth 4 --seed 7\n  chamberlain level --seed 7 --format svg > level.svg\n" +
			"  chamberlain level --seed 7 --format png --for players > level.png\n" +
			"  chamberlain level --seed 7 --format uvtt > level.dd2vtt",
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := upTo("depth", depth, content.MaxDepth); err != nil {
				return err
			}
			if err := out.check(cmd, seeds.count); err != nil {
				return err
			}
			pack := content.Builtin()
			return seeds.each(cmd, func(seed uint64) error {
				book := tale.Charted(adventure.Book{Adventure: adventure.Builtin(), Tables: pack}, seed, depth)
				if out.drawn() {
					return out.draw(cmd.Context(), cmd.OutOrStdout(), book, depth)
				}
				return report(cmd, describeLevel(book, seed, depth))
			})
		},
	}
	bindNumber(cmd, &depth, "depth", 1, "the depth, from 1 to 10")
	out.bind(cmd)
	seeds.bind(cmd, "count")
	return cmd
}

type levelReport struct {
	Seed      uint64          `json:"seed"`
	Depth     int             `json:"depth"`
	Name      string          `json:"name"`
	History   string          `json:"history"`
	Layout    dungeon.Cycle   `json:"layout"`
	Grid      []string        `json:"grid"`
	Chambers  []roomReport    `json:"chambers"`
	Spots     []spotReport    `json:"spots"`
	Dark      []dungeon.Point `json:"dark"`
	AntiMagic []dungeon.Point `json:"anti_magic"`

	idea string
}

type roomReport struct {
	chamberReport
	dungeon.Point
	*keyedReport // only in an adventure
}

// A spotReport is what a tile holds that its glyph does not show.
type spotReport struct {
	dungeon.Point
	Lock       int            `json:"lock,omitempty"`
	Key        string         `json:"key,omitempty"` // the ID of the one that its lock was made for
	Trap       *trapReport    `json:"trap,omitempty"`
	Treasure   string         `json:"treasure,omitempty"`
	Encounter  string         `json:"encounter,omitempty"`
	Teleporter *dungeon.Jump  `json:"teleporter,omitempty"`
	Elevator   *dungeon.Shaft `json:"elevator,omitempty"`
}

func describeLevel(b adventure.Book, seed uint64, depth int) levelReport {
	pack, level := b.Tables, b.Levels[depth]
	r := levelReport{
		Seed: seed, Depth: depth, Name: level.Name, History: level.History, Layout: level.Layout, Grid: level.Grid(),
		Dark: []dungeon.Point{}, AntiMagic: []dungeon.Point{}, idea: b.Plain(adventure.Notes(level.Idea)),
	}
	for i, c := range b.ChambersOn(depth) {
		room := roomReport{chamberReport: describeChamber(pack, c), Point: level.Rooms[i].Corner()}
		room.Notes = strings.Join(strings.Fields(b.Plain(adventure.Notes(c.Notes))), " ")
		r.Chambers = append(r.Chambers, room)
	}
	for _, at := range level.Bounds().Points() {
		if spot := describeSpot(pack, level.Spot(at)); spot != (spotReport{Point: at}) {
			r.Spots = append(r.Spots, spot)
		}
		if level.In(dungeon.Dark, at) {
			r.Dark = append(r.Dark, at)
		}
		if level.In(dungeon.AntiMagic, at) {
			r.AntiMagic = append(r.AntiMagic, at)
		}
	}
	return r
}

func describeSpot(pack *content.Pack, spot dungeon.Spot) spotReport {
	r := spotReport{Point: spot.At, Trap: describeTrap(pack, spot.Trap), Teleporter: spot.Jump, Elevator: spot.Shaft}
	if spot.Door != nil {
		r.Lock, r.Key = spot.Door.Lock, spot.Door.Key
	}
	if spot.Cache != nil {
		r.Treasure = spot.Cache.Contents(pack)
	}
	if spot.Guard != nil {
		r.Encounter = spot.Guard.Band.Describe(pack)
	}
	return r
}

func (r levelReport) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "Level %d: %s (seed %d)\n\n%s\n\n", r.Depth, r.Name, r.Seed, strings.Join(r.Grid, "\n"))
	out.WriteString("+ door  L locked  S secret  < > stairs  T teleporter  @ spinner  C chute  E elevator\n\n")
	if about := strings.TrimSpace(r.History + "\n" + r.idea); about != "" {
		out.WriteString(about + "\n\n")
	}
	for i, room := range r.Chambers {
		fmt.Fprintf(&out, "%d. At %s: %s\n", i+1, room.Point, room.chamberReport)
	}
	for _, spot := range r.Spots {
		fmt.Fprintf(&out, "At %s: %s.\n", spot.Point, spot.words())
	}
	fmt.Fprintf(&out, "Tiles in darkness: %d. Tiles of anti-magic: %d.\n", len(r.Dark), len(r.AntiMagic))
	return out.String()
}

func (r spotReport) words() string {
	var words []string
	if r.Lock > 0 {
		words = append(words, fmt.Sprint("a lock of difficulty ", r.Lock))
	}
	if r.Key != "" {
		words = append(words, "opened only by "+r.Key)
	}
	if r.Trap != nil {
		words = append(words, fmt.Sprintf("%s of difficulty %d", r.Trap.title, r.Trap.Difficulty))
	}
	if r.Encounter != "" {
		words = append(words, "guarded by "+r.Encounter)
	}
	if r.Treasure != "" {
		words = append(words, "hidden treasure: "+r.Treasure)
	}
	if r.Teleporter != nil {
		words = append(words, fmt.Sprintf("a teleporter to level %d, %s", r.Teleporter.Depth, r.Teleporter.To))
	}
	if r.Elevator != nil {
		words = append(words, fmt.Sprintf("an elevator for levels %d to %d", r.Elevator.Top, r.Elevator.Bottom))
	}
	return strings.Join(words, "; ")
}
