//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"testing"
	"time"

	"chamberlain/db"
	"chamberlain/handlers/webtest"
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
	c := &child{server: &server{Site: &webtest.Site{T: t}, Data: t.TempDir()}}
	c.spawn()
	t.Cleanup(c.kill)
	return c
}

// spawn starts the process on any free port. Cookies take no notice of ports, so clients carry on.
func (c *child) spawn() {
	c.T.Helper()
	c.process = exec.Command(must(os.Executable()), "serve", "--addr", "127.0.0.1:0", "--data", c.Data, "--json")
	c.process.Env, c.process.Stderr = append(os.Environ(), childVariable+"=1"), c.T.Output()
	c.stdin, c.stdout = must(c.process.StdinPipe()), bufio.NewReader(must(c.process.StdoutPipe()))
	check(c.T, c.process.Start())
	var w welcome
	if line, _ := c.stdout.ReadBytes('\n'); json.Unmarshal(line, &w) != nil {
		c.kill()
		c.T.Fatalf("the server printed no welcome, but %q", line)
	}
	c.URL = w.Local
}

func (c *child) kill() {
	_ = c.process.Process.Kill() // it may have ended already
	_ = c.process.Wait()
}

// limitFiles makes the system refuse the child's writes beyond an offset, as a full disk would.
func (c *child) limitFiles(size int64) {
	c.T.Helper()
	fmt.Fprintln(c.stdin, size)
	if answer, err := c.stdout.ReadString('\n'); answer != "true\n" {
		c.T.Fatalf("the limit was not set: %q, %v", answer, err)
	}
}

// leaveRoom lets the child's log take only so many more bytes. It empties the log first, since a
// server that has been idle writes from the log's start.
func (c *child) leaveRoom(size int64) {
	c.T.Helper()
	execSQL(c.T, c.Data, `PRAGMA wal_checkpoint(TRUNCATE)`)
	c.limitFiles(size)
}

func TestWithNoRoomAStepIsRefusedWholeAndPlayGoesOnOnceThereIs(t *testing.T) {
	c := startChild(t)
	gm := c.LongFight("1")
	// The log can grow by nothing, by part of a page, or by a page but not a whole commit.
	for _, room := range []int64{0, 1000, 5000} {
		step, before, fight := gm.Step(), gm.Situation(), gm.Form("fight")
		wantNothingDone := func() {
			t.Helper()
			gm.Reload()
			gm.WantStep(step)
			wantSame(t, "the game", before, gm.Situation())
		}
		c.leaveRoom(room)
		gm.WantRefusal(gm.Send(fight), http.StatusInsufficientStorage, "so it was not done: the disk is full")
		wantNothingDone()

		c.limitFiles(1 << 40)
		gm.Submit(fight)
		gm.WantStep(step + 1)
		step, before = gm.Step(), gm.Situation()

		c.leaveRoom(room)
		gm.WantRefusal(gm.Send(gm.Form("undo")), http.StatusInsufficientStorage, "could not be saved")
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
	gm := c.LongFight("1")
	for range 3 {
		gm.Listen()
	}
	overdue := time.AfterFunc(10*time.Second, func() { _ = c.process.Process.Kill() })
	defer overdue.Stop()
	start := time.Now()
	check(t, c.process.Process.Signal(ending))
	if err := c.process.Wait(); err != nil {
		t.Fatalf("the server ended with %v", err)
	}
	t.Log("it stopped in", time.Since(start))
	if _, err := os.Stat(c.Data + "/" + db.FileName + "-wal"); err == nil {
		t.Error("the database was not closed")
	}
}

func TestASecondServerOnAFolderIsRefusedWhateverItsPort(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	t.Parallel()
	c := startChild(t)
	gm := c.LongFight("1")
	for _, addr := range []string{"127.0.0.1:0", strings.TrimPrefix(c.URL, "http://")} {
		invoke(t, "", "serve", "--addr", addr, "--data", c.Data).
			wantFailure(t, "another Chamberlain is using the data folder "+c.Data)
	}
	gm.Do("fight")
	wantSame(t, "the steps listed", gm.Step(), printedJSON[gameReport](t, "", "games --data "+c.Data)[0].Steps)
}
