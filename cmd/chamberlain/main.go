// Chamberlain is a game master's assistant. With no subcommand, it serves the app.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/inconshreveable/mousetrap"
	opener "github.com/pkg/browser"
	"github.com/spf13/cobra"

	"chamberlain/db"
)

func main() {
	cobra.MousetrapHelpText = "" // or a double click would only be told to find a terminal
	ctx, stop := signal.NotifyContext(context.Background(), endings()...)
	var code int
	if len(os.Args) > 1 {
		code = run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	} else {
		code = execute(ctx, desktopCommand(serveFlags{}, openBrowser), nil, os.Stdin, os.Stdout, os.Stderr)
	}
	stop()
	if code != 0 {
		holdWindow()
	}
	os.Exit(code)
}

// endings are the signals that end the program cleanly. Closing its terminal is one, but not under nohup.
func endings() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) {
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}

// run is the whole program but for the browser, in a form that tests can call.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := serveCommand()
	root.Use, root.Short = "chamberlain", "A game master's assistant. With no subcommand, it serves the app."
	root.AddCommand(serveCommand(), gamesCommand(), backupCommand(), restoreCommand(),
		chamberCommand(), levelCommand(), adventureCommand(), roadCommand(), autoplayCommand(), captureCommand(),
		fightCommand(), rollCommand(), forecastCommand(), checkCommand(), versionCommand())
	bindVersion(root)
	explainMistakes(root)
	return execute(ctx, root, args, stdin, stdout, stderr)
}

// execute carries out a command line, and returns its exit status.
func execute(ctx context.Context, root *cobra.Command, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root.SilenceUsage, root.SilenceErrors = true, true
	root.CompletionOptions.DisableDefaultCmd = true
	root.PersistentFlags().Bool("json", false, "print JSON, one object a line")
	root.SetArgs(shieldSubtractions(root, args))
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	if err := root.ExecuteContext(ctx); err != nil {
		if errors.Is(err, context.Canceled) {
			err = errors.New("interrupted")
		}
		fmt.Fprintln(stderr, "chamberlain:", err)
		return 1
	}
	return 0
}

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
