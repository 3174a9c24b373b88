package main

import (
	"context"
	"fmt"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"chamberlain/domain/content"
)

// progressEvery is how often a long run says how far it has got.
const progressEvery = 5 * time.Second

func autoplayCommand() *cobra.Command {
	var seeds series
	cmd := &cobra.Command{
		Use: "autoplay", Short: "Have a bot play whole ironman games, seeing only what a player sees",
		Example: "  chamberlain autoplay --games 200 --seed 1", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := upTo("games", seeds.count, maxCount); err != nil {
				return err
			}
			ctx, stop := context.WithCancel(cmd.Context())
			defer stop()
			var played season
			told := time.Now()
			for game := range playAll(ctx, content.Builtin(), seeds.first(cmd), seeds.count) {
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
	return cmd
}

// playAll plays consecutive seeds side by side, and sends a promise of each in seed order. The
// channel's buffer is what limits the games in play.
func playAll(ctx context.Context, pack *content.Pack, first uint64, count int) <-chan chan playthrough {
	games := make(chan chan playthrough, 2*runtime.GOMAXPROCS(0))
	go func() {
		defer close(games)
		for i := 0; i < count && ctx.Err() == nil; i++ {
			game := make(chan playthrough, 1)
			select {
			case games <- game:
				go func() { game <- playThrough(pack, first+uint64(i)) }()
			case <-ctx.Done():
			}
		}
	}()
	return games
}
