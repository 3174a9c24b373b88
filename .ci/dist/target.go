package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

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
	for _, document := range []string{"README.md", "LICENSE"} {
		text, err := os.ReadFile(document)
		if err != nil {
			return "", nil, err
		}
		files = append(files, file{folder + "/" + document, 0o644, text})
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
