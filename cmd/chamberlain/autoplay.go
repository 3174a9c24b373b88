package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"chamberlain/domain/adventure"
	"chamberlain/domain/autoplay"
	"chamberlain/domain/content"
	"chamberlain/domain/event"
	"chamberlain/domain/exchange"
	"chamberlain/domain/tale"
)

// progressEvery is how often a long run says how far it has got.
var progressEvery = 5 * time.Second

func autoplayCommand() *cobra.Command {
	var (
		seeds  series
		choice venture
		wit    string
	)
	cmd := &cobra.Command{
		Use: "autoplay", Short: "Have a bot play whole ironman games, seeing only what a player sees",
		Example: "  chamberlain autoplay --games 200 --seed 1", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := upTo("games", seeds.count, maxCount); err != nil {
				return err
			}
			if !slices.Contains(autoplay.Wits, autoplay.Wit(wit)) {
				return fmt.Errorf("--bot must be one of %s", event.Joined(autoplay.Wits, ", "))
			}
			adventureOf, err := choice.read(cmd)
			if err != nil {
				return err
			}
			ctx, stop := context.WithCancel(cmd.Context())
			defer stop()
			var played season
			told := time.Now()
			play := func(seed uint64) playthrough { return playThrough(adventureOf(seed), seed, autoplay.Wit(wit)) }
			for game := range playAll(ctx, play, seeds.first(cmd), seeds.count) {
				r := <-game
				if err := report(cmd, r); err != nil {
					return err
				}
				if played = append(played, r); time.Since(told) >= progressEvery {
					fmt.Fprintf(cmd.ErrOrStderr(), "%d of %d games played, %d won\n",
						len(played), seeds.count, len(played.that(won)))
					told = time.Now()
				}
			}
			if ctx.Err() != nil || wantsJSON(cmd) || len(played) == 1 {
				return ctx.Err()
			}
			return report(cmd, played)
		},
	}
	seeds.bind(cmd, "games")
	bindNumber(cmd, &choice.levels, "levels", 0, "play the adventure of so many levels that each seed generates")
	cmd.Flags().StringVar(&choice.file, "adventure", "", "play the adventure in a file")
	cmd.Flags().StringVar(&wit, "bot", string(autoplay.Sharp),
		"how it fights: sharp answers intents, blind ignores them, and brute only fights it out")
	return cmd
}

// A venture is the choice of what to play.
type venture struct {
	levels int
	file   string
}

// A source gives a seed's adventure, which is nil for the built-in one.
type source func(seed uint64) *adventure.Adventure

func (v venture) read(cmd *cobra.Command) (source, error) {
	switch generated := cmd.Flags().Changed("levels"); {
	case generated && v.file != "":
		return nil, errors.New("--levels and --adventure ask for different things")
	case generated:
		site, err := siteOf(1, v.levels)
		return func(seed uint64) *adventure.Adventure { return tale.Generate(content.Builtin(), seed, site) }, err
	case v.file == "":
		return func(uint64) *adventure.Adventure { return nil }, nil
	}
	found, err := readInput(cmd, v.file, func(r io.Reader) (exchange.Import, error) {
		return exchange.ReadAny("", r, content.Builtin())
	})
	if err == nil && found.Kind != exchange.KindAdventure {
		err = fmt.Errorf("%s holds %s, and no adventure", v.file, event.A(found.Kind))
	}
	return func(uint64) *adventure.Adventure { return found.Bundle.Adventure }, err
}

// playAll plays consecutive seeds side by side, and sends a promise of each in seed order. The
// channel's buffer is what limits the games in play.
func playAll(ctx context.Context, play func(seed uint64) playthrough, first uint64, count int) <-chan chan playthrough {
	games := make(chan chan playthrough, 2*runtime.GOMAXPROCS(0))
	go func() {
		defer close(games)
		for i := 0; i < count && ctx.Err() == nil; i++ {
			game := make(chan playthrough, 1)
			select {
			case games <- game:
				go func() { game <- play(first + uint64(i)) }()
			case <-ctx.Done():
			}
		}
	}()
	return games
}

// A season is many playthroughs, which prints as their summary.
type season []playthrough

func (s season) where(keep func(playthrough) bool) season {
	return slices.DeleteFunc(slices.Clone(s), func(r playthrough) bool { return !keep(r) })
}

func (s season) that(ended outcome) season {
	return s.where(func(r playthrough) bool { return r.Outcome == ended })
}

func (s season) lostOn(depth int) int {
	return len(s.that(lost).where(func(r playthrough) bool { return r.EndedOn == depth }))
}

// spread returns the median and the greatest of a figure, leaving out games for which it is 0.
func (s season) spread(figure func(playthrough) int) (median, most int) {
	var figures []int
	for _, r := range s {
		if n := figure(r); n > 0 {
			figures = append(figures, n)
		}
	}
	if slices.Sort(figures); len(figures) == 0 {
		return 0, 0
	}
	return figures[len(figures)/2], figures[len(figures)-1]
}

// easy is the percentage of all the games' fights that were.
func (s season) easy() int {
	easy, all := 0, 0
	for _, r := range s {
		easy, all = easy+r.Easy, all+r.Fights
	}
	return 100 * easy / max(all, 1)
}

// heroLevelAt is the median level that heroes reached at a depth, or 0 if none came there.
func (s season) heroLevelAt(depth int) int {
	median, _ := s.spread(func(r playthrough) int {
		if depth < 1 || depth > len(r.HeroLevels) {
			return 0
		}
		return r.HeroLevels[depth-1]
	})
	return median
}

func (s season) String() string {
	share := func(n int) string { return fmt.Sprintf("%d (%.1f%%)", n, 100*float64(n)/float64(len(s))) }
	var text strings.Builder
	wins := s.that(won)
	fmt.Fprintf(&text, "\nOf %d games: won %s, lost %s, stuck %s.\n",
		len(s), share(len(wins)), share(len(s.that(lost))), share(len(s.that(stuck))))
	fmt.Fprintf(&text, "Survived level 1: %s.\n", share(len(s)-s.lostOn(1)))
	if len(wins) > 0 {
		median, most := wins.spread(func(r playthrough) int { return r.Steps })
		bottom, _ := wins.spread(func(r playthrough) int { return len(r.HeroLevels) })
		fmt.Fprintf(&text, "A win takes %d presses at the median and %d at most, and ends at hero level %d.\n",
			median, most, wins.heroLevelAt(bottom))
		median, most = wins.spread(func(r playthrough) int { return r.Fights })
		fmt.Fprintf(&text, "It has %d fights at the median and %d at most, and %d%% of them are easy.\n",
			median, most, wins.easy())
	}
	table := tabwriter.NewWriter(&text, 4, 0, 2, ' ', 0)
	for _, row := range []struct {
		heading string
		figure  func(depth int) int
	}{
		{"Depth", func(depth int) int { return depth }},
		{"Deaths", s.lostOn},
		{"Hero level", s.heroLevelAt},
	} {
		fmt.Fprint(table, "\n", row.heading)
		for depth := 1; depth <= content.MaxDepth; depth++ {
			fmt.Fprintf(table, "\t%d", row.figure(depth))
		}
	}
	_ = table.Flush() // a strings.Builder cannot fail
	return text.String()
}
