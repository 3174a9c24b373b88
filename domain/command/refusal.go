package command

import "fmt"

// A Refusal is why a command was not carried out, in words that are safe to show to whoever sent it.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Refuse formats a refusal.
func Refuse(format string, args ...any) error { return Refusal(fmt.Sprintf(format, args...)) }

// Unknown refuses a value that names nothing.
func Unknown(noun, value string) error { return Refuse("There is no %s %q.", noun, Clip(value)) }

// Clip shortens what someone sent to a length fit for quoting back.
func Clip(text string) string {
	if runes := []rune(text); len(runes) > MaxName {
		return string(runes[:MaxName]) + "…"
	}
	return text
}
