//go:build unix

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"chamberlain/db"
	"chamberlain/domain/content"
	"chamberlain/domain/table"
	"chamberlain/handlers"
)

const childVariable = "CHAMBERLAIN_TEST_CHILD"

// TestMain lets the test binary stand in for the program, so that a test can have it as a process.
func TestMain(m *testing.M) {
	if os.Getenv(childVariable) != "" {
		go obeyParent()
		main()
	}
	m.Run()
}

// obeyParent reads limits on the size of a file, and confirms each. It ends a child whose parent has gone.
func obeyParent() {
	var limit syscall.Rlimit
	for err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit); err == nil; {
		if _, err = fmt.Scanln(&limit.Cur); err == nil {
			limit.Cur = min(limit.Cur, limit.Max)
			fmt.Println(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit) == nil)
		}
	}
	os.Exit(2)
}

// A child is a server in a process of its own.
type child struct {
	*server
	process *exec.Cmd
	stdin   io.Writer
	stdout  *bufio.Reader
}

func startChild(t *testing.T) *child {
	t.Helper()
	c := &child{server: &server{Data: t.TempDir(), t: t}}
	c.spawn()
	t.Cleanup(c.kill)
	return c
}

// spawn starts the process on any free port. Cookies take no notice of ports, so clients carry on.
func (c *child) spawn() {
	c.t.Helper()
	c.process = exec.Command(must(os.Executable()), "serve", "--addr", "127.0.0.1:0", "--data", c.Data, "--json")
	c.process.Env, c.process.Stderr = append(os.Environ(), childVariable+"=1"), c.t.Output()
	c.stdin, c.stdout = must(c.process.StdinPipe()), bufio.NewReader(must(c.process.StdoutPipe()))
	if err := c.process.Start(); err != nil {
		c.t.Fatal(err)
	}
	var w welcome
	if line, _ := c.stdout.ReadBytes('\n'); json.Unmarshal(line, &w) != nil {
		c.kill()
		c.t.Fatalf("the server printed no welcome, but %q", line)
	}
	c.URL = w.Local
}

func (c *child) kill() {
	_ = c.process.Process.Kill() // it may have ended already
	_ = c.process.Wait()
}

// limitFiles makes the system refuse the child's writes beyond an offset, as a full disk would.
func (c *child) limitFiles(size int64) {
	c.t.Helper()
	fmt.Fprintln(c.stdin, size)
	if answer, err := c.stdout.ReadString('\n'); answer != "true\n" {
		c.t.Fatalf("the limit was not set: %q, %v", answer, err)
	}
}

// leaveRoom lets the child's log take only so many more bytes. It empties the log first, since a
// server that has been idle writes from the log's start.
func (c *child) leaveRoom(size int64) {
	c.t.Helper()
	execSQL(c.t, c.Data, `PRAGMA wal_checkpoint(TRUNCATE)`)
	c.limitFiles(size)
}

func TestWithNoRoomAStepIsRefusedWholeAndPlayGoesOnOnceThereIs(t *testing.T) {
	c := startChild(t)
	gm := longFight(c.server, "1")
	// The log can grow by nothing, by part of a page, or by a page but not a whole commit.
	for _, room := range []int64{0, 1000, 5000} {
		step, before, fight := gm.step(), gm.situation(), gm.form("fight")
		wantNothingDone := func() {
			t.Helper()
			gm.reload()
			gm.wantStep(step)
			wantSame(t, "the game", before, gm.situation())
		}
		c.leaveRoom(room)
		gm.wantRefusal(gm.send(fight), http.StatusInsufficientStorage, "so it was not done: the disk is full")
		wantNothingDone()

		c.limitFiles(1 << 40)
		gm.submit(fight)
		gm.wantStep(step + 1)
		step, before = gm.step(), gm.situation()

		c.leaveRoom(room)
		gm.wantRefusal(gm.send(gm.form("undo")), http.StatusInsufficientStorage, "could not be saved")
		wantNothingDone()
		c.kill()
		c.spawn()
		wantNothingDone()
	}
}

func TestCtrlCOrClosingTheTerminalStopsTheServerPromptlyWithStreamsOpen(t *testing.T) {
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP) // or the child of a test under nohup would ignore it
	defer signal.Reset(syscall.SIGHUP)
	for _, ending := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		t.Run(ending.String(), func(t *testing.T) { wantCleanStop(t, ending) })
	}
}

func TestUnderNohupClosingTheTerminalIsNoEnding(t *testing.T) {
	signal.Ignore(syscall.SIGHUP)
	defer signal.Reset(syscall.SIGHUP)
	wantSame(t, "the endings", []os.Signal{os.Interrupt, syscall.SIGTERM}, endings())
}

func wantCleanStop(t *testing.T, ending os.Signal) {
	c := startChild(t)
	gm := longFight(c.server, "1")
	for range 3 {
		stream, err := (&http.Client{Jar: gm.jar}).Get(c.URL + gm.path + "/stream")
		if err != nil || stream.StatusCode != http.StatusOK {
			t.Fatalf("the stream is %v, %v", stream, err)
		}
		defer stream.Body.Close()
	}
	overdue := time.AfterFunc(10*time.Second, func() { _ = c.process.Process.Kill() })
	defer overdue.Stop()
	start := time.Now()
	if err := c.process.Process.Signal(ending); err != nil {
		t.Fatal(err)
	}
	if err := c.process.Wait(); err != nil {
		t.Fatalf("the server ended with %v", err)
	}
	t.Log("it stopped in", time.Since(start))
	if _, err := os.Stat(c.Data + "/" + db.FileName + "-wal"); err == nil {
		t.Error("the database was not closed")
	}
}

func TestASecondServerOnAFolderIsRefusedWhateverItsPort(t *testing.T) {
	c := startChild(t)
	gm := longFight(c.server, "1")
	for _, addr := range []string{"127.0.0.1:0", strings.TrimPrefix(c.URL, "http://")} {
		invoke(t, "", "serve", "--addr", addr, "--data", c.Data).wantFailure(t, "another Chamberlain is using the data folder "+c.Data)
	}
	gm.do("fight")
	wantSame(t, "the steps that games counts", gm.step(), printedJSON[gameReport](t, "", "games --data "+c.Data)[0].Steps)
}

// A faultyStore has a fault in its next Save: after the rules have played the step, and before it is stored.
type faultyStore struct {
	table.Store
	fault atomic.Pointer[func() error]
}

func (s *faultyStore) Save(ctx context.Context, change table.Change) error {
	if fault := s.fault.Swap(nil); fault != nil {
		return (*fault)()
	}
	return s.Store.Save(ctx, change)
}

func TestAFaultInOneStepHarmsNeitherThatGameNorAnother(t *testing.T) {
	database := must(db.Open(t.Context(), t.TempDir()))
	defer database.Close()
	store := &faultyStore{Store: database}
	config := handlers.Config{CookieKey: "key", HostSecret: "secret", Private: true, Log: slog.New(slog.DiscardHandler)}
	web := httptest.NewServer(handlers.New(table.NewHall(store, content.Builtin()), config))
	defer web.Close()
	s := &server{URL: web.URL, t: t}
	gm, twin := longFight(s, "1"), longFight(s, "1")

	for _, c := range []struct {
		fault  func() error
		status int
		cause  string
	}{
		{func() error { panic("a bug") }, http.StatusInternalServerError, "nothing was changed"},
		{func() error { return syscall.ENOSPC }, http.StatusInsufficientStorage, "no space left on device"},
	} {
		// htmx's answer is drawn before the step is stored, and must then be thrown away.
		for _, htmx := range []string{"true", "false"} {
			store.fault.Store(&c.fault)
			gm.header.Set("HX-Request", htmx)
			gm.wantRefusal(gm.send(gm.form("fight")), c.status, c.cause)
			gm.reload()
		}
		wantSame(t, "the game after the fault", twin.situation(), gm.situation())
		twin.do("fight")
		gm.do("fight")
		wantSame(t, "the next step, dice and all", twin.situation(), gm.situation())
	}
}
