package game

import (
	"maps"
	"slices"
)

// with returns a longer list, leaving alone the one that earlier states share.
func with[T any](list []T, more ...T) []T { return append(slices.Clip(list), more...) }

// without returns a shorter list, leaving alone the one that earlier states share.
func without[T comparable](list []T, gone T) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return item == gone })
}

// withEntry returns a map that holds an entry or, if it is not kept, lacks it. It leaves alone the
// map that earlier states share.
func withEntry[V any](entries map[string]V, key string, value V, keep bool) map[string]V {
	changed := map[string]V{}
	maps.Copy(changed, entries)
	if changed[key] = value; !keep {
		delete(changed, key)
	}
	return changed
}
