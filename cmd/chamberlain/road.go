package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
	"chamberlain/domain/town"
)

type roadReport struct {
	Kind    town.Sighting  `json:"kind"`
	Species *string        `json:"species"` // of the first vessel, if there is one
	Roll    int            `json:"roll"`
	Team    []vesselReport `json:"team,omitempty"`
	Seed    uint64         `json:"seed"`

	words string
}

type vesselReport struct {
	Species string `json:"species"`
	Level   int    `json:"level"`
}

func (r roadReport) String() string {
	line := fmt.Sprintf("d%d %d: %s", town.RoadDie, r.Roll, event.Title(r.Kind))
	if r.words != "" {
		line += ": " + r.words
	}
	return fmt.Sprintf("%s (seed %d)", line, r.Seed)
}

func roadCommand() *cobra.Command {
	var (
		level int
		seeds series
	)
	cmd := &cobra.Command{
		Use: "road", Short: "Roll a leg of the road",
		Example: "  chamberlain road --level 12 --count 5", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := upTo("level", level, creature.MaxVesselLevel); err != nil {
				return err
			}
			pack := content.Builtin()
			return seeds.each(cmd, func(seed uint64) error {
				s := dice.NewStream(seed, "road")
				leg := town.RollLeg(pack, town.Standing{BestVessel: level, Deepest: content.MaxDepth}, &s, &s)
				r := roadReport{Kind: leg.Sighting, Roll: leg.Face, Seed: seed, words: leg.Team.Describe(pack)}
				for _, troop := range leg.Team {
					r.Team = append(r.Team, vesselReport{Species: troop.Kind, Level: troop.Level})
					r.Species = &leg.Team[0].Kind
				}
				return report(cmd, r)
			})
		},
	}
	bindNumber(cmd, &level, "level", 1, "the level of the party's best vessel")
	seeds.bind(cmd, "count")
	return cmd
}
