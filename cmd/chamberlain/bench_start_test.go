package main

import (
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// BenchmarkStart times the built program from its launch, on a new data folder, to its first answer.
func BenchmarkStart(b *testing.B) {
	program := filepath.Join(b.TempDir(), "chamberlain")
	if out, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	var timings []time.Duration
	for b.Loop() {
		for range 15 {
			timings = append(timings, timeToReady(b, program))
		}
	}
	b.ReportMetric(quantile(timings, 0.5), "median-ms")
	b.ReportMetric(quantile(timings, 1), "most-ms")
}

func timeToReady(b *testing.B, program string) time.Duration {
	child := exec.Command(program, "serve", "--addr", "127.0.0.1:0", "--data", b.TempDir(), "--json")
	printed, err := child.StdoutPipe()
	start := time.Now()
	if err != nil || child.Start() != nil {
		b.Fatal("the program did not start:", err)
	}
	defer func() {
		_ = child.Process.Signal(os.Interrupt) // it may have ended already
		_ = child.Wait()
	}()
	var w welcome
	if err := json.NewDecoder(printed).Decode(&w); err != nil {
		b.Fatal(err)
	}
	newDriver(b, w.URL).fetch(http.MethodGet, "/healthz", nil)
	return time.Since(start)
}
