// Package docs holds the pages of the manual that the program shows too, so that each is written once.
package docs

import _ "embed" // for the pages

var (
	// Rules is the rulebook, in Markdown.
	//go:embed rules.md
	Rules []byte

	// Keys is the list of keys, in Markdown.
	//go:embed keys.md
	Keys []byte
)
