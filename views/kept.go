package views

import (
	"fmt"
	"hash/maphash"
	"strconv"
	"strings"

	"chamberlain/domain/scene"
	"chamberlain/views/art"
)

// KeptHeader is the request header in which a page lists the IDs of its journal lines and pictures.
// Each of those IDs names one unchanging content, so the answer leaves their insides out and the
// swap leaves them be.
const KeptHeader = "Chamberlain-Kept"

// holds reports whether the browser has the element with this ID already.
func (p *Play) holds(id string) bool { return strings.Contains(p.Kept, " "+id+" ") }

// pictures seeds the IDs of pictures. After a restart they differ, which costs a page one redrawing.
var pictures = maphash.MakeSeed()

func sightID(s *scene.Sight) string {
	return "sight-" + strconv.FormatUint(maphash.Comparable(pictures, *s), 36)
}

func mapID(m art.Sheet) string {
	var hash maphash.Hash
	hash.SetSeed(pictures)
	fmt.Fprint(&hash, m.Ruled, art.Title(m.Map), art.Exits(m.Map), m.Width, m.Party)
	hashAll(&hash, m.Cells)
	hashAll(&hash, m.Unseen)
	hashAll(&hash, m.Doors)
	hashAll(&hash, m.SecretDoors)
	hashAll(&hash, m.Signs)
	return "map-" + strconv.FormatUint(hash.Sum64(), 36)
}

func hashAll[T comparable](hash *maphash.Hash, list []T) {
	maphash.WriteComparable(hash, len(list))
	for _, item := range list {
		maphash.WriteComparable(hash, item)
	}
}
