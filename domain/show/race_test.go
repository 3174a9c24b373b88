//go:build race

package show_test

const underRace = true
