package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

func buildProgram(b *testing.B) string {
	program := filepath.Join(b.TempDir(), "chamberlain")
	if out, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return program
}

// BenchmarkStart times the built program from its launch, on a new data folder, to its first answer.
func BenchmarkStart(b *testing.B) {
	program := buildProgram(b)
	var timings []time.Duration
	for b.Loop() {
		for range 15 {
			start := time.Now()
			url, stop := launch(b, program)
			newDriver(b, url).fetch(http.MethodGet, "/healthz", nil)
			timings = append(timings, time.Since(start))
			stop()
		}
	}
	b.ReportMetric(quantile(timings, 0.5), "median-ms")
	b.ReportMetric(quantile(timings, 1), "most-ms")
}

// launch starts the built program. stop ends it, and returns the most memory that it held, in
// megabytes, where the system says.
func launch(b *testing.B, program string) (url string, stop func() float64) {
	child := exec.Command(program, "serve", "--addr", "127.0.0.1:0", "--data", b.TempDir(), "--json")
	printed, err := child.StdoutPipe()
	if err != nil || child.Start() != nil {
		b.Fatal("the program did not start:", err)
	}
	stop = sync.OnceValue(func() float64 {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", child.Process.Pid))
		kilobytes, _ := strconv.ParseFloat(strings.TrimSpace(between(string(status), "VmHWM:", "kB")), 64)
		_ = child.Process.Signal(os.Interrupt) // it may have ended already
		_ = child.Wait()
		return kilobytes * 1024 / 1e6
	})
	b.Cleanup(func() { stop() })
	var w welcome
	check(b, json.NewDecoder(printed).Decode(&w))
	return w.URL, stop
}
