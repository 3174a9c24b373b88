package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"chamberlain/db"
	"chamberlain/domain/table"
	"chamberlain/views"
)

type gameReport struct {
	ID        string    `json:"id"`
	Title     string    `json:"title"`
	Summary   string    `json:"summary"`
	Steps     int       `json:"steps"`
	Played    time.Time `json:"played"`
	Deleted   time.Time `json:"deleted,omitzero"`
	KeptUntil time.Time `json:"kept_until,omitzero"`
	Link      string    `json:"link,omitempty"`
	restored  bool
}

func (r gameReport) isDeleted() bool { return !r.Deleted.IsZero() }

func (r gameReport) String() string {
	const minute = "2006-01-02 15:04"
	line := fmt.Sprintf("%s  %s  %q: %s", r.ID, r.Played.Format(minute), r.Title, r.Summary)
	switch {
	case r.isDeleted():
		line += fmt.Sprintf("  [deleted; --restore brings it back until %s]", r.KeptUntil.Format(minute))
	case r.restored:
		line += "\nIt is restored."
	case r.Link != "":
		line += "\nIts new GM link, which replaces the old one: " + r.Link
	}
	return line
}

type gamesFlags struct {
	data, link, restore, publicURL string
	deleted                        bool
}

func gamesCommand() *cobra.Command {
	var flags gamesFlags
	cmd := &cobra.Command{
		Use: "games", Short: "List the games, restore a deleted one, or issue a new GM link", Args: cobra.NoArgs,
		Example: "  chamberlain games\n  chamberlain games --restore k3vq7mabx2c4dd5e\n" +
			"  chamberlain games --link k3vq7mabx2c4dd5e",
		RunE: func(cmd *cobra.Command, _ []string) error { return flags.run(cmd) },
	}
	f := cmd.Flags()
	bindData(cmd, &flags.data)
	f.BoolVar(&flags.deleted, "deleted", false, "list only the deleted games, which --json otherwise leaves out")
	f.StringVar(&flags.restore, "restore", "", "the ID of a deleted game to bring back")
	f.StringVar(&flags.link, "link", "", "the ID of a game to issue a new GM link for")
	f.StringVar(&flags.publicURL, "public-url", "http://127.0.0.1:"+defaultPort, "the server's address, for the link")
	return cmd
}

func (f gamesFlags) run(cmd *cobra.Command) error {
	ctx := cmd.Context()
	base, err := readPublicURL(f.publicURL)
	if err != nil {
		return err
	}
	dir, err := gamesFolder(f.data)
	if err != nil {
		return err
	}
	switch {
	case f.restore != "" && f.link != "":
		err = errors.New("--restore and --link cannot be given together; restore the game first")
	case f.restore != "":
		err = db.With(ctx, dir, func(store *db.DB) error { return restoreGame(cmd, store, f.restore) })
	case f.link != "":
		err = db.With(ctx, dir, func(store *db.DB) error { return issueLink(cmd, store, f.link, base.String()) })
	default:
		list := func(store *db.DB) error { return listGames(cmd, store, f.deleted) }
		if err = db.With(ctx, dir, list); errors.Is(err, db.ErrReadOnly) {
			err = db.OpenCopy(ctx, dir, list)
		}
	}
	return db.Diagnose(dir, err)
}

// listGames prints the live games and then the deleted ones, which a script gets only by asking.
func listGames(cmd *cobra.Command, store *db.DB, onlyDeleted bool) error {
	games, err := gamesIn(cmd.Context(), store)
	show := func(deleted bool) {
		for _, game := range games {
			if err == nil && game.isDeleted() == deleted {
				err = report(cmd, game)
			}
		}
	}
	if !onlyDeleted {
		show(false)
	}
	if onlyDeleted || !wantsJSON(cmd) {
		show(true)
	}
	return err
}

func restoreGame(cmd *cobra.Command, store *db.DB, id string) error {
	game, err := findGame(cmd.Context(), store, id)
	if err != nil {
		return err
	}
	if !game.isDeleted() {
		return fmt.Errorf("the game %q is not deleted", id)
	}
	if err := store.Undelete(cmd.Context(), id); err != nil {
		return err
	}
	game.Deleted, game.KeptUntil, game.restored = time.Time{}, time.Time{}, true
	return report(cmd, game)
}

func issueLink(cmd *cobra.Command, store *db.DB, id, site string) error {
	game, err := findGame(cmd.Context(), store, id)
	if err != nil {
		return err
	}
	if game.isDeleted() {
		return fmt.Errorf("the game %q is deleted; --restore brings it back", id)
	}
	link := table.NewLink(id, table.Owner)
	if err := store.SetLink(cmd.Context(), link); err != nil {
		return err
	}
	game.Link = site + views.LinkPath + link.Secret
	return report(cmd, game)
}

func findGame(ctx context.Context, store *db.DB, id string) (gameReport, error) {
	games, err := gamesIn(ctx, store)
	if err != nil {
		return gameReport{}, err
	}
	if i := slices.IndexFunc(games, func(game gameReport) bool { return game.ID == id }); i >= 0 {
		return games[i], nil
	}
	return gameReport{}, fmt.Errorf("there is no game %q; `chamberlain games` lists them", id)
}

// gamesIn returns every game, the last played first.
func gamesIn(ctx context.Context, store *db.DB) (games []gameReport, err error) {
	listings, err := store.List(ctx, table.Device{Host: true})
	if err != nil {
		return nil, err
	}
	deletions, err := store.Deletions(ctx)
	for _, l := range slices.DeleteFunc(listings, table.Listing.Unkept) {
		game := gameReport{ID: l.ID, Title: l.Title, Summary: l.Summary, Steps: l.Head, Played: l.Played}
		if when, deleted := deletions[l.ID]; deleted {
			game.Deleted, game.KeptUntil = when, when.Add(deletedGame)
		}
		games = append(games, game)
	}
	return games, err
}
