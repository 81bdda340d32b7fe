package chase

import (
	"slices"

	"chasebot/chase/table"
)

const maxCoGMs = 4

// IsGM reports whether a person has the GM's rights and secrets.
func (c *Chase) IsGM(user User) bool { return user == c.GM || slices.Contains(c.CoGMs, user) }

// HandOver makes someone else the GM.
func (c *Chase) HandOver(to User) error {
	if to == c.GM {
		return table.Refuse(table.NotOpen, "They are the GM already. Choose someone else to hand the chase to.")
	}
	c.dropCoGM(to)
	c.GM = to
	c.notice(Notice{Kind: HandedOver})
	return nil
}

// AddCoGM shares the GM's rights.
func (c *Chase) AddCoGM(user User) error {
	switch {
	case c.IsGM(user):
		return table.Refuse(table.NotOpen, "They run this chase already. Choose someone else.")
	case len(c.CoGMs) >= maxCoGMs:
		return table.Count("A chase can have %d co-GMs, and this one does. Remove one first.", maxCoGMs).Refusal(table.OverLimit)
	}
	c.CoGMs = append(slices.Clip(c.CoGMs), user)
	c.notice(Notice{Kind: CoGMAdded})
	return nil
}

// RemoveCoGM takes them back.
func (c *Chase) RemoveCoGM(user User) error {
	if !c.dropCoGM(user) {
		return table.Refuse(table.NotOpen, "They are not a co-GM of this chase, so there is nothing to remove.")
	}
	c.notice(Notice{Kind: CoGMRemoved})
	return nil
}

func (c *Chase) dropCoGM(user User) bool {
	at := slices.Index(c.CoGMs, user)
	if at >= 0 {
		c.CoGMs = slices.Concat(c.CoGMs[:at], c.CoGMs[at+1:])
	}
	return at >= 0
}
