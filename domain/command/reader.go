package command

import (
	"cmp"

	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
)

// A Reader reads a command's fields and keeps the first refusal. After a refusal it returns harmless
// stand-ins, so a rule reads straight down with no error handling; its deed is then never run.
type Reader struct {
	Command
	Err error
}

// Check refuses the command if there is an error, and reports whether it stands so far.
func (r *Reader) Check(err error) bool {
	r.Err = cmp.Or(r.Err, err)
	return r.Err == nil
}

// Need refuses the command unless ok, and reports whether it stands so far.
func (r *Reader) Need(ok bool, refusal string, args ...any) bool {
	if !ok && r.Err == nil {
		r.Err = refuse.Because(refusal, args...)
	}
	return r.Err == nil
}

// Get returns a field's text, unchecked. An absent field is empty.
func (r *Reader) Get(f field.Field) string {
	r.Verb.mustTake(f.Identity())
	return f.Identity().In(r.Args)
}

// Has reports whether a field is filled in.
func (r *Reader) Has(f field.Field) bool { return r.Get(f) != "" }

// Sent reports whether a field came at all, filled in or empty.
func (r *Reader) Sent(f field.Field) bool {
	_, sent := r.Args[f.Identity().Name]
	return sent
}

// A Readable field checks the text that is sent for it, and gives a T.
type Readable[T any] interface {
	field.Field
	Read(string) (T, error)
}

// Read reads a field of any kind.
func Read[T any](r *Reader, f Readable[T]) T {
	value, err := f.Read(r.Get(f))
	r.Check(err)
	return value
}

// ReadOr is [Read] for a field that may be left empty.
func ReadOr[T any](r *Reader, f Readable[T], absent T) T {
	if !r.Has(f) {
		return absent
	}
	return Read(r, f)
}
