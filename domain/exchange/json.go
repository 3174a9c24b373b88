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
	var has struct{ Results, Rects, Foes, Vessels, Encounters, Traps, Tables json.RawMessage }
	switch err := decodeJSON(text, &has); {
	case err != nil:
		return Import{}, err
	case in.large && (has.Results != nil || has.Rects != nil):
		return Import{}, errLarge
	case has.Results != nil:
		return in.readFoundry(text)
	case has.Rects != nil:
		return in.readWatabou(text)
	case len(has.Foes)+len(has.Vessels)+len(has.Encounters)+len(has.Traps)+len(has.Tables) > 0:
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

// decodeJSON says where a fault is, and names none of our types.
func decodeJSON(text []byte, into any) error {
	err := json.Unmarshal(text, into)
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
	return err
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
