package exchange

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
)

// readDocument reads JSON or YAML into a struct, once vet has been over it. Each fault names its
// line, and none of our types.
func readDocument(text []byte, into any, vet func(*yaml.Node) error, options ...yaml.Option) error {
	if json.Valid(text) {
		text = jsonAsYAML(text)
	}
	var root yaml.Node
	if err := yaml.Load(text, &root, options...); err != nil {
		return inPlainWords(err)
	}
	if err := vet(&root); err != nil {
		return err
	}
	return inPlainWords(root.Load(into, append(options, yaml.WithKnownFields())...))
}

var jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// jsonAsYAML rewrites, line for line, what JSON allows and YAML does not: tabs, and escaped surrogate pairs.
func jsonAsYAML(text []byte) []byte {
	return jsonString.ReplaceAllFunc(bytes.ReplaceAll(text, []byte("\t"), []byte(" ")), func(quoted []byte) []byte {
		var s string
		_ = json.Unmarshal(quoted, &s) // the whole text is valid
		return []byte(strconv.Quote(s))
	})
}

// findGap refuses an empty item in a list, which YAML would drop, moving the rest up without a word.
func findGap(node *yaml.Node) error {
	for i, child := range node.Content {
		if node.Kind == yaml.SequenceNode && child.ShortTag() == "!!null" {
			return fmt.Errorf("line %d: item %d of the list is empty", child.Line, i+1)
		}
		if err := findGap(child); err != nil {
			return err
		}
	}
	return nil
}

// wordTypes are the types of a pack's fields that hold a keyword.
const wordTypes = "Ability|Attribute|Beat|Condition|Deed|Disposition|Hiding|ItemKind|Mischief|" +
	"Rank|Reach|Rider|Spell|Trait"

var plainWords = []struct {
	jargon *regexp.Regexp
	plain  string
}{
	{regexp.MustCompile(`^field (.*) not found in type .*`), `there is no field "$1"`},
	{regexp.MustCompile("(?s)^cannot construct \\S+ `(.*)` into u?int\\d*$"), `"$1" is not a whole number`},
	{regexp.MustCompile("(?s)^cannot construct \\S+ `(.*)` into bool$"), `"$1" is neither true nor false`},
	{regexp.MustCompile(`^cannot construct .* into u?int\d*$`), "a whole number is needed here"},
	{regexp.MustCompile(`^cannot construct .* into bool$`), "true or false is needed here"},
	{regexp.MustCompile(`^cannot construct .* into dice\.Span.*`), "a number or a range such as 2-5 is needed here"},
	{regexp.MustCompile(`^cannot construct .* into dice\.Pool.*`), "dice such as 2d6 are needed here"},
	{regexp.MustCompile(`^cannot construct .* into content\.(` + wordTypes + `)$`), "one word is needed here"},
	{regexp.MustCompile(`^cannot construct .* into content\.Table\[.*`), "a list is needed here"},
	{regexp.MustCompile(`^cannot construct .* into \[\].*`), "a list is needed here"},
	{regexp.MustCompile(`^cannot construct .* into (map\[|\w+\.).*`), "names with their values are needed here"},
	{regexp.MustCompile(`^cannot construct .* into string`), "text is needed here"},
	{regexp.MustCompile(`.*no documents in stream`), "the file holds only comments"},
	{regexp.MustCompile(`.*expected <document start>`), "the file goes on after its end"},
	{regexp.MustCompile(`.*cannot start any token`), "a character is out of place, such as a tab in the indentation"},
}

func inPlainWords(err error) error {
	var faults []*yaml.LoadError
	if many, ok := errors.AsType[*yaml.LoadErrors](err); ok {
		faults = many.Errors
	} else if one, ok := errors.AsType[*yaml.LoadError](err); ok {
		faults = append(faults, one)
	} else {
		return err
	}
	var lines []string
	for _, fault := range faults {
		message := fault.Message
		for _, words := range plainWords {
			message = words.jargon.ReplaceAllString(message, words.plain)
		}
		if fault.Stage == yaml.ScannerStage || fault.Stage == yaml.ParserStage {
			message = "neither JSON nor YAML: " + message
		}
		if fault.Mark.Line > 0 {
			message = fmt.Sprintf("line %d: %s", fault.Mark.Line, message)
		}
		lines = append(lines, message)
	}
	return errors.New(strings.Join(lines, "\n"))
}
