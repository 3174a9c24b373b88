package creature

import (
	"fmt"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
	"chamberlain/domain/refuse"
)

// CanDrink says why a potion would be wasted on a creature, if it would.
func (p *Party) CanDrink(c *Creature, potion *content.Item) error {
	switch {
	case potion.Kind != content.Potion:
		return refuse.Because("%s is not something to drink.", potion.Name)
	case p.Inventory[potion.ID] == 0:
		return refuse.Because("The pack holds no %s.", potion.Name)
	case c.IsEnemy():
		return refuse.Reason("Potions are for the party, not its enemies.")
	case c.IsHero() && c.HP == 0:
		return refuse.Because("%s is dead.", c.Name)
	case potion.Raises != "" && !c.IsHero():
		return refuse.Reason("Only a hero can drink that.")
	case potion.Raises == "hp":
		return nil
	case potion.Raises != "" && c.Hero.Attribute(content.Attribute(potion.Raises)) < MaxAttribute:
		return nil
	case potion.Heals > 0 && c.HP < c.MaxHP, potion.Cures && c.Conditions.Curable():
		return nil
	}
	return refuse.Because("It would do nothing for %s.", c.The())
}

// Drink spends a potion that [Party.CanDrink] allows. log may be nil.
func (p *Party) Drink(c *Creature, potion *content.Item, r dice.Roller, log *event.Log) {
	p.Stow(potion.ID, -1)
	var gains []string
	var rolls []event.Roll
	if healed := c.Heal(potion.Heals); healed > 0 {
		gains = append(gains, fmt.Sprintf("regains %d HP", healed))
	}
	if potion.Cures && c.Conditions.Curable() {
		c.Conditions.Cure()
		gains = append(gains, "is cured")
	}
	if potion.Raises != "" {
		by := r.Roll(3, dice.Purpose{Who: c.Name, What: "drinks a potion", Hand: dice.Party, By: int32(c.ID)})
		rolls = append(rolls, event.Face(3, by, ""))
		if potion.Raises == "hp" {
			c.MaxHP, c.HP = c.MaxHP+by, c.HP+by
			gains = append(gains, fmt.Sprintf("gains %d max HP", by))
		} else {
			by = c.Hero.Raise(content.Attribute(potion.Raises), by)
			gains = append(gains, fmt.Sprintf("gains %d %s", by, strings.ToUpper(potion.Raises)))
		}
	}
	if log != nil {
		text := fmt.Sprintf("%s drinks %s, and %s.", c.The(), event.A(potion.Name), event.List(gains))
		log.Tell(event.Good, text, rolls...)
	}
}
