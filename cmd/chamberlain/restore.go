package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"chamberlain/db"
)

type restoreReport struct {
	File string `json:"file"`
	Data string `json:"data"`
	Kept string `json:"kept,omitempty"`
}

func (r restoreReport) String() string {
	text := fmt.Sprintf("The games in %s are now those of %s", r.Data, r.File)
	if r.Kept != "" {
		text += "\nWhat they replaced is kept in " + r.Kept
	}
	return text
}

func restoreCommand() *cobra.Command {
	var data string
	cmd := &cobra.Command{
		Use: "restore FILE", Short: "Replace every game with those of a backup", Args: cobra.ExactArgs(1),
		Long: "Replace every game with those of a backup. Stop the server first. What is replaced is kept in the\n" +
			"data folder's backups, and can be restored in its turn.",
		Example: "  chamberlain restore before-the-dragon.db",
		RunE: func(cmd *cobra.Command, args []string) error {
			dir, err := dataFolder(data)
			if err != nil {
				return err
			}
			kept, err := db.Restore(cmd.Context(), dir, args[0])
			if err != nil {
				return err
			}
			return report(cmd, restoreReport{File: args[0], Data: dir, Kept: kept})
		},
	}
	bindData(cmd, &data)
	return cmd
}
