package main

import (
	"github.com/spf13/cobra"

	"chamberlain/db"
)

type backupReport struct {
	File string `json:"file"`
}

func (r backupReport) String() string { return "Every game is backed up in " + r.File }

func backupCommand() *cobra.Command {
	var data string
	cmd := &cobra.Command{
		Use: "backup [FILE]", Short: "Copy every game to one file, even during play", Args: cobra.MaximumNArgs(1),
		Long: "Copy every game to one file, even during play. With no FILE, it is a dated one in the data folder's\n" +
			"backups. No file is ever overwritten. A backup holds the links to every game, so keep it to yourself.",
		Example: "  chamberlain backup\n  chamberlain backup before-the-dragon.db",
		RunE: func(cmd *cobra.Command, args []string) error {
			dir, err := gamesFolder(data)
			if err != nil {
				return err
			}
			var file string
			if len(args) > 0 {
				file = args[0]
			}
			if file, err = db.Backup(cmd.Context(), dir, file); err != nil {
				return db.Diagnose(dir, err)
			}
			return report(cmd, backupReport{File: file})
		},
	}
	bindData(cmd, &data)
	return cmd
}
