package show

import (
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
)

func (v viewer) story() scene.Story {
	written := v.Written.Story
	story := scene.Story{Premise: written.Premise, Top: written.Site.First, Handouts: len(v.Held(v.seat.ID))}
	if v.Won {
		story.Triumph, story.Ending, story.Aftermath = written.Won(), written.Ending, written.Aftermath
	}
	if !v.Rules.AutoGM {
		return story
	}
	goal := written.Goal
	story.Bottom, story.Goal.Text = written.Site.Last, goal.Text
	switch name := v.Book().Name(adventure.Thing{Kind: goal.Aim.Kind(), ID: goal.Of}); {
	case goal.Text != "":
	case goal.Aim == adventure.Defeat:
		story.Goal.Defeat = name
	case goal.Aim == adventure.BringOut:
		story.Goal.BringOut = name
	case goal.Aim == adventure.Take:
		story.Goal.Take = v.Content.Items.Get(goal.Of).The()
	case goal.Aim == adventure.Lay:
		story.Goal.Lay = v.Content.Items.Get(goal.Of).The()
	case goal.Aim == adventure.Work:
		story.Goal.Work = v.Content.Items.Get(goal.Of).The()
	case goal.Aim == adventure.Learn:
		story.Goal.Learn = name
	}
	return story
}

// progress is the story as the GM runs it.
func (v viewer) progress() *secret.Story {
	story := &secret.Story{Won: v.Won, End: v.do(command.EndAdventure)}
	for _, mark := range v.allMarks() {
		story.Marks = append(story.Marks, v.do(command.SetMark, field.Mark.Is(mark), field.Holds.Is(!v.Marked(mark))))
	}
	return story
}

// allMarks lists those that the adventure knows of, and then any others that are set.
func (v viewer) allMarks() []string {
	marks := v.Written.Marks()
	for _, mark := range v.Progress.Marks {
		if !content.HasMark(marks, mark) {
			marks = append(marks, mark)
		}
	}
	return marks
}

func (v viewer) clues(list []*adventure.Clue) (clues []secret.Clue) {
	for _, clue := range list {
		clues = append(clues, secret.Clue{
			Clue: clue, Found: slices.Contains(v.Progress.Clues, clue.ID),
			Tell: v.do(command.TellClue, field.Entry.Is(clue.ID)).IfAllowed(),
		})
	}
	return clues
}

// handouts leaves the giving to the table, which knows the players.
func (v viewer) handouts(such func(*adventure.Handout) bool) (handouts []secret.Handout) {
	for _, h := range v.Written.Handouts.Where(such) {
		handouts = append(handouts, secret.Handout{
			Handout: h, Public: v.Holds("", h.ID), Screen: v.do(command.ScreenHandout, field.Entry.Is(h.ID)),
		})
	}
	return handouts
}

// Booklet returns all of an adventure that has no play.
func Booklet(s *game.State) *secret.Booklet {
	booklet := &secret.Booklet{Lore: secret.Lore{Tables: s.Content, Written: s.Written}}
	for _, depth := range s.Site().Depths() {
		booklet.Levels = append(booklet.Levels, Key(s, depth))
	}
	return booklet
}
