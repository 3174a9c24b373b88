package formula

import (
	"errors"
	"strings"
	"unicode"
)

// A labelled part says what it is for, as in 2d6[fire].
type labelled struct {
	node
	label string
}

func (l labelled) String() string { return l.node.String() + "[" + l.label + "]" }
func (l labelled) steps() string  { return l.node.steps() + l.aside() }
func (l labelled) aside() string  { return " (" + l.label + ")" }

func (l labelled) roll(t thrower) (Result, error) {
	r, err := l.node.roll(t)
	return Result{Total: r.Total, Working: r.Working + " " + l.label}, err
}

var errLabel = errors.New("A label is a word or two in square brackets, as in 2d6[fire].")

// label gives a part the label that comes next, if one does.
func (p *parser) label(part node) node {
	if !p.accept("[") {
		return part
	}
	typed, _, closed := strings.Cut(p.rest, "]")
	label := strings.Join(strings.Fields(typed), " ")
	if !closed || label == "" || strings.Contains(label, "[") || strings.ContainsFunc(label, unicode.IsControl) {
		p.fail(errLabel)
		return part
	}
	p.advance(len(typed) + len("]"))
	return labelled{part, label}
}
