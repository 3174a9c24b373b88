package main

import (
	"cmp"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"
)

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
		RunE: printVersion,
	}
}

// bindVersion adds --version. The library's own would ignore --json.
func bindVersion(root *cobra.Command) {
	asked, otherwise := root.Flags().Bool("version", false, "print the program's version"), root.RunE
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if *asked {
			return printVersion(cmd, args)
		}
		return otherwise(cmd, args)
	}
}

func printVersion(cmd *cobra.Command, _ []string) error {
	r := versionReport{Version: "(devel)"}
	if build, ok := debug.ReadBuildInfo(); ok {
		r = versionReport{Version: cmp.Or(version, build.Main.Version), Go: build.GoVersion}
	}
	return report(cmd, r)
}
