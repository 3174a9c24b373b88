package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(^|\.)(LICEN[CS]E|COPYING|NOTICE|PATENTS)`)

// linked has `go list` print a line for each package of another module.
const linked = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}"

// A shelf holds licence texts by their headings.
type shelf map[string][]byte

// notices gathers the licences of all that is linked into, or embedded in, the target's program.
func (t target) notices() ([]byte, error) {
	goroot, err := t.goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	packages, err := t.goTool("list", "-deps", "-f", linked, mainPackage)
	if err != nil {
		return nil, err
	}
	goroot = strings.TrimSpace(goroot)
	sources := [][]string{{"Go", goroot, goroot}, {"Embedded in the pages", "static/vendor", "static/vendor"}}
	for line := range strings.Lines(packages) {
		sources = append(sources, strings.Split(strings.TrimSpace(line), "\t"))
	}
	licences := shelf{}
	for _, source := range sources {
		if err := licences.gather(source[0], filepath.Clean(source[1]), filepath.Clean(source[2])); err != nil {
			return nil, err
		}
	}
	text := []byte("Chamberlain includes the work of others, under these terms.\n")
	for _, heading := range slices.Sorted(maps.Keys(licences)) {
		text = fmt.Appendf(text, "\n%[1]s\n%s\n%[1]s\n\n%[3]s", strings.Repeat("=", 80), heading, licences[heading])
	}
	return text, nil
}

// gather takes the licences in dir and each folder above it up to root, since a package may have terms of its own.
func (s shelf) gather(work, root, dir string) error {
	found := false
	for ; strings.HasPrefix(dir, root); dir = filepath.Dir(dir) {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if entry.IsDir() || !licenceName.MatchString(entry.Name()) {
				continue
			}
			path := filepath.Join(dir, entry.Name())
			if s[work+": "+filepath.ToSlash(path[len(root)+1:])], err = os.ReadFile(path); err != nil {
				return err
			}
			found = true
		}
	}
	if !found {
		return fmt.Errorf("%s has no licence in %s", work, root)
	}
	return nil
}
