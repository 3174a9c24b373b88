package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"chamberlain/domain/adventure"
	"chamberlain/domain/show"
	"chamberlain/views/art"
	"chamberlain/views/uvtt"
)

// A levelFormat is how a level is written, and for whom.
type levelFormat struct{ name, reader string }

// mapFiles names the formats that are drawn.
var mapFiles = map[string]string{"svg": "an SVG file", "png": "a PNG file", "uvtt": "a Universal VTT file"}

func (f *levelFormat) bind(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.name, "format", "text", "text, json, svg, png or uvtt")
	cmd.Flags().StringVar(&f.reader, "for", "", "whom an svg or png is for: gm, which is the default, or players")
}

func (f *levelFormat) drawn() bool { return mapFiles[f.name] != "" }

func (f *levelFormat) check(cmd *cobra.Command, count int) error {
	switch {
	case f.name != "text" && f.name != "json" && !f.drawn():
		return fmt.Errorf("--format must be text, json, svg, png or uvtt, not %q", f.name)
	case f.reader != "" && f.reader != "gm" && f.reader != "players":
		return fmt.Errorf("--for must be gm or players, not %q", f.reader)
	case f.reader == "players" && !f.drawn():
		return errors.New("text and JSON hold the secrets; --for players needs --format svg or png")
	case f.name == "json":
		return cmd.Flags().Set("json", "true")
	case f.drawn() && wantsJSON(cmd):
		return fmt.Errorf("--json and --format %s ask for different things", f.name)
	case f.drawn() && count > 1:
		return fmt.Errorf("%s holds one level, not --count %d; run it once for each --seed", mapFiles[f.name], count)
	}
	return nil
}

func (f *levelFormat) draw(ctx context.Context, w io.Writer, b adventure.Book, depth int) error {
	level := b.Levels[depth]
	if f.name == "uvtt" {
		return uvtt.Write(ctx, w, show.Battlemap(level, b.Chambers))
	}
	var sheet art.Sheet
	if f.reader == "players" {
		sheet = art.Draw(&show.Battlemap(level, b.Chambers).Map)
	} else {
		sheet = art.DrawWhole(show.LevelMap(b.Tables, level, b.Chambers, nil))
	}
	if f.name == "png" {
		picture, err := art.PNG(ctx, sheet, sheet.TilePixels())
		if err == nil {
			_, err = w.Write(picture)
		}
		return err
	}
	if err := art.MapFile(sheet).Render(ctx, w); err != nil {
		return err
	}
	_, err := fmt.Fprintln(w)
	return err
}
