package show

import (
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/encounter"
	"chamberlain/domain/exchange"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
)

// Preview returns what a file holds, with the offer that imports it.
func Preview(read exchange.Import, s *game.State, confirm command.Command) secret.Preview {
	p := secret.Preview{Kind: read.Kind, Warnings: read.Warnings, Import: scene.Offer{Command: confirm}}
	if p.Survey = read.Survey; p.Survey != nil {
		// Its rooms have no chambers yet.
		p.Map = LevelMap(s.Content, p.Survey.Level, map[string]*encounter.Chamber{"": {}}, nil)
		p.Import.Inputs = []scene.Input{replacing(s), scene.Flag(field.Stocked, false)}
		if s.InDungeon() {
			p.Occupied = s.Place.Depth
		}
		return p
	}
	if p.Rows, p.Tables = read.Pack, s.Content.Overlay(read.Pack); read.Kind == exchange.KindTable {
		p.Import.Inputs = []scene.Input{scene.Text(field.Title, read.Pack.Tables[0].Name)}
	}
	if read.Kind == exchange.KindTables || len(read.Spare) > 0 {
		for i, t := range slices.Concat(read.Pack.Tables, read.Spare) {
			p.Choices = append(p.Choices, secret.TableChoice{
				RollTable: t, Ticked: i < len(read.Pack.Tables), Replaces: s.Content.Tables.Get(t.ID) != nil,
			})
		}
	}
	return p
}

// replacing is the choice of a level to replace, which starts at the first where least would be lost.
func replacing(s *game.State) scene.Input {
	choice, mapped := scene.Range(field.Depth.Within(s.Site().First, s.Site().Last), 1), Seat{}.Charted(s)
	for i := range choice.Options {
		switch depth, loss := s.Site().First+i, &choice.Options[i].Figure; {
		case s.InDungeon() && s.Place.Depth == depth:
			*loss = secret.Occupied
		case slices.Contains(mapped, depth):
			*loss = secret.Mapped
		case s.Known[depth] != nil && !s.Levels[depth].Solid():
			*loss = secret.Opened
		}
	}
	choice.Text = slices.MinFunc(choice.Options, func(a, b scene.Option) int { return a.Figure - b.Figure }).Value
	return choice
}
