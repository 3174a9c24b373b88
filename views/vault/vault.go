// Package vault writes a zip of Markdown notes that link to each other, as Obsidian keeps them.
package vault

import (
	"archive/zip"
	"fmt"
	"io"
	"path"
	"regexp"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// A Vault is being written. Its files are named first, so that any note can link to any other.
type Vault struct {
	zip   *zip.Writer
	root  string
	taken map[string]int // how often each name has been asked for, without regard to case
	err   error
}

// New starts a vault that unzips to one folder.
func New(w io.Writer, title string) *Vault {
	return &Vault{zip: zip.NewWriter(w), root: FileName(title), taken: map[string]int{}}
}

// A File is a note or a picture. No two have the same name, so a link needs no folder and outlasts a move.
type File struct {
	folder, name string // a note's name has no extension
}

// Note names a note. The folder is a path whose parts are safe.
func (v *Vault) Note(folder, title string) File { return v.Picture(folder, title, "") }

// Picture names a picture, whose extension starts with its dot.
func (v *Vault) Picture(folder, title, extension string) File {
	name := FileName(title)
	asked := cases.Fold().String(name + extension)
	for unique := name; ; unique = fmt.Sprintf("%s (%d)", name, v.taken[asked]) {
		if key := cases.Fold().String(unique + extension); v.taken[key] == 0 {
			v.taken[key]++
			return File{folder, unique + extension}
		}
		v.taken[asked]++
	}
}

// Link returns a link to the file, which reads as some words.
func (f File) Link(words string) Markdown {
	if words = strings.Join(strings.Fields(forLabel.Replace(words)), " "); words == "" || words == f.name {
		return Markdown("[[" + f.name + "]]")
	}
	return Markdown("[[" + f.name + "|" + words + "]]")
}

// forLabel replaces what could end a link or be taken for markup, since nothing can be escaped within one.
var forLabel = strings.NewReplacer(
	"[", "(", "]", ")", "|", "/", `\`, "/", "<", "‹", ">", "›", "`", "'", "%", "％", "$", "＄")

// Embed returns the picture, in place.
func (f File) Embed() Markdown { return "!" + f.Link("") }

// Write writes a note of some blocks, and leaves out the empty ones. Its tag says what kind of note it is.
func (v *Vault) Write(f File, tag, title string, blocks ...Markdown) {
	head := Markdown("---\ntags: [" + tag + "]\n---\n")
	body := Join("\n\n", append([]Markdown{Heading(1, title)}, blocks...)...)
	v.store(path.Join(f.folder, f.name+".md"), zip.Deflate, []byte(head+body+"\n"))
}

// Store writes a picture.
func (v *Vault) Store(f File, picture []byte) {
	v.store(path.Join(f.folder, f.name), zip.Store, picture)
}

// stamp is every file's, so that the same adventure always makes the same zip.
var stamp = time.Date(2000, time.January, 1, 12, 0, 0, 0, time.UTC)

func (v *Vault) store(name string, method uint16, body []byte) {
	if v.err != nil {
		return
	}
	var w io.Writer
	w, v.err = v.zip.CreateHeader(&zip.FileHeader{Name: path.Join(v.root, name), Method: method, Modified: stamp})
	if v.err == nil {
		_, v.err = w.Write(body)
	}
}

// Close finishes the zip, and returns the first failure to write any of it.
func (v *Vault) Close() error {
	if v.err != nil {
		return v.err
	}
	return v.zip.Close()
}

// longestName, in bytes, keeps a whole path well within the 260 characters that Windows allows.
const longestName = 60

var (
	device    = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$)`)
	extension = regexp.MustCompile(`\.(\w+)$`)
)

// FileName makes a name of a title that Windows, macOS and a wikilink will all take.
func FileName(title string) string {
	words := strings.FieldsFunc(norm.NFC.String(title), func(r rune) bool {
		return !unicode.IsGraphic(r) || unicode.IsSpace(r) || strings.ContainsRune("\\/:*?\"<>|#^[]`%$~=", r)
	})
	name := strings.TrimLeft(strings.Join(words, " "), ". ")
	name = strings.TrimRight(strings.ToValidUTF8(name[:min(len(name), longestName)], ""), ". ")
	name = extension.ReplaceAllString(name, " $1") // or a link would look for a file of that kind
	switch {
	case name == "":
		return "Untitled"
	case device.MatchString(name):
		return "_" + name
	}
	return name
}
