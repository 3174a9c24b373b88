package encounter

import (
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

// Scaled returns the band with its levels moved and its followers counted anew, as far as Core's bounds
// at a depth allow. A boss stays as it is. A troop that changes starts afresh.
func (b Band) Scaled(pack *content.Pack, depth int, by content.Scale) Band {
	ranks := b.ranks()
	if lone := b[0]; by.Leaders && len(ranks) == 1 && lone.Person.ID != "" { // who can only be joined by their own kind
		kin := Troop{Kind: lone.Kind, Vessel: lone.Vessel, Number: 1, Level: lone.Level, Seed: lone.Seed}
		if (Band{kin}).following(pack, true)[0] {
			ranks = append(ranks, kin)
		}
	}
	follows, numbers := ranks.following(pack, by.Leaders), make([]int, len(ranks))
	for i, t := range ranks {
		if !follows[i] {
			numbers[i] = t.Number
		}
	}
	for n := 0; n < by.Followers || slices.Max(numbers) == 0; n++ {
		if !ranks.recruit(follows, numbers) {
			break
		}
	}
	var scaled Band
	for i, t := range ranks {
		if level := t.levelMoved(pack, depth, by.Levels); level != t.Level || numbers[i] != len(t.Veterans) {
			t.Level, t.Veterans, t.Rested = level, nil, false
		}
		for left := numbers[i]; left > 0; left -= t.Number {
			t.Number = min(left, combat.MaxGroupSize)
			scaled = append(scaled, t)
		}
	}
	return scaled
}

// Scale returns the scale that leaves the band as it is.
func (b Band) Scale(pack *content.Pack) (as content.Scale) {
	for i, follows := range b.following(pack, false) {
		if follows {
			as.Followers += b[i].Number
		}
	}
	return as
}

// ranks joins the troops that were split only because a group holds nine.
func (b Band) ranks() (ranks Band) {
	for _, t := range b {
		same := func(r Troop) bool { return r.alike(t) && r.Level == t.Level && r.Seed == t.Seed }
		if at := slices.IndexFunc(ranks, same); at >= 0 {
			ranks[at].Number, ranks[at].Veterans = ranks[at].Number+t.Number, nil
		} else {
			ranks = append(ranks, t)
		}
	}
	return ranks
}

// following marks the troops that can be more or fewer: the kinds that go about in groups or, if there
// are none or leaders count too, any but the one of a kind.
func (b Band) following(pack *content.Pack, leaders bool) []bool {
	gregarious, common := make([]bool, len(b)), make([]bool, len(b))
	for i, t := range b {
		if common[i] = t.Vessel && t.Person.ID == ""; !t.Vessel && t.Person.ID == "" {
			foe := pack.Foes.Get(t.Kind)
			common[i] = foe.Boss == nil && !foe.Proper
			gregarious[i] = common[i] && foe.Number.Most > 1
		}
	}
	if !leaders && slices.Contains(gregarious, true) {
		return gregarious
	}
	return common
}

// recruit adds one to the following troop that is furthest below its share, and reports whether any had room.
func (b Band) recruit(follows []bool, numbers []int) bool {
	groups, best := 0, -1
	for _, n := range numbers {
		groups += (n + combat.MaxGroupSize - 1) / combat.MaxGroupSize
	}
	for i, t := range b {
		room := numbers[i]%combat.MaxGroupSize != 0 || groups < content.MaxGroups
		if follows[i] && room && (best < 0 || numbers[i]*b[best].Number < numbers[best]*t.Number) {
			best = i
		}
	}
	if best >= 0 {
		numbers[best]++
	}
	return best >= 0
}

func (t Troop) levelMoved(pack *content.Pack, depth, by int) int {
	if t.Vessel {
		return min(max(t.Level+by, 1), creature.MaxVesselLevel)
	}
	if pack.Foes.Get(t.Kind).Boss != nil {
		return t.Level
	}
	allowed := content.LevelsAt(depth)
	return min(max(t.Level+by, allowed.Least), allowed.Most)
}

// inLair returns a band as it holds a Boss Chamber.
func (b Band) inLair(pack *content.Pack, lair *content.Lair, depth int) Band {
	scale, listed := lair.Scales[depth]
	if !listed {
		return b
	}
	if lair.Guards != "" && len(b) < content.MaxGroups {
		b = append(b, Troop{Kind: lair.Guards, Number: 1, Level: depth})
	}
	return b.Scaled(pack, depth, scale)
}
