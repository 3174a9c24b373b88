package adventure

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Notes are Markdown in which [[#ID]] is a link. An author sees and types [[its label]] instead.
type Notes string

// ParagraphBreak parts the paragraphs of notes.
const ParagraphBreak = "\n\n"

// marked are the kinds whose links start with their names, since their IDs might be the adventure's own as well.
var marked = []Kind{ItemKind, TableKind}

var (
	storedLink = regexp.MustCompile(`\[\[#([a-z0-9:-]+)\]\]`)
	typedLink  = regexp.MustCompile(`\[\[([^\[\]\n]+)\]\]`)
)

// Link is how notes refer to the thing.
func (t Thing) Link() string {
	if slices.Contains(marked, t.Kind) {
		return string(t.Kind) + ":" + t.ID
	}
	return t.ID
}

// Linked returns the thing that a [Thing.Link] leads to. One that leads nowhere has no kind.
func (a *Adventure) Linked(link string) Thing {
	if kind, id, ok := strings.Cut(link, ":"); ok && slices.Contains(marked, Kind(kind)) {
		return Thing{Kind(kind), id}
	}
	return Thing{a.KindOf(link), link}
}

// LinkAt returns the link that a text starts with and its length there, which is 0 if there is none.
func LinkAt(text []byte) (link string, length int) {
	if at := storedLink.FindSubmatchIndex(text); at != nil && at[0] == 0 {
		return string(text[at[2]:at[3]]), at[1]
	}
	return "", 0
}

// Links lists what the notes link to.
func (n Notes) Links() (links []string) {
	for _, match := range storedLink.FindAllStringSubmatch(string(n), -1) {
		links = append(links, match[1])
	}
	return links
}

// LinksTo reports whether the notes link to a thing of the adventure's own.
func (n Notes) LinksTo(id string) bool { return strings.Contains(string(n), stored(id)) }

// relinked returns the notes with other text for each link.
func (n Notes) relinked(text func(link string) string) Notes {
	return n.reworded(func(link, _ string) string { return text(link) })
}

// reworded is [Notes.relinked] for text that depends on what it comes after.
func (n Notes) reworded(text func(link, after string) string) Notes {
	var out strings.Builder
	done := 0
	for _, at := range storedLink.FindAllStringSubmatchIndex(string(n), -1) {
		out.WriteString(string(n[done:at[0]]) + text(string(n[at[2]:at[3]]), string(n[:at[0]])))
		done = at[1]
	}
	return Notes(out.String()) + n[done:]
}

// EndsSentence reports whether whatever follows a text starts a sentence.
func EndsSentence(text string) bool {
	text = strings.TrimRight(text, ` '"‘’“”*_->#`)
	return text == "" || strings.ContainsAny(text[len(text)-1:], ".!?\n")
}

func stored(link string) string { return "[[#" + link + "]]" }

// Notes returns notes that are only a link to the thing.
func (t Thing) Notes() Notes { return Notes(stored(t.Link())) }

// Plain returns notes as a GM reads them, with a name for each link and a number for each chamber.
func (b Book) Plain(n Notes) string {
	return string(n.reworded(func(link, after string) string {
		return cmp.Or(b.Cited(b.Linked(link), after), stored(link))
	}))
}

// Aloud returns notes as players hear them. They have numbers of their own for the chambers.
func (b Book) Aloud(n Notes) string {
	return string(n.reworded(func(link, after string) string { return b.Spoken(b.Linked(link), after) }))
}

// Typed returns notes as an author edits them.
func (b Book) Typed(n Notes) string {
	labels := sync.OnceValue(b.Labels)
	return string(n.relinked(func(link string) string {
		if at := slices.IndexFunc(labels(), func(l Label) bool { return l.Link() == link }); at >= 0 {
			return "[[" + labels()[at].Text + "]]"
		}
		return stored(link)
	}))
}

// Read turns what an author has typed into notes. Brackets round anything but a label stay as they are, and do not
// pass for a link.
func (b Book) Read(typed string) Notes {
	labels := sync.OnceValue(b.Labels)
	return Notes(typedLink.ReplaceAllStringFunc(typed, func(whole string) string {
		text := strings.TrimSpace(whole[len("[[") : len(whole)-len("]]")])
		if at := slices.IndexFunc(labels(), func(l Label) bool { return strings.EqualFold(l.Text, text) }); at >= 0 {
			return stored(labels()[at].Link())
		}
		return string(Literal(whole))
	}))
}

// Literal returns notes that link to nothing, whatever the text looks like.
func Literal(text string) Notes {
	return Notes(text).relinked(func(link string) string { return `[[\#` + link + "]]" })
}
