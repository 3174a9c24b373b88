package art

import (
	"bytes"
	"compress/gzip"
	"encoding/xml"
	"image"
	"strings"
	"testing"

	"github.com/a-h/templ"

	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
)

// A node is an element of a picture.
type node struct {
	XMLName  xml.Name
	Attrs    []xml.Attr `xml:",any,attr"`
	Text     string     `xml:",chardata"`
	Children []node     `xml:",any"`
}

func (n node) attr(name string) string {
	for _, a := range n.Attrs {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// all lists a node and everything in it.
func (n node) all() []node {
	nodes := []node{n}
	for _, child := range n.Children {
		nodes = append(nodes, child.all()...)
	}
	return nodes
}

// find returns the first node with an attribute of some value.
func (n node) find(t *testing.T, name, value string) node {
	t.Helper()
	for _, found := range n.all() {
		if found.attr(name) == value {
			return found
		}
	}
	t.Fatalf("nothing has %s=%q", name, value)
	return node{}
}

func render(t *testing.T, c templ.Component) string {
	t.Helper()
	var svg strings.Builder
	if err := c.Render(t.Context(), &svg); err != nil {
		t.Fatal(err)
	}
	return svg.String()
}

// parse fails unless a picture is well-formed XML.
func parse(t *testing.T, c templ.Component) node {
	t.Helper()
	var root node
	if err := xml.Unmarshal([]byte(render(t, c)), &root); err != nil {
		t.Fatal(err)
	}
	return root
}

func gzipped(t *testing.T, c templ.Component) int {
	t.Helper()
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if err := c.Render(t.Context(), w); err != nil {
		t.Fatal(err)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.Len()
}

// mapOf reads a map: '#' is rock, ' ' unexplored, ',' unseen, ':' dark, '~' anti-magic, and the rest as below.
func mapOf(rows ...string) Sheet {
	m := &secret.Map{Map: scene.Map{Name: "The Sunken Archive", Width: len(rows[0]), Height: len(rows)}}
	m.Cells, m.Unseen = make([]scene.Cell, m.Width*m.Height), make([]bool, m.Width*m.Height)
	marks := map[rune]scene.Glimpse{'<': scene.StairsUp, '>': scene.StairsDown, '^': scene.Trap}
	rock := func(x, y int) bool {
		return !image.Pt(x, y).In(image.Rect(0, 0, m.Width, m.Height)) || rows[y][x] == '#'
	}
	for y, tiles := range rows {
		for x, c := range tiles {
			if c == '#' || c == ' ' {
				continue
			}
			*m.At(x, y) = scene.Cell{
				Floor: true, Dark: c == ':', AntiMagic: c == '~',
				Walls: [4]bool{rock(x, y-1), rock(x+1, y), rock(x, y+1), rock(x-1, y)},
			}
			m.Unseen[y*m.Width+x] = c == ','
			door := scene.Door{X: x, Y: y, EastWest: rock(x, y-1), Open: c == '/', Locked: c == 'L'}
			switch kind, marked := marks[c]; {
			case c == 'S':
				m.SecretDoors = append(m.SecretDoors, door)
			case strings.ContainsRune("+/L", c):
				m.Doors = append(m.Doors, door)
			case marked:
				m.Marks = append(m.Marks, scene.Mark{X: x, Y: y, Kind: kind})
			case c == '$':
				m.Hidden = append(m.Hidden, scene.Mark{X: x, Y: y, Kind: scene.Treasure})
			case '0' <= c && c <= '9':
				m.Marks = append(m.Marks, scene.Mark{
					X: x, Y: y, Kind: scene.Room, Number: int(c - '0'), Name: "Room " + string(c),
				})
			case c == '@':
				m.Party = &scene.Marker{X: x, Y: y, Facing: 1}
			}
		}
	}
	return DrawWhole(m)
}

func fullLevel() Sheet {
	return mapOf(
		"####################",
		"#<##.....###########",
		"#..+..1../..##,,,,,#",
		"#.##.....##^.+,,5,,#",
		"#.##.....##.##,,,,,#",
		"#/##.....##+####+###",
		"#...#....#...###,###",
		"#.2.###+##.6.###,###",
		"#...###.##...###,###",
		"##+####.#L######+###",
		"#..####.#..##::::::#",
		"##.......@.##:::7::#",
		"#..####....##::::::#",
		"##+#####+#+####S##+#",
		"#~~~...#.#......#>,#",
		"#~~~...#.#########+#",
		"#~~~3..#.#...###,,,#",
		"#......+.+.4...+,8,#",
		"#.....$###...###,,,#",
		"####################",
	)
}

// sightOf reads a sight from rows of seven tiles, the furthest first. Each is a letter of the key.
func sightOf(rows ...string) *scene.Sight {
	const key = " #.+L/<>E*O" // in the order of the glimpses
	s := &scene.Sight{Place: "old-cellars"}
	for i, tiles := range rows {
		for lane, c := range tiles {
			s.Tiles[len(rows)-1-i][lane] = scene.Glimpse(strings.IndexRune(key, c))
		}
	}
	return s
}

func passage() *scene.Sight {
	return sightOf(
		"#######",
		"###+###",
		"###....",
		"###.###",
		"###.###",
	)
}
