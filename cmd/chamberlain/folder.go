package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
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
