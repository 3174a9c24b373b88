package scene

import (
	"chamberlain/domain/command"
	"chamberlain/domain/field"
)

// A Bench is what an author has open in the workshop. Each of its last four parts lies within the one before.
type Bench struct {
	Tab   string `json:"tab,omitempty"`
	Level string `json:"level,omitempty"`
	X     string `json:"x,omitempty"` // with Y, the tile last tapped
	Y     string `json:"y,omitempty"`

	Open   string `json:"open,omitempty"` // a link to a thing; or a kind and a colon, for a new one
	Row    string `json:"row,omitempty"`
	Choice string `json:"choice,omitempty"`
	Effect string `json:"effect,omitempty"`
}

// After returns the bench once a [command.Look] has changed the parts that it names, and closed what lay in them.
func (b Bench) After(look command.Command) Bench {
	turn(&b.Tab, field.BenchTab, look)
	turn(&b.Level, field.BenchLevel, look)
	if _, opens := look.Args[field.BenchOpen.Name]; opens {
		b.X, b.Y = "", ""
	}
	turn(&b.Y, field.BenchY, look)
	closed := turn(&b.X, field.BenchX, look)
	parts := []*string{&b.Open, &b.Row, &b.Choice, &b.Effect}
	for i, from := range []field.Field{field.BenchOpen, field.BenchRow, field.BenchChoice, field.BenchEffect} {
		if closed {
			*parts[i] = ""
		}
		closed = turn(parts[i], from, look) || closed
	}
	return b
}
