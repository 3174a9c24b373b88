// Package sift has the one operation on slices that the standard library lacks and every rule needs.
package sift

// Where returns the items that keep accepts, in a slice of their own.
func Where[T any](items []T, keep func(T) bool) (kept []T) {
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
