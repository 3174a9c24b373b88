package table

import (
	"cmp"
	"context"
	"time"

	"chamberlain/domain/dungeon"
	"chamberlain/domain/exchange"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/tale"
)

// shortSeeds bounds the seed of a delve that is given none, so that it can be read out to a friend.
const shortSeeds = 10_000_000

// Delve starts a solo game of the three levels that a seed generates, and returns its owner's seat.
func (h *Hall) Delve(ctx context.Context, device Device, setup Setup) (owner string, err error) {
	setup.Solo, setup.Seed = true, cmp.Or(setup.Seed, new(randomSeed()%shortSeeds))
	setup.delve = cmp.Or(setup.delve, &game.Delve{})
	a := tale.Generate(h.content, *setup.Seed, dungeon.Site{First: 1, Last: game.DelveLevels})
	return h.start(ctx, device, setup, exchange.Bundle{Adventure: a})
}

// DelveOfTheDay is the [Hall.Delve] whose seed is a date, such as 20261231. Any Chamberlain of this release
// deals the same.
func (h *Hall) DelveOfTheDay(ctx context.Context, device Device, setup Setup, day time.Time) (string, error) {
	setup.Seed = new(uint64(10_000*day.Year() + 100*int(day.Month()) + day.Day()))
	setup.delve = &game.Delve{Day: day.Format(time.DateOnly)}
	return h.Delve(ctx, device, setup)
}

// Result returns that of a listing's game, if it is a solo run that has ended.
func (l Listing) Result() *scene.Result {
	c, _ := l.company()
	return c.Result
}
