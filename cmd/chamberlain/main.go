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

	"github.com/spf13/cobra"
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
		chamberCommand(), levelCommand(), roadCommand(), autoplayCommand(), captureCommand(),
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
