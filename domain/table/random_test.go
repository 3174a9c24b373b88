package table_test

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"reflect"
	"slices"
	"testing"

	"chamberlain/domain/adventure"
	"chamberlain/domain/command"
	"chamberlain/domain/dice"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/refuse"
	"chamberlain/domain/scene"
	"chamberlain/domain/show/showtest"
	"chamberlain/domain/table"
)

var histories = flag.Uint64("histories", 1, "how many games to play, rewind and bring back at random")

// running is a table at a generated adventure of one level.
func running(t *testing.T, seed uint64) *evening {
	t.Helper()
	e := begin(t, table.Setup{})
	var err error
	e.gm.seat, err = e.hall.Write(t.Context(), e.gm.device, table.Outline{Depth: 1, Levels: 1, Seed: &seed})
	check(t, err)
	e.gm.seat, err = e.gm.sitting().Start(t.Context(), table.Setup{Seed: &seed})
	check(t, err)
	return e
}

func (e *evening) written() *adventure.Adventure { return e.gm.page().Desk.Written }

// drawing is a picture's file, which its width tells from any other.
func drawing(t *testing.T, width int) []byte {
	var file bytes.Buffer
	check(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, width, 3))))
	return file.Bytes()
}

// A meddler is a GM who plays, prepares and goes back and forth at random, with one player looking on.
type meddler struct {
	*person
	ann      *person
	random   *dice.Stream
	pictures []string       // the hash of each that was ever stored
	left     map[int][]tip  // what stood at each step's number
	done     map[string]int // how many of each kind of move were accepted, and the like
}

// A tip is a game as it stands, whatever anyone has open.
type tip struct {
	Step      int
	Party     scene.Party
	Time      scene.Time
	Journal   string
	Adventure string
}

func (m *meddler) tip() tip {
	play := m.page()
	_, file, err := m.sitting().Adventure(m.t.Context())
	check(m.t, err)
	return tip{play.Host.Step, play.Scene.Party, play.Scene.Time, m.journal(), string(file)}
}

// stand is [meddler.tip], remembered for when the game comes back to it.
func (m *meddler) stand() tip {
	now := m.tip()
	m.left[now.Step] = append(m.left[now.Step], now)
	return now
}

// try sends an offer with random values, and reports whether that was accepted.
func (m *meddler) try(at table.Sitting, o scene.Offer) bool {
	sent := table.Submission{Command: showtest.Scribbled(o, m.random), Form: rand.Text(), Token: o.Token}
	return m.accepted(at.Act(m.t.Context(), sent, nil))
}

func (m *meddler) accepted(err error) bool {
	if _, refused := errors.AsType[refuse.Reason](err); !refused && !errors.Is(err, table.ErrTooLate) {
		check(m.t, err)
	}
	return err == nil
}

func (m *meddler) tryAny(at table.Sitting, such func(command.Verb) bool) bool {
	play, err := at.Page(m.t.Context())
	check(m.t, err)
	offers := showtest.Offers(play).Where(func(o scene.Offer) bool {
		return o.Allowed() && such(o.Verb) && o.Verb != command.TuneFight && o.Verb != command.SetMode
	})
	return len(offers) > 0 && m.try(at, showtest.Pick(m.random, offers))
}

func (m *meddler) play() bool {
	m.open(dice.Pick(m.random, []scene.Menu{scene.NoMenu, scene.NoMenu, scene.RulingMenu, scene.LooseEndsMenu}))
	defer m.open(scene.NoMenu)
	return m.tryAny(m.sitting(), func(v command.Verb) bool { return game.Knows(v) && !game.Outlasts(v) })
}

func (m *meddler) prepare() bool {
	workshop := m.sitting()
	workshop.Workshop = true
	check(m.t, workshop.Act(m.t.Context(), table.Submission{Command: showtest.BenchLook(m.written(), m.random)}, nil))
	return m.tryAny(workshop, func(v command.Verb) bool { return game.Prepares(v) && v != command.AddLevel })
}

func (m *meddler) handout() string {
	return dice.Pick(m.random, append(m.written().Handouts.IDs(), "handout-0"))
}

// paste sends a picture, which may be cut off, for a handout, which may not be there.
func (m *meddler) paste() bool {
	file, id := drawing(m.t, m.random.Die(99)), m.handout()
	if m.random.Chance(20) {
		file = file[:m.random.Die(len(file)/2)]
	}
	if !m.accepted(m.sitting().SetPicture(m.t.Context(), id, file)) {
		return false
	}
	m.pictures = append(m.pictures, m.written().Handouts[id].Picture.Hash)
	return true
}

// give hands over only the first handout, so that others stay unshown.
func (m *meddler) give() bool {
	give := command.GiveHandout.Of(field.Entry.Is(cmp.Or(m.written().Handouts.IDs()...)),
		field.Player.Is(dice.Pick(m.random, []string{"", "Ann"})))
	return m.try(m.sitting(), scene.Offer{Command: give})
}

func (m *meddler) undo() bool {
	return m.tryAny(m.sitting(), func(v command.Verb) bool { return v == command.Undo || v == command.Redo })
}

// rewind goes to any step, and keeps the adventure unless it has warned that it cannot.
func (m *meddler) rewind(from tip) bool {
	back := scene.Offer{Command: command.Rewind.Of(), Inputs: []scene.Input{
		scene.Number(field.Step.Within(max(0, from.Step-3), from.Step), max(0, from.Step-1)),
	}}
	c := showtest.Scribbled(back, m.random)
	err := m.send(table.Submission{Command: c, Form: rand.Text()})
	if caution, warned := errors.AsType[*table.Caution](err); warned {
		wantSame(m.t, "the game, while a caution waits", from, m.tip())
		check(m.t, m.take(caution.Anyway))
		return true
	}
	if !m.accepted(err) {
		return false
	}
	now := m.tip()
	wantSame(m.t, "the adventure, after a rewind", from.Adventure, now.Adventure)
	switch to := field.Step.In(c.Args); {
	case to == from.Step:
	case now.Step == to:
		m.done["rewind with no preparation since"]++
		m.wantFamiliar(now)
	default:
		m.done["rewind that keeps preparation"]++
		wantSame(m.t, "the step that keeps it", to+1, now.Step)
	}
	return true
}

// bringBack returns to any line that is set aside, which must end just as it did.
func (m *meddler) bringBack() bool {
	lines := m.wholeJournal().Sidelines
	if len(lines) == 0 {
		return false
	}
	line, from := dice.Pick(m.random, lines), m.step()
	back := line.BringBack.Filled(field.Anyway.Is(true))
	meant := back.Command
	if back.Command = showtest.Scribbled(back, m.random); !m.accepted(m.take(back)) {
		return false
	}
	if m.wantFamiliar(m.tip()); back.Is(meant) && field.Sideline.In(meant.Args) != "" {
		m.done["return to a sideline"]++
		wantSame(m.t, "the step at its end", from-line.Ago+line.Steps, m.step())
	}
	return true
}

// wantFamiliar checks that the game stands exactly as it has at some time before.
func (m *meddler) wantFamiliar(now tip) {
	earlier := m.left[now.Step]
	at := slices.IndexFunc(earlier, func(then tip) bool { return reflect.DeepEqual(then, now) })
	wantSame(m.t, "a step that has been returned to", earlier[max(at, 0)], now)
}

// wantPictures checks that each seat is served whole the pictures of the handouts that it has, and no other.
func (m *meddler) wantPictures() {
	m.ann.open(scene.HandoutsMenu)
	var hers []string
	for _, h := range m.ann.page().Scene.Handouts {
		hers = append(hers, h.Picture)
	}
	all, _ := m.written().Pictures()
	for p, held := range map[*person][]string{m.gm: all, m.ann: hers} {
		for _, hash := range m.pictures {
			body, err := p.sitting().Picture(m.t.Context(), hash)
			if slices.Contains(held, hash) {
				wantSame(m.t, "the hash of what is served", hash, fmt.Sprintf("%x", sha256.Sum256(body)))
			} else {
				wantError(m.t, err, table.ErrNoPicture)
			}
			if p == m.ann && slices.Contains(all, hash) {
				m.done[map[bool]string{true: "picture shown", false: "picture withheld"}[err == nil]]++
			}
		}
	}
}

// move does one thing at random. If that is refused, nothing may have changed.
func (m *meddler) move(from tip) tip {
	type move struct {
		name string
		do   func() bool
	}
	play, rewind := move{"play", m.play}, move{"rewind", func() bool { return m.rewind(from) }}
	chosen := dice.Pick(m.random, []move{
		play, play, play, rewind, rewind, {"preparation", m.prepare}, {"picture", m.paste}, {"gift", m.give},
		{"undo", m.undo}, {"return", m.bringBack},
	})
	accepted, now := chosen.do(), m.stand()
	if accepted {
		m.done[chosen.name]++
	} else {
		wantSame(m.t, "the game that has refused a "+chosen.name, from, now)
	}
	return now
}

func TestRandomRewindsLoseNoPreparationNoPictureAndNothingThatIsSetAside(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	done := map[string]int{}
	lacking := func() []string {
		return slices.DeleteFunc([]string{
			"play", "preparation", "picture", "gift", "undo", "rewind with no preparation since",
			"rewind that keeps preparation", "return to a sideline", "picture shown", "picture withheld",
		}, func(kind string) bool { return done[kind] > 0 })
	}
	// Any change to the tables deals other games, so a few more are played before a kind is called missing.
	for seed := uint64(0); seed < *histories || seed < 6 && len(lacking()) > 0; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			e := running(t, seed)
			m := &meddler{
				person: e.gm, ann: e.player("Ann"), random: new(dice.NewStream(seed, "GM")),
				left: map[int][]tip{}, done: done,
			}
			now := m.stand()
			for _, first := range []table.Submission{
				blank(command.WriteHandout, "name", "A map"), blank(command.WriteHandout, "name", "A letter"),
				blank(command.WriteClock, "name", "Doom", "steps", "9", "pace", "turns", "open", "yes"),
			} {
				check(t, m.send(first))
				now = m.stand()
			}
			for n := 1; n <= 90 && !t.Failed(); n++ {
				if now = m.move(now); n%6 == 0 {
					m.restart()
					wantSame(t, "the game, after a restart", now, m.tip())
					m.wantPictures()
				}
			}
			file := m.export()
			wantSame(t, "the game, imported and exported", file, m.importGame(file).export())
		})
	}
	if len(lacking()) > 0 {
		t.Errorf("there was never any of %q", lacking())
	}
}
