package show_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/content"
)

// gather collects every value of one type that can be reached from v, with the name of the field that holds it.
func gather[T any](v reflect.Value, field string, found func(field string, value T)) {
	if v.IsValid() && v.Type() == reflect.TypeFor[T]() {
		found(field, v.Interface().(T))
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		gather(v.Elem(), field, found)
	case reflect.Slice:
		for i := range v.Len() {
			gather(v.Index(i), field, found)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if f := v.Type().Field(i); f.IsExported() {
				gather(v.Field(i), f.Name, found)
			}
		}
	}
}

func iconsOfContent() (icons []string) {
	gather(reflect.ValueOf(content.Builtin()), "", func(field, value string) {
		if field == "Icon" && value != "" {
			icons = append(icons, value)
		}
	})
	return icons
}

// iconsOfScenes reads the source, because constants cannot be listed at run time.
func iconsOfScenes(t *testing.T) (icons []string) {
	file, err := parser.ParseFile(token.NewFileSet(), "../scene/icons.go", nil, 0)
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
	text, err := os.ReadFile("../../static/vendor/" + name)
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
	for source, icons := range map[string][]string{"the tables": iconsOfContent(), "the scenes": iconsOfScenes(t)} {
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
