package main

import (
	"errors"
	"fmt"

	"github.com/inconshreveable/mousetrap"
	opener "github.com/pkg/browser"
	"github.com/spf13/cobra"

	"chamberlain/db"
)

// desktopCommand is the program as a double click starts it, with no arguments at all. It serves and
// shows the home page or, if the folder has a server already, shows that one's.
func desktopCommand(flags serveFlags, show func(url string) error) *cobra.Command {
	return &cobra.Command{RunE: func(cmd *cobra.Command, _ []string) error {
		dir, err := dataFolder(flags.data)
		if err != nil {
			return err
		}
		// Opening a browser may last until it closes. If none opens, the welcome has the address.
		err = serve(cmd, flags, func(url string) { go func() { _ = show(url) }() })
		if url := db.Announced(dir); errors.Is(err, db.ErrInUse) && url != "" {
			fmt.Fprintln(cmd.OutOrStdout(), "Chamberlain is already running at", url)
			if show(url) == nil {
				return nil
			}
		}
		return err
	}}
}

func openBrowser(url string) error {
	opener.Stdout, opener.Stderr = nil, nil // its chatter would bury the welcome
	return opener.OpenURL(url)
}

// holdWindow keeps an error in sight where Windows would close the window with the program.
func holdWindow() {
	if mousetrap.StartedByExplorer() {
		fmt.Println("Press Enter to close this window.")
		_, _ = fmt.Scanln()
	}
}
