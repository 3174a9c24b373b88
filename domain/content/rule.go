package content

// A Rule is one topic of the rules in words, for the reference.
type Rule struct {
	Entry `yaml:",inline"`
	Core  bool `yaml:"core,omitempty"` // else it is a House rule
}
