.PHONY: build run test generate lint test-levels test-stories bench test-kill test-released dist

export CGO_ENABLED ?= 0

build:
	go build -o bin/chamberlain ./cmd/chamberlain

# make run LAN=1 also serves a tablet. ARGS holds any other flags.
run: build
	@bin/chamberlain serve $(if $(filter-out 0,$(LAN)),--lan) $(ARGS)

# The browser tests need Chromium or Chrome, on PATH or named by CHAMBERLAIN_BROWSER.
BROWSER := $(or $(CHAMBERLAIN_BROWSER),$(firstword $(foreach name,chromium chromium-browser google-chrome,$(shell command -v $(name)))))

# Some tests wait on a page's timers, so more run at once than a small machine has cores. The tests' heaps
# are small and busy: collecting them less often saves a fifth of their time.
test:
	CHAMBERLAIN_BROWSER="$(BROWSER)" go test -p 3 -parallel 4 -exec "env GOGC=1600 GOMEMLIMIT=512MiB" $(TESTFLAGS) ./...
	@$(if $(BROWSER),:,echo "The browser tests were skipped: no Chromium or Chrome was found.")

test-levels:
	go test ./domain/dungeon -run Strands -timeout 30m -levels=100000
	go test ./domain/tale -run Strands -timeout 30m -levels=100000

test-stories:
	go test ./domain/tale -v -timeout 30m -skip Strands -adventures=1000
	go test ./domain/game -run RerollsMend -timeout 30m -rerolled=1000

test-kill:
	go test ./cmd/chamberlain -run Killed -v -timeout 30m -kills=200

test-released:
	go test ./cmd/chamberlain -run Release -v -timeout 30m -undos=2000

# make dist TARGETS=linux/arm64 builds just one archive.
TARGETS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)

dist:
	rm -rf dist
	go run ./.ci/dist -version "$(VERSION)" $(TARGETS)

bench:
	go test -run '^$$' -bench . -p 1 ./domain/... ./views/...
	go test -run '^$$' -bench . -benchtime 1x -timeout 30m ./cmd/chamberlain

generate:
	go tool templ generate

lint:
	go tool templ generate -check
	@unformatted=$$(gofmt -l .); [ -z "$$unformatted" ] || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet ./... ./.ci/dist
	go tool -modfile=.ci/lint.mod golangci-lint run --timeout 20m ./... ./.ci/dist
