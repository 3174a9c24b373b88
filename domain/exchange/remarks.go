package exchange

import (
	"errors"
	"fmt"
	"strings"
)

// warnings gathers what was read, but perhaps not as its author meant.
type warnings []string

func (w *warnings) add(format string, args ...any) { *w = append(*w, fmt.Sprintf(format, args...)) }

// title makes a name of a title, which other tools let run longer than we do.
func (w *warnings) title(title string) (string, error) {
	title = tidy(title)
	if err := checkText(title, MaxText); err != nil {
		return "", fmt.Errorf("the title: %w", err)
	}
	name := shorten(title)
	if name != title {
		w.add("The title is shortened to %q.", name)
	}
	return name, nil
}

// abridge keeps the first lines of an error that has one for each fault.
func abridge(err error) error {
	lines := strings.Split(err.Error(), "\n")
	if more := len(lines) - maxListed; more > 0 {
		return errors.New(strings.Join(append(lines[:maxListed], fmt.Sprintf("and %d more", more)), "\n"))
	}
	return err
}

func tooMany(what string, limit int) error {
	return fmt.Errorf("there are more than %d %s", limit, what)
}
