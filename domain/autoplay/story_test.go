package autoplay_test

import (
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/adventure"
	"chamberlain/domain/autoplay"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
	"chamberlain/domain/show/showtest"
	"chamberlain/domain/tale"
)

// unfound lists the words of an adventure that its party has no business to have heard yet.
func unfound(s *game.State) (secrets []string) {
	b, progress := s.Book(), s.Progress
	add := func(found bool, notes ...adventure.Notes) {
		for _, n := range notes {
			if !found && n != "" {
				secrets = append(secrets, b.Aloud(n))
			}
		}
	}
	for _, level := range s.Levels {
		add(false, adventure.Notes(level.History), adventure.Notes(level.Idea))
	}
	for _, c := range s.Chambers {
		add(false, adventure.Notes(c.Notes))
		add(c.Entered, adventure.Notes(c.Text))
		add(slices.Contains(progress.Heard, c.ID), adventure.Notes(c.Rumour))
		for _, f := range c.Features {
			add(false, adventure.Notes(f.Note))
		}
	}
	for _, p := range b.People {
		add(false, p.Notes)
		add(slices.Contains(progress.Heard, p.ID), p.Says)
		add(s.StageOf(p) != game.Unasked, p.Errand.Ask)
		add(s.StageOf(p) == game.Paid, p.Errand.Thanks)
	}
	for _, f := range b.Factions {
		add(slices.Contains(progress.Heard, f.ID), f.Wants)
	}
	for _, secret := range b.Secrets {
		add(false, secret.Text)
		add(s.Knows(secret.ID), secret.Told)
	}
	for _, clue := range b.Clues {
		add(slices.Contains(progress.Clues, clue.ID), clue.Text)
	}
	return secrets
}

func TestTheBotWinsEachKindOfGeneratedGoalAndIsToldOnlyWhatItHasFound(t *testing.T) {
	t.Parallel()
	won := map[adventure.Aim]bool{}
	for seed := uint64(0); len(won) < len(adventure.Aims)-1; seed++ {
		a := tale.Generate(content.Builtin(), seed, dungeon.Site{First: 1, Last: 1})
		if won[a.Story.Goal.Aim] {
			continue
		}
		setup := game.Setup{Seed: seed, PlaySeed: seed, Rules: game.Rules{AutoGM: true}, Adventure: a}
		state, focus := game.New(content.Builtin(), setup).State, scene.Focus{}
		for bot, presses := autoplay.New(autoplay.Sharp), 0; !state.Won; presses++ {
			sc := show.Seat{Focus: focus}.Scene(state)
			c := bot.Next(&sc).Default()
			if c.Verb == command.Look {
				focus = focus.After(c)
				continue
			}
			result, err := game.Step(state, game.Seat{}, c, &dice.Cup{})
			if err != nil || presses > 1000 {
				t.Fatalf("seed %d, to %s, at press %d: %v", seed, a.Story.Goal.Aim, presses, err)
			}
			var told strings.Builder
			showtest.Gather(sc, func(_, text string) { told.WriteString(text) })
			for _, e := range result.Events {
				if e.Public {
					told.WriteString(e.Text)
				}
			}
			state, focus = result.State, show.Follow(focus, result.Cues)
			for _, secret := range unfound(state) {
				if strings.Contains(told.String(), secret) {
					t.Fatalf("seed %d: by %v the party is told: %s", seed, c, secret)
				}
			}
		}
		won[a.Story.Goal.Aim] = true
	}
}
