// Dist builds an archive of the program for each GOOS/GOARCH that it is given, and lists their checksums.
// `make dist` runs it from the root of the repository.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
)

const out = "dist"

func main() {
	log.SetFlags(0)
	version := flag.String("version", "devel", "what the program gives as its version")
	flag.Parse()
	if err := release(*version, flag.Args()); err != nil {
		log.Fatalln("dist:", err)
	}
}

func release(version string, targets []string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, pair := range targets {
		goos, goarch, ok := strings.Cut(pair, "/")
		if !ok {
			return fmt.Errorf("a target is written like linux/amd64, not %q", pair)
		}
		name, archive, err := target{goos, goarch}.archive(version)
		if err != nil {
			return fmt.Errorf("%s: %w", pair, err)
		}
		path := filepath.Join(out, name)
		if err := os.WriteFile(path, archive, 0o644); err != nil {
			return err
		}
		fmt.Println(path)
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums, 0o644)
}
