package exchange

import (
	"reflect"
	"regexp"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"

	"chamberlain/domain/content"
)

var padded = regexp.MustCompile(`^([-+]?)0+(\d+)$`)

// dropZeros takes the leading zeros off a pack's number, which YAML would read in octal: 050 gold as 40.
func dropZeros(field string, value *yaml.Node) {
	if value.Kind == yaml.ScalarNode && wholeFields()[field] {
		value.Value = padded.ReplaceAllString(value.Value, "$1$2")
	}
}

// wholeFields are the names of a pack's fields that hold a whole number. In any other, 007 may be text.
var wholeFields = sync.OnceValue(func() map[string]bool {
	names, seen := map[string]bool{}, map[reflect.Type]bool{}
	var visit func(name string, t reflect.Type)
	visit = func(name string, t reflect.Type) {
		switch kind := t.Kind(); {
		case kind == reflect.Int && name != "":
			names[name] = true
		case kind == reflect.Pointer, kind == reflect.Slice, kind == reflect.Map:
			visit(name, t.Elem())
		case kind == reflect.Struct && !seen[t]:
			seen[t] = true
			for field := range t.Fields() {
				name, _, _ := strings.Cut(field.Tag.Get("yaml"), ",")
				visit(name, field.Type)
			}
		}
	}
	visit("", reflect.TypeFor[content.Pack]())
	return names
})
