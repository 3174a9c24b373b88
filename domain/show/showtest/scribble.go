package showtest

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
)

// scraps are what YAML, JSON, CSV or the tidying of text might trip over.
var scraps = []string{
	"a", "Zoë", "e\u0301", "\u0958", "\ufb2c", "火", "🐉", "\u202e", "\u200b", "\ufeff", "\ufffe", "\u00ad", "\ufffd",
	" ", "  ", "\t", "\n", "\n\n", "\n ", " \n", "\r", "\r\n", "\v", "\f", "\u0085", "\u00a0", "\u2028", "\u2029",
	`"`, "'", `\`, ",", ": ", " #", "- ", "? ", "|", ">", "&a", "*a", "!", "%", "@", "{", "]", "<<", "=", "<b>",
	"null", "~", "true", "no", "1", "0x1F", "1e3", "2001-01-01", "---", "...", "\n```\n", "\nfoes:\n",
}

// Awkward returns a few scraps of text, at times repeated to just so many characters.
func Awkward(random *dice.Stream, limit int) string {
	picked := make([]string, random.Die(4))
	for i := range picked {
		picked[i] = dice.Pick(random, scraps)
	}
	text := strings.Join(picked, "")
	if random.Chance(15) {
		return string([]rune(strings.Repeat(text, limit))[:limit])
	}
	return text
}

// phrases mean something to one field of text or another: dice, links, blanks and lists.
var phrases = []string{"2", "1d4", "3d6+2", "1d4-9", "Nettle", "See [[Nettle]]", "[[", "{hero} and %s", "a, b,"}

// nonsense is what no page sends, or sends only in some other field.
var nonsense = []string{
	"", " ", "0", "-1", "1", "99", "1.5", "NaN", "2147483648", "-9223372036854775808", "99999999999999999999",
	"1,1", "1,,-1", ":", "/", "enter:", "clock/1/9", "1-1", "lone-1", "goblin", "yes", "0d0", "9999d9999",
	"\x00", "\xff",
}

// Scribbled fills in each of an offer's inputs at random within its bounds. One time in three it then spoils a field,
// which may be one that the offer had settled.
func Scribbled(o scene.Offer, random *dice.Stream) command.Command {
	c := o.Default()
	for _, in := range o.Inputs {
		c = c.And(in.Key.Is(within(in, random)))
	}
	switch spoil := random.Die(9); {
	case spoil == 1 && len(o.Inputs) > 0:
		in := dice.Pick(random, o.Inputs)
		return c.And(in.Key.Is(beyond(in, random)))
	case spoil <= 3 && len(c.Args) > 0:
		return commandtest.With(c, dice.Pick(random, slices.Sorted(maps.Keys(c.Args))), dice.Pick(random, nonsense))
	}
	return c
}

func within(in scene.Input, random *dice.Stream) string {
	switch {
	case random.Chance(25):
		return in.Text
	case in.Kind == scene.NumberInput:
		return strconv.Itoa(dice.Pick(random, []int{
			in.Least, in.Most, random.Between(in.Least, in.Most), random.Between(in.Least, min(in.Least+9, in.Most)),
		}))
	case len(in.Options) > 0 && (in.Kind == scene.SelectInput || in.Kind == scene.SeveralInput || random.Chance(30)):
		return dice.Pick(random, in.Options).Value
	case random.Chance(50):
		return dice.Pick(random, phrases)
	}
	return Awkward(random, in.Most)
}

// beyond is only just out of an input's bounds.
func beyond(in scene.Input, random *dice.Stream) string {
	if in.Kind == scene.NumberInput {
		return strconv.Itoa(dice.Pick(random, []int{in.Least - 1, in.Most + 1}))
	}
	return strings.Repeat("é", in.Most+1)
}

// BenchLook opens anything in an adventure's workshop, down to one effect of a script, or the form of a new thing.
func BenchLook(a *adventure.Adventure, random *dice.Stream) command.Command {
	pick := func(words ...string) string { return dice.Pick(random, words) }
	entry := func(kind adventure.Kind, ids []string) string { return pick(append(ids, string(kind)+":")...) }
	chamber := entry(adventure.ChamberKind, adventure.Shelf[encounter.Chamber](a.Chambers).IDs())
	open, row, choice := chamber, dice.Pick(random, encounter.Rows), secret.New
	switch random.Die(5) {
	case 1:
		open = ""
	case 2, 3:
		open, row = pick(entry(adventure.PersonKind, a.People.IDs()), entry(adventure.FactionKind, a.Factions.IDs()),
			entry(adventure.SecretKind, a.Secrets.IDs()), entry(adventure.TriggerKind, a.Triggers.IDs()),
			entry(adventure.ClockKind, a.Clocks.IDs()), entry(adventure.HandoutKind, a.Handouts.IDs())), secret.ClueRow
	case 4:
		row = dice.Pick(random, []encounter.Row{encounter.OccupantsRow, encounter.OccupantsRow, secret.RoomRow})
	}
	if c := a.Chambers[open]; c != nil && len(c.Meetings) > 0 && len(c.Meetings[0].Script) > 0 {
		choice = pick(choice, dice.Pick(random, c.Meetings[0].Script).ID)
	}
	return command.Look.Of(
		field.BenchTab.Is(dice.Pick(random, []field.Tab{field.LevelsTab, field.LevelsTab, field.StoryTab})),
		field.BenchLevel.Is(dice.Pick(random, a.Story.Site.Depths())), field.BenchOpen.Is(open),
		field.BenchRow.Is(fmt.Sprint(row, "/", pick("0", "0", secret.New))), field.BenchChoice.Is(choice),
		field.BenchEffect.Is("then/"+pick("0", "+"+string(dice.Pick(random, field.Scripted.Words)))))
}
