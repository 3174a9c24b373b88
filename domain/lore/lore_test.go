package lore

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
)

// eachFile reads from the folder, so that a writer can check one file while another is half written.
func eachFile(t *testing.T, check func(proof, *Lore)) {
	t.Helper()
	paths, _ := fs.Glob(os.DirFS("."), "tables/*/*.yaml")
	if len(paths) == 0 {
		t.Fatal("there are no tables")
	}
	for _, file := range paths {
		t.Run(strings.TrimSuffix(path.Base(file), ".yaml"), func(t *testing.T) {
			part, err := read(os.DirFS("."), file)
			if err != nil {
				t.Fatal(err)
			}
			check(proof{t, ""}, part)
		})
	}
}

// A proof is the reading of one part of a file.
type proof struct {
	*testing.T
	where string
}

func (p proof) in(part string) proof { return proof{p.T, p.where + part + ": "} }

func (p proof) need(ok bool, fault string, args ...any) {
	if !ok {
		p.Errorf(p.where+fault, args...)
	}
}

var (
	blankPattern  = regexp.MustCompile(`\{([^{}|]*)\}`)
	choicePattern = regexp.MustCompile(`\{[^{}]*\}`)
	endPattern    = regexp.MustCompile(`[.!?]['"]?$`)
)

// words checks a line's blanks. One that ends in ! must be there, and the others may.
func (p proof) words(what, line string, most int, blanks ...string) {
	p.need(line != "", "%s is missing", what)
	p.need(len(strings.Fields(content.Plainly(line))) <= most, "%s has more than %d words: %s", what, most, line)
	p.need(!strings.ContainsAny(choicePattern.ReplaceAllString(line, ""), "{}|[]*_\n—"),
		"%s has a stray mark or a nested choice: %s", what, line)
	for _, match := range blankPattern.FindAllStringSubmatch(line, -1) {
		p.need(slices.Contains(blanks, match[1]) || slices.Contains(blanks, match[1]+"!"),
			"%s cannot use %s: %s", what, match[0], line)
	}
	for _, blank := range blanks {
		if name, needed := strings.CutSuffix(blank, "!"); needed {
			p.need(strings.Contains(line, "{"+name+"}"), "%s needs {%s}: %s", what, name, line)
		}
	}
}

func (p proof) sentence(what, line string, most int, blanks ...string) {
	p.words(what, line, most, blanks...)
	p.need(line == "" || endPattern.MatchString(content.Plainly(line)), "%s is not a whole sentence: %s", what, line)
}

func (p proof) count(what string, n, least int) {
	p.need(n >= least, "%d %s, of at least %d", n, what, least)
}

func (p proof) sentences(what string, lines []string, least, most int, blanks ...string) {
	p.count(what, len(lines), least)
	for _, line := range lines {
		p.sentence(what, line, most, blanks...)
	}
}

func (p proof) phrases(what string, lines []string, least, most int, blanks ...string) {
	p.count(what, len(lines), least)
	for _, line := range lines {
		p.words(what, line, most, blanks...)
	}
}

func (p proof) names(what string, names []string, least int) {
	p.phrases(what, names, least, 7)
	for _, name := range names {
		p.need(!strings.Contains(name, "{") && len(name) <= 40, "%q must be plain, and 40 letters at most", name)
	}
}

func (p proof) thing(what string, thing Thing) {
	p.names(what, []string{thing.Name}, 1)
	p.sentence(what, thing.Text, 30)
}

func TestEveryLineFitsItsPlace(t *testing.T) {
	eachFile(t, func(p proof, part *Lore) {
		for _, place := range part.Places {
			p.in(place.ID).place(place)
		}
		for _, folk := range part.Folk {
			p.in(folk.ID).folk(folk)
		}
		for _, plot := range part.Plots {
			p.in(plot.ID).plot(plot)
		}
		for _, faction := range part.Factions {
			p.need(slices.Contains([]Side{Masters, Locals, Incomers, Tenants}, faction.Side), "side %q", faction.Side)
			p.faction(faction)
		}
		for _, trap := range part.Traps {
			p.need(content.Builtin().Traps.Get(trap.ID) != nil, "there is no trap %q", trap.ID)
			p.sentences("signs", trap.Signs, 10, 26)
		}
		if tells := part.Tells; tells != nil {
			p.sentences("key or lever", slices.Concat(tells.Key, tells.Lever), 20, 40, "there!", "thing!")
			p.sentences("lair or master", slices.Concat(tells.Lair, tells.Master), 24, 40, "there!", "who!")
			p.sentences("trap or treasure", slices.Concat(tells.Trap, tells.Treasure), 24, 40, "there!")
		}
	})
}

func (p proof) place(place *Place) {
	pack := content.Builtin()
	p.need((place.Theme > 0) != (place.Stratum > 0), "it needs a theme or a stratum")
	for _, kind := range place.Favours {
		p.need(pack.Chambers.Get(kind) != nil, "there is no type %q", kind)
	}
	if place.Theme == 0 {
		p.sentences("halls", place.Halls, 8, 22)
		p.count("pasts", len(place.Pasts), 3)
	}
	p.phrases("lights", place.Lights, 6, 9)
	p.phrases("caches", place.Caches, 8, 9)
	p.count("keys, levers or keepsakes", min(len(place.Keys), len(place.Levers), len(place.Keepsakes)), 3)
	p.count("wares or pasts", min(len(place.Wares), len(place.Pasts)), 2)
	for _, thing := range slices.Concat(place.Keys, place.Levers) {
		p.thing("a key or a lever", thing)
	}
	for _, ware := range place.Wares {
		p.thing("a ware", ware.Thing)
		like := pack.Items.Get(ware.Like)
		p.need(like != nil && like.Price > 0 && like.Kind != content.Scroll, "a ware cannot be like %q", ware.Like)
	}
	for _, keepsake := range place.Keepsakes {
		p.thing("a keepsake", keepsake.Thing)
		p.sentence("ask", keepsake.Ask, 50, "there!")
		p.sentence("thanks", keepsake.Thanks, 30)
	}
	for _, past := range place.Pasts {
		p.in(past.ID).past(past, place.Theme > 0)
	}
	types := map[string]int{}
	for _, room := range place.Rooms {
		types[room.Type]++
		p.in(room.ID).room(room, place)
	}
	p.count("rooms", len(place.Rooms), 22)
	for _, kind := range pack.Chambers {
		p.count("rooms of the type "+kind.ID, types[kind.ID], 2)
	}
}

func (p proof) past(past Past, themed bool) {
	if !themed {
		p.names("names", past.Names, 3)
		p.sentences("arrivals", past.Arrivals, 2, 55)
	}
	p.words("builders", past.Builders, 6)
	p.sentence("history", past.History, 75)
	p.traces(append(past.Traces, past.Heart), 9)
	var kinds []SecretKind
	for _, secret := range past.Secrets {
		blanks, known := map[SecretKind][]string{
			Hoard: {"there!"}, Way: {"there!"}, Weakness: {"who!", "there"}, Traitor: {"who!", "there", "master"},
		}[secret.Kind]
		p.need(known, "there is no kind of secret %q", secret.Kind)
		p.secret(secret, blanks...)
		p.sentence("payoff", secret.Payoff, 45)
		kinds = append(kinds, secret.Kind)
	}
	p.count("secrets", len(kinds), 3)
	p.need(slices.Contains(kinds, Hoard), "it needs a hoard, which any level can have")
}

func (p proof) traces(traces []Trace, least int, blanks ...string) {
	p.count("traces", len(traces), least)
	for _, trace := range traces {
		p.sentence("a trace", trace.Text, 30)
		p.sentence("a trace's note", trace.Note, 32, blanks...)
	}
}

func (p proof) secret(secret Secret, blanks ...string) {
	p.names("a secret's name", []string{secret.Name}, 1)
	p.sentence("a secret", secret.Text, 55, blanks...)
	p.sentence("told", secret.Told, 45, blanks...)
	p.need(len(secret.Clues) == 3, "%s needs three clues", secret.Name)
	p.sentences("clues", secret.Clues, 3, 45, strings.Fields(strings.ReplaceAll(strings.Join(blanks, " "), "!", ""))...)
}

func (p proof) room(room Room, place *Place) {
	pack := content.Builtin()
	p.need(pack.Chambers.Get(room.Type) != nil, "there is no type %q", room.Type)
	p.need(slices.Contains([]string{"", "round", "apse", "cave"}, room.Shape), "there is no shape %q", room.Shape)
	p.names("names", room.Names, 2)
	p.sentences("openings", room.Openings, 2, 32)
	p.sentences("notes", room.Notes, 2, 36, "builders")
	p.sentence("rumour", room.Rumour, 45, "there!")
	p.count("features", len(room.Features), 3)
	for _, f := range room.Features {
		p.need(pack.Furniture.Get(f.As) != nil && f.As != "lever", "a feature cannot be drawn as %q", f.As)
		p.names("a feature's name", []string{f.Name}, 1)
		p.sentence("a feature", f.Text, 26)
		p.sentence("a feature's note", f.Note, 28, "builders")
	}
	p.count("ties", len(room.Ties), 3)
	for _, tie := range room.Ties {
		p.need(tie.To != room.ID && slices.ContainsFunc(place.Rooms, func(r Room) bool { return r.ID == tie.To }),
			"there is no other room %q", tie.To)
		p.sentence("a tie", tie.Text, 32, "there!", "builders")
	}
}

func (p proof) folk(folk *Folk) {
	kind := content.Builtin().Encounters.Get(folk.ID)
	if kind == nil {
		p.Fatalf("there is no encounter %q", folk.ID)
	}
	p.need(slices.Contains([]Side{"", Masters, Locals, Incomers}, folk.Side), "there is no side %q", folk.Side)
	leads := func(m content.Member) bool { return slices.Contains(append(m.Foes, m.Monster), folk.Leader) }
	alone := len(kind.Band) == 1 && (kind.Lair == nil || kind.Lair.Guards == "")
	p.need(alone && folk.Leader == "" || folk.Leader != "" && slices.ContainsFunc(kind.Band, leads),
		"it needs a leader from its band")
	hostile := kind.Disposition == content.Hostile
	if hostile {
		p.sentences("signs", folk.Signs, 4, 26)
	}
	if hostile && slices.Contains(kind.Where, content.BossChamber) {
		p.sentences("reigns", folk.Reigns, 2, 45, "self!", "there", "builders", "foe")
	}
	if kind.Named {
		return
	}
	p.names("names", folk.Names, 14)
	p.sentences("doings", folk.Doings, 8, 42, "self!", "there", "builders", "master")
	p.sentences("beside-peril", folk.BesidePeril, 3, 36, "self!", "other!")
	if !hostile {
		p.sentences("beside-company", folk.BesideCompany, 3, 36, "self!", "other!")
		return
	}
	p.count("grudges", len(folk.Grudges), 3)
	for _, grudge := range folk.Grudges {
		p.sentence("a grudge", grudge.Ask, 45, "who!", "there!")
		p.sentence("thanks", grudge.Thanks, 25)
	}
}

func (p proof) faction(faction Faction) {
	p.names("a faction's name", []string{faction.Name}, 1)
	p.sentence("wants", faction.Wants, 40, "rival!", "foe")
}

func (p proof) plot(plot *Plot) {
	blanks := []string{"foe", "top"}
	switch plot.Aim {
	case "take", "lay", "work":
		p.thing("its thing", plot.Thing)
		blanks = append(blanks, "it")
	case "bring-out":
		p.names("the captive's names", plot.Captive.Names, 4)
		p.sentence("the captive's sight", plot.Captive.Sight, 40, "it")
		p.sentence("the captive's want", plot.Captive.Want, 20)
		p.sentence("the captive's notes", plot.Captive.Notes, 40, "it", "foe")
		blanks = append(blanks, "it")
	case "learn":
		p.secret(plot.Secret, "foe")
	default:
		p.need(plot.Aim == "defeat", "there is no aim %q", plot.Aim)
	}
	p.phrases("titles", plot.Titles, 4, 8, blanks...)
	plain := func(title string) bool { return !strings.Contains(title, "{") && len(title) <= adventure.MaxName }
	p.need(slices.ContainsFunc(plot.Titles, plain), "it needs a title that fits whatever the names are")
	p.need(!strings.Contains(strings.Join(plot.Titles, ""), "|"), "a title is measured, so it can have no choice")
	p.names("foes", plot.Foes, 6)
	p.sentences("premises", plot.Premises, 2, 75, append(blanks, "foe!")...)
	p.sentence("goal", plot.Goal, 22, blanks...)
	p.sentence("want", plot.Want, 20, blanks...)
	p.sentence("plan", plot.Plan, 70, append(blanks, "foe!")...)
	p.sentence("greeting", plot.Greeting, 32, "foe!")
	p.faction(plot.Faction)
	p.traces(append(plot.Traces, plot.Lair), 7, "foe")
	p.sentences("rumours", plot.Rumours, 3, 45, "there!")
	p.words("triumph", plot.Triumph, 7, blanks...)
	p.sentence("ending", plot.Ending, 65, blanks...)
	p.sentence("aftermath", plot.Aftermath, 35, blanks...)
}

// Any two places can be in one adventure, so this is what keeps an adventure from repeating a name.
func TestNoNameIsUsedTwice(t *testing.T) {
	owners := map[string]string{}
	eachFile(t, func(p proof, part *Lore) {
		claim := func(owner string, names ...string) {
			for _, name := range names {
				other := owners[strings.ToLower(name)]
				p.need(other == "", "%s: %q is also %s's", owner, name, other)
				owners[strings.ToLower(name)] = owner
			}
		}
		for _, place := range part.Places {
			claimPlace(place, claim)
		}
		for _, folk := range part.Folk {
			claim(folk.ID, folk.Names...)
		}
		for _, plot := range part.Plots {
			claim(plot.ID, slices.Concat(plot.Foes, plot.Captive.Names, []string{plot.Faction.Name})...)
			if name := plot.Thing.Name + plot.Secret.Name; name != "" {
				claim(plot.ID, name)
			}
		}
		for _, faction := range part.Factions {
			claim("a faction", faction.Name)
		}
	})
}

func claimPlace(place *Place, claim func(owner string, names ...string)) {
	for _, room := range place.Rooms {
		claim(place.ID, room.Names...)
	}
	for _, past := range place.Pasts {
		claim(place.ID, past.Names...)
		for _, secret := range past.Secrets {
			claim(place.ID, secret.Name)
		}
	}
	for _, thing := range slices.Concat(place.Keys, place.Levers) {
		claim(place.ID, thing.Name)
	}
	for _, ware := range place.Wares {
		claim(place.ID, ware.Name)
	}
	for _, keepsake := range place.Keepsakes {
		claim(place.ID, keepsake.Name)
	}
}

func BenchmarkReadingAllOfIt(b *testing.B) {
	for b.Loop() {
		load()
	}
}
