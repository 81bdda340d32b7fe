package chaseui

import (
	"slices"
	"strings"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/table"
)

func (r *Router) join(req *ui.Request) (ui.Reply, error) {
	return req.Act(chase.Anyone, func(c *chase.Chase) error {
		return r.Rules(c).Join(req, c, chase.Member{Name: req.PlayerName(), User: req.User()}, ui.ParseSide(req.Options["side"]))
	})
}

func (r *Router) leave(req *ui.Request) (ui.Reply, error) {
	return req.Act(chase.Anyone, func(c *chase.Chase) error {
		seat := c.SeatOf(req.User())
		if seat == 0 {
			return table.Refuse(table.NotOpen, "You have no character in this chase. To stop being its GM, use /chase gm or /chase end.")
		}
		return r.Rules(c).Leave(c, seat)
	})
}

func (r *Router) add(req *ui.Request) (ui.Reply, error) {
	return req.Act(chase.GMOnly, func(c *chase.Chase) error {
		m, err := newcomer(req)
		if err != nil {
			return err
		}
		cast, err := r.Rules(c).Cast(c)
		if err != nil {
			return err
		}
		if m.Extra && slices.ContainsFunc(cast, func(seat table.Seat) bool { return strings.EqualFold(c.Member(seat).Name, m.Name) }) {
			return table.Refuse(table.BadInput, "There is already a character called %s in this chase. Choose another name.", table.Quote(m.Name))
		}
		return r.Rules(c).Join(req, c, m, ui.ParseSide(req.Options["side"]))
	})
}

func newcomer(req *ui.Request) (chase.Member, error) {
	_, hasUser := req.Options["user"]
	if _, hasName := req.Options["name"]; hasUser == hasName {
		return chase.Member{}, table.Refuse(table.BadInput, "Give one of the two: user for a player, or name for a character that you will run.")
	}
	if hasUser {
		person, err := namedPerson(req)
		return chase.Member{Name: ui.NameOf(person), User: chase.User(person.ID)}, err
	}
	name, err := table.Name(req.Options["name"])
	return chase.Member{Name: name, Extra: true}, err
}

func namedPerson(req *ui.Request) (discord.Person, error) {
	person := req.People[req.Options["user"]]
	if person.ID = req.Options["user"]; person.Bot {
		return person, table.Refuse(table.BadInput, "That is a bot, which cannot press buttons. Choose a person.")
	}
	return person, nil
}

func (r *Router) remove(req *ui.Request) (ui.Reply, error) {
	return req.Act(chase.GMOnly, func(c *chase.Chase) error {
		cast, err := r.Rules(c).Cast(c)
		if err != nil {
			return err
		}
		seat, err := ui.FindSeat(c, cast, req.Options["who"])
		if err != nil {
			return err
		}
		return r.Rules(c).Leave(c, seat)
	})
}

func handOver(req *ui.Request) (ui.Reply, error) {
	return req.Act(chase.GMOrManager, func(c *chase.Chase) error {
		person, err := namedPerson(req)
		if err != nil {
			return err
		}
		return c.HandOver(chase.User(person.ID))
	})
}
