package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/spf13/cobra"

	"chamberlain/db"
)

// dataFolder returns the folder that was asked for, or else ours in the user's data folder.
func dataFolder(asked string) (string, error) {
	if asked != "" {
		return asked, nil
	}
	base, err := userDataDir()
	if err != nil {
		return "", fmt.Errorf("cannot find your data folder (%w); name one with --data", err)
	}
	return filepath.Join(base, "chamberlain"), nil
}

// gamesFolder is [dataFolder] for a subcommand that needs the database to be there already.
func gamesFolder(asked string) (string, error) {
	dir, err := dataFolder(asked)
	if err != nil {
		return "", err
	}
	if err := db.Lost(dir); err != nil {
		return "", db.Diagnose(dir, err)
	}
	switch _, err := os.Stat(filepath.Join(dir, db.FileName)); {
	case db.Blank(dir):
		return "", fmt.Errorf("there are no games in %s, whose database is empty or cut short; %s", dir, db.Remedy(dir))
	case errors.Is(err, fs.ErrNotExist):
		return "", fmt.Errorf("there are no games in %s; name another folder with --data", dir)
	case err != nil:
		return "", fmt.Errorf("cannot read the data folder %s: %w", dir, errors.Unwrap(err))
	}
	return dir, nil
}

func userDataDir() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir() // which is where both keep application data
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

func bindData(cmd *cobra.Command, data *string) {
	cmd.Flags().StringVar(data, "data", "", "the data folder (default: chamberlain in your user data folder)")
}
