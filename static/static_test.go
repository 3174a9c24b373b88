package static

import (
	"bytes"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"testing"
)

func TestAFileIsFoundUnderAnyVersionButIsCurrentOnlyUnderItsOwn(t *testing.T) {
	for url, want := range map[string][2]bool{
		URL("app.css"): {true, true}, Prefix + "00000000/app.css": {false, true},
		URL("nothing.css"): {true, false}, URL("static.go"): {true, false},
	} {
		if _, current, found := Find(url); [2]bool{current, found} != want {
			t.Errorf("%s: current and found are %v and %v, want %v", url, current, found, want)
		}
	}
}

func TestEveryStylesheetAndScriptIsInItsBundle(t *testing.T) {
	for _, kind := range []string{"css", "js"} {
		bundle, _, _ := Find(URL("app." + kind))
		names, _ := fs.Glob(files, kind+"/*")
		for _, name := range names {
			if body, _ := files.ReadFile(name); !bytes.Contains(bundle.Body, body) {
				t.Errorf("app.%s lacks %s", kind, name)
			}
		}
	}
}

func TestEveryFileHasATypeSinceBrowsersAreToldNotToGuess(t *testing.T) {
	for name, file := range load().files {
		if file.Type == "" || len(file.Body) == 0 {
			t.Errorf("%s has the type %q and %d bytes", name, file.Type, len(file.Body))
		}
	}
}

func TestTheStylesheetLoadsOnlyFilesThatAreServed(t *testing.T) {
	css, _, _ := Find(URL("app.css"))
	for _, match := range regexp.MustCompile(`url\(["']?([^#"')][^"')]*)`).FindAllSubmatch(css.Body, -1) {
		if _, _, found := Find(URL(path.Clean(string(match[1])))); !found {
			t.Errorf("the stylesheet loads %s", match[1])
		}
	}
}

func TestAnIconsURLNamesAnElementOfItsFile(t *testing.T) {
	url, id, _ := strings.Cut(IconURL("dungeon-gate"), "#")
	file, _, _ := Find(url)
	if body, drawing := string(file.Body), Drawing("dungeon-gate"); drawing == "" ||
		!strings.Contains(body, drawing) || !strings.Contains(body, `id="`+id+`"`) {
		t.Errorf("%s holds %q", url, body)
	}
}

// The README names the oldest Safari that should work, and no test can run it.
func TestNothingIsUsedThatSafari16Lacks(t *testing.T) {
	for bundle, newer := range map[string]string{
		"app.css": `\((width|height) *[<>]|:popover-open|&`,
		"app.js":  `[pP]opover|AbortSignal\.any|withResolvers|checkVisibility|\(\?<[=!]`,
	} {
		if file, _, _ := Find(URL(bundle)); regexp.MustCompile(newer).Match(file.Body) {
			t.Errorf("%s uses %s", bundle, regexp.MustCompile(newer).Find(file.Body))
		}
	}
}

func TestNoRuleHasChromiumStyleTheWholePageAgainAtEachPress(t *testing.T) {
	styles, _, _ := Find(URL("app.css"))
	for fault, pattern := range map[string]string{
		"asks for a value, which each one-use ID changes": `:has\([^{\n]*\[value[^{]*`,
		"has * for a sibling":                             `\* *[+~] |[+~] \*`,
		"reaches into the page by what the page has":      `(body|main|screen)(:not\()?:has\([^{\n]*\) [^{ ]`,
	} {
		if rule := regexp.MustCompile(pattern).Find(styles.Body); rule != nil {
			t.Errorf("%s %s", rule, fault)
		}
	}
}
