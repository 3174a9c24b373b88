package views_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/show/showtest"
)

func iconsOfContent() (icons []string) {
	showtest.Gather(content.Builtin(), func(field, value string) {
		if field == "Icon" && value != "" {
			icons = append(icons, value)
		}
	})
	return icons
}

// iconsIn reads a file's source, because constants cannot be listed at run time.
func iconsIn(t *testing.T, path string) (icons []string) {
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(file) {
		if name, ok := node.(*ast.BasicLit); ok {
			icons = append(icons, strings.Trim(name.Value, `"`))
		}
	}
	return icons
}

func vendored(t *testing.T, name string) string {
	text, err := os.ReadFile("../static/vendor/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestEveryIconThatIsNamedIsInTheSpriteAndCredited(t *testing.T) {
	sprite := vendored(t, "game-icons.svg")
	var credited []string
	for line := range strings.Lines(vendored(t, "game-icons.LICENSE.txt")) {
		if strings.HasPrefix(line, " ") { // under its author's name
			credited = append(credited, strings.Fields(line)...)
		}
	}
	for source, icons := range map[string][]string{
		"the tables": iconsOfContent(), "the views": iconsIn(t, "art/icons.go"),
		"the rules": iconsIn(t, "../domain/content/icon.go"),
	} {
		if len(icons) == 0 {
			t.Errorf("%s name no icons", source)
		}
		for _, icon := range icons {
			if !strings.Contains(sprite, "\n"+`<symbol id="`+icon+`"`) {
				t.Errorf("%s name %q, which the sprite lacks", source, icon)
			} else if !slices.Contains(credited, icon) {
				t.Errorf("%s name %q, which is not credited", source, icon)
			}
		}
	}
}
