package game

import "slices"

// with returns a longer list, leaving alone the one that earlier states share.
func with[T any](list []T, more ...T) []T { return append(slices.Clip(list), more...) }

// without returns a shorter list, leaving alone the one that earlier states share.
func without[T comparable](list []T, gone T) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return item == gone })
}
