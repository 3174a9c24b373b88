package exchange

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"

	"chamberlain/domain/dice/formula"
)

// readJSON tells one tool's JSON from another's by its keys.
func (in *importer) readJSON(text []byte) (Import, error) {
	if err := checkNesting(text); err != nil {
		return Import{}, err
	}
	var has struct{ Results, Rects, Foes, Vessels, Encounters, Traps, Items, Tables json.RawMessage }
	switch err := decodeJSON(text, &has); {
	case err != nil:
		return Import{}, err
	case in.large && (has.Results != nil || has.Rects != nil):
		return Import{}, errLarge
	case has.Results != nil:
		return in.readFoundry(text)
	case has.Rects != nil:
		return in.readWatabou(text)
	case len(has.Foes)+len(has.Vessels)+len(has.Encounters)+len(has.Traps)+len(has.Items)+len(has.Tables) > 0:
		return in.readPack(text)
	}
	return Import{}, errors.New(
		`the JSON is not a Foundry table (no "results"), a One Page Dungeon (no "rects") or a pack`)
}

// checkNesting leaves faults of syntax to [decodeJSON].
func checkNesting(text []byte) error {
	tokens := json.NewDecoder(bytes.NewReader(text))
	tokens.UseNumber()
	depth := 0
	for token, err := tokens.Token(); err == nil; token, err = tokens.Token() {
		switch token {
		case json.Delim('['), json.Delim('{'):
			depth++
		case json.Delim(']'), json.Delim('}'):
			depth--
		}
		if depth > MaxNesting {
			return fmt.Errorf("%s: %w", position(text, int(tokens.InputOffset())-1), errNesting)
		}
	}
	return nil
}

// vetJSON refuses what sound JSON may hold and a decoder would pass over: a key that is given twice, a gap in a
// list, and text that no form would take. Text under one key may be of any length.
func vetJSON(text []byte, unbounded string) error {
	tokens := json.NewDecoder(bytes.NewReader(text))
	tokens.UseNumber()
	var vet func(depth int, inList, bounded bool) error
	vet = func(depth int, inList, bounded bool) error {
		token, err := tokens.Token()
		switch words, isText := token.(string); {
		case err != nil:
			return err
		case depth > MaxNesting:
			return errNesting
		case token == nil && inList:
			return errors.New("an item of the list is empty")
		case isText && bounded:
			return checkText(words, maxID)
		case token != json.Delim('[') && token != json.Delim('{'):
			return nil
		}
		for keys := map[string]bool{}; tokens.More(); {
			var key string
			if token == json.Delim('{') {
				name, _ := tokens.Token() // the text is known to be sound
				if key = strings.ToLower(fmt.Sprint(name)); keys[key] {
					return fmt.Errorf("%s is given twice", quote(key))
				}
				keys[key] = true
			}
			if err := vet(depth+1, token == json.Delim('['), bounded && key != unbounded); err != nil {
				return err
			}
		}
		_, err = tokens.Token()
		return err
	}
	if err := vet(0, false, true); err != nil {
		return fmt.Errorf("%s: %w", position(text, int(tokens.InputOffset())-1), err)
	}
	return nil
}

func decodeJSON(text []byte, into any) error { return plainJSONError(text, json.Unmarshal(text, into)) }

// plainJSONError says where a fault is, and names none of our types.
func plainJSONError(text []byte, err error) error {
	if fault, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("%s: the JSON is broken: %w", position(text, max(0, int(fault.Offset)-1)), fault)
	}
	if fault, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if fault.Field == "" {
			return errors.New("the JSON must be one object, in { and }")
		}
		return fmt.Errorf("%s: %q cannot be a JSON %s",
			position(text, max(0, int(fault.Offset)-1)), strings.ToLower(fault.Field), fault.Value)
	}
	if err != nil {
		return errors.New(strings.Replace(err.Error(), "json: unknown field", "there is no field", 1))
	}
	return nil
}

// A jsonNumber is a number however it is written: 3, 3.0 or "3". What is none is kept as NaN, for
// the caller to refuse with the row that it is in.
type jsonNumber float64

func (n *jsonNumber) UnmarshalJSON(text []byte) error {
	*n = jsonNumber(math.NaN())
	_ = json.Unmarshal(bytes.Trim(text, `"`), (*float64)(n)) // a failure leaves the NaN
	return nil
}

func (n jsonNumber) whole() bool {
	return n == jsonNumber(math.Trunc(float64(n))) && math.Abs(float64(n)) <= formula.MaxTotal
}
