// Package refuse says why something that a person asked for was not done.
package refuse

import (
	"fmt"
	"strings"

	"chamberlain/domain/event"
)

// A Reason is why a command was not carried out, in words that are safe to show to whoever sent it.
type Reason string

func (r Reason) Error() string { return string(r) }

// Because formats a reason.
func Because(format string, args ...any) error { return Reason(fmt.Sprintf(format, args...)) }

// Unknown refuses a value that names nothing.
func Unknown(noun, value string) error { return Because("There is no %s %q.", noun, Clip(value)) }

// Clip shortens what someone sent to a length fit for quoting back.
func Clip(text string) string {
	const most = 40
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}

// Typed makes a sentence of an error that is about what someone typed. It leaves nil as it is.
func Typed(err error) error {
	if err == nil {
		return nil
	}
	return Reason(event.Title(strings.TrimSuffix(err.Error(), ".")) + ".")
}
