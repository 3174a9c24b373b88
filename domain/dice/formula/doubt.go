package formula

import (
	"fmt"
	"slices"
)

// ByDigits spells the dice that books read side by side, as tens and units, by the number that follows their d.
var ByDigits = map[int]string{44: "1d4*10+1d4", 66: "1d6*10+1d6", 88: "1d8*10+1d8", 666: "1d6*100+1d6*10+1d6"}

func (p *parser) doubt(format string, args ...any) {
	if doubt := fmt.Sprintf(format, args...); !slices.Contains(p.doubts, doubt) {
		p.doubts = append(p.doubts, doubt)
	}
}

func (p *parser) doubtDigits(sides int) {
	if spelt := ByDigits[sides]; spelt != "" {
		p.doubt("The d%d was taken as one die of %[1]d sides. For a d%d for each digit, write %s.",
			sides, sides%10, spelt)
	}
}

// doubtTimes looks ahead for the x of "3d6x5", which explodes in one tool and multiplies in most books.
func (p *parser) doubtTimes(group pool) {
	if ahead := p.scanner; ahead.accept("x") {
		if n, found := ahead.number(0); found {
			p.doubt("The x%d was taken to explode each %[1]d. To multiply, write %s * %[1]d.", n, group)
		}
	}
}
