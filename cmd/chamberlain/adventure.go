package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/exchange"
	"chamberlain/domain/game"
	"chamberlain/domain/show"
	"chamberlain/domain/tale"
	"chamberlain/views"
)

func adventureCommand() *cobra.Command {
	var (
		levels, depth int
		out, vault    string
		seeds         series
	)
	cmd := &cobra.Command{
		Use: "adventure", Short: "Generate a whole adventure", Args: cobra.NoArgs,
		Example: "  chamberlain adventure --levels 2 --depth 3 --seed 7 --out crypt.json\n" +
			"  chamberlain adventure --seed 7 --vault notes.zip",
		RunE: func(cmd *cobra.Command, _ []string) error {
			site, err := siteOf(depth, levels)
			if err != nil {
				return err
			}
			if out+vault != "" && seeds.count > 1 {
				return fmt.Errorf("a file holds one adventure, not --count %d; run it once for each --seed",
					seeds.count)
			}
			pack := content.Builtin()
			return seeds.each(cmd, func(seed uint64) error {
				a := tale.Generate(pack, seed, site)
				if err := writeNew(out, exchange.Bundle{Adventure: a}.File); err != nil {
					return err
				}
				notes := func() ([]byte, error) { return vaultOf(cmd.Context(), pack, a) }
				if err := writeNew(vault, notes); err != nil {
					return err
				}
				return report(cmd, describeAdventure(adventure.Book{Adventure: a, Tables: pack.Overlay(a.Homebrew)}))
			})
		},
	}
	bindNumber(cmd, &levels, "levels", 3, "how many levels, from 1 to 10")
	bindNumber(cmd, &depth, "depth", 1, "the first level's depth, from 1 to 10")
	cmd.Flags().StringVar(&out, "out", "", "also write it to a new file, which the library can bring in")
	cmd.Flags().StringVar(&vault, "vault", "", "also write it to a new zip file, as notes for Obsidian")
	seeds.bind(cmd, "count")
	return cmd
}

func siteOf(depth, levels int) (dungeon.Site, error) {
	if err := cmp.Or(upTo("depth", depth, content.MaxDepth), upTo("levels", levels, content.MaxDepth)); err != nil {
		return dungeon.Site{}, err
	}
	return adventure.SiteOf(depth, levels)
}

// writeNew writes a file, if one is named. It never overwrites one, which someone may have written by hand.
func writeNew(path string, contents func() ([]byte, error)) error {
	if path == "" {
		return nil
	}
	if old, err := os.Stat(path); err == nil && old.Mode().IsRegular() && old.Size() > 0 {
		return fmt.Errorf("%s exists already; name a new file", path)
	}
	file, err := contents()
	if err != nil {
		return err
	}
	return os.WriteFile(path, file, 0o666)
}

func vaultOf(ctx context.Context, pack *content.Pack, a *adventure.Adventure) ([]byte, error) {
	var zip bytes.Buffer
	err := views.WriteVault(ctx, &zip, show.Booklet(game.Shelve(pack, a, 0).State), nil)
	return zip.Bytes(), err
}

type adventureReport struct {
	Seed     uint64          `json:"seed"`
	Title    string          `json:"title"`
	Premise  string          `json:"premise"`
	Goal     string          `json:"goal"`
	Levels   []levelReport   `json:"levels"`
	Factions []factionReport `json:"factions"`
	People   []personReport  `json:"people"`
	Secrets  []secretReport  `json:"secrets"`
	Keys     []keyReport     `json:"keys"`
}

// A keyedReport is what a chamber has for being part of an adventure.
type keyedReport struct {
	ID       string          `json:"id"`
	Shape    encounter.Shape `json:"shape"`
	Features []string        `json:"features"`
	Refers   []string        `json:"refers"`
}

type factionReport struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Wants  string `json:"wants"`
	Leader string `json:"leader"`
}

type personReport struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Chamber string `json:"chamber"`
}

type secretReport struct {
	ID    string       `json:"id"`
	Name  string       `json:"name"`
	Text  string       `json:"text"`
	Clues []clueReport `json:"clues"`
}

type clueReport struct {
	Chamber string `json:"chamber"`
	Text    string `json:"text"`
}

type keyReport struct {
	ID      string       `json:"id"`
	Name    string       `json:"name"`
	Chamber string       `json:"chamber"`
	Opens   doorReport   `json:"opens"` // the first of its doors
	Doors   []doorReport `json:"doors"`
}

type doorReport struct {
	Depth int `json:"depth"`
	dungeon.Point
}

func describeAdventure(b adventure.Book) adventureReport {
	r := adventureReport{
		Seed: b.Story.Seed, Title: b.Story.Title, Premise: b.Story.Premise, Goal: views.GoalWords(b),
		Factions: []factionReport{}, People: []personReport{}, Secrets: []secretReport{}, Keys: []keyReport{},
	}
	mentions := b.Mentions()
	for _, depth := range b.Story.Site.Depths() {
		r.Levels = append(r.Levels, describeKeyed(b, b.Levels[depth], mentions))
		for _, spot := range b.Levels[depth].Spots {
			if spot.Door != nil && spot.Door.Key != "" {
				r.addDoor(b, spot.Door.Key, doorReport{depth, spot.At})
			}
		}
	}
	for _, f := range b.Factions.All() {
		r.Factions = append(r.Factions, factionReport{f.ID, f.Name, b.Plain(f.Wants), f.Leader})
	}
	for _, p := range b.People.All() {
		r.People = append(r.People, personReport{p.ID, p.Name, idOf(b.Whereabouts(p.ID))})
	}
	for _, s := range b.Secrets.All() {
		secret := secretReport{s.ID, s.Name, b.Plain(s.Text), []clueReport{}}
		for _, clue := range b.CluesTo(s.ID) {
			secret.Clues = append(secret.Clues, clueReport{clue.Chamber, b.Plain(clue.Text)})
		}
		r.Secrets = append(r.Secrets, secret)
	}
	return r
}

func (r *adventureReport) addDoor(b adventure.Book, key string, door doorReport) {
	at := slices.IndexFunc(r.Keys, func(k keyReport) bool { return k.ID == key })
	if at < 0 {
		name := b.Name(adventure.Thing{Kind: adventure.ItemKind, ID: key})
		at, r.Keys = len(r.Keys), append(r.Keys, keyReport{key, name, idOf(b.Holder(key)), door, nil})
	}
	r.Keys[at].Doors = append(r.Keys[at].Doors, door)
}

func idOf(c *encounter.Chamber) string { return cmp.Or(c, &encounter.Chamber{}).ID }

func describeKeyed(b adventure.Book, level *dungeon.Level, mentions map[string][]string) levelReport {
	r := describeLevel(b, b.Story.Seed, level.Depth)
	for i, c := range b.ChambersOn(level.Depth) {
		keyed := &keyedReport{c.ID, c.Plan.Shape, []string{}, append([]string{}, mentions[c.ID]...)}
		for _, f := range c.Features {
			keyed.Features = append(keyed.Features, f.Name)
		}
		r.Chambers[i].keyedReport = keyed
	}
	return r
}

func (r adventureReport) String() string {
	lines := []string{r.Title, r.Premise, "The goal: " + r.Goal}
	for _, p := range r.People {
		lines = append(lines, "Person: "+p.Name)
	}
	for _, f := range r.Factions {
		lines = append(lines, "Faction: "+f.Name)
	}
	for _, s := range r.Secrets {
		lines = append(lines, fmt.Sprintf("Secret: %s, with %s", s.Name, event.Count(len(s.Clues), "clue")))
	}
	for _, level := range r.Levels {
		lines = append(lines, "", level.String())
	}
	return strings.Join(lines, "\n")
}
