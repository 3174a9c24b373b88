package table_test

import (
	"bytes"
	"crypto/rand"
	"errors"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/google/go-cmp/cmp"

	"chamberlain/db" //nolint:depguard // tables are tested on the real store
	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/content"
	"chamberlain/domain/page"
	"chamberlain/domain/refuse"
	"chamberlain/domain/scene"
	"chamberlain/domain/show/showtest"
	"chamberlain/domain/table"
	"chamberlain/views" //nolint:depguard // and by what their pages say
)

// An evening is one game under test, in a database of its own.
type evening struct {
	t     *testing.T
	store *db.DB
	hall  *table.Hall
	gm    *person // the owner's seat
}

// A person is a device in a seat.
type person struct {
	*evening
	device table.Device
	seat   string
}

func begin(t *testing.T, setup table.Setup) *evening {
	t.Helper()
	store, err := db.Open(t.Context(), t.TempDir())
	check(t, err)
	t.Cleanup(func() { check(t, store.Close()) })
	e := &evening{t: t, store: store}
	e.restart()
	e.gm, setup.Seed = e.newcomer(), new(uint64(1))
	e.gm.seat, err = e.hall.Start(t.Context(), e.gm.device, setup)
	check(t, err)
	return e
}

// threesome is a table game in which Ann and Bob play the first two heroes.
func threesome(t *testing.T) (gm, ann, bob *person) {
	t.Helper()
	e := begin(t, table.Setup{})
	return e.gm, e.player("Ann"), e.player("Bob")
}

// restart forgets all that is not in the store.
func (e *evening) restart() { e.hall = table.NewHall(e.store, content.Builtin()) }

func (e *evening) newcomer() *person {
	return &person{evening: e, device: table.Device{ID: rand.Text()}}
}

// link returns the secret of the "join" or the "screen" link.
func (e *evening) link(kind string) string {
	host := e.gm.page().Host
	return map[string]string{"join": host.Join, "screen": host.Screen}[kind]
}

func (e *evening) join(name string) *person {
	e.t.Helper()
	p := e.newcomer()
	seat, err := e.hall.Join(e.t.Context(), p.device, e.link("join"), name)
	check(e.t, err)
	p.seat = seat
	return p
}

// player joins, and claims the first hero who is free.
func (e *evening) player(name string) *person {
	e.t.Helper()
	p := e.join(name)
	p.do(command.Claim)
	return p
}

func (e *evening) screen() *person {
	e.t.Helper()
	p := e.newcomer()
	invitation, err := e.hall.Follow(e.t.Context(), p.device, e.link("screen"))
	check(e.t, err)
	p.seat = invitation.Seat
	return p
}

// longFight starts a fight that neither side can soon end, and returns the enemy's ID.
func (e *evening) longFight() string {
	e.t.Helper()
	e.gm.order(command.SetPartyLevel, "depth", "10")
	e.gm.order(command.AddEnemy, "kind", content.PlainFoes[0], "level", "1")
	enemy := e.gm.form(command.Fight).Args["target"]
	e.gm.order(command.EditCreature, "who", enemy, "max-hp", "8765", "hp", "8765")
	return enemy
}

func (p *person) sitting() table.Sitting {
	p.t.Helper()
	sitting, err := p.hall.Sit(p.t.Context(), p.device, p.seat)
	check(p.t, err)
	return sitting
}

func (p *person) page() page.Play {
	p.t.Helper()
	play, err := p.sitting().Page(p.t.Context())
	check(p.t, err)
	return play
}

// reads returns the text of some parts of the person's page, as it is drawn.
func (p *person) reads(selector string) string {
	p.t.Helper()
	var html bytes.Buffer
	play := &views.Play{Play: p.page(), Origins: func() []string { return []string{""} }}
	check(p.t, views.PlayScreen(views.Frame{}, play).Render(p.t.Context(), &html))
	drawn, err := goquery.NewDocumentFromReader(&html)
	check(p.t, err)
	return drawn.Find(selector).Text()
}

// find returns the first action of a verb that the person's page allows.
func (p *person) find(verb command.Verb) (scene.Offer, bool) {
	p.t.Helper()
	o := scene.First(showtest.Offers(p.page()).All(verb)...)
	return o, o.Made()
}

func (p *person) offers(verb command.Verb) bool {
	p.t.Helper()
	_, found := p.find(verb)
	return found
}

// form fills in an action of the person's page, with fields as name, value, name, value.
func (p *person) form(verb command.Verb, fields ...string) table.Submission {
	p.t.Helper()
	a, found := p.find(verb)
	if !found {
		p.t.Fatalf("%s is not on offer at %q", verb, p.reads("#stage"))
	}
	return table.Submission{Command: commandtest.With(a.Default(), fields...), Form: rand.Text(), Token: a.Token}
}

// blank is a form for a command that belongs to no particular moment, and so needs no page.
func blank(verb command.Verb, fields ...string) table.Submission {
	return table.Submission{Command: commandtest.New(verb, fields...), Form: rand.Text()}
}

func (p *person) send(form table.Submission) error {
	p.t.Helper()
	return p.sitting().Act(p.t.Context(), form, nil)
}

func (p *person) do(verb command.Verb, fields ...string) {
	p.t.Helper()
	check(p.t, p.send(p.form(verb, fields...)))
}

func (p *person) order(verb command.Verb, fields ...string) {
	p.t.Helper()
	check(p.t, p.send(blank(verb, fields...)))
}

func (p *person) isRefused(form table.Submission, cause string) {
	p.t.Helper()
	wantRefusal(p.t, p.send(form), cause)
}

// hero returns the ID of the nth member of the party.
func (e *evening) hero(n int) string { return e.gm.page().Scene.Party.Members[n].ID.String() }

func (e *evening) step() int { return e.gm.page().Host.Step }

// journal is the person's journal, from the store and with its dice.
func (p *person) journal() string {
	p.t.Helper()
	journal, err := p.sitting().Journal(p.t.Context(), table.Reading{Page: 1})
	check(p.t, err)
	return textOf(journal.Lines)
}

func textOf(lines []page.Line) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(line.Speaker + ": " + line.Text)
		for _, roll := range line.Rolls {
			text.WriteString(" [" + roll.Dice + "; " + roll.Sum + "]")
		}
		text.WriteString("\n")
	}
	return text.String()
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func wantRefusal(t *testing.T, err error, cause string) {
	t.Helper()
	if refusal, ok := errors.AsType[refuse.Reason](err); !ok || !strings.Contains(string(refusal), cause) {
		t.Errorf("got %v, want a refusal with %q", err, cause)
	}
}

func wantSame[T any](t *testing.T, what string, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func wantWords(t *testing.T, text, words string) {
	t.Helper()
	if !strings.Contains(text, words) {
		t.Errorf("%q is not in %q", words, text)
	}
}
