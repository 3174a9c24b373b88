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
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	code := run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	stop()
	os.Exit(code)
}

// run is the whole program, in a form that tests can call.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := serveCommand()
	root.Use, root.Short = "chamberlain", "A game master's assistant. With no subcommand, it serves the app."
	root.SilenceUsage, root.SilenceErrors = true, true
	root.CompletionOptions.DisableDefaultCmd = true
	root.PersistentFlags().Bool("json", false, "print JSON, one object a line")
	root.AddCommand(serveCommand(), gamesCommand(), backupCommand(), restoreCommand(), chamberCommand(), levelCommand(), roadCommand(), autoplayCommand(), captureCommand(), fightCommand(), rollCommand(), forecastCommand(), checkCommand(), versionCommand())
	bindVersion(root)
	explainMistakes(root)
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
