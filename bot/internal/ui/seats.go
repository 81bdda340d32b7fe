package ui

import (
	"fmt"
	"slices"
	"strings"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/chase"
	"chasebot/chase/table"
)

// Name returns a seat's name, ready for a message.
func Name(c *chase.Chase, seat table.Seat) string { return markup.Escape(c.Member(seat).Name) }

// Labels returns the plain names of some seats, with the seat's number added
// to any name that two of them share.
func Labels(c *chase.Chase, seats []table.Seat) []string {
	labels := make([]string, len(seats))
	for i, seat := range seats {
		labels[i] = c.Member(seat).Name
		if slices.ContainsFunc(seats, func(other table.Seat) bool {
			return other != seat && strings.EqualFold(c.Member(other).Name, labels[i])
		}) {
			labels[i] += fmt.Sprintf(" #%d", seat)
		}
	}
	return labels
}

// FindSeat returns the seat that someone typed: a label, a mention of its
// player, or the start of just one label.
func FindSeat(c *chase.Chase, seats []table.Seat, typed string) (table.Seat, error) {
	for _, seat := range seats {
		if m := c.Member(seat); !m.Extra && strings.Replace(typed, "!", "", 1) == markup.Mention(m.User) {
			return seat, nil
		}
	}
	i, err := Find("character in this chase", Labels(c, seats), typed)
	if err != nil {
		return 0, err
	}
	return seats[i], nil
}

// Find returns the index of the label that was typed, whole or as the start of
// just one, in any case. what names the labels in a refusal.
func Find(what string, labels []string, typed string) (int, error) {
	typed = strings.ToLower(table.Line(typed))
	var near []int
	for i, label := range labels {
		if label = strings.ToLower(label); label == typed {
			return i, nil
		} else if strings.HasPrefix(label, typed) {
			near = append(near, i)
		}
	}
	switch len(near) {
	case 0:
		return 0, table.Refuse(table.BadInput, "There is no %s called %s. Choose one from the list that appears as you type.", what, table.Quote(typed))
	case 1:
		return near[0], nil
	default:
		return 0, table.Refuse(table.BadInput, "%s could be %s or %s. Choose one from the list that appears as you type.", table.Quote(typed), labels[near[0]], labels[near[1]])
	}
}

// CompleteCast returns an autocomplete of the characters in the channel's chase.
func CompleteCast(cast func(*chase.Chase) ([]table.Seat, error)) func(*Request) ([]string, error) {
	return func(r *Request) ([]string, error) {
		c, err := r.Look(chase.Anyone)
		if err != nil {
			return nil, err
		}
		seats, err := cast(c)
		return Labels(c, seats), err
	}
}

// AskSide returns the Question for a newcomer when players are on both sides.
func AskSide(name func(table.Side) string, id func(table.Side) ID) error {
	var buttons []discord.Component
	for _, side := range table.Sides() {
		buttons = append(buttons, discord.Button(discord.Primary, name(side), id(side).String()))
	}
	return Ask(discord.Message{Content: "Which side are you on?", Rows: discord.Buttons(buttons...)})
}

// ParseSide reads the side that a button or option names, or "" for none.
func ParseSide(word string) table.Side {
	if side := table.Side(word); side == table.Prey || side == table.Pursuers {
		return side
	}
	return ""
}
