// Package static holds the files that pages load, and serves them under URLs that change with
// their content, so that a browser can keep them for good.
package static

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"path"
	"strings"
	"sync"
)

//go:embed css js vendor
var files embed.FS

// Prefix starts the URL of every static file.
const Prefix = "/static/"

// A File is something to serve.
type File struct {
	Type string
	Body []byte
}

var types = map[string]string{
	".css":   "text/css; charset=utf-8",
	".js":    "text/javascript; charset=utf-8",
	".svg":   "image/svg+xml",
	".woff2": "font/woff2",
	".txt":   "text/plain; charset=utf-8",
}

type site struct {
	files   map[string]File
	version string
}

// load joins the stylesheets into one, and the scripts, and splits the sprite into its icons, so
// that a page fetches only those that it shows.
var load = sync.OnceValue(func() site {
	s := site{files: map[string]File{}}
	hash := sha256.New()
	add := func(name string, body []byte) {
		hash.Write(body)
		s.files[name] = File{Type: types[path.Ext(name)], Body: append(s.files[name].Body, body...)}
	}
	// Embedded files cannot fail to be listed or read.
	names, _ := fs.Glob(files, "*/*")
	for _, name := range names {
		body, _ := files.ReadFile(name)
		if dir := path.Dir(name); dir != "vendor" {
			name = "app." + dir
		}
		add(name, body)
	}
	for name, drawing := range icons() {
		s.files["icons/"+name+".svg"] = File{Type: types[".svg"], Body: []byte(
			`<svg xmlns="http://www.w3.org/2000/svg" id="i" viewBox="0 0 512 512">` + drawing + `</svg>`)}
	}
	s.version = hex.EncodeToString(hash.Sum(nil)[:4])
	return s
})

// Version changes whenever any of the files does.
func Version() string { return load().version }

// URL returns where a file is served: "app.css", "app.js", "vendor/htmx.min.js".
func URL(name string) string { return Prefix + Version() + "/" + name }

// Find returns the file at a URL path, and whether that URL is the current one for its content.
func Find(url string) (file File, current, found bool) {
	version, name, _ := strings.Cut(strings.TrimPrefix(url, Prefix), "/")
	file, found = load().files[name]
	return file, version == Version(), found
}
