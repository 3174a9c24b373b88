package views

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"testing"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/exchange"
	"chamberlain/domain/game"
	"chamberlain/domain/secret"
	"chamberlain/domain/show"
	"chamberlain/domain/show/showtest"
	"chamberlain/domain/tale"
	"chamberlain/views/vault"
)

func bookletOf(a *adventure.Adventure) *secret.Booklet {
	return show.Booklet(game.Shelve(content.Builtin(), a, 0).State)
}

var wikilink = regexp.MustCompile(`\[\[([^\]|]*)(\|[^\]]*)?\]\]`)

// vaultOf returns the files by the names that links use. It fails unless every link leads to one, and one to each.
func vaultOf(t *testing.T, a *adventure.Adventure, pictures map[string][]byte) map[string]string {
	t.Helper()
	var file bytes.Buffer
	if err := WriteVault(t.Context(), &file, bookletOf(a), pictures); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))
	if err != nil {
		t.Fatal(err)
	}
	files, folded, linked := map[string]string{}, map[string]bool{}, map[string]bool{}
	for _, f := range archive.File {
		body, err := fs.ReadFile(archive, f.Name)
		name := strings.TrimSuffix(path.Base(f.Name), ".md")
		if err != nil || folded[strings.ToLower(name)] || strings.ContainsAny(f.Name, `\:*?"<>|#^[]`) {
			t.Fatalf("%q is unsafe, or is there twice: %v", f.Name, err)
		}
		files[name], folded[strings.ToLower(name)] = string(body), true
	}
	for name, body := range files {
		if !strings.HasPrefix(body, "---\n") {
			continue
		}
		for _, link := range wikilink.FindAllStringSubmatch(body, -1) {
			if linked[link[1]] = true; files[strings.TrimSuffix(link[1], "^table")] == "" {
				t.Errorf("%s has %s, which leads nowhere", name, link[0])
			}
		}
	}
	for name := range files {
		if !linked[name] {
			t.Errorf("nothing links to %s", name)
		}
	}
	return files
}

func wantInNote(t *testing.T, files map[string]string, name string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(files[name], want) {
			t.Errorf("%s lacks %q:\n%s", name, want, files[name])
		}
	}
}

func TestAVaultHasALinkedNoteForEachPartOfAnAdventure(t *testing.T) {
	example, err := exchange.Example(content.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	bundles := []exchange.Bundle{example, {Adventure: adventure.Blank(dungeon.Site{First: 2, Last: 2})}}
	for seed := range 3 {
		site := dungeon.Site{First: 1 + 3*seed, Last: 2 + 3*seed}
		bundles = append(bundles, exchange.Bundle{Adventure: tale.Generate(content.Builtin(), uint64(seed), site)})
	}
	for _, b := range bundles {
		files := vaultOf(t, b.Adventure, b.Images)
		want := 1 + 2*len(b.Levels) + len(b.Chambers) + len(b.People) + len(b.Factions) + len(b.Secrets) +
			len(b.Clocks) + len(b.Handouts) + len(b.Images) + len(b.Homebrew.Entries())
		if len(files) != want {
			t.Errorf("%s has %d files, want %d", b.Story.Title, len(files), want)
		}
	}
}

func TestAChambersNoteLinksToWhereItsDoorsLead(t *testing.T) {
	a := showtest.Warren(t, 7)
	a.Levels[1].SetSpot(dungeon.Spot{At: dungeon.Point{X: 3, Y: 1}, Door: &dungeon.Door{Lock: 4}})
	a.Levels[1].SetSpot(dungeon.Spot{At: dungeon.Point{X: 2, Y: 3}, Door: &dungeon.Door{Secret: true}})
	a.Chambers["1-1"].Notes = "The key is in [[#1-4]]."
	wantInNote(t, vaultOf(t, a, nil), "1-01 Chamber 1",
		"**East:** a door with a lock of difficulty 4, to [[1-02 Chamber 2|Chamber 2]]",
		"**South:** a secret door, to [[1-03 Chamber 3|Chamber 3]]", "**Stairs up:** the way out",
		"The key is in [[1-04 Chamber 4|")
}

func TestWhateverAnAuthorTypesStaysTextInAVault(t *testing.T) {
	const name, words = "../[[x]]|<b>#y", "---\ntags: [z]\n---\n[[x]] ![a](b.png) <b>`$= x`\n```js\n%%"
	a := showtest.Warren(t, 7)
	a.Story.Title, a.Story.Premise, a.Levels[1].Name, a.Levels[1].Arrival = name, words, name, words
	for _, c := range a.Chambers {
		c.Name, c.Text, c.Notes = name, words, words+" Look![[#p]]"
	}
	a.People["p"] = &adventure.Person{ID: "p", Name: name, Want: words, Notes: words, Faction: "f"}
	a.Factions["f"] = &adventure.Faction{ID: "f", Name: strings.ToUpper(name), Wants: words, Leader: "p"}
	a.Secrets["s"] = &adventure.Secret{ID: "s", Name: name, Text: words, Told: words}
	a.Clues["c"] = &adventure.Clue{ID: "c", Secret: "s", Chamber: "1-1", Text: words}
	a.Handouts["h"] = &adventure.Handout{ID: "h", Name: name, Text: words + " [[#p]]", Chamber: "1-1"}
	a.Clocks["k"] = &adventure.Clock{ID: "k", Name: name, Steps: 4, By: adventure.ByHand, Chamber: "1-1"}
	a.Homebrew.Tables = content.Table[content.RollTable]{{
		Entry: content.Entry{ID: "t", Name: name, Text: words}, Formula: "1d2",
		Rows: []content.RollRow{{Range: dice.Span{Least: 1, Most: 2}, Text: words}},
	}}
	live := regexp.MustCompile("(?m)[^\\\\](<|`|%%|\\]\\(|!\\[\\[[^L])|^[> ]*---")
	for file, note := range vaultOf(t, a, nil) {
		if _, body, isNote := strings.Cut(note, "]\n---\n"); isNote && live.MatchString(body) {
			t.Errorf("%s has %q:\n%s", file, live.FindString(body), body)
		}
	}
}

func TestNotesKeepTheMarkdownThatAPageHeeds(t *testing.T) {
	for typed, want := range map[string]vault.Markdown{
		"**Bold** and _slanted_\nwords": "**Bold** and *slanted*\nwords",
		"# Head\n> said\n> twice":       "#### Head\n\n> said\n> twice",
		"3. a\n4. b\n   - c\n\nend":     "3. a\n4. b\n   - c\n\nend",
		"`dice: 1d6` \\* &amp; \\&amp;": "`dice: 1d6` \\* & \\&amp;",
		"    indented\n\\- no list":     "indented\n\\- no list",
		`[[\#a]] and [[#a]]`:            `\[\[\#a\]\] and \[\[\#a\]\]`,
	} {
		if got := transcribed(typed, nil); got != want {
			t.Errorf("%q is written %q, want %q", typed, got, want)
		}
	}
}

func BenchmarkVault(b *testing.B) {
	for _, side := range []int{25, 50, 100} {
		a := showtest.Warren(b, side)
		// The story grows with the level, to the most that there can be.
		for i, c := range a.ChambersOn(1)[:len(a.Chambers)/2] {
			id := fmt.Sprint(i)
			a.People["p"+id] = &adventure.Person{ID: "p" + id, Name: "Orm", Faction: "f" + id}
			a.Factions["f"+id] = &adventure.Faction{ID: "f" + id, Name: "The Orms"}
			a.Secrets["s"+id] = &adventure.Secret{ID: "s" + id, Name: "Orm's secret"}
			a.Clues["c"+id] = &adventure.Clue{ID: "c" + id, Secret: "s" + id, Chamber: c.ID, Text: "Of [[#p0]]."}
			a.Handouts["h"+id] = &adventure.Handout{ID: "h" + id, Name: "A letter", Chamber: c.ID}
			a.Triggers["t"+id] = &adventure.Trigger{ID: "t" + id, On: adventure.Entering, Of: c.ID}
		}
		booklet := bookletOf(a)
		b.Run(fmt.Sprint("side=", side), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := WriteVault(b.Context(), io.Discard, booklet, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
