package exchange

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/loaderlimits"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// readPack reads YAML or JSON in the format of the built-in tables.
func (in *importer) readPack(text []byte) (Import, error) {
	pack := &content.Pack{}
	var numbers []rolledNumber
	prepare := func(root *yaml.Node) (err error) {
		if err = tidyNode(root, ""); err == nil {
			numbers, err = takeRolledNumbers(root)
		}
		return err
	}
	switch err := readDocument(text, pack, prepare, yamlLimits); {
	case err != nil:
		return Import{}, err
	case len(pack.Foes)+len(pack.Vessels)+len(pack.Encounters)+len(pack.Traps)+len(pack.Items)+len(pack.Tables) == 0:
		return Import{}, errors.New("the pack has no foes, vessels, encounters, traps, items or tables")
	}
	giveRolledNumbers(pack.Foes, numbers, &in.warnings)
	for _, table := range pack.Tables {
		var own warnings
		if err := checkTable(table, &in.odds, &own); err != nil {
			return Import{}, fmt.Errorf("table %q: %w", table.Name, err)
		}
		in.warnings.addOf(own, table.Name, true)
	}
	called := calledOn(in.base, pack)
	for _, foe := range pack.Foes {
		if foe.Depths == (dice.Span{}) && !called[idOf(foe.Entry)] {
			in.warnings.add("%s has no depths and nothing calls on it, so it will not turn up by chance.", foe.Name)
		}
	}
	return Import{Kind: KindPack, Pack: pack}, nil
}

// calledOn returns the IDs of the foes that some band or summons names.
func calledOn(packs ...*content.Pack) map[string]bool {
	called := map[string]bool{}
	call := func(ids []string) {
		for _, id := range ids {
			called[id] = true
		}
	}
	for _, pack := range packs {
		for _, foe := range pack.Foes {
			call(foe.Calls)
		}
		for _, e := range pack.Encounters {
			for _, member := range e.Band {
				call(member.Foes)
			}
		}
	}
	return called
}

var errNesting = fmt.Errorf("lists are nested more than %d deep", MaxNesting)

var yamlLimits = yaml.WithPlugin(loaderlimits.New(
	loaderlimits.DepthFunc(func(depth int, _ *loaderlimits.DepthContext) error {
		if depth > MaxNesting {
			return errNesting
		}
		return nil
	}),
	loaderlimits.AliasFunc(func(aliased, _ int) error {
		if aliased > MaxAliased {
			return tooMany("values repeated by aliases", MaxAliased)
		}
		return nil
	}),
))

// readYAML reads a pack, or a part of one, within the limits.
func readYAML(text []byte, into any) error {
	return readDocument(text, into, func(root *yaml.Node) error { return tidyNode(root, "") }, yamlLimits)
}

// tidyNode holds a field's value to the limits while its line is still known, and forgives
// stray spaces and the letter case of keys and keywords.
func tidyNode(node *yaml.Node, field string) error {
	switch {
	case node.Kind == yaml.ScalarNode:
		node.Value = tidyValue(field, node.Value)
	case node.Alias != nil && node.Alias.Kind == yaml.ScalarNode: // its anchor was tidied for another field
		node.Alias = new(*node.Alias)
		node.Alias.Value = tidyValue(field, node.Alias.Value)
	}
	if err := checkNode(node, field); err != nil {
		return fmt.Errorf("line %d, column %d: %w", node.Line, node.Column, err)
	}
	for i, child := range node.Content {
		if node.Kind == yaml.MappingNode && i%2 == 0 {
			field = strings.ToLower(strings.TrimSpace(child.Value))
			child.Value = field
			dropZeros(field, node.Content[i+1])
		} else if node.Kind == yaml.SequenceNode && child.ShortTag() == "!!null" {
			return fmt.Errorf("line %d: item %d of the list is empty", child.Line, i+1)
		} else if err := tidyNode(child, field); err != nil {
			return err
		}
	}
	return nil
}

func tidyValue(field, value string) string {
	switch field {
	case "name", "plural":
		return tidyName(value)
	case "id", "summons", "foes", "monster", "item", "items", "drops":
		// An ID spells out its accents, and its author need not.
		if value = tidy(value); strings.ContainsFunc(value, func(r rune) bool { return r > unicode.MaxASCII }) {
			return content.IDOf(value)
		}
	case "primary", "ability":
		return strings.ToUpper(tidy(value))
	case "row", "traits", "spells", "disposition", "hides", "when", "check", "do",
		"strikes", "inflicts", "mischief", "rider", "mind", "kind", "raises", "immune", "pattern":
		return strings.ToLower(tidy(value))
	}
	return strings.TrimSpace(value)
}

func checkNode(node *yaml.Node, field string) error {
	if node.Alias != nil {
		node = node.Alias
	}
	switch {
	case len(node.Content) > MaxRows && !isShelf(node, field):
		return tooMany("items in one list", MaxRows)
	case node.ShortTag() == "!!binary":
		return errors.New("text is needed here")
	case field == "name" || field == "plural":
		return checkText(node.Value, MaxName)
	case slices.Contains([]string{"id", "summons", "foes", "monster", "item", "items", "drops"}, field):
		return checkText(node.Value, maxID)
	}
	return checkText(node.Value, MaxText)
}

// isShelf reports whether a list is one of a pack's own, to which many files and forms may have added.
func isShelf(list *yaml.Node, field string) bool {
	return slices.Contains([]string{"foes", "vessels", "encounters", "traps", "items", "tables"}, field) &&
		list.Content[0].Kind == yaml.MappingNode
}
