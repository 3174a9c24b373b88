package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/odds"
	"chamberlain/domain/tune"
)

// recalled is how many of the chambers just printed a new one tries not to echo.
const recalled = 100

func chamberCommand() *cobra.Command {
	var (
		kind, aim string
		depth     int
		seeds     series
	)
	cmd := &cobra.Command{
		Use: "chamber", Short: "Generate a chamber, with its encounter and trap", Args: cobra.NoArgs,
		Long: "Generate a chamber, with its encounter and trap. " +
			"Its seed repeats it, given the same --type and --depth.\n" +
			"With --count, a chamber that echoes an earlier one is reworded; only the same run repeats those words.",
		Example: "  chamberlain chamber --type armory --depth 3 --seed 7",
		RunE: func(cmd *cobra.Command, _ []string) error {
			pack := content.Builtin()
			kinds := pack.Chambers
			if kind != "" {
				chosen, err := lookUp("type", pack.Chambers, kind)
				if err != nil {
					return err
				}
				kinds = content.Table[content.ChamberType]{chosen}
			}
			if err := upTo("depth", depth, content.MaxDepth); err != nil {
				return err
			}
			if _, err := field.Peril.Read(aim); aim != "" && err != nil {
				return fmt.Errorf("--difficulty must be easy, fair, hard or deadly, not %q", aim)
			}
			var recent []*encounter.Chamber
			return seeds.each(cmd, func(seed uint64) error {
				s := dice.NewStream(seed, "chamber")
				c := encounter.GenerateLone(pack, dice.Pick(&s, kinds), depth, &s)
				c.RollMeetings(pack, nil, &s, &s)
				c.Freshen(pack, recent, &s)
				recent = append(recent[max(0, len(recent)-recalled):], c)
				r := loneChamberReport{Seed: seed, aim: odds.Difficulty(aim)}
				r.Forecast = tuneFirst(pack, c, seed, r.aim)
				r.chamberReport = describeChamber(pack, c)
				return report(cmd, r)
			})
		},
	}
	cmd.Flags().StringVar(&kind, "type", "", "a type of chamber, such as empty-room (default: any)")
	bindNumber(cmd, &depth, "depth", 1, "the depth, from 1 to 10")
	cmd.Flags().StringVar(&aim, "difficulty", "",
		"tune its first encounter to be easy, fair, hard or deadly for the ready party, outfitted for the depth")
	seeds.bind(cmd, "count")
	return cmd
}

// tuneFirst tunes a chamber's first encounter, if it has one and a difficulty is asked for.
func tuneFirst(pack *content.Pack, c *encounter.Chamber, seed uint64, aim odds.Difficulty) *forecastReport {
	if aim == "" || len(c.Meetings) == 0 {
		return nil
	}
	m := &c.Meetings[0]
	fit := tune.Prospect{
		Content: pack, Party: game.Seasoned(pack, seed, c.Depth), Band: m.Band, Depth: c.Depth, Opening: m.Opening(),
	}.Fit(aim)
	m.Band = fit.Band
	return &forecastReport{fit.Forecast.Difficulty(), fit.Forecast.Win, fit.Forecast.Death}
}

// A loneChamberReport is a chamber with a seed of its own, which those of a level lack.
type loneChamberReport struct {
	Seed uint64 `json:"seed"`
	chamberReport
	Forecast *forecastReport `json:"forecast,omitempty"`

	aim odds.Difficulty
}

type forecastReport struct {
	Difficulty odds.Difficulty `json:"difficulty"`
	Win        float64         `json:"win"`
	Death      float64         `json:"death"`
}

// tuning tells what came of --difficulty.
func (r loneChamberReport) tuning() string {
	f, short := r.Forecast, ""
	switch {
	case r.aim == "":
		return ""
	case f == nil:
		return "  The dice left it with no encounter to tune. Try another seed.\n"
	case f.Difficulty != r.aim:
		short = fmt.Sprintf(" It cannot be made %s within Core's bounds.", r.aim)
	}
	return fmt.Sprintf("  Forecast: %s. The party wins %.1f%%; death risk %.1f%%.%s\n",
		f.Difficulty, 100*f.Win, 100*f.Death, short)
}

type chamberReport struct {
	Type       string            `json:"type"`
	Name       string            `json:"name"`
	Variety    string            `json:"variety"`
	Depth      int               `json:"depth"`
	Width      int               `json:"width"`
	Height     int               `json:"height"`
	Text       string            `json:"text"`
	Notes      string            `json:"notes"`
	Encounters []encounterReport `json:"encounters"`
	Trap       *trapReport       `json:"trap"`
	Treasure   *treasureReport   `json:"treasure"`
	Puzzle     *puzzleReport     `json:"puzzle"`

	typeName string
}

type encounterReport struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Person      string `json:"person,omitempty"` // the name that it goes by
	Disposition string `json:"disposition"`
	Band        string `json:"band"`
}

type trapReport struct {
	ID         string `json:"id"`
	Name       string `json:"name"`
	Difficulty int    `json:"difficulty"`

	title string
}

type treasureReport struct {
	Grade    string `json:"grade"`
	Gold     int    `json:"gold"`
	Contents string `json:"contents"`
}

type puzzleReport struct {
	Prompt string `json:"prompt"`
	Answer string `json:"answer"`
}

func describeChamber(pack *content.Pack, c *encounter.Chamber) chamberReport {
	r := chamberReport{
		Type: c.Type, Name: c.Name, Variety: c.Variety, Depth: c.Depth, Width: c.Plan.Width, Height: c.Plan.Height,
		Text: c.Text, Notes: c.Notes, Encounters: []encounterReport{}, Trap: describeTrap(pack, c.Trap),
		typeName: pack.Chambers.Get(c.Type).Name,
	}
	for _, m := range c.Meetings {
		r.Encounters = append(r.Encounters, encounterReport{
			ID: m.Encounter, Name: cmp.Or(pack.Encounters.Get(m.Encounter), m.Kind(pack)).Name,
			Person:      m.Band.Person().Name,
			Disposition: string(m.Disposition), Band: m.Band.Describe(pack),
		})
	}
	if t := c.Treasure; t != nil {
		r.Treasure = &treasureReport{Grade: t.Grade, Gold: t.Gold, Contents: t.Contents(pack)}
	}
	if p := c.Puzzle; p != nil {
		r.Puzzle = &puzzleReport{Prompt: p.Prompt, Answer: p.Answers[0]}
	}
	return r
}

func describeTrap(pack *content.Pack, trap *encounter.Trap) *trapReport {
	if trap == nil {
		return nil
	}
	kind := pack.Traps.Get(trap.Kind)
	return &trapReport{ID: kind.ID, Name: kind.Name, Difficulty: trap.Difficulty, title: encounter.TrapTitle(kind)}
}

func (r loneChamberReport) String() string {
	return r.words(fmt.Sprint(", seed ", r.Seed)) + r.tuning()
}

func (r chamberReport) String() string { return r.words("") }

// words tells of the chamber, with an aside at the end of its heading.
func (r chamberReport) words(aside string) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s (%s, depth %d, %d × %d%s)\n  %s\n", r.Name, r.typeName, r.Depth, r.Width, r.Height, aside,
		r.Text)
	if r.Notes != "" {
		fmt.Fprintf(&out, "  Notes: %s\n", r.Notes)
	}
	for _, e := range r.Encounters {
		fmt.Fprintf(&out, "  Encounter: %s, %s. In a fight: %s.\n", e.Name, e.Disposition, e.Band)
	}
	if r.Trap != nil {
		fmt.Fprintf(&out, "  Trap: %s, difficulty %d.\n", r.Trap.Name, r.Trap.Difficulty)
	}
	if r.Treasure != nil {
		fmt.Fprintf(&out, "  Treasure (%s): %s.\n", cmp.Or(r.Treasure.Grade, "placed"), r.Treasure.Contents)
	}
	if r.Puzzle != nil {
		fmt.Fprintf(&out, "  Puzzle: %s\n  Answer: %s\n", r.Puzzle.Prompt, r.Puzzle.Answer)
	}
	return out.String()
}
