package main

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"time"

	"github.com/spf13/cobra"

	"chamberlain/db"
	"chamberlain/domain/table"
	"chamberlain/views"
)

type gameReport struct {
	ID      string    `json:"id"`
	Title   string    `json:"title"`
	Summary string    `json:"summary"`
	Steps   int       `json:"steps"`
	Played  time.Time `json:"played"`
	Link    string    `json:"link,omitempty"`
}

func (r gameReport) String() string {
	line := fmt.Sprintf("%s  %s  %q: %s", r.ID, r.Played.Format("2006-01-02 15:04"), r.Title, r.Summary)
	if r.Link != "" {
		line += "\nIts new GM link, which replaces the old one: " + r.Link
	}
	return line
}

func gamesCommand() *cobra.Command {
	var data, id, address string
	cmd := &cobra.Command{
		Use: "games", Short: "List the games, or issue a new GM link for one", Args: cobra.NoArgs,
		Example: "  chamberlain games\n  chamberlain games --link k3vq7mabx2c4dd5e",
		RunE: func(cmd *cobra.Command, _ []string) error {
			base, err := readPublicURL(address)
			if err != nil {
				return err
			}
			return withStore(cmd.Context(), data, func(store *db.DB) error { return listGames(cmd, store, id, base) })
		},
	}
	bindData(cmd, &data)
	cmd.Flags().StringVar(&id, "link", "", "the ID of a game to issue a new GM link for")
	cmd.Flags().StringVar(&address, "public-url", "http://127.0.0.1:"+defaultPort, "the server's address, for the link")
	return cmd
}

func listGames(cmd *cobra.Command, store *db.DB, id string, base *url.URL) error {
	listings, err := store.List(cmd.Context(), table.Device{Host: true})
	if err != nil {
		return err
	}
	for _, l := range listings {
		r := gameReport{ID: l.ID, Title: l.Title, Summary: l.Summary, Steps: l.Head, Played: l.Played}
		switch {
		case l.Deleted:
		case id == "":
			err = errors.Join(err, report(cmd, r))
		case id == l.ID:
			link := table.NewLink(id, table.Owner)
			if err := store.SetLink(cmd.Context(), link); err != nil {
				return err
			}
			r.Link = base.String() + views.LinkPath + link.Secret
			return report(cmd, r)
		}
	}
	if id != "" {
		return fmt.Errorf("there is no game %q; `chamberlain games` lists them", id)
	}
	return err
}

func bindData(cmd *cobra.Command, data *string) {
	cmd.Flags().StringVar(data, "data", "", "the data folder (default: chamberlain in your user data folder)")
}

// withStore opens a data folder that must exist already.
func withStore(ctx context.Context, data string, f func(*db.DB) error) error {
	dir, err := gamesFolder(data)
	if err != nil {
		return err
	}
	store, err := db.Open(ctx, dir)
	if err == nil {
		err = errors.Join(f(store), store.Close())
	}
	return db.Diagnose(dir, err)
}
