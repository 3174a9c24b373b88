package views

import (
	"strings"
)

// KeptHeader is the request header in which a page lists the IDs of its journal lines, pictures and other kept parts.
// Each of those IDs names one unchanging content, so the answer leaves their insides out and the
// swap leaves them be.
const KeptHeader = "Chamberlain-Kept"

// holds reports whether the browser has the element with this ID already.
func (p *Play) holds(id string) bool { return strings.Contains(p.Kept, " "+id+" ") }
