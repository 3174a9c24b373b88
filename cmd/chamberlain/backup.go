package main

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"github.com/spf13/cobra"

	"chamberlain/db"
)

type backupReport struct {
	File string `json:"file"`
}

func (r backupReport) String() string { return "Every game is backed up in " + r.File }

const rescue = "No backup was made. Before restoring, try `chamberlain serve`: " +
	"each game that still opens can be exported, and imported afterwards."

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
			made, err := db.Backup(cmd.Context(), dir, file)
			switch {
			case db.Damaged(err):
				return fmt.Errorf("%w\n%s", db.Diagnose(dir, err), rescue)
			case file == "" && (errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS)):
				return fmt.Errorf("%w; `chamberlain backup FILE` writes it elsewhere", err)
			case err != nil:
				return err
			}
			return report(cmd, backupReport{File: made})
		},
	}
	bindData(cmd, &data)
	return cmd
}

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
