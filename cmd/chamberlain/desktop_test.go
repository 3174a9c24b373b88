package main

import (
	"context"
	"errors"
	"strings"
	"testing"

	"chamberlain/handlers/webtest"
)

func doubleClick(ctx context.Context, dir string, show func(url string) error) invocation {
	var stdout, stderr strings.Builder
	cmd := desktopCommand(serveFlags{addr: "127.0.0.1:0", data: dir}, show)
	exit := execute(ctx, cmd, nil, strings.NewReader(""), &stdout, &stderr)
	return invocation{stdout: stdout.String(), stderr: stderr.String(), exit: exit}
}

func TestADoubleClickServesAndShowsTheHomePageAndOutlastsABrowserThatFails(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	shown, ended := make(chan string, 1), make(chan invocation, 1)
	dir := t.TempDir()
	go func() {
		ended <- doubleClick(ctx, dir, func(url string) error {
			shown <- url
			return errors.New("no browser")
		})
	}()
	select {
	case url := <-shown:
		visitor := (&webtest.Site{T: t, URL: url}).Follower("/")
		wantSame(t, "whether the page starts games", true, visitor.Offers("new-table"))
	case got := <-ended:
		t.Fatalf("it ended with %+v", got)
	}
	stop()
	wantSame(t, "the exit code", 0, (<-ended).exit)
}

func TestASecondDoubleClickShowsTheServerThatIsRunning(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	var shown string
	got := doubleClick(t.Context(), s.Data, func(url string) error {
		shown = url
		return nil
	})
	want := invocation{stdout: "Chamberlain is already running at " + s.URL + "\n"}
	if got != want || shown != s.URL {
		t.Errorf("got %+v, and showed %q", got, shown)
	}
	got = doubleClick(t.Context(), s.Data, func(string) error { return errors.New("no browser") })
	if got.exit == 0 || !strings.Contains(got.stdout, s.URL) || !strings.Contains(got.stderr, "another Chamberlain") {
		t.Errorf("with no browser, got %+v", got)
	}
}
