package exchange

import (
	"fmt"

	"go.yaml.in/yaml/v4"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// A rolledNumber is the dice that a pack gives as the number of one of its foes.
type rolledNumber struct {
	foe     int
	written string
	span    dice.Span
}

// takeRolledNumbers puts a range in place of each foe's dice, so that the pack can be decoded.
func takeRolledNumbers(root *yaml.Node) (numbers []rolledNumber, err error) {
	for i, foe := range valueOf(root, "foes").Content {
		node := valueOf(foe, "number")
		if node.Kind != yaml.ScalarNode || !hasDice.MatchString(node.Value) {
			continue
		}
		span, err := parseNumber(tidy(node.Value))
		if err != nil {
			return nil, fmt.Errorf("line %d, column %d: %w", node.Line, node.Column, err)
		}
		numbers, node.Value = append(numbers, rolledNumber{i, tidy(node.Value), span}), inAGroup(span).String()
	}
	return numbers, nil
}

// valueOf returns what a mapping has under a key, or an empty node.
func valueOf(node *yaml.Node, key string) *yaml.Node {
	if node.Kind == yaml.DocumentNode && len(node.Content) > 0 {
		node = node.Content[0]
	}
	for i := 0; node.Kind == yaml.MappingNode && i+1 < len(node.Content); i += 2 {
		if node.Content[i].Value == key {
			return node.Content[i+1]
		}
	}
	return &yaml.Node{}
}

func giveRolledNumbers(foes content.Table[content.Foe], numbers []rolledNumber, w *warnings) {
	var crowded []string
	for _, n := range numbers {
		if numberByDice(foes[n.foe], n.written, n.span) {
			crowded = append(crowded, foes[n.foe].Name)
		}
	}
	warnCrowded(w, crowded)
}
