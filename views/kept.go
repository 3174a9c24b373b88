package views

import (
	"fmt"
	"hash/fnv"
	"strings"

	"chamberlain/domain/scene"
	"chamberlain/views/art"
)

// KeptHeader is the request header in which a page lists the IDs of its journal lines and pictures.
// Each of those IDs names one unchanging content, so the answer leaves their insides out and the
// swap leaves them be.
const KeptHeader = "Chamberlain-Kept"

// holds reports whether the browser has the element with this ID already.
func (p Play) holds(id string) bool { return strings.Contains(p.Kept, " "+id+" ") }

func sightID(s *scene.Sight) string {
	hash := fnv.New64a()
	var tiles []byte
	for _, row := range s.Tiles {
		for _, glimpse := range row {
			tiles = append(tiles, byte(glimpse))
		}
	}
	fmt.Fprintf(hash, "%s %d %v %s", tiles, s.Depth, s.Around, s.Icon)
	return fmt.Sprintf("sight-%x", hash.Sum64())
}

func mapID(m art.Sheet) string {
	hash := fnv.New64a()
	cells := make([]byte, len(m.Cells))
	for i, c := range m.Cells {
		for bit, set := range [...]bool{c.Floor, i < len(m.Unseen) && m.Unseen[i], c.Dark, c.AntiMagic, c.Walls[0], c.Walls[1], c.Walls[2], c.Walls[3]} {
			if set {
				cells[i] |= 1 << bit
			}
		}
	}
	fmt.Fprintf(hash, "%s %t %s %s %d %v %v %v %v %v", cells, m.Ruled, art.Title(m.Map), art.Exits(m.Map), m.Width, m.Window,
		m.Doors, m.SecretDoors, m.Signs, m.Party)
	return fmt.Sprintf("map-%x", hash.Sum64())
}
