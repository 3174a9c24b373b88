package main

import (
	"context"
	"encoding/json"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// An invocation is what one run of the program printed, and how it exited.
type invocation struct {
	stdout, stderr string
	exit           int
}

// invoke runs the program. A server that starts is stopped as soon as it prints its welcome.
func invoke(t *testing.T, stdin string, args ...string) invocation {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	stdout, stderr := welcomeWatcher{stop: cancel}, strings.Builder{}
	exit := run(ctx, args, strings.NewReader(stdin), &stdout, &stderr)
	return invocation{stdout: stdout.text.String(), stderr: stderr.String(), exit: exit}
}

type welcomeWatcher struct {
	text strings.Builder
	stop func()
}

func (w *welcomeWatcher) Write(p []byte) (int, error) {
	if strings.Contains(string(p), "/host/") {
		w.stop()
	}
	return w.text.Write(p)
}

// printed returns the output of a command line that must succeed.
func printed(t *testing.T, stdin, line string) string {
	t.Helper()
	got := invoke(t, stdin, strings.Fields(line)...)
	if got.exit != 0 || got.stderr != "" {
		t.Fatalf("%s exited with %d: %s", line, got.exit, got.stderr)
	}
	return got.stdout
}

// printedJSON runs a command line with --json, and decodes one object from each line of its output.
func printedJSON[T any](t *testing.T, stdin, line string) []T {
	t.Helper()
	var objects []T
	for text := range strings.Lines(printed(t, stdin, line+" --json")) {
		var object T
		if err := json.Unmarshal([]byte(text), &object); err != nil {
			t.Fatalf("%s printed %q: %v", line, text, err)
		}
		objects = append(objects, object)
	}
	return objects
}

func (got invocation) wantFailure(t *testing.T, cause string) {
	t.Helper()
	if got.exit == 0 || got.stdout != "" || !strings.Contains(got.stderr, cause) {
		t.Errorf("got %+v, want a failure that names %s", got, cause)
	}
}

func TestEverySubcommandHasHelpWithAnExampleOfItself(t *testing.T) {
	_, list, _ := strings.Cut(printed(t, "", "--help"), "Available Commands:")
	list, _, _ = strings.Cut(list, "Flags:")
	names := regexp.MustCompile(`(?m)^  (\S+)`).FindAllStringSubmatch(list, -1)
	if len(names) < 7 {
		t.Fatalf("the subcommands are:%s", list)
	}
	for _, name := range names {
		_, example, _ := strings.Cut(printed(t, "", name[1]+" --help"), "Examples:")
		if name[1] != "help" && !strings.Contains(example, "chamberlain "+name[1]) {
			t.Errorf("%s has no example", name[1])
		}
	}
}

func TestAMistakeOnTheCommandLineIsNamedOnStderr(t *testing.T) {
	for line, cause := range map[string]string{
		"dance":                           `"dance"`,
		"chamber --colour red":            "--colour",
		"chamber --type ballroom":         `boss-chamber, not "ballroom"`,
		"chamber --depth 11":              "--depth must be from 1 to 10, not 11",
		"chamber --count 0":               "--count",
		"chamber --seed lucky":            `"lucky"`,
		"level --depth 0":                 "--depth must be from 1 to 10, not 0",
		"level --format gif":              `"gif"`,
		"level --format png --for all":    `"all"`,
		"level --for players":             "--format svg or png",
		"level --format uvtt --count 2":   "holds one level",
		"level --format svg --json":       "--json and --format svg",
		"level --format svg --count 2":    "an SVG file holds one level",
		"road --level 0":                  "--level",
		"capture --hp 5 --max-hp 4":       "--max-hp (4), not 5",
		"capture --scroll shopping":       `eternity, not "shopping"`,
		"fight testdata/no-such-file":     "testdata/no-such-file",
		"capture --level 0 --hp 1 --json": "--level",
	} {
		invoke(t, "", strings.Fields(line)...).wantFailure(t, cause)
	}
}

func TestTheVersionIsPrintedAsJSONWhereverTheFlagStands(t *testing.T) {
	version := printedJSON[map[string]string](t, "", "version")[0]["version"]
	if version == "" || !strings.Contains(printed(t, "", "version"), "chamberlain "+version) {
		t.Errorf("the version is %q", version)
	}
	wantSame(t, "with the flag first", printed(t, "", "version --json"), printed(t, "", "--json version"))
	wantSame(t, "--version", printed(t, "", "version"), printed(t, "", "--version"))
	wantSame(t, "--version as JSON", printed(t, "", "version --json"), printed(t, "", "--version --json"))
}

func TestWithNoSubcommandTheProgramServesAndPrintsItsAddressAndFolder(t *testing.T) {
	home := t.TempDir()
	for _, variable := range []string{"HOME", "XDG_DATA_HOME", "AppData"} {
		t.Setenv(variable, home)
	}
	text := printed(t, "", "--addr 127.0.0.1:0")
	wantIn(t, "the welcome", text, "Chamberlain is at http://127.0.0.1:", "Games are kept in "+home)
}

func TestOnlyWithLANDoesTheWelcomeHoldACodeForATablet(t *testing.T) {
	for flag, want := range map[string]bool{"--lan=false": false, "--lan": true} {
		got := invoke(t, "", "serve", flag, "--addr", "127.0.0.1:0", "--data", t.TempDir())
		wantSame(t, flag+": the exit code", 0, got.exit)
		wantSame(t, flag+": a QR code", want, strings.Contains(got.stdout, "█"))
	}
}

func TestAPortInUseIsNamedAndNoFolderIsMade(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	defer taken.Close()
	dir := filepath.Join(t.TempDir(), "games")
	invoke(t, "", "serve", "--addr", taken.Addr().String(), "--data", dir).
		wantFailure(t, "cannot listen on "+taken.Addr().String())
	if _, err := os.Stat(dir); err == nil {
		t.Error("the folder was made")
	}
}

func TestAFolderThatCannotBeWrittenIsNamed(t *testing.T) {
	// Not even root can make a folder inside a file.
	file := filepath.Join(t.TempDir(), "file")
	writeFile(t, file, nil)
	dir := filepath.Join(file, "games")
	invoke(t, "", "serve", "--addr", "127.0.0.1:0", "--data", dir).
		wantFailure(t, "cannot write to the data folder "+dir)
}

func TestAPublicURLMustBeAnOrigin(t *testing.T) {
	for _, url := range []string{"games.test", "ftp://games.test", "https://games.test/dungeon"} {
		invoke(t, "", "serve", "--addr", "127.0.0.1:0", "--data", t.TempDir(), "--public-url", url).
			wantFailure(t, "--public-url")
	}
}

func TestALeadingZeroChangesNoNumber(t *testing.T) {
	for _, line := range []string{
		"chamber --depth 010 --seed 08 --count 09", "level --depth 010 --seed 010", "road --level 012 --seed 09",
		"capture --level 010 --hp 010 --max-hp 040", "roll 2d20 --dice 010,08", "roll 9d20 --seed 010",
		"forecast - --trials 010",
	} {
		duel, plain := oneRoundWith("[]"), strings.NewReplacer(" 0", " ", ",0", ",").Replace(line)
		wantSame(t, line, printed(t, duel, plain), printed(t, duel, line))
	}
	wantSame(t, "the depth", 10, printedJSON[struct{ Depth int }](t, "", "chamber --depth 010")[0].Depth)
}

func TestAMistakeIsExplainedInPlainWords(t *testing.T) {
	for line, want := range map[string]string{
		"chamber --seed -1":                `--seed must be a whole number from 0 up, not "-1"` + "\n",
		"roll d6 --seed -1":                `--seed must be a whole number from 0 up, not "-1"` + "\n",
		"level --depth 0x2":                `--depth must be a whole number, not "0x2"` + "\n",
		"autoplay --games 1.5":             `--games must be a whole number, not "1.5"` + "\n",
		"road --seed 99999999999999999999": "--seed cannot be 99999999999999999999, which has too many digits\n",
		"version --json=maybe": `a switch such as --json needs no value, ` +
			`and takes only true or false, not "maybe"`,
		"level -depth 3": "there is no flag -depth, and a flag starts with two hyphens; " +
			"`chamberlain level --help`",
		"dance": `there is no subcommand "dance"`,
		"chamber armory": "chamber takes only flags, not \"armory\". For example:\n" +
			"  chamberlain chamber --type armory",
		"fight":          "fight is missing its FILE. For example:",
		"check":          "check is missing its FILE.",
		"roll":           "roll is missing its EXPR.",
		"forecast a b":   `forecast takes one FILE, so "b" is one too many.`,
		"backup a b":     `backup takes one FILE, so "b" is one too many.`,
		"capture":        "capture is missing --hp and --max-hp\n",
		"capture --hp 3": "capture is missing --max-hp\n",
	} {
		invoke(t, "", strings.Fields(line)...).wantFailure(t, "chamberlain: "+want)
	}
}

func TestAnInterruptedRunSaysSo(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	var out strings.Builder
	wantSame(t, "the exit code", 1, run(ctx, []string{"road"}, strings.NewReader(""), &out, &out))
	wantSame(t, "the message", "chamberlain: interrupted\n", out.String())
}
