package show

import (
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/rolltable"
	"chamberlain/domain/secret"
)

// Finds offers to put into play what a table's result has named.
func (seat Seat) Finds(s *game.State, finds []rolltable.Find) (offers []secret.Find) {
	v := viewer{s, seat}
	for _, find := range finds {
		offered := secret.Find{Find: find, Brings: min(find.Number, mostOf(s, find)), Offer: v.offer(Bringing(s, find))}
		offered.Foe, offered.Item = s.Content.Foes.Get(find.ID), s.Content.Items.Get(find.ID)
		if find.Sort == rolltable.Gold || find.Sort == rolltable.Foe && offered.Foe != nil ||
			find.Sort == rolltable.Item && offered.Item != nil {
			offers = append(offers, offered)
		}
	}
	return offers
}

func mostOf(s *game.State, find rolltable.Find) int {
	switch {
	case find.Sort == rolltable.Gold:
		return field.Sum.Most
	case find.Sort == rolltable.Foe && s.Fight == nil:
		return field.Horde.Most
	}
	return field.HowMany.Most
}

// Bringing returns the ruling that puts a find into play.
func Bringing(s *game.State, find rolltable.Find) command.Command {
	switch n := min(find.Number, mostOf(s, find)); {
	case find.Sort == rolltable.Gold:
		return command.ApplyEffect.Of(field.Deed.Is(content.GiveGold), field.Sum.Is(n))
	case find.Sort == rolltable.Item:
		return command.ApplyEffect.Of(field.Deed.Is(content.GiveItem), field.Item.Is(find.ID), field.HowMany.Is(n))
	case n > field.HowMany.Most:
		return command.AddEnemy.Of(field.Enemy.Is(find.ID), field.Horde.Is(n))
	default:
		return command.AddEnemy.Of(field.Enemy.Is(find.ID), field.HowMany.Is(n))
	}
}
