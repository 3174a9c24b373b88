package table

import "context"

// A fate is what has become of a form.
type fate int

const (
	unheard fate = iota
	carriedOut
	withdrawn
)

// withdrawal is the one-use ID that a form's withdrawal uses up. No page gives a form one like it.
func withdrawal(form string) string { return "withdrawn " + form }

func (t *table) fateOf(ctx context.Context, form string) (fate, error) {
	if used, err := t.store.FormUsed(ctx, t.id, form); used || err != nil {
		return carriedOut, err
	}
	if used, err := t.store.FormUsed(ctx, t.id, withdrawal(form)); used || err != nil {
		return withdrawn, err
	}
	return unheard, nil
}

// Withdraw settles a form whose answer was lost, and reports whether it had been carried out. One
// that had not never will be, even if it is still on its way, so the answer is the same each time.
func (s Sitting) Withdraw(ctx context.Context, form string) (done bool, err error) {
	err = s.at(ctx, func(t *table, sitter seat) error {
		switch {
		case sitter.Role == Screen:
			return ErrForbidden
		case form == "":
			return errIncomplete
		}
		fate, err := t.fateOf(ctx, form)
		if done = fate == carriedOut; err != nil || fate != unheard {
			return err
		}
		d := t.draft(t.company)
		d.Form = withdrawal(form)
		return t.save(ctx, d, nil)
	})
	return done, err
}
