// Dist builds an archive of the program for each GOOS/GOARCH that it is given, and lists their checksums.
// `make dist` runs it from the root of the repository.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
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

const mainPackage = "./cmd/chamberlain"

// A target is a system that the program is built for.
type target struct{ os, arch string }

// archive returns the name and bytes of the target's archive, which unpacks into one folder.
func (t target) archive(version string) (name string, archive []byte, err error) {
	folder := fmt.Sprintf("chamberlain-%s-%s-%s", version, t.os, t.arch)
	program, extension, pack := "chamberlain", ".tar.gz", packTar
	if t.os == "windows" {
		program, extension, pack = "chamberlain.exe", ".zip", packZip
	}
	var files []file
	pages, _ := filepath.Glob("docs/*.md") // which fails only on a bad pattern
	for _, document := range append(pages, "docs/table.png", "README.md", "LICENSE") {
		text, err := os.ReadFile(document)
		if err != nil {
			return "", nil, err
		}
		files = append(files, file{folder + "/" + filepath.ToSlash(document), 0o644, text})
	}
	notices, err := t.notices()
	if err != nil {
		return "", nil, err
	}
	binary, err := t.build(version)
	if err != nil {
		return "", nil, err
	}
	archive, err = pack(append(files,
		file{folder + "/THIRD-PARTY-NOTICES.txt", 0o644, notices}, file{folder + "/" + program, 0o755, binary}))
	return folder + extension, archive, err
}

func (t target) build(version string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "dist")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path, linking := filepath.Join(dir, "program"), "-s -w -X main.version="+version
	if _, err := t.goTool("build", "-trimpath", "-ldflags", linking, "-o", path, mainPackage); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// goTool runs the go command for the target, and returns what it prints.
func (t target) goTool(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.os, "GOARCH="+t.arch), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return string(out), nil
}
