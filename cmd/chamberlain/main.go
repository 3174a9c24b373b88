// Chamberlain is a game master's assistant. With no subcommand, it serves the app.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"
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

// version is set by the linker in a release. Any other build has the one that Go gave it.
var version string

type versionReport struct {
	Version string `json:"version"`
	Go      string `json:"go"`
}

func (r versionReport) String() string { return fmt.Sprintf("chamberlain %s (%s)", r.Version, r.Go) }

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Print the program's version", Example: "  chamberlain version", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			r := versionReport{Version: "(devel)"}
			if build, ok := debug.ReadBuildInfo(); ok {
				r = versionReport{Version: cmp.Or(version, build.Main.Version), Go: build.GoVersion}
			}
			return report(cmd, r)
		},
	}
}
