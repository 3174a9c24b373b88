package art

import (
	"regexp"
	"strings"
	"testing"

	"chamberlain/static"
)

func TestWallsFollowTheEdgesOfTiles(t *testing.T) {
	for name, tc := range map[string]struct {
		rows []string
		want path
	}{
		"room":            {[]string{"####", "#..#", "####"}, "M10 10h20v10h-20z"},
		"pillar":          {[]string{"...", ".#.", "..."}, "M0 0h30v30h-30zM20 10h-10v10h10z"},
		"unexplored end":  {[]string{" .."}, "M10 0h20v10h-20"},
		"unexplored ends": {[]string{" . "}, "M10 0h10M20 10h-10"},
		"corners touch":   {[]string{".#", "#."}, "M0 0h10v10h-10zM10 10h10v10h-10z"},
		"blank paper":     {[]string{"  "}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			if got := parse(t, Map(mapOf(tc.rows...))).find(t, "class", "walls").attr("d"); path(got) != tc.want {
				t.Errorf("walls are %q, want %q", got, tc.want)
			}
		})
	}
}

func TestThingsLandOnTheirTiles(t *testing.T) {
	svg := parse(t, Map(mapOf(
		"#####",
		"#@+<#",
		"#/###",
		"#^###",
	)))
	if got := svg.find(t, "transform", "translate(25 15)rotate(90)").attr("href"); !strings.Contains(got, "closed") {
		t.Errorf("the door to the east is %q", got)
	}
	if got := svg.find(t, "transform", "translate(15 25)").attr("href"); !strings.Contains(got, "open") {
		t.Errorf("the door to the south is %q", got)
	}
	svg.find(t, "transform", "translate(35 15)rotate(90)"+symbolScale).find(t, "d", string(symbols[IconStairsUp].lines))
	svg.find(t, "transform", "translate(15 35)").find(t, "href", static.IconURL(IconTrap))
	if got := svg.find(t, "class", "party-marker").attr("transform"); got != "translate(15 15)rotate(90)" {
		t.Errorf("the party is at %q", got)
	}
	if cols, rows := svg.attr("data-cols"), svg.attr("data-rows"); cols != "5" || rows != "4" {
		t.Errorf("the map is %s by %s", cols, rows)
	}
}

func TestPeoplesWordsStayText(t *testing.T) {
	const words = `"><script>Tom & Jerry's</script>`
	m := mapOf(".")
	m.Name = words + "\v"
	m.Signs = []Sign{{Text: words, Label: words}}
	if got := parse(t, Map(m)).attr("aria-label"); got != words+" " {
		t.Errorf("the label is %q", got)
	}
	kept := 0
	for _, n := range parse(t, MapFile(m)).all() {
		if strings.TrimSpace(n.Text) == words {
			kept++
		}
	}
	if kept != 3 {
		t.Errorf("%d of the title, the text and the label came through whole", kept)
	}
}

func TestMapFileStandsAlone(t *testing.T) {
	file := MapFile(fullLevel())
	svg := parse(t, file)
	if svg.XMLName.Space != "http://www.w3.org/2000/svg" {
		t.Errorf("the namespace is %q", svg.XMLName.Space)
	}
	text := render(t, file)
	for _, ref := range regexp.MustCompile(`(?:href="|url\()([^")]*)`).FindAllStringSubmatch(text, -1) {
		id, inside := strings.CutPrefix(ref[1], "#")
		if !inside {
			t.Fatalf("it refers to %q", ref[1])
		}
		svg.find(t, "id", id)
	}
	for _, want := range []string{static.Drawing(IconTrap), "game-icons.net", "CC BY 3.0"} {
		if !strings.Contains(text, want) {
			t.Errorf("it lacks %.40q", want)
		}
	}
}

func TestMapIsSmallAndRepeatable(t *testing.T) {
	if size := gzipped(t, Map(fullLevel())); size > 2500 {
		t.Errorf("a level is %d bytes gzipped", size)
	}
	if first, second := render(t, Map(fullLevel())), render(t, Map(fullLevel())); first != second {
		t.Error("the same map was drawn in two ways")
	}
}
