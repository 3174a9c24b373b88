package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

type captureReport struct {
	DC     int     `json:"dc"`
	Chance float64 `json:"chance"`
}

func (r captureReport) String() string {
	switch {
	case r.DC == 0:
		return "That scroll always succeeds."
	case r.Chance == 0:
		return fmt.Sprintf("DC %d: impossible.", r.DC)
	}
	return fmt.Sprintf("DC %d: %.0f%% on a d20.", r.DC, 100*r.Chance)
}

func captureCommand() *cobra.Command {
	var (
		quarry combat.Quarry
		scroll string
	)
	cmd := &cobra.Command{
		Use: "capture", Short: "Work out the DC and chance of a capture", Args: cobra.NoArgs,
		Example: "  chamberlain capture --level 1 --hp 10 --max-hp 40 --scroll sealing --monster",
		RunE: func(cmd *cobra.Command, _ []string) error {
			item, err := lookUp("scroll", content.Builtin().ItemsOf(content.Scroll), scroll)
			badLevel := upTo("level", quarry.Level, creature.MaxVesselLevel)
			if err = errors.Join(err, badLevel, missingFlags(cmd, "hp", "max-hp")); err != nil {
				return err
			}
			if quarry.HP < 1 || quarry.HP > quarry.MaxHP {
				return fmt.Errorf("--hp must be from 1 to --max-hp (%d), not %d", quarry.MaxHP, quarry.HP)
			}
			dc := quarry.DC(item)
			return report(cmd, captureReport{DC: dc, Chance: float64(combat.CaptureChance(dc)) / 100})
		},
	}
	bindNumber(cmd, &quarry.Level, "level", 1, "the target's level")
	bindNumber(cmd, &quarry.HP, "hp", 0, "the target's HP")
	bindNumber(cmd, &quarry.MaxHP, "max-hp", 0, "the target's max HP")
	cmd.Flags().BoolVar(&quarry.Monster, "monster", false, "the target is a Monster")
	cmd.Flags().StringVar(&scroll, "scroll", content.ScrollOfCommand, "command, sealing, subjugation or eternity")
	return cmd
}
